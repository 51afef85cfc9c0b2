"""What clang is given, and what becomes of its errors. Nothing here runs the code."""

import os
import re

import pytest

from simdemu.frontend.clang import compile_unit, options_for, process
from simdemu.frontend.errors import TranslationError


@pytest.fixture
def compiled(tmp_path):
    def unit(text, name="source.c", arch="x86_64", extra="", **options):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return compile_unit(path, options_for(arch, **options), extra)

    return unit


def defined(unit):
    return re.findall(r"^define [^@]*@([^(]+)", unit.ir, re.MULTILINE)


def refusal(unit, symbol):
    with pytest.raises(TranslationError) as caught:
        unit.check(symbol)
    return caught.value.line, caught.value.reason


@pytest.mark.parametrize("flags", [[], ["-msse2"], ["-march=haswell"]])
def test_intrinsics_stay_calls_on_registers(compiled, flags):
    unit = compiled(
        """#include <immintrin.h>
        __attribute__((target("avx512f"))) __m512 f(__m512 a) { _mm_pause(); return _mm512_add_ps(a, a); }""",
        flags=flags,
    )
    unit.check("f")
    assert "@_mm_pause()" in unit.ir
    assert "@_mm512_add_ps(<16 x float>" in unit.ir
    assert "byval" not in unit.ir


def test_macros_follow_the_flags_although_registers_pass_by_value(compiled):
    text = "#ifdef __AVX__\nint wide;\n#endif\n"
    assert "@wide" in compiled(text).ir
    assert "@wide" not in compiled(text, flags=["-march=westmere"]).ir


def test_a_constexpr_immediate_is_folded(compiled):
    text = """#include <immintrin.h>
    template <int a, int b> constexpr int order() { return a + b; }
    __m128 f(__m128 x) { return _mm_shuffle_ps(x, x, order<20, 7>()); }"""
    assert re.search(r"call .*@_mm_shuffle_ps\(.*i32 noundef 27\)", compiled(text, "source.cc").ir)


def test_unused_functions_are_kept(compiled):
    assert {"s", "i"} <= {
        *defined(compiled("static int s(void) { return 1; } inline int i(void) { return 2; }"))
    }
    unit = compiled(
        """#include <cstddef>
        static int s() { return 1; }
        namespace { inline int i() { return 2; } }
        template <int n> int t() { return n; }
        #define WIDTH 4""",
        "source.cc",
        extra="template int t<WIDTH>();",
    )
    assert sorted(defined(unit)) == ["_Z1tILi4EEiv", "_ZL1sv", "_ZN12_GLOBAL__N_11iEv"]
    assert "global_dtors" not in unit.ir
    assert "global_ctors" not in unit.ir


def test_text_in_literals_is_not_edited(compiled):
    text = 'inline int f(void); __attribute__((target("avx"))) {'
    escaped = text.replace('"', '\\"')
    unit = compiled(f'const char a[] = "{escaped}", b[] = R"x({text})x", c = \'"\';')
    assert unit.ir.count(f'c"{text.replace(chr(34), chr(92) + "22")}\\00"') == 2


def test_an_error_refuses_only_its_function(compiled):
    unit = compiled(
        """template <class T> int size(T x) { return x.size; }
        struct Sized { int size; Sized() : size{1} { nowhere(); } };
        extern "C" {
        int good(Sized *s) { return size(*s); }
        int bad() { return size(1); }
        int worse() {
            int x = ;
        }
        }""",
        "source.cc",
    )
    unit.check("good")
    unit.check("_Z4sizeI5SizedEiT_")
    assert refusal(unit, "bad") == (1, "member reference base type 'int' is not a structure or union")
    assert refusal(unit, "worse") == (7, "expected expression")
    assert refusal(unit, "_ZN5SizedC2Ev") == (2, "use of undeclared identifier 'nowhere'")


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("\nunknown_t x;", 2, "unknown type name 'unknown_t'"),
        ("constexpr int f() { return g(); }", 1, "undeclared identifier 'g'"),
        ("auto f() { return g(); }", 1, "undeclared identifier 'g'"),
        ("\n\n#include <absent.h>", 3, "'absent.h' file not found: name its folder with -I"),
        ("#include <arm_neon.h>", 1, "'arm_neon.h' file not found for x86_64"),
        ("#error stop", 1, "stop"),
        ('struct __attribute__((scalar_storage_order("big-endian"))) S { int x; };', 1, "scalar_storage"),
    ],
)
def test_other_errors_refuse_the_file(compiled, text, line, reason):
    with pytest.raises(TranslationError, match=reason) as caught:
        compiled(text, "source.cc")
    assert (os.path.basename(caught.value.file), caught.value.line) == ("source.cc", line)


