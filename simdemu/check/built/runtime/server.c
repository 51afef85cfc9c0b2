/* Calls functions as its standard input says, and answers on its standard output. child.py is the other end.

   All numbers are 64 bits wide and little-endian. A call that crashes or hangs is abandoned, and the server
   carries on. */
#include "common.h"

enum { PAGE = 1 << 16 /* a multiple of any */, GUARD = 1 << 18, MARGIN = 64, POISONED_STACK = 4608 };
enum { MOST_SLOTS = 1 << 14, MOST_SPANS = 256, TICK_MICROSECONDS = 10000 };
enum { NO_ACCESS = 0, READ_WRITE = 3 };
enum { SIGILL = 4, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV = 11, SIGVTALRM = 26 };

enum operation { RUN = 1, SAVE, READ, FIND_BLOCK, REHEARSE };
enum { WRITABLE = 1, VARIES = 2, FIXED = 4, UNSENT = 8 };
enum placement { AT_END, AT_START, AS_GIVEN };
enum trouble { NONE, SIGNAL, HANG, REGISTER, UNTIDY, OUTSIDE, READ_ONLY, COMPLAINT, ASSERTION, THREADS };

struct run {
    u64 entry, rows, regions, relocations, poison, ticks;
    u64 start;    /* a saved state from which each row starts, or 0 to go on from the present one */
    u64 is_pure;  /* the function has no state, so only a fault calls for that */
    u64 placements; /* a bit for each in which every row is run. More than one needs a start */
};
struct region {
    u64 place; /* a slot's number, or if FIXED an address */
    u64 size, flags;
    u64 residue, modulus; /* of its address, as given */
    u64 alignment;        /* the least that it may be given */
    u64 address, content, results; /* the server's */
};
struct relocation { u64 region, offset, target, addend; };
struct report { u64 trouble, detail, code, address, pc, region, offset, placement; };

struct slot { u8 *start; word size; }; /* between two guards */
struct span { u8 *start; word size; int is_library; };
struct entry { void (*thunk)(u8 *); void *const *target; };
extern const struct entry simdemu_entries[];

/* All of the server's variables. They are left out when the program's are put back. */
struct {
    struct machine machine;
    long input, output;
    volatile int is_calling;
    volatile word ticks_left;
    u32 start_control; /* the bits that start-up code has set, as that of -ffast-math does */
    int libraries_changed;
    const volatile unsigned *threads; /* glibc's count of them, if it shows that */
    struct report report;
    const char *message;
    u8 *heap, margin[MARGIN];
    word span_count, span_bytes;
    struct span spans[MOST_SPANS];
    struct slot request, reply, slots[MOST_SLOTS];
} simdemu_state;
#define state simdemu_state

#ifdef TRAMPOLINES
#define FUNCTION(name) ".globl " #name "\n .hidden " #name "\n .type " #name ", %function\n"
__asm__(".text\n .balign 16\n" FUNCTION(simdemu_enter) FUNCTION(simdemu_leave) FUNCTION(simdemu_checked)
        FUNCTION(simdemu_signal_return) TRAMPOLINES);
#endif
void simdemu_signal_return(void);
WEAK void *dlsym(void *library, const char *name);

static NO_RETURN void quit(void) {
    for (;;) system_call(SYS_EXIT_GROUP, 0, 0, 0, 0, 0, 0);
}

static void transfer(long call, long file, const void *data, word size) {
    enum { EINTR = 4 };
    while (size) {
        long done = system_call(call, file, (long)data, size, 0, 0, 0);
        if (done == -EINTR) continue;
        if (done <= 0) quit();
        data = (const u8 *)data + done, size -= done;
    }
}

static void send(const void *data, word size) { transfer(SYS_WRITE, state.output, data, size); }
static void send_number(u64 number) { send(&number, sizeof number); }

static void send_text(const char *text) {
    send_number(length_of(text));
    send(text, length_of(text));
}

static u8 *mapped(word size, int access) {
    enum { PRIVATE_ANONYMOUS_UNRESERVED = 0x4022 };
    long address = system_call(SYS_MMAP, 0, size, access, PRIVATE_ANONYMOUS_UNRESERVED, -1, 0);
    if (failed(address)) quit();
    return (u8 *)address;
}

static void make_room(struct slot *slot, word size) {
    if (slot->start && size <= slot->size) return;
    if (slot->start) system_call(SYS_MUNMAP, (long)slot->start - GUARD, slot->size + 2 * GUARD, 0, 0, 0, 0);
    slot->size = (size + size / 4 + PAGE) & -PAGE;
    slot->start = mapped(slot->size + 2 * GUARD, NO_ACCESS) + GUARD;
    if (failed(system_call(SYS_MPROTECT, (long)slot->start, slot->size, READ_WRITE, 0, 0, 0))) quit();
}

