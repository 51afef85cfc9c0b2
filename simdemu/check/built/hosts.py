"""Where a program runs: on this CPU, under QEMU, or through the user's command."""

import os
import platform
import re
import shlex
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Self

import attrs

from ...errors import UsageError
from ...model.arch import WASM32, X86_64, Arch, arch_named
from ...model.choices import NAN_BITS, NO_CHOICES, Choice, Choices, Chosen, option_of
from .choices import qemu_options, qemu_values
from .platforms import platform_of
from .tools import Command, command_of


def host_arch() -> Arch | None:
    """None if it is none that simdemu emulates."""
    try:
        return arch_named(platform.machine())
    except UsageError:
        return None


@attrs.frozen
class Host:
    arch: Arch
    runner: Command  # empty to run natively
    is_given: bool = False  # by the user, so it may lead to another machine
    options: Command = ()  # for the runner, to make the machine that is asked for
    choices: Choices = NO_CHOICES  # those that the options make
    found_extensions: tuple[str, ...] | None = None  # as flags, if a runner's CPU was seen to lack some

    @classmethod
    def find(cls, arch: Arch, runner: str | None = None, option: str = "--runner") -> "Host":
        if arch is WASM32:
            return Wasmtime.found(runner, option)
        qemu = platform_of(arch).qemu
        if runner is not None:
            return cls(arch, command_of(runner, option), is_given=True)
        if sys.platform != "linux":
            raise UsageError(f"built code is for Linux: give a command that runs it there with {option}")
        if arch is host_arch():
            return cls(arch, ())
        if not (found := next(filter(shutil.which, (qemu, f"{qemu}-static")), None)):
            raise UsageError(
                f"running {arch} code here needs {qemu}: install QEMU (Debian's qemu-user), "
                f"or give a command that runs it with {option}"
            )
        return cls(arch, (found,))

    @property
    def command(self) -> Command:
        return *self.runner, *self.options

    @property
    def is_qemu(self) -> bool:
        return any(os.path.basename(word).startswith("qemu-") for word in self.command)

    @property
    def is_qemu_itself(self) -> bool:
        """Rather than a script or a machine that is named after it."""
        name = re.compile(rf"{platform_of(self.arch).qemu}(-static)?[-.\d]*")
        return self.is_qemu and any(name.fullmatch(os.path.basename(it)) for it in self.runner)

    @property
    def can_choose(self) -> bool:
        """Whether it can be told a vector's length, and the like. That would override the user's CPU."""
        said = [it.partition("=")[0] for it in self.runner] + [*os.environ] * self.is_given
        return self.is_qemu_itself and {"-cpu", "--cpu", "QEMU_CPU"}.isdisjoint(said)

    def values_of(self, choice: Choice) -> tuple[Chosen, ...]:
        """Those that it can be told."""
        return qemu_values(choice) if self.can_choose else ()

    def choosing(self, choices: Choices) -> Self:
        for choice in (it for it in self.arch.choices if it.name in choices):
            if choices[choice.name] not in self.values_of(choice):
                word = f"{option_of(choice.name)}={choices[choice.name]}"
                raise UsageError(f"{word} cannot be set for code that runs {self}")
        return (
            attrs.evolve(self, options=self._options_for(choices), choices=choices)
            if self.can_choose
            else self
        )

    def _options_for(self, choices: Choices) -> Command:
        return qemu_options(self.arch, choices)

    @property
    def extensions(self) -> tuple[str, ...]:
        """The flags for all that is emulated, as far as it can run that."""
        clang = self.arch.clang
        if self.found_extensions is not None:
            return self.found_extensions
        if not self.command:
            return (f"{clang.cpu_flag}native",)
        return (self.is_qemu and platform_of(self.arch).qemu_extensions) or clang.every_extension

    def __str__(self) -> str:
        if not self.command:
            return f"on this {self.arch} CPU"
        return f"{'through' if self.is_given else 'under'} {shlex.join(self.runner)}"


@attrs.frozen
class Wasmtime(Host):
    """Its relaxed SIMD and its NaNs are those of this CPU, but it can be told to make the former Arm's."""

    @classmethod
    def found(cls, runner: str | None, option: str) -> Self:
        if runner is not None:
            raise UsageError(f"built WebAssembly runs on Wasmtime, so it takes no {option}")
        if find_spec("wasmtime") is None:
            raise UsageError("running WebAssembly for real needs Wasmtime: pip install 'simdemu[wasm]'")
        return cls(WASM32, (sys.executable, str(Path(__file__).with_name("runtime") / "wasmtime_host.py")))

    @property
    def can_choose(self) -> bool:
        return True

    def values_of(self, choice: Choice) -> tuple[Chosen, ...]:
        own = "x86" if host_arch() is X86_64 else "arm"
        return (own,) if choice.name == NAN_BITS else (own, "arm")

    def _options_for(self, choices: Choices) -> Command:
        return ("--deterministic",) * (choices.get("relaxed") == "arm")

    @property
    def extensions(self) -> tuple[str, ...]:
        return "-msimd128", "-mrelaxed-simd"

    def __str__(self) -> str:
        return "on Wasmtime"


def library_folder(arch: Arch) -> Path | None:
    """Where this machine has glibc for an architecture, as its own or for cross-compiling."""
    folders = [f"/usr/{arch.triple}/lib", f"/usr/lib/{arch.triple}", f"/lib/{arch.triple}"]
    if arch is host_arch():
        folders = [*folders[1:], "/usr/lib64", "/lib64", "/usr/lib"]
    return next((Path(it) for it in folders if os.path.isfile(f"{it}/libc.so.6")), None)


def how_to_get_libc(arch: Arch) -> str:
    return f"install glibc for {arch} (Debian's libc6-{platform_of(arch).debian}-cross)"
