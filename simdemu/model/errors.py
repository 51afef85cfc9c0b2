"""The error for what is refused rather than emulated."""


class Unsupported(TypeError):
    """The current target does not have this, or it cannot be emulated exactly."""
