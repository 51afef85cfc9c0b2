"""What the tools generate is committed, and current."""

import subprocess
import sys

import pytest

from tools import coverage, stubs


@pytest.mark.parametrize("family", stubs.FAMILIES)
def test_the_stub_is_current(family):
    is_current = stubs.path_of(family).read_text("utf-8") == stubs.stub(family)  # too long for a diff
    assert is_current, "run python -m tools.stubs"


def test_the_coverage_page_is_current():
    assert coverage.PAGE.read_text("utf-8") == coverage.page(), "run python -m tools.coverage"


USER = """\
import numpy as np
from simdemu import c, kernel, neon
from simdemu.x86 import *

@kernel
def right(p: c.ptr[c.float], a: m128, pair: neon.int8x16x2_t) -> __m128:
    a[0] = a[1] + 1
    pair.val[0] = neon.vshlq_n_s8(pair.val[1], 3)
    _MM_SET_ROUNDING_MODE(_MM_ROUND_UP)
    _mm_storeu_ps(p + 4, _mm_shuffle_ps(a * a, 2 * a, _MM_SHUFFLE(0, 1, 2, 3)))
    return _mm_add_ps(_mm_loadu_ps(np.ones(4, np.float32)), _mm_set1_ps(np.float32(1)))

single, double = _mm_setzero_ps(), _mm_setzero_pd()
_mm_add_ps(single, double)  # arg-type
_mm_set1_ps(single)  # arg-type
_mm_add_ps(single)  # call-arg
single = _mm_add_pd(double, double)  # assignment
single + double  # operator
neon.vaddq_s8(neon.vdupq_n_s8(1), neon.vdupq_n_u8(1))  # arg-type
neon.vadddq_s8  # attr-defined
"""


@pytest.mark.slow
def test_mypy_accepts_a_kernel_and_rejects_each_mistake(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "user.py").write_text(USER)
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", tmp_path / "user.py"]
    ran = subprocess.run(command, cwd=coverage.ROOT, capture_output=True, text=True)
    errors = [line for line in ran.stdout.splitlines() if ": error:" in line]
    assert [(int(line.split(":")[1]), line.rpartition("[")[2][:-1]) for line in errors] == [
        (number, line.partition("# ")[2]) for number, line in enumerate(USER.splitlines(), 1) if "#" in line
    ]
