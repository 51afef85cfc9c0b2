/* A port of quantize_avx2.c, at each stage of docs/diff.md. STAGE 1 is the first draft, and 4 is right. */
#include <arm_neon.h>
#include <string.h>

#ifndef STAGE
#define STAGE 4
#endif

static int16x4_t four(const float *src, float scale) {
    float32x4_t x = vmulq_n_f32(vld1q_f32(src), scale);
#if STAGE < 3
    x = vmaxq_f32(x, vdupq_n_f32(-127.0f));
#else
    x = vmaxnmq_f32(x, vdupq_n_f32(-127.0f));
#endif
    x = vminq_f32(x, vdupq_n_f32(127.0f));
#if STAGE < 4
    return vmovn_s32(vcvtaq_s32_f32(x));
#else
    return vmovn_s32(vcvtnq_s32_f32(x));
#endif
}

static int8x8_t eight(const float *src, float scale) {
    return vmovn_s16(vcombine_s16(four(src, scale), four(src + 4, scale)));
}

void quantize(int8_t *dst, const float *src, float scale, int n) {
    int i = 0;
    for (; i + 8 <= n; i += 8)
        vst1_s8(dst + i, eight(src + i, scale));
    if (i < n) {
        int8_t out[8];
#if STAGE < 2
        vst1_s8(out, eight(src + i, scale));
#else
        float padded[8] = {0};
        memcpy(padded, src + i, (n - i) * sizeof(float));
        vst1_s8(out, eight(padded, scale));
#endif
        memcpy(dst + i, out, n - i);
    }
}
