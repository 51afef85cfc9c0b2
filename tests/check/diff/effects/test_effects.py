"""What pointers reach, globals and the control register all count."""

import numpy as np
import pytest

import simdemu
from simdemu import UsageError, c, compare, kernel, neon, x86

POINTERS = """
#include <stdlib.h>
#include <string.h>
#define NEW(name, size, count, value) \\
    int *name(int x) { int *p = malloc(size); for (int i = 0; i < count; i++) p[i] = value; return p; }
NEW(block, 12, 2, x ^ i)
NEW(padded, 32, 2, x ^ i)
NEW(wrong, 12, 2, x ^ 2 * i)
NEW(unfinished, 12, 1, x ^ i)
NEW(too_short, 4, 1, x ^ i)
int *freed(int x) { int *p = block(x); free(p); return p; }
int *after_another(int x) { free(malloc(8)); return block(x); }
int *failed(int x) { return x == 3 ? NULL : block(x); }

const char *sign(int x) { return x < 0 ? "neg" : "pos"; }
const char *sign_from_table(int x) { static const char names[2][8] = {"neg", "pos"}; return names[x >= 0]; }
const char *sign_swapped(int x) { return x < 0 ? "pos" : "neg"; }
#define MASK(name, ...) const char *name(int x) { static const char m[] = {__VA_ARGS__}; return m + (x & 1); }
MASK(shuffle, 1, 2, 0, 3, 0) MASK(shuffle_too, 1, 2, 0, 3, 0) MASK(shuffle_wrong, 1, 2, 0, 4, 0)
MASK(tail, -1, -1, 0, 0) MASK(tail_wrong, -1, -1, 0, -1)

const int *lesser(const int a[2], const int b[2]) { return a[0] < b[0] ? a : b; }
const int *lesser_too(const int a[2], const int b[2]) { return b[0] > a[0] ? a : b; }
const int *lesser_or_equal(const int a[2], const int b[2]) { return a[0] <= b[0] ? a : b; }
const int *lesser_moved(const int a[2], const int b[2]) { return a[0] < b[0] ? a + 1 : b; }

const char *found(const char s[3]) { return memchr(s, 0, 3); }
const char *found_by_hand(const char s[3]) { return !s[0] ? s : !s[1] ? s + 1 : !s[2] ? s + 2 : NULL; }

typedef struct { int count; unsigned odd : 1; int items[]; } Tailed;
Tailed *tailed(int x) { Tailed *t = malloc(12); t->count = 1; t->odd = x; t->items[0] = x; return t; }
Tailed *tailed_wrong(int x) { Tailed *t = tailed(x); t->items[0] = ~x; return t; }

typedef struct Node { char tag; struct Node *next; int value; } Node;
static Node *ring_of(int first, int second, int is_closed) {
    Node *a = malloc(sizeof(Node)), *b = malloc(sizeof(Node));
    a->tag = b->tag = 1; a->value = first; b->value = second; a->next = b; b->next = is_closed ? a : b;
    return a;
}
Node *ring(int x) { return ring_of(x, ~x, 1); }
Node *ring_too(int x) { free(malloc(1)); return ring_of(x, ~x, 1); }
Node *ring_wrong(int x) { return ring_of(x, x, 1); }
Node *lasso(int x) { return ring_of(x, ~x, 0); }
void *opaque(int x) { return ring(x); }
void *opaque_too(int x) { return ring_too(x); }
void *opaque_wrong(int x) { return ring_wrong(x); }

typedef struct { int count; int *items; } Span;
Span span(int x) { Span s = {2, block(x)}; return s; }
Span span_too(int x) { Span s = {2, after_another(x)}; return s; }
Span span_wrong(int x) { Span s = {2, wrong(x)}; return s; }

void give(int **result, int x) { *result = block(x); }
void give_too(int **result, int x) { *result = after_another(x); }
void give_wrong(int **result, int x) { *result = wrong(x); }
"""


