"""The locals of one compiled function, and the way from an address back to a buffer.

LLVM keeps a local in registers only if nothing could reach it through an unknown pointer. So `resolve`
considers only the locals that are exposed: those whose address the code may have stored. Which those are is
known when the whole function has been traced, and `finish` then fills in what depends on it.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property

import attrs

from ....lanes import I64, Lanes, Memory, Word, cast
from ....model.memory.address_space import NULL, check_local_size
from ....model.memory.regions import HALF_REGION, ORIGIN, ORIGIN_ALIGNMENT, REGION_SHIFT
from ..native.ir import POINTER, Block
from ..native.run import CACHE_ENTRY, INDEX_BITS, LocalRecord, Run
from .buffers import TracedBuffer
from .emitter import Emitter
from .heap import TracedHeap, require_heap
from .traced import Operand, Traced, emit, traced

SMALL_LOCAL = 256  # bytes; such a local is always on the host's stack, where LLVM can dissolve it
MAX_STACK = 1 << 15  # bytes of a function's larger locals on that stack


class _FrameAddress(Traced):
    """A constant distance from a region's origin. What that alone decides is known while tracing."""

    __slots__ = ("anchor", "distance")

    def __init__(self, anchor: Traced, distance: int) -> None:
        self.anchor, self.distance, self.dtype, self.count, self.source = anchor, distance, I64, 1, None

    @property
    def ref(self) -> str:  # type: ignore[override]
        return (self.anchor + int(cast(self.distance, I64))).ref

    def __add__(self, other: Operand) -> Traced:
        if type(other) is int:
            return _FrameAddress(self.anchor, self.distance + other)
        return super().__add__(other)

    def __and__(self, mask: Operand) -> Word:  # type: ignore[override]
        return (
            self.distance & mask
            if type(mask) is int and 0 <= mask < ORIGIN_ALIGNMENT
            else super().__and__(mask)
        )

    def __eq__(self, other: Operand) -> Word:  # type: ignore[override]
        if isinstance(other, _FrameAddress) and other.anchor is self.anchor:
            return bool(cast(self.distance - other.distance, I64) == 0)
        is_near_origin = (self.distance + HALF_REGION // 2) % (2 * HALF_REGION) < HALF_REGION
        return False if type(other) is int and other == 0 and is_near_origin else super().__eq__(other)

    def __ne__(self, other: Operand) -> Word:  # type: ignore[override]
        return (self == other) ^ True


class Local(TracedBuffer):
    address: _FrameAddress

    def __init__(self, emitter: Emitter, record: LocalRecord, index: int, address: _FrameAddress) -> None:
        self.base, self.home = Traced(emitter.builder.name(), POINTER), None
        self.size = self.writable_size = record.size
        self.record, self.index, self.address = record, index, address
        self.is_exposed = False
        self.end_of_life = 0  # it dies when the frames above this many have ended

    @property
    def number(self) -> Word:
        region = (self.address >> REGION_SHIFT) & ((1 << (64 - REGION_SHIFT)) - 1)
        return ~((region << INDEX_BITS) | self.index)

    def parts(self) -> list[Traced]:
        """They may go anywhere from here."""
        self.is_exposed = True
        return [Traced(part.ref, part.dtype) for part in super().parts()]  # the address is computed here


@attrs.define
class MemoryUse:
    """What all the functions of a program need."""

    locals: list[LocalRecord] = attrs.Factory(list)
    size: int = 0  # of the locals that are not on the host's stack
    stack_size: int = 0  # of the others
    resolves: bool = False
    resolves_in_callees: bool = False
    stores_pointers: bool = False
    reserves: bool = False


@attrs.frozen
class Origin:
    """What a function's frames start from, which is known only at run time."""

    site: Traced  # the first that no running kernel uses
    temporaries: Traced  # how many the callers have
    callers_locals: Traced | None  # the list that `@find_local` searches


@attrs.frozen
class _Resolution:
    start: Block  # to be ended by `finish`
    elsewhere: Block  # where to go on for what is not one of this function's locals
    joined: Block
    address: Traced
    live: tuple[Local, ...]
    found: list[Traced]  # the parts of the buffer, when control comes by way of `elsewhere`
    last: Block
    names: list[str]  # of the merged parts


class TracedSpace:
    def __init__(
        self, emitter: Emitter, use: MemoryUse, origin: Origin, adopt: Callable[[Lanes, str], TracedBuffer]
    ) -> None:
        self.emitter, self.builder, self.use, self.origin, self.adopt = (
            emitter,
            emitter.builder,
            use,
            origin,
            adopt,
        )
        self.null = TracedBuffer.of(NULL)  # the real one would fault now, in a branch that may never run
        self.heap = TracedHeap()
        self.frame_top = 0  # counted from the origin's site
        self.locals: list[Local] = []
        self._live: tuple[Local, ...] = ()
        self.frames: list[bool] = []  # for each open one, whether it has reserved memory
        self._temporaries = 0
        self._resolutions: list[_Resolution] = []
        self._lists: list[tuple[str, tuple[Local, ...]]] = []  # of live locals, for callees

    @cached_property
    def _site_anchor(self) -> Traced:
        with self.builder.at_entry():
            return (self.origin.site << (REGION_SHIFT + 1)) + ORIGIN

    @cached_property
    def _temporary_anchor(self) -> Traced:
        """Temporaries have the negative regions."""
        with self.builder.at_entry():
            return ORIGIN - (self.origin.temporaries << REGION_SHIFT)

    def allocate(
        self, name: str, size: int, fill: int, site: int | None = None, skew: int = 0
    ) -> TracedBuffer:
        check_local_size(name, size)
        if site is None:
            self._temporaries += 1
            address = _FrameAddress(self._temporary_anchor, -self._temporaries << REGION_SHIFT)
        else:
            address = _FrameAddress(self._site_anchor, ((2 * site + 2) << REGION_SHIFT) + skew)
        record = LocalRecord(name, size, is_temporary=site is None, skew=skew)
        local = Local(self.emitter, record, len(self.use.locals), address)
        local.end_of_life = len(self.frames) - (2 if site is None else 1)  # a temporary may be a result
        self.use.locals.append(record)
        self.locals.append(local)
        self._live += (local,)
        if site is None:  # a declared local is always initialised next
            local.fill(0, fill, size)
        return local

    def reserve(self, name: str, size: Word, fill: int, site: int | None = None) -> Word:
        def reserve(run: Run, size: int, frame_top: int, own_site: int) -> int:
            run.space.frame_top = frame_top
            address = run.space.reserve(name, size, fill, None if site is None else own_site)
            run.forget_region(address)
            return address

        require_heap()
        self.use.reserves = self.frames[-1] = True
        return self.emitter.ask(reserve, size, *[self.origin.site + at for at in (self.frame_top, site or 0)])

    def is_reserved(self, address: Word, first_site: int) -> Word:
        return self.frames[-1] and self.emitter.ask(_is_reserved, address, self.origin.site + first_site) != 0

    def open_frame(self, sites: int) -> None:
        self.frame_top += sites
        self.frames.append(False)

    def release(self, first_site: int, used: Iterable[int]) -> None:
        if self.frames.pop() and self.builder.block is not None:
            self.emitter.ask(_release, self.origin.site + first_site)
        self._live = tuple([local for local in self._live if local.end_of_life < len(self.frames)])
        self.frame_top = first_site

    @contextmanager
    def looping(self) -> Iterator[None]:
        """In its later turns, all of a loop can reach the locals that any of it declares."""
        known, resolutions, lists = len(self._live), len(self._resolutions), len(self._lists)
        yield
        declared = [local for local in self._live[known:] if not local.record.is_temporary]

        def widened(live: tuple[Local, ...]) -> tuple[Local, ...]:
            present = {local.index for local in live}
            return *[local for local in declared if local.index not in present], *live

        if declared:
            self._resolutions[resolutions:] = [
                attrs.evolve(each, live=widened(each.live)) for each in self._resolutions[resolutions:]
            ]
            self._lists[lists:] = [(name, widened(live)) for name, live in self._lists[lists:]]

    def keep(self, buffer: Memory) -> None:
        if isinstance(buffer, Local):
            buffer.is_exposed = True
        else:
            self.use.stores_pointers = True

    def note_misaligned(self, condition: Word, buffer: Memory, offset: Word, size: int) -> None:
        """The first goes into the context, for Python to read later. A call would slow the whole loop."""
        emitter = self.emitter

        def note() -> None:
            place = emitter.context_place("misaligned")
            start = self.builder.offset(place, (emit(f"load i64, ptr {place}", I64) + 8).ref)
            emitter.write(
                start, [traced(word, I64) for word in (size, TracedBuffer.of(buffer).number, offset)]
            )
            self.builder.do(f"store i64 24, ptr {place}")

        block = self.builder.current()
        if isinstance(offset, Traced):
            root, modulus = self.builder.residues.get(offset.ref, (offset.ref, size))
            if (test := (buffer, root if modulus >= size else offset.ref, size)) in block.tested:
                return
            block.tested = (test, *block.tested[:15])
        emitter.rarely(condition, note)

    def origin_for_callee(self) -> list[Traced]:
        self._lists.append((name := self.builder.name(), self._live))
        site, temporaries = self.origin.site + self.frame_top, self.origin.temporaries + self._temporaries
        return [site, temporaries, Traced(name, POINTER)]

    def resolve(self, address: Word) -> tuple[TracedBuffer, Word]:
        builder, wide = self.builder, traced(address, I64)
        wide = Traced(wide.ref, I64)
        start, elsewhere, joined = builder.current(), builder.new_block(), builder.new_block()
        builder.block = elsewhere
        found = TracedBuffer.fetched(self.emitter.reader(self._entry_for(wide >> REGION_SHIFT), 8)).parts()
        names = [builder.name() for _ in found]
        self._resolutions.append(
            _Resolution(start, elsewhere, joined, wide, self._live, found, builder.current(), names)
        )
        builder.jump(joined)
        builder.block = joined
        merged = iter(names)
        buffer = TracedBuffer.fetched(lambda dtype, count: Traced(next(merged), dtype))
        return buffer, wide - buffer.address

    def _entry_for(self, region: Traced) -> str:
        """A caller's local, or else the entry of a cache by region, which Python fills."""
        emitter, builder, callers = self.emitter, self.builder, self.origin.callers_locals
        self.use.resolves = True
        position = ((region >> 1) & emitter.context_word("cache_mask")) * CACHE_ENTRY
        entry = builder.offset(emitter.context_word("cache", POINTER).ref, position.ref)
        if callers is not None:
            self.use.resolves_in_callees = True
            is_array = ((region & 1) == 1) & (region > 0)
            first = builder.emit(f"select {is_array.typed}, ptr null, {callers.typed}")
            node = builder.emit(f"call ptr @find_local(ptr {first}, {region.typed})")
            is_missing = builder.emit(f"icmp eq ptr {node}, null")
            entry = builder.emit(f"select i1 {is_missing}, ptr {entry}, ptr {node}")

        def refill() -> None:
            builder.do(f"store {region.typed}, ptr {entry}")
            emitter.call_back(Run.fill_cache_entry, entry)

        emitter.rarely(emit(f"load i64, ptr {entry}", I64) != region, refill)
        return entry

    # Once the whole program has been traced

    def finish(self, *, is_reentrant: bool, outlives_run: bool) -> None:
        """With `outlives_run`, the result may refer to a local."""
        for resolution in self._resolutions:
            self._finish_resolution(resolution)
        with self.builder.at_entry():
            self._place_locals(is_reentrant, outlives_run)
            self._link_locals()

    def _place_locals(self, is_reentrant: bool, outlives_run: bool) -> None:
        use, large = self.use, 0
        for local in self.locals:
            size = local.record.size
            large += size * (size > SMALL_LOCAL)
            fits = is_reentrant or size <= SMALL_LOCAL or large <= MAX_STACK
            if fits and not (outlives_run and local.is_exposed):
                use.stack_size += size + 16
                place = f"alloca [{size} x i8], align {64 if size >= 64 else 16}"
            else:
                local.record.offset, use.size = use.size, use.size + size + -size % 64
                memory = self.emitter.context_word("locals", POINTER)
                place = f"getelementptr i8, {memory.typed}, i64 {local.record.offset}"
            self.builder.do(f"{local.base.ref} = {place}")

    def _link_locals(self) -> None:
        nodes: dict[tuple[int, str], str] = {}
        for name, live in self._lists:
            head = self.origin.callers_locals.ref if self.origin.callers_locals is not None else "null"
            for local in live:
                if local.is_exposed and self.use.resolves_in_callees:
                    if (local.index, head) not in nodes:
                        node = nodes[local.index, head] = self.builder.variable("[7 x i64]")
                        words = (
                            traced(local.address >> REGION_SHIFT, I64),
                            *local.parts(),
                            Traced(head, POINTER),
                        )
                        self.emitter.write(node, words)
                    head = nodes[local.index, head]
            self.builder.do(f"{name} = getelementptr i8, ptr {head}, i64 0")

    def _finish_resolution(self, resolution: _Resolution) -> None:
        """Regions are counted from the anchor, so that LLVM knows the answer if it sees where it is from."""
        builder, sources = self.builder, [(resolution.last, resolution.found)]
        builder.block = resolution.start
        for is_temporary in (False, True):
            cases: dict[int, Block] = {}
            for local in resolution.live:
                if local.is_exposed and local.record.is_temporary == is_temporary:
                    with builder.writing(block := builder.new_block()):
                        sources.append((block, local.parts()))
                        builder.jump(resolution.joined)
                    cases[local.address.distance >> REGION_SHIFT] = block
            if cases:
                anchor = self._temporary_anchor if is_temporary else self._site_anchor
                region, onward = (resolution.address - anchor + ORIGIN) >> REGION_SHIFT, builder.new_block()
                builder.switch(region.ref, cases, onward)
                builder.block = onward
        builder.jump(resolution.elsewhere)
        for at, name in enumerate(resolution.names):
            listed = ", ".join(f"[{parts[at].ref}, %{block.name}]" for block, parts in sources)
            resolution.joined.phis.append(f"{name} = phi {resolution.found[at].type} {listed}")


def _is_reserved(run: Run, address: int, first_site: int) -> int:
    return int(run.space.is_reserved(address, first_site))


def _release(run: Run, first_site: int) -> int:
    run.space.release(first_site, ())
    return 0
