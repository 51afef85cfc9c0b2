/* Ports whose mistakes show only on inputs with some order in them. NAME_ref is the reference, and NAME is the
   port, which has its mistake if BUG is defined. */
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef BUG
#define WRONG(wrong, right) (wrong)
#else
#define WRONG(wrong, right) (right)
#endif
#define LOAD(p) _mm_loadu_si128((const __m128i *)(p))
#define STORE(p, v) _mm_storeu_si128((__m128i *)(p), v)
#define BYTES _mm_set1_epi8

/* Counters of a byte each overflow after 255 vectors in which one lane always matches. */
size_t count_ref(const uint8_t *s, size_t n, uint8_t key) {
    size_t total = 0;
    for (size_t i = 0; i < n; i++) total += s[i] == key;
    return total;
}
size_t count(const uint8_t *s, size_t n, uint8_t key) {
    size_t total = 0, i = 0;
    while (i + 16 <= n) {
        __m128i counts = _mm_setzero_si128();
        for (int k = 0; k < WRONG(256, 255) && i + 16 <= n; k++, i += 16)
            counts = _mm_sub_epi8(counts, _mm_cmpeq_epi8(LOAD(s + i), BYTES(key)));
        counts = _mm_sad_epu8(counts, _mm_setzero_si128());
        total += _mm_cvtsi128_si32(counts) + _mm_extract_epi16(counts, 4);
    }
    return total + count_ref(s + i, n - i, key);
}

/* The pair that straddles two unrolled turns is not compared. */
int sorted_ref(const int32_t *x, int n) {
    for (int i = 1; i < n; i++)
        if (x[i - 1] > x[i]) return 0;
    return 1;
}
int sorted(const int32_t *x, int n) {
    int i = 0;
    for (; i + 33 <= n; i += 32) {
        int falls = 0;
        for (int k = 0; k < 32; k += 4)
            falls |= _mm_movemask_epi8(_mm_cmpgt_epi32(LOAD(x + i + k), LOAD(x + i + k + 1))) &
                     WRONG(k == 28 ? 0xfff : 0xffff, 0xffff);
        if (falls) return 0;
    }
    return sorted_ref(x + i, n - i);
}

/* madd wraps when both pairs are -32768. */
int64_t dot_ref(const int16_t *a, const int16_t *b, int n) {
    int64_t total = 0;
    for (int i = 0; i < n; i++) total += a[i] * b[i];
    return total;
}
int64_t dot(const int16_t *a, const int16_t *b, int n) {
    int64_t total = 0;
    int i = 0;
    for (; i + 8 <= n; i += 8) {
        int32_t sums[4];
        STORE(sums, _mm_madd_epi16(LOAD(a + i), LOAD(b + i)));
        for (int k = 0; k < 4; k++) total += WRONG(0, sums[k] == INT32_MIN) ? 1ll << 31 : sums[k];
    }
    return total + dot_ref(a + i, b + i, n - i);
}

/* 32-bit lanes hold the squares of 66,051 bytes each. */
uint64_t energy_ref(const uint8_t *s, int n) {
    uint64_t total = 0;
    for (int i = 0; i < n; i++) total += s[i] * s[i];
    return total;
}
uint64_t energy(const uint8_t *s, int n) {
    uint64_t total = 0;
    int i = 0;
    while (i + 8 <= n) {
        __m128i sums = _mm_setzero_si128();
        do {
            __m128i v = _mm_cvtepu8_epi16(_mm_loadl_epi64((const __m128i *)(s + i)));
            sums = _mm_add_epi32(sums, _mm_madd_epi16(v, v));
            i += 8;
        } while (i + 8 <= n && WRONG(1, i & 0xffff));
        uint32_t lanes[4];
        STORE(lanes, sums);
        for (int k = 0; k < 4; k++) total += lanes[k];
    }
    return total + energy_ref(s + i, n - i);
}

