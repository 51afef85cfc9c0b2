"""An audit's report, as text."""

from collections.abc import Iterator

from ...text import table, wrapped
from .report import Finding, Report

_MAX_MISMATCHES_SHOWN = 20


def report_text(report: Report) -> str:
    return "\n".join([*_builds(report), *_mismatches(report), *_findings(report.findings), *_summary(report)])


def _builds(report: Report) -> list[str]:
    rows = [
        ("Kernel", "Build", " Cases", "Mismatches"),
        *((each.kernel, each.build, f"{each.cases:,}", f"{each.mismatches:,}") for each in report.builds),
        ("Total", "", f"{report.cases:,}", f"{report.mismatches:,}"),
    ]
    return table(rows, right=(2, 3))


def _mismatches(report: Report) -> Iterator[str]:
    if report.mismatched:
        yield "\nMismatches"
    for each in report.mismatched[:_MAX_MISMATCHES_SHOWN]:
        yield from wrapped(
            f"{each.kernel} case {each.case}, {each.function} on {each.build}: {each.detail}", "  "
        )
    if report.mismatches > _MAX_MISMATCHES_SHOWN:
        yield f"  and {report.mismatches - _MAX_MISMATCHES_SHOWN:,} more, which --json lists"


def _findings(findings: tuple[Finding, ...]) -> Iterator[str]:
    yield "\nDefects and divergences of the originals, the most harmful first"
    for number, each in enumerate(findings, 1):
        yield ""
        yield from wrapped(f"[{each.severity}] {each.kernel}, {each.where}: {each.what}", f"{number:2}. ")
        yield from wrapped(each.input, "    input  ")
        yield from wrapped(each.result, "    got    ")
        yield from wrapped(each.expected, "    meant  ")
        if not each.confirmed:
            yield "    NOT REPRODUCED: the original gives another result, so the emulation is wrong"


def _summary(report: Report) -> Iterator[str]:
    confirmed = sum(each.confirmed for each in report.findings)
    yield (
        f"\n{report.cases:,} cases, {report.mismatches:,} mismatched; "
        f"{confirmed} of {len(report.findings)} findings reproduced; {report.seconds:.1f} s."
    )
    if report.skipped:
        yield f"This is a sample: stepping left out {report.skipped:,} long cases, which --all runs."
