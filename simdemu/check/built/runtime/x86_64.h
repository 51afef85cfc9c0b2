/* Linux on x86-64. The System V psABI, section 3.2.1, says what a function must preserve. */
enum {
    SYS_READ = 0, SYS_WRITE = 1, SYS_MMAP = 9, SYS_MPROTECT = 10, SYS_MUNMAP = 11, SYS_SIGACTION = 13,
    SYS_DUP = 32, SYS_SETITIMER = 38, SYS_SIGALTSTACK = 131, SYS_SETRLIMIT = 160, SYS_EXIT_GROUP = 231,
    SYS_OPENAT = 257, SYS_DUP3 = 292, SYS_CLONE = 56, SYS_WAIT4 = 61,
};
#define PC_IN_CONTEXT 168 /* bytes into a ucontext_t */
#define REGISTER_NAMES "rbx rbp r12 r13 r14 r15 rsp"
#define REGISTER_COUNT 7
#define START_CONTROL_BITS 0x8040 /* flush-to-zero and denormals-are-zero */

static inline long system_call(long number, long a, long b, long c, long d, long e, long f) {
    register long r10 __asm__("r10") = d, r8 __asm__("r8") = e, r9 __asm__("r9") = f;
    __asm__ volatile("syscall" : "+a"(number) : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9)
                     : "rcx", "r11", "memory");
    return number;
}

static inline u32 get_control(void) {
    u32 mxcsr;
    __asm__ volatile("stmxcsr %0" : "=m"(mxcsr) : : "memory");
    return mxcsr;
}

/* The x87 gets the same rounding mode, since that is the one that fegetround reads. */
static inline unsigned short x87_control_for(u32 mxcsr) { return 0x037F | ((mxcsr >> 3) & 0x0C00); }
static unsigned short given_x87_control;

static inline void set_control(u32 mxcsr) {
    unsigned short x87 = given_x87_control = x87_control_for(mxcsr);
    __asm__ volatile("ldmxcsr %0\n fldcw %1" : : "m"(mxcsr), "m"(x87) : "memory");
}

/* What else a function has left that it must not, if anything. This also puts it right. */
static inline const char *untidiness(const struct machine *machine) {
    enum { DIRECTION = 1 << 10, ALL_EMPTY = 0xFFFF, MASKS = 0x3F, MODES = 0x0F00 | MASKS };
    struct { u32 control, status, tags, rest[4]; } x87;
    __asm__ volatile("fnstenv %0" : "=m"(x87));
    if ((x87.tags & 0xFFFF) != ALL_EMPTY || (x87.status & 0xFF)) __asm__ volatile("fninit");
    if (machine->after[REGISTER_COUNT] & DIRECTION) return "the direction flag set";
    /* Changing both units alike, as fesetround and feenableexcept do, is an effect, and is compared as one. */
    u32 mxcsr = get_control(), alike = (x87_control_for(mxcsr) & ~MASKS) | (mxcsr >> 7 & MASKS);
    if ((x87.control ^ given_x87_control) & (x87.control ^ alike) & MODES) return "the x87's control word changed";
    return (x87.tags & 0xFFFF) == ALL_EMPTY ? 0 : "the x87 registers in use, as after MMX code with no EMMS";
}

enum { WITH_AVX = 1, WITH_AVX512 };

static int more_registers(void) {
    enum { OSXSAVE_AND_AVX = 3 << 27, YMM_SAVED = 0x06, ZMM_SAVED = 0xE0, BW_AND_VL = 3u << 30 };
    u32 a, b, c, d;
    __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(1));
    if (~c & OSXSAVE_AND_AVX) return 0;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if (~a & YMM_SAVED) return 0;
    if (~a & ZMM_SAVED) return WITH_AVX;
    __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(7), "c"(0));
    return ~b & BW_AND_VL ? WITH_AVX : WITH_AVX512;
}

/* SSE's instructions, which are all that the server uses, leave these bits as they are. */
#define HAS_MORE_REGISTERS more_registers()
#define LOW_VECTORS "0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15"
#define POISON_VECTORS(text) \
    __asm__ volatile(text : : "m"(*poison) : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", \
                     "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15")

static inline void poison_more_registers(int kind, const u64 *poison) {
    if (kind == WITH_AVX) POISON_VECTORS(".irp n, " LOW_VECTORS "\n vbroadcastsd %0, %%ymm\\n\n .endr\n");
    else POISON_VECTORS(".irp n, " LOW_VECTORS ", 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
                        "vbroadcastsd %0, %%zmm\\n\n .endr\n"
                        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n kmovq %0, %%k\\n\n .endr\n");
}

/* On Intel's CPUs, SSE is slow until this is done. */
static inline void release_more_registers(void) { __asm__ volatile("vzeroupper"); }

/* CF, PF, AF and ZF; and SF in one, OF in the other. */
#define CONDITION_FLAGS {0x00D5, 0x0855}

#define EACH_REGISTER(line) ".set .Lat, 0\n .irp r, rbx, rbp, r12, r13, r14, r15\n" line "\n .set .Lat, .Lat + 8\n .endr\n"
#define TRAMPOLINES \
    "simdemu_enter:\n" \
    "   .irp r, rbx, rbp, r12, r13, r14, r15, rax\n push %\\r\n .endr\n" \
    "   mov %rsp, simdemu_state(%rip)\n" \
    "   movq simdemu_state+24(%rip), %xmm0\n" \
    "   punpcklqdq %xmm0, %xmm0\n" \
    "   .irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n movaps %xmm0, %xmm\\n\n .endr\n" \
    "   .irp n, 0, 1, 2, 3, 4, 5, 6, 7\n movq simdemu_state+24(%rip), %mm\\n\n .endr\n" \
    "   emms\n" \
    "   mov %rdi, %r11\n" \
    "   mov %rsi, %rdi\n" \
    "   .irp r, rax, rcx, rdx, rsi, r8, r9, r10\n movq %xmm0, %\\r\n .endr\n" \
    "   call *%r11\n" \
    "simdemu_leave:\n" \
    "   mov simdemu_state(%rip), %rsp\n" \
    "   .irp r, rax, r15, r14, r13, r12, rbp, rbx\n pop %\\r\n .endr\n" \
    "   ret\n" \
    "simdemu_checked:\n" \
    "   popq simdemu_state+16(%rip)\n" \
    EACH_REGISTER("mov %\\r, simdemu_state+32+.Lat(%rip)\n mov simdemu_state+224+.Lat(%rip), %\\r") \
    "   mov %rsp, simdemu_state+224+48(%rip)\n" \
    "   pushq simdemu_state+224+56(%rip)\n" \
    "   popfq\n" \
    "   .irp r, rax, r10, r11\n mov simdemu_state+24(%rip), %\\r\n .endr\n" \
    "   call *simdemu_state+8(%rip)\n" \
    EACH_REGISTER("mov %\\r, simdemu_state+416+.Lat(%rip)\n mov simdemu_state+32+.Lat(%rip), %\\r") \
    "   mov %rsp, simdemu_state+416+48(%rip)\n" \
    "   mov simdemu_state+224+48(%rip), %rsp\n" \
    "   pushfq\n" \
    "   popq simdemu_state+416+56(%rip)\n" \
    "   cld\n" \
    "   pushq simdemu_state+16(%rip)\n" \
    "   ret\n" \
    "simdemu_signal_return:\n" \
    "   mov $15, %eax\n" \
    "   syscall\n"

#define START "and $-16, %rsp\n call simdemu_start\n"
