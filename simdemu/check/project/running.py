"""Running a project's pairs, in this process or in several."""

import os
import traceback
import uuid
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, chdir, contextmanager, nullcontext
from functools import partial
from pathlib import Path

import attrs

from ...errors import SimdemuError, UsageError
from ..diff.comparison import BoundedExample, compare
from ..diff.fitting import fitted
from ..diff.inputs.arguments import ArgOption
from ..diff.inputs.signature import parameter_names, parameters_of
from ..diff.report.data import INCONCLUSIVE
from ..diff.report.report import Report
from ..diff.report.variants import gaps_in
from ..diff.sides.side import Side
from ..diff.sides.specs import BUILD_KEYWORDS, parse_spec
from ..parallel import Progress, mapped, usable_cores
from . import failures
from .entries import Entry, Project
from .failures import Kept
from .pairs import Expansion, Files, Pair
from .results import Result, Results, Unmatched, told_apart

_FOR_SOME_SIDES = {"cpu": "an emulated one of its architecture", **dict.fromkeys(BUILD_KEYWORDS, "built")}
_files: dict[uuid.UUID, Files] = {}  # of the run in progress. A worker that is forked inherits them.


@attrs.frozen(kw_only=True)
class _Outcome:
    result: Result
    found: tuple[Kept, ...] = ()  # to keep
    arguments: frozenset[str] | None = None  # those that it had a use for, if it came so far
    idle: frozenset[str] = frozenset()  # the options that neither side had a use for


