"""What crashes the originals, or overwrites their stack, is a Fault that names the line."""

import linecache

import numpy as np
import pytest

import simdemu
from simdemu.kernels import adam_fp32, math_utils, reduce_fp32

AVX512 = ["ENABLE_SSE", "ENABLE_AVX", "ENABLE_AVX512"]


def ones(dtype=np.float32, size=1):
    return np.ones(size, dtype)


def empty_range(function, *rest):
    return lambda: function(ones(), ones(), ones(), 0.001, 0.9, 0.999, 1e-8, *rest)


def nine_axes():
    param = np.array([0, 0, 9, *[0] * 9], np.int32)
    others = np.zeros((4, 1), np.int32)
    reduce_fp32.ReduceInferShape([ones(np.int32)], ones(np.uint64), ones(np.int32), *others, param)


CRASHES = {
    "AdamFp32": (empty_range(adam_fp32.AdamFp32, ones(), 1, 0, False), "grad_r = _mm256_loadu_ps(grad_ptr)"),
    "AdamDeltaFp32": (
        empty_range(adam_fp32.AdamDeltaFp32, ones(), 1, 0, False),
        "m_r = _mm256_loadu_ps(m_ptr)",
    ),
    "AdamWeightDecayFp32": (
        empty_range(adam_fp32.AdamWeightDecayFp32, 0, ones(), 1, 0),
        "var_r = _mm512_loadu_ps(var_ptr)",
    ),
    "ReduceMeanWithAxis": (lambda: reduce_fp32.ReduceMeanWithAxis(ones(), None, 1), "mean[0] = sum / size"),
    "FloatReduceDeviation": (
        lambda: reduce_fp32.ReduceDeviation(ones(), 1, 0, None),
        "sum[0] += S.ACROSS_SUM(acc)",
    ),
    "ReduceAll": (
        lambda: reduce_fp32.ReduceAll(1, 1, 1, ones(bool), ones(bool), 0, -1),
        "tmp = tmp and inner_src[i * inner_size]",
    ),
    "IntReduceProd": (
        lambda: reduce_fp32.IntReduceProd(1, 1, 1, ones(np.int32), ones(np.int32), 0, -1),
        "if isMulOverflow(tmp, inner_src[i * inner_size]):",
    ),
    "ReduceInferShape": (nine_axes, "axes[i] = reduce_parameter.axes_[i]"),
    "get_bias": (lambda: math_utils.get_bias(ones(), 0, 5), 'assert not "unimplemented"'),
}


@pytest.mark.parametrize("engine", ["step", "compiled"])
@pytest.mark.parametrize("function", CRASHES)
def test_a_crash_names_its_line(function, engine):
    call, statement = CRASHES[function]
    with simdemu.target("x86_64", defines=AVX512, engine=engine), pytest.raises(simdemu.Fault) as caught:
        call()
    fault = caught.value
    assert (fault.function, linecache.getline(fault.file, fault.line).strip()) == (function, statement)
