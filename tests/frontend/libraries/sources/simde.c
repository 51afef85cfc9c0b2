// Each target runs the other's intrinsics.
#include <simde/arm/neon/addv.h>
#include <simde/arm/neon/cvt.h>
#include <simde/arm/neon/ld1.h>
#include <simde/arm/neon/max.h>
#include <simde/arm/neon/qadd.h>
#include <simde/arm/neon/st1.h>
#include <simde/x86/ssse3.h>

void as_sse(float *out, const float *x, int n) {
  for (int i = 0; i < n; i += 4) {
    simde__m128 v = simde_mm_loadu_ps(x + i), reversed = simde_mm_shuffle_ps(v, v, 0x1b);
    simde__m128i bits = simde_mm_castps_si128(simde_mm_hadd_ps(simde_mm_min_ps(v, reversed), v));
    bits = simde_mm_maddubs_epi16(simde_mm_shuffle_epi8(bits, simde_mm_castps_si128(v)), bits);
    simde_mm_storeu_ps(out + i, simde_mm_cvtepi32_ps(simde_mm_packs_epi32(bits, simde_mm_cvttps_epi32(v))));
    out[i] = simde_mm_movemask_epi8(bits);
  }
}

void as_neon(float *out, const float *x, int n) {
  for (int i = 0; i + 8 <= n; i += 4) {
    simde_float32x4_t v = simde_vmaxq_f32(simde_vld1q_f32(x + i), simde_vld1q_f32(x + i + 4));
    simde_int32x4_t whole = simde_vqaddq_s32(simde_vcvtq_s32_f32(v), simde_vreinterpretq_s32_f32(v));
    simde_vst1q_f32(out + i, simde_vcvtq_f32_s32(whole));
    out[i] = simde_vaddvq_f32(v);
  }
}