static NO_RETURN void abandon(enum trouble trouble) {
    state.is_calling = 0;
    state.report.trouble = trouble;
    simdemu_leave();
}

static void complain(const char *message) {
    if (!state.is_calling) return;
    state.message = message;
    abandon(COMPLAINT);
}

/* A thunk calls these. */
void simdemu_fence_is_spoiled(void) { complain("it writes to its caller's stack frame"); }
void simdemu_address_is_lost(void) { complain("it does not return its result's address in rax, as callers rely on"); }
void simdemu_result_is_narrow(void) { complain("its result is not extended to the whole register, as callers rely on"); }

void simdemu_stack_is_misaligned(void) {
    complain("it calls a function with a stack that is not aligned for a call");
    quit();
}

WEAK NO_RETURN void __assert_fail(const char *condition, const char *file, unsigned line, const char *function) {
    state.message = condition;
    state.report.pc = (word)__builtin_return_address(0) - 2;
    if (state.is_calling) abandon(ASSERTION);
    quit();
}

WEAK void abort(void) {
    complain("abort was called");
    quit();
}

WEAK void exit(int status) {
    complain("exit was called");
    quit();
}

#include "heap.h"
#include "state.h"

/* Signals */

struct signal_info { int number, error, code; void *address; };

static void on_signal(int number, struct signal_info *info, u8 *context) {
    if (number == SIGVTALRM && (!state.is_calling || state.ticks_left--)) return;
    if (!state.is_calling) quit();
    state.report.detail = number;
    state.report.code = info->code;
    state.report.address = (word)info->address;
    state.report.pc = *(word *)(context + PC_IN_CONTEXT);
    abandon(number == SIGVTALRM ? HANG : SIGNAL);
}

static void start_ticking(void) {
    enum { CPU_TIME = 1 };
    word timer[] = {0, TICK_MICROSECONDS, 0, TICK_MICROSECONDS};
    system_call(SYS_SETITIMER, CPU_TIME, (long)timer, 0, 0, 0, 0);
}

static void catch_signals(void) {
    enum { SIGINFO = 4, RESTORER = 1 << 26, ON_STACK = 1 << 27, RESTART = 1 << 28, NO_DEFER = 1 << 30 };
    enum { STACK = 1 << 18, CORE_SIZE = 4 };
    static const u8 numbers[] = {SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGVTALRM};
    word stack[] = {(word)mapped(STACK, READ_WRITE), 0, STACK}, no_core[] = {0, 0};
    word flags = SIGINFO | RESTORER | ON_STACK | RESTART | NO_DEFER;
#ifdef HAS_NO_RESTORER
    word action[] = {(word)on_signal, flags & ~RESTORER, 0, 0};
#else
    word action[] = {(word)on_signal, flags, (word)simdemu_signal_return, 0, 0};
#endif
    system_call(SYS_SETRLIMIT, CORE_SIZE, (long)no_core, 0, 0, 0, 0);
    system_call(SYS_SIGALTSTACK, (long)stack, 0, 0, 0, 0, 0);
    for (word at = 0; at < sizeof numbers; at++) system_call(SYS_SIGACTION, numbers[at], (long)action, 0, 8, 0, 0);
    start_ticking();
}

/* One call. Region 0 is its frame: the control word, the arguments, and room for the result. */

static u8 *at(u64 address) { return (u8 *)(word)address; }

static u8 *content_of(const struct region *region, word row) {
    return at(region->content) + (region->flags & VARIES ? row * (word)region->size : 0);
}

static word place(const struct region *region, enum placement placement) {
    if (region->flags & FIXED) return region->place;
    const struct slot *slot = &state.slots[region->place];
    word last = (word)slot->start + slot->size - region->size;
    if (placement == AS_GIVEN) return (word)slot->start + region->residue;
    word residue = region->residue & (region->alignment - 1);
    return placement == AT_START ? (word)slot->start + residue : last - ((last - residue) & (region->alignment - 1));
}

static int is_as_given(const struct run *run, const struct region *regions, enum placement placement) {
    for (const struct region *it = regions + 1; it < regions + run->regions; it++)
        if (place(it, placement) != place(it, AS_GIVEN)) return 0;
    return 1;
}

