"""clang's preprocessor joins what follows a macro call, comment or backslash to the line where that began.

This breaks such a line again, so that its code is cited where it was written.
"""

import re
from functools import cache
from itertools import groupby
from pathlib import Path

from .source import Source

# A line of code, and the blank lines or the marker that make up for what was joined to it.
_BEFORE_GAP = re.compile(r"^([^#\n].*)(\n{2,}|\n(?=# \d))", re.MULTILINE)
_TOKEN = re.compile(
    r"""/\*.*?\*/|//[^\n]*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\.?\d(?:[eEpP][-+]|[\w.'])*|[\w$\x80-\xff]+"""
    r"|\.\.\.|<=>|->\*|\.\*|->|::|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\\\n|\n|\S",
    re.DOTALL,
)
_DEFINITION = re.compile(r"\n#define (\w+)(\(?)")
_MOST_LINES = 200


def with_joined_lines_broken(source: Source) -> Source:
    """`source` has its `#define` lines."""
    lines_of = cache(_lines_of)
    macros = cache(lambda: dict(_DEFINITION.findall(source.text)))
    parts, done = [], 0
    ends = [each.start for each in source.markers[1:]] + [len(source.text)]
    for marker, end in zip(source.markers, ends, strict=False):
        if " 3" in source.text[marker.start : marker.offset].rpartition('"')[2]:  # a system header
            continue
        line, counted = marker.line, marker.offset
        for found in _BEFORE_GAP.finditer(source.code, marker.offset, end + len("# 1")):
            line, counted = line + source.text.count("\n", counted, found.start()), found.start()
            room = _MOST_LINES if found.end() == end else len(found[2])
            written = lines_of(marker.file)[line - 1 : line - 1 + room]
            if written and _goes_on(written[0]):
                text = source.text[slice(*found.span(1))]
                broken = _broken(text, _plain_runs("\n".join(written), macros()))
                parts += [source.text[done : found.start()], broken]
                done = min(found.end(1) + len(broken) - len(text), found.end() - 1)
    return Source("".join([*parts, source.text[done:]])) if parts else source


def _lines_of(file: str) -> list[str]:
    try:  # `#line` may name anything
        return Path(file).read_text("latin-1").split("\n") if Path(file).is_file() else []
    except (OSError, ValueError):
        return []


def _goes_on(line: str) -> bool:
    return line.endswith("\\") or "/*" in line or line.count("(") > line.count(")")


def _plain_runs(written: str, macros: dict[str, str]) -> list[tuple[int, list[str]]]:
    """The runs of tokens between macros, each with the number of lines before it."""
    tokens: list[tuple[int, str | None]] = []
    line, depth, takes_arguments = 0, 0, False
    for token in _TOKEN.findall(written):
        if token == "\n" and not depth:
            break
        if depth or (takes_arguments and token == "("):
            depth += (token == "(") - (token == ")")
        elif not token.startswith(("/*", "//", "\\")):
            tokens.append((line, None if token in macros else token))
        takes_arguments = not depth and token in macros and bool(macros[token])
        line += token.count("\n")
    runs = groupby(tokens, lambda each: (each[0], each[1] is None))
    return [(line, [token for _, token in run if token]) for (line, _), run in runs]


def _broken(text: str, runs: list[tuple[int, list[str]]]) -> str:
    """Matched from the right, since what is wanted comes last. A run with no tokens stands for macros."""
    found = list(_TOKEN.finditer(text))
    tokens, end, starts = [each[0] for each in found], len(found), {}
    for at, (line, run) in reversed(list(enumerate(runs))):
        if not run:
            continue
        places = (it for it in range(end - len(run), -1, -1) if tokens[it : it + len(run)] == run)
        if (start := next(places, None)) is None:
            break
        if at + 1 < len(runs) and start + len(run) < end and runs[at + 1][0] > line:
            starts[runs[at + 1][0]] = start + len(run)  # that line begins with a macro
        starts[line] = end = start
    parts, done, reached = [], 0, 0
    for line, start in sorted(starts.items()):
        offset = found[start].start()
        if start and text[offset - 1].isalnum() and tokens[start][0] in "\"'":  # a literal's prefix
            continue
        parts += [text[done:offset], "\n" * (line - reached)]
        done, reached = offset, line
    return "".join([*parts, text[done:]])
