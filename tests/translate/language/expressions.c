#include "check.h"
#include <assert.h>
#include <complex.h>
#include <fenv.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

CHECK(promotions) {
  unsigned char a = i[0], b = i[1];
  signed char s = i[2];
  char plain = i[3];
  unsigned short w = i[4];
  OUT(a + b); OUT(a - b); OUT(~a); OUT(-w); OUT(s >> 1); OUT(plain < 0); OUT(plain + 0); OUT(a << 24);
  OUT(-1 < (unsigned)i[0]); OUT(-1L < (unsigned)i[0]); OUT(s < 1u); OUT((long long)i[1] * i[2]);
  OUT(i[0] / 7); OUT(i[1] % -7); OUT(i[2] / 7u); OUT(i[3] >> 31); OUT((unsigned)i[3] >> 31);
  OUT((a > b) - (a < b)); OUT((a > b) / 2); OUT(~(a > b)); OUT(-(a == a)); OUT((a < b) << 31); OUT(!a + !!b);
  OUT((a && b) * 0.5f); OUT((a > b) + f[0]); OUT((a < b) == (b > a)); OUT(a & b == b); OUT(a < b < 1);
  OUT((a < b) / ((a == a) + (b == b))); OUT((float)(a < b) / 3); OUT(((a < b) - 2) % 2); OUT((a > b) * 0.1 + 0.2);
}

CHECK(literals) {
  OUT(0x80000000 >> i[0] % 1); OUT(-2147483648 + i[0]); OUT(INT_MIN / (i[0] | 2)); OUT(i[0] + 0xFFFFFFFF);
  OUT(i[0] + 4294967295); OUT(i[1] * 1ull); OUT(LLONG_MIN + (unsigned)i[0]); OUT(i[0] & -16); OUT(i[0] & ~15u);
  OUT((size_t)i[0] & ~15); OUT((uint64_t)i[0] & ~15u); OUT('a' + i[0]); OUT('\xff'); OUT(017 + 0b11);
  OUT(f[0] * 0.1); OUT(f[0] * 0.1f); OUT(f[0] + 16777217); OUT(f[0] * 0x1.fffffep-1f); OUT(1e-45f); OUT(-0.0f);
  OUT(1.00000005960464477539062500001f); OUT(FLT_MAX); OUT(DBL_MIN / 4); OUT(1 / 3 * f[0]); OUT(1.f / 3 * f[0]);
  OUT(INFINITY); OUT(-INFINITY * f[0]); OUT(NAN); OUT(-NAN); OUT((double)NAN); OUT(M_PI * f[1]); OUT((float)M_PI);
  OUT(sizeof(long)); OUT(sizeof "abc"); OUT(sizeof(i[0] + 1.0)); OUT(_Alignof(double)); OUT(INT_MIN < (unsigned)i[0]);
  OUT(i[0] - INT_MIN); OUT((INT_MIN + i[0] % 1) / 2u); OUT(UINT64_MAX / (uint32_t)(i[0] | 1)); OUT(i[0] > -1u);
}

CHECK(conversions) {
  float x = f[0] * 1000;
  OUT((int)x); OUT((short)(int)x); OUT((long long)(x * 1e9f)); OUT((unsigned)fabsf(x)); OUT((float)i[0]);
  OUT((float)(unsigned)i[1]); OUT((double)(float)i[2]); OUT((float)((uint64_t)i[3] << 20)); OUT((bool)f[0]);
  OUT((bool)(i[0] & 256)); OUT((long long)(unsigned)i[1]); OUT((unsigned long long)(signed char)i[1]);
  OUT((int)(unsigned char)(signed char)i[2]); OUT((double)(unsigned)(short)i[3]); OUT((float)(double)(long long)i[4]);
  OUT((bool)0.5); OUT((int)-2.9); OUT((unsigned char)300); OUT((float)0.1 == 0.1); OUT((int)(bool)i[0] + (bool)i[1]);
  double wide = (float)(f[1] / 3.0);
  OUT(wide);
  long long through_float = (float)i[0];
  OUT(through_float);
}

