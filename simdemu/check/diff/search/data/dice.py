"""Random numbers in bulk."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import numpy as np

from .....lanes import U8, DType, Lanes

T = TypeVar("T")
Size = int | tuple[int, ...]


class Dice:
    """NumPy's `integers` and `choice` take several times as long for a few numbers."""

    def __init__(self, *seed: int) -> None:
        self.generator = np.random.default_rng(seed)

    def chance(self, probability: float) -> bool:
        return self.generator.random() < probability

    def number(self, limit: int) -> int:
        return int(self.generator.random() * limit)

    def one_of(self, options: Sequence[T]) -> T:
        return options[self.number(len(options))]

    def below(self, limit: int | Lanes, size: Size) -> Lanes:
        return (self.generator.random(size) * limit).astype(np.intp)

    def among(self, pool: Lanes, size: Size) -> Lanes:
        return pool[self.below(len(pool), size)]

    def bits(self, dtype: DType, rows: int, lanes: int) -> Lanes:
        size = rows * lanes * dtype.itemsize
        words = self.generator.bit_generator.random_raw(-(-size // 8))
        return words.view(U8)[:size].view(dtype).reshape(rows, lanes)

    def repeating(self, items: Iterable[T]) -> Iterator[T]:
        """The items; and while each is in use, the same numbers come up."""
        source = self.generator.bit_generator
        state = source.state
        for item in items:
            source.state = state
            yield item
        source.advance(1 << 32)  # type: ignore[attr-defined]
