"""The source files together, and the Python module that is made of what is reached in them."""

import re
import sys
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import attrs

from ..families import table_of
from ..neon.acle import FUNCTIONS as ACLE
from .assignments import INCREMENTS
from .code import wrapped
from .ctype import FunctionPointer
from .errors import TranslationError, unsupported
from .functions import Functions
from .globals import Globals
from .kinds import Kind
from .names import unused
from .options import INCLUDE, Options
from .signatures import Function
from .tree import Node
from .type_reader import Types
from .unit import Unit

MAX_CALL_DEPTH = 150
_PRIORITY = re.compile(r"(?:__attribute__\(\(|gnu::)(?:constructor|init_priority)\((\d+)\)")
_LAST_PRIORITY = 65535
_FRAMES = 40_000  # Python's limit of recursion while translating: enough for `body.MAX_DEPTH`


@attrs.define(eq=False)
class Entity:
    """One definition at the module's top level, or with no name, a statement to run after them all."""

    name: str | None
    define: Callable[[], str]
    rank: tuple[Any, ...]  # of statements, the order in which they run
    used_at: tuple[str, int] = ("", 0)  # the user's line that first needed it
    text: str | None = None
    needs: dict["Entity", None] = attrs.Factory(dict)
    imports: set[str] = attrs.Factory(set)


