"""Rounding, saturation and activations, transliterated from math_utils.hpp of mkl-dnn (see NOTICE)."""

from typing import Any

from simdemu import c, defined, kernel, overloads
from simdemu.x86 import _mm_cvtss_si32, _mm_load_ss

from .mkldnn import IMPLICATION, alg_kind_t, data_type_t, is_integral, nstl_abs, one_of, prec_traits
from .mkldnn import alg_kind as alg_kind
from .mkldnn import data_type as data_type

data_t: Any = c.typename("data_t")
acc_t: Any = c.typename("acc_t")
out_t: Any = c.typename("out_t")
T: Any = c.typename("T")
A: Any = c.typename("A")
U: Any = c.typename("U", default=T)


@kernel
def mxcsr_round(f: c.float) -> c.int:
    """Round to an integer as the control register says."""
    # Divergence: out of range, x86 gives INT_MIN and Arm saturates.
    if defined("MKLDNN_X86_64"):
        return _mm_cvtss_si32(_mm_load_ss(c.address_of(f)))
    else:
        return c.int(c.nearbyintf(f))


@kernel(template=(data_t, acc_t), enable_if=lambda data_t: not is_integral(data_t))
def saturate_to_other(x: acc_t) -> data_t:
    return data_t(x)


@kernel(template=(data_t, acc_t), enable_if=lambda data_t: is_integral(data_t))
def saturate_to_integral(x: acc_t) -> data_t:
    v: acc_t = x
    # Defect: the casts wrap the limits if acc_t is the narrower type.
    if v < acc_t(c.numeric_limits[data_t].lowest()):
        v = acc_t(c.numeric_limits[data_t].lowest())
    # Defect: as a float, INT32_MAX is 2^31, which is out of range; and NaN passes both tests.
    if v > acc_t(c.numeric_limits[data_t].max()):
        v = acc_t(c.numeric_limits[data_t].max())
    return data_t(v)


@kernel(template=data_t)
def saturate_double(x: c.double) -> c.double:
    v: c.double = x
    if v < c.double(c.numeric_limits[data_t].lowest()):
        v = c.double(c.numeric_limits[data_t].lowest())
    if v > c.double(c.numeric_limits[data_t].max()):
        v = c.double(c.numeric_limits[data_t].max())
    return v


@kernel(template=(data_t, acc_t), enable_if=lambda data_t, acc_t: (data_t, acc_t) == (c.int8_t, c.uint8_t))
def saturate_u8_to_s8(x: acc_t) -> c.int8_t:
    return x if x <= c.unsigned(127) else 127


@kernel(template=(data_t, acc_t), enable_if=lambda data_t, acc_t: (data_t, acc_t) == (c.uint8_t, c.int8_t))
def saturate_s8_to_u8(x: acc_t) -> c.uint8_t:
    return x if x >= 0 else 0


# C++ prefers the most specialised overload, and `overloads` the first.
saturate = overloads(
    saturate_u8_to_s8,
    saturate_s8_to_u8,
    saturate_double,
    saturate_to_integral,
    saturate_to_other,
    name="saturate",
)


@kernel(template=out_t, enable_if=lambda out_t: is_integral(out_t))
def out_round_float(v: c.float) -> out_t:
    # Defect: the cast wraps.
    return out_t(mxcsr_round(v))


@kernel(template=out_t, enable_if=lambda out_t: is_integral(out_t))
def out_round_double(v: c.double) -> out_t:
    # Defect: it goes through float.
    return out_t(mxcsr_round(c.float(v)))


@kernel(template=out_t, enable_if=lambda out_t: not is_integral(out_t))
def out_round_to_other(v: c.float) -> out_t:
    return v


out_round = overloads(out_round_float, out_round_double, out_round_to_other, name="out_round")


@kernel
def gcd(a: c.int, b: c.int) -> c.int:
    # Defect: the absolute value of INT_MIN overflows.
    a = nstl_abs(a)
    b = nstl_abs(b)
    if a < b:
        x = a
        a = b
        b = x

    if b == 0:
        return a

    r: c.int
    while (r := a % b) != 0:
        a = b
        b = r

    return b


@kernel(template=T)
def is_pow2(v: T) -> c.bool:
    # Defect: it accepts 0.
    return (v & (v - 1)) == 0


@kernel
def ilog2q(v: c.size_t) -> c.int:
    """floor(log2(v)): the position of the highest set bit."""
    if v == 0:
        return -1

    p = 0
    for pw in (32, 16, 8, 4, 2, 1):
        if v >= (c.uint64_t(1) << pw):
            v >>= pw
            p += pw
    return p


