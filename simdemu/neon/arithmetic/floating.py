"""Floating-point arithmetic, real and complex."""

from functools import partial

import attrs
import numpy as np

from ... import fp
from ...fp import Control
from ...fp.parts import unpack
from ...lanes import Lanes
from ...model.cpu import Cpu
from ..forms import FLOATS, Form
from ..registry import Function, builder, instruction
from .horizontal import across, pairs

instruction("neg", "FNEG", "Flip the sign bit", FLOATS)(fp.negate)
instruction("abs", "FABS", "Clear the sign bit", FLOATS)(fp.absolute)


@instruction("add", "FADD", "Add", FLOATS, cpu=True)
def add(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    return cpu.run(fp.add, a, b)


@instruction("sub", "FSUB", "Subtract", FLOATS, cpu=True)
def sub(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    return cpu.run(fp.sub, a, b)


@instruction("mul", "FMUL", "Multiply", FLOATS, cpu=True)
def mul(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    return cpu.run(fp.mul, a, b)


@instruction("div", "FDIV", "Divide", cpu=True)
def div(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    return cpu.run(fp.div, a, b)


@instruction("sqrt", "FSQRT", "Square root", cpu=True)
def sqrt(cpu: Cpu, a: Lanes) -> Lanes:
    return cpu.run(fp.sqrt, a)


@instruction("abd", "FABD", "Absolute difference", FLOATS, cpu=True)
def abd(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    return fp.absolute(cpu.run(fp.sub, a, b))


@instruction("mla", "FMUL+FADD", "a + b * c, rounded twice", FLOATS, cpu=True)
def mla(cpu: Cpu, a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    return cpu.run(fp.add, a, cpu.run(fp.mul, b, c))


@instruction("mls", "FMUL+FSUB", "a - b * c, rounded twice", FLOATS, cpu=True)
def mls(cpu: Cpu, a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    return cpu.run(fp.sub, a, cpu.run(fp.mul, b, c))


@instruction("fma", "FMLA", "a + b * c, rounded once", cpu=True)
def fma(cpu: Cpu, a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    return cpu.run(fp.fma, b, c, a)


@instruction("fms", "FMLS", "a - b * c, rounded once", cpu=True)
def fms(cpu: Cpu, a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    return cpu.run(fp.fma, fp.negate(b), c, a)  # so a NaN in b changes its sign (Arm ARM, FMLS)


def zero_times_infinity(control: Control, a: Lanes, b: Lanes) -> Lanes:
    x, y = unpack(control, fp.format_of(a), a), unpack(control, fp.format_of(b), b)
    return (x.zero & y.infinite) | (x.infinite & y.zero)


def excused(
    control: Control, where: Lanes, bits: Lanes | int, outcome: tuple[Lanes, Lanes]
) -> tuple[Lanes, Lanes]:
    """Give some lanes of an invalid operation a result, and take back their invalid flag."""
    result, flags = outcome
    return np.where(where, bits, result), np.where(where, flags & control.rules.denormal, flags)


def _exact_mulx(control: Control, a: Lanes, b: Lanes) -> tuple[Lanes, Lanes]:
    fmt = fp.format_of(a)
    two = ((a ^ b) & fmt.sign) | fmt.power_of_two(1)
    return excused(control, zero_times_infinity(control, a, b), two, fp.mul.exact(control, a, b))


_MULX = attrs.evolve(fp.mul, exact=_exact_mulx)  # no other path takes zero times infinity


@instruction("mulx", "FMULX", "Multiply, but zero times infinity is 2", cpu=True)
def mulx(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    return cpu.run(_MULX, a, b)


@instruction("max", "FMAX", "Maximum; a NaN wins", FLOATS, cpu=True)
def maximum(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    return cpu.run(fp.extreme, a, b, True, False)


@instruction("min", "FMIN", "Minimum; a NaN wins", FLOATS, cpu=True)
def minimum(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    return cpu.run(fp.extreme, a, b, False, False)


@instruction("maxnm", "FMAXNM", "Maximum; a number beats a quiet NaN", cpu=True)
def maxnm(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    return cpu.run(fp.extreme, a, b, True, True)


@instruction("minnm", "FMINNM", "Minimum; a number beats a quiet NaN", cpu=True)
def minnm(cpu: Cpu, a: Lanes, b: Lanes) -> Lanes:
    return cpu.run(fp.extreme, a, b, False, True)


@builder("padd", "FADDP", "Add adjacent pairs", FLOATS, cpu=True, combine=add)
@builder("pmax", "FMAXP", "The maximum of each adjacent pair; a NaN wins", FLOATS, cpu=True, combine=maximum)
@builder("pmin", "FMINP", "The minimum of each adjacent pair; a NaN wins", FLOATS, cpu=True, combine=minimum)
@builder("pmaxnm", "FMAXNMP", "The maximum of each pair; a number beats a quiet NaN", cpu=True, combine=maxnm)
@builder("pminnm", "FMINNMP", "The minimum of each pair; a number beats a quiet NaN", cpu=True, combine=minnm)
def pairwise(form: Form, combine: Function) -> Function:
    return lambda cpu, *registers: combine(cpu, *pairs(*registers))


@builder("addv", "FADDP", "The sum of all lanes, neighbours first", FLOATS, cpu=True, combine=add)
@builder("maxv", "FMAXV", "The maximum of all lanes; a NaN wins", FLOATS, cpu=True, combine=maximum)
@builder("minv", "FMINV", "The minimum of all lanes; a NaN wins", FLOATS, cpu=True, combine=minimum)
@builder("maxnmv", "FMAXNMV", "The maximum of all lanes; a number beats a quiet NaN", cpu=True, combine=maxnm)
@builder("minnmv", "FMINNMV", "The minimum of all lanes; a number beats a quiet NaN", cpu=True, combine=minnm)
def reduction(form: Form, combine: Function) -> Function:
    return lambda cpu, a: across(partial(combine, cpu), a)


# A complex number is a pair of lanes, the real part first.


def _rotation(form: Form, degrees: int) -> Function:
    """Multiplication by a power of i, which only swaps parts and flips signs."""
    lanes, sign = np.arange(form.result.count), 1 << (form.result.bits - 1)
    order = lanes ^ (degrees in (90, 270))
    signs = np.array([sign * (degrees in (90, 180)), sign * (degrees in (180, 270))], form.result.dtype)
    flips = signs[lanes & 1]
    return lambda z: z[order] ^ flips


@builder("cadd_rot90", "FCADD", "Complex a + b * i", cpu=True, degrees=90)
@builder("cadd_rot270", "FCADD", "Complex a - b * i", cpu=True, degrees=270)
def cadd(form: Form, degrees: int) -> Function:
    rotated = _rotation(form, degrees)
    return lambda cpu, a, b: add(cpu, a, rotated(b))


@builder("cmla", "FCMLA", "Complex r + real(a) * b, fused", cpu=True, group=2, degrees=0)
@builder("cmla_rot90", "FCMLA", "Complex r + imag(a) * b * i, fused", cpu=True, group=2, degrees=90)
@builder("cmla_rot180", "FCMLA", "Complex r - real(a) * b, fused", cpu=True, group=2, degrees=180)
@builder("cmla_rot270", "FCMLA", "Complex r - imag(a) * b * i, fused", cpu=True, group=2, degrees=270)
def cmla(form: Form, degrees: int) -> Function:
    rotated, part = _rotation(form, degrees), (np.arange(form.result.count) & ~1) | (degrees in (90, 270))
    return lambda cpu, total, a, b: fma(cpu, total, a[part], rotated(b))
