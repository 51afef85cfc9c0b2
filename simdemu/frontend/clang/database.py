"""A build's `compile_commands.json`: each file's flags, as they would be for a side's architecture."""

import json
import os
import re
import shlex
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

import attrs

from ...model.arch import AARCH64, ARCHS, ARM32, RISCV64, WASM32, X86_64, Arch
from ..errors import TranslationError
from .gcc import as_gcc_means
from .options import chooses_extensions, with_values

FILE_NAME = "compile_commands.json"
MAX_BYTES = 256 << 20
_MOST_RESPONSE_FILES = 64  # for one command
_SOURCES = (".c", ".cc", ".cp", ".cpp", ".cxx", ".c++")
_ASSEMBLY = (".s", ".sx", ".asm", ".nasm")
_LAUNCHERS = ("ccache", "sccache", "distcc", "icecc", "env")
_VARIABLE = re.compile(r"(\w+)=(.*)")  # of the environment
_CLANGS_OWN = ("-arch", "-target", "--target=", "-mmacos")
_PATH_FLAGS = ("-I", "-isystem", "-iquote", "-idirafter", "-include", "-imacros")
_LONG_FORMS = {
    "--include": "-include",
    "--imacros": "-imacros",
    "--include-directory": "-I",
    "--include-directory-after": "-idirafter",
    "--define-macro": "-D",
    "--undefine-macro": "-U",
}
_TARGET = re.compile(r"[\w.+-]+\.(?:dir|p)/")  # the folder of its objects
_NASM_PATH_FLAGS = {"-i": "-I", "-P": "-P", "-p": "-P"}
# These say where the output goes, or which machine or system it is for. The side decides those.
_DROPPED_WITH_VALUE = (
    *("-o", "-MF", "-MT", "-MQ", "-MJ", "-target", "-arch", "-isysroot", "--sysroot", "-gcc-toolchain"),
    *("-include-pch", "--serialize-diagnostics", "-B"),
)
_DROPPED = re.compile(
    r"-(c|-|-target=.*|-sysroot=.*|isysroot.+|B.+|o.+|-?specs=.*|m(16|x?32|64)|m\w+=native.*|m\w+-version-min=.*"
    r"|-driver-mode=.*|fmodules-ts|fmodule-mapper=.*|fdeps-.*|fpch-.*|save-temps.*)"
)
_FOR_LINKAGE = re.compile(
    r"EXPORT|IMPORT|SHARED|STATIC|DLL|^_*PIC_*$"
)  # macros that make no variant of a file
_KEPT_WITH_VALUE = ("-D", "-U", "-x", "-Xlinker", "-Xassembler", "--param", "-mllvm", "-L", "-l")
# The flags and targets that give an architecture's code other sizes, or another order of bytes, than ours.
_WINDOWS = r"-.*(mingw|windows|win32).*"
_OTHER_LAYOUTS = {
    X86_64: rf"-m(16|x?32)|i[3-6]86(-.*)?|x86_64-.*x32(-.*)?|(x86_64|amd64){_WINDOWS}",
    AARCH64: rf"-mabi=ilp32|-mbig-endian|(aarch64_be|arm64_32)(-.*)?|(aarch64|arm64){_WINDOWS}",
    ARM32: r"-mbig-endian|arm(v7\w?)?eb-.*",
    RISCV64: r"-march=rv32.*|-mabi=ilp32.*|-mbig-endian|riscv32-.*",
    WASM32: r"wasm64(-.*)?",
}


