"""Logic, shifts, rotations and bit counts."""

from functools import cache

import numpy as np

from ..lanes import U8, U64, Lanes, popcount, splat, uniform
from ..lanes.folding import fold
from ..model.intrinsics import Role
from .forms import Form
from .registry import Body, Function, Traits, body, instruction, lanewise

lanewise("and", "{p}and{evex_t}", "Bitwise AND of {lanes}")(np.bitwise_and)
lanewise("or", "{p}or{evex_t}", "Bitwise OR of {lanes}")(np.bitwise_or)
lanewise("xor", "{p}xor{evex_t}", "Bitwise exclusive OR of {lanes}")(np.bitwise_xor)
lanewise("popcnt", "popcnt{t}", "Count the set bits in each of {lanes}")(popcount)


@lanewise("andnot", "{p}andn{evex_t}", "~a & b on {lanes}: it is the first operand that is inverted")
def andnot(a: Lanes, b: Lanes) -> Lanes:
    return ~a & b


@lanewise(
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
    return [[k for k in range(3) if index & 4 >> k] for index in range(8) if table >> index & 1]


@instruction("conflict", "pconflict{t}", "For each of {lanes}, a bit for every lower lane that equals it")
def conflict(form: Form) -> Function:
    count = form.count
    this, other = np.indices((count, count)).reshape(2, -1)[::-1]
    weights = np.where(other < this, 1 << other, 0).astype(form.lane)
    return lambda a: fold(np.bitwise_or, (a[this] == a[other]) * weights, count)


# A count is never taken modulo the width: from the width on, everything is shifted out.

_SHIFTS = {
    "sll": ("left", np.left_shift),
    "srl": ("right, bringing in zeros,", np.right_shift),
    "sra": ("right, copying the sign,", np.right_shift),
}


def _shift(form: Form, function: Function, amount: str) -> Body:
    lane = form.lane if form.stem.startswith("sra") else form.unsigned
    by_lane, by_immediate = form.stem.endswith("v"), form.stem.endswith("i")
    return body(
        function,
        reads=(lane, form.unsigned if by_lane else U64),
        gives=lane,
        roles={} if by_immediate else {-1: Role.COUNT if by_lane else Role.SHARED_COUNT},
        summary=f"Shift {{lanes}} {_SHIFTS[form.stem[:3]][0]} by {amount}",
        mnemonic=f"p{form.stem.removesuffix('i')}{{t}}",
    )


@instruction("slli srli srai", "", "", takes_variables=True)
@instruction("sll srl sra", "", "")
def shift_by_one_count(form: Form) -> Body:
    shift, bits, limit = _SHIFTS[form.stem[:3]][1], form.bits, uniform(form.bits, U64)

    def shift_all(a: Lanes, count: Lanes | int) -> Lanes:
        if isinstance(count, int):
            return shift(a, uniform(min(count, bits), a.dtype))
        return shift(a, splat(np.minimum(count[:1].astype(U64), limit).astype(a.dtype), len(a)))

    return _shift(form, shift_all, "a count" if form.stem.endswith("i") else "the lowest 64 bits of count")


@instruction("sllv srlv srav", "", "")
def shift_by_lanes(form: Form) -> Body:
    longest = uniform(form.bits - 1, form.unsigned)
    function = (
        (lambda a, counts: a >> np.minimum(counts, longest).view(a.dtype))
        if form.stem == "srav"
        else _SHIFTS[form.stem[:3]][1]
    )
    return _shift(form, function, "a count for each lane")


def funnel(bits: int, *, leftward: bool) -> Function:
    """Shift `a`, bringing in the bits of `b`. The count is taken modulo the width."""

    def left(a: Lanes, b: Lanes, count: Lanes | int) -> Lanes:
        count = count & bits - 1
        return a << count | b >> bits - count

    def right(a: Lanes, b: Lanes, count: Lanes | int) -> Lanes:
        count = count & bits - 1
        return a >> count | b << bits - count

    return left if leftward else right


def _unsigned_with_counts(form: Form) -> Traits:
    roles = {-1: Role.COUNT} if form.stem.endswith("v") else {}
    return {"reads": (form.unsigned,), "gives": form.unsigned, "roles": roles}


@instruction("rol", "prol{t}", "Rotate {lanes} left by the immediate")
@instruction("ror", "pror{t}", "Rotate {lanes} right by the immediate")
@instruction("rolv", "prolv{t}", "Rotate {lanes} left by a count for each lane")
@instruction("rorv", "prorv{t}", "Rotate {lanes} right by a count for each lane")
def rotate(form: Form) -> Body:
    shift = funnel(form.bits, leftward=form.stem.startswith("rol"))
    return body(lambda a, count: shift(a, a, count), **_unsigned_with_counts(form))


@instruction("shldi", "pshld{t}", "Shift {lanes} of a left by the immediate, bringing in the top of b")
@instruction("shrdi", "pshrd{t}", "Shift {lanes} of a right by the immediate, bringing in the bottom of b")
@instruction("shldv", "pshldv{t}", "Shift {lanes} of a left by c, bringing in the top of b", accumulates=True)
@instruction(
    "shrdv", "pshrdv{t}", "Shift {lanes} of a right by c, bringing in the bottom of b", accumulates=True
)
def funnel_shift(form: Form) -> Body:
    return body(funnel(form.bits, leftward=form.stem.startswith("shl")), **_unsigned_with_counts(form))


def _rotated_quadwords(form: Form) -> Function:
    """For each byte of `counts`, the low byte of its quadword of `a`, rotated right by that much."""
    quadword = np.arange(form.size) // 8

    def rotated(counts: Lanes, a: Lanes) -> Lanes:
        spread, count = a[quadword], (counts & 63).astype(U64)
        return (spread >> count | spread << 64 - count).astype(U8)  # type: ignore[no-any-return]

    return rotated


@instruction(
    "multishift_epi64",
    "pmultishiftqb",
    "Each byte takes 8 bits from its 64-bit lane of b, at the offset that a gives",
    reads=(U8, U64),
    gives=U8,
    roles={0: Role.INDEX},
)
def multishift(form: Form) -> Function:
    return _rotated_quadwords(form)


@instruction(
    "bitshuffle",
    "pshufbitqmb",
    "Each mask bit is the bit of its 64-bit lane of a that a byte of b names",
    reads=(U64, U8),
    roles={1: Role.INDEX},
    gives=U8,
)
def bitshuffle(form: Form) -> Function:
    rotated = _rotated_quadwords(form)
    return lambda a, counts: rotated(counts, a) & 1 != 0
