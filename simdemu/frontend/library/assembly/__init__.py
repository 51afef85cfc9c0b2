"""Inline assembly and targets' builtins, as calls of the intrinsics that define their instructions."""

from .expansion import expand

__all__ = ["expand"]
