"""Ordinary input gives a plainly wrong answer, with no error."""

from simdemu import kernels

from .... import c
from ..recordings import Build
from .bench import AARCH64, ARM, MKLDNN, NEON, SSE, X86, Bench, Evidence, Seen, array, floats, probe


@probe("arm82_unary", "SQRT", "on aarch64, VecSqrt calls vabsq_f16", original="aarch64 [4, 4]; arm [2, nan]")
def sqrt_is_abs(bench: Bench) -> Evidence:
    on_aarch64, on_arm = (bench.unary("SQRT", [4, -4], build) for build in (AARCH64, ARM))
    return "[4, -4]", [Seen("aarch64", on_aarch64, "[2, nan]"), Seen("arm", on_arm, "[2, nan]")]


@probe("reduce_fp32", "ReduceMax", "starts from FLT_MIN, which is positive", original="1.1754944e-38")
def max_of_negatives(bench: Bench) -> Evidence:
    return "[-1, -2]", [Seen("", bench.reduce(X86, kernels.reduce_fp32.ReduceMax, floats(-1, -2)), -1)]


@probe(
    "math_utils",
    "saturate",
    "widening from a signed type narrows the limits, so every input gives -1",
    original="-1",
)
def saturate_widening(bench: Bench) -> Evidence:
    got = bench.call(MKLDNN, kernels.math_utils.saturate[c.int16_t, c.int8_t], 5)
    return "saturate<int16_t, int8_t>(5)", [Seen("", got, 5)]


@probe(
    "arm82_unary",
    "SIGMOID",
    "after a vector body, the tail starts four elements too early",
    original="[0.667, 0.499, 0.499, 0.499, 1]",
)
def sigmoid_tail(bench: Bench) -> Evidence:
    return "five zeros", [Seen("", bench.unary("SIGMOID", [0] * 5), [0.5] * 5)]


@probe(
    "gemm",
    "gemm",
    "the beta pass ignores ldc, and so clears or scales the wrong elements",
    original="C [1, 0, 6, 5]",
)
def beta_ignores_ldc(bench: Bench) -> Evidence:
    got = bench.gemm(floats(5, 5, 5, 5), m=2, beta=0, ldc=2)
    return "M 2, N 1, K 1, ldc 2; A, B and alpha 1, beta 0; C [5, 5, 5, 5]", [Seen("C", got, [1, 5, 1, 5])]


@probe(
    "arm82_unary",
    "HARDSWISH",
    "the body computes in fp16 and overflows; the tail computes in float",
    original="body [inf, -0, nan]; tail [11000, 0, 0]",
)
def hardswish(bench: Bench) -> Evidence:
    inputs = 11000, -4, float("-inf")
    body, tail = zip(*(bench.body_and_tail("HARDSWISH", x) for x in inputs), strict=True)
    return "[11000, -4, -inf]", [
        Seen("body", list(body), [11000, 0, 0]),
        Seen("tail", list(tail), [11000, 0, 0]),
    ]


@probe("reduce_fp32", "ReduceDeviation", "adds to *deviation without clearing it", original="12")
def deviation_accumulates(bench: Bench) -> Evidence:
    deviation = floats(10)
    bench.call(X86, kernels.reduce_fp32.ReduceDeviation, floats(1, 3), 2, 2, deviation)
    return "[1, 3], mean 2, *deviation 10", [Seen("", deviation[0], 2)]


@probe(
    "reduce_fp32",
    "IntReduceMean",
    "the x86 bodies divide in float",
    original="SSE body [16777216, -2147483648]; tail [16777217, 2147483647]; "
    "NEON body [16777217, 2147483647]",
)
def int_mean_in_float(bench: Bench) -> Evidence:
    inputs = [2**24 + 1, 2**31 - 1]

    def means(build: Build, copies: int) -> list[object]:
        mean = kernels.reduce_fp32.IntReduceMean
        return [bench.reduce(build, mean, array(c.int32_t, [x]), copies) for x in inputs]

    return "the means of [2^24 + 1] and of [2^31 - 1]", [
        Seen("SSE body", means(SSE, 4), inputs),
        Seen("tail", means(SSE, 1), inputs),
        Seen("NEON body", means(NEON, 4), inputs),
    ]


@probe(
    "math_utils",
    "out_round",
    "wraps where it could saturate, and takes doubles through float",
    original="-56; 16777216",
)
def out_round_wraps(bench: Bench) -> Evidence:
    out_round = kernels.math_utils.out_round
    return "<int8_t>(200.f); <int32_t>(16777217.0)", [
        Seen("", bench.call(MKLDNN, out_round[c.int8_t], c.float(200)), 127),
        Seen("", bench.call(MKLDNN, out_round[c.int32_t], c.double(16777217)), 16777217),
    ]


@probe(
    "math_utils",
    "saturate<int32_t, float>",
    "(float)INT32_MAX is 2^31, and NaN passes: the cast is undefined",
    original="x86_64 [-2147483648, -2147483648]; aarch64 [2147483647, 0]",
)
def saturate_out_of_range(bench: Bench) -> Evidence:
    saturate = kernels.math_utils.saturate[c.int32_t, c.float]
    return "[3e9, NaN]", [
        Seen(build.arch, [bench.call(build, saturate, x) for x in (3e9, float("nan"))], [2**31 - 1, 0])
        for build in (MKLDNN, AARCH64)
    ]


@probe(
    "arm82_unary",
    "RECIPROCAL, RSQRT, SIGMOID",
    "use raw estimates, which are off by up to 0.3%",
    original="0.998; 0.499; 0.499",
)
def raw_estimates(bench: Bench) -> Evidence:
    return "1/1; 1/sqrt(4); sigmoid(0)", [
        Seen("", bench.unary(op, [x] * 8)[0], meant)
        for op, x, meant in (("RECIPROCAL", 1, 1), ("RSQRT", 4, 0.5), ("SIGMOID", 0, 0.5))
    ]


@probe(
    "adam_fp32", "AdamFp32", "g*g overflows before it is scaled; AdamDeltaFp32 scales first", original="v inf"
)
def square_overflows(bench: Bench) -> Evidence:
    _, v = bench.adam(X86, kernels.adam_fp32.AdamFp32, 1, 2e19)
    _, scaled_first = bench.adam(X86, kernels.adam_fp32.AdamDeltaFp32, 1, 2e19)
    return "gradient 2e19, beta2 0.999", [Seen("v", v[0], scaled_first[0])]
