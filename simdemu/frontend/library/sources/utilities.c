/* What simdemu.c lacks of <stdlib.h>. Where C leaves a result open, it is glibc's. */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef int Comparison(const void *, const void *);

/* A merge sort, so equal elements keep their order. */
void qsort(void *elements, size_t count, size_t size, Comparison *compare) {
  if (count < 2) return;
  char *from = elements, *spare = malloc(count * size);
  for (size_t run = 1; run < count; run *= 2) {
    for (size_t start = 0; start < count; start += 2 * run) {
      size_t middle = start + run < count ? start + run : count, end = middle + run < count ? middle + run : count;
      for (size_t left = start, right = middle, to = start; to < end; to++) {
        int takes_left = right == end || (left < middle && compare(from + left * size, from + right * size) <= 0);
        memcpy(spare + to * size, from + (takes_left ? left++ : right++) * size, size);
      }
    }
    memcpy(from, spare, count * size);
  }
  free(spare);
}

void *bsearch(const void *key, const void *elements, size_t count, size_t size, Comparison *compare) {
  for (size_t low = 0, high = count; low < high;) {
    size_t middle = (low + high) / 2;
    char *element = (char *)elements + middle * size;
    int order = compare(key, element);
    if (!order) return element;
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return NULL;
}

/* The number's bits, or the nearer of its type's limits. `lowest` is 0 for an unsigned type. */
static uint64_t parsed(const char *text, char **end, int base, int64_t lowest, uint64_t highest) {
  const char *at = text;
  while (isspace(*at)) at++;
  int is_negative = *at == '-', overflows = 0;
  at += *at == '-' || *at == '+';
  if ((base == 0 || base == 16) && at[0] == '0' && tolower(at[1]) == 'x' && isxdigit(at[2])) at += 2, base = 16;
  if (base == 0) base = *at == '0' ? 8 : 10;
  uint64_t value = 0, limit = is_negative && lowest ? -(uint64_t)lowest : highest;
  for (; isalnum(*at); text = ++at) {
    int digit = isdigit(*at) ? *at - '0' : tolower(*at) - 'a' + 10;
    if (digit >= base) break;
    overflows |= value > (limit - digit) / base;
    value = value * base + digit;
  }
  if (end) *end = (char *)text;
  if (overflows) return errno = ERANGE, is_negative && lowest ? (uint64_t)lowest : highest;
  return is_negative ? -value : value;
}

long strtol(const char *text, char **end, int base) { return parsed(text, end, base, LONG_MIN, LONG_MAX); }
long long strtoll(const char *text, char **end, int base) { return parsed(text, end, base, LLONG_MIN, LLONG_MAX); }
unsigned long strtoul(const char *text, char **end, int base) { return parsed(text, end, base, 0, ULONG_MAX); }
unsigned long long strtoull(const char *text, char **end, int base) { return parsed(text, end, base, 0, ULLONG_MAX); }
intmax_t strtoimax(const char *text, char **end, int base) { return strtoll(text, end, base); }
uintmax_t strtoumax(const char *text, char **end, int base) { return strtoull(text, end, base); }
int atoi(const char *text) { return strtol(text, NULL, 10); }
long atol(const char *text) { return strtol(text, NULL, 10); }
long long atoll(const char *text) { return strtoll(text, NULL, 10); }

div_t div(int a, int b) { return (div_t){a / b, a % b}; }
ldiv_t ldiv(long a, long b) { return (ldiv_t){a / b, a % b}; }
lldiv_t lldiv(long long a, long long b) { return (lldiv_t){a / b, a % b}; }

/* An additive generator: each word is the sum of those 31 and 3 before it. */
#define LONG_LAG 31
#define SHORT_LAG 3
static uint32_t words[LONG_LAG];
static int next_word, is_seeded;

static int advanced(void) {
  int oldest = next_word;
  next_word = (next_word + 1) % LONG_LAG;
  return (words[(oldest + SHORT_LAG) % LONG_LAG] += words[oldest]) >> 1;
}

void srand(unsigned seed) {
  int64_t word = (int32_t)(seed ? seed : 1);
  for (int at = 0; at < LONG_LAG; at++) {
    words[at] = word;
    word = (word * 16807 % INT32_MAX + INT32_MAX) % INT32_MAX;
  }
  next_word = 0, is_seeded = 1;
  for (int turn = 0; turn < 10 * LONG_LAG; turn++) advanced();
}

int rand(void) {
  if (!is_seeded) srand(1);
  return advanced();
}

void srandom(unsigned seed) { srand(seed); }
long random(void) { return rand(); }

/* What clang calls for an atomic object that fits no register. */
void generic_load(size_t size, void *object, void *result, int order) __asm__("__atomic_load");
void generic_load(size_t size, void *object, void *result, int order) { memcpy(result, object, size); }
void generic_store(size_t size, void *object, void *value, int order) __asm__("__atomic_store");
void generic_store(size_t size, void *object, void *value, int order) { memcpy(object, value, size); }

void generic_exchange(size_t size, char *object, char *value, char *result, int order) __asm__("__atomic_exchange");
void generic_exchange(size_t size, char *object, char *value, char *result, int order) {
  for (size_t at = 0; at < size; at++) {
    char old = object[at];
    object[at] = value[at], result[at] = old;
  }
}

_Bool generic_swap(size_t size, void *object, void *expected, void *value, int, int) __asm__("__atomic_compare_exchange");
_Bool generic_swap(size_t size, void *object, void *expected, void *value, int success, int failure) {
  _Bool is_equal = !memcmp(object, expected, size);
  memcpy(is_equal ? object : expected, is_equal ? value : object, size);
  return is_equal;
}
