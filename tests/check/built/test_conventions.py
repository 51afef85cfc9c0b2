"""A function that is not called as the glue calls it gets no verdict."""

import json
import subprocess
from pathlib import Path

import pytest
from check.built.tools import fault_in, needs, on_x86

from simdemu import UsageError, compare

pytestmark = [on_x86, needs("gcc"), pytest.mark.slow]

CPU = Path("/proc/cpuinfo")
SOURCE = """
typedef int wide __attribute__((vector_size(32)));
struct two { int a, b; };
int plain(int a, int b) { return a ^ b; }
float first(float a, float b) { return a; }
struct two same(struct two a) { return a; }
wide mixed(wide a, wide b) { return a ^ b; }
#ifdef __x86_64__
__attribute__((ms_abi)) int windows(int a, int b) { return a ^ b; }
__attribute__((ms_abi)) int declared(int a, int b);
__attribute__((target("avx"))) wide targeted(wide a, wide b) { return a ^ b; }
#endif
"""


@pytest.mark.parametrize(
    ("a", "b", "reason"),
    [
        ("plain", "k.c:windows@x86_64,--built", "ms_abi"),
        ("plain", "k.S:declared@x86_64,--header=k.c", "ms_abi"),
        ("plain", "k.c:plain@x86_64,--cc=gcc,-mabi=ms", "-mabi=ms"),
        ("same", "k.c:same@x86_64,--cc=gcc,-fpcc-struct-return", "-fpcc-struct-return"),
        ("mixed", "k.c:mixed@x86_64,--cc=gcc,-msse4.1", "needs -mavx"),
        ("mixed", "k.c:targeted@x86_64,--built,-msse4.1", "needs -mavx"),
        pytest.param(
            "first@arm", "k.c:first@arm,--built,-mfloat-abi=softfp", "softfp", marks=needs("qemu-arm")
        ),
    ],
)
def test_it_is_refused_by_name(write, a, b, reason):
    write("k.c", SOURCE)
    write("k.S", ".globl declared\ndeclared: mov %ecx, %eax\nxor %edx, %eax\nret\n")
    with pytest.raises(UsageError, match=reason):
        compare(f"k.c:{a}", b, cases=20)


@pytest.mark.parametrize("b", ["mixed@x86_64,--cc=gcc", "targeted@x86_64,--cc=gcc,-msse4.1"])
def test_a_wide_vector_is_passed_where_it_is_expected(write, b):
    write("k.c", SOURCE)
    assert compare("k.c:mixed", f"k.c:{b}", cases=20).verdict == "identical"


@needs("qemu-arm")
@pytest.mark.parametrize(
    "compiler", ["cc -mfloat-abi=softfp", "clang --target=armv7-none-linux-androideabi21"]
)
def test_assembly_keeps_the_convention_of_its_build(write, compiler):
    write("k.c", "float twice(float x) { return x + x; }")
    write("k.S", ".globl twice\ntwice: vmov s4, r0\nvadd.f32 s4, s4, s4\nvmov r0, s4\nbx lr\n")
    commands = [{"directory": ".", "file": it, "command": f"{compiler} -c {it}"} for it in ("k.c", "k.S")]
    write("compile_commands.json", json.dumps(commands))
    with pytest.raises(UsageError, match="softfp"):
        compare("k.c:twice@arm", "k.S:twice@arm,-p=.", cases=20)


@pytest.mark.parametrize("room", [40, 56])
def test_a_stack_that_is_taken_to_be_more_aligned_than_it_is_faults(write, room):
    write("k.c", SOURCE)
    spill = f"sub ${room}, %rsp\nvmovaps %ymm0, (%rsp)\nadd ${room}, %rsp"
    write("k.S", f".globl plain\nplain: {spill}\nmov %edi, %eax\nxor %esi, %eax\nret\n")
    assert "misaligned" in str(compare("k.c:plain", "k.S:plain", cases=5))


@pytest.mark.parametrize("read", ["vmovd %xmm20, %eax", "kmovw %k3, %eax"])
def test_avx512s_registers_start_as_poison(write, read):
    write("k.c", "int f(int x) { return x; }")
    write("k.S", f".globl f\nf: {read}\nxor %edi, %eax\nret\n")
    assert not compare("k.c:f", "k.S:f", cases=5).ok


@pytest.mark.parametrize(
    ("arch", "code"),
    [
        ("x86_64", "movq %xmm0, %rax"),
        pytest.param("aarch64", "fmov x0, d0", marks=needs("qemu-aarch64")),
    ],
)
def test_a_floats_other_lanes_are_not_zeros(write, arch, code):
    write("k.c", "long f(float x) { return *(unsigned *)&x; }")
    write("k.S", f".globl f\nf: {code}\nret\n")
    assert compare("k.c:f", f"k.S:f@{arch}", cases=5).verdict == "fault"


def on_qemu(arch, *rest):
    return pytest.param(arch, *rest, marks=needs(f"qemu-{arch}"))


