"""The note on contraction."""

import re

import pytest

from simdemu import c, compare, kernel, neon, x86

SOURCE = """
typedef struct { float p; int k; } pair;
static pair make(float a, float b) { pair made = {a * b, 1}; return made; }
float in_struct(float a, float b, float c) { pair x = make(a, b), y; y = x; return y.p - c; }
float in_array(float a, float b, float c) { float t[2]; t[1] = a * b; return c + -t[1]; }
float rare_product(float a, float b, int k) { if (k * 40503u == 99u) return a * b + 1; return a + b; }
float rare_sum(float a, float b, int k) { float p = a * b; if (k * 40503u == 99u) p += a; return p; }
float rare_link(float a, float b, int k) { float p = a * b, t = k * 40503u == 99u ? p : a; return t + b; }
void late(float *y, int n) {
    int sum = 0;
    for (int i = 0; i < 2000; i++) sum += i;
    for (int i = 0; i < n; i++) y[i] = y[i] * y[i] + sum;
}
void sum_first(float *y, const float *x, int n) { for (int i = 0; i < n; i++) y[i] = (x[i] + 1) * x[i]; }
double widened(float a, float b, double c) { return a * b + c; }
int integers(int a, int b) { return a == 77777 ? a * b + 1 : 0; }
"""


def note(function):
    return "".join(it for it in compare(function, function, cases=9).notes if "contraction" in it)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("in_struct", "A product feeds a sum at k.c:3 (A)"),
        ("in_array", "A product feeds a sum at k.c:5 (A)"),
        ("rare_product", "A product may feed a sum at k.c:6 (A)"),
        ("rare_sum", "A product may feed a sum at k.c:7 (A)"),
        ("rare_link", "A product may feed a sum at k.c:8 (A)"),
        ("late", "A product may feed a sum at k.c:12 (A)"),
        ("sum_first", ""),
        ("widened", ""),
        ("integers", ""),
    ],
)
def test_no_product_is_missed(name, expected, folder):
    (folder / "k.c").write_text(SOURCE)
    assert note(f"k.c:{name}").partition(" and ")[0] == expected


def test_a_scalar_product_by_a_lane_is_one():
    @kernel
    def by_lane(a: c.float, b: neon.float32x2_t) -> c.float:
        return neon.vmuls_lane_f32(a, b, 1) + a

    assert "A product feeds a sum" in note(by_lane)


@pytest.mark.slow
def test_a_product_of_scalable_vectors_is_one(folder):
    (folder / "k.c").write_text(
        "#include <arm_sve.h>\nfloat f(float x) { svbool_t all = svptrue_b32(); svfloat32_t v = svdup_f32(x);"
        " return svmaxv(all, svadd_x(all, svmul_x(all, v, v), v)); }"
    )
    assert "A product feeds a sum" in note("k.c:f@aarch64,-march=armv8-a+sve,--vl=128")


def test_plain_python_is_searched_in_every_case():
    def sometimes(a: x86.m128, k: c.uint8_t):
        return x86._mm_add_ps(x86._mm_mul_ps(a, a), a) if int(k) % 29 == 17 else a

    report = compare(sometimes, sometimes, cases=200)
    assert any("contraction" in it for it in report.notes)


OPTIMISED = """
static float by(float a, float d) { return a / d; }
float half(float a, float c) { return a / 2 + c; }
float in_helper(float a, float c) { return by(a, -4) - c; }
float stored(float a, float c) { float t[1] = {a}; t[0] /= 0.125f; return c + -t[0]; }
float rarely(float a, float c, int k) { return k * 40503u == 99u ? a / 8 + c : a; }
__m128 lanes(__m128 a, __m128 c) { return _mm_add_ps(_mm_div_ps(a, _mm_set1_ps(4)), c); }
float doubled(float a, float c) { return a + a + c; }
double squared(double a, double c) { return pow(a, 2) + c; }
float narrow_product(float a, float c) { float p = a * 0.5; return p + c; }
float narrow_sum(float a, float b) { return a * b + 1.0; }
float magnitude(float a, float c) { return fabsf(a * a) + c; }
float signed_up(float a, float c) { return copysignf(a * a, 1) + c; }
__m128d gathered(const double a[2], __m128d c) { return _mm_setr_pd(a[0] * 3, a[1] * 5) + c; }
__m128d listed(const double a[2], __m128d c) { return (__m128d){a[0] * 3, a[1] * 5} + c; }
float in_a_lane(float a, float c) { return _mm_cvtss_f32(_mm_set_ss(a * c)) + c; }
float as_bits(float a, float c) { union { float f; int i; } u = {a * c}; u.i += 0; return u.f + c; }
float adds_zero(float a, float b, float c) { return fmaf(a, b, -0.0f) + c; }
float by_one(float a, float c) { return by(a * c, -1) + c; }
"""
LEFT_ALONE = """
float third(float a, float c) { return a / 3 + c; }
float quotient(float a, float b, float c) { return a / b + c; }
float reciprocal(float a, float c) { return 2 / a + c; }
float mean(float a, float b) { return (a + b) / 2; }
float twice(float a) { return a + a; }
float whole(float a, float c) { return (int)(a * c) + c; }
float adds_one(float a, float b, float c) { return fmaf(a, b, 1) + c; }
float root(float a, float c) { return sqrtf(a * c) + c; }
"""


@pytest.mark.slow
def test_a_product_that_an_optimiser_makes_is_noted(folder):
    """gcc 12 or clang 19 with -O2 -mfma -ffp-contract=fast fuses the sums of the first list only."""
    (folder / "k.c").write_text(f"#include <immintrin.h>\n#include <math.h>{OPTIMISED}{LEFT_ALONE}")
    fused, others = (re.findall(r"^\w+ (\w+)\(", it, re.MULTILINE) for it in (OPTIMISED, LEFT_ALONE))
    assert [name for name in fused + others if note(f"k.c:{name}")] == fused
    assert note("k.c:half").startswith("A product may feed a sum at k.c:4 (A)")


def test_a_kernels_division_by_a_literal_is_noted():
    @kernel
    def half(a: c.float, b: c.float) -> c.float:
        return a / 2 + b

    assert "may feed a sum" in note(half)


SHARED_LINES = """
static float mul(float a, float b) { return a * b; }
static float add(float a, float b) { return a + b; }
float wrapped(float a, float b, int k) { return k * 40503u == 99u ? add(mul(a, b), a) : mul(add(a, b), a); }
float one_line(float a, float b, int k) { return k * 40503u == 99u ? a * b + a : (a + b) * a; }
__m128 swizzled(__m128 a) { __m128 p = _mm_mul_ps(a, a); return _mm_add_ps(_mm_shuffle_ps(p, p, 0xE4), a); }
"""


@pytest.mark.slow
@pytest.mark.parametrize("name", ["wrapped", "one_line", "swizzled"])
def test_a_product_that_was_traced_apart_from_its_sum_is_noted(name, folder):
    """gcc 12 with -O2 -mfma has an FMA in each."""
    (folder / "k.c").write_text(f"#include <immintrin.h>{SHARED_LINES}")
    assert "may feed a sum" in note(f"k.c:{name}")
