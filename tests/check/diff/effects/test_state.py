"""Each case starts afresh, some make several calls, and a run that shows nothing says so."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import simdemu
from simdemu import UsageError, c, compare, kernel, x86

SOURCE = """
#include <stdlib.h>
#include <fenv.h>
static unsigned seed = 7, seed_too = 7;
unsigned noise(unsigned x) { seed = seed * 69069u + 1; return x ^ seed; }
unsigned noise_too(unsigned x) { seed_too = 1 + 69069u * seed_too; return seed_too ^ x; }

static int history[3], at;
int delayed(int x) { int old = history[at]; history[at] = x; at = (at + 1) % 3; return old ^ x; }
int never_delayed(int x) { return x; }

static int *lazy;
static int *made(void) { int *p = malloc(8); p[0] = 5; p[1] = 0; return p; }
int early(int x) { if (!lazy) lazy = made(); return x ^ lazy[0] ^ lazy[1]++; }
int late(int x) { int y = lazy ? lazy[0] ^ lazy[1] : 0; if (!lazy) lazy = made(); lazy[1]++; return x ^ y; }
void prepare(void) { lazy = made(); }

static short table[4];
void fill(void) { for (int i = 0; i < 4; i++) table[i] = 10 + i; }
void fill_backward(void) { for (int i = 0; i < 4; i++) table[i] = 13 - i; }
void look(short *out, const short *x, int n) { for (int i = 0; i < n; i++) out[i] = table[x[i] & 3]; }
void look_back(short *out, const short *x, int n) { for (int i = 0; i < n; i++) out[i] = table[~x[i] & 3]; }
void look_in_place(short *x, int n) { for (int i = 0; i < n; i++) x[i] = table[x[i] & 3]; }
void look_once(short *out, const short *x, int n) { if (n) out[0] = table[x[0] & 3]; }
int look_and_count(short *out, const short *x, int n) { look(out, x, n); return n; }
short *look_to_end(short *out, const short *x, int n) { look(out, x, n); return out + n; }
void clear(short *x, int n) { for (int i = 0; i < n; i++) x[i] = 0; }
static float weights[4], zeros[4], padding[4], delay[4];
void weigh(void) { for (int i = 0; i < 4; i++) weights[i] = i + 1; }
#define EACH(name, step) void name(float *y, const short *x, int n) { for (int i = 0; i < n; i++) { step; } }
EACH(add_up, y[i] += weights[x[i] & 3])
EACH(scale_up, y[i] *= weights[i & 3])
static struct { int is_ready; float at[4]; } context, settings;
float *chosen = weights;
void prime(void) { context.at[1] = 2; }
EACH(add_field, y[i] += context.at[x[i] & 3])
EACH(add_chosen, y[i] += chosen[x[i] & 3])
EACH(add_set, y[i] += settings.is_ready || settings.at[1] ? 0 : x[i])
float gain;
void turn_up(void) { gain = 2; }
EACH(add_scaled, y[i] += gain * x[i])
EACH(add_zeros, y[i] += x[i] + zeros[i & 3])
EACH(add_padding, y[i] += x[i] + padding[i & 3])
EACH(add_plain, y[i] += x[i])
EACH(add_late, y[i] += delay[i & 3]; delay[i & 3] = x[i])
unsigned crc(unsigned sum, unsigned char x) { return table[(sum ^ x) & 3] ^ sum >> 8; }
void round_up(void) { fesetround(FE_UPWARD); }
float third(float x) { return x / 3; }
void crash(void) { *lazy = 1; }
"""


@pytest.fixture(scope="module")
def k(tmp_path_factory):
    path = tmp_path_factory.mktemp("state") / "k.c"
    path.write_text(SOURCE)
    return simdemu.load(path, arch="x86_64")


@pytest.fixture
def source(folder):
    (folder / "k.c").write_text(SOURCE)


def test_equal_state_agrees_and_is_left_as_it_was(k):
    with ThreadPoolExecutor(2) as threads:
        assert compare(k.noise, k.noise_too, cases=130, executor=threads).verdict == "identical"
    assert compare(k.noise, lambda x: k.noise(x), cases=10).verdict == "identical"
    assert k.noise(0) == 7 * 69069 + 1 == k.noise_too(0)


def test_a_first_call_is_tried_and_the_heap_starts_afresh(k):
    (difference,) = compare(k.early, k.late, cases=10).differences
    assert (difference.earlier_calls, difference.values, difference.count) == ((), (5, 0), 10)
    assert compare(k.early, k.late, setup="prepare", cases=20).verdict == "identical"


def test_calls_in_a_row_shrink_and_paste(diff, source, run_pasted):
    report = diff("k.c:delayed", "k.c:never_delayed", "--cases", 40, "--json", status=1)
    (difference,) = report["differences"]
    assert [abs(call["x"]) for call in (*difference["earlier_calls"], difference["inputs"])] == [1, 0, 0, 0]
    with pytest.raises(AssertionError, match="Call 4: x = 0"):
        run_pasted(report["test"])
    run_pasted(report["test"].replace("never_delayed", "delayed"))


def test_a_file_of_calls_is_replayed_in_a_row(k, tmp_path):
    xs, results = [1, 2, 4, 8], [1, 2, 4, 9]
    arrays = {f"{at}/{key}": it for at in range(4) for key, it in (("x", xs[at]), ("result", results[at]))}
    np.savez(tmp_path / "calls.npz", **arrays)
    assert compare(k.delayed, against=tmp_path / "calls.npz").verdict == "identical"


def test_the_global_arrays_of_python_kernels_start_afresh():
    count = np.zeros(1, np.int32)

    @kernel
    def counted(x: c.int) -> c.int:
        count[0] += 1
        return x ^ count[0]

    assert compare(counted, counted, cases=20).verdict == "identical" and count[0] == 0
    report = compare(counted, lambda x: x ^ 1, cases=20)
    assert report.differences[0].earlier_calls == ({"x": 0},) and "Call 2" in report._repr_html_()


def test_a_narrow_side_with_state_sees_each_lane_once():
    total = np.zeros(1, np.uint8)

    @kernel
    def summed(x: c.uint8_t) -> c.uint8_t:
        total[0] += x
        return total[0]

    def plain(x):
        total[:] += np.uint8(x)
        return total[0]

    assert compare(summed, plain, ["x=1..100"], exhaustive=True, cases=3).verdict == "identical"


@pytest.mark.slow
def test_setup_on_both_sides_or_on_one(diff, source, run_pasted):
    words = "--cases", 12
    assert "Verdict: different" in diff("k.c:look", "k.c:look_back", "--setup", "fill", *words, status=1)
    diff("k.c:look", "k.c:look_back@x86_64,--setup=fill_backward", "--setup", "fill", *words, status=0)
    with pytest.raises(AssertionError, match="A gives 10"):
        run_pasted(compare("k.c:look", "k.c:look_back", setup="fill", cases=12).test)


def test_setup_may_be_a_function_and_may_set_a_mode(k):
    upward = simdemu.side(k.third, setup=k.round_up)
    assert compare(upward, k.third, setup="round_up", cases=9)
    assert {it.kind for it in compare(upward, k.third, ["x=1..2"], cases=9).differences} == {
        "control register",
        "rounding",
    }


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [("fil", "has no function fil"), ("crash", "faulted: .* null"), ("third", "failed"), (3, "not 3")],
)
def test_a_setup_that_cannot_run(k, setup, complaint):
    with pytest.raises(UsageError, match=complaint):
        compare(k.look, k.look, setup=setup, cases=2)


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("look", "inconclusive"),
        ("look_in_place", "inconclusive"),
        ("look_once", "inconclusive"),  # what is left of `out` varies, and shows nothing
        ("look_and_count", "inconclusive"),
        ("look_to_end", "inconclusive"),
        ("clear", "identical"),
    ],
)
def test_outputs_that_never_vary(k, name, verdict):
    report = compare(getattr(k, name), getattr(k, name), cases=12)
    assert (report.verdict, bool(report)) == (verdict, verdict == "identical")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "setup"),
    [
        ("add_up", "weigh"),
        ("scale_up", "weigh"),
        ("crc", "fill"),
        ("add_field", "prime"),
        ("add_chosen", "weigh"),
    ],
)
def test_an_unfilled_table_behind_outputs_that_vary(k, name, setup):
    function = getattr(k, name)
    report = compare(function, function, cases=12)
    assert report.verdict == "inconclusive" and "holds only zeros" in report.notes[0]
    assert compare(function, function, setup=setup, cases=12).verdict == "identical"


@pytest.mark.slow
@pytest.mark.parametrize(
    "names", [("add_zeros",) * 2, ("add_late",) * 2, ("add_set",) * 2, ("add_plain", "add_padding")]
)
def test_zeros_that_are_meant(k, names):
    assert compare(*(getattr(k, it) for it in names), cases=12).verdict == "identical"


@pytest.mark.parametrize("setup", [None, "turn_up"])
def test_a_factor_that_is_never_set_is_named(k, setup):
    notes = compare(k.add_scaled, k.add_scaled, setup=setup, cases=12).notes
    assert any("gain was 0 in every case" in it for it in notes) == (setup is None)


SETTINGS = """
#include <errno.h>
#include <string.h>
#include <immintrin.h>
static struct { int is_off, bias; } config;
static short taps[8];
static __m128i key;
static struct { unsigned gain, offset; } line = {3, 0};
int shift, negate, mode;
void configure(void) {
  config.bias = 3, taps[0] = 1, key = _mm_set1_epi8(1), shift = negate = mode = line.offset = 1;
}
unsigned negated(unsigned x) { return negate ? -x : x; }
unsigned negated_by_mask(unsigned x) { return (x ^ -negate) + negate; }
unsigned halved(unsigned x) { return mode == 1 ? (x + 1) >> 1 : x >> 1; }
unsigned halved_by_sum(unsigned x) { return (x + mode) >> 1; }
unsigned halved_down(unsigned x) { return mode == 1 ? (x - 1) >> 1 : x >> 1; }
unsigned mapped(unsigned x) { return x * line.gain + line.offset; }
unsigned mapped_down(unsigned x) { return x * line.gain - line.offset; }
unsigned biased(unsigned x) { return config.is_off ? x : x + config.bias; }
unsigned biased_too(unsigned x) { return config.is_off ? x : config.bias + x; }
unsigned biased_down(unsigned x) { return config.is_off ? x : x - config.bias; }
int tapped(short x) { return x + taps[0] * x + taps[1]; }
int tapped_backward(short x) { return x + taps[1] * x + taps[0]; }
__m128i keyed(__m128i x) { return _mm_xor_si128(x, key); }
__m128i keyed_by_or(__m128i x) { return _mm_or_si128(x, key); }
unsigned shifted(unsigned x) { return x >> shift; }
unsigned plain(unsigned x) { return x; }

