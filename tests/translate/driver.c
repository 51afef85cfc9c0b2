// Makes calls of the functions in `calls`, which is generated, and writes back each argument's bytes.
//
// A call is the function's number and its count of arguments, then each argument's size and bytes.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_ARGUMENTS = 16 };

extern void (*const calls[])(void **arguments);

static int take(void *into, size_t size) { return fread(into, 1, size, stdin) == size; }

int main(void) {
  uint32_t function, count, sizes[MAX_ARGUMENTS];
  void *arguments[MAX_ARGUMENTS];
  while (take(&function, sizeof function) && take(&count, sizeof count)) {
    for (uint32_t i = 0; i < count; i++) {
      if (!take(&sizes[i], sizeof sizes[i])) return EXIT_FAILURE;
      arguments[i] = aligned_alloc(64, sizes[i] / 64 * 64 + 64);
      if (!take(arguments[i], sizes[i])) return EXIT_FAILURE;
    }
    calls[function](arguments);
    for (uint32_t i = 0; i < count; i++) fwrite(arguments[i], 1, sizes[i], stdout);
  }
  return EXIT_SUCCESS;
}
