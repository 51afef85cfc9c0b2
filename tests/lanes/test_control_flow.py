"""Rare lanes and faults, when stepping."""

import numpy as np
import pytest

from simdemu.lanes import Fault, attempt, cold, fault_if, in_python, rare


def quick_unless_negative(x):
    rare(x < 0)
    return "quick", x


def test_attempt_falls_back_only_when_rare():
    assert attempt(quick_unless_negative, lambda x: ("exact", x), 1) == ("quick", 1)
    assert attempt(quick_unless_negative, lambda x: ("exact", x), -1) == ("exact", -1)


def test_a_rare_fallback_leaves_the_enclosing_attempt():
    def inner(x):
        return attempt(quick_unless_negative, quick_unless_negative, x)

    assert attempt(inner, lambda x: "outer", -1) == "outer"


def test_attempt_lets_a_fault_through():
    with pytest.raises(Fault, match="3 and 4"):
        attempt(lambda: fault_if(True, lambda a, b: Fault(f"{a} and {b}"), 3, 4), lambda: None)


def test_no_error_is_made_unless_the_condition_holds():
    fault_if(False, pytest.fail, "made an error")
    fault_if(0, pytest.fail, "made an error")


@pytest.mark.parametrize("call", [cold, in_python])
def test_out_of_line_calls_are_plain_calls(call):
    assert call(np.subtract, np.array([5]), np.array([3])).tolist() == [2]


def test_a_fault_names_the_innermost_line():
    fault = Fault("division by zero")
    assert str(fault) == "division by zero"
    fault.locate("inner", "a.py", 3)
    fault.locate("outer", "b.py", 9)
    assert str(fault) == "a.py:3: in inner: division by zero (called from b.py:9)"
