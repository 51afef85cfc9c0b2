"""Reductions along an axis, transliterated from reduce_fp32.c of MindSpore's nnacl (see NOTICE)."""

from typing import Any

from simdemu import c, defined, kernel

from .nnacl import reduce_bodies as simd
from .nnacl.instruction_sets import SIMD_RUN_NO_SCALAR
from .nnacl.op_base import (
    C8NUM,
    MS_ADD256_F32,
    MS_LD256_F32,
    MS_MOV256_F32,
    MS_ST256_F32,
    MSMAX,
    MSMIN,
    NNACL_ERR,
    NNACL_ERRCODE_MUL_OVERFLOW,
    NNACL_NULL_PTR,
    NNACL_OK,
    NNACL_PARAM_INVALID,
    REDUCE_MAX_AXES_NUM,
    OpParameter,
    isMulOverflow,
)
from .nnacl.op_base import ReduceParameter as ReduceParameter


def RegReduceOp(op_name: str, op_type: Any, PreDeal: Any, MidCalc: Any, PostDeal: Any) -> Any:
    """`PreDeal` is the first `tmp`, `MidCalc` gives the next, and `PostDeal` gives the result."""
    body = getattr(simd, op_name)

    @kernel
    def ReduceCoreCalc(
        outer_src: c.const_ptr[op_type],
        outer_dst: c.ptr[op_type],
        k: c.int,
        inner_size: c.int,
        axis_size: c.int,
    ) -> None:
        while k < inner_size:
            inner_src = outer_src + k
            tmp: op_type = PreDeal
            for i in range(axis_size):
                tmp = MidCalc(tmp, inner_src[i * inner_size])
            outer_dst[k] = PostDeal(tmp, axis_size)
            k += 1

    def op(
        outer_size: c.int,
        inner_size: c.int,
        axis_size: c.int,
        src_data: c.const_ptr[op_type],
        dst_data: c.ptr[op_type],
        tid: c.int,
        thread_num: c.int,
    ) -> c.int:
        if src_data is None or dst_data is None:
            return NNACL_NULL_PTR
        if not thread_num > 0:
            return NNACL_PARAM_INVALID
        if not axis_size > 0:
            return NNACL_ERR
        for j in range(tid, outer_size, thread_num):
            outer_src = src_data + j * axis_size * inner_size
            outer_dst = dst_data + j * inner_size
            k = 0
            k = SIMD_RUN_NO_SCALAR(body, k, (outer_src, outer_dst, inner_size, axis_size))

            ReduceCoreCalc(outer_src, outer_dst, k, inner_size, axis_size)
        return NNACL_OK

    op.__name__ = op.__qualname__ = op_name
    return kernel(op)


@kernel
def _add(tmp: Any, x: Any) -> Any:
    return tmp + x


@kernel
def _multiply(tmp: Any, x: Any) -> Any:
    return tmp * x


@kernel
def _add_square(tmp: Any, x: Any) -> Any:
    return tmp + x * x


@kernel
def _tmp(tmp: Any, axis_size: c.int) -> Any:
    return tmp


@kernel
def _mean(tmp: Any, axis_size: c.int) -> Any:
    return tmp / axis_size


@kernel
def _root(tmp: Any, axis_size: c.int) -> Any:
    return c.sqrt(tmp)


ReduceSum = RegReduceOp("ReduceSum", c.float, PreDeal=0, MidCalc=_add, PostDeal=_tmp)


@kernel
def ReduceSumByLastAxis(
    outer_size: c.int,
    inner_size: c.int,
    axis_size: c.int,
    src_data: c.const_ptr[c.float],
    dst_data: c.ptr[c.float],
    tid: c.int,
    thread_num: c.int,
) -> c.int:
    if src_data is None or dst_data is None:
        return NNACL_NULL_PTR
    if not thread_num > 0:
        return NNACL_PARAM_INVALID
    if not axis_size > 0:
        return NNACL_ERR

    for j in range(tid, outer_size, thread_num):
        src_tmp = src_data + j * axis_size

        tmp = src_tmp[0]
        i = 1

        # Divergence: the order of summation depends on the build.
        i = SIMD_RUN_NO_SCALAR(simd.ReduceSumByLastAxis, i, (src_tmp, c.address_of(tmp), axis_size))
        while i < axis_size:
            tmp += src_tmp[i]
            i += 1
        dst_data[j] = tmp
    return NNACL_OK


ReduceMean = RegReduceOp("ReduceMean", c.float, PreDeal=0, MidCalc=_add, PostDeal=_mean)

# Divergence, in both: fminf and fmaxf, the x86 bodies and the NEON bodies have three rules for NaN.
# Defect: it starts from FLT_MAX, which is less than infinity.
ReduceMin = RegReduceOp("ReduceMin", c.float, PreDeal=c.FLT_MAX, MidCalc=c.fminf, PostDeal=_tmp)

# Defect: it starts from FLT_MIN, which is positive.
ReduceMax = RegReduceOp("ReduceMax", c.float, PreDeal=c.FLT_MIN, MidCalc=c.fmaxf, PostDeal=_tmp)


