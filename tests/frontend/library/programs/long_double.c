#include <fenv.h>
#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifndef TURNS
#define TURNS 60
#endif

static uint64_t hash, state = 1;
static uint64_t drawn(void) { return state = state * 6364136223846793005u + 1442695040888963407u; }

static void note(const void *value, size_t size) {
  uint64_t words[2] = {0};
  memcpy(words, value, size);
  hash = ((hash * 1000003 + words[0]) * 1000003 + words[1]) * 64 + (hash >> 58) + fetestexcept(FE_ALL_EXCEPT & ~(LDBL_MANT_DIG == 64 ? 2 : 0));
  feclearexcept(FE_ALL_EXCEPT);
}
#define NOTE(expression) do { __typeof__(expression) value = expression; note(&value, sizeof value == 16 && LDBL_MANT_DIG == 64 ? 10 : sizeof value); } while (0)

static long double operand(void) {
  static const long double scales[] = {1, 1, 1, -1, 0x1p-60L, 0x1p70L, 0, -0.0L, LDBL_MAX, LDBL_MIN, LDBL_TRUE_MIN, DBL_MIN, -FLT_MAX, INFINITY, NAN};
  long double digits = drawn() >> 62 ? (int64_t)drawn() * 0x1p-63L + (drawn() >> 11) * 0x1p-112L : drawn() >> 62;
  return digits * scales[(drawn() >> 32) % 15];
}

struct Tagged { char tag; long double value; };

static struct Tagged total(int count, ...) {
  va_list arguments;
  va_start(arguments, count);
  struct Tagged sum = {count, 0.1L};
  while (count--) sum.value += va_arg(arguments, int), sum.value *= va_arg(arguments, long double);
  va_end(arguments);
  return sum;
}

int main(void) {
  for (int turn = 1; turn <= TURNS; turn++) {
    long double a = operand(), b = turn % 8 ? operand() : -a;
    NOTE(a + b); NOTE(a - b); NOTE(a * b); NOTE(a / b); NOTE((float)a); NOTE((double)a); NOTE(copysignl(b, -a));
    NOTE((long double)(float)b); NOTE((long double)(double)b);
    if (!signbit(a)) NOTE(sqrtl(a));
    int order = (a < b) + 2 * (a >= b) + 4 * (a == b) + 8 * (a != b) + 16 * !!isnan(a) + 32 * !!isnormal(a) + 64 * fpclassify(b);
    if (fabsl(a) < 0x1p62L) order += (int64_t)a + (uint64_t)fabsl(a);
    feclearexcept(FE_ALL_EXCEPT);
    NOTE(order);
    if (turn % (TURNS / 6) == 0) printf("%llx\n", (unsigned long long)hash);
  }
  printf("%a\n", (double)(total(2, 3, 1.5L, 4, 1 / 3.L).value - 2.8L));
  return 0;
}
