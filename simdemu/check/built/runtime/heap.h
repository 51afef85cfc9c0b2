/* malloc and its kin, on a stack of blocks, which can be copied to save the state and to bring it back. */
#define HEAP_SIZE (sizeof(word) == 8 ? (word)1 << 31 : (word)1 << 29)
enum { LIVE = 0x4C495645, FREED = 0x46524545, FENCE = 16 /* bytes after a block, which must stay as they are */ };

struct block { struct block *previous; word size, status, unused; };
static const u8 fence[FENCE] = "past the end....";
static struct block *last_block; /* part of the program's state, unlike `state` */

static u8 *heap_top(void) { return last_block ? (u8 *)(last_block + 1) + last_block->size + FENCE : state.heap; }

static void *allocate(word size, word align) {
    if (!state.heap) state.heap = mapped(HEAP_SIZE, READ_WRITE); /* constructors run before the server does */
    align = align < 16 ? 16 : align;
    word start = ((word)heap_top() + sizeof(struct block) + align - 1) & -align;
    if (size > HEAP_SIZE || align > HEAP_SIZE || start - (word)state.heap + size + FENCE > HEAP_SIZE) return 0;
    struct block *block = (struct block *)start - 1;
    *block = (struct block){last_block, size, LIVE};
    last_block = block;
    state.libraries_changed = 1; /* they may keep a pointer to it */
    fill((u8 *)start, state.machine.poison, size);
    copy((u8 *)start + size, fence, FENCE);
    return (void *)start;
}

WEAK void free(void *pointer) {
    struct block *block = (struct block *)pointer - 1;
    if (!pointer) return;
    if ((word)((u8 *)block - state.heap) >= HEAP_SIZE || block->status != LIVE)
        return complain("free of a pointer that is not that of a live block");
    if (mismatch((u8 *)pointer + block->size, fence, FENCE) < FENCE)
        return complain("out-of-bounds write past the end of a block of the heap");
    block->status = FREED;
    while (last_block && last_block->status == FREED) last_block = last_block->previous;
}

WEAK void *malloc(word size) { return allocate(size, 1); }
WEAK void *aligned_alloc(word align, word size) { return allocate(size, align); }
WEAK void *memalign(word align, word size) { return allocate(size, align); }
WEAK void *valloc(word size) { return allocate(size, PAGE); }
WEAK word malloc_usable_size(void *pointer) { return pointer ? ((struct block *)pointer - 1)->size : 0; }

WEAK int posix_memalign(void **result, word align, word size) {
    enum { ENOMEM = 12, EINVAL = 22 };
    if (align < sizeof(word) || (align & (align - 1))) return EINVAL;
    void *pointer = allocate(size, align);
    if (pointer) *result = pointer;
    return pointer ? 0 : ENOMEM;
}

WEAK void *calloc(word count, word each) {
    word size;
    u8 *pointer = __builtin_mul_overflow(count, each, &size) ? 0 : allocate(size, 1);
    if (pointer) fill(pointer, 0, size);
    return pointer;
}

WEAK void *realloc(void *old, word size) {
    u8 *pointer = allocate(size, 1);
    if (pointer && old) {
        word kept = malloc_usable_size(old);
        copy(pointer, old, kept < size ? kept : size);
        free(old);
    }
    return pointer;
}
