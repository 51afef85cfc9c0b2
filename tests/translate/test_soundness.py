"""What inlining, promotion of locals and the rebuilding of expressions must leave as it was."""

import numpy as np
import pytest
from translate.compiled import by_compiler, by_emulator

import simdemu
from simdemu import Fault, TranslationError

WRAPPERS = """
struct Pair { long a, b; };
long weighed(Pair pair);
inline long changed_midway(Pair &pair) { Pair t; t.a = pair.a; pair.b = 50; t.b = pair.b; return weighed(t); }
inline float from_int(int i) { return i; }
inline float narrowed(double d) { return d; }
inline double quotient(double a, double b) { return -a / -b; }
inline float sum(float a, double d) { return a + (float)d; }
inline int truncated(float f) { return f; }
inline const long &own_local(const Pair &pair) { long t = pair.a; const long *p = &t; return *p; }
inline const long &own_element(const Pair &pair) { long t[2] = {}; const long *p = t + pair.a; return *p; }
inline void overlapping(Pair &pair) { __builtin_memcpy(&pair, (char *)&pair + 2, 8); }
"""
VALUES = """
#include <fenv.h>
#include "wrappers.h"
long weighed(Pair pair) { return pair.a ? pair.a * 1000 + pair.b : 0; }
#define FLAGGED(value) feclearexcept(FE_ALL_EXCEPT); *out++ = value; *out++ = fetestexcept(FE_ALL_EXCEPT)
#define DOUBLED(value) ({ int t = (value); t *= 2; })
void values(double *out, const int *x) {
    Pair pair = {x[0], x[1]};
    *out++ = changed_midway(pair);
    *out++ = DOUBLED(x[0]) + DOUBLED(x[1]);
    *out++ = ({ int t; t = x[0] + 1; }) * ({ int t; t = x[1] + 7; });
    fesetround(FE_UPWARD);
    FLAGGED(from_int(16777217));
    FLAGGED(narrowed(0.7));
    FLAGGED(narrowed(1e300));
    FLAGGED(quotient(1, 3));
    FLAGGED(sum(0, 0.7));
    FLAGGED(truncated(1.5f));
    fesetround(FE_TONEAREST);
}
"""


@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_values_and_flags_are_clangs(write, engine):
    write(WRAPPERS, "wrappers.h")
    path, call = write(VALUES, "k.cpp"), ("values", [np.zeros(15), np.int32([1, 2])])
    (expected,) = by_compiler(path, "x86_64", [call], clang=True)
    assert by_emulator(simdemu.load(path, arch="x86_64"), "x86_64", call, engine) == expected


def test_faults_survive_inlining(load, write, on_x86):
    cases = {
        "return own_local(p);": "one of its own locals",
        "return own_element(p);": "one of its own locals",
        "overlapping(p); return p.a;": "overlap",
        "return (*(__m128 *)(s.a + 1))[0];": "misaligned read",
        "return (*reinterpret_cast<const Register *>(s.a + 1))[0];": "misaligned read",
    }
    write(WRAPPERS, "wrappers.h")
    module = load(
        '#include <immintrin.h>\n#include "wrappers.h"\ntypedef __m128 Register;\n'
        + "".join(
            f"long f{at}() {{ Pair p = {{1, 2}}; struct {{ float a[8]; }} s = {{}}; {body} }}\n"
            for at, body in enumerate(cases)
        ),
        "k.cpp",
    )
    for at, message in enumerate(cases.values()):
        with pytest.raises(Fault, match=message):
            getattr(module, f"f{at}")()


def test_a_vector_that_is_cast_from_an_array_has_its_own_alignment(load, on_x86):
    module = load(
        "#include <immintrin.h>\ntypedef int lanes __attribute__((vector_size(16))); char bytes[32];"
        "void stored(void) { float a[8]; *(__m128 *)(a + 1) = _mm_setzero_ps(); }"
        "int indexed(void) { return ((const lanes *)&bytes[1])[0][0]; }"
        "float unaligned(void) { float a[8] = {1, 2}; return (*(__m128_u *)(a + 1))[0]; }"
    )
    for function in module.stored, module.indexed:
        with pytest.raises(Fault, match="misaligned"):
            function()
    assert module.unaligned() == 2


@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_an_array_whose_declaration_a_jump_may_pass_holds_poison_in_each_turn(load, engine):
    module = load(
        "int f(int skips) { int r = 0; for (int i = 0; i < 2; i++) {"
        "if (skips) goto read; int a[2]; if (!i) a[0] = 1; read: r = a[0]; } return r; }"
    )
    with simdemu.target("x86_64", engine=engine, poison=0x11):
        assert module.f(0) == 0x11111111


