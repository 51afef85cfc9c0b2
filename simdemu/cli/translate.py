"""`simdemu translate`, and the compiler's options, which other commands share."""

import argparse
import sys
from typing import Any

from . import SAME, Trouble


class _Flag(argparse.Action):
    """Keeps an option as it was written, in order with the others."""

    def __call__(self, parser: Any, namespace: Any, value: Any, option: str | None = None) -> None:
        written = (
            f"{option}={value}" if option in ("-std", "-march", "-mcpu", "-mfpu") else f"{option}{value}"
        )
        namespace.flags = [*namespace.flags, written]


def add_compiler_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("as for a compiler")
    group.add_argument(
        "-I", dest="include_dirs", action="append", default=[], metavar="DIR", help="look here for headers"
    )
    group.add_argument(
        "-D", dest="defines", action="append", default=[], metavar="NAME[=VALUE]", help="define a macro"
    )
    for option, metavar, job in (
        ("-U", "NAME", "undefine a macro"),
        ("-m", "OPTION", "narrow the target's extensions, as in -mavx2, -mno-fma or -march=armv8.2-a+fp16"),
        ("-std", "STANDARD", "as in -std=c11; the defaults are gnu17 and gnu++17"),
        ("-x", "LANGUAGE", "c or c++, whatever the file's name"),
        ("-f", "OPTION", "as in -funsigned-char or -flax-vector-conversions"),
        ("-O", "LEVEL", "only sets __OPTIMIZE__"),
    ):
        group.add_argument(option, dest="flags", action=_Flag, default=[], metavar=metavar, help=job)
    group.add_argument(
        "--fp-contract",
        choices=("off", "on"),
        default="off",
        help="on: fuse a * b + c within an expression, as clang does",
    )


def compiler_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """The keywords for `simdemu.load`."""
    return {name: getattr(arguments, name) for name in ("defines", "include_dirs", "flags", "fp_contract")}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="C or C++ source")
    parser.add_argument(
        "--arch", choices=("x86_64", "aarch64", "arm"), default="x86_64", help="default: %(default)s"
    )
    parser.add_argument(
        "--function",
        action="append",
        default=[],
        metavar="NAME",
        help="translate only this, such as ns::f<int>, and what it reaches; may be repeated",
    )
    add_compiler_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from ..translate import TranslationError, translate

    try:
        text = translate(
            arguments.files, arch=arguments.arch, functions=arguments.function, **compiler_options(arguments)
        )
    except TranslationError as error:
        raise Trouble(str(error)) from None
    sys.stdout.write(text)
    return SAME
