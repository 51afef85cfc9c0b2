"""x86's intrinsics, constants and types under their C names. `import *` is the `#include`."""

from ..model.intrinsics import Exports
from .constants import CONSTANTS
from .macros import MACROS
from .table import TABLE
from .types import TYPES

# Python mangles `__m256` inside a class, so each type also goes by `m256`.
_plain_names = {name.lstrip("_"): ctype for name, ctype in TYPES.items()}
_exports = Exports(globals(), TABLE, TYPES | _plain_names | CONSTANTS | MACROS)
__getattr__, __dir__ = _exports.find, _exports.names