@attrs.frozen(kw_only=True)
class Run:
    """A project's pairs, with its patterns matched."""

    folder: Path
    failures: Path | None
    pairs: tuple[Pair, ...]
    kept: tuple[tuple[Path, ...], ...]  # for each pair, the files to replay, if there is such a folder
    blanks: tuple[Result, ...]  # for each pair, its result before it is compared
    unmatched: tuple[Unmatched, ...]
    broken: tuple[Result, ...]  # for the entries and overrides that give no pair
    token: uuid.UUID = attrs.Factory(uuid.uuid4)

    def _in_folder(self) -> AbstractContextManager[object]:
        return nullcontext() if os.getcwd() == str(self.folder) else chdir(self.folder)

    def files(self) -> Files:
        if self.token not in _files:
            _files.clear()
            _files[self.token] = Files()
            _files[self.token].prepare(it for it in self.pairs if not it.settings.skip)
        return _files[self.token]

    def result_of(self, index: int) -> Result:
        return self._keeping(self.pairs[index], self.outcome(index))

    def results(self, jobs: int | None, executor: Executor | None, progress: Progress | None) -> Results:
        """`jobs` is a number of processes, or None for all cores."""
        count, outcomes = len(self.pairs), list[_Outcome]()
        if jobs is not None and jobs < 1:
            raise UsageError(f"jobs must be 1 or more, not {jobs}")
        work = partial(self.outcome, jobs=jobs if count == 1 else 1)
        for outcome in mapped(work, range(count), max(min(jobs or usable_cores(), count), 1), executor):
            outcomes.append(attrs.evolve(outcome, result=self._keeping(self.pairs[len(outcomes)], outcome)))
            if progress:
                progress(len(outcomes), count)
        results = (*self.broken, *(it.result for it in outcomes), *self._unused(outcomes))
        return Results(results=results, unmatched=self.unmatched)

    @property
    def may_have_unused(self) -> bool:
        return any(it.settings.args or _FOR_SOME_SIDES.keys() & it.settings.side for it in self.pairs)

    def unused(self) -> list[Result]:
        """For the contracts and options that concern no pair. It compares nothing."""
        return self._unused([self.outcome(at, compares=False) for at in range(len(self.pairs))])

    def _unused(self, outcomes: list[_Outcome]) -> list[Result]:
        return [*self._unused_arguments(outcomes), *self._unused_options(outcomes)]

    def _unused_arguments(self, outcomes: list[_Outcome]) -> Iterator[Result]:
        """A misspelt contract must not go unnoticed, though each pair takes only those that concern it."""
        used = {
            (name, str(pair.settings.args[name]))
            for pair, it in zip(self.pairs, outcomes, strict=True)
            for name in (pair.settings.args if it.arguments is None else it.arguments)
        }
        given = {(name, str(it)) for pair in self.pairs for name, it in pair.settings.args.items()}
        for name, text in sorted(given - used):
            yield Result(name=f"{name}={text}", specs=(), reason=f"no pair has a parameter named {name}")

    def _unused_options(self, outcomes: list[_Outcome]) -> Iterator[Result]:
        """Pairs may share a `cpu` that suits only some of them, but one that suits none is a mistake."""
        uses: dict[tuple[str, str], bool] = {}
        for pair, it in zip(self.pairs, outcomes, strict=True):
            for name in _FOR_SOME_SIDES.keys() & pair.settings.side:
                key = name, str(pair.settings.side[name])
                uses[key] = uses.get(key, False) or name not in it.idle
        for name, text in sorted(key for key, is_used in uses.items() if not is_used):
            yield Result(name=f"{name}={text}", specs=(), reason=f"no side is {_FOR_SOME_SIDES[name]}")

    def _keeping(self, pair: Pair, outcome: _Outcome) -> Result:
        if self.failures is not None and outcome.found:
            try:
                failures.add(failures.file_of(self.failures, pair), pair, outcome.found)
            except UsageError as error:  # the results have the input, and must not be lost as well
                return attrs.evolve(
                    outcome.result, notes=(*outcome.result.notes, f"Its input was not kept: {error}")
                )
        return outcome.result

    def outcome(self, index: int, jobs: int | None = 1, *, compares: bool = True) -> _Outcome:
        pair, result = self.pairs[index], self.blanks[index]
        if pair.settings.skip:
            return _Outcome(result=result)
        try:
            with self._in_folder():
                sides = fitted(tuple(self.files().sides_of(pair)), pair.settings.args)
                arguments = _concerning(sides[0], pair)
                made = self._compared(index, sides, arguments, jobs) if compares else _Outcome(result=result)
                return attrs.evolve(made, arguments=frozenset(arguments), idle=_idle(sides, pair))
        except SimdemuError as error:
            with self._in_folder():
                place = pair.settings.place_to_blame(str(error)) or pair.place
            reason = place.saying(str(error)) if place else str(error)
        except Exception:  # one pair's trouble must not cost the results of the rest
            reason = f"an unexpected error, so there is no result\n{traceback.format_exc()}"
        return _Outcome(result=attrs.evolve(result, reason=reason))

    def _compared(
        self, index: int, sides: tuple[Side, ...], arguments: dict[str, ArgOption], jobs: int | None
    ) -> _Outcome:
        pair, result = self.pairs[index], self.blanks[index]
        keywords = {**pair.settings.compare, "expected": result.expected}
        comparison = _Comparison(sides, [f"{name}={it}" for name, it in arguments.items()], keywords)
        replayed, notes = None, list[str]()
        if self.kept and len(sides) == 2:
            replayed, notes = comparison.replay(self.kept[index])
        old = attrs.evolve(result, report=replayed, notes=tuple(notes))
        if old.unexpected:
            return _Outcome(result=attrs.evolve(old, notes=("It still fails on a kept input.", *notes)))
        report = searched = comparison.run(jobs=jobs)
        found = tuple(
            failures.kept_of(it)
            for it in report.all_differences
            if it.kind not in old.kinds and len(sides) == 2
        )
        if replayed is not None:
            report = _with_differences_of(replayed, report)
        new = attrs.evolve(old, report=report)
        unmet = comparison.unmet(searched) if new.kinds and not new.unexpected else ()
        return _Outcome(result=attrs.evolve(new, unmet=tuple(unmet)), found=found)


@attrs.frozen
class _Comparison:
    sides: tuple[Side, ...]
    args: list[str]
    keywords: dict[str, object]

    def run(self, **more: object) -> Report:
        a, b = (*self.sides, None)[:2]
        return compare(a, b, self.args, **{**self.keywords, **more})  # type: ignore[arg-type]

    def unmet(self, report: Report) -> Iterator[str]:
        """What would have left the pair undecided, but for the difference that is expected."""
        yield from report.doubts or ["the search is inconclusive"] * (report.verdict == INCONCLUSIVE)
        if self.keywords.get("prove"):
            yield "nothing is proved of a pair that differs: set prove = false, or allow it by a tolerance"
        if self.keywords.get("require_coverage"):
            yield from gaps_in(report, self.sides)

    def _replayed(self, kept: list[Kept]) -> Report:
        examples = [BoundedExample(it.calls) for it in kept]
        searching = dict.fromkeys(("exhaustive", "prove", "require_coverage"), False)
        return self.run(examples=examples, cases=None, time=None, **searching)

    def replay(self, files: tuple[Path, ...]) -> tuple[Report | None, list[str]]:
        """With a note for each input that the signature or the contracts no longer allow."""
        kept = {(file, number): it for file in files for number, it in enumerate(failures.read(file), 1)}
        try:
            return self._replayed([*kept.values()]) if kept else None, []
        except UsageError:
            pass
        fitting, notes = [], []
        for (file, number), it in kept.items():
            try:
                self._replayed([it])
                fitting.append(it)
            except UsageError as error:
                notes.append(f"Input {number} of {os.path.relpath(file)} was not replayed: {error}")
        return self._replayed(fitting) if fitting else None, notes


