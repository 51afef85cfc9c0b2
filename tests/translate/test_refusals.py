"""What is not understood is refused, with the file, the line and the construct."""

import pytest

from simdemu import Fault, TranslationError

C = {
    "fsin": '__asm__("fsin" : "+r"(x)); return x;',
    "asm goto": '__asm__ goto("jmp %l0" :::: end); end: return x;',
    "rdtsc is not emulated": "return __builtin_ia32_rdtsc();",
    "undeclared function '_mm_nonesuch'": "return _mm_nonesuch(x);",
    "it takes 0 to 255": "return _mm_shuffle_epi32(_mm_set1_epi32(x), 256)[0];",
    "array range designator": "int all[4] = {[0 ... 3] = x++}; return x;",
    "frameaddress is not emulated": "return (long)__builtin_frame_address(0);",
    "__builtin_COLUMN": "return __builtin_COLUMN();",
    "an integer of 256 bits": "_BitInt(256) y = x; return y * y;",
    "a vector of 3 lanes": "float __attribute__((ext_vector_type(3))) v = x; return (v * v).x;",
}
CPP = {
    "an integer of 256 bits": "return std::max<_BitInt(256)>(x, 1);",
    "__builtin_COLUMN": "return [](int at = __builtin_COLUMN()) { return at; }();",
    "undeclared identifier 'y'": "return y;",
}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("extern int table[]; return table[x];", "table, which is defined nowhere"),
        ("int helper(int); return helper(x);", "helper is defined nowhere"),
        ("int (*g)(void) = (int (*)(void))wide; return g();", "256 bits is not supported"),
        ("return 1 << 33;", "out of range"),
        ("return (int)1e10f;", "out of range"),
        ("__builtin_unreachable();", "unreachable"),
    ],
)
def test_what_cannot_run_is_a_fault_only_when_it_is_reached(load, on_x86, body, message):
    wide = "static int wide(void) { _BitInt(256) y = 1; return y * y; }"
    module = load(f"{wide} int f(int x) {{ if (x) {{ {body} }} return 7; }}")
    assert module.f(0) == 7
    with pytest.raises(Fault, match=rf"source\.c:1: .*{message}"):
        module.f(1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "header", "cases"),
    [
        ("k.c", "<unistd.h>\n#include <stdio.h>\n#include <immintrin.h>", C),
        ("k.cpp", "<vector>\n#include <map>\n", CPP),
    ],
)
def test_each_construct_is_named_and_the_rest_of_the_file_still_runs(load, name, header, cases):
    functions = (f"int f{at}(int x) {{ {body} }}" for at, body in enumerate(cases.values()))
    module = load("\n".join([f"#include {header}", "int f(int x) { return x + 1; }", *functions]), name)
    for at, construct in enumerate(cases):
        for _ in range(2):
            with pytest.raises(TranslationError, match=rf"{name}:{at + 5}: .*({construct})"):
                getattr(module, f"f{at}")
    assert module.f(1) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            '\n#include "nnacl/missing.h"\nint f(void) { return 1; }',
            r"c:2: 'nnacl/missing.h' file not found.*-I",
        ),
        ("#include <arm_neon.h>", "c:1: 'arm_neon.h' file not found for x86_64"),
        ("#include <zlib.h>", "c:1: 'zlib.h' file not found"),
        ("int f(void) {\n#error no AVX\n}", "c:2: no AVX"),
        ("struct S { unknown_t a; };\nint f(void) { return sizeof(struct S); }", "c:1: unknown type name"),
        ("#define D typedef bad T; void g() {}\nD\nint f() { T x = 1; return 2; }", "c:2: unknown type name"),
        ("int g(void) { return y; }\nint f(void) { return g(); }", "c:1: use of undeclared identifier 'y'"),
        ('struct __attribute__((scalar_storage_order("big-endian"))) S { int a; };', "c:1: .*storage_order"),
        ("int f(void) { return 1; }".encode("utf-16"), "UTF-"),
    ],
)
def test_a_damaged_file_is_refused(load, text, message):
    with pytest.raises(TranslationError, match=message):
        load(text).f()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"flags": ["-ffast-math"]}, "'-ffast-math' is not supported"),
        ({"flags": ["-march=native"]}, "'-march=native' is not supported"),
        ({"flags": ["-fplugin=x.so"]}, "not supported"),
        ({"flags": ["-mavx22"]}, "avx22"),
        ({"fp_contract": "fast"}, "off or on"),
        ({"defines": ["A=1\n#error"]}, "not a macro's definition"),
        ({"include_dirs": ["nowhere"]}, "'nowhere' does not exist"),
        ({"arch": "sparc"}, "unknown arch"),
    ],
)
def test_bad_options(load, options, message):
    with pytest.raises(TranslationError, match=message):
        load("int x;", **options)


