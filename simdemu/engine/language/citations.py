"""The lines of C that a translated kernel cites.

A comment `# line 7, in Load at ops.h:30` says that the statement came from a function that line 7 calls.
Python's code keeps only numbers, so there such a note goes by a column, which counts lines of the docstring.
"""

import ast
import itertools
import os
import re
from collections.abc import Iterator, Sequence
from types import CodeType, FrameType

from ...errors import LIBRARY, users_frame
from ...lanes import NotedLine

_CITATION = re.compile(r"  # line (\d{1,9})(?:, (in \S+ at \S+)|, named (\w+))?\s*$")
_HEADING = "Translated."
_NAME = "cited_name"


def cite(tree: ast.AST, lines: Sequence[str]) -> None:
    """Give each node the last line that is cited at or before its own."""
    cited: list[int] = [1]
    columns: dict[str, int] = {}
    for line in lines:
        found = _CITATION.search(line)
        if found and found[3]:
            vars(tree)[_NAME] = found[3]
        if found and found[2]:
            cited.append(NotedLine(int(found[1]), found[2], columns.setdefault(found[2], len(columns) + 1)))
        else:
            cited.append(int(found[1]) if found else cited[-1])
    for part in ast.walk(tree):
        if "lineno" in part._attributes:  # not operators, which all trees share
            vars(part).update(dict.fromkeys(("lineno", "end_lineno"), cited[vars(part)["lineno"]]))


def name_of(tree: ast.FunctionDef) -> str:
    """C's, which a comment `# line 7, named as` gives if Python does not allow it."""
    return str(vars(tree).get(_NAME, tree.name))


def docstring(tree: ast.FunctionDef) -> ast.stmt:
    """For the code of a tree that `cite` has been through."""
    # An operator's node is shared, so any line on it is another function's.
    lines = (vars(part).get("lineno") for part in ast.walk(tree) if "lineno" in part._attributes)
    notes = {line.column: line.note for line in lines if isinstance(line, NotedLine)}
    listed = (notes.get(column, "") for column in range(1, max(notes, default=0) + 1))
    return ast.Expr(ast.Constant("\n".join([_HEADING, *listed])))


def _notes(code: CodeType) -> str | None:
    first = code.co_consts[0] if code.co_consts else None
    return first if isinstance(first, str) and first.startswith(_HEADING) else None


def line_at(code: CodeType, instruction: int, line: int) -> int:
    """The line of an instruction, with its note if it has one."""
    notes = _notes(code)
    if notes is None or notes == _HEADING:
        return line
    column = next(itertools.islice(code.co_positions(), instruction // 2, None))[2]
    return NotedLine(line, notes.split("\n")[column]) if column else line


def users_place() -> tuple[FrameType, int]:
    """The frame and the line that an operation is run for. In a header, the note says what led there."""
    frame = users_frame()
    line = line_at(frame.f_code, frame.f_lasti, frame.f_lineno)
    if _notes(frame.f_code) is None:
        return frame, line
    callers = list(_translated(frame))
    own = next(each for each in callers if each.f_code.co_filename == callers[-1].f_code.co_filename)
    if own is frame:
        return frame, line
    notes = (
        getattr(line, "note", ""),
        f"called from {os.path.basename(own.f_code.co_filename)}:{own.f_lineno}",
    )
    return frame, NotedLine(line, "; ".join(filter(None, notes)))


def _translated(innermost: FrameType) -> Iterator[FrameType]:
    yield innermost
    frame = innermost.f_back
    while frame is not None:
        if _notes(frame.f_code) is not None and not frame.f_code.co_filename.startswith(LIBRARY):
            yield frame
        frame = frame.f_back
