"""The lengths to try, in order, and what the long ones will cost."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import count

import attrs

from ..inputs.generation import WALKED_LENGTHS
from .data.dice import Dice
from .data.tables import GREATEST, LEAST, OPPOSED, PATTERNED
from .shapes import Shape

_OTHERS_WALKED, _MOST_THRESHOLDS = 70, 4
# Lengths at which one sort of accumulator after another overflows, whatever the vectors' width.
_RUNGS, _HIGH_RUNGS = (1100, 4300, 17_000, 70_000), (140_000, 300_000, 1_100_000)


def walk(shape: Shape) -> Iterator[tuple[str, int]]:
    """Each short length in turn."""
    for position in range(WALKED_LENGTHS):
        for name in shape.sizes if position < _OTHERS_WALKED else shape.sizes[:1]:
            if position < len(among := shape.counts[name].among):
                yield name, among[position]


def long_lengths(
    shape: Shape, dice: Dice, compared: Sequence[int], mentioned: Sequence[int]
) -> Iterator[tuple[str, int, bool]]:
    """A size, its value, and whether to align the buffers; the most telling first. It may never end."""
    ranges = {name: shape.counts[name].among for name in shape.sizes}
    walked = {name: WALKED_LENGTHS if name == shape.sizes[0] else _OTHERS_WALKED for name in ranges}
    ranges = {name: among for name, among in ranges.items() if len(among) > walked[name]}
    tried = set[tuple[str, int, bool]]()
    for wanted, may_be_less in _lengths(dice, compared, mentioned) if ranges else ():
        for name, among in ranges.items():
            if among[walked[name]] <= wanted <= among[-1] or (may_be_less and wanted > among[-1]):
                for is_aligned in (True, False) if may_be_less else (dice.chance(0.5),):
                    if (length := (name, min(wanted, among[-1]), is_aligned)) not in tried:
                        tried.add(length)
                        yield length


def _lengths(dice: Dice, compared: Sequence[int], mentioned: Sequence[int]) -> Iterator[tuple[int, bool]]:
    """And for each, whether the end of a shorter range may stand for it."""

    def around(numbers: Sequence[int]) -> Iterator[tuple[int, bool]]:
        for number in numbers:
            yield from (
                (number + by, False) for by in (1, 0, -1, 17 + dice.number(64), number + dice.number(64))
            )

    yield from ((it + dice.number(64), True) for it in _RUNGS)
    yield from around([it for it in compared if it <= _HIGH_RUNGS[0]])
    yield _HIGH_RUNGS[0] + dice.number(64), True
    yield from ((it + by, False) for power in range(9, 17) for it in [1 << power] for by in (0, 1, -1))
    # A constant may count bytes, or vectors.
    yield from around([it // size for it in compared for size in (4, 2, 8)])
    yield from around([it for it in mentioned if it <= _HIGH_RUNGS[0]])
    yield from around([it * size for it in compared if it <= _RUNGS[0] for size in (16, 32, 64)])
    yield from ((it + dice.number(64), True) for it in _HIGH_RUNGS[1:])
    yield from around([it for it in compared if it > _HIGH_RUNGS[0]])
    for turn in count():
        yield int(2 ** (8 + dice.generator.random() * 9)), False
        if turn > 1 << 16:
            return


def longest_lengths(
    among: Sequence[int], dice: Dice, compared: Sequence[int]
) -> Iterator[tuple[int, bool, int]]:
    """For a single row each: a length, whether to align the buffers, and the sort of row."""
    thresholds = sorted({it // size for it in compared for size in (1, 4)})
    for threshold in [it for it in thresholds if _HIGH_RUNGS[0] < it < among[-1]][:_MOST_THRESHOLDS]:
        for is_aligned in (False, True):
            yield threshold + 1 + 2 * dice.number(32), is_aligned, PATTERNED
    if among[-1] > _HIGH_RUNGS[0]:
        for sort in (GREATEST, OPPOSED, LEAST):
            yield min(_HIGH_RUNGS[-1] + dice.number(64), among[-1]), sort != OPPOSED, sort
        yield among[-1], False, GREATEST


def threshold_lengths(among: Sequence[int], compared: Sequence[int]) -> list[int]:
    """Each long constant, then its neighbours; then the same where a great one counts bytes."""
    in_bytes = [it // size for size in (4, 2, 8) for it in compared if it > _RUNGS[-1]]
    positions = (
        bisect_right(among, it) - 1 + by
        for numbers in (compared, in_bytes)
        for by in (0, 1, -1)
        for it in numbers
        if WALKED_LENGTHS <= it <= among[-1]
    )
    return [*dict.fromkeys(among[at] for at in positions if 0 <= at < len(among))]


def variant_lengths(among: Sequence[int], dice: Dice, compared: Sequence[int]) -> list[int]:
    """Past 2**16 and the greatest constants, where a path of its own may forget a null or a call in place."""
    thresholds = sorted(it for it in compared if WALKED_LENGTHS < it < among[-1])[-_MOST_THRESHOLDS:]
    lengths = {min(it + 1 + 2 * dice.number(32), among[-1]) for it in (*thresholds, _RUNGS[-1])}
    return sorted(it for it in lengths if it > WALKED_LENGTHS)


def overflowing_lengths(among: Sequence[int], dice: Dice) -> list[int]:
    """Those at which 16 bits of a count, or 32 of a sum of squares, overflow in each lane of a vector."""
    lengths = {min(it + dice.number(64), among[-1]) for it in _HIGH_RUNGS[1:]}
    return sorted(it for it in lengths if it > _RUNGS[1])


def joint_lengths(shape: Shape, dice: Dice) -> Iterator[tuple[int, dict[str, int]]]:
    """For all sizes at once, as an image or a matrix has them: a rising length, and each size's beside it."""
    names = [name for name, it in shape.counts.items() if it.is_size]
    length = 4
    while len(names) > 1 and length < _HIGH_RUNGS[-1]:
        yield length, {name: length + dice.number(length // 4) for name in names}
        length = 2 * length + 1


@attrs.define
class Growth:
    """How a row's work and lanes grow with one size: as some power of it."""

    _points: list[tuple[int, float, int]] = attrs.Factory(list)  # the two longest: the size, work and lanes

    @property
    def longest(self) -> int:
        return self._points[-1][0] if self._points else 0

    def steps_to(self, length: int) -> Iterator[int]:
        """With shorter ones first, if nothing near it has been tried."""
        step = max(self.longest * 5, 300)
        while step < length:
            yield step
            step *= 5
        yield length

    def note(self, length: int, work: float, lanes: int) -> None:
        if length > 2 * self.longest:
            self._points = [*self._points[-1:], (length, work, lanes)]

    def work_at(self, length: int) -> float:
        return self._extrapolated(length, 1)

    def lanes_at(self, length: int) -> float:
        return self._extrapolated(length, 2)

    def _extrapolated(self, length: int, what: int) -> float:
        if not self._points:
            return 1
        first, last = self._points[0], self._points[-1]
        power = 1 if first is last else math.log((last[what] + 1) / (first[what] + 1), last[0] / first[0])
        return float(
            (last[what] + 1) * (length / last[0]) ** (1 if length < last[0] else max(1, round(power)))
        )
