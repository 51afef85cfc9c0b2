#pragma once
#include <simdemu/base.h>
typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef struct { long long __integer; long double __floating; } max_align_t;
#define offsetof(type, member) __builtin_offsetof(type, member)
#undef NULL
#ifdef __cplusplus
#define NULL __null
namespace std { typedef decltype(nullptr) nullptr_t; }
#else
#define NULL ((void *)0)
typedef __WCHAR_TYPE__ wchar_t;
#endif
