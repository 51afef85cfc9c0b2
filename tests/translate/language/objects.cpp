// Lifetimes, virtual calls and the containers.
#include "check.h"
#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

struct Shape { virtual ~Shape() = default; virtual float area() const = 0; virtual int sides() const { return 0; } };
struct Counted { int &alive; explicit Counted(int &n) : alive(++n) {} Counted(const Counted &other) : alive(++other.alive) {} ~Counted() { alive--; } };
struct Named { int tag = 7; virtual int name() const { return tag; } };
struct Disc : Shape { float r; Disc(float r) : r(r) {} float area() const override { return 3 * r * r; } };
struct Box : Named, Shape, Counted {
  float w; Box(float w, int &n) : Counted(n), w(w) {}
  float area() const override { return w * w; } int sides() const override { return 4; } int name() const override { return -tag; }
};
struct Root { int x = 1; };
struct Left : virtual Root { int l = 2; };
struct Right : virtual Root { int r = 3; };
struct Joined : Left, Right { int j = 4; };

CHECK(virtual_calls) {
  int alive = 0;
  Shape *shapes[] = {new Disc(f[0]), new Box(f[1], alive)};
  for (Shape *each : shapes) { OUT(each->area()); OUT(each->sides()); OUT(alive); delete each; }
  OUT(alive);
  Joined joined; Right &right = joined; right.x = i[0]; OUT(static_cast<Left &>(joined).x + right.r);
  Box box(f[2], alive);
  float (Shape::*method)() const = &Shape::area; int Named::*field = &Named::tag;
  OUT((box.*method)()); OUT(box.*field); OUT(static_cast<Named &>(box).name());
}

static Counted made(int &n) { Counted local(n); return local; }
static int while_held(Counted x) { return x.alive; }
static int early(int &n, int stop) {
  for (int j = 0; j < 4; j++) { Counted a(n); if (j == 1) continue; Counted b(n); if (j == stop) return n * 10 + j; if (j == 2) break; }
  return n;
}
struct Tagged { struct {} tag; double value; };
static Tagged doubled(Tagged x) { x.value *= 2; return x; }

CHECK(lifetimes) {
  int n = 0;
  { Counted a = made(n); OUT(n); OUT(while_held(a)); OUT(n); OUT(i[0] > 0 && Counted(n).alive == 2); }
  OUT(n); OUT(early(n, i[1] & 3)); OUT(n);
  try { Counted b(n); OUT(n); } catch (...) { OUT(-1); }
  static int first = made(n).alive; OUT(first); OUT(doubled({{}, f[0]}).value);
  int *many = new int[3]{1, i[0]}; OUT(many[1] + many[2]); delete[] many;
}

CHECK(containers) {
  std::vector<int> v(i, i + 3);
  for (int j = 3; j < 9; j++) v.push_back(i[j] % 50);
  std::stable_sort(v.begin(), v.end(), std::greater<>()); v.erase(v.begin() + 1); OUT(v[1]); OUT(v.back()); OUT((int)v.size());
  std::map<int, float> m; for (int j = 0; j < 6; j++) m[i[j] & 3] += f[j];
  for (auto [key, value] : m) OUT(key + value);
  std::string s = "short"; s += std::string(30, 'a' + (i[0] & 7)); OUT(s.substr(3, 4)[3]); OUT((int)s.find('t'));
  auto owned = std::make_unique<Disc>(f[0]); std::function<float(float)> g = [&](float x) { return owned->area() + x; }; OUT(g(1));
  std::optional<std::tuple<char, double>> maybe; if (i[0] & 1) maybe = {1, f[0]};
  OUT(maybe ? std::get<1>(*maybe) : 0.5);
}
