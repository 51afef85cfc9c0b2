"""From the user's files and flags to a program that calls some of their functions."""

import os
import re
import shlex
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import count, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import attrs

from ...errors import UsageError
from ...frontend.clang.database import Database, text_of
from ...model.target import target
from .binaries import Binary, Symbol, binaries_in, lacking_code, renaming
from .choices import noticed_in
from .compilers import Compiler, compile_own
from .conventions import refuse_other_convention, vector_checks
from .files import is_assembly, is_compiled, is_for_building, is_nasm
from .frames import Frame, Glue, entry_variable
from .hosts import Host
from .linking import PROGRAM, Executable, Link, NeedsLibrary
from .neighbours import Neighbours, starts
from .platforms import platform_of
from .tools import BuildFailed

_KEEPS_STATE = re.compile(r"alloc|memalign|^_Zn[wa]|^strn?dup|rand|^strtok")  # among the C library's names
_PUBLIC = re.compile(r"(?!__|_?mcount)[A-Za-z_]\w*")  # compilers' helpers have conventions of their own
_NOT_SHOWN = ("-I", "-D")  # in a note on how a side was built
# The other -f flags define macros that assembly tests, such as __PIC__.
_NOT_FOR_ASSEMBLY = re.compile(r"--?std=|-f(?!(no-)?(pic|PIC|pie|PIE)$|cf-protection)")
_CHOOSES_EXTENSIONS = re.compile(r"-m(?!no-|tune|thumb|arm$|float-abi|fpmath|64$).*")


@attrs.frozen
class Entry:
    name: str  # as C++ would write it, or a symbol
    frame: Frame
    is_setup: bool = False  # then it may be in any of the files
    overload: tuple[str, ...] | None = None  # the parameters' types, if its name is not enough


@attrs.frozen(kw_only=True)
class Recipe:
    compiler: Compiler
    host: Host
    subject: Path  # the file whose functions are tested
    declaring: Path | None  # the C or C++ file that declares the entries; with none, their names are symbols
    files: Sequence[Path]  # the others
    flags_for: Callable[[Path], Sequence[str]]
    database: Database | None  # of further files, for what these leave undefined
    is_cpp: Callable[[str], bool]  # of a file
    check_types: Callable[[Sequence[str]], None] = lambda _: None  # given the flags that built a subject in C
    views: frozenset[str] = frozenset()  # the constants through which callers see a variable


@attrs.frozen(kw_only=True)
class Build:
    executable: Executable
    has_state: bool
    variables: frozenset[str]  # the user's, with external linkage
    data: frozenset[str]  # the symbols of those, and of the user's statics and constants
    notices: frozenset[str]  # the machine's choices that the user's code may
    may_have_assembly: bool  # as a file of it, or as objects
    description: str  # of how it was made


def built(recipe: Recipe, entries: Sequence[Entry]) -> Build:
    with TemporaryDirectory(prefix="simdemu-") as folder:
        return _Building(recipe, entries, Path(folder)).build()


def functions_in(recipe: Recipe) -> set[str]:
    """The symbols of those with external linkage."""
    with TemporaryDirectory(prefix="simdemu-") as folder:
        objects = _Building(recipe, (), Path(folder)).objects()
        binaries = [it for path in objects.values() for it in binaries_in(path)]
        _refuse_lto(binaries)
        return _functions(binaries)


