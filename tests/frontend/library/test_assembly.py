"""Inline assembly and the targets' builtins, against clang's builds of the same statements."""

import re
import shutil
import subprocess

import numpy as np
import pytest
from translate.compiled import by_compiler, by_emulator

import simdemu
from simdemu.families import intrinsics_of
from simdemu.frontend import TranslationError, load
from simdemu.model.arch import arch_named

FLAGS = {
    "x86_64": ["-march=icelake-server", "-mavx512bf16"],
    "aarch64": ["-march=armv8.6-a+fp16+fp16fml+crypto+sha3+sm4"],
    "arm": ["-march=armv8-a", "-mfpu=neon-fp-armv8"],
}
# Each statement works on the registers in `io`: a, b, c and d of 16 bytes, and A to D of 32, Z to W of 64.
PRELUDE = """
typedef long long v16 __attribute__((vector_size(16), aligned(1)));
typedef long long v32 __attribute__((vector_size(32), aligned(1)));
typedef long long v64 __attribute__((vector_size(64), aligned(1)));
typedef float vf __attribute__((vector_size(16), aligned(1)));
typedef short s8 __attribute__((vector_size(16), aligned(1)));
typedef char c32 __attribute__((vector_size(32), aligned(1)));
#define AT(type, at) (*(type *)(io + 64 * (at)))
#define V(at) AT(v16, at)
#define R(at) AT(unsigned, at)
#define Q(at) AT(unsigned long long, at)
"""
STATEMENTS = {
    "x86_64": [
        r'asm("minps %[a], %[r]" : [r] "+x"(V(0)) : [a] "x"(V(1)))',
        r'asm("vmaxps %2, %1, %0" : "=x"(AT(v32, 0)) : "x"(AT(v32, 1)), "m"(AT(v32, 2)))',
        *(
            rf'asm("vfnmadd{order}ps %2, %1, %0" : "+x"(V(0)) : "x"(V(1)), "x"(V(2)))'
            for order in (132, 213, 231)
        ),
        r'asm("vfmsub231sd %2, %1, %0" : "+x"(V(0)) : "x"(V(1)), "x"(V(2)))',
        r'asm("sqrtss %1, %0" : "+x"(V(0)) : "x"(V(1)))',
        r'asm("addss %1, %0" : "+x"(AT(float, 0)) : "m"(AT(float, 1)))',
        r'asm("vcmpps $3, %1, %1, %0" : "=Yk"(AT(short, 0)) : "v"(AT(v64, 1)))',
        r'asm("cmpnltps %1, %0" : "+x"(V(0)) : "x"(V(1)))',
        r'asm("pshufd %2, %1, %0" : "=x"(V(0)) : "x"(V(1)), "i"(27))',
        r'asm("{bsrl %1, %0|bsr %0, %1}" : "=r"(R(0)) : "r"(R(1) | 1))',
        r'asm("mulq %3" : "=a"(Q(0)), "=d"(Q(1)) : "0"(Q(2)), "r"(Q(3)))',
        r'asm("movq %1, %0" : "=r"(Q(0)) : "x"(V(1))); asm("movd %1, %0" : "=x"(V(2)) : "r"(R(3)))',
        r'char *p = io; asm("movdqu 3(%0), %%xmm5; add $64, %0; paddusb %1, %%xmm5; movups %%xmm5, (%0)"'
        r' : "+r"(p) : "x"(V(2)) : "xmm5", "memory"); *p = 1',
        r'asm("" : "+x,m"(V(0))); asm volatile("# note" ::: "memory"); asm("" : "=r"(R(1)) : "0"(R(2)))',
        r'asm("" : "=g"(R(0)) : "0"(Q(1)))',
        *(
            rf'asm("{each}" : "+x"(AT(v32, 0)) : "x"(V(1)), "m"(V(2)), "r"(R(3)))'
            for each in ("movaps %1, %x0", "movss %2, %x0", "movd %3, %x0", "xorps %x0, %x0", "vzeroupper")
        ),
        r'asm("xchg %k0, %k1; xchg %w2, %w3" : "+r"(Q(0)), "+r"(Q(1)), "+r"(Q(2)), "+r"(Q(3)))',
        r'asm("xchgl %%ebx, %k1; movl %k0, %%ebx; xchgl %%ebx, %k1" : "+a"(R(0)), "=&S"(R(1)) :: "rbx")',
        r'asm("bsrl %1, %0" : "=r"(R(0)) : "r"(R(1) & 6), "0"(-1)); asm("bsf %1, %0" : "+r"(R(2)) : "r"(0))',
        "AT(vf, 0) = __builtin_ia32_maxps(AT(vf, 1), AT(vf, 2)); R(3) = __builtin_ia32_movmskps(AT(vf, 1))",
        "V(0) = (v16)__builtin_ia32_pmulhrsw128(AT(s8, 1), __builtin_ia32_psrawi128(AT(s8, 2), 3))",
        "R(0) = __builtin_ia32_ucmpb256_mask(AT(c32, 1), AT(c32, 2), 2, -1)",
    ],
    "aarch64": [
        r'asm("fmla %0.4s, %1.4s, %2.s[3]" : "+w"(V(0)) : "w"(V(1)), "w"(V(2)))',
        r'asm("crc32cx %w[c], %w[c], %x[v]\n\t" : [c] "+r"(R(0)) : [v] "r"(Q(1)))',
        r'asm("rbit %w0, %w1" : "=r"(R(0)) : "r"(R(1))); asm("umulh %0, %1, %1" : "=r"(Q(2)) : "r"(Q(3)))',
        r'asm("add %0, %0, # 16 // a note" : "+r"(Q(0))); asm("" :: "g"(1.5f))',
        r'asm("fadd %s0, %s1, %s1" : "=w"(AT(float, 0)) : "w"(AT(float, 1)))',
        r'asm("tbl %0.16b, {%1.16b}, %2.16b; ins %0.h[3], %1.h[0]" : "=&w"(V(0)) : "w"(V(1)),'
        r' "w"(V(2) & 0x1f0f))',
        r'unsigned long old; asm volatile("mrs %0, FPCR" : "=r"(old)); asm volatile("msr FPCR, %0"'
        r' :: "r"(3ul << 22));'
        r' asm volatile("fmul %0.4s, %0.4s, %0.4s; mrs %1, fpcr; msr fpcr, %2" : "+w"(V(0)),'
        r' "=&r"(Q(1)) : "r"(old))',
        r'char *p = io; asm("prfm pldl1keep, [%0, #64]\n ld1 {v0.4h, v1.4h}, [%0], #16\n shll'
        r' v0.4s, v0.4h, #16\n"'
        r' "fcmle v2.4s, v0.4s, #0\n bit v0.16b, %1.16b, v2.16b\n shrn2 v1.8h, v0.4s, #9\n st2'
        r' {v0.8h-v1.8h}, [%0]"'
        r' : "+r"(p) : "w"(V(2)) : "v0", "v1", "v2", "memory"); *p = 1',
        r'asm("ldr q3, [%0, #16]; ld1r {v4.8h}, [%0]; ld1 {v4.s}[1], [%0]; stp q3, q4, [%0, #64]"'
        r' :: "r"(io) : "v3", "v4", "memory")',
    ],
    "arm": [
        r'asm("vmla.f32 %q0, %q1, %f2[1]" : "+w"(V(0)) : "w"(V(1)), "t"(V(2)))',
        r'asm("vzip.32 %e0, %f0" : "+w"(V(0))); asm("vcvt.s32.f32 %q0, %q0, #3" : "+w"(V(1)))',
        r'asm("vtbl.8 %e0, {%e1, %f1}, %e2\n vtbl.8 %f0, {%e1, %f1}, %f2" : "=&w"(V(0)) :'
        r' "w"(V(1)), "w"(V(2) & 0x1f0f))',
        r'unsigned old; asm volatile("vmrs %0, FPSCR; vmsr FPSCR, %2; vmrs %1, FPSCR; vmsr FPSCR, %0"'
        r' : "=&r"(old), "=&r"(R(0)) : "r"(3 << 22))',
        r'char *p = io; asm("pld [%0, #64]\n vld1.u16 {d4-d5}, [%0 :64]!\n vshll.u16 q0, d4, #16\n'
        r' vcle.f32 q1, q0, #0\n"'
        r' "vbit.32 q0, %q1, q1\n vqrshrn.s32 d4, q0, #7\n vdup.8 d5, d0[3]\n vstm %0!, {d4-d5}"'
        r' : "+r"(p) : "w"(V(2)) : "q0", "q1", "q2", "memory"); *p = 1',
    ],
}


