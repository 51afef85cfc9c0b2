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
void qsort(void *, size_t, size_t, int (*)(const void *, const void *));
__SIMDEMU_END
#ifdef __cplusplus
#include <simdemu/abs.hpp>
using std::abs;
#endif
