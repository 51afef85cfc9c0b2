#include <complex.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t hash;

static void note(double part) {
  uint64_t bits = 1;
  if (!isnan(part)) memcpy(&bits, &part, sizeof bits);
  hash = hash * 1000003 + bits;
}

int main(void) {
  const double parts[] = {0, -1.7, 0.3, 1e-310, 3e-20, 1.1e308, -7e300, INFINITY, NAN, 12345.678, 2e-300};
  for (unsigned turn = 0, state = 1; turn < 150; turn++) {
    double chosen[4];
    for (int at = 0; at < 4; at++) state = state * 1664525 + 1013904223, chosen[at] = parts[(state >> 16) % 11];
    double complex a = __builtin_complex(chosen[0], chosen[1]), b = __builtin_complex(chosen[2], chosen[3]);
    double complex results[] = {a * b, a / b, (float complex)a * (float complex)b, (float complex)a / (float complex)b};
    for (int at = 0; at < 4; at++) note(creal(results[at])), note(cimag(results[at]));
    if (turn % 30 == 29) printf("%llx\n", (unsigned long long)hash);
  }
  volatile double three = 3;
  printf("%g %g\n", cabs(three + 4 * I), cimag(conj(three * I)));
  return 0;
}
