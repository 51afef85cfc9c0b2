"""The operator `?:`."""

from collections.abc import Callable
from typing import Any

from . import code
from .body import EFFECTS, PLACES, VALUES, Body, Place
from .code import Expression, If, Line, constant
from .conversions import cast, convert
from .ctype import (
    INT,
    Array,
    CType,
    Pointer,
    Vector,
)
from .kinds import Kind
from .operators import choose, condition, prefixed, written
from .places import at
from .records import Record
from .tree import Node


def _chosen(body: Body, test: Expression, arms: list[Callable[[], Expression]], kind: CType) -> Expression:
    if test.constant is not None:
        return convert(body, arms[not test.constant](), kind)
    (first, a), (second, b) = (body.apart(lambda arm: convert(body, arm(), kind), arm) for arm in arms)
    if first or second or isinstance(kind, Record) or len(b.text) > 500:
        name = body.temporary(kind).name
        yes, no = (
            [*block, Line(f"{name} = {each.assigned}", body.line)]
            for block, each in ((first, a), (second, b))
        )
        body.block.append(If(test, yes, no, body.line))
        return Expression(name, kind)
    text = f"{a.forms()[0].at(code.OR)} if {test.text} else {b.branches or b.assigned}"
    effects = test.effects or a.effects or b.effects
    return Expression(f"{body.types.spell(kind)}({text})", kind, effects=effects, branches=text)


@VALUES.on(Kind.CONDITIONAL)
def _conditional(body: Body, node: Node) -> Expression:
    test, yes, no = node.operands
    if isinstance(kind := body.type_of(node), Array):
        return _conditional_object(body, node).read()
    if isinstance(body.type_of(test), Vector) and not test.type.is_opencl_vector:
        return _by_lane(body, node, kind)
    return _chosen(body, condition(body, test), [lambda: body.value(yes), lambda: body.value(no)], kind)


def _by_lane(body: Body, node: Node, kind: CType) -> Expression:
    """C++'s `mask ? a : b` on vectors."""
    test, a, b = body.values(node.operands)
    mask = body.saved(cast(body, written("!=", test, constant(0, INT), test.type), test.type))
    inverse = prefixed("~", mask)
    yes, no = (written("&", cast(body, x, mask.type), m, mask.type) for x, m in ((a, mask), (b, inverse)))
    return cast(body, written("|", yes, no, mask.type), kind)


@VALUES.on(Kind.ELVIS)
def _first_true(body: Body, node: Node) -> Expression:
    """`a ?: b`."""
    before, value = body.apart(body.value, node.operands[0])
    body.block += before
    first = body.saved(value)
    return _chosen(body, first, [lambda: first, lambda: body.value(node.operands[-1])], body.type_of(node))


@PLACES.on(Kind.CONDITIONAL)
def _conditional_object(body: Body, node: Node) -> Place:
    test, yes, no = node.operands
    arms: list[Any] = [lambda: body.place(yes).address(), lambda: body.place(no).address()]
    return at(
        body, _chosen(body, condition(body, test), arms, Pointer(body.type_of(node), node.type.is_const))
    )


@EFFECTS.on(Kind.CONDITIONAL)
def _unused_conditional(body: Body, node: Node) -> None:
    test, yes, no = node.operands
    choose(body, condition(body, test), yes, no)
