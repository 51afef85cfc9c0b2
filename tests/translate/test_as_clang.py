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
