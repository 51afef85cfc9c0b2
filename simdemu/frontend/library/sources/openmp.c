/* The run-time calls of clang's OpenMP, for a team of one thread. */
#include "runtime.h"
#include <omp.h>
#include <stdlib.h>
#include <time.h>

int omp_get_thread_num(void) { return 0; }
int omp_get_num_threads(void) { return 1; }
int omp_get_max_threads(void) { return 1; }
int omp_get_num_procs(void) { return 1; }
int omp_get_thread_limit(void) { return 1; }
int omp_in_parallel(void) { return 0; }
int omp_get_dynamic(void) { return 0; }
int omp_get_nested(void) { return 0; }
void omp_set_num_threads(int count) {}
void omp_set_dynamic(int is_on) {}
void omp_set_nested(int is_on) {}
void omp_set_max_active_levels(int count) {}
void omp_init_lock(omp_lock_t *lock) { lock->__count = 0; }
void omp_destroy_lock(omp_lock_t *lock) {}
int omp_test_lock(omp_lock_t *lock) { return lock->__count ? 0 : ++lock->__count; }
void omp_set_lock(omp_lock_t *lock) { if (!omp_test_lock(lock)) __simdemu_fail("deadlock: the only thread holds this lock"); }
void omp_unset_lock(omp_lock_t *lock) { lock->__count = 0; }
double omp_get_wtime(void) { return clock() / 1e6; }
int kmp_get_blocktime(void) { return 0; }
void kmp_set_blocktime(int milliseconds) {}

int __kmpc_global_thread_num(void *place) { return 0; }
void __kmpc_push_num_threads(void *place, int thread, int count) {}
void __kmpc_push_proc_bind(void *place, int thread, int binding) {}
void __kmpc_serialized_parallel(void *place, int thread) {}
void __kmpc_end_serialized_parallel(void *place, int thread) {}
void __kmpc_barrier(void *place, int thread) {}
void __kmpc_flush(void *place) {}
void __kmpc_critical(void *place, int thread, void *lock) {}
void __kmpc_end_critical(void *place, int thread, void *lock) {}
void __kmpc_ordered(void *place, int thread) {}
void __kmpc_end_ordered(void *place, int thread) {}
int __kmpc_single(void *place, int thread) { return 1; }
void __kmpc_end_single(void *place, int thread) {}
int __kmpc_master(void *place, int thread) { return 1; }
void __kmpc_end_master(void *place, int thread) {}
int __kmpc_masked(void *place, int thread, int chosen) { return chosen == 0; }
void __kmpc_end_masked(void *place, int thread) {}
void __kmpc_copyprivate(void *place, int thread, size_t size, void *data, void *copy, int did_it) {}

/* 1 tells the thread to add its part to the total itself. */
int __kmpc_reduce(void *place, int thread, int count, size_t size, void *data, void *add, void *lock) { return 1; }
int __kmpc_reduce_nowait(void *place, int thread, int count, size_t size, void *data, void *add, void *lock) { return 1; }
void __kmpc_end_reduce(void *place, int thread, void *lock) {}
void __kmpc_end_reduce_nowait(void *place, int thread, void *lock) {}

/* Whatever the schedule, the thread's one chunk is the whole loop. */
#define TAKE_ALL *is_last = 1, *stride = *last - *first + 1
void __kmpc_for_static_init_4(void *place, int thread, int schedule, int *is_last, int32_t *first, int32_t *last, int32_t *stride, int32_t step, int32_t chunk) { TAKE_ALL; }
void __kmpc_for_static_init_4u(void *place, int thread, int schedule, int *is_last, uint32_t *first, uint32_t *last, int32_t *stride, int32_t step, int32_t chunk) { TAKE_ALL; }
void __kmpc_for_static_init_8(void *place, int thread, int schedule, int *is_last, int64_t *first, int64_t *last, int64_t *stride, int64_t step, int64_t chunk) { TAKE_ALL; }
void __kmpc_for_static_init_8u(void *place, int thread, int schedule, int *is_last, uint64_t *first, uint64_t *last, int64_t *stride, int64_t step, int64_t chunk) { TAKE_ALL; }
void __kmpc_for_static_fini(void *place, int thread) {}

/* A loop takes its chunk before its body can start another, so one record serves nested loops. */
static struct { int64_t first, last; int is_waiting; } loop;
#define OFFER loop.first = first, loop.last = last, loop.is_waiting = 1
#define TAKE \
  if (!loop.is_waiting) return 0; \
  *is_last = 1, *first = loop.first, *last = loop.last, *stride = 1, loop.is_waiting = 0; \
  return 1
void __kmpc_dispatch_init_4(void *place, int thread, int schedule, int32_t first, int32_t last, int32_t step, int32_t chunk) { OFFER; }
void __kmpc_dispatch_init_4u(void *place, int thread, int schedule, uint32_t first, uint32_t last, int32_t step, int32_t chunk) { OFFER; }
void __kmpc_dispatch_init_8(void *place, int thread, int schedule, int64_t first, int64_t last, int64_t step, int64_t chunk) { OFFER; }
void __kmpc_dispatch_init_8u(void *place, int thread, int schedule, uint64_t first, uint64_t last, int64_t step, int64_t chunk) { OFFER; }
int __kmpc_dispatch_next_4(void *place, int thread, int *is_last, int32_t *first, int32_t *last, int32_t *stride) { TAKE; }
int __kmpc_dispatch_next_4u(void *place, int thread, int *is_last, uint32_t *first, uint32_t *last, int32_t *stride) { TAKE; }
int __kmpc_dispatch_next_8(void *place, int thread, int *is_last, int64_t *first, int64_t *last, int64_t *stride) { TAKE; }
int __kmpc_dispatch_next_8u(void *place, int thread, int *is_last, uint64_t *first, uint64_t *last, int64_t *stride) { TAKE; }
void __kmpc_dispatch_fini_4(void *place, int thread) {}
void __kmpc_dispatch_fini_4u(void *place, int thread) {}
void __kmpc_dispatch_fini_8(void *place, int thread) {}
void __kmpc_dispatch_fini_8u(void *place, int thread) {}
void __kmpc_dispatch_deinit(void *place, int thread) {}

/* A task runs as soon as it is made. */
typedef struct Task { void *shared; int (*run)(int, struct Task *); } Task;

Task *__kmpc_omp_task_alloc(void *place, int thread, int flags, size_t size, size_t shared, int (*run)(int, Task *)) {
  Task *task = calloc(1, size);
  task->shared = malloc(shared), task->run = run;
  return task;
}

void __kmpc_omp_task_begin_if0(void *place, int thread, Task *task) {}
void __kmpc_omp_task_complete_if0(void *place, int thread, Task *task) { free(task->shared), free(task); }

int __kmpc_omp_task(void *place, int thread, Task *task) {
  task->run(thread, task);
  __kmpc_omp_task_complete_if0(place, thread, task);
  return 0;
}

int __kmpc_omp_task_with_deps(void *place, int thread, Task *task, int count, void *needs, int others, void *more) { return __kmpc_omp_task(place, thread, task); }
int __kmpc_omp_taskwait(void *place, int thread) { return 0; }
void __kmpc_taskgroup(void *place, int thread) {}
void __kmpc_end_taskgroup(void *place, int thread) {}
