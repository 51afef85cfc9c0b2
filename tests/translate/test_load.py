"""`simdemu.load`: options, several files, globals, and what callers see."""

import numpy as np
import pytest

import simdemu
from simdemu import Fault, TranslationError, c, x86
from simdemu.frontend.clang import process

MACROS = "__AVX2__ __AVX512F__ __FMA__ __SSE2__ __ARM_NEON __ARM_FEATURE_DOTPROD __aarch64__"


@pytest.mark.parametrize(
    ("arch", "flags", "expected"),
    [
        ("x86_64", [], "__AVX2__ __AVX512F__ __FMA__ __SSE2__"),
        ("x86_64", ["-mavx2", "-march=armv8-a"], "__AVX2__ __SSE2__"),
        ("x86_64", ["-mno-avx512f"], "__AVX2__ __FMA__ __SSE2__"),
        ("x86_64", ["-march=x86-64"], "__SSE2__"),
        ("aarch64", ["-mavx2"], "__ARM_NEON __ARM_FEATURE_DOTPROD __aarch64__"),
        ("aarch64", ["-march=armv8-a"], "__ARM_NEON __aarch64__"),
        ("arm", ["-march=armv7-a"], "__ARM_NEON"),
    ],
)
def test_flags_narrow_the_feature_macros(load, arch, flags, expected):
    text = "".join(f"#ifdef {name}\nint has{name}x;\n#endif\n" for name in MACROS.split())
    assert {name[3:-1] for name in dir(load(text, arch=arch, flags=flags))} == set(expected.split())


@pytest.mark.parametrize("arch", ["x86_64", "aarch64", "arm"])
def test_by_default_the_macros_are_those_that_kernels_see(load, arch):
    macros = simdemu.target(arch).arch.macros
    assert (
        dir(load("".join(f"#ifndef {name}\nint lacks{name};\n#endif\n" for name in macros), arch=arch)) == []
    )


def test_defines_and_include_dirs(load, write):
    folder = write("#define BASE 100\n", "include/base.h").parent
    module = load(
        "#include <base.h>\nint f(void) { return BASE + A + B; }",
        defines=["A"],
        flags=["-D", "B=20"],
        include_dirs=[folder],
    )
    assert module.f() == 121


CONTRACTED = """
float fused(float x) { return x * x - 1; }
float apart(float x) { float square = x * x; return square - 1; }
float forbidden(float x) {
#pragma STDC FP_CONTRACT OFF
  float sum = -1;
  sum += x * x;
  return sum + (x * x - 1);
}
"""


@pytest.mark.parametrize(
    ("contract", "flags", "fuses"), [("on", [], True), ("off", [], False), ("on", ["-msse2"], False)]
)
def test_contraction(load, contract, flags, fuses):
    module, x = load(CONTRACTED, fp_contract=contract, flags=flags), 1 + 2**-13
    assert float(module.fused(x)) == 2**-12 + 2**-26 * fuses
    assert (float(module.apart(x)), float(module.forbidden(x))) == (2**-12, 2**-11)


def test_several_files_are_linked(write, on_x86):
    shared = "struct P { int a; }; extern int table[]; int get(struct P *);"
    first = write(
        f"{shared} static int own(void) {{ return 1; }}"
        "int f(void) { struct P p = {1}; return get(&p) + own() + table[0]; }",
        "a.c",
    )
    second = write(
        f"{shared} int table[2] = {{10}}; static int own(void) {{ return 100; }}"
        "int get(struct P *p) { return table[p->a] + own(); }"
        "__attribute__((constructor)) static void fill(void) { table[1] = 1000; }",
        "b.c",
    )
    assert simdemu.load([first, second], arch="x86_64").f() == 1111
    with pytest.raises(TranslationError, match=r"get is defined in both .*b\.c and .*c\.c"):
        simdemu.load([first, second, write("int get(void *p) { return 0; }", "c.c")], arch="x86_64").f()


