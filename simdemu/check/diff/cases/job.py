"""A comparison of two sides, and what it finds in one case."""

import os
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

import attrs
import numpy as np

from ....errors import UsageError
from ..inputs.arguments import Argument
from ..inputs.draw import Case
from ..inputs.generation import Generator, Numbers
from ..inputs.inference import infer
from ..inputs.plan import Plan
from ..sides.mentions import Mentions, mentions_of
from ..sides.side import Side
from .mismatches import FAULT, FLAGS, Mismatch, Tolerance, mismatches
from .running import POISONS, Builder, Outcome, run

_FLAGS_OF_ONE_FAMILY = {"denormal", "saturated"}  # x86 and Arm mean different things by the first
_UNWRITTEN = "it is left unwritten, or copied from uninitialised memory"
_UNDEFINED = "it is computed from something uninitialised or undefined"


@attrs.frozen(eq=False)
class Finding:
    mismatches: list[Mismatch]
    compared: int = 0  # lanes
    did_something: bool = False


@attrs.frozen(slots=False, eq=False)
class Job:
    sides: tuple[Side, ...]
    arguments: Mapping[str, Argument]
    inputs: Side | None  # the user's function that builds arguments, if there is one
    tolerance: Tolerance
    seed: int
    align: int

    def __reduce__(self) -> Any:
        return type(self), attrs.astuple(self, recurse=False)

    @cached_property
    def mentions(self) -> list[Mentions]:
        return [mentions_of(side.function) for side in self.sides]

    @cached_property
    def numbers(self) -> Numbers:
        """The constants that the sides mention. Those of one side alone are the likeliest to matter."""
        lists = [[it for it in found.numbers if abs(it) < 1e308] for found in self.mentions]
        shared = set.intersection(*map(set, lists))
        return tuple(sorted(dict.fromkeys(it for listed in lists for it in listed), key=shared.__contains__))

    @cached_property
    def plan(self) -> Plan:
        with self.sides[0].target():
            return infer(self.sides, self.arguments, self.mentions)

    @property
    def build(self) -> Builder:
        return self.inputs.function if self.inputs else self.plan

    def case(self, index: int) -> Case:
        return Case(generator=Generator(self.seed, index, self.numbers))

    def outcome(self, number: int, case: Case, poison: int = POISONS[0], **how: Any) -> Outcome:
        """`how` is `watch` and `only`, as for `run`."""
        return run(self.sides[number], number, self.build, case, align=self.align, poison=poison, **how)

    def label(self, number: int) -> str:
        return self.sides[number].label

    def check(self, case: Case, *, quickly: bool = False) -> Finding:
        """Run each side with both poisons; or `quickly`, with one each, unless they then differ."""
        a, b = self.outcome(0, case, POISONS[0]), self.outcome(1, case, POISONS[1])
        if quickly and not (finding := self._compared(a, b)).mismatches:
            return finding
        faults = [
            *self._faults(0, a, self.outcome(0, case, POISONS[1])),
            *self._faults(1, self.outcome(1, case, POISONS[0]), b),
        ]
        return Finding(faults) if faults else finding if quickly else self._compared(a, b)

    def _faults(self, number: int, usual: Outcome, other: Outcome) -> Iterator[Mismatch]:
        letter = "AB"[number]
        if fault := usual.fault or other.fault:
            # A worker may have loaded the file by another path.
            text = str(fault).removeprefix(os.path.join(os.path.dirname(fault.file or ""), ""))
            yield Mismatch(FAULT, False, message=f"{letter}: {text}", side=number)
            return
        for name, first in usual.outputs.items():
            second = other.outputs.get(name)
            if second is None or len(first.bits) != len(second.bits):
                yield Mismatch(
                    FAULT,
                    False,
                    message=f"{letter}: the size of {name} changes with the poison byte",
                    side=number,
                )
                return
            if len(lanes := np.flatnonzero(first.bits != second.bits)):
                is_untouched = first.memory is not None and all(
                    set(it.bits[lanes[:1]].tobytes()) == {poison}
                    for it, poison in zip((first, second), POISONS, strict=True)
                )
                why = _UNWRITTEN if is_untouched else _UNDEFINED
                message = f"{letter}: {lane_name(name, lanes[0], first)} changes with the poison byte: {why}"
                yield Mismatch(FAULT, False, name, lanes, None, first, first, message, number)
                return
        if self.tolerance.flags and usual.flags != other.flags:
            yield Mismatch(
                FAULT, False, message=f"{letter}: the flags change with the poison byte", side=number
            )

    def _compared(self, a: Outcome, b: Outcome) -> Finding:
        if a.fault or b.fault:
            return Finding([Mismatch(FAULT, False)])
        if a.outputs.keys() != b.outputs.keys():
            first, second = (", ".join(it.outputs) or "nothing" for it in (a, b))
            raise UsageError(
                f"the outputs do not pair up: A gives {first}, and B gives {second}; "
                "--arg return=null ignores what is returned"
            )
        found = [
            it
            for name in a.outputs
            for it in mismatches(name, a.outputs[name], b.outputs[name], self.tolerance)
        ]
        if self.tolerance.flags:
            is_one_family = len({side.arch == "x86_64" for side in self.sides}) == 1
            flags = [
                [name for name in it.flags if is_one_family or name not in _FLAGS_OF_ONE_FAMILY]
                for it in (a, b)
            ]
            if flags[0] != flags[1]:
                first, second = (", ".join(names) or "no flag" for names in flags)
                found.append(Mismatch(FLAGS, False, message=f"A raises {first}, and B raises {second}"))
        compared = sum(min(len(it.bits), len(b.outputs[name].bits)) for name, it in a.outputs.items())
        return Finding(found, compared, a.did_something or b.did_something)


def lane_name(output: str, lane: int, of: Any) -> str:
    return output if of.memory is None and len(of.bits) == 1 else f"{output}[{lane}]"
