/* Ports with one wrong step each. NAME is the reference of NAME_port, and a comment names the step to blame. */
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#ifdef __aarch64__
#include <arm_neon.h>
#else
#include <immintrin.h>
#endif

#define EACH(count) for (int i = 0; i < count; i++)
#define BYTES uint8_t d[16], const uint8_t a[16], const uint8_t b[16]
#define SHORTS int16_t d[8], const int16_t a[8], const int16_t b[8]
#define FLOATS float d[4], const float a[4], const float b[4]

#ifndef __aarch64__
#define GET(p) _mm_loadu_si128((const __m128i *)(p))
#define PUT(v) _mm_storeu_si128((__m128i *)d, v)

void brighten(BYTES) { EACH(16) d[i] = (a[i] + b[i] > 255 ? 255 : a[i] + b[i]) ^ 1; }
void brighten_port(BYTES) {
    __m128i sum = _mm_add_epi8(GET(a), GET(b)); /* BUG _mm_add_epi8 */
    PUT(_mm_xor_si128(sum, _mm_set1_epi8(1)));
}

void reverse(FLOATS) { EACH(4) d[i] = a[3 - i] * 3; }
void reverse_port(FLOATS) {
    __m128 x = _mm_loadu_ps(a);
    x = __builtin_shufflevector(x, x, 2, 3, 1, 0); /* BUG shuffle */
    _mm_storeu_ps(d, x * 3);
}

void mix(SHORTS) { EACH(8) d[i] = ((a[i] + b[i]) >> 1) - 3; }
void mix_port(SHORTS) {
    __m128i sum = _mm_adds_epi16(GET(a), GET(b)); /* BUG _mm_adds_epi16 */
    PUT(_mm_sub_epi16(_mm_srai_epi16(sum, 1), _mm_set1_epi16(3)));
}

void gain(SHORTS) { EACH(8) d[i] = ((a[i] * 300) >> 9) + 7; }
void gain_port(SHORTS) {
    __m128i product = _mm_mullo_epi16(GET(a), _mm_set1_epi16(300)); /* BUG _mm_mullo_epi16 */
    PUT(_mm_add_epi16(_mm_srai_epi16(product, 9), _mm_set1_epi16(7)));
}

int centred(BYTES) { int t = 0; EACH(16) t += (int8_t)a[i] * (int8_t)b[i]; return t; }
int centred_port(BYTES) {
    __m128i bias = _mm_set1_epi8(-128), ones = _mm_set1_epi16(1), biased = _mm_add_epi8(GET(a), bias);
    __m128i pairs = _mm_maddubs_epi16(biased, GET(b)); /* BUG _mm_maddubs_epi16 */
    __m128i t = _mm_sub_epi32(_mm_madd_epi16(pairs, ones), _mm_madd_epi16(_mm_maddubs_epi16(bias, GET(b)), ones));
    t = _mm_hadd_epi32(t, t);
    return _mm_cvtsi128_si32(_mm_hadd_epi32(t, t));
}

int total(const uint8_t *a, int n) { int t = 0; EACH(n & ~15) t += a[i]; return t; }
int total_port(const uint8_t *a, int n) {
    __m128i sums = _mm_setzero_si128();
    for (int i = 0; i + 16 <= n; i += 16)
        sums = _mm_add_epi8(sums, GET(a + i)); /* BUG _mm_add_epi8 */
    sums = _mm_sad_epu8(sums, _mm_setzero_si128());
    return _mm_cvtsi128_si32(sums) + _mm_extract_epi16(sums, 4);
}

int first_dark(BYTES) { EACH(16) if (a[i] < 20 || a[i] == 77) return i; return 16; }
int first_dark_port(BYTES) {
    __m128i dark = _mm_cmplt_epi8(GET(a), _mm_set1_epi8(20)); /* BUG _mm_cmplt_epi8 */
    __m128i marker = _mm_cmpeq_epi8(GET(a), _mm_set1_epi8(77));
    return __builtin_ctz(_mm_movemask_epi8(_mm_or_si128(dark, marker)) | 1 << 16);
}

int count_bright(BYTES) { int t = 0; EACH(16) t += (int8_t)a[i] >= 100; return t; }
int count_bright_port(BYTES) {
    __m128i bright = _mm_cmpgt_epi8(GET(a), _mm_set1_epi8(100)); /* BUG _mm_cmpgt_epi8 */
    return __builtin_popcount(_mm_movemask_epi8(bright));
}

