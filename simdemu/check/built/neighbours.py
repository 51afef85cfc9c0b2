"""The other files of a build, which are linked once something that they define is reached."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import cache
from pathlib import Path

from ...errors import UsageError
from ...frontend.build_files import (
    STARTS_IN_ASSEMBLY,
    Headers,
    may_have_constructors,
    may_set_modes_at_start,
    seeming_definition,
    seems_to_set_at_start,
)
from ...frontend.clang.database import Database, text_of
from ...frontend.linker import Linker
from ...model.arch import Arch
from .binaries import Symbol, binaries_in
from .files import is_assembly


class Neighbours:
    def __init__(
        self,
        database: Database,
        arch: Arch,
        given: Collection[Path],
        make: Callable[[Path], Path],
        expand: Callable[[Path], str],
    ) -> None:
        """The first that is `given` is the side's own. `make` gives a file's object, `expand` its text."""
        self._database, self._arch, self._make = database, arch, make
        self._targets = database.targets_with(str(next(iter(given))), arch)
        self._reached = {*self._targets}  # and those of the files that are linked
        listed, taken = (*database.commands, *database.assembly), {it.resolve() for it in given}
        self._files = [it for it in dict.fromkeys(it.file for it in listed) if it not in taken]
        self._text, self._made = cache(text_of), cache(self._attempt)
        self._headers = Headers(database, arch, self._text)
        self._words = cache(lambda file: frozenset(re.findall(r"\w+", expand(file))))
        self._errors: dict[Path, UsageError] = {}  # of the files that do not build for this side

    def defining(self, symbol: str) -> Path | None:
        """An object. The likeliest files are tried first; in assembly, macros often make up the name."""
        likely, mentioning = self._candidates(symbol)
        for files in (likely, [*filter(is_assembly, self._files)], mentioning):
            if found := [it for it in files if symbol in self._made(it)[1]]:
                # A macro or an attribute may hide the target's own definition.
                hidden = [] if self._own(found) else self._own(mentioning)
                found = self._own([*found, *(it for it in hidden if symbol in self._made(it)[1])]) or found
                return self._only(self._strong(found, symbol) or self._weak(found, symbol), symbol)
        for file in (it for it in likely if it in self._errors and not is_assembly(it)):
            raise self._errors[file]
        return None

    def hiding(self, symbol: str) -> Path | None:
        """The object whose definition only a header or a macro spells out. This is slow."""
        found = [it for it in self._expanding_to(self._files, symbol) if symbol in self._made(it)[1]]
        found = self._own(found) or found
        return self._only(self._strong(found, symbol) or self._weak(found, symbol), symbol) if found else None

    def overriding(self, symbol: str) -> Path | None:
        """The object, of the side's own target, whose definition replaces a weak one or a null."""
        found = self._strong(self._expanding_to(self._own(self._files), symbol), symbol)
        return self._only(found, symbol) if found else None

    def _expanding_to(self, files: list[Path], symbol: str) -> list[Path]:
        return [it for it in files if is_assembly(it) or _name_of(symbol) in self._words(it)]

    def replacing(self, symbol: str) -> Path | None:
        """The object with the project's own form of a function of the C library."""
        including = self._own(
            [it for it in self._files if self._headers.seem_to_define(_name_of(symbol), it)]
        )
        found = self._strong([*dict.fromkeys([*self._candidates(symbol)[0], *including])], symbol)
        return self._only(self._own(found) or found, symbol) if found else None

    def initialising(self, symbols: set[str]) -> list[Path]:
        """The objects, of the targets that are reached, that have constructors and lead to one of these."""
        sources = self._may_start()
        files = self._in_reach(
            it for it in sources if may_have_constructors(it, self._headers.start_text(it))
        )
        made = filter(None, (self._made(it)[0] for it in files))
        return [it for it in made if self._leads_to(it, symbols)]

    def setting_modes(self) -> list[Path]:
        """The objects, of the targets that are reached, whose constructors may set a mode."""
        sources = self._may_start()
        files = self._in_reach(
            it for it in sources if may_set_modes_at_start(it, self._headers.start_text(it))
        )
        return [it for it, defined in map(self._made, files) if it and "main" not in defined and starts(it)]

    def _may_start(self) -> list[Path]:
        return [it for it in self._files if not is_assembly(it) or STARTS_IN_ASSEMBLY.search(self._text(it))]

    def refuse_lost_constructors(self, symbols: Collection[str], variables: Collection[str]) -> None:
        """A table must not stay empty because the file that fills it does not compile."""
        for file in self._in_reach(it for it in self._errors if not is_assembly(it)):
            if self._database.command_for(str(file), self._arch).arch not in (None, self._arch):
                continue
            names = {*map(_name_of, symbols)}, {*map(_name_of, variables)}
            if seems_to_set_at_start(file, self._headers.start_text(file), *names):
                raise UsageError(f"{file} seems to set a variable at start-up, but: {self._errors[file]}")

    def _leads_to(self, start: Path, symbols: set[str]) -> bool:
        reached = [start]
        for made in reached:
            binary = binaries_in(made)[0]
            # Each file that uses an inline variable, or a weak or tentative one, may define it.
            merged = (it.name for it in binary.symbols if (it.is_merged or it.is_weak) and it.is_variable)
            shared, needs = {it for it in merged if not it.startswith("DW.ref")}, binary.needs
            if made == start:
                shared, needs = shared & (named := binary.named_at_start), needs & named
            if not symbols.isdisjoint(shared | needs):
                return True
            files = (
                it for need in needs for it in self._strong(self._in_reach(self._candidates(need)[0]), need)
            )
            reached += {it for file in files if (it := self._made(file)[0]) and it not in reached}
        return False

    def _own(self, files: Collection[Path]) -> list[Path]:
        """Those of the side's own target, or of one that is always linked with that."""
        return [it for it in files if self._target_of(it) in self._targets]

    def _in_reach(self, files: Iterable[Path]) -> list[Path]:
        return [it for it in files if self._target_of(it) in self._reached]

    def _candidates(self, symbol: str) -> tuple[list[Path], list[Path]]:
        """The files that seem to define it, and all that mention it."""
        name = _name_of(symbol)
        word, definition = re.compile(rf"\b{re.escape(name)}\b"), seeming_definition(name)
        mentioning = [it for it in self._files if name in self._text(it) and word.search(self._text(it))]
        return [it for it in mentioning if is_assembly(it) or definition.search(self._text(it))], mentioning

    def _strong(self, files: list[Path], symbol: str) -> list[Path]:
        return [it for it in files if (found := self._made(it)[1].get(symbol)) and not found.is_weak]

    def _weak(self, files: list[Path], symbol: str) -> list[Path]:
        """Under -fcommon, the largest of the tentative definitions stands for all."""
        sizes = {it: found.size for it in files if (found := self._made(it)[1][symbol]).is_common}
        return [max(sizes, key=sizes.__getitem__)] if sizes else files

    def _only(self, files: list[Path], symbol: str) -> Path | None:
        if len(files) > 1:
            raise UsageError(
                f"{_name_of(symbol)} is defined in both {files[0]} and {files[1]}; choose one with --source"
            )
        self._reached |= self._database.targets_with(str(files[0]), self._arch)
        return self._made(files[0])[0]

    def _target_of(self, file: Path) -> str | None:
        return self._database.command_for(str(file), self._arch).target

    def _attempt(self, file: Path) -> tuple[Path | None, dict[str, Symbol]]:
        """Its object, and what that defines."""
        try:
            made = self._make(file)
        except UsageError as error:  # it may be meant for another architecture
            self._errors[file] = error
            return None, {}
        return made, {it.name: it for it in binaries_in(made)[0].symbols if it.is_global}


def starts(made: Path) -> bool:
    """Whether it is an object with constructors."""
    return made.suffix.lower() == ".o" and bool(binaries_in(made)[0].named_at_start)


def _name_of(symbol: str) -> str:
    return Linker.shown_name(symbol).partition(" ")[0].rpartition("::")[2]
