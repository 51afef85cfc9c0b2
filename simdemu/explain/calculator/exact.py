"""The real numbers that floating-point results stand for, and how far off they are."""

import math
import re
from collections.abc import Callable, Sequence
from decimal import Context
from fractions import Fraction

import attrs

from ..names import stem_of
from ..rows import Row

_ROOT_BITS = 700  # kept of a square root: far beyond the 17 digits shown, even for the least double


def _root(x: Fraction) -> Fraction:
    return Fraction(
        math.isqrt((x.numerator * x.denominator) << (2 * _ROOT_BITS)), x.denominator << _ROOT_BITS
    )


def _dot(*factors: Fraction) -> Fraction:
    """Of the first half and the second, added to the first factor if one is left over."""
    half = len(factors) // 2
    addend, products = factors[: len(factors) % 2], factors[len(factors) % 2 :]
    return sum(addend, Fraction()) + sum(a * b for a, b in zip(products[:half], products[half:], strict=True))


# The two ways in which a name ends for floats.
_PACKED, _TYPED = r"_(p|s)[sd]$", r"[qhsd]?(_n|_laneq?)?_f\d\d$"
# By stem, a function of the lanes that feed the result, in the order of the parameters.
_FORMULAS: tuple[tuple[str, Callable[..., Fraction | int]], ...] = (
    (rf"(h|reduce_)?add{_PACKED}|vp?addv?{_TYPED}|\+$", lambda *terms: sum(terms)),
    (rf"h?sub{_PACKED}|vsub{_TYPED}|-$", lambda a, b: a - b),
    (rf"(reduce_)?mul{_PACKED}|vmulx?{_TYPED}|\*$", lambda *factors: math.prod(factors)),
    (rf"div{_PACKED}|vdiv{_TYPED}|/$", lambda a, b: a / b),
    (rf"sqrt{_PACKED}|vsqrt{_TYPED}|sqrtf?$", _root),
    (r"dp_p[sd]|dpbf16_ps|vbfdot", _dot),
    (rf"rcp(14)?{_PACKED}|vrecpe{_TYPED}", lambda a: 1 / a),
    (rf"rsqrt(14)?{_PACKED}|vrsqrte{_TYPED}", lambda a: _root(1 / a)),
    (rf"fmadd{_PACKED}|fmaf?$", lambda a, b, c: a * b + c),
    (rf"fmsub{_PACKED}", lambda a, b, c: a * b - c),
    (rf"fnmadd{_PACKED}", lambda a, b, c: c - a * b),
    (rf"fnmsub{_PACKED}", lambda a, b, c: -a * b - c),
    (rf"v(fma|mla){_TYPED}|vfmlal", lambda a, b, c: a + b * c),
    (rf"v(fms|mls){_TYPED}|vfmlsl", lambda a, b, c: a - b * c),
    (rf"vabd{_TYPED}", lambda a, b: abs(a - b)),
    (rf"vrecps{_TYPED}", lambda a, b: 2 - a * b),
    (rf"vrsqrts{_TYPED}", lambda a, b: (3 - a * b) / 2),
    (r"cvt|vcvtx?[qhsd]?_(high_|low_)?b?f\d\d_|\((float|double|b?float16_t)\)$", lambda a: a),
)
_ALTERNATING = {"addsub": ("sub", "add"), "fmaddsub": ("fmsub", "fmadd"), "fmsubadd": ("fmadd", "fmsub")}


@attrs.frozen
class Error:
    exact: str  # to 20 digits; it ends in "..." if it has more
    ulps: float | None  # the result less the exact value, in the latter's last places; None on overflow


def value_of(row: Row, lane: int) -> Fraction | None:
    """None for an infinity or a NaN."""
    number = row.number(lane)
    return Fraction(number) if math.isfinite(number) else None


def exact_result(name: str, lane: int, operands: Sequence[Fraction | None]) -> Fraction | None:
    """What an intrinsic, operator or cast would give with no rounding, if that is known and finite."""
    stem = stem_of(name)
    kind, _, suffix = stem.partition("_")
    if kind in _ALTERNATING:
        stem = f"{_ALTERNATING[kind][lane % 2]}_{suffix}"
    formula = next((formula for pattern, formula in _FORMULAS if re.match(pattern, stem)), None)
    if formula is None or not operands or None in operands:
        return None
    try:
        return Fraction(formula(*operands))
    except (TypeError, ValueError, ZeroDivisionError):  # a lane that was passed through, or no real result
        return None


def error_of(row: Row, lane: int, exact: Fraction) -> Error:
    fmt, result = row.format, value_of(row, lane)
    context = Context(prec=20)
    decimal = context.divide(exact.numerator, exact.denominator)
    digits, _, exponent = f"{decimal:.20g}".partition("e")
    text = digits + "..." * (Fraction(decimal) != exact) + (exponent and f"e{exponent}")
    if result is None:
        return Error(text, None)
    binade = exact.numerator.bit_length() - exact.denominator.bit_length()
    binade -= abs(exact) < Fraction(2) ** binade
    ulp = Fraction(2) ** (max(binade if exact else -fmt.bias, 1 - fmt.bias) - fmt.fraction_bits)
    return Error(text, float((result - exact) / ulp))
