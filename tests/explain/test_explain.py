import json
import random
import re
import subprocess
import sys

import pytest

import simdemu
from simdemu.explain.catalogue import FAMILIES, find
from simdemu.explain.examples.calls import SELECTORS
from simdemu.explain.examples.explanation import explain
from simdemu.explain.render.diagram import diagram
from simdemu.explain.render.explanation_text import explanation_text
from simdemu.explain.trace_report import report_of
from simdemu.families import table_of

NAMES = [name for family in FAMILIES for name in table_of(family).typical_names()]


def lanes(operand, numbers):
    return " ".join(f"{operand}{number}" for number in numbers)


# Worked out from the Operation sections of Intel's SDM and Arm's Architecture Reference Manual.
# Operands are a, b and c by position; "-" is a zeroed lane.
MANUALS = [
    ("_mm_shuffle_ps", [0b01_00_11_10], "a2 a3 b0 b1"),
    ("_mm256_shuffle_pd", [0b0110], "a0 b1 a3 b2"),
    ("_mm256_unpacklo_ps", [], "a0 b0 a1 b1 a4 b4 a5 b5"),
    ("_mm256_permute2f128_ps", [0x83], "b4 b5 b6 b7 - - - -"),
    ("_mm256_permute4x64_epi64", [0b11_01_10_00], "a0 a2 a1 a3"),
    ("_mm_shufflehi_epi16", [0b00_01_10_11], "a0 a1 a2 a3 a7 a6 a5 a4"),
    ("_mm_movehl_ps", [], "b2 b3 a2 a3"),
    ("_mm_insert_ps", [0b10_01_1000], "a0 b2 a2 -"),
    (
        "_mm256_alignr_epi8",
        [13],
        f"b13 b14 b15 {lanes('a', range(13))} b29 b30 b31 {lanes('a', range(16, 29))}",
    ),
    (
        "_mm256_shuffle_epi8",
        [],
        f"{lanes('a', range(15, -1, -1))} {lanes('a', range(31, 15, -1))}",
    ),  # by 31 to 0
    ("_mm512_shuffle_f64x2", [0b00_10_01_11], "a6 a7 a2 a3 b4 b5 b0 b1"),
    ("_mm256_hadd_ps", [], "a0+a1 a2+a3 b0+b1 b2+b3 a4+a5 a6+a7 b4+b5 b6+b7"),
    ("_mm256_packs_epi32", [], "a0 a1 a2 a3 b0 b1 b2 b3 a4 a5 a6 a7 b4 b5 b6 b7"),
    ("vextq_s16", [3], "a3 a4 a5 a6 a7 b0 b1 b2"),
    ("vzip2q_f32", [], "a2 b2 a3 b3"),
    ("vuzp1q_s16", [], "a0 a2 a4 a6 b0 b2 b4 b6"),
    ("vtrnq_f32", [], "a0 b0 a2 b2 a1 b1 a3 b3"),
    ("vrev64q_s16", [], "a3 a2 a1 a0 a7 a6 a5 a4"),
    ("vld3_s16", [], "a0 a3 a6 a9 a1 a4 a7 a10 a2 a5 a8 a11"),
]


@pytest.mark.parametrize(("name", "immediates", "expected"), MANUALS, ids=[each[0] for each in MANUALS])
def test_diagrams_are_the_manuals(name, immediates, expected, cli):
    options = [f"--imm={value}" for value in immediates]
    letters = {parameter.name: "abc"[at] for at, parameter in enumerate(find(name).signature.parameters)}
    found = [
        "+".join(f"{letters[source['operand']]}{source['lane']}" for source in feed["from"]) or "-"
        for feed in cli("explain", name, *options, "--json")["lane_map"]
    ]
    assert found == expected.split()


