"""The error for what is refused rather than emulated."""

from ..errors import SimdemuError


class Unsupported(SimdemuError, TypeError):
    """The current target does not have this, or it cannot be emulated exactly."""