/* The bytes on either side of a buffer, short of the guards, hold poison. */
static void margins_of(const struct region *region, word *before, word *after) {
    const struct slot *slot = &state.slots[region->place];
    *before = at(region->address) - slot->start;
    *after = slot->size - *before - region->size;
    if (*before > MARGIN) *before = MARGIN;
    if (*after > MARGIN) *after = MARGIN;
}

static void lay_out(const struct run *run, struct region *regions, word row, enum placement placement, int is_probe) {
    const struct relocation *relocation = (const struct relocation *)(regions + run->regions);
    for (word number = 0; number < run->regions; number++) regions[number].address = place(&regions[number], placement);
    for (word left = run->relocations; left; left--, relocation++) {
        word address = regions[relocation->target].address + relocation->addend;
        copy(content_of(&regions[relocation->region], row) + relocation->offset, (u8 *)&address, sizeof address);
    }
    for (struct region *it = regions; it < regions + run->regions; it++) {
        word before, after;
        if (!(it->flags & UNSENT)) copy(at(it->address), content_of(it, row), it->size);
        if (is_probe || it == regions || (it->flags & FIXED)) continue;
        margins_of(it, &before, &after);
        copy(at(it->address) - before, state.margin, before);
        copy(at(it->address + it->size), state.margin, after);
    }
}

static int is_spoiled(enum trouble trouble, const u8 *start, const u8 *expected, word size) {
    word offset = mismatch(start, expected, size);
    if (offset < size) state.report = (struct report){.trouble = trouble, .address = (word)start + offset};
    return offset < size;
}

static void inspect(const struct run *run, const struct region *regions, word row, int is_probe) {
    for (int number = REGISTER_COUNT - 1; number >= 0; number--)
        if (state.machine.before[number] != state.machine.after[number])
            state.report.trouble = REGISTER, state.report.detail |= 1 << number;
    for (const struct region *it = regions + 1; !is_probe && it < regions + run->regions && !state.report.trouble; it++) {
        word before, after;
        if (it->flags & FIXED) continue;
        margins_of(it, &before, &after);
        if (is_spoiled(OUTSIDE, at(it->address + it->size), state.margin, after)) return;
        if (is_spoiled(OUTSIDE, at(it->address) - before, state.margin, before)) return;
        if (!(it->flags & WRITABLE)) is_spoiled(READ_ONLY, at(it->address), content_of(it, row), it->size);
    }
}

static void blame_region(const struct run *run, const struct region *regions) {
    for (word number = 1; number < run->regions; number++) {
        if (regions[number].flags & FIXED) continue;
        const struct slot *slot = &state.slots[regions[number].place];
        if (state.report.address - ((word)slot->start - GUARD) < slot->size + 2 * GUARD)
            state.report.region = number, state.report.offset = state.report.address - regions[number].address;
    }
}

static __attribute__((noinline)) void poison_stack(void) {
    u64 below[POISONED_STACK / sizeof(u64)], poison = state.machine.poison;
#pragma clang loop unroll_count(32) /* QEMU is slow to branch */
    for (word at = 0; at < POISONED_STACK / sizeof(u64); at++) below[at] = poison;
    __asm__ volatile("" : : "r"(below) : "memory");
}

/* Callers promise only 16 bytes of alignment. So there are two residues, the same in every process. */
static __attribute__((noinline)) void enter(void (*thunk)(u8 *), u8 *frame, enum placement placement, int is_probe) {
    _Alignas(64) u8 aligned;
    void *room = __builtin_alloca(placement == AT_END ? 32 : 16);
    __asm__ volatile("" : : "r"(&aligned), "r"(room) : "memory");
    if (!is_probe) poison_stack();
#ifdef HAS_MORE_REGISTERS
    if (state.machine.more_registers) poison_more_registers(state.machine.more_registers, &state.machine.poison);
#endif
    state.is_calling = 1;
    simdemu_enter(thunk, frame);
    state.is_calling = 0;
#ifdef HAS_MORE_REGISTERS
    if (state.machine.more_registers) release_more_registers();
#endif
}

/* Unlike any address or small number. Each bit has both values, or an AND or a write of one byte could hide. */
static void choose_callee_saved(enum placement placement) {
    for (int number = 0; number < REGISTER_COUNT; number++) {
        u64 value = 0xC5A3E197D2B4F600 + number * 0x0100000001;
        /* A 32-bit register leaves the upper half as it is. */
        state.machine.before[number] = state.machine.after[number] = placement == AT_END ? ~value : value;
    }
}