CHECK(compound_assignment) {
  short s = i[0] % 100;
  unsigned char u = i[1];
  bool flag = i[2] & 1;
  float x = f[0];
  int n = i[3];
  s += f[0]; OUT(s); s *= 1.5; OUT(s); s /= 3u; OUT(s); s <<= 9; OUT(s); s >>= 2L; OUT(s); s %= -5LL; OUT(s);
  u -= 200; OUT(u); u /= -3; OUT(u); u = ~u; OUT(u); u ^= i[4]; OUT(u);
  flag += 2; OUT(flag); flag -= 1; OUT(flag); flag--; OUT(flag); flag |= 4; OUT(flag); flag &= 2; OUT(flag);
  x += 0.1; OUT(x); x *= i[5]; OUT(x); x -= f[1] - f[2]; OUT(x); x /= f[1] * f[2]; OUT(x); x++; OUT(x);
  n /= 2.5f; OUT(n); n -= n - 1; OUT(n); n *= 3 + i[0]; OUT(n); OUT(u += 250); OUT(s = u = i[6]); OUT(x = n = f[3]);
}

static int bump(int *counter) { return ++*counter; }

CHECK(side_effects) {
  int a[8] = {0}, at = 0, calls = 0, *p = a;
  a[at++] = 5; a[at++] += 6; *p++ += 1; (*p)++; *++p = 9; a[bump(&calls)] *= 2; a[bump(&calls)]++;
  OUT(at); OUT(calls); OUT(a[0]); OUT(a[1]); OUT(a[2]); OUT(p - a);
  OUT(i[0] > 0 && bump(&calls)); OUT(i[1] > 0 || at++); OUT(calls); OUT(at);
  OUT((at++, at++, at)); OUT(i[2] > 0 ? at++ : --calls); OUT(at); OUT(calls); OUT(sizeof(at++)); OUT(at);
  OUT(at-- && at--); OUT(at); OUT(i[3] & 1 ?: 7); OUT(bump(&calls) ?: 7);
  i[4] > 0 ? (void)bump(&calls) : (void)0;
  (void)(i[5] > 0 && (calls += 100));
  OUT(calls);
  unsigned char small = 255;
  OUT(small++); OUT(small); OUT(--small);
  int x = at++, y = at++;
  OUT(x - y);
  int z = (x++, y) + 1;
  OUT(x + z);
  OUT(({ int x = i[0]; x * 2; }) + ({ int x = i[1]; x * 3; }));
}

CHECK(conditionals) {
  OUT(i[0] > 0 ? 1 : 2.5f); OUT(i[0] > 0 ? -1 : 1u); OUT((i[1] > 0 ? i[2] : f[0]) / 2); OUT(f[0] ? 'a' : 'b');
  long long wide = i[0] > 0 ? -1 : 1u;
  OUT(wide);
  double through_float = i[1] > 0 ? i[2] : f[1];
  OUT(through_float);
  OUT(i[0] > 0 ? i[1] > 0 ? 1 : 2 : i[2] > 0 ? 3 : 4.0);
  OUT(i[0] > 0 ? 0.1f : i[1] > 0 ? 0.2f : 0.3); OUT((i[0] > 0 ? i[1] > 0 : i[2] > 0) ? 5 : 6);
  const int *p = i[3] > 0 ? i + 1 : NULL;
  OUT(p ? *p : -1); OUT(!p); OUT(p && *p > 0); OUT(*(i[4] > 0 ? i : i + 2));
  OUT(_Generic(f[0], float: 1, default: 2)); OUT(_Generic(i[0] + 1L, int: 1, long: f[0], default: 3));
  OUT(__builtin_choose_expr(sizeof(int) == 4, f[1], i[1]));
}

CHECK(builtins) {
  unsigned u = i[0] | 8;
  int sum;
  OUT(__builtin_clz(u)); OUT(__builtin_ctzll((uint64_t)u << 20)); OUT(__builtin_popcount(u)); OUT(__builtin_ffs(u));
  OUT(__builtin_bswap32(u)); OUT(__builtin_bswap16(u)); OUT(__builtin_bswap64(u)); OUT(__builtin_parityl(u));
  OUT(__builtin_expect(i[1] > 0, 1)); OUT(__builtin_add_overflow(i[0], i[1], &sum)); OUT(sum);
  OUT(__builtin_mul_overflow(i[0], 3, &sum)); OUT(__builtin_constant_p(4)); OUT(__builtin_fabsf(f[0]));
  OUT(__builtin_types_compatible_p(int, long)); OUT(*(const int *)__builtin_assume_aligned(i, 16));
  __builtin_prefetch(i + 1000);
  __builtin_prefetch(i, 0, 3);
  __asm__ volatile("" ::: "memory");
  __asm__("" : "+r"(u));
  if (u == 0) __builtin_unreachable();
  assert(u != 0 && "never");
  OUT(u);
}