@attrs.frozen(slots=False)
class Command:
    """How the build compiles one file."""

    file: Path
    directory: Path
    line: str | tuple[str, ...]  # as the database has it

    @cached_property
    def _words(self) -> list[str]:
        """The compiler, and its arguments."""
        try:
            words = shlex.split(self.line) if isinstance(self.line, str) else [*self.line]
            for _ in range(_MOST_RESPONSE_FILES):
                at = next((at for at, it in enumerate(words) if it.startswith("@")), None)
                if at is None:
                    break
                path = self.directory / words[at][1:]
                # CMake names a map of C++ modules that is only written during the build.
                is_map = path.suffix == ".modmap"
                words[at : at + 1] = [] if is_map else shlex.split(path.read_text("utf-8-sig"))
        except (ValueError, OSError) as error:
            raise TranslationError(
                f"its command in {FILE_NAME} cannot be read: {error}", str(self.file)
            ) from None
        searches = []
        while words and ((variable := _VARIABLE.fullmatch(words[0])) or Path(words[0]).name in _LAUNCHERS):
            if variable and variable[1] in self._search_variables:
                flag = "-I" if variable[1] == "CPATH" else "-isystem"
                searches += [flag + (it or ".") for it in variable[2].split(":") if variable[2]]
            del words[0]
        if words and (words[0].startswith("-") or Path(words[0]).name == "cmake"):
            raise TranslationError(
                f"its command in {FILE_NAME} does not start with a compiler", str(self.file)
            )
        if not words or Path(words[0]).stem.lower() in ("cl", "clang-cl"):
            raise TranslationError(f"its command in {FILE_NAME} is not gcc's or clang's", str(self.file))
        return [*words, *searches]

    @property
    def _search_variables(self) -> tuple[str, ...]:
        return "CPATH", "C_INCLUDE_PATH" if self.file.suffix == ".c" else "CPLUS_INCLUDE_PATH"

    @cached_property
    def _triple(self) -> str:
        """Its target, or else the compiler's name, which starts with that if it is a cross compiler."""
        words = self._words
        named = [b for a, b in pairwise(words) if a in ("-target", "-arch")]
        named += [it.removeprefix("--target=") for it in words if it.startswith("--target=")]
        return named[-1] if named else Path(words[0]).name

    @property
    def arch(self) -> Arch | None:
        """That of a cross compiler, or of its target."""
        processor = self._triple.partition("-")[0].replace("armv7a", "armv7")
        return next((it for it in ARCHS if processor in (it.name, *it.aliases)), None)

    @property
    def is_gcc(self) -> bool:
        """`cc` is taken for it, unless that leads to another compiler or builds for Apple's systems."""
        names = Path(self._words[0]).name, Path(os.path.realpath(self.directory / self._words[0])).name
        is_clang = "clang" in names[1] or any(it.startswith(_CLANGS_OWN) for it in self._words)
        return bool(re.fullmatch(r"(.*-)?(g?cc|[gc]\+\+)(-[\d.]+)?", names[0])) and not is_clang

    @property
    def installed_compiler(self) -> str | None:
        """Only if it is on the PATH: reading a database must not run a program that came with it."""
        name = self._words[0]
        found = shutil.which(Path(name).name)
        is_same = found and (os.sep not in name or (self.directory / name).resolve() == Path(found).resolve())
        return found if is_same else None

    def other_layout(self, arch: Arch) -> str | None:
        """The flag or target, such as -m32, by which it builds for a relative of `arch` that is no side's."""
        if self.arch not in (None, arch):
            return None
        width = [it for it in self._words if re.fullmatch(r"-m(16|x?32|64)", it)][-1:]
        is_widened = width == ["-m64"] and self.arch is None  # as in `i686-linux-gnu-gcc -m64`
        said = [*width, *sorted(self.machine - {"-mx32"}), *[self._triple] * (not is_widened)]
        return next((it for it in said if re.fullmatch(_OTHER_LAYOUTS[arch], it)), None)

    @property
    def float_abi(self) -> list[str]:
        """The flag for how it passes floats on 32-bit Arm, where `eabi` with no `hf` has a soft default."""
        is_soft = self.arch is ARM32 and re.search("eabi(?!hf)", self._triple)
        given = [it for it in self._words if it.startswith("-mfloat-abi=")]
        return given[-1:] or ["-mfloat-abi=softfp"] * bool(is_soft)

    def has_signed_char(self, arch: Arch) -> bool:
        """On Arm, Apple's systems have, unlike Linux."""
        is_apples = "-arch" in self._words or "-apple-" in self._triple
        return is_apples and self.arch is arch and arch in (AARCH64, ARM32)

    @property
    def target(self) -> str | None:
        """The library or program that CMake or Meson compiles it for."""
        output = next((b for a, b in pairwise(self._words) if a == "-o"), "")
        found = _TARGET.search(output)
        return found[0] if found else None

    @cached_property
    def machine(self) -> frozenset[str]:
        return _machine_flags(self._words)

    @cached_property
    def macros(self) -> dict[str, str | None]:
        return _macros(word for flag in self._flags() for word in flag)

    @cached_property
    def included_sources(self) -> set[Path]:
        names = re.findall(r'#\s*include\s*"([^"\n\0]+\.c\w*)"', text_of(self.file))
        return {(self.file.parent / os.fsdecode(it.encode("latin-1"))).resolve() for it in names}

    def flags(self, arch: Arch) -> list[str]:
        """Its paths are absolute, and the -m flags of another architecture are left out."""
        is_foreign = self.arch not in (None, arch)
        return [
            word
            for flag in self._flags()
            if not re.fullmatch(r"-m[a-z].*", flag[0])
            or flag[0] == "-mllvm"
            or (not is_foreign and re.fullmatch(arch.clang.machine_flags, flag[0]))
            for word in flag
        ]

    def assumed_flags(self, arch: Arch) -> tuple[str, ...]:
        """With no -m flag the emulator has every extension, and a build has only its compiler's default."""
        machine = [it for it in self._words if chooses_extensions(it)]
        is_for_another = self.arch not in (None, arch) or not all(
            re.fullmatch(arch.clang.machine_flags, it) for it in machine if self.arch is None
        )
        is_said = self.is_native(arch) or any(
            it.startswith(("-march=", "-mcpu=", "-mfpu=")) for it in machine
        )
        is_unknown = any(re.fullmatch(r"-arch|--target=.*apple.*", it) for it in self._words)
        return () if is_for_another or is_said or is_unknown else arch.clang.default_machine

    def is_native(self, arch: Arch) -> bool:
        """Whether it asks for all the extensions of the machine that it is built on."""
        by_rank = (it for flag in ("-mcpu=", "-march=") for it in self._words if it.startswith(flag))
        return "=native" in ["", *by_rank][-1] and self.arch in (None, arch)

    def _flags(self) -> Iterator[tuple[str, ...]]:
        """Each with its value. A forced header is found here, since a compiler would try our folder first."""
        flags = [*self._flags_as_given()]
        searches = ("-iquote", "-I", "-isystem")
        joined = [*map("".join, flags)]
        folders = [it.removeprefix(flag) for flag in searches for it in joined if it.startswith(flag)]
        for flag, text in zip(flags, joined, strict=True):
            if forced := re.fullmatch(r"(-include|-imacros|-P)(.+)", text):
                paths = (os.path.join(it, forced[2]) for it in folders)
                path = next(filter(os.path.isfile, paths), forced[2])
                yield (forced[1], path) if len(flag) == 2 else (forced[1] + path,)
            else:
                yield flag

    def _flags_as_given(self) -> Iterator[tuple[str, ...]]:
        is_nasm, prefix = self.file.suffix.lower().endswith("asm"), ""
        words = iter(self._words[1:] if is_nasm else _plainly(self._words[1:]))
        for word in words:
            if word in _DROPPED_WITH_VALUE:
                next(words, None)
            elif word == "-iprefix":
                prefix = next(words, "")
            elif word in ("-iwithprefix", "-iwithprefixbefore"):
                path = self.directory / (prefix + next(words, ""))
                yield "-I" if word.endswith("before") else "-idirafter", str(path)
            elif word.startswith("-Wa,"):
                yield (re.sub(r",-I,?([^,]+)", lambda it: f",-I{self.directory / it[1]}", word),)
            elif word in _KEPT_WITH_VALUE:
                yield word, next(words, "")
            elif is_nasm and word[:2] in _NASM_PATH_FLAGS:
                path = self.directory / (value := word[2:] or next(words, ""))
                yield (_NASM_PATH_FLAGS[word[:2]] + (str(path) if path.exists() else value),)
            elif is_nasm and word[:2] in ("-d", "-u"):
                yield word[:2].upper(), word[2:] or next(words, "")
            elif is_nasm and word in ("--include", "--before", "--pragma"):
                path = self.directory / (value := next(words, ""))
                yield (f"{word}={path if word == '--include' and path.exists() else value}",)
            elif flag := next(filter(word.startswith, _PATH_FLAGS), None):
                value = word.removeprefix(flag) or next(words, "")
                path = self.directory / value
                # A header that is not beside the command is looked for along the search path.
                yield flag, value if flag in ("-include", "-imacros") and not path.is_file() else str(path)
            elif word.startswith("-") and not _DROPPED.fullmatch(word):
                yield (word,)

    @property
    def is_cpp(self) -> bool:
        suffix = self.file.suffix
        return suffix.lower() not in _ASSEMBLY and (suffix != ".c" or "++" in Path(self._words[0]).name)


