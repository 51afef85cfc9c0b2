"""`cpu` for code that is not translated."""

import pickle

import attrs
import pytest

import simdemu
from simdemu import kernel
from simdemu.check.diff.effects.modes import may_set_modes
from simdemu.check.diff.sides.mentions import mentions_of
from simdemu.x86 import __m128i, _mm_abs_epi32, _mm_abs_epi64

MAX = "simdemu.x86:_mm_max_epi32"


@kernel
def magnitudes(a: __m128i, wide: simdemu.c.bool) -> __m128i:
    if wide:
        return _mm_abs_epi64(a)
    return _mm_abs_epi32(a)


def test_an_intrinsic_that_the_cpu_lacks_faults():
    assert simdemu.compare(MAX, MAX, cpu="penryn", cases=5).verdict == "identical"
    report = simdemu.compare(MAX, f"{MAX}@x86_64,--cpu=core2", cases=5)
    assert report.verdict == "fault"
    assert "_mm_max_epi32 needs sse4.1, which core2 lacks" in report.differences[0].messages[0]
    assert "--cpu=core2" in report.test


def test_only_where_it_is_reached(engine):
    side = simdemu.side(magnitudes, cpu="haswell")
    with attrs.evolve(side, engine=engine).target():
        assert magnitudes(__m128i(-1, -1, -1, -1), False).tobytes() == __m128i(1, 1, 1, 1).tobytes()
        with pytest.raises(simdemu.Fault, match="illegal instruction: _mm_abs_epi64"):
            magnitudes(__m128i(-1, -1, -1, -1), True)


def test_the_report_lists_extensions():
    report = simdemu.compare(magnitudes, simdemu.side(magnitudes, cpu="haswell"), ["wide=0"], cases=5)
    assert report.extensions == (("AVX512F+VL", "SSSE3"), ("SSSE3",))
    assert "Extensions of A: AVX512F+VL, SSSE3; of B: SSSE3" in str(report)


@pytest.mark.slow
def test_the_report_lists_extensions_behind_a_function_pointer(tmp_path):
    (path := tmp_path / "k.c").write_text("""#include <immintrin.h>
        static int fast(int x) { return _mm_popcnt_u32(x); }
        int (*const table[])(int) = {fast};
        int plain(int x) { return __builtin_popcount(x); }
        int chosen(int x) { int (*volatile f)(int) = table[0]; return f(x); }""")
    report = simdemu.compare(f"{path}:plain@x86_64", f"{path}:chosen@x86_64", cases=5)
    assert report.extensions == ((), ("POPCNT",))


@pytest.mark.slow
def test_a_mode_may_be_set_behind_a_function_pointer(tmp_path):
    (path := tmp_path / "k.c").write_text("""#include <immintrin.h>
        static void flush(void) { _mm_setcsr(0x9fc0); }
        void f(void) { void (*volatile call)(void) = flush; call(); }""")
    assert may_set_modes(mentions_of(simdemu.load(path, arch="x86_64").f))


def test_a_cpu_has_its_vendor_and_goes_to_workers():
    side = pickle.loads(pickle.dumps(simdemu.side(MAX, cpu="znver2")))
    assert (side.cpu, side.vendor) == ("znver2", "amd")
    assert simdemu.side(MAX, cpu="znver2", vendor="intel").vendor == "intel"


def test_a_cpu_must_suit_some_side():
    with pytest.raises(simdemu.UsageError, match="cortex-a53 is not a CPU of x86_64"):
        simdemu.compare(MAX, MAX, cpu="cortex-a53")
    with pytest.raises(simdemu.UsageError, match="cortex-a53 is not a CPU of x86_64"):
        simdemu.side(f"{MAX}@x86_64,--cpu=cortex-a53")


