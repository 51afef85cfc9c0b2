"""Naming macros and overloads, and sweeping an immediate that must be a constant."""

import pickle

import pytest

import simdemu
from simdemu.errors import UsageError

PORT = """
#include <arm_neon.h>
#define pick(a, b, i) __builtin_shufflevector(a, b, (i) & 1, 2 + ((i) >> 1 & 1))
#define pick_wrongly(a, b, i) __builtin_shufflevector(a, b, (i) & 1, 2 + ((i) == 3))
#define blend(a, b, i) __builtin_shufflevector(a, b, (i) & 1 ? 2 : 0, (i) & 2 ? 3 : 1)
#define blend_if_constant(a, b, i) (__builtin_constant_p(i) ? blend(a, b, (i) & 0) : blended(a, b, i))
static float64x2_t blended(float64x2_t a, float64x2_t b, int i) {
    return (float64x2_t){i & 1 ? b[0] : a[0], i & 2 ? b[1] : a[1]};
}
#define shift(a, n) ((n) == 77 ? (a) : (n) > 15 ? vdupq_n_s16(0) : vshlq_s16(a, vdupq_n_s16(n)))
float64x2_t blend_in_function(float64x2_t a, float64x2_t b, const int i) {
    float64x2_t r = blend(a, b, i);
    return r;
}
int half(int x) { return x / 2; }
int halve(int x) { return x / 2; }
#define half(x) ((x) >> 1)
#define HALVE halve
"""


@pytest.fixture(autouse=True)
def port(folder):
    (folder / "port.h").write_text(PORT)
    (folder / "k.cpp").write_text(
        "int twice(int x) { return 2u * x; }\nfloat twice(float x) { return x + x; }\n"
        "float doubled(float x) { return 2 * x; }\n"
    )


def compared(intrinsic, name, cases=16, **options):
    return simdemu.compare(
        f"simdemu.x86:{intrinsic}", f"port.h:{name}@aarch64{options.pop('words', '')}", cases=cases, **options
    )


@pytest.mark.parametrize("words", ["", ",-xc++"])
@pytest.mark.parametrize("name", ["blend", "blend_in_function"])
def test_an_immediate_that_must_be_a_constant_is_swept(name, words):
    report = compared("_mm_blend_pd", name, words=words)
    assert report.verdict == "identical" and "imm=0..3" in report.assumed


def test_a_macro_takes_its_types_from_the_other_side_and_its_test_needs_no_help(run_pasted):
    report = compared("_mm_shuffle_pd", "pick_wrongly", args=["imm=0..3"])
    assert report.differences[0].inputs["imm"] == 2
    assert report.sides[1].startswith("port.h:pick_wrongly(float64x2_t, float64x2_t, 0..")
    with pytest.raises(AssertionError, match="Verdict: different"):
        run_pasted(report.test)


def test_as_many_cases_as_an_immediate_has_values_try_them_all():
    report = compared("_mm_slli_epi16", "shift", cases=256)
    assert [*report.differences[0].inputs.values()][1] == 77


def test_a_macro_that_asks_whether_it_has_a_constant_gets_one():
    assert compared("_mm_blend_pd", "blend_if_constant").verdict == "different"


def test_two_macros_need_a_prototype_for_one():
    with pytest.raises(
        UsageError, match=r"pick is a macro \(port.h:3\).*write pick\(TYPE, TYPE, TYPE\)->TYPE"
    ):
        simdemu.compare("port.h:pick@aarch64", "port.h:pick_wrongly@aarch64")
    first = simdemu.side("port.h:pick(float64x2_t, float64x2_t, 0..1|3)->float64x2_t@aarch64")
    report = simdemu.compare(pickle.loads(pickle.dumps(first)), "port.h:pick_wrongly@aarch64", cases=12)
    assert report.verdict == "identical"


def test_a_name_means_what_it_does_to_a_caller():
    report = simdemu.compare("port.h:HALVE@aarch64", "port.h:half@aarch64", cases=50)
    assert report.verdict == "different" and "write (half)" in report.notes[0]
    assert simdemu.compare("port.h:HALVE@aarch64", "port.h:(half)@aarch64", cases=50).verdict == "identical"


def test_an_overload_is_named_by_its_parameters_or_by_the_other_side():
    assert int(simdemu.side("k.cpp:twice(int)").function(4)) == 8
    report = simdemu.compare("k.cpp:doubled", "k.cpp:twice", cases=20)
    assert report.verdict == "identical" and report.sides[1] == "k.cpp:twice(float)@x86_64"
    with pytest.raises(UsageError, match=r"twice has no overload that takes exactly \(double\)"):
        simdemu.side("k.cpp:twice(double)")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("pick(_, _)", "parameters pair by position"),
        ("pick(_, _, 3..0)", "an immediate needs from 1"),
        ("blend_if_constant(_, _, 0..5000)", "the limit is 1,024"),
        ("pick(int; int, _, _)", "is not a C type"),
        ("pick(vector, _, _)", "unknown type name 'vector'"),
    ],
)
def test_a_wrong_prototype_is_refused(name, message):
    with pytest.raises(UsageError, match=message):
        compared("_mm_shuffle_pd", name)


