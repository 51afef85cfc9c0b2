// Times one call of an original. `call` is generated for each workload.
//
// Input: the control word and the number of arguments, then each argument's size and bytes; all numbers
// are uint32_t. Output: the best time in seconds as a double, then the arguments' bytes after a call.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_ARGUMENTS = 16, MIN_RUNS = 2, MAX_RUNS = 20 };
static const double ENOUGH_SECONDS = 0.2;

void call(void **arguments);

static uint32_t exchange_control(uint32_t word) {
#if defined(__x86_64__)
  uint32_t old = __builtin_ia32_stmxcsr();
  __builtin_ia32_ldmxcsr(word);
#else
  uint32_t old = __builtin_aarch64_get_fpcr();
  __builtin_aarch64_set_fpcr(word);
#endif
  return old;
}

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec + 1e-9 * now.tv_nsec;
}

static void take(void *into, size_t size) {
  if (fread(into, 1, size, stdin) != size) exit(EXIT_FAILURE);
}

int main(void) {
  uint32_t control, count, sizes[MAX_ARGUMENTS];
  void *given[MAX_ARGUMENTS], *arguments[MAX_ARGUMENTS];
  take(&control, sizeof control);
  take(&count, sizeof count);
  for (uint32_t i = 0; i < count; i++) {
    take(&sizes[i], sizeof sizes[i]);
    given[i] = malloc(sizes[i]);
    arguments[i] = aligned_alloc(64, (sizes[i] + 63) / 64 * 64);
    take(given[i], sizes[i]);
  }

  double best = 1e9, total = 0;
  for (int run = 0; run < MIN_RUNS || (run < MAX_RUNS && total < ENOUGH_SECONDS); run++) {
    for (uint32_t i = 0; i < count; i++) memcpy(arguments[i], given[i], sizes[i]);
    double start = seconds();
    uint32_t usual = exchange_control(control);
    call(arguments);
    exchange_control(usual);
    double spent = seconds() - start;
    total += spent;
    if (spent < best) best = spent;
  }

  fwrite(&best, sizeof best, 1, stdout);
  for (uint32_t i = 0; i < count; i++) fwrite(arguments[i], 1, sizes[i], stdout);
  return EXIT_SUCCESS;
}
