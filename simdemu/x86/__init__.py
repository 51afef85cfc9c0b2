"""x86's intrinsics, constants and types under their C names. `import *` is the `#include`."""

from typing import Any

from ..model.intrinsics import Table
from .constants import CONSTANTS
from .macros import MACROS
from .types import TYPES

_table = Table("x86", TYPES)
# Python mangles `__m256` inside a class, so each type also goes by `m256`.
_exported = TYPES | {name.lstrip("_"): ctype for name, ctype in TYPES.items()} | CONSTANTS | MACROS
globals().update(_exported)


def __getattr__(name: str) -> Any:
    return _table.export(globals(), name)


def __dir__() -> list[str]:
    return _table.names(globals())
