"""What a report says that its verdict rests on."""

import numpy as np
import pytest

from simdemu import c, compare, kernel, load, trace
from simdemu.check.diff.search import rounds

SOURCE = """\
#include <immintrin.h>
#include <stdlib.h>
int ref(const int *x, int n) {
    int total = 0;
    for (int i = 0; i < n; i++)
        total += x[i];
    return total;
}
int port(const int *x, int n) {
    if (sizeof(int) == 2)
        return -1;
    if (n < 0)
        return 0; /* caf\xe9 <b> */
    if (n > 100 && n < 200)
        return ref(x, n) + _mm_cvtsi128_si32(_mm_setzero_si128());
    return ref(x, n) + abs(0);
}
int jumps(const int *x, int n) {
    int total = 0;
    for (int i = 0; i < n; i++)
        for (int k = 0; k < 2; k++) {
            if (i == 5) goto end;
            total += x[i];
        }
    total++;
end:
    return total;
}
static int twice(int x) { return 2 * x; }
static int thrice(int x) {
    return 3 * x;
}
int (*volatile chosen)(int) = twice, (*volatile spare)(int) = thrice;
int through(int x) { return chosen(x) + (spare == 0); }
int picky(const int *x, int n) {
    if (n % 2 || (n && x[0] < 0)) abort();
    return n ? x[0] : 0;
}
int untested(const int *x, int n) {
    if (n % 2)
        return 1;
    if (n && x[0] < 0)
        return 2;
    return n ? x[0] : 0;
}
int falls(int k) {
    int s = 0;
    switch (k) {
    case 0: s = 1;
    case 1: s += 2; break;
    case 9: break;
    case 5: s = 7; break;
    default: s = 4;
    }
    return s * k;
}
"""
SHORT = "k.c:ref", "k.c:port", "--arg", "n=0..40", "--cases", 130


@pytest.fixture(autouse=True)
def source(folder):
    (folder / "k.c").write_bytes(SOURCE.replace("\n", "\r\n").encode("latin-1"))


def test_unreached_lines_are_named_with_intrinsics_first(diff):
    report = diff(*SHORT, "--json", status=0)
    first, second = report["coverage"]
    assert first == {
        **{"lines": 4, "lines_reached": 4, "branches": 2, "branches_taken": 2},
        **{"unreached": [], "untaken": []},
    }
    # Line 11 is ruled out by a constant. The conditions are on lines 5, 12, and twice on 14.
    assert [second[it] for it in ("lines", "lines_reached", "branches", "branches_taken")] == [9, 7, 8, 4]
    assert [(it["line"], sorted(it["intrinsics"])) for it in second["unreached"]] == [
        (15, ["_mm_cvtsi128_si32", "_mm_setzero_si128"]),
        (13, []),
    ]
    assert {(it["line"], it["never"]) for it in second["untaken"]} == {(12, True), (14, True), (14, False)}
    assert report["lengths"] == [{"name": "n", "step": 1, "tried": [[0, 40]]}]


def test_the_text_and_the_page_say_so(diff, folder):
    text = diff(*SHORT, "--align", 16, "--html", "page.html", status=0)
    assert "Coverage: A 4/4 lines, 2/2 branches; B 7/9 lines, 4/8 branches\n" in text
    assert "Not reached in B: k.c:15 (_mm_setzero_si128, _mm_cvtsi128_si32), 13\n" in text
    assert "Tried: n = 0..40\nNot tried: addresses off a multiple of 16\n" in text
    page = (folder / "page.html").read_text()
    assert 'class="unreached" data-line="13"' in page and "&lt;b&gt;" in page and "<b> */" not in page


def test_coverage_can_be_required():
    short = {"args": ["n=0..40"], "cases": 50, "require_coverage": True}
    report = compare("k.c:ref", "k.c:port", **short)
    assert report.verdict == "inconclusive" and "no case reached 2 lines of B" in report.notes[0]
    assert compare("k.c:ref", "k.c:ref", **short).verdict == "identical"
    assert compare("k.c:jumps", "k.c:port", **short).verdict == "different"


def test_the_branches_that_stand_for_a_goto_are_left_out():
    coverage = compare("k.c:jumps", "k.c:jumps", cases=40).coverage[0]
    assert (coverage.branches, coverage.branches_taken, coverage.unreached) == (6, 6, ())


def test_a_line_is_not_reached_through_the_statements_that_stand_for_a_goto():
    coverage = compare("k.c:falls", "k.c:falls", ["k=0..1"], cases=10).coverage[0]
    assert [it.source for it in coverage.unreached] == [
        "case 9: break;",
        "case 5: s = 7; break;",
        "default: s = 4;",
    ]


@pytest.mark.slow
def test_cases_that_break_a_precondition_do_not_cover_the_second_side(monkeypatch):
    monkeypatch.setattr(rounds, "_SAMPLED_WITH_BUFFERS", 60)  # the rest are run in batches
    report = compare("k.c:picky", "k.c:untested", ["n=0..5"], cases=200, require_coverage=True)
    assert report.verdict == "inconclusive" and report.discarded
    assert [it.source for it in report.coverage[1].unreached] == ["return 1;", "return 2;"]


