#include "check.h"
#include <ctype.h>
#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

typedef struct { float x, y; } Point;
struct Shape { char tag; Point corners[2]; double area; struct { short low, high; }; union { int bits; float real; }; };
enum Colour { RED, GREEN = 5, BLUE, NEGATIVE = -3 };
enum Mask { TOP = 0x80000000u };

static Point moved(Point p, float by) { p.x += by; return p; }
static Point swapped(const Point *p) { return (Point){p->y, p->x}; }

CHECK(structs) {
  Point a = {f[0], f[1]}, b = a, c;
  b.x = 1; c = moved(a, 2);
  OUT(a); OUT(b); OUT(c); OUT(moved(b, 3).x);
  a = swapped(&a); OUT(a);
  a = (Point){a.y, a.x}; OUT(a);
  c = i[0] > 0 ? a : b; OUT(c); OUT((i[1] > 0 ? a : b).y);
  a = b = c; OUT(a);
  struct Shape s = {'s', {{1, 2}, [1].y = 4}, .high = 7, .real = f[2]}, *p = &s;
  OUT(s.corners[1]); OUT(p->bits); OUT(s.low + p->high); OUT(s.area); OUT(sizeof s); OUT(offsetof(struct Shape, high));
  p->corners[i[2] & 1] = a; OUT(s.corners[0]); OUT((&p->corners[0] + 1)->x);
  struct Shape t = s; t.corners[0].x = 9; OUT(s.corners[0].x);
  Point many[3] = {1, 2, 3}; OUT(many[1]); OUT(many[2]);
  Point keep = many[0]; many[0] = many[1]; many[1] = keep; OUT(many[0]); OUT(many[1]);
}

static Point origin, other;

CHECK(global_struct) { origin = (Point){f[0], 2}; origin.y++; OUT(origin); other = origin; origin = moved(other, 1); OUT(other); OUT(origin); }

CHECK(enums) {
  enum Colour colour = i[0] > 0 ? BLUE : NEGATIVE;
  enum Mask mask = TOP;
  OUT(colour + GREEN); OUT(colour < RED); OUT(mask >> 31); OUT(TOP > i[0]); OUT(sizeof colour);
  enum { GREEN = 9 }; OUT(GREEN + i[0]);
}

CHECK(punning) {
  union { float real; uint32_t bits; uint8_t bytes[4]; } u = {f[0]}, v = {.bytes = {1, 2}};
  OUT(u.bits); OUT(u.bytes[3]); u.bits ^= 1u << 31; OUT(u.real); OUT(v.bits);
  float x = f[1];
  OUT(*(int *)&x); *(uint32_t *)&x &= 0x7FFFFFFF; OUT(x);
  uint64_t pair; memcpy(&pair, i, 8); OUT(pair); OUT(((uint16_t *)&pair)[1]);
  OUT(((union { float f; int i; }){f[2]}).i); OUT(((const unsigned char *)f)[5]);
  uint32_t signalling = 0x7FA00001; memcpy(&x, &signalling, 4); float copy = x; OUT(copy);
}

struct Flags { unsigned a : 3; int b : 5; unsigned : 2; bool on : 1; unsigned full : 32; unsigned wide : 31; signed char s : 2; };

CHECK(bit_fields) {
  struct Flags x = {i[0], i[1], i[2], i[3], i[4], 1};
  OUT(x.a + 0); OUT(x.b + 0); OUT(x.on + 0); OUT(x.a - 8 < 0); OUT(x.full - 1 < 0); OUT(-x.wide / 2); OUT(x.s + 0);
  OUT((x.a = 13) + 0); OUT(x.a++ + 0); OUT(++x.b + 0); x.a -= 7; x.b *= 3; x.s++; x.wide /= -3; x.a /= -1; x.b >>= 1;
  OUT(x.a + 0); OUT(x.b + 0); OUT(x.s + 0); OUT(x.wide + 0); OUT((float)x.b); OUT(x.a > -1); OUT(~x.a); OUT(x.a << 29 >> 29);
  OUT((i[0] > 0 ? x.a : -1) / 2); OUT(x.wide * 2.0); OUT((long long)(x.a - 100));
  union { struct { uint32_t fraction : 23, exponent : 8, sign : 1; }; float real; } parts = {.real = f[0]};
  parts.exponent += 2; parts.sign ^= 1; OUT(parts.real);
  static const struct Flags fixed = {.b = -3, .wide = 5}; OUT(fixed.b * fixed.wide);
}

struct __attribute__((packed)) Packed { char tag; int value; short pair[2]; };
#pragma pack(push, 2)
struct Half { char tag; double value; };
#pragma pack(pop)
typedef uint32_t __attribute__((aligned(1), may_alias)) any_u32;

CHECK(layout) {
  struct Packed p[2] = {{1, i[0], {2, 3}}, {4, i[1]}};
  p[1].value += 5; p[0].pair[1]++;
  OUT(p[0]); OUT(p[1].value); OUT(((const struct Packed *)((const char *)i + 1))->value);
  struct Half h = {1, f[0]}; OUT(h.value); OUT(sizeof h);
  OUT(*(const any_u32 *)((const char *)i + 3));
  alignas(32) char aligned[40]; _Alignas(64) int lone = 1; struct { char c; alignas(16) int x; } padded = {1, 2};
  OUT((uintptr_t)aligned % 32); OUT((uintptr_t)&lone & 63); OUT((char *)&padded.x - (char *)&padded);
  static alignas(256) char page[8]; OUT((uintptr_t)page & 255);
  alignas(128) char line[8]; OUT((uintptr_t)line & 127);
}

