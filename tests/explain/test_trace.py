import os
import re
import subprocess
import sys

import numpy as np
import pytest

import simdemu
from simdemu import c, neon, sve, x86
from simdemu.explain.step_lanes import MEMORY, feeds_of, lanes_of
from simdemu.explain.trace_report import report_of

SOURCE = """
from simdemu import c, kernel
from simdemu.x86 import *

@kernel
def double(y: c.ptr[c.float], x: c.const_ptr[c.float], n: c.int) -> None:
    print("chatter")
    for i in range(0, n, 4):
        v = _mm_loadu_ps(x + i)
        _mm_storeu_ps(y + i, _mm_add_ps(v, v))
"""


@pytest.fixture
def function(tmp_path):
    (tmp_path / "k.py").write_text(SOURCE)
    return f"{tmp_path / 'k.py'}:double"


def test_steps_have_lines_operands_results_and_flags(cli, function):
    report = cli("trace", function, "--arg", "n=4", "--arg", "x=in[n]:1,2.5,3e38,nan", "--json")
    load, add, store = report["steps"]
    assert [(it["name"], it["line"]) for it in (load, add, store)] == [
        ("_mm_loadu_ps", 9),
        ("_mm_add_ps", 10),
        ("_mm_storeu_ps", 10),
    ]
    assert [operand["from"] for operand in add["operands"]] == [[0], [0]]
    assert add["result"]["values"] == report["outputs"][0]["values"] == ["2", "5", "inf", "nan"]
    assert (add["flags"], report["cut"], report["fault"]) == (["overflow", "inexact"], False, None)
    text = cli("trace", function, "--arg", "n=4", "--arg", "x=in[n]:1,2.5,3e38,nan")
    assert "k.py:9: v = _mm_loadu_ps(x + i)" in text and "#1 _mm_add_ps  raises overflow, inexact" in text


def test_a_cut_is_stated(cli, function):
    assert "Cut at the limit of 2 steps" in cli("trace", function, "--arg", "n=400", "--limit", "2")


def test_a_cut_trace_still_has_the_outputs_and_the_fault(cli, function):
    report = cli("trace", function, "--arg=n=8", "--arg=x=in[n]:1,2,3,4,5,6,7,8", "--limit=2", "--json")
    assert (len(report["steps"]), report["cut"]) == (2, True)
    assert report["outputs"][0]["values"] == [*map(str, range(2, 17, 2))]
    assert "out-of-bounds" in cli("trace", function, "--limit=2", "--json", status=1)["fault"]


def test_a_fault_keeps_the_steps_before_it(cli, function):
    text = " ".join(cli("trace", function, status=1).split())
    assert "n = 19" in text and "#12 _mm_loadu_ps" in text and "fault: out-of-bounds read of 16 bytes" in text


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8-sig", "latin-1"])
def test_c_source_is_shown_whatever_its_encoding_and_the_pipes(encoding, tmp_path):
    source = tmp_path / "third.c"
    source.write_bytes("// \xa9\r\nfloat f(float x) {\r\n\treturn x / 3; // \xb1\r\n}\r\n".encode(encoding))
    command = [sys.executable, "-m", "simdemu", "trace", f"{source}:f"]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0 and b"third.c:3: return x / 3; // \\" in done.stdout


def test_64_lanes_fit(cli):
    assert "lane" in cli("trace", "simdemu.x86:_mm512_mask_adds_epi8")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--arg", "m=1"], "parameters are (y, x, n)"),
        (["--limit", "0"], "--limit"),
        (["--seed", "-1"], "--seed"),
    ],
)
def test_bad_requests(words, complaint, cli, function):
    assert complaint in cli("trace", function, *words, status=2)


