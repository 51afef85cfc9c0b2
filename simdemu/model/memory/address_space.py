"""Emulated addresses, which do not depend on the host's allocator.

An address is a region number and an offset. Each array that owns its memory has an odd region, and each
local object or block of the heap an even one, so an address that has passed through an integer still finds
its bounds.
"""

import itertools
import weakref
from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

import attrs
import numpy as np

from ...lanes import I64, U8, U32, Buffer, DType, Lanes, Memory, Word, real
from ..errors import Unsupported
from .heap import EXHAUSTED, Heap
from .regions import NOWHERE, REGION_SHIFT, origin_of
from .windows import PAGE_SHIFT, Window, WindowCache, Zone

MAX_LOCAL_SIZE = 1 << 28
_LOCAL_ALIGNMENT = 1 << 12
_REGIONS = 1 << 22  # of each parity
_STATICS = 1 << 20  # the last odd regions, which all targets share
_ARRAYS = _REGIONS - _STATICS - 1  # the first odd regions; between the two lies `WINDOW_CACHE`
WINDOW_CACHE = origin_of(2 * _ARRAYS + 1)
FIRST_NARROW_ADDRESS = 0x0010_0000  # 32-bit addresses below this count from null
_OWN_ZONE = 0x1000_0000, 0x6000_0000
_MIN_SWEEP = 1 << 24  # bytes of arrays that are kept before it pays to look for those that no pointer needs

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
    element_size: int = 0
    element_kind: str = ""


# The arrays to which pointers have been stored. Those mean the same on every target.
_lasting: dict[int, _Region] = {}
_lasting_by_owner: dict[int, _Region] = {}
_live_heaps: "weakref.WeakValueDictionary[int, Heap]" = weakref.WeakValueDictionary()
_array_count = itertools.count()
_space_count = itertools.count(1)
_GOLDEN_RATIO = (5**0.5 - 1) / 2  # its multiples keep as far apart as can be, modulo 1


