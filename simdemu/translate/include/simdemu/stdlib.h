#pragma once
#include <sys/types.h>
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
__SIMDEMU_BEGIN
void *malloc(size_t);
void *calloc(size_t, size_t);
void *realloc(void *, size_t);
void *aligned_alloc(size_t, size_t);
void *memalign(size_t, size_t);
int posix_memalign(void **, size_t, size_t);
void free(void *);
int abs(int);
long labs(long);
long long llabs(long long);
__attribute__((noreturn)) void abort(void);
__attribute__((noreturn)) void exit(int);
int rand(void);
void srand(unsigned);
int atoi(const char *);
double atof(const char *);
long strtol(const char *, char **, int);
char *getenv(const char *);
__SIMDEMU_END

/* A merge sort, which keeps equal items in order, as glibc's does. */
static inline void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
  char *all = (char *)items, *merged = (char *)malloc(count * size);
  for (size_t run = 1; run < count; run *= 2) {
    for (size_t start = 0; start < count; start += 2 * run) {
      size_t middle = count - start < run ? count : start + run, end = count - middle < run ? count : middle + run;
      for (size_t left = start, right = middle, to = start; to < end; to++) {
        int is_left = right == end || (left < middle && compare(all + left * size, all + right * size) <= 0);
        __builtin_memcpy(merged + to * size, all + (is_left ? left++ : right++) * size, size);
      }
    }
    __builtin_memcpy(all, merged, count * size);
  }
  free(merged);
}
#ifdef __cplusplus
#include <simdemu/abs.hpp>
#endif
