"""The `simd_snapshot` fixture. Every pytest run loads this, so it imports nothing until that is used."""

import re
import zlib
from collections.abc import Generator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from .testing import Snapshot

_SNAPSHOT = pytest.StashKey["Snapshot"]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("simdemu").addoption(
        "--simd-update",
        action="store_true",
        help="record simd_snapshot's files anew, instead of checking them",
    )


@pytest.fixture
def simd_snapshot(request: pytest.FixtureRequest) -> "Snapshot":
    """`simd_snapshot(function, *args)` calls it, and checks its inputs and outputs against a stored file."""
    from .testing import Snapshot

    test = request.node.nodeid.partition("::")[2].replace("::", ".")
    name = re.sub(r"[^a-z0-9_.]+", "-", test.lower())[:100]
    if name != test:  # tests whose names differ only in what was dropped must not share a file
        name = f"{name.rstrip('-')}-{zlib.crc32(test.encode()):08x}"
    path = request.path.parent / "__snapshots__" / request.path.stem / f"{name}.npz"
    snapshot = request.node.stash[_SNAPSHOT] = Snapshot(path, update=request.config.getoption("simd_update"))
    return snapshot


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    __tracebackhide__ = True
    yield
    if _SNAPSHOT in item.stash:
        item.stash[_SNAPSHOT].finish()
