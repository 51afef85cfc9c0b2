"""Mistakes that only ordered or long inputs show."""

import re
from pathlib import Path
from weakref import WeakValueDictionary

import pytest

from simdemu import compare
from simdemu.check.diff.cases import shrinking
from simdemu.check.diff.search import explorer
from simdemu.model.memory import address_space

DEEP = Path(__file__).with_name("deep.c")
NAMES = re.findall(r"^\w+ (\w+)_ref\(", DEEP.read_text(), re.MULTILINE)
QUICK = ("header", "utf16", "record")


def compared(name, words="", **options):
    args = ["s=in[n]"] if name == "count" else []
    return compare(f"{DEEP}:{name}_ref", f"{DEEP}:{name}@x86_64{words}", args, **options)


@pytest.mark.parametrize(
    "name", [it if it in QUICK else pytest.param(it, marks=pytest.mark.slow) for it in NAMES]
)
def test_the_default_search_finds_the_mistake(name):
    assert compared(name, ",BUG").verdict == "different"


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.sampled(2)
def test_the_right_port_passes_with_every_line_reached(name):
    assert compared(name, require_coverage=True).verdict == "identical"


@pytest.mark.slow
def test_an_overflow_is_shrunk_to_the_length_at_which_it_starts():
    (difference,) = compared("count", ",BUG").differences
    assert difference.inputs["n"] == 256 * 16


@pytest.mark.slow
@pytest.mark.parametrize(("words", "verdict"), [("", "identical"), (",BUG", "different")])
def test_a_block_that_is_returned_is_searched_in_batches(words, verdict, monkeypatch):
    # A heap that earlier tests filled would be restored for each row, which counts as work.
    monkeypatch.setattr(address_space.AddressSpace, "_last_heap", None)
    monkeypatch.setattr(address_space, "_live_heaps", WeakValueDictionary())
    report = compare(f"{DEEP}:unescaped", f"{DEEP}:unescaped_in_vectors@x86_64{words}")
    assert report.verdict == verdict and (words or report.cases > 20_000)


@pytest.mark.slow
def test_several_sizes_are_large_at_once(monkeypatch):
    monkeypatch.setattr(shrinking, "MAX_TRIES", 0)  # a large example is slow to shrink
    args = ["a=in[w*h]", "b=in[w*h]", "w=1..1920", "h=1..1080"]
    (difference,) = compare(f"{DEEP}:squared_error", f"{DEEP}:squared_error_in_vectors", args).differences
    assert difference.inputs["w"] * difference.inputs["h"] > 4 * 2**32 // 255**2


@pytest.mark.slow
def test_buffers_with_a_length_each_are_tried_equal():
    assert compare(f"{DEEP}:equal", f"{DEEP}:equal_in_vectors", ["a=in[n]", "b=in[m]"]).verdict == "different"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["wide_lines", "roughness"])
def test_the_longest_inputs_overflow_counts_and_sums_of_differences(name, monkeypatch):
    monkeypatch.setattr(shrinking, "MAX_TRIES", 0)
    assert compare(f"{DEEP}:{name}", f"{DEEP}:{name}_in_vectors").verdict == "different"


@pytest.mark.slow
def test_a_great_constant_is_tried_as_the_length_or_else_named(monkeypatch):
    monkeypatch.setattr(shrinking, "MAX_TRIES", 0)
    pair = f"{DEEP}:checksum", f"{DEEP}:checksum_by_size"
    (difference,) = compare(*pair).differences
    assert difference.inputs["n"] == 200_000
    monkeypatch.setattr(explorer, "_SHARE_OF_THRESHOLDS", 0)
    assert "Not tried: n = 200,000," in str(compare(*pair))


@pytest.mark.slow
def test_strictly_sorted_data_gets_one_tie(monkeypatch):
    monkeypatch.setattr(shrinking, "MAX_TRIES", 0)
    assert compare(f"{DEEP}:falls", f"{DEEP}:falls_in_blocks").verdict == "different"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["same", "falls"])
def test_a_long_input_gets_an_exception_at_each_end(name, monkeypatch):
    monkeypatch.setattr(shrinking, "MAX_TRIES", 0)
    assert compare(f"{DEEP}:{name}", f"{DEEP}:{name}_in_parts").verdict == "different"