def test_such_a_local_keeps_its_address(load, on_x86):
    module = load(
        "int f(int skips) { int *p, *q, *r, n = 0; if (skips) goto in; top:;"
        "int a[2], b; struct { int c; } s; in: if (!n) p = a, q = &b, r = &s.c;"
        "a[0] = b = s.c = 7 + n; if (!n++) goto top; return *p + *q + *r; }"
    )
    assert module.f(1) == 24


def test_what_would_run_differently_is_refused(load):
    module = load(
        """
        #include <immintrin.h>
        #include <stdarg.h>
        __attribute__((optimize("fp-contract=fast"))) float attribute(float a) { return a * a + a; }
        #pragma GCC push_options
        #pragma GCC optimize("-ffp-contract=fast")
        float pragma(float a) { return a * a + a; }
        #pragma GCC pop_options
        __v16qi builtin(__v16qi a) { return __builtin_ia32_pshufb128(a, a); }
        struct __attribute__((aligned(16))) Wide { float a; };
        float taken(int n, ...) { va_list list; va_start(list, n); return va_arg(list, struct Wide).a; }
        """,
        flags=["-msse2"],
    )
    reasons = {"attribute": "contract", "pragma": "contract", "builtin": "needs ssse3", "taken": "va_arg"}
    for name, reason in reasons.items():
        with pytest.raises(TranslationError, match=reason):
            getattr(module, name)


@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_a_pointer_with_no_prototype_takes_arguments(load, engine):
    module = load(
        """
        #include <stdarg.h>
        #include <stdlib.h>
        int digits(int a, double b) { return a * 10 + b; }
        int last(int n, ...) {
            va_list l; va_start(l, n); int r = 7; while (n--) r = va_arg(l, int); return r;
        }
        int (*old)() = digits, (*library)() = abs, (*variadic)(int, ...) = last;
        int f(char a) {
            return old(a, 2.f) * 1000 + library(-3) * 100 + variadic(0) * 10 + variadic(2, 8, 9);
        }
        int broken(void) { return undeclared; }
        """
    )
    with simdemu.target("x86_64", engine=engine):
        assert module.f(1) == 12379
    with pytest.raises(TranslationError, match="undeclared"):
        module.broken()


@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_small_objects_may_be_aligned_to_a_page_in_32_bits(write, engine):
    path = write(
        "_Alignas(4096) char a, b, c; static unsigned low(char *p) { return (unsigned)p % 4096; }"
        "unsigned f(void) { _Alignas(4096) char d[3], e[3];"
        "return low(&a) | low(&b) | low(&c) | low(d) | low(e); }",
        "k.c",
    )
    with simdemu.target("arm", engine=engine):
        assert simdemu.load(path, arch="arm").f() == 0


@pytest.mark.parametrize("storage", ["static", ""])
def test_an_alignment_that_32_bits_would_not_give_is_refused(write, storage):
    source = f"unsigned f(void) {{ {storage} _Alignas(16384) char a[3]; return (unsigned long)a % 16384; }}"
    path = write(source, "k.c")
    assert simdemu.load(path, arch="aarch64").f() == 0
    with pytest.raises(simdemu.TranslationError, match="aligning 3 bytes to 16384"):
        simdemu.load(path, arch="arm").f()


CASTS_IN_BOTH = [
    "*(V *)(a + 1)",
    "*(V volatile *)&a[1]",
    "((Boxed *)(a + 1))->v",
    "*(Pointer)(a + 1)",
    "*(Again)(a + 1)",
    "*(0 + (V *)(a + 1))",
    "*(__typeof__(_mm_setzero_ps()) *)(a + 1)",
    "(*(V (*)[1])(a + 1))[0]",
]
CASTS_IN_CPP = [
    "*(ns::W *)(a + 1)",
    "*(T *)(a + 1)",
    "*reinterpret_cast<Same<T>::type *>(a + 1)",
    "*reinterpret_cast<Pointer>(a + 1)",
    "reinterpret_cast<V &>(a[1])",
    "(const V &)a[1]",
    "(ns::W &)a[1]",
    "((Boxed &)a[1]).v",
    "*(Same<V>::type *)(a + 1)",
    "*(To<V>)(a + 1)",
    "*Again(a + 1)",
]


