"""Integer expressions such as `2*n+1`. They are parsed and interpreted, never run as Python."""

import ast
import keyword
import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache

import attrs

from ....errors import UsageError

MAX_LENGTH = 200  # characters


def _quotient(a: int, b: int) -> int:
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def _shift_count(count: int) -> int:
    if not 0 <= count < 64:
        raise ArithmeticError(f"shifts by {count}")
    return count


_OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _quotient,
    ast.FloorDiv: _quotient,
    ast.Mod: lambda a, b: a - _quotient(a, b) * b,
    ast.LShift: lambda a, b: a << _shift_count(b),
    ast.RShift: lambda a, b: a >> _shift_count(b),
    ast.BitAnd: operator.and_,
}
_UNARY: dict[type, Callable[[int], int]] = {
    ast.USub: operator.neg,
    ast.UAdd: int,
    ast.Invert: operator.invert,
}
_FUNCTIONS = {"min": min, "max": max}
_NAME = re.compile(r"(?<![\w.])[A-Za-z_][\w.]*(?![\w.]|\s*\()")


@attrs.frozen
class Size:
    text: str
    names: frozenset[str]  # the parameters that it reads
    _tree: ast.expr = attrs.field(eq=False, repr=False)

    def value(self, integers: Mapping[str, int]) -> int:
        if (size := self.signed_value(integers)) < 0:
            raise UsageError(f"the size {self.text} is {size}{self._when(integers)}")
        return size

    def signed_value(self, integers: Mapping[str, int]) -> int:
        try:
            return _value(self._tree, integers)
        except ArithmeticError as error:
            what = "divides by zero" if isinstance(error, ZeroDivisionError) else error
            raise UsageError(f"the size {self.text} {what}{self._when(integers)}") from None

    def renamed(self, rename: Callable[[str], str]) -> "Size":
        return parse_size(_NAME.sub(lambda name: rename(name[0]), self.text))

    def _when(self, integers: Mapping[str, int]) -> str:
        values = ", ".join(f"{name}={integers[name]}" for name in sorted(self.names))
        return f" when {values}; narrow the range with --arg" if values else ""

    def __str__(self) -> str:
        return self.text


@lru_cache(1024)
def parse_size(text: str) -> Size:
    text = text.strip().replace("->", ".")
    if len(text) > MAX_LENGTH:
        raise UsageError(f"a size may have at most {MAX_LENGTH} characters")
    text = re.sub(r"\w+", lambda word: word[0] + "_" * keyword.iskeyword(word[0]), text)
    try:
        tree = ast.parse(text, mode="eval").body
        return Size(text, frozenset(_names(tree)), tree)
    except (SyntaxError, ValueError):
        raise UsageError(
            f"{text!r} is not a size: use integers, integer parameters, + - * / % << >> & ~, min and max"
        ) from None


def _names(node: ast.expr) -> set[str]:
    """Raises ValueError at anything that `_value` does not know."""
    match node:
        case ast.Constant(value) if type(value) is int:
            return set()
        case ast.Name() | ast.Attribute():
            return {_dotted(node)}
        case ast.UnaryOp(symbol, operand) if type(symbol) in _UNARY:
            return _names(operand)
        case ast.BinOp(left, symbol, right) if type(symbol) in _OPERATORS:
            return _names(left) | _names(right)
        case ast.Call(ast.Name(name), [_, *_] as operands, []) if name in _FUNCTIONS:
            return set().union(*map(_names, operands))
    raise ValueError


def _dotted(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(owner, field):
            return f"{_dotted(owner)}.{field}"
    raise ValueError


def _value(node: ast.expr, integers: Mapping[str, int]) -> int:
    match node:
        case ast.Constant(int(number)):
            return number
        case ast.Name() | ast.Attribute():
            return integers[_dotted(node)]
        case ast.UnaryOp(symbol, operand):
            return _UNARY[type(symbol)](_value(operand, integers))
        case ast.BinOp(left, symbol, right):
            return _OPERATORS[type(symbol)](_value(left, integers), _value(right, integers))
        case ast.Call(ast.Name(name), operands):
            return _FUNCTIONS[name](_value(operand, integers) for operand in operands)
    raise AssertionError(node)  # `_names` has refused it