class _Building:
    def __init__(self, recipe: Recipe, entries: Sequence[Entry], folder: Path) -> None:
        self._recipe, self._entries, self._folder = recipe, entries, folder
        self._compiler, self._arch = recipe.compiler, recipe.host.arch
        self._tools: dict[Path, str] = {}  # by object
        self._sources: dict[Path, Path] = {}  # by object, of C and C++
        self._is_cpp, self._numbers = False, count()

    def _flags(self, path: Path) -> list[str]:
        """The bundled clang has what the emulated one has. The user's compiler has its own defaults."""
        given, is_bundled = [*self._recipe.flags_for(path)], self._compiler.command is None
        said = [*given, *(self._compiler.command or ())]
        # A build that gives no level has none, and gcc contracts only when it optimises.
        own = ["-O2"] * (not self._recipe.database and not any(it.startswith("-O") for it in said))
        if is_bundled and not any(it.startswith("-mcpu=") for it in given):
            own += self._arch.clang.baseline if self._is_narrowed(path) else self._recipe.host.extensions
        if is_bundled and not any(re.match("-ffp-(contract|model)|-ffast-math|-Ofast", it) for it in given):
            own.append("-ffp-contract=off")
        # Without their code, objects would not show what they define.
        return [*own, *given, *["-fno-lto"] * any(it.startswith("-flto") for it in said)]

    def _compiler_of(self, path: Path) -> Compiler:
        """It runs where the file's command does."""
        if (database := self._recipe.database) is None:
            return self._compiler
        folder = database.command_for(str(path), self._arch).directory
        return attrs.evolve(self._compiler, folder=folder if folder.is_dir() else None)

    def _is_narrowed(self, path: Path) -> bool:
        said = [*self._recipe.flags_for(path), *(self._compiler.command or ())]
        return any(map(_CHOOSES_EXTENSIONS.fullmatch, said))

    def build(self) -> Build:
        said = [*(self._compiler.command or ()), *self._recipe.flags_for(self._recipe.subject)]
        refuse_other_convention(said, self._arch, [it.frame for it in self._entries])
        recipe, objects = self._recipe, self.objects()
        contents = {path: binaries_in(path) for path in objects.values()}
        for it in (it for members in contents.values() for it in members):
            if it.arch is not self._arch:
                raise UsageError(f"{it.name} is for {it.arch or 'another architecture'}, not {self._arch}")
        own = contents[objects[recipe.subject]]
        if recipe.subject != recipe.declaring:
            self._check_symbols(own, [it for members in contents.values() for it in members])
        executable = self._with_neighbours(contents)
        self._check_not_overridden(objects, contents)
        may_have_assembly = any(map(is_for_building, objects)) or len(contents) > len(objects)
        if recipe.database and may_have_assembly:  # C is built for our convention, but assembly keeps its own
            float_abi = recipe.database.command_for(str(recipe.subject), self._arch).float_abi
            if "-mfloat-abi=hard" not in said:
                refuse_other_convention(float_abi, self._arch, [it.frame for it in self._entries])
        binaries = [it for members in contents.values() for it in members]
        if own and own[0].is_shared:
            self._check_not_replaced(own[0], [it for it in binaries if not it.is_shared], executable)
        if recipe.declaring and recipe.declaring != recipe.subject:  # a header gives only the prototypes
            del self._tools[objects[recipe.declaring]]
        distinct = dict.fromkeys(self._tools[it] for it in contents if it in self._tools)
        tools = " and ".join(it for it in distinct if not any(each.startswith(f"{it} ") for each in distinct))
        return Build(
            executable=executable,
            has_state=any(it.has_variables or any(map(_KEEPS_STATE.search, it.needs)) for it in binaries),
            variables=frozenset(_variables(binaries, recipe.views)),
            data=frozenset(symbol.name for it in binaries for symbol in it.symbols if not symbol.is_code),
            notices=frozenset(
                name for it in binaries for code in it.code for name in noticed_in(self._arch, code)
            ),
            may_have_assembly=may_have_assembly,
            description=f"built by {tools}" if tools else "linked as it is",
        )

    def _with_neighbours(self, contents: dict[Path, list[Binary]]) -> Executable:
        """Adds to `contents` the objects of the build's files that are reached."""
        recipe, glue = self._recipe, self._glue()
        if recipe.database is None:
            return self._linked(glue, contents)
        neighbours = Neighbours(
            recipe.database, self._arch, [recipe.subject, *recipe.files], self._object, self._expanded
        )
        while True:
            outcome: Executable | NeedsLibrary
            try:
                outcome = self._linked(glue, contents)
            except NeedsLibrary as error:
                outcome = error
            found = [*map(neighbours.defining, outcome.undefined)]
            if isinstance(outcome, Executable):
                found += () if any(found) else map(neighbours.hiding, outcome.undefined)
                found += map(neighbours.overriding, self._weak_defaults(outcome, contents))
                found += map(neighbours.replacing, _from_libraries(outcome, contents))
                found += neighbours.setting_modes()
                if stateful := _beside_variables(contents):
                    found += neighbours.initialising(stateful)
                    binaries = [it for members in contents.values() for it in members]
                    variables = stateful & {*_variables(binaries, recipe.views)}
                    neighbours.refuse_lost_constructors(stateful, variables)
            if more := [it for it in found if it and it not in contents]:
                contents |= {it: binaries_in(it) for it in more}
            elif isinstance(outcome, NeedsLibrary):
                raise outcome
            else:
                return outcome

    def _weak_defaults(self, executable: Executable, contents: dict[Path, list[Binary]]) -> list[str]:
        """Those that are reached. A function that is named for the test stays its own file's."""
        binaries = [it for members in contents.values() for it in members]
        names = (it.name.partition("<")[0].rpartition("::")[2] for it in self._entries)
        tested = {it.name for name in names for it in _definitions(name, binaries)}
        symbols = [it for binary in binaries for it in binary.symbols if it.is_global]
        weak = {it.name for it in symbols if it.is_weak and not it.is_merged}
        weak &= {it.name for it in executable.files[PROGRAM].symbols}
        # The compiler's and the C library's own names are no project's.
        weak |= {name for it in binaries for name in it.weak_needs if not name.startswith(("__", "_ITM"))}
        return sorted(weak - tested - {it.name for it in symbols if not it.is_weak or it.is_merged})

    def _linked(self, glue: Path, contents: dict[Path, list[Binary]]) -> Executable:
        binaries = [it for members in contents.values() for it in members]
        shared = {path: members[0] for path, members in contents.items() if members and members[0].is_shared}
        objects = [members[0] for path, members in contents.items() if path.suffix.lower() == ".o"]
        copies, checks = self._checking_calls(contents)
        inputs = [copies.get(it, it).absolute() for it in self._in_link_order(contents) if it not in shared]
        return Link(
            self._compiler,
            self._recipe.host,
            self._folder,
            [glue, *checks, *inputs],
            [*shared.values()],
            self._flags(self._recipe.subject),
            kept=[*_variables(objects, self._recipe.views)],
            needs_loader=any(it.needs_loader for it in binaries),
            is_cpp=self._is_cpp or any(name.startswith("_ZNSt") for it in binaries for name in it.needs),
        ).executable()

    def _checking_calls(self, contents: dict[Path, list[Binary]]) -> tuple[dict[Path, Path], list[Path]]:
        """Copies of the objects that may be assembly, whose calls out check the stack; and those checks.

        A misaligned stack crashes only some builds of a callee. Among themselves, they may agree on any.
        """
        own = {it: contents[it] for it in contents if it.suffix in (".o", ".a") and it not in self._sources}
        private = _functions([it for members in own.values() for it in members])
        copies, names = dict[Path, Path](), dict[str, str]()
        for path, members in own.items():
            calls = {name for it in members for name in it.calls} - private
            if called := {it: f"simdemu_to_{it}" for it in calls if _PUBLIC.fullmatch(it)}:
                copies[path] = self._folder / f"{next(self._numbers)}{path.suffix}"
                copies[path].write_bytes(renaming(path, called))
                names |= called
        if not names:
            return {}, []
        code = platform_of(self._arch).aligned_call
        (source := self._folder / "calls.s").write_text(
            "".join(
                f'.section .text.{check}, "ax"; .balign 4; .globl {check}; .type {check}, %function\n'
                f"{check}: {code.format(name, 'simdemu_stack_is_misaligned')}\n"
                for name, check in sorted(names.items())
            )
        )
        compile_own(self._arch, source, output := self._folder / "calls.o")
        return copies, [output]

    def _in_link_order(self, objects: Collection[Path]) -> list[Path]:
        """Those with constructors take the build's order. The rest stay, so the side's own weak names win."""
        if (database := self._recipe.database) is None:
            return [*objects]
        rank = database.link_order(str(self._recipe.subject), self._arch)
        starting = [it for it in objects if it in self._sources and starts(it)]
        moved = dict(zip(starting, sorted(starting, key=lambda it: rank(self._sources[it])), strict=True))
        return [moved.get(it, it) for it in objects]

    def objects(self) -> dict[Path, Path]:
        """By the file that each is made of."""
        made = {}
        if declaring := self._recipe.declaring:
            made[declaring] = self._compiled(
                self._with_entries(declaring), declaring, self._folder / "entries.o"
            )
        return made | {it: self._object(it) for it in self._recipe.files}

    def _object(self, path: Path) -> Path:
        output = self._folder / f"{next(self._numbers)}.o"
        if is_compiled(path):
            return path
        return (
            self._assembled(path, output)
            if is_assembly(path)
            else self._compiled(path.absolute(), path, output)
        )

    def _expanded(self, path: Path) -> str:
        """As it stands, if it cannot be preprocessed."""
        with suppress(UsageError):
            is_cpp = self._recipe.is_cpp(str(path))
            return self._compiler_of(path).preprocessed(path.absolute(), is_cpp, self._flags_as(path, is_cpp))
        return text_of(path)

    def _flags_as(self, path: Path, is_cpp: bool) -> list[str]:
        return [it for it in self._flags(path) if not re.match("--?std=", it) or ("++" in it) == is_cpp]

    def _with_entries(self, path: Path) -> Path:
        """Including the file reaches its static functions and its templates too."""
        if re.search(r'["\n]', included := str(path.absolute())):
            raise UsageError(f"{path}: a file that is built cannot have a quote in its path")
        is_cpp, lines = self._recipe.is_cpp(str(path)), [f'#include "{included}"']
        for number, entry in enumerate(self._entries):
            name, variable = entry.name, entry_variable(number)
            if path == self._recipe.subject:
                lines += vector_checks(name, entry.frame, self._arch)
            if is_cpp:
                cast = ""
                if entry.overload is not None:
                    types, pick = ", ".join(entry.overload), f"simdemu_pick_{number}"
                    lines.append(f"template <class R> auto {pick}(R (*f)({types})) -> decltype(f);")
                    cast = f"(decltype({pick}(&::{name})))"
                lines.append(f'extern "C" {{ {variable} = (void *){cast}&::{name}; }}')
            else:  # the declaration makes C's plain `inline` function a real one
                lines.append(f"extern __typeof__({name}) ({name}); {variable} = __extension__(void *){name};")
        (wrapper := self._folder / "entries.c").write_bytes(os.fsencode("\n".join([*lines, ""])))
        return wrapper

    def _compiled(self, source: Path, shown: Path, output: Path) -> Path:
        is_cpp = self._recipe.is_cpp(str(shown))
        self._is_cpp |= is_cpp
        self._sources[output] = shown

        def attempt(extensions: Sequence[str]) -> None:
            flags = self._flags_as(shown, is_cpp)
            flags = [it for it in flags if not (extensions and it in self._recipe.host.extensions)]
            own = ["-ffunction-sections", "-fdata-sections", *extensions, *flags]
            self._compiler_of(shown).compile(source, "c++" if is_cpp else "c", own, output, str(shown))
            self._note(output, [*extensions, *flags])
            if shown == self._recipe.subject and self._entries:
                self._recipe.check_types(own)

        try:
            attempt(())
        except BuildFailed:
            for extensions in () if self._is_narrowed(shown) else self._more_extensions():
                with suppress(BuildFailed):
                    attempt(extensions)
                    return output
            raise
        return output

    def _more_extensions(self) -> Iterator[Sequence[str]]:
        """For code that uses intrinsics which the compiler's default CPU lacks."""
        clang, is_users = self._arch.clang, self._compiler.command is not None
        tried = [(*clang.baseline[1:], *self._recipe.host.extensions)] * is_users
        demanded = clang.demanded_by(clang.headers)
        for flags in [*tried, *[demanded] * (demanded != clang.every_extension)]:
            yield flags
            if (older := self._compiler.spelling(flags)) != flags:
                yield older

    def _assembled(self, source: Path, output: Path) -> Path:
        flags = [it for it in self._flags(source) if not _NOT_FOR_ASSEMBLY.match(it)]
        host = self._recipe.host
        is_limited = not host.command or (host.found_extensions is not None and not self._compiler.command)
        try:  # first as C would be, since extensions define macros that may choose its code
            self._compiler_of(source).assemble(source, flags, output)
        except BuildFailed as failure:
            if not is_limited or self._is_narrowed(source):
                raise
            every = self._compiler.spelling(self._arch.clang.every_extension)
            flags = [*(it for it in flags if it not in host.extensions), *every]
            try:  # what the CPU lacks is a fault, later
                self._compiler_of(source).assemble(source, flags, output)
            except BuildFailed:
                raise failure from None
        self._tools[output] = "NASM" if is_nasm(source) else str(self._compiler)
        return output

    def _note(self, output: Path, flags: list[str]) -> None:
        found = self._recipe.host.found_extensions
        every = found or self._arch.clang.every_extension
        summary = " with its runner's extensions" if found else " with every extension"
        is_all = set(every) <= set(flags)
        shown = [
            it
            for before, it in pairwise(["", *flags])
            if before not in _NOT_SHOWN and not it.startswith(_NOT_SHOWN) and not (is_all and it in every)
        ]
        self._tools[output] = f"{self._compiler} {shlex.join(shown)}{summary * is_all}".strip()

    def _check_symbols(self, own: list[Binary], every: list[Binary]) -> None:
        """A function of that name in another file, or in the C library, must not be tested in its place."""
        for entry in self._entries:
            binaries, name = every if entry.is_setup else own, entry.name.rpartition("::")[2]
            known = _functions(binaries)
            is_mangled = any(it.startswith("_Z") and f"{len(name)}{name}" in it for it in known)
            if name in known or (
                self._recipe.declaring and (is_mangled or entry.is_setup or "<" in entry.name)
            ):
                continue
            _refuse_lto(binaries)
            nearest = get_close_matches(name, sorted(known)) or [it for it in sorted(known) if name in it][:3]
            hint = f"; did you mean {', '.join(nearest)}?" * bool(nearest)
            if any(symbol.is_code and symbol.name == name for it in binaries for symbol in it.symbols):
                hint = ", only a local label: make it global"
            raise UsageError(f"{self._recipe.subject} has no function {name}{hint}")

    def _check_not_overridden(self, objects: dict[Path, Path], contents: dict[Path, list[Binary]]) -> None:
        """A header's own definition would be the one called, and so would any that meets a weak one."""
        subject, header = self._recipe.subject, self._recipe.declaring
        for name in (
            it.name.partition("<")[0].rpartition("::")[2] for it in self._entries if not it.is_setup
        ):
            found = {path: _definitions(name, members) for path, members in contents.items()}
            if header and header != subject and found[objects[header]]:
                raise UsageError(
                    f"{header} defines {name} itself, which would run in place of that of {subject}: "
                    "name a header that only declares it"
                )
            own = found.pop(objects[subject])
            weak = {it.name for it in own if it.is_weak} - {it.name for it in own if not it.is_weak}
            for symbol in (it for symbols in found.values() for it in symbols):
                if symbol.name in weak and symbol.is_global and not symbol.is_weak:
                    raise UsageError(
                        f"the {name} of {subject} is weak, and would be replaced by one that is linked "
                        "with it: leave out the --source that has it"
                    )

    def _check_not_replaced(self, library: Binary, others: list[Binary], executable: Executable) -> None:
        """A program's own definition wins over a shared library's, even in that library's calls."""
        names = {it.name for it in self._entries} | _functions(others)
        for name in sorted(names & _functions([library]) & _functions([executable.files[PROGRAM]])):
            raise UsageError(
                f"the {name} of {library.name} would be replaced by one that is linked with it: leave out "
                "the --source that has it, or give the library's object or archive"
            )

    def _glue(self) -> Path:
        glue = Glue(self._arch)
        with target(self._arch):
            for entry in self._entries:
                glue.add(entry.frame, None if self._recipe.declaring else entry.name)
        (source := self._folder / "glue.c").write_text(str(glue))
        compile_own(self._arch, source, output := self._folder / "glue.o", glue.flags)
        return output


