"""The real numbers that floating-point results stand for, and how far off they are."""

import math
import re
from collections.abc import Callable, Sequence
from decimal import Context
from fractions import Fraction
from typing import Any

import attrs

from .reading import stem_of
from .rows import Row

_ROOT_BITS = 700  # kept of a square root: far beyond the 17 digits shown, even for the least double


def _root(x: Fraction) -> Fraction:
    return Fraction(math.isqrt(x.numerator * x.denominator << 2 * _ROOT_BITS), x.denominator << _ROOT_BITS)


def _dot(*factors: Fraction) -> Any:
    """Of the first half and the second, added to the first factor if one is left over."""
    half = len(factors) // 2
    addend, products = factors[: len(factors) % 2], factors[len(factors) % 2 :]
    return sum(addend) + sum(a * b for a, b in zip(products[:half], products[half:], strict=True))


_X86, _NEON = r"_(p|s)[sd]$", r"[qhsd]?(_n|_laneq?)?_f\d\d$"
# By stem, a function of the lanes that feed the result, in the order of the parameters.
_FORMULAS: tuple[tuple[str, Callable[..., Any]], ...] = (
    (rf"(h|reduce_)?add{_X86}|vp?addv?{_NEON}|\+$", lambda *terms: sum(terms)),
    (rf"h?sub{_X86}|vsub{_NEON}|-$", lambda a, b: a - b),
    (rf"(reduce_)?mul{_X86}|vmulx?{_NEON}|\*$", lambda *factors: math.prod(factors)),
    (rf"div{_X86}|vdiv{_NEON}|/$", lambda a, b: a / b),
    (rf"sqrt{_X86}|vsqrt{_NEON}|sqrtf?$", _root),
    (r"dp_p[sd]|dpbf16_ps|vbfdot", _dot),
    (rf"rcp(14)?{_X86}|vrecpe{_NEON}", lambda a: 1 / a),
    (rf"rsqrt(14)?{_X86}|vrsqrte{_NEON}", lambda a: _root(1 / a)),
    (rf"fmadd{_X86}|fmaf?$", lambda a, b, c: a * b + c),
    (rf"fmsub{_X86}", lambda a, b, c: a * b - c),
    (rf"fnmadd{_X86}", lambda a, b, c: c - a * b),
    (rf"fnmsub{_X86}", lambda a, b, c: -a * b - c),
    (rf"v(fma|mla){_NEON}|vfmlal", lambda a, b, c: a + b * c),
    (rf"v(fms|mls){_NEON}|vfmlsl", lambda a, b, c: a - b * c),
    (rf"vabd{_NEON}", lambda a, b: abs(a - b)),
    (rf"vrecps{_NEON}", lambda a, b: 2 - a * b),
    (rf"vrsqrts{_NEON}", lambda a, b: (3 - a * b) / 2),
    (r"cvt|vcvtx?[qhsd]?_(high_|low_)?b?f\d\d_|\((float|double|b?float16_t)\)$", lambda a: a),
)
_ALTERNATING = {"addsub": ("sub", "add"), "fmaddsub": ("fmsub", "fmadd"), "fmsubadd": ("fmadd", "fmsub")}


@attrs.frozen
class Error:
    exact: str  # to 20 digits; it ends in "..." if it has more
    ulps: float | None  # the result less the exact value, in the latter's last places; None on overflow


def value_of(row: Row, lane: int) -> Fraction | None:
    """None for an infinity or a NaN."""
    scalar = row.scalar(lane)
    if not row.is_float:
        return Fraction(int(scalar))
    return Fraction(float(scalar)) if math.isfinite(float(scalar)) else None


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
    fmt, result = row.element.format, value_of(row, lane)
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
