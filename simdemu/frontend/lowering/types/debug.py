"""C's types from debug information."""

import math
from collections.abc import Hashable, Iterator
from functools import partial

import attrs

from ....model.types.members import LONG_DOUBLE
from ...errors import TranslationError
from ...ir import types as ir
from ...ir.debug import Node
from ..names import field_identifier, unused
from . import ctype
from .ctype import Array, CType, Field, FunctionPointer, Number, Pointer, Record, Vector, VectorTuple
from .system import Types

MAX_TYPE_DEPTH = 32
_TRANSPARENT = {"typedef", "const_type", "volatile_type", "restrict_type", "atomic_type", "template_alias"}
REFERENCES = ("reference_type", "rvalue_reference_type")
RECORDS = ("structure_type", "class_type", "union_type")
_HOLDERS = ("member", "inheritance", "typedef", "const_type", "volatile_type", "array_type")
_KEPT_TYPEDEFS = {"size_t": False, "uintptr_t": False, "ptrdiff_t": True, "intptr_t": True, "ssize_t": True}
_COMPLEX_INTEGER = "128"  # DW_ATE_lo_user; it does not give the sign, which the IR's operations do
_REALS = {2: ctype.HALF, 4: ctype.FLOAT, 8: ctype.DOUBLE}


def layers(node: Node | None) -> Iterator[Node]:
    """The typedefs and qualifiers, and then the type under them, unless that is void."""
    while node is not None:
        yield node
        node = node.link("baseType") if node.tag in _TRANSPARENT else None


def bare(node: Node | None) -> Node | None:
    return next((each for each in layers(node) if each.tag not in _TRANSPARENT), None)


def is_const(node: Node | None) -> bool:
    return any(
        each.tag == "const_type" or (each.tag == "array_type" and is_const(each.link("baseType")))
        for each in layers(node)
    )


def qualified_name(node: Node) -> tuple[str, ...]:
    """Without the namespaces that C++ lets one leave out."""
    scopes = (each for each in node.scopes() if each.word("exportSymbols") != "true")
    return (*reversed([each.name for each in scopes if each.name]), node.name)