@pytest.mark.parametrize(
    ("name", "lane", "count"),
    [
        ("_kandn_mask32", 24, 2),
        ("_kadd_mask16", 12, 26),
        ("vcagts_f32", 0, 2),
        ("_bextr2_u64", 0, 2),
        ("_mm_testnzc_ps", 0, 8),
        ("_mm512_mask_subs_epu8", 32, 2),
        ("_mm_gf2p8affine_epi64_epi8", 5, 2),
        ("_mm_cmpistrm", 0, 24),
        pytest.param("svmatch_u16", 2, 9, marks=pytest.mark.slow),
        pytest.param("svnmatch_s8", 0, 17, marks=pytest.mark.slow),
        pytest.param("svhistseg_u8", 5, 17, marks=pytest.mark.slow),
        pytest.param("svhistcnt_u32_z", 2, 3, marks=pytest.mark.slow),
        pytest.param("svand_b_z", 0, 2, marks=pytest.mark.slow),
        pytest.param("svcmpeq_wide_s16", 4, 2, marks=pytest.mark.slow),
        pytest.param("__riscv_vmor_mm_b16", 1, 2, marks=pytest.mark.slow),
        pytest.param("__riscv_vmsof_m_b16", 2, 3, marks=pytest.mark.slow),
        pytest.param("_addcarry_u32", 0, 3, marks=pytest.mark.slow),
        pytest.param("svtssel_f32", 0, 2, marks=pytest.mark.slow),
        pytest.param("__riscv_vremu_vx_u32m1", 1, 2, marks=pytest.mark.slow),
    ],
)
def test_sources_that_most_operands_hide_are_found(name, lane, count):
    assert len(explain(find(name)).feeds[lane].data) == count


def test_the_drawn_diagram_shows_the_halves(cli):
    text = cli("explain", "_mm256_hadd_ps")
    assert "  from   a0 a2 b0 b2 | a4 a6 b4 b6\n         a1 a3 b1 b3 | a5 a7 b5 b7\n" in text
    assert "No lane crosses" in text
    assert "crosses" not in cli("explain", "_mm256_permutevar8x32_ps")


def check(name):
    explanation, chance = explain(find(name)), random.Random(name)
    text = explanation_text(explanation)
    assert name in text and max(map(len, text.splitlines())) <= 80, name
    json.dumps(explanation.as_json(), allow_nan=False)
    call, output = explanation.call, explanation.outcome.row
    with call.target(), simdemu.trace() as trace:
        call.intrinsic(*call.arguments())
    assert name in str(trace) and max(map(len, str(trace).splitlines())) <= 80, name
    if output is None:
        return
    # A lane that the trace takes for a copy has the bits of the lane that it names.
    step = report_of(trace).steps[-1]
    for lane, feed in enumerate(step.feeds()):
        for at, source in feed.data * feed.is_copy:
            assert step.result.bits[lane] == step.operands[at].row.bits[source], (name, lane)
    assert diagram(explanation).panels, name
    # No source is missing: other bits in all the other lanes leave a lane as it was.
    lane, scrambled = chance.randrange(len(output)), {}
    for at, row in call.inputs.items():
        if call.roles[at] not in SELECTORS:
            free = [each for each in range(len(row)) if (at, each) not in explanation.feeds[lane].data]
            width = 1 if row.is_mask else 8 * row.bits.itemsize
            scrambled[at] = row.with_lanes(free, [chance.getrandbits(width) for _ in free])
    assert call.with_operands(scrambled).run().row.bits[lane] == output.bits[lane], (name, lane)


@pytest.mark.parametrize("name", NAMES[::67])
def test_a_sample_is_explained(name):
    check(name)


@pytest.mark.slow
@pytest.mark.parametrize("part", range(16))
@pytest.mark.sampled(13)
def test_every_intrinsic_is_explained(part):
    for name in NAMES[part::16]:
        check(name)


@pytest.mark.parametrize(
    ("name", "inputs", "result", "flags"),
    [
        ("_mm_min_ps", ["nan(0x1)", "1"], "1", ["invalid"]),
        ("vminq_f32", ["nan(0x1)", "1"], "nan(0x1)", []),
        ("_mm_max_ps", ["0", "-0"], "-0", []),
        ("_mm_cvttps_epi32", ["inf"], "-2147483648", ["invalid"]),
        ("_mm_abs_epi8", ["-128"], "-128", []),
        ("vqaddq_s8", ["127", "1"], "127", ["saturated"]),
        ("_mm_sll_epi32", [str(2**32 - 3), "32"], "0", []),
        ("vshlq_s32", ["-3", "256"], "-3", []),
        ("_mm_shuffle_epi8", ["-128"], "0", []),
    ],
)
def test_surprises(name, inputs, result, flags, cli):
    cases = cli("explain", name, "--json")["surprises"]["cases"]
    (case,) = [case for case in cases if list(case["inputs"].values()) == inputs]
    assert (case["result"], case["flags"]) == (result, flags)


