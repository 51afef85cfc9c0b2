"""`malloc` and `free` in compiled code, which call back into the real heap."""

from typing import Any

import numpy as np

from ...lanes import I64, Lanes, Word, cast
from ...model.memory.heap import FIRST_SERIAL, SLOTS
from ...model.target import current_target
from .ir import POINTER
from .traced import Traced, emit, traced


class UsesHeap(BaseException):
    """Starts the tracing again, so that earlier accesses also look whether their block is freed."""


class TracedHeap:
    def __init__(self, tracer: Any, running: Any) -> None:
        self.tracer, self._running = tracer, running
        self.in_use = False

    def allocate(self, size: Word, align: Word, fill: int) -> Word:
        running = self._running

        def allocate(size: int, align: int) -> int:
            address = current_target().space.heap.allocate(size, align, fill)
            running().forget_region(address)
            return address

        return self._call(allocate, size, align)

    def free(self, address: Word) -> Word:
        return self._call(lambda address: current_target().space.heap.free(address), address) != 0

    def _call(self, function: Any, *words: Word) -> Word:
        if not self.in_use and not self.tracer.types_only:
            raise UsesHeap

        def on_lanes(*lanes: Lanes) -> Lanes:
            return np.array([function(*[lane.item() for lane in lanes])], I64)

        return self.tracer.call_python(on_lanes, tuple(traced(cast(word, I64), I64) for word in words))

    def is_freed(self, number: Any) -> Word:
        """Whether the buffer of this number is a block that has been freed since it was described."""
        if not self.in_use or not isinstance(number, Traced):
            return False
        serial: Any = number
        serials = self.tracer.context_word("serials", POINTER)
        place = self.tracer.builder.offset(serials.ref, ((serial & SLOTS - 1) * 8).ref)
        return (serial >= FIRST_SERIAL) & (emit(f"load i64, ptr {place}", I64) != serial)
