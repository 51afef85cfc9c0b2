import graphlib
from pathlib import Path

import grimp
from importlinter.cli import lint_imports


def test_imports_go_downward():
    settings = Path(__file__).parent.parent / "pyproject.toml"
    assert lint_imports(config_filename=str(settings), no_cache=True) == 0


def test_no_module_imports_itself_by_way_of_others():
    """Imports inside functions count, and so do those that only a type checker follows."""
    graph = grimp.build_graph("simdemu", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(graphlib.TopologicalSorter(imports).static_order()) == graph.modules
