"""The state of one function's translation.

An expression becomes a Python expression. What Python cannot say in one, such as an assignment, is emitted
as statements before it. The other modules register what to do with each kind of node.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from .code import Block, Expression, Label, Line, walk
from .ctype import VOID, CType
from .errors import TranslationError, unsupported
from .kinds import Kind
from .names import identifier, unused
from .records import Record, innermost
from .tree import Node, library

if TYPE_CHECKING:
    from .program import Program

T = TypeVar("T")
MAX_DEPTH = 2000  # of clang's tree; a sum of n terms is n deep
_LONG_OPERAND = 160  # characters; a longer one gets a line of its own
# These say nothing that their last operand does not.
WRAPPERS = (Kind.PARENTHESES, Kind.CLEANUPS, Kind.CONSTANT, Kind.BOUND_TEMPORARY, Kind.TEMPLATE_ARGUMENT)
NOTHING = Expression("None", VOID)


@attrs.define(eq=False)
class Local:
    name: str
    type: CType
    key: int | None = None  # the identity of its declaration
    is_reference: bool = False
    constant: int | float | None = None


@attrs.frozen
class Place:
    """An object. Its text both reads it and assigns to it."""

    text: str
    type: CType
    address: Callable[[], Expression]
    local: Local | None = None  # the variable, if it is one or a lane of one, rather than memory
    effects: bool = False
    width: int | None = None  # of a bit-field
    aligned: bool = True
    constant: int | float | None = None
    pointer: str | None = None  # `p`, if it is `p[0]`
    const: bool = False  # whether it is reached through a pointer to const

    def read(self) -> Expression:
        return Expression(self.text, self.type, constant=self.constant, effects=self.effects)


@attrs.define
class Exit:
    """Where `break` or `continue` goes: to a label, or with none, where Python's own does."""

    label: Label | None = None


class Handlers(dict[Kind, Callable[["Body", Node], T]]):
    def on(self, *kinds: Kind) -> Callable[[Callable[["Body", Node], T]], Callable[["Body", Node], T]]:
        def register(handler: Callable[[Body, Node], T]) -> Callable[[Body, Node], T]:
            self.update(dict.fromkeys(kinds, handler))
            return handler

        return register


VALUES: Handlers[Expression] = Handlers()
PLACES: Handlers[Place] = Handlers()
EFFECTS: Handlers[None] = Handlers()  # for an expression whose value is not used
STATEMENTS: Handlers[None] = Handlers()


def unwrapped(node: Node) -> Node:
    while True:
        if node.kind in WRAPPERS or (node.kind is Kind.UNARY and node.operator == "ext"):
            node = node.operands[-1]
        elif node.kind is Kind.CHOOSE:
            node = node.operands[1 if node.operands[0].evaluate() else 2]
        elif node.kind is Kind.GENERIC:
            node = node.selected
        else:
            return node


def without_conversions(node: Node) -> Node:
    while (node := unwrapped(node)).kind is Kind.IMPLICIT_CAST:
        node = node.operands[-1]
    return node


@attrs.define
class Findings:
    """What one attempt at a function learns too late. It is then translated again."""

    addressed: set[int] = attrs.Factory(set)  # declarations whose address is taken
    outer_names: set[str] = attrs.Factory(set)  # which no local may hide
    has_jumps: bool = False


