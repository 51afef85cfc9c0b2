"""Reciprocal and reciprocal square root estimates. They ignore the rounding mode and raise no flags.

`estimates.npz` holds what an AMD Zen 5 returns. Intel's 12-bit estimates follow from a formula, and the
14-bit ones are the same on both.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from ...fp import Control, Operation, Rounding, format_of
from ...fp.parts import LEADING_BIT, default_nan, round_pack, unpack, with_sign
from ...lanes import U8, U32, U64, Lanes, any_lane, lookup, rare
from ..forms import Form
from ..registry import Function, builder

# From the top 16 fraction bits and whether the exponent is odd, to a significand in [2**16, 2**17].
Table = Callable[[Lanes, Lanes], Lanes]


def _recorded(name: str) -> Lanes:
    with np.load(Path(__file__).with_name("estimates.npz")) as arrays:
        return arrays[name].astype(U32)  # type: ignore[no-any-return]


def _intel(root: bool) -> Lanes:
    """The function at the middle of each interval, rounded to 13 bits."""
    index = np.arange(4096)
    if root:
        middles = (2049 + 2 * (index >> 2)) * np.array([[1], [2]])
        return np.rint(np.sqrt(2.0**37 / middles)).astype(U32)  # type: ignore[no-any-return]
    return np.rint(2.0**25 / (4097 + 2 * (index >> 1))).astype(U32)  # type: ignore[no-any-return]


def _coarse_table(root: bool, vendor: str) -> Table:
    entries = (_intel(root) if vendor == "intel" else _recorded("rsqrt" if root else "rcp")).ravel() << 4
    if root:
        return lambda fraction, odd: lookup(entries, (odd << 12) | (fraction >> 4))
    return lambda fraction, odd: lookup(entries, fraction >> 4)


def _fine_table(root: bool) -> Table:
    """64 straight lines."""
    bases, slopes = _recorded("rsqrt14" if root else "rcp14").reshape(-1, 2).T.copy()

    def interpolate(fraction: Lanes, odd: Lanes) -> Lanes:
        index = (odd << 15) | (fraction >> 1) if root else fraction
        return (lookup(bases, index >> 10) - lookup(slopes, index >> 10) * (index & 1023)) >> 9  # type: ignore[no-any-return]

    return interpolate


@cache
def _estimate(root: bool, vendor: str | None) -> Operation:
    """With no vendor, the 14-bit estimate: that one is exact for powers of two, and obeys DAZ and FTZ."""
    is_fine = vendor is None
    table = _fine_table(root) if vendor is None else _coarse_table(root, vendor)
    flush = None if is_fine else True

    def significand(fraction: Lanes, fraction_bits: int, exponent: Lanes) -> Lanes:
        odd = exponent.astype(U32) & int(root)
        estimate = table((fraction >> (fraction_bits - 16)).astype(U32), odd)
        return np.where((fraction == 0) & (odd == 0), 1 << 17, estimate) if is_fine else estimate

    def exact(control: Control, a: Lanes) -> tuple[Lanes, Lanes]:
        fmt = format_of(a)
        x = unpack(control, fmt, a, flush)
        exponent = x.exponent + LEADING_BIT
        digits = significand(x.significand & ((1 << LEADING_BIT) - 1), LEADING_BIT, exponent).astype(U64)
        # The digits always fit, so this rounds nothing; but an overflow is infinite in every mode.
        masked = Control(control.rules, control.word | control.rules.exception_masks, Rounding.NEAREST)
        bits, _ = round_pack(masked, fmt, x.negative, -17 - (exponent >> int(root)), digits, flush)
        bits = np.where(x.zero, with_sign(fmt, x.negative, fmt.infinity), bits)
        bits = np.where(x.infinite, a & fmt.sign, bits)
        if root:
            bits = np.where(x.negative & ~x.zero, default_nan(control, fmt), bits)
        return np.where(x.nan, a | fmt.quiet, bits), np.zeros(len(a), U8)

    def quick(control: Control, a: Lanes) -> Lanes:
        fmt = format_of(a)
        places, magnitude = fmt.fraction_bits, a if root else a & (fmt.sign - 1)
        span = fmt.power_of_two(fmt.bias - 1) - fmt.smallest_normal
        rare(any_lane(magnitude - fmt.smallest_normal >= span))
        exponent = (magnitude >> places) + fmt.bias + 2  # above the true one by 2 * (bias + 1)
        digits = significand(a & (fmt.smallest_normal - 1), places, exponent).astype(fmt.dtype)
        field = fmt.bias - 2 + ((2 * fmt.bias + 2) >> int(root)) - (exponent >> int(root))
        return ((field << places) + (digits << (places - 16))) | (a ^ magnitude)  # type: ignore[no-any-return]

    return Operation(exact, quick)


@builder("rcp", "rcp{t}", "Estimate 1 / a in {lanes} to 12 bits, as the target's vendor does", cpu=True)
@builder(
    "rsqrt", "rsqrt{t}", "Estimate 1 / sqrt(a) in {lanes} to 12 bits, as the target's vendor does", cpu=True
)
def estimate_to_12_bits(form: Form) -> Function:
    root = form.stem == "rsqrt"
    return lambda cpu, a: cpu.run(_estimate(root, cpu.vendor), a)


@builder("rcp14", "rcp14{t}", "Estimate the reciprocal of {lanes} to 14 bits", cpu=True, unary=True)
@builder(
    "rsqrt14", "rsqrt14{t}", "Estimate the reciprocal square root of {lanes} to 14 bits", cpu=True, unary=True
)
def estimate_to_14_bits(form: Form) -> Function:
    operation = _estimate(form.stem == "rsqrt14", None)
    return lambda cpu, a: cpu.run(operation, a)
