"""The vector bodies of the reductions, as templates over the instruction set `S`.

Each consumes whole vectors from index k on, and returns the first index that it left undone.
"""

from typing import Any

from simdemu import c, kernel

S: Any = c.typename("S")


@kernel(template=S)
def DOWN_COLUMNS(
    K: Any, k: c.int64_t, src: Any, dst: Any, cols: c.int64_t, stride: Any, rows: Any, rule: Any
) -> c.int64_t:
    """Reduce `rows` rows, `stride` apart, in each of `cols` columns. `K` is `S.F` or `S.I`."""
    start, step, result = rule
    while k + S.LANES <= cols:
        acc = K.SET(start)
        for row in range(c.int64_t(rows)):
            x = K.LOAD(src + row * stride + k)
            acc = step(K, acc, x)
        K.STORE(dst + k, result(K, acc, rows))
        k += S.LANES
    return k


def REDUCER(T: Any, start: Any, step: Any, result: Any) -> Any:
    @kernel(template=S)
    def body(k: c.int64_t, src: c.const_ptr[T], dst: c.ptr[T], inner: c.int, axis: c.int) -> c.int64_t:
        if T is c.float:
            return DOWN_COLUMNS[S](S.F, k, src, dst, inner, inner, axis, (start, step, result))
        return DOWN_COLUMNS[S](S.I, k, src, dst, inner, inner, axis, (start, step, result))

    return body


# Steps


@kernel
def _add(K: Any, acc: Any, x: Any) -> Any:
    return K.ADD(acc, x)


@kernel
def _min(K: Any, acc: Any, x: Any) -> Any:
    return K.MIN(acc, x)


@kernel
def _max(K: Any, acc: Any, x: Any) -> Any:
    return K.MAX(acc, x)


@kernel
def _mul(K: Any, acc: Any, x: Any) -> Any:
    return K.MUL(acc, x)


@kernel
def _add_square(K: Any, acc: Any, x: Any) -> Any:
    return K.ADD(acc, K.MUL(x, x))


# Results


@kernel
def _acc(K: Any, acc: Any, axis: Any) -> Any:
    return acc


@kernel
def _mean(K: Any, acc: Any, axis: Any) -> Any:
    return K.DIV(acc, K.SET(axis))


@kernel
def _root(K: Any, acc: Any, axis: Any) -> Any:
    return K.SQRT(acc)


ReduceSum = REDUCER(c.float, c.float(0), _add, _acc)
ReduceMean = REDUCER(c.float, c.float(0), _add, _mean)
ReduceMin = REDUCER(c.float, c.FLT_MAX, _min, _acc)
ReduceMax = REDUCER(c.float, c.FLT_MIN, _max, _acc)
ReduceProd = REDUCER(c.float, c.float(1), _mul, _acc)
ReduceSumSquare = REDUCER(c.float, c.float(0), _add_square, _acc)
ReduceL2Norm = REDUCER(c.float, c.float(0), _add_square, _root)
IntReduceSum = REDUCER(c.int32_t, 0, _add, _acc)
IntReduceMean = REDUCER(c.int32_t, 0, _add, _mean)
IntReduceMin = REDUCER(c.int32_t, c.INT32_MAX, _min, _acc)
IntReduceMax = REDUCER(c.int32_t, c.INT32_MIN, _max, _acc)


@kernel(template=S)
def ReduceSumDim2Axis0(
    k: c.int64_t,
    cols: c.size_t,
    stride: c.size_t,
    rows: c.size_t,
    src: c.const_ptr[c.float],
    dst: c.ptr[c.float],
) -> c.int64_t:
    return DOWN_COLUMNS[S](S.F, k, src, dst, cols, stride, rows, (c.float(0), _add, _acc))


# In the three below, the horizontal step happens even when no whole vector fits.


@kernel(template=S)
def ReduceSumByLastAxis(k: c.int64_t, src: c.const_ptr[c.float], sum: c.ptr[c.float], n: c.int) -> c.int64_t:
    acc = S.F.SET(0)
    while k + S.LANES <= n:
        acc = S.F.ADD(acc, S.F.LOAD(src + k))
        k += S.LANES
    sum[0] += S.ACROSS_SUM(acc)
    return k


@kernel(template=S)
def ReduceMaxByLastAxis(k: c.int64_t, src: c.const_ptr[c.float], max: c.ptr[c.float], n: c.int) -> c.int64_t:
    acc = S.F.SET(max[0])
    while k + S.LANES <= n:
        acc = S.F.MAX(acc, S.F.LOAD(src + k))
        k += S.LANES
    max[0] = S.ACROSS_MAX(acc)
    return k


@kernel(template=S)
def FloatReduceDeviation(
    k: c.int64_t, src: c.const_ptr[c.float], mean: c.float, n: c.int64_t, sum: c.ptr[c.float]
) -> c.int64_t:
    acc = S.F.SET(0)
    while k + S.LANES <= n:
        gap = S.F.SUB(S.F.LOAD(src + k), S.F.SET(mean))
        acc = S.F.ADD(acc, S.F.MUL(gap, gap))
        k += S.LANES
    sum[0] += S.ACROSS_SUM(acc)
    return k
