/* A port of pcm_sse2.c that looks right, and is not. */
#include <arm_neon.h>

void to_pcm(int16_t *out, const float *samples, int n) {
    for (int i = 0; i + 4 <= n; i += 4) {
        float32x4_t x = vmulq_f32(vld1q_f32(samples + i), vdupq_n_f32(32767.0f));
        x = vminnmq_f32(vmaxnmq_f32(x, vdupq_n_f32(-32768.0f)), vdupq_n_f32(32767.0f));
        int32x4_t whole = vcvtq_s32_f32(x);
        vst1_s16(out + i, vqmovn_s32(whole));
    }
}
