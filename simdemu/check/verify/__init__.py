"""The emulator against silicon, QEMU, or a recording of either."""
