"""Comparisons. A lane of the result is all ones where the relation holds, else zero."""

import operator

import numpy as np

from ... import fp
from ...lanes import Lanes, uniform
from ...model.cpu import Cpu
from ...model.types.registers import all_ones_where
from ...model.types.scalars import COMPARISONS
from ..forms import FLOATS, INTEGERS, Form
from ..registry import Function, builder, instruction


@instruction("tst", "CMTST", "All ones where a & b is not zero")
def tst(a: Lanes, b: Lanes) -> Lanes:
    return all_ones_where((a & b).astype(np.bool_), a.dtype)


def compare_integers(form: Form, relation: str) -> Function:
    holds, dtype = getattr(operator, relation), form.result.dtype
    zero = uniform(0, form.operand(0).dtype)
    return lambda a, b=zero: all_ones_where(holds(a, b), dtype)


def compare_floats(form: Form, relation: str) -> Function:
    """Only equality is quiet: the others find any NaN invalid."""
    _, predicate, signalling = COMPARISONS[relation]
    dtype = form.result.dtype
    zeros = np.zeros(form.result.count, dtype)

    def compare(cpu: Cpu, a: Lanes, b: Lanes = zeros) -> Lanes:
        return all_ones_where(cpu.run(fp.compare, a, b, predicate, signalling), dtype)

    return compare


def compare_magnitudes(form: Form, relation: str) -> Function:
    compare = compare_floats(form, relation)
    return lambda cpu, a, b: compare(cpu, fp.absolute(a), fp.absolute(b))


def _register(relation: str, symbol: str, signed: str, unsigned: str) -> None:
    """`signed` and `unsigned` name the condition. "Less" is "greater" with the operands swapped."""
    plain, with_zero = f"All ones where a {symbol} b", f"All ones where a {symbol} 0"
    to_zero = f"CM{relation.upper()}"
    for key, mnemonic, summary, kinds in (
        (f"c{relation}", f"CM{signed}", plain, "s"),
        (f"c{relation}", f"CM{unsigned}", plain, "up"),
        (f"c{relation}z", to_zero, with_zero, INTEGERS),
    ):
        builder(key, mnemonic, summary, kinds, relation=relation)(compare_integers)
    builder(f"c{relation}", f"FCM{signed}", plain, FLOATS, cpu=True, relation=relation)(compare_floats)
    builder(f"c{relation}z", f"F{to_zero}", with_zero, FLOATS, cpu=True, relation=relation)(compare_floats)
    if relation != "eq":
        summary = f"All ones where |a| {symbol} |b|"
        builder(f"ca{relation}", f"FAC{signed}", summary, cpu=True, relation=relation)(compare_magnitudes)


_register("eq", "==", "EQ", "EQ")  # vceq, vceqz
_register("ge", ">=", "GE", "HS")  # vcge, vcgez, vcage
_register("gt", ">", "GT", "HI")  # vcgt, vcgtz, vcagt
_register("le", "<=", "GE", "HS")  # vcle, vclez, vcale
_register("lt", "<", "GT", "HI")  # vclt, vcltz, vcalt