class Database:
    def __init__(self, build_dir: str | os.PathLike[str], given: Sequence[str] = ()) -> None:
        """`build_dir` may also be the file itself. The `given` flags choose among a file's commands."""
        self._asked, self._macros = _machine_flags(given), _macros(given)
        self._given = tuple(given)
        self._is_widened = "-m64" in given
        self.path = Path(build_dir) if os.path.isfile(build_dir) else Path(build_dir, FILE_NAME)
        listed = _commands_in(self.path)
        self.commands = [it for it in listed if it.file.suffix.lower() in _SOURCES]
        self.assembly = [it for it in listed if it.file.suffix.lower() in _ASSEMBLY]  # for built sides
        self.assembly += _nasm_commands(self.path.parent.absolute())
        if not self.commands:
            raise TranslationError("it lists no C or C++ file", str(self.path))

    def _own_commands(self, file: Path, arch: Arch | None) -> list[Command]:
        """Those that compile it, or else a source file that includes it, as in a unity build."""
        own = [it for it in (*self.commands, *self.assembly) if it.file == file]
        if not own and file.suffix.lower() in _SOURCES:
            own = [it for it in self.commands if file in it.included_sources]
        best = max((_suits(it, arch) for it in own), default=None)
        return [it for it in own if _suits(it, arch) == best]

    def check_one_way(self, path: str, arch: Arch) -> None:
        """A verdict on one of a file's variants must not pass for one on them all."""
        own = [it for it in self._own_commands(Path(path).resolve(), arch) if it.arch in (None, arch)]
        if not self._asked and len(ways := dict.fromkeys(it.machine for it in own)) > 1:
            listed = "; ".join(" ".join(sorted(it)) or "no -m flag" for it in ways)
            raise TranslationError(
                f"{self.path} builds it in {len(ways)} ways ({listed}): choose one by giving its -m flags, "
                f"or {','.join(arch.clang.default_machine) or 'any other -m flag'} for none",
                path,
            )
        chosen = max(own, key=self._fit).machine if len(own) > 1 else None
        macros = [it.macros for it in own if it.machine == chosen]
        varying = {name for it in macros for name in it if len({each.get(name) for each in macros}) > 1}
        varying = {it for it in varying if not _FOR_LINKAGE.search(it)}
        if varying and varying.isdisjoint(self._macros):
            raise TranslationError(
                f"{self.path} builds it in several ways, which differ in {', '.join(sorted(varying))}: "
                "choose one by giving such a macro with -D or -U",
                path,
            )

    def _fit(self, command: Command) -> tuple[int, int, int]:
        """To the flags that are given."""
        agreed = sum(command.macros.get(name) == value for name, value in self._macros.items())
        return len(command.machine & self._asked), -len(command.machine) if self._asked else 0, agreed

    def command_for(self, path: str, arch: Arch | None) -> Command:
        """The file's own. A header, or a file that this build leaves out, borrows the likeliest one."""
        file = Path(path).resolve()
        if own := self._own_commands(file, arch):
            return max(own, key=self._fit) if len(own) > 1 else own[0]
        including = re.compile(rf'#\s*include\s*["<](?:[^">\n]*/)?{re.escape(file.name)}[">]')
        is_cpp = {".c": False, ".h": None}.get(file.suffix.lower(), True)

        def likeness(command: Command) -> tuple[object, ...]:
            return (
                is_cpp in (None, command.file.suffix != ".c"),
                command.file.stem == file.stem,
                bool(including.search(text_of(command.file))),
                len(os.path.commonpath([command.file.parent, file.parent])),
                SequenceMatcher(None, command.file.stem, file.stem).quick_ratio(),
            )

        best = max(map(likeness, self.commands))
        return max((it for it in self.commands if likeness(it) == best), key=lambda it: _suits(it, arch))

    def targets_with(self, path: str, arch: Arch) -> set[str | None]:
        """The file's own target, and those that are in every link with it, as object libraries are."""
        own = self.command_for(path, arch).target
        links = [it for it in self._links if own in it]
        return {own, *(it for link in links[:1] for it in link if all(it in each for each in links))}

    def link_order(self, path: str, arch: Arch) -> Callable[[Path], tuple[int, int]]:
        """A key by which files start: what the build leaves out, then `path`'s target, then its libraries."""
        own, linked_with = self.command_for(path, arch).target, self.targets_with(path, arch)
        places = {it: at for at, it in enumerate(self.commands)}

        def key(file: Path) -> tuple[int, int]:
            commands = self._own_commands(file.resolve(), arch)
            ranks = (
                (0 if it.target == own else 1 if it.target in linked_with else 2, places.get(it, 0))
                for it in commands
            )
            return min(ranks, default=(0, -1))

        return cache(key)

    @cached_property
    def _links(self) -> list[set[str]]:
        """For each library and program, the targets whose objects it is made of."""
        folder = self.path.parent
        lines = re.findall(
            r"^build .*: \w*LINKER\S* ([^|\n]*)", text_of(folder / "build.ninja"), re.MULTILINE
        )
        for target in text_of(folder / "CMakeFiles/TargetDirectories.txt").splitlines():
            lines.append(text_of(Path(target, "link.txt")))
        return [set(_TARGET.findall(it)) for it in lines]

    def flags_for(
        self, path: str, arch: Arch, native: Sequence[str] = (), *, for_clang: bool = True
    ) -> list[str]:
        """`native` stands for -march=native. By default that leaves no flag to narrow the extensions."""
        command = self.command_for(path, arch)
        if (layout := command.other_layout(arch)) and not (self._is_widened and arch is X86_64):
            raise TranslationError(
                f"{self.path} builds it with {layout}, whose sizes or order of bytes are not those of {arch} "
                f"on Linux{'; to check it as that all the same, give -m64' * (arch is X86_64)}",
                path,
            )
        is_own = command in self._own_commands(Path(path).resolve(), arch)
        flags = ["-fsigned-char"] * command.has_signed_char(arch)
        flags += [*(command.assumed_flags(arch) if is_own else ()), *command.flags(arch)]
        if command.is_native(arch):
            flags = [*native, *(it for it in flags if not it.startswith(("-march=", "-mcpu=")))]
            flags = [it for it in flags if native or it.startswith("-mno-") or not chooses_extensions(it)]
        if command.is_cpp and (is_own or Path(path).suffix.lower() == ".h"):
            flags = ["-x", "c++", *flags]
        if not is_own and Path(path).suffix.lower() in _SOURCES:  # its neighbour's extensions are no guide
            flags = [it for it in flags if not re.fullmatch(r"-m(?!llvm)[a-z].*", it)]
        if for_clang and command.is_gcc and not (command.is_native(arch) or "-march=native" in self._given):
            return as_gcc_means(flags, self._given, arch, command.installed_compiler)
        return flags


