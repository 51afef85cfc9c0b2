"""The `simd_snapshot` fixture, and the collecting of `simdemu.toml`.

Every pytest run loads this, so it imports nothing until that is used, and needs nothing newer than pytest 6
and pluggy 0.12.
"""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from .testing import Snapshot

_snapshots: dict[object, "Snapshot"] = {}  # by running test
_outdated: list[Path] = []


def pytest_addoption(parser: "pytest.Parser") -> None:
    parser.getgroup("simdemu").addoption(
        "--simd-update",
        action="store_true",
        help="record simd_snapshot's files anew, instead of checking them",
    )


class _ProjectCollector:
    """A plugin of its own, since pytest 6 knows this hook with other parameters."""

    def pytest_collect_file(self, file_path: Path, parent: "pytest.Collector") -> "pytest.Collector | None":
        if not file_path.name.endswith("simdemu.toml"):
            return None
        from .testing.project_items import ProjectFile

        return ProjectFile.from_parent(parent, path=file_path)


def pytest_configure(config: "pytest.Config") -> None:
    if not pytest.__version__.startswith("6."):
        config.pluginmanager.register(_ProjectCollector())


@pytest.fixture
def simd_snapshot(request: "pytest.FixtureRequest") -> Iterator["Snapshot"]:
    """`simd_snapshot(function, *args)` calls it, and checks its inputs and outputs against a stored file."""
    from .testing import Snapshot

    test = request.node.nodeid.partition("::")[2].replace("::", ".")
    name = re.sub(r"[^a-z0-9_.]+", "-", test.lower())[:100]
    if name != test:  # tests whose names differ only in what was dropped must not share a file
        name = f"{name.rstrip('-')}-{zlib.crc32(test.encode()):08x}"
    file = Path(getattr(request, "path", None) or request.node.fspath)  # `path` came with pytest 7
    path = file.parent / "__snapshots__" / file.stem / f"{name}.npz"
    snapshot = _snapshots[request.node] = Snapshot(path, update=request.config.getoption("simd_update"))
    yield snapshot
    _snapshots.pop(request.node, None)
    snapshot.close()
    if snapshot.is_outdated:
        _outdated.append(path)


@pytest.hookimpl(trylast=True)  # after the test, and only if it passed
def pytest_runtest_call(item: "pytest.Item") -> None:
    __tracebackhide__ = True
    if item in _snapshots:
        _snapshots.pop(item).finish()


def pytest_terminal_summary(terminalreporter: "pytest.TerminalReporter") -> None:
    """Not a warning, which would fail the tests of those who make warnings errors."""
    while _outdated:
        terminalreporter.write_line(
            f"{_outdated.pop(0)} is of version 1, which lacks what pointers reach, globals and the control "
            "register; to check those too, run pytest with --simd-update"
        )
