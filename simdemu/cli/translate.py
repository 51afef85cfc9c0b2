"""`simdemu translate`, and the compiler's options, which other commands share."""

import argparse
import sys
from typing import Any

from ..model.arch import DEFAULT_ARCH
from . import SAME, options

_FLAGS = (
    ("-U", "NAME", "undefine a macro"),
    ("-m", "OPTION", "narrow the extensions, as in -mavx2, -mno-fma or -march=armv8.2-a+fp16"),
    ("-std", "STANDARD", "as in -std=c11; the defaults are gnu17 and gnu++17"),
    ("-x", "LANGUAGE", "c or c++, whatever the file's name"),
    ("-f", "OPTION", "as in -funsigned-char or -flax-vector-conversions"),
    ("-O", "LEVEL", "only sets __OPTIMIZE__"),
    ("-isystem", "DIR", "as -I; also -iquote and -idirafter"),
    ("-include", "FILE", "read this first; also -imacros"),
    *((option, "TEXT", argparse.SUPPRESS) for option in ("-iquote", "-idirafter", "-imacros", "-i", "-W")),
)
_OF_BUILDS = ("built", "cc", "runner", "header")
_PLAIN_FLAGS = "-w -g -g0 -g1 -g2 -g3 -ggdb -c -pthread -pipe -pedantic -ansi -MD -MMD -MP"


class _Flag(argparse.Action):
    """Keeps an option as it was written, in order with the others."""

    def __call__(
        self, parser: object, namespace: argparse.Namespace, value: object, option: str | None = None
    ) -> None:
        written = f"{option}={value}" if option == "-std" else f"{option}{value or ''}"
        namespace.compiler_flags = [*namespace.compiler_flags, written]


def add_compiler_arguments(parser: argparse.ArgumentParser, *, links: bool = False) -> None:
    """`links` is for a command that names a function, and so only one file."""
    add = parser.add_argument_group("C and C++ files, as for a compiler").add_argument
    add("-I", dest="include_dirs", action="append", default=[], metavar="DIR", help="look here for headers")
    add("-D", dest="defines", action="append", default=[], metavar="NAME[=VALUE]", help="define a macro")
    for option, metavar, job in _FLAGS:
        add(option, dest="compiler_flags", action=_Flag, default=[], metavar=metavar, help=job)
    add(*_PLAIN_FLAGS.split(), dest="compiler_flags", action=_Flag, nargs=0, help=argparse.SUPPRESS)
    add("--fp-contract", choices=("off", "on"), help="on: fuse a * b + c in an expression, as clang does")
    add("--cpu", metavar="NAME", help="what the code runs on, such as westmere; default: one with everything")
    job = "take each file's flags, and the files that it needs, from compile_commands.json in this folder"
    add("-p", dest="build_dir", metavar="BUILD_DIR", help=job)
    if links:
        parser.set_defaults(vendor=None)  # the CPU's, if one is named
        job = "another file with functions or tables that it uses"
        add("--source", dest="sources", action="append", default=[], metavar="FILE", help=job)


def compiler_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """The keywords that were given, for `simdemu.load` or `simdemu.side`."""
    given = {
        name: vars(arguments).get(name)
        for name in ("defines", "include_dirs", "fp_contract", "sources", "cpu", "build_dir", *_OF_BUILDS)
    }
    return {name: value for name, value in (given | {"flags": arguments.compiler_flags}).items() if value}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="C or C++ source")
    options.add_arch(parser, f"default: {DEFAULT_ARCH}")
    parser.add_argument(
        "--function",
        action="append",
        default=[],
        metavar="NAME",
        help="translate only this, such as ns::f<int>, and what it reaches; may be repeated",
    )
    add_compiler_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from ..frontend import translate

    arch = arguments.arch or DEFAULT_ARCH.name
    text = translate(arguments.files, arch=arch, functions=arguments.function, **compiler_options(arguments))
    sys.stdout.write(text)
    return SAME
