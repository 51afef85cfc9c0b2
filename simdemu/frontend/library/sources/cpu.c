/* What the emulated CPU says of itself. `cpu.py` appends the answers, and the variables that clang's code reads. */
#include "runtime.h"

typedef struct { uint32_t leaf, subleaf, registers[4]; } Leaf;
#define ANY_SUBLEAF 0xffffffff
extern const Leaf __simdemu_leaves[];
extern const unsigned __simdemu_leaf_count;
extern const unsigned long __simdemu_hwcap[2];
extern const uint64_t __simdemu_xcr0;

/* One of eax, ebx, ecx and edx after `cpuid`. */
uint32_t __simdemu_cpuid(uint32_t leaf, uint32_t subleaf, int which) {
  for (unsigned at = 0; at < __simdemu_leaf_count; at++) {
    const Leaf *known = &__simdemu_leaves[at];
    if (known->leaf == leaf && (known->subleaf == ANY_SUBLEAF || known->subleaf == subleaf))
      return known->registers[which];
  }
  return 0;
}

uint64_t __simdemu_xgetbv(uint32_t index) {
  if (!__simdemu_xcr0) __simdemu_fail("illegal instruction: xgetbv needs xsave, which the CPU lacks");
  return __simdemu_xcr0;
}

unsigned long getauxval(unsigned long key) {
  enum { PAGE_SIZE = 6, HWCAP = 16, HWCAP2 = 26 };
  return key == HWCAP ? __simdemu_hwcap[0] : key == HWCAP2 ? __simdemu_hwcap[1] : key == PAGE_SIZE ? 4096 : 0;
}

int __cpu_indicator_init(void) { return 0; }
void __init_cpu_features_resolver(void) {}
