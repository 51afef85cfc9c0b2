"""Values, instructions, blocks and functions.

The instructions are LLVM's, but for these:

| Operation | Operands | Meaning |
| --- | --- | --- |
| `index` | pointer, integer | the address so many elements of `subject` further on |
| `distance` | pointers | the first less the second, in elements of `offset` bytes |
| `piece` | value | the bytes from `offset` on, as this type |
| `compose` | values | a value made of them, each at its place in `offsets` |
| `insert` | whole, part | the whole with the part at `offset` |
| `copy`, `fill` | destination, source or byte | `offset` bytes of memory are copied or set |
| `aligned` | pointer | a copy or a fill takes it to be a multiple of `align` |
| `declare` | alloca | the variable's life starts, with no value |
| `fault` | | ends a block: the program stops, for the reason in `detail` |

A constant step through memory is no instruction but an operand, `Moved`. There is no `phi`: the reader makes
each one a local.
"""

from collections.abc import Iterator, Mapping
from typing import Protocol

import attrs

from .debug import Node
from .types import VOID, Int, Type

ASSERTION = "assertion"  # the name of a `fault` whose detail is the condition that failed


@attrs.frozen
class Place:
    """A line of source. Code that was inlined also has the place of the call."""

    file: str
    line: int
    function: str = ""
    caller: "Place | None" = None
    location: Node | None = attrs.field(default=None, eq=False)  # which tells the scope

    def called_from(self, caller: "Place") -> "Place":
        return Place(self.file, self.line, self.function, caller)


@attrs.define(eq=False)
class Value:
    type: Type


@attrs.define(eq=False)
class Constant(Value):
    """Any value that holds no address, as an unsigned little-endian number."""

    bits: int

    @property
    def signed(self) -> int:
        assert isinstance(self.type, Int)
        return self.bits - (self.bits >> (self.type.bits - 1) << self.type.bits)


@attrs.define(eq=False)
class Undefined(Value):
    """`is_poison` if clang folded an operation that has no defined result."""

    is_poison: bool = False


class Scope(Protocol):
    """The module in which a symbol is named."""

    path: str


@attrs.define(eq=False)
class Symbol(Value):
    """The address of a function or a global. With no scope, the name is one of simdemu's own."""

    name: str
    scope: Scope | None = None


@attrs.define(eq=False)
class Asm(Value):
    template: str
    constraints: str


@attrs.define(eq=False)
class Moved(Value):
    base: Value
    offset: int


@attrs.define(eq=False)
class Argument(Value):
    name: str
    passing: "Passing"


@attrs.frozen
class Passing:
    """What the attributes of a parameter or an argument say of the calling convention."""

    copied: Type | None = None  # `byval`
    is_result: bool = False  # `sret`
    pointee: Type | None = None  # `elementtype`, of an operand of inline assembly that is in memory
    align: int = 0


@attrs.define(eq=False)
class Instruction(Value):
    operation: str
    operands: list[Value]
    place: Place | None = None
    name: str = ""
    detail: str = ""  # a predicate, or flags such as nsw
    subject: Type = VOID  # of an alloca or an index
    align: int = 0
    offset: int = 0
    offsets: tuple[int, ...] = ()  # also a shuffle's lanes (-1 if undefined), and a switch's values
    targets: list["Block"] = attrs.Factory(list)  # a switch's first is its default
    callee: Value | None = None  # of a direct call; an indirect one's is its last operand
    passing: tuple[Passing, ...] = ()  # of a call's arguments
    fixed: int | None = None  # how many of them are not variable, if some may be
    is_flattened: bool = False  # a call that is always inlined, as in a function with the attribute `flatten`
    variable: Node | None = None  # the C variable that an alloca holds, from its byte `offset` on
    is_shown: bool = False  # an alloca that stays a variable, since the user declared it
    is_volatile: bool = False  # an alloca that stays one even when it is inlined
    replacement: Value | None = None  # what a pass has put in its stead

    def refresh(self) -> None:
        """Use the replacements of operands."""
        self.operands = [current(operand) for operand in self.operands]


@attrs.define(eq=False)
class Block:
    name: str
    instructions: list[Instruction] = attrs.Factory(list)

    @property
    def end(self) -> Instruction:
        return self.instructions[-1]


@attrs.define(eq=False)
class Function:
    """Its blocks are in reverse postorder, so a value is met before its uses."""

    name: str
    result: Type
    arguments: list[Argument]
    is_variadic: bool
    blocks: list[Block]
    locals: list[Instruction]  # the allocas of a fixed size, which are in no block
    debug: Node | None
    place: Place
    declarations: Mapping[int, tuple[Node, Node]]  # by a C parameter's number: its variable and location
    extensions: set[str] = attrs.Factory(set)  # needed by its code, but maybe by none of its intrinsics

    def instructions(self) -> Iterator[Instruction]:
        for block in self.blocks:
            yield from block.instructions


def moved(base: Value, offset: int) -> Value:
    base, earlier = root(base)
    return Moved(base.type, base, earlier + offset) if earlier + offset else base


def root(value: Value) -> tuple[Value, int]:
    """A pointer as a base and a constant offset."""
    return (value.base, value.offset) if isinstance(value, Moved) else (value, 0)


def current(value: Value) -> Value:
    while isinstance(value, Instruction) and value.replacement is not None:
        value = value.replacement
    base, offset = root(value)
    return moved(new, offset) if offset and (new := current(base)) is not base else value


def made_by(value: Value, *operations: str) -> Instruction | None:
    return value if isinstance(value, Instruction) and value.operation in operations else None
