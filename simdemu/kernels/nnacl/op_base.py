"""nnacl's return codes, constants and small helpers."""

from simdemu import c, kernel, x86

NNACL_OK = 0
NNACL_ERR = 1
NNACL_NULL_PTR = 2
NNACL_PARAM_INVALID = 3
NNACL_ERRCODE_MUL_OVERFLOW = 40002

C8NUM = 8
C16NUM = 16

REDUCE_MAX_AXES_NUM = 8

MS_MOV256_F32 = x86._mm256_set1_ps
MS_LD256_F32 = x86._mm256_loadu_ps
MS_ST256_F32 = x86._mm256_storeu_ps
MS_ADD256_F32 = x86._mm256_add_ps

OpParameter = c.void  # opaque: each operator casts it to its own struct


class ReduceParameter(c.struct):
    keep_dims_: c.int32_t
    reduce_to_end_: c.int32_t
    num_axes_: c.int32_t
    axes_: c.array[c.int32_t, REDUCE_MAX_AXES_NUM]


@kernel
def MSMIN(a: c.int, b: c.int) -> c.int:
    return a if a < b else b


@kernel
def MSMAX(a: c.int, b: c.int) -> c.int:
    return a if a > b else b


@kernel
def isMulOverflow(a: c.int32_t, b: c.int32_t) -> c.bool:
    exact = c.int64_t(a) * b
    return exact < c.INT32_MIN or exact > c.INT32_MAX
