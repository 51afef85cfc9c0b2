"""The address space of a proof, which lays terms over the buffers of the real one."""

from collections.abc import Callable, Iterable

from ....lanes import BOOL, I64, Buffer, Lanes, Memory, Word
from ....model.memory.address_space import NULL, AddressSpace
from ....model.memory.heap import EXHAUSTED, Block
from ....model.memory.regions import REGION_SHIFT, origin_of
from ....model.memory.windows import Window, WindowCache
from ..terms.algebra import affine, choose, linear, negation, parts_of, subtract
from ..terms.graph import FALSE, TRUE, Op, Term, Unprovable, constant, in_order
from ..terms.lanes import NeedsValue, term_of, value_of, word_of
from .machine import Machine
from .memory import EitherBuffer, TermBuffer
from .placement import PAGE, SHARED_REGION
from .state import Region

_SIZE_OF_DATA = "allocates a size that depends on its data"


class TermSpace:
    def __init__(self, machine: Machine, real: AddressSpace) -> None:
        self.machine, self.real = machine, real
        self._regions: dict[int, Region] = {}
        self._buffers: dict[tuple[Region, int, int, bool], TermBuffer] = {}
        self._frames: list[dict[int, Region]] = []  # the locals of each running call, by site
        self._reserving: set[int] = set()  # the depths of those that have called `reserve`
        self._real_pages: dict[Term, Term] = {}
        self._steady: set[Term] = set()  # known to depend on nothing in `pinnable`
        self.pinnable: set[Term] = set()  # variables that may be made constants, if an offset depends on them
        self.prepare: Callable[[Region], None] = lambda region: (
            None
        )  # for each that was there before the call
        self.null, self.heap = self.over(NULL), _TermHeap(self)

    def region_of(self, buffer: Buffer) -> Region:
        number = buffer.address >> REGION_SHIFT
        if (region := self._regions.get(number)) is None:
            region = self._regions[number] = Region(buffer, is_own=False)
            self.prepare(region)
        return region

    def move_to(self, page: Term, buffer: Buffer) -> Term:
        """The shift that takes it there."""
        origin = origin_of(buffer.address >> REGION_SHIFT)
        self._real_pages[page] = constant(origin // PAGE)
        return affine(page, PAGE, -origin)

    def over(self, buffer: Buffer) -> TermBuffer:
        region = self.region_of(buffer)
        key = region, buffer.address, buffer.size, buffer.writable
        if key not in self._buffers:
            region.buffers.append(buffer)
            self._buffers[key] = TermBuffer(self.machine, buffer, region, self._pin)
        return self._buffers[key]

    def _pin(self, offset: Term) -> None:
        parts = in_order([offset], self._steady)
        if not self.pinnable.isdisjoint(parts):
            raise NeedsValue(offset, "computes an offset from an address")
        self._steady.update(parts)

    def _made(self, buffer: Buffer, fill: int) -> TermBuffer:
        self._regions[buffer.address >> REGION_SHIFT] = Region(buffer, is_own=True)
        made = self.over(buffer)
        if type(fill) is not int:  # or the real bytes are right
            made.fill(0, fill, made.size)
        return made

    def made_at(self, address: int, fill: int) -> int:
        """Take over a new block of the real heap."""
        if address not in (0, EXHAUSTED):
            self._made(self.real.resolve(address)[0], fill)
        return address

    def adopt(self, array: Lanes, name: str) -> TermBuffer:
        return self.over(self.real.adopt(array, name))

    def allocate(self, name: str, size: int, fill: int, site: int | None = None, skew: int = 0) -> TermBuffer:
        made = self._made(self.real.allocate(name, size, fill, site, skew), fill)
        if site is not None:
            self._frames[-1][site] = made.region
        return made

    def reserve(self, name: str, size: Word, fill: int, site: int | None = None) -> int:
        self._reserving.add(len(self._frames))
        return self.made_at(self.real.reserve(name, value_of(term_of(size), _SIZE_OF_DATA), fill, site), fill)

    def is_reserved(self, address: Word, first_site: int) -> Word:
        reason = "returns a pointer from a function that has a variable-length array"
        return len(self._frames) in self._reserving and self.real.is_reserved(
            value_of(term_of(address), reason), first_site
        )

    @property
    def frame_top(self) -> int:
        return self.real.frame_top

    def open_frame(self, sites: int) -> None:
        self.real.frame_top += sites
        self._frames.append({})

    def release(self, first_site: int, used: Iterable[int]) -> None:
        self._reserving.discard(len(self._frames))
        regions = self._frames.pop()
        self.real.release(first_site, [site - first_site for site in regions])
        if (state := self.machine.builder.block) is not None:
            for region in regions.values():
                state.written.pop(region, None)

    def resolve(self, address: Word) -> tuple[Memory, Word]:
        buffer, offset = self._resolved(term_of(address))
        return buffer, word_of(offset, I64)

    def _resolved(self, address: Term) -> tuple[Memory, Term]:
        offset, parts = parts_of(address)
        real = linear(offset, [(self._real_pages.get(it, it), factor) for it, factor in parts.items()])
        is_shared = self._real_pages and real.low >> REGION_SHIFT == SHARED_REGION
        if real.low >> REGION_SHIFT == real.high >> REGION_SHIFT and not is_shared:
            buffer = self.over(self.real.resolve(real.low)[0])
            return buffer, subtract(address, term_of(buffer.address))
        if address.op is Op.CHOICE:
            condition, first, second = address.args
        elif address.op is Op.SUM and (
            choices := [it for it in address.args if it.op is Op.CHOICE or it.is_truth]
        ):
            part = max(
                choices, key=lambda it: abs(address.data[1 + address.args.index(it)]) * (it.high - it.low)
            )
            factor = address.data[1 + address.args.index(part)]
            condition, *values = part.args if part.op is Op.CHOICE else (part, TRUE, FALSE)
            first, second = (subtract(address, affine(subtract(part, it), factor)) for it in values)
        else:
            raise Unprovable("follows a pointer that is computed from its data, or is not initialised")
        (a, a_offset), (b, b_offset) = self._resolved(first), self._resolved(second)
        return self.either(condition, a, b), choose(condition, a_offset, b_offset)

    def either(self, is_first: Term, a: Memory, b: Memory) -> Memory:
        if isinstance(b, EitherBuffer) and b.first is a:  # as from a loop that returns a pointer or null
            return EitherBuffer(self.machine, choose(is_first, TRUE, b.is_first), a, b.second)
        return a if a is b else EitherBuffer(self.machine, is_first, a, b)

    def keep(self, buffer: Memory) -> None:
        if isinstance(buffer, EitherBuffer):
            self.keep(buffer.first)
            self.keep(buffer.second)
        else:
            self.real.keep(buffer.real if isinstance(buffer, TermBuffer) else buffer)

    def note_misaligned(self, condition: Word, buffer: Memory, offset: Word, size: int) -> None:
        """That is no fault."""

    # 32-bit addresses are the real space's.

    @property
    def window_cache(self) -> WindowCache:
        return self.real.window_cache

    def window_of(self, number: int, extent: int) -> Window | None:
        return self.real.window_of(number, extent)

    def window_at(self, narrow: int) -> Window | None:
        return self.real.window_at(narrow)


class _TermHeap:
    """No real block is freed before the run ends, since another path may still use it."""

    def __init__(self, space: TermSpace) -> None:
        self._space = space
        self._addresses: list[int] = []

    def allocate(self, size: Word, align: Word, fill: int) -> int:
        numbers = [value_of(term_of(it), _SIZE_OF_DATA) for it in (size, align)]
        self._addresses.append(address := self._space.real.heap.allocate(numbers[0], numbers[1], fill))
        return self._space.made_at(address, fill)

    def free(self, address: Word) -> Word:
        number = value_of(term_of(address), "frees a block that depends on its data")
        buffer, offset = self._space.real.resolve(number)
        if not number or offset or not isinstance(buffer, Block) or buffer.freed:
            return not number
        region, state = self._space.region_of(buffer), self._space.machine.builder.current()
        if not region.is_own:
            raise Unprovable("frees a block that was there before the call")
        was_freed, state.freed = state.freed.get(region, FALSE), {**state.freed, region: TRUE}
        return word_of(negation(was_freed), BOOL)

    @property
    def may_hold_a_block(self) -> bool:
        space, freed = self._space, self._space.machine.builder.current().freed
        blocks = (space.real.resolve(it)[0] for it in self._addresses if it not in (0, EXHAUSTED))
        return any(freed.get(space.region_of(it)) is not TRUE for it in blocks)

    def close(self) -> None:
        for address in self._addresses:
            self._space.real.heap.free(address)
