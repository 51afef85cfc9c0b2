"""The machine and build that code runs on."""

import operator
import random
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import wraps
from typing import ParamSpec, Protocol, TypeVar

import attrs
import numpy as np

from ..lanes import U8, DType, Lanes, context, now, splat, undefined
from .arch import ARCHS, DEFAULT_ARCH, HOME_OF_FAMILY, Arch, arch_named
from .choices import FILLS, MIXED, MIXED_MARK, UNDEFINED_LANES, VL, Choices, Chosen
from .cpu import Cpu, Tap
from .errors import Unsupported
from .host_rounding import check_host_rounding
from .memory.address_space import AddressSpace
from .memory.protocols import Space

ENGINES = ("auto", "step", "compiled")
VENDORS = ("intel", "amd")

T = TypeVar("T")
P = ParamSpec("P")


def keeping_target(function: Callable[P, T]) -> Callable[P, T]:
    """If it raises, its caller is on the same target and in the same blocks, wherever Ctrl-C fell."""

    @wraps(function)
    def wrapper(*args: P.args, **named: P.kwargs) -> T:
        here, outer = now(), current_target()
        try:
            return function(*args, **named)
        except BaseException:
            context.return_to(here, outer)
            raise

    return wrapper


class Chip(Hashable, Protocol):
    """A CPU that lacks some of its architecture's extensions."""

    def objection(self, intrinsic: str, extension: str, last: int = 0) -> str | None:
        """Why it would trap there, if it would."""


@attrs.define(eq=False)
class Target:
    """A context manager. Each entry starts with fresh control and status registers."""

    arch: Arch
    defines: frozenset[str]
    vendor: str
    engine: str
    poison: int
    choices: Choices  # a value for each of the architecture's
    fixed: frozenset[str] = frozenset()  # the choices that the user made, which `diff` then leaves alone
    chip: Chip | None = None  # None has all that is emulated
    tap: Tap | None = None
    is_repeatable: bool = False  # each entry gives out the same addresses; no pointer may outlive it
    cpu: Cpu = attrs.field(init=False, repr=False)
    space: AddressSpace = attrs.field(init=False, repr=False)
    build: tuple[Hashable, ...] = attrs.field(init=False, repr=False)  # all that compiled code depends on
    cpus: dict[str, Cpu] = attrs.field(init=False, repr=False)  # by family of intrinsics that may run
    # Only outside any `with` block: the targets that kernels run on there.
    defaults: dict[Arch, "Target"] | None = attrs.field(init=False, repr=False, default=None)

    def __attrs_post_init__(self) -> None:
        self.space = AddressSpace(is_repeatable=self.is_repeatable)
        self.build = self.arch, self.defines, self.vendor, self.poison, self.choices, self.chip, self.tap
        self.set_cpu(Cpu(self.arch, self.vendor, self.poison, self.choices))

    @property
    def vl(self) -> int | None:
        """The length of a scalable vector in bits; None where there are none."""
        return self.cpu.vl if VL in self.choices else None

    def set_cpu(self, cpu: Cpu) -> None:
        self.cpu, self.cpus = cpu, dict.fromkeys(self.arch.families, cpu)

    def choosing(self, choices: Mapping[str, Chosen]) -> "Target":
        """A new target with other values for some of the choices. They are already checked."""
        return attrs.evolve(self, choices=self.choices | choices)

    def tapped(self, tap: Tap) -> "Target":
        """For `running_on`: the same registers and memory, with `tap` in place of float operations."""
        variant = attrs.evolve(self, tap=tap)
        variant.space = self.space
        variant.set_cpu(self.cpu)
        return variant

    @keeping_target
    def __enter__(self) -> "Target":
        if self.engine != "compiled":  # machine code sets the modes that it needs
            check_host_rounding()
        context.begin(self, lambda: attrs.evolve(self))
        return current_target()

    def __exit__(self, *_: object) -> None:
        context.end(self)


def current_target() -> Target:
    return now().target or _first_target()  # type: ignore[return-value]


def _first_target() -> Target:
    here = now()
    here.target = (here.new_target or _outside_any_block)()
    return current_target()


