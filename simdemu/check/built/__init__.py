"""Code that is compiled and run for real, in a child process: natively, under QEMU or through a command."""