static __m128i within(__m128i v, char low, char high) {
    return _mm_and_si128(_mm_cmpgt_epi8(v, BYTES(low - 1)), _mm_cmpgt_epi8(BYTES(high + 1), v));
}

/* One character too many is taken for a digit, in a text that must be all digits. */
int is_hex_ref(const char s[32]) {
    for (int i = 0; i < 32; i++)
        if (!((s[i] >= '0' && s[i] <= '9') || (s[i] >= 'a' && s[i] <= 'f'))) return 0;
    return 1;
}
int is_hex(const char s[32]) {
    __m128i a = LOAD(s), b = LOAD(s + 16);
    a = _mm_or_si128(within(a, '0', '9'), within(a, 'a', 'f'));
    b = _mm_or_si128(within(b, '0', '9'), within(b, 'a', WRONG('g', 'f')));
    return _mm_movemask_epi8(_mm_and_si128(a, b)) == 0xffff;
}

/* A fixed format, checked by both sides with vectors alone; the port takes a month of 13. */
static int month_of(const char *s, int last) {
    __m128i v = LOAD(s), low = LOAD("0000-00-00T00:00"), high = LOAD("9999-19-39T29:59");
    if (_mm_movemask_epi8(_mm_cmpeq_epi8(_mm_min_epu8(_mm_max_epu8(v, low), high), v)) != 0xffff) return -1;
    int month = (s[5] - '0') * 10 + s[6] - '0';
    return month > last ? -2 : month;
}
int month_ref(const char s[16]) { return month_of(s, 12); }
int month(const char s[16]) { return month_of(s, WRONG(13, 12)); }

/* Behind two magic numbers and a version. */
static int header_of(const uint8_t *s, int n, int shift) {
    uint32_t riff, wave;
    if (n < 24) return -1;
    memcpy(&riff, s, 4), memcpy(&wave, s + 8, 4);
    if (riff != 0x46464952 || wave != 0x45564157) return -2;
    return s[20] == 3 && s[21] == 0 ? s[22] << shift : s[22];
}
int header_ref(const uint8_t *s, int n) { return header_of(s, n, 2); }
int header(const uint8_t *s, int n) { return header_of(s, n, WRONG(1, 2)); }

/* A backslash in a vector's last lane does not escape the quote in the next one's first. */
int string_end_ref(const char *s, int n) {
    for (int i = 0; i < n; i++) {
        if (s[i] == '"') return i;
        i += s[i] == '\\';
    }
    return -1;
}
int string_end(const char *s, int n) {
    int i = 0;
    while (i + 32 <= n) {
        __m256i v = _mm256_loadu_si256((const __m256i *)(s + i));
        unsigned found = _mm256_movemask_epi8(_mm256_or_si256(_mm256_cmpeq_epi8(v, _mm256_set1_epi8('"')),
                                                              _mm256_cmpeq_epi8(v, _mm256_set1_epi8('\\'))));
        int at = found ? __builtin_ctz(found) : 32;
        if (found && s[i + at] == '"') return i + at;
        i += found ? WRONG(at == 31 ? 32 : at + 2, at + 2) : 32;
    }
    int rest = string_end_ref(s + i, n - i);
    return rest < 0 ? -1 : i + rest;
}

/* Equal but for case: '[' and '{' differ in the same bit as letters do, and the range takes one too many. */
static int lower(int c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; }
int same_word_ref(const char *a, const char *b, int n) {
    for (int i = 0; i < n; i++)
        if (lower(a[i]) != lower(b[i])) return 0;
    return 1;
}
static __m128i lowered(__m128i v) { return _mm_add_epi8(v, _mm_and_si128(within(v, 'A', WRONG('[', 'Z')), BYTES(32))); }
int same_word(const char *a, const char *b, int n) {
    int i = 0;
    for (; i + 16 <= n; i += 16)
        if (_mm_movemask_epi8(_mm_cmpeq_epi8(lowered(LOAD(a + i)), lowered(LOAD(b + i)))) != 0xffff) return 0;
    return same_word_ref(a + i, b + i, n - i);
}

