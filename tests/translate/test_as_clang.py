"""Where gcc 12 departs from the standard or from clang, and where clang contracts."""

import numpy as np
import pytest
from translate.compiled import by_compiler, by_emulator

import simdemu

EXPRESSIONS = [
    "-(-(a + d) * b) + c",
    "-(-(a + d) * b) + c * d",
    "- -(a * b) + c",
    "(k, h * g) * h",
    "rows[k][k++]",
]


@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_expressions(write, engine):
    statements = "".join(f"*out++ = {each};\n" for each in EXPRESSIONS)
    path = write(
        "void f(float *out, const float *x) { for (int n = 0; n < 32; n++, x += 4) {\n"
        "float a = x[0], b = x[1], c = x[2], d = x[3], rows[2][2] = {{a, b}, {c, d}};\n"
        f"_Float16 h = a, g = b; int k = 0;\n{statements}}} }}",
        "source.cpp",
    )
    flags = ["-march=haswell", "-ffp-contract=on"]
    call = "f", [np.zeros(32 * len(EXPRESSIONS), "f"), np.random.default_rng(0).standard_normal(128, "f")]
    (expected,) = by_compiler(path, "x86_64", [call], flags, clang=True)
    assert by_emulator(simdemu.load(path, arch="x86_64", flags=flags), "x86_64", call, engine) == expected


@pytest.mark.parametrize("arch", ["x86_64", "aarch64"])
def test_the_sign_of_a_nan_in_a_contracted_difference(write, arch):
    path = write(
        "typedef float v4 __attribute__((vector_size(16)));\n"
        "void f(float *out, const float *x) { float a = x[0], b = x[1], c = x[2]; v4 v = {a, b, c, 1};\n"
        "out[0] = a * b - c; out[1] = c - a * b; ((v4 *)out)[1] = a * v - c; ((v4 *)out)[2] = c - v * b; }"
    )
    flags = ["-O2", "-ffp-contract=on", *["-march=haswell"] * (arch == "x86_64")]
    calls = [("f", [np.zeros(12, "f"), np.roll(np.float32([np.nan, 2, 3]), at)]) for at in range(3)]
    module = simdemu.load(path, arch=arch, flags=flags)
    for call, expected in zip(calls, by_compiler(path, arch, calls, flags, clang=True), strict=True):
        assert by_emulator(module, arch, call, "step") == expected


def assert_as_clang(path, arch, flags, x):
    call = "f", [np.zeros(16, "f"), np.float32(x)]
    (expected,) = by_compiler(path, arch, [call], flags, clang=True)
    module = simdemu.load(path, arch=arch, flags=flags)
    for engine in ("step", "compiled"):
        assert by_emulator(module, arch, call, engine) == expected


CANCELLING = [1 + 2**-23, 1 + 2**-22, -1 - 3 * 2**-23, 1 + 2**-10, -1 - 2**-9]  # as floats, then as halves


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arch", "machine"),
    [
        ("aarch64", "-march=armv8-a"),
        ("aarch64", "-march=armv8.2-a+fp16"),
        ("arm", "-mfpu=neon-vfpv4"),
        ("arm", "-mcpu=cortex-a7 -mfpu=neon-vfpv4"),
    ],
)
def test_contraction_fuses_only_the_types_that_clang_does(write, arch, machine):
    path = write(
        "#include <arm_neon.h>\n"
        "void f(float *out, const float *x) { _Float16 h = x[3], g = x[4];\n"
        "float32x4_t a = vdupq_n_f32(x[0]), b = vdupq_n_f32(x[1]), c = vdupq_n_f32(x[2]);\n"
        "out[0] = x[0] * x[1] + x[2]; g = h * h + g; out[1] = g; vst1q_f32(out + 4, a * b + c);\n"
        "vst1q_f32(out + 8, vmlaq_f32(c, a, b)); vst1q_f32(out + 12, vmlsq_n_f32(-c, a, x[1])); }"
    )
    assert_as_clang(path, arch, [*machine.split(), "-ffp-contract=on"], CANCELLING)


