"""Faults that only a rare input, a later call or an unkind caller shows."""

import subprocess

import numpy as np
import pytest
from check.built.tools import EVERY_ARCH, fault_in, needs, on_x86

from simdemu import compare, side, target
from simdemu.check.built.table import BuiltTable
from simdemu.errors import UsageError
from simdemu.lanes import Fault

# The stray instruction runs only for one value, and changes no result.
RARE = """
unsigned first(const unsigned *p, int n) {
    if (n > 0 && p[0] == 0x5EC12E7) { STRAY; return 1; }
    return n > 0 ? p[0] : 0;
}
"""
SUM = (
    "int total(const unsigned char *p, %s n) { int s = 0; for (int i = 0; i < n; i++) s += p[i]; return s; }"
)
X86_SUM = """
.globl total
total:  {}
    xor %eax, %eax
1:  sub $1, %rsi
    jb 2f
    movzbl (%rdi,%rsi), %ecx
    add %ecx, %eax
    jmp 1b
2:  ret
"""
AARCH64_SUM = """
.globl total
total:  {}
    mov x2, x0
    mov w0, 0
1:  subs x1, x1, 1
    b.lo 2f
    ldrb w3, [x2, x1]
    add w0, w0, w3
    b 1b
2:  ret
"""


@on_x86
@pytest.mark.parametrize(
    ("stray", "message"),
    [
        ("((volatile unsigned *)p)[n]", "at offset 4 of 'p'"),
        pytest.param("((volatile unsigned *)p)[-1]", "at offset -4 of 'p'", marks=pytest.mark.slow),
        pytest.param('__asm__ volatile("pxor %mm0, %mm0")', "EMMS", marks=pytest.mark.slow),
    ],
)
def test_no_row_of_a_batch_goes_unchecked(write, stray, message):
    """Only the sixth row takes the rare path."""
    write("a.c", RARE.replace("STRAY", ""))
    write("b.c", RARE.replace("STRAY", stray))
    function = side("b.c:first", built=True).function
    values, rows = np.zeros(1, np.uint32), np.zeros((8, 1), np.uint32)
    rows[5] = 0x5EC12E7
    with target("x86_64"):
        made = BuiltTable(function, [values, 1], {values.ctypes.data: 4}).run(8, [(values, rows)])
    assert np.flatnonzero(made.reply.faults).tolist() == [5]
    report = compare("a.c:first", "b.c:first@x86_64,--built", examples=[{"n": 1, "p": [0x5EC12E7]}])
    assert message in fault_in(report).messages[0]


@on_x86
@pytest.mark.slow
@pytest.mark.parametrize("index", ["n", "-1"])
def test_a_later_call_is_guarded(write, index):
    text = "static int calls; int f(const char *p, int n) { if (calls++) {%s;} return n ? calls + *p : 0; }"
    write("a.c", text % "")
    write("b.c", text % f"((volatile char *)p)[{index}]")
    fault = fault_in(compare("a.c:f", "b.c:f@x86_64,--built", cases=300))
    assert "out-of-bounds access" in fault.messages[0]
    assert len(fault.earlier_calls) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arch", "text", "kind", "right", "wrong"),
    [
        pytest.param("x86_64", X86_SUM, "int", "movslq %esi, %rsi", "nop", marks=on_x86),
        pytest.param("x86_64", X86_SUM, "short", "movslq %esi, %rsi", "nop", marks=on_x86),
        pytest.param("aarch64", AARCH64_SUM, "int", "sxtw x1, w1", "nop", marks=needs("qemu-aarch64")),
        pytest.param(
            "aarch64", AARCH64_SUM, "short", "sxth x1, w1", "sxtw x1, w1", marks=needs("qemu-aarch64")
        ),
    ],
)
def test_the_rest_of_an_integers_register_is_poison(write, arch, text, kind, right, wrong):
    def compared(extension):
        write("k.S", text.format(extension))
        return compare(f"{write('a.c', SUM % kind)}:total@{arch}", f"k.S:total@{arch}", ["n=0..40"], cases=40)

    assert compared(right).verdict == "identical"
    assert "it uses the upper bits of 'n'" in fault_in(compared(wrong)).messages[0]


@on_x86
@pytest.mark.slow
def test_a_result_that_rests_on_upper_bits_names_the_parameter(write):
    write("a.c", "unsigned long widen(unsigned char x) { return x; }")
    write("k.S", ".globl widen\nwiden: mov %rdi, %rax\nret\n")
    assert "The upper bits of 'x'" in " ".join(compare("a.c:widen", "k.S:widen", cases=10).notes)