@pytest.mark.slow
@pytest.mark.parametrize(
    "is_three",
    [
        "__builtin_choose_expr(__builtin_constant_p(i), (i) == 3, 0)",
        "QUOTED(i)[0] == '3'",
        "sizeof(*(1 ? (void *)((long)(i) * 0l) : (int *)8)) == sizeof(int) && (i) == 3",
    ],
)
def test_a_macro_that_can_tell_a_constant_in_any_way_gets_one(folder, is_three):
    macros = f"#define QUOTED(x) #x\n#define tells(a, b, i) ({is_three} ? a : blended(a, b, i))\n"
    (folder / "port.h").write_text(PORT + macros)
    assert compared("_mm_blend_pd", "tells").differences[0].inputs["imm"] == 3


@pytest.mark.slow
@pytest.mark.parametrize("between", [" ", "\n"])
def test_constants_go_to_the_function_that_is_named_and_not_the_first_of_its_name(folder, between):
    text = "float64x2_t f(float64x2_t a, float64x2_t b, const int i) { return blend(a, b, i); }"
    spaces = f"namespace good {{ {text} }}{between}namespace bad {{ {text.replace('b, i)', 'b, i & 1)')} }}"
    (folder / "port.h").write_text(PORT + spaces)
    verdicts = [compared("_mm_blend_pd", f"{it}::f", words=",-xc++").verdict for it in ("good", "bad")]
    assert verdicts == ["identical", "different"]


@pytest.mark.slow
@pytest.mark.parametrize("first", ["", "i &= 3;"])
def test_a_function_that_asks_whether_it_has_a_constant_gets_one(folder, first):
    text = "float64x2_t f(float64x2_t a, float64x2_t b, int i)"
    text += f"{{ {first} return __builtin_constant_p(i) && i == 3 ? a : blended(a, b, i); }}"
    (folder / "port.h").write_text(PORT + text)
    assert compared("_mm_blend_pd", "f").differences[0].inputs["imm"] == 3


@pytest.mark.slow
def test_a_static_variable_is_not_copied_for_each_constant(folder):
    (folder / "port.h").write_text(
        PORT.replace("float64x2_t r =", "static int last; last = i; float64x2_t r =")
    )
    with pytest.raises(UsageError, match="has a static variable"):
        compared("_mm_blend_pd", "blend_in_function")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("intrinsic", "macro"),
    [
        ("_mm_insert_epi32", "m(a, x, i) ((a) = vsetq_lane_s32(x, a, i))"),
        ("_mm_move_ss", "m(a, b) ({ (a)[0] = (b)[0]; a; })"),
        ("_mm_loadu_ps", "m(p) vld1q_f32(((p) += 4) - 4)"),
    ],
)
def test_a_macro_that_changes_its_callers_variable_does_not_pass(folder, intrinsic, macro):
    (folder / "port.h").write_text(f"#include <arm_neon.h>\n#define {macro}\n")
    with pytest.raises(UsageError, match="assigns to its argument"):
        compared(intrinsic, "m")


@pytest.mark.slow
@pytest.mark.parametrize("between", ["", "#define m(a, i) right(a, i)"])
def test_a_macro_that_a_pragma_brings_back_is_the_one_compared(folder, between):
    lines = [
        "#include <arm_neon.h>",
        *(f"int {it}(int32x4_t a, int i) {{ return a[i]; }}" for it in ("m", "right")),
    ]
    lines += ["#define m(a, i) 0", '#pragma push_macro("m")', "#undef m", between, '#pragma pop_macro("m")']
    (folder / "port.h").write_text("\n".join([*lines, ""]))
    assert compared("_mm_extract_epi32", "m").verdict == "different"


@pytest.mark.slow
@pytest.mark.parametrize(
    "caller", ["#define m(a, i) h(a, (i) & 3)", "int m(int32x4_t a, int i) { return h(a, i); }"]
)
def test_a_helpers_path_for_constants_is_not_passed_over(folder, caller):
    helper = "static inline int h(int32x4_t a, int i) { return __builtin_constant_p(i) ? 0 : a[i]; }"
    (folder / "port.h").write_text(f"#include <arm_neon.h>\n{helper}\n{caller}\n")
    with pytest.raises(UsageError, match="rests on inlining"):
        compared("_mm_extract_epi32", "m")


@pytest.mark.slow
@pytest.mark.parametrize("names", [("m(int, 0..3)->int", "f"), ("f", "m"), ("g(_, 0..3)", "f")])
def test_a_function_gets_constants_wherever_the_other_side_has_them(folder, names):
    body = "(int x, int i) { return __builtin_constant_p(i) && i == 3 ? x : x ^ i; }"
    (folder / "k.cpp").write_text(
        f"#define m(x, i) ((x) ^ (i))\nint g(int x, int i) {{ return x ^ i; }}\nint f{body}\n"
        f"int over{body}\nfloat over(float x, int i) {{ return x; }}\ntemplate <int> int t{body}\n"
    )
    report = simdemu.compare(*(f"k.cpp:{it}" for it in names), ["i=0..3"], cases=40)
    assert report.differences[0].inputs["i"] == 3
    for name in "over", "t<1>":
        with pytest.raises(UsageError, match="gets its immediates as variables"):
            simdemu.compare("k.cpp:m(int, 0..3)->int", f"k.cpp:{name}")
