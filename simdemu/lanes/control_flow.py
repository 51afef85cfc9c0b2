"""The only ways in which lane code may depend on a run-time value for what it does next."""

import threading
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from .vocabulary import Lanes, Symbolic, Word

P = ParamSpec("P")
T = TypeVar("T")


class _Compiling(threading.local):
    tracer: Any = None  # the engine's tracer, while this thread compiles


compiling = _Compiling()


def concretely(function: Callable[P, T]) -> Callable[P, T]:
    """Make a function of known values compute its result at once, even during a compilation."""

    @wraps(function)
    def untraced(*args: P.args, **kwargs: P.kwargs) -> T:
        tracer, compiling.tracer = compiling.tracer, None
        try:
            return function(*args, **kwargs)
        finally:
            compiling.tracer = tracer

    return untraced


class Rare(Exception):
    """Leaves a quick path. Only `attempt` and its equivalents catch it."""


def attempt(quick: Callable[..., T], exact: Callable[..., T], *args: Any) -> T:
    """`quick(*args)`, unless that meets a `rare` condition that holds; then `exact(*args)`."""
    if compiling.tracer is not None:
        return compiling.tracer.attempt(quick, exact, args)  # type: ignore[no-any-return]
    try:
        return quick(*args)
    except Rare:
        pass
    return exact(*args)


def rare(condition: Word) -> None:
    """Give up the enclosing `attempt`'s quick path if the condition holds."""
    if condition is False:
        return
    if isinstance(condition, Symbolic):
        compiling.tracer.leave_if(condition)
    elif condition:
        raise Rare


def cold(function: Callable[..., T], *args: Any) -> T:
    """`function(*args)`, compiled out of line and once per process.

    `function` must be pure, hashable and long-lived, and must not fault. Arguments and results are
    lanes, and tuples or attrs records of them; any other argument is a hashable constant.
    """
    if compiling.tracer is not None:
        return compiling.tracer.call_cold(function, args)  # type: ignore[no-any-return]
    return function(*args)


def in_python(function: Callable[..., Lanes], *args: Lanes) -> Lanes:
    """`function(*args)` on concrete lanes, for rare work that the vocabulary cannot express.

    Compiled code calls back into the interpreter, so this is slow and cannot be used inside `cold`.
    The result has the type and length of the first argument.
    """
    if compiling.tracer is not None:
        return compiling.tracer.call_python(function, args)  # type: ignore[no-any-return]
    return function(*args)


def first_index(limit: Word, stops: Callable[[Word], Word]) -> Word:
    """The first uint64 index below `limit` at which `stops(index)` holds, else `limit`.

    `stops` may load and fault. It must not store or change the control register.
    """
    if compiling.tracer is not None:
        return compiling.tracer.first_index(limit, stops)
    return next(filter(stops, range(limit)), limit)


def fault_if(condition: Word, make_error: Callable[..., Exception], *words: Word) -> None:
    """Raise `make_error(*words)` if the condition holds. It gets the words as Python integers."""
    if condition is False:
        return
    if compiling.tracer is not None:
        compiling.tracer.fault_if(condition, make_error, words)
    elif condition:
        raise make_error(*words)
