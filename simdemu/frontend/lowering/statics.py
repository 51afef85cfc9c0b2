"""Globals, static locals and string literals."""

import re
from collections.abc import Callable

from ...model.types.statics import ERRNO
from ..errors import unsupported
from ..ir.module import Definition
from ..ir.values import Symbol, Value, made_by, root
from ..linker import Linker
from ..passes import x86
from .addresses import Addresses
from .entities import LINE_WIDTH, Entity, Section, marked, wrapped
from .expressions import Expression, number_text
from .names import identifier, quoted
from .types import ctype
from .types.ctype import Array, CType, Number, Pointer, Record, Vector, VectorTuple
from .types.debug import DebugTypes, is_const, qualified_name

_MADE_BY_CLANG = {
    ".str": "string",
    "_ZTV": "vtable",
    "_ZTI": "type_info",
    "_ZTS": "type_name",
    "__func__": "function_name",
    "__PRETTY": "function_name",
}
_BINDING = re.compile(r"_Z(N.+)?DC\d")  # the unnamed object behind `auto [a, b]`
_MOST_LOCAL_BYTES = 64
_MOST_LISTED_BYTES = 1 << 16  # a larger table is written as its bytes


class Statics:
    def __init__(
        self,
        linker: Linker,
        debug: DebugTypes,
        addresses: Addresses,
        address_of: Callable[[Symbol], Expression],
    ) -> None:
        self.linker, self.debug, self.types, self.addresses = linker, debug, debug.types, addresses
        self.address_of = address_of
        self.definitions: dict[Entity, Definition] = {}
        self._addresses: dict[Definition, Expression] = {}

    def address(self, definition: Definition) -> Expression:
        if definition not in self._addresses:
            kind = self._type(definition)
            name = marked(self.entity(definition).name)
            const = definition.kind == "constant"
            self._addresses[definition] = (
                self.addresses.of_place(name, kind, const, is_global=True)
                if isinstance(kind, Array | Record)
                else Expression(name, Pointer(kind, const))
            )
        return self._addresses[definition]

    def entity(self, definition: Definition) -> Entity:
        entity = self.types.entities.add(definition, _name(definition), Section.DATA, self._text)
        entity.origin = definition.place.file, definition.place.line
        self.definitions[entity] = definition
        return entity

    def missing(self, name: str) -> Expression:
        """The address of what no file defines. It has no bytes, so only using it is a fault."""
        kind, title = Array(ctype.BYTE, 0), quoted(f"{name}, which is defined nowhere")
        entity = self.types.entities.add(
            ("missing", name),
            identifier(name),
            Section.DATA,
            lambda it: f"{it.name} = c.static({title}, {self.types.spell(kind)})",
        )
        return Expression(marked(entity.name), Pointer(ctype.BYTE))

    def short_list(self, constant: Definition, kind: CType) -> str | None:
        """Its value as that type, if listing it is about as quick as copying it."""
        if constant.type().size != self.types.size(kind) or constant.type().size > _MOST_LOCAL_BYTES:
            return None
        image = constant.image()
        return None if image.addresses else self._literal(kind, bytes(image.content).rstrip(b"\0"))

    def _type(self, definition: Definition) -> CType:
        given, node = definition.type(), definition.debug
        definition.module.check_alignment(given, definition.alignment())
        declared = self.debug.of(node.link("type")) if node else ctype.VOID
        is_right = declared != ctype.VOID and self.types.size(declared) == given.stride
        return declared if is_right else self.types.element_of_ir(given)

    def _text(self, entity: Entity) -> str:
        definition = self.definitions[entity]
        kind, image, node = self._type(definition), definition.image(), definition.debug
        content = bytes(image.content).rstrip(b"\0")
        title = title_of(definition, self.linker)
        arguments = [quoted(title or entity.name), self.debug.spelled(kind, node and node.link("type"))]
        if content:
            listed = self._literal(kind, content) if len(content) <= _MOST_LISTED_BYTES else None
            arguments.append(_folded(listed) if listed else repr(content))
        arguments += ["const=True"] * (definition.kind == "constant")
        is_variable = bool(
            node and title and not node.has_flag("Artificial") and not is_const(node.link("type"))
        )
        is_named_outside = node is not None and not definition.is_in_function
        is_users = self.linker.is_given(definition) or definition.name == ERRNO
        arguments += ["extern=True"] * (
            is_variable and is_named_outside and is_users and not definition.is_local
        )
        if (
            node
            and title
            and self.linker.is_given(definition)
            and self.linker.unit_of(definition).options.arch.lineage == "x86"
        ):
            align = x86.loose_alignment(definition.type(), definition.alignment())
            arguments += [f"align={align}"] * bool(align)
        entity.relocations = "\n".join(
            f"c.relocate({entity.name}, {offset}, {self._target(value)})" for offset, value in image.addresses
        )
        return f"{entity.name} = c.static({', '.join(arguments)})"

    def _target(self, address: Value) -> str:
        """The arguments of `c.relocate` that say what is pointed to."""
        offset = 0
        while True:
            address, step = root(address)
            offset += step
            cast = made_by(address, "ptrtoint", "inttoptr")
            if cast is None or cast.type.size != self.types.pointer.size:
                break
            address = cast.operands[0]
        if isinstance(address, Symbol):
            target = self.address_of(address)
            text = target.place or target.text
        elif (bits := getattr(address, "bits", None)) is not None:
            text, offset = "None", offset + bits
        else:
            raise unsupported("an initialiser that computes with addresses")
        return f"{text}, {offset}" if offset else text

    def _literal(self, kind: CType, content: bytes) -> str | None:
        """None if no list says exactly these bytes. Zeros at the end may be missing from them."""
        bits = int.from_bytes(content, "little")
        match kind:
            case Number():
                text = number_text(bits, kind)
                is_exact = kind != ctype.BOOL or bits <= 1
                return f"c.{kind.name}({text})" if text[0] == '"' else text if is_exact else None
            case Vector() | VectorTuple():
                return self.addresses.numbers.constant(bits, kind).text
            case Array(element) if element == self.types.char:
                return repr(content)
            case Array(element):
                size = self.types.size(element)
                return _listed(
                    [
                        self._literal(element, content[at : at + size])
                        for at in range(0, len(content), size or 1)
                    ]
                )
            case Record():
                return self._fields(kind, content)
        return None if bits else "None"

    def _fields(self, record: Record, content: bytes) -> str | None:
        items: list[str | None] = []
        end = 0
        for field in record.fields:
            if not any(content[end:]):
                break
            if (
                field.bits is not None
                or field.offset < end
                or any(content[end : field.offset])
                or (record.is_union and items)
            ):
                return None
            end = field.offset + self.types.size(field.kind)
            items.append(self._literal(field.kind, content[field.offset : end]))
        return None if any(content[end:]) else _listed(items)