@pytest.mark.parametrize("name", ["source.c", "source.cc"])
@pytest.mark.parametrize(
    ("arch", "header", "call", "reason"),
    [
        ("x86_64", "immintrin.h", "_mm_roti_epi8(x, 1)", "_mm_roti_epi8 (XOP) is not emulated"),
        ("x86_64", "immintrin.h", "_tile_zero(0)", "_tile_zero (AMX) is not emulated"),
        ("x86_64", "stdint.h", "_mm_setzero_ps()", "_mm_setzero_ps needs #include <immintrin.h>"),
        (
            "x86_64",
            "immintrin.h",
            "vdupq_n_s8(1)",
            "vdupq_n_s8 belongs to Arm, but the target is x86_64: "
            "write @aarch64 after the function, or for translate, --arch aarch64",
        ),
        ("arm", "arm_neon.h", "vaddv_s8(vdup_n_s8(1))", "vaddv_s8 is not available on 32-bit Arm"),
        ("aarch64", "arm_neon.h", "vamax_f32(x, x)", "vamax_f32 (NEON,FAMINMAX) is not emulated"),
    ],
)
def test_a_missing_intrinsic_is_named(compiled, name, arch, header, call, reason):
    unit = compiled(
        f'#include <{header}>\nvoid f(int) __asm__("f");\nvoid f(int x) {{ {call}; }}', name, arch
    )
    assert refusal(unit, "f") == (3, reason)


def test_a_file_may_define_an_intrinsic_itself(compiled):
    text = """#include <arm_neon.h>
    static inline float32x4_t vrndnq_f32(float32x4_t x) { return x; }
    float32x4_t f(float32x4_t x) { return vrndnq_f32(vaddq_f32(x, x)); }"""
    unit = compiled(text, arch="arm", flags=["-march=armv7-a"])
    unit.check("f")
    assert "vrndnq_f32" in defined(unit)


@pytest.mark.parametrize(
    "text",
    [
        '__attribute__((optimize("-O3", "-ffast-math"))) float f(float a) { return a + a; }',
        pytest.param(
            '__attribute__((optimize(3, "fast-math"))) float f(float a) { return a; }', marks=pytest.mark.slow
        ),
        '#pragma GCC push_options\n#pragma GCC optimize("Ofast")\nfloat f(float a) { return a; }\n'
        "#pragma GCC pop_options",
        '#pragma GCC push_options\n#pragma GCC optimize("fast" "-math")\nfloat f(float a) { return a; }\n'
        "#pragma GCC pop_options",
        "float f(float a) {\n#pragma clang fp reassociate(on)\nreturn a + a; }",
        "float f(float a) {\n#pragma clang fp contract(fast)\nreturn a * a + a; }",
        "float f(float a) {\n#pragma float_control(precise, off)\nreturn a + a; }",
    ],
)
def test_fast_math_is_refused_where_it_is_on(compiled, text):
    unit = compiled(f'{text}\n__attribute__((optimize("no-fast-math"))) float g(float a) {{ return a + a; }}')
    unit.check("g")
    assert "fast-math" in refusal(unit, "f")[1]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["source.c", "source.cpp"])
@pytest.mark.parametrize("pragma", ["float_control(precise, off)", "clang fp contract(fast)"])
def test_fast_math_holds_for_the_intrinsics_that_are_included_under_it(compiled, name, pragma):
    header = "#include <emmintrin.h>\n"
    on, off = f"#pragma float_control(push)\n#pragma {pragma}\n", "#pragma float_control(pop)\n"
    text = """__m128 f(__m128 a) __asm__("f"); __m128 f(__m128 a) { return _mm_add_ps(a, a); }
    __m128i g(__m128i a) __asm__("g"); __m128i g(__m128i a) { return _mm_add_epi8(a, a); }"""
    compiled(header + on + off + text, name).check("f")
    unit = compiled(on + header + off + text, name)
    unit.check("g")
    assert "fast-math" in refusal(unit, "f")[1]


