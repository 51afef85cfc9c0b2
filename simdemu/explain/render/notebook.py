"""Registers and traces as a REPL or a notebook shows them. This module is a `model.drawing.Artist`."""

from ...traces.recording import Trace
from ..rows import row_of
from .pages import framed, render, trace_page
from .trace_text import steps_text, trace_ending


def text_of(thing: object) -> str:
    assert isinstance(thing, Trace)
    return "\n".join([*steps_text(thing), trace_ending(len(thing), thing.cut)])


def html_of(thing: object) -> str:
    return framed(trace_page(thing)) if isinstance(thing, Trace) else render("value", row=row_of("", thing))
