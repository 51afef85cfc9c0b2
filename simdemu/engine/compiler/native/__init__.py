"""LLVM and the machine code that it makes, with what that code shares with Python while it runs."""
