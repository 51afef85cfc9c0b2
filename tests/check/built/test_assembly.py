"""Planted faults in assembly, against a reference in C."""

import json
import subprocess

import pytest
from check.built.tools import fault_in, needs, on_x86

from simdemu import UsageError, compare
from simdemu.check.built import function
from simdemu.check.built.child import Child
from simdemu.check.built.hosts import host_arch
from simdemu.cli import main

REFERENCE = """
#include <stddef.h>
#include <stdint.h>
void twice(uint8_t *dst, const uint8_t *src, size_t n) { for (size_t i = 0; i < n; i++) dst[i] = 2 * src[i]; }
"""
# Each has a place for a fault, which is reached for lengths from 5 on.
GNU_X86 = """
    .text
    .globl twice
twice:
    xor %eax, %eax
    cmp $5, %rdx
    jb 2f
    {}
    jmp 2f
1:  movzbl (%rsi,%rax), %ecx
    add %ecx, %ecx
    mov %cl, (%rdi,%rax)
    inc %rax
2:  cmp %rdx, %rax
    jb 1b
    ret
"""
NASM = """
section .text
global twice
twice:
    xor eax, eax
    cmp rdx, 5
    jb .test
    {}
    jmp .test
.next:
    movzx ecx, byte [rsi + rax]
    add ecx, ecx
    mov [rdi + rax], cl
    inc rax
.test:
    cmp rax, rdx
    jb .next
    ret
"""
AARCH64 = """
    .globl twice
    .type twice, %function
twice:
    cmp x2, 5
    b.lo 2f
    {}
    b 2f
1:  sub x2, x2, 1
    ldrb w3, [x1, x2]
    lsl w3, w3, 1
    strb w3, [x0, x2]
2:  cbnz x2, 1b
    ret
"""
THUMB = """
    .syntax unified
    .thumb
    .globl twice
    .type twice, %function
twice:
    cmp r2, #5
    blo 2f
    {}
    b 2f
1:  subs r2, #1
    ldrb r3, [r1, r2]
    lsls r3, #1
    strb r3, [r0, r2]
2:  cmp r2, #0
    bne 1b
    bx lr
"""
DIALECTS = {
    "gnu": ("k.S", GNU_X86, "x86_64", [on_x86]),
    "nasm": ("k.asm", NASM, "x86_64", [on_x86, needs("nasm")]),
    "aarch64": ("k.s", AARCH64, "aarch64", [needs("qemu-aarch64")]),
    "thumb": ("k.S", THUMB, "arm", [needs("qemu-arm")]),
}
PAST_THE_END = "out-of-bounds access at offset 5 of 'src', which has 5 bytes"
BEFORE_THE_START = "out-of-bounds access at offset -1 of 'src'"


def case(dialect, *values, slow=True):
    return pytest.param(dialect, *values, marks=[*DIALECTS[dialect][3], *[pytest.mark.slow] * slow])


def compared(write, dialect, planted, **options):
    name, text, arch, _ = DIALECTS[dialect]
    a, b = write("ref.c", REFERENCE), write(name, text.format(planted))
    return compare(f"{a}:twice@{arch}", f"{b}:twice@{arch}", **{"cases": 40, **options})


@pytest.mark.parametrize("dialect", [case(it, slow=it != "aarch64") for it in DIALECTS])
def test_right_assembly_is_identical(write, dialect):
    report = compared(write, dialect, "nop")
    assert report.verdict == "identical"
    assert any(note.startswith("B was built by") for note in report.notes)
    is_warned = any("an sp that is not a multiple of 16" in note for note in report.notes)
    assert is_warned == (dialect == "aarch64" and str(host_arch()) != "aarch64")


