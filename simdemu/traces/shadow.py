"""For each byte of memory, the step of a trace that last wrote it."""

from collections.abc import Iterator

import numpy as np

from ..lanes import I64, Lanes
from .steps import Origin

UNWRITTEN = -1
_PAGE = 512
_STEP_SHIFT = 32  # a tag is a step's index, and below that a position in its output


def tags_of(step: int, size: int) -> Lanes:
    return np.arange(step << _STEP_SHIFT, (step << _STEP_SHIFT) + size, dtype=I64)


def origins_of(tags: Lanes) -> tuple[Origin, ...]:
    """Runs of bytes that one step wrote in a row."""
    runs: list[list[int]] = []
    for at, tag in enumerate(tags.tolist()):
        if tag == UNWRITTEN:
            continue
        if runs and at - runs[-1][0] == tag - runs[-1][1] == runs[-1][2]:
            runs[-1][2] += 1
        else:
            runs.append([at, tag, 1])
    return tuple(Origin(tag >> _STEP_SHIFT, at, size, tag % (1 << _STEP_SHIFT)) for at, tag, size in runs)


class Shadow:
    """Keyed by host address, so that all views of an array agree, on any target."""

    def __init__(self) -> None:
        self._pages: dict[int, Lanes] = {}  # rows: tags, and the bytes as they were written
        self._alive: dict[tuple[int, int], Lanes] = {}  # so that the host cannot reuse an address

    def tags(self, data: Lanes, offsets: Lanes, content: Lanes | None = None) -> Lanes:
        """A byte that Python has changed since counts as unwritten. `content` stands in for `data`'s."""
        found = np.full((2, len(offsets)), UNWRITTEN, I64)
        for number, part, places in _by_page(data, offsets):
            if number in self._pages:
                found[:, part] = self._pages[number][:, places]
        return np.where(found[1] == (data[offsets] if content is None else content), found[0], UNWRITTEN)

    def mark(self, data: Lanes, offsets: Lanes, tags: Lanes) -> None:
        """Note bytes that have just been written."""
        for number, part, places in _by_page(data, offsets):
            if number not in self._pages:
                self._pages[number] = np.full((2, _PAGE), UNWRITTEN, I64)
            self._alive[number, data.ctypes.data] = data
            self._pages[number][:, places] = tags[part], data[offsets[part]]


def _by_page(data: Lanes, offsets: Lanes) -> Iterator[tuple[int, slice, Lanes]]:
    numbers, places = np.divmod(offsets + data.ctypes.data, _PAGE)
    start = 0
    for end in [*(np.flatnonzero(numbers[1:] != numbers[:-1]) + 1).tolist(), len(offsets)]:
        if end > start:
            yield int(numbers[start]), slice(start, end), places[start:end]
        start = end
