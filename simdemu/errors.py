"""Errors in what the user gave. Their messages name the cause, and commands print them as they are."""

import os
import sys
import traceback
from types import FrameType

# What the `source` of a kernel starts with if it is no file of the user's, as for `printf`.
LIBRARY = "<library>"


class SimdemuError(Exception):
    """The base of them all. A `Fault` is not one: it is a result of the emulated program."""


class UsageError(SimdemuError, ValueError):
    """Its message is one line that says what to change."""


def one_line(error: BaseException) -> str:
    """What went wrong in the user's own code."""
    return " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")


def users_line(error: BaseException) -> str:
    """As in " at relu.py:7": the innermost line that is not this package's or a library's."""
    for frame, line in reversed([*traceback.walk_tb(error.__traceback__)]):
        file, package = frame.f_code.co_filename, frame.f_globals.get("__name__", "").partition(".")[0]
        if package != "simdemu" and "site-packages" not in file and os.path.isfile(file):
            return f" at {os.path.basename(file)}:{line}"
    return ""


def users_frame() -> FrameType:
    """The innermost caller that is not the emulator. The bundled kernels count as a user's."""
    frame = sys._getframe(1)
    while frame.f_back is not None:
        package, _, module = frame.f_globals.get("__name__", "").partition(".")
        if not frame.f_code.co_filename.startswith(("<intrinsic call>", LIBRARY)) and (
            package != "simdemu" or module.startswith("kernels")
        ):
            break
        frame = frame.f_back
    return frame