def _outside_any_block() -> Target:
    """There, the intrinsics of every family run, each on the CPU of its own architecture."""
    defaults = {arch: target(arch) for arch in ARCHS}
    outside = target(DEFAULT_ARCH)
    outside.defaults, outside.cpu, outside.space = (
        defaults,
        defaults[DEFAULT_ARCH].cpu,
        defaults[DEFAULT_ARCH].space,
    )
    outside.cpus = {family: defaults[home].cpu for family, home in HOME_OF_FAMILY.items()}
    return outside


class running_on:
    """A block that runs on this very target, with its registers as they are. It must not `await`."""

    __slots__ = ("inner", "outer")

    def __init__(self, inner: Target) -> None:
        self.inner = inner

    def __enter__(self) -> None:
        here = now()
        self.outer, here.target = here.target, self.inner

    def __exit__(self, *_: object) -> None:
        now().target = self.outer


def target(
    arch: str | Arch,
    *,
    defines: Iterable[str] = (),
    vendor: str = "intel",
    engine: str = "auto",
    poison: int = 0xA5,
    **choices: Chosen | None,
) -> Target:
    """Choose the machine for a `with` block.

    `arch` is a name such as x86_64. `defines` are macro names for `defined`. `vendor` picks Intel's or
    AMD's `rcp` and `rsqrt`. `engine` is auto, step or compiled. `poison` is the byte that fills
    whatever C leaves undefined. Other keywords fix what the architecture leaves to the machine, such as `vl`,
    the bits in a scalable vector.
    """
    arch = arch_named(arch)
    for setting, value, known in (
        ("vendor", vendor, VENDORS),
        ("engine", engine, ENGINES),
    ):
        if value not in known:
            raise ValueError(f"unknown {setting} {value!r}: choose from {', '.join(known)}")
    if isinstance(defines, str):
        raise TypeError(f"defines is a list of macro names: write defines=[{defines!r}]")
    if not 0 <= operator.index(poison) <= 0xFF:
        raise ValueError(f"poison must be a byte, 0 to 255, not {poison}")
    macros, chosen = frozenset(map(_macro_name, defines)), arch.chosen(choices)
    return Target(
        arch, macros, vendor, engine, operator.index(poison), arch.usual_choices | chosen, frozenset(chosen)
    )


def _macro_name(define: str) -> str:
    name = define.partition("=")[0] if isinstance(define, str) else ""
    if not name.isidentifier():
        raise ValueError(f"{define!r} in defines is not a macro name")
    return name


def defined(macro: str) -> bool:
    """C's `defined(MACRO)`: whether the compiler or the target's `defines` set it."""
    current = current_target()
    return _macro_name(macro) in current.defines or macro in current.arch.macros


def cpu_for(family: str, user: str) -> Cpu:
    """The CPU on which `user`, a thing of this family of intrinsics, runs."""
    current = current_target()
    if family not in current.cpus:
        raise Unsupported(
            f"{user} belongs to {HOME_OF_FAMILY[family].lineage}, but the target is {current.arch}"
        )
    return current.cpus[family]


def poison_lanes(dtype: DType, count: int, beside: Lanes | None = None) -> Lanes:
    """Lanes that a specification leaves undefined. `beside` is the result that they will be part of."""
    current, size = current_target(), count * dtype.itemsize
    fill = str(current.choices.get(UNDEFINED_LANES))
    if fill != MIXED:
        return undefined(FILLS.get(fill, current.poison), size).view(dtype)
    # Equal values would cancel in an XOR or a difference, across one vector or between two.
    noise = np.frombuffer(random.Random(current.poison).randbytes(size), dtype).copy()
    if beside is not None:
        noise = noise * splat(beside[:1].view(dtype) * 2 + 1, count)
    return ((noise.view(U8) & (0xFF ^ MIXED_MARK)) | (current.poison & MIXED_MARK)).view(dtype)


def current_space() -> Space:
    """For code that runs on both engines."""
    return current_target().space


def pointer_size() -> int:
    return current_target().arch.pointer_size
