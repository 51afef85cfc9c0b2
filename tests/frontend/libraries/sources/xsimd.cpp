#include <xsimd/xsimd.hpp>

using Floats = xsimd::batch<float>;

void exponentials(float *out, const float *x, int n) {
  for (int i = 0; i < n; i += Floats::size) xsimd::exp(Floats::load_unaligned(x + i)).store_unaligned(out + i);
}

void tangents(float *out, const float *x, int n) {
  for (int i = 0; i < n; i += Floats::size) {
    const Floats v = Floats::load_unaligned(x + i);
    xsimd::select(v > 1.f, xsimd::log(v), xsimd::tanh(v) / xsimd::sqrt(xsimd::abs(v))).store_unaligned(out + i);
  }
}