@pytest.mark.parametrize("suffix", ["c", "cpp"])
def test_a_cast_has_its_alignment_however_the_type_is_named(load, suffix):
    casts = CASTS_IN_BOTH + CASTS_IN_CPP * (suffix == "cpp")
    source = """#include <immintrin.h>
        typedef __m128 V; typedef __m128_u U; typedef V *Pointer; typedef struct { V v; } Boxed;
        typedef Pointer Again;
        #ifdef __cplusplus
        namespace ns { using W = V; }
        template <class X> using To = X *;
        template <class X> struct Same { typedef X type; };
        struct First { int x = 1; }; struct Second { int y = 2; }; struct Both : First, Second {};
        int base(void) { Both both; return ((Second *)&both)->y + ((Second &)both).y; }
        float reference(void) { float a[8] = {1, 2}; return ((U &)a[1])[0] + reinterpret_cast<U &>(a[1])[0]; }
        #define T decltype(_mm_setzero_ps())
        #endif
        float unaligned(void) { float a[8] = {1, 2}; V v = *(U *)(a + 1); return v[0]; }
    """
    for at, cast in enumerate(casts):
        source += f"float f{at}(void) {{ float a[8] = {{0}}; V v = {cast}; return v[0]; }}\n"
    module = load(source, f"k.{suffix}")
    for at in range(len(casts)):
        with pytest.raises(Fault, match="misaligned"):
            getattr(module, f"f{at}")()
    assert module.unaligned() == 2
    assert suffix == "c" or module.base() == module.reference() == 4


def test_other_casts_mean_what_they_did(load):
    source = """struct Pointing { using type = int *; typedef char *T; };
        int width(short) { return 2; } int width(int) { return 4; }
        struct Narrow { typedef short type; static int f(int x) { return width((type)x); } };
        template <class T> int of(int x) { return width((T)x); }
        int narrowed(int x) { return Narrow::f(x) * 10 + of<short>(x); }
        struct Dying { int v; ~Dying() { v = -1; } };
        int extended(int x) { const Dying &kept = (const Dying &)Dying{x}; return kept.v; }
        typedef int Four __attribute__((vector_size(16)));
        int lane(int x) { Four v = {5, 6, 7, 8}; return (const int &)v[x]; }
        template <class X> int lane_of(int x) { Four v = {5, 6, 7, 8}; return (X &)v[x]; }
        int hidden(int x) { return lane_of<const int>(x); }
    """
    module = load(source, "k.cpp")
    assert (module.narrowed(1), module.extended(3), module.lane(2)) == (22, 3, 7)
    assert module.hidden(3) == 8


def test_a_cast_to_a_reference_does_not_call_an_address_operator(load):
    source = """struct Odd { int v; }; Odd other = {77};
        Odd *operator&(Odd &) { return __builtin_addressof(other); }
        int f(int x) { Odd a = {x}; Odd b = (Odd &)a; return b.v; }"""
    assert load(source, "k.cpp").f(3) == 3


@pytest.mark.parametrize("suffix", ["c", "cpp"])
def test_what_only_looks_like_a_use_of_a_dead_local(load, suffix):
    source = """#include <immintrin.h>
        typedef struct { int a, b; } Two;
        Two either(int x) {
            if (x) { Two v = {1, 2}, *p = &v; p->b = x; return v; }
            else { Two w = {3, 4}, *p = &w; p->b++; return w; } }
        int returned(int x) { return either(x).b; }
        int hinted(int x) { int *p; { int t = x; p = &t; } _mm_prefetch((char *)p, _MM_HINT_T0); return x; }
    """
    module = load(source, f"k.{suffix}")
    assert (module.returned(0), module.returned(7), module.hinted(1)) == (5, 7, 1)


def test_a_dead_pointer_is_harmless_if_no_byte_is_touched(load, on_x86):
    source = """#include <immintrin.h>
        #include <string.h>
        #define DEAD(name) int name(int n) { char *p, d[4] = {3}; { char t[16] = {0}; p = t; }
        DEAD(constant) memcpy(d, p, 0); memset(p, 0, 0); return d[0]; }
        DEAD(copied) memcpy(d, p, n); memmove(p, d, n); return d[0]; }
        DEAD(compared) return memcmp(d, p, n) + strncmp(p, d, n) + d[0]; }
        DEAD(masked) return _mm_maskz_loadu_epi8(n, p)[0] + d[0]; }
    """
    module = load(source)
    assert [module[name](0) for name in ("constant", "copied", "compared", "masked")] == [3] * 4
    with pytest.raises(Fault, match="'t' after its scope"):
        module.compared(1)


