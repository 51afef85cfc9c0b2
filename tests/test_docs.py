"""Runs the docs' `pycon` blocks, and their `console` blocks that start with `$ simdemu`.

A page's `pycon` blocks share their names. In output, `...` stands for any text. Commands run with no shell,
in a folder that holds a copy of examples/, and their output is stderr followed by stdout.
"""

import doctest
import linecache
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
OPTIONS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    """Each block's first line number and its text."""
    text = page.read_text("utf-8")
    for match in re.finditer(rf"^( *)```{language}\n(.*?)^\1```$", text, re.MULTILINE | re.DOTALL):
        yield text.count("\n", 0, match.start(2)) + 1, textwrap.dedent(match[2])


def label(page):
    return page.relative_to(ROOT).as_posix()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", [page for page in PAGES if any(blocks(page, "pycon"))], ids=label)
def test_python_sessions(page, folder):
    runner, names, report = doctest.DocTestRunner(optionflags=OPTIONS), {"__name__": "__main__"}, []
    for line, text in blocks(page, "pycon"):
        session = doctest.DocTestParser().get_doctest(
            text, names, f"{label(page)}:{line}", str(page), line - 1
        )
        # A kernel from an earlier block must still find its source.
        for at, example in enumerate(session.examples):
            name = f"<doctest {session.name}[{at}]>"
            linecache.cache[name] = len(example.source), None, example.source.splitlines(True), name
        runner.run(session, out=report.append, clear_globs=False)
        names = session.globs
    assert runner.tries and not runner.failures, "".join(report)


TRANSCRIPTS = [
    pytest.param(text, id=f"{label(page)}:{line}")
    for page in PAGES
    for line, text in blocks(page, "console")
    if text.startswith("$ simdemu")
]


@pytest.mark.parametrize("transcript", TRANSCRIPTS)
def test_commands(transcript, folder):
    for entry in re.split(r"^\$ ", transcript.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, _, expected = entry.partition("\n")
        program, *words = shlex.split(command, comments=True)
        assert program == "simdemu", f"only simdemu is run, not {command}"
        done = subprocess.run(
            [sys.executable, "-m", program, *words], capture_output=True, text=True, timeout=300
        )
        got = done.stderr + done.stdout
        assert "Traceback" not in done.stderr, got
        if not expected.strip():  # the page does not show the output
            assert done.returncode in (0, 1), got
        elif not doctest.OutputChecker().check_output(expected, got, OPTIONS):
            pytest.fail(f"$ {command}\nExpected:\n{expected}\nGot:\n{got}", pytrace=False)
