"""Large buffers."""

import subprocess
import sys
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


@kernel
def copied(dst: c.ptr[c.uint8_t], src: c.const_ptr[c.uint8_t], n: c.int):
    for i in range(n):
        dst[i] = src[i]


def print_lanes_and_peak(port, size, cases):
    compare(inverted, port, ["n=100000"], cases=2)  # what compiling takes is not counted
    tracemalloc.start()
    report = compare(inverted, port, [f"n={size}"], cases=cases)
    print(report.verdict, sum(it.lanes for it in report.differences), tracemalloc.get_traced_memory()[1])


def measured(port, size, cases):
    """In a new process, since what other tests left in this one's tables and caches would count too."""
    command = [sys.executable, __file__, port, str(size), str(cases)]
    verdict, lanes, peak = subprocess.check_output(command, text=True).split()
    return verdict, int(lanes), int(peak)


@pytest.mark.slow
def test_a_run_takes_a_few_times_its_buffers():
    size = 1 << 23
    verdict, _, peak = measured("inverted", size, 3)
    assert verdict == "identical" and peak < 5 * 2 * size


@pytest.mark.slow
def test_so_does_one_that_differs_in_every_lane():
    size = 1 << 22
    verdict, lanes, peak = measured("copied", size, 2)
    assert (verdict, lanes) == ("different", 2 * size) and peak < 20 * 2 * size


def test_lanes_that_are_not_listed_still_count():
    zeros, ones = np.zeros(1_000_000, np.uint8), np.ones(1_000_000, np.uint8)
    ones[900_000:900_002] = 200
    (found,) = mismatches("x", output_of(zeros), output_of(ones), Tolerance())
    assert len(found.lanes) < 300_000 and found.histogram == {1: 999_998, 8: 2}
    assert (found.count, found.worst, found.lanes[found.position(200)]) == (1_000_000, 200, 900_000)


if __name__ == "__main__":
    print_lanes_and_peak(globals()[sys.argv[1]], *map(int, sys.argv[2:]))