@pytest.mark.parametrize("directive", ["simd", "parallel for"])
def test_a_reduction_of_an_array_outlasts_its_loop(load, directive):
    source = f"""int f(int x) {{ int a[3] = {{1, 2, 3}};
        #pragma omp {directive} reduction(+ : a[1:2])
        for (int i = 0; i < 4; i++) a[1 + i % 2] += x;
        return a[0] * 100 + a[1] * 10 + a[2]; }}"""
    assert load(source, flags=["-fopenmp"]).f(2) == 167


def test_a_table_may_hold_intrinsics(load):
    source = """#include <immintrin.h>
        __m128i (*const table[])(__m128i, __m128i) = {_mm_add_epi32, _mm_mullo_epi32};
        int f(int at) { return _mm_cvtsi128_si32(table[at](_mm_set1_epi32(3), _mm_set1_epi32(5))); }"""
    module = load(source, flags=["-msse2"])
    assert (module.f(0), module.f(1)) == (8, 15)
    with pytest.raises(Fault, match="illegal instruction: _mm_mullo_epi32"):
        load(source, cpu="core2").f(1)


def test_a_fault_through_a_pointer_to_an_intrinsic_cites_the_call(load):
    source = """#include <immintrin.h>
        void *(*allocate)(size_t, size_t) = _mm_malloc; __m128 (*loaded)(const float *) = _mm_load_ps;
        void f(int size) { loaded(allocate(size, 16)); }"""
    module = load(source)
    module.f(16)
    with pytest.raises(Fault, match=r"source\.c:3: in f: out-of-bounds read of 16 bytes"):
        module.f(12)


def test_a_thread_local_is_initialised_at_its_first_use(write):
    owner = """int calls; int seed() { return 7 + calls++; }
        thread_local int plain = 3, made = seed();
        namespace inner { inline thread_local int shared = seed() * 10; }
        int own() { return inner::shared; }"""
    user = "extern thread_local int plain, made; int f() { return plain * 100 + made++; }"
    files = [write(user, "user.cpp"), write(owner, "owner.cpp")]
    module = simdemu.load(files, arch="x86_64")
    assert (int(module.calls), module.f(), module.f(), module.own(), module.made) == (0, 307, 308, 80, 9)
    module = simdemu.load(files, arch="x86_64")
    assert (int(module.inner.shared), int(module.made), module.f()) == (80, 7, 307)


def test_a_coroutine_is_refused_by_name(load):
    source = """#include <coroutine>
        struct Job { struct promise_type {
            Job get_return_object(); void return_void(), unhandled_exception();
            std::suspend_never initial_suspend(), final_suspend() noexcept; }; };
        Job job() { co_return; }
        void f() { job(); }"""
    with pytest.raises(TranslationError, match=r"k\.cpp:5: a coroutine"):
        load(source, "k.cpp", flags=["-std=c++20"]).f()


@pytest.mark.parametrize("arch", ["aarch64", "arm"])
def test_a_pointer_to_an_intrinsic_passes_tuples(tmp_path, arch):
    (path := tmp_path / "k.c").write_text("""#include <arm_neon.h>
        int32x4x2_t (*zip)(int32x4_t, int32x4_t) = vzipq_s32;
        void (*store)(int32_t *, int32x4x2_t) = vst1q_s32_x2;
        void f(int32_t *x) { store(x, zip(vld1q_s32(x), vld1q_s32(x + 4))); }""")
    x = np.arange(8, dtype=np.int32)
    simdemu.load(path, arch=arch).f(x)
    assert x.tolist() == [0, 4, 1, 5, 2, 6, 3, 7]


def test_a_compound_literal_ends_with_its_block(load):
    source = "int f(int x) { int *p = (int[]){1, 2}; if (x) { p = (int[]){x, 3}; x = p[1]; } return p[1]; }"
    assert load(source).f(0) == 2
    with pytest.raises(Fault, match="a compound literal after its scope"):
        load(source).f(1)


DANGLING = {
    "block": "const float *p = x; { float t[4] = {0}; p = t; } return p[1];",
    "branch": "const float *p = x; if (n) { float t[4] = {0}; p = t + n; } return _mm_load_ss(p)[0];",
    "global": "for (int i = 0; i < n; i++) { float t = 1; kept = &t; } return *kept;",
    "field": "struct span a, b; { float t[2]; a.p = t; } b = a; b.p[0] = 1; return 0;",
    "inlined": "struct span a; point(&a, x[0]); return a.p[0];",
}