def test_untyped_steps_take_the_lanes_of_their_neighbours():
    pixels = np.arange(240, 256, dtype=np.uint8)
    with simdemu.trace() as trace:
        kept = x86._mm_and_si128(x86._mm_loadu_si128(pixels), x86._mm_loadu_si128(pixels))
        x86._mm_storel_epi64(pixels, x86._mm_unpacklo_epi16(x86._mm_adds_epu8(kept, kept), kept))
    results = [step["result"] for step in report_of(trace).as_json()["steps"]]
    assert [each["lane_type"] for each in results] == ["uint8_t"] * 4 + ["int16_t"] * 2
    assert results[0]["values"] == [*map(str, range(240, 256))]
    assert results[-1]["values"] == ["-1", str(0xF1F0 - 2**16), "-1", str(0xF3F2 - 2**16)]


def last_sources(run):
    with simdemu.trace() as trace:
        run()
    assert max(map(len, str(trace).splitlines())) <= 80
    return [feed.data for feed in feeds_of(trace[-1], lanes_of(trace[-1]))]


def test_lanes_are_followed_with_the_steps_own_indices_and_masks():
    a, memory = x86.m128([1, 2, 3, 4]), np.zeros(8, np.float32)
    assert last_sources(lambda: x86._mm_permutevar_ps(a, x86.m128i([2, 2, 0, 1]))) == [
        ((0, lane),) for lane in (2, 2, 0, 1)
    ]
    assert last_sources(lambda: x86._mm_maskz_loadu_ps(0b1010, memory)) == [
        (),
        ((MEMORY, 0),),
        (),
        ((MEMORY, 1),),
    ]
    assert last_sources(lambda: x86._mm_mask_storeu_ps(memory, 0b0110, a)) == [((2, 1),), ((2, 2),)]
    pair = neon.float32x2x2_t([1, 2, 3, 4])
    assert last_sources(lambda: neon.vst2_f32(memory, pair)) == [((1, lane),) for lane in (0, 2, 1, 3)]
    assert last_sources(lambda: a[2]) == [((0, 2),)]
    assert last_sources(lambda: a * 2) == [((0, lane), (1, 0)) for lane in range(4)]


@pytest.mark.slow
def test_lanes_are_followed_through_shuffles_subscripts_and_halves():
    a, words, memory = x86.m128([1, 2, 3, 4]), x86.m128i([1, 2, 3, 4]), np.zeros(8, np.float32)
    assert last_sources(lambda: c.shuffle(type(a), [7, 0, 5, 2], a, a)) == [
        (it,) for it in ((1, 3), (0, 0), (1, 1), (0, 2))
    ]
    assert lane_sources(shown(lambda: c.shuffle(type(words), [1, 0], words))[-1]) == {
        "result0": ["a1"],
        "result1": ["a0"],
    }
    [subscript] = shown(lambda: words[1])  # which counts in 64 bits
    assert subscript.operands[0].row.texts()[1] == subscript.result.texts()[0] == str(4 << 32 | 3)
    assert (0, 1) in last_sources(lambda: c.uint128_t(1 << 100) >> 64)[0]
    halves = last_sources(lambda: x86._mm256_loadu2_m128(memory, memory[4:]))
    assert halves == [((MEMORY, lane),) for lane in range(8)]


def test_history_passes_through_masked_stores_memcpy_and_the_c_library():
    first, second = np.zeros(4, np.float32), np.zeros(4, np.float32)
    with simdemu.trace() as trace:
        x86._mm_storeu_ps(first, x86._mm_set1_ps(c.sqrtf(2)))
        x86._mm_mask_storeu_ps(first, 0b0100, x86._mm_setzero_ps())
        c.memcpy(second, first, 16)
    names = [[step.name for step in trace.feeding_memory(second, 4 * lane)] for lane in (1, 2)]
    assert names == [["sqrtf", "_mm_set1_ps", "_mm_storeu_ps"], ["_mm_setzero_ps", "_mm_mask_storeu_ps"]]


def shown(run):
    with simdemu.trace() as trace:
        run()
    return report_of(trace).steps


