"""The Python that is written, and the commands."""

import ast
import runpy
from pathlib import Path

import numpy as np
import pytest

from simdemu import Fault
from simdemu.cli import main
from simdemu.frontend import translate

EXAMPLES = Path(__file__).parents[2] / "examples"
SOURCE = """#include <immintrin.h>
#define WIDTH (2 * 2)
float total(const float *x, size_t n) {
    __m128 sum = _mm_setzero_ps();  /* caf\xe9 */
    for (size_t i = 0; i < n; i += WIDTH)
        sum = _mm_add_ps(sum, _mm_loadu_ps(x + i));
    short \\
      half = n / 2;
    return _mm_cvtss_f32(sum) * half;
}
"""
EXPECTED = """from simdemu import c, kernel
from simdemu.x86 import __m128, _mm_add_ps, _mm_cvtss_f32, _mm_loadu_ps, _mm_setzero_ps


@kernel(arch="x86_64", source="total.c")
def total(x: c.const_ptr[c.float], n: c.size_t) -> c.float:  # line 3
    sum: __m128 = _mm_setzero_ps()  # line 4
    for i in range(0, n, 4):  # line 5
        sum = _mm_add_ps(sum, _mm_loadu_ps(x + i))  # line 6
    half: c.int16_t = n / 2  # line 8
    return _mm_cvtss_f32(sum) * half  # line 9
"""


@pytest.mark.parametrize(
    "content",
    [
        SOURCE.encode(),
        SOURCE.encode("utf-8-sig"),
        SOURCE.encode("latin-1"),
        SOURCE.replace("\n", "\r\n").encode(),
    ],
    ids=["plain", "byte-order mark", "Latin-1", "CRLF"],
)
def test_names_order_and_lines_are_kept(write, monkeypatch, capsys, content):
    monkeypatch.chdir(write(content, "total.c").parent)
    assert main(["translate", "total.c"]) == 0
    assert capsys.readouterr().out == EXPECTED


def test_the_output_runs_by_itself_and_cites_the_c_file(write):
    total = runpy.run_path(str(write(EXPECTED, "total.py")))["total"]
    assert total(np.arange(8, dtype="f"), 8) == 16
    with pytest.raises(Fault, match=r"total\.c:6"):
        total(np.zeros(7, "f"), 8)


def test_function_chooses_what_is_translated(write, capsys):
    path = write(
        "static int a(int x) { return x; }\nint b(void) { return a(1); }\n"
        "void z(void) { __builtin_ia32_rdtsc(); }"
    )
    assert main(["translate", str(path), "--function", "b"]) == 0
    assert [node.name for node in ast.parse(capsys.readouterr().out).body[1:]] == ["a", "b"]
    assert main(["translate", str(path)]) == 2
    assert capsys.readouterr().err == (
        f"simdemu translate: {path}:3: the builtin behind llvm.x86.rdtsc is not emulated; "
        "in diff, --built runs it for real; "
        "--function translates only what you name\n"
    )


HOSTILE = r"""
#line 1 "x\"); boom() #\n"
struct __class__ { int __init__, _buffer, def, tobytes; };
static const char text[] = "'''\"\"\" + boom() + \\\n  # line 99";
static int a$b = 1, a_b = 2, caf\u00e9 = 3, __builtins__ = 4, __debug__ = 5, int_ = 6;
int min(int a, int b) { return a - b; }
int import(int print, int True, int _simdemu_frame) {  // ''' boom()
  struct __class__ math = {1, 2, 3, 4};
  char copy[] = "\"); boom(\"\\";
  int abs = min(print, True), c = text[0] + copy[0];
  return abs + c + _simdemu_frame + a$b + a_b + caf\u00e9
    + __builtins__ + __debug__ + int_ + math._buffer + math.def;
}
"""


def test_text_from_the_source_stays_text(write, on_x86):
    text = translate(write(HOSTILE, 'it\'s "odd"\n+boom().c'), arch="x86_64")
    assert "boom" not in {node.id for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Name)}
    function = runpy.run_path(str(write(text, "odd.py")))["import_"]
    assert function(5, 3, 100) == 2 + ord("'") + ord('"') + 100 + 21 + 5