class AddressSpace:
    """The `Space` of stepped code, and what that of compiled code stands for.

    A stored pointer may outlive its space, and must not then reach another object. So each space takes
    addresses that others have not, unless it `is_repeatable`: then they depend on its own history alone.
    """

    null = NULL
    _last_heap: ClassVar[Heap | None] = None

    def __init__(self, *, is_repeatable: bool = False) -> None:
        self._is_repeatable = is_repeatable
        self.frame_top = 0  # the first local site that no running kernel uses
        self._by_owner: dict[int, _Region] = {}
        self._by_number: dict[int, _Region] = {}
        self._locals: dict[int, Buffer] = {}
        self._exposed: set[int] = set()  # the sites of those whose addresses may be in memory or integers
        self._count = itertools.count()
        self._reserved: list[tuple[int, int | None, int]] = []  # frame tops, sites and addresses
        self._kept: dict[int, Lanes] = {}  # by region, the arrays that stored pointers may point into
        self._until_sweep = _MIN_SWEEP
        self._cache: WindowCache | None = None
        self._crowded: str | None = None  # why its 32-bit addresses can no longer become pointers
        self.misaligned: str | None = None  # the first misaligned access of a scalar since this was cleared

    @cached_property
    def _phase(self) -> float:
        return 0 if self._is_repeatable else next(_space_count) * _GOLDEN_RATIO % 1

    @cached_property
    def heap(self) -> Heap:
        """A new one, unless a global still points into another: it may hold a table that is built once."""
        others = [AddressSpace._last_heap, *[it() for it in _live_heaps.valuerefs()]]
        used = (
            it for it in dict.fromkeys(others) if it and it.blocks and _point_into(_writable_statics(), it)
        )
        if (heap := next(used, None)) is None:
            heap = self._new_heap()
            if not self._is_repeatable:  # whose addresses are like those of other heaps
                _live_heaps[id(heap)] = heap
        AddressSpace._last_heap = heap
        return heap

    def heap_for(self, memories: list[Lanes]) -> Heap:
        """For code that has no other statics than these bytes, and so no use for other code's blocks."""
        return self.heap if not self.heap.blocks or _point_into(memories, self.heap) else self._new_heap()

    def _new_heap(self) -> Heap:
        return Heap(origin_of(_REGIONS), 2 << REGION_SHIFT, self._phase)

    def adopt(self, array: Lanes, name: str) -> Buffer:
        """The buffer that is a C-contiguous array's memory."""
        owner = array if array.base is None else _owner_of(array)
        start = 0 if owner is array else host_address(array) - host_address(owner)
        end, writable = start + array.nbytes, array.flags.writeable
        region = self._by_owner.get(id(owner)) or _lasting_by_owner.get(id(owner))
        if region is None or region.owner() is None:  # Ctrl-C may have cut `forget` short
            region = self._new_region(owner, name, start, end, writable)
        else:
            region.name, region.start, region.end = name, min(region.start, start), max(region.end, end)
            region.writable |= writable
        region.element_size, region.element_kind = array.itemsize, array.dtype.kind
        data = np.asarray(array).reshape(-1).view(U8)
        return Buffer(name, data, origin_of(region.number) + start, array.itemsize, array.dtype.kind)

    def _new_region(self, owner: Lanes, name: str, start: int, end: int, writable: bool) -> _Region:
        by_owner, by_number, key = self._by_owner, self._by_number, id(owner)
        first, counter = (0, self._count) if self._is_repeatable else (_ARRAYS // 2, _array_count)
        number = None
        while number is None or number in by_number or number in _lasting:
            number = 2 * (first + next(counter) % (_ARRAYS // 2)) + 1

        def forget(_: object) -> None:
            del by_owner[key], by_number[number]
            if _lasting.pop(number, None):
                _lasting_by_owner.pop(key, None)

        by_owner[key] = by_number[number] = _Region(
            number, weakref.ref(owner, forget), name, start, end, writable
        )
        return by_number[number]

    def allocate(self, name: str, size: int, fill: int, site: int | None = None, skew: int = 0) -> Buffer:
        """New memory: for the local declared at `site` of the running kernels, else for a temporary.

        A local starts `skew` bytes past an address that is aligned to anything.
        """
        check_local_size(name, size)
        data = np.full(size, fill, U8)
        if site is None:
            return self.adopt(data, name)
        buffer = self._locals[site] = Buffer(name, data, local_address(site) + skew)
        return buffer

    def release(self, first_site: int, used: Iterable[int]) -> None:
        """End the innermost call, and the life of its locals. `used` counts from its first site."""
        for site in used:
            del self._locals[first_site + site]
            self._exposed.discard(first_site + site)
        while self._reserved and self._reserved[-1][0] > first_site:
            self.heap.free(self._reserved.pop()[2])
        self.frame_top = first_site

    def reserve(self, name: str, size: Word, fill: int, site: int | None = None) -> int:
        """The address of a local whose size is known only at run time, which is kept in the heap.

        It lasts until the innermost call ends, or until the same `site` is reserved again. If there
        is no room, the address is `EXHAUSTED`.
        """
        for at in reversed(range(len(self._reserved) if site is not None else 0)):
            if self._reserved[at][0] != self.frame_top:
                break
            if self._reserved[at][1] == site:
                self.heap.free(self._reserved.pop(at)[2])
                break
        address = (
            self.heap.allocate(size, _LOCAL_ALIGNMENT, fill) if 0 <= size <= MAX_LOCAL_SIZE else EXHAUSTED
        )
        if address != EXHAUSTED:
            self.resolve(address)[0].name = name
            self._reserved.append((self.frame_top, site, address))
        return address

    def is_reserved(self, address: Word, first_site: int) -> bool:
        """Whether `reserve` gave it to the innermost call."""
        own = itertools.takewhile(lambda entry: entry[0] > first_site, reversed(self._reserved))
        return any(entry[2] == address for entry in own)

    def local_bytes(self) -> int:
        return sum(local.size for local in self._locals.values())

    def region_count(self) -> int:
        return len(self._by_number) + len(self._locals) + len(self.heap.blocks)

    def resolve(self, address: Word) -> tuple[Buffer, int]:
        """The buffer and offset of a signed address. If there is none, the offset is from null."""
        address = int(address)
        number = address >> REGION_SHIFT
        if number & 1:
            buffer = _statics.get(number) or self._whole_region(number)
        elif number < _REGIONS:
            site = number // 2 - 1  # if it is not exposed, the address is that of a dead local
            buffer = self._locals[site] if site in self._exposed else NULL
        else:
            buffer = self.heap.at(address) or NULL
        return buffer, address - buffer.address

    def _whole_region(self, number: int) -> Buffer:
        region = self._by_number.get(number) or _lasting.get(number)
        if region is None or (owner := region.owner()) is None:
            return self.window_cache if origin_of(number) == WINDOW_CACHE else NULL
        data = np.asarray(owner).ravel("K").view(U8)[region.start : region.end]
        buffer = Buffer(
            region.name, data, origin_of(number) + region.start, region.element_size, region.element_kind
        )
        buffer.writable &= region.writable
        return buffer

    def expose(self, buffer: Memory) -> None:
        """If it is a local, let its address find it."""
        number = int(buffer.address) >> REGION_SHIFT
        if number % 2 == 0 and (site := number // 2 - 1) in self._locals:
            self._exposed.add(site)

    def note_misaligned(self, condition: Word, buffer: Memory, offset: Word, size: int) -> None:
        """If the condition holds: a scalar was accessed where C forbids it, but the CPU does not mind."""
        if condition and self.misaligned is None:
            self.misaligned = f"{size} bytes at offset {offset} of '{real(buffer).name}'"

    # Arrays that only stored pointers refer to

    def keep(self, buffer: Memory) -> None:
        """A pointer into the buffer is stored or made an integer, so its array must stay alive."""
        self.expose(buffer)
        region = self._by_number.get(int(buffer.address) >> REGION_SHIFT)
        if region is None or region.number in self._kept or (owner := region.owner()) is None:
            return
        self._kept[region.number] = owner
        if not self._is_repeatable:
            _lasting[region.number] = _lasting_by_owner[id(owner)] = region
        self._until_sweep -= max(owner.nbytes, 1 << 10)
        if self._until_sweep < 0:
            self._sweep(region.number)

    def _sweep(self, newest: int) -> None:
        """Let go of each array whose address no word of memory holds, as a conservative collector does."""
        buffers = [*map(self._whole_region, list(self._by_number)), *self._locals.values()]
        # A constant holds no array's address, though on a 32-bit target its text may look like one.
        buffers += [*self.heap.blocks.values(), *(each for each in list(_statics.values()) if each.writable)]
        memories = [each.data[-each.address % 8 :] for each in buffers]
        wide = _words_within(memories, I64, origin_of(0), WINDOW_CACHE)
        needed = {newest, *np.unique(wide >> REGION_SHIFT).tolist()}
        if "_zone" in vars(self):
            narrow = _words_within([each.data[-each.address % 4 :] for each in buffers], U32, *_OWN_ZONE)
            pages = np.unique(narrow >> PAGE_SHIFT << PAGE_SHIFT).tolist()
            needed |= {window.region for page in pages if (window := self._zone.window_at(page))}
        self._kept = {number: owner for number, owner in self._kept.items() if number in needed}
        others = sum(each.size for each in buffers) - sum(each.nbytes for each in self._kept.values())
        self._until_sweep = max(_MIN_SWEEP, sum(each.nbytes for each in self._kept.values()), others // 2)

    # 32-bit addresses

    @cached_property
    def _zone(self) -> Zone:
        return Zone("arrays and locals", *_OWN_ZONE, self._phase)

    @property
    def window_cache(self) -> WindowCache:
        if self._cache is None or self._cache not in self.heap.zone.caches:  # or the heap has been replaced
            self._cache = WindowCache(WINDOW_CACHE)
            for zone in self._zones():
                zone.caches.add(self._cache)
        return self._cache

    def _zones(self) -> tuple[Zone, ...]:
        return self._zone, self.heap.zone, _static_zone

    def window_of(self, number: int, extent: int) -> Window | None:
        """A region's, with room for `extent` bytes. None for the regions around null and `NOWHERE`."""
        if number == 0 or abs(number - (NOWHERE >> REGION_SHIFT)) <= 1:
            return None
        if number in _statics:
            return _static_zone.window_of(number, extent, _statics.__contains__)
        if number >= _REGIONS and number % 2 == 0:
            return self.heap.zone.window_of(number, extent, self._is_live)
        if (region := self._by_number.get(number)) and (owner := region.owner()) is not None:
            extent = owner.nbytes  # or a later view of it would move the window
        try:
            return self._zone.window_of(number, extent, self._is_live)
        except Unsupported as error:
            # Data that looks like addresses may be all that keeps some arrays. Most programs only test an
            # address's alignment, so let them go; but an address could then mean two objects.
            self._kept, self._crowded = (
                {number: self._kept[number]} if number in self._kept else {},
                str(error),
            )
            self.window_cache.forget()
        return self._zone.window_of(number, extent, self._is_live)

    def _is_live(self, number: int) -> bool:
        if number < _REGIONS and (number < 0 or number % 2 == 0):
            return True  # it may be a local of compiled code
        buffer, _ = self.resolve(origin_of(number))
        return buffer is not NULL and not buffer.freed

    def window_at(self, narrow: int) -> Window | None:
        if self._crowded is not None and self._zone.start <= narrow < self._zone.end:
            raise Unsupported(self._crowded)
        return next(
            (zone.window_at(narrow) for zone in self._zones() if zone.start <= narrow < zone.end), None
        )


class Static(Buffer):
    """The memory of a global. Unlike a plain buffer, it can be referred to weakly."""

    is_extern = False  # whether other files can name it
    numbers: Lanes | None = None  # its bytes with their type and shape, if it holds nothing else


_statics: "weakref.WeakValueDictionary[int, Buffer]" = weakref.WeakValueDictionary()
_static_count = itertools.count()
_static_zone = Zone("globals", FIRST_NARROW_ADDRESS, _OWN_ZONE[0])


def new_static(name: str, size: int, skew: int = 0) -> Static:
    """Zeroed memory whose address means the same on every target."""
    check_local_size(name, size)
    numbers = (2 * (_REGIONS - 1 - count % _STATICS) + 1 for count in _static_count)
    number = next(number for number in numbers if number not in _statics)
    buffer = _statics[number] = Static(name, np.zeros(size, U8), origin_of(number) + skew)
    return buffer


def _writable_statics() -> list[Lanes]:
    return [each.data for each in list(_statics.values()) if each.writable]


def _point_into(memories: list[Lanes], heap: Heap) -> bool:
    regions = (_words_within(memories, I64, origin_of(_REGIONS), 1 << 63) >> REGION_SHIFT).tolist()
    narrow = _words_within(memories, U32, heap.zone.start, heap.zone.end).tolist()
    regions += [window.region for address in narrow if (window := heap.zone.window_at(address))]
    return not {block.address >> REGION_SHIFT for block in list(heap.blocks.values())}.isdisjoint(regions)


def _words_within(memories: list[Lanes], dtype: DType, low: int, high: int) -> Lanes:
    """The aligned words that could be addresses from `low` up to `high`."""
    words = (each[: len(each) - len(each) % dtype.itemsize].view(dtype) for each in memories)
    return np.concatenate([np.zeros(0, dtype), *[each[(each >= low) & (each < high)] for each in words]])


def checked_alignment(align: int) -> int:
    if not 0 < align <= _LOCAL_ALIGNMENT or align & (align - 1):
        raise TypeError(f"an alignment is a power of two up to {_LOCAL_ALIGNMENT}, not {align}")
    return align


def local_address(site: int) -> int:
    return origin_of(2 * site + 2)


def check_local_size(name: str, size: int) -> None:
    if size > MAX_LOCAL_SIZE:
        raise ValueError(f"'{name}' needs {size} bytes, and a local may have at most {MAX_LOCAL_SIZE}")


def _owner_of(array: Lanes) -> Lanes:
    owner: Lanes = array
    link: object = array
    while (link := getattr(link, "base", None)) is not None:
        if isinstance(link, np.ndarray):
            owner = link
    return owner if owner.flags.forc else array


def host_address(array: Lanes) -> int:
    return int(array.__array_interface__["data"][0])
