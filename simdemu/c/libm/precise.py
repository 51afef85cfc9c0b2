"""Correct rounding with as many bits as it takes. This is the definition of every transcendental."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...fp import Format, Rounding, format_of
from ...lanes import Lanes

Formula = Callable[..., Any]  # takes an mpmath context, then its numbers

# What is still undecided at the last precision is exact, or an exact tie as powf(4097, 2) is. The nearest
# miss is hypot of the largest and the smallest double, which is off by one part in 2**4197.
_PRECISIONS = (128, 512, 4400)
_GUARD_BITS = 24  # mpmath's own error is a few units in its last place


# Precision is the state of an mpmath context, so no two calls use one at a time.
_spare_contexts: list[Any] = []


def correctly_rounded(
    formula: Formula, *operands: int, fmt: Format, rounding: Rounding = Rounding.NEAREST
) -> int:
    """The bits of the formula's value. The operands are the bits of finite numbers."""
    import mpmath

    try:
        context = _spare_contexts.pop()
    except IndexError:
        context = mpmath.MPContext()
    for precision in _PRECISIONS:
        context.prec = precision
        value = formula(context, *[context.mpf(significand_and_exponent(bits, fmt)) for bits in operands])
        if not value:
            low = high = 0
            break
        significand, exponent = map(int, abs(value).man_exp)
        padding = max(precision - significand.bit_length(), 0)
        significand, exponent = significand << padding, exponent - padding
        outward = is_outward(rounding, value < 0)
        low, high = (
            _rounded(significand + (side << _GUARD_BITS), exponent, fmt, outward) for side in (-1, 1)
        )
        if low == high:
            break
    _spare_contexts.append(context)
    takes_high = low & 1 if rounding is Rounding.NEAREST else not is_outward(rounding, value < 0)
    return (high if takes_high else low) | (fmt.sign if value < 0 else 0)


def is_outward(rounding: Rounding, negative: bool) -> bool | None:
    """Whether a number of this sign is rounded away from zero. None for rounding to nearest."""
    return None if rounding is Rounding.NEAREST else rounding is (Rounding.DOWN if negative else Rounding.UP)


def significand_and_exponent(bits: int, fmt: Format) -> tuple[int, int]:
    """The finite number as `significand * 2**exponent`."""
    magnitude = bits & (fmt.sign - 1)
    binade = max(magnitude >> fmt.fraction_bits, 1) - 1
    significand = magnitude - (binade << fmt.fraction_bits)
    return -significand if bits & fmt.sign else significand, binade + 1 - fmt.bias - fmt.fraction_bits


def _rounded(significand: int, exponent: int, fmt: Format, outward: bool | None) -> int:
    """The bits of a positive number that the format cannot hold. To nearest, a tie goes up."""
    binade = max(significand.bit_length() + exponent + fmt.bias - 2, 0)
    surplus = min(binade + 1 - fmt.bias - fmt.fraction_bits - exponent, significand.bit_length() + 1)
    halves = significand >> (surplus - 1)  # of the last place
    kept = (halves + 1) >> 1 if outward is None else (halves >> 1) + outward
    return min((binade << fmt.fraction_bits) + kept, fmt.infinity - (outward is False))


def each_lane(function: Callable[..., int], *operands: Lanes) -> Lanes:
    """Apply a function of Python integers and `fmt` to concrete lanes."""
    fmt = format_of(operands[0])
    columns = zip(*[lanes.tolist() for lanes in operands], strict=True)
    return np.array([function(*column, fmt=fmt) for column in columns], fmt.dtype)
