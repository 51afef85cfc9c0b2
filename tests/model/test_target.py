"""Targets, and the tasks and threads that they belong to."""

import asyncio

import pytest

import simdemu
from simdemu import x86

# 1/3 by each vendor's RCPPS, from their recorded tables.
THIRD = {"intel": 0x3EAAA000, "amd": 0x3EAAA800}


def third():
    return int.from_bytes(x86._mm_rcp_ps(x86._mm_set1_ps(3)).tobytes()[:4], "little")


def together(*coroutines):
    async def gather():
        return await asyncio.gather(*coroutines)

    return asyncio.run(gather())


def test_interleaved_tasks_keep_their_targets():
    async def task(vendor, mode):
        with simdemu.target("x86_64", vendor=vendor):
            x86._MM_SET_ROUNDING_MODE(mode)
            await asyncio.sleep(0)
            return third(), int(x86._MM_GET_ROUNDING_MODE())

    assert together(task("intel", x86._MM_ROUND_UP), task("amd", x86._MM_ROUND_DOWN)) == [
        (THIRD["intel"], 0x4000),
        (THIRD["amd"], 0x2000),
    ]


def test_interleaved_tasks_keep_their_traces():
    async def task(intrinsic):
        one = x86._mm_set1_ps(1)
        with simdemu.trace() as steps:
            for _ in range(2):
                await asyncio.sleep(0)
                intrinsic(one, one)
        return [step.name for step in steps]

    assert together(task(x86._mm_add_ps), task(x86._mm_mul_ps)) == [["_mm_add_ps"] * 2, ["_mm_mul_ps"] * 2]


def thirds(machine):
    with machine:
        yield third()
        yield third()


@pytest.mark.slow
@pytest.mark.parametrize("is_one_object", [False, True])
def test_a_generator_is_refused_the_target_of_another(is_one_object):
    amd = simdemu.target("x86_64", vendor="amd")
    first, second = thirds(amd if is_one_object else simdemu.target("x86_64")), thirds(amd)
    next(first)
    assert next(second) == THIRD["amd"]
    with pytest.raises(RuntimeError, match="end the generator's block before each `yield`"):
        next(first)
    assert [*second] == [THIRD["amd"]]
    assert third() == THIRD["intel"]


@pytest.mark.slow
def test_a_generator_keeps_its_target_when_an_outer_block_ends():
    values = thirds(simdemu.target("x86_64", vendor="amd"))
    with simdemu.target("aarch64"):
        next(values)
    assert [*values] == [THIRD["amd"]]
    assert third() == THIRD["intel"]


def test_a_thread_that_inherits_a_target_has_registers_of_its_own():
    def work():
        x86._MM_SET_ROUNDING_MODE(x86._MM_ROUND_UP)
        return third()

    async def task():
        with simdemu.target("x86_64", vendor="amd"):
            return await asyncio.to_thread(work), int(x86._mm_getcsr())

    assert together(task()) == [(THIRD["amd"], 0x1F80)]


@pytest.mark.parametrize(
    ("name", "macro"),
    [("arm64", "__aarch64__"), ("AArch64", "__aarch64__"), ("amd64", "__SSE2__"), ("x86-64", "__SSE2__")],
)
def test_other_names_of_architectures(name, macro):
    with simdemu.target(name):
        assert simdemu.defined(macro)


def test_an_unknown_architecture_is_refused():
    with pytest.raises(ValueError, match="unknown arch 'mips': choose from x86_64, aarch64, arm"):
        simdemu.target("mips")
