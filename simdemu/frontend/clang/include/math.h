/* musl's, with the macros as glibc has them: each is one builtin, where musl's take a number apart. */
#pragma once
#include_next <math.h>

#undef isnan
#define isnan(x) __builtin_isnan(x)
#undef isfinite
#define isfinite(x) __builtin_isfinite(x)
#undef isnormal
#define isnormal(x) __builtin_isnormal(x)
#undef signbit
#define signbit(x) __builtin_signbit(x)
#undef isinf
#define isinf(x) __builtin_isinf_sign(x)
#undef fpclassify
#define fpclassify(x) __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO, x)
#undef isless
#define isless(x, y) __builtin_isless(x, y)
#undef islessequal
#define islessequal(x, y) __builtin_islessequal(x, y)
#undef isgreater
#define isgreater(x, y) __builtin_isgreater(x, y)
#undef isgreaterequal
#define isgreaterequal(x, y) __builtin_isgreaterequal(x, y)
#undef islessgreater
#define islessgreater(x, y) __builtin_islessgreater(x, y)
#undef isunordered
#define isunordered(x, y) __builtin_isunordered(x, y)

#ifdef __ARM_ARCH
#undef FP_ILOGB0
#define FP_ILOGB0 (-__INT_MAX__)
#undef FP_ILOGBNAN
#define FP_ILOGBNAN __INT_MAX__
#endif
