// The orders of evaluation that C++17 fixes.
#include "check.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

struct Pair { int a, b; };
static int turns;
static int next() { return ++turns; }
static int spoil(Pair &pair) { pair.a = 77; return 1; }

CHECK(braces_go_from_left_to_right) {
  Pair pair{i[0], 2};
  struct { Pair first; int then; } one{pair, spoil(pair)};
  pair.a = i[1];
  struct { Pair first[2]; int then; } two{{pair, pair}, spoil(pair)};
  OUT(one); OUT(two);
  int k = i[0] >> 8, rows[2][2] = {{k, k}, {k += 1, k}};
  OUT(rows[0][1]); OUT(rows[1][1]);
}

#define TEN(x) x + i[0] + i[1] + i[2] + i[3] + i[4] + i[5] + i[6] + i[7] + i[8] + i[9]
CHECK(a_long_element_waits_its_turn) {
  turns = 0;
  int all[3] = {turns, next(), TEN(TEN(TEN(0))) + next()};
  OUT(all[0]); OUT(all[1]); OUT(all[2]);
}

struct Sum {
  int value;
  Sum &operator+=(Sum other) { value += other.value; return *this; }
};
static void operator-=(Sum &sum, Sum other) { sum.value -= other.value; }

CHECK(an_overloaded_assignment_takes_its_value_first) {
  Sum sums[3] = {{i[0]}, {i[1]}, {i[2]}};
  int k = 0;
  sums[k++] += Sum{k};
  sums[k++] -= Sum{k};
  turns = 0;
  sums[next()] += Sum{turns};
  sums[turns] += Sum{next()};
  OUT(sums[0]); OUT(sums[1]); OUT(sums[2]);
}

static int counter = 5, before = counter++ * 2, after = counter;
static int changing = 1, snapshot = changing;

CHECK(globals_start_in_turn) {
  OUT(after); OUT(counter);
  changing = i[0];
}

CHECK(a_global_does_not_start_at_its_first_use) { OUT(snapshot); }

template <class T> T halved(T x) {
  struct Inner { T value; };
  struct Outer { Inner inner; } outer;
  outer.inner.value = x;
  return outer.inner.value / 2;
}

CHECK(each_instance_has_its_own_local_classes) { OUT(halved<int>(5)); OUT(halved<float>(5)); }

CHECK(library) {
  int x = i[0], y = i[1];
  const_cast<int &>(std::min(x, y)) = 4;
  OUT(x); OUT(y);
  OUT(std::abs(f[0]));
  std::array<int, 2> a{x, y}, b{x, 4};
  OUT(a == b); OUT(a != b);
}
