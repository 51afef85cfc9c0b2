import json
from pathlib import Path

import attrs
import pytest

from simdemu.check.verify import recording
from simdemu.cli import main
from simdemu.families import table_of
from simdemu.model.intrinsics import Intrinsic


@pytest.fixture(scope="session")
def recordings():
    return Path(__file__).parent / "recordings"


@pytest.fixture(scope="session")
def recorded(recordings):
    return list(recording.read(recordings))


@pytest.fixture
def verify(capsys):
    """Run the command, and give its exit status, its output and its errors."""

    def run(*words):
        status = main(["verify", *map(str, words)])
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in words and out else out, err

    return run


@pytest.fixture
def plant(monkeypatch):
    """Replace a definition by `bug(right, cpu, *args)`, where `right(cpu, *args)` is the true one."""

    def replace(name, bug):
        table = table_of("x86" if name.startswith("_") else "neon")
        true = table[name].definition

        def right(cpu, *args):
            return true.function(cpu, *args) if true.uses_cpu else true.function(*args)

        planted = Intrinsic(table, name)
        planted.definition = attrs.evolve(true, function=lambda *args: bug(right, *args), uses_cpu=True)
        monkeypatch.setitem(table._made, name, planted)

    return replace
