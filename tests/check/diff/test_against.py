"""`--against`. NumPy stands in for the hardware."""

import zipfile

import numpy as np
import pytest

from simdemu import UsageError, c, compare, kernel

SRC = np.float32([1.5, -2, np.nan, 4, -0.0, 6])
DST = np.float32([1.5, 0, 0, 4, 0, 6])


@pytest.fixture
def against(diff):
    def run(function, arrays, *words, status):
        np.savez("dump.npz", **arrays)
        return diff(f"ports.py:{function}", "--against", "dump.npz", *words, status=status)

    return run


@pytest.mark.parametrize(
    "arrays",
    [
        {"src": SRC, "dst_out": DST, "n": 6},
        {"src": SRC, "dst": DST},
        {"src": SRC, "dst": -SRC, "dst.out": DST, "n": np.int32(6)},
        {
            "src": SRC,
            "dst_out": DST,
            "n": np.uint64(6),
            "cpu": "Cortex-A53",
            "about/when": np.datetime64("2020"),
        },
        {"src": SRC.view(np.uint32), "dst_out": DST.view(np.uint8), "n": 6},
        {"src": SRC.astype(">f4"), "dst_out": np.asfortranarray(DST.reshape(2, 3)), "n": 6},
        {"a/src": SRC, "a/dst_out": DST, "b/src": SRC[:1], "b/dst_out": DST[:1]},
    ],
    ids=["named", "plainest", "before and after", "size_t and text", "bits", "layout", "two calls"],
)
def test_every_form_of_a_dump(against, arrays):
    report = against("relu", arrays, "--json", status=0)
    assert report["verdict"] == "identical" and report["compared"] >= 6
    wrong = {key: np.roll(it, 4) if key.endswith("src") else it for key, it in arrays.items()}
    against("relu", wrong, status=1)


def test_a_difference_is_traced_and_its_test_runs(against, run_pasted):
    report = against("relu_neon", {"x": SRC, "out_out": DST}, "--json", status=1)
    (difference,) = report["differences"]
    assert (difference["output"], difference["values"]) == ("out[2]", ["nan", 0.0])
    assert difference["operations"][0][-1]["name"] == "vmaxq_f32"
    with pytest.raises(AssertionError, match="NaN against number"):
        run_pasted(report["test"])


@pytest.mark.slow
def test_a_function_of_values_is_mapped_over_arrays(against):
    x = np.arange(1, 1001, dtype=np.float32)
    arrays = {"x": x, "result": x / np.float32(3)}
    assert against("third", arrays, "--json", status=0)["compared"] == 1000
    text = against("third_by_product", arrays, status=1)
    assert "return[4]: " in text and "5.0 * 0.33333334 -> 1.6666667" in text
    against("third_by_product", arrays, "--ulps", 1, status=0)


@pytest.mark.parametrize(
    ("arrays", "complaint"),
    [
        ({}, "nothing was compared"),
        ({"src": SRC[:0], "dst_out": DST[:0]}, "nothing was compared"),
        ({"src": SRC, "n": 6}, "it has no outputs"),
        ({"dst_out": DST, "n": 6}, "no array named src"),
        ({"src": SRC.astype(float), "dst_out": DST}, "src is an array of float64"),
        ({"src": SRC, "dst_out": DST, "n": 1.5}, "not an integer"),
        ({"src": SRC, "dst": DST[:5], "dst_out": DST, "n": 5}, "5 x float"),
        ({"src": np.array([None]), "dst_out": DST}, "allow_pickle=False"),
        ({"src": SRC, "dst_out": DST, "simdemu_version": 3}, "format version 3"),
    ],
)
def test_a_dump_that_cannot_be_used(against, arrays, complaint):
    assert complaint in against("relu", arrays, status=2)


def test_a_damaged_file(diff, folder):
    words = "ports.py:relu", "--against", "dump.npz"
    assert "No such file" in diff(*words, status=2)
    np.savez_compressed("dump.npz", src=SRC, dst_out=DST)
    whole = (folder / "dump.npz").read_bytes()
    for damaged in whole[:-30], whole[:70] + bytes(20) + whole[90:], b"":
        (folder / "dump.npz").write_bytes(damaged)
        assert "not a usable .npz file" in diff(*words, status=2)
    with zipfile.ZipFile("dump.npz", "w") as archive:
        archive.writestr("src.npy", b"\x93NUMPY\x01\x00\x08\x00{'a': (\n")
    assert "not a usable .npz file" in diff(*words, status=2)


@pytest.mark.parametrize(("last", "verdict"), [(6, "identical"), (7, "different")])
def test_parameters_whose_names_python_reserves(tmp_path, last, verdict):
    (tmp_path / "k.c").write_text("void scale(int *in, int len, int by) { while (len--) in[len] *= by; }")
    arrays = {"in": np.int32([1, 3]), "in_out": np.int32([2, last]), "len": 2, "by": 2}
    np.savez(tmp_path / "dump.npz", **arrays)
    assert compare(f"{tmp_path}/k.c:scale", against=tmp_path / "dump.npz").verdict == verdict