def _listed(items: list[str | None]) -> str | None:
    return None if None in items else f"[{', '.join(filter(None, items))}]"


def _folded(literal: str) -> str:
    """A long list of numbers goes on several lines."""
    is_plain = literal[0] == "[" and "'" not in literal and '"' not in literal
    return f"[{wrapped(literal[1:-1].split(', '))}]" if is_plain and len(literal) > LINE_WIDTH else literal


def title_of(variable: Definition, linker: Linker) -> str:
    """Its name in reports. Those with external linkage are compared by it, so no two of them share one."""
    node = variable.debug
    if node and not node.name and _BINDING.match(variable.name):
        return f"binding ({variable.name})"
    if node is None or not node.name or variable.is_local or not variable.name.startswith("_Z"):
        return node.name if node else ""  # `extern "C"` in a namespace is C's variable
    declared = node.link("declaration") or node  # only that is inside its class
    path = qualified_name(declared)
    whole = (*reversed([each.name for each in declared.scopes() if each.name]), node.name)
    # Inline namespaces are left out where they can be, so that two versions of a library pair up.
    title = "::".join(whole if whole != path and _has_namesake(variable, path, linker) else path)
    return f"{title} ({variable.name})" if node.links("templateParams") else title


def _has_namesake(variable: Definition, path: tuple[str, ...], linker: Linker) -> bool:
    every = (it for file in linker.files for it in file.definitions.values() if path[-1] in it.name)
    exported = (it for it in every if it.kind in ("global", "constant") and not it.is_local)
    others = (it.debug for it in exported if it.name != variable.name)
    return any(qualified_name(it.link("declaration") or it) == path for it in others if it)


def _name(definition: Definition) -> str:
    node, name = definition.debug, definition.name
    if name.startswith("__const."):
        return identifier(f"{name.split('.')[2]}_initial")
    if kind := next((kind for start, kind in _MADE_BY_CLANG.items() if name.startswith(start)), None):
        return kind
    return identifier(node.name if node and node.name else name)
