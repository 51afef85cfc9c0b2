"""Whole runs: choose intrinsics, split them into tasks, and gather the verdicts."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from fnmatch import fnmatchcase
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import attrs
import numpy as np

from ...families import table_of, toolchain_of
from ...model.arch import Arch
from ...model.intrinsics import Signature
from ..parallel import mapped
from . import inputs, quirks, recording
from .cases import UNDETERMINED, Cases, Outcomes, Recorded
from .comparison import Verdict, judge, values_differ
from .machine import Lacking, Machine, Program

T = TypeVar("T")

_CASES_PER_TASK = 400_000  # bounds the memory that a task's recordings take
_INTRINSICS_PER_PROGRAM = 200
_INTRINSICS_PER_REPLAY = 64


def matches(signature: Signature, patterns: Sequence[str]) -> bool:
    """A pattern is an extension, or a name with the shell's wildcards. With none, everything matches."""
    return not patterns or any(
        pattern.upper() == signature.extension or fnmatchcase(signature.name, pattern) for pattern in patterns
    )


def replay(
    path: Path, arch: Arch | None, patterns: Sequence[str], engine: str, jobs: int
) -> Iterator[Verdict]:
    chosen = (
        each
        for each in recording.read(path, lambda _, recorded_on: arch in (None, recorded_on))
        if matches(each.cases.signature, patterns)
    )
    for verdicts in mapped(partial(judge, engine=engine), in_groups(chosen, _INTRINSICS_PER_REPLAY), jobs):
        yield from verdicts


@attrs.frozen(kw_only=True)
class Fresh:
    """A run on fresh cases. Of several machines, only what they all agree on counts."""

    machines: tuple[Machine, ...]
    vendor: str
    count: int
    seed: int
    engine: str
    record: bool

    @property
    def arch(self) -> Arch:
        return self.machines[0].arch

    def verdicts(self, patterns: Sequence[str], jobs: int) -> Iterator[tuple[Verdict, Recorded | None]]:
        by_options: dict[tuple[str, ...], list[Signature]] = {}
        for family in self.arch.families:
            toolchain = toolchain_of(self.arch, family)
            for intrinsic in table_of(family).values():
                if not matches(signature := intrinsic.signature, patterns):
                    continue
                if not inputs.has_effect(signature):
                    yield Verdict(signature.name, self.arch.name, skipped="it has no value to compare"), None
                else:
                    by_options.setdefault((family, *toolchain.options(signature)), []).append(signature)
        size = max(1, min(_INTRINSICS_PER_PROGRAM, _CASES_PER_TASK // self.count))
        tasks = [task for signatures in by_options.values() for task in in_groups(signatures, size)]
        for results in mapped(self._task, tasks, jobs):
            yield from results

    def _task(self, signatures: list[Signature]) -> list[tuple[Verdict, Recorded | None]]:
        with ExitStack() as stack:
            try:
                programs = [
                    machine.build(signatures, Path(stack.enter_context(TemporaryDirectory())))
                    for machine in self.machines
                ]
            except Lacking as lacking:
                return [
                    (Verdict(each.name, self.arch.name, skipped=str(lacking)), None) for each in signatures
                ]
            return [self._one(signature, programs) for signature in signatures]

    def _one(self, signature: Signature, programs: list[Program]) -> tuple[Verdict, Recorded | None]:
        cases = inputs.generate(signature, self.arch, self.count, self.seed)
        quirks.restrict(cases, {program.compiler for program in programs})
        try:
            recorded = self._agreed(cases, [program.run(cases) for program in programs])
        except Lacking as lacking:
            return Verdict(signature.name, self.arch.name, skipped=str(lacking)), None
        return judge([recorded], self.engine)[0], recorded if self.record else None

    def _agreed(self, cases: Cases, outcomes: list[Outcomes]) -> Recorded:
        first = attrs.evolve(
            outcomes[0], result=outcomes[0].result[:, : inputs.defined_size(cases.signature)]
        )
        disputed = np.any([values_differ(first, each) for each in outcomes], axis=0)
        if disputed.all():
            raise Lacking("the compilers agree on no case")
        open_flags = np.any([each.flags != first.flags for each in outcomes], axis=0)
        first.flags[open_flags | quirks.leaves_flags_open(cases)] = UNDETERMINED
        return Recorded(cases, first, self.vendor)[~disputed]


def in_groups(things: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(things)
    while group := list(islice(rest, size)):
        yield group
