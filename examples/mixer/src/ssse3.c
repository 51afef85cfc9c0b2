#include <tmmintrin.h>

#include "mixer.h"

static __m128i load(const int16_t *p) { return _mm_loadu_si128((const __m128i *)p); }
static void store(int16_t *p, __m128i x) { _mm_storeu_si128((__m128i *)p, x); }

void add_ssse3(int16_t *dst, const int16_t *a, const int16_t *b, size_t n) {
    size_t i = 0;
    for (; i + 8 <= n; i += 8)
        store(dst + i, _mm_adds_epi16(load(a + i), load(b + i)));
    add_scalar(dst + i, a + i, b + i, n - i);
}

/* The gain must not be negative: -32768 times itself would wrap here, and saturate on Arm. */
void gain_ssse3(int16_t *dst, const int16_t *src, int16_t gain, size_t n) {
    size_t i = 0;
    for (; i + 8 <= n; i += 8)
        store(dst + i, _mm_mulhrs_epi16(load(src + i), _mm_set1_epi16(gain)));
    gain_scalar(dst + i, src + i, gain, n - i);
}

/* A known defect, which simdemu.toml expects: the magnitude of -32768 wraps. */
void magnitude_ssse3(int16_t *dst, const int16_t *src, size_t n) {
    size_t i = 0;
    for (; i + 8 <= n; i += 8)
        store(dst + i, _mm_abs_epi16(load(src + i)));
    magnitude_scalar(dst + i, src + i, n - i);
}