def test_files_are_linked_as_a_linker_would(write, on_x86):
    """gcc's build of the two files gives 4123 and 15."""
    step = "__attribute__((constructor{})) static void step{n}(void) {{ order = 10 * order + {n}; }}\n".format
    first = write(
        f"extern int order;\n{step('', n=1)}{step('', n=2)}extern const float table[]; float half(float);"
        "int started(void) { return order; } int punned(void) { return 10 * table[0]; }"
        "float mistaken(void) { return half(1); }",
        "a.c",
    )
    second = write(
        f"int order;\n{step('', n=3)}{step('(101)', n=4)}const unsigned table[1] = {{0x3fc00000}};"
        "double half(double x) { return x / 2; }",
        "b.c",
    )
    module = simdemu.load([first, second], arch="x86_64")
    assert (module.started(), module.punned()) == (4123, 15)
    with pytest.raises(
        TranslationError, match=r"half is declared with float, but .*b\.c defines it with double"
    ):
        module.mistaken()


def test_a_struct_is_one_type_in_c_and_cpp(write, on_x86):
    write(
        "typedef struct { enum { A, B } e; union { int n; float x; } u; struct In { int m; } in; } T;", "t.h"
    )
    first = write(
        '#include "t.h"\nextern "C" int g(T *); int f() { T t{T::B, {20}, {300}}; return g(&t); }', "a.cpp"
    )
    second = write('#include "t.h"\nint g(T *t) { return t->e + t->u.n + t->in.m; }', "b.c")
    assert simdemu.load([first, second], arch="x86_64").f() == 321


def test_diff_sizes_a_parameter_that_is_declared_as_an_array(load):
    module = load("void f(short out[2], const short in[64]) { out[1] = in[63]; }")
    assert simdemu.compare(module.f, module.f).assumed == ("out=inout[2]", "in_=in[64]")


def test_globals_are_arrays_that_share_the_programs_memory(load, on_x86):
    module = load(
        "enum { N = 2 }; short gains[N][2] = {{1, 2}}; int calls;"
        "int f(int i) { calls++; return gains[i][1]; }"
    )
    module.gains[1, 1] = 7
    assert (module.f(0), module.f(1), module.calls, module.N) == (2, 7, 2, 2)


def test_a_table_that_is_allocated_once_outlives_its_target(load):
    module = load(
        "#include <stdlib.h>\nint f(void) { static int *table; int *other = calloc(4, 1);"
        "if (!table) { table = other; *table = 5; } return *table; }"
    )
    for engine in ("step", "compiled", "step"):
        with simdemu.target("x86_64", engine=engine):
            assert module.f() == 5


def test_initialisers_do_not_run_in_the_callers_rounding_mode(load):
    module = load(
        "float third(float x) { return x / 3; } float t = third(1); float f() { return t; }", "k.cpp"
    )
    with simdemu.target("x86_64"):
        x86._mm_setcsr(0x7F80)
        assert (module.f().tobytes(), x86._mm_getcsr()) == (np.float32(1 / 3).tobytes(), 0x7F80)


def test_structs_and_callbacks_from_python(load, on_x86):
    module = load(
        "typedef struct { int n; float *x; } Span;"
        "float last(const Span *s, float (*g)(float)) { return g(s->x[s->n - 1]); }"
        "float twice(float x) { return 2 * x; }"
    )
    assert module.last(module.Span(n=2, x=np.float32([1, 4])), module.twice) == 8


@pytest.mark.parametrize("arch", ["x86_64", "aarch64"])
def test_cpp_names_templates_and_overloads(load, arch):
    module = load(
        "namespace a::b { template <class T, int N = 2> T scaled(T x) { return x * N / 4; }"
        "int f(int, int y = 3) { return y; } }"
        "int kind(float) { return 1; } int kind(const short *) { return 2; }",
        "k.cpp",
        arch,
    )
    assert (module.a.b.f(0), module.f(0, 4), module.kind(1.0), module.kind(np.int16([0]))) == (3, 4, 1, 2)
    assert (module.scaled(3), module.scaled[c.float](3), module["a::b::scaled<int, 8>"](3)) == (1, 1.5, 6)
    with pytest.raises(AttributeError, match="did you mean scaled"):
        module.scaeld()


