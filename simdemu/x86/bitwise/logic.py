"""Bitwise logic, and counts of bits."""

from functools import cache

import numpy as np

from ...lanes import Lanes, popcount
from ...lanes.folding import fold
from ..forms import Form
from ..registry import Function, builder, instruction

instruction("and", "{p}and{evex_t}", "Bitwise AND of {lanes}")(np.bitwise_and)
instruction("or", "{p}or{evex_t}", "Bitwise OR of {lanes}")(np.bitwise_or)
instruction("xor", "{p}xor{evex_t}", "Bitwise exclusive OR of {lanes}")(np.bitwise_xor)
instruction("popcnt", "popcnt{t}", "Count the set bits in each of {lanes}")(popcount)


@instruction("andnot", "{p}andn{evex_t}", "~a & b on {lanes}: it is the first operand that is inverted")
def andnot(a: Lanes, b: Lanes) -> Lanes:
    return ~a & b


@instruction(
    "ternarylogic",
    "pternlog{t}",
    "Any bitwise function of three operands on {lanes}; the immediate is its truth table",
    accumulates=True,
)
def ternary_logic(a: Lanes, b: Lanes, c: Lanes, table: int) -> Lanes:
    """Evaluated as an exclusive OR of products, which is short for the usual functions."""
    result = np.zeros_like(a)
    for factors in _products_of(table):
        term = None
        for position in factors:
            term = (a, b, c)[position] if term is None else term & (a, b, c)[position]
        result = ~result if term is None else result ^ term
    return result


@cache
def _products_of(table: int) -> list[list[int]]:
    """The algebraic normal form of a truth table, whose index is `a << 2 | b << 1 | c`."""
    for shift, clear in ((1, 0x55), (2, 0x33), (4, 0x0F)):
        table ^= (table & clear) << shift
    return [[k for k in range(3) if index & (4 >> k)] for index in range(8) if (table >> index) & 1]


@builder("conflict", "pconflict{t}", "For each of {lanes}, a bit for every lower lane that equals it")
def conflict(form: Form) -> Function:
    count = form.count
    this, other = np.indices((count, count)).reshape(2, -1)[::-1]
    weights = np.where(other < this, 1 << other, 0).astype(form.lane)
    return lambda a: fold(np.bitwise_or, (a[this] == a[other]) * weights, count)
