"""Kernels on Debian's builds of SIMD libraries, against clang's builds of the same kernels."""

from pathlib import Path

import numpy as np
import pytest
from translate.compiled import by_compiler, by_emulator

from simdemu.frontend import load

SOURCES, SYSTEM = Path(__file__).with_name("sources"), Path("/usr/include")
LIBRARIES = {
    "highway.cpp": ("hwy", "exponentials", "positives"),
    "xsimd.cpp": ("xsimd", "exponentials", "tangents"),
    "eigen.cpp": ("eigen3/Eigen", "exponentials", "products"),
    "simde.c": ("simde", "as_sse", "as_neon"),
}
BUILDS = {"x86_64": ["-march=haswell", "-maes"], "aarch64": ["-march=armv8-a"]}

pytestmark = pytest.mark.slow


def assert_as_built(name, installed, arch, calls, folder, engine):
    """No other header of the system's is within reach."""
    if not (SYSTEM / installed).exists():
        pytest.skip(f"{SYSTEM / installed} is not installed")
    (folder / Path(installed).name).symlink_to(SYSTEM / installed)
    flags = [f"-I{folder}", "-DNDEBUG", *BUILDS[arch]]
    linking = ["--driver-mode=g++"] * name.endswith(".cpp")
    expected = by_compiler(SOURCES / name, arch, calls, [*flags, *linking], clang=True)
    module = load(SOURCES / name, arch=arch, flags=flags)
    for call, after in zip(calls, expected, strict=True):
        assert after[0] != call[1][0].tobytes()
        assert by_emulator(module, arch, call, engine) == after, call[0]


@pytest.mark.parametrize("arch", BUILDS)
@pytest.mark.parametrize("name", LIBRARIES)
def test_kernels_on_floats(name, arch, tmp_path):
    installed, *functions = LIBRARIES[name]
    random = np.random.default_rng(0)
    ordinary = random.normal(0, 4, 96).astype(np.float32)
    extreme = random.choice(np.float32([0, -0.0, 1e-42, -1e-38, 88.7, -104, 3e8, 0.5, 1]), 96)
    calls = [
        (each, [np.zeros(96, np.float32), x, np.int32(96)]) for each in functions for x in (ordinary, extreme)
    ]
    is_quick_to_compile = arch == "x86_64" and name != "eigen.cpp"
    assert_as_built(name, installed, arch, calls, tmp_path, "compiled" if is_quick_to_compile else "step")


@pytest.mark.parametrize("arch", BUILDS)
def test_simdjson(arch, tmp_path, engine):
    text = b'{"a: b":-17, "long":1234567890123, "real":1.5, "list":[1, 2], "too big":99999999999999999999}'
    arguments = [np.zeros(32, np.uint64), np.frombuffer(text.ljust(192), np.uint8).copy(), np.int32(128)]
    assert_as_built("simdjson.cpp", "simdjson.h", arch, [("scan", arguments)], tmp_path, engine)
