"""Checked memory in compiled code: the counterparts of `Buffer` and `AddressSpace`."""

import ctypes
import struct
from collections.abc import Callable
from typing import Any, Self

import attrs
import numpy as np

from ...lanes import (
    BOOL,
    I64,
    U8,
    U64,
    Buffer,
    DType,
    Fault,
    Lanes,
    Word,
    access_fault,
    any_lane,
    bit_length,
    cast,
    fault_if,
    in_python,
    lookup,
    now,
    pack_bits,
    select,
    to_lanes,
)
from ...lanes.memory import alignment_fault
from ...model.memory.address_space import (
    NULL,
    AddressSpace,
    check_local_size,
    host_address,
    local_address,
)
from ...model.memory.heap import FIRST_SERIAL, Block
from ...model.memory.regions import ORIGIN, REGION_SHIFT
from ..errors import CompileError
from .ir import POINTER, suffix_of, type_of
from .traced import Traced, active_tracer, emit, traced
from .traced_heap import TracedHeap

DESCRIPTOR = struct.Struct("=Qqqqq")  # a buffer as compiled code holds it: the fields of TracedBuffer
_CACHE_ENTRY = 64  # bytes: a region number, then a descriptor
MAX_STACK = 1 << 15  # bytes of locals on the host's stack; the rest are on the heap


@attrs.define(eq=False)
class TracedBuffer:
    base: Traced  # the host's address of the first byte
    size: Word
    writable_size: Word  # 0 if it is read-only
    address: Word
    number: Word  # by which `Call.buffer` finds it

    @classmethod
    def of(cls, buffer: Any) -> "TracedBuffer":
        if buffer is NULL:
            return cls(Traced("null", POINTER), 0, 0, 0, 0)
        if not isinstance(buffer, cls):
            raise CompileError(f"'{buffer.name}' is neither an argument nor a global")
        return buffer

    @classmethod
    def fetched(cls, fetch: Callable[[DType, int], Any]) -> Self:
        return cls(fetch(POINTER, 1), fetch(I64, 1), fetch(I64, 1), fetch(I64, 1), fetch(I64, 1))

    def parts(self) -> list[Traced]:
        words = self.size, self.writable_size, self.address, self.number
        return [self.base, *[traced(word, I64) for word in words]]

    def load(self, offset: Word, dtype: DType, count: int, align: int) -> Any:
        self.check(offset, count * dtype.itemsize, align, writing=False)
        return emit(f"load {type_of(dtype, count)}, ptr {self._at(offset)}, align 1", dtype, count)

    def store(self, offset: Word, lanes: Any, align: int) -> None:
        self.check(offset, lanes.nbytes, align, writing=True)
        stored = traced(lanes.view(U8) if lanes.dtype == BOOL else lanes)
        active_tracer().builder.do(f"store {stored.original.typed}, ptr {self._at(offset)}, align 1")

    def gather(self, offset: Word, displacements: Any, dtype: DType, active: Any, align: int = 1) -> Any:
        self._check_lanes(offset, displacements, dtype.itemsize, active, align, writing=False)
        count = len(active)
        vector = f"<{count} x {type_of(dtype)}>"
        name, pointers, mask = self._masked(offset, displacements, dtype, active, "load", "gather")
        loaded = active_tracer().builder.call(
            vector, name, pointers, "i32|1", mask, f"{vector}|zeroinitializer"
        )
        return emit(f"bitcast {vector} {loaded} to {type_of(dtype, count)}", dtype, count)

    def scatter(self, offset: Word, displacements: Any, lanes: Any, active: Any, align: int = 1) -> None:
        self._check_lanes(offset, displacements, lanes.itemsize, active, align, writing=True)
        name, pointers, mask = self._masked(offset, displacements, lanes.dtype, active, "store", "scatter")
        active_tracer().builder.call("void", name, _as_vector(traced(lanes)), pointers, "i32|1", mask)

    def _masked(
        self, offset: Word, displacements: Any, dtype: DType, active: Any, adjacent: str, scattered: str
    ) -> tuple[str, str, str]:
        """The name, pointer argument and mask argument of LLVM's masked access."""
        count, mask = len(active), _as_vector(traced(active))
        lanes = f"v{count}{suffix_of(dtype, 1)}"
        if _are_adjacent(displacements, dtype.itemsize):
            return f"masked.{adjacent}.{lanes}.p0", f"ptr|{self._at(offset + int(displacements[0]))}", mask
        indices = _as_vector(traced(displacements, I64)).replace("|", " ")
        pointers = active_tracer().builder.emit(f"getelementptr i8, ptr {self._at(offset)}, {indices}")
        return f"masked.{scattered}.{lanes}.v{count}p0", f"<{count} x ptr>|{pointers}", mask

    def copy_from(self, offset: Word, source: Any, source_offset: Word, size: Word) -> None:
        source = self.of(source)
        source.check(source_offset, size, 1, writing=False)
        self.check(offset, size, 1, writing=True)
        active_tracer().spend_on_bytes(size)
        places = f"ptr|{self._at(offset)}", f"ptr|{source._at(source_offset)}"
        active_tracer().builder.call(
            "void", "memmove.p0.p0.i64", *places, traced(size, I64).argument, "i1|false"
        )

    def fill(self, offset: Word, byte: Word, size: Word) -> None:
        self.check(offset, size, 1, writing=True)
        active_tracer().spend_on_bytes(size)
        content = traced(byte, U8).argument, traced(size, I64).argument
        active_tracer().builder.call("void", "memset.p0.i64", f"ptr|{self._at(offset)}", *content, "i1|false")

    def check(self, offset: Word, size: Word, align: int, *, writing: bool) -> None:
        def explain(number: int, offset: int, size: int) -> Fault:
            return access_fault(running_call().buffer(number), offset, size, align, writing=writing)

        outside = cast(offset, U64) >= self._starts(size, writing)
        misaligned = align > 1 and (self.address + offset) & align - 1 != 0
        if isinstance(size, Traced) or size == 0:
            outside = outside & (size != 0)
        active_tracer().fault_if_any([outside, misaligned], explain, (self.number, offset, size))

    def _starts(self, size: Word, writing: bool) -> Word:
        """How many offsets, from 0, an access of this size may start at."""
        room, needed = cast(self.writable_size if writing else self.size, U64), cast(size, U64)
        room = select(active_tracer().space.heap.is_freed(self.number), 0, room)
        if isinstance(room, Traced) or isinstance(needed, Traced):
            return np.maximum(room + 1, needed) - needed
        return max(room + 1 - needed, 0)

    def _check_lanes(
        self, offset: Word, displacements: Any, size: int, active: Any, align: int, *, writing: bool
    ) -> None:
        def explain(number: int, offset: int) -> Fault:
            return access_fault(running_call().buffer(number), offset, size, 1, writing=writing)

        def explain_alignment(number: int, offset: int) -> Fault:
            return alignment_fault(running_call().buffer(number), offset, align, writing=writing)

        def check_each() -> None:
            starts: Any = traced(displacements, I64) + traced(offset, I64)  # type: ignore[operator]
            bad = (starts.view(U64) >= self._starts(size, writing)) & active
            bits = pack_bits(bad, U64)
            fault_if(any_lane(bad), explain, self.number, lookup(starts, bit_length(bits & -bits) - 1))

        if _are_adjacent(displacements, size):  # only near the buffer's end does the mask matter
            first = cast(offset + int(displacements[0]), U64)
            active_tracer().rarely(first >= self._starts(size * len(active), writing), check_each)
        else:
            check_each()
        if align > 1:
            misaligned = (self.address + offset) & align - 1 != 0
            fault_if(any_lane(active) & misaligned, explain_alignment, self.number, offset)

    def _at(self, offset: Word) -> str:
        return active_tracer().builder.offset(self.base.ref, traced(offset, I64).ref)  # type: ignore[no-any-return]


