"""The error for a check that cannot be made as it was asked for."""


class UsageError(ValueError):
    """Its message is one line that says what to change."""


def one_line(error: BaseException) -> str:
    """What went wrong in the user's own code."""
    return " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")
