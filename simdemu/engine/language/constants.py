"""Constant expressions, which a compiler folds: to nearest and with no flags, whatever the control register.

The rewriter finds the expressions that look constant. Their `premises` are what it could not know: the things
that they call, which must be casts or `constant_function`s, and those whose attributes or items they read,
which must not be in memory.
"""

import ast
import math
import operator
from collections.abc import Callable, Iterable
from types import MethodType
from typing import TypeAlias, TypeGuard

import numpy as np

from ...c.functions import CFunction
from ...lanes import Symbolic
from ...model.arch import Arch
from ...model.intrinsics import Intrinsic
from ...model.target import current_target
from ...model.types.function_pointers import FunctionPointer
from ...model.types.pointers import Located, Pointer, Record
from ...model.types.recorded import isolated
from ...model.types.registers import Register
from ...model.types.scalars import (
    Floating,
    Integer,
    Scalar,
    as_scalar,
    common_type,
    float64_t,
    scalar_type_of,
)
from ...model.types.value import Value, is_a, is_ctype, memoized, resolved, traceable

Premises: TypeAlias = tuple[tuple[object, ...], tuple[object, ...]]  # callees, and owners
Key: TypeAlias = int | str  # a parameter's position or name
_Bits: TypeAlias = tuple[type[Scalar], bytes]


class Finder:
    """Tells the expressions of one kernel that look constant."""

    def __init__(self, is_variable: Callable[[str], bool]) -> None:
        self._is_variable = is_variable
        self._known: dict[ast.expr, dict[tuple[bool, str], ast.expr] | None] = {}

    def premises(self, node: ast.expr) -> tuple[list[ast.expr], list[ast.expr]] | None:
        """None if it is certainly not constant."""
        if (found := self._find(node)) is None:
            return None
        callees = [it for (is_callee, _), it in found.items() if is_callee]
        return callees, [it for (is_callee, _), it in found.items() if not is_callee]

    def _find(self, node: ast.expr) -> dict[tuple[bool, str], ast.expr] | None:
        if node not in self._known:
            self._known[node] = self._examine(node)
        return self._known[node]

    def _examine(self, node: ast.expr) -> dict[tuple[bool, str], ast.expr] | None:
        found: dict[tuple[bool, str], ast.expr] = {}
        match node:
            case ast.Constant() | ast.Name() if self._names_outer_thing(node):
                return found
            case ast.Attribute(owner) if self._names_outer_thing(owner):
                return {(False, ast.dump(owner)): owner}
            case ast.Subscript(ast.Name() as owner) if self._names_outer_thing(node):
                return {(False, ast.dump(owner)): owner}
            case ast.Call(callee, parts, []) if self._names_outer_thing(callee):
                found[True, ast.dump(callee)] = callee
            case ast.UnaryOp(op, operand) if not isinstance(op, ast.Not):
                parts = [operand]
            case ast.BinOp(left, _, right):
                parts = [left, right]
            case _:
                return None
        for part in parts:
            if (more := self._find(part)) is None:
                return None
            found |= more
        return found

    def _names_outer_thing(self, node: ast.expr) -> bool:
        """Whether it is like `c.numeric_limits[T].max`, and so can be evaluated twice."""
        match node:
            case ast.Name(name):
                return not self._is_variable(name)
            case ast.Attribute(owner):
                return self._names_outer_thing(owner)
            case ast.Subscript(owner, index):
                return self._names_outer_thing(owner) and self._names_outer_thing(index)
        return isinstance(node, ast.Constant)


def _hold(premises: Premises) -> bool:
    callees, owners = premises
    for callee in callees:
        if not (is_ctype(callee) or getattr(callee, "is_constant", False) is True):
            return False
    return not any(isinstance(owner, Located | np.ndarray) for owner in owners)


def _lifted(value: object) -> object:
    return value if isinstance(value, Value) or scalar_type_of(value) is None else as_scalar(value)


@traceable
def compute(name: str, *operands: object) -> object:
    """Apply an operator as the target does, even to numbers that are all Python's or NumPy's."""
    is_c = isinstance(operands[0], Value) or isinstance(operands[-1], Value)
    return getattr(operator, name)(*(operands if is_c else map(_lifted, operands)))


@traceable
def fold(name: str, *operands: object) -> object:
    """Apply an operator to what may be literals alone. The result then stays a literal if it can."""
    for each in operands:
        if not isinstance(each, int | float):
            return getattr(operator, name)(*operands)
    return _as_literal(_folded(name, operands))


@traceable
def fold_if(premises: Premises, name: str, *operands: object) -> object:
    """Apply an operator to what look like constants."""
    if not _hold(premises) or not all(map(scalar_type_of, operands)):
        return compute(name, *operands)
    result = _folded(name, operands)
    return result if any(isinstance(each, Value) for each in operands) else _as_literal(result)


