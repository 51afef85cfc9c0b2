"""The tables of intrinsics, for code that serves every family."""

from collections.abc import Iterator
from importlib import import_module

from .model.arch import Arch
from .model.intrinsics import Intrinsic, Table
from .model.intrinsics.toolchain import Toolchain


def table_of(family: str) -> Table:
    """`family` is one of some architecture's `families`. Its package is imported only now."""
    table: Table = import_module(f".{family}.table", __package__).TABLE
    return table


def toolchain_of(arch: Arch, family: str | None = None) -> Toolchain:
    """By default, that of the architecture's first family."""
    module = import_module(f".{family or arch.families[0]}.toolchains", __package__)
    toolchain: Toolchain = module.TOOLCHAINS[arch]
    return toolchain


def intrinsics_of(arch: Arch) -> Iterator[Intrinsic]:
    for family in arch.families:
        yield from (intrinsic for intrinsic in table_of(family).values() if intrinsic.runs_on(arch))