def _with_differences_of(replayed: Report, searched: Report) -> Report:
    """An expected difference has not gone just because this search missed it."""
    found = {it.kind for it in searched.all_differences}
    missed = [it for it in replayed.differences if it.kind not in found]
    others = [it for it in replayed.others if any(each.kind not in found for each in it.differences)]
    searched = attrs.evolve(searched, others=(*searched.others, *others))
    if not missed:
        return searched
    verdict = (
        replayed.verdict if not searched.differences or replayed.verdict == "fault" else searched.verdict
    )
    return attrs.evolve(searched, verdict=verdict, differences=(*searched.differences, *missed))


def _idle(sides: tuple[Side, ...], pair: Pair) -> frozenset[str]:
    idle = [] if any(it.is_built for it in sides) else [*BUILD_KEYWORDS]
    idle += [] if any(it.cpu for it in sides) else ["cpu"]
    return frozenset(it for it in idle if pair.settings.side.get(it))


def _concerning(first: Side, pair: Pair) -> dict[str, ArgOption]:
    """Of contracts that many pairs share, those that name a parameter of this one, its result or a global."""
    if not pair.settings.args or pair.settings.compare.get("inputs"):
        return {**pair.settings.args}
    names = {"return", *pair.settings.own_args, *parameter_names(first.function, len(parameters_of(first)))}
    return {
        name: it
        for name, it in pair.settings.args.items()
        if {name, root := name.partition(".")[0], f"{root}_"} & names or root in dir(first.module)
    }


def run_of(project: Project) -> Run:
    """It loads the files."""
    files, pairs, unmatched, broken = Files(), list[Pair](), list[Unmatched](), list[Result]()
    with chdir(project.folder):
        for entry in project.entries:
            with _noting(entry, broken):
                expansion = Expansion(entry, files)
                pairs += expansion.pairs
                patterns = zip((entry.a, entry.b), expansion.unmatched, strict=False)
                unmatched += [
                    Unmatched(pattern=str(it), names=tuple(names)) for it, names in patterns if names
                ]
                for it in entry.overrides:
                    if not any(
                        it.applies_to(pair.name, parse_spec(pair.specs[0]).name) for pair in expansion.pairs
                    ):
                        reason = f"{it.place}: no pair of this entry has such a name"
                        broken.append(Result(name=it.names, group=entry.name, specs=(), reason=reason))
        files.prepare(it for it in pairs if not it.settings.skip)
    blanks = [
        Result(name=it.name, group=it.group, specs=it.specs, expected=it.settings.expected or ())
        for it in pairs
    ]
    named = told_apart([*blanks, *broken])
    run = Run(
        folder=project.folder,
        failures=project.failures,
        pairs=tuple(pairs),
        kept=tuple(failures.files_of(project.failures, pairs)) if project.failures else (),
        unmatched=tuple(unmatched),
        blanks=tuple(named[: len(pairs)]),
        broken=tuple(named[len(pairs) :]),
    )
    _files.clear()
    _files[run.token] = files
    return run


@contextmanager
def _noting(entry: Entry, broken: list[Result]) -> Iterator[None]:
    """In a file, an entry that cannot be loaded leaves the others to run."""
    try:
        yield
    except UsageError as error:
        if entry.place is None:
            raise
        specs = tuple(it for it in (entry.a, entry.b) if it)
        place = entry.settings.place_to_blame(str(error)) or entry.place
        reason = None if entry.settings.skip else place.saying(str(error))
        broken.append(Result(name=entry.name or entry.a, specs=specs, reason=reason))
