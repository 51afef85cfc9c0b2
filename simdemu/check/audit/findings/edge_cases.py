"""Special or extreme values give a wrong answer."""

from simdemu import kernels

from .... import c
from .bench import AVX, INF, MKLDNN, NAN, X86, Bench, Evidence, Seen, array, floats, probe


@probe("math_utils", "sqrt_fwd, bounded_relu_fwd", "swallow NaN", original="sqrt_fwd 0; bounded_relu_fwd 0")
def swallowed_nan(bench: Bench) -> Evidence:
    math = kernels.math_utils
    return "NaN", [
        Seen("sqrt_fwd", bench.call(MKLDNN, math.sqrt_fwd, c.float(NAN)), NAN),
        Seen("bounded_relu_fwd", bench.call(MKLDNN, math.bounded_relu_fwd, c.float(NAN), c.float(6)), NAN),
    ]


@probe("gemm", "gemm", "a NaN beta acts as 1", original="C 6")
def nan_beta(bench: Bench) -> Evidence:
    return "A, B and alpha 1; beta NaN; C 5", [Seen("C", bench.gemm(floats(5), beta=NAN)[0], NAN)]


@probe("arm82_unary", "ERFINV, LOG1P, SIGN", "are wrong at the edges", original="inf; 0; 0")
def unary_edges(bench: Bench) -> Evidence:
    return "ERFINV(-1); LOG1P(2^-24); SIGN(NaN)", [
        Seen("", bench.unary(op, [x])[0], c.float16_t(meant))
        for op, x, meant in (("ERFINV", -1, -INF), ("LOG1P", 2**-24, 2**-24), ("SIGN", NAN, NAN))
    ]


@probe("math_utils", "bounded_relu_bwd", "masks by multiplying with 0", original="nan")
def mask_by_multiplying(bench: Bench) -> Evidence:
    got = bench.call(MKLDNN, kernels.math_utils.bounded_relu_bwd[c.float, c.float], INF, -1, 6)
    return "dd inf, s -1", [Seen("", got, 0)]


@probe("math_utils", "logistic_fwd", "expf overflows, and integer types divide as integers", original="0; 1")
def logistic(bench: Bench) -> Evidence:
    logistic_fwd = kernels.math_utils.logistic_fwd
    return "<float>(-89); <int32_t>(1)", [
        Seen("", bench.call(MKLDNN, logistic_fwd[c.float], -89), bench.call(MKLDNN, c.expf, -89)),
        Seen("", bench.call(MKLDNN, logistic_fwd[c.int32_t], 1), "0 (0.73 truncated)"),
    ]


@probe(
    "reduce_fp32", "ReduceMin", "starts from FLT_MAX, which is less than infinity", original="3.4028235e+38"
)
def min_of_infinity(bench: Bench) -> Evidence:
    return "[inf]", [Seen("", bench.reduce(X86, kernels.reduce_fp32.ReduceMin, floats(INF)), INF)]


@probe(
    "reduce_fp32",
    "IntReduceProd",
    "an overflow on the way is an error, though the product fits",
    original="returns 40002",
)
def overflow_on_the_way(bench: Bench) -> Evidence:
    src, dst = array(c.int32_t, [65536, 65536, 0]), array(c.int32_t, [77])
    got = bench.crash(X86, kernels.reduce_fp32.IntReduceProd, 1, 1, 3, src, dst, 0, 1)
    return "[65536, 65536, 0]", [Seen("", got, "returns 0")]


@probe(
    "reduce_fp32",
    "ReduceMeanWithAxis",
    "passes 0 as the size, so no build sums in its vector body",
    original="524288",
)
def no_body_runs(bench: Bench) -> Evidence:
    mean = floats(0)
    bench.call(AVX, kernels.reduce_fp32.ReduceMeanWithAxis, floats(2**24, *[1] * 31), mean, 32)
    return "AVX; 2^24, then 31 ones", [Seen("", mean[0], (2**24 + 31) / 32)]


@probe("math_utils", "abs_fwd", "negates zero, and wraps", original="-0; -128")
def abs_of_zero(bench: Bench) -> Evidence:
    abs_fwd = kernels.math_utils.abs_fwd
    return "<float>(0); <int8_t>(-128)", [
        Seen("", bench.call(MKLDNN, abs_fwd[c.float], 0), 0),
        Seen("", bench.call(MKLDNN, abs_fwd[c.int8_t], -128), "127 (128 saturated)"),
    ]


@probe("math_utils", "gcd", "abs(INT_MIN) overflows, which is undefined", original="-2")
def gcd_of_int_min(bench: Bench) -> Evidence:
    return "-2^31 and 6", [Seen("", bench.call(MKLDNN, kernels.math_utils.gcd, -(2**31), 6), 2)]


@probe("math_utils", "is_pow2", "accepts 0", original="true")
def zero_is_a_power(bench: Bench) -> Evidence:
    return "0", [Seen("", bench.call(MKLDNN, kernels.math_utils.is_pow2[c.int], 0), False)]
