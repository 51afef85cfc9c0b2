"""`--rounding any` passes what reordering explains and nothing else; `--rtol` passes what is near."""

import re
from pathlib import Path

import numpy as np
import pytest

import simdemu
from simdemu import c, fp, kernel
from simdemu.check.diff.rounding import tape
from simdemu.check.diff.rounding.allowance import Analysis, explained
from simdemu.check.diff.rounding.exact_cases import generator_for
from simdemu.check.diff.search import rounds
from simdemu.testing import assert_same_bits

SUMS = Path(__file__).with_name("sums.c")
PORTS = [*dict.fromkeys(re.findall(r"^\w+ (\w+_(?:ok|bad)_\w+)\(", SUMS.read_text(), re.MULTILINE))]
WITH_FEEDBACK = [it for it in PORTS if it.startswith(("kahan", "resonator"))]
MATRICES = ["out=inout[4*m]", "x=in[m*n]", "y=in[4*n]", "m=0..9", "n=0..300"]
Floats = c.const_ptr[c.float]


def compared(port, args=(), **options):
    reference = re.sub(r"_(ok|bad)_.*", "", port)
    a, b = (f"{SUMS}:{name}{'@aarch64' * ('neon' in name)}" for name in (reference, port))
    return simdemu.compare(a, b, MATRICES if reference == "gemm" else args, **{"rounding": "any"} | options)


@kernel
def forward(x: Floats, n: c.int) -> c.float:
    total = c.float(0)
    for i in range(n):
        total += x[i]
    return total


@kernel
def backward(x: Floats, n: c.int) -> c.float:
    total = c.float(0)
    for i in range(n):
        total += x[n - 1 - i]
    return total


@pytest.mark.parametrize("port", ["relu_ok_bias_last", "blocks_ok_in_parts", "wide_bad_float"])
def test_a_short_run_tells_a_reordering_from_a_bug(port):
    assert compared(port, cases=100).verdict == ("within-tolerance" if "_ok_" in port else "different")


@pytest.mark.slow
@pytest.mark.parametrize("port", [it for it in PORTS if it not in WITH_FEEDBACK])
@pytest.mark.sampled(3)
def test_a_reordering_passes_and_a_bug_fails(port):
    report = compared(port, cases=1000 if "masks" in port or "bad_float" in port else 400)
    assert report.verdict == ("within-tolerance" if "_ok_" in port else "different"), report


@pytest.mark.slow
@pytest.mark.parametrize("port", WITH_FEEDBACK)
def test_results_that_feed_back_do_not_blow_up_the_allowance(port):
    assert compared(port, ["n=40", "x=in[n]:0.1..1"], cases=20).ok == ("_ok_" in port)


@pytest.mark.slow
def test_a_long_compensated_sum_leaves_no_room_for_a_wrong_element():
    args = ["n=1000", "x=in[n]:0.1..1"]
    assert compared("kahan_bad_repeats_a_lane", args, cases=10).verdict == "different"


@pytest.mark.slow
def test_errors_of_one_sign_pass_against_a_compensated_sum():
    assert compared("kahan_ok_in_lanes", ["n=3000", "x=in[n]:0.1..0.1"], cases=10, modes=True).ok


@pytest.mark.slow
@pytest.mark.parametrize("port", ["dot_ok_neon", "mean_bad_drops_last"])
def test_at_a_length_of_131_072(port):
    assert compared(port, ["n=131072"], cases=20).ok == ("_ok_" in port)


@pytest.mark.slow
def test_a_report_names_the_option_and_its_test_keeps_it(run_pasted):
    plain = simdemu.compare(forward, backward, ["x=in[n]:-1..1"], cases=30)
    assert "--rounding any" in plain.differences[0].messages[0]
    report = compared("sum_bad_doubles_one", ["n=65"], cases=10, rtol=1e-9)
    assert not report.differences[0].messages
    assert "rtol=1e-09,\n        rounding='any'," in report.test
    with pytest.raises(AssertionError, match="different"):
        run_pasted(report.test)


def test_a_reference_in_numpy_takes_the_allowance_from_the_other_side():
    def pairwise(x, n):
        return x.sum()

    def all_but_one(x, n):
        return x[1:].sum()

    options = {"args": ["x=in[n]:-8..8"], "rounding": "any", "cases": 60}
    assert simdemu.compare(pairwise, forward, **options).verdict == "within-tolerance"
    assert simdemu.compare(all_but_one, forward, **options).verdict == "different"


def sums_on_a_tape_of(rows, monkeypatch):
    """New kernels, since compiled code keeps the limit."""
    monkeypatch.setattr(tape, "MAX_ROWS", rows)
    return kernel(forward.original), kernel(backward.original)


def test_a_case_that_is_too_long_is_refused_unless_nothing_rounds(monkeypatch):
    forward, backward = sums_on_a_tape_of(2, monkeypatch)
    example = {"n": 3, "x": [1e8, -1e8, 1]}
    with pytest.raises(simdemu.UsageError, match="A would take over 2 floating-point operations"):
        simdemu.compare(forward, backward, rounding="any", examples=[example])
    nans = {"n": 3, "x": ["nan:0x7fc00001", 0, "nan:0x7fc00002"]}
    with pytest.raises(simdemu.UsageError, match="A would take over 2"):
        simdemu.compare(forward, backward, rounding="any", examples=[nans])
    exact = {"n": 3, "x": [1, 2, 3]}
    report = simdemu.compare(forward, lambda x, n: x[1], rounding="any", examples=[exact], args=["x=in[n]"])
    assert report.verdict == "different"


