"""The other files of a build, which are compiled once something that they define is reached."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from ..families import tables_of
from ..model.arch import Arch
from .clang import Options, Unit, compile_unit, preprocessed_with_macros
from .clang.database import Database, text_of
from .clang.options import with_values
from .errors import BUILD_IT, TranslationError
from .ir import flow
from .ir.module import Module

_WORD = re.compile(r"[A-Za-z_]\w*")
_INCLUDE = re.compile(r'#\s*include\s*["<]([^">\n\0]+)[">]')
_CONSTRUCTOR = re.compile(r"(?:__attribute__\s*\(\([^;{}]*?|gnu::)\b_*constructor_*\b")
# A macro may hide that attribute: as in `AT_START(fill) {`, `static void STARTUP fill(void) {` or
# `module_init(fill)`.
_MACRO_AT_TOP = re.compile(
    r"^(?:static\s+)?(?:void\s+)?[A-Z_][A-Z\d_]+"
    r"(?:[ \t]*\(|\s+(?:static\s+)?(?:void\s+)?\w+\s*\(\s*(?:void\s*)?\))"
    r"|^\w+[ \t]*\(\s*(?!void\b)\w+\s*[,)]",
    re.MULTILINE,
)
SETS_MODES = re.compile(  # in source or in IR
    r"_mm_setcsr|_MM_SET_|__arm_wsr|set_fps?cr|\bfe(setround|setenv|updateenv) ?\(|(?i:ldmxcsr|\bv?msr\b)"
)
STARTS_IN_ASSEMBLY = re.compile(r"section\s+\.(init_array|ctors)\b")
# The static objects of these only register tests, with a library that is not linked.
_TEST_FRAMEWORK = re.compile(
    r'#\s*include\s*["<](?:\w+/)*(?:gtest|gmock|catch2?|doctest|benchmark|boost/test)[/.]'
)


def seeming_definition(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b{re.escape(name)}\s*(?:\([^;{{}}]*\)[\w\s]*\{{|(?:\[[^;\n]*\]\s*)?=)")


def _may_make_up(symbol: str, assembly: str) -> bool:
    """Whether a macro gets a part of the name, as x86inc's `cglobal` does, and may add the rest."""
    macros = ["cglobal", "func(?:tion)?", *re.findall(r"(?:[.%]macro|#\s*define)\s+(\w+)", assembly)]
    given = re.findall(rf"^[ \t]*(?:{'|'.join(macros)})[ \t(]+(\w+)", assembly, re.MULTILINE)
    return any(f"_{it.strip('_')}_" in f"_{symbol}_" for it in given)


class Headers:
    """What the project's headers bring to the build's files, as far as their text shows."""

    def __init__(self, database: Database, arch: Arch, text: Callable[[Path], str]) -> None:
        self._database, self._arch, self._text = database, arch, text
        self._of, self._included = cache(self._headers), cache(self._included_by)
        self._matches = cache(lambda pattern, file: bool(pattern.search(text(file))))
        self._defines = cache(
            lambda name, file: name in text(file) and bool(seeming_definition(name).search(text(file)))
        )

    def start_text(self, file: Path) -> str:
        """The file's, with that of its headers that may act at start-up."""
        acting = (
            it for it in self._of(file) if self._matches(_CONSTRUCTOR, it) or self._matches(SETS_MODES, it)
        )
        return "\n".join(map(self._text, (file, *acting)))

    def seem_to_define(self, name: str, file: Path) -> bool:
        return any(self._defines(name, it) for it in self._of(file))

    def _headers(self, file: Path) -> list[Path]:
        try:
            flags = [*with_values(self._database.command_for(str(file), self._arch).flags(self._arch))]
        except TranslationError:  # which is reported if the file is needed
            flags = []
        folders = tuple(Path(value) for flag, value in flags if flag in ("-I", "-iquote"))
        return [*flow.reverse_postorder(file, lambda it: self._included(it, folders))][1:]

    def _included_by(self, file: Path, folders: tuple[Path, ...]) -> list[Path]:
        names = _INCLUDE.findall(self._text(file))
        found = (
            next(filter(os.path.isfile, (it / name for it in (file.parent, *folders))), None)
            for name in names
        )
        return [it.resolve() for it in found if it]


def may_have_constructors(file: Path, text: str) -> bool:
    """Whether a file is worth compiling to find out. In C++, any variable may have one."""
    if _CONSTRUCTOR.search(text):
        return True
    return bool(_MACRO_AT_TOP.search(text)) if file.suffix == ".c" else not _TEST_FRAMEWORK.search(text)


def may_set_modes_at_start(file: Path, text: str) -> bool:
    return bool(SETS_MODES.search(text)) and may_have_constructors(file, text)


def seems_to_set_at_start(file: Path, text: str, names: Collection[str], variables: Collection[str]) -> bool:
    """For a file that does not compile, so that only its text can tell. `names` include the `variables`."""
    words = set(_WORD.findall(text))
    if _CONSTRUCTOR.search(text):
        return not words.isdisjoint(names)
    assignments = (rf"\b{it}\s*(?:\[[^;\n]*\]\s*|\.\w+)*[-+*|]?=(?!=)" for it in words & {*variables})
    return any(re.search(it, text) for it in assignments) and may_have_constructors(file, text)


