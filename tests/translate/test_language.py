"""Each feature of C and C++, against gcc's build of the files in language/."""

import re
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from translate.compiled import by_compiler, by_emulator, preprocessed

import simdemu

FOLDER = Path(__file__).parent / "language"
FLAGS = {
    "x86_64": ["-mavx2", "-mf16c"],
    "aarch64": ["-march=armv8.2-a+fp16+crypto"],
    "arm": ["-march=armv7-a", "-mfpu=neon"],
}
SLOT, SLOTS, SEEDS = 72, 120, 3
CHECKS = [
    (path.name, name)
    for path in sorted(FOLDER.glob("*.c*"))
    for name in re.findall(r"^CHECK\((\w+)\)", path.read_text(), re.MULTILINE)
]


def call(name, seed):
    random = np.random.default_rng(seed)
    integers = random.integers(-(2**31), 2**31, 16, np.int32)
    return f"check_{name}", [np.zeros(SLOT * SLOTS, np.uint8), integers, 5 * random.standard_normal(16, "f")]


@cache
def module(file, arch):
    return simdemu.load(FOLDER / file, arch=arch, flags=FLAGS[arch])


@cache
def expected(file, arch):
    built = preprocessed(FOLDER / file, arch, FLAGS[arch])
    names = [name for own, name in CHECKS if own == file and f"check_{name}(" in built]
    cases = [(name, seed) for name in names for seed in range(SEEDS)]
    results = by_compiler(FOLDER / file, arch, [call(*case) for case in cases], FLAGS[arch])
    return {case: result[0] for case, result in zip(cases, results, strict=True)}


def shown(log):
    """The line and the bytes of each value."""
    slots = (log[at : at + SLOT] for at in range(0, len(log), SLOT))
    return [(int.from_bytes(slot[:4], "little"), slot[8:].rstrip(b"\0").hex()) for slot in slots if any(slot)]


@pytest.mark.parametrize(
    ("arch", "engine"),
    [
        ("x86_64", "step"),
        pytest.param("x86_64", "compiled", marks=pytest.mark.slow),
        pytest.param("aarch64", "step", marks=pytest.mark.slow),
        pytest.param("aarch64", "compiled", marks=pytest.mark.slow),
        pytest.param("arm", "step", marks=pytest.mark.slow),
    ],
)
@pytest.mark.parametrize(("file", "name"), CHECKS)
def test_as_gcc(file, name, arch, engine):
    if (name, 0) not in expected(file, arch):
        pytest.skip(f"it is not built for {arch}")
    for seed in range(SEEDS):
        got = by_emulator(module(file, arch), arch, call(name, seed), engine)[0]
        assert shown(got) == shown(expected(file, arch)[name, seed]) != []
