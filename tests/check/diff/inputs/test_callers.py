"""Null pointers, calls in place, and the other floating-point modes."""

import pytest

from simdemu import UsageError, c, compare, kernel, neon, x86


@pytest.mark.slow
def test_null_is_passed_where_the_first_side_tests_for_it(check, spec, run_pasted):
    report = compare(spec("biased"), spec("biased_bad"), cases=40)
    assert report.verdict == "fault" and report.differences[0].inputs == {
        "n": 1,
        "y": [0],
        "x": [0],
        "bias": "null",
    }
    with pytest.raises(AssertionError, match="bias = null"):
        run_pasted(report.test)
    assert check("biased", "biased_bad", null=False) and check("biased", "biased_bad", "bias=nonnull")


@pytest.mark.slow
def test_null_is_not_passed_for_a_pointer_that_is_needed_or_unused(check):
    assert check("biased_bad", "biased") and check("unbiased", "unbiased_too")


@pytest.mark.slow
def test_a_difference_in_place_is_a_kind_of_its_own(diff, spec, run_pasted):
    words = spec("twice"), spec("twice_overlapping"), "--cases", 100
    report = diff(*words, "--json", status=1)
    (difference,) = report["differences"]
    assert difference["kind"] == "in place" and "--no-in-place" in report["notes"][0]
    assert difference["inputs"].items() >= {"n": 5, "y": "x"}.items()
    with pytest.raises(AssertionError, match="in place"):
        run_pasted(report["test"])
    diff(*words, "--no-in-place", status=0)


@pytest.mark.slow
def test_nothing_is_called_in_place_that_the_first_side_cannot_do(check):
    assert check("delay", "delay_backward", cases=300)
    assert check("delay_backward", "delay").differences[0].kind == "in place"


@pytest.mark.slow
@pytest.mark.parametrize("swap", ["swap_rgb888", "swap_rgb565"])
def test_arrays_of_structs_are_passed_in_place(check, swap):
    assert [it.kind for it in check(swap, f"{swap}_apart", "n=0..3", cases=30).differences] == ["in place"]
    assert check(f"{swap}_apart", swap, "n=0..3", cases=30)


@pytest.mark.slow
def test_restrict_forbids_a_call_in_place():
    def overlapping(y: c.ptr[c.int16_t], x: c.const_ptr[c.int16_t], n: c.int) -> None:
        for i in range(2 * n):
            y[i % n] = 2 * x[i % n]

    def reference(y, x, n):
        y[:] = 2 * x

    assert not compare(reference, kernel(overlapping), cases=60)
    assert compare(reference, kernel(restrict=["y"])(overlapping), cases=60)


@pytest.mark.slow
@pytest.mark.parametrize("port", ["twice_restrict", "twice_restrict_local", "twice_restrict_callee"])
def test_restrict_counts_wherever_c_says_it(check, port):
    assert check("twice", port, cases=60)


@pytest.mark.slow
def test_restrict_does_not_count_on_a_path_for_separate_buffers(check):
    assert check("twice", "twice_restrict_if_apart", cases=100).differences[0].kind == "in place"


@pytest.mark.slow
def test_modes_mean_the_same_on_each_architecture(run_pasted):
    @kernel
    def current(x: x86.__m128) -> x86.__m128:
        return x86._mm_round_ps(x, 4)

    finite = ["x=-100..100"]
    assert compare(current, neon.vrndiq_f32, finite, modes=True, cases=300)
    assert compare(current, neon.vrndnq_f32, finite, cases=100)
    report = compare(neon.vrndiq_f32, neon.vrndnq_f32, ["a=-100..100"], modes=True, cases=100)
    assert report.differences[0].inputs["control word"].startswith("rounding")
    with pytest.raises(AssertionError, match="control word = rounding"):
        run_pasted(report.test)


