"""Large buffers."""

import tracemalloc

import numpy as np
import pytest

from simdemu import c, compare, kernel
from simdemu.check.diff.calls.mismatches import Tolerance, mismatches
from simdemu.check.diff.effects.outputs import output_of


@kernel
def inverted(dst: c.ptr[c.uint8_t], src: c.const_ptr[c.uint8_t], n: c.int):
    for i in range(n):
        dst[i] = ~src[i]


@pytest.mark.slow
def test_a_run_takes_a_few_times_its_buffers():
    size = 1 << 23
    assert compare(inverted, inverted, ["n=100000"], cases=2)  # what compiling takes is not counted
    tracemalloc.start()
    try:
        assert compare(inverted, inverted, [f"n={size}"], cases=3)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 5 * 2 * size


@kernel
def copied(dst: c.ptr[c.uint8_t], src: c.const_ptr[c.uint8_t], n: c.int):
    for i in range(n):
        dst[i] = src[i]


@pytest.mark.slow
def test_so_does_one_that_differs_in_every_lane():
    size = 1 << 22
    assert not compare(inverted, copied, ["n=100000"], cases=1)
    tracemalloc.start()
    try:
        (difference,) = compare(inverted, copied, [f"n={size}"], cases=2).differences
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert difference.lanes == 2 * size and peak < 20 * 2 * size


def test_lanes_that_are_not_listed_still_count():
    zeros, ones = np.zeros(1_000_000, np.uint8), np.ones(1_000_000, np.uint8)
    ones[900_000:900_002] = 200
    (found,) = mismatches("x", output_of(zeros), output_of(ones), Tolerance())
    assert len(found.lanes) < 300_000 and found.histogram == {1: 999_998, 8: 2}
    assert (found.count, found.worst, found.lanes[found.position(200)]) == (1_000_000, 200, 900_000)
