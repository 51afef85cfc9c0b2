"""C is built for the CPU that a runner has."""

import sys

import pytest

from simdemu import compare, side
from simdemu.errors import UsageError

from .tools import fault_in, needs, on_x86

pytestmark = pytest.mark.slow

# A compiler vectorises the loop with the newest extensions that it is allowed.
DOT = """
int dot(const signed char *a, const signed char *b, int n) {
    unsigned sum = 0;
    for (int i = 0; i < n; i++) sum += a[i] * b[i];
    return sum;
}
#if !defined(%s) || defined(%s)
#error wrong extensions
#endif
"""
REFERENCE = DOT.partition("#if")[0]


@pytest.mark.parametrize(
    ("arch", "cpu", "present", "absent"),
    [
        pytest.param(arch, *rest, marks=needs(f"qemu-{arch}"))
        for arch, *rest in [
            ("aarch64", "cortex-a53", "__ARM_FEATURE_CRC32", "__ARM_FEATURE_DOTPROD"),
            ("aarch64", "neoverse-n1", "__ARM_FEATURE_DOTPROD", "__ARM_FEATURE_MATMUL_INT8"),
            ("arm", "cortex-a7", "__ARM_FEATURE_FMA", "__ARM_FEATURE_DIRECTED_ROUNDING"),
            ("x86_64", "Nehalem", "__SSE4_2__", "__LZCNT__"),
        ]
    ],
)
def test_it_gets_those_extensions_and_no_others(write, arch, cpu, present, absent):
    write("ref.c", REFERENCE)
    write("k.c", DOT % (present, absent))
    report = compare(f"ref.c:dot@{arch}", f"k.c:dot@{arch},--runner=qemu-{arch} -cpu {cpu}", cases=40)
    assert report.verdict == "identical", str(report)


@needs("qemu-aarch64")
@pytest.mark.parametrize(
    "runner",
    [
        "qemu-aarch64 -cpu cortex-a53",
        "qemu-aarch64 --cpu cortex-a53",
        "env QEMU_CPU=cortex-a53 qemu-aarch64",
        "sh qemu-a53.sh",
    ],
)
def test_assembly_that_needs_more_is_a_fault(write, runner):
    write("qemu-a53.sh", 'exec qemu-aarch64 -cpu cortex-a53 "$@"')
    write("ref.c", "int same(int x) { return x; }")
    write("k.s", ".globl same\nsame: sdot v0.4s, v0.16b, v0.16b\nret\n")
    report = compare("ref.c:same@aarch64", "k.s:same@aarch64", runner=runner, cases=5)
    assert "illegal instruction" in str(fault_in(report))


def test_a_property_of_qemus_cpu_is_not_taken_for_a_macro():
    with pytest.raises(UsageError, match="a comma ends a word"):
        side("k.c:f@aarch64,--runner=qemu-aarch64 -cpu max,sve128=on")


# It passes on so many bytes, and then fails as a connection does.
DYING = """
import os, subprocess, sys
left, program = 20_000, subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, bufsize=0)
while data := os.read(0, 1 << 20):
    if (left := left - len(data)) < 0:
        program.kill()
        sys.exit("connection lost")
    program.stdin.write(data)
"""


@on_x86
@pytest.mark.parametrize("setup", [None, "start"])
def test_a_runner_that_dies_is_blamed_for_it(write, setup):
    write("dying.py", DYING)
    write("k.c", "static int key; void start(void) { key = 3; } int mix(int x) { return x ^ key; }")
    with pytest.raises(UsageError, match=r"runs through .*dying\.py ended: connection lost"):
        compare("k.c:mix", f"k.c:mix@x86_64,--runner={sys.executable} dying.py", setup=setup, cases=500)
