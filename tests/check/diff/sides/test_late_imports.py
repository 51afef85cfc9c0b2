"""Two versions of a file each get their own neighbours, however late those are imported."""

import sys

import pytest

from simdemu import compare

MAIN = """
import importlib
from simdemu import c
{first}

def f(x: c.int) -> c.int:
    return int(x) & {mask}
"""


@pytest.mark.parametrize(
    ("first", "mask", "helper"),
    [
        ("import late", "late.mask()", "def mask():\n    import masks\n    return masks.MASK"),
        ("from . import late", "late.mask()", "def mask():\n    from masks import MASK\n    return MASK"),
        ("", "importlib.import_module('masks').MASK", ""),
        (
            "import late",
            "late.mask()",
            "from importlib import import_module\ndef mask():\n    return import_module('masks').MASK",
        ),
    ],
)
@pytest.mark.parametrize("is_on_path", [False, True])
def test_an_import_during_a_call_finds_the_neighbour(tmp_path, monkeypatch, first, mask, helper, is_on_path):
    for name, value in {"old": 7, "new": 15}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "k.py").write_text(MAIN.format(first=first, mask=mask))
        (tmp_path / name / "late.py").write_text(helper)
        (tmp_path / name / "masks.py").write_text(f"MASK = {value}")
    if is_on_path:  # as pytest does with a test's folder
        monkeypatch.syspath_prepend(tmp_path / "new")
    finders = sys.meta_path[:]
    report = compare(f"{tmp_path}/old/k.py:f", f"{tmp_path}/new/k.py:f", examples=[{"x": 15}])
    assert report.verdict == "different"
    assert list(report.differences[0].values) == [7, 15]
    assert sys.meta_path == finders
    assert "masks" not in sys.modules
