"""What `estimates` builds the double functions from, in `DoubleDouble`.

Each has a relative error below 2**-82, for operands that are 0 or within 2**±REACH. Where one
cannot answer, its result is outside 2**±700.
"""

from collections.abc import Sequence

import numpy as np

from ...fp import BINARY64
from ...lanes import FLOAT64, U64, Lanes, lookup
from . import float_cores, tables
from .double_double import DoubleDouble, Operand
from .float_cores import exponential_steps, horner, logarithm_steps, nearest_integer, nearest_step
from .tables import LN2, PI, STEPS, Series

_STEP = tables.pieces(LN2 / STEPS, -41, -73)
_HALF_TURN = tables.pieces(1 / PI, -54, -108)
_LARGEST_EXP = 500.0
REACH, SINE_REACH = 100, 20  # as powers of two

constant = number = DoubleDouble.of


def leading(x: DoubleDouble) -> Lanes:
    high: Lanes = x.high
    return high


def where(condition: Lanes, chosen: DoubleDouble, other: DoubleDouble) -> DoubleDouble:
    zero = np.zeros_like(chosen.high)  # since both low parts may be plain numbers
    return DoubleDouble(
        np.where(condition, chosen.high, other.high), np.where(condition, chosen.low + zero, other.low)
    )


def times_sign_of(x: DoubleDouble, value: DoubleDouble) -> DoubleDouble:
    return value.scaled(float_cores.times_sign_of(x.high, np.full_like(x.high, 1)))


def in_order(a: DoubleDouble, b: DoubleDouble) -> tuple[DoubleDouble, DoubleDouble]:
    return where(a.high > b.high, b, a), where(a.high > b.high, a, b)


def clamped(x: DoubleDouble) -> DoubleDouble:
    return where(np.abs(x.high) < _LARGEST_EXP, x, DoubleDouble(float_cores.clamped(x.high, _LARGEST_EXP)))


def sqrt(x: DoubleDouble) -> DoubleDouble:
    root = DoubleDouble(np.sqrt(x.high))
    correction: Lanes = (x - root * root).high / np.maximum(2 * root.high, 2.0**-700)
    return root + correction


def _polynomial(x: DoubleDouble, precise: Sequence[Operand], rest: Sequence[Lanes | float]) -> DoubleDouble:
    """The later terms are so small that plain float64 will do."""
    return horner(x, [*map(constant, precise), horner(x.high, rest)])


def series(x: DoubleDouble, terms: Series) -> DoubleDouble:
    return _polynomial(x, terms.exact[: terms.precise], terms.floats[terms.precise :])


def _scale_and_growth(x: DoubleDouble) -> tuple[DoubleDouble, DoubleDouble]:
    x = clamped(x)
    steps, index, exponent = exponential_steps(x.high)
    rest = DoubleDouble(x.high - steps * _STEP[0]) - steps * _STEP[1] + x.low - steps * _STEP[2]
    power, error = (lookup(column, index) for column in tables.powers_of_two())
    scale = (power.view(U64) + exponent).view(FLOAT64)
    return DoubleDouble(scale, scale * error), rest + rest * rest * series(rest, tables.EXP_SERIES)


def exp(x: DoubleDouble) -> DoubleDouble:
    scale, growth = _scale_and_growth(x)
    return scale + scale * growth


def expm1(x: DoubleDouble) -> DoubleDouble:
    scale, growth = _scale_and_growth(x)
    return (scale - 1) + scale * growth


def log(x: DoubleDouble, less_one: DoubleDouble | None = None) -> DoubleDouble:
    """`less_one` is `x - 1`, if that is known more precisely."""
    exponent, centre, distance, index = logarithm_steps(x.high)
    unscale = (centre + distance) / x.high  # a power of two
    rest: DoubleDouble = (DoubleDouble(distance) + x.low * unscale) / centre
    if less_one is not None:
        rest = where((centre == 1) & (exponent == 0), less_one, rest)
    high, low = (lookup(column, index) for column in tables.logarithms()[1:])
    whole: DoubleDouble = constant(LN2) * exponent + high + low
    return whole + (rest + rest * rest * series(rest, tables.LOG_SERIES))


def log1p(x: DoubleDouble) -> DoubleDouble:
    return log(1 + x, x)


def sine(x: DoubleDouble, phase: float) -> DoubleDouble:
    """sin(x + phase * pi), where x is a double below 2**SINE_REACH."""
    first = x * _HALF_TURN[0]
    whole, bits = nearest_integer(first.high + phase)
    rest: DoubleDouble = (
        DoubleDouble(first.high) - (whole - phase) + first.low + x * _HALF_TURN[1] + x.high * _HALF_TURN[2]
    )
    sign = (bits << 63 | BINARY64.one).view(FLOAT64)
    return (rest * series(rest * rest, tables.SIN_PI_SERIES)).scaled(sign)


def small_angle(small: DoubleDouble, large: DoubleDouble) -> DoubleDouble:
    centre, index = nearest_step(small.high / large.high, tables.ATAN_STEPS)
    rest = (small - large * centre) / (large + small * centre)
    angle = DoubleDouble(*[lookup(column, index) for column in tables.arctangents()])
    return angle + rest * series(rest * rest, tables.ATAN_SERIES)


def erfc_of_magnitude(x: DoubleDouble) -> DoubleDouble:
    magnitude = np.minimum(np.abs(x.high), tables.ERFC_END)
    centre, index = nearest_step(magnitude, tables.ERFC_STEPS)
    columns = tables.scaled_erfc()
    highs, lows = ([lookup(column, index) for column in part] for part in (columns[::2], columns[1:14:2]))
    scaled = _polynomial(
        DoubleDouble(magnitude - centre), [*map(DoubleDouble, highs, lows)], highs[len(lows) :]
    )
    within = (magnitude < tables.ERFC_END).astype(FLOAT64)
    return (exp(DoubleDouble(-magnitude) * magnitude) * scaled).scaled(within)
