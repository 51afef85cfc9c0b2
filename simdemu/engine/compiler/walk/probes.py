"""A search's probes in a program: on its lines, its conditions and the values that it compares."""

import ast
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TypeVar

import numpy as np

from ....errors import LIBRARY
from ....lanes import (
    I64,
    SIGNED,
    U64,
    Lanes,
    Word,
    any_lane,
    bit_length,
    context,
    lookup,
    negated,
    or_across,
    pack_bits,
    popcount,
    select,
    to_word,
)
from ....model.intrinsics import Definition, Intrinsic, Role
from ....model.types.recorded import unrecorded
from ....model.types.registers import Register
from ....model.types.scalars import Floating, Integer, common_type, scalar_type_of
from ....model.types.value import is_a
from ...language.function import Function
from ..lane_code.emitter import Unit, active_emitter
from ..lane_code.feedback import Edge, Feedback, Line
from ..lane_code.traced import Operand, Step, Traced, as_lanes, traced

T = TypeVar("T")

_MAX_VALUE_PROBES = 400  # each adds some twenty operations to compile
_MAX_STEPS = 8  # of one intrinsic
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
    return not (is_ours or file.startswith(LIBRARY) or "ziglang" in path.parts)


class Probes:
    """It sees operations as the recorder of a trace does."""

    def __init__(self, unit: Unit, feedback: Feedback) -> None:
        self._unit, self._feedback = unit, feedback
        self.counter: int | None = None  # which counts the code that is being traced, if one does yet
        self._ordinals: dict[Function, dict[ast.AST, int]] = {}
        self._value_probes = 0
        self._guesses = 0
        self._last_offset: tuple[object, int] = None, 0  # the latest `x - k`, and its k

    @contextmanager
    def active(self) -> Iterator[None]:
        block = context.enter()
        block.recorder = self
        try:
            yield
        finally:
            context.leave_if_open(block)
            self._feedback.finish()

    # Lines and branches

    @contextmanager
    def guessing(self) -> Iterator[None]:
        """Around a call through a pointer, which is traced for every function of its type."""
        self._guesses += 1
        try:
            yield
        finally:
            self._guesses -= 1

    def statement(self, function: Function, node: ast.stmt, counter: int | None) -> int:
        """`counter` is that of the statement before, unless control may have gone elsewhere since."""
        if counter is None:
            counter = self._feedback.new_site(1)
            self._feedback.count(counter)
        if _is_users(function.file) and node is not function.rewritten.body[-1]:  # which we added
            line = Line(function.file, int(node.lineno))
            self._feedback.lines.setdefault(line, []).append(counter)
            if not self._guesses:
                self._feedback.guessed[line] = None
            else:
                self._feedback.guessed.setdefault(line, Line(function.file, int(function.line)))
        self.counter = counter
        return counter

    def branch(self, function: Function, test: ast.AST, condition: Traced) -> None:
        feedback = self._feedback
        sites = feedback.new_site(_EDGE_WORK), feedback.new_site(_EDGE_WORK)
        feedback.count(condition.astype(I64) + sites[0])
        self._edges(function, test, dict(zip((False, True), sites, strict=True)))

    def entered(self, function: Function, loop: ast.For) -> None:
        """Its first test is true by constants, and it may have no second turn."""
        if self.counter is not None:
            self._edges(function, loop, {True: self.counter})

    def _edges(self, function: Function, test: ast.AST, sites: dict[bool, int]) -> None:
        if _is_users(function.file) and not _is_invented(test) and (location := self._unit.location):
            if function not in self._ordinals:
                nodes = ast.walk(ast.Module(function.rewritten.body, []))
                self._ordinals[function] = {node: at for at, node in enumerate(nodes)}
            line = Line(function.file, int(getattr(test, "lineno", location[2])))
            name = function.name, self._ordinals[function].get(test)
            for outcome, site in sites.items():
                self._feedback.edges.setdefault(Edge(line, name, outcome), []).append(site)

    # Values

    def record(self, name: str, operation: Callable[..., T], *args: object) -> T:
        with unrecorded():
            with self._watching(operation) as steps:
                result = operation(*args)
            if isinstance(operation, Intrinsic):
                self._intrinsic(operation, steps, result)
            elif name in _EQUALITIES or name in _ORDERS:
                self.compared(*args, is_equality=name in _EQUALITIES)
            elif name == "-" and len(args) == 2 and (words := _words(*args)) and isinstance(words[1], int):
                self._last_offset = result, words[1]
            elif name.startswith("(") and args and args[0] is self._last_offset[0]:  # a cast
                self._last_offset = result, self._last_offset[1]
        if self.counter is not None:
            is_float = is_a(result.element if isinstance(result, Register) else type(result), Floating)
            work = _FLOAT_WORK if is_float else _LANES_WORK if isinstance(operation, Intrinsic) else 1
            self._feedback.costs[self.counter] += work
        return result

    def _new_value_site(self) -> int | None:
        self._value_probes += 1
        return self._feedback.new_site() if self._value_probes <= _MAX_VALUE_PROBES else None

    def compared(self, a: object, b: object = 0, *, is_equality: bool = True) -> None:
        """How far apart two scalars are, and if they are to be equal, in how many bits."""
        words, feedback = _words(a, b), self._feedback
        if not any(isinstance(word, Traced) for word in words):
            return
        if not isinstance(a, Floating):
            feedback.compared += [word for word in words if isinstance(word, int)]
            value, offset = self._last_offset
            if a is value and isinstance(words[1], int) and words[1] > 0:  # as in `x - 'A' < 26u`
                feedback.compared += [offset, offset + words[1]]
        if (site := self._new_value_site()) is None:
            return
        x, y = (as_lanes(traced(word, I64)) for word in words)
        difference = x - y
        length = bit_length(np.abs(difference).view(U64))
        is_negative = difference.view(U64) >> 63
        feedback.mark(site, np.minimum(length, 20 + (length >> 3)) + 32 * is_negative)
        feedback.keep_operands(site, x, y)
        if is_equality:
            feedback.mark(feedback.new_site(), popcount((x ^ y).view(U64)) & 63)

    @contextmanager
    def _watching(self, operation: object) -> Iterator[list[Step]]:
        """Gathers the steps of an integer intrinsic's definition, up to any jump: those are sure to run."""
        emitter, steps = active_emitter(), list[Step]()
        if not (isinstance(operation, Intrinsic) and _computes_integers(operation.definition)):
            yield steps
            return
        emitter.steps = {emitter.builder.block: steps}
        try:
            yield steps
        finally:
            emitter.steps = {}

    def _intrinsic(self, intrinsic: Intrinsic, steps: list[Step], result: object) -> None:
        """In how many lanes it found a comparison true, or clamped; and how large its sums were."""
        if (location := self._unit.location) is not None:
            self._feedback.intrinsics.setdefault(Line(location[1], int(location[2])), {})[
                intrinsic.__name__
            ] = None
        steps = [step for step in steps if 1 < step[2].count <= 64]
        for function, operands, made in steps[:_MAX_STEPS]:
            if function in _LANE_COMPARISONS:
                site = self._count_lanes(as_lanes(made))
                if site is not None and function in (np.equal, np.not_equal):
                    self._keep_unequal(site, *operands)
                constants = (np.asarray(it) for it in operands if not isinstance(it, Traced))
                self._feedback.compared += [
                    it for lanes in constants for it in np.unique(lanes)[:16].tolist()
                ]
            elif function in (np.minimum, np.maximum):
                self._count_lanes(as_lanes(made) != operands[0])
        element = intrinsic.definition.result_element
        is_arithmetic = any(function in (np.add, np.subtract, np.multiply) for function, _, _ in steps)
        if is_arithmetic and element and isinstance(result, Register) and isinstance(result._lanes, Traced):
            self._magnitude(result._lanes.view(SIGNED[element._size()]), steps[-1])

    def _keep_unequal(self, site: int, a: Operand, b: Operand) -> None:
        """The first pair of lanes that are."""
        like = a if isinstance(a, Traced) and a.count > 1 else b
        assert isinstance(like, Traced)
        x, y = (as_lanes(traced(it, like.dtype, like.count)) for it in (a, b))
        unequal = as_lanes(traced(pack_bits(x != y, U64), U64))
        first = popcount((unequal & -unequal) - 1) & (like.count - 1)
        self._feedback.keep_operands(site, *(lookup(it, first).astype(I64) for it in (x, y)))

    def _count_lanes(self, holds: Lanes) -> int | None:
        if (site := self._new_value_site()) is not None:
            count = popcount(as_lanes(traced(pack_bits(holds, U64), U64)))
            self._feedback.mark(site, count - (count > 32).astype(U64) if len(holds) == 64 else count)
        return site

    def _magnitude(self, lanes: Lanes, last: Step) -> None:
        """The bits that the largest lane needs; or the top bit, if a sum wrapped."""
        if len(lanes) == 1 or (site := self._new_value_site()) is None:
            return
        largest = traced(or_across(lanes ^ (lanes >> (8 * lanes.itemsize - 1))), U64)
        bit = np.minimum(bit_length(as_lanes(largest)), 62)
        function, operands, made = last
        if function is np.add and (made.count, made.itemsize) == (len(lanes), lanes.itemsize):
            a, b = (as_lanes(traced(it, made.dtype, made.count)).view(lanes.dtype) for it in operands)
            bit = select(negated(any_lane(((a ^ lanes) & (b ^ lanes)) < 0)), bit, 63)
        self._feedback.mark(site, bit)


def _computes_integers(definition: Definition) -> bool:
    elements = [definition.result_element, *(it.element for it in definition.operands)]
    moves = any(it.role in (Role.MEMORY, Role.INDEX, Role.OFFSET) for it in definition.operands)
    return not (definition.any_width or moves) and all(is_a(it, Integer) for it in elements)


def _is_invented(test: ast.AST) -> bool:
    if isinstance(test, ast.For):
        return False
    return any(isinstance(it, ast.Name) and _JUMP_VARIABLE.fullmatch(it.id) for it in ast.walk(test))


def _words(a: object, b: object) -> list[Word]:
    """Two integers as C compares them, or the bits of two floats of one type. Of all else, nothing."""
    first, second = scalar_type_of(a), scalar_type_of(b)
    if isinstance(a, Floating) and isinstance(b, Floating) and first is second:
        return [to_word(it._lane()) for it in (a, b)]
    if not (is_a(first, Integer) and is_a(second, Integer)) or first.wide or second.wide:
        return []
    kind = common_type(first, second)
    return [kind._convert(it)._bits for it in (a, b)]
