#include <Eigen/Core>

void exponentials(float *out, const float *x, int n) {
  Eigen::Map<const Eigen::ArrayXf> in(x, n);
  Eigen::Map<Eigen::ArrayXf, Eigen::Aligned64>(out, n) = in.exp().min(in.tanh() + 3.f).max(-in);
}

void products(float *out, const float *x, int n) {
  const Eigen::MatrixXf a = Eigen::Map<const Eigen::MatrixXf>(x, 24, 4), b = a.transpose();
  Eigen::Map<Eigen::MatrixXf, Eigen::Aligned64>(out, 4, 4) = b * a;
  out[16] = a.squaredNorm();
}