# Masks, memory and lists need other operands; estimates are the vendor's own; rotations have newer forms.
NOT_ON_COMMON_CPUS = ("AVX512FP16", "AVXVNNIINT", "AVXIFMA", "AVXNECONVERT", "SHA512", "SM3", "SM4", "SSE4A")
NOT_GUESSED = re.compile(r"mask|\*|x\d+x|poly128|rcp|rsqrt_|bit_scan|_l?rot")


def inputs():
    """Any bits, ordinary floats, small integers, and NaNs that tell the operands apart."""
    random = np.random.default_rng(0)
    yield random.integers(0, 256, 320, np.uint8)
    yield random.normal(0, 9, 80).astype(np.float32).view(np.uint8)
    yield random.integers(0, 12, 40, np.int64).view(np.uint8)
    yield (np.arange(80, dtype=np.uint32) | 0x7FF80000).view(np.uint8)


def outcomes(arch, statements, folder):
    """Those that differ, and those that are refused."""
    functions = (f"void f{at}(char *io) {{ {each}; }}" for at, each in enumerate(statements))
    (path := folder / "source.c").write_text("\n".join([PRELUDE, *functions]))
    calls = [(f"f{at}", [each]) for at in range(len(statements)) for each in inputs()]
    module, differing, refused = load(path, arch=arch), set(), set()
    for call, expected in zip(calls, by_compiler(path, arch, calls, FLAGS[arch], clang=True), strict=True):
        try:
            if by_emulator(module, arch, call, "step") != expected:
                differing.add(statements[int(call[0][1:])])
        except TranslationError:
            refused.add(statements[int(call[0][1:])])
    return sorted(differing), sorted(refused)


