"""The language of `simdemu eval`: C expressions of intrinsics. They are interpreted, never run as Python."""

import ast
import operator
import re
from typing import Any

import numpy as np

from .. import c, neon, x86
from ..errors import UsageError
from ..model.intrinsics import Intrinsic
from ..model.types.pointers import Pointer
from ..model.types.registers import Register, RegisterTuple
from ..model.types.scalars import Floating, Scalar, as_scalar
from ..model.types.value import is_ctype
from .c_syntax import as_python, is_type
from .catalogue import Unknown, find
from .reading import is_kind, reading_of
from .rows import Row

MAX_LENGTH, MAX_DEPTH = 20_000, 100
_OPERATORS: dict[type, str] = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.Mod: "mod"},
    **{ast.BitAnd: "and_", ast.BitOr: "or_", ast.BitXor: "xor", ast.LShift: "lshift", ast.RShift: "rshift"},
    **{ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge", ast.Eq: "eq", ast.NotEq: "ne"},
    **{ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "invert"},
}
_SPECIALS = {"inf": float("inf"), "nan": float("nan")}


class BadExpression(UsageError):
    """Its message is one line."""


def parse(text: str) -> list[ast.stmt]:
    if len(text) > MAX_LENGTH:
        raise BadExpression(f"an expression may have at most {MAX_LENGTH:,} characters")

    try:
        statements = ast.parse(as_python(text)).body
    except (SyntaxError, ValueError) as error:
        raise BadExpression(f"cannot parse the expression: {getattr(error, 'msg', error)}") from None
    except (RecursionError, MemoryError):
        raise BadExpression(f"an expression may nest at most {MAX_DEPTH} deep") from None
    if not statements:
        raise BadExpression("the expression is empty")
    return statements


def arch_of(statements: list[ast.stmt]) -> str:
    """Arm if any of NEON's names is there."""
    names = {
        node.id for statement in statements for node in ast.walk(statement) if isinstance(node, ast.Name)
    }
    names |= {
        node.attr
        for statement in statements
        for node in ast.walk(statement)
        if isinstance(node, ast.Attribute)
    }
    return "aarch64" if names & set(dir(neon)) - set(vars(c)) else "x86_64"


class Evaluator:
    def __init__(self) -> None:
        self.variables: dict[str, Any] = {}
        self.stored: Row | None = None  # the memory that the latest store was given, as it is now

    def run(self, statements: list[ast.stmt]) -> Any:
        """The last statement's value."""
        for statement in statements:
            self.stored = None
            match statement:
                case ast.Expr(expression):
                    value = self._value(expression, 0)
                case ast.Assign([ast.Name(name)], expression):
                    value = self.variables[name] = self._value(expression, 0)
                case ast.AnnAssign(ast.Name(name), ast.Name(kind), ast.expr() as expression):
                    value = self.variables[name] = _converted(kind, self._value(expression, 0))
                case _:
                    raise _refusal(statement)
        return value

    def _value(self, node: ast.expr, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise BadExpression(f"an expression may nest at most {MAX_DEPTH} deep")

        def inner(part: ast.expr) -> Any:
            return self._value(part, depth + 1)

        match node:
            case ast.Constant(int() | float() | str() as constant):
                return constant
            case ast.Name(name) | ast.Attribute(ast.Name("c" | "x86" | "neon"), name) if name != "val":
                return (
                    self.variables[name]
                    if name in self.variables and isinstance(node, ast.Name)
                    else _known(name)
                )
            case ast.List(items) | ast.Set(items):  # a set is C's braces
                return [*map(inner, items)]
            case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as constant)):
                return -constant
            case ast.UnaryOp(symbol, operand) if type(symbol) in _OPERATORS:
                return _operate(symbol, inner(operand))
            case ast.BinOp(ast.Name(kind), ast.Pow(), operand) if is_type(kind):  # a cast
                return _converted(kind, inner(operand))
            case ast.BinOp(left, symbol, right) | ast.Compare(left, [symbol], [right]) if (
                type(symbol) in _OPERATORS
            ):
                return _operate(symbol, inner(left), inner(right))
            case ast.Subscript(ast.Attribute(owner, "val"), index):
                return _checked(inner(owner), RegisterTuple, "has no val").val[inner(index)]
            case ast.Subscript(owner, index):
                return _checked(inner(owner), Register, "has no lanes")[inner(index)]
            case ast.Call(ast.Name() | ast.Attribute() as callee, arguments, []):
                return self._call(inner(callee), [*map(inner, arguments)])
        raise _refusal(node)

    def _call(self, function: Any, arguments: list[Any]) -> Any:
        if not callable(function):
            raise BadExpression(f"{function!r:.60} is not a function")
        if not isinstance(function, Intrinsic):
            return function(*arguments)
        signature, written = function.signature, None
        if len(arguments) != len(signature.parameters):
            raise BadExpression(
                f"{signature} does not take {len(arguments)} argument{'s' * (len(arguments) != 1)}"
            )
        for at, (parameter, element) in enumerate(
            zip(signature.parameters, reading_of(signature).elements, strict=True)
        ):
            given = arguments[at]
            if isinstance(given, list) and is_kind(parameter.type, Pointer):
                raw = b"".join(element(lane).tobytes() for lane in given)
                arguments[at] = np.frombuffer(raw, element.array_dtype).copy()
                written = written if parameter.type._const else (parameter, element, arguments[at])
            elif isinstance(given, list) or (isinstance(given, str) and is_kind(parameter.type, Floating)):
                arguments[at] = parameter.type(given)
        result = function(*arguments)
        if written:
            parameter, element, memory = written
            self.stored = Row.of_bytes(f"*{parameter.name}", parameter.spelling, element, memory.tobytes())
        return result


def _converted(kind: str, value: Any) -> Any:
    if not is_type(kind):
        raise BadExpression(f"{kind[:60]} is not an arithmetic or register type")
    ctype = _known(kind)
    return value if type(value) is ctype else ctype(value)


def _refusal(node: ast.AST) -> BadExpression:
    kind = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type(getattr(node, "op", node)).__name__).lower()
    return BadExpression(
        f"this {kind} is not allowed: use intrinsics, C's types and operators, lists and NAME = VALUE"
    )


def _checked(value: Any, kind: Any, complaint: str) -> Any:
    if not isinstance(value, kind):
        raise BadExpression(f"{value!r:.60} {complaint}")
    return value


def _operate(symbol: ast.AST, *operands: Any) -> Any:
    for operand in operands:
        _checked(operand, int | float | Scalar | Register, "is not a number or a register")
    return getattr(operator, _OPERATORS[type(symbol)])(
        *(as_scalar(each) if isinstance(each, int | float) else each for each in operands)
    )


def _known(name: str) -> Any:
    """Only what is C's own: nothing here leads back into Python."""
    if name in _SPECIALS:
        return _SPECIALS[name]
    for module in (x86, neon):
        if name in dir(module):
            return getattr(module, name)
    member = getattr(c, name, None) if not name.startswith("_") else None
    is_arithmetic = isinstance(member, int | float | Scalar) or (
        is_ctype(member) and hasattr(member, "promoted")
    )
    if is_arithmetic or _is_pure_function(member):
        return member
    try:
        return find(name)
    except Unknown as error:
        raise BadExpression(error) from None


def _is_pure_function(member: Any) -> bool:
    """Those of C's library that give a number and take no pointer."""
    parameters = getattr(member, "parameters", None)
    return parameters is not None and not any(is_kind(kind, Pointer) for kind in (member.result, *parameters))
