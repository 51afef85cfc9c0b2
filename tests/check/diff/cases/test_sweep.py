"""`--exhaustive`."""

import numpy as np
import pytest
from check.diff import ports

import simdemu
from simdemu import UsageError, c, compare, kernel, neon, x86


def sweep(*args, **keywords):
    return compare(*args, exhaustive=True, cases=3, **keywords)


def test_it_finds_the_one_input_that_no_constant_gives_away():
    planted = simdemu.side(ports.scramble, defines=["PLANTED"])
    report = sweep(ports.scramble, planted)
    (difference,) = report.differences
    assert (report.cases, difference.count) == (65536, 1)
    assert difference.inputs == {"x": 12345 * pow(40503, -1, 65536) % 65536}


def test_it_covers_every_pair_of_two_lanes():
    report = sweep(ports.average, x86._mm_avg_epu8)
    assert (report.cases, report.differences[0].count) == (65536, 32768)  # the odd sums


def test_it_covers_every_immediate():
    report = sweep(x86._mm_slli_epi16, neon.vshlq_n_s16)
    assert (report.verdict, report.cases) == ("identical", 16 * 65536)


def test_the_count_over_a_range_of_floats_is_numpys():
    x = np.arange(*np.float32([1, 1.03]).view(np.uint32) + np.uint32([0, 1]), dtype=np.uint32).view(
        np.float32
    )
    report = sweep(ports.third, ports.third_by_product, ["x=1..1.03"])
    assert report.cases == len(x)
    assert report.differences[0].count == np.sum(x / np.float32(3) != x * np.float32(1 / 3)) > 0