@pytest.mark.parametrize(
    ("dialect", "planted", "message"),
    [
        case("gnu", "movb (%rsi,%rdx), %cl", f"k.S:8: in twice: {PAST_THE_END}", slow=False),
        case("gnu", "movb -1(%rsi), %cl", BEFORE_THE_START),
        case("gnu", "movb $0, (%rdi,%rdx)", "at offset 5 of 'dst', which has 5 bytes"),
        case("gnu", "notb (%rsi)", "write at offset 0 of 'src', which is read-only"),
        case("gnu", "mov %rdx, %rbx", "callee-saved register rbx"),
        case("gnu", "xor %bl, %bl", "callee-saved register rbx"),
        case("gnu", "or $0x200, %r12", "callee-saved register r12"),
        case("gnu", "pop %rcx; sub $16, %rsp; push %rcx", "callee-saved register rsp"),
        case("gnu", "ud2", "k.S:8: in twice: illegal instruction"),
        case("gnu", "movb 0, %cl", "null pointer"),
        case("gnu", "std", "direction flag"),
        case("gnu", "pxor %mm0, %mm0", "EMMS"),
        case("gnu", "movw $0xF7F, -8(%rsp); fldcw -8(%rsp)", "x87's control word"),
        case("gnu", "movw $0x37E, -8(%rsp); fldcw -8(%rsp)", "x87's control word"),
        case("gnu", "div %eax", "integer division by zero"),
        case("gnu", "3: call 3b", "stack overflow"),
        case("gnu", "mov $231, %eax; mov $3, %edi; syscall", "ended its process: exit status 3"),
        case("nasm", "mov r15d, r15d", "callee-saved register r15", slow=False),
        case("nasm", "mov cl, [rsi + rdx]", f"k.asm:8: in twice: {PAST_THE_END}"),
        case("nasm", "mov cl, [rsi - 1]", BEFORE_THE_START),
        case("nasm", "ud2", "illegal instruction"),
        case("aarch64", "movi v8.16b, 0; mov x28, 0", "callee-saved registers x28, d8"),
        case("aarch64", "ldrb w3, [x1, x2]", f"k.s:7: in twice: {PAST_THE_END}"),
        case("aarch64", "ldurb w3, [x1, -1]", BEFORE_THE_START),
        case("aarch64", "and x19, x19, -16", "callee-saved register x19"),
        case("aarch64", "udf 0", "illegal instruction"),
        case("thumb", "vmov.i8 q4, #0; movs r4, #0", "callee-saved registers r4, d8, d9"),
        case("thumb", "ldrb r3, [r1, r2]", f"k.S:9: in twice: {PAST_THE_END}"),
        case("thumb", "bic r4, r4, #3", "callee-saved register r4"),
        case("thumb", "udf #0", "illegal instruction"),
    ],
)
def test_a_planted_fault_is_named_and_shrunk(write, dialect, planted, message):
    fault = fault_in(compared(write, dialect, planted))
    assert message in fault.messages[0]
    assert fault.messages[0].startswith("B: ")
    assert (fault.inputs["n"], set(fault.inputs["src"])) == (5, {0})


@pytest.mark.slow
@needs("qemu-riscv64")
@pytest.mark.parametrize("register", ["s0", "gp", "tp"])
def test_risc_vs_pointers_must_be_preserved(write, register):
    write("ref.c", "int same(int x) { return x; }")
    write("k.s", f".globl same\nsame: xori {register}, {register}, 8\nret\n")
    fault = fault_in(compare("ref.c:same@riscv64", "k.s:same@riscv64", cases=5))
    assert fault.messages[0].endswith(f"callee-saved register {register}")


@pytest.mark.parametrize(("dialect", "planted"), [case("gnu", "3: jmp 3b"), case("aarch64", "3: b 3b")])
def test_a_hang_is_shrunk(write, monkeypatch, dialect, planted):
    monkeypatch.setattr(function, "_MOST_SECONDS", 0.2)
    fault = fault_in(compared(write, dialect, planted))
    assert "endless loop" in fault.messages[0]
    assert fault.inputs["n"] == 5


@pytest.mark.parametrize("dialect", [case("aarch64")])
def test_the_upper_half_of_v8_is_the_callees(write, dialect):
    assert compared(write, dialect, "mov v8.d[1], xzr").verdict == "identical"


@pytest.mark.parametrize("dialect", [case("gnu")])
def test_promised_alignment_is_kept_beside_a_guard(write, dialect):
    planted = "movaps (%rsi), %xmm0"  # its 16 bytes cannot cross into another page
    assert "misaligned" in " ".join(fault_in(compared(write, dialect, planted)).messages)
    assert compared(write, dialect, planted, align=16).verdict == "identical"


@pytest.mark.parametrize("dialect", [case("gnu")])
def test_a_register_that_is_never_set_holds_poison(write, dialect):
    text = GNU_X86.format("nop").replace("add %ecx, %ecx", "movd %xmm9, %ecx")
    report = compare(f"{write('ref.c', REFERENCE)}:twice", f"{write('k.S', text)}:twice", cases=20)
    assert "poison" in fault_in(report).messages[0]