@pytest.mark.parametrize("arch", STATEMENTS)
def test_statements(arch, tmp_path):
    assert outcomes(arch, STATEMENTS[arch], tmp_path) == ([], [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arch", "statement"),
    [
        ("x86_64", r'asm("movdqa %1, %%xmm0; paddd %1, %0" : "=&Yz"(V(0)) : "x"(V(1)))'),
        ("x86_64", r'asm("rep; nop; bsfl %k1, %k0" : "+r"(Q(0)) : "r"(Q(1) & 1))'),
        ("aarch64", r'asm("add %0, %0, %1" : "+r"(Q(0)) : "I"((unsigned char)200))'),
        ("aarch64", r'asm("add %0, %0, %1" : "+r"(Q(0)) : "i"((_Bool)1))'),
        ("arm", r'asm("rev %0, %0" : "+r"(Q(0)))'),
    ],
)
def test_what_a_constraint_implies(arch, statement, tmp_path):
    assert outcomes(arch, [statement], tmp_path) == ([], [])


def test_an_output_that_nothing_sets_is_poison(tmp_path):
    (tmp_path / "source.c").write_text('unsigned f(void) { unsigned x = 1; asm("" : "=r"(x)); return x; }')
    with simdemu.target("x86_64", poison=0x5A):
        assert load(tmp_path / "source.c", arch="x86_64").f() == 0x5A5A5A5A


@pytest.mark.parametrize("text", ["vzeroupper", "vxorps %0, %0, %0", "vstmxcsr %1"])
def test_an_instruction_that_computes_nothing_needs_its_extension(text, tmp_path):
    source = f'void f(void) {{ float x; int word; asm volatile("{text}" : "=x"(x), "=m"(word)); }}'
    (tmp_path / "source.c").write_text(source)
    with pytest.raises(simdemu.Fault, match="needs avx, which westmere lacks"):
        load(tmp_path / "source.c", arch="x86_64", cpu="westmere").f()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "cpu", "needs"),
    [
        ("lddqu %1, %0", "x86-64", "sse3"),
        ("movntdqa %1, %0", "core2", "sse4.1"),
        ("vmovntdqa %1, %t0", "ivybridge", "avx2"),
        ("vmovdqu8 %1, %0", "haswell", "avx512bw and avx512vl"),
        ("vmovaps %g0, %g0", "haswell", "avx512f"),
        ("vpaddd %0, %0, %%xmm16", "haswell", "avx512f"),
    ],
)
def test_a_move_or_a_register_needs_its_extension(text, cpu, needs, tmp_path):
    source = f'void f(void) {{ _Alignas(32) float x, all[8]; asm volatile("{text}" : "=x"(x) : "m"(all)); }}'
    (tmp_path / "source.c").write_text(source)
    with pytest.raises(simdemu.Fault, match=f"needs {needs}, which {cpu} lacks"):
        load(tmp_path / "source.c", arch="x86_64", cpu=cpu).f()


