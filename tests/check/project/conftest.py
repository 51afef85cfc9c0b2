import json

import pytest

from simdemu.cli import main

# Two files of the same functions. In the second, `twice` is wrong at 7 alone, and `sum` needs an --arg.
REFERENCE = """
int ref_twice(int x) { return 2u * x; }
int ref_negate(int x) { return -(unsigned)x; }
float ref_least(float a, float b) { return a < b ? a : b; }
int ref_alone(int x) { return x; }
"""
PORT = """
int new_twice(int x) { return x == 7 ? 0 : (unsigned)x + x; }
int new_negate(int x) { return ~(unsigned)x + 1; }
float new_least(float a, float b) { return a < b ? a : b; }
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "ref.c").write_text(REFERENCE)
    (tmp_path / "port.c").write_text(PORT)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def command(folder, capsys):
    """Runs `simdemu` and checks its status. Gives its JSON, its text, or if there is none, its complaint."""

    def run(*words, status):
        got = main([*map(str, words)])
        out, error = capsys.readouterr()
        assert got == status, out + error
        assert "Traceback" not in out + error
        return json.loads(out) if out and "--json" in words else out or error

    return run


@pytest.fixture
def verdicts(command):
    def run(*words, status):
        results = command(*words, "--json", status=status)["results"]
        return {it["name"]: it["verdict"] for it in results}

    return run
