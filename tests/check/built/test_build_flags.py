"""A built side is what the project's own build would make."""

import json
import subprocess
from pathlib import Path

import pytest
from check.built.tools import needs, on_x86

from simdemu import UsageError, compare, side

pytestmark = [on_x86, needs("gcc"), pytest.mark.slow]

# The baseline of x86-64 lacks SSE4.2, and any machine that runs these tests has it.
TWO_PATHS = """
int f(int x);
int f(int x) {
#ifdef __SSE4_2__
    return x ^ 1;
#else
    return x;
#endif
}
"""
NASM_PROJECT = """
cmake_minimum_required(VERSION 3.16)
project(p C ASM_NASM)
add_library(p STATIC a.c k.asm)
target_compile_options(p PRIVATE "$<$<COMPILE_LANGUAGE:ASM_NASM>:-dWIDE>")
"""


@pytest.mark.parametrize("how", [{}, {"built": True}, {"cc": "gcc"}], ids=str)
@pytest.mark.parametrize(
    "flags", ["-march=native", "-march=native -msse3", "-msse4.2 -Werror -Wall -Wredundant-decls"]
)
def test_the_path_that_the_build_takes_is_compared(write, flags, how):
    command = {"directory": ".", "file": write("k.c", TWO_PATHS), "command": f"cc {flags} -c k.c"}
    write("compile_commands.json", json.dumps([command]))
    write("a.c", "int f(int x) { return x ^ 1; }")
    assert compare("a.c:f", side("k.c:f", build_dir=".", **how), cases=20).verdict == "identical"


