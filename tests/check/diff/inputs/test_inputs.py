"""What is inferred, what `--arg` says, what is generated, and functions that build arguments."""

import numpy as np
import pytest
from check.diff import ports

import simdemu
from simdemu import UsageError, c, compare, kernel, neon, x86
from simdemu.check.diff.inputs.domains import Domain
from simdemu.check.diff.inputs.generation import mentioned
from simdemu.check.diff.inputs.sizes import parse_size

Floats, ConstFloats = c.ptr[c.float], c.const_ptr[c.float]


def calls_of(*args, **keywords):
    """The arguments that the second side gets, with `relu` as the first."""
    seen = []

    def spy(dst, src, n):
        seen.append((src.copy(), n, src.base.nbytes - src.nbytes))
        dst[:] = np.where(src > 0, src, 0)

    assert compare(ports.relu, spy, *args, **keywords)
    return seen


@pytest.mark.slow
def test_generation_has_what_breaks_ports():
    sources, lengths, starts = zip(*calls_of(), strict=True)
    assert set(lengths) >= set(range(300)) and max(lengths) > 1024
    assert set(starts) == set(range(0, 64, 4))
    bits = set(np.concatenate(sources).view(np.uint32).tolist())
    zeros, subnormals, infinities = {0, 1 << 31}, {1, 0x007FFFFF}, {0x7F800000, 0xFF800000}
    limits = set(np.float32([0.5, 2.5, 2**31, -(2**31), 65504]).view(np.uint32).tolist())
    assert bits >= zeros | subnormals | infinities | limits | {0x7FC00000, 0x7F800003}


def test_a_range_holds_its_ends_and_no_nan():
    sources, lengths, _ = zip(*calls_of(["n=3..9", "src=in[n]:-1..1"], cases=200), strict=True)
    values = np.concatenate(sources)
    assert set(lengths) == set(range(3, 10)) and (values.min(), values.max()) == (-1, 1)


def test_values_are_fixed():
    calls = calls_of({"n": 3, "src": "in[n]:1,-0.0,inf"}, cases=3)
    assert {it.tobytes() for it, _, _ in calls} == {np.float32([1, -0.0, np.inf]).tobytes()}


def test_the_seed_decides_the_inputs():
    def contents(seed):
        return [it.tobytes() for it, _, _ in calls_of(seed=seed, cases=20)]

    assert contents(1) == contents(1) != contents(2)


def test_the_constants_of_an_earlier_comparison_do_not_stand_in_for_equal_ones():
    floats = Domain.of(c.float)
    assert 0x1234 not in mentioned(floats, (4660.0,))
    assert 0x1234 in mentioned(floats, (0x1234,))


def test_it_prints_what_it_assumed_under_the_first_sides_names(diff):
    text = diff(
        "ports.py:relu_neon@aarch64,FIXED", "ports.py:relu", "--cases", 9, "--arg", "count=0..9", status=0
    )
    assert "Assumed: out=inout[count] x=in[count]\n" in text


@pytest.mark.slow
def test_promised_alignment_is_kept():
    report = compare(ports.relu, ports.relu_aligned, cases=60)
    assert report.differences[0].misaligned == {"src": 4} and "--align" in report.notes[0]
    assert compare(ports.relu, ports.relu_aligned, cases=60, align=16)


@pytest.mark.parametrize(
    ("text", "size"), [("2*n+1", 15), ("(n+3)/4*4", 8), ("max(n-9, 0)", 0), ("n%4", 3), ("-n/2+9", 6)]
)
def test_sizes_are_worked_out_as_in_c(text, size):
    assert parse_size(text).value({"n": 7}) == size


def test_registers_of_other_widths_and_immediates_pair_up():
    assert compare(x86._mm256_abs_epi16, neon.vabsq_s16, cases=30).compared == 30 * 16
    report = compare(x86._mm_slli_epi16, neon.vshlq_n_s16, cases=30)
    assert report.ok and "count=0..15" in report.assumed


def test_a_builder_makes_structs():
    @kernel
    def by_value(x: c.float, factor: c.float, offset: c.int16_t) -> c.float:
        return x * factor + offset

    def inputs(draw, most):
        x, factor = draw.scalar("x", np.float32), draw.scalar("factor", c.float, 0, 2)
        offset = draw.scalar("offset", np.int32, 0, most)
        return (x, factor, offset) if draw.side else (x, c.address_of(ports.Scale(factor, offset)))

    assert compare(ports.scaled, by_value, inputs=lambda draw: inputs(draw, 32767), cases=60)
    report = compare(ports.scaled, by_value, inputs=lambda draw: inputs(draw, 40000), cases=60)
    assert report.differences[0].inputs == {"x": 0.0, "factor": 0.0, "offset": 32768}


