"""The values that one lane may take, in numerical order."""

from functools import cached_property

import attrs
import numpy as np
from numpy.typing import ArrayLike

from ....errors import UsageError
from ....lanes import UNSIGNED, DType, Lanes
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

    @property
    def size(self) -> int:
        return self.last - self.first + 1

    @property
    def dtype(self) -> DType:
        return UNSIGNED[self.element._size()]

    @property
    def is_whole(self) -> bool:
        return self.size == 1 << (8 * self.element._size())

    def holds(self, bits: Lanes) -> Lanes:
        ranks = ranks_of(bits, self.element)
        return (ranks >= self.first) & (ranks <= self.last)

    def at(self, positions: ArrayLike) -> Lanes:
        """Its values in some fixed order: `positions` count from 0."""
        ranks = np.asarray(positions).astype(self.dtype, copy=False)
        return ranks if self.is_whole else bits_at(ranks + self.first, self.element)

    @cached_property
    def ends(self) -> Lanes:
        return bits_at(np.array([self.first, self.last], self.dtype), self.element)

    @cached_property
    def simplest(self) -> Lanes:
        """One lane: the value nearest to zero."""
        zero = ranks_of(np.zeros(1, self.dtype), self.element)
        return bits_at(np.clip(zero, self.first, self.last), self.element)