@pytest.fixture(scope="module")
def pointers(tmp_path_factory):
    path = tmp_path_factory.mktemp("effects") / "pointers.c"
    path.write_text(POINTERS)
    return simdemu.load(path, arch="x86_64")


@pytest.mark.parametrize(
    "pair",
    [
        "block padded",
        "block after_another",
        "sign sign_from_table",
        "lesser lesser_too",
        "found found_by_hand",
        "tailed tailed",
        "ring ring_too",
        "opaque opaque_too",
        "span span_too",
        "give give_too",
    ],
)
def test_addresses_and_spare_room_do_not_count(pointers, pair):
    args = ["result=out[1]"] * pair.startswith("give")
    assert compare(*(getattr(pointers, name) for name in pair.split()), args, cases=12).verdict == "identical"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pair", "kind", "text"),
    [
        ("block wrong", "integer", "return[1]: A gives 1 (0x00000001), B gives 2"),
        ("block unfinished", "fault", "B: return[1] changes with the poison byte"),
        ("unfinished block", "fault", "A: return[1] changes with the poison byte"),
        ("block too_short", "pointer", "12 bytes in A, and to only 4 in B"),
        ("block freed", "pointer", "and B to a freed block"),
        ("block failed", "pointer", "and B to null"),
        ("sign sign_swapped", "integer", "return[0]: A gives 112"),
        ("lesser lesser_or_equal", "pointer", "A points to b, and B to a"),
        ("lesser lesser_moved", "pointer", "A points to a, and B to a + 4 bytes"),
        ("tailed tailed_wrong", "integer", "return[0].items[0]: A gives 0"),
        ("ring ring_wrong", "integer", "return[0].next[0].value: A gives -1"),
        ("ring lasso", "pointer", "return[0].next[0].next: A points to return, and B to return[0].next"),
        ("opaque opaque_wrong", "integer", "return[8][16]: A gives 255"),
        ("span span_wrong", "integer", "return.items[1]: A gives 1"),
        ("give give_wrong", "integer", "result[0][1]: A gives 1"),
    ],
)
def test_what_a_pointer_reaches_counts(pointers, pair, kind, text):
    args = ["result=out[1]"] * pair.startswith("give") + ["x=0..7"] * ("failed" in pair)
    report = compare(*(getattr(pointers, name) for name in pair.split()), args, cases=30)
    assert [it.kind for it in report.differences] == [kind]
    assert text in " ".join(str(report).split())


def test_a_reference_in_python_may_return_the_array(pointers):
    assert compare(lambda x: np.int32([x, x ^ 1]), pointers.block, cases=9)
    assert not compare(lambda x: np.int32([x, x ^ 1]), pointers.wrong, cases=9)


class Sink(c.struct):
    total: c.int
    out: c.ptr[c.int]


def sink(added, stored):
    @kernel
    def put(to: c.ptr[Sink], x: c.int) -> c.int:
        to.total = x ^ added
        to.out[1] = x ^ stored
        return x

    return put


def sink_inputs(draw):
    return c.address_of(Sink(out=np.zeros(2, np.int32))), draw.scalar("x", c.int)


def test_a_struct_that_is_passed_counts_with_what_it_points_to():
    def ignoring(draw):
        draw.compare("to", None)
        return sink_inputs(draw)

    assert compare(sink(0, 0), sink(0, 0), inputs=sink_inputs, cases=5)
    for other, output in ((sink(1, 0), "to[0].total"), (sink(0, 1), "to[0].out[1]")):
        assert compare(sink(0, 0), other, inputs=sink_inputs, cases=5).differences[0].output == output
    assert compare(sink(0, 0), sink(1, 1), inputs=ignoring, cases=5)


def test_a_note_names_an_array_that_is_written_and_was_not_drawn():
    @kernel
    def spill(scratch: c.ptr[c.int], x: c.int) -> c.int:
        scratch[0] = x
        return x

    report = compare(
        spill, spill, inputs=lambda draw: (np.zeros(1, np.int32), draw.scalar("x", c.int)), cases=5
    )
    assert report.ok and report.notes[0].startswith("scratch is written but not compared")


