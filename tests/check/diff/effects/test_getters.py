"""A static that a function hands out is seen by callers, so it counts like a global."""

import pytest

from simdemu import compare

pytestmark = pytest.mark.slow

LAZY = "static int t[4]; int *table(void) { if (!t[1]) for (int i = 0; i < 4; i++) t[i] = i; return t; }"
MADE = "struct S { int n; S() : n(3) {} };"


def verdict(folder, suffix, head, first, second):
    for name, body in ("a", first), ("b", second):
        (folder / f"{name}.{suffix}").write_text(f"{head}\nint f(int x) {{ {body}; return x; }}\n")
    return compare(f"{folder}/a.{suffix}:f", f"{folder}/b.{suffix}:f", cases=30).verdict


@pytest.mark.parametrize(
    ("suffix", "head", "place"),
    [
        ("c", "int *counter(void) { static int n; return &n; }", "*counter()"),
        ("c", "static int n[4]; const int *counts(void) { return n; }", "n[2]"),
        ("c", "static short n; int count(void) { return n; }", "n"),
        ("c", "static _Thread_local _Bool n; _Bool failed(void) { return n; }", "n"),
        (
            "cpp",
            "struct K { int n = 1; static K &get(); }; K &K::get() { static K k; return k; }",
            "K::get().n",
        ),
        ("cpp", f"{MADE} namespace q {{ S &state() {{ static S s; return s; }} }}", "q::state().n"),
        ("cpp", f"{MADE} inline S &state() {{ static S s; return s; }}", "state().n"),
    ],
)
def test_a_store_that_a_getter_shows_counts(tmp_path, suffix, head, place):
    ports = {"": "different", f"{place} = ~x": "different", f"int y = x; {place} = y": "identical"}
    assert {it: verdict(tmp_path, suffix, head, f"{place} = x", it) for it in ports} == ports


@pytest.mark.parametrize(
    ("suffix", "head", "first", "second"),
    [
        ("c", LAZY, "x += table()[x & 3] - (x & 3)", ""),
        ("c", "static int *spare(void) { static int n; return &n; }", "*spare() = x", ""),
        (
            "c",
            "static struct { int shown, spare; } s; int shown(void) { return s.shown; }",
            "s.spare = x",
            "",
        ),
        ("c", "static int n; int is_set(void) { return n != 0; }", "n = 1", "n = 2"),
        ("cpp", f"{MADE} S &state() {{ static S s; return s; }}", "x ^= state().n", "x ^= 3"),
    ],
)
def test_what_no_caller_can_see_does_not_count(tmp_path, suffix, head, first, second):
    assert verdict(tmp_path, suffix, head, first, second) == "identical"


def test_a_constructor_that_reads_a_setting_runs_after_the_setup(tmp_path):
    head = "static int g; void init() { g = 2; } int &gain() { static int k = g; return k; }"
    for name, body in ("a", "x ^ gain()"), ("b", "x ^ 2"):
        (tmp_path / f"{name}.cpp").write_text(f"{head} int f(int x) {{ return {body}; }}")
    sides = (f"{tmp_path}/{name}.cpp:f" for name in "ab")
    assert compare(*sides, setup="init", cases=30).verdict == "identical"
