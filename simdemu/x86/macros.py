"""The function-like macros of the x86 headers."""

from typing import Any

from ..model.types.value import assigns_arguments, traceable
from .table import TABLE


@traceable
def _MM_SHUFFLE(lane3: Any, lane2: Any, lane1: Any, lane0: Any) -> Any:
    """The immediate that chooses four lanes, given from the highest to the lowest."""
    return (lane3 << 6) | (lane2 << 4) | (lane1 << 2) | lane0


@traceable
def _MM_SHUFFLE2(lane1: Any, lane0: Any) -> Any:
    """The immediate that chooses two lanes, given the higher first."""
    return (lane1 << 1) | lane0


@traceable
def _MM_MK_INSERTPS_NDX(source: Any, target: Any, zeroed: Any) -> Any:
    """The immediate of `_mm_insert_ps`."""
    return (source << 6) | (target << 4) | zeroed


@traceable
def _MM_PICK_OUT_PS(a: Any, lane: Any) -> Any:
    """One lane of `a` in the lowest place, with zeros above."""
    return TABLE["_mm_insert_ps"](TABLE["_mm_setzero_ps"](), a, _MM_MK_INSERTPS_NDX(lane, 0, 0b1110))


@assigns_arguments
@traceable
def _MM_TRANSPOSE4_PS(row0: Any, row1: Any, row2: Any, row3: Any) -> tuple[Any, Any, Any, Any]:
    """The rows of the transposed 4x4 matrix. As a statement in a kernel, it assigns them to its arguments."""
    low, high = TABLE["_mm_unpacklo_ps"], TABLE["_mm_unpackhi_ps"]
    left, right = (low(row0, row2), low(row1, row3)), (high(row0, row2), high(row1, row3))
    return low(*left), high(*left), low(*right), high(*right)


MACROS = {
    macro.__name__: macro
    for macro in (_MM_SHUFFLE, _MM_SHUFFLE2, _MM_MK_INSERTPS_NDX, _MM_PICK_OUT_PS, _MM_TRANSPOSE4_PS)
}
