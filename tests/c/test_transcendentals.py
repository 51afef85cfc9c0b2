import ctypes
import ctypes.util
import itertools
import platform
from contextlib import contextmanager

import attrs
import gmpy2
import numpy as np
import pytest
from c.mpfr import assert_same, edges, seeded

import simdemu
from simdemu import c, fp, kernel
from simdemu.c.libm.transcendentals import TRANSCENDENTALS

CONTROL = fp.Control(fp.ARM, 0)
ESTIMATED = [name for name, function in TRANSCENDENTALS.items() if function.estimate]
FORMATS = pytest.mark.parametrize("fmt", [fp.BINARY32, fp.BINARY64], ids=repr)
HALVES = np.arange(1 << 16, dtype=np.uint16).view(np.float16)


def operands_for(name, fmt, count):
    arity = TRANSCENDENTALS[name].arity
    special = edges(fmt) if arity == 1 else np.concatenate([edges(fmt)[:14], edges(fmt)[:14] | fmt.sign])
    grid = np.array(list(itertools.product(special, repeat=arity)), fmt.dtype).T
    return [np.concatenate([column, seeded(fmt, count, seed)]) for seed, column in enumerate(grid)]


def applied(name, fmt, operands, engine="compiled"):
    function = getattr(c, name + "f" * (fmt is fp.BINARY32))
    with simdemu.target("x86_64", engine=engine), np.errstate(all="raise"):
        return simdemu.apply(function, *[bits.view(fmt.host) for bits in operands]).view(fmt.dtype)


@FORMATS
@pytest.mark.parametrize("name", TRANSCENDENTALS)
def test_the_definition_matches_mpfr(name, fmt):
    slow = attrs.evolve(TRANSCENDENTALS[name], estimate=None)
    operands = operands_for(name, fmt, 120)
    assert_same(name, fmt, operands, slow.evaluate(CONTROL, *operands))


@FORMATS
@pytest.mark.parametrize("name", ESTIMATED)
def test_both_engines_match_mpfr(name, fmt):
    operands = operands_for(name, fmt, 1200 if fmt is fp.BINARY32 else 300)
    results = applied(name, fmt, operands)
    assert_same(name, fmt, operands, results)
    assert (applied(name, fmt, [bits[::16] for bits in operands], "step") == results[::16]).all()


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in ESTIMATED if TRANSCENDENTALS[name].arity == 1])
def test_every_half_and_many_floats(name):
    with np.errstate(all="ignore"):
        bits = np.concatenate([HALVES.astype(np.float32).view(np.uint32), seeded(fp.BINARY32, 60000, 7)])
    assert_same(name, fp.BINARY32, [bits], applied(name, fp.BINARY32, [bits]))


@pytest.mark.slow
@pytest.mark.parametrize("name", ESTIMATED)
def test_many_doubles(name):
    operands = operands_for(name, fp.BINARY64, 12000)
    assert_same(name, fp.BINARY64, operands, applied(name, fp.BINARY64, operands))


# Arguments whose results are ties, or so near one that rounding a double's result again goes wrong.
HARD_FLOATS = {
    "log": [
        ("0x1.827a74p-7",),
        ("0x1.2f1fd6p+3",),
        ("0x1.bacb4ap+25",),
        ("0x1.b121a6p+76",),
        ("0x1.6351d8p+95",),
    ],
    "exp": [("0x1p-24",), ("-0x1p-25",), ("-0x1.d2259ap+3",)],
    "exp2": [("-150",), ("0x1.853a6ep-9",), ("-0x1.e7526ep-6",)],
    "sin": [("0x1.33333p+13",), ("0x1.f37c8ap+95",)],
    "cos": [("0x1p-12",), ("0x1.47d0fep+34",), ("0x1.3170fp+63",), ("0x1.2b9622p+67",)],
    "pow": [("4097", "2"), ("4099", "2"), ("-257", "3"), ("66049", "1.5"), ("0.5", "150"), ("0x3p-75", "2")],
    "hypot": [("16777215", "8192"), ("10066329", "13421772"), ("10066335", "13421780")],
    "atan2": [("0x3p-149", "2"), ("0x1p-149", "2")],
}
HARD_DOUBLES = {
    "log": [("0x1.62a88613629b6p+678",), ("0x1.0000000000001p0",), ("0x1.0000000000006p0",)],
    "exp": [("0x1.9e9cbbfd6080bp-31",), ("0x1p-53",), ("-0x1p-54",), ("0x1.fffffffffffffp-53",)],
    "exp2": [("-1075",), ("0x1.e4596526bf94dp-10",)],
    "exp10": [("23",)],
    "sin": [("0x1.fe767739d0f6dp-2",), ("1e22",)],
    "cos": [("0x1.6ac5b262ca1ffp+849",), ("0x1.97ccd3d2c438fp-6",)],
    "pow": [("94906267", "2"), ("10", "23"), ("0.5", "1075")],
    "atan2": [("0x3p-1074", "2"), ("0x1p-1074", "2")],
}


@pytest.mark.parametrize(("kind", "table"), [(c.float, HARD_FLOATS), (c.double, HARD_DOUBLES)])
def test_hard_cases(engine, kind, table):
    for name, rows in table.items():
        operands = [
            np.concatenate([kind(text)._bits for text in column]) for column in zip(*rows, strict=True)
        ]
        assert_same(name, kind.format, operands, applied(name, kind.format, operands, engine))


