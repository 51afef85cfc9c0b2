"""From sources to objects, with the bundled clang, the user's compiler or NASM."""

import codecs
import os
import re
import shlex
import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import attrs

from ...errors import UsageError
from ...frontend.clang.headers import LIBCPP_MACROS
from ...frontend.clang.options import with_values
from ...frontend.clang.process import LIB, ZIG
from ...model.arch import WASM32, Arch
from .binaries import binaries_in
from .files import is_nasm
from .platforms import WITHOUT_BULK_MEMORY, platform_of
from .tools import Command, command_of, output_of

RUNTIME = Path(__file__).with_name("runtime")
_CLANG = (str(ZIG), "clang", "--no-default-config", "-fno-crash-diagnostics", "-fno-color-diagnostics")
_GLIBC_MINOR = 28  # the headers declare what that version has
_NEWER_THAN_GCC_12 = re.compile(r"\+rcpc3")
_EXTENSION_MACRO = re.compile(
    r"#define (__(?:S?SSE|AVX|FMA|F16C|BMI|V?AES|V?PCLMUL|GFNI|ARM_NEON|ARM_FEATURE_|riscv_v|riscv_z)\w*)"
)
_IDENTITY_MACRO = re.compile(r"#define (__clang__|__GNUC__|__FAST_MATH__) (\d+)")
# NASM also takes these in lower case. A C compiler's flags that start alike are not among them.
_NASM_LOWER_CASE = re.compile(r"^-([du]|i(?!system|quote|dirafter|macros)|p(?=.*\.))")
_FOR_NASM = re.compile(r"-[DUIP].+|--(before|include|pragma)=.+")