def lane_sources(step):
    """By lane of its output, the names of the lanes whose data it takes."""
    return {
        step.result.lane_name(lane): [step.operands[at].row.lane_name(source) for at, source in feed.data]
        for lane, feed in enumerate(step.feeds())
    }


def test_masked_and_gathered_memory_is_named_by_its_own_elements():
    memory, a = np.arange(40, dtype=np.float32), x86.m128([1, 2, 3, 4])
    load = shown(lambda: x86._mm_maskz_loadu_ps(0b1010, memory))[-1]
    assert load.operands[MEMORY].row.name == "p[1,3]"
    gather = shown(lambda: x86._mm_i32gather_ps(memory, x86.m128i([14, 2, 14, 4]), 2 * 4))[-1]
    assert [*lane_sources(gather).values()] == [["base[28]"], ["base[4]"], ["base[28]"], ["base[8]"]]
    scatter = shown(lambda: x86._mm_mask_i32scatter_ps(memory, 0b1101, x86.m128i([9, 5, 2, 9]), a, 4))[-1]
    assert lane_sources(scatter) == {"addr[9]": ["a3"], "addr[2]": ["a2"]}
    assert [feed.selectors[-1][1] for feed in scatter.feeds()] == [3, 2, 3]  # the lanes of the index


def test_byte_offsets_and_predicates_choose_elements_too():
    memory = np.arange(40, dtype=np.int32)
    with simdemu.target("aarch64", vl=128):
        three, offsets = sve.svwhilelt_b32_s32(0, 3), sve.svint32_t([28, 4, 100, 0])
        gather = shown(lambda: sve.svld1_gather_s32offset_s32(three, memory, offsets))[-1]
    assert [*lane_sources(gather).values()] == [["base[7]"], ["base[1]"], ["base[25]"], []]


def test_a_long_gather_lists_its_elements_on_a_line(cli):
    words = ["--arg=base=in[99]", "--arg=index=0,90,80,70,60,50,40,30", "--arg=scale=4"]
    text = " ".join(cli("trace", "simdemu.x86:_mm256_i32gather_ps", *words).split())
    assert "at [0] [90] [80] [70] base[...]" in text
    assert ".py:" not in text  # no line of the user's made the call


def test_undefined_lanes_are_marked_wherever_they_are_passed():
    with simdemu.target("aarch64", vl=128):
        two, a = sve.svwhilelt_b32_s32(0, 2), sve.svint32_t([1, 2, 3, 4])
        add, reverse = shown(lambda: sve.svrev_s32(sve.svadd_s32_x(two, a, a)))
        [poison] = shown(lambda: sve.svadd_n_s32_m(two, sve.svint32_t([-1515870811] * 4), 0))[-1:]
    assert add.result.cells() == reverse.operands[0].row.cells() == ["2", "4", "?", "?"]
    assert reverse.result.cells() == ["?", "?", "4", "2"]
    assert add.as_json()["result"]["undefined"] == [2, 3] and not poison.result.undefined


LIBRARY = """
#include <math.h>
#include <string.h>
float f(float *dst, const float *src, float x) {
    memcpy(dst + 1, src + 2, 8);
    return modff(x, dst + 3);
}
"""


def test_the_c_library_shows_what_it_returns_copies_and_stores(cli, tmp_path):
    (tmp_path / "k.c").write_text(LIBRARY)
    words = "trace", f"{tmp_path / 'k.c'}:f", "--arg=dst=out[5]", "--arg=src=in[4]:5,6,7,8", "--arg=x=2.25"
    text = " ".join(cli(*words).split())
    assert "src[2..3] 7 8 dst[1..2] 7 8" in text
    assert "a = 2.25 -> 0.25, dst[3] = 2 " in text
    outputs = {it["name"]: it["from"] for it in cli(*words, "--json")["outputs"]}
    assert outputs["return"] == [1] and len(outputs["dst"]) == 2


