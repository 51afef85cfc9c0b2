"""Text, JSON and page are views of one report, so a change to any of its fields must change all three.

A new field has to be filled in a sample here and shown in each view, or else listed with a reason.
"""

import json
import re

import attrs
import numpy as np
import pytest
from explain.fields import left_out

import simdemu
from simdemu import c, neon, sve, x86
from simdemu.check.diff.cases.sweep import Swept
from simdemu.check.diff.report.data import Gap, Proof, Variant
from simdemu.check.diff.report.views import figures
from simdemu.check.diff.report.views.page import diff_page
from simdemu.check.project.formats import results_page, results_text
from simdemu.check.project.results import Result, Results, Unmatched
from simdemu.explain.catalogue import find
from simdemu.explain.examples.explanation import explain
from simdemu.explain.render.explanation_text import explanation_text
from simdemu.explain.render.pages import explanation_page, trace_page
from simdemu.explain.render.trace_data import trace_data
from simdemu.explain.render.trace_text import trace_text
from simdemu.explain.rows import row_of
from simdemu.explain.trace_report import Value, report_of

PAIR = """
#include <immintrin.h>
void ref(float *dst, const float *a, const float *b, int n) {
    for (int i = 0; i < n; i++) dst[i] = a[i] + 1 / b[i];
}
void port(float *dst, const float *a, const float *b, int n) {
    if (n > 1000)
        _mm_storeu_ps(dst, _mm_setzero_ps());
    for (int i = 0; i + 4 <= n; i += 4)
        _mm_storeu_ps(dst + i, _mm_add_ps(_mm_loadu_ps(a + i), _mm_rcp_ps(_mm_loadu_ps(b + i))));
}
"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    source = tmp_path_factory.mktemp("views") / "pair.c"
    source.write_text(PAIR)
    args = ["n=0..9", "dst=out[n]", "a=in[n]:0..0.0001", "b=in[n]:1..2"]
    return simdemu.compare(f"{source}:ref", f"{source}:port", args, ulps=900, cases=60, jobs=1)


def with_the_rest(report):
    """No one run has all of these."""
    last = report.differences[-1]
    steps = tuple(attrs.evolve(it, events=("wrapped",)) for it in last.operations[0])
    last = attrs.evolve(
        last, earlier_calls=({"n": 3},), misaligned={"a": 4}, operations=(steps, ()), omitted=(2, 0)
    )
    bare = dict.fromkeys(("samples", "histogram", "tolerated", "lengths"), ())
    other = attrs.evolve(report, setting="--vl=256", differences=(), coverage=(None, None), **bare)
    return attrs.evolve(
        report,
        differences=(last,),
        samples=report.samples[:3],
        assumed=("n=0..9",),
        swept=Swept(
            varied=("a",),
            held=("b",),
            held_operands=("b",),
            lengths={"n": 4},
            positions=4,
            every_position=True,
        ),
        proof=Proof(
            bounds=("n = 1",),
            open=(Gap(outputs=("dst",), where="n = 2", reason="time"),),
            shapes=1,
            seconds=2.5,
        ),
        variants=(Variant(setting="--vl=128", verdict="fault", cases=5),),
        setting="--vl=128",
        others=(other,),
    )


def as_json(record, **options):
    return json.dumps(record.as_json(**options))


DIFF_VIEWS = {
    "text": lambda it: it.as_text(full=True),
    "json": lambda it: as_json(it, full=True),
    "page": diff_page,
}
# A note words these when the report is made.
IN_A_NOTE = {f"Swept.{name}" for name in ("varied", "held", "lengths", "every_position")} | {"Report.doubts"}


@pytest.mark.parametrize("view", DIFF_VIEWS)
def test_a_comparison(view, report):
    assert left_out([with_the_rest(report), report], DIFF_VIEWS[view], IN_A_NOTE) == set()


def test_a_field_that_is_not_shown_is_found(report):
    @attrs.frozen(kw_only=True, repr=False)
    class Grown(type(report)):
        filled: int = 1
        empty: tuple[str, ...] = ()

    grown = Grown(**attrs.asdict(with_the_rest(report), recurse=False))
    assert {"Grown.filled", "Grown.empty"} <= left_out([grown], DIFF_VIEWS["text"], IN_A_NOTE)


@pytest.mark.parametrize(
    "view", [lambda it: results_text(it, full=True), as_json, results_page], ids=["text", "json", "page"]
)
def test_a_suite(view, report):
    compared = Result(name="f", specs=(), group="g", report=report, expected=("flags",), notes=("again",))
    compared = attrs.evolve(compared, unmet=("nothing is proved",))
    refused = Result(name="h", specs=("a.c:h", "b.c:h"), reason="no such file")
    results = Results(results=(refused, compared), unmatched=(Unmatched(pattern="a.c:*", names=("k",)),))
    within = {f"Report.{it.name}" for it in attrs.fields(type(report)) if it.name != "untried"}
    assert left_out([results], view, within) == set()


# What a row is made of, apart from its name and its bits. Other tests follow each into the views.
ROW = {f"Row.{it}" for it in ("type", "element", "is_mask", "group", "stride", "member")}
# Following one lane back takes a click; text and JSON give the steps that each operand came from.
LANE_HISTORY = {"ShownStep.feeds", "Origin.start", "Origin.size", "Origin.offset"}


@pytest.fixture(scope="module")
def traced():
    memory, whole = np.arange(200, dtype=np.float32), np.zeros(1, np.float32)
    with simdemu.trace() as trace:
        gathered = x86._mm256_i32gather_ps(memory, x86.m256i([*range(190, 110, -10)]), 4)
        x86._mm256_mul_ps(gathered, x86.m256([3e38] + [1] * 7))
        c.modff(2.5, whole)
        sve.svneg_s32_x(sve.svwhilelt_b32_s32(0, 2), sve.svint32_t([1, 2, 3, 4]))
    made = report_of(trace)
    last = attrs.evolve(made.steps[-1], fault="trap", note="called from k.c:2", function="inner")
    row = row_of("x", x86.m128([1, 2, 3, 4]))
    return attrs.evolve(
        made,
        label="k.c:f",
        inputs=[row],
        steps=[*made.steps[:-1], last],
        outputs=[Value(row, ())],
        pointers={"return": "x + 4 bytes"},
        flags=("inexact",),
        fault="trap",
    )


@pytest.mark.parametrize("view", [trace_text, as_json, trace_page], ids=["text", "json", "page"])
def test_a_trace(view, traced):
    # A page numbers steps by their order, and shows the lines around each from the file.
    implied = {"ShownStep.index", "ShownStep.source"} if view is trace_page else set()
    assert left_out([traced], view, ROW | LANE_HISTORY) == implied


def test_a_traces_script_reads_all_that_it_is_given(traced):
    data = trace_data(traced)
    rows = [row for step in data["steps"] for row in step["inputs"] + step["outputs"]]
    script = trace_page(traced).rpartition("<script>")[2]
    for key in {key for record in (data, *data["steps"], *rows) for key in record}:
        assert re.search(rf"(\.|const {{[\w, ]*\b){key}\b", script), key


@pytest.mark.parametrize("view", [explanation_text, as_json, explanation_page], ids=["text", "json", "page"])
def test_an_explanation(view):
    names = "_mm_mask_add_ps", "_mm_hadd_ps", "_mm_rcp_ss", "_mm256_add_epi64", "_mm_dp_ps", "svneg_s32_x"
    samples = [explain(find(name)) for name in names]
    samples[0] = attrs.evolve(samples[0], outcome=attrs.evolve(samples[0].outcome, flags=("inexact",)))
    searched = attrs.evolve(samples[1].counterpart, difference=None)
    samples.append(attrs.evolve(samples[1], counterpart=searched))
    inputs = {"Call.intrinsic", "Call.arch", "Call.lane", "Call.choices", "Row.places"}  # or of traces alone
    keys = {"Counterpart.families", "Difference.operands"}  # for a program: JSON's keys, and bytes to replay
    assert left_out(samples, view, ROW | inputs | keys) == set()


def test_the_page_has_what_bounds_the_verdict(report):
    page = diff_page(report)
    assert "B never writes dst[0]" in page and "--ulps=900 --arg=n=0..9" in page
    assert f"{report.differences[-1].ulps:,} ULPs apart" in page and "most within" in page
    assert "Given: --ulps=900 --arg=n=0..9" in str(report)


def test_source_is_marked_by_coverage(report):
    marks = re.findall(r'class="(\w+)" data-line="(\d+)"', diff_page(report).partition("source of B")[2])
    assert marks == [("partly", "7"), ("unreached", "8"), ("reached", "9"), ("reached", "10")]


def test_every_lane_is_in_one_bar_of_the_histogram():
    example = {"a": [1, -0.0, "nan", 5], "b": [1, 0.0, 5, "nan:0x7f800001"]}  # x86 gives b in the last three
    report = simdemu.compare(x86._mm_min_ps, neon.vminq_f32, examples=[example], jobs=1)
    bars = {it.label: it.count for it in figures.histogram(report)}
    assert bars == {"equal": 1, "sign of zero": 1, "NaN against number": 1, "NaN payload": 1}
    assert "line 0" not in diff_page(report)


def test_integers_are_plotted_against_the_input_that_causes_the_error():
    args = ["a=uint8:128..129", "b=uint8"]  # the sum wraps by as much as b is above 127
    report = simdemu.compare(x86._mm_adds_epu8, x86._mm_add_epi8, args, cases=100, jobs=1)
    assert [it.input for it in figures.errors_by_input(report)] == ["b", "a"]
    assert "ULP" not in diff_page(report)


@pytest.mark.slow
def test_the_worst_lane_is_plotted_among_thousands():
    def copy(d: c.ptr[c.uint16_t], s: c.const_ptr[c.uint16_t]) -> None:
        c.memcpy(d, s, 200)

    def off(d, s):
        d[:] = np.where(s == 777, 0, s + 1)

    examples = [{"s": [*range(start, start + 100)]} for start in range(1, 8000, 100)]
    report = simdemu.compare(copy, off, ["d=out[100]", "s=in[100]"], examples=examples, atol=777)
    assert figures.errors_by_input(report)[0].caption.endswith("the worst is 777 apart, at 777")


@pytest.mark.slow
def test_lanes_that_differ_in_place_are_never_counted_as_equal():
    def whole(d: c.ptr[c.int], s: c.const_ptr[c.int]) -> None:
        for i in range(3):
            d[i] = s[i] + 1

    def short(d, s):
        d[:2] = s[:2] + 2

    report = simdemu.compare(whole, short, ["d=out[3]", "s=in[3]:0..9"], cases=100)
    assert report.verdict == "fault" and not any(it.count for it in report.histogram if not it.low)


@pytest.mark.slow
def test_a_step_names_the_elements_of_the_array_as_it_was_declared(tmp_path):
    (tmp_path / "k.c").write_text(
        "int a(const short *s) { return s[4]; } int b(const short *s) { return *(const int *)(s + 4); }"
    )
    report = simdemu.compare(*(f"{tmp_path}/k.c:{it}" for it in "ab"), ["s=in[6]"], cases=20, align=4)
    assert [it[0].operands for it in report.differences[0].operations] == [("s[4]",), ("s + 8 bytes",)]


def test_a_summary_adds_to_the_verdict(report):
    reason = (
        "B: dst[0] changes with the poison byte: it is left unwritten, or copied from uninitialised memory"
    )
    assert Result(name="f", specs=(), report=report).summary == f"{reason}; also rounding"
    expecting = Result(name="f", specs=(), report=report, expected=("rounding",))
    assert expecting.summary == f"the fault is not expected; {reason}; as expected: rounding"
    unsure = attrs.evolve(report, verdict="inconclusive", differences=(), doubts=("No output varied.",))
    assert Result(name="f", specs=(), report=unsure).summary == "No output varied."


def test_a_suites_text_has_each_status_and_says_where_it_is_cut(report):
    wrong = Result(name="wrong", specs=(), report=report)
    known = Result(name="known", specs=(), report=report, expected=tuple(wrong.kinds))
    results = Results(results=(wrong, known, Result(name="long", specs=(), reason="because " * 50 + "last")))
    text = " ".join(results_text(results).split())
    assert "failed wrong fault" in text and "undecided long not compared" in text
    assert "passed known fault as expected" in text
    assert "(--full has the rest)" in text and "last" in results_text(results, full=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "low", "high"), [("double", 1 + 2**-40, 1 + 2**-39), ("long", 2**60 + 1, 2**60 + 9)]
)
def test_a_plot_names_its_inputs_to_the_last_digit(tmp_path, kind, low, high):
    (tmp_path / "k.c").write_text(
        f"{kind} a({kind} x) {{ return x; }} {kind} b({kind} x) {{ return 2 * x; }}"
    )
    report = simdemu.compare(*(f"{tmp_path}/k.c:{it}" for it in "ab"), examples=[{"x": low}, {"x": high}])
    caption, page = figures.errors_by_input(report)[0].caption, diff_page(report)
    assert f"from {low} to {high}:" in caption and caption.endswith(f"at {high}")
    ticks = re.findall(r'<text class="faint".*?>(.*?)<', page)
    assert len(set(ticks)) == len(ticks) > 1 and f">x - {low}<" in page


@pytest.mark.slow
def test_pointers_that_differ_are_never_counted_as_equal(tmp_path):
    (tmp_path / "k.c").write_text(
        "const char *a(const char *s, int k) { return s; }"
        "const char *b(const char *s, int k) { return s + k; }"
    )
    examples = [{"s": [0, 0], "k": k} for k in (0, 1, 2)]
    report = simdemu.compare(*(f"{tmp_path}/k.c:{it}" for it in "ab"), ["s=in[2]"], examples=examples)
    assert report.differences[0].count == 2 and report.histogram[0].count == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "choosers"), [("_mm_mask_add_ss", "k0 - - -"), ("_mm_mask_cvtpd_ps", "k0 k1 - -")]
)
def test_a_mask_is_not_said_to_choose_lanes_that_ignore_it(name, choosers):
    text = " ".join(explanation_text(explain(find(name))).split())
    assert f"by {choosers}" in text and "Each lane goes by" not in text
    assert "Each lane goes by the same lane of k." in explain(find("_mm_mask_add_ps")).notes()


@pytest.mark.slow
def test_the_length_of_a_sweep_is_among_those_tried(tmp_path):
    (tmp_path / "k.c").write_text("void f(short *d, const short *s, int n) { while (n--) d[n] = s[n]; }")
    report = simdemu.compare(*[f"{tmp_path}/k.c:f"] * 2, ["d=out[n]"], cases=20, exhaustive=True, jobs=1)
    swept = int(re.search(r"at n=(\d+)", " ".join(report.notes))[1])
    assert report.lengths[0].tried[-1][1] == swept and f"n above {swept:,}" in report.untried


@pytest.mark.slow
def test_each_output_is_plotted_against_its_own_inputs(tmp_path):
    (tmp_path / "k.c").write_text(
        "".join(
            f"void {name}(float *set, float *sum, const float *x, int n) {{"
            f"for (int i = 1; i < n; i++) set[i] = x[i] {third}, sum[i] += x[i] {third}; }}"
            for name, third in (("a", "/ 3"), ("b", "* (1.f / 3)"))
        )
    )
    report = simdemu.compare(*(f"{tmp_path}/k.c:{it}" for it in "ab"), ["n=2..9"], cases=100, jobs=1)
    captions = {it.caption.partition(",")[0] for it in figures.errors_by_input(report)}
    assert captions == {
        "Error in set against x",
        "Error in sum against x",
        "Error in sum against the old sum",
    }
