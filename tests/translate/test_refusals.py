"""What is not understood is refused, with the file, the line and the construct."""

import pytest

from simdemu import TranslationError

C = {
    "long double": "long double y = x; return y;",
    "inline assembly": '__asm__("bswap %0" : "+r"(x)); return x;',
    "except an empty barrier": '__asm__("" : "=r"(x)); return x;',
    "the address of a label": "void *to = &&end; end: return x;",
    "atomic": "return __atomic_load_n(&x, 0);",
    "__sync_fetch_and_add": "return __sync_fetch_and_add(&x, 1);",
    "printf is not emulated": 'return printf("%d", x);',
    "__builtin_ia32_rdtsc is not emulated": "return __builtin_ia32_rdtsc();",
    "undeclared function '_mm_nonesuch'": "return _mm_nonesuch(x);",
    "table is defined nowhere": "extern int table[]; return table[x];",
    "helper is defined nowhere": "int helper(int); return helper(x);",
    "undeclared function 'sleep'": "return sleep(x);",
    "cleanup": "void drop(int *); int y __attribute__((cleanup(drop))) = x; return y;",
    "it takes 0 to 255": "return _mm_shuffle_epi32(_mm_set1_epi32(x), 256)[0];",
    "-flax-vector-conversions": "return _mm_add_ps(_mm_set1_epi32(x), _mm_setzero_ps())[0];",
    "division by a complex number": "_Complex float z = x; return z / z;",
    "without <complex.h>": "_Complex float z = x; return z * z;",
    "a cast between a function pointer": "return (long)f;",
    "a range of elements": "int all[4] = {[0 ... 3] = x++}; return x;",
    "a designator that changes": "struct S { int a, b; } s = {x}, t[1] = {s, [0].b = 1}; return t->a;",
    "scalar_storage_order": 'struct __attribute__((scalar_storage_order("big-endian"))) { int a; } s;',
    "a NaN with a payload": 'return __builtin_nanf("5") > x;',
}
CPP = {
    "`new`": "return *new int(x);",
    "`throw`": "throw x;",
    "`try`": "try { return x; } catch (...) { return 0; }",
    "a virtual function": "struct S { virtual int g() { return 1; } } s; return s.g();",
    "`delete`": "struct S { int &r; } s{x}; delete &s; return x;",  # a namesake of the next S
    "a destructor that does something": "struct S { int &r; ~S() { r++; } }; { S s{x}; } return x;",
    "as in std::vector<int>": "std::vector<int> v; return x;",
    "conversion to a function pointer": "int (*g)(int) = [](int y) { return y; }; return g(x);",
    "pointer to a member|the type": "struct S { int a; } s{x}; auto p = &S::a; return s.*p;",
    "inherited from several": "struct A { int a; }; struct B { int b; }; struct : A, B {} c; return c.b;",
    "an empty base class": "struct E {}; struct A : E { int a; }; struct : E, A {} b; return b.a;",
    "long double": "return std::max<long double>(x, 1);",
}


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
        ("int g(int n, ...) { return n; }\nint f(void) { return g(1, 2); }", "c:2: .*variable number"),
        ("#include <math.h>\nint f(void) {\nreturn sqrtl(2); }", "c:3: .*(long double|sqrtl)"),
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
        ({"arch": "riscv"}, "unknown arch"),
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
    "code is nested more than 2000": ("", "return x" + "+x" * 3000),
    "expression is nested more than 100": ("", "return " + "~" * 300 + "x"),
    "statements are nested": ("", "if (x) " * 100 + "return 1"),
    "loops are nested": ("", "while (x) " * 20 + "x--"),
    "200 branches": ("", "if (x) x++; else " * 300),
    "type may be nested 32": ("", "int " + "*" * 40 + "p"),
    "10,000 fields": (doubling("struct s0 {};", "struct s{} {{ struct s{} a, b; }};", 30), "struct s30 s"),
    "262,144 elements": ("char t[] = {[1000000] = 1};", "return t[x]"),
    "larger than 256 MiB": ("char t[1L << 40];", "return t[x]"),
    "calls are nested": (doubling("void g0() {}", "void g{}() {{ g{}(); }}", 200), "g200()"),
    "at most 16 MiB": (" " * (17 << 20), ""),
}
SLOWLY_ABSURD = {
    "expands too far": (doubling("#define M0 x;\n", "#define M{0} M{1} M{1}\n", 60), "M60"),
    "200,000 operands": ("", "x++;" * 110_000),
}


@pytest.mark.parametrize(
    "message", [*ABSURD, *(pytest.param(each, marks=pytest.mark.slow) for each in SLOWLY_ABSURD)]
)
def test_absurd_nesting_and_size(load, message):
    before, body = (ABSURD | SLOWLY_ABSURD)[message]
    with pytest.raises(TranslationError, match=f"source.c.*{message}"):
        load(f"{before}\nint f(int x) {{ {body}; }}").f(1)
