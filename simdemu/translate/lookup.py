"""Finds what a name means in the source files, instantiating templates if need be."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cached_property

from .body import without_conversions
from .calls import direct_callee
from .errors import TranslationError
from .kinds import Kind
from .program import Program
from .tree import Node
from .unit import FUNCTIONS, RECORDS, Unit

CALLABLE = (Kind.FUNCTION, Kind.METHOD, Kind.FUNCTION_TEMPLATE)
TYPES = (*RECORDS, Kind.TYPEDEF, Kind.TYPE_ALIAS)
_PROBE = "__simdemu_probe"


def qualified_name(node: Node) -> tuple[str, ...]:
    parent = node.ask("getCursorSemanticParent")
    outer = () if parent is None or parent.kind is Kind.OTHER else qualified_name(parent)
    is_transparent = (
        node.kind in (Kind.LINKAGE, Kind.UNEXPOSED_DECL, Kind.ENUM) or not node.name.isidentifier()
    )
    return outer if is_transparent and node.kind not in FUNCTIONS else (*outer, node.name)


class Index:
    def __init__(self, program: Program) -> None:
        self.program = program

    @cached_property
    def by_name(self) -> dict[str, list[Node]]:
        found: dict[str, list[Node]] = defaultdict(list)
        for unit in self.program.units:
            for node in unit.declarations:
                if node.kind is Kind.ENUM:
                    for each in node.children:
                        found[each.name].append(each)
                elif node.kind in (*CALLABLE, *TYPES, Kind.VARIABLE, Kind.NAMESPACE):
                    found[node.name].append(node)
        return dict(found)

    def find(self, path: Sequence[str]) -> list[Node]:
        """One declaration of each thing of that name. Outer namespaces may be left out if no two clash."""
        by_scope: dict[tuple[str, ...], list[Node]] = defaultdict(list)
        for node in self.by_name.get(path[-1], ()):
            if (name := qualified_name(node))[-len(path) :] == tuple(path):
                by_scope[name].append(node)
        if len(by_scope) > 1 and tuple(path) not in by_scope:
            raise TranslationError(f"{path[-1]} could be {' or '.join('::'.join(name) for name in by_scope)}")
        nodes = by_scope.get(tuple(path)) or next(iter(by_scope.values()), [])
        nodes = [node for node in nodes if node.kind not in TYPES] or nodes
        # The first file's own `static` wins over another's.
        first = nodes and self.program.unit_of(nodes[0])
        return list(
            {
                node.ask("getCursorUSR"): node for node in reversed(nodes) if first and first.holds(node)
            }.values()
        )

    def instance(self, generic: Node, template_arguments: str, argument_types: Sequence[str] | None) -> Node:
        """The function that C++ picks for a call with such arguments, or with None, for its address."""
        unit, name = (
            self.program.unit_of(generic),
            "::".join(("", *qualified_name(generic))) + template_arguments,
        )
        if argument_types is None:
            parameters, use = "", f"auto chosen = {name}"
        else:
            parameters = ", ".join(f"{kind} a{at}" for at, kind in enumerate(argument_types))
            use = f"{name}({', '.join(f'a{at}' for at in range(len(argument_types)))})"
        added = f"\n\n#include <stdint.h>\nvoid {_PROBE}({parameters}) {{ {use}; }}\n"
        try:
            probe = Unit(unit.path, unit.content + added.encode(), self.program.options)
            function = next(node for node in probe.definitions if node.name == _PROBE)
            probe.check(function)
        except TranslationError as error:
            if error.file != unit.path or (error.line or 0) <= unit.content.count(b"\n") + 1:
                raise
            call = "" if argument_types is None else f"({', '.join(argument_types)})"
            raise TranslationError(f"{name[2:]}{call}: {error.reason}", *generic.place) from None
        self.program.add_probe(probe)
        statement = function.children[-1].children[0]
        if argument_types is None:
            return without_conversions(statement.children[0].ask("Cursor_getVarDeclInitializer")).referenced
        call_node = next(node for node in statement.descendants() if node.kind is Kind.CALL)
        return direct_callee(call_node)  # type: ignore[return-value]

    def function(self, text: str) -> Node:
        """By a name such as `ns::f<int, 4>`."""
        name, bracket, rest = text.partition("<")
        found = [
            node for node in self.find(name.strip().removeprefix("::").split("::")) if node.kind in CALLABLE
        ]
        if not found:
            raise TranslationError(
                f"there is no function {name}{self.hint(name)}", self.program.units[0].path
            )
        if bracket or len(found) > 1 or found[0].kind is Kind.FUNCTION_TEMPLATE:
            return self.instance(found[0], bracket + rest, None)
        return found[0]

    def hint(self, name: str) -> str:
        nearest = get_close_matches(name, list(self.by_name))
        return (
            f"; did you mean {', '.join(nearest)}?"
            if nearest
            else f" when it is built for {self.program.options.arch}"
        )

    def own_functions(self) -> list[Node]:
        """Those defined in the files themselves, rather than in what they include."""
        return [
            node
            for unit in self.program.units
            for node in unit.definitions
            if node.kind in FUNCTIONS and node.place[0] == unit.path and not node.ask("CXXMethod_isDefaulted")
        ]
