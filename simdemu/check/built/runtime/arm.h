/* Linux on 32-bit Arm, with hard floats. AAPCS32, section 6.1, says what a function must preserve. */
enum {
    SYS_READ = 3, SYS_WRITE = 4, SYS_DUP = 41, SYS_SETRLIMIT = 75, SYS_MUNMAP = 91, SYS_SETITIMER = 104,
    SYS_MPROTECT = 125, SYS_SIGACTION = 174, SYS_SIGALTSTACK = 186, SYS_MMAP = 192, SYS_EXIT_GROUP = 248,
    SYS_OPENAT = 322, SYS_DUP3 = 358, SYS_CLONE = 120, SYS_WAIT4 = 114,
};
#define PC_IN_CONTEXT 92 /* bytes into a ucontext_t */
#define REGISTER_NAMES "r4 r5 r6 r7 r8 r9 r10 r11 d8 d9 d10 d11 d12 d13 d14 d15 sp"
#define REGISTER_COUNT 17
#define START_CONTROL_BITS 0x01000000 /* flush-to-zero */

static inline long system_call(long number, long a, long b, long c, long d, long e, long f) {
    register long r7 __asm__("r7") = number, r0 __asm__("r0") = a, r1 __asm__("r1") = b, r2 __asm__("r2") = c;
    register long r3 __asm__("r3") = d, r4 __asm__("r4") = e, r5 __asm__("r5") = f;
    __asm__ volatile("svc 0" : "+r"(r0) : "r"(r7), "r"(r1), "r"(r2), "r"(r3), "r"(r4), "r"(r5) : "memory");
    return r0;
}

static inline u32 get_control(void) {
    u32 fpscr;
    __asm__ volatile("vmrs %0, fpscr" : "=r"(fpscr) : : "memory");
    return fpscr;
}

static inline void set_control(u32 fpscr) { __asm__ volatile("vmsr fpscr, %0" : : "r"(fpscr) : "memory"); }

static inline const char *untidiness(const struct machine *machine) { return 0; }

#define CONDITION_FLAGS {0xA00F0000 /* N, C and GE */, 0x700F0000 /* Z, C, V and GE */}

#define STATE_IN_IP "movw ip, :lower16:simdemu_state\n movt ip, :upper16:simdemu_state\n"
#define EACH_REGISTER(core, vector) \
    ".set .Lat, 0\n .irp r, r4, r5, r6, r7, r8, r9, r10, r11\n" core "\n .set .Lat, .Lat + 8\n .endr\n" \
    ".irp r, d8, d9, d10, d11, d12, d13, d14, d15\n" vector "\n .set .Lat, .Lat + 8\n .endr\n"
#define TRAMPOLINES \
    "simdemu_enter:\n" \
    "   push {r3-r11, lr}\n" \
    "   vpush {d8-d15}\n" \
    STATE_IN_IP \
    "   str sp, [ip]\n" \
    "   ldr r2, [ip, #24]\n" \
    "   mov ip, r0\n" \
    "   mov r0, r1\n" \
    "   mov r1, r2\n" \
    "   mov r3, r2\n" \
    "   .irp n, 0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 14, 15\n vdup.32 q\\n, r2\n .endr\n" \
    "   blx ip\n" \
    "simdemu_leave:\n" \
    STATE_IN_IP \
    "   ldr sp, [ip]\n" \
    "   vpop {d8-d15}\n" \
    "   pop {r3-r11, pc}\n" \
    "simdemu_checked:\n" \
    STATE_IN_IP \
    "   str lr, [ip, #16]\n" \
    EACH_REGISTER("str \\r, [ip, #32 + .Lat]\n ldr \\r, [ip, #224 + .Lat]", \
                  "vstr \\r, [ip, #32 + .Lat]\n vldr \\r, [ip, #224 + .Lat]") \
    "   str sp, [ip, #224 + 128]\n" \
    "   ldr lr, [ip, #224 + 136]\n" \
    "   msr APSR_nzcvqg, lr\n" \
    "   ldr lr, [ip, #8]\n" \
    "   ldr ip, [ip, #24]\n" \
    "   blx lr\n" \
    STATE_IN_IP \
    EACH_REGISTER("str \\r, [ip, #416 + .Lat]\n ldr \\r, [ip, #32 + .Lat]", \
                  "vstr \\r, [ip, #416 + .Lat]\n vldr \\r, [ip, #32 + .Lat]") \
    "   str sp, [ip, #416 + 128]\n" \
    "   ldr sp, [ip, #224 + 128]\n" \
    "   ldr pc, [ip, #16]\n" \
    "simdemu_signal_return:\n" \
    "   mov r7, #173\n" \
    "   svc 0\n"

#define START "bl simdemu_start\n"