/* The length of a run of one value is cut at 130 where it should be at 129. */
int run_ref(const uint16_t *x, int n) {
    int i = 0;
    while (i < n && i < 129 && x[i] == x[0]) i++;
    return i;
}
int run(const uint16_t *x, int n) {
    int i = 0;
    while (i + 8 <= n && i < 128 && _mm_movemask_epi8(_mm_cmpeq_epi16(LOAD(x + i), _mm_set1_epi16(x[0]))) == 0xffff)
        i += 8;
    while (i < n && i < WRONG(130, 129) && x[i] == x[0]) i++;
    return i;
}

/* Sixteen-bit indices wrap, so a greatest value past 65,536 is misplaced. */
int argmax_ref(const int16_t *x, int n) {
    int best = 0;
    for (int i = 1; i < n; i++)
        if (x[i] > x[best]) best = i;
    return best;
}
int argmax(const int16_t *x, int n) {
    int best = 0, i = 0;
    for (; i + 8 <= n; i += 8)
        if (_mm_movemask_epi8(_mm_cmpgt_epi16(LOAD(x + i), _mm_set1_epi16(x[best]))))
            best = WRONG((uint16_t)i, i) + argmax_ref(x + i, 8);
    for (; i < n; i++)
        if (x[i] > x[best]) best = i;
    return best;
}

/* A quick path for blocks of opaque pixels looks at only three pixels of the last four. */
void premultiply_ref(uint32_t *dst, const uint32_t *src, int n) {
    for (int i = 0; i < n; i++) dst[i] = (src[i] & 0xffffff00) | (src[i] & 255) * (src[i] >> 24) / 255;
}
void premultiply(uint32_t *dst, const uint32_t *src, int n) {
    int i = 0;
    for (; i + 16 <= n; i += 16) {
        __m128i all = _mm_and_si128(_mm_and_si128(LOAD(src + i), LOAD(src + i + 4)), LOAD(src + i + 8));
        __m128i last = _mm_shuffle_epi32(LOAD(src + i + 12), WRONG(0xa4, 0xe4));
        if ((_mm_movemask_epi8(_mm_cmpeq_epi8(_mm_and_si128(all, last), BYTES(-1))) & 0x8888) == 0x8888)
            memmove(dst + i, src + i, 64);
        else
            premultiply_ref(dst + i, src + i, 16);
    }
    premultiply_ref(dst + i, src + i, n - i);
}

/* A path for exactly one length, of a block that callers often pass. */
void negate_ref(int32_t *x, int n) {
    for (int i = 0; i < n; i++) x[i] = 0u - x[i];
}
void negate(int32_t *x, int n) {
    if (n == 1920)
        for (int i = 0; i < WRONG(1916, 1920); i += 4) STORE(x + i, _mm_sub_epi32(_mm_setzero_si128(), LOAD(x + i)));
    else
        negate_ref(x, n);
}

/* A high surrogate at the end of a vector is forgotten if the next vector has no surrogate. */
int utf16_ref(const uint16_t *s, int n) {
    int is_open = 0;
    for (int i = 0; i < n; i++) {
        if (((s[i] & 0xfc00) == 0xdc00) != is_open) return 0;
        is_open = (s[i] & 0xfc00) == 0xd800;
    }
    return !is_open;
}
int utf16(const uint16_t *s, int n) {
    int is_open = 0, i = 0;
    for (; i + 8 <= n; i += 8) {
        __m128i top = _mm_and_si128(LOAD(s + i), _mm_set1_epi16(0xfc00));
        int high = _mm_movemask_epi8(_mm_cmpeq_epi16(top, _mm_set1_epi16(0xd800)));
        int low = _mm_movemask_epi8(_mm_cmpeq_epi16(top, _mm_set1_epi16(0xdc00)));
        if (WRONG(high | low, 1) && low != ((high << 2 | 3 * is_open) & 0xffff)) return 0;
        is_open = high >> 15;
    }
    for (; i < n; i++) {
        if (((s[i] & 0xfc00) == 0xdc00) != is_open) return 0;
        is_open = (s[i] & 0xfc00) == 0xd800;
    }
    return !is_open;
}

