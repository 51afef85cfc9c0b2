"""How an operation becomes a step of `simdemu.trace`.

The hottest operations test `now().recorder` themselves, which saves the call that `recorded` adds.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from typing import ParamSpec, TypeVar

import attrs

from ...lanes import Memory, Word, context, now
from ..target import current_target
from .value import CType

P = ParamSpec("P")
T = TypeVar("T")


def recorded(name: str) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Make each call of a function one step, whatever it does inside."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def operation(*args: P.args, **named: P.kwargs) -> T:
            recorder = now().recorder
            return function(*args, **named) if recorder is None else recorder.record(name, function, *args)

        return operation

    return decorate


def record_store(ctype: CType, buffer: Memory, offset: Word, value: object, aligned: bool) -> None:
    """The conversion, if there is one, is a step of its own."""
    converted = ctype._convert(value)
    store = partial(ctype._store, buffer, offset, aligned=aligned)
    if (recorder := now().recorder) is None:  # the conversion filled the trace
        store(converted)
    else:
        recorder.record("store", store, converted)


@contextmanager
def unrecorded() -> Iterator[None]:
    """For work that is the emulator's own, and no part of the program."""
    recorder, now().recorder = now().recorder, None
    try:
        yield
    finally:
        now().recorder = recorder


@contextmanager
def isolated() -> Iterator[None]:
    """For work that a compiler would do: on a fresh copy of the target, and neither recorded nor compiled."""
    model = current_target()
    inner = context.enter(lambda: attrs.evolve(model))
    inner.tracer = inner.recorder = inner.observer = inner.journal = None
    try:
        yield
    finally:
        context.leave_if_open(inner)
