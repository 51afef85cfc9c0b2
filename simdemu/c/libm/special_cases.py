"""Where a transcendental's result is not that of its formula: C's Annex F, and results out of all range.

Each function takes operands and lists (condition, bits). The first that holds wins, and `INVALID` in place
of bits is a domain error. NaN operands are dealt with before these.
"""

import numpy as np

from ...fp import format_of
from ...lanes import Lanes
from ...model.types.literals import bits_of_number

INVALID = None
Cases = list[tuple[Lanes, Lanes | int | None]]
_PI = 3.14159265358979323846


class Operand:
    """The bits of lanes, and tests on them that no floating-point mode can affect."""

    def __init__(self, bits: Lanes) -> None:
        self.fmt = fmt = format_of(bits)
        self.bits, self.magnitude = bits, bits & (fmt.sign - 1)

    def constant(self, number: float) -> int:
        return int(bits_of_number(number, self.fmt)[0])

    def signed(self, magnitude: Lanes | int) -> Lanes:
        return self.bits & self.fmt.sign | magnitude

    def has_magnitude(self, bits: int) -> Lanes:
        equal: Lanes = self.magnitude == bits
        return equal

    def beyond(self, number: float) -> Lanes:
        """Whether the magnitude is greater."""
        return self.magnitude > self.constant(number)

    @property
    def zero(self) -> Lanes:
        return self.has_magnitude(0)

    @property
    def infinite(self) -> Lanes:
        return self.has_magnitude(self.fmt.infinity)

    @property
    def negative(self) -> Lanes:
        """Whether the sign bit is set."""
        return self.bits >= self.fmt.sign

    def integer_and_odd(self) -> tuple[Lanes, Lanes]:
        """Whether it is an integer, as infinity counts, and whether an odd one."""
        fmt = self.fmt
        units = fmt.bias + fmt.fraction_bits  # the biased exponent at which the last place is 1
        exponent = self.magnitude >> fmt.fraction_bits
        fraction_bits = units - np.minimum(exponent, units)
        significand = self.magnitude & (fmt.smallest_normal - 1) | fmt.smallest_normal
        whole = significand >> fraction_bits
        integer = whole << fraction_bits == significand
        return integer | self.zero, integer & (whole & 1 == 1) & (exponent <= units)


def _overflowing(x: Operand, doubling: float) -> Lanes:
    """Whether an exponential that doubles at this interval is far out of range, either way."""
    return x.beyond(doubling * (x.fmt.bias + x.fmt.fraction_bits + 4))


def exponential(x: Operand, doubling: float = 0.7) -> Cases:
    return [(_overflowing(x, doubling), np.where(x.negative, 0, np.full_like(x.bits, x.fmt.infinity)))]


def expm1(x: Operand) -> Cases:
    limit = np.where(x.negative, x.constant(-1), np.full_like(x.bits, x.fmt.infinity))
    return [(x.zero, x.bits), (_overflowing(x, 0.7), limit)]


def logarithm(x: Operand) -> Cases:
    return [(x.zero, x.fmt.sign | x.fmt.infinity), (x.negative, INVALID), (x.infinite, x.bits)]


def log1p(x: Operand) -> Cases:
    pole = x.constant(-1)
    return [(x.bits == pole, x.fmt.sign | x.fmt.infinity), (x.bits > pole, INVALID), *odd_and_unbounded(x)]


def odd_and_unbounded(x: Operand) -> Cases:
    return [(x.zero | x.infinite, x.bits)]


def odd_and_periodic(x: Operand) -> Cases:
    return [(x.zero, x.bits), (x.infinite, INVALID)]


def cos(x: Operand) -> Cases:
    return [(x.infinite, INVALID)]


def asin(x: Operand) -> Cases:
    return [(x.zero, x.bits), *acos(x)]


def acos(x: Operand) -> Cases:
    return [(x.beyond(1), INVALID)]


def atan(x: Operand) -> Cases:
    return [(x.zero, x.bits), (x.infinite, x.signed(x.constant(_PI / 2)))]


def sinh(x: Operand) -> Cases:
    return [(x.zero, x.bits), (_overflowing(x, 0.7), x.signed(x.fmt.infinity))]


def cosh(x: Operand) -> Cases:
    return [(_overflowing(x, 0.7), x.fmt.infinity)]


def sigmoid_shaped(x: Operand) -> Cases:
    """tanh and erf."""
    return [(x.zero, x.bits), (x.beyond(20), x.signed(x.fmt.one))]


def acosh(x: Operand) -> Cases:
    return [(x.negative | (x.bits < x.fmt.one), INVALID), (x.infinite, x.bits)]


def atanh(x: Operand) -> Cases:
    return [(x.magnitude == x.fmt.one, x.signed(x.fmt.infinity)), *asin(x)]


def erfc(x: Operand) -> Cases:
    vanishing = 10.25 if x.bits.itemsize == 4 else 28
    return [(x.beyond(vanishing), np.where(x.negative, np.full_like(x.bits, x.constant(2)), 0))]


def tgamma(x: Operand) -> Cases:
    integer, _ = x.integer_and_odd()
    return [
        (x.zero, x.signed(x.fmt.infinity)),
        (x.negative & integer, INVALID),
        (~x.negative & x.beyond(200), x.fmt.infinity),
    ]


def lgamma(x: Operand) -> Cases:
    integer, _ = x.integer_and_odd()
    return [(x.zero | x.infinite | x.negative & integer, x.fmt.infinity)]


def atan2(y: Operand, x: Operand) -> Cases:
    def angle(leftward: float, rightward: float) -> Lanes:
        return y.signed(
            np.where(x.negative, np.full_like(x.bits, x.constant(leftward)), x.constant(rightward))
        )

    return [
        (y.infinite & x.infinite, angle(3 * _PI / 4, _PI / 4)),
        (y.zero | x.infinite, angle(_PI, 0)),
        (y.infinite | x.zero, y.signed(x.constant(_PI / 2))),
    ]


def pow_(x: Operand, y: Operand) -> Cases:
    fmt = x.fmt
    integer, odd = y.integer_and_odd()
    grows = (x.magnitude > fmt.one) ^ y.negative
    limit = np.where(grows, np.full_like(x.bits, fmt.infinity), 0)
    return [
        ((x.magnitude == fmt.one) & y.infinite, fmt.one),
        (x.zero | x.infinite | y.infinite, np.where(odd, x.signed(limit), limit)),
        (x.negative & ~integer, INVALID),
    ]


# These hold even where an operand is a quiet NaN.


def pow_despite_nan(x: Operand, y: Operand) -> Cases:
    return [(y.zero | (x.bits == x.fmt.one), x.fmt.one)]


def hypot_despite_nan(x: Operand, y: Operand) -> Cases:
    return [(x.infinite | y.infinite, x.fmt.infinity)]
