// Each CHECK is run as built by gcc and as translated, and all that it gives to OUT must be the same.
#include <stdint.h>
#include <string.h>

#define CHECK(name) void check_##name(unsigned char *out, const int *i, const float *f)

#ifdef __cplusplus
#define AUTO auto
#else
#define AUTO __auto_type
#endif

// A slot of 72 bytes: the line, then the value.
#define OUT(...) \
  do { \
    AUTO shown = (__VA_ARGS__); \
    *(int *)out = __LINE__; \
    memcpy(out + 8, &shown, sizeof shown); \
    out += 72; \
  } while (0)
