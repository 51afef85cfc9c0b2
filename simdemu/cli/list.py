"""`simdemu list`: intrinsics by name, instruction or summary."""

import argparse
import sys

from ..explain.catalogue import search
from ..explain.examples.explanation import described
from ..explain.render.explanation_text import entry_text
from ..model.arch import arch_named
from . import DIFFERENT, SAME, options, output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("words", nargs="*", metavar="WORD", help="all must be in the name, instruction or summary")
    options.add_arch(parser, "only what this architecture has")
    add("--extension", "--ext", metavar="NAME", help="such as SSE4.1, AVX2, AVX512 or FP16")
    add("--names", action="store_true", help="print only names, one a line")
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    """As with grep, the status is 1 if nothing matches."""
    found = search(arguments.words, arguments.arch and arch_named(arguments.arch), arguments.extension)
    if arguments.json:
        output.print_json({"intrinsics": [*map(described, found)]})
    elif not found:
        print("No intrinsic matches.", file=sys.stderr)
    elif arguments.names:
        print(*(each.__name__ for each in found), sep="\n")
    else:
        print(*map(entry_text, found), sep="\n")
    return SAME if found else DIFFERENT
