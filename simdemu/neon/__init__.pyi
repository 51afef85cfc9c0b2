# Written by `python -m tools.stubs`. Do not edit.

from typing import Any, Final, Self, SupportsIndex, TypeAlias

import numpy as np

from ..model.pointers import Located
from ..model.registers import Register, RegisterTuple
from ..model.scalars import Scalar

_Number: TypeAlias = Scalar | float | np.generic[Any]
_Pointer: TypeAlias = Located | np.ndarray[Any, Any] | None

class _Vector(Register):
    def __getitem__(self, index: SupportsIndex) -> Any: ...
    def __setitem__(self, index: SupportsIndex, value: _Number) -> None:
        """Only on a kernel's local."""
    def __add__(self, other: Self | _Number) -> Self: ...
    def __radd__(self, other: float) -> Self: ...
    def __sub__(self, other: Self | _Number) -> Self: ...
    def __rsub__(self, other: float) -> Self: ...
    def __mul__(self, other: Self | _Number) -> Self: ...
    def __rmul__(self, other: float) -> Self: ...
    def __truediv__(self, other: Self | _Number) -> Self: ...
    def __rtruediv__(self, other: float) -> Self: ...
    def __mod__(self, other: Self | _Number) -> Self: ...
    def __rmod__(self, other: float) -> Self: ...
    def __and__(self, other: Self | _Number) -> Self: ...
    def __rand__(self, other: float) -> Self: ...
    def __or__(self, other: Self | _Number) -> Self: ...
    def __ror__(self, other: float) -> Self: ...
    def __xor__(self, other: Self | _Number) -> Self: ...
    def __rxor__(self, other: float) -> Self: ...
    def __lshift__(self, other: Self | _Number) -> Self: ...
    def __rlshift__(self, other: float) -> Self: ...
    def __rshift__(self, other: Self | _Number) -> Self: ...
    def __rrshift__(self, other: float) -> Self: ...
    def __lt__(self, other: Self | _Number) -> Any: ...
    def __le__(self, other: Self | _Number) -> Any: ...
    def __gt__(self, other: Self | _Number) -> Any: ...
    def __ge__(self, other: Self | _Number) -> Any: ...
    def __eq__(self, other: object) -> Any: ...
    def __ne__(self, other: object) -> Any: ...

class poly128_t(_Vector):
    def __int__(self) -> int: ...
int8_t: Any
class int8x8_t(_Vector): ...
class int8x8x2_t(RegisterTuple):
    @property
    def val(self) -> list[int8x8_t]: ...  # type: ignore[override]
class int8x8x3_t(RegisterTuple):
    @property
    def val(self) -> list[int8x8_t]: ...  # type: ignore[override]
class int8x8x4_t(RegisterTuple):
    @property
    def val(self) -> list[int8x8_t]: ...  # type: ignore[override]
class int8x16_t(_Vector): ...
class int8x16x2_t(RegisterTuple):
    @property
    def val(self) -> list[int8x16_t]: ...  # type: ignore[override]
class int8x16x3_t(RegisterTuple):
    @property
    def val(self) -> list[int8x16_t]: ...  # type: ignore[override]
class int8x16x4_t(RegisterTuple):
    @property
    def val(self) -> list[int8x16_t]: ...  # type: ignore[override]
int16_t: Any
class int16x4_t(_Vector): ...
class int16x4x2_t(RegisterTuple):
    @property
    def val(self) -> list[int16x4_t]: ...  # type: ignore[override]
class int16x4x3_t(RegisterTuple):
    @property
    def val(self) -> list[int16x4_t]: ...  # type: ignore[override]
class int16x4x4_t(RegisterTuple):
    @property
    def val(self) -> list[int16x4_t]: ...  # type: ignore[override]
class int16x8_t(_Vector): ...
class int16x8x2_t(RegisterTuple):
    @property
    def val(self) -> list[int16x8_t]: ...  # type: ignore[override]
class int16x8x3_t(RegisterTuple):
    @property
    def val(self) -> list[int16x8_t]: ...  # type: ignore[override]
class int16x8x4_t(RegisterTuple):
    @property
    def val(self) -> list[int16x8_t]: ...  # type: ignore[override]
int32_t: Any
class int32x2_t(_Vector): ...
class int32x2x2_t(RegisterTuple):
    @property
    def val(self) -> list[int32x2_t]: ...  # type: ignore[override]
class int32x2x3_t(RegisterTuple):
    @property
    def val(self) -> list[int32x2_t]: ...  # type: ignore[override]
class int32x2x4_t(RegisterTuple):
    @property
    def val(self) -> list[int32x2_t]: ...  # type: ignore[override]
class int32x4_t(_Vector): ...
class int32x4x2_t(RegisterTuple):
    @property
    def val(self) -> list[int32x4_t]: ...  # type: ignore[override]
class int32x4x3_t(RegisterTuple):
    @property
    def val(self) -> list[int32x4_t]: ...  # type: ignore[override]
class int32x4x4_t(RegisterTuple):
    @property
    def val(self) -> list[int32x4_t]: ...  # type: ignore[override]
int64_t: Any
class int64x1_t(_Vector): ...
class int64x1x2_t(RegisterTuple):
    @property
    def val(self) -> list[int64x1_t]: ...  # type: ignore[override]
class int64x1x3_t(RegisterTuple):
    @property
    def val(self) -> list[int64x1_t]: ...  # type: ignore[override]
class int64x1x4_t(RegisterTuple):
    @property
    def val(self) -> list[int64x1_t]: ...  # type: ignore[override]
class int64x2_t(_Vector): ...
class int64x2x2_t(RegisterTuple):
    @property
    def val(self) -> list[int64x2_t]: ...  # type: ignore[override]
class int64x2x3_t(RegisterTuple):
    @property
    def val(self) -> list[int64x2_t]: ...  # type: ignore[override]
class int64x2x4_t(RegisterTuple):
    @property
    def val(self) -> list[int64x2_t]: ...  # type: ignore[override]
uint8_t: Any
class uint8x8_t(_Vector): ...
class uint8x8x2_t(RegisterTuple):
    @property
    def val(self) -> list[uint8x8_t]: ...  # type: ignore[override]
class uint8x8x3_t(RegisterTuple):
    @property
    def val(self) -> list[uint8x8_t]: ...  # type: ignore[override]
class uint8x8x4_t(RegisterTuple):
    @property
    def val(self) -> list[uint8x8_t]: ...  # type: ignore[override]
class uint8x16_t(_Vector): ...
class uint8x16x2_t(RegisterTuple):
    @property
    def val(self) -> list[uint8x16_t]: ...  # type: ignore[override]
class uint8x16x3_t(RegisterTuple):
    @property
    def val(self) -> list[uint8x16_t]: ...  # type: ignore[override]
class uint8x16x4_t(RegisterTuple):
    @property
    def val(self) -> list[uint8x16_t]: ...  # type: ignore[override]
uint16_t: Any
class uint16x4_t(_Vector): ...
class uint16x4x2_t(RegisterTuple):
    @property
    def val(self) -> list[uint16x4_t]: ...  # type: ignore[override]
class uint16x4x3_t(RegisterTuple):
    @property
    def val(self) -> list[uint16x4_t]: ...  # type: ignore[override]
class uint16x4x4_t(RegisterTuple):
    @property
    def val(self) -> list[uint16x4_t]: ...  # type: ignore[override]
class uint16x8_t(_Vector): ...
class uint16x8x2_t(RegisterTuple):
    @property
    def val(self) -> list[uint16x8_t]: ...  # type: ignore[override]
class uint16x8x3_t(RegisterTuple):
    @property
    def val(self) -> list[uint16x8_t]: ...  # type: ignore[override]
class uint16x8x4_t(RegisterTuple):
    @property
    def val(self) -> list[uint16x8_t]: ...  # type: ignore[override]
uint32_t: Any
class uint32x2_t(_Vector): ...
class uint32x2x2_t(RegisterTuple):
    @property
    def val(self) -> list[uint32x2_t]: ...  # type: ignore[override]
class uint32x2x3_t(RegisterTuple):
    @property
    def val(self) -> list[uint32x2_t]: ...  # type: ignore[override]
class uint32x2x4_t(RegisterTuple):
    @property
    def val(self) -> list[uint32x2_t]: ...  # type: ignore[override]
class uint32x4_t(_Vector): ...
class uint32x4x2_t(RegisterTuple):
    @property
    def val(self) -> list[uint32x4_t]: ...  # type: ignore[override]
class uint32x4x3_t(RegisterTuple):
    @property
    def val(self) -> list[uint32x4_t]: ...  # type: ignore[override]
class uint32x4x4_t(RegisterTuple):
    @property
    def val(self) -> list[uint32x4_t]: ...  # type: ignore[override]
uint64_t: Any
class uint64x1_t(_Vector): ...
class uint64x1x2_t(RegisterTuple):
    @property
    def val(self) -> list[uint64x1_t]: ...  # type: ignore[override]
class uint64x1x3_t(RegisterTuple):
    @property
    def val(self) -> list[uint64x1_t]: ...  # type: ignore[override]
class uint64x1x4_t(RegisterTuple):
    @property
    def val(self) -> list[uint64x1_t]: ...  # type: ignore[override]
class uint64x2_t(_Vector): ...
class uint64x2x2_t(RegisterTuple):
    @property
    def val(self) -> list[uint64x2_t]: ...  # type: ignore[override]
class uint64x2x3_t(RegisterTuple):
    @property
    def val(self) -> list[uint64x2_t]: ...  # type: ignore[override]
class uint64x2x4_t(RegisterTuple):
    @property
    def val(self) -> list[uint64x2_t]: ...  # type: ignore[override]
float16_t: Any
class float16x4_t(_Vector): ...
class float16x4x2_t(RegisterTuple):
    @property
    def val(self) -> list[float16x4_t]: ...  # type: ignore[override]
class float16x4x3_t(RegisterTuple):
    @property
    def val(self) -> list[float16x4_t]: ...  # type: ignore[override]
class float16x4x4_t(RegisterTuple):
    @property
    def val(self) -> list[float16x4_t]: ...  # type: ignore[override]
class float16x8_t(_Vector): ...
class float16x8x2_t(RegisterTuple):
    @property
    def val(self) -> list[float16x8_t]: ...  # type: ignore[override]
class float16x8x3_t(RegisterTuple):
    @property
    def val(self) -> list[float16x8_t]: ...  # type: ignore[override]
class float16x8x4_t(RegisterTuple):
    @property
    def val(self) -> list[float16x8_t]: ...  # type: ignore[override]
float32_t: Any
class float32x2_t(_Vector): ...
class float32x2x2_t(RegisterTuple):
    @property
    def val(self) -> list[float32x2_t]: ...  # type: ignore[override]
class float32x2x3_t(RegisterTuple):
    @property
    def val(self) -> list[float32x2_t]: ...  # type: ignore[override]
class float32x2x4_t(RegisterTuple):
    @property
    def val(self) -> list[float32x2_t]: ...  # type: ignore[override]
class float32x4_t(_Vector): ...
class float32x4x2_t(RegisterTuple):
    @property
    def val(self) -> list[float32x4_t]: ...  # type: ignore[override]
class float32x4x3_t(RegisterTuple):
    @property
    def val(self) -> list[float32x4_t]: ...  # type: ignore[override]
class float32x4x4_t(RegisterTuple):
    @property
    def val(self) -> list[float32x4_t]: ...  # type: ignore[override]
float64_t: Any
class float64x1_t(_Vector): ...
class float64x1x2_t(RegisterTuple):
    @property
    def val(self) -> list[float64x1_t]: ...  # type: ignore[override]
class float64x1x3_t(RegisterTuple):
    @property
    def val(self) -> list[float64x1_t]: ...  # type: ignore[override]
class float64x1x4_t(RegisterTuple):
    @property
    def val(self) -> list[float64x1_t]: ...  # type: ignore[override]
class float64x2_t(_Vector): ...
class float64x2x2_t(RegisterTuple):
    @property
    def val(self) -> list[float64x2_t]: ...  # type: ignore[override]
class float64x2x3_t(RegisterTuple):
    @property
    def val(self) -> list[float64x2_t]: ...  # type: ignore[override]
class float64x2x4_t(RegisterTuple):
    @property
    def val(self) -> list[float64x2_t]: ...  # type: ignore[override]
bfloat16_t: Any
class bfloat16x4_t(_Vector): ...
class bfloat16x4x2_t(RegisterTuple):
    @property
    def val(self) -> list[bfloat16x4_t]: ...  # type: ignore[override]
class bfloat16x4x3_t(RegisterTuple):
    @property
    def val(self) -> list[bfloat16x4_t]: ...  # type: ignore[override]
class bfloat16x4x4_t(RegisterTuple):
    @property
    def val(self) -> list[bfloat16x4_t]: ...  # type: ignore[override]
class bfloat16x8_t(_Vector): ...
class bfloat16x8x2_t(RegisterTuple):
    @property
    def val(self) -> list[bfloat16x8_t]: ...  # type: ignore[override]
class bfloat16x8x3_t(RegisterTuple):
    @property
    def val(self) -> list[bfloat16x8_t]: ...  # type: ignore[override]
class bfloat16x8x4_t(RegisterTuple):
    @property
    def val(self) -> list[bfloat16x8_t]: ...  # type: ignore[override]
poly8_t: Any
class poly8x8_t(_Vector): ...
class poly8x8x2_t(RegisterTuple):
    @property
    def val(self) -> list[poly8x8_t]: ...  # type: ignore[override]
class poly8x8x3_t(RegisterTuple):
    @property
    def val(self) -> list[poly8x8_t]: ...  # type: ignore[override]
class poly8x8x4_t(RegisterTuple):
    @property
    def val(self) -> list[poly8x8_t]: ...  # type: ignore[override]
class poly8x16_t(_Vector): ...
class poly8x16x2_t(RegisterTuple):
    @property
    def val(self) -> list[poly8x16_t]: ...  # type: ignore[override]
class poly8x16x3_t(RegisterTuple):
    @property
    def val(self) -> list[poly8x16_t]: ...  # type: ignore[override]
class poly8x16x4_t(RegisterTuple):
    @property
    def val(self) -> list[poly8x16_t]: ...  # type: ignore[override]
poly16_t: Any
class poly16x4_t(_Vector): ...
class poly16x4x2_t(RegisterTuple):
    @property
    def val(self) -> list[poly16x4_t]: ...  # type: ignore[override]
class poly16x4x3_t(RegisterTuple):
    @property
    def val(self) -> list[poly16x4_t]: ...  # type: ignore[override]
class poly16x4x4_t(RegisterTuple):
    @property
    def val(self) -> list[poly16x4_t]: ...  # type: ignore[override]
class poly16x8_t(_Vector): ...
class poly16x8x2_t(RegisterTuple):
    @property
    def val(self) -> list[poly16x8_t]: ...  # type: ignore[override]
class poly16x8x3_t(RegisterTuple):
    @property
    def val(self) -> list[poly16x8_t]: ...  # type: ignore[override]
class poly16x8x4_t(RegisterTuple):
    @property
    def val(self) -> list[poly16x8_t]: ...  # type: ignore[override]
poly64_t: Any
class poly64x1_t(_Vector): ...
class poly64x1x2_t(RegisterTuple):
    @property
    def val(self) -> list[poly64x1_t]: ...  # type: ignore[override]
class poly64x1x3_t(RegisterTuple):
    @property
    def val(self) -> list[poly64x1_t]: ...  # type: ignore[override]
class poly64x1x4_t(RegisterTuple):
    @property
    def val(self) -> list[poly64x1_t]: ...  # type: ignore[override]
class poly64x2_t(_Vector): ...
class poly64x2x2_t(RegisterTuple):
    @property
    def val(self) -> list[poly64x2_t]: ...  # type: ignore[override]
class poly64x2x3_t(RegisterTuple):
    @property
    def val(self) -> list[poly64x2_t]: ...  # type: ignore[override]
class poly64x2x4_t(RegisterTuple):
    @property
    def val(self) -> list[poly64x2_t]: ...  # type: ignore[override]
def vbfdot_f32(r: float32x2_t, a: bfloat16x4_t, b: bfloat16x4_t, /) -> float32x2_t:
    """float32x2_t vbfdot_f32(float32x2_t r, bfloat16x4_t a, bfloat16x4_t b) (BF16)"""
def vbfdot_lane_f32(r: float32x2_t, a: bfloat16x4_t, b: bfloat16x4_t, index: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vbfdot_lane_f32(float32x2_t r, bfloat16x4_t a, bfloat16x4_t b, int index) (BF16)"""
def vbfdot_laneq_f32(r: float32x2_t, a: bfloat16x4_t, b: bfloat16x8_t, index: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vbfdot_laneq_f32(float32x2_t r, bfloat16x4_t a, bfloat16x8_t b, int index) (BF16)"""
def vbfdotq_f32(r: float32x4_t, a: bfloat16x8_t, b: bfloat16x8_t, /) -> float32x4_t:
    """float32x4_t vbfdotq_f32(float32x4_t r, bfloat16x8_t a, bfloat16x8_t b) (BF16)"""
def vbfdotq_lane_f32(r: float32x4_t, a: bfloat16x8_t, b: bfloat16x4_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vbfdotq_lane_f32(float32x4_t r, bfloat16x8_t a, bfloat16x4_t b, int index) (BF16)"""
def vbfdotq_laneq_f32(r: float32x4_t, a: bfloat16x8_t, b: bfloat16x8_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vbfdotq_laneq_f32(float32x4_t r, bfloat16x8_t a, bfloat16x8_t b, int index) (BF16)"""
def vbfmlalbq_f32(r: float32x4_t, a: bfloat16x8_t, b: bfloat16x8_t, /) -> float32x4_t:
    """float32x4_t vbfmlalbq_f32(float32x4_t r, bfloat16x8_t a, bfloat16x8_t b) (BF16)"""
def vbfmlalbq_lane_f32(r: float32x4_t, a: bfloat16x8_t, b: bfloat16x4_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vbfmlalbq_lane_f32(float32x4_t r, bfloat16x8_t a, bfloat16x4_t b, int index) (BF16)"""
def vbfmlalbq_laneq_f32(r: float32x4_t, a: bfloat16x8_t, b: bfloat16x8_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vbfmlalbq_laneq_f32(float32x4_t r, bfloat16x8_t a, bfloat16x8_t b, int index) (BF16)"""
def vbfmlaltq_f32(r: float32x4_t, a: bfloat16x8_t, b: bfloat16x8_t, /) -> float32x4_t:
    """float32x4_t vbfmlaltq_f32(float32x4_t r, bfloat16x8_t a, bfloat16x8_t b) (BF16)"""
def vbfmlaltq_lane_f32(r: float32x4_t, a: bfloat16x8_t, b: bfloat16x4_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vbfmlaltq_lane_f32(float32x4_t r, bfloat16x8_t a, bfloat16x4_t b, int index) (BF16)"""
def vbfmlaltq_laneq_f32(r: float32x4_t, a: bfloat16x8_t, b: bfloat16x8_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vbfmlaltq_laneq_f32(float32x4_t r, bfloat16x8_t a, bfloat16x8_t b, int index) (BF16)"""
def vbfmmlaq_f32(r: float32x4_t, a: bfloat16x8_t, b: bfloat16x8_t, /) -> float32x4_t:
    """float32x4_t vbfmmlaq_f32(float32x4_t r, bfloat16x8_t a, bfloat16x8_t b) (BF16)"""
def vcombine_bf16(a: bfloat16x4_t, b: bfloat16x4_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vcombine_bf16(bfloat16x4_t a, bfloat16x4_t b) (BF16)"""
def vcopy_lane_bf16(a: bfloat16x4_t, lane1: SupportsIndex, b: bfloat16x4_t, lane2: SupportsIndex, /) -> bfloat16x4_t:
    """bfloat16x4_t vcopy_lane_bf16(bfloat16x4_t a, int lane1, bfloat16x4_t b, int lane2) (BF16)"""
def vcopy_laneq_bf16(a: bfloat16x4_t, lane1: SupportsIndex, b: bfloat16x8_t, lane2: SupportsIndex, /) -> bfloat16x4_t:
    """bfloat16x4_t vcopy_laneq_bf16(bfloat16x4_t a, int lane1, bfloat16x8_t b, int lane2) (BF16)"""
def vcopyq_lane_bf16(a: bfloat16x8_t, lane1: SupportsIndex, b: bfloat16x4_t, lane2: SupportsIndex, /) -> bfloat16x8_t:
    """bfloat16x8_t vcopyq_lane_bf16(bfloat16x8_t a, int lane1, bfloat16x4_t b, int lane2) (BF16)"""
def vcopyq_laneq_bf16(a: bfloat16x8_t, lane1: SupportsIndex, b: bfloat16x8_t, lane2: SupportsIndex, /) -> bfloat16x8_t:
    """bfloat16x8_t vcopyq_laneq_bf16(bfloat16x8_t a, int lane1, bfloat16x8_t b, int lane2) (BF16)"""
def vcreate_bf16(a: _Number, /) -> bfloat16x4_t:
    """bfloat16x4_t vcreate_bf16(uint64_t a) (BF16)"""
def vcvt_bf16_f32(a: float32x4_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vcvt_bf16_f32(float32x4_t a) (BF16)"""
def vcvt_f32_bf16(a: bfloat16x4_t, /) -> float32x4_t:
    """float32x4_t vcvt_f32_bf16(bfloat16x4_t a) (BF16)"""
def vcvtq_high_bf16_f32(inactive: bfloat16x8_t, a: float32x4_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vcvtq_high_bf16_f32(bfloat16x8_t inactive, float32x4_t a) (BF16)"""
def vcvtq_high_f32_bf16(a: bfloat16x8_t, /) -> float32x4_t:
    """float32x4_t vcvtq_high_f32_bf16(bfloat16x8_t a) (BF16)"""
def vcvtq_low_bf16_f32(a: float32x4_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vcvtq_low_bf16_f32(float32x4_t a) (BF16)"""
def vcvtq_low_f32_bf16(a: bfloat16x8_t, /) -> float32x4_t:
    """float32x4_t vcvtq_low_f32_bf16(bfloat16x8_t a) (BF16)"""
def vdup_lane_bf16(a: bfloat16x4_t, b: SupportsIndex, /) -> bfloat16x4_t:
    """bfloat16x4_t vdup_lane_bf16(bfloat16x4_t a, int b) (BF16)"""
def vdup_laneq_bf16(a: bfloat16x8_t, b: SupportsIndex, /) -> bfloat16x4_t:
    """bfloat16x4_t vdup_laneq_bf16(bfloat16x8_t a, int b) (BF16)"""
def vdup_n_bf16(a: _Number, /) -> bfloat16x4_t:
    """bfloat16x4_t vdup_n_bf16(bfloat16_t a) (BF16)"""
def vduph_lane_bf16(a: bfloat16x4_t, b: SupportsIndex, /) -> Any:
    """bfloat16_t vduph_lane_bf16(bfloat16x4_t a, int b) (BF16)"""
def vduph_laneq_bf16(a: bfloat16x8_t, b: SupportsIndex, /) -> Any:
    """bfloat16_t vduph_laneq_bf16(bfloat16x8_t a, int b) (BF16)"""
def vdupq_lane_bf16(a: bfloat16x4_t, b: SupportsIndex, /) -> bfloat16x8_t:
    """bfloat16x8_t vdupq_lane_bf16(bfloat16x4_t a, int b) (BF16)"""
def vdupq_laneq_bf16(a: bfloat16x8_t, b: SupportsIndex, /) -> bfloat16x8_t:
    """bfloat16x8_t vdupq_laneq_bf16(bfloat16x8_t a, int b) (BF16)"""
def vdupq_n_bf16(a: _Number, /) -> bfloat16x8_t:
    """bfloat16x8_t vdupq_n_bf16(bfloat16_t a) (BF16)"""
def vget_high_bf16(a: bfloat16x8_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vget_high_bf16(bfloat16x8_t a) (BF16)"""
def vget_lane_bf16(a: bfloat16x4_t, b: SupportsIndex, /) -> Any:
    """bfloat16_t vget_lane_bf16(bfloat16x4_t a, int b) (BF16)"""
def vget_low_bf16(a: bfloat16x8_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vget_low_bf16(bfloat16x8_t a) (BF16)"""
def vgetq_lane_bf16(a: bfloat16x8_t, b: SupportsIndex, /) -> Any:
    """bfloat16_t vgetq_lane_bf16(bfloat16x8_t a, int b) (BF16)"""
def vld1_bf16(a: _Pointer, /) -> bfloat16x4_t:
    """bfloat16x4_t vld1_bf16(const bfloat16_t* a) (BF16)"""
def vld1_bf16_x2(a: _Pointer, /) -> bfloat16x4x2_t:
    """bfloat16x4x2_t vld1_bf16_x2(const bfloat16_t* a) (BF16)"""
def vld1_bf16_x3(a: _Pointer, /) -> bfloat16x4x3_t:
    """bfloat16x4x3_t vld1_bf16_x3(const bfloat16_t* a) (BF16)"""
def vld1_bf16_x4(a: _Pointer, /) -> bfloat16x4x4_t:
    """bfloat16x4x4_t vld1_bf16_x4(const bfloat16_t* a) (BF16)"""
def vld1_dup_bf16(a: _Pointer, /) -> bfloat16x4_t:
    """bfloat16x4_t vld1_dup_bf16(const bfloat16_t* a) (BF16)"""
def vld1_lane_bf16(src: _Pointer, vec: bfloat16x4_t, lane: SupportsIndex, /) -> bfloat16x4_t:
    """bfloat16x4_t vld1_lane_bf16(const bfloat16_t* src, bfloat16x4_t vec, int lane) (BF16)"""
def vld1q_bf16(a: _Pointer, /) -> bfloat16x8_t:
    """bfloat16x8_t vld1q_bf16(const bfloat16_t* a) (BF16)"""
def vld1q_bf16_x2(a: _Pointer, /) -> bfloat16x8x2_t:
    """bfloat16x8x2_t vld1q_bf16_x2(const bfloat16_t* a) (BF16)"""
def vld1q_bf16_x3(a: _Pointer, /) -> bfloat16x8x3_t:
    """bfloat16x8x3_t vld1q_bf16_x3(const bfloat16_t* a) (BF16)"""
def vld1q_bf16_x4(a: _Pointer, /) -> bfloat16x8x4_t:
    """bfloat16x8x4_t vld1q_bf16_x4(const bfloat16_t* a) (BF16)"""
def vld1q_dup_bf16(a: _Pointer, /) -> bfloat16x8_t:
    """bfloat16x8_t vld1q_dup_bf16(const bfloat16_t* a) (BF16)"""
def vld1q_lane_bf16(src: _Pointer, vec: bfloat16x8_t, lane: SupportsIndex, /) -> bfloat16x8_t:
    """bfloat16x8_t vld1q_lane_bf16(const bfloat16_t* src, bfloat16x8_t vec, int lane) (BF16)"""
def vld2_bf16(a: _Pointer, /) -> bfloat16x4x2_t:
    """bfloat16x4x2_t vld2_bf16(const bfloat16_t* a) (BF16)"""
def vld2_dup_bf16(a: _Pointer, /) -> bfloat16x4x2_t:
    """bfloat16x4x2_t vld2_dup_bf16(const bfloat16_t* a) (BF16)"""
def vld2_lane_bf16(ptr: _Pointer, b: bfloat16x4x2_t, c: SupportsIndex, /) -> bfloat16x4x2_t:
    """bfloat16x4x2_t vld2_lane_bf16(const bfloat16_t* ptr, bfloat16x4x2_t b, int c) (BF16)"""
def vld2q_bf16(a: _Pointer, /) -> bfloat16x8x2_t:
    """bfloat16x8x2_t vld2q_bf16(const bfloat16_t* a) (BF16)"""
def vld2q_dup_bf16(a: _Pointer, /) -> bfloat16x8x2_t:
    """bfloat16x8x2_t vld2q_dup_bf16(const bfloat16_t* a) (BF16)"""
def vld2q_lane_bf16(ptr: _Pointer, b: bfloat16x8x2_t, c: SupportsIndex, /) -> bfloat16x8x2_t:
    """bfloat16x8x2_t vld2q_lane_bf16(const bfloat16_t* ptr, bfloat16x8x2_t b, int c) (BF16)"""
def vld3_bf16(a: _Pointer, /) -> bfloat16x4x3_t:
    """bfloat16x4x3_t vld3_bf16(const bfloat16_t* a) (BF16)"""
def vld3_dup_bf16(a: _Pointer, /) -> bfloat16x4x3_t:
    """bfloat16x4x3_t vld3_dup_bf16(const bfloat16_t* a) (BF16)"""
def vld3_lane_bf16(ptr: _Pointer, b: bfloat16x4x3_t, c: SupportsIndex, /) -> bfloat16x4x3_t:
    """bfloat16x4x3_t vld3_lane_bf16(const bfloat16_t* ptr, bfloat16x4x3_t b, int c) (BF16)"""
def vld3q_bf16(a: _Pointer, /) -> bfloat16x8x3_t:
    """bfloat16x8x3_t vld3q_bf16(const bfloat16_t* a) (BF16)"""
def vld3q_dup_bf16(a: _Pointer, /) -> bfloat16x8x3_t:
    """bfloat16x8x3_t vld3q_dup_bf16(const bfloat16_t* a) (BF16)"""
def vld3q_lane_bf16(ptr: _Pointer, b: bfloat16x8x3_t, c: SupportsIndex, /) -> bfloat16x8x3_t:
    """bfloat16x8x3_t vld3q_lane_bf16(const bfloat16_t* ptr, bfloat16x8x3_t b, int c) (BF16)"""
def vld4_bf16(a: _Pointer, /) -> bfloat16x4x4_t:
    """bfloat16x4x4_t vld4_bf16(const bfloat16_t* a) (BF16)"""
def vld4_dup_bf16(a: _Pointer, /) -> bfloat16x4x4_t:
    """bfloat16x4x4_t vld4_dup_bf16(const bfloat16_t* a) (BF16)"""
def vld4_lane_bf16(ptr: _Pointer, b: bfloat16x4x4_t, c: SupportsIndex, /) -> bfloat16x4x4_t:
    """bfloat16x4x4_t vld4_lane_bf16(const bfloat16_t* ptr, bfloat16x4x4_t b, int c) (BF16)"""
def vld4q_bf16(a: _Pointer, /) -> bfloat16x8x4_t:
    """bfloat16x8x4_t vld4q_bf16(const bfloat16_t* a) (BF16)"""
def vld4q_dup_bf16(a: _Pointer, /) -> bfloat16x8x4_t:
    """bfloat16x8x4_t vld4q_dup_bf16(const bfloat16_t* a) (BF16)"""
def vld4q_lane_bf16(ptr: _Pointer, b: bfloat16x8x4_t, c: SupportsIndex, /) -> bfloat16x8x4_t:
    """bfloat16x8x4_t vld4q_lane_bf16(const bfloat16_t* ptr, bfloat16x8x4_t b, int c) (BF16)"""
def vreinterpret_bf16_f16(a: float16x4_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_f16(float16x4_t a) (BF16)"""
def vreinterpret_bf16_f32(a: float32x2_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_f32(float32x2_t a) (BF16)"""
def vreinterpret_bf16_f64(a: float64x1_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_f64(float64x1_t a) (BF16)"""
def vreinterpret_bf16_p16(a: poly16x4_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_p16(poly16x4_t a) (BF16)"""
def vreinterpret_bf16_p64(a: poly64x1_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_p64(poly64x1_t a) (BF16)"""
def vreinterpret_bf16_p8(a: poly8x8_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_p8(poly8x8_t a) (BF16)"""
def vreinterpret_bf16_s16(a: int16x4_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_s16(int16x4_t a) (BF16)"""
def vreinterpret_bf16_s32(a: int32x2_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_s32(int32x2_t a) (BF16)"""
def vreinterpret_bf16_s64(a: int64x1_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_s64(int64x1_t a) (BF16)"""
def vreinterpret_bf16_s8(a: int8x8_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_s8(int8x8_t a) (BF16)"""
def vreinterpret_bf16_u16(a: uint16x4_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_u16(uint16x4_t a) (BF16)"""
def vreinterpret_bf16_u32(a: uint32x2_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_u32(uint32x2_t a) (BF16)"""
def vreinterpret_bf16_u64(a: uint64x1_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_u64(uint64x1_t a) (BF16)"""
def vreinterpret_bf16_u8(a: uint8x8_t, /) -> bfloat16x4_t:
    """bfloat16x4_t vreinterpret_bf16_u8(uint8x8_t a) (BF16)"""
def vreinterpret_f16_bf16(a: bfloat16x4_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_f32_bf16(a: bfloat16x4_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_f64_bf16(a: bfloat16x4_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_p16_bf16(a: bfloat16x4_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_p64_bf16(a: bfloat16x4_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_p8_bf16(a: bfloat16x4_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_s16_bf16(a: bfloat16x4_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_s32_bf16(a: bfloat16x4_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_s64_bf16(a: bfloat16x4_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_s8_bf16(a: bfloat16x4_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_u16_bf16(a: bfloat16x4_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_u32_bf16(a: bfloat16x4_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_u64_bf16(a: bfloat16x4_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpret_u8_bf16(a: bfloat16x4_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_bf16(bfloat16x4_t a) (BF16)"""
def vreinterpretq_bf16_f16(a: float16x8_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_f16(float16x8_t a) (BF16)"""
def vreinterpretq_bf16_f32(a: float32x4_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_f32(float32x4_t a) (BF16)"""
def vreinterpretq_bf16_f64(a: float64x2_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_f64(float64x2_t a) (BF16)"""
def vreinterpretq_bf16_p128(a: poly128_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_p128(poly128_t a) (BF16)"""
def vreinterpretq_bf16_p16(a: poly16x8_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_p16(poly16x8_t a) (BF16)"""
def vreinterpretq_bf16_p64(a: poly64x2_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_p64(poly64x2_t a) (BF16)"""
def vreinterpretq_bf16_p8(a: poly8x16_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_p8(poly8x16_t a) (BF16)"""
def vreinterpretq_bf16_s16(a: int16x8_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_s16(int16x8_t a) (BF16)"""
def vreinterpretq_bf16_s32(a: int32x4_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_s32(int32x4_t a) (BF16)"""
def vreinterpretq_bf16_s64(a: int64x2_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_s64(int64x2_t a) (BF16)"""
def vreinterpretq_bf16_s8(a: int8x16_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_s8(int8x16_t a) (BF16)"""
def vreinterpretq_bf16_u16(a: uint16x8_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_u16(uint16x8_t a) (BF16)"""
def vreinterpretq_bf16_u32(a: uint32x4_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_u32(uint32x4_t a) (BF16)"""
def vreinterpretq_bf16_u64(a: uint64x2_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_u64(uint64x2_t a) (BF16)"""
def vreinterpretq_bf16_u8(a: uint8x16_t, /) -> bfloat16x8_t:
    """bfloat16x8_t vreinterpretq_bf16_u8(uint8x16_t a) (BF16)"""
def vreinterpretq_f16_bf16(a: bfloat16x8_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_f32_bf16(a: bfloat16x8_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_f64_bf16(a: bfloat16x8_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_p128_bf16(a: bfloat16x8_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_p16_bf16(a: bfloat16x8_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_p64_bf16(a: bfloat16x8_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_p8_bf16(a: bfloat16x8_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_s16_bf16(a: bfloat16x8_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_s32_bf16(a: bfloat16x8_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_s64_bf16(a: bfloat16x8_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_s8_bf16(a: bfloat16x8_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_u16_bf16(a: bfloat16x8_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_u32_bf16(a: bfloat16x8_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_u64_bf16(a: bfloat16x8_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_bf16(bfloat16x8_t a) (BF16)"""
def vreinterpretq_u8_bf16(a: bfloat16x8_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_bf16(bfloat16x8_t a) (BF16)"""
def vset_lane_bf16(elem: _Number, vec: bfloat16x4_t, index: SupportsIndex, /) -> bfloat16x4_t:
    """bfloat16x4_t vset_lane_bf16(bfloat16_t elem, bfloat16x4_t vec, int index) (BF16)"""
def vsetq_lane_bf16(elem: _Number, vec: bfloat16x8_t, index: SupportsIndex, /) -> bfloat16x8_t:
    """bfloat16x8_t vsetq_lane_bf16(bfloat16_t elem, bfloat16x8_t vec, int index) (BF16)"""
def vst1_bf16(a: _Pointer, b: bfloat16x4_t, /) -> None:
    """void vst1_bf16(bfloat16_t* a, bfloat16x4_t b) (BF16)"""
def vst1_bf16_x2(a: _Pointer, val: bfloat16x4x2_t, /) -> None:
    """void vst1_bf16_x2(bfloat16_t* a, bfloat16x4x2_t val) (BF16)"""
def vst1_bf16_x3(a: _Pointer, val: bfloat16x4x3_t, /) -> None:
    """void vst1_bf16_x3(bfloat16_t* a, bfloat16x4x3_t val) (BF16)"""
def vst1_bf16_x4(a: _Pointer, val: bfloat16x4x4_t, /) -> None:
    """void vst1_bf16_x4(bfloat16_t* a, bfloat16x4x4_t val) (BF16)"""
def vst1_lane_bf16(a: _Pointer, b: bfloat16x4_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_bf16(bfloat16_t* a, bfloat16x4_t b, int lane) (BF16)"""
def vst1q_bf16(a: _Pointer, b: bfloat16x8_t, /) -> None:
    """void vst1q_bf16(bfloat16_t* a, bfloat16x8_t b) (BF16)"""
def vst1q_bf16_x2(a: _Pointer, val: bfloat16x8x2_t, /) -> None:
    """void vst1q_bf16_x2(bfloat16_t* a, bfloat16x8x2_t val) (BF16)"""
def vst1q_bf16_x3(a: _Pointer, val: bfloat16x8x3_t, /) -> None:
    """void vst1q_bf16_x3(bfloat16_t* a, bfloat16x8x3_t val) (BF16)"""
def vst1q_bf16_x4(a: _Pointer, val: bfloat16x8x4_t, /) -> None:
    """void vst1q_bf16_x4(bfloat16_t* a, bfloat16x8x4_t val) (BF16)"""
def vst1q_lane_bf16(a: _Pointer, b: bfloat16x8_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_bf16(bfloat16_t* a, bfloat16x8_t b, int lane) (BF16)"""
def vst2_bf16(a: _Pointer, val: bfloat16x4x2_t, /) -> None:
    """void vst2_bf16(bfloat16_t* a, bfloat16x4x2_t val) (BF16)"""
def vst2_lane_bf16(ptr: _Pointer, val: bfloat16x4x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_bf16(bfloat16_t* ptr, bfloat16x4x2_t val, int lane) (BF16)"""
def vst2q_bf16(a: _Pointer, val: bfloat16x8x2_t, /) -> None:
    """void vst2q_bf16(bfloat16_t* a, bfloat16x8x2_t val) (BF16)"""
def vst2q_lane_bf16(ptr: _Pointer, val: bfloat16x8x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_bf16(bfloat16_t* ptr, bfloat16x8x2_t val, int lane) (BF16)"""
def vst3_bf16(a: _Pointer, val: bfloat16x4x3_t, /) -> None:
    """void vst3_bf16(bfloat16_t* a, bfloat16x4x3_t val) (BF16)"""
def vst3_lane_bf16(ptr: _Pointer, val: bfloat16x4x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_bf16(bfloat16_t* ptr, bfloat16x4x3_t val, int lane) (BF16)"""
def vst3q_bf16(a: _Pointer, val: bfloat16x8x3_t, /) -> None:
    """void vst3q_bf16(bfloat16_t* a, bfloat16x8x3_t val) (BF16)"""
def vst3q_lane_bf16(ptr: _Pointer, val: bfloat16x8x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_bf16(bfloat16_t* ptr, bfloat16x8x3_t val, int lane) (BF16)"""
def vst4_bf16(a: _Pointer, val: bfloat16x4x4_t, /) -> None:
    """void vst4_bf16(bfloat16_t* a, bfloat16x4x4_t val) (BF16)"""
def vst4_lane_bf16(ptr: _Pointer, val: bfloat16x4x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_bf16(bfloat16_t* ptr, bfloat16x4x4_t val, int lane) (BF16)"""
def vst4q_bf16(a: _Pointer, val: bfloat16x8x4_t, /) -> None:
    """void vst4q_bf16(bfloat16_t* a, bfloat16x8x4_t val) (BF16)"""
def vst4q_lane_bf16(ptr: _Pointer, val: bfloat16x8x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_bf16(bfloat16_t* ptr, bfloat16x8x4_t val, int lane) (BF16)"""
def vaesdq_u8(data: uint8x16_t, key: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vaesdq_u8(uint8x16_t data, uint8x16_t key) (CRYPTO)"""
def vaeseq_u8(data: uint8x16_t, key: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vaeseq_u8(uint8x16_t data, uint8x16_t key) (CRYPTO)"""
def vaesimcq_u8(data: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vaesimcq_u8(uint8x16_t data) (CRYPTO)"""
def vaesmcq_u8(data: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vaesmcq_u8(uint8x16_t data) (CRYPTO)"""
def vmull_high_p64(a: poly64x2_t, b: poly64x2_t, /) -> poly128_t:
    """poly128_t vmull_high_p64(poly64x2_t a, poly64x2_t b) (CRYPTO)"""
def vmull_p64(a: _Number, b: _Number, /) -> poly128_t:
    """poly128_t vmull_p64(poly64_t a, poly64_t b) (CRYPTO)"""
def vsha1cq_u32(hash_abcd: uint32x4_t, hash_e: _Number, wk: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsha1cq_u32(uint32x4_t hash_abcd, uint32_t hash_e, uint32x4_t wk) (CRYPTO)"""
def vsha1h_u32(hash_e: _Number, /) -> Any:
    """uint32_t vsha1h_u32(uint32_t hash_e) (CRYPTO)"""
def vsha1mq_u32(hash_abcd: uint32x4_t, hash_e: _Number, wk: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsha1mq_u32(uint32x4_t hash_abcd, uint32_t hash_e, uint32x4_t wk) (CRYPTO)"""
def vsha1pq_u32(hash_abcd: uint32x4_t, hash_e: _Number, wk: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsha1pq_u32(uint32x4_t hash_abcd, uint32_t hash_e, uint32x4_t wk) (CRYPTO)"""
def vsha1su0q_u32(w0_3: uint32x4_t, w4_7: uint32x4_t, w8_11: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsha1su0q_u32(uint32x4_t w0_3, uint32x4_t w4_7, uint32x4_t w8_11) (CRYPTO)"""
def vsha1su1q_u32(tw0_3: uint32x4_t, w12_15: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsha1su1q_u32(uint32x4_t tw0_3, uint32x4_t w12_15) (CRYPTO)"""
def vsha256h2q_u32(hash_efgh: uint32x4_t, hash_abcd: uint32x4_t, wk: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsha256h2q_u32(uint32x4_t hash_efgh, uint32x4_t hash_abcd, uint32x4_t wk) (CRYPTO)"""
def vsha256hq_u32(hash_abcd: uint32x4_t, hash_efgh: uint32x4_t, wk: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsha256hq_u32(uint32x4_t hash_abcd, uint32x4_t hash_efgh, uint32x4_t wk) (CRYPTO)"""
def vsha256su0q_u32(w0_3: uint32x4_t, w4_7: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsha256su0q_u32(uint32x4_t w0_3, uint32x4_t w4_7) (CRYPTO)"""
def vsha256su1q_u32(tw0_3: uint32x4_t, w8_11: uint32x4_t, w12_15: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsha256su1q_u32(uint32x4_t tw0_3, uint32x4_t w8_11, uint32x4_t w12_15) (CRYPTO)"""
def vdot_lane_s32(r: int32x2_t, a: int8x8_t, b: int8x8_t, index: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vdot_lane_s32(int32x2_t r, int8x8_t a, int8x8_t b, int index) (DOTPROD)"""
def vdot_lane_u32(r: uint32x2_t, a: uint8x8_t, b: uint8x8_t, index: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vdot_lane_u32(uint32x2_t r, uint8x8_t a, uint8x8_t b, int index) (DOTPROD)"""
def vdot_laneq_s32(r: int32x2_t, a: int8x8_t, b: int8x16_t, index: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vdot_laneq_s32(int32x2_t r, int8x8_t a, int8x16_t b, int index) (DOTPROD)"""
def vdot_laneq_u32(r: uint32x2_t, a: uint8x8_t, b: uint8x16_t, index: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vdot_laneq_u32(uint32x2_t r, uint8x8_t a, uint8x16_t b, int index) (DOTPROD)"""
def vdot_s32(r: int32x2_t, a: int8x8_t, b: int8x8_t, /) -> int32x2_t:
    """int32x2_t vdot_s32(int32x2_t r, int8x8_t a, int8x8_t b) (DOTPROD)"""
def vdot_u32(r: uint32x2_t, a: uint8x8_t, b: uint8x8_t, /) -> uint32x2_t:
    """uint32x2_t vdot_u32(uint32x2_t r, uint8x8_t a, uint8x8_t b) (DOTPROD)"""
def vdotq_lane_s32(r: int32x4_t, a: int8x16_t, b: int8x8_t, index: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vdotq_lane_s32(int32x4_t r, int8x16_t a, int8x8_t b, int index) (DOTPROD)"""
def vdotq_lane_u32(r: uint32x4_t, a: uint8x16_t, b: uint8x8_t, index: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vdotq_lane_u32(uint32x4_t r, uint8x16_t a, uint8x8_t b, int index) (DOTPROD)"""
def vdotq_laneq_s32(r: int32x4_t, a: int8x16_t, b: int8x16_t, index: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vdotq_laneq_s32(int32x4_t r, int8x16_t a, int8x16_t b, int index) (DOTPROD)"""
def vdotq_laneq_u32(r: uint32x4_t, a: uint8x16_t, b: uint8x16_t, index: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vdotq_laneq_u32(uint32x4_t r, uint8x16_t a, uint8x16_t b, int index) (DOTPROD)"""
def vdotq_s32(r: int32x4_t, a: int8x16_t, b: int8x16_t, /) -> int32x4_t:
    """int32x4_t vdotq_s32(int32x4_t r, int8x16_t a, int8x16_t b) (DOTPROD)"""
def vdotq_u32(r: uint32x4_t, a: uint8x16_t, b: uint8x16_t, /) -> uint32x4_t:
    """uint32x4_t vdotq_u32(uint32x4_t r, uint8x16_t a, uint8x16_t b) (DOTPROD)"""
def vcadd_rot270_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vcadd_rot270_f16(float16x4_t a, float16x4_t b) (FCMA)"""
def vcadd_rot270_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vcadd_rot270_f32(float32x2_t a, float32x2_t b) (FCMA)"""
def vcadd_rot90_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vcadd_rot90_f16(float16x4_t a, float16x4_t b) (FCMA)"""
def vcadd_rot90_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vcadd_rot90_f32(float32x2_t a, float32x2_t b) (FCMA)"""
def vcaddq_rot270_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vcaddq_rot270_f16(float16x8_t a, float16x8_t b) (FCMA)"""
def vcaddq_rot270_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vcaddq_rot270_f32(float32x4_t a, float32x4_t b) (FCMA)"""
def vcaddq_rot270_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vcaddq_rot270_f64(float64x2_t a, float64x2_t b) (FCMA)"""
def vcaddq_rot90_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vcaddq_rot90_f16(float16x8_t a, float16x8_t b) (FCMA)"""
def vcaddq_rot90_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vcaddq_rot90_f32(float32x4_t a, float32x4_t b) (FCMA)"""
def vcaddq_rot90_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vcaddq_rot90_f64(float64x2_t a, float64x2_t b) (FCMA)"""
def vcmla_f16(r: float16x4_t, a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vcmla_f16(float16x4_t r, float16x4_t a, float16x4_t b) (FCMA)"""
def vcmla_f32(r: float32x2_t, a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vcmla_f32(float32x2_t r, float32x2_t a, float32x2_t b) (FCMA)"""
def vcmla_lane_f16(r: float16x4_t, a: float16x4_t, b: float16x4_t, index: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vcmla_lane_f16(float16x4_t r, float16x4_t a, float16x4_t b, int index) (FCMA)"""
def vcmla_lane_f32(r: float32x2_t, a: float32x2_t, b: float32x2_t, index: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vcmla_lane_f32(float32x2_t r, float32x2_t a, float32x2_t b, int index) (FCMA)"""
def vcmla_laneq_f16(r: float16x4_t, a: float16x4_t, b: float16x8_t, index: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vcmla_laneq_f16(float16x4_t r, float16x4_t a, float16x8_t b, int index) (FCMA)"""
def vcmla_laneq_f32(r: float32x2_t, a: float32x2_t, b: float32x4_t, index: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vcmla_laneq_f32(float32x2_t r, float32x2_t a, float32x4_t b, int index) (FCMA)"""
def vcmla_rot180_f16(r: float16x4_t, a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vcmla_rot180_f16(float16x4_t r, float16x4_t a, float16x4_t b) (FCMA)"""
def vcmla_rot180_f32(r: float32x2_t, a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vcmla_rot180_f32(float32x2_t r, float32x2_t a, float32x2_t b) (FCMA)"""
def vcmla_rot180_lane_f16(r: float16x4_t, a: float16x4_t, b: float16x4_t, index: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vcmla_rot180_lane_f16(float16x4_t r, float16x4_t a, float16x4_t b, int index) (FCMA)"""
def vcmla_rot180_lane_f32(r: float32x2_t, a: float32x2_t, b: float32x2_t, index: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vcmla_rot180_lane_f32(float32x2_t r, float32x2_t a, float32x2_t b, int index) (FCMA)"""
def vcmla_rot180_laneq_f16(r: float16x4_t, a: float16x4_t, b: float16x8_t, index: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vcmla_rot180_laneq_f16(float16x4_t r, float16x4_t a, float16x8_t b, int index) (FCMA)"""
def vcmla_rot180_laneq_f32(r: float32x2_t, a: float32x2_t, b: float32x4_t, index: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vcmla_rot180_laneq_f32(float32x2_t r, float32x2_t a, float32x4_t b, int index) (FCMA)"""
def vcmla_rot270_f16(r: float16x4_t, a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vcmla_rot270_f16(float16x4_t r, float16x4_t a, float16x4_t b) (FCMA)"""
def vcmla_rot270_f32(r: float32x2_t, a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vcmla_rot270_f32(float32x2_t r, float32x2_t a, float32x2_t b) (FCMA)"""
def vcmla_rot270_lane_f16(r: float16x4_t, a: float16x4_t, b: float16x4_t, index: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vcmla_rot270_lane_f16(float16x4_t r, float16x4_t a, float16x4_t b, int index) (FCMA)"""
def vcmla_rot270_lane_f32(r: float32x2_t, a: float32x2_t, b: float32x2_t, index: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vcmla_rot270_lane_f32(float32x2_t r, float32x2_t a, float32x2_t b, int index) (FCMA)"""
def vcmla_rot270_laneq_f16(r: float16x4_t, a: float16x4_t, b: float16x8_t, index: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vcmla_rot270_laneq_f16(float16x4_t r, float16x4_t a, float16x8_t b, int index) (FCMA)"""
def vcmla_rot270_laneq_f32(r: float32x2_t, a: float32x2_t, b: float32x4_t, index: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vcmla_rot270_laneq_f32(float32x2_t r, float32x2_t a, float32x4_t b, int index) (FCMA)"""
def vcmla_rot90_f16(r: float16x4_t, a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vcmla_rot90_f16(float16x4_t r, float16x4_t a, float16x4_t b) (FCMA)"""
def vcmla_rot90_f32(r: float32x2_t, a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vcmla_rot90_f32(float32x2_t r, float32x2_t a, float32x2_t b) (FCMA)"""
def vcmla_rot90_lane_f16(r: float16x4_t, a: float16x4_t, b: float16x4_t, index: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vcmla_rot90_lane_f16(float16x4_t r, float16x4_t a, float16x4_t b, int index) (FCMA)"""
def vcmla_rot90_lane_f32(r: float32x2_t, a: float32x2_t, b: float32x2_t, index: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vcmla_rot90_lane_f32(float32x2_t r, float32x2_t a, float32x2_t b, int index) (FCMA)"""
def vcmla_rot90_laneq_f16(r: float16x4_t, a: float16x4_t, b: float16x8_t, index: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vcmla_rot90_laneq_f16(float16x4_t r, float16x4_t a, float16x8_t b, int index) (FCMA)"""
def vcmla_rot90_laneq_f32(r: float32x2_t, a: float32x2_t, b: float32x4_t, index: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vcmla_rot90_laneq_f32(float32x2_t r, float32x2_t a, float32x4_t b, int index) (FCMA)"""
def vcmlaq_f16(r: float16x8_t, a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vcmlaq_f16(float16x8_t r, float16x8_t a, float16x8_t b) (FCMA)"""
def vcmlaq_f32(r: float32x4_t, a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vcmlaq_f32(float32x4_t r, float32x4_t a, float32x4_t b) (FCMA)"""
def vcmlaq_f64(r: float64x2_t, a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vcmlaq_f64(float64x2_t r, float64x2_t a, float64x2_t b) (FCMA)"""
def vcmlaq_lane_f16(r: float16x8_t, a: float16x8_t, b: float16x4_t, index: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vcmlaq_lane_f16(float16x8_t r, float16x8_t a, float16x4_t b, int index) (FCMA)"""
def vcmlaq_lane_f32(r: float32x4_t, a: float32x4_t, b: float32x2_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vcmlaq_lane_f32(float32x4_t r, float32x4_t a, float32x2_t b, int index) (FCMA)"""
def vcmlaq_laneq_f16(r: float16x8_t, a: float16x8_t, b: float16x8_t, index: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vcmlaq_laneq_f16(float16x8_t r, float16x8_t a, float16x8_t b, int index) (FCMA)"""
def vcmlaq_laneq_f32(r: float32x4_t, a: float32x4_t, b: float32x4_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vcmlaq_laneq_f32(float32x4_t r, float32x4_t a, float32x4_t b, int index) (FCMA)"""
def vcmlaq_rot180_f16(r: float16x8_t, a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vcmlaq_rot180_f16(float16x8_t r, float16x8_t a, float16x8_t b) (FCMA)"""
def vcmlaq_rot180_f32(r: float32x4_t, a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vcmlaq_rot180_f32(float32x4_t r, float32x4_t a, float32x4_t b) (FCMA)"""
def vcmlaq_rot180_f64(r: float64x2_t, a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vcmlaq_rot180_f64(float64x2_t r, float64x2_t a, float64x2_t b) (FCMA)"""
def vcmlaq_rot180_lane_f16(r: float16x8_t, a: float16x8_t, b: float16x4_t, index: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vcmlaq_rot180_lane_f16(float16x8_t r, float16x8_t a, float16x4_t b, int index) (FCMA)"""
def vcmlaq_rot180_lane_f32(r: float32x4_t, a: float32x4_t, b: float32x2_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vcmlaq_rot180_lane_f32(float32x4_t r, float32x4_t a, float32x2_t b, int index) (FCMA)"""
def vcmlaq_rot180_laneq_f16(r: float16x8_t, a: float16x8_t, b: float16x8_t, index: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vcmlaq_rot180_laneq_f16(float16x8_t r, float16x8_t a, float16x8_t b, int index) (FCMA)"""
def vcmlaq_rot180_laneq_f32(r: float32x4_t, a: float32x4_t, b: float32x4_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vcmlaq_rot180_laneq_f32(float32x4_t r, float32x4_t a, float32x4_t b, int index) (FCMA)"""
def vcmlaq_rot270_f16(r: float16x8_t, a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vcmlaq_rot270_f16(float16x8_t r, float16x8_t a, float16x8_t b) (FCMA)"""
def vcmlaq_rot270_f32(r: float32x4_t, a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vcmlaq_rot270_f32(float32x4_t r, float32x4_t a, float32x4_t b) (FCMA)"""
def vcmlaq_rot270_f64(r: float64x2_t, a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vcmlaq_rot270_f64(float64x2_t r, float64x2_t a, float64x2_t b) (FCMA)"""
def vcmlaq_rot270_lane_f16(r: float16x8_t, a: float16x8_t, b: float16x4_t, index: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vcmlaq_rot270_lane_f16(float16x8_t r, float16x8_t a, float16x4_t b, int index) (FCMA)"""
def vcmlaq_rot270_lane_f32(r: float32x4_t, a: float32x4_t, b: float32x2_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vcmlaq_rot270_lane_f32(float32x4_t r, float32x4_t a, float32x2_t b, int index) (FCMA)"""
def vcmlaq_rot270_laneq_f16(r: float16x8_t, a: float16x8_t, b: float16x8_t, index: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vcmlaq_rot270_laneq_f16(float16x8_t r, float16x8_t a, float16x8_t b, int index) (FCMA)"""
def vcmlaq_rot270_laneq_f32(r: float32x4_t, a: float32x4_t, b: float32x4_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vcmlaq_rot270_laneq_f32(float32x4_t r, float32x4_t a, float32x4_t b, int index) (FCMA)"""
def vcmlaq_rot90_f16(r: float16x8_t, a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vcmlaq_rot90_f16(float16x8_t r, float16x8_t a, float16x8_t b) (FCMA)"""
def vcmlaq_rot90_f32(r: float32x4_t, a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vcmlaq_rot90_f32(float32x4_t r, float32x4_t a, float32x4_t b) (FCMA)"""
def vcmlaq_rot90_f64(r: float64x2_t, a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vcmlaq_rot90_f64(float64x2_t r, float64x2_t a, float64x2_t b) (FCMA)"""
def vcmlaq_rot90_lane_f16(r: float16x8_t, a: float16x8_t, b: float16x4_t, index: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vcmlaq_rot90_lane_f16(float16x8_t r, float16x8_t a, float16x4_t b, int index) (FCMA)"""
def vcmlaq_rot90_lane_f32(r: float32x4_t, a: float32x4_t, b: float32x2_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vcmlaq_rot90_lane_f32(float32x4_t r, float32x4_t a, float32x2_t b, int index) (FCMA)"""
def vcmlaq_rot90_laneq_f16(r: float16x8_t, a: float16x8_t, b: float16x8_t, index: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vcmlaq_rot90_laneq_f16(float16x8_t r, float16x8_t a, float16x8_t b, int index) (FCMA)"""
def vcmlaq_rot90_laneq_f32(r: float32x4_t, a: float32x4_t, b: float32x4_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vcmlaq_rot90_laneq_f32(float32x4_t r, float32x4_t a, float32x4_t b, int index) (FCMA)"""
def vfmlal_high_f16(r: float32x2_t, a: float16x4_t, b: float16x4_t, /) -> float32x2_t:
    """float32x2_t vfmlal_high_f16(float32x2_t r, float16x4_t a, float16x4_t b) (FHM)"""
def vfmlal_lane_high_f16(r: float32x2_t, a: float16x4_t, b: float16x4_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vfmlal_lane_high_f16(float32x2_t r, float16x4_t a, float16x4_t b, int lane) (FHM)"""
def vfmlal_lane_low_f16(r: float32x2_t, a: float16x4_t, b: float16x4_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vfmlal_lane_low_f16(float32x2_t r, float16x4_t a, float16x4_t b, int lane) (FHM)"""
def vfmlal_laneq_high_f16(r: float32x2_t, a: float16x4_t, b: float16x8_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vfmlal_laneq_high_f16(float32x2_t r, float16x4_t a, float16x8_t b, int lane) (FHM)"""
def vfmlal_laneq_low_f16(r: float32x2_t, a: float16x4_t, b: float16x8_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vfmlal_laneq_low_f16(float32x2_t r, float16x4_t a, float16x8_t b, int lane) (FHM)"""
def vfmlal_low_f16(r: float32x2_t, a: float16x4_t, b: float16x4_t, /) -> float32x2_t:
    """float32x2_t vfmlal_low_f16(float32x2_t r, float16x4_t a, float16x4_t b) (FHM)"""
def vfmlalq_high_f16(r: float32x4_t, a: float16x8_t, b: float16x8_t, /) -> float32x4_t:
    """float32x4_t vfmlalq_high_f16(float32x4_t r, float16x8_t a, float16x8_t b) (FHM)"""
def vfmlalq_lane_high_f16(r: float32x4_t, a: float16x8_t, b: float16x4_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vfmlalq_lane_high_f16(float32x4_t r, float16x8_t a, float16x4_t b, int lane) (FHM)"""
def vfmlalq_lane_low_f16(r: float32x4_t, a: float16x8_t, b: float16x4_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vfmlalq_lane_low_f16(float32x4_t r, float16x8_t a, float16x4_t b, int lane) (FHM)"""
def vfmlalq_laneq_high_f16(r: float32x4_t, a: float16x8_t, b: float16x8_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vfmlalq_laneq_high_f16(float32x4_t r, float16x8_t a, float16x8_t b, int lane) (FHM)"""
def vfmlalq_laneq_low_f16(r: float32x4_t, a: float16x8_t, b: float16x8_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vfmlalq_laneq_low_f16(float32x4_t r, float16x8_t a, float16x8_t b, int lane) (FHM)"""
def vfmlalq_low_f16(r: float32x4_t, a: float16x8_t, b: float16x8_t, /) -> float32x4_t:
    """float32x4_t vfmlalq_low_f16(float32x4_t r, float16x8_t a, float16x8_t b) (FHM)"""
def vfmlsl_high_f16(r: float32x2_t, a: float16x4_t, b: float16x4_t, /) -> float32x2_t:
    """float32x2_t vfmlsl_high_f16(float32x2_t r, float16x4_t a, float16x4_t b) (FHM)"""
def vfmlsl_lane_high_f16(r: float32x2_t, a: float16x4_t, b: float16x4_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vfmlsl_lane_high_f16(float32x2_t r, float16x4_t a, float16x4_t b, int lane) (FHM)"""
def vfmlsl_lane_low_f16(r: float32x2_t, a: float16x4_t, b: float16x4_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vfmlsl_lane_low_f16(float32x2_t r, float16x4_t a, float16x4_t b, int lane) (FHM)"""
def vfmlsl_laneq_high_f16(r: float32x2_t, a: float16x4_t, b: float16x8_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vfmlsl_laneq_high_f16(float32x2_t r, float16x4_t a, float16x8_t b, int lane) (FHM)"""
def vfmlsl_laneq_low_f16(r: float32x2_t, a: float16x4_t, b: float16x8_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vfmlsl_laneq_low_f16(float32x2_t r, float16x4_t a, float16x8_t b, int lane) (FHM)"""
def vfmlsl_low_f16(r: float32x2_t, a: float16x4_t, b: float16x4_t, /) -> float32x2_t:
    """float32x2_t vfmlsl_low_f16(float32x2_t r, float16x4_t a, float16x4_t b) (FHM)"""
def vfmlslq_high_f16(r: float32x4_t, a: float16x8_t, b: float16x8_t, /) -> float32x4_t:
    """float32x4_t vfmlslq_high_f16(float32x4_t r, float16x8_t a, float16x8_t b) (FHM)"""
def vfmlslq_lane_high_f16(r: float32x4_t, a: float16x8_t, b: float16x4_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vfmlslq_lane_high_f16(float32x4_t r, float16x8_t a, float16x4_t b, int lane) (FHM)"""
def vfmlslq_lane_low_f16(r: float32x4_t, a: float16x8_t, b: float16x4_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vfmlslq_lane_low_f16(float32x4_t r, float16x8_t a, float16x4_t b, int lane) (FHM)"""
def vfmlslq_laneq_high_f16(r: float32x4_t, a: float16x8_t, b: float16x8_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vfmlslq_laneq_high_f16(float32x4_t r, float16x8_t a, float16x8_t b, int lane) (FHM)"""
def vfmlslq_laneq_low_f16(r: float32x4_t, a: float16x8_t, b: float16x8_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vfmlslq_laneq_low_f16(float32x4_t r, float16x8_t a, float16x8_t b, int lane) (FHM)"""
def vfmlslq_low_f16(r: float32x4_t, a: float16x8_t, b: float16x8_t, /) -> float32x4_t:
    """float32x4_t vfmlslq_low_f16(float32x4_t r, float16x8_t a, float16x8_t b) (FHM)"""
def vabd_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vabd_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vabdh_f16(a: _Number, b: _Number, /) -> Any:
    """float16_t vabdh_f16(float16_t a, float16_t b) (FP16)"""
def vabdq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vabdq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vabs_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vabs_f16(float16x4_t a) (FP16)"""
def vabsh_f16(a: _Number, /) -> Any:
    """float16_t vabsh_f16(float16_t a) (FP16)"""
def vabsq_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vabsq_f16(float16x8_t a) (FP16)"""
def vadd_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vadd_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vaddh_f16(a: _Number, b: _Number, /) -> Any:
    """float16_t vaddh_f16(float16_t a, float16_t b) (FP16)"""
def vaddq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vaddq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vcage_f16(a: float16x4_t, b: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcage_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vcageh_f16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vcageh_f16(float16_t a, float16_t b) (FP16)"""
def vcageq_f16(a: float16x8_t, b: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcageq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vcagt_f16(a: float16x4_t, b: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcagt_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vcagth_f16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vcagth_f16(float16_t a, float16_t b) (FP16)"""
def vcagtq_f16(a: float16x8_t, b: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcagtq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vcale_f16(a: float16x4_t, b: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcale_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vcaleh_f16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vcaleh_f16(float16_t a, float16_t b) (FP16)"""
def vcaleq_f16(a: float16x8_t, b: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcaleq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vcalt_f16(a: float16x4_t, b: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcalt_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vcalth_f16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vcalth_f16(float16_t a, float16_t b) (FP16)"""
def vcaltq_f16(a: float16x8_t, b: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcaltq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vceq_f16(a: float16x4_t, b: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vceq_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vceqh_f16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vceqh_f16(float16_t a, float16_t b) (FP16)"""
def vceqq_f16(a: float16x8_t, b: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vceqq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vceqz_f16(a: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vceqz_f16(float16x4_t a) (FP16)"""
def vceqzh_f16(a: _Number, /) -> Any:
    """uint16_t vceqzh_f16(float16_t a) (FP16)"""
def vceqzq_f16(a: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vceqzq_f16(float16x8_t a) (FP16)"""
def vcge_f16(a: float16x4_t, b: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcge_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vcgeh_f16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vcgeh_f16(float16_t a, float16_t b) (FP16)"""
def vcgeq_f16(a: float16x8_t, b: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcgeq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vcgez_f16(a: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcgez_f16(float16x4_t a) (FP16)"""
def vcgezh_f16(a: _Number, /) -> Any:
    """uint16_t vcgezh_f16(float16_t a) (FP16)"""
def vcgezq_f16(a: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcgezq_f16(float16x8_t a) (FP16)"""
def vcgt_f16(a: float16x4_t, b: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcgt_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vcgth_f16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vcgth_f16(float16_t a, float16_t b) (FP16)"""
def vcgtq_f16(a: float16x8_t, b: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcgtq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vcgtz_f16(a: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcgtz_f16(float16x4_t a) (FP16)"""
def vcgtzh_f16(a: _Number, /) -> Any:
    """uint16_t vcgtzh_f16(float16_t a) (FP16)"""
def vcgtzq_f16(a: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcgtzq_f16(float16x8_t a) (FP16)"""
def vcle_f16(a: float16x4_t, b: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcle_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vcleh_f16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vcleh_f16(float16_t a, float16_t b) (FP16)"""
def vcleq_f16(a: float16x8_t, b: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcleq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vclez_f16(a: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vclez_f16(float16x4_t a) (FP16)"""
def vclezh_f16(a: _Number, /) -> Any:
    """uint16_t vclezh_f16(float16_t a) (FP16)"""
def vclezq_f16(a: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vclezq_f16(float16x8_t a) (FP16)"""
def vclt_f16(a: float16x4_t, b: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vclt_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vclth_f16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vclth_f16(float16_t a, float16_t b) (FP16)"""
def vcltq_f16(a: float16x8_t, b: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcltq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vcltz_f16(a: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcltz_f16(float16x4_t a) (FP16)"""
def vcltzh_f16(a: _Number, /) -> Any:
    """uint16_t vcltzh_f16(float16_t a) (FP16)"""
def vcltzq_f16(a: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcltzq_f16(float16x8_t a) (FP16)"""
def vcvt_f16_s16(a: int16x4_t, /) -> float16x4_t:
    """float16x4_t vcvt_f16_s16(int16x4_t a) (FP16)"""
def vcvt_f16_u16(a: uint16x4_t, /) -> float16x4_t:
    """float16x4_t vcvt_f16_u16(uint16x4_t a) (FP16)"""
def vcvt_n_f16_s16(a: int16x4_t, b: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vcvt_n_f16_s16(int16x4_t a, int b) (FP16)"""
def vcvt_n_f16_u16(a: uint16x4_t, b: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vcvt_n_f16_u16(uint16x4_t a, int b) (FP16)"""
def vcvt_n_s16_f16(a: float16x4_t, b: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vcvt_n_s16_f16(float16x4_t a, int b) (FP16)"""
def vcvt_n_u16_f16(a: float16x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vcvt_n_u16_f16(float16x4_t a, int b) (FP16)"""
def vcvt_s16_f16(a: float16x4_t, /) -> int16x4_t:
    """int16x4_t vcvt_s16_f16(float16x4_t a) (FP16)"""
def vcvt_u16_f16(a: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcvt_u16_f16(float16x4_t a) (FP16)"""
def vcvta_s16_f16(a: float16x4_t, /) -> int16x4_t:
    """int16x4_t vcvta_s16_f16(float16x4_t a) (FP16)"""
def vcvta_u16_f16(a: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcvta_u16_f16(float16x4_t a) (FP16)"""
def vcvtah_s16_f16(a: _Number, /) -> Any:
    """int16_t vcvtah_s16_f16(float16_t a) (FP16)"""
def vcvtah_s32_f16(a: _Number, /) -> Any:
    """int32_t vcvtah_s32_f16(float16_t a) (FP16)"""
def vcvtah_s64_f16(a: _Number, /) -> Any:
    """int64_t vcvtah_s64_f16(float16_t a) (FP16)"""
def vcvtah_u16_f16(a: _Number, /) -> Any:
    """uint16_t vcvtah_u16_f16(float16_t a) (FP16)"""
def vcvtah_u32_f16(a: _Number, /) -> Any:
    """uint32_t vcvtah_u32_f16(float16_t a) (FP16)"""
def vcvtah_u64_f16(a: _Number, /) -> Any:
    """uint64_t vcvtah_u64_f16(float16_t a) (FP16)"""
def vcvtaq_s16_f16(a: float16x8_t, /) -> int16x8_t:
    """int16x8_t vcvtaq_s16_f16(float16x8_t a) (FP16)"""
def vcvtaq_u16_f16(a: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcvtaq_u16_f16(float16x8_t a) (FP16)"""
def vcvth_f16_s16(a: _Number, /) -> Any:
    """float16_t vcvth_f16_s16(int16_t a) (FP16)"""
def vcvth_f16_s32(a: _Number, /) -> Any:
    """float16_t vcvth_f16_s32(int32_t a) (FP16)"""
def vcvth_f16_s64(a: _Number, /) -> Any:
    """float16_t vcvth_f16_s64(int64_t a) (FP16)"""
def vcvth_f16_u16(a: _Number, /) -> Any:
    """float16_t vcvth_f16_u16(uint16_t a) (FP16)"""
def vcvth_f16_u32(a: _Number, /) -> Any:
    """float16_t vcvth_f16_u32(uint32_t a) (FP16)"""
def vcvth_f16_u64(a: _Number, /) -> Any:
    """float16_t vcvth_f16_u64(uint64_t a) (FP16)"""
def vcvth_n_f16_s16(a: _Number, b: SupportsIndex, /) -> Any:
    """float16_t vcvth_n_f16_s16(int16_t a, int b) (FP16)"""
def vcvth_n_f16_s32(a: _Number, b: SupportsIndex, /) -> Any:
    """float16_t vcvth_n_f16_s32(int32_t a, int b) (FP16)"""
def vcvth_n_f16_s64(a: _Number, b: SupportsIndex, /) -> Any:
    """float16_t vcvth_n_f16_s64(int64_t a, int b) (FP16)"""
def vcvth_n_f16_u16(a: _Number, b: SupportsIndex, /) -> Any:
    """float16_t vcvth_n_f16_u16(uint16_t a, int b) (FP16)"""
def vcvth_n_f16_u32(a: _Number, b: SupportsIndex, /) -> Any:
    """float16_t vcvth_n_f16_u32(uint32_t a, int b) (FP16)"""
def vcvth_n_f16_u64(a: _Number, b: SupportsIndex, /) -> Any:
    """float16_t vcvth_n_f16_u64(uint64_t a, int b) (FP16)"""
def vcvth_n_s16_f16(a: _Number, b: SupportsIndex, /) -> Any:
    """int16_t vcvth_n_s16_f16(float16_t a, int b) (FP16)"""
def vcvth_n_s32_f16(a: _Number, b: SupportsIndex, /) -> Any:
    """int32_t vcvth_n_s32_f16(float16_t a, int b) (FP16)"""
def vcvth_n_s64_f16(a: _Number, b: SupportsIndex, /) -> Any:
    """int64_t vcvth_n_s64_f16(float16_t a, int b) (FP16)"""
def vcvth_n_u16_f16(a: _Number, b: SupportsIndex, /) -> Any:
    """uint16_t vcvth_n_u16_f16(float16_t a, int b) (FP16)"""
def vcvth_n_u32_f16(a: _Number, b: SupportsIndex, /) -> Any:
    """uint32_t vcvth_n_u32_f16(float16_t a, int b) (FP16)"""
def vcvth_n_u64_f16(a: _Number, b: SupportsIndex, /) -> Any:
    """uint64_t vcvth_n_u64_f16(float16_t a, int b) (FP16)"""
def vcvth_s16_f16(a: _Number, /) -> Any:
    """int16_t vcvth_s16_f16(float16_t a) (FP16)"""
def vcvth_s32_f16(a: _Number, /) -> Any:
    """int32_t vcvth_s32_f16(float16_t a) (FP16)"""
def vcvth_s64_f16(a: _Number, /) -> Any:
    """int64_t vcvth_s64_f16(float16_t a) (FP16)"""
def vcvth_u16_f16(a: _Number, /) -> Any:
    """uint16_t vcvth_u16_f16(float16_t a) (FP16)"""
def vcvth_u32_f16(a: _Number, /) -> Any:
    """uint32_t vcvth_u32_f16(float16_t a) (FP16)"""
def vcvth_u64_f16(a: _Number, /) -> Any:
    """uint64_t vcvth_u64_f16(float16_t a) (FP16)"""
def vcvtm_s16_f16(a: float16x4_t, /) -> int16x4_t:
    """int16x4_t vcvtm_s16_f16(float16x4_t a) (FP16)"""
def vcvtm_u16_f16(a: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcvtm_u16_f16(float16x4_t a) (FP16)"""
def vcvtmh_s16_f16(a: _Number, /) -> Any:
    """int16_t vcvtmh_s16_f16(float16_t a) (FP16)"""
def vcvtmh_s32_f16(a: _Number, /) -> Any:
    """int32_t vcvtmh_s32_f16(float16_t a) (FP16)"""
def vcvtmh_s64_f16(a: _Number, /) -> Any:
    """int64_t vcvtmh_s64_f16(float16_t a) (FP16)"""
def vcvtmh_u16_f16(a: _Number, /) -> Any:
    """uint16_t vcvtmh_u16_f16(float16_t a) (FP16)"""
def vcvtmh_u32_f16(a: _Number, /) -> Any:
    """uint32_t vcvtmh_u32_f16(float16_t a) (FP16)"""
def vcvtmh_u64_f16(a: _Number, /) -> Any:
    """uint64_t vcvtmh_u64_f16(float16_t a) (FP16)"""
def vcvtmq_s16_f16(a: float16x8_t, /) -> int16x8_t:
    """int16x8_t vcvtmq_s16_f16(float16x8_t a) (FP16)"""
def vcvtmq_u16_f16(a: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcvtmq_u16_f16(float16x8_t a) (FP16)"""
def vcvtn_s16_f16(a: float16x4_t, /) -> int16x4_t:
    """int16x4_t vcvtn_s16_f16(float16x4_t a) (FP16)"""
def vcvtn_u16_f16(a: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcvtn_u16_f16(float16x4_t a) (FP16)"""
def vcvtnh_s16_f16(a: _Number, /) -> Any:
    """int16_t vcvtnh_s16_f16(float16_t a) (FP16)"""
def vcvtnh_s32_f16(a: _Number, /) -> Any:
    """int32_t vcvtnh_s32_f16(float16_t a) (FP16)"""
def vcvtnh_s64_f16(a: _Number, /) -> Any:
    """int64_t vcvtnh_s64_f16(float16_t a) (FP16)"""
def vcvtnh_u16_f16(a: _Number, /) -> Any:
    """uint16_t vcvtnh_u16_f16(float16_t a) (FP16)"""
def vcvtnh_u32_f16(a: _Number, /) -> Any:
    """uint32_t vcvtnh_u32_f16(float16_t a) (FP16)"""
def vcvtnh_u64_f16(a: _Number, /) -> Any:
    """uint64_t vcvtnh_u64_f16(float16_t a) (FP16)"""
def vcvtnq_s16_f16(a: float16x8_t, /) -> int16x8_t:
    """int16x8_t vcvtnq_s16_f16(float16x8_t a) (FP16)"""
def vcvtnq_u16_f16(a: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcvtnq_u16_f16(float16x8_t a) (FP16)"""
def vcvtp_s16_f16(a: float16x4_t, /) -> int16x4_t:
    """int16x4_t vcvtp_s16_f16(float16x4_t a) (FP16)"""
def vcvtp_u16_f16(a: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcvtp_u16_f16(float16x4_t a) (FP16)"""
def vcvtph_s16_f16(a: _Number, /) -> Any:
    """int16_t vcvtph_s16_f16(float16_t a) (FP16)"""
def vcvtph_s32_f16(a: _Number, /) -> Any:
    """int32_t vcvtph_s32_f16(float16_t a) (FP16)"""
def vcvtph_s64_f16(a: _Number, /) -> Any:
    """int64_t vcvtph_s64_f16(float16_t a) (FP16)"""
def vcvtph_u16_f16(a: _Number, /) -> Any:
    """uint16_t vcvtph_u16_f16(float16_t a) (FP16)"""
def vcvtph_u32_f16(a: _Number, /) -> Any:
    """uint32_t vcvtph_u32_f16(float16_t a) (FP16)"""
def vcvtph_u64_f16(a: _Number, /) -> Any:
    """uint64_t vcvtph_u64_f16(float16_t a) (FP16)"""
def vcvtpq_s16_f16(a: float16x8_t, /) -> int16x8_t:
    """int16x8_t vcvtpq_s16_f16(float16x8_t a) (FP16)"""
def vcvtpq_u16_f16(a: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcvtpq_u16_f16(float16x8_t a) (FP16)"""
def vcvtq_f16_s16(a: int16x8_t, /) -> float16x8_t:
    """float16x8_t vcvtq_f16_s16(int16x8_t a) (FP16)"""
def vcvtq_f16_u16(a: uint16x8_t, /) -> float16x8_t:
    """float16x8_t vcvtq_f16_u16(uint16x8_t a) (FP16)"""
def vcvtq_n_f16_s16(a: int16x8_t, b: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vcvtq_n_f16_s16(int16x8_t a, int b) (FP16)"""
def vcvtq_n_f16_u16(a: uint16x8_t, b: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vcvtq_n_f16_u16(uint16x8_t a, int b) (FP16)"""
def vcvtq_n_s16_f16(a: float16x8_t, b: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vcvtq_n_s16_f16(float16x8_t a, int b) (FP16)"""
def vcvtq_n_u16_f16(a: float16x8_t, b: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vcvtq_n_u16_f16(float16x8_t a, int b) (FP16)"""
def vcvtq_s16_f16(a: float16x8_t, /) -> int16x8_t:
    """int16x8_t vcvtq_s16_f16(float16x8_t a) (FP16)"""
def vcvtq_u16_f16(a: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcvtq_u16_f16(float16x8_t a) (FP16)"""
def vdiv_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vdiv_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vdivh_f16(a: _Number, b: _Number, /) -> Any:
    """float16_t vdivh_f16(float16_t a, float16_t b) (FP16)"""
def vdivq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vdivq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vfma_f16(a: float16x4_t, b: float16x4_t, c: float16x4_t, /) -> float16x4_t:
    """float16x4_t vfma_f16(float16x4_t a, float16x4_t b, float16x4_t c) (FP16)"""
def vfma_lane_f16(a: float16x4_t, b: float16x4_t, c: float16x4_t, lane: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vfma_lane_f16(float16x4_t a, float16x4_t b, float16x4_t c, int lane) (FP16)"""
def vfma_laneq_f16(a: float16x4_t, b: float16x4_t, c: float16x8_t, lane: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vfma_laneq_f16(float16x4_t a, float16x4_t b, float16x8_t c, int lane) (FP16)"""
def vfma_n_f16(a: float16x4_t, b: float16x4_t, c: _Number, /) -> float16x4_t:
    """float16x4_t vfma_n_f16(float16x4_t a, float16x4_t b, float16_t c) (FP16)"""
def vfmah_f16(a: _Number, b: _Number, c: _Number, /) -> Any:
    """float16_t vfmah_f16(float16_t a, float16_t b, float16_t c) (FP16)"""
def vfmah_lane_f16(a: _Number, b: _Number, c: float16x4_t, lane: SupportsIndex, /) -> Any:
    """float16_t vfmah_lane_f16(float16_t a, float16_t b, float16x4_t c, int lane) (FP16)"""
def vfmah_laneq_f16(a: _Number, b: _Number, c: float16x8_t, lane: SupportsIndex, /) -> Any:
    """float16_t vfmah_laneq_f16(float16_t a, float16_t b, float16x8_t c, int lane) (FP16)"""
def vfmaq_f16(a: float16x8_t, b: float16x8_t, c: float16x8_t, /) -> float16x8_t:
    """float16x8_t vfmaq_f16(float16x8_t a, float16x8_t b, float16x8_t c) (FP16)"""
def vfmaq_lane_f16(a: float16x8_t, b: float16x8_t, c: float16x4_t, lane: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vfmaq_lane_f16(float16x8_t a, float16x8_t b, float16x4_t c, int lane) (FP16)"""
def vfmaq_laneq_f16(a: float16x8_t, b: float16x8_t, c: float16x8_t, lane: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vfmaq_laneq_f16(float16x8_t a, float16x8_t b, float16x8_t c, int lane) (FP16)"""
def vfmaq_n_f16(a: float16x8_t, b: float16x8_t, c: _Number, /) -> float16x8_t:
    """float16x8_t vfmaq_n_f16(float16x8_t a, float16x8_t b, float16_t c) (FP16)"""
def vfms_f16(a: float16x4_t, b: float16x4_t, c: float16x4_t, /) -> float16x4_t:
    """float16x4_t vfms_f16(float16x4_t a, float16x4_t b, float16x4_t c) (FP16)"""
def vfms_lane_f16(a: float16x4_t, b: float16x4_t, c: float16x4_t, lane: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vfms_lane_f16(float16x4_t a, float16x4_t b, float16x4_t c, int lane) (FP16)"""
def vfms_laneq_f16(a: float16x4_t, b: float16x4_t, c: float16x8_t, lane: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vfms_laneq_f16(float16x4_t a, float16x4_t b, float16x8_t c, int lane) (FP16)"""
def vfms_n_f16(a: float16x4_t, b: float16x4_t, c: _Number, /) -> float16x4_t:
    """float16x4_t vfms_n_f16(float16x4_t a, float16x4_t b, float16_t c) (FP16)"""
def vfmsh_f16(a: _Number, b: _Number, c: _Number, /) -> Any:
    """float16_t vfmsh_f16(float16_t a, float16_t b, float16_t c) (FP16)"""
def vfmsh_lane_f16(a: _Number, b: _Number, c: float16x4_t, lane: SupportsIndex, /) -> Any:
    """float16_t vfmsh_lane_f16(float16_t a, float16_t b, float16x4_t c, int lane) (FP16)"""
def vfmsh_laneq_f16(a: _Number, b: _Number, c: float16x8_t, lane: SupportsIndex, /) -> Any:
    """float16_t vfmsh_laneq_f16(float16_t a, float16_t b, float16x8_t c, int lane) (FP16)"""
def vfmsq_f16(a: float16x8_t, b: float16x8_t, c: float16x8_t, /) -> float16x8_t:
    """float16x8_t vfmsq_f16(float16x8_t a, float16x8_t b, float16x8_t c) (FP16)"""
def vfmsq_lane_f16(a: float16x8_t, b: float16x8_t, c: float16x4_t, lane: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vfmsq_lane_f16(float16x8_t a, float16x8_t b, float16x4_t c, int lane) (FP16)"""
def vfmsq_laneq_f16(a: float16x8_t, b: float16x8_t, c: float16x8_t, lane: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vfmsq_laneq_f16(float16x8_t a, float16x8_t b, float16x8_t c, int lane) (FP16)"""
def vfmsq_n_f16(a: float16x8_t, b: float16x8_t, c: _Number, /) -> float16x8_t:
    """float16x8_t vfmsq_n_f16(float16x8_t a, float16x8_t b, float16_t c) (FP16)"""
def vmax_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vmax_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vmaxh_f16(a: _Number, b: _Number, /) -> Any:
    """float16_t vmaxh_f16(float16_t a, float16_t b) (FP16)"""
def vmaxnm_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vmaxnm_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vmaxnmh_f16(a: _Number, b: _Number, /) -> Any:
    """float16_t vmaxnmh_f16(float16_t a, float16_t b) (FP16)"""
def vmaxnmq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vmaxnmq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vmaxnmv_f16(a: float16x4_t, /) -> Any:
    """float16_t vmaxnmv_f16(float16x4_t a) (FP16)"""
def vmaxnmvq_f16(a: float16x8_t, /) -> Any:
    """float16_t vmaxnmvq_f16(float16x8_t a) (FP16)"""
def vmaxq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vmaxq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vmaxv_f16(a: float16x4_t, /) -> Any:
    """float16_t vmaxv_f16(float16x4_t a) (FP16)"""
def vmaxvq_f16(a: float16x8_t, /) -> Any:
    """float16_t vmaxvq_f16(float16x8_t a) (FP16)"""
def vmin_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vmin_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vminh_f16(a: _Number, b: _Number, /) -> Any:
    """float16_t vminh_f16(float16_t a, float16_t b) (FP16)"""
def vminnm_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vminnm_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vminnmh_f16(a: _Number, b: _Number, /) -> Any:
    """float16_t vminnmh_f16(float16_t a, float16_t b) (FP16)"""
def vminnmq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vminnmq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vminnmv_f16(a: float16x4_t, /) -> Any:
    """float16_t vminnmv_f16(float16x4_t a) (FP16)"""
def vminnmvq_f16(a: float16x8_t, /) -> Any:
    """float16_t vminnmvq_f16(float16x8_t a) (FP16)"""
def vminq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vminq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vminv_f16(a: float16x4_t, /) -> Any:
    """float16_t vminv_f16(float16x4_t a) (FP16)"""
def vminvq_f16(a: float16x8_t, /) -> Any:
    """float16_t vminvq_f16(float16x8_t a) (FP16)"""
def vmul_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vmul_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vmul_lane_f16(a: float16x4_t, b: float16x4_t, lane: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vmul_lane_f16(float16x4_t a, float16x4_t b, int lane) (FP16)"""
def vmul_laneq_f16(a: float16x4_t, b: float16x8_t, lane: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vmul_laneq_f16(float16x4_t a, float16x8_t b, int lane) (FP16)"""
def vmul_n_f16(a: float16x4_t, b: _Number, /) -> float16x4_t:
    """float16x4_t vmul_n_f16(float16x4_t a, float16_t b) (FP16)"""
def vmulh_f16(a: _Number, b: _Number, /) -> Any:
    """float16_t vmulh_f16(float16_t a, float16_t b) (FP16)"""
def vmulh_lane_f16(a: _Number, b: float16x4_t, lane: SupportsIndex, /) -> Any:
    """float16_t vmulh_lane_f16(float16_t a, float16x4_t b, int lane) (FP16)"""
def vmulh_laneq_f16(a: _Number, b: float16x8_t, lane: SupportsIndex, /) -> Any:
    """float16_t vmulh_laneq_f16(float16_t a, float16x8_t b, int lane) (FP16)"""
def vmulq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vmulq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vmulq_lane_f16(a: float16x8_t, b: float16x4_t, lane: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vmulq_lane_f16(float16x8_t a, float16x4_t b, int lane) (FP16)"""
def vmulq_laneq_f16(a: float16x8_t, b: float16x8_t, lane: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vmulq_laneq_f16(float16x8_t a, float16x8_t b, int lane) (FP16)"""
def vmulq_n_f16(a: float16x8_t, b: _Number, /) -> float16x8_t:
    """float16x8_t vmulq_n_f16(float16x8_t a, float16_t b) (FP16)"""
def vmulx_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vmulx_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vmulx_lane_f16(a: float16x4_t, b: float16x4_t, lane: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vmulx_lane_f16(float16x4_t a, float16x4_t b, int lane) (FP16)"""
def vmulx_laneq_f16(a: float16x4_t, b: float16x8_t, lane: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vmulx_laneq_f16(float16x4_t a, float16x8_t b, int lane) (FP16)"""
def vmulx_n_f16(a: float16x4_t, b: _Number, /) -> float16x4_t:
    """float16x4_t vmulx_n_f16(float16x4_t a, float16_t b) (FP16)"""
def vmulxh_f16(a: _Number, b: _Number, /) -> Any:
    """float16_t vmulxh_f16(float16_t a, float16_t b) (FP16)"""
def vmulxh_lane_f16(a: _Number, b: float16x4_t, lane: SupportsIndex, /) -> Any:
    """float16_t vmulxh_lane_f16(float16_t a, float16x4_t b, int lane) (FP16)"""
def vmulxh_laneq_f16(a: _Number, b: float16x8_t, lane: SupportsIndex, /) -> Any:
    """float16_t vmulxh_laneq_f16(float16_t a, float16x8_t b, int lane) (FP16)"""
def vmulxq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vmulxq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vmulxq_lane_f16(a: float16x8_t, b: float16x4_t, lane: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vmulxq_lane_f16(float16x8_t a, float16x4_t b, int lane) (FP16)"""
def vmulxq_laneq_f16(a: float16x8_t, b: float16x8_t, lane: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vmulxq_laneq_f16(float16x8_t a, float16x8_t b, int lane) (FP16)"""
def vmulxq_n_f16(a: float16x8_t, b: _Number, /) -> float16x8_t:
    """float16x8_t vmulxq_n_f16(float16x8_t a, float16_t b) (FP16)"""
def vneg_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vneg_f16(float16x4_t a) (FP16)"""
def vnegh_f16(a: _Number, /) -> Any:
    """float16_t vnegh_f16(float16_t a) (FP16)"""
def vnegq_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vnegq_f16(float16x8_t a) (FP16)"""
def vpadd_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vpadd_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vpaddq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vpaddq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vpmax_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vpmax_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vpmaxnm_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vpmaxnm_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vpmaxnmq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vpmaxnmq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vpmaxq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vpmaxq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vpmin_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vpmin_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vpminnm_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vpminnm_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vpminnmq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vpminnmq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vpminq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vpminq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vrecpe_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vrecpe_f16(float16x4_t a) (FP16)"""
def vrecpeh_f16(a: _Number, /) -> Any:
    """float16_t vrecpeh_f16(float16_t a) (FP16)"""
def vrecpeq_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vrecpeq_f16(float16x8_t a) (FP16)"""
def vrecps_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vrecps_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vrecpsh_f16(a: _Number, b: _Number, /) -> Any:
    """float16_t vrecpsh_f16(float16_t a, float16_t b) (FP16)"""
def vrecpsq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vrecpsq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vrecpxh_f16(a: _Number, /) -> Any:
    """float16_t vrecpxh_f16(float16_t a) (FP16)"""
def vrnd_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vrnd_f16(float16x4_t a) (FP16)"""
def vrnda_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vrnda_f16(float16x4_t a) (FP16)"""
def vrndah_f16(a: _Number, /) -> Any:
    """float16_t vrndah_f16(float16_t a) (FP16)"""
def vrndaq_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vrndaq_f16(float16x8_t a) (FP16)"""
def vrndh_f16(a: _Number, /) -> Any:
    """float16_t vrndh_f16(float16_t a) (FP16)"""
def vrndi_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vrndi_f16(float16x4_t a) (FP16)"""
def vrndih_f16(a: _Number, /) -> Any:
    """float16_t vrndih_f16(float16_t a) (FP16)"""
def vrndiq_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vrndiq_f16(float16x8_t a) (FP16)"""
def vrndm_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vrndm_f16(float16x4_t a) (FP16)"""
def vrndmh_f16(a: _Number, /) -> Any:
    """float16_t vrndmh_f16(float16_t a) (FP16)"""
def vrndmq_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vrndmq_f16(float16x8_t a) (FP16)"""
def vrndn_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vrndn_f16(float16x4_t a) (FP16)"""
def vrndnh_f16(a: _Number, /) -> Any:
    """float16_t vrndnh_f16(float16_t a) (FP16)"""
def vrndnq_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vrndnq_f16(float16x8_t a) (FP16)"""
def vrndp_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vrndp_f16(float16x4_t a) (FP16)"""
def vrndph_f16(a: _Number, /) -> Any:
    """float16_t vrndph_f16(float16_t a) (FP16)"""
def vrndpq_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vrndpq_f16(float16x8_t a) (FP16)"""
def vrndq_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vrndq_f16(float16x8_t a) (FP16)"""
def vrndx_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vrndx_f16(float16x4_t a) (FP16)"""
def vrndxh_f16(a: _Number, /) -> Any:
    """float16_t vrndxh_f16(float16_t a) (FP16)"""
def vrndxq_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vrndxq_f16(float16x8_t a) (FP16)"""
def vrsqrte_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vrsqrte_f16(float16x4_t a) (FP16)"""
def vrsqrteh_f16(a: _Number, /) -> Any:
    """float16_t vrsqrteh_f16(float16_t a) (FP16)"""
def vrsqrteq_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vrsqrteq_f16(float16x8_t a) (FP16)"""
def vrsqrts_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vrsqrts_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vrsqrtsh_f16(a: _Number, b: _Number, /) -> Any:
    """float16_t vrsqrtsh_f16(float16_t a, float16_t b) (FP16)"""
def vrsqrtsq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vrsqrtsq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vsqrt_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vsqrt_f16(float16x4_t a) (FP16)"""
def vsqrth_f16(a: _Number, /) -> Any:
    """float16_t vsqrth_f16(float16_t a) (FP16)"""
def vsqrtq_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vsqrtq_f16(float16x8_t a) (FP16)"""
def vsub_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vsub_f16(float16x4_t a, float16x4_t b) (FP16)"""
def vsubh_f16(a: _Number, b: _Number, /) -> Any:
    """float16_t vsubh_f16(float16_t a, float16_t b) (FP16)"""
def vsubq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vsubq_f16(float16x8_t a, float16x8_t b) (FP16)"""
def vmmlaq_s32(r: int32x4_t, a: int8x16_t, b: int8x16_t, /) -> int32x4_t:
    """int32x4_t vmmlaq_s32(int32x4_t r, int8x16_t a, int8x16_t b) (I8MM)"""
def vmmlaq_u32(r: uint32x4_t, a: uint8x16_t, b: uint8x16_t, /) -> uint32x4_t:
    """uint32x4_t vmmlaq_u32(uint32x4_t r, uint8x16_t a, uint8x16_t b) (I8MM)"""
def vsudot_lane_s32(r: int32x2_t, a: int8x8_t, b: uint8x8_t, index: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vsudot_lane_s32(int32x2_t r, int8x8_t a, uint8x8_t b, int index) (I8MM)"""
def vsudot_laneq_s32(r: int32x2_t, a: int8x8_t, b: uint8x16_t, index: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vsudot_laneq_s32(int32x2_t r, int8x8_t a, uint8x16_t b, int index) (I8MM)"""
def vsudotq_lane_s32(r: int32x4_t, a: int8x16_t, b: uint8x8_t, index: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vsudotq_lane_s32(int32x4_t r, int8x16_t a, uint8x8_t b, int index) (I8MM)"""
def vsudotq_laneq_s32(r: int32x4_t, a: int8x16_t, b: uint8x16_t, index: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vsudotq_laneq_s32(int32x4_t r, int8x16_t a, uint8x16_t b, int index) (I8MM)"""
def vusdot_lane_s32(r: int32x2_t, a: uint8x8_t, b: int8x8_t, index: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vusdot_lane_s32(int32x2_t r, uint8x8_t a, int8x8_t b, int index) (I8MM)"""
def vusdot_laneq_s32(r: int32x2_t, a: uint8x8_t, b: int8x16_t, index: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vusdot_laneq_s32(int32x2_t r, uint8x8_t a, int8x16_t b, int index) (I8MM)"""
def vusdot_s32(r: int32x2_t, a: uint8x8_t, b: int8x8_t, /) -> int32x2_t:
    """int32x2_t vusdot_s32(int32x2_t r, uint8x8_t a, int8x8_t b) (I8MM)"""
def vusdotq_lane_s32(r: int32x4_t, a: uint8x16_t, b: int8x8_t, index: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vusdotq_lane_s32(int32x4_t r, uint8x16_t a, int8x8_t b, int index) (I8MM)"""
def vusdotq_laneq_s32(r: int32x4_t, a: uint8x16_t, b: int8x16_t, index: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vusdotq_laneq_s32(int32x4_t r, uint8x16_t a, int8x16_t b, int index) (I8MM)"""
def vusdotq_s32(r: int32x4_t, a: uint8x16_t, b: int8x16_t, /) -> int32x4_t:
    """int32x4_t vusdotq_s32(int32x4_t r, uint8x16_t a, int8x16_t b) (I8MM)"""
def vusmmlaq_s32(r: int32x4_t, a: uint8x16_t, b: int8x16_t, /) -> int32x4_t:
    """int32x4_t vusmmlaq_s32(int32x4_t r, uint8x16_t a, int8x16_t b) (I8MM)"""
def vaba_s16(a: int16x4_t, b: int16x4_t, c: int16x4_t, /) -> int16x4_t:
    """int16x4_t vaba_s16(int16x4_t a, int16x4_t b, int16x4_t c) (NEON)"""
def vaba_s32(a: int32x2_t, b: int32x2_t, c: int32x2_t, /) -> int32x2_t:
    """int32x2_t vaba_s32(int32x2_t a, int32x2_t b, int32x2_t c) (NEON)"""
def vaba_s8(a: int8x8_t, b: int8x8_t, c: int8x8_t, /) -> int8x8_t:
    """int8x8_t vaba_s8(int8x8_t a, int8x8_t b, int8x8_t c) (NEON)"""
def vaba_u16(a: uint16x4_t, b: uint16x4_t, c: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vaba_u16(uint16x4_t a, uint16x4_t b, uint16x4_t c) (NEON)"""
def vaba_u32(a: uint32x2_t, b: uint32x2_t, c: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vaba_u32(uint32x2_t a, uint32x2_t b, uint32x2_t c) (NEON)"""
def vaba_u8(a: uint8x8_t, b: uint8x8_t, c: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vaba_u8(uint8x8_t a, uint8x8_t b, uint8x8_t c) (NEON)"""
def vabal_high_s16(a: int32x4_t, b: int16x8_t, c: int16x8_t, /) -> int32x4_t:
    """int32x4_t vabal_high_s16(int32x4_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vabal_high_s32(a: int64x2_t, b: int32x4_t, c: int32x4_t, /) -> int64x2_t:
    """int64x2_t vabal_high_s32(int64x2_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vabal_high_s8(a: int16x8_t, b: int8x16_t, c: int8x16_t, /) -> int16x8_t:
    """int16x8_t vabal_high_s8(int16x8_t a, int8x16_t b, int8x16_t c) (NEON)"""
def vabal_high_u16(a: uint32x4_t, b: uint16x8_t, c: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vabal_high_u16(uint32x4_t a, uint16x8_t b, uint16x8_t c) (NEON)"""
def vabal_high_u32(a: uint64x2_t, b: uint32x4_t, c: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vabal_high_u32(uint64x2_t a, uint32x4_t b, uint32x4_t c) (NEON)"""
def vabal_high_u8(a: uint16x8_t, b: uint8x16_t, c: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vabal_high_u8(uint16x8_t a, uint8x16_t b, uint8x16_t c) (NEON)"""
def vabal_s16(a: int32x4_t, b: int16x4_t, c: int16x4_t, /) -> int32x4_t:
    """int32x4_t vabal_s16(int32x4_t a, int16x4_t b, int16x4_t c) (NEON)"""
def vabal_s32(a: int64x2_t, b: int32x2_t, c: int32x2_t, /) -> int64x2_t:
    """int64x2_t vabal_s32(int64x2_t a, int32x2_t b, int32x2_t c) (NEON)"""
def vabal_s8(a: int16x8_t, b: int8x8_t, c: int8x8_t, /) -> int16x8_t:
    """int16x8_t vabal_s8(int16x8_t a, int8x8_t b, int8x8_t c) (NEON)"""
def vabal_u16(a: uint32x4_t, b: uint16x4_t, c: uint16x4_t, /) -> uint32x4_t:
    """uint32x4_t vabal_u16(uint32x4_t a, uint16x4_t b, uint16x4_t c) (NEON)"""
def vabal_u32(a: uint64x2_t, b: uint32x2_t, c: uint32x2_t, /) -> uint64x2_t:
    """uint64x2_t vabal_u32(uint64x2_t a, uint32x2_t b, uint32x2_t c) (NEON)"""
def vabal_u8(a: uint16x8_t, b: uint8x8_t, c: uint8x8_t, /) -> uint16x8_t:
    """uint16x8_t vabal_u8(uint16x8_t a, uint8x8_t b, uint8x8_t c) (NEON)"""
def vabaq_s16(a: int16x8_t, b: int16x8_t, c: int16x8_t, /) -> int16x8_t:
    """int16x8_t vabaq_s16(int16x8_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vabaq_s32(a: int32x4_t, b: int32x4_t, c: int32x4_t, /) -> int32x4_t:
    """int32x4_t vabaq_s32(int32x4_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vabaq_s8(a: int8x16_t, b: int8x16_t, c: int8x16_t, /) -> int8x16_t:
    """int8x16_t vabaq_s8(int8x16_t a, int8x16_t b, int8x16_t c) (NEON)"""
def vabaq_u16(a: uint16x8_t, b: uint16x8_t, c: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vabaq_u16(uint16x8_t a, uint16x8_t b, uint16x8_t c) (NEON)"""
def vabaq_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vabaq_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c) (NEON)"""
def vabaq_u8(a: uint8x16_t, b: uint8x16_t, c: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vabaq_u8(uint8x16_t a, uint8x16_t b, uint8x16_t c) (NEON)"""
def vabd_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vabd_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vabd_f64(a: float64x1_t, b: float64x1_t, /) -> float64x1_t:
    """float64x1_t vabd_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vabd_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vabd_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vabd_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vabd_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vabd_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vabd_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vabd_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vabd_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vabd_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vabd_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vabd_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vabd_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vabdd_f64(a: _Number, b: _Number, /) -> Any:
    """float64_t vabdd_f64(float64_t a, float64_t b) (NEON)"""
def vabdl_high_s16(a: int16x8_t, b: int16x8_t, /) -> int32x4_t:
    """int32x4_t vabdl_high_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vabdl_high_s32(a: int32x4_t, b: int32x4_t, /) -> int64x2_t:
    """int64x2_t vabdl_high_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vabdl_high_s8(a: int8x16_t, b: int8x16_t, /) -> int16x8_t:
    """int16x8_t vabdl_high_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vabdl_high_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vabdl_high_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vabdl_high_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vabdl_high_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vabdl_high_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vabdl_high_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vabdl_s16(a: int16x4_t, b: int16x4_t, /) -> int32x4_t:
    """int32x4_t vabdl_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vabdl_s32(a: int32x2_t, b: int32x2_t, /) -> int64x2_t:
    """int64x2_t vabdl_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vabdl_s8(a: int8x8_t, b: int8x8_t, /) -> int16x8_t:
    """int16x8_t vabdl_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vabdl_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint32x4_t:
    """uint32x4_t vabdl_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vabdl_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint64x2_t:
    """uint64x2_t vabdl_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vabdl_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint16x8_t:
    """uint16x8_t vabdl_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vabdq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vabdq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vabdq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vabdq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vabdq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vabdq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vabdq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vabdq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vabdq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vabdq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vabdq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vabdq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vabdq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vabdq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vabdq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vabdq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vabds_f32(a: _Number, b: _Number, /) -> Any:
    """float32_t vabds_f32(float32_t a, float32_t b) (NEON)"""
def vabs_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vabs_f32(float32x2_t a) (NEON)"""
def vabs_f64(a: float64x1_t, /) -> float64x1_t:
    """float64x1_t vabs_f64(float64x1_t a) (NEON)"""
def vabs_s16(a: int16x4_t, /) -> int16x4_t:
    """int16x4_t vabs_s16(int16x4_t a) (NEON)"""
def vabs_s32(a: int32x2_t, /) -> int32x2_t:
    """int32x2_t vabs_s32(int32x2_t a) (NEON)"""
def vabs_s64(a: int64x1_t, /) -> int64x1_t:
    """int64x1_t vabs_s64(int64x1_t a) (NEON)"""
def vabs_s8(a: int8x8_t, /) -> int8x8_t:
    """int8x8_t vabs_s8(int8x8_t a) (NEON)"""
def vabsd_s64(a: _Number, /) -> Any:
    """int64_t vabsd_s64(int64_t a) (NEON)"""
def vabsq_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vabsq_f32(float32x4_t a) (NEON)"""
def vabsq_f64(a: float64x2_t, /) -> float64x2_t:
    """float64x2_t vabsq_f64(float64x2_t a) (NEON)"""
def vabsq_s16(a: int16x8_t, /) -> int16x8_t:
    """int16x8_t vabsq_s16(int16x8_t a) (NEON)"""
def vabsq_s32(a: int32x4_t, /) -> int32x4_t:
    """int32x4_t vabsq_s32(int32x4_t a) (NEON)"""
def vabsq_s64(a: int64x2_t, /) -> int64x2_t:
    """int64x2_t vabsq_s64(int64x2_t a) (NEON)"""
def vabsq_s8(a: int8x16_t, /) -> int8x16_t:
    """int8x16_t vabsq_s8(int8x16_t a) (NEON)"""
def vadd_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vadd_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vadd_f64(a: float64x1_t, b: float64x1_t, /) -> float64x1_t:
    """float64x1_t vadd_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vadd_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vadd_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vadd_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vadd_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vadd_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t vadd_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vadd_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vadd_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vadd_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vadd_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vadd_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vadd_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vadd_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vadd_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vadd_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vadd_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vaddd_s64(a: _Number, b: _Number, /) -> Any:
    """int64_t vaddd_s64(int64_t a, int64_t b) (NEON)"""
def vaddd_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vaddd_u64(uint64_t a, uint64_t b) (NEON)"""
def vaddhn_high_s16(a: int8x8_t, b: int16x8_t, c: int16x8_t, /) -> int8x16_t:
    """int8x16_t vaddhn_high_s16(int8x8_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vaddhn_high_s32(a: int16x4_t, b: int32x4_t, c: int32x4_t, /) -> int16x8_t:
    """int16x8_t vaddhn_high_s32(int16x4_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vaddhn_high_s64(a: int32x2_t, b: int64x2_t, c: int64x2_t, /) -> int32x4_t:
    """int32x4_t vaddhn_high_s64(int32x2_t a, int64x2_t b, int64x2_t c) (NEON)"""
def vaddhn_high_u16(a: uint8x8_t, b: uint16x8_t, c: uint16x8_t, /) -> uint8x16_t:
    """uint8x16_t vaddhn_high_u16(uint8x8_t a, uint16x8_t b, uint16x8_t c) (NEON)"""
def vaddhn_high_u32(a: uint16x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint16x8_t:
    """uint16x8_t vaddhn_high_u32(uint16x4_t a, uint32x4_t b, uint32x4_t c) (NEON)"""
def vaddhn_high_u64(a: uint32x2_t, b: uint64x2_t, c: uint64x2_t, /) -> uint32x4_t:
    """uint32x4_t vaddhn_high_u64(uint32x2_t a, uint64x2_t b, uint64x2_t c) (NEON)"""
def vaddhn_s16(a: int16x8_t, b: int16x8_t, /) -> int8x8_t:
    """int8x8_t vaddhn_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vaddhn_s32(a: int32x4_t, b: int32x4_t, /) -> int16x4_t:
    """int16x4_t vaddhn_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vaddhn_s64(a: int64x2_t, b: int64x2_t, /) -> int32x2_t:
    """int32x2_t vaddhn_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vaddhn_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint8x8_t:
    """uint8x8_t vaddhn_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vaddhn_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint16x4_t:
    """uint16x4_t vaddhn_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vaddhn_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint32x2_t:
    """uint32x2_t vaddhn_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vaddl_high_s16(a: int16x8_t, b: int16x8_t, /) -> int32x4_t:
    """int32x4_t vaddl_high_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vaddl_high_s32(a: int32x4_t, b: int32x4_t, /) -> int64x2_t:
    """int64x2_t vaddl_high_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vaddl_high_s8(a: int8x16_t, b: int8x16_t, /) -> int16x8_t:
    """int16x8_t vaddl_high_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vaddl_high_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vaddl_high_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vaddl_high_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vaddl_high_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vaddl_high_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vaddl_high_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vaddl_s16(a: int16x4_t, b: int16x4_t, /) -> int32x4_t:
    """int32x4_t vaddl_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vaddl_s32(a: int32x2_t, b: int32x2_t, /) -> int64x2_t:
    """int64x2_t vaddl_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vaddl_s8(a: int8x8_t, b: int8x8_t, /) -> int16x8_t:
    """int16x8_t vaddl_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vaddl_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint32x4_t:
    """uint32x4_t vaddl_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vaddl_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint64x2_t:
    """uint64x2_t vaddl_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vaddl_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint16x8_t:
    """uint16x8_t vaddl_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vaddlv_s16(a: int16x4_t, /) -> Any:
    """int32_t vaddlv_s16(int16x4_t a) (NEON)"""
def vaddlv_s32(a: int32x2_t, /) -> Any:
    """int64_t vaddlv_s32(int32x2_t a) (NEON)"""
def vaddlv_s8(a: int8x8_t, /) -> Any:
    """int16_t vaddlv_s8(int8x8_t a) (NEON)"""
def vaddlv_u16(a: uint16x4_t, /) -> Any:
    """uint32_t vaddlv_u16(uint16x4_t a) (NEON)"""
def vaddlv_u32(a: uint32x2_t, /) -> Any:
    """uint64_t vaddlv_u32(uint32x2_t a) (NEON)"""
def vaddlv_u8(a: uint8x8_t, /) -> Any:
    """uint16_t vaddlv_u8(uint8x8_t a) (NEON)"""
def vaddlvq_s16(a: int16x8_t, /) -> Any:
    """int32_t vaddlvq_s16(int16x8_t a) (NEON)"""
def vaddlvq_s32(a: int32x4_t, /) -> Any:
    """int64_t vaddlvq_s32(int32x4_t a) (NEON)"""
def vaddlvq_s8(a: int8x16_t, /) -> Any:
    """int16_t vaddlvq_s8(int8x16_t a) (NEON)"""
def vaddlvq_u16(a: uint16x8_t, /) -> Any:
    """uint32_t vaddlvq_u16(uint16x8_t a) (NEON)"""
def vaddlvq_u32(a: uint32x4_t, /) -> Any:
    """uint64_t vaddlvq_u32(uint32x4_t a) (NEON)"""
def vaddlvq_u8(a: uint8x16_t, /) -> Any:
    """uint16_t vaddlvq_u8(uint8x16_t a) (NEON)"""
def vaddq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vaddq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vaddq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vaddq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vaddq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vaddq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vaddq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vaddq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vaddq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vaddq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vaddq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vaddq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vaddq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vaddq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vaddq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vaddq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vaddq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vaddq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vaddq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vaddq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vaddv_f32(a: float32x2_t, /) -> Any:
    """float32_t vaddv_f32(float32x2_t a) (NEON)"""
def vaddv_s16(a: int16x4_t, /) -> Any:
    """int16_t vaddv_s16(int16x4_t a) (NEON)"""
def vaddv_s32(a: int32x2_t, /) -> Any:
    """int32_t vaddv_s32(int32x2_t a) (NEON)"""
def vaddv_s8(a: int8x8_t, /) -> Any:
    """int8_t vaddv_s8(int8x8_t a) (NEON)"""
def vaddv_u16(a: uint16x4_t, /) -> Any:
    """uint16_t vaddv_u16(uint16x4_t a) (NEON)"""
def vaddv_u32(a: uint32x2_t, /) -> Any:
    """uint32_t vaddv_u32(uint32x2_t a) (NEON)"""
def vaddv_u8(a: uint8x8_t, /) -> Any:
    """uint8_t vaddv_u8(uint8x8_t a) (NEON)"""
def vaddvq_f32(a: float32x4_t, /) -> Any:
    """float32_t vaddvq_f32(float32x4_t a) (NEON)"""
def vaddvq_f64(a: float64x2_t, /) -> Any:
    """float64_t vaddvq_f64(float64x2_t a) (NEON)"""
def vaddvq_s16(a: int16x8_t, /) -> Any:
    """int16_t vaddvq_s16(int16x8_t a) (NEON)"""
def vaddvq_s32(a: int32x4_t, /) -> Any:
    """int32_t vaddvq_s32(int32x4_t a) (NEON)"""
def vaddvq_s64(a: int64x2_t, /) -> Any:
    """int64_t vaddvq_s64(int64x2_t a) (NEON)"""
def vaddvq_s8(a: int8x16_t, /) -> Any:
    """int8_t vaddvq_s8(int8x16_t a) (NEON)"""
def vaddvq_u16(a: uint16x8_t, /) -> Any:
    """uint16_t vaddvq_u16(uint16x8_t a) (NEON)"""
def vaddvq_u32(a: uint32x4_t, /) -> Any:
    """uint32_t vaddvq_u32(uint32x4_t a) (NEON)"""
def vaddvq_u64(a: uint64x2_t, /) -> Any:
    """uint64_t vaddvq_u64(uint64x2_t a) (NEON)"""
def vaddvq_u8(a: uint8x16_t, /) -> Any:
    """uint8_t vaddvq_u8(uint8x16_t a) (NEON)"""
def vaddw_high_s16(a: int32x4_t, b: int16x8_t, /) -> int32x4_t:
    """int32x4_t vaddw_high_s16(int32x4_t a, int16x8_t b) (NEON)"""
def vaddw_high_s32(a: int64x2_t, b: int32x4_t, /) -> int64x2_t:
    """int64x2_t vaddw_high_s32(int64x2_t a, int32x4_t b) (NEON)"""
def vaddw_high_s8(a: int16x8_t, b: int8x16_t, /) -> int16x8_t:
    """int16x8_t vaddw_high_s8(int16x8_t a, int8x16_t b) (NEON)"""
def vaddw_high_u16(a: uint32x4_t, b: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vaddw_high_u16(uint32x4_t a, uint16x8_t b) (NEON)"""
def vaddw_high_u32(a: uint64x2_t, b: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vaddw_high_u32(uint64x2_t a, uint32x4_t b) (NEON)"""
def vaddw_high_u8(a: uint16x8_t, b: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vaddw_high_u8(uint16x8_t a, uint8x16_t b) (NEON)"""
def vaddw_s16(a: int32x4_t, b: int16x4_t, /) -> int32x4_t:
    """int32x4_t vaddw_s16(int32x4_t a, int16x4_t b) (NEON)"""
def vaddw_s32(a: int64x2_t, b: int32x2_t, /) -> int64x2_t:
    """int64x2_t vaddw_s32(int64x2_t a, int32x2_t b) (NEON)"""
def vaddw_s8(a: int16x8_t, b: int8x8_t, /) -> int16x8_t:
    """int16x8_t vaddw_s8(int16x8_t a, int8x8_t b) (NEON)"""
def vaddw_u16(a: uint32x4_t, b: uint16x4_t, /) -> uint32x4_t:
    """uint32x4_t vaddw_u16(uint32x4_t a, uint16x4_t b) (NEON)"""
def vaddw_u32(a: uint64x2_t, b: uint32x2_t, /) -> uint64x2_t:
    """uint64x2_t vaddw_u32(uint64x2_t a, uint32x2_t b) (NEON)"""
def vaddw_u8(a: uint16x8_t, b: uint8x8_t, /) -> uint16x8_t:
    """uint16x8_t vaddw_u8(uint16x8_t a, uint8x8_t b) (NEON)"""
def vand_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vand_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vand_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vand_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vand_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t vand_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vand_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vand_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vand_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vand_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vand_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vand_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vand_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vand_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vand_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vand_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vandq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vandq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vandq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vandq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vandq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vandq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vandq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vandq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vandq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vandq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vandq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vandq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vandq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vandq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vandq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vandq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vbic_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vbic_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vbic_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vbic_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vbic_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t vbic_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vbic_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vbic_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vbic_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vbic_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vbic_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vbic_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vbic_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vbic_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vbic_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vbic_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vbicq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vbicq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vbicq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vbicq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vbicq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vbicq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vbicq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vbicq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vbicq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vbicq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vbicq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vbicq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vbicq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vbicq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vbicq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vbicq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vbsl_f16(a: uint16x4_t, b: float16x4_t, c: float16x4_t, /) -> float16x4_t:
    """float16x4_t vbsl_f16(uint16x4_t a, float16x4_t b, float16x4_t c) (NEON)"""
def vbsl_f32(a: uint32x2_t, b: float32x2_t, c: float32x2_t, /) -> float32x2_t:
    """float32x2_t vbsl_f32(uint32x2_t a, float32x2_t b, float32x2_t c) (NEON)"""
def vbsl_f64(a: uint64x1_t, b: float64x1_t, c: float64x1_t, /) -> float64x1_t:
    """float64x1_t vbsl_f64(uint64x1_t a, float64x1_t b, float64x1_t c) (NEON)"""
def vbsl_p16(a: uint16x4_t, b: poly16x4_t, c: poly16x4_t, /) -> poly16x4_t:
    """poly16x4_t vbsl_p16(uint16x4_t a, poly16x4_t b, poly16x4_t c) (NEON)"""
def vbsl_p64(a: uint64x1_t, b: poly64x1_t, c: poly64x1_t, /) -> poly64x1_t:
    """poly64x1_t vbsl_p64(uint64x1_t a, poly64x1_t b, poly64x1_t c) (NEON)"""
def vbsl_p8(a: uint8x8_t, b: poly8x8_t, c: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vbsl_p8(uint8x8_t a, poly8x8_t b, poly8x8_t c) (NEON)"""
def vbsl_s16(a: uint16x4_t, b: int16x4_t, c: int16x4_t, /) -> int16x4_t:
    """int16x4_t vbsl_s16(uint16x4_t a, int16x4_t b, int16x4_t c) (NEON)"""
def vbsl_s32(a: uint32x2_t, b: int32x2_t, c: int32x2_t, /) -> int32x2_t:
    """int32x2_t vbsl_s32(uint32x2_t a, int32x2_t b, int32x2_t c) (NEON)"""
def vbsl_s64(a: uint64x1_t, b: int64x1_t, c: int64x1_t, /) -> int64x1_t:
    """int64x1_t vbsl_s64(uint64x1_t a, int64x1_t b, int64x1_t c) (NEON)"""
def vbsl_s8(a: uint8x8_t, b: int8x8_t, c: int8x8_t, /) -> int8x8_t:
    """int8x8_t vbsl_s8(uint8x8_t a, int8x8_t b, int8x8_t c) (NEON)"""
def vbsl_u16(a: uint16x4_t, b: uint16x4_t, c: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vbsl_u16(uint16x4_t a, uint16x4_t b, uint16x4_t c) (NEON)"""
def vbsl_u32(a: uint32x2_t, b: uint32x2_t, c: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vbsl_u32(uint32x2_t a, uint32x2_t b, uint32x2_t c) (NEON)"""
def vbsl_u64(a: uint64x1_t, b: uint64x1_t, c: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vbsl_u64(uint64x1_t a, uint64x1_t b, uint64x1_t c) (NEON)"""
def vbsl_u8(a: uint8x8_t, b: uint8x8_t, c: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vbsl_u8(uint8x8_t a, uint8x8_t b, uint8x8_t c) (NEON)"""
def vbslq_f16(a: uint16x8_t, b: float16x8_t, c: float16x8_t, /) -> float16x8_t:
    """float16x8_t vbslq_f16(uint16x8_t a, float16x8_t b, float16x8_t c) (NEON)"""
def vbslq_f32(a: uint32x4_t, b: float32x4_t, c: float32x4_t, /) -> float32x4_t:
    """float32x4_t vbslq_f32(uint32x4_t a, float32x4_t b, float32x4_t c) (NEON)"""
def vbslq_f64(a: uint64x2_t, b: float64x2_t, c: float64x2_t, /) -> float64x2_t:
    """float64x2_t vbslq_f64(uint64x2_t a, float64x2_t b, float64x2_t c) (NEON)"""
def vbslq_p16(a: uint16x8_t, b: poly16x8_t, c: poly16x8_t, /) -> poly16x8_t:
    """poly16x8_t vbslq_p16(uint16x8_t a, poly16x8_t b, poly16x8_t c) (NEON)"""
def vbslq_p64(a: uint64x2_t, b: poly64x2_t, c: poly64x2_t, /) -> poly64x2_t:
    """poly64x2_t vbslq_p64(uint64x2_t a, poly64x2_t b, poly64x2_t c) (NEON)"""
def vbslq_p8(a: uint8x16_t, b: poly8x16_t, c: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vbslq_p8(uint8x16_t a, poly8x16_t b, poly8x16_t c) (NEON)"""
def vbslq_s16(a: uint16x8_t, b: int16x8_t, c: int16x8_t, /) -> int16x8_t:
    """int16x8_t vbslq_s16(uint16x8_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vbslq_s32(a: uint32x4_t, b: int32x4_t, c: int32x4_t, /) -> int32x4_t:
    """int32x4_t vbslq_s32(uint32x4_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vbslq_s64(a: uint64x2_t, b: int64x2_t, c: int64x2_t, /) -> int64x2_t:
    """int64x2_t vbslq_s64(uint64x2_t a, int64x2_t b, int64x2_t c) (NEON)"""
def vbslq_s8(a: uint8x16_t, b: int8x16_t, c: int8x16_t, /) -> int8x16_t:
    """int8x16_t vbslq_s8(uint8x16_t a, int8x16_t b, int8x16_t c) (NEON)"""
def vbslq_u16(a: uint16x8_t, b: uint16x8_t, c: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vbslq_u16(uint16x8_t a, uint16x8_t b, uint16x8_t c) (NEON)"""
def vbslq_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vbslq_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c) (NEON)"""
def vbslq_u64(a: uint64x2_t, b: uint64x2_t, c: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vbslq_u64(uint64x2_t a, uint64x2_t b, uint64x2_t c) (NEON)"""
def vbslq_u8(a: uint8x16_t, b: uint8x16_t, c: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vbslq_u8(uint8x16_t a, uint8x16_t b, uint8x16_t c) (NEON)"""
def vcage_f32(a: float32x2_t, b: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcage_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vcage_f64(a: float64x1_t, b: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcage_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vcaged_f64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcaged_f64(float64_t a, float64_t b) (NEON)"""
def vcageq_f32(a: float32x4_t, b: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcageq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vcageq_f64(a: float64x2_t, b: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcageq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vcages_f32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vcages_f32(float32_t a, float32_t b) (NEON)"""
def vcagt_f32(a: float32x2_t, b: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcagt_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vcagt_f64(a: float64x1_t, b: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcagt_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vcagtd_f64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcagtd_f64(float64_t a, float64_t b) (NEON)"""
def vcagtq_f32(a: float32x4_t, b: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcagtq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vcagtq_f64(a: float64x2_t, b: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcagtq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vcagts_f32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vcagts_f32(float32_t a, float32_t b) (NEON)"""
def vcale_f32(a: float32x2_t, b: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcale_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vcale_f64(a: float64x1_t, b: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcale_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vcaled_f64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcaled_f64(float64_t a, float64_t b) (NEON)"""
def vcaleq_f32(a: float32x4_t, b: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcaleq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vcaleq_f64(a: float64x2_t, b: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcaleq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vcales_f32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vcales_f32(float32_t a, float32_t b) (NEON)"""
def vcalt_f32(a: float32x2_t, b: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcalt_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vcalt_f64(a: float64x1_t, b: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcalt_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vcaltd_f64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcaltd_f64(float64_t a, float64_t b) (NEON)"""
def vcaltq_f32(a: float32x4_t, b: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcaltq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vcaltq_f64(a: float64x2_t, b: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcaltq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vcalts_f32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vcalts_f32(float32_t a, float32_t b) (NEON)"""
def vceq_f32(a: float32x2_t, b: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vceq_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vceq_f64(a: float64x1_t, b: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vceq_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vceq_p64(a: poly64x1_t, b: poly64x1_t, /) -> uint64x1_t:
    """uint64x1_t vceq_p64(poly64x1_t a, poly64x1_t b) (NEON)"""
def vceq_p8(a: poly8x8_t, b: poly8x8_t, /) -> uint8x8_t:
    """uint8x8_t vceq_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vceq_s16(a: int16x4_t, b: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vceq_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vceq_s32(a: int32x2_t, b: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vceq_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vceq_s64(a: int64x1_t, b: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vceq_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vceq_s8(a: int8x8_t, b: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vceq_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vceq_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vceq_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vceq_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vceq_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vceq_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vceq_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vceq_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vceq_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vceqd_f64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vceqd_f64(float64_t a, float64_t b) (NEON)"""
def vceqd_s64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vceqd_s64(int64_t a, int64_t b) (NEON)"""
def vceqd_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vceqd_u64(uint64_t a, uint64_t b) (NEON)"""
def vceqq_f32(a: float32x4_t, b: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vceqq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vceqq_f64(a: float64x2_t, b: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vceqq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vceqq_p64(a: poly64x2_t, b: poly64x2_t, /) -> uint64x2_t:
    """uint64x2_t vceqq_p64(poly64x2_t a, poly64x2_t b) (NEON)"""
def vceqq_p8(a: poly8x16_t, b: poly8x16_t, /) -> uint8x16_t:
    """uint8x16_t vceqq_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vceqq_s16(a: int16x8_t, b: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vceqq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vceqq_s32(a: int32x4_t, b: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vceqq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vceqq_s64(a: int64x2_t, b: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vceqq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vceqq_s8(a: int8x16_t, b: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vceqq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vceqq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vceqq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vceqq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vceqq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vceqq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vceqq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vceqq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vceqq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vceqs_f32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vceqs_f32(float32_t a, float32_t b) (NEON)"""
def vceqz_f32(a: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vceqz_f32(float32x2_t a) (NEON)"""
def vceqz_f64(a: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vceqz_f64(float64x1_t a) (NEON)"""
def vceqz_p64(a: poly64x1_t, /) -> uint64x1_t:
    """uint64x1_t vceqz_p64(poly64x1_t a) (NEON)"""
def vceqz_p8(a: poly8x8_t, /) -> uint8x8_t:
    """uint8x8_t vceqz_p8(poly8x8_t a) (NEON)"""
def vceqz_s16(a: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vceqz_s16(int16x4_t a) (NEON)"""
def vceqz_s32(a: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vceqz_s32(int32x2_t a) (NEON)"""
def vceqz_s64(a: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vceqz_s64(int64x1_t a) (NEON)"""
def vceqz_s8(a: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vceqz_s8(int8x8_t a) (NEON)"""
def vceqz_u16(a: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vceqz_u16(uint16x4_t a) (NEON)"""
def vceqz_u32(a: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vceqz_u32(uint32x2_t a) (NEON)"""
def vceqz_u64(a: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vceqz_u64(uint64x1_t a) (NEON)"""
def vceqz_u8(a: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vceqz_u8(uint8x8_t a) (NEON)"""
def vceqzd_f64(a: _Number, /) -> Any:
    """uint64_t vceqzd_f64(float64_t a) (NEON)"""
def vceqzd_s64(a: _Number, /) -> Any:
    """uint64_t vceqzd_s64(int64_t a) (NEON)"""
def vceqzd_u64(a: _Number, /) -> Any:
    """uint64_t vceqzd_u64(uint64_t a) (NEON)"""
def vceqzq_f32(a: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vceqzq_f32(float32x4_t a) (NEON)"""
def vceqzq_f64(a: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vceqzq_f64(float64x2_t a) (NEON)"""
def vceqzq_p64(a: poly64x2_t, /) -> uint64x2_t:
    """uint64x2_t vceqzq_p64(poly64x2_t a) (NEON)"""
def vceqzq_p8(a: poly8x16_t, /) -> uint8x16_t:
    """uint8x16_t vceqzq_p8(poly8x16_t a) (NEON)"""
def vceqzq_s16(a: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vceqzq_s16(int16x8_t a) (NEON)"""
def vceqzq_s32(a: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vceqzq_s32(int32x4_t a) (NEON)"""
def vceqzq_s64(a: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vceqzq_s64(int64x2_t a) (NEON)"""
def vceqzq_s8(a: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vceqzq_s8(int8x16_t a) (NEON)"""
def vceqzq_u16(a: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vceqzq_u16(uint16x8_t a) (NEON)"""
def vceqzq_u32(a: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vceqzq_u32(uint32x4_t a) (NEON)"""
def vceqzq_u64(a: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vceqzq_u64(uint64x2_t a) (NEON)"""
def vceqzq_u8(a: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vceqzq_u8(uint8x16_t a) (NEON)"""
def vceqzs_f32(a: _Number, /) -> Any:
    """uint32_t vceqzs_f32(float32_t a) (NEON)"""
def vcge_f32(a: float32x2_t, b: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcge_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vcge_f64(a: float64x1_t, b: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcge_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vcge_s16(a: int16x4_t, b: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcge_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vcge_s32(a: int32x2_t, b: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcge_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vcge_s64(a: int64x1_t, b: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcge_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vcge_s8(a: int8x8_t, b: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vcge_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vcge_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcge_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vcge_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcge_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vcge_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcge_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vcge_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vcge_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vcged_f64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcged_f64(float64_t a, float64_t b) (NEON)"""
def vcged_s64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcged_s64(int64_t a, int64_t b) (NEON)"""
def vcged_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcged_u64(uint64_t a, uint64_t b) (NEON)"""
def vcgeq_f32(a: float32x4_t, b: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcgeq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vcgeq_f64(a: float64x2_t, b: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcgeq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vcgeq_s16(a: int16x8_t, b: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcgeq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vcgeq_s32(a: int32x4_t, b: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcgeq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vcgeq_s64(a: int64x2_t, b: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcgeq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vcgeq_s8(a: int8x16_t, b: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vcgeq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vcgeq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcgeq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vcgeq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcgeq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vcgeq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcgeq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vcgeq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vcgeq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vcges_f32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vcges_f32(float32_t a, float32_t b) (NEON)"""
def vcgez_f32(a: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcgez_f32(float32x2_t a) (NEON)"""
def vcgez_f64(a: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcgez_f64(float64x1_t a) (NEON)"""
def vcgez_s16(a: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcgez_s16(int16x4_t a) (NEON)"""
def vcgez_s32(a: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcgez_s32(int32x2_t a) (NEON)"""
def vcgez_s64(a: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcgez_s64(int64x1_t a) (NEON)"""
def vcgez_s8(a: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vcgez_s8(int8x8_t a) (NEON)"""
def vcgezd_f64(a: _Number, /) -> Any:
    """uint64_t vcgezd_f64(float64_t a) (NEON)"""
def vcgezd_s64(a: _Number, /) -> Any:
    """uint64_t vcgezd_s64(int64_t a) (NEON)"""
def vcgezq_f32(a: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcgezq_f32(float32x4_t a) (NEON)"""
def vcgezq_f64(a: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcgezq_f64(float64x2_t a) (NEON)"""
def vcgezq_s16(a: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcgezq_s16(int16x8_t a) (NEON)"""
def vcgezq_s32(a: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcgezq_s32(int32x4_t a) (NEON)"""
def vcgezq_s64(a: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcgezq_s64(int64x2_t a) (NEON)"""
def vcgezq_s8(a: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vcgezq_s8(int8x16_t a) (NEON)"""
def vcgezs_f32(a: _Number, /) -> Any:
    """uint32_t vcgezs_f32(float32_t a) (NEON)"""
def vcgt_f32(a: float32x2_t, b: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcgt_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vcgt_f64(a: float64x1_t, b: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcgt_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vcgt_s16(a: int16x4_t, b: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcgt_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vcgt_s32(a: int32x2_t, b: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcgt_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vcgt_s64(a: int64x1_t, b: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcgt_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vcgt_s8(a: int8x8_t, b: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vcgt_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vcgt_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcgt_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vcgt_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcgt_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vcgt_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcgt_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vcgt_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vcgt_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vcgtd_f64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcgtd_f64(float64_t a, float64_t b) (NEON)"""
def vcgtd_s64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcgtd_s64(int64_t a, int64_t b) (NEON)"""
def vcgtd_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcgtd_u64(uint64_t a, uint64_t b) (NEON)"""
def vcgtq_f32(a: float32x4_t, b: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcgtq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vcgtq_f64(a: float64x2_t, b: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcgtq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vcgtq_s16(a: int16x8_t, b: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcgtq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vcgtq_s32(a: int32x4_t, b: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcgtq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vcgtq_s64(a: int64x2_t, b: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcgtq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vcgtq_s8(a: int8x16_t, b: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vcgtq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vcgtq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcgtq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vcgtq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcgtq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vcgtq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcgtq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vcgtq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vcgtq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vcgts_f32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vcgts_f32(float32_t a, float32_t b) (NEON)"""
def vcgtz_f32(a: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcgtz_f32(float32x2_t a) (NEON)"""
def vcgtz_f64(a: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcgtz_f64(float64x1_t a) (NEON)"""
def vcgtz_s16(a: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcgtz_s16(int16x4_t a) (NEON)"""
def vcgtz_s32(a: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcgtz_s32(int32x2_t a) (NEON)"""
def vcgtz_s64(a: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcgtz_s64(int64x1_t a) (NEON)"""
def vcgtz_s8(a: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vcgtz_s8(int8x8_t a) (NEON)"""
def vcgtzd_f64(a: _Number, /) -> Any:
    """uint64_t vcgtzd_f64(float64_t a) (NEON)"""
def vcgtzd_s64(a: _Number, /) -> Any:
    """uint64_t vcgtzd_s64(int64_t a) (NEON)"""
def vcgtzq_f32(a: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcgtzq_f32(float32x4_t a) (NEON)"""
def vcgtzq_f64(a: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcgtzq_f64(float64x2_t a) (NEON)"""
def vcgtzq_s16(a: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcgtzq_s16(int16x8_t a) (NEON)"""
def vcgtzq_s32(a: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcgtzq_s32(int32x4_t a) (NEON)"""
def vcgtzq_s64(a: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcgtzq_s64(int64x2_t a) (NEON)"""
def vcgtzq_s8(a: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vcgtzq_s8(int8x16_t a) (NEON)"""
def vcgtzs_f32(a: _Number, /) -> Any:
    """uint32_t vcgtzs_f32(float32_t a) (NEON)"""
def vcle_f32(a: float32x2_t, b: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcle_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vcle_f64(a: float64x1_t, b: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcle_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vcle_s16(a: int16x4_t, b: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcle_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vcle_s32(a: int32x2_t, b: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcle_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vcle_s64(a: int64x1_t, b: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcle_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vcle_s8(a: int8x8_t, b: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vcle_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vcle_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcle_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vcle_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcle_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vcle_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcle_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vcle_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vcle_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vcled_f64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcled_f64(float64_t a, float64_t b) (NEON)"""
def vcled_s64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcled_s64(int64_t a, int64_t b) (NEON)"""
def vcled_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcled_u64(uint64_t a, uint64_t b) (NEON)"""
def vcleq_f32(a: float32x4_t, b: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcleq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vcleq_f64(a: float64x2_t, b: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcleq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vcleq_s16(a: int16x8_t, b: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcleq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vcleq_s32(a: int32x4_t, b: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcleq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vcleq_s64(a: int64x2_t, b: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcleq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vcleq_s8(a: int8x16_t, b: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vcleq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vcleq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcleq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vcleq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcleq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vcleq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcleq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vcleq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vcleq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vcles_f32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vcles_f32(float32_t a, float32_t b) (NEON)"""
def vclez_f32(a: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vclez_f32(float32x2_t a) (NEON)"""
def vclez_f64(a: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vclez_f64(float64x1_t a) (NEON)"""
def vclez_s16(a: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vclez_s16(int16x4_t a) (NEON)"""
def vclez_s32(a: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vclez_s32(int32x2_t a) (NEON)"""
def vclez_s64(a: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vclez_s64(int64x1_t a) (NEON)"""
def vclez_s8(a: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vclez_s8(int8x8_t a) (NEON)"""
def vclezd_f64(a: _Number, /) -> Any:
    """uint64_t vclezd_f64(float64_t a) (NEON)"""
def vclezd_s64(a: _Number, /) -> Any:
    """uint64_t vclezd_s64(int64_t a) (NEON)"""
def vclezq_f32(a: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vclezq_f32(float32x4_t a) (NEON)"""
def vclezq_f64(a: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vclezq_f64(float64x2_t a) (NEON)"""
def vclezq_s16(a: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vclezq_s16(int16x8_t a) (NEON)"""
def vclezq_s32(a: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vclezq_s32(int32x4_t a) (NEON)"""
def vclezq_s64(a: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vclezq_s64(int64x2_t a) (NEON)"""
def vclezq_s8(a: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vclezq_s8(int8x16_t a) (NEON)"""
def vclezs_f32(a: _Number, /) -> Any:
    """uint32_t vclezs_f32(float32_t a) (NEON)"""
def vcls_s16(a: int16x4_t, /) -> int16x4_t:
    """int16x4_t vcls_s16(int16x4_t a) (NEON)"""
def vcls_s32(a: int32x2_t, /) -> int32x2_t:
    """int32x2_t vcls_s32(int32x2_t a) (NEON)"""
def vcls_s8(a: int8x8_t, /) -> int8x8_t:
    """int8x8_t vcls_s8(int8x8_t a) (NEON)"""
def vcls_u16(a: uint16x4_t, /) -> int16x4_t:
    """int16x4_t vcls_u16(uint16x4_t a) (NEON)"""
def vcls_u32(a: uint32x2_t, /) -> int32x2_t:
    """int32x2_t vcls_u32(uint32x2_t a) (NEON)"""
def vcls_u8(a: uint8x8_t, /) -> int8x8_t:
    """int8x8_t vcls_u8(uint8x8_t a) (NEON)"""
def vclsq_s16(a: int16x8_t, /) -> int16x8_t:
    """int16x8_t vclsq_s16(int16x8_t a) (NEON)"""
def vclsq_s32(a: int32x4_t, /) -> int32x4_t:
    """int32x4_t vclsq_s32(int32x4_t a) (NEON)"""
def vclsq_s8(a: int8x16_t, /) -> int8x16_t:
    """int8x16_t vclsq_s8(int8x16_t a) (NEON)"""
def vclsq_u16(a: uint16x8_t, /) -> int16x8_t:
    """int16x8_t vclsq_u16(uint16x8_t a) (NEON)"""
def vclsq_u32(a: uint32x4_t, /) -> int32x4_t:
    """int32x4_t vclsq_u32(uint32x4_t a) (NEON)"""
def vclsq_u8(a: uint8x16_t, /) -> int8x16_t:
    """int8x16_t vclsq_u8(uint8x16_t a) (NEON)"""
def vclt_f32(a: float32x2_t, b: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vclt_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vclt_f64(a: float64x1_t, b: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vclt_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vclt_s16(a: int16x4_t, b: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vclt_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vclt_s32(a: int32x2_t, b: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vclt_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vclt_s64(a: int64x1_t, b: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vclt_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vclt_s8(a: int8x8_t, b: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vclt_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vclt_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vclt_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vclt_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vclt_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vclt_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vclt_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vclt_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vclt_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vcltd_f64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcltd_f64(float64_t a, float64_t b) (NEON)"""
def vcltd_s64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcltd_s64(int64_t a, int64_t b) (NEON)"""
def vcltd_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vcltd_u64(uint64_t a, uint64_t b) (NEON)"""
def vcltq_f32(a: float32x4_t, b: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcltq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vcltq_f64(a: float64x2_t, b: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcltq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vcltq_s16(a: int16x8_t, b: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcltq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vcltq_s32(a: int32x4_t, b: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcltq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vcltq_s64(a: int64x2_t, b: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcltq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vcltq_s8(a: int8x16_t, b: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vcltq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vcltq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcltq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vcltq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcltq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vcltq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcltq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vcltq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vcltq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vclts_f32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vclts_f32(float32_t a, float32_t b) (NEON)"""
def vcltz_f32(a: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcltz_f32(float32x2_t a) (NEON)"""
def vcltz_f64(a: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcltz_f64(float64x1_t a) (NEON)"""
def vcltz_s16(a: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vcltz_s16(int16x4_t a) (NEON)"""
def vcltz_s32(a: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcltz_s32(int32x2_t a) (NEON)"""
def vcltz_s64(a: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcltz_s64(int64x1_t a) (NEON)"""
def vcltz_s8(a: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vcltz_s8(int8x8_t a) (NEON)"""
def vcltzd_f64(a: _Number, /) -> Any:
    """uint64_t vcltzd_f64(float64_t a) (NEON)"""
def vcltzd_s64(a: _Number, /) -> Any:
    """uint64_t vcltzd_s64(int64_t a) (NEON)"""
def vcltzq_f32(a: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcltzq_f32(float32x4_t a) (NEON)"""
def vcltzq_f64(a: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcltzq_f64(float64x2_t a) (NEON)"""
def vcltzq_s16(a: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vcltzq_s16(int16x8_t a) (NEON)"""
def vcltzq_s32(a: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcltzq_s32(int32x4_t a) (NEON)"""
def vcltzq_s64(a: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcltzq_s64(int64x2_t a) (NEON)"""
def vcltzq_s8(a: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vcltzq_s8(int8x16_t a) (NEON)"""
def vcltzs_f32(a: _Number, /) -> Any:
    """uint32_t vcltzs_f32(float32_t a) (NEON)"""
def vclz_s16(a: int16x4_t, /) -> int16x4_t:
    """int16x4_t vclz_s16(int16x4_t a) (NEON)"""
def vclz_s32(a: int32x2_t, /) -> int32x2_t:
    """int32x2_t vclz_s32(int32x2_t a) (NEON)"""
def vclz_s8(a: int8x8_t, /) -> int8x8_t:
    """int8x8_t vclz_s8(int8x8_t a) (NEON)"""
def vclz_u16(a: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vclz_u16(uint16x4_t a) (NEON)"""
def vclz_u32(a: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vclz_u32(uint32x2_t a) (NEON)"""
def vclz_u8(a: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vclz_u8(uint8x8_t a) (NEON)"""
def vclzq_s16(a: int16x8_t, /) -> int16x8_t:
    """int16x8_t vclzq_s16(int16x8_t a) (NEON)"""
def vclzq_s32(a: int32x4_t, /) -> int32x4_t:
    """int32x4_t vclzq_s32(int32x4_t a) (NEON)"""
def vclzq_s8(a: int8x16_t, /) -> int8x16_t:
    """int8x16_t vclzq_s8(int8x16_t a) (NEON)"""
def vclzq_u16(a: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vclzq_u16(uint16x8_t a) (NEON)"""
def vclzq_u32(a: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vclzq_u32(uint32x4_t a) (NEON)"""
def vclzq_u8(a: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vclzq_u8(uint8x16_t a) (NEON)"""
def vcnt_p8(a: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vcnt_p8(poly8x8_t a) (NEON)"""
def vcnt_s8(a: int8x8_t, /) -> int8x8_t:
    """int8x8_t vcnt_s8(int8x8_t a) (NEON)"""
def vcnt_u8(a: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vcnt_u8(uint8x8_t a) (NEON)"""
def vcntq_p8(a: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vcntq_p8(poly8x16_t a) (NEON)"""
def vcntq_s8(a: int8x16_t, /) -> int8x16_t:
    """int8x16_t vcntq_s8(int8x16_t a) (NEON)"""
def vcntq_u8(a: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vcntq_u8(uint8x16_t a) (NEON)"""
def vcombine_f16(a: float16x4_t, b: float16x4_t, /) -> float16x8_t:
    """float16x8_t vcombine_f16(float16x4_t a, float16x4_t b) (NEON)"""
def vcombine_f32(a: float32x2_t, b: float32x2_t, /) -> float32x4_t:
    """float32x4_t vcombine_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vcombine_f64(a: float64x1_t, b: float64x1_t, /) -> float64x2_t:
    """float64x2_t vcombine_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vcombine_p16(a: poly16x4_t, b: poly16x4_t, /) -> poly16x8_t:
    """poly16x8_t vcombine_p16(poly16x4_t a, poly16x4_t b) (NEON)"""
def vcombine_p64(a: poly64x1_t, b: poly64x1_t, /) -> poly64x2_t:
    """poly64x2_t vcombine_p64(poly64x1_t a, poly64x1_t b) (NEON)"""
def vcombine_p8(a: poly8x8_t, b: poly8x8_t, /) -> poly8x16_t:
    """poly8x16_t vcombine_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vcombine_s16(a: int16x4_t, b: int16x4_t, /) -> int16x8_t:
    """int16x8_t vcombine_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vcombine_s32(a: int32x2_t, b: int32x2_t, /) -> int32x4_t:
    """int32x4_t vcombine_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vcombine_s64(a: int64x1_t, b: int64x1_t, /) -> int64x2_t:
    """int64x2_t vcombine_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vcombine_s8(a: int8x8_t, b: int8x8_t, /) -> int8x16_t:
    """int8x16_t vcombine_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vcombine_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x8_t:
    """uint16x8_t vcombine_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vcombine_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x4_t:
    """uint32x4_t vcombine_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vcombine_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x2_t:
    """uint64x2_t vcombine_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vcombine_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x16_t:
    """uint8x16_t vcombine_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vcopy_lane_f32(a: float32x2_t, lane1: SupportsIndex, b: float32x2_t, lane2: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vcopy_lane_f32(float32x2_t a, int lane1, float32x2_t b, int lane2) (NEON)"""
def vcopy_lane_f64(a: float64x1_t, lane1: SupportsIndex, b: float64x1_t, lane2: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vcopy_lane_f64(float64x1_t a, int lane1, float64x1_t b, int lane2) (NEON)"""
def vcopy_lane_p16(a: poly16x4_t, lane1: SupportsIndex, b: poly16x4_t, lane2: SupportsIndex, /) -> poly16x4_t:
    """poly16x4_t vcopy_lane_p16(poly16x4_t a, int lane1, poly16x4_t b, int lane2) (NEON)"""
def vcopy_lane_p64(a: poly64x1_t, lane1: SupportsIndex, b: poly64x1_t, lane2: SupportsIndex, /) -> poly64x1_t:
    """poly64x1_t vcopy_lane_p64(poly64x1_t a, int lane1, poly64x1_t b, int lane2) (NEON)"""
def vcopy_lane_p8(a: poly8x8_t, lane1: SupportsIndex, b: poly8x8_t, lane2: SupportsIndex, /) -> poly8x8_t:
    """poly8x8_t vcopy_lane_p8(poly8x8_t a, int lane1, poly8x8_t b, int lane2) (NEON)"""
def vcopy_lane_s16(a: int16x4_t, lane1: SupportsIndex, b: int16x4_t, lane2: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vcopy_lane_s16(int16x4_t a, int lane1, int16x4_t b, int lane2) (NEON)"""
def vcopy_lane_s32(a: int32x2_t, lane1: SupportsIndex, b: int32x2_t, lane2: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vcopy_lane_s32(int32x2_t a, int lane1, int32x2_t b, int lane2) (NEON)"""
def vcopy_lane_s64(a: int64x1_t, lane1: SupportsIndex, b: int64x1_t, lane2: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vcopy_lane_s64(int64x1_t a, int lane1, int64x1_t b, int lane2) (NEON)"""
def vcopy_lane_s8(a: int8x8_t, lane1: SupportsIndex, b: int8x8_t, lane2: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vcopy_lane_s8(int8x8_t a, int lane1, int8x8_t b, int lane2) (NEON)"""
def vcopy_lane_u16(a: uint16x4_t, lane1: SupportsIndex, b: uint16x4_t, lane2: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vcopy_lane_u16(uint16x4_t a, int lane1, uint16x4_t b, int lane2) (NEON)"""
def vcopy_lane_u32(a: uint32x2_t, lane1: SupportsIndex, b: uint32x2_t, lane2: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vcopy_lane_u32(uint32x2_t a, int lane1, uint32x2_t b, int lane2) (NEON)"""
def vcopy_lane_u64(a: uint64x1_t, lane1: SupportsIndex, b: uint64x1_t, lane2: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vcopy_lane_u64(uint64x1_t a, int lane1, uint64x1_t b, int lane2) (NEON)"""
def vcopy_lane_u8(a: uint8x8_t, lane1: SupportsIndex, b: uint8x8_t, lane2: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vcopy_lane_u8(uint8x8_t a, int lane1, uint8x8_t b, int lane2) (NEON)"""
def vcopy_laneq_f32(a: float32x2_t, lane1: SupportsIndex, b: float32x4_t, lane2: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vcopy_laneq_f32(float32x2_t a, int lane1, float32x4_t b, int lane2) (NEON)"""
def vcopy_laneq_f64(a: float64x1_t, lane1: SupportsIndex, b: float64x2_t, lane2: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vcopy_laneq_f64(float64x1_t a, int lane1, float64x2_t b, int lane2) (NEON)"""
def vcopy_laneq_p16(a: poly16x4_t, lane1: SupportsIndex, b: poly16x8_t, lane2: SupportsIndex, /) -> poly16x4_t:
    """poly16x4_t vcopy_laneq_p16(poly16x4_t a, int lane1, poly16x8_t b, int lane2) (NEON)"""
def vcopy_laneq_p64(a: poly64x1_t, lane1: SupportsIndex, b: poly64x2_t, lane2: SupportsIndex, /) -> poly64x1_t:
    """poly64x1_t vcopy_laneq_p64(poly64x1_t a, int lane1, poly64x2_t b, int lane2) (NEON)"""
def vcopy_laneq_p8(a: poly8x8_t, lane1: SupportsIndex, b: poly8x16_t, lane2: SupportsIndex, /) -> poly8x8_t:
    """poly8x8_t vcopy_laneq_p8(poly8x8_t a, int lane1, poly8x16_t b, int lane2) (NEON)"""
def vcopy_laneq_s16(a: int16x4_t, lane1: SupportsIndex, b: int16x8_t, lane2: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vcopy_laneq_s16(int16x4_t a, int lane1, int16x8_t b, int lane2) (NEON)"""
def vcopy_laneq_s32(a: int32x2_t, lane1: SupportsIndex, b: int32x4_t, lane2: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vcopy_laneq_s32(int32x2_t a, int lane1, int32x4_t b, int lane2) (NEON)"""
def vcopy_laneq_s64(a: int64x1_t, lane1: SupportsIndex, b: int64x2_t, lane2: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vcopy_laneq_s64(int64x1_t a, int lane1, int64x2_t b, int lane2) (NEON)"""
def vcopy_laneq_s8(a: int8x8_t, lane1: SupportsIndex, b: int8x16_t, lane2: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vcopy_laneq_s8(int8x8_t a, int lane1, int8x16_t b, int lane2) (NEON)"""
def vcopy_laneq_u16(a: uint16x4_t, lane1: SupportsIndex, b: uint16x8_t, lane2: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vcopy_laneq_u16(uint16x4_t a, int lane1, uint16x8_t b, int lane2) (NEON)"""
def vcopy_laneq_u32(a: uint32x2_t, lane1: SupportsIndex, b: uint32x4_t, lane2: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vcopy_laneq_u32(uint32x2_t a, int lane1, uint32x4_t b, int lane2) (NEON)"""
def vcopy_laneq_u64(a: uint64x1_t, lane1: SupportsIndex, b: uint64x2_t, lane2: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vcopy_laneq_u64(uint64x1_t a, int lane1, uint64x2_t b, int lane2) (NEON)"""
def vcopy_laneq_u8(a: uint8x8_t, lane1: SupportsIndex, b: uint8x16_t, lane2: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vcopy_laneq_u8(uint8x8_t a, int lane1, uint8x16_t b, int lane2) (NEON)"""
def vcopyq_lane_f32(a: float32x4_t, lane1: SupportsIndex, b: float32x2_t, lane2: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vcopyq_lane_f32(float32x4_t a, int lane1, float32x2_t b, int lane2) (NEON)"""
def vcopyq_lane_f64(a: float64x2_t, lane1: SupportsIndex, b: float64x1_t, lane2: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vcopyq_lane_f64(float64x2_t a, int lane1, float64x1_t b, int lane2) (NEON)"""
def vcopyq_lane_p16(a: poly16x8_t, lane1: SupportsIndex, b: poly16x4_t, lane2: SupportsIndex, /) -> poly16x8_t:
    """poly16x8_t vcopyq_lane_p16(poly16x8_t a, int lane1, poly16x4_t b, int lane2) (NEON)"""
def vcopyq_lane_p64(a: poly64x2_t, lane1: SupportsIndex, b: poly64x1_t, lane2: SupportsIndex, /) -> poly64x2_t:
    """poly64x2_t vcopyq_lane_p64(poly64x2_t a, int lane1, poly64x1_t b, int lane2) (NEON)"""
def vcopyq_lane_p8(a: poly8x16_t, lane1: SupportsIndex, b: poly8x8_t, lane2: SupportsIndex, /) -> poly8x16_t:
    """poly8x16_t vcopyq_lane_p8(poly8x16_t a, int lane1, poly8x8_t b, int lane2) (NEON)"""
def vcopyq_lane_s16(a: int16x8_t, lane1: SupportsIndex, b: int16x4_t, lane2: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vcopyq_lane_s16(int16x8_t a, int lane1, int16x4_t b, int lane2) (NEON)"""
def vcopyq_lane_s32(a: int32x4_t, lane1: SupportsIndex, b: int32x2_t, lane2: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vcopyq_lane_s32(int32x4_t a, int lane1, int32x2_t b, int lane2) (NEON)"""
def vcopyq_lane_s64(a: int64x2_t, lane1: SupportsIndex, b: int64x1_t, lane2: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vcopyq_lane_s64(int64x2_t a, int lane1, int64x1_t b, int lane2) (NEON)"""
def vcopyq_lane_s8(a: int8x16_t, lane1: SupportsIndex, b: int8x8_t, lane2: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vcopyq_lane_s8(int8x16_t a, int lane1, int8x8_t b, int lane2) (NEON)"""
def vcopyq_lane_u16(a: uint16x8_t, lane1: SupportsIndex, b: uint16x4_t, lane2: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vcopyq_lane_u16(uint16x8_t a, int lane1, uint16x4_t b, int lane2) (NEON)"""
def vcopyq_lane_u32(a: uint32x4_t, lane1: SupportsIndex, b: uint32x2_t, lane2: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vcopyq_lane_u32(uint32x4_t a, int lane1, uint32x2_t b, int lane2) (NEON)"""
def vcopyq_lane_u64(a: uint64x2_t, lane1: SupportsIndex, b: uint64x1_t, lane2: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vcopyq_lane_u64(uint64x2_t a, int lane1, uint64x1_t b, int lane2) (NEON)"""
def vcopyq_lane_u8(a: uint8x16_t, lane1: SupportsIndex, b: uint8x8_t, lane2: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vcopyq_lane_u8(uint8x16_t a, int lane1, uint8x8_t b, int lane2) (NEON)"""
def vcopyq_laneq_f32(a: float32x4_t, lane1: SupportsIndex, b: float32x4_t, lane2: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vcopyq_laneq_f32(float32x4_t a, int lane1, float32x4_t b, int lane2) (NEON)"""
def vcopyq_laneq_f64(a: float64x2_t, lane1: SupportsIndex, b: float64x2_t, lane2: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vcopyq_laneq_f64(float64x2_t a, int lane1, float64x2_t b, int lane2) (NEON)"""
def vcopyq_laneq_p16(a: poly16x8_t, lane1: SupportsIndex, b: poly16x8_t, lane2: SupportsIndex, /) -> poly16x8_t:
    """poly16x8_t vcopyq_laneq_p16(poly16x8_t a, int lane1, poly16x8_t b, int lane2) (NEON)"""
def vcopyq_laneq_p64(a: poly64x2_t, lane1: SupportsIndex, b: poly64x2_t, lane2: SupportsIndex, /) -> poly64x2_t:
    """poly64x2_t vcopyq_laneq_p64(poly64x2_t a, int lane1, poly64x2_t b, int lane2) (NEON)"""
def vcopyq_laneq_p8(a: poly8x16_t, lane1: SupportsIndex, b: poly8x16_t, lane2: SupportsIndex, /) -> poly8x16_t:
    """poly8x16_t vcopyq_laneq_p8(poly8x16_t a, int lane1, poly8x16_t b, int lane2) (NEON)"""
def vcopyq_laneq_s16(a: int16x8_t, lane1: SupportsIndex, b: int16x8_t, lane2: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vcopyq_laneq_s16(int16x8_t a, int lane1, int16x8_t b, int lane2) (NEON)"""
def vcopyq_laneq_s32(a: int32x4_t, lane1: SupportsIndex, b: int32x4_t, lane2: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vcopyq_laneq_s32(int32x4_t a, int lane1, int32x4_t b, int lane2) (NEON)"""
def vcopyq_laneq_s64(a: int64x2_t, lane1: SupportsIndex, b: int64x2_t, lane2: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vcopyq_laneq_s64(int64x2_t a, int lane1, int64x2_t b, int lane2) (NEON)"""
def vcopyq_laneq_s8(a: int8x16_t, lane1: SupportsIndex, b: int8x16_t, lane2: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vcopyq_laneq_s8(int8x16_t a, int lane1, int8x16_t b, int lane2) (NEON)"""
def vcopyq_laneq_u16(a: uint16x8_t, lane1: SupportsIndex, b: uint16x8_t, lane2: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vcopyq_laneq_u16(uint16x8_t a, int lane1, uint16x8_t b, int lane2) (NEON)"""
def vcopyq_laneq_u32(a: uint32x4_t, lane1: SupportsIndex, b: uint32x4_t, lane2: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vcopyq_laneq_u32(uint32x4_t a, int lane1, uint32x4_t b, int lane2) (NEON)"""
def vcopyq_laneq_u64(a: uint64x2_t, lane1: SupportsIndex, b: uint64x2_t, lane2: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vcopyq_laneq_u64(uint64x2_t a, int lane1, uint64x2_t b, int lane2) (NEON)"""
def vcopyq_laneq_u8(a: uint8x16_t, lane1: SupportsIndex, b: uint8x16_t, lane2: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vcopyq_laneq_u8(uint8x16_t a, int lane1, uint8x16_t b, int lane2) (NEON)"""
def vcreate_f16(a: _Number, /) -> float16x4_t:
    """float16x4_t vcreate_f16(uint64_t a) (NEON)"""
def vcreate_f32(a: _Number, /) -> float32x2_t:
    """float32x2_t vcreate_f32(uint64_t a) (NEON)"""
def vcreate_f64(a: _Number, /) -> float64x1_t:
    """float64x1_t vcreate_f64(uint64_t a) (NEON)"""
def vcreate_p16(a: _Number, /) -> poly16x4_t:
    """poly16x4_t vcreate_p16(uint64_t a) (NEON)"""
def vcreate_p64(a: _Number, /) -> poly64x1_t:
    """poly64x1_t vcreate_p64(uint64_t a) (NEON)"""
def vcreate_p8(a: _Number, /) -> poly8x8_t:
    """poly8x8_t vcreate_p8(uint64_t a) (NEON)"""
def vcreate_s16(a: _Number, /) -> int16x4_t:
    """int16x4_t vcreate_s16(uint64_t a) (NEON)"""
def vcreate_s32(a: _Number, /) -> int32x2_t:
    """int32x2_t vcreate_s32(uint64_t a) (NEON)"""
def vcreate_s64(a: _Number, /) -> int64x1_t:
    """int64x1_t vcreate_s64(uint64_t a) (NEON)"""
def vcreate_s8(a: _Number, /) -> int8x8_t:
    """int8x8_t vcreate_s8(uint64_t a) (NEON)"""
def vcreate_u16(a: _Number, /) -> uint16x4_t:
    """uint16x4_t vcreate_u16(uint64_t a) (NEON)"""
def vcreate_u32(a: _Number, /) -> uint32x2_t:
    """uint32x2_t vcreate_u32(uint64_t a) (NEON)"""
def vcreate_u64(a: _Number, /) -> uint64x1_t:
    """uint64x1_t vcreate_u64(uint64_t a) (NEON)"""
def vcreate_u8(a: _Number, /) -> uint8x8_t:
    """uint8x8_t vcreate_u8(uint64_t a) (NEON)"""
def vcvt_f16_f32(a: float32x4_t, /) -> float16x4_t:
    """float16x4_t vcvt_f16_f32(float32x4_t a) (NEON)"""
def vcvt_f32_f16(a: float16x4_t, /) -> float32x4_t:
    """float32x4_t vcvt_f32_f16(float16x4_t a) (NEON)"""
def vcvt_f32_f64(a: float64x2_t, /) -> float32x2_t:
    """float32x2_t vcvt_f32_f64(float64x2_t a) (NEON)"""
def vcvt_f32_s32(a: int32x2_t, /) -> float32x2_t:
    """float32x2_t vcvt_f32_s32(int32x2_t a) (NEON)"""
def vcvt_f32_u32(a: uint32x2_t, /) -> float32x2_t:
    """float32x2_t vcvt_f32_u32(uint32x2_t a) (NEON)"""
def vcvt_f64_f32(a: float32x2_t, /) -> float64x2_t:
    """float64x2_t vcvt_f64_f32(float32x2_t a) (NEON)"""
def vcvt_f64_s64(a: int64x1_t, /) -> float64x1_t:
    """float64x1_t vcvt_f64_s64(int64x1_t a) (NEON)"""
def vcvt_f64_u64(a: uint64x1_t, /) -> float64x1_t:
    """float64x1_t vcvt_f64_u64(uint64x1_t a) (NEON)"""
def vcvt_high_f16_f32(a: float16x4_t, b: float32x4_t, /) -> float16x8_t:
    """float16x8_t vcvt_high_f16_f32(float16x4_t a, float32x4_t b) (NEON)"""
def vcvt_high_f32_f16(a: float16x8_t, /) -> float32x4_t:
    """float32x4_t vcvt_high_f32_f16(float16x8_t a) (NEON)"""
def vcvt_high_f32_f64(a: float32x2_t, b: float64x2_t, /) -> float32x4_t:
    """float32x4_t vcvt_high_f32_f64(float32x2_t a, float64x2_t b) (NEON)"""
def vcvt_high_f64_f32(a: float32x4_t, /) -> float64x2_t:
    """float64x2_t vcvt_high_f64_f32(float32x4_t a) (NEON)"""
def vcvt_n_f32_s32(a: int32x2_t, b: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vcvt_n_f32_s32(int32x2_t a, int b) (NEON)"""
def vcvt_n_f32_u32(a: uint32x2_t, b: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vcvt_n_f32_u32(uint32x2_t a, int b) (NEON)"""
def vcvt_n_f64_s64(a: int64x1_t, b: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vcvt_n_f64_s64(int64x1_t a, int b) (NEON)"""
def vcvt_n_f64_u64(a: uint64x1_t, b: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vcvt_n_f64_u64(uint64x1_t a, int b) (NEON)"""
def vcvt_n_s32_f32(a: float32x2_t, b: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vcvt_n_s32_f32(float32x2_t a, int b) (NEON)"""
def vcvt_n_s64_f64(a: float64x1_t, b: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vcvt_n_s64_f64(float64x1_t a, int b) (NEON)"""
def vcvt_n_u32_f32(a: float32x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vcvt_n_u32_f32(float32x2_t a, int b) (NEON)"""
def vcvt_n_u64_f64(a: float64x1_t, b: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vcvt_n_u64_f64(float64x1_t a, int b) (NEON)"""
def vcvt_s32_f32(a: float32x2_t, /) -> int32x2_t:
    """int32x2_t vcvt_s32_f32(float32x2_t a) (NEON)"""
def vcvt_s64_f64(a: float64x1_t, /) -> int64x1_t:
    """int64x1_t vcvt_s64_f64(float64x1_t a) (NEON)"""
def vcvt_u32_f32(a: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcvt_u32_f32(float32x2_t a) (NEON)"""
def vcvt_u64_f64(a: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcvt_u64_f64(float64x1_t a) (NEON)"""
def vcvta_s32_f32(a: float32x2_t, /) -> int32x2_t:
    """int32x2_t vcvta_s32_f32(float32x2_t a) (NEON)"""
def vcvta_s64_f64(a: float64x1_t, /) -> int64x1_t:
    """int64x1_t vcvta_s64_f64(float64x1_t a) (NEON)"""
def vcvta_u32_f32(a: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcvta_u32_f32(float32x2_t a) (NEON)"""
def vcvta_u64_f64(a: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcvta_u64_f64(float64x1_t a) (NEON)"""
def vcvtad_s64_f64(a: _Number, /) -> Any:
    """int64_t vcvtad_s64_f64(float64_t a) (NEON)"""
def vcvtad_u64_f64(a: _Number, /) -> Any:
    """uint64_t vcvtad_u64_f64(float64_t a) (NEON)"""
def vcvtaq_s32_f32(a: float32x4_t, /) -> int32x4_t:
    """int32x4_t vcvtaq_s32_f32(float32x4_t a) (NEON)"""
def vcvtaq_s64_f64(a: float64x2_t, /) -> int64x2_t:
    """int64x2_t vcvtaq_s64_f64(float64x2_t a) (NEON)"""
def vcvtaq_u32_f32(a: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcvtaq_u32_f32(float32x4_t a) (NEON)"""
def vcvtaq_u64_f64(a: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcvtaq_u64_f64(float64x2_t a) (NEON)"""
def vcvtas_s32_f32(a: _Number, /) -> Any:
    """int32_t vcvtas_s32_f32(float32_t a) (NEON)"""
def vcvtas_u32_f32(a: _Number, /) -> Any:
    """uint32_t vcvtas_u32_f32(float32_t a) (NEON)"""
def vcvtd_f64_s64(a: _Number, /) -> Any:
    """float64_t vcvtd_f64_s64(int64_t a) (NEON)"""
def vcvtd_f64_u64(a: _Number, /) -> Any:
    """float64_t vcvtd_f64_u64(uint64_t a) (NEON)"""
def vcvtd_n_f64_s64(a: _Number, b: SupportsIndex, /) -> Any:
    """float64_t vcvtd_n_f64_s64(int64_t a, int b) (NEON)"""
def vcvtd_n_f64_u64(a: _Number, b: SupportsIndex, /) -> Any:
    """float64_t vcvtd_n_f64_u64(uint64_t a, int b) (NEON)"""
def vcvtd_n_s64_f64(a: _Number, b: SupportsIndex, /) -> Any:
    """int64_t vcvtd_n_s64_f64(float64_t a, int b) (NEON)"""
def vcvtd_n_u64_f64(a: _Number, b: SupportsIndex, /) -> Any:
    """uint64_t vcvtd_n_u64_f64(float64_t a, int b) (NEON)"""
def vcvtd_s64_f64(a: _Number, /) -> Any:
    """int64_t vcvtd_s64_f64(float64_t a) (NEON)"""
def vcvtd_u64_f64(a: _Number, /) -> Any:
    """uint64_t vcvtd_u64_f64(float64_t a) (NEON)"""
def vcvtm_s32_f32(a: float32x2_t, /) -> int32x2_t:
    """int32x2_t vcvtm_s32_f32(float32x2_t a) (NEON)"""
def vcvtm_s64_f64(a: float64x1_t, /) -> int64x1_t:
    """int64x1_t vcvtm_s64_f64(float64x1_t a) (NEON)"""
def vcvtm_u32_f32(a: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcvtm_u32_f32(float32x2_t a) (NEON)"""
def vcvtm_u64_f64(a: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcvtm_u64_f64(float64x1_t a) (NEON)"""
def vcvtmd_s64_f64(a: _Number, /) -> Any:
    """int64_t vcvtmd_s64_f64(float64_t a) (NEON)"""
def vcvtmd_u64_f64(a: _Number, /) -> Any:
    """uint64_t vcvtmd_u64_f64(float64_t a) (NEON)"""
def vcvtmq_s32_f32(a: float32x4_t, /) -> int32x4_t:
    """int32x4_t vcvtmq_s32_f32(float32x4_t a) (NEON)"""
def vcvtmq_s64_f64(a: float64x2_t, /) -> int64x2_t:
    """int64x2_t vcvtmq_s64_f64(float64x2_t a) (NEON)"""
def vcvtmq_u32_f32(a: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcvtmq_u32_f32(float32x4_t a) (NEON)"""
def vcvtmq_u64_f64(a: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcvtmq_u64_f64(float64x2_t a) (NEON)"""
def vcvtms_s32_f32(a: _Number, /) -> Any:
    """int32_t vcvtms_s32_f32(float32_t a) (NEON)"""
def vcvtms_u32_f32(a: _Number, /) -> Any:
    """uint32_t vcvtms_u32_f32(float32_t a) (NEON)"""
def vcvtn_s32_f32(a: float32x2_t, /) -> int32x2_t:
    """int32x2_t vcvtn_s32_f32(float32x2_t a) (NEON)"""
def vcvtn_s64_f64(a: float64x1_t, /) -> int64x1_t:
    """int64x1_t vcvtn_s64_f64(float64x1_t a) (NEON)"""
def vcvtn_u32_f32(a: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcvtn_u32_f32(float32x2_t a) (NEON)"""
def vcvtn_u64_f64(a: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcvtn_u64_f64(float64x1_t a) (NEON)"""
def vcvtnd_s64_f64(a: _Number, /) -> Any:
    """int64_t vcvtnd_s64_f64(float64_t a) (NEON)"""
def vcvtnd_u64_f64(a: _Number, /) -> Any:
    """uint64_t vcvtnd_u64_f64(float64_t a) (NEON)"""
def vcvtnq_s32_f32(a: float32x4_t, /) -> int32x4_t:
    """int32x4_t vcvtnq_s32_f32(float32x4_t a) (NEON)"""
def vcvtnq_s64_f64(a: float64x2_t, /) -> int64x2_t:
    """int64x2_t vcvtnq_s64_f64(float64x2_t a) (NEON)"""
def vcvtnq_u32_f32(a: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcvtnq_u32_f32(float32x4_t a) (NEON)"""
def vcvtnq_u64_f64(a: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcvtnq_u64_f64(float64x2_t a) (NEON)"""
def vcvtns_s32_f32(a: _Number, /) -> Any:
    """int32_t vcvtns_s32_f32(float32_t a) (NEON)"""
def vcvtns_u32_f32(a: _Number, /) -> Any:
    """uint32_t vcvtns_u32_f32(float32_t a) (NEON)"""
def vcvtp_s32_f32(a: float32x2_t, /) -> int32x2_t:
    """int32x2_t vcvtp_s32_f32(float32x2_t a) (NEON)"""
def vcvtp_s64_f64(a: float64x1_t, /) -> int64x1_t:
    """int64x1_t vcvtp_s64_f64(float64x1_t a) (NEON)"""
def vcvtp_u32_f32(a: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vcvtp_u32_f32(float32x2_t a) (NEON)"""
def vcvtp_u64_f64(a: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vcvtp_u64_f64(float64x1_t a) (NEON)"""
def vcvtpd_s64_f64(a: _Number, /) -> Any:
    """int64_t vcvtpd_s64_f64(float64_t a) (NEON)"""
def vcvtpd_u64_f64(a: _Number, /) -> Any:
    """uint64_t vcvtpd_u64_f64(float64_t a) (NEON)"""
def vcvtpq_s32_f32(a: float32x4_t, /) -> int32x4_t:
    """int32x4_t vcvtpq_s32_f32(float32x4_t a) (NEON)"""
def vcvtpq_s64_f64(a: float64x2_t, /) -> int64x2_t:
    """int64x2_t vcvtpq_s64_f64(float64x2_t a) (NEON)"""
def vcvtpq_u32_f32(a: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcvtpq_u32_f32(float32x4_t a) (NEON)"""
def vcvtpq_u64_f64(a: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcvtpq_u64_f64(float64x2_t a) (NEON)"""
def vcvtps_s32_f32(a: _Number, /) -> Any:
    """int32_t vcvtps_s32_f32(float32_t a) (NEON)"""
def vcvtps_u32_f32(a: _Number, /) -> Any:
    """uint32_t vcvtps_u32_f32(float32_t a) (NEON)"""
def vcvtq_f32_s32(a: int32x4_t, /) -> float32x4_t:
    """float32x4_t vcvtq_f32_s32(int32x4_t a) (NEON)"""
def vcvtq_f32_u32(a: uint32x4_t, /) -> float32x4_t:
    """float32x4_t vcvtq_f32_u32(uint32x4_t a) (NEON)"""
def vcvtq_f64_s64(a: int64x2_t, /) -> float64x2_t:
    """float64x2_t vcvtq_f64_s64(int64x2_t a) (NEON)"""
def vcvtq_f64_u64(a: uint64x2_t, /) -> float64x2_t:
    """float64x2_t vcvtq_f64_u64(uint64x2_t a) (NEON)"""
def vcvtq_n_f32_s32(a: int32x4_t, b: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vcvtq_n_f32_s32(int32x4_t a, int b) (NEON)"""
def vcvtq_n_f32_u32(a: uint32x4_t, b: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vcvtq_n_f32_u32(uint32x4_t a, int b) (NEON)"""
def vcvtq_n_f64_s64(a: int64x2_t, b: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vcvtq_n_f64_s64(int64x2_t a, int b) (NEON)"""
def vcvtq_n_f64_u64(a: uint64x2_t, b: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vcvtq_n_f64_u64(uint64x2_t a, int b) (NEON)"""
def vcvtq_n_s32_f32(a: float32x4_t, b: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vcvtq_n_s32_f32(float32x4_t a, int b) (NEON)"""
def vcvtq_n_s64_f64(a: float64x2_t, b: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vcvtq_n_s64_f64(float64x2_t a, int b) (NEON)"""
def vcvtq_n_u32_f32(a: float32x4_t, b: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vcvtq_n_u32_f32(float32x4_t a, int b) (NEON)"""
def vcvtq_n_u64_f64(a: float64x2_t, b: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vcvtq_n_u64_f64(float64x2_t a, int b) (NEON)"""
def vcvtq_s32_f32(a: float32x4_t, /) -> int32x4_t:
    """int32x4_t vcvtq_s32_f32(float32x4_t a) (NEON)"""
def vcvtq_s64_f64(a: float64x2_t, /) -> int64x2_t:
    """int64x2_t vcvtq_s64_f64(float64x2_t a) (NEON)"""
def vcvtq_u32_f32(a: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vcvtq_u32_f32(float32x4_t a) (NEON)"""
def vcvtq_u64_f64(a: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vcvtq_u64_f64(float64x2_t a) (NEON)"""
def vcvts_f32_s32(a: _Number, /) -> Any:
    """float32_t vcvts_f32_s32(int32_t a) (NEON)"""
def vcvts_f32_u32(a: _Number, /) -> Any:
    """float32_t vcvts_f32_u32(uint32_t a) (NEON)"""
def vcvts_n_f32_s32(a: _Number, b: SupportsIndex, /) -> Any:
    """float32_t vcvts_n_f32_s32(int32_t a, int b) (NEON)"""
def vcvts_n_f32_u32(a: _Number, b: SupportsIndex, /) -> Any:
    """float32_t vcvts_n_f32_u32(uint32_t a, int b) (NEON)"""
def vcvts_n_s32_f32(a: _Number, b: SupportsIndex, /) -> Any:
    """int32_t vcvts_n_s32_f32(float32_t a, int b) (NEON)"""
def vcvts_n_u32_f32(a: _Number, b: SupportsIndex, /) -> Any:
    """uint32_t vcvts_n_u32_f32(float32_t a, int b) (NEON)"""
def vcvts_s32_f32(a: _Number, /) -> Any:
    """int32_t vcvts_s32_f32(float32_t a) (NEON)"""
def vcvts_u32_f32(a: _Number, /) -> Any:
    """uint32_t vcvts_u32_f32(float32_t a) (NEON)"""
def vcvtx_f32_f64(a: float64x2_t, /) -> float32x2_t:
    """float32x2_t vcvtx_f32_f64(float64x2_t a) (NEON)"""
def vcvtx_high_f32_f64(a: float32x2_t, b: float64x2_t, /) -> float32x4_t:
    """float32x4_t vcvtx_high_f32_f64(float32x2_t a, float64x2_t b) (NEON)"""
def vcvtxd_f32_f64(a: _Number, /) -> Any:
    """float32_t vcvtxd_f32_f64(float64_t a) (NEON)"""
def vdiv_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vdiv_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vdiv_f64(a: float64x1_t, b: float64x1_t, /) -> float64x1_t:
    """float64x1_t vdiv_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vdivq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vdivq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vdivq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vdivq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vdup_lane_f16(a: float16x4_t, b: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vdup_lane_f16(float16x4_t a, int b) (NEON)"""
def vdup_lane_f32(a: float32x2_t, b: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vdup_lane_f32(float32x2_t a, int b) (NEON)"""
def vdup_lane_f64(a: float64x1_t, b: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vdup_lane_f64(float64x1_t a, int b) (NEON)"""
def vdup_lane_p16(a: poly16x4_t, b: SupportsIndex, /) -> poly16x4_t:
    """poly16x4_t vdup_lane_p16(poly16x4_t a, int b) (NEON)"""
def vdup_lane_p64(a: poly64x1_t, b: SupportsIndex, /) -> poly64x1_t:
    """poly64x1_t vdup_lane_p64(poly64x1_t a, int b) (NEON)"""
def vdup_lane_p8(a: poly8x8_t, b: SupportsIndex, /) -> poly8x8_t:
    """poly8x8_t vdup_lane_p8(poly8x8_t a, int b) (NEON)"""
def vdup_lane_s16(a: int16x4_t, b: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vdup_lane_s16(int16x4_t a, int b) (NEON)"""
def vdup_lane_s32(a: int32x2_t, b: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vdup_lane_s32(int32x2_t a, int b) (NEON)"""
def vdup_lane_s64(a: int64x1_t, b: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vdup_lane_s64(int64x1_t a, int b) (NEON)"""
def vdup_lane_s8(a: int8x8_t, b: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vdup_lane_s8(int8x8_t a, int b) (NEON)"""
def vdup_lane_u16(a: uint16x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vdup_lane_u16(uint16x4_t a, int b) (NEON)"""
def vdup_lane_u32(a: uint32x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vdup_lane_u32(uint32x2_t a, int b) (NEON)"""
def vdup_lane_u64(a: uint64x1_t, b: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vdup_lane_u64(uint64x1_t a, int b) (NEON)"""
def vdup_lane_u8(a: uint8x8_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vdup_lane_u8(uint8x8_t a, int b) (NEON)"""
def vdup_laneq_f16(a: float16x8_t, b: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vdup_laneq_f16(float16x8_t a, int b) (NEON)"""
def vdup_laneq_f32(a: float32x4_t, b: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vdup_laneq_f32(float32x4_t a, int b) (NEON)"""
def vdup_laneq_f64(a: float64x2_t, b: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vdup_laneq_f64(float64x2_t a, int b) (NEON)"""
def vdup_laneq_p16(a: poly16x8_t, b: SupportsIndex, /) -> poly16x4_t:
    """poly16x4_t vdup_laneq_p16(poly16x8_t a, int b) (NEON)"""
def vdup_laneq_p64(a: poly64x2_t, b: SupportsIndex, /) -> poly64x1_t:
    """poly64x1_t vdup_laneq_p64(poly64x2_t a, int b) (NEON)"""
def vdup_laneq_p8(a: poly8x16_t, b: SupportsIndex, /) -> poly8x8_t:
    """poly8x8_t vdup_laneq_p8(poly8x16_t a, int b) (NEON)"""
def vdup_laneq_s16(a: int16x8_t, b: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vdup_laneq_s16(int16x8_t a, int b) (NEON)"""
def vdup_laneq_s32(a: int32x4_t, b: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vdup_laneq_s32(int32x4_t a, int b) (NEON)"""
def vdup_laneq_s64(a: int64x2_t, b: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vdup_laneq_s64(int64x2_t a, int b) (NEON)"""
def vdup_laneq_s8(a: int8x16_t, b: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vdup_laneq_s8(int8x16_t a, int b) (NEON)"""
def vdup_laneq_u16(a: uint16x8_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vdup_laneq_u16(uint16x8_t a, int b) (NEON)"""
def vdup_laneq_u32(a: uint32x4_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vdup_laneq_u32(uint32x4_t a, int b) (NEON)"""
def vdup_laneq_u64(a: uint64x2_t, b: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vdup_laneq_u64(uint64x2_t a, int b) (NEON)"""
def vdup_laneq_u8(a: uint8x16_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vdup_laneq_u8(uint8x16_t a, int b) (NEON)"""
def vdup_n_f16(a: _Number, /) -> float16x4_t:
    """float16x4_t vdup_n_f16(float16_t a) (NEON)"""
def vdup_n_f32(a: _Number, /) -> float32x2_t:
    """float32x2_t vdup_n_f32(float32_t a) (NEON)"""
def vdup_n_f64(a: _Number, /) -> float64x1_t:
    """float64x1_t vdup_n_f64(float64_t a) (NEON)"""
def vdup_n_p16(a: _Number, /) -> poly16x4_t:
    """poly16x4_t vdup_n_p16(poly16_t a) (NEON)"""
def vdup_n_p64(a: _Number, /) -> poly64x1_t:
    """poly64x1_t vdup_n_p64(poly64_t a) (NEON)"""
def vdup_n_p8(a: _Number, /) -> poly8x8_t:
    """poly8x8_t vdup_n_p8(poly8_t a) (NEON)"""
def vdup_n_s16(a: _Number, /) -> int16x4_t:
    """int16x4_t vdup_n_s16(int16_t a) (NEON)"""
def vdup_n_s32(a: _Number, /) -> int32x2_t:
    """int32x2_t vdup_n_s32(int32_t a) (NEON)"""
def vdup_n_s64(a: _Number, /) -> int64x1_t:
    """int64x1_t vdup_n_s64(int64_t a) (NEON)"""
def vdup_n_s8(a: _Number, /) -> int8x8_t:
    """int8x8_t vdup_n_s8(int8_t a) (NEON)"""
def vdup_n_u16(a: _Number, /) -> uint16x4_t:
    """uint16x4_t vdup_n_u16(uint16_t a) (NEON)"""
def vdup_n_u32(a: _Number, /) -> uint32x2_t:
    """uint32x2_t vdup_n_u32(uint32_t a) (NEON)"""
def vdup_n_u64(a: _Number, /) -> uint64x1_t:
    """uint64x1_t vdup_n_u64(uint64_t a) (NEON)"""
def vdup_n_u8(a: _Number, /) -> uint8x8_t:
    """uint8x8_t vdup_n_u8(uint8_t a) (NEON)"""
def vdupb_lane_p8(a: poly8x8_t, b: SupportsIndex, /) -> Any:
    """poly8_t vdupb_lane_p8(poly8x8_t a, int b) (NEON)"""
def vdupb_lane_s8(a: int8x8_t, b: SupportsIndex, /) -> Any:
    """int8_t vdupb_lane_s8(int8x8_t a, int b) (NEON)"""
def vdupb_lane_u8(a: uint8x8_t, b: SupportsIndex, /) -> Any:
    """uint8_t vdupb_lane_u8(uint8x8_t a, int b) (NEON)"""
def vdupb_laneq_p8(a: poly8x16_t, b: SupportsIndex, /) -> Any:
    """poly8_t vdupb_laneq_p8(poly8x16_t a, int b) (NEON)"""
def vdupb_laneq_s8(a: int8x16_t, b: SupportsIndex, /) -> Any:
    """int8_t vdupb_laneq_s8(int8x16_t a, int b) (NEON)"""
def vdupb_laneq_u8(a: uint8x16_t, b: SupportsIndex, /) -> Any:
    """uint8_t vdupb_laneq_u8(uint8x16_t a, int b) (NEON)"""
def vdupd_lane_f64(a: float64x1_t, b: SupportsIndex, /) -> Any:
    """float64_t vdupd_lane_f64(float64x1_t a, int b) (NEON)"""
def vdupd_lane_s64(a: int64x1_t, b: SupportsIndex, /) -> Any:
    """int64_t vdupd_lane_s64(int64x1_t a, int b) (NEON)"""
def vdupd_lane_u64(a: uint64x1_t, b: SupportsIndex, /) -> Any:
    """uint64_t vdupd_lane_u64(uint64x1_t a, int b) (NEON)"""
def vdupd_laneq_f64(a: float64x2_t, b: SupportsIndex, /) -> Any:
    """float64_t vdupd_laneq_f64(float64x2_t a, int b) (NEON)"""
def vdupd_laneq_s64(a: int64x2_t, b: SupportsIndex, /) -> Any:
    """int64_t vdupd_laneq_s64(int64x2_t a, int b) (NEON)"""
def vdupd_laneq_u64(a: uint64x2_t, b: SupportsIndex, /) -> Any:
    """uint64_t vdupd_laneq_u64(uint64x2_t a, int b) (NEON)"""
def vduph_lane_f16(a: float16x4_t, b: SupportsIndex, /) -> Any:
    """float16_t vduph_lane_f16(float16x4_t a, int b) (NEON)"""
def vduph_lane_p16(a: poly16x4_t, b: SupportsIndex, /) -> Any:
    """poly16_t vduph_lane_p16(poly16x4_t a, int b) (NEON)"""
def vduph_lane_s16(a: int16x4_t, b: SupportsIndex, /) -> Any:
    """int16_t vduph_lane_s16(int16x4_t a, int b) (NEON)"""
def vduph_lane_u16(a: uint16x4_t, b: SupportsIndex, /) -> Any:
    """uint16_t vduph_lane_u16(uint16x4_t a, int b) (NEON)"""
def vduph_laneq_f16(a: float16x8_t, b: SupportsIndex, /) -> Any:
    """float16_t vduph_laneq_f16(float16x8_t a, int b) (NEON)"""
def vduph_laneq_p16(a: poly16x8_t, b: SupportsIndex, /) -> Any:
    """poly16_t vduph_laneq_p16(poly16x8_t a, int b) (NEON)"""
def vduph_laneq_s16(a: int16x8_t, b: SupportsIndex, /) -> Any:
    """int16_t vduph_laneq_s16(int16x8_t a, int b) (NEON)"""
def vduph_laneq_u16(a: uint16x8_t, b: SupportsIndex, /) -> Any:
    """uint16_t vduph_laneq_u16(uint16x8_t a, int b) (NEON)"""
def vdupq_lane_f16(a: float16x4_t, b: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vdupq_lane_f16(float16x4_t a, int b) (NEON)"""
def vdupq_lane_f32(a: float32x2_t, b: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vdupq_lane_f32(float32x2_t a, int b) (NEON)"""
def vdupq_lane_f64(a: float64x1_t, b: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vdupq_lane_f64(float64x1_t a, int b) (NEON)"""
def vdupq_lane_p16(a: poly16x4_t, b: SupportsIndex, /) -> poly16x8_t:
    """poly16x8_t vdupq_lane_p16(poly16x4_t a, int b) (NEON)"""
def vdupq_lane_p64(a: poly64x1_t, b: SupportsIndex, /) -> poly64x2_t:
    """poly64x2_t vdupq_lane_p64(poly64x1_t a, int b) (NEON)"""
def vdupq_lane_p8(a: poly8x8_t, b: SupportsIndex, /) -> poly8x16_t:
    """poly8x16_t vdupq_lane_p8(poly8x8_t a, int b) (NEON)"""
def vdupq_lane_s16(a: int16x4_t, b: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vdupq_lane_s16(int16x4_t a, int b) (NEON)"""
def vdupq_lane_s32(a: int32x2_t, b: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vdupq_lane_s32(int32x2_t a, int b) (NEON)"""
def vdupq_lane_s64(a: int64x1_t, b: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vdupq_lane_s64(int64x1_t a, int b) (NEON)"""
def vdupq_lane_s8(a: int8x8_t, b: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vdupq_lane_s8(int8x8_t a, int b) (NEON)"""
def vdupq_lane_u16(a: uint16x4_t, b: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vdupq_lane_u16(uint16x4_t a, int b) (NEON)"""
def vdupq_lane_u32(a: uint32x2_t, b: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vdupq_lane_u32(uint32x2_t a, int b) (NEON)"""
def vdupq_lane_u64(a: uint64x1_t, b: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vdupq_lane_u64(uint64x1_t a, int b) (NEON)"""
def vdupq_lane_u8(a: uint8x8_t, b: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vdupq_lane_u8(uint8x8_t a, int b) (NEON)"""
def vdupq_laneq_f16(a: float16x8_t, b: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vdupq_laneq_f16(float16x8_t a, int b) (NEON)"""
def vdupq_laneq_f32(a: float32x4_t, b: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vdupq_laneq_f32(float32x4_t a, int b) (NEON)"""
def vdupq_laneq_f64(a: float64x2_t, b: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vdupq_laneq_f64(float64x2_t a, int b) (NEON)"""
def vdupq_laneq_p16(a: poly16x8_t, b: SupportsIndex, /) -> poly16x8_t:
    """poly16x8_t vdupq_laneq_p16(poly16x8_t a, int b) (NEON)"""
def vdupq_laneq_p64(a: poly64x2_t, b: SupportsIndex, /) -> poly64x2_t:
    """poly64x2_t vdupq_laneq_p64(poly64x2_t a, int b) (NEON)"""
def vdupq_laneq_p8(a: poly8x16_t, b: SupportsIndex, /) -> poly8x16_t:
    """poly8x16_t vdupq_laneq_p8(poly8x16_t a, int b) (NEON)"""
def vdupq_laneq_s16(a: int16x8_t, b: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vdupq_laneq_s16(int16x8_t a, int b) (NEON)"""
def vdupq_laneq_s32(a: int32x4_t, b: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vdupq_laneq_s32(int32x4_t a, int b) (NEON)"""
def vdupq_laneq_s64(a: int64x2_t, b: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vdupq_laneq_s64(int64x2_t a, int b) (NEON)"""
def vdupq_laneq_s8(a: int8x16_t, b: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vdupq_laneq_s8(int8x16_t a, int b) (NEON)"""
def vdupq_laneq_u16(a: uint16x8_t, b: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vdupq_laneq_u16(uint16x8_t a, int b) (NEON)"""
def vdupq_laneq_u32(a: uint32x4_t, b: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vdupq_laneq_u32(uint32x4_t a, int b) (NEON)"""
def vdupq_laneq_u64(a: uint64x2_t, b: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vdupq_laneq_u64(uint64x2_t a, int b) (NEON)"""
def vdupq_laneq_u8(a: uint8x16_t, b: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vdupq_laneq_u8(uint8x16_t a, int b) (NEON)"""
def vdupq_n_f16(a: _Number, /) -> float16x8_t:
    """float16x8_t vdupq_n_f16(float16_t a) (NEON)"""
def vdupq_n_f32(a: _Number, /) -> float32x4_t:
    """float32x4_t vdupq_n_f32(float32_t a) (NEON)"""
def vdupq_n_f64(a: _Number, /) -> float64x2_t:
    """float64x2_t vdupq_n_f64(float64_t a) (NEON)"""
def vdupq_n_p16(a: _Number, /) -> poly16x8_t:
    """poly16x8_t vdupq_n_p16(poly16_t a) (NEON)"""
def vdupq_n_p64(a: _Number, /) -> poly64x2_t:
    """poly64x2_t vdupq_n_p64(poly64_t a) (NEON)"""
def vdupq_n_p8(a: _Number, /) -> poly8x16_t:
    """poly8x16_t vdupq_n_p8(poly8_t a) (NEON)"""
def vdupq_n_s16(a: _Number, /) -> int16x8_t:
    """int16x8_t vdupq_n_s16(int16_t a) (NEON)"""
def vdupq_n_s32(a: _Number, /) -> int32x4_t:
    """int32x4_t vdupq_n_s32(int32_t a) (NEON)"""
def vdupq_n_s64(a: _Number, /) -> int64x2_t:
    """int64x2_t vdupq_n_s64(int64_t a) (NEON)"""
def vdupq_n_s8(a: _Number, /) -> int8x16_t:
    """int8x16_t vdupq_n_s8(int8_t a) (NEON)"""
def vdupq_n_u16(a: _Number, /) -> uint16x8_t:
    """uint16x8_t vdupq_n_u16(uint16_t a) (NEON)"""
def vdupq_n_u32(a: _Number, /) -> uint32x4_t:
    """uint32x4_t vdupq_n_u32(uint32_t a) (NEON)"""
def vdupq_n_u64(a: _Number, /) -> uint64x2_t:
    """uint64x2_t vdupq_n_u64(uint64_t a) (NEON)"""
def vdupq_n_u8(a: _Number, /) -> uint8x16_t:
    """uint8x16_t vdupq_n_u8(uint8_t a) (NEON)"""
def vdups_lane_f32(a: float32x2_t, b: SupportsIndex, /) -> Any:
    """float32_t vdups_lane_f32(float32x2_t a, int b) (NEON)"""
def vdups_lane_s32(a: int32x2_t, b: SupportsIndex, /) -> Any:
    """int32_t vdups_lane_s32(int32x2_t a, int b) (NEON)"""
def vdups_lane_u32(a: uint32x2_t, b: SupportsIndex, /) -> Any:
    """uint32_t vdups_lane_u32(uint32x2_t a, int b) (NEON)"""
def vdups_laneq_f32(a: float32x4_t, b: SupportsIndex, /) -> Any:
    """float32_t vdups_laneq_f32(float32x4_t a, int b) (NEON)"""
def vdups_laneq_s32(a: int32x4_t, b: SupportsIndex, /) -> Any:
    """int32_t vdups_laneq_s32(int32x4_t a, int b) (NEON)"""
def vdups_laneq_u32(a: uint32x4_t, b: SupportsIndex, /) -> Any:
    """uint32_t vdups_laneq_u32(uint32x4_t a, int b) (NEON)"""
def veor_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t veor_s16(int16x4_t a, int16x4_t b) (NEON)"""
def veor_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t veor_s32(int32x2_t a, int32x2_t b) (NEON)"""
def veor_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t veor_s64(int64x1_t a, int64x1_t b) (NEON)"""
def veor_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t veor_s8(int8x8_t a, int8x8_t b) (NEON)"""
def veor_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t veor_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def veor_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t veor_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def veor_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t veor_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def veor_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t veor_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def veorq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t veorq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def veorq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t veorq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def veorq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t veorq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def veorq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t veorq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def veorq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t veorq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def veorq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t veorq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def veorq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t veorq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def veorq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t veorq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vext_f16(a: float16x4_t, b: float16x4_t, c: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vext_f16(float16x4_t a, float16x4_t b, int c) (NEON)"""
def vext_f32(a: float32x2_t, b: float32x2_t, c: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vext_f32(float32x2_t a, float32x2_t b, int c) (NEON)"""
def vext_f64(a: float64x1_t, b: float64x1_t, c: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vext_f64(float64x1_t a, float64x1_t b, int c) (NEON)"""
def vext_p16(a: poly16x4_t, b: poly16x4_t, c: SupportsIndex, /) -> poly16x4_t:
    """poly16x4_t vext_p16(poly16x4_t a, poly16x4_t b, int c) (NEON)"""
def vext_p64(a: poly64x1_t, b: poly64x1_t, c: SupportsIndex, /) -> poly64x1_t:
    """poly64x1_t vext_p64(poly64x1_t a, poly64x1_t b, int c) (NEON)"""
def vext_p8(a: poly8x8_t, b: poly8x8_t, c: SupportsIndex, /) -> poly8x8_t:
    """poly8x8_t vext_p8(poly8x8_t a, poly8x8_t b, int c) (NEON)"""
def vext_s16(a: int16x4_t, b: int16x4_t, c: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vext_s16(int16x4_t a, int16x4_t b, int c) (NEON)"""
def vext_s32(a: int32x2_t, b: int32x2_t, c: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vext_s32(int32x2_t a, int32x2_t b, int c) (NEON)"""
def vext_s64(a: int64x1_t, b: int64x1_t, c: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vext_s64(int64x1_t a, int64x1_t b, int c) (NEON)"""
def vext_s8(a: int8x8_t, b: int8x8_t, c: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vext_s8(int8x8_t a, int8x8_t b, int c) (NEON)"""
def vext_u16(a: uint16x4_t, b: uint16x4_t, c: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vext_u16(uint16x4_t a, uint16x4_t b, int c) (NEON)"""
def vext_u32(a: uint32x2_t, b: uint32x2_t, c: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vext_u32(uint32x2_t a, uint32x2_t b, int c) (NEON)"""
def vext_u64(a: uint64x1_t, b: uint64x1_t, c: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vext_u64(uint64x1_t a, uint64x1_t b, int c) (NEON)"""
def vext_u8(a: uint8x8_t, b: uint8x8_t, c: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vext_u8(uint8x8_t a, uint8x8_t b, int c) (NEON)"""
def vextq_f16(a: float16x8_t, b: float16x8_t, c: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vextq_f16(float16x8_t a, float16x8_t b, int c) (NEON)"""
def vextq_f32(a: float32x4_t, b: float32x4_t, c: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vextq_f32(float32x4_t a, float32x4_t b, int c) (NEON)"""
def vextq_f64(a: float64x2_t, b: float64x2_t, c: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vextq_f64(float64x2_t a, float64x2_t b, int c) (NEON)"""
def vextq_p16(a: poly16x8_t, b: poly16x8_t, c: SupportsIndex, /) -> poly16x8_t:
    """poly16x8_t vextq_p16(poly16x8_t a, poly16x8_t b, int c) (NEON)"""
def vextq_p64(a: poly64x2_t, b: poly64x2_t, c: SupportsIndex, /) -> poly64x2_t:
    """poly64x2_t vextq_p64(poly64x2_t a, poly64x2_t b, int c) (NEON)"""
def vextq_p8(a: poly8x16_t, b: poly8x16_t, c: SupportsIndex, /) -> poly8x16_t:
    """poly8x16_t vextq_p8(poly8x16_t a, poly8x16_t b, int c) (NEON)"""
def vextq_s16(a: int16x8_t, b: int16x8_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vextq_s16(int16x8_t a, int16x8_t b, int c) (NEON)"""
def vextq_s32(a: int32x4_t, b: int32x4_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vextq_s32(int32x4_t a, int32x4_t b, int c) (NEON)"""
def vextq_s64(a: int64x2_t, b: int64x2_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vextq_s64(int64x2_t a, int64x2_t b, int c) (NEON)"""
def vextq_s8(a: int8x16_t, b: int8x16_t, c: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vextq_s8(int8x16_t a, int8x16_t b, int c) (NEON)"""
def vextq_u16(a: uint16x8_t, b: uint16x8_t, c: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vextq_u16(uint16x8_t a, uint16x8_t b, int c) (NEON)"""
def vextq_u32(a: uint32x4_t, b: uint32x4_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vextq_u32(uint32x4_t a, uint32x4_t b, int c) (NEON)"""
def vextq_u64(a: uint64x2_t, b: uint64x2_t, c: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vextq_u64(uint64x2_t a, uint64x2_t b, int c) (NEON)"""
def vextq_u8(a: uint8x16_t, b: uint8x16_t, c: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vextq_u8(uint8x16_t a, uint8x16_t b, int c) (NEON)"""
def vfma_f32(a: float32x2_t, b: float32x2_t, c: float32x2_t, /) -> float32x2_t:
    """float32x2_t vfma_f32(float32x2_t a, float32x2_t b, float32x2_t c) (NEON)"""
def vfma_f64(a: float64x1_t, b: float64x1_t, c: float64x1_t, /) -> float64x1_t:
    """float64x1_t vfma_f64(float64x1_t a, float64x1_t b, float64x1_t c) (NEON)"""
def vfma_lane_f32(a: float32x2_t, b: float32x2_t, c: float32x2_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vfma_lane_f32(float32x2_t a, float32x2_t b, float32x2_t c, int lane) (NEON)"""
def vfma_lane_f64(a: float64x1_t, b: float64x1_t, c: float64x1_t, lane: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vfma_lane_f64(float64x1_t a, float64x1_t b, float64x1_t c, int lane) (NEON)"""
def vfma_laneq_f32(a: float32x2_t, b: float32x2_t, c: float32x4_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vfma_laneq_f32(float32x2_t a, float32x2_t b, float32x4_t c, int lane) (NEON)"""
def vfma_laneq_f64(a: float64x1_t, b: float64x1_t, c: float64x2_t, lane: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vfma_laneq_f64(float64x1_t a, float64x1_t b, float64x2_t c, int lane) (NEON)"""
def vfma_n_f32(a: float32x2_t, b: float32x2_t, c: _Number, /) -> float32x2_t:
    """float32x2_t vfma_n_f32(float32x2_t a, float32x2_t b, float32_t c) (NEON)"""
def vfma_n_f64(a: float64x1_t, b: float64x1_t, c: _Number, /) -> float64x1_t:
    """float64x1_t vfma_n_f64(float64x1_t a, float64x1_t b, float64_t c) (NEON)"""
def vfmad_lane_f64(a: _Number, b: _Number, c: float64x1_t, lane: SupportsIndex, /) -> Any:
    """float64_t vfmad_lane_f64(float64_t a, float64_t b, float64x1_t c, int lane) (NEON)"""
def vfmad_laneq_f64(a: _Number, b: _Number, c: float64x2_t, lane: SupportsIndex, /) -> Any:
    """float64_t vfmad_laneq_f64(float64_t a, float64_t b, float64x2_t c, int lane) (NEON)"""
def vfmaq_f32(a: float32x4_t, b: float32x4_t, c: float32x4_t, /) -> float32x4_t:
    """float32x4_t vfmaq_f32(float32x4_t a, float32x4_t b, float32x4_t c) (NEON)"""
def vfmaq_f64(a: float64x2_t, b: float64x2_t, c: float64x2_t, /) -> float64x2_t:
    """float64x2_t vfmaq_f64(float64x2_t a, float64x2_t b, float64x2_t c) (NEON)"""
def vfmaq_lane_f32(a: float32x4_t, b: float32x4_t, c: float32x2_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vfmaq_lane_f32(float32x4_t a, float32x4_t b, float32x2_t c, int lane) (NEON)"""
def vfmaq_lane_f64(a: float64x2_t, b: float64x2_t, c: float64x1_t, lane: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vfmaq_lane_f64(float64x2_t a, float64x2_t b, float64x1_t c, int lane) (NEON)"""
def vfmaq_laneq_f32(a: float32x4_t, b: float32x4_t, c: float32x4_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vfmaq_laneq_f32(float32x4_t a, float32x4_t b, float32x4_t c, int lane) (NEON)"""
def vfmaq_laneq_f64(a: float64x2_t, b: float64x2_t, c: float64x2_t, lane: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vfmaq_laneq_f64(float64x2_t a, float64x2_t b, float64x2_t c, int lane) (NEON)"""
def vfmaq_n_f32(a: float32x4_t, b: float32x4_t, c: _Number, /) -> float32x4_t:
    """float32x4_t vfmaq_n_f32(float32x4_t a, float32x4_t b, float32_t c) (NEON)"""
def vfmaq_n_f64(a: float64x2_t, b: float64x2_t, c: _Number, /) -> float64x2_t:
    """float64x2_t vfmaq_n_f64(float64x2_t a, float64x2_t b, float64_t c) (NEON)"""
def vfmas_lane_f32(a: _Number, b: _Number, c: float32x2_t, lane: SupportsIndex, /) -> Any:
    """float32_t vfmas_lane_f32(float32_t a, float32_t b, float32x2_t c, int lane) (NEON)"""
def vfmas_laneq_f32(a: _Number, b: _Number, c: float32x4_t, lane: SupportsIndex, /) -> Any:
    """float32_t vfmas_laneq_f32(float32_t a, float32_t b, float32x4_t c, int lane) (NEON)"""
def vfms_f32(a: float32x2_t, b: float32x2_t, c: float32x2_t, /) -> float32x2_t:
    """float32x2_t vfms_f32(float32x2_t a, float32x2_t b, float32x2_t c) (NEON)"""
def vfms_f64(a: float64x1_t, b: float64x1_t, c: float64x1_t, /) -> float64x1_t:
    """float64x1_t vfms_f64(float64x1_t a, float64x1_t b, float64x1_t c) (NEON)"""
def vfms_lane_f32(a: float32x2_t, b: float32x2_t, c: float32x2_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vfms_lane_f32(float32x2_t a, float32x2_t b, float32x2_t c, int lane) (NEON)"""
def vfms_lane_f64(a: float64x1_t, b: float64x1_t, c: float64x1_t, lane: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vfms_lane_f64(float64x1_t a, float64x1_t b, float64x1_t c, int lane) (NEON)"""
def vfms_laneq_f32(a: float32x2_t, b: float32x2_t, c: float32x4_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vfms_laneq_f32(float32x2_t a, float32x2_t b, float32x4_t c, int lane) (NEON)"""
def vfms_laneq_f64(a: float64x1_t, b: float64x1_t, c: float64x2_t, lane: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vfms_laneq_f64(float64x1_t a, float64x1_t b, float64x2_t c, int lane) (NEON)"""
def vfms_n_f32(a: float32x2_t, b: float32x2_t, c: _Number, /) -> float32x2_t:
    """float32x2_t vfms_n_f32(float32x2_t a, float32x2_t b, float32_t c) (NEON)"""
def vfms_n_f64(a: float64x1_t, b: float64x1_t, c: _Number, /) -> float64x1_t:
    """float64x1_t vfms_n_f64(float64x1_t a, float64x1_t b, float64_t c) (NEON)"""
def vfmsd_lane_f64(a: _Number, b: _Number, c: float64x1_t, lane: SupportsIndex, /) -> Any:
    """float64_t vfmsd_lane_f64(float64_t a, float64_t b, float64x1_t c, int lane) (NEON)"""
def vfmsd_laneq_f64(a: _Number, b: _Number, c: float64x2_t, lane: SupportsIndex, /) -> Any:
    """float64_t vfmsd_laneq_f64(float64_t a, float64_t b, float64x2_t c, int lane) (NEON)"""
def vfmsq_f32(a: float32x4_t, b: float32x4_t, c: float32x4_t, /) -> float32x4_t:
    """float32x4_t vfmsq_f32(float32x4_t a, float32x4_t b, float32x4_t c) (NEON)"""
def vfmsq_f64(a: float64x2_t, b: float64x2_t, c: float64x2_t, /) -> float64x2_t:
    """float64x2_t vfmsq_f64(float64x2_t a, float64x2_t b, float64x2_t c) (NEON)"""
def vfmsq_lane_f32(a: float32x4_t, b: float32x4_t, c: float32x2_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vfmsq_lane_f32(float32x4_t a, float32x4_t b, float32x2_t c, int lane) (NEON)"""
def vfmsq_lane_f64(a: float64x2_t, b: float64x2_t, c: float64x1_t, lane: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vfmsq_lane_f64(float64x2_t a, float64x2_t b, float64x1_t c, int lane) (NEON)"""
def vfmsq_laneq_f32(a: float32x4_t, b: float32x4_t, c: float32x4_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vfmsq_laneq_f32(float32x4_t a, float32x4_t b, float32x4_t c, int lane) (NEON)"""
def vfmsq_laneq_f64(a: float64x2_t, b: float64x2_t, c: float64x2_t, lane: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vfmsq_laneq_f64(float64x2_t a, float64x2_t b, float64x2_t c, int lane) (NEON)"""
def vfmsq_n_f32(a: float32x4_t, b: float32x4_t, c: _Number, /) -> float32x4_t:
    """float32x4_t vfmsq_n_f32(float32x4_t a, float32x4_t b, float32_t c) (NEON)"""
def vfmsq_n_f64(a: float64x2_t, b: float64x2_t, c: _Number, /) -> float64x2_t:
    """float64x2_t vfmsq_n_f64(float64x2_t a, float64x2_t b, float64_t c) (NEON)"""
def vfmss_lane_f32(a: _Number, b: _Number, c: float32x2_t, lane: SupportsIndex, /) -> Any:
    """float32_t vfmss_lane_f32(float32_t a, float32_t b, float32x2_t c, int lane) (NEON)"""
def vfmss_laneq_f32(a: _Number, b: _Number, c: float32x4_t, lane: SupportsIndex, /) -> Any:
    """float32_t vfmss_laneq_f32(float32_t a, float32_t b, float32x4_t c, int lane) (NEON)"""
def vget_high_f16(a: float16x8_t, /) -> float16x4_t:
    """float16x4_t vget_high_f16(float16x8_t a) (NEON)"""
def vget_high_f32(a: float32x4_t, /) -> float32x2_t:
    """float32x2_t vget_high_f32(float32x4_t a) (NEON)"""
def vget_high_f64(a: float64x2_t, /) -> float64x1_t:
    """float64x1_t vget_high_f64(float64x2_t a) (NEON)"""
def vget_high_p16(a: poly16x8_t, /) -> poly16x4_t:
    """poly16x4_t vget_high_p16(poly16x8_t a) (NEON)"""
def vget_high_p64(a: poly64x2_t, /) -> poly64x1_t:
    """poly64x1_t vget_high_p64(poly64x2_t a) (NEON)"""
def vget_high_p8(a: poly8x16_t, /) -> poly8x8_t:
    """poly8x8_t vget_high_p8(poly8x16_t a) (NEON)"""
def vget_high_s16(a: int16x8_t, /) -> int16x4_t:
    """int16x4_t vget_high_s16(int16x8_t a) (NEON)"""
def vget_high_s32(a: int32x4_t, /) -> int32x2_t:
    """int32x2_t vget_high_s32(int32x4_t a) (NEON)"""
def vget_high_s64(a: int64x2_t, /) -> int64x1_t:
    """int64x1_t vget_high_s64(int64x2_t a) (NEON)"""
def vget_high_s8(a: int8x16_t, /) -> int8x8_t:
    """int8x8_t vget_high_s8(int8x16_t a) (NEON)"""
def vget_high_u16(a: uint16x8_t, /) -> uint16x4_t:
    """uint16x4_t vget_high_u16(uint16x8_t a) (NEON)"""
def vget_high_u32(a: uint32x4_t, /) -> uint32x2_t:
    """uint32x2_t vget_high_u32(uint32x4_t a) (NEON)"""
def vget_high_u64(a: uint64x2_t, /) -> uint64x1_t:
    """uint64x1_t vget_high_u64(uint64x2_t a) (NEON)"""
def vget_high_u8(a: uint8x16_t, /) -> uint8x8_t:
    """uint8x8_t vget_high_u8(uint8x16_t a) (NEON)"""
def vget_lane_f16(a: float16x4_t, b: SupportsIndex, /) -> Any:
    """float16_t vget_lane_f16(float16x4_t a, int b) (NEON)"""
def vget_lane_f32(a: float32x2_t, b: SupportsIndex, /) -> Any:
    """float32_t vget_lane_f32(float32x2_t a, int b) (NEON)"""
def vget_lane_f64(a: float64x1_t, b: SupportsIndex, /) -> Any:
    """float64_t vget_lane_f64(float64x1_t a, int b) (NEON)"""
def vget_lane_p16(a: poly16x4_t, b: SupportsIndex, /) -> Any:
    """poly16_t vget_lane_p16(poly16x4_t a, int b) (NEON)"""
def vget_lane_p64(a: poly64x1_t, b: SupportsIndex, /) -> Any:
    """poly64_t vget_lane_p64(poly64x1_t a, int b) (NEON)"""
def vget_lane_p8(a: poly8x8_t, b: SupportsIndex, /) -> Any:
    """poly8_t vget_lane_p8(poly8x8_t a, int b) (NEON)"""
def vget_lane_s16(a: int16x4_t, b: SupportsIndex, /) -> Any:
    """int16_t vget_lane_s16(int16x4_t a, int b) (NEON)"""
def vget_lane_s32(a: int32x2_t, b: SupportsIndex, /) -> Any:
    """int32_t vget_lane_s32(int32x2_t a, int b) (NEON)"""
def vget_lane_s64(a: int64x1_t, b: SupportsIndex, /) -> Any:
    """int64_t vget_lane_s64(int64x1_t a, int b) (NEON)"""
def vget_lane_s8(a: int8x8_t, b: SupportsIndex, /) -> Any:
    """int8_t vget_lane_s8(int8x8_t a, int b) (NEON)"""
def vget_lane_u16(a: uint16x4_t, b: SupportsIndex, /) -> Any:
    """uint16_t vget_lane_u16(uint16x4_t a, int b) (NEON)"""
def vget_lane_u32(a: uint32x2_t, b: SupportsIndex, /) -> Any:
    """uint32_t vget_lane_u32(uint32x2_t a, int b) (NEON)"""
def vget_lane_u64(a: uint64x1_t, b: SupportsIndex, /) -> Any:
    """uint64_t vget_lane_u64(uint64x1_t a, int b) (NEON)"""
def vget_lane_u8(a: uint8x8_t, b: SupportsIndex, /) -> Any:
    """uint8_t vget_lane_u8(uint8x8_t a, int b) (NEON)"""
def vget_low_f16(a: float16x8_t, /) -> float16x4_t:
    """float16x4_t vget_low_f16(float16x8_t a) (NEON)"""
def vget_low_f32(a: float32x4_t, /) -> float32x2_t:
    """float32x2_t vget_low_f32(float32x4_t a) (NEON)"""
def vget_low_f64(a: float64x2_t, /) -> float64x1_t:
    """float64x1_t vget_low_f64(float64x2_t a) (NEON)"""
def vget_low_p16(a: poly16x8_t, /) -> poly16x4_t:
    """poly16x4_t vget_low_p16(poly16x8_t a) (NEON)"""
def vget_low_p64(a: poly64x2_t, /) -> poly64x1_t:
    """poly64x1_t vget_low_p64(poly64x2_t a) (NEON)"""
def vget_low_p8(a: poly8x16_t, /) -> poly8x8_t:
    """poly8x8_t vget_low_p8(poly8x16_t a) (NEON)"""
def vget_low_s16(a: int16x8_t, /) -> int16x4_t:
    """int16x4_t vget_low_s16(int16x8_t a) (NEON)"""
def vget_low_s32(a: int32x4_t, /) -> int32x2_t:
    """int32x2_t vget_low_s32(int32x4_t a) (NEON)"""
def vget_low_s64(a: int64x2_t, /) -> int64x1_t:
    """int64x1_t vget_low_s64(int64x2_t a) (NEON)"""
def vget_low_s8(a: int8x16_t, /) -> int8x8_t:
    """int8x8_t vget_low_s8(int8x16_t a) (NEON)"""
def vget_low_u16(a: uint16x8_t, /) -> uint16x4_t:
    """uint16x4_t vget_low_u16(uint16x8_t a) (NEON)"""
def vget_low_u32(a: uint32x4_t, /) -> uint32x2_t:
    """uint32x2_t vget_low_u32(uint32x4_t a) (NEON)"""
def vget_low_u64(a: uint64x2_t, /) -> uint64x1_t:
    """uint64x1_t vget_low_u64(uint64x2_t a) (NEON)"""
def vget_low_u8(a: uint8x16_t, /) -> uint8x8_t:
    """uint8x8_t vget_low_u8(uint8x16_t a) (NEON)"""
def vgetq_lane_f16(a: float16x8_t, b: SupportsIndex, /) -> Any:
    """float16_t vgetq_lane_f16(float16x8_t a, int b) (NEON)"""
def vgetq_lane_f32(a: float32x4_t, b: SupportsIndex, /) -> Any:
    """float32_t vgetq_lane_f32(float32x4_t a, int b) (NEON)"""
def vgetq_lane_f64(a: float64x2_t, b: SupportsIndex, /) -> Any:
    """float64_t vgetq_lane_f64(float64x2_t a, int b) (NEON)"""
def vgetq_lane_p16(a: poly16x8_t, b: SupportsIndex, /) -> Any:
    """poly16_t vgetq_lane_p16(poly16x8_t a, int b) (NEON)"""
def vgetq_lane_p64(a: poly64x2_t, b: SupportsIndex, /) -> Any:
    """poly64_t vgetq_lane_p64(poly64x2_t a, int b) (NEON)"""
def vgetq_lane_p8(a: poly8x16_t, b: SupportsIndex, /) -> Any:
    """poly8_t vgetq_lane_p8(poly8x16_t a, int b) (NEON)"""
def vgetq_lane_s16(a: int16x8_t, b: SupportsIndex, /) -> Any:
    """int16_t vgetq_lane_s16(int16x8_t a, int b) (NEON)"""
def vgetq_lane_s32(a: int32x4_t, b: SupportsIndex, /) -> Any:
    """int32_t vgetq_lane_s32(int32x4_t a, int b) (NEON)"""
def vgetq_lane_s64(a: int64x2_t, b: SupportsIndex, /) -> Any:
    """int64_t vgetq_lane_s64(int64x2_t a, int b) (NEON)"""
def vgetq_lane_s8(a: int8x16_t, b: SupportsIndex, /) -> Any:
    """int8_t vgetq_lane_s8(int8x16_t a, int b) (NEON)"""
def vgetq_lane_u16(a: uint16x8_t, b: SupportsIndex, /) -> Any:
    """uint16_t vgetq_lane_u16(uint16x8_t a, int b) (NEON)"""
def vgetq_lane_u32(a: uint32x4_t, b: SupportsIndex, /) -> Any:
    """uint32_t vgetq_lane_u32(uint32x4_t a, int b) (NEON)"""
def vgetq_lane_u64(a: uint64x2_t, b: SupportsIndex, /) -> Any:
    """uint64_t vgetq_lane_u64(uint64x2_t a, int b) (NEON)"""
def vgetq_lane_u8(a: uint8x16_t, b: SupportsIndex, /) -> Any:
    """uint8_t vgetq_lane_u8(uint8x16_t a, int b) (NEON)"""
def vhadd_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vhadd_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vhadd_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vhadd_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vhadd_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vhadd_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vhadd_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vhadd_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vhadd_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vhadd_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vhadd_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vhadd_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vhaddq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vhaddq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vhaddq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vhaddq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vhaddq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vhaddq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vhaddq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vhaddq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vhaddq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vhaddq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vhaddq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vhaddq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vhsub_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vhsub_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vhsub_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vhsub_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vhsub_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vhsub_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vhsub_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vhsub_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vhsub_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vhsub_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vhsub_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vhsub_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vhsubq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vhsubq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vhsubq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vhsubq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vhsubq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vhsubq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vhsubq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vhsubq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vhsubq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vhsubq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vhsubq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vhsubq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vld1_dup_f16(a: _Pointer, /) -> float16x4_t:
    """float16x4_t vld1_dup_f16(const float16_t* a) (NEON)"""
def vld1_dup_f32(a: _Pointer, /) -> float32x2_t:
    """float32x2_t vld1_dup_f32(const float32_t* a) (NEON)"""
def vld1_dup_f64(a: _Pointer, /) -> float64x1_t:
    """float64x1_t vld1_dup_f64(const float64_t* a) (NEON)"""
def vld1_dup_p16(a: _Pointer, /) -> poly16x4_t:
    """poly16x4_t vld1_dup_p16(const poly16_t* a) (NEON)"""
def vld1_dup_p64(a: _Pointer, /) -> poly64x1_t:
    """poly64x1_t vld1_dup_p64(const poly64_t* a) (NEON)"""
def vld1_dup_p8(a: _Pointer, /) -> poly8x8_t:
    """poly8x8_t vld1_dup_p8(const poly8_t* a) (NEON)"""
def vld1_dup_s16(a: _Pointer, /) -> int16x4_t:
    """int16x4_t vld1_dup_s16(const int16_t* a) (NEON)"""
def vld1_dup_s32(a: _Pointer, /) -> int32x2_t:
    """int32x2_t vld1_dup_s32(const int32_t* a) (NEON)"""
def vld1_dup_s64(a: _Pointer, /) -> int64x1_t:
    """int64x1_t vld1_dup_s64(const int64_t* a) (NEON)"""
def vld1_dup_s8(a: _Pointer, /) -> int8x8_t:
    """int8x8_t vld1_dup_s8(const int8_t* a) (NEON)"""
def vld1_dup_u16(a: _Pointer, /) -> uint16x4_t:
    """uint16x4_t vld1_dup_u16(const uint16_t* a) (NEON)"""
def vld1_dup_u32(a: _Pointer, /) -> uint32x2_t:
    """uint32x2_t vld1_dup_u32(const uint32_t* a) (NEON)"""
def vld1_dup_u64(a: _Pointer, /) -> uint64x1_t:
    """uint64x1_t vld1_dup_u64(const uint64_t* a) (NEON)"""
def vld1_dup_u8(a: _Pointer, /) -> uint8x8_t:
    """uint8x8_t vld1_dup_u8(const uint8_t* a) (NEON)"""
def vld1_f16(a: _Pointer, /) -> float16x4_t:
    """float16x4_t vld1_f16(const float16_t* a) (NEON)"""
def vld1_f16_x2(a: _Pointer, /) -> float16x4x2_t:
    """float16x4x2_t vld1_f16_x2(const float16_t* a) (NEON)"""
def vld1_f16_x3(a: _Pointer, /) -> float16x4x3_t:
    """float16x4x3_t vld1_f16_x3(const float16_t* a) (NEON)"""
def vld1_f16_x4(a: _Pointer, /) -> float16x4x4_t:
    """float16x4x4_t vld1_f16_x4(const float16_t* a) (NEON)"""
def vld1_f32(a: _Pointer, /) -> float32x2_t:
    """float32x2_t vld1_f32(const float32_t* a) (NEON)"""
def vld1_f32_x2(a: _Pointer, /) -> float32x2x2_t:
    """float32x2x2_t vld1_f32_x2(const float32_t* a) (NEON)"""
def vld1_f32_x3(a: _Pointer, /) -> float32x2x3_t:
    """float32x2x3_t vld1_f32_x3(const float32_t* a) (NEON)"""
def vld1_f32_x4(a: _Pointer, /) -> float32x2x4_t:
    """float32x2x4_t vld1_f32_x4(const float32_t* a) (NEON)"""
def vld1_f64(a: _Pointer, /) -> float64x1_t:
    """float64x1_t vld1_f64(const float64_t* a) (NEON)"""
def vld1_f64_x2(a: _Pointer, /) -> float64x1x2_t:
    """float64x1x2_t vld1_f64_x2(const float64_t* a) (NEON)"""
def vld1_f64_x3(a: _Pointer, /) -> float64x1x3_t:
    """float64x1x3_t vld1_f64_x3(const float64_t* a) (NEON)"""
def vld1_f64_x4(a: _Pointer, /) -> float64x1x4_t:
    """float64x1x4_t vld1_f64_x4(const float64_t* a) (NEON)"""
def vld1_lane_f16(src: _Pointer, vec: float16x4_t, lane: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vld1_lane_f16(const float16_t* src, float16x4_t vec, int lane) (NEON)"""
def vld1_lane_f32(src: _Pointer, vec: float32x2_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vld1_lane_f32(const float32_t* src, float32x2_t vec, int lane) (NEON)"""
def vld1_lane_f64(src: _Pointer, vec: float64x1_t, lane: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vld1_lane_f64(const float64_t* src, float64x1_t vec, int lane) (NEON)"""
def vld1_lane_p16(src: _Pointer, vec: poly16x4_t, lane: SupportsIndex, /) -> poly16x4_t:
    """poly16x4_t vld1_lane_p16(const poly16_t* src, poly16x4_t vec, int lane) (NEON)"""
def vld1_lane_p64(src: _Pointer, vec: poly64x1_t, lane: SupportsIndex, /) -> poly64x1_t:
    """poly64x1_t vld1_lane_p64(const poly64_t* src, poly64x1_t vec, int lane) (NEON)"""
def vld1_lane_p8(src: _Pointer, vec: poly8x8_t, lane: SupportsIndex, /) -> poly8x8_t:
    """poly8x8_t vld1_lane_p8(const poly8_t* src, poly8x8_t vec, int lane) (NEON)"""
def vld1_lane_s16(src: _Pointer, vec: int16x4_t, lane: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vld1_lane_s16(const int16_t* src, int16x4_t vec, int lane) (NEON)"""
def vld1_lane_s32(src: _Pointer, vec: int32x2_t, lane: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vld1_lane_s32(const int32_t* src, int32x2_t vec, int lane) (NEON)"""
def vld1_lane_s64(src: _Pointer, vec: int64x1_t, lane: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vld1_lane_s64(const int64_t* src, int64x1_t vec, int lane) (NEON)"""
def vld1_lane_s8(src: _Pointer, vec: int8x8_t, lane: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vld1_lane_s8(const int8_t* src, int8x8_t vec, int lane) (NEON)"""
def vld1_lane_u16(src: _Pointer, vec: uint16x4_t, lane: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vld1_lane_u16(const uint16_t* src, uint16x4_t vec, int lane) (NEON)"""
def vld1_lane_u32(src: _Pointer, vec: uint32x2_t, lane: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vld1_lane_u32(const uint32_t* src, uint32x2_t vec, int lane) (NEON)"""
def vld1_lane_u64(src: _Pointer, vec: uint64x1_t, lane: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vld1_lane_u64(const uint64_t* src, uint64x1_t vec, int lane) (NEON)"""
def vld1_lane_u8(src: _Pointer, vec: uint8x8_t, lane: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vld1_lane_u8(const uint8_t* src, uint8x8_t vec, int lane) (NEON)"""
def vld1_p16(a: _Pointer, /) -> poly16x4_t:
    """poly16x4_t vld1_p16(const poly16_t* a) (NEON)"""
def vld1_p16_x2(a: _Pointer, /) -> poly16x4x2_t:
    """poly16x4x2_t vld1_p16_x2(const poly16_t* a) (NEON)"""
def vld1_p16_x3(a: _Pointer, /) -> poly16x4x3_t:
    """poly16x4x3_t vld1_p16_x3(const poly16_t* a) (NEON)"""
def vld1_p16_x4(a: _Pointer, /) -> poly16x4x4_t:
    """poly16x4x4_t vld1_p16_x4(const poly16_t* a) (NEON)"""
def vld1_p64(a: _Pointer, /) -> poly64x1_t:
    """poly64x1_t vld1_p64(const poly64_t* a) (NEON)"""
def vld1_p64_x2(a: _Pointer, /) -> poly64x1x2_t:
    """poly64x1x2_t vld1_p64_x2(const poly64_t* a) (NEON)"""
def vld1_p64_x3(a: _Pointer, /) -> poly64x1x3_t:
    """poly64x1x3_t vld1_p64_x3(const poly64_t* a) (NEON)"""
def vld1_p64_x4(a: _Pointer, /) -> poly64x1x4_t:
    """poly64x1x4_t vld1_p64_x4(const poly64_t* a) (NEON)"""
def vld1_p8(a: _Pointer, /) -> poly8x8_t:
    """poly8x8_t vld1_p8(const poly8_t* a) (NEON)"""
def vld1_p8_x2(a: _Pointer, /) -> poly8x8x2_t:
    """poly8x8x2_t vld1_p8_x2(const poly8_t* a) (NEON)"""
def vld1_p8_x3(a: _Pointer, /) -> poly8x8x3_t:
    """poly8x8x3_t vld1_p8_x3(const poly8_t* a) (NEON)"""
def vld1_p8_x4(a: _Pointer, /) -> poly8x8x4_t:
    """poly8x8x4_t vld1_p8_x4(const poly8_t* a) (NEON)"""
def vld1_s16(a: _Pointer, /) -> int16x4_t:
    """int16x4_t vld1_s16(const int16_t* a) (NEON)"""
def vld1_s16_x2(a: _Pointer, /) -> int16x4x2_t:
    """int16x4x2_t vld1_s16_x2(const int16_t* a) (NEON)"""
def vld1_s16_x3(a: _Pointer, /) -> int16x4x3_t:
    """int16x4x3_t vld1_s16_x3(const int16_t* a) (NEON)"""
def vld1_s16_x4(a: _Pointer, /) -> int16x4x4_t:
    """int16x4x4_t vld1_s16_x4(const int16_t* a) (NEON)"""
def vld1_s32(a: _Pointer, /) -> int32x2_t:
    """int32x2_t vld1_s32(const int32_t* a) (NEON)"""
def vld1_s32_x2(a: _Pointer, /) -> int32x2x2_t:
    """int32x2x2_t vld1_s32_x2(const int32_t* a) (NEON)"""
def vld1_s32_x3(a: _Pointer, /) -> int32x2x3_t:
    """int32x2x3_t vld1_s32_x3(const int32_t* a) (NEON)"""
def vld1_s32_x4(a: _Pointer, /) -> int32x2x4_t:
    """int32x2x4_t vld1_s32_x4(const int32_t* a) (NEON)"""
def vld1_s64(a: _Pointer, /) -> int64x1_t:
    """int64x1_t vld1_s64(const int64_t* a) (NEON)"""
def vld1_s64_x2(a: _Pointer, /) -> int64x1x2_t:
    """int64x1x2_t vld1_s64_x2(const int64_t* a) (NEON)"""
def vld1_s64_x3(a: _Pointer, /) -> int64x1x3_t:
    """int64x1x3_t vld1_s64_x3(const int64_t* a) (NEON)"""
def vld1_s64_x4(a: _Pointer, /) -> int64x1x4_t:
    """int64x1x4_t vld1_s64_x4(const int64_t* a) (NEON)"""
def vld1_s8(a: _Pointer, /) -> int8x8_t:
    """int8x8_t vld1_s8(const int8_t* a) (NEON)"""
def vld1_s8_x2(a: _Pointer, /) -> int8x8x2_t:
    """int8x8x2_t vld1_s8_x2(const int8_t* a) (NEON)"""
def vld1_s8_x3(a: _Pointer, /) -> int8x8x3_t:
    """int8x8x3_t vld1_s8_x3(const int8_t* a) (NEON)"""
def vld1_s8_x4(a: _Pointer, /) -> int8x8x4_t:
    """int8x8x4_t vld1_s8_x4(const int8_t* a) (NEON)"""
def vld1_u16(a: _Pointer, /) -> uint16x4_t:
    """uint16x4_t vld1_u16(const uint16_t* a) (NEON)"""
def vld1_u16_x2(a: _Pointer, /) -> uint16x4x2_t:
    """uint16x4x2_t vld1_u16_x2(const uint16_t* a) (NEON)"""
def vld1_u16_x3(a: _Pointer, /) -> uint16x4x3_t:
    """uint16x4x3_t vld1_u16_x3(const uint16_t* a) (NEON)"""
def vld1_u16_x4(a: _Pointer, /) -> uint16x4x4_t:
    """uint16x4x4_t vld1_u16_x4(const uint16_t* a) (NEON)"""
def vld1_u32(a: _Pointer, /) -> uint32x2_t:
    """uint32x2_t vld1_u32(const uint32_t* a) (NEON)"""
def vld1_u32_x2(a: _Pointer, /) -> uint32x2x2_t:
    """uint32x2x2_t vld1_u32_x2(const uint32_t* a) (NEON)"""
def vld1_u32_x3(a: _Pointer, /) -> uint32x2x3_t:
    """uint32x2x3_t vld1_u32_x3(const uint32_t* a) (NEON)"""
def vld1_u32_x4(a: _Pointer, /) -> uint32x2x4_t:
    """uint32x2x4_t vld1_u32_x4(const uint32_t* a) (NEON)"""
def vld1_u64(a: _Pointer, /) -> uint64x1_t:
    """uint64x1_t vld1_u64(const uint64_t* a) (NEON)"""
def vld1_u64_x2(a: _Pointer, /) -> uint64x1x2_t:
    """uint64x1x2_t vld1_u64_x2(const uint64_t* a) (NEON)"""
def vld1_u64_x3(a: _Pointer, /) -> uint64x1x3_t:
    """uint64x1x3_t vld1_u64_x3(const uint64_t* a) (NEON)"""
def vld1_u64_x4(a: _Pointer, /) -> uint64x1x4_t:
    """uint64x1x4_t vld1_u64_x4(const uint64_t* a) (NEON)"""
def vld1_u8(a: _Pointer, /) -> uint8x8_t:
    """uint8x8_t vld1_u8(const uint8_t* a) (NEON)"""
def vld1_u8_x2(a: _Pointer, /) -> uint8x8x2_t:
    """uint8x8x2_t vld1_u8_x2(const uint8_t* a) (NEON)"""
def vld1_u8_x3(a: _Pointer, /) -> uint8x8x3_t:
    """uint8x8x3_t vld1_u8_x3(const uint8_t* a) (NEON)"""
def vld1_u8_x4(a: _Pointer, /) -> uint8x8x4_t:
    """uint8x8x4_t vld1_u8_x4(const uint8_t* a) (NEON)"""
def vld1q_dup_f16(a: _Pointer, /) -> float16x8_t:
    """float16x8_t vld1q_dup_f16(const float16_t* a) (NEON)"""
def vld1q_dup_f32(a: _Pointer, /) -> float32x4_t:
    """float32x4_t vld1q_dup_f32(const float32_t* a) (NEON)"""
def vld1q_dup_f64(a: _Pointer, /) -> float64x2_t:
    """float64x2_t vld1q_dup_f64(const float64_t* a) (NEON)"""
def vld1q_dup_p16(a: _Pointer, /) -> poly16x8_t:
    """poly16x8_t vld1q_dup_p16(const poly16_t* a) (NEON)"""
def vld1q_dup_p64(a: _Pointer, /) -> poly64x2_t:
    """poly64x2_t vld1q_dup_p64(const poly64_t* a) (NEON)"""
def vld1q_dup_p8(a: _Pointer, /) -> poly8x16_t:
    """poly8x16_t vld1q_dup_p8(const poly8_t* a) (NEON)"""
def vld1q_dup_s16(a: _Pointer, /) -> int16x8_t:
    """int16x8_t vld1q_dup_s16(const int16_t* a) (NEON)"""
def vld1q_dup_s32(a: _Pointer, /) -> int32x4_t:
    """int32x4_t vld1q_dup_s32(const int32_t* a) (NEON)"""
def vld1q_dup_s64(a: _Pointer, /) -> int64x2_t:
    """int64x2_t vld1q_dup_s64(const int64_t* a) (NEON)"""
def vld1q_dup_s8(a: _Pointer, /) -> int8x16_t:
    """int8x16_t vld1q_dup_s8(const int8_t* a) (NEON)"""
def vld1q_dup_u16(a: _Pointer, /) -> uint16x8_t:
    """uint16x8_t vld1q_dup_u16(const uint16_t* a) (NEON)"""
def vld1q_dup_u32(a: _Pointer, /) -> uint32x4_t:
    """uint32x4_t vld1q_dup_u32(const uint32_t* a) (NEON)"""
def vld1q_dup_u64(a: _Pointer, /) -> uint64x2_t:
    """uint64x2_t vld1q_dup_u64(const uint64_t* a) (NEON)"""
def vld1q_dup_u8(a: _Pointer, /) -> uint8x16_t:
    """uint8x16_t vld1q_dup_u8(const uint8_t* a) (NEON)"""
def vld1q_f16(a: _Pointer, /) -> float16x8_t:
    """float16x8_t vld1q_f16(const float16_t* a) (NEON)"""
def vld1q_f16_x2(a: _Pointer, /) -> float16x8x2_t:
    """float16x8x2_t vld1q_f16_x2(const float16_t* a) (NEON)"""
def vld1q_f16_x3(a: _Pointer, /) -> float16x8x3_t:
    """float16x8x3_t vld1q_f16_x3(const float16_t* a) (NEON)"""
def vld1q_f16_x4(a: _Pointer, /) -> float16x8x4_t:
    """float16x8x4_t vld1q_f16_x4(const float16_t* a) (NEON)"""
def vld1q_f32(a: _Pointer, /) -> float32x4_t:
    """float32x4_t vld1q_f32(const float32_t* a) (NEON)"""
def vld1q_f32_x2(a: _Pointer, /) -> float32x4x2_t:
    """float32x4x2_t vld1q_f32_x2(const float32_t* a) (NEON)"""
def vld1q_f32_x3(a: _Pointer, /) -> float32x4x3_t:
    """float32x4x3_t vld1q_f32_x3(const float32_t* a) (NEON)"""
def vld1q_f32_x4(a: _Pointer, /) -> float32x4x4_t:
    """float32x4x4_t vld1q_f32_x4(const float32_t* a) (NEON)"""
def vld1q_f64(a: _Pointer, /) -> float64x2_t:
    """float64x2_t vld1q_f64(const float64_t* a) (NEON)"""
def vld1q_f64_x2(a: _Pointer, /) -> float64x2x2_t:
    """float64x2x2_t vld1q_f64_x2(const float64_t* a) (NEON)"""
def vld1q_f64_x3(a: _Pointer, /) -> float64x2x3_t:
    """float64x2x3_t vld1q_f64_x3(const float64_t* a) (NEON)"""
def vld1q_f64_x4(a: _Pointer, /) -> float64x2x4_t:
    """float64x2x4_t vld1q_f64_x4(const float64_t* a) (NEON)"""
def vld1q_lane_f16(src: _Pointer, vec: float16x8_t, lane: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vld1q_lane_f16(const float16_t* src, float16x8_t vec, int lane) (NEON)"""
def vld1q_lane_f32(src: _Pointer, vec: float32x4_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vld1q_lane_f32(const float32_t* src, float32x4_t vec, int lane) (NEON)"""
def vld1q_lane_f64(src: _Pointer, vec: float64x2_t, lane: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vld1q_lane_f64(const float64_t* src, float64x2_t vec, int lane) (NEON)"""
def vld1q_lane_p16(src: _Pointer, vec: poly16x8_t, lane: SupportsIndex, /) -> poly16x8_t:
    """poly16x8_t vld1q_lane_p16(const poly16_t* src, poly16x8_t vec, int lane) (NEON)"""
def vld1q_lane_p64(src: _Pointer, vec: poly64x2_t, lane: SupportsIndex, /) -> poly64x2_t:
    """poly64x2_t vld1q_lane_p64(const poly64_t* src, poly64x2_t vec, int lane) (NEON)"""
def vld1q_lane_p8(src: _Pointer, vec: poly8x16_t, lane: SupportsIndex, /) -> poly8x16_t:
    """poly8x16_t vld1q_lane_p8(const poly8_t* src, poly8x16_t vec, int lane) (NEON)"""
def vld1q_lane_s16(src: _Pointer, vec: int16x8_t, lane: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vld1q_lane_s16(const int16_t* src, int16x8_t vec, int lane) (NEON)"""
def vld1q_lane_s32(src: _Pointer, vec: int32x4_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vld1q_lane_s32(const int32_t* src, int32x4_t vec, int lane) (NEON)"""
def vld1q_lane_s64(src: _Pointer, vec: int64x2_t, lane: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vld1q_lane_s64(const int64_t* src, int64x2_t vec, int lane) (NEON)"""
def vld1q_lane_s8(src: _Pointer, vec: int8x16_t, lane: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vld1q_lane_s8(const int8_t* src, int8x16_t vec, int lane) (NEON)"""
def vld1q_lane_u16(src: _Pointer, vec: uint16x8_t, lane: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vld1q_lane_u16(const uint16_t* src, uint16x8_t vec, int lane) (NEON)"""
def vld1q_lane_u32(src: _Pointer, vec: uint32x4_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vld1q_lane_u32(const uint32_t* src, uint32x4_t vec, int lane) (NEON)"""
def vld1q_lane_u64(src: _Pointer, vec: uint64x2_t, lane: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vld1q_lane_u64(const uint64_t* src, uint64x2_t vec, int lane) (NEON)"""
def vld1q_lane_u8(src: _Pointer, vec: uint8x16_t, lane: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vld1q_lane_u8(const uint8_t* src, uint8x16_t vec, int lane) (NEON)"""
def vld1q_p16(a: _Pointer, /) -> poly16x8_t:
    """poly16x8_t vld1q_p16(const poly16_t* a) (NEON)"""
def vld1q_p16_x2(a: _Pointer, /) -> poly16x8x2_t:
    """poly16x8x2_t vld1q_p16_x2(const poly16_t* a) (NEON)"""
def vld1q_p16_x3(a: _Pointer, /) -> poly16x8x3_t:
    """poly16x8x3_t vld1q_p16_x3(const poly16_t* a) (NEON)"""
def vld1q_p16_x4(a: _Pointer, /) -> poly16x8x4_t:
    """poly16x8x4_t vld1q_p16_x4(const poly16_t* a) (NEON)"""
def vld1q_p64(a: _Pointer, /) -> poly64x2_t:
    """poly64x2_t vld1q_p64(const poly64_t* a) (NEON)"""
def vld1q_p64_x2(a: _Pointer, /) -> poly64x2x2_t:
    """poly64x2x2_t vld1q_p64_x2(const poly64_t* a) (NEON)"""
def vld1q_p64_x3(a: _Pointer, /) -> poly64x2x3_t:
    """poly64x2x3_t vld1q_p64_x3(const poly64_t* a) (NEON)"""
def vld1q_p64_x4(a: _Pointer, /) -> poly64x2x4_t:
    """poly64x2x4_t vld1q_p64_x4(const poly64_t* a) (NEON)"""
def vld1q_p8(a: _Pointer, /) -> poly8x16_t:
    """poly8x16_t vld1q_p8(const poly8_t* a) (NEON)"""
def vld1q_p8_x2(a: _Pointer, /) -> poly8x16x2_t:
    """poly8x16x2_t vld1q_p8_x2(const poly8_t* a) (NEON)"""
def vld1q_p8_x3(a: _Pointer, /) -> poly8x16x3_t:
    """poly8x16x3_t vld1q_p8_x3(const poly8_t* a) (NEON)"""
def vld1q_p8_x4(a: _Pointer, /) -> poly8x16x4_t:
    """poly8x16x4_t vld1q_p8_x4(const poly8_t* a) (NEON)"""
def vld1q_s16(a: _Pointer, /) -> int16x8_t:
    """int16x8_t vld1q_s16(const int16_t* a) (NEON)"""
def vld1q_s16_x2(a: _Pointer, /) -> int16x8x2_t:
    """int16x8x2_t vld1q_s16_x2(const int16_t* a) (NEON)"""
def vld1q_s16_x3(a: _Pointer, /) -> int16x8x3_t:
    """int16x8x3_t vld1q_s16_x3(const int16_t* a) (NEON)"""
def vld1q_s16_x4(a: _Pointer, /) -> int16x8x4_t:
    """int16x8x4_t vld1q_s16_x4(const int16_t* a) (NEON)"""
def vld1q_s32(a: _Pointer, /) -> int32x4_t:
    """int32x4_t vld1q_s32(const int32_t* a) (NEON)"""
def vld1q_s32_x2(a: _Pointer, /) -> int32x4x2_t:
    """int32x4x2_t vld1q_s32_x2(const int32_t* a) (NEON)"""
def vld1q_s32_x3(a: _Pointer, /) -> int32x4x3_t:
    """int32x4x3_t vld1q_s32_x3(const int32_t* a) (NEON)"""
def vld1q_s32_x4(a: _Pointer, /) -> int32x4x4_t:
    """int32x4x4_t vld1q_s32_x4(const int32_t* a) (NEON)"""
def vld1q_s64(a: _Pointer, /) -> int64x2_t:
    """int64x2_t vld1q_s64(const int64_t* a) (NEON)"""
def vld1q_s64_x2(a: _Pointer, /) -> int64x2x2_t:
    """int64x2x2_t vld1q_s64_x2(const int64_t* a) (NEON)"""
def vld1q_s64_x3(a: _Pointer, /) -> int64x2x3_t:
    """int64x2x3_t vld1q_s64_x3(const int64_t* a) (NEON)"""
def vld1q_s64_x4(a: _Pointer, /) -> int64x2x4_t:
    """int64x2x4_t vld1q_s64_x4(const int64_t* a) (NEON)"""
def vld1q_s8(a: _Pointer, /) -> int8x16_t:
    """int8x16_t vld1q_s8(const int8_t* a) (NEON)"""
def vld1q_s8_x2(a: _Pointer, /) -> int8x16x2_t:
    """int8x16x2_t vld1q_s8_x2(const int8_t* a) (NEON)"""
def vld1q_s8_x3(a: _Pointer, /) -> int8x16x3_t:
    """int8x16x3_t vld1q_s8_x3(const int8_t* a) (NEON)"""
def vld1q_s8_x4(a: _Pointer, /) -> int8x16x4_t:
    """int8x16x4_t vld1q_s8_x4(const int8_t* a) (NEON)"""
def vld1q_u16(a: _Pointer, /) -> uint16x8_t:
    """uint16x8_t vld1q_u16(const uint16_t* a) (NEON)"""
def vld1q_u16_x2(a: _Pointer, /) -> uint16x8x2_t:
    """uint16x8x2_t vld1q_u16_x2(const uint16_t* a) (NEON)"""
def vld1q_u16_x3(a: _Pointer, /) -> uint16x8x3_t:
    """uint16x8x3_t vld1q_u16_x3(const uint16_t* a) (NEON)"""
def vld1q_u16_x4(a: _Pointer, /) -> uint16x8x4_t:
    """uint16x8x4_t vld1q_u16_x4(const uint16_t* a) (NEON)"""
def vld1q_u32(a: _Pointer, /) -> uint32x4_t:
    """uint32x4_t vld1q_u32(const uint32_t* a) (NEON)"""
def vld1q_u32_x2(a: _Pointer, /) -> uint32x4x2_t:
    """uint32x4x2_t vld1q_u32_x2(const uint32_t* a) (NEON)"""
def vld1q_u32_x3(a: _Pointer, /) -> uint32x4x3_t:
    """uint32x4x3_t vld1q_u32_x3(const uint32_t* a) (NEON)"""
def vld1q_u32_x4(a: _Pointer, /) -> uint32x4x4_t:
    """uint32x4x4_t vld1q_u32_x4(const uint32_t* a) (NEON)"""
def vld1q_u64(a: _Pointer, /) -> uint64x2_t:
    """uint64x2_t vld1q_u64(const uint64_t* a) (NEON)"""
def vld1q_u64_x2(a: _Pointer, /) -> uint64x2x2_t:
    """uint64x2x2_t vld1q_u64_x2(const uint64_t* a) (NEON)"""
def vld1q_u64_x3(a: _Pointer, /) -> uint64x2x3_t:
    """uint64x2x3_t vld1q_u64_x3(const uint64_t* a) (NEON)"""
def vld1q_u64_x4(a: _Pointer, /) -> uint64x2x4_t:
    """uint64x2x4_t vld1q_u64_x4(const uint64_t* a) (NEON)"""
def vld1q_u8(a: _Pointer, /) -> uint8x16_t:
    """uint8x16_t vld1q_u8(const uint8_t* a) (NEON)"""
def vld1q_u8_x2(a: _Pointer, /) -> uint8x16x2_t:
    """uint8x16x2_t vld1q_u8_x2(const uint8_t* a) (NEON)"""
def vld1q_u8_x3(a: _Pointer, /) -> uint8x16x3_t:
    """uint8x16x3_t vld1q_u8_x3(const uint8_t* a) (NEON)"""
def vld1q_u8_x4(a: _Pointer, /) -> uint8x16x4_t:
    """uint8x16x4_t vld1q_u8_x4(const uint8_t* a) (NEON)"""
def vld2_dup_f16(a: _Pointer, /) -> float16x4x2_t:
    """float16x4x2_t vld2_dup_f16(const float16_t* a) (NEON)"""
def vld2_dup_f32(a: _Pointer, /) -> float32x2x2_t:
    """float32x2x2_t vld2_dup_f32(const float32_t* a) (NEON)"""
def vld2_dup_f64(a: _Pointer, /) -> float64x1x2_t:
    """float64x1x2_t vld2_dup_f64(const float64_t* a) (NEON)"""
def vld2_dup_p16(a: _Pointer, /) -> poly16x4x2_t:
    """poly16x4x2_t vld2_dup_p16(const poly16_t* a) (NEON)"""
def vld2_dup_p64(a: _Pointer, /) -> poly64x1x2_t:
    """poly64x1x2_t vld2_dup_p64(const poly64_t* a) (NEON)"""
def vld2_dup_p8(a: _Pointer, /) -> poly8x8x2_t:
    """poly8x8x2_t vld2_dup_p8(const poly8_t* a) (NEON)"""
def vld2_dup_s16(a: _Pointer, /) -> int16x4x2_t:
    """int16x4x2_t vld2_dup_s16(const int16_t* a) (NEON)"""
def vld2_dup_s32(a: _Pointer, /) -> int32x2x2_t:
    """int32x2x2_t vld2_dup_s32(const int32_t* a) (NEON)"""
def vld2_dup_s64(a: _Pointer, /) -> int64x1x2_t:
    """int64x1x2_t vld2_dup_s64(const int64_t* a) (NEON)"""
def vld2_dup_s8(a: _Pointer, /) -> int8x8x2_t:
    """int8x8x2_t vld2_dup_s8(const int8_t* a) (NEON)"""
def vld2_dup_u16(a: _Pointer, /) -> uint16x4x2_t:
    """uint16x4x2_t vld2_dup_u16(const uint16_t* a) (NEON)"""
def vld2_dup_u32(a: _Pointer, /) -> uint32x2x2_t:
    """uint32x2x2_t vld2_dup_u32(const uint32_t* a) (NEON)"""
def vld2_dup_u64(a: _Pointer, /) -> uint64x1x2_t:
    """uint64x1x2_t vld2_dup_u64(const uint64_t* a) (NEON)"""
def vld2_dup_u8(a: _Pointer, /) -> uint8x8x2_t:
    """uint8x8x2_t vld2_dup_u8(const uint8_t* a) (NEON)"""
def vld2_f16(a: _Pointer, /) -> float16x4x2_t:
    """float16x4x2_t vld2_f16(const float16_t* a) (NEON)"""
def vld2_f32(a: _Pointer, /) -> float32x2x2_t:
    """float32x2x2_t vld2_f32(const float32_t* a) (NEON)"""
def vld2_f64(a: _Pointer, /) -> float64x1x2_t:
    """float64x1x2_t vld2_f64(const float64_t* a) (NEON)"""
def vld2_lane_f16(ptr: _Pointer, b: float16x4x2_t, c: SupportsIndex, /) -> float16x4x2_t:
    """float16x4x2_t vld2_lane_f16(const float16_t* ptr, float16x4x2_t b, int c) (NEON)"""
def vld2_lane_f32(ptr: _Pointer, b: float32x2x2_t, c: SupportsIndex, /) -> float32x2x2_t:
    """float32x2x2_t vld2_lane_f32(const float32_t* ptr, float32x2x2_t b, int c) (NEON)"""
def vld2_lane_f64(ptr: _Pointer, b: float64x1x2_t, c: SupportsIndex, /) -> float64x1x2_t:
    """float64x1x2_t vld2_lane_f64(const float64_t* ptr, float64x1x2_t b, int c) (NEON)"""
def vld2_lane_p16(ptr: _Pointer, b: poly16x4x2_t, c: SupportsIndex, /) -> poly16x4x2_t:
    """poly16x4x2_t vld2_lane_p16(const poly16_t* ptr, poly16x4x2_t b, int c) (NEON)"""
def vld2_lane_p64(ptr: _Pointer, b: poly64x1x2_t, c: SupportsIndex, /) -> poly64x1x2_t:
    """poly64x1x2_t vld2_lane_p64(const poly64_t* ptr, poly64x1x2_t b, int c) (NEON)"""
def vld2_lane_p8(ptr: _Pointer, b: poly8x8x2_t, c: SupportsIndex, /) -> poly8x8x2_t:
    """poly8x8x2_t vld2_lane_p8(const poly8_t* ptr, poly8x8x2_t b, int c) (NEON)"""
def vld2_lane_s16(ptr: _Pointer, b: int16x4x2_t, c: SupportsIndex, /) -> int16x4x2_t:
    """int16x4x2_t vld2_lane_s16(const int16_t* ptr, int16x4x2_t b, int c) (NEON)"""
def vld2_lane_s32(ptr: _Pointer, b: int32x2x2_t, c: SupportsIndex, /) -> int32x2x2_t:
    """int32x2x2_t vld2_lane_s32(const int32_t* ptr, int32x2x2_t b, int c) (NEON)"""
def vld2_lane_s64(ptr: _Pointer, b: int64x1x2_t, c: SupportsIndex, /) -> int64x1x2_t:
    """int64x1x2_t vld2_lane_s64(const int64_t* ptr, int64x1x2_t b, int c) (NEON)"""
def vld2_lane_s8(ptr: _Pointer, b: int8x8x2_t, c: SupportsIndex, /) -> int8x8x2_t:
    """int8x8x2_t vld2_lane_s8(const int8_t* ptr, int8x8x2_t b, int c) (NEON)"""
def vld2_lane_u16(ptr: _Pointer, b: uint16x4x2_t, c: SupportsIndex, /) -> uint16x4x2_t:
    """uint16x4x2_t vld2_lane_u16(const uint16_t* ptr, uint16x4x2_t b, int c) (NEON)"""
def vld2_lane_u32(ptr: _Pointer, b: uint32x2x2_t, c: SupportsIndex, /) -> uint32x2x2_t:
    """uint32x2x2_t vld2_lane_u32(const uint32_t* ptr, uint32x2x2_t b, int c) (NEON)"""
def vld2_lane_u64(ptr: _Pointer, b: uint64x1x2_t, c: SupportsIndex, /) -> uint64x1x2_t:
    """uint64x1x2_t vld2_lane_u64(const uint64_t* ptr, uint64x1x2_t b, int c) (NEON)"""
def vld2_lane_u8(ptr: _Pointer, b: uint8x8x2_t, c: SupportsIndex, /) -> uint8x8x2_t:
    """uint8x8x2_t vld2_lane_u8(const uint8_t* ptr, uint8x8x2_t b, int c) (NEON)"""
def vld2_p16(a: _Pointer, /) -> poly16x4x2_t:
    """poly16x4x2_t vld2_p16(const poly16_t* a) (NEON)"""
def vld2_p64(a: _Pointer, /) -> poly64x1x2_t:
    """poly64x1x2_t vld2_p64(const poly64_t* a) (NEON)"""
def vld2_p8(a: _Pointer, /) -> poly8x8x2_t:
    """poly8x8x2_t vld2_p8(const poly8_t* a) (NEON)"""
def vld2_s16(a: _Pointer, /) -> int16x4x2_t:
    """int16x4x2_t vld2_s16(const int16_t* a) (NEON)"""
def vld2_s32(a: _Pointer, /) -> int32x2x2_t:
    """int32x2x2_t vld2_s32(const int32_t* a) (NEON)"""
def vld2_s64(a: _Pointer, /) -> int64x1x2_t:
    """int64x1x2_t vld2_s64(const int64_t* a) (NEON)"""
def vld2_s8(a: _Pointer, /) -> int8x8x2_t:
    """int8x8x2_t vld2_s8(const int8_t* a) (NEON)"""
def vld2_u16(a: _Pointer, /) -> uint16x4x2_t:
    """uint16x4x2_t vld2_u16(const uint16_t* a) (NEON)"""
def vld2_u32(a: _Pointer, /) -> uint32x2x2_t:
    """uint32x2x2_t vld2_u32(const uint32_t* a) (NEON)"""
def vld2_u64(a: _Pointer, /) -> uint64x1x2_t:
    """uint64x1x2_t vld2_u64(const uint64_t* a) (NEON)"""
def vld2_u8(a: _Pointer, /) -> uint8x8x2_t:
    """uint8x8x2_t vld2_u8(const uint8_t* a) (NEON)"""
def vld2q_dup_f16(a: _Pointer, /) -> float16x8x2_t:
    """float16x8x2_t vld2q_dup_f16(const float16_t* a) (NEON)"""
def vld2q_dup_f32(a: _Pointer, /) -> float32x4x2_t:
    """float32x4x2_t vld2q_dup_f32(const float32_t* a) (NEON)"""
def vld2q_dup_f64(a: _Pointer, /) -> float64x2x2_t:
    """float64x2x2_t vld2q_dup_f64(const float64_t* a) (NEON)"""
def vld2q_dup_p16(a: _Pointer, /) -> poly16x8x2_t:
    """poly16x8x2_t vld2q_dup_p16(const poly16_t* a) (NEON)"""
def vld2q_dup_p64(a: _Pointer, /) -> poly64x2x2_t:
    """poly64x2x2_t vld2q_dup_p64(const poly64_t* a) (NEON)"""
def vld2q_dup_p8(a: _Pointer, /) -> poly8x16x2_t:
    """poly8x16x2_t vld2q_dup_p8(const poly8_t* a) (NEON)"""
def vld2q_dup_s16(a: _Pointer, /) -> int16x8x2_t:
    """int16x8x2_t vld2q_dup_s16(const int16_t* a) (NEON)"""
def vld2q_dup_s32(a: _Pointer, /) -> int32x4x2_t:
    """int32x4x2_t vld2q_dup_s32(const int32_t* a) (NEON)"""
def vld2q_dup_s64(a: _Pointer, /) -> int64x2x2_t:
    """int64x2x2_t vld2q_dup_s64(const int64_t* a) (NEON)"""
def vld2q_dup_s8(a: _Pointer, /) -> int8x16x2_t:
    """int8x16x2_t vld2q_dup_s8(const int8_t* a) (NEON)"""
def vld2q_dup_u16(a: _Pointer, /) -> uint16x8x2_t:
    """uint16x8x2_t vld2q_dup_u16(const uint16_t* a) (NEON)"""
def vld2q_dup_u32(a: _Pointer, /) -> uint32x4x2_t:
    """uint32x4x2_t vld2q_dup_u32(const uint32_t* a) (NEON)"""
def vld2q_dup_u64(a: _Pointer, /) -> uint64x2x2_t:
    """uint64x2x2_t vld2q_dup_u64(const uint64_t* a) (NEON)"""
def vld2q_dup_u8(a: _Pointer, /) -> uint8x16x2_t:
    """uint8x16x2_t vld2q_dup_u8(const uint8_t* a) (NEON)"""
def vld2q_f16(a: _Pointer, /) -> float16x8x2_t:
    """float16x8x2_t vld2q_f16(const float16_t* a) (NEON)"""
def vld2q_f32(a: _Pointer, /) -> float32x4x2_t:
    """float32x4x2_t vld2q_f32(const float32_t* a) (NEON)"""
def vld2q_f64(a: _Pointer, /) -> float64x2x2_t:
    """float64x2x2_t vld2q_f64(const float64_t* a) (NEON)"""
def vld2q_lane_f16(ptr: _Pointer, b: float16x8x2_t, c: SupportsIndex, /) -> float16x8x2_t:
    """float16x8x2_t vld2q_lane_f16(const float16_t* ptr, float16x8x2_t b, int c) (NEON)"""
def vld2q_lane_f32(ptr: _Pointer, b: float32x4x2_t, c: SupportsIndex, /) -> float32x4x2_t:
    """float32x4x2_t vld2q_lane_f32(const float32_t* ptr, float32x4x2_t b, int c) (NEON)"""
def vld2q_lane_f64(ptr: _Pointer, b: float64x2x2_t, c: SupportsIndex, /) -> float64x2x2_t:
    """float64x2x2_t vld2q_lane_f64(const float64_t* ptr, float64x2x2_t b, int c) (NEON)"""
def vld2q_lane_p16(ptr: _Pointer, b: poly16x8x2_t, c: SupportsIndex, /) -> poly16x8x2_t:
    """poly16x8x2_t vld2q_lane_p16(const poly16_t* ptr, poly16x8x2_t b, int c) (NEON)"""
def vld2q_lane_p64(ptr: _Pointer, b: poly64x2x2_t, c: SupportsIndex, /) -> poly64x2x2_t:
    """poly64x2x2_t vld2q_lane_p64(const poly64_t* ptr, poly64x2x2_t b, int c) (NEON)"""
def vld2q_lane_p8(ptr: _Pointer, b: poly8x16x2_t, c: SupportsIndex, /) -> poly8x16x2_t:
    """poly8x16x2_t vld2q_lane_p8(const poly8_t* ptr, poly8x16x2_t b, int c) (NEON)"""
def vld2q_lane_s16(ptr: _Pointer, b: int16x8x2_t, c: SupportsIndex, /) -> int16x8x2_t:
    """int16x8x2_t vld2q_lane_s16(const int16_t* ptr, int16x8x2_t b, int c) (NEON)"""
def vld2q_lane_s32(ptr: _Pointer, b: int32x4x2_t, c: SupportsIndex, /) -> int32x4x2_t:
    """int32x4x2_t vld2q_lane_s32(const int32_t* ptr, int32x4x2_t b, int c) (NEON)"""
def vld2q_lane_s64(ptr: _Pointer, b: int64x2x2_t, c: SupportsIndex, /) -> int64x2x2_t:
    """int64x2x2_t vld2q_lane_s64(const int64_t* ptr, int64x2x2_t b, int c) (NEON)"""
def vld2q_lane_s8(ptr: _Pointer, b: int8x16x2_t, c: SupportsIndex, /) -> int8x16x2_t:
    """int8x16x2_t vld2q_lane_s8(const int8_t* ptr, int8x16x2_t b, int c) (NEON)"""
def vld2q_lane_u16(ptr: _Pointer, b: uint16x8x2_t, c: SupportsIndex, /) -> uint16x8x2_t:
    """uint16x8x2_t vld2q_lane_u16(const uint16_t* ptr, uint16x8x2_t b, int c) (NEON)"""
def vld2q_lane_u32(ptr: _Pointer, b: uint32x4x2_t, c: SupportsIndex, /) -> uint32x4x2_t:
    """uint32x4x2_t vld2q_lane_u32(const uint32_t* ptr, uint32x4x2_t b, int c) (NEON)"""
def vld2q_lane_u64(ptr: _Pointer, b: uint64x2x2_t, c: SupportsIndex, /) -> uint64x2x2_t:
    """uint64x2x2_t vld2q_lane_u64(const uint64_t* ptr, uint64x2x2_t b, int c) (NEON)"""
def vld2q_lane_u8(ptr: _Pointer, b: uint8x16x2_t, c: SupportsIndex, /) -> uint8x16x2_t:
    """uint8x16x2_t vld2q_lane_u8(const uint8_t* ptr, uint8x16x2_t b, int c) (NEON)"""
def vld2q_p16(a: _Pointer, /) -> poly16x8x2_t:
    """poly16x8x2_t vld2q_p16(const poly16_t* a) (NEON)"""
def vld2q_p64(a: _Pointer, /) -> poly64x2x2_t:
    """poly64x2x2_t vld2q_p64(const poly64_t* a) (NEON)"""
def vld2q_p8(a: _Pointer, /) -> poly8x16x2_t:
    """poly8x16x2_t vld2q_p8(const poly8_t* a) (NEON)"""
def vld2q_s16(a: _Pointer, /) -> int16x8x2_t:
    """int16x8x2_t vld2q_s16(const int16_t* a) (NEON)"""
def vld2q_s32(a: _Pointer, /) -> int32x4x2_t:
    """int32x4x2_t vld2q_s32(const int32_t* a) (NEON)"""
def vld2q_s64(a: _Pointer, /) -> int64x2x2_t:
    """int64x2x2_t vld2q_s64(const int64_t* a) (NEON)"""
def vld2q_s8(a: _Pointer, /) -> int8x16x2_t:
    """int8x16x2_t vld2q_s8(const int8_t* a) (NEON)"""
def vld2q_u16(a: _Pointer, /) -> uint16x8x2_t:
    """uint16x8x2_t vld2q_u16(const uint16_t* a) (NEON)"""
def vld2q_u32(a: _Pointer, /) -> uint32x4x2_t:
    """uint32x4x2_t vld2q_u32(const uint32_t* a) (NEON)"""
def vld2q_u64(a: _Pointer, /) -> uint64x2x2_t:
    """uint64x2x2_t vld2q_u64(const uint64_t* a) (NEON)"""
def vld2q_u8(a: _Pointer, /) -> uint8x16x2_t:
    """uint8x16x2_t vld2q_u8(const uint8_t* a) (NEON)"""
def vld3_dup_f16(a: _Pointer, /) -> float16x4x3_t:
    """float16x4x3_t vld3_dup_f16(const float16_t* a) (NEON)"""
def vld3_dup_f32(a: _Pointer, /) -> float32x2x3_t:
    """float32x2x3_t vld3_dup_f32(const float32_t* a) (NEON)"""
def vld3_dup_f64(a: _Pointer, /) -> float64x1x3_t:
    """float64x1x3_t vld3_dup_f64(const float64_t* a) (NEON)"""
def vld3_dup_p16(a: _Pointer, /) -> poly16x4x3_t:
    """poly16x4x3_t vld3_dup_p16(const poly16_t* a) (NEON)"""
def vld3_dup_p64(a: _Pointer, /) -> poly64x1x3_t:
    """poly64x1x3_t vld3_dup_p64(const poly64_t* a) (NEON)"""
def vld3_dup_p8(a: _Pointer, /) -> poly8x8x3_t:
    """poly8x8x3_t vld3_dup_p8(const poly8_t* a) (NEON)"""
def vld3_dup_s16(a: _Pointer, /) -> int16x4x3_t:
    """int16x4x3_t vld3_dup_s16(const int16_t* a) (NEON)"""
def vld3_dup_s32(a: _Pointer, /) -> int32x2x3_t:
    """int32x2x3_t vld3_dup_s32(const int32_t* a) (NEON)"""
def vld3_dup_s64(a: _Pointer, /) -> int64x1x3_t:
    """int64x1x3_t vld3_dup_s64(const int64_t* a) (NEON)"""
def vld3_dup_s8(a: _Pointer, /) -> int8x8x3_t:
    """int8x8x3_t vld3_dup_s8(const int8_t* a) (NEON)"""
def vld3_dup_u16(a: _Pointer, /) -> uint16x4x3_t:
    """uint16x4x3_t vld3_dup_u16(const uint16_t* a) (NEON)"""
def vld3_dup_u32(a: _Pointer, /) -> uint32x2x3_t:
    """uint32x2x3_t vld3_dup_u32(const uint32_t* a) (NEON)"""
def vld3_dup_u64(a: _Pointer, /) -> uint64x1x3_t:
    """uint64x1x3_t vld3_dup_u64(const uint64_t* a) (NEON)"""
def vld3_dup_u8(a: _Pointer, /) -> uint8x8x3_t:
    """uint8x8x3_t vld3_dup_u8(const uint8_t* a) (NEON)"""
def vld3_f16(a: _Pointer, /) -> float16x4x3_t:
    """float16x4x3_t vld3_f16(const float16_t* a) (NEON)"""
def vld3_f32(a: _Pointer, /) -> float32x2x3_t:
    """float32x2x3_t vld3_f32(const float32_t* a) (NEON)"""
def vld3_f64(a: _Pointer, /) -> float64x1x3_t:
    """float64x1x3_t vld3_f64(const float64_t* a) (NEON)"""
def vld3_lane_f16(ptr: _Pointer, b: float16x4x3_t, c: SupportsIndex, /) -> float16x4x3_t:
    """float16x4x3_t vld3_lane_f16(const float16_t* ptr, float16x4x3_t b, int c) (NEON)"""
def vld3_lane_f32(ptr: _Pointer, b: float32x2x3_t, c: SupportsIndex, /) -> float32x2x3_t:
    """float32x2x3_t vld3_lane_f32(const float32_t* ptr, float32x2x3_t b, int c) (NEON)"""
def vld3_lane_f64(ptr: _Pointer, b: float64x1x3_t, c: SupportsIndex, /) -> float64x1x3_t:
    """float64x1x3_t vld3_lane_f64(const float64_t* ptr, float64x1x3_t b, int c) (NEON)"""
def vld3_lane_p16(ptr: _Pointer, b: poly16x4x3_t, c: SupportsIndex, /) -> poly16x4x3_t:
    """poly16x4x3_t vld3_lane_p16(const poly16_t* ptr, poly16x4x3_t b, int c) (NEON)"""
def vld3_lane_p64(ptr: _Pointer, b: poly64x1x3_t, c: SupportsIndex, /) -> poly64x1x3_t:
    """poly64x1x3_t vld3_lane_p64(const poly64_t* ptr, poly64x1x3_t b, int c) (NEON)"""
def vld3_lane_p8(ptr: _Pointer, b: poly8x8x3_t, c: SupportsIndex, /) -> poly8x8x3_t:
    """poly8x8x3_t vld3_lane_p8(const poly8_t* ptr, poly8x8x3_t b, int c) (NEON)"""
def vld3_lane_s16(ptr: _Pointer, b: int16x4x3_t, c: SupportsIndex, /) -> int16x4x3_t:
    """int16x4x3_t vld3_lane_s16(const int16_t* ptr, int16x4x3_t b, int c) (NEON)"""
def vld3_lane_s32(ptr: _Pointer, b: int32x2x3_t, c: SupportsIndex, /) -> int32x2x3_t:
    """int32x2x3_t vld3_lane_s32(const int32_t* ptr, int32x2x3_t b, int c) (NEON)"""
def vld3_lane_s64(ptr: _Pointer, b: int64x1x3_t, c: SupportsIndex, /) -> int64x1x3_t:
    """int64x1x3_t vld3_lane_s64(const int64_t* ptr, int64x1x3_t b, int c) (NEON)"""
def vld3_lane_s8(ptr: _Pointer, b: int8x8x3_t, c: SupportsIndex, /) -> int8x8x3_t:
    """int8x8x3_t vld3_lane_s8(const int8_t* ptr, int8x8x3_t b, int c) (NEON)"""
def vld3_lane_u16(ptr: _Pointer, b: uint16x4x3_t, c: SupportsIndex, /) -> uint16x4x3_t:
    """uint16x4x3_t vld3_lane_u16(const uint16_t* ptr, uint16x4x3_t b, int c) (NEON)"""
def vld3_lane_u32(ptr: _Pointer, b: uint32x2x3_t, c: SupportsIndex, /) -> uint32x2x3_t:
    """uint32x2x3_t vld3_lane_u32(const uint32_t* ptr, uint32x2x3_t b, int c) (NEON)"""
def vld3_lane_u64(ptr: _Pointer, b: uint64x1x3_t, c: SupportsIndex, /) -> uint64x1x3_t:
    """uint64x1x3_t vld3_lane_u64(const uint64_t* ptr, uint64x1x3_t b, int c) (NEON)"""
def vld3_lane_u8(ptr: _Pointer, b: uint8x8x3_t, c: SupportsIndex, /) -> uint8x8x3_t:
    """uint8x8x3_t vld3_lane_u8(const uint8_t* ptr, uint8x8x3_t b, int c) (NEON)"""
def vld3_p16(a: _Pointer, /) -> poly16x4x3_t:
    """poly16x4x3_t vld3_p16(const poly16_t* a) (NEON)"""
def vld3_p64(a: _Pointer, /) -> poly64x1x3_t:
    """poly64x1x3_t vld3_p64(const poly64_t* a) (NEON)"""
def vld3_p8(a: _Pointer, /) -> poly8x8x3_t:
    """poly8x8x3_t vld3_p8(const poly8_t* a) (NEON)"""
def vld3_s16(a: _Pointer, /) -> int16x4x3_t:
    """int16x4x3_t vld3_s16(const int16_t* a) (NEON)"""
def vld3_s32(a: _Pointer, /) -> int32x2x3_t:
    """int32x2x3_t vld3_s32(const int32_t* a) (NEON)"""
def vld3_s64(a: _Pointer, /) -> int64x1x3_t:
    """int64x1x3_t vld3_s64(const int64_t* a) (NEON)"""
def vld3_s8(a: _Pointer, /) -> int8x8x3_t:
    """int8x8x3_t vld3_s8(const int8_t* a) (NEON)"""
def vld3_u16(a: _Pointer, /) -> uint16x4x3_t:
    """uint16x4x3_t vld3_u16(const uint16_t* a) (NEON)"""
def vld3_u32(a: _Pointer, /) -> uint32x2x3_t:
    """uint32x2x3_t vld3_u32(const uint32_t* a) (NEON)"""
def vld3_u64(a: _Pointer, /) -> uint64x1x3_t:
    """uint64x1x3_t vld3_u64(const uint64_t* a) (NEON)"""
def vld3_u8(a: _Pointer, /) -> uint8x8x3_t:
    """uint8x8x3_t vld3_u8(const uint8_t* a) (NEON)"""
def vld3q_dup_f16(a: _Pointer, /) -> float16x8x3_t:
    """float16x8x3_t vld3q_dup_f16(const float16_t* a) (NEON)"""
def vld3q_dup_f32(a: _Pointer, /) -> float32x4x3_t:
    """float32x4x3_t vld3q_dup_f32(const float32_t* a) (NEON)"""
def vld3q_dup_f64(a: _Pointer, /) -> float64x2x3_t:
    """float64x2x3_t vld3q_dup_f64(const float64_t* a) (NEON)"""
def vld3q_dup_p16(a: _Pointer, /) -> poly16x8x3_t:
    """poly16x8x3_t vld3q_dup_p16(const poly16_t* a) (NEON)"""
def vld3q_dup_p64(a: _Pointer, /) -> poly64x2x3_t:
    """poly64x2x3_t vld3q_dup_p64(const poly64_t* a) (NEON)"""
def vld3q_dup_p8(a: _Pointer, /) -> poly8x16x3_t:
    """poly8x16x3_t vld3q_dup_p8(const poly8_t* a) (NEON)"""
def vld3q_dup_s16(a: _Pointer, /) -> int16x8x3_t:
    """int16x8x3_t vld3q_dup_s16(const int16_t* a) (NEON)"""
def vld3q_dup_s32(a: _Pointer, /) -> int32x4x3_t:
    """int32x4x3_t vld3q_dup_s32(const int32_t* a) (NEON)"""
def vld3q_dup_s64(a: _Pointer, /) -> int64x2x3_t:
    """int64x2x3_t vld3q_dup_s64(const int64_t* a) (NEON)"""
def vld3q_dup_s8(a: _Pointer, /) -> int8x16x3_t:
    """int8x16x3_t vld3q_dup_s8(const int8_t* a) (NEON)"""
def vld3q_dup_u16(a: _Pointer, /) -> uint16x8x3_t:
    """uint16x8x3_t vld3q_dup_u16(const uint16_t* a) (NEON)"""
def vld3q_dup_u32(a: _Pointer, /) -> uint32x4x3_t:
    """uint32x4x3_t vld3q_dup_u32(const uint32_t* a) (NEON)"""
def vld3q_dup_u64(a: _Pointer, /) -> uint64x2x3_t:
    """uint64x2x3_t vld3q_dup_u64(const uint64_t* a) (NEON)"""
def vld3q_dup_u8(a: _Pointer, /) -> uint8x16x3_t:
    """uint8x16x3_t vld3q_dup_u8(const uint8_t* a) (NEON)"""
def vld3q_f16(a: _Pointer, /) -> float16x8x3_t:
    """float16x8x3_t vld3q_f16(const float16_t* a) (NEON)"""
def vld3q_f32(a: _Pointer, /) -> float32x4x3_t:
    """float32x4x3_t vld3q_f32(const float32_t* a) (NEON)"""
def vld3q_f64(a: _Pointer, /) -> float64x2x3_t:
    """float64x2x3_t vld3q_f64(const float64_t* a) (NEON)"""
def vld3q_lane_f16(ptr: _Pointer, b: float16x8x3_t, c: SupportsIndex, /) -> float16x8x3_t:
    """float16x8x3_t vld3q_lane_f16(const float16_t* ptr, float16x8x3_t b, int c) (NEON)"""
def vld3q_lane_f32(ptr: _Pointer, b: float32x4x3_t, c: SupportsIndex, /) -> float32x4x3_t:
    """float32x4x3_t vld3q_lane_f32(const float32_t* ptr, float32x4x3_t b, int c) (NEON)"""
def vld3q_lane_f64(ptr: _Pointer, b: float64x2x3_t, c: SupportsIndex, /) -> float64x2x3_t:
    """float64x2x3_t vld3q_lane_f64(const float64_t* ptr, float64x2x3_t b, int c) (NEON)"""
def vld3q_lane_p16(ptr: _Pointer, b: poly16x8x3_t, c: SupportsIndex, /) -> poly16x8x3_t:
    """poly16x8x3_t vld3q_lane_p16(const poly16_t* ptr, poly16x8x3_t b, int c) (NEON)"""
def vld3q_lane_p64(ptr: _Pointer, b: poly64x2x3_t, c: SupportsIndex, /) -> poly64x2x3_t:
    """poly64x2x3_t vld3q_lane_p64(const poly64_t* ptr, poly64x2x3_t b, int c) (NEON)"""
def vld3q_lane_p8(ptr: _Pointer, b: poly8x16x3_t, c: SupportsIndex, /) -> poly8x16x3_t:
    """poly8x16x3_t vld3q_lane_p8(const poly8_t* ptr, poly8x16x3_t b, int c) (NEON)"""
def vld3q_lane_s16(ptr: _Pointer, b: int16x8x3_t, c: SupportsIndex, /) -> int16x8x3_t:
    """int16x8x3_t vld3q_lane_s16(const int16_t* ptr, int16x8x3_t b, int c) (NEON)"""
def vld3q_lane_s32(ptr: _Pointer, b: int32x4x3_t, c: SupportsIndex, /) -> int32x4x3_t:
    """int32x4x3_t vld3q_lane_s32(const int32_t* ptr, int32x4x3_t b, int c) (NEON)"""
def vld3q_lane_s64(ptr: _Pointer, b: int64x2x3_t, c: SupportsIndex, /) -> int64x2x3_t:
    """int64x2x3_t vld3q_lane_s64(const int64_t* ptr, int64x2x3_t b, int c) (NEON)"""
def vld3q_lane_s8(ptr: _Pointer, b: int8x16x3_t, c: SupportsIndex, /) -> int8x16x3_t:
    """int8x16x3_t vld3q_lane_s8(const int8_t* ptr, int8x16x3_t b, int c) (NEON)"""
def vld3q_lane_u16(ptr: _Pointer, b: uint16x8x3_t, c: SupportsIndex, /) -> uint16x8x3_t:
    """uint16x8x3_t vld3q_lane_u16(const uint16_t* ptr, uint16x8x3_t b, int c) (NEON)"""
def vld3q_lane_u32(ptr: _Pointer, b: uint32x4x3_t, c: SupportsIndex, /) -> uint32x4x3_t:
    """uint32x4x3_t vld3q_lane_u32(const uint32_t* ptr, uint32x4x3_t b, int c) (NEON)"""
def vld3q_lane_u64(ptr: _Pointer, b: uint64x2x3_t, c: SupportsIndex, /) -> uint64x2x3_t:
    """uint64x2x3_t vld3q_lane_u64(const uint64_t* ptr, uint64x2x3_t b, int c) (NEON)"""
def vld3q_lane_u8(ptr: _Pointer, b: uint8x16x3_t, c: SupportsIndex, /) -> uint8x16x3_t:
    """uint8x16x3_t vld3q_lane_u8(const uint8_t* ptr, uint8x16x3_t b, int c) (NEON)"""
def vld3q_p16(a: _Pointer, /) -> poly16x8x3_t:
    """poly16x8x3_t vld3q_p16(const poly16_t* a) (NEON)"""
def vld3q_p64(a: _Pointer, /) -> poly64x2x3_t:
    """poly64x2x3_t vld3q_p64(const poly64_t* a) (NEON)"""
def vld3q_p8(a: _Pointer, /) -> poly8x16x3_t:
    """poly8x16x3_t vld3q_p8(const poly8_t* a) (NEON)"""
def vld3q_s16(a: _Pointer, /) -> int16x8x3_t:
    """int16x8x3_t vld3q_s16(const int16_t* a) (NEON)"""
def vld3q_s32(a: _Pointer, /) -> int32x4x3_t:
    """int32x4x3_t vld3q_s32(const int32_t* a) (NEON)"""
def vld3q_s64(a: _Pointer, /) -> int64x2x3_t:
    """int64x2x3_t vld3q_s64(const int64_t* a) (NEON)"""
def vld3q_s8(a: _Pointer, /) -> int8x16x3_t:
    """int8x16x3_t vld3q_s8(const int8_t* a) (NEON)"""
def vld3q_u16(a: _Pointer, /) -> uint16x8x3_t:
    """uint16x8x3_t vld3q_u16(const uint16_t* a) (NEON)"""
def vld3q_u32(a: _Pointer, /) -> uint32x4x3_t:
    """uint32x4x3_t vld3q_u32(const uint32_t* a) (NEON)"""
def vld3q_u64(a: _Pointer, /) -> uint64x2x3_t:
    """uint64x2x3_t vld3q_u64(const uint64_t* a) (NEON)"""
def vld3q_u8(a: _Pointer, /) -> uint8x16x3_t:
    """uint8x16x3_t vld3q_u8(const uint8_t* a) (NEON)"""
def vld4_dup_f16(a: _Pointer, /) -> float16x4x4_t:
    """float16x4x4_t vld4_dup_f16(const float16_t* a) (NEON)"""
def vld4_dup_f32(a: _Pointer, /) -> float32x2x4_t:
    """float32x2x4_t vld4_dup_f32(const float32_t* a) (NEON)"""
def vld4_dup_f64(a: _Pointer, /) -> float64x1x4_t:
    """float64x1x4_t vld4_dup_f64(const float64_t* a) (NEON)"""
def vld4_dup_p16(a: _Pointer, /) -> poly16x4x4_t:
    """poly16x4x4_t vld4_dup_p16(const poly16_t* a) (NEON)"""
def vld4_dup_p64(a: _Pointer, /) -> poly64x1x4_t:
    """poly64x1x4_t vld4_dup_p64(const poly64_t* a) (NEON)"""
def vld4_dup_p8(a: _Pointer, /) -> poly8x8x4_t:
    """poly8x8x4_t vld4_dup_p8(const poly8_t* a) (NEON)"""
def vld4_dup_s16(a: _Pointer, /) -> int16x4x4_t:
    """int16x4x4_t vld4_dup_s16(const int16_t* a) (NEON)"""
def vld4_dup_s32(a: _Pointer, /) -> int32x2x4_t:
    """int32x2x4_t vld4_dup_s32(const int32_t* a) (NEON)"""
def vld4_dup_s64(a: _Pointer, /) -> int64x1x4_t:
    """int64x1x4_t vld4_dup_s64(const int64_t* a) (NEON)"""
def vld4_dup_s8(a: _Pointer, /) -> int8x8x4_t:
    """int8x8x4_t vld4_dup_s8(const int8_t* a) (NEON)"""
def vld4_dup_u16(a: _Pointer, /) -> uint16x4x4_t:
    """uint16x4x4_t vld4_dup_u16(const uint16_t* a) (NEON)"""
def vld4_dup_u32(a: _Pointer, /) -> uint32x2x4_t:
    """uint32x2x4_t vld4_dup_u32(const uint32_t* a) (NEON)"""
def vld4_dup_u64(a: _Pointer, /) -> uint64x1x4_t:
    """uint64x1x4_t vld4_dup_u64(const uint64_t* a) (NEON)"""
def vld4_dup_u8(a: _Pointer, /) -> uint8x8x4_t:
    """uint8x8x4_t vld4_dup_u8(const uint8_t* a) (NEON)"""
def vld4_f16(a: _Pointer, /) -> float16x4x4_t:
    """float16x4x4_t vld4_f16(const float16_t* a) (NEON)"""
def vld4_f32(a: _Pointer, /) -> float32x2x4_t:
    """float32x2x4_t vld4_f32(const float32_t* a) (NEON)"""
def vld4_f64(a: _Pointer, /) -> float64x1x4_t:
    """float64x1x4_t vld4_f64(const float64_t* a) (NEON)"""
def vld4_lane_f16(ptr: _Pointer, b: float16x4x4_t, c: SupportsIndex, /) -> float16x4x4_t:
    """float16x4x4_t vld4_lane_f16(const float16_t* ptr, float16x4x4_t b, int c) (NEON)"""
def vld4_lane_f32(ptr: _Pointer, b: float32x2x4_t, c: SupportsIndex, /) -> float32x2x4_t:
    """float32x2x4_t vld4_lane_f32(const float32_t* ptr, float32x2x4_t b, int c) (NEON)"""
def vld4_lane_f64(ptr: _Pointer, b: float64x1x4_t, c: SupportsIndex, /) -> float64x1x4_t:
    """float64x1x4_t vld4_lane_f64(const float64_t* ptr, float64x1x4_t b, int c) (NEON)"""
def vld4_lane_p16(ptr: _Pointer, b: poly16x4x4_t, c: SupportsIndex, /) -> poly16x4x4_t:
    """poly16x4x4_t vld4_lane_p16(const poly16_t* ptr, poly16x4x4_t b, int c) (NEON)"""
def vld4_lane_p64(ptr: _Pointer, b: poly64x1x4_t, c: SupportsIndex, /) -> poly64x1x4_t:
    """poly64x1x4_t vld4_lane_p64(const poly64_t* ptr, poly64x1x4_t b, int c) (NEON)"""
def vld4_lane_p8(ptr: _Pointer, b: poly8x8x4_t, c: SupportsIndex, /) -> poly8x8x4_t:
    """poly8x8x4_t vld4_lane_p8(const poly8_t* ptr, poly8x8x4_t b, int c) (NEON)"""
def vld4_lane_s16(ptr: _Pointer, b: int16x4x4_t, c: SupportsIndex, /) -> int16x4x4_t:
    """int16x4x4_t vld4_lane_s16(const int16_t* ptr, int16x4x4_t b, int c) (NEON)"""
def vld4_lane_s32(ptr: _Pointer, b: int32x2x4_t, c: SupportsIndex, /) -> int32x2x4_t:
    """int32x2x4_t vld4_lane_s32(const int32_t* ptr, int32x2x4_t b, int c) (NEON)"""
def vld4_lane_s64(ptr: _Pointer, b: int64x1x4_t, c: SupportsIndex, /) -> int64x1x4_t:
    """int64x1x4_t vld4_lane_s64(const int64_t* ptr, int64x1x4_t b, int c) (NEON)"""
def vld4_lane_s8(ptr: _Pointer, b: int8x8x4_t, c: SupportsIndex, /) -> int8x8x4_t:
    """int8x8x4_t vld4_lane_s8(const int8_t* ptr, int8x8x4_t b, int c) (NEON)"""
def vld4_lane_u16(ptr: _Pointer, b: uint16x4x4_t, c: SupportsIndex, /) -> uint16x4x4_t:
    """uint16x4x4_t vld4_lane_u16(const uint16_t* ptr, uint16x4x4_t b, int c) (NEON)"""
def vld4_lane_u32(ptr: _Pointer, b: uint32x2x4_t, c: SupportsIndex, /) -> uint32x2x4_t:
    """uint32x2x4_t vld4_lane_u32(const uint32_t* ptr, uint32x2x4_t b, int c) (NEON)"""
def vld4_lane_u64(ptr: _Pointer, b: uint64x1x4_t, c: SupportsIndex, /) -> uint64x1x4_t:
    """uint64x1x4_t vld4_lane_u64(const uint64_t* ptr, uint64x1x4_t b, int c) (NEON)"""
def vld4_lane_u8(ptr: _Pointer, b: uint8x8x4_t, c: SupportsIndex, /) -> uint8x8x4_t:
    """uint8x8x4_t vld4_lane_u8(const uint8_t* ptr, uint8x8x4_t b, int c) (NEON)"""
def vld4_p16(a: _Pointer, /) -> poly16x4x4_t:
    """poly16x4x4_t vld4_p16(const poly16_t* a) (NEON)"""
def vld4_p64(a: _Pointer, /) -> poly64x1x4_t:
    """poly64x1x4_t vld4_p64(const poly64_t* a) (NEON)"""
def vld4_p8(a: _Pointer, /) -> poly8x8x4_t:
    """poly8x8x4_t vld4_p8(const poly8_t* a) (NEON)"""
def vld4_s16(a: _Pointer, /) -> int16x4x4_t:
    """int16x4x4_t vld4_s16(const int16_t* a) (NEON)"""
def vld4_s32(a: _Pointer, /) -> int32x2x4_t:
    """int32x2x4_t vld4_s32(const int32_t* a) (NEON)"""
def vld4_s64(a: _Pointer, /) -> int64x1x4_t:
    """int64x1x4_t vld4_s64(const int64_t* a) (NEON)"""
def vld4_s8(a: _Pointer, /) -> int8x8x4_t:
    """int8x8x4_t vld4_s8(const int8_t* a) (NEON)"""
def vld4_u16(a: _Pointer, /) -> uint16x4x4_t:
    """uint16x4x4_t vld4_u16(const uint16_t* a) (NEON)"""
def vld4_u32(a: _Pointer, /) -> uint32x2x4_t:
    """uint32x2x4_t vld4_u32(const uint32_t* a) (NEON)"""
def vld4_u64(a: _Pointer, /) -> uint64x1x4_t:
    """uint64x1x4_t vld4_u64(const uint64_t* a) (NEON)"""
def vld4_u8(a: _Pointer, /) -> uint8x8x4_t:
    """uint8x8x4_t vld4_u8(const uint8_t* a) (NEON)"""
def vld4q_dup_f16(a: _Pointer, /) -> float16x8x4_t:
    """float16x8x4_t vld4q_dup_f16(const float16_t* a) (NEON)"""
def vld4q_dup_f32(a: _Pointer, /) -> float32x4x4_t:
    """float32x4x4_t vld4q_dup_f32(const float32_t* a) (NEON)"""
def vld4q_dup_f64(a: _Pointer, /) -> float64x2x4_t:
    """float64x2x4_t vld4q_dup_f64(const float64_t* a) (NEON)"""
def vld4q_dup_p16(a: _Pointer, /) -> poly16x8x4_t:
    """poly16x8x4_t vld4q_dup_p16(const poly16_t* a) (NEON)"""
def vld4q_dup_p64(a: _Pointer, /) -> poly64x2x4_t:
    """poly64x2x4_t vld4q_dup_p64(const poly64_t* a) (NEON)"""
def vld4q_dup_p8(a: _Pointer, /) -> poly8x16x4_t:
    """poly8x16x4_t vld4q_dup_p8(const poly8_t* a) (NEON)"""
def vld4q_dup_s16(a: _Pointer, /) -> int16x8x4_t:
    """int16x8x4_t vld4q_dup_s16(const int16_t* a) (NEON)"""
def vld4q_dup_s32(a: _Pointer, /) -> int32x4x4_t:
    """int32x4x4_t vld4q_dup_s32(const int32_t* a) (NEON)"""
def vld4q_dup_s64(a: _Pointer, /) -> int64x2x4_t:
    """int64x2x4_t vld4q_dup_s64(const int64_t* a) (NEON)"""
def vld4q_dup_s8(a: _Pointer, /) -> int8x16x4_t:
    """int8x16x4_t vld4q_dup_s8(const int8_t* a) (NEON)"""
def vld4q_dup_u16(a: _Pointer, /) -> uint16x8x4_t:
    """uint16x8x4_t vld4q_dup_u16(const uint16_t* a) (NEON)"""
def vld4q_dup_u32(a: _Pointer, /) -> uint32x4x4_t:
    """uint32x4x4_t vld4q_dup_u32(const uint32_t* a) (NEON)"""
def vld4q_dup_u64(a: _Pointer, /) -> uint64x2x4_t:
    """uint64x2x4_t vld4q_dup_u64(const uint64_t* a) (NEON)"""
def vld4q_dup_u8(a: _Pointer, /) -> uint8x16x4_t:
    """uint8x16x4_t vld4q_dup_u8(const uint8_t* a) (NEON)"""
def vld4q_f16(a: _Pointer, /) -> float16x8x4_t:
    """float16x8x4_t vld4q_f16(const float16_t* a) (NEON)"""
def vld4q_f32(a: _Pointer, /) -> float32x4x4_t:
    """float32x4x4_t vld4q_f32(const float32_t* a) (NEON)"""
def vld4q_f64(a: _Pointer, /) -> float64x2x4_t:
    """float64x2x4_t vld4q_f64(const float64_t* a) (NEON)"""
def vld4q_lane_f16(ptr: _Pointer, b: float16x8x4_t, c: SupportsIndex, /) -> float16x8x4_t:
    """float16x8x4_t vld4q_lane_f16(const float16_t* ptr, float16x8x4_t b, int c) (NEON)"""
def vld4q_lane_f32(ptr: _Pointer, b: float32x4x4_t, c: SupportsIndex, /) -> float32x4x4_t:
    """float32x4x4_t vld4q_lane_f32(const float32_t* ptr, float32x4x4_t b, int c) (NEON)"""
def vld4q_lane_f64(ptr: _Pointer, b: float64x2x4_t, c: SupportsIndex, /) -> float64x2x4_t:
    """float64x2x4_t vld4q_lane_f64(const float64_t* ptr, float64x2x4_t b, int c) (NEON)"""
def vld4q_lane_p16(ptr: _Pointer, b: poly16x8x4_t, c: SupportsIndex, /) -> poly16x8x4_t:
    """poly16x8x4_t vld4q_lane_p16(const poly16_t* ptr, poly16x8x4_t b, int c) (NEON)"""
def vld4q_lane_p64(ptr: _Pointer, b: poly64x2x4_t, c: SupportsIndex, /) -> poly64x2x4_t:
    """poly64x2x4_t vld4q_lane_p64(const poly64_t* ptr, poly64x2x4_t b, int c) (NEON)"""
def vld4q_lane_p8(ptr: _Pointer, b: poly8x16x4_t, c: SupportsIndex, /) -> poly8x16x4_t:
    """poly8x16x4_t vld4q_lane_p8(const poly8_t* ptr, poly8x16x4_t b, int c) (NEON)"""
def vld4q_lane_s16(ptr: _Pointer, b: int16x8x4_t, c: SupportsIndex, /) -> int16x8x4_t:
    """int16x8x4_t vld4q_lane_s16(const int16_t* ptr, int16x8x4_t b, int c) (NEON)"""
def vld4q_lane_s32(ptr: _Pointer, b: int32x4x4_t, c: SupportsIndex, /) -> int32x4x4_t:
    """int32x4x4_t vld4q_lane_s32(const int32_t* ptr, int32x4x4_t b, int c) (NEON)"""
def vld4q_lane_s64(ptr: _Pointer, b: int64x2x4_t, c: SupportsIndex, /) -> int64x2x4_t:
    """int64x2x4_t vld4q_lane_s64(const int64_t* ptr, int64x2x4_t b, int c) (NEON)"""
def vld4q_lane_s8(ptr: _Pointer, b: int8x16x4_t, c: SupportsIndex, /) -> int8x16x4_t:
    """int8x16x4_t vld4q_lane_s8(const int8_t* ptr, int8x16x4_t b, int c) (NEON)"""
def vld4q_lane_u16(ptr: _Pointer, b: uint16x8x4_t, c: SupportsIndex, /) -> uint16x8x4_t:
    """uint16x8x4_t vld4q_lane_u16(const uint16_t* ptr, uint16x8x4_t b, int c) (NEON)"""
def vld4q_lane_u32(ptr: _Pointer, b: uint32x4x4_t, c: SupportsIndex, /) -> uint32x4x4_t:
    """uint32x4x4_t vld4q_lane_u32(const uint32_t* ptr, uint32x4x4_t b, int c) (NEON)"""
def vld4q_lane_u64(ptr: _Pointer, b: uint64x2x4_t, c: SupportsIndex, /) -> uint64x2x4_t:
    """uint64x2x4_t vld4q_lane_u64(const uint64_t* ptr, uint64x2x4_t b, int c) (NEON)"""
def vld4q_lane_u8(ptr: _Pointer, b: uint8x16x4_t, c: SupportsIndex, /) -> uint8x16x4_t:
    """uint8x16x4_t vld4q_lane_u8(const uint8_t* ptr, uint8x16x4_t b, int c) (NEON)"""
def vld4q_p16(a: _Pointer, /) -> poly16x8x4_t:
    """poly16x8x4_t vld4q_p16(const poly16_t* a) (NEON)"""
def vld4q_p64(a: _Pointer, /) -> poly64x2x4_t:
    """poly64x2x4_t vld4q_p64(const poly64_t* a) (NEON)"""
def vld4q_p8(a: _Pointer, /) -> poly8x16x4_t:
    """poly8x16x4_t vld4q_p8(const poly8_t* a) (NEON)"""
def vld4q_s16(a: _Pointer, /) -> int16x8x4_t:
    """int16x8x4_t vld4q_s16(const int16_t* a) (NEON)"""
def vld4q_s32(a: _Pointer, /) -> int32x4x4_t:
    """int32x4x4_t vld4q_s32(const int32_t* a) (NEON)"""
def vld4q_s64(a: _Pointer, /) -> int64x2x4_t:
    """int64x2x4_t vld4q_s64(const int64_t* a) (NEON)"""
def vld4q_s8(a: _Pointer, /) -> int8x16x4_t:
    """int8x16x4_t vld4q_s8(const int8_t* a) (NEON)"""
def vld4q_u16(a: _Pointer, /) -> uint16x8x4_t:
    """uint16x8x4_t vld4q_u16(const uint16_t* a) (NEON)"""
def vld4q_u32(a: _Pointer, /) -> uint32x4x4_t:
    """uint32x4x4_t vld4q_u32(const uint32_t* a) (NEON)"""
def vld4q_u64(a: _Pointer, /) -> uint64x2x4_t:
    """uint64x2x4_t vld4q_u64(const uint64_t* a) (NEON)"""
def vld4q_u8(a: _Pointer, /) -> uint8x16x4_t:
    """uint8x16x4_t vld4q_u8(const uint8_t* a) (NEON)"""
def vldrq_p128(ptr: _Pointer, /) -> poly128_t:
    """poly128_t vldrq_p128(const poly128_t* ptr) (NEON)"""
def vmax_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vmax_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vmax_f64(a: float64x1_t, b: float64x1_t, /) -> float64x1_t:
    """float64x1_t vmax_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vmax_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vmax_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vmax_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vmax_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vmax_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vmax_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vmax_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vmax_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vmax_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vmax_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vmax_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vmax_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vmaxnm_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vmaxnm_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vmaxnm_f64(a: float64x1_t, b: float64x1_t, /) -> float64x1_t:
    """float64x1_t vmaxnm_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vmaxnmq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vmaxnmq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vmaxnmq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vmaxnmq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vmaxnmv_f32(a: float32x2_t, /) -> Any:
    """float32_t vmaxnmv_f32(float32x2_t a) (NEON)"""
def vmaxnmvq_f32(a: float32x4_t, /) -> Any:
    """float32_t vmaxnmvq_f32(float32x4_t a) (NEON)"""
def vmaxnmvq_f64(a: float64x2_t, /) -> Any:
    """float64_t vmaxnmvq_f64(float64x2_t a) (NEON)"""
def vmaxq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vmaxq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vmaxq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vmaxq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vmaxq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vmaxq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vmaxq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vmaxq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vmaxq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vmaxq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vmaxq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vmaxq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vmaxq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vmaxq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vmaxq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vmaxq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vmaxv_f32(a: float32x2_t, /) -> Any:
    """float32_t vmaxv_f32(float32x2_t a) (NEON)"""
def vmaxv_s16(a: int16x4_t, /) -> Any:
    """int16_t vmaxv_s16(int16x4_t a) (NEON)"""
def vmaxv_s32(a: int32x2_t, /) -> Any:
    """int32_t vmaxv_s32(int32x2_t a) (NEON)"""
def vmaxv_s8(a: int8x8_t, /) -> Any:
    """int8_t vmaxv_s8(int8x8_t a) (NEON)"""
def vmaxv_u16(a: uint16x4_t, /) -> Any:
    """uint16_t vmaxv_u16(uint16x4_t a) (NEON)"""
def vmaxv_u32(a: uint32x2_t, /) -> Any:
    """uint32_t vmaxv_u32(uint32x2_t a) (NEON)"""
def vmaxv_u8(a: uint8x8_t, /) -> Any:
    """uint8_t vmaxv_u8(uint8x8_t a) (NEON)"""
def vmaxvq_f32(a: float32x4_t, /) -> Any:
    """float32_t vmaxvq_f32(float32x4_t a) (NEON)"""
def vmaxvq_f64(a: float64x2_t, /) -> Any:
    """float64_t vmaxvq_f64(float64x2_t a) (NEON)"""
def vmaxvq_s16(a: int16x8_t, /) -> Any:
    """int16_t vmaxvq_s16(int16x8_t a) (NEON)"""
def vmaxvq_s32(a: int32x4_t, /) -> Any:
    """int32_t vmaxvq_s32(int32x4_t a) (NEON)"""
def vmaxvq_s8(a: int8x16_t, /) -> Any:
    """int8_t vmaxvq_s8(int8x16_t a) (NEON)"""
def vmaxvq_u16(a: uint16x8_t, /) -> Any:
    """uint16_t vmaxvq_u16(uint16x8_t a) (NEON)"""
def vmaxvq_u32(a: uint32x4_t, /) -> Any:
    """uint32_t vmaxvq_u32(uint32x4_t a) (NEON)"""
def vmaxvq_u8(a: uint8x16_t, /) -> Any:
    """uint8_t vmaxvq_u8(uint8x16_t a) (NEON)"""
def vmin_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vmin_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vmin_f64(a: float64x1_t, b: float64x1_t, /) -> float64x1_t:
    """float64x1_t vmin_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vmin_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vmin_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vmin_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vmin_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vmin_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vmin_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vmin_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vmin_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vmin_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vmin_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vmin_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vmin_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vminnm_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vminnm_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vminnm_f64(a: float64x1_t, b: float64x1_t, /) -> float64x1_t:
    """float64x1_t vminnm_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vminnmq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vminnmq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vminnmq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vminnmq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vminnmv_f32(a: float32x2_t, /) -> Any:
    """float32_t vminnmv_f32(float32x2_t a) (NEON)"""
def vminnmvq_f32(a: float32x4_t, /) -> Any:
    """float32_t vminnmvq_f32(float32x4_t a) (NEON)"""
def vminnmvq_f64(a: float64x2_t, /) -> Any:
    """float64_t vminnmvq_f64(float64x2_t a) (NEON)"""
def vminq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vminq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vminq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vminq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vminq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vminq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vminq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vminq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vminq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vminq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vminq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vminq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vminq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vminq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vminq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vminq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vminv_f32(a: float32x2_t, /) -> Any:
    """float32_t vminv_f32(float32x2_t a) (NEON)"""
def vminv_s16(a: int16x4_t, /) -> Any:
    """int16_t vminv_s16(int16x4_t a) (NEON)"""
def vminv_s32(a: int32x2_t, /) -> Any:
    """int32_t vminv_s32(int32x2_t a) (NEON)"""
def vminv_s8(a: int8x8_t, /) -> Any:
    """int8_t vminv_s8(int8x8_t a) (NEON)"""
def vminv_u16(a: uint16x4_t, /) -> Any:
    """uint16_t vminv_u16(uint16x4_t a) (NEON)"""
def vminv_u32(a: uint32x2_t, /) -> Any:
    """uint32_t vminv_u32(uint32x2_t a) (NEON)"""
def vminv_u8(a: uint8x8_t, /) -> Any:
    """uint8_t vminv_u8(uint8x8_t a) (NEON)"""
def vminvq_f32(a: float32x4_t, /) -> Any:
    """float32_t vminvq_f32(float32x4_t a) (NEON)"""
def vminvq_f64(a: float64x2_t, /) -> Any:
    """float64_t vminvq_f64(float64x2_t a) (NEON)"""
def vminvq_s16(a: int16x8_t, /) -> Any:
    """int16_t vminvq_s16(int16x8_t a) (NEON)"""
def vminvq_s32(a: int32x4_t, /) -> Any:
    """int32_t vminvq_s32(int32x4_t a) (NEON)"""
def vminvq_s8(a: int8x16_t, /) -> Any:
    """int8_t vminvq_s8(int8x16_t a) (NEON)"""
def vminvq_u16(a: uint16x8_t, /) -> Any:
    """uint16_t vminvq_u16(uint16x8_t a) (NEON)"""
def vminvq_u32(a: uint32x4_t, /) -> Any:
    """uint32_t vminvq_u32(uint32x4_t a) (NEON)"""
def vminvq_u8(a: uint8x16_t, /) -> Any:
    """uint8_t vminvq_u8(uint8x16_t a) (NEON)"""
def vmla_f32(a: float32x2_t, b: float32x2_t, c: float32x2_t, /) -> float32x2_t:
    """float32x2_t vmla_f32(float32x2_t a, float32x2_t b, float32x2_t c) (NEON)"""
def vmla_f64(a: float64x1_t, b: float64x1_t, c: float64x1_t, /) -> float64x1_t:
    """float64x1_t vmla_f64(float64x1_t a, float64x1_t b, float64x1_t c) (NEON)"""
def vmla_lane_f32(a: float32x2_t, b: float32x2_t, c: float32x2_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vmla_lane_f32(float32x2_t a, float32x2_t b, float32x2_t c, int lane) (NEON)"""
def vmla_lane_s16(a: int16x4_t, b: int16x4_t, c: int16x4_t, lane: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vmla_lane_s16(int16x4_t a, int16x4_t b, int16x4_t c, int lane) (NEON)"""
def vmla_lane_s32(a: int32x2_t, b: int32x2_t, c: int32x2_t, lane: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vmla_lane_s32(int32x2_t a, int32x2_t b, int32x2_t c, int lane) (NEON)"""
def vmla_lane_u16(a: uint16x4_t, b: uint16x4_t, c: uint16x4_t, lane: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vmla_lane_u16(uint16x4_t a, uint16x4_t b, uint16x4_t c, int lane) (NEON)"""
def vmla_lane_u32(a: uint32x2_t, b: uint32x2_t, c: uint32x2_t, lane: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vmla_lane_u32(uint32x2_t a, uint32x2_t b, uint32x2_t c, int lane) (NEON)"""
def vmla_laneq_f32(a: float32x2_t, b: float32x2_t, c: float32x4_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vmla_laneq_f32(float32x2_t a, float32x2_t b, float32x4_t c, int lane) (NEON)"""
def vmla_laneq_s16(a: int16x4_t, b: int16x4_t, c: int16x8_t, lane: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vmla_laneq_s16(int16x4_t a, int16x4_t b, int16x8_t c, int lane) (NEON)"""
def vmla_laneq_s32(a: int32x2_t, b: int32x2_t, c: int32x4_t, lane: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vmla_laneq_s32(int32x2_t a, int32x2_t b, int32x4_t c, int lane) (NEON)"""
def vmla_laneq_u16(a: uint16x4_t, b: uint16x4_t, c: uint16x8_t, lane: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vmla_laneq_u16(uint16x4_t a, uint16x4_t b, uint16x8_t c, int lane) (NEON)"""
def vmla_laneq_u32(a: uint32x2_t, b: uint32x2_t, c: uint32x4_t, lane: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vmla_laneq_u32(uint32x2_t a, uint32x2_t b, uint32x4_t c, int lane) (NEON)"""
def vmla_n_f32(a: float32x2_t, b: float32x2_t, c: _Number, /) -> float32x2_t:
    """float32x2_t vmla_n_f32(float32x2_t a, float32x2_t b, float32_t c) (NEON)"""
def vmla_n_s16(a: int16x4_t, b: int16x4_t, c: _Number, /) -> int16x4_t:
    """int16x4_t vmla_n_s16(int16x4_t a, int16x4_t b, int16_t c) (NEON)"""
def vmla_n_s32(a: int32x2_t, b: int32x2_t, c: _Number, /) -> int32x2_t:
    """int32x2_t vmla_n_s32(int32x2_t a, int32x2_t b, int32_t c) (NEON)"""
def vmla_n_u16(a: uint16x4_t, b: uint16x4_t, c: _Number, /) -> uint16x4_t:
    """uint16x4_t vmla_n_u16(uint16x4_t a, uint16x4_t b, uint16_t c) (NEON)"""
def vmla_n_u32(a: uint32x2_t, b: uint32x2_t, c: _Number, /) -> uint32x2_t:
    """uint32x2_t vmla_n_u32(uint32x2_t a, uint32x2_t b, uint32_t c) (NEON)"""
def vmla_s16(a: int16x4_t, b: int16x4_t, c: int16x4_t, /) -> int16x4_t:
    """int16x4_t vmla_s16(int16x4_t a, int16x4_t b, int16x4_t c) (NEON)"""
def vmla_s32(a: int32x2_t, b: int32x2_t, c: int32x2_t, /) -> int32x2_t:
    """int32x2_t vmla_s32(int32x2_t a, int32x2_t b, int32x2_t c) (NEON)"""
def vmla_s8(a: int8x8_t, b: int8x8_t, c: int8x8_t, /) -> int8x8_t:
    """int8x8_t vmla_s8(int8x8_t a, int8x8_t b, int8x8_t c) (NEON)"""
def vmla_u16(a: uint16x4_t, b: uint16x4_t, c: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vmla_u16(uint16x4_t a, uint16x4_t b, uint16x4_t c) (NEON)"""
def vmla_u32(a: uint32x2_t, b: uint32x2_t, c: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vmla_u32(uint32x2_t a, uint32x2_t b, uint32x2_t c) (NEON)"""
def vmla_u8(a: uint8x8_t, b: uint8x8_t, c: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vmla_u8(uint8x8_t a, uint8x8_t b, uint8x8_t c) (NEON)"""
def vmlal_high_lane_s16(a: int32x4_t, b: int16x8_t, v: int16x4_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmlal_high_lane_s16(int32x4_t a, int16x8_t b, int16x4_t v, int lane) (NEON)"""
def vmlal_high_lane_s32(a: int64x2_t, b: int32x4_t, v: int32x2_t, lane: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vmlal_high_lane_s32(int64x2_t a, int32x4_t b, int32x2_t v, int lane) (NEON)"""
def vmlal_high_lane_u16(a: uint32x4_t, b: uint16x8_t, v: uint16x4_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmlal_high_lane_u16(uint32x4_t a, uint16x8_t b, uint16x4_t v, int lane) (NEON)"""
def vmlal_high_lane_u32(a: uint64x2_t, b: uint32x4_t, v: uint32x2_t, lane: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vmlal_high_lane_u32(uint64x2_t a, uint32x4_t b, uint32x2_t v, int lane) (NEON)"""
def vmlal_high_laneq_s16(a: int32x4_t, b: int16x8_t, v: int16x8_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmlal_high_laneq_s16(int32x4_t a, int16x8_t b, int16x8_t v, int lane) (NEON)"""
def vmlal_high_laneq_s32(a: int64x2_t, b: int32x4_t, v: int32x4_t, lane: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vmlal_high_laneq_s32(int64x2_t a, int32x4_t b, int32x4_t v, int lane) (NEON)"""
def vmlal_high_laneq_u16(a: uint32x4_t, b: uint16x8_t, v: uint16x8_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmlal_high_laneq_u16(uint32x4_t a, uint16x8_t b, uint16x8_t v, int lane) (NEON)"""
def vmlal_high_laneq_u32(a: uint64x2_t, b: uint32x4_t, v: uint32x4_t, lane: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vmlal_high_laneq_u32(uint64x2_t a, uint32x4_t b, uint32x4_t v, int lane) (NEON)"""
def vmlal_high_n_s16(a: int32x4_t, b: int16x8_t, c: _Number, /) -> int32x4_t:
    """int32x4_t vmlal_high_n_s16(int32x4_t a, int16x8_t b, int16_t c) (NEON)"""
def vmlal_high_n_s32(a: int64x2_t, b: int32x4_t, c: _Number, /) -> int64x2_t:
    """int64x2_t vmlal_high_n_s32(int64x2_t a, int32x4_t b, int32_t c) (NEON)"""
def vmlal_high_n_u16(a: uint32x4_t, b: uint16x8_t, c: _Number, /) -> uint32x4_t:
    """uint32x4_t vmlal_high_n_u16(uint32x4_t a, uint16x8_t b, uint16_t c) (NEON)"""
def vmlal_high_n_u32(a: uint64x2_t, b: uint32x4_t, c: _Number, /) -> uint64x2_t:
    """uint64x2_t vmlal_high_n_u32(uint64x2_t a, uint32x4_t b, uint32_t c) (NEON)"""
def vmlal_high_s16(a: int32x4_t, b: int16x8_t, c: int16x8_t, /) -> int32x4_t:
    """int32x4_t vmlal_high_s16(int32x4_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vmlal_high_s32(a: int64x2_t, b: int32x4_t, c: int32x4_t, /) -> int64x2_t:
    """int64x2_t vmlal_high_s32(int64x2_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vmlal_high_s8(a: int16x8_t, b: int8x16_t, c: int8x16_t, /) -> int16x8_t:
    """int16x8_t vmlal_high_s8(int16x8_t a, int8x16_t b, int8x16_t c) (NEON)"""
def vmlal_high_u16(a: uint32x4_t, b: uint16x8_t, c: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vmlal_high_u16(uint32x4_t a, uint16x8_t b, uint16x8_t c) (NEON)"""
def vmlal_high_u32(a: uint64x2_t, b: uint32x4_t, c: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vmlal_high_u32(uint64x2_t a, uint32x4_t b, uint32x4_t c) (NEON)"""
def vmlal_high_u8(a: uint16x8_t, b: uint8x16_t, c: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vmlal_high_u8(uint16x8_t a, uint8x16_t b, uint8x16_t c) (NEON)"""
def vmlal_lane_s16(acc: int32x4_t, a: int16x4_t, b: int16x4_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmlal_lane_s16(int32x4_t acc, int16x4_t a, int16x4_t b, int c) (NEON)"""
def vmlal_lane_s32(acc: int64x2_t, a: int32x2_t, b: int32x2_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vmlal_lane_s32(int64x2_t acc, int32x2_t a, int32x2_t b, int c) (NEON)"""
def vmlal_lane_u16(acc: uint32x4_t, a: uint16x4_t, b: uint16x4_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmlal_lane_u16(uint32x4_t acc, uint16x4_t a, uint16x4_t b, int c) (NEON)"""
def vmlal_lane_u32(acc: uint64x2_t, a: uint32x2_t, b: uint32x2_t, c: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vmlal_lane_u32(uint64x2_t acc, uint32x2_t a, uint32x2_t b, int c) (NEON)"""
def vmlal_laneq_s16(acc: int32x4_t, a: int16x4_t, b: int16x8_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmlal_laneq_s16(int32x4_t acc, int16x4_t a, int16x8_t b, int c) (NEON)"""
def vmlal_laneq_s32(acc: int64x2_t, a: int32x2_t, b: int32x4_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vmlal_laneq_s32(int64x2_t acc, int32x2_t a, int32x4_t b, int c) (NEON)"""
def vmlal_laneq_u16(acc: uint32x4_t, a: uint16x4_t, b: uint16x8_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmlal_laneq_u16(uint32x4_t acc, uint16x4_t a, uint16x8_t b, int c) (NEON)"""
def vmlal_laneq_u32(acc: uint64x2_t, a: uint32x2_t, b: uint32x4_t, c: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vmlal_laneq_u32(uint64x2_t acc, uint32x2_t a, uint32x4_t b, int c) (NEON)"""
def vmlal_n_s16(a: int32x4_t, b: int16x4_t, c: _Number, /) -> int32x4_t:
    """int32x4_t vmlal_n_s16(int32x4_t a, int16x4_t b, int16_t c) (NEON)"""
def vmlal_n_s32(a: int64x2_t, b: int32x2_t, c: _Number, /) -> int64x2_t:
    """int64x2_t vmlal_n_s32(int64x2_t a, int32x2_t b, int32_t c) (NEON)"""
def vmlal_n_u16(a: uint32x4_t, b: uint16x4_t, c: _Number, /) -> uint32x4_t:
    """uint32x4_t vmlal_n_u16(uint32x4_t a, uint16x4_t b, uint16_t c) (NEON)"""
def vmlal_n_u32(a: uint64x2_t, b: uint32x2_t, c: _Number, /) -> uint64x2_t:
    """uint64x2_t vmlal_n_u32(uint64x2_t a, uint32x2_t b, uint32_t c) (NEON)"""
def vmlal_s16(a: int32x4_t, b: int16x4_t, c: int16x4_t, /) -> int32x4_t:
    """int32x4_t vmlal_s16(int32x4_t a, int16x4_t b, int16x4_t c) (NEON)"""
def vmlal_s32(a: int64x2_t, b: int32x2_t, c: int32x2_t, /) -> int64x2_t:
    """int64x2_t vmlal_s32(int64x2_t a, int32x2_t b, int32x2_t c) (NEON)"""
def vmlal_s8(a: int16x8_t, b: int8x8_t, c: int8x8_t, /) -> int16x8_t:
    """int16x8_t vmlal_s8(int16x8_t a, int8x8_t b, int8x8_t c) (NEON)"""
def vmlal_u16(a: uint32x4_t, b: uint16x4_t, c: uint16x4_t, /) -> uint32x4_t:
    """uint32x4_t vmlal_u16(uint32x4_t a, uint16x4_t b, uint16x4_t c) (NEON)"""
def vmlal_u32(a: uint64x2_t, b: uint32x2_t, c: uint32x2_t, /) -> uint64x2_t:
    """uint64x2_t vmlal_u32(uint64x2_t a, uint32x2_t b, uint32x2_t c) (NEON)"""
def vmlal_u8(a: uint16x8_t, b: uint8x8_t, c: uint8x8_t, /) -> uint16x8_t:
    """uint16x8_t vmlal_u8(uint16x8_t a, uint8x8_t b, uint8x8_t c) (NEON)"""
def vmlaq_f32(a: float32x4_t, b: float32x4_t, c: float32x4_t, /) -> float32x4_t:
    """float32x4_t vmlaq_f32(float32x4_t a, float32x4_t b, float32x4_t c) (NEON)"""
def vmlaq_f64(a: float64x2_t, b: float64x2_t, c: float64x2_t, /) -> float64x2_t:
    """float64x2_t vmlaq_f64(float64x2_t a, float64x2_t b, float64x2_t c) (NEON)"""
def vmlaq_lane_f32(a: float32x4_t, b: float32x4_t, c: float32x2_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vmlaq_lane_f32(float32x4_t a, float32x4_t b, float32x2_t c, int lane) (NEON)"""
def vmlaq_lane_s16(a: int16x8_t, b: int16x8_t, c: int16x4_t, lane: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vmlaq_lane_s16(int16x8_t a, int16x8_t b, int16x4_t c, int lane) (NEON)"""
def vmlaq_lane_s32(a: int32x4_t, b: int32x4_t, c: int32x2_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmlaq_lane_s32(int32x4_t a, int32x4_t b, int32x2_t c, int lane) (NEON)"""
def vmlaq_lane_u16(a: uint16x8_t, b: uint16x8_t, c: uint16x4_t, lane: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vmlaq_lane_u16(uint16x8_t a, uint16x8_t b, uint16x4_t c, int lane) (NEON)"""
def vmlaq_lane_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x2_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmlaq_lane_u32(uint32x4_t a, uint32x4_t b, uint32x2_t c, int lane) (NEON)"""
def vmlaq_laneq_f32(a: float32x4_t, b: float32x4_t, c: float32x4_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vmlaq_laneq_f32(float32x4_t a, float32x4_t b, float32x4_t c, int lane) (NEON)"""
def vmlaq_laneq_s16(a: int16x8_t, b: int16x8_t, c: int16x8_t, lane: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vmlaq_laneq_s16(int16x8_t a, int16x8_t b, int16x8_t c, int lane) (NEON)"""
def vmlaq_laneq_s32(a: int32x4_t, b: int32x4_t, c: int32x4_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmlaq_laneq_s32(int32x4_t a, int32x4_t b, int32x4_t c, int lane) (NEON)"""
def vmlaq_laneq_u16(a: uint16x8_t, b: uint16x8_t, c: uint16x8_t, lane: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vmlaq_laneq_u16(uint16x8_t a, uint16x8_t b, uint16x8_t c, int lane) (NEON)"""
def vmlaq_laneq_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmlaq_laneq_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c, int lane) (NEON)"""
def vmlaq_n_f32(a: float32x4_t, b: float32x4_t, c: _Number, /) -> float32x4_t:
    """float32x4_t vmlaq_n_f32(float32x4_t a, float32x4_t b, float32_t c) (NEON)"""
def vmlaq_n_s16(a: int16x8_t, b: int16x8_t, c: _Number, /) -> int16x8_t:
    """int16x8_t vmlaq_n_s16(int16x8_t a, int16x8_t b, int16_t c) (NEON)"""
def vmlaq_n_s32(a: int32x4_t, b: int32x4_t, c: _Number, /) -> int32x4_t:
    """int32x4_t vmlaq_n_s32(int32x4_t a, int32x4_t b, int32_t c) (NEON)"""
def vmlaq_n_u16(a: uint16x8_t, b: uint16x8_t, c: _Number, /) -> uint16x8_t:
    """uint16x8_t vmlaq_n_u16(uint16x8_t a, uint16x8_t b, uint16_t c) (NEON)"""
def vmlaq_n_u32(a: uint32x4_t, b: uint32x4_t, c: _Number, /) -> uint32x4_t:
    """uint32x4_t vmlaq_n_u32(uint32x4_t a, uint32x4_t b, uint32_t c) (NEON)"""
def vmlaq_s16(a: int16x8_t, b: int16x8_t, c: int16x8_t, /) -> int16x8_t:
    """int16x8_t vmlaq_s16(int16x8_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vmlaq_s32(a: int32x4_t, b: int32x4_t, c: int32x4_t, /) -> int32x4_t:
    """int32x4_t vmlaq_s32(int32x4_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vmlaq_s8(a: int8x16_t, b: int8x16_t, c: int8x16_t, /) -> int8x16_t:
    """int8x16_t vmlaq_s8(int8x16_t a, int8x16_t b, int8x16_t c) (NEON)"""
def vmlaq_u16(a: uint16x8_t, b: uint16x8_t, c: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vmlaq_u16(uint16x8_t a, uint16x8_t b, uint16x8_t c) (NEON)"""
def vmlaq_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vmlaq_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c) (NEON)"""
def vmlaq_u8(a: uint8x16_t, b: uint8x16_t, c: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vmlaq_u8(uint8x16_t a, uint8x16_t b, uint8x16_t c) (NEON)"""
def vmls_f32(a: float32x2_t, b: float32x2_t, c: float32x2_t, /) -> float32x2_t:
    """float32x2_t vmls_f32(float32x2_t a, float32x2_t b, float32x2_t c) (NEON)"""
def vmls_f64(a: float64x1_t, b: float64x1_t, c: float64x1_t, /) -> float64x1_t:
    """float64x1_t vmls_f64(float64x1_t a, float64x1_t b, float64x1_t c) (NEON)"""
def vmls_lane_f32(a: float32x2_t, b: float32x2_t, c: float32x2_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vmls_lane_f32(float32x2_t a, float32x2_t b, float32x2_t c, int lane) (NEON)"""
def vmls_lane_s16(a: int16x4_t, b: int16x4_t, c: int16x4_t, lane: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vmls_lane_s16(int16x4_t a, int16x4_t b, int16x4_t c, int lane) (NEON)"""
def vmls_lane_s32(a: int32x2_t, b: int32x2_t, c: int32x2_t, lane: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vmls_lane_s32(int32x2_t a, int32x2_t b, int32x2_t c, int lane) (NEON)"""
def vmls_lane_u16(a: uint16x4_t, b: uint16x4_t, c: uint16x4_t, lane: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vmls_lane_u16(uint16x4_t a, uint16x4_t b, uint16x4_t c, int lane) (NEON)"""
def vmls_lane_u32(a: uint32x2_t, b: uint32x2_t, c: uint32x2_t, lane: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vmls_lane_u32(uint32x2_t a, uint32x2_t b, uint32x2_t c, int lane) (NEON)"""
def vmls_laneq_f32(a: float32x2_t, b: float32x2_t, c: float32x4_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vmls_laneq_f32(float32x2_t a, float32x2_t b, float32x4_t c, int lane) (NEON)"""
def vmls_laneq_s16(a: int16x4_t, b: int16x4_t, c: int16x8_t, lane: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vmls_laneq_s16(int16x4_t a, int16x4_t b, int16x8_t c, int lane) (NEON)"""
def vmls_laneq_s32(a: int32x2_t, b: int32x2_t, c: int32x4_t, lane: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vmls_laneq_s32(int32x2_t a, int32x2_t b, int32x4_t c, int lane) (NEON)"""
def vmls_laneq_u16(a: uint16x4_t, b: uint16x4_t, c: uint16x8_t, lane: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vmls_laneq_u16(uint16x4_t a, uint16x4_t b, uint16x8_t c, int lane) (NEON)"""
def vmls_laneq_u32(a: uint32x2_t, b: uint32x2_t, c: uint32x4_t, lane: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vmls_laneq_u32(uint32x2_t a, uint32x2_t b, uint32x4_t c, int lane) (NEON)"""
def vmls_n_f32(a: float32x2_t, b: float32x2_t, c: _Number, /) -> float32x2_t:
    """float32x2_t vmls_n_f32(float32x2_t a, float32x2_t b, float32_t c) (NEON)"""
def vmls_n_s16(a: int16x4_t, b: int16x4_t, c: _Number, /) -> int16x4_t:
    """int16x4_t vmls_n_s16(int16x4_t a, int16x4_t b, int16_t c) (NEON)"""
def vmls_n_s32(a: int32x2_t, b: int32x2_t, c: _Number, /) -> int32x2_t:
    """int32x2_t vmls_n_s32(int32x2_t a, int32x2_t b, int32_t c) (NEON)"""
def vmls_n_u16(a: uint16x4_t, b: uint16x4_t, c: _Number, /) -> uint16x4_t:
    """uint16x4_t vmls_n_u16(uint16x4_t a, uint16x4_t b, uint16_t c) (NEON)"""
def vmls_n_u32(a: uint32x2_t, b: uint32x2_t, c: _Number, /) -> uint32x2_t:
    """uint32x2_t vmls_n_u32(uint32x2_t a, uint32x2_t b, uint32_t c) (NEON)"""
def vmls_s16(a: int16x4_t, b: int16x4_t, c: int16x4_t, /) -> int16x4_t:
    """int16x4_t vmls_s16(int16x4_t a, int16x4_t b, int16x4_t c) (NEON)"""
def vmls_s32(a: int32x2_t, b: int32x2_t, c: int32x2_t, /) -> int32x2_t:
    """int32x2_t vmls_s32(int32x2_t a, int32x2_t b, int32x2_t c) (NEON)"""
def vmls_s8(a: int8x8_t, b: int8x8_t, c: int8x8_t, /) -> int8x8_t:
    """int8x8_t vmls_s8(int8x8_t a, int8x8_t b, int8x8_t c) (NEON)"""
def vmls_u16(a: uint16x4_t, b: uint16x4_t, c: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vmls_u16(uint16x4_t a, uint16x4_t b, uint16x4_t c) (NEON)"""
def vmls_u32(a: uint32x2_t, b: uint32x2_t, c: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vmls_u32(uint32x2_t a, uint32x2_t b, uint32x2_t c) (NEON)"""
def vmls_u8(a: uint8x8_t, b: uint8x8_t, c: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vmls_u8(uint8x8_t a, uint8x8_t b, uint8x8_t c) (NEON)"""
def vmlsl_high_lane_s16(a: int32x4_t, b: int16x8_t, v: int16x4_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmlsl_high_lane_s16(int32x4_t a, int16x8_t b, int16x4_t v, int lane) (NEON)"""
def vmlsl_high_lane_s32(a: int64x2_t, b: int32x4_t, v: int32x2_t, lane: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vmlsl_high_lane_s32(int64x2_t a, int32x4_t b, int32x2_t v, int lane) (NEON)"""
def vmlsl_high_lane_u16(a: uint32x4_t, b: uint16x8_t, v: uint16x4_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmlsl_high_lane_u16(uint32x4_t a, uint16x8_t b, uint16x4_t v, int lane) (NEON)"""
def vmlsl_high_lane_u32(a: uint64x2_t, b: uint32x4_t, v: uint32x2_t, lane: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vmlsl_high_lane_u32(uint64x2_t a, uint32x4_t b, uint32x2_t v, int lane) (NEON)"""
def vmlsl_high_laneq_s16(a: int32x4_t, b: int16x8_t, v: int16x8_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmlsl_high_laneq_s16(int32x4_t a, int16x8_t b, int16x8_t v, int lane) (NEON)"""
def vmlsl_high_laneq_s32(a: int64x2_t, b: int32x4_t, v: int32x4_t, lane: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vmlsl_high_laneq_s32(int64x2_t a, int32x4_t b, int32x4_t v, int lane) (NEON)"""
def vmlsl_high_laneq_u16(a: uint32x4_t, b: uint16x8_t, v: uint16x8_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmlsl_high_laneq_u16(uint32x4_t a, uint16x8_t b, uint16x8_t v, int lane) (NEON)"""
def vmlsl_high_laneq_u32(a: uint64x2_t, b: uint32x4_t, v: uint32x4_t, lane: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vmlsl_high_laneq_u32(uint64x2_t a, uint32x4_t b, uint32x4_t v, int lane) (NEON)"""
def vmlsl_high_n_s16(a: int32x4_t, b: int16x8_t, c: _Number, /) -> int32x4_t:
    """int32x4_t vmlsl_high_n_s16(int32x4_t a, int16x8_t b, int16_t c) (NEON)"""
def vmlsl_high_n_s32(a: int64x2_t, b: int32x4_t, c: _Number, /) -> int64x2_t:
    """int64x2_t vmlsl_high_n_s32(int64x2_t a, int32x4_t b, int32_t c) (NEON)"""
def vmlsl_high_n_u16(a: uint32x4_t, b: uint16x8_t, c: _Number, /) -> uint32x4_t:
    """uint32x4_t vmlsl_high_n_u16(uint32x4_t a, uint16x8_t b, uint16_t c) (NEON)"""
def vmlsl_high_n_u32(a: uint64x2_t, b: uint32x4_t, c: _Number, /) -> uint64x2_t:
    """uint64x2_t vmlsl_high_n_u32(uint64x2_t a, uint32x4_t b, uint32_t c) (NEON)"""
def vmlsl_high_s16(a: int32x4_t, b: int16x8_t, c: int16x8_t, /) -> int32x4_t:
    """int32x4_t vmlsl_high_s16(int32x4_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vmlsl_high_s32(a: int64x2_t, b: int32x4_t, c: int32x4_t, /) -> int64x2_t:
    """int64x2_t vmlsl_high_s32(int64x2_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vmlsl_high_s8(a: int16x8_t, b: int8x16_t, c: int8x16_t, /) -> int16x8_t:
    """int16x8_t vmlsl_high_s8(int16x8_t a, int8x16_t b, int8x16_t c) (NEON)"""
def vmlsl_high_u16(a: uint32x4_t, b: uint16x8_t, c: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vmlsl_high_u16(uint32x4_t a, uint16x8_t b, uint16x8_t c) (NEON)"""
def vmlsl_high_u32(a: uint64x2_t, b: uint32x4_t, c: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vmlsl_high_u32(uint64x2_t a, uint32x4_t b, uint32x4_t c) (NEON)"""
def vmlsl_high_u8(a: uint16x8_t, b: uint8x16_t, c: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vmlsl_high_u8(uint16x8_t a, uint8x16_t b, uint8x16_t c) (NEON)"""
def vmlsl_lane_s16(a: int32x4_t, b: int16x4_t, v: int16x4_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmlsl_lane_s16(int32x4_t a, int16x4_t b, int16x4_t v, int lane) (NEON)"""
def vmlsl_lane_s32(a: int64x2_t, b: int32x2_t, v: int32x2_t, lane: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vmlsl_lane_s32(int64x2_t a, int32x2_t b, int32x2_t v, int lane) (NEON)"""
def vmlsl_lane_u16(a: uint32x4_t, b: uint16x4_t, v: uint16x4_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmlsl_lane_u16(uint32x4_t a, uint16x4_t b, uint16x4_t v, int lane) (NEON)"""
def vmlsl_lane_u32(a: uint64x2_t, b: uint32x2_t, v: uint32x2_t, lane: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vmlsl_lane_u32(uint64x2_t a, uint32x2_t b, uint32x2_t v, int lane) (NEON)"""
def vmlsl_laneq_s16(a: int32x4_t, b: int16x4_t, v: int16x8_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmlsl_laneq_s16(int32x4_t a, int16x4_t b, int16x8_t v, int lane) (NEON)"""
def vmlsl_laneq_s32(a: int64x2_t, b: int32x2_t, v: int32x4_t, lane: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vmlsl_laneq_s32(int64x2_t a, int32x2_t b, int32x4_t v, int lane) (NEON)"""
def vmlsl_laneq_u16(a: uint32x4_t, b: uint16x4_t, v: uint16x8_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmlsl_laneq_u16(uint32x4_t a, uint16x4_t b, uint16x8_t v, int lane) (NEON)"""
def vmlsl_laneq_u32(a: uint64x2_t, b: uint32x2_t, v: uint32x4_t, lane: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vmlsl_laneq_u32(uint64x2_t a, uint32x2_t b, uint32x4_t v, int lane) (NEON)"""
def vmlsl_n_s16(a: int32x4_t, b: int16x4_t, c: _Number, /) -> int32x4_t:
    """int32x4_t vmlsl_n_s16(int32x4_t a, int16x4_t b, int16_t c) (NEON)"""
def vmlsl_n_s32(a: int64x2_t, b: int32x2_t, c: _Number, /) -> int64x2_t:
    """int64x2_t vmlsl_n_s32(int64x2_t a, int32x2_t b, int32_t c) (NEON)"""
def vmlsl_n_u16(a: uint32x4_t, b: uint16x4_t, c: _Number, /) -> uint32x4_t:
    """uint32x4_t vmlsl_n_u16(uint32x4_t a, uint16x4_t b, uint16_t c) (NEON)"""
def vmlsl_n_u32(a: uint64x2_t, b: uint32x2_t, c: _Number, /) -> uint64x2_t:
    """uint64x2_t vmlsl_n_u32(uint64x2_t a, uint32x2_t b, uint32_t c) (NEON)"""
def vmlsl_s16(a: int32x4_t, b: int16x4_t, c: int16x4_t, /) -> int32x4_t:
    """int32x4_t vmlsl_s16(int32x4_t a, int16x4_t b, int16x4_t c) (NEON)"""
def vmlsl_s32(a: int64x2_t, b: int32x2_t, c: int32x2_t, /) -> int64x2_t:
    """int64x2_t vmlsl_s32(int64x2_t a, int32x2_t b, int32x2_t c) (NEON)"""
def vmlsl_s8(a: int16x8_t, b: int8x8_t, c: int8x8_t, /) -> int16x8_t:
    """int16x8_t vmlsl_s8(int16x8_t a, int8x8_t b, int8x8_t c) (NEON)"""
def vmlsl_u16(a: uint32x4_t, b: uint16x4_t, c: uint16x4_t, /) -> uint32x4_t:
    """uint32x4_t vmlsl_u16(uint32x4_t a, uint16x4_t b, uint16x4_t c) (NEON)"""
def vmlsl_u32(a: uint64x2_t, b: uint32x2_t, c: uint32x2_t, /) -> uint64x2_t:
    """uint64x2_t vmlsl_u32(uint64x2_t a, uint32x2_t b, uint32x2_t c) (NEON)"""
def vmlsl_u8(a: uint16x8_t, b: uint8x8_t, c: uint8x8_t, /) -> uint16x8_t:
    """uint16x8_t vmlsl_u8(uint16x8_t a, uint8x8_t b, uint8x8_t c) (NEON)"""
def vmlsq_f32(a: float32x4_t, b: float32x4_t, c: float32x4_t, /) -> float32x4_t:
    """float32x4_t vmlsq_f32(float32x4_t a, float32x4_t b, float32x4_t c) (NEON)"""
def vmlsq_f64(a: float64x2_t, b: float64x2_t, c: float64x2_t, /) -> float64x2_t:
    """float64x2_t vmlsq_f64(float64x2_t a, float64x2_t b, float64x2_t c) (NEON)"""
def vmlsq_lane_f32(a: float32x4_t, b: float32x4_t, c: float32x2_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vmlsq_lane_f32(float32x4_t a, float32x4_t b, float32x2_t c, int lane) (NEON)"""
def vmlsq_lane_s16(a: int16x8_t, b: int16x8_t, c: int16x4_t, lane: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vmlsq_lane_s16(int16x8_t a, int16x8_t b, int16x4_t c, int lane) (NEON)"""
def vmlsq_lane_s32(a: int32x4_t, b: int32x4_t, c: int32x2_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmlsq_lane_s32(int32x4_t a, int32x4_t b, int32x2_t c, int lane) (NEON)"""
def vmlsq_lane_u16(a: uint16x8_t, b: uint16x8_t, c: uint16x4_t, lane: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vmlsq_lane_u16(uint16x8_t a, uint16x8_t b, uint16x4_t c, int lane) (NEON)"""
def vmlsq_lane_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x2_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmlsq_lane_u32(uint32x4_t a, uint32x4_t b, uint32x2_t c, int lane) (NEON)"""
def vmlsq_laneq_f32(a: float32x4_t, b: float32x4_t, c: float32x4_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vmlsq_laneq_f32(float32x4_t a, float32x4_t b, float32x4_t c, int lane) (NEON)"""
def vmlsq_laneq_s16(a: int16x8_t, b: int16x8_t, c: int16x8_t, lane: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vmlsq_laneq_s16(int16x8_t a, int16x8_t b, int16x8_t c, int lane) (NEON)"""
def vmlsq_laneq_s32(a: int32x4_t, b: int32x4_t, c: int32x4_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmlsq_laneq_s32(int32x4_t a, int32x4_t b, int32x4_t c, int lane) (NEON)"""
def vmlsq_laneq_u16(a: uint16x8_t, b: uint16x8_t, c: uint16x8_t, lane: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vmlsq_laneq_u16(uint16x8_t a, uint16x8_t b, uint16x8_t c, int lane) (NEON)"""
def vmlsq_laneq_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmlsq_laneq_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c, int lane) (NEON)"""
def vmlsq_n_f32(a: float32x4_t, b: float32x4_t, c: _Number, /) -> float32x4_t:
    """float32x4_t vmlsq_n_f32(float32x4_t a, float32x4_t b, float32_t c) (NEON)"""
def vmlsq_n_s16(a: int16x8_t, b: int16x8_t, c: _Number, /) -> int16x8_t:
    """int16x8_t vmlsq_n_s16(int16x8_t a, int16x8_t b, int16_t c) (NEON)"""
def vmlsq_n_s32(a: int32x4_t, b: int32x4_t, c: _Number, /) -> int32x4_t:
    """int32x4_t vmlsq_n_s32(int32x4_t a, int32x4_t b, int32_t c) (NEON)"""
def vmlsq_n_u16(a: uint16x8_t, b: uint16x8_t, c: _Number, /) -> uint16x8_t:
    """uint16x8_t vmlsq_n_u16(uint16x8_t a, uint16x8_t b, uint16_t c) (NEON)"""
def vmlsq_n_u32(a: uint32x4_t, b: uint32x4_t, c: _Number, /) -> uint32x4_t:
    """uint32x4_t vmlsq_n_u32(uint32x4_t a, uint32x4_t b, uint32_t c) (NEON)"""
def vmlsq_s16(a: int16x8_t, b: int16x8_t, c: int16x8_t, /) -> int16x8_t:
    """int16x8_t vmlsq_s16(int16x8_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vmlsq_s32(a: int32x4_t, b: int32x4_t, c: int32x4_t, /) -> int32x4_t:
    """int32x4_t vmlsq_s32(int32x4_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vmlsq_s8(a: int8x16_t, b: int8x16_t, c: int8x16_t, /) -> int8x16_t:
    """int8x16_t vmlsq_s8(int8x16_t a, int8x16_t b, int8x16_t c) (NEON)"""
def vmlsq_u16(a: uint16x8_t, b: uint16x8_t, c: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vmlsq_u16(uint16x8_t a, uint16x8_t b, uint16x8_t c) (NEON)"""
def vmlsq_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vmlsq_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c) (NEON)"""
def vmlsq_u8(a: uint8x16_t, b: uint8x16_t, c: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vmlsq_u8(uint8x16_t a, uint8x16_t b, uint8x16_t c) (NEON)"""
def vmov_n_f16(a: _Number, /) -> float16x4_t:
    """float16x4_t vmov_n_f16(float16_t a) (NEON)"""
def vmov_n_f32(a: _Number, /) -> float32x2_t:
    """float32x2_t vmov_n_f32(float32_t a) (NEON)"""
def vmov_n_f64(a: _Number, /) -> float64x1_t:
    """float64x1_t vmov_n_f64(float64_t a) (NEON)"""
def vmov_n_p16(a: _Number, /) -> poly16x4_t:
    """poly16x4_t vmov_n_p16(poly16_t a) (NEON)"""
def vmov_n_p64(a: _Number, /) -> poly64x1_t:
    """poly64x1_t vmov_n_p64(poly64_t a) (NEON)"""
def vmov_n_p8(a: _Number, /) -> poly8x8_t:
    """poly8x8_t vmov_n_p8(poly8_t a) (NEON)"""
def vmov_n_s16(a: _Number, /) -> int16x4_t:
    """int16x4_t vmov_n_s16(int16_t a) (NEON)"""
def vmov_n_s32(a: _Number, /) -> int32x2_t:
    """int32x2_t vmov_n_s32(int32_t a) (NEON)"""
def vmov_n_s64(a: _Number, /) -> int64x1_t:
    """int64x1_t vmov_n_s64(int64_t a) (NEON)"""
def vmov_n_s8(a: _Number, /) -> int8x8_t:
    """int8x8_t vmov_n_s8(int8_t a) (NEON)"""
def vmov_n_u16(a: _Number, /) -> uint16x4_t:
    """uint16x4_t vmov_n_u16(uint16_t a) (NEON)"""
def vmov_n_u32(a: _Number, /) -> uint32x2_t:
    """uint32x2_t vmov_n_u32(uint32_t a) (NEON)"""
def vmov_n_u64(a: _Number, /) -> uint64x1_t:
    """uint64x1_t vmov_n_u64(uint64_t a) (NEON)"""
def vmov_n_u8(a: _Number, /) -> uint8x8_t:
    """uint8x8_t vmov_n_u8(uint8_t a) (NEON)"""
def vmovl_high_s16(a: int16x8_t, /) -> int32x4_t:
    """int32x4_t vmovl_high_s16(int16x8_t a) (NEON)"""
def vmovl_high_s32(a: int32x4_t, /) -> int64x2_t:
    """int64x2_t vmovl_high_s32(int32x4_t a) (NEON)"""
def vmovl_high_s8(a: int8x16_t, /) -> int16x8_t:
    """int16x8_t vmovl_high_s8(int8x16_t a) (NEON)"""
def vmovl_high_u16(a: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vmovl_high_u16(uint16x8_t a) (NEON)"""
def vmovl_high_u32(a: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vmovl_high_u32(uint32x4_t a) (NEON)"""
def vmovl_high_u8(a: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vmovl_high_u8(uint8x16_t a) (NEON)"""
def vmovl_s16(a: int16x4_t, /) -> int32x4_t:
    """int32x4_t vmovl_s16(int16x4_t a) (NEON)"""
def vmovl_s32(a: int32x2_t, /) -> int64x2_t:
    """int64x2_t vmovl_s32(int32x2_t a) (NEON)"""
def vmovl_s8(a: int8x8_t, /) -> int16x8_t:
    """int16x8_t vmovl_s8(int8x8_t a) (NEON)"""
def vmovl_u16(a: uint16x4_t, /) -> uint32x4_t:
    """uint32x4_t vmovl_u16(uint16x4_t a) (NEON)"""
def vmovl_u32(a: uint32x2_t, /) -> uint64x2_t:
    """uint64x2_t vmovl_u32(uint32x2_t a) (NEON)"""
def vmovl_u8(a: uint8x8_t, /) -> uint16x8_t:
    """uint16x8_t vmovl_u8(uint8x8_t a) (NEON)"""
def vmovn_high_s16(a: int8x8_t, b: int16x8_t, /) -> int8x16_t:
    """int8x16_t vmovn_high_s16(int8x8_t a, int16x8_t b) (NEON)"""
def vmovn_high_s32(a: int16x4_t, b: int32x4_t, /) -> int16x8_t:
    """int16x8_t vmovn_high_s32(int16x4_t a, int32x4_t b) (NEON)"""
def vmovn_high_s64(a: int32x2_t, b: int64x2_t, /) -> int32x4_t:
    """int32x4_t vmovn_high_s64(int32x2_t a, int64x2_t b) (NEON)"""
def vmovn_high_u16(a: uint8x8_t, b: uint16x8_t, /) -> uint8x16_t:
    """uint8x16_t vmovn_high_u16(uint8x8_t a, uint16x8_t b) (NEON)"""
def vmovn_high_u32(a: uint16x4_t, b: uint32x4_t, /) -> uint16x8_t:
    """uint16x8_t vmovn_high_u32(uint16x4_t a, uint32x4_t b) (NEON)"""
def vmovn_high_u64(a: uint32x2_t, b: uint64x2_t, /) -> uint32x4_t:
    """uint32x4_t vmovn_high_u64(uint32x2_t a, uint64x2_t b) (NEON)"""
def vmovn_s16(a: int16x8_t, /) -> int8x8_t:
    """int8x8_t vmovn_s16(int16x8_t a) (NEON)"""
def vmovn_s32(a: int32x4_t, /) -> int16x4_t:
    """int16x4_t vmovn_s32(int32x4_t a) (NEON)"""
def vmovn_s64(a: int64x2_t, /) -> int32x2_t:
    """int32x2_t vmovn_s64(int64x2_t a) (NEON)"""
def vmovn_u16(a: uint16x8_t, /) -> uint8x8_t:
    """uint8x8_t vmovn_u16(uint16x8_t a) (NEON)"""
def vmovn_u32(a: uint32x4_t, /) -> uint16x4_t:
    """uint16x4_t vmovn_u32(uint32x4_t a) (NEON)"""
def vmovn_u64(a: uint64x2_t, /) -> uint32x2_t:
    """uint32x2_t vmovn_u64(uint64x2_t a) (NEON)"""
def vmovq_n_f16(a: _Number, /) -> float16x8_t:
    """float16x8_t vmovq_n_f16(float16_t a) (NEON)"""
def vmovq_n_f32(a: _Number, /) -> float32x4_t:
    """float32x4_t vmovq_n_f32(float32_t a) (NEON)"""
def vmovq_n_f64(a: _Number, /) -> float64x2_t:
    """float64x2_t vmovq_n_f64(float64_t a) (NEON)"""
def vmovq_n_p16(a: _Number, /) -> poly16x8_t:
    """poly16x8_t vmovq_n_p16(poly16_t a) (NEON)"""
def vmovq_n_p64(a: _Number, /) -> poly64x2_t:
    """poly64x2_t vmovq_n_p64(poly64_t a) (NEON)"""
def vmovq_n_p8(a: _Number, /) -> poly8x16_t:
    """poly8x16_t vmovq_n_p8(poly8_t a) (NEON)"""
def vmovq_n_s16(a: _Number, /) -> int16x8_t:
    """int16x8_t vmovq_n_s16(int16_t a) (NEON)"""
def vmovq_n_s32(a: _Number, /) -> int32x4_t:
    """int32x4_t vmovq_n_s32(int32_t a) (NEON)"""
def vmovq_n_s64(a: _Number, /) -> int64x2_t:
    """int64x2_t vmovq_n_s64(int64_t a) (NEON)"""
def vmovq_n_s8(a: _Number, /) -> int8x16_t:
    """int8x16_t vmovq_n_s8(int8_t a) (NEON)"""
def vmovq_n_u16(a: _Number, /) -> uint16x8_t:
    """uint16x8_t vmovq_n_u16(uint16_t a) (NEON)"""
def vmovq_n_u32(a: _Number, /) -> uint32x4_t:
    """uint32x4_t vmovq_n_u32(uint32_t a) (NEON)"""
def vmovq_n_u64(a: _Number, /) -> uint64x2_t:
    """uint64x2_t vmovq_n_u64(uint64_t a) (NEON)"""
def vmovq_n_u8(a: _Number, /) -> uint8x16_t:
    """uint8x16_t vmovq_n_u8(uint8_t a) (NEON)"""
def vmul_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vmul_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vmul_f64(a: float64x1_t, b: float64x1_t, /) -> float64x1_t:
    """float64x1_t vmul_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vmul_lane_f32(a: float32x2_t, b: float32x2_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vmul_lane_f32(float32x2_t a, float32x2_t b, int lane) (NEON)"""
def vmul_lane_f64(a: float64x1_t, b: float64x1_t, lane: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vmul_lane_f64(float64x1_t a, float64x1_t b, int lane) (NEON)"""
def vmul_lane_s16(a: int16x4_t, b: int16x4_t, lane: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vmul_lane_s16(int16x4_t a, int16x4_t b, int lane) (NEON)"""
def vmul_lane_s32(a: int32x2_t, b: int32x2_t, lane: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vmul_lane_s32(int32x2_t a, int32x2_t b, int lane) (NEON)"""
def vmul_lane_u16(a: uint16x4_t, b: uint16x4_t, lane: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vmul_lane_u16(uint16x4_t a, uint16x4_t b, int lane) (NEON)"""
def vmul_lane_u32(a: uint32x2_t, b: uint32x2_t, lane: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vmul_lane_u32(uint32x2_t a, uint32x2_t b, int lane) (NEON)"""
def vmul_laneq_f32(a: float32x2_t, b: float32x4_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vmul_laneq_f32(float32x2_t a, float32x4_t b, int lane) (NEON)"""
def vmul_laneq_f64(a: float64x1_t, b: float64x2_t, lane: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vmul_laneq_f64(float64x1_t a, float64x2_t b, int lane) (NEON)"""
def vmul_laneq_s16(a: int16x4_t, b: int16x8_t, lane: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vmul_laneq_s16(int16x4_t a, int16x8_t b, int lane) (NEON)"""
def vmul_laneq_s32(a: int32x2_t, b: int32x4_t, lane: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vmul_laneq_s32(int32x2_t a, int32x4_t b, int lane) (NEON)"""
def vmul_laneq_u16(a: uint16x4_t, b: uint16x8_t, lane: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vmul_laneq_u16(uint16x4_t a, uint16x8_t b, int lane) (NEON)"""
def vmul_laneq_u32(a: uint32x2_t, b: uint32x4_t, lane: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vmul_laneq_u32(uint32x2_t a, uint32x4_t b, int lane) (NEON)"""
def vmul_n_f32(a: float32x2_t, b: _Number, /) -> float32x2_t:
    """float32x2_t vmul_n_f32(float32x2_t a, float32_t b) (NEON)"""
def vmul_n_f64(a: float64x1_t, b: _Number, /) -> float64x1_t:
    """float64x1_t vmul_n_f64(float64x1_t a, float64_t b) (NEON)"""
def vmul_n_s16(a: int16x4_t, b: _Number, /) -> int16x4_t:
    """int16x4_t vmul_n_s16(int16x4_t a, int16_t b) (NEON)"""
def vmul_n_s32(a: int32x2_t, b: _Number, /) -> int32x2_t:
    """int32x2_t vmul_n_s32(int32x2_t a, int32_t b) (NEON)"""
def vmul_n_u16(a: uint16x4_t, b: _Number, /) -> uint16x4_t:
    """uint16x4_t vmul_n_u16(uint16x4_t a, uint16_t b) (NEON)"""
def vmul_n_u32(a: uint32x2_t, b: _Number, /) -> uint32x2_t:
    """uint32x2_t vmul_n_u32(uint32x2_t a, uint32_t b) (NEON)"""
def vmul_p8(a: poly8x8_t, b: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vmul_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vmul_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vmul_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vmul_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vmul_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vmul_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vmul_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vmul_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vmul_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vmul_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vmul_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vmul_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vmul_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vmuld_lane_f64(a: _Number, b: float64x1_t, lane: SupportsIndex, /) -> Any:
    """float64_t vmuld_lane_f64(float64_t a, float64x1_t b, int lane) (NEON)"""
def vmuld_laneq_f64(a: _Number, b: float64x2_t, lane: SupportsIndex, /) -> Any:
    """float64_t vmuld_laneq_f64(float64_t a, float64x2_t b, int lane) (NEON)"""
def vmull_high_lane_s16(a: int16x8_t, v: int16x4_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmull_high_lane_s16(int16x8_t a, int16x4_t v, int lane) (NEON)"""
def vmull_high_lane_s32(a: int32x4_t, v: int32x2_t, lane: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vmull_high_lane_s32(int32x4_t a, int32x2_t v, int lane) (NEON)"""
def vmull_high_lane_u16(a: uint16x8_t, v: uint16x4_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmull_high_lane_u16(uint16x8_t a, uint16x4_t v, int lane) (NEON)"""
def vmull_high_lane_u32(a: uint32x4_t, v: uint32x2_t, lane: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vmull_high_lane_u32(uint32x4_t a, uint32x2_t v, int lane) (NEON)"""
def vmull_high_laneq_s16(a: int16x8_t, v: int16x8_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmull_high_laneq_s16(int16x8_t a, int16x8_t v, int lane) (NEON)"""
def vmull_high_laneq_s32(a: int32x4_t, v: int32x4_t, lane: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vmull_high_laneq_s32(int32x4_t a, int32x4_t v, int lane) (NEON)"""
def vmull_high_laneq_u16(a: uint16x8_t, v: uint16x8_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmull_high_laneq_u16(uint16x8_t a, uint16x8_t v, int lane) (NEON)"""
def vmull_high_laneq_u32(a: uint32x4_t, v: uint32x4_t, lane: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vmull_high_laneq_u32(uint32x4_t a, uint32x4_t v, int lane) (NEON)"""
def vmull_high_n_s16(a: int16x8_t, b: _Number, /) -> int32x4_t:
    """int32x4_t vmull_high_n_s16(int16x8_t a, int16_t b) (NEON)"""
def vmull_high_n_s32(a: int32x4_t, b: _Number, /) -> int64x2_t:
    """int64x2_t vmull_high_n_s32(int32x4_t a, int32_t b) (NEON)"""
def vmull_high_n_u16(a: uint16x8_t, b: _Number, /) -> uint32x4_t:
    """uint32x4_t vmull_high_n_u16(uint16x8_t a, uint16_t b) (NEON)"""
def vmull_high_n_u32(a: uint32x4_t, b: _Number, /) -> uint64x2_t:
    """uint64x2_t vmull_high_n_u32(uint32x4_t a, uint32_t b) (NEON)"""
def vmull_high_p8(a: poly8x16_t, b: poly8x16_t, /) -> poly16x8_t:
    """poly16x8_t vmull_high_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vmull_high_s16(a: int16x8_t, b: int16x8_t, /) -> int32x4_t:
    """int32x4_t vmull_high_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vmull_high_s32(a: int32x4_t, b: int32x4_t, /) -> int64x2_t:
    """int64x2_t vmull_high_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vmull_high_s8(a: int8x16_t, b: int8x16_t, /) -> int16x8_t:
    """int16x8_t vmull_high_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vmull_high_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vmull_high_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vmull_high_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vmull_high_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vmull_high_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vmull_high_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vmull_lane_s16(a: int16x4_t, b: int16x4_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmull_lane_s16(int16x4_t a, int16x4_t b, int c) (NEON)"""
def vmull_lane_s32(a: int32x2_t, b: int32x2_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vmull_lane_s32(int32x2_t a, int32x2_t b, int c) (NEON)"""
def vmull_lane_u16(a: uint16x4_t, b: uint16x4_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmull_lane_u16(uint16x4_t a, uint16x4_t b, int c) (NEON)"""
def vmull_lane_u32(a: uint32x2_t, b: uint32x2_t, c: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vmull_lane_u32(uint32x2_t a, uint32x2_t b, int c) (NEON)"""
def vmull_laneq_s16(a: int16x4_t, b: int16x8_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmull_laneq_s16(int16x4_t a, int16x8_t b, int c) (NEON)"""
def vmull_laneq_s32(a: int32x2_t, b: int32x4_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vmull_laneq_s32(int32x2_t a, int32x4_t b, int c) (NEON)"""
def vmull_laneq_u16(a: uint16x4_t, b: uint16x8_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmull_laneq_u16(uint16x4_t a, uint16x8_t b, int c) (NEON)"""
def vmull_laneq_u32(a: uint32x2_t, b: uint32x4_t, c: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vmull_laneq_u32(uint32x2_t a, uint32x4_t b, int c) (NEON)"""
def vmull_n_s16(a: int16x4_t, b: _Number, /) -> int32x4_t:
    """int32x4_t vmull_n_s16(int16x4_t a, int16_t b) (NEON)"""
def vmull_n_s32(a: int32x2_t, b: _Number, /) -> int64x2_t:
    """int64x2_t vmull_n_s32(int32x2_t a, int32_t b) (NEON)"""
def vmull_n_u16(a: uint16x4_t, b: _Number, /) -> uint32x4_t:
    """uint32x4_t vmull_n_u16(uint16x4_t a, uint16_t b) (NEON)"""
def vmull_n_u32(a: uint32x2_t, b: _Number, /) -> uint64x2_t:
    """uint64x2_t vmull_n_u32(uint32x2_t a, uint32_t b) (NEON)"""
def vmull_p8(a: poly8x8_t, b: poly8x8_t, /) -> poly16x8_t:
    """poly16x8_t vmull_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vmull_s16(a: int16x4_t, b: int16x4_t, /) -> int32x4_t:
    """int32x4_t vmull_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vmull_s32(a: int32x2_t, b: int32x2_t, /) -> int64x2_t:
    """int64x2_t vmull_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vmull_s8(a: int8x8_t, b: int8x8_t, /) -> int16x8_t:
    """int16x8_t vmull_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vmull_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint32x4_t:
    """uint32x4_t vmull_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vmull_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint64x2_t:
    """uint64x2_t vmull_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vmull_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint16x8_t:
    """uint16x8_t vmull_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vmulq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vmulq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vmulq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vmulq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vmulq_lane_f32(a: float32x4_t, b: float32x2_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vmulq_lane_f32(float32x4_t a, float32x2_t b, int lane) (NEON)"""
def vmulq_lane_f64(a: float64x2_t, b: float64x1_t, lane: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vmulq_lane_f64(float64x2_t a, float64x1_t b, int lane) (NEON)"""
def vmulq_lane_s16(a: int16x8_t, b: int16x4_t, lane: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vmulq_lane_s16(int16x8_t a, int16x4_t b, int lane) (NEON)"""
def vmulq_lane_s32(a: int32x4_t, b: int32x2_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmulq_lane_s32(int32x4_t a, int32x2_t b, int lane) (NEON)"""
def vmulq_lane_u16(a: uint16x8_t, b: uint16x4_t, lane: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vmulq_lane_u16(uint16x8_t a, uint16x4_t b, int lane) (NEON)"""
def vmulq_lane_u32(a: uint32x4_t, b: uint32x2_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmulq_lane_u32(uint32x4_t a, uint32x2_t b, int lane) (NEON)"""
def vmulq_laneq_f32(a: float32x4_t, b: float32x4_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vmulq_laneq_f32(float32x4_t a, float32x4_t b, int lane) (NEON)"""
def vmulq_laneq_f64(a: float64x2_t, b: float64x2_t, lane: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vmulq_laneq_f64(float64x2_t a, float64x2_t b, int lane) (NEON)"""
def vmulq_laneq_s16(a: int16x8_t, b: int16x8_t, lane: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vmulq_laneq_s16(int16x8_t a, int16x8_t b, int lane) (NEON)"""
def vmulq_laneq_s32(a: int32x4_t, b: int32x4_t, lane: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vmulq_laneq_s32(int32x4_t a, int32x4_t b, int lane) (NEON)"""
def vmulq_laneq_u16(a: uint16x8_t, b: uint16x8_t, lane: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vmulq_laneq_u16(uint16x8_t a, uint16x8_t b, int lane) (NEON)"""
def vmulq_laneq_u32(a: uint32x4_t, b: uint32x4_t, lane: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vmulq_laneq_u32(uint32x4_t a, uint32x4_t b, int lane) (NEON)"""
def vmulq_n_f32(a: float32x4_t, b: _Number, /) -> float32x4_t:
    """float32x4_t vmulq_n_f32(float32x4_t a, float32_t b) (NEON)"""
def vmulq_n_f64(a: float64x2_t, b: _Number, /) -> float64x2_t:
    """float64x2_t vmulq_n_f64(float64x2_t a, float64_t b) (NEON)"""
def vmulq_n_s16(a: int16x8_t, b: _Number, /) -> int16x8_t:
    """int16x8_t vmulq_n_s16(int16x8_t a, int16_t b) (NEON)"""
def vmulq_n_s32(a: int32x4_t, b: _Number, /) -> int32x4_t:
    """int32x4_t vmulq_n_s32(int32x4_t a, int32_t b) (NEON)"""
def vmulq_n_u16(a: uint16x8_t, b: _Number, /) -> uint16x8_t:
    """uint16x8_t vmulq_n_u16(uint16x8_t a, uint16_t b) (NEON)"""
def vmulq_n_u32(a: uint32x4_t, b: _Number, /) -> uint32x4_t:
    """uint32x4_t vmulq_n_u32(uint32x4_t a, uint32_t b) (NEON)"""
def vmulq_p8(a: poly8x16_t, b: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vmulq_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vmulq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vmulq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vmulq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vmulq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vmulq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vmulq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vmulq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vmulq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vmulq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vmulq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vmulq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vmulq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vmuls_lane_f32(a: _Number, b: float32x2_t, lane: SupportsIndex, /) -> Any:
    """float32_t vmuls_lane_f32(float32_t a, float32x2_t b, int lane) (NEON)"""
def vmuls_laneq_f32(a: _Number, b: float32x4_t, lane: SupportsIndex, /) -> Any:
    """float32_t vmuls_laneq_f32(float32_t a, float32x4_t b, int lane) (NEON)"""
def vmulx_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vmulx_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vmulx_f64(a: float64x1_t, b: float64x1_t, /) -> float64x1_t:
    """float64x1_t vmulx_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vmulx_lane_f32(a: float32x2_t, v: float32x2_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vmulx_lane_f32(float32x2_t a, float32x2_t v, int lane) (NEON)"""
def vmulx_lane_f64(a: float64x1_t, v: float64x1_t, lane: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vmulx_lane_f64(float64x1_t a, float64x1_t v, int lane) (NEON)"""
def vmulx_laneq_f32(a: float32x2_t, v: float32x4_t, lane: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vmulx_laneq_f32(float32x2_t a, float32x4_t v, int lane) (NEON)"""
def vmulx_laneq_f64(a: float64x1_t, v: float64x2_t, lane: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vmulx_laneq_f64(float64x1_t a, float64x2_t v, int lane) (NEON)"""
def vmulxd_f64(a: _Number, b: _Number, /) -> Any:
    """float64_t vmulxd_f64(float64_t a, float64_t b) (NEON)"""
def vmulxd_lane_f64(a: _Number, v: float64x1_t, lane: SupportsIndex, /) -> Any:
    """float64_t vmulxd_lane_f64(float64_t a, float64x1_t v, int lane) (NEON)"""
def vmulxd_laneq_f64(a: _Number, v: float64x2_t, lane: SupportsIndex, /) -> Any:
    """float64_t vmulxd_laneq_f64(float64_t a, float64x2_t v, int lane) (NEON)"""
def vmulxq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vmulxq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vmulxq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vmulxq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vmulxq_lane_f32(a: float32x4_t, v: float32x2_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vmulxq_lane_f32(float32x4_t a, float32x2_t v, int lane) (NEON)"""
def vmulxq_lane_f64(a: float64x2_t, v: float64x1_t, lane: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vmulxq_lane_f64(float64x2_t a, float64x1_t v, int lane) (NEON)"""
def vmulxq_laneq_f32(a: float32x4_t, v: float32x4_t, lane: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vmulxq_laneq_f32(float32x4_t a, float32x4_t v, int lane) (NEON)"""
def vmulxq_laneq_f64(a: float64x2_t, v: float64x2_t, lane: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vmulxq_laneq_f64(float64x2_t a, float64x2_t v, int lane) (NEON)"""
def vmulxs_f32(a: _Number, b: _Number, /) -> Any:
    """float32_t vmulxs_f32(float32_t a, float32_t b) (NEON)"""
def vmulxs_lane_f32(a: _Number, v: float32x2_t, lane: SupportsIndex, /) -> Any:
    """float32_t vmulxs_lane_f32(float32_t a, float32x2_t v, int lane) (NEON)"""
def vmulxs_laneq_f32(a: _Number, v: float32x4_t, lane: SupportsIndex, /) -> Any:
    """float32_t vmulxs_laneq_f32(float32_t a, float32x4_t v, int lane) (NEON)"""
def vmvn_p8(a: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vmvn_p8(poly8x8_t a) (NEON)"""
def vmvn_s16(a: int16x4_t, /) -> int16x4_t:
    """int16x4_t vmvn_s16(int16x4_t a) (NEON)"""
def vmvn_s32(a: int32x2_t, /) -> int32x2_t:
    """int32x2_t vmvn_s32(int32x2_t a) (NEON)"""
def vmvn_s8(a: int8x8_t, /) -> int8x8_t:
    """int8x8_t vmvn_s8(int8x8_t a) (NEON)"""
def vmvn_u16(a: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vmvn_u16(uint16x4_t a) (NEON)"""
def vmvn_u32(a: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vmvn_u32(uint32x2_t a) (NEON)"""
def vmvn_u8(a: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vmvn_u8(uint8x8_t a) (NEON)"""
def vmvnq_p8(a: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vmvnq_p8(poly8x16_t a) (NEON)"""
def vmvnq_s16(a: int16x8_t, /) -> int16x8_t:
    """int16x8_t vmvnq_s16(int16x8_t a) (NEON)"""
def vmvnq_s32(a: int32x4_t, /) -> int32x4_t:
    """int32x4_t vmvnq_s32(int32x4_t a) (NEON)"""
def vmvnq_s8(a: int8x16_t, /) -> int8x16_t:
    """int8x16_t vmvnq_s8(int8x16_t a) (NEON)"""
def vmvnq_u16(a: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vmvnq_u16(uint16x8_t a) (NEON)"""
def vmvnq_u32(a: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vmvnq_u32(uint32x4_t a) (NEON)"""
def vmvnq_u8(a: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vmvnq_u8(uint8x16_t a) (NEON)"""
def vneg_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vneg_f32(float32x2_t a) (NEON)"""
def vneg_f64(a: float64x1_t, /) -> float64x1_t:
    """float64x1_t vneg_f64(float64x1_t a) (NEON)"""
def vneg_s16(a: int16x4_t, /) -> int16x4_t:
    """int16x4_t vneg_s16(int16x4_t a) (NEON)"""
def vneg_s32(a: int32x2_t, /) -> int32x2_t:
    """int32x2_t vneg_s32(int32x2_t a) (NEON)"""
def vneg_s64(a: int64x1_t, /) -> int64x1_t:
    """int64x1_t vneg_s64(int64x1_t a) (NEON)"""
def vneg_s8(a: int8x8_t, /) -> int8x8_t:
    """int8x8_t vneg_s8(int8x8_t a) (NEON)"""
def vnegd_s64(a: _Number, /) -> Any:
    """int64_t vnegd_s64(int64_t a) (NEON)"""
def vnegq_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vnegq_f32(float32x4_t a) (NEON)"""
def vnegq_f64(a: float64x2_t, /) -> float64x2_t:
    """float64x2_t vnegq_f64(float64x2_t a) (NEON)"""
def vnegq_s16(a: int16x8_t, /) -> int16x8_t:
    """int16x8_t vnegq_s16(int16x8_t a) (NEON)"""
def vnegq_s32(a: int32x4_t, /) -> int32x4_t:
    """int32x4_t vnegq_s32(int32x4_t a) (NEON)"""
def vnegq_s64(a: int64x2_t, /) -> int64x2_t:
    """int64x2_t vnegq_s64(int64x2_t a) (NEON)"""
def vnegq_s8(a: int8x16_t, /) -> int8x16_t:
    """int8x16_t vnegq_s8(int8x16_t a) (NEON)"""
def vorn_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vorn_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vorn_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vorn_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vorn_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t vorn_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vorn_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vorn_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vorn_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vorn_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vorn_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vorn_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vorn_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vorn_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vorn_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vorn_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vornq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vornq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vornq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vornq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vornq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vornq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vornq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vornq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vornq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vornq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vornq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vornq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vornq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vornq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vornq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vornq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vorr_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vorr_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vorr_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vorr_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vorr_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t vorr_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vorr_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vorr_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vorr_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vorr_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vorr_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vorr_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vorr_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vorr_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vorr_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vorr_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vorrq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vorrq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vorrq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vorrq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vorrq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vorrq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vorrq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vorrq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vorrq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vorrq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vorrq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vorrq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vorrq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vorrq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vorrq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vorrq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vpadal_s16(a: int32x2_t, b: int16x4_t, /) -> int32x2_t:
    """int32x2_t vpadal_s16(int32x2_t a, int16x4_t b) (NEON)"""
def vpadal_s32(a: int64x1_t, b: int32x2_t, /) -> int64x1_t:
    """int64x1_t vpadal_s32(int64x1_t a, int32x2_t b) (NEON)"""
def vpadal_s8(a: int16x4_t, b: int8x8_t, /) -> int16x4_t:
    """int16x4_t vpadal_s8(int16x4_t a, int8x8_t b) (NEON)"""
def vpadal_u16(a: uint32x2_t, b: uint16x4_t, /) -> uint32x2_t:
    """uint32x2_t vpadal_u16(uint32x2_t a, uint16x4_t b) (NEON)"""
def vpadal_u32(a: uint64x1_t, b: uint32x2_t, /) -> uint64x1_t:
    """uint64x1_t vpadal_u32(uint64x1_t a, uint32x2_t b) (NEON)"""
def vpadal_u8(a: uint16x4_t, b: uint8x8_t, /) -> uint16x4_t:
    """uint16x4_t vpadal_u8(uint16x4_t a, uint8x8_t b) (NEON)"""
def vpadalq_s16(a: int32x4_t, b: int16x8_t, /) -> int32x4_t:
    """int32x4_t vpadalq_s16(int32x4_t a, int16x8_t b) (NEON)"""
def vpadalq_s32(a: int64x2_t, b: int32x4_t, /) -> int64x2_t:
    """int64x2_t vpadalq_s32(int64x2_t a, int32x4_t b) (NEON)"""
def vpadalq_s8(a: int16x8_t, b: int8x16_t, /) -> int16x8_t:
    """int16x8_t vpadalq_s8(int16x8_t a, int8x16_t b) (NEON)"""
def vpadalq_u16(a: uint32x4_t, b: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vpadalq_u16(uint32x4_t a, uint16x8_t b) (NEON)"""
def vpadalq_u32(a: uint64x2_t, b: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vpadalq_u32(uint64x2_t a, uint32x4_t b) (NEON)"""
def vpadalq_u8(a: uint16x8_t, b: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vpadalq_u8(uint16x8_t a, uint8x16_t b) (NEON)"""
def vpadd_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vpadd_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vpadd_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vpadd_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vpadd_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vpadd_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vpadd_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vpadd_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vpadd_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vpadd_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vpadd_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vpadd_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vpadd_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vpadd_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vpaddd_f64(a: float64x2_t, /) -> Any:
    """float64_t vpaddd_f64(float64x2_t a) (NEON)"""
def vpaddd_s64(a: int64x2_t, /) -> Any:
    """int64_t vpaddd_s64(int64x2_t a) (NEON)"""
def vpaddd_u64(a: uint64x2_t, /) -> Any:
    """uint64_t vpaddd_u64(uint64x2_t a) (NEON)"""
def vpaddl_s16(a: int16x4_t, /) -> int32x2_t:
    """int32x2_t vpaddl_s16(int16x4_t a) (NEON)"""
def vpaddl_s32(a: int32x2_t, /) -> int64x1_t:
    """int64x1_t vpaddl_s32(int32x2_t a) (NEON)"""
def vpaddl_s8(a: int8x8_t, /) -> int16x4_t:
    """int16x4_t vpaddl_s8(int8x8_t a) (NEON)"""
def vpaddl_u16(a: uint16x4_t, /) -> uint32x2_t:
    """uint32x2_t vpaddl_u16(uint16x4_t a) (NEON)"""
def vpaddl_u32(a: uint32x2_t, /) -> uint64x1_t:
    """uint64x1_t vpaddl_u32(uint32x2_t a) (NEON)"""
def vpaddl_u8(a: uint8x8_t, /) -> uint16x4_t:
    """uint16x4_t vpaddl_u8(uint8x8_t a) (NEON)"""
def vpaddlq_s16(a: int16x8_t, /) -> int32x4_t:
    """int32x4_t vpaddlq_s16(int16x8_t a) (NEON)"""
def vpaddlq_s32(a: int32x4_t, /) -> int64x2_t:
    """int64x2_t vpaddlq_s32(int32x4_t a) (NEON)"""
def vpaddlq_s8(a: int8x16_t, /) -> int16x8_t:
    """int16x8_t vpaddlq_s8(int8x16_t a) (NEON)"""
def vpaddlq_u16(a: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vpaddlq_u16(uint16x8_t a) (NEON)"""
def vpaddlq_u32(a: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vpaddlq_u32(uint32x4_t a) (NEON)"""
def vpaddlq_u8(a: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vpaddlq_u8(uint8x16_t a) (NEON)"""
def vpaddq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vpaddq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vpaddq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vpaddq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vpaddq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vpaddq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vpaddq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vpaddq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vpaddq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vpaddq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vpaddq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vpaddq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vpaddq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vpaddq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vpaddq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vpaddq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vpaddq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vpaddq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vpaddq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vpaddq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vpadds_f32(a: float32x2_t, /) -> Any:
    """float32_t vpadds_f32(float32x2_t a) (NEON)"""
def vpmax_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vpmax_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vpmax_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vpmax_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vpmax_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vpmax_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vpmax_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vpmax_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vpmax_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vpmax_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vpmax_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vpmax_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vpmax_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vpmax_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vpmaxnm_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vpmaxnm_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vpmaxnmq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vpmaxnmq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vpmaxnmq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vpmaxnmq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vpmaxnmqd_f64(a: float64x2_t, /) -> Any:
    """float64_t vpmaxnmqd_f64(float64x2_t a) (NEON)"""
def vpmaxnms_f32(a: float32x2_t, /) -> Any:
    """float32_t vpmaxnms_f32(float32x2_t a) (NEON)"""
def vpmaxq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vpmaxq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vpmaxq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vpmaxq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vpmaxq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vpmaxq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vpmaxq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vpmaxq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vpmaxq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vpmaxq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vpmaxq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vpmaxq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vpmaxq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vpmaxq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vpmaxq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vpmaxq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vpmaxqd_f64(a: float64x2_t, /) -> Any:
    """float64_t vpmaxqd_f64(float64x2_t a) (NEON)"""
def vpmaxs_f32(a: float32x2_t, /) -> Any:
    """float32_t vpmaxs_f32(float32x2_t a) (NEON)"""
def vpmin_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vpmin_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vpmin_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vpmin_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vpmin_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vpmin_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vpmin_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vpmin_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vpmin_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vpmin_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vpmin_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vpmin_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vpmin_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vpmin_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vpminnm_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vpminnm_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vpminnmq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vpminnmq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vpminnmq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vpminnmq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vpminnmqd_f64(a: float64x2_t, /) -> Any:
    """float64_t vpminnmqd_f64(float64x2_t a) (NEON)"""
def vpminnms_f32(a: float32x2_t, /) -> Any:
    """float32_t vpminnms_f32(float32x2_t a) (NEON)"""
def vpminq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vpminq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vpminq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vpminq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vpminq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vpminq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vpminq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vpminq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vpminq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vpminq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vpminq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vpminq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vpminq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vpminq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vpminq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vpminq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vpminqd_f64(a: float64x2_t, /) -> Any:
    """float64_t vpminqd_f64(float64x2_t a) (NEON)"""
def vpmins_f32(a: float32x2_t, /) -> Any:
    """float32_t vpmins_f32(float32x2_t a) (NEON)"""
def vqabs_s16(a: int16x4_t, /) -> int16x4_t:
    """int16x4_t vqabs_s16(int16x4_t a) (NEON)"""
def vqabs_s32(a: int32x2_t, /) -> int32x2_t:
    """int32x2_t vqabs_s32(int32x2_t a) (NEON)"""
def vqabs_s64(a: int64x1_t, /) -> int64x1_t:
    """int64x1_t vqabs_s64(int64x1_t a) (NEON)"""
def vqabs_s8(a: int8x8_t, /) -> int8x8_t:
    """int8x8_t vqabs_s8(int8x8_t a) (NEON)"""
def vqabsb_s8(a: _Number, /) -> Any:
    """int8_t vqabsb_s8(int8_t a) (NEON)"""
def vqabsd_s64(a: _Number, /) -> Any:
    """int64_t vqabsd_s64(int64_t a) (NEON)"""
def vqabsh_s16(a: _Number, /) -> Any:
    """int16_t vqabsh_s16(int16_t a) (NEON)"""
def vqabsq_s16(a: int16x8_t, /) -> int16x8_t:
    """int16x8_t vqabsq_s16(int16x8_t a) (NEON)"""
def vqabsq_s32(a: int32x4_t, /) -> int32x4_t:
    """int32x4_t vqabsq_s32(int32x4_t a) (NEON)"""
def vqabsq_s64(a: int64x2_t, /) -> int64x2_t:
    """int64x2_t vqabsq_s64(int64x2_t a) (NEON)"""
def vqabsq_s8(a: int8x16_t, /) -> int8x16_t:
    """int8x16_t vqabsq_s8(int8x16_t a) (NEON)"""
def vqabss_s32(a: _Number, /) -> Any:
    """int32_t vqabss_s32(int32_t a) (NEON)"""
def vqadd_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vqadd_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vqadd_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vqadd_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vqadd_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t vqadd_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vqadd_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vqadd_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vqadd_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vqadd_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vqadd_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vqadd_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vqadd_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vqadd_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vqadd_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vqadd_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vqaddb_s8(a: _Number, b: _Number, /) -> Any:
    """int8_t vqaddb_s8(int8_t a, int8_t b) (NEON)"""
def vqaddb_u8(a: _Number, b: _Number, /) -> Any:
    """uint8_t vqaddb_u8(uint8_t a, uint8_t b) (NEON)"""
def vqaddd_s64(a: _Number, b: _Number, /) -> Any:
    """int64_t vqaddd_s64(int64_t a, int64_t b) (NEON)"""
def vqaddd_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vqaddd_u64(uint64_t a, uint64_t b) (NEON)"""
def vqaddh_s16(a: _Number, b: _Number, /) -> Any:
    """int16_t vqaddh_s16(int16_t a, int16_t b) (NEON)"""
def vqaddh_u16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vqaddh_u16(uint16_t a, uint16_t b) (NEON)"""
def vqaddq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vqaddq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vqaddq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vqaddq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vqaddq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vqaddq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vqaddq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vqaddq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vqaddq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vqaddq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vqaddq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vqaddq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vqaddq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vqaddq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vqaddq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vqaddq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vqadds_s32(a: _Number, b: _Number, /) -> Any:
    """int32_t vqadds_s32(int32_t a, int32_t b) (NEON)"""
def vqadds_u32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vqadds_u32(uint32_t a, uint32_t b) (NEON)"""
def vqdmlal_high_lane_s16(a: int32x4_t, b: int16x8_t, c: int16x4_t, d: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmlal_high_lane_s16(int32x4_t a, int16x8_t b, int16x4_t c, int d) (NEON)"""
def vqdmlal_high_lane_s32(a: int64x2_t, b: int32x4_t, c: int32x2_t, d: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqdmlal_high_lane_s32(int64x2_t a, int32x4_t b, int32x2_t c, int d) (NEON)"""
def vqdmlal_high_laneq_s16(a: int32x4_t, b: int16x8_t, c: int16x8_t, d: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmlal_high_laneq_s16(int32x4_t a, int16x8_t b, int16x8_t c, int d) (NEON)"""
def vqdmlal_high_laneq_s32(a: int64x2_t, b: int32x4_t, c: int32x4_t, d: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqdmlal_high_laneq_s32(int64x2_t a, int32x4_t b, int32x4_t c, int d) (NEON)"""
def vqdmlal_high_n_s16(a: int32x4_t, b: int16x8_t, c: _Number, /) -> int32x4_t:
    """int32x4_t vqdmlal_high_n_s16(int32x4_t a, int16x8_t b, int16_t c) (NEON)"""
def vqdmlal_high_n_s32(a: int64x2_t, b: int32x4_t, c: _Number, /) -> int64x2_t:
    """int64x2_t vqdmlal_high_n_s32(int64x2_t a, int32x4_t b, int32_t c) (NEON)"""
def vqdmlal_high_s16(a: int32x4_t, b: int16x8_t, c: int16x8_t, /) -> int32x4_t:
    """int32x4_t vqdmlal_high_s16(int32x4_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vqdmlal_high_s32(a: int64x2_t, b: int32x4_t, c: int32x4_t, /) -> int64x2_t:
    """int64x2_t vqdmlal_high_s32(int64x2_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vqdmlal_lane_s16(a: int32x4_t, b: int16x4_t, c: int16x4_t, d: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmlal_lane_s16(int32x4_t a, int16x4_t b, int16x4_t c, int d) (NEON)"""
def vqdmlal_lane_s32(a: int64x2_t, b: int32x2_t, c: int32x2_t, d: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqdmlal_lane_s32(int64x2_t a, int32x2_t b, int32x2_t c, int d) (NEON)"""
def vqdmlal_laneq_s16(a: int32x4_t, b: int16x4_t, c: int16x8_t, d: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmlal_laneq_s16(int32x4_t a, int16x4_t b, int16x8_t c, int d) (NEON)"""
def vqdmlal_laneq_s32(a: int64x2_t, b: int32x2_t, c: int32x4_t, d: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqdmlal_laneq_s32(int64x2_t a, int32x2_t b, int32x4_t c, int d) (NEON)"""
def vqdmlal_n_s16(a: int32x4_t, b: int16x4_t, c: _Number, /) -> int32x4_t:
    """int32x4_t vqdmlal_n_s16(int32x4_t a, int16x4_t b, int16_t c) (NEON)"""
def vqdmlal_n_s32(a: int64x2_t, b: int32x2_t, c: _Number, /) -> int64x2_t:
    """int64x2_t vqdmlal_n_s32(int64x2_t a, int32x2_t b, int32_t c) (NEON)"""
def vqdmlal_s16(a: int32x4_t, b: int16x4_t, c: int16x4_t, /) -> int32x4_t:
    """int32x4_t vqdmlal_s16(int32x4_t a, int16x4_t b, int16x4_t c) (NEON)"""
def vqdmlal_s32(a: int64x2_t, b: int32x2_t, c: int32x2_t, /) -> int64x2_t:
    """int64x2_t vqdmlal_s32(int64x2_t a, int32x2_t b, int32x2_t c) (NEON)"""
def vqdmlalh_lane_s16(a: _Number, b: _Number, c: int16x4_t, d: SupportsIndex, /) -> Any:
    """int32_t vqdmlalh_lane_s16(int32_t a, int16_t b, int16x4_t c, int d) (NEON)"""
def vqdmlalh_laneq_s16(a: _Number, b: _Number, c: int16x8_t, d: SupportsIndex, /) -> Any:
    """int32_t vqdmlalh_laneq_s16(int32_t a, int16_t b, int16x8_t c, int d) (NEON)"""
def vqdmlalh_s16(a: _Number, b: _Number, c: _Number, /) -> Any:
    """int32_t vqdmlalh_s16(int32_t a, int16_t b, int16_t c) (NEON)"""
def vqdmlals_lane_s32(a: _Number, b: _Number, c: int32x2_t, d: SupportsIndex, /) -> Any:
    """int64_t vqdmlals_lane_s32(int64_t a, int32_t b, int32x2_t c, int d) (NEON)"""
def vqdmlals_laneq_s32(a: _Number, b: _Number, c: int32x4_t, d: SupportsIndex, /) -> Any:
    """int64_t vqdmlals_laneq_s32(int64_t a, int32_t b, int32x4_t c, int d) (NEON)"""
def vqdmlals_s32(a: _Number, b: _Number, c: _Number, /) -> Any:
    """int64_t vqdmlals_s32(int64_t a, int32_t b, int32_t c) (NEON)"""
def vqdmlsl_high_lane_s16(a: int32x4_t, b: int16x8_t, c: int16x4_t, d: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmlsl_high_lane_s16(int32x4_t a, int16x8_t b, int16x4_t c, int d) (NEON)"""
def vqdmlsl_high_lane_s32(a: int64x2_t, b: int32x4_t, c: int32x2_t, d: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqdmlsl_high_lane_s32(int64x2_t a, int32x4_t b, int32x2_t c, int d) (NEON)"""
def vqdmlsl_high_laneq_s16(a: int32x4_t, b: int16x8_t, c: int16x8_t, d: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmlsl_high_laneq_s16(int32x4_t a, int16x8_t b, int16x8_t c, int d) (NEON)"""
def vqdmlsl_high_laneq_s32(a: int64x2_t, b: int32x4_t, c: int32x4_t, d: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqdmlsl_high_laneq_s32(int64x2_t a, int32x4_t b, int32x4_t c, int d) (NEON)"""
def vqdmlsl_high_n_s16(a: int32x4_t, b: int16x8_t, c: _Number, /) -> int32x4_t:
    """int32x4_t vqdmlsl_high_n_s16(int32x4_t a, int16x8_t b, int16_t c) (NEON)"""
def vqdmlsl_high_n_s32(a: int64x2_t, b: int32x4_t, c: _Number, /) -> int64x2_t:
    """int64x2_t vqdmlsl_high_n_s32(int64x2_t a, int32x4_t b, int32_t c) (NEON)"""
def vqdmlsl_high_s16(a: int32x4_t, b: int16x8_t, c: int16x8_t, /) -> int32x4_t:
    """int32x4_t vqdmlsl_high_s16(int32x4_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vqdmlsl_high_s32(a: int64x2_t, b: int32x4_t, c: int32x4_t, /) -> int64x2_t:
    """int64x2_t vqdmlsl_high_s32(int64x2_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vqdmlsl_lane_s16(a: int32x4_t, b: int16x4_t, c: int16x4_t, d: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmlsl_lane_s16(int32x4_t a, int16x4_t b, int16x4_t c, int d) (NEON)"""
def vqdmlsl_lane_s32(a: int64x2_t, b: int32x2_t, c: int32x2_t, d: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqdmlsl_lane_s32(int64x2_t a, int32x2_t b, int32x2_t c, int d) (NEON)"""
def vqdmlsl_laneq_s16(a: int32x4_t, b: int16x4_t, c: int16x8_t, d: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmlsl_laneq_s16(int32x4_t a, int16x4_t b, int16x8_t c, int d) (NEON)"""
def vqdmlsl_laneq_s32(a: int64x2_t, b: int32x2_t, c: int32x4_t, d: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqdmlsl_laneq_s32(int64x2_t a, int32x2_t b, int32x4_t c, int d) (NEON)"""
def vqdmlsl_n_s16(a: int32x4_t, b: int16x4_t, c: _Number, /) -> int32x4_t:
    """int32x4_t vqdmlsl_n_s16(int32x4_t a, int16x4_t b, int16_t c) (NEON)"""
def vqdmlsl_n_s32(a: int64x2_t, b: int32x2_t, c: _Number, /) -> int64x2_t:
    """int64x2_t vqdmlsl_n_s32(int64x2_t a, int32x2_t b, int32_t c) (NEON)"""
def vqdmlsl_s16(a: int32x4_t, b: int16x4_t, c: int16x4_t, /) -> int32x4_t:
    """int32x4_t vqdmlsl_s16(int32x4_t a, int16x4_t b, int16x4_t c) (NEON)"""
def vqdmlsl_s32(a: int64x2_t, b: int32x2_t, c: int32x2_t, /) -> int64x2_t:
    """int64x2_t vqdmlsl_s32(int64x2_t a, int32x2_t b, int32x2_t c) (NEON)"""
def vqdmlslh_lane_s16(a: _Number, b: _Number, c: int16x4_t, d: SupportsIndex, /) -> Any:
    """int32_t vqdmlslh_lane_s16(int32_t a, int16_t b, int16x4_t c, int d) (NEON)"""
def vqdmlslh_laneq_s16(a: _Number, b: _Number, c: int16x8_t, d: SupportsIndex, /) -> Any:
    """int32_t vqdmlslh_laneq_s16(int32_t a, int16_t b, int16x8_t c, int d) (NEON)"""
def vqdmlslh_s16(a: _Number, b: _Number, c: _Number, /) -> Any:
    """int32_t vqdmlslh_s16(int32_t a, int16_t b, int16_t c) (NEON)"""
def vqdmlsls_lane_s32(a: _Number, b: _Number, c: int32x2_t, d: SupportsIndex, /) -> Any:
    """int64_t vqdmlsls_lane_s32(int64_t a, int32_t b, int32x2_t c, int d) (NEON)"""
def vqdmlsls_laneq_s32(a: _Number, b: _Number, c: int32x4_t, d: SupportsIndex, /) -> Any:
    """int64_t vqdmlsls_laneq_s32(int64_t a, int32_t b, int32x4_t c, int d) (NEON)"""
def vqdmlsls_s32(a: _Number, b: _Number, c: _Number, /) -> Any:
    """int64_t vqdmlsls_s32(int64_t a, int32_t b, int32_t c) (NEON)"""
def vqdmulh_lane_s16(a: int16x4_t, b: int16x4_t, c: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vqdmulh_lane_s16(int16x4_t a, int16x4_t b, int c) (NEON)"""
def vqdmulh_lane_s32(a: int32x2_t, b: int32x2_t, c: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vqdmulh_lane_s32(int32x2_t a, int32x2_t b, int c) (NEON)"""
def vqdmulh_laneq_s16(a: int16x4_t, b: int16x8_t, c: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vqdmulh_laneq_s16(int16x4_t a, int16x8_t b, int c) (NEON)"""
def vqdmulh_laneq_s32(a: int32x2_t, b: int32x4_t, c: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vqdmulh_laneq_s32(int32x2_t a, int32x4_t b, int c) (NEON)"""
def vqdmulh_n_s16(a: int16x4_t, b: _Number, /) -> int16x4_t:
    """int16x4_t vqdmulh_n_s16(int16x4_t a, int16_t b) (NEON)"""
def vqdmulh_n_s32(a: int32x2_t, b: _Number, /) -> int32x2_t:
    """int32x2_t vqdmulh_n_s32(int32x2_t a, int32_t b) (NEON)"""
def vqdmulh_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vqdmulh_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vqdmulh_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vqdmulh_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vqdmulhh_lane_s16(a: _Number, b: int16x4_t, c: SupportsIndex, /) -> Any:
    """int16_t vqdmulhh_lane_s16(int16_t a, int16x4_t b, int c) (NEON)"""
def vqdmulhh_laneq_s16(a: _Number, b: int16x8_t, c: SupportsIndex, /) -> Any:
    """int16_t vqdmulhh_laneq_s16(int16_t a, int16x8_t b, int c) (NEON)"""
def vqdmulhh_s16(a: _Number, b: _Number, /) -> Any:
    """int16_t vqdmulhh_s16(int16_t a, int16_t b) (NEON)"""
def vqdmulhq_lane_s16(a: int16x8_t, b: int16x4_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vqdmulhq_lane_s16(int16x8_t a, int16x4_t b, int c) (NEON)"""
def vqdmulhq_lane_s32(a: int32x4_t, b: int32x2_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmulhq_lane_s32(int32x4_t a, int32x2_t b, int c) (NEON)"""
def vqdmulhq_laneq_s16(a: int16x8_t, b: int16x8_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vqdmulhq_laneq_s16(int16x8_t a, int16x8_t b, int c) (NEON)"""
def vqdmulhq_laneq_s32(a: int32x4_t, b: int32x4_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmulhq_laneq_s32(int32x4_t a, int32x4_t b, int c) (NEON)"""
def vqdmulhq_n_s16(a: int16x8_t, b: _Number, /) -> int16x8_t:
    """int16x8_t vqdmulhq_n_s16(int16x8_t a, int16_t b) (NEON)"""
def vqdmulhq_n_s32(a: int32x4_t, b: _Number, /) -> int32x4_t:
    """int32x4_t vqdmulhq_n_s32(int32x4_t a, int32_t b) (NEON)"""
def vqdmulhq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vqdmulhq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vqdmulhq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vqdmulhq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vqdmulhs_lane_s32(a: _Number, b: int32x2_t, c: SupportsIndex, /) -> Any:
    """int32_t vqdmulhs_lane_s32(int32_t a, int32x2_t b, int c) (NEON)"""
def vqdmulhs_laneq_s32(a: _Number, b: int32x4_t, c: SupportsIndex, /) -> Any:
    """int32_t vqdmulhs_laneq_s32(int32_t a, int32x4_t b, int c) (NEON)"""
def vqdmulhs_s32(a: _Number, b: _Number, /) -> Any:
    """int32_t vqdmulhs_s32(int32_t a, int32_t b) (NEON)"""
def vqdmull_high_lane_s16(a: int16x8_t, b: int16x4_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmull_high_lane_s16(int16x8_t a, int16x4_t b, int c) (NEON)"""
def vqdmull_high_lane_s32(a: int32x4_t, b: int32x2_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqdmull_high_lane_s32(int32x4_t a, int32x2_t b, int c) (NEON)"""
def vqdmull_high_laneq_s16(a: int16x8_t, b: int16x8_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmull_high_laneq_s16(int16x8_t a, int16x8_t b, int c) (NEON)"""
def vqdmull_high_laneq_s32(a: int32x4_t, b: int32x4_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqdmull_high_laneq_s32(int32x4_t a, int32x4_t b, int c) (NEON)"""
def vqdmull_high_n_s16(a: int16x8_t, b: _Number, /) -> int32x4_t:
    """int32x4_t vqdmull_high_n_s16(int16x8_t a, int16_t b) (NEON)"""
def vqdmull_high_n_s32(a: int32x4_t, b: _Number, /) -> int64x2_t:
    """int64x2_t vqdmull_high_n_s32(int32x4_t a, int32_t b) (NEON)"""
def vqdmull_high_s16(a: int16x8_t, b: int16x8_t, /) -> int32x4_t:
    """int32x4_t vqdmull_high_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vqdmull_high_s32(a: int32x4_t, b: int32x4_t, /) -> int64x2_t:
    """int64x2_t vqdmull_high_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vqdmull_lane_s16(a: int16x4_t, b: int16x4_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmull_lane_s16(int16x4_t a, int16x4_t b, int c) (NEON)"""
def vqdmull_lane_s32(a: int32x2_t, b: int32x2_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqdmull_lane_s32(int32x2_t a, int32x2_t b, int c) (NEON)"""
def vqdmull_laneq_s16(a: int16x4_t, b: int16x8_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqdmull_laneq_s16(int16x4_t a, int16x8_t b, int c) (NEON)"""
def vqdmull_laneq_s32(a: int32x2_t, b: int32x4_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqdmull_laneq_s32(int32x2_t a, int32x4_t b, int c) (NEON)"""
def vqdmull_n_s16(a: int16x4_t, b: _Number, /) -> int32x4_t:
    """int32x4_t vqdmull_n_s16(int16x4_t a, int16_t b) (NEON)"""
def vqdmull_n_s32(a: int32x2_t, b: _Number, /) -> int64x2_t:
    """int64x2_t vqdmull_n_s32(int32x2_t a, int32_t b) (NEON)"""
def vqdmull_s16(a: int16x4_t, b: int16x4_t, /) -> int32x4_t:
    """int32x4_t vqdmull_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vqdmull_s32(a: int32x2_t, b: int32x2_t, /) -> int64x2_t:
    """int64x2_t vqdmull_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vqdmullh_lane_s16(a: _Number, b: int16x4_t, c: SupportsIndex, /) -> Any:
    """int32_t vqdmullh_lane_s16(int16_t a, int16x4_t b, int c) (NEON)"""
def vqdmullh_laneq_s16(a: _Number, b: int16x8_t, c: SupportsIndex, /) -> Any:
    """int32_t vqdmullh_laneq_s16(int16_t a, int16x8_t b, int c) (NEON)"""
def vqdmullh_s16(a: _Number, b: _Number, /) -> Any:
    """int32_t vqdmullh_s16(int16_t a, int16_t b) (NEON)"""
def vqdmulls_lane_s32(a: _Number, b: int32x2_t, c: SupportsIndex, /) -> Any:
    """int64_t vqdmulls_lane_s32(int32_t a, int32x2_t b, int c) (NEON)"""
def vqdmulls_laneq_s32(a: _Number, b: int32x4_t, c: SupportsIndex, /) -> Any:
    """int64_t vqdmulls_laneq_s32(int32_t a, int32x4_t b, int c) (NEON)"""
def vqdmulls_s32(a: _Number, b: _Number, /) -> Any:
    """int64_t vqdmulls_s32(int32_t a, int32_t b) (NEON)"""
def vqmovn_high_s16(a: int8x8_t, b: int16x8_t, /) -> int8x16_t:
    """int8x16_t vqmovn_high_s16(int8x8_t a, int16x8_t b) (NEON)"""
def vqmovn_high_s32(a: int16x4_t, b: int32x4_t, /) -> int16x8_t:
    """int16x8_t vqmovn_high_s32(int16x4_t a, int32x4_t b) (NEON)"""
def vqmovn_high_s64(a: int32x2_t, b: int64x2_t, /) -> int32x4_t:
    """int32x4_t vqmovn_high_s64(int32x2_t a, int64x2_t b) (NEON)"""
def vqmovn_high_u16(a: uint8x8_t, b: uint16x8_t, /) -> uint8x16_t:
    """uint8x16_t vqmovn_high_u16(uint8x8_t a, uint16x8_t b) (NEON)"""
def vqmovn_high_u32(a: uint16x4_t, b: uint32x4_t, /) -> uint16x8_t:
    """uint16x8_t vqmovn_high_u32(uint16x4_t a, uint32x4_t b) (NEON)"""
def vqmovn_high_u64(a: uint32x2_t, b: uint64x2_t, /) -> uint32x4_t:
    """uint32x4_t vqmovn_high_u64(uint32x2_t a, uint64x2_t b) (NEON)"""
def vqmovn_s16(a: int16x8_t, /) -> int8x8_t:
    """int8x8_t vqmovn_s16(int16x8_t a) (NEON)"""
def vqmovn_s32(a: int32x4_t, /) -> int16x4_t:
    """int16x4_t vqmovn_s32(int32x4_t a) (NEON)"""
def vqmovn_s64(a: int64x2_t, /) -> int32x2_t:
    """int32x2_t vqmovn_s64(int64x2_t a) (NEON)"""
def vqmovn_u16(a: uint16x8_t, /) -> uint8x8_t:
    """uint8x8_t vqmovn_u16(uint16x8_t a) (NEON)"""
def vqmovn_u32(a: uint32x4_t, /) -> uint16x4_t:
    """uint16x4_t vqmovn_u32(uint32x4_t a) (NEON)"""
def vqmovn_u64(a: uint64x2_t, /) -> uint32x2_t:
    """uint32x2_t vqmovn_u64(uint64x2_t a) (NEON)"""
def vqmovnd_s64(a: _Number, /) -> Any:
    """int32_t vqmovnd_s64(int64_t a) (NEON)"""
def vqmovnd_u64(a: _Number, /) -> Any:
    """uint32_t vqmovnd_u64(uint64_t a) (NEON)"""
def vqmovnh_s16(a: _Number, /) -> Any:
    """int8_t vqmovnh_s16(int16_t a) (NEON)"""
def vqmovnh_u16(a: _Number, /) -> Any:
    """uint8_t vqmovnh_u16(uint16_t a) (NEON)"""
def vqmovns_s32(a: _Number, /) -> Any:
    """int16_t vqmovns_s32(int32_t a) (NEON)"""
def vqmovns_u32(a: _Number, /) -> Any:
    """uint16_t vqmovns_u32(uint32_t a) (NEON)"""
def vqmovun_high_s16(a: uint8x8_t, b: int16x8_t, /) -> uint8x16_t:
    """uint8x16_t vqmovun_high_s16(uint8x8_t a, int16x8_t b) (NEON)"""
def vqmovun_high_s32(a: uint16x4_t, b: int32x4_t, /) -> uint16x8_t:
    """uint16x8_t vqmovun_high_s32(uint16x4_t a, int32x4_t b) (NEON)"""
def vqmovun_high_s64(a: uint32x2_t, b: int64x2_t, /) -> uint32x4_t:
    """uint32x4_t vqmovun_high_s64(uint32x2_t a, int64x2_t b) (NEON)"""
def vqmovun_s16(a: int16x8_t, /) -> uint8x8_t:
    """uint8x8_t vqmovun_s16(int16x8_t a) (NEON)"""
def vqmovun_s32(a: int32x4_t, /) -> uint16x4_t:
    """uint16x4_t vqmovun_s32(int32x4_t a) (NEON)"""
def vqmovun_s64(a: int64x2_t, /) -> uint32x2_t:
    """uint32x2_t vqmovun_s64(int64x2_t a) (NEON)"""
def vqmovund_s64(a: _Number, /) -> Any:
    """uint32_t vqmovund_s64(int64_t a) (NEON)"""
def vqmovunh_s16(a: _Number, /) -> Any:
    """uint8_t vqmovunh_s16(int16_t a) (NEON)"""
def vqmovuns_s32(a: _Number, /) -> Any:
    """uint16_t vqmovuns_s32(int32_t a) (NEON)"""
def vqneg_s16(a: int16x4_t, /) -> int16x4_t:
    """int16x4_t vqneg_s16(int16x4_t a) (NEON)"""
def vqneg_s32(a: int32x2_t, /) -> int32x2_t:
    """int32x2_t vqneg_s32(int32x2_t a) (NEON)"""
def vqneg_s64(a: int64x1_t, /) -> int64x1_t:
    """int64x1_t vqneg_s64(int64x1_t a) (NEON)"""
def vqneg_s8(a: int8x8_t, /) -> int8x8_t:
    """int8x8_t vqneg_s8(int8x8_t a) (NEON)"""
def vqnegb_s8(a: _Number, /) -> Any:
    """int8_t vqnegb_s8(int8_t a) (NEON)"""
def vqnegd_s64(a: _Number, /) -> Any:
    """int64_t vqnegd_s64(int64_t a) (NEON)"""
def vqnegh_s16(a: _Number, /) -> Any:
    """int16_t vqnegh_s16(int16_t a) (NEON)"""
def vqnegq_s16(a: int16x8_t, /) -> int16x8_t:
    """int16x8_t vqnegq_s16(int16x8_t a) (NEON)"""
def vqnegq_s32(a: int32x4_t, /) -> int32x4_t:
    """int32x4_t vqnegq_s32(int32x4_t a) (NEON)"""
def vqnegq_s64(a: int64x2_t, /) -> int64x2_t:
    """int64x2_t vqnegq_s64(int64x2_t a) (NEON)"""
def vqnegq_s8(a: int8x16_t, /) -> int8x16_t:
    """int8x16_t vqnegq_s8(int8x16_t a) (NEON)"""
def vqnegs_s32(a: _Number, /) -> Any:
    """int32_t vqnegs_s32(int32_t a) (NEON)"""
def vqrdmulh_lane_s16(a: int16x4_t, b: int16x4_t, c: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vqrdmulh_lane_s16(int16x4_t a, int16x4_t b, int c) (NEON)"""
def vqrdmulh_lane_s32(a: int32x2_t, b: int32x2_t, c: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vqrdmulh_lane_s32(int32x2_t a, int32x2_t b, int c) (NEON)"""
def vqrdmulh_laneq_s16(a: int16x4_t, b: int16x8_t, c: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vqrdmulh_laneq_s16(int16x4_t a, int16x8_t b, int c) (NEON)"""
def vqrdmulh_laneq_s32(a: int32x2_t, b: int32x4_t, c: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vqrdmulh_laneq_s32(int32x2_t a, int32x4_t b, int c) (NEON)"""
def vqrdmulh_n_s16(a: int16x4_t, b: _Number, /) -> int16x4_t:
    """int16x4_t vqrdmulh_n_s16(int16x4_t a, int16_t b) (NEON)"""
def vqrdmulh_n_s32(a: int32x2_t, b: _Number, /) -> int32x2_t:
    """int32x2_t vqrdmulh_n_s32(int32x2_t a, int32_t b) (NEON)"""
def vqrdmulh_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vqrdmulh_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vqrdmulh_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vqrdmulh_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vqrdmulhh_lane_s16(a: _Number, b: int16x4_t, c: SupportsIndex, /) -> Any:
    """int16_t vqrdmulhh_lane_s16(int16_t a, int16x4_t b, int c) (NEON)"""
def vqrdmulhh_laneq_s16(a: _Number, b: int16x8_t, c: SupportsIndex, /) -> Any:
    """int16_t vqrdmulhh_laneq_s16(int16_t a, int16x8_t b, int c) (NEON)"""
def vqrdmulhh_s16(a: _Number, b: _Number, /) -> Any:
    """int16_t vqrdmulhh_s16(int16_t a, int16_t b) (NEON)"""
def vqrdmulhq_lane_s16(a: int16x8_t, b: int16x4_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vqrdmulhq_lane_s16(int16x8_t a, int16x4_t b, int c) (NEON)"""
def vqrdmulhq_lane_s32(a: int32x4_t, b: int32x2_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqrdmulhq_lane_s32(int32x4_t a, int32x2_t b, int c) (NEON)"""
def vqrdmulhq_laneq_s16(a: int16x8_t, b: int16x8_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vqrdmulhq_laneq_s16(int16x8_t a, int16x8_t b, int c) (NEON)"""
def vqrdmulhq_laneq_s32(a: int32x4_t, b: int32x4_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqrdmulhq_laneq_s32(int32x4_t a, int32x4_t b, int c) (NEON)"""
def vqrdmulhq_n_s16(a: int16x8_t, b: _Number, /) -> int16x8_t:
    """int16x8_t vqrdmulhq_n_s16(int16x8_t a, int16_t b) (NEON)"""
def vqrdmulhq_n_s32(a: int32x4_t, b: _Number, /) -> int32x4_t:
    """int32x4_t vqrdmulhq_n_s32(int32x4_t a, int32_t b) (NEON)"""
def vqrdmulhq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vqrdmulhq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vqrdmulhq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vqrdmulhq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vqrdmulhs_lane_s32(a: _Number, b: int32x2_t, c: SupportsIndex, /) -> Any:
    """int32_t vqrdmulhs_lane_s32(int32_t a, int32x2_t b, int c) (NEON)"""
def vqrdmulhs_laneq_s32(a: _Number, b: int32x4_t, c: SupportsIndex, /) -> Any:
    """int32_t vqrdmulhs_laneq_s32(int32_t a, int32x4_t b, int c) (NEON)"""
def vqrdmulhs_s32(a: _Number, b: _Number, /) -> Any:
    """int32_t vqrdmulhs_s32(int32_t a, int32_t b) (NEON)"""
def vqrshl_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vqrshl_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vqrshl_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vqrshl_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vqrshl_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t vqrshl_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vqrshl_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vqrshl_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vqrshl_u16(a: uint16x4_t, b: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vqrshl_u16(uint16x4_t a, int16x4_t b) (NEON)"""
def vqrshl_u32(a: uint32x2_t, b: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vqrshl_u32(uint32x2_t a, int32x2_t b) (NEON)"""
def vqrshl_u64(a: uint64x1_t, b: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vqrshl_u64(uint64x1_t a, int64x1_t b) (NEON)"""
def vqrshl_u8(a: uint8x8_t, b: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vqrshl_u8(uint8x8_t a, int8x8_t b) (NEON)"""
def vqrshlb_s8(a: _Number, b: _Number, /) -> Any:
    """int8_t vqrshlb_s8(int8_t a, int8_t b) (NEON)"""
def vqrshlb_u8(a: _Number, b: _Number, /) -> Any:
    """uint8_t vqrshlb_u8(uint8_t a, int8_t b) (NEON)"""
def vqrshld_s64(a: _Number, b: _Number, /) -> Any:
    """int64_t vqrshld_s64(int64_t a, int64_t b) (NEON)"""
def vqrshld_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vqrshld_u64(uint64_t a, int64_t b) (NEON)"""
def vqrshlh_s16(a: _Number, b: _Number, /) -> Any:
    """int16_t vqrshlh_s16(int16_t a, int16_t b) (NEON)"""
def vqrshlh_u16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vqrshlh_u16(uint16_t a, int16_t b) (NEON)"""
def vqrshlq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vqrshlq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vqrshlq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vqrshlq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vqrshlq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vqrshlq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vqrshlq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vqrshlq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vqrshlq_u16(a: uint16x8_t, b: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vqrshlq_u16(uint16x8_t a, int16x8_t b) (NEON)"""
def vqrshlq_u32(a: uint32x4_t, b: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vqrshlq_u32(uint32x4_t a, int32x4_t b) (NEON)"""
def vqrshlq_u64(a: uint64x2_t, b: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vqrshlq_u64(uint64x2_t a, int64x2_t b) (NEON)"""
def vqrshlq_u8(a: uint8x16_t, b: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vqrshlq_u8(uint8x16_t a, int8x16_t b) (NEON)"""
def vqrshls_s32(a: _Number, b: _Number, /) -> Any:
    """int32_t vqrshls_s32(int32_t a, int32_t b) (NEON)"""
def vqrshls_u32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vqrshls_u32(uint32_t a, int32_t b) (NEON)"""
def vqrshrn_high_n_s16(a: int8x8_t, b: int16x8_t, c: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vqrshrn_high_n_s16(int8x8_t a, int16x8_t b, int c) (NEON)"""
def vqrshrn_high_n_s32(a: int16x4_t, b: int32x4_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vqrshrn_high_n_s32(int16x4_t a, int32x4_t b, int c) (NEON)"""
def vqrshrn_high_n_s64(a: int32x2_t, b: int64x2_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqrshrn_high_n_s64(int32x2_t a, int64x2_t b, int c) (NEON)"""
def vqrshrn_high_n_u16(a: uint8x8_t, b: uint16x8_t, c: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vqrshrn_high_n_u16(uint8x8_t a, uint16x8_t b, int c) (NEON)"""
def vqrshrn_high_n_u32(a: uint16x4_t, b: uint32x4_t, c: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vqrshrn_high_n_u32(uint16x4_t a, uint32x4_t b, int c) (NEON)"""
def vqrshrn_high_n_u64(a: uint32x2_t, b: uint64x2_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vqrshrn_high_n_u64(uint32x2_t a, uint64x2_t b, int c) (NEON)"""
def vqrshrn_n_s16(a: int16x8_t, b: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vqrshrn_n_s16(int16x8_t a, int b) (NEON)"""
def vqrshrn_n_s32(a: int32x4_t, b: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vqrshrn_n_s32(int32x4_t a, int b) (NEON)"""
def vqrshrn_n_s64(a: int64x2_t, b: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vqrshrn_n_s64(int64x2_t a, int b) (NEON)"""
def vqrshrn_n_u16(a: uint16x8_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vqrshrn_n_u16(uint16x8_t a, int b) (NEON)"""
def vqrshrn_n_u32(a: uint32x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vqrshrn_n_u32(uint32x4_t a, int b) (NEON)"""
def vqrshrn_n_u64(a: uint64x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vqrshrn_n_u64(uint64x2_t a, int b) (NEON)"""
def vqrshrnd_n_s64(a: _Number, b: SupportsIndex, /) -> Any:
    """int32_t vqrshrnd_n_s64(int64_t a, int b) (NEON)"""
def vqrshrnd_n_u64(a: _Number, b: SupportsIndex, /) -> Any:
    """uint32_t vqrshrnd_n_u64(uint64_t a, int b) (NEON)"""
def vqrshrnh_n_s16(a: _Number, b: SupportsIndex, /) -> Any:
    """int8_t vqrshrnh_n_s16(int16_t a, int b) (NEON)"""
def vqrshrnh_n_u16(a: _Number, b: SupportsIndex, /) -> Any:
    """uint8_t vqrshrnh_n_u16(uint16_t a, int b) (NEON)"""
def vqrshrns_n_s32(a: _Number, b: SupportsIndex, /) -> Any:
    """int16_t vqrshrns_n_s32(int32_t a, int b) (NEON)"""
def vqrshrns_n_u32(a: _Number, b: SupportsIndex, /) -> Any:
    """uint16_t vqrshrns_n_u32(uint32_t a, int b) (NEON)"""
def vqrshrun_high_n_s16(a: uint8x8_t, b: int16x8_t, c: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vqrshrun_high_n_s16(uint8x8_t a, int16x8_t b, int c) (NEON)"""
def vqrshrun_high_n_s32(a: uint16x4_t, b: int32x4_t, c: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vqrshrun_high_n_s32(uint16x4_t a, int32x4_t b, int c) (NEON)"""
def vqrshrun_high_n_s64(a: uint32x2_t, b: int64x2_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vqrshrun_high_n_s64(uint32x2_t a, int64x2_t b, int c) (NEON)"""
def vqrshrun_n_s16(a: int16x8_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vqrshrun_n_s16(int16x8_t a, int b) (NEON)"""
def vqrshrun_n_s32(a: int32x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vqrshrun_n_s32(int32x4_t a, int b) (NEON)"""
def vqrshrun_n_s64(a: int64x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vqrshrun_n_s64(int64x2_t a, int b) (NEON)"""
def vqrshrund_n_s64(a: _Number, b: SupportsIndex, /) -> Any:
    """int32_t vqrshrund_n_s64(int64_t a, int b) (NEON)"""
def vqrshrunh_n_s16(a: _Number, b: SupportsIndex, /) -> Any:
    """int8_t vqrshrunh_n_s16(int16_t a, int b) (NEON)"""
def vqrshruns_n_s32(a: _Number, b: SupportsIndex, /) -> Any:
    """int16_t vqrshruns_n_s32(int32_t a, int b) (NEON)"""
def vqshl_n_s16(a: int16x4_t, b: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vqshl_n_s16(int16x4_t a, int b) (NEON)"""
def vqshl_n_s32(a: int32x2_t, b: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vqshl_n_s32(int32x2_t a, int b) (NEON)"""
def vqshl_n_s64(a: int64x1_t, b: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vqshl_n_s64(int64x1_t a, int b) (NEON)"""
def vqshl_n_s8(a: int8x8_t, b: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vqshl_n_s8(int8x8_t a, int b) (NEON)"""
def vqshl_n_u16(a: uint16x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vqshl_n_u16(uint16x4_t a, int b) (NEON)"""
def vqshl_n_u32(a: uint32x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vqshl_n_u32(uint32x2_t a, int b) (NEON)"""
def vqshl_n_u64(a: uint64x1_t, b: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vqshl_n_u64(uint64x1_t a, int b) (NEON)"""
def vqshl_n_u8(a: uint8x8_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vqshl_n_u8(uint8x8_t a, int b) (NEON)"""
def vqshl_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vqshl_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vqshl_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vqshl_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vqshl_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t vqshl_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vqshl_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vqshl_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vqshl_u16(a: uint16x4_t, b: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vqshl_u16(uint16x4_t a, int16x4_t b) (NEON)"""
def vqshl_u32(a: uint32x2_t, b: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vqshl_u32(uint32x2_t a, int32x2_t b) (NEON)"""
def vqshl_u64(a: uint64x1_t, b: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vqshl_u64(uint64x1_t a, int64x1_t b) (NEON)"""
def vqshl_u8(a: uint8x8_t, b: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vqshl_u8(uint8x8_t a, int8x8_t b) (NEON)"""
def vqshlb_n_s8(a: _Number, b: SupportsIndex, /) -> Any:
    """int8_t vqshlb_n_s8(int8_t a, int b) (NEON)"""
def vqshlb_n_u8(a: _Number, b: SupportsIndex, /) -> Any:
    """uint8_t vqshlb_n_u8(uint8_t a, int b) (NEON)"""
def vqshlb_s8(a: _Number, b: _Number, /) -> Any:
    """int8_t vqshlb_s8(int8_t a, int8_t b) (NEON)"""
def vqshlb_u8(a: _Number, b: _Number, /) -> Any:
    """uint8_t vqshlb_u8(uint8_t a, int8_t b) (NEON)"""
def vqshld_n_s64(a: _Number, b: SupportsIndex, /) -> Any:
    """int64_t vqshld_n_s64(int64_t a, int b) (NEON)"""
def vqshld_n_u64(a: _Number, b: SupportsIndex, /) -> Any:
    """uint64_t vqshld_n_u64(uint64_t a, int b) (NEON)"""
def vqshld_s64(a: _Number, b: _Number, /) -> Any:
    """int64_t vqshld_s64(int64_t a, int64_t b) (NEON)"""
def vqshld_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vqshld_u64(uint64_t a, int64_t b) (NEON)"""
def vqshlh_n_s16(a: _Number, b: SupportsIndex, /) -> Any:
    """int16_t vqshlh_n_s16(int16_t a, int b) (NEON)"""
def vqshlh_n_u16(a: _Number, b: SupportsIndex, /) -> Any:
    """uint16_t vqshlh_n_u16(uint16_t a, int b) (NEON)"""
def vqshlh_s16(a: _Number, b: _Number, /) -> Any:
    """int16_t vqshlh_s16(int16_t a, int16_t b) (NEON)"""
def vqshlh_u16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vqshlh_u16(uint16_t a, int16_t b) (NEON)"""
def vqshlq_n_s16(a: int16x8_t, b: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vqshlq_n_s16(int16x8_t a, int b) (NEON)"""
def vqshlq_n_s32(a: int32x4_t, b: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqshlq_n_s32(int32x4_t a, int b) (NEON)"""
def vqshlq_n_s64(a: int64x2_t, b: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vqshlq_n_s64(int64x2_t a, int b) (NEON)"""
def vqshlq_n_s8(a: int8x16_t, b: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vqshlq_n_s8(int8x16_t a, int b) (NEON)"""
def vqshlq_n_u16(a: uint16x8_t, b: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vqshlq_n_u16(uint16x8_t a, int b) (NEON)"""
def vqshlq_n_u32(a: uint32x4_t, b: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vqshlq_n_u32(uint32x4_t a, int b) (NEON)"""
def vqshlq_n_u64(a: uint64x2_t, b: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vqshlq_n_u64(uint64x2_t a, int b) (NEON)"""
def vqshlq_n_u8(a: uint8x16_t, b: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vqshlq_n_u8(uint8x16_t a, int b) (NEON)"""
def vqshlq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vqshlq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vqshlq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vqshlq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vqshlq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vqshlq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vqshlq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vqshlq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vqshlq_u16(a: uint16x8_t, b: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vqshlq_u16(uint16x8_t a, int16x8_t b) (NEON)"""
def vqshlq_u32(a: uint32x4_t, b: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vqshlq_u32(uint32x4_t a, int32x4_t b) (NEON)"""
def vqshlq_u64(a: uint64x2_t, b: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vqshlq_u64(uint64x2_t a, int64x2_t b) (NEON)"""
def vqshlq_u8(a: uint8x16_t, b: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vqshlq_u8(uint8x16_t a, int8x16_t b) (NEON)"""
def vqshls_n_s32(a: _Number, b: SupportsIndex, /) -> Any:
    """int32_t vqshls_n_s32(int32_t a, int b) (NEON)"""
def vqshls_n_u32(a: _Number, b: SupportsIndex, /) -> Any:
    """uint32_t vqshls_n_u32(uint32_t a, int b) (NEON)"""
def vqshls_s32(a: _Number, b: _Number, /) -> Any:
    """int32_t vqshls_s32(int32_t a, int32_t b) (NEON)"""
def vqshls_u32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vqshls_u32(uint32_t a, int32_t b) (NEON)"""
def vqshlu_n_s16(a: int16x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vqshlu_n_s16(int16x4_t a, int b) (NEON)"""
def vqshlu_n_s32(a: int32x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vqshlu_n_s32(int32x2_t a, int b) (NEON)"""
def vqshlu_n_s64(a: int64x1_t, b: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vqshlu_n_s64(int64x1_t a, int b) (NEON)"""
def vqshlu_n_s8(a: int8x8_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vqshlu_n_s8(int8x8_t a, int b) (NEON)"""
def vqshlub_n_s8(a: _Number, b: SupportsIndex, /) -> Any:
    """int8_t vqshlub_n_s8(int8_t a, int b) (NEON)"""
def vqshlud_n_s64(a: _Number, b: SupportsIndex, /) -> Any:
    """uint64_t vqshlud_n_s64(int64_t a, int b) (NEON)"""
def vqshluh_n_s16(a: _Number, b: SupportsIndex, /) -> Any:
    """int16_t vqshluh_n_s16(int16_t a, int b) (NEON)"""
def vqshluq_n_s16(a: int16x8_t, b: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vqshluq_n_s16(int16x8_t a, int b) (NEON)"""
def vqshluq_n_s32(a: int32x4_t, b: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vqshluq_n_s32(int32x4_t a, int b) (NEON)"""
def vqshluq_n_s64(a: int64x2_t, b: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vqshluq_n_s64(int64x2_t a, int b) (NEON)"""
def vqshluq_n_s8(a: int8x16_t, b: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vqshluq_n_s8(int8x16_t a, int b) (NEON)"""
def vqshlus_n_s32(a: _Number, b: SupportsIndex, /) -> Any:
    """int32_t vqshlus_n_s32(int32_t a, int b) (NEON)"""
def vqshrn_high_n_s16(a: int8x8_t, b: int16x8_t, c: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vqshrn_high_n_s16(int8x8_t a, int16x8_t b, int c) (NEON)"""
def vqshrn_high_n_s32(a: int16x4_t, b: int32x4_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vqshrn_high_n_s32(int16x4_t a, int32x4_t b, int c) (NEON)"""
def vqshrn_high_n_s64(a: int32x2_t, b: int64x2_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqshrn_high_n_s64(int32x2_t a, int64x2_t b, int c) (NEON)"""
def vqshrn_high_n_u16(a: uint8x8_t, b: uint16x8_t, c: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vqshrn_high_n_u16(uint8x8_t a, uint16x8_t b, int c) (NEON)"""
def vqshrn_high_n_u32(a: uint16x4_t, b: uint32x4_t, c: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vqshrn_high_n_u32(uint16x4_t a, uint32x4_t b, int c) (NEON)"""
def vqshrn_high_n_u64(a: uint32x2_t, b: uint64x2_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vqshrn_high_n_u64(uint32x2_t a, uint64x2_t b, int c) (NEON)"""
def vqshrn_n_s16(a: int16x8_t, b: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vqshrn_n_s16(int16x8_t a, int b) (NEON)"""
def vqshrn_n_s32(a: int32x4_t, b: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vqshrn_n_s32(int32x4_t a, int b) (NEON)"""
def vqshrn_n_s64(a: int64x2_t, b: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vqshrn_n_s64(int64x2_t a, int b) (NEON)"""
def vqshrn_n_u16(a: uint16x8_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vqshrn_n_u16(uint16x8_t a, int b) (NEON)"""
def vqshrn_n_u32(a: uint32x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vqshrn_n_u32(uint32x4_t a, int b) (NEON)"""
def vqshrn_n_u64(a: uint64x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vqshrn_n_u64(uint64x2_t a, int b) (NEON)"""
def vqshrnd_n_s64(a: _Number, b: SupportsIndex, /) -> Any:
    """int32_t vqshrnd_n_s64(int64_t a, int b) (NEON)"""
def vqshrnd_n_u64(a: _Number, b: SupportsIndex, /) -> Any:
    """uint32_t vqshrnd_n_u64(uint64_t a, int b) (NEON)"""
def vqshrnh_n_s16(a: _Number, b: SupportsIndex, /) -> Any:
    """int8_t vqshrnh_n_s16(int16_t a, int b) (NEON)"""
def vqshrnh_n_u16(a: _Number, b: SupportsIndex, /) -> Any:
    """uint8_t vqshrnh_n_u16(uint16_t a, int b) (NEON)"""
def vqshrns_n_s32(a: _Number, b: SupportsIndex, /) -> Any:
    """int16_t vqshrns_n_s32(int32_t a, int b) (NEON)"""
def vqshrns_n_u32(a: _Number, b: SupportsIndex, /) -> Any:
    """uint16_t vqshrns_n_u32(uint32_t a, int b) (NEON)"""
def vqshrun_high_n_s16(a: uint8x8_t, b: int16x8_t, c: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vqshrun_high_n_s16(uint8x8_t a, int16x8_t b, int c) (NEON)"""
def vqshrun_high_n_s32(a: uint16x4_t, b: int32x4_t, c: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vqshrun_high_n_s32(uint16x4_t a, int32x4_t b, int c) (NEON)"""
def vqshrun_high_n_s64(a: uint32x2_t, b: int64x2_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vqshrun_high_n_s64(uint32x2_t a, int64x2_t b, int c) (NEON)"""
def vqshrun_n_s16(a: int16x8_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vqshrun_n_s16(int16x8_t a, int b) (NEON)"""
def vqshrun_n_s32(a: int32x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vqshrun_n_s32(int32x4_t a, int b) (NEON)"""
def vqshrun_n_s64(a: int64x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vqshrun_n_s64(int64x2_t a, int b) (NEON)"""
def vqshrund_n_s64(a: _Number, b: SupportsIndex, /) -> Any:
    """int32_t vqshrund_n_s64(int64_t a, int b) (NEON)"""
def vqshrunh_n_s16(a: _Number, b: SupportsIndex, /) -> Any:
    """int8_t vqshrunh_n_s16(int16_t a, int b) (NEON)"""
def vqshruns_n_s32(a: _Number, b: SupportsIndex, /) -> Any:
    """int16_t vqshruns_n_s32(int32_t a, int b) (NEON)"""
def vqsub_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vqsub_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vqsub_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vqsub_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vqsub_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t vqsub_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vqsub_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vqsub_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vqsub_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vqsub_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vqsub_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vqsub_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vqsub_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vqsub_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vqsub_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vqsub_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vqsubb_s8(a: _Number, b: _Number, /) -> Any:
    """int8_t vqsubb_s8(int8_t a, int8_t b) (NEON)"""
def vqsubb_u8(a: _Number, b: _Number, /) -> Any:
    """uint8_t vqsubb_u8(uint8_t a, uint8_t b) (NEON)"""
def vqsubd_s64(a: _Number, b: _Number, /) -> Any:
    """int64_t vqsubd_s64(int64_t a, int64_t b) (NEON)"""
def vqsubd_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vqsubd_u64(uint64_t a, uint64_t b) (NEON)"""
def vqsubh_s16(a: _Number, b: _Number, /) -> Any:
    """int16_t vqsubh_s16(int16_t a, int16_t b) (NEON)"""
def vqsubh_u16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vqsubh_u16(uint16_t a, uint16_t b) (NEON)"""
def vqsubq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vqsubq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vqsubq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vqsubq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vqsubq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vqsubq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vqsubq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vqsubq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vqsubq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vqsubq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vqsubq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vqsubq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vqsubq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vqsubq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vqsubq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vqsubq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vqsubs_s32(a: _Number, b: _Number, /) -> Any:
    """int32_t vqsubs_s32(int32_t a, int32_t b) (NEON)"""
def vqsubs_u32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vqsubs_u32(uint32_t a, uint32_t b) (NEON)"""
def vqtbl1_p8(tab: poly8x16_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vqtbl1_p8(poly8x16_t tab, uint8x8_t idx) (NEON)"""
def vqtbl1_s8(tab: int8x16_t, idx: uint8x8_t, /) -> int8x8_t:
    """int8x8_t vqtbl1_s8(int8x16_t tab, uint8x8_t idx) (NEON)"""
def vqtbl1_u8(tab: uint8x16_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vqtbl1_u8(uint8x16_t tab, uint8x8_t idx) (NEON)"""
def vqtbl1q_p8(tab: poly8x16_t, idx: uint8x16_t, /) -> poly8x16_t:
    """poly8x16_t vqtbl1q_p8(poly8x16_t tab, uint8x16_t idx) (NEON)"""
def vqtbl1q_s8(tab: int8x16_t, idx: uint8x16_t, /) -> int8x16_t:
    """int8x16_t vqtbl1q_s8(int8x16_t tab, uint8x16_t idx) (NEON)"""
def vqtbl1q_u8(tab: uint8x16_t, idx: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vqtbl1q_u8(uint8x16_t tab, uint8x16_t idx) (NEON)"""
def vqtbl2_p8(tab: poly8x16x2_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vqtbl2_p8(poly8x16x2_t tab, uint8x8_t idx) (NEON)"""
def vqtbl2_s8(tab: int8x16x2_t, idx: uint8x8_t, /) -> int8x8_t:
    """int8x8_t vqtbl2_s8(int8x16x2_t tab, uint8x8_t idx) (NEON)"""
def vqtbl2_u8(tab: uint8x16x2_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vqtbl2_u8(uint8x16x2_t tab, uint8x8_t idx) (NEON)"""
def vqtbl2q_p8(tab: poly8x16x2_t, idx: uint8x16_t, /) -> poly8x16_t:
    """poly8x16_t vqtbl2q_p8(poly8x16x2_t tab, uint8x16_t idx) (NEON)"""
def vqtbl2q_s8(tab: int8x16x2_t, idx: uint8x16_t, /) -> int8x16_t:
    """int8x16_t vqtbl2q_s8(int8x16x2_t tab, uint8x16_t idx) (NEON)"""
def vqtbl2q_u8(tab: uint8x16x2_t, idx: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vqtbl2q_u8(uint8x16x2_t tab, uint8x16_t idx) (NEON)"""
def vqtbl3_p8(tab: poly8x16x3_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vqtbl3_p8(poly8x16x3_t tab, uint8x8_t idx) (NEON)"""
def vqtbl3_s8(tab: int8x16x3_t, idx: uint8x8_t, /) -> int8x8_t:
    """int8x8_t vqtbl3_s8(int8x16x3_t tab, uint8x8_t idx) (NEON)"""
def vqtbl3_u8(tab: uint8x16x3_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vqtbl3_u8(uint8x16x3_t tab, uint8x8_t idx) (NEON)"""
def vqtbl3q_p8(tab: poly8x16x3_t, idx: uint8x16_t, /) -> poly8x16_t:
    """poly8x16_t vqtbl3q_p8(poly8x16x3_t tab, uint8x16_t idx) (NEON)"""
def vqtbl3q_s8(tab: int8x16x3_t, idx: uint8x16_t, /) -> int8x16_t:
    """int8x16_t vqtbl3q_s8(int8x16x3_t tab, uint8x16_t idx) (NEON)"""
def vqtbl3q_u8(tab: uint8x16x3_t, idx: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vqtbl3q_u8(uint8x16x3_t tab, uint8x16_t idx) (NEON)"""
def vqtbl4_p8(tab: poly8x16x4_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vqtbl4_p8(poly8x16x4_t tab, uint8x8_t idx) (NEON)"""
def vqtbl4_s8(tab: int8x16x4_t, idx: uint8x8_t, /) -> int8x8_t:
    """int8x8_t vqtbl4_s8(int8x16x4_t tab, uint8x8_t idx) (NEON)"""
def vqtbl4_u8(tab: uint8x16x4_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vqtbl4_u8(uint8x16x4_t tab, uint8x8_t idx) (NEON)"""
def vqtbl4q_p8(tab: poly8x16x4_t, idx: uint8x16_t, /) -> poly8x16_t:
    """poly8x16_t vqtbl4q_p8(poly8x16x4_t tab, uint8x16_t idx) (NEON)"""
def vqtbl4q_s8(tab: int8x16x4_t, idx: uint8x16_t, /) -> int8x16_t:
    """int8x16_t vqtbl4q_s8(int8x16x4_t tab, uint8x16_t idx) (NEON)"""
def vqtbl4q_u8(tab: uint8x16x4_t, idx: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vqtbl4q_u8(uint8x16x4_t tab, uint8x16_t idx) (NEON)"""
def vqtbx1_p8(r: poly8x8_t, tab: poly8x16_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vqtbx1_p8(poly8x8_t r, poly8x16_t tab, uint8x8_t idx) (NEON)"""
def vqtbx1_s8(r: int8x8_t, tab: int8x16_t, idx: uint8x8_t, /) -> int8x8_t:
    """int8x8_t vqtbx1_s8(int8x8_t r, int8x16_t tab, uint8x8_t idx) (NEON)"""
def vqtbx1_u8(r: uint8x8_t, tab: uint8x16_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vqtbx1_u8(uint8x8_t r, uint8x16_t tab, uint8x8_t idx) (NEON)"""
def vqtbx1q_p8(r: poly8x16_t, tab: poly8x16_t, idx: uint8x16_t, /) -> poly8x16_t:
    """poly8x16_t vqtbx1q_p8(poly8x16_t r, poly8x16_t tab, uint8x16_t idx) (NEON)"""
def vqtbx1q_s8(r: int8x16_t, tab: int8x16_t, idx: uint8x16_t, /) -> int8x16_t:
    """int8x16_t vqtbx1q_s8(int8x16_t r, int8x16_t tab, uint8x16_t idx) (NEON)"""
def vqtbx1q_u8(r: uint8x16_t, tab: uint8x16_t, idx: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vqtbx1q_u8(uint8x16_t r, uint8x16_t tab, uint8x16_t idx) (NEON)"""
def vqtbx2_p8(r: poly8x8_t, tab: poly8x16x2_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vqtbx2_p8(poly8x8_t r, poly8x16x2_t tab, uint8x8_t idx) (NEON)"""
def vqtbx2_s8(r: int8x8_t, tab: int8x16x2_t, idx: uint8x8_t, /) -> int8x8_t:
    """int8x8_t vqtbx2_s8(int8x8_t r, int8x16x2_t tab, uint8x8_t idx) (NEON)"""
def vqtbx2_u8(r: uint8x8_t, tab: uint8x16x2_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vqtbx2_u8(uint8x8_t r, uint8x16x2_t tab, uint8x8_t idx) (NEON)"""
def vqtbx2q_p8(r: poly8x16_t, tab: poly8x16x2_t, idx: uint8x16_t, /) -> poly8x16_t:
    """poly8x16_t vqtbx2q_p8(poly8x16_t r, poly8x16x2_t tab, uint8x16_t idx) (NEON)"""
def vqtbx2q_s8(r: int8x16_t, tab: int8x16x2_t, idx: uint8x16_t, /) -> int8x16_t:
    """int8x16_t vqtbx2q_s8(int8x16_t r, int8x16x2_t tab, uint8x16_t idx) (NEON)"""
def vqtbx2q_u8(r: uint8x16_t, tab: uint8x16x2_t, idx: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vqtbx2q_u8(uint8x16_t r, uint8x16x2_t tab, uint8x16_t idx) (NEON)"""
def vqtbx3_p8(r: poly8x8_t, tab: poly8x16x3_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vqtbx3_p8(poly8x8_t r, poly8x16x3_t tab, uint8x8_t idx) (NEON)"""
def vqtbx3_s8(r: int8x8_t, tab: int8x16x3_t, idx: uint8x8_t, /) -> int8x8_t:
    """int8x8_t vqtbx3_s8(int8x8_t r, int8x16x3_t tab, uint8x8_t idx) (NEON)"""
def vqtbx3_u8(r: uint8x8_t, tab: uint8x16x3_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vqtbx3_u8(uint8x8_t r, uint8x16x3_t tab, uint8x8_t idx) (NEON)"""
def vqtbx3q_p8(r: poly8x16_t, tab: poly8x16x3_t, idx: uint8x16_t, /) -> poly8x16_t:
    """poly8x16_t vqtbx3q_p8(poly8x16_t r, poly8x16x3_t tab, uint8x16_t idx) (NEON)"""
def vqtbx3q_s8(r: int8x16_t, tab: int8x16x3_t, idx: uint8x16_t, /) -> int8x16_t:
    """int8x16_t vqtbx3q_s8(int8x16_t r, int8x16x3_t tab, uint8x16_t idx) (NEON)"""
def vqtbx3q_u8(r: uint8x16_t, tab: uint8x16x3_t, idx: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vqtbx3q_u8(uint8x16_t r, uint8x16x3_t tab, uint8x16_t idx) (NEON)"""
def vqtbx4_p8(r: poly8x8_t, tab: poly8x16x4_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vqtbx4_p8(poly8x8_t r, poly8x16x4_t tab, uint8x8_t idx) (NEON)"""
def vqtbx4_s8(r: int8x8_t, tab: int8x16x4_t, idx: uint8x8_t, /) -> int8x8_t:
    """int8x8_t vqtbx4_s8(int8x8_t r, int8x16x4_t tab, uint8x8_t idx) (NEON)"""
def vqtbx4_u8(r: uint8x8_t, tab: uint8x16x4_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vqtbx4_u8(uint8x8_t r, uint8x16x4_t tab, uint8x8_t idx) (NEON)"""
def vqtbx4q_p8(r: poly8x16_t, tab: poly8x16x4_t, idx: uint8x16_t, /) -> poly8x16_t:
    """poly8x16_t vqtbx4q_p8(poly8x16_t r, poly8x16x4_t tab, uint8x16_t idx) (NEON)"""
def vqtbx4q_s8(r: int8x16_t, tab: int8x16x4_t, idx: uint8x16_t, /) -> int8x16_t:
    """int8x16_t vqtbx4q_s8(int8x16_t r, int8x16x4_t tab, uint8x16_t idx) (NEON)"""
def vqtbx4q_u8(r: uint8x16_t, tab: uint8x16x4_t, idx: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vqtbx4q_u8(uint8x16_t r, uint8x16x4_t tab, uint8x16_t idx) (NEON)"""
def vraddhn_high_s16(a: int8x8_t, b: int16x8_t, c: int16x8_t, /) -> int8x16_t:
    """int8x16_t vraddhn_high_s16(int8x8_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vraddhn_high_s32(a: int16x4_t, b: int32x4_t, c: int32x4_t, /) -> int16x8_t:
    """int16x8_t vraddhn_high_s32(int16x4_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vraddhn_high_s64(a: int32x2_t, b: int64x2_t, c: int64x2_t, /) -> int32x4_t:
    """int32x4_t vraddhn_high_s64(int32x2_t a, int64x2_t b, int64x2_t c) (NEON)"""
def vraddhn_high_u16(a: uint8x8_t, b: uint16x8_t, c: uint16x8_t, /) -> uint8x16_t:
    """uint8x16_t vraddhn_high_u16(uint8x8_t a, uint16x8_t b, uint16x8_t c) (NEON)"""
def vraddhn_high_u32(a: uint16x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint16x8_t:
    """uint16x8_t vraddhn_high_u32(uint16x4_t a, uint32x4_t b, uint32x4_t c) (NEON)"""
def vraddhn_high_u64(a: uint32x2_t, b: uint64x2_t, c: uint64x2_t, /) -> uint32x4_t:
    """uint32x4_t vraddhn_high_u64(uint32x2_t a, uint64x2_t b, uint64x2_t c) (NEON)"""
def vraddhn_s16(a: int16x8_t, b: int16x8_t, /) -> int8x8_t:
    """int8x8_t vraddhn_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vraddhn_s32(a: int32x4_t, b: int32x4_t, /) -> int16x4_t:
    """int16x4_t vraddhn_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vraddhn_s64(a: int64x2_t, b: int64x2_t, /) -> int32x2_t:
    """int32x2_t vraddhn_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vraddhn_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint8x8_t:
    """uint8x8_t vraddhn_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vraddhn_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint16x4_t:
    """uint16x4_t vraddhn_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vraddhn_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint32x2_t:
    """uint32x2_t vraddhn_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vrbit_p8(a: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vrbit_p8(poly8x8_t a) (NEON)"""
def vrbit_s8(a: int8x8_t, /) -> int8x8_t:
    """int8x8_t vrbit_s8(int8x8_t a) (NEON)"""
def vrbit_u8(a: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vrbit_u8(uint8x8_t a) (NEON)"""
def vrbitq_p8(a: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vrbitq_p8(poly8x16_t a) (NEON)"""
def vrbitq_s8(a: int8x16_t, /) -> int8x16_t:
    """int8x16_t vrbitq_s8(int8x16_t a) (NEON)"""
def vrbitq_u8(a: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vrbitq_u8(uint8x16_t a) (NEON)"""
def vrecpe_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vrecpe_f32(float32x2_t a) (NEON)"""
def vrecpe_f64(a: float64x1_t, /) -> float64x1_t:
    """float64x1_t vrecpe_f64(float64x1_t a) (NEON)"""
def vrecpe_u32(a: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vrecpe_u32(uint32x2_t a) (NEON)"""
def vrecped_f64(a: _Number, /) -> Any:
    """float64_t vrecped_f64(float64_t a) (NEON)"""
def vrecpeq_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vrecpeq_f32(float32x4_t a) (NEON)"""
def vrecpeq_f64(a: float64x2_t, /) -> float64x2_t:
    """float64x2_t vrecpeq_f64(float64x2_t a) (NEON)"""
def vrecpeq_u32(a: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vrecpeq_u32(uint32x4_t a) (NEON)"""
def vrecpes_f32(a: _Number, /) -> Any:
    """float32_t vrecpes_f32(float32_t a) (NEON)"""
def vrecps_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vrecps_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vrecps_f64(a: float64x1_t, b: float64x1_t, /) -> float64x1_t:
    """float64x1_t vrecps_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vrecpsd_f64(a: _Number, b: _Number, /) -> Any:
    """float64_t vrecpsd_f64(float64_t a, float64_t b) (NEON)"""
def vrecpsq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vrecpsq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vrecpsq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vrecpsq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vrecpss_f32(a: _Number, b: _Number, /) -> Any:
    """float32_t vrecpss_f32(float32_t a, float32_t b) (NEON)"""
def vrecpxd_f64(a: _Number, /) -> Any:
    """float64_t vrecpxd_f64(float64_t a) (NEON)"""
def vrecpxs_f32(a: _Number, /) -> Any:
    """float32_t vrecpxs_f32(float32_t a) (NEON)"""
def vreinterpret_f16_f32(a: float32x2_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_f32(float32x2_t a) (NEON)"""
def vreinterpret_f16_f64(a: float64x1_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_f64(float64x1_t a) (NEON)"""
def vreinterpret_f16_p16(a: poly16x4_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_p16(poly16x4_t a) (NEON)"""
def vreinterpret_f16_p64(a: poly64x1_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_p64(poly64x1_t a) (NEON)"""
def vreinterpret_f16_p8(a: poly8x8_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_p8(poly8x8_t a) (NEON)"""
def vreinterpret_f16_s16(a: int16x4_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_s16(int16x4_t a) (NEON)"""
def vreinterpret_f16_s32(a: int32x2_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_s32(int32x2_t a) (NEON)"""
def vreinterpret_f16_s64(a: int64x1_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_s64(int64x1_t a) (NEON)"""
def vreinterpret_f16_s8(a: int8x8_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_s8(int8x8_t a) (NEON)"""
def vreinterpret_f16_u16(a: uint16x4_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_u16(uint16x4_t a) (NEON)"""
def vreinterpret_f16_u32(a: uint32x2_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_u32(uint32x2_t a) (NEON)"""
def vreinterpret_f16_u64(a: uint64x1_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_u64(uint64x1_t a) (NEON)"""
def vreinterpret_f16_u8(a: uint8x8_t, /) -> float16x4_t:
    """float16x4_t vreinterpret_f16_u8(uint8x8_t a) (NEON)"""
def vreinterpret_f32_f16(a: float16x4_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_f16(float16x4_t a) (NEON)"""
def vreinterpret_f32_f64(a: float64x1_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_f64(float64x1_t a) (NEON)"""
def vreinterpret_f32_p16(a: poly16x4_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_p16(poly16x4_t a) (NEON)"""
def vreinterpret_f32_p64(a: poly64x1_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_p64(poly64x1_t a) (NEON)"""
def vreinterpret_f32_p8(a: poly8x8_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_p8(poly8x8_t a) (NEON)"""
def vreinterpret_f32_s16(a: int16x4_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_s16(int16x4_t a) (NEON)"""
def vreinterpret_f32_s32(a: int32x2_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_s32(int32x2_t a) (NEON)"""
def vreinterpret_f32_s64(a: int64x1_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_s64(int64x1_t a) (NEON)"""
def vreinterpret_f32_s8(a: int8x8_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_s8(int8x8_t a) (NEON)"""
def vreinterpret_f32_u16(a: uint16x4_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_u16(uint16x4_t a) (NEON)"""
def vreinterpret_f32_u32(a: uint32x2_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_u32(uint32x2_t a) (NEON)"""
def vreinterpret_f32_u64(a: uint64x1_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_u64(uint64x1_t a) (NEON)"""
def vreinterpret_f32_u8(a: uint8x8_t, /) -> float32x2_t:
    """float32x2_t vreinterpret_f32_u8(uint8x8_t a) (NEON)"""
def vreinterpret_f64_f16(a: float16x4_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_f16(float16x4_t a) (NEON)"""
def vreinterpret_f64_f32(a: float32x2_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_f32(float32x2_t a) (NEON)"""
def vreinterpret_f64_p16(a: poly16x4_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_p16(poly16x4_t a) (NEON)"""
def vreinterpret_f64_p64(a: poly64x1_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_p64(poly64x1_t a) (NEON)"""
def vreinterpret_f64_p8(a: poly8x8_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_p8(poly8x8_t a) (NEON)"""
def vreinterpret_f64_s16(a: int16x4_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_s16(int16x4_t a) (NEON)"""
def vreinterpret_f64_s32(a: int32x2_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_s32(int32x2_t a) (NEON)"""
def vreinterpret_f64_s64(a: int64x1_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_s64(int64x1_t a) (NEON)"""
def vreinterpret_f64_s8(a: int8x8_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_s8(int8x8_t a) (NEON)"""
def vreinterpret_f64_u16(a: uint16x4_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_u16(uint16x4_t a) (NEON)"""
def vreinterpret_f64_u32(a: uint32x2_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_u32(uint32x2_t a) (NEON)"""
def vreinterpret_f64_u64(a: uint64x1_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_u64(uint64x1_t a) (NEON)"""
def vreinterpret_f64_u8(a: uint8x8_t, /) -> float64x1_t:
    """float64x1_t vreinterpret_f64_u8(uint8x8_t a) (NEON)"""
def vreinterpret_p16_f16(a: float16x4_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_f16(float16x4_t a) (NEON)"""
def vreinterpret_p16_f32(a: float32x2_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_f32(float32x2_t a) (NEON)"""
def vreinterpret_p16_f64(a: float64x1_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_f64(float64x1_t a) (NEON)"""
def vreinterpret_p16_p64(a: poly64x1_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_p64(poly64x1_t a) (NEON)"""
def vreinterpret_p16_p8(a: poly8x8_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_p8(poly8x8_t a) (NEON)"""
def vreinterpret_p16_s16(a: int16x4_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_s16(int16x4_t a) (NEON)"""
def vreinterpret_p16_s32(a: int32x2_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_s32(int32x2_t a) (NEON)"""
def vreinterpret_p16_s64(a: int64x1_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_s64(int64x1_t a) (NEON)"""
def vreinterpret_p16_s8(a: int8x8_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_s8(int8x8_t a) (NEON)"""
def vreinterpret_p16_u16(a: uint16x4_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_u16(uint16x4_t a) (NEON)"""
def vreinterpret_p16_u32(a: uint32x2_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_u32(uint32x2_t a) (NEON)"""
def vreinterpret_p16_u64(a: uint64x1_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_u64(uint64x1_t a) (NEON)"""
def vreinterpret_p16_u8(a: uint8x8_t, /) -> poly16x4_t:
    """poly16x4_t vreinterpret_p16_u8(uint8x8_t a) (NEON)"""
def vreinterpret_p64_f16(a: float16x4_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_f16(float16x4_t a) (NEON)"""
def vreinterpret_p64_f32(a: float32x2_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_f32(float32x2_t a) (NEON)"""
def vreinterpret_p64_f64(a: float64x1_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_f64(float64x1_t a) (NEON)"""
def vreinterpret_p64_p16(a: poly16x4_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_p16(poly16x4_t a) (NEON)"""
def vreinterpret_p64_p8(a: poly8x8_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_p8(poly8x8_t a) (NEON)"""
def vreinterpret_p64_s16(a: int16x4_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_s16(int16x4_t a) (NEON)"""
def vreinterpret_p64_s32(a: int32x2_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_s32(int32x2_t a) (NEON)"""
def vreinterpret_p64_s64(a: int64x1_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_s64(int64x1_t a) (NEON)"""
def vreinterpret_p64_s8(a: int8x8_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_s8(int8x8_t a) (NEON)"""
def vreinterpret_p64_u16(a: uint16x4_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_u16(uint16x4_t a) (NEON)"""
def vreinterpret_p64_u32(a: uint32x2_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_u32(uint32x2_t a) (NEON)"""
def vreinterpret_p64_u64(a: uint64x1_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_u64(uint64x1_t a) (NEON)"""
def vreinterpret_p64_u8(a: uint8x8_t, /) -> poly64x1_t:
    """poly64x1_t vreinterpret_p64_u8(uint8x8_t a) (NEON)"""
def vreinterpret_p8_f16(a: float16x4_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_f16(float16x4_t a) (NEON)"""
def vreinterpret_p8_f32(a: float32x2_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_f32(float32x2_t a) (NEON)"""
def vreinterpret_p8_f64(a: float64x1_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_f64(float64x1_t a) (NEON)"""
def vreinterpret_p8_p16(a: poly16x4_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_p16(poly16x4_t a) (NEON)"""
def vreinterpret_p8_p64(a: poly64x1_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_p64(poly64x1_t a) (NEON)"""
def vreinterpret_p8_s16(a: int16x4_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_s16(int16x4_t a) (NEON)"""
def vreinterpret_p8_s32(a: int32x2_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_s32(int32x2_t a) (NEON)"""
def vreinterpret_p8_s64(a: int64x1_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_s64(int64x1_t a) (NEON)"""
def vreinterpret_p8_s8(a: int8x8_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_s8(int8x8_t a) (NEON)"""
def vreinterpret_p8_u16(a: uint16x4_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_u16(uint16x4_t a) (NEON)"""
def vreinterpret_p8_u32(a: uint32x2_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_u32(uint32x2_t a) (NEON)"""
def vreinterpret_p8_u64(a: uint64x1_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_u64(uint64x1_t a) (NEON)"""
def vreinterpret_p8_u8(a: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vreinterpret_p8_u8(uint8x8_t a) (NEON)"""
def vreinterpret_s16_f16(a: float16x4_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_f16(float16x4_t a) (NEON)"""
def vreinterpret_s16_f32(a: float32x2_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_f32(float32x2_t a) (NEON)"""
def vreinterpret_s16_f64(a: float64x1_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_f64(float64x1_t a) (NEON)"""
def vreinterpret_s16_p16(a: poly16x4_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_p16(poly16x4_t a) (NEON)"""
def vreinterpret_s16_p64(a: poly64x1_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_p64(poly64x1_t a) (NEON)"""
def vreinterpret_s16_p8(a: poly8x8_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_p8(poly8x8_t a) (NEON)"""
def vreinterpret_s16_s32(a: int32x2_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_s32(int32x2_t a) (NEON)"""
def vreinterpret_s16_s64(a: int64x1_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_s64(int64x1_t a) (NEON)"""
def vreinterpret_s16_s8(a: int8x8_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_s8(int8x8_t a) (NEON)"""
def vreinterpret_s16_u16(a: uint16x4_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_u16(uint16x4_t a) (NEON)"""
def vreinterpret_s16_u32(a: uint32x2_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_u32(uint32x2_t a) (NEON)"""
def vreinterpret_s16_u64(a: uint64x1_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_u64(uint64x1_t a) (NEON)"""
def vreinterpret_s16_u8(a: uint8x8_t, /) -> int16x4_t:
    """int16x4_t vreinterpret_s16_u8(uint8x8_t a) (NEON)"""
def vreinterpret_s32_f16(a: float16x4_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_f16(float16x4_t a) (NEON)"""
def vreinterpret_s32_f32(a: float32x2_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_f32(float32x2_t a) (NEON)"""
def vreinterpret_s32_f64(a: float64x1_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_f64(float64x1_t a) (NEON)"""
def vreinterpret_s32_p16(a: poly16x4_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_p16(poly16x4_t a) (NEON)"""
def vreinterpret_s32_p64(a: poly64x1_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_p64(poly64x1_t a) (NEON)"""
def vreinterpret_s32_p8(a: poly8x8_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_p8(poly8x8_t a) (NEON)"""
def vreinterpret_s32_s16(a: int16x4_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_s16(int16x4_t a) (NEON)"""
def vreinterpret_s32_s64(a: int64x1_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_s64(int64x1_t a) (NEON)"""
def vreinterpret_s32_s8(a: int8x8_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_s8(int8x8_t a) (NEON)"""
def vreinterpret_s32_u16(a: uint16x4_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_u16(uint16x4_t a) (NEON)"""
def vreinterpret_s32_u32(a: uint32x2_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_u32(uint32x2_t a) (NEON)"""
def vreinterpret_s32_u64(a: uint64x1_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_u64(uint64x1_t a) (NEON)"""
def vreinterpret_s32_u8(a: uint8x8_t, /) -> int32x2_t:
    """int32x2_t vreinterpret_s32_u8(uint8x8_t a) (NEON)"""
def vreinterpret_s64_f16(a: float16x4_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_f16(float16x4_t a) (NEON)"""
def vreinterpret_s64_f32(a: float32x2_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_f32(float32x2_t a) (NEON)"""
def vreinterpret_s64_f64(a: float64x1_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_f64(float64x1_t a) (NEON)"""
def vreinterpret_s64_p16(a: poly16x4_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_p16(poly16x4_t a) (NEON)"""
def vreinterpret_s64_p64(a: poly64x1_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_p64(poly64x1_t a) (NEON)"""
def vreinterpret_s64_p8(a: poly8x8_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_p8(poly8x8_t a) (NEON)"""
def vreinterpret_s64_s16(a: int16x4_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_s16(int16x4_t a) (NEON)"""
def vreinterpret_s64_s32(a: int32x2_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_s32(int32x2_t a) (NEON)"""
def vreinterpret_s64_s8(a: int8x8_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_s8(int8x8_t a) (NEON)"""
def vreinterpret_s64_u16(a: uint16x4_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_u16(uint16x4_t a) (NEON)"""
def vreinterpret_s64_u32(a: uint32x2_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_u32(uint32x2_t a) (NEON)"""
def vreinterpret_s64_u64(a: uint64x1_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_u64(uint64x1_t a) (NEON)"""
def vreinterpret_s64_u8(a: uint8x8_t, /) -> int64x1_t:
    """int64x1_t vreinterpret_s64_u8(uint8x8_t a) (NEON)"""
def vreinterpret_s8_f16(a: float16x4_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_f16(float16x4_t a) (NEON)"""
def vreinterpret_s8_f32(a: float32x2_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_f32(float32x2_t a) (NEON)"""
def vreinterpret_s8_f64(a: float64x1_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_f64(float64x1_t a) (NEON)"""
def vreinterpret_s8_p16(a: poly16x4_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_p16(poly16x4_t a) (NEON)"""
def vreinterpret_s8_p64(a: poly64x1_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_p64(poly64x1_t a) (NEON)"""
def vreinterpret_s8_p8(a: poly8x8_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_p8(poly8x8_t a) (NEON)"""
def vreinterpret_s8_s16(a: int16x4_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_s16(int16x4_t a) (NEON)"""
def vreinterpret_s8_s32(a: int32x2_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_s32(int32x2_t a) (NEON)"""
def vreinterpret_s8_s64(a: int64x1_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_s64(int64x1_t a) (NEON)"""
def vreinterpret_s8_u16(a: uint16x4_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_u16(uint16x4_t a) (NEON)"""
def vreinterpret_s8_u32(a: uint32x2_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_u32(uint32x2_t a) (NEON)"""
def vreinterpret_s8_u64(a: uint64x1_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_u64(uint64x1_t a) (NEON)"""
def vreinterpret_s8_u8(a: uint8x8_t, /) -> int8x8_t:
    """int8x8_t vreinterpret_s8_u8(uint8x8_t a) (NEON)"""
def vreinterpret_u16_f16(a: float16x4_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_f16(float16x4_t a) (NEON)"""
def vreinterpret_u16_f32(a: float32x2_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_f32(float32x2_t a) (NEON)"""
def vreinterpret_u16_f64(a: float64x1_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_f64(float64x1_t a) (NEON)"""
def vreinterpret_u16_p16(a: poly16x4_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_p16(poly16x4_t a) (NEON)"""
def vreinterpret_u16_p64(a: poly64x1_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_p64(poly64x1_t a) (NEON)"""
def vreinterpret_u16_p8(a: poly8x8_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_p8(poly8x8_t a) (NEON)"""
def vreinterpret_u16_s16(a: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_s16(int16x4_t a) (NEON)"""
def vreinterpret_u16_s32(a: int32x2_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_s32(int32x2_t a) (NEON)"""
def vreinterpret_u16_s64(a: int64x1_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_s64(int64x1_t a) (NEON)"""
def vreinterpret_u16_s8(a: int8x8_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_s8(int8x8_t a) (NEON)"""
def vreinterpret_u16_u32(a: uint32x2_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_u32(uint32x2_t a) (NEON)"""
def vreinterpret_u16_u64(a: uint64x1_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_u64(uint64x1_t a) (NEON)"""
def vreinterpret_u16_u8(a: uint8x8_t, /) -> uint16x4_t:
    """uint16x4_t vreinterpret_u16_u8(uint8x8_t a) (NEON)"""
def vreinterpret_u32_f16(a: float16x4_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_f16(float16x4_t a) (NEON)"""
def vreinterpret_u32_f32(a: float32x2_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_f32(float32x2_t a) (NEON)"""
def vreinterpret_u32_f64(a: float64x1_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_f64(float64x1_t a) (NEON)"""
def vreinterpret_u32_p16(a: poly16x4_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_p16(poly16x4_t a) (NEON)"""
def vreinterpret_u32_p64(a: poly64x1_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_p64(poly64x1_t a) (NEON)"""
def vreinterpret_u32_p8(a: poly8x8_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_p8(poly8x8_t a) (NEON)"""
def vreinterpret_u32_s16(a: int16x4_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_s16(int16x4_t a) (NEON)"""
def vreinterpret_u32_s32(a: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_s32(int32x2_t a) (NEON)"""
def vreinterpret_u32_s64(a: int64x1_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_s64(int64x1_t a) (NEON)"""
def vreinterpret_u32_s8(a: int8x8_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_s8(int8x8_t a) (NEON)"""
def vreinterpret_u32_u16(a: uint16x4_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_u16(uint16x4_t a) (NEON)"""
def vreinterpret_u32_u64(a: uint64x1_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_u64(uint64x1_t a) (NEON)"""
def vreinterpret_u32_u8(a: uint8x8_t, /) -> uint32x2_t:
    """uint32x2_t vreinterpret_u32_u8(uint8x8_t a) (NEON)"""
def vreinterpret_u64_f16(a: float16x4_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_f16(float16x4_t a) (NEON)"""
def vreinterpret_u64_f32(a: float32x2_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_f32(float32x2_t a) (NEON)"""
def vreinterpret_u64_f64(a: float64x1_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_f64(float64x1_t a) (NEON)"""
def vreinterpret_u64_p16(a: poly16x4_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_p16(poly16x4_t a) (NEON)"""
def vreinterpret_u64_p64(a: poly64x1_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_p64(poly64x1_t a) (NEON)"""
def vreinterpret_u64_p8(a: poly8x8_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_p8(poly8x8_t a) (NEON)"""
def vreinterpret_u64_s16(a: int16x4_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_s16(int16x4_t a) (NEON)"""
def vreinterpret_u64_s32(a: int32x2_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_s32(int32x2_t a) (NEON)"""
def vreinterpret_u64_s64(a: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_s64(int64x1_t a) (NEON)"""
def vreinterpret_u64_s8(a: int8x8_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_s8(int8x8_t a) (NEON)"""
def vreinterpret_u64_u16(a: uint16x4_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_u16(uint16x4_t a) (NEON)"""
def vreinterpret_u64_u32(a: uint32x2_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_u32(uint32x2_t a) (NEON)"""
def vreinterpret_u64_u8(a: uint8x8_t, /) -> uint64x1_t:
    """uint64x1_t vreinterpret_u64_u8(uint8x8_t a) (NEON)"""
def vreinterpret_u8_f16(a: float16x4_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_f16(float16x4_t a) (NEON)"""
def vreinterpret_u8_f32(a: float32x2_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_f32(float32x2_t a) (NEON)"""
def vreinterpret_u8_f64(a: float64x1_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_f64(float64x1_t a) (NEON)"""
def vreinterpret_u8_p16(a: poly16x4_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_p16(poly16x4_t a) (NEON)"""
def vreinterpret_u8_p64(a: poly64x1_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_p64(poly64x1_t a) (NEON)"""
def vreinterpret_u8_p8(a: poly8x8_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_p8(poly8x8_t a) (NEON)"""
def vreinterpret_u8_s16(a: int16x4_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_s16(int16x4_t a) (NEON)"""
def vreinterpret_u8_s32(a: int32x2_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_s32(int32x2_t a) (NEON)"""
def vreinterpret_u8_s64(a: int64x1_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_s64(int64x1_t a) (NEON)"""
def vreinterpret_u8_s8(a: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_s8(int8x8_t a) (NEON)"""
def vreinterpret_u8_u16(a: uint16x4_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_u16(uint16x4_t a) (NEON)"""
def vreinterpret_u8_u32(a: uint32x2_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_u32(uint32x2_t a) (NEON)"""
def vreinterpret_u8_u64(a: uint64x1_t, /) -> uint8x8_t:
    """uint8x8_t vreinterpret_u8_u64(uint64x1_t a) (NEON)"""
def vreinterpretq_f16_f32(a: float32x4_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_f32(float32x4_t a) (NEON)"""
def vreinterpretq_f16_f64(a: float64x2_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_f64(float64x2_t a) (NEON)"""
def vreinterpretq_f16_p128(a: poly128_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_p128(poly128_t a) (NEON)"""
def vreinterpretq_f16_p16(a: poly16x8_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_f16_p64(a: poly64x2_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_f16_p8(a: poly8x16_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_f16_s16(a: int16x8_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_s16(int16x8_t a) (NEON)"""
def vreinterpretq_f16_s32(a: int32x4_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_s32(int32x4_t a) (NEON)"""
def vreinterpretq_f16_s64(a: int64x2_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_s64(int64x2_t a) (NEON)"""
def vreinterpretq_f16_s8(a: int8x16_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_s8(int8x16_t a) (NEON)"""
def vreinterpretq_f16_u16(a: uint16x8_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_f16_u32(a: uint32x4_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_f16_u64(a: uint64x2_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_f16_u8(a: uint8x16_t, /) -> float16x8_t:
    """float16x8_t vreinterpretq_f16_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_f32_f16(a: float16x8_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_f16(float16x8_t a) (NEON)"""
def vreinterpretq_f32_f64(a: float64x2_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_f64(float64x2_t a) (NEON)"""
def vreinterpretq_f32_p128(a: poly128_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_p128(poly128_t a) (NEON)"""
def vreinterpretq_f32_p16(a: poly16x8_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_f32_p64(a: poly64x2_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_f32_p8(a: poly8x16_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_f32_s16(a: int16x8_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_s16(int16x8_t a) (NEON)"""
def vreinterpretq_f32_s32(a: int32x4_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_s32(int32x4_t a) (NEON)"""
def vreinterpretq_f32_s64(a: int64x2_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_s64(int64x2_t a) (NEON)"""
def vreinterpretq_f32_s8(a: int8x16_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_s8(int8x16_t a) (NEON)"""
def vreinterpretq_f32_u16(a: uint16x8_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_f32_u32(a: uint32x4_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_f32_u64(a: uint64x2_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_f32_u8(a: uint8x16_t, /) -> float32x4_t:
    """float32x4_t vreinterpretq_f32_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_f64_f16(a: float16x8_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_f16(float16x8_t a) (NEON)"""
def vreinterpretq_f64_f32(a: float32x4_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_f32(float32x4_t a) (NEON)"""
def vreinterpretq_f64_p128(a: poly128_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_p128(poly128_t a) (NEON)"""
def vreinterpretq_f64_p16(a: poly16x8_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_f64_p64(a: poly64x2_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_f64_p8(a: poly8x16_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_f64_s16(a: int16x8_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_s16(int16x8_t a) (NEON)"""
def vreinterpretq_f64_s32(a: int32x4_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_s32(int32x4_t a) (NEON)"""
def vreinterpretq_f64_s64(a: int64x2_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_s64(int64x2_t a) (NEON)"""
def vreinterpretq_f64_s8(a: int8x16_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_s8(int8x16_t a) (NEON)"""
def vreinterpretq_f64_u16(a: uint16x8_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_f64_u32(a: uint32x4_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_f64_u64(a: uint64x2_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_f64_u8(a: uint8x16_t, /) -> float64x2_t:
    """float64x2_t vreinterpretq_f64_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_p128_f16(a: float16x8_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_f16(float16x8_t a) (NEON)"""
def vreinterpretq_p128_f32(a: float32x4_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_f32(float32x4_t a) (NEON)"""
def vreinterpretq_p128_f64(a: float64x2_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_f64(float64x2_t a) (NEON)"""
def vreinterpretq_p128_p16(a: poly16x8_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_p128_p64(a: poly64x2_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_p128_p8(a: poly8x16_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_p128_s16(a: int16x8_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_s16(int16x8_t a) (NEON)"""
def vreinterpretq_p128_s32(a: int32x4_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_s32(int32x4_t a) (NEON)"""
def vreinterpretq_p128_s64(a: int64x2_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_s64(int64x2_t a) (NEON)"""
def vreinterpretq_p128_s8(a: int8x16_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_s8(int8x16_t a) (NEON)"""
def vreinterpretq_p128_u16(a: uint16x8_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_p128_u32(a: uint32x4_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_p128_u64(a: uint64x2_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_p128_u8(a: uint8x16_t, /) -> poly128_t:
    """poly128_t vreinterpretq_p128_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_p16_f16(a: float16x8_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_f16(float16x8_t a) (NEON)"""
def vreinterpretq_p16_f32(a: float32x4_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_f32(float32x4_t a) (NEON)"""
def vreinterpretq_p16_f64(a: float64x2_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_f64(float64x2_t a) (NEON)"""
def vreinterpretq_p16_p128(a: poly128_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_p128(poly128_t a) (NEON)"""
def vreinterpretq_p16_p64(a: poly64x2_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_p16_p8(a: poly8x16_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_p16_s16(a: int16x8_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_s16(int16x8_t a) (NEON)"""
def vreinterpretq_p16_s32(a: int32x4_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_s32(int32x4_t a) (NEON)"""
def vreinterpretq_p16_s64(a: int64x2_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_s64(int64x2_t a) (NEON)"""
def vreinterpretq_p16_s8(a: int8x16_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_s8(int8x16_t a) (NEON)"""
def vreinterpretq_p16_u16(a: uint16x8_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_p16_u32(a: uint32x4_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_p16_u64(a: uint64x2_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_p16_u8(a: uint8x16_t, /) -> poly16x8_t:
    """poly16x8_t vreinterpretq_p16_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_p64_f16(a: float16x8_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_f16(float16x8_t a) (NEON)"""
def vreinterpretq_p64_f32(a: float32x4_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_f32(float32x4_t a) (NEON)"""
def vreinterpretq_p64_f64(a: float64x2_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_f64(float64x2_t a) (NEON)"""
def vreinterpretq_p64_p128(a: poly128_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_p128(poly128_t a) (NEON)"""
def vreinterpretq_p64_p16(a: poly16x8_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_p64_p8(a: poly8x16_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_p64_s16(a: int16x8_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_s16(int16x8_t a) (NEON)"""
def vreinterpretq_p64_s32(a: int32x4_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_s32(int32x4_t a) (NEON)"""
def vreinterpretq_p64_s64(a: int64x2_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_s64(int64x2_t a) (NEON)"""
def vreinterpretq_p64_s8(a: int8x16_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_s8(int8x16_t a) (NEON)"""
def vreinterpretq_p64_u16(a: uint16x8_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_p64_u32(a: uint32x4_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_p64_u64(a: uint64x2_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_p64_u8(a: uint8x16_t, /) -> poly64x2_t:
    """poly64x2_t vreinterpretq_p64_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_p8_f16(a: float16x8_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_f16(float16x8_t a) (NEON)"""
def vreinterpretq_p8_f32(a: float32x4_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_f32(float32x4_t a) (NEON)"""
def vreinterpretq_p8_f64(a: float64x2_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_f64(float64x2_t a) (NEON)"""
def vreinterpretq_p8_p128(a: poly128_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_p128(poly128_t a) (NEON)"""
def vreinterpretq_p8_p16(a: poly16x8_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_p8_p64(a: poly64x2_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_p8_s16(a: int16x8_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_s16(int16x8_t a) (NEON)"""
def vreinterpretq_p8_s32(a: int32x4_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_s32(int32x4_t a) (NEON)"""
def vreinterpretq_p8_s64(a: int64x2_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_s64(int64x2_t a) (NEON)"""
def vreinterpretq_p8_s8(a: int8x16_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_s8(int8x16_t a) (NEON)"""
def vreinterpretq_p8_u16(a: uint16x8_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_p8_u32(a: uint32x4_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_p8_u64(a: uint64x2_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_p8_u8(a: uint8x16_t, /) -> poly8x16_t:
    """poly8x16_t vreinterpretq_p8_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_s16_f16(a: float16x8_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_f16(float16x8_t a) (NEON)"""
def vreinterpretq_s16_f32(a: float32x4_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_f32(float32x4_t a) (NEON)"""
def vreinterpretq_s16_f64(a: float64x2_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_f64(float64x2_t a) (NEON)"""
def vreinterpretq_s16_p128(a: poly128_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_p128(poly128_t a) (NEON)"""
def vreinterpretq_s16_p16(a: poly16x8_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_s16_p64(a: poly64x2_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_s16_p8(a: poly8x16_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_s16_s32(a: int32x4_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_s32(int32x4_t a) (NEON)"""
def vreinterpretq_s16_s64(a: int64x2_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_s64(int64x2_t a) (NEON)"""
def vreinterpretq_s16_s8(a: int8x16_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_s8(int8x16_t a) (NEON)"""
def vreinterpretq_s16_u16(a: uint16x8_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_s16_u32(a: uint32x4_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_s16_u64(a: uint64x2_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_s16_u8(a: uint8x16_t, /) -> int16x8_t:
    """int16x8_t vreinterpretq_s16_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_s32_f16(a: float16x8_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_f16(float16x8_t a) (NEON)"""
def vreinterpretq_s32_f32(a: float32x4_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_f32(float32x4_t a) (NEON)"""
def vreinterpretq_s32_f64(a: float64x2_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_f64(float64x2_t a) (NEON)"""
def vreinterpretq_s32_p128(a: poly128_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_p128(poly128_t a) (NEON)"""
def vreinterpretq_s32_p16(a: poly16x8_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_s32_p64(a: poly64x2_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_s32_p8(a: poly8x16_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_s32_s16(a: int16x8_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_s16(int16x8_t a) (NEON)"""
def vreinterpretq_s32_s64(a: int64x2_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_s64(int64x2_t a) (NEON)"""
def vreinterpretq_s32_s8(a: int8x16_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_s8(int8x16_t a) (NEON)"""
def vreinterpretq_s32_u16(a: uint16x8_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_s32_u32(a: uint32x4_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_s32_u64(a: uint64x2_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_s32_u8(a: uint8x16_t, /) -> int32x4_t:
    """int32x4_t vreinterpretq_s32_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_s64_f16(a: float16x8_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_f16(float16x8_t a) (NEON)"""
def vreinterpretq_s64_f32(a: float32x4_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_f32(float32x4_t a) (NEON)"""
def vreinterpretq_s64_f64(a: float64x2_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_f64(float64x2_t a) (NEON)"""
def vreinterpretq_s64_p128(a: poly128_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_p128(poly128_t a) (NEON)"""
def vreinterpretq_s64_p16(a: poly16x8_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_s64_p64(a: poly64x2_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_s64_p8(a: poly8x16_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_s64_s16(a: int16x8_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_s16(int16x8_t a) (NEON)"""
def vreinterpretq_s64_s32(a: int32x4_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_s32(int32x4_t a) (NEON)"""
def vreinterpretq_s64_s8(a: int8x16_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_s8(int8x16_t a) (NEON)"""
def vreinterpretq_s64_u16(a: uint16x8_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_s64_u32(a: uint32x4_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_s64_u64(a: uint64x2_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_s64_u8(a: uint8x16_t, /) -> int64x2_t:
    """int64x2_t vreinterpretq_s64_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_s8_f16(a: float16x8_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_f16(float16x8_t a) (NEON)"""
def vreinterpretq_s8_f32(a: float32x4_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_f32(float32x4_t a) (NEON)"""
def vreinterpretq_s8_f64(a: float64x2_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_f64(float64x2_t a) (NEON)"""
def vreinterpretq_s8_p128(a: poly128_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_p128(poly128_t a) (NEON)"""
def vreinterpretq_s8_p16(a: poly16x8_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_s8_p64(a: poly64x2_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_s8_p8(a: poly8x16_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_s8_s16(a: int16x8_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_s16(int16x8_t a) (NEON)"""
def vreinterpretq_s8_s32(a: int32x4_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_s32(int32x4_t a) (NEON)"""
def vreinterpretq_s8_s64(a: int64x2_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_s64(int64x2_t a) (NEON)"""
def vreinterpretq_s8_u16(a: uint16x8_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_s8_u32(a: uint32x4_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_s8_u64(a: uint64x2_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_s8_u8(a: uint8x16_t, /) -> int8x16_t:
    """int8x16_t vreinterpretq_s8_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_u16_f16(a: float16x8_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_f16(float16x8_t a) (NEON)"""
def vreinterpretq_u16_f32(a: float32x4_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_f32(float32x4_t a) (NEON)"""
def vreinterpretq_u16_f64(a: float64x2_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_f64(float64x2_t a) (NEON)"""
def vreinterpretq_u16_p128(a: poly128_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_p128(poly128_t a) (NEON)"""
def vreinterpretq_u16_p16(a: poly16x8_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_u16_p64(a: poly64x2_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_u16_p8(a: poly8x16_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_u16_s16(a: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_s16(int16x8_t a) (NEON)"""
def vreinterpretq_u16_s32(a: int32x4_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_s32(int32x4_t a) (NEON)"""
def vreinterpretq_u16_s64(a: int64x2_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_s64(int64x2_t a) (NEON)"""
def vreinterpretq_u16_s8(a: int8x16_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_s8(int8x16_t a) (NEON)"""
def vreinterpretq_u16_u32(a: uint32x4_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_u16_u64(a: uint64x2_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_u16_u8(a: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vreinterpretq_u16_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_u32_f16(a: float16x8_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_f16(float16x8_t a) (NEON)"""
def vreinterpretq_u32_f32(a: float32x4_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_f32(float32x4_t a) (NEON)"""
def vreinterpretq_u32_f64(a: float64x2_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_f64(float64x2_t a) (NEON)"""
def vreinterpretq_u32_p128(a: poly128_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_p128(poly128_t a) (NEON)"""
def vreinterpretq_u32_p16(a: poly16x8_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_u32_p64(a: poly64x2_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_u32_p8(a: poly8x16_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_u32_s16(a: int16x8_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_s16(int16x8_t a) (NEON)"""
def vreinterpretq_u32_s32(a: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_s32(int32x4_t a) (NEON)"""
def vreinterpretq_u32_s64(a: int64x2_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_s64(int64x2_t a) (NEON)"""
def vreinterpretq_u32_s8(a: int8x16_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_s8(int8x16_t a) (NEON)"""
def vreinterpretq_u32_u16(a: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_u32_u64(a: uint64x2_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_u64(uint64x2_t a) (NEON)"""
def vreinterpretq_u32_u8(a: uint8x16_t, /) -> uint32x4_t:
    """uint32x4_t vreinterpretq_u32_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_u64_f16(a: float16x8_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_f16(float16x8_t a) (NEON)"""
def vreinterpretq_u64_f32(a: float32x4_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_f32(float32x4_t a) (NEON)"""
def vreinterpretq_u64_f64(a: float64x2_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_f64(float64x2_t a) (NEON)"""
def vreinterpretq_u64_p128(a: poly128_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_p128(poly128_t a) (NEON)"""
def vreinterpretq_u64_p16(a: poly16x8_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_u64_p64(a: poly64x2_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_u64_p8(a: poly8x16_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_u64_s16(a: int16x8_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_s16(int16x8_t a) (NEON)"""
def vreinterpretq_u64_s32(a: int32x4_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_s32(int32x4_t a) (NEON)"""
def vreinterpretq_u64_s64(a: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_s64(int64x2_t a) (NEON)"""
def vreinterpretq_u64_s8(a: int8x16_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_s8(int8x16_t a) (NEON)"""
def vreinterpretq_u64_u16(a: uint16x8_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_u64_u32(a: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_u64_u8(a: uint8x16_t, /) -> uint64x2_t:
    """uint64x2_t vreinterpretq_u64_u8(uint8x16_t a) (NEON)"""
def vreinterpretq_u8_f16(a: float16x8_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_f16(float16x8_t a) (NEON)"""
def vreinterpretq_u8_f32(a: float32x4_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_f32(float32x4_t a) (NEON)"""
def vreinterpretq_u8_f64(a: float64x2_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_f64(float64x2_t a) (NEON)"""
def vreinterpretq_u8_p128(a: poly128_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_p128(poly128_t a) (NEON)"""
def vreinterpretq_u8_p16(a: poly16x8_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_p16(poly16x8_t a) (NEON)"""
def vreinterpretq_u8_p64(a: poly64x2_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_p64(poly64x2_t a) (NEON)"""
def vreinterpretq_u8_p8(a: poly8x16_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_p8(poly8x16_t a) (NEON)"""
def vreinterpretq_u8_s16(a: int16x8_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_s16(int16x8_t a) (NEON)"""
def vreinterpretq_u8_s32(a: int32x4_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_s32(int32x4_t a) (NEON)"""
def vreinterpretq_u8_s64(a: int64x2_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_s64(int64x2_t a) (NEON)"""
def vreinterpretq_u8_s8(a: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_s8(int8x16_t a) (NEON)"""
def vreinterpretq_u8_u16(a: uint16x8_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_u16(uint16x8_t a) (NEON)"""
def vreinterpretq_u8_u32(a: uint32x4_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_u32(uint32x4_t a) (NEON)"""
def vreinterpretq_u8_u64(a: uint64x2_t, /) -> uint8x16_t:
    """uint8x16_t vreinterpretq_u8_u64(uint64x2_t a) (NEON)"""
def vrev16_p8(a: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vrev16_p8(poly8x8_t a) (NEON)"""
def vrev16_s8(a: int8x8_t, /) -> int8x8_t:
    """int8x8_t vrev16_s8(int8x8_t a) (NEON)"""
def vrev16_u8(a: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vrev16_u8(uint8x8_t a) (NEON)"""
def vrev16q_p8(a: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vrev16q_p8(poly8x16_t a) (NEON)"""
def vrev16q_s8(a: int8x16_t, /) -> int8x16_t:
    """int8x16_t vrev16q_s8(int8x16_t a) (NEON)"""
def vrev16q_u8(a: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vrev16q_u8(uint8x16_t a) (NEON)"""
def vrev32_p16(a: poly16x4_t, /) -> poly16x4_t:
    """poly16x4_t vrev32_p16(poly16x4_t a) (NEON)"""
def vrev32_p8(a: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vrev32_p8(poly8x8_t a) (NEON)"""
def vrev32_s16(a: int16x4_t, /) -> int16x4_t:
    """int16x4_t vrev32_s16(int16x4_t a) (NEON)"""
def vrev32_s8(a: int8x8_t, /) -> int8x8_t:
    """int8x8_t vrev32_s8(int8x8_t a) (NEON)"""
def vrev32_u16(a: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vrev32_u16(uint16x4_t a) (NEON)"""
def vrev32_u8(a: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vrev32_u8(uint8x8_t a) (NEON)"""
def vrev32q_p16(a: poly16x8_t, /) -> poly16x8_t:
    """poly16x8_t vrev32q_p16(poly16x8_t a) (NEON)"""
def vrev32q_p8(a: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vrev32q_p8(poly8x16_t a) (NEON)"""
def vrev32q_s16(a: int16x8_t, /) -> int16x8_t:
    """int16x8_t vrev32q_s16(int16x8_t a) (NEON)"""
def vrev32q_s8(a: int8x16_t, /) -> int8x16_t:
    """int8x16_t vrev32q_s8(int8x16_t a) (NEON)"""
def vrev32q_u16(a: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vrev32q_u16(uint16x8_t a) (NEON)"""
def vrev32q_u8(a: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vrev32q_u8(uint8x16_t a) (NEON)"""
def vrev64_f16(a: float16x4_t, /) -> float16x4_t:
    """float16x4_t vrev64_f16(float16x4_t a) (NEON)"""
def vrev64_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vrev64_f32(float32x2_t a) (NEON)"""
def vrev64_p16(a: poly16x4_t, /) -> poly16x4_t:
    """poly16x4_t vrev64_p16(poly16x4_t a) (NEON)"""
def vrev64_p8(a: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vrev64_p8(poly8x8_t a) (NEON)"""
def vrev64_s16(a: int16x4_t, /) -> int16x4_t:
    """int16x4_t vrev64_s16(int16x4_t a) (NEON)"""
def vrev64_s32(a: int32x2_t, /) -> int32x2_t:
    """int32x2_t vrev64_s32(int32x2_t a) (NEON)"""
def vrev64_s8(a: int8x8_t, /) -> int8x8_t:
    """int8x8_t vrev64_s8(int8x8_t a) (NEON)"""
def vrev64_u16(a: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vrev64_u16(uint16x4_t a) (NEON)"""
def vrev64_u32(a: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vrev64_u32(uint32x2_t a) (NEON)"""
def vrev64_u8(a: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vrev64_u8(uint8x8_t a) (NEON)"""
def vrev64q_f16(a: float16x8_t, /) -> float16x8_t:
    """float16x8_t vrev64q_f16(float16x8_t a) (NEON)"""
def vrev64q_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vrev64q_f32(float32x4_t a) (NEON)"""
def vrev64q_p16(a: poly16x8_t, /) -> poly16x8_t:
    """poly16x8_t vrev64q_p16(poly16x8_t a) (NEON)"""
def vrev64q_p8(a: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vrev64q_p8(poly8x16_t a) (NEON)"""
def vrev64q_s16(a: int16x8_t, /) -> int16x8_t:
    """int16x8_t vrev64q_s16(int16x8_t a) (NEON)"""
def vrev64q_s32(a: int32x4_t, /) -> int32x4_t:
    """int32x4_t vrev64q_s32(int32x4_t a) (NEON)"""
def vrev64q_s8(a: int8x16_t, /) -> int8x16_t:
    """int8x16_t vrev64q_s8(int8x16_t a) (NEON)"""
def vrev64q_u16(a: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vrev64q_u16(uint16x8_t a) (NEON)"""
def vrev64q_u32(a: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vrev64q_u32(uint32x4_t a) (NEON)"""
def vrev64q_u8(a: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vrev64q_u8(uint8x16_t a) (NEON)"""
def vrhadd_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vrhadd_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vrhadd_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vrhadd_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vrhadd_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vrhadd_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vrhadd_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vrhadd_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vrhadd_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vrhadd_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vrhadd_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vrhadd_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vrhaddq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vrhaddq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vrhaddq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vrhaddq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vrhaddq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vrhaddq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vrhaddq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vrhaddq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vrhaddq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vrhaddq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vrhaddq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vrhaddq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vrnd_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vrnd_f32(float32x2_t a) (NEON)"""
def vrnd_f64(a: float64x1_t, /) -> float64x1_t:
    """float64x1_t vrnd_f64(float64x1_t a) (NEON)"""
def vrnda_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vrnda_f32(float32x2_t a) (NEON)"""
def vrnda_f64(a: float64x1_t, /) -> float64x1_t:
    """float64x1_t vrnda_f64(float64x1_t a) (NEON)"""
def vrndaq_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vrndaq_f32(float32x4_t a) (NEON)"""
def vrndaq_f64(a: float64x2_t, /) -> float64x2_t:
    """float64x2_t vrndaq_f64(float64x2_t a) (NEON)"""
def vrndi_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vrndi_f32(float32x2_t a) (NEON)"""
def vrndi_f64(a: float64x1_t, /) -> float64x1_t:
    """float64x1_t vrndi_f64(float64x1_t a) (NEON)"""
def vrndiq_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vrndiq_f32(float32x4_t a) (NEON)"""
def vrndiq_f64(a: float64x2_t, /) -> float64x2_t:
    """float64x2_t vrndiq_f64(float64x2_t a) (NEON)"""
def vrndm_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vrndm_f32(float32x2_t a) (NEON)"""
def vrndm_f64(a: float64x1_t, /) -> float64x1_t:
    """float64x1_t vrndm_f64(float64x1_t a) (NEON)"""
def vrndmq_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vrndmq_f32(float32x4_t a) (NEON)"""
def vrndmq_f64(a: float64x2_t, /) -> float64x2_t:
    """float64x2_t vrndmq_f64(float64x2_t a) (NEON)"""
def vrndn_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vrndn_f32(float32x2_t a) (NEON)"""
def vrndn_f64(a: float64x1_t, /) -> float64x1_t:
    """float64x1_t vrndn_f64(float64x1_t a) (NEON)"""
def vrndnq_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vrndnq_f32(float32x4_t a) (NEON)"""
def vrndnq_f64(a: float64x2_t, /) -> float64x2_t:
    """float64x2_t vrndnq_f64(float64x2_t a) (NEON)"""
def vrndns_f32(a: _Number, /) -> Any:
    """float32_t vrndns_f32(float32_t a) (NEON)"""
def vrndp_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vrndp_f32(float32x2_t a) (NEON)"""
def vrndp_f64(a: float64x1_t, /) -> float64x1_t:
    """float64x1_t vrndp_f64(float64x1_t a) (NEON)"""
def vrndpq_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vrndpq_f32(float32x4_t a) (NEON)"""
def vrndpq_f64(a: float64x2_t, /) -> float64x2_t:
    """float64x2_t vrndpq_f64(float64x2_t a) (NEON)"""
def vrndq_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vrndq_f32(float32x4_t a) (NEON)"""
def vrndq_f64(a: float64x2_t, /) -> float64x2_t:
    """float64x2_t vrndq_f64(float64x2_t a) (NEON)"""
def vrndx_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vrndx_f32(float32x2_t a) (NEON)"""
def vrndx_f64(a: float64x1_t, /) -> float64x1_t:
    """float64x1_t vrndx_f64(float64x1_t a) (NEON)"""
def vrndxq_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vrndxq_f32(float32x4_t a) (NEON)"""
def vrndxq_f64(a: float64x2_t, /) -> float64x2_t:
    """float64x2_t vrndxq_f64(float64x2_t a) (NEON)"""
def vrshl_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vrshl_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vrshl_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vrshl_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vrshl_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t vrshl_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vrshl_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vrshl_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vrshl_u16(a: uint16x4_t, b: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vrshl_u16(uint16x4_t a, int16x4_t b) (NEON)"""
def vrshl_u32(a: uint32x2_t, b: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vrshl_u32(uint32x2_t a, int32x2_t b) (NEON)"""
def vrshl_u64(a: uint64x1_t, b: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vrshl_u64(uint64x1_t a, int64x1_t b) (NEON)"""
def vrshl_u8(a: uint8x8_t, b: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vrshl_u8(uint8x8_t a, int8x8_t b) (NEON)"""
def vrshld_s64(a: _Number, b: _Number, /) -> Any:
    """int64_t vrshld_s64(int64_t a, int64_t b) (NEON)"""
def vrshld_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vrshld_u64(uint64_t a, int64_t b) (NEON)"""
def vrshlq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vrshlq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vrshlq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vrshlq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vrshlq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vrshlq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vrshlq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vrshlq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vrshlq_u16(a: uint16x8_t, b: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vrshlq_u16(uint16x8_t a, int16x8_t b) (NEON)"""
def vrshlq_u32(a: uint32x4_t, b: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vrshlq_u32(uint32x4_t a, int32x4_t b) (NEON)"""
def vrshlq_u64(a: uint64x2_t, b: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vrshlq_u64(uint64x2_t a, int64x2_t b) (NEON)"""
def vrshlq_u8(a: uint8x16_t, b: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vrshlq_u8(uint8x16_t a, int8x16_t b) (NEON)"""
def vrshr_n_s16(a: int16x4_t, b: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vrshr_n_s16(int16x4_t a, int b) (NEON)"""
def vrshr_n_s32(a: int32x2_t, b: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vrshr_n_s32(int32x2_t a, int b) (NEON)"""
def vrshr_n_s64(a: int64x1_t, b: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vrshr_n_s64(int64x1_t a, int b) (NEON)"""
def vrshr_n_s8(a: int8x8_t, b: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vrshr_n_s8(int8x8_t a, int b) (NEON)"""
def vrshr_n_u16(a: uint16x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vrshr_n_u16(uint16x4_t a, int b) (NEON)"""
def vrshr_n_u32(a: uint32x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vrshr_n_u32(uint32x2_t a, int b) (NEON)"""
def vrshr_n_u64(a: uint64x1_t, b: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vrshr_n_u64(uint64x1_t a, int b) (NEON)"""
def vrshr_n_u8(a: uint8x8_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vrshr_n_u8(uint8x8_t a, int b) (NEON)"""
def vrshrd_n_s64(a: _Number, b: SupportsIndex, /) -> Any:
    """int64_t vrshrd_n_s64(int64_t a, int b) (NEON)"""
def vrshrd_n_u64(a: _Number, b: SupportsIndex, /) -> Any:
    """uint64_t vrshrd_n_u64(uint64_t a, int b) (NEON)"""
def vrshrn_high_n_s16(a: int8x8_t, b: int16x8_t, c: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vrshrn_high_n_s16(int8x8_t a, int16x8_t b, int c) (NEON)"""
def vrshrn_high_n_s32(a: int16x4_t, b: int32x4_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vrshrn_high_n_s32(int16x4_t a, int32x4_t b, int c) (NEON)"""
def vrshrn_high_n_s64(a: int32x2_t, b: int64x2_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vrshrn_high_n_s64(int32x2_t a, int64x2_t b, int c) (NEON)"""
def vrshrn_high_n_u16(a: uint8x8_t, b: uint16x8_t, c: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vrshrn_high_n_u16(uint8x8_t a, uint16x8_t b, int c) (NEON)"""
def vrshrn_high_n_u32(a: uint16x4_t, b: uint32x4_t, c: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vrshrn_high_n_u32(uint16x4_t a, uint32x4_t b, int c) (NEON)"""
def vrshrn_high_n_u64(a: uint32x2_t, b: uint64x2_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vrshrn_high_n_u64(uint32x2_t a, uint64x2_t b, int c) (NEON)"""
def vrshrn_n_s16(a: int16x8_t, b: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vrshrn_n_s16(int16x8_t a, int b) (NEON)"""
def vrshrn_n_s32(a: int32x4_t, b: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vrshrn_n_s32(int32x4_t a, int b) (NEON)"""
def vrshrn_n_s64(a: int64x2_t, b: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vrshrn_n_s64(int64x2_t a, int b) (NEON)"""
def vrshrn_n_u16(a: uint16x8_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vrshrn_n_u16(uint16x8_t a, int b) (NEON)"""
def vrshrn_n_u32(a: uint32x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vrshrn_n_u32(uint32x4_t a, int b) (NEON)"""
def vrshrn_n_u64(a: uint64x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vrshrn_n_u64(uint64x2_t a, int b) (NEON)"""
def vrshrq_n_s16(a: int16x8_t, b: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vrshrq_n_s16(int16x8_t a, int b) (NEON)"""
def vrshrq_n_s32(a: int32x4_t, b: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vrshrq_n_s32(int32x4_t a, int b) (NEON)"""
def vrshrq_n_s64(a: int64x2_t, b: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vrshrq_n_s64(int64x2_t a, int b) (NEON)"""
def vrshrq_n_s8(a: int8x16_t, b: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vrshrq_n_s8(int8x16_t a, int b) (NEON)"""
def vrshrq_n_u16(a: uint16x8_t, b: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vrshrq_n_u16(uint16x8_t a, int b) (NEON)"""
def vrshrq_n_u32(a: uint32x4_t, b: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vrshrq_n_u32(uint32x4_t a, int b) (NEON)"""
def vrshrq_n_u64(a: uint64x2_t, b: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vrshrq_n_u64(uint64x2_t a, int b) (NEON)"""
def vrshrq_n_u8(a: uint8x16_t, b: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vrshrq_n_u8(uint8x16_t a, int b) (NEON)"""
def vrsqrte_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vrsqrte_f32(float32x2_t a) (NEON)"""
def vrsqrte_f64(a: float64x1_t, /) -> float64x1_t:
    """float64x1_t vrsqrte_f64(float64x1_t a) (NEON)"""
def vrsqrte_u32(a: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vrsqrte_u32(uint32x2_t a) (NEON)"""
def vrsqrted_f64(a: _Number, /) -> Any:
    """float64_t vrsqrted_f64(float64_t a) (NEON)"""
def vrsqrteq_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vrsqrteq_f32(float32x4_t a) (NEON)"""
def vrsqrteq_f64(a: float64x2_t, /) -> float64x2_t:
    """float64x2_t vrsqrteq_f64(float64x2_t a) (NEON)"""
def vrsqrteq_u32(a: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vrsqrteq_u32(uint32x4_t a) (NEON)"""
def vrsqrtes_f32(a: _Number, /) -> Any:
    """float32_t vrsqrtes_f32(float32_t a) (NEON)"""
def vrsqrts_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vrsqrts_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vrsqrts_f64(a: float64x1_t, b: float64x1_t, /) -> float64x1_t:
    """float64x1_t vrsqrts_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vrsqrtsd_f64(a: _Number, b: _Number, /) -> Any:
    """float64_t vrsqrtsd_f64(float64_t a, float64_t b) (NEON)"""
def vrsqrtsq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vrsqrtsq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vrsqrtsq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vrsqrtsq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vrsqrtss_f32(a: _Number, b: _Number, /) -> Any:
    """float32_t vrsqrtss_f32(float32_t a, float32_t b) (NEON)"""
def vrsra_n_s16(a: int16x4_t, b: int16x4_t, c: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vrsra_n_s16(int16x4_t a, int16x4_t b, int c) (NEON)"""
def vrsra_n_s32(a: int32x2_t, b: int32x2_t, c: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vrsra_n_s32(int32x2_t a, int32x2_t b, int c) (NEON)"""
def vrsra_n_s64(a: int64x1_t, b: int64x1_t, c: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vrsra_n_s64(int64x1_t a, int64x1_t b, int c) (NEON)"""
def vrsra_n_s8(a: int8x8_t, b: int8x8_t, c: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vrsra_n_s8(int8x8_t a, int8x8_t b, int c) (NEON)"""
def vrsra_n_u16(a: uint16x4_t, b: uint16x4_t, c: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vrsra_n_u16(uint16x4_t a, uint16x4_t b, int c) (NEON)"""
def vrsra_n_u32(a: uint32x2_t, b: uint32x2_t, c: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vrsra_n_u32(uint32x2_t a, uint32x2_t b, int c) (NEON)"""
def vrsra_n_u64(a: uint64x1_t, b: uint64x1_t, c: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vrsra_n_u64(uint64x1_t a, uint64x1_t b, int c) (NEON)"""
def vrsra_n_u8(a: uint8x8_t, b: uint8x8_t, c: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vrsra_n_u8(uint8x8_t a, uint8x8_t b, int c) (NEON)"""
def vrsrad_n_s64(a: _Number, b: _Number, c: SupportsIndex, /) -> Any:
    """int64_t vrsrad_n_s64(int64_t a, int64_t b, int c) (NEON)"""
def vrsrad_n_u64(a: _Number, b: _Number, c: SupportsIndex, /) -> Any:
    """uint64_t vrsrad_n_u64(uint64_t a, uint64_t b, int c) (NEON)"""
def vrsraq_n_s16(a: int16x8_t, b: int16x8_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vrsraq_n_s16(int16x8_t a, int16x8_t b, int c) (NEON)"""
def vrsraq_n_s32(a: int32x4_t, b: int32x4_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vrsraq_n_s32(int32x4_t a, int32x4_t b, int c) (NEON)"""
def vrsraq_n_s64(a: int64x2_t, b: int64x2_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vrsraq_n_s64(int64x2_t a, int64x2_t b, int c) (NEON)"""
def vrsraq_n_s8(a: int8x16_t, b: int8x16_t, c: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vrsraq_n_s8(int8x16_t a, int8x16_t b, int c) (NEON)"""
def vrsraq_n_u16(a: uint16x8_t, b: uint16x8_t, c: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vrsraq_n_u16(uint16x8_t a, uint16x8_t b, int c) (NEON)"""
def vrsraq_n_u32(a: uint32x4_t, b: uint32x4_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vrsraq_n_u32(uint32x4_t a, uint32x4_t b, int c) (NEON)"""
def vrsraq_n_u64(a: uint64x2_t, b: uint64x2_t, c: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vrsraq_n_u64(uint64x2_t a, uint64x2_t b, int c) (NEON)"""
def vrsraq_n_u8(a: uint8x16_t, b: uint8x16_t, c: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vrsraq_n_u8(uint8x16_t a, uint8x16_t b, int c) (NEON)"""
def vrsubhn_high_s16(a: int8x8_t, b: int16x8_t, c: int16x8_t, /) -> int8x16_t:
    """int8x16_t vrsubhn_high_s16(int8x8_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vrsubhn_high_s32(a: int16x4_t, b: int32x4_t, c: int32x4_t, /) -> int16x8_t:
    """int16x8_t vrsubhn_high_s32(int16x4_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vrsubhn_high_s64(a: int32x2_t, b: int64x2_t, c: int64x2_t, /) -> int32x4_t:
    """int32x4_t vrsubhn_high_s64(int32x2_t a, int64x2_t b, int64x2_t c) (NEON)"""
def vrsubhn_high_u16(a: uint8x8_t, b: uint16x8_t, c: uint16x8_t, /) -> uint8x16_t:
    """uint8x16_t vrsubhn_high_u16(uint8x8_t a, uint16x8_t b, uint16x8_t c) (NEON)"""
def vrsubhn_high_u32(a: uint16x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint16x8_t:
    """uint16x8_t vrsubhn_high_u32(uint16x4_t a, uint32x4_t b, uint32x4_t c) (NEON)"""
def vrsubhn_high_u64(a: uint32x2_t, b: uint64x2_t, c: uint64x2_t, /) -> uint32x4_t:
    """uint32x4_t vrsubhn_high_u64(uint32x2_t a, uint64x2_t b, uint64x2_t c) (NEON)"""
def vrsubhn_s16(a: int16x8_t, b: int16x8_t, /) -> int8x8_t:
    """int8x8_t vrsubhn_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vrsubhn_s32(a: int32x4_t, b: int32x4_t, /) -> int16x4_t:
    """int16x4_t vrsubhn_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vrsubhn_s64(a: int64x2_t, b: int64x2_t, /) -> int32x2_t:
    """int32x2_t vrsubhn_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vrsubhn_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint8x8_t:
    """uint8x8_t vrsubhn_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vrsubhn_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint16x4_t:
    """uint16x4_t vrsubhn_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vrsubhn_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint32x2_t:
    """uint32x2_t vrsubhn_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vset_lane_f16(elem: _Number, vec: float16x4_t, index: SupportsIndex, /) -> float16x4_t:
    """float16x4_t vset_lane_f16(float16_t elem, float16x4_t vec, int index) (NEON)"""
def vset_lane_f32(elem: _Number, vec: float32x2_t, index: SupportsIndex, /) -> float32x2_t:
    """float32x2_t vset_lane_f32(float32_t elem, float32x2_t vec, int index) (NEON)"""
def vset_lane_f64(elem: _Number, vec: float64x1_t, index: SupportsIndex, /) -> float64x1_t:
    """float64x1_t vset_lane_f64(float64_t elem, float64x1_t vec, int index) (NEON)"""
def vset_lane_p16(elem: _Number, vec: poly16x4_t, index: SupportsIndex, /) -> poly16x4_t:
    """poly16x4_t vset_lane_p16(poly16_t elem, poly16x4_t vec, int index) (NEON)"""
def vset_lane_p64(elem: _Number, vec: poly64x1_t, index: SupportsIndex, /) -> poly64x1_t:
    """poly64x1_t vset_lane_p64(poly64_t elem, poly64x1_t vec, int index) (NEON)"""
def vset_lane_p8(elem: _Number, vec: poly8x8_t, index: SupportsIndex, /) -> poly8x8_t:
    """poly8x8_t vset_lane_p8(poly8_t elem, poly8x8_t vec, int index) (NEON)"""
def vset_lane_s16(elem: _Number, vec: int16x4_t, index: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vset_lane_s16(int16_t elem, int16x4_t vec, int index) (NEON)"""
def vset_lane_s32(elem: _Number, vec: int32x2_t, index: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vset_lane_s32(int32_t elem, int32x2_t vec, int index) (NEON)"""
def vset_lane_s64(elem: _Number, vec: int64x1_t, index: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vset_lane_s64(int64_t elem, int64x1_t vec, int index) (NEON)"""
def vset_lane_s8(elem: _Number, vec: int8x8_t, index: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vset_lane_s8(int8_t elem, int8x8_t vec, int index) (NEON)"""
def vset_lane_u16(elem: _Number, vec: uint16x4_t, index: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vset_lane_u16(uint16_t elem, uint16x4_t vec, int index) (NEON)"""
def vset_lane_u32(elem: _Number, vec: uint32x2_t, index: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vset_lane_u32(uint32_t elem, uint32x2_t vec, int index) (NEON)"""
def vset_lane_u64(elem: _Number, vec: uint64x1_t, index: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vset_lane_u64(uint64_t elem, uint64x1_t vec, int index) (NEON)"""
def vset_lane_u8(elem: _Number, vec: uint8x8_t, index: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vset_lane_u8(uint8_t elem, uint8x8_t vec, int index) (NEON)"""
def vsetq_lane_f16(elem: _Number, vec: float16x8_t, index: SupportsIndex, /) -> float16x8_t:
    """float16x8_t vsetq_lane_f16(float16_t elem, float16x8_t vec, int index) (NEON)"""
def vsetq_lane_f32(elem: _Number, vec: float32x4_t, index: SupportsIndex, /) -> float32x4_t:
    """float32x4_t vsetq_lane_f32(float32_t elem, float32x4_t vec, int index) (NEON)"""
def vsetq_lane_f64(elem: _Number, vec: float64x2_t, index: SupportsIndex, /) -> float64x2_t:
    """float64x2_t vsetq_lane_f64(float64_t elem, float64x2_t vec, int index) (NEON)"""
def vsetq_lane_p16(elem: _Number, vec: poly16x8_t, index: SupportsIndex, /) -> poly16x8_t:
    """poly16x8_t vsetq_lane_p16(poly16_t elem, poly16x8_t vec, int index) (NEON)"""
def vsetq_lane_p64(elem: _Number, vec: poly64x2_t, index: SupportsIndex, /) -> poly64x2_t:
    """poly64x2_t vsetq_lane_p64(poly64_t elem, poly64x2_t vec, int index) (NEON)"""
def vsetq_lane_p8(elem: _Number, vec: poly8x16_t, index: SupportsIndex, /) -> poly8x16_t:
    """poly8x16_t vsetq_lane_p8(poly8_t elem, poly8x16_t vec, int index) (NEON)"""
def vsetq_lane_s16(elem: _Number, vec: int16x8_t, index: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vsetq_lane_s16(int16_t elem, int16x8_t vec, int index) (NEON)"""
def vsetq_lane_s32(elem: _Number, vec: int32x4_t, index: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vsetq_lane_s32(int32_t elem, int32x4_t vec, int index) (NEON)"""
def vsetq_lane_s64(elem: _Number, vec: int64x2_t, index: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vsetq_lane_s64(int64_t elem, int64x2_t vec, int index) (NEON)"""
def vsetq_lane_s8(elem: _Number, vec: int8x16_t, index: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vsetq_lane_s8(int8_t elem, int8x16_t vec, int index) (NEON)"""
def vsetq_lane_u16(elem: _Number, vec: uint16x8_t, index: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vsetq_lane_u16(uint16_t elem, uint16x8_t vec, int index) (NEON)"""
def vsetq_lane_u32(elem: _Number, vec: uint32x4_t, index: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vsetq_lane_u32(uint32_t elem, uint32x4_t vec, int index) (NEON)"""
def vsetq_lane_u64(elem: _Number, vec: uint64x2_t, index: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vsetq_lane_u64(uint64_t elem, uint64x2_t vec, int index) (NEON)"""
def vsetq_lane_u8(elem: _Number, vec: uint8x16_t, index: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vsetq_lane_u8(uint8_t elem, uint8x16_t vec, int index) (NEON)"""
def vshl_n_s16(a: int16x4_t, b: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vshl_n_s16(int16x4_t a, int b) (NEON)"""
def vshl_n_s32(a: int32x2_t, b: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vshl_n_s32(int32x2_t a, int b) (NEON)"""
def vshl_n_s64(a: int64x1_t, b: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vshl_n_s64(int64x1_t a, int b) (NEON)"""
def vshl_n_s8(a: int8x8_t, b: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vshl_n_s8(int8x8_t a, int b) (NEON)"""
def vshl_n_u16(a: uint16x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vshl_n_u16(uint16x4_t a, int b) (NEON)"""
def vshl_n_u32(a: uint32x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vshl_n_u32(uint32x2_t a, int b) (NEON)"""
def vshl_n_u64(a: uint64x1_t, b: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vshl_n_u64(uint64x1_t a, int b) (NEON)"""
def vshl_n_u8(a: uint8x8_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vshl_n_u8(uint8x8_t a, int b) (NEON)"""
def vshl_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vshl_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vshl_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vshl_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vshl_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t vshl_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vshl_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vshl_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vshl_u16(a: uint16x4_t, b: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vshl_u16(uint16x4_t a, int16x4_t b) (NEON)"""
def vshl_u32(a: uint32x2_t, b: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vshl_u32(uint32x2_t a, int32x2_t b) (NEON)"""
def vshl_u64(a: uint64x1_t, b: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vshl_u64(uint64x1_t a, int64x1_t b) (NEON)"""
def vshl_u8(a: uint8x8_t, b: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vshl_u8(uint8x8_t a, int8x8_t b) (NEON)"""
def vshld_n_s64(a: _Number, b: SupportsIndex, /) -> Any:
    """int64_t vshld_n_s64(int64_t a, int b) (NEON)"""
def vshld_n_u64(a: _Number, b: SupportsIndex, /) -> Any:
    """uint64_t vshld_n_u64(uint64_t a, int b) (NEON)"""
def vshld_s64(a: _Number, b: _Number, /) -> Any:
    """int64_t vshld_s64(int64_t a, int64_t b) (NEON)"""
def vshld_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vshld_u64(uint64_t a, int64_t b) (NEON)"""
def vshll_high_n_s16(a: int16x8_t, b: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vshll_high_n_s16(int16x8_t a, int b) (NEON)"""
def vshll_high_n_s32(a: int32x4_t, b: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vshll_high_n_s32(int32x4_t a, int b) (NEON)"""
def vshll_high_n_s8(a: int8x16_t, b: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vshll_high_n_s8(int8x16_t a, int b) (NEON)"""
def vshll_high_n_u16(a: uint16x8_t, b: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vshll_high_n_u16(uint16x8_t a, int b) (NEON)"""
def vshll_high_n_u32(a: uint32x4_t, b: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vshll_high_n_u32(uint32x4_t a, int b) (NEON)"""
def vshll_high_n_u8(a: uint8x16_t, b: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vshll_high_n_u8(uint8x16_t a, int b) (NEON)"""
def vshll_n_s16(a: int16x4_t, b: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vshll_n_s16(int16x4_t a, int b) (NEON)"""
def vshll_n_s32(a: int32x2_t, b: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vshll_n_s32(int32x2_t a, int b) (NEON)"""
def vshll_n_s8(a: int8x8_t, b: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vshll_n_s8(int8x8_t a, int b) (NEON)"""
def vshll_n_u16(a: uint16x4_t, b: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vshll_n_u16(uint16x4_t a, int b) (NEON)"""
def vshll_n_u32(a: uint32x2_t, b: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vshll_n_u32(uint32x2_t a, int b) (NEON)"""
def vshll_n_u8(a: uint8x8_t, b: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vshll_n_u8(uint8x8_t a, int b) (NEON)"""
def vshlq_n_s16(a: int16x8_t, b: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vshlq_n_s16(int16x8_t a, int b) (NEON)"""
def vshlq_n_s32(a: int32x4_t, b: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vshlq_n_s32(int32x4_t a, int b) (NEON)"""
def vshlq_n_s64(a: int64x2_t, b: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vshlq_n_s64(int64x2_t a, int b) (NEON)"""
def vshlq_n_s8(a: int8x16_t, b: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vshlq_n_s8(int8x16_t a, int b) (NEON)"""
def vshlq_n_u16(a: uint16x8_t, b: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vshlq_n_u16(uint16x8_t a, int b) (NEON)"""
def vshlq_n_u32(a: uint32x4_t, b: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vshlq_n_u32(uint32x4_t a, int b) (NEON)"""
def vshlq_n_u64(a: uint64x2_t, b: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vshlq_n_u64(uint64x2_t a, int b) (NEON)"""
def vshlq_n_u8(a: uint8x16_t, b: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vshlq_n_u8(uint8x16_t a, int b) (NEON)"""
def vshlq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vshlq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vshlq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vshlq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vshlq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vshlq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vshlq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vshlq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vshlq_u16(a: uint16x8_t, b: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vshlq_u16(uint16x8_t a, int16x8_t b) (NEON)"""
def vshlq_u32(a: uint32x4_t, b: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vshlq_u32(uint32x4_t a, int32x4_t b) (NEON)"""
def vshlq_u64(a: uint64x2_t, b: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vshlq_u64(uint64x2_t a, int64x2_t b) (NEON)"""
def vshlq_u8(a: uint8x16_t, b: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vshlq_u8(uint8x16_t a, int8x16_t b) (NEON)"""
def vshr_n_s16(a: int16x4_t, b: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vshr_n_s16(int16x4_t a, int b) (NEON)"""
def vshr_n_s32(a: int32x2_t, b: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vshr_n_s32(int32x2_t a, int b) (NEON)"""
def vshr_n_s64(a: int64x1_t, b: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vshr_n_s64(int64x1_t a, int b) (NEON)"""
def vshr_n_s8(a: int8x8_t, b: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vshr_n_s8(int8x8_t a, int b) (NEON)"""
def vshr_n_u16(a: uint16x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vshr_n_u16(uint16x4_t a, int b) (NEON)"""
def vshr_n_u32(a: uint32x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vshr_n_u32(uint32x2_t a, int b) (NEON)"""
def vshr_n_u64(a: uint64x1_t, b: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vshr_n_u64(uint64x1_t a, int b) (NEON)"""
def vshr_n_u8(a: uint8x8_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vshr_n_u8(uint8x8_t a, int b) (NEON)"""
def vshrd_n_s64(a: _Number, b: SupportsIndex, /) -> Any:
    """int64_t vshrd_n_s64(int64_t a, int b) (NEON)"""
def vshrd_n_u64(a: _Number, b: SupportsIndex, /) -> Any:
    """uint64_t vshrd_n_u64(uint64_t a, int b) (NEON)"""
def vshrn_high_n_s16(a: int8x8_t, b: int16x8_t, c: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vshrn_high_n_s16(int8x8_t a, int16x8_t b, int c) (NEON)"""
def vshrn_high_n_s32(a: int16x4_t, b: int32x4_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vshrn_high_n_s32(int16x4_t a, int32x4_t b, int c) (NEON)"""
def vshrn_high_n_s64(a: int32x2_t, b: int64x2_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vshrn_high_n_s64(int32x2_t a, int64x2_t b, int c) (NEON)"""
def vshrn_high_n_u16(a: uint8x8_t, b: uint16x8_t, c: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vshrn_high_n_u16(uint8x8_t a, uint16x8_t b, int c) (NEON)"""
def vshrn_high_n_u32(a: uint16x4_t, b: uint32x4_t, c: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vshrn_high_n_u32(uint16x4_t a, uint32x4_t b, int c) (NEON)"""
def vshrn_high_n_u64(a: uint32x2_t, b: uint64x2_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vshrn_high_n_u64(uint32x2_t a, uint64x2_t b, int c) (NEON)"""
def vshrn_n_s16(a: int16x8_t, b: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vshrn_n_s16(int16x8_t a, int b) (NEON)"""
def vshrn_n_s32(a: int32x4_t, b: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vshrn_n_s32(int32x4_t a, int b) (NEON)"""
def vshrn_n_s64(a: int64x2_t, b: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vshrn_n_s64(int64x2_t a, int b) (NEON)"""
def vshrn_n_u16(a: uint16x8_t, b: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vshrn_n_u16(uint16x8_t a, int b) (NEON)"""
def vshrn_n_u32(a: uint32x4_t, b: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vshrn_n_u32(uint32x4_t a, int b) (NEON)"""
def vshrn_n_u64(a: uint64x2_t, b: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vshrn_n_u64(uint64x2_t a, int b) (NEON)"""
def vshrq_n_s16(a: int16x8_t, b: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vshrq_n_s16(int16x8_t a, int b) (NEON)"""
def vshrq_n_s32(a: int32x4_t, b: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vshrq_n_s32(int32x4_t a, int b) (NEON)"""
def vshrq_n_s64(a: int64x2_t, b: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vshrq_n_s64(int64x2_t a, int b) (NEON)"""
def vshrq_n_s8(a: int8x16_t, b: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vshrq_n_s8(int8x16_t a, int b) (NEON)"""
def vshrq_n_u16(a: uint16x8_t, b: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vshrq_n_u16(uint16x8_t a, int b) (NEON)"""
def vshrq_n_u32(a: uint32x4_t, b: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vshrq_n_u32(uint32x4_t a, int b) (NEON)"""
def vshrq_n_u64(a: uint64x2_t, b: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vshrq_n_u64(uint64x2_t a, int b) (NEON)"""
def vshrq_n_u8(a: uint8x16_t, b: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vshrq_n_u8(uint8x16_t a, int b) (NEON)"""
def vsli_n_p16(a: poly16x4_t, b: poly16x4_t, c: SupportsIndex, /) -> poly16x4_t:
    """poly16x4_t vsli_n_p16(poly16x4_t a, poly16x4_t b, int c) (NEON)"""
def vsli_n_p64(a: poly64x1_t, b: poly64x1_t, c: SupportsIndex, /) -> poly64x1_t:
    """poly64x1_t vsli_n_p64(poly64x1_t a, poly64x1_t b, int c) (NEON)"""
def vsli_n_p8(a: poly8x8_t, b: poly8x8_t, c: SupportsIndex, /) -> poly8x8_t:
    """poly8x8_t vsli_n_p8(poly8x8_t a, poly8x8_t b, int c) (NEON)"""
def vsli_n_s16(a: int16x4_t, b: int16x4_t, c: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vsli_n_s16(int16x4_t a, int16x4_t b, int c) (NEON)"""
def vsli_n_s32(a: int32x2_t, b: int32x2_t, c: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vsli_n_s32(int32x2_t a, int32x2_t b, int c) (NEON)"""
def vsli_n_s64(a: int64x1_t, b: int64x1_t, c: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vsli_n_s64(int64x1_t a, int64x1_t b, int c) (NEON)"""
def vsli_n_s8(a: int8x8_t, b: int8x8_t, c: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vsli_n_s8(int8x8_t a, int8x8_t b, int c) (NEON)"""
def vsli_n_u16(a: uint16x4_t, b: uint16x4_t, c: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vsli_n_u16(uint16x4_t a, uint16x4_t b, int c) (NEON)"""
def vsli_n_u32(a: uint32x2_t, b: uint32x2_t, c: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vsli_n_u32(uint32x2_t a, uint32x2_t b, int c) (NEON)"""
def vsli_n_u64(a: uint64x1_t, b: uint64x1_t, c: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vsli_n_u64(uint64x1_t a, uint64x1_t b, int c) (NEON)"""
def vsli_n_u8(a: uint8x8_t, b: uint8x8_t, c: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vsli_n_u8(uint8x8_t a, uint8x8_t b, int c) (NEON)"""
def vslid_n_s64(a: _Number, b: _Number, c: SupportsIndex, /) -> Any:
    """int64_t vslid_n_s64(int64_t a, int64_t b, int c) (NEON)"""
def vslid_n_u64(a: _Number, b: _Number, c: SupportsIndex, /) -> Any:
    """uint64_t vslid_n_u64(uint64_t a, uint64_t b, int c) (NEON)"""
def vsliq_n_p16(a: poly16x8_t, b: poly16x8_t, c: SupportsIndex, /) -> poly16x8_t:
    """poly16x8_t vsliq_n_p16(poly16x8_t a, poly16x8_t b, int c) (NEON)"""
def vsliq_n_p64(a: poly64x2_t, b: poly64x2_t, c: SupportsIndex, /) -> poly64x2_t:
    """poly64x2_t vsliq_n_p64(poly64x2_t a, poly64x2_t b, int c) (NEON)"""
def vsliq_n_p8(a: poly8x16_t, b: poly8x16_t, c: SupportsIndex, /) -> poly8x16_t:
    """poly8x16_t vsliq_n_p8(poly8x16_t a, poly8x16_t b, int c) (NEON)"""
def vsliq_n_s16(a: int16x8_t, b: int16x8_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vsliq_n_s16(int16x8_t a, int16x8_t b, int c) (NEON)"""
def vsliq_n_s32(a: int32x4_t, b: int32x4_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vsliq_n_s32(int32x4_t a, int32x4_t b, int c) (NEON)"""
def vsliq_n_s64(a: int64x2_t, b: int64x2_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vsliq_n_s64(int64x2_t a, int64x2_t b, int c) (NEON)"""
def vsliq_n_s8(a: int8x16_t, b: int8x16_t, c: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vsliq_n_s8(int8x16_t a, int8x16_t b, int c) (NEON)"""
def vsliq_n_u16(a: uint16x8_t, b: uint16x8_t, c: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vsliq_n_u16(uint16x8_t a, uint16x8_t b, int c) (NEON)"""
def vsliq_n_u32(a: uint32x4_t, b: uint32x4_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vsliq_n_u32(uint32x4_t a, uint32x4_t b, int c) (NEON)"""
def vsliq_n_u64(a: uint64x2_t, b: uint64x2_t, c: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vsliq_n_u64(uint64x2_t a, uint64x2_t b, int c) (NEON)"""
def vsliq_n_u8(a: uint8x16_t, b: uint8x16_t, c: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vsliq_n_u8(uint8x16_t a, uint8x16_t b, int c) (NEON)"""
def vsqadd_u16(a: uint16x4_t, b: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vsqadd_u16(uint16x4_t a, int16x4_t b) (NEON)"""
def vsqadd_u32(a: uint32x2_t, b: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vsqadd_u32(uint32x2_t a, int32x2_t b) (NEON)"""
def vsqadd_u64(a: uint64x1_t, b: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vsqadd_u64(uint64x1_t a, int64x1_t b) (NEON)"""
def vsqadd_u8(a: uint8x8_t, b: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vsqadd_u8(uint8x8_t a, int8x8_t b) (NEON)"""
def vsqaddb_u8(a: _Number, b: _Number, /) -> Any:
    """uint8_t vsqaddb_u8(uint8_t a, int8_t b) (NEON)"""
def vsqaddd_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vsqaddd_u64(uint64_t a, int64_t b) (NEON)"""
def vsqaddh_u16(a: _Number, b: _Number, /) -> Any:
    """uint16_t vsqaddh_u16(uint16_t a, int16_t b) (NEON)"""
def vsqaddq_u16(a: uint16x8_t, b: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vsqaddq_u16(uint16x8_t a, int16x8_t b) (NEON)"""
def vsqaddq_u32(a: uint32x4_t, b: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsqaddq_u32(uint32x4_t a, int32x4_t b) (NEON)"""
def vsqaddq_u64(a: uint64x2_t, b: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vsqaddq_u64(uint64x2_t a, int64x2_t b) (NEON)"""
def vsqaddq_u8(a: uint8x16_t, b: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vsqaddq_u8(uint8x16_t a, int8x16_t b) (NEON)"""
def vsqadds_u32(a: _Number, b: _Number, /) -> Any:
    """uint32_t vsqadds_u32(uint32_t a, int32_t b) (NEON)"""
def vsqrt_f32(a: float32x2_t, /) -> float32x2_t:
    """float32x2_t vsqrt_f32(float32x2_t a) (NEON)"""
def vsqrt_f64(a: float64x1_t, /) -> float64x1_t:
    """float64x1_t vsqrt_f64(float64x1_t a) (NEON)"""
def vsqrtq_f32(a: float32x4_t, /) -> float32x4_t:
    """float32x4_t vsqrtq_f32(float32x4_t a) (NEON)"""
def vsqrtq_f64(a: float64x2_t, /) -> float64x2_t:
    """float64x2_t vsqrtq_f64(float64x2_t a) (NEON)"""
def vsra_n_s16(a: int16x4_t, b: int16x4_t, c: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vsra_n_s16(int16x4_t a, int16x4_t b, int c) (NEON)"""
def vsra_n_s32(a: int32x2_t, b: int32x2_t, c: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vsra_n_s32(int32x2_t a, int32x2_t b, int c) (NEON)"""
def vsra_n_s64(a: int64x1_t, b: int64x1_t, c: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vsra_n_s64(int64x1_t a, int64x1_t b, int c) (NEON)"""
def vsra_n_s8(a: int8x8_t, b: int8x8_t, c: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vsra_n_s8(int8x8_t a, int8x8_t b, int c) (NEON)"""
def vsra_n_u16(a: uint16x4_t, b: uint16x4_t, c: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vsra_n_u16(uint16x4_t a, uint16x4_t b, int c) (NEON)"""
def vsra_n_u32(a: uint32x2_t, b: uint32x2_t, c: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vsra_n_u32(uint32x2_t a, uint32x2_t b, int c) (NEON)"""
def vsra_n_u64(a: uint64x1_t, b: uint64x1_t, c: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vsra_n_u64(uint64x1_t a, uint64x1_t b, int c) (NEON)"""
def vsra_n_u8(a: uint8x8_t, b: uint8x8_t, c: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vsra_n_u8(uint8x8_t a, uint8x8_t b, int c) (NEON)"""
def vsrad_n_s64(a: _Number, b: _Number, c: SupportsIndex, /) -> Any:
    """int64_t vsrad_n_s64(int64_t a, int64_t b, int c) (NEON)"""
def vsrad_n_u64(a: _Number, b: _Number, c: SupportsIndex, /) -> Any:
    """uint64_t vsrad_n_u64(uint64_t a, uint64_t b, int c) (NEON)"""
def vsraq_n_s16(a: int16x8_t, b: int16x8_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vsraq_n_s16(int16x8_t a, int16x8_t b, int c) (NEON)"""
def vsraq_n_s32(a: int32x4_t, b: int32x4_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vsraq_n_s32(int32x4_t a, int32x4_t b, int c) (NEON)"""
def vsraq_n_s64(a: int64x2_t, b: int64x2_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vsraq_n_s64(int64x2_t a, int64x2_t b, int c) (NEON)"""
def vsraq_n_s8(a: int8x16_t, b: int8x16_t, c: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vsraq_n_s8(int8x16_t a, int8x16_t b, int c) (NEON)"""
def vsraq_n_u16(a: uint16x8_t, b: uint16x8_t, c: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vsraq_n_u16(uint16x8_t a, uint16x8_t b, int c) (NEON)"""
def vsraq_n_u32(a: uint32x4_t, b: uint32x4_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vsraq_n_u32(uint32x4_t a, uint32x4_t b, int c) (NEON)"""
def vsraq_n_u64(a: uint64x2_t, b: uint64x2_t, c: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vsraq_n_u64(uint64x2_t a, uint64x2_t b, int c) (NEON)"""
def vsraq_n_u8(a: uint8x16_t, b: uint8x16_t, c: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vsraq_n_u8(uint8x16_t a, uint8x16_t b, int c) (NEON)"""
def vsri_n_p16(a: poly16x4_t, b: poly16x4_t, c: SupportsIndex, /) -> poly16x4_t:
    """poly16x4_t vsri_n_p16(poly16x4_t a, poly16x4_t b, int c) (NEON)"""
def vsri_n_p64(a: poly64x1_t, b: poly64x1_t, c: SupportsIndex, /) -> poly64x1_t:
    """poly64x1_t vsri_n_p64(poly64x1_t a, poly64x1_t b, int c) (NEON)"""
def vsri_n_p8(a: poly8x8_t, b: poly8x8_t, c: SupportsIndex, /) -> poly8x8_t:
    """poly8x8_t vsri_n_p8(poly8x8_t a, poly8x8_t b, int c) (NEON)"""
def vsri_n_s16(a: int16x4_t, b: int16x4_t, c: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vsri_n_s16(int16x4_t a, int16x4_t b, int c) (NEON)"""
def vsri_n_s32(a: int32x2_t, b: int32x2_t, c: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vsri_n_s32(int32x2_t a, int32x2_t b, int c) (NEON)"""
def vsri_n_s64(a: int64x1_t, b: int64x1_t, c: SupportsIndex, /) -> int64x1_t:
    """int64x1_t vsri_n_s64(int64x1_t a, int64x1_t b, int c) (NEON)"""
def vsri_n_s8(a: int8x8_t, b: int8x8_t, c: SupportsIndex, /) -> int8x8_t:
    """int8x8_t vsri_n_s8(int8x8_t a, int8x8_t b, int c) (NEON)"""
def vsri_n_u16(a: uint16x4_t, b: uint16x4_t, c: SupportsIndex, /) -> uint16x4_t:
    """uint16x4_t vsri_n_u16(uint16x4_t a, uint16x4_t b, int c) (NEON)"""
def vsri_n_u32(a: uint32x2_t, b: uint32x2_t, c: SupportsIndex, /) -> uint32x2_t:
    """uint32x2_t vsri_n_u32(uint32x2_t a, uint32x2_t b, int c) (NEON)"""
def vsri_n_u64(a: uint64x1_t, b: uint64x1_t, c: SupportsIndex, /) -> uint64x1_t:
    """uint64x1_t vsri_n_u64(uint64x1_t a, uint64x1_t b, int c) (NEON)"""
def vsri_n_u8(a: uint8x8_t, b: uint8x8_t, c: SupportsIndex, /) -> uint8x8_t:
    """uint8x8_t vsri_n_u8(uint8x8_t a, uint8x8_t b, int c) (NEON)"""
def vsrid_n_s64(a: _Number, b: _Number, c: SupportsIndex, /) -> Any:
    """int64_t vsrid_n_s64(int64_t a, int64_t b, int c) (NEON)"""
def vsrid_n_u64(a: _Number, b: _Number, c: SupportsIndex, /) -> Any:
    """uint64_t vsrid_n_u64(uint64_t a, uint64_t b, int c) (NEON)"""
def vsriq_n_p16(a: poly16x8_t, b: poly16x8_t, c: SupportsIndex, /) -> poly16x8_t:
    """poly16x8_t vsriq_n_p16(poly16x8_t a, poly16x8_t b, int c) (NEON)"""
def vsriq_n_p64(a: poly64x2_t, b: poly64x2_t, c: SupportsIndex, /) -> poly64x2_t:
    """poly64x2_t vsriq_n_p64(poly64x2_t a, poly64x2_t b, int c) (NEON)"""
def vsriq_n_p8(a: poly8x16_t, b: poly8x16_t, c: SupportsIndex, /) -> poly8x16_t:
    """poly8x16_t vsriq_n_p8(poly8x16_t a, poly8x16_t b, int c) (NEON)"""
def vsriq_n_s16(a: int16x8_t, b: int16x8_t, c: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vsriq_n_s16(int16x8_t a, int16x8_t b, int c) (NEON)"""
def vsriq_n_s32(a: int32x4_t, b: int32x4_t, c: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vsriq_n_s32(int32x4_t a, int32x4_t b, int c) (NEON)"""
def vsriq_n_s64(a: int64x2_t, b: int64x2_t, c: SupportsIndex, /) -> int64x2_t:
    """int64x2_t vsriq_n_s64(int64x2_t a, int64x2_t b, int c) (NEON)"""
def vsriq_n_s8(a: int8x16_t, b: int8x16_t, c: SupportsIndex, /) -> int8x16_t:
    """int8x16_t vsriq_n_s8(int8x16_t a, int8x16_t b, int c) (NEON)"""
def vsriq_n_u16(a: uint16x8_t, b: uint16x8_t, c: SupportsIndex, /) -> uint16x8_t:
    """uint16x8_t vsriq_n_u16(uint16x8_t a, uint16x8_t b, int c) (NEON)"""
def vsriq_n_u32(a: uint32x4_t, b: uint32x4_t, c: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vsriq_n_u32(uint32x4_t a, uint32x4_t b, int c) (NEON)"""
def vsriq_n_u64(a: uint64x2_t, b: uint64x2_t, c: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vsriq_n_u64(uint64x2_t a, uint64x2_t b, int c) (NEON)"""
def vsriq_n_u8(a: uint8x16_t, b: uint8x16_t, c: SupportsIndex, /) -> uint8x16_t:
    """uint8x16_t vsriq_n_u8(uint8x16_t a, uint8x16_t b, int c) (NEON)"""
def vst1_f16(a: _Pointer, b: float16x4_t, /) -> None:
    """void vst1_f16(float16_t* a, float16x4_t b) (NEON)"""
def vst1_f16_x2(a: _Pointer, val: float16x4x2_t, /) -> None:
    """void vst1_f16_x2(float16_t* a, float16x4x2_t val) (NEON)"""
def vst1_f16_x3(a: _Pointer, val: float16x4x3_t, /) -> None:
    """void vst1_f16_x3(float16_t* a, float16x4x3_t val) (NEON)"""
def vst1_f16_x4(a: _Pointer, val: float16x4x4_t, /) -> None:
    """void vst1_f16_x4(float16_t* a, float16x4x4_t val) (NEON)"""
def vst1_f32(a: _Pointer, b: float32x2_t, /) -> None:
    """void vst1_f32(float32_t* a, float32x2_t b) (NEON)"""
def vst1_f32_x2(a: _Pointer, val: float32x2x2_t, /) -> None:
    """void vst1_f32_x2(float32_t* a, float32x2x2_t val) (NEON)"""
def vst1_f32_x3(a: _Pointer, val: float32x2x3_t, /) -> None:
    """void vst1_f32_x3(float32_t* a, float32x2x3_t val) (NEON)"""
def vst1_f32_x4(a: _Pointer, val: float32x2x4_t, /) -> None:
    """void vst1_f32_x4(float32_t* a, float32x2x4_t val) (NEON)"""
def vst1_f64(a: _Pointer, b: float64x1_t, /) -> None:
    """void vst1_f64(float64_t* a, float64x1_t b) (NEON)"""
def vst1_f64_x2(a: _Pointer, val: float64x1x2_t, /) -> None:
    """void vst1_f64_x2(float64_t* a, float64x1x2_t val) (NEON)"""
def vst1_f64_x3(a: _Pointer, val: float64x1x3_t, /) -> None:
    """void vst1_f64_x3(float64_t* a, float64x1x3_t val) (NEON)"""
def vst1_f64_x4(a: _Pointer, val: float64x1x4_t, /) -> None:
    """void vst1_f64_x4(float64_t* a, float64x1x4_t val) (NEON)"""
def vst1_lane_f16(a: _Pointer, b: float16x4_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_f16(float16_t* a, float16x4_t b, int lane) (NEON)"""
def vst1_lane_f32(a: _Pointer, b: float32x2_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_f32(float32_t* a, float32x2_t b, int lane) (NEON)"""
def vst1_lane_f64(a: _Pointer, b: float64x1_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_f64(float64_t* a, float64x1_t b, int lane) (NEON)"""
def vst1_lane_p16(a: _Pointer, b: poly16x4_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_p16(poly16_t* a, poly16x4_t b, int lane) (NEON)"""
def vst1_lane_p64(a: _Pointer, b: poly64x1_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_p64(poly64_t* a, poly64x1_t b, int lane) (NEON)"""
def vst1_lane_p8(a: _Pointer, b: poly8x8_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_p8(poly8_t* a, poly8x8_t b, int lane) (NEON)"""
def vst1_lane_s16(a: _Pointer, b: int16x4_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_s16(int16_t* a, int16x4_t b, int lane) (NEON)"""
def vst1_lane_s32(a: _Pointer, b: int32x2_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_s32(int32_t* a, int32x2_t b, int lane) (NEON)"""
def vst1_lane_s64(a: _Pointer, b: int64x1_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_s64(int64_t* a, int64x1_t b, int lane) (NEON)"""
def vst1_lane_s8(a: _Pointer, b: int8x8_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_s8(int8_t* a, int8x8_t b, int lane) (NEON)"""
def vst1_lane_u16(a: _Pointer, b: uint16x4_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_u16(uint16_t* a, uint16x4_t b, int lane) (NEON)"""
def vst1_lane_u32(a: _Pointer, b: uint32x2_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_u32(uint32_t* a, uint32x2_t b, int lane) (NEON)"""
def vst1_lane_u64(a: _Pointer, b: uint64x1_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_u64(uint64_t* a, uint64x1_t b, int lane) (NEON)"""
def vst1_lane_u8(a: _Pointer, b: uint8x8_t, lane: SupportsIndex, /) -> None:
    """void vst1_lane_u8(uint8_t* a, uint8x8_t b, int lane) (NEON)"""
def vst1_p16(a: _Pointer, b: poly16x4_t, /) -> None:
    """void vst1_p16(poly16_t* a, poly16x4_t b) (NEON)"""
def vst1_p16_x2(a: _Pointer, val: poly16x4x2_t, /) -> None:
    """void vst1_p16_x2(poly16_t* a, poly16x4x2_t val) (NEON)"""
def vst1_p16_x3(a: _Pointer, val: poly16x4x3_t, /) -> None:
    """void vst1_p16_x3(poly16_t* a, poly16x4x3_t val) (NEON)"""
def vst1_p16_x4(a: _Pointer, val: poly16x4x4_t, /) -> None:
    """void vst1_p16_x4(poly16_t* a, poly16x4x4_t val) (NEON)"""
def vst1_p64(a: _Pointer, b: poly64x1_t, /) -> None:
    """void vst1_p64(poly64_t* a, poly64x1_t b) (NEON)"""
def vst1_p64_x2(a: _Pointer, val: poly64x1x2_t, /) -> None:
    """void vst1_p64_x2(poly64_t* a, poly64x1x2_t val) (NEON)"""
def vst1_p64_x3(a: _Pointer, val: poly64x1x3_t, /) -> None:
    """void vst1_p64_x3(poly64_t* a, poly64x1x3_t val) (NEON)"""
def vst1_p64_x4(a: _Pointer, val: poly64x1x4_t, /) -> None:
    """void vst1_p64_x4(poly64_t* a, poly64x1x4_t val) (NEON)"""
def vst1_p8(a: _Pointer, b: poly8x8_t, /) -> None:
    """void vst1_p8(poly8_t* a, poly8x8_t b) (NEON)"""
def vst1_p8_x2(a: _Pointer, val: poly8x8x2_t, /) -> None:
    """void vst1_p8_x2(poly8_t* a, poly8x8x2_t val) (NEON)"""
def vst1_p8_x3(a: _Pointer, val: poly8x8x3_t, /) -> None:
    """void vst1_p8_x3(poly8_t* a, poly8x8x3_t val) (NEON)"""
def vst1_p8_x4(a: _Pointer, val: poly8x8x4_t, /) -> None:
    """void vst1_p8_x4(poly8_t* a, poly8x8x4_t val) (NEON)"""
def vst1_s16(a: _Pointer, b: int16x4_t, /) -> None:
    """void vst1_s16(int16_t* a, int16x4_t b) (NEON)"""
def vst1_s16_x2(a: _Pointer, val: int16x4x2_t, /) -> None:
    """void vst1_s16_x2(int16_t* a, int16x4x2_t val) (NEON)"""
def vst1_s16_x3(a: _Pointer, val: int16x4x3_t, /) -> None:
    """void vst1_s16_x3(int16_t* a, int16x4x3_t val) (NEON)"""
def vst1_s16_x4(a: _Pointer, val: int16x4x4_t, /) -> None:
    """void vst1_s16_x4(int16_t* a, int16x4x4_t val) (NEON)"""
def vst1_s32(a: _Pointer, b: int32x2_t, /) -> None:
    """void vst1_s32(int32_t* a, int32x2_t b) (NEON)"""
def vst1_s32_x2(a: _Pointer, val: int32x2x2_t, /) -> None:
    """void vst1_s32_x2(int32_t* a, int32x2x2_t val) (NEON)"""
def vst1_s32_x3(a: _Pointer, val: int32x2x3_t, /) -> None:
    """void vst1_s32_x3(int32_t* a, int32x2x3_t val) (NEON)"""
def vst1_s32_x4(a: _Pointer, val: int32x2x4_t, /) -> None:
    """void vst1_s32_x4(int32_t* a, int32x2x4_t val) (NEON)"""
def vst1_s64(a: _Pointer, b: int64x1_t, /) -> None:
    """void vst1_s64(int64_t* a, int64x1_t b) (NEON)"""
def vst1_s64_x2(a: _Pointer, val: int64x1x2_t, /) -> None:
    """void vst1_s64_x2(int64_t* a, int64x1x2_t val) (NEON)"""
def vst1_s64_x3(a: _Pointer, val: int64x1x3_t, /) -> None:
    """void vst1_s64_x3(int64_t* a, int64x1x3_t val) (NEON)"""
def vst1_s64_x4(a: _Pointer, val: int64x1x4_t, /) -> None:
    """void vst1_s64_x4(int64_t* a, int64x1x4_t val) (NEON)"""
def vst1_s8(a: _Pointer, b: int8x8_t, /) -> None:
    """void vst1_s8(int8_t* a, int8x8_t b) (NEON)"""
def vst1_s8_x2(a: _Pointer, val: int8x8x2_t, /) -> None:
    """void vst1_s8_x2(int8_t* a, int8x8x2_t val) (NEON)"""
def vst1_s8_x3(a: _Pointer, val: int8x8x3_t, /) -> None:
    """void vst1_s8_x3(int8_t* a, int8x8x3_t val) (NEON)"""
def vst1_s8_x4(a: _Pointer, val: int8x8x4_t, /) -> None:
    """void vst1_s8_x4(int8_t* a, int8x8x4_t val) (NEON)"""
def vst1_u16(a: _Pointer, b: uint16x4_t, /) -> None:
    """void vst1_u16(uint16_t* a, uint16x4_t b) (NEON)"""
def vst1_u16_x2(a: _Pointer, val: uint16x4x2_t, /) -> None:
    """void vst1_u16_x2(uint16_t* a, uint16x4x2_t val) (NEON)"""
def vst1_u16_x3(a: _Pointer, val: uint16x4x3_t, /) -> None:
    """void vst1_u16_x3(uint16_t* a, uint16x4x3_t val) (NEON)"""
def vst1_u16_x4(a: _Pointer, val: uint16x4x4_t, /) -> None:
    """void vst1_u16_x4(uint16_t* a, uint16x4x4_t val) (NEON)"""
def vst1_u32(a: _Pointer, b: uint32x2_t, /) -> None:
    """void vst1_u32(uint32_t* a, uint32x2_t b) (NEON)"""
def vst1_u32_x2(a: _Pointer, val: uint32x2x2_t, /) -> None:
    """void vst1_u32_x2(uint32_t* a, uint32x2x2_t val) (NEON)"""
def vst1_u32_x3(a: _Pointer, val: uint32x2x3_t, /) -> None:
    """void vst1_u32_x3(uint32_t* a, uint32x2x3_t val) (NEON)"""
def vst1_u32_x4(a: _Pointer, val: uint32x2x4_t, /) -> None:
    """void vst1_u32_x4(uint32_t* a, uint32x2x4_t val) (NEON)"""
def vst1_u64(a: _Pointer, b: uint64x1_t, /) -> None:
    """void vst1_u64(uint64_t* a, uint64x1_t b) (NEON)"""
def vst1_u64_x2(a: _Pointer, val: uint64x1x2_t, /) -> None:
    """void vst1_u64_x2(uint64_t* a, uint64x1x2_t val) (NEON)"""
def vst1_u64_x3(a: _Pointer, val: uint64x1x3_t, /) -> None:
    """void vst1_u64_x3(uint64_t* a, uint64x1x3_t val) (NEON)"""
def vst1_u64_x4(a: _Pointer, val: uint64x1x4_t, /) -> None:
    """void vst1_u64_x4(uint64_t* a, uint64x1x4_t val) (NEON)"""
def vst1_u8(a: _Pointer, b: uint8x8_t, /) -> None:
    """void vst1_u8(uint8_t* a, uint8x8_t b) (NEON)"""
def vst1_u8_x2(a: _Pointer, val: uint8x8x2_t, /) -> None:
    """void vst1_u8_x2(uint8_t* a, uint8x8x2_t val) (NEON)"""
def vst1_u8_x3(a: _Pointer, val: uint8x8x3_t, /) -> None:
    """void vst1_u8_x3(uint8_t* a, uint8x8x3_t val) (NEON)"""
def vst1_u8_x4(a: _Pointer, val: uint8x8x4_t, /) -> None:
    """void vst1_u8_x4(uint8_t* a, uint8x8x4_t val) (NEON)"""
def vst1q_f16(a: _Pointer, b: float16x8_t, /) -> None:
    """void vst1q_f16(float16_t* a, float16x8_t b) (NEON)"""
def vst1q_f16_x2(a: _Pointer, val: float16x8x2_t, /) -> None:
    """void vst1q_f16_x2(float16_t* a, float16x8x2_t val) (NEON)"""
def vst1q_f16_x3(a: _Pointer, val: float16x8x3_t, /) -> None:
    """void vst1q_f16_x3(float16_t* a, float16x8x3_t val) (NEON)"""
def vst1q_f16_x4(a: _Pointer, val: float16x8x4_t, /) -> None:
    """void vst1q_f16_x4(float16_t* a, float16x8x4_t val) (NEON)"""
def vst1q_f32(a: _Pointer, b: float32x4_t, /) -> None:
    """void vst1q_f32(float32_t* a, float32x4_t b) (NEON)"""
def vst1q_f32_x2(a: _Pointer, val: float32x4x2_t, /) -> None:
    """void vst1q_f32_x2(float32_t* a, float32x4x2_t val) (NEON)"""
def vst1q_f32_x3(a: _Pointer, val: float32x4x3_t, /) -> None:
    """void vst1q_f32_x3(float32_t* a, float32x4x3_t val) (NEON)"""
def vst1q_f32_x4(a: _Pointer, val: float32x4x4_t, /) -> None:
    """void vst1q_f32_x4(float32_t* a, float32x4x4_t val) (NEON)"""
def vst1q_f64(a: _Pointer, b: float64x2_t, /) -> None:
    """void vst1q_f64(float64_t* a, float64x2_t b) (NEON)"""
def vst1q_f64_x2(a: _Pointer, val: float64x2x2_t, /) -> None:
    """void vst1q_f64_x2(float64_t* a, float64x2x2_t val) (NEON)"""
def vst1q_f64_x3(a: _Pointer, val: float64x2x3_t, /) -> None:
    """void vst1q_f64_x3(float64_t* a, float64x2x3_t val) (NEON)"""
def vst1q_f64_x4(a: _Pointer, val: float64x2x4_t, /) -> None:
    """void vst1q_f64_x4(float64_t* a, float64x2x4_t val) (NEON)"""
def vst1q_lane_f16(a: _Pointer, b: float16x8_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_f16(float16_t* a, float16x8_t b, int lane) (NEON)"""
def vst1q_lane_f32(a: _Pointer, b: float32x4_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_f32(float32_t* a, float32x4_t b, int lane) (NEON)"""
def vst1q_lane_f64(a: _Pointer, b: float64x2_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_f64(float64_t* a, float64x2_t b, int lane) (NEON)"""
def vst1q_lane_p16(a: _Pointer, b: poly16x8_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_p16(poly16_t* a, poly16x8_t b, int lane) (NEON)"""
def vst1q_lane_p64(a: _Pointer, b: poly64x2_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_p64(poly64_t* a, poly64x2_t b, int lane) (NEON)"""
def vst1q_lane_p8(a: _Pointer, b: poly8x16_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_p8(poly8_t* a, poly8x16_t b, int lane) (NEON)"""
def vst1q_lane_s16(a: _Pointer, b: int16x8_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_s16(int16_t* a, int16x8_t b, int lane) (NEON)"""
def vst1q_lane_s32(a: _Pointer, b: int32x4_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_s32(int32_t* a, int32x4_t b, int lane) (NEON)"""
def vst1q_lane_s64(a: _Pointer, b: int64x2_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_s64(int64_t* a, int64x2_t b, int lane) (NEON)"""
def vst1q_lane_s8(a: _Pointer, b: int8x16_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_s8(int8_t* a, int8x16_t b, int lane) (NEON)"""
def vst1q_lane_u16(a: _Pointer, b: uint16x8_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_u16(uint16_t* a, uint16x8_t b, int lane) (NEON)"""
def vst1q_lane_u32(a: _Pointer, b: uint32x4_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_u32(uint32_t* a, uint32x4_t b, int lane) (NEON)"""
def vst1q_lane_u64(a: _Pointer, b: uint64x2_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_u64(uint64_t* a, uint64x2_t b, int lane) (NEON)"""
def vst1q_lane_u8(a: _Pointer, b: uint8x16_t, lane: SupportsIndex, /) -> None:
    """void vst1q_lane_u8(uint8_t* a, uint8x16_t b, int lane) (NEON)"""
def vst1q_p16(a: _Pointer, b: poly16x8_t, /) -> None:
    """void vst1q_p16(poly16_t* a, poly16x8_t b) (NEON)"""
def vst1q_p16_x2(a: _Pointer, val: poly16x8x2_t, /) -> None:
    """void vst1q_p16_x2(poly16_t* a, poly16x8x2_t val) (NEON)"""
def vst1q_p16_x3(a: _Pointer, val: poly16x8x3_t, /) -> None:
    """void vst1q_p16_x3(poly16_t* a, poly16x8x3_t val) (NEON)"""
def vst1q_p16_x4(a: _Pointer, val: poly16x8x4_t, /) -> None:
    """void vst1q_p16_x4(poly16_t* a, poly16x8x4_t val) (NEON)"""
def vst1q_p64(a: _Pointer, b: poly64x2_t, /) -> None:
    """void vst1q_p64(poly64_t* a, poly64x2_t b) (NEON)"""
def vst1q_p64_x2(a: _Pointer, val: poly64x2x2_t, /) -> None:
    """void vst1q_p64_x2(poly64_t* a, poly64x2x2_t val) (NEON)"""
def vst1q_p64_x3(a: _Pointer, val: poly64x2x3_t, /) -> None:
    """void vst1q_p64_x3(poly64_t* a, poly64x2x3_t val) (NEON)"""
def vst1q_p64_x4(a: _Pointer, val: poly64x2x4_t, /) -> None:
    """void vst1q_p64_x4(poly64_t* a, poly64x2x4_t val) (NEON)"""
def vst1q_p8(a: _Pointer, b: poly8x16_t, /) -> None:
    """void vst1q_p8(poly8_t* a, poly8x16_t b) (NEON)"""
def vst1q_p8_x2(a: _Pointer, val: poly8x16x2_t, /) -> None:
    """void vst1q_p8_x2(poly8_t* a, poly8x16x2_t val) (NEON)"""
def vst1q_p8_x3(a: _Pointer, val: poly8x16x3_t, /) -> None:
    """void vst1q_p8_x3(poly8_t* a, poly8x16x3_t val) (NEON)"""
def vst1q_p8_x4(a: _Pointer, val: poly8x16x4_t, /) -> None:
    """void vst1q_p8_x4(poly8_t* a, poly8x16x4_t val) (NEON)"""
def vst1q_s16(a: _Pointer, b: int16x8_t, /) -> None:
    """void vst1q_s16(int16_t* a, int16x8_t b) (NEON)"""
def vst1q_s16_x2(a: _Pointer, val: int16x8x2_t, /) -> None:
    """void vst1q_s16_x2(int16_t* a, int16x8x2_t val) (NEON)"""
def vst1q_s16_x3(a: _Pointer, val: int16x8x3_t, /) -> None:
    """void vst1q_s16_x3(int16_t* a, int16x8x3_t val) (NEON)"""
def vst1q_s16_x4(a: _Pointer, val: int16x8x4_t, /) -> None:
    """void vst1q_s16_x4(int16_t* a, int16x8x4_t val) (NEON)"""
def vst1q_s32(a: _Pointer, b: int32x4_t, /) -> None:
    """void vst1q_s32(int32_t* a, int32x4_t b) (NEON)"""
def vst1q_s32_x2(a: _Pointer, val: int32x4x2_t, /) -> None:
    """void vst1q_s32_x2(int32_t* a, int32x4x2_t val) (NEON)"""
def vst1q_s32_x3(a: _Pointer, val: int32x4x3_t, /) -> None:
    """void vst1q_s32_x3(int32_t* a, int32x4x3_t val) (NEON)"""
def vst1q_s32_x4(a: _Pointer, val: int32x4x4_t, /) -> None:
    """void vst1q_s32_x4(int32_t* a, int32x4x4_t val) (NEON)"""
def vst1q_s64(a: _Pointer, b: int64x2_t, /) -> None:
    """void vst1q_s64(int64_t* a, int64x2_t b) (NEON)"""
def vst1q_s64_x2(a: _Pointer, val: int64x2x2_t, /) -> None:
    """void vst1q_s64_x2(int64_t* a, int64x2x2_t val) (NEON)"""
def vst1q_s64_x3(a: _Pointer, val: int64x2x3_t, /) -> None:
    """void vst1q_s64_x3(int64_t* a, int64x2x3_t val) (NEON)"""
def vst1q_s64_x4(a: _Pointer, val: int64x2x4_t, /) -> None:
    """void vst1q_s64_x4(int64_t* a, int64x2x4_t val) (NEON)"""
def vst1q_s8(a: _Pointer, b: int8x16_t, /) -> None:
    """void vst1q_s8(int8_t* a, int8x16_t b) (NEON)"""
def vst1q_s8_x2(a: _Pointer, val: int8x16x2_t, /) -> None:
    """void vst1q_s8_x2(int8_t* a, int8x16x2_t val) (NEON)"""
def vst1q_s8_x3(a: _Pointer, val: int8x16x3_t, /) -> None:
    """void vst1q_s8_x3(int8_t* a, int8x16x3_t val) (NEON)"""
def vst1q_s8_x4(a: _Pointer, val: int8x16x4_t, /) -> None:
    """void vst1q_s8_x4(int8_t* a, int8x16x4_t val) (NEON)"""
def vst1q_u16(a: _Pointer, b: uint16x8_t, /) -> None:
    """void vst1q_u16(uint16_t* a, uint16x8_t b) (NEON)"""
def vst1q_u16_x2(a: _Pointer, val: uint16x8x2_t, /) -> None:
    """void vst1q_u16_x2(uint16_t* a, uint16x8x2_t val) (NEON)"""
def vst1q_u16_x3(a: _Pointer, val: uint16x8x3_t, /) -> None:
    """void vst1q_u16_x3(uint16_t* a, uint16x8x3_t val) (NEON)"""
def vst1q_u16_x4(a: _Pointer, val: uint16x8x4_t, /) -> None:
    """void vst1q_u16_x4(uint16_t* a, uint16x8x4_t val) (NEON)"""
def vst1q_u32(a: _Pointer, b: uint32x4_t, /) -> None:
    """void vst1q_u32(uint32_t* a, uint32x4_t b) (NEON)"""
def vst1q_u32_x2(a: _Pointer, val: uint32x4x2_t, /) -> None:
    """void vst1q_u32_x2(uint32_t* a, uint32x4x2_t val) (NEON)"""
def vst1q_u32_x3(a: _Pointer, val: uint32x4x3_t, /) -> None:
    """void vst1q_u32_x3(uint32_t* a, uint32x4x3_t val) (NEON)"""
def vst1q_u32_x4(a: _Pointer, val: uint32x4x4_t, /) -> None:
    """void vst1q_u32_x4(uint32_t* a, uint32x4x4_t val) (NEON)"""
def vst1q_u64(a: _Pointer, b: uint64x2_t, /) -> None:
    """void vst1q_u64(uint64_t* a, uint64x2_t b) (NEON)"""
def vst1q_u64_x2(a: _Pointer, val: uint64x2x2_t, /) -> None:
    """void vst1q_u64_x2(uint64_t* a, uint64x2x2_t val) (NEON)"""
def vst1q_u64_x3(a: _Pointer, val: uint64x2x3_t, /) -> None:
    """void vst1q_u64_x3(uint64_t* a, uint64x2x3_t val) (NEON)"""
def vst1q_u64_x4(a: _Pointer, val: uint64x2x4_t, /) -> None:
    """void vst1q_u64_x4(uint64_t* a, uint64x2x4_t val) (NEON)"""
def vst1q_u8(a: _Pointer, b: uint8x16_t, /) -> None:
    """void vst1q_u8(uint8_t* a, uint8x16_t b) (NEON)"""
def vst1q_u8_x2(a: _Pointer, val: uint8x16x2_t, /) -> None:
    """void vst1q_u8_x2(uint8_t* a, uint8x16x2_t val) (NEON)"""
def vst1q_u8_x3(a: _Pointer, val: uint8x16x3_t, /) -> None:
    """void vst1q_u8_x3(uint8_t* a, uint8x16x3_t val) (NEON)"""
def vst1q_u8_x4(a: _Pointer, val: uint8x16x4_t, /) -> None:
    """void vst1q_u8_x4(uint8_t* a, uint8x16x4_t val) (NEON)"""
def vst2_f16(a: _Pointer, val: float16x4x2_t, /) -> None:
    """void vst2_f16(float16_t* a, float16x4x2_t val) (NEON)"""
def vst2_f32(a: _Pointer, val: float32x2x2_t, /) -> None:
    """void vst2_f32(float32_t* a, float32x2x2_t val) (NEON)"""
def vst2_f64(a: _Pointer, val: float64x1x2_t, /) -> None:
    """void vst2_f64(float64_t* a, float64x1x2_t val) (NEON)"""
def vst2_lane_f16(ptr: _Pointer, val: float16x4x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_f16(float16_t* ptr, float16x4x2_t val, int lane) (NEON)"""
def vst2_lane_f32(ptr: _Pointer, val: float32x2x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_f32(float32_t* ptr, float32x2x2_t val, int lane) (NEON)"""
def vst2_lane_f64(ptr: _Pointer, val: float64x1x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_f64(float64_t* ptr, float64x1x2_t val, int lane) (NEON)"""
def vst2_lane_p16(ptr: _Pointer, val: poly16x4x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_p16(poly16_t* ptr, poly16x4x2_t val, int lane) (NEON)"""
def vst2_lane_p64(ptr: _Pointer, val: poly64x1x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_p64(poly64_t* ptr, poly64x1x2_t val, int lane) (NEON)"""
def vst2_lane_p8(ptr: _Pointer, val: poly8x8x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_p8(poly8_t* ptr, poly8x8x2_t val, int lane) (NEON)"""
def vst2_lane_s16(ptr: _Pointer, val: int16x4x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_s16(int16_t* ptr, int16x4x2_t val, int lane) (NEON)"""
def vst2_lane_s32(ptr: _Pointer, val: int32x2x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_s32(int32_t* ptr, int32x2x2_t val, int lane) (NEON)"""
def vst2_lane_s64(ptr: _Pointer, val: int64x1x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_s64(int64_t* ptr, int64x1x2_t val, int lane) (NEON)"""
def vst2_lane_s8(ptr: _Pointer, val: int8x8x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_s8(int8_t* ptr, int8x8x2_t val, int lane) (NEON)"""
def vst2_lane_u16(ptr: _Pointer, val: uint16x4x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_u16(uint16_t* ptr, uint16x4x2_t val, int lane) (NEON)"""
def vst2_lane_u32(ptr: _Pointer, val: uint32x2x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_u32(uint32_t* ptr, uint32x2x2_t val, int lane) (NEON)"""
def vst2_lane_u64(ptr: _Pointer, val: uint64x1x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_u64(uint64_t* ptr, uint64x1x2_t val, int lane) (NEON)"""
def vst2_lane_u8(ptr: _Pointer, val: uint8x8x2_t, lane: SupportsIndex, /) -> None:
    """void vst2_lane_u8(uint8_t* ptr, uint8x8x2_t val, int lane) (NEON)"""
def vst2_p16(a: _Pointer, val: poly16x4x2_t, /) -> None:
    """void vst2_p16(poly16_t* a, poly16x4x2_t val) (NEON)"""
def vst2_p64(a: _Pointer, val: poly64x1x2_t, /) -> None:
    """void vst2_p64(poly64_t* a, poly64x1x2_t val) (NEON)"""
def vst2_p8(a: _Pointer, val: poly8x8x2_t, /) -> None:
    """void vst2_p8(poly8_t* a, poly8x8x2_t val) (NEON)"""
def vst2_s16(a: _Pointer, val: int16x4x2_t, /) -> None:
    """void vst2_s16(int16_t* a, int16x4x2_t val) (NEON)"""
def vst2_s32(a: _Pointer, val: int32x2x2_t, /) -> None:
    """void vst2_s32(int32_t* a, int32x2x2_t val) (NEON)"""
def vst2_s64(a: _Pointer, val: int64x1x2_t, /) -> None:
    """void vst2_s64(int64_t* a, int64x1x2_t val) (NEON)"""
def vst2_s8(a: _Pointer, val: int8x8x2_t, /) -> None:
    """void vst2_s8(int8_t* a, int8x8x2_t val) (NEON)"""
def vst2_u16(a: _Pointer, val: uint16x4x2_t, /) -> None:
    """void vst2_u16(uint16_t* a, uint16x4x2_t val) (NEON)"""
def vst2_u32(a: _Pointer, val: uint32x2x2_t, /) -> None:
    """void vst2_u32(uint32_t* a, uint32x2x2_t val) (NEON)"""
def vst2_u64(a: _Pointer, val: uint64x1x2_t, /) -> None:
    """void vst2_u64(uint64_t* a, uint64x1x2_t val) (NEON)"""
def vst2_u8(a: _Pointer, val: uint8x8x2_t, /) -> None:
    """void vst2_u8(uint8_t* a, uint8x8x2_t val) (NEON)"""
def vst2q_f16(a: _Pointer, val: float16x8x2_t, /) -> None:
    """void vst2q_f16(float16_t* a, float16x8x2_t val) (NEON)"""
def vst2q_f32(a: _Pointer, val: float32x4x2_t, /) -> None:
    """void vst2q_f32(float32_t* a, float32x4x2_t val) (NEON)"""
def vst2q_f64(a: _Pointer, val: float64x2x2_t, /) -> None:
    """void vst2q_f64(float64_t* a, float64x2x2_t val) (NEON)"""
def vst2q_lane_f16(ptr: _Pointer, val: float16x8x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_f16(float16_t* ptr, float16x8x2_t val, int lane) (NEON)"""
def vst2q_lane_f32(ptr: _Pointer, val: float32x4x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_f32(float32_t* ptr, float32x4x2_t val, int lane) (NEON)"""
def vst2q_lane_f64(ptr: _Pointer, val: float64x2x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_f64(float64_t* ptr, float64x2x2_t val, int lane) (NEON)"""
def vst2q_lane_p16(ptr: _Pointer, val: poly16x8x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_p16(poly16_t* ptr, poly16x8x2_t val, int lane) (NEON)"""
def vst2q_lane_p64(ptr: _Pointer, val: poly64x2x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_p64(poly64_t* ptr, poly64x2x2_t val, int lane) (NEON)"""
def vst2q_lane_p8(ptr: _Pointer, val: poly8x16x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_p8(poly8_t* ptr, poly8x16x2_t val, int lane) (NEON)"""
def vst2q_lane_s16(ptr: _Pointer, val: int16x8x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_s16(int16_t* ptr, int16x8x2_t val, int lane) (NEON)"""
def vst2q_lane_s32(ptr: _Pointer, val: int32x4x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_s32(int32_t* ptr, int32x4x2_t val, int lane) (NEON)"""
def vst2q_lane_s64(ptr: _Pointer, val: int64x2x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_s64(int64_t* ptr, int64x2x2_t val, int lane) (NEON)"""
def vst2q_lane_s8(ptr: _Pointer, val: int8x16x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_s8(int8_t* ptr, int8x16x2_t val, int lane) (NEON)"""
def vst2q_lane_u16(ptr: _Pointer, val: uint16x8x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_u16(uint16_t* ptr, uint16x8x2_t val, int lane) (NEON)"""
def vst2q_lane_u32(ptr: _Pointer, val: uint32x4x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_u32(uint32_t* ptr, uint32x4x2_t val, int lane) (NEON)"""
def vst2q_lane_u64(ptr: _Pointer, val: uint64x2x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_u64(uint64_t* ptr, uint64x2x2_t val, int lane) (NEON)"""
def vst2q_lane_u8(ptr: _Pointer, val: uint8x16x2_t, lane: SupportsIndex, /) -> None:
    """void vst2q_lane_u8(uint8_t* ptr, uint8x16x2_t val, int lane) (NEON)"""
def vst2q_p16(a: _Pointer, val: poly16x8x2_t, /) -> None:
    """void vst2q_p16(poly16_t* a, poly16x8x2_t val) (NEON)"""
def vst2q_p64(a: _Pointer, val: poly64x2x2_t, /) -> None:
    """void vst2q_p64(poly64_t* a, poly64x2x2_t val) (NEON)"""
def vst2q_p8(a: _Pointer, val: poly8x16x2_t, /) -> None:
    """void vst2q_p8(poly8_t* a, poly8x16x2_t val) (NEON)"""
def vst2q_s16(a: _Pointer, val: int16x8x2_t, /) -> None:
    """void vst2q_s16(int16_t* a, int16x8x2_t val) (NEON)"""
def vst2q_s32(a: _Pointer, val: int32x4x2_t, /) -> None:
    """void vst2q_s32(int32_t* a, int32x4x2_t val) (NEON)"""
def vst2q_s64(a: _Pointer, val: int64x2x2_t, /) -> None:
    """void vst2q_s64(int64_t* a, int64x2x2_t val) (NEON)"""
def vst2q_s8(a: _Pointer, val: int8x16x2_t, /) -> None:
    """void vst2q_s8(int8_t* a, int8x16x2_t val) (NEON)"""
def vst2q_u16(a: _Pointer, val: uint16x8x2_t, /) -> None:
    """void vst2q_u16(uint16_t* a, uint16x8x2_t val) (NEON)"""
def vst2q_u32(a: _Pointer, val: uint32x4x2_t, /) -> None:
    """void vst2q_u32(uint32_t* a, uint32x4x2_t val) (NEON)"""
def vst2q_u64(a: _Pointer, val: uint64x2x2_t, /) -> None:
    """void vst2q_u64(uint64_t* a, uint64x2x2_t val) (NEON)"""
def vst2q_u8(a: _Pointer, val: uint8x16x2_t, /) -> None:
    """void vst2q_u8(uint8_t* a, uint8x16x2_t val) (NEON)"""
def vst3_f16(a: _Pointer, val: float16x4x3_t, /) -> None:
    """void vst3_f16(float16_t* a, float16x4x3_t val) (NEON)"""
def vst3_f32(a: _Pointer, val: float32x2x3_t, /) -> None:
    """void vst3_f32(float32_t* a, float32x2x3_t val) (NEON)"""
def vst3_f64(a: _Pointer, val: float64x1x3_t, /) -> None:
    """void vst3_f64(float64_t* a, float64x1x3_t val) (NEON)"""
def vst3_lane_f16(ptr: _Pointer, val: float16x4x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_f16(float16_t* ptr, float16x4x3_t val, int lane) (NEON)"""
def vst3_lane_f32(ptr: _Pointer, val: float32x2x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_f32(float32_t* ptr, float32x2x3_t val, int lane) (NEON)"""
def vst3_lane_f64(ptr: _Pointer, val: float64x1x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_f64(float64_t* ptr, float64x1x3_t val, int lane) (NEON)"""
def vst3_lane_p16(ptr: _Pointer, val: poly16x4x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_p16(poly16_t* ptr, poly16x4x3_t val, int lane) (NEON)"""
def vst3_lane_p64(ptr: _Pointer, val: poly64x1x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_p64(poly64_t* ptr, poly64x1x3_t val, int lane) (NEON)"""
def vst3_lane_p8(ptr: _Pointer, val: poly8x8x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_p8(poly8_t* ptr, poly8x8x3_t val, int lane) (NEON)"""
def vst3_lane_s16(ptr: _Pointer, val: int16x4x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_s16(int16_t* ptr, int16x4x3_t val, int lane) (NEON)"""
def vst3_lane_s32(ptr: _Pointer, val: int32x2x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_s32(int32_t* ptr, int32x2x3_t val, int lane) (NEON)"""
def vst3_lane_s64(ptr: _Pointer, val: int64x1x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_s64(int64_t* ptr, int64x1x3_t val, int lane) (NEON)"""
def vst3_lane_s8(ptr: _Pointer, val: int8x8x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_s8(int8_t* ptr, int8x8x3_t val, int lane) (NEON)"""
def vst3_lane_u16(ptr: _Pointer, val: uint16x4x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_u16(uint16_t* ptr, uint16x4x3_t val, int lane) (NEON)"""
def vst3_lane_u32(ptr: _Pointer, val: uint32x2x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_u32(uint32_t* ptr, uint32x2x3_t val, int lane) (NEON)"""
def vst3_lane_u64(ptr: _Pointer, val: uint64x1x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_u64(uint64_t* ptr, uint64x1x3_t val, int lane) (NEON)"""
def vst3_lane_u8(ptr: _Pointer, val: uint8x8x3_t, lane: SupportsIndex, /) -> None:
    """void vst3_lane_u8(uint8_t* ptr, uint8x8x3_t val, int lane) (NEON)"""
def vst3_p16(a: _Pointer, val: poly16x4x3_t, /) -> None:
    """void vst3_p16(poly16_t* a, poly16x4x3_t val) (NEON)"""
def vst3_p64(a: _Pointer, val: poly64x1x3_t, /) -> None:
    """void vst3_p64(poly64_t* a, poly64x1x3_t val) (NEON)"""
def vst3_p8(a: _Pointer, val: poly8x8x3_t, /) -> None:
    """void vst3_p8(poly8_t* a, poly8x8x3_t val) (NEON)"""
def vst3_s16(a: _Pointer, val: int16x4x3_t, /) -> None:
    """void vst3_s16(int16_t* a, int16x4x3_t val) (NEON)"""
def vst3_s32(a: _Pointer, val: int32x2x3_t, /) -> None:
    """void vst3_s32(int32_t* a, int32x2x3_t val) (NEON)"""
def vst3_s64(a: _Pointer, val: int64x1x3_t, /) -> None:
    """void vst3_s64(int64_t* a, int64x1x3_t val) (NEON)"""
def vst3_s8(a: _Pointer, val: int8x8x3_t, /) -> None:
    """void vst3_s8(int8_t* a, int8x8x3_t val) (NEON)"""
def vst3_u16(a: _Pointer, val: uint16x4x3_t, /) -> None:
    """void vst3_u16(uint16_t* a, uint16x4x3_t val) (NEON)"""
def vst3_u32(a: _Pointer, val: uint32x2x3_t, /) -> None:
    """void vst3_u32(uint32_t* a, uint32x2x3_t val) (NEON)"""
def vst3_u64(a: _Pointer, val: uint64x1x3_t, /) -> None:
    """void vst3_u64(uint64_t* a, uint64x1x3_t val) (NEON)"""
def vst3_u8(a: _Pointer, val: uint8x8x3_t, /) -> None:
    """void vst3_u8(uint8_t* a, uint8x8x3_t val) (NEON)"""
def vst3q_f16(a: _Pointer, val: float16x8x3_t, /) -> None:
    """void vst3q_f16(float16_t* a, float16x8x3_t val) (NEON)"""
def vst3q_f32(a: _Pointer, val: float32x4x3_t, /) -> None:
    """void vst3q_f32(float32_t* a, float32x4x3_t val) (NEON)"""
def vst3q_f64(a: _Pointer, val: float64x2x3_t, /) -> None:
    """void vst3q_f64(float64_t* a, float64x2x3_t val) (NEON)"""
def vst3q_lane_f16(ptr: _Pointer, val: float16x8x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_f16(float16_t* ptr, float16x8x3_t val, int lane) (NEON)"""
def vst3q_lane_f32(ptr: _Pointer, val: float32x4x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_f32(float32_t* ptr, float32x4x3_t val, int lane) (NEON)"""
def vst3q_lane_f64(ptr: _Pointer, val: float64x2x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_f64(float64_t* ptr, float64x2x3_t val, int lane) (NEON)"""
def vst3q_lane_p16(ptr: _Pointer, val: poly16x8x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_p16(poly16_t* ptr, poly16x8x3_t val, int lane) (NEON)"""
def vst3q_lane_p64(ptr: _Pointer, val: poly64x2x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_p64(poly64_t* ptr, poly64x2x3_t val, int lane) (NEON)"""
def vst3q_lane_p8(ptr: _Pointer, val: poly8x16x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_p8(poly8_t* ptr, poly8x16x3_t val, int lane) (NEON)"""
def vst3q_lane_s16(ptr: _Pointer, val: int16x8x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_s16(int16_t* ptr, int16x8x3_t val, int lane) (NEON)"""
def vst3q_lane_s32(ptr: _Pointer, val: int32x4x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_s32(int32_t* ptr, int32x4x3_t val, int lane) (NEON)"""
def vst3q_lane_s64(ptr: _Pointer, val: int64x2x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_s64(int64_t* ptr, int64x2x3_t val, int lane) (NEON)"""
def vst3q_lane_s8(ptr: _Pointer, val: int8x16x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_s8(int8_t* ptr, int8x16x3_t val, int lane) (NEON)"""
def vst3q_lane_u16(ptr: _Pointer, val: uint16x8x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_u16(uint16_t* ptr, uint16x8x3_t val, int lane) (NEON)"""
def vst3q_lane_u32(ptr: _Pointer, val: uint32x4x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_u32(uint32_t* ptr, uint32x4x3_t val, int lane) (NEON)"""
def vst3q_lane_u64(ptr: _Pointer, val: uint64x2x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_u64(uint64_t* ptr, uint64x2x3_t val, int lane) (NEON)"""
def vst3q_lane_u8(ptr: _Pointer, val: uint8x16x3_t, lane: SupportsIndex, /) -> None:
    """void vst3q_lane_u8(uint8_t* ptr, uint8x16x3_t val, int lane) (NEON)"""
def vst3q_p16(a: _Pointer, val: poly16x8x3_t, /) -> None:
    """void vst3q_p16(poly16_t* a, poly16x8x3_t val) (NEON)"""
def vst3q_p64(a: _Pointer, val: poly64x2x3_t, /) -> None:
    """void vst3q_p64(poly64_t* a, poly64x2x3_t val) (NEON)"""
def vst3q_p8(a: _Pointer, val: poly8x16x3_t, /) -> None:
    """void vst3q_p8(poly8_t* a, poly8x16x3_t val) (NEON)"""
def vst3q_s16(a: _Pointer, val: int16x8x3_t, /) -> None:
    """void vst3q_s16(int16_t* a, int16x8x3_t val) (NEON)"""
def vst3q_s32(a: _Pointer, val: int32x4x3_t, /) -> None:
    """void vst3q_s32(int32_t* a, int32x4x3_t val) (NEON)"""
def vst3q_s64(a: _Pointer, val: int64x2x3_t, /) -> None:
    """void vst3q_s64(int64_t* a, int64x2x3_t val) (NEON)"""
def vst3q_s8(a: _Pointer, val: int8x16x3_t, /) -> None:
    """void vst3q_s8(int8_t* a, int8x16x3_t val) (NEON)"""
def vst3q_u16(a: _Pointer, val: uint16x8x3_t, /) -> None:
    """void vst3q_u16(uint16_t* a, uint16x8x3_t val) (NEON)"""
def vst3q_u32(a: _Pointer, val: uint32x4x3_t, /) -> None:
    """void vst3q_u32(uint32_t* a, uint32x4x3_t val) (NEON)"""
def vst3q_u64(a: _Pointer, val: uint64x2x3_t, /) -> None:
    """void vst3q_u64(uint64_t* a, uint64x2x3_t val) (NEON)"""
def vst3q_u8(a: _Pointer, val: uint8x16x3_t, /) -> None:
    """void vst3q_u8(uint8_t* a, uint8x16x3_t val) (NEON)"""
def vst4_f16(a: _Pointer, val: float16x4x4_t, /) -> None:
    """void vst4_f16(float16_t* a, float16x4x4_t val) (NEON)"""
def vst4_f32(a: _Pointer, val: float32x2x4_t, /) -> None:
    """void vst4_f32(float32_t* a, float32x2x4_t val) (NEON)"""
def vst4_f64(a: _Pointer, val: float64x1x4_t, /) -> None:
    """void vst4_f64(float64_t* a, float64x1x4_t val) (NEON)"""
def vst4_lane_f16(ptr: _Pointer, val: float16x4x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_f16(float16_t* ptr, float16x4x4_t val, int lane) (NEON)"""
def vst4_lane_f32(ptr: _Pointer, val: float32x2x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_f32(float32_t* ptr, float32x2x4_t val, int lane) (NEON)"""
def vst4_lane_f64(ptr: _Pointer, val: float64x1x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_f64(float64_t* ptr, float64x1x4_t val, int lane) (NEON)"""
def vst4_lane_p16(ptr: _Pointer, val: poly16x4x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_p16(poly16_t* ptr, poly16x4x4_t val, int lane) (NEON)"""
def vst4_lane_p64(ptr: _Pointer, val: poly64x1x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_p64(poly64_t* ptr, poly64x1x4_t val, int lane) (NEON)"""
def vst4_lane_p8(ptr: _Pointer, val: poly8x8x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_p8(poly8_t* ptr, poly8x8x4_t val, int lane) (NEON)"""
def vst4_lane_s16(ptr: _Pointer, val: int16x4x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_s16(int16_t* ptr, int16x4x4_t val, int lane) (NEON)"""
def vst4_lane_s32(ptr: _Pointer, val: int32x2x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_s32(int32_t* ptr, int32x2x4_t val, int lane) (NEON)"""
def vst4_lane_s64(ptr: _Pointer, val: int64x1x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_s64(int64_t* ptr, int64x1x4_t val, int lane) (NEON)"""
def vst4_lane_s8(ptr: _Pointer, val: int8x8x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_s8(int8_t* ptr, int8x8x4_t val, int lane) (NEON)"""
def vst4_lane_u16(ptr: _Pointer, val: uint16x4x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_u16(uint16_t* ptr, uint16x4x4_t val, int lane) (NEON)"""
def vst4_lane_u32(ptr: _Pointer, val: uint32x2x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_u32(uint32_t* ptr, uint32x2x4_t val, int lane) (NEON)"""
def vst4_lane_u64(ptr: _Pointer, val: uint64x1x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_u64(uint64_t* ptr, uint64x1x4_t val, int lane) (NEON)"""
def vst4_lane_u8(ptr: _Pointer, val: uint8x8x4_t, lane: SupportsIndex, /) -> None:
    """void vst4_lane_u8(uint8_t* ptr, uint8x8x4_t val, int lane) (NEON)"""
def vst4_p16(a: _Pointer, val: poly16x4x4_t, /) -> None:
    """void vst4_p16(poly16_t* a, poly16x4x4_t val) (NEON)"""
def vst4_p64(a: _Pointer, val: poly64x1x4_t, /) -> None:
    """void vst4_p64(poly64_t* a, poly64x1x4_t val) (NEON)"""
def vst4_p8(a: _Pointer, val: poly8x8x4_t, /) -> None:
    """void vst4_p8(poly8_t* a, poly8x8x4_t val) (NEON)"""
def vst4_s16(a: _Pointer, val: int16x4x4_t, /) -> None:
    """void vst4_s16(int16_t* a, int16x4x4_t val) (NEON)"""
def vst4_s32(a: _Pointer, val: int32x2x4_t, /) -> None:
    """void vst4_s32(int32_t* a, int32x2x4_t val) (NEON)"""
def vst4_s64(a: _Pointer, val: int64x1x4_t, /) -> None:
    """void vst4_s64(int64_t* a, int64x1x4_t val) (NEON)"""
def vst4_s8(a: _Pointer, val: int8x8x4_t, /) -> None:
    """void vst4_s8(int8_t* a, int8x8x4_t val) (NEON)"""
def vst4_u16(a: _Pointer, val: uint16x4x4_t, /) -> None:
    """void vst4_u16(uint16_t* a, uint16x4x4_t val) (NEON)"""
def vst4_u32(a: _Pointer, val: uint32x2x4_t, /) -> None:
    """void vst4_u32(uint32_t* a, uint32x2x4_t val) (NEON)"""
def vst4_u64(a: _Pointer, val: uint64x1x4_t, /) -> None:
    """void vst4_u64(uint64_t* a, uint64x1x4_t val) (NEON)"""
def vst4_u8(a: _Pointer, val: uint8x8x4_t, /) -> None:
    """void vst4_u8(uint8_t* a, uint8x8x4_t val) (NEON)"""
def vst4q_f16(a: _Pointer, val: float16x8x4_t, /) -> None:
    """void vst4q_f16(float16_t* a, float16x8x4_t val) (NEON)"""
def vst4q_f32(a: _Pointer, val: float32x4x4_t, /) -> None:
    """void vst4q_f32(float32_t* a, float32x4x4_t val) (NEON)"""
def vst4q_f64(a: _Pointer, val: float64x2x4_t, /) -> None:
    """void vst4q_f64(float64_t* a, float64x2x4_t val) (NEON)"""
def vst4q_lane_f16(ptr: _Pointer, val: float16x8x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_f16(float16_t* ptr, float16x8x4_t val, int lane) (NEON)"""
def vst4q_lane_f32(ptr: _Pointer, val: float32x4x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_f32(float32_t* ptr, float32x4x4_t val, int lane) (NEON)"""
def vst4q_lane_f64(ptr: _Pointer, val: float64x2x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_f64(float64_t* ptr, float64x2x4_t val, int lane) (NEON)"""
def vst4q_lane_p16(ptr: _Pointer, val: poly16x8x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_p16(poly16_t* ptr, poly16x8x4_t val, int lane) (NEON)"""
def vst4q_lane_p64(ptr: _Pointer, val: poly64x2x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_p64(poly64_t* ptr, poly64x2x4_t val, int lane) (NEON)"""
def vst4q_lane_p8(ptr: _Pointer, val: poly8x16x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_p8(poly8_t* ptr, poly8x16x4_t val, int lane) (NEON)"""
def vst4q_lane_s16(ptr: _Pointer, val: int16x8x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_s16(int16_t* ptr, int16x8x4_t val, int lane) (NEON)"""
def vst4q_lane_s32(ptr: _Pointer, val: int32x4x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_s32(int32_t* ptr, int32x4x4_t val, int lane) (NEON)"""
def vst4q_lane_s64(ptr: _Pointer, val: int64x2x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_s64(int64_t* ptr, int64x2x4_t val, int lane) (NEON)"""
def vst4q_lane_s8(ptr: _Pointer, val: int8x16x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_s8(int8_t* ptr, int8x16x4_t val, int lane) (NEON)"""
def vst4q_lane_u16(ptr: _Pointer, val: uint16x8x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_u16(uint16_t* ptr, uint16x8x4_t val, int lane) (NEON)"""
def vst4q_lane_u32(ptr: _Pointer, val: uint32x4x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_u32(uint32_t* ptr, uint32x4x4_t val, int lane) (NEON)"""
def vst4q_lane_u64(ptr: _Pointer, val: uint64x2x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_u64(uint64_t* ptr, uint64x2x4_t val, int lane) (NEON)"""
def vst4q_lane_u8(ptr: _Pointer, val: uint8x16x4_t, lane: SupportsIndex, /) -> None:
    """void vst4q_lane_u8(uint8_t* ptr, uint8x16x4_t val, int lane) (NEON)"""
def vst4q_p16(a: _Pointer, val: poly16x8x4_t, /) -> None:
    """void vst4q_p16(poly16_t* a, poly16x8x4_t val) (NEON)"""
def vst4q_p64(a: _Pointer, val: poly64x2x4_t, /) -> None:
    """void vst4q_p64(poly64_t* a, poly64x2x4_t val) (NEON)"""
def vst4q_p8(a: _Pointer, val: poly8x16x4_t, /) -> None:
    """void vst4q_p8(poly8_t* a, poly8x16x4_t val) (NEON)"""
def vst4q_s16(a: _Pointer, val: int16x8x4_t, /) -> None:
    """void vst4q_s16(int16_t* a, int16x8x4_t val) (NEON)"""
def vst4q_s32(a: _Pointer, val: int32x4x4_t, /) -> None:
    """void vst4q_s32(int32_t* a, int32x4x4_t val) (NEON)"""
def vst4q_s64(a: _Pointer, val: int64x2x4_t, /) -> None:
    """void vst4q_s64(int64_t* a, int64x2x4_t val) (NEON)"""
def vst4q_s8(a: _Pointer, val: int8x16x4_t, /) -> None:
    """void vst4q_s8(int8_t* a, int8x16x4_t val) (NEON)"""
def vst4q_u16(a: _Pointer, val: uint16x8x4_t, /) -> None:
    """void vst4q_u16(uint16_t* a, uint16x8x4_t val) (NEON)"""
def vst4q_u32(a: _Pointer, val: uint32x4x4_t, /) -> None:
    """void vst4q_u32(uint32_t* a, uint32x4x4_t val) (NEON)"""
def vst4q_u64(a: _Pointer, val: uint64x2x4_t, /) -> None:
    """void vst4q_u64(uint64_t* a, uint64x2x4_t val) (NEON)"""
def vst4q_u8(a: _Pointer, val: uint8x16x4_t, /) -> None:
    """void vst4q_u8(uint8_t* a, uint8x16x4_t val) (NEON)"""
def vstrq_p128(ptr: _Pointer, val: poly128_t, /) -> None:
    """void vstrq_p128(poly128_t* ptr, poly128_t val) (NEON)"""
def vsub_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vsub_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vsub_f64(a: float64x1_t, b: float64x1_t, /) -> float64x1_t:
    """float64x1_t vsub_f64(float64x1_t a, float64x1_t b) (NEON)"""
def vsub_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vsub_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vsub_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vsub_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vsub_s64(a: int64x1_t, b: int64x1_t, /) -> int64x1_t:
    """int64x1_t vsub_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vsub_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vsub_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vsub_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vsub_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vsub_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vsub_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vsub_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vsub_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vsub_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vsub_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vsubd_s64(a: _Number, b: _Number, /) -> Any:
    """int64_t vsubd_s64(int64_t a, int64_t b) (NEON)"""
def vsubd_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vsubd_u64(uint64_t a, uint64_t b) (NEON)"""
def vsubhn_high_s16(a: int8x8_t, b: int16x8_t, c: int16x8_t, /) -> int8x16_t:
    """int8x16_t vsubhn_high_s16(int8x8_t a, int16x8_t b, int16x8_t c) (NEON)"""
def vsubhn_high_s32(a: int16x4_t, b: int32x4_t, c: int32x4_t, /) -> int16x8_t:
    """int16x8_t vsubhn_high_s32(int16x4_t a, int32x4_t b, int32x4_t c) (NEON)"""
def vsubhn_high_s64(a: int32x2_t, b: int64x2_t, c: int64x2_t, /) -> int32x4_t:
    """int32x4_t vsubhn_high_s64(int32x2_t a, int64x2_t b, int64x2_t c) (NEON)"""
def vsubhn_high_u16(a: uint8x8_t, b: uint16x8_t, c: uint16x8_t, /) -> uint8x16_t:
    """uint8x16_t vsubhn_high_u16(uint8x8_t a, uint16x8_t b, uint16x8_t c) (NEON)"""
def vsubhn_high_u32(a: uint16x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint16x8_t:
    """uint16x8_t vsubhn_high_u32(uint16x4_t a, uint32x4_t b, uint32x4_t c) (NEON)"""
def vsubhn_high_u64(a: uint32x2_t, b: uint64x2_t, c: uint64x2_t, /) -> uint32x4_t:
    """uint32x4_t vsubhn_high_u64(uint32x2_t a, uint64x2_t b, uint64x2_t c) (NEON)"""
def vsubhn_s16(a: int16x8_t, b: int16x8_t, /) -> int8x8_t:
    """int8x8_t vsubhn_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vsubhn_s32(a: int32x4_t, b: int32x4_t, /) -> int16x4_t:
    """int16x4_t vsubhn_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vsubhn_s64(a: int64x2_t, b: int64x2_t, /) -> int32x2_t:
    """int32x2_t vsubhn_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vsubhn_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint8x8_t:
    """uint8x8_t vsubhn_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vsubhn_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint16x4_t:
    """uint16x4_t vsubhn_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vsubhn_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint32x2_t:
    """uint32x2_t vsubhn_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vsubl_high_s16(a: int16x8_t, b: int16x8_t, /) -> int32x4_t:
    """int32x4_t vsubl_high_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vsubl_high_s32(a: int32x4_t, b: int32x4_t, /) -> int64x2_t:
    """int64x2_t vsubl_high_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vsubl_high_s8(a: int8x16_t, b: int8x16_t, /) -> int16x8_t:
    """int16x8_t vsubl_high_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vsubl_high_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vsubl_high_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vsubl_high_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vsubl_high_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vsubl_high_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vsubl_high_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vsubl_s16(a: int16x4_t, b: int16x4_t, /) -> int32x4_t:
    """int32x4_t vsubl_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vsubl_s32(a: int32x2_t, b: int32x2_t, /) -> int64x2_t:
    """int64x2_t vsubl_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vsubl_s8(a: int8x8_t, b: int8x8_t, /) -> int16x8_t:
    """int16x8_t vsubl_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vsubl_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint32x4_t:
    """uint32x4_t vsubl_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vsubl_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint64x2_t:
    """uint64x2_t vsubl_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vsubl_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint16x8_t:
    """uint16x8_t vsubl_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vsubq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vsubq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vsubq_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vsubq_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vsubq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vsubq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vsubq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vsubq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vsubq_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vsubq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vsubq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vsubq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vsubq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vsubq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vsubq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsubq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vsubq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vsubq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vsubq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vsubq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vsubw_high_s16(a: int32x4_t, b: int16x8_t, /) -> int32x4_t:
    """int32x4_t vsubw_high_s16(int32x4_t a, int16x8_t b) (NEON)"""
def vsubw_high_s32(a: int64x2_t, b: int32x4_t, /) -> int64x2_t:
    """int64x2_t vsubw_high_s32(int64x2_t a, int32x4_t b) (NEON)"""
def vsubw_high_s8(a: int16x8_t, b: int8x16_t, /) -> int16x8_t:
    """int16x8_t vsubw_high_s8(int16x8_t a, int8x16_t b) (NEON)"""
def vsubw_high_u16(a: uint32x4_t, b: uint16x8_t, /) -> uint32x4_t:
    """uint32x4_t vsubw_high_u16(uint32x4_t a, uint16x8_t b) (NEON)"""
def vsubw_high_u32(a: uint64x2_t, b: uint32x4_t, /) -> uint64x2_t:
    """uint64x2_t vsubw_high_u32(uint64x2_t a, uint32x4_t b) (NEON)"""
def vsubw_high_u8(a: uint16x8_t, b: uint8x16_t, /) -> uint16x8_t:
    """uint16x8_t vsubw_high_u8(uint16x8_t a, uint8x16_t b) (NEON)"""
def vsubw_s16(a: int32x4_t, b: int16x4_t, /) -> int32x4_t:
    """int32x4_t vsubw_s16(int32x4_t a, int16x4_t b) (NEON)"""
def vsubw_s32(a: int64x2_t, b: int32x2_t, /) -> int64x2_t:
    """int64x2_t vsubw_s32(int64x2_t a, int32x2_t b) (NEON)"""
def vsubw_s8(a: int16x8_t, b: int8x8_t, /) -> int16x8_t:
    """int16x8_t vsubw_s8(int16x8_t a, int8x8_t b) (NEON)"""
def vsubw_u16(a: uint32x4_t, b: uint16x4_t, /) -> uint32x4_t:
    """uint32x4_t vsubw_u16(uint32x4_t a, uint16x4_t b) (NEON)"""
def vsubw_u32(a: uint64x2_t, b: uint32x2_t, /) -> uint64x2_t:
    """uint64x2_t vsubw_u32(uint64x2_t a, uint32x2_t b) (NEON)"""
def vsubw_u8(a: uint16x8_t, b: uint8x8_t, /) -> uint16x8_t:
    """uint16x8_t vsubw_u8(uint16x8_t a, uint8x8_t b) (NEON)"""
def vtbl1_p8(tab: poly8x8_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vtbl1_p8(poly8x8_t tab, uint8x8_t idx) (NEON)"""
def vtbl1_s8(tab: int8x8_t, idx: int8x8_t, /) -> int8x8_t:
    """int8x8_t vtbl1_s8(int8x8_t tab, int8x8_t idx) (NEON)"""
def vtbl1_u8(tab: uint8x8_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtbl1_u8(uint8x8_t tab, uint8x8_t idx) (NEON)"""
def vtbl2_p8(tab: poly8x8x2_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vtbl2_p8(poly8x8x2_t tab, uint8x8_t idx) (NEON)"""
def vtbl2_s8(tab: int8x8x2_t, idx: int8x8_t, /) -> int8x8_t:
    """int8x8_t vtbl2_s8(int8x8x2_t tab, int8x8_t idx) (NEON)"""
def vtbl2_u8(tab: uint8x8x2_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtbl2_u8(uint8x8x2_t tab, uint8x8_t idx) (NEON)"""
def vtbl3_p8(tab: poly8x8x3_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vtbl3_p8(poly8x8x3_t tab, uint8x8_t idx) (NEON)"""
def vtbl3_s8(tab: int8x8x3_t, idx: int8x8_t, /) -> int8x8_t:
    """int8x8_t vtbl3_s8(int8x8x3_t tab, int8x8_t idx) (NEON)"""
def vtbl3_u8(tab: uint8x8x3_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtbl3_u8(uint8x8x3_t tab, uint8x8_t idx) (NEON)"""
def vtbl4_p8(tab: poly8x8x4_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vtbl4_p8(poly8x8x4_t tab, uint8x8_t idx) (NEON)"""
def vtbl4_s8(tab: int8x8x4_t, idx: int8x8_t, /) -> int8x8_t:
    """int8x8_t vtbl4_s8(int8x8x4_t tab, int8x8_t idx) (NEON)"""
def vtbl4_u8(tab: uint8x8x4_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtbl4_u8(uint8x8x4_t tab, uint8x8_t idx) (NEON)"""
def vtbx1_p8(r: poly8x8_t, tab: poly8x8_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vtbx1_p8(poly8x8_t r, poly8x8_t tab, uint8x8_t idx) (NEON)"""
def vtbx1_s8(r: int8x8_t, tab: int8x8_t, idx: int8x8_t, /) -> int8x8_t:
    """int8x8_t vtbx1_s8(int8x8_t r, int8x8_t tab, int8x8_t idx) (NEON)"""
def vtbx1_u8(r: uint8x8_t, tab: uint8x8_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtbx1_u8(uint8x8_t r, uint8x8_t tab, uint8x8_t idx) (NEON)"""
def vtbx2_p8(r: poly8x8_t, tab: poly8x8x2_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vtbx2_p8(poly8x8_t r, poly8x8x2_t tab, uint8x8_t idx) (NEON)"""
def vtbx2_s8(r: int8x8_t, tab: int8x8x2_t, idx: int8x8_t, /) -> int8x8_t:
    """int8x8_t vtbx2_s8(int8x8_t r, int8x8x2_t tab, int8x8_t idx) (NEON)"""
def vtbx2_u8(r: uint8x8_t, tab: uint8x8x2_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtbx2_u8(uint8x8_t r, uint8x8x2_t tab, uint8x8_t idx) (NEON)"""
def vtbx3_p8(r: poly8x8_t, tab: poly8x8x3_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vtbx3_p8(poly8x8_t r, poly8x8x3_t tab, uint8x8_t idx) (NEON)"""
def vtbx3_s8(r: int8x8_t, tab: int8x8x3_t, idx: int8x8_t, /) -> int8x8_t:
    """int8x8_t vtbx3_s8(int8x8_t r, int8x8x3_t tab, int8x8_t idx) (NEON)"""
def vtbx3_u8(r: uint8x8_t, tab: uint8x8x3_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtbx3_u8(uint8x8_t r, uint8x8x3_t tab, uint8x8_t idx) (NEON)"""
def vtbx4_p8(r: poly8x8_t, tab: poly8x8x4_t, idx: uint8x8_t, /) -> poly8x8_t:
    """poly8x8_t vtbx4_p8(poly8x8_t r, poly8x8x4_t tab, uint8x8_t idx) (NEON)"""
def vtbx4_s8(r: int8x8_t, tab: int8x8x4_t, idx: int8x8_t, /) -> int8x8_t:
    """int8x8_t vtbx4_s8(int8x8_t r, int8x8x4_t tab, int8x8_t idx) (NEON)"""
def vtbx4_u8(r: uint8x8_t, tab: uint8x8x4_t, idx: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtbx4_u8(uint8x8_t r, uint8x8x4_t tab, uint8x8_t idx) (NEON)"""
def vtrn1_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vtrn1_f16(float16x4_t a, float16x4_t b) (NEON)"""
def vtrn1_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vtrn1_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vtrn1_p16(a: poly16x4_t, b: poly16x4_t, /) -> poly16x4_t:
    """poly16x4_t vtrn1_p16(poly16x4_t a, poly16x4_t b) (NEON)"""
def vtrn1_p8(a: poly8x8_t, b: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vtrn1_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vtrn1_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vtrn1_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vtrn1_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vtrn1_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vtrn1_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vtrn1_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vtrn1_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vtrn1_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vtrn1_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vtrn1_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vtrn1_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtrn1_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vtrn1q_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vtrn1q_f16(float16x8_t a, float16x8_t b) (NEON)"""
def vtrn1q_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vtrn1q_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vtrn1q_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vtrn1q_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vtrn1q_p16(a: poly16x8_t, b: poly16x8_t, /) -> poly16x8_t:
    """poly16x8_t vtrn1q_p16(poly16x8_t a, poly16x8_t b) (NEON)"""
def vtrn1q_p64(a: poly64x2_t, b: poly64x2_t, /) -> poly64x2_t:
    """poly64x2_t vtrn1q_p64(poly64x2_t a, poly64x2_t b) (NEON)"""
def vtrn1q_p8(a: poly8x16_t, b: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vtrn1q_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vtrn1q_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vtrn1q_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vtrn1q_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vtrn1q_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vtrn1q_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vtrn1q_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vtrn1q_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vtrn1q_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vtrn1q_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vtrn1q_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vtrn1q_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vtrn1q_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vtrn1q_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vtrn1q_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vtrn1q_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vtrn1q_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vtrn2_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vtrn2_f16(float16x4_t a, float16x4_t b) (NEON)"""
def vtrn2_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vtrn2_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vtrn2_p16(a: poly16x4_t, b: poly16x4_t, /) -> poly16x4_t:
    """poly16x4_t vtrn2_p16(poly16x4_t a, poly16x4_t b) (NEON)"""
def vtrn2_p8(a: poly8x8_t, b: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vtrn2_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vtrn2_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vtrn2_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vtrn2_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vtrn2_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vtrn2_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vtrn2_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vtrn2_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vtrn2_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vtrn2_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vtrn2_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vtrn2_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtrn2_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vtrn2q_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vtrn2q_f16(float16x8_t a, float16x8_t b) (NEON)"""
def vtrn2q_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vtrn2q_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vtrn2q_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vtrn2q_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vtrn2q_p16(a: poly16x8_t, b: poly16x8_t, /) -> poly16x8_t:
    """poly16x8_t vtrn2q_p16(poly16x8_t a, poly16x8_t b) (NEON)"""
def vtrn2q_p64(a: poly64x2_t, b: poly64x2_t, /) -> poly64x2_t:
    """poly64x2_t vtrn2q_p64(poly64x2_t a, poly64x2_t b) (NEON)"""
def vtrn2q_p8(a: poly8x16_t, b: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vtrn2q_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vtrn2q_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vtrn2q_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vtrn2q_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vtrn2q_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vtrn2q_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vtrn2q_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vtrn2q_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vtrn2q_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vtrn2q_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vtrn2q_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vtrn2q_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vtrn2q_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vtrn2q_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vtrn2q_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vtrn2q_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vtrn2q_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vtrn_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4x2_t:
    """float16x4x2_t vtrn_f16(float16x4_t a, float16x4_t b) (NEON)"""
def vtrn_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2x2_t:
    """float32x2x2_t vtrn_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vtrn_p16(a: poly16x4_t, b: poly16x4_t, /) -> poly16x4x2_t:
    """poly16x4x2_t vtrn_p16(poly16x4_t a, poly16x4_t b) (NEON)"""
def vtrn_p8(a: poly8x8_t, b: poly8x8_t, /) -> poly8x8x2_t:
    """poly8x8x2_t vtrn_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vtrn_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4x2_t:
    """int16x4x2_t vtrn_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vtrn_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2x2_t:
    """int32x2x2_t vtrn_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vtrn_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8x2_t:
    """int8x8x2_t vtrn_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vtrn_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4x2_t:
    """uint16x4x2_t vtrn_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vtrn_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2x2_t:
    """uint32x2x2_t vtrn_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vtrn_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8x2_t:
    """uint8x8x2_t vtrn_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vtrnq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8x2_t:
    """float16x8x2_t vtrnq_f16(float16x8_t a, float16x8_t b) (NEON)"""
def vtrnq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4x2_t:
    """float32x4x2_t vtrnq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vtrnq_p16(a: poly16x8_t, b: poly16x8_t, /) -> poly16x8x2_t:
    """poly16x8x2_t vtrnq_p16(poly16x8_t a, poly16x8_t b) (NEON)"""
def vtrnq_p8(a: poly8x16_t, b: poly8x16_t, /) -> poly8x16x2_t:
    """poly8x16x2_t vtrnq_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vtrnq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8x2_t:
    """int16x8x2_t vtrnq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vtrnq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4x2_t:
    """int32x4x2_t vtrnq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vtrnq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16x2_t:
    """int8x16x2_t vtrnq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vtrnq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8x2_t:
    """uint16x8x2_t vtrnq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vtrnq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4x2_t:
    """uint32x4x2_t vtrnq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vtrnq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16x2_t:
    """uint8x16x2_t vtrnq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vtst_p16(a: poly16x4_t, b: poly16x4_t, /) -> uint16x4_t:
    """uint16x4_t vtst_p16(poly16x4_t a, poly16x4_t b) (NEON)"""
def vtst_p64(a: poly64x1_t, b: poly64x1_t, /) -> uint64x1_t:
    """uint64x1_t vtst_p64(poly64x1_t a, poly64x1_t b) (NEON)"""
def vtst_p8(a: poly8x8_t, b: poly8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtst_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vtst_s16(a: int16x4_t, b: int16x4_t, /) -> uint16x4_t:
    """uint16x4_t vtst_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vtst_s32(a: int32x2_t, b: int32x2_t, /) -> uint32x2_t:
    """uint32x2_t vtst_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vtst_s64(a: int64x1_t, b: int64x1_t, /) -> uint64x1_t:
    """uint64x1_t vtst_s64(int64x1_t a, int64x1_t b) (NEON)"""
def vtst_s8(a: int8x8_t, b: int8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtst_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vtst_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vtst_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vtst_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vtst_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vtst_u64(a: uint64x1_t, b: uint64x1_t, /) -> uint64x1_t:
    """uint64x1_t vtst_u64(uint64x1_t a, uint64x1_t b) (NEON)"""
def vtst_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vtst_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vtstd_s64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vtstd_s64(int64_t a, int64_t b) (NEON)"""
def vtstd_u64(a: _Number, b: _Number, /) -> Any:
    """uint64_t vtstd_u64(uint64_t a, uint64_t b) (NEON)"""
def vtstq_p16(a: poly16x8_t, b: poly16x8_t, /) -> uint16x8_t:
    """uint16x8_t vtstq_p16(poly16x8_t a, poly16x8_t b) (NEON)"""
def vtstq_p64(a: poly64x2_t, b: poly64x2_t, /) -> uint64x2_t:
    """uint64x2_t vtstq_p64(poly64x2_t a, poly64x2_t b) (NEON)"""
def vtstq_p8(a: poly8x16_t, b: poly8x16_t, /) -> uint8x16_t:
    """uint8x16_t vtstq_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vtstq_s16(a: int16x8_t, b: int16x8_t, /) -> uint16x8_t:
    """uint16x8_t vtstq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vtstq_s32(a: int32x4_t, b: int32x4_t, /) -> uint32x4_t:
    """uint32x4_t vtstq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vtstq_s64(a: int64x2_t, b: int64x2_t, /) -> uint64x2_t:
    """uint64x2_t vtstq_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vtstq_s8(a: int8x16_t, b: int8x16_t, /) -> uint8x16_t:
    """uint8x16_t vtstq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vtstq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vtstq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vtstq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vtstq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vtstq_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vtstq_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vtstq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vtstq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vuqadd_s16(a: int16x4_t, b: uint16x4_t, /) -> int16x4_t:
    """int16x4_t vuqadd_s16(int16x4_t a, uint16x4_t b) (NEON)"""
def vuqadd_s32(a: int32x2_t, b: uint32x2_t, /) -> int32x2_t:
    """int32x2_t vuqadd_s32(int32x2_t a, uint32x2_t b) (NEON)"""
def vuqadd_s64(a: int64x1_t, b: uint64x1_t, /) -> int64x1_t:
    """int64x1_t vuqadd_s64(int64x1_t a, uint64x1_t b) (NEON)"""
def vuqadd_s8(a: int8x8_t, b: uint8x8_t, /) -> int8x8_t:
    """int8x8_t vuqadd_s8(int8x8_t a, uint8x8_t b) (NEON)"""
def vuqaddb_s8(a: _Number, b: _Number, /) -> Any:
    """int8_t vuqaddb_s8(int8_t a, uint8_t b) (NEON)"""
def vuqaddd_s64(a: _Number, b: _Number, /) -> Any:
    """int64_t vuqaddd_s64(int64_t a, uint64_t b) (NEON)"""
def vuqaddh_s16(a: _Number, b: _Number, /) -> Any:
    """int16_t vuqaddh_s16(int16_t a, uint16_t b) (NEON)"""
def vuqaddq_s16(a: int16x8_t, b: uint16x8_t, /) -> int16x8_t:
    """int16x8_t vuqaddq_s16(int16x8_t a, uint16x8_t b) (NEON)"""
def vuqaddq_s32(a: int32x4_t, b: uint32x4_t, /) -> int32x4_t:
    """int32x4_t vuqaddq_s32(int32x4_t a, uint32x4_t b) (NEON)"""
def vuqaddq_s64(a: int64x2_t, b: uint64x2_t, /) -> int64x2_t:
    """int64x2_t vuqaddq_s64(int64x2_t a, uint64x2_t b) (NEON)"""
def vuqaddq_s8(a: int8x16_t, b: uint8x16_t, /) -> int8x16_t:
    """int8x16_t vuqaddq_s8(int8x16_t a, uint8x16_t b) (NEON)"""
def vuqadds_s32(a: _Number, b: _Number, /) -> Any:
    """int32_t vuqadds_s32(int32_t a, uint32_t b) (NEON)"""
def vuzp1_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vuzp1_f16(float16x4_t a, float16x4_t b) (NEON)"""
def vuzp1_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vuzp1_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vuzp1_p16(a: poly16x4_t, b: poly16x4_t, /) -> poly16x4_t:
    """poly16x4_t vuzp1_p16(poly16x4_t a, poly16x4_t b) (NEON)"""
def vuzp1_p8(a: poly8x8_t, b: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vuzp1_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vuzp1_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vuzp1_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vuzp1_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vuzp1_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vuzp1_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vuzp1_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vuzp1_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vuzp1_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vuzp1_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vuzp1_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vuzp1_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vuzp1_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vuzp1q_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vuzp1q_f16(float16x8_t a, float16x8_t b) (NEON)"""
def vuzp1q_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vuzp1q_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vuzp1q_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vuzp1q_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vuzp1q_p16(a: poly16x8_t, b: poly16x8_t, /) -> poly16x8_t:
    """poly16x8_t vuzp1q_p16(poly16x8_t a, poly16x8_t b) (NEON)"""
def vuzp1q_p64(a: poly64x2_t, b: poly64x2_t, /) -> poly64x2_t:
    """poly64x2_t vuzp1q_p64(poly64x2_t a, poly64x2_t b) (NEON)"""
def vuzp1q_p8(a: poly8x16_t, b: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vuzp1q_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vuzp1q_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vuzp1q_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vuzp1q_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vuzp1q_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vuzp1q_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vuzp1q_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vuzp1q_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vuzp1q_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vuzp1q_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vuzp1q_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vuzp1q_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vuzp1q_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vuzp1q_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vuzp1q_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vuzp1q_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vuzp1q_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vuzp2_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vuzp2_f16(float16x4_t a, float16x4_t b) (NEON)"""
def vuzp2_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vuzp2_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vuzp2_p16(a: poly16x4_t, b: poly16x4_t, /) -> poly16x4_t:
    """poly16x4_t vuzp2_p16(poly16x4_t a, poly16x4_t b) (NEON)"""
def vuzp2_p8(a: poly8x8_t, b: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vuzp2_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vuzp2_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vuzp2_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vuzp2_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vuzp2_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vuzp2_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vuzp2_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vuzp2_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vuzp2_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vuzp2_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vuzp2_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vuzp2_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vuzp2_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vuzp2q_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vuzp2q_f16(float16x8_t a, float16x8_t b) (NEON)"""
def vuzp2q_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vuzp2q_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vuzp2q_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vuzp2q_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vuzp2q_p16(a: poly16x8_t, b: poly16x8_t, /) -> poly16x8_t:
    """poly16x8_t vuzp2q_p16(poly16x8_t a, poly16x8_t b) (NEON)"""
def vuzp2q_p64(a: poly64x2_t, b: poly64x2_t, /) -> poly64x2_t:
    """poly64x2_t vuzp2q_p64(poly64x2_t a, poly64x2_t b) (NEON)"""
def vuzp2q_p8(a: poly8x16_t, b: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vuzp2q_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vuzp2q_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vuzp2q_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vuzp2q_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vuzp2q_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vuzp2q_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vuzp2q_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vuzp2q_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vuzp2q_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vuzp2q_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vuzp2q_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vuzp2q_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vuzp2q_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vuzp2q_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vuzp2q_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vuzp2q_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vuzp2q_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vuzp_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4x2_t:
    """float16x4x2_t vuzp_f16(float16x4_t a, float16x4_t b) (NEON)"""
def vuzp_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2x2_t:
    """float32x2x2_t vuzp_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vuzp_p16(a: poly16x4_t, b: poly16x4_t, /) -> poly16x4x2_t:
    """poly16x4x2_t vuzp_p16(poly16x4_t a, poly16x4_t b) (NEON)"""
def vuzp_p8(a: poly8x8_t, b: poly8x8_t, /) -> poly8x8x2_t:
    """poly8x8x2_t vuzp_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vuzp_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4x2_t:
    """int16x4x2_t vuzp_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vuzp_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2x2_t:
    """int32x2x2_t vuzp_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vuzp_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8x2_t:
    """int8x8x2_t vuzp_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vuzp_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4x2_t:
    """uint16x4x2_t vuzp_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vuzp_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2x2_t:
    """uint32x2x2_t vuzp_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vuzp_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8x2_t:
    """uint8x8x2_t vuzp_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vuzpq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8x2_t:
    """float16x8x2_t vuzpq_f16(float16x8_t a, float16x8_t b) (NEON)"""
def vuzpq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4x2_t:
    """float32x4x2_t vuzpq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vuzpq_p16(a: poly16x8_t, b: poly16x8_t, /) -> poly16x8x2_t:
    """poly16x8x2_t vuzpq_p16(poly16x8_t a, poly16x8_t b) (NEON)"""
def vuzpq_p8(a: poly8x16_t, b: poly8x16_t, /) -> poly8x16x2_t:
    """poly8x16x2_t vuzpq_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vuzpq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8x2_t:
    """int16x8x2_t vuzpq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vuzpq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4x2_t:
    """int32x4x2_t vuzpq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vuzpq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16x2_t:
    """int8x16x2_t vuzpq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vuzpq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8x2_t:
    """uint16x8x2_t vuzpq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vuzpq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4x2_t:
    """uint32x4x2_t vuzpq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vuzpq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16x2_t:
    """uint8x16x2_t vuzpq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vzip1_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vzip1_f16(float16x4_t a, float16x4_t b) (NEON)"""
def vzip1_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vzip1_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vzip1_p16(a: poly16x4_t, b: poly16x4_t, /) -> poly16x4_t:
    """poly16x4_t vzip1_p16(poly16x4_t a, poly16x4_t b) (NEON)"""
def vzip1_p8(a: poly8x8_t, b: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vzip1_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vzip1_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vzip1_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vzip1_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vzip1_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vzip1_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vzip1_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vzip1_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vzip1_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vzip1_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vzip1_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vzip1_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vzip1_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vzip1q_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vzip1q_f16(float16x8_t a, float16x8_t b) (NEON)"""
def vzip1q_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vzip1q_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vzip1q_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vzip1q_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vzip1q_p16(a: poly16x8_t, b: poly16x8_t, /) -> poly16x8_t:
    """poly16x8_t vzip1q_p16(poly16x8_t a, poly16x8_t b) (NEON)"""
def vzip1q_p64(a: poly64x2_t, b: poly64x2_t, /) -> poly64x2_t:
    """poly64x2_t vzip1q_p64(poly64x2_t a, poly64x2_t b) (NEON)"""
def vzip1q_p8(a: poly8x16_t, b: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vzip1q_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vzip1q_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vzip1q_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vzip1q_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vzip1q_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vzip1q_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vzip1q_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vzip1q_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vzip1q_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vzip1q_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vzip1q_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vzip1q_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vzip1q_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vzip1q_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vzip1q_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vzip1q_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vzip1q_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vzip2_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4_t:
    """float16x4_t vzip2_f16(float16x4_t a, float16x4_t b) (NEON)"""
def vzip2_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2_t:
    """float32x2_t vzip2_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vzip2_p16(a: poly16x4_t, b: poly16x4_t, /) -> poly16x4_t:
    """poly16x4_t vzip2_p16(poly16x4_t a, poly16x4_t b) (NEON)"""
def vzip2_p8(a: poly8x8_t, b: poly8x8_t, /) -> poly8x8_t:
    """poly8x8_t vzip2_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vzip2_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4_t:
    """int16x4_t vzip2_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vzip2_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2_t:
    """int32x2_t vzip2_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vzip2_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8_t:
    """int8x8_t vzip2_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vzip2_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4_t:
    """uint16x4_t vzip2_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vzip2_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2_t:
    """uint32x2_t vzip2_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vzip2_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8_t:
    """uint8x8_t vzip2_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vzip2q_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8_t:
    """float16x8_t vzip2q_f16(float16x8_t a, float16x8_t b) (NEON)"""
def vzip2q_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4_t:
    """float32x4_t vzip2q_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vzip2q_f64(a: float64x2_t, b: float64x2_t, /) -> float64x2_t:
    """float64x2_t vzip2q_f64(float64x2_t a, float64x2_t b) (NEON)"""
def vzip2q_p16(a: poly16x8_t, b: poly16x8_t, /) -> poly16x8_t:
    """poly16x8_t vzip2q_p16(poly16x8_t a, poly16x8_t b) (NEON)"""
def vzip2q_p64(a: poly64x2_t, b: poly64x2_t, /) -> poly64x2_t:
    """poly64x2_t vzip2q_p64(poly64x2_t a, poly64x2_t b) (NEON)"""
def vzip2q_p8(a: poly8x16_t, b: poly8x16_t, /) -> poly8x16_t:
    """poly8x16_t vzip2q_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vzip2q_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8_t:
    """int16x8_t vzip2q_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vzip2q_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4_t:
    """int32x4_t vzip2q_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vzip2q_s64(a: int64x2_t, b: int64x2_t, /) -> int64x2_t:
    """int64x2_t vzip2q_s64(int64x2_t a, int64x2_t b) (NEON)"""
def vzip2q_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16_t:
    """int8x16_t vzip2q_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vzip2q_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vzip2q_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vzip2q_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vzip2q_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vzip2q_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vzip2q_u64(uint64x2_t a, uint64x2_t b) (NEON)"""
def vzip2q_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vzip2q_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vzip_f16(a: float16x4_t, b: float16x4_t, /) -> float16x4x2_t:
    """float16x4x2_t vzip_f16(float16x4_t a, float16x4_t b) (NEON)"""
def vzip_f32(a: float32x2_t, b: float32x2_t, /) -> float32x2x2_t:
    """float32x2x2_t vzip_f32(float32x2_t a, float32x2_t b) (NEON)"""
def vzip_p16(a: poly16x4_t, b: poly16x4_t, /) -> poly16x4x2_t:
    """poly16x4x2_t vzip_p16(poly16x4_t a, poly16x4_t b) (NEON)"""
def vzip_p8(a: poly8x8_t, b: poly8x8_t, /) -> poly8x8x2_t:
    """poly8x8x2_t vzip_p8(poly8x8_t a, poly8x8_t b) (NEON)"""
def vzip_s16(a: int16x4_t, b: int16x4_t, /) -> int16x4x2_t:
    """int16x4x2_t vzip_s16(int16x4_t a, int16x4_t b) (NEON)"""
def vzip_s32(a: int32x2_t, b: int32x2_t, /) -> int32x2x2_t:
    """int32x2x2_t vzip_s32(int32x2_t a, int32x2_t b) (NEON)"""
def vzip_s8(a: int8x8_t, b: int8x8_t, /) -> int8x8x2_t:
    """int8x8x2_t vzip_s8(int8x8_t a, int8x8_t b) (NEON)"""
def vzip_u16(a: uint16x4_t, b: uint16x4_t, /) -> uint16x4x2_t:
    """uint16x4x2_t vzip_u16(uint16x4_t a, uint16x4_t b) (NEON)"""
def vzip_u32(a: uint32x2_t, b: uint32x2_t, /) -> uint32x2x2_t:
    """uint32x2x2_t vzip_u32(uint32x2_t a, uint32x2_t b) (NEON)"""
def vzip_u8(a: uint8x8_t, b: uint8x8_t, /) -> uint8x8x2_t:
    """uint8x8x2_t vzip_u8(uint8x8_t a, uint8x8_t b) (NEON)"""
def vzipq_f16(a: float16x8_t, b: float16x8_t, /) -> float16x8x2_t:
    """float16x8x2_t vzipq_f16(float16x8_t a, float16x8_t b) (NEON)"""
def vzipq_f32(a: float32x4_t, b: float32x4_t, /) -> float32x4x2_t:
    """float32x4x2_t vzipq_f32(float32x4_t a, float32x4_t b) (NEON)"""
def vzipq_p16(a: poly16x8_t, b: poly16x8_t, /) -> poly16x8x2_t:
    """poly16x8x2_t vzipq_p16(poly16x8_t a, poly16x8_t b) (NEON)"""
def vzipq_p8(a: poly8x16_t, b: poly8x16_t, /) -> poly8x16x2_t:
    """poly8x16x2_t vzipq_p8(poly8x16_t a, poly8x16_t b) (NEON)"""
def vzipq_s16(a: int16x8_t, b: int16x8_t, /) -> int16x8x2_t:
    """int16x8x2_t vzipq_s16(int16x8_t a, int16x8_t b) (NEON)"""
def vzipq_s32(a: int32x4_t, b: int32x4_t, /) -> int32x4x2_t:
    """int32x4x2_t vzipq_s32(int32x4_t a, int32x4_t b) (NEON)"""
def vzipq_s8(a: int8x16_t, b: int8x16_t, /) -> int8x16x2_t:
    """int8x16x2_t vzipq_s8(int8x16_t a, int8x16_t b) (NEON)"""
def vzipq_u16(a: uint16x8_t, b: uint16x8_t, /) -> uint16x8x2_t:
    """uint16x8x2_t vzipq_u16(uint16x8_t a, uint16x8_t b) (NEON)"""
def vzipq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4x2_t:
    """uint32x4x2_t vzipq_u32(uint32x4_t a, uint32x4_t b) (NEON)"""
def vzipq_u8(a: uint8x16_t, b: uint8x16_t, /) -> uint8x16x2_t:
    """uint8x16x2_t vzipq_u8(uint8x16_t a, uint8x16_t b) (NEON)"""
def vqrdmlah_lane_s16(a: int16x4_t, b: int16x4_t, c: int16x4_t, d: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vqrdmlah_lane_s16(int16x4_t a, int16x4_t b, int16x4_t c, int d) (RDM)"""
def vqrdmlah_lane_s32(a: int32x2_t, b: int32x2_t, c: int32x2_t, d: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vqrdmlah_lane_s32(int32x2_t a, int32x2_t b, int32x2_t c, int d) (RDM)"""
def vqrdmlah_laneq_s16(a: int16x4_t, b: int16x4_t, c: int16x8_t, d: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vqrdmlah_laneq_s16(int16x4_t a, int16x4_t b, int16x8_t c, int d) (RDM)"""
def vqrdmlah_laneq_s32(a: int32x2_t, b: int32x2_t, c: int32x4_t, d: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vqrdmlah_laneq_s32(int32x2_t a, int32x2_t b, int32x4_t c, int d) (RDM)"""
def vqrdmlah_s16(a: int16x4_t, b: int16x4_t, c: int16x4_t, /) -> int16x4_t:
    """int16x4_t vqrdmlah_s16(int16x4_t a, int16x4_t b, int16x4_t c) (RDM)"""
def vqrdmlah_s32(a: int32x2_t, b: int32x2_t, c: int32x2_t, /) -> int32x2_t:
    """int32x2_t vqrdmlah_s32(int32x2_t a, int32x2_t b, int32x2_t c) (RDM)"""
def vqrdmlahh_lane_s16(a: _Number, b: _Number, c: int16x4_t, d: SupportsIndex, /) -> Any:
    """int16_t vqrdmlahh_lane_s16(int16_t a, int16_t b, int16x4_t c, int d) (RDM)"""
def vqrdmlahh_laneq_s16(a: _Number, b: _Number, c: int16x8_t, d: SupportsIndex, /) -> Any:
    """int16_t vqrdmlahh_laneq_s16(int16_t a, int16_t b, int16x8_t c, int d) (RDM)"""
def vqrdmlahh_s16(a: _Number, b: _Number, c: _Number, /) -> Any:
    """int16_t vqrdmlahh_s16(int16_t a, int16_t b, int16_t c) (RDM)"""
def vqrdmlahq_lane_s16(a: int16x8_t, b: int16x8_t, c: int16x4_t, d: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vqrdmlahq_lane_s16(int16x8_t a, int16x8_t b, int16x4_t c, int d) (RDM)"""
def vqrdmlahq_lane_s32(a: int32x4_t, b: int32x4_t, c: int32x2_t, d: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqrdmlahq_lane_s32(int32x4_t a, int32x4_t b, int32x2_t c, int d) (RDM)"""
def vqrdmlahq_laneq_s16(a: int16x8_t, b: int16x8_t, c: int16x8_t, d: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vqrdmlahq_laneq_s16(int16x8_t a, int16x8_t b, int16x8_t c, int d) (RDM)"""
def vqrdmlahq_laneq_s32(a: int32x4_t, b: int32x4_t, c: int32x4_t, d: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqrdmlahq_laneq_s32(int32x4_t a, int32x4_t b, int32x4_t c, int d) (RDM)"""
def vqrdmlahq_s16(a: int16x8_t, b: int16x8_t, c: int16x8_t, /) -> int16x8_t:
    """int16x8_t vqrdmlahq_s16(int16x8_t a, int16x8_t b, int16x8_t c) (RDM)"""
def vqrdmlahq_s32(a: int32x4_t, b: int32x4_t, c: int32x4_t, /) -> int32x4_t:
    """int32x4_t vqrdmlahq_s32(int32x4_t a, int32x4_t b, int32x4_t c) (RDM)"""
def vqrdmlahs_lane_s32(a: _Number, b: _Number, c: int32x2_t, d: SupportsIndex, /) -> Any:
    """int32_t vqrdmlahs_lane_s32(int32_t a, int32_t b, int32x2_t c, int d) (RDM)"""
def vqrdmlahs_laneq_s32(a: _Number, b: _Number, c: int32x4_t, d: SupportsIndex, /) -> Any:
    """int32_t vqrdmlahs_laneq_s32(int32_t a, int32_t b, int32x4_t c, int d) (RDM)"""
def vqrdmlahs_s32(a: _Number, b: _Number, c: _Number, /) -> Any:
    """int32_t vqrdmlahs_s32(int32_t a, int32_t b, int32_t c) (RDM)"""
def vqrdmlsh_lane_s16(a: int16x4_t, b: int16x4_t, c: int16x4_t, d: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vqrdmlsh_lane_s16(int16x4_t a, int16x4_t b, int16x4_t c, int d) (RDM)"""
def vqrdmlsh_lane_s32(a: int32x2_t, b: int32x2_t, c: int32x2_t, d: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vqrdmlsh_lane_s32(int32x2_t a, int32x2_t b, int32x2_t c, int d) (RDM)"""
def vqrdmlsh_laneq_s16(a: int16x4_t, b: int16x4_t, c: int16x8_t, d: SupportsIndex, /) -> int16x4_t:
    """int16x4_t vqrdmlsh_laneq_s16(int16x4_t a, int16x4_t b, int16x8_t c, int d) (RDM)"""
def vqrdmlsh_laneq_s32(a: int32x2_t, b: int32x2_t, c: int32x4_t, d: SupportsIndex, /) -> int32x2_t:
    """int32x2_t vqrdmlsh_laneq_s32(int32x2_t a, int32x2_t b, int32x4_t c, int d) (RDM)"""
def vqrdmlsh_s16(a: int16x4_t, b: int16x4_t, c: int16x4_t, /) -> int16x4_t:
    """int16x4_t vqrdmlsh_s16(int16x4_t a, int16x4_t b, int16x4_t c) (RDM)"""
def vqrdmlsh_s32(a: int32x2_t, b: int32x2_t, c: int32x2_t, /) -> int32x2_t:
    """int32x2_t vqrdmlsh_s32(int32x2_t a, int32x2_t b, int32x2_t c) (RDM)"""
def vqrdmlshh_lane_s16(a: _Number, b: _Number, c: int16x4_t, d: SupportsIndex, /) -> Any:
    """int16_t vqrdmlshh_lane_s16(int16_t a, int16_t b, int16x4_t c, int d) (RDM)"""
def vqrdmlshh_laneq_s16(a: _Number, b: _Number, c: int16x8_t, d: SupportsIndex, /) -> Any:
    """int16_t vqrdmlshh_laneq_s16(int16_t a, int16_t b, int16x8_t c, int d) (RDM)"""
def vqrdmlshh_s16(a: _Number, b: _Number, c: _Number, /) -> Any:
    """int16_t vqrdmlshh_s16(int16_t a, int16_t b, int16_t c) (RDM)"""
def vqrdmlshq_lane_s16(a: int16x8_t, b: int16x8_t, c: int16x4_t, d: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vqrdmlshq_lane_s16(int16x8_t a, int16x8_t b, int16x4_t c, int d) (RDM)"""
def vqrdmlshq_lane_s32(a: int32x4_t, b: int32x4_t, c: int32x2_t, d: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqrdmlshq_lane_s32(int32x4_t a, int32x4_t b, int32x2_t c, int d) (RDM)"""
def vqrdmlshq_laneq_s16(a: int16x8_t, b: int16x8_t, c: int16x8_t, d: SupportsIndex, /) -> int16x8_t:
    """int16x8_t vqrdmlshq_laneq_s16(int16x8_t a, int16x8_t b, int16x8_t c, int d) (RDM)"""
def vqrdmlshq_laneq_s32(a: int32x4_t, b: int32x4_t, c: int32x4_t, d: SupportsIndex, /) -> int32x4_t:
    """int32x4_t vqrdmlshq_laneq_s32(int32x4_t a, int32x4_t b, int32x4_t c, int d) (RDM)"""
def vqrdmlshq_s16(a: int16x8_t, b: int16x8_t, c: int16x8_t, /) -> int16x8_t:
    """int16x8_t vqrdmlshq_s16(int16x8_t a, int16x8_t b, int16x8_t c) (RDM)"""
def vqrdmlshq_s32(a: int32x4_t, b: int32x4_t, c: int32x4_t, /) -> int32x4_t:
    """int32x4_t vqrdmlshq_s32(int32x4_t a, int32x4_t b, int32x4_t c) (RDM)"""
def vqrdmlshs_lane_s32(a: _Number, b: _Number, c: int32x2_t, d: SupportsIndex, /) -> Any:
    """int32_t vqrdmlshs_lane_s32(int32_t a, int32_t b, int32x2_t c, int d) (RDM)"""
def vqrdmlshs_laneq_s32(a: _Number, b: _Number, c: int32x4_t, d: SupportsIndex, /) -> Any:
    """int32_t vqrdmlshs_laneq_s32(int32_t a, int32_t b, int32x4_t c, int d) (RDM)"""
def vqrdmlshs_s32(a: _Number, b: _Number, c: _Number, /) -> Any:
    """int32_t vqrdmlshs_s32(int32_t a, int32_t b, int32_t c) (RDM)"""
def vbcaxq_s16(a: int16x8_t, b: int16x8_t, c: int16x8_t, /) -> int16x8_t:
    """int16x8_t vbcaxq_s16(int16x8_t a, int16x8_t b, int16x8_t c) (SHA3)"""
def vbcaxq_s32(a: int32x4_t, b: int32x4_t, c: int32x4_t, /) -> int32x4_t:
    """int32x4_t vbcaxq_s32(int32x4_t a, int32x4_t b, int32x4_t c) (SHA3)"""
def vbcaxq_s64(a: int64x2_t, b: int64x2_t, c: int64x2_t, /) -> int64x2_t:
    """int64x2_t vbcaxq_s64(int64x2_t a, int64x2_t b, int64x2_t c) (SHA3)"""
def vbcaxq_s8(a: int8x16_t, b: int8x16_t, c: int8x16_t, /) -> int8x16_t:
    """int8x16_t vbcaxq_s8(int8x16_t a, int8x16_t b, int8x16_t c) (SHA3)"""
def vbcaxq_u16(a: uint16x8_t, b: uint16x8_t, c: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t vbcaxq_u16(uint16x8_t a, uint16x8_t b, uint16x8_t c) (SHA3)"""
def vbcaxq_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vbcaxq_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c) (SHA3)"""
def vbcaxq_u64(a: uint64x2_t, b: uint64x2_t, c: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vbcaxq_u64(uint64x2_t a, uint64x2_t b, uint64x2_t c) (SHA3)"""
def vbcaxq_u8(a: uint8x16_t, b: uint8x16_t, c: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t vbcaxq_u8(uint8x16_t a, uint8x16_t b, uint8x16_t c) (SHA3)"""
def veor3q_s16(a: int16x8_t, b: int16x8_t, c: int16x8_t, /) -> int16x8_t:
    """int16x8_t veor3q_s16(int16x8_t a, int16x8_t b, int16x8_t c) (SHA3)"""
def veor3q_s32(a: int32x4_t, b: int32x4_t, c: int32x4_t, /) -> int32x4_t:
    """int32x4_t veor3q_s32(int32x4_t a, int32x4_t b, int32x4_t c) (SHA3)"""
def veor3q_s64(a: int64x2_t, b: int64x2_t, c: int64x2_t, /) -> int64x2_t:
    """int64x2_t veor3q_s64(int64x2_t a, int64x2_t b, int64x2_t c) (SHA3)"""
def veor3q_s8(a: int8x16_t, b: int8x16_t, c: int8x16_t, /) -> int8x16_t:
    """int8x16_t veor3q_s8(int8x16_t a, int8x16_t b, int8x16_t c) (SHA3)"""
def veor3q_u16(a: uint16x8_t, b: uint16x8_t, c: uint16x8_t, /) -> uint16x8_t:
    """uint16x8_t veor3q_u16(uint16x8_t a, uint16x8_t b, uint16x8_t c) (SHA3)"""
def veor3q_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t veor3q_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c) (SHA3)"""
def veor3q_u64(a: uint64x2_t, b: uint64x2_t, c: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t veor3q_u64(uint64x2_t a, uint64x2_t b, uint64x2_t c) (SHA3)"""
def veor3q_u8(a: uint8x16_t, b: uint8x16_t, c: uint8x16_t, /) -> uint8x16_t:
    """uint8x16_t veor3q_u8(uint8x16_t a, uint8x16_t b, uint8x16_t c) (SHA3)"""
def vrax1q_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vrax1q_u64(uint64x2_t a, uint64x2_t b) (SHA3)"""
def vsha512h2q_u64(a: uint64x2_t, b: uint64x2_t, c: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vsha512h2q_u64(uint64x2_t a, uint64x2_t b, uint64x2_t c) (SHA3)"""
def vsha512hq_u64(a: uint64x2_t, b: uint64x2_t, c: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vsha512hq_u64(uint64x2_t a, uint64x2_t b, uint64x2_t c) (SHA3)"""
def vsha512su0q_u64(a: uint64x2_t, b: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vsha512su0q_u64(uint64x2_t a, uint64x2_t b) (SHA3)"""
def vsha512su1q_u64(a: uint64x2_t, b: uint64x2_t, c: uint64x2_t, /) -> uint64x2_t:
    """uint64x2_t vsha512su1q_u64(uint64x2_t a, uint64x2_t b, uint64x2_t c) (SHA3)"""
def vxarq_u64(a: uint64x2_t, b: uint64x2_t, imm6: SupportsIndex, /) -> uint64x2_t:
    """uint64x2_t vxarq_u64(uint64x2_t a, uint64x2_t b, int imm6) (SHA3)"""
def vsm3partw1q_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsm3partw1q_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c) (SM4)"""
def vsm3partw2q_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsm3partw2q_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c) (SM4)"""
def vsm3ss1q_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsm3ss1q_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c) (SM4)"""
def vsm3tt1aq_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, imm2: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vsm3tt1aq_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c, int imm2) (SM4)"""
def vsm3tt1bq_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, imm2: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vsm3tt1bq_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c, int imm2) (SM4)"""
def vsm3tt2aq_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, imm2: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vsm3tt2aq_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c, int imm2) (SM4)"""
def vsm3tt2bq_u32(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t, imm2: SupportsIndex, /) -> uint32x4_t:
    """uint32x4_t vsm3tt2bq_u32(uint32x4_t a, uint32x4_t b, uint32x4_t c, int imm2) (SM4)"""
def vsm4ekeyq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsm4ekeyq_u32(uint32x4_t a, uint32x4_t b) (SM4)"""
def vsm4eq_u32(a: uint32x4_t, b: uint32x4_t, /) -> uint32x4_t:
    """uint32x4_t vsm4eq_u32(uint32x4_t a, uint32x4_t b) (SM4)"""

__all__ = [
    "poly128_t", "int8_t", "int8x8_t", "int8x8x2_t", "int8x8x3_t", "int8x8x4_t", "int8x16_t", "int8x16x2_t",
    "int8x16x3_t", "int8x16x4_t", "int16_t", "int16x4_t", "int16x4x2_t", "int16x4x3_t", "int16x4x4_t",
    "int16x8_t", "int16x8x2_t", "int16x8x3_t", "int16x8x4_t", "int32_t", "int32x2_t", "int32x2x2_t",
    "int32x2x3_t", "int32x2x4_t", "int32x4_t", "int32x4x2_t", "int32x4x3_t", "int32x4x4_t", "int64_t",
    "int64x1_t", "int64x1x2_t", "int64x1x3_t", "int64x1x4_t", "int64x2_t", "int64x2x2_t", "int64x2x3_t",
    "int64x2x4_t", "uint8_t", "uint8x8_t", "uint8x8x2_t", "uint8x8x3_t", "uint8x8x4_t", "uint8x16_t",
    "uint8x16x2_t", "uint8x16x3_t", "uint8x16x4_t", "uint16_t", "uint16x4_t", "uint16x4x2_t", "uint16x4x3_t",
    "uint16x4x4_t", "uint16x8_t", "uint16x8x2_t", "uint16x8x3_t", "uint16x8x4_t", "uint32_t", "uint32x2_t",
    "uint32x2x2_t", "uint32x2x3_t", "uint32x2x4_t", "uint32x4_t", "uint32x4x2_t", "uint32x4x3_t",
    "uint32x4x4_t", "uint64_t", "uint64x1_t", "uint64x1x2_t", "uint64x1x3_t", "uint64x1x4_t", "uint64x2_t",
    "uint64x2x2_t", "uint64x2x3_t", "uint64x2x4_t", "float16_t", "float16x4_t", "float16x4x2_t",
    "float16x4x3_t", "float16x4x4_t", "float16x8_t", "float16x8x2_t", "float16x8x3_t", "float16x8x4_t",
    "float32_t", "float32x2_t", "float32x2x2_t", "float32x2x3_t", "float32x2x4_t", "float32x4_t",
    "float32x4x2_t", "float32x4x3_t", "float32x4x4_t", "float64_t", "float64x1_t", "float64x1x2_t",
    "float64x1x3_t", "float64x1x4_t", "float64x2_t", "float64x2x2_t", "float64x2x3_t", "float64x2x4_t",
    "bfloat16_t", "bfloat16x4_t", "bfloat16x4x2_t", "bfloat16x4x3_t", "bfloat16x4x4_t", "bfloat16x8_t",
    "bfloat16x8x2_t", "bfloat16x8x3_t", "bfloat16x8x4_t", "poly8_t", "poly8x8_t", "poly8x8x2_t",
    "poly8x8x3_t", "poly8x8x4_t", "poly8x16_t", "poly8x16x2_t", "poly8x16x3_t", "poly8x16x4_t", "poly16_t",
    "poly16x4_t", "poly16x4x2_t", "poly16x4x3_t", "poly16x4x4_t", "poly16x8_t", "poly16x8x2_t",
    "poly16x8x3_t", "poly16x8x4_t", "poly64_t", "poly64x1_t", "poly64x1x2_t", "poly64x1x3_t", "poly64x1x4_t",
    "poly64x2_t", "poly64x2x2_t", "poly64x2x3_t", "poly64x2x4_t", "vbfdot_f32", "vbfdot_lane_f32",
    "vbfdot_laneq_f32", "vbfdotq_f32", "vbfdotq_lane_f32", "vbfdotq_laneq_f32", "vbfmlalbq_f32",
    "vbfmlalbq_lane_f32", "vbfmlalbq_laneq_f32", "vbfmlaltq_f32", "vbfmlaltq_lane_f32", "vbfmlaltq_laneq_f32",
    "vbfmmlaq_f32", "vcombine_bf16", "vcopy_lane_bf16", "vcopy_laneq_bf16", "vcopyq_lane_bf16",
    "vcopyq_laneq_bf16", "vcreate_bf16", "vcvt_bf16_f32", "vcvt_f32_bf16", "vcvtq_high_bf16_f32",
    "vcvtq_high_f32_bf16", "vcvtq_low_bf16_f32", "vcvtq_low_f32_bf16", "vdup_lane_bf16", "vdup_laneq_bf16",
    "vdup_n_bf16", "vduph_lane_bf16", "vduph_laneq_bf16", "vdupq_lane_bf16", "vdupq_laneq_bf16",
    "vdupq_n_bf16", "vget_high_bf16", "vget_lane_bf16", "vget_low_bf16", "vgetq_lane_bf16", "vld1_bf16",
    "vld1_bf16_x2", "vld1_bf16_x3", "vld1_bf16_x4", "vld1_dup_bf16", "vld1_lane_bf16", "vld1q_bf16",
    "vld1q_bf16_x2", "vld1q_bf16_x3", "vld1q_bf16_x4", "vld1q_dup_bf16", "vld1q_lane_bf16", "vld2_bf16",
    "vld2_dup_bf16", "vld2_lane_bf16", "vld2q_bf16", "vld2q_dup_bf16", "vld2q_lane_bf16", "vld3_bf16",
    "vld3_dup_bf16", "vld3_lane_bf16", "vld3q_bf16", "vld3q_dup_bf16", "vld3q_lane_bf16", "vld4_bf16",
    "vld4_dup_bf16", "vld4_lane_bf16", "vld4q_bf16", "vld4q_dup_bf16", "vld4q_lane_bf16",
    "vreinterpret_bf16_f16", "vreinterpret_bf16_f32", "vreinterpret_bf16_f64", "vreinterpret_bf16_p16",
    "vreinterpret_bf16_p64", "vreinterpret_bf16_p8", "vreinterpret_bf16_s16", "vreinterpret_bf16_s32",
    "vreinterpret_bf16_s64", "vreinterpret_bf16_s8", "vreinterpret_bf16_u16", "vreinterpret_bf16_u32",
    "vreinterpret_bf16_u64", "vreinterpret_bf16_u8", "vreinterpret_f16_bf16", "vreinterpret_f32_bf16",
    "vreinterpret_f64_bf16", "vreinterpret_p16_bf16", "vreinterpret_p64_bf16", "vreinterpret_p8_bf16",
    "vreinterpret_s16_bf16", "vreinterpret_s32_bf16", "vreinterpret_s64_bf16", "vreinterpret_s8_bf16",
    "vreinterpret_u16_bf16", "vreinterpret_u32_bf16", "vreinterpret_u64_bf16", "vreinterpret_u8_bf16",
    "vreinterpretq_bf16_f16", "vreinterpretq_bf16_f32", "vreinterpretq_bf16_f64", "vreinterpretq_bf16_p128",
    "vreinterpretq_bf16_p16", "vreinterpretq_bf16_p64", "vreinterpretq_bf16_p8", "vreinterpretq_bf16_s16",
    "vreinterpretq_bf16_s32", "vreinterpretq_bf16_s64", "vreinterpretq_bf16_s8", "vreinterpretq_bf16_u16",
    "vreinterpretq_bf16_u32", "vreinterpretq_bf16_u64", "vreinterpretq_bf16_u8", "vreinterpretq_f16_bf16",
    "vreinterpretq_f32_bf16", "vreinterpretq_f64_bf16", "vreinterpretq_p128_bf16", "vreinterpretq_p16_bf16",
    "vreinterpretq_p64_bf16", "vreinterpretq_p8_bf16", "vreinterpretq_s16_bf16", "vreinterpretq_s32_bf16",
    "vreinterpretq_s64_bf16", "vreinterpretq_s8_bf16", "vreinterpretq_u16_bf16", "vreinterpretq_u32_bf16",
    "vreinterpretq_u64_bf16", "vreinterpretq_u8_bf16", "vset_lane_bf16", "vsetq_lane_bf16", "vst1_bf16",
    "vst1_bf16_x2", "vst1_bf16_x3", "vst1_bf16_x4", "vst1_lane_bf16", "vst1q_bf16", "vst1q_bf16_x2",
    "vst1q_bf16_x3", "vst1q_bf16_x4", "vst1q_lane_bf16", "vst2_bf16", "vst2_lane_bf16", "vst2q_bf16",
    "vst2q_lane_bf16", "vst3_bf16", "vst3_lane_bf16", "vst3q_bf16", "vst3q_lane_bf16", "vst4_bf16",
    "vst4_lane_bf16", "vst4q_bf16", "vst4q_lane_bf16", "vaesdq_u8", "vaeseq_u8", "vaesimcq_u8", "vaesmcq_u8",
    "vmull_high_p64", "vmull_p64", "vsha1cq_u32", "vsha1h_u32", "vsha1mq_u32", "vsha1pq_u32", "vsha1su0q_u32",
    "vsha1su1q_u32", "vsha256h2q_u32", "vsha256hq_u32", "vsha256su0q_u32", "vsha256su1q_u32", "vdot_lane_s32",
    "vdot_lane_u32", "vdot_laneq_s32", "vdot_laneq_u32", "vdot_s32", "vdot_u32", "vdotq_lane_s32",
    "vdotq_lane_u32", "vdotq_laneq_s32", "vdotq_laneq_u32", "vdotq_s32", "vdotq_u32", "vcadd_rot270_f16",
    "vcadd_rot270_f32", "vcadd_rot90_f16", "vcadd_rot90_f32", "vcaddq_rot270_f16", "vcaddq_rot270_f32",
    "vcaddq_rot270_f64", "vcaddq_rot90_f16", "vcaddq_rot90_f32", "vcaddq_rot90_f64", "vcmla_f16", "vcmla_f32",
    "vcmla_lane_f16", "vcmla_lane_f32", "vcmla_laneq_f16", "vcmla_laneq_f32", "vcmla_rot180_f16",
    "vcmla_rot180_f32", "vcmla_rot180_lane_f16", "vcmla_rot180_lane_f32", "vcmla_rot180_laneq_f16",
    "vcmla_rot180_laneq_f32", "vcmla_rot270_f16", "vcmla_rot270_f32", "vcmla_rot270_lane_f16",
    "vcmla_rot270_lane_f32", "vcmla_rot270_laneq_f16", "vcmla_rot270_laneq_f32", "vcmla_rot90_f16",
    "vcmla_rot90_f32", "vcmla_rot90_lane_f16", "vcmla_rot90_lane_f32", "vcmla_rot90_laneq_f16",
    "vcmla_rot90_laneq_f32", "vcmlaq_f16", "vcmlaq_f32", "vcmlaq_f64", "vcmlaq_lane_f16", "vcmlaq_lane_f32",
    "vcmlaq_laneq_f16", "vcmlaq_laneq_f32", "vcmlaq_rot180_f16", "vcmlaq_rot180_f32", "vcmlaq_rot180_f64",
    "vcmlaq_rot180_lane_f16", "vcmlaq_rot180_lane_f32", "vcmlaq_rot180_laneq_f16", "vcmlaq_rot180_laneq_f32",
    "vcmlaq_rot270_f16", "vcmlaq_rot270_f32", "vcmlaq_rot270_f64", "vcmlaq_rot270_lane_f16",
    "vcmlaq_rot270_lane_f32", "vcmlaq_rot270_laneq_f16", "vcmlaq_rot270_laneq_f32", "vcmlaq_rot90_f16",
    "vcmlaq_rot90_f32", "vcmlaq_rot90_f64", "vcmlaq_rot90_lane_f16", "vcmlaq_rot90_lane_f32",
    "vcmlaq_rot90_laneq_f16", "vcmlaq_rot90_laneq_f32", "vfmlal_high_f16", "vfmlal_lane_high_f16",
    "vfmlal_lane_low_f16", "vfmlal_laneq_high_f16", "vfmlal_laneq_low_f16", "vfmlal_low_f16",
    "vfmlalq_high_f16", "vfmlalq_lane_high_f16", "vfmlalq_lane_low_f16", "vfmlalq_laneq_high_f16",
    "vfmlalq_laneq_low_f16", "vfmlalq_low_f16", "vfmlsl_high_f16", "vfmlsl_lane_high_f16",
    "vfmlsl_lane_low_f16", "vfmlsl_laneq_high_f16", "vfmlsl_laneq_low_f16", "vfmlsl_low_f16",
    "vfmlslq_high_f16", "vfmlslq_lane_high_f16", "vfmlslq_lane_low_f16", "vfmlslq_laneq_high_f16",
    "vfmlslq_laneq_low_f16", "vfmlslq_low_f16", "vabd_f16", "vabdh_f16", "vabdq_f16", "vabs_f16", "vabsh_f16",
    "vabsq_f16", "vadd_f16", "vaddh_f16", "vaddq_f16", "vcage_f16", "vcageh_f16", "vcageq_f16", "vcagt_f16",
    "vcagth_f16", "vcagtq_f16", "vcale_f16", "vcaleh_f16", "vcaleq_f16", "vcalt_f16", "vcalth_f16",
    "vcaltq_f16", "vceq_f16", "vceqh_f16", "vceqq_f16", "vceqz_f16", "vceqzh_f16", "vceqzq_f16", "vcge_f16",
    "vcgeh_f16", "vcgeq_f16", "vcgez_f16", "vcgezh_f16", "vcgezq_f16", "vcgt_f16", "vcgth_f16", "vcgtq_f16",
    "vcgtz_f16", "vcgtzh_f16", "vcgtzq_f16", "vcle_f16", "vcleh_f16", "vcleq_f16", "vclez_f16", "vclezh_f16",
    "vclezq_f16", "vclt_f16", "vclth_f16", "vcltq_f16", "vcltz_f16", "vcltzh_f16", "vcltzq_f16",
    "vcvt_f16_s16", "vcvt_f16_u16", "vcvt_n_f16_s16", "vcvt_n_f16_u16", "vcvt_n_s16_f16", "vcvt_n_u16_f16",
    "vcvt_s16_f16", "vcvt_u16_f16", "vcvta_s16_f16", "vcvta_u16_f16", "vcvtah_s16_f16", "vcvtah_s32_f16",
    "vcvtah_s64_f16", "vcvtah_u16_f16", "vcvtah_u32_f16", "vcvtah_u64_f16", "vcvtaq_s16_f16",
    "vcvtaq_u16_f16", "vcvth_f16_s16", "vcvth_f16_s32", "vcvth_f16_s64", "vcvth_f16_u16", "vcvth_f16_u32",
    "vcvth_f16_u64", "vcvth_n_f16_s16", "vcvth_n_f16_s32", "vcvth_n_f16_s64", "vcvth_n_f16_u16",
    "vcvth_n_f16_u32", "vcvth_n_f16_u64", "vcvth_n_s16_f16", "vcvth_n_s32_f16", "vcvth_n_s64_f16",
    "vcvth_n_u16_f16", "vcvth_n_u32_f16", "vcvth_n_u64_f16", "vcvth_s16_f16", "vcvth_s32_f16",
    "vcvth_s64_f16", "vcvth_u16_f16", "vcvth_u32_f16", "vcvth_u64_f16", "vcvtm_s16_f16", "vcvtm_u16_f16",
    "vcvtmh_s16_f16", "vcvtmh_s32_f16", "vcvtmh_s64_f16", "vcvtmh_u16_f16", "vcvtmh_u32_f16",
    "vcvtmh_u64_f16", "vcvtmq_s16_f16", "vcvtmq_u16_f16", "vcvtn_s16_f16", "vcvtn_u16_f16", "vcvtnh_s16_f16",
    "vcvtnh_s32_f16", "vcvtnh_s64_f16", "vcvtnh_u16_f16", "vcvtnh_u32_f16", "vcvtnh_u64_f16",
    "vcvtnq_s16_f16", "vcvtnq_u16_f16", "vcvtp_s16_f16", "vcvtp_u16_f16", "vcvtph_s16_f16", "vcvtph_s32_f16",
    "vcvtph_s64_f16", "vcvtph_u16_f16", "vcvtph_u32_f16", "vcvtph_u64_f16", "vcvtpq_s16_f16",
    "vcvtpq_u16_f16", "vcvtq_f16_s16", "vcvtq_f16_u16", "vcvtq_n_f16_s16", "vcvtq_n_f16_u16",
    "vcvtq_n_s16_f16", "vcvtq_n_u16_f16", "vcvtq_s16_f16", "vcvtq_u16_f16", "vdiv_f16", "vdivh_f16",
    "vdivq_f16", "vfma_f16", "vfma_lane_f16", "vfma_laneq_f16", "vfma_n_f16", "vfmah_f16", "vfmah_lane_f16",
    "vfmah_laneq_f16", "vfmaq_f16", "vfmaq_lane_f16", "vfmaq_laneq_f16", "vfmaq_n_f16", "vfms_f16",
    "vfms_lane_f16", "vfms_laneq_f16", "vfms_n_f16", "vfmsh_f16", "vfmsh_lane_f16", "vfmsh_laneq_f16",
    "vfmsq_f16", "vfmsq_lane_f16", "vfmsq_laneq_f16", "vfmsq_n_f16", "vmax_f16", "vmaxh_f16", "vmaxnm_f16",
    "vmaxnmh_f16", "vmaxnmq_f16", "vmaxnmv_f16", "vmaxnmvq_f16", "vmaxq_f16", "vmaxv_f16", "vmaxvq_f16",
    "vmin_f16", "vminh_f16", "vminnm_f16", "vminnmh_f16", "vminnmq_f16", "vminnmv_f16", "vminnmvq_f16",
    "vminq_f16", "vminv_f16", "vminvq_f16", "vmul_f16", "vmul_lane_f16", "vmul_laneq_f16", "vmul_n_f16",
    "vmulh_f16", "vmulh_lane_f16", "vmulh_laneq_f16", "vmulq_f16", "vmulq_lane_f16", "vmulq_laneq_f16",
    "vmulq_n_f16", "vmulx_f16", "vmulx_lane_f16", "vmulx_laneq_f16", "vmulx_n_f16", "vmulxh_f16",
    "vmulxh_lane_f16", "vmulxh_laneq_f16", "vmulxq_f16", "vmulxq_lane_f16", "vmulxq_laneq_f16",
    "vmulxq_n_f16", "vneg_f16", "vnegh_f16", "vnegq_f16", "vpadd_f16", "vpaddq_f16", "vpmax_f16",
    "vpmaxnm_f16", "vpmaxnmq_f16", "vpmaxq_f16", "vpmin_f16", "vpminnm_f16", "vpminnmq_f16", "vpminq_f16",
    "vrecpe_f16", "vrecpeh_f16", "vrecpeq_f16", "vrecps_f16", "vrecpsh_f16", "vrecpsq_f16", "vrecpxh_f16",
    "vrnd_f16", "vrnda_f16", "vrndah_f16", "vrndaq_f16", "vrndh_f16", "vrndi_f16", "vrndih_f16", "vrndiq_f16",
    "vrndm_f16", "vrndmh_f16", "vrndmq_f16", "vrndn_f16", "vrndnh_f16", "vrndnq_f16", "vrndp_f16",
    "vrndph_f16", "vrndpq_f16", "vrndq_f16", "vrndx_f16", "vrndxh_f16", "vrndxq_f16", "vrsqrte_f16",
    "vrsqrteh_f16", "vrsqrteq_f16", "vrsqrts_f16", "vrsqrtsh_f16", "vrsqrtsq_f16", "vsqrt_f16", "vsqrth_f16",
    "vsqrtq_f16", "vsub_f16", "vsubh_f16", "vsubq_f16", "vmmlaq_s32", "vmmlaq_u32", "vsudot_lane_s32",
    "vsudot_laneq_s32", "vsudotq_lane_s32", "vsudotq_laneq_s32", "vusdot_lane_s32", "vusdot_laneq_s32",
    "vusdot_s32", "vusdotq_lane_s32", "vusdotq_laneq_s32", "vusdotq_s32", "vusmmlaq_s32", "vaba_s16",
    "vaba_s32", "vaba_s8", "vaba_u16", "vaba_u32", "vaba_u8", "vabal_high_s16", "vabal_high_s32",
    "vabal_high_s8", "vabal_high_u16", "vabal_high_u32", "vabal_high_u8", "vabal_s16", "vabal_s32",
    "vabal_s8", "vabal_u16", "vabal_u32", "vabal_u8", "vabaq_s16", "vabaq_s32", "vabaq_s8", "vabaq_u16",
    "vabaq_u32", "vabaq_u8", "vabd_f32", "vabd_f64", "vabd_s16", "vabd_s32", "vabd_s8", "vabd_u16",
    "vabd_u32", "vabd_u8", "vabdd_f64", "vabdl_high_s16", "vabdl_high_s32", "vabdl_high_s8", "vabdl_high_u16",
    "vabdl_high_u32", "vabdl_high_u8", "vabdl_s16", "vabdl_s32", "vabdl_s8", "vabdl_u16", "vabdl_u32",
    "vabdl_u8", "vabdq_f32", "vabdq_f64", "vabdq_s16", "vabdq_s32", "vabdq_s8", "vabdq_u16", "vabdq_u32",
    "vabdq_u8", "vabds_f32", "vabs_f32", "vabs_f64", "vabs_s16", "vabs_s32", "vabs_s64", "vabs_s8",
    "vabsd_s64", "vabsq_f32", "vabsq_f64", "vabsq_s16", "vabsq_s32", "vabsq_s64", "vabsq_s8", "vadd_f32",
    "vadd_f64", "vadd_s16", "vadd_s32", "vadd_s64", "vadd_s8", "vadd_u16", "vadd_u32", "vadd_u64", "vadd_u8",
    "vaddd_s64", "vaddd_u64", "vaddhn_high_s16", "vaddhn_high_s32", "vaddhn_high_s64", "vaddhn_high_u16",
    "vaddhn_high_u32", "vaddhn_high_u64", "vaddhn_s16", "vaddhn_s32", "vaddhn_s64", "vaddhn_u16",
    "vaddhn_u32", "vaddhn_u64", "vaddl_high_s16", "vaddl_high_s32", "vaddl_high_s8", "vaddl_high_u16",
    "vaddl_high_u32", "vaddl_high_u8", "vaddl_s16", "vaddl_s32", "vaddl_s8", "vaddl_u16", "vaddl_u32",
    "vaddl_u8", "vaddlv_s16", "vaddlv_s32", "vaddlv_s8", "vaddlv_u16", "vaddlv_u32", "vaddlv_u8",
    "vaddlvq_s16", "vaddlvq_s32", "vaddlvq_s8", "vaddlvq_u16", "vaddlvq_u32", "vaddlvq_u8", "vaddq_f32",
    "vaddq_f64", "vaddq_s16", "vaddq_s32", "vaddq_s64", "vaddq_s8", "vaddq_u16", "vaddq_u32", "vaddq_u64",
    "vaddq_u8", "vaddv_f32", "vaddv_s16", "vaddv_s32", "vaddv_s8", "vaddv_u16", "vaddv_u32", "vaddv_u8",
    "vaddvq_f32", "vaddvq_f64", "vaddvq_s16", "vaddvq_s32", "vaddvq_s64", "vaddvq_s8", "vaddvq_u16",
    "vaddvq_u32", "vaddvq_u64", "vaddvq_u8", "vaddw_high_s16", "vaddw_high_s32", "vaddw_high_s8",
    "vaddw_high_u16", "vaddw_high_u32", "vaddw_high_u8", "vaddw_s16", "vaddw_s32", "vaddw_s8", "vaddw_u16",
    "vaddw_u32", "vaddw_u8", "vand_s16", "vand_s32", "vand_s64", "vand_s8", "vand_u16", "vand_u32",
    "vand_u64", "vand_u8", "vandq_s16", "vandq_s32", "vandq_s64", "vandq_s8", "vandq_u16", "vandq_u32",
    "vandq_u64", "vandq_u8", "vbic_s16", "vbic_s32", "vbic_s64", "vbic_s8", "vbic_u16", "vbic_u32",
    "vbic_u64", "vbic_u8", "vbicq_s16", "vbicq_s32", "vbicq_s64", "vbicq_s8", "vbicq_u16", "vbicq_u32",
    "vbicq_u64", "vbicq_u8", "vbsl_f16", "vbsl_f32", "vbsl_f64", "vbsl_p16", "vbsl_p64", "vbsl_p8",
    "vbsl_s16", "vbsl_s32", "vbsl_s64", "vbsl_s8", "vbsl_u16", "vbsl_u32", "vbsl_u64", "vbsl_u8", "vbslq_f16",
    "vbslq_f32", "vbslq_f64", "vbslq_p16", "vbslq_p64", "vbslq_p8", "vbslq_s16", "vbslq_s32", "vbslq_s64",
    "vbslq_s8", "vbslq_u16", "vbslq_u32", "vbslq_u64", "vbslq_u8", "vcage_f32", "vcage_f64", "vcaged_f64",
    "vcageq_f32", "vcageq_f64", "vcages_f32", "vcagt_f32", "vcagt_f64", "vcagtd_f64", "vcagtq_f32",
    "vcagtq_f64", "vcagts_f32", "vcale_f32", "vcale_f64", "vcaled_f64", "vcaleq_f32", "vcaleq_f64",
    "vcales_f32", "vcalt_f32", "vcalt_f64", "vcaltd_f64", "vcaltq_f32", "vcaltq_f64", "vcalts_f32",
    "vceq_f32", "vceq_f64", "vceq_p64", "vceq_p8", "vceq_s16", "vceq_s32", "vceq_s64", "vceq_s8", "vceq_u16",
    "vceq_u32", "vceq_u64", "vceq_u8", "vceqd_f64", "vceqd_s64", "vceqd_u64", "vceqq_f32", "vceqq_f64",
    "vceqq_p64", "vceqq_p8", "vceqq_s16", "vceqq_s32", "vceqq_s64", "vceqq_s8", "vceqq_u16", "vceqq_u32",
    "vceqq_u64", "vceqq_u8", "vceqs_f32", "vceqz_f32", "vceqz_f64", "vceqz_p64", "vceqz_p8", "vceqz_s16",
    "vceqz_s32", "vceqz_s64", "vceqz_s8", "vceqz_u16", "vceqz_u32", "vceqz_u64", "vceqz_u8", "vceqzd_f64",
    "vceqzd_s64", "vceqzd_u64", "vceqzq_f32", "vceqzq_f64", "vceqzq_p64", "vceqzq_p8", "vceqzq_s16",
    "vceqzq_s32", "vceqzq_s64", "vceqzq_s8", "vceqzq_u16", "vceqzq_u32", "vceqzq_u64", "vceqzq_u8",
    "vceqzs_f32", "vcge_f32", "vcge_f64", "vcge_s16", "vcge_s32", "vcge_s64", "vcge_s8", "vcge_u16",
    "vcge_u32", "vcge_u64", "vcge_u8", "vcged_f64", "vcged_s64", "vcged_u64", "vcgeq_f32", "vcgeq_f64",
    "vcgeq_s16", "vcgeq_s32", "vcgeq_s64", "vcgeq_s8", "vcgeq_u16", "vcgeq_u32", "vcgeq_u64", "vcgeq_u8",
    "vcges_f32", "vcgez_f32", "vcgez_f64", "vcgez_s16", "vcgez_s32", "vcgez_s64", "vcgez_s8", "vcgezd_f64",
    "vcgezd_s64", "vcgezq_f32", "vcgezq_f64", "vcgezq_s16", "vcgezq_s32", "vcgezq_s64", "vcgezq_s8",
    "vcgezs_f32", "vcgt_f32", "vcgt_f64", "vcgt_s16", "vcgt_s32", "vcgt_s64", "vcgt_s8", "vcgt_u16",
    "vcgt_u32", "vcgt_u64", "vcgt_u8", "vcgtd_f64", "vcgtd_s64", "vcgtd_u64", "vcgtq_f32", "vcgtq_f64",
    "vcgtq_s16", "vcgtq_s32", "vcgtq_s64", "vcgtq_s8", "vcgtq_u16", "vcgtq_u32", "vcgtq_u64", "vcgtq_u8",
    "vcgts_f32", "vcgtz_f32", "vcgtz_f64", "vcgtz_s16", "vcgtz_s32", "vcgtz_s64", "vcgtz_s8", "vcgtzd_f64",
    "vcgtzd_s64", "vcgtzq_f32", "vcgtzq_f64", "vcgtzq_s16", "vcgtzq_s32", "vcgtzq_s64", "vcgtzq_s8",
    "vcgtzs_f32", "vcle_f32", "vcle_f64", "vcle_s16", "vcle_s32", "vcle_s64", "vcle_s8", "vcle_u16",
    "vcle_u32", "vcle_u64", "vcle_u8", "vcled_f64", "vcled_s64", "vcled_u64", "vcleq_f32", "vcleq_f64",
    "vcleq_s16", "vcleq_s32", "vcleq_s64", "vcleq_s8", "vcleq_u16", "vcleq_u32", "vcleq_u64", "vcleq_u8",
    "vcles_f32", "vclez_f32", "vclez_f64", "vclez_s16", "vclez_s32", "vclez_s64", "vclez_s8", "vclezd_f64",
    "vclezd_s64", "vclezq_f32", "vclezq_f64", "vclezq_s16", "vclezq_s32", "vclezq_s64", "vclezq_s8",
    "vclezs_f32", "vcls_s16", "vcls_s32", "vcls_s8", "vcls_u16", "vcls_u32", "vcls_u8", "vclsq_s16",
    "vclsq_s32", "vclsq_s8", "vclsq_u16", "vclsq_u32", "vclsq_u8", "vclt_f32", "vclt_f64", "vclt_s16",
    "vclt_s32", "vclt_s64", "vclt_s8", "vclt_u16", "vclt_u32", "vclt_u64", "vclt_u8", "vcltd_f64",
    "vcltd_s64", "vcltd_u64", "vcltq_f32", "vcltq_f64", "vcltq_s16", "vcltq_s32", "vcltq_s64", "vcltq_s8",
    "vcltq_u16", "vcltq_u32", "vcltq_u64", "vcltq_u8", "vclts_f32", "vcltz_f32", "vcltz_f64", "vcltz_s16",
    "vcltz_s32", "vcltz_s64", "vcltz_s8", "vcltzd_f64", "vcltzd_s64", "vcltzq_f32", "vcltzq_f64",
    "vcltzq_s16", "vcltzq_s32", "vcltzq_s64", "vcltzq_s8", "vcltzs_f32", "vclz_s16", "vclz_s32", "vclz_s8",
    "vclz_u16", "vclz_u32", "vclz_u8", "vclzq_s16", "vclzq_s32", "vclzq_s8", "vclzq_u16", "vclzq_u32",
    "vclzq_u8", "vcnt_p8", "vcnt_s8", "vcnt_u8", "vcntq_p8", "vcntq_s8", "vcntq_u8", "vcombine_f16",
    "vcombine_f32", "vcombine_f64", "vcombine_p16", "vcombine_p64", "vcombine_p8", "vcombine_s16",
    "vcombine_s32", "vcombine_s64", "vcombine_s8", "vcombine_u16", "vcombine_u32", "vcombine_u64",
    "vcombine_u8", "vcopy_lane_f32", "vcopy_lane_f64", "vcopy_lane_p16", "vcopy_lane_p64", "vcopy_lane_p8",
    "vcopy_lane_s16", "vcopy_lane_s32", "vcopy_lane_s64", "vcopy_lane_s8", "vcopy_lane_u16", "vcopy_lane_u32",
    "vcopy_lane_u64", "vcopy_lane_u8", "vcopy_laneq_f32", "vcopy_laneq_f64", "vcopy_laneq_p16",
    "vcopy_laneq_p64", "vcopy_laneq_p8", "vcopy_laneq_s16", "vcopy_laneq_s32", "vcopy_laneq_s64",
    "vcopy_laneq_s8", "vcopy_laneq_u16", "vcopy_laneq_u32", "vcopy_laneq_u64", "vcopy_laneq_u8",
    "vcopyq_lane_f32", "vcopyq_lane_f64", "vcopyq_lane_p16", "vcopyq_lane_p64", "vcopyq_lane_p8",
    "vcopyq_lane_s16", "vcopyq_lane_s32", "vcopyq_lane_s64", "vcopyq_lane_s8", "vcopyq_lane_u16",
    "vcopyq_lane_u32", "vcopyq_lane_u64", "vcopyq_lane_u8", "vcopyq_laneq_f32", "vcopyq_laneq_f64",
    "vcopyq_laneq_p16", "vcopyq_laneq_p64", "vcopyq_laneq_p8", "vcopyq_laneq_s16", "vcopyq_laneq_s32",
    "vcopyq_laneq_s64", "vcopyq_laneq_s8", "vcopyq_laneq_u16", "vcopyq_laneq_u32", "vcopyq_laneq_u64",
    "vcopyq_laneq_u8", "vcreate_f16", "vcreate_f32", "vcreate_f64", "vcreate_p16", "vcreate_p64",
    "vcreate_p8", "vcreate_s16", "vcreate_s32", "vcreate_s64", "vcreate_s8", "vcreate_u16", "vcreate_u32",
    "vcreate_u64", "vcreate_u8", "vcvt_f16_f32", "vcvt_f32_f16", "vcvt_f32_f64", "vcvt_f32_s32",
    "vcvt_f32_u32", "vcvt_f64_f32", "vcvt_f64_s64", "vcvt_f64_u64", "vcvt_high_f16_f32", "vcvt_high_f32_f16",
    "vcvt_high_f32_f64", "vcvt_high_f64_f32", "vcvt_n_f32_s32", "vcvt_n_f32_u32", "vcvt_n_f64_s64",
    "vcvt_n_f64_u64", "vcvt_n_s32_f32", "vcvt_n_s64_f64", "vcvt_n_u32_f32", "vcvt_n_u64_f64", "vcvt_s32_f32",
    "vcvt_s64_f64", "vcvt_u32_f32", "vcvt_u64_f64", "vcvta_s32_f32", "vcvta_s64_f64", "vcvta_u32_f32",
    "vcvta_u64_f64", "vcvtad_s64_f64", "vcvtad_u64_f64", "vcvtaq_s32_f32", "vcvtaq_s64_f64", "vcvtaq_u32_f32",
    "vcvtaq_u64_f64", "vcvtas_s32_f32", "vcvtas_u32_f32", "vcvtd_f64_s64", "vcvtd_f64_u64", "vcvtd_n_f64_s64",
    "vcvtd_n_f64_u64", "vcvtd_n_s64_f64", "vcvtd_n_u64_f64", "vcvtd_s64_f64", "vcvtd_u64_f64",
    "vcvtm_s32_f32", "vcvtm_s64_f64", "vcvtm_u32_f32", "vcvtm_u64_f64", "vcvtmd_s64_f64", "vcvtmd_u64_f64",
    "vcvtmq_s32_f32", "vcvtmq_s64_f64", "vcvtmq_u32_f32", "vcvtmq_u64_f64", "vcvtms_s32_f32",
    "vcvtms_u32_f32", "vcvtn_s32_f32", "vcvtn_s64_f64", "vcvtn_u32_f32", "vcvtn_u64_f64", "vcvtnd_s64_f64",
    "vcvtnd_u64_f64", "vcvtnq_s32_f32", "vcvtnq_s64_f64", "vcvtnq_u32_f32", "vcvtnq_u64_f64",
    "vcvtns_s32_f32", "vcvtns_u32_f32", "vcvtp_s32_f32", "vcvtp_s64_f64", "vcvtp_u32_f32", "vcvtp_u64_f64",
    "vcvtpd_s64_f64", "vcvtpd_u64_f64", "vcvtpq_s32_f32", "vcvtpq_s64_f64", "vcvtpq_u32_f32",
    "vcvtpq_u64_f64", "vcvtps_s32_f32", "vcvtps_u32_f32", "vcvtq_f32_s32", "vcvtq_f32_u32", "vcvtq_f64_s64",
    "vcvtq_f64_u64", "vcvtq_n_f32_s32", "vcvtq_n_f32_u32", "vcvtq_n_f64_s64", "vcvtq_n_f64_u64",
    "vcvtq_n_s32_f32", "vcvtq_n_s64_f64", "vcvtq_n_u32_f32", "vcvtq_n_u64_f64", "vcvtq_s32_f32",
    "vcvtq_s64_f64", "vcvtq_u32_f32", "vcvtq_u64_f64", "vcvts_f32_s32", "vcvts_f32_u32", "vcvts_n_f32_s32",
    "vcvts_n_f32_u32", "vcvts_n_s32_f32", "vcvts_n_u32_f32", "vcvts_s32_f32", "vcvts_u32_f32",
    "vcvtx_f32_f64", "vcvtx_high_f32_f64", "vcvtxd_f32_f64", "vdiv_f32", "vdiv_f64", "vdivq_f32", "vdivq_f64",
    "vdup_lane_f16", "vdup_lane_f32", "vdup_lane_f64", "vdup_lane_p16", "vdup_lane_p64", "vdup_lane_p8",
    "vdup_lane_s16", "vdup_lane_s32", "vdup_lane_s64", "vdup_lane_s8", "vdup_lane_u16", "vdup_lane_u32",
    "vdup_lane_u64", "vdup_lane_u8", "vdup_laneq_f16", "vdup_laneq_f32", "vdup_laneq_f64", "vdup_laneq_p16",
    "vdup_laneq_p64", "vdup_laneq_p8", "vdup_laneq_s16", "vdup_laneq_s32", "vdup_laneq_s64", "vdup_laneq_s8",
    "vdup_laneq_u16", "vdup_laneq_u32", "vdup_laneq_u64", "vdup_laneq_u8", "vdup_n_f16", "vdup_n_f32",
    "vdup_n_f64", "vdup_n_p16", "vdup_n_p64", "vdup_n_p8", "vdup_n_s16", "vdup_n_s32", "vdup_n_s64",
    "vdup_n_s8", "vdup_n_u16", "vdup_n_u32", "vdup_n_u64", "vdup_n_u8", "vdupb_lane_p8", "vdupb_lane_s8",
    "vdupb_lane_u8", "vdupb_laneq_p8", "vdupb_laneq_s8", "vdupb_laneq_u8", "vdupd_lane_f64", "vdupd_lane_s64",
    "vdupd_lane_u64", "vdupd_laneq_f64", "vdupd_laneq_s64", "vdupd_laneq_u64", "vduph_lane_f16",
    "vduph_lane_p16", "vduph_lane_s16", "vduph_lane_u16", "vduph_laneq_f16", "vduph_laneq_p16",
    "vduph_laneq_s16", "vduph_laneq_u16", "vdupq_lane_f16", "vdupq_lane_f32", "vdupq_lane_f64",
    "vdupq_lane_p16", "vdupq_lane_p64", "vdupq_lane_p8", "vdupq_lane_s16", "vdupq_lane_s32", "vdupq_lane_s64",
    "vdupq_lane_s8", "vdupq_lane_u16", "vdupq_lane_u32", "vdupq_lane_u64", "vdupq_lane_u8", "vdupq_laneq_f16",
    "vdupq_laneq_f32", "vdupq_laneq_f64", "vdupq_laneq_p16", "vdupq_laneq_p64", "vdupq_laneq_p8",
    "vdupq_laneq_s16", "vdupq_laneq_s32", "vdupq_laneq_s64", "vdupq_laneq_s8", "vdupq_laneq_u16",
    "vdupq_laneq_u32", "vdupq_laneq_u64", "vdupq_laneq_u8", "vdupq_n_f16", "vdupq_n_f32", "vdupq_n_f64",
    "vdupq_n_p16", "vdupq_n_p64", "vdupq_n_p8", "vdupq_n_s16", "vdupq_n_s32", "vdupq_n_s64", "vdupq_n_s8",
    "vdupq_n_u16", "vdupq_n_u32", "vdupq_n_u64", "vdupq_n_u8", "vdups_lane_f32", "vdups_lane_s32",
    "vdups_lane_u32", "vdups_laneq_f32", "vdups_laneq_s32", "vdups_laneq_u32", "veor_s16", "veor_s32",
    "veor_s64", "veor_s8", "veor_u16", "veor_u32", "veor_u64", "veor_u8", "veorq_s16", "veorq_s32",
    "veorq_s64", "veorq_s8", "veorq_u16", "veorq_u32", "veorq_u64", "veorq_u8", "vext_f16", "vext_f32",
    "vext_f64", "vext_p16", "vext_p64", "vext_p8", "vext_s16", "vext_s32", "vext_s64", "vext_s8", "vext_u16",
    "vext_u32", "vext_u64", "vext_u8", "vextq_f16", "vextq_f32", "vextq_f64", "vextq_p16", "vextq_p64",
    "vextq_p8", "vextq_s16", "vextq_s32", "vextq_s64", "vextq_s8", "vextq_u16", "vextq_u32", "vextq_u64",
    "vextq_u8", "vfma_f32", "vfma_f64", "vfma_lane_f32", "vfma_lane_f64", "vfma_laneq_f32", "vfma_laneq_f64",
    "vfma_n_f32", "vfma_n_f64", "vfmad_lane_f64", "vfmad_laneq_f64", "vfmaq_f32", "vfmaq_f64",
    "vfmaq_lane_f32", "vfmaq_lane_f64", "vfmaq_laneq_f32", "vfmaq_laneq_f64", "vfmaq_n_f32", "vfmaq_n_f64",
    "vfmas_lane_f32", "vfmas_laneq_f32", "vfms_f32", "vfms_f64", "vfms_lane_f32", "vfms_lane_f64",
    "vfms_laneq_f32", "vfms_laneq_f64", "vfms_n_f32", "vfms_n_f64", "vfmsd_lane_f64", "vfmsd_laneq_f64",
    "vfmsq_f32", "vfmsq_f64", "vfmsq_lane_f32", "vfmsq_lane_f64", "vfmsq_laneq_f32", "vfmsq_laneq_f64",
    "vfmsq_n_f32", "vfmsq_n_f64", "vfmss_lane_f32", "vfmss_laneq_f32", "vget_high_f16", "vget_high_f32",
    "vget_high_f64", "vget_high_p16", "vget_high_p64", "vget_high_p8", "vget_high_s16", "vget_high_s32",
    "vget_high_s64", "vget_high_s8", "vget_high_u16", "vget_high_u32", "vget_high_u64", "vget_high_u8",
    "vget_lane_f16", "vget_lane_f32", "vget_lane_f64", "vget_lane_p16", "vget_lane_p64", "vget_lane_p8",
    "vget_lane_s16", "vget_lane_s32", "vget_lane_s64", "vget_lane_s8", "vget_lane_u16", "vget_lane_u32",
    "vget_lane_u64", "vget_lane_u8", "vget_low_f16", "vget_low_f32", "vget_low_f64", "vget_low_p16",
    "vget_low_p64", "vget_low_p8", "vget_low_s16", "vget_low_s32", "vget_low_s64", "vget_low_s8",
    "vget_low_u16", "vget_low_u32", "vget_low_u64", "vget_low_u8", "vgetq_lane_f16", "vgetq_lane_f32",
    "vgetq_lane_f64", "vgetq_lane_p16", "vgetq_lane_p64", "vgetq_lane_p8", "vgetq_lane_s16", "vgetq_lane_s32",
    "vgetq_lane_s64", "vgetq_lane_s8", "vgetq_lane_u16", "vgetq_lane_u32", "vgetq_lane_u64", "vgetq_lane_u8",
    "vhadd_s16", "vhadd_s32", "vhadd_s8", "vhadd_u16", "vhadd_u32", "vhadd_u8", "vhaddq_s16", "vhaddq_s32",
    "vhaddq_s8", "vhaddq_u16", "vhaddq_u32", "vhaddq_u8", "vhsub_s16", "vhsub_s32", "vhsub_s8", "vhsub_u16",
    "vhsub_u32", "vhsub_u8", "vhsubq_s16", "vhsubq_s32", "vhsubq_s8", "vhsubq_u16", "vhsubq_u32", "vhsubq_u8",
    "vld1_dup_f16", "vld1_dup_f32", "vld1_dup_f64", "vld1_dup_p16", "vld1_dup_p64", "vld1_dup_p8",
    "vld1_dup_s16", "vld1_dup_s32", "vld1_dup_s64", "vld1_dup_s8", "vld1_dup_u16", "vld1_dup_u32",
    "vld1_dup_u64", "vld1_dup_u8", "vld1_f16", "vld1_f16_x2", "vld1_f16_x3", "vld1_f16_x4", "vld1_f32",
    "vld1_f32_x2", "vld1_f32_x3", "vld1_f32_x4", "vld1_f64", "vld1_f64_x2", "vld1_f64_x3", "vld1_f64_x4",
    "vld1_lane_f16", "vld1_lane_f32", "vld1_lane_f64", "vld1_lane_p16", "vld1_lane_p64", "vld1_lane_p8",
    "vld1_lane_s16", "vld1_lane_s32", "vld1_lane_s64", "vld1_lane_s8", "vld1_lane_u16", "vld1_lane_u32",
    "vld1_lane_u64", "vld1_lane_u8", "vld1_p16", "vld1_p16_x2", "vld1_p16_x3", "vld1_p16_x4", "vld1_p64",
    "vld1_p64_x2", "vld1_p64_x3", "vld1_p64_x4", "vld1_p8", "vld1_p8_x2", "vld1_p8_x3", "vld1_p8_x4",
    "vld1_s16", "vld1_s16_x2", "vld1_s16_x3", "vld1_s16_x4", "vld1_s32", "vld1_s32_x2", "vld1_s32_x3",
    "vld1_s32_x4", "vld1_s64", "vld1_s64_x2", "vld1_s64_x3", "vld1_s64_x4", "vld1_s8", "vld1_s8_x2",
    "vld1_s8_x3", "vld1_s8_x4", "vld1_u16", "vld1_u16_x2", "vld1_u16_x3", "vld1_u16_x4", "vld1_u32",
    "vld1_u32_x2", "vld1_u32_x3", "vld1_u32_x4", "vld1_u64", "vld1_u64_x2", "vld1_u64_x3", "vld1_u64_x4",
    "vld1_u8", "vld1_u8_x2", "vld1_u8_x3", "vld1_u8_x4", "vld1q_dup_f16", "vld1q_dup_f32", "vld1q_dup_f64",
    "vld1q_dup_p16", "vld1q_dup_p64", "vld1q_dup_p8", "vld1q_dup_s16", "vld1q_dup_s32", "vld1q_dup_s64",
    "vld1q_dup_s8", "vld1q_dup_u16", "vld1q_dup_u32", "vld1q_dup_u64", "vld1q_dup_u8", "vld1q_f16",
    "vld1q_f16_x2", "vld1q_f16_x3", "vld1q_f16_x4", "vld1q_f32", "vld1q_f32_x2", "vld1q_f32_x3",
    "vld1q_f32_x4", "vld1q_f64", "vld1q_f64_x2", "vld1q_f64_x3", "vld1q_f64_x4", "vld1q_lane_f16",
    "vld1q_lane_f32", "vld1q_lane_f64", "vld1q_lane_p16", "vld1q_lane_p64", "vld1q_lane_p8", "vld1q_lane_s16",
    "vld1q_lane_s32", "vld1q_lane_s64", "vld1q_lane_s8", "vld1q_lane_u16", "vld1q_lane_u32", "vld1q_lane_u64",
    "vld1q_lane_u8", "vld1q_p16", "vld1q_p16_x2", "vld1q_p16_x3", "vld1q_p16_x4", "vld1q_p64", "vld1q_p64_x2",
    "vld1q_p64_x3", "vld1q_p64_x4", "vld1q_p8", "vld1q_p8_x2", "vld1q_p8_x3", "vld1q_p8_x4", "vld1q_s16",
    "vld1q_s16_x2", "vld1q_s16_x3", "vld1q_s16_x4", "vld1q_s32", "vld1q_s32_x2", "vld1q_s32_x3",
    "vld1q_s32_x4", "vld1q_s64", "vld1q_s64_x2", "vld1q_s64_x3", "vld1q_s64_x4", "vld1q_s8", "vld1q_s8_x2",
    "vld1q_s8_x3", "vld1q_s8_x4", "vld1q_u16", "vld1q_u16_x2", "vld1q_u16_x3", "vld1q_u16_x4", "vld1q_u32",
    "vld1q_u32_x2", "vld1q_u32_x3", "vld1q_u32_x4", "vld1q_u64", "vld1q_u64_x2", "vld1q_u64_x3",
    "vld1q_u64_x4", "vld1q_u8", "vld1q_u8_x2", "vld1q_u8_x3", "vld1q_u8_x4", "vld2_dup_f16", "vld2_dup_f32",
    "vld2_dup_f64", "vld2_dup_p16", "vld2_dup_p64", "vld2_dup_p8", "vld2_dup_s16", "vld2_dup_s32",
    "vld2_dup_s64", "vld2_dup_s8", "vld2_dup_u16", "vld2_dup_u32", "vld2_dup_u64", "vld2_dup_u8", "vld2_f16",
    "vld2_f32", "vld2_f64", "vld2_lane_f16", "vld2_lane_f32", "vld2_lane_f64", "vld2_lane_p16",
    "vld2_lane_p64", "vld2_lane_p8", "vld2_lane_s16", "vld2_lane_s32", "vld2_lane_s64", "vld2_lane_s8",
    "vld2_lane_u16", "vld2_lane_u32", "vld2_lane_u64", "vld2_lane_u8", "vld2_p16", "vld2_p64", "vld2_p8",
    "vld2_s16", "vld2_s32", "vld2_s64", "vld2_s8", "vld2_u16", "vld2_u32", "vld2_u64", "vld2_u8",
    "vld2q_dup_f16", "vld2q_dup_f32", "vld2q_dup_f64", "vld2q_dup_p16", "vld2q_dup_p64", "vld2q_dup_p8",
    "vld2q_dup_s16", "vld2q_dup_s32", "vld2q_dup_s64", "vld2q_dup_s8", "vld2q_dup_u16", "vld2q_dup_u32",
    "vld2q_dup_u64", "vld2q_dup_u8", "vld2q_f16", "vld2q_f32", "vld2q_f64", "vld2q_lane_f16",
    "vld2q_lane_f32", "vld2q_lane_f64", "vld2q_lane_p16", "vld2q_lane_p64", "vld2q_lane_p8", "vld2q_lane_s16",
    "vld2q_lane_s32", "vld2q_lane_s64", "vld2q_lane_s8", "vld2q_lane_u16", "vld2q_lane_u32", "vld2q_lane_u64",
    "vld2q_lane_u8", "vld2q_p16", "vld2q_p64", "vld2q_p8", "vld2q_s16", "vld2q_s32", "vld2q_s64", "vld2q_s8",
    "vld2q_u16", "vld2q_u32", "vld2q_u64", "vld2q_u8", "vld3_dup_f16", "vld3_dup_f32", "vld3_dup_f64",
    "vld3_dup_p16", "vld3_dup_p64", "vld3_dup_p8", "vld3_dup_s16", "vld3_dup_s32", "vld3_dup_s64",
    "vld3_dup_s8", "vld3_dup_u16", "vld3_dup_u32", "vld3_dup_u64", "vld3_dup_u8", "vld3_f16", "vld3_f32",
    "vld3_f64", "vld3_lane_f16", "vld3_lane_f32", "vld3_lane_f64", "vld3_lane_p16", "vld3_lane_p64",
    "vld3_lane_p8", "vld3_lane_s16", "vld3_lane_s32", "vld3_lane_s64", "vld3_lane_s8", "vld3_lane_u16",
    "vld3_lane_u32", "vld3_lane_u64", "vld3_lane_u8", "vld3_p16", "vld3_p64", "vld3_p8", "vld3_s16",
    "vld3_s32", "vld3_s64", "vld3_s8", "vld3_u16", "vld3_u32", "vld3_u64", "vld3_u8", "vld3q_dup_f16",
    "vld3q_dup_f32", "vld3q_dup_f64", "vld3q_dup_p16", "vld3q_dup_p64", "vld3q_dup_p8", "vld3q_dup_s16",
    "vld3q_dup_s32", "vld3q_dup_s64", "vld3q_dup_s8", "vld3q_dup_u16", "vld3q_dup_u32", "vld3q_dup_u64",
    "vld3q_dup_u8", "vld3q_f16", "vld3q_f32", "vld3q_f64", "vld3q_lane_f16", "vld3q_lane_f32",
    "vld3q_lane_f64", "vld3q_lane_p16", "vld3q_lane_p64", "vld3q_lane_p8", "vld3q_lane_s16", "vld3q_lane_s32",
    "vld3q_lane_s64", "vld3q_lane_s8", "vld3q_lane_u16", "vld3q_lane_u32", "vld3q_lane_u64", "vld3q_lane_u8",
    "vld3q_p16", "vld3q_p64", "vld3q_p8", "vld3q_s16", "vld3q_s32", "vld3q_s64", "vld3q_s8", "vld3q_u16",
    "vld3q_u32", "vld3q_u64", "vld3q_u8", "vld4_dup_f16", "vld4_dup_f32", "vld4_dup_f64", "vld4_dup_p16",
    "vld4_dup_p64", "vld4_dup_p8", "vld4_dup_s16", "vld4_dup_s32", "vld4_dup_s64", "vld4_dup_s8",
    "vld4_dup_u16", "vld4_dup_u32", "vld4_dup_u64", "vld4_dup_u8", "vld4_f16", "vld4_f32", "vld4_f64",
    "vld4_lane_f16", "vld4_lane_f32", "vld4_lane_f64", "vld4_lane_p16", "vld4_lane_p64", "vld4_lane_p8",
    "vld4_lane_s16", "vld4_lane_s32", "vld4_lane_s64", "vld4_lane_s8", "vld4_lane_u16", "vld4_lane_u32",
    "vld4_lane_u64", "vld4_lane_u8", "vld4_p16", "vld4_p64", "vld4_p8", "vld4_s16", "vld4_s32", "vld4_s64",
    "vld4_s8", "vld4_u16", "vld4_u32", "vld4_u64", "vld4_u8", "vld4q_dup_f16", "vld4q_dup_f32",
    "vld4q_dup_f64", "vld4q_dup_p16", "vld4q_dup_p64", "vld4q_dup_p8", "vld4q_dup_s16", "vld4q_dup_s32",
    "vld4q_dup_s64", "vld4q_dup_s8", "vld4q_dup_u16", "vld4q_dup_u32", "vld4q_dup_u64", "vld4q_dup_u8",
    "vld4q_f16", "vld4q_f32", "vld4q_f64", "vld4q_lane_f16", "vld4q_lane_f32", "vld4q_lane_f64",
    "vld4q_lane_p16", "vld4q_lane_p64", "vld4q_lane_p8", "vld4q_lane_s16", "vld4q_lane_s32", "vld4q_lane_s64",
    "vld4q_lane_s8", "vld4q_lane_u16", "vld4q_lane_u32", "vld4q_lane_u64", "vld4q_lane_u8", "vld4q_p16",
    "vld4q_p64", "vld4q_p8", "vld4q_s16", "vld4q_s32", "vld4q_s64", "vld4q_s8", "vld4q_u16", "vld4q_u32",
    "vld4q_u64", "vld4q_u8", "vldrq_p128", "vmax_f32", "vmax_f64", "vmax_s16", "vmax_s32", "vmax_s8",
    "vmax_u16", "vmax_u32", "vmax_u8", "vmaxnm_f32", "vmaxnm_f64", "vmaxnmq_f32", "vmaxnmq_f64",
    "vmaxnmv_f32", "vmaxnmvq_f32", "vmaxnmvq_f64", "vmaxq_f32", "vmaxq_f64", "vmaxq_s16", "vmaxq_s32",
    "vmaxq_s8", "vmaxq_u16", "vmaxq_u32", "vmaxq_u8", "vmaxv_f32", "vmaxv_s16", "vmaxv_s32", "vmaxv_s8",
    "vmaxv_u16", "vmaxv_u32", "vmaxv_u8", "vmaxvq_f32", "vmaxvq_f64", "vmaxvq_s16", "vmaxvq_s32", "vmaxvq_s8",
    "vmaxvq_u16", "vmaxvq_u32", "vmaxvq_u8", "vmin_f32", "vmin_f64", "vmin_s16", "vmin_s32", "vmin_s8",
    "vmin_u16", "vmin_u32", "vmin_u8", "vminnm_f32", "vminnm_f64", "vminnmq_f32", "vminnmq_f64",
    "vminnmv_f32", "vminnmvq_f32", "vminnmvq_f64", "vminq_f32", "vminq_f64", "vminq_s16", "vminq_s32",
    "vminq_s8", "vminq_u16", "vminq_u32", "vminq_u8", "vminv_f32", "vminv_s16", "vminv_s32", "vminv_s8",
    "vminv_u16", "vminv_u32", "vminv_u8", "vminvq_f32", "vminvq_f64", "vminvq_s16", "vminvq_s32", "vminvq_s8",
    "vminvq_u16", "vminvq_u32", "vminvq_u8", "vmla_f32", "vmla_f64", "vmla_lane_f32", "vmla_lane_s16",
    "vmla_lane_s32", "vmla_lane_u16", "vmla_lane_u32", "vmla_laneq_f32", "vmla_laneq_s16", "vmla_laneq_s32",
    "vmla_laneq_u16", "vmla_laneq_u32", "vmla_n_f32", "vmla_n_s16", "vmla_n_s32", "vmla_n_u16", "vmla_n_u32",
    "vmla_s16", "vmla_s32", "vmla_s8", "vmla_u16", "vmla_u32", "vmla_u8", "vmlal_high_lane_s16",
    "vmlal_high_lane_s32", "vmlal_high_lane_u16", "vmlal_high_lane_u32", "vmlal_high_laneq_s16",
    "vmlal_high_laneq_s32", "vmlal_high_laneq_u16", "vmlal_high_laneq_u32", "vmlal_high_n_s16",
    "vmlal_high_n_s32", "vmlal_high_n_u16", "vmlal_high_n_u32", "vmlal_high_s16", "vmlal_high_s32",
    "vmlal_high_s8", "vmlal_high_u16", "vmlal_high_u32", "vmlal_high_u8", "vmlal_lane_s16", "vmlal_lane_s32",
    "vmlal_lane_u16", "vmlal_lane_u32", "vmlal_laneq_s16", "vmlal_laneq_s32", "vmlal_laneq_u16",
    "vmlal_laneq_u32", "vmlal_n_s16", "vmlal_n_s32", "vmlal_n_u16", "vmlal_n_u32", "vmlal_s16", "vmlal_s32",
    "vmlal_s8", "vmlal_u16", "vmlal_u32", "vmlal_u8", "vmlaq_f32", "vmlaq_f64", "vmlaq_lane_f32",
    "vmlaq_lane_s16", "vmlaq_lane_s32", "vmlaq_lane_u16", "vmlaq_lane_u32", "vmlaq_laneq_f32",
    "vmlaq_laneq_s16", "vmlaq_laneq_s32", "vmlaq_laneq_u16", "vmlaq_laneq_u32", "vmlaq_n_f32", "vmlaq_n_s16",
    "vmlaq_n_s32", "vmlaq_n_u16", "vmlaq_n_u32", "vmlaq_s16", "vmlaq_s32", "vmlaq_s8", "vmlaq_u16",
    "vmlaq_u32", "vmlaq_u8", "vmls_f32", "vmls_f64", "vmls_lane_f32", "vmls_lane_s16", "vmls_lane_s32",
    "vmls_lane_u16", "vmls_lane_u32", "vmls_laneq_f32", "vmls_laneq_s16", "vmls_laneq_s32", "vmls_laneq_u16",
    "vmls_laneq_u32", "vmls_n_f32", "vmls_n_s16", "vmls_n_s32", "vmls_n_u16", "vmls_n_u32", "vmls_s16",
    "vmls_s32", "vmls_s8", "vmls_u16", "vmls_u32", "vmls_u8", "vmlsl_high_lane_s16", "vmlsl_high_lane_s32",
    "vmlsl_high_lane_u16", "vmlsl_high_lane_u32", "vmlsl_high_laneq_s16", "vmlsl_high_laneq_s32",
    "vmlsl_high_laneq_u16", "vmlsl_high_laneq_u32", "vmlsl_high_n_s16", "vmlsl_high_n_s32",
    "vmlsl_high_n_u16", "vmlsl_high_n_u32", "vmlsl_high_s16", "vmlsl_high_s32", "vmlsl_high_s8",
    "vmlsl_high_u16", "vmlsl_high_u32", "vmlsl_high_u8", "vmlsl_lane_s16", "vmlsl_lane_s32", "vmlsl_lane_u16",
    "vmlsl_lane_u32", "vmlsl_laneq_s16", "vmlsl_laneq_s32", "vmlsl_laneq_u16", "vmlsl_laneq_u32",
    "vmlsl_n_s16", "vmlsl_n_s32", "vmlsl_n_u16", "vmlsl_n_u32", "vmlsl_s16", "vmlsl_s32", "vmlsl_s8",
    "vmlsl_u16", "vmlsl_u32", "vmlsl_u8", "vmlsq_f32", "vmlsq_f64", "vmlsq_lane_f32", "vmlsq_lane_s16",
    "vmlsq_lane_s32", "vmlsq_lane_u16", "vmlsq_lane_u32", "vmlsq_laneq_f32", "vmlsq_laneq_s16",
    "vmlsq_laneq_s32", "vmlsq_laneq_u16", "vmlsq_laneq_u32", "vmlsq_n_f32", "vmlsq_n_s16", "vmlsq_n_s32",
    "vmlsq_n_u16", "vmlsq_n_u32", "vmlsq_s16", "vmlsq_s32", "vmlsq_s8", "vmlsq_u16", "vmlsq_u32", "vmlsq_u8",
    "vmov_n_f16", "vmov_n_f32", "vmov_n_f64", "vmov_n_p16", "vmov_n_p64", "vmov_n_p8", "vmov_n_s16",
    "vmov_n_s32", "vmov_n_s64", "vmov_n_s8", "vmov_n_u16", "vmov_n_u32", "vmov_n_u64", "vmov_n_u8",
    "vmovl_high_s16", "vmovl_high_s32", "vmovl_high_s8", "vmovl_high_u16", "vmovl_high_u32", "vmovl_high_u8",
    "vmovl_s16", "vmovl_s32", "vmovl_s8", "vmovl_u16", "vmovl_u32", "vmovl_u8", "vmovn_high_s16",
    "vmovn_high_s32", "vmovn_high_s64", "vmovn_high_u16", "vmovn_high_u32", "vmovn_high_u64", "vmovn_s16",
    "vmovn_s32", "vmovn_s64", "vmovn_u16", "vmovn_u32", "vmovn_u64", "vmovq_n_f16", "vmovq_n_f32",
    "vmovq_n_f64", "vmovq_n_p16", "vmovq_n_p64", "vmovq_n_p8", "vmovq_n_s16", "vmovq_n_s32", "vmovq_n_s64",
    "vmovq_n_s8", "vmovq_n_u16", "vmovq_n_u32", "vmovq_n_u64", "vmovq_n_u8", "vmul_f32", "vmul_f64",
    "vmul_lane_f32", "vmul_lane_f64", "vmul_lane_s16", "vmul_lane_s32", "vmul_lane_u16", "vmul_lane_u32",
    "vmul_laneq_f32", "vmul_laneq_f64", "vmul_laneq_s16", "vmul_laneq_s32", "vmul_laneq_u16",
    "vmul_laneq_u32", "vmul_n_f32", "vmul_n_f64", "vmul_n_s16", "vmul_n_s32", "vmul_n_u16", "vmul_n_u32",
    "vmul_p8", "vmul_s16", "vmul_s32", "vmul_s8", "vmul_u16", "vmul_u32", "vmul_u8", "vmuld_lane_f64",
    "vmuld_laneq_f64", "vmull_high_lane_s16", "vmull_high_lane_s32", "vmull_high_lane_u16",
    "vmull_high_lane_u32", "vmull_high_laneq_s16", "vmull_high_laneq_s32", "vmull_high_laneq_u16",
    "vmull_high_laneq_u32", "vmull_high_n_s16", "vmull_high_n_s32", "vmull_high_n_u16", "vmull_high_n_u32",
    "vmull_high_p8", "vmull_high_s16", "vmull_high_s32", "vmull_high_s8", "vmull_high_u16", "vmull_high_u32",
    "vmull_high_u8", "vmull_lane_s16", "vmull_lane_s32", "vmull_lane_u16", "vmull_lane_u32",
    "vmull_laneq_s16", "vmull_laneq_s32", "vmull_laneq_u16", "vmull_laneq_u32", "vmull_n_s16", "vmull_n_s32",
    "vmull_n_u16", "vmull_n_u32", "vmull_p8", "vmull_s16", "vmull_s32", "vmull_s8", "vmull_u16", "vmull_u32",
    "vmull_u8", "vmulq_f32", "vmulq_f64", "vmulq_lane_f32", "vmulq_lane_f64", "vmulq_lane_s16",
    "vmulq_lane_s32", "vmulq_lane_u16", "vmulq_lane_u32", "vmulq_laneq_f32", "vmulq_laneq_f64",
    "vmulq_laneq_s16", "vmulq_laneq_s32", "vmulq_laneq_u16", "vmulq_laneq_u32", "vmulq_n_f32", "vmulq_n_f64",
    "vmulq_n_s16", "vmulq_n_s32", "vmulq_n_u16", "vmulq_n_u32", "vmulq_p8", "vmulq_s16", "vmulq_s32",
    "vmulq_s8", "vmulq_u16", "vmulq_u32", "vmulq_u8", "vmuls_lane_f32", "vmuls_laneq_f32", "vmulx_f32",
    "vmulx_f64", "vmulx_lane_f32", "vmulx_lane_f64", "vmulx_laneq_f32", "vmulx_laneq_f64", "vmulxd_f64",
    "vmulxd_lane_f64", "vmulxd_laneq_f64", "vmulxq_f32", "vmulxq_f64", "vmulxq_lane_f32", "vmulxq_lane_f64",
    "vmulxq_laneq_f32", "vmulxq_laneq_f64", "vmulxs_f32", "vmulxs_lane_f32", "vmulxs_laneq_f32", "vmvn_p8",
    "vmvn_s16", "vmvn_s32", "vmvn_s8", "vmvn_u16", "vmvn_u32", "vmvn_u8", "vmvnq_p8", "vmvnq_s16",
    "vmvnq_s32", "vmvnq_s8", "vmvnq_u16", "vmvnq_u32", "vmvnq_u8", "vneg_f32", "vneg_f64", "vneg_s16",
    "vneg_s32", "vneg_s64", "vneg_s8", "vnegd_s64", "vnegq_f32", "vnegq_f64", "vnegq_s16", "vnegq_s32",
    "vnegq_s64", "vnegq_s8", "vorn_s16", "vorn_s32", "vorn_s64", "vorn_s8", "vorn_u16", "vorn_u32",
    "vorn_u64", "vorn_u8", "vornq_s16", "vornq_s32", "vornq_s64", "vornq_s8", "vornq_u16", "vornq_u32",
    "vornq_u64", "vornq_u8", "vorr_s16", "vorr_s32", "vorr_s64", "vorr_s8", "vorr_u16", "vorr_u32",
    "vorr_u64", "vorr_u8", "vorrq_s16", "vorrq_s32", "vorrq_s64", "vorrq_s8", "vorrq_u16", "vorrq_u32",
    "vorrq_u64", "vorrq_u8", "vpadal_s16", "vpadal_s32", "vpadal_s8", "vpadal_u16", "vpadal_u32", "vpadal_u8",
    "vpadalq_s16", "vpadalq_s32", "vpadalq_s8", "vpadalq_u16", "vpadalq_u32", "vpadalq_u8", "vpadd_f32",
    "vpadd_s16", "vpadd_s32", "vpadd_s8", "vpadd_u16", "vpadd_u32", "vpadd_u8", "vpaddd_f64", "vpaddd_s64",
    "vpaddd_u64", "vpaddl_s16", "vpaddl_s32", "vpaddl_s8", "vpaddl_u16", "vpaddl_u32", "vpaddl_u8",
    "vpaddlq_s16", "vpaddlq_s32", "vpaddlq_s8", "vpaddlq_u16", "vpaddlq_u32", "vpaddlq_u8", "vpaddq_f32",
    "vpaddq_f64", "vpaddq_s16", "vpaddq_s32", "vpaddq_s64", "vpaddq_s8", "vpaddq_u16", "vpaddq_u32",
    "vpaddq_u64", "vpaddq_u8", "vpadds_f32", "vpmax_f32", "vpmax_s16", "vpmax_s32", "vpmax_s8", "vpmax_u16",
    "vpmax_u32", "vpmax_u8", "vpmaxnm_f32", "vpmaxnmq_f32", "vpmaxnmq_f64", "vpmaxnmqd_f64", "vpmaxnms_f32",
    "vpmaxq_f32", "vpmaxq_f64", "vpmaxq_s16", "vpmaxq_s32", "vpmaxq_s8", "vpmaxq_u16", "vpmaxq_u32",
    "vpmaxq_u8", "vpmaxqd_f64", "vpmaxs_f32", "vpmin_f32", "vpmin_s16", "vpmin_s32", "vpmin_s8", "vpmin_u16",
    "vpmin_u32", "vpmin_u8", "vpminnm_f32", "vpminnmq_f32", "vpminnmq_f64", "vpminnmqd_f64", "vpminnms_f32",
    "vpminq_f32", "vpminq_f64", "vpminq_s16", "vpminq_s32", "vpminq_s8", "vpminq_u16", "vpminq_u32",
    "vpminq_u8", "vpminqd_f64", "vpmins_f32", "vqabs_s16", "vqabs_s32", "vqabs_s64", "vqabs_s8", "vqabsb_s8",
    "vqabsd_s64", "vqabsh_s16", "vqabsq_s16", "vqabsq_s32", "vqabsq_s64", "vqabsq_s8", "vqabss_s32",
    "vqadd_s16", "vqadd_s32", "vqadd_s64", "vqadd_s8", "vqadd_u16", "vqadd_u32", "vqadd_u64", "vqadd_u8",
    "vqaddb_s8", "vqaddb_u8", "vqaddd_s64", "vqaddd_u64", "vqaddh_s16", "vqaddh_u16", "vqaddq_s16",
    "vqaddq_s32", "vqaddq_s64", "vqaddq_s8", "vqaddq_u16", "vqaddq_u32", "vqaddq_u64", "vqaddq_u8",
    "vqadds_s32", "vqadds_u32", "vqdmlal_high_lane_s16", "vqdmlal_high_lane_s32", "vqdmlal_high_laneq_s16",
    "vqdmlal_high_laneq_s32", "vqdmlal_high_n_s16", "vqdmlal_high_n_s32", "vqdmlal_high_s16",
    "vqdmlal_high_s32", "vqdmlal_lane_s16", "vqdmlal_lane_s32", "vqdmlal_laneq_s16", "vqdmlal_laneq_s32",
    "vqdmlal_n_s16", "vqdmlal_n_s32", "vqdmlal_s16", "vqdmlal_s32", "vqdmlalh_lane_s16", "vqdmlalh_laneq_s16",
    "vqdmlalh_s16", "vqdmlals_lane_s32", "vqdmlals_laneq_s32", "vqdmlals_s32", "vqdmlsl_high_lane_s16",
    "vqdmlsl_high_lane_s32", "vqdmlsl_high_laneq_s16", "vqdmlsl_high_laneq_s32", "vqdmlsl_high_n_s16",
    "vqdmlsl_high_n_s32", "vqdmlsl_high_s16", "vqdmlsl_high_s32", "vqdmlsl_lane_s16", "vqdmlsl_lane_s32",
    "vqdmlsl_laneq_s16", "vqdmlsl_laneq_s32", "vqdmlsl_n_s16", "vqdmlsl_n_s32", "vqdmlsl_s16", "vqdmlsl_s32",
    "vqdmlslh_lane_s16", "vqdmlslh_laneq_s16", "vqdmlslh_s16", "vqdmlsls_lane_s32", "vqdmlsls_laneq_s32",
    "vqdmlsls_s32", "vqdmulh_lane_s16", "vqdmulh_lane_s32", "vqdmulh_laneq_s16", "vqdmulh_laneq_s32",
    "vqdmulh_n_s16", "vqdmulh_n_s32", "vqdmulh_s16", "vqdmulh_s32", "vqdmulhh_lane_s16", "vqdmulhh_laneq_s16",
    "vqdmulhh_s16", "vqdmulhq_lane_s16", "vqdmulhq_lane_s32", "vqdmulhq_laneq_s16", "vqdmulhq_laneq_s32",
    "vqdmulhq_n_s16", "vqdmulhq_n_s32", "vqdmulhq_s16", "vqdmulhq_s32", "vqdmulhs_lane_s32",
    "vqdmulhs_laneq_s32", "vqdmulhs_s32", "vqdmull_high_lane_s16", "vqdmull_high_lane_s32",
    "vqdmull_high_laneq_s16", "vqdmull_high_laneq_s32", "vqdmull_high_n_s16", "vqdmull_high_n_s32",
    "vqdmull_high_s16", "vqdmull_high_s32", "vqdmull_lane_s16", "vqdmull_lane_s32", "vqdmull_laneq_s16",
    "vqdmull_laneq_s32", "vqdmull_n_s16", "vqdmull_n_s32", "vqdmull_s16", "vqdmull_s32", "vqdmullh_lane_s16",
    "vqdmullh_laneq_s16", "vqdmullh_s16", "vqdmulls_lane_s32", "vqdmulls_laneq_s32", "vqdmulls_s32",
    "vqmovn_high_s16", "vqmovn_high_s32", "vqmovn_high_s64", "vqmovn_high_u16", "vqmovn_high_u32",
    "vqmovn_high_u64", "vqmovn_s16", "vqmovn_s32", "vqmovn_s64", "vqmovn_u16", "vqmovn_u32", "vqmovn_u64",
    "vqmovnd_s64", "vqmovnd_u64", "vqmovnh_s16", "vqmovnh_u16", "vqmovns_s32", "vqmovns_u32",
    "vqmovun_high_s16", "vqmovun_high_s32", "vqmovun_high_s64", "vqmovun_s16", "vqmovun_s32", "vqmovun_s64",
    "vqmovund_s64", "vqmovunh_s16", "vqmovuns_s32", "vqneg_s16", "vqneg_s32", "vqneg_s64", "vqneg_s8",
    "vqnegb_s8", "vqnegd_s64", "vqnegh_s16", "vqnegq_s16", "vqnegq_s32", "vqnegq_s64", "vqnegq_s8",
    "vqnegs_s32", "vqrdmulh_lane_s16", "vqrdmulh_lane_s32", "vqrdmulh_laneq_s16", "vqrdmulh_laneq_s32",
    "vqrdmulh_n_s16", "vqrdmulh_n_s32", "vqrdmulh_s16", "vqrdmulh_s32", "vqrdmulhh_lane_s16",
    "vqrdmulhh_laneq_s16", "vqrdmulhh_s16", "vqrdmulhq_lane_s16", "vqrdmulhq_lane_s32", "vqrdmulhq_laneq_s16",
    "vqrdmulhq_laneq_s32", "vqrdmulhq_n_s16", "vqrdmulhq_n_s32", "vqrdmulhq_s16", "vqrdmulhq_s32",
    "vqrdmulhs_lane_s32", "vqrdmulhs_laneq_s32", "vqrdmulhs_s32", "vqrshl_s16", "vqrshl_s32", "vqrshl_s64",
    "vqrshl_s8", "vqrshl_u16", "vqrshl_u32", "vqrshl_u64", "vqrshl_u8", "vqrshlb_s8", "vqrshlb_u8",
    "vqrshld_s64", "vqrshld_u64", "vqrshlh_s16", "vqrshlh_u16", "vqrshlq_s16", "vqrshlq_s32", "vqrshlq_s64",
    "vqrshlq_s8", "vqrshlq_u16", "vqrshlq_u32", "vqrshlq_u64", "vqrshlq_u8", "vqrshls_s32", "vqrshls_u32",
    "vqrshrn_high_n_s16", "vqrshrn_high_n_s32", "vqrshrn_high_n_s64", "vqrshrn_high_n_u16",
    "vqrshrn_high_n_u32", "vqrshrn_high_n_u64", "vqrshrn_n_s16", "vqrshrn_n_s32", "vqrshrn_n_s64",
    "vqrshrn_n_u16", "vqrshrn_n_u32", "vqrshrn_n_u64", "vqrshrnd_n_s64", "vqrshrnd_n_u64", "vqrshrnh_n_s16",
    "vqrshrnh_n_u16", "vqrshrns_n_s32", "vqrshrns_n_u32", "vqrshrun_high_n_s16", "vqrshrun_high_n_s32",
    "vqrshrun_high_n_s64", "vqrshrun_n_s16", "vqrshrun_n_s32", "vqrshrun_n_s64", "vqrshrund_n_s64",
    "vqrshrunh_n_s16", "vqrshruns_n_s32", "vqshl_n_s16", "vqshl_n_s32", "vqshl_n_s64", "vqshl_n_s8",
    "vqshl_n_u16", "vqshl_n_u32", "vqshl_n_u64", "vqshl_n_u8", "vqshl_s16", "vqshl_s32", "vqshl_s64",
    "vqshl_s8", "vqshl_u16", "vqshl_u32", "vqshl_u64", "vqshl_u8", "vqshlb_n_s8", "vqshlb_n_u8", "vqshlb_s8",
    "vqshlb_u8", "vqshld_n_s64", "vqshld_n_u64", "vqshld_s64", "vqshld_u64", "vqshlh_n_s16", "vqshlh_n_u16",
    "vqshlh_s16", "vqshlh_u16", "vqshlq_n_s16", "vqshlq_n_s32", "vqshlq_n_s64", "vqshlq_n_s8", "vqshlq_n_u16",
    "vqshlq_n_u32", "vqshlq_n_u64", "vqshlq_n_u8", "vqshlq_s16", "vqshlq_s32", "vqshlq_s64", "vqshlq_s8",
    "vqshlq_u16", "vqshlq_u32", "vqshlq_u64", "vqshlq_u8", "vqshls_n_s32", "vqshls_n_u32", "vqshls_s32",
    "vqshls_u32", "vqshlu_n_s16", "vqshlu_n_s32", "vqshlu_n_s64", "vqshlu_n_s8", "vqshlub_n_s8",
    "vqshlud_n_s64", "vqshluh_n_s16", "vqshluq_n_s16", "vqshluq_n_s32", "vqshluq_n_s64", "vqshluq_n_s8",
    "vqshlus_n_s32", "vqshrn_high_n_s16", "vqshrn_high_n_s32", "vqshrn_high_n_s64", "vqshrn_high_n_u16",
    "vqshrn_high_n_u32", "vqshrn_high_n_u64", "vqshrn_n_s16", "vqshrn_n_s32", "vqshrn_n_s64", "vqshrn_n_u16",
    "vqshrn_n_u32", "vqshrn_n_u64", "vqshrnd_n_s64", "vqshrnd_n_u64", "vqshrnh_n_s16", "vqshrnh_n_u16",
    "vqshrns_n_s32", "vqshrns_n_u32", "vqshrun_high_n_s16", "vqshrun_high_n_s32", "vqshrun_high_n_s64",
    "vqshrun_n_s16", "vqshrun_n_s32", "vqshrun_n_s64", "vqshrund_n_s64", "vqshrunh_n_s16", "vqshruns_n_s32",
    "vqsub_s16", "vqsub_s32", "vqsub_s64", "vqsub_s8", "vqsub_u16", "vqsub_u32", "vqsub_u64", "vqsub_u8",
    "vqsubb_s8", "vqsubb_u8", "vqsubd_s64", "vqsubd_u64", "vqsubh_s16", "vqsubh_u16", "vqsubq_s16",
    "vqsubq_s32", "vqsubq_s64", "vqsubq_s8", "vqsubq_u16", "vqsubq_u32", "vqsubq_u64", "vqsubq_u8",
    "vqsubs_s32", "vqsubs_u32", "vqtbl1_p8", "vqtbl1_s8", "vqtbl1_u8", "vqtbl1q_p8", "vqtbl1q_s8",
    "vqtbl1q_u8", "vqtbl2_p8", "vqtbl2_s8", "vqtbl2_u8", "vqtbl2q_p8", "vqtbl2q_s8", "vqtbl2q_u8",
    "vqtbl3_p8", "vqtbl3_s8", "vqtbl3_u8", "vqtbl3q_p8", "vqtbl3q_s8", "vqtbl3q_u8", "vqtbl4_p8", "vqtbl4_s8",
    "vqtbl4_u8", "vqtbl4q_p8", "vqtbl4q_s8", "vqtbl4q_u8", "vqtbx1_p8", "vqtbx1_s8", "vqtbx1_u8",
    "vqtbx1q_p8", "vqtbx1q_s8", "vqtbx1q_u8", "vqtbx2_p8", "vqtbx2_s8", "vqtbx2_u8", "vqtbx2q_p8",
    "vqtbx2q_s8", "vqtbx2q_u8", "vqtbx3_p8", "vqtbx3_s8", "vqtbx3_u8", "vqtbx3q_p8", "vqtbx3q_s8",
    "vqtbx3q_u8", "vqtbx4_p8", "vqtbx4_s8", "vqtbx4_u8", "vqtbx4q_p8", "vqtbx4q_s8", "vqtbx4q_u8",
    "vraddhn_high_s16", "vraddhn_high_s32", "vraddhn_high_s64", "vraddhn_high_u16", "vraddhn_high_u32",
    "vraddhn_high_u64", "vraddhn_s16", "vraddhn_s32", "vraddhn_s64", "vraddhn_u16", "vraddhn_u32",
    "vraddhn_u64", "vrbit_p8", "vrbit_s8", "vrbit_u8", "vrbitq_p8", "vrbitq_s8", "vrbitq_u8", "vrecpe_f32",
    "vrecpe_f64", "vrecpe_u32", "vrecped_f64", "vrecpeq_f32", "vrecpeq_f64", "vrecpeq_u32", "vrecpes_f32",
    "vrecps_f32", "vrecps_f64", "vrecpsd_f64", "vrecpsq_f32", "vrecpsq_f64", "vrecpss_f32", "vrecpxd_f64",
    "vrecpxs_f32", "vreinterpret_f16_f32", "vreinterpret_f16_f64", "vreinterpret_f16_p16",
    "vreinterpret_f16_p64", "vreinterpret_f16_p8", "vreinterpret_f16_s16", "vreinterpret_f16_s32",
    "vreinterpret_f16_s64", "vreinterpret_f16_s8", "vreinterpret_f16_u16", "vreinterpret_f16_u32",
    "vreinterpret_f16_u64", "vreinterpret_f16_u8", "vreinterpret_f32_f16", "vreinterpret_f32_f64",
    "vreinterpret_f32_p16", "vreinterpret_f32_p64", "vreinterpret_f32_p8", "vreinterpret_f32_s16",
    "vreinterpret_f32_s32", "vreinterpret_f32_s64", "vreinterpret_f32_s8", "vreinterpret_f32_u16",
    "vreinterpret_f32_u32", "vreinterpret_f32_u64", "vreinterpret_f32_u8", "vreinterpret_f64_f16",
    "vreinterpret_f64_f32", "vreinterpret_f64_p16", "vreinterpret_f64_p64", "vreinterpret_f64_p8",
    "vreinterpret_f64_s16", "vreinterpret_f64_s32", "vreinterpret_f64_s64", "vreinterpret_f64_s8",
    "vreinterpret_f64_u16", "vreinterpret_f64_u32", "vreinterpret_f64_u64", "vreinterpret_f64_u8",
    "vreinterpret_p16_f16", "vreinterpret_p16_f32", "vreinterpret_p16_f64", "vreinterpret_p16_p64",
    "vreinterpret_p16_p8", "vreinterpret_p16_s16", "vreinterpret_p16_s32", "vreinterpret_p16_s64",
    "vreinterpret_p16_s8", "vreinterpret_p16_u16", "vreinterpret_p16_u32", "vreinterpret_p16_u64",
    "vreinterpret_p16_u8", "vreinterpret_p64_f16", "vreinterpret_p64_f32", "vreinterpret_p64_f64",
    "vreinterpret_p64_p16", "vreinterpret_p64_p8", "vreinterpret_p64_s16", "vreinterpret_p64_s32",
    "vreinterpret_p64_s64", "vreinterpret_p64_s8", "vreinterpret_p64_u16", "vreinterpret_p64_u32",
    "vreinterpret_p64_u64", "vreinterpret_p64_u8", "vreinterpret_p8_f16", "vreinterpret_p8_f32",
    "vreinterpret_p8_f64", "vreinterpret_p8_p16", "vreinterpret_p8_p64", "vreinterpret_p8_s16",
    "vreinterpret_p8_s32", "vreinterpret_p8_s64", "vreinterpret_p8_s8", "vreinterpret_p8_u16",
    "vreinterpret_p8_u32", "vreinterpret_p8_u64", "vreinterpret_p8_u8", "vreinterpret_s16_f16",
    "vreinterpret_s16_f32", "vreinterpret_s16_f64", "vreinterpret_s16_p16", "vreinterpret_s16_p64",
    "vreinterpret_s16_p8", "vreinterpret_s16_s32", "vreinterpret_s16_s64", "vreinterpret_s16_s8",
    "vreinterpret_s16_u16", "vreinterpret_s16_u32", "vreinterpret_s16_u64", "vreinterpret_s16_u8",
    "vreinterpret_s32_f16", "vreinterpret_s32_f32", "vreinterpret_s32_f64", "vreinterpret_s32_p16",
    "vreinterpret_s32_p64", "vreinterpret_s32_p8", "vreinterpret_s32_s16", "vreinterpret_s32_s64",
    "vreinterpret_s32_s8", "vreinterpret_s32_u16", "vreinterpret_s32_u32", "vreinterpret_s32_u64",
    "vreinterpret_s32_u8", "vreinterpret_s64_f16", "vreinterpret_s64_f32", "vreinterpret_s64_f64",
    "vreinterpret_s64_p16", "vreinterpret_s64_p64", "vreinterpret_s64_p8", "vreinterpret_s64_s16",
    "vreinterpret_s64_s32", "vreinterpret_s64_s8", "vreinterpret_s64_u16", "vreinterpret_s64_u32",
    "vreinterpret_s64_u64", "vreinterpret_s64_u8", "vreinterpret_s8_f16", "vreinterpret_s8_f32",
    "vreinterpret_s8_f64", "vreinterpret_s8_p16", "vreinterpret_s8_p64", "vreinterpret_s8_p8",
    "vreinterpret_s8_s16", "vreinterpret_s8_s32", "vreinterpret_s8_s64", "vreinterpret_s8_u16",
    "vreinterpret_s8_u32", "vreinterpret_s8_u64", "vreinterpret_s8_u8", "vreinterpret_u16_f16",
    "vreinterpret_u16_f32", "vreinterpret_u16_f64", "vreinterpret_u16_p16", "vreinterpret_u16_p64",
    "vreinterpret_u16_p8", "vreinterpret_u16_s16", "vreinterpret_u16_s32", "vreinterpret_u16_s64",
    "vreinterpret_u16_s8", "vreinterpret_u16_u32", "vreinterpret_u16_u64", "vreinterpret_u16_u8",
    "vreinterpret_u32_f16", "vreinterpret_u32_f32", "vreinterpret_u32_f64", "vreinterpret_u32_p16",
    "vreinterpret_u32_p64", "vreinterpret_u32_p8", "vreinterpret_u32_s16", "vreinterpret_u32_s32",
    "vreinterpret_u32_s64", "vreinterpret_u32_s8", "vreinterpret_u32_u16", "vreinterpret_u32_u64",
    "vreinterpret_u32_u8", "vreinterpret_u64_f16", "vreinterpret_u64_f32", "vreinterpret_u64_f64",
    "vreinterpret_u64_p16", "vreinterpret_u64_p64", "vreinterpret_u64_p8", "vreinterpret_u64_s16",
    "vreinterpret_u64_s32", "vreinterpret_u64_s64", "vreinterpret_u64_s8", "vreinterpret_u64_u16",
    "vreinterpret_u64_u32", "vreinterpret_u64_u8", "vreinterpret_u8_f16", "vreinterpret_u8_f32",
    "vreinterpret_u8_f64", "vreinterpret_u8_p16", "vreinterpret_u8_p64", "vreinterpret_u8_p8",
    "vreinterpret_u8_s16", "vreinterpret_u8_s32", "vreinterpret_u8_s64", "vreinterpret_u8_s8",
    "vreinterpret_u8_u16", "vreinterpret_u8_u32", "vreinterpret_u8_u64", "vreinterpretq_f16_f32",
    "vreinterpretq_f16_f64", "vreinterpretq_f16_p128", "vreinterpretq_f16_p16", "vreinterpretq_f16_p64",
    "vreinterpretq_f16_p8", "vreinterpretq_f16_s16", "vreinterpretq_f16_s32", "vreinterpretq_f16_s64",
    "vreinterpretq_f16_s8", "vreinterpretq_f16_u16", "vreinterpretq_f16_u32", "vreinterpretq_f16_u64",
    "vreinterpretq_f16_u8", "vreinterpretq_f32_f16", "vreinterpretq_f32_f64", "vreinterpretq_f32_p128",
    "vreinterpretq_f32_p16", "vreinterpretq_f32_p64", "vreinterpretq_f32_p8", "vreinterpretq_f32_s16",
    "vreinterpretq_f32_s32", "vreinterpretq_f32_s64", "vreinterpretq_f32_s8", "vreinterpretq_f32_u16",
    "vreinterpretq_f32_u32", "vreinterpretq_f32_u64", "vreinterpretq_f32_u8", "vreinterpretq_f64_f16",
    "vreinterpretq_f64_f32", "vreinterpretq_f64_p128", "vreinterpretq_f64_p16", "vreinterpretq_f64_p64",
    "vreinterpretq_f64_p8", "vreinterpretq_f64_s16", "vreinterpretq_f64_s32", "vreinterpretq_f64_s64",
    "vreinterpretq_f64_s8", "vreinterpretq_f64_u16", "vreinterpretq_f64_u32", "vreinterpretq_f64_u64",
    "vreinterpretq_f64_u8", "vreinterpretq_p128_f16", "vreinterpretq_p128_f32", "vreinterpretq_p128_f64",
    "vreinterpretq_p128_p16", "vreinterpretq_p128_p64", "vreinterpretq_p128_p8", "vreinterpretq_p128_s16",
    "vreinterpretq_p128_s32", "vreinterpretq_p128_s64", "vreinterpretq_p128_s8", "vreinterpretq_p128_u16",
    "vreinterpretq_p128_u32", "vreinterpretq_p128_u64", "vreinterpretq_p128_u8", "vreinterpretq_p16_f16",
    "vreinterpretq_p16_f32", "vreinterpretq_p16_f64", "vreinterpretq_p16_p128", "vreinterpretq_p16_p64",
    "vreinterpretq_p16_p8", "vreinterpretq_p16_s16", "vreinterpretq_p16_s32", "vreinterpretq_p16_s64",
    "vreinterpretq_p16_s8", "vreinterpretq_p16_u16", "vreinterpretq_p16_u32", "vreinterpretq_p16_u64",
    "vreinterpretq_p16_u8", "vreinterpretq_p64_f16", "vreinterpretq_p64_f32", "vreinterpretq_p64_f64",
    "vreinterpretq_p64_p128", "vreinterpretq_p64_p16", "vreinterpretq_p64_p8", "vreinterpretq_p64_s16",
    "vreinterpretq_p64_s32", "vreinterpretq_p64_s64", "vreinterpretq_p64_s8", "vreinterpretq_p64_u16",
    "vreinterpretq_p64_u32", "vreinterpretq_p64_u64", "vreinterpretq_p64_u8", "vreinterpretq_p8_f16",
    "vreinterpretq_p8_f32", "vreinterpretq_p8_f64", "vreinterpretq_p8_p128", "vreinterpretq_p8_p16",
    "vreinterpretq_p8_p64", "vreinterpretq_p8_s16", "vreinterpretq_p8_s32", "vreinterpretq_p8_s64",
    "vreinterpretq_p8_s8", "vreinterpretq_p8_u16", "vreinterpretq_p8_u32", "vreinterpretq_p8_u64",
    "vreinterpretq_p8_u8", "vreinterpretq_s16_f16", "vreinterpretq_s16_f32", "vreinterpretq_s16_f64",
    "vreinterpretq_s16_p128", "vreinterpretq_s16_p16", "vreinterpretq_s16_p64", "vreinterpretq_s16_p8",
    "vreinterpretq_s16_s32", "vreinterpretq_s16_s64", "vreinterpretq_s16_s8", "vreinterpretq_s16_u16",
    "vreinterpretq_s16_u32", "vreinterpretq_s16_u64", "vreinterpretq_s16_u8", "vreinterpretq_s32_f16",
    "vreinterpretq_s32_f32", "vreinterpretq_s32_f64", "vreinterpretq_s32_p128", "vreinterpretq_s32_p16",
    "vreinterpretq_s32_p64", "vreinterpretq_s32_p8", "vreinterpretq_s32_s16", "vreinterpretq_s32_s64",
    "vreinterpretq_s32_s8", "vreinterpretq_s32_u16", "vreinterpretq_s32_u32", "vreinterpretq_s32_u64",
    "vreinterpretq_s32_u8", "vreinterpretq_s64_f16", "vreinterpretq_s64_f32", "vreinterpretq_s64_f64",
    "vreinterpretq_s64_p128", "vreinterpretq_s64_p16", "vreinterpretq_s64_p64", "vreinterpretq_s64_p8",
    "vreinterpretq_s64_s16", "vreinterpretq_s64_s32", "vreinterpretq_s64_s8", "vreinterpretq_s64_u16",
    "vreinterpretq_s64_u32", "vreinterpretq_s64_u64", "vreinterpretq_s64_u8", "vreinterpretq_s8_f16",
    "vreinterpretq_s8_f32", "vreinterpretq_s8_f64", "vreinterpretq_s8_p128", "vreinterpretq_s8_p16",
    "vreinterpretq_s8_p64", "vreinterpretq_s8_p8", "vreinterpretq_s8_s16", "vreinterpretq_s8_s32",
    "vreinterpretq_s8_s64", "vreinterpretq_s8_u16", "vreinterpretq_s8_u32", "vreinterpretq_s8_u64",
    "vreinterpretq_s8_u8", "vreinterpretq_u16_f16", "vreinterpretq_u16_f32", "vreinterpretq_u16_f64",
    "vreinterpretq_u16_p128", "vreinterpretq_u16_p16", "vreinterpretq_u16_p64", "vreinterpretq_u16_p8",
    "vreinterpretq_u16_s16", "vreinterpretq_u16_s32", "vreinterpretq_u16_s64", "vreinterpretq_u16_s8",
    "vreinterpretq_u16_u32", "vreinterpretq_u16_u64", "vreinterpretq_u16_u8", "vreinterpretq_u32_f16",
    "vreinterpretq_u32_f32", "vreinterpretq_u32_f64", "vreinterpretq_u32_p128", "vreinterpretq_u32_p16",
    "vreinterpretq_u32_p64", "vreinterpretq_u32_p8", "vreinterpretq_u32_s16", "vreinterpretq_u32_s32",
    "vreinterpretq_u32_s64", "vreinterpretq_u32_s8", "vreinterpretq_u32_u16", "vreinterpretq_u32_u64",
    "vreinterpretq_u32_u8", "vreinterpretq_u64_f16", "vreinterpretq_u64_f32", "vreinterpretq_u64_f64",
    "vreinterpretq_u64_p128", "vreinterpretq_u64_p16", "vreinterpretq_u64_p64", "vreinterpretq_u64_p8",
    "vreinterpretq_u64_s16", "vreinterpretq_u64_s32", "vreinterpretq_u64_s64", "vreinterpretq_u64_s8",
    "vreinterpretq_u64_u16", "vreinterpretq_u64_u32", "vreinterpretq_u64_u8", "vreinterpretq_u8_f16",
    "vreinterpretq_u8_f32", "vreinterpretq_u8_f64", "vreinterpretq_u8_p128", "vreinterpretq_u8_p16",
    "vreinterpretq_u8_p64", "vreinterpretq_u8_p8", "vreinterpretq_u8_s16", "vreinterpretq_u8_s32",
    "vreinterpretq_u8_s64", "vreinterpretq_u8_s8", "vreinterpretq_u8_u16", "vreinterpretq_u8_u32",
    "vreinterpretq_u8_u64", "vrev16_p8", "vrev16_s8", "vrev16_u8", "vrev16q_p8", "vrev16q_s8", "vrev16q_u8",
    "vrev32_p16", "vrev32_p8", "vrev32_s16", "vrev32_s8", "vrev32_u16", "vrev32_u8", "vrev32q_p16",
    "vrev32q_p8", "vrev32q_s16", "vrev32q_s8", "vrev32q_u16", "vrev32q_u8", "vrev64_f16", "vrev64_f32",
    "vrev64_p16", "vrev64_p8", "vrev64_s16", "vrev64_s32", "vrev64_s8", "vrev64_u16", "vrev64_u32",
    "vrev64_u8", "vrev64q_f16", "vrev64q_f32", "vrev64q_p16", "vrev64q_p8", "vrev64q_s16", "vrev64q_s32",
    "vrev64q_s8", "vrev64q_u16", "vrev64q_u32", "vrev64q_u8", "vrhadd_s16", "vrhadd_s32", "vrhadd_s8",
    "vrhadd_u16", "vrhadd_u32", "vrhadd_u8", "vrhaddq_s16", "vrhaddq_s32", "vrhaddq_s8", "vrhaddq_u16",
    "vrhaddq_u32", "vrhaddq_u8", "vrnd_f32", "vrnd_f64", "vrnda_f32", "vrnda_f64", "vrndaq_f32", "vrndaq_f64",
    "vrndi_f32", "vrndi_f64", "vrndiq_f32", "vrndiq_f64", "vrndm_f32", "vrndm_f64", "vrndmq_f32",
    "vrndmq_f64", "vrndn_f32", "vrndn_f64", "vrndnq_f32", "vrndnq_f64", "vrndns_f32", "vrndp_f32",
    "vrndp_f64", "vrndpq_f32", "vrndpq_f64", "vrndq_f32", "vrndq_f64", "vrndx_f32", "vrndx_f64", "vrndxq_f32",
    "vrndxq_f64", "vrshl_s16", "vrshl_s32", "vrshl_s64", "vrshl_s8", "vrshl_u16", "vrshl_u32", "vrshl_u64",
    "vrshl_u8", "vrshld_s64", "vrshld_u64", "vrshlq_s16", "vrshlq_s32", "vrshlq_s64", "vrshlq_s8",
    "vrshlq_u16", "vrshlq_u32", "vrshlq_u64", "vrshlq_u8", "vrshr_n_s16", "vrshr_n_s32", "vrshr_n_s64",
    "vrshr_n_s8", "vrshr_n_u16", "vrshr_n_u32", "vrshr_n_u64", "vrshr_n_u8", "vrshrd_n_s64", "vrshrd_n_u64",
    "vrshrn_high_n_s16", "vrshrn_high_n_s32", "vrshrn_high_n_s64", "vrshrn_high_n_u16", "vrshrn_high_n_u32",
    "vrshrn_high_n_u64", "vrshrn_n_s16", "vrshrn_n_s32", "vrshrn_n_s64", "vrshrn_n_u16", "vrshrn_n_u32",
    "vrshrn_n_u64", "vrshrq_n_s16", "vrshrq_n_s32", "vrshrq_n_s64", "vrshrq_n_s8", "vrshrq_n_u16",
    "vrshrq_n_u32", "vrshrq_n_u64", "vrshrq_n_u8", "vrsqrte_f32", "vrsqrte_f64", "vrsqrte_u32",
    "vrsqrted_f64", "vrsqrteq_f32", "vrsqrteq_f64", "vrsqrteq_u32", "vrsqrtes_f32", "vrsqrts_f32",
    "vrsqrts_f64", "vrsqrtsd_f64", "vrsqrtsq_f32", "vrsqrtsq_f64", "vrsqrtss_f32", "vrsra_n_s16",
    "vrsra_n_s32", "vrsra_n_s64", "vrsra_n_s8", "vrsra_n_u16", "vrsra_n_u32", "vrsra_n_u64", "vrsra_n_u8",
    "vrsrad_n_s64", "vrsrad_n_u64", "vrsraq_n_s16", "vrsraq_n_s32", "vrsraq_n_s64", "vrsraq_n_s8",
    "vrsraq_n_u16", "vrsraq_n_u32", "vrsraq_n_u64", "vrsraq_n_u8", "vrsubhn_high_s16", "vrsubhn_high_s32",
    "vrsubhn_high_s64", "vrsubhn_high_u16", "vrsubhn_high_u32", "vrsubhn_high_u64", "vrsubhn_s16",
    "vrsubhn_s32", "vrsubhn_s64", "vrsubhn_u16", "vrsubhn_u32", "vrsubhn_u64", "vset_lane_f16",
    "vset_lane_f32", "vset_lane_f64", "vset_lane_p16", "vset_lane_p64", "vset_lane_p8", "vset_lane_s16",
    "vset_lane_s32", "vset_lane_s64", "vset_lane_s8", "vset_lane_u16", "vset_lane_u32", "vset_lane_u64",
    "vset_lane_u8", "vsetq_lane_f16", "vsetq_lane_f32", "vsetq_lane_f64", "vsetq_lane_p16", "vsetq_lane_p64",
    "vsetq_lane_p8", "vsetq_lane_s16", "vsetq_lane_s32", "vsetq_lane_s64", "vsetq_lane_s8", "vsetq_lane_u16",
    "vsetq_lane_u32", "vsetq_lane_u64", "vsetq_lane_u8", "vshl_n_s16", "vshl_n_s32", "vshl_n_s64",
    "vshl_n_s8", "vshl_n_u16", "vshl_n_u32", "vshl_n_u64", "vshl_n_u8", "vshl_s16", "vshl_s32", "vshl_s64",
    "vshl_s8", "vshl_u16", "vshl_u32", "vshl_u64", "vshl_u8", "vshld_n_s64", "vshld_n_u64", "vshld_s64",
    "vshld_u64", "vshll_high_n_s16", "vshll_high_n_s32", "vshll_high_n_s8", "vshll_high_n_u16",
    "vshll_high_n_u32", "vshll_high_n_u8", "vshll_n_s16", "vshll_n_s32", "vshll_n_s8", "vshll_n_u16",
    "vshll_n_u32", "vshll_n_u8", "vshlq_n_s16", "vshlq_n_s32", "vshlq_n_s64", "vshlq_n_s8", "vshlq_n_u16",
    "vshlq_n_u32", "vshlq_n_u64", "vshlq_n_u8", "vshlq_s16", "vshlq_s32", "vshlq_s64", "vshlq_s8",
    "vshlq_u16", "vshlq_u32", "vshlq_u64", "vshlq_u8", "vshr_n_s16", "vshr_n_s32", "vshr_n_s64", "vshr_n_s8",
    "vshr_n_u16", "vshr_n_u32", "vshr_n_u64", "vshr_n_u8", "vshrd_n_s64", "vshrd_n_u64", "vshrn_high_n_s16",
    "vshrn_high_n_s32", "vshrn_high_n_s64", "vshrn_high_n_u16", "vshrn_high_n_u32", "vshrn_high_n_u64",
    "vshrn_n_s16", "vshrn_n_s32", "vshrn_n_s64", "vshrn_n_u16", "vshrn_n_u32", "vshrn_n_u64", "vshrq_n_s16",
    "vshrq_n_s32", "vshrq_n_s64", "vshrq_n_s8", "vshrq_n_u16", "vshrq_n_u32", "vshrq_n_u64", "vshrq_n_u8",
    "vsli_n_p16", "vsli_n_p64", "vsli_n_p8", "vsli_n_s16", "vsli_n_s32", "vsli_n_s64", "vsli_n_s8",
    "vsli_n_u16", "vsli_n_u32", "vsli_n_u64", "vsli_n_u8", "vslid_n_s64", "vslid_n_u64", "vsliq_n_p16",
    "vsliq_n_p64", "vsliq_n_p8", "vsliq_n_s16", "vsliq_n_s32", "vsliq_n_s64", "vsliq_n_s8", "vsliq_n_u16",
    "vsliq_n_u32", "vsliq_n_u64", "vsliq_n_u8", "vsqadd_u16", "vsqadd_u32", "vsqadd_u64", "vsqadd_u8",
    "vsqaddb_u8", "vsqaddd_u64", "vsqaddh_u16", "vsqaddq_u16", "vsqaddq_u32", "vsqaddq_u64", "vsqaddq_u8",
    "vsqadds_u32", "vsqrt_f32", "vsqrt_f64", "vsqrtq_f32", "vsqrtq_f64", "vsra_n_s16", "vsra_n_s32",
    "vsra_n_s64", "vsra_n_s8", "vsra_n_u16", "vsra_n_u32", "vsra_n_u64", "vsra_n_u8", "vsrad_n_s64",
    "vsrad_n_u64", "vsraq_n_s16", "vsraq_n_s32", "vsraq_n_s64", "vsraq_n_s8", "vsraq_n_u16", "vsraq_n_u32",
    "vsraq_n_u64", "vsraq_n_u8", "vsri_n_p16", "vsri_n_p64", "vsri_n_p8", "vsri_n_s16", "vsri_n_s32",
    "vsri_n_s64", "vsri_n_s8", "vsri_n_u16", "vsri_n_u32", "vsri_n_u64", "vsri_n_u8", "vsrid_n_s64",
    "vsrid_n_u64", "vsriq_n_p16", "vsriq_n_p64", "vsriq_n_p8", "vsriq_n_s16", "vsriq_n_s32", "vsriq_n_s64",
    "vsriq_n_s8", "vsriq_n_u16", "vsriq_n_u32", "vsriq_n_u64", "vsriq_n_u8", "vst1_f16", "vst1_f16_x2",
    "vst1_f16_x3", "vst1_f16_x4", "vst1_f32", "vst1_f32_x2", "vst1_f32_x3", "vst1_f32_x4", "vst1_f64",
    "vst1_f64_x2", "vst1_f64_x3", "vst1_f64_x4", "vst1_lane_f16", "vst1_lane_f32", "vst1_lane_f64",
    "vst1_lane_p16", "vst1_lane_p64", "vst1_lane_p8", "vst1_lane_s16", "vst1_lane_s32", "vst1_lane_s64",
    "vst1_lane_s8", "vst1_lane_u16", "vst1_lane_u32", "vst1_lane_u64", "vst1_lane_u8", "vst1_p16",
    "vst1_p16_x2", "vst1_p16_x3", "vst1_p16_x4", "vst1_p64", "vst1_p64_x2", "vst1_p64_x3", "vst1_p64_x4",
    "vst1_p8", "vst1_p8_x2", "vst1_p8_x3", "vst1_p8_x4", "vst1_s16", "vst1_s16_x2", "vst1_s16_x3",
    "vst1_s16_x4", "vst1_s32", "vst1_s32_x2", "vst1_s32_x3", "vst1_s32_x4", "vst1_s64", "vst1_s64_x2",
    "vst1_s64_x3", "vst1_s64_x4", "vst1_s8", "vst1_s8_x2", "vst1_s8_x3", "vst1_s8_x4", "vst1_u16",
    "vst1_u16_x2", "vst1_u16_x3", "vst1_u16_x4", "vst1_u32", "vst1_u32_x2", "vst1_u32_x3", "vst1_u32_x4",
    "vst1_u64", "vst1_u64_x2", "vst1_u64_x3", "vst1_u64_x4", "vst1_u8", "vst1_u8_x2", "vst1_u8_x3",
    "vst1_u8_x4", "vst1q_f16", "vst1q_f16_x2", "vst1q_f16_x3", "vst1q_f16_x4", "vst1q_f32", "vst1q_f32_x2",
    "vst1q_f32_x3", "vst1q_f32_x4", "vst1q_f64", "vst1q_f64_x2", "vst1q_f64_x3", "vst1q_f64_x4",
    "vst1q_lane_f16", "vst1q_lane_f32", "vst1q_lane_f64", "vst1q_lane_p16", "vst1q_lane_p64", "vst1q_lane_p8",
    "vst1q_lane_s16", "vst1q_lane_s32", "vst1q_lane_s64", "vst1q_lane_s8", "vst1q_lane_u16", "vst1q_lane_u32",
    "vst1q_lane_u64", "vst1q_lane_u8", "vst1q_p16", "vst1q_p16_x2", "vst1q_p16_x3", "vst1q_p16_x4",
    "vst1q_p64", "vst1q_p64_x2", "vst1q_p64_x3", "vst1q_p64_x4", "vst1q_p8", "vst1q_p8_x2", "vst1q_p8_x3",
    "vst1q_p8_x4", "vst1q_s16", "vst1q_s16_x2", "vst1q_s16_x3", "vst1q_s16_x4", "vst1q_s32", "vst1q_s32_x2",
    "vst1q_s32_x3", "vst1q_s32_x4", "vst1q_s64", "vst1q_s64_x2", "vst1q_s64_x3", "vst1q_s64_x4", "vst1q_s8",
    "vst1q_s8_x2", "vst1q_s8_x3", "vst1q_s8_x4", "vst1q_u16", "vst1q_u16_x2", "vst1q_u16_x3", "vst1q_u16_x4",
    "vst1q_u32", "vst1q_u32_x2", "vst1q_u32_x3", "vst1q_u32_x4", "vst1q_u64", "vst1q_u64_x2", "vst1q_u64_x3",
    "vst1q_u64_x4", "vst1q_u8", "vst1q_u8_x2", "vst1q_u8_x3", "vst1q_u8_x4", "vst2_f16", "vst2_f32",
    "vst2_f64", "vst2_lane_f16", "vst2_lane_f32", "vst2_lane_f64", "vst2_lane_p16", "vst2_lane_p64",
    "vst2_lane_p8", "vst2_lane_s16", "vst2_lane_s32", "vst2_lane_s64", "vst2_lane_s8", "vst2_lane_u16",
    "vst2_lane_u32", "vst2_lane_u64", "vst2_lane_u8", "vst2_p16", "vst2_p64", "vst2_p8", "vst2_s16",
    "vst2_s32", "vst2_s64", "vst2_s8", "vst2_u16", "vst2_u32", "vst2_u64", "vst2_u8", "vst2q_f16",
    "vst2q_f32", "vst2q_f64", "vst2q_lane_f16", "vst2q_lane_f32", "vst2q_lane_f64", "vst2q_lane_p16",
    "vst2q_lane_p64", "vst2q_lane_p8", "vst2q_lane_s16", "vst2q_lane_s32", "vst2q_lane_s64", "vst2q_lane_s8",
    "vst2q_lane_u16", "vst2q_lane_u32", "vst2q_lane_u64", "vst2q_lane_u8", "vst2q_p16", "vst2q_p64",
    "vst2q_p8", "vst2q_s16", "vst2q_s32", "vst2q_s64", "vst2q_s8", "vst2q_u16", "vst2q_u32", "vst2q_u64",
    "vst2q_u8", "vst3_f16", "vst3_f32", "vst3_f64", "vst3_lane_f16", "vst3_lane_f32", "vst3_lane_f64",
    "vst3_lane_p16", "vst3_lane_p64", "vst3_lane_p8", "vst3_lane_s16", "vst3_lane_s32", "vst3_lane_s64",
    "vst3_lane_s8", "vst3_lane_u16", "vst3_lane_u32", "vst3_lane_u64", "vst3_lane_u8", "vst3_p16", "vst3_p64",
    "vst3_p8", "vst3_s16", "vst3_s32", "vst3_s64", "vst3_s8", "vst3_u16", "vst3_u32", "vst3_u64", "vst3_u8",
    "vst3q_f16", "vst3q_f32", "vst3q_f64", "vst3q_lane_f16", "vst3q_lane_f32", "vst3q_lane_f64",
    "vst3q_lane_p16", "vst3q_lane_p64", "vst3q_lane_p8", "vst3q_lane_s16", "vst3q_lane_s32", "vst3q_lane_s64",
    "vst3q_lane_s8", "vst3q_lane_u16", "vst3q_lane_u32", "vst3q_lane_u64", "vst3q_lane_u8", "vst3q_p16",
    "vst3q_p64", "vst3q_p8", "vst3q_s16", "vst3q_s32", "vst3q_s64", "vst3q_s8", "vst3q_u16", "vst3q_u32",
    "vst3q_u64", "vst3q_u8", "vst4_f16", "vst4_f32", "vst4_f64", "vst4_lane_f16", "vst4_lane_f32",
    "vst4_lane_f64", "vst4_lane_p16", "vst4_lane_p64", "vst4_lane_p8", "vst4_lane_s16", "vst4_lane_s32",
    "vst4_lane_s64", "vst4_lane_s8", "vst4_lane_u16", "vst4_lane_u32", "vst4_lane_u64", "vst4_lane_u8",
    "vst4_p16", "vst4_p64", "vst4_p8", "vst4_s16", "vst4_s32", "vst4_s64", "vst4_s8", "vst4_u16", "vst4_u32",
    "vst4_u64", "vst4_u8", "vst4q_f16", "vst4q_f32", "vst4q_f64", "vst4q_lane_f16", "vst4q_lane_f32",
    "vst4q_lane_f64", "vst4q_lane_p16", "vst4q_lane_p64", "vst4q_lane_p8", "vst4q_lane_s16", "vst4q_lane_s32",
    "vst4q_lane_s64", "vst4q_lane_s8", "vst4q_lane_u16", "vst4q_lane_u32", "vst4q_lane_u64", "vst4q_lane_u8",
    "vst4q_p16", "vst4q_p64", "vst4q_p8", "vst4q_s16", "vst4q_s32", "vst4q_s64", "vst4q_s8", "vst4q_u16",
    "vst4q_u32", "vst4q_u64", "vst4q_u8", "vstrq_p128", "vsub_f32", "vsub_f64", "vsub_s16", "vsub_s32",
    "vsub_s64", "vsub_s8", "vsub_u16", "vsub_u32", "vsub_u64", "vsub_u8", "vsubd_s64", "vsubd_u64",
    "vsubhn_high_s16", "vsubhn_high_s32", "vsubhn_high_s64", "vsubhn_high_u16", "vsubhn_high_u32",
    "vsubhn_high_u64", "vsubhn_s16", "vsubhn_s32", "vsubhn_s64", "vsubhn_u16", "vsubhn_u32", "vsubhn_u64",
    "vsubl_high_s16", "vsubl_high_s32", "vsubl_high_s8", "vsubl_high_u16", "vsubl_high_u32", "vsubl_high_u8",
    "vsubl_s16", "vsubl_s32", "vsubl_s8", "vsubl_u16", "vsubl_u32", "vsubl_u8", "vsubq_f32", "vsubq_f64",
    "vsubq_s16", "vsubq_s32", "vsubq_s64", "vsubq_s8", "vsubq_u16", "vsubq_u32", "vsubq_u64", "vsubq_u8",
    "vsubw_high_s16", "vsubw_high_s32", "vsubw_high_s8", "vsubw_high_u16", "vsubw_high_u32", "vsubw_high_u8",
    "vsubw_s16", "vsubw_s32", "vsubw_s8", "vsubw_u16", "vsubw_u32", "vsubw_u8", "vtbl1_p8", "vtbl1_s8",
    "vtbl1_u8", "vtbl2_p8", "vtbl2_s8", "vtbl2_u8", "vtbl3_p8", "vtbl3_s8", "vtbl3_u8", "vtbl4_p8",
    "vtbl4_s8", "vtbl4_u8", "vtbx1_p8", "vtbx1_s8", "vtbx1_u8", "vtbx2_p8", "vtbx2_s8", "vtbx2_u8",
    "vtbx3_p8", "vtbx3_s8", "vtbx3_u8", "vtbx4_p8", "vtbx4_s8", "vtbx4_u8", "vtrn1_f16", "vtrn1_f32",
    "vtrn1_p16", "vtrn1_p8", "vtrn1_s16", "vtrn1_s32", "vtrn1_s8", "vtrn1_u16", "vtrn1_u32", "vtrn1_u8",
    "vtrn1q_f16", "vtrn1q_f32", "vtrn1q_f64", "vtrn1q_p16", "vtrn1q_p64", "vtrn1q_p8", "vtrn1q_s16",
    "vtrn1q_s32", "vtrn1q_s64", "vtrn1q_s8", "vtrn1q_u16", "vtrn1q_u32", "vtrn1q_u64", "vtrn1q_u8",
    "vtrn2_f16", "vtrn2_f32", "vtrn2_p16", "vtrn2_p8", "vtrn2_s16", "vtrn2_s32", "vtrn2_s8", "vtrn2_u16",
    "vtrn2_u32", "vtrn2_u8", "vtrn2q_f16", "vtrn2q_f32", "vtrn2q_f64", "vtrn2q_p16", "vtrn2q_p64",
    "vtrn2q_p8", "vtrn2q_s16", "vtrn2q_s32", "vtrn2q_s64", "vtrn2q_s8", "vtrn2q_u16", "vtrn2q_u32",
    "vtrn2q_u64", "vtrn2q_u8", "vtrn_f16", "vtrn_f32", "vtrn_p16", "vtrn_p8", "vtrn_s16", "vtrn_s32",
    "vtrn_s8", "vtrn_u16", "vtrn_u32", "vtrn_u8", "vtrnq_f16", "vtrnq_f32", "vtrnq_p16", "vtrnq_p8",
    "vtrnq_s16", "vtrnq_s32", "vtrnq_s8", "vtrnq_u16", "vtrnq_u32", "vtrnq_u8", "vtst_p16", "vtst_p64",
    "vtst_p8", "vtst_s16", "vtst_s32", "vtst_s64", "vtst_s8", "vtst_u16", "vtst_u32", "vtst_u64", "vtst_u8",
    "vtstd_s64", "vtstd_u64", "vtstq_p16", "vtstq_p64", "vtstq_p8", "vtstq_s16", "vtstq_s32", "vtstq_s64",
    "vtstq_s8", "vtstq_u16", "vtstq_u32", "vtstq_u64", "vtstq_u8", "vuqadd_s16", "vuqadd_s32", "vuqadd_s64",
    "vuqadd_s8", "vuqaddb_s8", "vuqaddd_s64", "vuqaddh_s16", "vuqaddq_s16", "vuqaddq_s32", "vuqaddq_s64",
    "vuqaddq_s8", "vuqadds_s32", "vuzp1_f16", "vuzp1_f32", "vuzp1_p16", "vuzp1_p8", "vuzp1_s16", "vuzp1_s32",
    "vuzp1_s8", "vuzp1_u16", "vuzp1_u32", "vuzp1_u8", "vuzp1q_f16", "vuzp1q_f32", "vuzp1q_f64", "vuzp1q_p16",
    "vuzp1q_p64", "vuzp1q_p8", "vuzp1q_s16", "vuzp1q_s32", "vuzp1q_s64", "vuzp1q_s8", "vuzp1q_u16",
    "vuzp1q_u32", "vuzp1q_u64", "vuzp1q_u8", "vuzp2_f16", "vuzp2_f32", "vuzp2_p16", "vuzp2_p8", "vuzp2_s16",
    "vuzp2_s32", "vuzp2_s8", "vuzp2_u16", "vuzp2_u32", "vuzp2_u8", "vuzp2q_f16", "vuzp2q_f32", "vuzp2q_f64",
    "vuzp2q_p16", "vuzp2q_p64", "vuzp2q_p8", "vuzp2q_s16", "vuzp2q_s32", "vuzp2q_s64", "vuzp2q_s8",
    "vuzp2q_u16", "vuzp2q_u32", "vuzp2q_u64", "vuzp2q_u8", "vuzp_f16", "vuzp_f32", "vuzp_p16", "vuzp_p8",
    "vuzp_s16", "vuzp_s32", "vuzp_s8", "vuzp_u16", "vuzp_u32", "vuzp_u8", "vuzpq_f16", "vuzpq_f32",
    "vuzpq_p16", "vuzpq_p8", "vuzpq_s16", "vuzpq_s32", "vuzpq_s8", "vuzpq_u16", "vuzpq_u32", "vuzpq_u8",
    "vzip1_f16", "vzip1_f32", "vzip1_p16", "vzip1_p8", "vzip1_s16", "vzip1_s32", "vzip1_s8", "vzip1_u16",
    "vzip1_u32", "vzip1_u8", "vzip1q_f16", "vzip1q_f32", "vzip1q_f64", "vzip1q_p16", "vzip1q_p64",
    "vzip1q_p8", "vzip1q_s16", "vzip1q_s32", "vzip1q_s64", "vzip1q_s8", "vzip1q_u16", "vzip1q_u32",
    "vzip1q_u64", "vzip1q_u8", "vzip2_f16", "vzip2_f32", "vzip2_p16", "vzip2_p8", "vzip2_s16", "vzip2_s32",
    "vzip2_s8", "vzip2_u16", "vzip2_u32", "vzip2_u8", "vzip2q_f16", "vzip2q_f32", "vzip2q_f64", "vzip2q_p16",
    "vzip2q_p64", "vzip2q_p8", "vzip2q_s16", "vzip2q_s32", "vzip2q_s64", "vzip2q_s8", "vzip2q_u16",
    "vzip2q_u32", "vzip2q_u64", "vzip2q_u8", "vzip_f16", "vzip_f32", "vzip_p16", "vzip_p8", "vzip_s16",
    "vzip_s32", "vzip_s8", "vzip_u16", "vzip_u32", "vzip_u8", "vzipq_f16", "vzipq_f32", "vzipq_p16",
    "vzipq_p8", "vzipq_s16", "vzipq_s32", "vzipq_s8", "vzipq_u16", "vzipq_u32", "vzipq_u8",
    "vqrdmlah_lane_s16", "vqrdmlah_lane_s32", "vqrdmlah_laneq_s16", "vqrdmlah_laneq_s32", "vqrdmlah_s16",
    "vqrdmlah_s32", "vqrdmlahh_lane_s16", "vqrdmlahh_laneq_s16", "vqrdmlahh_s16", "vqrdmlahq_lane_s16",
    "vqrdmlahq_lane_s32", "vqrdmlahq_laneq_s16", "vqrdmlahq_laneq_s32", "vqrdmlahq_s16", "vqrdmlahq_s32",
    "vqrdmlahs_lane_s32", "vqrdmlahs_laneq_s32", "vqrdmlahs_s32", "vqrdmlsh_lane_s16", "vqrdmlsh_lane_s32",
    "vqrdmlsh_laneq_s16", "vqrdmlsh_laneq_s32", "vqrdmlsh_s16", "vqrdmlsh_s32", "vqrdmlshh_lane_s16",
    "vqrdmlshh_laneq_s16", "vqrdmlshh_s16", "vqrdmlshq_lane_s16", "vqrdmlshq_lane_s32", "vqrdmlshq_laneq_s16",
    "vqrdmlshq_laneq_s32", "vqrdmlshq_s16", "vqrdmlshq_s32", "vqrdmlshs_lane_s32", "vqrdmlshs_laneq_s32",
    "vqrdmlshs_s32", "vbcaxq_s16", "vbcaxq_s32", "vbcaxq_s64", "vbcaxq_s8", "vbcaxq_u16", "vbcaxq_u32",
    "vbcaxq_u64", "vbcaxq_u8", "veor3q_s16", "veor3q_s32", "veor3q_s64", "veor3q_s8", "veor3q_u16",
    "veor3q_u32", "veor3q_u64", "veor3q_u8", "vrax1q_u64", "vsha512h2q_u64", "vsha512hq_u64",
    "vsha512su0q_u64", "vsha512su1q_u64", "vxarq_u64", "vsm3partw1q_u32", "vsm3partw2q_u32", "vsm3ss1q_u32",
    "vsm3tt1aq_u32", "vsm3tt1bq_u32", "vsm3tt2aq_u32", "vsm3tt2bq_u32", "vsm4ekeyq_u32", "vsm4eq_u32"
]