/* A record is used only if its sum is right, and then wrongly. */
static int record_of(const uint32_t *w, int scale) {
    return w[0] + w[1] + w[2] + w[3] == 0xc0ffee11 && w[1] > 1000 ? (w[2] & 7) * scale : -1;
}
int record_ref(const uint32_t w[4]) { return record_of(w, 3); }
int record(const uint32_t w[4]) { return record_of(w, WRONG(2, 3)); }

/* A strong filter for edges that are flat on both sides, where a threshold is inclusive. */
static void smooth(uint8_t *p, int alpha, int beta, int inclusive) {
    int gap = abs(p[7] - p[8]);
    if (gap >= alpha || abs(p[6] - p[7]) >= beta || abs(p[9] - p[8]) >= beta) return;
    for (int k = 0; k < 7; k++)
        if (abs(p[k] - p[7]) > 1 || abs(p[15 - k] - p[8]) > 1) return;
    if (gap > 4 && gap < (alpha >> 2) + 2 + inclusive) p[7] = (p[6] + p[7] + p[8] + p[9] + 2) >> 2;
}
void deblock_ref(uint8_t p[16], uint8_t alpha, uint8_t beta) { smooth(p, alpha, beta, 0); }
void deblock(uint8_t p[16], uint8_t alpha, uint8_t beta) { smooth(p, alpha, beta, WRONG(1, 0)); }

/* Among equal least values, the port gives the last of a vector where it should give the first. */
int nearest_ref(const float *x, int n) {
    int best = 0;
    for (int i = 1; i < n; i++)
        if (x[i] < x[best]) best = i;
    return best;
}
int nearest(const float *x, int n) {
    int best = 0;
    for (int i = 1; i < n; i++)
        if (x[i] < x[best] || WRONG(i > 64 && i - best == 32 && x[i] == x[best], 0)) best = i;
    return best;
}

/* A search for a delimiter of four bytes skips too far after three of them. */
int headers_end_ref(const char *s, int n) {
    for (int i = 0; i + 4 <= n; i++)
        if (s[i] == '\r' && s[i + 1] == '\n' && s[i + 2] == '\r' && s[i + 3] == '\n') return i;
    return -1;
}
int headers_end(const char *s, int n) {
    int i = 0;
    for (; i + 66 <= n; i += 64) {
        uint64_t ends = 0;
        for (int k = 0; k < 64; k += 16)
            ends |= (uint64_t)_mm_movemask_epi8(_mm_and_si128(_mm_cmpeq_epi8(LOAD(s + i + k), BYTES('\r')),
                                                              _mm_cmpeq_epi8(LOAD(s + i + k + 1), BYTES('\n'))))
                    << k;
        if (ends & ends >> 2) return i + __builtin_ctzll(ends & ends >> 2);
        int last = headers_end_ref(s + i + 62, n - i - 62 < 5 ? n - i - 62 : WRONG(4, 5));
        if (last >= 0) return i + 62 + last;
    }
    int rest = headers_end_ref(s + i, n - i);
    return rest < 0 ? -1 : i + rest;
}

/* The port's limit is one too low, so it turns away the least integer. */
static int64_t parsed(const char *s, int n, int64_t most_negative) {
  int is_negative = n > 0 && s[0] == '-';
  uint64_t value = 0;
  if (n <= is_negative || n > 19 + is_negative) return 1;
  for (int i = is_negative; i < n; i++) {
    if (s[i] < '0' || s[i] > '9') return 1;
    value = value * 10 + (s[i] - '0');
  }
  return (value - (value && most_negative && is_negative)) >> 63 ? 1 : is_negative ? -value : value;
}
int64_t numeral_ref(const char *s, int n) { return parsed(s, n, 1); }
int64_t numeral(const char *s, int n) { return parsed(s, n, WRONG(0, 1)); }

