"""The kernels against what their originals computed when compiled."""

import pytest

from simdemu.check.audit import ORIGINALS
from simdemu.check.audit.recordings import bundled
from simdemu.check.audit.replay import replay


def mismatches(cases, engine):
    assert cases
    return [mismatch for case in cases if (mismatch := replay(case, engine))]


def test_all_the_cases_are_bundled():
    counts = {kernel: len(bundled(kernel)) for kernel in ORIGINALS}
    assert counts == {
        "adam_fp32": 472,
        "gemm": 308,
        "reduce_fp32": 2486,
        "arm82_unary": 824,
        "math_utils": 426,
    }


@pytest.mark.parametrize("kernel", ORIGINALS)
def test_a_sample_on_the_step_engine(kernel):
    short = [case for case in bundled(kernel) if case.elements <= 400]
    assert mismatches(short[::11], "step") == []


@pytest.mark.parametrize(
    ("kernel", "build", "callee"),
    [
        ("adam_fp32", "x86_64 ENABLE_AVX512", "FusedCastAdamFp16"),
        ("gemm", "aarch64", "gemm"),
        ("reduce_fp32", "aarch64 ENABLE_NEON", "ReduceMin"),
        ("reduce_fp32", "x86_64 ENABLE_NNACL_INFER_SHAPE", "ReduceInferShape"),
        ("arm82_unary", "arm __ANDROID__", "Arm82Unary::select(UnaryOpOperation_SIGMOID)"),
        ("math_utils", "x86_64 MKLDNN_X86_64", "out_round<int8_t>"),
    ],
)
def test_a_sample_on_the_compiled_engine(kernel, build, callee):
    cases = [case for case in bundled(kernel) if (str(case.build), case.callee) == (build, callee)]
    assert mismatches(cases, "compiled") == []


@pytest.mark.slow
@pytest.mark.parametrize("kernel", ORIGINALS)
def test_every_case_on_the_compiled_engine(kernel):
    assert mismatches(bundled(kernel), "compiled") == []