@needs("cmake", "make", "nasm")
def test_nasm_has_the_flags_of_cmakes_makefiles(write):
    write("CMakeLists.txt", NASM_PROJECT)
    write("a.c", "int f(int x) { return x ^ 1; }")
    write("k.asm", "global g\ng: mov eax, edi\n%ifdef WIDE\nxor eax, 1\n%endif\nret\n")
    subprocess.run(["cmake", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"], check=True)
    assert compare("a.c:f", side("k.asm:g", build_dir="build"), cases=20).verdict == "identical"


def test_the_note_has_no_stray_value_of_a_flag(write):
    command = {"directory": ".", "file": "k.c", "command": "cc -I. -D WIDE=1 -O1 -c k.c"}
    write("compile_commands.json", json.dumps([command]))
    write("k.c", "int f(int x) { return x ^ WIDE; }")
    report = compare("k.c:f@x86_64,-DWIDE", side("k.c:f", cc="gcc", build_dir="."), cases=5)
    (note,) = (it for it in report.notes if "built by" in it)
    assert "-O1" in note and "WIDE" not in note and "/" not in note


@pytest.mark.parametrize("how", [{}, {"built": True}], ids=str)
def test_of_a_files_variants_one_must_be_chosen(write, how):
    commands = [f"cc {flags} -c k.c" for flags in ("", "-msse4.2 -DWIDE", "-fPIC")]
    listed = [{"directory": ".", "file": "k.c", "command": it} for it in commands]
    write("compile_commands.json", json.dumps(listed))
    write("k.c", "int f(int x) {\n#ifdef WIDE\nx ^= 1;\n#endif\nreturn x; }")
    write("a.c", "int f(int x) { return x; }")
    with pytest.raises(UsageError, match=r"2 ways \(no -m flag; -msse4.2\)"):
        compare("a.c:f", side("k.c:f", build_dir=".", **how), cases=20)
    for flag, verdict in [("-msse4.2", "different"), ("-march=x86-64", "identical")]:
        assert (
            compare("a.c:f", side("k.c:f", build_dir=".", flags=[flag], **how), cases=20).verdict == verdict
        )


@pytest.mark.parametrize("how", [{}, {"built": True}], ids=str)
def test_a_unity_builds_file_has_its_extensions(write, how):
    command = {"directory": ".", "file": write("all.c", '#include "k.c"\n'), "command": "cc -mssse3 -c all.c"}
    write("compile_commands.json", json.dumps([command]))
    write("k.c", "int f(int x) {\n#if defined __SSSE3__ && !defined __SSE4_1__\nx ^= 1;\n#endif\nreturn x; }")
    write("a.c", "int f(int x) { return x ^ 1; }")
    assert compare("a.c:f", side("k.c:f", build_dir=".", **how), cases=20).verdict == "identical"


@pytest.mark.parametrize("how", [{}, {"built": True}, {"cc": "gcc"}], ids=str)
@pytest.mark.parametrize("suffix", ["c", "cpp"])
def test_a_weak_default_gives_way_unless_it_is_named(write, suffix, how):
    texts = {
        "generic": "__attribute__((weak)) int mask(int x) { return x & 7; }\n"
        "int near(int x) { return mask(x); }",
        "caller": "int mask(int); int far(int x) { return mask(x); }",
        "fast": "int mask(int x) { return x & 3; }",
    }
    files = [write(f"{name}.{suffix}", text) for name, text in texts.items()]
    listed = [{"directory": ".", "file": it, "command": f"cc -c {it}"} for it in files]
    write("compile_commands.json", json.dumps(listed))
    write("a.c", "int three(int x) { return x & 3; } int seven(int x) { return x & 7; }")
    for file, name, like in [
        ("generic", "near", "three"),
        ("caller", "far", "three"),
        ("generic", "mask", "seven"),
    ]:
        b = side(f"{file}.{suffix}:{name}", build_dir=".", **how)
        assert compare(f"a.c:{like}", b, cases=20).verdict == "identical", name


def test_a_source_is_not_tested_in_place_of_a_weak_function(write):
    write("generic.c", "__attribute__((weak)) int mask(int x) { return x & 7; }")
    write("fast.c", "int mask(int x) { return x & 3; }")
    assert compare(side("generic.c:mask", sources=["fast.c"]), "fast.c:mask", cases=20).verdict == "different"
    with pytest.raises(UsageError, match="is weak"):
        compare(side("generic.c:mask", sources=["fast.c"], built=True), "fast.c:mask", cases=20)


@pytest.mark.parametrize("how", [{}, {"built": True}], ids=str)
def test_variants_may_differ_in_macros_alone(write, how):
    commands = [f"cc {flags} -c k.c" for flags in ("-DDEPTH=8", "-DDEPTH=16 -DHIGH", "-DDEPTH=8 -Dk_EXPORTS")]
    listed = [{"directory": ".", "file": "k.c", "command": it} for it in commands]
    write("compile_commands.json", json.dumps(listed))
    write("k.c", "int f(int x) {\n#ifdef HIGH\nx ^= 1;\n#endif\nreturn x; }")
    write("a.c", "int f(int x) { return x; }")
    with pytest.raises(UsageError, match="differ in DEPTH, HIGH:"):
        compare("a.c:f", side("k.c:f", build_dir=".", **how), cases=20)
    for word, verdict in [("DEPTH=16", "different"), ("-UHIGH", "identical")]:
        b = side(f"k.c:f@x86_64,{word}", build_dir=".", **how)
        assert compare("a.c:f", b, cases=20).verdict == verdict


@pytest.mark.parametrize("how", [{}, {"built": True}, {"cc": "gcc"}], ids=str)
def test_the_projects_own_function_replaces_the_c_librarys(write, how):
    write("k.c", "float cbrtf(float); float f(float x) { return cbrtf(x); }")
    write("compat.c", "float cbrtf(float x) { return x; }")
    listed = [{"directory": ".", "file": it, "command": f"cc -c {it}"} for it in ("k.c", "compat.c")]
    write("compile_commands.json", json.dumps(listed))
    write("a.c", "float f(float x) { return x; }")
    assert compare("a.c:f", side("k.c:f", build_dir=".", **how), cases=20).verdict == "identical"


@pytest.mark.parametrize(
    ("words", "verdict"), [("--cc=gcc", "identical"), ("--cc=gcc,-msse4.2", "different")]
)
def test_assembly_sees_only_the_extensions_of_the_users_compiler(write, words, verdict):
    write("k.S", ".globl f\nf: mov %edi, %eax\n#ifdef __SSE4_2__\nxor $1, %eax\n#endif\nret\n")
    write("a.c", "int f(int x) { return x; }")
    assert compare("a.c:f", f"k.S:f@x86_64,{words}", cases=20).verdict == verdict


@pytest.mark.parametrize("how", [{}, {"cc": "gcc"}], ids=str)
@pytest.mark.parametrize(
    ("flag", "condition"),
    [
        ("-fPIC", "defined __PIC__ && !defined __PIE__"),
        ("-fno-pie", "!defined __PIE__"),
        ("-fcf-protection", "defined __CET__"),
        ("-Os", "defined __OPTIMIZE_SIZE__"),
    ],
)
def test_assembly_has_the_macros_that_its_flags_define(write, flag, condition, how):
    write("a.c", "int f(int x) { return x ^ 1; }")
    write("k.S", f".globl g\ng: mov %edi, %eax\n#if {condition}\nxor $1, %eax\n#endif\nret\n")
    commands = [{"directory": ".", "file": it, "command": f"cc {flag} -c {it}"} for it in ("a.c", "k.S")]
    write("compile_commands.json", json.dumps(commands))
    assert compare("a.c:f", side("k.S:g", build_dir=".", **how), cases=20).verdict == "identical"


@pytest.mark.parametrize("flags", ["-fPIC", "-fpie", "-fPIC,-fPIE", "-fno-pic"])
def test_an_emulated_side_has_the_macros_of_position_independence(write, flags):
    values = "".join(f"#if {it}\nx = x * 3 + {it};\n#endif\n" for it in ("__PIC__", "__PIE__"))
    write("k.c", f"unsigned f(unsigned x) {{\n{values}return x; }}")
    assert compare(f"k.c:f@x86_64,{flags}", f"k.c:f@x86_64,--cc=gcc,{flags}", cases=9).verdict == "identical"


LANES = """
#if __AVX2__ || WIDE
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
struct sums { int lanes[LANES], count; };
int count(const struct sums *sums) { return sums->count; }
int plain(int x) { return x; }
"""


def test_types_are_those_that_the_compiler_sees(write):
    write("k.c", LANES)
    wide, narrow = side("k.c:count", cc="gcc -DWIDE -msse3"), "k.c:count@x86_64,--cc=gcc,-msse3"
    assert compare("k.c:count", wide, cases=20).verdict == "identical"
    assert compare("k.c:count@x86_64,-msse3", narrow, cases=20).verdict == "identical"
    assert compare("k.c:plain", side("k.c:plain", cc="gcc"), cases=20).verdict == "identical"
    with pytest.raises(UsageError, match="depend on which extensions gcc has"):
        compare("k.c:count", side("k.c:count", cc="gcc"), cases=20)


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("k.s", "cc -x assembler-with-cpp -c"),
        pytest.param("k.asm", "nasm --include wide.inc", marks=needs("nasm")),
        pytest.param("k.asm", "nasm --before '%define WIDE'", marks=needs("nasm")),
    ],
)
def test_assembly_is_preprocessed_as_its_command_says(write, file, command):
    write("a.c", "int f(int x) { return x ^ 1; }")
    write("wide.inc", "%define WIDE\n")
    write("k.asm", "global f\nf: mov eax, edi\n%ifdef WIDE\nxor eax, 1\n%endif\nret\n")
    write("k.s", ".globl f\nf: mov %edi, %eax\n#if 0\nret\n#endif\nxor $1, %eax\nret\n")
    lines = {"a.c": "cc -c a.c", file: f"{command} {file}"}
    write(
        "compile_commands.json",
        json.dumps([{"directory": ".", "file": it, "command": lines[it]} for it in lines]),
    )
    assert compare("a.c:f", side(f"{file}:f", build_dir="."), cases=20).verdict == "identical"