@pytest.mark.slow
def test_the_search_does_not_blame_a_port_for_a_case_that_is_too_long(monkeypatch):
    forward, backward = sums_on_a_tape_of(1 << 13, monkeypatch)
    report = simdemu.compare(forward, backward, rounding="any")
    assert report.verdict == "within-tolerance"
    assert any("too long for --rounding any" in it for it in report.notes)


@pytest.mark.slow
def test_a_few_generated_cases_may_be_too_long_but_not_most(monkeypatch):
    forward, backward = sums_on_a_tape_of(1024, monkeypatch)
    report = simdemu.compare(forward, backward, rounding="any", cases=200)
    assert report.verdict == "within-tolerance"
    assert any("too long for --rounding any" in it for it in report.notes)
    with pytest.raises(simdemu.UsageError, match="A would take over 1,024"):
        simdemu.compare(forward, backward, ["n=2000..3000"], rounding="any", cases=200)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("factor", "x", "is_allowed"),
    [("x", -11.999999999999998, True), ("(x + 2e-15L)", 12.0, False)],
)
def test_a_long_double_may_round_twice(tmp_path, factor, x, is_allowed):
    source = tmp_path / "square.c"
    source.write_text(
        "double a(double x) { return x * x; }\n"
        f"double b(double x) {{ return (long double)x * {factor}; }}\n"
    )
    report = simdemu.compare(f"{source}:a", f"{source}:b", rounding="any", examples=[{"x": x}])
    assert report.verdict == ("within-tolerance" if is_allowed else "different")


@pytest.mark.slow
def test_three_generated_sizes_are_not_all_large():
    for index in range(1000):
        generator = generator_for(0, index, ())
        m, n, k = (generator.size(0, 4200, 1) for _ in range(3))
        assert m * n * k <= 1 << 18 or k < 17


@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_a_batch_gets_an_allowance_for_each_case(engine):
    cases = np.float32([[1, 2, 3, 4], [1e8, -1e8, 1, 0], [3e38, 3e38, -3e38, 0], [np.inf, 1, 1, 1]])
    passes = []
    with simdemu.target("x86_64", engine=engine), tape.borrowed_tape() as taped:
        for which in (0, 1):
            with taped.recording(which):
                passes.append(np.array([np.array(forward(x, 4)) for x in cases]).view(np.uint32))
        allowance = Analysis(taped, ends=range(4, 17, 4)).allowance(*passes, fp.BINARY32, np.arange(4))
    assert allowance.distance.tolist() == [0, pytest.approx(2 * 3 * 2**-24 * 2e8), np.inf, 0]
    other = np.float32([10.000001, 0, np.nan, np.nan]).view(np.uint32)
    assert explained(passes[0], other, fp.BINARY32, allowance).tolist() == [False, True, True, False]


def test_rtol_is_relative_to_the_reference_and_adds_to_atol():
    assert_same_bits(np.float32([1, 0.5]), np.float32([2, 1]), rtol=0.5)
    assert_same_bits(np.float32([2]), np.float32([1]), rtol=0.5, atol=0.5)
    for actual, expected in ((2, 1), (np.inf, 3e38), (3e38, np.inf), (np.nan, 1), (-0.0, 0.0)):
        with pytest.raises(AssertionError):
            assert_same_bits(np.float32([actual]), np.float32([expected]), rtol=0.5)
    with pytest.raises(AssertionError):
        assert_same_bits(np.int32([101]), np.int32([100]), rtol=0.5)


def test_the_options_on_the_command_line(diff):
    words = f"{SUMS}:sum", f"{SUMS}:sum_ok_double", "--arg", "x=in[n]:1..2", "--cases", 30
    assert "within-tolerance" in diff(*words, "--rtol", 1e-4, status=0)
    assert "within-tolerance" in diff(*words, "--rounding", "any", status=0)
    assert "rtol must be 0 or more, and finite" in diff(*words, "--rtol", "nan", status=2)
    with pytest.raises(simdemu.UsageError, match="rounding must be exact or any"):
        simdemu.compare(forward, backward, rounding="all")


@pytest.mark.slow
def test_the_search_finds_a_wrong_row_among_rows_that_only_round_differently(monkeypatch):
    @kernel
    def skipping(x: Floats, n: c.int) -> c.float:
        total = c.float(0)
        for i in range(n):
            if i != 7 or x[i] < 0.3 or x[i] > 0.31:  # which no sum of whole numbers shows
                total += x[n - 1 - i]
        return total

    monkeypatch.setattr(rounds, "_SAMPLED_WITH_BUFFERS", 1)
    options = {"args": ["n=40", "x=in[n]:0.01..0.9"], "rounding": "any", "cases": 3000}
    right = simdemu.compare(forward, backward, **options)
    assert right.verdict == "within-tolerance" and right.tolerated[0].count > 1000
    assert simdemu.compare(forward, skipping, **options).verdict == "different"
