"""The Python that is generated: typed expressions, and statements."""

import math
import re
import struct
from collections.abc import Iterator
from itertools import accumulate
from typing import TypeAlias

import attrs

from .ctype import BOOL, DOUBLE, INT, INT64, UINT32, UINT64, CType, Number
from .errors import TranslationError

# Python's precedences
CONDITIONAL, OR, AND, NOT, COMPARISON, BIT_OR, BIT_XOR, BIT_AND, SHIFT, SUM, PRODUCT, UNARY, ATOM = range(13)
LINE_WIDTH = 100
MAX_INDENT, MAX_LOOPS, MAX_BRACKETS = 90, 19, 100  # Python's own limits are 100, 20 and 200
MAX_BRANCHES = 200  # Python nests each `elif` in the one before


@attrs.frozen
class Expression:
    text: str
    type: CType
    precedence: int = ATOM
    constant: int | float | None = None
    # The same value before a conversion that a kernel makes by itself, when it assigns or computes in `type`.
    bare: "Expression | None" = None
    effects: bool = False  # whether it may change memory or the control register
    branches: str | None = None  # a conditional expression without the cast that Python needs around it
    factors: "tuple[Expression, Expression] | None" = None  # of a product that may be fused
    scalar: "Expression | None" = None  # what it was before it became a whole vector or a complex number
    excess: "Expression | None" = None  # the float that half-precision arithmetic has not yet rounded
    listed: str | None = None  # as an initialiser list, for an object that is not yet in use
    is_data: bool = False  # whether that list holds only constants

    def at(self, precedence: int) -> str:
        """As an operand that must bind at least so tightly."""
        return self.text if self.precedence >= precedence else f"({self.text})"

    def forms(self) -> list["Expression"]:
        """The ways to write it, the shortest first."""
        return [self] if self.bare is None else [*self.bare.forms(), self]

    @property
    def assigned(self) -> str:
        """Where it will be converted to its own type anyway: as an argument, an element or a result."""
        return self.forms()[0].text

    @property
    def initial(self) -> str:
        """As a new object's value, or an element of one."""
        return self.listed or self.assigned

    @property
    def is_fixed(self) -> bool:
        return self.constant is not None or self.is_data

    @property
    def is_name(self) -> bool:
        return self.text.isidentifier()

    @property
    def test(self) -> "Expression":
        """Where only its truth matters."""
        return self.forms()[0] if self.type == BOOL else self


def negation(test: Expression) -> Expression:
    return Expression(f"not {test.test.at(BIT_OR)}", BOOL, NOT, effects=test.effects)


def constant(value: int | float, kind: Number, *, hexadecimal: bool = False) -> Expression:
    literal = (
        _float_literal(value, kind) if kind.floating else _integer_literal(int(value), kind, hexadecimal)
    )
    if literal.type == kind:
        return literal
    bare = literal if literal.constant == value or kind.floating else None
    return Expression(f"c.{kind.name}({literal.text})", kind, constant=value, bare=bare)


def _integer_literal(value: int, kind: Number, hexadecimal: bool) -> Expression:
    if kind == BOOL:
        return Expression(str(bool(value)), BOOL, constant=value)
    hexadecimal = value > 9 if hexadecimal else not kind.signed and value > 0xFFFF
    size = abs(value).bit_length()
    own = INT if size < 32 else UINT32 if size == 32 and hexadecimal else INT64 if size < 64 else UINT64
    text = f"0x{value:X}" if hexadecimal else str(value)
    return Expression(text, own, UNARY if value < 0 else ATOM, value % (1 << 64) if size == 64 else value)


def _float_literal(value: float, kind: Number) -> Expression:
    sign = "-" * (math.copysign(1, value) < 0)
    if not math.isfinite(value):
        name = "c.HUGE_VAL" if math.isinf(value) else 'c.double("nan")' if kind == DOUBLE else "c.NAN"
        own = kind.promoted if math.isnan(value) else DOUBLE
        return Expression(sign + name, own, UNARY if sign else ATOM, value)
    text = repr(float(value))
    if kind.size == 4:
        shorter = (repr(float(f"{value:.{digits}g}")) for digits in range(1, 10))
        text = next((each for each in shorter if _as_float32(float(each)) == value), text)
    return Expression(text, DOUBLE, UNARY if sign else ATOM, value)


def _as_float32(value: float) -> float | None:
    try:
        return struct.unpack("<f", struct.pack("<f", value))[0]  # type: ignore[no-any-return]
    except OverflowError:
        return None


