"""`simdemu diff` with stars in its names."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from check.built.tools import on_x86

from simdemu import side
from simdemu.check.diff.inputs.planning.intrinsic_pointers import pointer_options
from simdemu.frontend.clang import process

QUICK = ("--cases", 100, "--jobs", 1)
SIMDE = Path("/usr/include/simde/x86/avx2.h")


def test_pairs_match_by_what_the_star_stands_for(command):
    report = command("diff", "ref.c:ref_*", "port.c:new_*@aarch64", *QUICK, "--json", status=1)
    found = {it["name"]: (it["verdict"], it["sides"][1]) for it in report["results"]}
    assert found == {
        "ref_least": ("identical", "port.c:new_least@aarch64"),
        "ref_negate": ("identical", "port.c:new_negate@aarch64"),
        "ref_twice": ("different", "port.c:new_twice@aarch64"),
    }
    assert report["results"][2]["differences"][0]["inputs"] == {"x": 7}
    assert report["unmatched"] == [{"pattern": "ref.c:ref_*", "names": ["ref_alone"]}]


def test_processes_give_the_same_report(command):
    words = ("diff", "ref.c:ref_*", "port.c:new_*", "--cases", 100)
    text = command(*words, "--jobs", 1, status=1)
    assert text == command(*words, "--jobs", 2, status=1)
    assert "ref_twice   different  integer" in text and text.endswith("Failed: 2 identical, 1 different\n")


def test_a_bare_star_matches_only_the_files_own_functions(verdicts):
    found = verdicts("diff", "port.c:*", "port.c:*@aarch64", "--cases=5", "--jobs=1", status=0)
    assert found.keys() == {"new_twice", "new_negate", "new_least"}


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore")  # Dask's own
@pytest.mark.parametrize("b", ["port.c:new_*", pytest.param("port.c:new_*@x86_64,--built", marks=on_x86)])
def test_a_dask_cluster_gives_the_same_report(folder, command, b):
    distributed = pytest.importorskip("distributed")
    private = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": str(folder)}
    words = ("diff", "ref.c:ref_*", b, "--cases", 60, "--arg", "x=5..8")
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, **private) as cluster:
        remote = command(*words, "--scheduler", cluster.scheduler_address, status=1)
    assert remote == command(*words, "--jobs", 1, status=1)
    assert remote.endswith("Failed: 2 identical, 1 different\n")


def test_a_pairs_report_does_not_depend_on_the_pairs_before_it(folder, command):
    text = "int calls; int f1(int x) { return x ^ calls++; }\nint f2(int x) { return ~x; }\n"
    (folder / "a.c").write_text(text)
    (folder / "b.c").write_text(text.replace("~x", "x == 7 ? 0 : ~x").replace("calls", "count"))
    both, alone = (
        command("diff", f"a.c:{it}", f"b.c:{it}", *QUICK, "--json", status=1) for it in ("f*", "*2")
    )
    assert both["results"][1] == alone["results"][0]


def test_one_function_against_many(verdicts):
    found = verdicts("diff", "ref.c:ref_negate", "port.c:new_*e", *QUICK, status=1)
    assert found == {"new_negate": "identical", "new_twice": "different"}


@pytest.mark.parametrize("suffix", ["c", "cpp"])
def test_clang_runs_no_more_often_for_more_pairs(folder, verdicts, monkeypatch, suffix):
    runs, run = [], process.run
    monkeypatch.setattr(process, "run", lambda *args: runs.append(args) or run(*args))
    counts = []
    for size in (2, 6):
        functions = (f"static inline int f{n}(int x) {{ return x ^ {n}; }}" for n in range(size))
        macros = (f"#define f{n}(x) ((x) ^ {n})" for n in range(size))
        (folder / "functions.h").write_text("\n".join(functions))
        (folder / f"functions.{suffix}").write_text('#include "functions.h"')
        (folder / "macros.h").write_text("\n".join(macros))
        found = verdicts("diff", f"functions.{suffix}:f*", "macros.h:f*", "--cases", 9, "--jobs", 1, status=0)
        assert [*found.values()] == ["identical"] * size
        counts.append(len(runs))
        runs.clear()
    assert counts[1] <= counts[0]


def test_a_pair_that_cannot_be_compared_never_passes(folder, command):
    for name in ("ref", "new"):
        (folder / f"{name}.c").write_text(
            f"int {name}_fine(int x) {{ return x; }}\n"
            f"int {name}_vague(const void *p, int a, int b) {{ return *(char *)p + *(float *)p; }}\n"
            f"int {name}_broken(int x) {{ return {'x' if name == 'ref' else 'undeclared'}; }}\n"
        )
    words = ("diff", "ref.c:ref_*", "new.c:new_*", *QUICK, "--json", "--junit", "out.xml")
    results = {it["name"]: it for it in command(*words, status=2)["results"]}
    assert [it["verdict"] for it in results.values()] == ["not-compared", "identical", "not-compared"]
    assert "undeclared" in results["ref_broken"]["reason"] and "--arg" in results["ref_vague"]["reason"]
    assert ElementTree.parse("out.xml").getroot().attrib["errors"] == "2"


def test_a_contract_applies_to_the_pairs_that_have_its_parameter(verdicts):
    words = ("diff", "ref.c:ref_*", "port.c:new_*", *QUICK)
    assert {*verdicts(*words, "--arg", "x=8..99", status=0).values()} == {"identical"}
    assert verdicts(*words, "--arg", "x=8..99", "--arg", "y=1", status=2)["y=1"] == "not-compared"


@pytest.mark.parametrize(
    ("a", "b", "message"),
    [
        ("ref.c:old_*", "port.c:new_*", "ref.c has no function like old_* when it is built for x86_64; if"),
        ("ref.c:ref_a*", "port.c:new_t*", "write patterns whose stars stand for the same text"),
        ("ref.c:*_*", "port.c:new_*", "as many stars"),
        ("ref.c:ref_*", "gone.c:new_*", "gone.c: no such file"),
    ],
)
def test_a_pattern_that_gives_no_pair_is_an_error(command, a, b, message):
    assert message in command("diff", a, b, status=2)


def test_an_intrinsics_pointer_gets_the_bytes_and_the_alignment_that_it_needs(folder, command):
    (folder / "port.h").write_text("""
        #include <arm_neon.h>
        float32x4_t _mm_load_ps(const float *p) { return vld1q_f32(__builtin_assume_aligned(p, 16)); }
        float32x4_t _mm_load_ss(const float *p) { return vsetq_lane_f32(vld1q_f32(p)[0], vdupq_n_f32(0), 0); }
        void _mm_store_ss(float *p, float32x4_t a) { vst1q_lane_f32(p, a, 0); }
        int32x4_t _mm_i32gather_epi32(const int *p, int32x4_t at, int scale) {
            int32x4_t r;
            for (int i = 0; i < 4; i++) r[i] = *(const int *)((const char *)p + (at[i] & 255) * scale);
            return r;
        }
    """)
    report = command("diff", "simdemu.x86:_mm_*", "port.h:_mm_*@aarch64", *QUICK, "--json", status=1)
    assert {it["name"]: (it["verdict"], it["assumed"][0]) for it in report["results"]} == {
        "_mm_i32gather_epi32": ("fault", "base=in[64]+32"),  # at a negative index
        "_mm_load_ps": ("identical", "p=in[4]"),
        "_mm_load_ss": ("fault", "p=in[1]"),
        "_mm_store_ss": ("identical", "p=inout[1]"),
    }


@pytest.mark.slow
def test_a_faults_row_gives_its_reason(folder, command):
    (folder / "k.c").write_text("int a_f(int x) { return x; } int b_f(int x) { return x * x / x; }")
    text = command("diff", "k.c:a_*", "k.c:b_*", "--arg", "x=0..9", *QUICK, status=1)
    (row,) = (it for it in text.splitlines() if it.lstrip().startswith("failed"))
    assert "B: " in row and "by zero" in row


def test_a_pointer_to_a_register_gets_only_the_lanes_that_are_touched(folder, verdicts):
    (folder / "port.h").write_text("""
        #include <emmintrin.h>
        __m128i my_loadl_epi64(const __m128i *p) { return _mm_move_epi64(_mm_loadu_si128(p)); }
        __m128i my_loadu_si128(const __m128i *p) { return _mm_load_si128(p); }
        __m128i my_load_si128(const __m128i *p) { return *p; }
        void my_storel_epi64(__m128i *p, __m128i a) { __builtin_memcpy(p, &a, 8); }
    """)
    assert verdicts("diff", "simdemu.x86:_mm_*", "port.h:my_*", *QUICK, status=1) == {
        "_mm_loadl_epi64": "fault",
        "_mm_loadu_si128": "fault",
        "_mm_load_si128": "identical",
        "_mm_storel_epi64": "identical",
    }


@pytest.mark.slow
def test_what_an_intrinsic_leaves_undefined_does_not_count(folder, verdicts):
    (folder / "port.h").write_text("""
        #include <immintrin.h>
        __m256 my_castps128_ps256(__m128 a) { return _mm256_set_m128(a, a); }
        __m256d my_castpd128_pd256(__m128d a) { return _mm256_set1_pd(a[0]); }
        __m256i my_castsi128_si256(__m128i a) { return _mm256_castsi128_si256(a); }
        __m256 my_undefined_ps(void) { return _mm256_setzero_ps(); }
    """)
    assert verdicts("diff", "simdemu.x86:_mm256_*", "port.h:my_*", "--cases=3000", "--jobs=1", status=1) == {
        "_mm256_castps128_ps256": "identical",
        "_mm256_castpd128_pd256": "different",
        "_mm256_castsi128_si256": "identical",
        "_mm256_undefined_ps": "not-compared",
    }


def test_a_large_pattern_searches_briefly_and_still_finds_a_corner(folder, command):
    lines = [f"short f{n}(short a, short b) {{ return a ^ b ^ {n}; }}" for n in range(32)]
    (folder / "a.c").write_text("\n".join([*lines, "int f_corner(short a, short b) { return 1 + a; }"]))
    (folder / "b.c").write_text(
        "\n".join([*lines, "int f_corner(short a, short b) { return a == 12345 && b == -777 ? 0 : 1 + a; }"])
    )
    (folder / "simdemu.toml").write_text(
        '[[compare]]\na = "a.c:f*"\nb = "b.c:f*"\nfunctions."f?*".skip = true\n'
        "functions.f0.skip = false\nfunctions.f_corner.skip = false\n"
    )
    results = {it["name"]: it for it in command("check", "--json", "--jobs", 1, status=1)["results"]}
    assert results["f_corner"]["differences"][0]["inputs"] == {"a": 12345, "b": -777}
    assert results["f0"]["verdict"] == "identical" and 10_000 < results["f0"]["cases"] < 200_000


@pytest.mark.slow
@pytest.mark.skipif(not SIMDE.exists(), reason="needs Debian's libsimde-dev")
@pytest.mark.parametrize("stem", ["load", "shuffle", "i32gather"])
def test_simde_on_aarch64_against_the_intrinsics(verdicts, stem):
    """Pointer forms and macros. SIMDe's own tests hold these to x86's results."""
    a, b = f"simdemu.x86:_mm_{stem}*", f"{SIMDE}:simde_mm_{stem}*@aarch64"
    found = verdicts("diff", a, b, "-I", "/usr/include", "--cases", 256, status=0)
    assert len(found) >= 4 and {*found.values()} == {"identical"}


@pytest.mark.parametrize(
    ("name", "option", "align"),
    [
        ("_mm256_load_ps", "in[8]", 32),
        ("_mm512_store_pd", "inout[8]:float64", 64),
        ("_mm256_loadu_pd", "in[4]", 1),
    ],
)
def test_what_an_intrinsic_needs_does_not_depend_on_the_hosts_allocator(name, option, align):
    sides, held = (side(f"simdemu.x86:{name}"),), []
    for size in range(1, 200, 16):
        held.append(np.zeros(size, np.uint8))  # so that the next arrays lie elsewhere
        options, needed = pointer_options(sides, ())
        assert ([*map(str, options.values())], needed) == ([option], align)


@pytest.mark.slow
@on_x86
def test_a_built_pattern_leaves_out_no_function(folder, verdicts):
    (folder / "k.cpp").write_text("""