def _plainly(flags: Iterable[str]) -> Iterator[str]:
    """In their usual spellings, so that paths are seen. The preprocessor's own flags come last."""
    words, own, passed = iter(flags), list[str](), list[str]()
    for word in words:
        if word.startswith("-Wp,"):  # where -MD takes a file
            passed += re.sub(r",-MM?D,[^,]*", "", word).split(",")[1:]
        elif word == "-Xpreprocessor":
            passed.append(next(words, ""))
        elif word != "-Xclang":
            own.append(word)
    for word in (*own, *passed):
        name, _, value = word.partition("=")
        yield from filter(None, (_LONG_FORMS[name], value)) if name in _LONG_FORMS else [word]


def _machine_flags(flags: Iterable[str]) -> frozenset[str]:
    return frozenset(it for it in flags if re.fullmatch(r"-m(?!llvm|tune)[a-z].*", it))


def _macros(flags: Iterable[str]) -> dict[str, str | None]:
    """The value of each that they define, or None if they undefine it."""
    found: dict[str, str | None] = {}
    for flag, text in with_values(flags):
        name, equals, value = text.partition("=")
        if flag in ("-D", "-U"):
            found[name] = None if flag == "-U" else value if equals else "1"
    return found


def _suits(command: Command, arch: Arch | None) -> tuple[bool, ...]:
    """Of a file's several commands, the best is for this architecture, and then for none in particular.

    One that is refused still comes before another architecture's, which is no guide to it.
    """
    is_refused = arch is not None and command.other_layout(arch) is not None
    return command.arch == arch and not is_refused, command.arch is None and not is_refused, is_refused


