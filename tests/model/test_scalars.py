"""C's scalar rules. Expected values are those of the C standard and of each target's instructions."""

import pickle

import numpy as np
import pytest

import simdemu
from simdemu import c


def bits(value):
    return int.from_bytes(value.tobytes(), "little")


@pytest.mark.parametrize(
    ("left", "right", "common"),
    [
        (c.int8_t, c.uint8_t, c.int),
        (c.uint16_t, c.uint16_t, c.int),
        (c.int, c.unsigned, c.unsigned),
        (c.unsigned, c.int64_t, c.int64_t),
        (c.int64_t, c.uint64_t, c.uint64_t),
        (c.uint64_t, c.float, c.float),
        (c.float16_t, c.float16_t, c.float),
        (c.float, c.double, c.double),
    ],
)
def test_the_usual_arithmetic_conversions(left, right, common):
    assert type(left(1) + right(1)) is common
    assert type(right(1) * left(1)) is common


def test_python_numbers_are_literals_and_numpy_scalars_keep_their_type():
    assert type(c.float(1) * 0.5) is c.double
    assert type(c.float(1) * 2) is c.float
    assert type(np.float32(2) * c.float(1)) is c.float
    assert type(c.int(1) + 2**40) is c.int64_t


def test_integers_wrap_and_divide_toward_zero():
    assert c.int(2**31 - 1) + 1 == -(2**31)
    assert c.unsigned(0) - 1 == 2**32 - 1
    assert (c.int(-7) / 2, c.int(-7) % 2) == (-3, -1)
    assert not c.int(-1) < c.unsigned(1)
    with pytest.raises(simdemu.Fault, match="division by zero"):
        c.int(1) / 0


def test_a_decimal_string_is_rounded_once():
    just_above_a_tie = "1.00000005960464477539062500000000001"
    assert bits(c.float(just_above_a_tie)) == 0x3F800001
    assert bits(c.float(float(just_above_a_tie))) == 0x3F800000


def test_a_signalling_nan_keeps_its_bits_until_arithmetic():
    signalling = np.array([0x7F800001], np.uint32).view(np.float32)[0]
    with simdemu.target("x86_64"):
        assert bits(c.float(signalling)) == 0x7F800001
        assert bits(-c.float(signalling)) == 0xFF800001
        assert bits(c.float(signalling) + 0) == 0x7FC00001
    assert bits(pickle.loads(pickle.dumps(c.float(signalling)))) == 0x7F800001


@pytest.mark.parametrize(
    ("arch", "too_large", "nan", "invalid"),
    [("x86_64", -(2**31), -(2**31), 0xFFC00000), ("aarch64", 2**31 - 1, 0, 0x7FC00000)],
)
def test_the_target_decides_what_c_leaves_open(arch, too_large, nan, invalid):
    with simdemu.target(arch):
        assert c.int(c.float(1e10)) == too_large
        assert c.int(c.float(float("nan"))) == nan
        assert bits(c.float(0) / c.float(0)) == invalid


@pytest.mark.parametrize(
    ("arch", "char", "size", "shifted"), [("x86_64", -1, 8, 2), ("aarch64", 255, 8, 2), ("arm", 255, 4, 0)]
)
def test_types_and_shifts_follow_the_target(arch, char, size, shifted):
    with simdemu.target(arch):
        assert (c.char(255), c.sizeof(c.size_t), c.int(1) << 33) == (char, size, shifted)


def test_scalars_serve_as_python_numbers():
    assert [10, 20, 30][c.uint8_t(1)] == 20
    assert (int(c.float(2.75)), float(c.float16_t(0.1)), f"{c.int(255):x}") == (2, 0.0999755859375, "ff")
