"""Between numbers, registers and tuples of registers, and the lanes that hold their bits.

A value has one part for each of its registers; a number is one part. A float's lanes are its unsigned bits.
"""

from collections.abc import Callable
from typing import TypeAlias, TypeGuard

import numpy as np

from ...lanes import DType, Lanes
from .registers import Register, RegisterTuple
from .scalars import Scalar

Plain: TypeAlias = Scalar | Register | RegisterTuple  # the values that are nothing but lanes
Fetch: TypeAlias = Callable[[DType, int], Lanes]  # gives the next lanes, of this type and number
Load: TypeAlias = Callable[[DType, int, int], Lanes]  # the same, from a byte offset into the value


def is_plain(kind: object) -> TypeGuard[type[Plain]]:
    return isinstance(kind, type) and issubclass(kind, Plain)


def element_of(kind: type[Plain]) -> type[Scalar]:
    """The C type of one lane."""
    if issubclass(kind, RegisterTuple):
        return kind.register.element
    return kind.element if issubclass(kind, Register) else kind


def parts_of(value: Plain) -> list[Lanes]:
    if isinstance(value, RegisterTuple):
        return [register._elements() for register in value._val]
    return [value._elements() if isinstance(value, Register) else value._lane()]


def from_parts(kind: type[Plain], fetch: Fetch) -> Plain:
    """The converse of `parts_of`."""
    if issubclass(kind, RegisterTuple):
        register = kind.register
        return kind._of(
            tuple([register._of(fetch(register.element.dtype, register.count)) for _ in range(kind.count)])
        )
    dtype = element_of(kind).dtype
    lanes = fetch(dtype, kind._size() // dtype.itemsize)
    return kind._of(lanes) if issubclass(kind, Register) else kind._of_lane(lanes)


def lanes_of(value: Plain) -> Lanes:
    """All its parts, as they lie in memory."""
    parts = parts_of(value)
    return parts[0] if len(parts) == 1 else np.concatenate(parts)


def loaded(kind: type[Plain], load: Load) -> Plain:
    """The converse of `lanes_of`."""
    end = 0

    def fetch(dtype: DType, count: int) -> Lanes:
        nonlocal end
        start, end = end, end + count * dtype.itemsize
        return load(dtype, count, start)

    return from_parts(kind, fetch)