def test_large_immediate_counts_are_among_the_surprises(cli):
    cases = cli("explain", "_mm_srai_epi16", "--json")["surprises"]["cases"]
    counts = {case["inputs"]["count"]: case["result"] for case in cases if case["topic"] == "count"}
    assert counts == dict.fromkeys(("15", "16", "17", "255"), "-1")


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("_mm_cmplt_ps", "ones 0 0 ones"),
        ("vminq_s32", "1 2 1 4"),
        ("_mm_movemask_ps", "10"),
        ("vqadd_s16", "6 32767 10 -32759"),
    ],
)
def test_examples_show_the_point(name, result, cli):
    assert f" result {result} " in " ".join(cli("explain", name).split())


def test_summaries_name_only_parameters_that_exist():
    for intrinsic in table_of("x86").values():
        names = {parameter.name for parameter in intrinsic.signature.parameters}
        assert set(re.findall(r"\b[bc]\b", intrinsic.definition.summary)) <= names, intrinsic


def test_32_bit_arm_flushes(cli):
    cases = cli("explain", "vmulq_f32", "--arch", "arm", "--json")["surprises"]["cases"]
    assert [case["flags"] for case in cases if case["topic"] == "subnormal"] == [["denormal"]]


@pytest.mark.parametrize("spelling", ["27", "0x1B", "0b00011011", "_MM_SHUFFLE(0, 1, 2, 3)"])
def test_an_immediate_may_be_spelt_as_in_c(spelling, cli):
    example = cli("explain", " _MM_Shuffle_Epi32", "--imm", spelling, "--json")["example"]
    assert example["result"]["values"] == ["4", "3", "2", "1"]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["_mm_add_sp"], "did you mean _mm_add_s"),
        (["?"], "simdemu list"),
        (["_MM_SHUFFLE"], "not an intrinsic"),
        (["_mm_add_ps", "--imm", "1"], "takes no immediates"),
        (["vextq_s16", "--imm", "8"], "0 to 7"),
        (["vextq_s16", "--imm", "1.5"], "not an integer"),
        (["vextq_s16", "--arch", "x86_64"], "belongs to Arm"),
        (["vaddvq_f32", "--arch", "arm"], "32-bit Arm"),
    ],
)
def test_bad_requests(words, complaint, cli):
    assert complaint in cli("explain", *words, status=2)


def test_explain_loads_nothing_heavy():
    script = (
        "import sys; from simdemu.cli import main; main(['explain', '_mm_add_ps']);"
        "sys.exit(' '.join({'llvmlite', 'jinja2', 'clang', 'mpmath'} & sys.modules.keys()) or 0)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_list(cli):
    def names(*words):
        return cli("list", *words, "--names").split()

    assert names("HADD_ps") == ["_mm_hadd_ps", "_mm256_hadd_ps"]
    assert {"_mm_hadd_ps", "vpaddq_f32", "vaddvq_f32"} <= set(names("horizontal add"))
    assert "_mm_rcp_ps" in names("reciprocal", "--arch", "x86")
    assert names("hadd_ps", "--extension", "sse3") == ["_mm_hadd_ps"]
    assert names("pshufb", "--extension", "ssse3") == ["_mm_shuffle_epi8", "_mm_shuffle_pi8"]
    assert "vqaddq_s8" in names("satura", "add", "--arch", "aarch64")
    assert "vaddvq_f32" in set(names("vaddv", "vq", "--arch", "aarch64")) - set(
        names("vadd", "--arch", "arm")
    )
    assert "(SSE3, haddps)" in cli("list", "_mm_hadd_ps")
    assert cli("list", "_mm_hadd_ps", "--json")["intrinsics"][0]["extension"] == "SSE3"
    assert "No intrinsic" in cli("list", "hadd_ps", "--arch", "arm", status=1)
    assert "AVX, AVX2" in cli("list", "--extension", "3dnow", status=2)
