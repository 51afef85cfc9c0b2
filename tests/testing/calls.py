"""Calls with every kind of effect. The files in version_1/ hold them as simdemu 0.1.0 recorded them."""

import numpy as np

from simdemu import c, kernel, x86


class Job(c.struct):
    out: c.ptr[c.float]
    scale: c.float


def through_a_struct(snapshot, k):
    @kernel
    def run(job: c.ptr[Job]):
        job.out[1] = k

    out = np.zeros(2, np.float32)
    snapshot(run, c.address_of(Job(out, 1.5)))


def into_a_struct(snapshot, k):
    @kernel
    def run(job: c.ptr[Job]):
        job.scale = k

    snapshot(run, c.address_of(Job(np.zeros(2, np.float32), 1.5)))


def a_new_block(snapshot, k):
    @kernel
    def run() -> c.ptr[c.float]:
        block = c.ptr[c.float](c.malloc(8))
        block[0] = k
        return block

    snapshot(run)


def one_of_two(snapshot, k):
    @kernel
    def run(a: c.const_ptr[c.int], b: c.const_ptr[c.int]) -> c.const_ptr[c.int]:
        return a + 1 if k == 1 else b + 1

    snapshot(run, np.int32([1, 2]), np.int32([1, 2]))


def a_mode(snapshot, k):
    @kernel
    def run(x: c.int) -> c.int:
        x86._mm_setcsr(0x1F80 + 0x2000 * k)
        return x

    snapshot(run, 3)


def plain_values(snapshot, k):
    snapshot(x86._mm_add_ps, x86._mm_set1_ps(k), x86._mm_set1_ps(2))
    snapshot.check((Job(None, k), np.arange(6).reshape(2, 3), b"ab"))


CALLS = [through_a_struct, into_a_struct, a_new_block, one_of_two, a_mode, plain_values]
