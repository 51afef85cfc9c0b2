/* Scales floats and rounds them to int8, as for a quantised network's activations. */
#include <immintrin.h>
#include <math.h>
#include <stdint.h>

void quantize(int8_t *dst, const float *src, float scale, int n) {
    int i = 0;
    for (; i + 8 <= n; i += 8) {
        __m256 x = _mm256_mul_ps(_mm256_loadu_ps(src + i), _mm256_set1_ps(scale));
        x = _mm256_max_ps(x, _mm256_set1_ps(-127.0f));
        x = _mm256_min_ps(x, _mm256_set1_ps(127.0f));
        __m256i whole = _mm256_cvtps_epi32(x);
        __m128i half = _mm_packs_epi32(_mm256_castsi256_si128(whole), _mm256_extracti128_si256(whole, 1));
        _mm_storel_epi64((__m128i *)(dst + i), _mm_packs_epi16(half, half));
    }
    for (; i < n; i++) {
        float x = src[i] * scale;
        x = x > -127.0f ? x : -127.0f;
        dst[i] = (int8_t)nearbyintf(x < 127.0f ? x : 127.0f);
    }
}