class Body:
    def __init__(self, program: "Program", declaration: Node, findings: Findings) -> None:
        self.program, self.types, self.findings = program, program.types, findings
        self.file, self.line = declaration.place
        self.block: Block = []
        self.locals: dict[int, Local | Place] = {}  # by the identity of the declaration
        self.names: dict[str, Any] = {}  # every local's, with what another must have to share it
        self.live: dict[str, None] = {}  # the names in scope, in order
        self._suffixes: dict[str, int] = {}  # the last that each name was given
        self.written: list[Local] = []  # a log of assignments
        self.labels: dict[Any, Label] = {}
        self.breaks: list[Exit | None] = []  # None where the statement is not allowed
        self.continues: list[Exit | None] = []
        self.deferred: Block | None = None  # increments that may wait for the end of the statement
        self.statement_node: Node | None = None
        self.this: Expression | None = None
        self.result: CType = VOID
        self.returns_reference = False
        self.is_static = False  # whether it is the initialiser of a global, where even 1.0 / 0 is a constant
        self.key: Any = None  # of the function, for its static variables
        self.statics = 0
        self.branches = 0  # how many conditions guard the code at hand
        self.contracts = False  # whether the operator at hand may be fused with another
        self.has_temporaries = False
        self.switches: list[tuple[Expression, dict[Label, list[str]]]] = []  # each selector, and its cases
        self._depth = self._temporaries = 0

    # Dispatch

    def _dispatch(self, handler: Callable[["Body", Node], T] | None, node: Node) -> T:
        self._depth += 1
        try:
            if self._depth > MAX_DEPTH:
                raise TranslationError(f"the code is nested more than {MAX_DEPTH} deep")
            if handler is None:
                raise unsupported(describe(node))
            return handler(self, node)
        except TranslationError as error:
            if not node.in_system_header:  # else the user's own line says more
                error.locate(*node.place)
            raise
        finally:
            self._depth -= 1

    def value(self, node: Node) -> Expression:
        node = unwrapped(node)
        if node.type.canonical.is_void:
            self.discard(node)
            return NOTHING
        return self.computed(node)

    def computed(self, node: Node) -> Expression:
        if node.kind not in VALUES and node.kind in PLACES:
            return self.place(node).read()
        return self._dispatch(VALUES.get(node.kind), node)

    def place(self, node: Node) -> Place:
        """The object that the expression names. If it names none, a temporary that holds its value."""
        node = unwrapped(node)
        handler = (
            PLACES.get(node.kind) if node.is_lvalue or node.kind in (Kind.MEMBER, Kind.SUBSCRIPT) else None
        )
        return self._dispatch(handler or PLACES[Kind.TEMPORARY], node)

    def discard(self, node: Node) -> None:
        node = unwrapped(node)
        if node.kind in EFFECTS:
            self._dispatch(EFFECTS[node.kind], node)
        else:
            self.drop(self.computed(node))

    def drop(self, value: Expression) -> None:
        if value.effects:
            self.emit(value.text)

    def statement(self, node: Node) -> None:
        file, line = node.start
        if not node.in_system_header:
            self.program.position = file, line
        outer = self.line
        self.line = line if file == self.file else outer
        if node.is_expression:
            self.full_expression(node, partial(self.discard, node))
        else:
            self._dispatch(STATEMENTS.get(node.kind), node)
        self.line = outer

    def full_expression(self, node: Node, translate: Callable[[], None]) -> None:
        outer = self.deferred, self.statement_node
        self.deferred, self.statement_node = [], node
        translate()
        self.block += self.deferred
        self.deferred, self.statement_node = outer

    def type_of(self, node: Node) -> CType:
        return self.types.of(node.type)

    # Statements before an expression

    def emit(self, text: str, declares: str | None = None) -> None:
        self.block.append(Line(text, self.line, declares))

    def captured(self, translate: Callable[..., T], *args: Any) -> tuple[Block, T]:
        """What a translation emits, and what it returns."""
        outer, self.block = self.block, []
        result = translate(*args)
        block, self.block = self.block, outer
        return block, result

    def apart(self, translate: Callable[..., T], *args: Any) -> tuple[Block, T]:
        """As `captured`, for code that may not run, or that runs again."""
        deferred, self.deferred = self.deferred, None
        outcome = self.captured(translate, *args)
        self.deferred = deferred
        return outcome

    def in_order(self, steps: Iterable[Callable[[], Expression]]) -> list[Expression]:
        """Values that are computed from left to right, even if a later one needs statements."""
        parts = [self.captured(step) for step in steps]
        effects = [at for at, (_, value) in enumerate(parts) if value.effects]
        first_effect, last_effect = (effects[0], effects[-1]) if effects else (len(parts), 0)
        kept = {
            at
            for at, (_, value) in enumerate(parts)
            if _is_long(value) or (at < last_effect and _is_copied_late(value))
        }
        early = [at for at, (block, _) in enumerate(parts) if block or (at in kept and at >= first_effect)]
        last = max(early, default=0)
        mentioned = words_in([each for block, _ in parts[1:] for each in block])
        values = []
        for at, (block, value) in enumerate(parts):
            self.block += block
            is_safe = (
                at >= last or value.is_fixed or (self.is_private(value) and value.assigned not in mentioned)
            )
            values.append(value if is_safe and at not in kept else self.saved(value))
        return values

    def values(self, nodes: Sequence[Node]) -> list[Expression]:
        return self.in_order([partial(self.value, node) for node in nodes])

    def is_private(self, value: Expression) -> bool:
        """Whether it is a variable that only this function's own statements can change."""
        sharing = self.names.get(value.assigned)
        return sharing is not None and not sharing[1]

    def saved(self, value: Expression) -> Expression:
        """The value, kept in a temporary."""
        if value.factors is not None:  # it may yet be fused, so its factors are kept instead
            a, b = (factor if factor.is_fixed else self.saved(factor) for factor in value.factors)
            return attrs.evolve(
                value, text=f"{a.at(11)} * {b.at(11)}", precedence=10, factors=(a, b), effects=False
            )
        if value.excess is not None:
            wide = self.saved(value.excess)
            return Expression(
                f"{self.types.spell(value.type)}({wide.text})", value.type, bare=wide, excess=wide
            )
        return Expression(self.temporary(value.type, value).name, value.type)

    def simple(self, value: Expression) -> Expression:
        """The value in a form that may be written several times."""
        return value if value.is_name or value.constant is not None else self.saved(value)

    # Variables

    def temporary_name(self) -> str:
        self._temporaries += 1
        name = unused(f"tmp{self._temporaries}", self.names, self.findings.outer_names)
        self.names[name] = None, False
        return name

    def temporary(self, kind: CType, value: Expression | None = None) -> Local:
        local = Local(self.temporary_name(), kind)
        self.declare(local, self.types.spell(kind), value)
        return local

    def declare(self, local: Local, annotation: str, value: Expression | None) -> None:
        declaration = f"{local.name}: {annotation}"
        initial = "" if value is None else f" = {value.branches or value.initial}"
        self.emit(declaration + initial, declaration)

    def new_local(self, declaration: Node, kind: CType, name: str | None = None) -> Local:
        """Variables of different scopes share a name only if the engine would treat them alike."""
        key = declaration.identity
        sharing = kind, key in self.findings.addressed or isinstance(kind, Record)
        wanted = name = identifier(name or declaration.name.removeprefix("__") or "unused")
        number = self._suffixes.get(wanted, 1) if self.findings.has_jumps else 1
        while (
            name in self.live
            or name in self.findings.outer_names
            or (name in self.names and (self.findings.has_jumps or self.names[name] != sharing))
        ):
            number += 1
            name = f"{wanted}_{number}"
        self.names[name], self._suffixes[wanted] = sharing, number
        self.live[name] = None
        local = self.locals[key] = Local(name, kind, key)
        return local

    @contextmanager
    def scope(self) -> Iterator[None]:
        outer = len(self.live)
        yield
        while len(self.live) > outer:
            self.live.popitem()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        self.branches += 1
        yield
        self.branches -= 1

    def label(self, key: Any) -> Label:
        self.findings.has_jumps = True
        return self.labels.setdefault(key, Label())


