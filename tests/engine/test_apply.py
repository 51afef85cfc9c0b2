import numpy as np
import pytest

import simdemu
from simdemu import apply, c, kernel, neon, x86


@kernel
def halved(x: c.int) -> c.int16_t:
    return x / 2


@kernel
def untyped_square(x):
    return x * x


@pytest.mark.parametrize("count", [0, 1, 7, 8, 9, 1000])
def test_any_length_is_mapped(count, engine):
    a, b = np.random.default_rng(count).standard_normal((2, count)).astype(np.float32)
    with simdemu.target("x86_64", engine=engine):
        assert apply(x86._mm256_mul_ps, a, b).tobytes() == (a * b).tobytes()


def test_the_shape_is_kept_and_strided_arrays_are_read():
    a = np.arange(24, dtype=np.int16).reshape(4, 6).T
    assert (apply(neon.vnegq_s16, a) == -a).all()


def test_numbers_and_immediates_go_to_every_call(on_x86):
    a = np.array([1, 100, 200, 255], np.uint8)
    assert apply(x86._mm_adds_epu8, a, 100).tolist() == [101, 200, 255, 255]
    assert apply(x86._mm_slli_epi16, a.astype(np.uint16), 8).tolist() == [256, 25600, 51200, 65280]


def test_the_result_has_the_lane_type_of_the_intrinsic():
    a = np.array([1.5, -2.5, 1e10], np.float32)
    assert apply(neon.vcvtq_s32_f32, a).tolist() == [1, -2, 2**31 - 1]
    assert apply(x86._mm_cvttps_epi32, a).tolist() == [1, -2, -(2**31)]
    assert apply(neon.vcvt_f16_f32, a).tolist() == [1.5, -2.5, np.inf]
    assert apply(x86._mm256_cvtph_ps, np.array([1.5, 65504], np.float16)).tolist() == [1.5, 65504]


def test_scalar_kernels_and_the_c_library_are_mapped(on_x86):
    halves = apply(halved, np.array([-3, 70000], np.int32))
    assert (halves.dtype, halves.tolist()) == (np.int16, [-1, -30536])
    assert apply(untyped_square, np.array([200], np.uint8)).tolist() == [40000]
    assert apply(c.sqrtf, np.array([4, 9], np.float32)).tolist() == [2, 3]


def test_lanes_that_work_in_groups_are_mapped_as_wider_ones(on_x86):
    assert apply(x86._mm_mul_epu32, np.array([2**32 - 1], np.uint64), 3).tolist() == [3 * (2**32 - 1)]


def test_a_number_for_a_count_register_is_the_count(on_x86):
    a = np.arange(-5, 6, dtype=np.int16)
    assert apply(x86._mm_sll_epi16, a, 3).tolist() == (a << 3).tolist()
    assert apply(x86._mm512_sra_epi32, a.astype(np.int32), 1).tolist() == (a >> 1).tolist()
    assert apply(x86._mm256_srl_epi64, np.array([256], np.uint64), 4).tolist() == [16]
    assert apply(x86._mm_sllv_epi32, a.astype(np.int32), 2).tolist() == (a << 2).tolist()


def test_padding_raises_no_flag(on_x86):
    apply(x86._mm256_div_ps, np.ones(3, np.float32), np.ones(3, np.float32))
    assert x86._mm_getcsr() == 0x1F80


@pytest.mark.parametrize(
    ("function", "arrays", "complaint"),
    [
        ("_mm_hadd_ps", [np.ones(4, np.float32)] * 2, "does not map each"),
        ("_mm_sll_epi64", [np.ones(2, np.int64)] * 2, "one count for all lanes"),
        ("_mm_shuffle_epi32", [np.ones(4, np.int32), 0x39], "does not map each"),
        ("_mm_madd_epi16", [np.ones(4, np.int32), 1], "ambiguous: pass a .*m128i"),
        ("_mm_add_ss", [np.ones(4, np.float32)] * 2, "does not map each"),
        ("_mm_add_epi32", [np.ones(16, np.int8)] * 2, "does not map each"),
        ("_mm_add_epi32", [np.array([-1]), np.array([1])], "needs 32-bit integers, not int64"),
        ("_mm_cmpeq_epi32", [np.ones(8, np.int16)] * 2, "needs 32-bit integers, not int16"),
        ("_mm_add_epi64", [np.ones(4, np.int32), 1], "needs 64-bit integers, not int32"),
        ("_mm_movemask_ps", [np.ones(4, np.float32)], "does not map each"),
        ("_mm_sqrt_ps", [np.ones(4)], "needs an array of float32, not of float64"),
        ("_mm_add_ps", [np.ones(4, np.float32), np.ones(5, np.float32)], "differ in shape"),
        ("_mm_add_ps", [np.ones(4, np.float32)], "takes 2 arguments"),
        ("_mm_sqrt_ps", [[1.0]], "at least one NumPy array"),
    ],
)
def test_what_is_not_lane_wise_or_mistyped_is_refused(function, arrays, complaint):
    with pytest.raises((TypeError, ValueError), match=complaint):
        apply(getattr(x86, function), *arrays)


