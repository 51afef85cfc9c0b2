"""Unary operations on fp16, transliterated from Arm82Unary.cpp of MNN 1.2.3 (see NOTICE).

A functor of the original, which has no state, is a kernel here.
"""

import operator
from typing import Any, SupportsIndex

from simdemu import c, defined, kernel
from simdemu.neon import (
    float16x8_t,
    vabsq_f16,
    vaddq_f16,
    vdupq_n_f16,
    vld1q_f16,
    vmaxq_f16,
    vminq_f16,
    vmulq_f16,
    vnegq_f16,
    vrecpeq_f16,
    vrsqrteq_f16,
    vst1q_f16,
)

from .mnn import generated
from .mnn import unary_utils as utils
from .mnn.generated import *  # noqa: F403
from .mnn.routines import MNNDequantizeFP16, MNNExp, MNNQuantizeFP16, MNNSigmoidLowp, MNNTanh

Compute: Any = c.typename("Compute")
Func: Any = c.typename("Func")
T: Any = c.typename("T")
FLOAT16: Any = c.float16_t


@kernel
def VecSquare(x: float16x8_t) -> float16x8_t:
    return x * x


@kernel
def VecRsqrt(x: float16x8_t) -> float16x8_t:
    # Defect: the estimate is not refined.
    return vrsqrteq_f16(x)


@kernel
def VecNeg(x: float16x8_t) -> float16x8_t:
    return vnegq_f16(x)


@kernel
def VecAbs(x: float16x8_t) -> float16x8_t:
    return vabsq_f16(x)


@kernel
def VecRecipocal(x: float16x8_t) -> float16x8_t:
    # Defect: the estimate is not refined.
    return vrecpeq_f16(x)


@kernel
def VecSqrt(x: float16x8_t) -> float16x8_t:
    # Defect: this is the absolute value.
    return vabsq_f16(x)


@kernel(arch="aarch64", template=Compute)
def FP16VecUnary(dstRaw: c.ptr[c.void], src0Raw: c.const_ptr[c.void], elementSize: c.int) -> None:
    Func = Compute
    dst = c.ptr[c.float16_t](dstRaw)
    src0 = c.const_ptr[c.float16_t](src0Raw)
    sizeDivUnit = elementSize / 8
    remainCount = elementSize - sizeDivUnit * 8

    if sizeDivUnit > 0:
        for i in range(sizeDivUnit):  # noqa: B007
            a = vld1q_f16(src0)
            vst1q_f16(dst, Func(a))
            src0 += 8
            dst += 8
    if remainCount > 0:
        tempSrc0: c.array[c.float16_t, 8]
        tempDst: c.array[c.float16_t, 8]
        c.memcpy(tempSrc0, src0, remainCount * c.sizeof(c.int16_t))
        # Defect: the other lanes are uninitialised, and can raise flags.
        a = vld1q_f16(tempSrc0)
        vst1q_f16(tempDst, Func(a))
        c.memcpy(dst, tempDst, remainCount * c.sizeof(c.int16_t))


BLOCK_SIZE = 16


@kernel(arch="aarch64", template=Compute)
def _Wrap(outRaw: c.ptr[c.void], inpRaw: c.const_ptr[c.void], realSize: c.int) -> None:
    execute = Compute
    out: c.array[c.float, BLOCK_SIZE]
    inp: c.array[c.float, BLOCK_SIZE]
    b = realSize / BLOCK_SIZE
    remain = realSize % BLOCK_SIZE
    outR = c.ptr[c.int16_t](outRaw)
    inpR = c.const_ptr[c.int16_t](inpRaw)
    for i in range(b):  # noqa: B007
        MNNDequantizeFP16(inpR, inp, BLOCK_SIZE)
        execute(out, inp, BLOCK_SIZE)
        MNNQuantizeFP16(out, outR, BLOCK_SIZE)
        outR += BLOCK_SIZE
        inpR += BLOCK_SIZE
    if remain > 0:
        MNNDequantizeFP16(inpR, inp, remain)
        execute(out, inp, remain)
        MNNQuantizeFP16(out, outR, remain)