@pytest.mark.slow
def test_what_is_always_inlined_is_fused_as_its_caller_is(write):
    path = write(
        "#define INLINE static inline __attribute__((always_inline))\n"
        "INLINE float inner(const float *x) { return x[0] * x[1] + x[2]; }\n"
        "INLINE float outer(const float *x) { return inner(x); }\n"
        "static float plain(const float *x) { return x[0] * x[1] + x[2]; }\n"
        '__attribute__((target("fma"))) float fast(const float *x) { return outer(x); }\n'
        '__attribute__((target("fma"), flatten)) float flat(const float *x) { return plain(x); }\n'
        "void f(float *out, const float *x) {\n"
        "out[0] = outer(x); out[1] = fast(x); out[2] = flat(x); out[3] = plain(x); }"
    )
    assert_as_clang(path, "x86_64", ["-msse2", "-ffp-contract=on"], CANCELLING)


@pytest.mark.slow
@pytest.mark.parametrize("fpu", ["neon", "vfpv3-d16"])
def test_32_bit_arm_flushes_only_the_vector_operators_that_neon_has(write, fpu):
    path = write(
        "typedef float v4 __attribute__((vector_size(16), aligned(4)));\n"
        "typedef double v2 __attribute__((vector_size(16), aligned(4)));\n"
        "void f(float *out, const float *x) { v4 a = *(v4 *)x; v2 d = *(v2 *)x;\n"
        "((v4 *)out)[0] = a / a; ((v4 *)out)[1] = a * 2 + a;\n"
        "((v2 *)out)[2] = d + d; ((v2 *)out)[3] = (v2)(d > 0); }"
    )
    assert_as_clang(path, "arm", [f"-mfpu={fpu}", "-ffp-contract=on"], [1e-40, 1e-40, 1, 2])


@pytest.mark.slow
def test_32_bit_arm_gives_neon_conversions_fma_and_exact_quotients(write):
    path = write(
        "#include <fenv.h>\n"
        "typedef float v4 __attribute__((vector_size(16), aligned(4)));\n"
        "typedef int i4 __attribute__((vector_size(16), aligned(4)));\n"
        "void f(float *out, const float *x) { v4 a = *(v4 *)x; volatile v4 *to = (v4 *)out;\n"
        "to[0] = a / -2; to[1] = a / 3; to[2] = __builtin_elementwise_fma(a, a, a); fesetround(FE_UPWARD);\n"
        "to[3] = __builtin_convertvector(*(volatile i4 *)x, v4); fesetround(FE_TONEAREST); }"
    )
    assert_as_clang(path, "arm", ["-mfpu=neon-vfpv4"], [1e-40, -1e-40, 1 + 2**-23, 2])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["k.c", "k.cpp"])
@pytest.mark.parametrize(
    ("flag", "before", "after", "fused"),
    [
        ("off", "ON", None, [True, True, True]),
        ("on", "OFF", None, [False, False, False]),
        ("off", None, "ON", [False, True, True]),
        ("on", None, "OFF", [True, False, False]),
    ],
)
def test_pragmas_decide_whether_neon_multiply_accumulate_fuses(tmp_path, name, flag, before, after, fused):
    first, second = (f"#pragma STDC FP_CONTRACT {it}\n" if it else "" for it in (before, after))
    (tmp_path / name).write_text(f"""{first}#include <arm_neon.h>\n{second}
        void f(float *out, float x) {{
            float32x4_t one = vdupq_n_f32(1), b = vdupq_n_f32(x);
            out[0] = vmlaq_f32(-one, b, b)[0];
            out[1] = vmlaq_lane_f32(-one, vmlaq_laneq_f32(b, vdupq_n_f32(0), b, 3), vget_low_f32(b), 1)[0];
            out[2] = -vmls_laneq_f32(vget_low_f32(one), vget_low_f32(b), b, 2)[0];
        }}""")
    out = np.zeros(3, np.float32)
    with simdemu.target("aarch64", engine="step"):
        simdemu.load(tmp_path / name, arch="aarch64", fp_contract=flag).f(out, np.float32(1 + 2**-13))
    assert out.tolist() == [2**-12 + 2**-26 * it for it in fused]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["source.c", "source.cpp"])
def test_macros_in_pragmas_are_expanded(write, name):
    path = write(
        "#include <stdlib.h>\n#define WIDTH 2\n"
        '#pragma push_macro("WIDTH")\n#undef WIDTH\n#define WIDTH 1\n'
        "#pragma pack(push, WIDTH)\nstruct One { char c; int x; };\n#pragma pack(pop)\n"
        '#pragma pop_macro("WIDTH")\n'
        '_Pragma("pack(WIDTH)") struct Two { char c; int x; };\n#pragma pack()\n'
        "int sizes(void) { return sizeof(struct One) * 10 + sizeof(struct Two); }\n"
        "int sum(int n) { int s = 0;\n#pragma unroll WIDTH\nfor (int i = 0; i < n; i++)\n"
        "#pragma clang loop unroll_count(WIDTH)\nfor (int j = 0; j < n; j++) s += j;\nreturn s; }",
        name,
    )
    module = simdemu.load(path, arch="x86_64")
    assert (module.sizes(), module.sum(3)) == (56, 9)


