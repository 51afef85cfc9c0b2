import numpy as np
import pytest

from simdemu import c, neon, x86
from simdemu.testing import assert_same_bits

NANS = np.uint32([0x7FC00000, 0x7FC00001]).view(np.float32)
ONE_TO_FOUR = x86._mm_setr_ps(1, 2, 3, 4)


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        (NANS, NANS.copy()),
        (ONE_TO_FOUR, neon.float32x4_t([1, 2, 3, 4])),
        (ONE_TO_FOUR, [1, 2, 3, 4]),
        (ONE_TO_FOUR, np.float32([1, 2, 3, 4])),
        (ONE_TO_FOUR, np.float32([1, 2, 3, 4]).tobytes()),
        (NANS, NANS.view(np.uint32)),
        (x86._mm_set1_epi16(-1), [65535] * 8),
        (c.float("0.1"), 0.1),
        (c.int8_t(-3), -3),
        ((c.int(1), NANS), (1, NANS)),
    ],
)
def test_the_same_bits_pass(actual, expected):
    assert_same_bits(actual, expected)


@pytest.mark.parametrize(
    ("actual", "expected", "message"),
    [
        (np.float32([0.0]), np.float32([-0.0]), "sign of zero"),
        (NANS, NANS[::-1], "NaN payload"),
        (np.float32([1]), np.float64([1]), "1 x float, and 1 x double"),
        (np.zeros(2, np.float32), np.zeros(1, np.float64), "shape"),
        (np.zeros((2, 3)), np.zeros((3, 2)), "shape"),
        (ONE_TO_FOUR, [1, 2, 3], "4 x float, and 3 x float"),
        (ONE_TO_FOUR, 1.0, "4 x float"),
        (c.uint8_t(255), -1, "integer"),
        (c.uint8_t(0), 256, "integer"),
        (c.int(-1), 2**32 - 1, "integer"),
        (c.int(1), 1.5, "value"),
        (c.float(1), 0x3F800000, "rounding"),
        (None, None, "nothing to compare"),
    ],
)
def test_other_bits_fail(actual, expected, message):
    with pytest.raises(AssertionError, match=message):
        assert_same_bits(actual, expected)


def test_the_message_goes_lane_by_lane():
    with pytest.raises(AssertionError) as failure:
        assert_same_bits(x86._mm_setr_ps(1, 2, -0.0, 4), [1, 2.0000005, 0, 4])
    assert str(failure.value).splitlines() == [
        "value differs in 2 of 4 lanes of float (1 sign of zero, 1 rounding):",
        "  lane  actual             expected",
        "  1     2.0 (0x40000000)   2.0000005 (0x40000002)  rounding, 2 ULPs",
        "  2     -0.0 (0x80000000)  0.0 (0x00000000)        sign of zero",
    ]


def test_many_lanes_of_one_kind_do_not_hide_another():
    actual, expected = np.full((100, 100), NANS[0]), np.full((100, 100), NANS[1])
    actual[99, 7] = 1
    with pytest.raises(AssertionError, match=r"99,7 .* NaN against number\n  and 9,991 more"):
        assert_same_bits(actual, expected)


def test_tolerances():
    assert_same_bits(
        np.float32([1, 0, NANS[0]]), np.float32([1.0000001, -0.0, NANS[1]]), ulps=1, zero="any", nan="any"
    )
    with pytest.raises(AssertionError):
        assert_same_bits(np.float32([1]), np.float32([1.0000002]), ulps=1)


def test_printed_lanes_paste_back():
    lanes = np.uint32([0xFFC00001, 0x7F800001, 0xFF800000, 0x3F800000]).view(np.float32)
    assert_same_bits(lanes, ["-nan(0x1)", "nan:0x7f800001", "-inf (0xff800000)", 1])
    assert_same_bits(c.float("snan(0x1)"), "snan(0x1)")
    with pytest.raises(AssertionError, match="1 NaN payload"):
        assert_same_bits(lanes, ["-nan(0x1)", "nan(0x1)", "-inf", 1])
