#pragma once
#include <simdemu/stdlib.h>
#ifdef __cplusplus
/* As in libstdc++, <cstdlib> alone leaves the global `abs` to take an int. */
using std::abs;
#endif