@kernel
def _Exp(outRaw: c.ptr[c.void], inpRaw: c.const_ptr[c.void], realSize: c.int) -> None:
    out = c.ptr[c.float](outRaw)
    inp = c.const_ptr[c.float](inpRaw)
    offset: c.array[c.float, 2] = [1, 0]
    MNNExp(out, inp, offset, realSize)


@kernel
def _ExpM1(outRaw: c.ptr[c.void], inpRaw: c.const_ptr[c.void], realSize: c.int) -> None:
    out = c.ptr[c.float](outRaw)
    inp = c.const_ptr[c.float](inpRaw)
    offset: c.array[c.float, 2] = [1, -1]
    MNNExp(out, inp, offset, realSize)


@kernel
def _Tanh(outRaw: c.ptr[c.void], inpRaw: c.const_ptr[c.void], realSize: c.int) -> None:
    out = c.ptr[c.float](outRaw)
    inp = c.const_ptr[c.float](inpRaw)
    MNNTanh(out, inp, realSize)


@kernel
def _Sigmoid(outRaw: c.ptr[c.void], inpRaw: c.const_ptr[c.void], realSize: c.int) -> None:
    out = c.ptr[c.float](outRaw)
    inp = c.const_ptr[c.float](inpRaw)
    MNNSigmoidLowp(out, inp, realSize)


@kernel(arch="aarch64")
def FP16HardSwish(outRaw: c.ptr[c.void], inpRaw: c.const_ptr[c.void], realSize: c.int) -> None:
    out = c.ptr[FLOAT16](outRaw)
    inp = c.const_ptr[FLOAT16](inpRaw)
    sizeC8 = realSize / 8
    sizeRemain = realSize % 8
    if sizeC8 > 0:
        zero = vdupq_n_f16(0.0)
        three = vdupq_n_f16(3.0)
        six = vdupq_n_f16(6.0)
        divsix = vdupq_n_f16(1.0 / 6.0)
        for i in range(sizeC8):  # noqa: B007
            # Divergence: the body computes in fp16, and overflows; the tail computes in float.
            x = vld1q_f16(inp)
            y = vmulq_f16(vmulq_f16(x, vminq_f16(vmaxq_f16(vaddq_f16(x, three), zero), six)), divsix)
            vst1q_f16(out, y)
            out += 8
            inp += 8
    for i in range(sizeRemain):
        x: FLOAT16 = inp[i]  # type: ignore[no-redef]
        y: c.float16_t  # type: ignore[no-redef]
        if x <= -3:
            y = 0  # type: ignore[assignment]
        elif x >= 3:
            y = x
        else:
            y = x * (x + 3) / 6
        out[i] = y


@kernel(template=(Func, T))
def _Unary(outputPtr: c.ptr[c.void], inputPtr: c.const_ptr[c.void], elementSize: c.int) -> None:
    f = Func
    inputData = c.const_ptr[T](inputPtr)
    outputData = c.ptr[T](outputPtr)
    for i in range(elementSize):
        outputData[i] = f(inputData[i])


@kernel(arch="aarch64")
def _Sqrt(dst: c.ptr[c.void], src: c.const_ptr[c.void], size: c.int) -> None:
    """The `#if` among the cases of `select`. It is decided here, on the target of the call."""
    if defined("__aarch64__"):
        FP16VecUnary[VecSqrt](dst, src, size)
    else:
        _Wrap[_Unary[utils.UnarySqrt, c.float]](dst, src, size)


