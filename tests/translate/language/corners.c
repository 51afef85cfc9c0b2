#include "check.h"
#include <stddef.h>

typedef struct { int a, b; } Pair;

CHECK(jump_within_a_statement_expression) {
  int total = i[0] & 7;
  for (int j = 0; j < 3; j++) total += ({ int n = 0; again: if (++n < 3) goto again; n + j; });
  OUT(total);
}

static int halved_integer(int x) {
  struct Inner { int x; } one = {x};
  enum Sign { MINUS = -1 };
  struct Outer { struct Inner inner; } outer;
  struct Holder { struct Inner *all[1]; } holder;
  struct Flag { enum Sign sign; } flag = {x};
  outer.inner.x = x;
  holder.all[0] = &one;
  return outer.inner.x / 2 + holder.all[0]->x / 2 + (flag.sign < 0);
}

static float halved_real(int x) {
  struct Inner { float x; } one = {x};
  enum Sign { PLUS = 1 };
  struct Outer { struct Inner inner; } outer;
  struct Holder { struct Inner *all[1]; } holder;
  struct Flag { enum Sign sign; } flag = {x};
  outer.inner.x = x;
  holder.all[0] = &one;
  return outer.inner.x / 2 + holder.all[0]->x / 2 + (flag.sign < 0);
}

#if __SIZEOF_POINTER__ == 8
CHECK(structs_that_share_a_name) { OUT(halved_integer(-5)); OUT(halved_real(-5)); }
#endif

CHECK(limits_of_types) {
  OUT(INT_FAST16_MAX); OUT(UINT_FAST32_MAX); OUT(INT_FAST8_MIN); OUT(UINT_LEAST16_MAX); OUT(INT_FAST64_MIN);
  OUT(_Alignof(max_align_t)); OUT(sizeof(max_align_t));
}

CHECK(a_range_of_one_value) {
  int all[4] = {[0 ... 2] = i[0] + 1};
  OUT(all[2]); OUT(all[3]);
}

static int summed(const int values[4], int rows[2][2]) {
  const int **cursor = &values;
  values++;
  rows += 1;
  return (*cursor)[0] + values[5] + rows[0][1] + (sizeof values == sizeof(void *));
}

#if __SIZEOF_POINTER__ == 8
CHECK(array_parameters_are_pointers) {
  int rows[2][2] = {{1, 2}, {3, i[1]}};
  OUT(summed(i, rows));
}
#endif

static int counted(int *n) { return (*n)++ & 1; }

CHECK(two_calls_that_look_the_same) {
  int n = 0, both[2] = {i[0], i[0]};
  both[counted(&n)] = both[counted(&n)] + 0 * i[1];
  OUT(n); OUT(both[0] == both[1]);
}
