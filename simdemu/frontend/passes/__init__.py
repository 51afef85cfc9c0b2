"""Rewrites of IR, between reading it and writing Python.

LLVM's own passes would hide bugs. These keep every access that may fault and every operation that may raise
a flag, and a variable that is read before it is assigned still holds poison.
"""
