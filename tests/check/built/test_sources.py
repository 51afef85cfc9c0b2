"""C and C++ that is built: with which compiler, and where it runs."""

import os
import shutil
import subprocess
import sys

import pytest
from check.built.tools import EVERY_ARCH, needs, on_x86

from simdemu import UsageError, compare, side
from simdemu.cli import main

ARITHMETIC = """
float mad(float a, float b, float c) { return a * b + c; }
float undo(float a, float b) { return (a + b) - b; }
float half(float a) { return a * 0.5f; }
"""
ORDINARY = ["a=1..2", "b=1..2"]


@on_x86
@needs("gcc")
def test_fast_math_differs_from_the_source(write):
    write("k.c", ARITHMETIC)
    report = compare("k.c:undo", "k.c:undo@x86_64,--cc=gcc,-ffast-math", ORDINARY, cases=50)
    assert [it.kind for it in report.differences] == ["rounding"]
    assert "B was built by gcc -O2 -ffast-math, and ran on this x86_64 CPU." in report.notes


@on_x86
@needs("gcc")
@pytest.mark.slow
def test_fast_maths_start_up_code_flushes(write):
    write("k.c", ARITHMETIC)
    report = compare("k.c:half", side("k.c:half", cc="gcc", flags=["-ffast-math"]), cases=300)
    assert [it.kind for it in report.differences] == ["subnormal"]
    assert any("flushes subnormals from its start" in note for note in report.notes)


@needs("aarch64-linux-gnu-gcc", "qemu-aarch64")
@pytest.mark.parametrize(
    ("words", "options", "verdict"),
    [
        ("", {}, "different"),
        pytest.param(",-ffp-contract=off", {}, "identical", marks=pytest.mark.slow),
        pytest.param("", {"ulps": 1}, "within-tolerance", marks=pytest.mark.slow),
        pytest.param("", {"rounding": "any"}, "within-tolerance", marks=pytest.mark.slow),
    ],
)
def test_gccs_contraction_differs_from_the_source(write, words, options, verdict):
    write("k.c", ARITHMETIC)
    b = f"k.c:mad@aarch64,--cc=aarch64-linux-gnu-gcc{words}"
    report = compare("k.c:mad@aarch64", b, [*ORDINARY, "c=1..2"], cases=200, **options)
    assert report.verdict == verdict


@pytest.mark.slow
@pytest.mark.parametrize("arch", EVERY_ARCH)
def test_flags_and_modes_are_the_cpus(write, arch):
    write(
        "k.c",
        ARITHMETIC
        + "float same(float a, float b, float c) { volatile float x = a / 3; return mad(a, b, c); }",
    )
    options = {"flags": True, "modes": True, "nan": "any", "cases": 300}
    assert compare(f"k.c:mad@{arch}", f"k.c:mad@{arch},--built", **options).ok
    report = compare(f"k.c:mad@{arch}", f"k.c:same@{arch},--built", **options)
    assert [it.kind for it in report.differences] == ["flags"]


@pytest.mark.parametrize("arch", EVERY_ARCH)
@pytest.mark.slow
def test_libc_and_libm_are_linked(write, arch):
    code = """
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        double f(double x, int k) {
            char text[20];
            sprintf(text, "%d", k), puts(text);
            return fmod(x, 3) + atoi(text);
        }
    """
    write("k.c", code)
    assert compare(f"k.c:f@{arch}", f"k.c:f@{arch},--built", ["x=0..99"], cases=20).verdict == "identical"


@on_x86
@pytest.mark.slow
@pytest.mark.parametrize("word", ["--built", pytest.param("--cc=gcc", marks=needs("g++"))])
def test_cpp_templates_and_references(write, word):
    code = """
        #include <vector>
        namespace dsp {
        template <class T> static T total(const T *x, const T &first, int n) {
            std::vector<T> copy(x, x + n);
            T sum = first;
            for (T each : copy) sum ^= each;
            return sum;
        } }
    """
    write("k.cpp", code)
    report = compare(
        "k.cpp:total<short>", f"k.cpp:total<short>@x86_64,{word}", ["x=in[n]", "n=0..9"], cases=30
    )
    assert report.verdict == "identical"