@pytest.mark.parametrize(
    ("index", "message"),
    [(4, r"helper\.h:2.*out-of-bounds|out-of-bounds.*helper\.h:2"), (-1, r"source\.c:4")],
)
def test_faults_cite_the_c_file_and_line(load, write, on_x86, index, message):
    write("static float get(const float *x, int i) {\n return x[i];\n}", "helper.h")
    module = load(
        '#include <assert.h>\n#include "helper.h"\nfloat f(float *x, int i) {\n'
        "assert(i >= 0);\nreturn get(x, i); }"
    )
    with pytest.raises(Fault, match=message):
        module.f(np.zeros(4, "f"), index)


def test_a_complaint_is_printed_and_exit_is_a_fault(load, on_x86, capsys):
    module = load(
        "#include <stdio.h>\n#include <stdlib.h>\nint f(int n) { if (n < 0) {\n"
        'fprintf(stderr, "%d", n); exit(1); }\n'
        "return n; }"
    )
    assert module.f(2) == 2
    with pytest.raises(Fault, match=r"source\.c:4: in f: exit\(1\)"):
        module.f(-1)
    assert capsys.readouterr().err == "-1"


def test_a_kernel_runs_only_on_its_own_architecture(load):
    function = load("int f(void) { return (char)255; }", arch="aarch64").f
    assert function() == 255
    with simdemu.target("x86_64"), pytest.raises(Exception, match="translated for aarch64"):
        function()


WRAPPERS = """#include <immintrin.h>
struct Vec { __m128 raw; };
inline Vec load(const float *p) {
  return {_mm_loadu_ps(p)};
}
inline float sum(const float *p, int n) { float s = 0;
  while (n--) s += p[n];
  return s; }
"""
WRAPPED = """#include "wrappers.h"
float inlined(const float *x) {
  return load(x).raw[0]; }
float called(const float *x) {
  return sum(x, 4); }
"""


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("inlined", r"k\.cpp:3: in inlined: out-of-bounds.* \(in load at wrappers\.h:4\)$"),
        ("called", r"wrappers\.h:7: in sum: out-of-bounds.* \(called from .*k\.cpp:5\)$"),
    ],
)
def test_a_fault_in_a_wrapper_cites_the_users_line_too(load, write, on_x86, name, message):
    write(WRAPPERS, "wrappers.h")
    with pytest.raises(Fault, match=message):
        getattr(load(WRAPPED, "k.cpp"), name)(np.zeros(3, "f"))


def test_a_step_in_a_wrapper_cites_the_users_line_too(load, write):
    write(WRAPPERS, "wrappers.h")
    module, x = load(WRAPPED, "k.cpp"), np.zeros(4, "f")
    with simdemu.trace() as inlined:
        module.inlined(x)
    with simdemu.trace() as called:
        module.called(x)
    assert (inlined[0].line, called[-1].line) == (3, 7)
    assert "k.cpp:3 (in load at wrappers.h:4): return load" in str(inlined)
    assert "wrappers.h:7 (called from k.cpp:5): while" in str(called)


@pytest.mark.parametrize("linkage", ["", "namespace"])
def test_a_static_member_that_only_python_instantiates_is_initialised_once(load, linkage):
    member = (
        "template <class T> struct Sum { static T value; }; template <class T> T Sum<T>::value = start();"
    )
    module = load(
        "int calls; int start() { return 10 * ++calls; }"
        + (f"namespace {{ {member} }}" if linkage else member)
        + "template <class T> int add(T x) { return Sum<int>::value += x; }",
        "k.cpp",
    )
    assert (module.add(1), module.add(c.short(2)), module.calls) == (11, 13, 1)


def test_what_a_cpp_header_declares_and_nothing_uses_can_be_named(load, write):
    write(
        "namespace lib { inline int twice(int x) { return 2 * x; } enum Mode { FAST = 3 };"
        "constexpr int N = 5;"
        "struct Size { short w, h; }; struct Tools { static int one() { return 1; } };"
        "inline int area(Size s) { return s.w * s.h; } inline int kind(float) { return 1; } }",
        "lib.h",
    )
    module = load('#include "lib.h"\nnamespace lib { int kind(int) { return 2; } }', "k.cpp")
    assert (module.lib.twice(4), module.FAST, module.N, module.Tools.one()) == (8, 3, 5, 1)
    assert module.area(module.Size(w=2, h=3)) == 6
    assert (module.kind(1), module.kind(np.float32(1))) == (2, 1)
    with pytest.raises(AttributeError, match="has no x"):
        module.x()  # only a parameter