def test_an_error_in_a_constexpr_function_is_not_folded_away(load):
    with pytest.raises(TranslationError, match=r"k\.cpp:1: unknown type name"):
        load("constexpr int g() { bad x = 1; return 2; }\nint f() { return g(); }", "k.cpp").f()


def doubling(first, step, count):
    return first + "".join(step.format(at + 1, at) for at in range(count))


ABSURD = {
    "bracket nesting": ("", "return " + "(" * 5000 + "x" + ")" * 5000),
    "nested too deep": ("", "return " + "- " * 100_000 + "x"),
    "statements are nested": (
        "",
        "if (x) { x--; " * 100 + "return x; } else { x++; x *= 3; x ^= 4; x += 9; return x; }" * 100,
    ),
    "loops are nested": ("", "while (x) " * 20 + "x--"),
    "200 branches": ("", "if (x) x++; else " * 300),
    "type may be nested 32": ("", "int " + "*" * 40 + "p"),
    "10,000 fields": (doubling("struct s0 {};", "struct s{} {{ struct s{} a, b; }};", 16), "struct s16 s"),
    "larger than 256 MiB": ("char t[1L << 40];", "return t[x]"),
    "calls are nested": (doubling("void g0() {}", "void g{}() {{ g{}(); }}", 200), "g200()"),
    "at most 16 MiB": (" " * (17 << 20), ""),
}
SLOWLY_ABSURD = {
    "expands too far": (doubling("#define M0 x;\n", "#define M{0} M{1} M{1}\n", 60), "M60"),
    "1,000,000 statements": (doubling("#define M0 x;\n", "#define M{0} M{1} M{1}\n", 21), "M21"),
    "more than 4 MiB": (doubling("#define M0 {{}}\n", "#define M{0} M{1} M{1}\n", 20), "M20"),
    "200,000 operands": ("", "x++;" * 110_000),
}


@pytest.mark.parametrize(
    "message", [*ABSURD, *(pytest.param(each, marks=pytest.mark.slow) for each in SLOWLY_ABSURD)]
)
def test_absurd_nesting_and_size(load, message):
    before, body = (ABSURD | SLOWLY_ABSURD)[message]
    with pytest.raises(TranslationError, match=f"source.c.*{message}"):
        load(f"{before}\nint f(int x) {{ {body}; }}").f(1)


@pytest.mark.slow
def test_deep_ifs_that_jumps_can_flatten_run(load):
    f = load("int f(int x) { " + "if (x) { x--; " * 100 + "} x += 3;" * 100 + " return x; }").f
    assert [f(x) for x in (0, 5, 99, 500)] == [3, 18, 300, 700]


@pytest.mark.parametrize(
    ("expression", "expected"), [("x" + "+x" * 500, 501), ("~" * 300 + "x", 1)], ids=["sum", "unary"]
)
def test_an_expression_may_be_deeper_than_python_allows(load, expression, expected):
    assert load(f"int f(int x) {{ return {expression}; }}").f(1) == expected


def test_an_immediate_that_varies_is_named_in_cpp(load):
    source = "#include <immintrin.h>\n__m128 f(__m128 a, int n) { return _mm_shuffle_ps((a), a, n + 1); }"
    with pytest.raises(TranslationError, match=r"k\.cpp:2: _mm_shuffle_ps: its immediate must be a constant"):
        load(source, "k.cpp")["f"]


def test_cpp_in_a_capital_c_file_is_told_the_flag(load):
    source = "template <int n> int g() { return n; }\nint f() { return g<3>(); }"
    with pytest.raises(TranslationError, match=r"give -x c\+\+"):
        load(source, "k.C")
    assert load(source, "k.C", flags=["-x", "c++"]).f() == load(source, "K.CPP").f() == 3
