"""Integer arithmetic that saturates. Any lane that does sets the sticky QC flag."""

import numpy as np

from ...lanes import I8, I16, I32, Lanes, uniform
from ...model.cpu import Cpu
from ..forms import Form
from ..registry import Function, builder, instruction
from .integer import mull
from .widths import HIGHEST, clamped, limit_toward, saturated, signed, unsigned, widened

_WIDENS = frozenset((I8, I16, I32))  # for these, clamping a wider result is the quicker way


def _negative(a: Lanes) -> Lanes:
    return a < uniform(0, a.dtype)


@instruction("qadd", "{S}QADD", "Add, saturating", cpu=True)
def qadd(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    if a.dtype in _WIDENS:
        return clamped(cpu, widened(a) + widened(b), a.dtype)
    total = a + b
    overflowed = (total < a) ^ _negative(b) if a.dtype.kind == "i" else total < a
    return saturated(cpu, overflowed, limit_toward(a), total)


@instruction("qsub", "{S}QSUB", "Subtract, saturating", cpu=True)
def qsub(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    if a.dtype in _WIDENS:
        return clamped(cpu, widened(a) - widened(b), a.dtype)
    difference = a - b
    if a.dtype.kind == "u":
        return saturated(cpu, a < b, uniform(0, a.dtype), difference)
    return saturated(cpu, (difference > a) ^ _negative(b), limit_toward(a), difference)


@instruction("sqadd", "USQADD", "Add signed lanes to unsigned ones, saturating", cpu=True)
def sqadd(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    total = a + unsigned(b)
    return saturated(cpu, (total < a) ^ _negative(b), unsigned(~b >> (8 * b.itemsize - 1)), total)


@instruction("uqadd", "SUQADD", "Add unsigned lanes to signed ones, saturating", cpu=True)
def uqadd(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    total = a + signed(b)
    return saturated(cpu, total < a, HIGHEST[a.dtype], total)


@instruction("qabs", "SQABS", "Absolute value, saturating", cpu=True)
def qabs(cpu: Cpu, a: Lanes) -> Lanes:
    return _unless_lowest(cpu, np.abs(a))


@instruction("qneg", "SQNEG", "Negate, saturating", cpu=True)
def qneg(cpu: Cpu, a: Lanes) -> Lanes:
    return _unless_lowest(cpu, -a)


def _unless_lowest(cpu: Cpu, result: Lanes) -> Lanes:
    """For a result that can be the type's lowest value only by wrapping from just above its highest."""
    wrapped = result == uniform(~HIGHEST[result.dtype], result.dtype)
    cpu.note_saturation(wrapped)
    return result - wrapped  # type: ignore[no-any-return]


@builder("qmovn", "{S}QXTN", "Narrow, saturating", cpu=True)
@builder("qmovun", "SQXTUN", "Narrow signed lanes to unsigned ones, saturating", cpu=True)
def qmovn(form: Form) -> Function:
    dtype = form.result.dtype
    return lambda cpu, a: clamped(cpu, a, dtype)


@instruction("qdmull", "SQDMULL", "Twice the product at twice the width, saturating", cpu=True)
def qdmull(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    product = mull(a, b)
    return _unless_lowest(cpu, product + product)


@instruction("qdmlal", "SQDMLAL", "Add twice the product at twice the width, saturating both", cpu=True)
def qdmlal(cpu: Cpu, total: Lanes, a: Lanes, b: Lanes) -> Lanes:
    return qadd(cpu, total, qdmull(cpu, a, b))


@instruction("qdmlsl", "SQDMLSL", "Subtract twice the product at twice the width, saturating both", cpu=True)
def qdmlsl(cpu: Cpu, total: Lanes, a: Lanes, b: Lanes) -> Lanes:
    return qsub(cpu, total, qdmull(cpu, a, b))


@instruction("qdmulh", "SQDMULH", "The high half of twice the product, saturating", cpu=True)
def qdmulh(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    product = mull(a, b)
    return clamped(cpu, product >> uniform(8 * a.itemsize - 1, product.dtype), a.dtype)


def _rounded_high(product: Lanes) -> Lanes:
    """The high half of twice the product, with ties upward, still in wide lanes."""
    point = 4 * product.itemsize - 1
    return (product + uniform(1 << (point - 1), product.dtype)) >> uniform(point, product.dtype)  # type: ignore[no-any-return]


@instruction("qrdmulh", "SQRDMULH", "The high half of twice the product, rounded and saturating", cpu=True)
def qrdmulh(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    return clamped(cpu, _rounded_high(mull(a, b)), a.dtype)


@instruction("qrdmlah", "SQRDMLAH", "Add the rounded high half of twice the product, saturating", cpu=True)
def qrdmlah(cpu: Cpu, total: Lanes, a: Lanes, b: Lanes) -> Lanes:
    return clamped(cpu, widened(total) + _rounded_high(mull(a, b)), a.dtype)


@instruction("qrdmlsh", "SQRDMLSH", "Subtract the high half of twice the product, round, saturate", cpu=True)
def qrdmlsh(cpu: Cpu, total: Lanes, a: Lanes, b: Lanes) -> Lanes:
    return clamped(cpu, widened(total) + _rounded_high(-mull(a, b)), a.dtype)
