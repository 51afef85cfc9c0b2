"""`malloc` and `free` in compiled code, which call back into the real heap."""

from ....lanes import I64, Word
from ....model.memory.heap import FIRST_SERIAL, SLOTS
from ..native.ir import POINTER
from ..native.run import Run
from .emitter import active_emitter
from .traced import Traced, emit


class UsesHeap(BaseException):
    """Starts the tracing again, so that earlier accesses also look whether their block is freed."""


class TracedHeap:
    def allocate(self, size: Word, align: Word, fill: int) -> Word:
        def allocate(run: Run, size: int, align: int) -> int:
            address = run.space.heap.allocate(size, align, fill)
            run.forget_region(address)
            return address

        require_heap()
        return active_emitter().ask(allocate, size, align)

    def free(self, address: Word) -> Word:
        require_heap()
        return active_emitter().ask(lambda run, address: run.space.heap.free(address), address) != 0


def require_heap() -> None:
    if not active_emitter().unit.uses_heap:
        raise UsesHeap


def is_freed(number: Traced) -> Word:
    """Whether the buffer of this number is a block that has been freed since it was described."""
    emitter = active_emitter()
    if not emitter.unit.uses_heap:
        return False
    serials = emitter.context_word("serials", POINTER)
    place = emitter.builder.offset(serials.ref, ((number & (SLOTS - 1)) * 8).ref)
    return (number >= FIRST_SERIAL) & (emit(f"load i64, ptr {place}", I64) != number)
