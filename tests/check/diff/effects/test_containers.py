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
