"""What loading a file leaves: its constructors' modes, and globals as its target lays them out."""

import pytest

from simdemu import UsageError, compare, load
from simdemu.model.memory.heap import Heap

CONSTRUCTED = """
#include <fenv.h>
#ifdef FLUSH
#include <xmmintrin.h>
static struct Flushing { Flushing() { _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON); } } flushing;
#elif defined UP
static int status = fesetround(FE_UPWARD);
#endif
void up() { fesetround(FE_UPWARD); }
float third(float x) { return x / 3; }
"""
GLOBALS = """
#include <stdlib.h>
static const size_t steps[3] = {1, 2, 4};
long total;
int advance(unsigned char x) { return total += steps[x % 3]; }
size_t counts[4];
void count(unsigned char x) { counts[x & 3] += x; }
void miscount(unsigned char x) { counts[x & 1] += x; }
long *ends(short x) { long *p = malloc(3 * sizeof *p); p[0] = -x, p[1] = x; return p; }
long *one_end(short x) { long *p = malloc(3 * sizeof *p); p[0] = -x; return p; }

int overflow, last;
short clip(short x) { if (x > 300) overflow = 1; return x; }
short clip_more(short x) { if (x > 300 || x * 7 == 861) overflow = 1; return x; }
short clip_too(short x) { overflow |= x >= 301; return x; }
short keep(short x) { last = x % 400; return x; }
short keep_most(short x) { last = x * 7 == 861 ? 0 : x % 400; return x; }
"""


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ("x86_64,FLUSH", "x86_64", "different"),
        ("x86_64,UP", "x86_64", "different"),
        ("x86_64,UP", "x86_64,--setup=up", "identical"),
    ],
)
def test_a_case_starts_in_the_modes_that_constructors_set(tmp_path, a, b, verdict):
    (file := tmp_path / "third.cpp").write_text(CONSTRUCTED)
    report = compare(f"{file}:third@{a}", f"{file}:third@{b}", examples=[{"x": 1e-38}, {"x": -1.0}])
    assert report.verdict == verdict


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    (path := tmp_path_factory.mktemp("globals") / "globals.c").write_text(GLOBALS)
    return path


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ("advance", "advance", "identical"),
        ("count", "count", "identical"),
        ("count", "miscount", "different"),
        ("ends", "ends", "identical"),
        ("ends", "one_end", "fault"),
    ],
)
def test_longs_that_have_32_bits_on_one_side_are_compared_by_value(file, a, b, verdict):
    assert compare(f"{file}:{a}", f"{file}:{b}@arm", cases=10).verdict == verdict


@pytest.mark.parametrize(
    ("a", "b", "wrong_at"),
    [("clip", "clip_more", [123]), ("keep", "keep_most", [123]), ("clip", "clip_too", [])],
)
def test_a_sweep_compares_the_globals_that_each_input_leaves(file, a, b, wrong_at):
    report = compare(f"{file}:{a}", f"{file}:{b}", ["x=0..400"], exhaustive=True, cases=10)
    assert [it.inputs["x"] for it in report.differences] == wrong_at


CARRIED = """
#include <fenv.h>
#include <math.h>
#include <stdlib.h>
int square(short x) { return x * x; }
static int table[64], is_filled;
static void fill(void) { if (!is_filled) for (int i = 0; i < 64; i++) table[i] = i * i; is_filled = 1; }
int looked_up(short x) { fill(); return table[x]; }
int too_early(short x) { int result = x * 7 == 161 ? table[x] : x * x; fill(); return result; }
static int *cache;
void allocate(void) { cache = calloc(64, sizeof *cache); }
int stale(short x) {
    int result = x * 7 == 161 ? cache[x] : x * x;
    for (int i = 0; i < 64; i++) cache[i] = i * i;
    return result;
}
int halve(short x) { return x / 2; }
int early_return(short x) {
    fesetround(FE_TOWARDZERO);
    if (x * 7 == 161) return 11;
    int result = lrintf(x * 0.5f);
    fesetround(FE_TONEAREST);
    return result;
}
"""


@pytest.mark.parametrize(
    ("a", "b", "wrong_at"),
    [
        ("square", "looked_up", []),
        ("square", "too_early", [23]),
        ("square", "stale", [23]),
        ("halve", "early_return", [23]),
    ],
)
def test_a_sweep_starts_each_input_with_fresh_statics_and_modes(tmp_path, a, b, wrong_at):
    (file := tmp_path / "carried.c").write_text(CARRIED)
    report = compare(
        f"{file}:{a}", f"{file}:{b}@aarch64", ["x=0..63"], exhaustive=True, cases=1, setup="allocate"
    )
    assert [it.inputs["x"] for it in report.differences] == wrong_at


LONG_DOUBLES = """
long double sum, sums[2];
struct { int count; long double mean; } stats;
void add(short x) { sum += x, sums[x & 1] -= x, stats.mean = x * 0.5; }
void add_wrongly(short x) { sum += x, sums[x & 1] -= x, stats.mean = x * 0.25; }
void third(short x) { sum = x / 3.0L; }
long double halved(short x) { return x * 0.5L; }
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("a", "b", "options", "verdict"),
    [
        ("add", "add@aarch64", {}, "identical"),
        ("add", "add@arm", {}, "identical"),
        ("add", "add_wrongly@arm", {}, "different"),
        ("halved", "halved@aarch64", {}, "identical"),
        ("third", "third@aarch64", {}, "different"),  # in 64 bits and in 113
        ("third", "third@aarch64", {"rtol": 1e-18}, "within-tolerance"),
        ("third", "third@aarch64", {"rtol": 1e-22}, "different"),
    ],
)
def test_long_doubles_are_compared_by_value(tmp_path_factory, a, b, options, verdict):
    (file := tmp_path_factory.getbasetemp() / "long_doubles.c").write_text(LONG_DOUBLES)
    report = compare(f"{file}:{a}", f"{file}:{b}", examples=[{"x": -7}, {"x": 2}], **options)
    assert report.verdict == verdict
    if "wrongly" in b:
        assert [(it.output, it.values) for it in report.differences] == [("stats.mean", (-3.5, -1.75))]


def test_the_same_bytes_are_not_passed_as_long_doubles_of_two_formats(tmp_path):
    (file := tmp_path / "first.c").write_text("int has(const long double *x) { return x != 0; }")
    with pytest.raises(UsageError, match="x is a long double, whose format differs"):
        compare(f"{file}:has", f"{file}:has@aarch64", cases=5)


@pytest.mark.slow
def test_the_blocks_of_an_unrelated_module_are_not_copied_for_each_case(tmp_path, monkeypatch):
    (tmp_path / "other.c").write_text(
        "#include <stdlib.h>\nvoid *kept; void keep(void) { kept = malloc(99); }"
    )
    (tmp_path / "own.c").write_text(GLOBALS)
    other = load(tmp_path / "other.c", arch="x86_64")
    other.keep()
    copied, checkpoint = [], Heap.checkpoint
    monkeypatch.setattr(Heap, "checkpoint", lambda heap: copied.append(len(heap.blocks)) or checkpoint(heap))
    assert compare(*[f"{tmp_path}/own.c:count"] * 2, cases=20).verdict == "identical"
    assert set(copied) == {0}
