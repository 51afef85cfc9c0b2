"""The findings against what the compiled originals were seen to do."""

import re

import attrs
import pytest

from simdemu.check.audit import ORIGINALS
from simdemu.check.audit.findings import findings
from simdemu.check.audit.findings.bench import Probe, Seen
from simdemu.check.audit.report import SEVERITIES

# In the order of the report. A fault's place and reason are cut short.
RESULTS = [
    ("SQRT", "aarch64 [4, 4]; arm [2, NaN]"),
    ("ReduceMax", "1.1754944e-38"),
    ("saturate", "-1"),
    ("SIGMOID", "[0.667, 0.499, 0.499, 0.499, 1]"),
    ("gemm", "C [1, 0, 6, 5]"),
    ("HARDSWISH", "body [inf, -0, NaN]; tail [11000, 0, 0]"),
    ("ReduceDeviation", "12"),
    (
        "IntReduceMean",
        "SSE body [16777216, -2147483648]; tail [16777217, 2147483647]; NEON body [16777217, 2147483647]",
    ),
    ("out_round", "-56; 16777216"),
    ("saturate<int32_t, float>", "x86_64 [-2147483648, -2147483648]; aarch64 [2147483647, 0]"),
    ("RECIPROCAL, RSQRT, SIGMOID", "0.998; 0.499; 0.499"),
    ("AdamFp32", "v inf"),
    ("ReduceInferShape", "fault"),
    ("Adam bodies", "AVX: fault; plain: returns 0"),
    ("ReduceAll, IntReduceProd", "returns 0; fault"),
    ("ReduceMeanWithAxis, ReduceDeviation", "returns 2; fault"),
    ("FusedCastAdamFp32, FusedCastAdamFp16", "AVX512 updates 16; AVX updates 0"),
    ("ReduceMin, ReduceMax", "tail 1; x86 body 2; NEON body NaN"),
    ("EXP, EXPM1, TANH", "EXP body NaN; EXP tail 0; TANH body NaN; TANH tail 1"),
    ("AdamWeightDecayFp32", "body inf; tail NaN"),
    ("AdamFp32, AdamDeltaFp32", "var[0] 0xbb4f3e8d; var[8] 0xbb4f3e8e"),
    ("mxcsr_round", "x86_64 [-2147483648, -2147483648]; aarch64 [2147483647, 0]"),
    ("ReduceSumByLastAxis", "plain 16777216; SSE 16777248; plain -0; SSE 0"),
    ("ReduceSumDim2Axis1", "AVX 16777244; SSE 16777216"),
    ("gemm", "plain 16777216; transposed 16777218"),
    ("FP16VecUnary", "stack of 0x00: divide-by-zero; stack of 0x3c: no flag"),
    ("sqrt_fwd, bounded_relu_fwd", "sqrt_fwd 0; bounded_relu_fwd 0"),
    ("gemm", "C 6"),
    ("ERFINV, LOG1P, SIGN", "inf; 0; 0"),
    ("bounded_relu_bwd", "NaN"),
    ("logistic_fwd", "0; 1"),
    ("ReduceMin", "3.4028235e38"),
    ("IntReduceProd", "returns 40002"),
    ("ReduceMeanWithAxis", "524288"),
    ("abs_fwd", "-0; -128"),
    ("gcd", "-2"),
    ("is_pow2", "true"),
]


def in_short(result):
    result = re.sub(r"fault at \w+\.py:\d+ \([^;]*\)", "fault", result)
    return re.sub(r"\S+ \((0x\w+)\)", r"\1", result)


@pytest.mark.parametrize("engine", ["auto", pytest.param("compiled", marks=pytest.mark.slow)])
def test_every_finding_is_reproduced(engine):
    found = findings(ORIGINALS, engine)
    assert [(each.where, in_short(each.result)) for each in found] == RESULTS
    assert len(found) == 37 and all(each.confirmed and all(attrs.astuple(each)) for each in found)
    ranks = [SEVERITIES.index(each.severity) for each in found]
    assert ranks == sorted(ranks)


def test_a_defect_that_does_not_show_is_not_confirmed():
    mended = Probe("gemm", "gemm", "mended", lambda bench: ("1", [Seen("", 2.0, 2)]))
    assert not mended.run("edge case", "step").confirmed
