"""Arm's intrinsics and types under their C names. `import *` is the `#include`."""

from typing import Any

from ..model.intrinsics import Table
from .acle import FUNCTIONS
from .types import TYPES

_table = Table("neon", TYPES)
_exported = TYPES | FUNCTIONS
globals().update(_exported)


def __getattr__(name: str) -> Any:
    return _table.export(globals(), name)


def __dir__() -> list[str]:
    return _table.names(globals())