@pytest.mark.parametrize(
    ("arch", "text"),
    [
        *(
            pytest.param("x86_64", f"mov $0, %eax; set{it} %al; ret", marks=on_x86)
            for it in ("c", "z", "a", "s", "o", "l")
        ),
        pytest.param("x86_64", "vextractf128 $1, %ymm3, %xmm0; vmovd %xmm0, %eax; ret", marks=on_x86),
        *(on_qemu("aarch64", f"cset w0, {it}; ret") for it in ("cs", "eq", "hi", "lt")),
        on_qemu("aarch64", ".arch armv8-a+sve; ptrue p0.b; cntp x0, p0, p3.b; ret"),
        on_qemu("aarch64", ".arch armv8-a+sve; dup z0.s, z3.s[4]; fmov w0, s0; ret"),
        pytest.param("x86_64", "movd %mm3, %eax; emms; ret", marks=on_x86),
        pytest.param("x86_64", "mov %r11, %rax; shr $48, %rax; ret", marks=on_x86),
        on_qemu("aarch64", "mov x0, v9.d[1]; ret"),
        on_qemu("aarch64", "lsr x0, x16, 48; ret"),
        on_qemu("arm", "mov r0, ip; bx lr"),
        on_qemu("arm", "mov r0, #0; adc r0, r0, #0; bx lr"),
    ],
)
def test_flags_and_rarely_used_registers_start_as_poison(write, arch, text):
    write("a.c", "int f(int x) { return 0; }")
    write("b.S", f".globl f\n.type f, %function\nf: {text}\n")
    assert "poison" in fault_in(compare(f"a.c:f@{arch}", f"b.S:f@{arch}", cases=100)).messages[0]


@pytest.mark.parametrize(
    ("arch", "parameters", "value", "right", "wrong"),
    [
        ("x86_64", "struct s a", "a.x[0] | a.x[1] << 8", "movzwl %di, %eax", "mov %rdi, %rax"),
        on_qemu("aarch64", "struct s a", "a.x[0] | a.x[1] << 8", "and x0, x0, 0xFFFF", ""),
        on_qemu("aarch64", "uint64x1_t a", "a[0]", "fmov x0, d0", "addp d0, v0.2d; fmov x0, d0"),
    ],
)
def test_the_rest_of_a_small_arguments_register_is_poison(write, arch, parameters, value, right, wrong):
    header = "#include <arm_neon.h>\n" * (arch == "aarch64")
    write("k.c", f"{header}struct s {{ unsigned char x[2]; }}; long f({parameters}) {{ return {value}; }}")
    for name, code, verdict in (("right.S", right, "identical"), ("wrong.S", wrong, "fault")):
        write(name, f".globl f\nf: {code}\nret\n")
        assert compare(f"k.c:f@{arch}", f"{name}:f@{arch}", cases=20).verdict == verdict


@pytest.mark.parametrize(("end", "verdict"), [("mov %rdi, %rax", "identical"), ("", "fault")])
def test_a_large_results_address_is_returned(write, end, verdict):
    write("k.c", "struct s { long a, b, c; }; struct s f(long x) { return (struct s){x, x, x}; }")
    write("k.S", f".globl f\nf: mov %rsi, (%rdi); mov %rsi, 8(%rdi); mov %rsi, 16(%rdi); {end}\nret\n")
    assert compare("k.c:f", "k.S:f", cases=20).verdict == verdict


@pytest.mark.skipif(not CPU.exists() or "avx512bw" not in CPU.read_text(), reason="needs AVX-512")
@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("vpxor %ymm1, %ymm1, %ymm1", "identical"),
        ("vextracti64x4 $1, %zmm0, %ymm1", "fault"),
        ("vextracti128 $1, %ymm1, %xmm1", "fault"),
    ],
)
def test_the_top_of_a_vectors_register_is_poison(write, code, verdict):
    write("k.c", "#include <immintrin.h>\n__m256i f(__m256i a, __m128i b) { return a; }")
    write("k.S", f".globl f\nf: {code}\nvpor %ymm1, %ymm0, %ymm0\nret\n")
    assert compare("k.c:f", "k.S:f", cases=20).verdict == verdict


@pytest.mark.parametrize(
    ("build", "code"),
    [
        ("x86_64", "sub $8+{0}, %rsp; call g; add $8+{0}, %rsp; ret"),
        ("x86_64,--cc=gcc", "sub $8+{0}, %rsp; call *abs@GOTPCREL(%rip); add $8+{0}, %rsp; ret"),
        on_qemu("aarch64", "str lr, [sp, -16-{0}]!; bl g; ldr lr, [sp], 16+{0}; ret"),
        on_qemu("arm", "str lr, [sp, #-8-{0}/2]!; bl g; ldr pc, [sp], #8+{0}/2"),
        on_qemu("riscv64", "add sp, sp, -16-{0}; sd ra, (sp); call g; ld ra, (sp); add sp, sp, 16+{0}; ret"),
    ],
)
def test_a_call_out_needs_an_aligned_stack(write, build, code):
    write("k.c", "int f(int x) { return x; }")
    write("g.c", "int g(int x) { return x; }")
    reports = []
    for extra in (0, 8):
        name = write(f"k{extra}.S", f".globl f\n.type f, %function\nf: {code.format(extra)}\n")
        reports.append(compare("k.c:f", f"{name}:f@{build},--source=g.c", ["x=0..99"], cases=20))
    assert reports[0].verdict == "identical"
    assert "not aligned for a call" in fault_in(reports[1]).messages[0]


@pytest.mark.parametrize("words", ["", "@x86_64,--cc=gcc"])
def test_an_archives_calls_out_are_checked_too(write, words):
    write("k.c", "int f(int x) { return x; }")
    write("right.s", ".globl right\nright: jmp abs\n")
    write("wrong.s", ".globl wrong\nwrong: call abs\nret\n")
    subprocess.run(["gcc", "-c", "right.s", "wrong.s"], check=True)
    subprocess.run(["ar", "rcs", "k.a", "right.o", "wrong.o"], check=True)
    for name, verdict in (("right", "identical"), ("wrong", "fault")):
        assert compare("k.c:f", f"k.a:{name}{words}", ["x=0..99"], cases=20).verdict == verdict
