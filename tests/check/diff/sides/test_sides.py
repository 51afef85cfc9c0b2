"""Specs, and the modules that Python files import."""

import sys
from importlib import import_module

import pytest

from simdemu import compare, side, x86

PLAIN = "from simdemu import c\n{top}\ndef f(x: c.short):\n    {inner}\n    return int(x) * FACTOR\n"
IMPORT = "from factors import FACTOR"
ON_THE_PATH = f"import os, sys\nsys.path.insert(0, os.path.join(os.path.dirname(__file__), 'lib'))\n{IMPORT}"


@pytest.mark.parametrize("is_imported_already", [False, True])
@pytest.mark.parametrize(
    ("helper", "top", "inner"),
    [
        ("factors.py", IMPORT, ""),
        ("factors.py", "", IMPORT),
        ("factors/__init__.py", IMPORT, ""),
        ("scales/deep.py", "from scales.deep import FACTOR", ""),
        ("lib/factors.py", ON_THE_PATH, ""),
    ],
)
def test_each_file_has_its_own_neighbours(folder, monkeypatch, helper, top, inner, is_imported_already):
    for name, factor in (("old", 2), ("new", 3)):
        (folder / name / helper).parent.mkdir(parents=True)
        (folder / name / helper).write_text(f"FACTOR = {factor}")
        (folder / name / "k.py").write_text(PLAIN.format(top=top, inner=inner))
    monkeypatch.setattr(sys, "path", sys.path[:])
    try:
        if is_imported_already:
            sys.path.insert(0, str(folder / "new" / ("lib" if "lib" in helper else "")))
            import_module("scales.deep" if "deep" in helper else "factors")
        before = sys.modules.get("factors"), sys.path[:]
        assert compare("old/k.py:f", "new/k.py:f", examples=[{"x": 1}]).differences[0].values == (2, 3)
        assert (sys.modules.get("factors"), sys.path) == before
    finally:
        for name in ("factors", "scales", "scales.deep"):
            sys.modules.pop(name, None)


@pytest.mark.parametrize(
    ("given", "arch"),
    [("arm64", "aarch64"), ("AArch64", "aarch64"), ("amd64", "x86_64"), ("X86-64", "x86_64")],
)
def test_an_architecture_has_several_names(folder, given, arch):
    assert (
        side(f"ports.py:third@{given}").label
        == side("ports.py:third", given).label
        == f"ports.py:third@{arch}"
    )


def test_a_size_may_name_a_parameter_that_python_renames(diff, folder):
    (folder / "k.c").write_text("int last(const int *in, int len, int max) { return in[len] ^ max; }")
    diff(
        "k.c:last", "k.c:last", "--arg", "in=in[max(len, 0) + 1]", "--arg", "len=0..9", "--cases", 9, status=0
    )


def test_a_pack_is_shown_in_its_own_lanes():
    def through_a_mask(a, b):
        return x86._mm_and_si128(x86._mm_packus_epi16(a, b), x86._mm_set1_epi32(-1))

    example = [{"a": [0] * 8, "b": [-1] + [0] * 7}]
    (it,) = compare(x86._mm_packs_epi16, through_a_mask, examples=example).differences
    assert (it.output, it.values, it.ulps) == ("return[8]", (-1, 0), 1)
    (it,) = compare(through_a_mask, x86._mm_packs_epi16, examples=example).differences
    assert (it.output, it.values) == ("return[8]", (0, 255))


@pytest.mark.parametrize("text", ["nan:0x7f800003", "snan(0x3)"])
def test_a_printed_nan_pastes_back(text):
    (it,) = compare(x86._mm_max_ps, x86._mm_add_ps, ["a=1", f"b={text}"], cases=1).differences
    assert it.inputs["b"][0] == it.values[0] == "nan:0x7f800003"
