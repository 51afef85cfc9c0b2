"""Expressions that name objects: variables, elements, lanes and fields."""

from typing import Any

import attrs

from .body import PLACES, VALUES, Body, Local, Place, unwrapped
from .code import ATOM, PRODUCT, SUM, Expression, constant
from .ctype import INT, Array, CType, Number, Pointer, Vector, VectorTuple, is_integer
from .errors import TranslationError, unsupported
from .kinds import Kind
from .records import Field, Record, innermost
from .tree import Node

_FIRST = constant(0, INT)


def in_variable(body: Body, local: Local) -> Place:
    if local.is_reference:
        return at(body, Expression(local.name, local.type))

    def address() -> Expression:
        if isinstance(local.type, Array):
            return _pointer_to(body, local.type, Expression(local.name, local.type))
        if local.key is None:
            body.names[local.name] = None, True
        else:
            body.findings.addressed.add(local.key)
        return Expression(f"c.address_of({local.name})", Pointer(local.type))

    is_value = not isinstance(local.type, Array | Record)
    return Place(local.name, local.type, address, local if is_value else None, constant=local.constant)


def in_static(body: Body, name: str, kind: CType) -> Place:
    """What `c.static` returned: an array or struct, or else a pointer to the object."""
    if not isinstance(kind, Array | Record):
        return at(body, Expression(name, Pointer(kind)))
    return Place(name, kind, lambda: _pointer_to(body, kind, Expression(name, kind)))


def _pointer_to(body: Body, kind: CType, pointer: Expression) -> Expression:
    return Expression(
        f"{body.types.spell(Pointer(kind))}({pointer.text})", Pointer(kind), effects=pointer.effects
    )


def moved(pointer: Expression, count: Expression, sign: str = "+") -> Expression:
    text = f"{pointer.at(SUM)} {sign} {as_index(count).at(PRODUCT)}"
    return Expression(text, pointer.type, SUM, effects=pointer.effects or count.effects)


def as_index(value: Expression) -> Expression:
    """Without the widening that leaves its value as it is."""
    while value.bare is not None and is_integer(value.bare.type):
        kind: Any = value.type
        if not kind.holds(value.bare.type) and value.constant is None:
            break
        value = value.bare
    return value


def at(body: Body, pointer: Expression, index: Expression = _FIRST, *, aligned: bool = True) -> Place:
    """`pointer[index]`."""
    assert isinstance(pointer.type, Pointer)
    kind, base = pointer.type.element, pointer.at(ATOM)
    if not aligned and not isinstance(kind, Array | Record) and body.types.align(kind) > 1:
        base = f"c.ptr[c.unaligned[{body.types.spell(kind)}]]({pointer.forms()[0].text})"
    return Place(
        f"{base}[{as_index(index).text}]",
        kind,
        lambda: pointer if index.constant == 0 else moved(pointer, index),
        effects=pointer.effects or index.effects,
        aligned=aligned,
        pointer=base if index is _FIRST else None,
        const=pointer.type.const,
    )


def is_aligned(body: Body, node: Node) -> bool:
    """Whether its type, which may be a typedef such as `__m128i_u`, promises the usual alignment."""
    return not 0 < node.type.ask("Type_getAlignOf") < body.types.align(body.type_of(node))


def dereferenced(body: Body, node: Node, pointer: Expression) -> Place:
    return at(body, pointer, aligned=is_aligned(body, node))


@PLACES.on(Kind.NAME)
def _variable(body: Body, node: Node) -> Place:
    declaration = node.referenced
    found = body.locals.get(declaration.identity)
    if found is not None:
        return found if isinstance(found, Place) else in_variable(body, found)
    is_global = declaration.ask("Cursor_hasVarDeclGlobalStorage") == 1
    # A lambda may read its function's constants without capturing them.
    if not is_global and not (declaration.kind is Kind.VARIABLE and declaration.type.is_const):
        raise unsupported(f"this use of {declaration.name}")
    return body.program.globals.place(body, declaration) if is_global else _constant(body, declaration)


def _constant(body: Body, declaration: Node) -> Place:
    kind = body.type_of(declaration)
    if not isinstance(kind, Number) or kind.size > 8 or (number := declaration.evaluate()) is None:
        raise unsupported(f"this use of {declaration.name}")
    value = constant(number, kind)
    return Place(
        value.at(ATOM),
        kind,
        lambda: in_variable(body, body.temporary(kind, value)).address(),
        constant=number,
    )


