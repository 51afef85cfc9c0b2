"""Seeded lanes that are rich in edge cases: for each type, a table with a row for each kind of value."""

from functools import lru_cache

import numpy as np

from ...fp import BINARY16, BINARY32, BINARY64, Format
from ...lanes import U64, UNSIGNED, Lanes
from ...model.landmarks import INTEGER_ENDS

POOL = 1 << 14
ORDINARY_KINDS = 2  # the first rows of a float table: what quick paths take


def _bits(random: np.random.Generator, width: int) -> Lanes:
    return random.integers(0, 1 << width, POOL, U64)


def _runs(random: np.random.Generator, width: int) -> Lanes:
    """A few runs of ones, which make long carries and exact ties."""
    edges = (U64.type(1) << random.integers(0, width + 1, (4, POOL), U64)) - U64.type(1)
    edges[random.random((4, POOL)) < 0.3] = 0
    return np.bitwise_xor.reduce(edges)  # type: ignore[no-any-return]


def _near(random: np.random.Generator, centres: Lanes, reach: int) -> Lanes:
    steps = random.integers(-reach, reach + 1, POOL) * (random.random(POOL) < 0.6)
    return random.choice(centres, POOL) + steps.astype(U64)  # type: ignore[no-any-return]


@lru_cache(8)
def integers(size: int, seed: int) -> Lanes:
    random, width = np.random.default_rng([seed, size]), 8 * size
    signs = random.choice([1, -1], POOL).astype(U64)
    kinds = [
        _bits(random, width),
        random.integers(0, width + 3, POOL, U64),  # counts and indices
        random.integers(-width - 2, width + 3, POOL).astype(U64),
        _near(random, np.array([0, 1 << (width - 1)], U64), 2),
        _near(random, np.array([0, 1 << (width - 1), 1 << (width // 2), 1 << (width // 2 - 1)], U64), 1)
        * signs,
        _near(random, U64.type(1) << np.arange(width, dtype=U64), 1) * signs,
        _runs(random, width),
        (_bits(random, width) >> random.integers(0, width, POOL, U64)) * signs,
        random.integers(0, 4, POOL, U64),
    ]
    return np.stack(kinds).astype(UNSIGNED[size])


@lru_cache(8)
def floats(fmt: Format, seed: int) -> Lanes:
    random, width = np.random.default_rng([seed, fmt.bias, fmt.fraction_bits]), fmt.fraction_bits

    def around(centres: list[int], reach: int, fractions: Lanes | None = None) -> Lanes:
        """Values whose exponents are within reach of the centres."""
        exponents = random.choice(centres, POOL) + random.integers(-reach, reach + 1, POOL) + fmt.bias
        if fractions is None:
            fractions = np.where(random.random(POOL) < 0.5, _bits(random, width), _runs(random, width))
        return (exponents.clip(0, 2 * fmt.bias).astype(U64) << width) | fractions  # type: ignore[no-any-return]

    top_bits = _bits(random, 4) << (width - 4)
    integer_limits = [k for k in (-1, 0, *INTEGER_ENDS) if k <= fmt.bias]
    narrower = [each for each in (BINARY16, BINARY32, BINARY64) if each.bias <= fmt.bias]
    range_ends = [k for each in narrower for k in (each.bias, -each.bias, -each.bias - each.fraction_bits)]
    landmarks = [0, 0, fmt.smallest_normal, fmt.one, fmt.infinity, fmt.infinity | fmt.quiet]
    payloads = np.maximum(_bits(random, width) >> random.choice([0, 0, width - 2], POOL).astype(U64), 1)
    kinds = [
        around([0], 6),
        around([1], 3, top_bits) * (random.random(POOL) < 0.9),  # small integers, halves and zeros
        around([0, width], width + 2),
        _near(random, np.array(landmarks, U64), 2),
        np.choose(random.integers(0, 4, POOL), [0, fmt.infinity, fmt.one, payloads | fmt.infinity]),
        _near(random, np.array([fmt.power_of_two(k) for k in integer_limits], U64), 2),
        around(integer_limits, 1),
        around(range_ends, 2),
        around([fmt.bias // 2, -fmt.bias // 2, -(fmt.bias + width) // 2], 2),  # products overflow or vanish
        np.maximum(_runs(random, width) >> random.integers(0, width, POOL, U64), 1),  # subnormal
        _bits(random, 8 * fmt.dtype.itemsize),
    ]
    magnitudes = np.stack([kind.astype(fmt.dtype) for kind in kinds]) & (fmt.sign - 1)
    return magnitudes | (random.integers(0, 2, magnitudes.shape, fmt.dtype) * fmt.dtype.type(fmt.sign))  # type: ignore[no-any-return]
