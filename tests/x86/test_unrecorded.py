"""What compilers leave open, and the intrinsics that only one of them has."""

import functools
import operator
import re
import shutil
import subprocess

import numpy as np
import pytest
from calling import bits, call, of_bits

import simdemu
from simdemu import kernel, x86
from simdemu.check.built.hosts import host_arch
from simdemu.families import table_of
from simdemu.model.arch import X86_64
from simdemu.x86 import _MM_TRANSPOSE4_PS, m128, m128i, m256i, m512, m512d, m512i
from simdemu.x86.constants import CONSTANTS

ONE, QUIET, OTHER_QUIET, SIGNALLING = 0x3F800000, 0x7FC00001, 0xFFC00002, 0x7F800003


@pytest.mark.parametrize("stem", ["add", "mul"])
def test_the_first_nan_wins_even_over_a_signalling_one(on_x86, stem):
    a, b = of_bits(m128, QUIET, SIGNALLING, ONE, OTHER_QUIET), of_bits(m128, SIGNALLING, QUIET)
    assert bits(call(getattr(x86, f"_mm_{stem}_ps"), a, b)) == [QUIET, 0x7FC00003, 0x7FC00003, OTHER_QUIET]


@pytest.mark.parametrize("stem", ["fmadd", "fmsub", "fnmadd", "fnmsub", "fmaddsub", "fmsubadd"])
def test_a_fused_operation_passes_on_its_first_nan_with_its_sign(on_x86, stem):
    a, b = of_bits(m128, QUIET, ONE, ONE, ONE), of_bits(m128, OTHER_QUIET, OTHER_QUIET, ONE, ONE)
    result = call(getattr(x86, f"_mm_{stem}_ps"), a, b, of_bits(m128, SIGNALLING))
    assert bits(result) == [QUIET, OTHER_QUIET, 0x7FC00003, 0x7FC00003]


@pytest.mark.parametrize("relation", ["eq", "neq", "lt", "le", "gt", "ge"])
def test_a_nan_is_only_unequal(relation):
    for kind in ("comi", "ucomi"):
        compare = getattr(x86, f"_mm_{kind}{relation}_ss")
        assert compare(of_bits(m128, QUIET), of_bits(m128, ONE)) == (relation == "neq")


def test_undefined_lanes_hold_the_targets_poison(engine):
    with simdemu.target("x86_64", engine=engine, poison=0x5C):
        assert bits(call(x86._mm256_castps128_ps256, of_bits(m128, ONE))) == [ONE] * 4 + [0x5C5C5C5C] * 4
        assert bits(call(x86._mm256_zextps128_ps256, of_bits(m128, ONE))) == [ONE] * 4 + [0] * 4
        assert call(x86._mm512_undefined_epi32).tobytes() == b"\x5c" * 64
        assert call(x86._bit_scan_reverse, 0) == 0x5C5C5C5C
    assert x86._mm_undefined_pd().tobytes() == b"\xa5" * 16