def _folded(name: str, operands: tuple[object, ...]) -> object:
    scalars = [as_scalar(each) for each in operands]
    if any(isinstance(each, Floating) for each in scalars) and all(map(_is_known, scalars)):
        keys = tuple((type(each), each.tobytes()) for each in scalars)
        if (result := _result(getattr(operator, name), keys, current_target().arch)) is not None:
            return result
    return getattr(operator, name)(*scalars)


def _is_known(scalar: Scalar) -> bool:
    """What gcc leaves to run time is not, in compiled code, nor what is computed from it."""
    return not isinstance(scalar._bits, Symbolic)


@memoized(4096)
def _result(apply: Callable[..., object], operands: tuple[_Bits, ...], arch: Arch) -> object:
    """None for what gcc leaves to run time, so that it raises its flag: clang folds that too."""
    with isolated():
        cpu = current_target().cpu
        result = apply(*[kind.from_bytes(raw) for kind, raw in operands])
        exceptional = arch.rules.invalid | arch.rules.divide_by_zero | arch.rules.overflow
        return None if cpu.control.word & exceptional and not is_ctype(apply) else result


def _as_literal(result: object) -> object:
    if isinstance(result, Scalar) and _is_known(result):
        if type(result) is float64_t and math.isfinite(number := float(result)):
            return number
        if isinstance(result, Integer) and not result.wide and scalar_type_of(result._bits) is type(result):
            return result._bits
    return result


class Prototyped:
    """A kernel, as the constants among its arguments see it."""

    def parameter_type(self, key: Key, explicit: tuple[object, ...] = ()) -> object:
        """None unless it is the same for all arguments. `explicit` are the template's."""
        return None


def agreed(kinds: Iterable[object]) -> object:
    found = {resolved(kind) for kind in kinds}
    return found.pop() if len(found) == 1 else None


def _parameter_type(callee: object, key: Key) -> object:
    if isinstance(callee, Prototyped):
        return callee.parameter_type(key)
    if isinstance(callee, FunctionPointer):
        return agreed(_parameter_type(target, key) for target in list(callee.targets.values()))
    if isinstance(callee, Intrinsic):
        return dict[Key, object](enumerate(each.type for each in callee.signature.parameters)).get(key)
    if isinstance(callee, CFunction):
        return dict[Key, object](enumerate(callee.parameters)).get(key)
    if is_ctype(callee):
        return resolved(callee)
    method = callee.__func__ if isinstance(callee, MethodType) else type(callee).__call__
    if not isinstance(method, Prototyped):
        return None
    return method.parameter_type(key + 1 if isinstance(key, int) else key)


def _may_round(value: object) -> TypeGuard[Scalar]:
    """Whether it is a number that some conversion could round. Every float holds a small integer."""
    if not isinstance(value, Scalar) or isinstance(value, FunctionPointer) or not _is_known(value):
        return False
    return not isinstance(value, Integer) or value.wide or not -256 <= value._bits <= 256


@traceable
def passed(premises: Premises, callee: object, key: Key, value: object) -> object:
    """A constant as the parameter that has this position or name."""
    if not _may_round(value):
        return value
    kind = _parameter_type(callee, key)
    if is_a(kind, Record) or is_a(kind, Register):  # it initialises a field or a lane
        return initial(premises, value)
    return converted(premises, kind, value) if is_ctype(kind) else value


@traceable
def stored(premises: Premises, owner: object, value: object) -> object:
    """A constant on its way into a field or an element."""
    return initial(premises, value) if isinstance(owner, Value) else value


@traceable
def initial(premises: Premises, value: object) -> object:
    """A constant that is sure to be converted, as Python's number: that converts as a literal does."""
    if not _may_round(value) or value.wide or not _hold(premises):
        return value
    if isinstance(value, Integer):
        return value._bits
    return number if isinstance(value, Floating) and math.isfinite(number := float(value)) else value


@traceable
def converted(premises: Premises, destination: object, value: object) -> object:
    """A constant on its way to a C type, to a variable that has this value, or to where a pointer points."""
    if not isinstance(value, Scalar) or type(value) is destination:
        return value
    if isinstance(destination, Register):  # one of its lanes
        return initial(premises, value)
    if isinstance(destination, Pointer):
        destination = destination._element
    kind = resolved(destination) if is_ctype(destination) else type(destination)
    rounds = is_a(kind, Floating) or (is_a(kind, Scalar) and isinstance(value, Floating))
    if kind is type(value) or not rounds or not _is_known(value) or not _hold(premises):
        return value
    return _result(kind, ((type(value), value.tobytes()),), current_target().arch)


@traceable
def beside(premises: Premises, name: str, at: int, *operands: object) -> object:
    """Apply a binary operator whose operand at this position is a constant, and the other is not."""
    constant, other = operands[at], operands[1 - at]
    if not isinstance(other, Scalar):
        return compute(name, *operands)
    if isinstance(other, Floating) and isinstance(constant, Integer):
        constant = converted(premises, common_type(type(constant), type(other)), constant)
        operands = (other, constant) if at else (constant, other)
    return getattr(operator, name)(*operands)
