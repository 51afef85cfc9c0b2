// Values that the targets' calling conventions pass in pieces, in other types, or through memory.
#include "check.h"
#include <stdarg.h>
#include <stdbool.h>

typedef struct { char a, b, c; } Three;
typedef struct { float x, y, z; } Floats;
typedef struct { double d; int n; } Mixed;
typedef struct { short s[7]; } Shorts;
typedef struct { long long all[5]; } Large;
typedef struct { const float *p; } Pointing;
typedef union { float real; unsigned char bytes[6]; } Either;
typedef struct {} Nothing;
typedef float f2 __attribute__((vector_size(8)));
typedef int i8 __attribute__((vector_size(32)));
typedef unsigned char b4 __attribute__((vector_size(4)));

#define ECHO(T, change) \
  static T echo_##T(int before, T x, Nothing nothing, float after) { change; return x; } \
  static T (*volatile pointer_##T)(int, T, Nothing, float) = echo_##T;
ECHO(Three, x.c += before)
ECHO(Floats, x.z += after)
ECHO(Mixed, x.n += before; x.d *= after)
ECHO(Shorts, x.s[6] += before)
ECHO(Large, x.all[before] = after)
ECHO(Pointing, x.p += before)
ECHO(Either, x.bytes[5] = before)
ECHO(f2, x[1] += after)
ECHO(i8, x += before)
ECHO(b4, x[2] += before)
ECHO(bool, x ^= before & 1)

#define BOTH(T, part, ...) { \
  T given = __VA_ARGS__; \
  OUT(echo_##T(3, given, (Nothing){}, f[1]) part); OUT(pointer_##T(2, given, (Nothing){}, f[2]) part); OUT(given part); }

CHECK(structs_and_vectors_by_value) {
  BOTH(Three, , {i[0], i[1], i[2]}) BOTH(Floats, , {f[0], 2, f[3]}) BOTH(Mixed, .d, {f[0], i[0]}) BOTH(Mixed, .n, {f[0], 5})
  BOTH(Shorts, , {{1, 2, 3, 4, 5, 6, i[0]}}) BOTH(Large, , {{1, 2, 3, 4, i[0]}}) BOTH(Pointing, .p[0], {f})
  BOTH(Either, .bytes[5], {.bytes = {1, 2, 3, 4, 5, 6}}) BOTH(Either, .real, {f[0]})
  BOTH(f2, , {f[0], f[1]}) BOTH(i8, , {1, 2, 3, 4, 5, 6, 7, i[0]}) BOTH(b4, , {1, 2, i[0], 4}) BOTH(bool, , i[0] > 0)
}

static double listed(const char *kinds, va_list rest) {
  double total = 0;
  for (; *kinds; kinds++, total *= 0.5)
    switch (*kinds) {
      case 'i': total += va_arg(rest, int); break;
      case 'l': total += va_arg(rest, long long); break;
      case 'd': total += va_arg(rest, double); break;
      case 'p': total += *va_arg(rest, const float *); break;
      case '3': total += va_arg(rest, Three).c; break;
      case 'F': total += va_arg(rest, Floats).z; break;
      case 'M': total += va_arg(rest, Mixed).n; break;
      case 'L': total += va_arg(rest, Large).all[4]; break;
      case '2': total += va_arg(rest, f2)[1]; break;
    }
  return total;
}

static double twice(const char *kinds, ...) {
  va_list rest, again;
  va_start(rest, kinds);
  va_copy(again, rest);
  double total = listed(kinds, rest) + listed(kinds, again);
  va_end(again);
  va_end(rest);
  return total;
}

CHECK(variable_arguments) {
  double (*through)(const char *, ...) = twice;
  OUT(twice("")); OUT(through("")); OUT(twice("ildp", (char)i[0], i[1] * 99LL, f[0], f + 1)); OUT(through("dil", f[0], 1, 2LL));
  OUT(twice("3FMiL2d", (Three){1, 2, i[0]}, (Floats){1, 2, f[0]}, (Mixed){1, i[1]}, 7, (Large){{[4] = i[2]}}, (f2){1, f[1]}, 0.1));
}

static int promoted(c, x) char c; float x; { return c + x; }
static int no_value(int *p) { *p = 5; }
int original = 8;
extern int other_name __attribute__((alias("original")));
extern int absent(void) __attribute__((weak));

CHECK(old_styles_and_linkage) {
  int x;
  no_value(&x);
  original = i[0];
  OUT(promoted(i[0], f[0])); OUT(x); OUT(other_name); OUT(absent ? absent() : -1);
  void *opaque = (void *)no_value; x = 0; ((int (*)(int *))opaque)(&x); OUT(x);
  size_t (*length)(const char *) = strlen; OUT(length("four"));
}