COUNTING = "int negatives; static int calls; int f(int x) { calls++; negatives += x < 0; return x; }"


@pytest.mark.parametrize(
    ("port", "status", "text"),
    [
        ("int negatives; int f(int x) { if (x < 0) negatives++; return x; }", 0, "identical"),
        ("int negatives; int f(int x) { return x; }", 1, "negatives: A gives 1 (0x00000001), B gives 0"),
        ("int f(int x) { return x; }", 0, "Only A has negatives"),
    ],
)
def test_globals_pair_by_name(diff, folder, port, status, text):
    (folder / "a.c").write_text(COUNTING)
    (folder / "b.c").write_text(port)
    assert text in diff("a.c:f", "b.c:f@aarch64", "--cases", 20, status=status)
    if status:
        assert "B gives 1" in diff("b.c:f", "a.c:f", "--cases", 20, status=1)
        diff("a.c:f", "b.c:f", "--cases", 20, "--arg", "negatives=null", status=0)


def leaving_mxcsr(bits):
    def function(x: c.int):
        x86._mm_setcsr(0x1F80 ^ bits)
        return x

    return simdemu.side(function, "x86_64")


def leaving_fpcr(bits):
    def function(x: c.int):
        getattr(neon, "__arm_wsr")("fpcr", bits)
        return x

    return simdemu.side(function, "aarch64")


@pytest.mark.parametrize(
    ("a", "b", "agree"),
    [
        (leaving_mxcsr(0), leaving_mxcsr(0x3F), True),  # flags
        (leaving_mxcsr(0), leaving_mxcsr(0x2000), False),
        (leaving_mxcsr(0), leaving_mxcsr(0x80), False),  # an unmasked exception
        (leaving_mxcsr(0x8000), leaving_mxcsr(0x8040), False),  # FTZ, and DAZ too
        (leaving_mxcsr(0x8040), leaving_fpcr(1 << 24), True),
        (leaving_mxcsr(0x2000), leaving_fpcr(2 << 22), True),  # down
        (leaving_mxcsr(0x2000), leaving_fpcr(1 << 22), False),  # down and up
        (leaving_mxcsr(0), leaving_fpcr(1 << 25), False),  # default NaNs
    ],
)
def test_modes_are_compared_by_meaning(a, b, agree):
    assert [it.kind for it in compare(a, b, cases=3).differences] == ["control register"] * (not agree)


def test_a_result_on_one_side_alone_is_refused(pointers):
    with pytest.raises(UsageError, match="do not pair up"):
        compare(pointers.block, lambda x: None, cases=2)


def test_a_misaligned_scalar_runs_and_earns_a_note():
    @kernel
    def word(data: c.const_ptr[c.uint8_t]) -> c.uint32_t:
        return c.const_ptr[c.uint32_t](data + 1)[0]

    report = compare(word, lambda data: data[1:].copy().view(np.uint32)[0], ["data=in[5]"], cases=9)
    assert report.ok and report.notes[0].startswith("A makes a misaligned access of 4 bytes in 'data'")


@pytest.mark.parametrize(("a", "b", "ok"), [("ring", "ring_too", True), ("span", "span_wrong", False)])
def test_pointers_of_another_size_pair_up(folder, a, b, ok):
    (folder / "k.c").write_text(POINTERS)
    assert compare(f"k.c:{a}", f"k.c:{b}@arm", cases=5).verdict == ("identical" if ok else "different")


