/* What the server and each architecture's file share. None of it needs a C library. */
typedef unsigned char u8;
typedef unsigned int u32;
typedef unsigned long long u64;
typedef unsigned long word;

#define WEAK __attribute__((weak))
#define NO_RETURN __attribute__((noreturn))
#ifdef __riscv
#define MOST_REGISTERS 27
#else
#define MOST_REGISTERS 24
#endif

/* It starts `simdemu_state`, and the assembly knows its offsets. */
struct machine {
    u64 stack;                  /*   0: that of `simdemu_enter` */
    u64 target;                 /*   8: the function under test */
    u64 return_address;         /*  16 */
    u64 poison;                 /*  24: in every byte */
    u64 saved[MOST_REGISTERS];  /*  32: the caller's values of the callee-saved registers */
    u64 before[MOST_REGISTERS]; /* 224: what the function is given in them; then the stack pointer and the flags */
    u64 after[MOST_REGISTERS];  /* 416: what it leaves in them */
    u64 more_registers;         /* 608: the kind that only some CPUs have, or 0 */
};

/* Each architecture's file defines these in assembly.

   simdemu_enter    fills the vector registers with poison, and calls `thunk(frame)`.
   simdemu_leave    returns from that at once, as from a signal's handler.
   simdemu_checked  stands between a thunk and the target. It leaves the arguments and the result alone, so it
                    suits any prototype, and it fills `after`. */
void simdemu_enter(void (*thunk)(u8 *), u8 *frame);
NO_RETURN void simdemu_leave(void);

#include ARCH_HEADER

static inline int failed(long result) { return (word)result > (word)-4096; }

typedef u64 chunk __attribute__((vector_size(16), aligned(1), may_alias));

static inline void copy(u8 *to, const u8 *from, word size) {
    if (size < sizeof(chunk)) {
        while (size--) *to++ = *from++;
        return;
    }
    word last = size - sizeof(chunk);
    for (word at = 0; at < last; at += sizeof(chunk)) *(chunk *)(to + at) = *(const chunk *)(from + at);
    *(chunk *)(to + last) = *(const chunk *)(from + last);
}

static inline void fill(u8 *to, u8 byte, word size) {
    u64 eight = byte * 0x0101010101010101;
    if (size < sizeof(chunk)) {
        while (size--) *to++ = byte;
        return;
    }
    word last = size - sizeof(chunk);
    for (word at = 0; at < last; at += sizeof(chunk)) *(chunk *)(to + at) = (chunk){eight, eight};
    *(chunk *)(to + last) = (chunk){eight, eight};
}

/* The offset of the first byte that differs, or `size`. */
static inline word mismatch(const u8 *a, const u8 *b, word size) {
    word at = 0;
    for (; at + sizeof(chunk) <= size; at += sizeof(chunk)) {
        chunk unlike = *(const chunk *)(a + at) ^ *(const chunk *)(b + at);
        if (unlike[0] | unlike[1]) break;
    }
    while (at < size && a[at] == b[at]) at++;
    return at;
}

static inline word length_of(const char *text) {
    word length = 0;
    while (text[length]) length++;
    return length;
}
