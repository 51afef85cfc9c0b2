"""Debug information: numbered nodes, each parsed when it is first looked at."""

import os
import re
from collections.abc import Iterator
from functools import cached_property

_FIELD = re.compile(r'(\w+): ("[^"]*"|![A-Za-z]+\([^)]*\)|[^,)]+)')
_ENUMERATOR = re.compile(r'!DIEnumerator\(name: "([^"]*)", value: (-?\d+)')
_KIND = re.compile(r"(?:distinct )?!(\w*)")
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|\\)")


def unescaped(text: str) -> bytes:
    """The bytes of a string in IR, given without its quotes."""
    return _ESCAPE.sub(lambda it: b"\\" if it[1] == b"\\" else bytes([int(it[1], 16)]), text.encode())


def decoded(text: str) -> str:
    return unescaped(text).decode(errors="surrogateescape") if "\\" in text else text


class Metadata:
    def __init__(self, text: str) -> None:
        """`text` is the module's from node 0 on, where line n defines node n."""
        self._lines = text.split("\n")
        self._nodes: dict[str, Node] = {}

    def node(self, reference: str) -> "Node":
        if reference not in self._nodes:
            self._nodes[reference] = Node(self, self._lines[int(reference[1:])].partition(" = ")[2])
        return self._nodes[reference]

    def enumerators(self) -> list[tuple[str, str]]:
        """Each name and value. A library has thousands, so no nodes are made for them."""
        found = _ENUMERATOR.findall("\n".join(self._lines))
        return [(decoded(name), value) for name, value in found]

    @cached_property
    def vectors(self) -> "list[Node]":
        """Every vector type that the file uses, if only in a cast."""
        return [*self.containing("DIFlagVector")]

    def containing(self, *texts: str) -> Iterator["Node"]:
        found = {at for text in texts for at, line in enumerate(self._lines) if text in line}
        return (self.node(f"!{at}") for at in sorted(found))


class Node:
    def __init__(self, metadata: Metadata, text: str) -> None:
        self._metadata, self._text = metadata, text

    @cached_property
    def kind(self) -> str:
        """Such as DISubprogram."""
        match = _KIND.match(self._text)
        return match[1] if match else ""

    @cached_property
    def _fields(self) -> dict[str, str]:
        return dict(_FIELD.findall(self._text))

    def word(self, field: str) -> str:
        """A field as it is written, or nothing."""
        return self._fields.get(field, "")

    def text(self, field: str) -> str:
        return decoded(self.word(field)[1:-1])

    def number(self, field: str) -> int:
        """0 if it is absent or is not a constant."""
        word = self.word(field)
        return int(word) if word.lstrip("-").isdigit() else 0

    def link(self, field: str) -> "Node | None":
        word = self.word(field)
        return self._metadata.node(word) if word[1:].isdigit() and word[0] == "!" else None

    def links(self, field: str) -> "list[Node | None]":
        """The items of a field that is a list."""
        listed = self.link(field)
        words = re.findall(r"!\d+|null", listed._text) if listed else []
        return [None if word == "null" else self._metadata.node(word) for word in words]

    def typedefs(self) -> "list[Node]":
        """Those that name this very type."""
        found = self._metadata.containing('DW_TAG_typedef, name: "__')
        return [each for each in found if each.link("baseType") is self]

    def vectors(self) -> "list[Node]":
        """The vector types of its file."""
        return self._metadata.vectors

    def has_flag(self, flag: str) -> bool:
        return f"DIFlag{flag}" in self.word("flags").split(" | ")

    @property
    def name(self) -> str:
        return self.text("name")

    @property
    def tag(self) -> str:
        return self.word("tag").removeprefix("DW_TAG_")

    def scopes(self) -> "Iterator[Node]":
        """Those around it, innermost first."""
        scope = self.link("scope")
        while scope is not None and scope.kind not in ("DIFile", "DICompileUnit"):
            yield scope
            scope = scope.link("scope")

    @cached_property
    def path(self) -> str:
        """Of the file that it is in."""
        if self.kind == "DIFile":
            folder, name = self.text("directory"), self.text("filename")
            return os.path.normpath(name if folder in (".", os.getcwd()) else os.path.join(folder, name))
        owner = self.link("file") or self.link("scope")
        return owner.path if owner else ""
