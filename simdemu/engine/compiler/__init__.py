"""The compiled engine: a kernel's statements and lane code, traced to LLVM."""
