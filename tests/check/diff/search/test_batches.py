"""A batch gives what its cases give one at a time, however its arguments are built."""

import numpy as np
import pytest

from simdemu import c, compare, kernel, x86
from simdemu.check.diff.search import explorer, rounds, suspects


@pytest.fixture
def searched(monkeypatch):
    """Compares, and checks a row of each batch against the usual run. Gives the report and the batches."""
    take, batches = suspects.Suspects.take, []

    def checked(self, batch, *results):
        row = results[1].rows - 1
        for number, of_side in enumerate(results):
            outcome = self._job.outcome(number, batch.case(row), (0xA5, 0x5A)[number])
            assert bool(outcome.fault) == bool(of_side.faults[row])
            for name, output in outcome.outputs.items():
                assert output.bits.tobytes() == of_side.output(name, np.array([row])).bits.tobytes()
            assert outcome.fault or outcome.word == of_side.words[row]
            assert outcome.changed == {name for name, it in of_side.changes.items() if it[row].any()} - {
                "return"
            }
        batches.append(batch)
        take(self, batch, *results)

    def run(*sides, **options):
        monkeypatch.setattr(suspects.Suspects, "take", checked)
        monkeypatch.setattr(explorer, "_QUIET_AFTER_A_DIFFERENCE", 1)
        for name in ("_SAMPLED_WITH_BUFFERS", "_SAMPLED_BY_VALUE", "_SAMPLED_BEFORE_BATCHES"):
            monkeypatch.setattr(rounds, name, 20)
        return compare(*sides, time=0.08, **options), batches

    return run


@kernel
def interleaved(out: c.ptr[c.float], xy: c.const_ptr[c.float], n: c.int, by: c.int):
    for i in range(n):
        out[i] = xy[2 * i] - xy[2 * i + 1] * by


@kernel
def planar(out: c.ptr[c.float], x: c.const_ptr[c.float], y: c.const_ptr[c.float], n: c.long, by: c.long):
    for i in range(n):
        out[i] = x[i] - y[i] * by


@pytest.mark.parametrize(
    ("prepare", "is_batched"), [(np.copy, True), (lambda it: it[::-1].copy(), True), (np.abs, False)]
)
def test_a_builder_that_only_copies_is_batched(searched, prepare, is_batched):
    def inputs(draw):
        n, by = draw.size("n", 1, 200), draw.scalar("by", np.int8)
        out, xy = draw.output("out", np.float32, n + 1), prepare(draw.input("xy", np.float32, (n, 2)))
        draw.compare("out", out[:n:2])
        return (out, xy, n, by) if draw.side == 0 else (out, xy[:, 0].copy(), xy[:, 1].copy(), n, by)

    report, batches = searched(interleaved, planar, inputs=inputs)
    assert report.verdict == "identical"
    assert (report.cases > 500) == is_batched == any(it.shape.lanes > 20 for it in batches)


def test_each_row_starts_from_the_same_statics(searched):
    calls = c.static("calls", c.int, extern=True)

    @kernel
    def counted(x: c.int) -> c.int:
        calls[0] += x & 1
        return calls[0]

    @kernel
    def miscounted(x: c.int) -> c.int:
        calls[0] += x & 1
        result = calls[0]
        calls[0] += x + 7 == 0x12345670
        return result

    report, batches = searched(counted, miscounted)
    assert batches and report.differences[0].output == "calls"


def test_a_narrow_function_is_called_for_each_lane(searched):
    @kernel
    def least(a: c.float, b: c.float) -> c.float:
        return a if a < b else b

    report, batches = searched(least, x86._mm256_min_ps)
    assert report.verdict == "identical" and report.compared == 8 * report.cases and batches


def test_a_pointer_into_an_argument_is_compared_by_its_offset(searched):
    def finder(skipped):
        @kernel
        def find(s: c.const_ptr[c.uint8_t], n: c.int) -> c.const_ptr[c.uint8_t]:
            for i in range(n - 2):
                if s[i] == 17 and s[i + 1] == 34 and s[i + 2] == 51:
                    return s + i + skipped
            return s + n

        return find

    report, batches = searched(finder(0), finder(1))
    assert batches and [it.kind for it in report.differences] == ["pointer"]


def test_faults_and_tolerated_differences_are_counted(searched):
    @kernel
    def exact(x: c.const_ptr[c.uint8_t], n: c.int) -> c.int:
        return x[0] if n else 0

    @kernel
    def rough(x: c.const_ptr[c.uint8_t], n: c.int) -> c.int:
        return x[n * (x[0] == 200)] | 1 if n else 0

    report, _ = searched(exact, rough, atol=1)
    (fault,), (tolerated,) = report.differences, report.tolerated
    assert fault.inputs == {"n": 1, "x": [200]} and fault.count > 20
    assert tolerated.worst_ulps == 1 and report.cases / 4 < tolerated.count < report.cases * 3 / 4
    assert sum(it.count for it in report.histogram) == report.compared == report.cases - fault.count


@pytest.mark.slow
@pytest.mark.parametrize("words", ["", ",--built"])
def test_rows_are_batched(searched, tmp_path, words):
    (path := tmp_path / "rows.c").write_text(
        "void mix(short **to, const short **from, int w, int h) {"
        "  for (int y = 0; y < h; y++) for (int x = 0; x < w; x++) to[y][x] ^= from[h - 1 - y][x]; }"
    )
    report, batches = searched(f"{path}:mix", f"{path}:mix@x86_64{words}", ["h=0..3", "w=0..20"])
    assert report.verdict == "identical" and any(it.shape.counts["h"].value > 1 < it.rows for it in batches)


@pytest.mark.slow
@pytest.mark.parametrize("banned", [-128, 34])
def test_a_value_that_the_builder_replaces_reaches_no_line(banned):
    @kernel
    def count(x: c.const_ptr[c.int8_t], n: c.int) -> c.int:
        total = c.int(0)
        for i in range(n):
            if x[i] == banned:
                return -1
            total += x[i]
        return total

    def inputs(draw):
        x = draw.input("x", np.int8, n := draw.size("n", 0, 40))
        return np.where(x == banned, np.int8(1), x), n

    assert compare(count, count, inputs=inputs, cases=1500, require_coverage=True).verdict == "inconclusive"
