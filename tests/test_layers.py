from pathlib import Path

from importlinter.cli import lint_imports


def test_imports_go_downward():
    settings = Path(__file__).parent.parent / "pyproject.toml"
    assert lint_imports(config_filename=str(settings), no_cache=True) == 0
