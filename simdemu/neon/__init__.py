"""Arm's intrinsics and types under their C names. `import *` is the `#include`."""

from ..model.intrinsics import Exports
from .acle import FUNCTIONS
from .table import TABLE
from .types import TYPES

_exports = Exports(globals(), TABLE, TYPES | FUNCTIONS)
__getattr__, __dir__ = _exports.find, _exports.names
