"""`simdemu diff`: do two functions give the same bits?"""

import argparse
import sys
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

from . import DIFFERENT, SAME, Trouble, options
from .translate import add_compiler_arguments, compiler_options

if TYPE_CHECKING:
    from ..check.diff.report.data import Report

_QUIET_SECONDS = 2.0  # a shorter run shows no progress
_CONNECT_SECONDS = 10
_SETTINGS = (  # the options that `compare` takes as they are
    *("against", "inputs", "cases", "seed", "exhaustive", "align"),
    *("ulps", "atol", "nan", "zero", "flags", "jobs"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help="FILE_OR_MODULE:FUNCTION[@ARCH[,DEFINE...]]")
    parser.add_argument("b", metavar="B", nargs="?", help="the same, unless --against is given")
    parser.add_argument("--against", type=Path, metavar="FILE.npz", help="compare A with recorded arrays")
    options.add_vendor(parser)
    options.add_json(parser)
    options.add_html(parser)

    inputs = parser.add_argument_group("inputs")
    inputs.add_argument(
        "--arg",
        action="append",
        default=[],
        metavar="NAME=SPEC",
        help="a value, LO..HI, or in[SIZE], out[SIZE] or inout[SIZE]; then :TYPE or :LO..HI if wanted",
    )
    inputs.add_argument("--inputs", metavar="FILE:FUNCTION", help="a function that builds the arguments")
    inputs.add_argument("--cases", type=int, metavar="N", help="default: 1000, or 2000 with no pointers")
    inputs.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    inputs.add_argument("--exhaustive", action="store_true", help="try every input, up to 2**32 of them")
    inputs.add_argument(
        "--align", type=int, default=1, metavar="BYTES", help="what callers promise of buffers"
    )

    verdict = parser.add_argument_group("verdict (bit for bit by default)")
    verdict.add_argument("--ulps", type=int, default=0, metavar="N", help="allow floats to be N steps apart")
    verdict.add_argument("--atol", type=float, default=0.0, metavar="X", help="allow numbers to differ by X")
    verdict.add_argument("--nan", choices=("exact", "any"), default="exact", help="any: all NaNs are equal")
    verdict.add_argument("--zero", choices=("exact", "any"), default="exact", help="any: -0 equals +0")
    verdict.add_argument("--flags", action="store_true", help="compare exception flags too")

    scale = parser.add_argument_group("scale").add_mutually_exclusive_group()
    scale.add_argument("--jobs", type=int, metavar="N", help="processes; default: all cores for a long run")
    scale.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    add_compiler_arguments(parser, links=True)


def run(arguments: argparse.Namespace) -> int:
    from ..errors import UsageError

    try:
        with redirect_stdout(sys.stderr):  # what the user's files print is no part of the report
            report = _report(arguments)
    except UsageError as error:
        raise Trouble(error) from error
    if arguments.html:
        from ..explain.pages import diff_page

        options.write_page(arguments.html, diff_page(report))
    if arguments.json:
        options.print_json(report.as_json())
    else:
        print(report)
    return SAME if report.ok else DIFFERENT


def _report(arguments: argparse.Namespace) -> "Report":
    from ..check.diff.comparison import compare
    from ..check.diff.sides.side import side

    a, b = (
        spec and side(spec, vendor=arguments.vendor, **compiler_options(arguments))
        for spec in (arguments.a, arguments.b)
    )
    settings = {name: getattr(arguments, name) for name in _SETTINGS}
    with _cluster(arguments.scheduler) as executor, _Progress() as progress:
        return compare(a, b, arguments.arg, executor=executor, progress=progress, **settings)


@contextmanager
def _cluster(address: str | None) -> Iterator[Executor | None]:
    if address is None:
        yield None
        return
    try:
        from distributed import Client
    except ImportError:
        raise Trouble("--scheduler needs Dask: pip install 'simdemu[dask]'") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise Trouble(f"cannot reach a Dask scheduler at {address}: {' '.join(str(error).split())}") from None
    with client:
        if not client.nthreads():  # type: ignore[no-untyped-call]
            print(f"waiting for workers to join {address}", file=sys.stderr)
        yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]


class _Progress:
    """On stderr: one line that is rewritten on a terminal, and otherwise a line now and then."""

    def __enter__(self) -> "_Progress":
        self.is_live, self.is_shown = sys.stderr.isatty(), False
        self.total, self.next = 0, time.monotonic() + _QUIET_SECONDS
        return self

    def __call__(self, done: int, total: int) -> None:
        now = time.monotonic()
        if total != self.total:  # the first shard compiles, so the rate is that of the rest
            self.total, self.start, self.first = total, now, done
        elif now >= self.next and self.first < done < total:
            left = (now - self.start) * (total - done) / (done - self.first)
            if self.is_shown or left > _QUIET_SECONDS:
                self._show(f"{done / total:.0%}: {done:,} of {total:,}, about {left:.0f} s left")
                self.next = now + (0.2 if self.is_live else 10)

    def _show(self, line: str) -> None:
        print(f"\r{line}\x1b[K" if self.is_live else f"{line}\n", end="", file=sys.stderr, flush=True)
        self.is_shown = True

    def __exit__(self, *_: object) -> None:
        if self.is_live and self.is_shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
