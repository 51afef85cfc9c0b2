#include "mixer.h"

static int16_t saturated(int32_t x) { return x > INT16_MAX ? INT16_MAX : x < INT16_MIN ? INT16_MIN : x; }

void add_scalar(int16_t *dst, const int16_t *a, const int16_t *b, size_t n) {
    for (size_t i = 0; i < n; i++)
        dst[i] = saturated(a[i] + b[i]);
}

void gain_scalar(int16_t *dst, const int16_t *src, int16_t gain, size_t n) {
    for (size_t i = 0; i < n; i++)
        dst[i] = saturated((src[i] * gain + (1 << (GAIN_BITS - 1))) >> GAIN_BITS);
}

void magnitude_scalar(int16_t *dst, const int16_t *src, size_t n) {
    for (size_t i = 0; i < n; i++)
        dst[i] = saturated(src[i] < 0 ? -src[i] : src[i]);
}
