/* Converts float samples to 16-bit PCM. */
#include <emmintrin.h>
#include <stdint.h>

void to_pcm(int16_t *out, const float *samples, int n) {
    for (int i = 0; i + 4 <= n; i += 4) {
        __m128 x = _mm_mul_ps(_mm_loadu_ps(samples + i), _mm_set1_ps(32767.0f));
        x = _mm_min_ps(_mm_max_ps(x, _mm_set1_ps(-32768.0f)), _mm_set1_ps(32767.0f));
        __m128i whole = _mm_cvtps_epi32(x);
        _mm_storel_epi64((__m128i *)(out + i), _mm_packs_epi32(whole, whole));
    }
}
