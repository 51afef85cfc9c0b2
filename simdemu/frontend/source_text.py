"""The things about the source that debug information does not tell."""

import os
import re
from collections import defaultdict
from functools import cache

from .clang import Unit, compile_unit, is_ours
from .clang.source import unescaped
from .errors import TranslationError
from .ir.debug import Node
from .ir.module import Definition
from .ir.values import Place
from .linker import Linker

_JUMP = re.compile(r"\b(?:break|continue|goto|return)\b")
_LENGTH = re.compile(r"\s*\[(?:\s*(?:static|const|(?:__)?restrict(?:__)?)\b)*\s*([\w\s+*/()<-]+)\]")
_TYPE_BEFORE = re.compile(r"\b(?!const\b)(\w+)\s+(?:const\s+)?$")
_MARKER = re.compile(r'\n# (\d+) "((?:[^"\\\n]++|\\.)*+)".*')


class SourceText:
    def __init__(self, linker: Linker) -> None:
        self.linker = linker
        self._value = cache(self._value_of)
        self._stretches, self._expanded = cache(_stretches), cache(self._expanded_lines)
        self._typedef = cache(_array_typedef)

    def has_jump(self, function: Definition, place: Place) -> bool:
        """Whether a `break`, `continue`, `goto` or `return` is written on that line."""
        return place.file == function.place.file and bool(_JUMP.search(self.line(function, place.line)))

    def line(self, function: Definition, number: int) -> str:
        """The preprocessed text of a line of a function of the user's."""
        return next(iter(self._expanded(self.linker.unit_of(function), function.place.file)[number]), "")

    def _expanded_lines(self, unit: Unit, file: str) -> dict[int, list[str]]:
        """The preprocessed text of each line of a file of the user's, as often as it was included."""
        found: dict[int, list[str]] = defaultdict(list)
        for first, text in [] if is_ours(file) else self._stretches(unit)[os.path.abspath(file)]:
            for number, line in enumerate(text.split("\n")[1:], start=first):
                found[number].append(line)
        return found

    def array_length(self, function: Definition, variable: Node, location: Node) -> int:
        """16 for a parameter that is written `float out[16]`, or by such a typedef; 0 for a plain pointer."""
        unit, name, column = self.linker.unit_of(function), variable.name, location.number("column") - 1
        lines = self._expanded(unit, location.path)[location.number("line")]
        line = next((each for each in lines if name and each.startswith(name, column)), None)
        if line is None:
            return 0
        found = _LENGTH.match(line, column + len(name))
        if found is None and (typedef := _TYPE_BEFORE.search(line, max(column - 100, 0), column)):
            found = self._typedef(unit, typedef[1])
        if found is None:
            return 0
        length = found[1].strip()
        # The length may be another parameter, which a constant of the same name must not stand in for.
        names = set(re.findall(r"[A-Za-z_]\w*", length))
        if any(f"%{each}" in re.findall(r"%\w+", function.header) for each in names):
            return 0
        return int(length) if re.fullmatch(r"[1-9]\d*", length) else self._value(function.module.path, length)

    def _value_of(self, path: str, expression: str) -> int:
        """0 if it is no constant at the file's end."""
        try:
            unit = compile_unit(path, self.linker.options, f"long long __simdemu_length = ({expression});")
        except TranslationError:
            return 0
        found = re.search(r"^@__simdemu_length = [^\n]* i64 (\d+)", unit.ir, re.MULTILINE)
        return int(found[1]) if found else 0


def users_files(unit: Unit) -> list[str]:
    """Its own, and the headers that it includes."""
    return [*_stretches(unit)]


def _stretches(unit: Unit) -> dict[str, list[tuple[int, str]]]:
    """By file of the user's, each stretch of its preprocessed text, with the number of the first line."""
    found: dict[str, list[tuple[int, str]]] = defaultdict(list)
    parts = _MARKER.split(f"\n{unit.text}")
    path_of = cache(lambda quoted: "" if is_ours(file := unescaped(quoted)) else os.path.abspath(file))
    for first, quoted, text in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        if path := path_of(quoted):
            found[path].append((int(first), text))
    return found


def _array_typedef(unit: Unit, name: str) -> re.Match[str] | None:
    """Its length, if the name has only one definition."""
    found = list(re.finditer(rf"typedef\b[^;{{}}()]*\b{name}(?=\s*[\[;])", unit.text))
    return _LENGTH.match(unit.text, found[0].end()) if len(found) == 1 else None
