"""Emulated addresses, and the heap."""
