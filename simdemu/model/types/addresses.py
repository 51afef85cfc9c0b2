"""A pointer's address as the program sees it: in memory, or as an integer."""

from collections.abc import Callable

import numpy as np

from ...lanes import (
    I64,
    U32,
    Fault,
    Lanes,
    Memory,
    Word,
    attempt,
    cast,
    fault_if,
    in_python,
    now,
    rare,
    select,
    to_lanes,
    to_word,
)
from ..memory.address_space import FIRST_NARROW_ADDRESS, WINDOW_CACHE
from ..memory.regions import NOWHERE, REGION_SHIFT, origin_of
from ..memory.windows import CACHE_ENTRIES, PAGE_SHIFT, Window, WindowCache, margin_of
from ..target import current_space, current_target, pointer_size

_UNBOUNDED = 1 << 40  # the capacity of what is in no window


def visible_address(buffer: Memory, offset: Word, *, must_return: bool = False) -> Word:
    """With `must_return`, it faults unless `place_at` would find the same place again."""
    address = cast(buffer.address + offset, I64)
    if pointer_size() == 8:
        return address
    region = (address + (1 << 32)) >> REGION_SHIFT  # what lies just below null goes with it
    extent = buffer.address - origin_of(buffer.address >> REGION_SHIFT) + buffer.size
    excess, capacity = _cached(0, region, extent, _window_of_region)
    if must_return:
        distance, margin = address - origin_of(region), margin_of(capacity)
        strays = (distance < 0 - margin) | (distance >= capacity + margin)
        fault_if(strays & (capacity != _UNBOUNDED), _too_far, offset)
    return cast(cast(address - excess, U32), I64)


def place_at(visible: Word) -> tuple[Memory, Word]:
    """The converse: a buffer and an offset, which is from null if no buffer is there."""
    address = cast(visible, I64)
    if pointer_size() == 4:
        narrow = cast(cast(visible, U32), I64)
        excess, capacity = _cached(CACHE_ENTRIES, narrow >> PAGE_SHIFT, 0, _window_of_page)
        is_wild = (capacity == _UNBOUNDED) & (narrow >= FIRST_NARROW_ADDRESS)
        address = select(is_wild, narrow + NOWHERE, narrow + excess)
    return current_space().resolve(address)


def _too_far(offset: int) -> Fault:
    return Fault(f"a pointer at offset {offset} is too far outside its buffer to be stored in 32 bits")


def _window_of_region(region: int, extent: int) -> tuple[Window | None, bool]:
    return current_target().space.window_of(region, extent), True


def _window_of_page(page: int, extent: int) -> tuple[Window | None, bool]:
    window = current_target().space.window_at(page << PAGE_SHIFT)
    return window, window is not None or page << PAGE_SHIFT < FIRST_NARROW_ADDRESS


def _cached(
    first_entry: int, key: Word, extent: Word, find: Callable[[int, int], tuple[Window | None, bool]]
) -> tuple[Word, Word]:
    """The excess and capacity of the window that `find` gives. It also says whether its answer will last."""
    if now().tracer is None:
        return _fields(find(int(key), int(extent))[0])

    def entry_of(key: Word) -> Word:
        return first_entry + ((key ^ (key >> 12)) & (CACHE_ENTRIES - 1))

    def hit() -> Lanes:
        rare((to_word(entry[0:1]) != key) | (to_word(entry[2:3]) < extent))
        return entry

    def refill(stale: Lanes, question: Lanes) -> Lanes:
        key, extent = question.tolist()
        window, lasts = find(key, extent)
        fresh = np.array([key, *_fields(window)], I64)
        if lasts:
            current_target().space.window_cache.entries[entry_of(key)] = fresh
        return fresh

    def miss() -> Lanes:
        return in_python(refill, entry, np.concatenate([to_lanes(key, I64), to_lanes(extent, I64)]))

    cache, _ = current_space().resolve(WINDOW_CACHE)
    entry = cache.load(entry_of(key) * (8 * WindowCache.FIELDS), I64, WindowCache.FIELDS, 1)
    found = attempt(hit, miss)
    return to_word(found[1:2]), to_word(found[2:3])


def _fields(window: Window | None) -> tuple[int, int]:
    return (0, _UNBOUNDED) if window is None else (window.excess, window.capacity)
