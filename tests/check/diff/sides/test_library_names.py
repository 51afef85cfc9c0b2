"""A helper beside a Python file may be named like a module of the standard library."""

import sys

import pytest

from simdemu import UsageError, compare

pytestmark = pytest.mark.slow


def specs(tmp_path, helper):
    for folder, bias in (("old", 1), ("new", 2)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / f"{helper}.py").write_text(f"BIAS = {bias}\n")
        (tmp_path / folder / "k.py").write_text(
            f"import {helper}\nfrom simdemu import c\n"
            f"def f(x: c.uint8_t) -> c.int: return int(x) + {helper}.BIAS\n"
        )
        yield f"{tmp_path / folder}/k.py:f"


def test_each_file_gets_its_own(tmp_path):
    assert compare(*specs(tmp_path, "wave"), cases=10).verdict == "different"
    assert "wave" not in sys.modules


def test_one_that_a_library_would_replace_is_refused(tmp_path):
    with pytest.raises(UsageError, match="rename it"):
        compare(*specs(tmp_path, "random"), cases=10)
