"""Constants, strings, and names that are not objects."""

import attrs
import numpy as np

from .body import PLACES, VALUES, Body, Place
from .code import Expression, constant
from .conversions import null
from .ctype import Array, FunctionPointer, Number
from .errors import unsupported
from .kinds import Kind
from .tree import Node
from .unit import FUNCTIONS


@VALUES.on(
    *(Kind.INTEGER, Kind.FLOAT, Kind.CHARACTER, Kind.BOOLEAN, Kind.GNU_NULL),
    *(Kind.OFFSETOF, Kind.TYPE_TRAIT, Kind.PACK_SIZE, Kind.NOEXCEPT),
)
def evaluated(body: Body, node: Node) -> Expression:
    kind = body.type_of(node)
    if not isinstance(kind, Number) or kind.size > 8 or (value := node.evaluate()) is None:
        raise unsupported("a size, offset or literal that is not a constant of up to 64 bits")
    return constant(value, kind)


@VALUES.on(Kind.SIZEOF)
def _sizeof(body: Body, node: Node) -> Expression:
    if node.evaluate() is None and node.measures_expression:
        return Expression(f"c.sizeof({body.place(node.operands[-1]).text})", body.type_of(node))
    return evaluated(body, node)


@VALUES.on(Kind.NULLPTR)
def _nullptr(body: Body, node: Node) -> Expression:
    return null(body, body.type_of(node))


@VALUES.on(Kind.NAME, Kind.MEMBER)
def _name(body: Body, node: Node) -> Expression:
    declaration = node.referenced
    if declaration.kind is not Kind.ENUM_CONSTANT and declaration.kind not in FUNCTIONS:
        return body.place(node).read()
    if node.kind is Kind.MEMBER:
        body.discard(node.owner)
    kind = body.type_of(node)
    if isinstance(kind, FunctionPointer):
        return body.program.functions.pointer_to(declaration, kind)
    assert isinstance(kind, Number)
    low, high = kind.limits
    number = (declaration.ask("getEnumConstantDeclValue") - low) % (high - low + 1) + low
    return body.program.globals.named_constant(declaration, constant(node.evaluate() or number, kind))


def characters(body: Body, node: Node) -> Expression:
    """A string literal, as the initialiser of an array."""
    kind = body.type_of(node)
    assert isinstance(kind, Array)
    width = body.types.size(kind.element)
    content = node.string_bytes()[: body.types.size(kind)]
    text = ascii(content if width == 1 else np.frombuffer(content, f"<u{width}").tolist())
    return Expression(text, kind, listed=text, is_data=True)


@PLACES.on(Kind.STRING)
def _string(body: Body, node: Node) -> Place:
    return attrs.evolve(
        body.program.globals.literal(body, characters(body, node), "string", const=True), const=True
    )


@PLACES.on(Kind.FUNCTION_NAME)
def _function_name(body: Body, node: Node) -> Place:
    return _string(body, node.operands[0])
