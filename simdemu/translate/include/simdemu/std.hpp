#pragma once
/* What kernels use of <algorithm>, <array>, <initializer_list>, <numeric> and <utility>. There are no other containers. */
#include <cstdint>
#include <cstdlib>
#include <limits>
extern "C++" {
namespace std {
template <class T> class initializer_list {
  const T *__first;
  size_t __size;

public:
  constexpr initializer_list() : __first(nullptr), __size(0) {}
  constexpr const T *begin() const { return __first; }
  constexpr const T *end() const { return __first + __size; }
  constexpr size_t size() const { return __size; }
};

template <class T> constexpr remove_reference_t<T> &&move(T &&x) { return static_cast<remove_reference_t<T> &&>(x); }
template <class T> constexpr T &&forward(remove_reference_t<T> &x) { return static_cast<T &&>(x); }
template <class T> void swap(T &a, T &b) { T old = move(a); a = move(b); b = move(old); }
template <class T, size_t N> constexpr size_t size(const T (&)[N]) { return N; }
template <class T, size_t N> constexpr T *begin(T (&array)[N]) { return array; }
template <class T, size_t N> constexpr T *end(T (&array)[N]) { return array + N; }
template <class A, class B> struct pair {
  A first;
  B second;
  constexpr pair() : first(), second() {}
  constexpr pair(const A &a, const B &b) : first(a), second(b) {}
  template <class C, class D> constexpr pair(const pair<C, D> &other) : first(other.first), second(other.second) {}
};
template <class A, class B> constexpr pair<A, B> make_pair(A a, B b) { return {a, b}; }

template <class T> constexpr const T &min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> constexpr const T &max(const T &a, const T &b) { return a < b ? b : a; }
template <class T> constexpr const T &clamp(const T &x, const T &low, const T &high) { return min(max(x, low), high); }
template <class P, class T> void fill(P first, P last, const T &x) { for (; first != last; ++first) *first = x; }
template <class P, class N, class T> P fill_n(P first, N n, const T &x) { for (; n > 0; --n) *first++ = x; return first; }
template <class P, class Q> Q copy(P first, P last, Q out) { while (first != last) *out++ = *first++; return out; }
template <class P, class N, class Q> Q copy_n(P first, N n, Q out) { for (; n > 0; --n) *out++ = *first++; return out; }
template <class P> constexpr P min_element(P first, P last) {
  P best = first;
  if (first != last) while (++first != last) if (*first < *best) best = first;
  return best;
}
template <class P> constexpr P max_element(P first, P last) {
  P best = first;
  if (first != last) while (++first != last) if (*best < *first) best = first;
  return best;
}
template <class T> constexpr T min(initializer_list<T> all) { return *min_element(all.begin(), all.end()); }
template <class T> constexpr T max(initializer_list<T> all) { return *max_element(all.begin(), all.end()); }
template <class P> void reverse(P first, P last) { while (first != last && first != --last) swap(*first++, *last); }
template <class P, class Q> bool equal(P first, P last, Q other) {
  for (; first != last; ++first, ++other) if (!(*first == *other)) return false;
  return true;
}
template <class P, class Q, class F> Q transform(P first, P last, Q out, F f) {
  for (; first != last; ++first, ++out) *out = f(*first);
  return out;
}
template <class P, class R, class Q, class F> Q transform(P first, P last, R other, Q out, F f) {
  for (; first != last; ++first, ++other, ++out) *out = f(*first, *other);
  return out;
}
template <class P, class T> void iota(P first, P last, T x) { for (; first != last; ++first, ++x) *first = x; }
template <class P, class T> T accumulate(P first, P last, T sum) { for (; first != last; ++first) sum = sum + *first; return sum; }
template <class P, class T, class F> T accumulate(P first, P last, T sum, F f) { for (; first != last; ++first) sum = f(sum, *first); return sum; }
template <class P, class Q, class T> T inner_product(P first, P last, Q other, T sum) {
  for (; first != last; ++first, ++other) sum = sum + *first * *other;
  return sum;
}

template <class T, T... n> struct integer_sequence { static constexpr size_t size() { return sizeof...(n); } };
template <size_t... n> using index_sequence = integer_sequence<size_t, n...>;
template <class T, T n> using make_integer_sequence = __make_integer_seq<integer_sequence, T, n>;
template <size_t n> using make_index_sequence = make_integer_sequence<size_t, n>;

/* Declarations may name these. Their destructors are defined nowhere, so a function that uses one is refused. */
template <class T, class = void> class vector { public: ~vector(); };
template <class T, class = void> class unique_ptr { public: ~unique_ptr(); };
template <class T> class shared_ptr { public: ~shared_ptr(); };
template <class T> class function { public: ~function(); };
class string { public: ~string(); };
class ostream { public: ~ostream(); };

template <class T, size_t N> struct array {
  T elements[N];
  using value_type = T;
  constexpr size_t size() const { return N; }
  constexpr T &operator[](size_t at) { return elements[at]; }
  constexpr const T &operator[](size_t at) const { return elements[at]; }
  constexpr T &at(size_t at) { return at < N ? (void)0 : __builtin_trap(), elements[at]; }
  constexpr const T &at(size_t at) const { return at < N ? (void)0 : __builtin_trap(), elements[at]; }
  constexpr T &front() { return elements[0]; }
  constexpr const T &front() const { return elements[0]; }
  constexpr T &back() { return elements[N - 1]; }
  constexpr const T &back() const { return elements[N - 1]; }
  constexpr T *data() { return elements; }
  constexpr const T *data() const { return elements; }
  constexpr T *begin() { return elements; }
  constexpr const T *begin() const { return elements; }
  constexpr T *end() { return elements + N; }
  constexpr const T *end() const { return elements + N; }
  void fill(const T &x) { fill_n(elements, N, x); }
  bool operator==(const array &other) const { return equal(begin(), end(), other.begin()); }
  bool operator!=(const array &other) const { return !(*this == other); }
};
}
}
