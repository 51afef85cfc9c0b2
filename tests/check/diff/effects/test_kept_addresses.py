"""Callers refill their buffers, and index tables from the middle."""

import pytest

from simdemu import compare

pytestmark = pytest.mark.slow

SOURCE = """
#include <stdint.h>
static int16_t last;
static const int16_t *previous;
int copying(const int16_t s[2]) { int step = s[0] - last; last = s[1]; return step; }
int pointing(const int16_t s[2]) { int d = s[0] - (previous ? *previous : 0); previous = s + 1; return d; }
void steps(int d[1], const int16_t s[2]) { d[0] = copying(s); }
void steps_too(int d[1], const int16_t s[2]) { d[0] = s[0]; d[0] -= last; last = s[1]; }
void sign(int16_t d[1], const int16_t s[1]) { d[0] = (previous && *previous < 0) - s[0]; previous = d; }
int summed(const int16_t s[2]) { return s[0] + s[1]; }
int cached(const int16_t s[2]) { static int sum; if (s != previous) sum = summed(previous = s); return sum; }

static const uint8_t clip[] = {0, 0, 1, 2}, wrong_clip[] = {1, 0, 1, 2};
const uint8_t *middle(int k) { return clip + 1 + (k & 1); }
const uint8_t *wrong_middle(int k) { return wrong_clip + 1 + (k & 1); }
static int ramp[3];
int *made(int k) { ramp[0] = -k; ramp[2] = k; return ramp + 1; }
int *half_made(int k) { ramp[2] = k; return ramp + 1; }
static uint8_t digits[4];
uint8_t *short_text(int k) { digits[2] = '0' + (k & 7); return digits + 2; }
uint8_t *padded_text(int k) { digits[1] = '0'; return short_text(k); }
static char text[4], signs[4];
char *string(int k) { text[2] = '0' + (k & 7); return text + 2; }
char *padded_string(int k) { text[1] = '0'; return string(k); }
char *stale(int k) { text[0] = 'a'; text[1] = k & 1 ? 'b' : 0; if (k & 1) text[2] = 'c'; return text; }
char *cleared(int k) { text[2] = 0; return stale(k); }
char *sign_of(int k) { signs[2] = k; signs[3] = 1; return signs + 1; }
char *both_signs(int k) { signs[0] = -1; return sign_of(k); }
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    path = tmp_path_factory.mktemp("kept") / "k.c"
    path.write_text(SOURCE)
    return lambda a, b, cases=60, **options: compare(f"{path}:{a}", f"{path}:{b}", cases=cases, **options)


@pytest.mark.parametrize("pair", [("copying", "pointing"), ("summed", "cached")])
def test_an_address_does_not_stand_for_its_contents(run, pair):
    report = run(*pair)
    assert report.verdict == "different" and "--no-in-place" in report.notes[-1]
    assert "values of the buffers" not in str(report)
    (found,) = report.differences
    assert found.inputs["the buffers"] == "reused"
    assert run(*pair, cases=None, examples=[[*found.earlier_calls, found.inputs]]).verdict == "different"
    assert run(*pair, in_place=False).verdict == "identical"


@pytest.mark.parametrize("pair", [("pointing", "copying"), ("steps", "steps_too")])
def test_buffers_are_reused_only_as_the_first_side_allows(run, pair):
    assert run(*pair).verdict == "identical"


def test_an_earlier_output_that_both_sides_read_is_no_poison(run):
    assert run("sign", "sign", args=["d=out[1]"]).verdict == "identical"


@pytest.mark.parametrize("pair", [("middle", "wrong_middle"), ("made", "half_made")])
def test_a_table_counts_on_both_sides_of_a_pointer(run, pair):
    assert run(*pair).verdict == "different"


@pytest.mark.parametrize("pair", [("short_text", "padded_text"), ("sign_of", "both_signs")])
def test_what_may_be_scratch_space_before_a_pointer_is_inconclusive(run, pair):
    report = run(*pair)
    assert report.verdict == "inconclusive" and "scratch space" in report.doubts[0]


def test_a_string_starts_at_its_pointer(run):
    assert run("string", "padded_string").verdict == "identical"


def test_what_a_longer_string_left_after_the_nul_does_not_count(run):
    assert run("stale", "cleared").verdict == "identical"
