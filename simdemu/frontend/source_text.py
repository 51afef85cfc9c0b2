"""The two things about the source that debug information does not tell."""

import os
import re
from collections.abc import Callable
from functools import cache

from .clang import compile_unit, is_ours
from .clang.compilation import MAX_FILE_BYTES
from .errors import TranslationError
from .ir.debug import Node
from .ir.module import Definition
from .linker import Linker

_LENGTH = re.compile(rb"\s*\[(?:\s*(?:static|const|(?:__)?restrict(?:__)?)\b)*\s*([\w\s+*/()<-]+)\]")


class SourceText:
    def __init__(self, linker: Linker) -> None:
        self.linker = linker
        self._lines, self._value = cache(_lines), cache(self._value_of)

    def first_lines(self, file: str) -> Callable[[int], int]:
        """Gives the line on which a line starts, if backslashes join it to those before."""
        lines = [] if is_ours(file) else self._lines(file)

        def first(line: int) -> int:
            while 1 < line <= len(lines) and lines[line - 2].endswith(b"\\"):
                line -= 1
            return line

        return first

    def array_length(self, function: Definition, variable: Node, location: Node) -> int:
        """16 for a parameter that is written `float out[16]`, and 0 for a plain pointer."""
        file, name = function.module.file_of(location), variable.name.encode(errors="replace")
        lines, line = [] if is_ours(file) else self._lines(file), location.number("line")
        text = lines[line - 1][location.number("column") - 1 :] if 0 < line <= len(lines) else b""
        found = _LENGTH.match(text, len(name)) if name and text.startswith(name) else None
        if found is None:
            return 0
        length = found[1].decode().strip()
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


def _lines(file: str) -> list[bytes]:
    """`#line` can name any file, so one that cannot be read has none."""
    if not os.path.isfile(file) or not os.access(file, os.R_OK):
        return []
    with open(file, "rb") as source:
        return source.read(MAX_FILE_BYTES).splitlines()
