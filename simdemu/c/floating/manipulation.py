"""The exact functions of <math.h> that take a number apart, which a C library writes in integers.

Of these, only `ldexp` and `scalbn` can round, and only they obey the flush-to-zero modes.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from ... import fp
from ...fp import Control, Rounding
from ...fp.control import flag_where
from ...fp.ordering import rank
from ...fp.parts import LEADING_BIT, Parts, round_pack, unpack, with_specials
from ...lanes import I32, I64, U64, Lanes, any_lane, attempt, cold, in_python, rare
from ...model.target import current_target
from ...model.types.pointers import Pointer, pointer_type
from ...model.types.scalars import Floating, Integer, int32_t, long
from ...model.types.value import CType
from ..functions import POINTER_TO_REAL, REAL, declare_real, real_prototype
from ..libm import wide
from ..limits import TARGET_CONSTANTS

_INT_POINTER = pointer_type(int32_t, False)
_LARGEST_SCALE = 1 << 13  # takes any number out of range


def _unflushed(control: Control, bits: Lanes) -> Parts:
    """Software sees a subnormal as it is, and raises no flag for it."""
    parts = unpack(control, fp.format_of(bits), bits, False)
    parts.denormal = parts.denormal & False
    return parts


def _with_nans(
    control: Control, operands: tuple[Parts, ...], result: tuple[Lanes, Lanes], invalid: Lanes | bool = False
) -> tuple[Lanes, Lanes]:
    never = np.zeros_like(operands[0].nan)
    return with_specials(control, operands, result, invalid=never | invalid, infinite=never, negative=never)


def _exactly(control: Control, x: Parts, negative: Lanes, exponent: Lanes, significand: Lanes) -> Lanes:
    return round_pack(control, x.fmt, negative, exponent, significand, False)[0]


def _no_flags(x: Parts) -> Lanes:
    return flag_where(x.nan, 0)


def _scaled(control: Control, bits: Lanes, power: Lanes) -> tuple[Lanes, Lanes]:
    x = unpack(control, fp.format_of(bits), bits)
    exponent = x.exponent + np.minimum(np.maximum(power, -_LARGEST_SCALE), _LARGEST_SCALE)
    finite = round_pack(control, x.fmt, x.negative, exponent, x.significand)
    return with_specials(control, (x,), finite, invalid=x.nan, infinite=x.infinite, negative=x.negative)


def _scaled_quickly(control: Control, bits: Lanes, power: Lanes) -> Lanes:
    """From one normal number to another, only the exponent changes."""
    fmt = fp.format_of(bits)
    binade = (fp.absolute(bits) >> fmt.fraction_bits).astype(U64) - 1
    rare(any_lane(np.maximum(binade, binade + power.view(U64)) >= 2 * fmt.bias))
    return bits + (power.astype(fmt.dtype) << fmt.fraction_bits)  # type: ignore[no-any-return]


_SCALE = fp.Operation(_scaled, _scaled_quickly)


def _scale(x: Floating, power: Integer) -> Floating:
    return x._of(current_target().cpu.run(_SCALE, x._bits, power._lane().astype(I64)))


_POWERS: dict[str, CType] = {"ldexp": int32_t, "scalbn": int32_t, "scalbln": long}
for _name, _kind in _POWERS.items():
    declare_real(_name, REAL, (REAL, _kind), _scale)


def _is_regular(x: Parts) -> Lanes:
    return ~(x.zero | x.infinite | x.nan)


def _fraction(control: Control, bits: Lanes) -> tuple[Lanes, Lanes]:
    x = _unflushed(control, bits)
    fraction = _exactly(control, x, x.negative, np.full_like(x.exponent, -1 - LEADING_BIT), x.significand)
    return _with_nans(control, (x,), (np.where(x.infinite, bits, fraction), _no_flags(x)))


def _inline(exact: Callable[..., tuple[Lanes, Lanes]], *operands: Lanes) -> Lanes:
    """Run an operation that is too short to need a quick path."""
    cpu = current_target().cpu
    bits, flags = exact(cpu.control, *operands)
    cpu.raise_flags(cpu.control.gather(flags))
    return bits


@real_prototype(REAL, REAL, _INT_POINTER)
def frexp(value: Floating, power: Pointer) -> Floating:
    x = _unflushed(current_target().cpu.control, value._bits)
    power[0] = int32_t._of_lane(np.where(_is_regular(x), x.exponent + LEADING_BIT + 1, 0))
    return value._of(_inline(_fraction, value._bits))


def _ilogb_of_zero() -> int:
    return current_target().arch.ilogb_of_zero


def _ilogb_of_nan() -> int:
    return current_target().arch.ilogb_of_nan


TARGET_CONSTANTS |= {"FP_ILOGB0": _ilogb_of_zero, "FP_ILOGBNAN": _ilogb_of_nan}


@real_prototype(int32_t, REAL)
def ilogb(value: Floating) -> Integer:
    def exact(control: Control, bits: Lanes) -> tuple[Lanes, Lanes]:
        x = _unflushed(control, bits)
        power = np.where(x.infinite, int32_t.max, x.exponent + LEADING_BIT)
        power = np.where(x.zero, _ilogb_of_zero(), np.where(x.nan, _ilogb_of_nan(), power))
        return power.astype(I32), flag_where(~_is_regular(x), control.rules.invalid)

    return int32_t._of_lane(_inline(exact, value._bits))


def _logb(control: Control, bits: Lanes) -> tuple[Lanes, Lanes]:
    x = _unflushed(control, bits)
    finite = fp.from_int.exact(control, x.exponent + LEADING_BIT, x.fmt)
    return with_specials(
        control, (x,), finite, invalid=x.nan, infinite=~_is_regular(x), negative=x.zero, divide_by_zero=x.zero
    )


@real_prototype(REAL, REAL)
def logb(x: Floating) -> Floating:
    return x._of(_inline(_logb, x._bits))


@real_prototype(REAL, REAL, POINTER_TO_REAL)
def modf(value: Floating, whole: Pointer) -> Floating:
    cpu, fmt, bits = current_target().cpu, value.format, value._bits
    magnitude, sign = fp.absolute(bits), bits & fmt.sign
    small, infinite = magnitude < fmt.one, magnitude == fmt.infinity
    rest = np.where(small | infinite, sign, bits)
    truncated = cpu.altered(rounding=Rounding.ZERO).run(fp.round_to_integral, rest, False)
    fraction = cpu.run(fp.sub, rest, truncated)
    whole[0] = value._of(np.where(infinite, bits, truncated))
    return value._of(
        np.where(small, bits, np.where(fmt.is_nan(bits), fraction, fp.absolute(fraction) | sign))
    )


def _next_after(control: Control, a: Lanes, b: Lanes) -> tuple[Lanes, Lanes]:
    x, y, rules = _unflushed(control, a), _unflushed(control, b), control.rules
    outward = (rank(a) < rank(b)) ^ x.negative
    stepped = np.where(x.zero, b & x.fmt.sign | 1, np.where(outward, a + 1, a - 1))
    moves = (a != b) & ~(x.zero & y.zero)
    overflow, underflow = fp.absolute(stepped) == x.fmt.infinity, fp.absolute(stepped) < x.fmt.smallest_normal
    flags = flag_where(moves & overflow, rules.overflow | rules.inexact)
    flags = flags | flag_where(moves & underflow, rules.underflow | rules.inexact)
    return _with_nans(control, (x, y), (np.where(moves, stepped, b), flags))


@real_prototype(REAL, REAL, REAL)
def nextafter(x: Floating, toward: Floating) -> Floating:
    return x._of(_inline(_next_after, x._bits, toward._bits))


def _shifted_remainder(value: Lanes, shift: Lanes, modulus: Lanes) -> Lanes:
    """`(value << shift) % modulus`, for a value below the modulus."""

    def in_128_bits() -> Lanes:
        rare(any_lane(shift > 64))
        shifted = wide.shift_left(wide.extended(value), shift)
        return shifted.low - cold(wide.narrow_quotient, *shifted, modulus) * modulus  # type: ignore[no-any-return]

    def unbounded(*lanes: Lanes) -> Lanes:
        rows = zip(*[column.tolist() for column in lanes], strict=True)
        return np.array([(value << shift) % modulus for value, shift, modulus in rows], U64)

    return attempt(in_128_bits, lambda: in_python(unbounded, value, shift, modulus))


def _remainder(control: Control, a: Lanes, b: Lanes, to_nearest: bool) -> tuple[Lanes, Lanes]:
    """In units of half the divisor's last place, and modulo twice the divisor, to see an odd quotient."""
    x, y = _unflushed(control, a), _unflushed(control, b)
    shift = x.exponent - y.exponent + 1
    divides = _is_regular(x) & _is_regular(y) & (shift >= 0)
    divisor = (y.significand | 1 << LEADING_BIT) << 1
    rest = _shifted_remainder(x.significand, np.where(divides, shift, 0).view(U64), divisor << 1)
    odd = rest >= divisor
    rest = np.where(odd, rest - divisor, rest)
    rounds_up = ((rest << 1) + odd.astype(U64) > divisor) & to_nearest
    bits = _exactly(
        control, x, x.negative ^ rounds_up, y.exponent - 1, np.where(rounds_up, divisor - rest, rest)
    )
    return _with_nans(control, (x, y), (np.where(divides, bits, a), _no_flags(x)), x.infinite | y.zero)


@real_prototype(REAL, REAL, REAL)
def fmod(x: Floating, y: Floating) -> Floating:
    return x._of(_inline(partial(_remainder, to_nearest=False), x._bits, y._bits))


@real_prototype(REAL, REAL, REAL)
def remainder(x: Floating, y: Floating) -> Floating:
    return x._of(_inline(partial(_remainder, to_nearest=True), x._bits, y._bits))
