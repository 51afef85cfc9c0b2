"""The error for a verification that cannot take place."""


class CannotVerify(Exception):
    """Its message is for the user, and names the cause."""