@pytest.mark.parametrize(
    ("declared", "expected"),
    [
        ("enum : unsigned long long { K = ~0ull - 1 };", 2**64 - 2),
        ("static const unsigned long long K = ~0ull;", 2**64 - 1),
    ],
)
def test_a_constant_with_no_address_keeps_its_value(load, declared, expected):
    text = f"struct Tools {{ {declared} static int one() {{ return 1; }} }};"
    assert expected == load(text, "k.cpp", flags=["-std=c++11"]).Tools.K


@pytest.mark.slow
def test_unused_enumerators_keep_their_values_after_one_of_their_type(load):
    module = load(
        "enum : unsigned long long { A, B = ~0ull }; enum class Mode : signed char { A = 7, B = -128 };"
        "namespace { enum { C = 1, D }; } constexpr int D = 9;",
        "k.cpp",
    )
    assert (module.A, module.B, module.Mode.A, module.Mode.B) == (0, 2**64 - 1, 7, -128)
    assert (module.C, module.D) == (1, 9)


@pytest.mark.slow
def test_a_templates_value_keeps_its_type(load):
    module = load(
        "template <auto V> double of() { return V + 100 * sizeof V; }", "k.cpp", flags=["-std=c++20"]
    )
    assert [module.of[value]() for value in (True, np.int16(3), c.float(2.5))] == [101, 203, 402.5]


def test_a_file_loads_if_keeping_its_unused_variables_crashes_clang(load, monkeypatch):
    def crashing(arguments, *rest, run=process.run):
        if "-fkeep-persistent-storage-variables" in arguments:
            raise process.Crash("clang crashed")
        return run(arguments, *rest)

    monkeypatch.setattr(process, "run", crashing)
    module = load("static int idle = 4; static int used = 5; int next() { return ++used; }", "k.cpp")
    assert (module.next(), module.used, module.idle) == (6, 6, 4)


def test_a_field_hides_that_of_a_base(load):
    module = load("struct A { int n; }; struct B : A { int n; }; int f(B b) { return b.n; }", "k.cpp")
    assert module.f(module.B(n=7)) == 7


@pytest.mark.parametrize("arch", ["x86_64", "aarch64", "arm"])
def test_structs_and_constant_references_pass_by_value(load, arch):
    module = load(
        "struct P { float x, y, z; }; struct Odd { char c[3]; };"
        "P moved(P p, const float &by, Odd odd) { p.z += by + odd.c[2]; return p; }",
        "k.cpp",
        arch,
    )
    with simdemu.target(arch):
        given = module.P(1, 2, 3)
        result = module.moved(given, 0.5, module.Odd([0, 0, 4]))
        assert (result.x, result.z, given.z) == (1, 7.5, 3)


@pytest.mark.parametrize(
    "body",
    [
        "S s; s.a = x; return same(s).b;",
        "S s; s.a = x; long both; __builtin_memcpy(&both, &s, 8); return both >> 32;",
        "return chosen(x);",
        "for (int i = 0;; i++) { int y; if (i) return y; y = x; }",
    ],
)
def test_what_is_never_assigned_holds_poison_through_inlining(load, body):
    module = load(
        "struct S { int a, b; }; inline S same(S s) { return s; }"
        "__attribute__((always_inline)) inline int chosen(const int &x) { int y; if (!x) y = 1; return y; }"
        f"int f(int x) {{ {body} }}",
        "k.cpp",
    )
    with simdemu.target("x86_64", poison=0x11):
        assert module.f(7) == 0x11111111


def test_each_local_keeps_its_bounds_through_inlining(load, on_x86):
    module = load(
        "struct S { int a[2]; int get() const { return a[2]; } };"
        "int f() { S s{{1, 2}}, t{{3, 4}}; return s.get() + t.a[0]; }",
        "k.cpp",
    )
    with pytest.raises(Fault, match="offset 8 of 's'"):
        module.f()


