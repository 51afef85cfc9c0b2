"""What can be wrong with a kernel, as opposed to with its data."""

from ..errors import SimdemuError


class KernelError(SimdemuError, TypeError):
    """The kernel has something whose meaning in Python is not its meaning in C."""


class CompileError(SimdemuError):
    """The kernel can be stepped, but not compiled."""


class NeedsConstant(CompileError):
    """A value that is known only at run time was used where a constant is needed."""
