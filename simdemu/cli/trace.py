"""`simdemu trace`: every operation of one call."""

import argparse
import sys
from contextlib import redirect_stdout
from typing import Any

import attrs

from ..check.diff.cases.job import Job
from ..check.diff.cases.mismatches import Tolerance
from ..check.diff.cases.running import Outcome
from ..check.diff.inputs.arguments import parse_arguments
from ..check.diff.inputs.draw import Case, Values
from ..check.diff.sides.side import side
from ..errors import UsageError
from ..explain.rows import Row
from ..explain.step_lanes import steps_json
from ..explain.text import steps_text, trace_ending, wrapped
from ..model.types.scalars import int64_t
from ..traces.recording import DEFAULT_LIMIT, Trace, TraceFull
from . import DIFFERENT, SAME, options, output
from .translate import add_compiler_arguments, compiler_options

_LENGTH = 19  # one register of up to 16 lanes, and a tail
_MOST_LIMIT = 1_000_000
_MOST_LANES_SHOWN = 256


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
    options.add_json(parser)
    options.add_html(parser)
    add_compiler_arguments(parser, links=True)


def run(arguments: argparse.Namespace) -> int:
    if not 1 <= arguments.limit <= _MOST_LIMIT:
        raise UsageError(f"--limit must be 1 to {_MOST_LIMIT}, not {arguments.limit}")
    if arguments.seed < 0:
        raise UsageError(f"--seed must be 0 or more, not {arguments.seed}")
    steps = Trace(arguments.limit, halts=True)
    with redirect_stdout(sys.stderr):  # what the function prints is no part of the report
        job = _job(arguments)
        lengths = [] if job.inputs else job.plan.lengths
        case = attrs.evolve(job.case(0), given={slot.name: _LENGTH for slot in lengths})
        try:
            outcome = job.outcome(0, case, watch=steps)
        except TraceFull:  # run again untraced, which can compile, rather than step to the end
            outcome = job.outcome(0, case)
    label, inputs = job.label(0), _inputs(case)
    if arguments.html:
        from ..explain.pages import trace_page

        output.write_page(arguments.html, trace_page(steps, label, arguments.arg))
    if arguments.json:
        output.print_json(_as_json(label, inputs, steps, outcome))
    else:
        _print(label, inputs, steps, outcome, with_steps=not arguments.html)
    return DIFFERENT if outcome.fault else SAME


def _job(arguments: argparse.Namespace) -> Job:
    if arguments.inputs and arguments.arg:
        raise UsageError("give --arg or --inputs, not both")
    function = side(arguments.function, vendor=arguments.vendor, **compiler_options(arguments))
    builder = arguments.inputs and side(arguments.inputs)
    return Job((function,), parse_arguments(arguments.arg), builder, Tolerance(), arguments.seed, align=64)


def _inputs(case: Case) -> list[Row]:
    return [
        Row.of_bytes(name, "memory", it.domain.element, it.bits.tobytes())
        if isinstance(it, Values)
        else Row.of_bytes(name, "memory", int64_t, int64_t(it.value).tobytes())
        for name, it in case.drawn.items()
    ]


def _outputs(outcome: Outcome) -> list[Row]:
    return [
        Row.of_bytes(name, "memory", it.element, it.bits.tobytes()) for name, it in outcome.outputs.items()
    ]


def _as_json(label: str, inputs: list[Row], steps: Trace, outcome: Outcome) -> dict[str, Any]:
    return {
        "function": label,
        "inputs": [row.as_json() for row in inputs],
        "steps": steps_json(steps),
        "cut": steps.cut,
        "outputs": [row.as_json() for row in _outputs(outcome)],
        "flags": outcome.flags,
        "fault": outcome.fault and str(outcome.fault),
    }


def _print(label: str, inputs: list[Row], steps: Trace, outcome: Outcome, *, with_steps: bool) -> None:
    print(*wrapped(label, "", "    "), *_values(inputs), "", sep="\n")
    if with_steps and steps:
        print(*steps_text(steps), "", sep="\n")
    ending = [trace_ending(len(steps), steps.cut) + " Raise --limit to see them." * steps.cut]
    ending += [f"Fault: {outcome.fault}"] * bool(outcome.fault)
    print(*(line for text in ending for line in wrapped(text)), *_values(_outputs(outcome)), sep="\n")


def _values(rows: list[Row]) -> list[str]:
    return [
        line
        for row in rows
        for line in wrapped(
            " ".join(attrs.evolve(row, bits=row.bits[:_MOST_LANES_SHOWN]).texts())
            + " ..." * (len(row) > _MOST_LANES_SHOWN)
            or "(empty)",
            f"  {row.name} = ",
            "      ",
        )
    ]
