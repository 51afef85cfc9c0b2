"""Python's side of one run of compiled code: the real buffers behind its descriptors."""

import ctypes
import struct
from collections.abc import Callable, Sequence

import attrs
import numpy as np

from ....lanes import I64, U8, Buffer, Lanes, cast, now
from ....model.memory.address_space import NULL, AddressSpace, host_address
from ....model.memory.heap import FIRST_SERIAL, Block
from ....model.memory.regions import REGION_SHIFT, origin_of

DESCRIPTOR = struct.Struct("=Qqqqq")  # a buffer as compiled code holds it: the parts of a `TracedBuffer`
CACHE_ENTRY = 64  # bytes: a region number, then a descriptor
INDEX_BITS = 24  # the complement of a local's number has its index in these, and its region above them

Callback = Callable[["Run", int], None]  # gets an address that compiled code chose


@attrs.define(eq=False)
class LocalRecord:
    name: str
    size: int
    is_temporary: bool
    skew: int = 0  # of its address, from its region's origin
    offset: int | None = None  # in `Run.memory`, if it is not on the host's stack


def descriptor_of(buffer: Buffer, number: int) -> bytes:
    return DESCRIPTOR.pack(
        host_address(buffer.data), buffer.size, buffer.size * buffer.writable, buffer.address, number
    )


class Run:
    def __init__(self, space: AddressSpace, locals: Sequence[LocalRecord], memory_size: int) -> None:
        self.space, self.locals = space, locals
        self.buffers = [NULL]
        self.memory = np.zeros(memory_size, U8) if memory_size else NULL.data
        self._regions: dict[int, bytes] = {}
        self._cache: Lanes | None = None

    def __call__(self, callback: Callback, address: int) -> None:
        """Every call back comes through here."""
        now().work.check_interrupt()
        callback(self, address)

    def describe(self, buffer: Buffer) -> bytes:
        """Give a buffer its number, and keep it alive."""
        if buffer is NULL:
            return bytes(DESCRIPTOR.size)
        if isinstance(buffer, Block) and self.space.heap.owns(buffer):  # the heap keeps it until it is freed
            number = buffer.serial
        else:
            number = len(self.buffers)
            self.buffers.append(buffer)
            self.space.expose(buffer)
        return descriptor_of(buffer, number)

    def new_cache(self, allocates: bool) -> tuple[int, int]:
        """The address of an empty cache of regions, and the mask of its index."""
        regions = self.space.region_count() + (1 << 12 if allocates else 8)
        entries = 1 << min(regions, 1 << 16).bit_length()
        self._cache = np.zeros((entries, CACHE_ENTRY), U8)
        return host_address(self._cache), entries - 1

    def fill_cache_entry(self, entry: int) -> None:
        region = ctypes.c_int64.from_address(entry).value
        if (descriptor := self._regions.get(region)) is None:
            buffer, _ = self.space.resolve(region << REGION_SHIFT)
            descriptor = self.describe(buffer)
            if buffer is not NULL and not isinstance(buffer, Block):
                self._regions[region] = descriptor
        ctypes.memmove(entry + 8, descriptor, DESCRIPTOR.size)

    def forget_region(self, address: int) -> None:
        """A new block may have the region of one that was freed."""
        if self._cache is not None:
            self._cache[(address >> (REGION_SHIFT + 1)) % len(self._cache)] = 0

    def buffer(self, number: int) -> Buffer:
        if number >= FIRST_SERIAL:
            return self.space.heap.numbered(number)
        if number >= 0:
            return self.buffers[number]
        region, index = divmod(~number, 1 << INDEX_BITS)
        local = self.locals[index]
        start = local.offset
        data = np.zeros(local.size, U8) if start is None else self.memory[start : start + local.size]
        if local.is_temporary and start is not None:  # it may be the result
            return self.space.adopt(data.copy(), local.name)
        return Buffer(local.name, data, cast(origin_of(region) + local.skew, I64))