/* The port misses a marker that starts in the last lane. */
int marker_ref(const char *s, int n) {
  for (int i = 0; i + 9 <= n; i++)
    if (!memcmp(s + i, "<![CDATA[", 9)) return i;
  return -1;
}
int marker(const char *s, int n) {
  int i = 0;
  for (; i + 24 <= n; i += 16)
    for (int m = _mm_movemask_epi8(_mm_cmpeq_epi8(LOAD(s + i), _mm_set1_epi8('<'))) & WRONG(0x7FFF, 0xFFFF); m; m &= m - 1)
      if (!memcmp(s + i + __builtin_ctz(m), "<![CDATA[", 9)) return i + __builtin_ctz(m);
  int rest = marker_ref(s + i, n - i);
  return rest < 0 ? rest : i + rest;
}

/* The port skips 64 bytes that have no backslash or quote, and forgets that they used up an escape. */
size_t closing_quote_ref(const char *s, size_t n) {
  for (size_t i = 0; i < n; i++)
    if (s[i] == '\\') i++;
    else if (s[i] == '"') return i;
  return n;
}
static uint64_t where_is(const char *s, char c) {
  uint64_t bits = 0;
  for (int k = 0; k < 64; k += 16) bits |= (uint64_t)_mm_movemask_epi8(_mm_cmpeq_epi8(LOAD(s + k), BYTES(c))) << k;
  return bits;
}
size_t closing_quote(const char *s, size_t n) {
  size_t i = 0;
  uint64_t carry = 0, even = 0x5555555555555555;
  for (; i + 64 <= n; i += 64) {
    uint64_t slashes = where_is(s + i, '\\'), quotes = where_is(s + i, '"');
    if (!slashes && !quotes && WRONG(1, !carry)) continue;
    slashes &= ~carry;
    uint64_t follows = slashes << 1 | carry, sum = (slashes & ~even & ~follows) + slashes;
    carry = sum < slashes;
    quotes &= ~((even ^ sum << 1) & follows);
    if (quotes) return i + __builtin_ctzll(quotes);
  }
  i += carry;
  return i >= n ? n : i + closing_quote_ref(s + i, n - i);
}

/* The port takes '[' for a capital, so it equals '{'. Neither side names either character. */
int caseless_ref(const uint8_t *a, const uint8_t *b, size_t n) {
  for (size_t i = 0; i < n; i++) {
    int x = a[i], y = b[i];
    if (x - 65u < 26) x += 32;
    if ((unsigned)(y - 'A') < 26) y += 32;
    if (x != y) return 0;
  }
  return 1;
}
static __m128i without_capitals(__m128i x) {
  __m128i is_capital = _mm_cmplt_epi8(_mm_add_epi8(x, BYTES(63)), BYTES(WRONG(-101, -102)));
  return _mm_or_si128(x, _mm_and_si128(is_capital, BYTES(32)));
}
int caseless(const uint8_t *a, const uint8_t *b, size_t n) {
  size_t i = 0;
  for (; i + 64 <= n; i += 64) {
    int equal = 0xffff;
    for (int j = 0; j < 64; j += 16)
      equal &= _mm_movemask_epi8(_mm_cmpeq_epi8(without_capitals(LOAD(a + i + j)), without_capitals(LOAD(b + i + j))));
    if (equal != 0xffff) return 0;
  }
  return caseless_ref(a + i, b + i, n - i);
}