def test_intels_estimates_are_the_function_at_the_middle_of_an_interval(engine):
    """The operands run over [1, 4), and the answers are worked out in integers."""
    operands = ONE + (np.arange(4096, dtype=np.uint32) << 12) + 0xABC
    reciprocals = [round(2**25 / (4097 + 2 * (k % 2048))) * 2.0 ** (-13 - k // 2048) for k in range(4096)]
    middles = [(2049 + 2 * (k % 2048 // 2)) * (1 + k // 2048) for k in range(4096)]
    with simdemu.target("x86_64", vendor="intel", engine=engine):
        assert simdemu.apply(x86._mm_rcp_ps, operands.view("f4")).tolist() == reciprocals
        roots = simdemu.apply(x86._mm_rsqrt_ps, operands.view("f4")) * 2**13
    for root, middle in zip(map(int, roots), middles, strict=True):
        assert (2 * root - 1) ** 2 * middle < 2**39 < (2 * root + 1) ** 2 * middle


def test_one_compiled_kernel_follows_each_targets_vendor():
    @kernel
    def estimate(a: m128) -> m128:
        return x86._mm_rsqrt_ps(a)

    for vendor, expected in ("intel", 0x3D7FF000), ("amd", 0x3D7FF800), ("intel", 0x3D7FF000):
        with simdemu.target("x86_64", vendor=vendor, engine="compiled"):
            assert bits(estimate(m128([256] * 4))) == [expected] * 4


def test_transposing_assigns_to_the_rows(on_x86):
    @kernel
    def second_column(a: m128, b: m128, c: m128, d: m128) -> m128:
        _MM_TRANSPOSE4_PS(a, b, c, d)
        return b

    rows = [m128(range(first, first + 4)) for first in range(0, 16, 4)]
    assert list(second_column(*rows)) == [1, 5, 9, 13]
    assert np.array_equal(_MM_TRANSPOSE4_PS(*rows), np.transpose(rows))


NARROW_REDUCTIONS = [name for name in table_of("x86") if re.search(r"reduce_\w+_ep[iu](8|16)", name)]
COMBINE = {"add": operator.add, "mul": operator.mul, "and": operator.and_, "or": operator.or_}


@pytest.mark.parametrize("name", NARROW_REDUCTIONS)
def test_narrow_reductions(name):
    operation, sign, width = re.search(r"reduce_(\w+)_ep(.)(\d+)", name).groups()
    register, random = m256i if "256" in name else m128i, np.random.default_rng(0)
    for _ in range(8):
        lanes = np.frombuffer(random.bytes(32)[: 8 * register.count], f"{sign}{int(width) // 8}") | 1
        mask = [int(random.integers(1 << len(lanes))) | 4] if "mask" in name else []
        chosen = [lane for k, lane in enumerate(lanes.tolist()) if not mask or mask[0] >> k & 1]
        expected = functools.reduce((COMBINE | {"min": min, "max": max})[operation], chosen)
        result = getattr(x86, name)(*mask, register.from_bytes(lanes.tobytes()))
        assert result.tobytes() == (expected % 2 ** int(width)).to_bytes(lanes.itemsize, "little")


def test_the_lo_forms_use_the_lower_half(on_x86):
    counting, halves = m512i(range(-8, 8)), np.arange(32) / 2
    assert list(call(x86._mm512_cvtepi32lo_pd, counting)) == list(range(-8, 0))
    assert list(call(x86._mm512_cvtepu32lo_pd, counting)) == list(range(2**32 - 8, 2**32))
    assert list(call(x86._mm512_cvtpslo_pd, m512(range(16)))) == list(range(8))
    narrowed = call(x86._mm512_mask_cvtpd_pslo, m512([9] * 16), 0x0F, m512d(range(8)))
    assert list(narrowed) == [0, 1, 2, 3, 9, 9, 9, 9] + [0] * 8
    backward = m512i(range(15, -1, -1))
    assert list(call(x86._mm512_i32logather_pd, backward, halves, 8)) == halves[15:7:-1].tolist()
    call(x86._mm512_mask_i32loscatter_pd, halves, 0x81, backward, m512d(range(-8, 0)), 8)
    assert (halves[15], halves[9], halves[8], halves[7]) == (-8, 4.5, -1, 3.5)


@pytest.mark.parametrize(
    ("name", "recorded"),
    [
        ("_kunpackb_mask16", "_mm512_kunpackb"),
        ("_kunpackw_mask32", "_mm512_kunpackw"),
        ("_kunpackd_mask64", "_mm512_kunpackd"),
        ("_mm512_permutevar_epi32", "_mm512_permutexvar_epi32"),
        ("_mm512_mask_permutevar_epi32", "_mm512_mask_permutexvar_epi32"),
        *[
            (f"_mm{prefix}_{stem}_epi{lane}", f"_mm{prefix}_{stem}_si{prefix or 128}")
            for prefix in ("", "256")
            for stem in ("and", "andnot")
            for lane in (32, 64)
        ],
    ],
)
def test_another_name_for_a_recorded_intrinsic(name, recorded):
    intrinsic, random = getattr(x86, name), np.random.default_rng(0)
    kinds = [parameter.type for parameter in intrinsic.signature.parameters]
    operands = [kind.from_bytes(random.bytes(kind._size())) for kind in kinds]
    assert intrinsic(*operands).tobytes() == getattr(x86, recorded)(*operands).tobytes()


def test_a_long_integer_is_rounded_once_to_float32(on_x86):
    """It is just above a tie, and on it once rounded to float64."""
    x86._mm_setcsr(0x1FA0)
    result = call(x86._mm_cvtepi64_ps, m128i([2**60 + 2**36 + 1, -(2**60 + 2**36 + 1)]))
    assert list(result) == [2.0**60 + 2**37, -(2.0**60 + 2**37), 0, 0]


def test_scalar_casts_keep_even_a_signalling_nan():
    assert x86._castf32_u32(x86._castu32_f32(SIGNALLING)) == SIGNALLING
    assert (x86._castf64_u64(-2.0), x86._castu64_f64(0x3FF8 << 48)) == (0xC000 << 48, 1.5)


@pytest.mark.skipif(host_arch() is not X86_64 or not shutil.which("cc"), reason="needs x86 and cc")
def test_constants_are_the_compilers(tmp_path):
    # Not every header has these.
    names = [name for name in CONSTANTS if not re.match("_MM_(TERNLOG|CMPINT_(FALSE|TRUE)|HINT_ET)", name)]
    checks = [f'_Static_assert({name} == {CONSTANTS[name]}, "{name}");' for name in names]
    (tmp_path / "constants.c").write_text("\n".join(["#include <immintrin.h>", *checks]))
    ran = subprocess.run(["cc", "-fsyntax-only", tmp_path / "constants.c"], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
