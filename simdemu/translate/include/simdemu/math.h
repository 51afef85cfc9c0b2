#pragma once
#include <simdemu/base.h>
__SIMDEMU_BEGIN
#include <simdemu/math_table.h>
__SIMDEMU_END
typedef float float_t;
typedef double double_t;
#define INFINITY __builtin_inff()
#define HUGE_VAL __builtin_huge_val()
#define HUGE_VALF __builtin_huge_valf()
#define NAN __builtin_nanf("")