@pytest.mark.slow
def test_diff_finds_the_bug_in_the_example(write, capsys):
    x86, neon = f"{EXAMPLES}/pcm_sse2.c:to_pcm@x86_64", EXAMPLES / "pcm_neon.c"
    assert main(["diff", x86, f"{neon}:to_pcm@aarch64", "--cases=40"]) == 1
    report = capsys.readouterr().out
    assert "pcm_sse2.c:9" in report and "pcm_neon.c:8" in report
    mended = write(neon.read_text().replace("vcvtq_s32_f32", "vcvtnq_s32_f32"))
    assert main(["diff", x86, f"{mended}:to_pcm@aarch64", "--cases=40", "--arg=samples=in[n]:-2..2"]) == 0


@pytest.mark.slow
def test_diff_and_trace_take_a_compilers_options(write, capsys):
    folder = write("float shift(void);", "include/shift.h").parent
    other = write("float shift(void) { return SHIFT; }", "other.c")
    path = write('#include "shift.h"\nfloat f(float in) { return in * in + shift(); }')
    options = ["-I", str(folder), "-D", "SHIFT=-1", "--source", str(other), "-mfma", "-march=armv8-a"]
    compare = ["diff", "--cases=200", "--arg=in=0.5..2", *options, f"{path}:f@x86_64"]
    assert main([*compare, f"{path}:f@aarch64", "--fp-contract=on"]) == 0
    assert main([*compare, f"{path}:f@aarch64,-ffp-contract=on"]) == 1
    capsys.readouterr()
    assert main(["trace", f"{path}:f", "--arg=in=3", *options]) == 0
    assert "source.c:2: float f(float in)" in capsys.readouterr().out
    assert main(["trace", f"{path}:f"]) == 2
    assert "source.c:1: 'shift.h' file not found" in capsys.readouterr().err


def test_diff_names_templates_as_cpp_does(write):
    path = write(
        "namespace n { template <class T, int N> T f(T x) { return x << N; } }"
        "unsigned g(unsigned x) { return x * 4; }",
        "k.cpp",
    )
    assert main(["diff", f"{path}:n::f<unsigned int, 2>", f"{path}:g", "--cases=50"]) == 0


@pytest.mark.parametrize("arch", ["x86_64", "aarch64", "arm"])
def test_globals_with_addresses_and_constructors_run_by_themselves(write, arch):
    path = write(
        "static int one() { return 1; } struct Row { const char *name; int (*get)(); }"
        'rows[] = {{"ab", one}};'
        "int start = rows[0].get() + 4; int f() { return rows[0].name[1] + start; }",
        "k.cpp",
    )
    assert runpy.run_path(str(write(translate(path, arch=arch), "k.py")))["f"]() == ord("b") + 5


def test_a_wrapper_becomes_the_intrinsics_that_it_wraps(write):
    path = write(
        "#include <immintrin.h>\nstruct V { __m128 v; };\n"
        "V operator+(V a, const V &b) { return {_mm_add_ps(a.v, b.v)}; }\n"
        "__m128 f(__m128 x) { V v{x};\nreturn (v + v).v; }",
        "k.cpp",
    )
    assert translate(path, arch="x86_64", functions=["f"]).endswith(
        "    v: __m128 = x\n    return _mm_add_ps(v, v)  # line 5, in operator+ at k.cpp:3\n"
    )


def test_constants_keep_their_names_and_conditionals_their_places(write):
    source = """enum { WIDTH = 4, EXACT = 1 }; static const float SCALE = 0.5f;
    float f(const float *x, int n, int *o) {
        o[0] = n > 3 ? n : WIDTH;
        o[1] = n++ == EXACT;
        return (x[n] > 0 ? x[n] : -x[n]) * SCALE;
    }"""
    text = translate(write(source), arch="x86_64")
    assert "WIDTH = 4\nSCALE = 0.5\n" in text
    assert "o[0] = n if n > 3 else WIDTH" in text
    assert "return c.float(x[n] if x[n] > c.float(0.0) else -x[n]) * c.float(SCALE)" in text
    assert "EXACT" not in text  # which of the line's two ones it is, is not known


@pytest.mark.parametrize("name", ["as", "kernel", "as_"])
def test_a_fault_gives_cs_name_for_the_function(load, on_x86, name):
    with pytest.raises(Fault, match=f"source.c:1: in {name}: "):
        load(f"int {name}(int x) {{ return 1 / x; }}")[name](0)


def test_a_fault_cites_a_file_with_any_name(load):
    with pytest.raises(Fault, match=r"k\U0001f600\xe9\.c:1: in f"):
        load("int f(int x) { return 1 / x; }", "k\U0001f600\xe9.c").f(0)
