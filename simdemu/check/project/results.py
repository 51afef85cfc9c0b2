"""What a run of many comparisons gives."""

from collections import Counter
from collections.abc import Sequence

import attrs

from ..diff.calls.mismatches import FAULT
from ..diff.report.data import INCONCLUSIVE, UNPROVED
from ..diff.report.report import Report

NOT_COMPARED, SKIPPED = "not-compared", "skipped"  # verdicts, besides those of a report
PASSED, FAILED, UNDECIDED = "passed", "failed", "undecided"  # statuses, besides SKIPPED


@attrs.frozen(kw_only=True)
class Result:
    name: str
    specs: tuple[str, ...]
    group: str | None = None
    report: Report | None = None
    reason: str | None = None  # why there is no report; None if the pair is skipped
    expected: tuple[str, ...] = ()  # kinds of difference
    notes: tuple[str, ...] = ()
    unmet: tuple[str, ...] = ()  # what was asked of the comparison, and a difference has kept it from
    distinction: str = ""  # from the others of its name

    @property
    def distinct_name(self) -> str:
        return f"{self.name}[{self.distinction}]" if self.distinction else self.name

    @property
    def title(self) -> str:
        return f"{self.group}: {self.distinct_name}" if self.group else self.distinct_name

    @property
    def verdict(self) -> str:
        if self.report is not None:
            return self.report.verdict
        return SKIPPED if self.reason is None else NOT_COMPARED

    @property
    def kinds(self) -> list[str]:
        own = [] if self.report is None else [it.kind for it in self.report.differences]
        return [*own, *self._kinds_elsewhere]

    @property
    def _kinds_elsewhere(self) -> dict[str, str]:
        """A report shows the differences of one setting. These are the others', each with a setting."""
        if self.report is None:
            return {}
        shown = {it.kind for it in self.report.differences}
        found = (
            (each.kind, str(it.setting)) for it in reversed(self.report.others) for each in it.differences
        )
        return {kind: setting for kind, setting in found if kind not in shown}

    @property
    def unexpected(self) -> list[str]:
        return [it for it in self.kinds if it not in self.expected]

    @property
    def disappeared(self) -> list[str]:
        is_decided = self.report is not None and self.verdict not in (INCONCLUSIVE, UNPROVED)
        return [it for it in self.expected if is_decided and it not in self.kinds]

    @property
    def status(self) -> str:
        if self.unexpected or self.disappeared:
            return FAILED
        if self.report is not None and (self.report.ok or self.kinds) and not self.unmet:
            return PASSED
        return SKIPPED if self.verdict == SKIPPED else UNDECIDED

    @property
    def summary(self) -> str:
        """What a table says beside the verdict."""
        elsewhere = self._kinds_elsewhere
        own = [it for it in self.unexpected if it not in elsewhere]
        beside = ", ".join(it for it in own if it != self.verdict)  # `fault` is a kind and a verdict
        shown = () if self.report is None else self.report.differences
        parts = [
            self.expected and self.verdict in own and f"the {self.verdict} is not expected",
            *(it.messages[0] for it in shown if it.kind == FAULT and FAULT in own and it.messages),
            *(f"{it} with {elsewhere[it]}" for it in self.unexpected if it in elsewhere),
            beside and "also " * (self.verdict in own) + beside,
            self.report is not None and self.report.setting and f"with {self.report.setting}",
            self.disappeared and f"expected, but not found: {', '.join(self.disappeared)}",
            (met := [it for it in self.kinds if it in self.expected]) and f"as expected: {', '.join(met)}",
            self.report is not None
            and self.report.proof
            and "; ".join(it.reason for it in self.report.proof.open),
            *(
                self.unmet
                or (self.report.doubts if self.report is not None and self.verdict == INCONCLUSIVE else ())
            ),
            self.reason and " ".join(self.reason.split()),
        ]
        return "; ".join(it for it in parts if it)

    def details(self, *, full: bool = False) -> str:
        lines = [f"{self.title}: {self.verdict}" + f" ({self.summary})" * bool(self.summary), *self.notes]
        sides = [f"{letter}: {spec}" for letter, spec in zip("AB", self.specs, strict=False)] * full
        return "\n".join([*lines, *(sides if self.report is None else [self.report.as_text(full=full)])])

    def as_json(self, *, full: bool = False) -> dict[str, object]:
        names = {"name": self.name, "group": self.group, "title": self.title}
        own = {**names, "verdict": self.verdict, "status": self.status}
        report = {"sides": self.specs} if self.report is None else self.report.as_json(full=full)
        notes = [*self.unmet, *self.notes, *(() if self.report is None else self.report.notes)]
        more = {"reason": self.reason, "expected": self.expected, "disappeared": self.disappeared}
        return {**own, **more, **report, "notes": notes}


def told_apart(results: Sequence[Result]) -> list[Result]:
    """Those of one title gain their last side, and if that is not enough, a number."""
    titles = Counter(it.title for it in results)
    sided = [
        attrs.evolve(it, distinction=it.specs[-1]) if titles[it.title] > 1 and it.specs else it
        for it in results
    ]
    titles, seen, apart = Counter(it.title for it in sided), Counter[str](), []
    for it in sided:
        seen[it.title] += 1
        numbered = f"{it.distinction} {seen[it.title]}".lstrip()
        apart.append(attrs.evolve(it, distinction=numbered) if titles[it.title] > 1 else it)
    return apart


@attrs.frozen(kw_only=True)
class Unmatched:
    pattern: str
    names: tuple[str, ...]


@attrs.frozen(kw_only=True)
class Results:
    results: tuple[Result, ...]
    unmatched: tuple[Unmatched, ...] = ()

    @property
    def verdicts(self) -> dict[str, int]:
        return dict(Counter(it.verdict for it in self.results).most_common())

    @property
    def status(self) -> str:
        statuses = {it.status for it in self.results}
        if FAILED in statuses:
            return FAILED
        return PASSED if PASSED in statuses and UNDECIDED not in statuses else UNDECIDED

    def as_json(self, *, full: bool = False) -> dict[str, object]:
        return {
            "status": self.status,
            "verdicts": self.verdicts,
            "results": [it.as_json(full=full) for it in self.results],
            "unmatched": [attrs.asdict(it) for it in self.unmatched],
        }
