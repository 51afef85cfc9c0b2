"""Self-contained HTML pages. All text goes through the templates' escaping."""

from functools import cache

import jinja2

from ..examples.explanation import Explanation
from ..trace_report import TraceReport
from . import explanation_text, plots
from .diagram import diagram
from .tables import flags_text
from .trace_data import trace_data
from .trace_text import pointer_texts, trace_ending


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"plots": plots, "text": explanation_text, "flags_text": flags_text}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(f"{template}.html").render(values)


def framed(page: str) -> str:
    """For a notebook. In a frame, the page's style and script stay apart from the notebook's."""
    return render("frame", page=page)


def explanation_page(explanation: Explanation) -> str:
    return render(
        "explain/page",
        explanation=explanation,
        diagram=diagram(explanation),
        estimates=plots.estimate_plots(explanation),
    )


def audit_page(report: object) -> str:
    return render("audit", report=report)


def trace_page(report: TraceReport) -> str:
    return render(
        "trace/page",
        report=report,
        ending=trace_ending(report),
        pointers=pointer_texts(report),
        data=trace_data(report),
    )
