"""How an operation becomes a step of `simdemu.trace`.

The hottest operations test `now().recorder` themselves, which saves the call that `recorded` adds.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from typing import Any

from ...lanes import Buffer, now
from .value import CType, F


def recorded(name: str) -> Callable[[F], F]:
    """Make each call of a function one step, whatever it does inside."""

    def decorate(function: Any) -> Any:
        @wraps(function)
        def operation(*args: Any) -> Any:
            recorder = now().recorder
            return function(*args) if recorder is None else recorder.record(name, function, *args)

        return operation

    return decorate


def record_store(ctype: CType, buffer: Buffer, offset: int, value: Any) -> None:
    """The conversion, if there is one, is a step of its own."""
    converted = ctype._convert(value)
    store = partial(ctype._store, buffer, offset)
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