/* One poison clears the flags. No one setting turns every condition over, so the input picks one of two. */
static void choose_flags(const struct run *run, const struct region *regions) {
#ifdef CONDITION_FLAGS
    enum { FIRST_ARGUMENT = 12 };
    u8 mixed = regions->size > FIRST_ARGUMENT ? at(regions->address)[FIRST_ARGUMENT] : 0;
    for (const struct region *it = regions + 1; it < regions + run->regions; it++)
        if (it->size && !(it->flags & FIXED)) mixed ^= *at(it->address);
    static const u32 settings[] = CONDITION_FLAGS;
    state.machine.before[REGISTER_COUNT] = run->poison & 1 ? settings[__builtin_parity(mixed)] : 0;
#endif
}

static void call(const struct run *run, struct region *regions, word row, enum placement placement) {
    int is_probe = run->placements >> placement > 1; /* only for the guards: another call gives the results */
    lay_out(run, regions, row, placement, is_probe);
    u32 *control = (u32 *)at(regions->address), imposed = state.start_control & ~*control;
    state.machine.target = (word)*simdemu_entries[run->entry].target;
    state.ticks_left = run->ticks;
    choose_callee_saved(placement);
    choose_flags(run, regions);
    set_control(*control | imposed);
    unsigned threads = state.threads ? *state.threads : 0;
    enter(simdemu_entries[run->entry].thunk, at(regions->address), placement, is_probe);
    *control = get_control() & ~imposed;
    if (!state.report.trouble && state.threads && *state.threads > threads) state.report.trouble = THREADS;
    if (!state.report.trouble) inspect(run, regions, row, is_probe);
    const char *left = !is_probe || state.report.trouble ? untidiness(&state.machine) : 0;
    if (left && !state.report.trouble) state.report.trouble = UNTIDY, state.message = left;
    if (state.report.trouble) {
        blame_region(run, regions);
        state.report.placement = placement;
        state.libraries_changed = 1;
    }
}

/* A run: the request, its regions, its relocations, and the contents of the regions that are sent.

   The reply is its size, the number of rows done, the first fault's report, each region's address, a number for
   each row's fault, each writable region after each row, and the first fault's message. */
static void answer_run(const struct run *run) {
    struct region *regions = (struct region *)(run + 1), *end = regions + run->regions;
    u8 *content = (u8 *)((struct relocation *)end + run->relocations);
    struct head { u64 size, rows; struct report first; u64 addresses[]; } *head;
    word size = sizeof *head + run->regions * sizeof(u64) + run->rows * sizeof(u32);
    for (struct region *it = regions; it < end; it++) {
        if (!(it->flags & FIXED)) make_room(&state.slots[it->place], it->size + it->modulus + MARGIN);
        it->content = (word)content;
        if (!(it->flags & UNSENT)) content += it->size * (it->flags & VARIES ? run->rows : 1);
        it->results = size;
        if (it->flags & WRITABLE) size += it->size * run->rows;
    }
    make_room(&state.reply, size + sizeof(u64));
    head = (struct head *)state.reply.start;
    *head = (struct head){size};
    u32 *faults = (u32 *)(head->addresses + run->regions);
    const char *message = "";
    state.machine.poison = run->poison * 0x0101010101010101;
    fill(state.margin, run->poison, MARGIN);
    state.libraries_changed = 1;
    state.report.trouble = NONE;
    word placements = run->placements;
    /* AT_END stays even with no buffer, for its other stack. */
    if ((placements & 1 << AS_GIVEN) && is_as_given(run, regions, AT_START)) placements &= ~(1 << AT_START);
    for (word row = 0; row < run->rows && state.report.trouble != HANG; head->rows = ++row) {
        for (int placement = AT_END; placement <= AS_GIVEN; placement++) {
            if (!(placements & 1 << placement)) continue;
            if (run->start && (!run->is_pure || state.report.trouble)) restore_state(at(run->start));
            state.report = (struct report){NONE};
            state.message = "";
            call(run, regions, row, placement);
            if (state.report.trouble) break;
        }
        const struct report *it = &state.report;
        if (it->trouble == THREADS) { /* no state can be put back under them */
            head->first = *it;
            break;
        }
        faults[row] = it->trouble ? it->trouble + 16 * ((it->trouble == HANG ? 0 : it->pc + it->detail) & 0xFFFFFF) : 0;
        if (it->trouble && !head->first.trouble) head->first = *it, message = state.message;
        for (struct region *each = regions; each < end; each++)
            if (each->flags & WRITABLE) copy((u8 *)head + each->results + row * each->size, at(each->address), each->size);
    }
    for (word number = 0; number < run->regions; number++) head->addresses[number] = regions[number].address;
    head->size += length_of(message);
    send(head, size);
    send(message, length_of(message));
}

