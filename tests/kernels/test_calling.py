"""The kernels as an outside program calls them."""

import inspect
import pickle
import subprocess
import sys

import numpy as np
import pytest

import simdemu
from simdemu import c
from simdemu.check.audit.recordings import bundled
from simdemu.kernels import adam_fp32, arm82_unary, gemm, math_utils, reduce_fp32


def halves(op, *values):
    out = np.zeros(len(values), np.float16)
    op(out, np.array(values, np.float16), len(values))
    return out.tolist()


def test_the_modules_load_on_first_use():
    program = (
        "import simdemu, sys; simdemu.kernels.gemm.gemm; print('simdemu.kernels.adam_fp32' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
    with pytest.raises(AttributeError, match="softmax"):
        _ = simdemu.kernels.softmax


@pytest.mark.parametrize("module", [adam_fp32, gemm, reduce_fp32])
def test_parameters_have_the_originals_names_and_order(module):
    for case in {case.function: case for case in bundled(module.__name__.rpartition(".")[2])}.values():
        function = getattr(module, case.function)
        assert function.__name__ == case.function
        assert list(inspect.signature(function).parameters) == [each.name for each in case.arguments]
        assert pickle.loads(pickle.dumps(function)) is function


def test_gemm_takes_matrices():
    a, b = np.arange(6, dtype=np.float32).reshape(2, 3), np.arange(12, dtype=np.float32).reshape(3, 4)
    out = np.empty((2, 4), np.float32)
    gemm.gemm(False, False, 2, 4, 3, 1.0, a, 3, b, 4, 0.0, out, 4)
    assert out.tolist() == (a @ b).tolist()


def test_none_is_a_null_pointer():
    assert reduce_fp32.ReduceSum(1, 1, 1, None, np.zeros(1, np.float32), 0, 1) == 2
    assert math_utils.get_bias(None, 3, math_utils.data_type.f32) == 0
    assert math_utils.get_bias(np.array([1, -7], np.int32), 1, math_utils.data_type.s32) == -7


@pytest.mark.parametrize("wrap", [lambda shape: shape, lambda shape: [shape], lambda shape: shape[None]])
@pytest.mark.parametrize(
    "param",
    [
        lambda: np.array([0, 0, 1, -2, *[0] * 7], np.int32),
        lambda: reduce_fp32.ReduceParameter(num_axes_=1, axes_=[-2]),
    ],
)
def test_infer_shape_takes_its_table_and_struct_in_every_form(wrap, param):
    out, others = np.zeros(2, np.int32), np.zeros((4, 1), np.int32)
    shape = wrap(np.array([5, 6, 7], np.int32))
    assert reduce_fp32.ReduceInferShape(shape, np.array([3], np.uint64), out, *others, param()) == 0
    assert out.tolist() == [5, 7]


@pytest.mark.parametrize("op", [4, np.int32(4), c.int(4), "SQUARE", "square", "UnaryOpOperation_SQUARE"])
def test_select_takes_codes_and_names(op):
    assert halves(arm82_unary.select(op, 0), 3, -0.5) == [9, 0.25]


def test_select_has_no_kernel_for_other_codes():
    assert arm82_unary.Arm82Unary.select(arm82_unary.UnaryOpOperation_GELU, 0) is None
    assert arm82_unary.select(-1, 0) is None
    with pytest.raises(ValueError, match="no unary operation 'SQUIRT'"):
        arm82_unary.select("SQUIRT", 0)


def test_sqrt_follows_the_target_of_the_call_and_aarch64_is_the_default():
    sqrt = arm82_unary.select(arm82_unary.UnaryOpOperation_SQRT, 0)
    assert halves(sqrt, 4) == [4]
    with simdemu.target("arm", defines=["__ANDROID__"]):
        assert halves(sqrt, 4) == [2]


def test_templates_are_given_or_deduced():
    for result, ctype, value in [
        (math_utils.saturate[c.int8_t](np.float32(300)), c.int8_t, 127),
        (math_utils.saturate[c.int8_t](300), c.int8_t, 127),
        (math_utils.saturate[c.int8_t](300.5), c.double, 127),
        (math_utils.saturate[c.int8_t](np.uint8(5)), c.int8_t, 5),
        (math_utils.saturate[c.uint8_t, c.int8_t](-5), c.uint8_t, 0),
        (math_utils.out_round[c.int32_t](2.5), c.int32_t, 2),
        (math_utils.out_round[c.float](2.5), c.float, 2.5),
        (math_utils.relu_fwd(np.float32(-2), 0.25), c.float, -0.5),
        (math_utils.relu_bwd(np.int16(9), np.int16(-1), np.float32(0.5)), c.int16_t, 4),
        (math_utils.is_pow2(64), c.bool, True),
        (math_utils.eltwise_fwd_preserves_zero(math_utils.alg_kind.eltwise_tanh), c.bool, True),
    ]:
        assert (type(result), result) == (ctype, value)


def test_a_call_that_fits_no_overload_names_the_function():
    with pytest.raises(TypeError, match="no overload of saturate fits"):
        math_utils.saturate(1)


@pytest.mark.parametrize("length", [0, 3])
def test_a_flat_array_is_a_table_of_one_pointer(length):
    @simdemu.kernel
    def is_set(table: c.ptr[c.ptr[c.int]], row: c.int) -> c.bool:
        return table[row] is not None

    assert is_set(np.zeros(length, np.int32), 0)
    with pytest.raises(simdemu.Fault, match="out-of-bounds"):
        is_set(np.zeros(length, np.int32), 1)
