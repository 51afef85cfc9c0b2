"""The counting of a compiled loop's turns: the counterpart of `limits.tick`."""

import operator
from functools import partial, reduce

from ....lanes import BOOL, I64, U8, Word, any_lane, fault_if, negated
from ...limits import LOOK_EVERY, over_limit, stuck
from ..lane_code.traced import Traced, as_lanes, emit, traced
from ..native.ir import POINTER, Block
from .scope import Scope

_HUGE_LOOP = 10_000  # operations
_SMALL_TURN = 256  # operations; a larger turn pays for itself at once, and a smaller one at each look


class Gauge:
    """Made where the loop is entered."""

    def __init__(self, tracer: Scope) -> None:
        self.tracer, self.builder = tracer, tracer.builder
        self._unpaid_before = self.builder.size - tracer.paid_for
        self._start = tracer.count_turns(0)
        self._next_look = self._variable(self._start + LOOK_EVERY)
        self._next_sample = self.builder.variable("i64")

    def _variable(self, value: Traced) -> str:
        place = self.builder.variable(value.type)
        self._store(value, place)
        return place

    def _store(self, value: Traced, place: str) -> None:
        self.builder.do(f"store {value.typed}, ptr {place}")

    def enter(self, top: Block) -> None:
        self._before, self._size_before = self.builder.current(), self.builder.size
        self.builder.jump(top)
        self.builder.block = top
        self.tracer.loop_depth += 1
        self.tracer.stretch_start = self.builder.size

    def leave(self, top: Block, latch: Block | None) -> None:
        """LLVM's passes over a loop take quadratic time, but they leave alone one that has two entrances."""
        builder = self.builder
        self.tracer.loop_depth -= 1
        self.tracer.stretch_start = builder.size
        if builder.size - self._size_before > _HUGE_LOOP and latch is not None:
            with builder.writing(side_door := builder.new_block()):
                builder.do(f"store volatile i64 0, ptr {builder.variable('i64')}")  # so that it stays
                builder.jump(top)
            latch.terminator = f"br label %{side_door.name}"
            with builder.writing(self._before):
                builder.branch((self.tracer.context_word("run") == 0).ref, side_door, top)

    def begin_turn(self, *, counted: bool, watched: list[Traced] | None) -> None:
        turns = self.tracer.count_turns(1)
        is_due = turns >= emit(f"load i64, ptr {self._next_look}", I64)
        self.tracer.rarely(is_due, partial(self._look, turns, counted, watched))

    def end_turn(self) -> None:
        size = self.builder.size - self.tracer.paid_for - self._unpaid_before
        if size > _SMALL_TURN:
            self.tracer.spend(size)
            self.tracer.paid_for += size

    def _look(self, turns: Traced, counted: bool, watched: list[Traced] | None) -> None:
        spent = turns - self._start
        if watched is not None:
            is_first = emit(f"load i64, ptr {self._next_look}", I64) == self._start + LOOK_EVERY
            self._compare(spent, is_first, [part.view(U8) for part in watched if part.dtype != POINTER])
        self._store(turns + LOOK_EVERY, self._next_look)
        limit = self.tracer.context_word("counted_turn_limit" if counted else "turn_limit")
        fault_if(spent > limit, over_limit, limit)
        self.tracer.spend(LOOK_EVERY * _SMALL_TURN // 8)

    def _compare(self, spent: Word, is_first: Word, state: list[Traced]) -> None:
        """The sample stays in memory, or it would take up the host's registers all through the loop."""
        places = [self.builder.variable(part.type) for part in state]

        def sample() -> None:
            for part, place in zip([traced(2 * spent), *state], [self._next_sample, *places], strict=True):
                self.builder.do(f"store volatile {part.typed}, ptr {place}")

        def load(like: Traced, place: str) -> Traced:
            return emit(f"load volatile {like.type}, ptr {place}", like.dtype, like.count)

        def compare() -> None:
            changes = [
                any_lane(as_lanes(load(part, place) != part))
                for part, place in zip(state, places, strict=True)
            ]
            fault_if(negated(reduce(operator.or_, changes, traced(False, BOOL))), stuck)
            self.tracer.rarely(spent >= emit(f"load volatile i64, ptr {self._next_sample}", I64), sample)

        self.tracer.rarely(is_first, sample)
        self.tracer.rarely(negated(is_first), compare)