class DebugTypes:
    def __init__(self, types: Types) -> None:
        self.types = types
        self._read: dict[Node, CType] = {}
        self._stated_aligns: dict[Node, int] = {}
        self._records: dict[Hashable, Record] = {}
        self._depth = 0

    def of(self, node: Node | None) -> CType:
        """A reference is a pointer, and a type that kernels lack is its bytes."""
        if node is None:
            return ctype.VOID
        if node not in self._read:
            self._depth += 1
            try:
                if self._depth > MAX_TYPE_DEPTH:
                    raise TranslationError(f"a type may be nested {MAX_TYPE_DEPTH} deep")
                self._read[node] = self._made(node)
            finally:
                self._depth -= 1
        return self._read[node]

    def spelled(self, kind: CType, node: Node | None) -> str:
        """Keeps a name such as `size_t`."""
        for each in layers(node):
            if each.name in _KEPT_TYPEDEFS and kind == ctype.integer(
                self.types.pointer.size, _KEPT_TYPEDEFS[each.name]
            ):
                return f"c.{each.name}"
        return self.types.spell(kind)

    def _made(self, outer: Node) -> CType:
        node, names = bare(outer), [each.name for each in layers(outer) if each.name]
        if node is None:
            return ctype.VOID
        size, tag = node.number("size") // 8, node.tag
        if node.has_flag("Vector") and not size:
            return self.types.scalable_named(names) or self._nameless_scalable(node)
        if node.has_flag("Vector") or tag == "structure_type":
            registers = (self.types.of_emulator(self.types.table.types.get(name)) for name in names)
            for kind in registers:
                if (
                    isinstance(kind, Vector if tag == "array_type" else VectorTuple)
                    and self.types.size(kind) == size
                ) and (tag != "array_type" or self.types.to_ir(kind) == self.types.to_ir(self._array(node))):
                    return kind
        if node.kind == "DIBasicType":
            return self._basic(node, size)
        if tag == "pointer_type" or tag in REFERENCES:
            return self._pointer_to(node.link("baseType"))
        if tag == "array_type":
            return self._array(node)
        if tag == "enumeration_type":
            return self.of(node.link("baseType")) if node.link("baseType") else ctype.integer(size or 4)
        if tag in RECORDS and not node.has_flag("FwdDecl"):
            return self._record(node, [each for each in layers(outer) if each.name][-1:])
        if tag == "ptr_to_member_type" and size <= self.types.pointer.size:
            return ctype.integer(self.types.pointer.size)
        return self.types.blob(size) if size else ctype.VOID

    def _nameless_scalable(self, node: Node) -> CType:
        """As a template's argument is. Void leaves it to the IR, as for masks, which may share a node."""
        kind = self.types.scalable_named([each.name for each in node.typedefs()])
        return (
            ctype.VOID if kind is None or (isinstance(kind, Vector) and kind.element == ctype.BOOL) else kind
        )

    def _basic(self, node: Node, size: int) -> CType:
        encoding = node.word("encoding").removeprefix("DW_ATE_")
        if node.tag == "unspecified_type":
            return ctype.ANY_POINTER
        if encoding == "boolean":
            return ctype.BOOL
        if encoding == "float" and size in _REALS:
            return ctype.BFLOAT if node.name == "__bf16" else _REALS[size]
        if encoding == "float" and node.name == "long double":
            held = [Field(LONG_DOUBLE, Array(ctype.BYTE, size), 0)]
            record = Record("LongDouble", size, lambda: held, stated_align=size)
            return self._records.setdefault(LONG_DOUBLE, record)
        is_real = encoding == "complex_float"
        if (is_real and size // 2 in _REALS) or encoding == _COMPLEX_INTEGER:
            part = _REALS[size // 2] if is_real else ctype.integer(size // 2, True)
            fields = [Field("real", part, 0), Field("imag", part, part.size)]
            return self._records.setdefault(part, Record(f"complex_{part.name}", size, lambda: fields))
        signed = encoding.startswith("signed")
        if (signed or encoding.startswith(("unsigned", "UTF"))) and size in (1, 2, 4, 8, 16):
            is_plain_char = node.name == "char" and signed == self.types.char.signed
            return self.types.char if is_plain_char else ctype.integer(size, signed)
        return self.types.blob(size)

    def _pointer_to(self, pointee: Node | None) -> CType:
        if (function := bare(pointee)) is not None and function.kind == "DISubroutineType":
            return self._function_pointer(function)
        return Pointer(self.of(pointee), is_const(pointee))

    def _function_pointer(self, function: Node) -> FunctionPointer:
        result, *parameters = function.links("types") or [None]
        given = [self._passed(each) for each in parameters if each is not None]
        return self.types.function_pointer(self._passed(result), given, None in parameters and bool(given))

    def _passed(self, node: Node | None) -> ir.Type:
        kind = self.of(node)
        return ir.I1 if kind == ctype.BOOL else self.types.to_ir(kind)

    def _array(self, node: Node) -> CType:
        """Where a length is not a constant, it is taken as a run of its elements."""
        kind = self.of(node.link("baseType"))
        lengths = [max(each.number("count"), 0) for each in node.links("elements") if each is not None]
        if node.has_flag("Vector"):
            is_plain = isinstance(kind, Number) and kind.size <= 8 and kind != ctype.BOOL
            if isinstance(kind, Number) and is_plain and 8 * kind.size * lengths[0] == node.number("size"):
                return self.types.vector(kind, lengths[0])
            return self.types.blob(node.number("size") // 8)
        for length in reversed(lengths):
            kind = kind if isinstance(kind, Array) and not kind.length else Array(kind, length)
        return kind

    def _record(self, node: Node, named: list[Node]) -> Record:
        """Files that declare the same struct share one. `named` has it, or the typedef that names it."""
        name = named[0].name if named else "Unnamed"
        members = [
            each for each in node.links("elements") if each is not None and each.kind == "DIDerivedType"
        ]
        outline = tuple(
            (
                each.name,
                each.number("offset"),
                *((base.name, base.tag) if (base := bare(each.link("baseType"))) else ()),
            )
            for each in members
        )
        whole_name = "::".join((*qualified_name(node)[:-1], name))
        key = whole_name, node.number("size"), outline, node.number("line")
        if key not in self._records:
            stated = max(map(self._stated_align, (node, *named)))
            self._records[key] = Record(
                name,
                node.number("size") // 8,
                partial(self._fields, node),
                is_union=node.tag == "union_type",
                has_identity=node.has_flag("TypePassByReference"),
                stated_align=math.gcd(stated, node.number("size") // 8) if stated else 0,
                qualified_name=whole_name,
            )
        return self._records[key]

    def promised_align(self, node: Node | None) -> int:
        """What a typedef states for what a pointer leads to, through any table. 0 if none does."""
        align = None  # until a pointer is passed
        while node is not None:
            if node.tag in ("pointer_type", *REFERENCES):
                align = 0
            elif node.tag not in (*_TRANSPARENT, "array_type") or node.has_flag("Vector"):
                break
            elif align == 0 and node.tag == "typedef":
                align = node.number("align") // 8
            node = node.link("baseType")
        return align or 0

    def _stated_align(self, node: Node) -> int:
        """The most that `alignas` or an attribute asks of a type, or of what it holds. 0 if none does."""
        if node not in self._stated_aligns:
            align = node.number("align") // 8
            if node.tag in RECORDS:
                members = (it for it in node.links("elements") if it and it.tag in ("member", "inheritance"))
                held = [(it, self._stated_align(it)) for it in members if not it.has_flag("StaticMember")]
                # Packing shows only in the offsets and the size.
                most = (math.gcd(own, it.number("offset") // 8) for it, own in held if own)
                align = max([align, *(math.gcd(own, node.number("size") // 8) for own in most)])
            elif node.tag == "atomic_type" and (base := node.link("baseType")):
                size = self.types.size(self.of(base))
                is_one_access = size <= 2 * self.types.pointer.size and size.bit_count() == 1
                align = (
                    size if is_one_access and isinstance(self.of(base), Record) else self._stated_align(base)
                )
            elif not align and node.tag in _HOLDERS and (base := node.link("baseType")):
                align = self._stated_align(base)
            self._stated_aligns[node] = align
        return self._stated_aligns[node]

    def _fields(self, node: Node) -> list[Field]:
        found = [
            (member.tag == "inheritance", field)
            for member in node.links("elements")
            if member is not None and member.tag in ("member", "inheritance")
            for field in self._fields_in(member)
            if field.bits or field.offset + self.types.size(field.kind) <= node.number("size") // 8
        ]
        own = {field.name for is_inherited, field in found if not is_inherited}  # which hide the bases'
        fields: dict[str, Field] = {}
        for is_inherited, field in found:
            name = unused(field.name, {*fields, *own} if is_inherited else fields)
            fields[name] = attrs.evolve(field, name=name)
        return list(fields.values())

    def _fields_in(self, member: Node) -> Iterator[Field]:
        if member.has_flag("StaticMember") or member.has_flag("Virtual"):
            return
        kind, (offset, bit) = self.of(member.link("baseType")), divmod(member.number("offset"), 8)
        name = field_identifier("vptr" if member.name.startswith("_vptr") else member.name)
        if member.has_flag("BitField"):
            if isinstance(kind, Number) and member.name and 0 < member.number("size") <= 64:
                yield Field(name, kind, offset, (bit, member.number("size")))
        elif not member.name and isinstance(kind, Record):
            yield from (attrs.evolve(each, offset=offset + each.offset) for each in kind.fields)
        elif kind != ctype.VOID:
            promised = self.promised_align(member.link("baseType"))
            yield Field(name, ctype.ANY_POINTER if name == "vptr" else kind, offset, None, promised)
