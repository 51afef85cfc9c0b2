"""Emulated addresses, which do not depend on the host's allocator.

An address is a region number and an offset. Each array that owns its memory has an odd region, and each
local object or block of the heap an even one, so an address that has passed through an integer still finds
its bounds.
"""

import itertools
import weakref
from collections.abc import Iterable
from functools import cached_property
from typing import Any, ClassVar

import attrs
import numpy as np

from ...lanes import I64, U8, Buffer, Lanes
from .heap import Heap

REGION_SHIFT = 40
ORIGIN = 1 << 39  # of a region, in its middle so that a pointer may stray to either side
MAX_LOCAL_SIZE = 1 << 28
_REGIONS = 1 << 22  # of each parity
_STATICS = 1 << 20  # the last odd regions, which all targets share

NULL = Buffer("null", np.zeros(0, U8), 0)


@attrs.define(eq=False)
class _Region:
    """An owner, and the span of those of its views that the program has been given."""

    number: int
    owner: "weakref.ref[Lanes]"
    name: str
    start: int
    end: int
    writable: bool


class AddressSpace:
    """The compiled engine has a class with the same methods."""

    null: ClassVar[Buffer] = NULL
    _last_heap: ClassVar[Heap | None] = None

    def __init__(self) -> None:
        self.frame_top = 0  # the first local site that no running kernel uses
        self._by_owner: dict[int, _Region] = {}
        self._by_number: dict[int, _Region] = {}
        self._locals: dict[int, Buffer] = {}
        self._count = 0

    @cached_property
    def heap(self) -> Heap:
        """A new one, unless a global still points into the last: it may hold a table that is built once."""
        heap = AddressSpace._last_heap
        if heap is None or not (heap.blocks and _statics_point_into(heap)):
            heap = AddressSpace._last_heap = Heap((_REGIONS << REGION_SHIFT) + ORIGIN, 2 << REGION_SHIFT)
        return heap

    def adopt(self, array: Lanes, name: str) -> Buffer:
        """The buffer that is a C-contiguous array's memory."""
        owner = array if array.base is None else _owner_of(array)
        start = 0 if owner is array else host_address(array) - host_address(owner)
        end, writable = start + array.nbytes, array.flags.writeable
        region = self._by_owner.get(id(owner))
        if region is None:
            region = self._new_region(owner, name, start, end, writable)
        else:
            region.name, region.start, region.end = name, min(region.start, start), max(region.end, end)
            region.writable |= writable
        data = np.asarray(array).reshape(-1).view(U8)
        return Buffer(name, data, (region.number << REGION_SHIFT) + ORIGIN + start)

    def _new_region(self, owner: Lanes, name: str, start: int, end: int, writable: bool) -> _Region:
        by_owner, by_number, key = self._by_owner, self._by_number, id(owner)
        while (number := 2 * (self._count % (_REGIONS - _STATICS)) + 1) in by_number:
            self._count += 1
        self._count += 1

        def forget(_: Any) -> None:
            del by_owner[key], by_number[number]

        by_owner[key] = by_number[number] = _Region(
            number, weakref.ref(owner, forget), name, start, end, writable
        )
        return by_number[number]

    def allocate(self, name: str, size: int, fill: int, site: int | None = None) -> Buffer:
        """New memory: for the local declared at `site` of the running kernels, else for a temporary."""
        check_local_size(name, size)
        data = np.full(size, fill, U8)
        if site is None:
            return self.adopt(data, name)
        buffer = self._locals[site] = Buffer(name, data, local_address(site))
        return buffer

    def release(self, first_site: int, used: Iterable[int]) -> None:
        """End the innermost call, and the life of its locals. `used` counts from its first site."""
        for site in used:
            del self._locals[first_site + site]
        self.frame_top = first_site

    def region_count(self) -> int:
        return len(self._by_number) + len(self._locals) + len(self.heap.blocks)

    def resolve(self, address: int) -> tuple[Buffer, int]:
        """The buffer and offset of a signed address. If there is none, the offset is from null."""
        number = address >> REGION_SHIFT
        if number & 1:
            buffer = _statics.get(number) or self._whole_region(number)
        elif number < _REGIONS:
            buffer = self._locals.get(number // 2 - 1, NULL)
        else:
            buffer = self.heap.at(address) or NULL
        return buffer, address - buffer.address

    def _whole_region(self, number: int) -> Buffer:
        region = self._by_number.get(number)
        if region is None or (owner := region.owner()) is None:
            return NULL
        data = np.asarray(owner).ravel("K").view(U8)[region.start : region.end]
        buffer = Buffer(region.name, data, (number << REGION_SHIFT) + ORIGIN + region.start)
        buffer.writable &= region.writable
        return buffer


class Static(Buffer):
    """The memory of a global. Unlike a plain buffer, it can be referred to weakly."""

    is_extern = False  # whether other files can name it


_statics: "weakref.WeakValueDictionary[int, Buffer]" = weakref.WeakValueDictionary()
_static_count = itertools.count()


def new_static(name: str, size: int) -> Static:
    """Zeroed memory whose address means the same on every target."""
    check_local_size(name, size)
    numbers = (2 * (_REGIONS - 1 - count % _STATICS) + 1 for count in _static_count)
    number = next(number for number in numbers if number not in _statics)
    buffer = _statics[number] = Static(name, np.zeros(size, U8), (number << REGION_SHIFT) + ORIGIN)
    return buffer


def _statics_point_into(heap: Heap) -> bool:
    regions = [block.address >> REGION_SHIFT for block in list(heap.blocks.values())]
    words = (each.data[: each.size // 8 * 8].view(I64) for each in list(_statics.values()) if each.writable)
    return any(np.isin(each >> REGION_SHIFT, regions).any() for each in words)


def local_address(site: Any) -> Any:
    return (2 * site + 2 << REGION_SHIFT) + ORIGIN


def check_local_size(name: str, size: int) -> None:
    if size > MAX_LOCAL_SIZE:
        raise ValueError(f"'{name}' needs {size} bytes, and a local may have at most {MAX_LOCAL_SIZE}")


def _owner_of(array: Lanes) -> Lanes:
    owner: Lanes = array
    link: Any = array
    while (link := getattr(link, "base", None)) is not None:
        if isinstance(link, np.ndarray):
            owner = link
    return owner if owner.flags.forc else array


def host_address(array: Lanes) -> int:
    return array.__array_interface__["data"][0]  # type: ignore[no-any-return]
