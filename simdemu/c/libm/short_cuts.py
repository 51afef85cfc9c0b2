"""`exp` and `log` of doubles to about 70 bits, in few enough operations to be compiled in line.

Each takes the bits of doubles that are no special case. It gives bits, and the lanes where they may be wrong.
"""

import numpy as np

from ...fp import BINARY64, absolute
from ...fp.residuals import product_error, sum_error
from ...lanes import FLOAT64, U64, Lanes, lookup
from . import tables
from .double_double import ordered_sum
from .float_cores import STEP_HIGH, STEP_LOW, exponential_steps, logarithm_steps, polynomial
from .rounding import rounded_sum

_LN2_HIGH, _LN2_LOW = tables.pieces(tables.LN2, -42)
_LAST_NORMAL_EXP = int(np.float64(708).view(U64))


def exp(bits: Lanes) -> tuple[Lanes, Lanes]:
    extreme = absolute(bits) > _LAST_NORMAL_EXP
    x = np.where(extreme | (absolute(bits) < BINARY64.power_of_two(-60)), 0, bits).view(FLOAT64)
    steps, index, exponent = exponential_steps(x)
    coarse, fine = x - steps * STEP_HIGH, steps * -STEP_LOW
    rest = coarse + fine
    scale, scale_error = (lookup(column, index) for column in tables.powers_of_two())
    tail = rest * rest * polynomial(rest, tables.EXP_SERIES.floats[:5]) + (
        sum_error(coarse, fine, rest) + scale_error
    ) * (1 + rest)
    product = scale * rest
    linear = ordered_sum(scale, product)
    rounded, unsure = rounded_sum(
        linear.high, linear.low + product_error(scale, rest, product) + scale * tail, 2.0**-69
    )
    return rounded + exponent, unsure | extreme


def log(bits: Lanes) -> tuple[Lanes, Lanes]:
    subnormal = bits < BINARY64.smallest_normal
    exponent, centre, distance, index = logarithm_steps(bits.view(FLOAT64))
    reciprocal, centre_high, centre_low = (lookup(column, index) for column in tables.logarithms())
    whole = exponent * _LN2_HIGH + centre_high  # exact
    # With 26 bits, its square and its product with the centre are exact.
    rest_high = ((distance * reciprocal).view(U64) >> 27 << 27).view(FLOAT64)
    rest_low = (distance - rest_high * centre) * reciprocal
    rest = rest_high + rest_low
    tail = rest * rest * rest * polynomial(rest, tables.LOG_SERIES.floats[1:6])
    linear = ordered_sum(whole, rest_high)
    quadratic = ordered_sum(linear.high, -0.5 * rest_high * rest_high)
    high, low = quadratic.high, linear.low + quadratic.low + (exponent * _LN2_LOW + centre_low)
    low = low + rest_low * (1 - rest_high - 0.5 * rest_low) + tail
    # Near 1 the bound must shrink with the terms: log(1 + 2**-52) is nearly a tie.
    error = (np.abs(tail) + np.abs(rest_low)) * 2.0**-48 + np.abs(whole) * 2.0**-81 + np.abs(high) * 2.0**-101
    rounded, unsure = rounded_sum(high, low, error)
    return rounded, unsure | subnormal
