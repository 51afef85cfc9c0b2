#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>

namespace hn = hwy::HWY_NAMESPACE;

void exponentials(float *out, const float *x, int n) {
  const hn::ScalableTag<float> d;
  for (int i = 0; i < n; i += hn::Lanes(d)) {
    const auto v = hn::LoadU(d, x + i);
    hn::StoreU(hn::IfThenElse(hn::Lt(v, hn::Zero(d)), hn::Exp(d, v), hn::Log1p(d, v)), d, out + i);
  }
}

void positives(float *out, const float *x, int n) {
  const hn::ScalableTag<float> d;
  const hn::Rebind<int32_t, decltype(d)> integers;
  auto sum = hn::Zero(d);
  for (int i = 0, kept = 1; i + 2 * int(hn::Lanes(d)) <= n; i += hn::Lanes(d)) {
    const auto v = hn::LoadU(d, x + i);
    sum = hn::MulAdd(hn::ConvertTo(d, hn::ShiftRight<1>(hn::NearestInt(v))), hn::Reverse(d, v), sum);
    kept += hn::CompressStore(v, hn::Gt(v, hn::Zero(d)), d, out + kept);
    hn::StoreU(hn::Zero(d), d, out + kept);
  }
  out[0] = hn::GetLane(hn::SumOfLanes(d, sum));
}
