"""The `simdemu` command. Each subcommand is a module with `add_arguments(parser)` and `run(arguments)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

SAME, DIFFERENT, TROUBLE = 0, 1, 2  # exit statuses, as for diff

COMMANDS = {
    "audit": "replay the five bundled kernels against recorded results, and show their defects",
    "diff": "check that two functions give the same bits; if not, find the smallest input and the line",
    "explain": "show what an intrinsic does to each lane, and its surprises",
    "list": "find intrinsics by name, instruction or summary",
    "eval": "evaluate an expression of intrinsics, and show each lane's bits",
    "trace": "run a function once, and show every operation",
    "translate": "turn C or C++ into Python kernels",
    "verify": "check the emulator against this machine's CPU, or QEMU",
}


class Trouble(Exception):
    """The command cannot do what was asked. Its message is shown as one line."""


def main(argv: Sequence[str] | None = None) -> int:
    words = [*(sys.argv[1:] if argv is None else argv)]  # here, `list` can be the command's module
    parser = argparse.ArgumentParser(
        prog="simdemu", description="A bit-exact emulator of x86 and Arm SIMD intrinsics."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, job in COMMANDS.items():
        subparser = commands.add_parser(name, help=job, description=f"{job[0].upper()}{job[1:]}.")
        if words[:1] == [name]:  # only the chosen command is imported, so that each starts quickly
            module = import_module(f".{name}", __name__)
            module.add_arguments(subparser)
    arguments = parser.parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):  # source text may hold what a pipe's encoding cannot
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status: int = module.run(arguments)
        sys.stdout.flush()
    except Trouble as trouble:
        print(f"simdemu {arguments.command}: {trouble}", file=sys.stderr)
        return TROUBLE
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `simdemu list | head`; Python would complain again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
