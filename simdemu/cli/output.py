"""Where a command's results go: JSON, a page, and remarks and progress on stderr."""

import json
import math
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from ..errors import UsageError

JSON_VERSION = 1
_QUIET_SECONDS = 2.0  # a shorter run shows no progress
_LIVE_SECONDS, _LOGGED_SECONDS = 0.2, 10.0  # between two lines


def print_json(report: Mapping[str, object]) -> None:
    print(json.dumps({"version": JSON_VERSION, **report}, indent=1, allow_nan=False))


def write_page(path: Path, page: str) -> None:
    try:
        path.write_bytes(page.encode(errors="replace"))
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def remark(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


class ProgressLine:
    """On stderr: one line that is rewritten on a terminal, and otherwise a line now and then."""

    def __init__(self, *, always: bool = False, in_logs: bool = True) -> None:
        """`always` shows even a short run and its end. Without `in_logs`, it needs a terminal."""
        self._always, self._is_live, self._is_shown = always, sys.stderr.isatty(), False
        self._next = time.monotonic() + (0 if always else _QUIET_SECONDS)
        if not (self._is_live or in_logs):
            self._next = math.inf
        self._total, self._start, self._first = -1, 0.0, 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def __call__(self, done: int, total: int) -> None:
        now = time.monotonic()
        if total != self._total:  # the first task compiles, so the rate is that of the rest
            self._total, self._start, self._first = total, now, done
        elif self._first < done < total:
            left = (now - self._start) * (total - done) / (done - self._first)
            if self._always or self._is_shown or left > _QUIET_SECONDS:
                self.show(f"{done / total:.0%}: {done:,} of {total:,}, about {left:.0f} s left")
        if self._always and done == total:
            self.clear()
            remark(f"100%: {done:,} of {total:,}")

    def show(self, line: str) -> None:
        """Unless it is too soon."""
        if (now := time.monotonic()) >= self._next:
            print(f"\r{line}\x1b[K" if self._is_live else f"{line}\n", end="", file=sys.stderr, flush=True)
            self._is_shown = True
            self._next = now + (_LIVE_SECONDS if self._is_live else _LOGGED_SECONDS)

    def clear(self) -> None:
        """Make way for other output."""
        if self._is_live and self._is_shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