def _is_long(value: Expression) -> bool:
    return len(value.text) > _LONG_OPERAND and value.listed is None and value.factors is None


def _is_copied_late(value: Expression) -> bool:
    """In a kernel, a struct stands for its memory until it is stored, so a later call could change it."""
    return isinstance(innermost(value.type), Record) and not value.is_fixed


def words_in(block: Block) -> set[str]:
    texts = (getattr(each, "text", None) or getattr(each, "header", "") for each in walk(block))
    return {word for text in texts for word in re.findall(r"\w+", text)}


_CONSTRUCTS = {
    Kind.VA_ARG: "va_arg",
    Kind.OVERRIDDEN: "a designator that changes a part of an earlier struct or string",
    Kind.ATOMIC: "an atomic operation",
    Kind.SOURCE_LOCATION: "__builtin_LINE and its kin",
}
_BY_CURSOR_KIND = {
    "CXXNewExpr": "`new`",
    "CXXDeleteExpr": "`delete`",
    "CXXThrowExpr": "`throw`",
    "CXXTryStmt": "`try`",
    "IndirectGotoStmt": "a computed `goto`",
    "AddrLabelExpr": "the address of a label",
}


def describe(node: Node) -> str:
    spelling = library().getCursorKindSpelling(node.raw.kind)
    return (
        _CONSTRUCTS.get(node.kind) or _BY_CURSOR_KIND.get(spelling) or f"this construct (clang's {spelling})"
    )
