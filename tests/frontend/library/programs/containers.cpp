#include <algorithm>
#include <complex>
#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

struct Shape {
  virtual ~Shape() { std::puts("gone"); }
  virtual int area() const = 0;
};
struct Square : Shape {
  int side;
  explicit Square(int side) : side(side) {}
  int area() const override { return side * side; }
};
struct Dot : Shape {
  int area() const override { return 0; }
};

static int made() {
  static int count = std::puts("once") > 0;
  return count++;
}

int main() {
  std::vector<float> values;
  for (int at = 0; at < 30; at++) values.push_back(at * 37 % 11 - 4.5f);
  std::sort(values.begin(), values.end());
  std::printf("%g %g %g\n", values.front(), values[14], values.back());

  std::string text = "a short one";
  text += ", which grows past the small buffer: " + std::to_string(-42);
  std::printf("%s %zu %d\n", text.substr(8).c_str(), text.find("past"), std::stoi("17"));

  std::map<std::string, int> ordered{{"b", 2}, {"a", 1}};
  std::unordered_map<int, int> hashed;
  for (int at = 0; at < 9; at++) hashed[at * at % 7] += at;
  std::printf("%s %d\n", ordered.begin()->first.c_str(), hashed.at(4));

  std::shared_ptr<Shape> shape = std::make_shared<Square>(3);
  std::function<int(int)> scaled = [shape](int by) { return by * shape->area(); };
  std::printf("%d %d %d\n", scaled(2), !!dynamic_cast<Square *>(shape.get()), !!dynamic_cast<Dot *>(shape.get()));
  delete[] new Dot[2];

  std::mutex mutex;
  std::lock_guard<std::mutex> held(mutex);
  std::once_flag flag;
  for (int turn = 0; turn < 2; turn++) std::call_once(flag, [] { std::printf("%d\n", made() + made()); });
  std::complex<float> product = std::complex<float>(1, 2) * std::complex<float>(3, -1);
  std::printf("%g %g %d\n", product.real(), product.imag(), std::optional<int>(5).value());
}