@pytest.mark.slow
@pytest.mark.parametrize("count", [20, 150_000])
def test_the_figures_count_each_input_once(count):
    """A few are moved through the lanes, and of many the last fill up their call."""

    @kernel
    def copy(dst: c.ptr[c.int], src: c.const_ptr[c.int], n: c.int):
        for i in range(n):
            dst[i] = src[i]

    @kernel
    def off(dst: c.ptr[c.int], src: c.const_ptr[c.int], n: c.int):
        for i in range(n):
            dst[i] = src[i] + (src[i] % 10 == 0) + 4 * (src[i] == count - 1)

    report = sweep(copy, off, ["dst=out[n]", f"src=in[n]:0..{count - 1}"])
    assert (report.cases, report.compared, report.differences[0].lanes) == (count, count, count // 10 + 1)
    assert [it.count for it in report.histogram if it.count] == [count - count // 10 - 1, count // 10, 1]


def widener(wrong):
    @kernel
    def widen(dst: c.ptr[c.uint8_t], src: c.const_ptr[c.uint8_t], n: c.int) -> c.int:
        for i in range(n):
            dst[i] = src[i]
            dst[n + i] = wrong and c.uint8_t(src[i] * 7) == 99
        return 0

    return widen


@pytest.mark.slow
def test_a_status_and_a_longer_output_are_compared_too():
    args = ["dst=out[2*n]", "src=in[n]:0..200"]
    assert sweep(widener(False), widener(False), args).cases == 201
    (difference,) = sweep(widener(False), widener(True), args).differences
    assert difference.inputs == {"n": 1, "src": [99 * pow(7, -1, 256) % 256]}


def tripler(period, position, kind=c.uint16_t):
    """Wrong for one value, which no constant gives away, in one position of each `period` lanes."""

    @kernel
    def triple(dst: c.ptr[kind], src: c.const_ptr[kind], n: c.int) -> None:
        for i in range(n):
            dst[i] = src[i] * 3 + (i % period == position and kind(src[i] * 7919) == 101)

    return triple


@pytest.mark.parametrize(
    ("kind", "period", "position", "length", "positions"),
    [
        (c.uint16_t, 256, 201, "0..4200", 256),
        (c.uint8_t, 48, 47, None, 256),
        (c.uint8_t, 1000, 18, "19", 19),
        pytest.param(c.uint16_t, 255, 0, None, 256, marks=pytest.mark.slow),
    ],
)
def test_each_value_is_put_in_every_position(kind, period, position, length, positions):
    size = 1 << (8 * kind._size())
    args = ["dst=out[n]", *[f"n={length}"] * bool(length)]
    report = sweep(tripler(period, -1, kind), tripler(period, position, kind), args)
    (difference,) = report.differences
    assert (report.cases, difference.count) == (size, 1)
    assert difference.inputs["src"][position] == 101 * pow(7919, -1, size) % size
    assert (report.swept.positions, report.swept.every_position) == (positions, True)


def test_each_pair_of_bytes_is_put_in_every_lane_of_a_register():
    @kernel
    def average(a: x86.m512i, b: x86.m512i) -> x86.m512i:
        hit = x86._mm512_cmpeq_epi8_mask(x86._mm512_add_epi8(a, a), x86._mm512_set1_epi8(74))
        hit &= x86._mm512_cmpeq_epi8_mask(x86._mm512_sub_epi8(b, a), x86._mm512_set1_epi8(19))
        return x86._mm512_maskz_avg_epu8(~(hit & (c.uint64_t(1) << 61)), a, b)

    report = sweep(x86._mm512_avg_epu8, average, ["a=uint8", "b=uint8"])
    assert (report.cases, report.differences[0].count, report.swept.positions) == (65536, 2, 64)


def test_a_larger_sweep_says_that_it_tried_one_position():
    report = sweep(ports.relu, ports.relu, ["src=in[n]:1..1.03"])
    assert (report.as_json()["swept"]["positions"], report.swept.every_position) == (1, False)
    assert "one lane only" in report.notes[0]


def test_generated_cases_still_find_a_missed_tail():
    report = compare(ports.relu, ports.relu_without_tail, ["src=in[n]:1..1.001"], exhaustive=True, cases=9)
    assert not report.ok and "not the sweep" in report.notes[1]


def test_flags_are_compared_input_by_input():
    @kernel
    def exact(x: c.uint8_t) -> c.int:
        return x / 64

    @kernel
    def through_float(x: c.uint8_t) -> c.int:
        return c.float(x) / 64

    assert sweep(exact, through_float)
    assert sweep(exact, through_float, flags=True).differences[0].count == 256 - 4


@pytest.mark.parametrize(
    ("a", "b", "keywords", "complaint"),
    [
        (x86._mm_add_ps, neon.vaddq_f32, {}, r"would give 2\*\*64"),
        (ports.third, lambda x: x / 3, {}, "make each function a kernel"),
        (ports.third, ports.third, {"flags": True}, "--flags takes a call for each input"),
        (ports.relu, ports.relu, {"args": ["n=8"]}, "leave the length out"),
        (ports.third, ports.third, {"args": ["x=1"]}, "lanes can vary"),
        (neon.vaddvq_u8, neon.vaddvq_u8, {}, "lane-wise"),
        (ports.relu, ports.relu, {"inputs": ports.relu_inputs}, "a longer array"),
    ],
)
def test_what_cannot_be_swept_is_refused(a, b, keywords, complaint):
    with pytest.raises(UsageError, match=complaint):
        sweep(a, b, **keywords)


@pytest.mark.slow
def test_all_pairs_of_16_bit_lanes():
    report = sweep(x86._mm_mulhrs_epi16, neon.vqrdmulhq_s16)
    (difference,) = report.differences
    assert (report.cases, difference.count) == (2**32, 1)
    assert (difference.inputs["a"][0], difference.inputs["b"][0]) == (-32768, -32768)


def spoiler(bug):
    @kernel
    def flag(dst: c.ptr[c.uint32_t], src: c.const_ptr[c.uint32_t], n: c.int) -> c.int:
        status = 0
        for i in range(n):
            hit = src[i] * 3 == 3_000_009
            if not (hit and bug == "unwritten"):
                dst[i] = hit and bug != "value"
            if hit and bug == "fault":
                dst[n] = 0
            if hit and bug == "status":
                status = 1
            if hit and bug == "mode":
                x86._MM_SET_ROUNDING_MODE(x86._MM_ROUND_UP)
        return status

    return flag


@pytest.mark.parametrize("bug", ["none", "value", "unwritten", "fault", "status", "mode"])
def test_a_chunk_among_many_clean_ones_is_judged_in_full(bug):
    """With no bug, only that chunk shows that the output depends on the input."""
    report = sweep(spoiler("none"), spoiler(bug), ["src=in[n]:0..1500000", "dst=out[n]"], jobs=1)
    assert (report.verdict == "identical", report.cases) == (bug == "none", 1_500_001)
    assert report.verdict != "inconclusive"


@kernel
def add_to(d: c.ptr[c.uint8_t], s: c.const_ptr[c.uint8_t], n: c.int) -> None:
    for i in range(n):
        d[i] += s[i]


@kernel
def copy_unless_zero(d: c.ptr[c.uint8_t], s: c.const_ptr[c.uint8_t], n: c.int) -> None:
    for i in range(n):
        if s[i]:
            d[i] = s[i]


@kernel
def add_to_words(d: c.ptr[c.uint32_t], s: c.const_ptr[c.uint8_t], n: c.int) -> None:
    for i in range(n):
        d[i] += s[i]


@pytest.mark.parametrize(
    ("function", "extent"),
    [
        (add_to, "all 1,024 inputs tried, each in 4 lane positions"),
        (copy_unless_zero, "all 4 inputs tried, each in 4 lane positions"),
        (add_to_words, "all 4 inputs tried, each in 4 lane positions, with d at one value"),
    ],
)
@pytest.mark.slow
def test_an_output_that_is_an_operand_is_swept_or_named_in_the_verdict(function, extent):
    report = sweep(function, function, ["n=4", "s=in[n]:0..3"])
    assert " ".join(str(report).split()).endswith(extent)


@kernel
def add_old(d: c.ptr[c.uint8_t], old: c.ptr[c.uint8_t], s: c.const_ptr[c.uint8_t], n: c.int) -> None:
    for i in range(n):
        d[i] = old[i] + s[i]


@pytest.mark.slow
def test_a_writable_buffer_that_goes_into_another_is_swept():
    report = sweep(add_old, add_old, ["n=4", "s=in[n]:0..3"])
    assert (report.swept.varied, report.swept.held_operands, report.cases) == (("old", "s"), (), 1024)


@kernel
def copy_unless_marked(to: c.ptr[c.uint8_t], s: c.const_ptr[c.uint8_t], n: c.int) -> None:
    for i in range(n):
        if s[i] and to[i] != 91:
            to[i] = s[i]


@pytest.mark.slow
def test_an_output_that_seldom_matters_is_named_in_the_verdict():
    report = sweep(copy_unless_zero, copy_unless_marked, ["n=4", "s=in[n]:0..3"])
    assert report.swept.held_operands == ("d",)


@kernel
def halve(dst: c.ptr[c.uint32_t], src: c.const_ptr[c.uint32_t], other: c.const_ptr[c.uint32_t], n: c.int):
    for i in range(n):
        dst[i] = src[i] >> 1


@pytest.mark.slow
def test_a_pointer_into_the_swept_buffer_sees_every_chunk():
    @kernel
    def wrong(dst: c.ptr[c.uint32_t], src: c.const_ptr[c.uint32_t], other: c.const_ptr[c.uint32_t], n: c.int):
        for i in range(n):
            dst[i] = (src[i] >> 1) + (other[i] * 3 == 3_000_009)

    report = sweep(halve, wrong, ["src=in[n]:0..1500000", "other=src", "dst=out[n]"], jobs=1)
    assert [it.inputs["src"] for it in report.differences] == [[1_000_003]]


@pytest.mark.slow
def test_each_side_has_its_own_poison_in_the_padding_of_every_chunk():
    @kernel
    def leaky(dst: c.ptr[c.uint32_t], src: c.const_ptr[c.uint32_t], n: c.int):
        for i in range(n):
            dst[i] = src[n] if src[i] * 3 == 3_000_009 else src[i]

    assert sweep(leaky, leaky, ["src=in[n]:0..1500000:pad=4", "dst=out[n]"], jobs=1).verdict == "fault"


ROOTS = """
#include <fenv.h>
static float gap(float x) { return x * x - x - 0.5f; }
void cleared(float *d, const float *s, int n) { while (n--) d[n] = __builtin_fabsf(gap(s[n])); }
void negated(float *d, const float *s, int n) { while (n--) d[n] = gap(s[n]) < 0 ? -gap(s[n]) : gap(s[n]); }
void down(void) { fesetround(FE_DOWNWARD); }
float gain = 1;
void scaled(float *d, const float *s, int n) { while (n--) d[n] = s[n] * gain; }
"""


@pytest.mark.slow
def test_a_sweep_says_that_other_modes_were_only_sampled(tmp_path):
    """On a CPU, the two differ for one of these inputs, and only when rounding down."""
    (path := tmp_path / "roots.c").write_text(ROOTS)
    given = f"{path}:cleared", f"{path}:negated", ["d=out[n]", "s=in[n]:1.3..1.4"]
    text = " ".join(str(sweep(*given, modes=True)).split())
    assert "not the sweep, made calls in place or under other modes" in text
    assert text.endswith("under other modes only a sample")
    (difference,) = sweep(*given, setup="down").differences
    assert np.float32(difference.inputs["s"]) == float.fromhex("0x1.5db3d8p+0")


@pytest.mark.slow
def test_a_sweep_names_the_globals_that_kept_their_values(tmp_path):
    (path := tmp_path / "roots.c").write_text(ROOTS)
    report = sweep(f"{path}:scaled", f"{path}:scaled", ["d=out[n]", "s=in[n]:1..1.01"])
    assert "other first values of gain" in report.untried