class Program:
    def __init__(self, units: Sequence[Unit], options: Options) -> None:
        self.options, self.family = options, "x86" if options.arch == "x86_64" else "neon"
        self.units, self._probes = list(units), list[Unit]()
        self.types, self.functions, self.globals = Types(self), Functions(self), Globals(self)
        self._entities: dict[Hashable, Entity] = {}
        self._by_name: dict[str, Entity | None] = {}  # None for what is imported
        self._current = Entity(None, str, ())
        self.position = "", 0  # the statement of the user's that is being translated
        self._emitted: set[Entity] = set()

    def has_feature(self, macro: str) -> bool:
        return macro in self.units[0].features

    # Linking

    def add_probe(self, unit: Unit) -> None:
        """Another parse of one of the files, which instantiates more of its templates."""
        self._probes.append(unit)

    def unit_of(self, node: Node) -> Unit:
        return next(unit for unit in (*self.units, *self._probes) if unit.holds(node))

    def key_of(self, definition: Node) -> Hashable:
        unit, symbol = self.unit_of(definition), definition.ask("Cursor_getMangling")
        if "$_" in symbol:  # it names a lambda or an unnamed struct, which libclang does not tell apart
            return definition.identity
        is_shared = definition.is_external and (unit.is_cpp or not definition.ask("Cursor_isFunctionInlined"))
        return symbol if is_shared else (unit.path, symbol, definition.ask("getCursorUSR"))

    def linked(self, declaration: Node, own: Node | None) -> Node | None:
        """The definition, given the one in the declaration's own file."""
        if len(self.units) == 1 or not declaration.is_external:
            return own
        if own is not None and own.ask("Cursor_isFunctionInlined"):
            return own
        found = self._exported.get(declaration.ask("Cursor_getMangling"), {})
        if len({each.place for each in found.values()}) > 1:
            raise TranslationError(f"{declaration.name} is defined in both {' and '.join(list(found)[:2])}")
        return own or next(iter(found.values()), None)

    @cached_property
    def _exported(self) -> dict[str, dict[str, Node]]:
        found: dict[str, dict[str, Node]] = defaultdict(dict)
        for unit in self.units:
            for node in unit.definitions:
                if node.is_external and not node.ask("Cursor_isFunctionInlined"):
                    found[node.ask("Cursor_getMangling")][unit.path] = node
        return found

    def require_constructors(self) -> None:
        """What runs before `main` may fill any global that is not constant."""
        self.at_start("constructors", self._constructors)

    def _constructors(self) -> str:
        for node in (node for unit in self.units for node in unit.definitions):
            if node.kind is Kind.FUNCTION and node.ask("Cursor_hasAttrs") and _is_constructor(node):
                self.at_start(node.identity, lambda node=node: f"{self.function_name(node)}()", node)  # type: ignore[misc]
            elif node.kind is Kind.VARIABLE and self._must_start_in_turn(node):
                with located(node):
                    self.globals.require(node)
        return ""

    def _must_start_in_turn(self, variable: Node) -> bool:
        """Whether its initialiser cannot wait for the variable's first use."""
        return self.unit_of(variable).is_cpp and any(map(_touches_state, variable.descendants()))

    # Entities

    def function_name(self, declaration: Node) -> str:
        with located(declaration):
            return self.functions.name_of(self.functions.of(declaration))

    def header_function(self, name: str, header: str) -> Function:
        """One that an operator needs."""
        found = (node for unit in self.units for node in unit.root.children if node.name == name)
        if (declaration := next(found, None)) is None:
            raise unsupported(f"this operator without <{header}>")
        return self.functions.of(declaration)

    def entity(self, key: Hashable, preferred: str, define: Callable[[str], str]) -> str:
        """The name of a definition that the present one needs. `define` gives its text, given the name."""
        if key not in self._entities:
            name = unused(preferred, self._by_name, self._importable)
            self._by_name[name] = self._entities[key] = Entity(name, lambda: define(name), (), self.position)
        entity = self._entities[key]
        self._current.needs[entity] = None
        assert entity.name is not None
        return entity.name

    def at_start(self, key: Hashable, define: Callable[[], str], origin: Node | None = None) -> None:
        if ("start", key) not in self._entities:
            self._entities["start", key] = Entity(None, define, () if origin is None else self._rank(origin))
        self._current.needs[self._entities["start", key]] = None

    def _rank(self, origin: Node) -> tuple[int, ...]:
        """As the linker orders what runs at the start: by priority, then file by file."""
        unit = self.unit_of(origin)
        given = _PRIORITY.search(origin.text) if origin.ask("Cursor_hasAttrs") else None
        file = [each.path for each in self.units].index(unit.path)
        return int(given[1]) if given else _LAST_PRIORITY, file, *unit.order_of(origin)

    def function_pointer_type(self, kind: FunctionPointer) -> str:
        size = ", size=4" * (self.types.pointer_size == 4)
        note = re.sub(r"[^\w *&(),<>:]", "?", kind.signature, flags=re.ASCII)
        return self.entity(
            kind,
            "FunctionPointer",
            lambda name: f"class {name}(c.function_pointer{size}):\n    pass  # to {note}",
        )

    @cached_property
    def _importable(self) -> set[str]:
        table = table_of(self.family)
        return {*table, *table.types, *(name for name in ACLE if name.startswith("__"))}

    def imported(self, name: str) -> str:
        self._current.imports.add(name)
        return name

    def use_names_in(self, text: str) -> None:
        """For text that was made on trial."""
        for word in re.findall(r"(?<![.\w])[A-Za-z_]\w*", text):
            if (entity := self._by_name.get(word)) is not None:
                self._current.needs[entity] = None
            elif word in self._importable:
                self.imported(word)

    def names_used(self) -> set[str]:
        return {*self._current.imports, *(each.name for each in self._current.needs if each.name)}

    @contextmanager
    def on_trial(self) -> Iterator[None]:
        """What is named inside is not yet needed."""
        outer, self._current = self._current, Entity(None, str, ())
        try:
            yield
        finally:
            self._current = outer

    @contextmanager
    def source(self, ask: Callable[[], Any]) -> Iterator[tuple[str, Any]]:
        """The Python for all that `ask` names and that no earlier block ran, and what `ask` returns."""
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(max(limit, _FRAMES))
        try:
            root = self._current = Entity(None, str, ())
            answer = ask()
            ordered: dict[Entity, None] = {}
            self._visit(root.needs, ordered, set(self._emitted))
            yield self._module(list(ordered)), answer
        finally:
            sys.setrecursionlimit(limit)
        self._emitted |= ordered.keys()

    def _visit(
        self, entities: Iterable[Entity], ordered: dict[Entity, None], seen: set[Entity], depth: int = 0
    ) -> None:
        for entity in entities:
            if entity not in seen:
                if depth > MAX_CALL_DEPTH:
                    raise TranslationError(
                        f"calls are nested more than {MAX_CALL_DEPTH} deep", *entity.used_at
                    )
                seen.add(entity)
                if entity.text is None:
                    self._define(entity)
                self._visit(list(entity.needs), ordered, seen, depth + 1)
                ordered[entity] = None

    def _define(self, entity: Entity) -> None:
        self._current, self.position = entity, entity.used_at
        try:
            entity.text = entity.define()
        except TranslationError as error:
            if (error.file or "").startswith(str(INCLUDE)) and entity.used_at[1]:
                error.file, error.line = entity.used_at
            raise

    def _module(self, entities: list[Entity]) -> str:
        imports = sorted({name for entity in entities for name in entity.imports})
        lines = ["from simdemu import c, kernel"]
        if imports:
            listed = ", ".join(imports)
            listed = listed if len(listed) < 80 else f"({wrapped(imports)})"
            lines.append(f"from simdemu.{self.family} import {listed}")
        texts = [entity.text or "" for entity in entities if entity.name]
        classes = [text for text in texts if text.startswith("class ")]
        kernels = [text for text in texts if text.startswith("@")]
        data = [text for text in texts if not text.startswith(("@", "class "))]
        starts = [
            each.text for each in sorted(entities, key=lambda each: each.rank) if not each.name and each.text
        ]
        sections = ["\n".join(lines), *classes, "\n".join(data), *kernels, "\n".join(starts)]
        return "\n\n\n".join(filter(None, sections)) + "\n"


def _touches_state(node: Node) -> bool:
    """Whether it calls the user's code, or reads or writes an object that may change."""
    if node.kind in (
        Kind.CALL,
        Kind.METHOD_CALL,
        Kind.OPERATOR_CALL,
        Kind.CONSTRUCT,
        Kind.CONSTRUCT_TEMPORARY,
    ):
        return not (node.referenced.in_system_header or node.referenced.ask("CXXMethod_isDefaulted"))
    if node.kind in (Kind.UNARY, Kind.BINARY, Kind.COMPOUND_ASSIGNMENT):
        return node.kind is Kind.COMPOUND_ASSIGNMENT or node.operator in ("=", *INCREMENTS)
    if node.kind is not Kind.IMPLICIT_CAST or node.is_lvalue or not (source := node.operands[-1]).is_lvalue:
        return False
    return source.type.canonical.kind == node.type.canonical.kind and not source.type.is_const  # no decay


def _is_constructor(function: Node) -> bool:
    return "__attribute__((constructor" in function.text or "gnu::constructor" in function.text


@contextmanager
def located(node: Node) -> Iterator[None]:
    try:
        yield
    except TranslationError as error:
        error.locate(*node.place)
        raise