@pytest.mark.slow
def test_a_constructor_may_be_marked_on_an_earlier_declaration(write):
    path = write(
        "int order;\nstatic void late() __attribute__((constructor));\n"
        "struct Table { __attribute__((constructor(101))) static void early(); };\n"
        "static void late() { order = order * 10 + 2; }\nvoid Table::early() { order = order * 10 + 1; }\n"
        "__attribute__((destructor)) void last() { order = 0; }\nint f() { return order; }",
        "source.cpp",
    )
    assert simdemu.load(path, arch="x86_64").f() == 12


@pytest.mark.slow
def test_packing_outlasts_a_refused_function(write):
    path = write(
        "void refused(void) {\n#pragma pack(1)\nundeclared;\n}\n"
        "int f(void) { return sizeof(struct { char c; int x; }); }"
    )
    assert simdemu.load(path, arch="x86_64").f() == 5


@pytest.mark.slow
def test_a_later_definition_replaces_an_extern_inline_one(write):
    path = write(
        "extern inline __attribute__((gnu_inline)) int g(void) { return 1; }\n"
        "int f(void) { return g(); }\nint g(void) { return 2; }"
    )
    assert simdemu.load(path, arch="x86_64").f() == 2


@pytest.mark.slow
def test_a_character_right_after_a_keyword_hides_no_string(write):
    path = write("""int f(char c) { switch (c) { case'"': return sizeof "*(int *)x"; } return 0; }""")
    assert simdemu.load(path, arch="x86_64").f(ord('"')) == 10


@pytest.mark.slow
def test_an_initialiser_that_only_a_refused_function_instantiates(write):
    source = (
        "int count; template <class T> struct Entry { static inline int id = ++count; };\n"
        "void refused() { (void)Entry<int>::id; undeclared(); }\n"
        "int f() { return count; }\nint g() { return 3; }\n"
    )
    module = simdemu.load(write(source, "lost.cpp"), arch="x86_64")
    assert module.g() == 3
    with pytest.raises(simdemu.TranslationError, match="undeclared"):
        module.f()
    kept = write(source + "int h() { return Entry<int>::id; }", "kept.cpp")
    assert simdemu.load(kept, arch="x86_64").f() == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "attribute", "expected"),
    [
        ([], "", [2**32 - 2, 2**64 - 2, 705032704]),
        (["-march=znver4"], "", [2**32 - 1, 2**64 - 1, 2**32 - 1]),
        ([], '__attribute__((target("avx512f")))', [2**32 - 1, 2**64 - 1, 2**32 - 1]),
    ],
)
def test_avx512_converts_to_unsigned_with_its_own_instruction(write, flags, attribute, expected):
    path = write(
        f"{attribute} void f(unsigned long *out, float a, double b) {{\n"
        "out[0] = (unsigned)a; out[1] = a; out[2] = (unsigned)b; }"
    )
    out = np.zeros(3, np.uint64)
    simdemu.load(path, arch="x86_64", flags=flags).f(out, -2, 5e9)
    assert out.tolist() == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    "code",
    [
        "s = ADD(1,\n2); s = p[9];",
        "s = ADD(1,\n\n2); s = ADD(p[9], 1);",
        "s = ADD(1," + "\n" * 12 + "2); s = p[9];",
        "s = 1; /*\n\n*/ s = p[9];",
        "s = 1 + \\\n2; \\\nADD(p[9], 1);",
        "s = p[9] + ADD(1,\n2) + 3;",
        "s = ADD(1,\n2) + 3;\ns = p[9];",
    ],
)
def test_code_after_joined_lines_is_cited_where_it_is(write, code):
    source = f"#define ADD(a, b) (a + b)\nint f(int *p) {{ int s;\n{code}\nreturn s; }}\n"
    line = source.partition("p[9]")[0].count("\n") + 1
    with pytest.raises(simdemu.Fault, match=f":{line}: in f"):
        simdemu.load(write(source), arch="x86_64").f(np.zeros(2, np.int32))