@pytest.mark.parametrize("how", [{}, {"cc": "gcc"}], ids=str)
@pytest.mark.parametrize(
    "start",
    [
        "gcc -Wp,-I.",
        "gcc -Wp,-MD,k.d,-include,key.h",
        "gcc -Xpreprocessor -include -Xpreprocessor key.h",
        "gcc --include key.h",
        "gcc --include-directory=.",
        "gcc -iprefix ./ -iwithprefix .",
        "env LANG=C CPATH=. ccache gcc",
    ],
)
def test_a_path_starts_from_its_commands_folder_however_it_is_given(write, start, how):
    Path("build").mkdir()
    write("key.h", "#define KEY 3")
    write("build/key.h", "#define KEY 2")
    write("k.c", "#ifndef KEY\n#include <key.h>\n#endif\nint f(void) { return KEY; }")
    command = {"directory": ".", "file": "../k.c", "command": f"{start} -c ../k.c"}
    write("build/compile_commands.json", json.dumps([command]))
    assert side("k.c:f", build_dir="build", **how).function() == 2


def test_the_assemblers_paths_start_from_its_commands_folder(write):
    Path("build/inc").mkdir(parents=True)
    Path("inc").mkdir()
    write("inc/key.inc", ".set KEY, 3\n")
    write("build/inc/key.inc", ".set KEY, 2\n")
    write("k.c", r'int f(void) { int r; __asm__(".include \"key.inc\"\nmov $KEY, %0" : "=r"(r)); return r; }')
    command = {"directory": ".", "file": "../k.c", "command": "gcc -Wa,-I,inc -c ../k.c"}
    write("build/compile_commands.json", json.dumps([command]))
    assert side("k.c:f", build_dir="build", cc="gcc").function() == 2


