"""What `estimates` builds the float functions from, in the host's float64.

Each has a relative error below 2**-48. None comes near the host's subnormals, or uses its C library.
"""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ...fp import BINARY64
from ...lanes import FLOAT64, I64, U64, Lanes, lookup
from . import tables
from .double_double import DoubleDouble
from .tables import LN2, STEP_BITS, STEPS, Series

Reals = NDArray[np.float64]
Argument = TypeVar("Argument", Reals, DoubleDouble)
_ROUNDER = 1.5 * 2**52  # adding it leaves the nearest integer in the last bits
STEP_HIGH, STEP_LOW = tables.pieces(LN2 / STEPS, -41)  # the first part's multiples are exact
_THREE_QUARTERS = BINARY64.power_of_two(-1) + BINARY64.quiet
_STEP_SHIFT = 52 - STEP_BITS

constant, sqrt, where = float, np.sqrt, np.where


def number(x: Reals) -> Reals:
    return x


leading = number


def from_bits(bits: Lanes) -> Reals:
    return bits.view(FLOAT64)


def times_sign_of(x: Lanes, value: Reals) -> Reals:
    return from_bits(value.view(U64) ^ (x.view(U64) & BINARY64.sign))


def in_order(a: Reals, b: Reals) -> tuple[Reals, Reals]:
    return np.minimum(a, b), np.maximum(a, b)


def clamped(x: Reals, limit: float = 200) -> Reals:
    """An argument for `exp` that is out of range if `x` is."""
    return np.minimum(np.maximum(x, -limit), limit)


def horner(x: Argument, coefficients: Sequence[Any]) -> Argument:
    """From the constant term up."""
    total: Argument = coefficients[-1]
    for coefficient in reversed(coefficients[:-1]):
        total = x * total + coefficient
    return total


def polynomial(x: Reals, coefficients: Sequence[Reals | float]) -> Reals:
    """As `horner`, with the terms paired so that fewer operations wait on each other."""
    pairs = [low + x * high for low, high in zip(coefficients[::2], coefficients[1::2], strict=False)]
    return horner(x * x, [*pairs, *coefficients[2 * len(pairs) :]])


def series(x: Reals, terms: Series) -> Reals:
    return polynomial(x, terms.floats[: terms.for_float])


def nearest_integer(x: Reals) -> tuple[Reals, Lanes]:
    """As a float, and as the low 51 bits of uint64 lanes."""
    shifted = x + _ROUNDER
    return shifted - _ROUNDER, shifted.view(U64)


def nearest_step(x: Reals, steps: int) -> tuple[Reals, Lanes]:
    """The nearest multiple of `1 / steps`, and its index, which must be below 256."""
    count, bits = nearest_integer(x * steps)
    return count * (1 / steps), bits & 0xFF


def exponential_steps(x: Reals) -> tuple[Reals, Lanes, Lanes]:
    """The number of steps of `ln 2 / STEPS` in x: whole, within a power of two, and as an exponent's bits."""
    steps, bits = nearest_integer(x * float(STEPS / LN2))
    return steps, bits & (STEPS - 1), bits >> STEP_BITS << 52


def _scale_and_growth(x: Reals) -> tuple[Reals, Reals, Lanes]:
    """exp(x) is `scale * (1 + growth)`. The last result is the index of the scale."""
    steps, index, exponent = exponential_steps(x)
    rest = x - steps * STEP_HIGH - steps * STEP_LOW
    scale = (lookup(tables.powers_of_two()[0].view(U64), index) + exponent).view(FLOAT64)
    return scale, rest + rest * rest * series(rest, tables.EXP_SERIES), index


def exp(x: Reals) -> Reals:
    scale, growth, _ = _scale_and_growth(x)
    return scale + scale * growth


def expm1(x: Reals) -> Reals:
    scale, growth, index = _scale_and_growth(x)
    return (scale - 1) + scale * (growth + lookup(tables.powers_of_two()[1], index))


def logarithm_steps(x: Reals) -> tuple[Reals, Reals, Reals, Lanes]:
    """x is `2**exponent * (centre + distance)` exactly. The last result is the index of the centre."""
    bits = x.view(U64)
    position = bits + (1 << (_STEP_SHIFT - 1)) - _THREE_QUARTERS
    index, exponent = (position >> _STEP_SHIFT) & (STEPS - 1), position.view(I64) >> 52
    centre = ((index << _STEP_SHIFT) + _THREE_QUARTERS).view(FLOAT64)
    return exponent.astype(FLOAT64), centre, (bits - (position >> 52 << 52)).view(FLOAT64) - centre, index


def log(x: Reals) -> Reals:
    exponent, _, distance, index = logarithm_steps(x)
    reciprocals, highs, lows = tables.logarithms()
    rest = distance * lookup(reciprocals, index)
    whole = exponent * float(LN2) + lookup(highs + lows, index)
    return (whole + rest) + rest * rest * series(rest, tables.LOG_SERIES)


def log1p(x: Reals) -> Reals:
    rounded = 1 + x
    return log(rounded) + (x - (rounded - 1)) / rounded


def sine(x: Reals, phase: float) -> Reals:
    """sin(x + phase * pi), where x is a float."""
    index = (x.view(U64) << 1 >> 53).view(I64) - (BINARY64.bias + tables.FIRST_TURN_EXPONENT)
    first, second, third = (x * lookup(part, index) for part in tables.half_turns())
    whole, bits = nearest_integer(first + second + phase)
    rest = first - (whole - phase) + second + third
    return times_sign_of(bits << 63, rest * series(rest * rest, tables.SIN_PI_SERIES))


def small_angle(small: Reals, large: Reals) -> Reals:
    """atan(small / large), for `0 <= small <= large`."""
    centre, index = nearest_step(small / large, tables.ATAN_STEPS)
    rest = (small - centre * large) / (large + centre * small)
    terms = tables.ATAN_SERIES
    return lookup(tables.arctangents()[0], index) + rest * horner(
        rest * rest, terms.floats[: terms.for_float]
    )


def erfc_of_magnitude(x: Reals) -> Reals:
    magnitude = np.minimum(np.abs(x), tables.ERFC_END)
    centre, index = nearest_step(magnitude, tables.ERFC_STEPS)
    coefficients = [lookup(column, index) for column in tables.scaled_erfc()[:18:2]]
    return exp(-(magnitude * magnitude)) * polynomial(magnitude - centre, coefficients)