def _from_libraries(executable: Executable, contents: dict[Path, list[Binary]]) -> list[str]:
    """The names that the user's code reaches, and that something other than the user's files has supplied."""
    binaries, program = [it for members in contents.values() for it in members], executable.files[PROGRAM]
    needed = {name for it in binaries for name in it.needs}
    needed -= {symbol.name for it in binaries for symbol in it.symbols if symbol.is_global}
    return sorted(needed & {*program.needs, *(it.name for it in program.symbols)})


def _beside_variables(contents: dict[Path, list[Binary]]) -> set[str]:
    """The names through which another file could set a variable. A shared library sets its own."""
    binaries = (it for members in contents.values() for it in members if not it.is_shared)
    return {symbol.name for it in binaries if it.has_variables for symbol in it.symbols if symbol.is_global}


def _refuse_lto(binaries: list[Binary]) -> None:
    for it in binaries:
        if any(symbol.name == "__gnu_lto_slim" for symbol in it.symbols):
            raise lacking_code(it.name)


def _definitions(name: str, binaries: list[Binary]) -> list[Symbol]:
    """Of functions with that name in C or C++."""
    spelling = re.compile(rf"{re.escape(name)}|_Z(L?|N.*){len(name)}{re.escape(name)}.*")
    return [it for binary in binaries for it in binary.symbols if it.is_code and spelling.fullmatch(it.name)]


def _functions(binaries: list[Binary]) -> set[str]:
    return {symbol.name for it in binaries for symbol in it.symbols if symbol.is_code and symbol.is_global}


def _variables(binaries: list[Binary], views: frozenset[str]) -> Iterator[str]:
    for symbol in (symbol for it in binaries for symbol in it.symbols):
        if (
            symbol.is_global
            and (symbol.is_variable or symbol.name in views)
            and not re.match("simdemu_|_ZG|_ZZ|_ZN?St|DW.ref", symbol.name)
        ):
            yield symbol.name
