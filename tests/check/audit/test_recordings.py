"""Recordings, good and bad, through the command."""

import json
import lzma

import numpy as np
import pytest

from simdemu.check.audit import BadRecording, recordings
from simdemu.cli import main


def product_case(**changes):
    """gemm of [2] and [3], in a recorder's format."""
    args = [
        *({"name": name, "ctype": "int", "value": 0} for name in ("transpose_a", "transpose_b")),
        *({"name": name, "ctype": "int", "value": 1} for name in "MNK"),
        {"name": "alpha", "ctype": "float", "bits": "0x3f800000"},
        {"name": "mat_a", "ctype": "float *", "in": "a", "out": "a"},
        {"name": "lda", "ctype": "int", "value": 1},
        {"name": "mat_b", "ctype": "float *", "in": "b"},
        {"name": "ldb", "ctype": "int", "value": 1},
        {"name": "beta", "ctype": "float", "bits": "0x00000000"},
        {"name": "mat_c", "ctype": "float *", "in": "a", "out": "c"},
        {"name": "ldc", "ctype": "int", "value": 1},
    ]
    case = {
        "function": "gemm",
        "arch": "x86_64",
        "defines": [],
        "control": None,
        "args": args,
        "returns": None,
    }
    return case | changes


def write(folder, cases=None, a=(2,), b=(3,), c=(6,)):
    (folder / "gemm.json").write_text(json.dumps([product_case()] if cases is None else cases, indent=1))
    np.savez(folder / "gemm.npz", a=np.float32(a), b=np.float32(b), c=np.float32(c))


@pytest.fixture
def audit(capsys, tmp_path):
    def run(*words):
        status = main(["audit", "--cases", str(tmp_path), "--jobs", "1", *words])
        return status, *capsys.readouterr()

    return run


def test_a_folder_is_audited_for_the_kernels_that_it_has(audit, tmp_path):
    write(tmp_path)
    status, out, err = audit("--json")
    report = json.loads(out)
    assert (status, err, report["version"], report["cases"], report["mismatches"]) == (0, "", 1, 1, 0)
    assert report["builds"] == [{"kernel": "gemm", "build": "x86_64", "cases": 1, "mismatches": 0}]
    assert [each["kernel"] for each in report["findings"]] == ["gemm"] * 3


@pytest.mark.parametrize(
    ("arrays", "detail"),
    [
        ({"c": [6.0000005]}, "mat_c[0] is 6 (0x40c00000), recorded as 6.0000005 (0x40c00001)"),
        ({"a": [0], "c": [-0.0]}, "mat_c[0] is 0 (0x00000000), recorded as -0 (0x80000000)"),
        ({"a": [np.nan], "c": [-np.nan]}, "mat_c[0] is nan (0x7fc00000), recorded as -nan (0xffc00000)"),
        ({"c": [6, 6]}, "mat_c is 1 of float32, recorded as 2 of float32"),
        ({"b": []}, "fault: "),
    ],
)
def test_one_wrong_bit_is_a_mismatch(audit, tmp_path, arrays, detail):
    write(tmp_path, **arrays)
    status, out, _ = audit()
    assert status == 1 and "1 mismatched" in out
    assert f"gemm case 0, gemm on x86_64: {detail}" in " ".join(out.split())


def test_the_return_value_is_compared(audit, tmp_path):
    write(tmp_path, [product_case(returns={"ctype": "int", "value": 0})])
    assert "the result is absent, recorded as 1 of int32" in audit()[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_index_saved_by_an_editor_is_read(audit, tmp_path, encoding):
    write(tmp_path)
    index = tmp_path / "gemm.json"
    index.write_text(index.read_text(), encoding, newline="\r\n")
    assert audit()[0] == 0


@pytest.mark.parametrize(
    ("cases", "message"),
    [
        ({}, "does not hold a list of cases"),
        ([], "does not hold a list of cases"),
        ([{}], "case 0: 'arch' is missing"),
        ([3], "case 0: "),
        ([product_case(arch="mips")], "unknown arch 'mips'"),
        ([product_case(function="kernel")], "has no function 'kernel'"),
        ([product_case(args=[])], "cannot call gemm"),
        ([product_case(defines="ENABLE_AVX")], "defines must be a list"),
        ([product_case(control="0x1f80")], "control must be an integer or null"),
        ([product_case(control=1 << 40)], "control must fit in 32 bits"),
        ([product_case(returns={"ctype": "int", "value": 1.5})], "value must be an integer, not 1.5"),
    ],
)
def test_a_bad_index_is_trouble(audit, tmp_path, cases, message):
    write(tmp_path, cases)
    status, out, err = audit()
    assert (status, out) == (2, "") and message in err


@pytest.mark.parametrize("name", ["gemm.json", "gemm.npz"])
@pytest.mark.parametrize("keep", [0, 40])
def test_a_truncated_file_is_trouble(audit, tmp_path, name, keep):
    write(tmp_path)
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:keep])
    status, _, err = audit()
    assert status == 2 and f"{name} is damaged" in err


def test_missing_files_are_trouble(audit, tmp_path):
    assert "has none of adam_fp32.json" in audit()[2]
    write(tmp_path)
    assert "has none of Arm82Unary.json" in audit("Arm82Unary.cpp")[2]
    (tmp_path / "gemm.npz").unlink()
    assert "cannot read" in audit()[2]


def test_only_the_step_engine_samples_and_it_says_so(audit, tmp_path):
    write(tmp_path, b=[3] * 2000)
    assert "left out 1 long cases" in audit("--engine", "step")[1]
    for words in ([], ["--engine", "step", "--all"]):
        report = json.loads(audit("--json", *words)[1])
        assert (report["cases"], report["skipped"]) == (1, 0)
    assert "1 of 1" in audit("--all")[2]


def test_a_pool_gives_the_same_report(audit, tmp_path):
    write(tmp_path, [product_case(), product_case(arch="aarch64")], c=[7])
    alone, pooled = (json.loads(audit("--json", "--jobs", jobs)[1]) | {"seconds": 0} for jobs in "12")
    assert alone == pooled and alone["mismatches"] == 2


def test_bad_options_are_trouble(audit, capsys):
    status, _, err = audit("softmax")
    assert status == 2 and "unknown kernel" in err
    with pytest.raises(SystemExit, match="2"):
        audit("--jobs", "0")
    assert "--jobs: must be 1 to" in capsys.readouterr().err


def test_packing_keeps_the_cases_and_checks_its_version(tmp_path):
    write(tmp_path)
    packed = recordings.pack(tmp_path, "gemm")
    (case,) = recordings.unpack("gemm", packed)
    assert (case.arguments[5].given, case.arguments[11].given, case.arguments[11].after) == (1, [2], [6])
    newer = lzma.compress(lzma.decompress(packed).replace(b'"version":1', b'"version":2'))
    with pytest.raises(BadRecording, match="version 2"):
        recordings.unpack("gemm", newer)
    with pytest.raises(BadRecording, match="damaged"):
        recordings.unpack("gemm", packed[:-30])
