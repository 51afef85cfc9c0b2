#include <arm_neon.h>

#include "mixer.h"

void add_neon(int16_t *dst, const int16_t *a, const int16_t *b, size_t n) {
    size_t i = 0;
    for (; i + 8 <= n; i += 8)
        vst1q_s16(dst + i, vqaddq_s16(vld1q_s16(a + i), vld1q_s16(b + i)));
    add_scalar(dst + i, a + i, b + i, n - i);
}

void gain_neon(int16_t *dst, const int16_t *src, int16_t gain, size_t n) {
    size_t i = 0;
    for (; i + 8 <= n; i += 8)
        vst1q_s16(dst + i, vqrdmulhq_n_s16(vld1q_s16(src + i), gain));
    gain_scalar(dst + i, src + i, gain, n - i);
}

void magnitude_neon(int16_t *dst, const int16_t *src, size_t n) {
    size_t i = 0;
    for (; i + 8 <= n; i += 8)
        vst1q_s16(dst + i, vqabsq_s16(vld1q_s16(src + i)));
    magnitude_scalar(dst + i, src + i, n - i);
}