@pytest.mark.parametrize("suffix", ["c", "cpp"])
def test_a_local_cannot_be_used_once_its_scope_has_ended(load, on_x86, suffix):
    source = """#include <immintrin.h>
        float *kept; struct span { float *p; };
        #ifdef __cplusplus
        static inline void point(span *a, const float &x) { float t = x; a->p = &t; }
        #else
        static inline void point(struct span *a, float x) { float t = x; a->p = &t; }
        #endif
        float reused(const float *x, int n) {
            const float *p; float sum = 0;
            for (int i = 0; i < n; i++) { float t[2] = {1, 2}; p = t; { sum += p[1]; } }
            p = x; return sum + p[0]; }
    """
    source += "".join(f"float {name}_(const float *x, int n) {{ {it} }}\n" for name, it in DANGLING.items())
    module, x = load(source, f"k.{suffix}"), np.float32([5, 6, 7, 8])
    for name in DANGLING:
        with pytest.raises(Fault, match="no live buffer" if name == "inlined" else "'t' after its scope"):
            module[f"{name}_"](x, 1)
    assert (module.branch_(x, 0), module.reused(x, 2)) == (5, 9)


@pytest.mark.parametrize(
    ("body", "extension"),
    [
        ("*d = __builtin_ia32_blendpd(*d, d[1], 1)", "sse4.1"),
        ("*n = __builtin_ia32_crc32si(*n, 1)", "crc32"),
        ("*d = __builtin_ia32_vpermilpd(*d, 1)", "avx"),
    ],
)
def test_a_builtin_needs_its_extension_though_it_is_plain_arithmetic(load, body, extension):
    function = f"(__v2df *d, unsigned *n) {{ {body}; }}\n"
    source = f'#include <immintrin.h>\nvoid f{function}__attribute__((target("avx"))) void g{function}'
    module = load(source, flags=["-mssse3"])
    with pytest.raises(TranslationError, match=f"source.c:2: __builtin_ia32_\\w+ needs {extension},"):
        module["f"]
    assert module["g"]


@pytest.mark.slow
def test_a_lane_that_a_shuffle_leaves_undefined_holds_poison(load, on_x86):
    module = load(
        "typedef unsigned Four __attribute__((vector_size(16), aligned(4)));\n"
        "void f(Four *x) {\n"
        "    x[0] = __builtin_shufflevector(x[0], x[1], 1, -1, 6, 0);\n"
        "    x[1] = __builtin_shufflevector(x[1], x[1], -1, -1, -1, -1);\n"
        "}"
    )
    lanes, poison = np.arange(8, dtype=np.uint32), 0xA5A5A5A5
    module.f(lanes)
    assert lanes.tolist() == [1, poison, 6, 0, *[poison] * 4]


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_a_copy_of_an_aligned_struct_needs_its_alignment(load, engine):
    bodies = [
        "*(Rows *)o = *(Rows *)(p + at);",
        "*(Four *)(o + at) = *(Four *)p;",
        "Four own = *(Four *)(p + at); *(Four *)o = own;",
        "__builtin_memset((Rows *)(o + at), 0, sizeof(Rows));",
        "alignas(16) float all[8] = {}; Four own = at == 1 ? *(Four *)(all + 1) : Four{}; *(Four *)o = own;",
    ]
    module = load(
        "#include <xmmintrin.h>\nstruct Rows { __m128 r[4]; }; "
        "struct alignas(16) Four { float x, y, z, w; };\n"
        + "".join(f"void f{at}(float *o, float *p, int at) {{ {it} }}\n" for at, it in enumerate(bodies)),
        "k.cpp",
    )
    with simdemu.target("x86_64", engine=engine):
        for at in range(len(bodies)):
            function, arrays = getattr(module, f"f{at}"), np.zeros((2, 32), np.float32)
            function(*arrays, 4)
            with pytest.raises(Fault, match=rf"k\.cpp:{at + 3}: .*misaligned"):
                function(*arrays, 1)


