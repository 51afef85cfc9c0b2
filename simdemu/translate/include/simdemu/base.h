#pragma once
/* A function that these headers declare, and simdemu.c lacks, is refused where it is reached. */
#ifdef __cplusplus
#define __SIMDEMU_BEGIN extern "C" {
#define __SIMDEMU_END }
#else
#define __SIMDEMU_BEGIN
#define __SIMDEMU_END
#endif
