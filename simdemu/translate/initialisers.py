"""The first value of an object: initialiser lists, constructors and temporaries."""

from functools import partial
from typing import Any

import attrs

from .assignments import store
from .body import PLACES, VALUES, Body, Local, Place, unwrapped
from .calls import call_function
from .code import Expression, For, constant
from .conversions import CASTS, convert, null
from .ctype import INT, Array, CType, FunctionPointer, Number, Pointer, Vector, VectorTuple, is_floating
from .errors import unsupported
from .kinds import Kind
from .literals import characters
from .places import at, field_of, in_variable
from .records import Field, Record, innermost, is_user_provided
from .tree import Node, Type

_CONSTRUCTIONS = (Kind.CONSTRUCT, Kind.CONSTRUCT_TEMPORARY)


def initial_value(body: Body, node: Node, kind: CType, written: Type | None = None) -> Expression:
    """What an object of this type starts with. `written` is its declared type, which may be a reference."""
    if written is not None and written.is_reference:
        return convert(body, body.place(node).address(), kind)
    if not isinstance(kind, Array):
        return convert(body, body.value(node), kind)
    if (node := unwrapped(node)).kind is Kind.STRING:
        return characters(body, node)
    if (value := body.value(node)).listed is None:
        raise unsupported("a copy of a whole array")
    if innermost(value.type) != innermost(kind):
        raise unsupported("a list of pointers to a struct whose name another struct has")
    return value


def zero(body: Body, kind: CType) -> Expression:
    if isinstance(kind, Number):
        return convert(body, constant(0, INT), kind)
    if isinstance(kind, Pointer | FunctionPointer):
        return null(body, kind)
    return aggregate(body, kind, [])


def _is_zero(value: Expression) -> bool:
    return value.is_fixed and value.initial in ("0", "0.0", "False", "None", "[]")


def aggregate(
    body: Body, kind: CType, values: list[Expression], fields: list[Field] | None = None
) -> Expression:
    if isinstance(kind, Vector | VectorTuple):
        part = kind.element if isinstance(kind, Vector) else kind.vector
        values = values + [zero(body, part)] * (kind.count - len(values))
        # A vector's lanes take no conversion from a float to an integer.
        texts = [
            each.text if is_floating(each.forms()[0].type) > is_floating(part) else each.initial
            for each in values
        ]
    else:
        while values and _is_zero(values[-1]):
            values = values[:-1]
        texts = [each.initial for each in values]
    listed, arguments = f"[{', '.join(texts)}]", ", ".join(texts)
    if isinstance(kind, Record) and values and fields is not None and fields != kind.fields[: len(fields)]:
        pairs = list(zip(fields, texts, strict=False))
        listed = "{" + ", ".join(f'"{field.name}": {text}' for field, text in pairs) + "}"
        arguments = ", ".join(f"{field.name}={text}" for field, text in pairs)
    text = (
        listed
        if isinstance(kind, Array)
        else f"{body.types.spell(kind)}({arguments if isinstance(kind, Record) else listed})"
    )
    effects, is_data = any(each.effects for each in values), all(each.is_fixed for each in values)
    return Expression(text, kind, effects=effects, listed=listed, is_data=is_data)


@VALUES.on(Kind.ZERO, Kind.SCALAR_ZERO)
def _zero(body: Body, node: Node) -> Expression:
    return zero(body, body.type_of(node))


@VALUES.on(Kind.LIST)
def _list(body: Body, node: Node) -> Expression:
    if not node.repeats_an_effect:
        return _listed(body, node)
    before, value = body.apart(_listed, body, node)
    if before or value.effects:  # gcc runs it once, and clang refuses it
        raise unsupported("a range of elements whose initialiser has a side effect")
    return value


