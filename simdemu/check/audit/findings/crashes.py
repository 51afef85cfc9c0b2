"""Bad arguments reach memory that is not the caller's. The emulator raises a Fault."""

import numpy as np

from simdemu import kernels

from .... import c
from .bench import ADAM_SETTINGS, AVX, X86, Bench, Evidence, Seen, array, floats, probe


@probe(
    "reduce_fp32",
    "ReduceInferShape",
    "num_axes_ is not bounded, so it writes past the local axes",
    original="fault",
)
def too_many_axes(bench: Bench) -> Evidence:
    param = array(c.int32_t, [0, 0, 9, *[0] * 9])  # with room for the ninth axis to be read
    shape, out_shape, formats_and_types = (
        array(c.int32_t, [2]),
        np.zeros(8, np.int32),
        np.zeros((4, 1), np.int32),
    )
    arguments = [shape], np.ones(1, np.uint64), out_shape, *formats_and_types, param
    got = bench.crash(X86, kernels.reduce_fp32.ReduceInferShape, *arguments)
    return "num_axes_ 9", [Seen("", got, "returns 3")]


@probe(
    "adam_fp32",
    "Adam bodies",
    "end - start wraps, so an empty range runs off the arrays",
    original="AVX: fault; plain: returns 0",
)
def range_wraps(bench: Bench) -> Evidence:
    var, m, v, gradient = np.zeros((4, 1), np.float32)
    arguments = var, m, v, *ADAM_SETTINGS, gradient, 1, 0, False
    return "start 1, end 0", [
        Seen(label, bench.crash(build, kernels.adam_fp32.AdamFp32, *arguments), "returns 0")
        for label, build in (("AVX:", AVX), ("plain:", X86))
    ]


@probe(
    "reduce_fp32",
    "ReduceAll, IntReduceProd",
    "accept axis_size 0 and a negative thread_num, unlike the others",
    original="returns 0; fault",
)
def weak_checks(bench: Bench) -> Evidence:
    def outcome(axis_size: int, thread_num: int) -> str:
        src, dst = np.ones((2, 1), bool)
        return bench.crash(X86, kernels.reduce_fp32.ReduceAll, 1, 1, axis_size, src, dst, 0, thread_num)

    return "axis_size 0; thread_num -1", [
        Seen("", outcome(0, 1), "returns 1"),
        Seen("", outcome(1, -1), "returns 3"),
    ]


@probe(
    "reduce_fp32",
    "ReduceMeanWithAxis, ReduceDeviation",
    "report size 0 as a null pointer, and miss a null output",
    original="returns 2; fault",
)
def null_output(bench: Bench) -> Evidence:
    mean = kernels.reduce_fp32.ReduceMeanWithAxis
    return "size 0; a null output", [
        Seen("", bench.crash(X86, mean, floats(1), floats(0), 0), "returns 3"),
        Seen("", bench.crash(X86, mean, floats(1), None, 1), "returns 2"),
    ]