@on_x86
@pytest.mark.slow
def test_every_input_of_a_built_function(write):
    write("k.c", "short a(short x) { return x; } short b(short x) { return x == 12345 ? 0 : x; }")
    report = compare("k.c:a", "k.c:b", built=True, exhaustive=True, cases=10)
    assert report.differences[0].inputs == {"x": 12345}


@on_x86
@pytest.mark.slow
def test_the_printed_test_and_workers_build_it_again(write):
    write("k.c", "int a(int x) { return x / 2; }")
    write("k.S", ".globl a\na: mov %edi, %eax\nsar %eax\nret\n")
    report = compare("k.c:a", "k.S:a", jobs=2, cases=900, runner="env A=b,c")
    assert report.differences[0].inputs == {"x": -1}
    namespace = {}
    exec(report.test, namespace)
    with pytest.raises(AssertionError, match="through env A=b,c"):
        namespace["test_a"]()


@on_x86
@pytest.mark.slow
def test_a_runner_that_leads_elsewhere_is_sent_the_program(write, tmp_path, capsys):
    """As ssh does, it joins its words for a shell, greets, and has none of our files."""
    (tmp_path / "board").mkdir()
    script = f'#!/bin/sh\necho Welcome\n[ "$1" = sh ] || exit 127\nTMPDIR={tmp_path}/board exec sh -c "$*"\n'
    os.chmod(write("remote", script), 0o700)
    write("k.c", ARITHMETIC)
    command = [sys.executable, "-m", "simdemu", "diff", "k.c:half", "k.c:half@x86_64,--built", "--cases=50"]
    ran = subprocess.run([*command, "--runner", "./remote"], capture_output=True, text=True, check=False)
    assert (ran.returncode, " ".join(ran.stdout.split()).count("ran through")) == (0, 1), ran.stderr
    assert not any((tmp_path / "board").iterdir())


@on_x86
@needs("qemu-x86_64")
@pytest.mark.slow
def test_qemus_x86_comes_with_a_warning(write):
    write("k.c", ARITHMETIC)
    report = compare("k.c:half", "k.c:half@x86_64,--runner=qemu-x86_64", ["a=1..2"], cases=20)
    assert report.ok
    assert any("QEMU's x86 estimates" in note for note in report.notes)


@on_x86
@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["k.c:half@aarch64,--built"], "needs qemu-aarch64: install QEMU"),
        (["k.asm:half"], "needs NASM: install it"),
        (["k.c:half", "--cc", "no-such-cc"], "cannot find 'no-such-cc'"),
        (["k.c:half", "--runner", "no-such-runner"], "cannot find 'no-such-runner'"),
        (["k.c:half@x86_64,--built,--cpu=haswell"], "names an emulated CPU"),
        (["k.c:halt@x86_64,--built"], "did you mean half"),
    ],
)
def test_what_is_missing_is_named(write, monkeypatch, capsys, words, message):
    write("k.c", ARITHMETIC), write("k.asm", "")
    monkeypatch.setenv("PATH", "")
    assert main(["diff", "k.c:half", *words]) == 2
    assert message in capsys.readouterr().err


@on_x86
@needs("gcc")
@pytest.mark.slow
@pytest.mark.parametrize(
    ("b", "message"),
    [
        ("k.c:half@x86_64,--runner=false", "does not start through false"),
        ("k.c:half@arm,--cc=gcc,--runner=env", "builds for x86_64"),
    ],
)
def test_the_wrong_tool_is_named(write, b, message):
    write("k.c", ARITHMETIC)
    with pytest.raises(UsageError, match=message):
        compare("k.c:half", b)


@pytest.mark.parametrize("arch", EVERY_ARCH)
def test_verify_needs_no_compiler(tmp_path, monkeypatch, capsys, arch):
    if qemu := shutil.which(f"qemu-{arch}"):
        (tmp_path / f"qemu-{arch}").symlink_to(qemu)
    monkeypatch.setenv("PATH", str(tmp_path))
    name = "_mm_sqrt_ps" if arch == "x86_64" else "vmulq_f32"
    assert main(["verify", "--arch", arch, name, "--seed=0", "--jobs=1"]) == 0
    assert "clang version" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize("built", [False, pytest.param(True, marks=on_x86)])