int first_space(BYTES) { EACH(16) if (a[i] == ' ') return i; return 16; }
int first_space_port(BYTES) {
    int spaces = _mm_movemask_epi8(_mm_cmpeq_epi8(GET(a), _mm_set1_epi8(' ')));
    return spaces ? 31 - __builtin_clz(spaces) : 16; /* BUG __builtin_clz - */
}

void steps(uint8_t d[16], const uint8_t a[17]) { EACH(16) d[i] = (a[i + 1] - a[i]) & 127; }
void steps_port(uint8_t d[16], const uint8_t a[17]) {
    __m128i next = _mm_srli_si128(GET(a), 1); /* BUG _mm_srli_si128 */
    PUT(_mm_and_si128(_mm_sub_epi8(next, GET(a)), _mm_set1_epi8(127)));
}

void interleave(BYTES) { EACH(16) d[i] = (i & 1 ? b : a)[i / 2] ^ 1; }
void interleave_port(BYTES) {
    __m128i both = _mm_unpackhi_epi8(GET(a), GET(b)); /* BUG _mm_unpackhi_epi8 */
    PUT(_mm_xor_si128(both, _mm_set1_epi8(1)));
}

void limit(SHORTS) { EACH(8) d[i] = (a[i] < -90 ? -90 : a[i] > 90 ? 90 : a[i]) + (b[i] & 1); }
void limit_port(SHORTS) {
    __m128i x = _mm_max_epi16(GET(a), _mm_set1_epi16(-90));
    x = _mm_min_epi16(x, _mm_set1_epi16(91)); /* BUG _mm_min_epi16 */
    PUT(_mm_add_epi16(x, _mm_and_si128(GET(b), _mm_set1_epi16(1))));
}

void upper(BYTES) { EACH(16) d[i] = a[i] >= 'a' && a[i] <= 'z' ? a[i] - 32 : a[i]; }
void upper_port(BYTES) {
    __m128i from = _mm_cmpgt_epi8(GET(a), _mm_set1_epi8('a' - 1));
    __m128i to = _mm_cmplt_epi8(GET(a), _mm_set1_epi8('z')); /* BUG _mm_cmplt_epi8 */
    PUT(_mm_sub_epi8(GET(a), _mm_and_si128(_mm_and_si128(from, to), _mm_set1_epi8(32))));
}

void lighter(BYTES) { EACH(16) d[i] = (a[i] > b[i] ? a[i] : b[i]) + 5; }
void lighter_port(BYTES) {
    __m128i larger = _mm_max_epi8(GET(a), GET(b)); /* BUG _mm_max_epi8 */
    PUT(_mm_add_epi8(larger, _mm_set1_epi8(5)));
}

void halfway(BYTES) { EACH(16) d[i] = ((a[i] + b[i]) >> 1) + 9; }
void halfway_port(BYTES) {
    __m128i mean = _mm_avg_epu8(GET(a), GET(b)); /* BUG _mm_avg_epu8 */
    PUT(_mm_add_epi8(mean, _mm_set1_epi8(9)));
}

void widen(SHORTS) { EACH(8) d[i] = ((const uint8_t *)a)[i] * 3 + 11; }
void widen_port(SHORTS) {
    __m128i wide = _mm_cvtepi8_epi16(GET(a)); /* BUG _mm_cvtepi8_epi16 */
    PUT(_mm_add_epi16(_mm_mullo_epi16(wide, _mm_set1_epi16(3)), _mm_set1_epi16(11)));
}

void narrow(BYTES) { EACH(16) { int v = a[i % 8] * 2; d[i] = v > 255 ? 255 : v; } }
void narrow_port(BYTES) {
    __m128i wide = _mm_slli_epi16(_mm_cvtepu8_epi16(GET(a)), 1);
    PUT(_mm_packs_epi16(wide, wide)); /* BUG _mm_packs_epi16 */
}

void luma(SHORTS) { EACH(8) d[i] = ((a[i] & 255) * 77 + (b[i] & 255) * 29 + 64) >> 7; }
void luma_port(SHORTS) {
    __m128i low = _mm_set1_epi16(255), x = _mm_and_si128(GET(a), low), y = _mm_and_si128(GET(b), low);
    x = _mm_mullo_epi16(x, _mm_set1_epi16(77));
    y = _mm_mullo_epi16(y, _mm_set1_epi16(28)); /* BUG _mm_mullo_epi16 */
    PUT(_mm_srli_epi16(_mm_add_epi16(_mm_add_epi16(x, y), _mm_set1_epi16(64)), 7));
}

