#pragma once
#include <simdemu/base.h>
/* In the "C" locale. */
static inline int isdigit(int x) { return x >= '0' && x <= '9'; }
static inline int islower(int x) { return x >= 'a' && x <= 'z'; }
static inline int isupper(int x) { return x >= 'A' && x <= 'Z'; }
static inline int isalpha(int x) { return islower(x) || isupper(x); }
static inline int isalnum(int x) { return isalpha(x) || isdigit(x); }
static inline int isxdigit(int x) { return isdigit(x) || ((x | 32) >= 'a' && (x | 32) <= 'f'); }
static inline int isspace(int x) { return x == ' ' || (x >= '\t' && x <= '\r'); }
static inline int isprint(int x) { return x >= ' ' && x <= '~'; }
static inline int tolower(int x) { return isupper(x) ? x + 32 : x; }
static inline int toupper(int x) { return islower(x) ? x - 32 : x; }
