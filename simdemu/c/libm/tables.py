"""The constants and tables of the quick transcendentals, worked out in decimal at first use."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from decimal import ROUND_HALF_EVEN, Context, Decimal, localcontext
from fractions import Fraction
from functools import cache
from itertools import accumulate, chain, count, repeat
from math import ceil, factorial
from operator import mul

import numpy as np

from ...lanes import FLOAT64, Lanes

STEP_BITS = 9
STEPS = 1 << STEP_BITS  # of the exponential and the logarithm, to each power of two
ATAN_STEPS = 64  # from 0 to 1
ERFC_STEPS = 16  # to each unit
ERFC_END = 10.25
FIRST_TURN_EXPONENT = 25  # below this power of two, a float needs all of 1 / pi


def _digits(precision: int) -> AbstractContextManager[Context]:
    """A context that owes nothing to the program's own."""
    return localcontext(Context(precision, ROUND_HALF_EVEN, -9999, 9999, 1, 0, [], []))


def _series(first: Decimal, ratios: Iterable[Decimal]) -> Decimal:
    """A sum whose terms are each a ratio of the last, until they no longer count."""
    total = Decimal(0)
    for term in accumulate(ratios, mul, initial=first):
        if total == (total := total + term):
            break
    return total


def _arctangent(x: Decimal) -> Decimal:
    """Euler's series."""
    ratio = x * x / (1 + x * x)
    return _series(x / (1 + x * x), (ratio * n / (n + 1) for n in count(2, 2)))


with _digits(100):
    PI = Fraction(16 * _arctangent(Decimal(1) / 5) - 4 * _arctangent(Decimal(1) / 239))
with _digits(50):
    LN2, LN10 = Fraction(Decimal(2).ln()), Fraction(Decimal(10).ln())


with _digits(90):
    _ERF_SLOPE = 2 / (Decimal(PI.numerator) / PI.denominator).sqrt()


class Series:
    """Taylor coefficients: as many as a double needs. A float needs only the first `for_float`."""

    def __init__(self, term: Callable[[int], Fraction], for_float: int, precise: int, length: int) -> None:
        self.exact = [term(n) for n in range(length)]
        self.floats = [float(coefficient) for coefficient in self.exact]
        self.for_float = for_float
        self.precise = precise  # how many need more than float64 for a double


# Of (exp(x) - 1 - x) / x**2 and (log(1 + x) - x) / x**2 in x, and of each other function over x, in x**2.
EXP_SERIES = Series(lambda n: Fraction(1, factorial(n + 2)), 3, 2, 7)
LOG_SERIES = Series(lambda n: Fraction(-((-1) ** n), n + 2), 4, 3, 8)
SIN_PI_SERIES = Series(lambda n: (-1) ** n * PI ** (2 * n + 1) / factorial(2 * n + 1), 10, 8, 15)
ATAN_SERIES = Series(lambda n: Fraction((-1) ** n, 2 * n + 1), 4, 3, 7)
ERF_SERIES = Series(lambda n: (-1) ** n * Fraction(_ERF_SLOPE) / (factorial(n) * (2 * n + 1)), 7, 5, 11)


def pieces(value: Fraction | Decimal, *last_places: int) -> tuple[float, ...]:
    """Floats that add up to the value: multiples of each power of two in turn, then the rest."""
    rest, parts = Fraction(value), []
    for place in last_places:
        parts.append(round(rest / Fraction(2) ** place) * Fraction(2) ** place)
        rest -= parts[-1]
    return tuple(map(float, (*parts, rest)))


def _high_and_low(value: Decimal) -> tuple[float, float]:
    high = float(value)
    return high, float(value - Decimal(high))


def _columns(rows: Iterable[Iterable[float]]) -> tuple[Lanes, ...]:
    return tuple(np.array([[*row] for row in rows], FLOAT64).T.copy())


@cache
def powers_of_two() -> tuple[Lanes, ...]:
    """2**(i / STEPS), and its relative error."""
    with _digits(45):
        step = (Decimal(2).ln() / STEPS).exp()
        pairs = map(_high_and_low, accumulate(repeat(step, STEPS - 1), mul, initial=Decimal(1)))
        return _columns((high, low / high) for high, low in pairs)


@cache
def logarithms() -> tuple[Lanes, ...]:
    """For each float of STEP_BITS places from 0.75 to 1.5: its reciprocal, and its logarithm in two parts.

    The first part is a multiple of 2**-42.
    """

    def row(centre: Decimal) -> tuple[float, ...]:
        ratio = (centre - 1) / (centre + 1)
        logarithm = _series(2 * ratio, (ratio * ratio * n / (n + 2) for n in count(1, 2)))
        high = round(logarithm * 2**42) / 2**42
        return 1 / float(centre), high, float(logarithm - Decimal(high))

    with _digits(36):
        below_one = [Decimal(3 * STEPS // 2 + at) / (2 * STEPS) for at in range(STEPS // 2)]
        return _columns(map(row, below_one + [1 + Decimal(at) / STEPS for at in range(STEPS // 2)]))


@cache
def half_turns() -> tuple[Lanes, ...]:
    """By a float's exponent, 1 / pi less the bits that would only add whole turns.

    It is in three parts, and the products of the first two with a float are exact.
    """
    lowest = range(24 - FIRST_TURN_EXPONENT, 24 - 128, -1)
    return _columns(pieces(1 / PI % Fraction(2) ** place, place - 29, place - 58) for place in lowest)


@cache
def arctangents() -> tuple[Lanes, ...]:
    """atan(i / ATAN_STEPS), in two parts."""
    with _digits(36):
        return _columns(_high_and_low(_arctangent(Decimal(at) / ATAN_STEPS)) for at in range(ATAN_STEPS + 1))


@cache
def scaled_erfc() -> tuple[Lanes, ...]:
    """The Taylor coefficients of y = exp(x**2) * erfc(x) at i / ERFC_STEPS, from y' = 2xy - 2 / sqrt(pi).

    Each is in two parts.
    """

    def row(x: Decimal) -> Iterator[float]:
        value = (x * x).exp() - _ERF_SLOPE * _series(x, (2 * x * x / n for n in count(3, 2)))
        terms = [value, 2 * x * value - _ERF_SLOPE]
        for n in range(2, 15):
            terms.append(2 * (x * terms[-1] + terms[-2]) / n)
        return chain.from_iterable(map(_high_and_low, terms))

    with _digits(90):  # the subtraction cancels up to 47 digits
        return _columns(row(Decimal(at) / ERFC_STEPS) for at in range(ceil(ERFC_END * ERFC_STEPS) + 1))