def from_bits(bits):
    return c.float.from_bytes(bits.to_bytes(4, "little"))


@kernel
def with_nans(quiet: c.float, signalling: c.float):
    return (
        c.logf(-1),
        c.sinf(signalling),
        c.atan2f(quiet, signalling),
        c.powf(1, signalling),
        c.powf(quiet, 0),
        c.hypotf(quiet, c.INFINITY),
    )


@pytest.mark.parametrize(
    ("arch", "fpcr", "expected"),
    [
        ("x86_64", None, [0xFFC00000, 0xFFC00002, 0x7FC00001, 0xFFC00002]),
        ("aarch64", 0, [0x7FC00000, 0xFFC00002, 0xFFC00002, 0xFFC00002]),
        ("aarch64", 1 << 25, [0x7FC00000] * 4),
    ],
)
def test_nans_are_the_targets(engine, arch, fpcr, expected):
    with simdemu.target(arch, engine=engine) as target:
        if fpcr:
            target.cpu.write(fpcr)
        results = with_nans(from_bits(0x7FC00001), from_bits(0xFF800002))
    assert [int(result._bits[0]) for result in results] == [*expected, 0x3F800000, 0x7F800000]


@kernel
def at_the_bottom(x: c.float, tiny: c.float):
    return c.expf(x), c.logf(tiny), c.sinf(tiny)


def test_flushing_reaches_the_results_that_a_library_computes(on_x86):
    args = c.float(-100), c.FLT_TRUE_MIN
    exp, log, sin = (result.tobytes() for result in at_the_bottom(*args))
    assert exp == (27).to_bytes(4, "little")
    on_x86.cpu.write(0x9F80)
    assert [result.tobytes() for result in at_the_bottom(*args)] == [bytes(4), log, sin]


MODES = {"FE_UPWARD": gmpy2.RoundUp, "FE_DOWNWARD": gmpy2.RoundDown, "FE_TOWARDZERO": gmpy2.RoundToZero}


def check_directed(name, fmt, engine, stride):
    function = getattr(c, name + "f" * (fmt is fp.BINARY32))
    for start, (mode, rounding) in enumerate(MODES.items()):
        operands = [bits[start % stride :: stride] for bits in operands_for(name, fmt, 30)]
        with simdemu.target("aarch64", engine=engine):
            c.fesetround(getattr(c, mode))
            results = simdemu.apply(function, *[bits.view(fmt.host) for bits in operands]).view(fmt.dtype)
        assert_same(name, fmt, operands, results, rounding=rounding)


@pytest.mark.parametrize("name", ["exp", "atan"])
def test_the_rounding_mode_is_obeyed(engine, name):
    check_directed(name, fp.BINARY32, engine, 3)


@pytest.mark.slow
@FORMATS
@pytest.mark.parametrize("name", TRANSCENDENTALS)
def test_every_function_matches_mpfr_in_every_mode(name, fmt):
    check_directed(name, fmt, "step", 3 if name.endswith("gamma") else 1)


@pytest.mark.parametrize("name", TRANSCENDENTALS)
def test_flags_are_glibcs(name):
    """But for inexact and an exact result's underflow, which C leaves open."""
    if platform.machine() != "x86_64" or platform.libc_ver()[0] != "glibc":
        pytest.skip("compares with glibc on x86")
    libm, arity = ctypes.CDLL(ctypes.util.find_library("m")), TRANSCENDENTALS[name].arity
    real = ctypes.CFUNCTYPE(ctypes.c_double, *[ctypes.c_double] * arity)((name, libm))
    numbers = [0.0, 1.0, -1.0, 0.3, -2000.0, 2000.5, np.inf, np.nan]
    for args in itertools.product(numbers, repeat=arity):
        libm.feclearexcept(0x3D)
        real(*args)
        expected = libm.fetestexcept(0x1D)
        with simdemu.target("x86_64"):
            getattr(c, name)(*args)
            assert c.fetestexcept(0x1D) == expected, args


def test_compiled_code_raises_the_same_flags(on_x86):
    @kernel
    def flags_of(x: c.float) -> c.int:
        c.feclearexcept(c.FE_ALL_EXCEPT)
        c.logf(x)
        return c.fetestexcept(c.FE_ALL_EXCEPT)

    assert [flags_of(x) for x in (1, 2, 0, -1)] == [0, c.FE_INEXACT, c.FE_DIVBYZERO, c.FE_INVALID]


@contextmanager
def host_flushing():
    if platform.machine() != "x86_64" or platform.libc_ver()[0] != "glibc":
        pytest.skip("sets MXCSR through glibc's fenv_t")
    libm, saved = ctypes.CDLL(ctypes.util.find_library("m")), (ctypes.c_uint32 * 8)()
    libm.fegetenv(saved)
    libm.fesetenv((ctypes.c_uint32 * 8)(*saved[:7], saved[7] | 0x8040))
    try:
        yield
    finally:
        libm.fesetenv(saved)


@FORMATS
@pytest.mark.parametrize("name", ["exp", "log", "sin", "erfc", "hypot"])
def test_the_hosts_flush_to_zero_changes_nothing(engine, name, fmt):
    operands = operands_for(name, fmt, 30)
    with host_flushing():
        results = applied(name, fmt, operands, engine)
    assert_same(name, fmt, operands, results)
