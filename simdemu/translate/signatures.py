"""How a function takes its arguments."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import attrs

from .assignments import INCREMENTS
from .body import unwrapped
from .calls import direct_callee
from .ctype import CType, Number, Pointer, Vector
from .kinds import Kind
from .tree import Node

if TYPE_CHECKING:
    from .functions import Functions


@attrs.frozen
class Parameter:
    node: Node
    type: CType
    by_reference: bool


@attrs.frozen(eq=False)
class Function:
    key: Hashable
    definition: Node
    this: Pointer | None
    parameters: list[Parameter]
    result: CType


def parameter_of(functions: "Functions", definition: Node, node: Node) -> Parameter:
    """`const float &x` is a plain `float` where nothing can tell the difference."""
    kind = functions.program.types.of_parameter(node.type)
    if not node.type.is_reference:
        return Parameter(node, kind, False)
    assert isinstance(kind, Pointer)
    if kind.const and isinstance(kind.element, Number | Vector) and _only_computes(functions, definition, []):
        return Parameter(node, kind.element, False)
    return Parameter(node, kind, True)


def _only_computes(functions: "Functions", definition: Node, callers: list[int]) -> bool:
    """Whether it surely writes nothing but its own variables, and lets no address out."""
    result = definition.ask("getCursorResultType").canonical
    if (
        definition.identity in callers
        or definition.kind is Kind.CONSTRUCTOR
        or (result.is_reference and not callers)
    ):
        return False
    if definition.identity not in functions.only_computes:
        inner = [*callers, definition.identity]
        functions.only_computes[definition.identity] = all(
            _is_harmless(functions, node, inner) for node in definition.descendants()
        )
    return functions.only_computes[definition.identity]


def _is_harmless(functions: "Functions", node: Node, callers: list[int]) -> bool:
    if node.kind in (Kind.UNARY, Kind.BINARY, Kind.COMPOUND_ASSIGNMENT):
        if node.kind is Kind.COMPOUND_ASSIGNMENT or node.operator in ("=", *INCREMENTS):
            target = unwrapped(node.operands[0])
            return target.kind is Kind.NAME and _is_own_variable(target.referenced, callers[-1])
        return not (node.kind is Kind.UNARY and node.operator == "&")
    if node.kind in (Kind.CALL, Kind.METHOD_CALL, Kind.OPERATOR_CALL):
        if (callee := direct_callee(node)) is None:
            return False
        if (definition := functions.definition_of(callee)) is not None:
            return not callee.name.startswith("operator=") and _only_computes(functions, definition, callers)
        return (
            not any(each.type.canonical.is_pointer for each in node.parameters)
            and callee.kind is Kind.FUNCTION
        )
    return node.kind not in (
        Kind.CONSTRUCT,
        Kind.CONSTRUCT_TEMPORARY,
        Kind.LIST,
        Kind.DEFAULT_ARGUMENT,
        Kind.RANGE_FOR,
        Kind.LAMBDA,
    )


def _is_own_variable(declaration: Node, function: int) -> bool:
    return (
        declaration.kind in (Kind.VARIABLE, Kind.PARAMETER)
        and not declaration.type.is_reference
        and not declaration.ask("Cursor_hasVarDeclGlobalStorage")
        and declaration.ask("getCursorSemanticParent").identity == function  # and not a lambda's capture
    )
