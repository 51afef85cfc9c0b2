"""Linking objects with the server, into a program that can be started anywhere."""

import glob
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

import attrs

from ...errors import UsageError
from ...frontend.clang.process import ZIG
from ...model.arch import WASM32, Arch
from . import wasm_linking
from .binaries import Binary, binary_of
from .compilers import Compiler, runtime_object
from .hosts import Host, how_to_get_libc, library_folder
from .platforms import platform_of
from .tools import BuildFailed, output_of

PROGRAM = "program"
# What nothing defines gets an address where there is no memory, so it matters only if it is reached.
_UNDEFINED_AT, _UNDEFINED_SPACING, _MOST_UNDEFINED = 0x8000, 64, 512
_UNDEFINED = re.compile(r"undefined (?:hidden |protected )?(?:symbol: |reference to [`'])([^\s']+)")
_LIBRARIES = ("libm.so.6", "libgcc_s.so.1", "libstdc++.so.6")
_OPTIONS = (
    "--gc-sections",
    "--wrap=main",
    "--allow-multiple-definition",
    "--no-demangle",
    "-znow",
    "-znoexecstack",
)


class NeedsLibrary(UsageError):
    """There is no C library to define these names, if it is one that would."""

    def __init__(self, message: str, undefined: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.undefined = undefined


@attrs.frozen
class Executable:
    files: dict[str, Binary]  # by name, the program and the user's shared libraries
    undefined: Sequence[str] = ()
    folders: Sequence[str] = ()  # where the libraries find those that they need

    def undefined_at(self, address: int) -> str | None:
        number = (address - _UNDEFINED_AT) // _UNDEFINED_SPACING
        return self.undefined[number] if 0 <= number < len(self.undefined) else None


@attrs.frozen
class Link:
    compiler: Compiler
    host: Host
    folder: Path
    inputs: Sequence[Path]  # objects and archives; the first definition of a name wins
    shared: Sequence[Binary] = ()
    flags: Sequence[str] = ()  # the compiler's
    kept: Sequence[str] = ()  # symbols, even if nothing uses them
    needs_loader: bool = False
    is_cpp: bool = False

    def executable(self) -> Executable:
        arch, files = self.host.arch, {it.soname: it for it in self.shared}
        for name, library in files.items():
            (self.folder / name).write_bytes(library.content)
        inputs = [
            *map(str, self.inputs),
            _runtime(arch, platform_of(arch).server, self.folder),
            f"-L{self.folder}",
        ]
        inputs += [f"-l:{name}" for name in files]
        if arch is WASM32:
            inputs += [_runtime(arch, "bare", self.folder), *(f"--export={it}" for it in self.kept)]
            undefined = wasm_linking.link(inputs, self.folder / PROGRAM, is_cpp=self.is_cpp)
        else:
            undefined = self._by_lld(inputs) if self.compiler.command is None else self._by_compiler(inputs)
        program = binary_of(PROGRAM, (self.folder / PROGRAM).read_bytes())
        given = [*filter(None, [os.environ.get("LD_LIBRARY_PATH")])]
        folders = [folder for it in self.shared for folder in it.library_folders(given)]
        return Executable({PROGRAM: program, **files}, undefined, folders)

    def _run(self, command: Sequence[str]) -> None:
        output_of([*command, "-o", str(self.folder / PROGRAM)], "the program cannot be linked")

    def _by_lld(self, inputs: list[str]) -> list[str]:
        """With no C library if none is needed, so that it runs on any Linux; else with this machine's."""
        arch, libraries = self.host.arch, library_folder(self.host.arch)
        command = [str(ZIG), "ld.lld", *_OPTIONS, "--error-limit=0", *(f"-u{it}" for it in self.kept)]
        command += [
            *inputs,
            _runtime(arch, "bare", self.folder),
            *(it for it in self.flags if it.startswith(("-L", "-l"))),
        ]
        command = [it for it in command if it not in ("-lm", "-lc", "-lpthread")]
        needed, names = "a loader", []
        if not self.needs_loader:
            try:
                self._run([*command, "-static"])
                return []
            except BuildFailed as failure:
                names = _undefined_in(failure)
                needed = ", ".join(names[:3]) or "a library"
                if libraries is None and not names:
                    raise
        if libraries is None:
            raise NeedsLibrary(
                f"the program needs {needed}: {how_to_get_libc(arch)}, or add it with --source", names
            )
        loader = platform_of(arch).loader
        found = [libraries / it for it in (*_LIBRARIES, Path(loader).name) if (libraries / it).exists()]
        found += [Path(it) for it in sorted(glob.glob(f"/usr/lib/gcc*/{arch.triple}/*/libgcc.a"))[-1:]]
        command += [f"-L{libraries}", "--allow-shlib-undefined", "--eh-frame-hdr", "--dynamic-linker", loader]
        # The server's use of libc is weak, and would not count as a need.
        command += [str(libraries / "libc.so.6"), "--as-needed", *map(str, found)]
        return _leaving_undefined(lambda options: self._run([*command, *options]))

    def _by_compiler(self, inputs: list[str]) -> list[str]:
        """With its own start-up code and libraries, as the user's programs have."""
        # Another machine's C library may be older than the compiler's.
        is_static = self.host.is_given and not self.shared
        own = [*_OPTIONS, "-udl_iterate_phdr", *(f"-u{it}" for it in self.kept)]
        own += ["--allow-shlib-undefined"] * bool(self.shared)
        command = [*self.compiler.driver(), *inputs, *self.flags, "-static" if is_static else "-no-pie"]
        command += [*["-lstdc++"] * self.is_cpp, "-lm"]
        return _leaving_undefined(
            lambda options: self._run([*command, *(w for it in (*own, *options) for w in ("-Xlinker", it))])
        )


def build_program(compiler: Compiler, source: Path, flags: Sequence[str], *, is_static: bool) -> Path:
    """From C that has a `main`. With the bundled clang, that may call only what runtime/posix.c has."""
    program, arch = source.with_suffix(""), compiler.arch
    if arch is WASM32:
        compiler.compile(source, "c", flags, source.with_suffix(".o"), source.name)
        runtime = [_runtime(arch, name, source.parent) for name in ("bare", "posix")]
        wasm_linking.link([str(source.with_suffix(".o")), *runtime], program)
        return program
    if compiler.command is not None:  # for whatever system this is
        command = [*compiler.command, *flags, *["-static"] * is_static, str(source), "-lm"]
    else:
        compiler.compile(source, "c", [*flags, "-fno-math-errno"], source.with_suffix(".o"), source.name)
        command = [str(ZIG), "ld.lld", *_OPTIONS, "-static", str(source.with_suffix(".o"))]
        command += [_runtime(arch, name, source.parent) for name in ("bare", "posix")]
    output_of([*command, "-o", str(program)], f"{compiler} cannot build a program")
    return program


def _runtime(arch: Arch, name: str, folder: Path) -> str:
    (path := folder / f"simdemu-{name}.o").write_bytes(runtime_object(arch, name))
    return str(path)


def _undefined_in(failure: BuildFailed) -> list[str]:
    return list(dict.fromkeys(_UNDEFINED.findall(failure.messages)))


def _leaving_undefined(link: Callable[[Sequence[str]], None]) -> list[str]:
    try:
        link(())
    except BuildFailed as failure:
        names = _undefined_in(failure)
        if not 0 < len(names) <= _MOST_UNDEFINED:
            raise
        try:
            link([f"--defsym={it}={_UNDEFINED_AT + at * _UNDEFINED_SPACING}" for at, it in enumerate(names)])
        except BuildFailed:
            raise failure from None
        return names
    return []
