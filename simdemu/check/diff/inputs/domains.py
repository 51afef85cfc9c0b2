"""The values that one lane may take, in numerical order."""

from functools import cached_property
from typing import Any

import attrs
import numpy as np

from ....errors import UsageError
from ....fp import BFLOAT16, Format
from ....lanes import U16, U32, UNSIGNED, Lanes
from ....model.lane_text import lanes_from
from ....model.types.scalars import BY_ARRAY_DTYPE, Scalar
from ....model.types.value import is_ctype, resolved

Element = type[Scalar]


def element_of(kind: Any) -> Element:
    """The C type that a C type or a NumPy type stands for."""
    element = resolved(kind) if is_ctype(kind) else BY_ARRAY_DTYPE.get(np.dtype(kind))
    if element is None or not issubclass(element, Scalar):
        raise UsageError(f"{kind!r} is not one of C's arithmetic types")
    return element


def format_of(element: Element) -> Format | None:
    return getattr(element, "format", None)


def bits_of(lanes: Lanes) -> Lanes:
    return lanes.view(UNSIGNED[lanes.itemsize])


def repeated(lanes: Lanes, count: int) -> Lanes:
    """As `np.resize`, which takes a hundred times as long over a few lanes."""
    if len(lanes) == 1:
        return np.full(count, lanes[0])
    return np.tile(lanes, -(-count // len(lanes)))[:count]


def ranks_of(bits: Lanes, element: Element) -> Lanes:
    """Unsigned integers that sort as the values do, with -0 just below +0 and NaNs at both ends."""
    top = 1 << 8 * bits.itemsize - 1
    if format_of(element):
        return np.where(bits & top, ~bits, bits | top)
    return bits ^ top if element.dtype.kind == "i" else bits


def bits_at(ranks: Lanes, element: Element) -> Lanes:
    top = 1 << 8 * ranks.itemsize - 1
    return np.where(ranks & top, ranks ^ top, ~ranks) if format_of(element) else ranks_of(ranks, element)


def doubles_of(bits: Lanes, element: Element) -> Lanes:
    bfloat = format_of(element) is BFLOAT16
    with np.errstate(invalid="ignore"):  # signalling NaNs
        lanes = (bits.astype(U32) << 16).view(np.float32) if bfloat else bits.view(element.array_dtype)
        return lanes.astype(np.float64)


def bits_near(doubles: Any, element: Element) -> Lanes:
    """Floats close to these numbers."""
    with np.errstate(over="ignore", under="ignore"):
        if format_of(element) is BFLOAT16:
            return (np.asarray(doubles, np.float32).view(U32) >> 16).astype(U16)
        return bits_of(np.asarray(doubles, element.array_dtype))


@attrs.frozen(slots=False)
class Domain:
    """The values of a type whose ranks lie from `first` to `last`."""

    element: Element
    first: int
    last: int

    @classmethod
    def of(cls, element: Element, low: Any = None, high: Any = None) -> "Domain":
        """Bounds are numbers or text. With either, a float is finite."""
        fmt, top = format_of(element), (1 << 8 * element._size()) - 1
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
    def dtype(self) -> np.dtype[Any]:
        return UNSIGNED[self.element._size()]

    @property
    def is_whole(self) -> bool:
        return self.size == 1 << 8 * self.element._size()

    def holds(self, bits: Lanes) -> Lanes:
        ranks = ranks_of(bits, self.element)
        return (ranks >= self.first) & (ranks <= self.last)

    def at(self, positions: Any) -> Lanes:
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
