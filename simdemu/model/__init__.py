"""The emulated machine: its target and control registers, C's values, and the table of intrinsics."""
