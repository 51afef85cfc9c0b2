"""The kernel language: a Python function, rewritten once so that both engines follow C's rules."""
