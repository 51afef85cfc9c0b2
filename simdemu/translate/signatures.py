"""How a function takes its arguments."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import attrs

from .assignments import INCREMENTS
from .body import unwrapped, without_conversions
from .calls import direct_callee
from .ctype import CType, Number, Pointer, Vector
from .kinds import Kind
from .records import Record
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
    is_small = isinstance(kind.element, Number | Vector)
    if (
        is_small
        and (kind.const or definition.name == "operator()")
        and _only_computes(functions, definition, [])
    ):
        return Parameter(node, kind.element, False)
    return Parameter(node, kind, True)


def this_of(functions: "Functions", definition: Node) -> Pointer | None:
    """A method of a struct with no data, such as most functors, takes no object unless it names it."""
    if definition.kind is Kind.FUNCTION or definition.ask("CXXMethod_isStatic"):
        return None
    owner = functions.program.types.of(definition.ask("getCursorSemanticParent").type)
    is_idle = definition.kind is Kind.METHOD and isinstance(owner, Record) and owner.is_empty
    if is_idle and not any(map(_may_name_this, definition.descendants())):
        return None
    return Pointer(owner, bool(definition.ask("CXXMethod_isConst")))


def _may_name_this(node: Node) -> bool:
    return without_conversions(node.owner if node.kind is Kind.MEMBER else node).kind in (
        Kind.THIS,
        Kind.LAMBDA,
    )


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
