"""Shifts and rotations within lanes."""

import numpy as np

from ...lanes import U8, U64, Lanes, splat, uniform
from ...model.intrinsics import Role
from ..forms import Form
from ..registry import Body, Function, Traits, body, builder

# A count is never taken modulo the width: from the width on, everything is shifted out
# (Intel's SDM, volume 2, PSLLW and VPSLLVD). Scalar shifts differ.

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


@builder("slli srli srai", "", "", takes_variables=True)
@builder("sll srl sra", "", "")
def shift_by_one_count(form: Form) -> Body:
    shift, bits, limit = _SHIFTS[form.stem[:3]][1], form.bits, uniform(form.bits, U64)

    def shift_all(a: Lanes, count: Lanes | int) -> Lanes:
        if isinstance(count, int):
            return shift(a, uniform(min(count, bits), a.dtype))
        return shift(a, splat(np.minimum(count[:1].astype(U64), limit).astype(a.dtype), len(a)))

    return _shift(form, shift_all, "a count" if form.stem.endswith("i") else "the lowest 64 bits of count")


@builder("sllv srlv srav", "", "")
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
        count = count & (bits - 1)
        return (a << count) | (b >> (bits - count))

    def right(a: Lanes, b: Lanes, count: Lanes | int) -> Lanes:
        count = count & (bits - 1)
        return (a >> count) | (b << (bits - count))

    return left if leftward else right


def _unsigned_with_counts(form: Form) -> Traits:
    roles = {-1: Role.COUNT} if form.stem.endswith("v") else {}
    return {"reads": (form.unsigned,), "gives": form.unsigned, "roles": roles}


@builder("rol", "prol{t}", "Rotate {lanes} left by the immediate")
@builder("ror", "pror{t}", "Rotate {lanes} right by the immediate")
@builder("rolv", "prolv{t}", "Rotate {lanes} left by a count for each lane")
@builder("rorv", "prorv{t}", "Rotate {lanes} right by a count for each lane")
def rotate(form: Form) -> Body:
    shift = funnel(form.bits, leftward=form.stem.startswith("rol"))
    return body(lambda a, count: shift(a, a, count), **_unsigned_with_counts(form))


@builder("shldi", "pshld{t}", "Shift {lanes} of a left by the immediate, bringing in the top of b")
@builder("shrdi", "pshrd{t}", "Shift {lanes} of a right by the immediate, bringing in the bottom of b")
@builder("shldv", "pshldv{t}", "Shift {lanes} of a left by c, bringing in the top of b", accumulates=True)
@builder("shrdv", "pshrdv{t}", "Shift {lanes} of a right by c, bringing in the bottom of b", accumulates=True)
def funnel_shift(form: Form) -> Body:
    return body(funnel(form.bits, leftward=form.stem.startswith("shl")), **_unsigned_with_counts(form))


def _rotated_quadwords(form: Form) -> Function:
    """For each byte of `counts`, the low byte of its quadword of `a`, rotated right by that much."""
    quadword = np.arange(form.size) // 8

    def rotated(counts: Lanes, a: Lanes) -> Lanes:
        spread, count = a[quadword], (counts & 63).astype(U64)
        return ((spread >> count) | (spread << (64 - count))).astype(U8)  # type: ignore[no-any-return]

    return rotated


@builder(
    "multishift_epi64",
    "pmultishiftqb",
    "Each byte takes 8 bits from its 64-bit lane of b, at the offset that a gives",
    reads=(U8, U64),
    gives=U8,
    roles={0: Role.INDEX},
)
def multishift(form: Form) -> Function:
    return _rotated_quadwords(form)


@builder(
    "bitshuffle",
    "pshufbitqmb",
    "Each mask bit is the bit of its 64-bit lane of a that a byte of b names",
    reads=(U64, U8),
    roles={1: Role.INDEX},
    gives=U8,
)
def bitshuffle(form: Form) -> Function:
    rotated = _rotated_quadwords(form)
    return lambda a, counts: (rotated(counts, a) & 1) != 0
