"""Python expressions, and the conversions between C's types."""

import attrs

from ... import fp
from ...model.types.literals import text_of_bits
from .types import ctype
from .types.ctype import BOOL, INT, CType, Number, Vector, VectorTuple, is_integer
from .types.system import Types

# How tightly Python's operators bind.
EITHER, BOTH, NOT, COMPARISON, OR, XOR, AND, SHIFT, SUM, PRODUCT, UNARY, ATOM = range(12)
LEVELS = {"|": OR, "^": XOR, "&": AND, "<<": SHIFT, ">>": SHIFT, "+": SUM, "-": SUM}
_FORMATS = {
    ctype.HALF: fp.BINARY16,
    ctype.BFLOAT: fp.BFLOAT16,
    ctype.FLOAT: fp.BINARY32,
    ctype.DOUBLE: fp.BINARY64,
}
_UNSIGNED, _LONG, _UNSIGNED_LONG = (
    ctype.integer(4, signed=False),
    ctype.integer(8),
    ctype.integer(8, signed=False),
)


@attrs.frozen
class Expression:
    """A kernel gives `text` the C type `type`. The value that it stands for is that, converted to `meant`.

    The conversion is written only where the context would not make it.
    """

    text: str
    type: CType
    level: int = ATOM
    meant: CType = attrs.Factory(lambda it: it.type, takes_self=True)
    constant: int | None = None  # its bits
    is_truth: bool = False  # the text gives 0 or 1
    place: str | None = None  # of a pointer: what it points to, if there is a better name than text[0]
    offset: int = 0  # of a pointer: bytes that are yet to be added
    bare: str | None = None  # a conditional expression, which needs no cast where it is assigned
    test: "Expression | None" = None  # a shorter one that is true when this is
    opposite: "Expression | None" = None
    operation: "tuple[Expression, str, Expression] | None" = None

    def at(self, level: int) -> str:
        """The text, in brackets unless it binds so tightly."""
        return self.text if self.level >= level else f"({self.text})"

    def meaning(self, kind: CType) -> "Expression":
        """With another conversion to come."""
        return Expression(
            self.text, self.type, self.level, kind, None, self.is_truth, operation=self.operation
        )

    @property
    def keeps_value(self) -> bool:
        """Whether the conversion that is to come changes no value."""
        if self.type == self.meant or self.constant is not None:
            return True
        if not isinstance(self.type, Number) or not isinstance(self.meant, Number):
            return False
        if self.type.floating or self.meant.floating:
            return False
        (low, high), (least, most) = self.type.limits, self.meant.limits
        return self.is_truth or (least <= low and high <= most)


def operation(a: Expression, symbol: str, b: Expression, kind: CType) -> Expression:
    """Operands of a shift or of a bitwise operator get brackets that Python would not need."""
    level = LEVELS.get(symbol, PRODUCT)
    left = level if level >= SUM or a.level == level else UNARY
    right = level + 1 if level >= SUM else UNARY
    return Expression(f"{a.at(left)} {symbol} {b.at(right)}", kind, level, operation=(a, symbol, b))


def negation(test: Expression) -> Expression:
    """Never by another operator: traces and coverage speak of the ones that the source has."""
    if test.opposite is not None:
        return attrs.evolve(test.opposite, opposite=test)
    return Expression(f"not {test.at(ATOM)}", INT, NOT, BOOL, is_truth=True, opposite=test)


def joined(a: Expression, word: str, b: Expression) -> Expression:
    """By `and` or `or`."""
    level = BOTH if word == "and" else EITHER
    texts = (each.text if each.level == level else each.at(NOT) for each in (a, b))
    return Expression(f" {word} ".join(texts), INT, level, BOOL, is_truth=True)


def number_text(bits: int, kind: Number, *, hexadecimal: bool = False) -> str:
    """A literal that converts to it. A float that has none is a string."""
    if kind.floating:
        text = text_of_bits(bits, _FORMATS[kind])
        return f'"{text}"' if "n" in text else text
    value = bits - (bits >> 8 * kind.size - 1 << 8 * kind.size) if kind.signed else bits
    is_hexadecimal = (hexadecimal and value > 9) or (not kind.signed and value >= 1 << 31)
    # Such a literal in hexadecimal would be unsigned.
    return f"0x{value:X}" if is_hexadecimal and not (kind.signed and value >> 31 == 1) else str(value)


def number(bits: int, kind: Number, *, hexadecimal: bool = False) -> Expression:
    text = number_text(bits, kind, hexadecimal=hexadecimal)
    if kind.floating:
        own = None if text[0] == '"' else ctype.DOUBLE
    elif abs(value := int(text, 0)) < 1 << 31:
        own = INT
    elif kind.size > 8 or value in (-(1 << 31), -(1 << 63)):
        own, text = None, text if kind.size <= 8 else hex(bits)
    else:
        own = (
            _UNSIGNED
            if text[:2] == "0x" and value < 1 << 32
            else _LONG
            if value < 1 << 63
            else _UNSIGNED_LONG
        )
    if own is None:
        return Expression(f"c.{kind.name}({text})", kind, constant=bits)
    return Expression(text, own, UNARY if text[0] == "-" else ATOM, kind, bits)


class Numbers:
    """Conversions of everything but pointers."""

    def __init__(self, types: Types) -> None:
        self.types = types

    def constant(self, bits: int, kind: CType) -> Expression:
        if isinstance(kind, Number):
            return number(bits, kind)
        assert isinstance(kind, Vector | VectorTuple)
        width = 8 * self.types.size(kind.element)
        if isinstance(kind, Vector) and kind.is_scalable:  # all its lanes are the same
            lane = "0" if kind.element == BOOL else number(bits & (1 << width) - 1, kind.element).text
            return Expression(f"c.splat({self.types.spell(kind)}, {lane})", kind, constant=bits)
        parts = [bits >> at * width & (1 << width) - 1 for at in range(kind.count)]
        if isinstance(kind, Vector):
            listed = [number_text(part, kind.element) for part in parts]
        else:
            listed = [self.constant(part, kind.element).text for part in parts]
        return Expression(f"{self.types.spell(kind)}([{', '.join(listed)}])", kind, constant=bits)

    def cast(self, value: Expression, kind: CType) -> Expression:
        return Expression(
            f"{self.types.spell(kind)}({value.text})", kind, is_truth=value.is_truth and is_integer(kind)
        )

    def exact(self, value: Expression) -> Expression:
        """With no conversion to come."""
        return value if value.type == value.meant else self.cast(value, value.meant)

    def valued(self, value: Expression) -> Expression:
        """With none that would change its value."""
        is_real_literal = value.constant is not None and not is_integer(value.meant)
        return value if value.keeps_value and not is_real_literal else self.exact(value)

    def taken_as(self, value: Expression, kind: CType) -> Expression:
        """The same bits, as another type of the same kind and size."""
        if value.meant == kind:
            return value
        if value.constant is not None:
            return self.constant(value.constant, kind)
        if isinstance(kind, Vector):
            return self.cast(value, kind)
        if isinstance(kind, VectorTuple):
            return Expression(f"c.bit_cast({self.types.spell(kind)}, {value.text})", kind)
        if not is_integer(value.type) or (kind == BOOL and not value.is_truth):
            value = self.exact(value)
        return value.meaning(kind)

    def whole_number(self, value: Expression, size: int, signed: bool) -> Expression:
        """An integer whose text has the value of these bits with that signedness."""
        meant = value.meant
        is_right = isinstance(meant, Number) and (meant.signed == signed or meant == BOOL)
        return self.valued(value if is_right else self.taken_as(value, ctype.integer(size, signed)))
