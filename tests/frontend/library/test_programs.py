"""The run-time library, against what real builds print with glibc and libstdc++."""

import platform
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

import simdemu
from simdemu.frontend import load
from simdemu.model.arch import arch_named

PROGRAMS = Path(__file__).with_name("programs")
BUILDS = {
    "printing.c": [("x86_64", "step"), ("aarch64", "compiled"), ("arm", "step")],
    "utilities.c": [("x86_64", "step"), ("arm", "step")],
    "parsing.c": [("x86_64", "step"), ("aarch64", "compiled")],
    "macros.c": [("x86_64", "step"), ("arm", "step")],
    "complex.c": [("x86_64", "step"), ("aarch64", "step")],
    "long_double.c": [("x86_64", "step"), ("aarch64", "compiled")],
    "streams.cpp": [("x86_64", "step"), ("arm", "compiled")],
    "containers.cpp": [("x86_64", "step")],
}
slow = pytest.mark.slow


@pytest.fixture
def loaded(tmp_path):
    def module(text, name="source.c", arch="x86_64", **options):
        (tmp_path / name).write_text(text)
        return load(tmp_path / name, arch=arch, **options)

    return module


def really_prints(path, arch, folder, runner=()):
    if arch != platform.machine():
        runner = runner or [f"qemu-{arch}"]
    for tool in ("clang-19", *runner[:1]):
        if not shutil.which(tool):
            pytest.skip(f"{tool} is not installed")
    command = ["clang-19", f"--target={arch_named(arch).triple}", "-w", "-static", "-ffp-contract=off", path]
    command += ["--driver-mode=g++"] * (path.suffix == ".cpp")
    subprocess.run([*command, "-lm", "-o", folder / "program"], check=True)
    return subprocess.run([*runner, folder / "program"], capture_output=True, check=True, text=True).stdout


@pytest.mark.parametrize(
    ("name", "arch", "engine"),
    [
        pytest.param(path.name, arch, engine, marks=() if is_quick else slow)
        for path in sorted(PROGRAMS.iterdir())
        for arch, engine in BUILDS[path.name]
        for is_quick in [(path.name, arch) == ("printing.c", "x86_64")]
    ],
)
def test_a_program_prints_as_a_real_build_does(name, arch, engine, tmp_path, capsys):
    expected = really_prints(PROGRAMS / name, arch, tmp_path)
    with simdemu.target(arch, engine=engine):
        assert load(PROGRAMS / name, arch=arch).main() == 0
    assert capsys.readouterr().out == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("exit(-3)", r"exit\(-3\) was called"),
        ('fopen("weights.bin", "rb")', "files are not emulated"),
        ("throw 7", "throw 7"),
        ('throw "no room"', 'throw "no room"'),
        ("throw codec::Broken()", "throw codec::Broken: a bad block"),
        pytest.param(
            'throw std::runtime_error("too wide")', "throw std::runtime_error: too wide", marks=slow
        ),
    ],
)
def test_what_ends_a_program_is_a_fault(loaded, statement, message):
    text = f"""#include <stdio.h>
    #include <stdlib.h>
    #include <stdexcept>
    struct Tag {{ long tag = 0; virtual ~Tag() {{}} }};
    namespace codec {{
    struct Broken : Tag, virtual std::exception {{
        const char *what() const noexcept {{ return "a bad block"; }}
    }};
    }}
    int f(int x) {{ if (x) {statement}; return 5; }}"""
    module = loaded(text, "source.cpp")
    assert module.f(0) == 5
    with pytest.raises(simdemu.Fault, match=message):
        module.f(1)


def test_numbers_pass_through_text_without_rounding_modes(loaded):
    text = """#include <stdio.h>
    #include <stdlib.h>
    double f(double x) { char text[9]; snprintf(text, 9, "%.2f", x); return strtod(text, NULL); }"""
    assert loaded(text, arch="wasm32").f(1.257) == 1.26


