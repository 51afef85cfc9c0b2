"""Ports with one planted bug each.

Each function here gives a reference and its port. With `bug` false the port is the corrected twin. The mark
has the kind of difference that the bug must cause, and the intrinsic to blame.
"""

# ruff: noqa: F821  (an annotation alone declares a C array)

from simdemu import c, kernel, neon, x86
from simdemu.neon import float32x4_t, int16x8_t, int32x4_t, uint8x16_t, uint32x4_t
from simdemu.x86 import m128, m128i, m256, m256i

Floats, ConstFloats = c.ptr[c.float], c.const_ptr[c.float]
Bytes, ConstBytes = c.ptr[c.uint8_t], c.const_ptr[c.uint8_t]
PLANTED = {}


def planted(kind, blamed=None):
    def register(ports):
        PLANTED[ports.__name__] = ports, kind, blamed
        return ports

    return register


@planted("NaN against number", "vminq_f32")
def min_with_nan(bug):
    @kernel
    def sse(a: m128, b: m128) -> m128:
        return x86._mm_min_ps(a, b)

    @kernel
    def port(a: float32x4_t, b: float32x4_t) -> float32x4_t:
        if bug:
            return neon.vminq_f32(a, b)
        return neon.vbslq_f32(neon.vcltq_f32(a, b), a, b)

    return sse, port


@planted("sign of zero", "_mm_max_ps")
def max_with_swapped_operands(bug):
    @kernel
    def scalar(x: c.float) -> c.float:
        return x if x > 0 else 0

    @kernel
    def port(x: m128) -> m128:
        if bug:
            return x86._mm_max_ps(x86._mm_setzero_ps(), x)
        return x86._mm_max_ps(x, x86._mm_setzero_ps())

    return scalar, port


@planted("integer", "vcvtq_s32_f32")
def conversion_out_of_range(bug):
    @kernel
    def sse(x: m128) -> m128i:
        return x86._mm_cvttps_epi32(x)

    @kernel
    def port(x: float32x4_t) -> int32x4_t:
        whole = neon.vcvtq_s32_f32(x)
        if bug:
            return whole
        return neon.vbslq_s32(
            neon.vcltq_f32(x, neon.vdupq_n_f32(2147483648.0)), whole, neon.vdupq_n_s32(-(1 << 31))
        )

    return sse, port


@planted("rounding", "vrndaq_f32")
def ties_away_from_zero(bug):
    @kernel
    def sse(x: m128) -> m128:
        return x86._mm_round_ps(x, x86._MM_FROUND_TO_NEAREST_INT)

    @kernel
    def port(x: float32x4_t) -> float32x4_t:
        if bug:
            return neon.vrndaq_f32(x)
        return neon.vrndnq_f32(x)

    return sse, port


@kernel
def doubled(dst: Floats, src: ConstFloats, n: c.int) -> None:
    for i in range(n):
        dst[i] = src[i] + src[i]


@planted("rounding")
def missed_tail(bug):
    @kernel
    def port(dst: Floats, src: ConstFloats, n: c.int) -> None:
        for i in range(0, n - 7, 8):
            x = x86._mm256_loadu_ps(src + i)
            x86._mm256_storeu_ps(dst + i, x86._mm256_add_ps(x, x))
        if not bug:
            doubled(dst + (n & ~7), src + (n & ~7), n & 7)

    return doubled, port


@planted("fault", "_mm256_loadu_ps")
def over_read(bug):
    @kernel
    def port(dst: Floats, src: ConstFloats, n: c.int) -> None:
        for i in range(0, n, 8):
            mask = x86._mm256_cmpgt_epi32(
                x86._mm256_set1_epi32(n - i), x86._mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)
            )
            x = x86._mm256_maskload_ps(src + i, mask)
            if bug:
                x = x86._mm256_loadu_ps(src + i)
            x86._mm256_maskstore_ps(dst + i, mask, x86._mm256_add_ps(x, x))

    return doubled, port


