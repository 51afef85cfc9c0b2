"""Random programs, against a compiler's build."""

import numpy as np
import pytest
from translate import tangles
from translate.compiled import by_compiler, by_emulator
from translate.programs import program

import simdemu


def calls_of(seed):
    random = np.random.default_rng(seed)
    for bits in (3, 31, 63):
        integers = random.integers(-(2**bits), 2**bits, 12, np.int64)
        yield f"random{seed}", [np.zeros(512, np.uint8), integers, 9 * random.standard_normal(3)]


def failures(tmp_path, arch, seeds, reals, flags=(), *, clang=False, engines=("step", "compiled")):
    path = tmp_path / "random.c"
    path.write_text(program(seeds, reals))
    calls = [call for seed in seeds for call in calls_of(seed)]
    module = simdemu.load(path, arch=arch, flags=flags)
    return {
        (call[0], engine)
        for call, expected in zip(calls, by_compiler(path, arch, calls, flags, clang=clang), strict=True)
        for engine in engines
        if by_emulator(module, arch, call, engine) != expected
    }


REALS = {"x86_64": ("float", "double"), "aarch64": ("float", "double", "__fp16")}
SEEDS = [range(2), pytest.param(range(2, 20), marks=pytest.mark.slow)]


@pytest.mark.parametrize("seeds", SEEDS, ids=str)
@pytest.mark.parametrize("arch", REALS)
def test_as_gcc(tmp_path, arch, seeds):
    assert failures(tmp_path, arch, seeds, REALS[arch]) == set()


@pytest.mark.parametrize("seeds", SEEDS, ids=str)
@pytest.mark.parametrize(
    ("arch", "machine", "half"),
    [
        ("x86_64", "-march=haswell", "_Float16"),
        ("aarch64", "-march=armv8.2-a+fp16", "_Float16"),
        ("aarch64", "-march=armv8-a", "__fp16"),
    ],
)
def test_contraction_as_clang(tmp_path, arch, machine, half, seeds):
    reals, flags = ("float", "double", half), [machine, "-ffp-contract=on"]
    assert failures(tmp_path, arch, seeds, reals, flags, clang=True, engines=["step"]) == set()


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 40), marks=pytest.mark.slow)], ids=str)
@pytest.mark.parametrize(
    ("make", "arch"), [(tangles.jumps, "x86_64"), (tangles.parts, "x86_64"), (tangles.parts, "aarch64")]
)
def test_tangles_as_gcc(write, make, arch, seeds):
    path = write(tangles.TYPES + "".join(map(make, seeds)), "tangles.cpp")
    calls = [
        (f"{make.__name__}{seed}", [np.zeros(64, np.uint32), words])
        for seed in seeds
        for words in np.random.default_rng(seed).integers(0, 1 << 32, (4, 16), np.uint32)
    ]
    module = simdemu.load(path, arch=arch)
    wrong = {
        call[0]
        for at, (call, expected) in enumerate(zip(calls, by_compiler(path, arch, calls), strict=True))
        if by_emulator(module, arch, call, "step" if at % 24 else "compiled") != expected
    }
    assert wrong == set()
