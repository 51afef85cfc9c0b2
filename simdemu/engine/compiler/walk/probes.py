"""The probes that a program gets for a search: on its lines, its conditions and the values that it compares."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TypeVar

import numpy as np

from ....lanes import (
    I64,
    SIGNED,
    U64,
    Word,
    any_lane,
    bit_length,
    context,
    or_across,
    pack_bits,
    popcount,
    select,
)
from ....model.intrinsics import Intrinsic, Role
from ....model.types.recorded import unrecorded
from ....model.types.registers import Register
from ....model.types.scalars import Floating, Integer, common_type, scalar_type_of
from ....model.types.value import is_a
from ...language.function import Function
from ..lane_code.emitter import Unit, active_emitter
from ..lane_code.feedback import Edge, Feedback, Line
from ..lane_code.traced import Traced, traced

T = TypeVar("T")

_MAX_VALUE_PROBES = 400  # each adds some twenty operations to compile
_EDGE_WORK, _FLOAT_WORK, _LANES_WORK = 2, 8, 3
_EQUALITIES, _ORDERS = ("==", "!="), ("<", "<=", ">", ">=")
_LANE_COMPARISONS = (np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal)
_PACKAGE = Path(__file__).parents[3]
_JUMP_VARIABLE = re.compile(r"goto_?\d*")  # the front end's own; no C program has a variable of this name


@cache
def _is_users(file: str) -> bool:
    """Our C library and our headers are not, and the bundled kernels are."""
    path = Path(file)
    is_ours = path.is_relative_to(_PACKAGE) and not path.is_relative_to(_PACKAGE / "kernels")
    return not is_ours and "ziglang" not in path.parts


class Probes:
    """It sees operations as the recorder of a trace does."""

    def __init__(self, unit: Unit, feedback: Feedback) -> None:
        self._unit, self._feedback = unit, feedback
        self.counter: int | None = None  # which counts the code that is being traced, if one does yet
        self._ordinals: dict[Function, dict[ast.AST, int]] = {}
        self._value_probes = 0

    @contextmanager
    def active(self) -> Iterator[None]:
        context.enter().recorder = self
        try:
            yield
        finally:
            context.leave()
            self._feedback.finish()

    # Lines and branches

    def statement(self, function: Function, node: ast.stmt, counter: int | None) -> int:
        """`counter` is that of the statement before, unless control may have gone elsewhere since."""
        if counter is None:
            counter = self._feedback.new_site(1)
            self._feedback.count(counter)
        if _is_users(function.file) and node is not function.rewritten.body[-1]:  # which we added
            self._feedback.lines.setdefault(Line(function.file, node.lineno), []).append(counter)
        self.counter = counter
        return counter

    def branch(self, function: Function, test: ast.AST, condition: Traced) -> None:
        feedback = self._feedback
        sites = feedback.new_site(_EDGE_WORK), feedback.new_site(_EDGE_WORK)
        feedback.count(condition.astype(I64) + sites[0])
        if _is_users(function.file) and not _is_invented(test) and (location := self._unit.location):
            if function not in self._ordinals:
                nodes = ast.walk(ast.Module(function.rewritten.body, []))
                self._ordinals[function] = {node: at for at, node in enumerate(nodes)}
            line = Line(function.file, getattr(test, "lineno", location[2]))
            name = function.name, self._ordinals[function].get(test)
            for outcome, site in zip((False, True), sites, strict=True):
                feedback.edges.setdefault(Edge(line, name, outcome), []).append(site)

    # Values

    def record(self, name: str, operation: Callable[..., T], *args: object) -> T:
        is_intrinsic = isinstance(operation, Intrinsic)
        with unrecorded():
            result = self._intrinsic(operation, args) if is_intrinsic else operation(*args)
            if name in _EQUALITIES or name in _ORDERS:
                self.compared(*args, is_equality=name in _EQUALITIES)
        if self.counter is not None:
            is_float = isinstance(result, Floating) or (
                isinstance(result, Register) and is_a(result.element, Floating)
            )
            self._feedback.costs[self.counter] += _FLOAT_WORK if is_float else _LANES_WORK * is_intrinsic or 1
        return result

    def _new_value_site(self) -> int | None:
        self._value_probes += 1
        return self._feedback.new_site() if self._value_probes <= _MAX_VALUE_PROBES else None

    def compared(self, a: object, b: object = 0, *, is_equality: bool = True) -> None:
        """How far apart two scalars are, and if they are to be equal, in how many bits."""
        if (words := _words(a, b)) is None or not any(isinstance(word, Traced) for word in words):
            return
        feedback = self._feedback
        if not isinstance(a, Floating):
            feedback.compared += [word for word in words if isinstance(word, int)]
        if (site := self._new_value_site()) is None:
            return
        x, y = (traced(word, I64) for word in words)
        difference = x - y
        distance = bit_length(np.abs(difference).view(U64))
        scale = np.minimum(distance, 20 + (distance >> 3)) + (difference.view(U64) >> 63 << 5)
        feedback.mark(site, scale)
        feedback.keep_operands(site, x, y)
        if is_equality:
            feedback.mark(feedback.new_site(), popcount((x ^ y).view(U64)) & 63)

    def _intrinsic(self, intrinsic: Callable[..., T], args: tuple[object, ...]) -> T:
        assert isinstance(intrinsic, Intrinsic)
        if (location := self._unit.location) is not None:
            self._feedback.intrinsics.setdefault(Line(*location[1:]), {})[intrinsic.__name__] = None
        definition, emitter = intrinsic.definition, active_emitter()
        elements = [definition.result_element, *(it.element for it in definition.operands)]
        roles = {it.role for it in definition.operands}
        if definition.any_width or not all(is_a(it, Integer) for it in elements) or roles & _MOVING:
            return intrinsic(*args)  # type: ignore[no-any-return]
        steps: list[tuple[object, Sequence[object], Traced]] = []
        emitter.steps, block = steps, emitter.builder.block
        try:
            result: T = intrinsic(*args)
        finally:
            emitter.steps = None
        if emitter.builder.block is block or not definition.uses_cpu:
            self._lane_steps(steps if emitter.builder.block is block else [], result, definition.result_element)
        return result

    def _lane_steps(
        self, steps: list[tuple[object, Sequence[object], Traced]], result: object, element: object
    ) -> None:
        """What an intrinsic's definition did: in how many lanes it found a comparison true, or clamped."""
        vectors = [step for step in steps if 1 < step[2].count <= 64]
        for function, (a, *others), made in vectors[:8]:
            if function in _LANE_COMPARISONS:
                self._count_lanes(made)
                for operand in (a, *others):
                    if not isinstance(operand, Traced):
                        self._feedback.compared += np.unique(np.asarray(operand))[:16].tolist()
            elif function in (np.minimum, np.maximum):
                self._count_lanes(made != a)
        functions = {function for function, _, _ in vectors}
        is_lanes = isinstance(result, Register) and isinstance(result._lanes, Traced)
        if is_lanes and is_a(element, Integer) and functions & {np.add, np.subtract, np.multiply}:
            lanes = result._lanes.view(SIGNED[element._size()])  # type: ignore[attr-defined]
            self._magnitude(lanes, vectors[-1])

    def _count_lanes(self, holds: Traced) -> None:
        if (site := self._new_value_site()) is not None:
            count = popcount(traced(pack_bits(holds, U64), U64))
            self._feedback.mark(site, count - (count >> 5 != 0).astype(U64) * (holds.count == 64))

    def _magnitude(self, lanes: Traced, last: tuple[object, Sequence[object], Traced]) -> None:
        """The bits that the largest lane needs; and above those, whether a sum wrapped."""
        if lanes.count == 1 or (site := self._new_value_site()) is None:
            return
        top = 8 * lanes.itemsize - 1
        largest = traced(or_across(lanes ^ (lanes >> top))).astype(U64)
        bit = np.minimum(bit_length(largest), 62)
        function, operands, made = last
        if function is np.add and (made.count, made.itemsize) == (lanes.count, lanes.itemsize):
            a, b = (traced(it, made.dtype, made.count).view(lanes.dtype) for it in operands)  # type: ignore[arg-type]
            bit = select(any_lane(((a ^ lanes) & (b ^ lanes)) < 0), 63, bit)
        self._feedback.mark(site, bit)


_MOVING = {Role.MEMORY, Role.INDEX, Role.OFFSET}


def _is_invented(test: ast.AST) -> bool:
    if isinstance(test, ast.For):
        return False
    return any(isinstance(it, ast.Name) and _JUMP_VARIABLE.fullmatch(it.id) for it in ast.walk(test))


def _words(a: object, b: object) -> tuple[Word, Word] | None:
    """Two integers as C compares them, or the bits of two floats of one type."""
    first, second = scalar_type_of(a), scalar_type_of(b)
    if isinstance(a, Floating) and isinstance(b, Floating) and first is second:
        return tuple(it._bits if isinstance(it._bits, Traced) else it._bits.item() for it in (a, b))  # type: ignore[return-value]
    if not (is_a(first, Integer) and is_a(second, Integer)) or first.wide or second.wide:
        return None
    kind = common_type(first, second)
    return kind._convert(a)._bits, kind._convert(b)._bits
