"""Unsigned 128-bit arithmetic on pairs of uint64 lanes. It wraps."""

from typing import NamedTuple

import numpy as np

from ...lanes import I64, U64, Lanes, bit_length, divide, mul_high

_DIGIT = 0xFFFFFFFF


class Pair(NamedTuple):
    high: Lanes
    low: Lanes


def extended(lanes: Lanes) -> Pair:
    """Integer lanes of any type, with their sign if they have one."""
    low = lanes.astype(U64)
    return Pair((low.view(I64) >> 63).view(U64) if lanes.dtype.kind == "i" else np.zeros_like(low), low)


def where(condition: Lanes | bool, a: Pair, b: Pair) -> Pair:
    return Pair(np.where(condition, a.high, b.high), np.where(condition, a.low, b.low))


def is_negative(a: Pair) -> Lanes:
    return a.high.view(I64) < 0


def add(a: Pair, b: Pair) -> Pair:
    low = a.low + b.low
    return Pair(a.high + b.high + (low < a.low).astype(U64), low)


def subtract(a: Pair, b: Pair) -> Pair:
    return Pair(a.high - b.high - (a.low < b.low).astype(U64), a.low - b.low)


def negate_where(condition: Lanes | bool, a: Pair) -> Pair:
    return where(condition, subtract(extended(np.zeros_like(a.low)), a), a)


def multiply(a: Pair, b: Pair) -> Pair:
    return Pair(mul_high(a.low, b.low) + a.low * b.high + a.high * b.low, a.low * b.low)


def below(a: Pair, b: Pair) -> Lanes:
    holds: Lanes = (a.high < b.high) | (a.high == b.high) & (a.low < b.low)
    return holds


def equal(a: Pair, b: Pair) -> Lanes:
    holds: Lanes = (a.high == b.high) & (a.low == b.low)
    return holds


# In these shifts, a count that wraps below zero shifts everything out.


def shift_left(a: Pair, count: Lanes) -> Pair:
    return Pair(a.high << count | a.low >> (64 - count) | a.low << (count - 64), a.low << count)


def shift_right(a: Pair, count: Lanes) -> Pair:
    return Pair(a.high >> count, a.low >> count | a.high << (64 - count) | a.high >> (count - 64))


def length(a: Pair) -> Lanes:
    return np.where(a.high != 0, bit_length(a.high) + 64, bit_length(a.low))


def quotient(high: Lanes, low: Lanes, divisor_high: Lanes, divisor_low: Lanes) -> tuple[Lanes, Lanes]:
    """The two halves of the quotient. The divisor is not zero."""
    dividend, divisor = Pair(high, low), Pair(divisor_high, divisor_low)
    narrow = divisor_high == 0
    upper = np.where(narrow, divide(high, divisor_low), 0)
    # A wide divisor is cut to its top 64 bits, which gives a quotient that is at most one too high.
    excess = bit_length(divisor_high)
    reduced = where(
        narrow, Pair(high - upper * divisor_low, low), shift_right(dividend, np.full_like(low, 1))
    )
    lower = narrow_quotient(*reduced, shift_right(divisor, excess).low)
    estimate = np.maximum(lower >> (excess - 1), 1) - 1
    rest = subtract(dividend, multiply(extended(estimate), divisor))
    return upper, np.where(narrow, lower, estimate + (~below(rest, divisor)).astype(U64))


def narrow_quotient(high: Lanes, low: Lanes, divisor: Lanes) -> Lanes:
    """Long division by two 32-bit digits, where the quotient fits 64 bits."""
    shift = 64 - bit_length(divisor)
    divisor, (rest, low) = divisor << shift, shift_left(Pair(high, low), shift)
    result = np.zeros_like(low)
    for digit in (low >> 32, low & _DIGIT):
        current = Pair(rest >> 32, rest << 32 | digit)
        guess = np.minimum(divide(rest, divisor >> 32), _DIGIT)
        for _ in range(2):  # the guess is at most two too high
            guess = guess - below(current, multiply(extended(guess), extended(divisor))).astype(U64)
        rest, result = current.low - guess * divisor, result << 32 | guess
    return result
