"""Bit manipulation and carries in general registers: POPCNT, LZCNT, BMI, BMI2, ADX and the base set."""

import numpy as np

from ...lanes import U8, U64, Lanes, bit_length, leading_zeros, mul_high, or_across, popcount, to_lanes
from ...model.cpu import Cpu
from ...model.types.pointers import Pointer, store
from ...model.types.scalars import Scalar
from ...model.types.value import narrowed
from ..forms import Form
from ..moves.construction import poison
from ..registry import Function, builder, instruction
from .logic import andnot
from .shifts import funnel

instruction("popcnt_u32 popcnt_u64 popcnt32 popcnt64", "=popcnt", "Count the set bits")(popcount)


instruction("lzcnt_u16 lzcnt_u32 lzcnt_u64", "=lzcnt", "Count the leading zero bits; {bits} for 0")(
    leading_zeros
)
instruction("lzcnt", "plzcnt{t}", "Count the leading zero bits in each of {lanes}")(leading_zeros)


@instruction("tzcnt", "=tzcnt", "Count the trailing zero bits; {bits} for 0")
def trailing_zeros(a: Lanes) -> Lanes:
    return popcount((a - 1) & ~a)


@instruction("bit_scan_forward", "=bsf", "The position of the lowest set bit; poison for 0", cpu=True)
def lowest_set_bit(cpu: Cpu, a: Lanes) -> Lanes:
    return np.where(a == 0, poison(cpu, 4).view(a.dtype), trailing_zeros(a))


@instruction("bit_scan_reverse", "=bsr", "The position of the highest set bit; poison for 0", cpu=True)
def highest_set_bit(cpu: Cpu, a: Lanes) -> Lanes:
    return np.where(a == 0, poison(cpu, 4).view(a.dtype), bit_length(a) - 1)


instruction("andn", "=andn", "~a & b")(andnot)
instruction("blsi", "=blsi", "Keep only the lowest set bit")(lambda a: a & -a)
instruction("blsr", "=blsr", "Clear the lowest set bit")(lambda a: a & (a - 1))
instruction("blsmsk", "=blsmsk", "Set all bits up to the lowest set one, and clear the rest")(
    lambda a: a ^ (a - 1)
)


@instruction("bzhi", "=bzhi", "Clear the bits from a position up; only the position's lowest byte counts")
def zero_high_bits(a: Lanes, position: Lanes) -> Lanes:
    return a & ((np.full_like(a, 1) << (position & 0xFF).astype(a.dtype)) - 1)  # type: ignore[no-any-return]


@instruction("bextr", "=bextr", "Extract a bit field by its start and length; only their lowest bytes count")
def extract_field(a: Lanes, start: Lanes, length: Lanes) -> Lanes:
    return zero_high_bits(a >> (start & 0xFF).astype(a.dtype), length)


@instruction("bextr2", "=bextr", "Extract a bit field whose start and length are the two lowest bytes of b")
def extract_described_field(a: Lanes, field: Lanes) -> Lanes:
    return extract_field(a, field, field >> 8)


@builder("pdep", "=pdep", "Spread the lowest bits of a over the set bits of the mask")
@builder("pext", "=pext", "Pack the bits of a that the mask selects into the lowest bits")
def deposit_or_extract(form: Form) -> Function:
    lane, position, deposits = form.lane, np.arange(form.bits, dtype=form.lane), form.stem == "pdep"
    below = (1 << position) - 1

    def move(a: Lanes, mask: Lanes) -> Lanes:
        packed = popcount(mask & below)
        source, target = (packed, position) if deposits else (position, packed)
        return to_lanes(or_across(((a >> source) & (mask >> position) & 1) << target), lane)

    return move


@instruction("mulx", "=mulx", "Multiply unsigned {bits}-bit integers; return the low half and store the high")
def multiply_extended(a: Lanes, b: Lanes, high: Pointer) -> Lanes:
    store(high, mul_high(a, b) if a.itemsize == 8 else ((a.astype(U64) * b) >> 32).astype(a.dtype))
    return a * b


@instruction("addcarry addcarryx", "=adc", "Store a + b + carry in {bits} bits, and return the carry out")
def add_with_carry(carry: Lanes, a: Lanes, b: Lanes, out: Pointer) -> Lanes:
    total = a + b + (carry != 0)
    store(out, total)
    return np.where(carry != 0, total <= a, total < a)  # type: ignore[no-any-return]


@instruction("subborrow", "=sbb", "Store a - b - borrow in {bits} bits, and return the borrow out")
def subtract_with_borrow(borrow: Lanes, a: Lanes, b: Lanes, out: Pointer) -> Lanes:
    store(out, a - b - (borrow != 0))
    return np.where(borrow != 0, a <= b, a < b)


@builder("rotl lrotl rotwl", "=rol", "Rotate left")
@builder("rotr lrotr rotwr", "=ror", "Rotate right")
def rotate_scalar(form: Form) -> Function:
    lane = narrowed(form.result, Scalar).dtype
    shift = funnel(8 * lane.itemsize, leftward=form.stem.endswith("l"))
    return lambda a, count: shift(a, a, count.astype(lane))


@instruction("bswap bswap64", "=bswap", "Reverse the order of the bytes")
def swap_bytes(a: Lanes) -> Lanes:
    return a.view(U8)[np.arange(a.itemsize)[::-1]].view(a.dtype)


@builder("castf32 castu32", "=movd", "Reinterpret 32 bits between float and integer")
@builder("castf64 castu64", "=movq", "Reinterpret 64 bits between double and integer")
def cast_scalar(form: Form) -> Function:
    return lambda a: a
