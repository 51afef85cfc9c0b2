"""Running kernels on terms. The walk over their statements is the compiler's, with every loop unrolled."""

import ast
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import attrs
import numpy as np

from ....lanes import I64, Buffer, Lanes, Symbolic, Word, context, fault_if
from ....model.memory.protocols import Space
from ....model.target import current_target, running_on
from ....model.types import codec
from ....model.types.function_pointers import FunctionPointer, bad_call
from ....model.types.pointers import Located
from ....model.types.registers import Register
from ... import call_stack
from ...compiler.lane_code.shapes import shape_of
from ...compiler.walk.expressions import check_callable
from ...compiler.walk.host import Sentry
from ...compiler.walk.statements import Walker
from ...language import runtime
from ...language.function import Function
from ..terms.algebra import choose, equal
from ..terms.graph import Term, Unprovable, constant
from ..terms.lanes import condition_of, lanes_of, lifted, term_of, word_of
from .cpu import TermCpu, exactly
from .machine import Conditions, Location, Machine, Poison
from .positions import Positions
from .space import TermSpace
from .state import State
from .variables import Label, Variables

T = TypeVar("T")
Loop = tuple[ast.stmt, tuple[Location | None, ...]]  # with the calls that lead to it, which may set its width

_MAX_DEPTH = 256  # running calls
_DEPTH_PER_THREAD = 8  # a call takes dozens of Python's frames, and simplifying a term may take hundreds


class Execution(Machine, call_stack.CallTracer):
    """One side's calls, which are made in a block of `active`."""

    def __init__(self, conditions: Conditions) -> None:
        self._real = current_target()
        super().__init__(conditions, self._real.cpu.control)
        self.space = TermSpace(self, self._real.space)
        self.most_turns: Counter[Loop] = Counter()
        self._callers: tuple[Location | None, ...] = ()

    @contextmanager
    def active(self) -> Iterator[None]:
        mirror = attrs.evolve(self._real, tap=exactly, poison=Poison(self._real.poison))
        mirror.set_cpu(TermCpu(self, mirror))
        stand_in: Space = self.space
        mirror.space = stand_in  # type: ignore[assignment]
        here = context.enter()
        here.tracer, here.observer, here.recorder, here.journal = self, Sentry(Unprovable), None, None
        try:
            with running_on(mirror), np.errstate(all="ignore"):
                yield
        finally:
            context.leave_if_open(here)
            self.space.heap.close()

    def admitted(self, value: T) -> T:
        """A value from outside, with terms over any memory that it refers to."""
        if isinstance(value, Located) and isinstance(value._buffer, Buffer):
            return value._at(self.space.over(value._buffer), value._offset)
        if isinstance(value, tuple):
            parts = [*map(self.admitted, value)]
            if any(new is not old for new, old in zip(parts, value, strict=True)):
                return tuple.__new__(type(value), parts)  # a named tuple keeps its names
        return value

    def chosen(self, is_first: Term, a: Any, b: Any) -> Any:
        if a is b:
            return a
        if type(a) is type(b) is tuple and len(a) == len(b):
            return tuple(map(partial(self.chosen, is_first), a, b))
        if isinstance(a, Symbolic | np.ndarray) and isinstance(b, Symbolic | np.ndarray):
            return _chosen_lanes(is_first, a, b)
        if shape_of(a) != shape_of(b):
            raise Unprovable("has a value whose type depends on its data")
        if isinstance(a, Register) and a.any_width:
            narrowest = min(a._lanes.dtype, b._lanes.dtype, key=lambda it: it.itemsize)
            return a._of(_chosen_lanes(is_first, a._lanes.view(narrowest), b._lanes.view(narrowest)))
        if isinstance(a, codec.Plain):
            parts = map(partial(_chosen_lanes, is_first), codec.parts_of(a), codec.parts_of(b))
            return codec.from_parts(type(a), lambda dtype, count: next(parts).view(dtype))
        if isinstance(a, Located):
            offset = choose(is_first, term_of(a._offset), term_of(b._offset))
            return a._at(self.space.either(is_first, a._buffer, b._buffer), word_of(offset, I64))
        return a

    # What the walk asks for

    def note_turns(self, node: ast.stmt, turns: int) -> None:
        loop = node, self._callers
        self.most_turns[loop] = max(self.most_turns[loop], turns)

    def call_kernel(self, function: Function, args: tuple[object, ...]) -> object:
        if len(self._callers) >= _MAX_DEPTH:
            raise Unprovable(f"has calls that may nest over {_MAX_DEPTH} deep")
        location, self._callers = self.location, (*self._callers, self.location)
        walk = partial(_Walker(self, function).run, args)
        try:
            result = walk() if len(self._callers) % _DEPTH_PER_THREAD else call_stack.on_new_stack(walk)
        finally:
            self._callers = self._callers[:-1]
        self.location = location
        return result

    def call_through(self, pointer: FunctionPointer, args: tuple[object, ...]) -> object:
        def call(targets: list[tuple[int, Callable[..., object]]]) -> object:
            if not targets:
                fault_if(True, bad_call, pointer._bits)
            address, function = targets[0]
            check_callable(function)
            is_this = equal(term_of(pointer._bits), constant(address))
            return self.either(is_this, lambda: runtime.lift(function(*args)), lambda: call(targets[1:]))

        return call([*pointer.targets.items()])

    def outside(self, key: Hashable, read: Callable[[], object]) -> object:
        return self.admitted(read())

    def of_array(self, array: Lanes, what: str, measure: Callable[[Lanes], object]) -> object:
        return measure(array)

    def compute(
        self, operation: Callable[..., object], args: tuple[object, ...], *, is_floating: bool = True
    ) -> object:
        return operation(*args)


def _chosen_lanes(is_first: Term, a: Symbolic | Lanes, b: Symbolic | Lanes) -> Lanes:
    ours = lifted(a)
    theirs = lifted(b).view(ours.dtype)
    return lanes_of([choose(is_first, *it) for it in zip(ours.terms, theirs.terms, strict=True)], ours.dtype)


class _Walker(Walker[State, Label]):
    tracer: Execution
    variables: Variables

    def __init__(self, machine: Execution, function: Function) -> None:
        super().__init__(machine, function, Variables(machine))

    def locate(self, node: ast.stmt) -> None:
        self.tracer.location = self.function.name, self.function.file, node.lineno

    def label(self) -> Label:
        return Label(self.variables)

    def branch_on(self, condition: Word, yes: Label, no: Label, test: ast.AST) -> None:
        if not isinstance(condition, Symbolic):
            return (yes if condition else no).jump()
        for label, state in zip((yes, no), self.tracer.split(condition_of(condition)), strict=True):
            self.builder.block = state
            label.jump()

    def loop(
        self,
        node: ast.For | ast.While,
        done: Label,
        begin: Callable[[Label, Label], None],
        advance: Callable[[Label, Label], None],
        *counters: str,
    ) -> None:
        after, turns, positions = self.label(), 0, Positions(self.variables, node)
        for _ in positions.turns():
            body, again = self.label(), self.label()
            positions.note()
            begin(body, done)
            if body.place():
                turns += 1
                self.turn(node.body, after)
            self.locate(node)
            if self.builder.block is not None:
                advance(again, done)
            again.place()
            positions.go_to_nearest()
        self.tracer.note_turns(node, turns)
        if done.place():
            self.block(node.orelse)
            after.jump()
        after.place()
