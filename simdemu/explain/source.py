"""The source text behind a trace."""

import linecache
import os
from collections.abc import Iterable

from ..traces.steps import Step


def sources_of(steps: Iterable[Step]) -> dict[str, dict[int, str]]:
    """By file and line number, as the files are now."""
    return {file: source_of(file) for file in dict.fromkeys(step.file for step in steps)}


def source_of(file: str) -> dict[int, str]:
    return dict(enumerate(map(str.rstrip, _lines(file)), 1))


def _lines(file: str) -> list[str]:
    if not os.path.isfile(file):  # a notebook's cell
        return linecache.getlines(file)
    with open(file, encoding="utf-8-sig", errors="replace") as stream:  # C's comments may be in any encoding
        return stream.readlines()
