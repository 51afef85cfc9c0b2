"""Size expressions such as `2*n+1`. They are parsed and interpreted, never run as Python."""

import ast
import operator
import re
from collections.abc import Callable, Mapping

import attrs

from ....errors import UsageError

MAX_LENGTH = 200  # characters


def _quotient(a: int, b: int) -> int:
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


_OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _quotient,
    ast.FloorDiv: _quotient,
    ast.Mod: lambda a, b: a - _quotient(a, b) * b,
}
_FUNCTIONS = {"min": min, "max": max}


@attrs.frozen
class Size:
    text: str
    names: frozenset[str]  # the parameters that it reads
    _tree: ast.expr = attrs.field(eq=False, repr=False)

    def value(self, integers: Mapping[str, int]) -> int:
        try:
            size = _value(self._tree, integers)
        except ZeroDivisionError:
            raise UsageError(f"the size {self.text} divides by zero{self._when(integers)}") from None
        if size < 0:
            raise UsageError(f"the size {self.text} is {size}{self._when(integers)}")
        return size

    def renamed(self, names: Mapping[str, str]) -> "Size":
        return parse_size(re.sub(r"\w+(?!\w|\s*\()", lambda word: names.get(word[0], word[0]), self.text))

    def _when(self, integers: Mapping[str, int]) -> str:
        values = ", ".join(f"{name}={integers[name]}" for name in sorted(self.names))
        return f" when {values}; narrow the range with --arg" if values else ""

    def __str__(self) -> str:
        return self.text


def parse_size(text: str) -> Size:
    text = text.strip()
    if len(text) > MAX_LENGTH:
        raise UsageError(f"a size may have at most {MAX_LENGTH} characters")
    try:
        tree = ast.parse(text, mode="eval").body
        return Size(text, frozenset(_names(tree)), tree)
    except (SyntaxError, ValueError):
        raise UsageError(
            f"{text!r} is not a size: use integers, integer parameters, + - * / %, min, max and parentheses"
        ) from None


def _names(node: ast.expr) -> set[str]:
    """Raises ValueError at anything that `_value` does not know."""
    match node:
        case ast.Constant(value) if type(value) is int:
            return set()
        case ast.Name(name):
            return {name}
        case ast.UnaryOp(ast.USub(), operand):
            return _names(operand)
        case ast.BinOp(left, symbol, right) if type(symbol) in _OPERATORS:
            return _names(left) | _names(right)
        case ast.Call(ast.Name(name), [_, *_] as operands, []) if name in _FUNCTIONS:
            return set().union(*map(_names, operands))
    raise ValueError


def _value(node: ast.expr, integers: Mapping[str, int]) -> int:
    match node:
        case ast.Constant(int(number)):
            return number
        case ast.Name(name):
            return integers[name]
        case ast.UnaryOp():
            return -_value(node.operand, integers)
        case ast.BinOp(left, symbol, right):
            return _OPERATORS[type(symbol)](_value(left, integers), _value(right, integers))
        case ast.Call(ast.Name(name), operands):
            return _FUNCTIONS[name](_value(operand, integers) for operand in operands)
    raise AssertionError(node)  # `_names` has refused it
