"""A comparison of two sides, and what it finds in one case."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cached_property, partial

import attrs

from ....errors import UsageError
from ....lanes import real
from ....model.types.registers import Register
from ....model.types.scalars import int32_t
from ....model.types.statics import is_static
from ....traces.recording import Trace, TraceFull
from ..calls import callers
from ..calls.control_words import UnderModes, modes_in_common
from ..calls.judging import Finding, compared, settled
from ..calls.leftovers import WithLeftovers, has_leftovers, judged_with_leftover
from ..calls.lending import with_loans
from ..calls.mismatches import Mismatch, Tolerance
from ..calls.running import POISONS, Builder, Manner, Outcome, Runner
from ..calls.starts import Starts
from ..effects.outputs import Output
from ..inputs.arguments import ArgOption
from ..inputs.draw import REUSED, Case
from ..inputs.elements import Element
from ..inputs.generation import Generator, Numbers, earlier_calls
from ..inputs.plan import Learned, Plan
from ..inputs.planning.inference import infer
from ..inputs.signature import integer_lanes_of
from ..rounding.exact_cases import generator_for
from ..rounding.excuses import with_excuses
from ..sides.mentions import Mentions, mentions_of
from ..sides.side import Side
from .shift_counts import shortened, undefined_shift

KEEPS_STATE = "does it use random numbers, or keep state in an iterator or a library's object?"
_SHORT_TRACE = 2000  # steps


def unrepeatable(side: Side) -> UsageError:
    return UsageError(f"{side.name} gives different results for the same inputs: {KEEPS_STATE}")


@attrs.frozen(slots=False, eq=False)
class Job:
    sides: tuple[Side, ...] = attrs.field(converter=with_loans)
    arguments: Mapping[str, ArgOption]
    inputs: Side | None  # the user's function that builds arguments, if there is one
    tolerance: Tolerance
    seed: int
    align: int
    # Whether some calls have a null pointer, are in place, or are made under other floating-point modes:
    null: bool = False
    in_place: bool = False
    modes: bool = False
    learned: Learned = attrs.Factory(Learned)
    leftovers: tuple[str, ...] = ()  # the globals in which some calls find another value
    expected: frozenset[str] = frozenset()  # the kinds of difference that end no search

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), attrs.astuple(self, recurse=False)

    def has_unexpected(self, kinds: Iterable[tuple[str, bool]]) -> bool:
        """Each kind of difference comes with whether it is tolerated."""
        return any(not is_tolerated and kind not in self.expected for kind, is_tolerated in kinds)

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
    def starts(self) -> Starts:
        return Starts(self.sides, self.mentions)

    @property
    def named_globals(self) -> set[str]:
        """Those with external linkage that a side names."""
        statics = (it for found in self.mentions for it in found.memory if is_static(it))
        return {real(it._buffer).name for it in statics} & self.starts.global_names

    @cached_property
    def plan(self) -> Plan:
        return self.plan_with(self.learned)

    @property
    def shared_lengths(self) -> list[str]:
        """The fields in which no case lets an array's structs differ."""
        return [] if self.inputs else [it.name for it in self.plan.lengths if it.is_shared]

    def plan_with(self, learned: Learned) -> Plan:
        global_names = self.starts.global_names
        with self.sides[0].target():
            return infer(self.sides, self.arguments, self.mentions, global_names, learned)

    def having(self, learned: Learned, leftovers: tuple[str, ...] = ()) -> "Job":
        job = attrs.evolve(self, learned=learned, leftovers=leftovers)
        vars(job).update(mentions=self.mentions, starts=self.starts)  # which are slow to find
        return job

    @property
    def build(self) -> Builder:
        build: Builder = self.inputs.function if self.inputs else self.plan  # type: ignore[assignment]
        if self.leftovers:
            build = WithLeftovers(build, self.leftovers, self.starts)
        if not self.modes:
            return build
        return UnderModes(build, modes_in_common([side.arch.rules for side in self.sides]))

    @cached_property
    def runners(self) -> list[Runner]:
        return [
            Runner(side, number, self.sides[0], self.build, self.starts, self.align)
            for number, side in enumerate(self.sides)
        ]

    def case(self, index: int) -> Case:
        """Where the sides have state, some cases are several calls."""
        earlier = earlier_calls(self.seed, index) if self.starts.has_state else ()
        calls = [*map(self._one_call, (*earlier, index))]
        # A built side's buffers are copies, so it would not see that they are the same.
        if self.in_place and index % 2 and not any(side.is_built for side in self.sides):
            calls[1:] = (attrs.evolve(it, given={REUSED: 1}) for it in calls[1:])
        return attrs.evolve(calls[-1], earlier=tuple(calls[:-1]))

    def _one_call(self, index: int) -> Case:
        make = generator_for if self.tolerance.rounding == "any" else Generator
        return Case(generator=make(self.seed, index, self.numbers))

    def label(self, number: int) -> str:
        return self.sides[number].label

    def outcome(
        self,
        number: int,
        case: Case,
        poison: int = POISONS[0],
        *,
        turns: int | None = None,
        watch: AbstractContextManager[object] | None = None,
        only: int | None = None,
        around: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> Outcome:
        """The keywords are as for `Manner`."""
        manner = Manner(poison=poison, turns=turns, watch=watch, only=only, around=around)
        outcome = self.runners[number].run(case, manner)
        for call in (*outcome.earlier, outcome):
            for name, output in call.outputs.items():
                if output.is_guess and output.values:
                    call.outputs[name] = self.in_its_lanes(name, output)
        return outcome

    def in_its_lanes(self, name: str, output: Output) -> Output:
        """For an `__m128i` or the like that is returned."""
        return output.viewed(self._result_lanes.get(name, self._usual_lanes))

    @cached_property
    def _usual_lanes(self) -> Element:
        return next(iter(integer_lanes_of(self.mentions)), int32_t)

    @cached_property
    def _result_lanes(self) -> dict[str, Element]:
        """For each `__m128i` or the like that is returned, the lanes of the intrinsic that computes it."""
        found: dict[str, Element] = {}
        for runner, mentions in reversed([*zip(self.runners, self.mentions, strict=True)]):
            recording = Trace(_SHORT_TRACE, halts=True)
            with suppress(TraceFull, UsageError):
                outputs = runner.run(self._one_call(1), Manner(watch=recording, only=0)).outputs
                found |= {
                    name: it
                    for name, output in outputs.items()
                    if (it := _lanes_made(output, recording, mentions))
                }
        return found

    def check(
        self,
        case: Case,
        *,
        quickly: bool = False,
        turns: int | None = None,
        around: Sequence[AbstractContextManager[object]] = (),
    ) -> Finding:
        """Run each side with both poisons; or `quickly`, with one each, unless they then differ.

        `around` has, for each side, a block to enter around its calls in that quick run. A call that the
        first side does not allow gives a finding with nothing compared.
        """
        judge = partial(self._judged, quickly=quickly, turns=turns)
        try:
            finding = judge(case, around if quickly else ())
        except UsageError as error:
            raise callers.explained(error, case) from error.__cause__
        if finding.mismatches and (shift := self.undefined_shift(case)):
            return Finding([], broken_assert=shift)
        first_side = partial(self.outcome, 0, turns=turns)
        if finding.mismatches and callers.needs_earlier_buffers(case, first_side):
            return Finding([])
        if finding.mismatches:
            finding = callers.judged_with_idle_nulls(case, finding, self.learned.idle, first_side)
        if callers.is_in_place(case):
            finding = callers.judged_in_place(case, finding, first_side, judge)
        if has_leftovers(case):
            finding = judged_with_leftover(
                case, finding, self.starts, partial(self.outcome, turns=turns), judge
            )
        # That another way of calling gives other outputs does not show that the inputs matter.
        return attrs.evolve(finding, outcome=None) if case.variants() else finding

    def undefined_shift(self, case: Case) -> str | None:
        """The first side's, where no range keeps the counts defined."""
        if not self.learned.shifting:
            return None
        calls = (shortened(it, self.plan) for it in callers.calls_of(case))
        found = (undefined_shift(it, lambda call, trace: self.outcome(0, call, watch=trace)) for it in calls)
        with suppress(UsageError):  # shorter lengths may leave a range empty
            return next(filter(None, found), None)
        return None

    def _judged(
        self,
        case: Case,
        around: Sequence[AbstractContextManager[object]] = (),
        *,
        quickly: bool,
        turns: int | None,
    ) -> Finding:
        first_block, second_block = around or (nullcontext(), nullcontext())
        a = self.outcome(0, case, POISONS[0], turns=turns, around=lambda: first_block)
        if refusal := callers.turned_away(case, a):
            return refusal
        if quickly:
            b = self.outcome(1, case, POISONS[1], turns=turns, around=lambda: second_block)
            if not (a.fault or b.fault or (finding := self._compared(_calls(a), _calls(b))).mismatches):
                return finding
            del b
        sides = [self._settled(0, case, a, turns)]
        del a
        sides.append(self._settled(1, case, self.outcome(1, case, POISONS[0], turns=turns), turns))
        if faults := [fault for _, fault in sides if fault]:
            first = min(fault.call for fault in faults)
            faults = [fault for fault in faults if fault.call == first or fault.endless]
            takes_buffers = not (self.inputs or self.plan.is_by_value)
            return (callers.traps_alike(faults) if takes_buffers else None) or Finding(faults)
        finding = self._compared(sides[0][0], sides[1][0])
        return self.allowing_rounding(finding, case, turns) if self.tolerance.rounding == "any" else finding

    def allowing_rounding(self, finding: Finding, case: Case, turns: int | None = None) -> Finding:
        """The same, but that it tolerates what another order of the arithmetic explains."""
        rerun = partial(self.outcome, case=case, turns=turns)
        uses_x87 = any(getattr(it, "__name__", "") == "__simdemu_use_x87" for it in self.mentions[-1].things)
        return with_excuses(
            finding,
            self.sides,
            lambda number, around: _calls(rerun(number, around=around)),
            uses_x87=uses_x87,
        )

    def _settled(
        self, number: int, case: Case, first: Outcome, turns: int | None
    ) -> tuple[list[Outcome], Mismatch | None]:
        """The outcome of each call, up to one that faults. `first` is with the first poison."""
        second = first if first.is_endless else self.outcome(number, case, POISONS[1], turns=turns)
        calls: list[Outcome] = []
        for pair in zip(_calls(first), _calls(second), strict=False):
            one = settled(number, *pair, self.tolerance)
            if isinstance(one, Mismatch):
                if self.sides[number].is_plain_python and not any(it.fault for it in pair):
                    # Python may keep state that is not put back, which is not the poison's doing.
                    again = _calls(self.outcome(number, case, POISONS[0], turns=turns))[len(calls) :]
                    if again and again[0].effects.changed_since(pair[0].effects):
                        raise unrepeatable(self.sides[number])
                return calls, attrs.evolve(one, call=len(calls))
            calls.append(one)
        return calls, None

    def _compared(self, a: list[Outcome], b: list[Outcome]) -> Finding:
        archs = [side.arch for side in self.sides]
        each = [compared(*pair, archs, self.tolerance) for pair in zip(a, b, strict=True)]
        if len(each) == 1:
            return each[0]
        return Finding(
            [attrs.evolve(it, call=call) for call, finding in enumerate(each) for it in finding.mismatches],
            sum(it.compared for it in each),
            any(it.did_something for it in each),
            frozenset().union(*(it.notes for it in each)),
            each[-1].outcome,
        )


def _calls(outcome: Outcome) -> list[Outcome]:
    return [*outcome.earlier, outcome]


def _lanes_made(output: Output, recording: Trace, mentions: Mentions) -> Element | None:
    if not output.is_guess or not output.values:
        return None
    definitions = {it.__name__: it.definition for it in mentions.intrinsics}
    for step in reversed(recording.feeding_value(output.values[0])):
        definition = definitions.get(step.name)
        computes = isinstance(step.result, Register) and any(
            isinstance(it.value, Register) for it in step.operands
        )
        if definition and computes and not definition.any_width:
            return definition.result_element
    return None
