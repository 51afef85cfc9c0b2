"""Intrinsics' declarations as text, which is cheap enough to have for thousands."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple


class Declaration(NamedTuple):
    extension: str
    returns: str
    parameters: str  # as in `__m128i a, int imm`
    immediates: str  # the valid values of each constant, as in `imm=0..255 rounding=4,8..11`

    def types_and_names(self) -> list[list[str]]:
        return [entry.rsplit(" ", 1) for entry in self.parameters.split(", ") if entry]

    def valid_values(self) -> dict[str, Collection[int]]:
        entries = (entry.split("=") for entry in self.immediates.split())
        return {name: _values(text) for name, text in entries}


@cache
def _values(text: str) -> Collection[int]:
    spans = [
        range(int(low), int(high or low) + 1)
        for low, _, high in (part.partition("..") for part in text.split(","))
    ]
    return spans[0] if len(spans) == 1 else tuple(value for span in spans for value in span)


class Listing(Mapping[str, Declaration]):
    """The declarations in a file of tab-separated values, which is read when it is first needed."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def _rows(self) -> dict[str, str]:
        return dict(line.split("\t", 1) for line in self._path.read_text("ascii").splitlines()[1:])

    def __getitem__(self, name: str) -> Declaration:
        return Declaration(*self._rows[name].split("\t"))

    def __contains__(self, name: object) -> bool:
        return name in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)