ODDS_AND_ENDS = """
#include <stdint.h>
typedef struct { uint16_t scale; uint8_t bits[4]; } Quants;
typedef struct __attribute__((packed)) { uint16_t scale; uint32_t bits; } Packed;
uint32_t punned(const uint8_t b[8]) { return *(const uint32_t *)((const Quants *)b)->bits; }
uint32_t packed(const uint8_t b[8]) { return ((const Packed *)b)->bits; }
int seen;
int wide_half(int x) { seen += x == 77; return x / 2; }
uint8_t half(uint8_t x) { return x / 2; }
uint8_t half_and_count(uint8_t x) { seen += x == 77; return x / 2; }
"""


def test_a_field_of_bytes_that_is_read_as_a_word_earns_the_note_and_a_packed_one_does_not(folder):
    (folder / "k.c").write_text(ODDS_AND_ENDS)
    report = compare("k.c:punned", "k.c:packed", cases=20)
    assert report.ok and [it[0] for it in report.notes if "misaligned" in it] == ["A"]


@pytest.mark.slow
def test_a_sweep_of_values_reports_a_global_and_says_when_it_looked(folder):
    (folder / "k.c").write_text(ODDS_AND_ENDS)
    report = compare("k.c:half", "k.c:half_and_count", cases=3, exhaustive=True)
    assert [(it.output, it.values) for it in report.differences] == [("seen", (0, 1))]
    assert not any("globals only after many calls" in it for it in report.notes)
    report = compare("k.c:wide_half", "k.c:wide_half", ["x=0..65536"], cases=3, exhaustive=True)
    assert any("globals only after many calls" in it for it in report.notes)


@pytest.mark.parametrize("key", ["seen_out", "::seen.out"])
def test_a_global_in_a_dump_counts(folder, diff, key):
    (folder / "k.c").write_text(ODDS_AND_ENDS)
    for x, seen, status in ((77, 1, 0), (77, 0, 1), (3, 1, 1)):
        np.savez("dump.npz", x=x, result=x // 2, **{key: seen})
        diff("k.c:half_and_count", "--against", "dump.npz", status=status)


def test_a_table_of_char_does_not_end_at_a_zero(pointers):
    assert compare(pointers.shuffle, pointers.shuffle_too, cases=10).verdict == "identical"
    assert compare(pointers.shuffle, pointers.shuffle_wrong, cases=10).verdict == "different"
    assert compare(pointers.tail, pointers.tail_wrong, cases=10).verdict == "different"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        ("memset(bytes + 10, 0x11, 6)", "identical"),  # padding
        ("bytes[7] &= 0x7F", "different"),
        ("bytes[0] |= x != x", "different"),
    ],
)
def test_long_doubles_in_a_buffer_are_compared_by_value(tmp_path, change, verdict):
    (path := tmp_path / "k.c").write_text(
        "#include <string.h>\nvoid a(long double *d, double x) { *d = x; }"
        f"void b(long double *d, double x) {{ char *bytes = (char *)d; *d = x; {change}; }}"
    )
    report = simdemu.compare(f"{path}:a@x86_64", f"{path}:b@x86_64", ["d=out[1]"], cases=200)
    assert report.verdict == verdict


@pytest.mark.slow
def test_a_returned_structs_field_is_followed_to_its_steps(tmp_path):
    (path := tmp_path / "k.c").write_text(
        "typedef struct { int first, second; } pair;"
        "pair a(int k) { return (pair){k ^ 7, k * 3}; } pair b(int k) { return (pair){k ^ 7, k * 5}; }"
    )
    [difference] = simdemu.compare(f"{path}:a", f"{path}:b", cases=20).differences
    assert [[it.name for it in side] for side in difference.operations] == [["*"], ["*"]]


@pytest.mark.slow
def test_the_copy_of_an_argument_cites_no_line_of_the_caller(tmp_path):
    (path := tmp_path / "k.c").write_text(
        "typedef struct { int first, second; } pair;"
        "pair a(pair p) { return p; } pair b(pair p) { p.second++; return p; }"
    )
    [difference] = simdemu.compare(f"{path}:a", f"{path}:b", cases=20).differences
    assert [(it.name, it.file) for it in difference.operations[0]] == [("memcpy", "")]
