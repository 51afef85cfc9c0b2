import shutil
import sys

import pytest

from simdemu.check.built.hosts import host_arch


def needs(*programs):
    missing = [it for it in programs if not shutil.which(it)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {', '.join(missing)}")


on_x86 = pytest.mark.skipif(
    sys.platform != "linux" or str(host_arch()) != "x86_64", reason="needs Linux on x86-64"
)
EVERY_ARCH = [
    pytest.param("x86_64", marks=on_x86),
    pytest.param("aarch64", marks=[needs("qemu-aarch64"), pytest.mark.slow]),
    pytest.param("arm", marks=[needs("qemu-arm"), pytest.mark.slow]),
]


def fault_in(report):
    assert report.verdict == "fault", str(report)
    return report.differences[0]
