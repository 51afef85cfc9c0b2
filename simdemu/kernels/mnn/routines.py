"""The routines that Arm82Unary.cpp calls, as an Arm build with NEON runs them."""

from simdemu import c, defined, kernel
from simdemu.neon import (
    float32x4_t,
    vaddq_f32,
    vaddq_s32,
    vcvt_f16_f32,
    vcvt_f32_f16,
    vcvtq_f32_s32,
    vcvtq_s32_f32,
    vdup_n_s16,
    vdupq_n_f32,
    vfmaq_f32,
    vfmsq_f32,
    vget_lane_s16,
    vgetq_lane_f32,
    vld1q_f32,
    vmaxq_f32,
    vminq_f32,
    vmlaq_f32,
    vmlsq_f32,
    vmulq_f32,
    vrecpeq_f32,
    vreinterpret_f16_s16,
    vreinterpret_s16_f16,
    vreinterpretq_f32_s32,
    vreinterpretq_s32_f32,
    vshlq_n_s32,
    vst1q_f32,
)

from .unary_utils import horner


# Tails go through the vector conversions too, which on 32-bit Arm yield only the default NaN.
@kernel
def MNNDequantizeFP16(src: c.const_ptr[c.int16_t], dst: c.ptr[c.float], n: c.size_t) -> None:
    for i in range(n):
        dst[i] = vgetq_lane_f32(vcvt_f32_f16(vreinterpret_f16_s16(vdup_n_s16(src[i]))), 0)


@kernel
def MNNQuantizeFP16(src: c.const_ptr[c.float], dst: c.ptr[c.int16_t], n: c.size_t) -> None:
    for i in range(n):
        dst[i] = vget_lane_s16(vreinterpret_s16_f16(vcvt_f16_f32(vdupq_n_f32(src[i]))), 0)


@kernel
def MUL_ADD(a: float32x4_t, x: float32x4_t, y: float32x4_t) -> float32x4_t:
    return vfmaq_f32(a, x, y) if defined("__aarch64__") else vmlaq_f32(a, x, y)


@kernel
def MUL_SUB(a: float32x4_t, x: float32x4_t, y: float32x4_t) -> float32x4_t:
    return vfmsq_f32(a, x, y) if defined("__aarch64__") else vmlsq_f32(a, x, y)


LN2, LIMIT = c.float("0x1.62e43p-1"), c.float(87)

# Quotients that the compiler folds. One of floats, rounded to double first, still rounds correctly.
_ONE_OVER_LN2 = c.float(1 / float(LN2))
_SERIES = tuple(c.float(1 / factorial) for factorial in (120, 24, 6, 2, 1, 1))


@kernel
def exp_vector(x: float32x4_t) -> float32x4_t:
    """Four lanes of the assembly routine MNNExpC8. NaN passes through the clamp."""
    x = vmaxq_f32(vminq_f32(x, vdupq_n_f32(LIMIT)), vdupq_n_f32(-LIMIT))
    power = vcvtq_s32_f32(vmulq_f32(x, vdupq_n_f32(_ONE_OVER_LN2)))
    t = MUL_SUB(x, vcvtq_f32_s32(power), vdupq_n_f32(LN2))
    p = vdupq_n_f32(_SERIES[0])
    for coefficient in _SERIES[1:]:
        p = MUL_ADD(vdupq_n_f32(coefficient), t, p)
    return vreinterpretq_f32_s32(vaddq_s32(vreinterpretq_s32_f32(p), vshlq_n_s32(power, 23)))


@kernel
def exp_scalar(x: c.float) -> c.float:
    # Defect: NaN is clamped to -87.
    x = c.std.min(x, LIMIT) if x > -LIMIT else -LIMIT
    power = c.int(x / LN2)
    t = x - power * LN2
    return c.ldexpf(horner(t, _SERIES), power)


@kernel
def MNNExp(dst: c.ptr[c.float], src: c.const_ptr[c.float], offset: c.const_ptr[c.float], n: c.size_t) -> None:
    """dst = exp(src * offset[0]) + offset[1]. The vector body takes whole groups of eight."""
    i = c.size_t(0)
    while i < n / 8 * 8:
        e = exp_vector(vmulq_f32(vld1q_f32(src + i), vdupq_n_f32(offset[0])))
        vst1q_f32(dst + i, vaddq_f32(e, vdupq_n_f32(offset[1])))
        i += 4
    while i < n:
        dst[i] = exp_scalar(offset[0] * src[i]) + offset[1]
        i += 1


@kernel
def MNNTanh(dst: c.ptr[c.float], src: c.const_ptr[c.float], n: c.size_t) -> None:
    offset: c.array[c.float, 2] = [-2, 0]
    MNNExp(dst, src, offset, n)
    e = dst
    while e < dst + n:
        e[0] = (1 - e[0]) / (1 + e[0])
        e += 1


@kernel
def MNNSigmoidLowp(dst: c.ptr[c.float], src: c.const_ptr[c.float], n: c.size_t) -> None:
    offset: c.array[c.float, 2] = [-1, 0]
    MNNExp(dst, src, offset, n)
    body = n / 4 * 4
    for i in range(0, body, 4):
        # Defect: the estimate is not refined.
        vst1q_f32(dst + i, vrecpeq_f32(vaddq_f32(vdupq_n_f32(1), vld1q_f32(dst + i))))
    # Defect: after a vector body the scalar tail starts four elements too early.
    tail: c.ptr[c.float] = dst + body - 4 if body else dst
    e = tail
    while e < tail + n % 4:
        e[0] = 1 / (1 + e[0])
        e += 1
