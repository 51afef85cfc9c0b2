"""Large buffers."""

import tracemalloc

import pytest

from simdemu import c, compare, kernel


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
