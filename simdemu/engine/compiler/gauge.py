"""The counting of a compiled loop's turns: the counterpart of `limits.tick`."""

import operator
from functools import partial, reduce

from ...lanes import BOOL, I64, U8, Word, any_lane, fault_if, negated
from ..limits import LOOK_EVERY, over_limit, stuck
from .ir import POINTER, type_of
from .traced import Traced, emit, traced
from .tracer import Tracer

_SMALL_TURN = 256  # operations; a larger turn pays for itself at once, and a smaller one at each look


class Gauge:
    """Made where the loop is entered."""

    def __init__(self, tracer: Tracer) -> None:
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

    def begin_turn(self, *, counted: bool, watched: list[Traced] | None) -> None:
        turns = self.tracer.count_turns(1)
        is_due = turns >= emit(f"load i64, ptr {self._next_look}", I64)
        self.tracer.rarely(is_due, partial(self._look, turns, counted, watched))

    def end_turn(self) -> None:
        size = self.builder.size - self.tracer.paid_for - self._unpaid_before
        if size > _SMALL_TURN:
            self.tracer.spend(size)
            self.tracer.paid_for += size

    def _look(self, turns: Word, counted: bool, watched: list[Traced] | None) -> None:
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

        def compare() -> None:
            changes = [
                any_lane(emit(f"load volatile {type_of(U8, len(part))}, ptr {place}", U8, len(part)) != part)
                for part, place in zip(state, places, strict=True)
            ]
            fault_if(negated(reduce(operator.or_, changes, traced(False, BOOL))), stuck)
            self.tracer.rarely(spent >= emit(f"load volatile i64, ptr {self._next_sample}", I64), sample)

        self.tracer.rarely(is_first, sample)
        self.tracer.rarely(negated(is_first), compare)
