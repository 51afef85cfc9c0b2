"""Each planted bug is caught and blamed on its line, and each corrected twin passes."""

import gc
import time

import pytest
from check.diff.planted import PLANTED

import simdemu


def assert_caught(name, report):
    _, kind, blamed = PLANTED[name]
    assert report.verdict == ("fault" if kind == "fault" else "different")
    (difference,) = (it for it in report.differences if it.kind == kind)
    if blamed:
        marked = [it for it in difference.operations[1] if it.parts or it.result == "fault"]
        assert [it.name for it in marked] == [blamed]
        assert marked[0].file.endswith("planted.py")


@pytest.mark.parametrize("name", [name for name in PLANTED if "long_input" not in name])
def test_a_short_run_catches_the_bug_and_its_test_passes_once_it_is_fixed(name, run_pasted):
    ports = PLANTED[name][0]
    buggy, fixed = ports(True), ports(False)
    report = simdemu.compare(*buggy, cases=300 if "one_pair" in name else 60)
    assert_caught(name, report)
    with pytest.raises(AssertionError, match="Verdict"):
        run_pasted(report.test, **{it.__name__: it for it in buggy})
    if name != "flushed_on_32_bit_arm":  # whose fix is another target
        run_pasted(report.test, **{it.__name__: it for it in fixed})


@pytest.mark.slow
@pytest.mark.parametrize("name", PLANTED)
def test_default_settings_catch_the_bug_in_ten_seconds(name, request):
    gc.freeze()  # or each collection would walk all that earlier tests left in this process
    request.addfinalizer(gc.unfreeze)
    start = time.process_time()
    assert_caught(name, simdemu.compare(*PLANTED[name][0](True)))
    assert time.process_time() - start < 10


@pytest.mark.slow
@pytest.mark.parametrize("name", PLANTED)
@pytest.mark.sampled(3)
def test_default_settings_pass_the_corrected_twin(name):
    assert simdemu.compare(*PLANTED[name][0](False)).verdict == "identical"


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("over_read", {"n": 1, "dst": [0.0], "src": [0.0]}),
        ("one_input_value", {"x": [0.7311] + [0.0] * 7}),
        ("narrowing_without_saturation", {"a": [0] * 8, "b": [-129] + [0] * 7}),
        ("last_of_equal_maxima", {"n": 2, "x": [0, 0]}),
    ],
)
def test_the_example_is_the_smallest(name, inputs):
    assert simdemu.compare(*PLANTED[name][0](True), cases=40).differences[0].inputs == inputs
