"""State that Python holds, and statics that only a call makes, start afresh in each case."""

from collections import Counter, deque
from functools import cache

import numpy as np
import pytest

from simdemu import c, compare, frontend, kernel

TOTAL = c.static("total", c.uint8_t)
total, history, recent, counts = 0, [], deque([0], maxlen=1), Counter(sum=256)


@kernel
def summed(x: c.uint8_t) -> c.int:
    TOTAL[0] += x
    return TOTAL[0]


def by_global(x):
    global total
    total += x
    return total % 256


def by_list(x):
    history.append(x)
    return sum(history) % 256


def by_deque(x):
    recent.append(recent[0] + x)
    return recent[0] % 256


def by_dictionary(x):
    counts["sum"] += x
    return counts["sum"] % 256


def by_default(x, *, seen=bytearray()):  # noqa: B008
    seen.append(x)
    return sum(seen) % 256


def by_function_attribute(x):
    by_function_attribute.sum = getattr(by_function_attribute, "sum", 0) + x
    return by_function_attribute.sum % 256


def by_closure():
    so_far = 0

    def add(x):
        nonlocal so_far
        so_far += x
        return so_far % 256

    return add


class Adder:
    shared = 0

    def __init__(self):
        self.sum, self.inner = 0, {"cells": [np.zeros(1, np.int64)]}

    def __call__(self, x):
        self.sum += x
        return self.sum % 256

    def by_class(self, x):
        Adder.shared += x
        return Adder.shared % 256

    def by_nested_array(self, x):
        self.inner["cells"][0] += x
        return int(self.inner["cells"][0][0]) % 256


class Slotted:
    __slots__ = ("sum",)

    def __call__(self, x):
        self.sum = getattr(self, "sum", 0) + x
        return self.sum % 256


@pytest.mark.parametrize(
    "function",
    [
        *(by_global, by_list, by_deque, by_dictionary, by_default, by_function_attribute, by_closure()),
        *(Adder(), Adder().by_class, Adder().by_nested_array, Slotted()),
    ],
)
def test_state_in_python_carries_between_calls_and_not_between_cases(function):
    assert compare(summed, function, cases=20).verdict == "identical"
    assert function(5) == 5


def test_state_in_python_alone_brings_calls_in_a_row():
    @kernel
    def forgetful(x: c.uint8_t) -> c.int:
        return x

    (difference,) = compare(forgetful, by_closure(), cases=20).differences
    assert difference.earlier_calls == ({"x": 1},)


def test_a_static_that_a_call_makes():
    made = []

    def variable():
        if not made:
            made.append(c.static("late", c.uint8_t))
        return made[0]

    @kernel
    def lazily(x: c.uint8_t) -> c.int:
        so_far = variable()
        so_far[0] += x
        return so_far[0]

    assert compare(summed, lazily, cases=20).verdict == "identical" and made[0][0] == 0


def test_a_global_that_a_call_makes_is_compared():
    last = cache(lambda: c.static("last", c.int, 7, extern=True))

    def remembering(mask):
        def remember(x: c.int):
            last()[0] = x & mask
            return x

        return remember

    (difference,) = compare(remembering(-1), remembering(-2), ["x=0..9"], cases=9).differences
    assert (difference.output, difference.values) == ("last", (1, 0))


def test_a_template_that_a_call_instantiates(tmp_path):
    (path := tmp_path / "k.cpp").write_text("""
        int start() { volatile int three = 3; return three; }
        int sum = start();
        template <class T> int add(T x) { return ((sum += x) - 3) & 255; }
    """)
    port = frontend.load(path, arch="x86_64")
    for _ in range(2):  # by the second time, the instance exists
        assert compare(summed, lambda x: port.add(x), cases=20).verdict == "identical"
