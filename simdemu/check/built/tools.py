"""Finding and running the programs that build code."""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ...errors import UsageError

Command = tuple[str, ...]

_SECONDS = 1200  # for any one of them


class BuildFailed(UsageError):
    """Its text is the first error, and `messages` is all that the tool said."""

    def __init__(self, summary: str, messages: str = "") -> None:
        super().__init__(summary)
        self.messages = messages


def command_of(text: str, option: str) -> Command:
    """It may have options, as in a shell."""
    if not isinstance(text, str | os.PathLike):
        raise UsageError(f"{option} takes a command as one string, not {text!r:.60}")
    try:
        words = tuple(shlex.split(text)) if isinstance(text, str) else (os.fspath(text),)
    except ValueError as error:
        raise UsageError(f"{option} {text}: {error}") from None
    if not words or not shutil.which(program := os.path.expanduser(words[0])):
        raise UsageError(f"cannot find {text!r}: install it, or name another with {option}")
    return os.path.abspath(program) if os.sep in program else program, *words[1:]


def output_of(command: Sequence[str], what: str, folder: Path | None = None) -> str:
    """`what` says what its failure means. Its paths start from here, even if it runs in `folder`."""
    try:
        ran = subprocess.run(
            command if folder is None else [command[0], *map(_anchored, command, command[1:])],
            cwd=folder,
            input=b"",
            capture_output=True,
            timeout=_SECONDS,
            check=False,
            env={**os.environ, "LC_ALL": "C"},  # its messages are read
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise UsageError(f"cannot run {command[0]}: {error}") from None
    if ran.returncode:
        messages = ran.stderr.decode(errors="replace").strip() or f"exit status {ran.returncode}"
        raise BuildFailed(f"{what}: {first_error(messages)}", messages)
    return ran.stdout.decode(errors="replace")


def _anchored(before: str, word: str) -> str:
    """With an absolute path, if it has one that exists."""
    path = re.sub(r"^(-[IPB]|-i(system|quote|dirafter|nclude|macros)|-Wa,-I,?|@)", "", word)
    if before in ("-D", "-U", "-x") or not os.path.exists(path):
        return word
    return word.removesuffix(path) + os.path.join(os.getcwd(), path)


def first_error(messages: str) -> str:
    lines = messages.splitlines()
    errors = (it for it in lines if re.search(r"(?i)\berror\b|undefined ref", it) and "returned 1" not in it)
    return next(errors, lines[0]).strip()
