"""The run-time library: what C and C++ programs call without defining it, beyond `simdemu.c`."""

from .lookup import module_defining

__all__ = ["module_defining"]
