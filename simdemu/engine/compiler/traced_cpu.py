"""The control and status register in compiled code."""

from functools import cache
from typing import Any

from ...fp import Control, Operation, Rules
from ...lanes import I64, U32, Lanes, Word, compiling
from ...model.cpu import Cpu
from .native import Host
from .outlined import Sequel, call_outlined
from .traced import traced
from .tracer import DONE, Tracer


def toggled(word: Word, rules: Rules) -> Word:
    """Convert a word to or from its form in the context.

    There the settled bits are inverted, so that one instruction tests whether quick paths are open.
    """
    return word ^ rules.settled


class TracedCpu(Cpu):
    """Its word stays in the context, where it takes up no host register and code out of line can set it."""

    __slots__ = ()

    def __init__(self, arch: str, vendor: str, poison: int, rules: Rules) -> None:
        self.arch, self.vendor, self.poison, self.rules = arch, vendor, poison, rules

    @property
    def control(self) -> Control:
        return Control(self.rules, toggled(compiling.tracer.context_word("control", U32), self.rules))

    @control.setter
    def control(self, control: Control) -> None:
        tracer = compiling.tracer
        tracer.write(tracer.context_place("control"), [traced(toggled(control.word, self.rules), U32)])

    def _run_carefully(self, operation: Operation, control: Control, *args: Any) -> Lanes:
        """The flags are raised out of line too, which halves the code of an operation."""
        sequel = _raising_flags(self.rules)
        return call_outlined(compiling.tracer, operation.carefully, (control, *args), sequel=sequel)[0]  # type: ignore[no-any-return]


@cache
def _raising_flags(rules: Rules) -> Sequel:
    tracer = Tracer(Host())
    with tracer.active():
        TracedCpu("", "", 0, rules).raise_flags(tracer.reader("%scratch")(I64, 1))
        tracer.leave(DONE)
    return Sequel(tracer.function("define internal i64 @sequel"), next(iter(tracer.faults), None))