@pytest.mark.slow
def test_a_struct_is_as_aligned_as_its_members_ask(load, on_x86):
    module = load(
        """
        struct Member { char c; alignas(32) float all[8]; };
        union Either { alignas(16) float all[4]; int first; };
        typedef float Four[4] __attribute__((aligned(16)));
        struct ByTypedef { Four all[2]; };
        struct Derived : Member { int more; };
        struct Nameless { union { alignas(16) char all[16]; }; };
        typedef struct { float all[4]; } Named __attribute__((aligned(16)));
        struct Pointing { Member *member; alignas(64) static int shared; };
        struct __attribute__((packed)) Packed { char c; Four all; };
        #define ALL(X) X(Member) X(Either) X(ByTypedef) X(Derived) X(Nameless) X(Named) X(Pointing) X(Packed)
        #define ASK(T) int of_##T(T *) { return alignof(T); }
        ALL(ASK)
        """,
        "k.cpp",
    )
    for name in ("Member", "Either", "ByTypedef", "Derived", "Nameless", "Named", "Pointing", "Packed"):
        assert getattr(module, name)._align() == getattr(module, f"of_{name}")(None), name


@pytest.mark.slow
def test_a_fault_cites_no_wrapper_of_an_earlier_function(write):
    wrapper = "[[gnu::always_inline]] inline void {0}(int *p, int k) {{ if (!(k < 2)) __builtin_trap(); }}\n"
    write(wrapper.format("first") + wrapper.format("second"), "wrappers.h")
    path = write(
        '#include "wrappers.h"\n'
        "void f(int *p, int k) { first(p, k); }\nvoid g(int *p, int k) { second(p, k); }",
        "source.cpp",
    )
    module = simdemu.load(path, arch="x86_64")
    for function, place in ((module.f, "first at wrappers.h:1"), (module.g, "second at wrappers.h:2")):
        with simdemu.target("x86_64", engine="step"), pytest.raises(simdemu.Fault, match=place):
            function(np.zeros(2, np.int32), 5)


@pytest.mark.slow
def test_an_undefined_cpp_function_that_never_returns_marks_a_precondition(write):
    path = write(
        "namespace lib { [[noreturn]] void die(); }\n"
        "int a(int x) { if (x & 1) lib::die(); return x * 3; }\nint b(int x) { return x * 3; }",
        "source.cpp",
    )
    assert simdemu.compare(f"{path}:a", f"{path}:b", cases=100).verdict == "identical"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "faults"),
    [
        ("float t[8]; _mm256_store_ps(t, v);", True),
        ("float t[16]; *(__m256 *)t = v;", True),
        ("float t[16]; for (int i = 0; i < 16; i += 8) put(t + i, v);", True),
        ("struct { float a[4]; } s; _mm_store_ps(s.a, _mm_set1_ps(x)); float t[2] = {0, s.a[1]};", True),
        ("float t[8], *p = t; p += x > 9; put(p, v);", True),
        ("float t[8]; apart(t, v);", True),
        ("static float t[8]; apart(t, v);", True),
        ("float t[16]; _mm512_mask_store_ps(t, 3, _mm512_set1_ps(x));", True),
        ("alignas(32) float t[16]; _mm512_store_ps(t, _mm512_set1_ps(x));", True),
        ("alignas(32) static float t[16]; apart(t, v);", False),
        ("float t[16]; { float u[8]; use(u); } { alignas(32) float u[8]; apart(u, v); t[1] = u[1]; }", False),
        ("float u[16], *t = (float *)(((unsigned long)u + 31) & -32ul); apart(t, v);", False),
        ("alignas(32) float t[8]; _mm256_store_ps(t, v);", False),
        ("float t[4]; _mm_store_ps(t, _mm_set1_ps(x));", False),
        ("float t[8]; *(__m256_u *)t = v;", False),
        ("float t[8]; if ((unsigned long)t % 32) _mm256_storeu_ps(t, v); else put(t, v);", False),
    ],
)
@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_an_aligned_store_needs_an_aligned_array(write, code, faults, engine):
    path = write(
        "#include <immintrin.h>\ninline void put(float *p, const __m256 &v) { _mm256_store_ps(p, v); }\n"
        "__attribute__((noinline)) void apart(float *p, __m256 v) { _mm256_store_ps(p, v); }\n"
        "__attribute__((noinline)) void use(float *p) { p[0] = 0; }\n"
        f"float f(float x) {{ __m256 v = _mm256_set1_ps(x); {code} return t[1]; }}",
        "source.cpp",
    )
    f = simdemu.load(path, arch="x86_64").f
    with simdemu.target("x86_64", engine=engine):
        if faults:
            with pytest.raises(simdemu.Fault, match="misaligned"):
                f(2)
        else:
            assert f(2) == 2