def _are_adjacent(displacements: Any, size: int) -> bool:
    return not isinstance(displacements, Traced) and bool((np.diff(displacements) == size).all())


def _as_vector(lanes: Traced) -> str:
    """As an argument that is a vector even if it has one lane."""
    vector = f"<{lanes.count} x {type_of(lanes.dtype)}>"
    return f"{vector}|{active_tracer().builder.emit(f'bitcast {lanes.typed} to {vector}')}"


@attrs.define(eq=False)
class Local:
    name: str
    size: int
    buffer: TracedBuffer
    site: int | None  # counted from the outermost frame's first
    heap_offset: int | None = None


class TracedSpace:
    def __init__(self, tracer: Any) -> None:
        self.tracer = tracer
        self.null = TracedBuffer.of(NULL)  # the real one would fault now, in a branch that may never run
        self.frame_top = 0  # counted from that of the real address space, which is known only at run time
        self.locals: list[Local] = []
        self.live: list[Local] = []
        self.heap_size = 0
        self.resolves = self.stores_pointers = False
        self.heap = TracedHeap(tracer, running_call)

    def adopt(self, array: Lanes, name: str) -> TracedBuffer:
        return self.tracer.global_buffer(array, name)  # type: ignore[no-any-return]

    def allocate(self, name: str, size: int, fill: int, site: int | None = None) -> TracedBuffer:
        check_local_size(name, size)
        number = -1 - len(self.locals)
        with self.tracer.at_entry():
            first_site = self.tracer.context_word("frame_top")
            address = (number << REGION_SHIFT) + ORIGIN if site is None else local_address(first_site + site)
        buffer = TracedBuffer(Traced(self.tracer.builder.name(), POINTER), size, size, address, number)
        self.locals.append(Local(name, size, buffer, site))
        self.live.append(self.locals[-1])
        if site is None:  # a declared local is always initialised next
            buffer.fill(0, fill, size)
        return buffer

    def release(self, first_site: int, used: Any) -> None:
        self.live = [local for local in self.live if local.site is None or local.site < first_site]
        self.frame_top = first_site

    def keep(self, buffer: TracedBuffer) -> None:
        self.stores_pointers = True

    def note_misaligned(self, condition: Word, buffer: TracedBuffer, offset: Word, size: int) -> None:
        """Python hears of the first in each run."""
        tracer = self.tracer

        def note(words: Lanes) -> Lanes:
            call, (_, number, at) = running_call(), words.tolist()
            call.space.note_misaligned(True, call.buffer(number), at, size)
            return words

        def report(noted: Traced) -> None:
            tracer.builder.do(f"store i64 1, ptr {tracer.context_place('misaligned')}")
            in_python(note, np.concatenate([to_lanes(word, I64) for word in (noted, buffer.number, offset)]))

        def report_first() -> None:
            noted = tracer.context_word("misaligned")
            tracer.rarely(noted == 0, lambda: report(noted))

        tracer.rarely(condition, report_first)

    def place_locals(self, *, outlive_call: bool) -> None:
        """Decide where each local is, once all are known."""
        builder, on_stack = self.tracer.builder, 0
        with self.tracer.at_entry():
            heap = self.tracer.context_word("heap", POINTER)
        for local in self.locals:
            if outlive_call or on_stack + local.size > MAX_STACK:
                local.heap_offset, self.heap_size = self.heap_size, self.heap_size + (local.size + 63 & -64)
                place = f"getelementptr i8, {heap.typed}, i64 {local.heap_offset}"
            else:
                on_stack += local.size + 63 & -64
                place = f"alloca [{local.size} x i8], align 64"
            builder.do(f"{local.buffer.base.ref} = {place}", builder.entry)

    def resolve(self, address: Word) -> tuple[TracedBuffer, Word]:
        """Through a cache by region, which Python fills, unless the region is one of this code's locals."""
        tracer, builder = self.tracer, self.tracer.builder
        self.resolves = True
        region: Any = traced(address, I64) >> REGION_SHIFT  # type: ignore[operator]
        position = (region >> 1 & tracer.context_word("cache_mask")) * _CACHE_ENTRY
        entry = builder.offset(tracer.context_word("cache", POINTER).ref, position.ref)
        fetch = tracer.reader(entry)

        def refill() -> None:
            builder.do(f"store {region.typed}, ptr {entry}")
            tracer.call_back(_fill_cache_entry, entry)

        tracer.rarely(fetch(I64, 1) != region, refill)
        parts = TracedBuffer.fetched(fetch).parts()
        for local in self.live:
            here = region == local.buffer.address >> REGION_SHIFT
            pairs = zip(local.buffer.parts(), parts, strict=True)
            parts = [emit(f"select {here.typed}, {a.typed}, {b.typed}", a.dtype) for a, b in pairs]
        buffer = TracedBuffer(*parts)  # type: ignore[arg-type]
        return buffer, address - buffer.address


