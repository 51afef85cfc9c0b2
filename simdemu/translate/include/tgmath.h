#pragma once
#include <math.h>
#ifndef __cplusplus
#include <complex.h>
/* An integer counts as a double. No choice has a complex or long double argument, so those are errors. */
#define __SIMDEMU_REAL(x) _Generic((x), float: 0.f, float _Complex: (x), double _Complex: (x), long double: 0.L, default: 0.)
#define __SIMDEMU_GENERIC(name, sum) _Generic((sum), float: name##f, double: name)
#define __SIMDEMU_PARTS(name, z) _Generic((z), float: name##f, float _Complex: name##f, default: name)(z)
#include <simdemu/tgmath_table.h>
#undef fabs
#define fabs(x) _Generic(__SIMDEMU_REAL(x), float: fabsf, double: fabs, float _Complex: cabsf, double _Complex: cabs)(x)
#define creal(z) __SIMDEMU_PARTS(creal, z)
#define cimag(z) __SIMDEMU_PARTS(cimag, z)
#define conj(z) __SIMDEMU_PARTS(conj, z)
#define carg(z) __SIMDEMU_PARTS(carg, z)
#endif
