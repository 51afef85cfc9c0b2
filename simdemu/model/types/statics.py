"""Objects with static storage, which keep their values and their addresses from one target to the next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeGuard

import numpy as np

from ...lanes import U8, Lanes, real
from ..memory.address_space import Static, checked_alignment, new_static
from .aggregates import Array, declare_elements, struct
from .pointers import Located, pointer_type
from .scalars import Floating, Integer, Scalar, uint8_t
from .value import CType, Value, is_ctype, resolved

ERRNO = "errno"  # the one global of the C library that callers read

_notice: ContextVar[Callable[[Located], None]] = ContextVar("notice", default=lambda _: None)


def static(
    name: str,
    ctype: CType,
    value: object = None,
    *,
    const: bool = False,
    extern: bool = False,
    align: int = 0,
) -> Any:
    """A global, which starts as zero or as `value`. Returns an array or struct itself, and else a pointer.

    A value that is `bytes` gives its first bytes. `extern` gives it external linkage, so that `diff` and
    snapshots count what a call writes to it. With `align`, it has that alignment and no more.
    """
    if not is_ctype(ctype):
        raise TypeError(f"c.static takes a C type such as c.float, not {ctype!r}")
    kind = resolved(ctype)
    buffer = new_static(name, kind._size(), align and checked_alignment(align))
    buffer.is_extern = extern
    declare_elements(buffer, kind)
    if (content := _plain_bytes(kind, value)) is not None:
        buffer.data[: len(content)] = content
    elif value is not None:
        kind._store(buffer, 0, value)
    buffer.writable = buffer.data.flags.writeable = not const
    buffer.numbers = _numbers(kind, buffer)
    made = (kind if issubclass(kind, Array | struct) else pointer_type(ctype, const))._at(buffer, 0)
    _notice.get()(made)
    return made


def is_static(thing: object) -> TypeGuard[Located]:
    return isinstance(thing, Located) and isinstance(thing._buffer, Static)


@contextmanager
def noticing_statics(notice: Callable[[Located], None]) -> Iterator[None]:
    """It is called with each that the block makes, once that has its first value."""
    token = _notice.set(notice)
    try:
        yield
    finally:
        _notice.reset(token)


@contextmanager
def initialising_statics() -> Iterator[None]:
    """Those that the block makes have their first values only as it ends: constructors run in it."""
    made: list[Located] = []
    with noticing_statics(made.append):
        yield
    for each in made:
        _notice.get()(each)


def relocate(made: Located, offset: int, target: Located | Integer | None, excess: int = 0) -> None:
    """As a linker does, put an address into a global at a byte offset, even if the global is constant.

    The address is `excess` bytes past `target`, which is another global or a function pointer.
    """
    buffer, kind = real(made._buffer), pointer_type(uint8_t, False)
    was_writable, buffer.writable, buffer.data.flags.writeable = buffer.writable, True, True
    kind._store(buffer, made._offset + offset, kind(target) + excess)
    buffer.writable = buffer.data.flags.writeable = was_writable


def _plain_bytes(kind: type[Value], value: object) -> Lanes | None:
    """Those of a table that NumPy converts as C does, which is much faster."""
    if type(value) is bytes and len(value) <= kind._size():
        return np.frombuffer(value, U8)
    if not issubclass(kind, Array) or type(value) is not list or len(value) > kind._length:
        return None
    element = resolved(kind._element)
    if issubclass(element, Integer) and element._size() <= 8:
        is_plain = all(type(each) is int and element.min <= each <= element.max for each in value)
    elif not issubclass(element, Floating) or element._size() < 4:
        return None
    else:  # subnormals would obey the host's flush-to-zero mode
        is_plain = all(type(each) is float and (1e-37 < abs(each) < 1e38 or each == 0) for each in value)
    return np.array(value, element.array_dtype).view(U8) if is_plain else None


def as_array(made: Located) -> Located | Lanes:
    """What `static` returned, as a NumPy array that shares its memory if it holds only numbers."""
    buffer = real(made._buffer)
    return buffer.numbers.view() if isinstance(buffer, Static) and buffer.numbers is not None else made


def _numbers(kind: type[Value], buffer: Static) -> Lanes | None:
    """Only the target that makes a static knows the size of its `long`."""
    shape = []
    while issubclass(kind, Array):
        shape.append(kind._length)
        kind = resolved(kind._element)
    return buffer.data.view(kind.array_dtype).reshape(shape) if issubclass(kind, Scalar) else None