extern "C" int ref_plain(int x) { return x; }
extern "C" int new_plain(int x) { return x; }
int ref_alias(int x) { return ~x; }
extern "C" int new_alias(int x) __attribute__((alias("new_plain")));
inline int ref_inline(int x) { return x; }
inline int new_inline(int x) { return ~x; }
template <int N> int ref_template(int x) { return x; }
template <int N> int new_template(int x) { return ~x; }
""")
    got = verdicts("diff", "k.cpp:ref_*", "k.cpp:new_*@x86_64,--built", "--cases", 9, "--jobs", 1, status=1)
    differing = dict.fromkeys(("ref_alias", "ref_inline"), "different")
    assert got == {"ref_plain": "identical", **differing, "ref_template": "not-compared"}


@pytest.mark.slow
@pytest.mark.parametrize("how", ["", pytest.param("@x86_64,--built", marks=on_x86)])
def test_a_global_function_hides_none_in_a_namespace(folder, verdicts, how):
    text = "int f1(int f2) { return f2; }\n"
    text += 'namespace ns { int f1(int x) { return ~x; } extern "C" int f2(int x) { return x; } }'
    (folder / "a.cpp").write_text(text)
    (folder / "b.cpp").write_text(text.replace("~x", "x"))
    found = verdicts("diff", "a.cpp:f*", f"b.cpp:f*{how}", *QUICK, status=1)
    assert found == {"f1": "identical", "f2": "identical", "ns::f1": "different"}


@pytest.mark.slow
@on_x86
def test_a_built_overload_asks_for_its_types(folder, command):
    (folder / "a.cpp").write_text("int g(int x) { return x; } int g(float x) { return 1; }")
    assert "as in g(float, int)" in command("diff", "a.cpp:g(int)", "a.cpp:g@x86_64,--built", status=2)
