"""A run's verdicts, as text."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Self

import attrs

from ...text import wrapped
from .comparison import Verdict

_MAX_SKIPPED_NAMES = 12


@attrs.frozen
class Totals:
    compared: int
    cases: int
    wrong: int
    skipped: int

    @classmethod
    def of(cls, verdicts: Sequence[Verdict]) -> Self:
        compared, cases = sum(each.cases > 0 for each in verdicts), sum(each.cases for each in verdicts)
        return cls(compared, cases, sum(each.wrong > 0 for each in verdicts), len(verdicts) - compared)

    def __str__(self) -> str:
        text = f"{self.compared:,} intrinsics compared on {self.cases:,} cases: {self.wrong or 'none'} wrong"
        return f"{text}; {self.skipped:,} skipped" if self.skipped else text


def wrong_text(verdict: Verdict, with_example: bool) -> str:
    heading = f"{verdict.name}: {verdict.wrong} of {verdict.cases} cases wrong ({verdict.engine} engine)"
    example = textwrap.indent("\n".join(verdict.example), "    ")
    return f"{heading}\n{example}" if with_example else heading


def skipped_lines(verdicts: Sequence[Verdict], in_full: bool) -> Iterator[str]:
    by_reason: dict[str, list[str]] = {}
    for verdict in verdicts:
        if verdict.skipped:
            by_reason.setdefault(verdict.skipped, []).append(verdict.name)
    for reason, names in by_reason.items():
        shown = names if in_full else names[:_MAX_SKIPPED_NAMES]
        more = f" and {len(names) - len(shown):,} more (see --verbose)" if len(shown) < len(names) else ""
        yield from wrapped(f"Skipped, as {reason}: {', '.join(shown)}{more}", "", "    ")
