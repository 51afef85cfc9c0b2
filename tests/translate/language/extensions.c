// GNU C and C11 beyond what kernels usually have.
#include "check.h"
#include <alloca.h>
#include <math.h>
#include <stdatomic.h>

CHECK(jumps_into_a_loop) {
  int n = (i[0] & 7) + 1, total = 0;
  if (i[1] & 1) goto middle;
  if (i[1] & 2) goto inner;
  while (n > 0) {
    total += 100;
  middle:
    for (total++; total % 5; total++) {
    inner:
      if (total++ == 213) goto done;
    }
    n--;
  }
done:
  OUT(total);
  int count = (i[2] & 15) + 1, rounds = (count + 3) / 4;
  switch (count % 4) { case 0: do { total += 1; case 3: total *= 3; case 2: total -= 7; case 1: total ^= 5; } while (--rounds); }
  OUT(total);
}

CHECK(addresses_of_labels) {
  static const void *const steps[] = {&&add, &&twice, &&stop};
  int at = 0, x = i[0] & 255;
  goto *steps[i[1] & 1];
add: x += 3; goto *steps[at++ < 4 ? x & 1 : 2];
twice: x *= 2; goto *steps[at++ < 4 ? 0 : 2];
stop: OUT(x);
}

#define FOUR(n) case n: x += n; case n + 1: x *= 3; break; case n + 2: case n + 3: x -= n; break;
CHECK(a_long_switch) {
  for (int j = -30; j < 30; j += 1 + (i[0] & 1)) {
    int x = 1;
    switch (j) { FOUR(-28) FOUR(-20) FOUR(-12) FOUR(-4) default: x = 0; FOUR(4) FOUR(8) FOUR(16) FOUR(20) }
    OUT(x);
  }
}

CHECK(atomics) {
  atomic_int n = i[0]; _Atomic float real = f[0]; int expected = 5; unsigned char byte = i[1];
  OUT(atomic_fetch_add(&n, 3)); OUT(atomic_fetch_xor(&n, i[2])); OUT(atomic_compare_exchange_strong(&n, &expected, 9)); OUT(expected);
  OUT(atomic_compare_exchange_strong(&n, &expected, 9)); OUT(atomic_exchange(&n, 1)); OUT(++n); real = real + 1; OUT((float)real);
  OUT(__sync_fetch_and_nand(&byte, 7)); OUT(__sync_val_compare_and_swap(&byte, byte, 1)); OUT(byte); atomic_thread_fence(memory_order_seq_cst);
}

static void release(int **p) { **p += 100; }
static int corner(int rows, int columns, int m[rows][columns]) { return m[rows - 1][columns - 1]; }

CHECK(sizes_that_vary) {
  int rows = (i[0] & 3) + 1, columns = (i[1] & 3) + 1, grid[rows][columns], *blocks[3], released = 0;
  for (int j = 0; j < rows * columns; j++) grid[j / columns][j % columns] = j * j;
  OUT(corner(rows, columns, grid)); OUT((int)sizeof grid[0]);
  for (int j = 0; j < 3; j++) *(blocks[j] = alloca(rows * sizeof(int))) = i[j];
  OUT(*blocks[0]); OUT(*blocks[2]);
  { int *held __attribute__((cleanup(release))) = &released; OUT(released); }
  OUT(released);
}

CHECK(overflow_and_classes) {
  long long wide; unsigned long long whole; signed char narrow; unsigned plain;
  OUT(__builtin_mul_overflow(i[0] * 9999999LL, i[1] >> (i[2] & 31), &wide)); OUT(wide);
  OUT(__builtin_mul_overflow(-1LL, INT64_MIN + (i[0] & 1), &wide)); OUT(__builtin_mul_overflow(~0ULL >> (i[0] & 63), i[1] & 0xFFFFu, &whole));
  OUT(__builtin_add_overflow(i[0] >> 23, (unsigned)i[1] >> 24, &narrow)); OUT(narrow); OUT(__builtin_sub_overflow(i[0], (unsigned)i[1], &plain));
#ifdef __SIZEOF_INT128__  // it takes 65 bits
  OUT(__builtin_add_overflow((long long)i[0], (unsigned long long)i[1], &whole)); OUT(whole);
#endif
  float values[] = {f[0], 0, -INFINITY, NAN, f[1] * 1e-40f};
  for (int j = 0; j < 5; j++) {
    float x = values[j];
    OUT(!__builtin_isnan(x) + 2 * !__builtin_isinf(x) + 4 * !__builtin_isfinite(x) + 8 * !__builtin_isnormal(x) + 16 * !__builtin_signbit(x));
    OUT(__builtin_isunordered(x, f[2]) + 2 * __builtin_islessgreater(x, 0) + 4 * !(x < 1)); OUT(__builtin_fpclassify(1, 2, 3, 4, 5, x));
  }
}

CHECK(bytes_of_a_bool) {
  union { _Bool truth; unsigned char byte; } u; u.byte = i[0] | 2; OUT(u.byte);
  struct { _Bool first; char rest[3]; } s; memcpy(&s, i, 4); OUT(*(unsigned char *)&s);
}

#include <fenv.h>
CHECK(quiet_comparisons) {
  volatile float nan = NAN;
  feclearexcept(FE_ALL_EXCEPT);
  OUT(isless(nan, f[0]) + isgreaterequal(f[0], nan) + 2 * __builtin_islessequal(f[0], f[1])); OUT(!fetestexcept(FE_INVALID));
  OUT(nan < f[0]); OUT(!fetestexcept(FE_INVALID));
}