void checksum(SHORTS) { EACH(8) d[i] = (uint16_t)(a[i] * 31421 + 30000) >> 3 ^ 5; }
void checksum_port(SHORTS) {
    __m128i mixed = _mm_add_epi16(_mm_mullo_epi16(GET(a), _mm_set1_epi16(31421)), _mm_set1_epi16(30000));
    mixed = _mm_srai_epi16(mixed, 3); /* BUG _mm_srai_epi16 */
    PUT(_mm_xor_si128(mixed, _mm_set1_epi16(5)));
}

void shrink(FLOATS) { EACH(4) d[i] = (a[i] > 0 ? a[i] : 0) + 1; }
void shrink_port(FLOATS) {
    __m128 x = _mm_loadu_ps(a), step = _mm_and_ps(_mm_cmpgt_ps(x, _mm_setzero_ps()), _mm_set1_ps(1));
    x = _mm_mul_ps(_mm_max_ps(x, _mm_set1_ps(-INFINITY)), step); /* BUG _mm_mul_ps */
    _mm_storeu_ps(d, _mm_add_ps(x, _mm_set1_ps(1)));
}

void root(FLOATS) { EACH(4) d[i] = sqrtf(fabsf(a[i])) + 2; }
void root_port(FLOATS) {
    __m128 x = _mm_andnot_ps(_mm_set1_ps(-0.0f), _mm_loadu_ps(a));
    x = _mm_mul_ps(x, _mm_rsqrt_ps(x)); /* BUG _mm_mul_ps _mm_rsqrt_ps */
    _mm_storeu_ps(d, _mm_add_ps(x, _mm_set1_ps(2)));
}

void midpoint(FLOATS) { EACH(4) d[i] = ((double)a[i] + a[i]) * 0.5; }
void midpoint_port(FLOATS) {
    __m128 sum = _mm_add_ps(_mm_loadu_ps(a), _mm_loadu_ps(a)); /* BUG _mm_add_ps */
    _mm_storeu_ps(d, _mm_mul_ps(sum, _mm_set1_ps(0.5f)));
}

int weighted_dot(const uint8_t a[16], const int8_t b[16], int16_t weight) {
    int total = 0;
    EACH(16) total += ((a[i] & 15) - 8) * b[i];
    return total * weight;
}
int weighted_dot_port(const uint8_t a[16], const int8_t b[16], int16_t weight) {
    __m128i x = _mm_sub_epi8(_mm_and_si128(GET(a), _mm_set1_epi8(15)), _mm_set1_epi8(8));
    __m128i y = _mm_sign_epi8(GET(b), x); /* BUG _mm_sign_epi8 */
    __m128i sums = _mm_madd_epi16(_mm_maddubs_epi16(_mm_abs_epi8(x), y), _mm_set1_epi16(weight));
    sums = _mm_hadd_epi32(sums, sums);
    return _mm_cvtsi128_si32(_mm_hadd_epi32(sums, sums));
}

void scaled_dot(float d[1], const uint8_t a[16], const int8_t b[16], const float scale[1]) {
    __builtin_assume(scale[0] == 0 || scale[0] == 1);
    int total = 0;
    EACH(16) total += ((a[i] & 15) - 8) * b[i];
    d[0] = total * scale[0];
}
void scaled_dot_port(float d[1], const uint8_t a[16], const int8_t b[16], const float scale[1]) {
    __m128i x = _mm_sub_epi8(_mm_and_si128(GET(a), _mm_set1_epi8(15)), _mm_set1_epi8(8));
    __m128i y = _mm_sign_epi8(GET(b), x); /* BUG _mm_sign_epi8 */
    __m128i sums = _mm_madd_epi16(_mm_maddubs_epi16(_mm_abs_epi8(x), y), _mm_set1_epi16(1));
    __m128 parts = _mm_mul_ps(_mm_cvtepi32_ps(sums), _mm_set1_ps(scale[0]));
    parts = _mm_hadd_ps(parts, parts);
    _mm_store_ss(d, _mm_hadd_ps(parts, parts));
}

