"""`simdemu audit`: the five bundled kernels against their recorded results, and their defects."""

import argparse
from pathlib import Path

from ..check.audit import ORIGINALS, audit
from ..check.audit.text import report_text
from ..check.parallel import usable_cores
from ..model.target import ENGINES
from . import DIFFERENT, SAME, options, output

_MAX_DEFAULT_JOBS = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("kernel", nargs="?", metavar="KERNEL", help=f"one of {', '.join(ORIGINALS)} (default: all)")
    add("--all", action="store_true", help="never sample, even on the step engine, and always show progress")
    add("--engine", choices=ENGINES, default="auto", help="default: compile where that pays")
    options.add_jobs(parser, f"one a core, up to {_MAX_DEFAULT_JOBS}")
    add("--cases", type=Path, metavar="DIR", help="replay a recorder's folder in place of the bundled cases")
    options.add_json(parser)
    options.add_html(parser)


def run(arguments: argparse.Namespace) -> int:
    with output.ProgressLine(always=arguments.all, in_logs=arguments.all) as progress:
        report = audit(
            arguments.kernel,
            folder=arguments.cases,
            engine=arguments.engine,
            everything=arguments.all,
            jobs=arguments.jobs or min(usable_cores(), _MAX_DEFAULT_JOBS),
            progress=progress,
        )
    if arguments.html:
        from ..explain.render.pages import audit_page

        output.write_page(arguments.html, audit_page(report))
    if arguments.json:
        output.print_json(report.as_json())
    else:
        print(report_text(report))
    return SAME if report.passed else DIFFERENT
