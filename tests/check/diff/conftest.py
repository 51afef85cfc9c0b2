import json
import shutil
from pathlib import Path

import pytest

from simdemu.cli import main


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current directory, with ports.py in it."""
    shutil.copy(Path(__file__).with_name("ports.py"), tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def diff(folder, capsys):
    """Runs `simdemu diff` and checks its status. Gives its text, its JSON, or its one line of complaint."""

    def run(*words, status):
        got = main(["diff", *map(str, words)])
        out, error = capsys.readouterr()
        assert got == status, out + error
        if status == 2:
            assert not out and error.count("\n") == 1
            return error
        return json.loads(out) if "--json" in words else out

    return run


@pytest.fixture
def run_pasted():
    """Defines the one test in some source, and calls it."""

    def run(source, **names):
        exec(source, names)
        (test,) = (it for name, it in names.items() if name.startswith("test_"))
        test()

    return run
