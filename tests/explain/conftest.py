import json

import pytest

from simdemu.cli import main


@pytest.fixture
def cli(capsys):
    """Runs a command, checks its status, and gives its output; or its one line of complaint."""

    def run(*words, status=0):
        try:
            got = main([*map(str, words)])
        except SystemExit as exit:
            got = exit.code
        out, error = capsys.readouterr()
        assert got == status, error
        if status == 2:
            assert not out
            return error.splitlines()[-1]
        if "--json" in words:
            return json.loads(out)
        assert max(map(len, out.splitlines()), default=0) <= 80 and "\x1b" not in out
        return out or error

    return run