def _fill_cache_entry(entry: int) -> None:
    region = ctypes.c_int64.from_address(entry).value
    ctypes.memmove(entry + 8, running_call().describe_region(region), DESCRIPTOR.size)


class Call:
    """The real buffers behind one run of compiled code."""

    def __init__(self, space: AddressSpace, locals: list[Local], heap_size: int) -> None:
        self.space, self.locals = space, locals
        self.buffers = [NULL]
        self.heap = np.zeros(heap_size, U8) if heap_size else NULL.data
        self._regions: dict[int, bytes] = {}

    def describe(self, buffer: Buffer) -> bytes:
        """Give a buffer its number, and keep it alive."""
        if buffer is NULL:
            return bytes(DESCRIPTOR.size)
        if isinstance(buffer, Block) and self.space.heap.owns(buffer):  # the heap keeps it until it is freed
            number = buffer.serial
        else:
            number = len(self.buffers)
            self.buffers.append(buffer)
        sizes = buffer.size, buffer.size * buffer.writable
        return DESCRIPTOR.pack(host_address(buffer.data), *sizes, buffer.address, number)

    def describe_region(self, region: int) -> bytes:
        if region in self._regions:
            return self._regions[region]
        buffer, _ = self.space.resolve(region << REGION_SHIFT)
        if buffer is NULL or isinstance(buffer, Block):
            return self.describe(buffer)
        return self._regions.setdefault(region, self.describe(buffer))

    def new_cache(self, allocates: bool) -> tuple[Lanes, int]:
        """Empty storage for `resolve`, and the mask of its index."""
        regions = self.space.region_count() + (1 << 12 if allocates else 8)
        entries = 1 << min(regions, 1 << 16).bit_length()
        self._cache = np.zeros((entries, _CACHE_ENTRY), U8)
        return self._cache, entries - 1

    def forget_region(self, address: int) -> None:
        """A new block may have the region of one that was freed."""
        self._cache[(address >> REGION_SHIFT + 1) % len(self._cache)] = 0

    def buffer(self, number: int) -> Buffer:
        if number >= FIRST_SERIAL:
            return self.space.heap.numbered(number)
        if number >= 0:
            return self.buffers[number]
        local = self.locals[-1 - number]
        start = local.heap_offset
        data = np.zeros(local.size, U8) if start is None else self.heap[start : start + local.size]
        if local.site is None:
            return self.space.adopt(data.copy(), local.name)
        return Buffer(local.name, data, local_address(self.space.frame_top + local.site))


def running_call() -> Call:
    call = now().call
    assert isinstance(call, Call)
    return call
