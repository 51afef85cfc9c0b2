"""Where callers rely on a narrow result's whole register, it is checked."""

import pytest
from check.built.tools import needs

from simdemu import compare

pytestmark = [needs("qemu-arm", "qemu-riscv64"), pytest.mark.slow]


@pytest.mark.parametrize(
    ("arch", "kind", "code", "verdict"),
    [
        ("riscv64", "unsigned", "add a0, a0, a1; ret", "fault"),
        ("riscv64", "unsigned", "addw a0, a0, a1; ret", "identical"),
        ("arm", "unsigned char", "add r0, r0, r1; bx lr", "fault"),
        ("arm", "unsigned char", "add r0, r0, r1; uxtb r0, r0; bx lr", "identical"),
        ("arm", "short", "add r0, r0, r1; uxth r0, r0; bx lr", "fault"),
        ("arm", "short", "add r0, r0, r1; sxth r0, r0; bx lr", "identical"),
        ("arm", "char", "add r0, r0, r1; uxtb r0, r0; bx lr", "identical"),
    ],
)
def test_a_result_must_be_extended(write, arch, kind, code, verdict):
    write("k.c", f"{kind} f(unsigned a, unsigned b) {{ return a + b; }}")
    write("k.S", f".globl f\n.type f, %function\nf: {code}\n")
    assert compare("k.c:f", f"k.S:f@{arch}", cases=50).verdict == verdict