def test_a_function_that_no_pointer_led_to_is_left_out():
    assert compare("k.c:through", "k.c:through", cases=20, require_coverage=True).verdict == "identical"


def test_examples_have_coverage_too():
    report = compare("k.c:ref", "k.c:ref", examples=[{"n": 0, "x": []}])
    assert [it.line for it in report.coverage[0].unreached] == [6]
    assert report.untried == ("n above 0",)


def test_python_needs_no_coverage_and_a_kernel_that_is_stepped_has_none():
    def reference(x):
        return np.int32(x) >> 1

    @kernel
    def halved(x: c.int) -> c.int:
        return x >> 1

    @kernel
    def stepped(x: c.int) -> c.int:
        return c.int(reference(int(x)))

    report = compare(halved, reference, cases=20, require_coverage=True)
    assert report.ok and report.coverage[1] is None and "B not measured" in str(report)
    report = compare(halved, stepped, cases=20, require_coverage=True)
    assert report.verdict == "inconclusive" and "B cannot be compiled" in report.notes[0]


@pytest.mark.slow
def test_the_c_librarys_lines_do_not_count(tmp_path):
    file = tmp_path / "says.c"
    file.write_text('#include <stdio.h>\nint f(unsigned char x) { if (x > 255) printf("%d", x); return x; }')
    coverage = compare(f"{file}:f", f"{file}:f", cases=20).coverage[0]
    assert (coverage.lines, coverage.unreached) == (1, ())


@pytest.mark.slow
@pytest.mark.parametrize("start", ["return", "__m128 r ="])
def test_an_arm_of_a_conditional_on_its_own_line_can_be_unreached(tmp_path, start):
    lines = [f"__m128 f(__m128 a, int k) {{ {start} k > 99", "? _mm_sqrt_ps(a)", ": _mm_add_ps(a, a);"]
    end = "}" if start == "return" else "return r; }"
    (path := tmp_path / "k.c").write_text("\n".join(["#include <immintrin.h>", *lines, end]))
    report = compare(f"{path}:f", f"{path}:f", args={"k": "0..9"}, cases=20, require_coverage=True)
    assert report.verdict == "inconclusive"
    assert "k.c:3 (_mm_sqrt_ps)" in str(report)


TURNED = """\
int turned(int k, const int *p) {
    if (p == 0) return 0;
    for (int i = 0; i < 1; i++) {
        if (k > 100) continue;
        k++;
    }
    do {
        k++;
    }
    while (k < -5);
    if (k <= 100) {} else k--;
    return !(k >= 3);
}
"""


@pytest.mark.slow
def test_a_condition_keeps_its_operator_and_its_line(folder):
    (folder / "t.c").write_text(TURNED)
    report = compare("t.c:turned", "t.c:turned", ["k=0..9", "p=in[1]"], cases=40, null=False)
    missed = {it.line: it.never for it in report.coverage[0].untaken}
    assert missed == {2: True, 4: True, 10: True, 11: False}
    turned = load("t.c", arch="x86_64").turned
    with trace() as steps:
        turned(1, np.zeros(1, np.int32))
    relations = {(it.line, it.name) for it in steps if it.name[0] in "<>"}
    assert relations == {(4, ">"), (10, "<"), (11, "<="), (12, ">=")}


@pytest.mark.slow
def test_a_test_that_starts_a_loops_body_has_its_own_line(folder):
    lines = (
        "int f(int n) {",
        "int i;",
        "for (i = 0; i < n; i++) {",
        "if (i > 99)",
        "break;",
        "}",
        "return i; }",
    )
    (folder / "t.c").write_text("\n".join(lines))
    report = compare("t.c:f", "t.c:f", ["n=0..9"], cases=40)
    assert [(it.line, it.never) for it in report.coverage[0].untaken] == [(4, True)]


@pytest.mark.slow
@pytest.mark.parametrize("jump", ["goto next", "continue"])
def test_a_long_run_of_jumps_loads_and_each_has_its_own_line(folder, jump):
    first = "int f(int n) { int s = 0; for (int i = 0; i < n; s++, i++) {"
    tests = [f"if (i == {at}) {jump};" for at in range(100)]
    last = "s += 3; next: s++; s--; s++; s--; } return s; }"
    reference = "int g(int n) { return n + 3 * (n == 101); }"
    (folder / "t.c").write_text("\n".join([first, *tests, last, reference]))
    assert compare("t.c:f", "t.c:g", ["n=99..101"], cases=20).verdict == "identical"
    report = compare("t.c:f", "t.c:g", ["n=0..20"], cases=60)
    assert [(it.line, it.never) for it in report.coverage[0].untaken] == [(21, False)]


@pytest.mark.slow
@pytest.mark.parametrize("jump", ["break;", "continue;", "goto out;", "return;"])
def test_a_jump_on_its_own_line_is_counted(folder, jump):
    lines = "void f(int *p, int n) {", "for (int i = 0; i < n; i++) {", "if (n > 100)", jump, "p[i] += i; }"
    (folder / "j.c").write_text("\n".join([*lines, "out: if (n) p[0]++; }"]))
    report = compare("j.c:f@x86_64", "j.c:f@aarch64", ["n=0..9"], cases=50, require_coverage=True)
    assert report.verdict == "inconclusive"
    assert [it.line for it in report.coverage[0].unreached] == [4]
