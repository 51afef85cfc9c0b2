"""Laying out plain text, for every report."""

import textwrap
from collections.abc import Container, Iterable, Sequence

WIDTH = 80


def table(rows: Iterable[Sequence[str]], *, indent: str = "", right: Container[int] = ()) -> list[str]:
    """Columns two spaces apart. Those whose numbers are in `right` are aligned on the right."""
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]

    def line(row: Sequence[str]) -> str:
        cells = (
            cell.rjust(widths[at]) if at in right else cell.ljust(widths[at]) for at, cell in enumerate(row)
        )
        return (indent + "  ".join(cells)).rstrip()

    return [*map(line, rows)]


def wrapped(text: str, first: str = "", later: str | None = None, most: int | None = None) -> list[str]:
    """`first` begins the first line, and `later` the others, which by default line up with it."""
    indent = " " * len(first) if later is None else later
    return textwrap.wrap(
        text, WIDTH, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False, max_lines=most
    )
