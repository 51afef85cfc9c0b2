"""The exact rounding errors of host operations on ordinary operands, rounding to nearest."""

import numpy as np

from ..lanes import FLOAT64, UNSIGNED, Lanes, uniform


def sum_error(x: Lanes, y: Lanes, total: Lanes) -> Lanes:
    """`x + y - total`, where `total` is the host's sum (Knuth's two-sum)."""
    y_part = total - x
    return (x - (total - y_part)) + (y - y_part)  # type: ignore[no-any-return]


def product_error(x: Lanes, y: Lanes, product: Lanes) -> Lanes:
    """`x * y - product` for float64, where `product` is the host's (Dekker's two-product)."""
    x_high, x_low = _halves(x)
    y_high, y_low = _halves(y)
    return ((x_high * y_high - product) + x_high * y_low + x_low * y_high) + x_low * y_low  # type: ignore[no-any-return]


def _halves(x: Lanes) -> tuple[Lanes, Lanes]:
    """Two parts of at most 26 bits each (Veltkamp's split)."""
    scaled = x * uniform(2**27 + 1, FLOAT64)
    high = scaled - (scaled - x)
    return high, x - high


def to_odd(nearest: Lanes, error: Lanes) -> Lanes:
    """The bits of `nearest + error` rounded to odd, which can be rounded again safely."""
    bits = nearest.view(UNSIGNED[nearest.itemsize])
    truncated = bits - ((bits ^ error.view(bits.dtype)) >> (8 * bits.itemsize - 1))
    return np.where(error != 0, truncated | 1, bits)
