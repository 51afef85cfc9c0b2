"""<stdlib.h>."""

from typing import Any

from ..lanes import select
from ..model.scalars import int32_t, int64_t, long
from .functions import declare, integer


def magnitude(x: Any) -> Any:
    """The lowest value has no magnitude, and wraps to itself."""
    return integer(type(x), select(x._bits < 0, 0 - x._bits, x._bits))


for _name, _kind in {"abs": int32_t, "labs": long, "llabs": int64_t, "imaxabs": int64_t}.items():
    declare(_name, _kind, (_kind,), magnitude)
