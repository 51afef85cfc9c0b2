"""The error for a verification that cannot take place."""

from ...errors import SimdemuError


class CannotVerify(SimdemuError):
    """Its message is for the user, and names the cause."""
