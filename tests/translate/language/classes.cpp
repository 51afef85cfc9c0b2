#include "check.h"
#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <numeric>
#include <type_traits>
#include <utility>

namespace outer {
constexpr int kWidth = 4;
namespace inner { inline int scale(int x) { return x * kWidth; } }
int scale(int x) { return x + 1; }
namespace { float hidden(float x) { return -x; } }
}
namespace alias = outer::inner;
enum class Mode : uint8_t { Floor, Ceil = 200 };

static int kind(int) { return 1; }
static int kind(float) { return 2; }
static int kind(const float *) { return 3; }
static int kind(Mode) { return 4; }
static float blend(float a, float b = 0.1, int times = outer::kWidth * 2) { return (a + b) * times; }

CHECK(names) {
  using namespace outer;
  OUT(alias::scale(i[0])); OUT(scale(i[0])); OUT(hidden(f[0])); OUT(kind('a') + 10 * kind(f[0]) + 100 * kind(f) + kind(Mode::Ceil));
  OUT(blend(f[0])); OUT(blend(f[0], 2)); OUT(blend(1, 2, 3));
  Mode mode = i[0] > 0 ? Mode::Floor : Mode::Ceil;
  switch (mode) { case Mode::Floor: OUT(1); break; case Mode::Ceil: OUT(static_cast<int>(mode)); }
  auto x = f[0] * 2; decltype(i[0] + 1L) y = i[1]; const auto *p = f + 1; bool flag = i[2] > 0;
  OUT(x); OUT(y); OUT(*p); OUT(flag); OUT(i[0] < i[1]); OUT(!i[0]); OUT(flag + flag); OUT(int(f[0])); OUT(float{}); OUT(p != nullptr);
  OUT(reinterpret_cast<const int &>(x)); OUT(*reinterpret_cast<const uint16_t *>(p)); OUT(sizeof(i[0] < 1)); OUT(sizeof('a'));
  OUT(__builtin_bit_cast(int, x)); OUT(-__builtin_bit_cast(float, i[0] >> 2 & 0x3FFFFFFF));
  if (int low = i[3] & 1) OUT(low); else OUT(low - 5);
  if (int low = i[4] & 3; low > 1) OUT(low);
  while (int left = y & 3) y -= left;
  OUT(y);
}

static void add_to(float &sum, const float &x) { sum += x; sum += x; }
static float product(const float &a, const float &b) { return a * b; }
static float doubled(float &x) { return x *= 2; }
static int bump(int &x) { return ++x; }
static int &larger(int &a, int &b) { return a > b ? a : b; }
static void advance(const float *&p) { ++p; }
template <size_t N> static int last(const int (&array)[N]) { return array[N - 1]; }

CHECK(references) {
  float sum = f[0]; add_to(sum, f[1]); add_to(sum, sum); add_to(sum, 2); OUT(sum);
  int a = i[0], b = i[1], &r = a; r += 1; larger(a, b) = 0; OUT(a); OUT(b);
  (i[2] > 0 ? a : b) += 5; ++++a; (b = 3) *= 2; OUT(a); OUT(b);
  const double &temporary = a; a++; OUT(temporary);
  int array[3] = {1, 2, i[3]}; OUT(last(array)); for (int &each : array) each *= 2; for (auto each : array) OUT(each);
  std::swap(a, array[1]); OUT(a); OUT(array[1]);
  float x = f[2]; OUT(product(x, doubled(x))); OUT(product(x, x += 1));
  const int &least = std::min(a, b); a = b = -9; OUT(least);
#ifndef __arm__
  const float *p = f; advance(p); OUT(*p);
#endif
}

template <class T> T clamped(T x, T low, T high) { return x < low ? low : x > high ? high : x; }
template <> float clamped(float x, float, float) { return x; }
template <int N> int power(int x) { if constexpr (N == 0) return 1; else return x * power<N - 1>(x); }
template <class To, class From> std::enable_if_t<std::is_integral<To>::value, To> saturate(From x) {
  return To(clamped<From>(x, std::numeric_limits<To>::lowest(), std::numeric_limits<To>::max()));
}
template <class... T> auto total(T... x) { return (x + ... + 0); }
template <class T> struct Traits { static constexpr int lanes = 16 / sizeof(T); static T one() { return T(1); } };
template <> struct Traits<char> { enum { lanes = 99 }; };
template <class T> constexpr T kThird = T(1) / 3;
template <int N> int counted() { static int calls; return calls += N; }
constexpr int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
struct Table { int values[8]; constexpr Table() : values() { for (int j = 0; j < 8; j++) values[j] = j * j; } };
static constexpr Table kSquares;