def test_modes_flush_subnormals_and_need_kernels():
    @kernel
    def scaled(x: c.float) -> c.float:
        return x * 1.0

    @kernel
    def same(x: c.float) -> c.float:
        return x

    assert compare(scaled, same, ["x=0..1"], cases=200)
    (difference,) = compare(scaled, same, ["x=0..1"], cases=200, modes=True).differences
    assert difference.kind == "subnormal" and "flushing" in difference.inputs["control word"]
    with pytest.raises(UsageError, match="plain Python"):
        compare(scaled, lambda x: x, modes=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "args"),
    [
        ("matrix", {}),
        ("named", {}),
        ("atomic", {}),
        ("field", {"s.rows": "in[1]", "o": "out[4]"}),
        ("table", {"t": "in[2][4]", "o": "out[4]"}),
        ("either", {"a": "in[4]", "o": "out[4]"}),
    ],
)
def test_buffers_are_as_aligned_as_their_typedefs_ask(tmp_path, name, args):
    (tmp_path / "k.c").write_text("""
        #include <string.h>
        #include <xmmintrin.h>
        typedef float vec4[4] __attribute__((aligned(16)));
        typedef float Float __attribute__((aligned(16)));
        typedef vec4 mat4[4];
        typedef struct { float x, y, z, w; } Plain;
        typedef Plain Named __attribute__((aligned(16)));
        struct Atomic { _Atomic Plain all; };
        struct Skin { vec4 *rows; };
        void matrix(mat4 a, mat4 o) { _mm_store_ps(o[1], _mm_load_ps(a[0])); }
        void named(const Named *a, Named *o) { *o = *a; }
        void atomic(const struct Atomic *a, struct Atomic *o) { memmove(o, a, 16); }
        void field(const struct Skin *s, float *o) { memcpy(o, s->rows, 16); }
        void table(const Float *const *t, float *o) { memcpy(o, t[1], 16); }
        void either(const float *a, Float *o) { _mm_store_ps(o, _mm_loadu_ps(a)); }
    """)
    function = f"{tmp_path / 'k.c'}:{name}@x86_64"
    assert compare(function, function, args=args, cases=60).verdict == "identical"


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["__m128i_u", "Floats", "Rows"])
def test_buffers_are_no_more_aligned_than_their_typedefs_ask(tmp_path, kind):
    (tmp_path / "k.c").write_text(f"""
        #include <emmintrin.h>
        typedef float Floats __attribute__((vector_size(16), aligned(4)));
        struct Rows {{ __m128 all[1]; }};
        typedef struct Rows Rows __attribute__((aligned(4)));
        void right(const {kind} *p, {kind} *o) {{ *o = *p; }}
        void wrong(const {kind} *p, {kind} *o) {{ _mm_storeu_ps((float *)o, _mm_load_ps((float *)p)); }}
    """)
    right, wrong = (f"{tmp_path / 'k.c'}:{name}@x86_64" for name in ("right", "wrong"))
    for port, verdict in ((right, "identical"), (wrong, "fault")):
        assert compare(right, port, args={"p": "in[1]", "o": "out[1]"}, cases=60).verdict == verdict


