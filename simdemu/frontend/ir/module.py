"""One file's IR. It is only indexed here: a C++ module is huge, and little of it is ever reached."""

import os
import re
from collections.abc import Container, Iterator
from functools import cached_property

import attrs

from ...model.memory.windows import alignment_of
from ..errors import unsupported
from . import types, versions
from .debug import Metadata, Node, decoded
from .syntax import NAME, Image, Line, name_in
from .types import Array, Struct, Type, Vector
from .values import Place, Value

_DEFINITION = re.compile(rf"^(?:define ([^@\n]*)(@{NAME})|(@{NAME}) = ([^\n]*))", re.MULTILINE)
_TYPE = re.compile(rf"^(%{NAME}) = type ([^\n]*)", re.MULTILINE)
_GROUP = re.compile(r"^attributes (#\d+) = \{ ([^\n]*) \}", re.MULTILINE)
_GROUP_NAME = re.compile(r"(?<= )#\d+")
_ATTRIBUTE = re.compile(r'"([^"]*)"(?:="([^"]*)")?|(\w+)(?:\([^)]*\))?')
_DATA = re.compile(r"(.*?)\b(global|constant|alias|ifunc) ")
_SYMBOL = re.compile(rf'c"[^"]*"|(@{NAME})')
_DEBUG = re.compile(r"!dbg (!\d+)")
_LABEL_ADDRESS = re.compile(rf"blockaddress\((@{NAME}), (%{NAME})\)")
_LOCAL_LINKAGES = {"internal", "private"}
_WEAK_LINKAGES = {"linkonce", "linkonce_odr", "weak", "weak_odr", "common", "available_externally"}


@attrs.define(eq=False)
class Definition:
    """`kind` is function, global, constant, alias or ifunc."""

    module: "Module"
    name: str
    kind: str
    words: frozenset[str]  # its linkage, among others
    start: int  # in the module's text: a function's first line, or what follows a variable's kind

    @property
    def is_local(self) -> bool:
        return not self.words.isdisjoint(_LOCAL_LINKAGES)

    @property
    def is_weak(self) -> bool:
        return not self.words.isdisjoint(_WEAK_LINKAGES)

    @property
    def is_dispatcher(self) -> bool:
        """Whether it only calls the CPU's version of a multiversioned function."""
        return self.module.text.startswith(versions.FIRST_LABEL, self.start + len(self.header) + 1)

    @property
    def is_version(self) -> bool:
        """Whether a dispatcher stands for it."""
        plain = self.name.partition(".")[0]
        named = filter(None, map(self.module.definitions.get, (plain, f"{plain}.ifunc")))
        return any(each is not self and each.is_dispatcher for each in named)

    @property
    def header(self) -> str:
        return self.module.text[self.start : self.module.text.index("\n", self.start)]

    @property
    def text(self) -> str:
        if self.kind != "function":
            return self.header
        return self.module.text[self.start : self.module.text.index("\n}\n", self.start)]

    @property
    def debug(self) -> Node | None:
        """A DISubprogram or a DIGlobalVariable."""
        found = _DEBUG.search(self.header.rpartition('"')[2])
        node = self.module.metadata.node(found[1]) if found else None
        return node if node is None or self.kind == "function" else node.link("var")

    @property
    def is_in_function(self) -> bool:
        """As a static local is."""
        node = self.debug
        return node is not None and any(each.kind == "DISubprogram" for each in node.scopes())

    @property
    def attributes(self) -> dict[str, str]:
        """A function's."""
        group = _GROUP_NAME.search(self.header)
        return self.module.attributes(group[0] if group else "")

    @property
    def place(self) -> Place:
        node = self.debug
        return (
            Place(self.module.file_of(node), node.number("line"), node.name)
            if node
            else Place(self.module.path, 0)
        )

    def refuse_ifunc(self) -> None:
        if self.kind == "ifunc":
            error = unsupported(f"using the ifunc {self.name} other than within a function")
            error.file = self.module.path
            raise error

    def mentions(self) -> Iterator[str]:
        """The symbols in its text."""
        return (name_in(word) for word in dict.fromkeys(_SYMBOL.findall(self.text)) if word)

    def type(self) -> Type:
        return Line(self.header.partition(' c"')[0], self.module).type()

    def alignment(self) -> int:
        """A variable's."""
        found = re.search(r", align (\d+)", self.header.rpartition('"')[2])
        return int(found[1]) if found else 1

    def image(self) -> Image:
        """A variable's first value."""
        line = Line(self.header, self.module)
        return line.image(line.type())

    def target(self) -> Value:
        """What an alias stands for, or an ifunc's resolver."""
        line = Line(self.header, self.module)
        line.type()
        depth = 0
        while (word := line.take()) != "," or depth:
            depth += {"(": 1, ")": -1}.get(word, 0)
        line.accept("ptr")
        return line.value(self.module.pointer)


