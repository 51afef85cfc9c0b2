#pragma once
#include <simdemu/base.h>
#include <simdemu/fenv_table.h>
__SIMDEMU_BEGIN
typedef struct { unsigned __word; } fenv_t;
int fegetround(void);
int fesetround(int);
int fetestexcept(int);
int feclearexcept(int);
int feraiseexcept(int);
int fegetenv(fenv_t *);
int fesetenv(const fenv_t *);
int feholdexcept(fenv_t *);
int feupdateenv(const fenv_t *);
__SIMDEMU_END
