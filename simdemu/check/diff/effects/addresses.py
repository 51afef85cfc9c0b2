"""Addresses in memory whose type does not say that they are: behind a `void *`, or in a `uintptr_t`."""

from collections.abc import Callable

import numpy as np

from ....lanes import I64, U8, U32, Buffer, Lanes
from ....model.memory.address_space import Static
from ....model.memory.heap import Block
from ....model.memory.regions import ORIGIN, REGION_SHIFT
from ....model.target import current_target, pointer_size
from ....model.types.addresses import place_at
from ....model.types.function_pointers import FunctionPointer, function_at
from ....model.types.pointers import Pointer, pointer_type, void

# A function's address, or one of 32 bits, could well be data. So it must lie in memory as small as a struct,
# and point no further into its object than an aligned allocator's pointer does.
_MAX_STRUCT, _MAX_NARROW_OFFSET = 4096, 128

Address = Pointer | FunctionPointer


def addresses_among(
    data: Lanes, is_at_hand: Callable[[Buffer], bool] = lambda _: True, *, is_numbers: bool = False
) -> dict[int, Address]:
    """By their offset in these bytes, the words that are the address of something.

    A lone word of 32 bits may point anywhere into an object that `is_at_hand`. Bytes that are most likely
    numbers get a quicker search, which misses functions.
    """
    size = pointer_size()
    words = data[: len(data) - len(data) % size].view(I64 if size == 8 else U32)
    is_small = len(data) <= _MAX_STRUCT
    if is_small and not (is_numbers and size == 8):
        candidates = np.flatnonzero(words)
    elif size == 8:
        candidates = np.flatnonzero(((words - ORIGIN) & ((1 << REGION_SHIFT) - 1)) >> 32 == 0)
    else:
        return {}
    found: dict[int, Address] = {}
    for at, word in zip(candidates.tolist(), words[candidates].tolist(), strict=True):
        address = function_at(word) or _object_at(word, lambda it: len(words) == 1 and is_at_hand(it))
        if address is not None:
            found[size * at] = address
    return found


def handles_among(integers: Lanes) -> dict[int, Pointer]:
    """By position, those that are the address of a block of the heap, or the 64-bit one of a global."""
    if integers.itemsize < pointer_size():
        return {}
    if pointer_size() == 8:
        words = addresses_among(np.ascontiguousarray(integers).view(U8), is_numbers=True)
        pointers = {at // 8: it for at, it in words.items() if isinstance(it, Pointer)}
        return {at: it for at, it in pointers.items() if isinstance(it._place()[0], Block | Static)}
    # Data could well look like one address of 32 bits. So all but nulls must be what an allocator gives.
    found, zone = {}, current_target().space.heap.zone
    numbers = integers.view(f"u{integers.itemsize}")
    for at in map(int, np.flatnonzero(numbers)):
        word = int(numbers[at])
        if integers.itemsize == 8 and word >> 31 == (1 << 33) - 1:  # it came through a signed `intptr_t`
            word %= 1 << 32
        pointer = _object_at(word, lambda _: False) if zone.start <= word < zone.end else None
        if pointer is None or not isinstance(pointer._place()[0], Block) or word % 8:
            return {}
        found[at] = pointer
    return found


def _object_at(word: int, allows_any_offset: Callable[[Buffer], bool]) -> Pointer | None:
    is_narrow = pointer_size() == 4
    if current_target().space.window_at(word) is None if is_narrow else word >> REGION_SHIFT <= 0:
        return None
    pointer = pointer_type(void, False)._at(*place_at(word))
    buffer, offset = pointer._place()
    # The 32-bit addresses of globals are small enough to be counts.
    if is_narrow and (
        isinstance(buffer, Static) or (offset > _MAX_NARROW_OFFSET and not allows_any_offset(buffer))
    ):
        return None
    return pointer if buffer.address and 0 <= offset <= buffer.size else None