def spelled(arch, at, ctype):
    """An operand of this type: as the template names it, its constraint, and its value."""
    size, element = ctype._size(), getattr(ctype, "element", None)
    if arch == "x86_64" and element is None:
        return f"%{at}", "r", f"AT({'long' if size == 8 else 'int'}, {at})"
    if arch == "x86_64":
        return f"%{at}", "v", f"AT(v{size}, {at})"
    if arch == "arm":
        return f"%{'q' if size == 16 else 'e'}{at}", "x", f"V({at})"
    if element is None:
        return f"%{'bhsd'[size.bit_length() - 1]}{at}", "w", f"V({at})"
    return f"%{at}.{ctype.count}{'bhsd'[element._size().bit_length() - 1]}", "w", f"V({at})"


def mnemonics(arch, intrinsic):
    if arch == "arm":
        stem, *kinds = re.sub(r"q?(_n|_lane)?_", " ", intrinsic.__name__).split()
        return {".".join([stem, *kinds]), ".".join([stem, *(f"i{kind[1:]}" for kind in kinds)])}
    name = intrinsic.definition.instruction.lower()
    return {name, f"v{name}"} if name.isalnum() else ()


def forms_of(arch, intrinsic):
    """Guesses at its instruction's operands. The assembler says which are right."""
    signature = intrinsic.signature
    types = [signature.result, *(each.type for each in signature.parameters)]
    if signature.result is None or signature.family == "sve" or NOT_GUESSED.search(str(signature)):
        return
    if arch == "x86_64" and ("__m64" in str(signature) or signature.extension.startswith(NOT_ON_COMMON_CPUS)):
        return
    for first in (1, 2):  # the first parameter may be the destination
        words, operands = [], []
        for at in (0, *range(first, len(types))):
            allowed = signature.parameters[at - 1].immediates if at else None
            if allowed is None:
                word, constraint, value = spelled(arch, len(operands), types[at])
                words.append(word)
                operands.append(f'"{"+" * (at == 0)}{constraint}"({value})')
            elif "_lane" in signature.name:
                words[-1] = re.sub(r"\.\d+", ".", words[-1]) + f"[{list(allowed)[-1]}]"
            else:
                words.append(f"{'$' if arch == 'x86_64' else '#'}{list(allowed)[len(allowed) * 2 // 3]}")
        words += ["#0"] * bool(re.match(r"vc(eq|[gl][et])z", signature.name))
        listed = ", ".join(reversed(words) if arch == "x86_64" else words)
        for mnemonic in mnemonics(arch, intrinsic):
            yield f'asm("{mnemonic} {listed}" : {operands[0]} : {", ".join(operands[1:])})'


