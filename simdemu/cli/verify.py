"""`simdemu verify`: the emulator against this machine's CPU, QEMU, or a recording."""

import argparse
import json
import secrets
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import attrs

from ..check.verify import recording, runs
from ..check.verify.cases import FAMILIES
from ..check.verify.comparison import Verdict
from ..check.verify.errors import CannotVerify
from ..check.verify.machine import Machine, host_arch
from ..model.target import ENGINES
from . import DIFFERENT, SAME, Trouble

DEFAULT_CASES, MAX_CASES = 200, 1_000_000
_MAX_EXAMPLES, _MAX_SKIPPED_NAMES = 20, 12
_FRESH_ONLY = ("cases", "seed", "cc", "qemu", "record")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("patterns", nargs="*", metavar="PATTERN", help="an extension, or a name with wildcards: '_mm_cvt*'")
    add("--arch", choices=FAMILIES, help="default: this machine's, or all that a recording has")
    add(
        "--cases",
        type=_between(1, MAX_CASES),
        metavar="N",
        help=f"for each intrinsic (default {DEFAULT_CASES})",
    )
    add("--seed", type=_between(0, 2**63), help="default: a new one, which is printed")
    add("--engine", choices=ENGINES, default="auto", help="default: the quicker for each intrinsic")
    add(
        "--cc",
        action="append",
        metavar="COMMAND",
        help="the C compiler; of several, only what all agree on counts",
    )
    add("--qemu", metavar="COMMAND", help="QEMU's user-mode emulator, for Arm")
    add("--record", type=Path, metavar="FILE", help="save the cases with the CPU's results")
    add("--replay", type=Path, metavar="PATH", help="compare with a recording, or a folder of them, instead")
    add("--jobs", type=_between(1, 1024), default=1, metavar="N", help="processes to use (default 1)")
    add("--verbose", action="store_true", help="show a case of every wrong intrinsic, and every skipped name")
    add("--json", action="store_true", help="report as JSON")


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be {low} to {high}, not {text}")
        return int(text)

    return number


def run(arguments: argparse.Namespace) -> int:
    verdicts: list[Verdict] = []
    wrong = 0
    try:
        with ExitStack() as stack:
            reference, found = _replay(arguments) if arguments.replay else _fresh(arguments, stack)
            print(f"Comparing with {reference}", file=sys.stderr)
            for verdict in found:
                verdicts.append(verdict)
                wrong += verdict.wrong > 0
                if verdict.wrong and not arguments.json:
                    _print_wrong(verdict, arguments.verbose or wrong <= _MAX_EXAMPLES)
                if sys.stderr.isatty():
                    print(f"{len(verdicts):,} intrinsics, {wrong:,} wrong\r", end="", file=sys.stderr)
    except CannotVerify as error:
        raise Trouble(error) from None
    if not verdicts:
        raise Trouble(_nothing_matches(arguments))
    compared, cases = sum(each.cases > 0 for each in verdicts), sum(each.cases for each in verdicts)
    if arguments.json:
        totals = {"compared": compared, "cases": cases, "wrong": wrong, "skipped": len(verdicts) - compared}
        report = {"version": 1, "reference": reference, "seed": arguments.seed, **totals}
        print(json.dumps(report | {"intrinsics": list(map(attrs.asdict, verdicts))}))
    else:
        _print_skipped(verdicts, arguments.verbose)
        print(f"{compared:,} intrinsics compared on {cases:,} cases: {wrong or 'none'} wrong", end="")
        print(f"; {len(verdicts) - compared:,} skipped" if compared < len(verdicts) else "")
    if not compared:
        raise Trouble("nothing was compared")
    return DIFFERENT if wrong else SAME


def _replay(arguments: argparse.Namespace) -> tuple[str, Iterator[Verdict]]:
    if given := [name for name in _FRESH_ONLY if getattr(arguments, name) is not None]:
        raise Trouble(f"--{given[0]} is for fresh cases, and does not go with --replay")
    verdicts = runs.replay(
        arguments.replay, arguments.arch, arguments.patterns, arguments.engine, arguments.jobs
    )
    return f"the recording {arguments.replay}", verdicts


def _fresh(arguments: argparse.Namespace, stack: ExitStack) -> tuple[str, Iterator[Verdict]]:
    arguments.arch = arguments.arch or host_arch()
    if arguments.arch not in FAMILIES:
        raise Trouble(f"this machine is {arguments.arch}: choose an Arm --arch to verify under QEMU")
    if arguments.seed is None:
        arguments.seed = secrets.randbelow(10**9)
    machines = tuple(Machine.find(arguments.arch, cc, arguments.qemu) for cc in arguments.cc or [None])
    reference = f"{' and '.join(machine.describe() for machine in machines)}; seed {arguments.seed}"
    fresh = runs.Fresh(
        machines=machines,
        vendor=machines[0].vendor(),
        count=arguments.cases or DEFAULT_CASES,
        seed=arguments.seed,
        engine=arguments.engine,
        record=arguments.record is not None,
    )
    save = fresh.record and stack.enter_context(recording.writing(arguments.record, fresh.vendor, reference))

    def verdicts() -> Iterator[Verdict]:
        for verdict, recorded in fresh.verdicts(arguments.patterns, arguments.jobs):
            if save and recorded:
                save(recorded)
            yield verdict

    return reference, verdicts()


def _nothing_matches(arguments: argparse.Namespace) -> str:
    what = " ".join(filter(None, ["no", arguments.replay and "recorded", arguments.arch, "intrinsic"]))
    if not arguments.patterns:
        return f"there is {what}"
    return f"{what} matches {' or '.join(arguments.patterns)}; give an extension, or a name with wildcards"


def _print_wrong(verdict: Verdict, with_example: bool) -> None:
    print(
        f"{verdict.name}: {verdict.wrong} of {verdict.cases} cases wrong ({verdict.engine} engine)",
        flush=True,
    )
    if with_example:
        print(textwrap.indent("\n".join(verdict.example), "    "), flush=True)


def _print_skipped(verdicts: list[Verdict], in_full: bool) -> None:
    by_reason: dict[str, list[str]] = {}
    for verdict in verdicts:
        if verdict.skipped:
            by_reason.setdefault(verdict.skipped, []).append(verdict.name)
    for reason, names in by_reason.items():
        shown = names if in_full else names[:_MAX_SKIPPED_NAMES]
        more = f" and {len(names) - len(shown):,} more (see --verbose)" if len(shown) < len(names) else ""
        print(textwrap.fill(f"Skipped, as {reason}: {', '.join(shown)}{more}", 80, subsequent_indent="    "))