class Module:
    def __init__(self, path: str, text: str, register_tuples: Container[str]) -> None:
        """`register_tuples` are the names of the structs that kernels hold as values."""
        self.path, self._register_tuples = path, register_tuples
        text, zero, rest = text.replace("\r\n", "\n").partition("\n!0 = ")
        self.text, self.metadata = versions.with_dispatchers(text) + "\n", Metadata(zero[1:] + rest)
        self.marks_prototyped_calls = '!"kcfi"' in rest
        layout = re.search(r'target datalayout = "([^"]*)"', text)
        self._layout = layout[0] if layout else ""
        specifications = layout[1].split("-") if layout else []
        self.pointer = types.Pointer(32 if "p:32:32" in specifications else 64)
        self._vector_aligns = {
            int(found[1]) // 8: int(found[2]) // 8
            for each in specifications
            if (found := re.match(r"v(\d+):(\d+)", each))
        }
        self._types: dict[str, Type] = {}
        self._places: dict[str, Place | None] = {}
        self._files: dict[str, str] = {}

    @cached_property
    def definitions(self) -> dict[str, Definition]:
        found = {}
        for match in _DEFINITION.finditer(self.text):
            if match[2]:
                name, kind, words, start = name_in(match[2]), "function", match[1], match.start()
            else:
                data = _DATA.match(match[4])
                assert data is not None
                name, kind, words, start = name_in(match[3]), data[2], data[1], match.start(4) + data.end()
            if "external " not in words and "extern_weak " not in words:
                found[name] = Definition(self, name, kind, frozenset(words.split()), start)
        return found

    @cached_property
    def has_ifuncs(self) -> bool:
        return any(each.kind == "ifunc" for each in self.definitions.values())

    def constructors(self) -> list[tuple[int, Value]]:
        """The functions that run at the start, each with its priority."""
        listed = self.definitions.get("llvm.global_ctors")
        if listed is None:
            return []
        image, size = listed.image(), 3 * self.pointer.size
        return [
            (int.from_bytes(image.content[offset - self.pointer.size :][:4], "little"), function)
            for offset, function in image.addresses
            if offset % size == self.pointer.size
        ]

    def forwarder(self, name: str) -> str | None:
        """A module with one function, which calls the one that this module declares by that name."""
        found = re.search(rf"^declare ([^@\n]*)@{re.escape(name)}\((.*)\)[^()\n]*$", self.text, re.MULTILINE)
        if found is None or "..." in found[2]:
            return None
        result = re.findall(r"[<\[{].*[>\]}]|\S+", found[1])[-1]
        parameters = re.findall(r"(?:\{[^}]*\}|[^,{])+", found[2])
        listed = ",".join(f"{each} %x{at}" for at, each in enumerate(parameters))
        assignment, returned = ("", "") if result == "void" else ("%result = ", " %result")
        body = f"entry:\n  {assignment}call {result} @{name}({listed})\n  ret {result}{returned}"
        named = (f"{word} = type {text}" for word, text in self._type_texts.items() if word in found[0])
        function = f"define internal {result} @call_{name}({listed}) {{\n{body}\n}}\n"
        return "\n".join([self._layout, *named, function])

    def is_weak_reference(self, name: str) -> bool:
        """Whether its address is null if nothing defines it."""
        symbol = re.escape(f"@{name}")
        return bool(
            re.search(
                rf"^(declare [^@\n]*extern_weak [^@\n]*{symbol}\(|{symbol} = extern_weak)",
                self.text,
                re.MULTILINE,
            )
        )

    @cached_property
    def _type_texts(self) -> dict[str, str]:
        return dict(_TYPE.findall(self.text))

    def named_type(self, word: str) -> Type:
        if word not in self._types:
            text, name = self._type_texts[word], name_in(word).removeprefix("struct.")
            kind = Line("{}" if text == "opaque" else text, self).type()
            match kind:
                case Struct((Array(Vector() as register, count),)) if name in self._register_tuples:
                    kind = types.Registers(register, count, name)
            self._types[word] = kind
        return self._types[word]

    def check_alignment(self, kind: Type, asked: int) -> None:
        """Refuse a variable whose declaration asks for more than a 32-bit address would give it."""
        if self.pointer.size == 4 and asked > alignment_of(kind.size):
            raise unsupported(f"on a 32-bit target, aligning {kind.size} bytes to {asked}")

    def align(self, kind: Type) -> int:
        if isinstance(kind, Struct):
            return kind.align
        if isinstance(kind, Array | types.Registers):
            return self.align(kind.element)
        if isinstance(kind, Vector):
            return self._vector_aligns.get(kind.stride, kind.stride)
        return min(kind.stride, 2 * self.pointer.size)

    @cached_property
    def _labels(self) -> dict[tuple[str, str], int]:
        found = dict.fromkeys(_LABEL_ADDRESS.findall(self.text))
        return {(name_in(function), name_in(label)): at for at, (function, label) in enumerate(found, 1)}

    def label_number(self, function: str, label: str) -> int:
        """What stands for the address of a label. It is 0 if that is never taken."""
        return self._labels.get((function, label), 0)

    @cached_property
    def _groups(self) -> dict[str, str]:
        return dict(_GROUP.findall(self.text))

    def attributes(self, group: str) -> dict[str, str]:
        found = _ATTRIBUTE.findall(self._groups.get(group, ""))
        return {quoted or plain: decoded(value) for quoted, value, plain in found}

    def file_of(self, node: Node) -> str:
        """The file itself is called what the user called it."""
        path = node.path
        if path not in self._files:
            self._files[path] = self.path if os.path.abspath(path) == os.path.abspath(self.path) else path
        return self._files[path]

    def place(self, reference: str, function: str) -> Place | None:
        if reference not in self._places:
            node = self.metadata.node(reference)
            line = node.number("line")
            self._places[reference] = Place(self.file_of(node), line, function, None, node) if line else None
        return self._places[reference]
