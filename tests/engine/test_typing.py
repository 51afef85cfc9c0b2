"""The types of variables whose first binding does not run. Expected types are those of C's rules."""

from collections import namedtuple

import numpy as np
import pytest

import simdemu
from simdemu import KernelError, c, kernel, x86
from simdemu.x86 import _MM_TRANSPOSE4_PS as transpose

pytestmark = pytest.mark.usefixtures("on_x86")
WEIGHTS = np.ones((2, 2), np.int16)


class Packet(c.struct):
    level: c.float16_t


@kernel
def undeclared(a, b):
    if a > b:
        return a * b
    return a + b


def test_types_come_through_memory_calls_and_operators():
    @kernel
    def never(run: c.bool, p: c.ptr[Packet], v: x86.m128d):
        if run:
            field, row, lane = p.level, WEIGHTS[1][0], v[0]
            call = undeclared(c.uint64_t(1), row)
            generic = c.std.exp(field + 1)
            mask = x86._mm_movemask_pd(v) / c.unsigned(run)
            for i in range(c.size_t(2)):
                counter = i
        else:
            field = row = lane = call = generic = mask = counter = 0
        return field, row, lane, call, generic, mask, counter

    kinds = [c.float16_t, c.int16_t, c.double, c.uint64_t, c.float, c.unsigned, c.uint64_t]
    assert [*map(type, never(False, None, x86.m128d([1, 2])))] == kinds


def test_a_variable_that_a_loop_changes_switches_nothing_off():
    @kernel
    def late(n: c.int):
        turn = 0
        while turn < n:
            if turn > 0:  # noqa: SIM108
                y = c.double(turn)
            else:
                y = 0
            turn += 1
        return y

    assert type(late(1)) is c.double


def test_types_follow_the_globals():
    @kernel
    def pick(run: c.bool):
        return scale if run else 0

    for scale in (c.float(2), c.int64_t(2)):
        assert type(pick(False)) is type(scale)


def test_python_code_is_not_run_to_find_a_type():
    calls = []

    def noisy():
        calls.append(1)
        return c.float(1)

    @kernel
    def ask(run: c.bool):
        if run:  # noqa: SIM108
            y = noisy()
        else:
            y = 0
        return y

    with simdemu.target("x86_64", engine="step"), pytest.raises(KernelError, match="noisy is Python code"):
        ask(False)
    assert not calls


def test_a_macro_assigns_its_arguments_under_any_name():
    @kernel
    def first_column(a: x86.m128, b: x86.m128):
        d, e = a, b
        transpose(a, b, d, e)
        return a

    assert list(first_column([1, 2, 3, 4], [5, 6, 7, 8])) == [1, 5, 1, 5]


def test_numpy_numbers_are_typed_by_the_rules_of_c():
    byte, half, odd, one = np.uint8(200), np.float16(2), np.int32(-7), np.uint32(1)

    @kernel
    def skipped(n: c.int):
        if n:
            total = byte + byte
            square = half * half
            quotient = odd / 2
            outcome = byte > 1
        else:
            total = -300
            square = 2049
            quotient = c.double(2.5)
            outcome = 7
        if one > odd:  # noqa: SIM108 - false, since -7 becomes unsigned
            chosen = c.uint8_t(0)
        else:
            chosen = c.int(300)
        return total, square, quotient, outcome, chosen

    assert skipped(0) == (-300, 2049, 2, 7, 300)


@pytest.mark.parametrize("is_named", [False, True])
def test_numpy_numbers_in_a_local_tuple_are_promoted(is_named):
    plain = np.uint8(200), np.uint8(100)
    weights = namedtuple("Weights", "a b")(*plain) if is_named else plain

    @kernel
    def mixed():
        held = weights
        return held[0] + held[1], -held[0], held[0] * 2

    assert mixed() == (300, -200, 400)


def test_a_tuple_of_numpy_numbers_may_differ_by_path():
    low, high = (np.uint8(1), np.uint8(2)), (np.uint8(200), np.uint8(100))

    @kernel
    def total(n: c.int) -> c.int:
        held = low
        if n:
            held = high
        return held[0] + held[1]

    assert (total(0), total(1)) == (3, 300)
