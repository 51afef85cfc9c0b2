"""The values that one lane may take, in numerical order."""

from collections.abc import Iterable
from functools import cached_property

import attrs
import numpy as np
from numpy.typing import ArrayLike

from ....errors import UsageError
from ....lanes import U64, UNSIGNED, DType, Lanes
from ....model.lane_text import lanes_from
from ....model.types.scalars import Scalar
from .elements import Element, bits_at, format_of, ranks_of

Bound = float | str | np.number | Scalar | None  # of a range


@attrs.frozen(slots=False)
class Domain:
    """The values of a type whose ranks lie from `first` to `last`."""

    element: Element
    first: int
    last: int
    runs: tuple[range, ...] = ()  # if it has gaps: the ranks that it does hold, ascending

    @classmethod
    def of_ranks(cls, element: Element, runs: Iterable[range]) -> "Domain":
        """At least one run, and none that is empty. Only a lone one may have a step."""
        joined = merged(runs)
        has_gaps = len(joined) > 1 or joined[0].step > 1
        return cls(element, joined[0][0], joined[-1][-1], joined if has_gaps else ())

    @classmethod
    def of(cls, element: Element, low: Bound = None, high: Bound = None) -> "Domain":
        """Bounds are numbers or text. With either, a float is finite."""
        fmt, top = format_of(element), (1 << (8 * element._size())) - 1
        if low is None and high is None:
            return cls(element, 0, 1 if element.array_dtype.kind == "b" else top)
        first, last = (fmt.smallest_normal, top - fmt.smallest_normal) if fmt else (0, cls.of(element).last)
        for bound, is_low in ((low, True), (high, False)):
            if bound is not None:
                bits = lanes_from([str(bound)], element)
                if fmt and fmt.is_nan(bits)[0]:
                    raise UsageError("a range cannot end at NaN")
                rank = int(ranks_of(bits, element)[0])
                first, last = (max(first, rank), last) if is_low else (first, min(last, rank))
        if first > last:
            raise UsageError(f"the range {low}..{high} is empty")
        return cls(element, first, last)

    @cached_property
    def size(self) -> int:
        return sum(map(length_of, self.runs)) or self.last - self.first + 1

    @property
    def dtype(self) -> DType:
        return UNSIGNED[self.element._size()]

    @property
    def is_whole(self) -> bool:
        return self.size == 1 << (8 * self.element._size())

    def holds(self, bits: Lanes) -> Lanes:
        ranks = ranks_of(bits, self.element)
        inside = (ranks >= self.first) & (ranks <= self.last)
        if self.runs:
            firsts, lasts, _ = self._table
            run = np.maximum(np.searchsorted(firsts, ranks.astype(U64), "right") - 1, 0)
            inside &= (ranks <= lasts[run]) & ((ranks - firsts[run]) % self.runs[0].step == 0)
        return inside

    def at(self, positions: ArrayLike) -> Lanes:
        """Its values in some fixed order: `positions` count from 0."""
        if self.runs:
            (firsts, _, before), wide = self._table, np.asarray(positions).astype(U64)
            run = np.searchsorted(before, wide, "right") - 1
            ranks = firsts[run] + (wide - before[run]) * self.runs[0].step
            return bits_at(ranks.astype(self.dtype), self.element)
        ranks = np.asarray(positions).astype(self.dtype, copy=False)
        return ranks if self.is_whole else bits_at(ranks + self.first, self.element)

    @cached_property
    def _table(self) -> tuple[Lanes, Lanes, Lanes]:
        """By run: its first rank, its last, and how many values come before it."""
        firsts, lasts = (np.array([run[end] for run in self.runs], U64) for end in (0, -1))
        return firsts, lasts, np.array([0, *map(length_of, self.runs[:-1])], U64).cumsum()

    def clamped(self, bits: Lanes) -> Lanes:
        """With an end in place of each lane that it does not hold."""
        is_above = ranks_of(bits, self.element) > self.last
        return np.where(self.holds(bits), bits, self.ends[is_above.astype(np.intp)])

    @cached_property
    def ends(self) -> Lanes:
        return bits_at(np.array([self.first, self.last], self.dtype), self.element)

    @cached_property
    def simplest(self) -> Lanes:
        """One lane: the value nearest to zero."""
        zero = int(ranks_of(np.zeros(1, self.dtype), self.element)[0])
        runs = self.runs or (range(self.first, self.last + 1),)
        nearest = min((nearest_in(run, zero) for run in runs), key=lambda rank: abs(rank - zero))
        return bits_at(np.array([nearest], self.dtype), self.element)


def length_of(run: range) -> int:
    """As `len`, which stops at 2**63."""
    return (run[-1] - run[0]) // run.step + 1 if run else 0


def nearest_in(run: range, number: int) -> int:
    return run[min(max((number - run[0] + run.step // 2) // run.step, 0), length_of(run) - 1)]


def merged(runs: Iterable[range]) -> tuple[range, ...]:
    joined: list[range] = []
    for run in sorted(runs, key=lambda it: it.start):
        if joined and run.start <= joined[-1].stop:
            joined[-1] = range(joined[-1].start, max(joined[-1].stop, run.stop))
        else:
            joined.append(run)
    return tuple(joined)