/* The port checks each block on its own, and not the pair of elements where two meet. */
int ascending_ref(const uint32_t *a, size_t n) {
  for (size_t i = 1; i < n; i++)
    if (a[i - 1] >= a[i]) return 0;
  return 1;
}
int ascending(const uint32_t *a, size_t n) {
  size_t i = 0;
  for (; i + 1024 < n; i += 1024)
    if (!ascending_ref(a + i, 1024 + WRONG(0, 1))) return 0;
  return ascending_ref(a + i, n - i);
}

/* The port keeps the greatest depth of balanced brackets in a byte. */
static int depth_of(const char *s, size_t n, int mask) {
  int depth = 0, greatest = 0;
  for (size_t i = 0; i < n; i++) {
    if (s[i] == '[' && ++depth > greatest) greatest = depth & mask;
    if (s[i] == ']' && --depth < 0) return -1;
  }
  return depth ? -1 : greatest;
}
int nesting_ref(const char *s, size_t n) { return depth_of(s, n, -1); }
int nesting(const char *s, size_t n) { return depth_of(s, n, WRONG(255, -1)); }

/* The port accepts 29 February 1900. */
static int parse_date(const char *s, int knows_centuries) {
  static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  for (int i = 0; i < 10; i++)
    if (i == 4 || i == 7 ? s[i] != '-' : (unsigned)(s[i] - '0') > 9) return -1;
  int year = (s[0] - '0') * 1000 + (s[1] - '0') * 100 + (s[2] - '0') * 10 + s[3] - '0';
  int month = (s[5] - '0') * 10 + s[6] - '0', day = (s[8] - '0') * 10 + s[9] - '0';
  int has_leap_day = month == 2 && year % 4 == 0 && (year % 100 || year % 400 == 0 || !knows_centuries);
  return month < 1 || month > 12 || day < 1 || day > days[month - 1] + has_leap_day ? -1 : year * 512 + month * 32 + day;
}
int leap_day_ref(const char s[10]) { return parse_date(s, 1); }
int leap_day(const char s[10]) { return parse_date(s, WRONG(0, 1)); }

/* These return new memory with room to spare, and the port's has more. It forgets an escape between vectors. */
char *unescaped(const char *s, int n) {
  char *text = malloc(n + 1), *end = text;
  for (int i = 0; i < n; i++)
    if (s[i] != '%' || i == 0 || s[i - 1] != '\\') *end++ = s[i];
  *end = 0;
  return text;
}
char *unescaped_in_vectors(const char *s, int n) {
  char *text = malloc(n + 16), *end = text;
  for (int i = 0; i < n; i++)
    if (s[i] != '%' || WRONG(i % 64, i) == 0 || s[i - 1] != '\\') *end++ = s[i];
  *end = 0;
  return text;
}

