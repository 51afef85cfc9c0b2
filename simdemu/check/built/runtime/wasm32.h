/* WebAssembly, under runtime/wasmtime_host.py, which does what its code cannot: files, guards and traps. */
enum {
    SYS_READ = 1, SYS_WRITE, SYS_DUP, SYS_SETRLIMIT, SYS_MUNMAP, SYS_SETITIMER, SYS_MPROTECT, SYS_SIGACTION,
    SYS_SIGALTSTACK, SYS_MMAP, SYS_EXIT_GROUP, SYS_OPENAT, SYS_DUP3, SYS_CLONE, SYS_WAIT4,
};
#define PC_IN_CONTEXT 0
#define REGISTER_NAMES ""
#define REGISTER_COUNT 0
#define START_CONTROL_BITS 0
#define __builtin_return_address(level) 2 /* there is none to be had, and this gives a pc of 0 */

#define IMPORTED(name) __attribute__((import_module("simdemu"), import_name(#name)))
#define EXPORTED(name) __attribute__((export_name(#name)))
IMPORTED(read) long host_read(long address, long size);
IMPORTED(write) long host_write(long address, long size);
IMPORTED(protect) long host_protect(long address, long size, long access);
IMPORTED(exit) void host_exit(long status);

static inline long system_call(long number, long a, long b, long c, long d, long e, long f) {
    enum { WASM_PAGE = 1 << 16 };
    if (number == SYS_READ) return host_read(b, c);
    if (number == SYS_WRITE) return host_write(b, c);
    if (number == SYS_MPROTECT) return host_protect(a, b, c);
    if (number == SYS_EXIT_GROUP) host_exit(a);
    if (number != SYS_MMAP) return 0;
    word pages = ((word)b + WASM_PAGE - 1) / WASM_PAGE, first = __builtin_wasm_memory_grow(0, pages);
    return first == (word)-1 || host_protect(first * WASM_PAGE, pages * WASM_PAGE, c) ? -1 : first * WASM_PAGE;
}

static inline u32 get_control(void) { return 0; }
static inline void set_control(u32 word) {}
static inline const char *untidiness(const struct machine *machine) { return 0; }