@pytest.mark.parametrize(("parameter", "value"), [("__int128 a", "a"), ("const __int128 a[1]", "*a")])
def test_an_int128_is_drawn_as_its_halves(write, built, parameter, value):
    write("a.c", f"__int128 f({parameter}) {{ return (unsigned __int128){value} + 1; }}")
    no_carry = f"({value} >> 64 << 64) | ((unsigned long){value} + 1)"
    write("b.c", f"__int128 f({parameter}) {{ return {no_carry}; }}")
    assert compare("a.c:f", side("a.c:f", built=built), cases=2000).verdict == "identical"
    report = compare("a.c:f", side("b.c:f", built=built), cases=2000)
    assert report.differences[0].inputs["a"] == [2**64 - 1, 0]


@on_x86
@pytest.mark.slow
@pytest.mark.parametrize("word", ["--built", pytest.param("--cc=g++,-O0", marks=needs("g++"))])
def test_types_pick_an_overload(write, word):
    write("k.cc", "namespace n { int f(int x) { return ~x; } unsigned f(unsigned x) { return x / 2; } }")
    write("ref.c", "unsigned f(unsigned x) { return x >> 1; }")
    assert compare("ref.c:f", f"k.cc:n::f(unsigned)@x86_64,{word}", cases=20).verdict == "identical"
    assert compare("ref.c:f", f"k.cc:n::f(int)@x86_64,{word}", cases=20).verdict == "different"


@on_x86
@pytest.mark.slow
@pytest.mark.parametrize("name", ["f", "f(int)", "yuv::f", "hidden"])
def test_a_c_function_in_a_namespace(write, name):
    functions = "static int hidden(int x) { return ~x; } int f(int x) { return hidden(x); }"
    write("k.cc", f'namespace yuv {{ extern "C" {{ {functions} }} }}')
    assert compare(f"k.cc:{name}", f"k.cc:{name}@x86_64,--built", cases=20).verdict == "identical"


EMPTY_CLASSES = """
struct Tag {};
struct Tags { Tag one, two; };
struct Whole { Tag tag; int x; };
struct Real { Tag tag; double x; };
struct Packed { [[no_unique_address]] Tag tag; float x; };
Real mix(Tag, Whole w, Tags, int k, Real r, Packed p) { return {{}, w.x < k ? r.x : p.x < 0}; }
"""


@pytest.mark.parametrize("arch", EVERY_ARCH)
def test_empty_classes_are_passed_by_value(write, arch):
    write("k.cpp", EMPTY_CLASSES)
    report = compare(f"k.cpp:mix@{arch}", f"k.cpp:mix@{arch},--built", cases=30)
    assert report.verdict == "identical", str(report)


@on_x86
@pytest.mark.slow
def test_a_function_is_not_built_in_place_of_the_macro_that_hides_it(write):
    text = "".join(f"int {it}(int x) {{ return x; }}\n" for it in ("a_x", "b_x", "a_y", "b_y"))
    write("k.c", f"{text}int wrong(int x) {{ return ~x; }}\n#define b_x(x) ~(x)\n#define b_y(x) wrong(x)\n")
    with pytest.raises(UsageError, match="b_x is a macro"):
        compare("k.c:a_x", "k.c:b_x@x86_64,--built")
    assert compare("k.c:a_x", "k.c:(b_x)@x86_64,--built", cases=9).verdict == "identical"
    assert compare("k.c:a_y", "k.c:b_y@x86_64,--built", cases=9).verdict == "different"


@on_x86
@pytest.mark.slow
def test_a_built_pattern_passes_over_no_macro(write, capsys):
    text = "".join(f"int {it}(int x) {{ return x; }}\n" for it in ("a_x", "b_x", "a_y"))
    write("k.c", f"{text}#define b_y(x) ~(x)\n")
    assert main(["diff", "k.c:a_*", "k.c:b_*@x86_64,--built", "--cases", "9", "--jobs", "1"]) == 2
    assert "b_y is a macro" in capsys.readouterr().out


@on_x86
@pytest.mark.slow
def test_a_path_for_constants_is_not_passed_over(write):
    text = "__m128i f(__m128i a, int i) { return __builtin_constant_p(i) ? a : _mm_srli_epi16(a, i); }"
    write("k.c", f"#include <emmintrin.h>\n{text}")
    with pytest.raises(UsageError, match="gets its immediates as variables"):
        compare("simdemu.x86:_mm_srli_epi16", "k.c:f@x86_64,--built")