static int points_into(const struct slot *slot, const u8 *start, const u8 *end) {
    for (const word *it = (const word *)(((word)start + sizeof *it - 1) & -sizeof *it); (const u8 *)(it + 1) <= end; it++)
        if (slot->start && *it - (word)slot->start <= slot->size) return 1;
    return 0;
}

/* Whether the program has kept a pointer to an earlier call's argument. */
static int is_remembered(const struct slot *slot) {
    for (const struct span *it = state.spans; it < state.spans + state.span_count; it++)
        if (points_into(slot, it->start, it->start + it->size)) return 1;
    return points_into(slot, state.heap, heap_top());
}

/* A run in a copy of the process, so that it leaves no trace, even in earlier calls' arguments. */
static void answer_rehearsal(struct run *run) {
    enum { SIGCHLD = 17, ANSWERED = 93 };
    static const word by_default[5]; /* if that signal is ignored, the copy leaves no status */
    system_call(SYS_SIGACTION, SIGCHLD, (long)by_default, 0, 8, 0, 0);
    long twin = system_call(SYS_CLONE, SIGCHLD, 0, 0, 0, 0, 0);
    if (failed(twin)) { /* which is no fault of the function's */
        run->rows = 0;
        return answer_run(run);
    }
    if (twin) {
        int status = 0;
        system_call(SYS_WAIT4, twin, (long)&status, 0, 0, 0, 0);
        if (status != ANSWERED << 8) quit();
        return;
    }
    start_ticking();
    state.libraries_changed = 1;
    if (run->start) restore_state(at(run->start));
    struct region *regions = (struct region *)(run + 1);
    for (struct region *it = regions + 1; it < regions + run->regions; it++)
        if (!(it->flags & FIXED) && is_remembered(&state.slots[it->place]))
            it->place = place(it, AS_GIVEN), it->flags |= FIXED;
    answer_run(run);
    system_call(SYS_EXIT_GROUP, ANSWERED, 0, 0, 0, 0, 0);
}

/* The start and size of the live block that holds an address. With no start, the size says if it was ever one. */
static void answer_find_block(word address) {
    u64 reply[3] = {sizeof reply, 0, state.heap && address - (word)state.heap < HEAP_SIZE};
    for (struct block *it = last_block; it && !reply[1]; it = it->previous)
        if (it->status == LIVE && address - (word)(it + 1) <= it->size) reply[1] = (word)(it + 1), reply[2] = it->size;
    send(reply, sizeof reply);
}

static NO_RETURN void serve(void) {
    for (;;) {
        struct { u64 operation, size; } request;
        transfer(SYS_READ, state.input, &request, sizeof request);
        make_room(&state.request, request.size);
        transfer(SYS_READ, state.input, state.request.start, request.size);
        u64 *numbers = (u64 *)state.request.start;
        if (request.operation == RUN) {
            answer_run((struct run *)numbers);
        } else if (request.operation == REHEARSE) {
            answer_rehearsal((struct run *)numbers);
        } else if (request.operation == SAVE) {
            send_number(2 * sizeof(u64));
            send_number((word)saved_state());
        } else if (request.operation == READ) {
            send_number(sizeof(u64) + numbers[1]);
            send(at(numbers[0]), numbers[1]);
        } else {
            answer_find_block(numbers[0]);
        }
    }
}

int __wrap_main(void) {
    enum { HERE = -100, READ_AND_WRITE = 2 };
    state.input = system_call(SYS_DUP, 0, 0, 0, 0, 0, 0);
    state.output = system_call(SYS_DUP, 1, 0, 0, 0, 0, 0);
    long nothing = system_call(SYS_OPENAT, HERE, (long)"/dev/null", READ_AND_WRITE, 0, 0, 0);
    for (int file = 0; file < 3; file++) system_call(SYS_DUP3, nothing, file, 0, 0, 0, 0);
#ifdef HAS_MORE_REGISTERS
    state.machine.more_registers = HAS_MORE_REGISTERS;
#endif
    u32 start_word = get_control();
    state.start_control = start_word & START_CONTROL_BITS;
    if (dlsym) state.threads = dlsym(0, "__nptl_nthreads");
    catch_signals();
    send("\nsimdemu serves\n", 16);
    send_number(start_word);
    send_text(REGISTER_NAMES);
    add_modules();
    serve();
}
