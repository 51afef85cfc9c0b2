"""C's types under C's names, and its library. Calling a type is a cast."""

from functools import cache as _cache
from importlib import import_module as _import_module
from importlib.util import find_spec as _find_spec
from typing import Any

from ..model.types import aggregates as _aggregates
from ..model.types import pointers as _pointers
from ..model.types import scalars as _scalars
from ..model.types.function_pointers import FunctionPointer as _FunctionPointer
from ..model.types.layouts import Unaligned as _Unaligned
from ..model.types.layouts import bit_field as bit_field
from ..model.types.layouts import field as field
from ..model.types.statics import relocate as relocate
from ..model.types.statics import static as static
from ..model.types.templates import typename as typename
from .bits import bit_cast as bit_cast
from .bits import check_alignment as check_alignment
from .bits import fault as fault
from .bits import shuffle as shuffle
from .bits import splat as splat
from .types import ArrayOf as _ArrayOf
from .types import PointerTo as _PointerTo
from .types import VectorOf as _VectorOf
from .types import address_of as address_of
from .types import extent as extent
from .types import sizeof as sizeof
from .types import typeof as typeof

# C converts where Python's type checkers would object, so to them every C type is `Any`.
int8_t: Any = _scalars.int8_t
int16_t: Any = _scalars.int16_t
int32_t: Any = _scalars.int32_t
int64_t: Any = _scalars.int64_t
uint8_t: Any = _scalars.uint8_t
uint16_t: Any = _scalars.uint16_t
uint32_t: Any = _scalars.uint32_t
uint64_t: Any = _scalars.uint64_t
bool: Any = _scalars.bool_t
char: Any = _scalars.char
short: Any = int16_t
int: Any = int32_t
unsigned: Any = uint32_t
long: Any = _scalars.long
ssize_t: Any = long
ptrdiff_t: Any = long
intptr_t: Any = long
size_t: Any = _scalars.size_t
uintptr_t: Any = size_t
float: Any = _scalars.float32_t
double: Any = _scalars.float64_t
float16_t: Any = _scalars.float16_t
float32_t: Any = float
float64_t: Any = double
bfloat16_t: Any = _scalars.bfloat16_t

void: Any = _pointers.void
ptr: Any = _PointerTo(const=False)
const_ptr: Any = _PointerTo(const=True)
array: Any = _ArrayOf(const=False)
const_array: Any = _ArrayOf(const=True)
vector: Any = _VectorOf()
unaligned: Any = _Unaligned
function_pointer = _FunctionPointer
struct = _aggregates.struct
union = _aggregates.union


@_cache
def _is_module(name: str) -> Any:
    return name.isidentifier() and _find_spec(f"{__name__}.{name}")


def __getattr__(name: str) -> Any:
    # `from . import module` asks here first, and must not load the library while it is half imported.
    if name.endswith("__") or _is_module(name):
        raise AttributeError(name)
    library = _import_module(".library", __name__)
    if name in library.MEMBERS:  # the rest depend on the target, and cannot be kept
        globals()[name] = library.MEMBERS[name]
    return library.member(name)


def __dir__() -> list[str]:
    library = _import_module(".library", __name__)
    return sorted({*globals(), *library.MEMBERS, *library.TARGET_CONSTANTS})
