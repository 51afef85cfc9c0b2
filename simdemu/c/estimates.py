"""The float transcendentals, estimated in the host's float64 without a branch.

Each takes floats that are no special case, widened. Its relative error is below 2**-46, or 2**-42 for
`pow` and `cbrt`. Nothing here comes near the host's subnormals, or uses its C library.
"""

from collections.abc import Sequence
from functools import reduce
from math import factorial
from typing import Any

import numpy as np

from ..fp import BINARY64
from ..lanes import FLOAT64, I64, U64, lookup
from . import tables
from .tables import LN2, LN10, PI, STEP_BITS, STEPS, pieces

_ROUNDER = 1.5 * 2**52  # adding it leaves the nearest integer in the last bits
STEP_HIGH, STEP_LOW = pieces(LN2 / STEPS, -41)  # the first part's multiples are exact
_THREE_QUARTERS = BINARY64.power_of_two(-1) + BINARY64.quiet
_STEP_SHIFT = 52 - STEP_BITS

EXP_SERIES = [1 / factorial(n) for n in range(2, 7)]
LOG_SERIES = [(-1) ** (n + 1) / n for n in range(2, 8)]
_SIN_PI_SERIES = [float((-1) ** n * PI ** (2 * n + 1) / factorial(2 * n + 1)) for n in range(10)]
_ATAN_SERIES = [(-1) ** n / (2 * n + 1) for n in range(4)]
_ERF_SERIES = [(-1) ** n * 1.12837916709551257390 / (factorial(n) * (2 * n + 1)) for n in range(7)]


def polynomial(x: Any, coefficients: Sequence[Any]) -> Any:
    """From the constant term up. Terms are paired, so that fewer operations wait on each other."""
    pairs = [low + x * high for low, high in zip(coefficients[::2], coefficients[1::2], strict=False)]
    return _horner(x * x, [*pairs, *coefficients[2 * len(pairs) :]])


def _horner(x: Any, coefficients: Sequence[Any]) -> Any:
    return reduce(lambda total, coefficient: total * x + coefficient, reversed(coefficients))


def nearest_integer(x: Any) -> tuple[Any, Any]:
    """As a float, and as the low 51 bits of uint64 lanes."""
    shifted = x + _ROUNDER
    return shifted - _ROUNDER, shifted.view(U64)


def _times_sign_of(x: Any, value: Any) -> Any:
    return (value.view(U64) ^ x.view(U64) & BINARY64.sign).view(FLOAT64)


# Exponentials


def exponential_steps(x: Any) -> tuple[Any, Any, Any]:
    """The number of steps of `ln 2 / STEPS` in x: whole, within a power of two, and as an exponent's bits."""
    steps, bits = nearest_integer(x * float(STEPS / LN2))
    return steps, bits & STEPS - 1, bits >> STEP_BITS << 52


def _scale_and_growth(x: Any) -> tuple[Any, Any, Any]:
    """exp(x) is `scale * (1 + growth)`. The last result is the index of the scale."""
    steps, index, exponent = exponential_steps(x)
    rest = x - steps * STEP_HIGH - steps * STEP_LOW
    scale = (lookup(tables.powers_of_two()[0].view(U64), index) + exponent).view(FLOAT64)
    return scale, rest + rest * rest * polynomial(rest, EXP_SERIES[:3]), index


def exp(x: Any) -> Any:
    scale, growth, _ = _scale_and_growth(x)
    return scale + scale * growth


def exp2(x: Any) -> Any:
    return _power(x, LN2)


def exp10(x: Any) -> Any:
    return _power(x, LN10)


def _power(x: Any, logarithm: Any) -> Any:
    high, low = pieces(logarithm, -27)  # the product with the first part is exact
    return exp(x * high) * polynomial(x * low, [1.0, 1.0, 0.5])


def expm1(x: Any) -> Any:
    scale, growth, index = _scale_and_growth(x)
    return (scale - 1) + scale * (growth + lookup(tables.powers_of_two()[1], index))


def sinh(x: Any) -> Any:
    excess = expm1(np.abs(x))
    return _times_sign_of(x, 0.5 * (excess + excess / (excess + 1)))


def cosh(x: Any) -> Any:
    power = exp(x)
    return 0.5 * power + 0.5 / power


def tanh(x: Any) -> Any:
    excess = expm1(2 * x)
    return excess / (excess + 2)


# Logarithms


def logarithm_steps(x: Any) -> tuple[Any, Any, Any, Any]:
    """x is `2**exponent * (centre + distance)` exactly. The last result is the index of the centre."""
    bits = x.view(U64)
    position = bits + (1 << _STEP_SHIFT - 1) - _THREE_QUARTERS
    index, exponent = position >> _STEP_SHIFT & STEPS - 1, position.view(I64) >> 52
    centre = ((index << _STEP_SHIFT) + _THREE_QUARTERS).view(FLOAT64)
    return exponent.astype(FLOAT64), centre, (bits - (position >> 52 << 52)).view(FLOAT64) - centre, index


