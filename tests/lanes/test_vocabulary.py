"""Each vocabulary function against plain Python integers."""

import random
from fractions import Fraction
from functools import reduce
from itertools import product
from operator import or_

import numpy as np
import pytest

from simdemu import lanes
from simdemu.lanes import BOOL, I8, I64, SIGNED, U8, U16, U32, U64, UNSIGNED, Symbolic

every_type = pytest.mark.parametrize("dtype", [*UNSIGNED.values(), *SIGNED.values()], ids=str)
every_unsigned_type = pytest.mark.parametrize("dtype", UNSIGNED.values(), ids=str)


@pytest.fixture(autouse=True)
def strict_numpy():
    with np.errstate(all="raise"):
        yield


def wrapped(value, dtype):
    raw = (value % 256**dtype.itemsize).to_bytes(dtype.itemsize, "little")
    return int.from_bytes(raw, "little", signed=dtype.kind == "i")


def samples(dtype):
    """Every power of two with its neighbours, their negations, and some random numbers."""
    width, rng = 8 * dtype.itemsize, random.Random(0)
    values = [sign * (2**k + step) for k in range(width) for step in (-1, 0, 1) for sign in (1, -1)]
    return sorted({wrapped(value, dtype) for value in values + [rng.getrandbits(width) for _ in range(20)]})


def pairs(dtype):
    values = samples(dtype)
    few = {*values[:: len(values) // 20], values[-1], 0, 1, 3, wrapped(-1, dtype)}
    return list(product(values, sorted(few)))


def assert_lanes(result, dtype, expected):
    assert result.dtype == dtype
    assert result.tolist() == expected


@every_type
def test_cast_wraps(dtype):
    for value in [*samples(I64), *samples(U64), 3**50, -(3**50), True]:
        assert lanes.cast(value, dtype) == wrapped(value, dtype)


@every_type
def test_words_and_lanes_convert_both_ways(dtype):
    for value in samples(dtype):
        lane = lanes.to_lanes(value, dtype)
        assert_lanes(lane, dtype, [value])
        assert type(lanes.to_word(lane)) is int
        assert lanes.to_word(lane) == value


def test_conditions_stay_python_booleans():
    assert lanes.to_word(np.array([True])) is True
    assert lanes.negated(True) is False
    assert lanes.negated(False) is True
    assert (lanes.select(True, 1, 2), lanes.select(False, 1, 2)) == (1, 2)


@every_type
def test_divide_truncates_and_never_traps(dtype):
    cases = pairs(dtype)
    quotients = [int(Fraction(a, b)) if b else 0 for a, b in cases]
    assert [lanes.divide(a, b) for a, b in cases] == quotients
    assert_lanes(lanes.divide(*np.array(cases, dtype).T), dtype, [wrapped(q, dtype) for q in quotients])


@every_type
def test_divide_lanes_by_a_word(dtype):
    values = samples(dtype)
    assert_lanes(lanes.divide(np.array(values, dtype), 7), dtype, [int(Fraction(a, 7)) for a in values])


@every_type
def test_shifts_past_the_width_lose_every_bit(dtype):
    width, values = 8 * dtype.itemsize, samples(dtype)
    operand = np.array(values, dtype)
    for count in (0, 1, width - 1, width, width + 1, 127, wrapped(-1, dtype)):
        counts, effective = np.full_like(operand, count), count if 0 <= count < width else width
        for amount in count, counts:
            assert_lanes(operand << amount, dtype, [wrapped(value << effective, dtype) for value in values])
            assert_lanes(operand >> amount, dtype, [value >> effective for value in values])


@every_type
def test_negation_wraps(dtype):
    values = samples(dtype)
    assert_lanes(-np.array(values, dtype), dtype, [wrapped(-value, dtype) for value in values])


@every_type
def test_counting_bits(dtype):
    values = samples(dtype)
    patterns = [value % 256**dtype.itemsize for value in values]
    assert_lanes(lanes.popcount(np.array(values, dtype)), dtype, [p.bit_count() for p in patterns])
    assert_lanes(lanes.bit_length(np.array(values, dtype)), dtype, [p.bit_length() for p in patterns])


def test_mul_high():
    cases = pairs(U64)
    assert_lanes(lanes.mul_high(*np.array(cases, U64).T), U64, [a * b >> 64 for a, b in cases])


def test_any_lane():
    for bits in product((False, True), repeat=4):
        assert lanes.any_lane(np.array(bits)) is any(bits)
        assert lanes.any_lane(np.array(bits)[::2]) is any(bits[::2])


@every_type
def test_or_across(dtype):
    rng, values = random.Random(1), samples(dtype)
    for count in (1, 2, 3, 8):
        chosen = rng.choices(values, k=count)
        assert lanes.or_across(np.array(chosen, dtype)) == reduce(or_, chosen)


def test_splat():
    assert_lanes(lanes.splat(np.array([7], U16), 5), U16, [7] * 5)


@every_type
@pytest.mark.parametrize("length", [1, 5, 300])
def test_lookup_clips_its_indices(dtype, length):
    table, indices = [3 * i + 1 for i in range(length)], samples(dtype)
    expected = [table[min(max(index, 0), length - 1)] for index in indices]
    assert_lanes(lanes.lookup(np.array(table, U16), np.array(indices, dtype)), U16, expected)


@every_unsigned_type
def test_packing_and_unpacking_bits(dtype):
    for mask, count in product(samples(dtype), (1, 2, 7, 8 * dtype.itemsize)):
        bits = [mask >> i & 1 == 1 for i in range(count)]
        assert_lanes(lanes.unpack_bits(np.array([mask], dtype), count), BOOL, bits)
        assert_lanes(lanes.pack_bits(np.array(bits), dtype), dtype, [mask % 2**count])


@every_unsigned_type
def test_outside(dtype):
    rng, top = random.Random(2), 1 << 8 * dtype.itemsize - 1
    for low, high in [(1, top), (1, 2), (5, 5), (top // 8, top // 2 + 1), (top - 1, top)]:
        edges = [0, 0, 1, low - 1, low, low, high - 1, high - 1, high % top, top - 1]
        for _ in range(200):
            values = [rng.choice(edges) | rng.choice((0, top)) for _ in range(rng.randint(2, 4))]
            expected = any(value % top and not low <= value % top < high for value in values)
            operands = np.array(values[:1], dtype), np.array(values[1:], dtype)
            assert lanes.outside(low, high, *operands) is expected


def test_stepping_has_no_fused_multiply_add():
    assert lanes.host_fma(*np.ones((3, 2))) is None


class Recorder(Symbolic):
    def __array_function__(self, function, types, args, kwargs):
        return function, args


SYMBOLIC, CONCRETE = Recorder(), np.zeros(1, U8)


@pytest.mark.parametrize(
    ("function", "args"),
    [
        (lanes.any_lane, (SYMBOLIC,)),
        (lanes.bit_length, (SYMBOLIC,)),
        (lanes.divide, (3, SYMBOLIC)),
        (lanes.host_fma, (CONCRETE, CONCRETE, SYMBOLIC)),
        (lanes.lookup, (CONCRETE.view(I8), SYMBOLIC)),
        (lanes.or_across, (SYMBOLIC,)),
        (lanes.outside, (1, 2, CONCRETE, SYMBOLIC)),
        (lanes.pack_bits, (SYMBOLIC, U32)),
        (lanes.popcount, (SYMBOLIC,)),
        (lanes.unpack_bits, (SYMBOLIC, 4)),
    ],
)
def test_a_symbolic_operand_takes_over(function, args):
    assert function(*args) == (function, args)
