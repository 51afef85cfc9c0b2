"""The C types that kernels have, and where they come from: IR, debug information or the emulator."""