@planted("fault", "_mm_load_ps")
def aligned_load(bug):
    load = x86._mm_load_ps if bug else x86._mm_loadu_ps

    @kernel
    def port(dst: Floats, src: ConstFloats, n: c.int) -> None:
        for i in range(0, n - 3, 4):
            x = load(src + i)
            x86._mm_storeu_ps(dst + i, x86._mm_add_ps(x, x))
        doubled(dst + (n & ~3), src + (n & ~3), n & 3)

    return doubled, port


@planted("fault", "_mm_loadu_ps")
def unsigned_length_underflows(bug):
    @kernel
    def port(dst: Floats, src: ConstFloats, n: c.size_t) -> None:
        if bug or n >= 4:
            for i in range(0, n - 3, 4):
                x86._mm_storeu_ps(dst + i, x86._mm_loadu_ps(src + i) * 2)
        doubled(dst + (n & ~3), src + (n & ~3), n & 3)

    return doubled, port


@planted("fault")
def uninitialised_padding(bug):
    @kernel
    def scalar(x: ConstBytes, n: c.int) -> c.int:
        most = 0
        for i in range(n):
            most = x[i] if x[i] > most else most
        return most

    @kernel
    def port(x: ConstBytes, n: c.int) -> c.int:
        most = neon.vdupq_n_u8(0)
        for i in range(0, n - 15, 16):
            most = neon.vmaxq_u8(most, neon.vld1q_u8(x + i))
        tail: c.array[c.uint8_t, 16]
        if not bug:
            c.memset(tail, 0, 16)
        c.memcpy(tail, x + (n & ~15), n & 15)
        return neon.vmaxvq_u8(neon.vmaxq_u8(most, neon.vld1q_u8(tail)))

    return scalar, port


@planted("integer", "vmovn_s16")
def narrowing_without_saturation(bug):
    @kernel
    def sse(a: m128i, b: m128i) -> m128i:
        return x86._mm_packs_epi16(a, b)

    @kernel
    def port(a: int16x8_t, b: int16x8_t) -> neon.int8x16_t:
        if bug:
            return neon.vcombine_s8(neon.vqmovn_s16(a), neon.vmovn_s16(b))
        return neon.vcombine_s8(neon.vqmovn_s16(a), neon.vqmovn_s16(b))

    return sse, port


@planted("integer", "vqrdmulhq_s16")
def saturation_at_one_pair(bug):
    @kernel
    def sse(a: m128i, b: m128i) -> m128i:
        return x86._mm_mulhrs_epi16(a, b)

    @kernel
    def port(a: int16x8_t, b: int16x8_t) -> int16x8_t:
        if bug:
            return neon.vqrdmulhq_s16(a, b)
        low = neon.vrshrn_n_s32(neon.vmull_s16(neon.vget_low_s16(a), neon.vget_low_s16(b)), 15)
        return neon.vrshrn_high_n_s32(low, neon.vmull_high_s16(a, b), 15)

    return sse, port


@planted("integer", "vshlq_u32")
def shift_count_beyond_a_byte(bug):
    @kernel
    def avx(x: m128i, count: m128i) -> m128i:
        return x86._mm_sllv_epi32(x, count)

    @kernel
    def port(x: uint32x4_t, count: uint32x4_t) -> uint32x4_t:
        if not bug:
            count = neon.vminq_u32(count, neon.vdupq_n_u32(32))
        return neon.vshlq_u32(x, neon.vreinterpretq_s32_u32(count))

    return avx, port


@planted("integer", "_mm_srli_epi16")
def logical_for_arithmetic_shift(bug):
    @kernel
    def scalar(x: c.int16_t) -> c.int16_t:
        return x >> 3

    @kernel
    def port(x: m128i) -> m128i:
        if bug:
            return x86._mm_srli_epi16(x, 3)
        return x86._mm_srai_epi16(x, 3)

    return scalar, port


@planted("rounding")
def swapped_lanes(bug):
    @kernel
    def sse(a: m128, b: m128) -> m128:
        return x86._mm_shuffle_ps(a, b, x86._MM_SHUFFLE(2, 0, 2, 0))

    @kernel
    def port(a: float32x4_t, b: float32x4_t) -> float32x4_t:
        if bug:
            return neon.vtrn1q_f32(a, b)
        return neon.vuzp1q_f32(a, b)

    return sse, port