def assembling(arch, statements, folder):
    if not shutil.which("clang-19"):
        pytest.skip("clang-19 is not installed")
    lines = (f"void f{at}(char *io) {{ {each}; }}" for at, each in enumerate(statements))
    (folder / "guesses.c").write_text("\n".join([PRELUDE, "#line 1", *lines]))
    command = ["clang-19", f"--target={arch_named(arch).triple}", *FLAGS[arch], "-ferror-limit=0", "-w", "-c"]
    messages = subprocess.run([*command, "guesses.c"], cwd=folder, capture_output=True, text=True).stderr
    wrong = {int(line) - 1 for line in re.findall(r"guesses.c:(\d+):\d+: error", messages)}
    return [each for at, each in enumerate(statements) if at not in wrong]


@pytest.mark.slow
@pytest.mark.parametrize("arch", FLAGS)
def test_a_third_of_the_intrinsics_instructions(arch, tmp_path):
    guesses = sorted({form for each in intrinsics_of(arch_named(arch)) for form in forms_of(arch, each)})
    statements = assembling(arch, guesses, tmp_path)[::3]
    differing, refused = outcomes(arch, statements, tmp_path)
    assert differing == []
    assert len(statements) > 400 and len(refused) < len(statements) / 10


@pytest.mark.parametrize(
    ("arch", "statement", "message"),
    [
        ("x86_64", r'asm("1: dec %0; jnz 1b" : "+r"(R(0)))', "inline assembly `1: dec"),
        ("x86_64", r'asm("movaps %%xmm1, %0" : "=m"(V(0)))', "a register that the statement has not set"),
        ("x86_64", r'asm("addps %1, %0" : "+x"(V(0)), "=@ccz"(R(1)))', "a flag as an output"),
        ("x86_64", r'asm("rep stosb" : "+D"(io) : "a"(0), "c"(4))', "`rep stosb` is not emulated"),
        ("x86_64", "Q(0) = __builtin_ia32_rdtsc()", "rdtsc is not emulated"),
        ("aarch64", r'asm("mrs %0, cntvct_el0" : "=r"(Q(0)))', "cntvct_el0` is not emulated"),
        *(
            pytest.param(*each, marks=pytest.mark.slow)
            for each in (
                ("x86_64", r'asm("rep; bsf %1, %0" : "+r"(R(0)) : "r"(R(1)))', "`rep bsf"),
                ("x86_64", r'asm("movq %H1, %0" : "=x"(V(0)) : "o"(V(1)))', "`movq"),
                ("x86_64", r'asm("punpckhbw %0, %0" : "+y"(Q(0)))', "an MMX register"),
                ("x86_64", r'asm("mulq %1" : "+A"(AT(__int128, 0)) : "r"(Q(1)))', "rdx and rax"),
                ("aarch64", r'asm("add %0, %0, %n1" : "+r"(Q(0)) : "i"(-5))', "`add"),
                ("aarch64", r'asm("rev %0, %0" : "+r"(AT(__int128, 0)))', "a pair of registers"),
            )
        ),
    ],
)
def test_the_rest_is_refused_by_name(arch, statement, message, tmp_path):
    (tmp_path / "source.c").write_text(f"{PRELUDE}#line 7\nvoid f(char *io) {{ {statement}; }}")
    with pytest.raises(TranslationError, match=f"source.c:7: .*{message}"):
        load(tmp_path / "source.c", arch=arch).f  # noqa: B018