def test_printing_on_x86_ignores_mxcsr(loaded, tmp_path, capsys):
    text = """#include <stdio.h>
    #include <xmmintrin.h>
    int main(void) {
        _MM_SET_ROUNDING_MODE(_MM_ROUND_UP); printf("%.1f", .11); _mm_setcsr(0x1f80); }"""
    loaded(text).main()
    assert capsys.readouterr().out == really_prints(tmp_path / "source.c", "x86_64", tmp_path)


@slow
def test_input_faults_where_it_is_reached(loaded):
    module = loaded("#include <iostream>\nint f(int x) { if (x) std::cin >> x; return 5; }", "source.cpp")
    assert module.f(0) == 5
    with pytest.raises(simdemu.Fault, match="only writing to cout"):
        module.f(1)


def test_openmp_runs_on_one_thread(loaded, engine):
    text = """#include <omp.h>
    float total(const float *x, int n, int *seen) {
        float sum = 1e8f; int own = 1;
        #pragma omp parallel for reduction(+:sum) firstprivate(own) num_threads(4)
        for (int i = 0; i < n; i++) sum += x[i], own++;
        #pragma omp parallel
        {
            #pragma omp for schedule(dynamic, 2) collapse(2)
            for (long i = 0; i < 2; i++) for (int j = 0; j < 3; j++) seen[i * 3 + j] += omp_get_num_threads();
            #pragma omp single
            seen[6] = own;
        }
        return sum;
    }"""
    x, seen = np.ones(16, np.float32), np.zeros(7, np.int32)
    with simdemu.target("x86_64", engine=engine):
        # The thread sums from 0, and adds that to the total. Without OpenMP, each 1 is rounded away.
        assert loaded(text, flags=["-fopenmp"]).total(x, 16, seen) == 1e8 + 16
        assert seen.tolist() == [1] * 7
        assert loaded(text).total(x, 16, seen) == 1e8


X86_QUESTIONS = """#include <cpuid.h>
#include <stdio.h>
__attribute__((target("default"))) int version(void) { return 1; }
__attribute__((target("sse4.2"))) int version(void) { return 2; }
__attribute__((target("avx2"))) int version(void) { return 3; }
int main(void) {
    unsigned a, b, c, d, extended = 0;
    __cpuid(1, a, b, c, d);
    c &= bit_SSSE3 | bit_SSE4_2 | bit_POPCNT | bit_AVX | bit_OSXSAVE | bit_FMA;
    printf("%x %x ", c, d & bit_SSE2);
    __get_cpuid_count(7, 0, &a, &extended, &c, &d);
    printf("%x %d ", extended & (bit_AVX2 | bit_BMI2 | bit_AVX512F), version());
    printf("%d%d", !!__builtin_cpu_supports("sse4.1"), !!__builtin_cpu_supports("avx2"));
    printf("%d", __builtin_cpu_is("amd"));
}"""
ARM_QUESTIONS = """#include <stdio.h>
#include <sys/auxv.h>
int main(void) {
    long asked = HWCAP_ASIMD | HWCAP_CRC32 | HWCAP_ASIMDDP | HWCAP_ASIMDHP | HWCAP_ATOMICS;
    printf("%lx", getauxval(AT_HWCAP) & asked);
    unsigned long identity;
    __asm__("mrs %0, MIDR_EL1" : "=r"(identity));
    printf(" %lx", identity & 0xff0ffff0);
    FILE *file = fopen("/proc/self/auxv", "rb");
    for (unsigned long pair[2]; fread(pair, sizeof pair, 1, file);)
        if (pair[0] == AT_HWCAP) printf(" %lx", pair[1] & asked);
}"""


