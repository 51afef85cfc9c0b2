"""Python's statements, before they are text."""

import re
from collections.abc import Iterator

import attrs

from ...ir.debug import Node
from ...ir.values import Place
from ..expressions import Expression
from ..types.ctype import CType

# Variables get their names last, and until then go by numbers between these characters.
MENTION = re.compile("\0(\\d+)\1")
FAILED_ASSERTION = "assert False, "


@attrs.define(eq=False)
class Variable:
    number: int
    name: str  # the one that it would like; a temporary has none
    type: CType
    spelling: str  # of its type
    is_in_memory: bool = False
    is_parameter: bool = False
    is_restrict: bool = False
    promised_align: int = 0  # of what a parameter points to
    loose_align: int = 0  # of a local that must not be aligned better
    scope: Node | None = None  # the block that declares it, if another may have its name outside that

    @property
    def cast(self) -> str:
        """A parameter may be declared as an array, but it is a pointer."""
        return re.sub(r"^(c\.(?:const_)?)array\[(.*), \d+\]$", r"\1ptr[\2]", self.spelling)

    @property
    def text(self) -> str:
        return f"\0{self.number}\1"


@attrs.define(eq=False)
class Statement:
    place: Place | None


@attrs.define(eq=False)
class Line(Statement):
    text: str
    leaves: bool = False  # whether what follows it is never run


@attrs.define(eq=False)
class Assign(Statement):
    """`update` is the same as an augmented assignment, such as `+= 1`."""

    target: str
    value: Expression
    variable: Variable | None = None  # if that is the whole target
    update: str | None = None


@attrs.define(eq=False)
class Declare(Statement):
    variable: Variable
    value: Expression | None = None
    otherwise: Statement | None = None  # gives it the value, if the declaration must move


@attrs.define(eq=False)
class If(Statement):
    test: Expression
    body: list[Statement]
    orelse: list[Statement] = attrs.Factory(list)
    reads: frozenset[str] | None = None  # the variables on which the test depends, if on nothing else


@attrs.define(eq=False)
class Loop(Statement):
    body: list[Statement]
    header: str = "while True"
    counter: Variable | None = None


@attrs.define(eq=False)
class Label(Statement):
    pass


@attrs.define(eq=False)
class Jump(Statement):
    """To a label that comes later, in this block or in one around it."""

    label: Label


def walk(block: list[Statement]) -> Iterator[Statement]:
    waiting = block[::-1]
    while waiting:
        yield (statement := waiting.pop())
        if isinstance(statement, If):
            waiting += statement.orelse[::-1]
        if isinstance(statement, If | Loop):
            waiting += statement.body[::-1]


def own_text(statement: Statement) -> str:
    """All that it says, but for the blocks inside it."""
    match statement:
        case Line():
            return statement.text
        case Assign():
            return f"{statement.target} {statement.value.text}"
        case Declare():
            value = statement.value.text if statement.value else ""
            return f"{statement.variable.text} {statement.variable.spelling} {value}"
        case If():
            return statement.test.text
        case Loop():
            return statement.header
    return ""


def leaves(block: list[Statement]) -> bool:
    """Whether it never runs to its end."""
    last = block[-1] if block else None
    return isinstance(last, Jump) or (isinstance(last, Line) and last.leaves)
