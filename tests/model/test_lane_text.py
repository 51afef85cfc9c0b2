"""Each spelling of a lane reads back as its bits."""

import json

import numpy as np
import pytest

from simdemu import UsageError, c, x86
from simdemu.model import lane_text
from simdemu.model.types import scalars

TYPES = [
    getattr(scalars, f"{name}_t")
    for name in ("int8", "uint16", "int64", "uint64", "float16", "bfloat16", "float32", "float64")
]


@pytest.mark.parametrize("element", TYPES)
def test_every_spelling_reads_back(element):
    width = 8 * element._size()
    top = 1 << (width - 1)
    noise = np.random.default_rng(1).integers(0, 2 * top, 60, np.uint64).tolist()
    exponent_of_ones = getattr(element, "format", None) and element.format.infinity
    for bits in [0, 1, top - 1, top, 2 * top - 1, *noise, *(it | (exponent_of_ones or 0) for it in noise)]:
        through_json = json.loads(json.dumps(lane_text.plain(bits, element), allow_nan=False))
        for spelt in (lane_text.text_of(bits, element), lane_text.with_bits(bits, element), through_json):
            assert lane_text.is_lane_text(str(spelt))
            assert lane_text.bits_from(spelt, element) == bits, spelt


def test_the_spellings():
    assert lane_text.with_bits(0xFF, c.int8_t) == "-1 (0xff)"
    assert lane_text.with_bits(0xFFC00001, c.float) == "-nan(0x1) (0xffc00001)"
    lanes = 0x7F800001, 0xFFC00000, 0xFF800000, 0x3DCCCCCD
    assert [lane_text.plain(bits, c.float) for bits in lanes] == ["nan:0x7f800001", "-nan", "-inf", 0.1]


def test_registers_take_each_spelling():
    register = x86.m128(["nan:0x7f800001", "-nan(0x1)", "ones", "NaN"])
    assert np.asarray(register).view("u4").tolist() == [0x7F800001, 0xFFC00001, 0xFFFFFFFF, 0x7FC00000]


@pytest.mark.parametrize(
    ("text", "element", "message"),
    [
        ("nan:0x7f800001", c.double, "not the bits of a NaN"),
        ("nan:0x17f800001", c.float, "not the bits of a NaN"),
        ("nan:0x7f800000", c.float, "not the bits of a NaN"),
        ("1.0 (0x3c00)", c.float, "in which 1.0 is 0x3f800000"),
        ("128", c.int8_t, "does not fit"),
        ("1.5", c.int, "not an integer"),
        ("--inf", c.float, "not a floating-point literal"),
    ],
)
def test_what_is_no_lane_of_the_type_is_refused(text, element, message):
    with pytest.raises(UsageError, match=message):
        lane_text.bits_from(text, element)
