"""Headers before a pointer count, and addresses do not, whatever type holds them."""

import numpy as np
import pytest

import simdemu
from simdemu import compare
from simdemu.testing import Snapshot

SOURCE = """
#include <stdint.h>
#include <stdlib.h>
#ifndef K
#define K 0
#endif
static int *counted(int x, int count, int room) {
    int *p = malloc(4 + room); p[0] = count; p[1] = x; return p + 1;
}
int *headed(int x) { return counted(x, 1 + K, 4); }
int *miscounted(int x) { return counted(x, 2, 4); }
int *roomier(int x) { return counted(x, 4, 16); }
int *plain(int x) { int *p = malloc(4); *p = x; return p; }
int *empty(int x) { int *p = malloc(4); *p = x; return p + 1; }
int *empty_wrong(int x) { return empty(x ^ 256); }
int *flagged(int x) {
    struct { unsigned odd : 1; int x; } *p = malloc(8); p->odd = 1; p->x = x; return &p->x;
}

static int *aligned(int x, uintptr_t to, char **raw) {
    *raw = calloc(1, 4 + to + 16);
    int *p = (int *)(*raw + to - (uintptr_t)*raw % to);
    *p = x;
    return p;
}
int *by_address(int x) { char *raw; int *p = aligned(x, 32, &raw); ((void **)p)[-1] = raw; return p; }
static void spend_an_address(void) { static void *other; other = malloc(1); free(other); }
int *by_later_address(int x) { spend_an_address(); return by_address(x); }
int *by_byte(int x) { char *raw; int *p = aligned(x, 32, &raw); ((char *)p)[-1] = (char *)p - raw; return p; }
int *by_size(int x) { char *raw; int *p = aligned(x, 32, &raw); ((long *)p)[-1] = (char *)p - raw; return p; }
int *wider(int x) { char *raw; int *p = aligned(x, 64, &raw); ((char *)p)[-1] = (char *)p - raw; return p; }

static void *holding(int x) { int **handle = malloc(sizeof(int *)); *handle = plain(x); return handle; }
void *handle(int x) { return holding(x); }
void *later_handle(int x) { spend_an_address(); return holding(x); }
void *wrong_handle(int x) { return holding(x + 1); }
static int twice(int x) { return 2 * x; }
typedef struct { int (*run)(int); int x; } Object;
void *method(int x) { Object *p = malloc(16); p->run = twice; p->x = x; return p; }
int *after_method(int x) { return (int *)((char *)method(x) + sizeof(void *)); }
static int thrice(int x) { return 3 * x; }
typedef void (*Generic)(void);
void *chosen(int x) { return (x ^ K) & 1 ? (void *)twice : (void *)thrice; }
Generic cast(int x) { return (x ^ K) & 1 ? (Generic)twice : (Generic)thrice; }
void *count(int x) { return (void *)(uintptr_t)(5000 + (x & 255) + K); }
int run(void *p) { return (*(int (**)(int))p)(K); }
void bump(void *handle) { **(int **)handle += 1 + K; }
void set(int *p) { *p = K; }

uintptr_t end_of(const int *p) { return (uintptr_t)(p + 1 + K); }
uintptr_t new_block(void) { return (uintptr_t)plain(K); }
void rows(uintptr_t *out, const int *p) { out[0] = 7; out[1] = (uintptr_t)(p + K); }
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("hidden") / "hidden.c"
    path.write_text(SOURCE)
    return path


@pytest.fixture(scope="module", params=["x86_64", pytest.param("arm", marks=pytest.mark.slow)])
def builds(source, request):
    """Two alike, one with a regression, and their architecture."""
    return *(simdemu.load(source, arch=request.param, defines=[f"K={k}"]) for k in (0, 0, 1)), request.param


@pytest.mark.parametrize(
    ("pair", "text"),
    [
        ("headed miscounted", "byte -4 of return is 0x01 in A, and 0x02 in B"),
        ("empty empty_wrong", "byte -3 of return is 0x00 in A, and 0x01 in B"),
        ("handle wrong_handle", "return[0][0]: A gives 0 (0x00), B gives 1"),
    ],
)
def test_headers_and_what_handles_reach_count(builds, pair, text):
    report = compare(*(getattr(builds[0], name) for name in pair.split()), cases=8)
    assert report.verdict == "different" and text in " ".join(str(report).split())


@pytest.mark.parametrize(
    "pair",
    [
        "headed roomier",
        "flagged flagged",
        "plain by_address",
        "by_address by_later_address",
        "by_address by_byte",
        "by_byte by_size",
        "by_byte wider",
        "handle later_handle",
        "method method",
        "after_method after_method",
    ],
)
def test_what_allocators_keep_does_not_count(builds, pair):
    report = compare(*map(getattr, builds, pair.split()), cases=8)
    assert report.verdict == "identical"
    assert ("The bytes before return differ" in str(report)) == ("roomier" in pair)


CALLS = {
    "header": lambda check, it, word: check(it.headed, 5),
    "into an argument": lambda check, it, word: check(it.end_of, np.zeros(4, np.int32)),
    "into the heap": lambda check, it, word: check(it.new_block),
    "in an array": lambda check, it, word: check(it.rows, np.zeros(2, word), np.zeros(4, np.int32)),
    "a handle": lambda check, it, word: check(it.bump, it.handle(3)),
    "a method": lambda check, it, word: check(it.run, it.method(3)),
    "an aligned block": lambda check, it, word: check(it.set, it.by_address(3)),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_snapshot_fails_on_a_regression_and_not_on_other_addresses(builds, name, tmp_path):
    def run(module, update=False):
        snapshot = Snapshot(tmp_path / "it.npz", update=update)
        with simdemu.target(arch):
            CALLS[name](snapshot, module, np.uint32 if arch == "arm" else np.uint64)
            snapshot.finish()
            snapshot.close()

    first, same, regressed, arch = builds
    run(first, update=True)
    run(same)
    with pytest.raises(AssertionError, match="the outputs of call 0 differ"):
        run(regressed)


def test_a_32_bit_number_stays_one_whatever_other_tests_left(tmp_path):
    @simdemu.kernel
    def address(p: simdemu.c.ptr[simdemu.c.uint8_t]) -> simdemu.c.uintptr_t:
        return simdemu.c.uintptr_t(p)

    @simdemu.kernel
    def same(x: simdemu.c.uint32_t) -> simdemu.c.uint32_t:
        return x

    image = np.zeros(4096, np.uint8)
    with simdemu.target("arm"):
        numbers = [int(address(it)) + 1000 for it in (image, simdemu.c.malloc(4096))]
        snapshot = Snapshot(tmp_path / "it.npz", update=True)
        for number in numbers:
            snapshot(same, np.uint32(number))
        snapshot.finish()
        snapshot.close()
    with np.load(tmp_path / "it.npz") as stored:
        assert [[int(stored[f"{call}/{key}"]) for call in (0, 1)] for key in ("x", "return")] == [numbers] * 2


@pytest.mark.parametrize("name", ["chosen", "cast", "count"])
def test_a_function_or_a_count_is_compared_whatever_pointer_holds_it(builds, name):
    first, alike, changed = (getattr(it, name) for it in builds[:3])
    assert compare(first, alike, cases=8).verdict == "identical"
    assert compare(first, changed, cases=8).verdict == "different"


HANDLES = """
#include <stdint.h>
#include <stdlib.h>
typedef struct { uintptr_t data; int n; } box;
uintptr_t kept;
static uintptr_t made(int x) {
    if (K == 1) free(malloc(8));
    int *p = malloc(4); *p = K == 2 ? ~x : x;
    return K == 3 ? 0 : (uintptr_t)p;
}
int64_t returned(int x) { return made(x); }
box in_field(int x) { return (box){made(x), x}; }
box *in_block(int x) { box *b = malloc(sizeof *b); *b = in_field(x); return b; }
int in_global(int x) { kept = made(x); return x; }
uintptr_t table[3];
int in_array(int x) { table[1] = made(x); table[2] = made(1); return x; }
void in_buffer(uintptr_t out[2], int x) { out[0] = made(1); out[1] = made(x); }
"""


@pytest.mark.slow
@pytest.mark.parametrize("name", ["returned", "in_field", "in_block", "in_global", "in_array", "in_buffer"])
@pytest.mark.parametrize("arch", ["x86_64", "arm"])
def test_an_integer_that_is_a_handle_counts_by_what_it_reaches(name, arch, folder):
    (folder / "k.c").write_text(HANDLES)
    reports = [compare(f"k.c:{name}@{arch},K=0", f"k.c:{name}@{arch},K={k}", cases=8) for k in (1, 2, 3)]
    assert [it.verdict for it in reports] == ["identical", "different", "different"]


@pytest.mark.slow
@pytest.mark.parametrize("arch", ["x86_64", "arm"])
def test_a_number_is_no_handle_where_one_side_alone_has_an_object(arch, folder):
    (folder / "k.c").write_text(f"{HANDLES}uintptr_t echo(uintptr_t x) {{ if (K) made(1); return x; }}")
    first_block = 0x6000_1008 if arch == "arm" else 0x4000_0080_4000_0010
    examples = [{"x": first_block}, {"x": 1}]
    assert compare(f"k.c:echo@{arch},K=0", f"k.c:echo@{arch},K=2", examples=examples).verdict == "identical"


@pytest.mark.slow
def test_an_integer_that_holds_the_address_of_a_global_counts_by_its_place(folder):
    (folder / "k.c").write_text("int t[9]; long f(int n) { return (long)(t + (n & 7) + K / 2); }")
    reports = [compare("k.c:f@x86_64,K=0", f"k.c:f@x86_64,K={k}", cases=8) for k in (1, 2)]
    assert [it.verdict for it in reports] == ["identical", "different"]


UNIONS = """
#include <stdint.h>
#include <stdlib.h>
typedef union { int *p; float f; uint8_t bytes[16]; struct { uint64_t tag : 2, rest : 62; } bits; } cell;
typedef struct { int kind; cell it; } variant;
variant by_value(int x) {
    if (K == 1) free(malloc(8));
    variant v = {1, {.bytes = {[15] = K == 3}}};
    v.it.p = malloc(4); *v.it.p = K == 2 ? ~x : x;
    return v;
}
variant *in_block(int x) { variant *v = calloc(1, sizeof *v); v->it = by_value(x).it; return v; }
typedef struct { union { uintptr_t handle; uint32_t halves[2]; }; int last; } words;
words as_handle(int x) { cell it = by_value(x).it; return (words){{(uintptr_t)it.p}, it.bytes[15]}; }
typedef struct { int kind; union { int narrow; double wide; }; } number;
number partly_set(int x) { number n; n.kind = K == 3; n.narrow = K == 2 ? ~x : x; return n; }
void passed(number *out, int x) { *out = partly_set(x); }
number one_sets_all(int x) { number n; n.kind = x; if (K) n.wide = 0; else n.narrow = 0; return n; }
typedef struct { const char *text; size_t length; } view;
view past_nul(int x) { return (view){K == 1 ? "a\\0cd" : K == 2 ? "a\\0Ce" : "a\\0ce", 2 + (x & 1)}; }
typedef struct { const char *name; int id; } entry;
entry with_id(int x) {
    static const char names[2][K ? 4 : 8] = {"ab", {'c', K == 2 ? 'D' : 'd'}};
    return (entry){names[x & 1], x & 7};
}
view *past_nul_in_block(int x) { view *v = malloc(sizeof *v); *v = past_nul(x); return v; }
"""


@pytest.mark.slow
@pytest.mark.parametrize("name", ["by_value", "in_block", "as_handle", "partly_set", "passed"])
def test_a_union_counts_without_its_addresses_and_spare_bytes(name, folder):
    (folder / "k.c").write_text(UNIONS)
    reports = [compare(f"k.c:{name}@x86_64,K=0", f"k.c:{name}@x86_64,K={k}", cases=8) for k in (1, 2, 3)]
    assert [it.verdict for it in reports] == ["identical", "different", "different"]


@pytest.mark.slow
def test_a_union_that_only_one_side_fills_is_a_fault(folder):
    (folder / "k.c").write_text(UNIONS)
    assert compare("k.c:one_sets_all@x86_64,K=1", "k.c:one_sets_all@x86_64,K=0", cases=8).verdict == "fault"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["past_nul", "past_nul_in_block", "with_id"])
def test_text_counts_as_far_as_its_length_says(name, folder):
    (folder / "k.c").write_text(UNIONS)
    reports = [compare(f"k.c:{name}@x86_64,K=0", f"k.c:{name}@x86_64,K={k}", cases=20) for k in (1, 2)]
    assert [it.verdict for it in reports] == ["identical", "different"]