@kernel
def ReduceMaxByLastAxis(
    outer_size: c.int,
    inner_size: c.int,
    axis_size: c.int,
    src_data: c.const_ptr[c.float],
    dst_data: c.ptr[c.float],
    tid: c.int,
    thread_num: c.int,
) -> c.int:
    if src_data is None or dst_data is None:
        return NNACL_NULL_PTR
    if not thread_num > 0:
        return NNACL_PARAM_INVALID
    if not axis_size > 0:
        return NNACL_ERR

    for j in range(tid, outer_size, thread_num):
        src_tmp = src_data + j * axis_size

        tmp = src_tmp[0]
        i = 1

        i = SIMD_RUN_NO_SCALAR(simd.ReduceMaxByLastAxis, i, (src_tmp, c.address_of(tmp), axis_size))
        while i < axis_size:
            tmp = c.fmaxf(tmp, src_tmp[i])
            i += 1
        dst_data[j] = tmp
    return NNACL_OK


ReduceProd = RegReduceOp("ReduceProd", c.float, PreDeal=1, MidCalc=_multiply, PostDeal=_tmp)
ReduceSumSquare = RegReduceOp("ReduceSumSquare", c.float, PreDeal=0, MidCalc=_add_square, PostDeal=_tmp)
ReduceL2Norm = RegReduceOp("ReduceL2Norm", c.float, PreDeal=0, MidCalc=_add_square, PostDeal=_root)
IntReduceSum = RegReduceOp("IntReduceSum", c.int32_t, PreDeal=0, MidCalc=_add, PostDeal=_tmp)
IntReduceMean = RegReduceOp("IntReduceMean", c.int32_t, PreDeal=0, MidCalc=_add, PostDeal=_mean)
IntReduceMin = RegReduceOp("IntReduceMin", c.int32_t, PreDeal=c.INT32_MAX, MidCalc=MSMIN, PostDeal=_tmp)
IntReduceMax = RegReduceOp("IntReduceMax", c.int32_t, PreDeal=c.INT32_MIN, MidCalc=MSMAX, PostDeal=_tmp)


@kernel
def ReduceAll(
    outer_size: c.int,
    inner_size: c.int,
    axis_size: c.int,
    src_data: c.const_ptr[c.bool],
    dst_data: c.ptr[c.bool],
    tid: c.int,
    thread_num: c.int,
) -> c.int:
    if src_data is None or dst_data is None:
        return NNACL_NULL_PTR
    # Defect: a negative thread_num passes, and axis_size is not checked.
    if thread_num == 0:
        return NNACL_PARAM_INVALID
    j = tid
    while j < outer_size:
        outer_src = src_data + j * axis_size * inner_size
        outer_dst = dst_data + j * inner_size
        for k in range(inner_size):
            inner_src = outer_src + k
            inner_dst = outer_dst + k
            tmp: c.bool = True
            for i in range(axis_size):
                tmp = tmp and inner_src[i * inner_size]
            inner_dst[0] = tmp
        j += thread_num
    return NNACL_OK


@kernel
def IntReduceProd(
    outer_size: c.int,
    inner_size: c.int,
    axis_size: c.int,
    src_data: c.const_ptr[c.int32_t],
    dst_data: c.ptr[c.int32_t],
    tid: c.int,
    thread_num: c.int,
) -> c.int:
    if src_data is None or dst_data is None:
        return NNACL_NULL_PTR
    # Defect: a negative thread_num passes, and axis_size is not checked.
    if thread_num == 0:
        return NNACL_PARAM_INVALID
    j = tid
    while j < outer_size:
        outer_src = src_data + j * axis_size * inner_size
        outer_dst = dst_data + j * inner_size
        for k in range(inner_size):
            inner_src = outer_src + k
            inner_dst = outer_dst + k
            tmp = 1
            for i in range(axis_size):
                # Defect: an overflow on the way is an error, even if the product fits.
                if isMulOverflow(tmp, inner_src[i * inner_size]):
                    return NNACL_ERRCODE_MUL_OVERFLOW
                tmp *= inner_src[i * inner_size]
            inner_dst[0] = tmp
        j += thread_num
    return NNACL_OK


