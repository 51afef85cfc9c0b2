"""<string.h>. Every byte that is read or written is checked."""

from typing import Any

from ..lanes import U8, cast
from ..model.pointers import Pointer, pointer_type, void
from ..model.scalars import int32_t, size_t
from .functions import prototype

MEMORY, CONST_MEMORY = pointer_type(void, False), pointer_type(void, True)


@prototype(MEMORY, MEMORY, CONST_MEMORY, size_t)
def memmove(destination: Pointer, source: Pointer, size: Any) -> Pointer:
    destination._buffer.copy_from(destination._offset, source._buffer, source._offset, size._bits)
    return destination


@prototype(MEMORY, MEMORY, CONST_MEMORY, size_t)
def memcpy(destination: Pointer, source: Pointer, size: Any) -> Any:
    return memmove.body(destination, source, size)


@prototype(MEMORY, MEMORY, int32_t, size_t)
def memset(destination: Pointer, byte: Any, size: Any) -> Pointer:
    destination._buffer.fill(destination._offset, cast(byte._bits, U8), size._bits)
    return destination