@planted("integer")
def pack_within_halves(bug):
    @kernel
    def scalar(dst: c.ptr[c.int16_t], src: c.const_ptr[c.int32_t], n: c.int) -> None:
        for i in range(n):
            dst[i] = 32767 if src[i] > 32767 else -32768 if src[i] < -32768 else src[i]

    @kernel
    def port(dst: c.ptr[c.int16_t], src: c.const_ptr[c.int32_t], n: c.int) -> None:
        for i in range(0, n - 15, 16):
            pair = c.const_ptr[m256i](src + i)
            packed = x86._mm256_packs_epi32(x86._mm256_loadu_si256(pair), x86._mm256_loadu_si256(pair + 1))
            if not bug:
                packed = x86._mm256_permute4x64_epi64(packed, 0xD8)
            x86._mm256_storeu_si256(c.ptr[m256i](dst + i), packed)
        scalar(dst + (n & ~15), src + (n & ~15), n & 15)

    return scalar, port


@planted("integer", "vqtbl1q_u8")
def table_index_not_masked(bug):
    @kernel
    def sse(table: m128i, index: m128i) -> m128i:
        return x86._mm_shuffle_epi8(table, index)

    @kernel
    def port(table: uint8x16_t, index: uint8x16_t) -> uint8x16_t:
        if not bug:
            index = neon.vandq_u8(index, neon.vdupq_n_u8(0x8F))
        return neon.vqtbl1q_u8(table, index)

    return sse, port


@planted("rounding", "vrecpeq_f32")
def estimate_without_newton_step(bug):
    @kernel
    def narrow(x: neon.float32x2_t) -> neon.float32x2_t:
        estimate = neon.vrecpe_f32(x)
        return neon.vmul_f32(estimate, neon.vrecps_f32(x, estimate))

    @kernel
    def port(x: float32x4_t) -> float32x4_t:
        estimate = neon.vrecpeq_f32(x)
        if bug:
            return estimate
        return neon.vmulq_f32(estimate, neon.vrecpsq_f32(x, estimate))

    return narrow, port


@planted("rounding")
def one_input_value(bug):
    """`<` for `<=`, which matters only at the threshold."""

    @kernel
    def scalar(x: c.float) -> c.float:
        return 0 if x <= c.float("0.7311") else x

    @kernel
    def port(x: m256) -> m256:
        low = x86._mm256_cmp_ps(x, x86._mm256_set1_ps(0.7311), x86._CMP_LE_OQ)
        if bug:
            low = x86._mm256_cmp_ps(x, x86._mm256_set1_ps(0.7311), x86._CMP_LT_OQ)
        return x86._mm256_andnot_ps(low, x)

    return scalar, port


@planted("integer", "vmaxq_f32")
def nan_survives_a_clamp(bug):
    largest = neon.vmaxq_f32 if bug else neon.vmaxnmq_f32

    @kernel
    def sse(x: m128) -> m128i:
        x = x86._mm_max_ps(x * 100, x86._mm_set1_ps(-127))
        return x86._mm_cvtps_epi32(x86._mm_min_ps(x, x86._mm_set1_ps(127)))

    @kernel
    def port(x: float32x4_t) -> int32x4_t:
        x = largest(x * 100, neon.vdupq_n_f32(-127))
        return neon.vcvtnq_s32_f32(neon.vminq_f32(x, neon.vdupq_n_f32(127)))

    return sse, port


@planted("integer", "vqabsq_s32")
def abs_of_the_least_integer(bug):
    @kernel
    def sse(x: m128i) -> m128i:
        return x86._mm_abs_epi32(x)

    @kernel
    def port(x: int32x4_t) -> int32x4_t:
        if bug:
            return neon.vqabsq_s32(x)
        return neon.vabsq_s32(x)

    return sse, port


