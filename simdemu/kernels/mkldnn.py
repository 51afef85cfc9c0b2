"""What math_utils.hpp includes from the rest of mkl-dnn: enumerations, traits and small helpers."""

from typing import Any

from simdemu import c, kernel

data_type_t = c.int
alg_kind_t = c.int


class data_type:
    f32, s32, s8, u8 = 1, 2, 3, 4


class alg_kind:
    eltwise_relu = 0x1F
    eltwise_tanh = 0x2F
    eltwise_elu = 0x3F
    eltwise_square = 0x4F
    eltwise_abs = 0x5F
    eltwise_sqrt = 0x6F
    eltwise_linear = 0x7F
    eltwise_bounded_relu = 0x8F
    eltwise_soft_relu = 0x9F
    eltwise_logistic = 0xAF


prec_traits = (
    (data_type.s8, c.int8_t),
    (data_type.u8, c.uint8_t),
    (data_type.s32, c.int32_t),
    (data_type.f32, c.float),
)


def is_integral(T: Any) -> bool:
    """mkl-dnn counts only these four types as integral."""
    return T in (c.int32_t, c.int16_t, c.int8_t, c.uint8_t)


@kernel
def nstl_abs(x: c.int) -> c.int:
    return -x if x < 0 else x


@kernel
def IMPLICATION(premise: c.bool, conclusion: c.bool) -> c.bool:
    return conclusion if premise else True


@kernel
def one_of(value: Any, choices: Any) -> c.bool:
    found: c.bool = False
    for choice in choices:
        found = found or value == choice
    return found