# In C it exists only if defined("ENABLE_NNACL_INFER_SHAPE"); a module is the same for every build.
@kernel
def ReduceInferShape(
    in_shape: c.ptr[c.ptr[c.int32_t]],
    dim_size: c.ptr[c.size_t],
    out_shape: c.ptr[c.int32_t],
    in_format: c.ptr[c.int32_t],
    out_format: c.ptr[c.int32_t],
    in_datatype: c.ptr[c.int32_t],
    out_datatype: c.ptr[c.int32_t],
    param: c.ptr[OpParameter],
) -> c.int:
    out_format[0] = in_format[0]
    out_datatype[0] = in_datatype[0]
    reduce_parameter = c.ptr[ReduceParameter](param)
    keep_dims: c.bool = reduce_parameter.keep_dims_
    num_axes = reduce_parameter.num_axes_
    in_shape0 = in_shape[0]
    rank: c.int = dim_size[0]
    if not (rank > 0 and rank <= REDUCE_MAX_AXES_NUM):
        return NNACL_PARAM_INVALID
    axes: c.array[c.int, REDUCE_MAX_AXES_NUM]
    actual_axes_num = num_axes
    # Defect: num_axes is not checked against the length of axes.
    for i in range(num_axes):
        if not (reduce_parameter.axes_[i] >= -rank and reduce_parameter.axes_[i] < rank):
            return NNACL_PARAM_INVALID
        if reduce_parameter.axes_[i] < 0:
            axes[i] = reduce_parameter.axes_[i] + rank
        else:
            axes[i] = reduce_parameter.axes_[i]
    if reduce_parameter.reduce_to_end_:
        if num_axes != 1:
            return NNACL_PARAM_INVALID
        begin_axis = axes[0]
        num_axes = rank - begin_axis
        for i in range(begin_axis + 1, rank):
            axes[actual_axes_num] = i
            actual_axes_num += 1
    if num_axes == 0:
        j = 0
        for i in range(rank):
            axes[i] = i
            if keep_dims:
                out_shape[j] = 1
                j += 1
        reduce_parameter.num_axes_ = rank
        for i in range(rank):
            reduce_parameter.axes_[i] = axes[i]
        return NNACL_OK
    # reduce on selected axes
    j = 0
    for i in range(rank):
        reduce_axis: c.bool = False
        for idx in range(num_axes):
            if axes[idx] == i:
                reduce_axis = True
                break
        if reduce_axis:
            if keep_dims:
                out_shape[j] = 1
                j += 1
        else:
            out_shape[j] = in_shape0[i]
            j += 1
    reduce_parameter.num_axes_ = num_axes
    for i in range(num_axes):
        reduce_parameter.axes_[i] = axes[i]
    return NNACL_OK


@kernel
def ReduceSumDim2Axis0(
    col_size: c.size_t,
    col_len: c.size_t,
    row_len: c.size_t,
    src_data: c.const_ptr[c.float],
    dst_data: c.ptr[c.float],
) -> c.int:
    """[A, B] -> [B], for the first `col_size` columns."""
    if src_data is None or dst_data is None:
        return NNACL_NULL_PTR

    k = c.size_t(0)
    k = SIMD_RUN_NO_SCALAR(simd.ReduceSumDim2Axis0, k, (col_size, col_len, row_len, src_data, dst_data))
    while k < col_size:
        inner_src = src_data + k
        inner_dst = dst_data + k
        tmp = c.float(0)
        for i in range(row_len):
            tmp += inner_src[i * col_len]
        inner_dst[0] = tmp
        k += 1
    return NNACL_OK


@kernel
def ReduceSumDim2Axis1(col_len: c.size_t, src_data: c.const_ptr[c.float], dst_data: c.ptr[c.float]) -> c.int:
    """One row of [A, B] -> [A]."""
    if src_data is None or dst_data is None:
        return NNACL_NULL_PTR
    k = c.size_t(0)
    tmp = c.float(0)
    # Divergence: only AVX has a body, so only it sums in another order.
    if defined("ENABLE_AVX"):
        block_mod = col_len % C8NUM
        block_c8 = col_len - block_mod
        tmp_arr: c.array[c.float, 8] = [0, 0, 0, 0, 0, 0, 0, 0]
        tmp_arr_8 = MS_MOV256_F32(tmp_arr[0])
        while k < block_c8:
            src_in = MS_LD256_F32(src_data + k)
            tmp_arr_8 = MS_ADD256_F32(tmp_arr_8, src_in)
            k += C8NUM
        MS_ST256_F32(tmp_arr, tmp_arr_8)
        for i in range(8):
            tmp += tmp_arr[i]
    while k < col_len:
        tmp += src_data[k]
        k += 1
    dst_data[0] = tmp
    return NNACL_OK


@kernel
def ReduceMeanWithAxis(src_data: c.const_ptr[c.float], mean: c.ptr[c.float], size: c.int64_t) -> c.int:
    # Defect: size 0 is reported as a null pointer, and a null mean is not.
    if size == 0 or src_data is None:
        return NNACL_NULL_PTR
    sum: c.float = 0.0
    i = c.int64_t(0)
    # Defect: it passes 0 for the size, so no body consumes anything.
    i = SIMD_RUN_NO_SCALAR(simd.ReduceSumByLastAxis, i, (src_data, c.address_of(sum), 0))
    while i < size:
        sum += src_data[i]
        i += 1
    mean[0] = sum / size
    return NNACL_OK


@kernel
def ReduceDeviation(
    src_data: c.const_ptr[c.float], size: c.int64_t, mean: c.float, deviation: c.ptr[c.float]
) -> c.int:
    # Defect: size 0 is reported as a null pointer, and a null deviation is not.
    if size == 0 or src_data is None:
        return NNACL_NULL_PTR
    i = c.int64_t(0)
    # Defect: it adds to the deviation without clearing it.
    i = SIMD_RUN_NO_SCALAR(simd.FloatReduceDeviation, i, (src_data, mean, size, deviation))
    while i < size:
        tmp = src_data[i] - mean
        tmp = tmp * tmp
        deviation[0] += tmp
        i += 1
    return NNACL_OK
