"""Where gcc 12 departs from the standard or from clang, and where clang contracts."""

import numpy as np
import pytest
from translate.compiled import by_compiler, by_emulator

import simdemu

EXPRESSIONS = [
    "-(-(a + d) * b) + c",
    "-(-(a + d) * b) + c * d",
    "- -(a * b) + c",
    "(k, h * g) * h",
    "rows[k][k++]",
]


@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_expressions(write, engine):
    statements = "".join(f"*out++ = {each};\n" for each in EXPRESSIONS)
    path = write(
        "void f(float *out, const float *x) { for (int n = 0; n < 32; n++, x += 4) {\n"
        "float a = x[0], b = x[1], c = x[2], d = x[3], rows[2][2] = {{a, b}, {c, d}};\n"
        f"_Float16 h = a, g = b; int k = 0;\n{statements}}} }}",
        "source.cpp",
    )
    flags = ["-march=haswell", "-ffp-contract=on"]
    call = "f", [np.zeros(32 * len(EXPRESSIONS), "f"), np.random.default_rng(0).standard_normal(128, "f")]
    (expected,) = by_compiler(path, "x86_64", [call], flags, clang=True)
    assert by_emulator(simdemu.load(path, arch="x86_64", flags=flags), "x86_64", call, engine) == expected


@pytest.mark.parametrize("arch", ["x86_64", "aarch64"])
def test_the_sign_of_a_nan_in_a_contracted_difference(write, arch):
    path = write(
        "typedef float v4 __attribute__((vector_size(16)));\n"
        "void f(float *out, const float *x) { float a = x[0], b = x[1], c = x[2]; v4 v = {a, b, c, 1};\n"
        "out[0] = a * b - c; out[1] = c - a * b; ((v4 *)out)[1] = a * v - c; ((v4 *)out)[2] = c - v * b; }"
    )
    flags = ["-O2", "-ffp-contract=on", *["-march=haswell"] * (arch == "x86_64")]
    calls = [("f", [np.zeros(12, "f"), np.roll(np.float32([np.nan, 2, 3]), at)]) for at in range(3)]
    module = simdemu.load(path, arch=arch, flags=flags)
    for call, expected in zip(calls, by_compiler(path, arch, calls, flags, clang=True), strict=True):
        assert by_emulator(module, arch, call, "step") == expected