def _listed(body: Body, node: Node) -> Expression:
    kind: Any = body.type_of(node)
    elements, filler = node.elements()
    only = elements[0] if len(elements) == 1 else None
    if only is not None and (
        body.type_of(only) == kind or isinstance(kind, Number | Pointer | FunctionPointer)
    ):
        return initial_value(body, only, kind)
    if isinstance(kind, Record):
        return _record(body, node, kind, elements)
    if isinstance(kind, VectorTuple) and only is not None:
        elements, filler = unwrapped(only).elements() if unwrapped(only).kind is Kind.LIST else ([], None)
    if not elements and not isinstance(kind, Array):
        return zero(body, kind)
    part = kind.vector if isinstance(kind, VectorTuple) else kind.element
    if isinstance(kind, Array) and filler is not None and kind.length:
        before, rest = body.captured(_element, body, filler, part)
        if before or not _is_zero(rest):
            elements += [filler] * (kind.length - len(elements))
    values = body.in_order([partial(_element, body, each or filler, part) for each in elements])
    return aggregate(body, kind, values)


@PLACES.on(Kind.LIST)
def _braced_reference(body: Body, node: Node) -> Place:
    only = node.elements()[0][0]
    assert only is not None
    return body.place(only)


def _element(body: Body, node: Node | None, kind: CType, written: Type | None = None) -> Expression:
    if node is None:
        return zero(body, kind)
    number = node.evaluate() if node.is_number else None  # tables can be long, and this is quick
    if number is not None and isinstance(kind, Number) and kind.size <= 8:
        return constant(number, kind)
    if isinstance(kind, Record) and _construction(node) is not None and kind.has_pointers:
        raise unsupported("a constructor in an initialiser list, of a class that holds pointers")
    return initial_value(body, node, kind, written)


def _record(body: Body, node: Node, record: Record, elements: list[Node | None]) -> Expression:
    record.check()
    if record.declaration is None:
        parts = body.in_order([partial(_element, body, each, record.fields[0].type) for each in elements])
        return aggregate(body, record, parts)
    if record.bases:
        if not all(base.is_empty for base in record.bases):
            raise unsupported("an initialiser list for a class that inherits data")
        elements = elements[len(record.bases) :]
    declared = node.type.canonical.fields()
    positions = [
        at for at, field in enumerate(declared) if field.name or field.ask("getFieldDeclBitWidth") < 0
    ]
    if record.is_union:
        positions = [at for at in positions if declared[at].identity == node.chosen_field()]
    fields, steps = [], []
    for position, element in zip(positions, elements, strict=False):
        if element is None or element.kind is Kind.ZERO:
            element = None
            if not record.is_natural:
                continue
        field = record.field_for(declared[position])
        if element is not None and isinstance(field.type, Array) and not field.type.length:
            raise unsupported("an initialiser for a flexible array member")
        fields.append(field)
        steps.append(partial(_field_value, body, element, field, declared[position]))
    return aggregate(body, record, body.in_order(steps), fields)


def _field_value(body: Body, node: Node | None, field: Field, declared: Node) -> Expression:
    if node is None or node.kind is not Kind.DEFAULT_MEMBER:
        return _element(body, node, field.type, declared.type)
    this, body.this = body.this, None
    value = _element(body, declared.operands[-1], field.type, declared.type)
    body.this = this
    return value


@VALUES.on(Kind.INITIALIZER_LIST)
def _initializer_list(body: Body, node: Node) -> Expression:
    """It is a pointer to an array of its own, whose bounds give its size."""
    return convert(body, body.place(node.operands[0]).read(), body.type_of(node))


# Constructors


def _construction(node: Node) -> Node | None:
    """The constructor's call that the expression is, unless that only copies bytes."""
    node = unwrapped(node)
    while node.kind in (Kind.IMPLICIT_CAST, *CASTS) and not (node.is_lvalue or node.operands[-1].is_lvalue):
        node = unwrapped(node.operands[-1])
    if node.kind not in _CONSTRUCTIONS or (node.parameters and not is_user_provided(node.referenced)):
        return None
    return node


@VALUES.on(*_CONSTRUCTIONS)
def _constructed(body: Body, node: Node) -> Expression:
    kind = body.type_of(node)
    if _construction(node) is not None:
        return _temporary(body, node).read()
    check_plain_copy(kind, node.referenced)
    return convert(body, body.value(node.parameters[0]), kind)


def check_plain_copy(kind: CType, constructor: Node) -> None:
    if isinstance(kind, Record) and kind.parts_copy_themselves:
        raise kind.refuse("an implicit copy of a class whose members have their own way of copying")
    if not (
        constructor.ask("CXXConstructor_isCopyConstructor")
        or constructor.ask("CXXConstructor_isMoveConstructor")
    ):
        raise unsupported("an inherited constructor")