int status, total;
float sums[8];
unsigned char order[2] = {1, 0};
unsigned reports(unsigned x) { status = x == 77; return x; }
unsigned reports_failure(unsigned x) { if (x == 77) status = 1; return x; }
unsigned reports_if_changed(unsigned x) { if (status != (x == 77)) status = x == 77; return x; }
unsigned clears(unsigned x) { memset(sums, 0, sizeof sums); return x; }
unsigned clears_some(unsigned x) { memset(sums, 0, 8); return x; }
unsigned counts(unsigned x) { total += x & 1; return x; }
unsigned counts_odd(unsigned x) { if (x & 1) total++; return x; }
unsigned looks_up_rarely(unsigned x) { return x * 31 == 382695 ? x * order[0] : x; }
unsigned refuses(unsigned x) { if (x > 99) errno = EINVAL; return x; }
unsigned refuses_otherwise(unsigned x) { if (x > 99) errno = ERANGE; return x; }
unsigned refuses_or_clears(unsigned x) { errno = x > 99 ? EINVAL : 0; return x; }

int overflow, head;
const char *error;
unsigned flags(unsigned x) { if (x > 99) overflow = 1; return x; }
unsigned flags_by_or(unsigned x) { overflow |= x > 99; return x; }
unsigned flags_by_logic(unsigned x) { overflow = overflow || x > 99; return x; }
unsigned flags_high(unsigned x) { if (x > 99) overflow = 65536; return x; }
unsigned flags_high_by_or(unsigned x) { overflow |= (x > 99) << 16; return x; }
unsigned advances(unsigned x) { head = (head + (x & 1)) & 15; return x; }
unsigned advances_if_odd(unsigned x) { if (x & 1 && ++head == 16) head = 0; return x; }
unsigned turns(unsigned x) { head = (head + 256 * (x & 1)) & 0xff00; return x; }
unsigned turns_if_odd(unsigned x) { if (x & 1) head = (head + 256) & 0xff00; return x; }
unsigned succeeds(unsigned x) { error = 0; return x; }
unsigned explains(unsigned x) { error = x > 99 ? "large" : 0; return x; }
unsigned explains_late(unsigned x) { error = 0; if (x > 99) error = "large"; return x; }
"""


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    path = tmp_path_factory.mktemp("settings") / "settings.c"
    path.write_text(SETTINGS)
    return path


@pytest.mark.parametrize(
    ("a", "b", "unset", "once_set"),
    [
        ("biased", "biased_down", "inconclusive", "different"),
        ("biased", "biased_too", "identical", "identical"),
        ("tapped", "tapped_backward", "inconclusive", "different"),
        ("keyed", "keyed_by_or", "inconclusive", "different"),
        ("shifted", "plain", "inconclusive", "different"),
        ("negated", "negated_by_mask", "identical", "identical"),
        ("halved", "halved_by_sum", "identical", "identical"),
        ("halved", "halved_down", "inconclusive", "different"),
        ("mapped", "mapped_down", "inconclusive", "different"),
    ],
)
def test_sides_that_agree_only_while_a_setting_is_zero(settings, a, b, unset, once_set):
    sides = f"{settings}:{a}", f"{settings}:{b}"
    assert compare(*sides, cases=12).verdict == unset
    assert compare(*sides, setup="configure", cases=12).verdict == once_set


@pytest.mark.parametrize(
    ("a", "b", "output"),
    [
        ("reports", "reports_failure", "status"),
        ("reports_failure", "reports", "status"),
        ("clears", "clears_some", "sums[2]"),
        ("refuses", "refuses_otherwise", "errno"),
        ("refuses", "refuses_or_clears", "errno"),
        ("reports", "reports_if_changed", None),
        ("counts", "counts_odd", None),
        ("flags", "flags_by_or", None),
        ("flags", "flags_by_logic", None),
        ("flags_high", "flags_high_by_or", None),
        ("advances", "advances_if_odd", None),
        ("turns", "turns_if_odd", None),
        ("explains", "explains_late", None),
    ],
)
def test_each_store_to_a_global_counts(settings, a, b, output, run_pasted):
    report = compare(f"{settings}:{a}", f"{settings}:{b}", cases=30, atol=0.5)
    assert [it.output for it in report.differences] == [output] * bool(output)
    if output:
        with pytest.raises(AssertionError, match="Verdict: different"):
            run_pasted(report.test)


def test_a_store_of_null_counts(settings):
    report = compare(f"{settings}:succeeds", f"{settings}:plain", cases=30)
    assert report.verdict == "different" and "global error = left over" in str(report)


def test_a_leftover_that_is_read_is_no_difference(settings):
    examples = [{"x": 12345, "global order": "left over"}, {"x": 1}]
    report = compare(f"{settings}:plain", f"{settings}:looks_up_rarely", examples=examples)
    assert (report.verdict, report.compared) == ("identical", 1)


def test_a_global_that_keeps_its_first_value_is_listed_as_not_tried(tmp_path):
    (tmp_path / "k.c").write_text(
        "int gain = 1; int f(int x) { return x * gain; } int g(int x) { return x; }"
    )
    assert "other first values of gain" in compare(f"{tmp_path}/k.c:f", f"{tmp_path}/k.c:g", cases=9).untried


def test_errno_counts_in_a_file_that_never_names_it(settings, tmp_path):
    (tmp_path / "quiet.c").write_text("unsigned refuses(unsigned x) { return x; }")
    (difference,) = compare(f"{settings}:refuses", f"{tmp_path}/quiet.c:refuses", cases=30).differences
    assert (difference.output, difference.values) == ("errno", (22, 0))


UNFILLED = np.zeros(256, np.uint32)


def test_an_unfilled_table_in_python():
    @kernel
    def mixed(x: c.uint32_t) -> c.uint32_t:
        return UNFILLED[x & 255] ^ (x >> 8)

    assert compare(mixed, mixed, cases=12).verdict == "inconclusive"


def test_inconclusive_is_no_success(folder, source, capsys):
    assert simdemu.cli.main(["diff", "k.c:look", "k.c:look_back", "--cases", "12"]) == 2
    assert "name it with --setup" in " ".join(capsys.readouterr().out.split())
    with pytest.raises(AssertionError, match="Verdict: inconclusive"):
        compare(x86._mm_and_si128, x86._mm_mullo_epi16, ["b=0"], cases=9).assert_same()


def test_a_sweep_may_find_the_one_input_that_matters():
    @kernel
    def needle(x: c.uint16_t) -> c.uint16_t:
        return c.uint16_t(x * 251) == 77

    assert compare(needle, needle, cases=5).verdict == "inconclusive"
    assert compare(needle, needle, cases=5, exhaustive=True).verdict == "identical"


@pytest.mark.slow
def test_a_counter_of_eight_bits_is_wrapped(tmp_path):
    source = "static {} calls;\nunsigned count(unsigned x) {{ return x + ++calls; }}\n"
    for name, kind in (("wide", "unsigned"), ("narrow", "unsigned char")):
        (tmp_path / f"{name}.c").write_text(source.format(kind))
    wide, narrow = f"{tmp_path}/wide.c:count", f"{tmp_path}/narrow.c:count"
    report = compare(wide, narrow, cases=200)
    (difference,) = report.differences
    assert (len(difference.earlier_calls), difference.values) == (255, (256, 0))
    assert "*[{'x': 0}] * 256" in report.test and "more than 300 calls in a row" in report.untried
    assert "Not tried: more than 5 calls in a row" in str(compare(wide, narrow, cases=20))


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (
            "long g[2]; void f(int x) { g[0] = x & 9; }",
            "int g[4]; void f(int x) { g[0] = x & 9; g[1] = 0; }",
            "identical",
        ),
        (
            "long g[2]; void f(int x) { g[0] = x & 9; }",
            "int g[4]; void f(int x) { g[0] = x & 9; }",
            "different",
        ),
        (
            "_Bool g; int f(int x) { if (x < 0) g = 1; return x; }",
            "int g; int f(int x) { if (x < 0) g = 1; return x; }",
            "identical",
        ),
        (
            "struct { int v[4]; } g; int f(int x) { return g.v[2] = x; }",
            "struct { int v[2][2]; } g; int f(int x) { return g.v[1][0] = x; }",
            "identical",
        ),
        (
            "struct { int v[4]; } g; int f(int x) { return g.v[2] = x; }",
            "struct { int v[2][2]; } g; int f(int x) { return g.v[0][1] = x; }",
            "different",
        ),
    ],
    ids=["narrower lanes", "half a lane", "a wider flag", "rows", "the wrong row"],
)
def test_a_global_that_the_port_declares_otherwise(tmp_path, first, second, verdict):
    (tmp_path / "a.c").write_text(first)
    (tmp_path / "b.c").write_text(second)
    report = compare(f"{tmp_path}/a.c:f", f"{tmp_path}/b.c:f", cases=30)
    assert report.verdict == verdict and "Only" not in " ".join(report.notes)


@pytest.mark.parametrize(
    ("declared", "first", "second"),
    [
        ("struct A { static inline int n; }; struct B { static inline int n; };", "A::n", "B::n"),
        ("template <class T> struct S { static inline int n; };", "S<int>::n", "S<float>::n"),
        ("template <int N> int n;", "n<1>", "n<2>"),
        ("inline namespace v1 { int n; } inline namespace v2 { int n; }", "v1::n", "v2::n"),
    ],
    ids=["classes", "a class template", "a variable template", "inline namespaces"],
)
def test_globals_that_share_a_short_name_are_each_compared(tmp_path, declared, first, second):
    (path := tmp_path / "k.cpp").write_text(
        f"{declared} int a(int x) {{ return {first} = {second} = x; }}"
        f"int b(int x) {{ {second} = 0; return {first} = x; }}"
        f"int c(int x) {{ {first} = 0; return {second} = x; }}"
    )
    for port in "bc":
        assert compare(f"{path}:a", f"{path}:{port}", examples=[{"x": 1}]).verdict == "different"
    if "::" in second:
        assert compare(f"{path}:a", f"{path}:b", [f"{second}=null"], cases=5).verdict == "identical"


@pytest.mark.parametrize(
    "exported",
    [
        "int *view = OWN;",
        "int *const view = OWN;",
        "struct { int n, *at; } view = {4, OWN};",
        "const struct { int n, *at; } view = {4, OWN};",
        "static int *const inner = OWN; int *const *const view = &inner;",
        'extern int view[4] __attribute__((alias("OWN")));',
    ],
)
def test_a_static_counts_where_a_global_points_to_it(tmp_path, exported):
    for name, place in ("a", "OWN[1] ="), ("right", "OWN[1] ="), ("wrong", "OWN[2] ="), ("idle", ""):
        text = f"static int OWN[4]; {exported} int f(int x) {{ return {place} x; }}"
        (tmp_path / f"{name}.c").write_text(text.replace("OWN", name))
    for port, verdict in ("right", "identical"), ("wrong", "different"), ("idle", "different"):
        assert compare(f"{tmp_path}/a.c:f", f"{tmp_path}/{port}.c:f", cases=5).verdict == verdict


@pytest.mark.parametrize(
    ("declared", "place"),
    [
        ("struct S { int k; mutable int n; }; extern const S s{1, 0};", "s.n"),
        ("extern int *const view = new int();", "*view"),
        ("template <class T> struct S { static inline int n; }; template struct S<int>;", "S<int>::n"),
        ("static int own; int &view = own;", "own"),
    ],
    ids=["mutable", "a constant pointer to the heap", "a class template", "a reference"],
)
def test_a_port_that_forgets_a_store_which_cpp_callers_see(tmp_path, declared, place):
    for name, store in ("a", f"{place} ="), ("idle", ""):
        (tmp_path / f"{name}.cpp").write_text(f"{declared} int f(int x) {{ return {store} x; }}")
    assert compare(f"{tmp_path}/a.cpp:f", f"{tmp_path}/idle.cpp:f", cases=5).verdict == "different"


@pytest.mark.slow
@pytest.mark.parametrize("bound", ["auto [lo, hi] = start;", "namespace n { auto [lo, hi] = P{1, 2}; }"])
@pytest.mark.parametrize(
    ("port", "verdict"), [("lo = x;", "identical"), ("hi = x;", "different"), ("", "different")]
)
def test_a_store_to_a_structured_binding_counts(tmp_path, bound, port, verdict):
    head = f"struct P {{ int lo, hi; }} start; namespace n {{}} using namespace n; {bound}"
    for name, body in {"a": "lo = x;", "b": port}.items():
        (tmp_path / f"{name}.cpp").write_text(f"{head} int f(int x) {{ {body} return x; }}")
    assert compare(f"{tmp_path}/a.cpp:f", f"{tmp_path}/b.cpp:f", cases=30).verdict == verdict


def test_a_c_global_may_be_defined_in_a_namespace(tmp_path):
    (tmp_path / "a.c").write_text("int n; int f(int x) { return n = x; }")
    (tmp_path / "b.cpp").write_text('namespace b { extern "C" { int n; } } int f(int x) { return x; }')
    assert compare(f"{tmp_path}/a.c:f", f"{tmp_path}/b.cpp:f", cases=5).verdict == "different"


def test_the_store_to_a_global_is_shown(tmp_path):
    path = tmp_path / "k.c"
    path.write_text("int g; int a(int x) { return g = x; } int b(int x) { return x; }")
    text = str(compare(f"{path}:a", f"{path}:b", examples=[{"x": -1}]))
    assert "store(-1)" in text and "B: never writes g" in text


@pytest.mark.slow
def test_a_null_global_may_be_left_over_after_an_earlier_call_has_set_it(folder):
    (folder / "k.c").write_text(
        "const float *at; float f(const float *x, int n) { at = x + K * n; return n ? x[0] : 0; }"
    )
    assert compare("k.c:f@x86_64,K=0", "k.c:f@x86_64,K=1", cases=120).verdict == "different"
