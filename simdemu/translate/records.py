"""Structs, unions and classes. Their layout is always clang's."""

import re
from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

import attrs

from .ctype import Array, CType, FunctionPointer, Pointer
from .errors import TranslationError, unsupported
from .kinds import Kind
from .names import field_identifier, identifier, unused
from .tree import Node, Type

if TYPE_CHECKING:
    from .type_reader import Types


@attrs.frozen
class Field:
    name: str
    type: CType
    bit: int  # its offset, in bits
    width: int | None = None  # of a bit-field


def record_key(kind: Type) -> Hashable:
    """The same for one struct in all files."""
    fields = tuple(
        (
            field.name,
            field.ask("Cursor_getOffsetOfField"),
            field.ask("getFieldDeclBitWidth"),
            _key(field.type),
        )
        for field in kind.fields()
    )
    # One that is private to a function or file may differ from its namesake only in its bases or methods.
    declaration = kind.ask("getTypeDeclaration")
    is_private = declaration is not None and not declaration.is_external
    return (
        declaration.span()[1] if is_private else None,
        kind.spelling.removeprefix("struct "),
        kind.ask("Type_getSizeOf"),
        kind.ask("Type_getAlignOf"),
        fields,
    )


def _key(kind: Type) -> Hashable:
    """A name is not enough: each file, function and instance of a template may have its own `struct S`."""
    canonical = kind.canonical
    if canonical.ask("getNumElements") >= 0:
        return canonical.spelling, _key(canonical.ask("getElementType"))
    declaration = canonical.ask("getTypeDeclaration")
    if declaration is None:
        return canonical.spelling
    is_enum = declaration.kind is Kind.ENUM
    return _key(declaration.ask("getEnumDeclIntegerType")) if is_enum else record_key(canonical)