@pytest.fixture
def inverting(tmp_path):
    """Gives the spec of a function. `overlapped` does a tail by going back, which is wrong in place."""
    (tmp_path / "k.c").write_text("""
        typedef unsigned char u8;
        static void plain(u8 *d, const u8 *s, int n) { for (int i = 0; i < n; i++) d[i] = ~s[i]; }
        static void overlapped(u8 *d, const u8 *s, int n) { plain(d, s, n); if (n % 4) d[n - 1] = ~s[n - 1]; }
        static void mask(u8 *d, const u8 *s, const u8 *m, int n) { while (n--) d[n] = s[n] ^ m[n]; }
        #define IMAGE(name, row) \\
            void name(u8 *dst, int dst_stride, const u8 *src, int src_stride, int width, int height) { \\
                for (int y = 0; y < height; y++) row(dst + y * dst_stride, src + y * src_stride, width); }
        IMAGE(image, plain)
        IMAGE(image_bad, overlapped)
        #define MASKED(name, condition, row) void name(u8 *d, const u8 *s, const u8 *m, int n) { \\
            if (condition) mask(d, s, m, n); else row(d, s, n); }
        MASKED(masked, m, plain)
        MASKED(masked_bad, m, overlapped)
        MASKED(masked_long, m || n >= 100000, plain)
        #define PLANES(name, count, condition) int name(u8 **d, const u8 *const *s, int n) { \\
            for (int p = 0; p < count; p++) if (condition) plain(d[p], s[p], n); return 0; }
        PLANES(planes, 4, d[p] && s[p])
        PLANES(planes_no_input, 4, d[p])
        PLANES(planes_no_output, 4, s[p])
        PLANES(three_planes, 3, 1)
        PLANES(three_planes_too, 3, d[3] && s[3])
        typedef struct { u8 x; } Pixel;
        int guarded(u8 *d, Pixel *p, const u8 *s) { if (!s) return -1; *d = p->x = *s; return 0; }
        int unguarded(u8 *d, Pixel *p, const u8 *s) { *d = p->x = *s; return 0; }
        int clearing(u8 *d, Pixel *p, const u8 *s) { *d = 0; return guarded(d, p, s); }
    """)
    return lambda name: f"{tmp_path / 'k.c'}:{name}@x86_64"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["image", "masked"])
def test_a_call_in_place_may_have_two_strides_or_a_null_pointer(inverting, run_pasted, name):
    report = compare(inverting(name), inverting(f"{name}_bad"), cases=200)
    assert [it.kind for it in report.differences] == ["in place"]
    with pytest.raises(AssertionError, match="in place"):
        run_pasted(report.test)
    assert compare(inverting(name), inverting(name), cases=80).verdict == "identical"


@pytest.mark.slow
def test_a_null_pointer_goes_with_long_inputs(inverting):
    assert compare(inverting("masked"), inverting("masked_long")).verdict == "fault"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("second", "verdict"), [("guarded", "identical"), ("unguarded", "fault"), ("clearing", "different")]
)
def test_outputs_may_stay_unwritten_beside_a_null_pointer(inverting, second, verdict):
    args = {"d": "out[1]", "p": "out[1]", "s": "in[1]"}
    assert compare(inverting("guarded"), inverting(second), args=args, cases=60).verdict == verdict


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second", "mode", "verdict"),
    [
        ("planes", "planes", "out", "identical"),
        ("planes", "planes_no_input", "inout", "fault"),
        ("planes", "planes_no_output", "out", "fault"),
        ("three_planes", "three_planes_too", "inout", "identical"),
    ],
)
def test_a_row_is_null_where_the_first_side_tests_for_it(inverting, mode, first, second, verdict):
    args = {"d": f"{mode}[4][n]", "s": "in[4][n]", "n": "0..9"}
    assert compare(inverting(first), inverting(second), args=args, cases=100).verdict == verdict


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        ("if (x == 12345 && e) *e = 0;", "if (x == 12345) *e = 0;", "fault"),
        ("if (x == 12345 && e) x = *e;", "if (x == 12345) x = *e;", "fault"),
        ("if (x == 12345) *e = 1;", "*e = x == 12345 ? 1 : *e;", "identical"),
    ],
)
def test_a_seldom_used_pointer_is_null_if_the_first_side_tests_for_it(tmp_path, first, second, verdict):
    for name, body in ("a.c", first), ("b.c", second):
        (tmp_path / name).write_text(f"int f(int x, int *e) {{ {body} return x; }}")
    sides = (f"{tmp_path / name}:f@x86_64" for name in ("a.c", "b.c"))
    assert compare(*sides, args={"e": "inout[1]"}).verdict == verdict