@planted("rounding", "_mm_fmadd_ps")
def fused_multiply_add(bug):
    @kernel
    def scalar(x: c.float) -> c.float:
        return x * x + 1

    @kernel
    def port(x: m128) -> m128:
        if bug:
            return x86._mm_fmadd_ps(x, x, x86._mm_set1_ps(1))
        return x86._mm_add_ps(x86._mm_mul_ps(x, x), x86._mm_set1_ps(1))

    return scalar, port


@planted("sign of zero", "_mm_sub_ps")
def negation_by_subtraction(bug):
    @kernel
    def arm(x: float32x4_t) -> float32x4_t:
        return neon.vnegq_f32(x)

    @kernel
    def port(x: m128) -> m128:
        if bug:
            return x86._mm_sub_ps(x86._mm_setzero_ps(), x)
        return x86._mm_xor_ps(x86._mm_set1_ps(-0.0), x)

    return arm, port


@planted("subnormal", "vmulq_n_f32")
def flushed_on_32_bit_arm(bug):
    @kernel(arch="arm")
    def scalar(x: c.float) -> c.float:
        return x * c.float(0.5)

    @kernel(arch="arm" if bug else "aarch64")
    def port(x: float32x4_t) -> float32x4_t:
        return neon.vmulq_n_f32(x, 0.5)

    return scalar, port


@planted("NaN payload", "_mm_mul_ps")
def operands_of_a_nan_swapped(bug):
    @kernel
    def scalar(a: c.float, b: c.float) -> c.float:
        return a * b

    @kernel
    def port(a: m128, b: m128) -> m128:
        if bug:
            return x86._mm_mul_ps(b, a)
        return x86._mm_mul_ps(a, b)

    return scalar, port


@planted("integer", "_mm_cmpgt_epi8")
def signed_comparison_of_unsigned_bytes(bug):
    @kernel
    def arm(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t:
        return neon.vcgtq_u8(a, b)

    @kernel
    def port(a: m128i, b: m128i) -> m128i:
        if not bug:
            a = x86._mm_xor_si128(a, x86._mm_set1_epi8(-128))
            b = x86._mm_xor_si128(b, x86._mm_set1_epi8(-128))
        return x86._mm_cmpgt_epi8(a, b)

    return arm, port


@planted("integer")
def accumulator_overflows_on_long_input(bug):
    @kernel
    def scalar(x: ConstBytes, n: c.int) -> c.unsigned:
        total = c.unsigned(0)
        for i in range(n):
            total += x[i]
        return total

    @kernel
    def port(x: ConstBytes, n: c.int) -> c.unsigned:
        narrow, wide = neon.vdupq_n_u16(0), neon.vdupq_n_u32(0)
        for i in range(0, n - 15, 16):
            narrow = neon.vpadalq_u8(narrow, neon.vld1q_u8(x + i))
            if not bug:
                wide, narrow = neon.vpadalq_u16(wide, narrow), neon.vdupq_n_u16(0)
        return neon.vaddvq_u32(neon.vpadalq_u16(wide, narrow)) + scalar(x + (n & ~15), n & 15)

    return scalar, port


@planted("integer")
def overlapping_tail_applied_twice(bug):
    @kernel
    def scalar(x: Bytes, n: c.int) -> None:
        for i in range(n):
            x[i] += 1

    @kernel
    def port(x: Bytes, n: c.int) -> None:
        if n < 16:
            scalar(x, n)
            return
        last = neon.vld1q_u8(x + n - 16)
        for i in range(0, n - 15, 16):
            neon.vst1q_u8(x + i, neon.vld1q_u8(x + i) + 1)
        if bug and n & 15:
            last = neon.vld1q_u8(x + n - 16)
        neon.vst1q_u8(x + n - 16, last + 1)

    return scalar, port


@planted("integer")
def last_of_equal_maxima(bug):
    @kernel
    def forward(x: c.const_ptr[c.int32_t], n: c.int) -> c.int:
        best = 0
        for i in range(n):
            best = i if x[i] > x[best] else best
        return best

    @kernel
    def backward(x: c.const_ptr[c.int32_t], n: c.int) -> c.int:
        best = n - 1
        for i in range(n - 1, -1, -1):
            if x[i] > x[best] or (not bug and x[i] == x[best]):
                best = i
        return best if n else 0

    return forward, backward
