#pragma once
/* Complex numbers can be stored, copied and taken apart. Their arithmetic is refused. */
#ifdef __cplusplus
#error "std::complex is not supported"
#endif
#define complex _Complex
#define _Complex_I (__extension__ 1.0iF)
#define I _Complex_I
static inline float crealf(float _Complex z) { return __real__ z; }
static inline float cimagf(float _Complex z) { return __imag__ z; }
static inline double creal(double _Complex z) { return __real__ z; }
static inline double cimag(double _Complex z) { return __imag__ z; }
float _Complex conjf(float _Complex);
double _Complex conj(double _Complex);
float cabsf(float _Complex);
double cabs(double _Complex);
float cargf(float _Complex);
