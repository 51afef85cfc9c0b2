"""The control and status register in compiled code."""

from functools import cache
from typing import Any

from ...fp import Control, Operation, Rules
from ...lanes import I64, U32, Lanes, Word
from ...model.arch import Arch
from ...model.cpu import Cpu
from .native import BASELINE
from .outlined import Sequel, call_outlined
from .traced import active_tracer, traced
from .tracer import DONE, Tracer


def toggled(word: Word, rules: Rules) -> Word:
    """Convert a word to or from its form in the context.

    There the settled bits are inverted, so that one instruction tests whether quick paths are open.
    """
    return word ^ rules.settled


class TracedCpu(Cpu):
    """Its word stays in the context, where it takes up no host register and code out of line can set it."""

    __slots__ = ()

    def __init__(self, arch: Arch, vendor: str, poison: int) -> None:
        self.arch, self.vendor, self.poison, self.rules = arch, vendor, poison, arch.rules

    @property
    def control(self) -> Control:
        return Control(self.rules, toggled(active_tracer().context_word("control", U32), self.rules))

    @control.setter
    def control(self, control: Control) -> None:
        tracer = active_tracer()
        tracer.write(tracer.context_place("control"), [traced(toggled(control.word, self.rules), U32)])

    def _run_carefully(self, operation: Operation, control: Control, *args: Any) -> Lanes:
        """The flags are raised out of line too, which halves the code of an operation."""
        sequel = _raising_flags(self.arch)
        return call_outlined(active_tracer(), operation.carefully, (control, *args), sequel=sequel)[0]  # type: ignore[no-any-return]


@cache
def _raising_flags(arch: Arch) -> Sequel:
    tracer = Tracer(BASELINE)
    with tracer.active():
        TracedCpu(arch, "", 0).raise_flags(tracer.reader("%scratch")(I64, 1))
        tracer.leave(DONE)
    return Sequel(tracer.function("define internal i64 @sequel"), next(iter(tracer.faults), None))