LOCALS = """
#include <emmintrin.h>
#include <math.h>
float f(unsigned char *dst, float x) {
    float w, t[4];
    unsigned char bytes[16];
    _mm_storeu_si128((__m128i *)dst, _mm_set1_epi8(-77));
    _mm_storeu_si128((__m128i *)bytes, _mm_set1_epi8(-76));
    t[1] = modff(x, &w);
    return w + t[1] + t[2];
}
"""


def test_memory_is_shown_as_the_source_declares_it(cli, tmp_path):
    (tmp_path / "k.c").write_text(LOCALS)
    text = " ".join(cli("trace", f"{tmp_path / 'k.c'}:f", "--arg=dst=out[16]", "--arg=x=2.25").split())
    assert "dst[0..15] 179 179" in text and "bytes[0..15] 180 180" in text
    assert "uninitialised w" in text and "uninitialised t" in text and "memset" not in text
    assert "-> 0.25, w[0] = 2 " in text and text.count(" store ") == 1
    assert re.search(r"t\[1\] #\d+ = 0.25 ", text) and re.search(r"t\[2\] #\d+ = \? -> \?", text)


def test_a_step_that_reads_two_buffers_shows_the_bytes_of_each():
    first, second = np.frombuffer(b"abc", np.int8), np.frombuffer(b"aby", np.int8)
    row = shown(lambda: c.memcmp(first, second, 3))[-1].operands[MEMORY].row
    assert {*row.tobytes()} == {*b"abcy"}


@pytest.mark.parametrize("limit", [5, 100])
def test_a_fault_comes_before_the_inputs_and_the_steps(limit, cli, function, tmp_path):
    text = cli("trace", function, "--limit", limit, status=1)
    assert text.index("Fault:") < text.index("  n = ")  # the inputs may fill a screen
    cli("trace", function, "--limit", limit, "--html", tmp_path / "page.html", status=1)
    page = (tmp_path / "page.html").read_text()
    assert page.index("out-of-bounds read") < page.index("<nav>")


CASTS = """
typedef struct { float x; short y; } point;
static const short table[4] = {1, 2, 3, 4};
void f(unsigned char *d, const short *s, point *p) {
    short local[4] = {s[0], s[1], s[2], s[3]};
    *(int *)(d + 4) = *(const int *)(local + 2) ^ *(const int *)(table + 2);
    p[1].x = p[0].y;
}
"""


def test_memory_is_not_indexed_as_another_type_than_it_was_declared_with(cli, tmp_path):
    (tmp_path / "k.c").write_text(CASTS)
    words = "trace", f"{tmp_path / 'k.c'}:f", "--arg=d=out[8]", "--arg=s=in[4]", "--arg=p=inout[2]", "--json"
    rows = [row for it in cli(*words)["steps"] for row in (*it["operands"], it["result"]) if row]
    regrouped = {f"{name} + 4 bytes" for name in ("d", "local", "table", "p")}
    assert {it["name"] for it in rows} >= {"s[3]", "p + 8 bytes", *regrouped}


def test_each_register_of_a_tuple_has_its_own_lane_numbers_and_origin():
    memory = np.arange(24, dtype=np.uint8)
    with simdemu.trace() as trace:
        first = neon.vld3_u8(memory).val[0]
        neon.vst2_u8(memory, neon.uint8x8x2_t([first, neon.vadd_u8(first, first)]))
    text = " ".join(str(trace).split())
    assert "lane 0 1 2 3 4 5 6 7 result.val[0] 0 3 6" in text
    assert "val[0] #0 0 3 6" in text and "val[1] #1 0 6 12" in text


SHORT = """
from simdemu import c, kernel

@kernel
def short(y: c.ptr[c.int]) -> None:
    y[0] = 7
    y[1] = -1515870811  # the poison's bits, but a real result
"""