CHECK(templates) {
  OUT(clamped(i[0], -5, 5)); OUT(clamped(f[0], 0.f, 1.f)); OUT(clamped<double>(f[0], 0, 1)); OUT(power<3>(i[1] & 15));
  OUT(saturate<int8_t>(i[2])); OUT(saturate<uint16_t>(double(f[0]) * 1e4)); OUT(total(i[0] & 7, f[0], 0.1)); OUT(total());
  OUT(Traits<short>::lanes + Traits<char>::lanes); OUT(Traits<float>::one()); OUT(kThird<float>); OUT(kThird<double>);
  int first = counted<1>(); counted<2>(); OUT(counted<1>() - first);
  constexpr int six = factorial(3); OUT(six + i[0]); OUT(kSquares.values[i[0] & 7]);
}

struct Vec2 {
  float x = 1, y = 2;
  Vec2() = default;
  explicit Vec2(float both) : Vec2(both, both) {}
  Vec2(float x, float y) : x(x), y(y) {}
  Vec2 operator+(const Vec2 &other) const { return {x + other.x, y + other.y}; }
  Vec2 &operator*=(float by) { x *= by; this->y *= by; return *this; }
  Vec2 operator-() const { return Vec2(-x, -y); }
  float &operator[](int at) { return at ? y : x; }
  explicit operator bool() const { return x > 0; }
  float dot(Vec2 other) const { return x * other.x + y * other.y; }
  static Vec2 zero() { return Vec2(0); }
  friend bool operator<(Vec2 a, Vec2 b) { return a.x < b.x; }
};
static Vec2 operator*(float by, Vec2 v) { return v *= by; }
struct Vec3 : Vec2 { float z; Vec3(float v) : Vec2(v), z(v + 1) {} float sum() const { return dot(Vec2(1)) + z; } };
struct Pixel { union { struct { short r, g; }; int all; }; int alpha = 9; Pixel(short v) : r(v), g(r + 1) {} };
struct Segment { Vec2 from, to{5, 6}; int tag = 3; };
template <class T, int N> class Window {
  T items[N] = {};
  int at = 0;
public:
  void push(T x) { items[at++ % N] = x; }
  T sum() const { T s{}; for (const T &x : items) s += x; return s; }
};

CHECK(classes) {
  Vec2 a(f[0], f[1]), b, c = Vec2::zero(), many[2];
  OUT(a + b); OUT(-a); (a *= 2) *= 3; OUT(a); a[i[0] & 1] = 7; OUT(a); OUT(a.dot(b)); OUT(2 * a + c); OUT(a); OUT(a < b);
  if (a) OUT(many[1]);
  a = Vec2(a.y, a.x); OUT(a); a = a + a; OUT(a); c = b = a; OUT(c);
  Vec3 v(f[2]); OUT(v.sum()); v *= 2; Vec2 sliced = v; OUT(sliced); OUT(v.z);
  Segment s, t{a}; OUT(s.to); OUT(s.from); OUT(t.tag); OUT(t.from);
  OUT(Pixel(i[0]));
  Window<float, 3> window; for (int j = 0; j < 5; j++) window.push(f[j]); OUT(window.sum());
}

template <class T> struct Store { T items[4]; int count = 0; };
template <class T> struct Stack : Store<T> { void push(T x) { this->items[this->count++] = x; } T top() const { return this->items[this->count - 1]; } };
template <class T> struct Total { T sum; Total(T start = 5) : sum(start) {} };
template <class Self> struct Doubles { Self twice() const { auto &self = static_cast<const Self &>(*this); return {{}, 2 * self.x}; } };
struct Real : Doubles<Real> { float x; };
struct Tally { static int made; Total<int> whole; Total<float> parts[2]; mutable int reads = 0; int id = ++made; int get() const { return ++reads + id; } };
int Tally::made;
struct Copied { int copies; Copied(int n) : copies(n) {} Copied(const Copied &other) : copies(other.copies + 1) {} };
static int copies_of(Copied x) { return x.copies; }
constexpr unsigned long long operator""_k(unsigned long long x) { return x << 10; }

CHECK(members_and_bases) {
  Stack<short> stack; stack.push(i[0]); stack.push(i[1]); OUT(stack.top()); OUT(stack.count); OUT(Real{{}, f[0]}.twice().x);
  Tally::made = 0; const Tally a, b[2]; OUT(a.whole.sum); OUT(b[1].parts[1].sum); OUT(b[1].get()); OUT(b[1].get());
  Copied first(1), second = first; OUT(second.copies); OUT(copies_of(first)); OUT(copies_of(Copied(7))); OUT(4_k + i[0]);
  std::pair<int, float> zeros; OUT(zeros.first);
}

CHECK(order_of_evaluation) {
  int k = 0, listed[3] = {k++, k++, k++}, z[4] = {};
  auto &r = k; OUT(listed[2]);
  k = 0; z[bump(r)] = k; OUT(z[1]);
  k = 2; z[k] += bump(r); OUT(z[3]);
  k = 1; OUT(k << bump(r));
}