def test_a_builder_packs_weights_and_points_into_a_strided_buffer():
    @kernel
    def plain(out: Floats, w: ConstFloats, rows: c.int, stride: c.int) -> None:
        for i in range(rows):
            out[i * stride] = w[2 * i] - w[2 * i + 1] + out[i * stride - 1]

    @kernel
    def packed(out: Floats, w: ConstFloats, rows: c.int) -> None:
        for i in range(rows):
            out[i] = w[i] - w[rows + i] + out[i - rows]

    def inputs(draw):
        rows, stride = draw.size("rows", 2, 12, multiple_of=2), draw.size("stride", 2, 5)
        w, left = draw.input("w", np.float32, (rows, 2)), draw.input("left", np.float32, rows)
        if draw.side:
            out = draw.output("out", np.float32, 2 * rows)
            out[:rows] = left
            draw.compare("out", out[rows:])
            return c.ptr[c.float](out) + rows, w.T.copy(), rows
        out = draw.output("out", np.float32, (rows, stride))
        out[:, 0] = left
        draw.compare("out", out[:, 1])
        return c.ptr[c.float](out) + 1, w, rows, stride

    assert compare(plain, packed, inputs=inputs, cases=60).verdict == "identical"


def test_padding_may_be_read_but_must_not_matter():
    @kernel
    def rounded_up(dst: Floats, src: ConstFloats, n: c.int) -> None:
        ports.relu(dst, src, n + 3 & ~3)

    @kernel
    def leaky(dst: Floats, src: ConstFloats, n: c.int) -> None:
        ports.relu(dst, src + 1, n)

    def inputs(draw):
        n = draw.size("n", 0, 9)
        return draw.output("dst", np.float32, n, padding=3), draw.input("src", np.float32, n, padding=3), n

    assert compare(ports.relu, rounded_up, inputs=inputs, cases=40)
    assert "poison" in compare(ports.relu, leaky, inputs=inputs, cases=40).differences[0].messages[0]


def test_only_a_prefix_may_count():
    def filter_below(least):
        @kernel
        def kept(dst: c.ptr[c.int], src: c.const_ptr[c.int], n: c.int) -> c.int:
            count = 0
            for i in range(n):
                dst[count] = src[i]
                count += src[i] >= least
            return count

        return kept

    def numpy(dst, src, n):
        dst[: (count := int((src >= 0).sum()))] = src[src >= 0]
        return count

    def inputs(draw):
        n = draw.size("n", 0, 9)
        dst = draw.output("dst", np.int32, n)
        draw.compare("dst", lambda count: dst[: int(count)])
        return dst, draw.input("src", np.int32, n), n

    assert compare(filter_below(0), numpy, inputs=inputs, cases=60)
    assert compare(filter_below(1), numpy, inputs=inputs, cases=60).differences[0].inputs == {
        "n": 1,
        "src": [0],
    }


def test_the_command_takes_a_builder(diff, run_pasted):
    words = "ports.py:relu", "ports.py:relu_neon", "--inputs", "ports.py:relu_inputs", "--cases", 40
    with pytest.raises(AssertionError, match="NaN against number"):
        run_pasted(diff(*words, "--json", status=1)["test"])


@pytest.mark.parametrize(
    ("inputs", "complaint"),
    [
        (lambda draw: [draw.size("x", 0, 9 + draw.side)], "both sides must draw it alike"),
        (lambda draw: draw.scalar("x", np.float32), "must return a list or tuple"),
        (lambda draw: [draw.scalar("x", np.complex64)], "not one of C's arithmetic types"),
        (lambda draw: [draw.size("x", 1, 3, multiple_of=4)], "no multiple of 4"),
        (lambda draw: [1, 2], "third failed"),
    ],
)
def test_a_faulty_builder_is_named(inputs, complaint):
    with pytest.raises(UsageError, match=complaint):
        compare(ports.third, ports.third, inputs=inputs)


def test_a_side_takes_its_target_from_its_surroundings():
    with simdemu.target("aarch64", defines=["FIXED"]):
        report = compare(ports.relu, ports.relu_neon, cases=40)
    assert report.ok and report.sides == ("relu@aarch64,FIXED", "relu_neon@aarch64,FIXED")


@pytest.mark.parametrize(
    "definition",
    [
        "#define LIMIT 77.125f",
        "static const float limits[] = {1.25f, 77.125f};\n#define LIMIT limits[1]",
        "float LIMIT = 77.125f;",
        "static float limit(void) { return 617.0f / 8; }\n#define LIMIT limit()",
    ],
)
def test_a_c_files_constants_are_tried(definition, folder):
    (folder / "k.c").write_text(
        f"{definition}\nfloat a(float x) {{ return x; }}\nfloat b(float x) {{ return x == LIMIT ? 0 : x; }}"
    )
    assert compare("k.c:a", "k.c:b", cases=100).differences[0].inputs == {"x": 77.125}
