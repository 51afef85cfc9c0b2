"""The transcendentals in terms of a few, with no cancellation and no branch.

`m` is `float_cores` or `double_cores`, and the operands are its numbers. They are no special case.
"""

import numpy as np

from ...lanes import FLOAT64, I64, U64
from .cores import Cores, N
from .tables import ERF_SERIES, LN2, LN10, PI


def exp(m: Cores[N], x: N) -> N:
    return m.exp(x)


def exp2(m: Cores[N], x: N) -> N:
    return m.exp(x * m.constant(LN2))


def exp10(m: Cores[N], x: N) -> N:
    return m.exp(x * m.constant(LN10))


def expm1(m: Cores[N], x: N) -> N:
    return m.expm1(x)


def _magnitude(m: Cores[N], x: N) -> N:
    return m.times_sign_of(x, x)


def sinh(m: Cores[N], x: N) -> N:
    excess = m.expm1(_magnitude(m, x))
    return m.times_sign_of(x, 0.5 * (excess + excess / (excess + 1)))


def cosh(m: Cores[N], x: N) -> N:
    power = m.exp(x)
    return 0.5 * power + 0.5 / power


def tanh(m: Cores[N], x: N) -> N:
    excess = m.expm1(x + x)
    return excess / (excess + 2)


def log(m: Cores[N], x: N) -> N:
    return m.log(x)


def log2(m: Cores[N], x: N) -> N:
    return m.log(x) * m.constant(1 / LN2)


def log10(m: Cores[N], x: N) -> N:
    return m.log(x) * m.constant(1 / LN10)


def log1p(m: Cores[N], x: N) -> N:
    return m.log1p(x)


def asinh(m: Cores[N], x: N) -> N:
    square = x * x
    return m.times_sign_of(x, m.log1p(_magnitude(m, x) + square / (1 + m.sqrt(1 + square))))


def acosh(m: Cores[N], x: N) -> N:
    excess = x - 1
    return m.log1p(excess + m.sqrt(excess * (x + 1)))


def atanh(m: Cores[N], x: N) -> N:
    magnitude = _magnitude(m, x)
    return m.times_sign_of(x, 0.5 * m.log1p((magnitude + magnitude) / (1 - magnitude)))


def pow_(m: Cores[N], x: N, y: N) -> N:
    magnitude = m.exp(m.clamped(y * m.log(_magnitude(m, x))))
    # From 2**52 to 2**53 the last bit is the units, and beyond that every number is even.
    power = np.minimum(np.abs(m.leading(y)), 2.0**53)
    parity = np.where(power < 2.0**52, power + 2.0**52, power).view(U64)
    return m.times_sign_of(m.number((m.leading(x).view(U64) & parity << 63).view(FLOAT64)), magnitude)


def cbrt(m: Cores[N], x: N) -> N:
    return m.times_sign_of(x, m.exp(m.log(_magnitude(m, x)) / 3))


def hypot(m: Cores[N], x: N, y: N) -> N:
    return m.sqrt(x * x + y * y)


def sin(m: Cores[N], x: N) -> N:
    return m.sine(x, 0.0)


def cos(m: Cores[N], x: N) -> N:
    return m.sine(x, 0.5)


def tan(m: Cores[N], x: N) -> N:
    return sin(m, x) / cos(m, x)


def atan2(m: Cores[N], y: N, x: N) -> N:
    rise, run = _magnitude(m, y), _magnitude(m, x)
    steep = m.leading(rise) > m.leading(run)
    angle = m.small_angle(*m.in_order(rise, run))
    # By arithmetic, since a compiler turns a choice between floats into a branch that is mispredicted.
    steep, leftward = steep.astype(U64), m.leading(x).view(U64) >> 63
    quarter_turns = (steep + ((leftward & ~steep) << 1)).view(I64).astype(FLOAT64)
    direction = m.number(((steep ^ leftward) << 63).view(FLOAT64))
    return m.times_sign_of(y, m.constant(PI / 2) * quarter_turns + m.times_sign_of(direction, angle))


def _one(m: Cores[N], x: N) -> N:
    return m.number(np.full_like(m.leading(x), 1))


def atan(m: Cores[N], x: N) -> N:
    return atan2(m, x, _one(m, x))


def asin(m: Cores[N], x: N) -> N:
    return atan2(m, x, m.sqrt((1 - x) * (1 + x)))


def acos(m: Cores[N], x: N) -> N:
    return atan2(m, m.sqrt((1 - x) * (1 + x)), x)


def erfc(m: Cores[N], x: N) -> N:
    return 1 - m.times_sign_of(x, _one(m, x)) + m.times_sign_of(x, m.erfc_of_magnitude(x))


def erf(m: Cores[N], x: N) -> N:
    near_zero = x * m.series(x * x, ERF_SERIES)
    far_out = m.times_sign_of(x, 1 - m.erfc_of_magnitude(x))
    return m.where(np.abs(m.leading(x)) < 0.125, near_zero, far_out)