class BuildFiles:
    def __init__(
        self, database: Database, options_of: Callable[[str], Options], given: Sequence[Unit]
    ) -> None:
        self._options_of, self._arch = options_of, given[0].options.arch
        self._targets = database.targets_with(given[0].path, self._arch)
        self._reached, self._started = {*self._targets}, set[tuple[str | None, bool]]()  # by target
        self._database, self.link_order = database, database.link_order(given[0].path, self._arch)
        taken = {Path(it.path).resolve() for it in given}
        self._files = [it for it in dict.fromkeys(it.file for it in database.commands) if it not in taken]
        self._text, self._unit = cache(text_of), cache(self._compiled)
        self._headers = Headers(database, self._arch, self._text)
        self._words = cache(lambda file: frozenset(_WORD.findall(self._text(file))))
        self._expanded_words = cache(self._preprocessed_words)
        self._errors: dict[Path, TranslationError] = {}  # of the files that do not compile for this side

    def defining(self, symbol: str, name: str, *, thoroughly: bool, has_default: bool) -> Unit | None:
        """`name` is the symbol as the source spells it. With `has_default`, a weak definition is linked.

        Only files whose text seems to define it are compiled; or `thoroughly`, all that mention it once
        their headers and macros are expanded.
        """
        if symbol.startswith("llvm.") or symbol in tables_of(self._arch):
            return None
        seems_defined = seeming_definition(name)
        likely = [
            it
            for it in self._files
            if (
                name in self._expanded_words(it)
                if thoroughly
                else name in self._words(it) and seems_defined.search(self._text(it))
            )
        ]
        found = dict(self._definers(likely, symbol))
        if (found or has_default) and not any(map(self._is_own, found)):
            # A macro or an attribute may hide the target's own definition.
            words = self._expanded_words if has_default else self._words
            hiding = [it for it in self._files if self._is_own(it) and name in words(it)]
            found = dict(self._definers([*dict.fromkeys([*hiding, *likely])], symbol))
        if not found:  # or else the C library's would be taken
            including = [
                it for it in self._files if self._headers.seem_to_define(name, it) and self._is_own(it)
            ]
            found = dict(self._definers(including, symbol))
        if len(found) > 1:
            found = {it: unit for it, unit in found.items() if self._is_own(it)} or found
        if len(found) > 1:
            files = " and ".join(map(str, [*found][:2]))
            raise TranslationError(f"{name} is defined in both {files}; choose one with --source")
        if thoroughly and not found:
            for file, error in self._errors.items():
                if seems_defined.search(self._text(file)):
                    raise error
        for file in found:
            self._reached |= self._database.targets_with(str(file), self._arch)
        return next(iter(found.values()), None)

    def assembly_exporting(self, symbol: str, *, by_macro: bool) -> Path | None:
        """A file of the side's own target whose text seems to; or `by_macro`, whose macros may."""
        export = re.compile(rf"\b(globa?l|function|ENTRY)[ \t(]+(\w+[ \t]*,[ \t]*)*{re.escape(symbol)}\b")
        for file in self._own_assembly:
            if export.search(text := self._text(file)) or (by_macro and _may_make_up(symbol, text)):
                return file
        return None

    @cached_property
    def _own_assembly(self) -> list[Path]:
        files = (it.file for it in self._database.assembly if it.arch in (None, self._arch))
        return [*filter(self._is_own, files)]

    def take_with_constructors(self, *, only_for_modes: bool) -> list[Unit]:
        """Those, of the targets that are reached, that may fill a table or set a mode at start-up.

        A target is looked through once.
        """
        if not (targets := {it for it in self._reached if (it, only_for_modes) not in self._started}):
            return []
        self._started |= {(it, only_for_modes) for it in targets}
        is_likely = may_set_modes_at_start if only_for_modes else may_have_constructors
        files = (it for it in self._files if is_likely(it, self._headers.start_text(it)))
        units = filter(None, (self._unit(it) for it in files if self._target_of(it) in targets))
        return [it for it in units if Module(it.path, it.ir, ()).constructors()]

    @property
    def may_lose_constructors(self) -> bool:
        return bool(self._errors) or any(
            STARTS_IN_ASSEMBLY.search(self._text(it)) for it in self._own_assembly
        )

    def refuse_lost_constructors(self, names: Collection[str], variables: Collection[str]) -> None:
        """A table must not stay empty because the file that fills it does not compile."""
        for file in self._own_assembly:
            if STARTS_IN_ASSEMBLY.search(self._text(file)) and not self._words(file).isdisjoint(variables):
                raise TranslationError(f"{file} seems to set a variable at start-up; {BUILD_IT}")
        for file, error in self._errors.items():
            command = self._database.command_for(str(file), self._arch)
            is_linked = command.target in self._reached and command.arch in (None, self._arch)
            if is_linked and seems_to_set_at_start(file, self._headers.start_text(file), names, variables):
                raise TranslationError(f"{file} seems to set a variable at start-up, but: {error}")

    def _is_own(self, file: Path) -> bool:
        """Whether it is in the side's own target, or in one that is always linked with that."""
        return self._target_of(file) in self._targets

    def _target_of(self, file: Path) -> str | None:
        return self._database.command_for(str(file), self._arch).target

    def _definers(self, files: list[Path], symbol: str) -> Iterator[tuple[Path, Unit]]:
        """The files with a strong definition, or else the first with a weak one."""
        found = []
        for file in files:
            if unit := self._unit(file):
                definition = Module(unit.path, unit.ir, ()).definitions.get(symbol)
                if definition and not definition.is_local:
                    found.append((definition.is_weak, file, unit))
        strong = [it for it in found if not it[0]]
        return ((file, unit) for _, file, unit in strong or found[:1])

    def _compiled(self, file: Path) -> Unit | None:
        """None for a file that is meant for another architecture, say."""
        try:
            return compile_unit(file, self._options_of(str(file)))
        except TranslationError as error:
            self._errors[file] = error
            return None

    def _preprocessed_words(self, file: Path) -> frozenset[str]:
        with suppress(TranslationError):
            return frozenset(
                _WORD.findall(preprocessed_with_macros(str(file), self._options_of(str(file))).code)
            )
        return frozenset()