def log(x: Any) -> Any:
    exponent, _, distance, index = logarithm_steps(x)
    reciprocals, highs, lows = tables.logarithms()
    rest = distance * lookup(reciprocals, index)
    whole = exponent * float(LN2) + lookup(highs + lows, index)
    return (whole + rest) + rest * rest * polynomial(rest, LOG_SERIES[:4])


def log2(x: Any) -> Any:
    return log(x) * float(1 / LN2)


def log10(x: Any) -> Any:
    return log(x) * float(1 / LN10)


def log1p(x: Any) -> Any:
    rounded = 1 + x
    return log(rounded) + (x - (rounded - 1)) / rounded


def asinh(x: Any) -> Any:
    return _times_sign_of(x, log1p(np.abs(x) + x * x / (1 + np.sqrt(1 + x * x))))


def acosh(x: Any) -> Any:
    return log1p((x - 1) + np.sqrt((x - 1) * (x + 1)))


def atanh(x: Any) -> Any:
    return _times_sign_of(x, 0.5 * log1p(2 * np.abs(x) / (1 - np.abs(x))))


def pow_(x: Any, y: Any) -> Any:
    magnitude = exp(np.minimum(np.maximum(y * log(np.abs(x)), -200), 200))
    _, integer = nearest_integer(np.minimum(np.abs(y), 2**24))  # larger floats are all even
    return (magnitude.view(U64) | x.view(U64) & integer << 63).view(FLOAT64)


def cbrt(x: Any) -> Any:
    return _times_sign_of(x, exp(log(np.abs(x)) * (1 / 3)))


def hypot(x: Any, y: Any) -> Any:
    return np.sqrt(x * x + y * y)


# Circular functions


def _sine(x: Any, phase: float) -> Any:
    """sin(x + phase * pi)."""
    index = (x.view(U64) << 1 >> 53).view(I64) - (BINARY64.bias + tables.FIRST_TURN_EXPONENT)
    first, second, third = (x * lookup(part, index) for part in tables.half_turns())
    whole, bits = nearest_integer(first + second + phase)
    rest = first - (whole - phase) + second + third
    return ((rest * polynomial(rest * rest, _SIN_PI_SERIES)).view(U64) ^ bits << 63).view(FLOAT64)


def sin(x: Any) -> Any:
    return _sine(x, 0.0)


def cos(x: Any) -> Any:
    return _sine(x, 0.5)


def tan(x: Any) -> Any:
    return sin(x) / cos(x)


def atan2(y: Any, x: Any) -> Any:
    rise, run = np.abs(y), np.abs(x)
    small, large = np.minimum(rise, run), np.maximum(rise, run)
    steps, index = nearest_integer(small / large * tables.ATAN_STEPS)
    centre = steps * (1 / tables.ATAN_STEPS)
    rest = (small - centre * large) / (large + centre * small)
    angle = lookup(tables.arctangents()[0], index & 0xFF) + rest * _horner(rest * rest, _ATAN_SERIES)
    # A table, since a compiler turns a choice between floats into a branch, which would be mispredicted.
    octant = (rise > run).astype(U64) + (x.view(U64) >> 63 << 1)
    return _times_sign_of(y, lookup(_OCTANT_STARTS, octant) + lookup(_OCTANT_DIRECTIONS, octant) * angle)


_OCTANT_STARTS = np.array([0, 0.5, 1, 0.5]) * float(PI)
_OCTANT_DIRECTIONS = np.array([1.0, -1.0, -1.0, 1.0])


def atan(x: Any) -> Any:
    return atan2(x, np.full_like(x, 1))


def asin(x: Any) -> Any:
    return atan2(x, np.sqrt((1 - x) * (1 + x)))


def acos(x: Any) -> Any:
    return atan2(np.sqrt((1 - x) * (1 + x)), x)


# Error functions


def _erfc_of_magnitude(x: Any) -> Any:
    magnitude = np.minimum(np.abs(x), tables.ERFC_END)
    steps, index = nearest_integer(magnitude * tables.ERFC_STEPS)
    coefficients = [lookup(column, index & 0xFF) for column in tables.scaled_erfc()]
    return exp(-(magnitude * magnitude)) * polynomial(
        magnitude - steps * (1 / tables.ERFC_STEPS), coefficients
    )


def erfc(x: Any) -> Any:
    return 1 - _times_sign_of(x, np.full_like(x, 1)) + _times_sign_of(x, _erfc_of_magnitude(x))


def erf(x: Any) -> Any:
    near_zero = x * polynomial(x * x, _ERF_SERIES)
    return np.where(np.abs(x) < 0.125, near_zero, _times_sign_of(x, 1 - _erfc_of_magnitude(x)))
