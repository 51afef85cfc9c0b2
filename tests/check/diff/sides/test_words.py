"""The options that follow a spec's `@`."""

import pickle

import pytest

import simdemu
from simdemu.errors import UsageError


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "k.c").write_text("int step(void);\nint next(int x) { return x ^ step(); }\n")
    (tmp_path / "one.c").write_text("int step(void) { return 1; }\n")
    (tmp_path / "two.c").write_text("int step(void) { return 2; }\n")
    (tmp_path / "fma.c").write_text("float f(float a, float b, float c) { return a * b + c; }\n")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_each_side_links_its_own_source_also_in_another_process(folder, monkeypatch):
    sides = [simdemu.side(f"k.c:next@x86_64,--source={name}.c") for name in ("one", "two")]
    assert sides[0].label == "k.c:next@x86_64,--source=one.c"
    packed = pickle.dumps(sides)
    monkeypatch.chdir(folder.parent)
    assert [int(it.function(8)) for it in pickle.loads(packed)] == [9, 10]


def test_a_word_overrides_the_option_for_both_sides(folder):
    fused = simdemu.side("fma.c:f@aarch64,--fp-contract=on", fp_contract="off")
    assert simdemu.compare("fma.c:f@aarch64", fused, cases=100).verdict == "different"
    rcp = "simdemu.x86:_mm_rcp_ps@x86_64"
    assert simdemu.compare(rcp, f"{rcp},--vendor=AMD", vendor="intel", cases=50).verdict == "different"
    assert simdemu.compare(rcp, f"{rcp},--vendor=amd", vendor="amd", cases=50).verdict == "identical"


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("k.c:next@x86_64,--source one.c", "write --source=FILE"),
        ("k.c:next@x86_64,--vendor", "write --vendor=NAME, once"),
        ("k.c:next@x86_64,--cpu=haswell,--cpu=znver1", "write --cpu=NAME, once"),
        ("simdemu.x86:_mm_rcp_ps@x86_64,--source=one.c", r"is not a C or C\+\+ file"),
    ],
)
def test_a_malformed_word_is_named(folder, spec, message):
    with pytest.raises(UsageError, match=message):
        simdemu.side(spec)
