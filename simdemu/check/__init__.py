"""Checks: of bundled kernels, of the emulator itself, and of users' ports."""
