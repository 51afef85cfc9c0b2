#pragma once
/* What kernels use of <algorithm>, <array>, <initializer_list> and <utility>. There are no other containers. */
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
template <class A, class B> struct pair { A first; B second; };

template <class T> constexpr const T &min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> constexpr const T &max(const T &a, const T &b) { return a < b ? b : a; }
template <class T> constexpr const T &clamp(const T &x, const T &low, const T &high) { return min(max(x, low), high); }
template <class P, class T> void fill(P first, P last, const T &x) { for (; first != last; ++first) *first = x; }
template <class P, class N, class T> P fill_n(P first, N n, const T &x) { for (; n > 0; --n) *first++ = x; return first; }
template <class P, class Q> Q copy(P first, P last, Q out) { while (first != last) *out++ = *first++; return out; }
template <class P, class N, class Q> Q copy_n(P first, N n, Q out) { for (; n > 0; --n) *out++ = *first++; return out; }

template <class T, size_t N> struct array {
  T elements[N];
  using value_type = T;
  constexpr size_t size() const { return N; }
  constexpr T &operator[](size_t at) { return elements[at]; }
  constexpr const T &operator[](size_t at) const { return elements[at]; }
  constexpr T *data() { return elements; }
  constexpr const T *data() const { return elements; }
  constexpr T *begin() { return elements; }
  constexpr const T *begin() const { return elements; }
  constexpr T *end() { return elements + N; }
  constexpr const T *end() const { return elements + N; }
  void fill(const T &x) { fill_n(elements, N, x); }
};
}
}
