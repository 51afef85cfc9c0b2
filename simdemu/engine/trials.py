"""How `engine="auto"` learns that a call is long: it steps, and if time runs out, undoes and compiles."""

import threading
from collections.abc import Callable
from time import thread_time
from typing import Any

from ..lanes.memory import undo
from ..model.target import now

STEP_BUDGET = 0.15  # seconds that stepping one kernel may take, over all its calls; about one compilation


class Trial:
    """A stepped call that can still be undone."""

    __slots__ = ("compile", "deadline", "journal_length", "target", "word")

    def __init__(self, seconds: float, compile: Callable[[], bool]) -> None:
        self.compile = compile  # returns whether the kernel was compiled, and may put off the deadline
        self.deadline = thread_time() + seconds
        self.target = now.target
        self.word = self.target.cpu.control.word

    def is_over(self) -> bool:
        return thread_time() >= self.deadline

    def __enter__(self) -> "Trial":
        if undo.journal is None:
            undo.journal = []
        self.journal_length = len(undo.journal)
        _running.trials.append(self)
        return self

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        """Swallows this trial's own `Restart`, having put everything back."""
        restarted = isinstance(error, Restart) and error.trial is self
        if restarted:
            assert undo.journal is not None
            while len(undo.journal) > self.journal_length:
                data, where, content = undo.journal.pop()
                data[where] = content
            self.target.cpu.write(self.word)
        _retire(self)
        return restarted


class Restart(BaseException):
    def __init__(self, trial: Trial) -> None:
        self.trial = trial


class _Running(threading.local):
    def __init__(self) -> None:
        self.trials: list[Trial] = []  # outermost first
        self.ticks = 0


_running = _Running()


def _retire(trial: Trial) -> None:
    if trial in _running.trials:
        _running.trials.remove(trial)
    if not _running.trials:
        undo.journal = None


def tick() -> None:
    """Called on each turn of a stepped loop."""
    trials = _running.trials
    if trials:
        _running.ticks += 1
        if not _running.ticks % 16 and trials[0].is_over():
            _restart_if_compiled(trials[0])
            if trials[0].is_over():
                _retire(trials[0])


def _restart_if_compiled(trial: Trial) -> None:
    # What compiles has no effect but on memory and flags, so running it again is safe.
    # Under another target, the kernel is in a call of Python, and so does not compile.
    if now.target is trial.target and trial.compile():
        raise Restart(trial)


def conclude_all() -> None:
    """Called before compiled code runs, since its stores cannot be undone."""
    while _running.trials:
        _restart_if_compiled(_running.trials[0])
        _retire(_running.trials[0])


def in_trial() -> bool:
    return bool(_running.trials)