struct Square { float operator()(float x) const { return x * x; } };
struct Scale { float by; float operator()(float x) const { return x * by; } };
struct Count { int calls = 0; float operator()(float x) { return x + calls++; } };
template <class Op> float reduce(const float *x, int n, Op op = Op()) { float s = 0; for (int j = 0; j < n; j++) s += op(x[j]); return s; }
template <float (*Op)(float)> float once(float x) { return Op(x); }
static Square &counting(Square &x, int &count) { count++; return x; }
static float halve(float x) { return x / 2; }

CHECK(functors) {
  OUT(reduce<Square>(f, 4)); OUT(reduce(f, 4, Scale{f[5]})); OUT(reduce(f, 3, halve)); OUT(once<halve>(f[0]));
  int made = 0; Square square; OUT(counting(square, made)(f[0])); OUT(made);
  Count count; OUT(reduce(f, 3, count)); OUT(count.calls); OUT(reduce<Count &>(f, 3, count)); OUT(count.calls);
}

CHECK(standard_library) {
  OUT(std::max(f[0], f[1])); OUT(std::min<int>(i[0], 3.5)); OUT(std::clamp(i[1], -5, 5)); OUT(std::abs(f[2])); OUT(std::abs(i[2] / 2));
  OUT(std::sqrt(std::fabs(f[0]))); OUT(std::sqrt(i[0] & 255)); OUT(std::floor(f[1])); OUT(std::isnan(f[0])); OUT(std::fmax(f[0], 1));
  OUT(std::numeric_limits<float>::infinity()); OUT(std::numeric_limits<int64_t>::min()); OUT(std::lround(f[3]));
  OUT(std::max({f[0], f[1], f[2]})); OUT(std::min({i[0], 3}));
  std::array<int, 4> a = {1, 2, i[0]}, b = a; b[0] = 9; OUT(a); OUT(b); OUT(a.size()); OUT(*a.data()); OUT(a.back());
  std::fill(a.begin(), a.end(), 3); std::copy(i, i + 2, a.begin()); OUT(a); std::reverse(a.begin(), a.end()); OUT(a);
  OUT(*std::max_element(f, f + 8));
  for (int each : {4, i[1]}) OUT(each);
  std::pair<int, float> p = std::make_pair(i[0], f[0]); OUT(p.second);
  auto [whole, real] = p; whole++; OUT(whole); OUT(real); OUT(p.first);
  auto &[first, second] = p; first = 3; OUT(p.first);
}

typedef float f4 __attribute__((vector_size(16)));
template <size_t... at> float pick(const float *x, std::index_sequence<at...>) { return (x[2 * at] + ...); }

CHECK(vectors_and_packs) {
  f4 a = *(const f4 *)f, b = *(const f4 *)(f + 4);
  OUT(a < b ? a : b); OUT(a > 0 ? a : 0); OUT(pick(f, std::make_index_sequence<3>()));
  Vec2 points[2] = {{1, 2}, {f[0], 4}}; for (auto &[x, y] : points) x += y; OUT(points[1]);
  OUT(std::accumulate(f, f + 4, 0)); OUT(std::inner_product(f, f + 4, f + 4, 0.0));
}

#ifndef __arm__
template <class Body> void repeat(int n, Body &&body) { for (int j = 0; j < n; j++) body(j); }

static float second(const float x[4]) { return [x] { return x[1]; }() + [&] { return x[2]; }(); }

CHECK(lambdas) {
  OUT(second(f));
  auto square = [](float x) { return x * x; };
  OUT(square(f[0])); OUT(reduce(f, 3, square));
  float sum = 0, by = f[1];
  auto scaled = [by](float x) { return x * by; };
  by = 100; OUT(scaled(2));
  repeat(4, [&](int j) { sum += f[j] * by; }); OUT(sum);
  auto next = [n = i[0] & 7]() mutable { return n++; }; next(); OUT(next());
  auto twice = [=](auto x) { return x + x + by; }; OUT(twice(1)); OUT(twice(0.1));
  constexpr int lanes = 4; static int calls; calls = 0;
  [] { calls += lanes; }(); OUT(calls);
  [&](const float &x) { sum += x; sum += x; }(sum); OUT(sum);
#define BOTH(x) reduce(f, 2, [](float v) { return v + x; }) * reduce(f, 2, [](float v) { return v - x; })
  OUT(BOTH(1));
  struct Gain { float by; float run(const float *x) const { return reduce(x, 2, [this](float v) { return v * by; }); } };
  OUT(Gain{3}.run(f)); Vec2 v(1, f[0]); OUT([v] { return v.y; }());
  OUT([&] { return [&] { return sum + by; }(); }());
}
#endif