@pytest.mark.parametrize(("result", "verdict"), [(7, "identical"), (2, "different")])
def test_a_global_starts_with_the_value_that_the_file_gives(tmp_path, result, verdict):
    total = c.static("total", c.int, extern=True)

    @kernel
    def add(x: c.int) -> c.int:
        total[0] += x
        return total[0]

    np.savez(path := tmp_path / "dump.npz", x=2, total=5, total_out=result, result=result)
    assert compare(add, against=path).verdict == verdict
    assert total[0] == 0


STATEFUL = """
static int total, bytes_out;
static const int table[2] = {1, 2};
static struct { int turns, last[2]; } ring;
typedef struct { int gain; } Settings;
int step(const int *src, const Settings *settings, int n) {
    static int calls;
    total += src[0] * settings->gain;
    bytes_out += 4;
    return total + table[n & 1] + ++calls + ring.last[1] + ring.turns;
}
"""


@pytest.fixture(scope="module")
def replay_step(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stateful")
    (folder / "k.c").write_text(STATEFUL)

    def run(changes):
        arrays = {"src": np.int32([3]), "settings.gain": np.int32([2]), "n": 1, "result": 9}
        np.savez(folder / "dump.npz", **arrays | changes)
        return compare(f"{folder}/k.c:step", against=folder / "dump.npz").verdict

    return run


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ({"src_out": np.int32([3])}, {"src_out": np.int32([4])}),
        ({"settings.gain_out": np.int32([2])}, {"settings.gain_out": np.int32([0])}),
        ({"total": 10, "result": 19}, {"total": 10}),
        ({"total_out": 6}, {"total_out": 7}),
        ({"calls": 4, "calls_out": 5, "result": 13}, {"calls_out": 0}),
        ({"bytes_out": 1, "bytes_out_out": 5}, {"bytes_out": 1, "bytes_out_out": 4}),
        ({"ring.last": np.int32([0, 5]), "result": 14}, {"ring.last_out": np.int32([0, 5])}),
        ({"table": np.int32([1, 2]), "table_out": np.int32([1, 2])}, {"table_out": np.int32([1, 3])}),
    ],
    ids=lambda it: next(iter(it)),
)
def test_constants_and_statics_in_the_file_count(replay_step, right, wrong):
    assert (replay_step(right), replay_step(wrong)) == ("identical", "different")


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"table": np.int32([1, 3]), "result": 10}, "table is const"),
        ({"ring_out": np.zeros(12, np.uint8)}, "save its fields: ring.turns"),
        ({"n_out": 2}, "n is passed by value"),
        ({"settings.gian_out": np.int32([2])}, "settings.gian is not a field"),
    ],
)
def test_a_key_that_cannot_be_honoured_is_refused(replay_step, changes, complaint):
    with pytest.raises(UsageError, match=complaint):
        replay_step(changes)


RESULTS = """
#include <stdlib.h>
double half(double x) { return x / 2; }
float halff(float x) { return x / 2; }
long next(long x) { return x + 1; }
int *iota(int n) { int *p = malloc(4 * n); for (int i = 0; i < n; i++) p[i] = i; return p; }
float fill(float *dst, float x) { return *dst = x; }
int tally(int x) { static int total; return total += x; }
"""


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    folder = tmp_path_factory.mktemp("results")
    (folder / "k.c").write_text(RESULTS)

    def run(function, arrays, *args):
        np.savez(folder / "dump.npz", **arrays)
        return compare(f"{folder}/k.c:{function}", args=args, against=folder / "dump.npz")

    return run


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "arrays", "verdict"),
    [
        ("half", {"x": 4.0, "result": np.float64(2).view(np.uint64)}, "identical"),
        ("half", {"x": 4.0, "result": 2}, "identical"),
        ("iota", {"n": 3, "result": np.int32([0, 1, 2])}, "identical"),
        ("iota", {"n": 3, "result": np.int32([0, 1, 2, 3])}, "different"),
        ("fill", {"x": 1.0, "dst_out": np.float32([1]), "result_out": 2.0}, "different"),
        ("tally", {"10/x": 4, "10/result": 6, "9/x": 2, "9/result": 2}, "identical"),
    ],
)
def test_a_result_is_read_as_it_was_meant(replay, function, arrays, verdict):
    assert replay(function, arrays).verdict == verdict


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "arrays", "complaint"),
    [
        ("halff", {"x": 4.0, "result": np.int32(2)}, "int32_t in the file"),
        ("next", {"x": 3, "result": 4.0}, "double in the file"),
        ("iota", {"n": 3, "result": np.int64([0, 1, 2])}, "int64_t in the file"),
        ("iota", {"n": 3, "result": np.float32([0, 1, 2])}, "float in the file"),
        ("fill", {"x": np.float32([1, 2]), "dst_out": np.float32([1])}, "buffers for one"),
    ],
)
def test_numbers_are_not_taken_for_bits_or_other_calls(replay, function, arrays, complaint):
    with pytest.raises(UsageError, match=complaint):
        replay(function, arrays)


@pytest.mark.slow
def test_a_value_that_the_file_overrides_is_noted(replay):
    assert "--arg x is not used" in str(replay("half", {"x": 4.0, "result": 2.0}, "x=3"))