def dot_product(tmp_path, attribute=""):
    (path := tmp_path / "k.c").write_text(f"""#include <immintrin.h>
        {f'__attribute__((target("{attribute}")))' if attribute else ""}
        __m256i f(__m256i a) {{ return _mm256_dpbusd_epi32(a, a, a); }}""")
    return f"{path}:f@x86_64"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "attribute", "runs_on"),
    [
        (",-march=icelake-client", "", ["icelake-client"]),
        (",-march=alderlake", "", ["alderlake"]),
        (",-march=sapphirerapids", "", ["alderlake"]),  # with both, compilers take VEX
        (",-mavx2", "avx512vnni,avx512vl", ["icelake-client"]),
        ("", "avx512vnni,avx512vl", ["icelake-client"]),
        ("", "avxvnni", ["alderlake"]),
        (",-mno-avx512f", "", ["alderlake"]),
        ("", "", ["icelake-client", "alderlake"]),
    ],
)
def test_the_build_chooses_between_two_encodings(tmp_path, flags, attribute, runs_on):
    spec = dot_product(tmp_path, attribute) + flags
    for cpu in ("icelake-client", "alderlake"):
        verdict = simdemu.compare(spec, f"{spec},--cpu={cpu}", cases=5).verdict
        assert verdict == ("identical" if cpu in runs_on else "fault")


@pytest.mark.slow
def test_the_report_lists_the_extension_of_the_encoding(tmp_path):
    spec = dot_product(tmp_path)
    report = simdemu.compare(f"{spec},-march=icelake-client", f"{spec},-march=alderlake", cases=5)
    assert report.extensions == (("AVX512VNNI+VL",), ("AVXVNNI",))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["ps", "ss"])
def test_a_predicate_that_avx_added_needs_it(tmp_path, kind):
    (path := tmp_path / "k.c").write_text(f"""#include <immintrin.h>
        __m128 old(__m128 a, __m128 b) {{ return _mm_cmp_{kind}(a, b, _CMP_ORD_Q); }}
        __m128 new(__m128 a, __m128 b) {{ return _mm_cmp_{kind}(a, b, _CMP_EQ_UQ); }}
        __m128 builtin(__m128 a) {{ return __builtin_ia32_cmp{kind}(a, a, _CMP_EQ_UQ); }}
        __m128 legacy(__m128 a) {{ __asm__("cmp{kind} $9, %0, %0" : "+x"(a)); return a; }}""")
    zero = simdemu.x86._mm_setzero_ps()
    built_for, runs_on = (
        simdemu.load(path, arch="x86_64", flags=[it]) for it in ("-msse2", "--cpu=westmere")
    )
    assert built_for.old(zero, zero).tobytes() == runs_on.old(zero, zero).tobytes()
    with pytest.raises(simdemu.TranslationError, match="needs avx"):
        built_for.new(zero, zero)
    with pytest.raises(simdemu.Fault, match="needs avx, which westmere lacks"):
        runs_on.new(zero, zero)
    with pytest.raises(simdemu.TranslationError, match="needs avx"):
        built_for.builtin(zero)
    with pytest.raises(simdemu.TranslationError, match="only its VEX form"):
        runs_on.legacy(zero)
    with simdemu.side(MAX, cpu="westmere").target(), pytest.raises(simdemu.Fault, match="needs avx"):
        getattr(simdemu.x86, f"_mm_cmp_{kind}")(zero, zero, simdemu.x86._CMP_EQ_UQ)


