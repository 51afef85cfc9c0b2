/* Linux on AArch64. AAPCS64, section 6.1, says what a function must preserve: of v8 to v15, only the low half. */
enum {
    SYS_DUP = 23, SYS_DUP3 = 24, SYS_OPENAT = 56, SYS_READ = 63, SYS_WRITE = 64, SYS_EXIT_GROUP = 94,
    SYS_SETITIMER = 103, SYS_SIGALTSTACK = 132, SYS_SIGACTION = 134, SYS_SETRLIMIT = 164, SYS_MUNMAP = 215,
    SYS_PRCTL = 167, SYS_MMAP = 222, SYS_MPROTECT = 226, SYS_CLONE = 220, SYS_WAIT4 = 260,
};
#define PC_IN_CONTEXT 440 /* bytes into a ucontext_t */
#define REGISTER_NAMES "x19 x20 x21 x22 x23 x24 x25 x26 x27 x28 x29 d8 d9 d10 d11 d12 d13 d14 d15 sp"
#define REGISTER_COUNT 20
#define START_CONTROL_BITS 0x01000000 /* flush-to-zero */

static inline long system_call(long number, long a, long b, long c, long d, long e, long f) {
    register long x8 __asm__("x8") = number, x0 __asm__("x0") = a, x1 __asm__("x1") = b, x2 __asm__("x2") = c;
    register long x3 __asm__("x3") = d, x4 __asm__("x4") = e, x5 __asm__("x5") = f;
    __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5) : "memory");
    return x0;
}

/* One word holds FPCR and FPSR, as 32-bit Arm's FPSCR does. */
enum { STATUS_BITS = 0x0800009F };

static inline u32 get_control(void) {
    word control, status;
    __asm__ volatile("mrs %0, fpcr\n mrs %1, fpsr" : "=r"(control), "=r"(status) : : "memory");
    return control | status;
}

static inline void set_control(u32 both) {
    word control = both & ~STATUS_BITS, status = both & STATUS_BITS;
    __asm__ volatile("msr fpcr, %0\n msr fpsr, %1" : : "r"(control), "r"(status) : "memory");
}

static inline const char *untidiness(const struct machine *machine) { return 0; }

enum { PR_SVE_GET_VL = 51 };
#define HAS_MORE_REGISTERS (system_call(SYS_PRCTL, PR_SVE_GET_VL, 0, 0, 0, 0, 0) > 0)

/* Predicates are all true for one poison, and all false for the other. `simdemu_enter` fills the Z registers. */
static inline void poison_more_registers(int kind, const u64 *poison) {
    __asm__ volatile(".arch_extension sve\n .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
                     "whilelo p\\n\\().b, xzr, %0\n .endr\n" : : "r"((*poison & 1) << 8) : "cc");
}

static inline void release_more_registers(void) {}

#define CONDITION_FLAGS {0xA0000000 /* N and C */, 0x70000000 /* Z, C and V */}

#define SCRATCH_VECTORS "0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31"
#define STATE_IN_X16 "adrp x16, simdemu_state\n add x16, x16, :lo12:simdemu_state\n"
#define EACH_REGISTER(line) \
    ".set .Lat, 0\n .irp r, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29, d8, d9, d10, d11, d12, d13, d14, d15\n" \
    line "\n .set .Lat, .Lat + 8\n .endr\n"
#define TRAMPOLINES \
    "simdemu_enter:\n" \
    "   sub sp, sp, 160\n" \
    EACH_REGISTER("str \\r, [sp, .Lat]") \
    "   str x30, [sp, 152]\n" \
    STATE_IN_X16 \
    "   mov x17, sp\n" \
    "   str x17, [x16]\n" \
    "   mov x17, x0\n" \
    "   mov x0, x1\n" \
    "   ldr x1, [x16, 24]\n" \
    "   .irp n, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n mov x\\n, x1\n .endr\n" \
    "   .irp n, " SCRATCH_VECTORS "\n dup v\\n\\().2d, x1\n .endr\n" \
    "   ldr x16, [x16, 608]\n" \
    "   cbz x16, 1f\n" \
    "   .arch_extension sve\n" \
    "   .irp n, " SCRATCH_VECTORS "\n dup z\\n\\().d, x1\n .endr\n" \
    "1: blr x17\n" \
    "simdemu_leave:\n" \
    STATE_IN_X16 \
    "   ldr x17, [x16]\n" \
    "   mov sp, x17\n" \
    EACH_REGISTER("ldr \\r, [sp, .Lat]") \
    "   ldr x30, [sp, 152]\n" \
    "   add sp, sp, 160\n" \
    "   ret\n" \
    "simdemu_checked:\n" \
    STATE_IN_X16 \
    "   str x30, [x16, 16]\n" \
    EACH_REGISTER("str \\r, [x16, 32 + .Lat]\n ldr \\r, [x16, 224 + .Lat]") \
    "   mov x17, sp\n" \
    "   str x17, [x16, 224 + 152]\n" \
    "   ldr x17, [x16, 224 + 160]\n" \
    "   msr nzcv, x17\n" \
    "   ldr x30, [x16, 8]\n" \
    "   ldr x17, [x16, 24]\n" \
    "   .irp n, 8, 9, 10, 11, 12, 13, 14, 15\n mov v\\n\\().d[1], x17\n .endr\n" \
    "   .irp n, 9, 10, 11, 12, 13, 14, 15, 16, 18\n mov x\\n, x17\n .endr\n" \
    "   blr x30\n" \
    STATE_IN_X16 \
    EACH_REGISTER("str \\r, [x16, 416 + .Lat]\n ldr \\r, [x16, 32 + .Lat]") \
    "   mov x17, sp\n" \
    "   str x17, [x16, 416 + 152]\n" \
    "   ldr x17, [x16, 224 + 152]\n" \
    "   mov sp, x17\n" \
    "   ldr x30, [x16, 16]\n" \
    "   ret\n" \
    "simdemu_signal_return:\n" \
    "   mov x8, 139\n" \
    "   svc 0\n"

#define START "bl simdemu_start\n"
