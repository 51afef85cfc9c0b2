"""How `engine="auto"` learns that a call is long: it steps, and if time runs out, undoes and compiles."""

from collections.abc import Callable
from time import process_time

from ..lanes import context, now
from ..lanes.context import Journal
from ..model.target import current_target

STEP_BUDGET = 0.15  # seconds that stepping one kernel may take, over all its calls; about one compilation


class Trial:
    """A stepped call that can still be undone."""

    __slots__ = ("compile", "deadline", "journal", "journal_length", "postponed", "target", "word")

    def __init__(self, seconds: float, compile: Callable[[], bool]) -> None:
        self.compile = compile  # returns whether the kernel was compiled, and may put off the deadline
        self.deadline = process_time() + seconds
        self.target = current_target()
        self.word = self.target.cpu.control.word

    def is_over(self) -> bool:
        return process_time() >= self.deadline

    def restart_if_compiled(self) -> None:
        # What compiles has no effect but on memory and flags, so running it again is safe.
        # Under another target, the kernel is in a call of Python, and so does not compile.
        if current_target() is self.target and self.compile():
            raise Restart(self)

    def __enter__(self) -> "Trial":
        here = now()
        self.journal = here.journal = here.journal or Journal()
        self.journal_length = len(self.journal.entries)
        self.postponed = len(self.journal.postponed)
        here.work.trials.append(self)
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> bool:
        """Swallows this trial's own `Restart`, having put everything back."""
        restarted = isinstance(error, Restart) and error.trial is self
        if restarted:
            self.journal.undo_to(self.journal_length)
            del self.journal.postponed[self.postponed :]
            self.target.cpu.write(self.word)
        _retire(self)
        return restarted


class Restart(BaseException):
    def __init__(self, trial: Trial) -> None:
        self.trial = trial


def _retire(trial: context.Trial) -> None:
    here = now()
    if trial in here.work.trials:
        here.work.trials.remove(trial)
    if not here.work.trials and (journal := here.journal) is not None:
        here.journal = None
        for action in journal.postponed:
            action()


def look() -> None:
    """Called now and then by stepped code."""
    work = now().work
    work.check_interrupt()
    if (trials := work.trials) and trials[0].is_over():
        trials[0].restart_if_compiled()
        if trials[0].is_over():
            _retire(trials[0])


def conclude_all() -> None:
    """Called before compiled code runs, since its stores cannot be undone."""
    while trials := now().work.trials:
        trials[0].restart_if_compiled()
        _retire(trials[0])


def retire_abandoned() -> None:
    """Ctrl-C can skip a trial's exit. It would then restart some later call, which nothing would catch."""
    work = now().work
    while work.trials and not work.depth:
        _retire(work.trials[0])


def in_trial() -> bool:
    return bool(now().work.trials)