@pytest.mark.slow
@pytest.mark.parametrize(("cpu", "verdict"), [("core2", "fault"), ("penryn", "identical")])
def test_a_builtin_that_becomes_a_shuffle_needs_its_extension(tmp_path, cpu, verdict):
    (path := tmp_path / "k.c").write_text("""#include <immintrin.h>
        __m128 f(__m128 a, __m128 b) { return __builtin_ia32_blendps(a, b, 5); }""")
    assert simdemu.compare(f"{path}:f", f"{path}:f@x86_64,--cpu={cpu}", cases=5).verdict == verdict


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arch", "kind", "statement", "expected"),
    [
        ("x86_64", "__m512i", "a = _mm512_aesenc_epi128(a, a)", ("VAES+AVX512F",)),
        ("x86_64", "__m128", "a = _mm_cmp_ps(a, a, _CMP_GE_OQ)", ("AVX", "SSE")),
        ("x86_64", "__m128", 'asm("vaddps %0, %0, %0" : "+x"(a))', ("AVX", "SSE")),
        ("x86_64", "__m128", "a = __builtin_ia32_blendps(a, a, 5)", ("SSE4.1",)),
        ("aarch64", "uint32_t", "a = __crc32w(1, a)", ("CRC",)),
    ],
)
def test_the_report_lists_what_no_intrinsics_header_tells(tmp_path, arch, kind, statement, expected):
    (path := tmp_path / "k.cpp").write_text(f"""#include <{"immintrin" if arch == "x86_64" else "arm_acle"}.h>
        inline void wrapper({kind} &a) {{ {statement}; }}
        {kind} f({kind} a) {{ wrapper(a); return a; }}
        {kind} plain({kind} a) {{ return a; }}""")
    assert simdemu.compare(f"{path}:f@{arch}", f"{path}:plain@{arch}", cases=2).extensions == (expected, ())


@pytest.mark.slow
def test_a_functions_own_target_replaces_a_pragmas(tmp_path):
    (path := tmp_path / "k.c").write_text("""#include <immintrin.h>
        #pragma clang attribute push(__attribute__((target("ssse3"))), apply_to = function)
        __attribute__((target("sse3"))) __m128i f(__m128i a) { return _mm_abs_epi32(a); }
        #pragma clang attribute pop""")
    with pytest.raises(simdemu.TranslationError, match="needs ssse3"):
        simdemu.load(path, arch="x86_64", flags=["-msse2"])["f"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["k.c", "k.cpp"])
def test_what_must_be_inlined_needs_its_extensions_in_the_caller(tmp_path, name):
    (path := tmp_path / name).write_text("""#define ON(name) __attribute__((target(name)))
        inline __attribute__((always_inline)) ON("avx2") int forced(int x) { return x; }
        inline ON("avx512vl") int plain(int x) { return x; }
        #pragma clang attribute push(ON("avx2"), apply_to = function)
        inline int pushed(int x) { return x; }
        #pragma clang attribute pop
        int bare(int x) { return forced(x); }
        ON("avx") int narrower(int x) { return forced(x); }
        __attribute__((flatten)) int flattened(int x) { return pushed(x); }
        ON("arch=haswell") int wider(int x) { return forced(x); }
        int calling(int x) { return plain(x) + pushed(x); }""")
    module = simdemu.load(path, arch="x86_64", flags=["-msse2"])
    assert (module.wider(3), module.calling(3)) == (3, 6)
    for line, function in enumerate(["bare", "narrower", "flattened"], 7):
        with pytest.raises(simdemu.TranslationError, match=f":{line}: .*inlined here needs avx2,"):
            module[function]


@pytest.mark.slow
def test_caller_and_callee_must_agree_on_where_a_wide_vector_goes(tmp_path):
    (path := tmp_path / "k.c").write_text("""#include <immintrin.h>
        #define ON(name) __attribute__((target(name)))
        float bare(__m256 x) { return x[0]; }
        ON("avx") float wide(__m256 x) { return x[0]; }
        ON("avx") float down(float x) { return bare((__m256){x}); }
        float up(float x) { return wide((__m256){x}); }
        ON("avx2") float level(float x) { return wide((__m256){x}); }""")
    module = simdemu.load(path, arch="x86_64", flags=["-msse2"])
    assert module.level(3) == 3
    for function in ("down", "up"):
        with pytest.raises(simdemu.TranslationError, match="256-bit vector is passed"):
            module[function]
