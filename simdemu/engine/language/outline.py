"""What decides the types of a kernel's variables: its bindings, in the user's own syntax, and its jumps."""

import ast
from typing import Literal, TypeAlias

import attrs


@attrs.frozen
class Declare:
    """A binding that may be the variable's first, or that has an annotation."""

    name: str
    value: ast.expr | None
    annotation: ast.expr | None = None
    question: int | None = None  # set if `Frame.settle` will ask for its type


@attrs.frozen
class Assign:
    """A later binding, which converts to the variable's type if that is a C type."""

    name: str
    value: ast.expr


@attrs.frozen
class Branch:
    test: ast.expr
    body: "list[Step]"
    orelse: "list[Step]"


@attrs.frozen
class Repeat:
    """A `while` loop and its test, or a `for` loop with its variables and what they run over."""

    source: ast.expr
    target: ast.expr | None
    declared: frozenset[str]  # those of a `for` loop's variables that keep the type they have
    body: "list[Step]"
    orelse: "list[Step]"


@attrs.frozen
class Jump:
    kind: Literal["return", "raise", "break", "continue"]
    value: ast.expr | None = None


Step: TypeAlias = Declare | Assign | Branch | Repeat | Jump
