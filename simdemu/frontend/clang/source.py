"""Preprocessed source: where a place in it came from, where its functions' bodies are, and editing it."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property

import attrs

_LITERAL = re.compile(
    r"""R"(?<![\w]R")(?P<plain>[^\s()\\]{0,16})\(.*?\)(?P=plain)"|R"(?<=[uUL8]R")(?P<wide>[^\s()\\]{0,16})\(.*?\)(?P=wide)"
    |"(?:[^"\\\n]|\\.)*+"
    |'(?:(?<![0-9a-fA-F]')|(?<=u8')|(?<=case')|(?<=else')|(?<=sizeof'))(?:[^'\\\n]|\\.)*+'""",
    re.DOTALL | re.VERBOSE,
)
_LINE_MARKER = re.compile(r'^# (\d+) "((?:[^"\\\n]|\\.)*)"(.*)$', re.MULTILINE)
_LASTING = re.compile(rf"{_LINE_MARKER.pattern}|#pragma (pack|ms_struct)\b")  # beyond the block they are in
_RAW_OPENING = re.compile(r'R"[^\s()\\"]{0,16}\(')
_ESCAPE = re.compile(r"\\([0-7]{3}|.)")
_STRUCTURE = re.compile(r"[{}();]")
_DIRECTIVE = re.compile(r"^#.*", re.MULTILINE)
_MACRO_DIRECTIVE = re.compile(r"\n#(?:define|undef) .*")
_NOT_PARAMETERS = re.compile(
    r"\b(__attribute__|__attribute|alignas|_Alignas|decltype|__typeof__|typeof)\s*\(\)"
)
_ANGLES = re.compile(r"<[^<>]*>")
_OPERATOR = re.compile(r"\boperator\s*[^\w\s(]+")
_SCOPE = re.compile(r"\b(namespace|extern|struct|class|union)\b")


@attrs.frozen
class Edit:
    start: int
    end: int
    text: str


@attrs.frozen
class Marker:
    """From `offset` on, the text is that of `file` at `line`."""

    start: int  # of the marker itself
    offset: int
    file: str
    line: int


@attrs.frozen
class Body:
    head: str  # the declaration before it, with what is in parentheses left out
    start: int
    end: int

    @property
    def name(self) -> str:
        """Of a C function; empty if its declarator has parentheses around that."""
        found = re.search(r"(\w+)\s*\(\)$", _outline(self.head))
        return found[1] if found else ""


class Source:
    """Its text has one character for each byte, since that is how clang counts columns."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def code(self) -> str:
        """The text with the insides of literals blanked, so that a search finds only code."""
        return _LITERAL.sub(lambda found: '"' + " " * (len(found[0]) - 2) + '"', self.text)

    @cached_property
    def markers(self) -> list[Marker]:
        return [
            Marker(found.start(), found.end() + 1, unescaped(found[2]), int(found[1]))
            for found in _LINE_MARKER.finditer(self.text)
            if self.code[found.start()] == "#"
        ]

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def offset(self, line: int, column: int) -> int:
        return self._line_starts[min(line, len(self._line_starts)) - 1] + column - 1

    def marker_before(self, offset: int) -> Marker:
        return self.markers[max(bisect_right(self.markers, offset, key=lambda each: each.offset) - 1, 0)]

    def place(self, offset: int) -> tuple[str, int]:
        marker = self.marker_before(offset)
        return marker.file, marker.line + self.text.count("\n", marker.offset, offset)

    def closing(self, opening: int) -> int:
        """The offset just past the parenthesis that closes the one at `opening`."""
        depth = 0
        for token in _STRUCTURE.finditer(self.code, opening):
            depth += {"(": 1, ")": -1}.get(token[0], 0)
            if not depth:
                return token.end()
        return len(self.code)

    def edited(self, edits: Iterable[Edit]) -> "Source":
        """Edits that fall inside an earlier one are dropped. What follows an edit keeps its line."""
        parts, done = [], 0
        for edit in sorted(edits, key=lambda each: (each.start, -each.end)):
            if edit.start >= done:
                lines = self.text[edit.start : edit.end].split("\n")[1:]
                kept = "".join("\n" + (line if _LASTING.match(line) else "") for line in lines)
                parts += [self.text[done : edit.start], edit.text, kept]
                done = edit.end
        return Source("".join([*parts, self.text[done:]]))

    def with_raw_strings_counted(self) -> "Source":
        """With markers after each raw string of several lines, which clang's preprocessor counts as one."""
        if not _RAW_OPENING.search(self.text):
            return self
        strings = [each for each in _LITERAL.finditer(self.text) if "\n" in each[0]]
        edits, of_macros, passed = [], set(), 0
        for at, string in enumerate(strings):
            start, end = self.code.rfind("\n", 0, string.start()) + 1, self.code.find("\n", string.end())
            marker = self.marker_before(start)
            line = marker.line + self.code.count("\n", marker.offset, start)
            spelled = _LINE_MARKER.match(self.text, marker.start)
            assert spelled is not None
            file = f'"{spelled[2]}"{" 3" * ("3" in spelled[3])}'  # 3 marks a system header
            if self.code[start] == "#":
                of_macros.add(string[0])
            else:  # the rest of the line follows those strings that are written out in it
                passed += 0 if string[0] in of_macros else string[0].count("\n")
                edits.append(Edit(string.end(), string.end(), f"\n# {line + passed} {file}\n"))
            if end >= 0 and not (at + 1 < len(strings) and strings[at + 1].start() < end):
                edits.append(Edit(end, end, f"\n# {line + 1} {file}"))
                passed = 0
        return self.edited(edits) if edits else self

    def without_macros(self) -> "Source":
        """With a blank line for each `#define` and `#undef`."""
        parts, done = [], 0
        for found in _MACRO_DIRECTIVE.finditer(self.code):
            parts.append(self.text[done : found.start() + 1])
            done = found.end()
        return Source("".join([*parts, self.text[done:]]))

    def body_around(self, offset: int) -> Body | None:
        """The outermost function's."""
        at = bisect_right(self.bodies, offset, key=lambda each: each.start) - 1
        return self.bodies[at] if at >= 0 and offset < self.bodies[at].end else None

    @cached_property
    def bodies(self) -> list[Body]:
        return list(self._find_bodies())

    def _find_bodies(self) -> Iterator[Body]:
        code = _DIRECTIVE.sub(lambda found: " " * len(found[0]), self.code)
        head, done, depth, opened = "", 0, 0, 0
        for token in _STRUCTURE.finditer(code):
            mark = token[0]
            if depth:
                depth += (mark in "({") - (mark in ")}")
                if not depth:
                    done = token.end()
                    if mark == "}" and _is_function(head):
                        yield Body(head, opened, done)
                        head = ""
                    else:
                        head += "()" if mark == ")" else "{}"
                continue
            head += code[done : token.start()]
            if mark == "(" or (mark == "{" and not _is_scope(head)):
                depth, opened = 1, token.start()
            else:
                head, done = "", token.end()


def unescaped(spelled: str) -> str:
    """A file's name from a line marker."""
    letters = {"n": "\n", "t": "\t"}
    raw = _ESCAPE.sub(
        lambda found: chr(int(found[1], 8)) if len(found[1]) == 3 else letters.get(found[1], found[1]),
        spelled,
    )
    return raw.encode("latin-1").decode(errors="surrogateescape")


def _outline(head: str) -> str:
    """Without what could be mistaken for a list of parameters or an initialiser."""
    head, count = _OPERATOR.sub("operator", _NOT_PARAMETERS.sub("", head[-4000:])), 1
    while count:
        head, count = _ANGLES.subn("", head)
    return head.strip()


def _is_scope(head: str) -> bool:
    outline = _outline(head)
    return "()" not in outline and "=" not in outline and bool(_SCOPE.search(outline))


def _is_function(head: str) -> bool:
    outline = _outline(head)
    initialises_member = re.search(r"\(\)[\w\s]*:(?!:).*\w$", outline, re.DOTALL)
    return "()" in outline and "=" not in outline and not initialises_member
