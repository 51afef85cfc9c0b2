"""`simdemu audit`: the five bundled kernels against their recorded results, and their defects."""

import argparse
import json
import textwrap
from concurrent.futures import BrokenExecutor
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from ..check.audit import ORIGINALS, BadRecording, Finding, Report, audit, kernel_named
from ..check.diff.cases.shards import usable_cores
from ..engine.errors import CompileError
from ..model.target import ENGINES
from . import DIFFERENT, SAME, Trouble, options

_MAX_DEFAULT_JOBS, _MAX_JOBS = 8, 61  # Windows allows no more processes in a pool
_MAX_MISMATCHES_SHOWN = 20
_WIDTH = 80


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("kernel", nargs="?", metavar="KERNEL", help=f"one of {', '.join(ORIGINALS)} (default: all)")
    add("--all", action="store_true", help="never sample, even on the step engine, and always show progress")
    add("--engine", choices=ENGINES, default="auto", help="default: compile where that pays")
    add(
        "--jobs",
        type=int,
        metavar="N",
        help=f"processes to use (default: one a core, up to {_MAX_DEFAULT_JOBS})",
    )
    add("--cases", type=Path, metavar="DIR", help="replay a recorder's folder in place of the bundled cases")
    add("--json", action="store_true", help="report as JSON")
    options.add_html(parser)


def run(arguments: argparse.Namespace) -> int:
    report = _audit(arguments)
    if arguments.html:
        from ..explain.pages import audit_page

        options.write_page(arguments.html, audit_page(report))
    if arguments.json:
        print(json.dumps(report.as_json(), indent=1))
    else:
        _print_builds(report)
        _print_mismatches(report)
        _print_findings(report.findings)
        print(f"\n{_summary(report)}")
    return SAME if report.passed else DIFFERENT


def _audit(arguments: argparse.Namespace) -> Report:
    try:
        kernel = None if arguments.kernel is None else kernel_named(arguments.kernel)
    except ValueError as error:
        raise Trouble(error) from None
    jobs = min(usable_cores(), _MAX_DEFAULT_JOBS) if arguments.jobs is None else arguments.jobs
    if not 1 <= jobs <= _MAX_JOBS:
        raise Trouble(f"--jobs must be 1 to {_MAX_JOBS}, not {jobs}")
    console = Console(stderr=True)
    columns = "Replaying", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    hidden = not (arguments.all or console.is_terminal)
    try:
        with Progress(*columns, console=console, transient=not arguments.all, disable=hidden) as bar:
            task = bar.add_task("", total=None)
            return audit(
                kernel,
                folder=arguments.cases,
                engine=arguments.engine,
                everything=arguments.all,
                jobs=jobs,
                progress=lambda done, total: bar.update(task, completed=done, total=total),
            )
    except (BadRecording, CompileError) as error:
        raise Trouble(error) from None
    except BrokenExecutor:
        raise Trouble("a worker process died, perhaps for want of memory; try --jobs 1") from None


def _print_builds(report: Report) -> None:
    rows = [
        ("Kernel", "Build", "Cases", "Mismatches"),
        *((each.kernel, each.build, f"{each.cases:,}", f"{each.mismatches:,}") for each in report.builds),
        ("Total", "", f"{report.cases:,}", f"{report.mismatches:,}"),
    ]
    first, second = (max(len(row[column]) for row in rows) for column in (0, 1))
    for kernel, build, cases, mismatches in rows:
        print(f"{kernel:{first}}  {build:{second}}  {cases:>6}  {mismatches:>10}")


def _print_mismatches(report: Report) -> None:
    if report.mismatched:
        print("\nMismatches")
    for each in report.mismatched[:_MAX_MISMATCHES_SHOWN]:
        _print_wrapped(
            "  ", f"{each.kernel} case {each.case}, {each.function} on {each.build}: {each.detail}"
        )
    if report.mismatches > _MAX_MISMATCHES_SHOWN:
        print(f"  and {report.mismatches - _MAX_MISMATCHES_SHOWN:,} more, which --json lists")


def _print_findings(findings: tuple[Finding, ...]) -> None:
    print("\nDefects and divergences of the originals, the most harmful first")
    for number, each in enumerate(findings, 1):
        print()
        _print_wrapped(f"{number:2}. ", f"[{each.severity}] {each.kernel}, {each.where}: {each.what}")
        _print_wrapped("    input  ", each.input)
        _print_wrapped("    got    ", each.result)
        _print_wrapped("    meant  ", each.expected)
        if not each.confirmed:
            print("    NOT REPRODUCED: the original has this defect, so the emulation is wrong")


def _print_wrapped(label: str, text: str) -> None:
    indent = " " * len(label)
    print(textwrap.fill(text, _WIDTH, initial_indent=label, subsequent_indent=indent, break_on_hyphens=False))


def _summary(report: Report) -> str:
    confirmed = sum(each.confirmed for each in report.findings)
    summary = (
        f"{report.cases:,} cases, {report.mismatches:,} mismatched; "
        f"{confirmed} of {len(report.findings)} findings reproduced; {report.seconds:.1f} s."
    )
    if report.skipped:
        summary += f"\nThis is a sample: stepping left out {report.skipped:,} long cases, which --all runs."
    return summary