@PLACES.on(Kind.SUBSCRIPT)
def _element(body: Body, node: Node) -> Place:
    base, index = node.operands
    if is_integer(body.type_of(base)):
        base, index = index, base
    whole = unwrapped(base)
    decays = whole.kind is Kind.IMPLICIT_CAST and isinstance(body.type_of(whole.operands[0]), Array)
    if not decays and not isinstance(body.type_of(base), Vector):
        return at(body, *body.values((base, index)), aligned=is_aligned(body, node))
    whole = unwrapped(whole.operands[0]) if decays else whole
    is_val = whole.kind is Kind.MEMBER and isinstance(_owner_type(body, whole), VectorTuple)
    before, position = body.captured(body.value, index)
    owner = _owner(body, whole) if is_val else body.place(whole)
    if before and owner.local is None and not owner.text.isidentifier():  # the index may change what it reads
        owner = at(body, body.saved(owner.address()), aligned=owner.aligned)
    body.block += before
    if isinstance(owner.type, Array):
        first = Expression(owner.text, Pointer(owner.type.element), effects=owner.effects)
        return at(body, first, position, aligned=owner.aligned and is_aligned(body, node))
    return _part(body, owner, position)


def _part(body: Body, whole: Place, index: Expression) -> Place:
    """A vector's lane, or a tuple's vector. Only a variable's can be assigned without taking an address."""
    kind: Any = whole.type
    is_tuple = isinstance(kind, VectorTuple)
    part = kind.vector if is_tuple else kind.element

    def in_memory() -> Place:
        return at(body, _pointer_to(body, part, whole.address().forms()[0]), index, aligned=whole.aligned)

    if whole.local is None or whole.text != whole.local.name:
        if is_tuple or whole.local is None:
            return in_memory()
    elif is_tuple and (index.constant is None or not 0 <= index.constant < kind.count):
        return in_memory()
    position = index.constant if is_tuple else as_index(index).text
    text = f"{whole.text}{'.val' * is_tuple}[{position}]"
    return Place(text, part, lambda: in_memory().address(), whole.local, whole.effects or index.effects)


def assignable(body: Body, place: Place) -> Place:
    """A kernel cannot assign to `t.val[0][1]`."""
    return at(body, place.address()) if place.local is not None and "][" in place.text else place


def _owner_type(body: Body, member: Node) -> CType:
    kind = body.type_of(member.owner)
    return kind.element if isinstance(kind, Pointer) else kind


def _owner(body: Body, member: Node) -> Place:
    return object_of(body, member.owner)


def object_of(body: Body, node: Node) -> Place:
    """What stands before `.` or `->`."""
    if (
        not isinstance(kind := body.type_of(node), Pointer)
        or node.is_lvalue
        or not node.type.canonical.is_pointer
    ):
        return body.place(node)
    promised = node.type.ask("getPointeeType").ask("Type_getAlignOf")
    return at(body, body.value(node), aligned=not 0 < promised < body.types.align(kind.element))


@PLACES.on(Kind.MEMBER)
def _member(body: Body, node: Node) -> Place:
    declaration = node.referenced
    if declaration.ask("Cursor_hasVarDeclGlobalStorage") == 1:
        body.discard(node.owner)
        return body.program.globals.place(body, declaration)
    if declaration.kind is not Kind.FIELD:
        raise unsupported(f"this use of the member {declaration.name}")
    owner = _owner(body, node)
    if isinstance(owner.type, VectorTuple):
        parts = Array(owner.type.vector, owner.type.count)
        return at(body, _pointer_to(body, parts, owner.address().forms()[0]), aligned=owner.aligned)
    if not isinstance(owner.type, Record):
        raise unsupported(f"the member {declaration.name} of this type")
    field = owner.type.field_for(declaration)
    if owner.const and declaration.ask("CXXField_isMutable"):
        owner = at(body, _pointer_to(body, owner.type, owner.address()), aligned=owner.aligned)
    place = field_of(body, owner, field)
    if declaration.type.is_reference:
        return at(body, place.read())
    wanted = body.type_of(node)
    if isinstance(innermost(wanted), Pointer) and wanted != field.type:  # it points to another scope's struct
        return at(body, _pointer_to(body, wanted, place.address()), aligned=place.aligned)
    return place


def field_of(body: Body, owner: Place, field: Field) -> Place:
    record = owner.type
    assert isinstance(record, Record)
    body.types.spell(record)
    text = f"{owner.pointer or owner.text}.{field.name}"
    aligned = owner.aligned and not record.is_misaligned(field)

    def address() -> Expression:
        if field.width is not None:
            raise TranslationError("a bit-field has no address")
        taken = Expression(
            f"c.address_of({text})", Pointer(field.type, const=owner.const), effects=owner.effects
        )
        return _pointer_to(body, field.type, taken) if record.is_misaligned(field) else taken

    if not owner.aligned and field.width is None and not isinstance(field.type, Array | Record):
        return at(body, address(), aligned=False)
    return Place(
        text,
        field.type,
        address,
        effects=owner.effects,
        width=field.width,
        aligned=aligned,
        const=owner.const,
    )


@VALUES.on(Kind.THIS)
def _this(body: Body, node: Node) -> Expression:
    if body.this is None:
        raise unsupported("`this` in the default value of a member of an initialiser list")
    return attrs.evolve(body.this, type=body.type_of(node))
