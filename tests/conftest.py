import ctypes
import platform

import numpy as np
import pytest

import simdemu


@pytest.fixture(params=["step", "compiled"])
def engine(request):
    return request.param


@pytest.fixture
def on_x86(engine):
    with simdemu.target("x86_64", engine=engine) as target:
        yield target


@pytest.fixture
def flushing_host():
    if (platform.machine(), platform.libc_ver()[0]) != ("x86_64", "glibc"):
        pytest.skip("sets MXCSR through glibc's fenv_t")
    libm = ctypes.CDLL("libm.so.6")
    saved, flushing = (ctypes.c_uint32 * 8)(), (ctypes.c_uint32 * 8)()
    libm.fegetenv(saved)
    libm.fegetenv(flushing)
    flushing[7] |= 0x8040  # the last field is MXCSR
    libm.fesetenv(flushing)
    try:
        assert (np.ones(1, np.uint32).view(np.float32) * 2).view(np.uint32) == 0
        yield
    finally:
        libm.fesetenv(saved)