def text_of(file: Path) -> str:
    """Empty for a file that the build has yet to generate."""
    return file.read_text("latin-1") if file.is_file() else ""


def _commands_in(path: Path) -> Sequence[Command]:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise TranslationError(f"it may have at most {MAX_BYTES >> 20} MiB", str(path))
        entries = json.loads(content)
    except FileNotFoundError:
        how = "no such file; CMake writes it with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON"
        raise TranslationError(how, str(path)) from None
    except OSError as error:
        raise TranslationError(error.strerror or "cannot be read", str(path)) from None
    except json.JSONDecodeError as error:
        raise TranslationError(f"it is not JSON: {error.msg}", str(path), error.lineno) from None
    except (ValueError, RecursionError) as error:
        raise TranslationError(f"it is not JSON: {error}", str(path)) from None
    if not isinstance(entries, list):
        raise TranslationError("it should hold a list of commands", str(path))
    return [_command(entry, number, path) for number, entry in enumerate(entries, 1)]


def _nasm_commands(folder: Path) -> Iterator[Command]:
    """CMake leaves these out of the database when it writes makefiles, so they are read from those."""
    for target in map(Path, text_of(folder / "CMakeFiles/TargetDirectories.txt").splitlines()):
        variables = dict(re.findall(r"^(ASM_NASM_\w+) = (.*)", text_of(target / "flags.make"), re.MULTILINE))
        rules = text_of(target / "build.make") if variables else ""
        for line in re.findall(r"^\t(?:cd .*? && )?(.*\$\(ASM_NASM_FLAGS\).*)", rules, re.MULTILINE):
            for name, value in variables.items():
                line = line.replace(f"$({name})", value)
            with suppress(ValueError):
                yield Command(Path(shlex.split(line)[-1]).resolve(), target.parents[1], line)


def _command(entry: object, number: int, path: Path) -> Command:
    match entry:
        case {"directory": str(directory), "file": str(file), "arguments": [*words]} if all(
            isinstance(it, str) for it in words
        ):
            line: str | tuple[str, ...] = tuple(words)
        case {"directory": str(directory), "file": str(file), "command": str(line)}:
            pass
        case _:
            needs = "needs a directory, a file, and a command or a list of arguments, all as text"
            raise TranslationError(f"entry {number} {needs}", str(path))
    if "\0" in directory + file:
        raise TranslationError(f"entry {number} has a null character in a path", str(path))
    folder = (path.parent / directory).absolute()
    return Command((folder / file).resolve(), folder, line)