def test_a_number_is_not_spread_over_a_register_that_a_kernel_may_use_as_a_count(tmp_path):
    @kernel
    def shifted(a: x86.m128i, count: x86.m128i) -> x86.m128i:
        return x86._mm_sll_epi16(a, count)

    (tmp_path / "k.c").write_text(
        "#include <emmintrin.h>\nstatic __m128i by(__m128i a, __m128i n) { return _mm_sll_epi16(a, n); }\n"
        "__m128i shifted(__m128i a, __m128i n) { return by(a, n); }\n"
        "__m128i added(__m128i a, __m128i n) { return _mm_add_epi16(a, n); }\n"
    )
    from_c, a = simdemu.load(tmp_path / "k.c", arch="x86_64"), np.int16([1, 5, 100])
    for function in (shifted, from_c.shifted):
        with pytest.raises(TypeError, match="uses _mm_sll_epi16, so a number for argument 1 is ambiguous"):
            apply(function, a, 3)
        assert apply(function, a, x86._mm_cvtsi32_si128(3)).tolist() == [8, 40, 800]
    assert apply(from_c.added, a, 3).tolist() == [4, 8, 103]


@pytest.mark.slow
def test_nor_where_a_kernel_hides_what_it_calls(tmp_path):
    def helper(a, count):
        return x86._mm_sll_epi16(a, count)

    shifts = (x86._mm_sll_epi16, x86._mm_srl_epi16)

    @kernel
    def helped(a: x86.m128i, count: x86.m128i) -> x86.m128i:
        return helper(a, count)

    @kernel
    def looked_up(a: x86.m128i, count: x86.m128i) -> x86.m128i:
        return shifts[0](a, count)

    (tmp_path / "k.c").write_text(
        "#include <emmintrin.h>\nstatic __m128i by(__m128i a, __m128i n) { return _mm_sll_epi16(a, n); }\n"
        "struct { __m128i (*shift)(__m128i, __m128i); } ops = {by};\n"
        "__m128i dispatched(__m128i a, __m128i n) { return ops.shift(a, n); }\n"
    )
    a = np.int16([1, 5, 100])
    for function in (helped, looked_up, simdemu.load(tmp_path / "k.c", arch="x86_64").dispatched):
        with pytest.raises(TypeError, match="a number for argument 1 is ambiguous"):
            apply(function, a, 3)
        assert apply(function, a, x86._mm_cvtsi32_si128(3)).tolist() == [8, 40, 800]


@pytest.mark.parametrize(
    ("name", "args", "expected"),
    [
        ("_mm512_cvttps_epu32", [np.float32([3e9])], np.uint32([3_000_000_000])),
        ("_mm_maskz_cvttps_epu32", [15, np.float32([3e9])], np.uint32([3_000_000_000])),
        ("_mm_cvtpd_epu64", [np.float64([1e19])], np.uint64([10**19])),
        ("_mm256_cvtusepi16_epi8", [np.uint16([200, 999])], np.uint8([200, 255])),
        ("_mm_mul_epi32", [np.uint64([0xFFFFFFFF]), np.uint64([2])], np.int64([-2])),
        ("_mm_maddubs_epi16", [np.uint16([255]), np.uint16([255])], np.int16([-255])),
        ("_mm_dpbusd_epi32", [0, np.uint32([5]), np.uint32([255])], np.int32([-5])),
        ("_mm_srav_epi32", [-64, np.uint32([1])], np.int32([-32])),
        ("_mm_sllv_epi32", [-64, np.uint32([1])], np.int32([-128])),
        ("_mm_sllv_epi32", [1, np.int32([31])], np.uint32([1 << 31])),
        ("_mm_add_epi8", [100, np.uint8([100])], np.uint8([200])),
        ("_mm_slli_epi16", [np.int16([-1]), 1], np.int16([-2])),
        ("_mm_blendv_epi8", [1, 200, np.uint8([0, 255])], np.uint8([1, 200])),
    ],
)
def test_integer_results_have_the_sign_that_is_meant(name, args, expected):
    np.testing.assert_array_equal(apply(getattr(x86, name), *args), expected, strict=True)
