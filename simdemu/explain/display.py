"""How registers, traces and reports draw themselves. `simdemu.model.drawing` calls these by name."""

from typing import Any

from ..traces.recording import Trace
from .rows import row_of
from .text import steps_text, trace_ending


def trace_text(trace: Trace) -> str:
    return "\n".join([*steps_text(trace), trace_ending(len(trace), trace.cut)])


def value_html(value: Any) -> str:
    from .pages import render

    return render("value", row=row_of("", value))


def trace_html(trace: Trace) -> str:
    from .pages import trace_page

    return _framed(trace_page(trace))


def diff_html(report: Any) -> str:
    from .pages import diff_page

    return _framed(diff_page(report))


def audit_html(report: Any) -> str:
    from .pages import audit_page

    return _framed(audit_page(report))


def _framed(page: str) -> str:
    """In a frame, a page's style and script stay apart from the notebook's."""
    from .pages import render

    return render("frame", page=page)