@pytest.mark.parametrize("flag", ["-ffast-math", "-Ofast", "-ffinite-math-only", "-ffp-model=fast"])
def test_fast_math_flags_are_refused(flag):
    with pytest.raises(TranslationError, match=f"'{flag}'.*fast-math"):
        options_for("x86_64", flags=[flag])


@pytest.mark.parametrize(
    "flags",
    [
        *(["-fplugin=a.so"], ["-fpass-plugin=a.so"], ["-Xclang", "-load"], ["@file"], ["-save-temps"]),
        *(
            ["-fmodules"],
            ["-fproc-stat-report=a"],
            ["-mllvm"],
            ["-march=native"],
            ["--target=x86_64-w64-mingw32"],
            ["--config=a"],
        ),
        *(["-Wp,-fplugin=a.so"], ["-include-pch", "a"], ["-x", "assembler"], ["-isystem"], ["-fshort-wchar"]),
        *(["-funsigned-bitfields"], ["-fno-signed-bitfields"]),
    ],
)
def test_flags_that_load_write_or_change_the_target_are_refused(flags):
    with pytest.raises(TranslationError, match="the flag"):
        options_for("x86_64", flags=flags)


def test_a_real_builds_flags_are_taken(compiled, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "system").mkdir()
    (tmp_path / "system/two.h").write_text("#define TWO 2")
    (tmp_path / "first.h").write_text("#define ONE 1")
    flags = (
        "-isystem system -include first.h -Wp,-DTHREE=3 -march=znver5 -fopenmp -O3 -g -Wall -Werror -fPIC -c "
        "-MD -MF out.d -MT out.o -o out.o -ftime-trace=out.json -fprofile-generate -flto=auto -pthread "
        "-fvisibility=hidden -fno-tree-vectorize -fsanitize=address -fshort-enums -lm -mtune=generic "
        "--target=x86_64-pc-linux-gnu -mrecip=none -ffast-math -fno-fast-math"
    )
    text = "#include <two.h>\nint x = ONE + TWO + THREE + __OPTIMIZE__ + (_OPENMP > 0) + sizeof(enum {A});"
    assert "@x = dso_local global i32 9" in compiled(text, flags=flags.split()).ir
    assert sorted(os.listdir()) == ["first.h", "source.c", "system"]


@pytest.mark.parametrize("flags", [[], ["-flax-vector-conversions"]])
def test_vectors_convert_as_by_clangs_default(compiled, flags):
    compiled("#include <immintrin.h>\n__m128i f(__m128 x) { return x; }", flags=flags).check("f")


def test_a_changed_header_is_seen(compiled, tmp_path):
    for value in (1, 2, 1):
        (tmp_path / "value.h").write_text(f"#define VALUE {value}")
        unit = compiled('#include <immintrin.h>\n#include "value.h"\nint x = VALUE;')
        assert f"@x = dso_local global i32 {value}," in unit.ir


def test_another_c_library_comes_after_musl(compiled, tmp_path):
    (tmp_path / "usr").mkdir()
    for name, text in (("stdc-predef.h", ""), ("stdlib.h", "#error wrong"), ("own.h", "int own;")):
        (tmp_path / "usr" / name).write_text(text)
    assert "@own" in compiled("#include <stdlib.h>\n#include <own.h>", include_dirs=[tmp_path / "usr"]).ir


@pytest.mark.parametrize("name", ["-dash.c", "@at.c", "a b/é;x.c", 'quo"te\\.c', "UPPER.CPP"])
def test_files_as_people_save_them(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).with_name("near.h").write_text('int f(void) __asm__("f");')
    text = b'\xef\xbb\xbf#include "near.h"\r\n// caf\xe9\r\n#define X \\\r\n  nowhere\r\n'
    (tmp_path / name).write_bytes(text + b"int f(void) { return X; }")
    with pytest.raises(TranslationError, match="'nowhere'") as caught:
        compile_unit(name, options_for("x86_64")).check("f")
    assert (os.path.normpath(caught.value.file), caught.value.line) == (name, 5)


def test_source_past_the_limits_is_refused(compiled, monkeypatch):
    monkeypatch.setattr(process, "PREPROCESSING", process.Limits(5, 1 << 20))
    doubling = "".join(f"#define A{at + 1} A{at} A{at}\n" for at in range(40))
    with pytest.raises(TranslationError, match="expands too far"):
        compiled(f"{doubling}A40")
    with pytest.raises(TranslationError, match="nested too deep"):
        compiled(f"int f(int x) {{ return {'!' * 200_000}x; }}")
    with pytest.raises(TranslationError, match="at most 16 MiB"):
        compiled(b" " * (17 << 20))


