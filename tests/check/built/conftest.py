from pathlib import Path

import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in a new working directory."""
    monkeypatch.chdir(tmp_path)

    def written(name, text):
        Path(name).write_text(text)
        return name

    return written
