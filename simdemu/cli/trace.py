"""`simdemu trace`: every operation of one call."""

import argparse
import sys
from contextlib import redirect_stdout

from ..check.diff.calls.mismatches import Tolerance
from ..check.diff.cases.job import Job
from ..check.diff.inputs.arguments import parse_arguments
from ..check.diff.sides.side import side, sides_of
from ..check.one_call import traced_call
from ..errors import UsageError
from ..explain.render.trace_text import trace_text
from ..traces.recording import DEFAULT_LIMIT
from . import DIFFERENT, SAME, options, output
from .translate import add_compiler_arguments, compiler_options

_MOST_LIMIT = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("function", metavar="FUNCTION", help="FILE_OR_MODULE:FUNCTION[@ARCH[,DEFINE...]]")
    add(
        "--arg",
        action="append",
        default=[],
        metavar="NAME=SPEC",
        help="as for diff, such as n=9 or 'x=in[n]:1,2.5,nan'",
    )
    add("--inputs", metavar="FUNCTION", help="as for diff, a function that builds the arguments")
    add("--seed", type=int, default=0, metavar="N", help="of the values that no --arg fixes")
    add(
        "--limit",
        type=int,
        default=DEFAULT_LIMIT,
        metavar="N",
        help="the most steps to record (default: %(default)s)",
    )
    options.add_vendor(parser)
    options.add_choices(parser)
    options.add_json(parser)
    options.add_html(parser)
    add_compiler_arguments(parser, links=True)


def run(arguments: argparse.Namespace) -> int:
    if not 1 <= arguments.limit <= _MOST_LIMIT:
        raise UsageError(f"--limit must be 1 to {_MOST_LIMIT}, not {arguments.limit}")
    if arguments.seed < 0:
        raise UsageError(f"--seed must be 0 or more, not {arguments.seed}")
    with redirect_stdout(sys.stderr):  # what the function prints is no part of the report
        call = traced_call(_job(arguments), arguments.limit)
    if arguments.html:
        from ..explain.render.pages import trace_page

        output.write_page(arguments.html, trace_page(call))
    if arguments.json:
        output.print_json(call.as_json())
    else:
        print(trace_text(call, with_steps=not arguments.html))
    return DIFFERENT if call.fault else SAME


def _job(arguments: argparse.Namespace) -> Job:
    if arguments.inputs and arguments.arg:
        raise UsageError("give --arg or --inputs, not both")
    [function] = sides_of(
        [arguments.function],
        vendor=arguments.vendor,
        **options.choices(arguments),
        **compiler_options(arguments),
    )
    if function.is_built:
        raise UsageError(
            f"{function.label} is built, and only an emulated function has steps to show; "
            "trace its C source without --built or --cc, or compare it with `simdemu diff`"
        )
    builder = arguments.inputs and side(arguments.inputs)
    return Job((function,), parse_arguments(arguments.arg), builder, Tolerance(), arguments.seed, align=64)
