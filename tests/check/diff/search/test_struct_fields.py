"""The search takes structs in batches, and tells their fields apart."""

import pytest

from simdemu import compare
from simdemu.check.diff.search import rounds

SOURCE = """
typedef struct __attribute__((packed)) { int a : 3; long long b : 61; _Bool f : 1; unsigned c : 19; } packed;
void by_field(packed *p, int n) {
    for (int i = 0; i < n; i++) p[i].c = p[i].a + (p[i].b < 0) + p[i].f;
}
void wrong_for_one_value(packed *p, int n) {
    by_field(p, n);
    for (int i = 0; i < n; i++) if (p[i].b == -123456789012 && p[i].a == -4) p[i].c++;
}

typedef struct { float level; int clips; const float *window; } meter;
void divided(meter *m, int left, int right) { m->clips = 0, m->level /= 3; }
void wrong_for_one_pair(meter *m, int left, int right) {
    m->clips = left == 123456789 && right == -987654, m->level *= 1.f / 3;
}

typedef struct { int at; } entry;
int gathered(const entry *e, const int *x, int n, int m) { return n > 1 ? x[e[0].at] ^ x[e[1].at] : x[0]; }
int gathered_twice(const entry *e, const int *x, int n, int m) { return n > 1 ? 0 : x[0]; }
int first_of_each(const entry *e, int n) {
    if (n % 32) __builtin_trap();
    return n ? e[n / 32 - 1].at : 0;
}

typedef struct { const char *text; int size; } piece;
int last(const piece *p, int n) { return n && p[n - 1].size ? p[n - 1].text[0] : 0; }
int last_by_first_size(const piece *p, int n) { return n && p[0].size ? p[n - 1].text[0] : 0; }
"""


@pytest.fixture
def source(tmp_path, monkeypatch):
    for name in ("_SAMPLED_WITH_BUFFERS", "_SAMPLED_BEFORE_BATCHES"):
        monkeypatch.setattr(rounds, name, 20)
    (path := tmp_path / "fields.c").write_text(SOURCE)
    return path


@pytest.mark.slow
def test_bit_fields_are_searched_in_batches(source):
    report = compare(
        f"{source}:by_field", f"{source}:wrong_for_one_value", ["p=inout[n]", "n=1..2"], cases=8000
    )
    assert report.verdict == "different"


@pytest.mark.slow
def test_a_tolerated_field_does_not_hide_a_wrong_one(source):
    args = ["m=inout[1]", "m.window=null", "m.level=1..2"]
    report = compare(f"{source}:divided", f"{source}:wrong_for_one_pair", args, ulps=2, cases=3000)
    assert report.verdict == "different"


@pytest.mark.slow
def test_each_struct_has_its_own_value_from_a_range_that_reads_a_length(source):
    args = ["e=in[n]", "x=in[m]", "e.at=0..m-1"]
    assert compare(f"{source}:gathered", f"{source}:gathered_twice", args, cases=20).verdict == "different"


@pytest.mark.slow
def test_a_size_that_all_structs_share_is_named_as_untried(source):
    args = ["p=in[n]", "p.text=in[p.size]", "n=0..3", "p.size=0..9"]
    report = compare(f"{source}:last", f"{source}:last", args, cases=20)
    assert "structs that differ in p.size" in report.untried


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "prove", "verdict"),
    [("0..2", False, "inconclusive"), ("0..2", True, "inconclusive"), ("2", False, "identical")],
)
def test_agreement_on_one_size_for_all_structs_is_inconclusive(source, size, prove, verdict):
    args = ["p=in[n]", "p.text=in[p.size]", "n=0..3", f"p.size={size}"]
    report = compare(f"{source}:last", f"{source}:last_by_first_size", args, cases=20, prove=prove)
    assert report.verdict == verdict


@pytest.mark.slow
def test_a_builder_gives_each_struct_its_own_size(source):
    def inputs(draw):
        sizes = [draw.size(f"size {at}", 0, 3) for at in range(2)]
        texts = [draw.input(f"text {at}", "int8", size) for at, size in enumerate(sizes)]
        return [{"text": it, "size": len(it)} for it in texts], 2

    assert compare(f"{source}:last", f"{source}:last_by_first_size", inputs=inputs, cases=100).differences


@pytest.mark.slow
def test_an_assert_on_an_integer_that_turns_out_to_be_a_length(source):
    report = compare(f"{source}:first_of_each", f"{source}:first_of_each", cases=50)
    assert report.verdict == "identical" and "e=in[n/32]" in report.assumed
