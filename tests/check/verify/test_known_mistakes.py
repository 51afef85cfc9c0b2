"""Mistakes that other implementations have shipped. Registers are in little-endian hexadecimal."""

import pytest

import simdemu
from simdemu import kernel, neon, x86


@pytest.fixture(params=["step", "compiled"])
def run(request):
    def result(intrinsic, *given, mxcsr=None, vendor="amd"):
        immediates = tuple(value for value in given if isinstance(value, int))
        registers = tuple(
            parameter.type.from_bytes(bytes.fromhex(value))
            for parameter, value in zip(intrinsic.signature.parameters, given, strict=True)
            if isinstance(value, str)
        )

        @kernel
        def call(operands):
            return intrinsic(*operands, *immediates)

        arch = "x86_64" if intrinsic.signature.family == "x86" else "aarch64"
        with simdemu.target(arch, vendor=vendor, engine=request.param):
            if mxcsr is not None:
                x86._mm_setcsr(mxcsr)
            return call(registers).tobytes().hex()

    return result


def test_minimum_gives_its_second_operand_for_nans_and_zeros(run):
    """NEON's minimum propagates NaNs, so it cannot stand in.

    https://github.com/simd-everywhere/simde/issues/291
    """
    result = run(x86._mm_min_ps, "0000c07f000000000000000000000080", "000000000100c07f0000008000000000")
    assert result == "000000000100c07f0000008000000000"


def test_truncation_out_of_range_gives_the_integer_indefinite(run):
    """It does not saturate, and a NaN is not 0. https://github.com/DLTcollab/sse2neon/pull/731"""
    result = run(x86._mm_cvttps_epi32, "0000c07f0000004fffffff4e0000c0bf")
    assert result == "000000800000008080ffff7fffffffff"


def test_conversion_to_integers_obeys_the_rounding_mode(run):
    """MXCSR says down. https://github.com/DLTcollab/sse2neon/pull/405"""
    result = run(x86._mm_cvtps_epi32, "0000c03f000080be00003040000020c0", mxcsr=0x3F80)
    assert result == "01000000ffffffff02000000fdffffff"


def test_the_reciprocal_square_root_estimate_is_the_vendors(run):
    """Intel gives 0x3D7FF000 for 256.

    https://robert.ocallahan.org/2021/09/rr-trace-portability-diverging-behavior.html
    """
    result = run(x86._mm_rsqrt_ss, "00008043000000000000000000000000")
    assert result == "00f87f3d000000000000000000000000"
    assert run(x86._mm_rsqrt_ss, "00008043000000000000000000000000", vendor="intel").startswith("00f07f3d")


def test_aligning_by_sixteen_bytes_gives_the_first_operand(run):
    """In each half. https://github.com/rust-lang/stdarch/pull/1678"""
    result = run(
        x86._mm256_alignr_epi8,
        "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f",
        "808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9f",
        16,
    )
    assert result == "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"


def test_conversion_to_half_obeys_its_immediate(run):
    """Toward zero, nothing overflows to infinity. https://github.com/simd-everywhere/simde/pull/1380"""
    result = run(x86._mm_cvtps_ph, "0018803f00f07f470000e033f90215d0", 3)
    assert result == "003cff7b0100fffb0000000000000000"


def test_flushing_results_does_not_flush_inputs(run):
    """Arm has one bit for both, and x86 two. https://github.com/DLTcollab/sse2neon/pull/766"""
    result = run(
        x86._mm_mul_ps, "0100000000008000000080800000803f", "0000804e0000003f0000003f0000803f", mxcsr=0x9F80
    )
    assert result == "0000000400000000000000800000803f"


def test_the_doubled_product_of_two_minimums_saturates(run):
    """x86's nearest instruction wraps. https://github.com/simd-everywhere/simde/pull/1258"""
    result = run(neon.vqrdmulhq_s16, "00800080008000400100000000000000", "00800180ff7f01000100000000000000")
    assert result == "ff7fff7f018001000000000000000000"


def test_arms_reciprocal_estimate_has_eight_bits(run):
    """x86's has twelve. https://github.com/intel/ARM_NEON_2_x86_SSE/issues/38"""
    result = run(neon.vrecpeq_f32, "0000803f000040400000204100000000")
    assert result == "00807f3f0080aa3e0080cc3d0000807f"


def test_fused_multiply_add_rounds_once(run):
    """A detour through float64 lands on a tie. https://github.com/triton-lang/triton/pull/11611"""
    result = run(
        neon.vfmaq_f32,
        "00008030000000000000000000000000",
        "00088045000000000000000000000000",
        "00088045000000000000000000000000",
    )
    assert result == "0110804b000000000000000000000000"