CHECK(library) {
  int exponent;
  float whole;
  OUT(sqrtf(fabsf(f[0]))); OUT(sqrt(fabs(f[0]))); OUT(floorf(f[1])); OUT(ceil(f[1])); OUT(lrintf(f[2])); OUT(roundf(f[2]));
  OUT(fmaf(f[0], f[1], f[2])); OUT(fminf(f[0], 0.25)); OUT(copysignf(1, f[3])); OUT(ldexpf(f[0], 3)); OUT(fmodf(f[0], 0.3f));
  OUT(frexpf(f[4], &exponent)); OUT(exponent); OUT(modff(f[5], &whole)); OUT(whole); OUT(abs(i[0] / 2)); OUT(llabs(i[1]));
  OUT(!!isnan(f[0])); OUT(!!isfinite(f[0])); OUT(!!signbit(f[1])); OUT(fpclassify(f[0]) == FP_NORMAL); OUT(truncf(i[0]));
  OUT(strlen("four")); OUT(memcmp(i, i + 1, 4) < 0); OUT(strcmp("a", "b") < 0); OUT(abs((short)i[0])); OUT(fabs(i[0]));
  volatile float third = 1, three = 3;
  fesetround(FE_UPWARD);
  volatile float up = third / three;
  fesetround(FE_DOWNWARD);
  volatile float down = third / three;
  fesetround(FE_TONEAREST);
  OUT(up - down);
}

CHECK(complex_numbers) {
  float complex a = *(const float complex *)f, b = f[2] + f[3] * I, sum = 0;
  double complex wide = a;
  short complex small = *(const short complex *)i;
  static const float complex turns[] = {1, I, -1, 0.1 - I};
  OUT(a + b); OUT(a - 1); OUT(2 - a); OUT(a * b); OUT(a * f[4]); OUT(a / 3); OUT(-a); OUT(conjf(a)); OUT(a * 0.1); OUT(wide * b);
  sum += a * ~b; sum *= sum; sum -= 0.1; sum += wide / 3; OUT(sum); __imag__ sum = 4; OUT(crealf(sum) + cimagf(sum)); OUT((float)a);
  OUT(small * small + small); small *= small; OUT(small); OUT((float complex)small); OUT(turns[i[0] & 3]); OUT((bool)a);
  OUT(CMPLXF(INFINITY, NAN) * b); OUT(CMPLX(1, -0.0));
}

#ifdef __SIZEOF_INT128__
CHECK(int128) {
  uint64_t a = (uint64_t)i[0] * i[1], b = (uint64_t)i[2] * i[3];
  unsigned __int128 product = (unsigned __int128)a * b;
  __int128 s = -(__int128)(int64_t)a * 12345;
  OUT(product); OUT((uint64_t)(product >> 64)); OUT(product % 1000003); OUT(s >> 3); OUT(s / 7); OUT(s < 0);
  product += a; product <<= 3; product ^= (unsigned __int128)1 << 100;
  OUT(product); OUT((double)s); OUT(!product); OUT(product ? 1 : 2); OUT(~(__uint128_t)0); OUT((__int128)-5 * i[0]);
  OUT(((__int128)1 << 64) + 5 > s); OUT((__int128)(f[0] * 1e20f)); OUT((uint64_t)(((__uint128_t)3 << 70) >> 68));
}
#endif

#ifdef __aarch64__
CHECK(fp16_is_for_storage) {
  __fp16 a = f[0], b = f[1], table[2] = {0.1f, 1000.7};
  OUT(a * b + a); a *= b; OUT(a); a += 0.1; OUT(a); OUT((__fp16)(a / b)); OUT(a < b); OUT((int)b); OUT(-a + 0);
  OUT(table[i[0] & 1]); a++; OUT(a); OUT((__fp16)(f[2] / 3.0)); OUT((__fp16)(i[0] % 5000));
}
#endif

#ifdef __x86_64__
CHECK(float16) {
  _Float16 a = f[0], b = f[1], c = f[2];
  OUT((_Float16)(a * b)); OUT((_Float16)(a * b + c)); a /= b; OUT(a); OUT(a < c); OUT((float)c); OUT(a * f[3]);
  _Float16 d = -a * b - c * (_Float16)0.1;
  OUT(d);
}
#endif
