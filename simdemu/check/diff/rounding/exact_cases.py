"""Inputs that leave rounding little or no room, so that a dropped element cannot hide in the allowance."""

import math

import numpy as np

from ....lanes import Lanes
from ..inputs.domains import Domain
from ..inputs.elements import bits_near, doubles_of, format_of
from ..inputs.generation import Generator, Numbers

_SHARE = 0.4  # of all cases
_LONG_SHARE = 0.15  # of these
_NEAR_THE_END = 17  # lengths, so that every tail of a 16-lane loop comes up
_VOLUME = 1 << 18  # the product of three sizes; the search goes further, as far as it can afford


def generator_for(seed: int, index: int, numbers: Numbers) -> Generator:
    """The usual one for most cases."""
    random = np.random.default_rng([seed, index, 2])
    return (ExactGenerator if random.random() < _SHARE else _Affordable)(seed, index, numbers)


class _Affordable(Generator):
    """Keeps three sizes from all being large, since each operation of a matrix product has to be followed."""

    def __init__(self, seed: int, index: int, numbers: Numbers) -> None:
        super().__init__(seed, index, numbers)
        self._sizes: list[int] = []

    def size(self, low: int, high: int, step: int) -> int:
        size = self._wanted(low, high, step)
        if len(self._sizes) >= 2:
            room = max(_VOLUME // math.prod(sorted(self._sizes)[-2:]) // step, _NEAR_THE_END)
            size = low + (size - low) // step % room * step
        self._sizes.append(max(size, 1))
        return size

    def _wanted(self, low: int, high: int, step: int) -> int:
        return super().size(low, high, step)


class ExactGenerator(_Affordable):
    """Floats are small whole numbers, whose sums are exact; or they are few among zeros.

    Few terms keep the allowance small where a scale makes the sum inexact, or the format is short.
    Scattered exponents give sums that only a wide accumulator holds.
    """

    def __init__(self, seed: int, index: int, numbers: Numbers) -> None:
        super().__init__(seed, index, numbers)
        self._own = random = np.random.default_rng([seed, index, 3])
        self._long_size = int(random.integers(2)) * int(random.integers(3))  # its place among the sizes
        self._is_long = random.random() < _LONG_SHARE
        self._steps = int(random.choice((1, 2, 2, 7)))
        self._nonzero = int(random.choice((0, 0, 0, 0, 1, 1, 4, 64)))  # lanes of a buffer, or 0 for all
        self._exponents = 1 if self._is_long else int(random.choice((1, 1, 1, 1, 14, 28)))
        self._weights_seed = int(random.integers(1 << 32))

    def _wanted(self, low: int, high: int, step: int) -> int:
        usual, span = super()._wanted(low, high, step), (high - low) // step + 1
        self._long_size -= 1
        if not self._is_long or self._long_size != -1:
            return usual
        return low + (span - 1 - int(self._own.integers(min(span, _NEAR_THE_END)))) * step

    def lanes(self, domain: Domain, count: int, *, any_width: bool = False) -> Lanes:
        usual = super().lanes(domain, count, any_width=any_width)
        if format_of(domain.element) is None or domain.size == 1 or domain.runs:
            return usual
        low, high = (-math.inf, math.inf) if domain.is_whole else doubles_of(domain.ends, domain.element)
        nearest = min(max(0.0, low), high)
        step = 2.0 ** math.floor(math.log2(min(high / 4 - low / 4, max(1, abs(nearest) / 2)) or 1))
        multiples = self._own.integers(1, self._steps + 1, count) * self._own.choice((-1, 1), count)
        if low >= 0 or high <= 0:
            multiples = np.abs(multiples) * (1 if low >= 0 else -1)
        ends = np.ceil(max(low / step, -1e9)), np.floor(min(high / step, 1e9))
        values = np.clip(math.trunc(nearest / step) + multiples, *ends) * step
        if nearest == 0 and count > 1:
            values = values * self._weights(count)
        bits = bits_near(values + 0.0, domain.element)
        return np.where(domain.holds(bits), bits, usual)

    def _weights(self, count: int) -> Lanes:
        """The same for buffers of one length, so that their differences are exact and products not zero."""
        random = np.random.default_rng(self._weights_seed)
        weights = np.ldexp(1.0, -random.integers(self._exponents, size=count))
        if 0 < self._nonzero < count:
            places = random.integers(count, size=self._nonzero)
            places[0] = random.choice((0, places[0], count - 1), p=(0.15, 0.15, 0.7))
            weights[np.isin(np.arange(count), places, invert=True)] = 0
        return weights
