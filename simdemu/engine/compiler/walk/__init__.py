"""The walk over a kernel's syntax tree, which turns its control flow and its calls into LLVM's."""
