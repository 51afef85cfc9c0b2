"""A vector or a string counts by its elements, however it was grown."""

import pytest

from simdemu import UsageError, compare

pytestmark = pytest.mark.slow

SOURCE = """
#include <string>
#include <vector>
template <class C> C grown(const char *x, int n) {
  C kept;
  for (int i = 0; i < n; i++) if (x[i] > 0) kept.push_back(x[i]);
  return kept;
}
template <class C> C trimmed(const char *x, int n) {
  C kept(n, 0);
  int count = 0;
  for (int i = 0; i < n; i++) { kept[count] = x[i] ^ (BUG == 1 && i == 30); count += x[i] > (BUG == 2); }
  kept.resize(count);
  return kept;
}
struct Both { int n; std::vector<KIND> rows; };
KIND a(const char *x, int n) { return grown<KIND>(x, n); }
KIND b(const char *x, int n) { return trimmed<KIND>(x, n); }
Both nested_a(const char *x, int n) { return {n, {a(x, n / 2), a(x, n)}}; }
Both nested_b(const char *x, int n) { return {n, {b(x, n / 2), b(x, n)}}; }
void fill_a(const char *x, int n, KIND &kept) { kept = a(x, n); }
void fill_b(const char *x, int n, KIND &kept) { kept = b(x, n); }
"""


def compared(folder, kind, prefix, bug, *args):
    (path := folder / "k.cpp").write_text(SOURCE.replace("KIND", kind).replace("BUG", str(bug)))
    return compare(f"{path}:{prefix}a", f"{path}:{prefix}b", ["n=0..70", "x=in[n]", *args], cases=60)


@pytest.mark.parametrize(
    ("kind", "prefix"), [("std::vector<int>", ""), ("std::string", ""), ("std::u16string", "nested_")]
)
@pytest.mark.parametrize(("bug", "verdict"), [(0, "identical"), (1, "different"), (2, "different")])
@pytest.mark.sampled(2)
def test_one_that_is_returned(tmp_path, kind, prefix, bug, verdict):
    assert compared(tmp_path, kind, prefix, bug).verdict == verdict


def test_one_that_is_passed_must_start_empty(tmp_path):
    with pytest.raises(UsageError, match=r"kept=out\[1\]"):
        compared(tmp_path, "std::vector<short>", "fill_", 0)
    for bug, verdict in enumerate(["identical", "different"]):
        assert compared(tmp_path, "std::vector<short>", "fill_", bug, "kept=out[1]").verdict == verdict


def three_builds(folder, source):
    """The reports on `f`, and on that with `K` set: 1 gives the same in another way, and 2 is wrong."""
    (path := folder / "k.cpp").write_text(source)
    sides = [f"{path}:f@x86_64,-std=c++20,K={k}" for k in range(3)]
    return [compare(sides[0], it, cases=8) for it in sides[1:]]


@pytest.mark.parametrize(
    ("header", "body"),
    [
        ("optional", "std::optional<int> r; if (K || x & 1) r = x ^ (K == 2); if (~x & 1) r.reset();"),
        ("span", "static int t[3]; t[1] = x ^ (K == 2); t[2] = K; std::span<int> r(t, 2);"),
        ("memory", "auto r = K == 1 ? std::shared_ptr<int>(new int(x)) : std::make_shared<int>(x ^ K);"),
    ],
)
def test_other_holders_count_by_their_elements(tmp_path, header, body):
    reports = three_builds(tmp_path, f"#include <{header}>\nauto f(int x) {{ {body} return r; }}")
    assert [it.verdict for it in reports] == ["identical", "different"]


@pytest.mark.parametrize(
    ("header", "kind", "body"),
    [
        ("map", "map<int, int>", "for (int i = 0; i < 4; i++) all[K ? 3 - i : i] = x + K / 2;"),
        ("deque", "deque<int>", "K ? all.push_front(x) : all.push_back(x);"),
        ("vector", "vector<bool>", "if (K) all.assign(200, true); all.resize(1); all[0] = x & 1;"),
        ("variant", "variant<char, long>", "if (K) all = -1L; all = (char)x;"),
    ],
)
def test_one_whose_memory_rests_on_its_history_is_named(tmp_path, header, kind, body):
    source = f"#include <{header}>\nstd::{kind} all;\nint f(int x) {{ {body} return x; }}"
    for report in three_builds(tmp_path, source):
        assert report.verdict == "inconclusive" and report.doubts[0].startswith(f"all is a std::{header}")


def test_a_map_that_is_only_read_is_no_obstacle(tmp_path):
    source = "#include <map>\nstd::map<int, int> all{{0, 5}, {1, 7}};\n"
    reports = three_builds(tmp_path, source + "int f(int x) { return all[x & 1] + K / 2; }")
    assert [it.verdict for it in reports] == ["identical", "different"]


@pytest.mark.parametrize("kind", ["std::vector<bool>", "std::deque<int>"])
def test_the_fields_of_such_a_one_are_never_drawn(tmp_path, kind):
    headers = "#include <deque>\n#include <vector>\n"
    reports = three_builds(tmp_path, f"{headers}auto f(int x) {{ {kind} r; r.push_back(x); return r; }}")
    assert [it.verdict for it in reports] == ["inconclusive"] * 2
    with pytest.raises(UsageError, match="cannot be drawn"):
        three_builds(tmp_path, f"{headers}int f(const {kind} &all) {{ return all.size(); }}")


def test_what_follows_a_span_of_fixed_extent_is_no_difference(tmp_path):
    body = "static int t[3]; *t = x; t[2] = K; return std::span<int, 2>(t, 2);"
    source = f"#include <span>\nauto f(int x) {{ {body} }}"
    assert [it.verdict for it in three_builds(tmp_path, source)] == ["inconclusive"] * 2
