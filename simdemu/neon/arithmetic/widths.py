"""Integer lanes at other widths, and saturation."""

import numpy as np

from ...lanes import SIGNED, UNSIGNED, DType, Lanes, uniform
from ...model.cpu import Cpu

WIDER = {types[size]: types[2 * size] for types in (SIGNED, UNSIGNED) for size in (1, 2, 4)}
NARROWER = {wide: narrow for narrow, wide in WIDER.items()}
_LIMITS = {
    (wide, narrow): (
        uniform(max(np.iinfo(narrow).min, np.iinfo(wide).min), wide),
        uniform(np.iinfo(narrow).max, wide),
    )
    for wide in NARROWER
    for narrow in (SIGNED[wide.itemsize // 2], UNSIGNED[wide.itemsize // 2])
}
HIGHEST = {dtype: int(np.iinfo(dtype).max) for dtype in (*SIGNED.values(), *UNSIGNED.values())}


def widened(a: Lanes) -> Lanes:
    return a.astype(WIDER[a.dtype])


def narrowed(a: Lanes) -> Lanes:
    return a.astype(NARROWER[a.dtype])


def unsigned(a: Lanes) -> Lanes:
    return a.view(UNSIGNED[a.itemsize])


def signed(a: Lanes) -> Lanes:
    return a.view(SIGNED[a.itemsize])


def clamped(cpu: Cpu, wide: Lanes, dtype: DType) -> Lanes:
    """Narrow to `dtype`, of half the width, and set QC if a lane does not fit."""
    lowest, highest = _LIMITS[wide.dtype, dtype]
    fitted = np.minimum(np.maximum(wide, lowest), highest)
    cpu.note_saturation(fitted != wide)
    return fitted.astype(dtype)


def saturated(cpu: Cpu, overflowed: Lanes, limit: Lanes | int, result: Lanes) -> Lanes:
    """The limit in the lanes that overflowed, which set QC."""
    cpu.note_saturation(overflowed)
    return np.where(overflowed, limit, result)


def limit_toward(a: Lanes) -> Lanes:
    """The end of the type's range on each lane's side of zero."""
    highest = uniform(HIGHEST[a.dtype], a.dtype)
    return (a >> uniform(8 * a.itemsize - 1, a.dtype)) ^ highest if a.dtype.kind == "i" else highest
