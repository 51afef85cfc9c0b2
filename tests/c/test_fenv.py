import pytest

import simdemu
from simdemu import Fault, c, kernel

ARCHES = pytest.mark.parametrize("arch", ["x86_64", "aarch64", "arm"])


@kernel
def rounded(x: c.float, mode: c.int):
    before = c.fegetround()
    status = c.fesetround(mode)
    value, seen = c.lrintf(x), c.fegetround()
    c.fesetround(before)
    return status, value, seen


@ARCHES
def test_rounding_modes(engine, arch):
    with simdemu.target(arch, engine=engine):
        modes = c.FE_TONEAREST, c.FE_UPWARD, c.FE_DOWNWARD, c.FE_TOWARDZERO
        for x, values in ((1.5, (2, 2, 1, 1)), (-1.5, (-2, -1, -2, -1))):
            assert [rounded(x, mode) for mode in modes] == [
                (0, *pair) for pair in zip(values, modes, strict=True)
            ]
        c.fesetround(c.FE_DOWNWARD)
        for unknown in (1, -1, c.FE_UPWARD << 3):
            assert rounded(1.5, unknown) == (1, 1, c.FE_DOWNWARD)


@kernel
def held(x: c.float):
    saved: c.fenv_t = []
    c.feraiseexcept(c.FE_OVERFLOW)
    c.feholdexcept(c.address_of(saved))
    c.fesetround(c.FE_UPWARD)
    x = 1 / x
    inside = c.fetestexcept(c.FE_ALL_EXCEPT)
    c.feupdateenv(c.address_of(saved))
    merged = c.fetestexcept(c.FE_ALL_EXCEPT)
    c.feclearexcept(c.FE_OVERFLOW)
    return inside, merged, c.fetestexcept(c.FE_OVERFLOW | c.FE_DIVBYZERO), c.fegetround()


@ARCHES
def test_flags_and_environments(engine, arch):
    with simdemu.target(arch, engine=engine):
        assert held(0) == (c.FE_DIVBYZERO, c.FE_DIVBYZERO | c.FE_OVERFLOW, c.FE_DIVBYZERO, c.FE_TONEAREST)


def test_raising_an_unmasked_exception_traps(on_x86):
    on_x86.cpu.write(0x1B80)
    with pytest.raises(Fault, match="unmasked in MXCSR: overflow"):
        held(0)


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["step", "compiled"])
@pytest.mark.parametrize("arch", ["x86_64", "aarch64", "arm", "riscv64"])
def test_the_default_environment(tmp_path, arch, engine):
    (path := tmp_path / "reset.c").write_text("""
        #include <fenv.h>
        static void disturb(void) { fesetround(FE_UPWARD); feraiseexcept(FE_INEXACT); }
        int set(void) {
            disturb();
            fesetenv(FE_DFL_ENV);
            return fegetround() == FE_TONEAREST && !fetestexcept(FE_ALL_EXCEPT);
        }
        int update(void) {
            disturb();
            feupdateenv(FE_DFL_ENV);
            return fegetround() == FE_TONEAREST && fetestexcept(FE_ALL_EXCEPT) == FE_INEXACT;
        }
        int null(void) { return fesetenv(0); }
    """)
    with simdemu.target(arch, engine=engine):
        module = simdemu.load(path, arch=arch)
        assert (module.set(), module.update()) == (1, 1)
        with pytest.raises(Fault, match="null"):
            module.null()
