"""Small functions for the tests of `diff`, which also name this file in specs."""

import numpy as np

from simdemu import c, defined, kernel, neon, x86

Floats, ConstFloats = c.ptr[c.float], c.const_ptr[c.float]


@kernel
def relu(dst: Floats, src: ConstFloats, n: c.int) -> None:
    for i in range(n):
        dst[i] = src[i] if src[i] > 0 else 0


@kernel
def relu_neon(out: Floats, x: ConstFloats, count: c.int) -> None:
    for i in range(0, count - 3, 4):
        v = neon.vld1q_f32(x + i)
        if defined("FIXED"):
            v = neon.vbslq_f32(neon.vcgtzq_f32(v), v, neon.vdupq_n_f32(0))
        else:
            v = neon.vmaxq_f32(v, neon.vdupq_n_f32(0))
        neon.vst1q_f32(out + i, v)
    relu(out + (count & ~3), x + (count & ~3), count & 3)


@kernel
def relu_without_tail(dst: Floats, src: ConstFloats, n: c.int) -> None:
    relu(dst, src, n & ~3)


@kernel
def relu_aligned(dst: Floats, src: ConstFloats, n: c.int) -> None:
    if n >= 4:
        x86._mm_load_ps(src)
    relu(dst, src, n)


def relu_numpy(dst, src, n):
    print("chatter")
    dst[:] = np.where(src > 0, src, 0)


@kernel
def relu_squared(dst: Floats, src: ConstFloats, n: c.int) -> None:
    for i in range(n):
        dst[i] = c.sqrtf(src[i] * src[i] * 3 / 3)


@kernel
def dot(dst: Floats, x: ConstFloats, y: ConstFloats, n: c.int) -> None:
    total = c.float(0)
    for i in range(n):
        total += x[i] * y[2 * i]
    dst[0] = total


@kernel
def dot_backward(dst: Floats, x: ConstFloats, y: ConstFloats, n: c.int) -> None:
    total = c.float(0)
    for i in range(n - 1, -1, -1):
        total += x[i] * y[2 * i]
    dst[0] = total


@kernel
def third(x: c.float) -> c.float:
    return x / 3


@kernel
def third_by_product(x: c.float) -> c.float:
    return x * c.float(1.0 / 3)


@kernel
def reciprocal(x: x86.m128) -> x86.m128:
    return x86._mm_rcp_ps(x)


@kernel
def average(a: c.uint8_t, b: c.uint8_t) -> c.uint8_t:
    return (a + b) >> 1


@kernel
def scramble(x: c.uint16_t) -> c.uint16_t:
    if defined("PLANTED") and c.uint16_t(x * 40503) == 12345:
        return 0
    return x ^ 1


@kernel
def idle(x: Floats, n: c.int) -> None:
    pass


@kernel
def reader(x: ConstFloats, n: c.int) -> None:
    pass


@kernel
def matrix(out: Floats, x: ConstFloats, rows: c.int, columns: c.int) -> None:
    relu(out, x, rows * columns)


class Scale(c.struct):
    factor: c.float
    offset: c.int


@kernel
def scaled(x: c.float, by: c.const_ptr[Scale]) -> c.float:
    return x * by.factor + by.offset


def broken(x: c.float):
    raise KeyError("no such thing")


def relu_inputs(draw):
    n = draw.size("n", 0, 40, multiple_of=4)
    return draw.output("dst", np.float32, n), draw.input("src", np.float32, n), n


not_a_function = 3