@pytest.mark.parametrize(
    ("arch", "flags", "attribute", "call", "lacking"),
    [
        ("x86_64", ["-mavx2"], "avx512vl", "_mm_abs_epi64(_mm_setzero_si128())", "avx512f and avx512vl"),
        ("x86_64", ["-march=core2"], "arch=nehalem", "_mm_crc32_u8(0, 1)", "crc32"),
        ("x86_64", ["-mno-avx512bw"], "avx512bw", "_kand_mask64(1, 1)", "avx512bw"),
        (
            "aarch64",
            ["-march=armv8-a"],
            "dotprod",
            "vdot_u32(vdup_n_u32(0), (uint8x8_t){}, (uint8x8_t){})",
            "dotprod",
        ),
        ("aarch64", ["-mcpu=generic"], "crc", "__crc32b(0, 1)", "crc"),
        ("arm", ["-mfpu=neon"], "vfp4", "vfma_f32(vdup_n_f32(0), vdup_n_f32(0), vdup_n_f32(0))", "vfp4"),
    ],
)
def test_flags_and_attributes_decide_what_is_allowed(compiled, arch, flags, attribute, call, lacking):
    headers = (
        "#include <immintrin.h>\n" if arch == "x86_64" else "#include <arm_neon.h>\n#include <arm_acle.h>"
    )
    text = f"""{headers}
    void plain(void) {{ {call}; }}
    __attribute__((noinline, target("{attribute}"))) void marked(void) {{ {call}; }}
    #pragma clang attribute push(__attribute__((target("{attribute}"))), apply_to = function)
    void within(void) {{ {call}; }}
    #pragma clang attribute pop"""
    unit = compiled(text, arch=arch, flags=flags)
    unit.check("marked")
    unit.check("within")
    line, reason = refusal(unit, "plain")
    assert line == 3
    assert reason.startswith(f"{call.partition('(')[0]} needs {lacking}, which neither")
    compiled(text, arch=arch).check("plain")


def test_a_cpu_goes_by_clangs_name():
    assert options_for("x86_64", cpu="Westmere").cpu == "westmere"
    assert options_for("aarch64", cpu="westmere").cpu is None
    for name in ("pentium9", "native", "-x"):
        with pytest.raises(TranslationError, match="unknown CPU"):
            options_for("x86_64", cpu=name)


RAW_STRINGS = """const char *a = R"(1
2
3)"; int f3() { return x3; }
int f4() { return x4; }
#define TEXT R"x(5
)"6)x"
const char *b = TEXT; int f7() { return x7; }
const char *c = R"(8
# 99 "other.c"
10)" R"(10
11)"; int f11() { return x11; }

int f13() { return x13; }
static_assert(sizeof(R"(14
15)" TEXT) == 11); int f15() { return x15; }
"""


def test_lines_are_right_after_raw_strings(compiled):
    unit = compiled(RAW_STRINGS, "source.cpp")
    for line in (3, 4, 7, 11, 13, 15):
        assert refusal(unit, f"_Z{len(str(line)) + 1}f{line}v")[0] == line


@pytest.mark.parametrize(
    ("flags", "fuses"),
    [
        (["-ffp-contract=off", "-ffp-model=precise"], True),
        (["-ffp-model=precise", "-ffp-contract=off"], False),
        (["-ffp-contract=on", "-ffp-model=strict"], False),
    ],
)
def test_a_floating_point_model_sets_contraction(compiled, flags, fuses):
    assert ("fmuladd" in compiled("float f(float a) { return a * a + a; }", flags=flags).ir) == fuses


def test_a_function_that_only_a_loader_would_call_is_refused(compiled):
    with pytest.raises(TranslationError, match=r"section \.init_array is not supported"):
        compiled('void f(void); __attribute__((section(".init_array.101"))) void (*start)(void) = f;')


def test_a_call_is_not_taken_for_a_cast_to_a_type_of_the_same_name(compiled):
    source = "namespace n { typedef int *get; } char get(int); static_assert(sizeof((get)(1)) == 1);"
    compiled(source, "source.cpp")