static const uint8_t grid[2][3] = {{1, 2, 3}, {4, 5}};
static const float sparse[8] = {[2] = 0.1f, 0.2, [6 ... 7] = -1};
static const Point points[] = {{1, 2}, {.y = 3}};
static const char text[] = "a\"b\\\n\0z\xff", exact[3] = "abc";
static const double third = 1.0 / 3, huge = 1.0 / 0.0;
static int sum_row(const uint8_t row[static 3]) { return row[0] + row[1] + row[2]; }
typedef int Block[4];
static int decayed(const Block a, const int b[][2], int pick(int)) { const int *p = a++; return p[1] + *a + b[1][1] + sizeof a + pick(1); }
static int next(int x) { return x + 1; }
static int corner(int rows, const uint8_t (*m)[3]) { return m[rows - 1][1]; }

CHECK(tables) {
  OUT(grid[i[0] & 1][2]); OUT(sum_row(grid[1])); OUT(corner(2, grid)); OUT(sparse[i[1] & 7]); OUT(sparse[3]); OUT(points[1]);
  for (size_t j = 0; j < sizeof text; j++) OUT(text[j]);
  OUT(exact[2]); OUT(third); OUT(huge); OUT(*&third); OUT("xyz"[i[2] & 1]); OUT(1[i]); OUT(*(*(grid + 1) + 1));
  OUT(decayed(i, (const int (*)[2])i, next));
  char name[8] = "hi"; OUT(name[1] + name[7]);
  int square[2][2] = {i[0], i[1], i[2]}; OUT(square[1][0] + square[1][1]); OUT(&square[1] - &square[0]);
  OUT(((int[]){5, i[3], 7})[1]); int *literal = (int[2]){1}; literal[1] += 3; OUT(literal[1]); OUT(*&(int){4});
  unsigned wrapped[] = {-1, 2.9, 'a'}; OUT(wrapped[0] + wrapped[1]);
}

static void divide(int x, int *quotient, int *remainder) { *quotient = x / 10; *remainder = x % 10; }
static int through_parameter(int x) { int *p = &x; *p += 1; return x; }

CHECK(pointers) {
  int q, r; divide(i[0], &q, &r); OUT(q); OUT(r); OUT(through_parameter(q));
  const int *end = i + 8, *p = end;
  int sum = 0; while (p > i) sum += *--p; OUT(sum); OUT(end[-2]); OUT(*(end - 3u)); OUT(i - end); OUT(*(2 + i));
  unsigned char back = 200; OUT(*(i + 201 - back)); OUT(*(end + -1)); OUT(end[(signed char)255]);
  const void *raw = i; OUT(*(const int *)(raw + 4)); OUT((uintptr_t)(i + 1) & 15); OUT((const char *)end - (const char *)raw);
  p += (unsigned char)i[0] & 3; p -= 0; OUT(*p); OUT(p >= i && p != end);
}

#ifndef __arm__
struct Node { int value; struct Node *next; };
struct Blob { int count; float values[]; };
static const char *const names[] = {"zero", "one"};
static const uint8_t *const second_row = grid[1];
static struct Node ring = {7, &ring};

CHECK(pointers_in_memory) {
  struct Node c = {3, NULL}, b = {2, &c}, a = {1, &b};
  int sum = 0; for (struct Node *n = &a; n; n = n->next) sum = sum * 10 + n->value; OUT(sum);
  const float *rows[2] = {f, f + 4}, **row = rows; OUT(row[1][1]); OUT(*(*row)++); OUT(**row);
  OUT(names[i[0] & 1][1]); OUT(second_row[1]); OUT(ring.next->next->value);
  char raw[100]; float *aligned = (float *)(((uintptr_t)raw + 31) & ~(uintptr_t)31); aligned[2] = f[0]; OUT(aligned[2]);
}

static int by_low_bits(const void *a, const void *b) { return (*(const int *)a & 3) - (*(const int *)b & 3); }

CHECK(sorting) {
  struct { int all[11]; } items; memcpy(&items, i, sizeof items);
  qsort(items.all, 11, sizeof(int), by_low_bits); OUT(items);
  for (int j = 0; j < 8; j++) { int x = i[j] & 127; OUT(!isalnum(x) + 2 * !isxdigit(x) + 4 * !isspace(x) + 8 * toupper(x)); }
}

CHECK(heap) {
  int n = (i[0] & 3) + 2;
  struct Blob *blob = malloc(sizeof *blob + n * sizeof(float));
  for (blob->count = 0; blob->count < n; blob->count++) blob->values[blob->count] = f[blob->count];
  OUT(blob->values[n - 1]); free(blob);
  short *zeros = calloc(n, sizeof *zeros); OUT(zeros[1]); zeros[1] = 4; zeros = realloc(zeros, 64); OUT(zeros[1]); free(zeros);
  void *block; OUT(posix_memalign(&block, 64, 128)); OUT((uintptr_t)block & 63); free(block);
}
#endif

CHECK(variable_length) {
  int n = (i[0] & 3) + 2;
  float scratch[n * 2];
  n++;
  memset(scratch, 0, sizeof scratch); scratch[3] = f[0];
  OUT(sizeof scratch); OUT(scratch[3] + scratch[0]);
}
