"""The blocks that `malloc` gives out. Each is a region of the address space, with its own bounds."""

import threading
from collections.abc import Callable
from functools import cached_property

import numpy as np

from ...lanes import I32, I64, U8, Buffer, Lanes, Word, now
from .windows import Zone

SLOTS = 1 << 20  # blocks take these in turn, so a freed block's addresses stay dead for as many allocations
MAX_LIVE_BYTES = 1 << 31
FIRST_SERIAL = 1 << 62  # above the number of any other buffer of compiled code
EXHAUSTED = -1  # in place of an address

_NOTHING = np.zeros(0, U8)
_lock = threading.RLock()  # threads share a heap that a global points into


class Block(Buffer):
    __slots__ = ("freed", "serial")

    def __init__(self, serial: int, data: Lanes | None, address: int) -> None:
        super().__init__(f"heap block {serial - FIRST_SERIAL + 1}", _NOTHING, address)
        self.serial = serial
        self.hold(data)

    def hold(self, data: Lanes | None) -> None:
        """With no data it is freed, and every access is out of bounds."""
        self.freed, self.data = data is None, _NOTHING if data is None else data
        self.size = len(self.data)


class Heap:
    """The `Allocator` of stepped code. That of compiled code calls back into this."""

    def __init__(self, first_address: int, spacing: int, phase: float) -> None:
        """Its first block lies `phase` of the way through its addresses."""
        self.first_address, self.spacing = first_address, spacing
        self._rotation = int(SLOTS * phase)
        self.blocks: dict[int, Block] = {}  # the live ones, by slot
        self._next_serial = FIRST_SERIAL
        self._live_bytes = 0
        self.zone = Zone("heap blocks", 0x6000_0000, 0xA000_0000, phase)  # below the default poison

    @cached_property
    def serials(self) -> Lanes:
        """By slot, the serial number of its latest block, negated once freed. Compiled code reads this."""
        return np.zeros(SLOTS, I64)

    @cached_property
    def _alignments(self) -> Lanes:
        return np.zeros(SLOTS, I32)

    def allocate(self, size: Word, align: Word, fill: int) -> int:
        """The address of a new block, which is aligned as asked and no better. An `align` of 0 gives 0."""
        size, align = int(size), int(align)
        if not align:
            return 0
        with _lock:
            if len(self.blocks) >= SLOTS or self._live_bytes + size > MAX_LIVE_BYTES:
                return EXHAUSTED
            serial = self._next_serial
            while serial % SLOTS in self.blocks:
                serial += 1
            self._alignments[serial % SLOTS] = align
            block = Block(serial, None, self._address(serial % SLOTS))
            self._change(block, np.full(size, fill, U8), serial + 1)
        return block.address

    def free(self, address: Word) -> bool:
        """Whether the address was null or that of a live block."""
        with _lock:
            block = self.blocks.get(self._slot(int(address)))
            if block is None or block.address != address:
                return not address
            self._change(block, None, self._next_serial)
        return True

    def _change(self, block: Block, data: Lanes | None, next_serial: int) -> None:
        if (journal := now().journal) is not None:
            journal.entries.append((self, block, (None if block.freed else block.data, self._next_serial)))
        self[block] = data, next_serial

    def __setitem__(self, block: Block, state: tuple[Lanes | None, int]) -> None:
        """In this form so that the undo journal can take a change back."""
        data, self._next_serial = state
        slot, size_before = block.serial % SLOTS, block.size
        block.hold(data)
        self._live_bytes += block.size - size_before
        self.serials[slot] = -block.serial if block.freed else block.serial
        if block.freed:
            del self.blocks[slot]
        else:
            self.blocks[slot] = block

    def checkpoint(self) -> Callable[[], None]:
        """A function that brings back the blocks that are live now, with their contents, and no others."""
        saved = [(it, it.data, it.data.copy(), self._alignments[slot]) for slot, it in self.blocks.items()]
        next_serial = self._next_serial

        def restore() -> None:
            for block in list(self.blocks.values()):
                self[block] = None, next_serial
            for block, data, content, alignment in saved:
                data[:], self._alignments[block.serial % SLOTS] = content, alignment
                self[block] = data, next_serial
            self._next_serial = next_serial

        return restore

    def _address(self, slot: int) -> int:
        place = (slot + self._rotation) % SLOTS
        return self.first_address + place * self.spacing + int(self._alignments[slot])

    def _slot(self, address: int) -> int:
        """-1 for an address outside the heap."""
        place = (address - self.first_address + self.spacing // 2) // self.spacing
        return (place - self._rotation) % SLOTS if 0 <= place < SLOTS else -1

    def at(self, address: int) -> Block | None:
        """The block, live or freed, in whose region the address lies."""
        slot = self._slot(address)
        serial = abs(int(self.serials[slot])) if slot >= 0 else 0
        return self.numbered(serial) if serial else None

    def numbered(self, serial: int) -> Block:
        block = self.blocks.get(serial % SLOTS)
        if block is None or block.serial != serial:
            return Block(serial, None, self._address(serial % SLOTS))
        return block

    def owns(self, buffer: Buffer) -> bool:
        return isinstance(buffer, Block) and self.blocks.get(buffer.serial % SLOTS) is buffer
