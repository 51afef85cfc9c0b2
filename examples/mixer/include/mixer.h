/* Arithmetic on 16-bit audio. Each function has a scalar form, which also does the vector forms' tails. */
#include <stddef.h>
#include <stdint.h>

#define MIXER_FUNCTIONS(form)                                                      \
    void add_##form(int16_t *dst, const int16_t *a, const int16_t *b, size_t n);   \
    void gain_##form(int16_t *dst, const int16_t *src, int16_t gain, size_t n);    \
    void magnitude_##form(int16_t *dst, const int16_t *src, size_t n);

MIXER_FUNCTIONS(scalar)
MIXER_FUNCTIONS(ssse3)
MIXER_FUNCTIONS(neon)
