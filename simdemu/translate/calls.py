"""Calls of the user's functions."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from . import library_calls
from .assignments import repeatable, store
from .body import EFFECTS, PLACES, VALUES, Body, Place, unwrapped, without_conversions
from .code import ATOM, Expression
from .conversions import convert
from .ctype import VOID, CType, FunctionPointer
from .errors import unsupported
from .kinds import Kind
from .operators import folded
from .places import at, object_of
from .records import Record, is_user_provided
from .tree import Node, Type
from .type_reader import is_initializer_list
from .unit import FUNCTIONS, is_ours

if TYPE_CHECKING:
    from .signatures import Parameter

_CALLS = (Kind.CALL, Kind.LITERAL_CALL, Kind.METHOD_CALL, Kind.OPERATOR_CALL)
_ASSIGNMENT = re.compile(r"operator([-+*/%&|^]|<<|>>)?=")


def direct_callee(node: Node) -> Node | None:
    """The function that a call names, or None if it goes through a pointer."""
    if node.kind is Kind.OPERATOR_CALL:
        return node.referenced
    named = without_conversions(node.operands[0])
    is_function = named.kind in (Kind.NAME, Kind.MEMBER) and named.referenced.kind in (
        *FUNCTIONS,
        Kind.DESTRUCTOR,
    )
    return named.referenced if is_function else None


def _argument(body: Body, node: Node, kind: CType, by_reference: bool) -> Expression:
    return convert(body, body.place(node).address() if by_reference else body.value(node), kind)


def _this(body: Body, owner: Place | Node, kind: CType) -> Expression:
    return convert(body, (owner if isinstance(owner, Place) else object_of(body, owner)).address(), kind)


def with_defaults(callee: Node, arguments: Sequence[Node]) -> list[Node]:
    declared = callee.parameters
    return [
        declared[at].ask("Cursor_getVarDeclInitializer") or node
        if node.kind is Kind.DEFAULT_ARGUMENT
        else node
        for at, node in enumerate(arguments)
    ]


def call_function(
    body: Body, callee: Node, owner: Place | Node | None, arguments: Sequence[Node], *, assigns: bool = False
) -> Expression:
    """A call of a function that has a definition. `owner` is the object of a method.

    An operator that `assigns` takes its right operand first.
    """
    function = body.program.functions.of(callee)
    parameters: list[Parameter] = function.parameters
    if len(parameters) != len(arguments):
        raise unsupported(f"a call of {callee.name} with another number of arguments than it is defined with")
    given = list(zip(with_defaults(callee, arguments), parameters, strict=True))
    if isinstance(owner, Node) and not (assigns and function.this is not None):
        owner = object_of(body, owner)
    # A reference that is passed as a value must still see what the other arguments do to its object.
    objects = {
        index: repeatable(body, body.place(node))
        for index, (node, each) in enumerate(given)
        if each.node.type.is_reference
        and not each.by_reference
        and unwrapped(node).kind is not Kind.TEMPORARY
    }
    steps: dict[int, Callable[[], Expression]] = {}
    if owner is not None and function.this is not None:
        steps[-1] = partial(_this, body, owner, function.this)
    elif isinstance(owner, Place) and owner.effects:
        body.drop(owner.address())
    for index, (node, each) in enumerate(given):
        if index not in objects:
            steps[index] = partial(_argument, body, node, each.type, each.by_reference)
    values = {index: convert(body, place.read(), parameters[index].type) for index, place in objects.items()}
    order = sorted(steps, reverse=assigns)
    computed = body.in_order([steps[index] for index in order])
    if assigns and any(each.effects for each in computed) and not computed[0].is_fixed:
        computed[0] = body.saved(computed[0])
    for index, value in zip(order, computed, strict=True):
        values[index] = body.saved(value) if value.effects and objects else value
    listed = ", ".join(values[index].assigned for index in sorted(values))
    return Expression(f"{body.program.functions.name_of(function)}({listed})", function.result, effects=True)


def _through_pointer(body: Body, node: Node) -> tuple[Expression, Type]:
    target = node.operands[0]
    signature = target.type.canonical
    signature = signature.ask("getPointeeType") if signature.is_pointer else signature
    if not isinstance(body.type_of(target), FunctionPointer) or signature.ask("getNumArgTypes") != len(
        node.parameters
    ):
        raise unsupported(
            "a call through a pointer to a member, or with arguments that no prototype declares"
        )
    declared = [signature.ask("getArgType", at) for at in range(len(node.parameters))]
    steps = [
        partial(_argument, body, argument, body.types.of_parameter(kind), kind.is_reference)
        for argument, kind in zip(node.parameters, declared, strict=True)
    ]
    pointer, *values = body.in_order([partial(body.value, target), *steps])
    result = signature.ask("getResultType")
    text = f"{pointer.at(ATOM)}({', '.join(each.text for each in values)})"
    return Expression(text, body.types.of(result), effects=True), result


def _called(body: Body, node: Node) -> Expression | Place:
    """The result, or the object that a returned reference is to."""
    callee, arguments = direct_callee(node), node.parameters
    if callee is None:
        result, written = _through_pointer(body, node)
        return at(body, result) if written.is_reference else result
    if callee.name in ("move", "forward") and is_ours(callee):  # clang builds these in, with no body
        return body.place(arguments[0])
    owner = None
    if callee.kind in (Kind.METHOD, Kind.CONVERSION) and not callee.ask("CXXMethod_isStatic"):
        if node.kind is Kind.OPERATOR_CALL:
            object_node, *arguments = arguments
        else:
            object_node = without_conversions(node.operands[0]).owner
        if is_initializer_list(object_node.type):
            return library_calls.list_method(body, callee.name, body.value(object_node), body.type_of(node))
        if not is_user_provided(callee):
            return _plain_assignment(body, callee, object_node, arguments)
        owner = object_node
    elif (
        member := unwrapped(without_conversions(node.operands[0]))
    ).kind is Kind.MEMBER and node.kind is Kind.CALL:
        body.discard(member.owner)
    if (known := library_calls.call(body, node, callee)) is not None:
        return known
    value = folded(body, node) if owner is None and all(map(_is_literal, arguments)) else None
    if value is not None and value.constant == value.constant and not node.is_lvalue:  # a NaN has a payload
        return value
    assigns = node.kind is Kind.OPERATOR_CALL and bool(_ASSIGNMENT.fullmatch(callee.name))
    result = call_function(body, callee, owner, arguments, assigns=assigns)
    return at(body, result) if callee.ask("getCursorResultType").is_reference else result


def _is_literal(node: Node) -> bool:
    """Whether it is sure to have no side effect, so that a `constexpr` call with it can be folded."""
    return without_conversions(node).kind in (Kind.INTEGER, Kind.FLOAT, Kind.CHARACTER, Kind.BOOLEAN)


def _plain_assignment(body: Body, callee: Node, target: Node, arguments: Sequence[Node]) -> Place:
    if callee.name != "operator=":
        raise unsupported(f"the implicit {callee.name}")
    value = body.value(arguments[0])
    if isinstance(value.type, Record) and value.type.parts_copy_themselves:
        raise value.type.refuse("an implicit copy of a class whose members have their own way of copying")
    before, place = body.captured(object_of, body, target)
    value = body.saved(value) if before or place.effects else value
    body.block += before
    if place.effects:
        place = at(body, body.saved(place.address()))
    store(body, place, value)
    return place


@VALUES.on(*_CALLS)
def _call_value(body: Body, node: Node) -> Expression:
    outcome = _called(body, node)
    value, kind = outcome.read() if isinstance(outcome, Place) else outcome, body.type_of(node)
    return value if kind == VOID or isinstance(outcome, Place) else convert(body, value, kind)


@PLACES.on(*_CALLS)
def _call_object(body: Body, node: Node) -> Place:
    outcome = _called(body, node)
    if not isinstance(outcome, Place):
        raise unsupported("this call as an object")
    return outcome


@EFFECTS.on(*_CALLS)
def _unused_call(body: Body, node: Node) -> None:
    if (callee := direct_callee(node)) is not None and library_calls.gives_up(body, callee):
        return
    outcome = _called(body, node)
    if not isinstance(outcome, Place):
        body.drop(outcome)
    elif outcome.effects:
        body.drop(outcome.address())
