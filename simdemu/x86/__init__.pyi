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

class __m128(_Vector): ...
class __m128d(_Vector): ...
class __m128i(_Vector): ...
class __m128bh(_Vector): ...
class __m256(_Vector): ...
class __m256d(_Vector): ...
class __m256i(_Vector): ...
class __m256bh(_Vector): ...
class __m512(_Vector): ...
class __m512d(_Vector): ...
class __m512i(_Vector): ...
class __m512bh(_Vector): ...
__mmask8: Any
__mmask16: Any
__mmask32: Any
__mmask64: Any
__bfloat16: Any
__m64: Any
m128 = __m128
m128d = __m128d
m128i = __m128i
m128bh = __m128bh
m256 = __m256
m256d = __m256d
m256i = __m256i
m256bh = __m256bh
m512 = __m512
m512d = __m512d
m512i = __m512i
m512bh = __m512bh
mmask8: Any
mmask16: Any
mmask32: Any
mmask64: Any
bfloat16: Any
m64: Any
def _mm256_aesdec_epi128(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_aesdec_epi128(__m256i a, __m256i b) (AES)"""
def _mm256_aesdeclast_epi128(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_aesdeclast_epi128(__m256i a, __m256i b) (AES)"""
def _mm256_aesenc_epi128(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_aesenc_epi128(__m256i a, __m256i b) (AES)"""
def _mm256_aesenclast_epi128(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_aesenclast_epi128(__m256i a, __m256i b) (AES)"""
def _mm512_aesdec_epi128(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_aesdec_epi128(__m512i a, __m512i b) (AES)"""
def _mm512_aesdeclast_epi128(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_aesdeclast_epi128(__m512i a, __m512i b) (AES)"""
def _mm512_aesenc_epi128(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_aesenc_epi128(__m512i a, __m512i b) (AES)"""
def _mm512_aesenclast_epi128(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_aesenclast_epi128(__m512i a, __m512i b) (AES)"""
def _mm_aesdec_si128(v: __m128i, r: __m128i, /) -> __m128i:
    """__m128i _mm_aesdec_si128(__m128i v, __m128i r) (AES)"""
def _mm_aesdeclast_si128(v: __m128i, r: __m128i, /) -> __m128i:
    """__m128i _mm_aesdeclast_si128(__m128i v, __m128i r) (AES)"""
def _mm_aesenc_si128(v: __m128i, r: __m128i, /) -> __m128i:
    """__m128i _mm_aesenc_si128(__m128i v, __m128i r) (AES)"""
def _mm_aesenclast_si128(v: __m128i, r: __m128i, /) -> __m128i:
    """__m128i _mm_aesenclast_si128(__m128i v, __m128i r) (AES)"""
def _mm_aesimc_si128(v: __m128i, /) -> __m128i:
    """__m128i _mm_aesimc_si128(__m128i v) (AES)"""
def _mm_aeskeygenassist_si128(x: __m128i, c: SupportsIndex, /) -> __m128i:
    """__m128i _mm_aeskeygenassist_si128(__m128i x, int c) (AES)"""
def _mm256_add_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_add_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_add_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_add_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_addsub_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_addsub_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_addsub_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_addsub_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_and_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_and_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_and_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_and_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_andnot_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_andnot_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_andnot_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_andnot_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_blend_pd(x: __m256d, y: __m256d, m: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_blend_pd(__m256d x, __m256d y, int m) (AVX)"""
def _mm256_blend_ps(x: __m256, y: __m256, m: SupportsIndex, /) -> __m256:
    """__m256 _mm256_blend_ps(__m256 x, __m256 y, int m) (AVX)"""
def _mm256_blendv_pd(a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_blendv_pd(__m256d a, __m256d b, __m256d c) (AVX)"""
def _mm256_blendv_ps(a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_blendv_ps(__m256 a, __m256 b, __m256 c) (AVX)"""
def _mm256_broadcast_pd(a: _Pointer, /) -> __m256d:
    """__m256d _mm256_broadcast_pd(const __m128d* a) (AVX)"""
def _mm256_broadcast_ps(a: _Pointer, /) -> __m256:
    """__m256 _mm256_broadcast_ps(const __m128* a) (AVX)"""
def _mm256_broadcast_sd(a: _Pointer, /) -> __m256d:
    """__m256d _mm256_broadcast_sd(const double* a) (AVX)"""
def _mm256_broadcast_ss(a: _Pointer, /) -> __m256:
    """__m256 _mm256_broadcast_ss(const float* a) (AVX)"""
def _mm256_castpd128_pd256(a: __m128d, /) -> __m256d:
    """__m256d _mm256_castpd128_pd256(__m128d a) (AVX)"""
def _mm256_castpd256_pd128(a: __m256d, /) -> __m128d:
    """__m128d _mm256_castpd256_pd128(__m256d a) (AVX)"""
def _mm256_castpd_ps(a: __m256d, /) -> __m256:
    """__m256 _mm256_castpd_ps(__m256d a) (AVX)"""
def _mm256_castpd_si256(a: __m256d, /) -> __m256i:
    """__m256i _mm256_castpd_si256(__m256d a) (AVX)"""
def _mm256_castps128_ps256(a: __m128, /) -> __m256:
    """__m256 _mm256_castps128_ps256(__m128 a) (AVX)"""
def _mm256_castps256_ps128(a: __m256, /) -> __m128:
    """__m128 _mm256_castps256_ps128(__m256 a) (AVX)"""
def _mm256_castps_pd(a: __m256, /) -> __m256d:
    """__m256d _mm256_castps_pd(__m256 a) (AVX)"""
def _mm256_castps_si256(a: __m256, /) -> __m256i:
    """__m256i _mm256_castps_si256(__m256 a) (AVX)"""
def _mm256_castsi128_si256(a: __m128i, /) -> __m256i:
    """__m256i _mm256_castsi128_si256(__m128i a) (AVX)"""
def _mm256_castsi256_pd(a: __m256i, /) -> __m256d:
    """__m256d _mm256_castsi256_pd(__m256i a) (AVX)"""
def _mm256_castsi256_ps(a: __m256i, /) -> __m256:
    """__m256 _mm256_castsi256_ps(__m256i a) (AVX)"""
def _mm256_castsi256_si128(a: __m256i, /) -> __m128i:
    """__m128i _mm256_castsi256_si128(__m256i a) (AVX)"""
def _mm256_ceil_pd(v: __m256d, /) -> __m256d:
    """__m256d _mm256_ceil_pd(__m256d v) (AVX)"""
def _mm256_ceil_ps(v: __m256, /) -> __m256:
    """__m256 _mm256_ceil_ps(__m256 v) (AVX)"""
def _mm256_cmp_pd(x: __m256d, y: __m256d, p: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_cmp_pd(__m256d x, __m256d y, int p) (AVX)"""
def _mm256_cmp_ps(x: __m256, y: __m256, p: SupportsIndex, /) -> __m256:
    """__m256 _mm256_cmp_ps(__m256 x, __m256 y, int p) (AVX)"""
def _mm256_cvtepi32_pd(a: __m128i, /) -> __m256d:
    """__m256d _mm256_cvtepi32_pd(__m128i a) (AVX)"""
def _mm256_cvtepi32_ps(a: __m256i, /) -> __m256:
    """__m256 _mm256_cvtepi32_ps(__m256i a) (AVX)"""
def _mm256_cvtpd_epi32(a: __m256d, /) -> __m128i:
    """__m128i _mm256_cvtpd_epi32(__m256d a) (AVX)"""
def _mm256_cvtpd_ps(a: __m256d, /) -> __m128:
    """__m128 _mm256_cvtpd_ps(__m256d a) (AVX)"""
def _mm256_cvtps_epi32(a: __m256, /) -> __m256i:
    """__m256i _mm256_cvtps_epi32(__m256 a) (AVX)"""
def _mm256_cvtps_pd(a: __m128, /) -> __m256d:
    """__m256d _mm256_cvtps_pd(__m128 a) (AVX)"""
def _mm256_cvtsd_f64(a: __m256d, /) -> Any:
    """double _mm256_cvtsd_f64(__m256d a) (AVX)"""
def _mm256_cvtsi256_si32(a: __m256i, /) -> Any:
    """int _mm256_cvtsi256_si32(__m256i a) (AVX)"""
def _mm256_cvtss_f32(a: __m256, /) -> Any:
    """float _mm256_cvtss_f32(__m256 a) (AVX)"""
def _mm256_cvttpd_epi32(a: __m256d, /) -> __m128i:
    """__m128i _mm256_cvttpd_epi32(__m256d a) (AVX)"""
def _mm256_cvttps_epi32(a: __m256, /) -> __m256i:
    """__m256i _mm256_cvttps_epi32(__m256 a) (AVX)"""
def _mm256_div_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_div_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_div_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_div_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_dp_ps(x: __m256, y: __m256, m: SupportsIndex, /) -> __m256:
    """__m256 _mm256_dp_ps(__m256 x, __m256 y, int m) (AVX)"""
def _mm256_extract_epi16(x: __m256i, n: SupportsIndex, /) -> Any:
    """int _mm256_extract_epi16(__m256i x, int n) (AVX)"""
def _mm256_extract_epi32(x: __m256i, n: SupportsIndex, /) -> Any:
    """int _mm256_extract_epi32(__m256i x, int n) (AVX)"""
def _mm256_extract_epi64(x: __m256i, n: SupportsIndex, /) -> Any:
    """long long _mm256_extract_epi64(__m256i x, int n) (AVX)"""
def _mm256_extract_epi8(x: __m256i, n: SupportsIndex, /) -> Any:
    """int _mm256_extract_epi8(__m256i x, int n) (AVX)"""
def _mm256_extractf128_pd(x: __m256d, n: SupportsIndex, /) -> __m128d:
    """__m128d _mm256_extractf128_pd(__m256d x, int n) (AVX)"""
def _mm256_extractf128_ps(x: __m256, n: SupportsIndex, /) -> __m128:
    """__m128 _mm256_extractf128_ps(__m256 x, int n) (AVX)"""
def _mm256_extractf128_si256(x: __m256i, n: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_extractf128_si256(__m256i x, int n) (AVX)"""
def _mm256_floor_pd(v: __m256d, /) -> __m256d:
    """__m256d _mm256_floor_pd(__m256d v) (AVX)"""
def _mm256_floor_ps(v: __m256, /) -> __m256:
    """__m256 _mm256_floor_ps(__m256 v) (AVX)"""
def _mm256_hadd_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_hadd_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_hadd_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_hadd_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_hsub_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_hsub_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_hsub_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_hsub_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_insert_epi16(x: __m256i, d: _Number, n: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_insert_epi16(__m256i x, int d, int n) (AVX)"""
def _mm256_insert_epi32(x: __m256i, d: _Number, n: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_insert_epi32(__m256i x, int d, int n) (AVX)"""
def _mm256_insert_epi64(x: __m256i, d: _Number, n: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_insert_epi64(__m256i x, long long d, int n) (AVX)"""
def _mm256_insert_epi8(x: __m256i, d: _Number, n: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_insert_epi8(__m256i x, int d, int n) (AVX)"""
def _mm256_insertf128_pd(x: __m256d, y: __m128d, o: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_insertf128_pd(__m256d x, __m128d y, int o) (AVX)"""
def _mm256_insertf128_ps(x: __m256, y: __m128, o: SupportsIndex, /) -> __m256:
    """__m256 _mm256_insertf128_ps(__m256 x, __m128 y, int o) (AVX)"""
def _mm256_insertf128_si256(x: __m256i, y: __m128i, o: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_insertf128_si256(__m256i x, __m128i y, int o) (AVX)"""
def _mm256_lddqu_si256(p: _Pointer, /) -> __m256i:
    """__m256i _mm256_lddqu_si256(const __m256i* p) (AVX)"""
def _mm256_load_pd(p: _Pointer, /) -> __m256d:
    """__m256d _mm256_load_pd(const double* p) (AVX)"""
def _mm256_load_ps(p: _Pointer, /) -> __m256:
    """__m256 _mm256_load_ps(const float* p) (AVX)"""
def _mm256_load_si256(p: _Pointer, /) -> __m256i:
    """__m256i _mm256_load_si256(const __m256i* p) (AVX)"""
def _mm256_loadu2_m128(addr_hi: _Pointer, addr_lo: _Pointer, /) -> __m256:
    """__m256 _mm256_loadu2_m128(const float* addr_hi, const float* addr_lo) (AVX)"""
def _mm256_loadu2_m128d(addr_hi: _Pointer, addr_lo: _Pointer, /) -> __m256d:
    """__m256d _mm256_loadu2_m128d(const double* addr_hi, const double* addr_lo) (AVX)"""
def _mm256_loadu2_m128i(addr_hi: _Pointer, addr_lo: _Pointer, /) -> __m256i:
    """__m256i _mm256_loadu2_m128i(const __m128i* addr_hi, const __m128i* addr_lo) (AVX)"""
def _mm256_loadu_pd(p: _Pointer, /) -> __m256d:
    """__m256d _mm256_loadu_pd(const double* p) (AVX)"""
def _mm256_loadu_ps(p: _Pointer, /) -> __m256:
    """__m256 _mm256_loadu_ps(const float* p) (AVX)"""
def _mm256_loadu_si256(p: _Pointer, /) -> __m256i:
    """__m256i _mm256_loadu_si256(const __m256i* p) (AVX)"""
def _mm256_maskload_pd(p: _Pointer, m: __m256i, /) -> __m256d:
    """__m256d _mm256_maskload_pd(const double* p, __m256i m) (AVX)"""
def _mm256_maskload_ps(p: _Pointer, m: __m256i, /) -> __m256:
    """__m256 _mm256_maskload_ps(const float* p, __m256i m) (AVX)"""
def _mm256_maskstore_pd(p: _Pointer, m: __m256i, a: __m256d, /) -> None:
    """void _mm256_maskstore_pd(double* p, __m256i m, __m256d a) (AVX)"""
def _mm256_maskstore_ps(p: _Pointer, m: __m256i, a: __m256, /) -> None:
    """void _mm256_maskstore_ps(float* p, __m256i m, __m256 a) (AVX)"""
def _mm256_max_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_max_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_max_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_max_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_min_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_min_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_min_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_min_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_movedup_pd(a: __m256d, /) -> __m256d:
    """__m256d _mm256_movedup_pd(__m256d a) (AVX)"""
def _mm256_movehdup_ps(a: __m256, /) -> __m256:
    """__m256 _mm256_movehdup_ps(__m256 a) (AVX)"""
def _mm256_moveldup_ps(a: __m256, /) -> __m256:
    """__m256 _mm256_moveldup_ps(__m256 a) (AVX)"""
def _mm256_movemask_pd(a: __m256d, /) -> Any:
    """int _mm256_movemask_pd(__m256d a) (AVX)"""
def _mm256_movemask_ps(a: __m256, /) -> Any:
    """int _mm256_movemask_ps(__m256 a) (AVX)"""
def _mm256_mul_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mul_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_mul_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mul_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_or_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_or_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_or_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_or_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_permute2f128_pd(x: __m256d, y: __m256d, c: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_permute2f128_pd(__m256d x, __m256d y, int c) (AVX)"""
def _mm256_permute2f128_ps(x: __m256, y: __m256, c: SupportsIndex, /) -> __m256:
    """__m256 _mm256_permute2f128_ps(__m256 x, __m256 y, int c) (AVX)"""
def _mm256_permute2f128_si256(x: __m256i, y: __m256i, c: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_permute2f128_si256(__m256i x, __m256i y, int c) (AVX)"""
def _mm256_permute_pd(x: __m256d, c: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_permute_pd(__m256d x, int c) (AVX)"""
def _mm256_permute_ps(x: __m256, c: SupportsIndex, /) -> __m256:
    """__m256 _mm256_permute_ps(__m256 x, int c) (AVX)"""
def _mm256_permutevar_pd(a: __m256d, c: __m256i, /) -> __m256d:
    """__m256d _mm256_permutevar_pd(__m256d a, __m256i c) (AVX)"""
def _mm256_permutevar_ps(a: __m256, c: __m256i, /) -> __m256:
    """__m256 _mm256_permutevar_ps(__m256 a, __m256i c) (AVX)"""
def _mm256_rcp_ps(a: __m256, /) -> __m256:
    """__m256 _mm256_rcp_ps(__m256 a) (AVX)"""
def _mm256_round_pd(v: __m256d, m: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_round_pd(__m256d v, int m) (AVX)"""
def _mm256_round_ps(v: __m256, m: SupportsIndex, /) -> __m256:
    """__m256 _mm256_round_ps(__m256 v, int m) (AVX)"""
def _mm256_rsqrt_ps(a: __m256, /) -> __m256:
    """__m256 _mm256_rsqrt_ps(__m256 a) (AVX)"""
def _mm256_set1_epi16(w: _Number, /) -> __m256i:
    """__m256i _mm256_set1_epi16(short w) (AVX)"""
def _mm256_set1_epi32(i: _Number, /) -> __m256i:
    """__m256i _mm256_set1_epi32(int i) (AVX)"""
def _mm256_set1_epi64x(q: _Number, /) -> __m256i:
    """__m256i _mm256_set1_epi64x(long long q) (AVX)"""
def _mm256_set1_epi8(b: _Number, /) -> __m256i:
    """__m256i _mm256_set1_epi8(char b) (AVX)"""
def _mm256_set1_pd(w: _Number, /) -> __m256d:
    """__m256d _mm256_set1_pd(double w) (AVX)"""
def _mm256_set1_ps(w: _Number, /) -> __m256:
    """__m256 _mm256_set1_ps(float w) (AVX)"""
def _mm256_set_epi16(w15: _Number, w14: _Number, w13: _Number, w12: _Number, w11: _Number, w10: _Number, w09: _Number, w08: _Number, w07: _Number, w06: _Number, w05: _Number, w04: _Number, w03: _Number, w02: _Number, w01: _Number, w00: _Number, /) -> __m256i:
    """__m256i _mm256_set_epi16(short w15, short w14, short w13, short w12, short w11, short w10, short w09, short w08, short w07, short w06, short w05, short w04, short w03, short w02, short w01, short w00) (AVX)"""
def _mm256_set_epi32(i0: _Number, i1: _Number, i2: _Number, i3: _Number, i4: _Number, i5: _Number, i6: _Number, i7: _Number, /) -> __m256i:
    """__m256i _mm256_set_epi32(int i0, int i1, int i2, int i3, int i4, int i5, int i6, int i7) (AVX)"""
def _mm256_set_epi64x(a: _Number, b: _Number, c: _Number, d: _Number, /) -> __m256i:
    """__m256i _mm256_set_epi64x(long long a, long long b, long long c, long long d) (AVX)"""
def _mm256_set_epi8(b31: _Number, b30: _Number, b29: _Number, b28: _Number, b27: _Number, b26: _Number, b25: _Number, b24: _Number, b23: _Number, b22: _Number, b21: _Number, b20: _Number, b19: _Number, b18: _Number, b17: _Number, b16: _Number, b15: _Number, b14: _Number, b13: _Number, b12: _Number, b11: _Number, b10: _Number, b09: _Number, b08: _Number, b07: _Number, b06: _Number, b05: _Number, b04: _Number, b03: _Number, b02: _Number, b01: _Number, b00: _Number, /) -> __m256i:
    """__m256i _mm256_set_epi8(char b31, char b30, char b29, char b28, char b27, char b26, char b25, char b24, char b23, char b22, char b21, char b20, char b19, char b18, char b17, char b16, char b15, char b14, char b13, char b12, char b11, char b10, char b09, char b08, char b07, char b06, char b05, char b04, char b03, char b02, char b01, char b00) (AVX)"""
def _mm256_set_m128(hi: __m128, lo: __m128, /) -> __m256:
    """__m256 _mm256_set_m128(__m128 hi, __m128 lo) (AVX)"""
def _mm256_set_m128d(hi: __m128d, lo: __m128d, /) -> __m256d:
    """__m256d _mm256_set_m128d(__m128d hi, __m128d lo) (AVX)"""
def _mm256_set_m128i(hi: __m128i, lo: __m128i, /) -> __m256i:
    """__m256i _mm256_set_m128i(__m128i hi, __m128i lo) (AVX)"""
def _mm256_set_pd(a: _Number, b: _Number, c: _Number, d: _Number, /) -> __m256d:
    """__m256d _mm256_set_pd(double a, double b, double c, double d) (AVX)"""
def _mm256_set_ps(a: _Number, b: _Number, c: _Number, d: _Number, e: _Number, f: _Number, g: _Number, h: _Number, /) -> __m256:
    """__m256 _mm256_set_ps(float a, float b, float c, float d, float e, float f, float g, float h) (AVX)"""
def _mm256_setr_epi16(w15: _Number, w14: _Number, w13: _Number, w12: _Number, w11: _Number, w10: _Number, w09: _Number, w08: _Number, w07: _Number, w06: _Number, w05: _Number, w04: _Number, w03: _Number, w02: _Number, w01: _Number, w00: _Number, /) -> __m256i:
    """__m256i _mm256_setr_epi16(short w15, short w14, short w13, short w12, short w11, short w10, short w09, short w08, short w07, short w06, short w05, short w04, short w03, short w02, short w01, short w00) (AVX)"""
def _mm256_setr_epi32(i0: _Number, i1: _Number, i2: _Number, i3: _Number, i4: _Number, i5: _Number, i6: _Number, i7: _Number, /) -> __m256i:
    """__m256i _mm256_setr_epi32(int i0, int i1, int i2, int i3, int i4, int i5, int i6, int i7) (AVX)"""
def _mm256_setr_epi64x(a: _Number, b: _Number, c: _Number, d: _Number, /) -> __m256i:
    """__m256i _mm256_setr_epi64x(long long a, long long b, long long c, long long d) (AVX)"""
def _mm256_setr_epi8(b31: _Number, b30: _Number, b29: _Number, b28: _Number, b27: _Number, b26: _Number, b25: _Number, b24: _Number, b23: _Number, b22: _Number, b21: _Number, b20: _Number, b19: _Number, b18: _Number, b17: _Number, b16: _Number, b15: _Number, b14: _Number, b13: _Number, b12: _Number, b11: _Number, b10: _Number, b09: _Number, b08: _Number, b07: _Number, b06: _Number, b05: _Number, b04: _Number, b03: _Number, b02: _Number, b01: _Number, b00: _Number, /) -> __m256i:
    """__m256i _mm256_setr_epi8(char b31, char b30, char b29, char b28, char b27, char b26, char b25, char b24, char b23, char b22, char b21, char b20, char b19, char b18, char b17, char b16, char b15, char b14, char b13, char b12, char b11, char b10, char b09, char b08, char b07, char b06, char b05, char b04, char b03, char b02, char b01, char b00) (AVX)"""
def _mm256_setr_m128(lo: __m128, hi: __m128, /) -> __m256:
    """__m256 _mm256_setr_m128(__m128 lo, __m128 hi) (AVX)"""
def _mm256_setr_m128d(lo: __m128d, hi: __m128d, /) -> __m256d:
    """__m256d _mm256_setr_m128d(__m128d lo, __m128d hi) (AVX)"""
def _mm256_setr_m128i(lo: __m128i, hi: __m128i, /) -> __m256i:
    """__m256i _mm256_setr_m128i(__m128i lo, __m128i hi) (AVX)"""
def _mm256_setr_pd(a: _Number, b: _Number, c: _Number, d: _Number, /) -> __m256d:
    """__m256d _mm256_setr_pd(double a, double b, double c, double d) (AVX)"""
def _mm256_setr_ps(a: _Number, b: _Number, c: _Number, d: _Number, e: _Number, f: _Number, g: _Number, h: _Number, /) -> __m256:
    """__m256 _mm256_setr_ps(float a, float b, float c, float d, float e, float f, float g, float h) (AVX)"""
def _mm256_setzero_pd() -> __m256d:
    """__m256d _mm256_setzero_pd() (AVX)"""
def _mm256_setzero_ps() -> __m256:
    """__m256 _mm256_setzero_ps() (AVX)"""
def _mm256_setzero_si256() -> __m256i:
    """__m256i _mm256_setzero_si256() (AVX)"""
def _mm256_shuffle_pd(a: __m256d, b: __m256d, mask: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_shuffle_pd(__m256d a, __m256d b, int mask) (AVX)"""
def _mm256_shuffle_ps(a: __m256, b: __m256, mask: SupportsIndex, /) -> __m256:
    """__m256 _mm256_shuffle_ps(__m256 a, __m256 b, int mask) (AVX)"""
def _mm256_sqrt_pd(a: __m256d, /) -> __m256d:
    """__m256d _mm256_sqrt_pd(__m256d a) (AVX)"""
def _mm256_sqrt_ps(a: __m256, /) -> __m256:
    """__m256 _mm256_sqrt_ps(__m256 a) (AVX)"""
def _mm256_store_pd(p: _Pointer, a: __m256d, /) -> None:
    """void _mm256_store_pd(double* p, __m256d a) (AVX)"""
def _mm256_store_ps(p: _Pointer, a: __m256, /) -> None:
    """void _mm256_store_ps(float* p, __m256 a) (AVX)"""
def _mm256_store_si256(p: _Pointer, a: __m256i, /) -> None:
    """void _mm256_store_si256(__m256i* p, __m256i a) (AVX)"""
def _mm256_storeu2_m128(addr_hi: _Pointer, addr_lo: _Pointer, a: __m256, /) -> None:
    """void _mm256_storeu2_m128(float* addr_hi, float* addr_lo, __m256 a) (AVX)"""
def _mm256_storeu2_m128d(addr_hi: _Pointer, addr_lo: _Pointer, a: __m256d, /) -> None:
    """void _mm256_storeu2_m128d(double* addr_hi, double* addr_lo, __m256d a) (AVX)"""
def _mm256_storeu2_m128i(addr_hi: _Pointer, addr_lo: _Pointer, a: __m256i, /) -> None:
    """void _mm256_storeu2_m128i(__m128i* addr_hi, __m128i* addr_lo, __m256i a) (AVX)"""
def _mm256_storeu_pd(p: _Pointer, a: __m256d, /) -> None:
    """void _mm256_storeu_pd(double* p, __m256d a) (AVX)"""
def _mm256_storeu_ps(p: _Pointer, a: __m256, /) -> None:
    """void _mm256_storeu_ps(float* p, __m256 a) (AVX)"""
def _mm256_storeu_si256(p: _Pointer, a: __m256i, /) -> None:
    """void _mm256_storeu_si256(__m256i* p, __m256i a) (AVX)"""
def _mm256_stream_pd(a: _Pointer, b: __m256d, /) -> None:
    """void _mm256_stream_pd(void* a, __m256d b) (AVX)"""
def _mm256_stream_ps(p: _Pointer, a: __m256, /) -> None:
    """void _mm256_stream_ps(void* p, __m256 a) (AVX)"""
def _mm256_stream_si256(a: _Pointer, b: __m256i, /) -> None:
    """void _mm256_stream_si256(void* a, __m256i b) (AVX)"""
def _mm256_sub_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_sub_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_sub_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_sub_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_testc_pd(a: __m256d, b: __m256d, /) -> Any:
    """int _mm256_testc_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_testc_ps(a: __m256, b: __m256, /) -> Any:
    """int _mm256_testc_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_testc_si256(a: __m256i, b: __m256i, /) -> Any:
    """int _mm256_testc_si256(__m256i a, __m256i b) (AVX)"""
def _mm256_testnzc_pd(a: __m256d, b: __m256d, /) -> Any:
    """int _mm256_testnzc_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_testnzc_ps(a: __m256, b: __m256, /) -> Any:
    """int _mm256_testnzc_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_testnzc_si256(a: __m256i, b: __m256i, /) -> Any:
    """int _mm256_testnzc_si256(__m256i a, __m256i b) (AVX)"""
def _mm256_testz_pd(a: __m256d, b: __m256d, /) -> Any:
    """int _mm256_testz_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_testz_ps(a: __m256, b: __m256, /) -> Any:
    """int _mm256_testz_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_testz_si256(a: __m256i, b: __m256i, /) -> Any:
    """int _mm256_testz_si256(__m256i a, __m256i b) (AVX)"""
def _mm256_undefined_pd() -> __m256d:
    """__m256d _mm256_undefined_pd() (AVX)"""
def _mm256_undefined_ps() -> __m256:
    """__m256 _mm256_undefined_ps() (AVX)"""
def _mm256_undefined_si256() -> __m256i:
    """__m256i _mm256_undefined_si256() (AVX)"""
def _mm256_unpackhi_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_unpackhi_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_unpackhi_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_unpackhi_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_unpacklo_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_unpacklo_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_unpacklo_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_unpacklo_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_xor_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_xor_pd(__m256d a, __m256d b) (AVX)"""
def _mm256_xor_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_xor_ps(__m256 a, __m256 b) (AVX)"""
def _mm256_zeroall() -> None:
    """void _mm256_zeroall() (AVX)"""
def _mm256_zeroupper() -> None:
    """void _mm256_zeroupper() (AVX)"""
def _mm256_zextpd128_pd256(a: __m128d, /) -> __m256d:
    """__m256d _mm256_zextpd128_pd256(__m128d a) (AVX)"""
def _mm256_zextps128_ps256(a: __m128, /) -> __m256:
    """__m256 _mm256_zextps128_ps256(__m128 a) (AVX)"""
def _mm256_zextsi128_si256(a: __m128i, /) -> __m256i:
    """__m256i _mm256_zextsi128_si256(__m128i a) (AVX)"""
def _mm_broadcast_ss(a: _Pointer, /) -> __m128:
    """__m128 _mm_broadcast_ss(const float* a) (AVX)"""
def _mm_maskload_pd(p: _Pointer, m: __m128i, /) -> __m128d:
    """__m128d _mm_maskload_pd(const double* p, __m128i m) (AVX)"""
def _mm_maskload_ps(p: _Pointer, m: __m128i, /) -> __m128:
    """__m128 _mm_maskload_ps(const float* p, __m128i m) (AVX)"""
def _mm_maskstore_pd(p: _Pointer, m: __m128i, a: __m128d, /) -> None:
    """void _mm_maskstore_pd(double* p, __m128i m, __m128d a) (AVX)"""
def _mm_maskstore_ps(p: _Pointer, m: __m128i, a: __m128, /) -> None:
    """void _mm_maskstore_ps(float* p, __m128i m, __m128 a) (AVX)"""
def _mm_permute_pd(x: __m128d, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_permute_pd(__m128d x, int c) (AVX)"""
def _mm_permute_ps(x: __m128, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_permute_ps(__m128 x, int c) (AVX)"""
def _mm_permutevar_pd(a: __m128d, c: __m128i, /) -> __m128d:
    """__m128d _mm_permutevar_pd(__m128d a, __m128i c) (AVX)"""
def _mm_permutevar_ps(a: __m128, c: __m128i, /) -> __m128:
    """__m128 _mm_permutevar_ps(__m128 a, __m128i c) (AVX)"""
def _mm_testc_pd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_testc_pd(__m128d a, __m128d b) (AVX)"""
def _mm_testc_ps(a: __m128, b: __m128, /) -> Any:
    """int _mm_testc_ps(__m128 a, __m128 b) (AVX)"""
def _mm_testnzc_pd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_testnzc_pd(__m128d a, __m128d b) (AVX)"""
def _mm_testnzc_ps(a: __m128, b: __m128, /) -> Any:
    """int _mm_testnzc_ps(__m128 a, __m128 b) (AVX)"""
def _mm_testz_pd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_testz_pd(__m128d a, __m128d b) (AVX)"""
def _mm_testz_ps(a: __m128, b: __m128, /) -> Any:
    """int _mm_testz_ps(__m128 a, __m128 b) (AVX)"""
def _mm256_abs_epi16(a: __m256i, /) -> __m256i:
    """__m256i _mm256_abs_epi16(__m256i a) (AVX2)"""
def _mm256_abs_epi32(a: __m256i, /) -> __m256i:
    """__m256i _mm256_abs_epi32(__m256i a) (AVX2)"""
def _mm256_abs_epi8(a: __m256i, /) -> __m256i:
    """__m256i _mm256_abs_epi8(__m256i a) (AVX2)"""
def _mm256_add_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_add_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_add_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_add_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_add_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_add_epi64(__m256i a, __m256i b) (AVX2)"""
def _mm256_add_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_add_epi8(__m256i a, __m256i b) (AVX2)"""
def _mm256_adds_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_adds_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_adds_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_adds_epi8(__m256i a, __m256i b) (AVX2)"""
def _mm256_adds_epu16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_adds_epu16(__m256i a, __m256i b) (AVX2)"""
def _mm256_adds_epu8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_adds_epu8(__m256i a, __m256i b) (AVX2)"""
def _mm256_alignr_epi8(a: __m256i, b: __m256i, n: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_alignr_epi8(__m256i a, __m256i b, int n) (AVX2)"""
def _mm256_and_si256(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_and_si256(__m256i a, __m256i b) (AVX2)"""
def _mm256_andnot_si256(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_andnot_si256(__m256i a, __m256i b) (AVX2)"""
def _mm256_avg_epu16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_avg_epu16(__m256i a, __m256i b) (AVX2)"""
def _mm256_avg_epu8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_avg_epu8(__m256i a, __m256i b) (AVX2)"""
def _mm256_blend_epi16(x: __m256i, y: __m256i, m: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_blend_epi16(__m256i x, __m256i y, int m) (AVX2)"""
def _mm256_blend_epi32(x: __m256i, y: __m256i, m: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_blend_epi32(__m256i x, __m256i y, int m) (AVX2)"""
def _mm256_blendv_epi8(v1: __m256i, v2: __m256i, m: __m256i, /) -> __m256i:
    """__m256i _mm256_blendv_epi8(__m256i v1, __m256i v2, __m256i m) (AVX2)"""
def _mm256_broadcastb_epi8(x: __m128i, /) -> __m256i:
    """__m256i _mm256_broadcastb_epi8(__m128i x) (AVX2)"""
def _mm256_broadcastd_epi32(x: __m128i, /) -> __m256i:
    """__m256i _mm256_broadcastd_epi32(__m128i x) (AVX2)"""
def _mm256_broadcastq_epi64(x: __m128i, /) -> __m256i:
    """__m256i _mm256_broadcastq_epi64(__m128i x) (AVX2)"""
def _mm256_broadcastsd_pd(x: __m128d, /) -> __m256d:
    """__m256d _mm256_broadcastsd_pd(__m128d x) (AVX2)"""
def _mm256_broadcastsi128_si256(x: __m128i, /) -> __m256i:
    """__m256i _mm256_broadcastsi128_si256(__m128i x) (AVX2)"""
def _mm256_broadcastss_ps(x: __m128, /) -> __m256:
    """__m256 _mm256_broadcastss_ps(__m128 x) (AVX2)"""
def _mm256_broadcastw_epi16(x: __m128i, /) -> __m256i:
    """__m256i _mm256_broadcastw_epi16(__m128i x) (AVX2)"""
def _mm256_bslli_epi128(a: __m256i, n: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_bslli_epi128(__m256i a, int n) (AVX2)"""
def _mm256_bsrli_epi128(a: __m256i, n: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_bsrli_epi128(__m256i a, int n) (AVX2)"""
def _mm256_cmpeq_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_cmpeq_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_cmpeq_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_cmpeq_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_cmpeq_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_cmpeq_epi64(__m256i a, __m256i b) (AVX2)"""
def _mm256_cmpeq_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_cmpeq_epi8(__m256i a, __m256i b) (AVX2)"""
def _mm256_cmpgt_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_cmpgt_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_cmpgt_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_cmpgt_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_cmpgt_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_cmpgt_epi64(__m256i a, __m256i b) (AVX2)"""
def _mm256_cmpgt_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_cmpgt_epi8(__m256i a, __m256i b) (AVX2)"""
def _mm256_cvtepi16_epi32(v: __m128i, /) -> __m256i:
    """__m256i _mm256_cvtepi16_epi32(__m128i v) (AVX2)"""
def _mm256_cvtepi16_epi64(v: __m128i, /) -> __m256i:
    """__m256i _mm256_cvtepi16_epi64(__m128i v) (AVX2)"""
def _mm256_cvtepi32_epi64(v: __m128i, /) -> __m256i:
    """__m256i _mm256_cvtepi32_epi64(__m128i v) (AVX2)"""
def _mm256_cvtepi8_epi16(v: __m128i, /) -> __m256i:
    """__m256i _mm256_cvtepi8_epi16(__m128i v) (AVX2)"""
def _mm256_cvtepi8_epi32(v: __m128i, /) -> __m256i:
    """__m256i _mm256_cvtepi8_epi32(__m128i v) (AVX2)"""
def _mm256_cvtepi8_epi64(v: __m128i, /) -> __m256i:
    """__m256i _mm256_cvtepi8_epi64(__m128i v) (AVX2)"""
def _mm256_cvtepu16_epi32(v: __m128i, /) -> __m256i:
    """__m256i _mm256_cvtepu16_epi32(__m128i v) (AVX2)"""
def _mm256_cvtepu16_epi64(v: __m128i, /) -> __m256i:
    """__m256i _mm256_cvtepu16_epi64(__m128i v) (AVX2)"""
def _mm256_cvtepu32_epi64(v: __m128i, /) -> __m256i:
    """__m256i _mm256_cvtepu32_epi64(__m128i v) (AVX2)"""
def _mm256_cvtepu8_epi16(v: __m128i, /) -> __m256i:
    """__m256i _mm256_cvtepu8_epi16(__m128i v) (AVX2)"""
def _mm256_cvtepu8_epi32(v: __m128i, /) -> __m256i:
    """__m256i _mm256_cvtepu8_epi32(__m128i v) (AVX2)"""
def _mm256_cvtepu8_epi64(v: __m128i, /) -> __m256i:
    """__m256i _mm256_cvtepu8_epi64(__m128i v) (AVX2)"""
def _mm256_extracti128_si256(x: __m256i, m: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_extracti128_si256(__m256i x, int m) (AVX2)"""
def _mm256_hadd_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_hadd_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_hadd_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_hadd_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_hadds_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_hadds_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_hsub_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_hsub_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_hsub_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_hsub_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_hsubs_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_hsubs_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_i32gather_epi32(base: _Pointer, index: __m256i, scale: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_i32gather_epi32(const int* base, __m256i index, int scale) (AVX2)"""
def _mm256_i32gather_epi64(base: _Pointer, index: __m128i, scale: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_i32gather_epi64(const long long* base, __m128i index, int scale) (AVX2)"""
def _mm256_i32gather_pd(base: _Pointer, index: __m128i, scale: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_i32gather_pd(const double* base, __m128i index, int scale) (AVX2)"""
def _mm256_i32gather_ps(base: _Pointer, index: __m256i, scale: SupportsIndex, /) -> __m256:
    """__m256 _mm256_i32gather_ps(const float* base, __m256i index, int scale) (AVX2)"""
def _mm256_i64gather_epi32(base: _Pointer, index: __m256i, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_i64gather_epi32(const int* base, __m256i index, int scale) (AVX2)"""
def _mm256_i64gather_epi64(base: _Pointer, index: __m256i, scale: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_i64gather_epi64(const long long* base, __m256i index, int scale) (AVX2)"""
def _mm256_i64gather_pd(base: _Pointer, index: __m256i, scale: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_i64gather_pd(const double* base, __m256i index, int scale) (AVX2)"""
def _mm256_i64gather_ps(base: _Pointer, index: __m256i, scale: SupportsIndex, /) -> __m128:
    """__m128 _mm256_i64gather_ps(const float* base, __m256i index, int scale) (AVX2)"""
def _mm256_inserti128_si256(x: __m256i, y: __m128i, m: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_inserti128_si256(__m256i x, __m128i y, int m) (AVX2)"""
def _mm256_madd_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_madd_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_maddubs_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maddubs_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_mask_i32gather_epi32(src: __m256i, base: _Pointer, index: __m256i, mask: __m256i, scale: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_i32gather_epi32(__m256i src, const int* base, __m256i index, __m256i mask, int scale) (AVX2)"""
def _mm256_mask_i32gather_epi64(src: __m256i, base: _Pointer, index: __m128i, mask: __m256i, scale: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_i32gather_epi64(__m256i src, const long long* base, __m128i index, __m256i mask, int scale) (AVX2)"""
def _mm256_mask_i32gather_pd(src: __m256d, base: _Pointer, index: __m128i, mask: __m256d, scale: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mask_i32gather_pd(__m256d src, const double* base, __m128i index, __m256d mask, int scale) (AVX2)"""
def _mm256_mask_i32gather_ps(src: __m256, base: _Pointer, index: __m256i, mask: __m256, scale: SupportsIndex, /) -> __m256:
    """__m256 _mm256_mask_i32gather_ps(__m256 src, const float* base, __m256i index, __m256 mask, int scale) (AVX2)"""
def _mm256_mask_i64gather_epi32(src: __m128i, base: _Pointer, index: __m256i, mask: __m128i, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_mask_i64gather_epi32(__m128i src, const int* base, __m256i index, __m128i mask, int scale) (AVX2)"""
def _mm256_mask_i64gather_epi64(src: __m256i, base: _Pointer, index: __m256i, mask: __m256i, scale: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_i64gather_epi64(__m256i src, const long long* base, __m256i index, __m256i mask, int scale) (AVX2)"""
def _mm256_mask_i64gather_pd(src: __m256d, base: _Pointer, index: __m256i, mask: __m256d, scale: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mask_i64gather_pd(__m256d src, const double* base, __m256i index, __m256d mask, int scale) (AVX2)"""
def _mm256_mask_i64gather_ps(src: __m128, base: _Pointer, index: __m256i, mask: __m128, scale: SupportsIndex, /) -> __m128:
    """__m128 _mm256_mask_i64gather_ps(__m128 src, const float* base, __m256i index, __m128 mask, int scale) (AVX2)"""
def _mm256_maskload_epi32(x: _Pointer, m: __m256i, /) -> __m256i:
    """__m256i _mm256_maskload_epi32(const int* x, __m256i m) (AVX2)"""
def _mm256_maskload_epi64(x: _Pointer, m: __m256i, /) -> __m256i:
    """__m256i _mm256_maskload_epi64(const long long* x, __m256i m) (AVX2)"""
def _mm256_maskstore_epi32(x: _Pointer, m: __m256i, y: __m256i, /) -> None:
    """void _mm256_maskstore_epi32(int* x, __m256i m, __m256i y) (AVX2)"""
def _mm256_maskstore_epi64(x: _Pointer, m: __m256i, y: __m256i, /) -> None:
    """void _mm256_maskstore_epi64(long long* x, __m256i m, __m256i y) (AVX2)"""
def _mm256_max_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_max_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_max_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_max_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_max_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_max_epi8(__m256i a, __m256i b) (AVX2)"""
def _mm256_max_epu16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_max_epu16(__m256i a, __m256i b) (AVX2)"""
def _mm256_max_epu32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_max_epu32(__m256i a, __m256i b) (AVX2)"""
def _mm256_max_epu8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_max_epu8(__m256i a, __m256i b) (AVX2)"""
def _mm256_min_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_min_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_min_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_min_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_min_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_min_epi8(__m256i a, __m256i b) (AVX2)"""
def _mm256_min_epu16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_min_epu16(__m256i a, __m256i b) (AVX2)"""
def _mm256_min_epu32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_min_epu32(__m256i a, __m256i b) (AVX2)"""
def _mm256_min_epu8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_min_epu8(__m256i a, __m256i b) (AVX2)"""
def _mm256_movemask_epi8(a: __m256i, /) -> Any:
    """int _mm256_movemask_epi8(__m256i a) (AVX2)"""
def _mm256_mpsadbw_epu8(x: __m256i, y: __m256i, m: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mpsadbw_epu8(__m256i x, __m256i y, int m) (AVX2)"""
def _mm256_mul_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mul_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_mul_epu32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mul_epu32(__m256i a, __m256i b) (AVX2)"""
def _mm256_mulhi_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mulhi_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_mulhi_epu16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mulhi_epu16(__m256i a, __m256i b) (AVX2)"""
def _mm256_mulhrs_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mulhrs_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_mullo_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mullo_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_mullo_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mullo_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_or_si256(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_or_si256(__m256i a, __m256i b) (AVX2)"""
def _mm256_packs_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_packs_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_packs_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_packs_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_packus_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_packus_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_packus_epi32(v1: __m256i, v2: __m256i, /) -> __m256i:
    """__m256i _mm256_packus_epi32(__m256i v1, __m256i v2) (AVX2)"""
def _mm256_permute2x128_si256(x: __m256i, y: __m256i, m: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_permute2x128_si256(__m256i x, __m256i y, int m) (AVX2)"""
def _mm256_permute4x64_epi64(x: __m256i, m: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_permute4x64_epi64(__m256i x, int m) (AVX2)"""
def _mm256_permute4x64_pd(x: __m256d, m: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_permute4x64_pd(__m256d x, int m) (AVX2)"""
def _mm256_permutevar8x32_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_permutevar8x32_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_permutevar8x32_ps(a: __m256, b: __m256i, /) -> __m256:
    """__m256 _mm256_permutevar8x32_ps(__m256 a, __m256i b) (AVX2)"""
def _mm256_sad_epu8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_sad_epu8(__m256i a, __m256i b) (AVX2)"""
def _mm256_shuffle_epi32(a: __m256i, mask: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_shuffle_epi32(__m256i a, int mask) (AVX2)"""
def _mm256_shuffle_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_shuffle_epi8(__m256i a, __m256i b) (AVX2)"""
def _mm256_shufflehi_epi16(a: __m256i, mask: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_shufflehi_epi16(__m256i a, int mask) (AVX2)"""
def _mm256_shufflelo_epi16(a: __m256i, mask: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_shufflelo_epi16(__m256i a, int mask) (AVX2)"""
def _mm256_sign_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_sign_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_sign_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_sign_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_sign_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_sign_epi8(__m256i a, __m256i b) (AVX2)"""
def _mm256_sll_epi16(a: __m256i, count: __m128i, /) -> __m256i:
    """__m256i _mm256_sll_epi16(__m256i a, __m128i count) (AVX2)"""
def _mm256_sll_epi32(a: __m256i, count: __m128i, /) -> __m256i:
    """__m256i _mm256_sll_epi32(__m256i a, __m128i count) (AVX2)"""
def _mm256_sll_epi64(a: __m256i, count: __m128i, /) -> __m256i:
    """__m256i _mm256_sll_epi64(__m256i a, __m128i count) (AVX2)"""
def _mm256_slli_epi16(a: __m256i, count: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_slli_epi16(__m256i a, int count) (AVX2)"""
def _mm256_slli_epi32(a: __m256i, count: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_slli_epi32(__m256i a, int count) (AVX2)"""
def _mm256_slli_epi64(a: __m256i, count: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_slli_epi64(__m256i a, int count) (AVX2)"""
def _mm256_slli_si256(a: __m256i, n: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_slli_si256(__m256i a, int n) (AVX2)"""
def _mm256_sllv_epi32(x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_sllv_epi32(__m256i x, __m256i y) (AVX2)"""
def _mm256_sllv_epi64(x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_sllv_epi64(__m256i x, __m256i y) (AVX2)"""
def _mm256_sra_epi16(a: __m256i, count: __m128i, /) -> __m256i:
    """__m256i _mm256_sra_epi16(__m256i a, __m128i count) (AVX2)"""
def _mm256_sra_epi32(a: __m256i, count: __m128i, /) -> __m256i:
    """__m256i _mm256_sra_epi32(__m256i a, __m128i count) (AVX2)"""
def _mm256_srai_epi16(a: __m256i, count: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_srai_epi16(__m256i a, int count) (AVX2)"""
def _mm256_srai_epi32(a: __m256i, count: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_srai_epi32(__m256i a, int count) (AVX2)"""
def _mm256_srav_epi32(x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_srav_epi32(__m256i x, __m256i y) (AVX2)"""
def _mm256_srl_epi16(a: __m256i, count: __m128i, /) -> __m256i:
    """__m256i _mm256_srl_epi16(__m256i a, __m128i count) (AVX2)"""
def _mm256_srl_epi32(a: __m256i, count: __m128i, /) -> __m256i:
    """__m256i _mm256_srl_epi32(__m256i a, __m128i count) (AVX2)"""
def _mm256_srl_epi64(a: __m256i, count: __m128i, /) -> __m256i:
    """__m256i _mm256_srl_epi64(__m256i a, __m128i count) (AVX2)"""
def _mm256_srli_epi16(a: __m256i, count: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_srli_epi16(__m256i a, int count) (AVX2)"""
def _mm256_srli_epi32(a: __m256i, count: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_srli_epi32(__m256i a, int count) (AVX2)"""
def _mm256_srli_epi64(a: __m256i, count: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_srli_epi64(__m256i a, int count) (AVX2)"""
def _mm256_srli_si256(a: __m256i, n: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_srli_si256(__m256i a, int n) (AVX2)"""
def _mm256_srlv_epi32(x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_srlv_epi32(__m256i x, __m256i y) (AVX2)"""
def _mm256_srlv_epi64(x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_srlv_epi64(__m256i x, __m256i y) (AVX2)"""
def _mm256_stream_load_si256(v: _Pointer, /) -> __m256i:
    """__m256i _mm256_stream_load_si256(const void* v) (AVX2)"""
def _mm256_sub_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_sub_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_sub_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_sub_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_sub_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_sub_epi64(__m256i a, __m256i b) (AVX2)"""
def _mm256_sub_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_sub_epi8(__m256i a, __m256i b) (AVX2)"""
def _mm256_subs_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_subs_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_subs_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_subs_epi8(__m256i a, __m256i b) (AVX2)"""
def _mm256_subs_epu16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_subs_epu16(__m256i a, __m256i b) (AVX2)"""
def _mm256_subs_epu8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_subs_epu8(__m256i a, __m256i b) (AVX2)"""
def _mm256_unpackhi_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_unpackhi_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_unpackhi_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_unpackhi_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_unpackhi_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_unpackhi_epi64(__m256i a, __m256i b) (AVX2)"""
def _mm256_unpackhi_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_unpackhi_epi8(__m256i a, __m256i b) (AVX2)"""
def _mm256_unpacklo_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_unpacklo_epi16(__m256i a, __m256i b) (AVX2)"""
def _mm256_unpacklo_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_unpacklo_epi32(__m256i a, __m256i b) (AVX2)"""
def _mm256_unpacklo_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_unpacklo_epi64(__m256i a, __m256i b) (AVX2)"""
def _mm256_unpacklo_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_unpacklo_epi8(__m256i a, __m256i b) (AVX2)"""
def _mm256_xor_si256(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_xor_si256(__m256i a, __m256i b) (AVX2)"""
def _mm_blend_epi32(x: __m128i, y: __m128i, m: SupportsIndex, /) -> __m128i:
    """__m128i _mm_blend_epi32(__m128i x, __m128i y, int m) (AVX2)"""
def _mm_broadcastb_epi8(x: __m128i, /) -> __m128i:
    """__m128i _mm_broadcastb_epi8(__m128i x) (AVX2)"""
def _mm_broadcastd_epi32(x: __m128i, /) -> __m128i:
    """__m128i _mm_broadcastd_epi32(__m128i x) (AVX2)"""
def _mm_broadcastq_epi64(x: __m128i, /) -> __m128i:
    """__m128i _mm_broadcastq_epi64(__m128i x) (AVX2)"""
def _mm_broadcastsd_pd(a: __m128d, /) -> __m128d:
    """__m128d _mm_broadcastsd_pd(__m128d a) (AVX2)"""
def _mm_broadcastsi128_si256(x: __m128i, /) -> __m256i:
    """__m256i _mm_broadcastsi128_si256(__m128i x) (AVX2)"""
def _mm_broadcastss_ps(x: __m128, /) -> __m128:
    """__m128 _mm_broadcastss_ps(__m128 x) (AVX2)"""
def _mm_broadcastw_epi16(x: __m128i, /) -> __m128i:
    """__m128i _mm_broadcastw_epi16(__m128i x) (AVX2)"""
def _mm_i32gather_epi32(base: _Pointer, index: __m128i, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm_i32gather_epi32(const int* base, __m128i index, int scale) (AVX2)"""
def _mm_i32gather_epi64(base: _Pointer, index: __m128i, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm_i32gather_epi64(const long long* base, __m128i index, int scale) (AVX2)"""
def _mm_i32gather_pd(base: _Pointer, index: __m128i, scale: SupportsIndex, /) -> __m128d:
    """__m128d _mm_i32gather_pd(const double* base, __m128i index, int scale) (AVX2)"""
def _mm_i32gather_ps(base: _Pointer, index: __m128i, scale: SupportsIndex, /) -> __m128:
    """__m128 _mm_i32gather_ps(const float* base, __m128i index, int scale) (AVX2)"""
def _mm_i64gather_epi32(base: _Pointer, index: __m128i, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm_i64gather_epi32(const int* base, __m128i index, int scale) (AVX2)"""
def _mm_i64gather_epi64(base: _Pointer, index: __m128i, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm_i64gather_epi64(const long long* base, __m128i index, int scale) (AVX2)"""
def _mm_i64gather_pd(base: _Pointer, index: __m128i, scale: SupportsIndex, /) -> __m128d:
    """__m128d _mm_i64gather_pd(const double* base, __m128i index, int scale) (AVX2)"""
def _mm_i64gather_ps(base: _Pointer, index: __m128i, scale: SupportsIndex, /) -> __m128:
    """__m128 _mm_i64gather_ps(const float* base, __m128i index, int scale) (AVX2)"""
def _mm_mask_i32gather_epi32(src: __m128i, base: _Pointer, index: __m128i, mask: __m128i, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_i32gather_epi32(__m128i src, const int* base, __m128i index, __m128i mask, int scale) (AVX2)"""
def _mm_mask_i32gather_epi64(src: __m128i, base: _Pointer, index: __m128i, mask: __m128i, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_i32gather_epi64(__m128i src, const long long* base, __m128i index, __m128i mask, int scale) (AVX2)"""
def _mm_mask_i32gather_pd(src: __m128d, base: _Pointer, index: __m128i, mask: __m128d, scale: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_i32gather_pd(__m128d src, const double* base, __m128i index, __m128d mask, int scale) (AVX2)"""
def _mm_mask_i32gather_ps(src: __m128, base: _Pointer, index: __m128i, mask: __m128, scale: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_i32gather_ps(__m128 src, const float* base, __m128i index, __m128 mask, int scale) (AVX2)"""
def _mm_mask_i64gather_epi32(src: __m128i, base: _Pointer, index: __m128i, mask: __m128i, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_i64gather_epi32(__m128i src, const int* base, __m128i index, __m128i mask, int scale) (AVX2)"""
def _mm_mask_i64gather_epi64(src: __m128i, base: _Pointer, index: __m128i, mask: __m128i, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_i64gather_epi64(__m128i src, const long long* base, __m128i index, __m128i mask, int scale) (AVX2)"""
def _mm_mask_i64gather_pd(src: __m128d, base: _Pointer, index: __m128i, mask: __m128d, scale: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_i64gather_pd(__m128d src, const double* base, __m128i index, __m128d mask, int scale) (AVX2)"""
def _mm_mask_i64gather_ps(src: __m128, base: _Pointer, index: __m128i, mask: __m128, scale: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_i64gather_ps(__m128 src, const float* base, __m128i index, __m128 mask, int scale) (AVX2)"""
def _mm_maskload_epi32(x: _Pointer, m: __m128i, /) -> __m128i:
    """__m128i _mm_maskload_epi32(const int* x, __m128i m) (AVX2)"""
def _mm_maskload_epi64(x: _Pointer, m: __m128i, /) -> __m128i:
    """__m128i _mm_maskload_epi64(const long long* x, __m128i m) (AVX2)"""
def _mm_maskstore_epi32(x: _Pointer, m: __m128i, y: __m128i, /) -> None:
    """void _mm_maskstore_epi32(int* x, __m128i m, __m128i y) (AVX2)"""
def _mm_maskstore_epi64(x: _Pointer, m: __m128i, y: __m128i, /) -> None:
    """void _mm_maskstore_epi64(long long* x, __m128i m, __m128i y) (AVX2)"""
def _mm_sllv_epi32(x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_sllv_epi32(__m128i x, __m128i y) (AVX2)"""
def _mm_sllv_epi64(x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_sllv_epi64(__m128i x, __m128i y) (AVX2)"""
def _mm_srav_epi32(x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_srav_epi32(__m128i x, __m128i y) (AVX2)"""
def _mm_srlv_epi32(x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_srlv_epi32(__m128i x, __m128i y) (AVX2)"""
def _mm_srlv_epi64(x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_srlv_epi64(__m128i x, __m128i y) (AVX2)"""
def _mm512_cvtne2ps_pbh(a: __m512, b: __m512, /) -> __m512bh:
    """__m512bh _mm512_cvtne2ps_pbh(__m512 a, __m512 b) (AVX512BF16)"""
def _mm512_cvtneps_pbh(a: __m512, /) -> __m256bh:
    """__m256bh _mm512_cvtneps_pbh(__m512 a) (AVX512BF16)"""
def _mm512_cvtpbh_ps(a: __m256bh, /) -> __m512:
    """__m512 _mm512_cvtpbh_ps(__m256bh a) (AVX512BF16)"""
def _mm512_dpbf16_ps(d: __m512, a: __m512bh, b: __m512bh, /) -> __m512:
    """__m512 _mm512_dpbf16_ps(__m512 d, __m512bh a, __m512bh b) (AVX512BF16)"""
def _mm512_mask_cvtne2ps_pbh(w: __m512bh, u: _Number, a: __m512, b: __m512, /) -> __m512bh:
    """__m512bh _mm512_mask_cvtne2ps_pbh(__m512bh w, __mmask32 u, __m512 a, __m512 b) (AVX512BF16)"""
def _mm512_mask_cvtneps_pbh(w: __m256bh, u: _Number, a: __m512, /) -> __m256bh:
    """__m256bh _mm512_mask_cvtneps_pbh(__m256bh w, __mmask16 u, __m512 a) (AVX512BF16)"""
def _mm512_mask_cvtpbh_ps(s: __m512, u: _Number, a: __m256bh, /) -> __m512:
    """__m512 _mm512_mask_cvtpbh_ps(__m512 s, __mmask16 u, __m256bh a) (AVX512BF16)"""
def _mm512_mask_dpbf16_ps(d: __m512, u: _Number, a: __m512bh, b: __m512bh, /) -> __m512:
    """__m512 _mm512_mask_dpbf16_ps(__m512 d, __mmask16 u, __m512bh a, __m512bh b) (AVX512BF16)"""
def _mm512_maskz_cvtne2ps_pbh(u: _Number, a: __m512, b: __m512, /) -> __m512bh:
    """__m512bh _mm512_maskz_cvtne2ps_pbh(__mmask32 u, __m512 a, __m512 b) (AVX512BF16)"""
def _mm512_maskz_cvtneps_pbh(u: _Number, a: __m512, /) -> __m256bh:
    """__m256bh _mm512_maskz_cvtneps_pbh(__mmask16 u, __m512 a) (AVX512BF16)"""
def _mm512_maskz_cvtpbh_ps(u: _Number, a: __m256bh, /) -> __m512:
    """__m512 _mm512_maskz_cvtpbh_ps(__mmask16 u, __m256bh a) (AVX512BF16)"""
def _mm512_maskz_dpbf16_ps(u: _Number, d: __m512, a: __m512bh, b: __m512bh, /) -> __m512:
    """__m512 _mm512_maskz_dpbf16_ps(__mmask16 u, __m512 d, __m512bh a, __m512bh b) (AVX512BF16)"""
def _mm_cvtsbh_ss(a: _Number, /) -> Any:
    """float _mm_cvtsbh_ss(__bfloat16 a) (AVX512BF16)"""
def _mm256_cvtne2ps_pbh(a: __m256, b: __m256, /) -> __m256bh:
    """__m256bh _mm256_cvtne2ps_pbh(__m256 a, __m256 b) (AVX512BF16+VL)"""
def _mm256_cvtneps_pbh(a: __m256, /) -> __m128bh:
    """__m128bh _mm256_cvtneps_pbh(__m256 a) (AVX512BF16+VL)"""
def _mm256_cvtpbh_ps(a: __m128bh, /) -> __m256:
    """__m256 _mm256_cvtpbh_ps(__m128bh a) (AVX512BF16+VL)"""
def _mm256_dpbf16_ps(d: __m256, a: __m256bh, b: __m256bh, /) -> __m256:
    """__m256 _mm256_dpbf16_ps(__m256 d, __m256bh a, __m256bh b) (AVX512BF16+VL)"""
def _mm256_mask_cvtne2ps_pbh(w: __m256bh, u: _Number, a: __m256, b: __m256, /) -> __m256bh:
    """__m256bh _mm256_mask_cvtne2ps_pbh(__m256bh w, __mmask16 u, __m256 a, __m256 b) (AVX512BF16+VL)"""
def _mm256_mask_cvtneps_pbh(w: __m128bh, u: _Number, a: __m256, /) -> __m128bh:
    """__m128bh _mm256_mask_cvtneps_pbh(__m128bh w, __mmask8 u, __m256 a) (AVX512BF16+VL)"""
def _mm256_mask_cvtpbh_ps(s: __m256, u: _Number, a: __m128bh, /) -> __m256:
    """__m256 _mm256_mask_cvtpbh_ps(__m256 s, __mmask8 u, __m128bh a) (AVX512BF16+VL)"""
def _mm256_mask_dpbf16_ps(d: __m256, u: _Number, a: __m256bh, b: __m256bh, /) -> __m256:
    """__m256 _mm256_mask_dpbf16_ps(__m256 d, __mmask8 u, __m256bh a, __m256bh b) (AVX512BF16+VL)"""
def _mm256_maskz_cvtne2ps_pbh(u: _Number, a: __m256, b: __m256, /) -> __m256bh:
    """__m256bh _mm256_maskz_cvtne2ps_pbh(__mmask16 u, __m256 a, __m256 b) (AVX512BF16+VL)"""
def _mm256_maskz_cvtneps_pbh(u: _Number, a: __m256, /) -> __m128bh:
    """__m128bh _mm256_maskz_cvtneps_pbh(__mmask8 u, __m256 a) (AVX512BF16+VL)"""
def _mm256_maskz_cvtpbh_ps(u: _Number, a: __m128bh, /) -> __m256:
    """__m256 _mm256_maskz_cvtpbh_ps(__mmask8 u, __m128bh a) (AVX512BF16+VL)"""
def _mm256_maskz_dpbf16_ps(u: _Number, d: __m256, a: __m256bh, b: __m256bh, /) -> __m256:
    """__m256 _mm256_maskz_dpbf16_ps(__mmask8 u, __m256 d, __m256bh a, __m256bh b) (AVX512BF16+VL)"""
def _mm_cvtne2ps_pbh(a: __m128, b: __m128, /) -> __m128bh:
    """__m128bh _mm_cvtne2ps_pbh(__m128 a, __m128 b) (AVX512BF16+VL)"""
def _mm_cvtneps_pbh(a: __m128, /) -> __m128bh:
    """__m128bh _mm_cvtneps_pbh(__m128 a) (AVX512BF16+VL)"""
def _mm_cvtness_sbh(a: _Number, /) -> Any:
    """__bfloat16 _mm_cvtness_sbh(float a) (AVX512BF16+VL)"""
def _mm_cvtpbh_ps(a: __m128bh, /) -> __m128:
    """__m128 _mm_cvtpbh_ps(__m128bh a) (AVX512BF16+VL)"""
def _mm_dpbf16_ps(d: __m128, a: __m128bh, b: __m128bh, /) -> __m128:
    """__m128 _mm_dpbf16_ps(__m128 d, __m128bh a, __m128bh b) (AVX512BF16+VL)"""
def _mm_mask_cvtne2ps_pbh(w: __m128bh, u: _Number, a: __m128, b: __m128, /) -> __m128bh:
    """__m128bh _mm_mask_cvtne2ps_pbh(__m128bh w, __mmask8 u, __m128 a, __m128 b) (AVX512BF16+VL)"""
def _mm_mask_cvtneps_pbh(w: __m128bh, u: _Number, a: __m128, /) -> __m128bh:
    """__m128bh _mm_mask_cvtneps_pbh(__m128bh w, __mmask8 u, __m128 a) (AVX512BF16+VL)"""
def _mm_mask_cvtpbh_ps(s: __m128, u: _Number, a: __m128bh, /) -> __m128:
    """__m128 _mm_mask_cvtpbh_ps(__m128 s, __mmask8 u, __m128bh a) (AVX512BF16+VL)"""
def _mm_mask_dpbf16_ps(d: __m128, u: _Number, a: __m128bh, b: __m128bh, /) -> __m128:
    """__m128 _mm_mask_dpbf16_ps(__m128 d, __mmask8 u, __m128bh a, __m128bh b) (AVX512BF16+VL)"""
def _mm_maskz_cvtne2ps_pbh(u: _Number, a: __m128, b: __m128, /) -> __m128bh:
    """__m128bh _mm_maskz_cvtne2ps_pbh(__mmask8 u, __m128 a, __m128 b) (AVX512BF16+VL)"""
def _mm_maskz_cvtneps_pbh(u: _Number, a: __m128, /) -> __m128bh:
    """__m128bh _mm_maskz_cvtneps_pbh(__mmask8 u, __m128 a) (AVX512BF16+VL)"""
def _mm_maskz_cvtpbh_ps(u: _Number, a: __m128bh, /) -> __m128:
    """__m128 _mm_maskz_cvtpbh_ps(__mmask8 u, __m128bh a) (AVX512BF16+VL)"""
def _mm_maskz_dpbf16_ps(u: _Number, d: __m128, a: __m128bh, b: __m128bh, /) -> __m128:
    """__m128 _mm_maskz_dpbf16_ps(__mmask8 u, __m128 d, __m128bh a, __m128bh b) (AVX512BF16+VL)"""
def _mm512_bitshuffle_epi64_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_bitshuffle_epi64_mask(__m512i a, __m512i b) (AVX512BITALG)"""
def _mm512_mask_bitshuffle_epi64_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_bitshuffle_epi64_mask(__mmask64 u, __m512i a, __m512i b) (AVX512BITALG)"""
def _mm512_mask_popcnt_epi16(a: __m512i, u: _Number, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_popcnt_epi16(__m512i a, __mmask32 u, __m512i b) (AVX512BITALG)"""
def _mm512_mask_popcnt_epi8(a: __m512i, u: _Number, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_popcnt_epi8(__m512i a, __mmask64 u, __m512i b) (AVX512BITALG)"""
def _mm512_maskz_popcnt_epi16(u: _Number, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_popcnt_epi16(__mmask32 u, __m512i b) (AVX512BITALG)"""
def _mm512_maskz_popcnt_epi8(u: _Number, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_popcnt_epi8(__mmask64 u, __m512i b) (AVX512BITALG)"""
def _mm512_popcnt_epi16(a: __m512i, /) -> __m512i:
    """__m512i _mm512_popcnt_epi16(__m512i a) (AVX512BITALG)"""
def _mm512_popcnt_epi8(a: __m512i, /) -> __m512i:
    """__m512i _mm512_popcnt_epi8(__m512i a) (AVX512BITALG)"""
def _mm256_bitshuffle_epi64_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_bitshuffle_epi64_mask(__m256i a, __m256i b) (AVX512BITALG+VL)"""
def _mm256_mask_bitshuffle_epi64_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_bitshuffle_epi64_mask(__mmask32 u, __m256i a, __m256i b) (AVX512BITALG+VL)"""
def _mm256_mask_popcnt_epi16(a: __m256i, u: _Number, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_popcnt_epi16(__m256i a, __mmask16 u, __m256i b) (AVX512BITALG+VL)"""
def _mm256_mask_popcnt_epi8(a: __m256i, u: _Number, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_popcnt_epi8(__m256i a, __mmask32 u, __m256i b) (AVX512BITALG+VL)"""
def _mm256_maskz_popcnt_epi16(u: _Number, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_popcnt_epi16(__mmask16 u, __m256i b) (AVX512BITALG+VL)"""
def _mm256_maskz_popcnt_epi8(u: _Number, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_popcnt_epi8(__mmask32 u, __m256i b) (AVX512BITALG+VL)"""
def _mm256_popcnt_epi16(a: __m256i, /) -> __m256i:
    """__m256i _mm256_popcnt_epi16(__m256i a) (AVX512BITALG+VL)"""
def _mm256_popcnt_epi8(a: __m256i, /) -> __m256i:
    """__m256i _mm256_popcnt_epi8(__m256i a) (AVX512BITALG+VL)"""
def _mm_bitshuffle_epi64_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_bitshuffle_epi64_mask(__m128i a, __m128i b) (AVX512BITALG+VL)"""
def _mm_mask_bitshuffle_epi64_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_mask_bitshuffle_epi64_mask(__mmask16 u, __m128i a, __m128i b) (AVX512BITALG+VL)"""
def _mm_mask_popcnt_epi16(a: __m128i, u: _Number, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_popcnt_epi16(__m128i a, __mmask8 u, __m128i b) (AVX512BITALG+VL)"""
def _mm_mask_popcnt_epi8(a: __m128i, u: _Number, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_popcnt_epi8(__m128i a, __mmask16 u, __m128i b) (AVX512BITALG+VL)"""
def _mm_maskz_popcnt_epi16(u: _Number, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_popcnt_epi16(__mmask8 u, __m128i b) (AVX512BITALG+VL)"""
def _mm_maskz_popcnt_epi8(u: _Number, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_popcnt_epi8(__mmask16 u, __m128i b) (AVX512BITALG+VL)"""
def _mm_popcnt_epi16(a: __m128i, /) -> __m128i:
    """__m128i _mm_popcnt_epi16(__m128i a) (AVX512BITALG+VL)"""
def _mm_popcnt_epi8(a: __m128i, /) -> __m128i:
    """__m128i _mm_popcnt_epi8(__m128i a) (AVX512BITALG+VL)"""
def _cvtmask32_u32(a: _Number, /) -> Any:
    """unsigned int _cvtmask32_u32(__mmask32 a) (AVX512BW)"""
def _cvtmask64_u64(a: _Number, /) -> Any:
    """unsigned long long _cvtmask64_u64(__mmask64 a) (AVX512BW)"""
def _cvtu32_mask32(a: _Number, /) -> Any:
    """__mmask32 _cvtu32_mask32(unsigned int a) (AVX512BW)"""
def _cvtu64_mask64(a: _Number, /) -> Any:
    """__mmask64 _cvtu64_mask64(unsigned long long a) (AVX512BW)"""
def _kadd_mask32(a: _Number, b: _Number, /) -> Any:
    """__mmask32 _kadd_mask32(__mmask32 a, __mmask32 b) (AVX512BW)"""
def _kadd_mask64(a: _Number, b: _Number, /) -> Any:
    """__mmask64 _kadd_mask64(__mmask64 a, __mmask64 b) (AVX512BW)"""
def _kand_mask32(a: _Number, b: _Number, /) -> Any:
    """__mmask32 _kand_mask32(__mmask32 a, __mmask32 b) (AVX512BW)"""
def _kand_mask64(a: _Number, b: _Number, /) -> Any:
    """__mmask64 _kand_mask64(__mmask64 a, __mmask64 b) (AVX512BW)"""
def _kandn_mask32(a: _Number, b: _Number, /) -> Any:
    """__mmask32 _kandn_mask32(__mmask32 a, __mmask32 b) (AVX512BW)"""
def _kandn_mask64(a: _Number, b: _Number, /) -> Any:
    """__mmask64 _kandn_mask64(__mmask64 a, __mmask64 b) (AVX512BW)"""
def _knot_mask32(m: _Number, /) -> Any:
    """__mmask32 _knot_mask32(__mmask32 m) (AVX512BW)"""
def _knot_mask64(m: _Number, /) -> Any:
    """__mmask64 _knot_mask64(__mmask64 m) (AVX512BW)"""
def _kor_mask32(a: _Number, b: _Number, /) -> Any:
    """__mmask32 _kor_mask32(__mmask32 a, __mmask32 b) (AVX512BW)"""
def _kor_mask64(a: _Number, b: _Number, /) -> Any:
    """__mmask64 _kor_mask64(__mmask64 a, __mmask64 b) (AVX512BW)"""
def _kortest_mask32_u8(a: _Number, b: _Number, c: _Pointer, /) -> Any:
    """unsigned char _kortest_mask32_u8(__mmask32 a, __mmask32 b, unsigned char* c) (AVX512BW)"""
def _kortest_mask64_u8(a: _Number, b: _Number, c: _Pointer, /) -> Any:
    """unsigned char _kortest_mask64_u8(__mmask64 a, __mmask64 b, unsigned char* c) (AVX512BW)"""
def _kortestc_mask32_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _kortestc_mask32_u8(__mmask32 a, __mmask32 b) (AVX512BW)"""
def _kortestc_mask64_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _kortestc_mask64_u8(__mmask64 a, __mmask64 b) (AVX512BW)"""
def _kortestz_mask32_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _kortestz_mask32_u8(__mmask32 a, __mmask32 b) (AVX512BW)"""
def _kortestz_mask64_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _kortestz_mask64_u8(__mmask64 a, __mmask64 b) (AVX512BW)"""
def _kshiftli_mask32(a: _Number, b: SupportsIndex, /) -> Any:
    """__mmask32 _kshiftli_mask32(__mmask32 a, unsigned int b) (AVX512BW)"""
def _kshiftli_mask64(a: _Number, b: SupportsIndex, /) -> Any:
    """__mmask64 _kshiftli_mask64(__mmask64 a, unsigned int b) (AVX512BW)"""
def _kshiftri_mask32(a: _Number, b: SupportsIndex, /) -> Any:
    """__mmask32 _kshiftri_mask32(__mmask32 a, unsigned int b) (AVX512BW)"""
def _kshiftri_mask64(a: _Number, b: SupportsIndex, /) -> Any:
    """__mmask64 _kshiftri_mask64(__mmask64 a, unsigned int b) (AVX512BW)"""
def _ktest_mask32_u8(a: _Number, b: _Number, c: _Pointer, /) -> Any:
    """unsigned char _ktest_mask32_u8(__mmask32 a, __mmask32 b, unsigned char* c) (AVX512BW)"""
def _ktest_mask64_u8(a: _Number, b: _Number, c: _Pointer, /) -> Any:
    """unsigned char _ktest_mask64_u8(__mmask64 a, __mmask64 b, unsigned char* c) (AVX512BW)"""
def _ktestc_mask32_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _ktestc_mask32_u8(__mmask32 a, __mmask32 b) (AVX512BW)"""
def _ktestc_mask64_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _ktestc_mask64_u8(__mmask64 a, __mmask64 b) (AVX512BW)"""
def _ktestz_mask32_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _ktestz_mask32_u8(__mmask32 a, __mmask32 b) (AVX512BW)"""
def _ktestz_mask64_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _ktestz_mask64_u8(__mmask64 a, __mmask64 b) (AVX512BW)"""
def _kunpackd_mask64(a: _Number, b: _Number, /) -> Any:
    """__mmask64 _kunpackd_mask64(__mmask32 a, __mmask32 b) (AVX512BW)"""
def _kunpackw_mask32(a: _Number, b: _Number, /) -> Any:
    """__mmask32 _kunpackw_mask32(__mmask16 a, __mmask16 b) (AVX512BW)"""
def _kxnor_mask32(a: _Number, b: _Number, /) -> Any:
    """__mmask32 _kxnor_mask32(__mmask32 a, __mmask32 b) (AVX512BW)"""
def _kxnor_mask64(a: _Number, b: _Number, /) -> Any:
    """__mmask64 _kxnor_mask64(__mmask64 a, __mmask64 b) (AVX512BW)"""
def _kxor_mask32(a: _Number, b: _Number, /) -> Any:
    """__mmask32 _kxor_mask32(__mmask32 a, __mmask32 b) (AVX512BW)"""
def _kxor_mask64(a: _Number, b: _Number, /) -> Any:
    """__mmask64 _kxor_mask64(__mmask64 a, __mmask64 b) (AVX512BW)"""
def _load_mask32(a: _Pointer, /) -> Any:
    """__mmask32 _load_mask32(__mmask32* a) (AVX512BW)"""
def _load_mask64(a: _Pointer, /) -> Any:
    """__mmask64 _load_mask64(__mmask64* a) (AVX512BW)"""
def _mm512_abs_epi16(a: __m512i, /) -> __m512i:
    """__m512i _mm512_abs_epi16(__m512i a) (AVX512BW)"""
def _mm512_abs_epi8(a: __m512i, /) -> __m512i:
    """__m512i _mm512_abs_epi8(__m512i a) (AVX512BW)"""
def _mm512_add_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_add_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_add_epi8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_add_epi8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_adds_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_adds_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_adds_epi8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_adds_epi8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_adds_epu16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_adds_epu16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_adds_epu8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_adds_epu8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_alignr_epi8(a: __m512i, b: __m512i, n: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_alignr_epi8(__m512i a, __m512i b, int n) (AVX512BW)"""
def _mm512_avg_epu16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_avg_epu16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_avg_epu8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_avg_epu8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_broadcastb_epi8(a: __m128i, /) -> __m512i:
    """__m512i _mm512_broadcastb_epi8(__m128i a) (AVX512BW)"""
def _mm512_broadcastw_epi16(a: __m128i, /) -> __m512i:
    """__m512i _mm512_broadcastw_epi16(__m128i a) (AVX512BW)"""
def _mm512_bslli_epi128(a: __m512i, n: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_bslli_epi128(__m512i a, int n) (AVX512BW)"""
def _mm512_bsrli_epi128(a: __m512i, n: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_bsrli_epi128(__m512i a, int n) (AVX512BW)"""
def _mm512_cmp_epi16_mask(x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask32 _mm512_cmp_epi16_mask(__m512i x, __m512i y, int p) (AVX512BW)"""
def _mm512_cmp_epi8_mask(x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask64 _mm512_cmp_epi8_mask(__m512i x, __m512i y, int p) (AVX512BW)"""
def _mm512_cmp_epu16_mask(x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask32 _mm512_cmp_epu16_mask(__m512i x, __m512i y, int p) (AVX512BW)"""
def _mm512_cmp_epu8_mask(x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask64 _mm512_cmp_epu8_mask(__m512i x, __m512i y, int p) (AVX512BW)"""
def _mm512_cmpeq_epi16_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask32 _mm512_cmpeq_epi16_mask(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_cmpeq_epi8_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_cmpeq_epi8_mask(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_cmpeq_epu16_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask32 _mm512_cmpeq_epu16_mask(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_cmpeq_epu8_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_cmpeq_epu8_mask(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_cmpge_epi16_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_cmpge_epi16_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmpge_epi8_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_cmpge_epi8_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmpge_epu16_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_cmpge_epu16_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmpge_epu8_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_cmpge_epu8_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmpgt_epi16_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask32 _mm512_cmpgt_epi16_mask(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_cmpgt_epi8_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_cmpgt_epi8_mask(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_cmpgt_epu16_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask32 _mm512_cmpgt_epu16_mask(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_cmpgt_epu8_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_cmpgt_epu8_mask(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_cmple_epi16_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_cmple_epi16_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmple_epi8_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_cmple_epi8_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmple_epu16_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_cmple_epu16_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmple_epu8_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_cmple_epu8_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmplt_epi16_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_cmplt_epi16_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmplt_epi8_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_cmplt_epi8_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmplt_epu16_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_cmplt_epu16_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmplt_epu8_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_cmplt_epu8_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmpneq_epi16_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_cmpneq_epi16_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmpneq_epi8_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_cmpneq_epi8_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmpneq_epu16_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_cmpneq_epu16_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cmpneq_epu8_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_cmpneq_epu8_mask(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_cvtepi16_epi8(a: __m512i, /) -> __m256i:
    """__m256i _mm512_cvtepi16_epi8(__m512i a) (AVX512BW)"""
def _mm512_cvtepi8_epi16(a: __m256i, /) -> __m512i:
    """__m512i _mm512_cvtepi8_epi16(__m256i a) (AVX512BW)"""
def _mm512_cvtepu8_epi16(a: __m256i, /) -> __m512i:
    """__m512i _mm512_cvtepu8_epi16(__m256i a) (AVX512BW)"""
def _mm512_cvtsepi16_epi8(a: __m512i, /) -> __m256i:
    """__m256i _mm512_cvtsepi16_epi8(__m512i a) (AVX512BW)"""
def _mm512_cvtusepi16_epi8(a: __m512i, /) -> __m256i:
    """__m256i _mm512_cvtusepi16_epi8(__m512i a) (AVX512BW)"""
def _mm512_dbsad_epu8(a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_dbsad_epu8(__m512i a, __m512i b, int imm) (AVX512BW)"""
def _mm512_kunpackd(a: _Number, b: _Number, /) -> Any:
    """__mmask64 _mm512_kunpackd(__mmask64 a, __mmask64 b) (AVX512BW)"""
def _mm512_kunpackw(a: _Number, b: _Number, /) -> Any:
    """__mmask32 _mm512_kunpackw(__mmask32 a, __mmask32 b) (AVX512BW)"""
def _mm512_loadu_epi16(p: _Pointer, /) -> __m512i:
    """__m512i _mm512_loadu_epi16(const void* p) (AVX512BW)"""
def _mm512_loadu_epi8(p: _Pointer, /) -> __m512i:
    """__m512i _mm512_loadu_epi8(const void* p) (AVX512BW)"""
def _mm512_madd_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_madd_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_maddubs_epi16(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maddubs_epi16(__m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask2_permutex2var_epi16(a: __m512i, i: __m512i, u: _Number, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask2_permutex2var_epi16(__m512i a, __m512i i, __mmask32 u, __m512i b) (AVX512BW)"""
def _mm512_mask_abs_epi16(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_abs_epi16(__m512i w, __mmask32 u, __m512i a) (AVX512BW)"""
def _mm512_mask_abs_epi8(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_abs_epi8(__m512i w, __mmask64 u, __m512i a) (AVX512BW)"""
def _mm512_mask_add_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_add_epi16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_add_epi8(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_add_epi8(__m512i w, __mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_adds_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_adds_epi16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_adds_epi8(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_adds_epi8(__m512i w, __mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_adds_epu16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_adds_epu16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_adds_epu8(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_adds_epu8(__m512i w, __mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_alignr_epi8(w: __m512i, u: _Number, a: __m512i, b: __m512i, n: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_alignr_epi8(__m512i w, __mmask64 u, __m512i a, __m512i b, int n) (AVX512BW)"""
def _mm512_mask_avg_epu16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_avg_epu16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_avg_epu8(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_avg_epu8(__m512i w, __mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_blend_epi16(u: _Number, a: __m512i, w: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_blend_epi16(__mmask32 u, __m512i a, __m512i w) (AVX512BW)"""
def _mm512_mask_blend_epi8(u: _Number, a: __m512i, w: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_blend_epi8(__mmask64 u, __m512i a, __m512i w) (AVX512BW)"""
def _mm512_mask_broadcastb_epi8(o: __m512i, m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_broadcastb_epi8(__m512i o, __mmask64 m, __m128i a) (AVX512BW)"""
def _mm512_mask_broadcastw_epi16(o: __m512i, m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_broadcastw_epi16(__m512i o, __mmask32 m, __m128i a) (AVX512BW)"""
def _mm512_mask_cmp_epi16_mask(u: _Number, x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask32 _mm512_mask_cmp_epi16_mask(__mmask32 u, __m512i x, __m512i y, int p) (AVX512BW)"""
def _mm512_mask_cmp_epi8_mask(u: _Number, x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask64 _mm512_mask_cmp_epi8_mask(__mmask64 u, __m512i x, __m512i y, int p) (AVX512BW)"""
def _mm512_mask_cmp_epu16_mask(u: _Number, x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask32 _mm512_mask_cmp_epu16_mask(__mmask32 u, __m512i x, __m512i y, int p) (AVX512BW)"""
def _mm512_mask_cmp_epu8_mask(u: _Number, x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask64 _mm512_mask_cmp_epu8_mask(__mmask64 u, __m512i x, __m512i y, int p) (AVX512BW)"""
def _mm512_mask_cmpeq_epi16_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_cmpeq_epi16_mask(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_cmpeq_epi8_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_cmpeq_epi8_mask(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_cmpeq_epu16_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_cmpeq_epu16_mask(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_cmpeq_epu8_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_cmpeq_epu8_mask(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_cmpge_epi16_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_cmpge_epi16_mask(__mmask32 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmpge_epi8_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_cmpge_epi8_mask(__mmask64 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmpge_epu16_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_cmpge_epu16_mask(__mmask32 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmpge_epu8_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_cmpge_epu8_mask(__mmask64 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmpgt_epi16_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_cmpgt_epi16_mask(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_cmpgt_epi8_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_cmpgt_epi8_mask(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_cmpgt_epu16_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_cmpgt_epu16_mask(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_cmpgt_epu8_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_cmpgt_epu8_mask(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_cmple_epi16_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_cmple_epi16_mask(__mmask32 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmple_epi8_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_cmple_epi8_mask(__mmask64 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmple_epu16_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_cmple_epu16_mask(__mmask32 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmple_epu8_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_cmple_epu8_mask(__mmask64 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmplt_epi16_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_cmplt_epi16_mask(__mmask32 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmplt_epi8_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_cmplt_epi8_mask(__mmask64 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmplt_epu16_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_cmplt_epu16_mask(__mmask32 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmplt_epu8_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_cmplt_epu8_mask(__mmask64 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmpneq_epi16_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_cmpneq_epi16_mask(__mmask32 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmpneq_epi8_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_cmpneq_epi8_mask(__mmask64 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmpneq_epu16_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_cmpneq_epu16_mask(__mmask32 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cmpneq_epu8_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_cmpneq_epu8_mask(__mmask64 m, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_cvtepi16_epi8(o: __m256i, m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_mask_cvtepi16_epi8(__m256i o, __mmask32 m, __m512i a) (AVX512BW)"""
def _mm512_mask_cvtepi16_storeu_epi8(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtepi16_storeu_epi8(void* p, __mmask32 m, __m512i a) (AVX512BW)"""
def _mm512_mask_cvtepi8_epi16(w: __m512i, u: _Number, a: __m256i, /) -> __m512i:
    """__m512i _mm512_mask_cvtepi8_epi16(__m512i w, __mmask32 u, __m256i a) (AVX512BW)"""
def _mm512_mask_cvtepu8_epi16(w: __m512i, u: _Number, a: __m256i, /) -> __m512i:
    """__m512i _mm512_mask_cvtepu8_epi16(__m512i w, __mmask32 u, __m256i a) (AVX512BW)"""
def _mm512_mask_cvtsepi16_epi8(o: __m256i, m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_mask_cvtsepi16_epi8(__m256i o, __mmask32 m, __m512i a) (AVX512BW)"""
def _mm512_mask_cvtsepi16_storeu_epi8(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtsepi16_storeu_epi8(void* p, __mmask32 m, __m512i a) (AVX512BW)"""
def _mm512_mask_cvtusepi16_epi8(o: __m256i, m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_mask_cvtusepi16_epi8(__m256i o, __mmask32 m, __m512i a) (AVX512BW)"""
def _mm512_mask_cvtusepi16_storeu_epi8(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtusepi16_storeu_epi8(void* p, __mmask32 m, __m512i a) (AVX512BW)"""
def _mm512_mask_dbsad_epu8(w: __m512i, u: _Number, a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_dbsad_epu8(__m512i w, __mmask32 u, __m512i a, __m512i b, int imm) (AVX512BW)"""
def _mm512_mask_loadu_epi16(w: __m512i, u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_mask_loadu_epi16(__m512i w, __mmask32 u, const void* p) (AVX512BW)"""
def _mm512_mask_loadu_epi8(w: __m512i, u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_mask_loadu_epi8(__m512i w, __mmask64 u, const void* p) (AVX512BW)"""
def _mm512_mask_madd_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_madd_epi16(__m512i w, __mmask16 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_maddubs_epi16(w: __m512i, u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_maddubs_epi16(__m512i w, __mmask32 u, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_mask_max_epi16(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_max_epi16(__m512i w, __mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_max_epi8(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_max_epi8(__m512i w, __mmask64 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_max_epu16(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_max_epu16(__m512i w, __mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_max_epu8(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_max_epu8(__m512i w, __mmask64 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_min_epi16(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_min_epi16(__m512i w, __mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_min_epi8(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_min_epi8(__m512i w, __mmask64 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_min_epu16(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_min_epu16(__m512i w, __mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_min_epu8(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_min_epu8(__m512i w, __mmask64 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_mov_epi16(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mov_epi16(__m512i w, __mmask32 u, __m512i a) (AVX512BW)"""
def _mm512_mask_mov_epi8(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mov_epi8(__m512i w, __mmask64 u, __m512i a) (AVX512BW)"""
def _mm512_mask_mulhi_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mulhi_epi16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_mulhi_epu16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mulhi_epu16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_mulhrs_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mulhrs_epi16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_mullo_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mullo_epi16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_packs_epi16(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_packs_epi16(__m512i w, __mmask64 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_packs_epi32(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_packs_epi32(__m512i w, __mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_packus_epi16(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_packus_epi16(__m512i w, __mmask64 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_packus_epi32(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_packus_epi32(__m512i w, __mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_permutex2var_epi16(a: __m512i, u: _Number, i: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_permutex2var_epi16(__m512i a, __mmask32 u, __m512i i, __m512i b) (AVX512BW)"""
def _mm512_mask_permutexvar_epi16(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_permutexvar_epi16(__m512i w, __mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_set1_epi16(o: __m512i, m: _Number, a: _Number, /) -> __m512i:
    """__m512i _mm512_mask_set1_epi16(__m512i o, __mmask32 m, short a) (AVX512BW)"""
def _mm512_mask_set1_epi8(o: __m512i, m: _Number, a: _Number, /) -> __m512i:
    """__m512i _mm512_mask_set1_epi8(__m512i o, __mmask64 m, char a) (AVX512BW)"""
def _mm512_mask_shuffle_epi8(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_shuffle_epi8(__m512i w, __mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_shufflehi_epi16(w: __m512i, u: _Number, a: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_shufflehi_epi16(__m512i w, __mmask32 u, __m512i a, int imm) (AVX512BW)"""
def _mm512_mask_shufflelo_epi16(w: __m512i, u: _Number, a: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_shufflelo_epi16(__m512i w, __mmask32 u, __m512i a, int imm) (AVX512BW)"""
def _mm512_mask_sll_epi16(w: __m512i, u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_sll_epi16(__m512i w, __mmask32 u, __m512i a, __m128i b) (AVX512BW)"""
def _mm512_mask_slli_epi16(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_slli_epi16(__m512i w, __mmask32 u, __m512i a, unsigned int b) (AVX512BW)"""
def _mm512_mask_sllv_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_sllv_epi16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_sra_epi16(w: __m512i, u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_sra_epi16(__m512i w, __mmask32 u, __m512i a, __m128i b) (AVX512BW)"""
def _mm512_mask_srai_epi16(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_srai_epi16(__m512i w, __mmask32 u, __m512i a, unsigned int b) (AVX512BW)"""
def _mm512_mask_srav_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_srav_epi16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_srl_epi16(w: __m512i, u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_srl_epi16(__m512i w, __mmask32 u, __m512i a, __m128i b) (AVX512BW)"""
def _mm512_mask_srli_epi16(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_srli_epi16(__m512i w, __mmask32 u, __m512i a, unsigned int b) (AVX512BW)"""
def _mm512_mask_srlv_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_srlv_epi16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_storeu_epi16(p: _Pointer, u: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_storeu_epi16(void* p, __mmask32 u, __m512i a) (AVX512BW)"""
def _mm512_mask_storeu_epi8(p: _Pointer, u: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_storeu_epi8(void* p, __mmask64 u, __m512i a) (AVX512BW)"""
def _mm512_mask_sub_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_sub_epi16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_sub_epi8(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_sub_epi8(__m512i w, __mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_subs_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_subs_epi16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_subs_epi8(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_subs_epi8(__m512i w, __mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_subs_epu16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_subs_epu16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_subs_epu8(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_subs_epu8(__m512i w, __mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_test_epi16_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_test_epi16_mask(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_test_epi8_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_test_epi8_mask(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_testn_epi16_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask32 _mm512_mask_testn_epi16_mask(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_testn_epi8_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_mask_testn_epi8_mask(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_unpackhi_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_unpackhi_epi16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_unpackhi_epi8(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_unpackhi_epi8(__m512i w, __mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_unpacklo_epi16(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_unpacklo_epi16(__m512i w, __mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_mask_unpacklo_epi8(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_unpacklo_epi8(__m512i w, __mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_abs_epi16(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_abs_epi16(__mmask32 u, __m512i a) (AVX512BW)"""
def _mm512_maskz_abs_epi8(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_abs_epi8(__mmask64 u, __m512i a) (AVX512BW)"""
def _mm512_maskz_add_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_add_epi16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_add_epi8(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_add_epi8(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_adds_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_adds_epi16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_adds_epi8(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_adds_epi8(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_adds_epu16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_adds_epu16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_adds_epu8(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_adds_epu8(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_alignr_epi8(u: _Number, a: __m512i, b: __m512i, n: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_alignr_epi8(__mmask64 u, __m512i a, __m512i b, int n) (AVX512BW)"""
def _mm512_maskz_avg_epu16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_avg_epu16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_avg_epu8(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_avg_epu8(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_broadcastb_epi8(m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_broadcastb_epi8(__mmask64 m, __m128i a) (AVX512BW)"""
def _mm512_maskz_broadcastw_epi16(m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_broadcastw_epi16(__mmask32 m, __m128i a) (AVX512BW)"""
def _mm512_maskz_cvtepi16_epi8(m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_maskz_cvtepi16_epi8(__mmask32 m, __m512i a) (AVX512BW)"""
def _mm512_maskz_cvtepi8_epi16(u: _Number, a: __m256i, /) -> __m512i:
    """__m512i _mm512_maskz_cvtepi8_epi16(__mmask32 u, __m256i a) (AVX512BW)"""
def _mm512_maskz_cvtepu8_epi16(u: _Number, a: __m256i, /) -> __m512i:
    """__m512i _mm512_maskz_cvtepu8_epi16(__mmask32 u, __m256i a) (AVX512BW)"""
def _mm512_maskz_cvtsepi16_epi8(m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_maskz_cvtsepi16_epi8(__mmask32 m, __m512i a) (AVX512BW)"""
def _mm512_maskz_cvtusepi16_epi8(m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_maskz_cvtusepi16_epi8(__mmask32 m, __m512i a) (AVX512BW)"""
def _mm512_maskz_dbsad_epu8(u: _Number, a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_dbsad_epu8(__mmask32 u, __m512i a, __m512i b, int imm) (AVX512BW)"""
def _mm512_maskz_loadu_epi16(u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_maskz_loadu_epi16(__mmask32 u, const void* p) (AVX512BW)"""
def _mm512_maskz_loadu_epi8(u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_maskz_loadu_epi8(__mmask64 u, const void* p) (AVX512BW)"""
def _mm512_maskz_madd_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_madd_epi16(__mmask16 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_maddubs_epi16(u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_maddubs_epi16(__mmask32 u, __m512i x, __m512i y) (AVX512BW)"""
def _mm512_maskz_max_epi16(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_max_epi16(__mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_max_epi8(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_max_epi8(__mmask64 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_max_epu16(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_max_epu16(__mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_max_epu8(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_max_epu8(__mmask64 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_min_epi16(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_min_epi16(__mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_min_epi8(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_min_epi8(__mmask64 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_min_epu16(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_min_epu16(__mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_min_epu8(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_min_epu8(__mmask64 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_mov_epi16(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_mov_epi16(__mmask32 u, __m512i a) (AVX512BW)"""
def _mm512_maskz_mov_epi8(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_mov_epi8(__mmask64 u, __m512i a) (AVX512BW)"""
def _mm512_maskz_mulhi_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_mulhi_epi16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_mulhi_epu16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_mulhi_epu16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_mulhrs_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_mulhrs_epi16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_mullo_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_mullo_epi16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_packs_epi16(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_packs_epi16(__mmask64 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_packs_epi32(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_packs_epi32(__mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_packus_epi16(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_packus_epi16(__mmask64 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_packus_epi32(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_packus_epi32(__mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_permutex2var_epi16(u: _Number, a: __m512i, i: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_permutex2var_epi16(__mmask32 u, __m512i a, __m512i i, __m512i b) (AVX512BW)"""
def _mm512_maskz_permutexvar_epi16(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_permutexvar_epi16(__mmask32 m, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_set1_epi16(m: _Number, a: _Number, /) -> __m512i:
    """__m512i _mm512_maskz_set1_epi16(__mmask32 m, short a) (AVX512BW)"""
def _mm512_maskz_set1_epi8(m: _Number, a: _Number, /) -> __m512i:
    """__m512i _mm512_maskz_set1_epi8(__mmask64 m, char a) (AVX512BW)"""
def _mm512_maskz_shuffle_epi8(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_shuffle_epi8(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_shufflehi_epi16(u: _Number, a: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_shufflehi_epi16(__mmask32 u, __m512i a, int imm) (AVX512BW)"""
def _mm512_maskz_shufflelo_epi16(u: _Number, a: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_shufflelo_epi16(__mmask32 u, __m512i a, int imm) (AVX512BW)"""
def _mm512_maskz_sll_epi16(u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_sll_epi16(__mmask32 u, __m512i a, __m128i b) (AVX512BW)"""
def _mm512_maskz_slli_epi16(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_slli_epi16(__mmask32 u, __m512i a, unsigned int b) (AVX512BW)"""
def _mm512_maskz_sllv_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_sllv_epi16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_sra_epi16(u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_sra_epi16(__mmask32 u, __m512i a, __m128i b) (AVX512BW)"""
def _mm512_maskz_srai_epi16(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_srai_epi16(__mmask32 u, __m512i a, unsigned int b) (AVX512BW)"""
def _mm512_maskz_srav_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_srav_epi16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_srl_epi16(u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_srl_epi16(__mmask32 u, __m512i a, __m128i b) (AVX512BW)"""
def _mm512_maskz_srli_epi16(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_srli_epi16(__mmask32 u, __m512i a, int b) (AVX512BW)"""
def _mm512_maskz_srlv_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_srlv_epi16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_sub_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_sub_epi16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_sub_epi8(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_sub_epi8(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_subs_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_subs_epi16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_subs_epi8(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_subs_epi8(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_subs_epu16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_subs_epu16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_subs_epu8(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_subs_epu8(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_unpackhi_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_unpackhi_epi16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_unpackhi_epi8(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_unpackhi_epi8(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_unpacklo_epi16(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_unpacklo_epi16(__mmask32 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_maskz_unpacklo_epi8(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_unpacklo_epi8(__mmask64 u, __m512i a, __m512i b) (AVX512BW)"""
def _mm512_max_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_max_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_max_epi8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_max_epi8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_max_epu16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_max_epu16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_max_epu8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_max_epu8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_min_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_min_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_min_epi8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_min_epi8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_min_epu16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_min_epu16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_min_epu8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_min_epu8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_movepi16_mask(a: __m512i, /) -> Any:
    """__mmask32 _mm512_movepi16_mask(__m512i a) (AVX512BW)"""
def _mm512_movepi8_mask(a: __m512i, /) -> Any:
    """__mmask64 _mm512_movepi8_mask(__m512i a) (AVX512BW)"""
def _mm512_movm_epi16(a: _Number, /) -> __m512i:
    """__m512i _mm512_movm_epi16(__mmask32 a) (AVX512BW)"""
def _mm512_movm_epi8(a: _Number, /) -> __m512i:
    """__m512i _mm512_movm_epi8(__mmask64 a) (AVX512BW)"""
def _mm512_mulhi_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mulhi_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_mulhi_epu16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mulhi_epu16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_mulhrs_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mulhrs_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_mullo_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mullo_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_packs_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_packs_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_packs_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_packs_epi32(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_packus_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_packus_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_packus_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_packus_epi32(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_permutex2var_epi16(a: __m512i, i: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_permutex2var_epi16(__m512i a, __m512i i, __m512i b) (AVX512BW)"""
def _mm512_permutexvar_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_permutexvar_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_sad_epu8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_sad_epu8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_shuffle_epi8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_shuffle_epi8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_shufflehi_epi16(a: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_shufflehi_epi16(__m512i a, int imm) (AVX512BW)"""
def _mm512_shufflelo_epi16(a: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_shufflelo_epi16(__m512i a, int imm) (AVX512BW)"""
def _mm512_sll_epi16(a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_sll_epi16(__m512i a, __m128i b) (AVX512BW)"""
def _mm512_slli_epi16(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_slli_epi16(__m512i a, unsigned int b) (AVX512BW)"""
def _mm512_sllv_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_sllv_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_sra_epi16(a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_sra_epi16(__m512i a, __m128i b) (AVX512BW)"""
def _mm512_srai_epi16(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_srai_epi16(__m512i a, unsigned int b) (AVX512BW)"""
def _mm512_srav_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_srav_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_srl_epi16(a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_srl_epi16(__m512i a, __m128i b) (AVX512BW)"""
def _mm512_srli_epi16(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_srli_epi16(__m512i a, unsigned int b) (AVX512BW)"""
def _mm512_srlv_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_srlv_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_storeu_epi16(p: _Pointer, a: __m512i, /) -> None:
    """void _mm512_storeu_epi16(void* p, __m512i a) (AVX512BW)"""
def _mm512_storeu_epi8(p: _Pointer, a: __m512i, /) -> None:
    """void _mm512_storeu_epi8(void* p, __m512i a) (AVX512BW)"""
def _mm512_sub_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_sub_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_sub_epi8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_sub_epi8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_subs_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_subs_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_subs_epi8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_subs_epi8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_subs_epu16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_subs_epu16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_subs_epu8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_subs_epu8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_test_epi16_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask32 _mm512_test_epi16_mask(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_test_epi8_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_test_epi8_mask(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_testn_epi16_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask32 _mm512_testn_epi16_mask(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_testn_epi8_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask64 _mm512_testn_epi8_mask(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_unpackhi_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_unpackhi_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_unpackhi_epi8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_unpackhi_epi8(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_unpacklo_epi16(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_unpacklo_epi16(__m512i a, __m512i b) (AVX512BW)"""
def _mm512_unpacklo_epi8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_unpacklo_epi8(__m512i a, __m512i b) (AVX512BW)"""
def _store_mask32(a: _Pointer, b: _Number, /) -> None:
    """void _store_mask32(__mmask32* a, __mmask32 b) (AVX512BW)"""
def _store_mask64(a: _Pointer, b: _Number, /) -> None:
    """void _store_mask64(__mmask64* a, __mmask64 b) (AVX512BW)"""
def _mm256_cmp_epi16_mask(x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm256_cmp_epi16_mask(__m256i x, __m256i y, int p) (AVX512BW+VL)"""
def _mm256_cmp_epi8_mask(x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask32 _mm256_cmp_epi8_mask(__m256i x, __m256i y, int p) (AVX512BW+VL)"""
def _mm256_cmp_epu16_mask(x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm256_cmp_epu16_mask(__m256i x, __m256i y, int p) (AVX512BW+VL)"""
def _mm256_cmp_epu8_mask(x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask32 _mm256_cmp_epu8_mask(__m256i x, __m256i y, int p) (AVX512BW+VL)"""
def _mm256_cmpeq_epi16_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask16 _mm256_cmpeq_epi16_mask(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_cmpeq_epi8_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_cmpeq_epi8_mask(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_cmpeq_epu16_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask16 _mm256_cmpeq_epu16_mask(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_cmpeq_epu8_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_cmpeq_epu8_mask(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_cmpge_epi16_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_cmpge_epi16_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmpge_epi8_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_cmpge_epi8_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmpge_epu16_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_cmpge_epu16_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmpge_epu8_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_cmpge_epu8_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmpgt_epi16_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask16 _mm256_cmpgt_epi16_mask(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_cmpgt_epi8_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_cmpgt_epi8_mask(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_cmpgt_epu16_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask16 _mm256_cmpgt_epu16_mask(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_cmpgt_epu8_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_cmpgt_epu8_mask(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_cmple_epi16_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_cmple_epi16_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmple_epi8_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_cmple_epi8_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmple_epu16_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_cmple_epu16_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmple_epu8_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_cmple_epu8_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmplt_epi16_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_cmplt_epi16_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmplt_epi8_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_cmplt_epi8_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmplt_epu16_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_cmplt_epu16_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmplt_epu8_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_cmplt_epu8_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmpneq_epi16_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_cmpneq_epi16_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmpneq_epi8_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_cmpneq_epi8_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmpneq_epu16_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_cmpneq_epu16_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cmpneq_epu8_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_cmpneq_epu8_mask(__m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_cvtepi16_epi8(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtepi16_epi8(__m256i a) (AVX512BW+VL)"""
def _mm256_cvtsepi16_epi8(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtsepi16_epi8(__m256i a) (AVX512BW+VL)"""
def _mm256_cvtusepi16_epi8(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtusepi16_epi8(__m256i a) (AVX512BW+VL)"""
def _mm256_dbsad_epu8(a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_dbsad_epu8(__m256i a, __m256i b, int imm) (AVX512BW+VL)"""
def _mm256_loadu_epi16(p: _Pointer, /) -> __m256i:
    """__m256i _mm256_loadu_epi16(const void* p) (AVX512BW+VL)"""
def _mm256_loadu_epi8(p: _Pointer, /) -> __m256i:
    """__m256i _mm256_loadu_epi8(const void* p) (AVX512BW+VL)"""
def _mm256_mask2_permutex2var_epi16(a: __m256i, i: __m256i, u: _Number, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask2_permutex2var_epi16(__m256i a, __m256i i, __mmask16 u, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_abs_epi16(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_abs_epi16(__m256i w, __mmask16 u, __m256i a) (AVX512BW+VL)"""
def _mm256_mask_abs_epi8(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_abs_epi8(__m256i w, __mmask32 u, __m256i a) (AVX512BW+VL)"""
def _mm256_mask_add_epi16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_add_epi16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_add_epi8(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_add_epi8(__m256i w, __mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_adds_epi16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_adds_epi16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_adds_epi8(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_adds_epi8(__m256i w, __mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_adds_epu16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_adds_epu16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_adds_epu8(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_adds_epu8(__m256i w, __mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_alignr_epi8(w: __m256i, u: _Number, a: __m256i, b: __m256i, n: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_alignr_epi8(__m256i w, __mmask32 u, __m256i a, __m256i b, int n) (AVX512BW+VL)"""
def _mm256_mask_avg_epu16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_avg_epu16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_avg_epu8(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_avg_epu8(__m256i w, __mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_blend_epi16(u: _Number, a: __m256i, w: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_blend_epi16(__mmask16 u, __m256i a, __m256i w) (AVX512BW+VL)"""
def _mm256_mask_blend_epi8(u: _Number, a: __m256i, w: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_blend_epi8(__mmask32 u, __m256i a, __m256i w) (AVX512BW+VL)"""
def _mm256_mask_broadcastb_epi8(o: __m256i, m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_broadcastb_epi8(__m256i o, __mmask32 m, __m128i a) (AVX512BW+VL)"""
def _mm256_mask_broadcastw_epi16(o: __m256i, m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_broadcastw_epi16(__m256i o, __mmask16 m, __m128i a) (AVX512BW+VL)"""
def _mm256_mask_cmp_epi16_mask(u: _Number, x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm256_mask_cmp_epi16_mask(__mmask16 u, __m256i x, __m256i y, int p) (AVX512BW+VL)"""
def _mm256_mask_cmp_epi8_mask(u: _Number, x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask32 _mm256_mask_cmp_epi8_mask(__mmask32 u, __m256i x, __m256i y, int p) (AVX512BW+VL)"""
def _mm256_mask_cmp_epu16_mask(u: _Number, x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm256_mask_cmp_epu16_mask(__mmask16 u, __m256i x, __m256i y, int p) (AVX512BW+VL)"""
def _mm256_mask_cmp_epu8_mask(u: _Number, x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask32 _mm256_mask_cmp_epu8_mask(__mmask32 u, __m256i x, __m256i y, int p) (AVX512BW+VL)"""
def _mm256_mask_cmpeq_epi16_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_cmpeq_epi16_mask(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_cmpeq_epi8_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_cmpeq_epi8_mask(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_cmpeq_epu16_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_cmpeq_epu16_mask(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_cmpeq_epu8_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_cmpeq_epu8_mask(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_cmpge_epi16_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_cmpge_epi16_mask(__mmask16 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmpge_epi8_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_cmpge_epi8_mask(__mmask32 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmpge_epu16_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_cmpge_epu16_mask(__mmask16 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmpge_epu8_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_cmpge_epu8_mask(__mmask32 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmpgt_epi16_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_cmpgt_epi16_mask(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_cmpgt_epi8_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_cmpgt_epi8_mask(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_cmpgt_epu16_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_cmpgt_epu16_mask(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_cmpgt_epu8_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_cmpgt_epu8_mask(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_cmple_epi16_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_cmple_epi16_mask(__mmask16 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmple_epi8_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_cmple_epi8_mask(__mmask32 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmple_epu16_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_cmple_epu16_mask(__mmask16 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmple_epu8_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_cmple_epu8_mask(__mmask32 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmplt_epi16_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_cmplt_epi16_mask(__mmask16 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmplt_epi8_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_cmplt_epi8_mask(__mmask32 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmplt_epu16_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_cmplt_epu16_mask(__mmask16 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmplt_epu8_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_cmplt_epu8_mask(__mmask32 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmpneq_epi16_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_cmpneq_epi16_mask(__mmask16 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmpneq_epi8_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_cmpneq_epi8_mask(__mmask32 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmpneq_epu16_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_cmpneq_epu16_mask(__mmask16 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cmpneq_epu8_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_cmpneq_epu8_mask(__mmask32 m, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_cvtepi16_epi8(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtepi16_epi8(__m128i o, __mmask16 m, __m256i a) (AVX512BW+VL)"""
def _mm256_mask_cvtepi16_storeu_epi8(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtepi16_storeu_epi8(void* p, __mmask16 m, __m256i a) (AVX512BW+VL)"""
def _mm256_mask_cvtepi8_epi16(w: __m256i, u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_cvtepi8_epi16(__m256i w, __mmask16 u, __m128i a) (AVX512BW+VL)"""
def _mm256_mask_cvtepu8_epi16(w: __m256i, u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_cvtepu8_epi16(__m256i w, __mmask16 u, __m128i a) (AVX512BW+VL)"""
def _mm256_mask_cvtsepi16_epi8(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtsepi16_epi8(__m128i o, __mmask16 m, __m256i a) (AVX512BW+VL)"""
def _mm256_mask_cvtsepi16_storeu_epi8(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtsepi16_storeu_epi8(void* p, __mmask16 m, __m256i a) (AVX512BW+VL)"""
def _mm256_mask_cvtusepi16_epi8(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtusepi16_epi8(__m128i o, __mmask16 m, __m256i a) (AVX512BW+VL)"""
def _mm256_mask_cvtusepi16_storeu_epi8(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtusepi16_storeu_epi8(void* p, __mmask16 m, __m256i a) (AVX512BW+VL)"""
def _mm256_mask_dbsad_epu8(w: __m256i, u: _Number, a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_dbsad_epu8(__m256i w, __mmask16 u, __m256i a, __m256i b, int imm) (AVX512BW+VL)"""
def _mm256_mask_loadu_epi16(w: __m256i, u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_mask_loadu_epi16(__m256i w, __mmask16 u, const void* p) (AVX512BW+VL)"""
def _mm256_mask_loadu_epi8(w: __m256i, u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_mask_loadu_epi8(__m256i w, __mmask32 u, const void* p) (AVX512BW+VL)"""
def _mm256_mask_madd_epi16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_madd_epi16(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_maddubs_epi16(w: __m256i, u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_maddubs_epi16(__m256i w, __mmask16 u, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_max_epi16(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_max_epi16(__m256i w, __mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_max_epi8(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_max_epi8(__m256i w, __mmask32 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_max_epu16(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_max_epu16(__m256i w, __mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_max_epu8(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_max_epu8(__m256i w, __mmask32 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_min_epi16(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_min_epi16(__m256i w, __mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_min_epi8(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_min_epi8(__m256i w, __mmask32 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_min_epu16(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_min_epu16(__m256i w, __mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_min_epu8(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_min_epu8(__m256i w, __mmask32 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_mov_epi16(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_mov_epi16(__m256i w, __mmask16 u, __m256i a) (AVX512BW+VL)"""
def _mm256_mask_mov_epi8(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_mov_epi8(__m256i w, __mmask32 u, __m256i a) (AVX512BW+VL)"""
def _mm256_mask_mulhi_epi16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_mulhi_epi16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_mulhi_epu16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_mulhi_epu16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_mulhrs_epi16(w: __m256i, u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_mulhrs_epi16(__m256i w, __mmask16 u, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_mask_mullo_epi16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_mullo_epi16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_packs_epi16(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_packs_epi16(__m256i w, __mmask32 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_packs_epi32(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_packs_epi32(__m256i w, __mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_packus_epi16(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_packus_epi16(__m256i w, __mmask32 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_packus_epi32(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_packus_epi32(__m256i w, __mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_permutex2var_epi16(a: __m256i, u: _Number, i: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_permutex2var_epi16(__m256i a, __mmask16 u, __m256i i, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_permutexvar_epi16(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_permutexvar_epi16(__m256i w, __mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_reduce_add_epi16(m: _Number, w: __m256i, /) -> Any:
    """short _mm256_mask_reduce_add_epi16(__mmask16 m, __m256i w) (AVX512BW+VL)"""
def _mm256_mask_reduce_add_epi8(m: _Number, w: __m256i, /) -> Any:
    """signed char _mm256_mask_reduce_add_epi8(__mmask32 m, __m256i w) (AVX512BW+VL)"""
def _mm256_mask_reduce_and_epi16(m: _Number, w: __m256i, /) -> Any:
    """short _mm256_mask_reduce_and_epi16(__mmask16 m, __m256i w) (AVX512BW+VL)"""
def _mm256_mask_reduce_and_epi8(m: _Number, w: __m256i, /) -> Any:
    """signed char _mm256_mask_reduce_and_epi8(__mmask32 m, __m256i w) (AVX512BW+VL)"""
def _mm256_mask_reduce_max_epi16(m: _Number, v: __m256i, /) -> Any:
    """short _mm256_mask_reduce_max_epi16(__mmask16 m, __m256i v) (AVX512BW+VL)"""
def _mm256_mask_reduce_max_epi8(m: _Number, v: __m256i, /) -> Any:
    """signed char _mm256_mask_reduce_max_epi8(__mmask32 m, __m256i v) (AVX512BW+VL)"""
def _mm256_mask_reduce_max_epu16(m: _Number, v: __m256i, /) -> Any:
    """unsigned short _mm256_mask_reduce_max_epu16(__mmask16 m, __m256i v) (AVX512BW+VL)"""
def _mm256_mask_reduce_max_epu8(m: _Number, v: __m256i, /) -> Any:
    """unsigned char _mm256_mask_reduce_max_epu8(__mmask32 m, __m256i v) (AVX512BW+VL)"""
def _mm256_mask_reduce_min_epi16(m: _Number, v: __m256i, /) -> Any:
    """short _mm256_mask_reduce_min_epi16(__mmask16 m, __m256i v) (AVX512BW+VL)"""
def _mm256_mask_reduce_min_epi8(m: _Number, v: __m256i, /) -> Any:
    """signed char _mm256_mask_reduce_min_epi8(__mmask32 m, __m256i v) (AVX512BW+VL)"""
def _mm256_mask_reduce_min_epu16(m: _Number, v: __m256i, /) -> Any:
    """unsigned short _mm256_mask_reduce_min_epu16(__mmask16 m, __m256i v) (AVX512BW+VL)"""
def _mm256_mask_reduce_min_epu8(m: _Number, v: __m256i, /) -> Any:
    """unsigned char _mm256_mask_reduce_min_epu8(__mmask32 m, __m256i v) (AVX512BW+VL)"""
def _mm256_mask_reduce_mul_epi16(m: _Number, w: __m256i, /) -> Any:
    """short _mm256_mask_reduce_mul_epi16(__mmask16 m, __m256i w) (AVX512BW+VL)"""
def _mm256_mask_reduce_mul_epi8(m: _Number, w: __m256i, /) -> Any:
    """signed char _mm256_mask_reduce_mul_epi8(__mmask32 m, __m256i w) (AVX512BW+VL)"""
def _mm256_mask_reduce_or_epi16(m: _Number, w: __m256i, /) -> Any:
    """short _mm256_mask_reduce_or_epi16(__mmask16 m, __m256i w) (AVX512BW+VL)"""
def _mm256_mask_reduce_or_epi8(m: _Number, w: __m256i, /) -> Any:
    """signed char _mm256_mask_reduce_or_epi8(__mmask32 m, __m256i w) (AVX512BW+VL)"""
def _mm256_mask_set1_epi16(o: __m256i, m: _Number, a: _Number, /) -> __m256i:
    """__m256i _mm256_mask_set1_epi16(__m256i o, __mmask16 m, short a) (AVX512BW+VL)"""
def _mm256_mask_set1_epi8(o: __m256i, m: _Number, a: _Number, /) -> __m256i:
    """__m256i _mm256_mask_set1_epi8(__m256i o, __mmask32 m, char a) (AVX512BW+VL)"""
def _mm256_mask_shuffle_epi8(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_shuffle_epi8(__m256i w, __mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_shufflehi_epi16(w: __m256i, u: _Number, a: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_shufflehi_epi16(__m256i w, __mmask16 u, __m256i a, int imm) (AVX512BW+VL)"""
def _mm256_mask_shufflelo_epi16(w: __m256i, u: _Number, a: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_shufflelo_epi16(__m256i w, __mmask16 u, __m256i a, int imm) (AVX512BW+VL)"""
def _mm256_mask_sll_epi16(w: __m256i, u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_sll_epi16(__m256i w, __mmask16 u, __m256i a, __m128i b) (AVX512BW+VL)"""
def _mm256_mask_slli_epi16(w: __m256i, u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_slli_epi16(__m256i w, __mmask16 u, __m256i a, unsigned int b) (AVX512BW+VL)"""
def _mm256_mask_sllv_epi16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_sllv_epi16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_sra_epi16(w: __m256i, u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_sra_epi16(__m256i w, __mmask16 u, __m256i a, __m128i b) (AVX512BW+VL)"""
def _mm256_mask_srai_epi16(w: __m256i, u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_srai_epi16(__m256i w, __mmask16 u, __m256i a, unsigned int b) (AVX512BW+VL)"""
def _mm256_mask_srav_epi16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_srav_epi16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_srl_epi16(w: __m256i, u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_srl_epi16(__m256i w, __mmask16 u, __m256i a, __m128i b) (AVX512BW+VL)"""
def _mm256_mask_srli_epi16(w: __m256i, u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_srli_epi16(__m256i w, __mmask16 u, __m256i a, int b) (AVX512BW+VL)"""
def _mm256_mask_srlv_epi16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_srlv_epi16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_storeu_epi16(p: _Pointer, u: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_storeu_epi16(void* p, __mmask16 u, __m256i a) (AVX512BW+VL)"""
def _mm256_mask_storeu_epi8(p: _Pointer, u: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_storeu_epi8(void* p, __mmask32 u, __m256i a) (AVX512BW+VL)"""
def _mm256_mask_sub_epi16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_sub_epi16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_sub_epi8(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_sub_epi8(__m256i w, __mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_subs_epi16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_subs_epi16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_subs_epi8(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_subs_epi8(__m256i w, __mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_subs_epu16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_subs_epu16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_subs_epu8(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_subs_epu8(__m256i w, __mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_test_epi16_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_test_epi16_mask(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_test_epi8_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_test_epi8_mask(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_testn_epi16_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask16 _mm256_mask_testn_epi16_mask(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_testn_epi8_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_mask_testn_epi8_mask(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_unpackhi_epi16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_unpackhi_epi16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_unpackhi_epi8(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_unpackhi_epi8(__m256i w, __mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_unpacklo_epi16(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_unpacklo_epi16(__m256i w, __mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_mask_unpacklo_epi8(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_unpacklo_epi8(__m256i w, __mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_abs_epi16(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_abs_epi16(__mmask16 u, __m256i a) (AVX512BW+VL)"""
def _mm256_maskz_abs_epi8(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_abs_epi8(__mmask32 u, __m256i a) (AVX512BW+VL)"""
def _mm256_maskz_add_epi16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_add_epi16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_add_epi8(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_add_epi8(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_adds_epi16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_adds_epi16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_adds_epi8(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_adds_epi8(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_adds_epu16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_adds_epu16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_adds_epu8(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_adds_epu8(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_alignr_epi8(u: _Number, a: __m256i, b: __m256i, n: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_alignr_epi8(__mmask32 u, __m256i a, __m256i b, int n) (AVX512BW+VL)"""
def _mm256_maskz_avg_epu16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_avg_epu16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_avg_epu8(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_avg_epu8(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_broadcastb_epi8(m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_broadcastb_epi8(__mmask32 m, __m128i a) (AVX512BW+VL)"""
def _mm256_maskz_broadcastw_epi16(m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_broadcastw_epi16(__mmask16 m, __m128i a) (AVX512BW+VL)"""
def _mm256_maskz_cvtepi16_epi8(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtepi16_epi8(__mmask16 m, __m256i a) (AVX512BW+VL)"""
def _mm256_maskz_cvtepi8_epi16(u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_cvtepi8_epi16(__mmask16 u, __m128i a) (AVX512BW+VL)"""
def _mm256_maskz_cvtepu8_epi16(u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_cvtepu8_epi16(__mmask16 u, __m128i a) (AVX512BW+VL)"""
def _mm256_maskz_cvtsepi16_epi8(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtsepi16_epi8(__mmask16 m, __m256i a) (AVX512BW+VL)"""
def _mm256_maskz_cvtusepi16_epi8(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtusepi16_epi8(__mmask16 m, __m256i a) (AVX512BW+VL)"""
def _mm256_maskz_dbsad_epu8(u: _Number, a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_dbsad_epu8(__mmask16 u, __m256i a, __m256i b, int imm) (AVX512BW+VL)"""
def _mm256_maskz_loadu_epi16(u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_maskz_loadu_epi16(__mmask16 u, const void* p) (AVX512BW+VL)"""
def _mm256_maskz_loadu_epi8(u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_maskz_loadu_epi8(__mmask32 u, const void* p) (AVX512BW+VL)"""
def _mm256_maskz_madd_epi16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_madd_epi16(__mmask8 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_maddubs_epi16(u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_maddubs_epi16(__mmask16 u, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_maskz_max_epi16(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_max_epi16(__mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_max_epi8(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_max_epi8(__mmask32 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_max_epu16(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_max_epu16(__mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_max_epu8(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_max_epu8(__mmask32 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_min_epi16(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_min_epi16(__mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_min_epi8(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_min_epi8(__mmask32 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_min_epu16(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_min_epu16(__mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_min_epu8(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_min_epu8(__mmask32 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_mov_epi16(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_mov_epi16(__mmask16 u, __m256i a) (AVX512BW+VL)"""
def _mm256_maskz_mov_epi8(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_mov_epi8(__mmask32 u, __m256i a) (AVX512BW+VL)"""
def _mm256_maskz_mulhi_epi16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_mulhi_epi16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_mulhi_epu16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_mulhi_epu16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_mulhrs_epi16(u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_mulhrs_epi16(__mmask16 u, __m256i x, __m256i y) (AVX512BW+VL)"""
def _mm256_maskz_mullo_epi16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_mullo_epi16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_packs_epi16(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_packs_epi16(__mmask32 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_packs_epi32(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_packs_epi32(__mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_packus_epi16(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_packus_epi16(__mmask32 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_packus_epi32(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_packus_epi32(__mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_permutex2var_epi16(u: _Number, a: __m256i, i: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_permutex2var_epi16(__mmask16 u, __m256i a, __m256i i, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_permutexvar_epi16(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_permutexvar_epi16(__mmask16 m, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_set1_epi16(m: _Number, a: _Number, /) -> __m256i:
    """__m256i _mm256_maskz_set1_epi16(__mmask16 m, short a) (AVX512BW+VL)"""
def _mm256_maskz_set1_epi8(m: _Number, a: _Number, /) -> __m256i:
    """__m256i _mm256_maskz_set1_epi8(__mmask32 m, char a) (AVX512BW+VL)"""
def _mm256_maskz_shuffle_epi8(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_shuffle_epi8(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_shufflehi_epi16(u: _Number, a: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_shufflehi_epi16(__mmask16 u, __m256i a, int imm) (AVX512BW+VL)"""
def _mm256_maskz_shufflelo_epi16(u: _Number, a: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_shufflelo_epi16(__mmask16 u, __m256i a, int imm) (AVX512BW+VL)"""
def _mm256_maskz_sll_epi16(u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_sll_epi16(__mmask16 u, __m256i a, __m128i b) (AVX512BW+VL)"""
def _mm256_maskz_slli_epi16(u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_slli_epi16(__mmask16 u, __m256i a, unsigned int b) (AVX512BW+VL)"""
def _mm256_maskz_sllv_epi16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_sllv_epi16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_sra_epi16(u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_sra_epi16(__mmask16 u, __m256i a, __m128i b) (AVX512BW+VL)"""
def _mm256_maskz_srai_epi16(u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_srai_epi16(__mmask16 u, __m256i a, unsigned int b) (AVX512BW+VL)"""
def _mm256_maskz_srav_epi16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_srav_epi16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_srl_epi16(u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_srl_epi16(__mmask16 u, __m256i a, __m128i b) (AVX512BW+VL)"""
def _mm256_maskz_srli_epi16(u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_srli_epi16(__mmask16 u, __m256i a, int b) (AVX512BW+VL)"""
def _mm256_maskz_srlv_epi16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_srlv_epi16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_sub_epi16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_sub_epi16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_sub_epi8(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_sub_epi8(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_subs_epi16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_subs_epi16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_subs_epi8(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_subs_epi8(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_subs_epu16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_subs_epu16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_subs_epu8(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_subs_epu8(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_unpackhi_epi16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_unpackhi_epi16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_unpackhi_epi8(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_unpackhi_epi8(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_unpacklo_epi16(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_unpacklo_epi16(__mmask16 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_maskz_unpacklo_epi8(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_unpacklo_epi8(__mmask32 u, __m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_movepi16_mask(a: __m256i, /) -> Any:
    """__mmask16 _mm256_movepi16_mask(__m256i a) (AVX512BW+VL)"""
def _mm256_movepi8_mask(a: __m256i, /) -> Any:
    """__mmask32 _mm256_movepi8_mask(__m256i a) (AVX512BW+VL)"""
def _mm256_movm_epi16(a: _Number, /) -> __m256i:
    """__m256i _mm256_movm_epi16(__mmask16 a) (AVX512BW+VL)"""
def _mm256_movm_epi8(a: _Number, /) -> __m256i:
    """__m256i _mm256_movm_epi8(__mmask32 a) (AVX512BW+VL)"""
def _mm256_permutex2var_epi16(a: __m256i, i: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_permutex2var_epi16(__m256i a, __m256i i, __m256i b) (AVX512BW+VL)"""
def _mm256_permutexvar_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_permutexvar_epi16(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_reduce_add_epi16(w: __m256i, /) -> Any:
    """short _mm256_reduce_add_epi16(__m256i w) (AVX512BW+VL)"""
def _mm256_reduce_add_epi8(w: __m256i, /) -> Any:
    """signed char _mm256_reduce_add_epi8(__m256i w) (AVX512BW+VL)"""
def _mm256_reduce_and_epi16(w: __m256i, /) -> Any:
    """short _mm256_reduce_and_epi16(__m256i w) (AVX512BW+VL)"""
def _mm256_reduce_and_epi8(w: __m256i, /) -> Any:
    """signed char _mm256_reduce_and_epi8(__m256i w) (AVX512BW+VL)"""
def _mm256_reduce_max_epi16(v: __m256i, /) -> Any:
    """short _mm256_reduce_max_epi16(__m256i v) (AVX512BW+VL)"""
def _mm256_reduce_max_epi8(v: __m256i, /) -> Any:
    """signed char _mm256_reduce_max_epi8(__m256i v) (AVX512BW+VL)"""
def _mm256_reduce_max_epu16(v: __m256i, /) -> Any:
    """unsigned short _mm256_reduce_max_epu16(__m256i v) (AVX512BW+VL)"""
def _mm256_reduce_max_epu8(v: __m256i, /) -> Any:
    """unsigned char _mm256_reduce_max_epu8(__m256i v) (AVX512BW+VL)"""
def _mm256_reduce_min_epi16(v: __m256i, /) -> Any:
    """short _mm256_reduce_min_epi16(__m256i v) (AVX512BW+VL)"""
def _mm256_reduce_min_epi8(v: __m256i, /) -> Any:
    """signed char _mm256_reduce_min_epi8(__m256i v) (AVX512BW+VL)"""
def _mm256_reduce_min_epu16(v: __m256i, /) -> Any:
    """unsigned short _mm256_reduce_min_epu16(__m256i v) (AVX512BW+VL)"""
def _mm256_reduce_min_epu8(v: __m256i, /) -> Any:
    """unsigned char _mm256_reduce_min_epu8(__m256i v) (AVX512BW+VL)"""
def _mm256_reduce_mul_epi16(w: __m256i, /) -> Any:
    """short _mm256_reduce_mul_epi16(__m256i w) (AVX512BW+VL)"""
def _mm256_reduce_mul_epi8(w: __m256i, /) -> Any:
    """signed char _mm256_reduce_mul_epi8(__m256i w) (AVX512BW+VL)"""
def _mm256_reduce_or_epi16(w: __m256i, /) -> Any:
    """short _mm256_reduce_or_epi16(__m256i w) (AVX512BW+VL)"""
def _mm256_reduce_or_epi8(w: __m256i, /) -> Any:
    """signed char _mm256_reduce_or_epi8(__m256i w) (AVX512BW+VL)"""
def _mm256_sllv_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_sllv_epi16(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_srav_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_srav_epi16(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_srlv_epi16(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_srlv_epi16(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_storeu_epi16(p: _Pointer, a: __m256i, /) -> None:
    """void _mm256_storeu_epi16(void* p, __m256i a) (AVX512BW+VL)"""
def _mm256_storeu_epi8(p: _Pointer, a: __m256i, /) -> None:
    """void _mm256_storeu_epi8(void* p, __m256i a) (AVX512BW+VL)"""
def _mm256_test_epi16_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask16 _mm256_test_epi16_mask(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_test_epi8_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_test_epi8_mask(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_testn_epi16_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask16 _mm256_testn_epi16_mask(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm256_testn_epi8_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask32 _mm256_testn_epi8_mask(__m256i a, __m256i b) (AVX512BW+VL)"""
def _mm_cmp_epi16_mask(x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_cmp_epi16_mask(__m128i x, __m128i y, int p) (AVX512BW+VL)"""
def _mm_cmp_epi8_mask(x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm_cmp_epi8_mask(__m128i x, __m128i y, int p) (AVX512BW+VL)"""
def _mm_cmp_epu16_mask(x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_cmp_epu16_mask(__m128i x, __m128i y, int p) (AVX512BW+VL)"""
def _mm_cmp_epu8_mask(x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm_cmp_epu8_mask(__m128i x, __m128i y, int p) (AVX512BW+VL)"""
def _mm_cmpeq_epi16_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_cmpeq_epi16_mask(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_cmpeq_epi8_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_cmpeq_epi8_mask(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_cmpeq_epu16_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_cmpeq_epu16_mask(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_cmpeq_epu8_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_cmpeq_epu8_mask(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_cmpge_epi16_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmpge_epi16_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmpge_epi8_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_cmpge_epi8_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmpge_epu16_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmpge_epu16_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmpge_epu8_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_cmpge_epu8_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmpgt_epi16_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_cmpgt_epi16_mask(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_cmpgt_epi8_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_cmpgt_epi8_mask(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_cmpgt_epu16_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_cmpgt_epu16_mask(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_cmpgt_epu8_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_cmpgt_epu8_mask(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_cmple_epi16_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmple_epi16_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmple_epi8_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_cmple_epi8_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmple_epu16_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmple_epu16_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmple_epu8_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_cmple_epu8_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmplt_epi16_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmplt_epi16_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmplt_epi8_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_cmplt_epi8_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmplt_epu16_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmplt_epu16_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmplt_epu8_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_cmplt_epu8_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmpneq_epi16_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmpneq_epi16_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmpneq_epi8_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_cmpneq_epi8_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmpneq_epu16_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmpneq_epu16_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cmpneq_epu8_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_cmpneq_epu8_mask(__m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_cvtepi16_epi8(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepi16_epi8(__m128i a) (AVX512BW+VL)"""
def _mm_cvtsepi16_epi8(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtsepi16_epi8(__m128i a) (AVX512BW+VL)"""
def _mm_cvtusepi16_epi8(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtusepi16_epi8(__m128i a) (AVX512BW+VL)"""
def _mm_dbsad_epu8(a: __m128i, b: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_dbsad_epu8(__m128i a, __m128i b, int imm) (AVX512BW+VL)"""
def _mm_loadu_epi16(p: _Pointer, /) -> __m128i:
    """__m128i _mm_loadu_epi16(const void* p) (AVX512BW+VL)"""
def _mm_loadu_epi8(p: _Pointer, /) -> __m128i:
    """__m128i _mm_loadu_epi8(const void* p) (AVX512BW+VL)"""
def _mm_mask2_permutex2var_epi16(a: __m128i, i: __m128i, u: _Number, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask2_permutex2var_epi16(__m128i a, __m128i i, __mmask8 u, __m128i b) (AVX512BW+VL)"""
def _mm_mask_abs_epi16(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_abs_epi16(__m128i w, __mmask8 u, __m128i a) (AVX512BW+VL)"""
def _mm_mask_abs_epi8(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_abs_epi8(__m128i w, __mmask16 u, __m128i a) (AVX512BW+VL)"""
def _mm_mask_add_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_add_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_add_epi8(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_add_epi8(__m128i w, __mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_adds_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_adds_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_adds_epi8(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_adds_epi8(__m128i w, __mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_adds_epu16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_adds_epu16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_adds_epu8(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_adds_epu8(__m128i w, __mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_alignr_epi8(w: __m128i, u: _Number, a: __m128i, b: __m128i, n: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_alignr_epi8(__m128i w, __mmask16 u, __m128i a, __m128i b, int n) (AVX512BW+VL)"""
def _mm_mask_avg_epu16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_avg_epu16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_avg_epu8(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_avg_epu8(__m128i w, __mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_blend_epi16(u: _Number, a: __m128i, w: __m128i, /) -> __m128i:
    """__m128i _mm_mask_blend_epi16(__mmask8 u, __m128i a, __m128i w) (AVX512BW+VL)"""
def _mm_mask_blend_epi8(u: _Number, a: __m128i, w: __m128i, /) -> __m128i:
    """__m128i _mm_mask_blend_epi8(__mmask16 u, __m128i a, __m128i w) (AVX512BW+VL)"""
def _mm_mask_broadcastb_epi8(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_broadcastb_epi8(__m128i o, __mmask16 m, __m128i a) (AVX512BW+VL)"""
def _mm_mask_broadcastw_epi16(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_broadcastw_epi16(__m128i o, __mmask8 m, __m128i a) (AVX512BW+VL)"""
def _mm_mask_cmp_epi16_mask(u: _Number, x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_cmp_epi16_mask(__mmask8 u, __m128i x, __m128i y, int p) (AVX512BW+VL)"""
def _mm_mask_cmp_epi8_mask(u: _Number, x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm_mask_cmp_epi8_mask(__mmask16 u, __m128i x, __m128i y, int p) (AVX512BW+VL)"""
def _mm_mask_cmp_epu16_mask(u: _Number, x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_cmp_epu16_mask(__mmask8 u, __m128i x, __m128i y, int p) (AVX512BW+VL)"""
def _mm_mask_cmp_epu8_mask(u: _Number, x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm_mask_cmp_epu8_mask(__mmask16 u, __m128i x, __m128i y, int p) (AVX512BW+VL)"""
def _mm_mask_cmpeq_epi16_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpeq_epi16_mask(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_cmpeq_epi8_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_mask_cmpeq_epi8_mask(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_cmpeq_epu16_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpeq_epu16_mask(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_cmpeq_epu8_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_mask_cmpeq_epu8_mask(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_cmpge_epi16_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpge_epi16_mask(__mmask8 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmpge_epi8_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_mask_cmpge_epi8_mask(__mmask16 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmpge_epu16_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpge_epu16_mask(__mmask8 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmpge_epu8_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_mask_cmpge_epu8_mask(__mmask16 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmpgt_epi16_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpgt_epi16_mask(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_cmpgt_epi8_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_mask_cmpgt_epi8_mask(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_cmpgt_epu16_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpgt_epu16_mask(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_cmpgt_epu8_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_mask_cmpgt_epu8_mask(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_cmple_epi16_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmple_epi16_mask(__mmask8 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmple_epi8_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_mask_cmple_epi8_mask(__mmask16 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmple_epu16_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmple_epu16_mask(__mmask8 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmple_epu8_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_mask_cmple_epu8_mask(__mmask16 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmplt_epi16_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmplt_epi16_mask(__mmask8 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmplt_epi8_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_mask_cmplt_epi8_mask(__mmask16 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmplt_epu16_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmplt_epu16_mask(__mmask8 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmplt_epu8_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_mask_cmplt_epu8_mask(__mmask16 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmpneq_epi16_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpneq_epi16_mask(__mmask8 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmpneq_epi8_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_mask_cmpneq_epi8_mask(__mmask16 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmpneq_epu16_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpneq_epu16_mask(__mmask8 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cmpneq_epu8_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask16 _mm_mask_cmpneq_epu8_mask(__mmask16 m, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_cvtepi16_epi8(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepi16_epi8(__m128i o, __mmask8 m, __m128i a) (AVX512BW+VL)"""
def _mm_mask_cvtepi16_storeu_epi8(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtepi16_storeu_epi8(void* p, __mmask8 m, __m128i a) (AVX512BW+VL)"""
def _mm_mask_cvtepi8_epi16(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepi8_epi16(__m128i w, __mmask8 u, __m128i a) (AVX512BW+VL)"""
def _mm_mask_cvtepu8_epi16(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepu8_epi16(__m128i w, __mmask8 u, __m128i a) (AVX512BW+VL)"""
def _mm_mask_cvtsepi16_epi8(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtsepi16_epi8(__m128i o, __mmask8 m, __m128i a) (AVX512BW+VL)"""
def _mm_mask_cvtsepi16_storeu_epi8(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtsepi16_storeu_epi8(void* p, __mmask8 m, __m128i a) (AVX512BW+VL)"""
def _mm_mask_cvtusepi16_epi8(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtusepi16_epi8(__m128i o, __mmask8 m, __m128i a) (AVX512BW+VL)"""
def _mm_mask_cvtusepi16_storeu_epi8(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtusepi16_storeu_epi8(void* p, __mmask8 m, __m128i a) (AVX512BW+VL)"""
def _mm_mask_dbsad_epu8(w: __m128i, u: _Number, a: __m128i, b: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_dbsad_epu8(__m128i w, __mmask8 u, __m128i a, __m128i b, int imm) (AVX512BW+VL)"""
def _mm_mask_loadu_epi16(w: __m128i, u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_mask_loadu_epi16(__m128i w, __mmask8 u, const void* p) (AVX512BW+VL)"""
def _mm_mask_loadu_epi8(w: __m128i, u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_mask_loadu_epi8(__m128i w, __mmask16 u, const void* p) (AVX512BW+VL)"""
def _mm_mask_madd_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_madd_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_maddubs_epi16(w: __m128i, u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_maddubs_epi16(__m128i w, __mmask8 u, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_max_epi16(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_max_epi16(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_max_epi8(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_max_epi8(__m128i w, __mmask16 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_max_epu16(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_max_epu16(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_max_epu8(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_max_epu8(__m128i w, __mmask16 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_min_epi16(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_min_epi16(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_min_epi8(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_min_epi8(__m128i w, __mmask16 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_min_epu16(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_min_epu16(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_min_epu8(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_min_epu8(__m128i w, __mmask16 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_mov_epi16(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_mov_epi16(__m128i w, __mmask8 u, __m128i a) (AVX512BW+VL)"""
def _mm_mask_mov_epi8(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_mov_epi8(__m128i w, __mmask16 u, __m128i a) (AVX512BW+VL)"""
def _mm_mask_mulhi_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_mulhi_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_mulhi_epu16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_mulhi_epu16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_mulhrs_epi16(w: __m128i, u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_mulhrs_epi16(__m128i w, __mmask8 u, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_mask_mullo_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_mullo_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_packs_epi16(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_packs_epi16(__m128i w, __mmask16 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_packs_epi32(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_packs_epi32(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_packus_epi16(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_packus_epi16(__m128i w, __mmask16 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_packus_epi32(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_packus_epi32(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_permutex2var_epi16(a: __m128i, u: _Number, i: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_permutex2var_epi16(__m128i a, __mmask8 u, __m128i i, __m128i b) (AVX512BW+VL)"""
def _mm_mask_permutexvar_epi16(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_permutexvar_epi16(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_reduce_add_epi16(m: _Number, w: __m128i, /) -> Any:
    """short _mm_mask_reduce_add_epi16(__mmask8 m, __m128i w) (AVX512BW+VL)"""
def _mm_mask_reduce_add_epi8(m: _Number, w: __m128i, /) -> Any:
    """signed char _mm_mask_reduce_add_epi8(__mmask16 m, __m128i w) (AVX512BW+VL)"""
def _mm_mask_reduce_and_epi16(m: _Number, w: __m128i, /) -> Any:
    """short _mm_mask_reduce_and_epi16(__mmask8 m, __m128i w) (AVX512BW+VL)"""
def _mm_mask_reduce_and_epi8(m: _Number, w: __m128i, /) -> Any:
    """signed char _mm_mask_reduce_and_epi8(__mmask16 m, __m128i w) (AVX512BW+VL)"""
def _mm_mask_reduce_max_epi16(m: _Number, v: __m128i, /) -> Any:
    """short _mm_mask_reduce_max_epi16(__mmask16 m, __m128i v) (AVX512BW+VL)"""
def _mm_mask_reduce_max_epi8(m: _Number, v: __m128i, /) -> Any:
    """signed char _mm_mask_reduce_max_epi8(__mmask16 m, __m128i v) (AVX512BW+VL)"""
def _mm_mask_reduce_max_epu16(m: _Number, v: __m128i, /) -> Any:
    """unsigned short _mm_mask_reduce_max_epu16(__mmask16 m, __m128i v) (AVX512BW+VL)"""
def _mm_mask_reduce_max_epu8(m: _Number, v: __m128i, /) -> Any:
    """unsigned char _mm_mask_reduce_max_epu8(__mmask16 m, __m128i v) (AVX512BW+VL)"""
def _mm_mask_reduce_min_epi16(m: _Number, v: __m128i, /) -> Any:
    """short _mm_mask_reduce_min_epi16(__mmask16 m, __m128i v) (AVX512BW+VL)"""
def _mm_mask_reduce_min_epi8(m: _Number, v: __m128i, /) -> Any:
    """signed char _mm_mask_reduce_min_epi8(__mmask16 m, __m128i v) (AVX512BW+VL)"""
def _mm_mask_reduce_min_epu16(m: _Number, v: __m128i, /) -> Any:
    """unsigned short _mm_mask_reduce_min_epu16(__mmask16 m, __m128i v) (AVX512BW+VL)"""
def _mm_mask_reduce_min_epu8(m: _Number, v: __m128i, /) -> Any:
    """unsigned char _mm_mask_reduce_min_epu8(__mmask16 m, __m128i v) (AVX512BW+VL)"""
def _mm_mask_reduce_mul_epi16(m: _Number, w: __m128i, /) -> Any:
    """short _mm_mask_reduce_mul_epi16(__mmask8 m, __m128i w) (AVX512BW+VL)"""
def _mm_mask_reduce_mul_epi8(m: _Number, w: __m128i, /) -> Any:
    """signed char _mm_mask_reduce_mul_epi8(__mmask16 m, __m128i w) (AVX512BW+VL)"""
def _mm_mask_reduce_or_epi16(m: _Number, w: __m128i, /) -> Any:
    """short _mm_mask_reduce_or_epi16(__mmask8 m, __m128i w) (AVX512BW+VL)"""
def _mm_mask_reduce_or_epi8(m: _Number, w: __m128i, /) -> Any:
    """signed char _mm_mask_reduce_or_epi8(__mmask16 m, __m128i w) (AVX512BW+VL)"""
def _mm_mask_set1_epi16(o: __m128i, m: _Number, a: _Number, /) -> __m128i:
    """__m128i _mm_mask_set1_epi16(__m128i o, __mmask8 m, short a) (AVX512BW+VL)"""
def _mm_mask_set1_epi8(o: __m128i, m: _Number, a: _Number, /) -> __m128i:
    """__m128i _mm_mask_set1_epi8(__m128i o, __mmask16 m, char a) (AVX512BW+VL)"""
def _mm_mask_shuffle_epi8(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_shuffle_epi8(__m128i w, __mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_shufflehi_epi16(w: __m128i, u: _Number, a: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_shufflehi_epi16(__m128i w, __mmask8 u, __m128i a, int imm) (AVX512BW+VL)"""
def _mm_mask_shufflelo_epi16(w: __m128i, u: _Number, a: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_shufflelo_epi16(__m128i w, __mmask8 u, __m128i a, int imm) (AVX512BW+VL)"""
def _mm_mask_sll_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sll_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_slli_epi16(w: __m128i, u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_slli_epi16(__m128i w, __mmask8 u, __m128i a, unsigned int b) (AVX512BW+VL)"""
def _mm_mask_sllv_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sllv_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_sra_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sra_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_srai_epi16(w: __m128i, u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_srai_epi16(__m128i w, __mmask8 u, __m128i a, unsigned int b) (AVX512BW+VL)"""
def _mm_mask_srav_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_srav_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_srl_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_srl_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_srli_epi16(w: __m128i, u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_srli_epi16(__m128i w, __mmask8 u, __m128i a, int b) (AVX512BW+VL)"""
def _mm_mask_srlv_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_srlv_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_storeu_epi16(p: _Pointer, u: _Number, a: __m128i, /) -> None:
    """void _mm_mask_storeu_epi16(void* p, __mmask8 u, __m128i a) (AVX512BW+VL)"""
def _mm_mask_storeu_epi8(p: _Pointer, u: _Number, a: __m128i, /) -> None:
    """void _mm_mask_storeu_epi8(void* p, __mmask16 u, __m128i a) (AVX512BW+VL)"""
def _mm_mask_sub_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sub_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_sub_epi8(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sub_epi8(__m128i w, __mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_subs_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_subs_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_subs_epi8(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_subs_epi8(__m128i w, __mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_subs_epu16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_subs_epu16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_subs_epu8(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_subs_epu8(__m128i w, __mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_test_epi16_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_test_epi16_mask(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_test_epi8_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_mask_test_epi8_mask(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_testn_epi16_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_testn_epi16_mask(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_testn_epi8_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_mask_testn_epi8_mask(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_unpackhi_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_unpackhi_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_unpackhi_epi8(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_unpackhi_epi8(__m128i w, __mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_unpacklo_epi16(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_unpacklo_epi16(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_mask_unpacklo_epi8(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_unpacklo_epi8(__m128i w, __mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_abs_epi16(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_abs_epi16(__mmask8 u, __m128i a) (AVX512BW+VL)"""
def _mm_maskz_abs_epi8(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_abs_epi8(__mmask16 u, __m128i a) (AVX512BW+VL)"""
def _mm_maskz_add_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_add_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_add_epi8(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_add_epi8(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_adds_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_adds_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_adds_epi8(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_adds_epi8(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_adds_epu16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_adds_epu16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_adds_epu8(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_adds_epu8(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_alignr_epi8(u: _Number, a: __m128i, b: __m128i, n: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_alignr_epi8(__mmask16 u, __m128i a, __m128i b, int n) (AVX512BW+VL)"""
def _mm_maskz_avg_epu16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_avg_epu16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_avg_epu8(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_avg_epu8(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_broadcastb_epi8(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_broadcastb_epi8(__mmask16 m, __m128i a) (AVX512BW+VL)"""
def _mm_maskz_broadcastw_epi16(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_broadcastw_epi16(__mmask8 m, __m128i a) (AVX512BW+VL)"""
def _mm_maskz_cvtepi16_epi8(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepi16_epi8(__mmask8 m, __m128i a) (AVX512BW+VL)"""
def _mm_maskz_cvtepi8_epi16(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepi8_epi16(__mmask8 u, __m128i a) (AVX512BW+VL)"""
def _mm_maskz_cvtepu8_epi16(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepu8_epi16(__mmask8 u, __m128i a) (AVX512BW+VL)"""
def _mm_maskz_cvtsepi16_epi8(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtsepi16_epi8(__mmask8 m, __m128i a) (AVX512BW+VL)"""
def _mm_maskz_cvtusepi16_epi8(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtusepi16_epi8(__mmask8 m, __m128i a) (AVX512BW+VL)"""
def _mm_maskz_dbsad_epu8(u: _Number, a: __m128i, b: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_dbsad_epu8(__mmask8 u, __m128i a, __m128i b, int imm) (AVX512BW+VL)"""
def _mm_maskz_loadu_epi16(u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_maskz_loadu_epi16(__mmask8 u, const void* p) (AVX512BW+VL)"""
def _mm_maskz_loadu_epi8(u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_maskz_loadu_epi8(__mmask16 u, const void* p) (AVX512BW+VL)"""
def _mm_maskz_madd_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_madd_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_maddubs_epi16(u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_maddubs_epi16(__mmask8 u, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_maskz_max_epi16(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_max_epi16(__mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_max_epi8(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_max_epi8(__mmask16 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_max_epu16(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_max_epu16(__mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_max_epu8(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_max_epu8(__mmask16 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_min_epi16(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_min_epi16(__mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_min_epi8(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_min_epi8(__mmask16 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_min_epu16(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_min_epu16(__mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_min_epu8(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_min_epu8(__mmask16 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_mov_epi16(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_mov_epi16(__mmask8 u, __m128i a) (AVX512BW+VL)"""
def _mm_maskz_mov_epi8(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_mov_epi8(__mmask16 u, __m128i a) (AVX512BW+VL)"""
def _mm_maskz_mulhi_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_mulhi_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_mulhi_epu16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_mulhi_epu16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_mulhrs_epi16(u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_mulhrs_epi16(__mmask8 u, __m128i x, __m128i y) (AVX512BW+VL)"""
def _mm_maskz_mullo_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_mullo_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_packs_epi16(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_packs_epi16(__mmask16 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_packs_epi32(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_packs_epi32(__mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_packus_epi16(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_packus_epi16(__mmask16 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_packus_epi32(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_packus_epi32(__mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_permutex2var_epi16(u: _Number, a: __m128i, i: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_permutex2var_epi16(__mmask8 u, __m128i a, __m128i i, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_permutexvar_epi16(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_permutexvar_epi16(__mmask8 m, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_set1_epi16(m: _Number, a: _Number, /) -> __m128i:
    """__m128i _mm_maskz_set1_epi16(__mmask8 m, short a) (AVX512BW+VL)"""
def _mm_maskz_set1_epi8(m: _Number, a: _Number, /) -> __m128i:
    """__m128i _mm_maskz_set1_epi8(__mmask16 m, char a) (AVX512BW+VL)"""
def _mm_maskz_shuffle_epi8(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_shuffle_epi8(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_shufflehi_epi16(u: _Number, a: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_shufflehi_epi16(__mmask8 u, __m128i a, int imm) (AVX512BW+VL)"""
def _mm_maskz_shufflelo_epi16(u: _Number, a: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_shufflelo_epi16(__mmask8 u, __m128i a, int imm) (AVX512BW+VL)"""
def _mm_maskz_sll_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sll_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_slli_epi16(u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_slli_epi16(__mmask8 u, __m128i a, unsigned int b) (AVX512BW+VL)"""
def _mm_maskz_sllv_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sllv_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_sra_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sra_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_srai_epi16(u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_srai_epi16(__mmask8 u, __m128i a, unsigned int b) (AVX512BW+VL)"""
def _mm_maskz_srav_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_srav_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_srl_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_srl_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_srli_epi16(u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_srli_epi16(__mmask8 u, __m128i a, int b) (AVX512BW+VL)"""
def _mm_maskz_srlv_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_srlv_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_sub_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sub_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_sub_epi8(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sub_epi8(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_subs_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_subs_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_subs_epi8(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_subs_epi8(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_subs_epu16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_subs_epu16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_subs_epu8(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_subs_epu8(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_unpackhi_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_unpackhi_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_unpackhi_epi8(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_unpackhi_epi8(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_unpacklo_epi16(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_unpacklo_epi16(__mmask8 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_maskz_unpacklo_epi8(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_unpacklo_epi8(__mmask16 u, __m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_movepi16_mask(a: __m128i, /) -> Any:
    """__mmask8 _mm_movepi16_mask(__m128i a) (AVX512BW+VL)"""
def _mm_movepi8_mask(a: __m128i, /) -> Any:
    """__mmask16 _mm_movepi8_mask(__m128i a) (AVX512BW+VL)"""
def _mm_movm_epi16(a: _Number, /) -> __m128i:
    """__m128i _mm_movm_epi16(__mmask8 a) (AVX512BW+VL)"""
def _mm_movm_epi8(a: _Number, /) -> __m128i:
    """__m128i _mm_movm_epi8(__mmask16 a) (AVX512BW+VL)"""
def _mm_permutex2var_epi16(a: __m128i, i: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_permutex2var_epi16(__m128i a, __m128i i, __m128i b) (AVX512BW+VL)"""
def _mm_permutexvar_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_permutexvar_epi16(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_reduce_add_epi16(w: __m128i, /) -> Any:
    """short _mm_reduce_add_epi16(__m128i w) (AVX512BW+VL)"""
def _mm_reduce_add_epi8(w: __m128i, /) -> Any:
    """signed char _mm_reduce_add_epi8(__m128i w) (AVX512BW+VL)"""
def _mm_reduce_and_epi16(w: __m128i, /) -> Any:
    """short _mm_reduce_and_epi16(__m128i w) (AVX512BW+VL)"""
def _mm_reduce_and_epi8(w: __m128i, /) -> Any:
    """signed char _mm_reduce_and_epi8(__m128i w) (AVX512BW+VL)"""
def _mm_reduce_max_epi16(v: __m128i, /) -> Any:
    """short _mm_reduce_max_epi16(__m128i v) (AVX512BW+VL)"""
def _mm_reduce_max_epi8(v: __m128i, /) -> Any:
    """signed char _mm_reduce_max_epi8(__m128i v) (AVX512BW+VL)"""
def _mm_reduce_max_epu16(v: __m128i, /) -> Any:
    """unsigned short _mm_reduce_max_epu16(__m128i v) (AVX512BW+VL)"""
def _mm_reduce_max_epu8(v: __m128i, /) -> Any:
    """unsigned char _mm_reduce_max_epu8(__m128i v) (AVX512BW+VL)"""
def _mm_reduce_min_epi16(v: __m128i, /) -> Any:
    """short _mm_reduce_min_epi16(__m128i v) (AVX512BW+VL)"""
def _mm_reduce_min_epi8(v: __m128i, /) -> Any:
    """signed char _mm_reduce_min_epi8(__m128i v) (AVX512BW+VL)"""
def _mm_reduce_min_epu16(v: __m128i, /) -> Any:
    """unsigned short _mm_reduce_min_epu16(__m128i v) (AVX512BW+VL)"""
def _mm_reduce_min_epu8(v: __m128i, /) -> Any:
    """unsigned char _mm_reduce_min_epu8(__m128i v) (AVX512BW+VL)"""
def _mm_reduce_mul_epi16(w: __m128i, /) -> Any:
    """short _mm_reduce_mul_epi16(__m128i w) (AVX512BW+VL)"""
def _mm_reduce_mul_epi8(w: __m128i, /) -> Any:
    """signed char _mm_reduce_mul_epi8(__m128i w) (AVX512BW+VL)"""
def _mm_reduce_or_epi16(w: __m128i, /) -> Any:
    """short _mm_reduce_or_epi16(__m128i w) (AVX512BW+VL)"""
def _mm_reduce_or_epi8(w: __m128i, /) -> Any:
    """signed char _mm_reduce_or_epi8(__m128i w) (AVX512BW+VL)"""
def _mm_sllv_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_sllv_epi16(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_srav_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_srav_epi16(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_srlv_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_srlv_epi16(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_storeu_epi16(p: _Pointer, a: __m128i, /) -> None:
    """void _mm_storeu_epi16(void* p, __m128i a) (AVX512BW+VL)"""
def _mm_storeu_epi8(p: _Pointer, a: __m128i, /) -> None:
    """void _mm_storeu_epi8(void* p, __m128i a) (AVX512BW+VL)"""
def _mm_test_epi16_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_test_epi16_mask(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_test_epi8_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_test_epi8_mask(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_testn_epi16_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_testn_epi16_mask(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm_testn_epi8_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask16 _mm_testn_epi8_mask(__m128i a, __m128i b) (AVX512BW+VL)"""
def _mm512_broadcastmb_epi64(a: _Number, /) -> __m512i:
    """__m512i _mm512_broadcastmb_epi64(__mmask8 a) (AVX512CD)"""
def _mm512_broadcastmw_epi32(a: _Number, /) -> __m512i:
    """__m512i _mm512_broadcastmw_epi32(__mmask16 a) (AVX512CD)"""
def _mm512_conflict_epi32(a: __m512i, /) -> __m512i:
    """__m512i _mm512_conflict_epi32(__m512i a) (AVX512CD)"""
def _mm512_conflict_epi64(a: __m512i, /) -> __m512i:
    """__m512i _mm512_conflict_epi64(__m512i a) (AVX512CD)"""
def _mm512_lzcnt_epi32(a: __m512i, /) -> __m512i:
    """__m512i _mm512_lzcnt_epi32(__m512i a) (AVX512CD)"""
def _mm512_lzcnt_epi64(a: __m512i, /) -> __m512i:
    """__m512i _mm512_lzcnt_epi64(__m512i a) (AVX512CD)"""
def _mm512_mask_conflict_epi32(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_conflict_epi32(__m512i w, __mmask16 u, __m512i a) (AVX512CD)"""
def _mm512_mask_conflict_epi64(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_conflict_epi64(__m512i w, __mmask8 u, __m512i a) (AVX512CD)"""
def _mm512_mask_lzcnt_epi32(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_lzcnt_epi32(__m512i w, __mmask16 u, __m512i a) (AVX512CD)"""
def _mm512_mask_lzcnt_epi64(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_lzcnt_epi64(__m512i w, __mmask8 u, __m512i a) (AVX512CD)"""
def _mm512_maskz_conflict_epi32(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_conflict_epi32(__mmask16 u, __m512i a) (AVX512CD)"""
def _mm512_maskz_conflict_epi64(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_conflict_epi64(__mmask8 u, __m512i a) (AVX512CD)"""
def _mm512_maskz_lzcnt_epi32(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_lzcnt_epi32(__mmask16 u, __m512i a) (AVX512CD)"""
def _mm512_maskz_lzcnt_epi64(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_lzcnt_epi64(__mmask8 u, __m512i a) (AVX512CD)"""
def _mm256_broadcastmb_epi64(a: _Number, /) -> __m256i:
    """__m256i _mm256_broadcastmb_epi64(__mmask8 a) (AVX512CD+VL)"""
def _mm256_broadcastmw_epi32(a: _Number, /) -> __m256i:
    """__m256i _mm256_broadcastmw_epi32(__mmask16 a) (AVX512CD+VL)"""
def _mm256_conflict_epi32(a: __m256i, /) -> __m256i:
    """__m256i _mm256_conflict_epi32(__m256i a) (AVX512CD+VL)"""
def _mm256_conflict_epi64(a: __m256i, /) -> __m256i:
    """__m256i _mm256_conflict_epi64(__m256i a) (AVX512CD+VL)"""
def _mm256_lzcnt_epi32(a: __m256i, /) -> __m256i:
    """__m256i _mm256_lzcnt_epi32(__m256i a) (AVX512CD+VL)"""
def _mm256_lzcnt_epi64(a: __m256i, /) -> __m256i:
    """__m256i _mm256_lzcnt_epi64(__m256i a) (AVX512CD+VL)"""
def _mm256_mask_conflict_epi32(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_conflict_epi32(__m256i w, __mmask8 u, __m256i a) (AVX512CD+VL)"""
def _mm256_mask_conflict_epi64(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_conflict_epi64(__m256i w, __mmask8 u, __m256i a) (AVX512CD+VL)"""
def _mm256_mask_lzcnt_epi32(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_lzcnt_epi32(__m256i w, __mmask8 u, __m256i a) (AVX512CD+VL)"""
def _mm256_mask_lzcnt_epi64(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_lzcnt_epi64(__m256i w, __mmask8 u, __m256i a) (AVX512CD+VL)"""
def _mm256_maskz_conflict_epi32(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_conflict_epi32(__mmask8 u, __m256i a) (AVX512CD+VL)"""
def _mm256_maskz_conflict_epi64(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_conflict_epi64(__mmask8 u, __m256i a) (AVX512CD+VL)"""
def _mm256_maskz_lzcnt_epi32(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_lzcnt_epi32(__mmask8 u, __m256i a) (AVX512CD+VL)"""
def _mm256_maskz_lzcnt_epi64(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_lzcnt_epi64(__mmask8 u, __m256i a) (AVX512CD+VL)"""
def _mm_broadcastmb_epi64(a: _Number, /) -> __m128i:
    """__m128i _mm_broadcastmb_epi64(__mmask8 a) (AVX512CD+VL)"""
def _mm_broadcastmw_epi32(a: _Number, /) -> __m128i:
    """__m128i _mm_broadcastmw_epi32(__mmask16 a) (AVX512CD+VL)"""
def _mm_conflict_epi32(a: __m128i, /) -> __m128i:
    """__m128i _mm_conflict_epi32(__m128i a) (AVX512CD+VL)"""
def _mm_conflict_epi64(a: __m128i, /) -> __m128i:
    """__m128i _mm_conflict_epi64(__m128i a) (AVX512CD+VL)"""
def _mm_lzcnt_epi32(a: __m128i, /) -> __m128i:
    """__m128i _mm_lzcnt_epi32(__m128i a) (AVX512CD+VL)"""
def _mm_lzcnt_epi64(a: __m128i, /) -> __m128i:
    """__m128i _mm_lzcnt_epi64(__m128i a) (AVX512CD+VL)"""
def _mm_mask_conflict_epi32(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_conflict_epi32(__m128i w, __mmask8 u, __m128i a) (AVX512CD+VL)"""
def _mm_mask_conflict_epi64(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_conflict_epi64(__m128i w, __mmask8 u, __m128i a) (AVX512CD+VL)"""
def _mm_mask_lzcnt_epi32(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_lzcnt_epi32(__m128i w, __mmask8 u, __m128i a) (AVX512CD+VL)"""
def _mm_mask_lzcnt_epi64(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_lzcnt_epi64(__m128i w, __mmask8 u, __m128i a) (AVX512CD+VL)"""
def _mm_maskz_conflict_epi32(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_conflict_epi32(__mmask8 u, __m128i a) (AVX512CD+VL)"""
def _mm_maskz_conflict_epi64(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_conflict_epi64(__mmask8 u, __m128i a) (AVX512CD+VL)"""
def _mm_maskz_lzcnt_epi32(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_lzcnt_epi32(__mmask8 u, __m128i a) (AVX512CD+VL)"""
def _mm_maskz_lzcnt_epi64(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_lzcnt_epi64(__mmask8 u, __m128i a) (AVX512CD+VL)"""
def _cvtmask8_u32(a: _Number, /) -> Any:
    """unsigned int _cvtmask8_u32(__mmask8 a) (AVX512DQ)"""
def _cvtu32_mask8(a: _Number, /) -> Any:
    """__mmask8 _cvtu32_mask8(unsigned int a) (AVX512DQ)"""
def _kadd_mask16(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _kadd_mask16(__mmask16 a, __mmask16 b) (AVX512DQ)"""
def _kadd_mask8(a: _Number, b: _Number, /) -> Any:
    """__mmask8 _kadd_mask8(__mmask8 a, __mmask8 b) (AVX512DQ)"""
def _kand_mask8(a: _Number, b: _Number, /) -> Any:
    """__mmask8 _kand_mask8(__mmask8 a, __mmask8 b) (AVX512DQ)"""
def _kandn_mask8(a: _Number, b: _Number, /) -> Any:
    """__mmask8 _kandn_mask8(__mmask8 a, __mmask8 b) (AVX512DQ)"""
def _knot_mask8(m: _Number, /) -> Any:
    """__mmask8 _knot_mask8(__mmask8 m) (AVX512DQ)"""
def _kor_mask8(a: _Number, b: _Number, /) -> Any:
    """__mmask8 _kor_mask8(__mmask8 a, __mmask8 b) (AVX512DQ)"""
def _kortest_mask8_u8(a: _Number, b: _Number, c: _Pointer, /) -> Any:
    """unsigned char _kortest_mask8_u8(__mmask8 a, __mmask8 b, unsigned char* c) (AVX512DQ)"""
def _kortestc_mask8_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _kortestc_mask8_u8(__mmask8 a, __mmask8 b) (AVX512DQ)"""
def _kortestz_mask8_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _kortestz_mask8_u8(__mmask8 a, __mmask8 b) (AVX512DQ)"""
def _kshiftli_mask8(a: _Number, b: SupportsIndex, /) -> Any:
    """__mmask8 _kshiftli_mask8(__mmask8 a, unsigned int b) (AVX512DQ)"""
def _kshiftri_mask8(a: _Number, b: SupportsIndex, /) -> Any:
    """__mmask8 _kshiftri_mask8(__mmask8 a, unsigned int b) (AVX512DQ)"""
def _ktest_mask16_u8(a: _Number, b: _Number, c: _Pointer, /) -> Any:
    """unsigned char _ktest_mask16_u8(__mmask16 a, __mmask16 b, unsigned char* c) (AVX512DQ)"""
def _ktest_mask8_u8(a: _Number, b: _Number, c: _Pointer, /) -> Any:
    """unsigned char _ktest_mask8_u8(__mmask8 a, __mmask8 b, unsigned char* c) (AVX512DQ)"""
def _ktestc_mask16_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _ktestc_mask16_u8(__mmask16 a, __mmask16 b) (AVX512DQ)"""
def _ktestc_mask8_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _ktestc_mask8_u8(__mmask8 a, __mmask8 b) (AVX512DQ)"""
def _ktestz_mask16_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _ktestz_mask16_u8(__mmask16 a, __mmask16 b) (AVX512DQ)"""
def _ktestz_mask8_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _ktestz_mask8_u8(__mmask8 a, __mmask8 b) (AVX512DQ)"""
def _kxnor_mask8(a: _Number, b: _Number, /) -> Any:
    """__mmask8 _kxnor_mask8(__mmask8 a, __mmask8 b) (AVX512DQ)"""
def _kxor_mask8(a: _Number, b: _Number, /) -> Any:
    """__mmask8 _kxor_mask8(__mmask8 a, __mmask8 b) (AVX512DQ)"""
def _load_mask8(a: _Pointer, /) -> Any:
    """__mmask8 _load_mask8(__mmask8* a) (AVX512DQ)"""
def _mm512_and_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_and_pd(__m512d a, __m512d b) (AVX512DQ)"""
def _mm512_and_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_and_ps(__m512 a, __m512 b) (AVX512DQ)"""
def _mm512_andnot_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_andnot_pd(__m512d a, __m512d b) (AVX512DQ)"""
def _mm512_andnot_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_andnot_ps(__m512 a, __m512 b) (AVX512DQ)"""
def _mm512_broadcast_f32x2(a: __m128, /) -> __m512:
    """__m512 _mm512_broadcast_f32x2(__m128 a) (AVX512DQ)"""
def _mm512_broadcast_f32x8(a: __m256, /) -> __m512:
    """__m512 _mm512_broadcast_f32x8(__m256 a) (AVX512DQ)"""
def _mm512_broadcast_f64x2(a: __m128d, /) -> __m512d:
    """__m512d _mm512_broadcast_f64x2(__m128d a) (AVX512DQ)"""
def _mm512_broadcast_i32x2(a: __m128i, /) -> __m512i:
    """__m512i _mm512_broadcast_i32x2(__m128i a) (AVX512DQ)"""
def _mm512_broadcast_i32x8(a: __m256i, /) -> __m512i:
    """__m512i _mm512_broadcast_i32x8(__m256i a) (AVX512DQ)"""
def _mm512_broadcast_i64x2(a: __m128i, /) -> __m512i:
    """__m512i _mm512_broadcast_i64x2(__m128i a) (AVX512DQ)"""
def _mm512_cvt_roundepi64_pd(a: __m512i, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_cvt_roundepi64_pd(__m512i a, int r) (AVX512DQ)"""
def _mm512_cvt_roundepi64_ps(a: __m512i, r: SupportsIndex, /) -> __m256:
    """__m256 _mm512_cvt_roundepi64_ps(__m512i a, int r) (AVX512DQ)"""
def _mm512_cvt_roundepu64_pd(a: __m512i, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_cvt_roundepu64_pd(__m512i a, int r) (AVX512DQ)"""
def _mm512_cvt_roundepu64_ps(a: __m512i, r: SupportsIndex, /) -> __m256:
    """__m256 _mm512_cvt_roundepu64_ps(__m512i a, int r) (AVX512DQ)"""
def _mm512_cvt_roundpd_epi64(a: __m512d, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_cvt_roundpd_epi64(__m512d a, int r) (AVX512DQ)"""
def _mm512_cvt_roundpd_epu64(a: __m512d, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_cvt_roundpd_epu64(__m512d a, int r) (AVX512DQ)"""
def _mm512_cvt_roundps_epi64(a: __m256, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_cvt_roundps_epi64(__m256 a, int r) (AVX512DQ)"""
def _mm512_cvt_roundps_epu64(a: __m256, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_cvt_roundps_epu64(__m256 a, int r) (AVX512DQ)"""
def _mm512_cvtepi64_pd(a: __m512i, /) -> __m512d:
    """__m512d _mm512_cvtepi64_pd(__m512i a) (AVX512DQ)"""
def _mm512_cvtepi64_ps(a: __m512i, /) -> __m256:
    """__m256 _mm512_cvtepi64_ps(__m512i a) (AVX512DQ)"""
def _mm512_cvtepu64_pd(a: __m512i, /) -> __m512d:
    """__m512d _mm512_cvtepu64_pd(__m512i a) (AVX512DQ)"""
def _mm512_cvtepu64_ps(a: __m512i, /) -> __m256:
    """__m256 _mm512_cvtepu64_ps(__m512i a) (AVX512DQ)"""
def _mm512_cvtpd_epi64(a: __m512d, /) -> __m512i:
    """__m512i _mm512_cvtpd_epi64(__m512d a) (AVX512DQ)"""
def _mm512_cvtpd_epu64(a: __m512d, /) -> __m512i:
    """__m512i _mm512_cvtpd_epu64(__m512d a) (AVX512DQ)"""
def _mm512_cvtps_epi64(a: __m256, /) -> __m512i:
    """__m512i _mm512_cvtps_epi64(__m256 a) (AVX512DQ)"""
def _mm512_cvtps_epu64(a: __m256, /) -> __m512i:
    """__m512i _mm512_cvtps_epu64(__m256 a) (AVX512DQ)"""
def _mm512_cvtt_roundpd_epi64(a: __m512d, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_cvtt_roundpd_epi64(__m512d a, int r) (AVX512DQ)"""
def _mm512_cvtt_roundpd_epu64(a: __m512d, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_cvtt_roundpd_epu64(__m512d a, int r) (AVX512DQ)"""
def _mm512_cvtt_roundps_epi64(a: __m256, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_cvtt_roundps_epi64(__m256 a, int r) (AVX512DQ)"""
def _mm512_cvtt_roundps_epu64(a: __m256, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_cvtt_roundps_epu64(__m256 a, int r) (AVX512DQ)"""
def _mm512_cvttpd_epi64(a: __m512d, /) -> __m512i:
    """__m512i _mm512_cvttpd_epi64(__m512d a) (AVX512DQ)"""
def _mm512_cvttpd_epu64(a: __m512d, /) -> __m512i:
    """__m512i _mm512_cvttpd_epu64(__m512d a) (AVX512DQ)"""
def _mm512_cvttps_epi64(a: __m256, /) -> __m512i:
    """__m512i _mm512_cvttps_epi64(__m256 a) (AVX512DQ)"""
def _mm512_cvttps_epu64(a: __m256, /) -> __m512i:
    """__m512i _mm512_cvttps_epu64(__m256 a) (AVX512DQ)"""
def _mm512_extractf32x8_ps(a: __m512, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm512_extractf32x8_ps(__m512 a, int imm) (AVX512DQ)"""
def _mm512_extractf64x2_pd(a: __m512d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm512_extractf64x2_pd(__m512d a, int imm) (AVX512DQ)"""
def _mm512_extracti32x8_epi32(a: __m512i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_extracti32x8_epi32(__m512i a, int imm) (AVX512DQ)"""
def _mm512_extracti64x2_epi64(a: __m512i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm512_extracti64x2_epi64(__m512i a, int imm) (AVX512DQ)"""
def _mm512_fpclass_pd_mask(a: __m512d, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm512_fpclass_pd_mask(__m512d a, int imm) (AVX512DQ)"""
def _mm512_fpclass_ps_mask(a: __m512, imm: SupportsIndex, /) -> Any:
    """__mmask16 _mm512_fpclass_ps_mask(__m512 a, int imm) (AVX512DQ)"""
def _mm512_insertf32x8(a: __m512, b: __m256, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_insertf32x8(__m512 a, __m256 b, int imm) (AVX512DQ)"""
def _mm512_insertf64x2(a: __m512d, b: __m128d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_insertf64x2(__m512d a, __m128d b, int imm) (AVX512DQ)"""
def _mm512_inserti32x8(a: __m512i, b: __m256i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_inserti32x8(__m512i a, __m256i b, int imm) (AVX512DQ)"""
def _mm512_inserti64x2(a: __m512i, b: __m128i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_inserti64x2(__m512i a, __m128i b, int imm) (AVX512DQ)"""
def _mm512_mask_and_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_and_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512DQ)"""
def _mm512_mask_and_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_and_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512DQ)"""
def _mm512_mask_andnot_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_andnot_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512DQ)"""
def _mm512_mask_andnot_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_andnot_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512DQ)"""
def _mm512_mask_broadcast_f32x2(o: __m512, m: _Number, a: __m128, /) -> __m512:
    """__m512 _mm512_mask_broadcast_f32x2(__m512 o, __mmask16 m, __m128 a) (AVX512DQ)"""
def _mm512_mask_broadcast_f32x8(o: __m512, m: _Number, a: __m256, /) -> __m512:
    """__m512 _mm512_mask_broadcast_f32x8(__m512 o, __mmask16 m, __m256 a) (AVX512DQ)"""
def _mm512_mask_broadcast_f64x2(o: __m512d, m: _Number, a: __m128d, /) -> __m512d:
    """__m512d _mm512_mask_broadcast_f64x2(__m512d o, __mmask8 m, __m128d a) (AVX512DQ)"""
def _mm512_mask_broadcast_i32x2(o: __m512i, m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_broadcast_i32x2(__m512i o, __mmask16 m, __m128i a) (AVX512DQ)"""
def _mm512_mask_broadcast_i32x8(o: __m512i, m: _Number, a: __m256i, /) -> __m512i:
    """__m512i _mm512_mask_broadcast_i32x8(__m512i o, __mmask16 m, __m256i a) (AVX512DQ)"""
def _mm512_mask_broadcast_i64x2(o: __m512i, m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_broadcast_i64x2(__m512i o, __mmask8 m, __m128i a) (AVX512DQ)"""
def _mm512_mask_cvt_roundepi64_pd(w: __m512d, u: _Number, a: __m512i, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_cvt_roundepi64_pd(__m512d w, __mmask8 u, __m512i a, int r) (AVX512DQ)"""
def _mm512_mask_cvt_roundepi64_ps(w: __m256, u: _Number, a: __m512i, r: SupportsIndex, /) -> __m256:
    """__m256 _mm512_mask_cvt_roundepi64_ps(__m256 w, __mmask8 u, __m512i a, int r) (AVX512DQ)"""
def _mm512_mask_cvt_roundepu64_pd(w: __m512d, u: _Number, a: __m512i, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_cvt_roundepu64_pd(__m512d w, __mmask8 u, __m512i a, int r) (AVX512DQ)"""
def _mm512_mask_cvt_roundepu64_ps(w: __m256, u: _Number, a: __m512i, r: SupportsIndex, /) -> __m256:
    """__m256 _mm512_mask_cvt_roundepu64_ps(__m256 w, __mmask8 u, __m512i a, int r) (AVX512DQ)"""
def _mm512_mask_cvt_roundpd_epi64(w: __m512i, u: _Number, a: __m512d, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_cvt_roundpd_epi64(__m512i w, __mmask8 u, __m512d a, int r) (AVX512DQ)"""
def _mm512_mask_cvt_roundpd_epu64(w: __m512i, u: _Number, a: __m512d, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_cvt_roundpd_epu64(__m512i w, __mmask8 u, __m512d a, int r) (AVX512DQ)"""
def _mm512_mask_cvt_roundps_epi64(w: __m512i, u: _Number, a: __m256, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_cvt_roundps_epi64(__m512i w, __mmask8 u, __m256 a, int r) (AVX512DQ)"""
def _mm512_mask_cvt_roundps_epu64(w: __m512i, u: _Number, a: __m256, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_cvt_roundps_epu64(__m512i w, __mmask8 u, __m256 a, int r) (AVX512DQ)"""
def _mm512_mask_cvtepi64_pd(w: __m512d, u: _Number, a: __m512i, /) -> __m512d:
    """__m512d _mm512_mask_cvtepi64_pd(__m512d w, __mmask8 u, __m512i a) (AVX512DQ)"""
def _mm512_mask_cvtepi64_ps(w: __m256, u: _Number, a: __m512i, /) -> __m256:
    """__m256 _mm512_mask_cvtepi64_ps(__m256 w, __mmask8 u, __m512i a) (AVX512DQ)"""
def _mm512_mask_cvtepu64_pd(w: __m512d, u: _Number, a: __m512i, /) -> __m512d:
    """__m512d _mm512_mask_cvtepu64_pd(__m512d w, __mmask8 u, __m512i a) (AVX512DQ)"""
def _mm512_mask_cvtepu64_ps(w: __m256, u: _Number, a: __m512i, /) -> __m256:
    """__m256 _mm512_mask_cvtepu64_ps(__m256 w, __mmask8 u, __m512i a) (AVX512DQ)"""
def _mm512_mask_cvtpd_epi64(w: __m512i, u: _Number, a: __m512d, /) -> __m512i:
    """__m512i _mm512_mask_cvtpd_epi64(__m512i w, __mmask8 u, __m512d a) (AVX512DQ)"""
def _mm512_mask_cvtpd_epu64(w: __m512i, u: _Number, a: __m512d, /) -> __m512i:
    """__m512i _mm512_mask_cvtpd_epu64(__m512i w, __mmask8 u, __m512d a) (AVX512DQ)"""
def _mm512_mask_cvtps_epi64(w: __m512i, u: _Number, a: __m256, /) -> __m512i:
    """__m512i _mm512_mask_cvtps_epi64(__m512i w, __mmask8 u, __m256 a) (AVX512DQ)"""
def _mm512_mask_cvtps_epu64(w: __m512i, u: _Number, a: __m256, /) -> __m512i:
    """__m512i _mm512_mask_cvtps_epu64(__m512i w, __mmask8 u, __m256 a) (AVX512DQ)"""
def _mm512_mask_cvtt_roundpd_epi64(w: __m512i, u: _Number, a: __m512d, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_cvtt_roundpd_epi64(__m512i w, __mmask8 u, __m512d a, int r) (AVX512DQ)"""
def _mm512_mask_cvtt_roundpd_epu64(w: __m512i, u: _Number, a: __m512d, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_cvtt_roundpd_epu64(__m512i w, __mmask8 u, __m512d a, int r) (AVX512DQ)"""
def _mm512_mask_cvtt_roundps_epi64(w: __m512i, u: _Number, a: __m256, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_cvtt_roundps_epi64(__m512i w, __mmask8 u, __m256 a, int r) (AVX512DQ)"""
def _mm512_mask_cvtt_roundps_epu64(w: __m512i, u: _Number, a: __m256, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_cvtt_roundps_epu64(__m512i w, __mmask8 u, __m256 a, int r) (AVX512DQ)"""
def _mm512_mask_cvttpd_epi64(w: __m512i, u: _Number, a: __m512d, /) -> __m512i:
    """__m512i _mm512_mask_cvttpd_epi64(__m512i w, __mmask8 u, __m512d a) (AVX512DQ)"""
def _mm512_mask_cvttpd_epu64(w: __m512i, u: _Number, a: __m512d, /) -> __m512i:
    """__m512i _mm512_mask_cvttpd_epu64(__m512i w, __mmask8 u, __m512d a) (AVX512DQ)"""
def _mm512_mask_cvttps_epi64(w: __m512i, u: _Number, a: __m256, /) -> __m512i:
    """__m512i _mm512_mask_cvttps_epi64(__m512i w, __mmask8 u, __m256 a) (AVX512DQ)"""
def _mm512_mask_cvttps_epu64(w: __m512i, u: _Number, a: __m256, /) -> __m512i:
    """__m512i _mm512_mask_cvttps_epu64(__m512i w, __mmask8 u, __m256 a) (AVX512DQ)"""
def _mm512_mask_extractf32x8_ps(w: __m256, u: _Number, a: __m512, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm512_mask_extractf32x8_ps(__m256 w, __mmask8 u, __m512 a, int imm) (AVX512DQ)"""
def _mm512_mask_extractf64x2_pd(w: __m128d, u: _Number, a: __m512d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm512_mask_extractf64x2_pd(__m128d w, __mmask8 u, __m512d a, int imm) (AVX512DQ)"""
def _mm512_mask_extracti32x8_epi32(w: __m256i, u: _Number, a: __m512i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_mask_extracti32x8_epi32(__m256i w, __mmask8 u, __m512i a, int imm) (AVX512DQ)"""
def _mm512_mask_extracti64x2_epi64(w: __m128i, u: _Number, a: __m512i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm512_mask_extracti64x2_epi64(__m128i w, __mmask8 u, __m512i a, int imm) (AVX512DQ)"""
def _mm512_mask_fpclass_pd_mask(u: _Number, a: __m512d, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm512_mask_fpclass_pd_mask(__mmask8 u, __m512d a, int imm) (AVX512DQ)"""
def _mm512_mask_fpclass_ps_mask(u: _Number, a: __m512, imm: SupportsIndex, /) -> Any:
    """__mmask16 _mm512_mask_fpclass_ps_mask(__mmask16 u, __m512 a, int imm) (AVX512DQ)"""
def _mm512_mask_insertf32x8(w: __m512, u: _Number, a: __m512, b: __m256, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_insertf32x8(__m512 w, __mmask16 u, __m512 a, __m256 b, int imm) (AVX512DQ)"""
def _mm512_mask_insertf64x2(w: __m512d, u: _Number, a: __m512d, b: __m128d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_insertf64x2(__m512d w, __mmask8 u, __m512d a, __m128d b, int imm) (AVX512DQ)"""
def _mm512_mask_inserti32x8(w: __m512i, u: _Number, a: __m512i, b: __m256i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_inserti32x8(__m512i w, __mmask16 u, __m512i a, __m256i b, int imm) (AVX512DQ)"""
def _mm512_mask_inserti64x2(w: __m512i, u: _Number, a: __m512i, b: __m128i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_inserti64x2(__m512i w, __mmask8 u, __m512i a, __m128i b, int imm) (AVX512DQ)"""
def _mm512_mask_mullo_epi64(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mullo_epi64(__m512i w, __mmask8 u, __m512i a, __m512i b) (AVX512DQ)"""
def _mm512_mask_or_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_or_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512DQ)"""
def _mm512_mask_or_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_or_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512DQ)"""
def _mm512_mask_range_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, c: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_range_pd(__m512d w, __mmask8 u, __m512d a, __m512d b, int c) (AVX512DQ)"""
def _mm512_mask_range_ps(w: __m512, u: _Number, a: __m512, b: __m512, c: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_range_ps(__m512 w, __mmask16 u, __m512 a, __m512 b, int c) (AVX512DQ)"""
def _mm512_mask_range_round_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, c: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_range_round_pd(__m512d w, __mmask8 u, __m512d a, __m512d b, int c, int r) (AVX512DQ)"""
def _mm512_mask_range_round_ps(w: __m512, u: _Number, a: __m512, b: __m512, c: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_range_round_ps(__m512 w, __mmask16 u, __m512 a, __m512 b, int c, int r) (AVX512DQ)"""
def _mm512_mask_reduce_pd(w: __m512d, u: _Number, a: __m512d, b: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_reduce_pd(__m512d w, __mmask8 u, __m512d a, int b) (AVX512DQ)"""
def _mm512_mask_reduce_ps(w: __m512, u: _Number, a: __m512, b: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_reduce_ps(__m512 w, __mmask16 u, __m512 a, int b) (AVX512DQ)"""
def _mm512_mask_reduce_round_pd(w: __m512d, u: _Number, a: __m512d, b: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_reduce_round_pd(__m512d w, __mmask8 u, __m512d a, int b, int r) (AVX512DQ)"""
def _mm512_mask_reduce_round_ps(w: __m512, u: _Number, a: __m512, b: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_reduce_round_ps(__m512 w, __mmask16 u, __m512 a, int b, int r) (AVX512DQ)"""
def _mm512_mask_xor_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_xor_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512DQ)"""
def _mm512_mask_xor_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_xor_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512DQ)"""
def _mm512_maskz_and_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_and_pd(__mmask8 u, __m512d a, __m512d b) (AVX512DQ)"""
def _mm512_maskz_and_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_and_ps(__mmask16 u, __m512 a, __m512 b) (AVX512DQ)"""
def _mm512_maskz_andnot_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_andnot_pd(__mmask8 u, __m512d a, __m512d b) (AVX512DQ)"""
def _mm512_maskz_andnot_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_andnot_ps(__mmask16 u, __m512 a, __m512 b) (AVX512DQ)"""
def _mm512_maskz_broadcast_f32x2(m: _Number, a: __m128, /) -> __m512:
    """__m512 _mm512_maskz_broadcast_f32x2(__mmask16 m, __m128 a) (AVX512DQ)"""
def _mm512_maskz_broadcast_f32x8(m: _Number, a: __m256, /) -> __m512:
    """__m512 _mm512_maskz_broadcast_f32x8(__mmask16 m, __m256 a) (AVX512DQ)"""
def _mm512_maskz_broadcast_f64x2(m: _Number, a: __m128d, /) -> __m512d:
    """__m512d _mm512_maskz_broadcast_f64x2(__mmask8 m, __m128d a) (AVX512DQ)"""
def _mm512_maskz_broadcast_i32x2(m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_broadcast_i32x2(__mmask16 m, __m128i a) (AVX512DQ)"""
def _mm512_maskz_broadcast_i32x8(m: _Number, a: __m256i, /) -> __m512i:
    """__m512i _mm512_maskz_broadcast_i32x8(__mmask16 m, __m256i a) (AVX512DQ)"""
def _mm512_maskz_broadcast_i64x2(m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_broadcast_i64x2(__mmask8 m, __m128i a) (AVX512DQ)"""
def _mm512_maskz_cvt_roundepi64_pd(u: _Number, a: __m512i, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_cvt_roundepi64_pd(__mmask8 u, __m512i a, int r) (AVX512DQ)"""
def _mm512_maskz_cvt_roundepi64_ps(u: _Number, a: __m512i, r: SupportsIndex, /) -> __m256:
    """__m256 _mm512_maskz_cvt_roundepi64_ps(__mmask8 u, __m512i a, int r) (AVX512DQ)"""
def _mm512_maskz_cvt_roundepu64_pd(u: _Number, a: __m512i, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_cvt_roundepu64_pd(__mmask8 u, __m512i a, int r) (AVX512DQ)"""
def _mm512_maskz_cvt_roundepu64_ps(u: _Number, a: __m512i, r: SupportsIndex, /) -> __m256:
    """__m256 _mm512_maskz_cvt_roundepu64_ps(__mmask8 u, __m512i a, int r) (AVX512DQ)"""
def _mm512_maskz_cvt_roundpd_epi64(u: _Number, a: __m512d, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_cvt_roundpd_epi64(__mmask8 u, __m512d a, int r) (AVX512DQ)"""
def _mm512_maskz_cvt_roundpd_epu64(u: _Number, a: __m512d, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_cvt_roundpd_epu64(__mmask8 u, __m512d a, int r) (AVX512DQ)"""
def _mm512_maskz_cvt_roundps_epi64(u: _Number, a: __m256, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_cvt_roundps_epi64(__mmask8 u, __m256 a, int r) (AVX512DQ)"""
def _mm512_maskz_cvt_roundps_epu64(u: _Number, a: __m256, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_cvt_roundps_epu64(__mmask8 u, __m256 a, int r) (AVX512DQ)"""
def _mm512_maskz_cvtepi64_pd(u: _Number, a: __m512i, /) -> __m512d:
    """__m512d _mm512_maskz_cvtepi64_pd(__mmask8 u, __m512i a) (AVX512DQ)"""
def _mm512_maskz_cvtepi64_ps(u: _Number, a: __m512i, /) -> __m256:
    """__m256 _mm512_maskz_cvtepi64_ps(__mmask8 u, __m512i a) (AVX512DQ)"""
def _mm512_maskz_cvtepu64_pd(u: _Number, a: __m512i, /) -> __m512d:
    """__m512d _mm512_maskz_cvtepu64_pd(__mmask8 u, __m512i a) (AVX512DQ)"""
def _mm512_maskz_cvtepu64_ps(u: _Number, a: __m512i, /) -> __m256:
    """__m256 _mm512_maskz_cvtepu64_ps(__mmask8 u, __m512i a) (AVX512DQ)"""
def _mm512_maskz_cvtpd_epi64(u: _Number, a: __m512d, /) -> __m512i:
    """__m512i _mm512_maskz_cvtpd_epi64(__mmask8 u, __m512d a) (AVX512DQ)"""
def _mm512_maskz_cvtpd_epu64(u: _Number, a: __m512d, /) -> __m512i:
    """__m512i _mm512_maskz_cvtpd_epu64(__mmask8 u, __m512d a) (AVX512DQ)"""
def _mm512_maskz_cvtps_epi64(u: _Number, a: __m256, /) -> __m512i:
    """__m512i _mm512_maskz_cvtps_epi64(__mmask8 u, __m256 a) (AVX512DQ)"""
def _mm512_maskz_cvtps_epu64(u: _Number, a: __m256, /) -> __m512i:
    """__m512i _mm512_maskz_cvtps_epu64(__mmask8 u, __m256 a) (AVX512DQ)"""
def _mm512_maskz_cvtt_roundpd_epi64(u: _Number, a: __m512d, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_cvtt_roundpd_epi64(__mmask8 u, __m512d a, int r) (AVX512DQ)"""
def _mm512_maskz_cvtt_roundpd_epu64(u: _Number, a: __m512d, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_cvtt_roundpd_epu64(__mmask8 u, __m512d a, int r) (AVX512DQ)"""
def _mm512_maskz_cvtt_roundps_epi64(u: _Number, a: __m256, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_cvtt_roundps_epi64(__mmask8 u, __m256 a, int r) (AVX512DQ)"""
def _mm512_maskz_cvtt_roundps_epu64(u: _Number, a: __m256, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_cvtt_roundps_epu64(__mmask8 u, __m256 a, int r) (AVX512DQ)"""
def _mm512_maskz_cvttpd_epi64(u: _Number, a: __m512d, /) -> __m512i:
    """__m512i _mm512_maskz_cvttpd_epi64(__mmask8 u, __m512d a) (AVX512DQ)"""
def _mm512_maskz_cvttpd_epu64(u: _Number, a: __m512d, /) -> __m512i:
    """__m512i _mm512_maskz_cvttpd_epu64(__mmask8 u, __m512d a) (AVX512DQ)"""
def _mm512_maskz_cvttps_epi64(u: _Number, a: __m256, /) -> __m512i:
    """__m512i _mm512_maskz_cvttps_epi64(__mmask8 u, __m256 a) (AVX512DQ)"""
def _mm512_maskz_cvttps_epu64(u: _Number, a: __m256, /) -> __m512i:
    """__m512i _mm512_maskz_cvttps_epu64(__mmask8 u, __m256 a) (AVX512DQ)"""
def _mm512_maskz_extractf32x8_ps(u: _Number, a: __m512, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm512_maskz_extractf32x8_ps(__mmask8 u, __m512 a, int imm) (AVX512DQ)"""
def _mm512_maskz_extractf64x2_pd(u: _Number, a: __m512d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm512_maskz_extractf64x2_pd(__mmask8 u, __m512d a, int imm) (AVX512DQ)"""
def _mm512_maskz_extracti32x8_epi32(u: _Number, a: __m512i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_maskz_extracti32x8_epi32(__mmask8 u, __m512i a, int imm) (AVX512DQ)"""
def _mm512_maskz_extracti64x2_epi64(u: _Number, a: __m512i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm512_maskz_extracti64x2_epi64(__mmask8 u, __m512i a, int imm) (AVX512DQ)"""
def _mm512_maskz_insertf32x8(u: _Number, a: __m512, b: __m256, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_insertf32x8(__mmask16 u, __m512 a, __m256 b, int imm) (AVX512DQ)"""
def _mm512_maskz_insertf64x2(u: _Number, a: __m512d, b: __m128d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_insertf64x2(__mmask8 u, __m512d a, __m128d b, int imm) (AVX512DQ)"""
def _mm512_maskz_inserti32x8(u: _Number, a: __m512i, b: __m256i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_inserti32x8(__mmask16 u, __m512i a, __m256i b, int imm) (AVX512DQ)"""
def _mm512_maskz_inserti64x2(u: _Number, a: __m512i, b: __m128i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_inserti64x2(__mmask8 u, __m512i a, __m128i b, int imm) (AVX512DQ)"""
def _mm512_maskz_mullo_epi64(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_mullo_epi64(__mmask8 u, __m512i a, __m512i b) (AVX512DQ)"""
def _mm512_maskz_or_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_or_pd(__mmask8 u, __m512d a, __m512d b) (AVX512DQ)"""
def _mm512_maskz_or_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_or_ps(__mmask16 u, __m512 a, __m512 b) (AVX512DQ)"""
def _mm512_maskz_range_pd(u: _Number, a: __m512d, b: __m512d, c: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_range_pd(__mmask8 u, __m512d a, __m512d b, int c) (AVX512DQ)"""
def _mm512_maskz_range_ps(u: _Number, a: __m512, b: __m512, c: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_range_ps(__mmask16 u, __m512 a, __m512 b, int c) (AVX512DQ)"""
def _mm512_maskz_range_round_pd(u: _Number, a: __m512d, b: __m512d, c: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_range_round_pd(__mmask8 u, __m512d a, __m512d b, int c, int r) (AVX512DQ)"""
def _mm512_maskz_range_round_ps(u: _Number, a: __m512, b: __m512, c: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_range_round_ps(__mmask16 u, __m512 a, __m512 b, int c, int r) (AVX512DQ)"""
def _mm512_maskz_reduce_pd(u: _Number, a: __m512d, b: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_reduce_pd(__mmask8 u, __m512d a, int b) (AVX512DQ)"""
def _mm512_maskz_reduce_ps(u: _Number, a: __m512, b: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_reduce_ps(__mmask16 u, __m512 a, int b) (AVX512DQ)"""
def _mm512_maskz_reduce_round_pd(u: _Number, a: __m512d, b: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_reduce_round_pd(__mmask8 u, __m512d a, int b, int r) (AVX512DQ)"""
def _mm512_maskz_reduce_round_ps(u: _Number, a: __m512, b: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_reduce_round_ps(__mmask16 u, __m512 a, int b, int r) (AVX512DQ)"""
def _mm512_maskz_xor_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_xor_pd(__mmask8 u, __m512d a, __m512d b) (AVX512DQ)"""
def _mm512_maskz_xor_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_xor_ps(__mmask16 u, __m512 a, __m512 b) (AVX512DQ)"""
def _mm512_movepi32_mask(a: __m512i, /) -> Any:
    """__mmask16 _mm512_movepi32_mask(__m512i a) (AVX512DQ)"""
def _mm512_movepi64_mask(a: __m512i, /) -> Any:
    """__mmask8 _mm512_movepi64_mask(__m512i a) (AVX512DQ)"""
def _mm512_movm_epi32(a: _Number, /) -> __m512i:
    """__m512i _mm512_movm_epi32(__mmask16 a) (AVX512DQ)"""
def _mm512_movm_epi64(a: _Number, /) -> __m512i:
    """__m512i _mm512_movm_epi64(__mmask8 a) (AVX512DQ)"""
def _mm512_mullo_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mullo_epi64(__m512i a, __m512i b) (AVX512DQ)"""
def _mm512_or_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_or_pd(__m512d a, __m512d b) (AVX512DQ)"""
def _mm512_or_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_or_ps(__m512 a, __m512 b) (AVX512DQ)"""
def _mm512_range_pd(a: __m512d, b: __m512d, c: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_range_pd(__m512d a, __m512d b, int c) (AVX512DQ)"""
def _mm512_range_ps(a: __m512, b: __m512, c: SupportsIndex, /) -> __m512:
    """__m512 _mm512_range_ps(__m512 a, __m512 b, int c) (AVX512DQ)"""
def _mm512_range_round_pd(a: __m512d, b: __m512d, c: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_range_round_pd(__m512d a, __m512d b, int c, int r) (AVX512DQ)"""
def _mm512_range_round_ps(a: __m512, b: __m512, c: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_range_round_ps(__m512 a, __m512 b, int c, int r) (AVX512DQ)"""
def _mm512_reduce_pd(a: __m512d, b: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_reduce_pd(__m512d a, int b) (AVX512DQ)"""
def _mm512_reduce_ps(a: __m512, b: SupportsIndex, /) -> __m512:
    """__m512 _mm512_reduce_ps(__m512 a, int b) (AVX512DQ)"""
def _mm512_reduce_round_pd(a: __m512d, b: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_reduce_round_pd(__m512d a, int b, int r) (AVX512DQ)"""
def _mm512_reduce_round_ps(a: __m512, b: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_reduce_round_ps(__m512 a, int b, int r) (AVX512DQ)"""
def _mm512_xor_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_xor_pd(__m512d a, __m512d b) (AVX512DQ)"""
def _mm512_xor_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_xor_ps(__m512 a, __m512 b) (AVX512DQ)"""
def _mm_fpclass_sd_mask(a: __m128d, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm_fpclass_sd_mask(__m128d a, int imm) (AVX512DQ)"""
def _mm_fpclass_ss_mask(a: __m128, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm_fpclass_ss_mask(__m128 a, int imm) (AVX512DQ)"""
def _mm_mask_fpclass_sd_mask(u: _Number, a: __m128d, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_fpclass_sd_mask(__mmask8 u, __m128d a, int imm) (AVX512DQ)"""
def _mm_mask_fpclass_ss_mask(u: _Number, a: __m128, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_fpclass_ss_mask(__mmask8 u, __m128 a, int imm) (AVX512DQ)"""
def _mm_mask_range_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_range_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int c, int r) (AVX512DQ)"""
def _mm_mask_range_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, c: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_range_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int c, int r) (AVX512DQ)"""
def _mm_mask_range_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_range_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int c) (AVX512DQ)"""
def _mm_mask_range_ss(w: __m128, u: _Number, a: __m128, b: __m128, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_range_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int c) (AVX512DQ)"""
def _mm_mask_reduce_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_reduce_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int c, int r) (AVX512DQ)"""
def _mm_mask_reduce_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, c: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_reduce_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int c, int r) (AVX512DQ)"""
def _mm_mask_reduce_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_reduce_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int c) (AVX512DQ)"""
def _mm_mask_reduce_ss(w: __m128, u: _Number, a: __m128, b: __m128, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_reduce_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int c) (AVX512DQ)"""
def _mm_maskz_range_round_sd(u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_range_round_sd(__mmask8 u, __m128d a, __m128d b, int c, int r) (AVX512DQ)"""
def _mm_maskz_range_round_ss(u: _Number, a: __m128, b: __m128, c: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_range_round_ss(__mmask8 u, __m128 a, __m128 b, int c, int r) (AVX512DQ)"""
def _mm_maskz_range_sd(u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_range_sd(__mmask8 u, __m128d a, __m128d b, int c) (AVX512DQ)"""
def _mm_maskz_range_ss(u: _Number, a: __m128, b: __m128, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_range_ss(__mmask8 u, __m128 a, __m128 b, int c) (AVX512DQ)"""
def _mm_maskz_reduce_round_sd(u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_reduce_round_sd(__mmask8 u, __m128d a, __m128d b, int c, int r) (AVX512DQ)"""
def _mm_maskz_reduce_round_ss(u: _Number, a: __m128, b: __m128, c: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_reduce_round_ss(__mmask8 u, __m128 a, __m128 b, int c, int r) (AVX512DQ)"""
def _mm_maskz_reduce_sd(u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_reduce_sd(__mmask8 u, __m128d a, __m128d b, int c) (AVX512DQ)"""
def _mm_maskz_reduce_ss(u: _Number, a: __m128, b: __m128, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_reduce_ss(__mmask8 u, __m128 a, __m128 b, int c) (AVX512DQ)"""
def _mm_range_round_sd(a: __m128d, b: __m128d, c: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_range_round_sd(__m128d a, __m128d b, int c, int r) (AVX512DQ)"""
def _mm_range_round_ss(a: __m128, b: __m128, c: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_range_round_ss(__m128 a, __m128 b, int c, int r) (AVX512DQ)"""
def _mm_range_sd(a: __m128d, b: __m128d, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_range_sd(__m128d a, __m128d b, int c) (AVX512DQ)"""
def _mm_range_ss(a: __m128, b: __m128, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_range_ss(__m128 a, __m128 b, int c) (AVX512DQ)"""
def _mm_reduce_round_sd(a: __m128d, b: __m128d, c: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_reduce_round_sd(__m128d a, __m128d b, int c, int r) (AVX512DQ)"""
def _mm_reduce_round_ss(a: __m128, b: __m128, c: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_reduce_round_ss(__m128 a, __m128 b, int c, int r) (AVX512DQ)"""
def _mm_reduce_sd(a: __m128d, b: __m128d, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_reduce_sd(__m128d a, __m128d b, int c) (AVX512DQ)"""
def _mm_reduce_ss(a: __m128, b: __m128, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_reduce_ss(__m128 a, __m128 b, int c) (AVX512DQ)"""
def _store_mask8(a: _Pointer, b: _Number, /) -> None:
    """void _store_mask8(__mmask8* a, __mmask8 b) (AVX512DQ)"""
def _mm256_broadcast_f32x2(a: __m128, /) -> __m256:
    """__m256 _mm256_broadcast_f32x2(__m128 a) (AVX512DQ+VL)"""
def _mm256_broadcast_f64x2(a: __m128d, /) -> __m256d:
    """__m256d _mm256_broadcast_f64x2(__m128d a) (AVX512DQ+VL)"""
def _mm256_broadcast_i32x2(a: __m128i, /) -> __m256i:
    """__m256i _mm256_broadcast_i32x2(__m128i a) (AVX512DQ+VL)"""
def _mm256_broadcast_i64x2(a: __m128i, /) -> __m256i:
    """__m256i _mm256_broadcast_i64x2(__m128i a) (AVX512DQ+VL)"""
def _mm256_cvtepi64_pd(a: __m256i, /) -> __m256d:
    """__m256d _mm256_cvtepi64_pd(__m256i a) (AVX512DQ+VL)"""
def _mm256_cvtepi64_ps(a: __m256i, /) -> __m128:
    """__m128 _mm256_cvtepi64_ps(__m256i a) (AVX512DQ+VL)"""
def _mm256_cvtepu64_pd(a: __m256i, /) -> __m256d:
    """__m256d _mm256_cvtepu64_pd(__m256i a) (AVX512DQ+VL)"""
def _mm256_cvtepu64_ps(a: __m256i, /) -> __m128:
    """__m128 _mm256_cvtepu64_ps(__m256i a) (AVX512DQ+VL)"""
def _mm256_cvtpd_epi64(a: __m256d, /) -> __m256i:
    """__m256i _mm256_cvtpd_epi64(__m256d a) (AVX512DQ+VL)"""
def _mm256_cvtpd_epu64(a: __m256d, /) -> __m256i:
    """__m256i _mm256_cvtpd_epu64(__m256d a) (AVX512DQ+VL)"""
def _mm256_cvtps_epi64(a: __m128, /) -> __m256i:
    """__m256i _mm256_cvtps_epi64(__m128 a) (AVX512DQ+VL)"""
def _mm256_cvtps_epu64(a: __m128, /) -> __m256i:
    """__m256i _mm256_cvtps_epu64(__m128 a) (AVX512DQ+VL)"""
def _mm256_cvttpd_epi64(a: __m256d, /) -> __m256i:
    """__m256i _mm256_cvttpd_epi64(__m256d a) (AVX512DQ+VL)"""
def _mm256_cvttpd_epu64(a: __m256d, /) -> __m256i:
    """__m256i _mm256_cvttpd_epu64(__m256d a) (AVX512DQ+VL)"""
def _mm256_cvttps_epi64(a: __m128, /) -> __m256i:
    """__m256i _mm256_cvttps_epi64(__m128 a) (AVX512DQ+VL)"""
def _mm256_cvttps_epu64(a: __m128, /) -> __m256i:
    """__m256i _mm256_cvttps_epu64(__m128 a) (AVX512DQ+VL)"""
def _mm256_extractf64x2_pd(a: __m256d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm256_extractf64x2_pd(__m256d a, int imm) (AVX512DQ+VL)"""
def _mm256_extracti64x2_epi64(a: __m256i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_extracti64x2_epi64(__m256i a, int imm) (AVX512DQ+VL)"""
def _mm256_fpclass_pd_mask(a: __m256d, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_fpclass_pd_mask(__m256d a, int imm) (AVX512DQ+VL)"""
def _mm256_fpclass_ps_mask(a: __m256, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_fpclass_ps_mask(__m256 a, int imm) (AVX512DQ+VL)"""
def _mm256_insertf64x2(a: __m256d, b: __m128d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_insertf64x2(__m256d a, __m128d b, int imm) (AVX512DQ+VL)"""
def _mm256_inserti64x2(a: __m256i, b: __m128i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_inserti64x2(__m256i a, __m128i b, int imm) (AVX512DQ+VL)"""
def _mm256_mask_and_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_and_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512DQ+VL)"""
def _mm256_mask_and_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_and_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512DQ+VL)"""
def _mm256_mask_andnot_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_andnot_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512DQ+VL)"""
def _mm256_mask_andnot_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_andnot_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512DQ+VL)"""
def _mm256_mask_broadcast_f32x2(o: __m256, m: _Number, a: __m128, /) -> __m256:
    """__m256 _mm256_mask_broadcast_f32x2(__m256 o, __mmask8 m, __m128 a) (AVX512DQ+VL)"""
def _mm256_mask_broadcast_f64x2(o: __m256d, m: _Number, a: __m128d, /) -> __m256d:
    """__m256d _mm256_mask_broadcast_f64x2(__m256d o, __mmask8 m, __m128d a) (AVX512DQ+VL)"""
def _mm256_mask_broadcast_i32x2(o: __m256i, m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_broadcast_i32x2(__m256i o, __mmask8 m, __m128i a) (AVX512DQ+VL)"""
def _mm256_mask_broadcast_i64x2(o: __m256i, m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_broadcast_i64x2(__m256i o, __mmask8 m, __m128i a) (AVX512DQ+VL)"""
def _mm256_mask_cvtepi64_pd(w: __m256d, u: _Number, a: __m256i, /) -> __m256d:
    """__m256d _mm256_mask_cvtepi64_pd(__m256d w, __mmask8 u, __m256i a) (AVX512DQ+VL)"""
def _mm256_mask_cvtepi64_ps(w: __m128, u: _Number, a: __m256i, /) -> __m128:
    """__m128 _mm256_mask_cvtepi64_ps(__m128 w, __mmask8 u, __m256i a) (AVX512DQ+VL)"""
def _mm256_mask_cvtepu64_pd(w: __m256d, u: _Number, a: __m256i, /) -> __m256d:
    """__m256d _mm256_mask_cvtepu64_pd(__m256d w, __mmask8 u, __m256i a) (AVX512DQ+VL)"""
def _mm256_mask_cvtepu64_ps(w: __m128, u: _Number, a: __m256i, /) -> __m128:
    """__m128 _mm256_mask_cvtepu64_ps(__m128 w, __mmask8 u, __m256i a) (AVX512DQ+VL)"""
def _mm256_mask_cvtpd_epi64(w: __m256i, u: _Number, a: __m256d, /) -> __m256i:
    """__m256i _mm256_mask_cvtpd_epi64(__m256i w, __mmask8 u, __m256d a) (AVX512DQ+VL)"""
def _mm256_mask_cvtpd_epu64(w: __m256i, u: _Number, a: __m256d, /) -> __m256i:
    """__m256i _mm256_mask_cvtpd_epu64(__m256i w, __mmask8 u, __m256d a) (AVX512DQ+VL)"""
def _mm256_mask_cvtps_epi64(w: __m256i, u: _Number, a: __m128, /) -> __m256i:
    """__m256i _mm256_mask_cvtps_epi64(__m256i w, __mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm256_mask_cvtps_epu64(w: __m256i, u: _Number, a: __m128, /) -> __m256i:
    """__m256i _mm256_mask_cvtps_epu64(__m256i w, __mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm256_mask_cvttpd_epi64(w: __m256i, u: _Number, a: __m256d, /) -> __m256i:
    """__m256i _mm256_mask_cvttpd_epi64(__m256i w, __mmask8 u, __m256d a) (AVX512DQ+VL)"""
def _mm256_mask_cvttpd_epu64(w: __m256i, u: _Number, a: __m256d, /) -> __m256i:
    """__m256i _mm256_mask_cvttpd_epu64(__m256i w, __mmask8 u, __m256d a) (AVX512DQ+VL)"""
def _mm256_mask_cvttps_epi64(w: __m256i, u: _Number, a: __m128, /) -> __m256i:
    """__m256i _mm256_mask_cvttps_epi64(__m256i w, __mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm256_mask_cvttps_epu64(w: __m256i, u: _Number, a: __m128, /) -> __m256i:
    """__m256i _mm256_mask_cvttps_epu64(__m256i w, __mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm256_mask_extractf64x2_pd(w: __m128d, u: _Number, a: __m256d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm256_mask_extractf64x2_pd(__m128d w, __mmask8 u, __m256d a, int imm) (AVX512DQ+VL)"""
def _mm256_mask_extracti64x2_epi64(w: __m128i, u: _Number, a: __m256i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_mask_extracti64x2_epi64(__m128i w, __mmask8 u, __m256i a, int imm) (AVX512DQ+VL)"""
def _mm256_mask_fpclass_pd_mask(u: _Number, a: __m256d, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_mask_fpclass_pd_mask(__mmask8 u, __m256d a, int imm) (AVX512DQ+VL)"""
def _mm256_mask_fpclass_ps_mask(u: _Number, a: __m256, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_mask_fpclass_ps_mask(__mmask8 u, __m256 a, int imm) (AVX512DQ+VL)"""
def _mm256_mask_insertf64x2(w: __m256d, u: _Number, a: __m256d, b: __m128d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mask_insertf64x2(__m256d w, __mmask8 u, __m256d a, __m128d b, int imm) (AVX512DQ+VL)"""
def _mm256_mask_inserti64x2(w: __m256i, u: _Number, a: __m256i, b: __m128i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_inserti64x2(__m256i w, __mmask8 u, __m256i a, __m128i b, int imm) (AVX512DQ+VL)"""
def _mm256_mask_mullo_epi64(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_mullo_epi64(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512DQ+VL)"""
def _mm256_mask_or_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_or_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512DQ+VL)"""
def _mm256_mask_or_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_or_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512DQ+VL)"""
def _mm256_mask_range_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, c: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mask_range_pd(__m256d w, __mmask8 u, __m256d a, __m256d b, int c) (AVX512DQ+VL)"""
def _mm256_mask_range_ps(w: __m256, u: _Number, a: __m256, b: __m256, c: SupportsIndex, /) -> __m256:
    """__m256 _mm256_mask_range_ps(__m256 w, __mmask8 u, __m256 a, __m256 b, int c) (AVX512DQ+VL)"""
def _mm256_mask_reduce_pd(w: __m256d, u: _Number, a: __m256d, b: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mask_reduce_pd(__m256d w, __mmask8 u, __m256d a, int b) (AVX512DQ+VL)"""
def _mm256_mask_reduce_ps(w: __m256, u: _Number, a: __m256, b: SupportsIndex, /) -> __m256:
    """__m256 _mm256_mask_reduce_ps(__m256 w, __mmask8 u, __m256 a, int b) (AVX512DQ+VL)"""
def _mm256_mask_xor_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_xor_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512DQ+VL)"""
def _mm256_mask_xor_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_xor_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512DQ+VL)"""
def _mm256_maskz_and_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_and_pd(__mmask8 u, __m256d a, __m256d b) (AVX512DQ+VL)"""
def _mm256_maskz_and_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_and_ps(__mmask8 u, __m256 a, __m256 b) (AVX512DQ+VL)"""
def _mm256_maskz_andnot_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_andnot_pd(__mmask8 u, __m256d a, __m256d b) (AVX512DQ+VL)"""
def _mm256_maskz_andnot_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_andnot_ps(__mmask8 u, __m256 a, __m256 b) (AVX512DQ+VL)"""
def _mm256_maskz_broadcast_f32x2(m: _Number, a: __m128, /) -> __m256:
    """__m256 _mm256_maskz_broadcast_f32x2(__mmask8 m, __m128 a) (AVX512DQ+VL)"""
def _mm256_maskz_broadcast_f64x2(m: _Number, a: __m128d, /) -> __m256d:
    """__m256d _mm256_maskz_broadcast_f64x2(__mmask8 m, __m128d a) (AVX512DQ+VL)"""
def _mm256_maskz_broadcast_i32x2(m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_broadcast_i32x2(__mmask8 m, __m128i a) (AVX512DQ+VL)"""
def _mm256_maskz_broadcast_i64x2(m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_broadcast_i64x2(__mmask8 m, __m128i a) (AVX512DQ+VL)"""
def _mm256_maskz_cvtepi64_pd(u: _Number, a: __m256i, /) -> __m256d:
    """__m256d _mm256_maskz_cvtepi64_pd(__mmask8 u, __m256i a) (AVX512DQ+VL)"""
def _mm256_maskz_cvtepi64_ps(u: _Number, a: __m256i, /) -> __m128:
    """__m128 _mm256_maskz_cvtepi64_ps(__mmask8 u, __m256i a) (AVX512DQ+VL)"""
def _mm256_maskz_cvtepu64_pd(u: _Number, a: __m256i, /) -> __m256d:
    """__m256d _mm256_maskz_cvtepu64_pd(__mmask8 u, __m256i a) (AVX512DQ+VL)"""
def _mm256_maskz_cvtepu64_ps(u: _Number, a: __m256i, /) -> __m128:
    """__m128 _mm256_maskz_cvtepu64_ps(__mmask8 u, __m256i a) (AVX512DQ+VL)"""
def _mm256_maskz_cvtpd_epi64(u: _Number, a: __m256d, /) -> __m256i:
    """__m256i _mm256_maskz_cvtpd_epi64(__mmask8 u, __m256d a) (AVX512DQ+VL)"""
def _mm256_maskz_cvtpd_epu64(u: _Number, a: __m256d, /) -> __m256i:
    """__m256i _mm256_maskz_cvtpd_epu64(__mmask8 u, __m256d a) (AVX512DQ+VL)"""
def _mm256_maskz_cvtps_epi64(u: _Number, a: __m128, /) -> __m256i:
    """__m256i _mm256_maskz_cvtps_epi64(__mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm256_maskz_cvtps_epu64(u: _Number, a: __m128, /) -> __m256i:
    """__m256i _mm256_maskz_cvtps_epu64(__mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm256_maskz_cvttpd_epi64(u: _Number, a: __m256d, /) -> __m256i:
    """__m256i _mm256_maskz_cvttpd_epi64(__mmask8 u, __m256d a) (AVX512DQ+VL)"""
def _mm256_maskz_cvttpd_epu64(u: _Number, a: __m256d, /) -> __m256i:
    """__m256i _mm256_maskz_cvttpd_epu64(__mmask8 u, __m256d a) (AVX512DQ+VL)"""
def _mm256_maskz_cvttps_epi64(u: _Number, a: __m128, /) -> __m256i:
    """__m256i _mm256_maskz_cvttps_epi64(__mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm256_maskz_cvttps_epu64(u: _Number, a: __m128, /) -> __m256i:
    """__m256i _mm256_maskz_cvttps_epu64(__mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm256_maskz_extractf64x2_pd(u: _Number, a: __m256d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm256_maskz_extractf64x2_pd(__mmask8 u, __m256d a, int imm) (AVX512DQ+VL)"""
def _mm256_maskz_extracti64x2_epi64(u: _Number, a: __m256i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_maskz_extracti64x2_epi64(__mmask8 u, __m256i a, int imm) (AVX512DQ+VL)"""
def _mm256_maskz_insertf64x2(u: _Number, a: __m256d, b: __m128d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_maskz_insertf64x2(__mmask8 u, __m256d a, __m128d b, int imm) (AVX512DQ+VL)"""
def _mm256_maskz_inserti64x2(u: _Number, a: __m256i, b: __m128i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_inserti64x2(__mmask8 u, __m256i a, __m128i b, int imm) (AVX512DQ+VL)"""
def _mm256_maskz_mullo_epi64(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_mullo_epi64(__mmask8 u, __m256i a, __m256i b) (AVX512DQ+VL)"""
def _mm256_maskz_or_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_or_pd(__mmask8 u, __m256d a, __m256d b) (AVX512DQ+VL)"""
def _mm256_maskz_or_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_or_ps(__mmask8 u, __m256 a, __m256 b) (AVX512DQ+VL)"""
def _mm256_maskz_range_pd(u: _Number, a: __m256d, b: __m256d, c: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_maskz_range_pd(__mmask8 u, __m256d a, __m256d b, int c) (AVX512DQ+VL)"""
def _mm256_maskz_range_ps(u: _Number, a: __m256, b: __m256, c: SupportsIndex, /) -> __m256:
    """__m256 _mm256_maskz_range_ps(__mmask8 u, __m256 a, __m256 b, int c) (AVX512DQ+VL)"""
def _mm256_maskz_reduce_pd(u: _Number, a: __m256d, b: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_maskz_reduce_pd(__mmask8 u, __m256d a, int b) (AVX512DQ+VL)"""
def _mm256_maskz_reduce_ps(u: _Number, a: __m256, b: SupportsIndex, /) -> __m256:
    """__m256 _mm256_maskz_reduce_ps(__mmask8 u, __m256 a, int b) (AVX512DQ+VL)"""
def _mm256_maskz_xor_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_xor_pd(__mmask8 u, __m256d a, __m256d b) (AVX512DQ+VL)"""
def _mm256_maskz_xor_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_xor_ps(__mmask8 u, __m256 a, __m256 b) (AVX512DQ+VL)"""
def _mm256_movepi32_mask(a: __m256i, /) -> Any:
    """__mmask8 _mm256_movepi32_mask(__m256i a) (AVX512DQ+VL)"""
def _mm256_movepi64_mask(a: __m256i, /) -> Any:
    """__mmask8 _mm256_movepi64_mask(__m256i a) (AVX512DQ+VL)"""
def _mm256_movm_epi32(a: _Number, /) -> __m256i:
    """__m256i _mm256_movm_epi32(__mmask8 a) (AVX512DQ+VL)"""
def _mm256_movm_epi64(a: _Number, /) -> __m256i:
    """__m256i _mm256_movm_epi64(__mmask8 a) (AVX512DQ+VL)"""
def _mm256_mullo_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mullo_epi64(__m256i a, __m256i b) (AVX512DQ+VL)"""
def _mm256_range_pd(a: __m256d, b: __m256d, c: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_range_pd(__m256d a, __m256d b, int c) (AVX512DQ+VL)"""
def _mm256_range_ps(a: __m256, b: __m256, c: SupportsIndex, /) -> __m256:
    """__m256 _mm256_range_ps(__m256 a, __m256 b, int c) (AVX512DQ+VL)"""
def _mm256_reduce_pd(a: __m256d, b: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_reduce_pd(__m256d a, int b) (AVX512DQ+VL)"""
def _mm256_reduce_ps(a: __m256, b: SupportsIndex, /) -> __m256:
    """__m256 _mm256_reduce_ps(__m256 a, int b) (AVX512DQ+VL)"""
def _mm_broadcast_i32x2(a: __m128i, /) -> __m128i:
    """__m128i _mm_broadcast_i32x2(__m128i a) (AVX512DQ+VL)"""
def _mm_cvtepi64_pd(a: __m128i, /) -> __m128d:
    """__m128d _mm_cvtepi64_pd(__m128i a) (AVX512DQ+VL)"""
def _mm_cvtepi64_ps(a: __m128i, /) -> __m128:
    """__m128 _mm_cvtepi64_ps(__m128i a) (AVX512DQ+VL)"""
def _mm_cvtepu64_pd(a: __m128i, /) -> __m128d:
    """__m128d _mm_cvtepu64_pd(__m128i a) (AVX512DQ+VL)"""
def _mm_cvtepu64_ps(a: __m128i, /) -> __m128:
    """__m128 _mm_cvtepu64_ps(__m128i a) (AVX512DQ+VL)"""
def _mm_cvtpd_epi64(a: __m128d, /) -> __m128i:
    """__m128i _mm_cvtpd_epi64(__m128d a) (AVX512DQ+VL)"""
def _mm_cvtpd_epu64(a: __m128d, /) -> __m128i:
    """__m128i _mm_cvtpd_epu64(__m128d a) (AVX512DQ+VL)"""
def _mm_cvtps_epi64(a: __m128, /) -> __m128i:
    """__m128i _mm_cvtps_epi64(__m128 a) (AVX512DQ+VL)"""
def _mm_cvtps_epu64(a: __m128, /) -> __m128i:
    """__m128i _mm_cvtps_epu64(__m128 a) (AVX512DQ+VL)"""
def _mm_cvttpd_epi64(a: __m128d, /) -> __m128i:
    """__m128i _mm_cvttpd_epi64(__m128d a) (AVX512DQ+VL)"""
def _mm_cvttpd_epu64(a: __m128d, /) -> __m128i:
    """__m128i _mm_cvttpd_epu64(__m128d a) (AVX512DQ+VL)"""
def _mm_cvttps_epi64(a: __m128, /) -> __m128i:
    """__m128i _mm_cvttps_epi64(__m128 a) (AVX512DQ+VL)"""
def _mm_cvttps_epu64(a: __m128, /) -> __m128i:
    """__m128i _mm_cvttps_epu64(__m128 a) (AVX512DQ+VL)"""
def _mm_fpclass_pd_mask(a: __m128d, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm_fpclass_pd_mask(__m128d a, int imm) (AVX512DQ+VL)"""
def _mm_fpclass_ps_mask(a: __m128, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm_fpclass_ps_mask(__m128 a, int imm) (AVX512DQ+VL)"""
def _mm_mask_and_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_and_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512DQ+VL)"""
def _mm_mask_and_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_and_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512DQ+VL)"""
def _mm_mask_andnot_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_andnot_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512DQ+VL)"""
def _mm_mask_andnot_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_andnot_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512DQ+VL)"""
def _mm_mask_broadcast_i32x2(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_broadcast_i32x2(__m128i o, __mmask8 m, __m128i a) (AVX512DQ+VL)"""
def _mm_mask_cvtepi64_pd(w: __m128d, u: _Number, a: __m128i, /) -> __m128d:
    """__m128d _mm_mask_cvtepi64_pd(__m128d w, __mmask8 u, __m128i a) (AVX512DQ+VL)"""
def _mm_mask_cvtepi64_ps(w: __m128, u: _Number, a: __m128i, /) -> __m128:
    """__m128 _mm_mask_cvtepi64_ps(__m128 w, __mmask8 u, __m128i a) (AVX512DQ+VL)"""
def _mm_mask_cvtepu64_pd(w: __m128d, u: _Number, a: __m128i, /) -> __m128d:
    """__m128d _mm_mask_cvtepu64_pd(__m128d w, __mmask8 u, __m128i a) (AVX512DQ+VL)"""
def _mm_mask_cvtepu64_ps(w: __m128, u: _Number, a: __m128i, /) -> __m128:
    """__m128 _mm_mask_cvtepu64_ps(__m128 w, __mmask8 u, __m128i a) (AVX512DQ+VL)"""
def _mm_mask_cvtpd_epi64(w: __m128i, u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_mask_cvtpd_epi64(__m128i w, __mmask8 u, __m128d a) (AVX512DQ+VL)"""
def _mm_mask_cvtpd_epu64(w: __m128i, u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_mask_cvtpd_epu64(__m128i w, __mmask8 u, __m128d a) (AVX512DQ+VL)"""
def _mm_mask_cvtps_epi64(w: __m128i, u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_mask_cvtps_epi64(__m128i w, __mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm_mask_cvtps_epu64(w: __m128i, u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_mask_cvtps_epu64(__m128i w, __mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm_mask_cvttpd_epi64(w: __m128i, u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_mask_cvttpd_epi64(__m128i w, __mmask8 u, __m128d a) (AVX512DQ+VL)"""
def _mm_mask_cvttpd_epu64(w: __m128i, u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_mask_cvttpd_epu64(__m128i w, __mmask8 u, __m128d a) (AVX512DQ+VL)"""
def _mm_mask_cvttps_epi64(w: __m128i, u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_mask_cvttps_epi64(__m128i w, __mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm_mask_cvttps_epu64(w: __m128i, u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_mask_cvttps_epu64(__m128i w, __mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm_mask_fpclass_pd_mask(u: _Number, a: __m128d, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_fpclass_pd_mask(__mmask8 u, __m128d a, int imm) (AVX512DQ+VL)"""
def _mm_mask_fpclass_ps_mask(u: _Number, a: __m128, imm: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_fpclass_ps_mask(__mmask8 u, __m128 a, int imm) (AVX512DQ+VL)"""
def _mm_mask_mullo_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_mullo_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512DQ+VL)"""
def _mm_mask_or_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_or_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512DQ+VL)"""
def _mm_mask_or_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_or_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512DQ+VL)"""
def _mm_mask_range_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_range_pd(__m128d w, __mmask8 u, __m128d a, __m128d b, int c) (AVX512DQ+VL)"""
def _mm_mask_range_ps(w: __m128, u: _Number, a: __m128, b: __m128, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_range_ps(__m128 w, __mmask8 u, __m128 a, __m128 b, int c) (AVX512DQ+VL)"""
def _mm_mask_reduce_pd(w: __m128d, u: _Number, a: __m128d, b: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_reduce_pd(__m128d w, __mmask8 u, __m128d a, int b) (AVX512DQ+VL)"""
def _mm_mask_reduce_ps(w: __m128, u: _Number, a: __m128, b: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_reduce_ps(__m128 w, __mmask8 u, __m128 a, int b) (AVX512DQ+VL)"""
def _mm_mask_xor_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_xor_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512DQ+VL)"""
def _mm_mask_xor_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_xor_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512DQ+VL)"""
def _mm_maskz_and_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_and_pd(__mmask8 u, __m128d a, __m128d b) (AVX512DQ+VL)"""
def _mm_maskz_and_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_and_ps(__mmask8 u, __m128 a, __m128 b) (AVX512DQ+VL)"""
def _mm_maskz_andnot_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_andnot_pd(__mmask8 u, __m128d a, __m128d b) (AVX512DQ+VL)"""
def _mm_maskz_andnot_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_andnot_ps(__mmask8 u, __m128 a, __m128 b) (AVX512DQ+VL)"""
def _mm_maskz_broadcast_i32x2(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_broadcast_i32x2(__mmask8 m, __m128i a) (AVX512DQ+VL)"""
def _mm_maskz_cvtepi64_pd(u: _Number, a: __m128i, /) -> __m128d:
    """__m128d _mm_maskz_cvtepi64_pd(__mmask8 u, __m128i a) (AVX512DQ+VL)"""
def _mm_maskz_cvtepi64_ps(u: _Number, a: __m128i, /) -> __m128:
    """__m128 _mm_maskz_cvtepi64_ps(__mmask8 u, __m128i a) (AVX512DQ+VL)"""
def _mm_maskz_cvtepu64_pd(u: _Number, a: __m128i, /) -> __m128d:
    """__m128d _mm_maskz_cvtepu64_pd(__mmask8 u, __m128i a) (AVX512DQ+VL)"""
def _mm_maskz_cvtepu64_ps(u: _Number, a: __m128i, /) -> __m128:
    """__m128 _mm_maskz_cvtepu64_ps(__mmask8 u, __m128i a) (AVX512DQ+VL)"""
def _mm_maskz_cvtpd_epi64(u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_maskz_cvtpd_epi64(__mmask8 u, __m128d a) (AVX512DQ+VL)"""
def _mm_maskz_cvtpd_epu64(u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_maskz_cvtpd_epu64(__mmask8 u, __m128d a) (AVX512DQ+VL)"""
def _mm_maskz_cvtps_epi64(u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_maskz_cvtps_epi64(__mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm_maskz_cvtps_epu64(u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_maskz_cvtps_epu64(__mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm_maskz_cvttpd_epi64(u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_maskz_cvttpd_epi64(__mmask8 u, __m128d a) (AVX512DQ+VL)"""
def _mm_maskz_cvttpd_epu64(u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_maskz_cvttpd_epu64(__mmask8 u, __m128d a) (AVX512DQ+VL)"""
def _mm_maskz_cvttps_epi64(u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_maskz_cvttps_epi64(__mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm_maskz_cvttps_epu64(u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_maskz_cvttps_epu64(__mmask8 u, __m128 a) (AVX512DQ+VL)"""
def _mm_maskz_mullo_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_mullo_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512DQ+VL)"""
def _mm_maskz_or_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_or_pd(__mmask8 u, __m128d a, __m128d b) (AVX512DQ+VL)"""
def _mm_maskz_or_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_or_ps(__mmask8 u, __m128 a, __m128 b) (AVX512DQ+VL)"""
def _mm_maskz_range_pd(u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_range_pd(__mmask8 u, __m128d a, __m128d b, int c) (AVX512DQ+VL)"""
def _mm_maskz_range_ps(u: _Number, a: __m128, b: __m128, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_range_ps(__mmask8 u, __m128 a, __m128 b, int c) (AVX512DQ+VL)"""
def _mm_maskz_reduce_pd(u: _Number, a: __m128d, b: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_reduce_pd(__mmask8 u, __m128d a, int b) (AVX512DQ+VL)"""
def _mm_maskz_reduce_ps(u: _Number, a: __m128, b: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_reduce_ps(__mmask8 u, __m128 a, int b) (AVX512DQ+VL)"""
def _mm_maskz_xor_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_xor_pd(__mmask8 u, __m128d a, __m128d b) (AVX512DQ+VL)"""
def _mm_maskz_xor_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_xor_ps(__mmask8 u, __m128 a, __m128 b) (AVX512DQ+VL)"""
def _mm_movepi32_mask(a: __m128i, /) -> Any:
    """__mmask8 _mm_movepi32_mask(__m128i a) (AVX512DQ+VL)"""
def _mm_movepi64_mask(a: __m128i, /) -> Any:
    """__mmask8 _mm_movepi64_mask(__m128i a) (AVX512DQ+VL)"""
def _mm_movm_epi32(a: _Number, /) -> __m128i:
    """__m128i _mm_movm_epi32(__mmask8 a) (AVX512DQ+VL)"""
def _mm_movm_epi64(a: _Number, /) -> __m128i:
    """__m128i _mm_movm_epi64(__mmask8 a) (AVX512DQ+VL)"""
def _mm_mullo_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mullo_epi64(__m128i a, __m128i b) (AVX512DQ+VL)"""
def _mm_range_pd(a: __m128d, b: __m128d, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_range_pd(__m128d a, __m128d b, int c) (AVX512DQ+VL)"""
def _mm_range_ps(a: __m128, b: __m128, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_range_ps(__m128 a, __m128 b, int c) (AVX512DQ+VL)"""
def _mm_reduce_pd(a: __m128d, b: SupportsIndex, /) -> __m128d:
    """__m128d _mm_reduce_pd(__m128d a, int b) (AVX512DQ+VL)"""
def _mm_reduce_ps(a: __m128, b: SupportsIndex, /) -> __m128:
    """__m128 _mm_reduce_ps(__m128 a, int b) (AVX512DQ+VL)"""
def _cvtmask16_u32(a: _Number, /) -> Any:
    """unsigned int _cvtmask16_u32(__mmask16 a) (AVX512F)"""
def _cvtu32_mask16(a: _Number, /) -> Any:
    """__mmask16 _cvtu32_mask16(unsigned int a) (AVX512F)"""
def _kand_mask16(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _kand_mask16(__mmask16 a, __mmask16 b) (AVX512F)"""
def _kandn_mask16(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _kandn_mask16(__mmask16 a, __mmask16 b) (AVX512F)"""
def _knot_mask16(m: _Number, /) -> Any:
    """__mmask16 _knot_mask16(__mmask16 m) (AVX512F)"""
def _kor_mask16(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _kor_mask16(__mmask16 a, __mmask16 b) (AVX512F)"""
def _kortest_mask16_u8(a: _Number, b: _Number, c: _Pointer, /) -> Any:
    """unsigned char _kortest_mask16_u8(__mmask16 a, __mmask16 b, unsigned char* c) (AVX512F)"""
def _kortestc_mask16_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _kortestc_mask16_u8(__mmask16 a, __mmask16 b) (AVX512F)"""
def _kortestz_mask16_u8(a: _Number, b: _Number, /) -> Any:
    """unsigned char _kortestz_mask16_u8(__mmask16 a, __mmask16 b) (AVX512F)"""
def _kshiftli_mask16(a: _Number, b: SupportsIndex, /) -> Any:
    """__mmask16 _kshiftli_mask16(__mmask16 a, unsigned int b) (AVX512F)"""
def _kshiftri_mask16(a: _Number, b: SupportsIndex, /) -> Any:
    """__mmask16 _kshiftri_mask16(__mmask16 a, unsigned int b) (AVX512F)"""
def _kunpackb_mask16(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _kunpackb_mask16(__mmask8 a, __mmask8 b) (AVX512F)"""
def _kxnor_mask16(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _kxnor_mask16(__mmask16 a, __mmask16 b) (AVX512F)"""
def _kxor_mask16(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _kxor_mask16(__mmask16 a, __mmask16 b) (AVX512F)"""
def _load_mask16(a: _Pointer, /) -> Any:
    """__mmask16 _load_mask16(__mmask16* a) (AVX512F)"""
def _mm512_abs_epi32(a: __m512i, /) -> __m512i:
    """__m512i _mm512_abs_epi32(__m512i a) (AVX512F)"""
def _mm512_abs_epi64(a: __m512i, /) -> __m512i:
    """__m512i _mm512_abs_epi64(__m512i a) (AVX512F)"""
def _mm512_abs_pd(a: __m512d, /) -> __m512d:
    """__m512d _mm512_abs_pd(__m512d a) (AVX512F)"""
def _mm512_abs_ps(a: __m512, /) -> __m512:
    """__m512 _mm512_abs_ps(__m512 a) (AVX512F)"""
def _mm512_add_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_add_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_add_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_add_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_add_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_add_pd(__m512d a, __m512d b) (AVX512F)"""
def _mm512_add_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_add_ps(__m512 a, __m512 b) (AVX512F)"""
def _mm512_add_round_pd(a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_add_round_pd(__m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_add_round_ps(a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_add_round_ps(__m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_alignr_epi32(a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_alignr_epi32(__m512i a, __m512i b, int imm) (AVX512F)"""
def _mm512_alignr_epi64(a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_alignr_epi64(__m512i a, __m512i b, int imm) (AVX512F)"""
def _mm512_and_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_and_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_and_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_and_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_and_si512(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_and_si512(__m512i a, __m512i b) (AVX512F)"""
def _mm512_andnot_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_andnot_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_andnot_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_andnot_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_andnot_si512(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_andnot_si512(__m512i a, __m512i b) (AVX512F)"""
def _mm512_broadcast_f32x4(a: __m128, /) -> __m512:
    """__m512 _mm512_broadcast_f32x4(__m128 a) (AVX512F)"""
def _mm512_broadcast_f64x4(a: __m256d, /) -> __m512d:
    """__m512d _mm512_broadcast_f64x4(__m256d a) (AVX512F)"""
def _mm512_broadcast_i32x4(a: __m128i, /) -> __m512i:
    """__m512i _mm512_broadcast_i32x4(__m128i a) (AVX512F)"""
def _mm512_broadcast_i64x4(a: __m256i, /) -> __m512i:
    """__m512i _mm512_broadcast_i64x4(__m256i a) (AVX512F)"""
def _mm512_broadcastd_epi32(a: __m128i, /) -> __m512i:
    """__m512i _mm512_broadcastd_epi32(__m128i a) (AVX512F)"""
def _mm512_broadcastq_epi64(a: __m128i, /) -> __m512i:
    """__m512i _mm512_broadcastq_epi64(__m128i a) (AVX512F)"""
def _mm512_broadcastsd_pd(a: __m128d, /) -> __m512d:
    """__m512d _mm512_broadcastsd_pd(__m128d a) (AVX512F)"""
def _mm512_broadcastss_ps(a: __m128, /) -> __m512:
    """__m512 _mm512_broadcastss_ps(__m128 a) (AVX512F)"""
def _mm512_castpd128_pd512(a: __m128d, /) -> __m512d:
    """__m512d _mm512_castpd128_pd512(__m128d a) (AVX512F)"""
def _mm512_castpd256_pd512(a: __m256d, /) -> __m512d:
    """__m512d _mm512_castpd256_pd512(__m256d a) (AVX512F)"""
def _mm512_castpd512_pd128(a: __m512d, /) -> __m128d:
    """__m128d _mm512_castpd512_pd128(__m512d a) (AVX512F)"""
def _mm512_castpd512_pd256(a: __m512d, /) -> __m256d:
    """__m256d _mm512_castpd512_pd256(__m512d a) (AVX512F)"""
def _mm512_castpd_ps(a: __m512d, /) -> __m512:
    """__m512 _mm512_castpd_ps(__m512d a) (AVX512F)"""
def _mm512_castpd_si512(a: __m512d, /) -> __m512i:
    """__m512i _mm512_castpd_si512(__m512d a) (AVX512F)"""
def _mm512_castps128_ps512(a: __m128, /) -> __m512:
    """__m512 _mm512_castps128_ps512(__m128 a) (AVX512F)"""
def _mm512_castps256_ps512(a: __m256, /) -> __m512:
    """__m512 _mm512_castps256_ps512(__m256 a) (AVX512F)"""
def _mm512_castps512_ps128(a: __m512, /) -> __m128:
    """__m128 _mm512_castps512_ps128(__m512 a) (AVX512F)"""
def _mm512_castps512_ps256(a: __m512, /) -> __m256:
    """__m256 _mm512_castps512_ps256(__m512 a) (AVX512F)"""
def _mm512_castps_pd(a: __m512, /) -> __m512d:
    """__m512d _mm512_castps_pd(__m512 a) (AVX512F)"""
def _mm512_castps_si512(a: __m512, /) -> __m512i:
    """__m512i _mm512_castps_si512(__m512 a) (AVX512F)"""
def _mm512_castsi128_si512(a: __m128i, /) -> __m512i:
    """__m512i _mm512_castsi128_si512(__m128i a) (AVX512F)"""
def _mm512_castsi256_si512(a: __m256i, /) -> __m512i:
    """__m512i _mm512_castsi256_si512(__m256i a) (AVX512F)"""
def _mm512_castsi512_pd(a: __m512i, /) -> __m512d:
    """__m512d _mm512_castsi512_pd(__m512i a) (AVX512F)"""
def _mm512_castsi512_ps(a: __m512i, /) -> __m512:
    """__m512 _mm512_castsi512_ps(__m512i a) (AVX512F)"""
def _mm512_castsi512_si128(a: __m512i, /) -> __m128i:
    """__m128i _mm512_castsi512_si128(__m512i a) (AVX512F)"""
def _mm512_castsi512_si256(a: __m512i, /) -> __m256i:
    """__m256i _mm512_castsi512_si256(__m512i a) (AVX512F)"""
def _mm512_ceil_pd(a: __m512d, /) -> __m512d:
    """__m512d _mm512_ceil_pd(__m512d a) (AVX512F)"""
def _mm512_ceil_ps(a: __m512, /) -> __m512:
    """__m512 _mm512_ceil_ps(__m512 a) (AVX512F)"""
def _mm512_cmp_epi32_mask(x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm512_cmp_epi32_mask(__m512i x, __m512i y, int p) (AVX512F)"""
def _mm512_cmp_epi64_mask(x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm512_cmp_epi64_mask(__m512i x, __m512i y, int p) (AVX512F)"""
def _mm512_cmp_epu32_mask(x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm512_cmp_epu32_mask(__m512i x, __m512i y, int p) (AVX512F)"""
def _mm512_cmp_epu64_mask(x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm512_cmp_epu64_mask(__m512i x, __m512i y, int p) (AVX512F)"""
def _mm512_cmp_pd_mask(x: __m512d, y: __m512d, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm512_cmp_pd_mask(__m512d x, __m512d y, int p) (AVX512F)"""
def _mm512_cmp_ps_mask(x: __m512, y: __m512, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm512_cmp_ps_mask(__m512 x, __m512 y, int p) (AVX512F)"""
def _mm512_cmp_round_pd_mask(x: __m512d, y: __m512d, p: SupportsIndex, r: SupportsIndex, /) -> Any:
    """__mmask8 _mm512_cmp_round_pd_mask(__m512d x, __m512d y, int p, int r) (AVX512F)"""
def _mm512_cmp_round_ps_mask(x: __m512, y: __m512, p: SupportsIndex, r: SupportsIndex, /) -> Any:
    """__mmask16 _mm512_cmp_round_ps_mask(__m512 x, __m512 y, int p, int r) (AVX512F)"""
def _mm512_cmpeq_epi32_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask16 _mm512_cmpeq_epi32_mask(__m512i a, __m512i b) (AVX512F)"""
def _mm512_cmpeq_epi64_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask8 _mm512_cmpeq_epi64_mask(__m512i a, __m512i b) (AVX512F)"""
def _mm512_cmpeq_epu32_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask16 _mm512_cmpeq_epu32_mask(__m512i a, __m512i b) (AVX512F)"""
def _mm512_cmpeq_epu64_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask8 _mm512_cmpeq_epu64_mask(__m512i a, __m512i b) (AVX512F)"""
def _mm512_cmpeq_pd_mask(x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_cmpeq_pd_mask(__m512d x, __m512d y) (AVX512F)"""
def _mm512_cmpeq_ps_mask(x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_cmpeq_ps_mask(__m512 x, __m512 y) (AVX512F)"""
def _mm512_cmpge_epi32_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_cmpge_epi32_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmpge_epi64_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_cmpge_epi64_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmpge_epu32_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_cmpge_epu32_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmpge_epu64_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_cmpge_epu64_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmpgt_epi32_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask16 _mm512_cmpgt_epi32_mask(__m512i a, __m512i b) (AVX512F)"""
def _mm512_cmpgt_epi64_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask8 _mm512_cmpgt_epi64_mask(__m512i a, __m512i b) (AVX512F)"""
def _mm512_cmpgt_epu32_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask16 _mm512_cmpgt_epu32_mask(__m512i a, __m512i b) (AVX512F)"""
def _mm512_cmpgt_epu64_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask8 _mm512_cmpgt_epu64_mask(__m512i a, __m512i b) (AVX512F)"""
def _mm512_cmple_epi32_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_cmple_epi32_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmple_epi64_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_cmple_epi64_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmple_epu32_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_cmple_epu32_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmple_epu64_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_cmple_epu64_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmple_pd_mask(x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_cmple_pd_mask(__m512d x, __m512d y) (AVX512F)"""
def _mm512_cmple_ps_mask(x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_cmple_ps_mask(__m512 x, __m512 y) (AVX512F)"""
def _mm512_cmplt_epi32_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_cmplt_epi32_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmplt_epi64_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_cmplt_epi64_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmplt_epu32_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_cmplt_epu32_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmplt_epu64_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_cmplt_epu64_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmplt_pd_mask(x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_cmplt_pd_mask(__m512d x, __m512d y) (AVX512F)"""
def _mm512_cmplt_ps_mask(x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_cmplt_ps_mask(__m512 x, __m512 y) (AVX512F)"""
def _mm512_cmpneq_epi32_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_cmpneq_epi32_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmpneq_epi64_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_cmpneq_epi64_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmpneq_epu32_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_cmpneq_epu32_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmpneq_epu64_mask(x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_cmpneq_epu64_mask(__m512i x, __m512i y) (AVX512F)"""
def _mm512_cmpneq_pd_mask(x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_cmpneq_pd_mask(__m512d x, __m512d y) (AVX512F)"""
def _mm512_cmpneq_ps_mask(x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_cmpneq_ps_mask(__m512 x, __m512 y) (AVX512F)"""
def _mm512_cmpnle_pd_mask(x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_cmpnle_pd_mask(__m512d x, __m512d y) (AVX512F)"""
def _mm512_cmpnle_ps_mask(x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_cmpnle_ps_mask(__m512 x, __m512 y) (AVX512F)"""
def _mm512_cmpnlt_pd_mask(x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_cmpnlt_pd_mask(__m512d x, __m512d y) (AVX512F)"""
def _mm512_cmpnlt_ps_mask(x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_cmpnlt_ps_mask(__m512 x, __m512 y) (AVX512F)"""
def _mm512_cmpord_pd_mask(x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_cmpord_pd_mask(__m512d x, __m512d y) (AVX512F)"""
def _mm512_cmpord_ps_mask(x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_cmpord_ps_mask(__m512 x, __m512 y) (AVX512F)"""
def _mm512_cmpunord_pd_mask(x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_cmpunord_pd_mask(__m512d x, __m512d y) (AVX512F)"""
def _mm512_cmpunord_ps_mask(x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_cmpunord_ps_mask(__m512 x, __m512 y) (AVX512F)"""
def _mm512_cvt_roundepi32_ps(a: __m512i, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_cvt_roundepi32_ps(__m512i a, int r) (AVX512F)"""
def _mm512_cvt_roundepu32_ps(a: __m512i, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_cvt_roundepu32_ps(__m512i a, int r) (AVX512F)"""
def _mm512_cvt_roundpd_epi32(a: __m512d, r: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_cvt_roundpd_epi32(__m512d a, int r) (AVX512F)"""
def _mm512_cvt_roundpd_epu32(a: __m512d, r: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_cvt_roundpd_epu32(__m512d a, int r) (AVX512F)"""
def _mm512_cvt_roundpd_ps(a: __m512d, r: SupportsIndex, /) -> __m256:
    """__m256 _mm512_cvt_roundpd_ps(__m512d a, int r) (AVX512F)"""
def _mm512_cvt_roundph_ps(a: __m256i, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_cvt_roundph_ps(__m256i a, int r) (AVX512F)"""
def _mm512_cvt_roundps_epi32(a: __m512, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_cvt_roundps_epi32(__m512 a, int r) (AVX512F)"""
def _mm512_cvt_roundps_epu32(a: __m512, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_cvt_roundps_epu32(__m512 a, int r) (AVX512F)"""
def _mm512_cvt_roundps_pd(a: __m256, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_cvt_roundps_pd(__m256 a, int r) (AVX512F)"""
def _mm512_cvt_roundps_ph(a: __m512, i: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_cvt_roundps_ph(__m512 a, int i) (AVX512F)"""
def _mm512_cvtepi16_epi32(a: __m256i, /) -> __m512i:
    """__m512i _mm512_cvtepi16_epi32(__m256i a) (AVX512F)"""
def _mm512_cvtepi16_epi64(a: __m128i, /) -> __m512i:
    """__m512i _mm512_cvtepi16_epi64(__m128i a) (AVX512F)"""
def _mm512_cvtepi32_epi16(a: __m512i, /) -> __m256i:
    """__m256i _mm512_cvtepi32_epi16(__m512i a) (AVX512F)"""
def _mm512_cvtepi32_epi64(x: __m256i, /) -> __m512i:
    """__m512i _mm512_cvtepi32_epi64(__m256i x) (AVX512F)"""
def _mm512_cvtepi32_epi8(a: __m512i, /) -> __m128i:
    """__m128i _mm512_cvtepi32_epi8(__m512i a) (AVX512F)"""
def _mm512_cvtepi32_pd(a: __m256i, /) -> __m512d:
    """__m512d _mm512_cvtepi32_pd(__m256i a) (AVX512F)"""
def _mm512_cvtepi32_ps(a: __m512i, /) -> __m512:
    """__m512 _mm512_cvtepi32_ps(__m512i a) (AVX512F)"""
def _mm512_cvtepi32lo_pd(a: __m512i, /) -> __m512d:
    """__m512d _mm512_cvtepi32lo_pd(__m512i a) (AVX512F)"""
def _mm512_cvtepi64_epi16(a: __m512i, /) -> __m128i:
    """__m128i _mm512_cvtepi64_epi16(__m512i a) (AVX512F)"""
def _mm512_cvtepi64_epi32(a: __m512i, /) -> __m256i:
    """__m256i _mm512_cvtepi64_epi32(__m512i a) (AVX512F)"""
def _mm512_cvtepi64_epi8(a: __m512i, /) -> __m128i:
    """__m128i _mm512_cvtepi64_epi8(__m512i a) (AVX512F)"""
def _mm512_cvtepi8_epi32(a: __m128i, /) -> __m512i:
    """__m512i _mm512_cvtepi8_epi32(__m128i a) (AVX512F)"""
def _mm512_cvtepi8_epi64(a: __m128i, /) -> __m512i:
    """__m512i _mm512_cvtepi8_epi64(__m128i a) (AVX512F)"""
def _mm512_cvtepu16_epi32(a: __m256i, /) -> __m512i:
    """__m512i _mm512_cvtepu16_epi32(__m256i a) (AVX512F)"""
def _mm512_cvtepu16_epi64(a: __m128i, /) -> __m512i:
    """__m512i _mm512_cvtepu16_epi64(__m128i a) (AVX512F)"""
def _mm512_cvtepu32_epi64(x: __m256i, /) -> __m512i:
    """__m512i _mm512_cvtepu32_epi64(__m256i x) (AVX512F)"""
def _mm512_cvtepu32_pd(a: __m256i, /) -> __m512d:
    """__m512d _mm512_cvtepu32_pd(__m256i a) (AVX512F)"""
def _mm512_cvtepu32_ps(a: __m512i, /) -> __m512:
    """__m512 _mm512_cvtepu32_ps(__m512i a) (AVX512F)"""
def _mm512_cvtepu32lo_pd(a: __m512i, /) -> __m512d:
    """__m512d _mm512_cvtepu32lo_pd(__m512i a) (AVX512F)"""
def _mm512_cvtepu8_epi32(a: __m128i, /) -> __m512i:
    """__m512i _mm512_cvtepu8_epi32(__m128i a) (AVX512F)"""
def _mm512_cvtepu8_epi64(a: __m128i, /) -> __m512i:
    """__m512i _mm512_cvtepu8_epi64(__m128i a) (AVX512F)"""
def _mm512_cvtpd_epi32(a: __m512d, /) -> __m256i:
    """__m256i _mm512_cvtpd_epi32(__m512d a) (AVX512F)"""
def _mm512_cvtpd_epu32(a: __m512d, /) -> __m256i:
    """__m256i _mm512_cvtpd_epu32(__m512d a) (AVX512F)"""
def _mm512_cvtpd_ps(a: __m512d, /) -> __m256:
    """__m256 _mm512_cvtpd_ps(__m512d a) (AVX512F)"""
def _mm512_cvtpd_pslo(a: __m512d, /) -> __m512:
    """__m512 _mm512_cvtpd_pslo(__m512d a) (AVX512F)"""
def _mm512_cvtph_ps(a: __m256i, /) -> __m512:
    """__m512 _mm512_cvtph_ps(__m256i a) (AVX512F)"""
def _mm512_cvtps_epi32(a: __m512, /) -> __m512i:
    """__m512i _mm512_cvtps_epi32(__m512 a) (AVX512F)"""
def _mm512_cvtps_epu32(a: __m512, /) -> __m512i:
    """__m512i _mm512_cvtps_epu32(__m512 a) (AVX512F)"""
def _mm512_cvtps_pd(a: __m256, /) -> __m512d:
    """__m512d _mm512_cvtps_pd(__m256 a) (AVX512F)"""
def _mm512_cvtps_ph(a: __m512, i: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_cvtps_ph(__m512 a, int i) (AVX512F)"""
def _mm512_cvtpslo_pd(a: __m512, /) -> __m512d:
    """__m512d _mm512_cvtpslo_pd(__m512 a) (AVX512F)"""
def _mm512_cvtsd_f64(a: __m512d, /) -> Any:
    """double _mm512_cvtsd_f64(__m512d a) (AVX512F)"""
def _mm512_cvtsepi32_epi16(a: __m512i, /) -> __m256i:
    """__m256i _mm512_cvtsepi32_epi16(__m512i a) (AVX512F)"""
def _mm512_cvtsepi32_epi8(a: __m512i, /) -> __m128i:
    """__m128i _mm512_cvtsepi32_epi8(__m512i a) (AVX512F)"""
def _mm512_cvtsepi64_epi16(a: __m512i, /) -> __m128i:
    """__m128i _mm512_cvtsepi64_epi16(__m512i a) (AVX512F)"""
def _mm512_cvtsepi64_epi32(a: __m512i, /) -> __m256i:
    """__m256i _mm512_cvtsepi64_epi32(__m512i a) (AVX512F)"""
def _mm512_cvtsepi64_epi8(a: __m512i, /) -> __m128i:
    """__m128i _mm512_cvtsepi64_epi8(__m512i a) (AVX512F)"""
def _mm512_cvtsi512_si32(a: __m512i, /) -> Any:
    """int _mm512_cvtsi512_si32(__m512i a) (AVX512F)"""
def _mm512_cvtss_f32(a: __m512, /) -> Any:
    """float _mm512_cvtss_f32(__m512 a) (AVX512F)"""
def _mm512_cvtt_roundpd_epi32(a: __m512d, r: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_cvtt_roundpd_epi32(__m512d a, int r) (AVX512F)"""
def _mm512_cvtt_roundpd_epu32(a: __m512d, r: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_cvtt_roundpd_epu32(__m512d a, int r) (AVX512F)"""
def _mm512_cvtt_roundps_epi32(a: __m512, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_cvtt_roundps_epi32(__m512 a, int r) (AVX512F)"""
def _mm512_cvtt_roundps_epu32(a: __m512, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_cvtt_roundps_epu32(__m512 a, int r) (AVX512F)"""
def _mm512_cvttpd_epi32(a: __m512d, /) -> __m256i:
    """__m256i _mm512_cvttpd_epi32(__m512d a) (AVX512F)"""
def _mm512_cvttpd_epu32(a: __m512d, /) -> __m256i:
    """__m256i _mm512_cvttpd_epu32(__m512d a) (AVX512F)"""
def _mm512_cvttps_epi32(a: __m512, /) -> __m512i:
    """__m512i _mm512_cvttps_epi32(__m512 a) (AVX512F)"""
def _mm512_cvttps_epu32(a: __m512, /) -> __m512i:
    """__m512i _mm512_cvttps_epu32(__m512 a) (AVX512F)"""
def _mm512_cvtusepi32_epi16(a: __m512i, /) -> __m256i:
    """__m256i _mm512_cvtusepi32_epi16(__m512i a) (AVX512F)"""
def _mm512_cvtusepi32_epi8(a: __m512i, /) -> __m128i:
    """__m128i _mm512_cvtusepi32_epi8(__m512i a) (AVX512F)"""
def _mm512_cvtusepi64_epi16(a: __m512i, /) -> __m128i:
    """__m128i _mm512_cvtusepi64_epi16(__m512i a) (AVX512F)"""
def _mm512_cvtusepi64_epi32(a: __m512i, /) -> __m256i:
    """__m256i _mm512_cvtusepi64_epi32(__m512i a) (AVX512F)"""
def _mm512_cvtusepi64_epi8(a: __m512i, /) -> __m128i:
    """__m128i _mm512_cvtusepi64_epi8(__m512i a) (AVX512F)"""
def _mm512_div_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_div_pd(__m512d a, __m512d b) (AVX512F)"""
def _mm512_div_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_div_ps(__m512 a, __m512 b) (AVX512F)"""
def _mm512_div_round_pd(m: __m512d, v: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_div_round_pd(__m512d m, __m512d v, int r) (AVX512F)"""
def _mm512_div_round_ps(a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_div_round_ps(__m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_extractf32x4_ps(a: __m512, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm512_extractf32x4_ps(__m512 a, int imm) (AVX512F)"""
def _mm512_extractf64x4_pd(a: __m512d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm512_extractf64x4_pd(__m512d a, int imm) (AVX512F)"""
def _mm512_extracti32x4_epi32(a: __m512i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm512_extracti32x4_epi32(__m512i a, int imm) (AVX512F)"""
def _mm512_extracti64x4_epi64(a: __m512i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_extracti64x4_epi64(__m512i a, int imm) (AVX512F)"""
def _mm512_fixupimm_pd(a: __m512d, b: __m512d, c: __m512i, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_fixupimm_pd(__m512d a, __m512d b, __m512i c, int imm) (AVX512F)"""
def _mm512_fixupimm_ps(a: __m512, b: __m512, c: __m512i, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_fixupimm_ps(__m512 a, __m512 b, __m512i c, int imm) (AVX512F)"""
def _mm512_fixupimm_round_pd(a: __m512d, b: __m512d, c: __m512i, imm: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_fixupimm_round_pd(__m512d a, __m512d b, __m512i c, int imm, int r) (AVX512F)"""
def _mm512_fixupimm_round_ps(a: __m512, b: __m512, c: __m512i, imm: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_fixupimm_round_ps(__m512 a, __m512 b, __m512i c, int imm, int r) (AVX512F)"""
def _mm512_floor_pd(a: __m512d, /) -> __m512d:
    """__m512d _mm512_floor_pd(__m512d a) (AVX512F)"""
def _mm512_floor_ps(a: __m512, /) -> __m512:
    """__m512 _mm512_floor_ps(__m512 a) (AVX512F)"""
def _mm512_fmadd_pd(a: __m512d, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_fmadd_pd(__m512d a, __m512d b, __m512d c) (AVX512F)"""
def _mm512_fmadd_ps(a: __m512, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_fmadd_ps(__m512 a, __m512 b, __m512 c) (AVX512F)"""
def _mm512_fmadd_round_pd(a: __m512d, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_fmadd_round_pd(__m512d a, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_fmadd_round_ps(a: __m512, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_fmadd_round_ps(__m512 a, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_fmaddsub_pd(a: __m512d, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_fmaddsub_pd(__m512d a, __m512d b, __m512d c) (AVX512F)"""
def _mm512_fmaddsub_ps(a: __m512, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_fmaddsub_ps(__m512 a, __m512 b, __m512 c) (AVX512F)"""
def _mm512_fmaddsub_round_pd(a: __m512d, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_fmaddsub_round_pd(__m512d a, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_fmaddsub_round_ps(a: __m512, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_fmaddsub_round_ps(__m512 a, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_fmsub_pd(a: __m512d, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_fmsub_pd(__m512d a, __m512d b, __m512d c) (AVX512F)"""
def _mm512_fmsub_ps(a: __m512, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_fmsub_ps(__m512 a, __m512 b, __m512 c) (AVX512F)"""
def _mm512_fmsub_round_pd(a: __m512d, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_fmsub_round_pd(__m512d a, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_fmsub_round_ps(a: __m512, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_fmsub_round_ps(__m512 a, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_fmsubadd_pd(a: __m512d, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_fmsubadd_pd(__m512d a, __m512d b, __m512d c) (AVX512F)"""
def _mm512_fmsubadd_ps(a: __m512, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_fmsubadd_ps(__m512 a, __m512 b, __m512 c) (AVX512F)"""
def _mm512_fmsubadd_round_pd(a: __m512d, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_fmsubadd_round_pd(__m512d a, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_fmsubadd_round_ps(a: __m512, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_fmsubadd_round_ps(__m512 a, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_fnmadd_pd(a: __m512d, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_fnmadd_pd(__m512d a, __m512d b, __m512d c) (AVX512F)"""
def _mm512_fnmadd_ps(a: __m512, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_fnmadd_ps(__m512 a, __m512 b, __m512 c) (AVX512F)"""
def _mm512_fnmadd_round_pd(a: __m512d, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_fnmadd_round_pd(__m512d a, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_fnmadd_round_ps(a: __m512, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_fnmadd_round_ps(__m512 a, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_fnmsub_pd(a: __m512d, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_fnmsub_pd(__m512d a, __m512d b, __m512d c) (AVX512F)"""
def _mm512_fnmsub_ps(a: __m512, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_fnmsub_ps(__m512 a, __m512 b, __m512 c) (AVX512F)"""
def _mm512_fnmsub_round_pd(a: __m512d, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_fnmsub_round_pd(__m512d a, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_fnmsub_round_ps(a: __m512, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_fnmsub_round_ps(__m512 a, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_getexp_pd(a: __m512d, /) -> __m512d:
    """__m512d _mm512_getexp_pd(__m512d a) (AVX512F)"""
def _mm512_getexp_ps(a: __m512, /) -> __m512:
    """__m512 _mm512_getexp_ps(__m512 a) (AVX512F)"""
def _mm512_getexp_round_pd(a: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_getexp_round_pd(__m512d a, int r) (AVX512F)"""
def _mm512_getexp_round_ps(a: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_getexp_round_ps(__m512 a, int r) (AVX512F)"""
def _mm512_getmant_pd(a: __m512d, b: SupportsIndex, c: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_getmant_pd(__m512d a, int b, int c) (AVX512F)"""
def _mm512_getmant_ps(a: __m512, b: SupportsIndex, c: SupportsIndex, /) -> __m512:
    """__m512 _mm512_getmant_ps(__m512 a, int b, int c) (AVX512F)"""
def _mm512_getmant_round_pd(a: __m512d, b: SupportsIndex, c: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_getmant_round_pd(__m512d a, int b, int c, int r) (AVX512F)"""
def _mm512_getmant_round_ps(a: __m512, b: SupportsIndex, c: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_getmant_round_ps(__m512 a, int b, int c, int r) (AVX512F)"""
def _mm512_i32gather_epi32(index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_i32gather_epi32(__m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_i32gather_epi64(index: __m256i, addr: _Pointer, scale: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_i32gather_epi64(__m256i index, const void* addr, int scale) (AVX512F)"""
def _mm512_i32gather_pd(index: __m256i, addr: _Pointer, scale: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_i32gather_pd(__m256i index, const void* addr, int scale) (AVX512F)"""
def _mm512_i32gather_ps(index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m512:
    """__m512 _mm512_i32gather_ps(__m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_i32logather_epi64(index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_i32logather_epi64(__m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_i32logather_pd(index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_i32logather_pd(__m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_i32loscatter_epi64(addr: _Pointer, index: __m512i, v1: __m512i, scale: SupportsIndex, /) -> None:
    """void _mm512_i32loscatter_epi64(void* addr, __m512i index, __m512i v1, int scale) (AVX512F)"""
def _mm512_i32loscatter_pd(addr: _Pointer, index: __m512i, v1: __m512d, scale: SupportsIndex, /) -> None:
    """void _mm512_i32loscatter_pd(void* addr, __m512i index, __m512d v1, int scale) (AVX512F)"""
def _mm512_i32scatter_epi32(addr: _Pointer, index: __m512i, v1: __m512i, scale: SupportsIndex, /) -> None:
    """void _mm512_i32scatter_epi32(void* addr, __m512i index, __m512i v1, int scale) (AVX512F)"""
def _mm512_i32scatter_epi64(addr: _Pointer, index: __m256i, v1: __m512i, scale: SupportsIndex, /) -> None:
    """void _mm512_i32scatter_epi64(void* addr, __m256i index, __m512i v1, int scale) (AVX512F)"""
def _mm512_i32scatter_pd(addr: _Pointer, index: __m256i, v1: __m512d, scale: SupportsIndex, /) -> None:
    """void _mm512_i32scatter_pd(void* addr, __m256i index, __m512d v1, int scale) (AVX512F)"""
def _mm512_i32scatter_ps(addr: _Pointer, index: __m512i, v1: __m512, scale: SupportsIndex, /) -> None:
    """void _mm512_i32scatter_ps(void* addr, __m512i index, __m512 v1, int scale) (AVX512F)"""
def _mm512_i64gather_epi32(index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_i64gather_epi32(__m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_i64gather_epi64(index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_i64gather_epi64(__m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_i64gather_pd(index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_i64gather_pd(__m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_i64gather_ps(index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m256:
    """__m256 _mm512_i64gather_ps(__m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_i64scatter_epi32(addr: _Pointer, index: __m512i, v1: __m256i, scale: SupportsIndex, /) -> None:
    """void _mm512_i64scatter_epi32(void* addr, __m512i index, __m256i v1, int scale) (AVX512F)"""
def _mm512_i64scatter_epi64(addr: _Pointer, index: __m512i, v1: __m512i, scale: SupportsIndex, /) -> None:
    """void _mm512_i64scatter_epi64(void* addr, __m512i index, __m512i v1, int scale) (AVX512F)"""
def _mm512_i64scatter_pd(addr: _Pointer, index: __m512i, v1: __m512d, scale: SupportsIndex, /) -> None:
    """void _mm512_i64scatter_pd(void* addr, __m512i index, __m512d v1, int scale) (AVX512F)"""
def _mm512_i64scatter_ps(addr: _Pointer, index: __m512i, v1: __m256, scale: SupportsIndex, /) -> None:
    """void _mm512_i64scatter_ps(void* addr, __m512i index, __m256 v1, int scale) (AVX512F)"""
def _mm512_insertf32x4(a: __m512, b: __m128, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_insertf32x4(__m512 a, __m128 b, int imm) (AVX512F)"""
def _mm512_insertf64x4(a: __m512d, b: __m256d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_insertf64x4(__m512d a, __m256d b, int imm) (AVX512F)"""
def _mm512_inserti32x4(a: __m512i, b: __m128i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_inserti32x4(__m512i a, __m128i b, int imm) (AVX512F)"""
def _mm512_inserti64x4(a: __m512i, b: __m256i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_inserti64x4(__m512i a, __m256i b, int imm) (AVX512F)"""
def _mm512_int2mask(a: _Number, /) -> Any:
    """__mmask16 _mm512_int2mask(int a) (AVX512F)"""
def _mm512_kand(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _mm512_kand(__mmask16 a, __mmask16 b) (AVX512F)"""
def _mm512_kandn(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _mm512_kandn(__mmask16 a, __mmask16 b) (AVX512F)"""
def _mm512_kmov(a: _Number, /) -> Any:
    """__mmask16 _mm512_kmov(__mmask16 a) (AVX512F)"""
def _mm512_knot(m: _Number, /) -> Any:
    """__mmask16 _mm512_knot(__mmask16 m) (AVX512F)"""
def _mm512_kor(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _mm512_kor(__mmask16 a, __mmask16 b) (AVX512F)"""
def _mm512_kortestc(a: _Number, b: _Number, /) -> Any:
    """int _mm512_kortestc(__mmask16 a, __mmask16 b) (AVX512F)"""
def _mm512_kortestz(a: _Number, b: _Number, /) -> Any:
    """int _mm512_kortestz(__mmask16 a, __mmask16 b) (AVX512F)"""
def _mm512_kunpackb(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _mm512_kunpackb(__mmask16 a, __mmask16 b) (AVX512F)"""
def _mm512_kxnor(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _mm512_kxnor(__mmask16 a, __mmask16 b) (AVX512F)"""
def _mm512_kxor(a: _Number, b: _Number, /) -> Any:
    """__mmask16 _mm512_kxor(__mmask16 a, __mmask16 b) (AVX512F)"""
def _mm512_load_epi32(p: _Pointer, /) -> __m512i:
    """__m512i _mm512_load_epi32(const void* p) (AVX512F)"""
def _mm512_load_epi64(p: _Pointer, /) -> __m512i:
    """__m512i _mm512_load_epi64(const void* p) (AVX512F)"""
def _mm512_load_pd(p: _Pointer, /) -> __m512d:
    """__m512d _mm512_load_pd(const void* p) (AVX512F)"""
def _mm512_load_ps(p: _Pointer, /) -> __m512:
    """__m512 _mm512_load_ps(const void* p) (AVX512F)"""
def _mm512_load_si512(p: _Pointer, /) -> __m512i:
    """__m512i _mm512_load_si512(const void* p) (AVX512F)"""
def _mm512_loadu_epi32(p: _Pointer, /) -> __m512i:
    """__m512i _mm512_loadu_epi32(const void* p) (AVX512F)"""
def _mm512_loadu_epi64(p: _Pointer, /) -> __m512i:
    """__m512i _mm512_loadu_epi64(const void* p) (AVX512F)"""
def _mm512_loadu_pd(p: _Pointer, /) -> __m512d:
    """__m512d _mm512_loadu_pd(const void* p) (AVX512F)"""
def _mm512_loadu_ps(p: _Pointer, /) -> __m512:
    """__m512 _mm512_loadu_ps(const void* p) (AVX512F)"""
def _mm512_loadu_si512(p: _Pointer, /) -> __m512i:
    """__m512i _mm512_loadu_si512(const void* p) (AVX512F)"""
def _mm512_mask2_permutex2var_epi32(a: __m512i, i: __m512i, u: _Number, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask2_permutex2var_epi32(__m512i a, __m512i i, __mmask16 u, __m512i b) (AVX512F)"""
def _mm512_mask2_permutex2var_epi64(a: __m512i, i: __m512i, u: _Number, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask2_permutex2var_epi64(__m512i a, __m512i i, __mmask8 u, __m512i b) (AVX512F)"""
def _mm512_mask2_permutex2var_pd(a: __m512d, i: __m512i, u: _Number, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask2_permutex2var_pd(__m512d a, __m512i i, __mmask8 u, __m512d b) (AVX512F)"""
def _mm512_mask2_permutex2var_ps(a: __m512, i: __m512i, u: _Number, b: __m512, /) -> __m512:
    """__m512 _mm512_mask2_permutex2var_ps(__m512 a, __m512i i, __mmask16 u, __m512 b) (AVX512F)"""
def _mm512_mask2int(a: _Number, /) -> Any:
    """int _mm512_mask2int(__mmask16 a) (AVX512F)"""
def _mm512_mask3_fmadd_pd(a: __m512d, b: __m512d, c: __m512d, u: _Number, /) -> __m512d:
    """__m512d _mm512_mask3_fmadd_pd(__m512d a, __m512d b, __m512d c, __mmask8 u) (AVX512F)"""
def _mm512_mask3_fmadd_ps(a: __m512, b: __m512, c: __m512, u: _Number, /) -> __m512:
    """__m512 _mm512_mask3_fmadd_ps(__m512 a, __m512 b, __m512 c, __mmask16 u) (AVX512F)"""
def _mm512_mask3_fmadd_round_pd(a: __m512d, b: __m512d, c: __m512d, u: _Number, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask3_fmadd_round_pd(__m512d a, __m512d b, __m512d c, __mmask8 u, int r) (AVX512F)"""
def _mm512_mask3_fmadd_round_ps(a: __m512, b: __m512, c: __m512, u: _Number, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask3_fmadd_round_ps(__m512 a, __m512 b, __m512 c, __mmask16 u, int r) (AVX512F)"""
def _mm512_mask3_fmaddsub_pd(a: __m512d, b: __m512d, c: __m512d, u: _Number, /) -> __m512d:
    """__m512d _mm512_mask3_fmaddsub_pd(__m512d a, __m512d b, __m512d c, __mmask8 u) (AVX512F)"""
def _mm512_mask3_fmaddsub_ps(a: __m512, b: __m512, c: __m512, u: _Number, /) -> __m512:
    """__m512 _mm512_mask3_fmaddsub_ps(__m512 a, __m512 b, __m512 c, __mmask16 u) (AVX512F)"""
def _mm512_mask3_fmaddsub_round_pd(a: __m512d, b: __m512d, c: __m512d, u: _Number, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask3_fmaddsub_round_pd(__m512d a, __m512d b, __m512d c, __mmask8 u, int r) (AVX512F)"""
def _mm512_mask3_fmaddsub_round_ps(a: __m512, b: __m512, c: __m512, u: _Number, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask3_fmaddsub_round_ps(__m512 a, __m512 b, __m512 c, __mmask16 u, int r) (AVX512F)"""
def _mm512_mask3_fmsub_pd(a: __m512d, b: __m512d, c: __m512d, u: _Number, /) -> __m512d:
    """__m512d _mm512_mask3_fmsub_pd(__m512d a, __m512d b, __m512d c, __mmask8 u) (AVX512F)"""
def _mm512_mask3_fmsub_ps(a: __m512, b: __m512, c: __m512, u: _Number, /) -> __m512:
    """__m512 _mm512_mask3_fmsub_ps(__m512 a, __m512 b, __m512 c, __mmask16 u) (AVX512F)"""
def _mm512_mask3_fmsub_round_pd(a: __m512d, b: __m512d, c: __m512d, u: _Number, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask3_fmsub_round_pd(__m512d a, __m512d b, __m512d c, __mmask8 u, int r) (AVX512F)"""
def _mm512_mask3_fmsub_round_ps(a: __m512, b: __m512, c: __m512, u: _Number, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask3_fmsub_round_ps(__m512 a, __m512 b, __m512 c, __mmask16 u, int r) (AVX512F)"""
def _mm512_mask3_fmsubadd_pd(a: __m512d, b: __m512d, c: __m512d, u: _Number, /) -> __m512d:
    """__m512d _mm512_mask3_fmsubadd_pd(__m512d a, __m512d b, __m512d c, __mmask8 u) (AVX512F)"""
def _mm512_mask3_fmsubadd_ps(a: __m512, b: __m512, c: __m512, u: _Number, /) -> __m512:
    """__m512 _mm512_mask3_fmsubadd_ps(__m512 a, __m512 b, __m512 c, __mmask16 u) (AVX512F)"""
def _mm512_mask3_fmsubadd_round_pd(a: __m512d, b: __m512d, c: __m512d, u: _Number, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask3_fmsubadd_round_pd(__m512d a, __m512d b, __m512d c, __mmask8 u, int r) (AVX512F)"""
def _mm512_mask3_fmsubadd_round_ps(a: __m512, b: __m512, c: __m512, u: _Number, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask3_fmsubadd_round_ps(__m512 a, __m512 b, __m512 c, __mmask16 u, int r) (AVX512F)"""
def _mm512_mask3_fnmadd_pd(a: __m512d, b: __m512d, c: __m512d, u: _Number, /) -> __m512d:
    """__m512d _mm512_mask3_fnmadd_pd(__m512d a, __m512d b, __m512d c, __mmask8 u) (AVX512F)"""
def _mm512_mask3_fnmadd_ps(a: __m512, b: __m512, c: __m512, u: _Number, /) -> __m512:
    """__m512 _mm512_mask3_fnmadd_ps(__m512 a, __m512 b, __m512 c, __mmask16 u) (AVX512F)"""
def _mm512_mask3_fnmadd_round_pd(a: __m512d, b: __m512d, c: __m512d, u: _Number, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask3_fnmadd_round_pd(__m512d a, __m512d b, __m512d c, __mmask8 u, int r) (AVX512F)"""
def _mm512_mask3_fnmadd_round_ps(a: __m512, b: __m512, c: __m512, u: _Number, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask3_fnmadd_round_ps(__m512 a, __m512 b, __m512 c, __mmask16 u, int r) (AVX512F)"""
def _mm512_mask3_fnmsub_pd(a: __m512d, b: __m512d, c: __m512d, u: _Number, /) -> __m512d:
    """__m512d _mm512_mask3_fnmsub_pd(__m512d a, __m512d b, __m512d c, __mmask8 u) (AVX512F)"""
def _mm512_mask3_fnmsub_ps(a: __m512, b: __m512, c: __m512, u: _Number, /) -> __m512:
    """__m512 _mm512_mask3_fnmsub_ps(__m512 a, __m512 b, __m512 c, __mmask16 u) (AVX512F)"""
def _mm512_mask3_fnmsub_round_pd(a: __m512d, b: __m512d, c: __m512d, u: _Number, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask3_fnmsub_round_pd(__m512d a, __m512d b, __m512d c, __mmask8 u, int r) (AVX512F)"""
def _mm512_mask3_fnmsub_round_ps(a: __m512, b: __m512, c: __m512, u: _Number, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask3_fnmsub_round_ps(__m512 a, __m512 b, __m512 c, __mmask16 u, int r) (AVX512F)"""
def _mm512_mask_abs_epi32(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_abs_epi32(__m512i w, __mmask16 u, __m512i a) (AVX512F)"""
def _mm512_mask_abs_epi64(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_abs_epi64(__m512i w, __mmask8 u, __m512i a) (AVX512F)"""
def _mm512_mask_abs_pd(w: __m512d, k: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_abs_pd(__m512d w, __mmask8 k, __m512d a) (AVX512F)"""
def _mm512_mask_abs_ps(w: __m512, k: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_mask_abs_ps(__m512 w, __mmask16 k, __m512 a) (AVX512F)"""
def _mm512_mask_add_epi32(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_add_epi32(__m512i w, __mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_add_epi64(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_add_epi64(__m512i w, __mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_add_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_add_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_mask_add_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_add_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_mask_add_round_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_add_round_pd(__m512d w, __mmask8 u, __m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_mask_add_round_ps(w: __m512, u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_add_round_ps(__m512 w, __mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_mask_alignr_epi32(w: __m512i, u: _Number, a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_alignr_epi32(__m512i w, __mmask16 u, __m512i a, __m512i b, int imm) (AVX512F)"""
def _mm512_mask_alignr_epi64(w: __m512i, u: _Number, a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_alignr_epi64(__m512i w, __mmask8 u, __m512i a, __m512i b, int imm) (AVX512F)"""
def _mm512_mask_and_epi32(src: __m512i, k: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_and_epi32(__m512i src, __mmask16 k, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_and_epi64(src: __m512i, k: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_and_epi64(__m512i src, __mmask8 k, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_andnot_epi32(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_andnot_epi32(__m512i w, __mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_andnot_epi64(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_andnot_epi64(__m512i w, __mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_blend_epi32(u: _Number, a: __m512i, w: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_blend_epi32(__mmask16 u, __m512i a, __m512i w) (AVX512F)"""
def _mm512_mask_blend_epi64(u: _Number, a: __m512i, w: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_blend_epi64(__mmask8 u, __m512i a, __m512i w) (AVX512F)"""
def _mm512_mask_blend_pd(u: _Number, a: __m512d, w: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_blend_pd(__mmask8 u, __m512d a, __m512d w) (AVX512F)"""
def _mm512_mask_blend_ps(u: _Number, a: __m512, w: __m512, /) -> __m512:
    """__m512 _mm512_mask_blend_ps(__mmask16 u, __m512 a, __m512 w) (AVX512F)"""
def _mm512_mask_broadcast_f32x4(o: __m512, m: _Number, a: __m128, /) -> __m512:
    """__m512 _mm512_mask_broadcast_f32x4(__m512 o, __mmask16 m, __m128 a) (AVX512F)"""
def _mm512_mask_broadcast_f64x4(o: __m512d, m: _Number, a: __m256d, /) -> __m512d:
    """__m512d _mm512_mask_broadcast_f64x4(__m512d o, __mmask8 m, __m256d a) (AVX512F)"""
def _mm512_mask_broadcast_i32x4(o: __m512i, m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_broadcast_i32x4(__m512i o, __mmask16 m, __m128i a) (AVX512F)"""
def _mm512_mask_broadcast_i64x4(o: __m512i, m: _Number, a: __m256i, /) -> __m512i:
    """__m512i _mm512_mask_broadcast_i64x4(__m512i o, __mmask8 m, __m256i a) (AVX512F)"""
def _mm512_mask_broadcastd_epi32(o: __m512i, m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_broadcastd_epi32(__m512i o, __mmask16 m, __m128i a) (AVX512F)"""
def _mm512_mask_broadcastq_epi64(o: __m512i, m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_broadcastq_epi64(__m512i o, __mmask8 m, __m128i a) (AVX512F)"""
def _mm512_mask_broadcastsd_pd(o: __m512d, m: _Number, a: __m128d, /) -> __m512d:
    """__m512d _mm512_mask_broadcastsd_pd(__m512d o, __mmask8 m, __m128d a) (AVX512F)"""
def _mm512_mask_broadcastss_ps(o: __m512, m: _Number, a: __m128, /) -> __m512:
    """__m512 _mm512_mask_broadcastss_ps(__m512 o, __mmask16 m, __m128 a) (AVX512F)"""
def _mm512_mask_ceil_pd(w: __m512d, u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_ceil_pd(__m512d w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_ceil_ps(w: __m512, u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_mask_ceil_ps(__m512 w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_cmp_epi32_mask(u: _Number, x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm512_mask_cmp_epi32_mask(__mmask16 u, __m512i x, __m512i y, int p) (AVX512F)"""
def _mm512_mask_cmp_epi64_mask(u: _Number, x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm512_mask_cmp_epi64_mask(__mmask8 u, __m512i x, __m512i y, int p) (AVX512F)"""
def _mm512_mask_cmp_epu32_mask(u: _Number, x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm512_mask_cmp_epu32_mask(__mmask16 u, __m512i x, __m512i y, int p) (AVX512F)"""
def _mm512_mask_cmp_epu64_mask(u: _Number, x: __m512i, y: __m512i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm512_mask_cmp_epu64_mask(__mmask8 u, __m512i x, __m512i y, int p) (AVX512F)"""
def _mm512_mask_cmp_pd_mask(u: _Number, x: __m512d, y: __m512d, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm512_mask_cmp_pd_mask(__mmask8 u, __m512d x, __m512d y, int p) (AVX512F)"""
def _mm512_mask_cmp_ps_mask(u: _Number, x: __m512, y: __m512, p: SupportsIndex, /) -> Any:
    """__mmask16 _mm512_mask_cmp_ps_mask(__mmask16 u, __m512 x, __m512 y, int p) (AVX512F)"""
def _mm512_mask_cmp_round_pd_mask(u: _Number, x: __m512d, y: __m512d, p: SupportsIndex, r: SupportsIndex, /) -> Any:
    """__mmask8 _mm512_mask_cmp_round_pd_mask(__mmask8 u, __m512d x, __m512d y, int p, int r) (AVX512F)"""
def _mm512_mask_cmp_round_ps_mask(u: _Number, x: __m512, y: __m512, p: SupportsIndex, r: SupportsIndex, /) -> Any:
    """__mmask16 _mm512_mask_cmp_round_ps_mask(__mmask16 u, __m512 x, __m512 y, int p, int r) (AVX512F)"""
def _mm512_mask_cmpeq_epi32_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_cmpeq_epi32_mask(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_cmpeq_epi64_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_cmpeq_epi64_mask(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_cmpeq_epu32_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_cmpeq_epu32_mask(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_cmpeq_epu64_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_cmpeq_epu64_mask(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_cmpeq_pd_mask(u: _Number, x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_mask_cmpeq_pd_mask(__mmask8 u, __m512d x, __m512d y) (AVX512F)"""
def _mm512_mask_cmpeq_ps_mask(u: _Number, x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_mask_cmpeq_ps_mask(__mmask16 u, __m512 x, __m512 y) (AVX512F)"""
def _mm512_mask_cmpge_epi32_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_cmpge_epi32_mask(__mmask16 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmpge_epi64_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_cmpge_epi64_mask(__mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmpge_epu32_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_cmpge_epu32_mask(__mmask16 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmpge_epu64_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_cmpge_epu64_mask(__mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmpgt_epi32_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_cmpgt_epi32_mask(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_cmpgt_epi64_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_cmpgt_epi64_mask(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_cmpgt_epu32_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_cmpgt_epu32_mask(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_cmpgt_epu64_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_cmpgt_epu64_mask(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_cmple_epi32_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_cmple_epi32_mask(__mmask16 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmple_epi64_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_cmple_epi64_mask(__mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmple_epu32_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_cmple_epu32_mask(__mmask16 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmple_epu64_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_cmple_epu64_mask(__mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmple_pd_mask(u: _Number, x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_mask_cmple_pd_mask(__mmask8 u, __m512d x, __m512d y) (AVX512F)"""
def _mm512_mask_cmple_ps_mask(u: _Number, x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_mask_cmple_ps_mask(__mmask16 u, __m512 x, __m512 y) (AVX512F)"""
def _mm512_mask_cmplt_epi32_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_cmplt_epi32_mask(__mmask16 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmplt_epi64_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_cmplt_epi64_mask(__mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmplt_epu32_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_cmplt_epu32_mask(__mmask16 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmplt_epu64_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_cmplt_epu64_mask(__mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmplt_pd_mask(u: _Number, x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_mask_cmplt_pd_mask(__mmask8 u, __m512d x, __m512d y) (AVX512F)"""
def _mm512_mask_cmplt_ps_mask(u: _Number, x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_mask_cmplt_ps_mask(__mmask16 u, __m512 x, __m512 y) (AVX512F)"""
def _mm512_mask_cmpneq_epi32_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_cmpneq_epi32_mask(__mmask16 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmpneq_epi64_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_cmpneq_epi64_mask(__mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmpneq_epu32_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_cmpneq_epu32_mask(__mmask16 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmpneq_epu64_mask(m: _Number, x: __m512i, y: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_cmpneq_epu64_mask(__mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_cmpneq_pd_mask(u: _Number, x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_mask_cmpneq_pd_mask(__mmask8 u, __m512d x, __m512d y) (AVX512F)"""
def _mm512_mask_cmpneq_ps_mask(u: _Number, x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_mask_cmpneq_ps_mask(__mmask16 u, __m512 x, __m512 y) (AVX512F)"""
def _mm512_mask_cmpnle_pd_mask(u: _Number, x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_mask_cmpnle_pd_mask(__mmask8 u, __m512d x, __m512d y) (AVX512F)"""
def _mm512_mask_cmpnle_ps_mask(u: _Number, x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_mask_cmpnle_ps_mask(__mmask16 u, __m512 x, __m512 y) (AVX512F)"""
def _mm512_mask_cmpnlt_pd_mask(u: _Number, x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_mask_cmpnlt_pd_mask(__mmask8 u, __m512d x, __m512d y) (AVX512F)"""
def _mm512_mask_cmpnlt_ps_mask(u: _Number, x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_mask_cmpnlt_ps_mask(__mmask16 u, __m512 x, __m512 y) (AVX512F)"""
def _mm512_mask_cmpord_pd_mask(u: _Number, x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_mask_cmpord_pd_mask(__mmask8 u, __m512d x, __m512d y) (AVX512F)"""
def _mm512_mask_cmpord_ps_mask(u: _Number, x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_mask_cmpord_ps_mask(__mmask16 u, __m512 x, __m512 y) (AVX512F)"""
def _mm512_mask_cmpunord_pd_mask(u: _Number, x: __m512d, y: __m512d, /) -> Any:
    """__mmask8 _mm512_mask_cmpunord_pd_mask(__mmask8 u, __m512d x, __m512d y) (AVX512F)"""
def _mm512_mask_cmpunord_ps_mask(u: _Number, x: __m512, y: __m512, /) -> Any:
    """__mmask16 _mm512_mask_cmpunord_ps_mask(__mmask16 u, __m512 x, __m512 y) (AVX512F)"""
def _mm512_mask_compress_epi32(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_compress_epi32(__m512i w, __mmask16 u, __m512i a) (AVX512F)"""
def _mm512_mask_compress_epi64(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_compress_epi64(__m512i w, __mmask8 u, __m512i a) (AVX512F)"""
def _mm512_mask_compress_pd(w: __m512d, u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_compress_pd(__m512d w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_compress_ps(w: __m512, u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_mask_compress_ps(__m512 w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_compressstoreu_epi32(p: _Pointer, u: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_compressstoreu_epi32(void* p, __mmask16 u, __m512i a) (AVX512F)"""
def _mm512_mask_compressstoreu_epi64(p: _Pointer, u: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_compressstoreu_epi64(void* p, __mmask8 u, __m512i a) (AVX512F)"""
def _mm512_mask_compressstoreu_pd(p: _Pointer, u: _Number, a: __m512d, /) -> None:
    """void _mm512_mask_compressstoreu_pd(void* p, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_compressstoreu_ps(p: _Pointer, u: _Number, a: __m512, /) -> None:
    """void _mm512_mask_compressstoreu_ps(void* p, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_cvt_roundepi32_ps(w: __m512, u: _Number, a: __m512i, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_cvt_roundepi32_ps(__m512 w, __mmask16 u, __m512i a, int r) (AVX512F)"""
def _mm512_mask_cvt_roundepu32_ps(w: __m512, u: _Number, a: __m512i, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_cvt_roundepu32_ps(__m512 w, __mmask16 u, __m512i a, int r) (AVX512F)"""
def _mm512_mask_cvt_roundpd_epi32(w: __m256i, u: _Number, a: __m512d, r: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_mask_cvt_roundpd_epi32(__m256i w, __mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_mask_cvt_roundpd_epu32(w: __m256i, u: _Number, a: __m512d, r: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_mask_cvt_roundpd_epu32(__m256i w, __mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_mask_cvt_roundpd_ps(w: __m256, u: _Number, a: __m512d, r: SupportsIndex, /) -> __m256:
    """__m256 _mm512_mask_cvt_roundpd_ps(__m256 w, __mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_mask_cvt_roundph_ps(w: __m512, u: _Number, a: __m256i, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_cvt_roundph_ps(__m512 w, __mmask16 u, __m256i a, int r) (AVX512F)"""
def _mm512_mask_cvt_roundps_epi32(w: __m512i, u: _Number, a: __m512, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_cvt_roundps_epi32(__m512i w, __mmask16 u, __m512 a, int r) (AVX512F)"""
def _mm512_mask_cvt_roundps_epu32(w: __m512i, u: _Number, a: __m512, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_cvt_roundps_epu32(__m512i w, __mmask16 u, __m512 a, int r) (AVX512F)"""
def _mm512_mask_cvt_roundps_pd(w: __m512d, u: _Number, a: __m256, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_cvt_roundps_pd(__m512d w, __mmask8 u, __m256 a, int r) (AVX512F)"""
def _mm512_mask_cvt_roundps_ph(u: __m256i, w: _Number, a: __m512, i: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_mask_cvt_roundps_ph(__m256i u, __mmask16 w, __m512 a, int i) (AVX512F)"""
def _mm512_mask_cvtepi16_epi32(w: __m512i, u: _Number, a: __m256i, /) -> __m512i:
    """__m512i _mm512_mask_cvtepi16_epi32(__m512i w, __mmask16 u, __m256i a) (AVX512F)"""
def _mm512_mask_cvtepi16_epi64(w: __m512i, u: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_cvtepi16_epi64(__m512i w, __mmask8 u, __m128i a) (AVX512F)"""
def _mm512_mask_cvtepi32_epi16(o: __m256i, m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_mask_cvtepi32_epi16(__m256i o, __mmask16 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepi32_epi64(w: __m512i, u: _Number, x: __m256i, /) -> __m512i:
    """__m512i _mm512_mask_cvtepi32_epi64(__m512i w, __mmask8 u, __m256i x) (AVX512F)"""
def _mm512_mask_cvtepi32_epi8(o: __m128i, m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_mask_cvtepi32_epi8(__m128i o, __mmask16 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepi32_pd(w: __m512d, u: _Number, a: __m256i, /) -> __m512d:
    """__m512d _mm512_mask_cvtepi32_pd(__m512d w, __mmask8 u, __m256i a) (AVX512F)"""
def _mm512_mask_cvtepi32_ps(w: __m512, u: _Number, a: __m512i, /) -> __m512:
    """__m512 _mm512_mask_cvtepi32_ps(__m512 w, __mmask16 u, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepi32_storeu_epi16(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtepi32_storeu_epi16(void* p, __mmask16 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepi32_storeu_epi8(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtepi32_storeu_epi8(void* p, __mmask16 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepi32lo_pd(w: __m512d, u: _Number, a: __m512i, /) -> __m512d:
    """__m512d _mm512_mask_cvtepi32lo_pd(__m512d w, __mmask8 u, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepi64_epi16(o: __m128i, m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_mask_cvtepi64_epi16(__m128i o, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepi64_epi32(o: __m256i, m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_mask_cvtepi64_epi32(__m256i o, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepi64_epi8(o: __m128i, m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_mask_cvtepi64_epi8(__m128i o, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepi64_storeu_epi16(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtepi64_storeu_epi16(void* p, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepi64_storeu_epi32(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtepi64_storeu_epi32(void* p, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepi64_storeu_epi8(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtepi64_storeu_epi8(void* p, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepi8_epi32(w: __m512i, u: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_cvtepi8_epi32(__m512i w, __mmask16 u, __m128i a) (AVX512F)"""
def _mm512_mask_cvtepi8_epi64(w: __m512i, u: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_cvtepi8_epi64(__m512i w, __mmask8 u, __m128i a) (AVX512F)"""
def _mm512_mask_cvtepu16_epi32(w: __m512i, u: _Number, a: __m256i, /) -> __m512i:
    """__m512i _mm512_mask_cvtepu16_epi32(__m512i w, __mmask16 u, __m256i a) (AVX512F)"""
def _mm512_mask_cvtepu16_epi64(w: __m512i, u: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_cvtepu16_epi64(__m512i w, __mmask8 u, __m128i a) (AVX512F)"""
def _mm512_mask_cvtepu32_epi64(w: __m512i, u: _Number, x: __m256i, /) -> __m512i:
    """__m512i _mm512_mask_cvtepu32_epi64(__m512i w, __mmask8 u, __m256i x) (AVX512F)"""
def _mm512_mask_cvtepu32_pd(w: __m512d, u: _Number, a: __m256i, /) -> __m512d:
    """__m512d _mm512_mask_cvtepu32_pd(__m512d w, __mmask8 u, __m256i a) (AVX512F)"""
def _mm512_mask_cvtepu32_ps(w: __m512, u: _Number, a: __m512i, /) -> __m512:
    """__m512 _mm512_mask_cvtepu32_ps(__m512 w, __mmask16 u, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepu32lo_pd(w: __m512d, u: _Number, a: __m512i, /) -> __m512d:
    """__m512d _mm512_mask_cvtepu32lo_pd(__m512d w, __mmask8 u, __m512i a) (AVX512F)"""
def _mm512_mask_cvtepu8_epi32(w: __m512i, u: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_cvtepu8_epi32(__m512i w, __mmask16 u, __m128i a) (AVX512F)"""
def _mm512_mask_cvtepu8_epi64(w: __m512i, u: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_cvtepu8_epi64(__m512i w, __mmask8 u, __m128i a) (AVX512F)"""
def _mm512_mask_cvtpd_epi32(w: __m256i, u: _Number, a: __m512d, /) -> __m256i:
    """__m256i _mm512_mask_cvtpd_epi32(__m256i w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_cvtpd_epu32(w: __m256i, u: _Number, a: __m512d, /) -> __m256i:
    """__m256i _mm512_mask_cvtpd_epu32(__m256i w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_cvtpd_ps(w: __m256, u: _Number, a: __m512d, /) -> __m256:
    """__m256 _mm512_mask_cvtpd_ps(__m256 w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_cvtpd_pslo(w: __m512, u: _Number, a: __m512d, /) -> __m512:
    """__m512 _mm512_mask_cvtpd_pslo(__m512 w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_cvtph_ps(w: __m512, u: _Number, a: __m256i, /) -> __m512:
    """__m512 _mm512_mask_cvtph_ps(__m512 w, __mmask16 u, __m256i a) (AVX512F)"""
def _mm512_mask_cvtps_epi32(w: __m512i, u: _Number, a: __m512, /) -> __m512i:
    """__m512i _mm512_mask_cvtps_epi32(__m512i w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_cvtps_epu32(w: __m512i, u: _Number, a: __m512, /) -> __m512i:
    """__m512i _mm512_mask_cvtps_epu32(__m512i w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_cvtps_pd(w: __m512d, u: _Number, a: __m256, /) -> __m512d:
    """__m512d _mm512_mask_cvtps_pd(__m512d w, __mmask8 u, __m256 a) (AVX512F)"""
def _mm512_mask_cvtps_ph(u: __m256i, w: _Number, a: __m512, i: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_mask_cvtps_ph(__m256i u, __mmask16 w, __m512 a, int i) (AVX512F)"""
def _mm512_mask_cvtpslo_pd(w: __m512d, u: _Number, a: __m512, /) -> __m512d:
    """__m512d _mm512_mask_cvtpslo_pd(__m512d w, __mmask8 u, __m512 a) (AVX512F)"""
def _mm512_mask_cvtsepi32_epi16(o: __m256i, m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_mask_cvtsepi32_epi16(__m256i o, __mmask16 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtsepi32_epi8(o: __m128i, m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_mask_cvtsepi32_epi8(__m128i o, __mmask16 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtsepi32_storeu_epi16(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtsepi32_storeu_epi16(void* p, __mmask16 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtsepi32_storeu_epi8(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtsepi32_storeu_epi8(void* p, __mmask16 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtsepi64_epi16(o: __m128i, m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_mask_cvtsepi64_epi16(__m128i o, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtsepi64_epi32(o: __m256i, m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_mask_cvtsepi64_epi32(__m256i o, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtsepi64_epi8(o: __m128i, m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_mask_cvtsepi64_epi8(__m128i o, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtsepi64_storeu_epi16(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtsepi64_storeu_epi16(void* p, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtsepi64_storeu_epi32(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtsepi64_storeu_epi32(void* p, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtsepi64_storeu_epi8(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtsepi64_storeu_epi8(void* p, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtt_roundpd_epi32(w: __m256i, u: _Number, a: __m512d, r: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_mask_cvtt_roundpd_epi32(__m256i w, __mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_mask_cvtt_roundpd_epu32(w: __m256i, u: _Number, a: __m512d, r: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_mask_cvtt_roundpd_epu32(__m256i w, __mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_mask_cvtt_roundps_epi32(w: __m512i, u: _Number, a: __m512, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_cvtt_roundps_epi32(__m512i w, __mmask16 u, __m512 a, int r) (AVX512F)"""
def _mm512_mask_cvtt_roundps_epu32(w: __m512i, u: _Number, a: __m512, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_cvtt_roundps_epu32(__m512i w, __mmask16 u, __m512 a, int r) (AVX512F)"""
def _mm512_mask_cvttpd_epi32(w: __m256i, u: _Number, a: __m512d, /) -> __m256i:
    """__m256i _mm512_mask_cvttpd_epi32(__m256i w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_cvttpd_epu32(w: __m256i, u: _Number, a: __m512d, /) -> __m256i:
    """__m256i _mm512_mask_cvttpd_epu32(__m256i w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_cvttps_epi32(w: __m512i, u: _Number, a: __m512, /) -> __m512i:
    """__m512i _mm512_mask_cvttps_epi32(__m512i w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_cvttps_epu32(w: __m512i, u: _Number, a: __m512, /) -> __m512i:
    """__m512i _mm512_mask_cvttps_epu32(__m512i w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_cvtusepi32_epi16(o: __m256i, m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_mask_cvtusepi32_epi16(__m256i o, __mmask16 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtusepi32_epi8(o: __m128i, m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_mask_cvtusepi32_epi8(__m128i o, __mmask16 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtusepi32_storeu_epi16(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtusepi32_storeu_epi16(void* p, __mmask16 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtusepi32_storeu_epi8(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtusepi32_storeu_epi8(void* p, __mmask16 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtusepi64_epi16(o: __m128i, m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_mask_cvtusepi64_epi16(__m128i o, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtusepi64_epi32(o: __m256i, m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_mask_cvtusepi64_epi32(__m256i o, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtusepi64_epi8(o: __m128i, m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_mask_cvtusepi64_epi8(__m128i o, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtusepi64_storeu_epi16(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtusepi64_storeu_epi16(void* p, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtusepi64_storeu_epi32(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtusepi64_storeu_epi32(void* p, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_cvtusepi64_storeu_epi8(p: _Pointer, m: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_cvtusepi64_storeu_epi8(void* p, __mmask8 m, __m512i a) (AVX512F)"""
def _mm512_mask_div_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_div_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_mask_div_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_div_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_mask_div_round_pd(w: __m512d, u: _Number, m: __m512d, v: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_div_round_pd(__m512d w, __mmask8 u, __m512d m, __m512d v, int r) (AVX512F)"""
def _mm512_mask_div_round_ps(w: __m512, u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_div_round_ps(__m512 w, __mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_mask_expand_epi32(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_expand_epi32(__m512i w, __mmask16 u, __m512i a) (AVX512F)"""
def _mm512_mask_expand_epi64(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_expand_epi64(__m512i w, __mmask8 u, __m512i a) (AVX512F)"""
def _mm512_mask_expand_pd(w: __m512d, u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_expand_pd(__m512d w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_expand_ps(w: __m512, u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_mask_expand_ps(__m512 w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_expandloadu_epi32(w: __m512i, u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_mask_expandloadu_epi32(__m512i w, __mmask16 u, const void* p) (AVX512F)"""
def _mm512_mask_expandloadu_epi64(w: __m512i, u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_mask_expandloadu_epi64(__m512i w, __mmask8 u, const void* p) (AVX512F)"""
def _mm512_mask_expandloadu_pd(w: __m512d, u: _Number, p: _Pointer, /) -> __m512d:
    """__m512d _mm512_mask_expandloadu_pd(__m512d w, __mmask8 u, const void* p) (AVX512F)"""
def _mm512_mask_expandloadu_ps(w: __m512, u: _Number, p: _Pointer, /) -> __m512:
    """__m512 _mm512_mask_expandloadu_ps(__m512 w, __mmask16 u, const void* p) (AVX512F)"""
def _mm512_mask_extractf32x4_ps(w: __m128, u: _Number, a: __m512, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm512_mask_extractf32x4_ps(__m128 w, __mmask8 u, __m512 a, int imm) (AVX512F)"""
def _mm512_mask_extractf64x4_pd(w: __m256d, u: _Number, a: __m512d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm512_mask_extractf64x4_pd(__m256d w, __mmask8 u, __m512d a, int imm) (AVX512F)"""
def _mm512_mask_extracti32x4_epi32(w: __m128i, u: _Number, a: __m512i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm512_mask_extracti32x4_epi32(__m128i w, __mmask8 u, __m512i a, int imm) (AVX512F)"""
def _mm512_mask_extracti64x4_epi64(w: __m256i, u: _Number, a: __m512i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_mask_extracti64x4_epi64(__m256i w, __mmask8 u, __m512i a, int imm) (AVX512F)"""
def _mm512_mask_fixupimm_pd(a: __m512d, u: _Number, b: __m512d, c: __m512i, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_fixupimm_pd(__m512d a, __mmask8 u, __m512d b, __m512i c, int imm) (AVX512F)"""
def _mm512_mask_fixupimm_ps(a: __m512, u: _Number, b: __m512, c: __m512i, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_fixupimm_ps(__m512 a, __mmask16 u, __m512 b, __m512i c, int imm) (AVX512F)"""
def _mm512_mask_fixupimm_round_pd(a: __m512d, u: _Number, b: __m512d, c: __m512i, imm: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_fixupimm_round_pd(__m512d a, __mmask8 u, __m512d b, __m512i c, int imm, int r) (AVX512F)"""
def _mm512_mask_fixupimm_round_ps(a: __m512, u: _Number, b: __m512, c: __m512i, imm: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_fixupimm_round_ps(__m512 a, __mmask16 u, __m512 b, __m512i c, int imm, int r) (AVX512F)"""
def _mm512_mask_floor_pd(w: __m512d, u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_floor_pd(__m512d w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_floor_ps(w: __m512, u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_mask_floor_ps(__m512 w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_fmadd_pd(a: __m512d, u: _Number, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_fmadd_pd(__m512d a, __mmask8 u, __m512d b, __m512d c) (AVX512F)"""
def _mm512_mask_fmadd_ps(a: __m512, u: _Number, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_mask_fmadd_ps(__m512 a, __mmask16 u, __m512 b, __m512 c) (AVX512F)"""
def _mm512_mask_fmadd_round_pd(a: __m512d, u: _Number, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_fmadd_round_pd(__m512d a, __mmask8 u, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_mask_fmadd_round_ps(a: __m512, u: _Number, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_fmadd_round_ps(__m512 a, __mmask16 u, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_mask_fmaddsub_pd(a: __m512d, u: _Number, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_fmaddsub_pd(__m512d a, __mmask8 u, __m512d b, __m512d c) (AVX512F)"""
def _mm512_mask_fmaddsub_ps(a: __m512, u: _Number, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_mask_fmaddsub_ps(__m512 a, __mmask16 u, __m512 b, __m512 c) (AVX512F)"""
def _mm512_mask_fmaddsub_round_pd(a: __m512d, u: _Number, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_fmaddsub_round_pd(__m512d a, __mmask8 u, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_mask_fmaddsub_round_ps(a: __m512, u: _Number, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_fmaddsub_round_ps(__m512 a, __mmask16 u, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_mask_fmsub_pd(a: __m512d, u: _Number, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_fmsub_pd(__m512d a, __mmask8 u, __m512d b, __m512d c) (AVX512F)"""
def _mm512_mask_fmsub_ps(a: __m512, u: _Number, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_mask_fmsub_ps(__m512 a, __mmask16 u, __m512 b, __m512 c) (AVX512F)"""
def _mm512_mask_fmsub_round_pd(a: __m512d, u: _Number, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_fmsub_round_pd(__m512d a, __mmask8 u, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_mask_fmsub_round_ps(a: __m512, u: _Number, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_fmsub_round_ps(__m512 a, __mmask16 u, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_mask_fmsubadd_pd(a: __m512d, u: _Number, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_fmsubadd_pd(__m512d a, __mmask8 u, __m512d b, __m512d c) (AVX512F)"""
def _mm512_mask_fmsubadd_ps(a: __m512, u: _Number, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_mask_fmsubadd_ps(__m512 a, __mmask16 u, __m512 b, __m512 c) (AVX512F)"""
def _mm512_mask_fmsubadd_round_pd(a: __m512d, u: _Number, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_fmsubadd_round_pd(__m512d a, __mmask8 u, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_mask_fmsubadd_round_ps(a: __m512, u: _Number, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_fmsubadd_round_ps(__m512 a, __mmask16 u, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_mask_fnmadd_pd(a: __m512d, u: _Number, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_fnmadd_pd(__m512d a, __mmask8 u, __m512d b, __m512d c) (AVX512F)"""
def _mm512_mask_fnmadd_ps(a: __m512, u: _Number, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_mask_fnmadd_ps(__m512 a, __mmask16 u, __m512 b, __m512 c) (AVX512F)"""
def _mm512_mask_fnmadd_round_pd(a: __m512d, u: _Number, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_fnmadd_round_pd(__m512d a, __mmask8 u, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_mask_fnmadd_round_ps(a: __m512, u: _Number, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_fnmadd_round_ps(__m512 a, __mmask16 u, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_mask_fnmsub_pd(a: __m512d, u: _Number, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_fnmsub_pd(__m512d a, __mmask8 u, __m512d b, __m512d c) (AVX512F)"""
def _mm512_mask_fnmsub_ps(a: __m512, u: _Number, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_mask_fnmsub_ps(__m512 a, __mmask16 u, __m512 b, __m512 c) (AVX512F)"""
def _mm512_mask_fnmsub_round_pd(a: __m512d, u: _Number, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_fnmsub_round_pd(__m512d a, __mmask8 u, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_mask_fnmsub_round_ps(a: __m512, u: _Number, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_fnmsub_round_ps(__m512 a, __mmask16 u, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_mask_getexp_pd(w: __m512d, u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_getexp_pd(__m512d w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_getexp_ps(w: __m512, u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_mask_getexp_ps(__m512 w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_getexp_round_pd(w: __m512d, u: _Number, a: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_getexp_round_pd(__m512d w, __mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_mask_getexp_round_ps(w: __m512, u: _Number, a: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_getexp_round_ps(__m512 w, __mmask16 u, __m512 a, int r) (AVX512F)"""
def _mm512_mask_getmant_pd(w: __m512d, u: _Number, a: __m512d, b: SupportsIndex, c: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_getmant_pd(__m512d w, __mmask8 u, __m512d a, int b, int c) (AVX512F)"""
def _mm512_mask_getmant_ps(w: __m512, u: _Number, a: __m512, b: SupportsIndex, c: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_getmant_ps(__m512 w, __mmask16 u, __m512 a, int b, int c) (AVX512F)"""
def _mm512_mask_getmant_round_pd(w: __m512d, u: _Number, a: __m512d, b: SupportsIndex, c: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_getmant_round_pd(__m512d w, __mmask8 u, __m512d a, int b, int c, int r) (AVX512F)"""
def _mm512_mask_getmant_round_ps(w: __m512, u: _Number, a: __m512, b: SupportsIndex, c: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_getmant_round_ps(__m512 w, __mmask16 u, __m512 a, int b, int c, int r) (AVX512F)"""
def _mm512_mask_i32gather_epi32(v1_old: __m512i, mask: _Number, index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_i32gather_epi32(__m512i v1_old, __mmask16 mask, __m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_mask_i32gather_epi64(v1_old: __m512i, mask: _Number, index: __m256i, addr: _Pointer, scale: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_i32gather_epi64(__m512i v1_old, __mmask8 mask, __m256i index, const void* addr, int scale) (AVX512F)"""
def _mm512_mask_i32gather_pd(v1_old: __m512d, mask: _Number, index: __m256i, addr: _Pointer, scale: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_i32gather_pd(__m512d v1_old, __mmask8 mask, __m256i index, const void* addr, int scale) (AVX512F)"""
def _mm512_mask_i32gather_ps(v1_old: __m512, mask: _Number, index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_i32gather_ps(__m512 v1_old, __mmask16 mask, __m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_mask_i32logather_epi64(v1_old: __m512i, mask: _Number, index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_i32logather_epi64(__m512i v1_old, __mmask8 mask, __m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_mask_i32logather_pd(v1_old: __m512d, mask: _Number, index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_i32logather_pd(__m512d v1_old, __mmask8 mask, __m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_mask_i32loscatter_epi64(addr: _Pointer, mask: _Number, index: __m512i, v1: __m512i, scale: SupportsIndex, /) -> None:
    """void _mm512_mask_i32loscatter_epi64(void* addr, __mmask8 mask, __m512i index, __m512i v1, int scale) (AVX512F)"""
def _mm512_mask_i32loscatter_pd(addr: _Pointer, mask: _Number, index: __m512i, v1: __m512d, scale: SupportsIndex, /) -> None:
    """void _mm512_mask_i32loscatter_pd(void* addr, __mmask8 mask, __m512i index, __m512d v1, int scale) (AVX512F)"""
def _mm512_mask_i32scatter_epi32(addr: _Pointer, mask: _Number, index: __m512i, v1: __m512i, scale: SupportsIndex, /) -> None:
    """void _mm512_mask_i32scatter_epi32(void* addr, __mmask16 mask, __m512i index, __m512i v1, int scale) (AVX512F)"""
def _mm512_mask_i32scatter_epi64(addr: _Pointer, mask: _Number, index: __m256i, v1: __m512i, scale: SupportsIndex, /) -> None:
    """void _mm512_mask_i32scatter_epi64(void* addr, __mmask8 mask, __m256i index, __m512i v1, int scale) (AVX512F)"""
def _mm512_mask_i32scatter_pd(addr: _Pointer, mask: _Number, index: __m256i, v1: __m512d, scale: SupportsIndex, /) -> None:
    """void _mm512_mask_i32scatter_pd(void* addr, __mmask8 mask, __m256i index, __m512d v1, int scale) (AVX512F)"""
def _mm512_mask_i32scatter_ps(addr: _Pointer, mask: _Number, index: __m512i, v1: __m512, scale: SupportsIndex, /) -> None:
    """void _mm512_mask_i32scatter_ps(void* addr, __mmask16 mask, __m512i index, __m512 v1, int scale) (AVX512F)"""
def _mm512_mask_i64gather_epi32(v1_old: __m256i, mask: _Number, index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_mask_i64gather_epi32(__m256i v1_old, __mmask8 mask, __m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_mask_i64gather_epi64(v1_old: __m512i, mask: _Number, index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_i64gather_epi64(__m512i v1_old, __mmask8 mask, __m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_mask_i64gather_pd(v1_old: __m512d, mask: _Number, index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_i64gather_pd(__m512d v1_old, __mmask8 mask, __m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_mask_i64gather_ps(v1_old: __m256, mask: _Number, index: __m512i, addr: _Pointer, scale: SupportsIndex, /) -> __m256:
    """__m256 _mm512_mask_i64gather_ps(__m256 v1_old, __mmask8 mask, __m512i index, const void* addr, int scale) (AVX512F)"""
def _mm512_mask_i64scatter_epi32(addr: _Pointer, mask: _Number, index: __m512i, v1: __m256i, scale: SupportsIndex, /) -> None:
    """void _mm512_mask_i64scatter_epi32(void* addr, __mmask8 mask, __m512i index, __m256i v1, int scale) (AVX512F)"""
def _mm512_mask_i64scatter_epi64(addr: _Pointer, mask: _Number, index: __m512i, v1: __m512i, scale: SupportsIndex, /) -> None:
    """void _mm512_mask_i64scatter_epi64(void* addr, __mmask8 mask, __m512i index, __m512i v1, int scale) (AVX512F)"""
def _mm512_mask_i64scatter_pd(addr: _Pointer, mask: _Number, index: __m512i, v1: __m512d, scale: SupportsIndex, /) -> None:
    """void _mm512_mask_i64scatter_pd(void* addr, __mmask8 mask, __m512i index, __m512d v1, int scale) (AVX512F)"""
def _mm512_mask_i64scatter_ps(addr: _Pointer, mask: _Number, index: __m512i, v1: __m256, scale: SupportsIndex, /) -> None:
    """void _mm512_mask_i64scatter_ps(void* addr, __mmask8 mask, __m512i index, __m256 v1, int scale) (AVX512F)"""
def _mm512_mask_insertf32x4(a: __m512, b: _Number, c: __m512, d: __m128, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_insertf32x4(__m512 a, __mmask16 b, __m512 c, __m128 d, int imm) (AVX512F)"""
def _mm512_mask_insertf64x4(w: __m512d, u: _Number, a: __m512d, b: __m256d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_insertf64x4(__m512d w, __mmask8 u, __m512d a, __m256d b, int imm) (AVX512F)"""
def _mm512_mask_inserti32x4(a: __m512i, b: _Number, c: __m512i, d: __m128i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_inserti32x4(__m512i a, __mmask16 b, __m512i c, __m128i d, int imm) (AVX512F)"""
def _mm512_mask_inserti64x4(w: __m512i, u: _Number, a: __m512i, b: __m256i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_inserti64x4(__m512i w, __mmask8 u, __m512i a, __m256i b, int imm) (AVX512F)"""
def _mm512_mask_load_epi32(w: __m512i, u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_mask_load_epi32(__m512i w, __mmask16 u, const void* p) (AVX512F)"""
def _mm512_mask_load_epi64(w: __m512i, u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_mask_load_epi64(__m512i w, __mmask8 u, const void* p) (AVX512F)"""
def _mm512_mask_load_pd(w: __m512d, u: _Number, p: _Pointer, /) -> __m512d:
    """__m512d _mm512_mask_load_pd(__m512d w, __mmask8 u, const void* p) (AVX512F)"""
def _mm512_mask_load_ps(w: __m512, u: _Number, p: _Pointer, /) -> __m512:
    """__m512 _mm512_mask_load_ps(__m512 w, __mmask16 u, const void* p) (AVX512F)"""
def _mm512_mask_loadu_epi32(w: __m512i, u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_mask_loadu_epi32(__m512i w, __mmask16 u, const void* p) (AVX512F)"""
def _mm512_mask_loadu_epi64(w: __m512i, u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_mask_loadu_epi64(__m512i w, __mmask8 u, const void* p) (AVX512F)"""
def _mm512_mask_loadu_pd(w: __m512d, u: _Number, p: _Pointer, /) -> __m512d:
    """__m512d _mm512_mask_loadu_pd(__m512d w, __mmask8 u, const void* p) (AVX512F)"""
def _mm512_mask_loadu_ps(w: __m512, u: _Number, p: _Pointer, /) -> __m512:
    """__m512 _mm512_mask_loadu_ps(__m512 w, __mmask16 u, const void* p) (AVX512F)"""
def _mm512_mask_max_epi32(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_max_epi32(__m512i w, __mmask16 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_max_epi64(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_max_epi64(__m512i w, __mmask8 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_max_epu32(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_max_epu32(__m512i w, __mmask16 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_max_epu64(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_max_epu64(__m512i w, __mmask8 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_max_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_max_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_mask_max_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_max_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_mask_max_round_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_max_round_pd(__m512d w, __mmask8 u, __m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_mask_max_round_ps(w: __m512, u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_max_round_ps(__m512 w, __mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_mask_min_epi32(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_min_epi32(__m512i w, __mmask16 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_min_epi64(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_min_epi64(__m512i w, __mmask8 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_min_epu32(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_min_epu32(__m512i w, __mmask16 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_min_epu64(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_min_epu64(__m512i w, __mmask8 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_min_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_min_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_mask_min_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_min_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_mask_min_round_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_min_round_pd(__m512d w, __mmask8 u, __m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_mask_min_round_ps(w: __m512, u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_min_round_ps(__m512 w, __mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_mask_mov_epi32(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mov_epi32(__m512i w, __mmask16 u, __m512i a) (AVX512F)"""
def _mm512_mask_mov_epi64(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mov_epi64(__m512i w, __mmask8 u, __m512i a) (AVX512F)"""
def _mm512_mask_mov_pd(w: __m512d, u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_mov_pd(__m512d w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_mov_ps(w: __m512, u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_mask_mov_ps(__m512 w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_movedup_pd(w: __m512d, u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_movedup_pd(__m512d w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_movehdup_ps(w: __m512, u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_mask_movehdup_ps(__m512 w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_moveldup_ps(w: __m512, u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_mask_moveldup_ps(__m512 w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_mul_epi32(w: __m512i, m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mul_epi32(__m512i w, __mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_mul_epu32(w: __m512i, m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mul_epu32(__m512i w, __mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_mul_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_mul_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_mask_mul_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_mul_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_mask_mul_round_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_mul_round_pd(__m512d w, __mmask8 u, __m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_mask_mul_round_ps(w: __m512, u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_mul_round_ps(__m512 w, __mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_mask_mullo_epi32(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mullo_epi32(__m512i w, __mmask16 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_mullox_epi64(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_mullox_epi64(__m512i w, __mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_or_epi32(src: __m512i, k: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_or_epi32(__m512i src, __mmask16 k, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_or_epi64(src: __m512i, k: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_or_epi64(__m512i src, __mmask8 k, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_permute_pd(w: __m512d, u: _Number, x: __m512d, c: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_permute_pd(__m512d w, __mmask8 u, __m512d x, int c) (AVX512F)"""
def _mm512_mask_permute_ps(w: __m512, u: _Number, x: __m512, c: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_permute_ps(__m512 w, __mmask16 u, __m512 x, int c) (AVX512F)"""
def _mm512_mask_permutevar_epi32(w: __m512i, m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_permutevar_epi32(__m512i w, __mmask16 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_permutevar_pd(w: __m512d, u: _Number, a: __m512d, c: __m512i, /) -> __m512d:
    """__m512d _mm512_mask_permutevar_pd(__m512d w, __mmask8 u, __m512d a, __m512i c) (AVX512F)"""
def _mm512_mask_permutevar_ps(w: __m512, u: _Number, a: __m512, c: __m512i, /) -> __m512:
    """__m512 _mm512_mask_permutevar_ps(__m512 w, __mmask16 u, __m512 a, __m512i c) (AVX512F)"""
def _mm512_mask_permutex2var_epi32(a: __m512i, u: _Number, i: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_permutex2var_epi32(__m512i a, __mmask16 u, __m512i i, __m512i b) (AVX512F)"""
def _mm512_mask_permutex2var_epi64(a: __m512i, u: _Number, i: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_permutex2var_epi64(__m512i a, __mmask8 u, __m512i i, __m512i b) (AVX512F)"""
def _mm512_mask_permutex2var_pd(a: __m512d, u: _Number, i: __m512i, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_permutex2var_pd(__m512d a, __mmask8 u, __m512i i, __m512d b) (AVX512F)"""
def _mm512_mask_permutex2var_ps(a: __m512, u: _Number, i: __m512i, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_permutex2var_ps(__m512 a, __mmask16 u, __m512i i, __m512 b) (AVX512F)"""
def _mm512_mask_permutex_epi64(w: __m512i, m: _Number, x: __m512i, i: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_permutex_epi64(__m512i w, __mmask8 m, __m512i x, int i) (AVX512F)"""
def _mm512_mask_permutex_pd(w: __m512d, u: _Number, x: __m512d, m: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_permutex_pd(__m512d w, __mmask8 u, __m512d x, int m) (AVX512F)"""
def _mm512_mask_permutexvar_epi32(w: __m512i, m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_permutexvar_epi32(__m512i w, __mmask16 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_permutexvar_epi64(w: __m512i, m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_permutexvar_epi64(__m512i w, __mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_permutexvar_pd(w: __m512d, u: _Number, x: __m512i, y: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_permutexvar_pd(__m512d w, __mmask8 u, __m512i x, __m512d y) (AVX512F)"""
def _mm512_mask_permutexvar_ps(w: __m512, u: _Number, x: __m512i, y: __m512, /) -> __m512:
    """__m512 _mm512_mask_permutexvar_ps(__m512 w, __mmask16 u, __m512i x, __m512 y) (AVX512F)"""
def _mm512_mask_rcp14_pd(w: __m512d, u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_rcp14_pd(__m512d w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_rcp14_ps(w: __m512, u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_mask_rcp14_ps(__m512 w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_reduce_add_epi32(m: _Number, w: __m512i, /) -> Any:
    """int _mm512_mask_reduce_add_epi32(__mmask16 m, __m512i w) (AVX512F)"""
def _mm512_mask_reduce_add_epi64(m: _Number, w: __m512i, /) -> Any:
    """long long _mm512_mask_reduce_add_epi64(__mmask8 m, __m512i w) (AVX512F)"""
def _mm512_mask_reduce_add_pd(m: _Number, w: __m512d, /) -> Any:
    """double _mm512_mask_reduce_add_pd(__mmask8 m, __m512d w) (AVX512F)"""
def _mm512_mask_reduce_add_ps(m: _Number, w: __m512, /) -> Any:
    """float _mm512_mask_reduce_add_ps(__mmask16 m, __m512 w) (AVX512F)"""
def _mm512_mask_reduce_and_epi32(m: _Number, w: __m512i, /) -> Any:
    """int _mm512_mask_reduce_and_epi32(__mmask16 m, __m512i w) (AVX512F)"""
def _mm512_mask_reduce_and_epi64(m: _Number, w: __m512i, /) -> Any:
    """long long _mm512_mask_reduce_and_epi64(__mmask8 m, __m512i w) (AVX512F)"""
def _mm512_mask_reduce_max_epi32(m: _Number, v: __m512i, /) -> Any:
    """int _mm512_mask_reduce_max_epi32(__mmask16 m, __m512i v) (AVX512F)"""
def _mm512_mask_reduce_max_epi64(m: _Number, v: __m512i, /) -> Any:
    """long long _mm512_mask_reduce_max_epi64(__mmask8 m, __m512i v) (AVX512F)"""
def _mm512_mask_reduce_max_epu32(m: _Number, v: __m512i, /) -> Any:
    """unsigned int _mm512_mask_reduce_max_epu32(__mmask16 m, __m512i v) (AVX512F)"""
def _mm512_mask_reduce_max_epu64(m: _Number, v: __m512i, /) -> Any:
    """unsigned long long _mm512_mask_reduce_max_epu64(__mmask8 m, __m512i v) (AVX512F)"""
def _mm512_mask_reduce_max_pd(m: _Number, v: __m512d, /) -> Any:
    """double _mm512_mask_reduce_max_pd(__mmask8 m, __m512d v) (AVX512F)"""
def _mm512_mask_reduce_max_ps(m: _Number, v: __m512, /) -> Any:
    """float _mm512_mask_reduce_max_ps(__mmask16 m, __m512 v) (AVX512F)"""
def _mm512_mask_reduce_min_epi32(m: _Number, v: __m512i, /) -> Any:
    """int _mm512_mask_reduce_min_epi32(__mmask16 m, __m512i v) (AVX512F)"""
def _mm512_mask_reduce_min_epi64(m: _Number, v: __m512i, /) -> Any:
    """long long _mm512_mask_reduce_min_epi64(__mmask8 m, __m512i v) (AVX512F)"""
def _mm512_mask_reduce_min_epu32(m: _Number, v: __m512i, /) -> Any:
    """unsigned int _mm512_mask_reduce_min_epu32(__mmask16 m, __m512i v) (AVX512F)"""
def _mm512_mask_reduce_min_epu64(m: _Number, v: __m512i, /) -> Any:
    """unsigned long long _mm512_mask_reduce_min_epu64(__mmask8 m, __m512i v) (AVX512F)"""
def _mm512_mask_reduce_min_pd(m: _Number, v: __m512d, /) -> Any:
    """double _mm512_mask_reduce_min_pd(__mmask8 m, __m512d v) (AVX512F)"""
def _mm512_mask_reduce_min_ps(m: _Number, v: __m512, /) -> Any:
    """float _mm512_mask_reduce_min_ps(__mmask16 m, __m512 v) (AVX512F)"""
def _mm512_mask_reduce_mul_epi32(m: _Number, w: __m512i, /) -> Any:
    """int _mm512_mask_reduce_mul_epi32(__mmask16 m, __m512i w) (AVX512F)"""
def _mm512_mask_reduce_mul_epi64(m: _Number, w: __m512i, /) -> Any:
    """long long _mm512_mask_reduce_mul_epi64(__mmask8 m, __m512i w) (AVX512F)"""
def _mm512_mask_reduce_mul_pd(m: _Number, w: __m512d, /) -> Any:
    """double _mm512_mask_reduce_mul_pd(__mmask8 m, __m512d w) (AVX512F)"""
def _mm512_mask_reduce_mul_ps(m: _Number, w: __m512, /) -> Any:
    """float _mm512_mask_reduce_mul_ps(__mmask16 m, __m512 w) (AVX512F)"""
def _mm512_mask_reduce_or_epi32(m: _Number, w: __m512i, /) -> Any:
    """int _mm512_mask_reduce_or_epi32(__mmask16 m, __m512i w) (AVX512F)"""
def _mm512_mask_reduce_or_epi64(m: _Number, w: __m512i, /) -> Any:
    """long long _mm512_mask_reduce_or_epi64(__mmask8 m, __m512i w) (AVX512F)"""
def _mm512_mask_rol_epi32(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_rol_epi32(__m512i w, __mmask16 u, __m512i a, int b) (AVX512F)"""
def _mm512_mask_rol_epi64(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_rol_epi64(__m512i w, __mmask8 u, __m512i a, int b) (AVX512F)"""
def _mm512_mask_rolv_epi32(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_rolv_epi32(__m512i w, __mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_rolv_epi64(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_rolv_epi64(__m512i w, __mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_ror_epi32(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_ror_epi32(__m512i w, __mmask16 u, __m512i a, int b) (AVX512F)"""
def _mm512_mask_ror_epi64(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_ror_epi64(__m512i w, __mmask8 u, __m512i a, int b) (AVX512F)"""
def _mm512_mask_rorv_epi32(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_rorv_epi32(__m512i w, __mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_rorv_epi64(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_rorv_epi64(__m512i w, __mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_roundscale_pd(a: __m512d, b: _Number, c: __m512d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_roundscale_pd(__m512d a, __mmask8 b, __m512d c, int imm) (AVX512F)"""
def _mm512_mask_roundscale_ps(a: __m512, b: _Number, c: __m512, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_roundscale_ps(__m512 a, __mmask16 b, __m512 c, int imm) (AVX512F)"""
def _mm512_mask_roundscale_round_pd(a: __m512d, b: _Number, c: __m512d, imm: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_roundscale_round_pd(__m512d a, __mmask8 b, __m512d c, int imm, int r) (AVX512F)"""
def _mm512_mask_roundscale_round_ps(a: __m512, b: _Number, c: __m512, imm: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_roundscale_round_ps(__m512 a, __mmask16 b, __m512 c, int imm, int r) (AVX512F)"""
def _mm512_mask_rsqrt14_pd(w: __m512d, u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_rsqrt14_pd(__m512d w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_rsqrt14_ps(w: __m512, u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_mask_rsqrt14_ps(__m512 w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_scalef_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_scalef_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_mask_scalef_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_scalef_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_mask_scalef_round_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_scalef_round_pd(__m512d w, __mmask8 u, __m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_mask_scalef_round_ps(w: __m512, u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_scalef_round_ps(__m512 w, __mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_mask_set1_epi32(o: __m512i, m: _Number, a: _Number, /) -> __m512i:
    """__m512i _mm512_mask_set1_epi32(__m512i o, __mmask16 m, int a) (AVX512F)"""
def _mm512_mask_set1_epi64(o: __m512i, m: _Number, a: _Number, /) -> __m512i:
    """__m512i _mm512_mask_set1_epi64(__m512i o, __mmask8 m, long long a) (AVX512F)"""
def _mm512_mask_shuffle_epi32(w: __m512i, u: _Number, a: __m512i, mask: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_shuffle_epi32(__m512i w, __mmask16 u, __m512i a, int mask) (AVX512F)"""
def _mm512_mask_shuffle_f32x4(w: __m512, u: _Number, a: __m512, b: __m512, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_shuffle_f32x4(__m512 w, __mmask16 u, __m512 a, __m512 b, int imm) (AVX512F)"""
def _mm512_mask_shuffle_f64x2(w: __m512d, u: _Number, a: __m512d, b: __m512d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_shuffle_f64x2(__m512d w, __mmask8 u, __m512d a, __m512d b, int imm) (AVX512F)"""
def _mm512_mask_shuffle_i32x4(w: __m512i, u: _Number, a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_shuffle_i32x4(__m512i w, __mmask16 u, __m512i a, __m512i b, int imm) (AVX512F)"""
def _mm512_mask_shuffle_i64x2(w: __m512i, u: _Number, a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_shuffle_i64x2(__m512i w, __mmask8 u, __m512i a, __m512i b, int imm) (AVX512F)"""
def _mm512_mask_shuffle_pd(w: __m512d, u: _Number, m: __m512d, v: __m512d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_shuffle_pd(__m512d w, __mmask8 u, __m512d m, __m512d v, int imm) (AVX512F)"""
def _mm512_mask_shuffle_ps(w: __m512, u: _Number, m: __m512, v: __m512, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_shuffle_ps(__m512 w, __mmask16 u, __m512 m, __m512 v, int imm) (AVX512F)"""
def _mm512_mask_sll_epi32(w: __m512i, u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_sll_epi32(__m512i w, __mmask16 u, __m512i a, __m128i b) (AVX512F)"""
def _mm512_mask_sll_epi64(w: __m512i, u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_sll_epi64(__m512i w, __mmask8 u, __m512i a, __m128i b) (AVX512F)"""
def _mm512_mask_slli_epi32(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_slli_epi32(__m512i w, __mmask16 u, __m512i a, unsigned int b) (AVX512F)"""
def _mm512_mask_slli_epi64(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_slli_epi64(__m512i w, __mmask8 u, __m512i a, unsigned int b) (AVX512F)"""
def _mm512_mask_sllv_epi32(w: __m512i, u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_sllv_epi32(__m512i w, __mmask16 u, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_sllv_epi64(w: __m512i, u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_sllv_epi64(__m512i w, __mmask8 u, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_sqrt_pd(w: __m512d, u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_sqrt_pd(__m512d w, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_sqrt_ps(w: __m512, u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_mask_sqrt_ps(__m512 w, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_sqrt_round_pd(w: __m512d, u: _Number, a: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_sqrt_round_pd(__m512d w, __mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_mask_sqrt_round_ps(w: __m512, u: _Number, a: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_sqrt_round_ps(__m512 w, __mmask16 u, __m512 a, int r) (AVX512F)"""
def _mm512_mask_sra_epi32(w: __m512i, u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_sra_epi32(__m512i w, __mmask16 u, __m512i a, __m128i b) (AVX512F)"""
def _mm512_mask_sra_epi64(w: __m512i, u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_sra_epi64(__m512i w, __mmask8 u, __m512i a, __m128i b) (AVX512F)"""
def _mm512_mask_srai_epi32(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_srai_epi32(__m512i w, __mmask16 u, __m512i a, unsigned int b) (AVX512F)"""
def _mm512_mask_srai_epi64(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_srai_epi64(__m512i w, __mmask8 u, __m512i a, unsigned int b) (AVX512F)"""
def _mm512_mask_srav_epi32(w: __m512i, u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_srav_epi32(__m512i w, __mmask16 u, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_srav_epi64(w: __m512i, u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_srav_epi64(__m512i w, __mmask8 u, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_srl_epi32(w: __m512i, u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_srl_epi32(__m512i w, __mmask16 u, __m512i a, __m128i b) (AVX512F)"""
def _mm512_mask_srl_epi64(w: __m512i, u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_mask_srl_epi64(__m512i w, __mmask8 u, __m512i a, __m128i b) (AVX512F)"""
def _mm512_mask_srli_epi32(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_srli_epi32(__m512i w, __mmask16 u, __m512i a, unsigned int b) (AVX512F)"""
def _mm512_mask_srli_epi64(w: __m512i, u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_srli_epi64(__m512i w, __mmask8 u, __m512i a, unsigned int b) (AVX512F)"""
def _mm512_mask_srlv_epi32(w: __m512i, u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_srlv_epi32(__m512i w, __mmask16 u, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_srlv_epi64(w: __m512i, u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_srlv_epi64(__m512i w, __mmask8 u, __m512i x, __m512i y) (AVX512F)"""
def _mm512_mask_store_epi32(p: _Pointer, u: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_store_epi32(void* p, __mmask16 u, __m512i a) (AVX512F)"""
def _mm512_mask_store_epi64(p: _Pointer, u: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_store_epi64(void* p, __mmask8 u, __m512i a) (AVX512F)"""
def _mm512_mask_store_pd(p: _Pointer, u: _Number, a: __m512d, /) -> None:
    """void _mm512_mask_store_pd(void* p, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_store_ps(p: _Pointer, u: _Number, a: __m512, /) -> None:
    """void _mm512_mask_store_ps(void* p, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_storeu_epi32(p: _Pointer, u: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_storeu_epi32(void* p, __mmask16 u, __m512i a) (AVX512F)"""
def _mm512_mask_storeu_epi64(p: _Pointer, u: _Number, a: __m512i, /) -> None:
    """void _mm512_mask_storeu_epi64(void* p, __mmask8 u, __m512i a) (AVX512F)"""
def _mm512_mask_storeu_pd(p: _Pointer, u: _Number, a: __m512d, /) -> None:
    """void _mm512_mask_storeu_pd(void* p, __mmask8 u, __m512d a) (AVX512F)"""
def _mm512_mask_storeu_ps(p: _Pointer, u: _Number, a: __m512, /) -> None:
    """void _mm512_mask_storeu_ps(void* p, __mmask16 u, __m512 a) (AVX512F)"""
def _mm512_mask_sub_epi32(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_sub_epi32(__m512i w, __mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_sub_epi64(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_sub_epi64(__m512i w, __mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_sub_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_sub_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_mask_sub_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_sub_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_mask_sub_round_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mask_sub_round_pd(__m512d w, __mmask8 u, __m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_mask_sub_round_ps(w: __m512, u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mask_sub_round_ps(__m512 w, __mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_mask_ternarylogic_epi32(a: __m512i, u: _Number, b: __m512i, c: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_ternarylogic_epi32(__m512i a, __mmask16 u, __m512i b, __m512i c, int imm) (AVX512F)"""
def _mm512_mask_ternarylogic_epi64(a: __m512i, u: _Number, b: __m512i, c: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_ternarylogic_epi64(__m512i a, __mmask8 u, __m512i b, __m512i c, int imm) (AVX512F)"""
def _mm512_mask_test_epi32_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_test_epi32_mask(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_test_epi64_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_test_epi64_mask(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_testn_epi32_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask16 _mm512_mask_testn_epi32_mask(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_testn_epi64_mask(u: _Number, a: __m512i, b: __m512i, /) -> Any:
    """__mmask8 _mm512_mask_testn_epi64_mask(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_unpackhi_epi32(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_unpackhi_epi32(__m512i w, __mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_unpackhi_epi64(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_unpackhi_epi64(__m512i w, __mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_unpackhi_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_unpackhi_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_mask_unpackhi_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_unpackhi_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_mask_unpacklo_epi32(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_unpacklo_epi32(__m512i w, __mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_unpacklo_epi64(w: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_unpacklo_epi64(__m512i w, __mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_unpacklo_pd(w: __m512d, u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mask_unpacklo_pd(__m512d w, __mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_mask_unpacklo_ps(w: __m512, u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mask_unpacklo_ps(__m512 w, __mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_mask_xor_epi32(src: __m512i, k: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_xor_epi32(__m512i src, __mmask16 k, __m512i a, __m512i b) (AVX512F)"""
def _mm512_mask_xor_epi64(src: __m512i, k: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_xor_epi64(__m512i src, __mmask8 k, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_abs_epi32(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_abs_epi32(__mmask16 u, __m512i a) (AVX512F)"""
def _mm512_maskz_abs_epi64(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_abs_epi64(__mmask8 u, __m512i a) (AVX512F)"""
def _mm512_maskz_add_epi32(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_add_epi32(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_add_epi64(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_add_epi64(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_add_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_add_pd(__mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_maskz_add_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_add_ps(__mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_maskz_add_round_pd(u: _Number, a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_add_round_pd(__mmask8 u, __m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_maskz_add_round_ps(u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_add_round_ps(__mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_maskz_alignr_epi32(u: _Number, a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_alignr_epi32(__mmask16 u, __m512i a, __m512i b, int imm) (AVX512F)"""
def _mm512_maskz_alignr_epi64(u: _Number, a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_alignr_epi64(__mmask8 u, __m512i a, __m512i b, int imm) (AVX512F)"""
def _mm512_maskz_and_epi32(k: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_and_epi32(__mmask16 k, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_and_epi64(k: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_and_epi64(__mmask8 k, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_andnot_epi32(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_andnot_epi32(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_andnot_epi64(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_andnot_epi64(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_broadcast_f32x4(m: _Number, a: __m128, /) -> __m512:
    """__m512 _mm512_maskz_broadcast_f32x4(__mmask16 m, __m128 a) (AVX512F)"""
def _mm512_maskz_broadcast_f64x4(m: _Number, a: __m256d, /) -> __m512d:
    """__m512d _mm512_maskz_broadcast_f64x4(__mmask8 m, __m256d a) (AVX512F)"""
def _mm512_maskz_broadcast_i32x4(m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_broadcast_i32x4(__mmask16 m, __m128i a) (AVX512F)"""
def _mm512_maskz_broadcast_i64x4(m: _Number, a: __m256i, /) -> __m512i:
    """__m512i _mm512_maskz_broadcast_i64x4(__mmask8 m, __m256i a) (AVX512F)"""
def _mm512_maskz_broadcastd_epi32(m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_broadcastd_epi32(__mmask16 m, __m128i a) (AVX512F)"""
def _mm512_maskz_broadcastq_epi64(m: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_broadcastq_epi64(__mmask8 m, __m128i a) (AVX512F)"""
def _mm512_maskz_broadcastsd_pd(m: _Number, a: __m128d, /) -> __m512d:
    """__m512d _mm512_maskz_broadcastsd_pd(__mmask8 m, __m128d a) (AVX512F)"""
def _mm512_maskz_broadcastss_ps(m: _Number, a: __m128, /) -> __m512:
    """__m512 _mm512_maskz_broadcastss_ps(__mmask16 m, __m128 a) (AVX512F)"""
def _mm512_maskz_compress_epi32(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_compress_epi32(__mmask16 u, __m512i a) (AVX512F)"""
def _mm512_maskz_compress_epi64(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_compress_epi64(__mmask8 u, __m512i a) (AVX512F)"""
def _mm512_maskz_compress_pd(u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_compress_pd(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_compress_ps(u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_maskz_compress_ps(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_cvt_roundepi32_ps(u: _Number, a: __m512i, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_cvt_roundepi32_ps(__mmask16 u, __m512i a, int r) (AVX512F)"""
def _mm512_maskz_cvt_roundepu32_ps(u: _Number, a: __m512i, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_cvt_roundepu32_ps(__mmask16 u, __m512i a, int r) (AVX512F)"""
def _mm512_maskz_cvt_roundpd_epi32(u: _Number, a: __m512d, r: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_maskz_cvt_roundpd_epi32(__mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_maskz_cvt_roundpd_epu32(u: _Number, a: __m512d, r: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_maskz_cvt_roundpd_epu32(__mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_maskz_cvt_roundpd_ps(u: _Number, a: __m512d, r: SupportsIndex, /) -> __m256:
    """__m256 _mm512_maskz_cvt_roundpd_ps(__mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_maskz_cvt_roundph_ps(u: _Number, a: __m256i, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_cvt_roundph_ps(__mmask16 u, __m256i a, int r) (AVX512F)"""
def _mm512_maskz_cvt_roundps_epi32(u: _Number, a: __m512, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_cvt_roundps_epi32(__mmask16 u, __m512 a, int r) (AVX512F)"""
def _mm512_maskz_cvt_roundps_epu32(u: _Number, a: __m512, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_cvt_roundps_epu32(__mmask16 u, __m512 a, int r) (AVX512F)"""
def _mm512_maskz_cvt_roundps_pd(u: _Number, a: __m256, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_cvt_roundps_pd(__mmask8 u, __m256 a, int r) (AVX512F)"""
def _mm512_maskz_cvt_roundps_ph(w: _Number, a: __m512, i: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_maskz_cvt_roundps_ph(__mmask16 w, __m512 a, int i) (AVX512F)"""
def _mm512_maskz_cvtepi16_epi32(u: _Number, a: __m256i, /) -> __m512i:
    """__m512i _mm512_maskz_cvtepi16_epi32(__mmask16 u, __m256i a) (AVX512F)"""
def _mm512_maskz_cvtepi16_epi64(u: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_cvtepi16_epi64(__mmask8 u, __m128i a) (AVX512F)"""
def _mm512_maskz_cvtepi32_epi16(m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_maskz_cvtepi32_epi16(__mmask16 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtepi32_epi64(u: _Number, x: __m256i, /) -> __m512i:
    """__m512i _mm512_maskz_cvtepi32_epi64(__mmask8 u, __m256i x) (AVX512F)"""
def _mm512_maskz_cvtepi32_epi8(m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_maskz_cvtepi32_epi8(__mmask16 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtepi32_pd(u: _Number, a: __m256i, /) -> __m512d:
    """__m512d _mm512_maskz_cvtepi32_pd(__mmask8 u, __m256i a) (AVX512F)"""
def _mm512_maskz_cvtepi32_ps(u: _Number, a: __m512i, /) -> __m512:
    """__m512 _mm512_maskz_cvtepi32_ps(__mmask16 u, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtepi64_epi16(m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_maskz_cvtepi64_epi16(__mmask8 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtepi64_epi32(m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_maskz_cvtepi64_epi32(__mmask8 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtepi64_epi8(m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_maskz_cvtepi64_epi8(__mmask8 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtepi8_epi32(u: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_cvtepi8_epi32(__mmask16 u, __m128i a) (AVX512F)"""
def _mm512_maskz_cvtepi8_epi64(u: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_cvtepi8_epi64(__mmask8 u, __m128i a) (AVX512F)"""
def _mm512_maskz_cvtepu16_epi32(u: _Number, a: __m256i, /) -> __m512i:
    """__m512i _mm512_maskz_cvtepu16_epi32(__mmask16 u, __m256i a) (AVX512F)"""
def _mm512_maskz_cvtepu16_epi64(u: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_cvtepu16_epi64(__mmask8 u, __m128i a) (AVX512F)"""
def _mm512_maskz_cvtepu32_epi64(u: _Number, x: __m256i, /) -> __m512i:
    """__m512i _mm512_maskz_cvtepu32_epi64(__mmask8 u, __m256i x) (AVX512F)"""
def _mm512_maskz_cvtepu32_pd(u: _Number, a: __m256i, /) -> __m512d:
    """__m512d _mm512_maskz_cvtepu32_pd(__mmask8 u, __m256i a) (AVX512F)"""
def _mm512_maskz_cvtepu32_ps(u: _Number, a: __m512i, /) -> __m512:
    """__m512 _mm512_maskz_cvtepu32_ps(__mmask16 u, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtepu8_epi32(u: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_cvtepu8_epi32(__mmask16 u, __m128i a) (AVX512F)"""
def _mm512_maskz_cvtepu8_epi64(u: _Number, a: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_cvtepu8_epi64(__mmask8 u, __m128i a) (AVX512F)"""
def _mm512_maskz_cvtpd_epi32(u: _Number, a: __m512d, /) -> __m256i:
    """__m256i _mm512_maskz_cvtpd_epi32(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_cvtpd_epu32(u: _Number, a: __m512d, /) -> __m256i:
    """__m256i _mm512_maskz_cvtpd_epu32(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_cvtpd_ps(u: _Number, a: __m512d, /) -> __m256:
    """__m256 _mm512_maskz_cvtpd_ps(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_cvtph_ps(u: _Number, a: __m256i, /) -> __m512:
    """__m512 _mm512_maskz_cvtph_ps(__mmask16 u, __m256i a) (AVX512F)"""
def _mm512_maskz_cvtps_epi32(u: _Number, a: __m512, /) -> __m512i:
    """__m512i _mm512_maskz_cvtps_epi32(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_cvtps_epu32(u: _Number, a: __m512, /) -> __m512i:
    """__m512i _mm512_maskz_cvtps_epu32(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_cvtps_pd(u: _Number, a: __m256, /) -> __m512d:
    """__m512d _mm512_maskz_cvtps_pd(__mmask8 u, __m256 a) (AVX512F)"""
def _mm512_maskz_cvtps_ph(w: _Number, a: __m512, i: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_maskz_cvtps_ph(__mmask16 w, __m512 a, int i) (AVX512F)"""
def _mm512_maskz_cvtsepi32_epi16(m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_maskz_cvtsepi32_epi16(__mmask16 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtsepi32_epi8(m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_maskz_cvtsepi32_epi8(__mmask16 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtsepi64_epi16(m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_maskz_cvtsepi64_epi16(__mmask8 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtsepi64_epi32(m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_maskz_cvtsepi64_epi32(__mmask8 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtsepi64_epi8(m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_maskz_cvtsepi64_epi8(__mmask8 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtt_roundpd_epi32(u: _Number, a: __m512d, r: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_maskz_cvtt_roundpd_epi32(__mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_maskz_cvtt_roundpd_epu32(u: _Number, a: __m512d, r: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_maskz_cvtt_roundpd_epu32(__mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_maskz_cvtt_roundps_epi32(u: _Number, a: __m512, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_cvtt_roundps_epi32(__mmask16 u, __m512 a, int r) (AVX512F)"""
def _mm512_maskz_cvtt_roundps_epu32(u: _Number, a: __m512, r: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_cvtt_roundps_epu32(__mmask16 u, __m512 a, int r) (AVX512F)"""
def _mm512_maskz_cvttpd_epi32(u: _Number, a: __m512d, /) -> __m256i:
    """__m256i _mm512_maskz_cvttpd_epi32(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_cvttpd_epu32(u: _Number, a: __m512d, /) -> __m256i:
    """__m256i _mm512_maskz_cvttpd_epu32(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_cvttps_epi32(u: _Number, a: __m512, /) -> __m512i:
    """__m512i _mm512_maskz_cvttps_epi32(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_cvttps_epu32(u: _Number, a: __m512, /) -> __m512i:
    """__m512i _mm512_maskz_cvttps_epu32(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_cvtusepi32_epi16(m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_maskz_cvtusepi32_epi16(__mmask16 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtusepi32_epi8(m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_maskz_cvtusepi32_epi8(__mmask16 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtusepi64_epi16(m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_maskz_cvtusepi64_epi16(__mmask8 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtusepi64_epi32(m: _Number, a: __m512i, /) -> __m256i:
    """__m256i _mm512_maskz_cvtusepi64_epi32(__mmask8 m, __m512i a) (AVX512F)"""
def _mm512_maskz_cvtusepi64_epi8(m: _Number, a: __m512i, /) -> __m128i:
    """__m128i _mm512_maskz_cvtusepi64_epi8(__mmask8 m, __m512i a) (AVX512F)"""
def _mm512_maskz_div_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_div_pd(__mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_maskz_div_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_div_ps(__mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_maskz_div_round_pd(u: _Number, m: __m512d, v: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_div_round_pd(__mmask8 u, __m512d m, __m512d v, int r) (AVX512F)"""
def _mm512_maskz_div_round_ps(u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_div_round_ps(__mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_maskz_expand_epi32(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_expand_epi32(__mmask16 u, __m512i a) (AVX512F)"""
def _mm512_maskz_expand_epi64(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_expand_epi64(__mmask8 u, __m512i a) (AVX512F)"""
def _mm512_maskz_expand_pd(u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_expand_pd(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_expand_ps(u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_maskz_expand_ps(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_expandloadu_epi32(u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_maskz_expandloadu_epi32(__mmask16 u, const void* p) (AVX512F)"""
def _mm512_maskz_expandloadu_epi64(u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_maskz_expandloadu_epi64(__mmask8 u, const void* p) (AVX512F)"""
def _mm512_maskz_expandloadu_pd(u: _Number, p: _Pointer, /) -> __m512d:
    """__m512d _mm512_maskz_expandloadu_pd(__mmask8 u, const void* p) (AVX512F)"""
def _mm512_maskz_expandloadu_ps(u: _Number, p: _Pointer, /) -> __m512:
    """__m512 _mm512_maskz_expandloadu_ps(__mmask16 u, const void* p) (AVX512F)"""
def _mm512_maskz_extractf32x4_ps(u: _Number, a: __m512, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm512_maskz_extractf32x4_ps(__mmask8 u, __m512 a, int imm) (AVX512F)"""
def _mm512_maskz_extractf64x4_pd(u: _Number, a: __m512d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm512_maskz_extractf64x4_pd(__mmask8 u, __m512d a, int imm) (AVX512F)"""
def _mm512_maskz_extracti32x4_epi32(u: _Number, a: __m512i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm512_maskz_extracti32x4_epi32(__mmask8 u, __m512i a, int imm) (AVX512F)"""
def _mm512_maskz_extracti64x4_epi64(u: _Number, a: __m512i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm512_maskz_extracti64x4_epi64(__mmask8 u, __m512i a, int imm) (AVX512F)"""
def _mm512_maskz_fixupimm_pd(u: _Number, a: __m512d, b: __m512d, c: __m512i, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_fixupimm_pd(__mmask8 u, __m512d a, __m512d b, __m512i c, int imm) (AVX512F)"""
def _mm512_maskz_fixupimm_ps(u: _Number, a: __m512, b: __m512, c: __m512i, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_fixupimm_ps(__mmask16 u, __m512 a, __m512 b, __m512i c, int imm) (AVX512F)"""
def _mm512_maskz_fixupimm_round_pd(u: _Number, a: __m512d, b: __m512d, c: __m512i, imm: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_fixupimm_round_pd(__mmask8 u, __m512d a, __m512d b, __m512i c, int imm, int r) (AVX512F)"""
def _mm512_maskz_fixupimm_round_ps(u: _Number, a: __m512, b: __m512, c: __m512i, imm: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_fixupimm_round_ps(__mmask16 u, __m512 a, __m512 b, __m512i c, int imm, int r) (AVX512F)"""
def _mm512_maskz_fmadd_pd(u: _Number, a: __m512d, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_fmadd_pd(__mmask8 u, __m512d a, __m512d b, __m512d c) (AVX512F)"""
def _mm512_maskz_fmadd_ps(u: _Number, a: __m512, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_maskz_fmadd_ps(__mmask16 u, __m512 a, __m512 b, __m512 c) (AVX512F)"""
def _mm512_maskz_fmadd_round_pd(u: _Number, a: __m512d, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_fmadd_round_pd(__mmask8 u, __m512d a, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_maskz_fmadd_round_ps(u: _Number, a: __m512, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_fmadd_round_ps(__mmask16 u, __m512 a, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_maskz_fmaddsub_pd(u: _Number, a: __m512d, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_fmaddsub_pd(__mmask8 u, __m512d a, __m512d b, __m512d c) (AVX512F)"""
def _mm512_maskz_fmaddsub_ps(u: _Number, a: __m512, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_maskz_fmaddsub_ps(__mmask16 u, __m512 a, __m512 b, __m512 c) (AVX512F)"""
def _mm512_maskz_fmaddsub_round_pd(u: _Number, a: __m512d, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_fmaddsub_round_pd(__mmask8 u, __m512d a, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_maskz_fmaddsub_round_ps(u: _Number, a: __m512, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_fmaddsub_round_ps(__mmask16 u, __m512 a, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_maskz_fmsub_pd(u: _Number, a: __m512d, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_fmsub_pd(__mmask8 u, __m512d a, __m512d b, __m512d c) (AVX512F)"""
def _mm512_maskz_fmsub_ps(u: _Number, a: __m512, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_maskz_fmsub_ps(__mmask16 u, __m512 a, __m512 b, __m512 c) (AVX512F)"""
def _mm512_maskz_fmsub_round_pd(u: _Number, a: __m512d, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_fmsub_round_pd(__mmask8 u, __m512d a, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_maskz_fmsub_round_ps(u: _Number, a: __m512, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_fmsub_round_ps(__mmask16 u, __m512 a, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_maskz_fmsubadd_pd(u: _Number, a: __m512d, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_fmsubadd_pd(__mmask8 u, __m512d a, __m512d b, __m512d c) (AVX512F)"""
def _mm512_maskz_fmsubadd_ps(u: _Number, a: __m512, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_maskz_fmsubadd_ps(__mmask16 u, __m512 a, __m512 b, __m512 c) (AVX512F)"""
def _mm512_maskz_fmsubadd_round_pd(u: _Number, a: __m512d, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_fmsubadd_round_pd(__mmask8 u, __m512d a, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_maskz_fmsubadd_round_ps(u: _Number, a: __m512, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_fmsubadd_round_ps(__mmask16 u, __m512 a, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_maskz_fnmadd_pd(u: _Number, a: __m512d, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_fnmadd_pd(__mmask8 u, __m512d a, __m512d b, __m512d c) (AVX512F)"""
def _mm512_maskz_fnmadd_ps(u: _Number, a: __m512, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_maskz_fnmadd_ps(__mmask16 u, __m512 a, __m512 b, __m512 c) (AVX512F)"""
def _mm512_maskz_fnmadd_round_pd(u: _Number, a: __m512d, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_fnmadd_round_pd(__mmask8 u, __m512d a, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_maskz_fnmadd_round_ps(u: _Number, a: __m512, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_fnmadd_round_ps(__mmask16 u, __m512 a, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_maskz_fnmsub_pd(u: _Number, a: __m512d, b: __m512d, c: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_fnmsub_pd(__mmask8 u, __m512d a, __m512d b, __m512d c) (AVX512F)"""
def _mm512_maskz_fnmsub_ps(u: _Number, a: __m512, b: __m512, c: __m512, /) -> __m512:
    """__m512 _mm512_maskz_fnmsub_ps(__mmask16 u, __m512 a, __m512 b, __m512 c) (AVX512F)"""
def _mm512_maskz_fnmsub_round_pd(u: _Number, a: __m512d, b: __m512d, c: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_fnmsub_round_pd(__mmask8 u, __m512d a, __m512d b, __m512d c, int r) (AVX512F)"""
def _mm512_maskz_fnmsub_round_ps(u: _Number, a: __m512, b: __m512, c: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_fnmsub_round_ps(__mmask16 u, __m512 a, __m512 b, __m512 c, int r) (AVX512F)"""
def _mm512_maskz_getexp_pd(u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_getexp_pd(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_getexp_ps(u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_maskz_getexp_ps(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_getexp_round_pd(u: _Number, a: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_getexp_round_pd(__mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_maskz_getexp_round_ps(u: _Number, a: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_getexp_round_ps(__mmask16 u, __m512 a, int r) (AVX512F)"""
def _mm512_maskz_getmant_pd(u: _Number, a: __m512d, b: SupportsIndex, c: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_getmant_pd(__mmask8 u, __m512d a, int b, int c) (AVX512F)"""
def _mm512_maskz_getmant_ps(u: _Number, a: __m512, b: SupportsIndex, c: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_getmant_ps(__mmask16 u, __m512 a, int b, int c) (AVX512F)"""
def _mm512_maskz_getmant_round_pd(u: _Number, a: __m512d, b: SupportsIndex, c: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_getmant_round_pd(__mmask8 u, __m512d a, int b, int c, int r) (AVX512F)"""
def _mm512_maskz_getmant_round_ps(u: _Number, a: __m512, b: SupportsIndex, c: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_getmant_round_ps(__mmask16 u, __m512 a, int b, int c, int r) (AVX512F)"""
def _mm512_maskz_insertf32x4(b: _Number, c: __m512, d: __m128, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_insertf32x4(__mmask16 b, __m512 c, __m128 d, int imm) (AVX512F)"""
def _mm512_maskz_insertf64x4(u: _Number, a: __m512d, b: __m256d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_insertf64x4(__mmask8 u, __m512d a, __m256d b, int imm) (AVX512F)"""
def _mm512_maskz_inserti32x4(b: _Number, c: __m512i, d: __m128i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_inserti32x4(__mmask16 b, __m512i c, __m128i d, int imm) (AVX512F)"""
def _mm512_maskz_inserti64x4(u: _Number, a: __m512i, b: __m256i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_inserti64x4(__mmask8 u, __m512i a, __m256i b, int imm) (AVX512F)"""
def _mm512_maskz_load_epi32(u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_maskz_load_epi32(__mmask16 u, const void* p) (AVX512F)"""
def _mm512_maskz_load_epi64(u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_maskz_load_epi64(__mmask8 u, const void* p) (AVX512F)"""
def _mm512_maskz_load_pd(u: _Number, p: _Pointer, /) -> __m512d:
    """__m512d _mm512_maskz_load_pd(__mmask8 u, const void* p) (AVX512F)"""
def _mm512_maskz_load_ps(u: _Number, p: _Pointer, /) -> __m512:
    """__m512 _mm512_maskz_load_ps(__mmask16 u, const void* p) (AVX512F)"""
def _mm512_maskz_loadu_epi32(u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_maskz_loadu_epi32(__mmask16 u, const void* p) (AVX512F)"""
def _mm512_maskz_loadu_epi64(u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_maskz_loadu_epi64(__mmask8 u, const void* p) (AVX512F)"""
def _mm512_maskz_loadu_pd(u: _Number, p: _Pointer, /) -> __m512d:
    """__m512d _mm512_maskz_loadu_pd(__mmask8 u, const void* p) (AVX512F)"""
def _mm512_maskz_loadu_ps(u: _Number, p: _Pointer, /) -> __m512:
    """__m512 _mm512_maskz_loadu_ps(__mmask16 u, const void* p) (AVX512F)"""
def _mm512_maskz_max_epi32(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_max_epi32(__mmask16 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_max_epi64(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_max_epi64(__mmask8 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_max_epu32(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_max_epu32(__mmask16 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_max_epu64(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_max_epu64(__mmask8 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_max_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_max_pd(__mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_maskz_max_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_max_ps(__mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_maskz_max_round_pd(u: _Number, a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_max_round_pd(__mmask8 u, __m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_maskz_max_round_ps(u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_max_round_ps(__mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_maskz_min_epi32(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_min_epi32(__mmask16 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_min_epi64(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_min_epi64(__mmask8 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_min_epu32(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_min_epu32(__mmask16 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_min_epu64(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_min_epu64(__mmask8 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_min_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_min_pd(__mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_maskz_min_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_min_ps(__mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_maskz_min_round_pd(u: _Number, a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_min_round_pd(__mmask8 u, __m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_maskz_min_round_ps(u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_min_round_ps(__mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_maskz_mov_epi32(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_mov_epi32(__mmask16 u, __m512i a) (AVX512F)"""
def _mm512_maskz_mov_epi64(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_mov_epi64(__mmask8 u, __m512i a) (AVX512F)"""
def _mm512_maskz_mov_pd(u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_mov_pd(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_mov_ps(u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_maskz_mov_ps(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_movedup_pd(u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_movedup_pd(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_movehdup_ps(u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_maskz_movehdup_ps(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_moveldup_ps(u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_maskz_moveldup_ps(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_mul_epi32(m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_mul_epi32(__mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_maskz_mul_epu32(m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_mul_epu32(__mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_maskz_mul_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_mul_pd(__mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_maskz_mul_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_mul_ps(__mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_maskz_mul_round_pd(u: _Number, a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_mul_round_pd(__mmask8 u, __m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_maskz_mul_round_ps(u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_mul_round_ps(__mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_maskz_mullo_epi32(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_mullo_epi32(__mmask16 m, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_or_epi32(k: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_or_epi32(__mmask16 k, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_or_epi64(k: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_or_epi64(__mmask8 k, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_permute_pd(u: _Number, x: __m512d, c: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_permute_pd(__mmask8 u, __m512d x, int c) (AVX512F)"""
def _mm512_maskz_permute_ps(u: _Number, x: __m512, c: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_permute_ps(__mmask16 u, __m512 x, int c) (AVX512F)"""
def _mm512_maskz_permutevar_pd(u: _Number, a: __m512d, c: __m512i, /) -> __m512d:
    """__m512d _mm512_maskz_permutevar_pd(__mmask8 u, __m512d a, __m512i c) (AVX512F)"""
def _mm512_maskz_permutevar_ps(u: _Number, a: __m512, c: __m512i, /) -> __m512:
    """__m512 _mm512_maskz_permutevar_ps(__mmask16 u, __m512 a, __m512i c) (AVX512F)"""
def _mm512_maskz_permutex2var_epi32(u: _Number, a: __m512i, i: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_permutex2var_epi32(__mmask16 u, __m512i a, __m512i i, __m512i b) (AVX512F)"""
def _mm512_maskz_permutex2var_epi64(u: _Number, a: __m512i, i: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_permutex2var_epi64(__mmask8 u, __m512i a, __m512i i, __m512i b) (AVX512F)"""
def _mm512_maskz_permutex2var_pd(u: _Number, a: __m512d, i: __m512i, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_permutex2var_pd(__mmask8 u, __m512d a, __m512i i, __m512d b) (AVX512F)"""
def _mm512_maskz_permutex2var_ps(u: _Number, a: __m512, i: __m512i, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_permutex2var_ps(__mmask16 u, __m512 a, __m512i i, __m512 b) (AVX512F)"""
def _mm512_maskz_permutex_epi64(m: _Number, x: __m512i, i: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_permutex_epi64(__mmask8 m, __m512i x, int i) (AVX512F)"""
def _mm512_maskz_permutex_pd(u: _Number, x: __m512d, m: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_permutex_pd(__mmask8 u, __m512d x, int m) (AVX512F)"""
def _mm512_maskz_permutexvar_epi32(m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_permutexvar_epi32(__mmask16 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_maskz_permutexvar_epi64(m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_permutexvar_epi64(__mmask8 m, __m512i x, __m512i y) (AVX512F)"""
def _mm512_maskz_permutexvar_pd(u: _Number, x: __m512i, y: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_permutexvar_pd(__mmask8 u, __m512i x, __m512d y) (AVX512F)"""
def _mm512_maskz_permutexvar_ps(u: _Number, x: __m512i, y: __m512, /) -> __m512:
    """__m512 _mm512_maskz_permutexvar_ps(__mmask16 u, __m512i x, __m512 y) (AVX512F)"""
def _mm512_maskz_rcp14_pd(u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_rcp14_pd(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_rcp14_ps(u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_maskz_rcp14_ps(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_rol_epi32(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_rol_epi32(__mmask16 u, __m512i a, int b) (AVX512F)"""
def _mm512_maskz_rol_epi64(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_rol_epi64(__mmask8 u, __m512i a, int b) (AVX512F)"""
def _mm512_maskz_rolv_epi32(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_rolv_epi32(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_rolv_epi64(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_rolv_epi64(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_ror_epi32(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_ror_epi32(__mmask16 u, __m512i a, int b) (AVX512F)"""
def _mm512_maskz_ror_epi64(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_ror_epi64(__mmask8 u, __m512i a, int b) (AVX512F)"""
def _mm512_maskz_rorv_epi32(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_rorv_epi32(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_rorv_epi64(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_rorv_epi64(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_roundscale_pd(a: _Number, b: __m512d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_roundscale_pd(__mmask8 a, __m512d b, int imm) (AVX512F)"""
def _mm512_maskz_roundscale_ps(a: _Number, b: __m512, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_roundscale_ps(__mmask16 a, __m512 b, int imm) (AVX512F)"""
def _mm512_maskz_roundscale_round_pd(a: _Number, b: __m512d, imm: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_roundscale_round_pd(__mmask8 a, __m512d b, int imm, int r) (AVX512F)"""
def _mm512_maskz_roundscale_round_ps(a: _Number, b: __m512, imm: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_roundscale_round_ps(__mmask16 a, __m512 b, int imm, int r) (AVX512F)"""
def _mm512_maskz_rsqrt14_pd(u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_rsqrt14_pd(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_rsqrt14_ps(u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_maskz_rsqrt14_ps(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_scalef_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_scalef_pd(__mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_maskz_scalef_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_scalef_ps(__mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_maskz_scalef_round_pd(u: _Number, a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_scalef_round_pd(__mmask8 u, __m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_maskz_scalef_round_ps(u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_scalef_round_ps(__mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_maskz_set1_epi32(m: _Number, a: _Number, /) -> __m512i:
    """__m512i _mm512_maskz_set1_epi32(__mmask16 m, int a) (AVX512F)"""
def _mm512_maskz_set1_epi64(m: _Number, a: _Number, /) -> __m512i:
    """__m512i _mm512_maskz_set1_epi64(__mmask8 m, long long a) (AVX512F)"""
def _mm512_maskz_shuffle_epi32(u: _Number, a: __m512i, mask: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_shuffle_epi32(__mmask16 u, __m512i a, int mask) (AVX512F)"""
def _mm512_maskz_shuffle_f32x4(u: _Number, a: __m512, b: __m512, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_shuffle_f32x4(__mmask16 u, __m512 a, __m512 b, int imm) (AVX512F)"""
def _mm512_maskz_shuffle_f64x2(u: _Number, a: __m512d, b: __m512d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_shuffle_f64x2(__mmask8 u, __m512d a, __m512d b, int imm) (AVX512F)"""
def _mm512_maskz_shuffle_i32x4(u: _Number, a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_shuffle_i32x4(__mmask16 u, __m512i a, __m512i b, int imm) (AVX512F)"""
def _mm512_maskz_shuffle_i64x2(u: _Number, a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_shuffle_i64x2(__mmask8 u, __m512i a, __m512i b, int imm) (AVX512F)"""
def _mm512_maskz_shuffle_pd(u: _Number, m: __m512d, v: __m512d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_shuffle_pd(__mmask8 u, __m512d m, __m512d v, int imm) (AVX512F)"""
def _mm512_maskz_shuffle_ps(u: _Number, m: __m512, v: __m512, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_shuffle_ps(__mmask16 u, __m512 m, __m512 v, int imm) (AVX512F)"""
def _mm512_maskz_sll_epi32(u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_sll_epi32(__mmask16 u, __m512i a, __m128i b) (AVX512F)"""
def _mm512_maskz_sll_epi64(u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_sll_epi64(__mmask8 u, __m512i a, __m128i b) (AVX512F)"""
def _mm512_maskz_slli_epi32(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_slli_epi32(__mmask16 u, __m512i a, unsigned int b) (AVX512F)"""
def _mm512_maskz_slli_epi64(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_slli_epi64(__mmask8 u, __m512i a, unsigned int b) (AVX512F)"""
def _mm512_maskz_sllv_epi32(u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_sllv_epi32(__mmask16 u, __m512i x, __m512i y) (AVX512F)"""
def _mm512_maskz_sllv_epi64(u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_sllv_epi64(__mmask8 u, __m512i x, __m512i y) (AVX512F)"""
def _mm512_maskz_sqrt_pd(u: _Number, a: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_sqrt_pd(__mmask8 u, __m512d a) (AVX512F)"""
def _mm512_maskz_sqrt_ps(u: _Number, a: __m512, /) -> __m512:
    """__m512 _mm512_maskz_sqrt_ps(__mmask16 u, __m512 a) (AVX512F)"""
def _mm512_maskz_sqrt_round_pd(u: _Number, a: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_sqrt_round_pd(__mmask8 u, __m512d a, int r) (AVX512F)"""
def _mm512_maskz_sqrt_round_ps(u: _Number, a: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_sqrt_round_ps(__mmask16 u, __m512 a, int r) (AVX512F)"""
def _mm512_maskz_sra_epi32(u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_sra_epi32(__mmask16 u, __m512i a, __m128i b) (AVX512F)"""
def _mm512_maskz_sra_epi64(u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_sra_epi64(__mmask8 u, __m512i a, __m128i b) (AVX512F)"""
def _mm512_maskz_srai_epi32(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_srai_epi32(__mmask16 u, __m512i a, unsigned int b) (AVX512F)"""
def _mm512_maskz_srai_epi64(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_srai_epi64(__mmask8 u, __m512i a, unsigned int b) (AVX512F)"""
def _mm512_maskz_srav_epi32(u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_srav_epi32(__mmask16 u, __m512i x, __m512i y) (AVX512F)"""
def _mm512_maskz_srav_epi64(u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_srav_epi64(__mmask8 u, __m512i x, __m512i y) (AVX512F)"""
def _mm512_maskz_srl_epi32(u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_srl_epi32(__mmask16 u, __m512i a, __m128i b) (AVX512F)"""
def _mm512_maskz_srl_epi64(u: _Number, a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_maskz_srl_epi64(__mmask8 u, __m512i a, __m128i b) (AVX512F)"""
def _mm512_maskz_srli_epi32(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_srli_epi32(__mmask16 u, __m512i a, unsigned int b) (AVX512F)"""
def _mm512_maskz_srli_epi64(u: _Number, a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_srli_epi64(__mmask8 u, __m512i a, unsigned int b) (AVX512F)"""
def _mm512_maskz_srlv_epi32(u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_srlv_epi32(__mmask16 u, __m512i x, __m512i y) (AVX512F)"""
def _mm512_maskz_srlv_epi64(u: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_srlv_epi64(__mmask8 u, __m512i x, __m512i y) (AVX512F)"""
def _mm512_maskz_sub_epi32(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_sub_epi32(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_sub_epi64(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_sub_epi64(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_sub_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_sub_pd(__mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_maskz_sub_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_sub_ps(__mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_maskz_sub_round_pd(u: _Number, a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_maskz_sub_round_pd(__mmask8 u, __m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_maskz_sub_round_ps(u: _Number, a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_maskz_sub_round_ps(__mmask16 u, __m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_maskz_ternarylogic_epi32(u: _Number, a: __m512i, b: __m512i, c: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_ternarylogic_epi32(__mmask16 u, __m512i a, __m512i b, __m512i c, int imm) (AVX512F)"""
def _mm512_maskz_ternarylogic_epi64(u: _Number, a: __m512i, b: __m512i, c: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_ternarylogic_epi64(__mmask8 u, __m512i a, __m512i b, __m512i c, int imm) (AVX512F)"""
def _mm512_maskz_unpackhi_epi32(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_unpackhi_epi32(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_unpackhi_epi64(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_unpackhi_epi64(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_unpackhi_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_unpackhi_pd(__mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_maskz_unpackhi_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_unpackhi_ps(__mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_maskz_unpacklo_epi32(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_unpacklo_epi32(__mmask16 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_unpacklo_epi64(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_unpacklo_epi64(__mmask8 u, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_unpacklo_pd(u: _Number, a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_maskz_unpacklo_pd(__mmask8 u, __m512d a, __m512d b) (AVX512F)"""
def _mm512_maskz_unpacklo_ps(u: _Number, a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_maskz_unpacklo_ps(__mmask16 u, __m512 a, __m512 b) (AVX512F)"""
def _mm512_maskz_xor_epi32(k: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_xor_epi32(__mmask16 k, __m512i a, __m512i b) (AVX512F)"""
def _mm512_maskz_xor_epi64(k: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_xor_epi64(__mmask8 k, __m512i a, __m512i b) (AVX512F)"""
def _mm512_max_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_max_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_max_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_max_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_max_epu32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_max_epu32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_max_epu64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_max_epu64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_max_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_max_pd(__m512d a, __m512d b) (AVX512F)"""
def _mm512_max_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_max_ps(__m512 a, __m512 b) (AVX512F)"""
def _mm512_max_round_pd(a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_max_round_pd(__m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_max_round_ps(a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_max_round_ps(__m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_min_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_min_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_min_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_min_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_min_epu32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_min_epu32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_min_epu64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_min_epu64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_min_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_min_pd(__m512d a, __m512d b) (AVX512F)"""
def _mm512_min_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_min_ps(__m512 a, __m512 b) (AVX512F)"""
def _mm512_min_round_pd(a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_min_round_pd(__m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_min_round_ps(a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_min_round_ps(__m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_movedup_pd(a: __m512d, /) -> __m512d:
    """__m512d _mm512_movedup_pd(__m512d a) (AVX512F)"""
def _mm512_movehdup_ps(a: __m512, /) -> __m512:
    """__m512 _mm512_movehdup_ps(__m512 a) (AVX512F)"""
def _mm512_moveldup_ps(a: __m512, /) -> __m512:
    """__m512 _mm512_moveldup_ps(__m512 a) (AVX512F)"""
def _mm512_mul_epi32(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mul_epi32(__m512i x, __m512i y) (AVX512F)"""
def _mm512_mul_epu32(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mul_epu32(__m512i x, __m512i y) (AVX512F)"""
def _mm512_mul_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_mul_pd(__m512d a, __m512d b) (AVX512F)"""
def _mm512_mul_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_mul_ps(__m512 a, __m512 b) (AVX512F)"""
def _mm512_mul_round_pd(a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_mul_round_pd(__m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_mul_round_ps(a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_mul_round_ps(__m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_mullo_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mullo_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_mullox_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mullox_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_or_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_or_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_or_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_or_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_or_si512(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_or_si512(__m512i a, __m512i b) (AVX512F)"""
def _mm512_permute_pd(x: __m512d, c: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_permute_pd(__m512d x, int c) (AVX512F)"""
def _mm512_permute_ps(x: __m512, c: SupportsIndex, /) -> __m512:
    """__m512 _mm512_permute_ps(__m512 x, int c) (AVX512F)"""
def _mm512_permutevar_epi32(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_permutevar_epi32(__m512i x, __m512i y) (AVX512F)"""
def _mm512_permutevar_pd(a: __m512d, c: __m512i, /) -> __m512d:
    """__m512d _mm512_permutevar_pd(__m512d a, __m512i c) (AVX512F)"""
def _mm512_permutevar_ps(a: __m512, c: __m512i, /) -> __m512:
    """__m512 _mm512_permutevar_ps(__m512 a, __m512i c) (AVX512F)"""
def _mm512_permutex2var_epi32(a: __m512i, i: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_permutex2var_epi32(__m512i a, __m512i i, __m512i b) (AVX512F)"""
def _mm512_permutex2var_epi64(a: __m512i, i: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_permutex2var_epi64(__m512i a, __m512i i, __m512i b) (AVX512F)"""
def _mm512_permutex2var_pd(a: __m512d, i: __m512i, b: __m512d, /) -> __m512d:
    """__m512d _mm512_permutex2var_pd(__m512d a, __m512i i, __m512d b) (AVX512F)"""
def _mm512_permutex2var_ps(a: __m512, i: __m512i, b: __m512, /) -> __m512:
    """__m512 _mm512_permutex2var_ps(__m512 a, __m512i i, __m512 b) (AVX512F)"""
def _mm512_permutex_epi64(x: __m512i, i: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_permutex_epi64(__m512i x, int i) (AVX512F)"""
def _mm512_permutex_pd(x: __m512d, m: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_permutex_pd(__m512d x, int m) (AVX512F)"""
def _mm512_permutexvar_epi32(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_permutexvar_epi32(__m512i x, __m512i y) (AVX512F)"""
def _mm512_permutexvar_epi64(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_permutexvar_epi64(__m512i x, __m512i y) (AVX512F)"""
def _mm512_permutexvar_pd(x: __m512i, y: __m512d, /) -> __m512d:
    """__m512d _mm512_permutexvar_pd(__m512i x, __m512d y) (AVX512F)"""
def _mm512_permutexvar_ps(x: __m512i, y: __m512, /) -> __m512:
    """__m512 _mm512_permutexvar_ps(__m512i x, __m512 y) (AVX512F)"""
def _mm512_rcp14_pd(a: __m512d, /) -> __m512d:
    """__m512d _mm512_rcp14_pd(__m512d a) (AVX512F)"""
def _mm512_rcp14_ps(a: __m512, /) -> __m512:
    """__m512 _mm512_rcp14_ps(__m512 a) (AVX512F)"""
def _mm512_reduce_add_epi32(w: __m512i, /) -> Any:
    """int _mm512_reduce_add_epi32(__m512i w) (AVX512F)"""
def _mm512_reduce_add_epi64(w: __m512i, /) -> Any:
    """long long _mm512_reduce_add_epi64(__m512i w) (AVX512F)"""
def _mm512_reduce_add_pd(w: __m512d, /) -> Any:
    """double _mm512_reduce_add_pd(__m512d w) (AVX512F)"""
def _mm512_reduce_add_ps(w: __m512, /) -> Any:
    """float _mm512_reduce_add_ps(__m512 w) (AVX512F)"""
def _mm512_reduce_and_epi32(w: __m512i, /) -> Any:
    """int _mm512_reduce_and_epi32(__m512i w) (AVX512F)"""
def _mm512_reduce_and_epi64(w: __m512i, /) -> Any:
    """long long _mm512_reduce_and_epi64(__m512i w) (AVX512F)"""
def _mm512_reduce_max_epi32(v: __m512i, /) -> Any:
    """int _mm512_reduce_max_epi32(__m512i v) (AVX512F)"""
def _mm512_reduce_max_epi64(v: __m512i, /) -> Any:
    """long long _mm512_reduce_max_epi64(__m512i v) (AVX512F)"""
def _mm512_reduce_max_epu32(v: __m512i, /) -> Any:
    """unsigned int _mm512_reduce_max_epu32(__m512i v) (AVX512F)"""
def _mm512_reduce_max_epu64(v: __m512i, /) -> Any:
    """unsigned long long _mm512_reduce_max_epu64(__m512i v) (AVX512F)"""
def _mm512_reduce_max_pd(v: __m512d, /) -> Any:
    """double _mm512_reduce_max_pd(__m512d v) (AVX512F)"""
def _mm512_reduce_max_ps(v: __m512, /) -> Any:
    """float _mm512_reduce_max_ps(__m512 v) (AVX512F)"""
def _mm512_reduce_min_epi32(v: __m512i, /) -> Any:
    """int _mm512_reduce_min_epi32(__m512i v) (AVX512F)"""
def _mm512_reduce_min_epi64(v: __m512i, /) -> Any:
    """long long _mm512_reduce_min_epi64(__m512i v) (AVX512F)"""
def _mm512_reduce_min_epu32(v: __m512i, /) -> Any:
    """unsigned int _mm512_reduce_min_epu32(__m512i v) (AVX512F)"""
def _mm512_reduce_min_epu64(v: __m512i, /) -> Any:
    """unsigned long long _mm512_reduce_min_epu64(__m512i v) (AVX512F)"""
def _mm512_reduce_min_pd(v: __m512d, /) -> Any:
    """double _mm512_reduce_min_pd(__m512d v) (AVX512F)"""
def _mm512_reduce_min_ps(v: __m512, /) -> Any:
    """float _mm512_reduce_min_ps(__m512 v) (AVX512F)"""
def _mm512_reduce_mul_epi32(w: __m512i, /) -> Any:
    """int _mm512_reduce_mul_epi32(__m512i w) (AVX512F)"""
def _mm512_reduce_mul_epi64(w: __m512i, /) -> Any:
    """long long _mm512_reduce_mul_epi64(__m512i w) (AVX512F)"""
def _mm512_reduce_mul_pd(w: __m512d, /) -> Any:
    """double _mm512_reduce_mul_pd(__m512d w) (AVX512F)"""
def _mm512_reduce_mul_ps(w: __m512, /) -> Any:
    """float _mm512_reduce_mul_ps(__m512 w) (AVX512F)"""
def _mm512_reduce_or_epi32(w: __m512i, /) -> Any:
    """int _mm512_reduce_or_epi32(__m512i w) (AVX512F)"""
def _mm512_reduce_or_epi64(w: __m512i, /) -> Any:
    """long long _mm512_reduce_or_epi64(__m512i w) (AVX512F)"""
def _mm512_rol_epi32(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_rol_epi32(__m512i a, int b) (AVX512F)"""
def _mm512_rol_epi64(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_rol_epi64(__m512i a, int b) (AVX512F)"""
def _mm512_rolv_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_rolv_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_rolv_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_rolv_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_ror_epi32(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_ror_epi32(__m512i a, int b) (AVX512F)"""
def _mm512_ror_epi64(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_ror_epi64(__m512i a, int b) (AVX512F)"""
def _mm512_rorv_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_rorv_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_rorv_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_rorv_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_roundscale_pd(a: __m512d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_roundscale_pd(__m512d a, int imm) (AVX512F)"""
def _mm512_roundscale_ps(a: __m512, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_roundscale_ps(__m512 a, int imm) (AVX512F)"""
def _mm512_roundscale_round_pd(a: __m512d, imm: SupportsIndex, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_roundscale_round_pd(__m512d a, int imm, int r) (AVX512F)"""
def _mm512_roundscale_round_ps(a: __m512, imm: SupportsIndex, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_roundscale_round_ps(__m512 a, int imm, int r) (AVX512F)"""
def _mm512_rsqrt14_pd(a: __m512d, /) -> __m512d:
    """__m512d _mm512_rsqrt14_pd(__m512d a) (AVX512F)"""
def _mm512_rsqrt14_ps(a: __m512, /) -> __m512:
    """__m512 _mm512_rsqrt14_ps(__m512 a) (AVX512F)"""
def _mm512_scalef_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_scalef_pd(__m512d a, __m512d b) (AVX512F)"""
def _mm512_scalef_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_scalef_ps(__m512 a, __m512 b) (AVX512F)"""
def _mm512_scalef_round_pd(a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_scalef_round_pd(__m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_scalef_round_ps(a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_scalef_round_ps(__m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_set1_epi16(w: _Number, /) -> __m512i:
    """__m512i _mm512_set1_epi16(short w) (AVX512F)"""
def _mm512_set1_epi32(s: _Number, /) -> __m512i:
    """__m512i _mm512_set1_epi32(int s) (AVX512F)"""
def _mm512_set1_epi64(d: _Number, /) -> __m512i:
    """__m512i _mm512_set1_epi64(long long d) (AVX512F)"""
def _mm512_set1_epi8(w: _Number, /) -> __m512i:
    """__m512i _mm512_set1_epi8(char w) (AVX512F)"""
def _mm512_set1_pd(w: _Number, /) -> __m512d:
    """__m512d _mm512_set1_pd(double w) (AVX512F)"""
def _mm512_set1_ps(w: _Number, /) -> __m512:
    """__m512 _mm512_set1_ps(float w) (AVX512F)"""
def _mm512_set4_epi32(a: _Number, b: _Number, c: _Number, d: _Number, /) -> __m512i:
    """__m512i _mm512_set4_epi32(int a, int b, int c, int d) (AVX512F)"""
def _mm512_set4_epi64(a: _Number, b: _Number, c: _Number, d: _Number, /) -> __m512i:
    """__m512i _mm512_set4_epi64(long long a, long long b, long long c, long long d) (AVX512F)"""
def _mm512_set4_pd(a: _Number, b: _Number, c: _Number, d: _Number, /) -> __m512d:
    """__m512d _mm512_set4_pd(double a, double b, double c, double d) (AVX512F)"""
def _mm512_set4_ps(a: _Number, b: _Number, c: _Number, d: _Number, /) -> __m512:
    """__m512 _mm512_set4_ps(float a, float b, float c, float d) (AVX512F)"""
def _mm512_set_epi16(e31: _Number, e30: _Number, e29: _Number, e28: _Number, e27: _Number, e26: _Number, e25: _Number, e24: _Number, e23: _Number, e22: _Number, e21: _Number, e20: _Number, e19: _Number, e18: _Number, e17: _Number, e16: _Number, e15: _Number, e14: _Number, e13: _Number, e12: _Number, e11: _Number, e10: _Number, e9: _Number, e8: _Number, e7: _Number, e6: _Number, e5: _Number, e4: _Number, e3: _Number, e2: _Number, e1: _Number, e0: _Number, /) -> __m512i:
    """__m512i _mm512_set_epi16(short e31, short e30, short e29, short e28, short e27, short e26, short e25, short e24, short e23, short e22, short e21, short e20, short e19, short e18, short e17, short e16, short e15, short e14, short e13, short e12, short e11, short e10, short e9, short e8, short e7, short e6, short e5, short e4, short e3, short e2, short e1, short e0) (AVX512F)"""
def _mm512_set_epi32(a: _Number, b: _Number, c: _Number, d: _Number, e: _Number, f: _Number, g: _Number, h: _Number, i: _Number, j: _Number, k: _Number, l: _Number, m: _Number, n: _Number, o: _Number, p: _Number, /) -> __m512i:
    """__m512i _mm512_set_epi32(int a, int b, int c, int d, int e, int f, int g, int h, int i, int j, int k, int l, int m, int n, int o, int p) (AVX512F)"""
def _mm512_set_epi64(a: _Number, b: _Number, c: _Number, d: _Number, e: _Number, f: _Number, g: _Number, h: _Number, /) -> __m512i:
    """__m512i _mm512_set_epi64(long long a, long long b, long long c, long long d, long long e, long long f, long long g, long long h) (AVX512F)"""
def _mm512_set_epi8(e63: _Number, e62: _Number, e61: _Number, e60: _Number, e59: _Number, e58: _Number, e57: _Number, e56: _Number, e55: _Number, e54: _Number, e53: _Number, e52: _Number, e51: _Number, e50: _Number, e49: _Number, e48: _Number, e47: _Number, e46: _Number, e45: _Number, e44: _Number, e43: _Number, e42: _Number, e41: _Number, e40: _Number, e39: _Number, e38: _Number, e37: _Number, e36: _Number, e35: _Number, e34: _Number, e33: _Number, e32: _Number, e31: _Number, e30: _Number, e29: _Number, e28: _Number, e27: _Number, e26: _Number, e25: _Number, e24: _Number, e23: _Number, e22: _Number, e21: _Number, e20: _Number, e19: _Number, e18: _Number, e17: _Number, e16: _Number, e15: _Number, e14: _Number, e13: _Number, e12: _Number, e11: _Number, e10: _Number, e9: _Number, e8: _Number, e7: _Number, e6: _Number, e5: _Number, e4: _Number, e3: _Number, e2: _Number, e1: _Number, e0: _Number, /) -> __m512i:
    """__m512i _mm512_set_epi8(char e63, char e62, char e61, char e60, char e59, char e58, char e57, char e56, char e55, char e54, char e53, char e52, char e51, char e50, char e49, char e48, char e47, char e46, char e45, char e44, char e43, char e42, char e41, char e40, char e39, char e38, char e37, char e36, char e35, char e34, char e33, char e32, char e31, char e30, char e29, char e28, char e27, char e26, char e25, char e24, char e23, char e22, char e21, char e20, char e19, char e18, char e17, char e16, char e15, char e14, char e13, char e12, char e11, char e10, char e9, char e8, char e7, char e6, char e5, char e4, char e3, char e2, char e1, char e0) (AVX512F)"""
def _mm512_set_pd(a: _Number, b: _Number, c: _Number, d: _Number, e: _Number, f: _Number, g: _Number, h: _Number, /) -> __m512d:
    """__m512d _mm512_set_pd(double a, double b, double c, double d, double e, double f, double g, double h) (AVX512F)"""
def _mm512_set_ps(a: _Number, b: _Number, c: _Number, d: _Number, e: _Number, f: _Number, g: _Number, h: _Number, i: _Number, j: _Number, k: _Number, l: _Number, m: _Number, n: _Number, o: _Number, p: _Number, /) -> __m512:
    """__m512 _mm512_set_ps(float a, float b, float c, float d, float e, float f, float g, float h, float i, float j, float k, float l, float m, float n, float o, float p) (AVX512F)"""
def _mm512_setr4_epi32(d: _Number, c: _Number, b: _Number, a: _Number, /) -> __m512i:
    """__m512i _mm512_setr4_epi32(int d, int c, int b, int a) (AVX512F)"""
def _mm512_setr4_epi64(d: _Number, c: _Number, b: _Number, a: _Number, /) -> __m512i:
    """__m512i _mm512_setr4_epi64(long long d, long long c, long long b, long long a) (AVX512F)"""
def _mm512_setr4_pd(d: _Number, c: _Number, b: _Number, a: _Number, /) -> __m512d:
    """__m512d _mm512_setr4_pd(double d, double c, double b, double a) (AVX512F)"""
def _mm512_setr4_ps(d: _Number, c: _Number, b: _Number, a: _Number, /) -> __m512:
    """__m512 _mm512_setr4_ps(float d, float c, float b, float a) (AVX512F)"""
def _mm512_setr_epi32(p: _Number, o: _Number, n: _Number, m: _Number, l: _Number, k: _Number, j: _Number, i: _Number, h: _Number, g: _Number, f: _Number, e: _Number, d: _Number, c: _Number, b: _Number, a: _Number, /) -> __m512i:
    """__m512i _mm512_setr_epi32(int p, int o, int n, int m, int l, int k, int j, int i, int h, int g, int f, int e, int d, int c, int b, int a) (AVX512F)"""
def _mm512_setr_epi64(h: _Number, g: _Number, f: _Number, e: _Number, d: _Number, c: _Number, b: _Number, a: _Number, /) -> __m512i:
    """__m512i _mm512_setr_epi64(long long h, long long g, long long f, long long e, long long d, long long c, long long b, long long a) (AVX512F)"""
def _mm512_setr_pd(h: _Number, g: _Number, f: _Number, e: _Number, d: _Number, c: _Number, b: _Number, a: _Number, /) -> __m512d:
    """__m512d _mm512_setr_pd(double h, double g, double f, double e, double d, double c, double b, double a) (AVX512F)"""
def _mm512_setr_ps(p: _Number, o: _Number, n: _Number, m: _Number, l: _Number, k: _Number, j: _Number, i: _Number, h: _Number, g: _Number, f: _Number, e: _Number, d: _Number, c: _Number, b: _Number, a: _Number, /) -> __m512:
    """__m512 _mm512_setr_ps(float p, float o, float n, float m, float l, float k, float j, float i, float h, float g, float f, float e, float d, float c, float b, float a) (AVX512F)"""
def _mm512_setzero() -> __m512:
    """__m512 _mm512_setzero() (AVX512F)"""
def _mm512_setzero_epi32() -> __m512i:
    """__m512i _mm512_setzero_epi32() (AVX512F)"""
def _mm512_setzero_pd() -> __m512d:
    """__m512d _mm512_setzero_pd() (AVX512F)"""
def _mm512_setzero_ps() -> __m512:
    """__m512 _mm512_setzero_ps() (AVX512F)"""
def _mm512_setzero_si512() -> __m512i:
    """__m512i _mm512_setzero_si512() (AVX512F)"""
def _mm512_shuffle_epi32(a: __m512i, mask: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_shuffle_epi32(__m512i a, int mask) (AVX512F)"""
def _mm512_shuffle_f32x4(a: __m512, b: __m512, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_shuffle_f32x4(__m512 a, __m512 b, int imm) (AVX512F)"""
def _mm512_shuffle_f64x2(a: __m512d, b: __m512d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_shuffle_f64x2(__m512d a, __m512d b, int imm) (AVX512F)"""
def _mm512_shuffle_i32x4(a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_shuffle_i32x4(__m512i a, __m512i b, int imm) (AVX512F)"""
def _mm512_shuffle_i64x2(a: __m512i, b: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_shuffle_i64x2(__m512i a, __m512i b, int imm) (AVX512F)"""
def _mm512_shuffle_pd(m: __m512d, v: __m512d, imm: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_shuffle_pd(__m512d m, __m512d v, int imm) (AVX512F)"""
def _mm512_shuffle_ps(m: __m512, v: __m512, imm: SupportsIndex, /) -> __m512:
    """__m512 _mm512_shuffle_ps(__m512 m, __m512 v, int imm) (AVX512F)"""
def _mm512_sll_epi32(a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_sll_epi32(__m512i a, __m128i b) (AVX512F)"""
def _mm512_sll_epi64(a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_sll_epi64(__m512i a, __m128i b) (AVX512F)"""
def _mm512_slli_epi32(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_slli_epi32(__m512i a, unsigned int b) (AVX512F)"""
def _mm512_slli_epi64(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_slli_epi64(__m512i a, unsigned int b) (AVX512F)"""
def _mm512_sllv_epi32(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_sllv_epi32(__m512i x, __m512i y) (AVX512F)"""
def _mm512_sllv_epi64(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_sllv_epi64(__m512i x, __m512i y) (AVX512F)"""
def _mm512_sqrt_pd(a: __m512d, /) -> __m512d:
    """__m512d _mm512_sqrt_pd(__m512d a) (AVX512F)"""
def _mm512_sqrt_ps(a: __m512, /) -> __m512:
    """__m512 _mm512_sqrt_ps(__m512 a) (AVX512F)"""
def _mm512_sqrt_round_pd(a: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_sqrt_round_pd(__m512d a, int r) (AVX512F)"""
def _mm512_sqrt_round_ps(a: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_sqrt_round_ps(__m512 a, int r) (AVX512F)"""
def _mm512_sra_epi32(a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_sra_epi32(__m512i a, __m128i b) (AVX512F)"""
def _mm512_sra_epi64(a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_sra_epi64(__m512i a, __m128i b) (AVX512F)"""
def _mm512_srai_epi32(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_srai_epi32(__m512i a, unsigned int b) (AVX512F)"""
def _mm512_srai_epi64(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_srai_epi64(__m512i a, unsigned int b) (AVX512F)"""
def _mm512_srav_epi32(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_srav_epi32(__m512i x, __m512i y) (AVX512F)"""
def _mm512_srav_epi64(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_srav_epi64(__m512i x, __m512i y) (AVX512F)"""
def _mm512_srl_epi32(a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_srl_epi32(__m512i a, __m128i b) (AVX512F)"""
def _mm512_srl_epi64(a: __m512i, b: __m128i, /) -> __m512i:
    """__m512i _mm512_srl_epi64(__m512i a, __m128i b) (AVX512F)"""
def _mm512_srli_epi32(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_srli_epi32(__m512i a, unsigned int b) (AVX512F)"""
def _mm512_srli_epi64(a: __m512i, b: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_srli_epi64(__m512i a, unsigned int b) (AVX512F)"""
def _mm512_srlv_epi32(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_srlv_epi32(__m512i x, __m512i y) (AVX512F)"""
def _mm512_srlv_epi64(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_srlv_epi64(__m512i x, __m512i y) (AVX512F)"""
def _mm512_store_epi32(p: _Pointer, a: __m512i, /) -> None:
    """void _mm512_store_epi32(void* p, __m512i a) (AVX512F)"""
def _mm512_store_epi64(p: _Pointer, a: __m512i, /) -> None:
    """void _mm512_store_epi64(void* p, __m512i a) (AVX512F)"""
def _mm512_store_pd(p: _Pointer, a: __m512d, /) -> None:
    """void _mm512_store_pd(void* p, __m512d a) (AVX512F)"""
def _mm512_store_ps(p: _Pointer, a: __m512, /) -> None:
    """void _mm512_store_ps(void* p, __m512 a) (AVX512F)"""
def _mm512_store_si512(p: _Pointer, a: __m512i, /) -> None:
    """void _mm512_store_si512(void* p, __m512i a) (AVX512F)"""
def _mm512_storeu_epi32(p: _Pointer, a: __m512i, /) -> None:
    """void _mm512_storeu_epi32(void* p, __m512i a) (AVX512F)"""
def _mm512_storeu_epi64(p: _Pointer, a: __m512i, /) -> None:
    """void _mm512_storeu_epi64(void* p, __m512i a) (AVX512F)"""
def _mm512_storeu_pd(p: _Pointer, a: __m512d, /) -> None:
    """void _mm512_storeu_pd(void* p, __m512d a) (AVX512F)"""
def _mm512_storeu_ps(p: _Pointer, a: __m512, /) -> None:
    """void _mm512_storeu_ps(void* p, __m512 a) (AVX512F)"""
def _mm512_storeu_si512(p: _Pointer, a: __m512i, /) -> None:
    """void _mm512_storeu_si512(void* p, __m512i a) (AVX512F)"""
def _mm512_stream_load_si512(p: _Pointer, /) -> __m512i:
    """__m512i _mm512_stream_load_si512(const void* p) (AVX512F)"""
def _mm512_stream_pd(p: _Pointer, a: __m512d, /) -> None:
    """void _mm512_stream_pd(void* p, __m512d a) (AVX512F)"""
def _mm512_stream_ps(p: _Pointer, a: __m512, /) -> None:
    """void _mm512_stream_ps(void* p, __m512 a) (AVX512F)"""
def _mm512_stream_si512(p: _Pointer, a: __m512i, /) -> None:
    """void _mm512_stream_si512(void* p, __m512i a) (AVX512F)"""
def _mm512_sub_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_sub_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_sub_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_sub_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_sub_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_sub_pd(__m512d a, __m512d b) (AVX512F)"""
def _mm512_sub_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_sub_ps(__m512 a, __m512 b) (AVX512F)"""
def _mm512_sub_round_pd(a: __m512d, b: __m512d, r: SupportsIndex, /) -> __m512d:
    """__m512d _mm512_sub_round_pd(__m512d a, __m512d b, int r) (AVX512F)"""
def _mm512_sub_round_ps(a: __m512, b: __m512, r: SupportsIndex, /) -> __m512:
    """__m512 _mm512_sub_round_ps(__m512 a, __m512 b, int r) (AVX512F)"""
def _mm512_ternarylogic_epi32(a: __m512i, b: __m512i, c: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_ternarylogic_epi32(__m512i a, __m512i b, __m512i c, int imm) (AVX512F)"""
def _mm512_ternarylogic_epi64(a: __m512i, b: __m512i, c: __m512i, imm: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_ternarylogic_epi64(__m512i a, __m512i b, __m512i c, int imm) (AVX512F)"""
def _mm512_test_epi32_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask16 _mm512_test_epi32_mask(__m512i a, __m512i b) (AVX512F)"""
def _mm512_test_epi64_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask8 _mm512_test_epi64_mask(__m512i a, __m512i b) (AVX512F)"""
def _mm512_testn_epi32_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask16 _mm512_testn_epi32_mask(__m512i a, __m512i b) (AVX512F)"""
def _mm512_testn_epi64_mask(a: __m512i, b: __m512i, /) -> Any:
    """__mmask8 _mm512_testn_epi64_mask(__m512i a, __m512i b) (AVX512F)"""
def _mm512_undefined() -> __m512:
    """__m512 _mm512_undefined() (AVX512F)"""
def _mm512_undefined_epi32() -> __m512i:
    """__m512i _mm512_undefined_epi32() (AVX512F)"""
def _mm512_undefined_pd() -> __m512d:
    """__m512d _mm512_undefined_pd() (AVX512F)"""
def _mm512_undefined_ps() -> __m512:
    """__m512 _mm512_undefined_ps() (AVX512F)"""
def _mm512_unpackhi_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_unpackhi_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_unpackhi_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_unpackhi_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_unpackhi_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_unpackhi_pd(__m512d a, __m512d b) (AVX512F)"""
def _mm512_unpackhi_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_unpackhi_ps(__m512 a, __m512 b) (AVX512F)"""
def _mm512_unpacklo_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_unpacklo_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_unpacklo_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_unpacklo_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_unpacklo_pd(a: __m512d, b: __m512d, /) -> __m512d:
    """__m512d _mm512_unpacklo_pd(__m512d a, __m512d b) (AVX512F)"""
def _mm512_unpacklo_ps(a: __m512, b: __m512, /) -> __m512:
    """__m512 _mm512_unpacklo_ps(__m512 a, __m512 b) (AVX512F)"""
def _mm512_xor_epi32(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_xor_epi32(__m512i a, __m512i b) (AVX512F)"""
def _mm512_xor_epi64(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_xor_epi64(__m512i a, __m512i b) (AVX512F)"""
def _mm512_xor_si512(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_xor_si512(__m512i a, __m512i b) (AVX512F)"""
def _mm512_zextpd128_pd512(a: __m128d, /) -> __m512d:
    """__m512d _mm512_zextpd128_pd512(__m128d a) (AVX512F)"""
def _mm512_zextpd256_pd512(a: __m256d, /) -> __m512d:
    """__m512d _mm512_zextpd256_pd512(__m256d a) (AVX512F)"""
def _mm512_zextps128_ps512(a: __m128, /) -> __m512:
    """__m512 _mm512_zextps128_ps512(__m128 a) (AVX512F)"""
def _mm512_zextps256_ps512(a: __m256, /) -> __m512:
    """__m512 _mm512_zextps256_ps512(__m256 a) (AVX512F)"""
def _mm512_zextsi128_si512(a: __m128i, /) -> __m512i:
    """__m512i _mm512_zextsi128_si512(__m128i a) (AVX512F)"""
def _mm512_zextsi256_si512(a: __m256i, /) -> __m512i:
    """__m512i _mm512_zextsi256_si512(__m256i a) (AVX512F)"""
def _mm_add_round_sd(a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_add_round_sd(__m128d a, __m128d b, int r) (AVX512F)"""
def _mm_add_round_ss(a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_add_round_ss(__m128 a, __m128 b, int r) (AVX512F)"""
def _mm_cmp_round_sd_mask(x: __m128d, y: __m128d, p: SupportsIndex, r: SupportsIndex, /) -> Any:
    """__mmask8 _mm_cmp_round_sd_mask(__m128d x, __m128d y, int p, int r) (AVX512F)"""
def _mm_cmp_round_ss_mask(x: __m128, y: __m128, p: SupportsIndex, r: SupportsIndex, /) -> Any:
    """__mmask8 _mm_cmp_round_ss_mask(__m128 x, __m128 y, int p, int r) (AVX512F)"""
def _mm_cmp_sd_mask(x: __m128d, y: __m128d, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_cmp_sd_mask(__m128d x, __m128d y, int p) (AVX512F)"""
def _mm_cmp_ss_mask(x: __m128, y: __m128, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_cmp_ss_mask(__m128 x, __m128 y, int p) (AVX512F)"""
def _mm_comi_round_sd(a: __m128d, b: __m128d, p: SupportsIndex, r: SupportsIndex, /) -> Any:
    """int _mm_comi_round_sd(__m128d a, __m128d b, int p, int r) (AVX512F)"""
def _mm_comi_round_ss(a: __m128, b: __m128, p: SupportsIndex, r: SupportsIndex, /) -> Any:
    """int _mm_comi_round_ss(__m128 a, __m128 b, int p, int r) (AVX512F)"""
def _mm_cvt_roundi32_ss(a: __m128, b: _Number, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_cvt_roundi32_ss(__m128 a, int b, int r) (AVX512F)"""
def _mm_cvt_roundi64_sd(a: __m128d, b: _Number, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_cvt_roundi64_sd(__m128d a, long long b, int r) (AVX512F)"""
def _mm_cvt_roundi64_ss(a: __m128, b: _Number, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_cvt_roundi64_ss(__m128 a, long long b, int r) (AVX512F)"""
def _mm_cvt_roundsd_i32(a: __m128d, r: SupportsIndex, /) -> Any:
    """int _mm_cvt_roundsd_i32(__m128d a, int r) (AVX512F)"""
def _mm_cvt_roundsd_i64(a: __m128d, r: SupportsIndex, /) -> Any:
    """long long _mm_cvt_roundsd_i64(__m128d a, int r) (AVX512F)"""
def _mm_cvt_roundsd_si32(a: __m128d, r: SupportsIndex, /) -> Any:
    """int _mm_cvt_roundsd_si32(__m128d a, int r) (AVX512F)"""
def _mm_cvt_roundsd_si64(a: __m128d, r: SupportsIndex, /) -> Any:
    """long long _mm_cvt_roundsd_si64(__m128d a, int r) (AVX512F)"""
def _mm_cvt_roundsd_ss(a: __m128, b: __m128d, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_cvt_roundsd_ss(__m128 a, __m128d b, int r) (AVX512F)"""
def _mm_cvt_roundsd_u32(a: __m128d, r: SupportsIndex, /) -> Any:
    """unsigned int _mm_cvt_roundsd_u32(__m128d a, int r) (AVX512F)"""
def _mm_cvt_roundsd_u64(a: __m128d, r: SupportsIndex, /) -> Any:
    """unsigned long long _mm_cvt_roundsd_u64(__m128d a, int r) (AVX512F)"""
def _mm_cvt_roundsi32_ss(a: __m128, b: _Number, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_cvt_roundsi32_ss(__m128 a, int b, int r) (AVX512F)"""
def _mm_cvt_roundsi64_sd(a: __m128d, b: _Number, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_cvt_roundsi64_sd(__m128d a, long long b, int r) (AVX512F)"""
def _mm_cvt_roundsi64_ss(a: __m128, b: _Number, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_cvt_roundsi64_ss(__m128 a, long long b, int r) (AVX512F)"""
def _mm_cvt_roundss_i32(a: __m128, r: SupportsIndex, /) -> Any:
    """int _mm_cvt_roundss_i32(__m128 a, int r) (AVX512F)"""
def _mm_cvt_roundss_i64(a: __m128, r: SupportsIndex, /) -> Any:
    """long long _mm_cvt_roundss_i64(__m128 a, int r) (AVX512F)"""
def _mm_cvt_roundss_sd(a: __m128d, b: __m128, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_cvt_roundss_sd(__m128d a, __m128 b, int r) (AVX512F)"""
def _mm_cvt_roundss_si32(a: __m128, r: SupportsIndex, /) -> Any:
    """int _mm_cvt_roundss_si32(__m128 a, int r) (AVX512F)"""
def _mm_cvt_roundss_si64(a: __m128, r: SupportsIndex, /) -> Any:
    """long long _mm_cvt_roundss_si64(__m128 a, int r) (AVX512F)"""
def _mm_cvt_roundss_u32(a: __m128, r: SupportsIndex, /) -> Any:
    """unsigned int _mm_cvt_roundss_u32(__m128 a, int r) (AVX512F)"""
def _mm_cvt_roundss_u64(a: __m128, r: SupportsIndex, /) -> Any:
    """unsigned long long _mm_cvt_roundss_u64(__m128 a, int r) (AVX512F)"""
def _mm_cvt_roundu32_ss(a: __m128, b: _Number, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_cvt_roundu32_ss(__m128 a, unsigned int b, int r) (AVX512F)"""
def _mm_cvt_roundu64_sd(a: __m128d, b: _Number, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_cvt_roundu64_sd(__m128d a, unsigned long long b, int r) (AVX512F)"""
def _mm_cvt_roundu64_ss(a: __m128, b: _Number, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_cvt_roundu64_ss(__m128 a, unsigned long long b, int r) (AVX512F)"""
def _mm_cvti32_sd(a: __m128d, b: _Number, /) -> __m128d:
    """__m128d _mm_cvti32_sd(__m128d a, int b) (AVX512F)"""
def _mm_cvti32_ss(a: __m128, b: _Number, /) -> __m128:
    """__m128 _mm_cvti32_ss(__m128 a, int b) (AVX512F)"""
def _mm_cvti64_sd(a: __m128d, b: _Number, /) -> __m128d:
    """__m128d _mm_cvti64_sd(__m128d a, long long b) (AVX512F)"""
def _mm_cvti64_ss(a: __m128, b: _Number, /) -> __m128:
    """__m128 _mm_cvti64_ss(__m128 a, long long b) (AVX512F)"""
def _mm_cvtsd_i32(a: __m128d, /) -> Any:
    """int _mm_cvtsd_i32(__m128d a) (AVX512F)"""
def _mm_cvtsd_i64(a: __m128d, /) -> Any:
    """long long _mm_cvtsd_i64(__m128d a) (AVX512F)"""
def _mm_cvtsd_u32(a: __m128d, /) -> Any:
    """unsigned int _mm_cvtsd_u32(__m128d a) (AVX512F)"""
def _mm_cvtsd_u64(a: __m128d, /) -> Any:
    """unsigned long long _mm_cvtsd_u64(__m128d a) (AVX512F)"""
def _mm_cvtss_i32(a: __m128, /) -> Any:
    """int _mm_cvtss_i32(__m128 a) (AVX512F)"""
def _mm_cvtss_i64(a: __m128, /) -> Any:
    """long long _mm_cvtss_i64(__m128 a) (AVX512F)"""
def _mm_cvtss_u32(a: __m128, /) -> Any:
    """unsigned int _mm_cvtss_u32(__m128 a) (AVX512F)"""
def _mm_cvtss_u64(a: __m128, /) -> Any:
    """unsigned long long _mm_cvtss_u64(__m128 a) (AVX512F)"""
def _mm_cvtt_roundsd_i32(a: __m128d, r: SupportsIndex, /) -> Any:
    """int _mm_cvtt_roundsd_i32(__m128d a, int r) (AVX512F)"""
def _mm_cvtt_roundsd_i64(a: __m128d, r: SupportsIndex, /) -> Any:
    """long long _mm_cvtt_roundsd_i64(__m128d a, int r) (AVX512F)"""
def _mm_cvtt_roundsd_si32(a: __m128d, r: SupportsIndex, /) -> Any:
    """int _mm_cvtt_roundsd_si32(__m128d a, int r) (AVX512F)"""
def _mm_cvtt_roundsd_si64(a: __m128d, r: SupportsIndex, /) -> Any:
    """long long _mm_cvtt_roundsd_si64(__m128d a, int r) (AVX512F)"""
def _mm_cvtt_roundsd_u32(a: __m128d, r: SupportsIndex, /) -> Any:
    """unsigned int _mm_cvtt_roundsd_u32(__m128d a, int r) (AVX512F)"""
def _mm_cvtt_roundsd_u64(a: __m128d, r: SupportsIndex, /) -> Any:
    """unsigned long long _mm_cvtt_roundsd_u64(__m128d a, int r) (AVX512F)"""
def _mm_cvtt_roundss_i32(a: __m128, r: SupportsIndex, /) -> Any:
    """int _mm_cvtt_roundss_i32(__m128 a, int r) (AVX512F)"""
def _mm_cvtt_roundss_i64(a: __m128, r: SupportsIndex, /) -> Any:
    """long long _mm_cvtt_roundss_i64(__m128 a, int r) (AVX512F)"""
def _mm_cvtt_roundss_si32(a: __m128, r: SupportsIndex, /) -> Any:
    """int _mm_cvtt_roundss_si32(__m128 a, int r) (AVX512F)"""
def _mm_cvtt_roundss_si64(a: __m128, r: SupportsIndex, /) -> Any:
    """long long _mm_cvtt_roundss_si64(__m128 a, int r) (AVX512F)"""
def _mm_cvtt_roundss_u32(a: __m128, r: SupportsIndex, /) -> Any:
    """unsigned int _mm_cvtt_roundss_u32(__m128 a, int r) (AVX512F)"""
def _mm_cvtt_roundss_u64(a: __m128, r: SupportsIndex, /) -> Any:
    """unsigned long long _mm_cvtt_roundss_u64(__m128 a, int r) (AVX512F)"""
def _mm_cvttsd_i32(a: __m128d, /) -> Any:
    """int _mm_cvttsd_i32(__m128d a) (AVX512F)"""
def _mm_cvttsd_i64(a: __m128d, /) -> Any:
    """long long _mm_cvttsd_i64(__m128d a) (AVX512F)"""
def _mm_cvttsd_u32(a: __m128d, /) -> Any:
    """unsigned int _mm_cvttsd_u32(__m128d a) (AVX512F)"""
def _mm_cvttsd_u64(a: __m128d, /) -> Any:
    """unsigned long long _mm_cvttsd_u64(__m128d a) (AVX512F)"""
def _mm_cvttss_i32(a: __m128, /) -> Any:
    """int _mm_cvttss_i32(__m128 a) (AVX512F)"""
def _mm_cvttss_i64(a: __m128, /) -> Any:
    """long long _mm_cvttss_i64(__m128 a) (AVX512F)"""
def _mm_cvttss_u32(a: __m128, /) -> Any:
    """unsigned int _mm_cvttss_u32(__m128 a) (AVX512F)"""
def _mm_cvttss_u64(a: __m128, /) -> Any:
    """unsigned long long _mm_cvttss_u64(__m128 a) (AVX512F)"""
def _mm_cvtu32_sd(a: __m128d, b: _Number, /) -> __m128d:
    """__m128d _mm_cvtu32_sd(__m128d a, unsigned int b) (AVX512F)"""
def _mm_cvtu32_ss(a: __m128, b: _Number, /) -> __m128:
    """__m128 _mm_cvtu32_ss(__m128 a, unsigned int b) (AVX512F)"""
def _mm_cvtu64_sd(a: __m128d, b: _Number, /) -> __m128d:
    """__m128d _mm_cvtu64_sd(__m128d a, unsigned long long b) (AVX512F)"""
def _mm_cvtu64_ss(a: __m128, b: _Number, /) -> __m128:
    """__m128 _mm_cvtu64_ss(__m128 a, unsigned long long b) (AVX512F)"""
def _mm_div_round_sd(a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_div_round_sd(__m128d a, __m128d b, int r) (AVX512F)"""
def _mm_div_round_ss(a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_div_round_ss(__m128 a, __m128 b, int r) (AVX512F)"""
def _mm_fixupimm_round_sd(a: __m128d, b: __m128d, c: __m128i, imm: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_fixupimm_round_sd(__m128d a, __m128d b, __m128i c, int imm, int r) (AVX512F)"""
def _mm_fixupimm_round_ss(a: __m128, b: __m128, c: __m128i, imm: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_fixupimm_round_ss(__m128 a, __m128 b, __m128i c, int imm, int r) (AVX512F)"""
def _mm_fixupimm_sd(a: __m128d, b: __m128d, c: __m128i, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_fixupimm_sd(__m128d a, __m128d b, __m128i c, int imm) (AVX512F)"""
def _mm_fixupimm_ss(a: __m128, b: __m128, c: __m128i, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_fixupimm_ss(__m128 a, __m128 b, __m128i c, int imm) (AVX512F)"""
def _mm_fmadd_round_sd(w: __m128d, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_fmadd_round_sd(__m128d w, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_fmadd_round_ss(w: __m128, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_fmadd_round_ss(__m128 w, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_fmsub_round_sd(w: __m128d, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_fmsub_round_sd(__m128d w, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_fmsub_round_ss(w: __m128, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_fmsub_round_ss(__m128 w, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_fnmadd_round_sd(w: __m128d, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_fnmadd_round_sd(__m128d w, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_fnmadd_round_ss(w: __m128, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_fnmadd_round_ss(__m128 w, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_fnmsub_round_sd(w: __m128d, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_fnmsub_round_sd(__m128d w, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_fnmsub_round_ss(w: __m128, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_fnmsub_round_ss(__m128 w, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_getexp_round_sd(a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_getexp_round_sd(__m128d a, __m128d b, int r) (AVX512F)"""
def _mm_getexp_round_ss(a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_getexp_round_ss(__m128 a, __m128 b, int r) (AVX512F)"""
def _mm_getexp_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_getexp_sd(__m128d a, __m128d b) (AVX512F)"""
def _mm_getexp_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_getexp_ss(__m128 a, __m128 b) (AVX512F)"""
def _mm_getmant_round_sd(a: __m128d, b: __m128d, c: SupportsIndex, d: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_getmant_round_sd(__m128d a, __m128d b, int c, int d, int r) (AVX512F)"""
def _mm_getmant_round_ss(a: __m128, b: __m128, c: SupportsIndex, d: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_getmant_round_ss(__m128 a, __m128 b, int c, int d, int r) (AVX512F)"""
def _mm_getmant_sd(a: __m128d, b: __m128d, c: SupportsIndex, d: SupportsIndex, /) -> __m128d:
    """__m128d _mm_getmant_sd(__m128d a, __m128d b, int c, int d) (AVX512F)"""
def _mm_getmant_ss(a: __m128, b: __m128, c: SupportsIndex, d: SupportsIndex, /) -> __m128:
    """__m128 _mm_getmant_ss(__m128 a, __m128 b, int c, int d) (AVX512F)"""
def _mm_mask3_fmadd_round_sd(w: __m128d, a: __m128d, b: __m128d, u: _Number, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask3_fmadd_round_sd(__m128d w, __m128d a, __m128d b, __mmask8 u, int r) (AVX512F)"""
def _mm_mask3_fmadd_round_ss(w: __m128, a: __m128, b: __m128, u: _Number, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask3_fmadd_round_ss(__m128 w, __m128 a, __m128 b, __mmask8 u, int r) (AVX512F)"""
def _mm_mask3_fmadd_sd(w: __m128d, x: __m128d, y: __m128d, u: _Number, /) -> __m128d:
    """__m128d _mm_mask3_fmadd_sd(__m128d w, __m128d x, __m128d y, __mmask8 u) (AVX512F)"""
def _mm_mask3_fmadd_ss(w: __m128, x: __m128, y: __m128, u: _Number, /) -> __m128:
    """__m128 _mm_mask3_fmadd_ss(__m128 w, __m128 x, __m128 y, __mmask8 u) (AVX512F)"""
def _mm_mask3_fmsub_round_sd(w: __m128d, a: __m128d, b: __m128d, u: _Number, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask3_fmsub_round_sd(__m128d w, __m128d a, __m128d b, __mmask8 u, int r) (AVX512F)"""
def _mm_mask3_fmsub_round_ss(w: __m128, a: __m128, b: __m128, u: _Number, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask3_fmsub_round_ss(__m128 w, __m128 a, __m128 b, __mmask8 u, int r) (AVX512F)"""
def _mm_mask3_fmsub_sd(w: __m128d, x: __m128d, y: __m128d, u: _Number, /) -> __m128d:
    """__m128d _mm_mask3_fmsub_sd(__m128d w, __m128d x, __m128d y, __mmask8 u) (AVX512F)"""
def _mm_mask3_fmsub_ss(w: __m128, x: __m128, y: __m128, u: _Number, /) -> __m128:
    """__m128 _mm_mask3_fmsub_ss(__m128 w, __m128 x, __m128 y, __mmask8 u) (AVX512F)"""
def _mm_mask3_fnmadd_round_sd(w: __m128d, a: __m128d, b: __m128d, u: _Number, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask3_fnmadd_round_sd(__m128d w, __m128d a, __m128d b, __mmask8 u, int r) (AVX512F)"""
def _mm_mask3_fnmadd_round_ss(w: __m128, a: __m128, b: __m128, u: _Number, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask3_fnmadd_round_ss(__m128 w, __m128 a, __m128 b, __mmask8 u, int r) (AVX512F)"""
def _mm_mask3_fnmadd_sd(w: __m128d, x: __m128d, y: __m128d, u: _Number, /) -> __m128d:
    """__m128d _mm_mask3_fnmadd_sd(__m128d w, __m128d x, __m128d y, __mmask8 u) (AVX512F)"""
def _mm_mask3_fnmadd_ss(w: __m128, x: __m128, y: __m128, u: _Number, /) -> __m128:
    """__m128 _mm_mask3_fnmadd_ss(__m128 w, __m128 x, __m128 y, __mmask8 u) (AVX512F)"""
def _mm_mask3_fnmsub_round_sd(w: __m128d, a: __m128d, b: __m128d, u: _Number, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask3_fnmsub_round_sd(__m128d w, __m128d a, __m128d b, __mmask8 u, int r) (AVX512F)"""
def _mm_mask3_fnmsub_round_ss(w: __m128, a: __m128, b: __m128, u: _Number, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask3_fnmsub_round_ss(__m128 w, __m128 a, __m128 b, __mmask8 u, int r) (AVX512F)"""
def _mm_mask3_fnmsub_sd(w: __m128d, x: __m128d, y: __m128d, u: _Number, /) -> __m128d:
    """__m128d _mm_mask3_fnmsub_sd(__m128d w, __m128d x, __m128d y, __mmask8 u) (AVX512F)"""
def _mm_mask3_fnmsub_ss(w: __m128, x: __m128, y: __m128, u: _Number, /) -> __m128:
    """__m128 _mm_mask3_fnmsub_ss(__m128 w, __m128 x, __m128 y, __mmask8 u) (AVX512F)"""
def _mm_mask_add_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_add_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_add_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_add_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_add_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_add_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_add_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_add_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_cmp_round_sd_mask(m: _Number, x: __m128d, y: __m128d, p: SupportsIndex, r: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_cmp_round_sd_mask(__mmask8 m, __m128d x, __m128d y, int p, int r) (AVX512F)"""
def _mm_mask_cmp_round_ss_mask(m: _Number, x: __m128, y: __m128, p: SupportsIndex, r: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_cmp_round_ss_mask(__mmask8 m, __m128 x, __m128 y, int p, int r) (AVX512F)"""
def _mm_mask_cmp_sd_mask(m: _Number, x: __m128d, y: __m128d, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_cmp_sd_mask(__mmask8 m, __m128d x, __m128d y, int p) (AVX512F)"""
def _mm_mask_cmp_ss_mask(m: _Number, x: __m128, y: __m128, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_cmp_ss_mask(__mmask8 m, __m128 x, __m128 y, int p) (AVX512F)"""
def _mm_mask_cvt_roundsd_ss(w: __m128, u: _Number, a: __m128, b: __m128d, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_cvt_roundsd_ss(__m128 w, __mmask8 u, __m128 a, __m128d b, int r) (AVX512F)"""
def _mm_mask_cvt_roundss_sd(w: __m128d, u: _Number, a: __m128d, b: __m128, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_cvt_roundss_sd(__m128d w, __mmask8 u, __m128d a, __m128 b, int r) (AVX512F)"""
def _mm_mask_cvtsd_ss(w: __m128, u: _Number, a: __m128, b: __m128d, /) -> __m128:
    """__m128 _mm_mask_cvtsd_ss(__m128 w, __mmask8 u, __m128 a, __m128d b) (AVX512F)"""
def _mm_mask_cvtss_sd(w: __m128d, u: _Number, a: __m128d, b: __m128, /) -> __m128d:
    """__m128d _mm_mask_cvtss_sd(__m128d w, __mmask8 u, __m128d a, __m128 b) (AVX512F)"""
def _mm_mask_div_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_div_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_div_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_div_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_div_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_div_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_div_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_div_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_fixupimm_round_sd(a: __m128d, u: _Number, b: __m128d, c: __m128i, imm: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_fixupimm_round_sd(__m128d a, __mmask8 u, __m128d b, __m128i c, int imm, int r) (AVX512F)"""
def _mm_mask_fixupimm_round_ss(a: __m128, u: _Number, b: __m128, c: __m128i, imm: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_fixupimm_round_ss(__m128 a, __mmask8 u, __m128 b, __m128i c, int imm, int r) (AVX512F)"""
def _mm_mask_fixupimm_sd(a: __m128d, u: _Number, b: __m128d, c: __m128i, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_fixupimm_sd(__m128d a, __mmask8 u, __m128d b, __m128i c, int imm) (AVX512F)"""
def _mm_mask_fixupimm_ss(a: __m128, u: _Number, b: __m128, c: __m128i, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_fixupimm_ss(__m128 a, __mmask8 u, __m128 b, __m128i c, int imm) (AVX512F)"""
def _mm_mask_fmadd_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_fmadd_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_fmadd_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_fmadd_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_fmadd_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_fmadd_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_fmadd_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_fmadd_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_fmsub_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_fmsub_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_fmsub_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_fmsub_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_fmsub_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_fmsub_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_fmsub_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_fmsub_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_fnmadd_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_fnmadd_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_fnmadd_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_fnmadd_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_fnmadd_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_fnmadd_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_fnmadd_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_fnmadd_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_fnmsub_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_fnmsub_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_fnmsub_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_fnmsub_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_fnmsub_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_fnmsub_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_fnmsub_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_fnmsub_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_getexp_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_getexp_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_getexp_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_getexp_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_getexp_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_getexp_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_getexp_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_getexp_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_getmant_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, d: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_getmant_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int c, int d, int r) (AVX512F)"""
def _mm_mask_getmant_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, c: SupportsIndex, d: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_getmant_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int c, int d, int r) (AVX512F)"""
def _mm_mask_getmant_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, d: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_getmant_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int c, int d) (AVX512F)"""
def _mm_mask_getmant_ss(w: __m128, u: _Number, a: __m128, b: __m128, c: SupportsIndex, d: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_getmant_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int c, int d) (AVX512F)"""
def _mm_mask_load_sd(w: __m128d, u: _Number, a: _Pointer, /) -> __m128d:
    """__m128d _mm_mask_load_sd(__m128d w, __mmask8 u, const double* a) (AVX512F)"""
def _mm_mask_load_ss(w: __m128, u: _Number, a: _Pointer, /) -> __m128:
    """__m128 _mm_mask_load_ss(__m128 w, __mmask8 u, const float* a) (AVX512F)"""
def _mm_mask_max_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_max_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_max_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_max_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_max_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_max_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_max_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_max_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_min_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_min_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_min_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_min_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_min_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_min_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_min_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_min_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_move_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_move_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_move_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_move_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_mul_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_mul_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_mul_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_mul_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_mul_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_mul_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_mul_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_mul_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_rcp14_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_rcp14_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_rcp14_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_rcp14_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_roundscale_round_sd(a: __m128d, b: _Number, c: __m128d, d: __m128d, imm: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_roundscale_round_sd(__m128d a, __mmask8 b, __m128d c, __m128d d, int imm, int r) (AVX512F)"""
def _mm_mask_roundscale_round_ss(a: __m128, b: _Number, c: __m128, d: __m128, imm: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_roundscale_round_ss(__m128 a, __mmask8 b, __m128 c, __m128 d, int imm, int r) (AVX512F)"""
def _mm_mask_roundscale_sd(a: __m128d, b: _Number, c: __m128d, d: __m128d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_roundscale_sd(__m128d a, __mmask8 b, __m128d c, __m128d d, int imm) (AVX512F)"""
def _mm_mask_roundscale_ss(a: __m128, b: _Number, c: __m128, d: __m128, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_roundscale_ss(__m128 a, __mmask8 b, __m128 c, __m128 d, int imm) (AVX512F)"""
def _mm_mask_rsqrt14_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_rsqrt14_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_rsqrt14_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_rsqrt14_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_scalef_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_scalef_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_scalef_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_scalef_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_scalef_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_scalef_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_scalef_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_scalef_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_sqrt_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_sqrt_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_sqrt_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_sqrt_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_sqrt_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_sqrt_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_sqrt_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_sqrt_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_mask_store_sd(w: _Pointer, u: _Number, a: __m128d, /) -> None:
    """void _mm_mask_store_sd(double* w, __mmask8 u, __m128d a) (AVX512F)"""
def _mm_mask_store_ss(w: _Pointer, u: _Number, a: __m128, /) -> None:
    """void _mm_mask_store_ss(float* w, __mmask8 u, __m128 a) (AVX512F)"""
def _mm_mask_sub_round_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_sub_round_sd(__m128d w, __mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mask_sub_round_ss(w: __m128, u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_sub_round_ss(__m128 w, __mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mask_sub_sd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_sub_sd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_mask_sub_ss(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_sub_ss(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_maskz_add_round_sd(u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_add_round_sd(__mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_add_round_ss(u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_add_round_ss(__mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_add_sd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_add_sd(__mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_maskz_add_ss(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_add_ss(__mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_maskz_cvt_roundsd_ss(u: _Number, a: __m128, b: __m128d, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_cvt_roundsd_ss(__mmask8 u, __m128 a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_cvt_roundss_sd(u: _Number, a: __m128d, b: __m128, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_cvt_roundss_sd(__mmask8 u, __m128d a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_cvtsd_ss(u: _Number, a: __m128, b: __m128d, /) -> __m128:
    """__m128 _mm_maskz_cvtsd_ss(__mmask8 u, __m128 a, __m128d b) (AVX512F)"""
def _mm_maskz_cvtss_sd(u: _Number, a: __m128d, b: __m128, /) -> __m128d:
    """__m128d _mm_maskz_cvtss_sd(__mmask8 u, __m128d a, __m128 b) (AVX512F)"""
def _mm_maskz_div_round_sd(u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_div_round_sd(__mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_div_round_ss(u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_div_round_ss(__mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_div_sd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_div_sd(__mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_maskz_div_ss(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_div_ss(__mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_maskz_fixupimm_round_sd(u: _Number, a: __m128d, b: __m128d, c: __m128i, imm: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_fixupimm_round_sd(__mmask8 u, __m128d a, __m128d b, __m128i c, int imm, int r) (AVX512F)"""
def _mm_maskz_fixupimm_round_ss(u: _Number, a: __m128, b: __m128, c: __m128i, imm: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_fixupimm_round_ss(__mmask8 u, __m128 a, __m128 b, __m128i c, int imm, int r) (AVX512F)"""
def _mm_maskz_fixupimm_sd(u: _Number, a: __m128d, b: __m128d, c: __m128i, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_fixupimm_sd(__mmask8 u, __m128d a, __m128d b, __m128i c, int imm) (AVX512F)"""
def _mm_maskz_fixupimm_ss(u: _Number, a: __m128, b: __m128, c: __m128i, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_fixupimm_ss(__mmask8 u, __m128 a, __m128 b, __m128i c, int imm) (AVX512F)"""
def _mm_maskz_fmadd_round_sd(u: _Number, w: __m128d, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_fmadd_round_sd(__mmask8 u, __m128d w, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_fmadd_round_ss(u: _Number, w: __m128, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_fmadd_round_ss(__mmask8 u, __m128 w, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_fmadd_sd(u: _Number, a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_fmadd_sd(__mmask8 u, __m128d a, __m128d b, __m128d c) (AVX512F)"""
def _mm_maskz_fmadd_ss(u: _Number, a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_maskz_fmadd_ss(__mmask8 u, __m128 a, __m128 b, __m128 c) (AVX512F)"""
def _mm_maskz_fmsub_round_sd(u: _Number, w: __m128d, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_fmsub_round_sd(__mmask8 u, __m128d w, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_fmsub_round_ss(u: _Number, w: __m128, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_fmsub_round_ss(__mmask8 u, __m128 w, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_fmsub_sd(u: _Number, a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_fmsub_sd(__mmask8 u, __m128d a, __m128d b, __m128d c) (AVX512F)"""
def _mm_maskz_fmsub_ss(u: _Number, a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_maskz_fmsub_ss(__mmask8 u, __m128 a, __m128 b, __m128 c) (AVX512F)"""
def _mm_maskz_fnmadd_round_sd(u: _Number, w: __m128d, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_fnmadd_round_sd(__mmask8 u, __m128d w, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_fnmadd_round_ss(u: _Number, w: __m128, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_fnmadd_round_ss(__mmask8 u, __m128 w, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_fnmadd_sd(u: _Number, a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_fnmadd_sd(__mmask8 u, __m128d a, __m128d b, __m128d c) (AVX512F)"""
def _mm_maskz_fnmadd_ss(u: _Number, a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_maskz_fnmadd_ss(__mmask8 u, __m128 a, __m128 b, __m128 c) (AVX512F)"""
def _mm_maskz_fnmsub_round_sd(u: _Number, w: __m128d, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_fnmsub_round_sd(__mmask8 u, __m128d w, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_fnmsub_round_ss(u: _Number, w: __m128, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_fnmsub_round_ss(__mmask8 u, __m128 w, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_fnmsub_sd(u: _Number, a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_fnmsub_sd(__mmask8 u, __m128d a, __m128d b, __m128d c) (AVX512F)"""
def _mm_maskz_fnmsub_ss(u: _Number, a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_maskz_fnmsub_ss(__mmask8 u, __m128 a, __m128 b, __m128 c) (AVX512F)"""
def _mm_maskz_getexp_round_sd(u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_getexp_round_sd(__mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_getexp_round_ss(u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_getexp_round_ss(__mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_getexp_sd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_getexp_sd(__mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_maskz_getexp_ss(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_getexp_ss(__mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_maskz_getmant_round_sd(u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, d: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_getmant_round_sd(__mmask8 u, __m128d a, __m128d b, int c, int d, int r) (AVX512F)"""
def _mm_maskz_getmant_round_ss(u: _Number, a: __m128, b: __m128, c: SupportsIndex, d: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_getmant_round_ss(__mmask8 u, __m128 a, __m128 b, int c, int d, int r) (AVX512F)"""
def _mm_maskz_getmant_sd(u: _Number, a: __m128d, b: __m128d, c: SupportsIndex, d: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_getmant_sd(__mmask8 u, __m128d a, __m128d b, int c, int d) (AVX512F)"""
def _mm_maskz_getmant_ss(u: _Number, a: __m128, b: __m128, c: SupportsIndex, d: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_getmant_ss(__mmask8 u, __m128 a, __m128 b, int c, int d) (AVX512F)"""
def _mm_maskz_load_sd(u: _Number, a: _Pointer, /) -> __m128d:
    """__m128d _mm_maskz_load_sd(__mmask8 u, const double* a) (AVX512F)"""
def _mm_maskz_load_ss(u: _Number, a: _Pointer, /) -> __m128:
    """__m128 _mm_maskz_load_ss(__mmask8 u, const float* a) (AVX512F)"""
def _mm_maskz_max_round_sd(u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_max_round_sd(__mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_max_round_ss(u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_max_round_ss(__mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_max_sd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_max_sd(__mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_maskz_max_ss(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_max_ss(__mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_maskz_min_round_sd(u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_min_round_sd(__mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_min_round_ss(u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_min_round_ss(__mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_min_sd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_min_sd(__mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_maskz_min_ss(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_min_ss(__mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_maskz_move_sd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_move_sd(__mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_maskz_move_ss(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_move_ss(__mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_maskz_mul_round_sd(u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_mul_round_sd(__mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_mul_round_ss(u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_mul_round_ss(__mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_mul_sd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_mul_sd(__mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_maskz_mul_ss(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_mul_ss(__mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_maskz_rcp14_sd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_rcp14_sd(__mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_maskz_rcp14_ss(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_rcp14_ss(__mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_maskz_roundscale_round_sd(a: _Number, b: __m128d, c: __m128d, imm: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_roundscale_round_sd(__mmask8 a, __m128d b, __m128d c, int imm, int r) (AVX512F)"""
def _mm_maskz_roundscale_round_ss(a: _Number, b: __m128, c: __m128, imm: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_roundscale_round_ss(__mmask8 a, __m128 b, __m128 c, int imm, int r) (AVX512F)"""
def _mm_maskz_roundscale_sd(a: _Number, b: __m128d, c: __m128d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_roundscale_sd(__mmask8 a, __m128d b, __m128d c, int imm) (AVX512F)"""
def _mm_maskz_roundscale_ss(a: _Number, b: __m128, c: __m128, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_roundscale_ss(__mmask8 a, __m128 b, __m128 c, int imm) (AVX512F)"""
def _mm_maskz_rsqrt14_sd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_rsqrt14_sd(__mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_maskz_rsqrt14_ss(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_rsqrt14_ss(__mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_maskz_scalef_round_sd(u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_scalef_round_sd(__mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_scalef_round_ss(u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_scalef_round_ss(__mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_scalef_sd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_scalef_sd(__mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_maskz_scalef_ss(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_scalef_ss(__mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_maskz_sqrt_round_sd(u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_sqrt_round_sd(__mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_sqrt_round_ss(u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_sqrt_round_ss(__mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_sqrt_sd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_sqrt_sd(__mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_maskz_sqrt_ss(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_sqrt_ss(__mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_maskz_sub_round_sd(u: _Number, a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_sub_round_sd(__mmask8 u, __m128d a, __m128d b, int r) (AVX512F)"""
def _mm_maskz_sub_round_ss(u: _Number, a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_sub_round_ss(__mmask8 u, __m128 a, __m128 b, int r) (AVX512F)"""
def _mm_maskz_sub_sd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_sub_sd(__mmask8 u, __m128d a, __m128d b) (AVX512F)"""
def _mm_maskz_sub_ss(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_sub_ss(__mmask8 u, __m128 a, __m128 b) (AVX512F)"""
def _mm_max_round_sd(a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_max_round_sd(__m128d a, __m128d b, int r) (AVX512F)"""
def _mm_max_round_ss(a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_max_round_ss(__m128 a, __m128 b, int r) (AVX512F)"""
def _mm_min_round_sd(a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_min_round_sd(__m128d a, __m128d b, int r) (AVX512F)"""
def _mm_min_round_ss(a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_min_round_ss(__m128 a, __m128 b, int r) (AVX512F)"""
def _mm_mul_round_sd(a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mul_round_sd(__m128d a, __m128d b, int r) (AVX512F)"""
def _mm_mul_round_ss(a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_mul_round_ss(__m128 a, __m128 b, int r) (AVX512F)"""
def _mm_rcp14_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_rcp14_sd(__m128d a, __m128d b) (AVX512F)"""
def _mm_rcp14_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_rcp14_ss(__m128 a, __m128 b) (AVX512F)"""
def _mm_roundscale_round_sd(a: __m128d, b: __m128d, imm: SupportsIndex, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_roundscale_round_sd(__m128d a, __m128d b, int imm, int r) (AVX512F)"""
def _mm_roundscale_round_ss(a: __m128, b: __m128, imm: SupportsIndex, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_roundscale_round_ss(__m128 a, __m128 b, int imm, int r) (AVX512F)"""
def _mm_roundscale_sd(a: __m128d, b: __m128d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_roundscale_sd(__m128d a, __m128d b, int imm) (AVX512F)"""
def _mm_roundscale_ss(a: __m128, b: __m128, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_roundscale_ss(__m128 a, __m128 b, int imm) (AVX512F)"""
def _mm_rsqrt14_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_rsqrt14_sd(__m128d a, __m128d b) (AVX512F)"""
def _mm_rsqrt14_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_rsqrt14_ss(__m128 a, __m128 b) (AVX512F)"""
def _mm_scalef_round_sd(a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_scalef_round_sd(__m128d a, __m128d b, int r) (AVX512F)"""
def _mm_scalef_round_ss(a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_scalef_round_ss(__m128 a, __m128 b, int r) (AVX512F)"""
def _mm_scalef_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_scalef_sd(__m128d a, __m128d b) (AVX512F)"""
def _mm_scalef_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_scalef_ss(__m128 a, __m128 b) (AVX512F)"""
def _mm_sqrt_round_sd(a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_sqrt_round_sd(__m128d a, __m128d b, int r) (AVX512F)"""
def _mm_sqrt_round_ss(a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_sqrt_round_ss(__m128 a, __m128 b, int r) (AVX512F)"""
def _mm_sub_round_sd(a: __m128d, b: __m128d, r: SupportsIndex, /) -> __m128d:
    """__m128d _mm_sub_round_sd(__m128d a, __m128d b, int r) (AVX512F)"""
def _mm_sub_round_ss(a: __m128, b: __m128, r: SupportsIndex, /) -> __m128:
    """__m128 _mm_sub_round_ss(__m128 a, __m128 b, int r) (AVX512F)"""
def _store_mask16(a: _Pointer, b: _Number, /) -> None:
    """void _store_mask16(__mmask16* a, __mmask16 b) (AVX512F)"""
def _mm256_abs_epi64(a: __m256i, /) -> __m256i:
    """__m256i _mm256_abs_epi64(__m256i a) (AVX512F+VL)"""
def _mm256_alignr_epi32(a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_alignr_epi32(__m256i a, __m256i b, int imm) (AVX512F+VL)"""
def _mm256_alignr_epi64(a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_alignr_epi64(__m256i a, __m256i b, int imm) (AVX512F+VL)"""
def _mm256_and_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_and_epi32(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_and_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_and_epi64(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_andnot_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_andnot_epi32(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_andnot_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_andnot_epi64(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_broadcast_f32x4(a: __m128, /) -> __m256:
    """__m256 _mm256_broadcast_f32x4(__m128 a) (AVX512F+VL)"""
def _mm256_broadcast_i32x4(a: __m128i, /) -> __m256i:
    """__m256i _mm256_broadcast_i32x4(__m128i a) (AVX512F+VL)"""
def _mm256_cmp_epi32_mask(x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_cmp_epi32_mask(__m256i x, __m256i y, int p) (AVX512F+VL)"""
def _mm256_cmp_epi64_mask(x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_cmp_epi64_mask(__m256i x, __m256i y, int p) (AVX512F+VL)"""
def _mm256_cmp_epu32_mask(x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_cmp_epu32_mask(__m256i x, __m256i y, int p) (AVX512F+VL)"""
def _mm256_cmp_epu64_mask(x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_cmp_epu64_mask(__m256i x, __m256i y, int p) (AVX512F+VL)"""
def _mm256_cmp_pd_mask(x: __m256d, y: __m256d, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_cmp_pd_mask(__m256d x, __m256d y, int p) (AVX512F+VL)"""
def _mm256_cmp_ps_mask(x: __m256, y: __m256, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_cmp_ps_mask(__m256 x, __m256 y, int p) (AVX512F+VL)"""
def _mm256_cmpeq_epi32_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpeq_epi32_mask(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_cmpeq_epi64_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpeq_epi64_mask(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_cmpeq_epu32_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpeq_epu32_mask(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_cmpeq_epu64_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpeq_epu64_mask(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_cmpge_epi32_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpge_epi32_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmpge_epi64_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpge_epi64_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmpge_epu32_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpge_epu32_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmpge_epu64_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpge_epu64_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmpgt_epi32_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpgt_epi32_mask(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_cmpgt_epi64_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpgt_epi64_mask(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_cmpgt_epu32_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpgt_epu32_mask(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_cmpgt_epu64_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpgt_epu64_mask(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_cmple_epi32_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmple_epi32_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmple_epi64_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmple_epi64_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmple_epu32_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmple_epu32_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmple_epu64_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmple_epu64_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmplt_epi32_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmplt_epi32_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmplt_epi64_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmplt_epi64_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmplt_epu32_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmplt_epu32_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmplt_epu64_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmplt_epu64_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmpneq_epi32_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpneq_epi32_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmpneq_epi64_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpneq_epi64_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmpneq_epu32_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpneq_epu32_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cmpneq_epu64_mask(x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_cmpneq_epu64_mask(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_cvtepi32_epi16(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtepi32_epi16(__m256i a) (AVX512F+VL)"""
def _mm256_cvtepi32_epi8(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtepi32_epi8(__m256i a) (AVX512F+VL)"""
def _mm256_cvtepi64_epi16(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtepi64_epi16(__m256i a) (AVX512F+VL)"""
def _mm256_cvtepi64_epi32(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtepi64_epi32(__m256i a) (AVX512F+VL)"""
def _mm256_cvtepi64_epi8(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtepi64_epi8(__m256i a) (AVX512F+VL)"""
def _mm256_cvtepu32_pd(a: __m128i, /) -> __m256d:
    """__m256d _mm256_cvtepu32_pd(__m128i a) (AVX512F+VL)"""
def _mm256_cvtepu32_ps(a: __m256i, /) -> __m256:
    """__m256 _mm256_cvtepu32_ps(__m256i a) (AVX512F+VL)"""
def _mm256_cvtpd_epu32(a: __m256d, /) -> __m128i:
    """__m128i _mm256_cvtpd_epu32(__m256d a) (AVX512F+VL)"""
def _mm256_cvtps_epu32(a: __m256, /) -> __m256i:
    """__m256i _mm256_cvtps_epu32(__m256 a) (AVX512F+VL)"""
def _mm256_cvtsepi32_epi16(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtsepi32_epi16(__m256i a) (AVX512F+VL)"""
def _mm256_cvtsepi32_epi8(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtsepi32_epi8(__m256i a) (AVX512F+VL)"""
def _mm256_cvtsepi64_epi16(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtsepi64_epi16(__m256i a) (AVX512F+VL)"""
def _mm256_cvtsepi64_epi32(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtsepi64_epi32(__m256i a) (AVX512F+VL)"""
def _mm256_cvtsepi64_epi8(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtsepi64_epi8(__m256i a) (AVX512F+VL)"""
def _mm256_cvttpd_epu32(a: __m256d, /) -> __m128i:
    """__m128i _mm256_cvttpd_epu32(__m256d a) (AVX512F+VL)"""
def _mm256_cvttps_epu32(a: __m256, /) -> __m256i:
    """__m256i _mm256_cvttps_epu32(__m256 a) (AVX512F+VL)"""
def _mm256_cvtusepi32_epi16(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtusepi32_epi16(__m256i a) (AVX512F+VL)"""
def _mm256_cvtusepi32_epi8(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtusepi32_epi8(__m256i a) (AVX512F+VL)"""
def _mm256_cvtusepi64_epi16(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtusepi64_epi16(__m256i a) (AVX512F+VL)"""
def _mm256_cvtusepi64_epi32(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtusepi64_epi32(__m256i a) (AVX512F+VL)"""
def _mm256_cvtusepi64_epi8(a: __m256i, /) -> __m128i:
    """__m128i _mm256_cvtusepi64_epi8(__m256i a) (AVX512F+VL)"""
def _mm256_extractf32x4_ps(a: __m256, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm256_extractf32x4_ps(__m256 a, int imm) (AVX512F+VL)"""
def _mm256_extracti32x4_epi32(a: __m256i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_extracti32x4_epi32(__m256i a, int imm) (AVX512F+VL)"""
def _mm256_fixupimm_pd(a: __m256d, b: __m256d, c: __m256i, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_fixupimm_pd(__m256d a, __m256d b, __m256i c, int imm) (AVX512F+VL)"""
def _mm256_fixupimm_ps(a: __m256, b: __m256, c: __m256i, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_fixupimm_ps(__m256 a, __m256 b, __m256i c, int imm) (AVX512F+VL)"""
def _mm256_getexp_pd(a: __m256d, /) -> __m256d:
    """__m256d _mm256_getexp_pd(__m256d a) (AVX512F+VL)"""
def _mm256_getexp_ps(a: __m256, /) -> __m256:
    """__m256 _mm256_getexp_ps(__m256 a) (AVX512F+VL)"""
def _mm256_getmant_pd(a: __m256d, b: SupportsIndex, c: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_getmant_pd(__m256d a, int b, int c) (AVX512F+VL)"""
def _mm256_getmant_ps(a: __m256, b: SupportsIndex, c: SupportsIndex, /) -> __m256:
    """__m256 _mm256_getmant_ps(__m256 a, int b, int c) (AVX512F+VL)"""
def _mm256_i32scatter_epi32(addr: _Pointer, index: __m256i, v1: __m256i, scale: SupportsIndex, /) -> None:
    """void _mm256_i32scatter_epi32(void* addr, __m256i index, __m256i v1, int scale) (AVX512F+VL)"""
def _mm256_i32scatter_epi64(addr: _Pointer, index: __m128i, v1: __m256i, scale: SupportsIndex, /) -> None:
    """void _mm256_i32scatter_epi64(void* addr, __m128i index, __m256i v1, int scale) (AVX512F+VL)"""
def _mm256_i32scatter_pd(addr: _Pointer, index: __m128i, v1: __m256d, scale: SupportsIndex, /) -> None:
    """void _mm256_i32scatter_pd(void* addr, __m128i index, __m256d v1, int scale) (AVX512F+VL)"""
def _mm256_i32scatter_ps(addr: _Pointer, index: __m256i, v1: __m256, scale: SupportsIndex, /) -> None:
    """void _mm256_i32scatter_ps(void* addr, __m256i index, __m256 v1, int scale) (AVX512F+VL)"""
def _mm256_i64scatter_epi32(addr: _Pointer, index: __m256i, v1: __m128i, scale: SupportsIndex, /) -> None:
    """void _mm256_i64scatter_epi32(void* addr, __m256i index, __m128i v1, int scale) (AVX512F+VL)"""
def _mm256_i64scatter_epi64(addr: _Pointer, index: __m256i, v1: __m256i, scale: SupportsIndex, /) -> None:
    """void _mm256_i64scatter_epi64(void* addr, __m256i index, __m256i v1, int scale) (AVX512F+VL)"""
def _mm256_i64scatter_pd(addr: _Pointer, index: __m256i, v1: __m256d, scale: SupportsIndex, /) -> None:
    """void _mm256_i64scatter_pd(void* addr, __m256i index, __m256d v1, int scale) (AVX512F+VL)"""
def _mm256_i64scatter_ps(addr: _Pointer, index: __m256i, v1: __m128, scale: SupportsIndex, /) -> None:
    """void _mm256_i64scatter_ps(void* addr, __m256i index, __m128 v1, int scale) (AVX512F+VL)"""
def _mm256_insertf32x4(a: __m256, b: __m128, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_insertf32x4(__m256 a, __m128 b, int imm) (AVX512F+VL)"""
def _mm256_inserti32x4(a: __m256i, b: __m128i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_inserti32x4(__m256i a, __m128i b, int imm) (AVX512F+VL)"""
def _mm256_load_epi32(p: _Pointer, /) -> __m256i:
    """__m256i _mm256_load_epi32(const void* p) (AVX512F+VL)"""
def _mm256_load_epi64(p: _Pointer, /) -> __m256i:
    """__m256i _mm256_load_epi64(const void* p) (AVX512F+VL)"""
def _mm256_loadu_epi32(p: _Pointer, /) -> __m256i:
    """__m256i _mm256_loadu_epi32(const void* p) (AVX512F+VL)"""
def _mm256_loadu_epi64(p: _Pointer, /) -> __m256i:
    """__m256i _mm256_loadu_epi64(const void* p) (AVX512F+VL)"""
def _mm256_mask2_permutex2var_epi32(a: __m256i, i: __m256i, u: _Number, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask2_permutex2var_epi32(__m256i a, __m256i i, __mmask8 u, __m256i b) (AVX512F+VL)"""
def _mm256_mask2_permutex2var_epi64(a: __m256i, i: __m256i, u: _Number, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask2_permutex2var_epi64(__m256i a, __m256i i, __mmask8 u, __m256i b) (AVX512F+VL)"""
def _mm256_mask2_permutex2var_pd(a: __m256d, i: __m256i, u: _Number, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask2_permutex2var_pd(__m256d a, __m256i i, __mmask8 u, __m256d b) (AVX512F+VL)"""
def _mm256_mask2_permutex2var_ps(a: __m256, i: __m256i, u: _Number, b: __m256, /) -> __m256:
    """__m256 _mm256_mask2_permutex2var_ps(__m256 a, __m256i i, __mmask8 u, __m256 b) (AVX512F+VL)"""
def _mm256_mask3_fmadd_pd(a: __m256d, b: __m256d, c: __m256d, u: _Number, /) -> __m256d:
    """__m256d _mm256_mask3_fmadd_pd(__m256d a, __m256d b, __m256d c, __mmask8 u) (AVX512F+VL)"""
def _mm256_mask3_fmadd_ps(a: __m256, b: __m256, c: __m256, u: _Number, /) -> __m256:
    """__m256 _mm256_mask3_fmadd_ps(__m256 a, __m256 b, __m256 c, __mmask8 u) (AVX512F+VL)"""
def _mm256_mask3_fmaddsub_pd(a: __m256d, b: __m256d, c: __m256d, u: _Number, /) -> __m256d:
    """__m256d _mm256_mask3_fmaddsub_pd(__m256d a, __m256d b, __m256d c, __mmask8 u) (AVX512F+VL)"""
def _mm256_mask3_fmaddsub_ps(a: __m256, b: __m256, c: __m256, u: _Number, /) -> __m256:
    """__m256 _mm256_mask3_fmaddsub_ps(__m256 a, __m256 b, __m256 c, __mmask8 u) (AVX512F+VL)"""
def _mm256_mask3_fmsub_pd(a: __m256d, b: __m256d, c: __m256d, u: _Number, /) -> __m256d:
    """__m256d _mm256_mask3_fmsub_pd(__m256d a, __m256d b, __m256d c, __mmask8 u) (AVX512F+VL)"""
def _mm256_mask3_fmsub_ps(a: __m256, b: __m256, c: __m256, u: _Number, /) -> __m256:
    """__m256 _mm256_mask3_fmsub_ps(__m256 a, __m256 b, __m256 c, __mmask8 u) (AVX512F+VL)"""
def _mm256_mask3_fmsubadd_pd(a: __m256d, b: __m256d, c: __m256d, u: _Number, /) -> __m256d:
    """__m256d _mm256_mask3_fmsubadd_pd(__m256d a, __m256d b, __m256d c, __mmask8 u) (AVX512F+VL)"""
def _mm256_mask3_fmsubadd_ps(a: __m256, b: __m256, c: __m256, u: _Number, /) -> __m256:
    """__m256 _mm256_mask3_fmsubadd_ps(__m256 a, __m256 b, __m256 c, __mmask8 u) (AVX512F+VL)"""
def _mm256_mask3_fnmadd_pd(a: __m256d, b: __m256d, c: __m256d, u: _Number, /) -> __m256d:
    """__m256d _mm256_mask3_fnmadd_pd(__m256d a, __m256d b, __m256d c, __mmask8 u) (AVX512F+VL)"""
def _mm256_mask3_fnmadd_ps(a: __m256, b: __m256, c: __m256, u: _Number, /) -> __m256:
    """__m256 _mm256_mask3_fnmadd_ps(__m256 a, __m256 b, __m256 c, __mmask8 u) (AVX512F+VL)"""
def _mm256_mask3_fnmsub_pd(a: __m256d, b: __m256d, c: __m256d, u: _Number, /) -> __m256d:
    """__m256d _mm256_mask3_fnmsub_pd(__m256d a, __m256d b, __m256d c, __mmask8 u) (AVX512F+VL)"""
def _mm256_mask3_fnmsub_ps(a: __m256, b: __m256, c: __m256, u: _Number, /) -> __m256:
    """__m256 _mm256_mask3_fnmsub_ps(__m256 a, __m256 b, __m256 c, __mmask8 u) (AVX512F+VL)"""
def _mm256_mask_abs_epi32(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_abs_epi32(__m256i w, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_abs_epi64(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_abs_epi64(__m256i w, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_add_epi32(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_add_epi32(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_add_epi64(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_add_epi64(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_add_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_add_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_mask_add_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_add_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_mask_alignr_epi32(w: __m256i, u: _Number, a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_alignr_epi32(__m256i w, __mmask8 u, __m256i a, __m256i b, int imm) (AVX512F+VL)"""
def _mm256_mask_alignr_epi64(w: __m256i, u: _Number, a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_alignr_epi64(__m256i w, __mmask8 u, __m256i a, __m256i b, int imm) (AVX512F+VL)"""
def _mm256_mask_and_epi32(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_and_epi32(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_and_epi64(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_and_epi64(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_andnot_epi32(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_andnot_epi32(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_andnot_epi64(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_andnot_epi64(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_blend_epi32(u: _Number, a: __m256i, w: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_blend_epi32(__mmask8 u, __m256i a, __m256i w) (AVX512F+VL)"""
def _mm256_mask_blend_epi64(u: _Number, a: __m256i, w: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_blend_epi64(__mmask8 u, __m256i a, __m256i w) (AVX512F+VL)"""
def _mm256_mask_blend_pd(u: _Number, a: __m256d, w: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_blend_pd(__mmask8 u, __m256d a, __m256d w) (AVX512F+VL)"""
def _mm256_mask_blend_ps(u: _Number, a: __m256, w: __m256, /) -> __m256:
    """__m256 _mm256_mask_blend_ps(__mmask8 u, __m256 a, __m256 w) (AVX512F+VL)"""
def _mm256_mask_broadcast_f32x4(o: __m256, m: _Number, a: __m128, /) -> __m256:
    """__m256 _mm256_mask_broadcast_f32x4(__m256 o, __mmask8 m, __m128 a) (AVX512F+VL)"""
def _mm256_mask_broadcast_i32x4(o: __m256i, m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_broadcast_i32x4(__m256i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm256_mask_broadcastd_epi32(o: __m256i, m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_broadcastd_epi32(__m256i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm256_mask_broadcastq_epi64(o: __m256i, m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_broadcastq_epi64(__m256i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm256_mask_broadcastsd_pd(o: __m256d, m: _Number, a: __m128d, /) -> __m256d:
    """__m256d _mm256_mask_broadcastsd_pd(__m256d o, __mmask8 m, __m128d a) (AVX512F+VL)"""
def _mm256_mask_broadcastss_ps(o: __m256, m: _Number, a: __m128, /) -> __m256:
    """__m256 _mm256_mask_broadcastss_ps(__m256 o, __mmask8 m, __m128 a) (AVX512F+VL)"""
def _mm256_mask_cmp_epi32_mask(u: _Number, x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_mask_cmp_epi32_mask(__mmask8 u, __m256i x, __m256i y, int p) (AVX512F+VL)"""
def _mm256_mask_cmp_epi64_mask(u: _Number, x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_mask_cmp_epi64_mask(__mmask8 u, __m256i x, __m256i y, int p) (AVX512F+VL)"""
def _mm256_mask_cmp_epu32_mask(u: _Number, x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_mask_cmp_epu32_mask(__mmask8 u, __m256i x, __m256i y, int p) (AVX512F+VL)"""
def _mm256_mask_cmp_epu64_mask(u: _Number, x: __m256i, y: __m256i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_mask_cmp_epu64_mask(__mmask8 u, __m256i x, __m256i y, int p) (AVX512F+VL)"""
def _mm256_mask_cmp_pd_mask(u: _Number, x: __m256d, y: __m256d, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_mask_cmp_pd_mask(__mmask8 u, __m256d x, __m256d y, int p) (AVX512F+VL)"""
def _mm256_mask_cmp_ps_mask(u: _Number, x: __m256, y: __m256, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm256_mask_cmp_ps_mask(__mmask8 u, __m256 x, __m256 y, int p) (AVX512F+VL)"""
def _mm256_mask_cmpeq_epi32_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpeq_epi32_mask(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_cmpeq_epi64_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpeq_epi64_mask(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_cmpeq_epu32_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpeq_epu32_mask(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_cmpeq_epu64_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpeq_epu64_mask(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_cmpge_epi32_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpge_epi32_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmpge_epi64_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpge_epi64_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmpge_epu32_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpge_epu32_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmpge_epu64_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpge_epu64_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmpgt_epi32_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpgt_epi32_mask(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_cmpgt_epi64_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpgt_epi64_mask(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_cmpgt_epu32_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpgt_epu32_mask(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_cmpgt_epu64_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpgt_epu64_mask(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_cmple_epi32_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmple_epi32_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmple_epi64_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmple_epi64_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmple_epu32_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmple_epu32_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmple_epu64_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmple_epu64_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmplt_epi32_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmplt_epi32_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmplt_epi64_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmplt_epi64_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmplt_epu32_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmplt_epu32_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmplt_epu64_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmplt_epu64_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmpneq_epi32_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpneq_epi32_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmpneq_epi64_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpneq_epi64_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmpneq_epu32_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpneq_epu32_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_cmpneq_epu64_mask(m: _Number, x: __m256i, y: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_cmpneq_epu64_mask(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_compress_epi32(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_compress_epi32(__m256i w, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_compress_epi64(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_compress_epi64(__m256i w, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_compress_pd(w: __m256d, u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_compress_pd(__m256d w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_compress_ps(w: __m256, u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_mask_compress_ps(__m256 w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_compressstoreu_epi32(p: _Pointer, u: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_compressstoreu_epi32(void* p, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_compressstoreu_epi64(p: _Pointer, u: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_compressstoreu_epi64(void* p, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_compressstoreu_pd(p: _Pointer, u: _Number, a: __m256d, /) -> None:
    """void _mm256_mask_compressstoreu_pd(void* p, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_compressstoreu_ps(p: _Pointer, u: _Number, a: __m256, /) -> None:
    """void _mm256_mask_compressstoreu_ps(void* p, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_cvt_roundps_ph(w: __m128i, u: _Number, a: __m256, i: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_mask_cvt_roundps_ph(__m128i w, __mmask8 u, __m256 a, int i) (AVX512F+VL)"""
def _mm256_mask_cvtepi16_epi32(w: __m256i, u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_cvtepi16_epi32(__m256i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi16_epi64(w: __m256i, u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_cvtepi16_epi64(__m256i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi32_epi16(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtepi32_epi16(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi32_epi64(w: __m256i, u: _Number, x: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_cvtepi32_epi64(__m256i w, __mmask8 u, __m128i x) (AVX512F+VL)"""
def _mm256_mask_cvtepi32_epi8(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtepi32_epi8(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi32_pd(w: __m256d, u: _Number, a: __m128i, /) -> __m256d:
    """__m256d _mm256_mask_cvtepi32_pd(__m256d w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi32_ps(w: __m256, u: _Number, a: __m256i, /) -> __m256:
    """__m256 _mm256_mask_cvtepi32_ps(__m256 w, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi32_storeu_epi16(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtepi32_storeu_epi16(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi32_storeu_epi8(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtepi32_storeu_epi8(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi64_epi16(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtepi64_epi16(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi64_epi32(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtepi64_epi32(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi64_epi8(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtepi64_epi8(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi64_storeu_epi16(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtepi64_storeu_epi16(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi64_storeu_epi32(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtepi64_storeu_epi32(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi64_storeu_epi8(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtepi64_storeu_epi8(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi8_epi32(w: __m256i, u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_cvtepi8_epi32(__m256i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_mask_cvtepi8_epi64(w: __m256i, u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_cvtepi8_epi64(__m256i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_mask_cvtepu16_epi32(w: __m256i, u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_cvtepu16_epi32(__m256i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_mask_cvtepu16_epi64(w: __m256i, u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_cvtepu16_epi64(__m256i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_mask_cvtepu32_epi64(w: __m256i, u: _Number, x: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_cvtepu32_epi64(__m256i w, __mmask8 u, __m128i x) (AVX512F+VL)"""
def _mm256_mask_cvtepu32_pd(w: __m256d, u: _Number, a: __m128i, /) -> __m256d:
    """__m256d _mm256_mask_cvtepu32_pd(__m256d w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_mask_cvtepu32_ps(w: __m256, u: _Number, a: __m256i, /) -> __m256:
    """__m256 _mm256_mask_cvtepu32_ps(__m256 w, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtepu8_epi32(w: __m256i, u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_cvtepu8_epi32(__m256i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_mask_cvtepu8_epi64(w: __m256i, u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_cvtepu8_epi64(__m256i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_mask_cvtpd_epi32(w: __m128i, u: _Number, a: __m256d, /) -> __m128i:
    """__m128i _mm256_mask_cvtpd_epi32(__m128i w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_cvtpd_epu32(w: __m128i, u: _Number, a: __m256d, /) -> __m128i:
    """__m128i _mm256_mask_cvtpd_epu32(__m128i w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_cvtpd_ps(w: __m128, u: _Number, a: __m256d, /) -> __m128:
    """__m128 _mm256_mask_cvtpd_ps(__m128 w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_cvtph_ps(w: __m256, u: _Number, a: __m128i, /) -> __m256:
    """__m256 _mm256_mask_cvtph_ps(__m256 w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_mask_cvtps_epi32(w: __m256i, u: _Number, a: __m256, /) -> __m256i:
    """__m256i _mm256_mask_cvtps_epi32(__m256i w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_cvtps_epu32(w: __m256i, u: _Number, a: __m256, /) -> __m256i:
    """__m256i _mm256_mask_cvtps_epu32(__m256i w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_cvtps_pd(w: __m256d, u: _Number, a: __m128, /) -> __m256d:
    """__m256d _mm256_mask_cvtps_pd(__m256d w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm256_mask_cvtps_ph(w: __m128i, u: _Number, a: __m256, i: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_mask_cvtps_ph(__m128i w, __mmask8 u, __m256 a, int i) (AVX512F+VL)"""
def _mm256_mask_cvtsepi32_epi16(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtsepi32_epi16(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtsepi32_epi8(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtsepi32_epi8(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtsepi32_storeu_epi16(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtsepi32_storeu_epi16(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtsepi32_storeu_epi8(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtsepi32_storeu_epi8(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtsepi64_epi16(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtsepi64_epi16(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtsepi64_epi32(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtsepi64_epi32(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtsepi64_epi8(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtsepi64_epi8(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtsepi64_storeu_epi16(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtsepi64_storeu_epi16(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtsepi64_storeu_epi32(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtsepi64_storeu_epi32(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtsepi64_storeu_epi8(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtsepi64_storeu_epi8(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvttpd_epi32(w: __m128i, u: _Number, a: __m256d, /) -> __m128i:
    """__m128i _mm256_mask_cvttpd_epi32(__m128i w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_cvttpd_epu32(w: __m128i, u: _Number, a: __m256d, /) -> __m128i:
    """__m128i _mm256_mask_cvttpd_epu32(__m128i w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_cvttps_epi32(w: __m256i, u: _Number, a: __m256, /) -> __m256i:
    """__m256i _mm256_mask_cvttps_epi32(__m256i w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_cvttps_epu32(w: __m256i, u: _Number, a: __m256, /) -> __m256i:
    """__m256i _mm256_mask_cvttps_epu32(__m256i w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_cvtusepi32_epi16(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtusepi32_epi16(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtusepi32_epi8(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtusepi32_epi8(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtusepi32_storeu_epi16(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtusepi32_storeu_epi16(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtusepi32_storeu_epi8(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtusepi32_storeu_epi8(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtusepi64_epi16(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtusepi64_epi16(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtusepi64_epi32(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtusepi64_epi32(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtusepi64_epi8(o: __m128i, m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_mask_cvtusepi64_epi8(__m128i o, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtusepi64_storeu_epi16(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtusepi64_storeu_epi16(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtusepi64_storeu_epi32(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtusepi64_storeu_epi32(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_cvtusepi64_storeu_epi8(p: _Pointer, m: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_cvtusepi64_storeu_epi8(void* p, __mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_mask_div_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_div_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_mask_div_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_div_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_mask_expand_epi32(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_expand_epi32(__m256i w, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_expand_epi64(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_expand_epi64(__m256i w, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_expand_pd(w: __m256d, u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_expand_pd(__m256d w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_expand_ps(w: __m256, u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_mask_expand_ps(__m256 w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_expandloadu_epi32(w: __m256i, u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_mask_expandloadu_epi32(__m256i w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_mask_expandloadu_epi64(w: __m256i, u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_mask_expandloadu_epi64(__m256i w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_mask_expandloadu_pd(w: __m256d, u: _Number, p: _Pointer, /) -> __m256d:
    """__m256d _mm256_mask_expandloadu_pd(__m256d w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_mask_expandloadu_ps(w: __m256, u: _Number, p: _Pointer, /) -> __m256:
    """__m256 _mm256_mask_expandloadu_ps(__m256 w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_mask_extractf32x4_ps(w: __m128, u: _Number, a: __m256, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm256_mask_extractf32x4_ps(__m128 w, __mmask8 u, __m256 a, int imm) (AVX512F+VL)"""
def _mm256_mask_extracti32x4_epi32(w: __m128i, u: _Number, a: __m256i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_mask_extracti32x4_epi32(__m128i w, __mmask8 u, __m256i a, int imm) (AVX512F+VL)"""
def _mm256_mask_fixupimm_pd(a: __m256d, u: _Number, b: __m256d, c: __m256i, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mask_fixupimm_pd(__m256d a, __mmask8 u, __m256d b, __m256i c, int imm) (AVX512F+VL)"""
def _mm256_mask_fixupimm_ps(a: __m256, u: _Number, b: __m256, c: __m256i, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_mask_fixupimm_ps(__m256 a, __mmask8 u, __m256 b, __m256i c, int imm) (AVX512F+VL)"""
def _mm256_mask_fmadd_pd(a: __m256d, u: _Number, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_fmadd_pd(__m256d a, __mmask8 u, __m256d b, __m256d c) (AVX512F+VL)"""
def _mm256_mask_fmadd_ps(a: __m256, u: _Number, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_mask_fmadd_ps(__m256 a, __mmask8 u, __m256 b, __m256 c) (AVX512F+VL)"""
def _mm256_mask_fmaddsub_pd(a: __m256d, u: _Number, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_fmaddsub_pd(__m256d a, __mmask8 u, __m256d b, __m256d c) (AVX512F+VL)"""
def _mm256_mask_fmaddsub_ps(a: __m256, u: _Number, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_mask_fmaddsub_ps(__m256 a, __mmask8 u, __m256 b, __m256 c) (AVX512F+VL)"""
def _mm256_mask_fmsub_pd(a: __m256d, u: _Number, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_fmsub_pd(__m256d a, __mmask8 u, __m256d b, __m256d c) (AVX512F+VL)"""
def _mm256_mask_fmsub_ps(a: __m256, u: _Number, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_mask_fmsub_ps(__m256 a, __mmask8 u, __m256 b, __m256 c) (AVX512F+VL)"""
def _mm256_mask_fmsubadd_pd(a: __m256d, u: _Number, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_fmsubadd_pd(__m256d a, __mmask8 u, __m256d b, __m256d c) (AVX512F+VL)"""
def _mm256_mask_fmsubadd_ps(a: __m256, u: _Number, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_mask_fmsubadd_ps(__m256 a, __mmask8 u, __m256 b, __m256 c) (AVX512F+VL)"""
def _mm256_mask_fnmadd_pd(a: __m256d, u: _Number, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_fnmadd_pd(__m256d a, __mmask8 u, __m256d b, __m256d c) (AVX512F+VL)"""
def _mm256_mask_fnmadd_ps(a: __m256, u: _Number, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_mask_fnmadd_ps(__m256 a, __mmask8 u, __m256 b, __m256 c) (AVX512F+VL)"""
def _mm256_mask_fnmsub_pd(a: __m256d, u: _Number, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_fnmsub_pd(__m256d a, __mmask8 u, __m256d b, __m256d c) (AVX512F+VL)"""
def _mm256_mask_fnmsub_ps(a: __m256, u: _Number, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_mask_fnmsub_ps(__m256 a, __mmask8 u, __m256 b, __m256 c) (AVX512F+VL)"""
def _mm256_mask_getexp_pd(w: __m256d, u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_getexp_pd(__m256d w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_getexp_ps(w: __m256, u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_mask_getexp_ps(__m256 w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_getmant_pd(w: __m256d, u: _Number, a: __m256d, b: SupportsIndex, c: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mask_getmant_pd(__m256d w, __mmask8 u, __m256d a, int b, int c) (AVX512F+VL)"""
def _mm256_mask_getmant_ps(w: __m256, u: _Number, a: __m256, b: SupportsIndex, c: SupportsIndex, /) -> __m256:
    """__m256 _mm256_mask_getmant_ps(__m256 w, __mmask8 u, __m256 a, int b, int c) (AVX512F+VL)"""
def _mm256_mask_i32scatter_epi32(addr: _Pointer, mask: _Number, index: __m256i, v1: __m256i, scale: SupportsIndex, /) -> None:
    """void _mm256_mask_i32scatter_epi32(void* addr, __mmask8 mask, __m256i index, __m256i v1, int scale) (AVX512F+VL)"""
def _mm256_mask_i32scatter_epi64(addr: _Pointer, mask: _Number, index: __m128i, v1: __m256i, scale: SupportsIndex, /) -> None:
    """void _mm256_mask_i32scatter_epi64(void* addr, __mmask8 mask, __m128i index, __m256i v1, int scale) (AVX512F+VL)"""
def _mm256_mask_i32scatter_pd(addr: _Pointer, mask: _Number, index: __m128i, v1: __m256d, scale: SupportsIndex, /) -> None:
    """void _mm256_mask_i32scatter_pd(void* addr, __mmask8 mask, __m128i index, __m256d v1, int scale) (AVX512F+VL)"""
def _mm256_mask_i32scatter_ps(addr: _Pointer, mask: _Number, index: __m256i, v1: __m256, scale: SupportsIndex, /) -> None:
    """void _mm256_mask_i32scatter_ps(void* addr, __mmask8 mask, __m256i index, __m256 v1, int scale) (AVX512F+VL)"""
def _mm256_mask_i64scatter_epi32(addr: _Pointer, mask: _Number, index: __m256i, v1: __m128i, scale: SupportsIndex, /) -> None:
    """void _mm256_mask_i64scatter_epi32(void* addr, __mmask8 mask, __m256i index, __m128i v1, int scale) (AVX512F+VL)"""
def _mm256_mask_i64scatter_epi64(addr: _Pointer, mask: _Number, index: __m256i, v1: __m256i, scale: SupportsIndex, /) -> None:
    """void _mm256_mask_i64scatter_epi64(void* addr, __mmask8 mask, __m256i index, __m256i v1, int scale) (AVX512F+VL)"""
def _mm256_mask_i64scatter_pd(addr: _Pointer, mask: _Number, index: __m256i, v1: __m256d, scale: SupportsIndex, /) -> None:
    """void _mm256_mask_i64scatter_pd(void* addr, __mmask8 mask, __m256i index, __m256d v1, int scale) (AVX512F+VL)"""
def _mm256_mask_i64scatter_ps(addr: _Pointer, mask: _Number, index: __m256i, v1: __m128, scale: SupportsIndex, /) -> None:
    """void _mm256_mask_i64scatter_ps(void* addr, __mmask8 mask, __m256i index, __m128 v1, int scale) (AVX512F+VL)"""
def _mm256_mask_insertf32x4(w: __m256, u: _Number, a: __m256, b: __m128, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_mask_insertf32x4(__m256 w, __mmask8 u, __m256 a, __m128 b, int imm) (AVX512F+VL)"""
def _mm256_mask_inserti32x4(w: __m256i, u: _Number, a: __m256i, b: __m128i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_inserti32x4(__m256i w, __mmask8 u, __m256i a, __m128i b, int imm) (AVX512F+VL)"""
def _mm256_mask_load_epi32(w: __m256i, u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_mask_load_epi32(__m256i w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_mask_load_epi64(w: __m256i, u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_mask_load_epi64(__m256i w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_mask_load_pd(w: __m256d, u: _Number, p: _Pointer, /) -> __m256d:
    """__m256d _mm256_mask_load_pd(__m256d w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_mask_load_ps(w: __m256, u: _Number, p: _Pointer, /) -> __m256:
    """__m256 _mm256_mask_load_ps(__m256 w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_mask_loadu_epi32(w: __m256i, u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_mask_loadu_epi32(__m256i w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_mask_loadu_epi64(w: __m256i, u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_mask_loadu_epi64(__m256i w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_mask_loadu_pd(w: __m256d, u: _Number, p: _Pointer, /) -> __m256d:
    """__m256d _mm256_mask_loadu_pd(__m256d w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_mask_loadu_ps(w: __m256, u: _Number, p: _Pointer, /) -> __m256:
    """__m256 _mm256_mask_loadu_ps(__m256 w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_mask_max_epi32(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_max_epi32(__m256i w, __mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_max_epi64(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_max_epi64(__m256i w, __mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_max_epu32(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_max_epu32(__m256i w, __mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_max_epu64(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_max_epu64(__m256i w, __mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_max_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_max_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_mask_max_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_max_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_mask_min_epi32(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_min_epi32(__m256i w, __mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_min_epi64(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_min_epi64(__m256i w, __mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_min_epu32(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_min_epu32(__m256i w, __mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_min_epu64(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_min_epu64(__m256i w, __mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_min_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_min_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_mask_min_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_min_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_mask_mov_epi32(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_mov_epi32(__m256i w, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_mov_epi64(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_mov_epi64(__m256i w, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_mov_pd(w: __m256d, u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_mov_pd(__m256d w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_mov_ps(w: __m256, u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_mask_mov_ps(__m256 w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_movedup_pd(w: __m256d, u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_movedup_pd(__m256d w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_movehdup_ps(w: __m256, u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_mask_movehdup_ps(__m256 w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_moveldup_ps(w: __m256, u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_mask_moveldup_ps(__m256 w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_mul_epi32(w: __m256i, m: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_mul_epi32(__m256i w, __mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_mul_epu32(w: __m256i, m: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_mul_epu32(__m256i w, __mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_mul_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_mul_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_mask_mul_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_mul_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_mask_mullo_epi32(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_mullo_epi32(__m256i w, __mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_or_epi32(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_or_epi32(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_or_epi64(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_or_epi64(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_permute_pd(w: __m256d, u: _Number, x: __m256d, c: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mask_permute_pd(__m256d w, __mmask8 u, __m256d x, int c) (AVX512F+VL)"""
def _mm256_mask_permute_ps(w: __m256, u: _Number, x: __m256, c: SupportsIndex, /) -> __m256:
    """__m256 _mm256_mask_permute_ps(__m256 w, __mmask8 u, __m256 x, int c) (AVX512F+VL)"""
def _mm256_mask_permutevar_pd(w: __m256d, u: _Number, a: __m256d, c: __m256i, /) -> __m256d:
    """__m256d _mm256_mask_permutevar_pd(__m256d w, __mmask8 u, __m256d a, __m256i c) (AVX512F+VL)"""
def _mm256_mask_permutevar_ps(w: __m256, u: _Number, a: __m256, c: __m256i, /) -> __m256:
    """__m256 _mm256_mask_permutevar_ps(__m256 w, __mmask8 u, __m256 a, __m256i c) (AVX512F+VL)"""
def _mm256_mask_permutex2var_epi32(a: __m256i, u: _Number, i: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_permutex2var_epi32(__m256i a, __mmask8 u, __m256i i, __m256i b) (AVX512F+VL)"""
def _mm256_mask_permutex2var_epi64(a: __m256i, u: _Number, i: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_permutex2var_epi64(__m256i a, __mmask8 u, __m256i i, __m256i b) (AVX512F+VL)"""
def _mm256_mask_permutex2var_pd(a: __m256d, u: _Number, i: __m256i, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_permutex2var_pd(__m256d a, __mmask8 u, __m256i i, __m256d b) (AVX512F+VL)"""
def _mm256_mask_permutex2var_ps(a: __m256, u: _Number, i: __m256i, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_permutex2var_ps(__m256 a, __mmask8 u, __m256i i, __m256 b) (AVX512F+VL)"""
def _mm256_mask_permutex_epi64(w: __m256i, m: _Number, x: __m256i, i: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_permutex_epi64(__m256i w, __mmask8 m, __m256i x, int i) (AVX512F+VL)"""
def _mm256_mask_permutex_pd(w: __m256d, u: _Number, x: __m256d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mask_permutex_pd(__m256d w, __mmask8 u, __m256d x, int imm) (AVX512F+VL)"""
def _mm256_mask_permutexvar_epi32(w: __m256i, m: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_permutexvar_epi32(__m256i w, __mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_permutexvar_epi64(w: __m256i, m: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_permutexvar_epi64(__m256i w, __mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_permutexvar_pd(w: __m256d, u: _Number, x: __m256i, y: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_permutexvar_pd(__m256d w, __mmask8 u, __m256i x, __m256d y) (AVX512F+VL)"""
def _mm256_mask_permutexvar_ps(w: __m256, u: _Number, x: __m256i, y: __m256, /) -> __m256:
    """__m256 _mm256_mask_permutexvar_ps(__m256 w, __mmask8 u, __m256i x, __m256 y) (AVX512F+VL)"""
def _mm256_mask_rcp14_pd(w: __m256d, u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_rcp14_pd(__m256d w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_rcp14_ps(w: __m256, u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_mask_rcp14_ps(__m256 w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_rol_epi32(w: __m256i, u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_rol_epi32(__m256i w, __mmask8 u, __m256i a, int b) (AVX512F+VL)"""
def _mm256_mask_rol_epi64(w: __m256i, u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_rol_epi64(__m256i w, __mmask8 u, __m256i a, int b) (AVX512F+VL)"""
def _mm256_mask_rolv_epi32(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_rolv_epi32(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_rolv_epi64(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_rolv_epi64(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_ror_epi32(w: __m256i, u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_ror_epi32(__m256i w, __mmask8 u, __m256i a, int b) (AVX512F+VL)"""
def _mm256_mask_ror_epi64(w: __m256i, u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_ror_epi64(__m256i w, __mmask8 u, __m256i a, int b) (AVX512F+VL)"""
def _mm256_mask_rorv_epi32(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_rorv_epi32(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_rorv_epi64(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_rorv_epi64(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_roundscale_pd(w: __m256d, u: _Number, a: __m256d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mask_roundscale_pd(__m256d w, __mmask8 u, __m256d a, int imm) (AVX512F+VL)"""
def _mm256_mask_roundscale_ps(w: __m256, u: _Number, a: __m256, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_mask_roundscale_ps(__m256 w, __mmask8 u, __m256 a, int imm) (AVX512F+VL)"""
def _mm256_mask_rsqrt14_pd(w: __m256d, u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_rsqrt14_pd(__m256d w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_rsqrt14_ps(w: __m256, u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_mask_rsqrt14_ps(__m256 w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_scalef_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_scalef_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_mask_scalef_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_scalef_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_mask_set1_epi32(o: __m256i, m: _Number, a: _Number, /) -> __m256i:
    """__m256i _mm256_mask_set1_epi32(__m256i o, __mmask8 m, int a) (AVX512F+VL)"""
def _mm256_mask_set1_epi64(o: __m256i, m: _Number, a: _Number, /) -> __m256i:
    """__m256i _mm256_mask_set1_epi64(__m256i o, __mmask8 m, long long a) (AVX512F+VL)"""
def _mm256_mask_shuffle_epi32(w: __m256i, u: _Number, a: __m256i, mask: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_shuffle_epi32(__m256i w, __mmask8 u, __m256i a, int mask) (AVX512F+VL)"""
def _mm256_mask_shuffle_f32x4(w: __m256, u: _Number, a: __m256, b: __m256, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_mask_shuffle_f32x4(__m256 w, __mmask8 u, __m256 a, __m256 b, int imm) (AVX512F+VL)"""
def _mm256_mask_shuffle_f64x2(w: __m256d, u: _Number, a: __m256d, b: __m256d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mask_shuffle_f64x2(__m256d w, __mmask8 u, __m256d a, __m256d b, int imm) (AVX512F+VL)"""
def _mm256_mask_shuffle_i32x4(w: __m256i, u: _Number, a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_shuffle_i32x4(__m256i w, __mmask8 u, __m256i a, __m256i b, int imm) (AVX512F+VL)"""
def _mm256_mask_shuffle_i64x2(w: __m256i, u: _Number, a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_shuffle_i64x2(__m256i w, __mmask8 u, __m256i a, __m256i b, int imm) (AVX512F+VL)"""
def _mm256_mask_shuffle_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mask_shuffle_pd(__m256d w, __mmask8 u, __m256d a, __m256d b, int imm) (AVX512F+VL)"""
def _mm256_mask_shuffle_ps(w: __m256, u: _Number, a: __m256, b: __m256, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_mask_shuffle_ps(__m256 w, __mmask8 u, __m256 a, __m256 b, int imm) (AVX512F+VL)"""
def _mm256_mask_sll_epi32(w: __m256i, u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_sll_epi32(__m256i w, __mmask8 u, __m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_mask_sll_epi64(w: __m256i, u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_sll_epi64(__m256i w, __mmask8 u, __m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_mask_slli_epi32(w: __m256i, u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_slli_epi32(__m256i w, __mmask8 u, __m256i a, unsigned int b) (AVX512F+VL)"""
def _mm256_mask_slli_epi64(w: __m256i, u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_slli_epi64(__m256i w, __mmask8 u, __m256i a, unsigned int b) (AVX512F+VL)"""
def _mm256_mask_sllv_epi32(w: __m256i, u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_sllv_epi32(__m256i w, __mmask8 u, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_sllv_epi64(w: __m256i, u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_sllv_epi64(__m256i w, __mmask8 u, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_sqrt_pd(w: __m256d, u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_sqrt_pd(__m256d w, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_sqrt_ps(w: __m256, u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_mask_sqrt_ps(__m256 w, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_sra_epi32(w: __m256i, u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_sra_epi32(__m256i w, __mmask8 u, __m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_mask_sra_epi64(w: __m256i, u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_sra_epi64(__m256i w, __mmask8 u, __m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_mask_srai_epi32(w: __m256i, u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_srai_epi32(__m256i w, __mmask8 u, __m256i a, unsigned int b) (AVX512F+VL)"""
def _mm256_mask_srai_epi64(w: __m256i, u: _Number, a: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_srai_epi64(__m256i w, __mmask8 u, __m256i a, unsigned int imm) (AVX512F+VL)"""
def _mm256_mask_srav_epi32(w: __m256i, u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_srav_epi32(__m256i w, __mmask8 u, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_srav_epi64(w: __m256i, u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_srav_epi64(__m256i w, __mmask8 u, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_srl_epi32(w: __m256i, u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_srl_epi32(__m256i w, __mmask8 u, __m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_mask_srl_epi64(w: __m256i, u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_mask_srl_epi64(__m256i w, __mmask8 u, __m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_mask_srli_epi32(w: __m256i, u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_srli_epi32(__m256i w, __mmask8 u, __m256i a, unsigned int b) (AVX512F+VL)"""
def _mm256_mask_srli_epi64(w: __m256i, u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_srli_epi64(__m256i w, __mmask8 u, __m256i a, unsigned int b) (AVX512F+VL)"""
def _mm256_mask_srlv_epi32(w: __m256i, u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_srlv_epi32(__m256i w, __mmask8 u, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_srlv_epi64(w: __m256i, u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_srlv_epi64(__m256i w, __mmask8 u, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_mask_store_epi32(p: _Pointer, u: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_store_epi32(void* p, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_store_epi64(p: _Pointer, u: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_store_epi64(void* p, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_store_pd(p: _Pointer, u: _Number, a: __m256d, /) -> None:
    """void _mm256_mask_store_pd(void* p, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_store_ps(p: _Pointer, u: _Number, a: __m256, /) -> None:
    """void _mm256_mask_store_ps(void* p, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_storeu_epi32(p: _Pointer, u: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_storeu_epi32(void* p, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_storeu_epi64(p: _Pointer, u: _Number, a: __m256i, /) -> None:
    """void _mm256_mask_storeu_epi64(void* p, __mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_mask_storeu_pd(p: _Pointer, u: _Number, a: __m256d, /) -> None:
    """void _mm256_mask_storeu_pd(void* p, __mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_mask_storeu_ps(p: _Pointer, u: _Number, a: __m256, /) -> None:
    """void _mm256_mask_storeu_ps(void* p, __mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_mask_sub_epi32(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_sub_epi32(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_sub_epi64(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_sub_epi64(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_sub_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_sub_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_mask_sub_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_sub_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_mask_ternarylogic_epi32(a: __m256i, u: _Number, b: __m256i, c: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_ternarylogic_epi32(__m256i a, __mmask8 u, __m256i b, __m256i c, int imm) (AVX512F+VL)"""
def _mm256_mask_ternarylogic_epi64(a: __m256i, u: _Number, b: __m256i, c: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_ternarylogic_epi64(__m256i a, __mmask8 u, __m256i b, __m256i c, int imm) (AVX512F+VL)"""
def _mm256_mask_test_epi32_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_test_epi32_mask(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_test_epi64_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_test_epi64_mask(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_testn_epi32_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_testn_epi32_mask(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_testn_epi64_mask(u: _Number, a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_mask_testn_epi64_mask(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_unpackhi_epi32(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_unpackhi_epi32(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_unpackhi_epi64(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_unpackhi_epi64(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_unpackhi_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_unpackhi_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_mask_unpackhi_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_unpackhi_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_mask_unpacklo_epi32(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_unpacklo_epi32(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_unpacklo_epi64(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_unpacklo_epi64(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_unpacklo_pd(w: __m256d, u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_mask_unpacklo_pd(__m256d w, __mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_mask_unpacklo_ps(w: __m256, u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_mask_unpacklo_ps(__m256 w, __mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_mask_xor_epi32(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_xor_epi32(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mask_xor_epi64(w: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_xor_epi64(__m256i w, __mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_abs_epi32(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_abs_epi32(__mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_abs_epi64(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_abs_epi64(__mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_add_epi32(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_add_epi32(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_add_epi64(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_add_epi64(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_add_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_add_pd(__mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_maskz_add_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_add_ps(__mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_maskz_alignr_epi32(u: _Number, a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_alignr_epi32(__mmask8 u, __m256i a, __m256i b, int imm) (AVX512F+VL)"""
def _mm256_maskz_alignr_epi64(u: _Number, a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_alignr_epi64(__mmask8 u, __m256i a, __m256i b, int imm) (AVX512F+VL)"""
def _mm256_maskz_and_epi32(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_and_epi32(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_and_epi64(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_and_epi64(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_andnot_epi32(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_andnot_epi32(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_andnot_epi64(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_andnot_epi64(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_broadcast_f32x4(m: _Number, a: __m128, /) -> __m256:
    """__m256 _mm256_maskz_broadcast_f32x4(__mmask8 m, __m128 a) (AVX512F+VL)"""
def _mm256_maskz_broadcast_i32x4(m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_broadcast_i32x4(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_broadcastd_epi32(m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_broadcastd_epi32(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_broadcastq_epi64(m: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_broadcastq_epi64(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_broadcastsd_pd(m: _Number, a: __m128d, /) -> __m256d:
    """__m256d _mm256_maskz_broadcastsd_pd(__mmask8 m, __m128d a) (AVX512F+VL)"""
def _mm256_maskz_broadcastss_ps(m: _Number, a: __m128, /) -> __m256:
    """__m256 _mm256_maskz_broadcastss_ps(__mmask8 m, __m128 a) (AVX512F+VL)"""
def _mm256_maskz_compress_epi32(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_compress_epi32(__mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_compress_epi64(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_compress_epi64(__mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_compress_pd(u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_compress_pd(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_compress_ps(u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_maskz_compress_ps(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_cvt_roundps_ph(u: _Number, a: __m256, i: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_maskz_cvt_roundps_ph(__mmask8 u, __m256 a, int i) (AVX512F+VL)"""
def _mm256_maskz_cvtepi16_epi32(u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_cvtepi16_epi32(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepi16_epi64(u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_cvtepi16_epi64(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepi32_epi16(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtepi32_epi16(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepi32_epi64(u: _Number, x: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_cvtepi32_epi64(__mmask8 u, __m128i x) (AVX512F+VL)"""
def _mm256_maskz_cvtepi32_epi8(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtepi32_epi8(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepi32_pd(u: _Number, a: __m128i, /) -> __m256d:
    """__m256d _mm256_maskz_cvtepi32_pd(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepi32_ps(u: _Number, a: __m256i, /) -> __m256:
    """__m256 _mm256_maskz_cvtepi32_ps(__mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepi64_epi16(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtepi64_epi16(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepi64_epi32(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtepi64_epi32(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepi64_epi8(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtepi64_epi8(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepi8_epi32(u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_cvtepi8_epi32(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepi8_epi64(u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_cvtepi8_epi64(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepu16_epi32(u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_cvtepu16_epi32(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepu16_epi64(u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_cvtepu16_epi64(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepu32_epi64(u: _Number, x: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_cvtepu32_epi64(__mmask8 u, __m128i x) (AVX512F+VL)"""
def _mm256_maskz_cvtepu32_pd(u: _Number, a: __m128i, /) -> __m256d:
    """__m256d _mm256_maskz_cvtepu32_pd(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepu32_ps(u: _Number, a: __m256i, /) -> __m256:
    """__m256 _mm256_maskz_cvtepu32_ps(__mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepu8_epi32(u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_cvtepu8_epi32(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_cvtepu8_epi64(u: _Number, a: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_cvtepu8_epi64(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_cvtpd_epi32(u: _Number, a: __m256d, /) -> __m128i:
    """__m128i _mm256_maskz_cvtpd_epi32(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_cvtpd_epu32(u: _Number, a: __m256d, /) -> __m128i:
    """__m128i _mm256_maskz_cvtpd_epu32(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_cvtpd_ps(u: _Number, a: __m256d, /) -> __m128:
    """__m128 _mm256_maskz_cvtpd_ps(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_cvtph_ps(u: _Number, a: __m128i, /) -> __m256:
    """__m256 _mm256_maskz_cvtph_ps(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm256_maskz_cvtps_epi32(u: _Number, a: __m256, /) -> __m256i:
    """__m256i _mm256_maskz_cvtps_epi32(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_cvtps_epu32(u: _Number, a: __m256, /) -> __m256i:
    """__m256i _mm256_maskz_cvtps_epu32(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_cvtps_pd(u: _Number, a: __m128, /) -> __m256d:
    """__m256d _mm256_maskz_cvtps_pd(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm256_maskz_cvtps_ph(u: _Number, a: __m256, i: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_maskz_cvtps_ph(__mmask8 u, __m256 a, int i) (AVX512F+VL)"""
def _mm256_maskz_cvtsepi32_epi16(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtsepi32_epi16(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtsepi32_epi8(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtsepi32_epi8(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtsepi64_epi16(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtsepi64_epi16(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtsepi64_epi32(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtsepi64_epi32(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtsepi64_epi8(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtsepi64_epi8(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvttpd_epi32(u: _Number, a: __m256d, /) -> __m128i:
    """__m128i _mm256_maskz_cvttpd_epi32(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_cvttpd_epu32(u: _Number, a: __m256d, /) -> __m128i:
    """__m128i _mm256_maskz_cvttpd_epu32(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_cvttps_epi32(u: _Number, a: __m256, /) -> __m256i:
    """__m256i _mm256_maskz_cvttps_epi32(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_cvttps_epu32(u: _Number, a: __m256, /) -> __m256i:
    """__m256i _mm256_maskz_cvttps_epu32(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_cvtusepi32_epi16(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtusepi32_epi16(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtusepi32_epi8(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtusepi32_epi8(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtusepi64_epi16(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtusepi64_epi16(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtusepi64_epi32(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtusepi64_epi32(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_cvtusepi64_epi8(m: _Number, a: __m256i, /) -> __m128i:
    """__m128i _mm256_maskz_cvtusepi64_epi8(__mmask8 m, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_div_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_div_pd(__mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_maskz_div_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_div_ps(__mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_maskz_expand_epi32(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_expand_epi32(__mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_expand_epi64(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_expand_epi64(__mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_expand_pd(u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_expand_pd(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_expand_ps(u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_maskz_expand_ps(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_expandloadu_epi32(u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_maskz_expandloadu_epi32(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_maskz_expandloadu_epi64(u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_maskz_expandloadu_epi64(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_maskz_expandloadu_pd(u: _Number, p: _Pointer, /) -> __m256d:
    """__m256d _mm256_maskz_expandloadu_pd(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_maskz_expandloadu_ps(u: _Number, p: _Pointer, /) -> __m256:
    """__m256 _mm256_maskz_expandloadu_ps(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_maskz_extractf32x4_ps(u: _Number, a: __m256, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm256_maskz_extractf32x4_ps(__mmask8 u, __m256 a, int imm) (AVX512F+VL)"""
def _mm256_maskz_extracti32x4_epi32(u: _Number, a: __m256i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_maskz_extracti32x4_epi32(__mmask8 u, __m256i a, int imm) (AVX512F+VL)"""
def _mm256_maskz_fixupimm_pd(u: _Number, a: __m256d, b: __m256d, c: __m256i, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_maskz_fixupimm_pd(__mmask8 u, __m256d a, __m256d b, __m256i c, int imm) (AVX512F+VL)"""
def _mm256_maskz_fixupimm_ps(u: _Number, a: __m256, b: __m256, c: __m256i, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_maskz_fixupimm_ps(__mmask8 u, __m256 a, __m256 b, __m256i c, int imm) (AVX512F+VL)"""
def _mm256_maskz_fmadd_pd(u: _Number, a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_fmadd_pd(__mmask8 u, __m256d a, __m256d b, __m256d c) (AVX512F+VL)"""
def _mm256_maskz_fmadd_ps(u: _Number, a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_maskz_fmadd_ps(__mmask8 u, __m256 a, __m256 b, __m256 c) (AVX512F+VL)"""
def _mm256_maskz_fmaddsub_pd(u: _Number, a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_fmaddsub_pd(__mmask8 u, __m256d a, __m256d b, __m256d c) (AVX512F+VL)"""
def _mm256_maskz_fmaddsub_ps(u: _Number, a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_maskz_fmaddsub_ps(__mmask8 u, __m256 a, __m256 b, __m256 c) (AVX512F+VL)"""
def _mm256_maskz_fmsub_pd(u: _Number, a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_fmsub_pd(__mmask8 u, __m256d a, __m256d b, __m256d c) (AVX512F+VL)"""
def _mm256_maskz_fmsub_ps(u: _Number, a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_maskz_fmsub_ps(__mmask8 u, __m256 a, __m256 b, __m256 c) (AVX512F+VL)"""
def _mm256_maskz_fmsubadd_pd(u: _Number, a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_fmsubadd_pd(__mmask8 u, __m256d a, __m256d b, __m256d c) (AVX512F+VL)"""
def _mm256_maskz_fmsubadd_ps(u: _Number, a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_maskz_fmsubadd_ps(__mmask8 u, __m256 a, __m256 b, __m256 c) (AVX512F+VL)"""
def _mm256_maskz_fnmadd_pd(u: _Number, a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_fnmadd_pd(__mmask8 u, __m256d a, __m256d b, __m256d c) (AVX512F+VL)"""
def _mm256_maskz_fnmadd_ps(u: _Number, a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_maskz_fnmadd_ps(__mmask8 u, __m256 a, __m256 b, __m256 c) (AVX512F+VL)"""
def _mm256_maskz_fnmsub_pd(u: _Number, a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_fnmsub_pd(__mmask8 u, __m256d a, __m256d b, __m256d c) (AVX512F+VL)"""
def _mm256_maskz_fnmsub_ps(u: _Number, a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_maskz_fnmsub_ps(__mmask8 u, __m256 a, __m256 b, __m256 c) (AVX512F+VL)"""
def _mm256_maskz_getexp_pd(u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_getexp_pd(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_getexp_ps(u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_maskz_getexp_ps(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_getmant_pd(u: _Number, a: __m256d, b: SupportsIndex, c: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_maskz_getmant_pd(__mmask8 u, __m256d a, int b, int c) (AVX512F+VL)"""
def _mm256_maskz_getmant_ps(u: _Number, a: __m256, b: SupportsIndex, c: SupportsIndex, /) -> __m256:
    """__m256 _mm256_maskz_getmant_ps(__mmask8 u, __m256 a, int b, int c) (AVX512F+VL)"""
def _mm256_maskz_insertf32x4(u: _Number, a: __m256, b: __m128, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_maskz_insertf32x4(__mmask8 u, __m256 a, __m128 b, int imm) (AVX512F+VL)"""
def _mm256_maskz_inserti32x4(u: _Number, a: __m256i, b: __m128i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_inserti32x4(__mmask8 u, __m256i a, __m128i b, int imm) (AVX512F+VL)"""
def _mm256_maskz_load_epi32(u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_maskz_load_epi32(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_maskz_load_epi64(u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_maskz_load_epi64(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_maskz_load_pd(u: _Number, p: _Pointer, /) -> __m256d:
    """__m256d _mm256_maskz_load_pd(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_maskz_load_ps(u: _Number, p: _Pointer, /) -> __m256:
    """__m256 _mm256_maskz_load_ps(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_maskz_loadu_epi32(u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_maskz_loadu_epi32(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_maskz_loadu_epi64(u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_maskz_loadu_epi64(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_maskz_loadu_pd(u: _Number, p: _Pointer, /) -> __m256d:
    """__m256d _mm256_maskz_loadu_pd(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_maskz_loadu_ps(u: _Number, p: _Pointer, /) -> __m256:
    """__m256 _mm256_maskz_loadu_ps(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm256_maskz_max_epi32(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_max_epi32(__mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_max_epi64(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_max_epi64(__mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_max_epu32(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_max_epu32(__mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_max_epu64(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_max_epu64(__mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_max_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_max_pd(__mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_maskz_max_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_max_ps(__mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_maskz_min_epi32(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_min_epi32(__mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_min_epi64(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_min_epi64(__mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_min_epu32(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_min_epu32(__mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_min_epu64(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_min_epu64(__mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_min_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_min_pd(__mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_maskz_min_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_min_ps(__mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_maskz_mov_epi32(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_mov_epi32(__mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_mov_epi64(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_mov_epi64(__mmask8 u, __m256i a) (AVX512F+VL)"""
def _mm256_maskz_mov_pd(u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_mov_pd(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_mov_ps(u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_maskz_mov_ps(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_movedup_pd(u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_movedup_pd(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_movehdup_ps(u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_maskz_movehdup_ps(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_moveldup_ps(u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_maskz_moveldup_ps(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_mul_epi32(m: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_mul_epi32(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_maskz_mul_epu32(m: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_mul_epu32(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_maskz_mul_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_mul_pd(__mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_maskz_mul_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_mul_ps(__mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_maskz_mullo_epi32(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_mullo_epi32(__mmask8 m, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_or_epi32(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_or_epi32(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_or_epi64(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_or_epi64(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_permute_pd(u: _Number, x: __m256d, c: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_maskz_permute_pd(__mmask8 u, __m256d x, int c) (AVX512F+VL)"""
def _mm256_maskz_permute_ps(u: _Number, x: __m256, c: SupportsIndex, /) -> __m256:
    """__m256 _mm256_maskz_permute_ps(__mmask8 u, __m256 x, int c) (AVX512F+VL)"""
def _mm256_maskz_permutevar_pd(u: _Number, a: __m256d, c: __m256i, /) -> __m256d:
    """__m256d _mm256_maskz_permutevar_pd(__mmask8 u, __m256d a, __m256i c) (AVX512F+VL)"""
def _mm256_maskz_permutevar_ps(u: _Number, a: __m256, c: __m256i, /) -> __m256:
    """__m256 _mm256_maskz_permutevar_ps(__mmask8 u, __m256 a, __m256i c) (AVX512F+VL)"""
def _mm256_maskz_permutex2var_epi32(u: _Number, a: __m256i, i: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_permutex2var_epi32(__mmask8 u, __m256i a, __m256i i, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_permutex2var_epi64(u: _Number, a: __m256i, i: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_permutex2var_epi64(__mmask8 u, __m256i a, __m256i i, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_permutex2var_pd(u: _Number, a: __m256d, i: __m256i, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_permutex2var_pd(__mmask8 u, __m256d a, __m256i i, __m256d b) (AVX512F+VL)"""
def _mm256_maskz_permutex2var_ps(u: _Number, a: __m256, i: __m256i, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_permutex2var_ps(__mmask8 u, __m256 a, __m256i i, __m256 b) (AVX512F+VL)"""
def _mm256_maskz_permutex_epi64(m: _Number, x: __m256i, i: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_permutex_epi64(__mmask8 m, __m256i x, int i) (AVX512F+VL)"""
def _mm256_maskz_permutex_pd(u: _Number, x: __m256d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_maskz_permutex_pd(__mmask8 u, __m256d x, int imm) (AVX512F+VL)"""
def _mm256_maskz_permutexvar_epi32(m: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_permutexvar_epi32(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_maskz_permutexvar_epi64(m: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_permutexvar_epi64(__mmask8 m, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_maskz_permutexvar_pd(u: _Number, x: __m256i, y: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_permutexvar_pd(__mmask8 u, __m256i x, __m256d y) (AVX512F+VL)"""
def _mm256_maskz_permutexvar_ps(u: _Number, x: __m256i, y: __m256, /) -> __m256:
    """__m256 _mm256_maskz_permutexvar_ps(__mmask8 u, __m256i x, __m256 y) (AVX512F+VL)"""
def _mm256_maskz_rcp14_pd(u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_rcp14_pd(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_rcp14_ps(u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_maskz_rcp14_ps(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_rol_epi32(u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_rol_epi32(__mmask8 u, __m256i a, int b) (AVX512F+VL)"""
def _mm256_maskz_rol_epi64(u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_rol_epi64(__mmask8 u, __m256i a, int b) (AVX512F+VL)"""
def _mm256_maskz_rolv_epi32(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_rolv_epi32(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_rolv_epi64(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_rolv_epi64(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_ror_epi32(u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_ror_epi32(__mmask8 u, __m256i a, int b) (AVX512F+VL)"""
def _mm256_maskz_ror_epi64(u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_ror_epi64(__mmask8 u, __m256i a, int b) (AVX512F+VL)"""
def _mm256_maskz_rorv_epi32(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_rorv_epi32(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_rorv_epi64(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_rorv_epi64(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_roundscale_pd(u: _Number, a: __m256d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_maskz_roundscale_pd(__mmask8 u, __m256d a, int imm) (AVX512F+VL)"""
def _mm256_maskz_roundscale_ps(u: _Number, a: __m256, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_maskz_roundscale_ps(__mmask8 u, __m256 a, int imm) (AVX512F+VL)"""
def _mm256_maskz_rsqrt14_pd(u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_rsqrt14_pd(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_rsqrt14_ps(u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_maskz_rsqrt14_ps(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_scalef_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_scalef_pd(__mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_maskz_scalef_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_scalef_ps(__mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_maskz_set1_epi32(m: _Number, a: _Number, /) -> __m256i:
    """__m256i _mm256_maskz_set1_epi32(__mmask8 m, int a) (AVX512F+VL)"""
def _mm256_maskz_set1_epi64(m: _Number, a: _Number, /) -> __m256i:
    """__m256i _mm256_maskz_set1_epi64(__mmask8 m, long long a) (AVX512F+VL)"""
def _mm256_maskz_shuffle_epi32(u: _Number, a: __m256i, mask: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_shuffle_epi32(__mmask8 u, __m256i a, int mask) (AVX512F+VL)"""
def _mm256_maskz_shuffle_f32x4(u: _Number, a: __m256, b: __m256, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_maskz_shuffle_f32x4(__mmask8 u, __m256 a, __m256 b, int imm) (AVX512F+VL)"""
def _mm256_maskz_shuffle_f64x2(u: _Number, a: __m256d, b: __m256d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_maskz_shuffle_f64x2(__mmask8 u, __m256d a, __m256d b, int imm) (AVX512F+VL)"""
def _mm256_maskz_shuffle_i32x4(u: _Number, a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_shuffle_i32x4(__mmask8 u, __m256i a, __m256i b, int imm) (AVX512F+VL)"""
def _mm256_maskz_shuffle_i64x2(u: _Number, a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_shuffle_i64x2(__mmask8 u, __m256i a, __m256i b, int imm) (AVX512F+VL)"""
def _mm256_maskz_shuffle_pd(u: _Number, a: __m256d, b: __m256d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_maskz_shuffle_pd(__mmask8 u, __m256d a, __m256d b, int imm) (AVX512F+VL)"""
def _mm256_maskz_shuffle_ps(u: _Number, a: __m256, b: __m256, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_maskz_shuffle_ps(__mmask8 u, __m256 a, __m256 b, int imm) (AVX512F+VL)"""
def _mm256_maskz_sll_epi32(u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_sll_epi32(__mmask8 u, __m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_maskz_sll_epi64(u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_sll_epi64(__mmask8 u, __m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_maskz_slli_epi32(u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_slli_epi32(__mmask8 u, __m256i a, unsigned int b) (AVX512F+VL)"""
def _mm256_maskz_slli_epi64(u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_slli_epi64(__mmask8 u, __m256i a, unsigned int b) (AVX512F+VL)"""
def _mm256_maskz_sllv_epi32(u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_sllv_epi32(__mmask8 u, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_maskz_sllv_epi64(u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_sllv_epi64(__mmask8 u, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_maskz_sqrt_pd(u: _Number, a: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_sqrt_pd(__mmask8 u, __m256d a) (AVX512F+VL)"""
def _mm256_maskz_sqrt_ps(u: _Number, a: __m256, /) -> __m256:
    """__m256 _mm256_maskz_sqrt_ps(__mmask8 u, __m256 a) (AVX512F+VL)"""
def _mm256_maskz_sra_epi32(u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_sra_epi32(__mmask8 u, __m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_maskz_sra_epi64(u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_sra_epi64(__mmask8 u, __m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_maskz_srai_epi32(u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_srai_epi32(__mmask8 u, __m256i a, unsigned int b) (AVX512F+VL)"""
def _mm256_maskz_srai_epi64(u: _Number, a: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_srai_epi64(__mmask8 u, __m256i a, unsigned int imm) (AVX512F+VL)"""
def _mm256_maskz_srav_epi32(u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_srav_epi32(__mmask8 u, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_maskz_srav_epi64(u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_srav_epi64(__mmask8 u, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_maskz_srl_epi32(u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_srl_epi32(__mmask8 u, __m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_maskz_srl_epi64(u: _Number, a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_maskz_srl_epi64(__mmask8 u, __m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_maskz_srli_epi32(u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_srli_epi32(__mmask8 u, __m256i a, unsigned int b) (AVX512F+VL)"""
def _mm256_maskz_srli_epi64(u: _Number, a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_srli_epi64(__mmask8 u, __m256i a, unsigned int b) (AVX512F+VL)"""
def _mm256_maskz_srlv_epi32(u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_srlv_epi32(__mmask8 u, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_maskz_srlv_epi64(u: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_srlv_epi64(__mmask8 u, __m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_maskz_sub_epi32(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_sub_epi32(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_sub_epi64(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_sub_epi64(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_sub_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_sub_pd(__mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_maskz_sub_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_sub_ps(__mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_maskz_ternarylogic_epi32(u: _Number, a: __m256i, b: __m256i, c: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_ternarylogic_epi32(__mmask8 u, __m256i a, __m256i b, __m256i c, int imm) (AVX512F+VL)"""
def _mm256_maskz_ternarylogic_epi64(u: _Number, a: __m256i, b: __m256i, c: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_ternarylogic_epi64(__mmask8 u, __m256i a, __m256i b, __m256i c, int imm) (AVX512F+VL)"""
def _mm256_maskz_unpackhi_epi32(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_unpackhi_epi32(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_unpackhi_epi64(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_unpackhi_epi64(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_unpackhi_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_unpackhi_pd(__mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_maskz_unpackhi_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_unpackhi_ps(__mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_maskz_unpacklo_epi32(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_unpacklo_epi32(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_unpacklo_epi64(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_unpacklo_epi64(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_unpacklo_pd(u: _Number, a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_maskz_unpacklo_pd(__mmask8 u, __m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_maskz_unpacklo_ps(u: _Number, a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_maskz_unpacklo_ps(__mmask8 u, __m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_maskz_xor_epi32(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_xor_epi32(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_maskz_xor_epi64(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_xor_epi64(__mmask8 u, __m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_max_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_max_epi64(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_max_epu64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_max_epu64(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_min_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_min_epi64(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_min_epu64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_min_epu64(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_mmask_i32gather_epi32(v1_old: __m256i, mask: _Number, index: __m256i, addr: _Pointer, scale: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mmask_i32gather_epi32(__m256i v1_old, __mmask8 mask, __m256i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm256_mmask_i32gather_epi64(v1_old: __m256i, mask: _Number, index: __m128i, addr: _Pointer, scale: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mmask_i32gather_epi64(__m256i v1_old, __mmask8 mask, __m128i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm256_mmask_i32gather_pd(v1_old: __m256d, mask: _Number, index: __m128i, addr: _Pointer, scale: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mmask_i32gather_pd(__m256d v1_old, __mmask8 mask, __m128i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm256_mmask_i32gather_ps(v1_old: __m256, mask: _Number, index: __m256i, addr: _Pointer, scale: SupportsIndex, /) -> __m256:
    """__m256 _mm256_mmask_i32gather_ps(__m256 v1_old, __mmask8 mask, __m256i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm256_mmask_i64gather_epi32(v1_old: __m128i, mask: _Number, index: __m256i, addr: _Pointer, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_mmask_i64gather_epi32(__m128i v1_old, __mmask8 mask, __m256i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm256_mmask_i64gather_epi64(v1_old: __m256i, mask: _Number, index: __m256i, addr: _Pointer, scale: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mmask_i64gather_epi64(__m256i v1_old, __mmask8 mask, __m256i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm256_mmask_i64gather_pd(v1_old: __m256d, mask: _Number, index: __m256i, addr: _Pointer, scale: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_mmask_i64gather_pd(__m256d v1_old, __mmask8 mask, __m256i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm256_mmask_i64gather_ps(v1_old: __m128, mask: _Number, index: __m256i, addr: _Pointer, scale: SupportsIndex, /) -> __m128:
    """__m128 _mm256_mmask_i64gather_ps(__m128 v1_old, __mmask8 mask, __m256i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm256_or_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_or_epi32(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_or_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_or_epi64(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_permutex2var_epi32(a: __m256i, i: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_permutex2var_epi32(__m256i a, __m256i i, __m256i b) (AVX512F+VL)"""
def _mm256_permutex2var_epi64(a: __m256i, i: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_permutex2var_epi64(__m256i a, __m256i i, __m256i b) (AVX512F+VL)"""
def _mm256_permutex2var_pd(a: __m256d, i: __m256i, b: __m256d, /) -> __m256d:
    """__m256d _mm256_permutex2var_pd(__m256d a, __m256i i, __m256d b) (AVX512F+VL)"""
def _mm256_permutex2var_ps(a: __m256, i: __m256i, b: __m256, /) -> __m256:
    """__m256 _mm256_permutex2var_ps(__m256 a, __m256i i, __m256 b) (AVX512F+VL)"""
def _mm256_permutex_epi64(x: __m256i, i: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_permutex_epi64(__m256i x, int i) (AVX512F+VL)"""
def _mm256_permutex_pd(x: __m256d, m: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_permutex_pd(__m256d x, int m) (AVX512F+VL)"""
def _mm256_permutexvar_epi32(x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_permutexvar_epi32(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_permutexvar_epi64(x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_permutexvar_epi64(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_permutexvar_pd(x: __m256i, y: __m256d, /) -> __m256d:
    """__m256d _mm256_permutexvar_pd(__m256i x, __m256d y) (AVX512F+VL)"""
def _mm256_permutexvar_ps(idx: __m256i, a: __m256, /) -> __m256:
    """__m256 _mm256_permutexvar_ps(__m256i idx, __m256 a) (AVX512F+VL)"""
def _mm256_rcp14_pd(a: __m256d, /) -> __m256d:
    """__m256d _mm256_rcp14_pd(__m256d a) (AVX512F+VL)"""
def _mm256_rcp14_ps(a: __m256, /) -> __m256:
    """__m256 _mm256_rcp14_ps(__m256 a) (AVX512F+VL)"""
def _mm256_rol_epi32(a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_rol_epi32(__m256i a, int b) (AVX512F+VL)"""
def _mm256_rol_epi64(a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_rol_epi64(__m256i a, int b) (AVX512F+VL)"""
def _mm256_rolv_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_rolv_epi32(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_rolv_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_rolv_epi64(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_ror_epi32(a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_ror_epi32(__m256i a, int b) (AVX512F+VL)"""
def _mm256_ror_epi64(a: __m256i, b: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_ror_epi64(__m256i a, int b) (AVX512F+VL)"""
def _mm256_rorv_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_rorv_epi32(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_rorv_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_rorv_epi64(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_roundscale_pd(a: __m256d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_roundscale_pd(__m256d a, int imm) (AVX512F+VL)"""
def _mm256_roundscale_ps(a: __m256, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_roundscale_ps(__m256 a, int imm) (AVX512F+VL)"""
def _mm256_rsqrt14_pd(a: __m256d, /) -> __m256d:
    """__m256d _mm256_rsqrt14_pd(__m256d a) (AVX512F+VL)"""
def _mm256_rsqrt14_ps(a: __m256, /) -> __m256:
    """__m256 _mm256_rsqrt14_ps(__m256 a) (AVX512F+VL)"""
def _mm256_scalef_pd(a: __m256d, b: __m256d, /) -> __m256d:
    """__m256d _mm256_scalef_pd(__m256d a, __m256d b) (AVX512F+VL)"""
def _mm256_scalef_ps(a: __m256, b: __m256, /) -> __m256:
    """__m256 _mm256_scalef_ps(__m256 a, __m256 b) (AVX512F+VL)"""
def _mm256_shuffle_f32x4(a: __m256, b: __m256, imm: SupportsIndex, /) -> __m256:
    """__m256 _mm256_shuffle_f32x4(__m256 a, __m256 b, int imm) (AVX512F+VL)"""
def _mm256_shuffle_f64x2(a: __m256d, b: __m256d, imm: SupportsIndex, /) -> __m256d:
    """__m256d _mm256_shuffle_f64x2(__m256d a, __m256d b, int imm) (AVX512F+VL)"""
def _mm256_shuffle_i32x4(a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_shuffle_i32x4(__m256i a, __m256i b, int imm) (AVX512F+VL)"""
def _mm256_shuffle_i64x2(a: __m256i, b: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_shuffle_i64x2(__m256i a, __m256i b, int imm) (AVX512F+VL)"""
def _mm256_sra_epi64(a: __m256i, b: __m128i, /) -> __m256i:
    """__m256i _mm256_sra_epi64(__m256i a, __m128i b) (AVX512F+VL)"""
def _mm256_srai_epi64(a: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_srai_epi64(__m256i a, unsigned int imm) (AVX512F+VL)"""
def _mm256_srav_epi64(x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_srav_epi64(__m256i x, __m256i y) (AVX512F+VL)"""
def _mm256_store_epi32(p: _Pointer, a: __m256i, /) -> None:
    """void _mm256_store_epi32(void* p, __m256i a) (AVX512F+VL)"""
def _mm256_store_epi64(p: _Pointer, a: __m256i, /) -> None:
    """void _mm256_store_epi64(void* p, __m256i a) (AVX512F+VL)"""
def _mm256_storeu_epi32(p: _Pointer, a: __m256i, /) -> None:
    """void _mm256_storeu_epi32(void* p, __m256i a) (AVX512F+VL)"""
def _mm256_storeu_epi64(p: _Pointer, a: __m256i, /) -> None:
    """void _mm256_storeu_epi64(void* p, __m256i a) (AVX512F+VL)"""
def _mm256_ternarylogic_epi32(a: __m256i, b: __m256i, c: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_ternarylogic_epi32(__m256i a, __m256i b, __m256i c, int imm) (AVX512F+VL)"""
def _mm256_ternarylogic_epi64(a: __m256i, b: __m256i, c: __m256i, imm: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_ternarylogic_epi64(__m256i a, __m256i b, __m256i c, int imm) (AVX512F+VL)"""
def _mm256_test_epi32_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_test_epi32_mask(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_test_epi64_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_test_epi64_mask(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_testn_epi32_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_testn_epi32_mask(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_testn_epi64_mask(a: __m256i, b: __m256i, /) -> Any:
    """__mmask8 _mm256_testn_epi64_mask(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_xor_epi32(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_xor_epi32(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm256_xor_epi64(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_xor_epi64(__m256i a, __m256i b) (AVX512F+VL)"""
def _mm_abs_epi64(a: __m128i, /) -> __m128i:
    """__m128i _mm_abs_epi64(__m128i a) (AVX512F+VL)"""
def _mm_alignr_epi32(a: __m128i, b: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_alignr_epi32(__m128i a, __m128i b, int imm) (AVX512F+VL)"""
def _mm_alignr_epi64(a: __m128i, b: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_alignr_epi64(__m128i a, __m128i b, int imm) (AVX512F+VL)"""
def _mm_and_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_and_epi32(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_and_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_and_epi64(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_andnot_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_andnot_epi32(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_andnot_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_andnot_epi64(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_cmp_epi32_mask(x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_cmp_epi32_mask(__m128i x, __m128i y, int p) (AVX512F+VL)"""
def _mm_cmp_epi64_mask(x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_cmp_epi64_mask(__m128i x, __m128i y, int p) (AVX512F+VL)"""
def _mm_cmp_epu32_mask(x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_cmp_epu32_mask(__m128i x, __m128i y, int p) (AVX512F+VL)"""
def _mm_cmp_epu64_mask(x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_cmp_epu64_mask(__m128i x, __m128i y, int p) (AVX512F+VL)"""
def _mm_cmp_pd_mask(x: __m128d, y: __m128d, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_cmp_pd_mask(__m128d x, __m128d y, int p) (AVX512F+VL)"""
def _mm_cmp_ps_mask(x: __m128, y: __m128, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_cmp_ps_mask(__m128 x, __m128 y, int p) (AVX512F+VL)"""
def _mm_cmpeq_epi32_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_cmpeq_epi32_mask(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_cmpeq_epi64_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_cmpeq_epi64_mask(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_cmpeq_epu32_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_cmpeq_epu32_mask(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_cmpeq_epu64_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_cmpeq_epu64_mask(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_cmpge_epi32_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmpge_epi32_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmpge_epi64_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmpge_epi64_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmpge_epu32_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmpge_epu32_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmpge_epu64_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmpge_epu64_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmpgt_epi32_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_cmpgt_epi32_mask(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_cmpgt_epi64_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_cmpgt_epi64_mask(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_cmpgt_epu32_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_cmpgt_epu32_mask(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_cmpgt_epu64_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_cmpgt_epu64_mask(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_cmple_epi32_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmple_epi32_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmple_epi64_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmple_epi64_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmple_epu32_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmple_epu32_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmple_epu64_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmple_epu64_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmplt_epi32_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmplt_epi32_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmplt_epi64_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmplt_epi64_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmplt_epu32_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmplt_epu32_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmplt_epu64_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmplt_epu64_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmpneq_epi32_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmpneq_epi32_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmpneq_epi64_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmpneq_epi64_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmpneq_epu32_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmpneq_epu32_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cmpneq_epu64_mask(x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_cmpneq_epu64_mask(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_cvtepi32_epi16(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepi32_epi16(__m128i a) (AVX512F+VL)"""
def _mm_cvtepi32_epi8(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepi32_epi8(__m128i a) (AVX512F+VL)"""
def _mm_cvtepi64_epi16(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepi64_epi16(__m128i a) (AVX512F+VL)"""
def _mm_cvtepi64_epi32(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepi64_epi32(__m128i a) (AVX512F+VL)"""
def _mm_cvtepi64_epi8(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepi64_epi8(__m128i a) (AVX512F+VL)"""
def _mm_cvtepu32_pd(a: __m128i, /) -> __m128d:
    """__m128d _mm_cvtepu32_pd(__m128i a) (AVX512F+VL)"""
def _mm_cvtepu32_ps(a: __m128i, /) -> __m128:
    """__m128 _mm_cvtepu32_ps(__m128i a) (AVX512F+VL)"""
def _mm_cvtpd_epu32(a: __m128d, /) -> __m128i:
    """__m128i _mm_cvtpd_epu32(__m128d a) (AVX512F+VL)"""
def _mm_cvtps_epu32(a: __m128, /) -> __m128i:
    """__m128i _mm_cvtps_epu32(__m128 a) (AVX512F+VL)"""
def _mm_cvtsepi32_epi16(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtsepi32_epi16(__m128i a) (AVX512F+VL)"""
def _mm_cvtsepi32_epi8(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtsepi32_epi8(__m128i a) (AVX512F+VL)"""
def _mm_cvtsepi64_epi16(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtsepi64_epi16(__m128i a) (AVX512F+VL)"""
def _mm_cvtsepi64_epi32(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtsepi64_epi32(__m128i a) (AVX512F+VL)"""
def _mm_cvtsepi64_epi8(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtsepi64_epi8(__m128i a) (AVX512F+VL)"""
def _mm_cvttpd_epu32(a: __m128d, /) -> __m128i:
    """__m128i _mm_cvttpd_epu32(__m128d a) (AVX512F+VL)"""
def _mm_cvttps_epu32(a: __m128, /) -> __m128i:
    """__m128i _mm_cvttps_epu32(__m128 a) (AVX512F+VL)"""
def _mm_cvtusepi32_epi16(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtusepi32_epi16(__m128i a) (AVX512F+VL)"""
def _mm_cvtusepi32_epi8(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtusepi32_epi8(__m128i a) (AVX512F+VL)"""
def _mm_cvtusepi64_epi16(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtusepi64_epi16(__m128i a) (AVX512F+VL)"""
def _mm_cvtusepi64_epi32(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtusepi64_epi32(__m128i a) (AVX512F+VL)"""
def _mm_cvtusepi64_epi8(a: __m128i, /) -> __m128i:
    """__m128i _mm_cvtusepi64_epi8(__m128i a) (AVX512F+VL)"""
def _mm_fixupimm_pd(a: __m128d, b: __m128d, c: __m128i, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_fixupimm_pd(__m128d a, __m128d b, __m128i c, int imm) (AVX512F+VL)"""
def _mm_fixupimm_ps(a: __m128, b: __m128, c: __m128i, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_fixupimm_ps(__m128 a, __m128 b, __m128i c, int imm) (AVX512F+VL)"""
def _mm_getexp_pd(a: __m128d, /) -> __m128d:
    """__m128d _mm_getexp_pd(__m128d a) (AVX512F+VL)"""
def _mm_getexp_ps(a: __m128, /) -> __m128:
    """__m128 _mm_getexp_ps(__m128 a) (AVX512F+VL)"""
def _mm_getmant_pd(a: __m128d, b: SupportsIndex, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_getmant_pd(__m128d a, int b, int c) (AVX512F+VL)"""
def _mm_getmant_ps(a: __m128, b: SupportsIndex, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_getmant_ps(__m128 a, int b, int c) (AVX512F+VL)"""
def _mm_i32scatter_epi32(addr: _Pointer, index: __m128i, v1: __m128i, scale: SupportsIndex, /) -> None:
    """void _mm_i32scatter_epi32(void* addr, __m128i index, __m128i v1, int scale) (AVX512F+VL)"""
def _mm_i32scatter_epi64(addr: _Pointer, index: __m128i, v1: __m128i, scale: SupportsIndex, /) -> None:
    """void _mm_i32scatter_epi64(void* addr, __m128i index, __m128i v1, int scale) (AVX512F+VL)"""
def _mm_i32scatter_pd(addr: _Pointer, index: __m128i, v1: __m128d, scale: SupportsIndex, /) -> None:
    """void _mm_i32scatter_pd(void* addr, __m128i index, __m128d v1, int scale) (AVX512F+VL)"""
def _mm_i32scatter_ps(addr: _Pointer, index: __m128i, v1: __m128, scale: SupportsIndex, /) -> None:
    """void _mm_i32scatter_ps(void* addr, __m128i index, __m128 v1, int scale) (AVX512F+VL)"""
def _mm_i64scatter_epi32(addr: _Pointer, index: __m128i, v1: __m128i, scale: SupportsIndex, /) -> None:
    """void _mm_i64scatter_epi32(void* addr, __m128i index, __m128i v1, int scale) (AVX512F+VL)"""
def _mm_i64scatter_epi64(addr: _Pointer, index: __m128i, v1: __m128i, scale: SupportsIndex, /) -> None:
    """void _mm_i64scatter_epi64(void* addr, __m128i index, __m128i v1, int scale) (AVX512F+VL)"""
def _mm_i64scatter_pd(addr: _Pointer, index: __m128i, v1: __m128d, scale: SupportsIndex, /) -> None:
    """void _mm_i64scatter_pd(void* addr, __m128i index, __m128d v1, int scale) (AVX512F+VL)"""
def _mm_i64scatter_ps(addr: _Pointer, index: __m128i, v1: __m128, scale: SupportsIndex, /) -> None:
    """void _mm_i64scatter_ps(void* addr, __m128i index, __m128 v1, int scale) (AVX512F+VL)"""
def _mm_load_epi32(p: _Pointer, /) -> __m128i:
    """__m128i _mm_load_epi32(const void* p) (AVX512F+VL)"""
def _mm_load_epi64(p: _Pointer, /) -> __m128i:
    """__m128i _mm_load_epi64(const void* p) (AVX512F+VL)"""
def _mm_loadu_epi32(p: _Pointer, /) -> __m128i:
    """__m128i _mm_loadu_epi32(const void* p) (AVX512F+VL)"""
def _mm_loadu_epi64(p: _Pointer, /) -> __m128i:
    """__m128i _mm_loadu_epi64(const void* p) (AVX512F+VL)"""
def _mm_mask2_permutex2var_epi32(a: __m128i, i: __m128i, u: _Number, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask2_permutex2var_epi32(__m128i a, __m128i i, __mmask8 u, __m128i b) (AVX512F+VL)"""
def _mm_mask2_permutex2var_epi64(a: __m128i, i: __m128i, u: _Number, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask2_permutex2var_epi64(__m128i a, __m128i i, __mmask8 u, __m128i b) (AVX512F+VL)"""
def _mm_mask2_permutex2var_pd(a: __m128d, i: __m128i, u: _Number, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask2_permutex2var_pd(__m128d a, __m128i i, __mmask8 u, __m128d b) (AVX512F+VL)"""
def _mm_mask2_permutex2var_ps(a: __m128, i: __m128i, u: _Number, b: __m128, /) -> __m128:
    """__m128 _mm_mask2_permutex2var_ps(__m128 a, __m128i i, __mmask8 u, __m128 b) (AVX512F+VL)"""
def _mm_mask3_fmadd_pd(a: __m128d, b: __m128d, c: __m128d, u: _Number, /) -> __m128d:
    """__m128d _mm_mask3_fmadd_pd(__m128d a, __m128d b, __m128d c, __mmask8 u) (AVX512F+VL)"""
def _mm_mask3_fmadd_ps(a: __m128, b: __m128, c: __m128, u: _Number, /) -> __m128:
    """__m128 _mm_mask3_fmadd_ps(__m128 a, __m128 b, __m128 c, __mmask8 u) (AVX512F+VL)"""
def _mm_mask3_fmaddsub_pd(a: __m128d, b: __m128d, c: __m128d, u: _Number, /) -> __m128d:
    """__m128d _mm_mask3_fmaddsub_pd(__m128d a, __m128d b, __m128d c, __mmask8 u) (AVX512F+VL)"""
def _mm_mask3_fmaddsub_ps(a: __m128, b: __m128, c: __m128, u: _Number, /) -> __m128:
    """__m128 _mm_mask3_fmaddsub_ps(__m128 a, __m128 b, __m128 c, __mmask8 u) (AVX512F+VL)"""
def _mm_mask3_fmsub_pd(a: __m128d, b: __m128d, c: __m128d, u: _Number, /) -> __m128d:
    """__m128d _mm_mask3_fmsub_pd(__m128d a, __m128d b, __m128d c, __mmask8 u) (AVX512F+VL)"""
def _mm_mask3_fmsub_ps(a: __m128, b: __m128, c: __m128, u: _Number, /) -> __m128:
    """__m128 _mm_mask3_fmsub_ps(__m128 a, __m128 b, __m128 c, __mmask8 u) (AVX512F+VL)"""
def _mm_mask3_fmsubadd_pd(a: __m128d, b: __m128d, c: __m128d, u: _Number, /) -> __m128d:
    """__m128d _mm_mask3_fmsubadd_pd(__m128d a, __m128d b, __m128d c, __mmask8 u) (AVX512F+VL)"""
def _mm_mask3_fmsubadd_ps(a: __m128, b: __m128, c: __m128, u: _Number, /) -> __m128:
    """__m128 _mm_mask3_fmsubadd_ps(__m128 a, __m128 b, __m128 c, __mmask8 u) (AVX512F+VL)"""
def _mm_mask3_fnmadd_pd(a: __m128d, b: __m128d, c: __m128d, u: _Number, /) -> __m128d:
    """__m128d _mm_mask3_fnmadd_pd(__m128d a, __m128d b, __m128d c, __mmask8 u) (AVX512F+VL)"""
def _mm_mask3_fnmadd_ps(a: __m128, b: __m128, c: __m128, u: _Number, /) -> __m128:
    """__m128 _mm_mask3_fnmadd_ps(__m128 a, __m128 b, __m128 c, __mmask8 u) (AVX512F+VL)"""
def _mm_mask3_fnmsub_pd(a: __m128d, b: __m128d, c: __m128d, u: _Number, /) -> __m128d:
    """__m128d _mm_mask3_fnmsub_pd(__m128d a, __m128d b, __m128d c, __mmask8 u) (AVX512F+VL)"""
def _mm_mask3_fnmsub_ps(a: __m128, b: __m128, c: __m128, u: _Number, /) -> __m128:
    """__m128 _mm_mask3_fnmsub_ps(__m128 a, __m128 b, __m128 c, __mmask8 u) (AVX512F+VL)"""
def _mm_mask_abs_epi32(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_abs_epi32(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_abs_epi64(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_abs_epi64(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_add_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_add_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_add_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_add_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_add_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_add_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_mask_add_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_add_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_mask_alignr_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_alignr_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b, int imm) (AVX512F+VL)"""
def _mm_mask_alignr_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_alignr_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b, int imm) (AVX512F+VL)"""
def _mm_mask_and_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_and_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_and_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_and_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_andnot_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_andnot_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_andnot_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_andnot_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_blend_epi32(u: _Number, a: __m128i, w: __m128i, /) -> __m128i:
    """__m128i _mm_mask_blend_epi32(__mmask8 u, __m128i a, __m128i w) (AVX512F+VL)"""
def _mm_mask_blend_epi64(u: _Number, a: __m128i, w: __m128i, /) -> __m128i:
    """__m128i _mm_mask_blend_epi64(__mmask8 u, __m128i a, __m128i w) (AVX512F+VL)"""
def _mm_mask_blend_pd(u: _Number, a: __m128d, w: __m128d, /) -> __m128d:
    """__m128d _mm_mask_blend_pd(__mmask8 u, __m128d a, __m128d w) (AVX512F+VL)"""
def _mm_mask_blend_ps(u: _Number, a: __m128, w: __m128, /) -> __m128:
    """__m128 _mm_mask_blend_ps(__mmask8 u, __m128 a, __m128 w) (AVX512F+VL)"""
def _mm_mask_broadcastd_epi32(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_broadcastd_epi32(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_broadcastq_epi64(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_broadcastq_epi64(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_broadcastss_ps(o: __m128, m: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_mask_broadcastss_ps(__m128 o, __mmask8 m, __m128 a) (AVX512F+VL)"""
def _mm_mask_cmp_epi32_mask(u: _Number, x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_cmp_epi32_mask(__mmask8 u, __m128i x, __m128i y, int p) (AVX512F+VL)"""
def _mm_mask_cmp_epi64_mask(u: _Number, x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_cmp_epi64_mask(__mmask8 u, __m128i x, __m128i y, int p) (AVX512F+VL)"""
def _mm_mask_cmp_epu32_mask(u: _Number, x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_cmp_epu32_mask(__mmask8 u, __m128i x, __m128i y, int p) (AVX512F+VL)"""
def _mm_mask_cmp_epu64_mask(u: _Number, x: __m128i, y: __m128i, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_cmp_epu64_mask(__mmask8 u, __m128i x, __m128i y, int p) (AVX512F+VL)"""
def _mm_mask_cmp_pd_mask(u: _Number, x: __m128d, y: __m128d, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_cmp_pd_mask(__mmask8 u, __m128d x, __m128d y, int p) (AVX512F+VL)"""
def _mm_mask_cmp_ps_mask(u: _Number, x: __m128, y: __m128, p: SupportsIndex, /) -> Any:
    """__mmask8 _mm_mask_cmp_ps_mask(__mmask8 u, __m128 x, __m128 y, int p) (AVX512F+VL)"""
def _mm_mask_cmpeq_epi32_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpeq_epi32_mask(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_cmpeq_epi64_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpeq_epi64_mask(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_cmpeq_epu32_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpeq_epu32_mask(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_cmpeq_epu64_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpeq_epu64_mask(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_cmpge_epi32_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpge_epi32_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmpge_epi64_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpge_epi64_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmpge_epu32_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpge_epu32_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmpge_epu64_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpge_epu64_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmpgt_epi32_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpgt_epi32_mask(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_cmpgt_epi64_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpgt_epi64_mask(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_cmpgt_epu32_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpgt_epu32_mask(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_cmpgt_epu64_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpgt_epu64_mask(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_cmple_epi32_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmple_epi32_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmple_epi64_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmple_epi64_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmple_epu32_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmple_epu32_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmple_epu64_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmple_epu64_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmplt_epi32_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmplt_epi32_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmplt_epi64_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmplt_epi64_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmplt_epu32_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmplt_epu32_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmplt_epu64_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmplt_epu64_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmpneq_epi32_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpneq_epi32_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmpneq_epi64_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpneq_epi64_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmpneq_epu32_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpneq_epu32_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_cmpneq_epu64_mask(m: _Number, x: __m128i, y: __m128i, /) -> Any:
    """__mmask8 _mm_mask_cmpneq_epu64_mask(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_compress_epi32(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_compress_epi32(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_compress_epi64(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_compress_epi64(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_compress_pd(w: __m128d, u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_mask_compress_pd(__m128d w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_compress_ps(w: __m128, u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_mask_compress_ps(__m128 w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_compressstoreu_epi32(p: _Pointer, u: _Number, a: __m128i, /) -> None:
    """void _mm_mask_compressstoreu_epi32(void* p, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_compressstoreu_epi64(p: _Pointer, u: _Number, a: __m128i, /) -> None:
    """void _mm_mask_compressstoreu_epi64(void* p, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_compressstoreu_pd(p: _Pointer, u: _Number, a: __m128d, /) -> None:
    """void _mm_mask_compressstoreu_pd(void* p, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_compressstoreu_ps(p: _Pointer, u: _Number, a: __m128, /) -> None:
    """void _mm_mask_compressstoreu_ps(void* p, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_cvt_roundps_ph(w: __m128i, u: _Number, a: __m128, i: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_cvt_roundps_ph(__m128i w, __mmask8 u, __m128 a, int i) (AVX512F+VL)"""
def _mm_mask_cvtepi16_epi32(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepi16_epi32(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi16_epi64(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepi16_epi64(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi32_epi16(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepi32_epi16(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi32_epi64(w: __m128i, u: _Number, x: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepi32_epi64(__m128i w, __mmask8 u, __m128i x) (AVX512F+VL)"""
def _mm_mask_cvtepi32_epi8(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepi32_epi8(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi32_pd(w: __m128d, u: _Number, a: __m128i, /) -> __m128d:
    """__m128d _mm_mask_cvtepi32_pd(__m128d w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi32_ps(w: __m128, u: _Number, a: __m128i, /) -> __m128:
    """__m128 _mm_mask_cvtepi32_ps(__m128 w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi32_storeu_epi16(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtepi32_storeu_epi16(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi32_storeu_epi8(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtepi32_storeu_epi8(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi64_epi16(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepi64_epi16(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi64_epi32(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepi64_epi32(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi64_epi8(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepi64_epi8(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi64_storeu_epi16(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtepi64_storeu_epi16(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi64_storeu_epi32(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtepi64_storeu_epi32(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi64_storeu_epi8(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtepi64_storeu_epi8(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi8_epi32(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepi8_epi32(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepi8_epi64(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepi8_epi64(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepu16_epi32(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepu16_epi32(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepu16_epi64(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepu16_epi64(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepu32_epi64(w: __m128i, u: _Number, x: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepu32_epi64(__m128i w, __mmask8 u, __m128i x) (AVX512F+VL)"""
def _mm_mask_cvtepu32_pd(w: __m128d, u: _Number, a: __m128i, /) -> __m128d:
    """__m128d _mm_mask_cvtepu32_pd(__m128d w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepu32_ps(w: __m128, u: _Number, a: __m128i, /) -> __m128:
    """__m128 _mm_mask_cvtepu32_ps(__m128 w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepu8_epi32(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepu8_epi32(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtepu8_epi64(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtepu8_epi64(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtpd_epi32(w: __m128i, u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_mask_cvtpd_epi32(__m128i w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_cvtpd_epu32(w: __m128i, u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_mask_cvtpd_epu32(__m128i w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_cvtpd_ps(w: __m128, u: _Number, a: __m128d, /) -> __m128:
    """__m128 _mm_mask_cvtpd_ps(__m128 w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_cvtph_ps(w: __m128, u: _Number, a: __m128i, /) -> __m128:
    """__m128 _mm_mask_cvtph_ps(__m128 w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtps_epi32(w: __m128i, u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_mask_cvtps_epi32(__m128i w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_cvtps_epu32(w: __m128i, u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_mask_cvtps_epu32(__m128i w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_cvtps_pd(w: __m128d, u: _Number, a: __m128, /) -> __m128d:
    """__m128d _mm_mask_cvtps_pd(__m128d w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_cvtps_ph(w: __m128i, u: _Number, a: __m128, i: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_cvtps_ph(__m128i w, __mmask8 u, __m128 a, int i) (AVX512F+VL)"""
def _mm_mask_cvtsepi32_epi16(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtsepi32_epi16(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtsepi32_epi8(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtsepi32_epi8(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtsepi32_storeu_epi16(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtsepi32_storeu_epi16(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtsepi32_storeu_epi8(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtsepi32_storeu_epi8(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtsepi64_epi16(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtsepi64_epi16(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtsepi64_epi32(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtsepi64_epi32(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtsepi64_epi8(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtsepi64_epi8(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtsepi64_storeu_epi16(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtsepi64_storeu_epi16(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtsepi64_storeu_epi32(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtsepi64_storeu_epi32(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtsepi64_storeu_epi8(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtsepi64_storeu_epi8(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvttpd_epi32(w: __m128i, u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_mask_cvttpd_epi32(__m128i w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_cvttpd_epu32(w: __m128i, u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_mask_cvttpd_epu32(__m128i w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_cvttps_epi32(w: __m128i, u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_mask_cvttps_epi32(__m128i w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_cvttps_epu32(w: __m128i, u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_mask_cvttps_epu32(__m128i w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_cvtusepi32_epi16(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtusepi32_epi16(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtusepi32_epi8(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtusepi32_epi8(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtusepi32_storeu_epi16(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtusepi32_storeu_epi16(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtusepi32_storeu_epi8(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtusepi32_storeu_epi8(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtusepi64_epi16(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtusepi64_epi16(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtusepi64_epi32(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtusepi64_epi32(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtusepi64_epi8(o: __m128i, m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_cvtusepi64_epi8(__m128i o, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtusepi64_storeu_epi16(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtusepi64_storeu_epi16(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtusepi64_storeu_epi32(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtusepi64_storeu_epi32(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_cvtusepi64_storeu_epi8(p: _Pointer, m: _Number, a: __m128i, /) -> None:
    """void _mm_mask_cvtusepi64_storeu_epi8(void* p, __mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_mask_div_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_div_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_mask_div_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_div_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_mask_expand_epi32(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_expand_epi32(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_expand_epi64(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_expand_epi64(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_expand_pd(w: __m128d, u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_mask_expand_pd(__m128d w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_expand_ps(w: __m128, u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_mask_expand_ps(__m128 w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_expandloadu_epi32(w: __m128i, u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_mask_expandloadu_epi32(__m128i w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_mask_expandloadu_epi64(w: __m128i, u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_mask_expandloadu_epi64(__m128i w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_mask_expandloadu_pd(w: __m128d, u: _Number, p: _Pointer, /) -> __m128d:
    """__m128d _mm_mask_expandloadu_pd(__m128d w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_mask_expandloadu_ps(w: __m128, u: _Number, p: _Pointer, /) -> __m128:
    """__m128 _mm_mask_expandloadu_ps(__m128 w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_mask_fixupimm_pd(a: __m128d, u: _Number, b: __m128d, c: __m128i, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_fixupimm_pd(__m128d a, __mmask8 u, __m128d b, __m128i c, int imm) (AVX512F+VL)"""
def _mm_mask_fixupimm_ps(a: __m128, u: _Number, b: __m128, c: __m128i, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_fixupimm_ps(__m128 a, __mmask8 u, __m128 b, __m128i c, int imm) (AVX512F+VL)"""
def _mm_mask_fmadd_pd(a: __m128d, u: _Number, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_mask_fmadd_pd(__m128d a, __mmask8 u, __m128d b, __m128d c) (AVX512F+VL)"""
def _mm_mask_fmadd_ps(a: __m128, u: _Number, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_mask_fmadd_ps(__m128 a, __mmask8 u, __m128 b, __m128 c) (AVX512F+VL)"""
def _mm_mask_fmaddsub_pd(a: __m128d, u: _Number, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_mask_fmaddsub_pd(__m128d a, __mmask8 u, __m128d b, __m128d c) (AVX512F+VL)"""
def _mm_mask_fmaddsub_ps(a: __m128, u: _Number, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_mask_fmaddsub_ps(__m128 a, __mmask8 u, __m128 b, __m128 c) (AVX512F+VL)"""
def _mm_mask_fmsub_pd(a: __m128d, u: _Number, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_mask_fmsub_pd(__m128d a, __mmask8 u, __m128d b, __m128d c) (AVX512F+VL)"""
def _mm_mask_fmsub_ps(a: __m128, u: _Number, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_mask_fmsub_ps(__m128 a, __mmask8 u, __m128 b, __m128 c) (AVX512F+VL)"""
def _mm_mask_fmsubadd_pd(a: __m128d, u: _Number, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_mask_fmsubadd_pd(__m128d a, __mmask8 u, __m128d b, __m128d c) (AVX512F+VL)"""
def _mm_mask_fmsubadd_ps(a: __m128, u: _Number, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_mask_fmsubadd_ps(__m128 a, __mmask8 u, __m128 b, __m128 c) (AVX512F+VL)"""
def _mm_mask_fnmadd_pd(a: __m128d, u: _Number, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_mask_fnmadd_pd(__m128d a, __mmask8 u, __m128d b, __m128d c) (AVX512F+VL)"""
def _mm_mask_fnmadd_ps(a: __m128, u: _Number, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_mask_fnmadd_ps(__m128 a, __mmask8 u, __m128 b, __m128 c) (AVX512F+VL)"""
def _mm_mask_fnmsub_pd(a: __m128d, u: _Number, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_mask_fnmsub_pd(__m128d a, __mmask8 u, __m128d b, __m128d c) (AVX512F+VL)"""
def _mm_mask_fnmsub_ps(a: __m128, u: _Number, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_mask_fnmsub_ps(__m128 a, __mmask8 u, __m128 b, __m128 c) (AVX512F+VL)"""
def _mm_mask_getexp_pd(w: __m128d, u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_mask_getexp_pd(__m128d w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_getexp_ps(w: __m128, u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_mask_getexp_ps(__m128 w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_getmant_pd(w: __m128d, u: _Number, a: __m128d, b: SupportsIndex, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_getmant_pd(__m128d w, __mmask8 u, __m128d a, int b, int c) (AVX512F+VL)"""
def _mm_mask_getmant_ps(w: __m128, u: _Number, a: __m128, b: SupportsIndex, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_getmant_ps(__m128 w, __mmask8 u, __m128 a, int b, int c) (AVX512F+VL)"""
def _mm_mask_i32scatter_epi32(addr: _Pointer, mask: _Number, index: __m128i, v1: __m128i, scale: SupportsIndex, /) -> None:
    """void _mm_mask_i32scatter_epi32(void* addr, __mmask8 mask, __m128i index, __m128i v1, int scale) (AVX512F+VL)"""
def _mm_mask_i32scatter_epi64(addr: _Pointer, mask: _Number, index: __m128i, v1: __m128i, scale: SupportsIndex, /) -> None:
    """void _mm_mask_i32scatter_epi64(void* addr, __mmask8 mask, __m128i index, __m128i v1, int scale) (AVX512F+VL)"""
def _mm_mask_i32scatter_pd(addr: _Pointer, mask: _Number, index: __m128i, v1: __m128d, scale: SupportsIndex, /) -> None:
    """void _mm_mask_i32scatter_pd(void* addr, __mmask8 mask, __m128i index, __m128d v1, int scale) (AVX512F+VL)"""
def _mm_mask_i32scatter_ps(addr: _Pointer, mask: _Number, index: __m128i, v1: __m128, scale: SupportsIndex, /) -> None:
    """void _mm_mask_i32scatter_ps(void* addr, __mmask8 mask, __m128i index, __m128 v1, int scale) (AVX512F+VL)"""
def _mm_mask_i64scatter_epi32(addr: _Pointer, mask: _Number, index: __m128i, v1: __m128i, scale: SupportsIndex, /) -> None:
    """void _mm_mask_i64scatter_epi32(void* addr, __mmask8 mask, __m128i index, __m128i v1, int scale) (AVX512F+VL)"""
def _mm_mask_i64scatter_epi64(addr: _Pointer, mask: _Number, index: __m128i, v1: __m128i, scale: SupportsIndex, /) -> None:
    """void _mm_mask_i64scatter_epi64(void* addr, __mmask8 mask, __m128i index, __m128i v1, int scale) (AVX512F+VL)"""
def _mm_mask_i64scatter_pd(addr: _Pointer, mask: _Number, index: __m128i, v1: __m128d, scale: SupportsIndex, /) -> None:
    """void _mm_mask_i64scatter_pd(void* addr, __mmask8 mask, __m128i index, __m128d v1, int scale) (AVX512F+VL)"""
def _mm_mask_i64scatter_ps(addr: _Pointer, mask: _Number, index: __m128i, v1: __m128, scale: SupportsIndex, /) -> None:
    """void _mm_mask_i64scatter_ps(void* addr, __mmask8 mask, __m128i index, __m128 v1, int scale) (AVX512F+VL)"""
def _mm_mask_load_epi32(w: __m128i, u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_mask_load_epi32(__m128i w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_mask_load_epi64(w: __m128i, u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_mask_load_epi64(__m128i w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_mask_load_pd(w: __m128d, u: _Number, p: _Pointer, /) -> __m128d:
    """__m128d _mm_mask_load_pd(__m128d w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_mask_load_ps(w: __m128, u: _Number, p: _Pointer, /) -> __m128:
    """__m128 _mm_mask_load_ps(__m128 w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_mask_loadu_epi32(w: __m128i, u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_mask_loadu_epi32(__m128i w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_mask_loadu_epi64(w: __m128i, u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_mask_loadu_epi64(__m128i w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_mask_loadu_pd(w: __m128d, u: _Number, p: _Pointer, /) -> __m128d:
    """__m128d _mm_mask_loadu_pd(__m128d w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_mask_loadu_ps(w: __m128, u: _Number, p: _Pointer, /) -> __m128:
    """__m128 _mm_mask_loadu_ps(__m128 w, __mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_mask_max_epi32(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_max_epi32(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_max_epi64(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_max_epi64(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_max_epu32(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_max_epu32(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_max_epu64(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_max_epu64(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_max_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_max_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_mask_max_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_max_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_mask_min_epi32(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_min_epi32(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_min_epi64(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_min_epi64(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_min_epu32(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_min_epu32(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_min_epu64(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_min_epu64(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_min_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_min_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_mask_min_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_min_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_mask_mov_epi32(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_mov_epi32(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_mov_epi64(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_mov_epi64(__m128i w, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_mov_pd(w: __m128d, u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_mask_mov_pd(__m128d w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_mov_ps(w: __m128, u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_mask_mov_ps(__m128 w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_movedup_pd(w: __m128d, u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_mask_movedup_pd(__m128d w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_movehdup_ps(w: __m128, u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_mask_movehdup_ps(__m128 w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_moveldup_ps(w: __m128, u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_mask_moveldup_ps(__m128 w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_mul_epi32(w: __m128i, m: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_mul_epi32(__m128i w, __mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_mul_epu32(w: __m128i, m: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_mul_epu32(__m128i w, __mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_mul_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_mul_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_mask_mul_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_mul_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_mask_mullo_epi32(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_mullo_epi32(__m128i w, __mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_or_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_or_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_or_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_or_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_permute_pd(w: __m128d, u: _Number, x: __m128d, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_permute_pd(__m128d w, __mmask8 u, __m128d x, int c) (AVX512F+VL)"""
def _mm_mask_permute_ps(w: __m128, u: _Number, x: __m128, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_permute_ps(__m128 w, __mmask8 u, __m128 x, int c) (AVX512F+VL)"""
def _mm_mask_permutevar_pd(w: __m128d, u: _Number, a: __m128d, c: __m128i, /) -> __m128d:
    """__m128d _mm_mask_permutevar_pd(__m128d w, __mmask8 u, __m128d a, __m128i c) (AVX512F+VL)"""
def _mm_mask_permutevar_ps(w: __m128, u: _Number, a: __m128, c: __m128i, /) -> __m128:
    """__m128 _mm_mask_permutevar_ps(__m128 w, __mmask8 u, __m128 a, __m128i c) (AVX512F+VL)"""
def _mm_mask_permutex2var_epi32(a: __m128i, u: _Number, i: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_permutex2var_epi32(__m128i a, __mmask8 u, __m128i i, __m128i b) (AVX512F+VL)"""
def _mm_mask_permutex2var_epi64(a: __m128i, u: _Number, i: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_permutex2var_epi64(__m128i a, __mmask8 u, __m128i i, __m128i b) (AVX512F+VL)"""
def _mm_mask_permutex2var_pd(a: __m128d, u: _Number, i: __m128i, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_permutex2var_pd(__m128d a, __mmask8 u, __m128i i, __m128d b) (AVX512F+VL)"""
def _mm_mask_permutex2var_ps(a: __m128, u: _Number, i: __m128i, b: __m128, /) -> __m128:
    """__m128 _mm_mask_permutex2var_ps(__m128 a, __mmask8 u, __m128i i, __m128 b) (AVX512F+VL)"""
def _mm_mask_rcp14_pd(w: __m128d, u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_mask_rcp14_pd(__m128d w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_rcp14_ps(w: __m128, u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_mask_rcp14_ps(__m128 w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_rol_epi32(w: __m128i, u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_rol_epi32(__m128i w, __mmask8 u, __m128i a, int b) (AVX512F+VL)"""
def _mm_mask_rol_epi64(w: __m128i, u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_rol_epi64(__m128i w, __mmask8 u, __m128i a, int b) (AVX512F+VL)"""
def _mm_mask_rolv_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_rolv_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_rolv_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_rolv_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_ror_epi32(w: __m128i, u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_ror_epi32(__m128i w, __mmask8 u, __m128i a, int b) (AVX512F+VL)"""
def _mm_mask_ror_epi64(w: __m128i, u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_ror_epi64(__m128i w, __mmask8 u, __m128i a, int b) (AVX512F+VL)"""
def _mm_mask_rorv_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_rorv_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_rorv_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_rorv_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_roundscale_pd(w: __m128d, u: _Number, a: __m128d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_roundscale_pd(__m128d w, __mmask8 u, __m128d a, int imm) (AVX512F+VL)"""
def _mm_mask_roundscale_ps(w: __m128, u: _Number, a: __m128, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_roundscale_ps(__m128 w, __mmask8 u, __m128 a, int imm) (AVX512F+VL)"""
def _mm_mask_rsqrt14_pd(w: __m128d, u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_mask_rsqrt14_pd(__m128d w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_rsqrt14_ps(w: __m128, u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_mask_rsqrt14_ps(__m128 w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_scalef_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_scalef_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_mask_scalef_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_scalef_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_mask_set1_epi32(o: __m128i, m: _Number, a: _Number, /) -> __m128i:
    """__m128i _mm_mask_set1_epi32(__m128i o, __mmask8 m, int a) (AVX512F+VL)"""
def _mm_mask_set1_epi64(o: __m128i, m: _Number, a: _Number, /) -> __m128i:
    """__m128i _mm_mask_set1_epi64(__m128i o, __mmask8 m, long long a) (AVX512F+VL)"""
def _mm_mask_shuffle_epi32(w: __m128i, u: _Number, a: __m128i, mask: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_shuffle_epi32(__m128i w, __mmask8 u, __m128i a, int mask) (AVX512F+VL)"""
def _mm_mask_shuffle_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mask_shuffle_pd(__m128d w, __mmask8 u, __m128d a, __m128d b, int imm) (AVX512F+VL)"""
def _mm_mask_shuffle_ps(w: __m128, u: _Number, a: __m128, b: __m128, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_mask_shuffle_ps(__m128 w, __mmask8 u, __m128 a, __m128 b, int imm) (AVX512F+VL)"""
def _mm_mask_sll_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sll_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_sll_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sll_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_slli_epi32(w: __m128i, u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_slli_epi32(__m128i w, __mmask8 u, __m128i a, unsigned int b) (AVX512F+VL)"""
def _mm_mask_slli_epi64(w: __m128i, u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_slli_epi64(__m128i w, __mmask8 u, __m128i a, unsigned int b) (AVX512F+VL)"""
def _mm_mask_sllv_epi32(w: __m128i, u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sllv_epi32(__m128i w, __mmask8 u, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_sllv_epi64(w: __m128i, u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sllv_epi64(__m128i w, __mmask8 u, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_sqrt_pd(w: __m128d, u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_mask_sqrt_pd(__m128d w, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_sqrt_ps(w: __m128, u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_mask_sqrt_ps(__m128 w, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_sra_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sra_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_sra_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sra_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_srai_epi32(w: __m128i, u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_srai_epi32(__m128i w, __mmask8 u, __m128i a, unsigned int b) (AVX512F+VL)"""
def _mm_mask_srai_epi64(w: __m128i, u: _Number, a: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_srai_epi64(__m128i w, __mmask8 u, __m128i a, unsigned int imm) (AVX512F+VL)"""
def _mm_mask_srav_epi32(w: __m128i, u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_srav_epi32(__m128i w, __mmask8 u, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_srav_epi64(w: __m128i, u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_srav_epi64(__m128i w, __mmask8 u, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_srl_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_srl_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_srl_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_srl_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_srli_epi32(w: __m128i, u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_srli_epi32(__m128i w, __mmask8 u, __m128i a, unsigned int b) (AVX512F+VL)"""
def _mm_mask_srli_epi64(w: __m128i, u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_srli_epi64(__m128i w, __mmask8 u, __m128i a, unsigned int b) (AVX512F+VL)"""
def _mm_mask_srlv_epi32(w: __m128i, u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_srlv_epi32(__m128i w, __mmask8 u, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_srlv_epi64(w: __m128i, u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_srlv_epi64(__m128i w, __mmask8 u, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_mask_store_epi32(p: _Pointer, u: _Number, a: __m128i, /) -> None:
    """void _mm_mask_store_epi32(void* p, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_store_epi64(p: _Pointer, u: _Number, a: __m128i, /) -> None:
    """void _mm_mask_store_epi64(void* p, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_store_pd(p: _Pointer, u: _Number, a: __m128d, /) -> None:
    """void _mm_mask_store_pd(void* p, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_store_ps(p: _Pointer, u: _Number, a: __m128, /) -> None:
    """void _mm_mask_store_ps(void* p, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_storeu_epi32(p: _Pointer, u: _Number, a: __m128i, /) -> None:
    """void _mm_mask_storeu_epi32(void* p, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_storeu_epi64(p: _Pointer, u: _Number, a: __m128i, /) -> None:
    """void _mm_mask_storeu_epi64(void* p, __mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_mask_storeu_pd(p: _Pointer, u: _Number, a: __m128d, /) -> None:
    """void _mm_mask_storeu_pd(void* p, __mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_mask_storeu_ps(p: _Pointer, u: _Number, a: __m128, /) -> None:
    """void _mm_mask_storeu_ps(void* p, __mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_mask_sub_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sub_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_sub_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_sub_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_sub_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_sub_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_mask_sub_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_sub_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_mask_ternarylogic_epi32(a: __m128i, u: _Number, b: __m128i, c: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_ternarylogic_epi32(__m128i a, __mmask8 u, __m128i b, __m128i c, int imm) (AVX512F+VL)"""
def _mm_mask_ternarylogic_epi64(a: __m128i, u: _Number, b: __m128i, c: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_ternarylogic_epi64(__m128i a, __mmask8 u, __m128i b, __m128i c, int imm) (AVX512F+VL)"""
def _mm_mask_test_epi32_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_test_epi32_mask(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_test_epi64_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_test_epi64_mask(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_testn_epi32_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_testn_epi32_mask(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_testn_epi64_mask(u: _Number, a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_mask_testn_epi64_mask(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_unpackhi_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_unpackhi_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_unpackhi_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_unpackhi_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_unpackhi_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_unpackhi_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_mask_unpackhi_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_unpackhi_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_mask_unpacklo_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_unpacklo_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_unpacklo_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_unpacklo_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_unpacklo_pd(w: __m128d, u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mask_unpacklo_pd(__m128d w, __mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_mask_unpacklo_ps(w: __m128, u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mask_unpacklo_ps(__m128 w, __mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_mask_xor_epi32(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_xor_epi32(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mask_xor_epi64(w: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_xor_epi64(__m128i w, __mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_abs_epi32(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_abs_epi32(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_abs_epi64(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_abs_epi64(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_add_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_add_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_add_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_add_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_add_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_add_pd(__mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_maskz_add_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_add_ps(__mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_maskz_alignr_epi32(u: _Number, a: __m128i, b: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_alignr_epi32(__mmask8 u, __m128i a, __m128i b, int imm) (AVX512F+VL)"""
def _mm_maskz_alignr_epi64(u: _Number, a: __m128i, b: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_alignr_epi64(__mmask8 u, __m128i a, __m128i b, int imm) (AVX512F+VL)"""
def _mm_maskz_and_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_and_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_and_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_and_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_andnot_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_andnot_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_andnot_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_andnot_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_broadcastd_epi32(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_broadcastd_epi32(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_broadcastq_epi64(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_broadcastq_epi64(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_broadcastss_ps(m: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_maskz_broadcastss_ps(__mmask8 m, __m128 a) (AVX512F+VL)"""
def _mm_maskz_compress_epi32(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_compress_epi32(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_compress_epi64(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_compress_epi64(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_compress_pd(u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_compress_pd(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_compress_ps(u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_maskz_compress_ps(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_cvt_roundps_ph(u: _Number, a: __m128, i: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_cvt_roundps_ph(__mmask8 u, __m128 a, int i) (AVX512F+VL)"""
def _mm_maskz_cvtepi16_epi32(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepi16_epi32(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepi16_epi64(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepi16_epi64(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepi32_epi16(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepi32_epi16(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepi32_epi64(u: _Number, x: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepi32_epi64(__mmask8 u, __m128i x) (AVX512F+VL)"""
def _mm_maskz_cvtepi32_epi8(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepi32_epi8(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepi32_pd(u: _Number, a: __m128i, /) -> __m128d:
    """__m128d _mm_maskz_cvtepi32_pd(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepi32_ps(u: _Number, a: __m128i, /) -> __m128:
    """__m128 _mm_maskz_cvtepi32_ps(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepi64_epi16(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepi64_epi16(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepi64_epi32(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepi64_epi32(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepi64_epi8(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepi64_epi8(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepi8_epi32(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepi8_epi32(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepi8_epi64(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepi8_epi64(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepu16_epi32(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepu16_epi32(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepu16_epi64(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepu16_epi64(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepu32_epi64(u: _Number, x: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepu32_epi64(__mmask8 u, __m128i x) (AVX512F+VL)"""
def _mm_maskz_cvtepu32_pd(u: _Number, a: __m128i, /) -> __m128d:
    """__m128d _mm_maskz_cvtepu32_pd(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepu32_ps(u: _Number, a: __m128i, /) -> __m128:
    """__m128 _mm_maskz_cvtepu32_ps(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepu8_epi32(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepu8_epi32(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtepu8_epi64(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtepu8_epi64(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtpd_epi32(u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_maskz_cvtpd_epi32(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_cvtpd_epu32(u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_maskz_cvtpd_epu32(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_cvtpd_ps(u: _Number, a: __m128d, /) -> __m128:
    """__m128 _mm_maskz_cvtpd_ps(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_cvtph_ps(u: _Number, a: __m128i, /) -> __m128:
    """__m128 _mm_maskz_cvtph_ps(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtps_epi32(u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_maskz_cvtps_epi32(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_cvtps_epu32(u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_maskz_cvtps_epu32(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_cvtps_pd(u: _Number, a: __m128, /) -> __m128d:
    """__m128d _mm_maskz_cvtps_pd(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_cvtps_ph(u: _Number, a: __m128, i: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_cvtps_ph(__mmask8 u, __m128 a, int i) (AVX512F+VL)"""
def _mm_maskz_cvtsepi32_epi16(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtsepi32_epi16(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtsepi32_epi8(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtsepi32_epi8(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtsepi64_epi16(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtsepi64_epi16(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtsepi64_epi32(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtsepi64_epi32(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtsepi64_epi8(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtsepi64_epi8(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvttpd_epi32(u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_maskz_cvttpd_epi32(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_cvttpd_epu32(u: _Number, a: __m128d, /) -> __m128i:
    """__m128i _mm_maskz_cvttpd_epu32(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_cvttps_epi32(u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_maskz_cvttps_epi32(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_cvttps_epu32(u: _Number, a: __m128, /) -> __m128i:
    """__m128i _mm_maskz_cvttps_epu32(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_cvtusepi32_epi16(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtusepi32_epi16(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtusepi32_epi8(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtusepi32_epi8(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtusepi64_epi16(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtusepi64_epi16(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtusepi64_epi32(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtusepi64_epi32(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_cvtusepi64_epi8(m: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_cvtusepi64_epi8(__mmask8 m, __m128i a) (AVX512F+VL)"""
def _mm_maskz_div_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_div_pd(__mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_maskz_div_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_div_ps(__mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_maskz_expand_epi32(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_expand_epi32(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_expand_epi64(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_expand_epi64(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_expand_pd(u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_expand_pd(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_expand_ps(u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_maskz_expand_ps(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_expandloadu_epi32(u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_maskz_expandloadu_epi32(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_maskz_expandloadu_epi64(u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_maskz_expandloadu_epi64(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_maskz_expandloadu_pd(u: _Number, p: _Pointer, /) -> __m128d:
    """__m128d _mm_maskz_expandloadu_pd(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_maskz_expandloadu_ps(u: _Number, p: _Pointer, /) -> __m128:
    """__m128 _mm_maskz_expandloadu_ps(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_maskz_fixupimm_pd(u: _Number, a: __m128d, b: __m128d, c: __m128i, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_fixupimm_pd(__mmask8 u, __m128d a, __m128d b, __m128i c, int imm) (AVX512F+VL)"""
def _mm_maskz_fixupimm_ps(u: _Number, a: __m128, b: __m128, c: __m128i, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_fixupimm_ps(__mmask8 u, __m128 a, __m128 b, __m128i c, int imm) (AVX512F+VL)"""
def _mm_maskz_fmadd_pd(u: _Number, a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_fmadd_pd(__mmask8 u, __m128d a, __m128d b, __m128d c) (AVX512F+VL)"""
def _mm_maskz_fmadd_ps(u: _Number, a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_maskz_fmadd_ps(__mmask8 u, __m128 a, __m128 b, __m128 c) (AVX512F+VL)"""
def _mm_maskz_fmaddsub_pd(u: _Number, a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_fmaddsub_pd(__mmask8 u, __m128d a, __m128d b, __m128d c) (AVX512F+VL)"""
def _mm_maskz_fmaddsub_ps(u: _Number, a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_maskz_fmaddsub_ps(__mmask8 u, __m128 a, __m128 b, __m128 c) (AVX512F+VL)"""
def _mm_maskz_fmsub_pd(u: _Number, a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_fmsub_pd(__mmask8 u, __m128d a, __m128d b, __m128d c) (AVX512F+VL)"""
def _mm_maskz_fmsub_ps(u: _Number, a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_maskz_fmsub_ps(__mmask8 u, __m128 a, __m128 b, __m128 c) (AVX512F+VL)"""
def _mm_maskz_fmsubadd_pd(u: _Number, a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_fmsubadd_pd(__mmask8 u, __m128d a, __m128d b, __m128d c) (AVX512F+VL)"""
def _mm_maskz_fmsubadd_ps(u: _Number, a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_maskz_fmsubadd_ps(__mmask8 u, __m128 a, __m128 b, __m128 c) (AVX512F+VL)"""
def _mm_maskz_fnmadd_pd(u: _Number, a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_fnmadd_pd(__mmask8 u, __m128d a, __m128d b, __m128d c) (AVX512F+VL)"""
def _mm_maskz_fnmadd_ps(u: _Number, a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_maskz_fnmadd_ps(__mmask8 u, __m128 a, __m128 b, __m128 c) (AVX512F+VL)"""
def _mm_maskz_fnmsub_pd(u: _Number, a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_fnmsub_pd(__mmask8 u, __m128d a, __m128d b, __m128d c) (AVX512F+VL)"""
def _mm_maskz_fnmsub_ps(u: _Number, a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_maskz_fnmsub_ps(__mmask8 u, __m128 a, __m128 b, __m128 c) (AVX512F+VL)"""
def _mm_maskz_getexp_pd(u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_getexp_pd(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_getexp_ps(u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_maskz_getexp_ps(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_getmant_pd(u: _Number, a: __m128d, b: SupportsIndex, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_getmant_pd(__mmask8 u, __m128d a, int b, int c) (AVX512F+VL)"""
def _mm_maskz_getmant_ps(u: _Number, a: __m128, b: SupportsIndex, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_getmant_ps(__mmask8 u, __m128 a, int b, int c) (AVX512F+VL)"""
def _mm_maskz_load_epi32(u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_maskz_load_epi32(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_maskz_load_epi64(u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_maskz_load_epi64(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_maskz_load_pd(u: _Number, p: _Pointer, /) -> __m128d:
    """__m128d _mm_maskz_load_pd(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_maskz_load_ps(u: _Number, p: _Pointer, /) -> __m128:
    """__m128 _mm_maskz_load_ps(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_maskz_loadu_epi32(u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_maskz_loadu_epi32(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_maskz_loadu_epi64(u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_maskz_loadu_epi64(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_maskz_loadu_pd(u: _Number, p: _Pointer, /) -> __m128d:
    """__m128d _mm_maskz_loadu_pd(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_maskz_loadu_ps(u: _Number, p: _Pointer, /) -> __m128:
    """__m128 _mm_maskz_loadu_ps(__mmask8 u, const void* p) (AVX512F+VL)"""
def _mm_maskz_max_epi32(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_max_epi32(__mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_max_epi64(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_max_epi64(__mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_max_epu32(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_max_epu32(__mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_max_epu64(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_max_epu64(__mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_max_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_max_pd(__mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_maskz_max_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_max_ps(__mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_maskz_min_epi32(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_min_epi32(__mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_min_epi64(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_min_epi64(__mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_min_epu32(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_min_epu32(__mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_min_epu64(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_min_epu64(__mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_min_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_min_pd(__mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_maskz_min_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_min_ps(__mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_maskz_mov_epi32(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_mov_epi32(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_mov_epi64(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_mov_epi64(__mmask8 u, __m128i a) (AVX512F+VL)"""
def _mm_maskz_mov_pd(u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_mov_pd(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_mov_ps(u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_maskz_mov_ps(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_movedup_pd(u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_movedup_pd(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_movehdup_ps(u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_maskz_movehdup_ps(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_moveldup_ps(u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_maskz_moveldup_ps(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_mul_epi32(m: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_mul_epi32(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_maskz_mul_epu32(m: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_mul_epu32(__mmask8 m, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_maskz_mul_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_mul_pd(__mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_maskz_mul_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_mul_ps(__mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_maskz_mullo_epi32(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_mullo_epi32(__mmask8 m, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_or_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_or_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_or_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_or_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_permute_pd(u: _Number, x: __m128d, c: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_permute_pd(__mmask8 u, __m128d x, int c) (AVX512F+VL)"""
def _mm_maskz_permute_ps(u: _Number, x: __m128, c: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_permute_ps(__mmask8 u, __m128 x, int c) (AVX512F+VL)"""
def _mm_maskz_permutevar_pd(u: _Number, a: __m128d, c: __m128i, /) -> __m128d:
    """__m128d _mm_maskz_permutevar_pd(__mmask8 u, __m128d a, __m128i c) (AVX512F+VL)"""
def _mm_maskz_permutevar_ps(u: _Number, a: __m128, c: __m128i, /) -> __m128:
    """__m128 _mm_maskz_permutevar_ps(__mmask8 u, __m128 a, __m128i c) (AVX512F+VL)"""
def _mm_maskz_permutex2var_epi32(u: _Number, a: __m128i, i: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_permutex2var_epi32(__mmask8 u, __m128i a, __m128i i, __m128i b) (AVX512F+VL)"""
def _mm_maskz_permutex2var_epi64(u: _Number, a: __m128i, i: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_permutex2var_epi64(__mmask8 u, __m128i a, __m128i i, __m128i b) (AVX512F+VL)"""
def _mm_maskz_permutex2var_pd(u: _Number, a: __m128d, i: __m128i, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_permutex2var_pd(__mmask8 u, __m128d a, __m128i i, __m128d b) (AVX512F+VL)"""
def _mm_maskz_permutex2var_ps(u: _Number, a: __m128, i: __m128i, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_permutex2var_ps(__mmask8 u, __m128 a, __m128i i, __m128 b) (AVX512F+VL)"""
def _mm_maskz_rcp14_pd(u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_rcp14_pd(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_rcp14_ps(u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_maskz_rcp14_ps(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_rol_epi32(u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_rol_epi32(__mmask8 u, __m128i a, int b) (AVX512F+VL)"""
def _mm_maskz_rol_epi64(u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_rol_epi64(__mmask8 u, __m128i a, int b) (AVX512F+VL)"""
def _mm_maskz_rolv_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_rolv_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_rolv_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_rolv_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_ror_epi32(u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_ror_epi32(__mmask8 u, __m128i a, int b) (AVX512F+VL)"""
def _mm_maskz_ror_epi64(u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_ror_epi64(__mmask8 u, __m128i a, int b) (AVX512F+VL)"""
def _mm_maskz_rorv_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_rorv_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_rorv_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_rorv_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_roundscale_pd(u: _Number, a: __m128d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_roundscale_pd(__mmask8 u, __m128d a, int imm) (AVX512F+VL)"""
def _mm_maskz_roundscale_ps(u: _Number, a: __m128, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_roundscale_ps(__mmask8 u, __m128 a, int imm) (AVX512F+VL)"""
def _mm_maskz_rsqrt14_pd(u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_rsqrt14_pd(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_rsqrt14_ps(u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_maskz_rsqrt14_ps(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_scalef_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_scalef_pd(__mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_maskz_scalef_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_scalef_ps(__mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_maskz_set1_epi32(m: _Number, a: _Number, /) -> __m128i:
    """__m128i _mm_maskz_set1_epi32(__mmask8 m, int a) (AVX512F+VL)"""
def _mm_maskz_set1_epi64(m: _Number, a: _Number, /) -> __m128i:
    """__m128i _mm_maskz_set1_epi64(__mmask8 m, long long a) (AVX512F+VL)"""
def _mm_maskz_shuffle_epi32(u: _Number, a: __m128i, mask: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_shuffle_epi32(__mmask8 u, __m128i a, int mask) (AVX512F+VL)"""
def _mm_maskz_shuffle_pd(u: _Number, a: __m128d, b: __m128d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_maskz_shuffle_pd(__mmask8 u, __m128d a, __m128d b, int imm) (AVX512F+VL)"""
def _mm_maskz_shuffle_ps(u: _Number, a: __m128, b: __m128, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_maskz_shuffle_ps(__mmask8 u, __m128 a, __m128 b, int imm) (AVX512F+VL)"""
def _mm_maskz_sll_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sll_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_sll_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sll_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_slli_epi32(u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_slli_epi32(__mmask8 u, __m128i a, unsigned int b) (AVX512F+VL)"""
def _mm_maskz_slli_epi64(u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_slli_epi64(__mmask8 u, __m128i a, unsigned int b) (AVX512F+VL)"""
def _mm_maskz_sllv_epi32(u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sllv_epi32(__mmask8 u, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_maskz_sllv_epi64(u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sllv_epi64(__mmask8 u, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_maskz_sqrt_pd(u: _Number, a: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_sqrt_pd(__mmask8 u, __m128d a) (AVX512F+VL)"""
def _mm_maskz_sqrt_ps(u: _Number, a: __m128, /) -> __m128:
    """__m128 _mm_maskz_sqrt_ps(__mmask8 u, __m128 a) (AVX512F+VL)"""
def _mm_maskz_sra_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sra_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_sra_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sra_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_srai_epi32(u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_srai_epi32(__mmask8 u, __m128i a, unsigned int b) (AVX512F+VL)"""
def _mm_maskz_srai_epi64(u: _Number, a: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_srai_epi64(__mmask8 u, __m128i a, unsigned int imm) (AVX512F+VL)"""
def _mm_maskz_srav_epi32(u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_srav_epi32(__mmask8 u, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_maskz_srav_epi64(u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_srav_epi64(__mmask8 u, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_maskz_srl_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_srl_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_srl_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_srl_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_srli_epi32(u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_srli_epi32(__mmask8 u, __m128i a, unsigned int b) (AVX512F+VL)"""
def _mm_maskz_srli_epi64(u: _Number, a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_srli_epi64(__mmask8 u, __m128i a, unsigned int b) (AVX512F+VL)"""
def _mm_maskz_srlv_epi32(u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_srlv_epi32(__mmask8 u, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_maskz_srlv_epi64(u: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_srlv_epi64(__mmask8 u, __m128i x, __m128i y) (AVX512F+VL)"""
def _mm_maskz_sub_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sub_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_sub_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_sub_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_sub_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_sub_pd(__mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_maskz_sub_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_sub_ps(__mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_maskz_ternarylogic_epi32(u: _Number, a: __m128i, b: __m128i, c: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_ternarylogic_epi32(__mmask8 u, __m128i a, __m128i b, __m128i c, int imm) (AVX512F+VL)"""
def _mm_maskz_ternarylogic_epi64(u: _Number, a: __m128i, b: __m128i, c: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_ternarylogic_epi64(__mmask8 u, __m128i a, __m128i b, __m128i c, int imm) (AVX512F+VL)"""
def _mm_maskz_unpackhi_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_unpackhi_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_unpackhi_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_unpackhi_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_unpackhi_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_unpackhi_pd(__mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_maskz_unpackhi_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_unpackhi_ps(__mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_maskz_unpacklo_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_unpacklo_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_unpacklo_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_unpacklo_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_unpacklo_pd(u: _Number, a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_maskz_unpacklo_pd(__mmask8 u, __m128d a, __m128d b) (AVX512F+VL)"""
def _mm_maskz_unpacklo_ps(u: _Number, a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_maskz_unpacklo_ps(__mmask8 u, __m128 a, __m128 b) (AVX512F+VL)"""
def _mm_maskz_xor_epi32(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_xor_epi32(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_maskz_xor_epi64(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_xor_epi64(__mmask8 u, __m128i a, __m128i b) (AVX512F+VL)"""
def _mm_max_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_max_epi64(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_max_epu64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_max_epu64(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_min_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_min_epi64(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_min_epu64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_min_epu64(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_mmask_i32gather_epi32(v1_old: __m128i, mask: _Number, index: __m128i, addr: _Pointer, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mmask_i32gather_epi32(__m128i v1_old, __mmask8 mask, __m128i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm_mmask_i32gather_epi64(v1_old: __m128i, mask: _Number, index: __m128i, addr: _Pointer, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mmask_i32gather_epi64(__m128i v1_old, __mmask8 mask, __m128i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm_mmask_i32gather_pd(v1_old: __m128d, mask: _Number, index: __m128i, addr: _Pointer, scale: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mmask_i32gather_pd(__m128d v1_old, __mmask8 mask, __m128i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm_mmask_i32gather_ps(v1_old: __m128, mask: _Number, index: __m128i, addr: _Pointer, scale: SupportsIndex, /) -> __m128:
    """__m128 _mm_mmask_i32gather_ps(__m128 v1_old, __mmask8 mask, __m128i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm_mmask_i64gather_epi32(v1_old: __m128i, mask: _Number, index: __m128i, addr: _Pointer, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mmask_i64gather_epi32(__m128i v1_old, __mmask8 mask, __m128i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm_mmask_i64gather_epi64(v1_old: __m128i, mask: _Number, index: __m128i, addr: _Pointer, scale: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mmask_i64gather_epi64(__m128i v1_old, __mmask8 mask, __m128i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm_mmask_i64gather_pd(v1_old: __m128d, mask: _Number, index: __m128i, addr: _Pointer, scale: SupportsIndex, /) -> __m128d:
    """__m128d _mm_mmask_i64gather_pd(__m128d v1_old, __mmask8 mask, __m128i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm_mmask_i64gather_ps(v1_old: __m128, mask: _Number, index: __m128i, addr: _Pointer, scale: SupportsIndex, /) -> __m128:
    """__m128 _mm_mmask_i64gather_ps(__m128 v1_old, __mmask8 mask, __m128i index, const void* addr, int scale) (AVX512F+VL)"""
def _mm_or_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_or_epi32(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_or_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_or_epi64(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_permutex2var_epi32(a: __m128i, i: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_permutex2var_epi32(__m128i a, __m128i i, __m128i b) (AVX512F+VL)"""
def _mm_permutex2var_epi64(a: __m128i, i: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_permutex2var_epi64(__m128i a, __m128i i, __m128i b) (AVX512F+VL)"""
def _mm_permutex2var_pd(a: __m128d, i: __m128i, b: __m128d, /) -> __m128d:
    """__m128d _mm_permutex2var_pd(__m128d a, __m128i i, __m128d b) (AVX512F+VL)"""
def _mm_permutex2var_ps(a: __m128, i: __m128i, b: __m128, /) -> __m128:
    """__m128 _mm_permutex2var_ps(__m128 a, __m128i i, __m128 b) (AVX512F+VL)"""
def _mm_rcp14_pd(a: __m128d, /) -> __m128d:
    """__m128d _mm_rcp14_pd(__m128d a) (AVX512F+VL)"""
def _mm_rcp14_ps(a: __m128, /) -> __m128:
    """__m128 _mm_rcp14_ps(__m128 a) (AVX512F+VL)"""
def _mm_rol_epi32(a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_rol_epi32(__m128i a, int b) (AVX512F+VL)"""
def _mm_rol_epi64(a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_rol_epi64(__m128i a, int b) (AVX512F+VL)"""
def _mm_rolv_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_rolv_epi32(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_rolv_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_rolv_epi64(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_ror_epi32(a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_ror_epi32(__m128i a, int b) (AVX512F+VL)"""
def _mm_ror_epi64(a: __m128i, b: SupportsIndex, /) -> __m128i:
    """__m128i _mm_ror_epi64(__m128i a, int b) (AVX512F+VL)"""
def _mm_rorv_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_rorv_epi32(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_rorv_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_rorv_epi64(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_roundscale_pd(a: __m128d, imm: SupportsIndex, /) -> __m128d:
    """__m128d _mm_roundscale_pd(__m128d a, int imm) (AVX512F+VL)"""
def _mm_roundscale_ps(a: __m128, imm: SupportsIndex, /) -> __m128:
    """__m128 _mm_roundscale_ps(__m128 a, int imm) (AVX512F+VL)"""
def _mm_rsqrt14_pd(a: __m128d, /) -> __m128d:
    """__m128d _mm_rsqrt14_pd(__m128d a) (AVX512F+VL)"""
def _mm_rsqrt14_ps(a: __m128, /) -> __m128:
    """__m128 _mm_rsqrt14_ps(__m128 a) (AVX512F+VL)"""
def _mm_scalef_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_scalef_pd(__m128d a, __m128d b) (AVX512F+VL)"""
def _mm_scalef_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_scalef_ps(__m128 a, __m128 b) (AVX512F+VL)"""
def _mm_sra_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_sra_epi64(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_srai_epi64(a: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_srai_epi64(__m128i a, unsigned int imm) (AVX512F+VL)"""
def _mm_srav_epi64(x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_srav_epi64(__m128i x, __m128i y) (AVX512F+VL)"""
def _mm_store_epi32(p: _Pointer, a: __m128i, /) -> None:
    """void _mm_store_epi32(void* p, __m128i a) (AVX512F+VL)"""
def _mm_store_epi64(p: _Pointer, a: __m128i, /) -> None:
    """void _mm_store_epi64(void* p, __m128i a) (AVX512F+VL)"""
def _mm_storeu_epi32(p: _Pointer, a: __m128i, /) -> None:
    """void _mm_storeu_epi32(void* p, __m128i a) (AVX512F+VL)"""
def _mm_storeu_epi64(p: _Pointer, a: __m128i, /) -> None:
    """void _mm_storeu_epi64(void* p, __m128i a) (AVX512F+VL)"""
def _mm_ternarylogic_epi32(a: __m128i, b: __m128i, c: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_ternarylogic_epi32(__m128i a, __m128i b, __m128i c, int imm) (AVX512F+VL)"""
def _mm_ternarylogic_epi64(a: __m128i, b: __m128i, c: __m128i, imm: SupportsIndex, /) -> __m128i:
    """__m128i _mm_ternarylogic_epi64(__m128i a, __m128i b, __m128i c, int imm) (AVX512F+VL)"""
def _mm_test_epi32_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_test_epi32_mask(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_test_epi64_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_test_epi64_mask(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_testn_epi32_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_testn_epi32_mask(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_testn_epi64_mask(a: __m128i, b: __m128i, /) -> Any:
    """__mmask8 _mm_testn_epi64_mask(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_xor_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_xor_epi32(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm_xor_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_xor_epi64(__m128i a, __m128i b) (AVX512F+VL)"""
def _mm512_madd52hi_epu64(x: __m512i, y: __m512i, z: __m512i, /) -> __m512i:
    """__m512i _mm512_madd52hi_epu64(__m512i x, __m512i y, __m512i z) (AVX512IFMA)"""
def _mm512_madd52lo_epu64(x: __m512i, y: __m512i, z: __m512i, /) -> __m512i:
    """__m512i _mm512_madd52lo_epu64(__m512i x, __m512i y, __m512i z) (AVX512IFMA)"""
def _mm512_mask_madd52hi_epu64(w: __m512i, m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_madd52hi_epu64(__m512i w, __mmask8 m, __m512i x, __m512i y) (AVX512IFMA)"""
def _mm512_mask_madd52lo_epu64(w: __m512i, m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_madd52lo_epu64(__m512i w, __mmask8 m, __m512i x, __m512i y) (AVX512IFMA)"""
def _mm512_maskz_madd52hi_epu64(m: _Number, x: __m512i, y: __m512i, z: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_madd52hi_epu64(__mmask8 m, __m512i x, __m512i y, __m512i z) (AVX512IFMA)"""
def _mm512_maskz_madd52lo_epu64(m: _Number, x: __m512i, y: __m512i, z: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_madd52lo_epu64(__mmask8 m, __m512i x, __m512i y, __m512i z) (AVX512IFMA)"""
def _mm256_madd52hi_epu64(x: __m256i, y: __m256i, z: __m256i, /) -> __m256i:
    """__m256i _mm256_madd52hi_epu64(__m256i x, __m256i y, __m256i z) (AVX512IFMA+VL)"""
def _mm256_madd52lo_epu64(x: __m256i, y: __m256i, z: __m256i, /) -> __m256i:
    """__m256i _mm256_madd52lo_epu64(__m256i x, __m256i y, __m256i z) (AVX512IFMA+VL)"""
def _mm256_mask_madd52hi_epu64(w: __m256i, m: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_madd52hi_epu64(__m256i w, __mmask8 m, __m256i x, __m256i y) (AVX512IFMA+VL)"""
def _mm256_mask_madd52lo_epu64(w: __m256i, m: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_madd52lo_epu64(__m256i w, __mmask8 m, __m256i x, __m256i y) (AVX512IFMA+VL)"""
def _mm256_maskz_madd52hi_epu64(m: _Number, x: __m256i, y: __m256i, z: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_madd52hi_epu64(__mmask8 m, __m256i x, __m256i y, __m256i z) (AVX512IFMA+VL)"""
def _mm256_maskz_madd52lo_epu64(m: _Number, x: __m256i, y: __m256i, z: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_madd52lo_epu64(__mmask8 m, __m256i x, __m256i y, __m256i z) (AVX512IFMA+VL)"""
def _mm_madd52hi_epu64(x: __m128i, y: __m128i, z: __m128i, /) -> __m128i:
    """__m128i _mm_madd52hi_epu64(__m128i x, __m128i y, __m128i z) (AVX512IFMA+VL)"""
def _mm_madd52lo_epu64(x: __m128i, y: __m128i, z: __m128i, /) -> __m128i:
    """__m128i _mm_madd52lo_epu64(__m128i x, __m128i y, __m128i z) (AVX512IFMA+VL)"""
def _mm_mask_madd52hi_epu64(w: __m128i, m: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_madd52hi_epu64(__m128i w, __mmask8 m, __m128i x, __m128i y) (AVX512IFMA+VL)"""
def _mm_mask_madd52lo_epu64(w: __m128i, m: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_madd52lo_epu64(__m128i w, __mmask8 m, __m128i x, __m128i y) (AVX512IFMA+VL)"""
def _mm_maskz_madd52hi_epu64(m: _Number, x: __m128i, y: __m128i, z: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_madd52hi_epu64(__mmask8 m, __m128i x, __m128i y, __m128i z) (AVX512IFMA+VL)"""
def _mm_maskz_madd52lo_epu64(m: _Number, x: __m128i, y: __m128i, z: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_madd52lo_epu64(__mmask8 m, __m128i x, __m128i y, __m128i z) (AVX512IFMA+VL)"""
def _mm512_mask2_permutex2var_epi8(a: __m512i, i: __m512i, u: _Number, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask2_permutex2var_epi8(__m512i a, __m512i i, __mmask64 u, __m512i b) (AVX512VBMI)"""
def _mm512_mask_multishift_epi64_epi8(w: __m512i, m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_multishift_epi64_epi8(__m512i w, __mmask64 m, __m512i x, __m512i y) (AVX512VBMI)"""
def _mm512_mask_permutex2var_epi8(a: __m512i, u: _Number, i: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_permutex2var_epi8(__m512i a, __mmask64 u, __m512i i, __m512i b) (AVX512VBMI)"""
def _mm512_mask_permutexvar_epi8(w: __m512i, m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_permutexvar_epi8(__m512i w, __mmask64 m, __m512i a, __m512i b) (AVX512VBMI)"""
def _mm512_maskz_multishift_epi64_epi8(m: _Number, x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_multishift_epi64_epi8(__mmask64 m, __m512i x, __m512i y) (AVX512VBMI)"""
def _mm512_maskz_permutex2var_epi8(u: _Number, a: __m512i, i: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_permutex2var_epi8(__mmask64 u, __m512i a, __m512i i, __m512i b) (AVX512VBMI)"""
def _mm512_maskz_permutexvar_epi8(m: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_permutexvar_epi8(__mmask64 m, __m512i a, __m512i b) (AVX512VBMI)"""
def _mm512_multishift_epi64_epi8(x: __m512i, y: __m512i, /) -> __m512i:
    """__m512i _mm512_multishift_epi64_epi8(__m512i x, __m512i y) (AVX512VBMI)"""
def _mm512_permutex2var_epi8(a: __m512i, i: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_permutex2var_epi8(__m512i a, __m512i i, __m512i b) (AVX512VBMI)"""
def _mm512_permutexvar_epi8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_permutexvar_epi8(__m512i a, __m512i b) (AVX512VBMI)"""
def _mm256_mask2_permutex2var_epi8(a: __m256i, i: __m256i, u: _Number, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask2_permutex2var_epi8(__m256i a, __m256i i, __mmask32 u, __m256i b) (AVX512VBMI+VL)"""
def _mm256_mask_multishift_epi64_epi8(w: __m256i, m: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_multishift_epi64_epi8(__m256i w, __mmask32 m, __m256i x, __m256i y) (AVX512VBMI+VL)"""
def _mm256_mask_permutex2var_epi8(a: __m256i, u: _Number, i: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_permutex2var_epi8(__m256i a, __mmask32 u, __m256i i, __m256i b) (AVX512VBMI+VL)"""
def _mm256_mask_permutexvar_epi8(w: __m256i, m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_permutexvar_epi8(__m256i w, __mmask32 m, __m256i a, __m256i b) (AVX512VBMI+VL)"""
def _mm256_maskz_multishift_epi64_epi8(m: _Number, x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_multishift_epi64_epi8(__mmask32 m, __m256i x, __m256i y) (AVX512VBMI+VL)"""
def _mm256_maskz_permutex2var_epi8(u: _Number, a: __m256i, i: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_permutex2var_epi8(__mmask32 u, __m256i a, __m256i i, __m256i b) (AVX512VBMI+VL)"""
def _mm256_maskz_permutexvar_epi8(m: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_permutexvar_epi8(__mmask32 m, __m256i a, __m256i b) (AVX512VBMI+VL)"""
def _mm256_multishift_epi64_epi8(x: __m256i, y: __m256i, /) -> __m256i:
    """__m256i _mm256_multishift_epi64_epi8(__m256i x, __m256i y) (AVX512VBMI+VL)"""
def _mm256_permutex2var_epi8(a: __m256i, i: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_permutex2var_epi8(__m256i a, __m256i i, __m256i b) (AVX512VBMI+VL)"""
def _mm256_permutexvar_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_permutexvar_epi8(__m256i a, __m256i b) (AVX512VBMI+VL)"""
def _mm_mask2_permutex2var_epi8(a: __m128i, i: __m128i, u: _Number, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask2_permutex2var_epi8(__m128i a, __m128i i, __mmask16 u, __m128i b) (AVX512VBMI+VL)"""
def _mm_mask_multishift_epi64_epi8(w: __m128i, m: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_mask_multishift_epi64_epi8(__m128i w, __mmask16 m, __m128i x, __m128i y) (AVX512VBMI+VL)"""
def _mm_mask_permutex2var_epi8(a: __m128i, u: _Number, i: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_permutex2var_epi8(__m128i a, __mmask16 u, __m128i i, __m128i b) (AVX512VBMI+VL)"""
def _mm_mask_permutexvar_epi8(w: __m128i, m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_permutexvar_epi8(__m128i w, __mmask16 m, __m128i a, __m128i b) (AVX512VBMI+VL)"""
def _mm_maskz_multishift_epi64_epi8(m: _Number, x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_multishift_epi64_epi8(__mmask16 m, __m128i x, __m128i y) (AVX512VBMI+VL)"""
def _mm_maskz_permutex2var_epi8(u: _Number, a: __m128i, i: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_permutex2var_epi8(__mmask16 u, __m128i a, __m128i i, __m128i b) (AVX512VBMI+VL)"""
def _mm_maskz_permutexvar_epi8(m: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_permutexvar_epi8(__mmask16 m, __m128i a, __m128i b) (AVX512VBMI+VL)"""
def _mm_multishift_epi64_epi8(x: __m128i, y: __m128i, /) -> __m128i:
    """__m128i _mm_multishift_epi64_epi8(__m128i x, __m128i y) (AVX512VBMI+VL)"""
def _mm_permutex2var_epi8(a: __m128i, i: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_permutex2var_epi8(__m128i a, __m128i i, __m128i b) (AVX512VBMI+VL)"""
def _mm_permutexvar_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_permutexvar_epi8(__m128i a, __m128i b) (AVX512VBMI+VL)"""
def _mm512_mask_compress_epi16(s: __m512i, u: _Number, d: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_compress_epi16(__m512i s, __mmask32 u, __m512i d) (AVX512VBMI2)"""
def _mm512_mask_compress_epi8(s: __m512i, u: _Number, d: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_compress_epi8(__m512i s, __mmask64 u, __m512i d) (AVX512VBMI2)"""
def _mm512_mask_compressstoreu_epi16(p: _Pointer, u: _Number, d: __m512i, /) -> None:
    """void _mm512_mask_compressstoreu_epi16(void* p, __mmask32 u, __m512i d) (AVX512VBMI2)"""
def _mm512_mask_compressstoreu_epi8(p: _Pointer, u: _Number, d: __m512i, /) -> None:
    """void _mm512_mask_compressstoreu_epi8(void* p, __mmask64 u, __m512i d) (AVX512VBMI2)"""
def _mm512_mask_expand_epi16(s: __m512i, u: _Number, d: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_expand_epi16(__m512i s, __mmask32 u, __m512i d) (AVX512VBMI2)"""
def _mm512_mask_expand_epi8(s: __m512i, u: _Number, d: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_expand_epi8(__m512i s, __mmask64 u, __m512i d) (AVX512VBMI2)"""
def _mm512_mask_expandloadu_epi16(s: __m512i, u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_mask_expandloadu_epi16(__m512i s, __mmask32 u, const void* p) (AVX512VBMI2)"""
def _mm512_mask_expandloadu_epi8(s: __m512i, u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_mask_expandloadu_epi8(__m512i s, __mmask64 u, const void* p) (AVX512VBMI2)"""
def _mm512_mask_shldi_epi16(a: __m512i, b: _Number, c: __m512i, d: __m512i, e: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_shldi_epi16(__m512i a, __mmask32 b, __m512i c, __m512i d, int e) (AVX512VBMI2)"""
def _mm512_mask_shldi_epi32(a: __m512i, b: _Number, c: __m512i, d: __m512i, e: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_shldi_epi32(__m512i a, __mmask16 b, __m512i c, __m512i d, int e) (AVX512VBMI2)"""
def _mm512_mask_shldi_epi64(a: __m512i, b: _Number, c: __m512i, d: __m512i, e: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_shldi_epi64(__m512i a, __mmask8 b, __m512i c, __m512i d, int e) (AVX512VBMI2)"""
def _mm512_mask_shldv_epi16(a: __m512i, u: _Number, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_shldv_epi16(__m512i a, __mmask32 u, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_mask_shldv_epi32(a: __m512i, u: _Number, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_shldv_epi32(__m512i a, __mmask16 u, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_mask_shldv_epi64(a: __m512i, u: _Number, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_shldv_epi64(__m512i a, __mmask8 u, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_mask_shrdi_epi16(a: __m512i, b: _Number, c: __m512i, d: __m512i, e: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_shrdi_epi16(__m512i a, __mmask32 b, __m512i c, __m512i d, int e) (AVX512VBMI2)"""
def _mm512_mask_shrdi_epi32(a: __m512i, b: _Number, c: __m512i, d: __m512i, e: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_shrdi_epi32(__m512i a, __mmask16 b, __m512i c, __m512i d, int e) (AVX512VBMI2)"""
def _mm512_mask_shrdi_epi64(a: __m512i, b: _Number, c: __m512i, d: __m512i, e: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_shrdi_epi64(__m512i a, __mmask8 b, __m512i c, __m512i d, int e) (AVX512VBMI2)"""
def _mm512_mask_shrdv_epi16(a: __m512i, u: _Number, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_shrdv_epi16(__m512i a, __mmask32 u, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_mask_shrdv_epi32(a: __m512i, u: _Number, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_shrdv_epi32(__m512i a, __mmask16 u, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_mask_shrdv_epi64(a: __m512i, u: _Number, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_shrdv_epi64(__m512i a, __mmask8 u, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_maskz_compress_epi16(u: _Number, d: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_compress_epi16(__mmask32 u, __m512i d) (AVX512VBMI2)"""
def _mm512_maskz_compress_epi8(u: _Number, d: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_compress_epi8(__mmask64 u, __m512i d) (AVX512VBMI2)"""
def _mm512_maskz_expand_epi16(u: _Number, d: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_expand_epi16(__mmask32 u, __m512i d) (AVX512VBMI2)"""
def _mm512_maskz_expand_epi8(u: _Number, d: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_expand_epi8(__mmask64 u, __m512i d) (AVX512VBMI2)"""
def _mm512_maskz_expandloadu_epi16(u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_maskz_expandloadu_epi16(__mmask32 u, const void* p) (AVX512VBMI2)"""
def _mm512_maskz_expandloadu_epi8(u: _Number, p: _Pointer, /) -> __m512i:
    """__m512i _mm512_maskz_expandloadu_epi8(__mmask64 u, const void* p) (AVX512VBMI2)"""
def _mm512_maskz_shldi_epi16(a: _Number, b: __m512i, c: __m512i, d: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_shldi_epi16(__mmask32 a, __m512i b, __m512i c, int d) (AVX512VBMI2)"""
def _mm512_maskz_shldi_epi32(a: _Number, b: __m512i, c: __m512i, d: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_shldi_epi32(__mmask16 a, __m512i b, __m512i c, int d) (AVX512VBMI2)"""
def _mm512_maskz_shldi_epi64(a: _Number, b: __m512i, c: __m512i, d: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_shldi_epi64(__mmask8 a, __m512i b, __m512i c, int d) (AVX512VBMI2)"""
def _mm512_maskz_shldv_epi16(u: _Number, a: __m512i, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_shldv_epi16(__mmask32 u, __m512i a, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_maskz_shldv_epi32(u: _Number, a: __m512i, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_shldv_epi32(__mmask16 u, __m512i a, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_maskz_shldv_epi64(u: _Number, a: __m512i, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_shldv_epi64(__mmask8 u, __m512i a, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_maskz_shrdi_epi16(a: _Number, b: __m512i, c: __m512i, d: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_shrdi_epi16(__mmask32 a, __m512i b, __m512i c, int d) (AVX512VBMI2)"""
def _mm512_maskz_shrdi_epi32(a: _Number, b: __m512i, c: __m512i, d: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_shrdi_epi32(__mmask16 a, __m512i b, __m512i c, int d) (AVX512VBMI2)"""
def _mm512_maskz_shrdi_epi64(a: _Number, b: __m512i, c: __m512i, d: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_shrdi_epi64(__mmask8 a, __m512i b, __m512i c, int d) (AVX512VBMI2)"""
def _mm512_maskz_shrdv_epi16(u: _Number, a: __m512i, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_shrdv_epi16(__mmask32 u, __m512i a, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_maskz_shrdv_epi32(u: _Number, a: __m512i, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_shrdv_epi32(__mmask16 u, __m512i a, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_maskz_shrdv_epi64(u: _Number, a: __m512i, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_shrdv_epi64(__mmask8 u, __m512i a, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_shldi_epi16(a: __m512i, b: __m512i, c: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_shldi_epi16(__m512i a, __m512i b, int c) (AVX512VBMI2)"""
def _mm512_shldi_epi32(a: __m512i, b: __m512i, c: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_shldi_epi32(__m512i a, __m512i b, int c) (AVX512VBMI2)"""
def _mm512_shldi_epi64(a: __m512i, b: __m512i, c: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_shldi_epi64(__m512i a, __m512i b, int c) (AVX512VBMI2)"""
def _mm512_shldv_epi16(a: __m512i, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_shldv_epi16(__m512i a, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_shldv_epi32(a: __m512i, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_shldv_epi32(__m512i a, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_shldv_epi64(a: __m512i, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_shldv_epi64(__m512i a, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_shrdi_epi16(a: __m512i, b: __m512i, c: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_shrdi_epi16(__m512i a, __m512i b, int c) (AVX512VBMI2)"""
def _mm512_shrdi_epi32(a: __m512i, b: __m512i, c: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_shrdi_epi32(__m512i a, __m512i b, int c) (AVX512VBMI2)"""
def _mm512_shrdi_epi64(a: __m512i, b: __m512i, c: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_shrdi_epi64(__m512i a, __m512i b, int c) (AVX512VBMI2)"""
def _mm512_shrdv_epi16(a: __m512i, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_shrdv_epi16(__m512i a, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_shrdv_epi32(a: __m512i, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_shrdv_epi32(__m512i a, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm512_shrdv_epi64(a: __m512i, b: __m512i, c: __m512i, /) -> __m512i:
    """__m512i _mm512_shrdv_epi64(__m512i a, __m512i b, __m512i c) (AVX512VBMI2)"""
def _mm256_mask_compress_epi16(s: __m256i, u: _Number, d: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_compress_epi16(__m256i s, __mmask16 u, __m256i d) (AVX512VBMI2+VL)"""
def _mm256_mask_compress_epi8(s: __m256i, u: _Number, d: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_compress_epi8(__m256i s, __mmask32 u, __m256i d) (AVX512VBMI2+VL)"""
def _mm256_mask_compressstoreu_epi16(p: _Pointer, u: _Number, d: __m256i, /) -> None:
    """void _mm256_mask_compressstoreu_epi16(void* p, __mmask16 u, __m256i d) (AVX512VBMI2+VL)"""
def _mm256_mask_compressstoreu_epi8(p: _Pointer, u: _Number, d: __m256i, /) -> None:
    """void _mm256_mask_compressstoreu_epi8(void* p, __mmask32 u, __m256i d) (AVX512VBMI2+VL)"""
def _mm256_mask_expand_epi16(s: __m256i, u: _Number, d: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_expand_epi16(__m256i s, __mmask16 u, __m256i d) (AVX512VBMI2+VL)"""
def _mm256_mask_expand_epi8(s: __m256i, u: _Number, d: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_expand_epi8(__m256i s, __mmask32 u, __m256i d) (AVX512VBMI2+VL)"""
def _mm256_mask_expandloadu_epi16(s: __m256i, u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_mask_expandloadu_epi16(__m256i s, __mmask16 u, const void* p) (AVX512VBMI2+VL)"""
def _mm256_mask_expandloadu_epi8(s: __m256i, u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_mask_expandloadu_epi8(__m256i s, __mmask32 u, const void* p) (AVX512VBMI2+VL)"""
def _mm256_mask_shldi_epi16(a: __m256i, b: _Number, c: __m256i, d: __m256i, e: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_shldi_epi16(__m256i a, __mmask16 b, __m256i c, __m256i d, int e) (AVX512VBMI2+VL)"""
def _mm256_mask_shldi_epi32(a: __m256i, b: _Number, c: __m256i, d: __m256i, e: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_shldi_epi32(__m256i a, __mmask8 b, __m256i c, __m256i d, int e) (AVX512VBMI2+VL)"""
def _mm256_mask_shldi_epi64(a: __m256i, b: _Number, c: __m256i, d: __m256i, e: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_shldi_epi64(__m256i a, __mmask8 b, __m256i c, __m256i d, int e) (AVX512VBMI2+VL)"""
def _mm256_mask_shldv_epi16(a: __m256i, u: _Number, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_shldv_epi16(__m256i a, __mmask16 u, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_mask_shldv_epi32(a: __m256i, u: _Number, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_shldv_epi32(__m256i a, __mmask8 u, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_mask_shldv_epi64(a: __m256i, u: _Number, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_shldv_epi64(__m256i a, __mmask8 u, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_mask_shrdi_epi16(a: __m256i, b: _Number, c: __m256i, d: __m256i, e: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_shrdi_epi16(__m256i a, __mmask16 b, __m256i c, __m256i d, int e) (AVX512VBMI2+VL)"""
def _mm256_mask_shrdi_epi32(a: __m256i, b: _Number, c: __m256i, d: __m256i, e: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_shrdi_epi32(__m256i a, __mmask8 b, __m256i c, __m256i d, int e) (AVX512VBMI2+VL)"""
def _mm256_mask_shrdi_epi64(a: __m256i, b: _Number, c: __m256i, d: __m256i, e: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_shrdi_epi64(__m256i a, __mmask8 b, __m256i c, __m256i d, int e) (AVX512VBMI2+VL)"""
def _mm256_mask_shrdv_epi16(a: __m256i, u: _Number, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_shrdv_epi16(__m256i a, __mmask16 u, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_mask_shrdv_epi32(a: __m256i, u: _Number, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_shrdv_epi32(__m256i a, __mmask8 u, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_mask_shrdv_epi64(a: __m256i, u: _Number, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_shrdv_epi64(__m256i a, __mmask8 u, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_maskz_compress_epi16(u: _Number, d: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_compress_epi16(__mmask16 u, __m256i d) (AVX512VBMI2+VL)"""
def _mm256_maskz_compress_epi8(u: _Number, d: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_compress_epi8(__mmask32 u, __m256i d) (AVX512VBMI2+VL)"""
def _mm256_maskz_expand_epi16(u: _Number, d: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_expand_epi16(__mmask16 u, __m256i d) (AVX512VBMI2+VL)"""
def _mm256_maskz_expand_epi8(u: _Number, d: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_expand_epi8(__mmask32 u, __m256i d) (AVX512VBMI2+VL)"""
def _mm256_maskz_expandloadu_epi16(u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_maskz_expandloadu_epi16(__mmask16 u, const void* p) (AVX512VBMI2+VL)"""
def _mm256_maskz_expandloadu_epi8(u: _Number, p: _Pointer, /) -> __m256i:
    """__m256i _mm256_maskz_expandloadu_epi8(__mmask32 u, const void* p) (AVX512VBMI2+VL)"""
def _mm256_maskz_shldi_epi16(a: _Number, b: __m256i, c: __m256i, d: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_shldi_epi16(__mmask16 a, __m256i b, __m256i c, int d) (AVX512VBMI2+VL)"""
def _mm256_maskz_shldi_epi32(a: _Number, b: __m256i, c: __m256i, d: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_shldi_epi32(__mmask8 a, __m256i b, __m256i c, int d) (AVX512VBMI2+VL)"""
def _mm256_maskz_shldi_epi64(a: _Number, b: __m256i, c: __m256i, d: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_shldi_epi64(__mmask8 a, __m256i b, __m256i c, int d) (AVX512VBMI2+VL)"""
def _mm256_maskz_shldv_epi16(u: _Number, a: __m256i, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_shldv_epi16(__mmask16 u, __m256i a, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_maskz_shldv_epi32(u: _Number, a: __m256i, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_shldv_epi32(__mmask8 u, __m256i a, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_maskz_shldv_epi64(u: _Number, a: __m256i, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_shldv_epi64(__mmask8 u, __m256i a, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_maskz_shrdi_epi16(a: _Number, b: __m256i, c: __m256i, d: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_shrdi_epi16(__mmask16 a, __m256i b, __m256i c, int d) (AVX512VBMI2+VL)"""
def _mm256_maskz_shrdi_epi32(a: _Number, b: __m256i, c: __m256i, d: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_shrdi_epi32(__mmask8 a, __m256i b, __m256i c, int d) (AVX512VBMI2+VL)"""
def _mm256_maskz_shrdi_epi64(a: _Number, b: __m256i, c: __m256i, d: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_shrdi_epi64(__mmask8 a, __m256i b, __m256i c, int d) (AVX512VBMI2+VL)"""
def _mm256_maskz_shrdv_epi16(u: _Number, a: __m256i, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_shrdv_epi16(__mmask16 u, __m256i a, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_maskz_shrdv_epi32(u: _Number, a: __m256i, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_shrdv_epi32(__mmask8 u, __m256i a, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_maskz_shrdv_epi64(u: _Number, a: __m256i, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_shrdv_epi64(__mmask8 u, __m256i a, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_shldi_epi16(a: __m256i, b: __m256i, c: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_shldi_epi16(__m256i a, __m256i b, int c) (AVX512VBMI2+VL)"""
def _mm256_shldi_epi32(a: __m256i, b: __m256i, c: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_shldi_epi32(__m256i a, __m256i b, int c) (AVX512VBMI2+VL)"""
def _mm256_shldi_epi64(a: __m256i, b: __m256i, c: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_shldi_epi64(__m256i a, __m256i b, int c) (AVX512VBMI2+VL)"""
def _mm256_shldv_epi16(a: __m256i, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_shldv_epi16(__m256i a, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_shldv_epi32(a: __m256i, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_shldv_epi32(__m256i a, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_shldv_epi64(a: __m256i, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_shldv_epi64(__m256i a, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_shrdi_epi16(a: __m256i, b: __m256i, c: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_shrdi_epi16(__m256i a, __m256i b, int c) (AVX512VBMI2+VL)"""
def _mm256_shrdi_epi32(a: __m256i, b: __m256i, c: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_shrdi_epi32(__m256i a, __m256i b, int c) (AVX512VBMI2+VL)"""
def _mm256_shrdi_epi64(a: __m256i, b: __m256i, c: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_shrdi_epi64(__m256i a, __m256i b, int c) (AVX512VBMI2+VL)"""
def _mm256_shrdv_epi16(a: __m256i, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_shrdv_epi16(__m256i a, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_shrdv_epi32(a: __m256i, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_shrdv_epi32(__m256i a, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm256_shrdv_epi64(a: __m256i, b: __m256i, c: __m256i, /) -> __m256i:
    """__m256i _mm256_shrdv_epi64(__m256i a, __m256i b, __m256i c) (AVX512VBMI2+VL)"""
def _mm_mask_compress_epi16(s: __m128i, u: _Number, d: __m128i, /) -> __m128i:
    """__m128i _mm_mask_compress_epi16(__m128i s, __mmask8 u, __m128i d) (AVX512VBMI2+VL)"""
def _mm_mask_compress_epi8(s: __m128i, u: _Number, d: __m128i, /) -> __m128i:
    """__m128i _mm_mask_compress_epi8(__m128i s, __mmask16 u, __m128i d) (AVX512VBMI2+VL)"""
def _mm_mask_compressstoreu_epi16(p: _Pointer, u: _Number, d: __m128i, /) -> None:
    """void _mm_mask_compressstoreu_epi16(void* p, __mmask8 u, __m128i d) (AVX512VBMI2+VL)"""
def _mm_mask_compressstoreu_epi8(p: _Pointer, u: _Number, d: __m128i, /) -> None:
    """void _mm_mask_compressstoreu_epi8(void* p, __mmask16 u, __m128i d) (AVX512VBMI2+VL)"""
def _mm_mask_expand_epi16(s: __m128i, u: _Number, d: __m128i, /) -> __m128i:
    """__m128i _mm_mask_expand_epi16(__m128i s, __mmask8 u, __m128i d) (AVX512VBMI2+VL)"""
def _mm_mask_expand_epi8(s: __m128i, u: _Number, d: __m128i, /) -> __m128i:
    """__m128i _mm_mask_expand_epi8(__m128i s, __mmask16 u, __m128i d) (AVX512VBMI2+VL)"""
def _mm_mask_expandloadu_epi16(s: __m128i, u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_mask_expandloadu_epi16(__m128i s, __mmask8 u, const void* p) (AVX512VBMI2+VL)"""
def _mm_mask_expandloadu_epi8(s: __m128i, u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_mask_expandloadu_epi8(__m128i s, __mmask16 u, const void* p) (AVX512VBMI2+VL)"""
def _mm_mask_shldi_epi16(a: __m128i, b: _Number, c: __m128i, d: __m128i, e: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_shldi_epi16(__m128i a, __mmask8 b, __m128i c, __m128i d, int e) (AVX512VBMI2+VL)"""
def _mm_mask_shldi_epi32(a: __m128i, b: _Number, c: __m128i, d: __m128i, e: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_shldi_epi32(__m128i a, __mmask8 b, __m128i c, __m128i d, int e) (AVX512VBMI2+VL)"""
def _mm_mask_shldi_epi64(a: __m128i, b: _Number, c: __m128i, d: __m128i, e: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_shldi_epi64(__m128i a, __mmask8 b, __m128i c, __m128i d, int e) (AVX512VBMI2+VL)"""
def _mm_mask_shldv_epi16(a: __m128i, u: _Number, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_mask_shldv_epi16(__m128i a, __mmask8 u, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_mask_shldv_epi32(a: __m128i, u: _Number, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_mask_shldv_epi32(__m128i a, __mmask8 u, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_mask_shldv_epi64(a: __m128i, u: _Number, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_mask_shldv_epi64(__m128i a, __mmask8 u, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_mask_shrdi_epi16(a: __m128i, b: _Number, c: __m128i, d: __m128i, e: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_shrdi_epi16(__m128i a, __mmask8 b, __m128i c, __m128i d, int e) (AVX512VBMI2+VL)"""
def _mm_mask_shrdi_epi32(a: __m128i, b: _Number, c: __m128i, d: __m128i, e: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_shrdi_epi32(__m128i a, __mmask8 b, __m128i c, __m128i d, int e) (AVX512VBMI2+VL)"""
def _mm_mask_shrdi_epi64(a: __m128i, b: _Number, c: __m128i, d: __m128i, e: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_shrdi_epi64(__m128i a, __mmask8 b, __m128i c, __m128i d, int e) (AVX512VBMI2+VL)"""
def _mm_mask_shrdv_epi16(a: __m128i, u: _Number, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_mask_shrdv_epi16(__m128i a, __mmask8 u, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_mask_shrdv_epi32(a: __m128i, u: _Number, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_mask_shrdv_epi32(__m128i a, __mmask8 u, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_mask_shrdv_epi64(a: __m128i, u: _Number, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_mask_shrdv_epi64(__m128i a, __mmask8 u, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_maskz_compress_epi16(u: _Number, d: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_compress_epi16(__mmask8 u, __m128i d) (AVX512VBMI2+VL)"""
def _mm_maskz_compress_epi8(u: _Number, d: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_compress_epi8(__mmask16 u, __m128i d) (AVX512VBMI2+VL)"""
def _mm_maskz_expand_epi16(u: _Number, d: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_expand_epi16(__mmask8 u, __m128i d) (AVX512VBMI2+VL)"""
def _mm_maskz_expand_epi8(u: _Number, d: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_expand_epi8(__mmask16 u, __m128i d) (AVX512VBMI2+VL)"""
def _mm_maskz_expandloadu_epi16(u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_maskz_expandloadu_epi16(__mmask8 u, const void* p) (AVX512VBMI2+VL)"""
def _mm_maskz_expandloadu_epi8(u: _Number, p: _Pointer, /) -> __m128i:
    """__m128i _mm_maskz_expandloadu_epi8(__mmask16 u, const void* p) (AVX512VBMI2+VL)"""
def _mm_maskz_shldi_epi16(a: _Number, b: __m128i, c: __m128i, d: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_shldi_epi16(__mmask8 a, __m128i b, __m128i c, int d) (AVX512VBMI2+VL)"""
def _mm_maskz_shldi_epi32(a: _Number, b: __m128i, c: __m128i, d: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_shldi_epi32(__mmask8 a, __m128i b, __m128i c, int d) (AVX512VBMI2+VL)"""
def _mm_maskz_shldi_epi64(a: _Number, b: __m128i, c: __m128i, d: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_shldi_epi64(__mmask8 a, __m128i b, __m128i c, int d) (AVX512VBMI2+VL)"""
def _mm_maskz_shldv_epi16(u: _Number, a: __m128i, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_shldv_epi16(__mmask8 u, __m128i a, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_maskz_shldv_epi32(u: _Number, a: __m128i, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_shldv_epi32(__mmask8 u, __m128i a, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_maskz_shldv_epi64(u: _Number, a: __m128i, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_shldv_epi64(__mmask8 u, __m128i a, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_maskz_shrdi_epi16(a: _Number, b: __m128i, c: __m128i, d: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_shrdi_epi16(__mmask8 a, __m128i b, __m128i c, int d) (AVX512VBMI2+VL)"""
def _mm_maskz_shrdi_epi32(a: _Number, b: __m128i, c: __m128i, d: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_shrdi_epi32(__mmask8 a, __m128i b, __m128i c, int d) (AVX512VBMI2+VL)"""
def _mm_maskz_shrdi_epi64(a: _Number, b: __m128i, c: __m128i, d: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_shrdi_epi64(__mmask8 a, __m128i b, __m128i c, int d) (AVX512VBMI2+VL)"""
def _mm_maskz_shrdv_epi16(u: _Number, a: __m128i, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_shrdv_epi16(__mmask8 u, __m128i a, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_maskz_shrdv_epi32(u: _Number, a: __m128i, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_shrdv_epi32(__mmask8 u, __m128i a, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_maskz_shrdv_epi64(u: _Number, a: __m128i, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_shrdv_epi64(__mmask8 u, __m128i a, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_shldi_epi16(a: __m128i, b: __m128i, c: SupportsIndex, /) -> __m128i:
    """__m128i _mm_shldi_epi16(__m128i a, __m128i b, int c) (AVX512VBMI2+VL)"""
def _mm_shldi_epi32(a: __m128i, b: __m128i, c: SupportsIndex, /) -> __m128i:
    """__m128i _mm_shldi_epi32(__m128i a, __m128i b, int c) (AVX512VBMI2+VL)"""
def _mm_shldi_epi64(a: __m128i, b: __m128i, c: SupportsIndex, /) -> __m128i:
    """__m128i _mm_shldi_epi64(__m128i a, __m128i b, int c) (AVX512VBMI2+VL)"""
def _mm_shldv_epi16(a: __m128i, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_shldv_epi16(__m128i a, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_shldv_epi32(a: __m128i, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_shldv_epi32(__m128i a, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_shldv_epi64(a: __m128i, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_shldv_epi64(__m128i a, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_shrdi_epi16(a: __m128i, b: __m128i, c: SupportsIndex, /) -> __m128i:
    """__m128i _mm_shrdi_epi16(__m128i a, __m128i b, int c) (AVX512VBMI2+VL)"""
def _mm_shrdi_epi32(a: __m128i, b: __m128i, c: SupportsIndex, /) -> __m128i:
    """__m128i _mm_shrdi_epi32(__m128i a, __m128i b, int c) (AVX512VBMI2+VL)"""
def _mm_shrdi_epi64(a: __m128i, b: __m128i, c: SupportsIndex, /) -> __m128i:
    """__m128i _mm_shrdi_epi64(__m128i a, __m128i b, int c) (AVX512VBMI2+VL)"""
def _mm_shrdv_epi16(a: __m128i, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_shrdv_epi16(__m128i a, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_shrdv_epi32(a: __m128i, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_shrdv_epi32(__m128i a, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm_shrdv_epi64(a: __m128i, b: __m128i, c: __m128i, /) -> __m128i:
    """__m128i _mm_shrdv_epi64(__m128i a, __m128i b, __m128i c) (AVX512VBMI2+VL)"""
def _mm512_dpbusd_epi32(s: __m512i, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_dpbusd_epi32(__m512i s, __m512i a, __m512i b) (AVX512VNNI)"""
def _mm512_dpbusds_epi32(s: __m512i, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_dpbusds_epi32(__m512i s, __m512i a, __m512i b) (AVX512VNNI)"""
def _mm512_dpwssd_epi32(s: __m512i, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_dpwssd_epi32(__m512i s, __m512i a, __m512i b) (AVX512VNNI)"""
def _mm512_dpwssds_epi32(s: __m512i, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_dpwssds_epi32(__m512i s, __m512i a, __m512i b) (AVX512VNNI)"""
def _mm512_mask_dpbusd_epi32(s: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_dpbusd_epi32(__m512i s, __mmask16 u, __m512i a, __m512i b) (AVX512VNNI)"""
def _mm512_mask_dpbusds_epi32(s: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_dpbusds_epi32(__m512i s, __mmask16 u, __m512i a, __m512i b) (AVX512VNNI)"""
def _mm512_mask_dpwssd_epi32(s: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_dpwssd_epi32(__m512i s, __mmask16 u, __m512i a, __m512i b) (AVX512VNNI)"""
def _mm512_mask_dpwssds_epi32(s: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_dpwssds_epi32(__m512i s, __mmask16 u, __m512i a, __m512i b) (AVX512VNNI)"""
def _mm512_maskz_dpbusd_epi32(u: _Number, s: __m512i, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_dpbusd_epi32(__mmask16 u, __m512i s, __m512i a, __m512i b) (AVX512VNNI)"""
def _mm512_maskz_dpbusds_epi32(u: _Number, s: __m512i, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_dpbusds_epi32(__mmask16 u, __m512i s, __m512i a, __m512i b) (AVX512VNNI)"""
def _mm512_maskz_dpwssd_epi32(u: _Number, s: __m512i, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_dpwssd_epi32(__mmask16 u, __m512i s, __m512i a, __m512i b) (AVX512VNNI)"""
def _mm512_maskz_dpwssds_epi32(u: _Number, s: __m512i, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_dpwssds_epi32(__mmask16 u, __m512i s, __m512i a, __m512i b) (AVX512VNNI)"""
def _mm256_dpbusd_epi32(s: __m256i, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_dpbusd_epi32(__m256i s, __m256i a, __m256i b) (AVX512VNNI+VL)"""
def _mm256_dpbusds_epi32(s: __m256i, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_dpbusds_epi32(__m256i s, __m256i a, __m256i b) (AVX512VNNI+VL)"""
def _mm256_dpwssd_epi32(s: __m256i, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_dpwssd_epi32(__m256i s, __m256i a, __m256i b) (AVX512VNNI+VL)"""
def _mm256_dpwssds_epi32(s: __m256i, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_dpwssds_epi32(__m256i s, __m256i a, __m256i b) (AVX512VNNI+VL)"""
def _mm256_mask_dpbusd_epi32(s: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_dpbusd_epi32(__m256i s, __mmask8 u, __m256i a, __m256i b) (AVX512VNNI+VL)"""
def _mm256_mask_dpbusds_epi32(s: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_dpbusds_epi32(__m256i s, __mmask8 u, __m256i a, __m256i b) (AVX512VNNI+VL)"""
def _mm256_mask_dpwssd_epi32(s: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_dpwssd_epi32(__m256i s, __mmask8 u, __m256i a, __m256i b) (AVX512VNNI+VL)"""
def _mm256_mask_dpwssds_epi32(s: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_dpwssds_epi32(__m256i s, __mmask8 u, __m256i a, __m256i b) (AVX512VNNI+VL)"""
def _mm256_maskz_dpbusd_epi32(u: _Number, s: __m256i, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_dpbusd_epi32(__mmask8 u, __m256i s, __m256i a, __m256i b) (AVX512VNNI+VL)"""
def _mm256_maskz_dpbusds_epi32(u: _Number, s: __m256i, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_dpbusds_epi32(__mmask8 u, __m256i s, __m256i a, __m256i b) (AVX512VNNI+VL)"""
def _mm256_maskz_dpwssd_epi32(u: _Number, s: __m256i, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_dpwssd_epi32(__mmask8 u, __m256i s, __m256i a, __m256i b) (AVX512VNNI+VL)"""
def _mm256_maskz_dpwssds_epi32(u: _Number, s: __m256i, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_dpwssds_epi32(__mmask8 u, __m256i s, __m256i a, __m256i b) (AVX512VNNI+VL)"""
def _mm_dpbusd_epi32(s: __m128i, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_dpbusd_epi32(__m128i s, __m128i a, __m128i b) (AVX512VNNI+VL)"""
def _mm_dpbusds_epi32(s: __m128i, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_dpbusds_epi32(__m128i s, __m128i a, __m128i b) (AVX512VNNI+VL)"""
def _mm_dpwssd_epi32(s: __m128i, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_dpwssd_epi32(__m128i s, __m128i a, __m128i b) (AVX512VNNI+VL)"""
def _mm_dpwssds_epi32(s: __m128i, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_dpwssds_epi32(__m128i s, __m128i a, __m128i b) (AVX512VNNI+VL)"""
def _mm_mask_dpbusd_epi32(s: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_dpbusd_epi32(__m128i s, __mmask8 u, __m128i a, __m128i b) (AVX512VNNI+VL)"""
def _mm_mask_dpbusds_epi32(s: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_dpbusds_epi32(__m128i s, __mmask8 u, __m128i a, __m128i b) (AVX512VNNI+VL)"""
def _mm_mask_dpwssd_epi32(s: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_dpwssd_epi32(__m128i s, __mmask8 u, __m128i a, __m128i b) (AVX512VNNI+VL)"""
def _mm_mask_dpwssds_epi32(s: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_dpwssds_epi32(__m128i s, __mmask8 u, __m128i a, __m128i b) (AVX512VNNI+VL)"""
def _mm_maskz_dpbusd_epi32(u: _Number, s: __m128i, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_dpbusd_epi32(__mmask8 u, __m128i s, __m128i a, __m128i b) (AVX512VNNI+VL)"""
def _mm_maskz_dpbusds_epi32(u: _Number, s: __m128i, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_dpbusds_epi32(__mmask8 u, __m128i s, __m128i a, __m128i b) (AVX512VNNI+VL)"""
def _mm_maskz_dpwssd_epi32(u: _Number, s: __m128i, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_dpwssd_epi32(__mmask8 u, __m128i s, __m128i a, __m128i b) (AVX512VNNI+VL)"""
def _mm_maskz_dpwssds_epi32(u: _Number, s: __m128i, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_dpwssds_epi32(__mmask8 u, __m128i s, __m128i a, __m128i b) (AVX512VNNI+VL)"""
def _mm512_mask_popcnt_epi32(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_popcnt_epi32(__m512i w, __mmask16 u, __m512i a) (AVX512VPOPCNTDQ)"""
def _mm512_mask_popcnt_epi64(w: __m512i, u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_popcnt_epi64(__m512i w, __mmask8 u, __m512i a) (AVX512VPOPCNTDQ)"""
def _mm512_maskz_popcnt_epi32(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_popcnt_epi32(__mmask16 u, __m512i a) (AVX512VPOPCNTDQ)"""
def _mm512_maskz_popcnt_epi64(u: _Number, a: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_popcnt_epi64(__mmask8 u, __m512i a) (AVX512VPOPCNTDQ)"""
def _mm512_popcnt_epi32(a: __m512i, /) -> __m512i:
    """__m512i _mm512_popcnt_epi32(__m512i a) (AVX512VPOPCNTDQ)"""
def _mm512_popcnt_epi64(a: __m512i, /) -> __m512i:
    """__m512i _mm512_popcnt_epi64(__m512i a) (AVX512VPOPCNTDQ)"""
def _mm256_mask_popcnt_epi32(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_popcnt_epi32(__m256i w, __mmask8 u, __m256i a) (AVX512VPOPCNTDQ+VL)"""
def _mm256_mask_popcnt_epi64(w: __m256i, u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_popcnt_epi64(__m256i w, __mmask8 u, __m256i a) (AVX512VPOPCNTDQ+VL)"""
def _mm256_maskz_popcnt_epi32(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_popcnt_epi32(__mmask8 u, __m256i a) (AVX512VPOPCNTDQ+VL)"""
def _mm256_maskz_popcnt_epi64(u: _Number, a: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_popcnt_epi64(__mmask8 u, __m256i a) (AVX512VPOPCNTDQ+VL)"""
def _mm256_popcnt_epi32(a: __m256i, /) -> __m256i:
    """__m256i _mm256_popcnt_epi32(__m256i a) (AVX512VPOPCNTDQ+VL)"""
def _mm256_popcnt_epi64(a: __m256i, /) -> __m256i:
    """__m256i _mm256_popcnt_epi64(__m256i a) (AVX512VPOPCNTDQ+VL)"""
def _mm_mask_popcnt_epi32(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_popcnt_epi32(__m128i w, __mmask8 u, __m128i a) (AVX512VPOPCNTDQ+VL)"""
def _mm_mask_popcnt_epi64(w: __m128i, u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_mask_popcnt_epi64(__m128i w, __mmask8 u, __m128i a) (AVX512VPOPCNTDQ+VL)"""
def _mm_maskz_popcnt_epi32(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_popcnt_epi32(__mmask8 u, __m128i a) (AVX512VPOPCNTDQ+VL)"""
def _mm_maskz_popcnt_epi64(u: _Number, a: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_popcnt_epi64(__mmask8 u, __m128i a) (AVX512VPOPCNTDQ+VL)"""
def _mm_popcnt_epi32(a: __m128i, /) -> __m128i:
    """__m128i _mm_popcnt_epi32(__m128i a) (AVX512VPOPCNTDQ+VL)"""
def _mm_popcnt_epi64(a: __m128i, /) -> __m128i:
    """__m128i _mm_popcnt_epi64(__m128i a) (AVX512VPOPCNTDQ+VL)"""
def _mm256_dpbusd_avx_epi32(s: __m256i, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_dpbusd_avx_epi32(__m256i s, __m256i a, __m256i b) (AVXVNNI)"""
def _mm256_dpbusds_avx_epi32(s: __m256i, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_dpbusds_avx_epi32(__m256i s, __m256i a, __m256i b) (AVXVNNI)"""
def _mm256_dpwssd_avx_epi32(s: __m256i, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_dpwssd_avx_epi32(__m256i s, __m256i a, __m256i b) (AVXVNNI)"""
def _mm256_dpwssds_avx_epi32(s: __m256i, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_dpwssds_avx_epi32(__m256i s, __m256i a, __m256i b) (AVXVNNI)"""
def _mm_dpbusd_avx_epi32(s: __m128i, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_dpbusd_avx_epi32(__m128i s, __m128i a, __m128i b) (AVXVNNI)"""
def _mm_dpbusds_avx_epi32(s: __m128i, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_dpbusds_avx_epi32(__m128i s, __m128i a, __m128i b) (AVXVNNI)"""
def _mm_dpwssd_avx_epi32(s: __m128i, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_dpwssd_avx_epi32(__m128i s, __m128i a, __m128i b) (AVXVNNI)"""
def _mm_dpwssds_avx_epi32(s: __m128i, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_dpwssds_avx_epi32(__m128i s, __m128i a, __m128i b) (AVXVNNI)"""
def _cvtsh_ss(a: _Number, /) -> Any:
    """float _cvtsh_ss(unsigned short a) (F16C)"""
def _cvtss_sh(f: _Number, i: SupportsIndex, /) -> Any:
    """unsigned short _cvtss_sh(float f, int i) (F16C)"""
def _mm256_cvtph_ps(a: __m128i, /) -> __m256:
    """__m256 _mm256_cvtph_ps(__m128i a) (F16C)"""
def _mm256_cvtps_ph(a: __m256, i: SupportsIndex, /) -> __m128i:
    """__m128i _mm256_cvtps_ph(__m256 a, int i) (F16C)"""
def _mm_cvtph_ps(a: __m128i, /) -> __m128:
    """__m128 _mm_cvtph_ps(__m128i a) (F16C)"""
def _mm_cvtps_ph(a: __m128, i: SupportsIndex, /) -> __m128i:
    """__m128i _mm_cvtps_ph(__m128 a, int i) (F16C)"""
def _mm256_fmadd_pd(a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_fmadd_pd(__m256d a, __m256d b, __m256d c) (FMA)"""
def _mm256_fmadd_ps(a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_fmadd_ps(__m256 a, __m256 b, __m256 c) (FMA)"""
def _mm256_fmaddsub_pd(a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_fmaddsub_pd(__m256d a, __m256d b, __m256d c) (FMA)"""
def _mm256_fmaddsub_ps(a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_fmaddsub_ps(__m256 a, __m256 b, __m256 c) (FMA)"""
def _mm256_fmsub_pd(a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_fmsub_pd(__m256d a, __m256d b, __m256d c) (FMA)"""
def _mm256_fmsub_ps(a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_fmsub_ps(__m256 a, __m256 b, __m256 c) (FMA)"""
def _mm256_fmsubadd_pd(a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_fmsubadd_pd(__m256d a, __m256d b, __m256d c) (FMA)"""
def _mm256_fmsubadd_ps(a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_fmsubadd_ps(__m256 a, __m256 b, __m256 c) (FMA)"""
def _mm256_fnmadd_pd(a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_fnmadd_pd(__m256d a, __m256d b, __m256d c) (FMA)"""
def _mm256_fnmadd_ps(a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_fnmadd_ps(__m256 a, __m256 b, __m256 c) (FMA)"""
def _mm256_fnmsub_pd(a: __m256d, b: __m256d, c: __m256d, /) -> __m256d:
    """__m256d _mm256_fnmsub_pd(__m256d a, __m256d b, __m256d c) (FMA)"""
def _mm256_fnmsub_ps(a: __m256, b: __m256, c: __m256, /) -> __m256:
    """__m256 _mm256_fnmsub_ps(__m256 a, __m256 b, __m256 c) (FMA)"""
def _mm_fmadd_pd(a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_fmadd_pd(__m128d a, __m128d b, __m128d c) (FMA)"""
def _mm_fmadd_ps(a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_fmadd_ps(__m128 a, __m128 b, __m128 c) (FMA)"""
def _mm_fmadd_sd(a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_fmadd_sd(__m128d a, __m128d b, __m128d c) (FMA)"""
def _mm_fmadd_ss(a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_fmadd_ss(__m128 a, __m128 b, __m128 c) (FMA)"""
def _mm_fmaddsub_pd(a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_fmaddsub_pd(__m128d a, __m128d b, __m128d c) (FMA)"""
def _mm_fmaddsub_ps(a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_fmaddsub_ps(__m128 a, __m128 b, __m128 c) (FMA)"""
def _mm_fmsub_pd(a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_fmsub_pd(__m128d a, __m128d b, __m128d c) (FMA)"""
def _mm_fmsub_ps(a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_fmsub_ps(__m128 a, __m128 b, __m128 c) (FMA)"""
def _mm_fmsub_sd(a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_fmsub_sd(__m128d a, __m128d b, __m128d c) (FMA)"""
def _mm_fmsub_ss(a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_fmsub_ss(__m128 a, __m128 b, __m128 c) (FMA)"""
def _mm_fmsubadd_pd(a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_fmsubadd_pd(__m128d a, __m128d b, __m128d c) (FMA)"""
def _mm_fmsubadd_ps(a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_fmsubadd_ps(__m128 a, __m128 b, __m128 c) (FMA)"""
def _mm_fnmadd_pd(a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_fnmadd_pd(__m128d a, __m128d b, __m128d c) (FMA)"""
def _mm_fnmadd_ps(a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_fnmadd_ps(__m128 a, __m128 b, __m128 c) (FMA)"""
def _mm_fnmadd_sd(a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_fnmadd_sd(__m128d a, __m128d b, __m128d c) (FMA)"""
def _mm_fnmadd_ss(a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_fnmadd_ss(__m128 a, __m128 b, __m128 c) (FMA)"""
def _mm_fnmsub_pd(a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_fnmsub_pd(__m128d a, __m128d b, __m128d c) (FMA)"""
def _mm_fnmsub_ps(a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_fnmsub_ps(__m128 a, __m128 b, __m128 c) (FMA)"""
def _mm_fnmsub_sd(a: __m128d, b: __m128d, c: __m128d, /) -> __m128d:
    """__m128d _mm_fnmsub_sd(__m128d a, __m128d b, __m128d c) (FMA)"""
def _mm_fnmsub_ss(a: __m128, b: __m128, c: __m128, /) -> __m128:
    """__m128 _mm_fnmsub_ss(__m128 a, __m128 b, __m128 c) (FMA)"""
def _mm256_gf2p8affine_epi64_epi8(a: __m256i, b: __m256i, c: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_gf2p8affine_epi64_epi8(__m256i a, __m256i b, int c) (GFNI)"""
def _mm256_gf2p8affineinv_epi64_epi8(a: __m256i, b: __m256i, c: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_gf2p8affineinv_epi64_epi8(__m256i a, __m256i b, int c) (GFNI)"""
def _mm256_gf2p8mul_epi8(a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_gf2p8mul_epi8(__m256i a, __m256i b) (GFNI)"""
def _mm256_mask_gf2p8affine_epi64_epi8(a: __m256i, b: _Number, c: __m256i, d: __m256i, e: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_gf2p8affine_epi64_epi8(__m256i a, __mmask32 b, __m256i c, __m256i d, int e) (GFNI)"""
def _mm256_mask_gf2p8affineinv_epi64_epi8(a: __m256i, b: _Number, c: __m256i, d: __m256i, e: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_mask_gf2p8affineinv_epi64_epi8(__m256i a, __mmask32 b, __m256i c, __m256i d, int e) (GFNI)"""
def _mm256_mask_gf2p8mul_epi8(s: __m256i, u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_mask_gf2p8mul_epi8(__m256i s, __mmask32 u, __m256i a, __m256i b) (GFNI)"""
def _mm256_maskz_gf2p8affine_epi64_epi8(a: _Number, b: __m256i, c: __m256i, d: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_gf2p8affine_epi64_epi8(__mmask32 a, __m256i b, __m256i c, int d) (GFNI)"""
def _mm256_maskz_gf2p8affineinv_epi64_epi8(a: _Number, b: __m256i, c: __m256i, d: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_maskz_gf2p8affineinv_epi64_epi8(__mmask32 a, __m256i b, __m256i c, int d) (GFNI)"""
def _mm256_maskz_gf2p8mul_epi8(u: _Number, a: __m256i, b: __m256i, /) -> __m256i:
    """__m256i _mm256_maskz_gf2p8mul_epi8(__mmask32 u, __m256i a, __m256i b) (GFNI)"""
def _mm512_gf2p8affine_epi64_epi8(a: __m512i, b: __m512i, c: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_gf2p8affine_epi64_epi8(__m512i a, __m512i b, int c) (GFNI)"""
def _mm512_gf2p8affineinv_epi64_epi8(a: __m512i, b: __m512i, c: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_gf2p8affineinv_epi64_epi8(__m512i a, __m512i b, int c) (GFNI)"""
def _mm512_gf2p8mul_epi8(a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_gf2p8mul_epi8(__m512i a, __m512i b) (GFNI)"""
def _mm512_mask_gf2p8affine_epi64_epi8(a: __m512i, b: _Number, c: __m512i, d: __m512i, e: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_gf2p8affine_epi64_epi8(__m512i a, __mmask64 b, __m512i c, __m512i d, int e) (GFNI)"""
def _mm512_mask_gf2p8affineinv_epi64_epi8(a: __m512i, b: _Number, c: __m512i, d: __m512i, e: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_mask_gf2p8affineinv_epi64_epi8(__m512i a, __mmask64 b, __m512i c, __m512i d, int e) (GFNI)"""
def _mm512_mask_gf2p8mul_epi8(s: __m512i, u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_mask_gf2p8mul_epi8(__m512i s, __mmask64 u, __m512i a, __m512i b) (GFNI)"""
def _mm512_maskz_gf2p8affine_epi64_epi8(a: _Number, b: __m512i, c: __m512i, d: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_gf2p8affine_epi64_epi8(__mmask64 a, __m512i b, __m512i c, int d) (GFNI)"""
def _mm512_maskz_gf2p8affineinv_epi64_epi8(a: _Number, b: __m512i, c: __m512i, d: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_maskz_gf2p8affineinv_epi64_epi8(__mmask64 a, __m512i b, __m512i c, int d) (GFNI)"""
def _mm512_maskz_gf2p8mul_epi8(u: _Number, a: __m512i, b: __m512i, /) -> __m512i:
    """__m512i _mm512_maskz_gf2p8mul_epi8(__mmask64 u, __m512i a, __m512i b) (GFNI)"""
def _mm_gf2p8affine_epi64_epi8(a: __m128i, b: __m128i, c: SupportsIndex, /) -> __m128i:
    """__m128i _mm_gf2p8affine_epi64_epi8(__m128i a, __m128i b, int c) (GFNI)"""
def _mm_gf2p8affineinv_epi64_epi8(a: __m128i, b: __m128i, c: SupportsIndex, /) -> __m128i:
    """__m128i _mm_gf2p8affineinv_epi64_epi8(__m128i a, __m128i b, int c) (GFNI)"""
def _mm_gf2p8mul_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_gf2p8mul_epi8(__m128i a, __m128i b) (GFNI)"""
def _mm_mask_gf2p8affine_epi64_epi8(a: __m128i, b: _Number, c: __m128i, d: __m128i, e: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_gf2p8affine_epi64_epi8(__m128i a, __mmask16 b, __m128i c, __m128i d, int e) (GFNI)"""
def _mm_mask_gf2p8affineinv_epi64_epi8(a: __m128i, b: _Number, c: __m128i, d: __m128i, e: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mask_gf2p8affineinv_epi64_epi8(__m128i a, __mmask16 b, __m128i c, __m128i d, int e) (GFNI)"""
def _mm_mask_gf2p8mul_epi8(s: __m128i, u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mask_gf2p8mul_epi8(__m128i s, __mmask16 u, __m128i a, __m128i b) (GFNI)"""
def _mm_maskz_gf2p8affine_epi64_epi8(a: _Number, b: __m128i, c: __m128i, d: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_gf2p8affine_epi64_epi8(__mmask16 a, __m128i b, __m128i c, int d) (GFNI)"""
def _mm_maskz_gf2p8affineinv_epi64_epi8(a: _Number, b: __m128i, c: __m128i, d: SupportsIndex, /) -> __m128i:
    """__m128i _mm_maskz_gf2p8affineinv_epi64_epi8(__mmask16 a, __m128i b, __m128i c, int d) (GFNI)"""
def _mm_maskz_gf2p8mul_epi8(u: _Number, a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maskz_gf2p8mul_epi8(__mmask16 u, __m128i a, __m128i b) (GFNI)"""
def _mm256_clmulepi64_epi128(a: __m256i, b: __m256i, c: SupportsIndex, /) -> __m256i:
    """__m256i _mm256_clmulepi64_epi128(__m256i a, __m256i b, int c) (PCLMUL)"""
def _mm512_clmulepi64_epi128(a: __m512i, b: __m512i, c: SupportsIndex, /) -> __m512i:
    """__m512i _mm512_clmulepi64_epi128(__m512i a, __m512i b, int c) (PCLMUL)"""
def _mm_clmulepi64_si128(x: __m128i, y: __m128i, i: SupportsIndex, /) -> __m128i:
    """__m128i _mm_clmulepi64_si128(__m128i x, __m128i y, int i) (PCLMUL)"""
def _MM_GET_EXCEPTION_MASK() -> Any:
    """unsigned int _MM_GET_EXCEPTION_MASK() (SSE)"""
def _MM_GET_EXCEPTION_STATE() -> Any:
    """unsigned int _MM_GET_EXCEPTION_STATE() (SSE)"""
def _MM_GET_FLUSH_ZERO_MODE() -> Any:
    """unsigned int _MM_GET_FLUSH_ZERO_MODE() (SSE)"""
def _MM_GET_ROUNDING_MODE() -> Any:
    """unsigned int _MM_GET_ROUNDING_MODE() (SSE)"""
def _MM_SET_EXCEPTION_MASK(mask: _Number, /) -> None:
    """void _MM_SET_EXCEPTION_MASK(unsigned int mask) (SSE)"""
def _MM_SET_EXCEPTION_STATE(mask: _Number, /) -> None:
    """void _MM_SET_EXCEPTION_STATE(unsigned int mask) (SSE)"""
def _MM_SET_FLUSH_ZERO_MODE(mode: _Number, /) -> None:
    """void _MM_SET_FLUSH_ZERO_MODE(unsigned int mode) (SSE)"""
def _MM_SET_ROUNDING_MODE(mode: _Number, /) -> None:
    """void _MM_SET_ROUNDING_MODE(unsigned int mode) (SSE)"""
def _mm_add_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_add_ps(__m128 a, __m128 b) (SSE)"""
def _mm_add_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_add_ss(__m128 a, __m128 b) (SSE)"""
def _mm_and_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_and_ps(__m128 a, __m128 b) (SSE)"""
def _mm_andnot_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_andnot_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmp_ps(x: __m128, y: __m128, p: SupportsIndex, /) -> __m128:
    """__m128 _mm_cmp_ps(__m128 x, __m128 y, int p) (SSE)"""
def _mm_cmp_ss(x: __m128, y: __m128, p: SupportsIndex, /) -> __m128:
    """__m128 _mm_cmp_ss(__m128 x, __m128 y, int p) (SSE)"""
def _mm_cmpeq_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpeq_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmpeq_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpeq_ss(__m128 a, __m128 b) (SSE)"""
def _mm_cmpge_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpge_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmpge_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpge_ss(__m128 a, __m128 b) (SSE)"""
def _mm_cmpgt_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpgt_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmpgt_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpgt_ss(__m128 a, __m128 b) (SSE)"""
def _mm_cmple_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmple_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmple_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmple_ss(__m128 a, __m128 b) (SSE)"""
def _mm_cmplt_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmplt_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmplt_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmplt_ss(__m128 a, __m128 b) (SSE)"""
def _mm_cmpneq_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpneq_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmpneq_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpneq_ss(__m128 a, __m128 b) (SSE)"""
def _mm_cmpnge_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpnge_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmpnge_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpnge_ss(__m128 a, __m128 b) (SSE)"""
def _mm_cmpngt_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpngt_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmpngt_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpngt_ss(__m128 a, __m128 b) (SSE)"""
def _mm_cmpnle_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpnle_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmpnle_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpnle_ss(__m128 a, __m128 b) (SSE)"""
def _mm_cmpnlt_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpnlt_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmpnlt_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpnlt_ss(__m128 a, __m128 b) (SSE)"""
def _mm_cmpord_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpord_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmpord_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpord_ss(__m128 a, __m128 b) (SSE)"""
def _mm_cmpunord_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpunord_ps(__m128 a, __m128 b) (SSE)"""
def _mm_cmpunord_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_cmpunord_ss(__m128 a, __m128 b) (SSE)"""
def _mm_comieq_ss(a: __m128, b: __m128, /) -> Any:
    """int _mm_comieq_ss(__m128 a, __m128 b) (SSE)"""
def _mm_comige_ss(a: __m128, b: __m128, /) -> Any:
    """int _mm_comige_ss(__m128 a, __m128 b) (SSE)"""
def _mm_comigt_ss(a: __m128, b: __m128, /) -> Any:
    """int _mm_comigt_ss(__m128 a, __m128 b) (SSE)"""
def _mm_comile_ss(a: __m128, b: __m128, /) -> Any:
    """int _mm_comile_ss(__m128 a, __m128 b) (SSE)"""
def _mm_comilt_ss(a: __m128, b: __m128, /) -> Any:
    """int _mm_comilt_ss(__m128 a, __m128 b) (SSE)"""
def _mm_comineq_ss(a: __m128, b: __m128, /) -> Any:
    """int _mm_comineq_ss(__m128 a, __m128 b) (SSE)"""
def _mm_cvt_si2ss(a: __m128, b: _Number, /) -> __m128:
    """__m128 _mm_cvt_si2ss(__m128 a, int b) (SSE)"""
def _mm_cvt_ss2si(a: __m128, /) -> Any:
    """int _mm_cvt_ss2si(__m128 a) (SSE)"""
def _mm_cvtsi32_ss(a: __m128, b: _Number, /) -> __m128:
    """__m128 _mm_cvtsi32_ss(__m128 a, int b) (SSE)"""
def _mm_cvtsi64_ss(a: __m128, b: _Number, /) -> __m128:
    """__m128 _mm_cvtsi64_ss(__m128 a, long long b) (SSE)"""
def _mm_cvtsi64x_ss(a: __m128, b: _Number, /) -> __m128:
    """__m128 _mm_cvtsi64x_ss(__m128 a, long long b) (SSE)"""
def _mm_cvtss_f32(a: __m128, /) -> Any:
    """float _mm_cvtss_f32(__m128 a) (SSE)"""
def _mm_cvtss_si32(a: __m128, /) -> Any:
    """int _mm_cvtss_si32(__m128 a) (SSE)"""
def _mm_cvtss_si64(a: __m128, /) -> Any:
    """long long _mm_cvtss_si64(__m128 a) (SSE)"""
def _mm_cvtss_si64x(a: __m128, /) -> Any:
    """long long _mm_cvtss_si64x(__m128 a) (SSE)"""
def _mm_cvtt_ss2si(a: __m128, /) -> Any:
    """int _mm_cvtt_ss2si(__m128 a) (SSE)"""
def _mm_cvttss_si32(a: __m128, /) -> Any:
    """int _mm_cvttss_si32(__m128 a) (SSE)"""
def _mm_cvttss_si64(a: __m128, /) -> Any:
    """long long _mm_cvttss_si64(__m128 a) (SSE)"""
def _mm_cvttss_si64x(a: __m128, /) -> Any:
    """long long _mm_cvttss_si64x(__m128 a) (SSE)"""
def _mm_div_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_div_ps(__m128 a, __m128 b) (SSE)"""
def _mm_div_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_div_ss(__m128 a, __m128 b) (SSE)"""
def _mm_getcsr() -> Any:
    """unsigned int _mm_getcsr() (SSE)"""
def _mm_load1_ps(p: _Pointer, /) -> __m128:
    """__m128 _mm_load1_ps(const float* p) (SSE)"""
def _mm_load_ps(p: _Pointer, /) -> __m128:
    """__m128 _mm_load_ps(const float* p) (SSE)"""
def _mm_load_ps1(p: _Pointer, /) -> __m128:
    """__m128 _mm_load_ps1(const float* p) (SSE)"""
def _mm_load_ss(p: _Pointer, /) -> __m128:
    """__m128 _mm_load_ss(const float* p) (SSE)"""
def _mm_loadh_pi(a: __m128, p: _Pointer, /) -> __m128:
    """__m128 _mm_loadh_pi(__m128 a, const __m64* p) (SSE)"""
def _mm_loadl_pi(a: __m128, p: _Pointer, /) -> __m128:
    """__m128 _mm_loadl_pi(__m128 a, const __m64* p) (SSE)"""
def _mm_loadr_ps(p: _Pointer, /) -> __m128:
    """__m128 _mm_loadr_ps(const float* p) (SSE)"""
def _mm_loadu_ps(p: _Pointer, /) -> __m128:
    """__m128 _mm_loadu_ps(const float* p) (SSE)"""
def _mm_max_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_max_ps(__m128 a, __m128 b) (SSE)"""
def _mm_max_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_max_ss(__m128 a, __m128 b) (SSE)"""
def _mm_min_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_min_ps(__m128 a, __m128 b) (SSE)"""
def _mm_min_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_min_ss(__m128 a, __m128 b) (SSE)"""
def _mm_move_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_move_ss(__m128 a, __m128 b) (SSE)"""
def _mm_movehl_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_movehl_ps(__m128 a, __m128 b) (SSE)"""
def _mm_movelh_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_movelh_ps(__m128 a, __m128 b) (SSE)"""
def _mm_movemask_ps(a: __m128, /) -> Any:
    """int _mm_movemask_ps(__m128 a) (SSE)"""
def _mm_mul_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mul_ps(__m128 a, __m128 b) (SSE)"""
def _mm_mul_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_mul_ss(__m128 a, __m128 b) (SSE)"""
def _mm_or_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_or_ps(__m128 a, __m128 b) (SSE)"""
def _mm_pause() -> None:
    """void _mm_pause() (SSE)"""
def _mm_prefetch(p: _Pointer, i: SupportsIndex, /) -> None:
    """void _mm_prefetch(const void* p, int i) (SSE)"""
def _mm_rcp_ps(a: __m128, /) -> __m128:
    """__m128 _mm_rcp_ps(__m128 a) (SSE)"""
def _mm_rcp_ss(a: __m128, /) -> __m128:
    """__m128 _mm_rcp_ss(__m128 a) (SSE)"""
def _mm_rsqrt_ps(a: __m128, /) -> __m128:
    """__m128 _mm_rsqrt_ps(__m128 a) (SSE)"""
def _mm_rsqrt_ss(a: __m128, /) -> __m128:
    """__m128 _mm_rsqrt_ss(__m128 a) (SSE)"""
def _mm_set1_ps(w: _Number, /) -> __m128:
    """__m128 _mm_set1_ps(float w) (SSE)"""
def _mm_set_ps(z: _Number, y: _Number, x: _Number, w: _Number, /) -> __m128:
    """__m128 _mm_set_ps(float z, float y, float x, float w) (SSE)"""
def _mm_set_ps1(w: _Number, /) -> __m128:
    """__m128 _mm_set_ps1(float w) (SSE)"""
def _mm_set_ss(w: _Number, /) -> __m128:
    """__m128 _mm_set_ss(float w) (SSE)"""
def _mm_setcsr(i: _Number, /) -> None:
    """void _mm_setcsr(unsigned int i) (SSE)"""
def _mm_setr_ps(z: _Number, y: _Number, x: _Number, w: _Number, /) -> __m128:
    """__m128 _mm_setr_ps(float z, float y, float x, float w) (SSE)"""
def _mm_setzero_ps() -> __m128:
    """__m128 _mm_setzero_ps() (SSE)"""
def _mm_sfence() -> None:
    """void _mm_sfence() (SSE)"""
def _mm_shuffle_ps(a: __m128, b: __m128, mask: SupportsIndex, /) -> __m128:
    """__m128 _mm_shuffle_ps(__m128 a, __m128 b, int mask) (SSE)"""
def _mm_sqrt_ps(a: __m128, /) -> __m128:
    """__m128 _mm_sqrt_ps(__m128 a) (SSE)"""
def _mm_sqrt_ss(a: __m128, /) -> __m128:
    """__m128 _mm_sqrt_ss(__m128 a) (SSE)"""
def _mm_store1_ps(p: _Pointer, a: __m128, /) -> None:
    """void _mm_store1_ps(float* p, __m128 a) (SSE)"""
def _mm_store_ps(p: _Pointer, a: __m128, /) -> None:
    """void _mm_store_ps(float* p, __m128 a) (SSE)"""
def _mm_store_ps1(p: _Pointer, a: __m128, /) -> None:
    """void _mm_store_ps1(float* p, __m128 a) (SSE)"""
def _mm_store_ss(p: _Pointer, a: __m128, /) -> None:
    """void _mm_store_ss(float* p, __m128 a) (SSE)"""
def _mm_storeh_pi(p: _Pointer, a: __m128, /) -> None:
    """void _mm_storeh_pi(__m64* p, __m128 a) (SSE)"""
def _mm_storel_pi(p: _Pointer, a: __m128, /) -> None:
    """void _mm_storel_pi(__m64* p, __m128 a) (SSE)"""
def _mm_storer_ps(p: _Pointer, a: __m128, /) -> None:
    """void _mm_storer_ps(float* p, __m128 a) (SSE)"""
def _mm_storeu_ps(p: _Pointer, a: __m128, /) -> None:
    """void _mm_storeu_ps(float* p, __m128 a) (SSE)"""
def _mm_stream_ps(p: _Pointer, a: __m128, /) -> None:
    """void _mm_stream_ps(void* p, __m128 a) (SSE)"""
def _mm_sub_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_sub_ps(__m128 a, __m128 b) (SSE)"""
def _mm_sub_ss(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_sub_ss(__m128 a, __m128 b) (SSE)"""
def _mm_ucomieq_ss(a: __m128, b: __m128, /) -> Any:
    """int _mm_ucomieq_ss(__m128 a, __m128 b) (SSE)"""
def _mm_ucomige_ss(a: __m128, b: __m128, /) -> Any:
    """int _mm_ucomige_ss(__m128 a, __m128 b) (SSE)"""
def _mm_ucomigt_ss(a: __m128, b: __m128, /) -> Any:
    """int _mm_ucomigt_ss(__m128 a, __m128 b) (SSE)"""
def _mm_ucomile_ss(a: __m128, b: __m128, /) -> Any:
    """int _mm_ucomile_ss(__m128 a, __m128 b) (SSE)"""
def _mm_ucomilt_ss(a: __m128, b: __m128, /) -> Any:
    """int _mm_ucomilt_ss(__m128 a, __m128 b) (SSE)"""
def _mm_ucomineq_ss(a: __m128, b: __m128, /) -> Any:
    """int _mm_ucomineq_ss(__m128 a, __m128 b) (SSE)"""
def _mm_undefined_ps() -> __m128:
    """__m128 _mm_undefined_ps() (SSE)"""
def _mm_unpackhi_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_unpackhi_ps(__m128 a, __m128 b) (SSE)"""
def _mm_unpacklo_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_unpacklo_ps(__m128 a, __m128 b) (SSE)"""
def _mm_xor_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_xor_ps(__m128 a, __m128 b) (SSE)"""
def _mm_add_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_add_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_add_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_add_epi32(__m128i a, __m128i b) (SSE2)"""
def _mm_add_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_add_epi64(__m128i a, __m128i b) (SSE2)"""
def _mm_add_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_add_epi8(__m128i a, __m128i b) (SSE2)"""
def _mm_add_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_add_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_add_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_add_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_adds_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_adds_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_adds_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_adds_epi8(__m128i a, __m128i b) (SSE2)"""
def _mm_adds_epu16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_adds_epu16(__m128i a, __m128i b) (SSE2)"""
def _mm_adds_epu8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_adds_epu8(__m128i a, __m128i b) (SSE2)"""
def _mm_and_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_and_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_and_si128(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_and_si128(__m128i a, __m128i b) (SSE2)"""
def _mm_andnot_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_andnot_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_andnot_si128(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_andnot_si128(__m128i a, __m128i b) (SSE2)"""
def _mm_avg_epu16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_avg_epu16(__m128i a, __m128i b) (SSE2)"""
def _mm_avg_epu8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_avg_epu8(__m128i a, __m128i b) (SSE2)"""
def _mm_bslli_si128(a: __m128i, n: SupportsIndex, /) -> __m128i:
    """__m128i _mm_bslli_si128(__m128i a, int n) (SSE2)"""
def _mm_bsrli_si128(a: __m128i, n: SupportsIndex, /) -> __m128i:
    """__m128i _mm_bsrli_si128(__m128i a, int n) (SSE2)"""
def _mm_castpd_ps(a: __m128d, /) -> __m128:
    """__m128 _mm_castpd_ps(__m128d a) (SSE2)"""
def _mm_castpd_si128(a: __m128d, /) -> __m128i:
    """__m128i _mm_castpd_si128(__m128d a) (SSE2)"""
def _mm_castps_pd(a: __m128, /) -> __m128d:
    """__m128d _mm_castps_pd(__m128 a) (SSE2)"""
def _mm_castps_si128(a: __m128, /) -> __m128i:
    """__m128i _mm_castps_si128(__m128 a) (SSE2)"""
def _mm_castsi128_pd(a: __m128i, /) -> __m128d:
    """__m128d _mm_castsi128_pd(__m128i a) (SSE2)"""
def _mm_castsi128_ps(a: __m128i, /) -> __m128:
    """__m128 _mm_castsi128_ps(__m128i a) (SSE2)"""
def _mm_clflush(a: _Pointer, /) -> None:
    """void _mm_clflush(const void* a) (SSE2)"""
def _mm_cmp_pd(x: __m128d, y: __m128d, p: SupportsIndex, /) -> __m128d:
    """__m128d _mm_cmp_pd(__m128d x, __m128d y, int p) (SSE2)"""
def _mm_cmp_sd(x: __m128d, y: __m128d, p: SupportsIndex, /) -> __m128d:
    """__m128d _mm_cmp_sd(__m128d x, __m128d y, int p) (SSE2)"""
def _mm_cmpeq_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_cmpeq_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_cmpeq_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_cmpeq_epi32(__m128i a, __m128i b) (SSE2)"""
def _mm_cmpeq_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_cmpeq_epi8(__m128i a, __m128i b) (SSE2)"""
def _mm_cmpeq_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpeq_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpeq_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpeq_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpge_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpge_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpge_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpge_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpgt_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_cmpgt_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_cmpgt_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_cmpgt_epi32(__m128i a, __m128i b) (SSE2)"""
def _mm_cmpgt_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_cmpgt_epi8(__m128i a, __m128i b) (SSE2)"""
def _mm_cmpgt_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpgt_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpgt_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpgt_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmple_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmple_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmple_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmple_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmplt_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_cmplt_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_cmplt_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_cmplt_epi32(__m128i a, __m128i b) (SSE2)"""
def _mm_cmplt_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_cmplt_epi8(__m128i a, __m128i b) (SSE2)"""
def _mm_cmplt_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmplt_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmplt_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmplt_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpneq_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpneq_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpneq_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpneq_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpnge_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpnge_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpnge_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpnge_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpngt_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpngt_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpngt_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpngt_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpnle_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpnle_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpnle_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpnle_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpnlt_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpnlt_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpnlt_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpnlt_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpord_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpord_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpord_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpord_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpunord_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpunord_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_cmpunord_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_cmpunord_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_comieq_sd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_comieq_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_comige_sd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_comige_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_comigt_sd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_comigt_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_comile_sd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_comile_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_comilt_sd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_comilt_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_comineq_sd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_comineq_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_cvtepi32_pd(a: __m128i, /) -> __m128d:
    """__m128d _mm_cvtepi32_pd(__m128i a) (SSE2)"""
def _mm_cvtepi32_ps(a: __m128i, /) -> __m128:
    """__m128 _mm_cvtepi32_ps(__m128i a) (SSE2)"""
def _mm_cvtpd_epi32(a: __m128d, /) -> __m128i:
    """__m128i _mm_cvtpd_epi32(__m128d a) (SSE2)"""
def _mm_cvtpd_ps(a: __m128d, /) -> __m128:
    """__m128 _mm_cvtpd_ps(__m128d a) (SSE2)"""
def _mm_cvtps_epi32(a: __m128, /) -> __m128i:
    """__m128i _mm_cvtps_epi32(__m128 a) (SSE2)"""
def _mm_cvtps_pd(a: __m128, /) -> __m128d:
    """__m128d _mm_cvtps_pd(__m128 a) (SSE2)"""
def _mm_cvtsd_f64(a: __m128d, /) -> Any:
    """double _mm_cvtsd_f64(__m128d a) (SSE2)"""
def _mm_cvtsd_si32(a: __m128d, /) -> Any:
    """int _mm_cvtsd_si32(__m128d a) (SSE2)"""
def _mm_cvtsd_si64(a: __m128d, /) -> Any:
    """long long _mm_cvtsd_si64(__m128d a) (SSE2)"""
def _mm_cvtsd_si64x(a: __m128d, /) -> Any:
    """long long _mm_cvtsd_si64x(__m128d a) (SSE2)"""
def _mm_cvtsd_ss(a: __m128, b: __m128d, /) -> __m128:
    """__m128 _mm_cvtsd_ss(__m128 a, __m128d b) (SSE2)"""
def _mm_cvtsi128_si32(a: __m128i, /) -> Any:
    """int _mm_cvtsi128_si32(__m128i a) (SSE2)"""
def _mm_cvtsi128_si64(a: __m128i, /) -> Any:
    """long long _mm_cvtsi128_si64(__m128i a) (SSE2)"""
def _mm_cvtsi128_si64x(a: __m128i, /) -> Any:
    """long long _mm_cvtsi128_si64x(__m128i a) (SSE2)"""
def _mm_cvtsi32_sd(a: __m128d, b: _Number, /) -> __m128d:
    """__m128d _mm_cvtsi32_sd(__m128d a, int b) (SSE2)"""
def _mm_cvtsi32_si128(a: _Number, /) -> __m128i:
    """__m128i _mm_cvtsi32_si128(int a) (SSE2)"""
def _mm_cvtsi64_sd(a: __m128d, b: _Number, /) -> __m128d:
    """__m128d _mm_cvtsi64_sd(__m128d a, long long b) (SSE2)"""
def _mm_cvtsi64_si128(a: _Number, /) -> __m128i:
    """__m128i _mm_cvtsi64_si128(long long a) (SSE2)"""
def _mm_cvtsi64x_sd(a: __m128d, b: _Number, /) -> __m128d:
    """__m128d _mm_cvtsi64x_sd(__m128d a, long long b) (SSE2)"""
def _mm_cvtsi64x_si128(a: _Number, /) -> __m128i:
    """__m128i _mm_cvtsi64x_si128(long long a) (SSE2)"""
def _mm_cvtss_sd(a: __m128d, b: __m128, /) -> __m128d:
    """__m128d _mm_cvtss_sd(__m128d a, __m128 b) (SSE2)"""
def _mm_cvttpd_epi32(a: __m128d, /) -> __m128i:
    """__m128i _mm_cvttpd_epi32(__m128d a) (SSE2)"""
def _mm_cvttps_epi32(a: __m128, /) -> __m128i:
    """__m128i _mm_cvttps_epi32(__m128 a) (SSE2)"""
def _mm_cvttsd_si32(a: __m128d, /) -> Any:
    """int _mm_cvttsd_si32(__m128d a) (SSE2)"""
def _mm_cvttsd_si64(a: __m128d, /) -> Any:
    """long long _mm_cvttsd_si64(__m128d a) (SSE2)"""
def _mm_cvttsd_si64x(a: __m128d, /) -> Any:
    """long long _mm_cvttsd_si64x(__m128d a) (SSE2)"""
def _mm_div_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_div_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_div_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_div_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_extract_epi16(a: __m128i, n: SupportsIndex, /) -> Any:
    """int _mm_extract_epi16(__m128i a, int n) (SSE2)"""
def _mm_insert_epi16(a: __m128i, d: _Number, n: SupportsIndex, /) -> __m128i:
    """__m128i _mm_insert_epi16(__m128i a, int d, int n) (SSE2)"""
def _mm_lfence() -> None:
    """void _mm_lfence() (SSE2)"""
def _mm_load1_pd(dp: _Pointer, /) -> __m128d:
    """__m128d _mm_load1_pd(const double* dp) (SSE2)"""
def _mm_load_pd(dp: _Pointer, /) -> __m128d:
    """__m128d _mm_load_pd(const double* dp) (SSE2)"""
def _mm_load_pd1(p: _Pointer, /) -> __m128d:
    """__m128d _mm_load_pd1(const double* p) (SSE2)"""
def _mm_load_sd(dp: _Pointer, /) -> __m128d:
    """__m128d _mm_load_sd(const double* dp) (SSE2)"""
def _mm_load_si128(p: _Pointer, /) -> __m128i:
    """__m128i _mm_load_si128(const __m128i* p) (SSE2)"""
def _mm_loadh_pd(a: __m128d, dp: _Pointer, /) -> __m128d:
    """__m128d _mm_loadh_pd(__m128d a, const double* dp) (SSE2)"""
def _mm_loadl_epi64(p: _Pointer, /) -> __m128i:
    """__m128i _mm_loadl_epi64(const __m128i* p) (SSE2)"""
def _mm_loadl_pd(a: __m128d, dp: _Pointer, /) -> __m128d:
    """__m128d _mm_loadl_pd(__m128d a, const double* dp) (SSE2)"""
def _mm_loadr_pd(dp: _Pointer, /) -> __m128d:
    """__m128d _mm_loadr_pd(const double* dp) (SSE2)"""
def _mm_loadu_pd(dp: _Pointer, /) -> __m128d:
    """__m128d _mm_loadu_pd(const double* dp) (SSE2)"""
def _mm_loadu_si128(p: _Pointer, /) -> __m128i:
    """__m128i _mm_loadu_si128(const __m128i* p) (SSE2)"""
def _mm_loadu_si16(a: _Pointer, /) -> __m128i:
    """__m128i _mm_loadu_si16(const void* a) (SSE2)"""
def _mm_loadu_si32(a: _Pointer, /) -> __m128i:
    """__m128i _mm_loadu_si32(const void* a) (SSE2)"""
def _mm_loadu_si64(a: _Pointer, /) -> __m128i:
    """__m128i _mm_loadu_si64(const void* a) (SSE2)"""
def _mm_madd_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_madd_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_maskmoveu_si128(d: __m128i, n: __m128i, p: _Pointer, /) -> None:
    """void _mm_maskmoveu_si128(__m128i d, __m128i n, char* p) (SSE2)"""
def _mm_max_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_max_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_max_epu8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_max_epu8(__m128i a, __m128i b) (SSE2)"""
def _mm_max_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_max_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_max_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_max_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_mfence() -> None:
    """void _mm_mfence() (SSE2)"""
def _mm_min_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_min_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_min_epu8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_min_epu8(__m128i a, __m128i b) (SSE2)"""
def _mm_min_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_min_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_min_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_min_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_move_epi64(a: __m128i, /) -> __m128i:
    """__m128i _mm_move_epi64(__m128i a) (SSE2)"""
def _mm_move_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_move_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_movemask_epi8(a: __m128i, /) -> Any:
    """int _mm_movemask_epi8(__m128i a) (SSE2)"""
def _mm_movemask_pd(a: __m128d, /) -> Any:
    """int _mm_movemask_pd(__m128d a) (SSE2)"""
def _mm_mul_epu32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mul_epu32(__m128i a, __m128i b) (SSE2)"""
def _mm_mul_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mul_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_mul_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_mul_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_mulhi_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mulhi_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_mulhi_epu16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mulhi_epu16(__m128i a, __m128i b) (SSE2)"""
def _mm_mullo_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mullo_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_or_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_or_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_or_si128(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_or_si128(__m128i a, __m128i b) (SSE2)"""
def _mm_packs_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_packs_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_packs_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_packs_epi32(__m128i a, __m128i b) (SSE2)"""
def _mm_packus_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_packus_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_sad_epu8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_sad_epu8(__m128i a, __m128i b) (SSE2)"""
def _mm_set1_epi16(w: _Number, /) -> __m128i:
    """__m128i _mm_set1_epi16(short w) (SSE2)"""
def _mm_set1_epi32(i: _Number, /) -> __m128i:
    """__m128i _mm_set1_epi32(int i) (SSE2)"""
def _mm_set1_epi64x(q: _Number, /) -> __m128i:
    """__m128i _mm_set1_epi64x(long long q) (SSE2)"""
def _mm_set1_epi8(b: _Number, /) -> __m128i:
    """__m128i _mm_set1_epi8(char b) (SSE2)"""
def _mm_set1_pd(w: _Number, /) -> __m128d:
    """__m128d _mm_set1_pd(double w) (SSE2)"""
def _mm_set_epi16(w7: _Number, w6: _Number, w5: _Number, w4: _Number, w3: _Number, w2: _Number, w1: _Number, w0: _Number, /) -> __m128i:
    """__m128i _mm_set_epi16(short w7, short w6, short w5, short w4, short w3, short w2, short w1, short w0) (SSE2)"""
def _mm_set_epi32(i3: _Number, i2: _Number, i1: _Number, i0: _Number, /) -> __m128i:
    """__m128i _mm_set_epi32(int i3, int i2, int i1, int i0) (SSE2)"""
def _mm_set_epi64x(q1: _Number, q0: _Number, /) -> __m128i:
    """__m128i _mm_set_epi64x(long long q1, long long q0) (SSE2)"""
def _mm_set_epi8(b15: _Number, b14: _Number, b13: _Number, b12: _Number, b11: _Number, b10: _Number, b9: _Number, b8: _Number, b7: _Number, b6: _Number, b5: _Number, b4: _Number, b3: _Number, b2: _Number, b1: _Number, b0: _Number, /) -> __m128i:
    """__m128i _mm_set_epi8(char b15, char b14, char b13, char b12, char b11, char b10, char b9, char b8, char b7, char b6, char b5, char b4, char b3, char b2, char b1, char b0) (SSE2)"""
def _mm_set_pd(w: _Number, x: _Number, /) -> __m128d:
    """__m128d _mm_set_pd(double w, double x) (SSE2)"""
def _mm_set_pd1(w: _Number, /) -> __m128d:
    """__m128d _mm_set_pd1(double w) (SSE2)"""
def _mm_set_sd(w: _Number, /) -> __m128d:
    """__m128d _mm_set_sd(double w) (SSE2)"""
def _mm_setr_epi16(w0: _Number, w1: _Number, w2: _Number, w3: _Number, w4: _Number, w5: _Number, w6: _Number, w7: _Number, /) -> __m128i:
    """__m128i _mm_setr_epi16(short w0, short w1, short w2, short w3, short w4, short w5, short w6, short w7) (SSE2)"""
def _mm_setr_epi32(i0: _Number, i1: _Number, i2: _Number, i3: _Number, /) -> __m128i:
    """__m128i _mm_setr_epi32(int i0, int i1, int i2, int i3) (SSE2)"""
def _mm_setr_epi8(b0: _Number, b1: _Number, b2: _Number, b3: _Number, b4: _Number, b5: _Number, b6: _Number, b7: _Number, b8: _Number, b9: _Number, b10: _Number, b11: _Number, b12: _Number, b13: _Number, b14: _Number, b15: _Number, /) -> __m128i:
    """__m128i _mm_setr_epi8(char b0, char b1, char b2, char b3, char b4, char b5, char b6, char b7, char b8, char b9, char b10, char b11, char b12, char b13, char b14, char b15) (SSE2)"""
def _mm_setr_pd(w: _Number, x: _Number, /) -> __m128d:
    """__m128d _mm_setr_pd(double w, double x) (SSE2)"""
def _mm_setzero_pd() -> __m128d:
    """__m128d _mm_setzero_pd() (SSE2)"""
def _mm_setzero_si128() -> __m128i:
    """__m128i _mm_setzero_si128() (SSE2)"""
def _mm_shuffle_epi32(a: __m128i, mask: SupportsIndex, /) -> __m128i:
    """__m128i _mm_shuffle_epi32(__m128i a, int mask) (SSE2)"""
def _mm_shuffle_pd(a: __m128d, b: __m128d, mask: SupportsIndex, /) -> __m128d:
    """__m128d _mm_shuffle_pd(__m128d a, __m128d b, int mask) (SSE2)"""
def _mm_shufflehi_epi16(a: __m128i, mask: SupportsIndex, /) -> __m128i:
    """__m128i _mm_shufflehi_epi16(__m128i a, int mask) (SSE2)"""
def _mm_shufflelo_epi16(a: __m128i, mask: SupportsIndex, /) -> __m128i:
    """__m128i _mm_shufflelo_epi16(__m128i a, int mask) (SSE2)"""
def _mm_sll_epi16(a: __m128i, count: __m128i, /) -> __m128i:
    """__m128i _mm_sll_epi16(__m128i a, __m128i count) (SSE2)"""
def _mm_sll_epi32(a: __m128i, count: __m128i, /) -> __m128i:
    """__m128i _mm_sll_epi32(__m128i a, __m128i count) (SSE2)"""
def _mm_sll_epi64(a: __m128i, count: __m128i, /) -> __m128i:
    """__m128i _mm_sll_epi64(__m128i a, __m128i count) (SSE2)"""
def _mm_slli_epi16(a: __m128i, count: SupportsIndex, /) -> __m128i:
    """__m128i _mm_slli_epi16(__m128i a, int count) (SSE2)"""
def _mm_slli_epi32(a: __m128i, count: SupportsIndex, /) -> __m128i:
    """__m128i _mm_slli_epi32(__m128i a, int count) (SSE2)"""
def _mm_slli_epi64(a: __m128i, count: SupportsIndex, /) -> __m128i:
    """__m128i _mm_slli_epi64(__m128i a, int count) (SSE2)"""
def _mm_slli_si128(a: __m128i, n: SupportsIndex, /) -> __m128i:
    """__m128i _mm_slli_si128(__m128i a, int n) (SSE2)"""
def _mm_sqrt_pd(a: __m128d, /) -> __m128d:
    """__m128d _mm_sqrt_pd(__m128d a) (SSE2)"""
def _mm_sqrt_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_sqrt_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_sra_epi16(a: __m128i, count: __m128i, /) -> __m128i:
    """__m128i _mm_sra_epi16(__m128i a, __m128i count) (SSE2)"""
def _mm_sra_epi32(a: __m128i, count: __m128i, /) -> __m128i:
    """__m128i _mm_sra_epi32(__m128i a, __m128i count) (SSE2)"""
def _mm_srai_epi16(a: __m128i, count: SupportsIndex, /) -> __m128i:
    """__m128i _mm_srai_epi16(__m128i a, int count) (SSE2)"""
def _mm_srai_epi32(a: __m128i, count: SupportsIndex, /) -> __m128i:
    """__m128i _mm_srai_epi32(__m128i a, int count) (SSE2)"""
def _mm_srl_epi16(a: __m128i, count: __m128i, /) -> __m128i:
    """__m128i _mm_srl_epi16(__m128i a, __m128i count) (SSE2)"""
def _mm_srl_epi32(a: __m128i, count: __m128i, /) -> __m128i:
    """__m128i _mm_srl_epi32(__m128i a, __m128i count) (SSE2)"""
def _mm_srl_epi64(a: __m128i, count: __m128i, /) -> __m128i:
    """__m128i _mm_srl_epi64(__m128i a, __m128i count) (SSE2)"""
def _mm_srli_epi16(a: __m128i, count: SupportsIndex, /) -> __m128i:
    """__m128i _mm_srli_epi16(__m128i a, int count) (SSE2)"""
def _mm_srli_epi32(a: __m128i, count: SupportsIndex, /) -> __m128i:
    """__m128i _mm_srli_epi32(__m128i a, int count) (SSE2)"""
def _mm_srli_epi64(a: __m128i, count: SupportsIndex, /) -> __m128i:
    """__m128i _mm_srli_epi64(__m128i a, int count) (SSE2)"""
def _mm_srli_si128(a: __m128i, n: SupportsIndex, /) -> __m128i:
    """__m128i _mm_srli_si128(__m128i a, int n) (SSE2)"""
def _mm_store1_pd(dp: _Pointer, a: __m128d, /) -> None:
    """void _mm_store1_pd(double* dp, __m128d a) (SSE2)"""
def _mm_store_pd(dp: _Pointer, a: __m128d, /) -> None:
    """void _mm_store_pd(double* dp, __m128d a) (SSE2)"""
def _mm_store_pd1(dp: _Pointer, a: __m128d, /) -> None:
    """void _mm_store_pd1(double* dp, __m128d a) (SSE2)"""
def _mm_store_sd(dp: _Pointer, a: __m128d, /) -> None:
    """void _mm_store_sd(double* dp, __m128d a) (SSE2)"""
def _mm_store_si128(p: _Pointer, b: __m128i, /) -> None:
    """void _mm_store_si128(__m128i* p, __m128i b) (SSE2)"""
def _mm_storeh_pd(dp: _Pointer, a: __m128d, /) -> None:
    """void _mm_storeh_pd(double* dp, __m128d a) (SSE2)"""
def _mm_storel_epi64(p: _Pointer, a: __m128i, /) -> None:
    """void _mm_storel_epi64(__m128i* p, __m128i a) (SSE2)"""
def _mm_storel_pd(dp: _Pointer, a: __m128d, /) -> None:
    """void _mm_storel_pd(double* dp, __m128d a) (SSE2)"""
def _mm_storer_pd(dp: _Pointer, a: __m128d, /) -> None:
    """void _mm_storer_pd(double* dp, __m128d a) (SSE2)"""
def _mm_storeu_pd(dp: _Pointer, a: __m128d, /) -> None:
    """void _mm_storeu_pd(double* dp, __m128d a) (SSE2)"""
def _mm_storeu_si128(p: _Pointer, b: __m128i, /) -> None:
    """void _mm_storeu_si128(__m128i* p, __m128i b) (SSE2)"""
def _mm_storeu_si16(p: _Pointer, b: __m128i, /) -> None:
    """void _mm_storeu_si16(void* p, __m128i b) (SSE2)"""
def _mm_storeu_si32(p: _Pointer, b: __m128i, /) -> None:
    """void _mm_storeu_si32(void* p, __m128i b) (SSE2)"""
def _mm_storeu_si64(p: _Pointer, b: __m128i, /) -> None:
    """void _mm_storeu_si64(void* p, __m128i b) (SSE2)"""
def _mm_stream_pd(p: _Pointer, a: __m128d, /) -> None:
    """void _mm_stream_pd(void* p, __m128d a) (SSE2)"""
def _mm_stream_si128(p: _Pointer, a: __m128i, /) -> None:
    """void _mm_stream_si128(void* p, __m128i a) (SSE2)"""
def _mm_stream_si32(p: _Pointer, a: _Number, /) -> None:
    """void _mm_stream_si32(void* p, int a) (SSE2)"""
def _mm_stream_si64(p: _Pointer, a: _Number, /) -> None:
    """void _mm_stream_si64(void* p, long long a) (SSE2)"""
def _mm_sub_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_sub_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_sub_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_sub_epi32(__m128i a, __m128i b) (SSE2)"""
def _mm_sub_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_sub_epi64(__m128i a, __m128i b) (SSE2)"""
def _mm_sub_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_sub_epi8(__m128i a, __m128i b) (SSE2)"""
def _mm_sub_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_sub_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_sub_sd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_sub_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_subs_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_subs_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_subs_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_subs_epi8(__m128i a, __m128i b) (SSE2)"""
def _mm_subs_epu16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_subs_epu16(__m128i a, __m128i b) (SSE2)"""
def _mm_subs_epu8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_subs_epu8(__m128i a, __m128i b) (SSE2)"""
def _mm_ucomieq_sd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_ucomieq_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_ucomige_sd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_ucomige_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_ucomigt_sd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_ucomigt_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_ucomile_sd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_ucomile_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_ucomilt_sd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_ucomilt_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_ucomineq_sd(a: __m128d, b: __m128d, /) -> Any:
    """int _mm_ucomineq_sd(__m128d a, __m128d b) (SSE2)"""
def _mm_undefined_pd() -> __m128d:
    """__m128d _mm_undefined_pd() (SSE2)"""
def _mm_undefined_si128() -> __m128i:
    """__m128i _mm_undefined_si128() (SSE2)"""
def _mm_unpackhi_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_unpackhi_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_unpackhi_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_unpackhi_epi32(__m128i a, __m128i b) (SSE2)"""
def _mm_unpackhi_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_unpackhi_epi64(__m128i a, __m128i b) (SSE2)"""
def _mm_unpackhi_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_unpackhi_epi8(__m128i a, __m128i b) (SSE2)"""
def _mm_unpackhi_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_unpackhi_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_unpacklo_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_unpacklo_epi16(__m128i a, __m128i b) (SSE2)"""
def _mm_unpacklo_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_unpacklo_epi32(__m128i a, __m128i b) (SSE2)"""
def _mm_unpacklo_epi64(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_unpacklo_epi64(__m128i a, __m128i b) (SSE2)"""
def _mm_unpacklo_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_unpacklo_epi8(__m128i a, __m128i b) (SSE2)"""
def _mm_unpacklo_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_unpacklo_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_xor_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_xor_pd(__m128d a, __m128d b) (SSE2)"""
def _mm_xor_si128(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_xor_si128(__m128i a, __m128i b) (SSE2)"""
def _mm_addsub_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_addsub_pd(__m128d a, __m128d b) (SSE3)"""
def _mm_addsub_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_addsub_ps(__m128 a, __m128 b) (SSE3)"""
def _mm_hadd_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_hadd_pd(__m128d a, __m128d b) (SSE3)"""
def _mm_hadd_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_hadd_ps(__m128 a, __m128 b) (SSE3)"""
def _mm_hsub_pd(a: __m128d, b: __m128d, /) -> __m128d:
    """__m128d _mm_hsub_pd(__m128d a, __m128d b) (SSE3)"""
def _mm_hsub_ps(a: __m128, b: __m128, /) -> __m128:
    """__m128 _mm_hsub_ps(__m128 a, __m128 b) (SSE3)"""
def _mm_lddqu_si128(p: _Pointer, /) -> __m128i:
    """__m128i _mm_lddqu_si128(const __m128i* p) (SSE3)"""
def _mm_loaddup_pd(p: _Pointer, /) -> __m128d:
    """__m128d _mm_loaddup_pd(const double* p) (SSE3)"""
def _mm_movedup_pd(a: __m128d, /) -> __m128d:
    """__m128d _mm_movedup_pd(__m128d a) (SSE3)"""
def _mm_movehdup_ps(a: __m128, /) -> __m128:
    """__m128 _mm_movehdup_ps(__m128 a) (SSE3)"""
def _mm_moveldup_ps(a: __m128, /) -> __m128:
    """__m128 _mm_moveldup_ps(__m128 a) (SSE3)"""
def _mm_blend_epi16(x: __m128i, y: __m128i, m: SupportsIndex, /) -> __m128i:
    """__m128i _mm_blend_epi16(__m128i x, __m128i y, int m) (SSE4.1)"""
def _mm_blend_pd(x: __m128d, y: __m128d, m: SupportsIndex, /) -> __m128d:
    """__m128d _mm_blend_pd(__m128d x, __m128d y, int m) (SSE4.1)"""
def _mm_blend_ps(x: __m128, y: __m128, m: SupportsIndex, /) -> __m128:
    """__m128 _mm_blend_ps(__m128 x, __m128 y, int m) (SSE4.1)"""
def _mm_blendv_epi8(v1: __m128i, v2: __m128i, m: __m128i, /) -> __m128i:
    """__m128i _mm_blendv_epi8(__m128i v1, __m128i v2, __m128i m) (SSE4.1)"""
def _mm_blendv_pd(v1: __m128d, v2: __m128d, m: __m128d, /) -> __m128d:
    """__m128d _mm_blendv_pd(__m128d v1, __m128d v2, __m128d m) (SSE4.1)"""
def _mm_blendv_ps(v1: __m128, v2: __m128, m: __m128, /) -> __m128:
    """__m128 _mm_blendv_ps(__m128 v1, __m128 v2, __m128 m) (SSE4.1)"""
def _mm_ceil_pd(v: __m128d, /) -> __m128d:
    """__m128d _mm_ceil_pd(__m128d v) (SSE4.1)"""
def _mm_ceil_ps(v: __m128, /) -> __m128:
    """__m128 _mm_ceil_ps(__m128 v) (SSE4.1)"""
def _mm_ceil_sd(d: __m128d, v: __m128d, /) -> __m128d:
    """__m128d _mm_ceil_sd(__m128d d, __m128d v) (SSE4.1)"""
def _mm_ceil_ss(d: __m128, v: __m128, /) -> __m128:
    """__m128 _mm_ceil_ss(__m128 d, __m128 v) (SSE4.1)"""
def _mm_cmpeq_epi64(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_cmpeq_epi64(__m128i v1, __m128i v2) (SSE4.1)"""
def _mm_cvtepi16_epi32(v: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepi16_epi32(__m128i v) (SSE4.1)"""
def _mm_cvtepi16_epi64(v: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepi16_epi64(__m128i v) (SSE4.1)"""
def _mm_cvtepi32_epi64(v: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepi32_epi64(__m128i v) (SSE4.1)"""
def _mm_cvtepi8_epi16(v: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepi8_epi16(__m128i v) (SSE4.1)"""
def _mm_cvtepi8_epi32(v: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepi8_epi32(__m128i v) (SSE4.1)"""
def _mm_cvtepi8_epi64(v: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepi8_epi64(__m128i v) (SSE4.1)"""
def _mm_cvtepu16_epi32(v: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepu16_epi32(__m128i v) (SSE4.1)"""
def _mm_cvtepu16_epi64(v: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepu16_epi64(__m128i v) (SSE4.1)"""
def _mm_cvtepu32_epi64(v: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepu32_epi64(__m128i v) (SSE4.1)"""
def _mm_cvtepu8_epi16(v: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepu8_epi16(__m128i v) (SSE4.1)"""
def _mm_cvtepu8_epi32(v: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepu8_epi32(__m128i v) (SSE4.1)"""
def _mm_cvtepu8_epi64(v: __m128i, /) -> __m128i:
    """__m128i _mm_cvtepu8_epi64(__m128i v) (SSE4.1)"""
def _mm_dp_pd(x: __m128d, y: __m128d, m: SupportsIndex, /) -> __m128d:
    """__m128d _mm_dp_pd(__m128d x, __m128d y, int m) (SSE4.1)"""
def _mm_dp_ps(x: __m128, y: __m128, m: SupportsIndex, /) -> __m128:
    """__m128 _mm_dp_ps(__m128 x, __m128 y, int m) (SSE4.1)"""
def _mm_extract_epi32(x: __m128i, n: SupportsIndex, /) -> Any:
    """int _mm_extract_epi32(__m128i x, int n) (SSE4.1)"""
def _mm_extract_epi64(x: __m128i, n: SupportsIndex, /) -> Any:
    """long long _mm_extract_epi64(__m128i x, int n) (SSE4.1)"""
def _mm_extract_epi8(x: __m128i, n: SupportsIndex, /) -> Any:
    """int _mm_extract_epi8(__m128i x, int n) (SSE4.1)"""
def _mm_extract_ps(x: __m128, n: SupportsIndex, /) -> Any:
    """int _mm_extract_ps(__m128 x, int n) (SSE4.1)"""
def _mm_floor_pd(v: __m128d, /) -> __m128d:
    """__m128d _mm_floor_pd(__m128d v) (SSE4.1)"""
def _mm_floor_ps(v: __m128, /) -> __m128:
    """__m128 _mm_floor_ps(__m128 v) (SSE4.1)"""
def _mm_floor_sd(d: __m128d, v: __m128d, /) -> __m128d:
    """__m128d _mm_floor_sd(__m128d d, __m128d v) (SSE4.1)"""
def _mm_floor_ss(d: __m128, v: __m128, /) -> __m128:
    """__m128 _mm_floor_ss(__m128 d, __m128 v) (SSE4.1)"""
def _mm_insert_epi32(d: __m128i, s: _Number, n: SupportsIndex, /) -> __m128i:
    """__m128i _mm_insert_epi32(__m128i d, int s, int n) (SSE4.1)"""
def _mm_insert_epi64(d: __m128i, s: _Number, n: SupportsIndex, /) -> __m128i:
    """__m128i _mm_insert_epi64(__m128i d, long long s, int n) (SSE4.1)"""
def _mm_insert_epi8(d: __m128i, s: _Number, n: SupportsIndex, /) -> __m128i:
    """__m128i _mm_insert_epi8(__m128i d, int s, int n) (SSE4.1)"""
def _mm_insert_ps(d: __m128, s: __m128, n: SupportsIndex, /) -> __m128:
    """__m128 _mm_insert_ps(__m128 d, __m128 s, int n) (SSE4.1)"""
def _mm_max_epi32(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_max_epi32(__m128i v1, __m128i v2) (SSE4.1)"""
def _mm_max_epi8(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_max_epi8(__m128i v1, __m128i v2) (SSE4.1)"""
def _mm_max_epu16(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_max_epu16(__m128i v1, __m128i v2) (SSE4.1)"""
def _mm_max_epu32(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_max_epu32(__m128i v1, __m128i v2) (SSE4.1)"""
def _mm_min_epi32(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_min_epi32(__m128i v1, __m128i v2) (SSE4.1)"""
def _mm_min_epi8(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_min_epi8(__m128i v1, __m128i v2) (SSE4.1)"""
def _mm_min_epu16(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_min_epu16(__m128i v1, __m128i v2) (SSE4.1)"""
def _mm_min_epu32(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_min_epu32(__m128i v1, __m128i v2) (SSE4.1)"""
def _mm_minpos_epu16(v: __m128i, /) -> __m128i:
    """__m128i _mm_minpos_epu16(__m128i v) (SSE4.1)"""
def _mm_mpsadbw_epu8(x: __m128i, y: __m128i, m: SupportsIndex, /) -> __m128i:
    """__m128i _mm_mpsadbw_epu8(__m128i x, __m128i y, int m) (SSE4.1)"""
def _mm_mul_epi32(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_mul_epi32(__m128i v1, __m128i v2) (SSE4.1)"""
def _mm_mullo_epi32(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_mullo_epi32(__m128i v1, __m128i v2) (SSE4.1)"""
def _mm_packus_epi32(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_packus_epi32(__m128i v1, __m128i v2) (SSE4.1)"""
def _mm_round_pd(v: __m128d, m: SupportsIndex, /) -> __m128d:
    """__m128d _mm_round_pd(__m128d v, int m) (SSE4.1)"""
def _mm_round_ps(v: __m128, m: SupportsIndex, /) -> __m128:
    """__m128 _mm_round_ps(__m128 v, int m) (SSE4.1)"""
def _mm_round_sd(d: __m128d, v: __m128d, m: SupportsIndex, /) -> __m128d:
    """__m128d _mm_round_sd(__m128d d, __m128d v, int m) (SSE4.1)"""
def _mm_round_ss(d: __m128, v: __m128, m: SupportsIndex, /) -> __m128:
    """__m128 _mm_round_ss(__m128 d, __m128 v, int m) (SSE4.1)"""
def _mm_stream_load_si128(v: _Pointer, /) -> __m128i:
    """__m128i _mm_stream_load_si128(const void* v) (SSE4.1)"""
def _mm_test_all_ones(a: __m128i, /) -> Any:
    """int _mm_test_all_ones(__m128i a) (SSE4.1)"""
def _mm_test_all_zeros(m: __m128i, v: __m128i, /) -> Any:
    """int _mm_test_all_zeros(__m128i m, __m128i v) (SSE4.1)"""
def _mm_test_mix_ones_zeros(m: __m128i, v: __m128i, /) -> Any:
    """int _mm_test_mix_ones_zeros(__m128i m, __m128i v) (SSE4.1)"""
def _mm_testc_si128(m: __m128i, v: __m128i, /) -> Any:
    """int _mm_testc_si128(__m128i m, __m128i v) (SSE4.1)"""
def _mm_testnzc_si128(m: __m128i, v: __m128i, /) -> Any:
    """int _mm_testnzc_si128(__m128i m, __m128i v) (SSE4.1)"""
def _mm_testz_si128(m: __m128i, v: __m128i, /) -> Any:
    """int _mm_testz_si128(__m128i m, __m128i v) (SSE4.1)"""
def _mm_cmpestra(x: __m128i, lx: _Number, y: __m128i, ly: _Number, m: SupportsIndex, /) -> Any:
    """int _mm_cmpestra(__m128i x, int lx, __m128i y, int ly, int m) (SSE4.2)"""
def _mm_cmpestrc(x: __m128i, lx: _Number, y: __m128i, ly: _Number, m: SupportsIndex, /) -> Any:
    """int _mm_cmpestrc(__m128i x, int lx, __m128i y, int ly, int m) (SSE4.2)"""
def _mm_cmpestri(x: __m128i, lx: _Number, y: __m128i, ly: _Number, m: SupportsIndex, /) -> Any:
    """int _mm_cmpestri(__m128i x, int lx, __m128i y, int ly, int m) (SSE4.2)"""
def _mm_cmpestrm(x: __m128i, lx: _Number, y: __m128i, ly: _Number, m: SupportsIndex, /) -> __m128i:
    """__m128i _mm_cmpestrm(__m128i x, int lx, __m128i y, int ly, int m) (SSE4.2)"""
def _mm_cmpestro(x: __m128i, lx: _Number, y: __m128i, ly: _Number, m: SupportsIndex, /) -> Any:
    """int _mm_cmpestro(__m128i x, int lx, __m128i y, int ly, int m) (SSE4.2)"""
def _mm_cmpestrs(x: __m128i, lx: _Number, y: __m128i, ly: _Number, m: SupportsIndex, /) -> Any:
    """int _mm_cmpestrs(__m128i x, int lx, __m128i y, int ly, int m) (SSE4.2)"""
def _mm_cmpestrz(x: __m128i, lx: _Number, y: __m128i, ly: _Number, m: SupportsIndex, /) -> Any:
    """int _mm_cmpestrz(__m128i x, int lx, __m128i y, int ly, int m) (SSE4.2)"""
def _mm_cmpgt_epi64(v1: __m128i, v2: __m128i, /) -> __m128i:
    """__m128i _mm_cmpgt_epi64(__m128i v1, __m128i v2) (SSE4.2)"""
def _mm_cmpistra(x: __m128i, y: __m128i, m: SupportsIndex, /) -> Any:
    """int _mm_cmpistra(__m128i x, __m128i y, int m) (SSE4.2)"""
def _mm_cmpistrc(x: __m128i, y: __m128i, m: SupportsIndex, /) -> Any:
    """int _mm_cmpistrc(__m128i x, __m128i y, int m) (SSE4.2)"""
def _mm_cmpistri(x: __m128i, y: __m128i, m: SupportsIndex, /) -> Any:
    """int _mm_cmpistri(__m128i x, __m128i y, int m) (SSE4.2)"""
def _mm_cmpistrm(x: __m128i, y: __m128i, m: SupportsIndex, /) -> __m128i:
    """__m128i _mm_cmpistrm(__m128i x, __m128i y, int m) (SSE4.2)"""
def _mm_cmpistro(x: __m128i, y: __m128i, m: SupportsIndex, /) -> Any:
    """int _mm_cmpistro(__m128i x, __m128i y, int m) (SSE4.2)"""
def _mm_cmpistrs(x: __m128i, y: __m128i, m: SupportsIndex, /) -> Any:
    """int _mm_cmpistrs(__m128i x, __m128i y, int m) (SSE4.2)"""
def _mm_cmpistrz(x: __m128i, y: __m128i, m: SupportsIndex, /) -> Any:
    """int _mm_cmpistrz(__m128i x, __m128i y, int m) (SSE4.2)"""
def _mm_crc32_u16(c: _Number, d: _Number, /) -> Any:
    """unsigned int _mm_crc32_u16(unsigned int c, unsigned short d) (SSE4.2)"""
def _mm_crc32_u32(c: _Number, d: _Number, /) -> Any:
    """unsigned int _mm_crc32_u32(unsigned int c, unsigned int d) (SSE4.2)"""
def _mm_crc32_u64(c: _Number, d: _Number, /) -> Any:
    """unsigned long long _mm_crc32_u64(unsigned long long c, unsigned long long d) (SSE4.2)"""
def _mm_crc32_u8(c: _Number, d: _Number, /) -> Any:
    """unsigned int _mm_crc32_u8(unsigned int c, unsigned char d) (SSE4.2)"""
def _mm_popcnt_u32(a: _Number, /) -> Any:
    """int _mm_popcnt_u32(unsigned int a) (SSE4.2)"""
def _mm_popcnt_u64(a: _Number, /) -> Any:
    """long long _mm_popcnt_u64(unsigned long long a) (SSE4.2)"""
def _mm_abs_epi16(a: __m128i, /) -> __m128i:
    """__m128i _mm_abs_epi16(__m128i a) (SSSE3)"""
def _mm_abs_epi32(a: __m128i, /) -> __m128i:
    """__m128i _mm_abs_epi32(__m128i a) (SSSE3)"""
def _mm_abs_epi8(a: __m128i, /) -> __m128i:
    """__m128i _mm_abs_epi8(__m128i a) (SSSE3)"""
def _mm_alignr_epi8(x: __m128i, y: __m128i, n: SupportsIndex, /) -> __m128i:
    """__m128i _mm_alignr_epi8(__m128i x, __m128i y, int n) (SSSE3)"""
def _mm_hadd_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_hadd_epi16(__m128i a, __m128i b) (SSSE3)"""
def _mm_hadd_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_hadd_epi32(__m128i a, __m128i b) (SSSE3)"""
def _mm_hadds_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_hadds_epi16(__m128i a, __m128i b) (SSSE3)"""
def _mm_hsub_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_hsub_epi16(__m128i a, __m128i b) (SSSE3)"""
def _mm_hsub_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_hsub_epi32(__m128i a, __m128i b) (SSSE3)"""
def _mm_hsubs_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_hsubs_epi16(__m128i a, __m128i b) (SSSE3)"""
def _mm_maddubs_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_maddubs_epi16(__m128i a, __m128i b) (SSSE3)"""
def _mm_mulhrs_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_mulhrs_epi16(__m128i a, __m128i b) (SSSE3)"""
def _mm_shuffle_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_shuffle_epi8(__m128i a, __m128i b) (SSSE3)"""
def _mm_sign_epi16(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_sign_epi16(__m128i a, __m128i b) (SSSE3)"""
def _mm_sign_epi32(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_sign_epi32(__m128i a, __m128i b) (SSSE3)"""
def _mm_sign_epi8(a: __m128i, b: __m128i, /) -> __m128i:
    """__m128i _mm_sign_epi8(__m128i a, __m128i b) (SSSE3)"""

__all__ = [
    "__m128", "__m128d", "__m128i", "__m128bh", "__m256", "__m256d", "__m256i", "__m256bh", "__m512",
    "__m512d", "__m512i", "__m512bh", "__mmask8", "__mmask16", "__mmask32", "__mmask64", "__bfloat16",
    "__m64", "m128", "m128d", "m128i", "m128bh", "m256", "m256d", "m256i", "m256bh", "m512", "m512d", "m512i",
    "m512bh", "mmask8", "mmask16", "mmask32", "mmask64", "bfloat16", "m64", "_mm256_aesdec_epi128",
    "_mm256_aesdeclast_epi128", "_mm256_aesenc_epi128", "_mm256_aesenclast_epi128", "_mm512_aesdec_epi128",
    "_mm512_aesdeclast_epi128", "_mm512_aesenc_epi128", "_mm512_aesenclast_epi128", "_mm_aesdec_si128",
    "_mm_aesdeclast_si128", "_mm_aesenc_si128", "_mm_aesenclast_si128", "_mm_aesimc_si128",
    "_mm_aeskeygenassist_si128", "_mm256_add_pd", "_mm256_add_ps", "_mm256_addsub_pd", "_mm256_addsub_ps",
    "_mm256_and_pd", "_mm256_and_ps", "_mm256_andnot_pd", "_mm256_andnot_ps", "_mm256_blend_pd",
    "_mm256_blend_ps", "_mm256_blendv_pd", "_mm256_blendv_ps", "_mm256_broadcast_pd", "_mm256_broadcast_ps",
    "_mm256_broadcast_sd", "_mm256_broadcast_ss", "_mm256_castpd128_pd256", "_mm256_castpd256_pd128",
    "_mm256_castpd_ps", "_mm256_castpd_si256", "_mm256_castps128_ps256", "_mm256_castps256_ps128",
    "_mm256_castps_pd", "_mm256_castps_si256", "_mm256_castsi128_si256", "_mm256_castsi256_pd",
    "_mm256_castsi256_ps", "_mm256_castsi256_si128", "_mm256_ceil_pd", "_mm256_ceil_ps", "_mm256_cmp_pd",
    "_mm256_cmp_ps", "_mm256_cvtepi32_pd", "_mm256_cvtepi32_ps", "_mm256_cvtpd_epi32", "_mm256_cvtpd_ps",
    "_mm256_cvtps_epi32", "_mm256_cvtps_pd", "_mm256_cvtsd_f64", "_mm256_cvtsi256_si32", "_mm256_cvtss_f32",
    "_mm256_cvttpd_epi32", "_mm256_cvttps_epi32", "_mm256_div_pd", "_mm256_div_ps", "_mm256_dp_ps",
    "_mm256_extract_epi16", "_mm256_extract_epi32", "_mm256_extract_epi64", "_mm256_extract_epi8",
    "_mm256_extractf128_pd", "_mm256_extractf128_ps", "_mm256_extractf128_si256", "_mm256_floor_pd",
    "_mm256_floor_ps", "_mm256_hadd_pd", "_mm256_hadd_ps", "_mm256_hsub_pd", "_mm256_hsub_ps",
    "_mm256_insert_epi16", "_mm256_insert_epi32", "_mm256_insert_epi64", "_mm256_insert_epi8",
    "_mm256_insertf128_pd", "_mm256_insertf128_ps", "_mm256_insertf128_si256", "_mm256_lddqu_si256",
    "_mm256_load_pd", "_mm256_load_ps", "_mm256_load_si256", "_mm256_loadu2_m128", "_mm256_loadu2_m128d",
    "_mm256_loadu2_m128i", "_mm256_loadu_pd", "_mm256_loadu_ps", "_mm256_loadu_si256", "_mm256_maskload_pd",
    "_mm256_maskload_ps", "_mm256_maskstore_pd", "_mm256_maskstore_ps", "_mm256_max_pd", "_mm256_max_ps",
    "_mm256_min_pd", "_mm256_min_ps", "_mm256_movedup_pd", "_mm256_movehdup_ps", "_mm256_moveldup_ps",
    "_mm256_movemask_pd", "_mm256_movemask_ps", "_mm256_mul_pd", "_mm256_mul_ps", "_mm256_or_pd",
    "_mm256_or_ps", "_mm256_permute2f128_pd", "_mm256_permute2f128_ps", "_mm256_permute2f128_si256",
    "_mm256_permute_pd", "_mm256_permute_ps", "_mm256_permutevar_pd", "_mm256_permutevar_ps", "_mm256_rcp_ps",
    "_mm256_round_pd", "_mm256_round_ps", "_mm256_rsqrt_ps", "_mm256_set1_epi16", "_mm256_set1_epi32",
    "_mm256_set1_epi64x", "_mm256_set1_epi8", "_mm256_set1_pd", "_mm256_set1_ps", "_mm256_set_epi16",
    "_mm256_set_epi32", "_mm256_set_epi64x", "_mm256_set_epi8", "_mm256_set_m128", "_mm256_set_m128d",
    "_mm256_set_m128i", "_mm256_set_pd", "_mm256_set_ps", "_mm256_setr_epi16", "_mm256_setr_epi32",
    "_mm256_setr_epi64x", "_mm256_setr_epi8", "_mm256_setr_m128", "_mm256_setr_m128d", "_mm256_setr_m128i",
    "_mm256_setr_pd", "_mm256_setr_ps", "_mm256_setzero_pd", "_mm256_setzero_ps", "_mm256_setzero_si256",
    "_mm256_shuffle_pd", "_mm256_shuffle_ps", "_mm256_sqrt_pd", "_mm256_sqrt_ps", "_mm256_store_pd",
    "_mm256_store_ps", "_mm256_store_si256", "_mm256_storeu2_m128", "_mm256_storeu2_m128d",
    "_mm256_storeu2_m128i", "_mm256_storeu_pd", "_mm256_storeu_ps", "_mm256_storeu_si256", "_mm256_stream_pd",
    "_mm256_stream_ps", "_mm256_stream_si256", "_mm256_sub_pd", "_mm256_sub_ps", "_mm256_testc_pd",
    "_mm256_testc_ps", "_mm256_testc_si256", "_mm256_testnzc_pd", "_mm256_testnzc_ps", "_mm256_testnzc_si256",
    "_mm256_testz_pd", "_mm256_testz_ps", "_mm256_testz_si256", "_mm256_undefined_pd", "_mm256_undefined_ps",
    "_mm256_undefined_si256", "_mm256_unpackhi_pd", "_mm256_unpackhi_ps", "_mm256_unpacklo_pd",
    "_mm256_unpacklo_ps", "_mm256_xor_pd", "_mm256_xor_ps", "_mm256_zeroall", "_mm256_zeroupper",
    "_mm256_zextpd128_pd256", "_mm256_zextps128_ps256", "_mm256_zextsi128_si256", "_mm_broadcast_ss",
    "_mm_maskload_pd", "_mm_maskload_ps", "_mm_maskstore_pd", "_mm_maskstore_ps", "_mm_permute_pd",
    "_mm_permute_ps", "_mm_permutevar_pd", "_mm_permutevar_ps", "_mm_testc_pd", "_mm_testc_ps",
    "_mm_testnzc_pd", "_mm_testnzc_ps", "_mm_testz_pd", "_mm_testz_ps", "_mm256_abs_epi16",
    "_mm256_abs_epi32", "_mm256_abs_epi8", "_mm256_add_epi16", "_mm256_add_epi32", "_mm256_add_epi64",
    "_mm256_add_epi8", "_mm256_adds_epi16", "_mm256_adds_epi8", "_mm256_adds_epu16", "_mm256_adds_epu8",
    "_mm256_alignr_epi8", "_mm256_and_si256", "_mm256_andnot_si256", "_mm256_avg_epu16", "_mm256_avg_epu8",
    "_mm256_blend_epi16", "_mm256_blend_epi32", "_mm256_blendv_epi8", "_mm256_broadcastb_epi8",
    "_mm256_broadcastd_epi32", "_mm256_broadcastq_epi64", "_mm256_broadcastsd_pd",
    "_mm256_broadcastsi128_si256", "_mm256_broadcastss_ps", "_mm256_broadcastw_epi16", "_mm256_bslli_epi128",
    "_mm256_bsrli_epi128", "_mm256_cmpeq_epi16", "_mm256_cmpeq_epi32", "_mm256_cmpeq_epi64",
    "_mm256_cmpeq_epi8", "_mm256_cmpgt_epi16", "_mm256_cmpgt_epi32", "_mm256_cmpgt_epi64",
    "_mm256_cmpgt_epi8", "_mm256_cvtepi16_epi32", "_mm256_cvtepi16_epi64", "_mm256_cvtepi32_epi64",
    "_mm256_cvtepi8_epi16", "_mm256_cvtepi8_epi32", "_mm256_cvtepi8_epi64", "_mm256_cvtepu16_epi32",
    "_mm256_cvtepu16_epi64", "_mm256_cvtepu32_epi64", "_mm256_cvtepu8_epi16", "_mm256_cvtepu8_epi32",
    "_mm256_cvtepu8_epi64", "_mm256_extracti128_si256", "_mm256_hadd_epi16", "_mm256_hadd_epi32",
    "_mm256_hadds_epi16", "_mm256_hsub_epi16", "_mm256_hsub_epi32", "_mm256_hsubs_epi16",
    "_mm256_i32gather_epi32", "_mm256_i32gather_epi64", "_mm256_i32gather_pd", "_mm256_i32gather_ps",
    "_mm256_i64gather_epi32", "_mm256_i64gather_epi64", "_mm256_i64gather_pd", "_mm256_i64gather_ps",
    "_mm256_inserti128_si256", "_mm256_madd_epi16", "_mm256_maddubs_epi16", "_mm256_mask_i32gather_epi32",
    "_mm256_mask_i32gather_epi64", "_mm256_mask_i32gather_pd", "_mm256_mask_i32gather_ps",
    "_mm256_mask_i64gather_epi32", "_mm256_mask_i64gather_epi64", "_mm256_mask_i64gather_pd",
    "_mm256_mask_i64gather_ps", "_mm256_maskload_epi32", "_mm256_maskload_epi64", "_mm256_maskstore_epi32",
    "_mm256_maskstore_epi64", "_mm256_max_epi16", "_mm256_max_epi32", "_mm256_max_epi8", "_mm256_max_epu16",
    "_mm256_max_epu32", "_mm256_max_epu8", "_mm256_min_epi16", "_mm256_min_epi32", "_mm256_min_epi8",
    "_mm256_min_epu16", "_mm256_min_epu32", "_mm256_min_epu8", "_mm256_movemask_epi8", "_mm256_mpsadbw_epu8",
    "_mm256_mul_epi32", "_mm256_mul_epu32", "_mm256_mulhi_epi16", "_mm256_mulhi_epu16", "_mm256_mulhrs_epi16",
    "_mm256_mullo_epi16", "_mm256_mullo_epi32", "_mm256_or_si256", "_mm256_packs_epi16", "_mm256_packs_epi32",
    "_mm256_packus_epi16", "_mm256_packus_epi32", "_mm256_permute2x128_si256", "_mm256_permute4x64_epi64",
    "_mm256_permute4x64_pd", "_mm256_permutevar8x32_epi32", "_mm256_permutevar8x32_ps", "_mm256_sad_epu8",
    "_mm256_shuffle_epi32", "_mm256_shuffle_epi8", "_mm256_shufflehi_epi16", "_mm256_shufflelo_epi16",
    "_mm256_sign_epi16", "_mm256_sign_epi32", "_mm256_sign_epi8", "_mm256_sll_epi16", "_mm256_sll_epi32",
    "_mm256_sll_epi64", "_mm256_slli_epi16", "_mm256_slli_epi32", "_mm256_slli_epi64", "_mm256_slli_si256",
    "_mm256_sllv_epi32", "_mm256_sllv_epi64", "_mm256_sra_epi16", "_mm256_sra_epi32", "_mm256_srai_epi16",
    "_mm256_srai_epi32", "_mm256_srav_epi32", "_mm256_srl_epi16", "_mm256_srl_epi32", "_mm256_srl_epi64",
    "_mm256_srli_epi16", "_mm256_srli_epi32", "_mm256_srli_epi64", "_mm256_srli_si256", "_mm256_srlv_epi32",
    "_mm256_srlv_epi64", "_mm256_stream_load_si256", "_mm256_sub_epi16", "_mm256_sub_epi32",
    "_mm256_sub_epi64", "_mm256_sub_epi8", "_mm256_subs_epi16", "_mm256_subs_epi8", "_mm256_subs_epu16",
    "_mm256_subs_epu8", "_mm256_unpackhi_epi16", "_mm256_unpackhi_epi32", "_mm256_unpackhi_epi64",
    "_mm256_unpackhi_epi8", "_mm256_unpacklo_epi16", "_mm256_unpacklo_epi32", "_mm256_unpacklo_epi64",
    "_mm256_unpacklo_epi8", "_mm256_xor_si256", "_mm_blend_epi32", "_mm_broadcastb_epi8",
    "_mm_broadcastd_epi32", "_mm_broadcastq_epi64", "_mm_broadcastsd_pd", "_mm_broadcastsi128_si256",
    "_mm_broadcastss_ps", "_mm_broadcastw_epi16", "_mm_i32gather_epi32", "_mm_i32gather_epi64",
    "_mm_i32gather_pd", "_mm_i32gather_ps", "_mm_i64gather_epi32", "_mm_i64gather_epi64", "_mm_i64gather_pd",
    "_mm_i64gather_ps", "_mm_mask_i32gather_epi32", "_mm_mask_i32gather_epi64", "_mm_mask_i32gather_pd",
    "_mm_mask_i32gather_ps", "_mm_mask_i64gather_epi32", "_mm_mask_i64gather_epi64", "_mm_mask_i64gather_pd",
    "_mm_mask_i64gather_ps", "_mm_maskload_epi32", "_mm_maskload_epi64", "_mm_maskstore_epi32",
    "_mm_maskstore_epi64", "_mm_sllv_epi32", "_mm_sllv_epi64", "_mm_srav_epi32", "_mm_srlv_epi32",
    "_mm_srlv_epi64", "_mm512_cvtne2ps_pbh", "_mm512_cvtneps_pbh", "_mm512_cvtpbh_ps", "_mm512_dpbf16_ps",
    "_mm512_mask_cvtne2ps_pbh", "_mm512_mask_cvtneps_pbh", "_mm512_mask_cvtpbh_ps", "_mm512_mask_dpbf16_ps",
    "_mm512_maskz_cvtne2ps_pbh", "_mm512_maskz_cvtneps_pbh", "_mm512_maskz_cvtpbh_ps",
    "_mm512_maskz_dpbf16_ps", "_mm_cvtsbh_ss", "_mm256_cvtne2ps_pbh", "_mm256_cvtneps_pbh",
    "_mm256_cvtpbh_ps", "_mm256_dpbf16_ps", "_mm256_mask_cvtne2ps_pbh", "_mm256_mask_cvtneps_pbh",
    "_mm256_mask_cvtpbh_ps", "_mm256_mask_dpbf16_ps", "_mm256_maskz_cvtne2ps_pbh", "_mm256_maskz_cvtneps_pbh",
    "_mm256_maskz_cvtpbh_ps", "_mm256_maskz_dpbf16_ps", "_mm_cvtne2ps_pbh", "_mm_cvtneps_pbh",
    "_mm_cvtness_sbh", "_mm_cvtpbh_ps", "_mm_dpbf16_ps", "_mm_mask_cvtne2ps_pbh", "_mm_mask_cvtneps_pbh",
    "_mm_mask_cvtpbh_ps", "_mm_mask_dpbf16_ps", "_mm_maskz_cvtne2ps_pbh", "_mm_maskz_cvtneps_pbh",
    "_mm_maskz_cvtpbh_ps", "_mm_maskz_dpbf16_ps", "_mm512_bitshuffle_epi64_mask",
    "_mm512_mask_bitshuffle_epi64_mask", "_mm512_mask_popcnt_epi16", "_mm512_mask_popcnt_epi8",
    "_mm512_maskz_popcnt_epi16", "_mm512_maskz_popcnt_epi8", "_mm512_popcnt_epi16", "_mm512_popcnt_epi8",
    "_mm256_bitshuffle_epi64_mask", "_mm256_mask_bitshuffle_epi64_mask", "_mm256_mask_popcnt_epi16",
    "_mm256_mask_popcnt_epi8", "_mm256_maskz_popcnt_epi16", "_mm256_maskz_popcnt_epi8", "_mm256_popcnt_epi16",
    "_mm256_popcnt_epi8", "_mm_bitshuffle_epi64_mask", "_mm_mask_bitshuffle_epi64_mask",
    "_mm_mask_popcnt_epi16", "_mm_mask_popcnt_epi8", "_mm_maskz_popcnt_epi16", "_mm_maskz_popcnt_epi8",
    "_mm_popcnt_epi16", "_mm_popcnt_epi8", "_cvtmask32_u32", "_cvtmask64_u64", "_cvtu32_mask32",
    "_cvtu64_mask64", "_kadd_mask32", "_kadd_mask64", "_kand_mask32", "_kand_mask64", "_kandn_mask32",
    "_kandn_mask64", "_knot_mask32", "_knot_mask64", "_kor_mask32", "_kor_mask64", "_kortest_mask32_u8",
    "_kortest_mask64_u8", "_kortestc_mask32_u8", "_kortestc_mask64_u8", "_kortestz_mask32_u8",
    "_kortestz_mask64_u8", "_kshiftli_mask32", "_kshiftli_mask64", "_kshiftri_mask32", "_kshiftri_mask64",
    "_ktest_mask32_u8", "_ktest_mask64_u8", "_ktestc_mask32_u8", "_ktestc_mask64_u8", "_ktestz_mask32_u8",
    "_ktestz_mask64_u8", "_kunpackd_mask64", "_kunpackw_mask32", "_kxnor_mask32", "_kxnor_mask64",
    "_kxor_mask32", "_kxor_mask64", "_load_mask32", "_load_mask64", "_mm512_abs_epi16", "_mm512_abs_epi8",
    "_mm512_add_epi16", "_mm512_add_epi8", "_mm512_adds_epi16", "_mm512_adds_epi8", "_mm512_adds_epu16",
    "_mm512_adds_epu8", "_mm512_alignr_epi8", "_mm512_avg_epu16", "_mm512_avg_epu8", "_mm512_broadcastb_epi8",
    "_mm512_broadcastw_epi16", "_mm512_bslli_epi128", "_mm512_bsrli_epi128", "_mm512_cmp_epi16_mask",
    "_mm512_cmp_epi8_mask", "_mm512_cmp_epu16_mask", "_mm512_cmp_epu8_mask", "_mm512_cmpeq_epi16_mask",
    "_mm512_cmpeq_epi8_mask", "_mm512_cmpeq_epu16_mask", "_mm512_cmpeq_epu8_mask", "_mm512_cmpge_epi16_mask",
    "_mm512_cmpge_epi8_mask", "_mm512_cmpge_epu16_mask", "_mm512_cmpge_epu8_mask", "_mm512_cmpgt_epi16_mask",
    "_mm512_cmpgt_epi8_mask", "_mm512_cmpgt_epu16_mask", "_mm512_cmpgt_epu8_mask", "_mm512_cmple_epi16_mask",
    "_mm512_cmple_epi8_mask", "_mm512_cmple_epu16_mask", "_mm512_cmple_epu8_mask", "_mm512_cmplt_epi16_mask",
    "_mm512_cmplt_epi8_mask", "_mm512_cmplt_epu16_mask", "_mm512_cmplt_epu8_mask", "_mm512_cmpneq_epi16_mask",
    "_mm512_cmpneq_epi8_mask", "_mm512_cmpneq_epu16_mask", "_mm512_cmpneq_epu8_mask", "_mm512_cvtepi16_epi8",
    "_mm512_cvtepi8_epi16", "_mm512_cvtepu8_epi16", "_mm512_cvtsepi16_epi8", "_mm512_cvtusepi16_epi8",
    "_mm512_dbsad_epu8", "_mm512_kunpackd", "_mm512_kunpackw", "_mm512_loadu_epi16", "_mm512_loadu_epi8",
    "_mm512_madd_epi16", "_mm512_maddubs_epi16", "_mm512_mask2_permutex2var_epi16", "_mm512_mask_abs_epi16",
    "_mm512_mask_abs_epi8", "_mm512_mask_add_epi16", "_mm512_mask_add_epi8", "_mm512_mask_adds_epi16",
    "_mm512_mask_adds_epi8", "_mm512_mask_adds_epu16", "_mm512_mask_adds_epu8", "_mm512_mask_alignr_epi8",
    "_mm512_mask_avg_epu16", "_mm512_mask_avg_epu8", "_mm512_mask_blend_epi16", "_mm512_mask_blend_epi8",
    "_mm512_mask_broadcastb_epi8", "_mm512_mask_broadcastw_epi16", "_mm512_mask_cmp_epi16_mask",
    "_mm512_mask_cmp_epi8_mask", "_mm512_mask_cmp_epu16_mask", "_mm512_mask_cmp_epu8_mask",
    "_mm512_mask_cmpeq_epi16_mask", "_mm512_mask_cmpeq_epi8_mask", "_mm512_mask_cmpeq_epu16_mask",
    "_mm512_mask_cmpeq_epu8_mask", "_mm512_mask_cmpge_epi16_mask", "_mm512_mask_cmpge_epi8_mask",
    "_mm512_mask_cmpge_epu16_mask", "_mm512_mask_cmpge_epu8_mask", "_mm512_mask_cmpgt_epi16_mask",
    "_mm512_mask_cmpgt_epi8_mask", "_mm512_mask_cmpgt_epu16_mask", "_mm512_mask_cmpgt_epu8_mask",
    "_mm512_mask_cmple_epi16_mask", "_mm512_mask_cmple_epi8_mask", "_mm512_mask_cmple_epu16_mask",
    "_mm512_mask_cmple_epu8_mask", "_mm512_mask_cmplt_epi16_mask", "_mm512_mask_cmplt_epi8_mask",
    "_mm512_mask_cmplt_epu16_mask", "_mm512_mask_cmplt_epu8_mask", "_mm512_mask_cmpneq_epi16_mask",
    "_mm512_mask_cmpneq_epi8_mask", "_mm512_mask_cmpneq_epu16_mask", "_mm512_mask_cmpneq_epu8_mask",
    "_mm512_mask_cvtepi16_epi8", "_mm512_mask_cvtepi16_storeu_epi8", "_mm512_mask_cvtepi8_epi16",
    "_mm512_mask_cvtepu8_epi16", "_mm512_mask_cvtsepi16_epi8", "_mm512_mask_cvtsepi16_storeu_epi8",
    "_mm512_mask_cvtusepi16_epi8", "_mm512_mask_cvtusepi16_storeu_epi8", "_mm512_mask_dbsad_epu8",
    "_mm512_mask_loadu_epi16", "_mm512_mask_loadu_epi8", "_mm512_mask_madd_epi16",
    "_mm512_mask_maddubs_epi16", "_mm512_mask_max_epi16", "_mm512_mask_max_epi8", "_mm512_mask_max_epu16",
    "_mm512_mask_max_epu8", "_mm512_mask_min_epi16", "_mm512_mask_min_epi8", "_mm512_mask_min_epu16",
    "_mm512_mask_min_epu8", "_mm512_mask_mov_epi16", "_mm512_mask_mov_epi8", "_mm512_mask_mulhi_epi16",
    "_mm512_mask_mulhi_epu16", "_mm512_mask_mulhrs_epi16", "_mm512_mask_mullo_epi16",
    "_mm512_mask_packs_epi16", "_mm512_mask_packs_epi32", "_mm512_mask_packus_epi16",
    "_mm512_mask_packus_epi32", "_mm512_mask_permutex2var_epi16", "_mm512_mask_permutexvar_epi16",
    "_mm512_mask_set1_epi16", "_mm512_mask_set1_epi8", "_mm512_mask_shuffle_epi8",
    "_mm512_mask_shufflehi_epi16", "_mm512_mask_shufflelo_epi16", "_mm512_mask_sll_epi16",
    "_mm512_mask_slli_epi16", "_mm512_mask_sllv_epi16", "_mm512_mask_sra_epi16", "_mm512_mask_srai_epi16",
    "_mm512_mask_srav_epi16", "_mm512_mask_srl_epi16", "_mm512_mask_srli_epi16", "_mm512_mask_srlv_epi16",
    "_mm512_mask_storeu_epi16", "_mm512_mask_storeu_epi8", "_mm512_mask_sub_epi16", "_mm512_mask_sub_epi8",
    "_mm512_mask_subs_epi16", "_mm512_mask_subs_epi8", "_mm512_mask_subs_epu16", "_mm512_mask_subs_epu8",
    "_mm512_mask_test_epi16_mask", "_mm512_mask_test_epi8_mask", "_mm512_mask_testn_epi16_mask",
    "_mm512_mask_testn_epi8_mask", "_mm512_mask_unpackhi_epi16", "_mm512_mask_unpackhi_epi8",
    "_mm512_mask_unpacklo_epi16", "_mm512_mask_unpacklo_epi8", "_mm512_maskz_abs_epi16",
    "_mm512_maskz_abs_epi8", "_mm512_maskz_add_epi16", "_mm512_maskz_add_epi8", "_mm512_maskz_adds_epi16",
    "_mm512_maskz_adds_epi8", "_mm512_maskz_adds_epu16", "_mm512_maskz_adds_epu8", "_mm512_maskz_alignr_epi8",
    "_mm512_maskz_avg_epu16", "_mm512_maskz_avg_epu8", "_mm512_maskz_broadcastb_epi8",
    "_mm512_maskz_broadcastw_epi16", "_mm512_maskz_cvtepi16_epi8", "_mm512_maskz_cvtepi8_epi16",
    "_mm512_maskz_cvtepu8_epi16", "_mm512_maskz_cvtsepi16_epi8", "_mm512_maskz_cvtusepi16_epi8",
    "_mm512_maskz_dbsad_epu8", "_mm512_maskz_loadu_epi16", "_mm512_maskz_loadu_epi8",
    "_mm512_maskz_madd_epi16", "_mm512_maskz_maddubs_epi16", "_mm512_maskz_max_epi16",
    "_mm512_maskz_max_epi8", "_mm512_maskz_max_epu16", "_mm512_maskz_max_epu8", "_mm512_maskz_min_epi16",
    "_mm512_maskz_min_epi8", "_mm512_maskz_min_epu16", "_mm512_maskz_min_epu8", "_mm512_maskz_mov_epi16",
    "_mm512_maskz_mov_epi8", "_mm512_maskz_mulhi_epi16", "_mm512_maskz_mulhi_epu16",
    "_mm512_maskz_mulhrs_epi16", "_mm512_maskz_mullo_epi16", "_mm512_maskz_packs_epi16",
    "_mm512_maskz_packs_epi32", "_mm512_maskz_packus_epi16", "_mm512_maskz_packus_epi32",
    "_mm512_maskz_permutex2var_epi16", "_mm512_maskz_permutexvar_epi16", "_mm512_maskz_set1_epi16",
    "_mm512_maskz_set1_epi8", "_mm512_maskz_shuffle_epi8", "_mm512_maskz_shufflehi_epi16",
    "_mm512_maskz_shufflelo_epi16", "_mm512_maskz_sll_epi16", "_mm512_maskz_slli_epi16",
    "_mm512_maskz_sllv_epi16", "_mm512_maskz_sra_epi16", "_mm512_maskz_srai_epi16", "_mm512_maskz_srav_epi16",
    "_mm512_maskz_srl_epi16", "_mm512_maskz_srli_epi16", "_mm512_maskz_srlv_epi16", "_mm512_maskz_sub_epi16",
    "_mm512_maskz_sub_epi8", "_mm512_maskz_subs_epi16", "_mm512_maskz_subs_epi8", "_mm512_maskz_subs_epu16",
    "_mm512_maskz_subs_epu8", "_mm512_maskz_unpackhi_epi16", "_mm512_maskz_unpackhi_epi8",
    "_mm512_maskz_unpacklo_epi16", "_mm512_maskz_unpacklo_epi8", "_mm512_max_epi16", "_mm512_max_epi8",
    "_mm512_max_epu16", "_mm512_max_epu8", "_mm512_min_epi16", "_mm512_min_epi8", "_mm512_min_epu16",
    "_mm512_min_epu8", "_mm512_movepi16_mask", "_mm512_movepi8_mask", "_mm512_movm_epi16", "_mm512_movm_epi8",
    "_mm512_mulhi_epi16", "_mm512_mulhi_epu16", "_mm512_mulhrs_epi16", "_mm512_mullo_epi16",
    "_mm512_packs_epi16", "_mm512_packs_epi32", "_mm512_packus_epi16", "_mm512_packus_epi32",
    "_mm512_permutex2var_epi16", "_mm512_permutexvar_epi16", "_mm512_sad_epu8", "_mm512_shuffle_epi8",
    "_mm512_shufflehi_epi16", "_mm512_shufflelo_epi16", "_mm512_sll_epi16", "_mm512_slli_epi16",
    "_mm512_sllv_epi16", "_mm512_sra_epi16", "_mm512_srai_epi16", "_mm512_srav_epi16", "_mm512_srl_epi16",
    "_mm512_srli_epi16", "_mm512_srlv_epi16", "_mm512_storeu_epi16", "_mm512_storeu_epi8", "_mm512_sub_epi16",
    "_mm512_sub_epi8", "_mm512_subs_epi16", "_mm512_subs_epi8", "_mm512_subs_epu16", "_mm512_subs_epu8",
    "_mm512_test_epi16_mask", "_mm512_test_epi8_mask", "_mm512_testn_epi16_mask", "_mm512_testn_epi8_mask",
    "_mm512_unpackhi_epi16", "_mm512_unpackhi_epi8", "_mm512_unpacklo_epi16", "_mm512_unpacklo_epi8",
    "_store_mask32", "_store_mask64", "_mm256_cmp_epi16_mask", "_mm256_cmp_epi8_mask",
    "_mm256_cmp_epu16_mask", "_mm256_cmp_epu8_mask", "_mm256_cmpeq_epi16_mask", "_mm256_cmpeq_epi8_mask",
    "_mm256_cmpeq_epu16_mask", "_mm256_cmpeq_epu8_mask", "_mm256_cmpge_epi16_mask", "_mm256_cmpge_epi8_mask",
    "_mm256_cmpge_epu16_mask", "_mm256_cmpge_epu8_mask", "_mm256_cmpgt_epi16_mask", "_mm256_cmpgt_epi8_mask",
    "_mm256_cmpgt_epu16_mask", "_mm256_cmpgt_epu8_mask", "_mm256_cmple_epi16_mask", "_mm256_cmple_epi8_mask",
    "_mm256_cmple_epu16_mask", "_mm256_cmple_epu8_mask", "_mm256_cmplt_epi16_mask", "_mm256_cmplt_epi8_mask",
    "_mm256_cmplt_epu16_mask", "_mm256_cmplt_epu8_mask", "_mm256_cmpneq_epi16_mask",
    "_mm256_cmpneq_epi8_mask", "_mm256_cmpneq_epu16_mask", "_mm256_cmpneq_epu8_mask", "_mm256_cvtepi16_epi8",
    "_mm256_cvtsepi16_epi8", "_mm256_cvtusepi16_epi8", "_mm256_dbsad_epu8", "_mm256_loadu_epi16",
    "_mm256_loadu_epi8", "_mm256_mask2_permutex2var_epi16", "_mm256_mask_abs_epi16", "_mm256_mask_abs_epi8",
    "_mm256_mask_add_epi16", "_mm256_mask_add_epi8", "_mm256_mask_adds_epi16", "_mm256_mask_adds_epi8",
    "_mm256_mask_adds_epu16", "_mm256_mask_adds_epu8", "_mm256_mask_alignr_epi8", "_mm256_mask_avg_epu16",
    "_mm256_mask_avg_epu8", "_mm256_mask_blend_epi16", "_mm256_mask_blend_epi8",
    "_mm256_mask_broadcastb_epi8", "_mm256_mask_broadcastw_epi16", "_mm256_mask_cmp_epi16_mask",
    "_mm256_mask_cmp_epi8_mask", "_mm256_mask_cmp_epu16_mask", "_mm256_mask_cmp_epu8_mask",
    "_mm256_mask_cmpeq_epi16_mask", "_mm256_mask_cmpeq_epi8_mask", "_mm256_mask_cmpeq_epu16_mask",
    "_mm256_mask_cmpeq_epu8_mask", "_mm256_mask_cmpge_epi16_mask", "_mm256_mask_cmpge_epi8_mask",
    "_mm256_mask_cmpge_epu16_mask", "_mm256_mask_cmpge_epu8_mask", "_mm256_mask_cmpgt_epi16_mask",
    "_mm256_mask_cmpgt_epi8_mask", "_mm256_mask_cmpgt_epu16_mask", "_mm256_mask_cmpgt_epu8_mask",
    "_mm256_mask_cmple_epi16_mask", "_mm256_mask_cmple_epi8_mask", "_mm256_mask_cmple_epu16_mask",
    "_mm256_mask_cmple_epu8_mask", "_mm256_mask_cmplt_epi16_mask", "_mm256_mask_cmplt_epi8_mask",
    "_mm256_mask_cmplt_epu16_mask", "_mm256_mask_cmplt_epu8_mask", "_mm256_mask_cmpneq_epi16_mask",
    "_mm256_mask_cmpneq_epi8_mask", "_mm256_mask_cmpneq_epu16_mask", "_mm256_mask_cmpneq_epu8_mask",
    "_mm256_mask_cvtepi16_epi8", "_mm256_mask_cvtepi16_storeu_epi8", "_mm256_mask_cvtepi8_epi16",
    "_mm256_mask_cvtepu8_epi16", "_mm256_mask_cvtsepi16_epi8", "_mm256_mask_cvtsepi16_storeu_epi8",
    "_mm256_mask_cvtusepi16_epi8", "_mm256_mask_cvtusepi16_storeu_epi8", "_mm256_mask_dbsad_epu8",
    "_mm256_mask_loadu_epi16", "_mm256_mask_loadu_epi8", "_mm256_mask_madd_epi16",
    "_mm256_mask_maddubs_epi16", "_mm256_mask_max_epi16", "_mm256_mask_max_epi8", "_mm256_mask_max_epu16",
    "_mm256_mask_max_epu8", "_mm256_mask_min_epi16", "_mm256_mask_min_epi8", "_mm256_mask_min_epu16",
    "_mm256_mask_min_epu8", "_mm256_mask_mov_epi16", "_mm256_mask_mov_epi8", "_mm256_mask_mulhi_epi16",
    "_mm256_mask_mulhi_epu16", "_mm256_mask_mulhrs_epi16", "_mm256_mask_mullo_epi16",
    "_mm256_mask_packs_epi16", "_mm256_mask_packs_epi32", "_mm256_mask_packus_epi16",
    "_mm256_mask_packus_epi32", "_mm256_mask_permutex2var_epi16", "_mm256_mask_permutexvar_epi16",
    "_mm256_mask_reduce_add_epi16", "_mm256_mask_reduce_add_epi8", "_mm256_mask_reduce_and_epi16",
    "_mm256_mask_reduce_and_epi8", "_mm256_mask_reduce_max_epi16", "_mm256_mask_reduce_max_epi8",
    "_mm256_mask_reduce_max_epu16", "_mm256_mask_reduce_max_epu8", "_mm256_mask_reduce_min_epi16",
    "_mm256_mask_reduce_min_epi8", "_mm256_mask_reduce_min_epu16", "_mm256_mask_reduce_min_epu8",
    "_mm256_mask_reduce_mul_epi16", "_mm256_mask_reduce_mul_epi8", "_mm256_mask_reduce_or_epi16",
    "_mm256_mask_reduce_or_epi8", "_mm256_mask_set1_epi16", "_mm256_mask_set1_epi8",
    "_mm256_mask_shuffle_epi8", "_mm256_mask_shufflehi_epi16", "_mm256_mask_shufflelo_epi16",
    "_mm256_mask_sll_epi16", "_mm256_mask_slli_epi16", "_mm256_mask_sllv_epi16", "_mm256_mask_sra_epi16",
    "_mm256_mask_srai_epi16", "_mm256_mask_srav_epi16", "_mm256_mask_srl_epi16", "_mm256_mask_srli_epi16",
    "_mm256_mask_srlv_epi16", "_mm256_mask_storeu_epi16", "_mm256_mask_storeu_epi8", "_mm256_mask_sub_epi16",
    "_mm256_mask_sub_epi8", "_mm256_mask_subs_epi16", "_mm256_mask_subs_epi8", "_mm256_mask_subs_epu16",
    "_mm256_mask_subs_epu8", "_mm256_mask_test_epi16_mask", "_mm256_mask_test_epi8_mask",
    "_mm256_mask_testn_epi16_mask", "_mm256_mask_testn_epi8_mask", "_mm256_mask_unpackhi_epi16",
    "_mm256_mask_unpackhi_epi8", "_mm256_mask_unpacklo_epi16", "_mm256_mask_unpacklo_epi8",
    "_mm256_maskz_abs_epi16", "_mm256_maskz_abs_epi8", "_mm256_maskz_add_epi16", "_mm256_maskz_add_epi8",
    "_mm256_maskz_adds_epi16", "_mm256_maskz_adds_epi8", "_mm256_maskz_adds_epu16", "_mm256_maskz_adds_epu8",
    "_mm256_maskz_alignr_epi8", "_mm256_maskz_avg_epu16", "_mm256_maskz_avg_epu8",
    "_mm256_maskz_broadcastb_epi8", "_mm256_maskz_broadcastw_epi16", "_mm256_maskz_cvtepi16_epi8",
    "_mm256_maskz_cvtepi8_epi16", "_mm256_maskz_cvtepu8_epi16", "_mm256_maskz_cvtsepi16_epi8",
    "_mm256_maskz_cvtusepi16_epi8", "_mm256_maskz_dbsad_epu8", "_mm256_maskz_loadu_epi16",
    "_mm256_maskz_loadu_epi8", "_mm256_maskz_madd_epi16", "_mm256_maskz_maddubs_epi16",
    "_mm256_maskz_max_epi16", "_mm256_maskz_max_epi8", "_mm256_maskz_max_epu16", "_mm256_maskz_max_epu8",
    "_mm256_maskz_min_epi16", "_mm256_maskz_min_epi8", "_mm256_maskz_min_epu16", "_mm256_maskz_min_epu8",
    "_mm256_maskz_mov_epi16", "_mm256_maskz_mov_epi8", "_mm256_maskz_mulhi_epi16", "_mm256_maskz_mulhi_epu16",
    "_mm256_maskz_mulhrs_epi16", "_mm256_maskz_mullo_epi16", "_mm256_maskz_packs_epi16",
    "_mm256_maskz_packs_epi32", "_mm256_maskz_packus_epi16", "_mm256_maskz_packus_epi32",
    "_mm256_maskz_permutex2var_epi16", "_mm256_maskz_permutexvar_epi16", "_mm256_maskz_set1_epi16",
    "_mm256_maskz_set1_epi8", "_mm256_maskz_shuffle_epi8", "_mm256_maskz_shufflehi_epi16",
    "_mm256_maskz_shufflelo_epi16", "_mm256_maskz_sll_epi16", "_mm256_maskz_slli_epi16",
    "_mm256_maskz_sllv_epi16", "_mm256_maskz_sra_epi16", "_mm256_maskz_srai_epi16", "_mm256_maskz_srav_epi16",
    "_mm256_maskz_srl_epi16", "_mm256_maskz_srli_epi16", "_mm256_maskz_srlv_epi16", "_mm256_maskz_sub_epi16",
    "_mm256_maskz_sub_epi8", "_mm256_maskz_subs_epi16", "_mm256_maskz_subs_epi8", "_mm256_maskz_subs_epu16",
    "_mm256_maskz_subs_epu8", "_mm256_maskz_unpackhi_epi16", "_mm256_maskz_unpackhi_epi8",
    "_mm256_maskz_unpacklo_epi16", "_mm256_maskz_unpacklo_epi8", "_mm256_movepi16_mask",
    "_mm256_movepi8_mask", "_mm256_movm_epi16", "_mm256_movm_epi8", "_mm256_permutex2var_epi16",
    "_mm256_permutexvar_epi16", "_mm256_reduce_add_epi16", "_mm256_reduce_add_epi8",
    "_mm256_reduce_and_epi16", "_mm256_reduce_and_epi8", "_mm256_reduce_max_epi16", "_mm256_reduce_max_epi8",
    "_mm256_reduce_max_epu16", "_mm256_reduce_max_epu8", "_mm256_reduce_min_epi16", "_mm256_reduce_min_epi8",
    "_mm256_reduce_min_epu16", "_mm256_reduce_min_epu8", "_mm256_reduce_mul_epi16", "_mm256_reduce_mul_epi8",
    "_mm256_reduce_or_epi16", "_mm256_reduce_or_epi8", "_mm256_sllv_epi16", "_mm256_srav_epi16",
    "_mm256_srlv_epi16", "_mm256_storeu_epi16", "_mm256_storeu_epi8", "_mm256_test_epi16_mask",
    "_mm256_test_epi8_mask", "_mm256_testn_epi16_mask", "_mm256_testn_epi8_mask", "_mm_cmp_epi16_mask",
    "_mm_cmp_epi8_mask", "_mm_cmp_epu16_mask", "_mm_cmp_epu8_mask", "_mm_cmpeq_epi16_mask",
    "_mm_cmpeq_epi8_mask", "_mm_cmpeq_epu16_mask", "_mm_cmpeq_epu8_mask", "_mm_cmpge_epi16_mask",
    "_mm_cmpge_epi8_mask", "_mm_cmpge_epu16_mask", "_mm_cmpge_epu8_mask", "_mm_cmpgt_epi16_mask",
    "_mm_cmpgt_epi8_mask", "_mm_cmpgt_epu16_mask", "_mm_cmpgt_epu8_mask", "_mm_cmple_epi16_mask",
    "_mm_cmple_epi8_mask", "_mm_cmple_epu16_mask", "_mm_cmple_epu8_mask", "_mm_cmplt_epi16_mask",
    "_mm_cmplt_epi8_mask", "_mm_cmplt_epu16_mask", "_mm_cmplt_epu8_mask", "_mm_cmpneq_epi16_mask",
    "_mm_cmpneq_epi8_mask", "_mm_cmpneq_epu16_mask", "_mm_cmpneq_epu8_mask", "_mm_cvtepi16_epi8",
    "_mm_cvtsepi16_epi8", "_mm_cvtusepi16_epi8", "_mm_dbsad_epu8", "_mm_loadu_epi16", "_mm_loadu_epi8",
    "_mm_mask2_permutex2var_epi16", "_mm_mask_abs_epi16", "_mm_mask_abs_epi8", "_mm_mask_add_epi16",
    "_mm_mask_add_epi8", "_mm_mask_adds_epi16", "_mm_mask_adds_epi8", "_mm_mask_adds_epu16",
    "_mm_mask_adds_epu8", "_mm_mask_alignr_epi8", "_mm_mask_avg_epu16", "_mm_mask_avg_epu8",
    "_mm_mask_blend_epi16", "_mm_mask_blend_epi8", "_mm_mask_broadcastb_epi8", "_mm_mask_broadcastw_epi16",
    "_mm_mask_cmp_epi16_mask", "_mm_mask_cmp_epi8_mask", "_mm_mask_cmp_epu16_mask", "_mm_mask_cmp_epu8_mask",
    "_mm_mask_cmpeq_epi16_mask", "_mm_mask_cmpeq_epi8_mask", "_mm_mask_cmpeq_epu16_mask",
    "_mm_mask_cmpeq_epu8_mask", "_mm_mask_cmpge_epi16_mask", "_mm_mask_cmpge_epi8_mask",
    "_mm_mask_cmpge_epu16_mask", "_mm_mask_cmpge_epu8_mask", "_mm_mask_cmpgt_epi16_mask",
    "_mm_mask_cmpgt_epi8_mask", "_mm_mask_cmpgt_epu16_mask", "_mm_mask_cmpgt_epu8_mask",
    "_mm_mask_cmple_epi16_mask", "_mm_mask_cmple_epi8_mask", "_mm_mask_cmple_epu16_mask",
    "_mm_mask_cmple_epu8_mask", "_mm_mask_cmplt_epi16_mask", "_mm_mask_cmplt_epi8_mask",
    "_mm_mask_cmplt_epu16_mask", "_mm_mask_cmplt_epu8_mask", "_mm_mask_cmpneq_epi16_mask",
    "_mm_mask_cmpneq_epi8_mask", "_mm_mask_cmpneq_epu16_mask", "_mm_mask_cmpneq_epu8_mask",
    "_mm_mask_cvtepi16_epi8", "_mm_mask_cvtepi16_storeu_epi8", "_mm_mask_cvtepi8_epi16",
    "_mm_mask_cvtepu8_epi16", "_mm_mask_cvtsepi16_epi8", "_mm_mask_cvtsepi16_storeu_epi8",
    "_mm_mask_cvtusepi16_epi8", "_mm_mask_cvtusepi16_storeu_epi8", "_mm_mask_dbsad_epu8",
    "_mm_mask_loadu_epi16", "_mm_mask_loadu_epi8", "_mm_mask_madd_epi16", "_mm_mask_maddubs_epi16",
    "_mm_mask_max_epi16", "_mm_mask_max_epi8", "_mm_mask_max_epu16", "_mm_mask_max_epu8",
    "_mm_mask_min_epi16", "_mm_mask_min_epi8", "_mm_mask_min_epu16", "_mm_mask_min_epu8",
    "_mm_mask_mov_epi16", "_mm_mask_mov_epi8", "_mm_mask_mulhi_epi16", "_mm_mask_mulhi_epu16",
    "_mm_mask_mulhrs_epi16", "_mm_mask_mullo_epi16", "_mm_mask_packs_epi16", "_mm_mask_packs_epi32",
    "_mm_mask_packus_epi16", "_mm_mask_packus_epi32", "_mm_mask_permutex2var_epi16",
    "_mm_mask_permutexvar_epi16", "_mm_mask_reduce_add_epi16", "_mm_mask_reduce_add_epi8",
    "_mm_mask_reduce_and_epi16", "_mm_mask_reduce_and_epi8", "_mm_mask_reduce_max_epi16",
    "_mm_mask_reduce_max_epi8", "_mm_mask_reduce_max_epu16", "_mm_mask_reduce_max_epu8",
    "_mm_mask_reduce_min_epi16", "_mm_mask_reduce_min_epi8", "_mm_mask_reduce_min_epu16",
    "_mm_mask_reduce_min_epu8", "_mm_mask_reduce_mul_epi16", "_mm_mask_reduce_mul_epi8",
    "_mm_mask_reduce_or_epi16", "_mm_mask_reduce_or_epi8", "_mm_mask_set1_epi16", "_mm_mask_set1_epi8",
    "_mm_mask_shuffle_epi8", "_mm_mask_shufflehi_epi16", "_mm_mask_shufflelo_epi16", "_mm_mask_sll_epi16",
    "_mm_mask_slli_epi16", "_mm_mask_sllv_epi16", "_mm_mask_sra_epi16", "_mm_mask_srai_epi16",
    "_mm_mask_srav_epi16", "_mm_mask_srl_epi16", "_mm_mask_srli_epi16", "_mm_mask_srlv_epi16",
    "_mm_mask_storeu_epi16", "_mm_mask_storeu_epi8", "_mm_mask_sub_epi16", "_mm_mask_sub_epi8",
    "_mm_mask_subs_epi16", "_mm_mask_subs_epi8", "_mm_mask_subs_epu16", "_mm_mask_subs_epu8",
    "_mm_mask_test_epi16_mask", "_mm_mask_test_epi8_mask", "_mm_mask_testn_epi16_mask",
    "_mm_mask_testn_epi8_mask", "_mm_mask_unpackhi_epi16", "_mm_mask_unpackhi_epi8",
    "_mm_mask_unpacklo_epi16", "_mm_mask_unpacklo_epi8", "_mm_maskz_abs_epi16", "_mm_maskz_abs_epi8",
    "_mm_maskz_add_epi16", "_mm_maskz_add_epi8", "_mm_maskz_adds_epi16", "_mm_maskz_adds_epi8",
    "_mm_maskz_adds_epu16", "_mm_maskz_adds_epu8", "_mm_maskz_alignr_epi8", "_mm_maskz_avg_epu16",
    "_mm_maskz_avg_epu8", "_mm_maskz_broadcastb_epi8", "_mm_maskz_broadcastw_epi16",
    "_mm_maskz_cvtepi16_epi8", "_mm_maskz_cvtepi8_epi16", "_mm_maskz_cvtepu8_epi16",
    "_mm_maskz_cvtsepi16_epi8", "_mm_maskz_cvtusepi16_epi8", "_mm_maskz_dbsad_epu8", "_mm_maskz_loadu_epi16",
    "_mm_maskz_loadu_epi8", "_mm_maskz_madd_epi16", "_mm_maskz_maddubs_epi16", "_mm_maskz_max_epi16",
    "_mm_maskz_max_epi8", "_mm_maskz_max_epu16", "_mm_maskz_max_epu8", "_mm_maskz_min_epi16",
    "_mm_maskz_min_epi8", "_mm_maskz_min_epu16", "_mm_maskz_min_epu8", "_mm_maskz_mov_epi16",
    "_mm_maskz_mov_epi8", "_mm_maskz_mulhi_epi16", "_mm_maskz_mulhi_epu16", "_mm_maskz_mulhrs_epi16",
    "_mm_maskz_mullo_epi16", "_mm_maskz_packs_epi16", "_mm_maskz_packs_epi32", "_mm_maskz_packus_epi16",
    "_mm_maskz_packus_epi32", "_mm_maskz_permutex2var_epi16", "_mm_maskz_permutexvar_epi16",
    "_mm_maskz_set1_epi16", "_mm_maskz_set1_epi8", "_mm_maskz_shuffle_epi8", "_mm_maskz_shufflehi_epi16",
    "_mm_maskz_shufflelo_epi16", "_mm_maskz_sll_epi16", "_mm_maskz_slli_epi16", "_mm_maskz_sllv_epi16",
    "_mm_maskz_sra_epi16", "_mm_maskz_srai_epi16", "_mm_maskz_srav_epi16", "_mm_maskz_srl_epi16",
    "_mm_maskz_srli_epi16", "_mm_maskz_srlv_epi16", "_mm_maskz_sub_epi16", "_mm_maskz_sub_epi8",
    "_mm_maskz_subs_epi16", "_mm_maskz_subs_epi8", "_mm_maskz_subs_epu16", "_mm_maskz_subs_epu8",
    "_mm_maskz_unpackhi_epi16", "_mm_maskz_unpackhi_epi8", "_mm_maskz_unpacklo_epi16",
    "_mm_maskz_unpacklo_epi8", "_mm_movepi16_mask", "_mm_movepi8_mask", "_mm_movm_epi16", "_mm_movm_epi8",
    "_mm_permutex2var_epi16", "_mm_permutexvar_epi16", "_mm_reduce_add_epi16", "_mm_reduce_add_epi8",
    "_mm_reduce_and_epi16", "_mm_reduce_and_epi8", "_mm_reduce_max_epi16", "_mm_reduce_max_epi8",
    "_mm_reduce_max_epu16", "_mm_reduce_max_epu8", "_mm_reduce_min_epi16", "_mm_reduce_min_epi8",
    "_mm_reduce_min_epu16", "_mm_reduce_min_epu8", "_mm_reduce_mul_epi16", "_mm_reduce_mul_epi8",
    "_mm_reduce_or_epi16", "_mm_reduce_or_epi8", "_mm_sllv_epi16", "_mm_srav_epi16", "_mm_srlv_epi16",
    "_mm_storeu_epi16", "_mm_storeu_epi8", "_mm_test_epi16_mask", "_mm_test_epi8_mask",
    "_mm_testn_epi16_mask", "_mm_testn_epi8_mask", "_mm512_broadcastmb_epi64", "_mm512_broadcastmw_epi32",
    "_mm512_conflict_epi32", "_mm512_conflict_epi64", "_mm512_lzcnt_epi32", "_mm512_lzcnt_epi64",
    "_mm512_mask_conflict_epi32", "_mm512_mask_conflict_epi64", "_mm512_mask_lzcnt_epi32",
    "_mm512_mask_lzcnt_epi64", "_mm512_maskz_conflict_epi32", "_mm512_maskz_conflict_epi64",
    "_mm512_maskz_lzcnt_epi32", "_mm512_maskz_lzcnt_epi64", "_mm256_broadcastmb_epi64",
    "_mm256_broadcastmw_epi32", "_mm256_conflict_epi32", "_mm256_conflict_epi64", "_mm256_lzcnt_epi32",
    "_mm256_lzcnt_epi64", "_mm256_mask_conflict_epi32", "_mm256_mask_conflict_epi64",
    "_mm256_mask_lzcnt_epi32", "_mm256_mask_lzcnt_epi64", "_mm256_maskz_conflict_epi32",
    "_mm256_maskz_conflict_epi64", "_mm256_maskz_lzcnt_epi32", "_mm256_maskz_lzcnt_epi64",
    "_mm_broadcastmb_epi64", "_mm_broadcastmw_epi32", "_mm_conflict_epi32", "_mm_conflict_epi64",
    "_mm_lzcnt_epi32", "_mm_lzcnt_epi64", "_mm_mask_conflict_epi32", "_mm_mask_conflict_epi64",
    "_mm_mask_lzcnt_epi32", "_mm_mask_lzcnt_epi64", "_mm_maskz_conflict_epi32", "_mm_maskz_conflict_epi64",
    "_mm_maskz_lzcnt_epi32", "_mm_maskz_lzcnt_epi64", "_cvtmask8_u32", "_cvtu32_mask8", "_kadd_mask16",
    "_kadd_mask8", "_kand_mask8", "_kandn_mask8", "_knot_mask8", "_kor_mask8", "_kortest_mask8_u8",
    "_kortestc_mask8_u8", "_kortestz_mask8_u8", "_kshiftli_mask8", "_kshiftri_mask8", "_ktest_mask16_u8",
    "_ktest_mask8_u8", "_ktestc_mask16_u8", "_ktestc_mask8_u8", "_ktestz_mask16_u8", "_ktestz_mask8_u8",
    "_kxnor_mask8", "_kxor_mask8", "_load_mask8", "_mm512_and_pd", "_mm512_and_ps", "_mm512_andnot_pd",
    "_mm512_andnot_ps", "_mm512_broadcast_f32x2", "_mm512_broadcast_f32x8", "_mm512_broadcast_f64x2",
    "_mm512_broadcast_i32x2", "_mm512_broadcast_i32x8", "_mm512_broadcast_i64x2", "_mm512_cvt_roundepi64_pd",
    "_mm512_cvt_roundepi64_ps", "_mm512_cvt_roundepu64_pd", "_mm512_cvt_roundepu64_ps",
    "_mm512_cvt_roundpd_epi64", "_mm512_cvt_roundpd_epu64", "_mm512_cvt_roundps_epi64",
    "_mm512_cvt_roundps_epu64", "_mm512_cvtepi64_pd", "_mm512_cvtepi64_ps", "_mm512_cvtepu64_pd",
    "_mm512_cvtepu64_ps", "_mm512_cvtpd_epi64", "_mm512_cvtpd_epu64", "_mm512_cvtps_epi64",
    "_mm512_cvtps_epu64", "_mm512_cvtt_roundpd_epi64", "_mm512_cvtt_roundpd_epu64",
    "_mm512_cvtt_roundps_epi64", "_mm512_cvtt_roundps_epu64", "_mm512_cvttpd_epi64", "_mm512_cvttpd_epu64",
    "_mm512_cvttps_epi64", "_mm512_cvttps_epu64", "_mm512_extractf32x8_ps", "_mm512_extractf64x2_pd",
    "_mm512_extracti32x8_epi32", "_mm512_extracti64x2_epi64", "_mm512_fpclass_pd_mask",
    "_mm512_fpclass_ps_mask", "_mm512_insertf32x8", "_mm512_insertf64x2", "_mm512_inserti32x8",
    "_mm512_inserti64x2", "_mm512_mask_and_pd", "_mm512_mask_and_ps", "_mm512_mask_andnot_pd",
    "_mm512_mask_andnot_ps", "_mm512_mask_broadcast_f32x2", "_mm512_mask_broadcast_f32x8",
    "_mm512_mask_broadcast_f64x2", "_mm512_mask_broadcast_i32x2", "_mm512_mask_broadcast_i32x8",
    "_mm512_mask_broadcast_i64x2", "_mm512_mask_cvt_roundepi64_pd", "_mm512_mask_cvt_roundepi64_ps",
    "_mm512_mask_cvt_roundepu64_pd", "_mm512_mask_cvt_roundepu64_ps", "_mm512_mask_cvt_roundpd_epi64",
    "_mm512_mask_cvt_roundpd_epu64", "_mm512_mask_cvt_roundps_epi64", "_mm512_mask_cvt_roundps_epu64",
    "_mm512_mask_cvtepi64_pd", "_mm512_mask_cvtepi64_ps", "_mm512_mask_cvtepu64_pd",
    "_mm512_mask_cvtepu64_ps", "_mm512_mask_cvtpd_epi64", "_mm512_mask_cvtpd_epu64",
    "_mm512_mask_cvtps_epi64", "_mm512_mask_cvtps_epu64", "_mm512_mask_cvtt_roundpd_epi64",
    "_mm512_mask_cvtt_roundpd_epu64", "_mm512_mask_cvtt_roundps_epi64", "_mm512_mask_cvtt_roundps_epu64",
    "_mm512_mask_cvttpd_epi64", "_mm512_mask_cvttpd_epu64", "_mm512_mask_cvttps_epi64",
    "_mm512_mask_cvttps_epu64", "_mm512_mask_extractf32x8_ps", "_mm512_mask_extractf64x2_pd",
    "_mm512_mask_extracti32x8_epi32", "_mm512_mask_extracti64x2_epi64", "_mm512_mask_fpclass_pd_mask",
    "_mm512_mask_fpclass_ps_mask", "_mm512_mask_insertf32x8", "_mm512_mask_insertf64x2",
    "_mm512_mask_inserti32x8", "_mm512_mask_inserti64x2", "_mm512_mask_mullo_epi64", "_mm512_mask_or_pd",
    "_mm512_mask_or_ps", "_mm512_mask_range_pd", "_mm512_mask_range_ps", "_mm512_mask_range_round_pd",
    "_mm512_mask_range_round_ps", "_mm512_mask_reduce_pd", "_mm512_mask_reduce_ps",
    "_mm512_mask_reduce_round_pd", "_mm512_mask_reduce_round_ps", "_mm512_mask_xor_pd", "_mm512_mask_xor_ps",
    "_mm512_maskz_and_pd", "_mm512_maskz_and_ps", "_mm512_maskz_andnot_pd", "_mm512_maskz_andnot_ps",
    "_mm512_maskz_broadcast_f32x2", "_mm512_maskz_broadcast_f32x8", "_mm512_maskz_broadcast_f64x2",
    "_mm512_maskz_broadcast_i32x2", "_mm512_maskz_broadcast_i32x8", "_mm512_maskz_broadcast_i64x2",
    "_mm512_maskz_cvt_roundepi64_pd", "_mm512_maskz_cvt_roundepi64_ps", "_mm512_maskz_cvt_roundepu64_pd",
    "_mm512_maskz_cvt_roundepu64_ps", "_mm512_maskz_cvt_roundpd_epi64", "_mm512_maskz_cvt_roundpd_epu64",
    "_mm512_maskz_cvt_roundps_epi64", "_mm512_maskz_cvt_roundps_epu64", "_mm512_maskz_cvtepi64_pd",
    "_mm512_maskz_cvtepi64_ps", "_mm512_maskz_cvtepu64_pd", "_mm512_maskz_cvtepu64_ps",
    "_mm512_maskz_cvtpd_epi64", "_mm512_maskz_cvtpd_epu64", "_mm512_maskz_cvtps_epi64",
    "_mm512_maskz_cvtps_epu64", "_mm512_maskz_cvtt_roundpd_epi64", "_mm512_maskz_cvtt_roundpd_epu64",
    "_mm512_maskz_cvtt_roundps_epi64", "_mm512_maskz_cvtt_roundps_epu64", "_mm512_maskz_cvttpd_epi64",
    "_mm512_maskz_cvttpd_epu64", "_mm512_maskz_cvttps_epi64", "_mm512_maskz_cvttps_epu64",
    "_mm512_maskz_extractf32x8_ps", "_mm512_maskz_extractf64x2_pd", "_mm512_maskz_extracti32x8_epi32",
    "_mm512_maskz_extracti64x2_epi64", "_mm512_maskz_insertf32x8", "_mm512_maskz_insertf64x2",
    "_mm512_maskz_inserti32x8", "_mm512_maskz_inserti64x2", "_mm512_maskz_mullo_epi64", "_mm512_maskz_or_pd",
    "_mm512_maskz_or_ps", "_mm512_maskz_range_pd", "_mm512_maskz_range_ps", "_mm512_maskz_range_round_pd",
    "_mm512_maskz_range_round_ps", "_mm512_maskz_reduce_pd", "_mm512_maskz_reduce_ps",
    "_mm512_maskz_reduce_round_pd", "_mm512_maskz_reduce_round_ps", "_mm512_maskz_xor_pd",
    "_mm512_maskz_xor_ps", "_mm512_movepi32_mask", "_mm512_movepi64_mask", "_mm512_movm_epi32",
    "_mm512_movm_epi64", "_mm512_mullo_epi64", "_mm512_or_pd", "_mm512_or_ps", "_mm512_range_pd",
    "_mm512_range_ps", "_mm512_range_round_pd", "_mm512_range_round_ps", "_mm512_reduce_pd",
    "_mm512_reduce_ps", "_mm512_reduce_round_pd", "_mm512_reduce_round_ps", "_mm512_xor_pd", "_mm512_xor_ps",
    "_mm_fpclass_sd_mask", "_mm_fpclass_ss_mask", "_mm_mask_fpclass_sd_mask", "_mm_mask_fpclass_ss_mask",
    "_mm_mask_range_round_sd", "_mm_mask_range_round_ss", "_mm_mask_range_sd", "_mm_mask_range_ss",
    "_mm_mask_reduce_round_sd", "_mm_mask_reduce_round_ss", "_mm_mask_reduce_sd", "_mm_mask_reduce_ss",
    "_mm_maskz_range_round_sd", "_mm_maskz_range_round_ss", "_mm_maskz_range_sd", "_mm_maskz_range_ss",
    "_mm_maskz_reduce_round_sd", "_mm_maskz_reduce_round_ss", "_mm_maskz_reduce_sd", "_mm_maskz_reduce_ss",
    "_mm_range_round_sd", "_mm_range_round_ss", "_mm_range_sd", "_mm_range_ss", "_mm_reduce_round_sd",
    "_mm_reduce_round_ss", "_mm_reduce_sd", "_mm_reduce_ss", "_store_mask8", "_mm256_broadcast_f32x2",
    "_mm256_broadcast_f64x2", "_mm256_broadcast_i32x2", "_mm256_broadcast_i64x2", "_mm256_cvtepi64_pd",
    "_mm256_cvtepi64_ps", "_mm256_cvtepu64_pd", "_mm256_cvtepu64_ps", "_mm256_cvtpd_epi64",
    "_mm256_cvtpd_epu64", "_mm256_cvtps_epi64", "_mm256_cvtps_epu64", "_mm256_cvttpd_epi64",
    "_mm256_cvttpd_epu64", "_mm256_cvttps_epi64", "_mm256_cvttps_epu64", "_mm256_extractf64x2_pd",
    "_mm256_extracti64x2_epi64", "_mm256_fpclass_pd_mask", "_mm256_fpclass_ps_mask", "_mm256_insertf64x2",
    "_mm256_inserti64x2", "_mm256_mask_and_pd", "_mm256_mask_and_ps", "_mm256_mask_andnot_pd",
    "_mm256_mask_andnot_ps", "_mm256_mask_broadcast_f32x2", "_mm256_mask_broadcast_f64x2",
    "_mm256_mask_broadcast_i32x2", "_mm256_mask_broadcast_i64x2", "_mm256_mask_cvtepi64_pd",
    "_mm256_mask_cvtepi64_ps", "_mm256_mask_cvtepu64_pd", "_mm256_mask_cvtepu64_ps",
    "_mm256_mask_cvtpd_epi64", "_mm256_mask_cvtpd_epu64", "_mm256_mask_cvtps_epi64",
    "_mm256_mask_cvtps_epu64", "_mm256_mask_cvttpd_epi64", "_mm256_mask_cvttpd_epu64",
    "_mm256_mask_cvttps_epi64", "_mm256_mask_cvttps_epu64", "_mm256_mask_extractf64x2_pd",
    "_mm256_mask_extracti64x2_epi64", "_mm256_mask_fpclass_pd_mask", "_mm256_mask_fpclass_ps_mask",
    "_mm256_mask_insertf64x2", "_mm256_mask_inserti64x2", "_mm256_mask_mullo_epi64", "_mm256_mask_or_pd",
    "_mm256_mask_or_ps", "_mm256_mask_range_pd", "_mm256_mask_range_ps", "_mm256_mask_reduce_pd",
    "_mm256_mask_reduce_ps", "_mm256_mask_xor_pd", "_mm256_mask_xor_ps", "_mm256_maskz_and_pd",
    "_mm256_maskz_and_ps", "_mm256_maskz_andnot_pd", "_mm256_maskz_andnot_ps", "_mm256_maskz_broadcast_f32x2",
    "_mm256_maskz_broadcast_f64x2", "_mm256_maskz_broadcast_i32x2", "_mm256_maskz_broadcast_i64x2",
    "_mm256_maskz_cvtepi64_pd", "_mm256_maskz_cvtepi64_ps", "_mm256_maskz_cvtepu64_pd",
    "_mm256_maskz_cvtepu64_ps", "_mm256_maskz_cvtpd_epi64", "_mm256_maskz_cvtpd_epu64",
    "_mm256_maskz_cvtps_epi64", "_mm256_maskz_cvtps_epu64", "_mm256_maskz_cvttpd_epi64",
    "_mm256_maskz_cvttpd_epu64", "_mm256_maskz_cvttps_epi64", "_mm256_maskz_cvttps_epu64",
    "_mm256_maskz_extractf64x2_pd", "_mm256_maskz_extracti64x2_epi64", "_mm256_maskz_insertf64x2",
    "_mm256_maskz_inserti64x2", "_mm256_maskz_mullo_epi64", "_mm256_maskz_or_pd", "_mm256_maskz_or_ps",
    "_mm256_maskz_range_pd", "_mm256_maskz_range_ps", "_mm256_maskz_reduce_pd", "_mm256_maskz_reduce_ps",
    "_mm256_maskz_xor_pd", "_mm256_maskz_xor_ps", "_mm256_movepi32_mask", "_mm256_movepi64_mask",
    "_mm256_movm_epi32", "_mm256_movm_epi64", "_mm256_mullo_epi64", "_mm256_range_pd", "_mm256_range_ps",
    "_mm256_reduce_pd", "_mm256_reduce_ps", "_mm_broadcast_i32x2", "_mm_cvtepi64_pd", "_mm_cvtepi64_ps",
    "_mm_cvtepu64_pd", "_mm_cvtepu64_ps", "_mm_cvtpd_epi64", "_mm_cvtpd_epu64", "_mm_cvtps_epi64",
    "_mm_cvtps_epu64", "_mm_cvttpd_epi64", "_mm_cvttpd_epu64", "_mm_cvttps_epi64", "_mm_cvttps_epu64",
    "_mm_fpclass_pd_mask", "_mm_fpclass_ps_mask", "_mm_mask_and_pd", "_mm_mask_and_ps", "_mm_mask_andnot_pd",
    "_mm_mask_andnot_ps", "_mm_mask_broadcast_i32x2", "_mm_mask_cvtepi64_pd", "_mm_mask_cvtepi64_ps",
    "_mm_mask_cvtepu64_pd", "_mm_mask_cvtepu64_ps", "_mm_mask_cvtpd_epi64", "_mm_mask_cvtpd_epu64",
    "_mm_mask_cvtps_epi64", "_mm_mask_cvtps_epu64", "_mm_mask_cvttpd_epi64", "_mm_mask_cvttpd_epu64",
    "_mm_mask_cvttps_epi64", "_mm_mask_cvttps_epu64", "_mm_mask_fpclass_pd_mask", "_mm_mask_fpclass_ps_mask",
    "_mm_mask_mullo_epi64", "_mm_mask_or_pd", "_mm_mask_or_ps", "_mm_mask_range_pd", "_mm_mask_range_ps",
    "_mm_mask_reduce_pd", "_mm_mask_reduce_ps", "_mm_mask_xor_pd", "_mm_mask_xor_ps", "_mm_maskz_and_pd",
    "_mm_maskz_and_ps", "_mm_maskz_andnot_pd", "_mm_maskz_andnot_ps", "_mm_maskz_broadcast_i32x2",
    "_mm_maskz_cvtepi64_pd", "_mm_maskz_cvtepi64_ps", "_mm_maskz_cvtepu64_pd", "_mm_maskz_cvtepu64_ps",
    "_mm_maskz_cvtpd_epi64", "_mm_maskz_cvtpd_epu64", "_mm_maskz_cvtps_epi64", "_mm_maskz_cvtps_epu64",
    "_mm_maskz_cvttpd_epi64", "_mm_maskz_cvttpd_epu64", "_mm_maskz_cvttps_epi64", "_mm_maskz_cvttps_epu64",
    "_mm_maskz_mullo_epi64", "_mm_maskz_or_pd", "_mm_maskz_or_ps", "_mm_maskz_range_pd", "_mm_maskz_range_ps",
    "_mm_maskz_reduce_pd", "_mm_maskz_reduce_ps", "_mm_maskz_xor_pd", "_mm_maskz_xor_ps", "_mm_movepi32_mask",
    "_mm_movepi64_mask", "_mm_movm_epi32", "_mm_movm_epi64", "_mm_mullo_epi64", "_mm_range_pd",
    "_mm_range_ps", "_mm_reduce_pd", "_mm_reduce_ps", "_cvtmask16_u32", "_cvtu32_mask16", "_kand_mask16",
    "_kandn_mask16", "_knot_mask16", "_kor_mask16", "_kortest_mask16_u8", "_kortestc_mask16_u8",
    "_kortestz_mask16_u8", "_kshiftli_mask16", "_kshiftri_mask16", "_kunpackb_mask16", "_kxnor_mask16",
    "_kxor_mask16", "_load_mask16", "_mm512_abs_epi32", "_mm512_abs_epi64", "_mm512_abs_pd", "_mm512_abs_ps",
    "_mm512_add_epi32", "_mm512_add_epi64", "_mm512_add_pd", "_mm512_add_ps", "_mm512_add_round_pd",
    "_mm512_add_round_ps", "_mm512_alignr_epi32", "_mm512_alignr_epi64", "_mm512_and_epi32",
    "_mm512_and_epi64", "_mm512_and_si512", "_mm512_andnot_epi32", "_mm512_andnot_epi64",
    "_mm512_andnot_si512", "_mm512_broadcast_f32x4", "_mm512_broadcast_f64x4", "_mm512_broadcast_i32x4",
    "_mm512_broadcast_i64x4", "_mm512_broadcastd_epi32", "_mm512_broadcastq_epi64", "_mm512_broadcastsd_pd",
    "_mm512_broadcastss_ps", "_mm512_castpd128_pd512", "_mm512_castpd256_pd512", "_mm512_castpd512_pd128",
    "_mm512_castpd512_pd256", "_mm512_castpd_ps", "_mm512_castpd_si512", "_mm512_castps128_ps512",
    "_mm512_castps256_ps512", "_mm512_castps512_ps128", "_mm512_castps512_ps256", "_mm512_castps_pd",
    "_mm512_castps_si512", "_mm512_castsi128_si512", "_mm512_castsi256_si512", "_mm512_castsi512_pd",
    "_mm512_castsi512_ps", "_mm512_castsi512_si128", "_mm512_castsi512_si256", "_mm512_ceil_pd",
    "_mm512_ceil_ps", "_mm512_cmp_epi32_mask", "_mm512_cmp_epi64_mask", "_mm512_cmp_epu32_mask",
    "_mm512_cmp_epu64_mask", "_mm512_cmp_pd_mask", "_mm512_cmp_ps_mask", "_mm512_cmp_round_pd_mask",
    "_mm512_cmp_round_ps_mask", "_mm512_cmpeq_epi32_mask", "_mm512_cmpeq_epi64_mask",
    "_mm512_cmpeq_epu32_mask", "_mm512_cmpeq_epu64_mask", "_mm512_cmpeq_pd_mask", "_mm512_cmpeq_ps_mask",
    "_mm512_cmpge_epi32_mask", "_mm512_cmpge_epi64_mask", "_mm512_cmpge_epu32_mask",
    "_mm512_cmpge_epu64_mask", "_mm512_cmpgt_epi32_mask", "_mm512_cmpgt_epi64_mask",
    "_mm512_cmpgt_epu32_mask", "_mm512_cmpgt_epu64_mask", "_mm512_cmple_epi32_mask",
    "_mm512_cmple_epi64_mask", "_mm512_cmple_epu32_mask", "_mm512_cmple_epu64_mask", "_mm512_cmple_pd_mask",
    "_mm512_cmple_ps_mask", "_mm512_cmplt_epi32_mask", "_mm512_cmplt_epi64_mask", "_mm512_cmplt_epu32_mask",
    "_mm512_cmplt_epu64_mask", "_mm512_cmplt_pd_mask", "_mm512_cmplt_ps_mask", "_mm512_cmpneq_epi32_mask",
    "_mm512_cmpneq_epi64_mask", "_mm512_cmpneq_epu32_mask", "_mm512_cmpneq_epu64_mask",
    "_mm512_cmpneq_pd_mask", "_mm512_cmpneq_ps_mask", "_mm512_cmpnle_pd_mask", "_mm512_cmpnle_ps_mask",
    "_mm512_cmpnlt_pd_mask", "_mm512_cmpnlt_ps_mask", "_mm512_cmpord_pd_mask", "_mm512_cmpord_ps_mask",
    "_mm512_cmpunord_pd_mask", "_mm512_cmpunord_ps_mask", "_mm512_cvt_roundepi32_ps",
    "_mm512_cvt_roundepu32_ps", "_mm512_cvt_roundpd_epi32", "_mm512_cvt_roundpd_epu32",
    "_mm512_cvt_roundpd_ps", "_mm512_cvt_roundph_ps", "_mm512_cvt_roundps_epi32", "_mm512_cvt_roundps_epu32",
    "_mm512_cvt_roundps_pd", "_mm512_cvt_roundps_ph", "_mm512_cvtepi16_epi32", "_mm512_cvtepi16_epi64",
    "_mm512_cvtepi32_epi16", "_mm512_cvtepi32_epi64", "_mm512_cvtepi32_epi8", "_mm512_cvtepi32_pd",
    "_mm512_cvtepi32_ps", "_mm512_cvtepi32lo_pd", "_mm512_cvtepi64_epi16", "_mm512_cvtepi64_epi32",
    "_mm512_cvtepi64_epi8", "_mm512_cvtepi8_epi32", "_mm512_cvtepi8_epi64", "_mm512_cvtepu16_epi32",
    "_mm512_cvtepu16_epi64", "_mm512_cvtepu32_epi64", "_mm512_cvtepu32_pd", "_mm512_cvtepu32_ps",
    "_mm512_cvtepu32lo_pd", "_mm512_cvtepu8_epi32", "_mm512_cvtepu8_epi64", "_mm512_cvtpd_epi32",
    "_mm512_cvtpd_epu32", "_mm512_cvtpd_ps", "_mm512_cvtpd_pslo", "_mm512_cvtph_ps", "_mm512_cvtps_epi32",
    "_mm512_cvtps_epu32", "_mm512_cvtps_pd", "_mm512_cvtps_ph", "_mm512_cvtpslo_pd", "_mm512_cvtsd_f64",
    "_mm512_cvtsepi32_epi16", "_mm512_cvtsepi32_epi8", "_mm512_cvtsepi64_epi16", "_mm512_cvtsepi64_epi32",
    "_mm512_cvtsepi64_epi8", "_mm512_cvtsi512_si32", "_mm512_cvtss_f32", "_mm512_cvtt_roundpd_epi32",
    "_mm512_cvtt_roundpd_epu32", "_mm512_cvtt_roundps_epi32", "_mm512_cvtt_roundps_epu32",
    "_mm512_cvttpd_epi32", "_mm512_cvttpd_epu32", "_mm512_cvttps_epi32", "_mm512_cvttps_epu32",
    "_mm512_cvtusepi32_epi16", "_mm512_cvtusepi32_epi8", "_mm512_cvtusepi64_epi16", "_mm512_cvtusepi64_epi32",
    "_mm512_cvtusepi64_epi8", "_mm512_div_pd", "_mm512_div_ps", "_mm512_div_round_pd", "_mm512_div_round_ps",
    "_mm512_extractf32x4_ps", "_mm512_extractf64x4_pd", "_mm512_extracti32x4_epi32",
    "_mm512_extracti64x4_epi64", "_mm512_fixupimm_pd", "_mm512_fixupimm_ps", "_mm512_fixupimm_round_pd",
    "_mm512_fixupimm_round_ps", "_mm512_floor_pd", "_mm512_floor_ps", "_mm512_fmadd_pd", "_mm512_fmadd_ps",
    "_mm512_fmadd_round_pd", "_mm512_fmadd_round_ps", "_mm512_fmaddsub_pd", "_mm512_fmaddsub_ps",
    "_mm512_fmaddsub_round_pd", "_mm512_fmaddsub_round_ps", "_mm512_fmsub_pd", "_mm512_fmsub_ps",
    "_mm512_fmsub_round_pd", "_mm512_fmsub_round_ps", "_mm512_fmsubadd_pd", "_mm512_fmsubadd_ps",
    "_mm512_fmsubadd_round_pd", "_mm512_fmsubadd_round_ps", "_mm512_fnmadd_pd", "_mm512_fnmadd_ps",
    "_mm512_fnmadd_round_pd", "_mm512_fnmadd_round_ps", "_mm512_fnmsub_pd", "_mm512_fnmsub_ps",
    "_mm512_fnmsub_round_pd", "_mm512_fnmsub_round_ps", "_mm512_getexp_pd", "_mm512_getexp_ps",
    "_mm512_getexp_round_pd", "_mm512_getexp_round_ps", "_mm512_getmant_pd", "_mm512_getmant_ps",
    "_mm512_getmant_round_pd", "_mm512_getmant_round_ps", "_mm512_i32gather_epi32", "_mm512_i32gather_epi64",
    "_mm512_i32gather_pd", "_mm512_i32gather_ps", "_mm512_i32logather_epi64", "_mm512_i32logather_pd",
    "_mm512_i32loscatter_epi64", "_mm512_i32loscatter_pd", "_mm512_i32scatter_epi32",
    "_mm512_i32scatter_epi64", "_mm512_i32scatter_pd", "_mm512_i32scatter_ps", "_mm512_i64gather_epi32",
    "_mm512_i64gather_epi64", "_mm512_i64gather_pd", "_mm512_i64gather_ps", "_mm512_i64scatter_epi32",
    "_mm512_i64scatter_epi64", "_mm512_i64scatter_pd", "_mm512_i64scatter_ps", "_mm512_insertf32x4",
    "_mm512_insertf64x4", "_mm512_inserti32x4", "_mm512_inserti64x4", "_mm512_int2mask", "_mm512_kand",
    "_mm512_kandn", "_mm512_kmov", "_mm512_knot", "_mm512_kor", "_mm512_kortestc", "_mm512_kortestz",
    "_mm512_kunpackb", "_mm512_kxnor", "_mm512_kxor", "_mm512_load_epi32", "_mm512_load_epi64",
    "_mm512_load_pd", "_mm512_load_ps", "_mm512_load_si512", "_mm512_loadu_epi32", "_mm512_loadu_epi64",
    "_mm512_loadu_pd", "_mm512_loadu_ps", "_mm512_loadu_si512", "_mm512_mask2_permutex2var_epi32",
    "_mm512_mask2_permutex2var_epi64", "_mm512_mask2_permutex2var_pd", "_mm512_mask2_permutex2var_ps",
    "_mm512_mask2int", "_mm512_mask3_fmadd_pd", "_mm512_mask3_fmadd_ps", "_mm512_mask3_fmadd_round_pd",
    "_mm512_mask3_fmadd_round_ps", "_mm512_mask3_fmaddsub_pd", "_mm512_mask3_fmaddsub_ps",
    "_mm512_mask3_fmaddsub_round_pd", "_mm512_mask3_fmaddsub_round_ps", "_mm512_mask3_fmsub_pd",
    "_mm512_mask3_fmsub_ps", "_mm512_mask3_fmsub_round_pd", "_mm512_mask3_fmsub_round_ps",
    "_mm512_mask3_fmsubadd_pd", "_mm512_mask3_fmsubadd_ps", "_mm512_mask3_fmsubadd_round_pd",
    "_mm512_mask3_fmsubadd_round_ps", "_mm512_mask3_fnmadd_pd", "_mm512_mask3_fnmadd_ps",
    "_mm512_mask3_fnmadd_round_pd", "_mm512_mask3_fnmadd_round_ps", "_mm512_mask3_fnmsub_pd",
    "_mm512_mask3_fnmsub_ps", "_mm512_mask3_fnmsub_round_pd", "_mm512_mask3_fnmsub_round_ps",
    "_mm512_mask_abs_epi32", "_mm512_mask_abs_epi64", "_mm512_mask_abs_pd", "_mm512_mask_abs_ps",
    "_mm512_mask_add_epi32", "_mm512_mask_add_epi64", "_mm512_mask_add_pd", "_mm512_mask_add_ps",
    "_mm512_mask_add_round_pd", "_mm512_mask_add_round_ps", "_mm512_mask_alignr_epi32",
    "_mm512_mask_alignr_epi64", "_mm512_mask_and_epi32", "_mm512_mask_and_epi64", "_mm512_mask_andnot_epi32",
    "_mm512_mask_andnot_epi64", "_mm512_mask_blend_epi32", "_mm512_mask_blend_epi64", "_mm512_mask_blend_pd",
    "_mm512_mask_blend_ps", "_mm512_mask_broadcast_f32x4", "_mm512_mask_broadcast_f64x4",
    "_mm512_mask_broadcast_i32x4", "_mm512_mask_broadcast_i64x4", "_mm512_mask_broadcastd_epi32",
    "_mm512_mask_broadcastq_epi64", "_mm512_mask_broadcastsd_pd", "_mm512_mask_broadcastss_ps",
    "_mm512_mask_ceil_pd", "_mm512_mask_ceil_ps", "_mm512_mask_cmp_epi32_mask", "_mm512_mask_cmp_epi64_mask",
    "_mm512_mask_cmp_epu32_mask", "_mm512_mask_cmp_epu64_mask", "_mm512_mask_cmp_pd_mask",
    "_mm512_mask_cmp_ps_mask", "_mm512_mask_cmp_round_pd_mask", "_mm512_mask_cmp_round_ps_mask",
    "_mm512_mask_cmpeq_epi32_mask", "_mm512_mask_cmpeq_epi64_mask", "_mm512_mask_cmpeq_epu32_mask",
    "_mm512_mask_cmpeq_epu64_mask", "_mm512_mask_cmpeq_pd_mask", "_mm512_mask_cmpeq_ps_mask",
    "_mm512_mask_cmpge_epi32_mask", "_mm512_mask_cmpge_epi64_mask", "_mm512_mask_cmpge_epu32_mask",
    "_mm512_mask_cmpge_epu64_mask", "_mm512_mask_cmpgt_epi32_mask", "_mm512_mask_cmpgt_epi64_mask",
    "_mm512_mask_cmpgt_epu32_mask", "_mm512_mask_cmpgt_epu64_mask", "_mm512_mask_cmple_epi32_mask",
    "_mm512_mask_cmple_epi64_mask", "_mm512_mask_cmple_epu32_mask", "_mm512_mask_cmple_epu64_mask",
    "_mm512_mask_cmple_pd_mask", "_mm512_mask_cmple_ps_mask", "_mm512_mask_cmplt_epi32_mask",
    "_mm512_mask_cmplt_epi64_mask", "_mm512_mask_cmplt_epu32_mask", "_mm512_mask_cmplt_epu64_mask",
    "_mm512_mask_cmplt_pd_mask", "_mm512_mask_cmplt_ps_mask", "_mm512_mask_cmpneq_epi32_mask",
    "_mm512_mask_cmpneq_epi64_mask", "_mm512_mask_cmpneq_epu32_mask", "_mm512_mask_cmpneq_epu64_mask",
    "_mm512_mask_cmpneq_pd_mask", "_mm512_mask_cmpneq_ps_mask", "_mm512_mask_cmpnle_pd_mask",
    "_mm512_mask_cmpnle_ps_mask", "_mm512_mask_cmpnlt_pd_mask", "_mm512_mask_cmpnlt_ps_mask",
    "_mm512_mask_cmpord_pd_mask", "_mm512_mask_cmpord_ps_mask", "_mm512_mask_cmpunord_pd_mask",
    "_mm512_mask_cmpunord_ps_mask", "_mm512_mask_compress_epi32", "_mm512_mask_compress_epi64",
    "_mm512_mask_compress_pd", "_mm512_mask_compress_ps", "_mm512_mask_compressstoreu_epi32",
    "_mm512_mask_compressstoreu_epi64", "_mm512_mask_compressstoreu_pd", "_mm512_mask_compressstoreu_ps",
    "_mm512_mask_cvt_roundepi32_ps", "_mm512_mask_cvt_roundepu32_ps", "_mm512_mask_cvt_roundpd_epi32",
    "_mm512_mask_cvt_roundpd_epu32", "_mm512_mask_cvt_roundpd_ps", "_mm512_mask_cvt_roundph_ps",
    "_mm512_mask_cvt_roundps_epi32", "_mm512_mask_cvt_roundps_epu32", "_mm512_mask_cvt_roundps_pd",
    "_mm512_mask_cvt_roundps_ph", "_mm512_mask_cvtepi16_epi32", "_mm512_mask_cvtepi16_epi64",
    "_mm512_mask_cvtepi32_epi16", "_mm512_mask_cvtepi32_epi64", "_mm512_mask_cvtepi32_epi8",
    "_mm512_mask_cvtepi32_pd", "_mm512_mask_cvtepi32_ps", "_mm512_mask_cvtepi32_storeu_epi16",
    "_mm512_mask_cvtepi32_storeu_epi8", "_mm512_mask_cvtepi32lo_pd", "_mm512_mask_cvtepi64_epi16",
    "_mm512_mask_cvtepi64_epi32", "_mm512_mask_cvtepi64_epi8", "_mm512_mask_cvtepi64_storeu_epi16",
    "_mm512_mask_cvtepi64_storeu_epi32", "_mm512_mask_cvtepi64_storeu_epi8", "_mm512_mask_cvtepi8_epi32",
    "_mm512_mask_cvtepi8_epi64", "_mm512_mask_cvtepu16_epi32", "_mm512_mask_cvtepu16_epi64",
    "_mm512_mask_cvtepu32_epi64", "_mm512_mask_cvtepu32_pd", "_mm512_mask_cvtepu32_ps",
    "_mm512_mask_cvtepu32lo_pd", "_mm512_mask_cvtepu8_epi32", "_mm512_mask_cvtepu8_epi64",
    "_mm512_mask_cvtpd_epi32", "_mm512_mask_cvtpd_epu32", "_mm512_mask_cvtpd_ps", "_mm512_mask_cvtpd_pslo",
    "_mm512_mask_cvtph_ps", "_mm512_mask_cvtps_epi32", "_mm512_mask_cvtps_epu32", "_mm512_mask_cvtps_pd",
    "_mm512_mask_cvtps_ph", "_mm512_mask_cvtpslo_pd", "_mm512_mask_cvtsepi32_epi16",
    "_mm512_mask_cvtsepi32_epi8", "_mm512_mask_cvtsepi32_storeu_epi16", "_mm512_mask_cvtsepi32_storeu_epi8",
    "_mm512_mask_cvtsepi64_epi16", "_mm512_mask_cvtsepi64_epi32", "_mm512_mask_cvtsepi64_epi8",
    "_mm512_mask_cvtsepi64_storeu_epi16", "_mm512_mask_cvtsepi64_storeu_epi32",
    "_mm512_mask_cvtsepi64_storeu_epi8", "_mm512_mask_cvtt_roundpd_epi32", "_mm512_mask_cvtt_roundpd_epu32",
    "_mm512_mask_cvtt_roundps_epi32", "_mm512_mask_cvtt_roundps_epu32", "_mm512_mask_cvttpd_epi32",
    "_mm512_mask_cvttpd_epu32", "_mm512_mask_cvttps_epi32", "_mm512_mask_cvttps_epu32",
    "_mm512_mask_cvtusepi32_epi16", "_mm512_mask_cvtusepi32_epi8", "_mm512_mask_cvtusepi32_storeu_epi16",
    "_mm512_mask_cvtusepi32_storeu_epi8", "_mm512_mask_cvtusepi64_epi16", "_mm512_mask_cvtusepi64_epi32",
    "_mm512_mask_cvtusepi64_epi8", "_mm512_mask_cvtusepi64_storeu_epi16",
    "_mm512_mask_cvtusepi64_storeu_epi32", "_mm512_mask_cvtusepi64_storeu_epi8", "_mm512_mask_div_pd",
    "_mm512_mask_div_ps", "_mm512_mask_div_round_pd", "_mm512_mask_div_round_ps", "_mm512_mask_expand_epi32",
    "_mm512_mask_expand_epi64", "_mm512_mask_expand_pd", "_mm512_mask_expand_ps",
    "_mm512_mask_expandloadu_epi32", "_mm512_mask_expandloadu_epi64", "_mm512_mask_expandloadu_pd",
    "_mm512_mask_expandloadu_ps", "_mm512_mask_extractf32x4_ps", "_mm512_mask_extractf64x4_pd",
    "_mm512_mask_extracti32x4_epi32", "_mm512_mask_extracti64x4_epi64", "_mm512_mask_fixupimm_pd",
    "_mm512_mask_fixupimm_ps", "_mm512_mask_fixupimm_round_pd", "_mm512_mask_fixupimm_round_ps",
    "_mm512_mask_floor_pd", "_mm512_mask_floor_ps", "_mm512_mask_fmadd_pd", "_mm512_mask_fmadd_ps",
    "_mm512_mask_fmadd_round_pd", "_mm512_mask_fmadd_round_ps", "_mm512_mask_fmaddsub_pd",
    "_mm512_mask_fmaddsub_ps", "_mm512_mask_fmaddsub_round_pd", "_mm512_mask_fmaddsub_round_ps",
    "_mm512_mask_fmsub_pd", "_mm512_mask_fmsub_ps", "_mm512_mask_fmsub_round_pd",
    "_mm512_mask_fmsub_round_ps", "_mm512_mask_fmsubadd_pd", "_mm512_mask_fmsubadd_ps",
    "_mm512_mask_fmsubadd_round_pd", "_mm512_mask_fmsubadd_round_ps", "_mm512_mask_fnmadd_pd",
    "_mm512_mask_fnmadd_ps", "_mm512_mask_fnmadd_round_pd", "_mm512_mask_fnmadd_round_ps",
    "_mm512_mask_fnmsub_pd", "_mm512_mask_fnmsub_ps", "_mm512_mask_fnmsub_round_pd",
    "_mm512_mask_fnmsub_round_ps", "_mm512_mask_getexp_pd", "_mm512_mask_getexp_ps",
    "_mm512_mask_getexp_round_pd", "_mm512_mask_getexp_round_ps", "_mm512_mask_getmant_pd",
    "_mm512_mask_getmant_ps", "_mm512_mask_getmant_round_pd", "_mm512_mask_getmant_round_ps",
    "_mm512_mask_i32gather_epi32", "_mm512_mask_i32gather_epi64", "_mm512_mask_i32gather_pd",
    "_mm512_mask_i32gather_ps", "_mm512_mask_i32logather_epi64", "_mm512_mask_i32logather_pd",
    "_mm512_mask_i32loscatter_epi64", "_mm512_mask_i32loscatter_pd", "_mm512_mask_i32scatter_epi32",
    "_mm512_mask_i32scatter_epi64", "_mm512_mask_i32scatter_pd", "_mm512_mask_i32scatter_ps",
    "_mm512_mask_i64gather_epi32", "_mm512_mask_i64gather_epi64", "_mm512_mask_i64gather_pd",
    "_mm512_mask_i64gather_ps", "_mm512_mask_i64scatter_epi32", "_mm512_mask_i64scatter_epi64",
    "_mm512_mask_i64scatter_pd", "_mm512_mask_i64scatter_ps", "_mm512_mask_insertf32x4",
    "_mm512_mask_insertf64x4", "_mm512_mask_inserti32x4", "_mm512_mask_inserti64x4", "_mm512_mask_load_epi32",
    "_mm512_mask_load_epi64", "_mm512_mask_load_pd", "_mm512_mask_load_ps", "_mm512_mask_loadu_epi32",
    "_mm512_mask_loadu_epi64", "_mm512_mask_loadu_pd", "_mm512_mask_loadu_ps", "_mm512_mask_max_epi32",
    "_mm512_mask_max_epi64", "_mm512_mask_max_epu32", "_mm512_mask_max_epu64", "_mm512_mask_max_pd",
    "_mm512_mask_max_ps", "_mm512_mask_max_round_pd", "_mm512_mask_max_round_ps", "_mm512_mask_min_epi32",
    "_mm512_mask_min_epi64", "_mm512_mask_min_epu32", "_mm512_mask_min_epu64", "_mm512_mask_min_pd",
    "_mm512_mask_min_ps", "_mm512_mask_min_round_pd", "_mm512_mask_min_round_ps", "_mm512_mask_mov_epi32",
    "_mm512_mask_mov_epi64", "_mm512_mask_mov_pd", "_mm512_mask_mov_ps", "_mm512_mask_movedup_pd",
    "_mm512_mask_movehdup_ps", "_mm512_mask_moveldup_ps", "_mm512_mask_mul_epi32", "_mm512_mask_mul_epu32",
    "_mm512_mask_mul_pd", "_mm512_mask_mul_ps", "_mm512_mask_mul_round_pd", "_mm512_mask_mul_round_ps",
    "_mm512_mask_mullo_epi32", "_mm512_mask_mullox_epi64", "_mm512_mask_or_epi32", "_mm512_mask_or_epi64",
    "_mm512_mask_permute_pd", "_mm512_mask_permute_ps", "_mm512_mask_permutevar_epi32",
    "_mm512_mask_permutevar_pd", "_mm512_mask_permutevar_ps", "_mm512_mask_permutex2var_epi32",
    "_mm512_mask_permutex2var_epi64", "_mm512_mask_permutex2var_pd", "_mm512_mask_permutex2var_ps",
    "_mm512_mask_permutex_epi64", "_mm512_mask_permutex_pd", "_mm512_mask_permutexvar_epi32",
    "_mm512_mask_permutexvar_epi64", "_mm512_mask_permutexvar_pd", "_mm512_mask_permutexvar_ps",
    "_mm512_mask_rcp14_pd", "_mm512_mask_rcp14_ps", "_mm512_mask_reduce_add_epi32",
    "_mm512_mask_reduce_add_epi64", "_mm512_mask_reduce_add_pd", "_mm512_mask_reduce_add_ps",
    "_mm512_mask_reduce_and_epi32", "_mm512_mask_reduce_and_epi64", "_mm512_mask_reduce_max_epi32",
    "_mm512_mask_reduce_max_epi64", "_mm512_mask_reduce_max_epu32", "_mm512_mask_reduce_max_epu64",
    "_mm512_mask_reduce_max_pd", "_mm512_mask_reduce_max_ps", "_mm512_mask_reduce_min_epi32",
    "_mm512_mask_reduce_min_epi64", "_mm512_mask_reduce_min_epu32", "_mm512_mask_reduce_min_epu64",
    "_mm512_mask_reduce_min_pd", "_mm512_mask_reduce_min_ps", "_mm512_mask_reduce_mul_epi32",
    "_mm512_mask_reduce_mul_epi64", "_mm512_mask_reduce_mul_pd", "_mm512_mask_reduce_mul_ps",
    "_mm512_mask_reduce_or_epi32", "_mm512_mask_reduce_or_epi64", "_mm512_mask_rol_epi32",
    "_mm512_mask_rol_epi64", "_mm512_mask_rolv_epi32", "_mm512_mask_rolv_epi64", "_mm512_mask_ror_epi32",
    "_mm512_mask_ror_epi64", "_mm512_mask_rorv_epi32", "_mm512_mask_rorv_epi64", "_mm512_mask_roundscale_pd",
    "_mm512_mask_roundscale_ps", "_mm512_mask_roundscale_round_pd", "_mm512_mask_roundscale_round_ps",
    "_mm512_mask_rsqrt14_pd", "_mm512_mask_rsqrt14_ps", "_mm512_mask_scalef_pd", "_mm512_mask_scalef_ps",
    "_mm512_mask_scalef_round_pd", "_mm512_mask_scalef_round_ps", "_mm512_mask_set1_epi32",
    "_mm512_mask_set1_epi64", "_mm512_mask_shuffle_epi32", "_mm512_mask_shuffle_f32x4",
    "_mm512_mask_shuffle_f64x2", "_mm512_mask_shuffle_i32x4", "_mm512_mask_shuffle_i64x2",
    "_mm512_mask_shuffle_pd", "_mm512_mask_shuffle_ps", "_mm512_mask_sll_epi32", "_mm512_mask_sll_epi64",
    "_mm512_mask_slli_epi32", "_mm512_mask_slli_epi64", "_mm512_mask_sllv_epi32", "_mm512_mask_sllv_epi64",
    "_mm512_mask_sqrt_pd", "_mm512_mask_sqrt_ps", "_mm512_mask_sqrt_round_pd", "_mm512_mask_sqrt_round_ps",
    "_mm512_mask_sra_epi32", "_mm512_mask_sra_epi64", "_mm512_mask_srai_epi32", "_mm512_mask_srai_epi64",
    "_mm512_mask_srav_epi32", "_mm512_mask_srav_epi64", "_mm512_mask_srl_epi32", "_mm512_mask_srl_epi64",
    "_mm512_mask_srli_epi32", "_mm512_mask_srli_epi64", "_mm512_mask_srlv_epi32", "_mm512_mask_srlv_epi64",
    "_mm512_mask_store_epi32", "_mm512_mask_store_epi64", "_mm512_mask_store_pd", "_mm512_mask_store_ps",
    "_mm512_mask_storeu_epi32", "_mm512_mask_storeu_epi64", "_mm512_mask_storeu_pd", "_mm512_mask_storeu_ps",
    "_mm512_mask_sub_epi32", "_mm512_mask_sub_epi64", "_mm512_mask_sub_pd", "_mm512_mask_sub_ps",
    "_mm512_mask_sub_round_pd", "_mm512_mask_sub_round_ps", "_mm512_mask_ternarylogic_epi32",
    "_mm512_mask_ternarylogic_epi64", "_mm512_mask_test_epi32_mask", "_mm512_mask_test_epi64_mask",
    "_mm512_mask_testn_epi32_mask", "_mm512_mask_testn_epi64_mask", "_mm512_mask_unpackhi_epi32",
    "_mm512_mask_unpackhi_epi64", "_mm512_mask_unpackhi_pd", "_mm512_mask_unpackhi_ps",
    "_mm512_mask_unpacklo_epi32", "_mm512_mask_unpacklo_epi64", "_mm512_mask_unpacklo_pd",
    "_mm512_mask_unpacklo_ps", "_mm512_mask_xor_epi32", "_mm512_mask_xor_epi64", "_mm512_maskz_abs_epi32",
    "_mm512_maskz_abs_epi64", "_mm512_maskz_add_epi32", "_mm512_maskz_add_epi64", "_mm512_maskz_add_pd",
    "_mm512_maskz_add_ps", "_mm512_maskz_add_round_pd", "_mm512_maskz_add_round_ps",
    "_mm512_maskz_alignr_epi32", "_mm512_maskz_alignr_epi64", "_mm512_maskz_and_epi32",
    "_mm512_maskz_and_epi64", "_mm512_maskz_andnot_epi32", "_mm512_maskz_andnot_epi64",
    "_mm512_maskz_broadcast_f32x4", "_mm512_maskz_broadcast_f64x4", "_mm512_maskz_broadcast_i32x4",
    "_mm512_maskz_broadcast_i64x4", "_mm512_maskz_broadcastd_epi32", "_mm512_maskz_broadcastq_epi64",
    "_mm512_maskz_broadcastsd_pd", "_mm512_maskz_broadcastss_ps", "_mm512_maskz_compress_epi32",
    "_mm512_maskz_compress_epi64", "_mm512_maskz_compress_pd", "_mm512_maskz_compress_ps",
    "_mm512_maskz_cvt_roundepi32_ps", "_mm512_maskz_cvt_roundepu32_ps", "_mm512_maskz_cvt_roundpd_epi32",
    "_mm512_maskz_cvt_roundpd_epu32", "_mm512_maskz_cvt_roundpd_ps", "_mm512_maskz_cvt_roundph_ps",
    "_mm512_maskz_cvt_roundps_epi32", "_mm512_maskz_cvt_roundps_epu32", "_mm512_maskz_cvt_roundps_pd",
    "_mm512_maskz_cvt_roundps_ph", "_mm512_maskz_cvtepi16_epi32", "_mm512_maskz_cvtepi16_epi64",
    "_mm512_maskz_cvtepi32_epi16", "_mm512_maskz_cvtepi32_epi64", "_mm512_maskz_cvtepi32_epi8",
    "_mm512_maskz_cvtepi32_pd", "_mm512_maskz_cvtepi32_ps", "_mm512_maskz_cvtepi64_epi16",
    "_mm512_maskz_cvtepi64_epi32", "_mm512_maskz_cvtepi64_epi8", "_mm512_maskz_cvtepi8_epi32",
    "_mm512_maskz_cvtepi8_epi64", "_mm512_maskz_cvtepu16_epi32", "_mm512_maskz_cvtepu16_epi64",
    "_mm512_maskz_cvtepu32_epi64", "_mm512_maskz_cvtepu32_pd", "_mm512_maskz_cvtepu32_ps",
    "_mm512_maskz_cvtepu8_epi32", "_mm512_maskz_cvtepu8_epi64", "_mm512_maskz_cvtpd_epi32",
    "_mm512_maskz_cvtpd_epu32", "_mm512_maskz_cvtpd_ps", "_mm512_maskz_cvtph_ps", "_mm512_maskz_cvtps_epi32",
    "_mm512_maskz_cvtps_epu32", "_mm512_maskz_cvtps_pd", "_mm512_maskz_cvtps_ph",
    "_mm512_maskz_cvtsepi32_epi16", "_mm512_maskz_cvtsepi32_epi8", "_mm512_maskz_cvtsepi64_epi16",
    "_mm512_maskz_cvtsepi64_epi32", "_mm512_maskz_cvtsepi64_epi8", "_mm512_maskz_cvtt_roundpd_epi32",
    "_mm512_maskz_cvtt_roundpd_epu32", "_mm512_maskz_cvtt_roundps_epi32", "_mm512_maskz_cvtt_roundps_epu32",
    "_mm512_maskz_cvttpd_epi32", "_mm512_maskz_cvttpd_epu32", "_mm512_maskz_cvttps_epi32",
    "_mm512_maskz_cvttps_epu32", "_mm512_maskz_cvtusepi32_epi16", "_mm512_maskz_cvtusepi32_epi8",
    "_mm512_maskz_cvtusepi64_epi16", "_mm512_maskz_cvtusepi64_epi32", "_mm512_maskz_cvtusepi64_epi8",
    "_mm512_maskz_div_pd", "_mm512_maskz_div_ps", "_mm512_maskz_div_round_pd", "_mm512_maskz_div_round_ps",
    "_mm512_maskz_expand_epi32", "_mm512_maskz_expand_epi64", "_mm512_maskz_expand_pd",
    "_mm512_maskz_expand_ps", "_mm512_maskz_expandloadu_epi32", "_mm512_maskz_expandloadu_epi64",
    "_mm512_maskz_expandloadu_pd", "_mm512_maskz_expandloadu_ps", "_mm512_maskz_extractf32x4_ps",
    "_mm512_maskz_extractf64x4_pd", "_mm512_maskz_extracti32x4_epi32", "_mm512_maskz_extracti64x4_epi64",
    "_mm512_maskz_fixupimm_pd", "_mm512_maskz_fixupimm_ps", "_mm512_maskz_fixupimm_round_pd",
    "_mm512_maskz_fixupimm_round_ps", "_mm512_maskz_fmadd_pd", "_mm512_maskz_fmadd_ps",
    "_mm512_maskz_fmadd_round_pd", "_mm512_maskz_fmadd_round_ps", "_mm512_maskz_fmaddsub_pd",
    "_mm512_maskz_fmaddsub_ps", "_mm512_maskz_fmaddsub_round_pd", "_mm512_maskz_fmaddsub_round_ps",
    "_mm512_maskz_fmsub_pd", "_mm512_maskz_fmsub_ps", "_mm512_maskz_fmsub_round_pd",
    "_mm512_maskz_fmsub_round_ps", "_mm512_maskz_fmsubadd_pd", "_mm512_maskz_fmsubadd_ps",
    "_mm512_maskz_fmsubadd_round_pd", "_mm512_maskz_fmsubadd_round_ps", "_mm512_maskz_fnmadd_pd",
    "_mm512_maskz_fnmadd_ps", "_mm512_maskz_fnmadd_round_pd", "_mm512_maskz_fnmadd_round_ps",
    "_mm512_maskz_fnmsub_pd", "_mm512_maskz_fnmsub_ps", "_mm512_maskz_fnmsub_round_pd",
    "_mm512_maskz_fnmsub_round_ps", "_mm512_maskz_getexp_pd", "_mm512_maskz_getexp_ps",
    "_mm512_maskz_getexp_round_pd", "_mm512_maskz_getexp_round_ps", "_mm512_maskz_getmant_pd",
    "_mm512_maskz_getmant_ps", "_mm512_maskz_getmant_round_pd", "_mm512_maskz_getmant_round_ps",
    "_mm512_maskz_insertf32x4", "_mm512_maskz_insertf64x4", "_mm512_maskz_inserti32x4",
    "_mm512_maskz_inserti64x4", "_mm512_maskz_load_epi32", "_mm512_maskz_load_epi64", "_mm512_maskz_load_pd",
    "_mm512_maskz_load_ps", "_mm512_maskz_loadu_epi32", "_mm512_maskz_loadu_epi64", "_mm512_maskz_loadu_pd",
    "_mm512_maskz_loadu_ps", "_mm512_maskz_max_epi32", "_mm512_maskz_max_epi64", "_mm512_maskz_max_epu32",
    "_mm512_maskz_max_epu64", "_mm512_maskz_max_pd", "_mm512_maskz_max_ps", "_mm512_maskz_max_round_pd",
    "_mm512_maskz_max_round_ps", "_mm512_maskz_min_epi32", "_mm512_maskz_min_epi64", "_mm512_maskz_min_epu32",
    "_mm512_maskz_min_epu64", "_mm512_maskz_min_pd", "_mm512_maskz_min_ps", "_mm512_maskz_min_round_pd",
    "_mm512_maskz_min_round_ps", "_mm512_maskz_mov_epi32", "_mm512_maskz_mov_epi64", "_mm512_maskz_mov_pd",
    "_mm512_maskz_mov_ps", "_mm512_maskz_movedup_pd", "_mm512_maskz_movehdup_ps", "_mm512_maskz_moveldup_ps",
    "_mm512_maskz_mul_epi32", "_mm512_maskz_mul_epu32", "_mm512_maskz_mul_pd", "_mm512_maskz_mul_ps",
    "_mm512_maskz_mul_round_pd", "_mm512_maskz_mul_round_ps", "_mm512_maskz_mullo_epi32",
    "_mm512_maskz_or_epi32", "_mm512_maskz_or_epi64", "_mm512_maskz_permute_pd", "_mm512_maskz_permute_ps",
    "_mm512_maskz_permutevar_pd", "_mm512_maskz_permutevar_ps", "_mm512_maskz_permutex2var_epi32",
    "_mm512_maskz_permutex2var_epi64", "_mm512_maskz_permutex2var_pd", "_mm512_maskz_permutex2var_ps",
    "_mm512_maskz_permutex_epi64", "_mm512_maskz_permutex_pd", "_mm512_maskz_permutexvar_epi32",
    "_mm512_maskz_permutexvar_epi64", "_mm512_maskz_permutexvar_pd", "_mm512_maskz_permutexvar_ps",
    "_mm512_maskz_rcp14_pd", "_mm512_maskz_rcp14_ps", "_mm512_maskz_rol_epi32", "_mm512_maskz_rol_epi64",
    "_mm512_maskz_rolv_epi32", "_mm512_maskz_rolv_epi64", "_mm512_maskz_ror_epi32", "_mm512_maskz_ror_epi64",
    "_mm512_maskz_rorv_epi32", "_mm512_maskz_rorv_epi64", "_mm512_maskz_roundscale_pd",
    "_mm512_maskz_roundscale_ps", "_mm512_maskz_roundscale_round_pd", "_mm512_maskz_roundscale_round_ps",
    "_mm512_maskz_rsqrt14_pd", "_mm512_maskz_rsqrt14_ps", "_mm512_maskz_scalef_pd", "_mm512_maskz_scalef_ps",
    "_mm512_maskz_scalef_round_pd", "_mm512_maskz_scalef_round_ps", "_mm512_maskz_set1_epi32",
    "_mm512_maskz_set1_epi64", "_mm512_maskz_shuffle_epi32", "_mm512_maskz_shuffle_f32x4",
    "_mm512_maskz_shuffle_f64x2", "_mm512_maskz_shuffle_i32x4", "_mm512_maskz_shuffle_i64x2",
    "_mm512_maskz_shuffle_pd", "_mm512_maskz_shuffle_ps", "_mm512_maskz_sll_epi32", "_mm512_maskz_sll_epi64",
    "_mm512_maskz_slli_epi32", "_mm512_maskz_slli_epi64", "_mm512_maskz_sllv_epi32",
    "_mm512_maskz_sllv_epi64", "_mm512_maskz_sqrt_pd", "_mm512_maskz_sqrt_ps", "_mm512_maskz_sqrt_round_pd",
    "_mm512_maskz_sqrt_round_ps", "_mm512_maskz_sra_epi32", "_mm512_maskz_sra_epi64",
    "_mm512_maskz_srai_epi32", "_mm512_maskz_srai_epi64", "_mm512_maskz_srav_epi32",
    "_mm512_maskz_srav_epi64", "_mm512_maskz_srl_epi32", "_mm512_maskz_srl_epi64", "_mm512_maskz_srli_epi32",
    "_mm512_maskz_srli_epi64", "_mm512_maskz_srlv_epi32", "_mm512_maskz_srlv_epi64", "_mm512_maskz_sub_epi32",
    "_mm512_maskz_sub_epi64", "_mm512_maskz_sub_pd", "_mm512_maskz_sub_ps", "_mm512_maskz_sub_round_pd",
    "_mm512_maskz_sub_round_ps", "_mm512_maskz_ternarylogic_epi32", "_mm512_maskz_ternarylogic_epi64",
    "_mm512_maskz_unpackhi_epi32", "_mm512_maskz_unpackhi_epi64", "_mm512_maskz_unpackhi_pd",
    "_mm512_maskz_unpackhi_ps", "_mm512_maskz_unpacklo_epi32", "_mm512_maskz_unpacklo_epi64",
    "_mm512_maskz_unpacklo_pd", "_mm512_maskz_unpacklo_ps", "_mm512_maskz_xor_epi32",
    "_mm512_maskz_xor_epi64", "_mm512_max_epi32", "_mm512_max_epi64", "_mm512_max_epu32", "_mm512_max_epu64",
    "_mm512_max_pd", "_mm512_max_ps", "_mm512_max_round_pd", "_mm512_max_round_ps", "_mm512_min_epi32",
    "_mm512_min_epi64", "_mm512_min_epu32", "_mm512_min_epu64", "_mm512_min_pd", "_mm512_min_ps",
    "_mm512_min_round_pd", "_mm512_min_round_ps", "_mm512_movedup_pd", "_mm512_movehdup_ps",
    "_mm512_moveldup_ps", "_mm512_mul_epi32", "_mm512_mul_epu32", "_mm512_mul_pd", "_mm512_mul_ps",
    "_mm512_mul_round_pd", "_mm512_mul_round_ps", "_mm512_mullo_epi32", "_mm512_mullox_epi64",
    "_mm512_or_epi32", "_mm512_or_epi64", "_mm512_or_si512", "_mm512_permute_pd", "_mm512_permute_ps",
    "_mm512_permutevar_epi32", "_mm512_permutevar_pd", "_mm512_permutevar_ps", "_mm512_permutex2var_epi32",
    "_mm512_permutex2var_epi64", "_mm512_permutex2var_pd", "_mm512_permutex2var_ps", "_mm512_permutex_epi64",
    "_mm512_permutex_pd", "_mm512_permutexvar_epi32", "_mm512_permutexvar_epi64", "_mm512_permutexvar_pd",
    "_mm512_permutexvar_ps", "_mm512_rcp14_pd", "_mm512_rcp14_ps", "_mm512_reduce_add_epi32",
    "_mm512_reduce_add_epi64", "_mm512_reduce_add_pd", "_mm512_reduce_add_ps", "_mm512_reduce_and_epi32",
    "_mm512_reduce_and_epi64", "_mm512_reduce_max_epi32", "_mm512_reduce_max_epi64",
    "_mm512_reduce_max_epu32", "_mm512_reduce_max_epu64", "_mm512_reduce_max_pd", "_mm512_reduce_max_ps",
    "_mm512_reduce_min_epi32", "_mm512_reduce_min_epi64", "_mm512_reduce_min_epu32",
    "_mm512_reduce_min_epu64", "_mm512_reduce_min_pd", "_mm512_reduce_min_ps", "_mm512_reduce_mul_epi32",
    "_mm512_reduce_mul_epi64", "_mm512_reduce_mul_pd", "_mm512_reduce_mul_ps", "_mm512_reduce_or_epi32",
    "_mm512_reduce_or_epi64", "_mm512_rol_epi32", "_mm512_rol_epi64", "_mm512_rolv_epi32",
    "_mm512_rolv_epi64", "_mm512_ror_epi32", "_mm512_ror_epi64", "_mm512_rorv_epi32", "_mm512_rorv_epi64",
    "_mm512_roundscale_pd", "_mm512_roundscale_ps", "_mm512_roundscale_round_pd",
    "_mm512_roundscale_round_ps", "_mm512_rsqrt14_pd", "_mm512_rsqrt14_ps", "_mm512_scalef_pd",
    "_mm512_scalef_ps", "_mm512_scalef_round_pd", "_mm512_scalef_round_ps", "_mm512_set1_epi16",
    "_mm512_set1_epi32", "_mm512_set1_epi64", "_mm512_set1_epi8", "_mm512_set1_pd", "_mm512_set1_ps",
    "_mm512_set4_epi32", "_mm512_set4_epi64", "_mm512_set4_pd", "_mm512_set4_ps", "_mm512_set_epi16",
    "_mm512_set_epi32", "_mm512_set_epi64", "_mm512_set_epi8", "_mm512_set_pd", "_mm512_set_ps",
    "_mm512_setr4_epi32", "_mm512_setr4_epi64", "_mm512_setr4_pd", "_mm512_setr4_ps", "_mm512_setr_epi32",
    "_mm512_setr_epi64", "_mm512_setr_pd", "_mm512_setr_ps", "_mm512_setzero", "_mm512_setzero_epi32",
    "_mm512_setzero_pd", "_mm512_setzero_ps", "_mm512_setzero_si512", "_mm512_shuffle_epi32",
    "_mm512_shuffle_f32x4", "_mm512_shuffle_f64x2", "_mm512_shuffle_i32x4", "_mm512_shuffle_i64x2",
    "_mm512_shuffle_pd", "_mm512_shuffle_ps", "_mm512_sll_epi32", "_mm512_sll_epi64", "_mm512_slli_epi32",
    "_mm512_slli_epi64", "_mm512_sllv_epi32", "_mm512_sllv_epi64", "_mm512_sqrt_pd", "_mm512_sqrt_ps",
    "_mm512_sqrt_round_pd", "_mm512_sqrt_round_ps", "_mm512_sra_epi32", "_mm512_sra_epi64",
    "_mm512_srai_epi32", "_mm512_srai_epi64", "_mm512_srav_epi32", "_mm512_srav_epi64", "_mm512_srl_epi32",
    "_mm512_srl_epi64", "_mm512_srli_epi32", "_mm512_srli_epi64", "_mm512_srlv_epi32", "_mm512_srlv_epi64",
    "_mm512_store_epi32", "_mm512_store_epi64", "_mm512_store_pd", "_mm512_store_ps", "_mm512_store_si512",
    "_mm512_storeu_epi32", "_mm512_storeu_epi64", "_mm512_storeu_pd", "_mm512_storeu_ps",
    "_mm512_storeu_si512", "_mm512_stream_load_si512", "_mm512_stream_pd", "_mm512_stream_ps",
    "_mm512_stream_si512", "_mm512_sub_epi32", "_mm512_sub_epi64", "_mm512_sub_pd", "_mm512_sub_ps",
    "_mm512_sub_round_pd", "_mm512_sub_round_ps", "_mm512_ternarylogic_epi32", "_mm512_ternarylogic_epi64",
    "_mm512_test_epi32_mask", "_mm512_test_epi64_mask", "_mm512_testn_epi32_mask", "_mm512_testn_epi64_mask",
    "_mm512_undefined", "_mm512_undefined_epi32", "_mm512_undefined_pd", "_mm512_undefined_ps",
    "_mm512_unpackhi_epi32", "_mm512_unpackhi_epi64", "_mm512_unpackhi_pd", "_mm512_unpackhi_ps",
    "_mm512_unpacklo_epi32", "_mm512_unpacklo_epi64", "_mm512_unpacklo_pd", "_mm512_unpacklo_ps",
    "_mm512_xor_epi32", "_mm512_xor_epi64", "_mm512_xor_si512", "_mm512_zextpd128_pd512",
    "_mm512_zextpd256_pd512", "_mm512_zextps128_ps512", "_mm512_zextps256_ps512", "_mm512_zextsi128_si512",
    "_mm512_zextsi256_si512", "_mm_add_round_sd", "_mm_add_round_ss", "_mm_cmp_round_sd_mask",
    "_mm_cmp_round_ss_mask", "_mm_cmp_sd_mask", "_mm_cmp_ss_mask", "_mm_comi_round_sd", "_mm_comi_round_ss",
    "_mm_cvt_roundi32_ss", "_mm_cvt_roundi64_sd", "_mm_cvt_roundi64_ss", "_mm_cvt_roundsd_i32",
    "_mm_cvt_roundsd_i64", "_mm_cvt_roundsd_si32", "_mm_cvt_roundsd_si64", "_mm_cvt_roundsd_ss",
    "_mm_cvt_roundsd_u32", "_mm_cvt_roundsd_u64", "_mm_cvt_roundsi32_ss", "_mm_cvt_roundsi64_sd",
    "_mm_cvt_roundsi64_ss", "_mm_cvt_roundss_i32", "_mm_cvt_roundss_i64", "_mm_cvt_roundss_sd",
    "_mm_cvt_roundss_si32", "_mm_cvt_roundss_si64", "_mm_cvt_roundss_u32", "_mm_cvt_roundss_u64",
    "_mm_cvt_roundu32_ss", "_mm_cvt_roundu64_sd", "_mm_cvt_roundu64_ss", "_mm_cvti32_sd", "_mm_cvti32_ss",
    "_mm_cvti64_sd", "_mm_cvti64_ss", "_mm_cvtsd_i32", "_mm_cvtsd_i64", "_mm_cvtsd_u32", "_mm_cvtsd_u64",
    "_mm_cvtss_i32", "_mm_cvtss_i64", "_mm_cvtss_u32", "_mm_cvtss_u64", "_mm_cvtt_roundsd_i32",
    "_mm_cvtt_roundsd_i64", "_mm_cvtt_roundsd_si32", "_mm_cvtt_roundsd_si64", "_mm_cvtt_roundsd_u32",
    "_mm_cvtt_roundsd_u64", "_mm_cvtt_roundss_i32", "_mm_cvtt_roundss_i64", "_mm_cvtt_roundss_si32",
    "_mm_cvtt_roundss_si64", "_mm_cvtt_roundss_u32", "_mm_cvtt_roundss_u64", "_mm_cvttsd_i32",
    "_mm_cvttsd_i64", "_mm_cvttsd_u32", "_mm_cvttsd_u64", "_mm_cvttss_i32", "_mm_cvttss_i64",
    "_mm_cvttss_u32", "_mm_cvttss_u64", "_mm_cvtu32_sd", "_mm_cvtu32_ss", "_mm_cvtu64_sd", "_mm_cvtu64_ss",
    "_mm_div_round_sd", "_mm_div_round_ss", "_mm_fixupimm_round_sd", "_mm_fixupimm_round_ss",
    "_mm_fixupimm_sd", "_mm_fixupimm_ss", "_mm_fmadd_round_sd", "_mm_fmadd_round_ss", "_mm_fmsub_round_sd",
    "_mm_fmsub_round_ss", "_mm_fnmadd_round_sd", "_mm_fnmadd_round_ss", "_mm_fnmsub_round_sd",
    "_mm_fnmsub_round_ss", "_mm_getexp_round_sd", "_mm_getexp_round_ss", "_mm_getexp_sd", "_mm_getexp_ss",
    "_mm_getmant_round_sd", "_mm_getmant_round_ss", "_mm_getmant_sd", "_mm_getmant_ss",
    "_mm_mask3_fmadd_round_sd", "_mm_mask3_fmadd_round_ss", "_mm_mask3_fmadd_sd", "_mm_mask3_fmadd_ss",
    "_mm_mask3_fmsub_round_sd", "_mm_mask3_fmsub_round_ss", "_mm_mask3_fmsub_sd", "_mm_mask3_fmsub_ss",
    "_mm_mask3_fnmadd_round_sd", "_mm_mask3_fnmadd_round_ss", "_mm_mask3_fnmadd_sd", "_mm_mask3_fnmadd_ss",
    "_mm_mask3_fnmsub_round_sd", "_mm_mask3_fnmsub_round_ss", "_mm_mask3_fnmsub_sd", "_mm_mask3_fnmsub_ss",
    "_mm_mask_add_round_sd", "_mm_mask_add_round_ss", "_mm_mask_add_sd", "_mm_mask_add_ss",
    "_mm_mask_cmp_round_sd_mask", "_mm_mask_cmp_round_ss_mask", "_mm_mask_cmp_sd_mask",
    "_mm_mask_cmp_ss_mask", "_mm_mask_cvt_roundsd_ss", "_mm_mask_cvt_roundss_sd", "_mm_mask_cvtsd_ss",
    "_mm_mask_cvtss_sd", "_mm_mask_div_round_sd", "_mm_mask_div_round_ss", "_mm_mask_div_sd",
    "_mm_mask_div_ss", "_mm_mask_fixupimm_round_sd", "_mm_mask_fixupimm_round_ss", "_mm_mask_fixupimm_sd",
    "_mm_mask_fixupimm_ss", "_mm_mask_fmadd_round_sd", "_mm_mask_fmadd_round_ss", "_mm_mask_fmadd_sd",
    "_mm_mask_fmadd_ss", "_mm_mask_fmsub_round_sd", "_mm_mask_fmsub_round_ss", "_mm_mask_fmsub_sd",
    "_mm_mask_fmsub_ss", "_mm_mask_fnmadd_round_sd", "_mm_mask_fnmadd_round_ss", "_mm_mask_fnmadd_sd",
    "_mm_mask_fnmadd_ss", "_mm_mask_fnmsub_round_sd", "_mm_mask_fnmsub_round_ss", "_mm_mask_fnmsub_sd",
    "_mm_mask_fnmsub_ss", "_mm_mask_getexp_round_sd", "_mm_mask_getexp_round_ss", "_mm_mask_getexp_sd",
    "_mm_mask_getexp_ss", "_mm_mask_getmant_round_sd", "_mm_mask_getmant_round_ss", "_mm_mask_getmant_sd",
    "_mm_mask_getmant_ss", "_mm_mask_load_sd", "_mm_mask_load_ss", "_mm_mask_max_round_sd",
    "_mm_mask_max_round_ss", "_mm_mask_max_sd", "_mm_mask_max_ss", "_mm_mask_min_round_sd",
    "_mm_mask_min_round_ss", "_mm_mask_min_sd", "_mm_mask_min_ss", "_mm_mask_move_sd", "_mm_mask_move_ss",
    "_mm_mask_mul_round_sd", "_mm_mask_mul_round_ss", "_mm_mask_mul_sd", "_mm_mask_mul_ss",
    "_mm_mask_rcp14_sd", "_mm_mask_rcp14_ss", "_mm_mask_roundscale_round_sd", "_mm_mask_roundscale_round_ss",
    "_mm_mask_roundscale_sd", "_mm_mask_roundscale_ss", "_mm_mask_rsqrt14_sd", "_mm_mask_rsqrt14_ss",
    "_mm_mask_scalef_round_sd", "_mm_mask_scalef_round_ss", "_mm_mask_scalef_sd", "_mm_mask_scalef_ss",
    "_mm_mask_sqrt_round_sd", "_mm_mask_sqrt_round_ss", "_mm_mask_sqrt_sd", "_mm_mask_sqrt_ss",
    "_mm_mask_store_sd", "_mm_mask_store_ss", "_mm_mask_sub_round_sd", "_mm_mask_sub_round_ss",
    "_mm_mask_sub_sd", "_mm_mask_sub_ss", "_mm_maskz_add_round_sd", "_mm_maskz_add_round_ss",
    "_mm_maskz_add_sd", "_mm_maskz_add_ss", "_mm_maskz_cvt_roundsd_ss", "_mm_maskz_cvt_roundss_sd",
    "_mm_maskz_cvtsd_ss", "_mm_maskz_cvtss_sd", "_mm_maskz_div_round_sd", "_mm_maskz_div_round_ss",
    "_mm_maskz_div_sd", "_mm_maskz_div_ss", "_mm_maskz_fixupimm_round_sd", "_mm_maskz_fixupimm_round_ss",
    "_mm_maskz_fixupimm_sd", "_mm_maskz_fixupimm_ss", "_mm_maskz_fmadd_round_sd", "_mm_maskz_fmadd_round_ss",
    "_mm_maskz_fmadd_sd", "_mm_maskz_fmadd_ss", "_mm_maskz_fmsub_round_sd", "_mm_maskz_fmsub_round_ss",
    "_mm_maskz_fmsub_sd", "_mm_maskz_fmsub_ss", "_mm_maskz_fnmadd_round_sd", "_mm_maskz_fnmadd_round_ss",
    "_mm_maskz_fnmadd_sd", "_mm_maskz_fnmadd_ss", "_mm_maskz_fnmsub_round_sd", "_mm_maskz_fnmsub_round_ss",
    "_mm_maskz_fnmsub_sd", "_mm_maskz_fnmsub_ss", "_mm_maskz_getexp_round_sd", "_mm_maskz_getexp_round_ss",
    "_mm_maskz_getexp_sd", "_mm_maskz_getexp_ss", "_mm_maskz_getmant_round_sd", "_mm_maskz_getmant_round_ss",
    "_mm_maskz_getmant_sd", "_mm_maskz_getmant_ss", "_mm_maskz_load_sd", "_mm_maskz_load_ss",
    "_mm_maskz_max_round_sd", "_mm_maskz_max_round_ss", "_mm_maskz_max_sd", "_mm_maskz_max_ss",
    "_mm_maskz_min_round_sd", "_mm_maskz_min_round_ss", "_mm_maskz_min_sd", "_mm_maskz_min_ss",
    "_mm_maskz_move_sd", "_mm_maskz_move_ss", "_mm_maskz_mul_round_sd", "_mm_maskz_mul_round_ss",
    "_mm_maskz_mul_sd", "_mm_maskz_mul_ss", "_mm_maskz_rcp14_sd", "_mm_maskz_rcp14_ss",
    "_mm_maskz_roundscale_round_sd", "_mm_maskz_roundscale_round_ss", "_mm_maskz_roundscale_sd",
    "_mm_maskz_roundscale_ss", "_mm_maskz_rsqrt14_sd", "_mm_maskz_rsqrt14_ss", "_mm_maskz_scalef_round_sd",
    "_mm_maskz_scalef_round_ss", "_mm_maskz_scalef_sd", "_mm_maskz_scalef_ss", "_mm_maskz_sqrt_round_sd",
    "_mm_maskz_sqrt_round_ss", "_mm_maskz_sqrt_sd", "_mm_maskz_sqrt_ss", "_mm_maskz_sub_round_sd",
    "_mm_maskz_sub_round_ss", "_mm_maskz_sub_sd", "_mm_maskz_sub_ss", "_mm_max_round_sd", "_mm_max_round_ss",
    "_mm_min_round_sd", "_mm_min_round_ss", "_mm_mul_round_sd", "_mm_mul_round_ss", "_mm_rcp14_sd",
    "_mm_rcp14_ss", "_mm_roundscale_round_sd", "_mm_roundscale_round_ss", "_mm_roundscale_sd",
    "_mm_roundscale_ss", "_mm_rsqrt14_sd", "_mm_rsqrt14_ss", "_mm_scalef_round_sd", "_mm_scalef_round_ss",
    "_mm_scalef_sd", "_mm_scalef_ss", "_mm_sqrt_round_sd", "_mm_sqrt_round_ss", "_mm_sub_round_sd",
    "_mm_sub_round_ss", "_store_mask16", "_mm256_abs_epi64", "_mm256_alignr_epi32", "_mm256_alignr_epi64",
    "_mm256_and_epi32", "_mm256_and_epi64", "_mm256_andnot_epi32", "_mm256_andnot_epi64",
    "_mm256_broadcast_f32x4", "_mm256_broadcast_i32x4", "_mm256_cmp_epi32_mask", "_mm256_cmp_epi64_mask",
    "_mm256_cmp_epu32_mask", "_mm256_cmp_epu64_mask", "_mm256_cmp_pd_mask", "_mm256_cmp_ps_mask",
    "_mm256_cmpeq_epi32_mask", "_mm256_cmpeq_epi64_mask", "_mm256_cmpeq_epu32_mask",
    "_mm256_cmpeq_epu64_mask", "_mm256_cmpge_epi32_mask", "_mm256_cmpge_epi64_mask",
    "_mm256_cmpge_epu32_mask", "_mm256_cmpge_epu64_mask", "_mm256_cmpgt_epi32_mask",
    "_mm256_cmpgt_epi64_mask", "_mm256_cmpgt_epu32_mask", "_mm256_cmpgt_epu64_mask",
    "_mm256_cmple_epi32_mask", "_mm256_cmple_epi64_mask", "_mm256_cmple_epu32_mask",
    "_mm256_cmple_epu64_mask", "_mm256_cmplt_epi32_mask", "_mm256_cmplt_epi64_mask",
    "_mm256_cmplt_epu32_mask", "_mm256_cmplt_epu64_mask", "_mm256_cmpneq_epi32_mask",
    "_mm256_cmpneq_epi64_mask", "_mm256_cmpneq_epu32_mask", "_mm256_cmpneq_epu64_mask",
    "_mm256_cvtepi32_epi16", "_mm256_cvtepi32_epi8", "_mm256_cvtepi64_epi16", "_mm256_cvtepi64_epi32",
    "_mm256_cvtepi64_epi8", "_mm256_cvtepu32_pd", "_mm256_cvtepu32_ps", "_mm256_cvtpd_epu32",
    "_mm256_cvtps_epu32", "_mm256_cvtsepi32_epi16", "_mm256_cvtsepi32_epi8", "_mm256_cvtsepi64_epi16",
    "_mm256_cvtsepi64_epi32", "_mm256_cvtsepi64_epi8", "_mm256_cvttpd_epu32", "_mm256_cvttps_epu32",
    "_mm256_cvtusepi32_epi16", "_mm256_cvtusepi32_epi8", "_mm256_cvtusepi64_epi16", "_mm256_cvtusepi64_epi32",
    "_mm256_cvtusepi64_epi8", "_mm256_extractf32x4_ps", "_mm256_extracti32x4_epi32", "_mm256_fixupimm_pd",
    "_mm256_fixupimm_ps", "_mm256_getexp_pd", "_mm256_getexp_ps", "_mm256_getmant_pd", "_mm256_getmant_ps",
    "_mm256_i32scatter_epi32", "_mm256_i32scatter_epi64", "_mm256_i32scatter_pd", "_mm256_i32scatter_ps",
    "_mm256_i64scatter_epi32", "_mm256_i64scatter_epi64", "_mm256_i64scatter_pd", "_mm256_i64scatter_ps",
    "_mm256_insertf32x4", "_mm256_inserti32x4", "_mm256_load_epi32", "_mm256_load_epi64",
    "_mm256_loadu_epi32", "_mm256_loadu_epi64", "_mm256_mask2_permutex2var_epi32",
    "_mm256_mask2_permutex2var_epi64", "_mm256_mask2_permutex2var_pd", "_mm256_mask2_permutex2var_ps",
    "_mm256_mask3_fmadd_pd", "_mm256_mask3_fmadd_ps", "_mm256_mask3_fmaddsub_pd", "_mm256_mask3_fmaddsub_ps",
    "_mm256_mask3_fmsub_pd", "_mm256_mask3_fmsub_ps", "_mm256_mask3_fmsubadd_pd", "_mm256_mask3_fmsubadd_ps",
    "_mm256_mask3_fnmadd_pd", "_mm256_mask3_fnmadd_ps", "_mm256_mask3_fnmsub_pd", "_mm256_mask3_fnmsub_ps",
    "_mm256_mask_abs_epi32", "_mm256_mask_abs_epi64", "_mm256_mask_add_epi32", "_mm256_mask_add_epi64",
    "_mm256_mask_add_pd", "_mm256_mask_add_ps", "_mm256_mask_alignr_epi32", "_mm256_mask_alignr_epi64",
    "_mm256_mask_and_epi32", "_mm256_mask_and_epi64", "_mm256_mask_andnot_epi32", "_mm256_mask_andnot_epi64",
    "_mm256_mask_blend_epi32", "_mm256_mask_blend_epi64", "_mm256_mask_blend_pd", "_mm256_mask_blend_ps",
    "_mm256_mask_broadcast_f32x4", "_mm256_mask_broadcast_i32x4", "_mm256_mask_broadcastd_epi32",
    "_mm256_mask_broadcastq_epi64", "_mm256_mask_broadcastsd_pd", "_mm256_mask_broadcastss_ps",
    "_mm256_mask_cmp_epi32_mask", "_mm256_mask_cmp_epi64_mask", "_mm256_mask_cmp_epu32_mask",
    "_mm256_mask_cmp_epu64_mask", "_mm256_mask_cmp_pd_mask", "_mm256_mask_cmp_ps_mask",
    "_mm256_mask_cmpeq_epi32_mask", "_mm256_mask_cmpeq_epi64_mask", "_mm256_mask_cmpeq_epu32_mask",
    "_mm256_mask_cmpeq_epu64_mask", "_mm256_mask_cmpge_epi32_mask", "_mm256_mask_cmpge_epi64_mask",
    "_mm256_mask_cmpge_epu32_mask", "_mm256_mask_cmpge_epu64_mask", "_mm256_mask_cmpgt_epi32_mask",
    "_mm256_mask_cmpgt_epi64_mask", "_mm256_mask_cmpgt_epu32_mask", "_mm256_mask_cmpgt_epu64_mask",
    "_mm256_mask_cmple_epi32_mask", "_mm256_mask_cmple_epi64_mask", "_mm256_mask_cmple_epu32_mask",
    "_mm256_mask_cmple_epu64_mask", "_mm256_mask_cmplt_epi32_mask", "_mm256_mask_cmplt_epi64_mask",
    "_mm256_mask_cmplt_epu32_mask", "_mm256_mask_cmplt_epu64_mask", "_mm256_mask_cmpneq_epi32_mask",
    "_mm256_mask_cmpneq_epi64_mask", "_mm256_mask_cmpneq_epu32_mask", "_mm256_mask_cmpneq_epu64_mask",
    "_mm256_mask_compress_epi32", "_mm256_mask_compress_epi64", "_mm256_mask_compress_pd",
    "_mm256_mask_compress_ps", "_mm256_mask_compressstoreu_epi32", "_mm256_mask_compressstoreu_epi64",
    "_mm256_mask_compressstoreu_pd", "_mm256_mask_compressstoreu_ps", "_mm256_mask_cvt_roundps_ph",
    "_mm256_mask_cvtepi16_epi32", "_mm256_mask_cvtepi16_epi64", "_mm256_mask_cvtepi32_epi16",
    "_mm256_mask_cvtepi32_epi64", "_mm256_mask_cvtepi32_epi8", "_mm256_mask_cvtepi32_pd",
    "_mm256_mask_cvtepi32_ps", "_mm256_mask_cvtepi32_storeu_epi16", "_mm256_mask_cvtepi32_storeu_epi8",
    "_mm256_mask_cvtepi64_epi16", "_mm256_mask_cvtepi64_epi32", "_mm256_mask_cvtepi64_epi8",
    "_mm256_mask_cvtepi64_storeu_epi16", "_mm256_mask_cvtepi64_storeu_epi32",
    "_mm256_mask_cvtepi64_storeu_epi8", "_mm256_mask_cvtepi8_epi32", "_mm256_mask_cvtepi8_epi64",
    "_mm256_mask_cvtepu16_epi32", "_mm256_mask_cvtepu16_epi64", "_mm256_mask_cvtepu32_epi64",
    "_mm256_mask_cvtepu32_pd", "_mm256_mask_cvtepu32_ps", "_mm256_mask_cvtepu8_epi32",
    "_mm256_mask_cvtepu8_epi64", "_mm256_mask_cvtpd_epi32", "_mm256_mask_cvtpd_epu32", "_mm256_mask_cvtpd_ps",
    "_mm256_mask_cvtph_ps", "_mm256_mask_cvtps_epi32", "_mm256_mask_cvtps_epu32", "_mm256_mask_cvtps_pd",
    "_mm256_mask_cvtps_ph", "_mm256_mask_cvtsepi32_epi16", "_mm256_mask_cvtsepi32_epi8",
    "_mm256_mask_cvtsepi32_storeu_epi16", "_mm256_mask_cvtsepi32_storeu_epi8", "_mm256_mask_cvtsepi64_epi16",
    "_mm256_mask_cvtsepi64_epi32", "_mm256_mask_cvtsepi64_epi8", "_mm256_mask_cvtsepi64_storeu_epi16",
    "_mm256_mask_cvtsepi64_storeu_epi32", "_mm256_mask_cvtsepi64_storeu_epi8", "_mm256_mask_cvttpd_epi32",
    "_mm256_mask_cvttpd_epu32", "_mm256_mask_cvttps_epi32", "_mm256_mask_cvttps_epu32",
    "_mm256_mask_cvtusepi32_epi16", "_mm256_mask_cvtusepi32_epi8", "_mm256_mask_cvtusepi32_storeu_epi16",
    "_mm256_mask_cvtusepi32_storeu_epi8", "_mm256_mask_cvtusepi64_epi16", "_mm256_mask_cvtusepi64_epi32",
    "_mm256_mask_cvtusepi64_epi8", "_mm256_mask_cvtusepi64_storeu_epi16",
    "_mm256_mask_cvtusepi64_storeu_epi32", "_mm256_mask_cvtusepi64_storeu_epi8", "_mm256_mask_div_pd",
    "_mm256_mask_div_ps", "_mm256_mask_expand_epi32", "_mm256_mask_expand_epi64", "_mm256_mask_expand_pd",
    "_mm256_mask_expand_ps", "_mm256_mask_expandloadu_epi32", "_mm256_mask_expandloadu_epi64",
    "_mm256_mask_expandloadu_pd", "_mm256_mask_expandloadu_ps", "_mm256_mask_extractf32x4_ps",
    "_mm256_mask_extracti32x4_epi32", "_mm256_mask_fixupimm_pd", "_mm256_mask_fixupimm_ps",
    "_mm256_mask_fmadd_pd", "_mm256_mask_fmadd_ps", "_mm256_mask_fmaddsub_pd", "_mm256_mask_fmaddsub_ps",
    "_mm256_mask_fmsub_pd", "_mm256_mask_fmsub_ps", "_mm256_mask_fmsubadd_pd", "_mm256_mask_fmsubadd_ps",
    "_mm256_mask_fnmadd_pd", "_mm256_mask_fnmadd_ps", "_mm256_mask_fnmsub_pd", "_mm256_mask_fnmsub_ps",
    "_mm256_mask_getexp_pd", "_mm256_mask_getexp_ps", "_mm256_mask_getmant_pd", "_mm256_mask_getmant_ps",
    "_mm256_mask_i32scatter_epi32", "_mm256_mask_i32scatter_epi64", "_mm256_mask_i32scatter_pd",
    "_mm256_mask_i32scatter_ps", "_mm256_mask_i64scatter_epi32", "_mm256_mask_i64scatter_epi64",
    "_mm256_mask_i64scatter_pd", "_mm256_mask_i64scatter_ps", "_mm256_mask_insertf32x4",
    "_mm256_mask_inserti32x4", "_mm256_mask_load_epi32", "_mm256_mask_load_epi64", "_mm256_mask_load_pd",
    "_mm256_mask_load_ps", "_mm256_mask_loadu_epi32", "_mm256_mask_loadu_epi64", "_mm256_mask_loadu_pd",
    "_mm256_mask_loadu_ps", "_mm256_mask_max_epi32", "_mm256_mask_max_epi64", "_mm256_mask_max_epu32",
    "_mm256_mask_max_epu64", "_mm256_mask_max_pd", "_mm256_mask_max_ps", "_mm256_mask_min_epi32",
    "_mm256_mask_min_epi64", "_mm256_mask_min_epu32", "_mm256_mask_min_epu64", "_mm256_mask_min_pd",
    "_mm256_mask_min_ps", "_mm256_mask_mov_epi32", "_mm256_mask_mov_epi64", "_mm256_mask_mov_pd",
    "_mm256_mask_mov_ps", "_mm256_mask_movedup_pd", "_mm256_mask_movehdup_ps", "_mm256_mask_moveldup_ps",
    "_mm256_mask_mul_epi32", "_mm256_mask_mul_epu32", "_mm256_mask_mul_pd", "_mm256_mask_mul_ps",
    "_mm256_mask_mullo_epi32", "_mm256_mask_or_epi32", "_mm256_mask_or_epi64", "_mm256_mask_permute_pd",
    "_mm256_mask_permute_ps", "_mm256_mask_permutevar_pd", "_mm256_mask_permutevar_ps",
    "_mm256_mask_permutex2var_epi32", "_mm256_mask_permutex2var_epi64", "_mm256_mask_permutex2var_pd",
    "_mm256_mask_permutex2var_ps", "_mm256_mask_permutex_epi64", "_mm256_mask_permutex_pd",
    "_mm256_mask_permutexvar_epi32", "_mm256_mask_permutexvar_epi64", "_mm256_mask_permutexvar_pd",
    "_mm256_mask_permutexvar_ps", "_mm256_mask_rcp14_pd", "_mm256_mask_rcp14_ps", "_mm256_mask_rol_epi32",
    "_mm256_mask_rol_epi64", "_mm256_mask_rolv_epi32", "_mm256_mask_rolv_epi64", "_mm256_mask_ror_epi32",
    "_mm256_mask_ror_epi64", "_mm256_mask_rorv_epi32", "_mm256_mask_rorv_epi64", "_mm256_mask_roundscale_pd",
    "_mm256_mask_roundscale_ps", "_mm256_mask_rsqrt14_pd", "_mm256_mask_rsqrt14_ps", "_mm256_mask_scalef_pd",
    "_mm256_mask_scalef_ps", "_mm256_mask_set1_epi32", "_mm256_mask_set1_epi64", "_mm256_mask_shuffle_epi32",
    "_mm256_mask_shuffle_f32x4", "_mm256_mask_shuffle_f64x2", "_mm256_mask_shuffle_i32x4",
    "_mm256_mask_shuffle_i64x2", "_mm256_mask_shuffle_pd", "_mm256_mask_shuffle_ps", "_mm256_mask_sll_epi32",
    "_mm256_mask_sll_epi64", "_mm256_mask_slli_epi32", "_mm256_mask_slli_epi64", "_mm256_mask_sllv_epi32",
    "_mm256_mask_sllv_epi64", "_mm256_mask_sqrt_pd", "_mm256_mask_sqrt_ps", "_mm256_mask_sra_epi32",
    "_mm256_mask_sra_epi64", "_mm256_mask_srai_epi32", "_mm256_mask_srai_epi64", "_mm256_mask_srav_epi32",
    "_mm256_mask_srav_epi64", "_mm256_mask_srl_epi32", "_mm256_mask_srl_epi64", "_mm256_mask_srli_epi32",
    "_mm256_mask_srli_epi64", "_mm256_mask_srlv_epi32", "_mm256_mask_srlv_epi64", "_mm256_mask_store_epi32",
    "_mm256_mask_store_epi64", "_mm256_mask_store_pd", "_mm256_mask_store_ps", "_mm256_mask_storeu_epi32",
    "_mm256_mask_storeu_epi64", "_mm256_mask_storeu_pd", "_mm256_mask_storeu_ps", "_mm256_mask_sub_epi32",
    "_mm256_mask_sub_epi64", "_mm256_mask_sub_pd", "_mm256_mask_sub_ps", "_mm256_mask_ternarylogic_epi32",
    "_mm256_mask_ternarylogic_epi64", "_mm256_mask_test_epi32_mask", "_mm256_mask_test_epi64_mask",
    "_mm256_mask_testn_epi32_mask", "_mm256_mask_testn_epi64_mask", "_mm256_mask_unpackhi_epi32",
    "_mm256_mask_unpackhi_epi64", "_mm256_mask_unpackhi_pd", "_mm256_mask_unpackhi_ps",
    "_mm256_mask_unpacklo_epi32", "_mm256_mask_unpacklo_epi64", "_mm256_mask_unpacklo_pd",
    "_mm256_mask_unpacklo_ps", "_mm256_mask_xor_epi32", "_mm256_mask_xor_epi64", "_mm256_maskz_abs_epi32",
    "_mm256_maskz_abs_epi64", "_mm256_maskz_add_epi32", "_mm256_maskz_add_epi64", "_mm256_maskz_add_pd",
    "_mm256_maskz_add_ps", "_mm256_maskz_alignr_epi32", "_mm256_maskz_alignr_epi64", "_mm256_maskz_and_epi32",
    "_mm256_maskz_and_epi64", "_mm256_maskz_andnot_epi32", "_mm256_maskz_andnot_epi64",
    "_mm256_maskz_broadcast_f32x4", "_mm256_maskz_broadcast_i32x4", "_mm256_maskz_broadcastd_epi32",
    "_mm256_maskz_broadcastq_epi64", "_mm256_maskz_broadcastsd_pd", "_mm256_maskz_broadcastss_ps",
    "_mm256_maskz_compress_epi32", "_mm256_maskz_compress_epi64", "_mm256_maskz_compress_pd",
    "_mm256_maskz_compress_ps", "_mm256_maskz_cvt_roundps_ph", "_mm256_maskz_cvtepi16_epi32",
    "_mm256_maskz_cvtepi16_epi64", "_mm256_maskz_cvtepi32_epi16", "_mm256_maskz_cvtepi32_epi64",
    "_mm256_maskz_cvtepi32_epi8", "_mm256_maskz_cvtepi32_pd", "_mm256_maskz_cvtepi32_ps",
    "_mm256_maskz_cvtepi64_epi16", "_mm256_maskz_cvtepi64_epi32", "_mm256_maskz_cvtepi64_epi8",
    "_mm256_maskz_cvtepi8_epi32", "_mm256_maskz_cvtepi8_epi64", "_mm256_maskz_cvtepu16_epi32",
    "_mm256_maskz_cvtepu16_epi64", "_mm256_maskz_cvtepu32_epi64", "_mm256_maskz_cvtepu32_pd",
    "_mm256_maskz_cvtepu32_ps", "_mm256_maskz_cvtepu8_epi32", "_mm256_maskz_cvtepu8_epi64",
    "_mm256_maskz_cvtpd_epi32", "_mm256_maskz_cvtpd_epu32", "_mm256_maskz_cvtpd_ps", "_mm256_maskz_cvtph_ps",
    "_mm256_maskz_cvtps_epi32", "_mm256_maskz_cvtps_epu32", "_mm256_maskz_cvtps_pd", "_mm256_maskz_cvtps_ph",
    "_mm256_maskz_cvtsepi32_epi16", "_mm256_maskz_cvtsepi32_epi8", "_mm256_maskz_cvtsepi64_epi16",
    "_mm256_maskz_cvtsepi64_epi32", "_mm256_maskz_cvtsepi64_epi8", "_mm256_maskz_cvttpd_epi32",
    "_mm256_maskz_cvttpd_epu32", "_mm256_maskz_cvttps_epi32", "_mm256_maskz_cvttps_epu32",
    "_mm256_maskz_cvtusepi32_epi16", "_mm256_maskz_cvtusepi32_epi8", "_mm256_maskz_cvtusepi64_epi16",
    "_mm256_maskz_cvtusepi64_epi32", "_mm256_maskz_cvtusepi64_epi8", "_mm256_maskz_div_pd",
    "_mm256_maskz_div_ps", "_mm256_maskz_expand_epi32", "_mm256_maskz_expand_epi64", "_mm256_maskz_expand_pd",
    "_mm256_maskz_expand_ps", "_mm256_maskz_expandloadu_epi32", "_mm256_maskz_expandloadu_epi64",
    "_mm256_maskz_expandloadu_pd", "_mm256_maskz_expandloadu_ps", "_mm256_maskz_extractf32x4_ps",
    "_mm256_maskz_extracti32x4_epi32", "_mm256_maskz_fixupimm_pd", "_mm256_maskz_fixupimm_ps",
    "_mm256_maskz_fmadd_pd", "_mm256_maskz_fmadd_ps", "_mm256_maskz_fmaddsub_pd", "_mm256_maskz_fmaddsub_ps",
    "_mm256_maskz_fmsub_pd", "_mm256_maskz_fmsub_ps", "_mm256_maskz_fmsubadd_pd", "_mm256_maskz_fmsubadd_ps",
    "_mm256_maskz_fnmadd_pd", "_mm256_maskz_fnmadd_ps", "_mm256_maskz_fnmsub_pd", "_mm256_maskz_fnmsub_ps",
    "_mm256_maskz_getexp_pd", "_mm256_maskz_getexp_ps", "_mm256_maskz_getmant_pd", "_mm256_maskz_getmant_ps",
    "_mm256_maskz_insertf32x4", "_mm256_maskz_inserti32x4", "_mm256_maskz_load_epi32",
    "_mm256_maskz_load_epi64", "_mm256_maskz_load_pd", "_mm256_maskz_load_ps", "_mm256_maskz_loadu_epi32",
    "_mm256_maskz_loadu_epi64", "_mm256_maskz_loadu_pd", "_mm256_maskz_loadu_ps", "_mm256_maskz_max_epi32",
    "_mm256_maskz_max_epi64", "_mm256_maskz_max_epu32", "_mm256_maskz_max_epu64", "_mm256_maskz_max_pd",
    "_mm256_maskz_max_ps", "_mm256_maskz_min_epi32", "_mm256_maskz_min_epi64", "_mm256_maskz_min_epu32",
    "_mm256_maskz_min_epu64", "_mm256_maskz_min_pd", "_mm256_maskz_min_ps", "_mm256_maskz_mov_epi32",
    "_mm256_maskz_mov_epi64", "_mm256_maskz_mov_pd", "_mm256_maskz_mov_ps", "_mm256_maskz_movedup_pd",
    "_mm256_maskz_movehdup_ps", "_mm256_maskz_moveldup_ps", "_mm256_maskz_mul_epi32",
    "_mm256_maskz_mul_epu32", "_mm256_maskz_mul_pd", "_mm256_maskz_mul_ps", "_mm256_maskz_mullo_epi32",
    "_mm256_maskz_or_epi32", "_mm256_maskz_or_epi64", "_mm256_maskz_permute_pd", "_mm256_maskz_permute_ps",
    "_mm256_maskz_permutevar_pd", "_mm256_maskz_permutevar_ps", "_mm256_maskz_permutex2var_epi32",
    "_mm256_maskz_permutex2var_epi64", "_mm256_maskz_permutex2var_pd", "_mm256_maskz_permutex2var_ps",
    "_mm256_maskz_permutex_epi64", "_mm256_maskz_permutex_pd", "_mm256_maskz_permutexvar_epi32",
    "_mm256_maskz_permutexvar_epi64", "_mm256_maskz_permutexvar_pd", "_mm256_maskz_permutexvar_ps",
    "_mm256_maskz_rcp14_pd", "_mm256_maskz_rcp14_ps", "_mm256_maskz_rol_epi32", "_mm256_maskz_rol_epi64",
    "_mm256_maskz_rolv_epi32", "_mm256_maskz_rolv_epi64", "_mm256_maskz_ror_epi32", "_mm256_maskz_ror_epi64",
    "_mm256_maskz_rorv_epi32", "_mm256_maskz_rorv_epi64", "_mm256_maskz_roundscale_pd",
    "_mm256_maskz_roundscale_ps", "_mm256_maskz_rsqrt14_pd", "_mm256_maskz_rsqrt14_ps",
    "_mm256_maskz_scalef_pd", "_mm256_maskz_scalef_ps", "_mm256_maskz_set1_epi32", "_mm256_maskz_set1_epi64",
    "_mm256_maskz_shuffle_epi32", "_mm256_maskz_shuffle_f32x4", "_mm256_maskz_shuffle_f64x2",
    "_mm256_maskz_shuffle_i32x4", "_mm256_maskz_shuffle_i64x2", "_mm256_maskz_shuffle_pd",
    "_mm256_maskz_shuffle_ps", "_mm256_maskz_sll_epi32", "_mm256_maskz_sll_epi64", "_mm256_maskz_slli_epi32",
    "_mm256_maskz_slli_epi64", "_mm256_maskz_sllv_epi32", "_mm256_maskz_sllv_epi64", "_mm256_maskz_sqrt_pd",
    "_mm256_maskz_sqrt_ps", "_mm256_maskz_sra_epi32", "_mm256_maskz_sra_epi64", "_mm256_maskz_srai_epi32",
    "_mm256_maskz_srai_epi64", "_mm256_maskz_srav_epi32", "_mm256_maskz_srav_epi64", "_mm256_maskz_srl_epi32",
    "_mm256_maskz_srl_epi64", "_mm256_maskz_srli_epi32", "_mm256_maskz_srli_epi64", "_mm256_maskz_srlv_epi32",
    "_mm256_maskz_srlv_epi64", "_mm256_maskz_sub_epi32", "_mm256_maskz_sub_epi64", "_mm256_maskz_sub_pd",
    "_mm256_maskz_sub_ps", "_mm256_maskz_ternarylogic_epi32", "_mm256_maskz_ternarylogic_epi64",
    "_mm256_maskz_unpackhi_epi32", "_mm256_maskz_unpackhi_epi64", "_mm256_maskz_unpackhi_pd",
    "_mm256_maskz_unpackhi_ps", "_mm256_maskz_unpacklo_epi32", "_mm256_maskz_unpacklo_epi64",
    "_mm256_maskz_unpacklo_pd", "_mm256_maskz_unpacklo_ps", "_mm256_maskz_xor_epi32",
    "_mm256_maskz_xor_epi64", "_mm256_max_epi64", "_mm256_max_epu64", "_mm256_min_epi64", "_mm256_min_epu64",
    "_mm256_mmask_i32gather_epi32", "_mm256_mmask_i32gather_epi64", "_mm256_mmask_i32gather_pd",
    "_mm256_mmask_i32gather_ps", "_mm256_mmask_i64gather_epi32", "_mm256_mmask_i64gather_epi64",
    "_mm256_mmask_i64gather_pd", "_mm256_mmask_i64gather_ps", "_mm256_or_epi32", "_mm256_or_epi64",
    "_mm256_permutex2var_epi32", "_mm256_permutex2var_epi64", "_mm256_permutex2var_pd",
    "_mm256_permutex2var_ps", "_mm256_permutex_epi64", "_mm256_permutex_pd", "_mm256_permutexvar_epi32",
    "_mm256_permutexvar_epi64", "_mm256_permutexvar_pd", "_mm256_permutexvar_ps", "_mm256_rcp14_pd",
    "_mm256_rcp14_ps", "_mm256_rol_epi32", "_mm256_rol_epi64", "_mm256_rolv_epi32", "_mm256_rolv_epi64",
    "_mm256_ror_epi32", "_mm256_ror_epi64", "_mm256_rorv_epi32", "_mm256_rorv_epi64", "_mm256_roundscale_pd",
    "_mm256_roundscale_ps", "_mm256_rsqrt14_pd", "_mm256_rsqrt14_ps", "_mm256_scalef_pd", "_mm256_scalef_ps",
    "_mm256_shuffle_f32x4", "_mm256_shuffle_f64x2", "_mm256_shuffle_i32x4", "_mm256_shuffle_i64x2",
    "_mm256_sra_epi64", "_mm256_srai_epi64", "_mm256_srav_epi64", "_mm256_store_epi32", "_mm256_store_epi64",
    "_mm256_storeu_epi32", "_mm256_storeu_epi64", "_mm256_ternarylogic_epi32", "_mm256_ternarylogic_epi64",
    "_mm256_test_epi32_mask", "_mm256_test_epi64_mask", "_mm256_testn_epi32_mask", "_mm256_testn_epi64_mask",
    "_mm256_xor_epi32", "_mm256_xor_epi64", "_mm_abs_epi64", "_mm_alignr_epi32", "_mm_alignr_epi64",
    "_mm_and_epi32", "_mm_and_epi64", "_mm_andnot_epi32", "_mm_andnot_epi64", "_mm_cmp_epi32_mask",
    "_mm_cmp_epi64_mask", "_mm_cmp_epu32_mask", "_mm_cmp_epu64_mask", "_mm_cmp_pd_mask", "_mm_cmp_ps_mask",
    "_mm_cmpeq_epi32_mask", "_mm_cmpeq_epi64_mask", "_mm_cmpeq_epu32_mask", "_mm_cmpeq_epu64_mask",
    "_mm_cmpge_epi32_mask", "_mm_cmpge_epi64_mask", "_mm_cmpge_epu32_mask", "_mm_cmpge_epu64_mask",
    "_mm_cmpgt_epi32_mask", "_mm_cmpgt_epi64_mask", "_mm_cmpgt_epu32_mask", "_mm_cmpgt_epu64_mask",
    "_mm_cmple_epi32_mask", "_mm_cmple_epi64_mask", "_mm_cmple_epu32_mask", "_mm_cmple_epu64_mask",
    "_mm_cmplt_epi32_mask", "_mm_cmplt_epi64_mask", "_mm_cmplt_epu32_mask", "_mm_cmplt_epu64_mask",
    "_mm_cmpneq_epi32_mask", "_mm_cmpneq_epi64_mask", "_mm_cmpneq_epu32_mask", "_mm_cmpneq_epu64_mask",
    "_mm_cvtepi32_epi16", "_mm_cvtepi32_epi8", "_mm_cvtepi64_epi16", "_mm_cvtepi64_epi32",
    "_mm_cvtepi64_epi8", "_mm_cvtepu32_pd", "_mm_cvtepu32_ps", "_mm_cvtpd_epu32", "_mm_cvtps_epu32",
    "_mm_cvtsepi32_epi16", "_mm_cvtsepi32_epi8", "_mm_cvtsepi64_epi16", "_mm_cvtsepi64_epi32",
    "_mm_cvtsepi64_epi8", "_mm_cvttpd_epu32", "_mm_cvttps_epu32", "_mm_cvtusepi32_epi16",
    "_mm_cvtusepi32_epi8", "_mm_cvtusepi64_epi16", "_mm_cvtusepi64_epi32", "_mm_cvtusepi64_epi8",
    "_mm_fixupimm_pd", "_mm_fixupimm_ps", "_mm_getexp_pd", "_mm_getexp_ps", "_mm_getmant_pd",
    "_mm_getmant_ps", "_mm_i32scatter_epi32", "_mm_i32scatter_epi64", "_mm_i32scatter_pd",
    "_mm_i32scatter_ps", "_mm_i64scatter_epi32", "_mm_i64scatter_epi64", "_mm_i64scatter_pd",
    "_mm_i64scatter_ps", "_mm_load_epi32", "_mm_load_epi64", "_mm_loadu_epi32", "_mm_loadu_epi64",
    "_mm_mask2_permutex2var_epi32", "_mm_mask2_permutex2var_epi64", "_mm_mask2_permutex2var_pd",
    "_mm_mask2_permutex2var_ps", "_mm_mask3_fmadd_pd", "_mm_mask3_fmadd_ps", "_mm_mask3_fmaddsub_pd",
    "_mm_mask3_fmaddsub_ps", "_mm_mask3_fmsub_pd", "_mm_mask3_fmsub_ps", "_mm_mask3_fmsubadd_pd",
    "_mm_mask3_fmsubadd_ps", "_mm_mask3_fnmadd_pd", "_mm_mask3_fnmadd_ps", "_mm_mask3_fnmsub_pd",
    "_mm_mask3_fnmsub_ps", "_mm_mask_abs_epi32", "_mm_mask_abs_epi64", "_mm_mask_add_epi32",
    "_mm_mask_add_epi64", "_mm_mask_add_pd", "_mm_mask_add_ps", "_mm_mask_alignr_epi32",
    "_mm_mask_alignr_epi64", "_mm_mask_and_epi32", "_mm_mask_and_epi64", "_mm_mask_andnot_epi32",
    "_mm_mask_andnot_epi64", "_mm_mask_blend_epi32", "_mm_mask_blend_epi64", "_mm_mask_blend_pd",
    "_mm_mask_blend_ps", "_mm_mask_broadcastd_epi32", "_mm_mask_broadcastq_epi64", "_mm_mask_broadcastss_ps",
    "_mm_mask_cmp_epi32_mask", "_mm_mask_cmp_epi64_mask", "_mm_mask_cmp_epu32_mask",
    "_mm_mask_cmp_epu64_mask", "_mm_mask_cmp_pd_mask", "_mm_mask_cmp_ps_mask", "_mm_mask_cmpeq_epi32_mask",
    "_mm_mask_cmpeq_epi64_mask", "_mm_mask_cmpeq_epu32_mask", "_mm_mask_cmpeq_epu64_mask",
    "_mm_mask_cmpge_epi32_mask", "_mm_mask_cmpge_epi64_mask", "_mm_mask_cmpge_epu32_mask",
    "_mm_mask_cmpge_epu64_mask", "_mm_mask_cmpgt_epi32_mask", "_mm_mask_cmpgt_epi64_mask",
    "_mm_mask_cmpgt_epu32_mask", "_mm_mask_cmpgt_epu64_mask", "_mm_mask_cmple_epi32_mask",
    "_mm_mask_cmple_epi64_mask", "_mm_mask_cmple_epu32_mask", "_mm_mask_cmple_epu64_mask",
    "_mm_mask_cmplt_epi32_mask", "_mm_mask_cmplt_epi64_mask", "_mm_mask_cmplt_epu32_mask",
    "_mm_mask_cmplt_epu64_mask", "_mm_mask_cmpneq_epi32_mask", "_mm_mask_cmpneq_epi64_mask",
    "_mm_mask_cmpneq_epu32_mask", "_mm_mask_cmpneq_epu64_mask", "_mm_mask_compress_epi32",
    "_mm_mask_compress_epi64", "_mm_mask_compress_pd", "_mm_mask_compress_ps",
    "_mm_mask_compressstoreu_epi32", "_mm_mask_compressstoreu_epi64", "_mm_mask_compressstoreu_pd",
    "_mm_mask_compressstoreu_ps", "_mm_mask_cvt_roundps_ph", "_mm_mask_cvtepi16_epi32",
    "_mm_mask_cvtepi16_epi64", "_mm_mask_cvtepi32_epi16", "_mm_mask_cvtepi32_epi64", "_mm_mask_cvtepi32_epi8",
    "_mm_mask_cvtepi32_pd", "_mm_mask_cvtepi32_ps", "_mm_mask_cvtepi32_storeu_epi16",
    "_mm_mask_cvtepi32_storeu_epi8", "_mm_mask_cvtepi64_epi16", "_mm_mask_cvtepi64_epi32",
    "_mm_mask_cvtepi64_epi8", "_mm_mask_cvtepi64_storeu_epi16", "_mm_mask_cvtepi64_storeu_epi32",
    "_mm_mask_cvtepi64_storeu_epi8", "_mm_mask_cvtepi8_epi32", "_mm_mask_cvtepi8_epi64",
    "_mm_mask_cvtepu16_epi32", "_mm_mask_cvtepu16_epi64", "_mm_mask_cvtepu32_epi64", "_mm_mask_cvtepu32_pd",
    "_mm_mask_cvtepu32_ps", "_mm_mask_cvtepu8_epi32", "_mm_mask_cvtepu8_epi64", "_mm_mask_cvtpd_epi32",
    "_mm_mask_cvtpd_epu32", "_mm_mask_cvtpd_ps", "_mm_mask_cvtph_ps", "_mm_mask_cvtps_epi32",
    "_mm_mask_cvtps_epu32", "_mm_mask_cvtps_pd", "_mm_mask_cvtps_ph", "_mm_mask_cvtsepi32_epi16",
    "_mm_mask_cvtsepi32_epi8", "_mm_mask_cvtsepi32_storeu_epi16", "_mm_mask_cvtsepi32_storeu_epi8",
    "_mm_mask_cvtsepi64_epi16", "_mm_mask_cvtsepi64_epi32", "_mm_mask_cvtsepi64_epi8",
    "_mm_mask_cvtsepi64_storeu_epi16", "_mm_mask_cvtsepi64_storeu_epi32", "_mm_mask_cvtsepi64_storeu_epi8",
    "_mm_mask_cvttpd_epi32", "_mm_mask_cvttpd_epu32", "_mm_mask_cvttps_epi32", "_mm_mask_cvttps_epu32",
    "_mm_mask_cvtusepi32_epi16", "_mm_mask_cvtusepi32_epi8", "_mm_mask_cvtusepi32_storeu_epi16",
    "_mm_mask_cvtusepi32_storeu_epi8", "_mm_mask_cvtusepi64_epi16", "_mm_mask_cvtusepi64_epi32",
    "_mm_mask_cvtusepi64_epi8", "_mm_mask_cvtusepi64_storeu_epi16", "_mm_mask_cvtusepi64_storeu_epi32",
    "_mm_mask_cvtusepi64_storeu_epi8", "_mm_mask_div_pd", "_mm_mask_div_ps", "_mm_mask_expand_epi32",
    "_mm_mask_expand_epi64", "_mm_mask_expand_pd", "_mm_mask_expand_ps", "_mm_mask_expandloadu_epi32",
    "_mm_mask_expandloadu_epi64", "_mm_mask_expandloadu_pd", "_mm_mask_expandloadu_ps",
    "_mm_mask_fixupimm_pd", "_mm_mask_fixupimm_ps", "_mm_mask_fmadd_pd", "_mm_mask_fmadd_ps",
    "_mm_mask_fmaddsub_pd", "_mm_mask_fmaddsub_ps", "_mm_mask_fmsub_pd", "_mm_mask_fmsub_ps",
    "_mm_mask_fmsubadd_pd", "_mm_mask_fmsubadd_ps", "_mm_mask_fnmadd_pd", "_mm_mask_fnmadd_ps",
    "_mm_mask_fnmsub_pd", "_mm_mask_fnmsub_ps", "_mm_mask_getexp_pd", "_mm_mask_getexp_ps",
    "_mm_mask_getmant_pd", "_mm_mask_getmant_ps", "_mm_mask_i32scatter_epi32", "_mm_mask_i32scatter_epi64",
    "_mm_mask_i32scatter_pd", "_mm_mask_i32scatter_ps", "_mm_mask_i64scatter_epi32",
    "_mm_mask_i64scatter_epi64", "_mm_mask_i64scatter_pd", "_mm_mask_i64scatter_ps", "_mm_mask_load_epi32",
    "_mm_mask_load_epi64", "_mm_mask_load_pd", "_mm_mask_load_ps", "_mm_mask_loadu_epi32",
    "_mm_mask_loadu_epi64", "_mm_mask_loadu_pd", "_mm_mask_loadu_ps", "_mm_mask_max_epi32",
    "_mm_mask_max_epi64", "_mm_mask_max_epu32", "_mm_mask_max_epu64", "_mm_mask_max_pd", "_mm_mask_max_ps",
    "_mm_mask_min_epi32", "_mm_mask_min_epi64", "_mm_mask_min_epu32", "_mm_mask_min_epu64", "_mm_mask_min_pd",
    "_mm_mask_min_ps", "_mm_mask_mov_epi32", "_mm_mask_mov_epi64", "_mm_mask_mov_pd", "_mm_mask_mov_ps",
    "_mm_mask_movedup_pd", "_mm_mask_movehdup_ps", "_mm_mask_moveldup_ps", "_mm_mask_mul_epi32",
    "_mm_mask_mul_epu32", "_mm_mask_mul_pd", "_mm_mask_mul_ps", "_mm_mask_mullo_epi32", "_mm_mask_or_epi32",
    "_mm_mask_or_epi64", "_mm_mask_permute_pd", "_mm_mask_permute_ps", "_mm_mask_permutevar_pd",
    "_mm_mask_permutevar_ps", "_mm_mask_permutex2var_epi32", "_mm_mask_permutex2var_epi64",
    "_mm_mask_permutex2var_pd", "_mm_mask_permutex2var_ps", "_mm_mask_rcp14_pd", "_mm_mask_rcp14_ps",
    "_mm_mask_rol_epi32", "_mm_mask_rol_epi64", "_mm_mask_rolv_epi32", "_mm_mask_rolv_epi64",
    "_mm_mask_ror_epi32", "_mm_mask_ror_epi64", "_mm_mask_rorv_epi32", "_mm_mask_rorv_epi64",
    "_mm_mask_roundscale_pd", "_mm_mask_roundscale_ps", "_mm_mask_rsqrt14_pd", "_mm_mask_rsqrt14_ps",
    "_mm_mask_scalef_pd", "_mm_mask_scalef_ps", "_mm_mask_set1_epi32", "_mm_mask_set1_epi64",
    "_mm_mask_shuffle_epi32", "_mm_mask_shuffle_pd", "_mm_mask_shuffle_ps", "_mm_mask_sll_epi32",
    "_mm_mask_sll_epi64", "_mm_mask_slli_epi32", "_mm_mask_slli_epi64", "_mm_mask_sllv_epi32",
    "_mm_mask_sllv_epi64", "_mm_mask_sqrt_pd", "_mm_mask_sqrt_ps", "_mm_mask_sra_epi32", "_mm_mask_sra_epi64",
    "_mm_mask_srai_epi32", "_mm_mask_srai_epi64", "_mm_mask_srav_epi32", "_mm_mask_srav_epi64",
    "_mm_mask_srl_epi32", "_mm_mask_srl_epi64", "_mm_mask_srli_epi32", "_mm_mask_srli_epi64",
    "_mm_mask_srlv_epi32", "_mm_mask_srlv_epi64", "_mm_mask_store_epi32", "_mm_mask_store_epi64",
    "_mm_mask_store_pd", "_mm_mask_store_ps", "_mm_mask_storeu_epi32", "_mm_mask_storeu_epi64",
    "_mm_mask_storeu_pd", "_mm_mask_storeu_ps", "_mm_mask_sub_epi32", "_mm_mask_sub_epi64", "_mm_mask_sub_pd",
    "_mm_mask_sub_ps", "_mm_mask_ternarylogic_epi32", "_mm_mask_ternarylogic_epi64",
    "_mm_mask_test_epi32_mask", "_mm_mask_test_epi64_mask", "_mm_mask_testn_epi32_mask",
    "_mm_mask_testn_epi64_mask", "_mm_mask_unpackhi_epi32", "_mm_mask_unpackhi_epi64", "_mm_mask_unpackhi_pd",
    "_mm_mask_unpackhi_ps", "_mm_mask_unpacklo_epi32", "_mm_mask_unpacklo_epi64", "_mm_mask_unpacklo_pd",
    "_mm_mask_unpacklo_ps", "_mm_mask_xor_epi32", "_mm_mask_xor_epi64", "_mm_maskz_abs_epi32",
    "_mm_maskz_abs_epi64", "_mm_maskz_add_epi32", "_mm_maskz_add_epi64", "_mm_maskz_add_pd",
    "_mm_maskz_add_ps", "_mm_maskz_alignr_epi32", "_mm_maskz_alignr_epi64", "_mm_maskz_and_epi32",
    "_mm_maskz_and_epi64", "_mm_maskz_andnot_epi32", "_mm_maskz_andnot_epi64", "_mm_maskz_broadcastd_epi32",
    "_mm_maskz_broadcastq_epi64", "_mm_maskz_broadcastss_ps", "_mm_maskz_compress_epi32",
    "_mm_maskz_compress_epi64", "_mm_maskz_compress_pd", "_mm_maskz_compress_ps", "_mm_maskz_cvt_roundps_ph",
    "_mm_maskz_cvtepi16_epi32", "_mm_maskz_cvtepi16_epi64", "_mm_maskz_cvtepi32_epi16",
    "_mm_maskz_cvtepi32_epi64", "_mm_maskz_cvtepi32_epi8", "_mm_maskz_cvtepi32_pd", "_mm_maskz_cvtepi32_ps",
    "_mm_maskz_cvtepi64_epi16", "_mm_maskz_cvtepi64_epi32", "_mm_maskz_cvtepi64_epi8",
    "_mm_maskz_cvtepi8_epi32", "_mm_maskz_cvtepi8_epi64", "_mm_maskz_cvtepu16_epi32",
    "_mm_maskz_cvtepu16_epi64", "_mm_maskz_cvtepu32_epi64", "_mm_maskz_cvtepu32_pd", "_mm_maskz_cvtepu32_ps",
    "_mm_maskz_cvtepu8_epi32", "_mm_maskz_cvtepu8_epi64", "_mm_maskz_cvtpd_epi32", "_mm_maskz_cvtpd_epu32",
    "_mm_maskz_cvtpd_ps", "_mm_maskz_cvtph_ps", "_mm_maskz_cvtps_epi32", "_mm_maskz_cvtps_epu32",
    "_mm_maskz_cvtps_pd", "_mm_maskz_cvtps_ph", "_mm_maskz_cvtsepi32_epi16", "_mm_maskz_cvtsepi32_epi8",
    "_mm_maskz_cvtsepi64_epi16", "_mm_maskz_cvtsepi64_epi32", "_mm_maskz_cvtsepi64_epi8",
    "_mm_maskz_cvttpd_epi32", "_mm_maskz_cvttpd_epu32", "_mm_maskz_cvttps_epi32", "_mm_maskz_cvttps_epu32",
    "_mm_maskz_cvtusepi32_epi16", "_mm_maskz_cvtusepi32_epi8", "_mm_maskz_cvtusepi64_epi16",
    "_mm_maskz_cvtusepi64_epi32", "_mm_maskz_cvtusepi64_epi8", "_mm_maskz_div_pd", "_mm_maskz_div_ps",
    "_mm_maskz_expand_epi32", "_mm_maskz_expand_epi64", "_mm_maskz_expand_pd", "_mm_maskz_expand_ps",
    "_mm_maskz_expandloadu_epi32", "_mm_maskz_expandloadu_epi64", "_mm_maskz_expandloadu_pd",
    "_mm_maskz_expandloadu_ps", "_mm_maskz_fixupimm_pd", "_mm_maskz_fixupimm_ps", "_mm_maskz_fmadd_pd",
    "_mm_maskz_fmadd_ps", "_mm_maskz_fmaddsub_pd", "_mm_maskz_fmaddsub_ps", "_mm_maskz_fmsub_pd",
    "_mm_maskz_fmsub_ps", "_mm_maskz_fmsubadd_pd", "_mm_maskz_fmsubadd_ps", "_mm_maskz_fnmadd_pd",
    "_mm_maskz_fnmadd_ps", "_mm_maskz_fnmsub_pd", "_mm_maskz_fnmsub_ps", "_mm_maskz_getexp_pd",
    "_mm_maskz_getexp_ps", "_mm_maskz_getmant_pd", "_mm_maskz_getmant_ps", "_mm_maskz_load_epi32",
    "_mm_maskz_load_epi64", "_mm_maskz_load_pd", "_mm_maskz_load_ps", "_mm_maskz_loadu_epi32",
    "_mm_maskz_loadu_epi64", "_mm_maskz_loadu_pd", "_mm_maskz_loadu_ps", "_mm_maskz_max_epi32",
    "_mm_maskz_max_epi64", "_mm_maskz_max_epu32", "_mm_maskz_max_epu64", "_mm_maskz_max_pd",
    "_mm_maskz_max_ps", "_mm_maskz_min_epi32", "_mm_maskz_min_epi64", "_mm_maskz_min_epu32",
    "_mm_maskz_min_epu64", "_mm_maskz_min_pd", "_mm_maskz_min_ps", "_mm_maskz_mov_epi32",
    "_mm_maskz_mov_epi64", "_mm_maskz_mov_pd", "_mm_maskz_mov_ps", "_mm_maskz_movedup_pd",
    "_mm_maskz_movehdup_ps", "_mm_maskz_moveldup_ps", "_mm_maskz_mul_epi32", "_mm_maskz_mul_epu32",
    "_mm_maskz_mul_pd", "_mm_maskz_mul_ps", "_mm_maskz_mullo_epi32", "_mm_maskz_or_epi32",
    "_mm_maskz_or_epi64", "_mm_maskz_permute_pd", "_mm_maskz_permute_ps", "_mm_maskz_permutevar_pd",
    "_mm_maskz_permutevar_ps", "_mm_maskz_permutex2var_epi32", "_mm_maskz_permutex2var_epi64",
    "_mm_maskz_permutex2var_pd", "_mm_maskz_permutex2var_ps", "_mm_maskz_rcp14_pd", "_mm_maskz_rcp14_ps",
    "_mm_maskz_rol_epi32", "_mm_maskz_rol_epi64", "_mm_maskz_rolv_epi32", "_mm_maskz_rolv_epi64",
    "_mm_maskz_ror_epi32", "_mm_maskz_ror_epi64", "_mm_maskz_rorv_epi32", "_mm_maskz_rorv_epi64",
    "_mm_maskz_roundscale_pd", "_mm_maskz_roundscale_ps", "_mm_maskz_rsqrt14_pd", "_mm_maskz_rsqrt14_ps",
    "_mm_maskz_scalef_pd", "_mm_maskz_scalef_ps", "_mm_maskz_set1_epi32", "_mm_maskz_set1_epi64",
    "_mm_maskz_shuffle_epi32", "_mm_maskz_shuffle_pd", "_mm_maskz_shuffle_ps", "_mm_maskz_sll_epi32",
    "_mm_maskz_sll_epi64", "_mm_maskz_slli_epi32", "_mm_maskz_slli_epi64", "_mm_maskz_sllv_epi32",
    "_mm_maskz_sllv_epi64", "_mm_maskz_sqrt_pd", "_mm_maskz_sqrt_ps", "_mm_maskz_sra_epi32",
    "_mm_maskz_sra_epi64", "_mm_maskz_srai_epi32", "_mm_maskz_srai_epi64", "_mm_maskz_srav_epi32",
    "_mm_maskz_srav_epi64", "_mm_maskz_srl_epi32", "_mm_maskz_srl_epi64", "_mm_maskz_srli_epi32",
    "_mm_maskz_srli_epi64", "_mm_maskz_srlv_epi32", "_mm_maskz_srlv_epi64", "_mm_maskz_sub_epi32",
    "_mm_maskz_sub_epi64", "_mm_maskz_sub_pd", "_mm_maskz_sub_ps", "_mm_maskz_ternarylogic_epi32",
    "_mm_maskz_ternarylogic_epi64", "_mm_maskz_unpackhi_epi32", "_mm_maskz_unpackhi_epi64",
    "_mm_maskz_unpackhi_pd", "_mm_maskz_unpackhi_ps", "_mm_maskz_unpacklo_epi32", "_mm_maskz_unpacklo_epi64",
    "_mm_maskz_unpacklo_pd", "_mm_maskz_unpacklo_ps", "_mm_maskz_xor_epi32", "_mm_maskz_xor_epi64",
    "_mm_max_epi64", "_mm_max_epu64", "_mm_min_epi64", "_mm_min_epu64", "_mm_mmask_i32gather_epi32",
    "_mm_mmask_i32gather_epi64", "_mm_mmask_i32gather_pd", "_mm_mmask_i32gather_ps",
    "_mm_mmask_i64gather_epi32", "_mm_mmask_i64gather_epi64", "_mm_mmask_i64gather_pd",
    "_mm_mmask_i64gather_ps", "_mm_or_epi32", "_mm_or_epi64", "_mm_permutex2var_epi32",
    "_mm_permutex2var_epi64", "_mm_permutex2var_pd", "_mm_permutex2var_ps", "_mm_rcp14_pd", "_mm_rcp14_ps",
    "_mm_rol_epi32", "_mm_rol_epi64", "_mm_rolv_epi32", "_mm_rolv_epi64", "_mm_ror_epi32", "_mm_ror_epi64",
    "_mm_rorv_epi32", "_mm_rorv_epi64", "_mm_roundscale_pd", "_mm_roundscale_ps", "_mm_rsqrt14_pd",
    "_mm_rsqrt14_ps", "_mm_scalef_pd", "_mm_scalef_ps", "_mm_sra_epi64", "_mm_srai_epi64", "_mm_srav_epi64",
    "_mm_store_epi32", "_mm_store_epi64", "_mm_storeu_epi32", "_mm_storeu_epi64", "_mm_ternarylogic_epi32",
    "_mm_ternarylogic_epi64", "_mm_test_epi32_mask", "_mm_test_epi64_mask", "_mm_testn_epi32_mask",
    "_mm_testn_epi64_mask", "_mm_xor_epi32", "_mm_xor_epi64", "_mm512_madd52hi_epu64",
    "_mm512_madd52lo_epu64", "_mm512_mask_madd52hi_epu64", "_mm512_mask_madd52lo_epu64",
    "_mm512_maskz_madd52hi_epu64", "_mm512_maskz_madd52lo_epu64", "_mm256_madd52hi_epu64",
    "_mm256_madd52lo_epu64", "_mm256_mask_madd52hi_epu64", "_mm256_mask_madd52lo_epu64",
    "_mm256_maskz_madd52hi_epu64", "_mm256_maskz_madd52lo_epu64", "_mm_madd52hi_epu64", "_mm_madd52lo_epu64",
    "_mm_mask_madd52hi_epu64", "_mm_mask_madd52lo_epu64", "_mm_maskz_madd52hi_epu64",
    "_mm_maskz_madd52lo_epu64", "_mm512_mask2_permutex2var_epi8", "_mm512_mask_multishift_epi64_epi8",
    "_mm512_mask_permutex2var_epi8", "_mm512_mask_permutexvar_epi8", "_mm512_maskz_multishift_epi64_epi8",
    "_mm512_maskz_permutex2var_epi8", "_mm512_maskz_permutexvar_epi8", "_mm512_multishift_epi64_epi8",
    "_mm512_permutex2var_epi8", "_mm512_permutexvar_epi8", "_mm256_mask2_permutex2var_epi8",
    "_mm256_mask_multishift_epi64_epi8", "_mm256_mask_permutex2var_epi8", "_mm256_mask_permutexvar_epi8",
    "_mm256_maskz_multishift_epi64_epi8", "_mm256_maskz_permutex2var_epi8", "_mm256_maskz_permutexvar_epi8",
    "_mm256_multishift_epi64_epi8", "_mm256_permutex2var_epi8", "_mm256_permutexvar_epi8",
    "_mm_mask2_permutex2var_epi8", "_mm_mask_multishift_epi64_epi8", "_mm_mask_permutex2var_epi8",
    "_mm_mask_permutexvar_epi8", "_mm_maskz_multishift_epi64_epi8", "_mm_maskz_permutex2var_epi8",
    "_mm_maskz_permutexvar_epi8", "_mm_multishift_epi64_epi8", "_mm_permutex2var_epi8",
    "_mm_permutexvar_epi8", "_mm512_mask_compress_epi16", "_mm512_mask_compress_epi8",
    "_mm512_mask_compressstoreu_epi16", "_mm512_mask_compressstoreu_epi8", "_mm512_mask_expand_epi16",
    "_mm512_mask_expand_epi8", "_mm512_mask_expandloadu_epi16", "_mm512_mask_expandloadu_epi8",
    "_mm512_mask_shldi_epi16", "_mm512_mask_shldi_epi32", "_mm512_mask_shldi_epi64",
    "_mm512_mask_shldv_epi16", "_mm512_mask_shldv_epi32", "_mm512_mask_shldv_epi64",
    "_mm512_mask_shrdi_epi16", "_mm512_mask_shrdi_epi32", "_mm512_mask_shrdi_epi64",
    "_mm512_mask_shrdv_epi16", "_mm512_mask_shrdv_epi32", "_mm512_mask_shrdv_epi64",
    "_mm512_maskz_compress_epi16", "_mm512_maskz_compress_epi8", "_mm512_maskz_expand_epi16",
    "_mm512_maskz_expand_epi8", "_mm512_maskz_expandloadu_epi16", "_mm512_maskz_expandloadu_epi8",
    "_mm512_maskz_shldi_epi16", "_mm512_maskz_shldi_epi32", "_mm512_maskz_shldi_epi64",
    "_mm512_maskz_shldv_epi16", "_mm512_maskz_shldv_epi32", "_mm512_maskz_shldv_epi64",
    "_mm512_maskz_shrdi_epi16", "_mm512_maskz_shrdi_epi32", "_mm512_maskz_shrdi_epi64",
    "_mm512_maskz_shrdv_epi16", "_mm512_maskz_shrdv_epi32", "_mm512_maskz_shrdv_epi64", "_mm512_shldi_epi16",
    "_mm512_shldi_epi32", "_mm512_shldi_epi64", "_mm512_shldv_epi16", "_mm512_shldv_epi32",
    "_mm512_shldv_epi64", "_mm512_shrdi_epi16", "_mm512_shrdi_epi32", "_mm512_shrdi_epi64",
    "_mm512_shrdv_epi16", "_mm512_shrdv_epi32", "_mm512_shrdv_epi64", "_mm256_mask_compress_epi16",
    "_mm256_mask_compress_epi8", "_mm256_mask_compressstoreu_epi16", "_mm256_mask_compressstoreu_epi8",
    "_mm256_mask_expand_epi16", "_mm256_mask_expand_epi8", "_mm256_mask_expandloadu_epi16",
    "_mm256_mask_expandloadu_epi8", "_mm256_mask_shldi_epi16", "_mm256_mask_shldi_epi32",
    "_mm256_mask_shldi_epi64", "_mm256_mask_shldv_epi16", "_mm256_mask_shldv_epi32",
    "_mm256_mask_shldv_epi64", "_mm256_mask_shrdi_epi16", "_mm256_mask_shrdi_epi32",
    "_mm256_mask_shrdi_epi64", "_mm256_mask_shrdv_epi16", "_mm256_mask_shrdv_epi32",
    "_mm256_mask_shrdv_epi64", "_mm256_maskz_compress_epi16", "_mm256_maskz_compress_epi8",
    "_mm256_maskz_expand_epi16", "_mm256_maskz_expand_epi8", "_mm256_maskz_expandloadu_epi16",
    "_mm256_maskz_expandloadu_epi8", "_mm256_maskz_shldi_epi16", "_mm256_maskz_shldi_epi32",
    "_mm256_maskz_shldi_epi64", "_mm256_maskz_shldv_epi16", "_mm256_maskz_shldv_epi32",
    "_mm256_maskz_shldv_epi64", "_mm256_maskz_shrdi_epi16", "_mm256_maskz_shrdi_epi32",
    "_mm256_maskz_shrdi_epi64", "_mm256_maskz_shrdv_epi16", "_mm256_maskz_shrdv_epi32",
    "_mm256_maskz_shrdv_epi64", "_mm256_shldi_epi16", "_mm256_shldi_epi32", "_mm256_shldi_epi64",
    "_mm256_shldv_epi16", "_mm256_shldv_epi32", "_mm256_shldv_epi64", "_mm256_shrdi_epi16",
    "_mm256_shrdi_epi32", "_mm256_shrdi_epi64", "_mm256_shrdv_epi16", "_mm256_shrdv_epi32",
    "_mm256_shrdv_epi64", "_mm_mask_compress_epi16", "_mm_mask_compress_epi8",
    "_mm_mask_compressstoreu_epi16", "_mm_mask_compressstoreu_epi8", "_mm_mask_expand_epi16",
    "_mm_mask_expand_epi8", "_mm_mask_expandloadu_epi16", "_mm_mask_expandloadu_epi8", "_mm_mask_shldi_epi16",
    "_mm_mask_shldi_epi32", "_mm_mask_shldi_epi64", "_mm_mask_shldv_epi16", "_mm_mask_shldv_epi32",
    "_mm_mask_shldv_epi64", "_mm_mask_shrdi_epi16", "_mm_mask_shrdi_epi32", "_mm_mask_shrdi_epi64",
    "_mm_mask_shrdv_epi16", "_mm_mask_shrdv_epi32", "_mm_mask_shrdv_epi64", "_mm_maskz_compress_epi16",
    "_mm_maskz_compress_epi8", "_mm_maskz_expand_epi16", "_mm_maskz_expand_epi8",
    "_mm_maskz_expandloadu_epi16", "_mm_maskz_expandloadu_epi8", "_mm_maskz_shldi_epi16",
    "_mm_maskz_shldi_epi32", "_mm_maskz_shldi_epi64", "_mm_maskz_shldv_epi16", "_mm_maskz_shldv_epi32",
    "_mm_maskz_shldv_epi64", "_mm_maskz_shrdi_epi16", "_mm_maskz_shrdi_epi32", "_mm_maskz_shrdi_epi64",
    "_mm_maskz_shrdv_epi16", "_mm_maskz_shrdv_epi32", "_mm_maskz_shrdv_epi64", "_mm_shldi_epi16",
    "_mm_shldi_epi32", "_mm_shldi_epi64", "_mm_shldv_epi16", "_mm_shldv_epi32", "_mm_shldv_epi64",
    "_mm_shrdi_epi16", "_mm_shrdi_epi32", "_mm_shrdi_epi64", "_mm_shrdv_epi16", "_mm_shrdv_epi32",
    "_mm_shrdv_epi64", "_mm512_dpbusd_epi32", "_mm512_dpbusds_epi32", "_mm512_dpwssd_epi32",
    "_mm512_dpwssds_epi32", "_mm512_mask_dpbusd_epi32", "_mm512_mask_dpbusds_epi32",
    "_mm512_mask_dpwssd_epi32", "_mm512_mask_dpwssds_epi32", "_mm512_maskz_dpbusd_epi32",
    "_mm512_maskz_dpbusds_epi32", "_mm512_maskz_dpwssd_epi32", "_mm512_maskz_dpwssds_epi32",
    "_mm256_dpbusd_epi32", "_mm256_dpbusds_epi32", "_mm256_dpwssd_epi32", "_mm256_dpwssds_epi32",
    "_mm256_mask_dpbusd_epi32", "_mm256_mask_dpbusds_epi32", "_mm256_mask_dpwssd_epi32",
    "_mm256_mask_dpwssds_epi32", "_mm256_maskz_dpbusd_epi32", "_mm256_maskz_dpbusds_epi32",
    "_mm256_maskz_dpwssd_epi32", "_mm256_maskz_dpwssds_epi32", "_mm_dpbusd_epi32", "_mm_dpbusds_epi32",
    "_mm_dpwssd_epi32", "_mm_dpwssds_epi32", "_mm_mask_dpbusd_epi32", "_mm_mask_dpbusds_epi32",
    "_mm_mask_dpwssd_epi32", "_mm_mask_dpwssds_epi32", "_mm_maskz_dpbusd_epi32", "_mm_maskz_dpbusds_epi32",
    "_mm_maskz_dpwssd_epi32", "_mm_maskz_dpwssds_epi32", "_mm512_mask_popcnt_epi32",
    "_mm512_mask_popcnt_epi64", "_mm512_maskz_popcnt_epi32", "_mm512_maskz_popcnt_epi64",
    "_mm512_popcnt_epi32", "_mm512_popcnt_epi64", "_mm256_mask_popcnt_epi32", "_mm256_mask_popcnt_epi64",
    "_mm256_maskz_popcnt_epi32", "_mm256_maskz_popcnt_epi64", "_mm256_popcnt_epi32", "_mm256_popcnt_epi64",
    "_mm_mask_popcnt_epi32", "_mm_mask_popcnt_epi64", "_mm_maskz_popcnt_epi32", "_mm_maskz_popcnt_epi64",
    "_mm_popcnt_epi32", "_mm_popcnt_epi64", "_mm256_dpbusd_avx_epi32", "_mm256_dpbusds_avx_epi32",
    "_mm256_dpwssd_avx_epi32", "_mm256_dpwssds_avx_epi32", "_mm_dpbusd_avx_epi32", "_mm_dpbusds_avx_epi32",
    "_mm_dpwssd_avx_epi32", "_mm_dpwssds_avx_epi32", "_cvtsh_ss", "_cvtss_sh", "_mm256_cvtph_ps",
    "_mm256_cvtps_ph", "_mm_cvtph_ps", "_mm_cvtps_ph", "_mm256_fmadd_pd", "_mm256_fmadd_ps",
    "_mm256_fmaddsub_pd", "_mm256_fmaddsub_ps", "_mm256_fmsub_pd", "_mm256_fmsub_ps", "_mm256_fmsubadd_pd",
    "_mm256_fmsubadd_ps", "_mm256_fnmadd_pd", "_mm256_fnmadd_ps", "_mm256_fnmsub_pd", "_mm256_fnmsub_ps",
    "_mm_fmadd_pd", "_mm_fmadd_ps", "_mm_fmadd_sd", "_mm_fmadd_ss", "_mm_fmaddsub_pd", "_mm_fmaddsub_ps",
    "_mm_fmsub_pd", "_mm_fmsub_ps", "_mm_fmsub_sd", "_mm_fmsub_ss", "_mm_fmsubadd_pd", "_mm_fmsubadd_ps",
    "_mm_fnmadd_pd", "_mm_fnmadd_ps", "_mm_fnmadd_sd", "_mm_fnmadd_ss", "_mm_fnmsub_pd", "_mm_fnmsub_ps",
    "_mm_fnmsub_sd", "_mm_fnmsub_ss", "_mm256_gf2p8affine_epi64_epi8", "_mm256_gf2p8affineinv_epi64_epi8",
    "_mm256_gf2p8mul_epi8", "_mm256_mask_gf2p8affine_epi64_epi8", "_mm256_mask_gf2p8affineinv_epi64_epi8",
    "_mm256_mask_gf2p8mul_epi8", "_mm256_maskz_gf2p8affine_epi64_epi8",
    "_mm256_maskz_gf2p8affineinv_epi64_epi8", "_mm256_maskz_gf2p8mul_epi8", "_mm512_gf2p8affine_epi64_epi8",
    "_mm512_gf2p8affineinv_epi64_epi8", "_mm512_gf2p8mul_epi8", "_mm512_mask_gf2p8affine_epi64_epi8",
    "_mm512_mask_gf2p8affineinv_epi64_epi8", "_mm512_mask_gf2p8mul_epi8",
    "_mm512_maskz_gf2p8affine_epi64_epi8", "_mm512_maskz_gf2p8affineinv_epi64_epi8",
    "_mm512_maskz_gf2p8mul_epi8", "_mm_gf2p8affine_epi64_epi8", "_mm_gf2p8affineinv_epi64_epi8",
    "_mm_gf2p8mul_epi8", "_mm_mask_gf2p8affine_epi64_epi8", "_mm_mask_gf2p8affineinv_epi64_epi8",
    "_mm_mask_gf2p8mul_epi8", "_mm_maskz_gf2p8affine_epi64_epi8", "_mm_maskz_gf2p8affineinv_epi64_epi8",
    "_mm_maskz_gf2p8mul_epi8", "_mm256_clmulepi64_epi128", "_mm512_clmulepi64_epi128", "_mm_clmulepi64_si128",
    "_MM_GET_EXCEPTION_MASK", "_MM_GET_EXCEPTION_STATE", "_MM_GET_FLUSH_ZERO_MODE", "_MM_GET_ROUNDING_MODE",
    "_MM_SET_EXCEPTION_MASK", "_MM_SET_EXCEPTION_STATE", "_MM_SET_FLUSH_ZERO_MODE", "_MM_SET_ROUNDING_MODE",
    "_mm_add_ps", "_mm_add_ss", "_mm_and_ps", "_mm_andnot_ps", "_mm_cmp_ps", "_mm_cmp_ss", "_mm_cmpeq_ps",
    "_mm_cmpeq_ss", "_mm_cmpge_ps", "_mm_cmpge_ss", "_mm_cmpgt_ps", "_mm_cmpgt_ss", "_mm_cmple_ps",
    "_mm_cmple_ss", "_mm_cmplt_ps", "_mm_cmplt_ss", "_mm_cmpneq_ps", "_mm_cmpneq_ss", "_mm_cmpnge_ps",
    "_mm_cmpnge_ss", "_mm_cmpngt_ps", "_mm_cmpngt_ss", "_mm_cmpnle_ps", "_mm_cmpnle_ss", "_mm_cmpnlt_ps",
    "_mm_cmpnlt_ss", "_mm_cmpord_ps", "_mm_cmpord_ss", "_mm_cmpunord_ps", "_mm_cmpunord_ss", "_mm_comieq_ss",
    "_mm_comige_ss", "_mm_comigt_ss", "_mm_comile_ss", "_mm_comilt_ss", "_mm_comineq_ss", "_mm_cvt_si2ss",
    "_mm_cvt_ss2si", "_mm_cvtsi32_ss", "_mm_cvtsi64_ss", "_mm_cvtsi64x_ss", "_mm_cvtss_f32", "_mm_cvtss_si32",
    "_mm_cvtss_si64", "_mm_cvtss_si64x", "_mm_cvtt_ss2si", "_mm_cvttss_si32", "_mm_cvttss_si64",
    "_mm_cvttss_si64x", "_mm_div_ps", "_mm_div_ss", "_mm_getcsr", "_mm_load1_ps", "_mm_load_ps",
    "_mm_load_ps1", "_mm_load_ss", "_mm_loadh_pi", "_mm_loadl_pi", "_mm_loadr_ps", "_mm_loadu_ps",
    "_mm_max_ps", "_mm_max_ss", "_mm_min_ps", "_mm_min_ss", "_mm_move_ss", "_mm_movehl_ps", "_mm_movelh_ps",
    "_mm_movemask_ps", "_mm_mul_ps", "_mm_mul_ss", "_mm_or_ps", "_mm_pause", "_mm_prefetch", "_mm_rcp_ps",
    "_mm_rcp_ss", "_mm_rsqrt_ps", "_mm_rsqrt_ss", "_mm_set1_ps", "_mm_set_ps", "_mm_set_ps1", "_mm_set_ss",
    "_mm_setcsr", "_mm_setr_ps", "_mm_setzero_ps", "_mm_sfence", "_mm_shuffle_ps", "_mm_sqrt_ps",
    "_mm_sqrt_ss", "_mm_store1_ps", "_mm_store_ps", "_mm_store_ps1", "_mm_store_ss", "_mm_storeh_pi",
    "_mm_storel_pi", "_mm_storer_ps", "_mm_storeu_ps", "_mm_stream_ps", "_mm_sub_ps", "_mm_sub_ss",
    "_mm_ucomieq_ss", "_mm_ucomige_ss", "_mm_ucomigt_ss", "_mm_ucomile_ss", "_mm_ucomilt_ss",
    "_mm_ucomineq_ss", "_mm_undefined_ps", "_mm_unpackhi_ps", "_mm_unpacklo_ps", "_mm_xor_ps",
    "_mm_add_epi16", "_mm_add_epi32", "_mm_add_epi64", "_mm_add_epi8", "_mm_add_pd", "_mm_add_sd",
    "_mm_adds_epi16", "_mm_adds_epi8", "_mm_adds_epu16", "_mm_adds_epu8", "_mm_and_pd", "_mm_and_si128",
    "_mm_andnot_pd", "_mm_andnot_si128", "_mm_avg_epu16", "_mm_avg_epu8", "_mm_bslli_si128",
    "_mm_bsrli_si128", "_mm_castpd_ps", "_mm_castpd_si128", "_mm_castps_pd", "_mm_castps_si128",
    "_mm_castsi128_pd", "_mm_castsi128_ps", "_mm_clflush", "_mm_cmp_pd", "_mm_cmp_sd", "_mm_cmpeq_epi16",
    "_mm_cmpeq_epi32", "_mm_cmpeq_epi8", "_mm_cmpeq_pd", "_mm_cmpeq_sd", "_mm_cmpge_pd", "_mm_cmpge_sd",
    "_mm_cmpgt_epi16", "_mm_cmpgt_epi32", "_mm_cmpgt_epi8", "_mm_cmpgt_pd", "_mm_cmpgt_sd", "_mm_cmple_pd",
    "_mm_cmple_sd", "_mm_cmplt_epi16", "_mm_cmplt_epi32", "_mm_cmplt_epi8", "_mm_cmplt_pd", "_mm_cmplt_sd",
    "_mm_cmpneq_pd", "_mm_cmpneq_sd", "_mm_cmpnge_pd", "_mm_cmpnge_sd", "_mm_cmpngt_pd", "_mm_cmpngt_sd",
    "_mm_cmpnle_pd", "_mm_cmpnle_sd", "_mm_cmpnlt_pd", "_mm_cmpnlt_sd", "_mm_cmpord_pd", "_mm_cmpord_sd",
    "_mm_cmpunord_pd", "_mm_cmpunord_sd", "_mm_comieq_sd", "_mm_comige_sd", "_mm_comigt_sd", "_mm_comile_sd",
    "_mm_comilt_sd", "_mm_comineq_sd", "_mm_cvtepi32_pd", "_mm_cvtepi32_ps", "_mm_cvtpd_epi32",
    "_mm_cvtpd_ps", "_mm_cvtps_epi32", "_mm_cvtps_pd", "_mm_cvtsd_f64", "_mm_cvtsd_si32", "_mm_cvtsd_si64",
    "_mm_cvtsd_si64x", "_mm_cvtsd_ss", "_mm_cvtsi128_si32", "_mm_cvtsi128_si64", "_mm_cvtsi128_si64x",
    "_mm_cvtsi32_sd", "_mm_cvtsi32_si128", "_mm_cvtsi64_sd", "_mm_cvtsi64_si128", "_mm_cvtsi64x_sd",
    "_mm_cvtsi64x_si128", "_mm_cvtss_sd", "_mm_cvttpd_epi32", "_mm_cvttps_epi32", "_mm_cvttsd_si32",
    "_mm_cvttsd_si64", "_mm_cvttsd_si64x", "_mm_div_pd", "_mm_div_sd", "_mm_extract_epi16",
    "_mm_insert_epi16", "_mm_lfence", "_mm_load1_pd", "_mm_load_pd", "_mm_load_pd1", "_mm_load_sd",
    "_mm_load_si128", "_mm_loadh_pd", "_mm_loadl_epi64", "_mm_loadl_pd", "_mm_loadr_pd", "_mm_loadu_pd",
    "_mm_loadu_si128", "_mm_loadu_si16", "_mm_loadu_si32", "_mm_loadu_si64", "_mm_madd_epi16",
    "_mm_maskmoveu_si128", "_mm_max_epi16", "_mm_max_epu8", "_mm_max_pd", "_mm_max_sd", "_mm_mfence",
    "_mm_min_epi16", "_mm_min_epu8", "_mm_min_pd", "_mm_min_sd", "_mm_move_epi64", "_mm_move_sd",
    "_mm_movemask_epi8", "_mm_movemask_pd", "_mm_mul_epu32", "_mm_mul_pd", "_mm_mul_sd", "_mm_mulhi_epi16",
    "_mm_mulhi_epu16", "_mm_mullo_epi16", "_mm_or_pd", "_mm_or_si128", "_mm_packs_epi16", "_mm_packs_epi32",
    "_mm_packus_epi16", "_mm_sad_epu8", "_mm_set1_epi16", "_mm_set1_epi32", "_mm_set1_epi64x",
    "_mm_set1_epi8", "_mm_set1_pd", "_mm_set_epi16", "_mm_set_epi32", "_mm_set_epi64x", "_mm_set_epi8",
    "_mm_set_pd", "_mm_set_pd1", "_mm_set_sd", "_mm_setr_epi16", "_mm_setr_epi32", "_mm_setr_epi8",
    "_mm_setr_pd", "_mm_setzero_pd", "_mm_setzero_si128", "_mm_shuffle_epi32", "_mm_shuffle_pd",
    "_mm_shufflehi_epi16", "_mm_shufflelo_epi16", "_mm_sll_epi16", "_mm_sll_epi32", "_mm_sll_epi64",
    "_mm_slli_epi16", "_mm_slli_epi32", "_mm_slli_epi64", "_mm_slli_si128", "_mm_sqrt_pd", "_mm_sqrt_sd",
    "_mm_sra_epi16", "_mm_sra_epi32", "_mm_srai_epi16", "_mm_srai_epi32", "_mm_srl_epi16", "_mm_srl_epi32",
    "_mm_srl_epi64", "_mm_srli_epi16", "_mm_srli_epi32", "_mm_srli_epi64", "_mm_srli_si128", "_mm_store1_pd",
    "_mm_store_pd", "_mm_store_pd1", "_mm_store_sd", "_mm_store_si128", "_mm_storeh_pd", "_mm_storel_epi64",
    "_mm_storel_pd", "_mm_storer_pd", "_mm_storeu_pd", "_mm_storeu_si128", "_mm_storeu_si16",
    "_mm_storeu_si32", "_mm_storeu_si64", "_mm_stream_pd", "_mm_stream_si128", "_mm_stream_si32",
    "_mm_stream_si64", "_mm_sub_epi16", "_mm_sub_epi32", "_mm_sub_epi64", "_mm_sub_epi8", "_mm_sub_pd",
    "_mm_sub_sd", "_mm_subs_epi16", "_mm_subs_epi8", "_mm_subs_epu16", "_mm_subs_epu8", "_mm_ucomieq_sd",
    "_mm_ucomige_sd", "_mm_ucomigt_sd", "_mm_ucomile_sd", "_mm_ucomilt_sd", "_mm_ucomineq_sd",
    "_mm_undefined_pd", "_mm_undefined_si128", "_mm_unpackhi_epi16", "_mm_unpackhi_epi32",
    "_mm_unpackhi_epi64", "_mm_unpackhi_epi8", "_mm_unpackhi_pd", "_mm_unpacklo_epi16", "_mm_unpacklo_epi32",
    "_mm_unpacklo_epi64", "_mm_unpacklo_epi8", "_mm_unpacklo_pd", "_mm_xor_pd", "_mm_xor_si128",
    "_mm_addsub_pd", "_mm_addsub_ps", "_mm_hadd_pd", "_mm_hadd_ps", "_mm_hsub_pd", "_mm_hsub_ps",
    "_mm_lddqu_si128", "_mm_loaddup_pd", "_mm_movedup_pd", "_mm_movehdup_ps", "_mm_moveldup_ps",
    "_mm_blend_epi16", "_mm_blend_pd", "_mm_blend_ps", "_mm_blendv_epi8", "_mm_blendv_pd", "_mm_blendv_ps",
    "_mm_ceil_pd", "_mm_ceil_ps", "_mm_ceil_sd", "_mm_ceil_ss", "_mm_cmpeq_epi64", "_mm_cvtepi16_epi32",
    "_mm_cvtepi16_epi64", "_mm_cvtepi32_epi64", "_mm_cvtepi8_epi16", "_mm_cvtepi8_epi32", "_mm_cvtepi8_epi64",
    "_mm_cvtepu16_epi32", "_mm_cvtepu16_epi64", "_mm_cvtepu32_epi64", "_mm_cvtepu8_epi16",
    "_mm_cvtepu8_epi32", "_mm_cvtepu8_epi64", "_mm_dp_pd", "_mm_dp_ps", "_mm_extract_epi32",
    "_mm_extract_epi64", "_mm_extract_epi8", "_mm_extract_ps", "_mm_floor_pd", "_mm_floor_ps", "_mm_floor_sd",
    "_mm_floor_ss", "_mm_insert_epi32", "_mm_insert_epi64", "_mm_insert_epi8", "_mm_insert_ps",
    "_mm_max_epi32", "_mm_max_epi8", "_mm_max_epu16", "_mm_max_epu32", "_mm_min_epi32", "_mm_min_epi8",
    "_mm_min_epu16", "_mm_min_epu32", "_mm_minpos_epu16", "_mm_mpsadbw_epu8", "_mm_mul_epi32",
    "_mm_mullo_epi32", "_mm_packus_epi32", "_mm_round_pd", "_mm_round_ps", "_mm_round_sd", "_mm_round_ss",
    "_mm_stream_load_si128", "_mm_test_all_ones", "_mm_test_all_zeros", "_mm_test_mix_ones_zeros",
    "_mm_testc_si128", "_mm_testnzc_si128", "_mm_testz_si128", "_mm_cmpestra", "_mm_cmpestrc", "_mm_cmpestri",
    "_mm_cmpestrm", "_mm_cmpestro", "_mm_cmpestrs", "_mm_cmpestrz", "_mm_cmpgt_epi64", "_mm_cmpistra",
    "_mm_cmpistrc", "_mm_cmpistri", "_mm_cmpistrm", "_mm_cmpistro", "_mm_cmpistrs", "_mm_cmpistrz",
    "_mm_crc32_u16", "_mm_crc32_u32", "_mm_crc32_u64", "_mm_crc32_u8", "_mm_popcnt_u32", "_mm_popcnt_u64",
    "_mm_abs_epi16", "_mm_abs_epi32", "_mm_abs_epi8", "_mm_alignr_epi8", "_mm_hadd_epi16", "_mm_hadd_epi32",
    "_mm_hadds_epi16", "_mm_hsub_epi16", "_mm_hsub_epi32", "_mm_hsubs_epi16", "_mm_maddubs_epi16",
    "_mm_mulhrs_epi16", "_mm_shuffle_epi8", "_mm_sign_epi16", "_mm_sign_epi32", "_mm_sign_epi8"
]