_CASES = {
    generated.UnaryOpOperation_ABS: FP16VecUnary[VecAbs],
    generated.UnaryOpOperation_SQUARE: FP16VecUnary[VecSquare],
    generated.UnaryOpOperation_NEG: FP16VecUnary[VecNeg],
    generated.UnaryOpOperation_RSQRT: FP16VecUnary[VecRsqrt],
    generated.UnaryOpOperation_EXP: _Wrap[_Exp],
    generated.UnaryOpOperation_COS: _Wrap[_Unary[utils.UnaryCos, c.float]],
    generated.UnaryOpOperation_SIN: _Wrap[_Unary[utils.UnarySin, c.float]],
    generated.UnaryOpOperation_SIGMOID: _Wrap[_Sigmoid],
    generated.UnaryOpOperation_TANH: _Wrap[_Tanh],
    generated.UnaryOpOperation_TAN: _Wrap[_Unary[utils.UnaryTan, c.float]],
    generated.UnaryOpOperation_ATAN: _Wrap[_Unary[utils.UnaryATan, c.float]],
    generated.UnaryOpOperation_SQRT: _Sqrt,
    generated.UnaryOpOperation_CEIL: _Wrap[_Unary[utils.UnaryCeil, c.float]],
    generated.UnaryOpOperation_RECIPROCAL: FP16VecUnary[VecRecipocal],
    generated.UnaryOpOperation_LOG1P: _Wrap[_Unary[utils.UnaryLog1p, c.float]],
    generated.UnaryOpOperation_LOG: _Wrap[_Unary[utils.UnaryLog, c.float]],
    generated.UnaryOpOperation_FLOOR: _Wrap[_Unary[utils.UnaryFloor, c.float]],
    generated.UnaryOpOperation_BNLL: _Wrap[_Unary[utils.UnaryBNLL, c.float]],
    generated.UnaryOpOperation_ACOSH: _Wrap[_Unary[utils.UnaryAcosh, c.float]],
    generated.UnaryOpOperation_SINH: _Wrap[_Unary[utils.UnarySinh, c.float]],
    generated.UnaryOpOperation_ASINH: _Wrap[_Unary[utils.UnaryAsinh, c.float]],
    generated.UnaryOpOperation_ATANH: _Wrap[_Unary[utils.UnaryAtanh, c.float]],
    generated.UnaryOpOperation_SIGN: _Wrap[_Unary[utils.UnarySign, c.float]],
    generated.UnaryOpOperation_ROUND: _Wrap[_Unary[utils.UnaryRound, c.float]],
    generated.UnaryOpOperation_COSH: _Wrap[_Unary[utils.UnaryCosh, c.float]],
    generated.UnaryOpOperation_ERF: _Wrap[_Unary[utils.UnaryErf, c.float]],
    generated.UnaryOpOperation_ERFC: _Wrap[_Unary[utils.UnaryErfc, c.float]],
    generated.UnaryOpOperation_ERFINV: _Wrap[_Unary[utils.UnaryErfinv, c.float]],
    generated.UnaryOpOperation_EXPM1: _Wrap[_ExpM1],
    generated.UnaryOpOperation_ASIN: _Wrap[_Unary[utils.UnaryAsin, c.float]],
    generated.UnaryOpOperation_ACOS: _Wrap[_Unary[utils.UnaryAcos, c.float]],
    generated.UnaryOpOperation_HARDSWISH: FP16HardSwish,
}


def select(op: SupportsIndex | str, precision: int = 0) -> Any:
    """The kernel `(dst, src, size)` for an operation, or None if it has none. `precision` is not used.

    `op` is a code such as `UnaryOpOperation_ABS`, or its name, with or without the prefix.
    """
    return _CASES.get(_code_named(op) if isinstance(op, str) else operator.index(op))


def _code_named(name: str) -> int:
    code: int | None = getattr(
        generated, f"UnaryOpOperation_{name.removeprefix('UnaryOpOperation_').upper()}", None
    )
    if code is None:
        raise ValueError(f"MNN has no unary operation {name!r}")
    return code


class Arm82Unary:
    select = staticmethod(select)
