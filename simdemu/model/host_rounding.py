"""The host thread's own modes. NumPy's floats in lane code, and Python's, must round to nearest.

Python's reading and printing of a float also need subnormals, which a `-ffast-math` library may turn off.
"""

import ctypes
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache, partial, wraps
from typing import ParamSpec, TypeVar, cast

T = TypeVar("T")
P = ParamSpec("P")

_FE_TONEAREST = 0  # in every C library
_MCW_RC, _MCW_DN = 0x300, 0x3000000  # Windows's fields for rounding and flushing
_Environment = ctypes.c_uint64 * 16  # has room for any C library's `fenv_t`
# Variables, so that Python cannot fold the test away.
_one, _tiny, _least_normal = 1.0, 2.0**-80, sys.float_info.min


def host_is_directed() -> bool:
    return _one + _tiny != _one - _tiny


def check_host_rounding() -> None:
    if host_is_directed():
        raise RuntimeError("this thread's own rounding mode is not to-nearest; restore it with fesetround")


def _host_flushes() -> bool:
    return _least_normal / 2 == 0


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None)


@cache
def _restore() -> Callable[..., None]:
    """`fesetenv`, which also takes the three arguments of an `__exit__`, and ignores them."""
    prototype = ctypes.CFUNCTYPE(None, ctypes.c_void_p, *[ctypes.py_object] * 3)
    return prototype(("fesetenv", _library()))


class _Block:
    """A context manager made of two C functions. Ctrl-C can end one of Python's before its first line."""

    __slots__ = ("__enter__", "__exit__")

    def __init__(self, on_entry: Callable[[], object], on_exit: Callable[..., None]) -> None:
        self.__enter__, self.__exit__ = on_entry, on_exit


def _modes_changed(change: Callable[[], object]) -> AbstractContextManager[object]:
    # On x86, `fegetround` may read only the x87's mode, and so miss one that `_mm_setcsr` has set.
    _library().fegetenv(environment := _Environment())
    return cast(AbstractContextManager[object], _Block(change, partial(_restore(), environment)))


def rounding_to_nearest(function: Callable[..., T], *args: object) -> T:
    """`function(*args)`, with any directed mode of the host's put aside meanwhile."""
    if not host_is_directed():
        return function(*args)
    with _modes_changed(partial(_library().fesetround, _FE_TONEAREST)):
        check_host_rounding()
        return function(*args)


def without_host_traps() -> AbstractContextManager[object]:
    """After `feenableexcept`, what `np.errstate` ignores would end the process."""
    return _modes_changed(partial(_library().feholdexcept, _Environment()))


def default_host_modes() -> AbstractContextManager[object]:
    """For reading, printing and judging numbers. On a flushing host, Python takes a subnormal for zero."""
    if not (host_is_directed() or _host_flushes()):
        return nullcontext()
    library = _library()
    if sys.platform == "win32":
        return _modes_changed(partial(library._controlfp, 0, _MCW_RC | _MCW_DN))
    # FE_DFL_ENV is a symbol's address on macOS, and -1 in glibc and musl.
    return _modes_changed(partial(library.fesetenv, getattr(library, "_FE_DFL_ENV", ctypes.c_void_p(-1))))


def in_default_host_modes(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def wrapper(*args: P.args, **named: P.kwargs) -> T:
        with default_host_modes():
            return function(*args, **named)

    return wrapper
