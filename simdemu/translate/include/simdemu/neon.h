#pragma once
#include <simdemu/base.h>
#include <stdint.h>
typedef __fp16 float16_t;
typedef __bf16 bfloat16_t;
typedef float float32_t;
typedef double float64_t;
#ifdef __aarch64__
typedef uint8_t poly8_t;
typedef uint16_t poly16_t;
typedef uint64_t poly64_t;
typedef unsigned __int128 poly128_t;
#else
typedef int8_t poly8_t;
typedef int16_t poly16_t;
typedef int64_t poly64_t;
typedef struct { uint64_t __halves[2]; } poly128_t;
#endif

__SIMDEMU_BEGIN
#include <simdemu/neon_table.h>
#define __SIMDEMU_BITS(type, size) \
  unsigned __clz##size(type), __cls##size(type); \
  type __rev##size(type), __rev16##size(type), __rbit##size(type), __ror##size(type, uint32_t);
__SIMDEMU_BITS(uint32_t, )
__SIMDEMU_BITS(unsigned long, l)
__SIMDEMU_BITS(uint64_t, ll)
#define __SIMDEMU_CRC(type, size) uint32_t __crc32##size(uint32_t, type), __crc32c##size(uint32_t, type);
__SIMDEMU_CRC(uint8_t, b)
__SIMDEMU_CRC(uint16_t, h)
__SIMDEMU_CRC(uint32_t, w)
__SIMDEMU_CRC(uint64_t, d)
int16_t __revsh(int16_t);
uint32_t __arm_rsr(const char *);
void __arm_wsr(const char *, uint32_t);
uint64_t __arm_rsr64(const char *);
void __arm_wsr64(const char *, uint64_t);
__SIMDEMU_END
