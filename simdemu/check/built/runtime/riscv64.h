/* Linux on RISC-V with V. The psABI's "Register Convention" says what a function must preserve. */
enum {
    SYS_DUP = 23, SYS_DUP3 = 24, SYS_OPENAT = 56, SYS_READ = 63, SYS_WRITE = 64, SYS_EXIT_GROUP = 94,
    SYS_SETITIMER = 103, SYS_SIGALTSTACK = 132, SYS_SIGACTION = 134, SYS_SETRLIMIT = 164, SYS_MUNMAP = 215,
    SYS_MMAP = 222, SYS_MPROTECT = 226, SYS_CLONE = 220, SYS_WAIT4 = 260,
};
#define PC_IN_CONTEXT 176 /* bytes into a ucontext_t */
#define HAS_NO_RESTORER   /* in its struct sigaction */
#define REGISTER_NAMES "s0 s1 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 fs0 fs1 fs2 fs3 fs4 fs5 fs6 fs7 fs8 fs9 fs10 fs11 gp tp sp"
#define REGISTER_COUNT 27
#define START_CONTROL_BITS 0

static inline long system_call(long number, long a, long b, long c, long d, long e, long f) {
    register long a7 __asm__("a7") = number, a0 __asm__("a0") = a, a1 __asm__("a1") = b, a2 __asm__("a2") = c;
    register long a3 __asm__("a3") = d, a4 __asm__("a4") = e, a5 __asm__("a5") = f;
    __asm__ volatile("ecall" : "+r"(a0) : "r"(a7), "r"(a1), "r"(a2), "r"(a3), "r"(a4), "r"(a5) : "memory");
    return a0;
}

/* One word holds fcsr, and vxsat above it. */
static inline u32 get_control(void) {
    word fcsr, vxsat;
    __asm__ volatile("frcsr %0\n csrr %1, vxsat" : "=r"(fcsr), "=r"(vxsat) : : "memory");
    return fcsr | vxsat << 8;
}

static inline void set_control(u32 both) {
    word fcsr = both & 0xFF, vxsat = both >> 8;
    __asm__ volatile("fscsr %0\n csrw vxsat, %1" : : "r"(fcsr), "r"(vxsat) : "memory");
}

static inline const char *untidiness(const struct machine *machine) { return 0; }

/* With three more registers than the others have, `before` is at 248 and `after` at 464. */
#define STATE_IN_T1 "lla t1, simdemu_state\n"
#define EACH_NUMBER(line) ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11\n" line "\n .endr\n"
#define EACH_REGISTER(move, place, base) \
    EACH_NUMBER(move " s\\n, " place " + 8 * \\n(" base ")\n f" move " fs\\n, " place " + 96 + 8 * \\n(" base ")")
/* These keep their values, since the function may use them. */
#define EACH_POINTER(move, place) \
    move " gp, " place " + 192(t1)\n" move " tp, " place " + 200(t1)\n" move " sp, " place " + 208(t1)\n"
#define TRAMPOLINES \
    "simdemu_enter:\n" \
    "   addi sp, sp, -208\n" \
    EACH_REGISTER("sd", "0", "sp") \
    "   sd ra, 192(sp)\n" \
    STATE_IN_T1 \
    "   sd sp, 0(t1)\n" \
    "   mv t2, a0\n" \
    "   mv a0, a1\n" \
    "   ld a1, 24(t1)\n" \
    "   .option push\n .option arch, +v\n" \
    "   vsetvli t0, zero, e8, m8, ta, ma\n" \
    "   .irp n, 0, 8, 16, 24\n vmv.v.x v\\n, a1\n .endr\n" \
    "   csrw vxrm, a1\n" \
    "   .option pop\n" \
    "   .irp r, a2, a3, a4, a5, a6, a7, t0, t3, t4, t5, t6\n mv \\r, a1\n .endr\n" \
    "   .irp n, 0, 1, 2, 3, 4, 5, 6, 7\n fmv.d.x fa\\n, a1\n .endr\n" \
    EACH_NUMBER("fmv.d.x ft\\n, a1") \
    "   jalr t2\n" \
    "simdemu_leave:\n" \
    STATE_IN_T1 \
    "   ld sp, 0(t1)\n" \
    EACH_REGISTER("ld", "0", "sp") \
    "   ld ra, 192(sp)\n" \
    "   addi sp, sp, 208\n" \
    "   ret\n" \
    "simdemu_checked:\n" \
    STATE_IN_T1 \
    "   sd ra, 16(t1)\n" \
    EACH_REGISTER("sd", "32", "t1") \
    EACH_REGISTER("ld", "248", "t1") \
    EACH_POINTER("sd", "248") \
    "   ld t2, 8(t1)\n" \
    "   jalr t2\n" \
    STATE_IN_T1 \
    EACH_REGISTER("sd", "464", "t1") \
    EACH_REGISTER("ld", "32", "t1") \
    EACH_POINTER("sd", "464") \
    EACH_POINTER("ld", "248") \
    "   ld ra, 16(t1)\n" \
    "   ret\n" \
    "simdemu_signal_return:\n"

#define START "call simdemu_start\n"
