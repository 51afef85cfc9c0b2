import inspect
import threading

import numpy as np
import pytest

import simdemu
from simdemu import c, kernel, neon, x86


def names(steps):
    return [step.name for step in steps]


@kernel
def scale(y: c.ptr[c.float], x: c.const_ptr[c.float], a: c.double, n: c.int) -> None:
    kept: c.array[c.float, 1] = []
    i = 0
    while i < n:
        kept[0] = x[i] * a
        y[i] = -kept[0]
        i += 1


def scaled(limit=1000, n=3):
    y = np.zeros(n, np.float32)
    with simdemu.target("x86_64"), simdemu.trace(limit) as trace:
        scale(y, np.arange(n, dtype=np.float32), 0.1, n)
    return y, trace


def test_an_output_is_followed_through_memory_to_its_input():
    y, trace = scaled()
    steps = trace.feeding_memory(y, 8)
    assert names(steps) == ["load", "*", "(float)", "store", "load", "-", "store"]
    assert (steps[0].read.buffer, steps[0].read.offsets) == ("x", (8, 9, 10, 11))
    assert (steps[-1].written.buffer, steps[-1].written.content) == ("y", np.float32(-0.2).tobytes())
    assert [float(operand.value) for operand in steps[1].operands] == [2, 0.1]
    assert [step.sources for step in steps[1:]] == [(step.index,) for step in steps[:-1]]


def test_steps_have_their_lines_and_new_flags():
    _, trace = scaled()
    lines, first = inspect.getsourcelines(scale.original)
    (flagged,) = [step for step in trace if step.flags]
    assert (flagged.name, flagged.flags) == ("(float)", ("inexact",))
    assert (flagged.file, flagged.function) == (__file__, "scale")
    assert lines[flagged.line - first].strip() == "kept[0] = x[i] * a"


@pytest.mark.parametrize("limit", range(1, 14))
def test_a_trace_is_cut_at_its_limit_and_the_kernel_runs_on(limit):
    y, trace = scaled(limit)
    assert trace.cut and len(trace) == limit and "cut" in repr(trace)
    assert y.tobytes() == scaled()[0].tobytes()
    assert trace.feeding_memory(y, 8) == []


def test_a_trace_that_just_fits_is_not_cut():
    assert not scaled(len(scaled()[1]))[1].cut


def test_bytes_that_python_changed_have_no_history():
    y, trace = scaled()
    y[1] = np.uint32(0x01010101).view(np.float32)
    assert trace.feeding_memory(y, 4, 4) == []
    assert trace.feeding_memory(y[2:], 0) == trace.feeding_memory(y, 8) != []


def test_a_returned_value_is_followed_through_a_table_and_a_struct_copy():
    table = np.array([5, 6, 7], np.int32)

    class Pair(c.struct):
        first: c.int
        second: c.int

    @kernel
    def look_up(x: c.float) -> c.int:
        pair: Pair = [table[c.int(x)], c.int(x * x)]
        copy = pair
        return copy.first + (x > 1)

    with simdemu.trace() as trace:
        result = look_up(2.0)
    assert result == 8
    assert names(trace.feeding_value(result)) == ["(int32_t)", "load", "store", "load", ">", "+"]


def test_registers_are_followed_through_operators_lanes_and_tuples():
    with simdemu.trace() as trace:
        a = neon.float32x2_t([c.float(1) / 3, 2])
        pair = neon.float32x2x2_t([a + a, a * a])
        lane = pair.val[1][0]
    assert names(trace.feeding_value(lane)) == ["/", "(float32x2_t)", "*", "[]"]
    assert names(trace.feeding_value(pair)) == ["/", "(float32x2_t)", "+", "*"]


def test_a_fault_is_the_last_step():
    with pytest.raises(simdemu.Fault), simdemu.trace() as trace:
        scale(np.zeros(2, np.float32), np.zeros(1, np.float32), 1.0, 2)
    assert trace[-1].name == "load" and "out-of-bounds read" in trace[-1].fault


def test_a_trace_steps_what_would_be_compiled():
    y = np.zeros(1 << 15, np.float32)
    with simdemu.trace() as trace:
        scale(y, y, 1.0, 2)
        with simdemu.target("x86_64", engine="compiled"), pytest.raises(simdemu.CompileError, match="trace"):
            scale(y, y, 1.0, 2)
    assert names(trace).count("*") == 2


def test_only_the_block_and_its_own_thread_are_recorded():
    a = x86.m128([1, 2, 3, 4])
    with simdemu.trace() as trace:
        thread = threading.Thread(target=lambda: a + a)
        thread.start()
        thread.join()
        a * a
        with pytest.raises(RuntimeError, match="already"), simdemu.trace():
            pass
    a - a
    assert names(trace) == ["*"]


def test_the_limit_must_be_positive():
    with pytest.raises(ValueError, match="at least 1"):
        simdemu.trace(0)