@pytest.mark.parametrize("dialect", [case("gnu")])
def test_the_search_finds_one_value_in_a_million(write, dialect):
    reference = "int is_key(const unsigned *p, int n) { return n > 2 && p[2] == 0x5EC12E7; }"
    never = ".globl is_key\nis_key: xor %eax, %eax\nret\n"
    report = compare(f"{write('a.c', reference)}:is_key", f"{write('b.S', never)}:is_key")
    assert report.differences[0].inputs["p"] == [0, 0, 0x5EC12E7]


@pytest.mark.parametrize("dialect", [case("gnu", slow=False)])
@pytest.mark.slow
def test_the_search_runs_in_batches(write, dialect):
    rows, run = [], Child.run
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Child, "run", lambda child, it: rows.append(it.rows) or run(child, it))
        report = compared(write, dialect, "nop", args=["n=0..40"], cases=20_000)
    assert report.verdict == "identical"
    assert sum(it for it in rows if it > 8) > 0.8 * report.cases


@on_x86
@needs("gcc", "ar")
@pytest.mark.slow
@pytest.mark.parametrize("library", ["k.o", "libk.a", "libk.so", "libk.so.1"])
def test_objects_and_libraries(write, library):
    write("k.S", GNU_X86.format("mov %rdx, %rbx"))
    for command in ("gcc -c k.S", "ar rc libk.a k.o", "gcc -shared k.o -o libk.so", "cp libk.so libk.so.1"):
        subprocess.run(command.split(), check=True, capture_output=True)
    report = compare(f"{library}:twice", f"{write('ref.c', REFERENCE)}:twice", cases=40)
    assert "A: it does not preserve the callee-saved register rbx" in fault_in(report).messages


@on_x86
@pytest.mark.slow
def test_a_header_gives_the_prototype(write):
    write("k.h", "#include <stddef.h>\nvoid twice(char *out, const char *from, size_t count);")
    write("good.S", "\ufeff" + GNU_X86.format("nop").replace("\n", "\r\n"))
    write("bad.S", GNU_X86.format("inc %eax"))
    with pytest.raises(UsageError, match="--header"):
        compare("good.S:twice", "bad.S:twice")
    report = compare("good.S:twice", "bad.S:twice", header="k.h", cases=60)
    assert (report.differences[0].output, report.differences[0].inputs["count"]) == ("out[0]", 5)


@on_x86
@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("k.S", ".globl twine\ntwine: ret", "k.S has no function twice; did you mean twine"),
        ("k.S", "twice: ret", "only a local label"),
        ("k.S", ".globl twice\ntwice: mvo %eax, %ebx", r"k.S:2:.*mvo"),
        ("k.S", ".globl twice\ntwice: jmp helper", "needs helper, which is defined nowhere"),
        ("k.o", "text", "not an ELF file"),
    ],
)
def test_bad_files_are_named(write, name, text, message):
    with pytest.raises(UsageError, match=message):
        compare(f"{write('ref.c', REFERENCE)}:twice", f"{write(name, text)}:twice", cases=10)


def test_an_emulated_side_names_the_way_out(write):
    write("k.c", 'int f(int x) { __asm__("1: dec %0; jg 1b" : "+r"(x)); return x; }')
    with pytest.raises(UsageError, match="--built"):
        compare("k.c:f", "k.c:f")


@on_x86
@pytest.mark.slow
@pytest.mark.parametrize("b", ["k.S:*_asm", "k.c:*_c@x86_64,--built,BUG=1"])
def test_patterns_match_built_functions(write, capsys, b):
    write("k.c", "int same_c(int x) { return x; } int not_c(int x) { return BUG - x - 1; }")
    write("k.S", ".globl same_asm, not_asm\nnot_asm: neg %edi\nsame_asm: mov %edi, %eax\nret\n")
    assert main(["diff", "k.c:*_c@x86_64,BUG=0", b, "--cases=20", "--jobs=1", "--json"]) == 1
    results = json.loads(capsys.readouterr().out)["results"]
    assert {it["name"]: it["verdict"] for it in results} == {"same_c": "identical", "not_c": "different"}
