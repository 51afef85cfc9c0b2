"""Lane code as LLVM instructions: the compiled counterparts of lanes, memory and the CPU."""