def _construct(body: Body, place: Place, node: Node) -> None:
    constructor = node.referenced
    if node.starts_zeroed:
        _fill(body, place, zero(body, place.type))
    if not isinstance(innermost(place.type), Record):
        if is_user_provided(constructor):
            raise unsupported("an empty std::initializer_list")
    elif is_user_provided(constructor):
        _for_each(
            body, place, lambda each: body.drop(call_function(body, constructor, each, node.parameters))
        )
    else:
        _for_each(body, place, lambda each: initialise_members(body, each, constructor))


def _for_each(body: Body, place: Place, action: Any) -> None:
    """On the object, or on each element if it is an array."""
    if not isinstance(place.type, Array):
        action(place)
        return
    index = body.temporary_name()
    element = at(body, Expression(place.text, Pointer(place.type.element)), Expression(index, INT))
    if block := body.captured(_for_each, body, element, action)[0]:
        body.block.append(For(f"for {index} in range({place.type.length})", block, body.line))


def initialise_members(body: Body, place: Place, constructor: Node) -> None:
    """What a constructor does before its body."""
    assert isinstance(place.type, Record)
    place.type.check()
    for path, node in constructor.member_initialisers():
        if not path:  # a base class, or another of its own constructors
            initialise(body, at(body, convert(body, place.address(), Pointer(body.type_of(node)))), node)
            continue
        member, this = place, body.this
        for declared in path:
            assert isinstance(member.type, Record)
            member = field_of(body, member, member.type.field_for(declared))
        if node.kind is Kind.DEFAULT_MEMBER:
            node, body.this = path[-1].operands[-1], place.address()
        initialise(body, member, node, path[-1].type)
        body.this = this


def initialise(body: Body, place: Place, node: Node, written: Type | None = None) -> None:
    """Give its first value to an object that already has its memory."""
    if (construction := _construction(node)) is not None and not (written and written.is_reference):
        _construct(body, place, construction)
    else:
        _fill(body, place, initial_value(body, node, place.type, written))


def _fill(body: Body, place: Place, value: Expression) -> None:
    if isinstance(place.type, Array):
        body.emit(f"{place.address().text}[0] = {value.initial}")
    else:
        store(body, place, value)


def declare(
    body: Body, local: Local, annotation: str, node: Node | None, written: Type | None = None
) -> None:
    """Declare a variable, with the value that the expression gives it."""
    if node is None:
        body.declare(local, annotation, None)
    elif not local.is_reference and (_construction(node) is not None or _names(node, local)):
        body.declare(local, annotation, None)
        initialise(body, in_variable(body, local), node)
    else:
        value = initial_value(body, node, local.type, written)
        body.declare(local, annotation, value)
        if written is not None and written.is_const and not written.ask("isVolatileQualifiedType"):
            local.constant = value.constant


def _names(node: Node, local: Local) -> bool:
    return local.key is not None and any(
        each.kind is Kind.NAME and each.referenced.identity == local.key for each in node.descendants()
    )


@PLACES.on(Kind.TEMPORARY, Kind.COMPOUND_LITERAL)
def _temporary(body: Body, node: Node) -> Place:
    kind = body.type_of(node)
    is_table = isinstance(kind, Array) and node.type.is_const
    if node.kind in (Kind.TEMPORARY, Kind.COMPOUND_LITERAL):
        node = node.operands[-1]
    elif node.is_lvalue:
        raise unsupported("this kind of expression as an object")
    if (body.is_static or is_table) and _construction(node) is None:
        before, value = body.captured(initial_value, body, node, kind)
        if isinstance(kind, Array | Record) and value.is_data and not before:
            return body.program.globals.literal(body, value, "literal", const=is_table)
        body.has_temporaries |= body.is_static
    local = Local(body.temporary_name(), kind)
    declare(body, local, body.types.spell(kind), node)
    return in_variable(body, local)


@VALUES.on(Kind.TEMPORARY, Kind.COMPOUND_LITERAL)
def _temporary_value(body: Body, node: Node) -> Expression:
    if isinstance(body.type_of(node), Array):
        return _temporary(body, node).read()
    return attrs.evolve(body.value(node.operands[-1]), factors=None)
