"""A fourth architecture needs only its record and its folder, and borrows nothing from the others."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import simdemu

pytestmark = pytest.mark.slow

RECORD = """
RISCV = attrs.evolve(
    AARCH64, name="riscv64", title="RISC-V", lineage="RISC-V", aliases=(), triple="riscv64-linux-gnu",
    families=("rvv",), macros=_macros("__riscv"), va_list_size=8,
    clang=Clang(machine_flags="-march=rv.*", every_extension=("-march=rv64gc",), kernel="riscv"),
)
ARCHS = (*ARCHS, RISCV)
DEFAULT_ARCH ="""
FILES = {
    "simdemu/rvv/__init__.py": "",
    "simdemu/rvv/table.py": "from ..model.intrinsics import Table\n"
    "TABLE = Table('simdemu.rvv', {}, {}, None)",
    "plain.c": "#include <stdarg.h>\n"
    "static int first(int n, ...) { va_list p; va_start(p, n); return va_arg(p, int); }\n"
    'int f(int a) { __asm__("" : "+r"(a)); return first(1, a) ^ 5; }',
    "asm.c": 'int f(int a) { __asm__("fence"); return a; }',
    "call.c": "int f(int a) { return vaddq_f32(a); }",
    "neon.c": "#include <arm_neon.h>",
    "x86.c": "#include <immintrin.h>",
}


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    root = tmp_path_factory.mktemp("another")
    record = shutil.copytree(Path(simdemu.__file__).parent, root / "simdemu") / "model/arch.py"
    record.write_text(record.read_text().replace("\nDEFAULT_ARCH =", RECORD))
    (root / "simdemu/rvv").mkdir()
    for name, text in FILES.items():
        (root / name).write_text(text + "\n")
    return root


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("diff plain.c:f@x86_64 plain.c:f@riscv64 --cases 20 --jobs 1", "Verdict: identical"),
        ("diff asm.c:f@riscv64 asm.c:f@riscv64 --cases 20 --jobs 1", "`fence` is not emulated"),
        ("translate neon.c --arch riscv64", "'arm_neon.h' file not found for riscv64"),
        ("translate call.c --arch riscv64", "vaddq_f32 belongs to Arm, but the target is riscv64"),
        ("translate x86.c --arch riscv64", "'immintrin.h' file not found for riscv64"),
        ("explain vaddq_f32 --arch riscv64", "belongs to Arm, but the target is riscv64"),
        ("list --arch riscv64", "No intrinsic matches"),
    ],
)
def test_commands(copy, command, said):
    done = subprocess.run(
        [sys.executable, "-m", "simdemu", *command.split()], cwd=copy, capture_output=True, text=True
    )
    assert said in done.stdout + done.stderr