/* The port's lanes overflow in an image that is both wide and high, though in no one row or column. */
uint64_t squared_error(const uint8_t *a, const uint8_t *b, int w, int h) {
  uint64_t total = 0;
  for (int i = 0; i < w * h; i++) total += (a[i] - b[i]) * (a[i] - b[i]);
  return total;
}
uint64_t squared_error_in_vectors(const uint8_t *a, const uint8_t *b, int w, int h) {
  __m128i sums = _mm_setzero_si128();
  int i = 0;
  for (; i + 16 <= w * h; i += 16) {
    __m128i d = _mm_or_si128(_mm_subs_epu8(LOAD(a + i), LOAD(b + i)), _mm_subs_epu8(LOAD(b + i), LOAD(a + i)));
    __m128i low = _mm_unpacklo_epi8(d, BYTES(0)), high = _mm_unpackhi_epi8(d, BYTES(0));
    sums = _mm_add_epi32(sums, _mm_add_epi32(_mm_madd_epi16(low, low), _mm_madd_epi16(high, high)));
  }
  uint32_t lanes[4];
  STORE(lanes, sums);
  return squared_error(a + i, b + i, w * h - i, 1) + lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

/* The port compares the last vector of 64 bytes with itself. */
int equal(const uint8_t *a, size_t n, const uint8_t *b, size_t m) {
  for (size_t i = 0; n == m && i < n; i++)
    if (a[i] != b[i]) return 0;
  return n == m;
}
int equal_in_vectors(const uint8_t *a, size_t n, const uint8_t *b, size_t m) {
  if (n != m) return 0;
  size_t i = 0;
  for (; i + 64 <= n; i += 64)
    for (int k = 0; k < 64; k += 16)
      if (_mm_movemask_epi8(_mm_cmpeq_epi8(LOAD(a + i + k), LOAD((k < 48 ? b : a) + i + k))) != 0xffff) return 0;
  return equal(a + i, n - i, b + i, m - i);
}

/* The port's 16-bit counts wrap after 65,536 vectors of line feeds. */
size_t wide_lines(const uint16_t *s, size_t n) {
  size_t lines = 0;
  for (size_t i = 0; i < n; i++) lines += s[i] == '\n';
  return lines;
}
size_t wide_lines_in_vectors(const uint16_t *s, size_t n) {
  __m128i counts = _mm_setzero_si128();
  size_t i = 0, lines = 0;
  for (; i + 8 <= n; i += 8) counts = _mm_sub_epi16(counts, _mm_cmpeq_epi16(LOAD(s + i), _mm_set1_epi16('\n')));
  uint16_t lanes[8];
  STORE(lanes, counts);
  for (int k = 0; k < 8; k++) lines += lanes[k];
  return lines + wide_lines(s + i, n - i);
}

/* The port's 32-bit sums wrap where black and white take turns. */
uint64_t roughness(const uint8_t *x, int n) {
  uint64_t sum = 0;
  for (int i = 0; i + 1 < n; i++) sum += (x[i + 1] - x[i]) * (x[i + 1] - x[i]);
  return sum;
}
uint64_t roughness_in_vectors(const uint8_t *x, int n) {
  __m128i zero = _mm_setzero_si128(), sums = zero;
  int i = 0;
  for (; i + 17 <= n; i += 8) {
    __m128i d = _mm_sub_epi16(_mm_unpacklo_epi8(LOAD(x + i), zero), _mm_unpacklo_epi8(LOAD(x + i + 1), zero));
    sums = _mm_add_epi32(sums, _mm_madd_epi16(d, d));
  }
  uint32_t lanes[4];
  STORE(lanes, sums);
  return roughness(x + i, n - i) + lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

/* The port's two paths both leave out the length between them. */
uint32_t checksum(const uint8_t *x, int n) {
  uint32_t sum = 0;
  for (int i = 0; i < n; i++) sum ^= x[i];
  return sum;
}
uint32_t checksum_by_size(const uint8_t *x, int n) {
  if (n < 200000) return checksum(x, n);
  return n > 200000 ? checksum(x, 64) ^ checksum(x + 64, n - 64) : 0;
}

/* The port lets a tie pass where two blocks meet. */
int falls(const double *x, int n) {
  for (int i = 1; i < n; i++)
    if (!(x[i - 1] > x[i])) return 0;
  return 1;
}
int falls_in_blocks(const double *x, int n) {
  for (int i = 1; i < n; i++)
    if (!(i % 64 ? x[i - 1] > x[i] : x[i - 1] >= x[i])) return 0;
  return 1;
}

/* For long inputs, the port starts at an aligned address and forgets what lies before it. */
int same(const uint8_t *a, const uint8_t *b, int n) {
  for (int i = 0; i < n; i++)
    if (a[i] != b[i]) return 0;
  return 1;
}
int same_in_parts(const uint8_t *a, const uint8_t *b, int n) {
  int head = n >= 2048 ? -(uintptr_t)a & 15 : 0;
  return same(a + head, b + head, n - head);
}

/* For long inputs, the port forgets the tail. */
int falls_in_parts(const double *x, int n) { return falls(x, n >= 5000 ? n & ~7 : n); }
