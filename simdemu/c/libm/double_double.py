"""Numbers of about 100 bits, as unevaluated sums of two of the host's float64."""

from fractions import Fraction
from typing import Any, TypeAlias

import attrs

from ...fp.residuals import product_error, sum_error
from ...lanes import Lanes


@attrs.frozen(eq=False)
class DoubleDouble:
    """A sum's error is relative to its operands, and that of the other operations to their result."""

    high: Any  # lanes, or one of Python's floats for all of them
    low: Any = 0.0
    __array_ufunc__ = None

    @classmethod
    def of(cls, number: "Operand") -> "DoubleDouble":
        if isinstance(number, Fraction):
            return cls(float(number), float(number - Fraction(float(number))))
        return number if isinstance(number, cls) else cls(number)

    def __add__(self, other: "Operand") -> "DoubleDouble":
        other = self.of(other)
        total = self.high + other.high
        return ordered_sum(total, sum_error(self.high, other.high, total) + (self.low + other.low))

    def __mul__(self, other: "Operand") -> "DoubleDouble":
        other = self.of(other)
        product = self.high * other.high
        cross = self.high * other.low + self.low * other.high
        return ordered_sum(product, product_error(self.high, other.high, product) + cross)

    def __truediv__(self, other: "Operand") -> "DoubleDouble":
        other = self.of(other)
        quotient = self.high / other.high
        return ordered_sum(quotient, (self - other * quotient).high / other.high)

    def __neg__(self) -> "DoubleDouble":
        return DoubleDouble(-self.high, -self.low)

    def __sub__(self, other: "Operand") -> "DoubleDouble":
        return self + -self.of(other)

    def __rsub__(self, other: "Operand") -> "DoubleDouble":
        return -self + self.of(other)

    def __rtruediv__(self, other: "Operand") -> "DoubleDouble":
        return self.of(other) / self

    __radd__, __rmul__ = __add__, __mul__

    def scaled(self, power_of_two: Lanes) -> "DoubleDouble":
        return DoubleDouble(self.high * power_of_two, self.low * power_of_two)


Operand: TypeAlias = DoubleDouble | Lanes | Fraction | float


def ordered_sum(larger: Lanes, smaller: Lanes) -> DoubleDouble:
    """Exact, if the first is zero or has no smaller an exponent."""
    total = larger + smaller
    return DoubleDouble(total, smaller - (total - larger))
