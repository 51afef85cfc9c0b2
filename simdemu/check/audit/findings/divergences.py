"""The answer depends on the build, or on where an element lies in its array."""

import numpy as np

from simdemu import kernels

from .... import c, neon
from ..recordings import Array, Build
from ..wording import with_bits
from .bench import (
    AARCH64,
    ADAM_SETTINGS,
    AVX,
    AVX512,
    INF,
    MKLDNN,
    NAN,
    NEON,
    SSE,
    X86,
    Bench,
    Evidence,
    Seen,
    array,
    floats,
    probe,
)

_DIVIDE_BY_ZERO = 0b10  # FPSR.DZC


@probe(
    "adam_fp32",
    "FusedCastAdamFp32, FusedCastAdamFp16",
    "leave the tail to the caller, and without AVX512 everything",
    original="AVX512 updates 16; AVX updates 0",
)
def no_tail(bench: Bench) -> Evidence:
    def done(build: Build) -> object:
        var, m, v = np.zeros((3, 17), np.float32)
        arguments = var, m, v, *ADAM_SETTINGS, 0, np.ones(17, np.float16), 0, 17
        return bench.call(build, kernels.adam_fp32.FusedCastAdamFp32, *arguments)

    return "17 elements", [Seen("AVX512 updates", done(AVX512), 17), Seen("AVX updates", done(AVX), 17)]


@probe(
    "reduce_fp32",
    "ReduceMin, ReduceMax",
    "have three rules for NaN",
    original="tail 1; x86 body 2; NEON body nan",
)
def three_rules(bench: Bench) -> Evidence:
    return "the minimum of [1, NaN, 2]", [
        Seen(label, bench.reduce(build, kernels.reduce_fp32.ReduceMin, floats(1, NAN, 2), copies), 1)
        for label, build, copies in (("tail", X86, 1), ("x86 body", SSE, 4), ("NEON body", NEON, 4))
    ]


@probe(
    "arm82_unary",
    "EXP, EXPM1, TANH",
    "the tail clamps NaN to -87",
    original="EXP body nan; EXP tail 0; TANH body nan; TANH tail 1",
)
def tail_clamps_nan(bench: Bench) -> Evidence:
    return "NaN", [
        Seen(f"{op} {part}", got, NAN)
        for op in ("EXP", "TANH")
        for part, got in zip(("body", "tail"), bench.body_and_tail(op, NAN), strict=True)
    ]


@probe(
    "adam_fp32",
    "AdamWeightDecayFp32",
    "the body is m*b + g*(1-b) with FMA; the tail is m + (g-m)*(1-b)",
    original="body inf; tail nan",
)
def two_formulas(bench: Bench) -> Evidence:
    var, v, gradient = np.ones((3, 17), np.float32)
    m = floats(INF).repeat(17)
    bench.call(AVX512, kernels.adam_fp32.AdamWeightDecayFp32, var, m, v, *ADAM_SETTINGS, 0, gradient, 0, 17)
    return "AVX512, 17 elements, m inf", [Seen("body", m[0], INF), Seen("tail", m[16], INF)]


@probe(
    "adam_fp32",
    "AdamFp32, AdamDeltaFp32",
    "the body computes in float and the tail in double",
    original="var[0] 0xbb4f3e8d; var[8] 0xbb4f3e8e",
)
def tail_in_double(bench: Bench) -> Evidence:
    var, _ = bench.adam(AVX, kernels.adam_fp32.AdamFp32, 9, 1)
    body, tail = with_bits(var[0]), with_bits(var[8])
    given = "AVX, 9 elements, state 0, gradient 1, lr 0.001, betas 0.9 and 0.999, epsilon 1e-8"
    return given, [Seen("var[0]", body, tail), Seen("var[8]", tail, tail)]


@probe(
    "math_utils",
    "mxcsr_round",
    "out of range, each architecture has its own answer",
    original="x86_64 [-2147483648, -2147483648]; aarch64 [2147483647, 0]",
)
def round_out_of_range(bench: Bench) -> Evidence:
    return "[3e9, NaN]", [
        Seen(
            build.arch,
            [bench.call(build, kernels.math_utils.mxcsr_round, x) for x in (3e9, NAN)],
            [2**31 - 1, 0],
        )
        for build in (MKLDNN, AARCH64)
    ]


def _large_then_ones(ones: int) -> Array:
    return floats(2**24, *[1] * ones)


@probe(
    "reduce_fp32",
    "ReduceSumByLastAxis",
    "the order of summation depends on the build",
    original="plain 16777216; SSE 16777248; plain -0; SSE 0",
)
def sum_order(bench: Bench) -> Evidence:
    total = kernels.reduce_fp32.ReduceSumByLastAxis
    return "2^24, then 32 ones; [-0]", [
        Seen(label, bench.reduce(build, total, row), meant)
        for row, meant in ((_large_then_ones(32), 2**24 + 32), (floats(-0.0), -0.0))
        for label, build in (("plain", X86), ("SSE", SSE))
    ]


@probe(
    "reduce_fp32",
    "ReduceSumDim2Axis1",
    "only AVX has a vector body, which sums in another order",
    original="AVX 16777244; SSE 16777216",
)
def only_avx_has_a_body(bench: Bench) -> Evidence:
    def total(build: Build) -> object:
        out = floats(0)
        bench.call(build, kernels.reduce_fp32.ReduceSumDim2Axis1, 33, _large_then_ones(32), out)
        return out[0]

    return "2^24, then 32 ones", [Seen("AVX", total(AVX), 2**24 + 32), Seen("SSE", total(SSE), 2**24 + 32)]


@probe(
    "gemm",
    "gemm",
    "the order of summation depends on transpose_b",
    original="plain 16777216; transposed 16777218",
)
def gemm_order(bench: Bench) -> Evidence:
    return "K 2; A, B, alpha and beta 1; C 2^24", [
        Seen(label, bench.gemm(floats(2**24), k=2, beta=1, transposed=transposed)[0], 2**24 + 2)
        for transposed, label in enumerate(("plain", "transposed"))
    ]


@probe(
    "arm82_unary",
    "FP16VecUnary",
    "the tail computes on uninitialised lanes, so the stack decides the flags",
    original="stack of 0x00: divide-by-zero; stack of 0x3c: no flag",
)
def uninitialised_lanes(bench: Bench) -> Evidence:
    def flag(stack: int) -> str:
        with bench.on(AARCH64, poison=stack):
            kernels.arm82_unary.select("RECIPROCAL")(np.zeros(1, np.float16), array(c.float16_t, [1]), 1)
            return "divide-by-zero" if int(neon.__arm_rsr64("fpsr")) & _DIVIDE_BY_ZERO else "no flag"

    return "RECIPROCAL of [1]", [
        Seen(f"stack of {stack:#04x}:", flag(stack), "no flag") for stack in (0x00, 0x3C)
    ]