class Record:
    """With no declaration, it is a `_Complex` number, whose fields are its two parts."""

    def __init__(self, types: "Types", kind: Type, declaration: Node | None) -> None:
        self._types, self._kind, self.declaration = types, kind, declaration
        self.size: int = kind.ask("Type_getSizeOf")
        self.align: int = kind.ask("Type_getAlignOf")
        self._is_checked = False
        self.is_union = declaration is not None and declaration.kind is Kind.UNION
        spelling = kind.spelling if declaration is None else declaration.ask("getCursorDisplayName")
        nameless = re.search(r"\((unnamed|anonymous|lambda)", spelling)
        self.name = identifier(nameless[1].capitalize() if nameless else spelling)

    def refuse(self, construct: str) -> TranslationError:
        return unsupported(f"{construct}, as in {self._kind.spelling},")

    @cached_property
    def members(self) -> list[Node]:
        """As written: for an instance of a template, they are the template's."""
        if self.declaration is None:
            return []
        pattern = self.declaration.ask("getSpecializedCursorTemplate")
        if pattern is None or any(child.kind in _MEMBERS for child in self.declaration.children):
            return self.declaration.children
        return (pattern.ask("getCursorDefinition") or pattern).children  # type: ignore[no-any-return]

    @cached_property
    def field_nodes(self) -> list[Node]:
        return [] if self.declaration is None else self._kind.fields()

    @cached_property
    def _fields(self) -> list[Field | TranslationError | None]:
        """By position. One of a type that we lack is an error only when it is used."""
        if self.declaration is None:
            part = self._types.of(self._kind.ask("getElementType"))
            return [Field("real", part, 0), Field("imag", part, 4 * self.size)]
        names: set[str] = set()
        return [self._field(node, names) for node in self.field_nodes]

    def _field(self, node: Node, names: set[str]) -> Field | TranslationError | None:
        width = node.ask("getFieldDeclBitWidth")
        if width >= 0 and not node.name:
            return None
        try:
            kind = self._types.of(node.type)
        except TranslationError as error:
            return error
        if width > 8 * min(self._types.size(kind), 8):
            return unsupported("a bit-field wider than its type or than 64 bits")
        is_named = node.name and not re.search(r"\((unnamed|anonymous)", node.name)
        names.add(name := unused(field_identifier(node.name if is_named else "unnamed"), names))
        return Field(name, kind, node.ask("Cursor_getOffsetOfField"), width if width >= 0 else None)

    @property
    def fields(self) -> list[Field]:
        return [field for field in self._fields if isinstance(field, Field)]

    def field_for(self, declaration: Node) -> Field:
        """The declaration may be another file's."""
        siblings = [each.identity for each in declaration.ask("getCursorSemanticParent").type.fields()]
        if isinstance(field := self._fields[siblings.index(declaration.identity)], TranslationError):
            raise TranslationError(field.reason)
        assert field is not None
        return field

    @cached_property
    def bases(self) -> list["Record"]:
        if self.declaration is None or not self._types.program.unit_of(self.declaration).is_cpp:
            return []
        specifiers = self.declaration.base_specifiers()
        if any(each.ask("isVirtualBase") for each in specifiers):
            raise self.refuse("a virtual base class")
        bases = [self._types.of(each.type) for each in specifiers]
        if not all(isinstance(base, Record) for base in bases):
            raise self.refuse("a class that derives from a tuple of vectors")
        return bases  # type: ignore[return-value]

    @property
    def is_empty(self) -> bool:
        return not self._fields and all(base.is_empty for base in self.bases)

    @cached_property
    def has_pointers(self) -> bool:
        own = any(isinstance(innermost(field.type), Pointer) for field in self.fields)
        return own or any(part.has_pointers for part in self.parts())

    def parts(self) -> Iterator["Record"]:
        """The records that it holds by value."""
        for kind in (*self.bases, *(field.type for field in self.fields)):
            if isinstance(part := innermost(kind), Record):
                yield part

    def contents(self) -> set["Record"]:
        """Itself, and its parts at all levels."""
        return {self}.union(*(part.contents() for part in self.parts()))

    @cached_property
    def copies_itself(self) -> bool:
        """Whether it has a copy or move constructor or assignment of the user's."""
        questions = "CXXConstructor_isCopyConstructor", "CXXConstructor_isMoveConstructor"
        questions += "CXXMethod_isCopyAssignmentOperator", "CXXMethod_isMoveAssignmentOperator"  # type: ignore[assignment]
        return any(is_user_provided(member) and any(map(member.ask, questions)) for member in self.members)

    @cached_property
    def parts_copy_themselves(self) -> bool:
        return any(part.copies_itself or part.parts_copy_themselves for part in self.parts())

    def check(self) -> None:
        """Refuse a class whose objects are more than their bytes."""
        if self._is_checked:
            return
        for member in self.members:
            if member.ask("CXXMethod_isVirtual"):
                raise self.refuse("a virtual function")
            if member.kind is Kind.DESTRUCTOR and is_user_provided(member):
                definition = member.ask("getCursorDefinition")
                if definition is None or not definition.children or definition.children[-1].children:
                    raise self.refuse("a destructor that does something")
        if self.copies_itself and self.has_pointers:
            raise self.refuse("a class with both pointers and its own way of copying")
        filled = [base for base in self.bases if not base.is_empty]
        if len(filled) > 1:
            raise self.refuse("data inherited from several classes")
        others = {kind for base in self.bases if base.is_empty for kind in base.contents()}
        if filled and others & filled[0].contents():  # two of one type cannot share an address, so one moves
            raise self.refuse("an empty base class that another base also has")
        if (
            filled
            and self.field_nodes
            and 8 * filled[0].size > self.field_nodes[0].ask("Cursor_getOffsetOfField")
        ):
            raise self.refuse("a field in the padding of a base class")
        for part in self.parts():
            part.check()
        self._is_checked = True

    @cached_property
    def is_natural(self) -> bool:
        """Whether listing the fields gives the same layout."""
        if self._types.pointer_size == 4:  # a global is laid out before any target is entered
            return False
        end, align = 0, 1
        for field in self._fields:
            if not isinstance(field, Field) or field.width is not None:
                return False
            needed = self._types.align(field.type)
            offset = 0 if self.is_union else end + -end % needed
            if field.bit != 8 * offset:
                return False
            end, align = max(end, offset + self._types.size(field.type)), max(align, needed)
        return (end + -end % align, align) == (self.size, self.align)

    def is_misaligned(self, field: Field) -> bool:
        needed = self._types.align(field.type)
        return field.width is None and (field.bit % (8 * needed) != 0 or self.align < needed)

    def definition(self, name: str) -> str:
        self.check()
        layout = "" if self.is_natural else f", size={self.size}, align={self.align}"
        lines = [f"    {field.name}: {self._annotation(field)}" for field in self.fields] or ["    pass"]
        return "\n".join([f"class {name}(c.{'union' if self.is_union else 'struct'}{layout}):", *lines])

    def _annotation(self, field: Field) -> str:
        text = self._types.spell(field.type)
        if field.width is not None:
            text = f"c.bit_field({text}, offset={field.bit // 8}, bit={field.bit % 8}, width={field.width})"
        elif not self.is_natural:
            text = f"c.field({text}, offset={field.bit // 8})"
        # In quotes, a struct may be one that comes later, and `__m128` is not mangled.
        return f'"{text}"' if "__" in text or _names_a_class(field.type) else text


_MEMBERS = (Kind.FIELD, Kind.METHOD, Kind.CONSTRUCTOR, Kind.DESTRUCTOR, Kind.BASE)


def is_user_provided(member: Node) -> bool:
    return not member.ask("CXXMethod_isDefaulted") and not member.ask("CXXMethod_isDeleted")


def innermost(kind: "CType | None") -> "CType | None":
    """The type itself, or an array's element through all its dimensions."""
    return innermost(kind.element) if isinstance(kind, Array) else kind


def _names_a_class(kind: CType) -> bool:
    return (
        _names_a_class(kind.element)
        if isinstance(kind, Pointer | Array)
        else isinstance(kind, Record | FunctionPointer)
    )
