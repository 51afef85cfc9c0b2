#pragma once
#ifdef __cplusplus
#error "std::complex is not supported"
#endif
#define complex _Complex
#define _Complex_I (__extension__ 1.0iF)
#define I _Complex_I
#define CMPLXF(x, y) __builtin_complex((float)(x), (float)(y))
#define CMPLX(x, y) __builtin_complex((double)(x), (double)(y))

/* The product is that of C's Annex G: an infinite factor gives an infinite product, even with a NaN part. */
#define __SIMDEMU_COMPLEX(T, f) \
  static inline T creal##f(T _Complex z) { return __real__ z; } \
  static inline T cimag##f(T _Complex z) { return __imag__ z; } \
  static inline T _Complex conj##f(T _Complex z) { return ~z; } \
  static inline T cabs##f(T _Complex z) { return __builtin_hypot##f(__real__ z, __imag__ z); } \
  static inline T carg##f(T _Complex z) { return __builtin_atan2##f(__imag__ z, __real__ z); } \
  T _Complex cexp##f(T _Complex), clog##f(T _Complex), csqrt##f(T _Complex), cpow##f(T _Complex, T _Complex); \
  static inline T __direction_##T(T part, int of_infinity) { \
    if (of_infinity) return __builtin_copysign##f(__builtin_isinf(part) != 0, part); \
    return __builtin_isnan(part) ? __builtin_copysign##f(0, part) : part; \
  } \
  static inline T _Complex __complex_product_##T(T a, T b, T c, T d) { \
    T ac = a * c, bd = b * d, ad = a * d, bc = b * c; \
    T _Complex z = __builtin_complex(ac - bd, ad + bc); \
    if (!__builtin_isnan(__real__ z) || !__builtin_isnan(__imag__ z)) return z; \
    int first = __builtin_isinf(a) || __builtin_isinf(b), second = __builtin_isinf(c) || __builtin_isinf(d); \
    int overflowed = __builtin_isinf(ac) || __builtin_isinf(bd) || __builtin_isinf(ad) || __builtin_isinf(bc); \
    if (!first && !second && !overflowed) return z; \
    a = __direction_##T(a, first), b = __direction_##T(b, first); \
    c = __direction_##T(c, second), d = __direction_##T(d, second); \
    ac = a * c, bd = b * d, ad = a * d, bc = b * c; \
    return __builtin_complex(__builtin_inf##f() * (ac - bd), __builtin_inf##f() * (ad + bc)); \
  }
__SIMDEMU_COMPLEX(float, f)
__SIMDEMU_COMPLEX(double, )