@slow
@pytest.mark.parametrize(
    ("arch", "cpu", "in_qemu"),
    [
        *(
            ("x86_64", *names)
            for names in (("core2", "core2duo"), ("westmere", "Westmere"), ("znver1", "EPYC"))
        ),
        *(("aarch64", name, name) for name in ("cortex-a53", "cortex-a76")),
    ],
)
def test_a_cpu_answers_as_qemus_does(loaded, tmp_path, capsys, arch, cpu, in_qemu):
    module = loaded(X86_QUESTIONS if arch == "x86_64" else ARM_QUESTIONS, arch=arch, cpu=cpu)
    module.main()
    expected = really_prints(tmp_path / "source.c", arch, tmp_path, [f"qemu-{arch}", "-cpu", in_qemu])
    assert capsys.readouterr().out == expected


@slow
@pytest.mark.parametrize(
    ("cpu", "expected"),
    [("a64fx", 0), ("neoverse-v1", 0x1200), ("neoverse-n2", 0x1212), (None, 0x1E7E), ("apple-m4", 0)],
)
def test_a_cpu_tells_the_parts_of_sve(loaded, cpu, expected):
    text = """#include <sys/auxv.h>
    long parts(void) { return getauxval(AT_HWCAP2) & 0x1e7e; }
    int permutes(void) { return __builtin_cpu_supports("sve2-bitperm"); }"""
    module = loaded(text, arch="aarch64", cpu=cpu)
    assert (module.parts(), module.permutes()) == (expected, bool(expected & 0x10))


@slow
@pytest.mark.parametrize(("cpu", "version"), [("znver5", 0), ("diamondrapids", 2)])
def test_a_cpu_tells_its_version_of_avx10(loaded, cpu, version):
    text = """#include <cpuid.h>
    int f(void) {
        unsigned a, b, c, d;
        __cpuid_count(7, 1, a, b, c, d);
        return d & bit_AVX10 && __get_cpuid_count(0x24, 0, &a, &b, &c, &d) ? b & 0xff : 0;
    }"""
    assert loaded(text, arch="x86_64", cpu=cpu).f() == version


@slow
@pytest.mark.parametrize(("cpu", "level"), [("btver2", 2), ("znver2", 3), ("znver5", 4), ("haswell", 3)])
def test_a_cpu_has_its_level_of_x86_64(loaded, cpu, level):
    asked = " + ".join(f'!!__builtin_cpu_supports("x86-64{it}")' for it in ("", "-v2", "-v3", "-v4"))
    text = f"""#include <cpuid.h>
    int f(void) {{ unsigned a, b, c, d; __cpuid(1, a, b, c, d); return d & bit_CMOV ? {asked} : -1; }}"""
    assert loaded(text, arch="x86_64", cpu=cpu).f() == level


@pytest.mark.parametrize(("cpu", "expected"), [(None, 21), ("cortex-a53", 10), ("cortex-a76", 21)])
def test_arm_versions_of_a_function(loaded, cpu, expected):
    text = """__attribute__((target_version("default"))) int version(void) { return 10; }
    __attribute__((target_version("dotprod"))) int version(void) { return 20; }
    int f(void) { return version() + __builtin_cpu_supports("fp16"); }"""
    assert loaded(text, arch="aarch64", cpu=cpu).f() == expected


def test_an_instruction_that_the_cpu_lacks_faults_where_it_is_reached(loaded, engine):
    text = """#include <immintrin.h>
    int f(const float *x, int how) {
        __m128 v = _mm_set1_ps(*x);
        if (how == 1) v = _mm_broadcast_ss(x);
        if (how == 2) __asm__("vaddps %0, %0, %0" : "+x"(v));
        return _mm_cvttss_si32(v) + _tzcnt_u32(8);
    }"""
    x = np.float32([4])
    module = loaded(text, flags=["-mavx"], cpu="westmere")
    with simdemu.target("x86_64", engine=engine):
        assert module.f(x, 0) == 7
        for how, name in ((1, "_mm_broadcast_ss"), (2, "vaddps")):
            with pytest.raises(
                simdemu.Fault, match=f"source.c:{how + 3}: .*{name} needs avx, which westmere"
            ):
                module.f(x, how)
        assert loaded(text).f(x, 2) == 11
