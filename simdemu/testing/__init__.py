"""For regression tests of SIMD code."""

from ..check.diff.inputs.draw import Draw
from .assertions import assert_same_bits
from .snapshot import Snapshot

__all__ = ["Draw", "Snapshot", "assert_same_bits"]
