"""Replaying must fail when the emulator is wrong, and when there is nothing to compare."""

import json
import lzma

import numpy as np
import pytest

from simdemu.check.verify import recording
from simdemu.check.verify.cases import UNDETERMINED
from simdemu.fp import Rounding
from simdemu.lanes import U8, now
from simdemu.model.arch import ARM32
from simdemu.model.types import pointers

NAMES = ("_mm_add_ps", "_mm_add_epi32", "_mm_storeu_ps", "_mm_srli_epi32", "vqaddq_s8", "vld2q_f32")


@pytest.fixture(scope="module")
def small(recorded, tmp_path_factory):
    path = tmp_path_factory.mktemp("recording") / "small.xz"
    with recording.writing(path, "amd", "a test") as add:
        for each in recorded:
            if each.cases.signature.name in NAMES and each.cases.arch is not ARM32:
                add(each)
    return path


def wrong_value(right, cpu, a, b):
    return right(cpu, a, b) ^ np.array([0, 0, 1, 0], "u4").view(a.dtype)


def no_flags(right, cpu, a, b):
    return right(cpu.altered(quiet=True), a, b)


def always_to_nearest(right, cpu, a, b):
    return right(cpu.altered(rounding=Rounding.NEAREST), a, b)


def wrong_once_inexact(right, cpu, a, b):
    was_inexact = cpu.control.word >> 5 & 1
    return right(cpu, a, b) ^ was_inexact


def forgets_sticky_flags(right, cpu, a, b):
    cpu.write(cpu.control.word & 0xFFC0)
    return right(cpu, a, b)


def stores_too_much(right, cpu, pointer, a):
    right(cpu, pointer, a)
    pointers.store(pointer, np.full(1, 0x5A, U8), skip=16)


BUGS = [
    ("_mm_add_epi32", wrong_value, "lane 2"),
    ("_mm_add_ps", no_flags, "; got none"),
    ("_mm_add_ps", always_to_nearest, "lane"),
    ("_mm_add_ps", wrong_once_inexact, "inexact already set"),
    ("_mm_add_ps", forgets_sticky_flags, "inexact already set"),
    ("_mm_storeu_ps", stores_too_much, "lane 4"),
    ("vqaddq_s8", no_flags, "expected saturated; got none"),
]


@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_a_right_emulator_passes(verify, small, engine):
    status, report, _ = verify("--replay", small, "--engine", engine, "--json")
    assert (status, report["compared"], report["wrong"]) == (0, len(NAMES), 0)
    assert {each["engine"] for each in report["intrinsics"]} == {engine}


@pytest.mark.parametrize("engine", ["step", "compiled"])
@pytest.mark.parametrize(("name", "bug", "shown"), BUGS)
def test_a_planted_bug_is_found(verify, small, plant, engine, name, bug, shown):
    plant(name, bug)
    status, out, _ = verify("--replay", small, "--engine", engine, name)
    assert status == 1
    assert out.startswith(f"{name}: ")
    assert shown in out


def test_the_compiled_engine_really_compiles(verify, small, plant):
    plant("_mm_add_epi32", lambda right, *args: wrong_value(right, *args) if now().tracer else right(*args))
    assert [verify("--replay", small, "--engine", engine, "SSE2")[0] for engine in ("step", "compiled")] == [
        0,
        1,
    ]


@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_an_exception_fails_only_its_own_intrinsic(verify, small, plant, engine):
    plant("_mm_add_epi32", lambda *_: {}["planted"])
    status, report, _ = verify("--replay", small, "--engine", engine, "--json", "sse2")
    assert status == 1
    assert {each["name"]: "planted" in str(each["example"]) for each in report["intrinsics"]} == {
        "_mm_add_epi32": True,
        "_mm_srli_epi32": False,
    }
    assert report["wrong"] == 1


def test_undetermined_flags_are_not_compared(verify, small, plant, tmp_path):
    (sums,) = recording.read(small, lambda name, _: name == "_mm_add_ps")
    sums.expected.flags[:] = UNDETERMINED
    with recording.writing(tmp_path / "open.xz", "amd", "a test") as add:
        add(sums)
    plant("_mm_add_ps", no_flags)
    assert verify("--replay", tmp_path)[0] == 0


def test_worker_processes_give_the_same_report(verify, small):
    assert verify("--replay", small, "--jobs", 2, "--json") == verify("--replay", small, "--json")


@pytest.mark.parametrize("words", [["_mm_nothing*"], ["--arch", "arm"], ["--arch", "aarch64", "_mm_*"]])
def test_comparing_nothing_is_trouble(verify, small, words):
    status, out, err = verify("--replay", small, *words)
    assert (status, out) == (2, "")
    assert "no recorded" in err


def test_options_for_fresh_cases_are_refused(verify, small):
    assert "--seed is for fresh cases" in verify("--replay", small, "--seed", 0)[2]


def with_head(small, line, **changes):
    lines = lzma.decompress(small.read_bytes()).split(b"\n", 2)
    lines[line] = json.dumps(json.loads(lines[line]) | changes).encode()
    return lzma.compress(b"\n".join(lines))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda small: b"", "damaged"),
        (lambda small: b"text", "not a recording"),
        (lambda small: small.read_bytes()[:-100], "damaged"),
        (lambda small: lzma.compress(lzma.decompress(small.read_bytes())[:-1]), "cut short"),
        (lambda small: lzma.compress(b"[" * 60000), "damaged"),
        (lambda small: with_head(small, 0, version=2), "version 2"),
        (lambda small: with_head(small, 0, vendor="via"), "no vendor 'via'"),
        (lambda small: with_head(small, 1, name="_mm_new"), "has _mm_new"),
        (lambda small: with_head(small, 1, defined=0), "do not fit"),
        (lambda small: with_head(small, 1, count=0), "damaged"),
        (lambda small: with_head(small, 1, bytes=1 << 40), "a block has"),
    ],
)
def test_a_damaged_recording_is_trouble(verify, small, tmp_path, damage, message):
    (tmp_path / "bad.xz").write_bytes(damage(small))
    status, _, err = verify("--replay", tmp_path / "bad.xz")
    assert status == 2
    assert message in err


def test_a_missing_recording_is_trouble(verify, tmp_path):
    assert "No such file" in verify("--replay", tmp_path / "absent.xz")[2]
    assert "holds no recording" in verify("--replay", tmp_path)[2]


def test_an_interrupted_recording_keeps_the_old_file(small, tmp_path):
    (tmp_path / "old.xz").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), recording.writing(tmp_path / "old.xz", "amd", "a test") as add:
        add(next(recording.read(small)))
        raise KeyboardInterrupt
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