@pytest.mark.parametrize(("level", "verdict"), [("", "identical"), ("-O2", "different")])
def test_a_build_that_does_not_optimise_does_not_contract(write, level, verdict):
    write("k.c", "float f(float a) { return a * a - 1; }")
    command = {"directory": ".", "file": "k.c", "command": f"gcc -mfma {level} -c k.c"}
    write("compile_commands.json", json.dumps([command]))
    assert compare("k.c:f", side("k.c:f", cc="gcc", build_dir="."), cases=200).verdict == verdict


@needs("nasm")
@pytest.mark.parametrize(
    ("name", "start", "text", "key"),
    [
        ("k.asm", "nasm", '%include "key"\nglobal f\nf: mov eax, KEY\nret\n', "%define KEY {}\n"),
        ("k.asm", "nasm -Pkey", "global f\nf: mov eax, KEY\nret\n", "%define KEY {}\n"),
        ("k.S", "gcc", '.include "key"\n.globl f\nf: mov $KEY, %eax\nret\n', ".set KEY, {}\n"),
        ("k.c", "gcc -include key", "int f(void) { return KEY; }", "#define KEY {}\n"),
    ],
    ids=range(4),
)
def test_a_file_in_the_current_folder_does_not_hide_the_builds(write, name, start, text, key):
    Path("build/inc").mkdir(parents=True)
    write("key", key.format(3))
    write("build/inc/key", key.format(2))
    lines = {write("a.c", "int f(void) { return 2; }"): "gcc", write(name, text): f"{start} -Iinc"}
    commands = [{"directory": ".", "file": f"../{it}", "command": f"{lines[it]} ../{it}"} for it in lines]
    write("build/compile_commands.json", json.dumps(commands))
    assert compare("a.c:f", side(f"{name}:f", build_dir="build"), cases=5).verdict == "identical"


def test_the_users_paths_start_from_the_current_folder(write):
    Path("build").mkdir()
    Path("inc").mkdir()
    write("inc/key.h", "#define KEY 2")
    write("k.c", "#include <key.h>\nint f(void) { return KEY; }")
    command = {"directory": ".", "file": "../k.c", "command": "gcc -c ../k.c"}
    write("build/compile_commands.json", json.dumps([command]))
    assert side("k.c:f@x86_64,-Iinc", build_dir="build", cc="gcc").function() == 2


@needs("nasm")
@pytest.mark.parametrize(
    ("words", "verdict"),
    [("-dWIDE", "different"), ("-pwide.inc", "different"), ("WIDE,-uWIDE,-pthread", "identical")],
)
def test_nasms_flags_may_be_in_lower_case(write, words, verdict):
    write("k.c", "int f(int x) { return x; }")
    write("wide.inc", "%define WIDE\n")
    write("k.asm", "global f\nf: mov eax, edi\n%ifdef WIDE\ninc eax\n%endif\nret\n")
    assert compare("k.c:f", f"k.asm:f@x86_64,{words}", cases=20).verdict == verdict


def test_a_header_does_not_change_what_is_said_to_have_built_an_object(write):
    write("k.c", "int f(int x) { return x; }")
    write("k.h", "int f(int x);")
    subprocess.run(["gcc", "-c", "k.c"], check=True)
    assert "B was linked as it is" in " ".join(compare("k.c:f", "k.o:f@x86_64,--header=k.h", cases=5).notes)


@on_x86
@needs("gcc")
@pytest.mark.slow
@pytest.mark.parametrize(
    ("flag", "types"),
    [
        ("-O2", "#ifdef __clang__\ntypedef float T;\n#else\ntypedef double T;\n#endif"),
        ("-ffast-math", "#ifdef __FAST_MATH__\ntypedef float T;\n#else\ntypedef double T;\n#endif"),
        ("-fshort-wchar", "typedef wchar_t T;"),
        ("-mms-bitfields", "typedef struct { char a : 2; int b : 3; } T;"),
    ],
)
def test_a_prototype_is_not_read_with_other_types_than_it_is_built_with(write, flag, types):
    functions = "void copy(T *dst, const T *src) { *dst = *src; } __m128 plain(__m128 x) { return x; }"
    write("k.c", f"#include <stdlib.h>\n#include <immintrin.h>\n{types}\n{functions}")
    assert compare("k.c:plain", f"k.c:plain@x86_64,--cc=gcc,{flag}", cases=9).verdict == "identical"
    with pytest.raises(UsageError, match="the types of copy depend on"):
        compare("k.c:copy", f"k.c:copy@x86_64,--cc=gcc,{flag}", cases=9)