void scale_pixels(uint8_t d[8], const uint8_t a[8]) {
    for (int i = 0; i < 8; i++) d[i] = (a[i] * 179 + 128) >> 8;
}
void scale_pixels_port(uint8_t d[8], const uint8_t a[8]) {
    __m128i x = _mm_cvtepu8_epi16(_mm_loadl_epi64((const __m128i *)a));
    x = _mm_add_epi16(_mm_mullo_epi16(x, _mm_set1_epi16(179)), _mm_set1_epi16(128));
    x = _mm_srai_epi16(x, 8); /* BUG _mm_srai_epi16 */
    _mm_storel_epi64((__m128i *)d, _mm_packus_epi16(x, x));
}
#else
void neon_blend(BYTES) { EACH(8) d[i] = (a[i] * 200 + b[i] * 100) >> 9; }
void neon_blend_port(BYTES) {
    uint16x8_t sum = vmull_u8(vld1_u8(a), vdup_n_u8(200));
    sum = vmlal_u8(sum, vld1_u8(b), vdup_n_u8(100)); /* BUG vmlal_u8 */
    vst1_u8(d, vmovn_u16(vshrq_n_u16(sum, 9)));
}

void neon_rescale(SHORTS) { EACH(4) d[i] = ((a[i] * 5 + 4) >> 3) + 1; }
void neon_rescale_port(SHORTS) {
    int32x4_t wide = vmull_n_s16(vld1_s16(a), 5);
    int16x4_t narrow = vshrn_n_s32(wide, 3); /* BUG vshrn_n_s32 */
    vst1_s16(d, vadd_s16(narrow, vdup_n_s16(1)));
}

int neon_distance(BYTES) { int t = 0; EACH(16) t += abs(a[i] - b[i]); return t + 1000; }
int neon_distance_port(BYTES) {
    uint8x16_t apart = vabdq_u8(vld1q_u8(a), vld1q_u8(b));
    int t = vaddvq_u8(apart); /* BUG vaddvq_u8 */
    return t + 1000;
}

void neon_residual(BYTES) { EACH(16) d[i] = (uint8_t)(a[i] - b[i]) >> 1; }
void neon_residual_port(BYTES) {
    uint8x16_t difference = vqsubq_u8(vld1q_u8(a), vld1q_u8(b)); /* BUG vqsubq_u8 */
    vst1q_u8(d, vshrq_n_u8(difference, 1));
}

void neon_threshold(FLOATS) { EACH(4) d[i] = (a[i] >= 0.5f ? b[i] : 2.0f); }
void neon_threshold_port(FLOATS) {
    uint32x4_t passes = vcgtq_f32(vld1q_f32(a), vdupq_n_f32(0.5f)); /* BUG vcgtq_f32 */
    vst1q_f32(d, vbslq_f32(passes, vld1q_f32(b), vdupq_n_f32(2)));
}

void neon_requantize(SHORTS) { EACH(8) { int v = (a[i] * 3) >> 2; d[i] = v > 127 ? 127 : v < -128 ? -128 : v; } }
void neon_requantize_port(SHORTS) {
    int16x8_t product = vmulq_n_s16(vld1q_s16(a), 3); /* BUG vmulq_n_s16 */
    vst1q_s16(d, vmovl_s8(vqshrn_n_s16(product, 2)));
}

void neon_descale(SHORTS) { EACH(8) { int v = (a[i] + 8) >> 4; d[i] = v > 255 ? 255 : v < 0 ? 0 : v; } }
void neon_descale_port(SHORTS) {
    int16x8_t biased = vaddq_s16(vld1q_s16(a), vdupq_n_s16(8)); /* BUG vaddq_s16 */
    int16x8_t shifted = vshrq_n_s16(biased, 4);
    vst1q_s16(d, vreinterpretq_s16_u16(vmovl_u8(vqmovun_s16(shifted))));
}

void neon_whole(FLOATS) { EACH(4) { float v = roundf(a[i]); d[i] = v < -127 ? -127 : v < 9 ? (int)v : 9; } }
void neon_whole_port(FLOATS) {
    float32x4_t x = vld1q_f32(a);
    int32x4_t whole = vcvtaq_s32_f32(vminnmq_f32(vbslq_f32(vceqq_f32(x, x), x, vdupq_n_f32(9)), vdupq_n_f32(9)));
    whole = vmaxq_s32(whole, vdupq_n_s32(-128)); /* BUG vmaxq_s32 */
    vst1q_f32(d, vcvtq_f32_s32(whole));
}
#endif
