"""Assignments and increments, which in Python are statements."""

from . import operators
from .body import EFFECTS, PLACES, VALUES, Body, Place, unwrapped
from .code import Expression, constant
from .conversions import convert
from .ctype import INT, CType, Number, Pointer
from .errors import unsupported
from .kinds import Kind
from .places import assignable, at, in_variable
from .records import Record
from .tree import Node

INCREMENTS = ("x++", "x--", "++x", "--x")


def store(body: Body, place: Place, value: Expression) -> None:
    value = convert(body, value, place.type)
    if isinstance(place.type, Record) and place.type.is_empty:  # its one byte may be another object's
        body.drop(value)
        return
    if place.text.isidentifier() and place.text not in body.names:  # Python would make the global a local
        place = at(body, place.address())
    _note(body, place)
    body.emit(f"{place.text} = {value.branches or value.assigned}")


def _note(body: Body, place: Place) -> None:
    if place.local is not None:
        body.written.append(place.local)


def _sides(body: Body, target: Node, source: Node, *, reads_target: bool) -> tuple[Place, Expression]:
    """The value comes first, as in C++."""
    value = body.value(source)
    before, place = body.captured(lambda: assignable(body, body.place(target)))
    is_shared = place.local is None or not body.is_private(Expression(place.local.name, place.type))
    if not value.is_fixed and (before or (reads_target and (place.effects or (value.effects and is_shared)))):
        value = body.saved(value)
    body.block += before
    return place, value


def repeatable(body: Body, place: Place) -> Place:
    if not place.effects:
        return place
    if place.width is not None:
        raise unsupported("this use of a bit-field that is reached through a call")
    return at(body, body.saved(place.address()), aligned=place.aligned)


def _outcome(body: Body, node: Node, place: Place, value: Expression) -> Place:
    """Store, and give what the assignment itself stands for."""
    if node.is_lvalue or (place.local is not None and place.text == place.local.name):
        store(body, place, value)
        return place if node.is_lvalue or body.is_private(place.read()) else _copy(body, place.read())
    if place.width is not None:
        store(body, place, value)
        return _copy(body, place.read())
    kept = _copy(body, convert(body, value, place.type))  # the store may change what the place's text reads
    store(body, place, kept.read())
    return kept


def _copy(body: Body, value: Expression) -> Place:
    return in_variable(body, body.temporary(value.type, value))


def _pinned(body: Body, place: Place) -> Place:
    """The same object, even after a store changes what its text reads."""
    if place.local is not None or place.width is not None:
        return repeatable(body, place)
    return at(body, body.simple(place.address()), aligned=place.aligned)


def assign(body: Body, node: Node, *, used: bool) -> Place:
    place, value = _sides(body, *node.operands, reads_target=used)
    if used:
        return _outcome(
            body, node, _pinned(body, place) if node.is_lvalue else repeatable(body, place), value
        )
    store(body, place, value)
    return place


def _promoted(place: Place) -> CType:
    kind = place.type
    if not isinstance(kind, Number) or kind.native_half:
        return kind
    fits_int = place.width is not None and place.width < 32 + kind.signed
    return INT if fits_int else kind.promoted


def _update(body: Body, node: Node, place: Place, symbol: str, value: Expression, *, used: bool) -> Place:
    """clang has converted the value to the type of the computation, except for a shift or a pointer."""
    place = _pinned(body, place) if used and node.is_lvalue else repeatable(body, place)
    is_converted = all(isinstance(each.type, Number) for each in (place, value)) and symbol not in (
        "<<",
        ">>",
    )
    old = convert(body, place.read(), value.type if is_converted else _promoted(place))
    new = operators.operated(body, node, symbol, old, value)
    start = f"{place.text} {symbol} "
    if used and (place.local is None or not body.is_private(place.read())):
        return _outcome(body, node, place, new)
    if new.text.startswith(start):
        _note(body, place)
        body.emit(f"{place.text} {symbol}= {_without_parentheses(new.text[len(start) :], value)}")
    else:
        store(body, place, new)
    return place


def _without_parentheses(text: str, value: Expression) -> str:
    return next((form.text for form in value.forms() if text == f"({form.text})"), text)


def _compound(body: Body, node: Node, *, used: bool = True) -> Place:
    place, value = _sides(body, *node.operands, reads_target=True)
    return _update(body, node, place, node.operator[:-1], value, used=used)


PLACES[Kind.COMPOUND_ASSIGNMENT] = _compound
VALUES[Kind.COMPOUND_ASSIGNMENT] = lambda body, node: _compound(body, node).read()


@EFFECTS.on(Kind.COMPOUND_ASSIGNMENT)
def _unused_compound(body: Body, node: Node) -> None:
    _compound(body, node, used=False)


def increment(body: Body, node: Node, *, used: bool) -> Place:
    symbol, operand = node.operator, node.operands[0]
    place = repeatable(body, assignable(body, body.place(operand)))
    kind = INT if isinstance(place.type, Pointer) else _promoted(place)
    if not isinstance(kind, Number):
        raise unsupported(f"`{symbol.strip('x')}` on a vector")
    one = convert(body, constant(1, INT), kind)
    if not used or symbol.endswith("x"):
        return _update(body, node, place, symbol[1], one, used=used)
    if (
        body.deferred is not None
        and body.is_private(place.read())
        and _is_named_once(body, unwrapped(operand))
    ):
        body.deferred += body.captured(lambda: _update(body, node, place, symbol[1], one, used=False))[0]
        return place
    old = _copy(body, place.read())
    _update(body, node, place, symbol[1], one, used=False)
    return old


def _is_named_once(body: Body, name: Node) -> bool:
    """In its statement, so that its increment can follow the statement."""
    if name.kind is not Kind.NAME or body.statement_node is None:
        return False
    names = (node for node in body.statement_node.descendants() if node.kind is Kind.NAME)
    return sum(node.referenced.identity == name.referenced.identity for node in names) == 1