def test_a_length_may_come_from_a_macro_or_a_typedef_but_not_from_a_parameter(load):
    module = load(
        "#define N 4\n#define MORE short m[3], const Block t\nenum { n = 9 }; typedef short Block[5];\n"
        "void   f(short a[2 * N],  /* its */  int n, short b[n],\n\tMORE, Block *rows) { a[7] = 1; }"
    )
    kinds, short = module.f.annotations, c.int16_t
    assert [kinds[name] for name in ("a", "b", "m", "t", "rows")] == [
        *(
            c.array[short, 8],
            c.ptr[short],
            c.array[short, 3],
            c.const_array[short, 5],
            c.ptr[c.array[short, 5]],
        )
    ]


def test_an_address_cut_to_32_bits_is_not_null(load, engine):
    text = """#include <stdlib.h>
    int global;
    int f(char *given) { int local; return (int)(long)given && (int)(long)&local && (int)(long)&global
        && (int)(long)malloc(1); }"""
    with simdemu.target("x86_64", engine=engine):
        assert load(text).f(np.zeros(1, np.int8)) == 1


def test_a_constant_passes_through_a_function_pointer(load, engine):
    text = """static double widened(float x) { return x; }
    double (*chosen)(float) = widened;
    double f(void) { return chosen(0.1f); }"""
    with simdemu.target("x86_64", engine=engine):
        assert load(text).f() == float(np.float32(0.1))


def test_a_vector_is_divided_by_a_constant(load):
    x = np.int32([7, -7, 9, 0])
    load("typedef int V __attribute__((vector_size(16))); void f(V *x) { *x = *x / 2; }").f(x)
    assert x.tolist() == [3, -3, 4, 0]


@pytest.mark.slow
def test_a_constructor_that_changes_only_the_librarys_state_runs(load):
    """Those that share nothing but `errno` or a stream with the function are left out. 675 is glibc's."""
    module = load(
        "#include <errno.h>\n#include <stdio.h>\n#include <stdlib.h>\nvoid missing(FILE *, int);"
        "__attribute__((constructor)) static void seed(void) { srand(5); }"
        "__attribute__((constructor)) static void other(void) { missing(stderr, errno); }"
        "int plain(void) { return 1; } int f(void) { errno = 0; return !stderr + rand() % 1000; }"
    )
    assert (module.plain(), module.f()) == (1, 675)


def test_the_programs_own_library_functions_are_called(write, on_x86):
    """clang's build gives 79."""
    first = write(
        "#include <math.h>\n#include <string.h>\nfloat expf(float x) { return 70; }"
        "int f(float x, int n) { char bytes[4] = {0}; memset(bytes, 1, n); return expf(x) + bytes[0]; }",
        "a.c",
    )
    second = write("void *memset(void *p, int x, __SIZE_TYPE__ n) { *(char *)p = 9 * x; return p; }", "b.c")
    assert simdemu.load([first, second], arch="x86_64").f(1, 2) == 79


@pytest.mark.slow
def test_every_form_of_new_goes_through_the_programs_own(load):
    """clang's build gives 303."""
    module = load(
        "#include <new>\n#include <stdlib.h>\nint count;"
        "void *operator new(size_t size) { count++; return (char *)malloc(size + 16) + 16; }"
        "void operator delete(void *block) noexcept { count += 100; free((char *)block - 16); }"
        "int f() { delete[] new int[3]; delete new (std::nothrow) int; delete[] new (std::nothrow) int[2];"
        "return count; }",
        "source.cpp",
    )
    assert module.f() == 303


@pytest.mark.slow
def test_the_largest_common_variable_is_linked(write):
    files = [
        write("__attribute__((weak)) int t[2] = {9}; int get(void) { return t[0]; }", "a.c"),
        write("int t[2], get(void), set(void); int f(void) { return set() + get(); }", "b.c"),
        write("int t[8]; int set(void) { return t[7] = 3; }", "c.c"),
    ]
    assert simdemu.load(files, arch="x86_64", flags=["-fcommon"]).f() == 3