@kernel(template=(T, U))
def one_m_square(x: T) -> U:
    return U(1 - x) * (1 + x)


@kernel(template=(T, U))
def x_m_square(x: T) -> U:
    return U(1 - x) * x


# Activations


@kernel(template=(T, A, U))
def relu_fwd(s: T, alpha: A) -> U:
    return s if s > 0 else U(s * alpha)


@kernel(template=(T, A, U))
def relu_bwd(dd: T, s: T, alpha: A) -> U:
    return dd if s > 0 else U(dd * alpha)


@kernel(template=(T, U))
def tanh_fwd(s: T) -> U:
    e = c.tanhf(c.float(s))
    return U(e)


@kernel(template=(T, U))
def tanh_bwd(dd: T, s: T) -> U:
    e = tanh_fwd[c.float](c.float(s))
    return U(dd * (1 - e) * (1 + e))


@kernel(template=(T, A, U))
def elu_fwd(s: T, alpha: A) -> U:
    return s if s > 0 else U(alpha * c.expm1f(c.float(s)))


@kernel(template=(T, A, U))
def elu_bwd(dd: T, s: T, alpha: A) -> U:
    slope = 1 if s > 0 else alpha * c.expf(c.float(s))
    return U(dd * slope)


@kernel(template=(T, U))
def square_fwd(s: T) -> U:
    return s * s


@kernel(template=(T, U))
def square_bwd(dd: T, s: T) -> U:
    return dd * 2 * s


@kernel(template=(T, U))
def abs_fwd(s: T) -> U:
    # Defect: it negates +0, and the lowest integer wraps.
    return s if s > 0 else -s


@kernel(template=(T, U))
def abs_bwd(dd: T, s: T) -> U:
    return dd if s > 0 else -dd if s < 0 else 0


@kernel(template=(T, U))
def sqrt_fwd(s: T) -> U:
    # Defect: NaN gives 0.
    return U(c.sqrtf(c.float(s))) if s > 0 else 0


@kernel(template=(T, U))
def sqrt_bwd(dd: T, s: T) -> U:
    return U(dd / (2 * c.sqrtf(c.float(s)))) if s > 0 else 0


@kernel(template=(T, A, U))
def linear_fwd(s: T, alpha: A, beta: A) -> U:
    return U(alpha * s + beta)


@kernel(template=(T, A, U))
def linear_bwd(dd: T, s: T, alpha: A, beta: A) -> U:
    return U(dd * alpha)


@kernel(template=(T, A, U))
def bounded_relu_fwd(s: T, alpha: A) -> U:
    # Defect: NaN gives 0.
    s = s if s > 0 else 0
    return U(alpha) if s > alpha else s


@kernel(template=(T, A, U))
def bounded_relu_bwd(dd: T, s: T, alpha: A) -> U:
    # Defect: an infinite dd times 0 is NaN.
    return dd * c.int(1 if 0 < s and s < alpha else 0)  # noqa: SIM300


@kernel(template=(T, U))
def soft_relu_fwd(s: T) -> U:
    max_logf: c.float = 8.872284e01  # logf(FLT_MAX)
    return U(c.log1pf(c.expf(c.float(s)))) if s < max_logf else s


@kernel(template=(T, U))
def soft_relu_bwd(dd: T, s: T) -> U:
    return U(dd / (1 + c.expf(c.float(-s))))


@kernel(template=(T, U))
def logistic_fwd(s: T) -> U:
    # Defect: expf overflows below -88.7, and integer types divide as integers.
    v = U(c.expf(c.float(-s)))
    return 1 / (1 + v)


@kernel(template=(T, U))
def logistic_bwd(dd: T, s: T) -> U:
    v = logistic_fwd[T, U](s)
    return dd * v * (1 - v)


@kernel
def eltwise_fwd_preserves_zero(alg: alg_kind_t, jit_impl: c.bool = False) -> c.bool:
    preserves_zero: c.bool = not one_of(
        alg, (alg_kind.eltwise_linear, alg_kind.eltwise_soft_relu, alg_kind.eltwise_logistic)
    ) and IMPLICATION(jit_impl, not one_of(alg, (alg_kind.eltwise_elu, alg_kind.eltwise_tanh)))
    return preserves_zero


@kernel
def get_bias(bias: c.const_ptr[c.char], offset: c.size_t, data_type: data_type_t) -> c.float:
    if not bias:
        return 0

    for dt, element in prec_traits:
        if data_type == dt:
            return c.float(c.const_ptr[element](bias)[offset])
    assert not "unimplemented"
    return 0
