"""The note on contraction."""

import pytest

from simdemu import c, compare, x86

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


def test_plain_python_is_searched_in_every_case():
    def sometimes(a: x86.m128, k: c.uint8_t):
        return x86._mm_add_ps(x86._mm_mul_ps(a, a), a) if int(k) % 29 == 17 else a

    report = compare(sometimes, sometimes, cases=200)
    assert any("contraction" in it for it in report.notes)
