"""The operations of each instruction set under common names, as reduce_fp32_simd.h has them."""

from typing import Any

from simdemu import c, defined, kernel, neon, x86


class Lanes:
    """The operations on vectors of one element type: the header's `F_*` or `I_*` macros."""

    SET: Any
    LOAD: Any
    STORE: Any
    ADD: Any
    SUB: Any
    MUL: Any
    DIV: Any
    MIN: Any
    MAX: Any
    SQRT: Any


class InstructionSet:
    """A template argument of the vector bodies. It is a class so that it is a constant."""

    LANES: int
    F: type[Lanes]
    I: type[Lanes]  # noqa: E741
    ACROSS_SUM: Any
    ACROSS_MAX: Any


class NEON(InstructionSet):
    LANES = 4
    ACROSS_SUM, ACROSS_MAX = neon.vaddvq_f32, neon.vmaxvq_f32

    class F(Lanes):
        SET, LOAD, STORE = neon.vdupq_n_f32, neon.vld1q_f32, neon.vst1q_f32
        ADD, SUB, MUL, DIV = neon.vaddq_f32, neon.vsubq_f32, neon.vmulq_f32, neon.vdivq_f32
        MIN, MAX, SQRT = neon.vminq_f32, neon.vmaxq_f32, neon.vsqrtq_f32

    class I(Lanes):  # noqa: E742
        SET, LOAD, STORE = neon.vdupq_n_s32, neon.vld1q_s32, neon.vst1q_s32
        ADD, MIN, MAX = neon.vaddq_s32, neon.vminq_s32, neon.vmaxq_s32

        @staticmethod
        @kernel
        def DIV(a: neon.int32x4_t, b: neon.int32x4_t) -> neon.int32x4_t:
            return a / b


def FOLD_LANES(lanes: int, step: Any) -> Any:
    """The horizontal operations of SSE and AVX: scalar, from lane 0 upwards."""

    @kernel
    def fold(v: Any) -> c.float:
        r = v[0]
        for lane in range(1, lanes):
            x = v[lane]
            r = step(r, x)
        return r

    return fold


@kernel
def _add(r: c.float, x: c.float) -> c.float:
    return r + x


def _x86_set(name: str, prefix: str, lanes: int, across_sum: Any, across_max: Any) -> type[InstructionSet]:
    def MM(op: str) -> Any:
        return getattr(x86, f"{prefix}_{op}")

    def SI(op: str) -> Any:
        return MM(f"{op}_si{32 * lanes}")

    to_int, to_float = MM("cvttps_epi32"), MM("cvtepi32_ps")

    class F(Lanes):
        SET, LOAD, STORE = MM("set1_ps"), MM("loadu_ps"), MM("storeu_ps")
        ADD, SUB, MUL, DIV = MM("add_ps"), MM("sub_ps"), MM("mul_ps"), MM("div_ps")
        MIN, MAX, SQRT = MM("min_ps"), MM("max_ps"), MM("sqrt_ps")

    class I(Lanes):  # noqa: E742
        SET, LOAD, STORE = MM("set1_epi32"), SI("loadu"), SI("storeu")
        ADD, MIN, MAX = MM("add_epi32"), MM("min_epi32"), MM("max_epi32")

        @staticmethod
        @kernel
        def DIV(a: Any, b: Any) -> Any:
            # Defect: dividing in float is inexact beyond 2^24.
            return to_int(F.DIV(to_float(a), to_float(b)))

    members = {"LANES": lanes, "F": F, "I": I, "ACROSS_SUM": across_sum, "ACROSS_MAX": across_max}
    return type(name, (InstructionSet,), members)


AVX512 = _x86_set("AVX512", "_mm512", 16, x86._mm512_reduce_add_ps, x86._mm512_reduce_max_ps)
AVX = _x86_set("AVX", "_mm256", 8, FOLD_LANES(8, _add), FOLD_LANES(8, c.fmaxf))
SSE = _x86_set("SSE", "_mm", 4, FOLD_LANES(4, _add), FOLD_LANES(4, c.fmaxf))


@kernel
def SIMD_RUN_NO_SCALAR(f: Any, k: c.int64_t, args: Any) -> c.int64_t:
    """Run every enabled width of the body `f`, widest first, each from where the last one stopped."""
    if defined("ENABLE_AVX512"):
        return f[SSE](f[AVX](f[AVX512](k, *args), *args), *args)
    if defined("ENABLE_AVX"):
        return f[SSE](f[AVX](k, *args), *args)
    if defined("ENABLE_SSE"):
        return f[SSE](k, *args)
    if defined("ENABLE_NEON"):
        return f[NEON](k, *args)
    return k