@pytest.mark.parametrize("limit", [1, 100])
def test_an_output_that_was_never_written_is_marked(limit, cli, tmp_path):
    (tmp_path / "k.py").write_text(SHORT)
    words = "trace", f"{tmp_path / 'k.py'}:short", "--arg=y=out[4]", "--limit", limit
    text = cli(*words, "--html", tmp_path / "page.html")
    assert "y = 7 -1515870811 ? ?" in text and "never written" in text
    assert '["7","-1515870811","?","?"]' in (tmp_path / "page.html").read_text()
    assert cli(*words, "--json")["outputs"][0]["undefined"] == [2, 3]


ADDS_TO_NOTHING = """
#include <emmintrin.h>
void copy(int *dst, const int *src) { for (int i = 0; i < 4; i++) dst[i] = src[i]; }
void add(int *dst, const int *src) {
  dst[1] = -1515870811; /* the poison's bits, but a real value */
  __m128i old = _mm_loadu_si128((__m128i *)dst);
  _mm_storeu_si128((__m128i *)dst, _mm_add_epi32(old, _mm_loadu_si128((const __m128i *)src)));
}
"""


def test_no_step_shows_poison_as_data(cli, tmp_path):
    (path := tmp_path / "k.c").write_text(ADDS_TO_NOTHING)
    args = "dst=out[4]", "src=in[4]"
    traced = cli("trace", f"{path}:add", *(f"--arg={it}" for it in args), "--json")
    (total,) = (it for it in traced["steps"] if it["name"] == "_mm_add_epi32")
    assert total["result"]["undefined"] == traced["outputs"][0]["undefined"] == [0, 2, 3]
    (difference, *_) = simdemu.compare(f"{path}:copy", f"{path}:add", args, cases=20).differences
    assert [it.result for it in difference.operations[1]] == ["?", "0", "?"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "body", "line", "outputs"),
    [
        ("char *", "return s + 3;", "return points to s + 3 bytes", {}),
        ("char *", "return 0;", "return = null", {}),
        ("char *", "*end = s + 1; return 0;", "end[0] points to s + 1 byte", {}),
        ("char *", "return block;", "return points to a block of the heap", {"return[0..1]": ["5", "6"]}),
        ("long", "return (long)block;", "return points to a block of the heap", {"return[0..1]": ["5", "6"]}),
    ],
)
def test_pointers_are_among_the_outputs(cli, tmp_path, kind, body, line, outputs):
    (tmp_path / "k.c").write_text(
        f"#include <stdlib.h>\n{kind} f(char *s, char **end) {{\n"
        f"char *block = malloc(2); block[0] = 5; block[1] = 6; *end = 0; {body} }}"
    )
    words = "trace", f"{tmp_path}/k.c:f", "--arg=s=in[4]", "--arg=end=out[1]"
    assert line in cli(*words, "--html", tmp_path / "k.html") and line in (tmp_path / "k.html").read_text()
    report = cli(*words, "--json")
    assert line.endswith(report["pointers"][line.split()[0]])
    assert {it["name"]: it["values"] for it in report["outputs"]} == outputs