@on_x86
@pytest.mark.slow
def test_a_bool_is_0_or_1(write):
    write("k.S", ".globl f\nf: test %edi, %edi; setg %al; neg %al; ret")
    report = compare(f"{write('a.c', '_Bool f(int x) { return x > 0; }')}:f", "k.S:f", cases=40)
    assert "returns 0xff for a bool" in fault_in(report).messages[0]


NINTH = "long f(long a, long b, long c, long d, long e, long g, long h, long i, long j) { return j; }"


@pytest.mark.parametrize(
    ("arch", "text", "own", "callers"),
    [
        pytest.param("x86_64", "mov 24(%rsp), %rax; movq $0, {}(%rsp); ret", 24, 40, marks=on_x86),
        pytest.param(
            "aarch64",
            "ldr x0, [sp]; str xzr, [sp, {}]; ret",
            0,
            16,
            marks=[needs("qemu-aarch64"), pytest.mark.slow],
        ),
        pytest.param(
            "arm",
            "ldr r0, [sp, #16]; str r1, [sp, #{}]; bx lr",
            16,
            24,
            marks=[needs("qemu-arm"), pytest.mark.slow],
        ),
    ],
)
def test_a_function_may_write_its_arguments_but_not_its_callers_frame(write, arch, text, own, callers):
    def compared(offset):
        write("k.S", f".globl f\nf: {text.format(offset)}\n")
        return compare(f"{write('a.c', NINTH)}:f@{arch}", f"k.S:f@{arch}", cases=20)

    assert compared(own).verdict == "identical"
    assert "its caller's stack frame" in fault_in(compared(callers)).messages[0]


@on_x86
@needs("gcc")
def test_an_object_without_code_is_named(write):
    subprocess.run(["gcc", "-flto", "-c", write("a.c", NINTH)], check=True)
    with pytest.raises(UsageError, match="compiled with -flto"):
        compare("a.c:f", "a.o:f", cases=20)


@pytest.mark.slow
@needs("qemu-aarch64", "aarch64-linux-gnu-gcc")
@pytest.mark.parametrize("runner", [{}, {"runner": "qemu-aarch64"}], ids=["dynamic", "static"])
def test_state_is_put_back_beside_a_vdso(write, runner):
    """QEMU has had one since 8.2."""
    write("a.c", "static unsigned sum; unsigned f(unsigned x) { return sum += x; }")
    built = side("a.c:f@aarch64", cc="aarch64-linux-gnu-gcc", **runner)
    assert compare("a.c:f@aarch64", built, cases=20).verdict == "identical"


@pytest.mark.slow
@on_x86
def test_code_that_tests_for_the_end_of_a_page_gets_there(write):
    write("a.c", "int f(const char *x, int n) { return n ? x[0] : 0; }")
    write("b.c", "int f(const char *x, int n) { return n && ((long)x & 4095) <= 4080 ? x[0] : 0; }")
    report = compare("a.c:f", "b.c:f@x86_64,--built", ["x=in[n]"])
    assert report.verdict == "different" and report.differences[0].misaligned["x"] > 4080


@pytest.mark.slow
@pytest.mark.parametrize("arch", EVERY_ARCH)
@pytest.mark.parametrize("count", ["1", "++calls"])
def test_a_direct_call_is_guarded_to_the_byte(write, arch, count):
    text = f"static int calls; int f(const volatile char *p, int at) {{ p[at]; return {count}; }}"
    f = side(f"{write('k.c', text)}:f@{arch}", built=True).function
    array = np.zeros(40, np.int8)[3:20]
    for at in 17, -1:
        results = [f(array, 0), f(array, 16)]
        assert results[1] - results[0] == (count != "1")
        with pytest.raises(Fault, match=f"offset {at} of 'p'"):
            f(array, at)


@pytest.mark.slow
@on_x86
def test_a_direct_call_may_need_the_alignment_that_it_is_given(write):
    text = """
    #include <emmintrin.h>
    void f(char *dst, const char *src, int at) { _mm_store_si128((__m128i *)dst, _mm_set1_epi8(src[at])); }
    """
    f = side(f"{write('k.c', text)}:f", built=True).function
    dst, src = np.zeros(17, np.int8), np.arange(5, dtype=np.int8)
    f(dst, src, 4)
    assert dst.tolist() == [4] * 16 + [0]
    with pytest.raises(Fault, match="offset 5 of 'src'"):
        f(dst, src, 5)


@pytest.mark.slow
@on_x86
def test_guarding_a_direct_call_leaves_a_kept_argument_alone(write):
    text = "static char *kept; int f(char *p) { if (!kept) kept = p; return ++*kept + p[kept == p ? 0 : 4]; }"
    f = side(f"{write('k.c', text)}:f", built=True).function
    first, other = np.zeros(3, np.int8), np.zeros(5, np.int8)
    f(first), f(first)
    assert [f(other), f(other)] == [3, 4]