@attrs.frozen
class Compiler:
    arch: Arch
    command: Command | None = None  # None for the bundled clang
    folder: Path | None = None  # to run in, since an assembler looks there first for what is included

    @classmethod
    def find(cls, arch: Arch, cc: str | None) -> "Compiler":
        return cls(arch, None if cc is None else command_of(cc, "--cc"))

    def __str__(self) -> str:
        return "the bundled clang" if self.command is None else shlex.join(self.command)

    def spelling(self, extensions: Sequence[str]) -> tuple[str, ...]:
        """Without those that the user's compiler may be too old for."""
        return tuple(_NEWER_THAN_GCC_12.sub("", it) if self.command else it for it in extensions)

    def driver(self, is_cpp: bool = False) -> Command:
        if self.command is not None:
            return self.command
        system = [platform_of(self.arch).glibc_headers, "generic-glibc"]
        system += [f"{self.arch.clang.kernel}-linux-any", "any-linux-any"]
        macros = [it.replace("MUSL_LIBC=1", "MUSL_LIBC=0") for it in LIBCPP_MACROS] * is_cpp
        own = [f"-D__GLIBC_MINOR__={_GLIBC_MINOR}", *macros]
        if self.arch is WASM32:  # whose C++ library has no exceptions
            system = [self.arch.clang.libc_headers, "generic-musl"]
            own = [*WITHOUT_BULK_MEMORY, *[*LIBCPP_MACROS, "-fignore-exceptions"] * is_cpp]
        folders = [LIB / "libcxx/include", LIB / "libcxxabi/include"] * is_cpp
        folders += [LIB / "include", *(LIB / "libc/include" / it for it in system)]
        return (
            *(*_CLANG, "-target", self.arch.triple, "-nostdinc", "-rtlib=compiler-rt", "-fno-pic"),
            *(word for folder in folders for word in ("-isystem", str(folder))),
            *own,
        )

    def compile(self, source: Path, language: str, flags: Sequence[str], output: Path, shown: str) -> None:
        """`language` is as for `-x`, and `shown` is what messages call the source."""
        # Line tables change no instruction, and let a fault name its line. A build's -Werror would turn on
        # our own flags and glue, and on whatever another compiler warns of.
        command = [*self.driver(language == "c++"), "-g1", *flags, "-w", "-c", "-x", language, str(source)]
        output_of([*command, "-o", str(output)], f"{self} cannot build {shown} for {self.arch}", self.folder)
        if (made := binaries_in(output)[0].arch) is not self.arch:
            hint = f"write @{made}, or " if made else ""
            raise UsageError(
                f"{self} builds for {made or 'another architecture'}, and {shown} is a side for {self.arch}: "
                f"{hint}give each side its own --cc= after its @"
            )

    def preprocessed(self, source: Path, is_cpp: bool, flags: Sequence[str]) -> str:
        # With these it would write a file of dependencies into the build's folder.
        flags = [it for it in flags if it not in ("-MD", "-MMD", "-MP") and not it.startswith("-MF")]
        command = [*self.driver(is_cpp), *flags, "-w", "-E", "-x", "c++" if is_cpp else "c", str(source)]
        return output_of(command, f"{self} cannot preprocess {source}", self.folder)

    def extension_macros(self, flags: Sequence[str]) -> frozenset[str]:
        return frozenset(_EXTENSION_MACRO.findall(self._macros(flags, "-m(?!llvm)")))

    def identity_macros(self, flags: Sequence[str]) -> dict[str, str]:
        """Those that say which compiler it is, and whether it has fast-math."""
        return dict(_IDENTITY_MACRO.findall(self._macros(flags, "-O|-f(no-)?fast-math")))

    def _macros(self, flags: Sequence[str], wanted: str) -> str:
        return _listed_macros((*self.driver(), *(it for it in flags if re.match(wanted, it))))

    def assemble(self, source: Path, flags: Sequence[str], output: Path) -> None:
        name, read = str(source), source
        if (content := source.read_bytes()).startswith(codecs.BOM_UTF8):  # which no assembler takes
            (folder := output.with_suffix("")).mkdir(exist_ok=True)
            (read := folder / source.name).write_bytes(content.removeprefix(codecs.BOM_UTF8))
        flags = [*flags, f"-I{source.parent}/"]
        if is_nasm(source):
            self._nasm(read.absolute(), flags, output, name)
        else:
            said = [value for flag, value in with_values([*self.driver(), *flags]) if flag == "-x"]
            said = [it for it in said if it.startswith("assembler")]
            language = ["assembler" if source.suffix == ".s" else "assembler-with-cpp", *said][-1]
            self.compile(read.absolute(), language, [*flags, "-g"], output, name)

    def _nasm(self, source: Path, flags: Sequence[str], output: Path, shown: str) -> None:
        if (form := platform_of(self.arch).nasm_format) is None:
            raise UsageError(f"{shown} is taken for NASM's, which has no {self.arch}; GNU's ends in .S")
        if not shutil.which("nasm"):
            raise UsageError(f"{shown} needs NASM: install it (Debian's nasm), or give the object file")
        own = [re.sub(r"^-include(?=.)", "-P", flag + value) for flag, value in with_values(flags)]
        own = [_NASM_LOWER_CASE.sub(lambda it: it[0].upper(), it) for it in own]
        own = [f"{it}/" if it.startswith("-I") else it for it in own if _FOR_NASM.fullmatch(it)]
        own = [word for it in own for word in (it.split("=", 1) if it.startswith("--") else [it])]
        command = ["nasm", "-f", form, "-g", "-F", "dwarf", *own, str(source), "-o", str(output)]
        output_of(command, f"NASM cannot assemble {shown}", self.folder)


@cache
def _listed_macros(command: Command) -> str:
    return output_of([*command, "-dM", "-E", "-x", "c", os.devnull], "the compiler cannot list its macros")


def compile_own(arch: Arch, source: Path, output: Path, flags: Sequence[str] = ()) -> None:
    """Our own C needs no header of the system's, and is always the bundled clang's to compile."""
    own = ["-O2", "-ffreestanding", "-fno-builtin", "-fno-pic", "-fno-stack-protector", "-nostdinc", "-w"]
    own += [*platform_of(arch).runtime_flags, *flags, f'-DARCH_HEADER="{arch}.h"']
    command = [*_CLANG, "-target", arch.triple, *own, "-c", str(source), "-o", str(output)]
    output_of(command, "the call cannot be built")


@cache
def runtime_object(arch: Arch, name: str) -> bytes:
    with TemporaryDirectory(prefix="simdemu-") as folder:
        compile_own(arch, RUNTIME / f"{name}.c", output := Path(folder, "runtime.o"))
        return output.read_bytes()