@attrs.frozen
class Line:
    text: str
    line: int | None
    declares: str | None = None  # the same declaration with no value

    @property
    def leaves(self) -> bool:
        return self.text.partition(" ")[0] in ("return", "break", "continue")


@attrs.frozen
class If:
    test: Expression
    yes: "Block"
    no: "Block"
    line: int | None


@attrs.frozen
class While:
    test: Expression
    body: "Block"
    line: int | None


@attrs.frozen
class For:
    header: str
    body: "Block"
    line: int | None


@attrs.frozen(eq=False)
class Label:
    pass


@attrs.frozen
class Goto:
    label: Label
    line: int


Statement: TypeAlias = Line | If | While | For | Label | Goto
Block: TypeAlias = list[Statement]
Signature: TypeAlias = tuple[list[str], str]  # each parameter, and the result


def branch(test: Expression, yes: Block, no: Block, line: int) -> If:
    return If(negation(test), no, [], line) if no and not yes else If(test, yes, no, line)


def walk(block: Block) -> Iterator[Statement]:
    waiting = block[::-1]
    while waiting:
        yield (statement := waiting.pop())
        if isinstance(statement, If):
            waiting += [*statement.yes, *statement.no][::-1]
        elif isinstance(statement, While | For):
            waiting += statement.body[::-1]


def leaves(block: Block) -> bool:
    """Whether control never reaches its end."""
    last = block[-1] if block else None
    if isinstance(last, If):
        return leaves(last.yes) and leaves(last.no)
    return isinstance(last, Goto) or (isinstance(last, Line) and last.leaves)


def wrapped(items: list[str]) -> str:
    """On indented lines of their own, to stand between brackets."""
    lines = [""]
    for item in items:
        if lines[-1] and len(lines[-1]) + len(item) > LINE_WIDTH:
            lines.append("")
        lines[-1] += f" {item},"
    return "".join(f"\n   {line}" for line in lines) + "\n"


def rendered(name: str, signature: Signature, line: int, body: Block) -> str:
    """A function. A comment gives the line in the C file wherever that changes."""
    parameters, result = signature
    head = f"def {name}({', '.join(parameters)}) -> {result}:  # line {line}"
    if parameters and len(head) > LINE_WIDTH + 10:
        head = f"def {name}(  # line {line}{wrapped(parameters)}) -> {result}:"
    lines, previous = [head], line
    for indent, text, source_line in _lines(body, 1, 0):
        if indent > MAX_INDENT:
            raise TranslationError(f"statements are nested more than {MAX_INDENT} deep")
        if _bracket_depth(text) > MAX_BRACKETS:
            raise TranslationError(f"an expression is nested more than {MAX_BRACKETS} deep")
        marker = f"  # line {source_line}" if source_line not in (previous, None) else ""
        lines.append(f"{'    ' * indent}{text}{marker}")
        previous = source_line or previous
    return "\n".join(lines)


def _bracket_depth(text: str) -> int:
    tokens = re.findall(r"""b'(?:\\.|[^'])*'|b"(?:\\.|[^"])*"|([][()])""", text)
    return max(accumulate((each in "([") - (each in ")]") for each in tokens), default=0)


def _lines(block: Block, indent: int, loops: int) -> Iterator[tuple[int, str, int | None]]:
    if not block:
        yield indent, "pass", None
    for statement in block:
        if isinstance(statement, If):
            yield indent, f"if {statement.test.test.text}:", statement.line
            yield from _lines(statement.yes, indent + 1, loops)
            branches = 1
            while len(statement.no) == 1 and isinstance(statement.no[0], If):
                if (branches := branches + 1) > MAX_BRANCHES:
                    raise TranslationError(f"an `if` has more than {MAX_BRANCHES} branches")
                statement = statement.no[0]
                yield indent, f"elif {statement.test.test.text}:", statement.line
                yield from _lines(statement.yes, indent + 1, loops)
            if statement.no:
                yield indent, "else:", None
                yield from _lines(statement.no, indent + 1, loops)
        elif isinstance(statement, While | For):
            if loops == MAX_LOOPS:
                raise TranslationError(f"loops are nested more than {MAX_LOOPS} deep")
            header = statement.header if isinstance(statement, For) else f"while {statement.test.test.text}"
            yield indent, f"{header}:", statement.line
            yield from _lines(statement.body, indent + 1, loops + 1)
        else:
            assert isinstance(statement, Line)
            yield indent, statement.text, statement.line