@pytest.mark.slow
@pytest.mark.parametrize(
    ("value", "read"),
    [
        ("(s[0] < s[1]) + (s[2] < s[3])", [0, 1, 2, 3]),
        ("(s[0] < s[1]) * (s[2] + (s[2] < s[3]))", [0, 1, 2, 3]),
        ("(s[0] < s[1]) == (s[2] < s[3])", [0, 1, 2, 3]),
        ("3 - (s[2] < s[3])", [2, 3]),
        ("!s[2]", [2]),
        ("!k", [3]),
        ("((int[]){s[0] < s[1], s[2] < s[3]})[0]", [0, 1]),
        ("first(s[0] < s[1], s[2] < s[3])", [0, 1]),
    ],
)
def test_a_truth_value_keeps_its_own_history(tmp_path, value, read):
    (tmp_path / "k.c").write_text(
        "static int first(int a, int b) { return a; }"
        f"void f(int *d, const int *s) {{ int k = s[3]; d[1] = s[4] < s[0]; d[0] = {value}; }}"
    )
    f, d = simdemu.load(tmp_path / "k.c", arch="x86_64").f, np.zeros(2, np.int32)
    with simdemu.trace() as trace:
        f(d, np.arange(1, 6, dtype=np.int32))
    assert sorted({it.read.offsets[0] // 4 for it in trace.feeding_memory(d, 0) if it.read}) == read


@pytest.mark.slow
def test_a_cast_of_a_register_takes_each_lane_from_one():
    with simdemu.target("x86_64"), simdemu.trace() as trace:
        c.vector[c.int32_t, 4](x86._mm_setr_epi32(1, 2, 3, 4))
    assert [it.data for it in report_of(trace).steps[-1].feeds()] == [((0, lane),) for lane in range(4)]


FIELDS = """
typedef struct { float x; int y[2]; } plain;
typedef struct { unsigned a : 3, b : 7; int : 0; int c : 12; } packed;
plain returned(const int *s) { plain p = {s[0], {s[1], s[2] + s[3]}}; return p; }
packed returned_bits(const int *s) { packed p = {0}; p.b = s[1]; p.c = s[2]; return p; }
void stored(packed *p, const int *s) { p[0].c = s[0]; p[1].c = s[3]; }
int both(const int *s) { return s[0] < s[1] && s[2] < s[3]; }
int first(const int *s) { return s[1] || s[2]; }
int nested(const int *s) { return s[0] > s[1] || (s[2] && !(s[0] > s[3])); }
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "output", "read"),
    [
        ("returned", "return.x", [0]),
        ("returned", "return.y[1]", [2, 3]),
        ("returned_bits", "return.b", [1]),
        ("returned_bits", "return.c", [2]),
        ("stored", "p[].c", [0, 3]),
        ("both", "return", [0, 1, 2, 3]),
        ("first", "return", [1]),
        ("nested", "return", [0, 1, 2, 3]),
    ],
)
def test_history_reaches_fields_and_logical_values(cli, tmp_path, name, output, read):
    (tmp_path / "k.c").write_text(FIELDS)
    words = ["--arg=s=in[4]:1,2,3,4", *["--arg=p=inout[2]"] * (name == "stored")]
    report = cli("trace", f"{tmp_path}/k.c:{name}", *words, "--json")
    waiting, names = next(it["from"] for it in report["outputs"] if it["name"] == output), set()
    while waiting:
        for operand in report["steps"][waiting.pop()]["operands"]:
            names.add(operand["name"])
            waiting += operand["from"]
    assert [at for at in range(4) if f"s[{at}]" in names] == read


@pytest.mark.slow
def test_a_kernels_bit_field_is_a_step():
    class Pair(c.struct, size=2, align=2):
        wide: c.bit_field(c.int, offset=0, bit=3, width=9)

    pair = Pair()

    def run():
        pair.wide = c.int(100) + 1
        return pair.wide

    _, store, load = shown(run)
    assert store.operands[0].steps == [0] and load.operands[MEMORY].steps == [1]
    assert load.feeds()[0].data == ((MEMORY, 0), (MEMORY, 1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arch", "third"), [("x86_64", "0.33333333333333333334"), ("aarch64", "0." + "3" * 34)]
)
def test_a_long_double_is_shown_as_a_number(cli, tmp_path, arch, third):
    (tmp_path / "k.c").write_text(
        "long double f(long double *d, long double x) { d[0] = -1e4000L; d[1] = 100; return 1 / 3.0L; }"
    )
    text = cli("trace", f"{tmp_path}/k.c:f@{arch}", "--arg=d=out[3]")
    assert f"return = {third}\n" in text and "d = -1e+4000 100 ?" in text
    assert "x.long_double" not in text and ".py:" not in text


@pytest.mark.slow
def test_the_bytes_of_structs_are_not_named_as_elements(cli, tmp_path):
    (tmp_path / "k.c").write_text(
        "typedef struct { char r, g, b; } pixel;"
        "void f(pixel *d, const pixel *s) { d[0] = s[1]; d[1].g = s[1].b; }"
    )
    steps = cli("trace", f"{tmp_path}/k.c:f", "--arg=d=out[2]", "--arg=s=in[2]", "--json")["steps"]
    assert [it["operands"][-1]["name"] for it in steps[:2]] == ["s + 3 bytes", "s + 5 bytes"]
    assert steps[2]["result"]["name"] == "d + 4 bytes"


@pytest.mark.slow
def test_a_comparison_of_pointers_does_not_take_anothers_history(tmp_path):
    (tmp_path / "k.c").write_text("void f(int *d, const int *s) { if (s[0] < s[1]) d[0] = s != d; }")
    f, d = simdemu.load(tmp_path / "k.c", arch="x86_64").f, np.zeros(1, np.int32)
    with simdemu.trace() as trace:
        f(d, np.arange(2, dtype=np.int32))
    assert d[0] == 1 and [it.name for it in trace.feeding_memory(d, 0)] == ["store"]


@pytest.mark.slow
def test_a_quiet_comparison_has_no_mask(tmp_path):
    (tmp_path / "k.c").write_text("int f(float x) { return __builtin_isgreater(x, 1.0f); }")
    compare = simdemu.load(tmp_path / "k.c", arch="x86_64").f
    with simdemu.trace() as steps:
        assert compare(np.nan) == 0
    assert steps[0].name == "isgreater" and not any(it.name == "&" or it.flags for it in steps)


def last_operator(tmp_path, expression, name):
    (tmp_path / "k.c").write_text(
        f"long f(unsigned char b, int i, unsigned k, float x) {{ return {expression}; }}"
    )
    function = simdemu.load(tmp_path / "k.c", arch="x86_64").f
    with simdemu.trace() as steps:
        function(200, -3, 31, 0.1)
    return [it for it in steps if it.name == name][-1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("expression", "name", "result", "wraps"),
    [
        ("(unsigned)b << 24", "<<", 200 << 24, False),
        ("1u << k", "<<", 1 << 31, False),
        ("(unsigned)(b + 1) << 24", "<<", None, False),
        ("b << 25", "<<", (200 << 25) % 2**32, True),
        ("k + 0xF0000000u", "+", 0xF000001F, False),
        ("k + 0xFFFFFFF0u", "+", 15, True),
        ("--k", "-", 30, False),
    ],
)
def test_unsigned_arithmetic_wraps_only_where_it_does_in_c(tmp_path, expression, name, result, wraps):
    step = last_operator(tmp_path, expression, name)
    assert result in (None, int(step.result)) and bool(step.events) == wraps


@pytest.mark.slow
@pytest.mark.parametrize(
    ("expression", "name", "operands"),
    [
        ("(unsigned)i < 5u", "<", ["4294967293", "5"]),
        ("i / k", "/", ["4294967293", "31"]),
        ("(k + 16777186) - x", "-", ["16777216.0", "0.1"]),
        ("i < b", "<", ["-3", "200"]),
        ("x == 0.1", "==", ["0.10000000149011612", "0.1"]),
    ],
)
def test_operands_are_shown_as_c_converts_them(tmp_path, expression, name, operands):
    assert [str(it.value) for it in last_operator(tmp_path, expression, name).operands] == operands


@pytest.mark.slow
def test_a_cast_to_unsigned_lanes_wraps_as_those_do(tmp_path):
    (tmp_path / "k.c").write_text(
        "typedef unsigned char bytes __attribute__((vector_size(4)));"
        "int f(int x) { return (int)((bytes)x + (bytes)x); }"
    )
    function = simdemu.load(tmp_path / "k.c", arch="x86_64").f
    with simdemu.trace() as steps:
        function(0xD745)
    assert [it.events for it in steps if it.name == "+"] == [{"wrapped": (1,)}]
