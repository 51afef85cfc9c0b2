"""Linux's objects, libraries and programs."""

import io
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from struct import pack_into

from elftools.common.exceptions import DWARFError, ELFError
from elftools.construct import Container
from elftools.elf.constants import SH_FLAGS
from elftools.elf.dynamic import DynamicSection
from elftools.elf.elffile import ELFFile
from elftools.elf.relocation import RelocationSection
from elftools.elf.sections import SymbolTableSection

from ....errors import UsageError
from ..platforms import arch_of_machine, platform_of
from .binary import Binary, Section, Symbol

_VARIABLES = re.compile(
    r"(?!\.data\.rel\.ro|\.(init|fini|preinit)_array|\.[cd]tors|\.got|\.dynamic|\.eh_frame).*"
)
_LINKERS_OWN = re.compile(r"_+(end|edata|bss_(start|end)|data_start|dso_handle|TMC_END)_*|data_start")


class ElfBinary(Binary):
    def __init__(self, name: str, content: bytes) -> None:
        try:
            self._file = ELFFile(io.BytesIO(content))
            self._sections = list(self._file.iter_sections())
        except ELFError:
            raise UsageError(f"{name} is not an ELF file: a built side must be made for Linux") from None
        super().__init__(name, content, arch_of_machine(self._file["e_machine"]))
        self.is_shared = self._file["e_type"] == "ET_DYN"

    @cached_property
    def sections(self) -> dict[int, Section]:
        return {
            number: Section(
                it["sh_addr"],
                it["sh_size"],
                bool(it["sh_flags"] & SH_FLAGS.SHF_EXECINSTR),
                bool(it["sh_flags"] & SH_FLAGS.SHF_WRITE and _VARIABLES.fullmatch(it.name)),
            )
            for number, it in enumerate(self._sections)
            if it["sh_flags"] & SH_FLAGS.SHF_ALLOC and it["sh_size"]
        }

    @cached_property
    def _entries(self) -> list[tuple[str, Container, str, str]]:
        tables = {it["sh_type"]: it for it in self._sections if isinstance(it, SymbolTableSection)}
        table = tables.get("SHT_SYMTAB") or tables.get("SHT_DYNSYM")
        return [
            (it.name.partition("@")[0], it.entry, it["st_info"]["bind"], it["st_info"]["type"])
            for it in (table.iter_symbols() if table else ())
            if it.name and not it.name.startswith(("$", ".L"))  # Arm's marks of code and data, and labels
        ]

    @cached_property
    def symbols(self) -> list[Symbol]:
        found, ends = [], {number: it.address + it.size for number, it in self.sections.items()}
        starts = dict(ends)
        for name, entry, binding, kind in sorted(self._entries, key=lambda it: -it[1]["st_value"]):
            number, address = entry["st_shndx"], entry["st_value"]
            if str(number) == "SHN_COMMON":
                found.append(
                    Symbol(name, 0, entry["st_size"], True, False, True, is_weak=True, is_common=True)
                )
            elif (section := self.sections.get(number)) and kind != "STT_TLS":
                if section.is_code and self.arch and platform_of(self.arch).has_thumb_bit:
                    address &= ~1
                if address < starts[number]:
                    ends[number], starts[number] = starts[number], address
                size, is_variable = entry["st_size"] or ends[number] - address, section.is_variable
                is_variable &= not _LINKERS_OWN.fullmatch(name)
                is_global, is_weak = binding != "STB_LOCAL", binding == "STB_WEAK"
                is_merged = bool(self._sections[number]["sh_flags"] & SH_FLAGS.SHF_GROUP)
                found.append(
                    Symbol(name, address, size, is_global, section.is_code, is_variable, is_weak, is_merged)
                )
        return found[::-1]

    @property
    def code(self) -> list[bytes]:
        return [self._sections[number].data() for number, it in self.sections.items() if it.is_code]

    @property
    def needs(self) -> set[str]:
        return {name for name, entry, _, _ in self._entries if str(entry["st_shndx"]) == "SHN_UNDEF"}

    @property
    def weak_needs(self) -> set[str]:
        return self.needs & {name for name, _, binding, _ in self._entries if binding == "STB_WEAK"}

    @cached_property
    def calls(self) -> set[str]:
        branches, is_called = platform_of(self.arch).branches if self.arch else {}, dict[int, bool]()
        for table in (it for it in self._sections if isinstance(it, RelocationSection)):
            code = self._sections[table["sh_info"]].data()
            for it in table.iter_relocations():
                is_branch = code.endswith(branches.get(it["r_info_type"], ()), 0, it["r_offset"])
                is_called[it["r_info_sym"]] = is_branch and is_called.get(it["r_info_sym"], True)
        tables = (it for it in self._sections if isinstance(it, SymbolTableSection))
        names = {table.get_symbol(at).name for table in tables for at, it in is_called.items() if it}
        return (names & self.needs) - self.weak_needs

    def renaming(self, names: Mapping[str, str]) -> bytes:
        """A longer table of names goes at the end, so that nothing else moves."""
        if not (renamed := self.calls & names.keys()):
            return self.content
        content, structs = bytearray(self.content), self._file.structs
        table = next(it for it in self._sections if isinstance(it, SymbolTableSection))
        strings = self._sections[table["sh_link"]]
        text = strings.data()
        for number, symbol in enumerate(table.iter_symbols()):
            if symbol.name in renamed:
                pack_into("<I", content, table["sh_offset"] + number * table["sh_entsize"], len(text))
                text += names[symbol.name].encode() + b"\0"
        header = Container(**{**strings.header, "sh_offset": len(content), "sh_size": len(text)})
        at, size = self._file["e_shoff"], self._file["e_shentsize"]
        at += table["sh_link"] * size
        content[at : at + size] = structs.Elf_Shdr.build(header)
        return bytes(content + text)

    @property
    def named_at_start(self) -> set[str]:
        tables = {it["sh_info"]: it for it in self._sections if isinstance(it, RelocationSection)}
        reached = [it for it in tables if self._sections[it].name.startswith((".init_array", ".ctors"))]
        names = set()
        for table in map(tables.__getitem__, reached):  # which grows
            for number in {it["r_info_sym"] for it in table.iter_relocations()}:
                symbol = self._sections[table["sh_link"]].get_symbol(number)
                names.add(symbol.name)
                if symbol["st_shndx"] in tables and symbol["st_shndx"] not in reached:
                    reached.append(symbol["st_shndx"])
        return names

    @property
    def needs_loader(self) -> bool:
        return self.is_shared or any(kind in ("STT_TLS", "STT_LOOS") for *_, kind in self._entries)

    def _tags(self, name: str) -> list[str]:
        sections = (it for it in self._sections if isinstance(it, DynamicSection))
        return [str(vars(tag)[name]) for it in sections for tag in it.iter_tags(f"DT_{name.upper()}")]

    @property
    def soname(self) -> str:
        return os.path.basename([*self._tags("soname"), self.name][0])

    def library_folders(self, given: Sequence[str]) -> list[str]:
        """The loader's order, and then its own folder. The copy that runs has another $ORIGIN."""
        origin, runpath = os.path.dirname(os.path.abspath(self.name)), self._tags("runpath")
        paths = [*given, *runpath] if runpath else [*self._tags("rpath"), *given]
        return [*(re.sub(r"\$(ORIGIN|\{ORIGIN\})", lambda _: origin, it) for it in paths), origin]

    def function_at(self, address: int) -> Symbol | None:
        """Assembly seldom says which of its labels are functions, so take the global ones for that."""
        symbol, stated = self.symbol_at(address), {it[0] for it in self._entries if it[3] == "STT_FUNC"}
        if symbol is None or symbol.name in stated:
            return symbol
        before = (it for it in reversed(self.symbols) if it.is_code and it.address <= address)
        return next((it for it in before if it.is_global or it.name in stated), symbol)

    def line_at(self, address: int) -> tuple[str, int] | None:
        with suppress(DWARFError, ELFError):  # in a form that is too new; the line is only a courtesy
            return next(((file, line) for span, file, line in self._lines if address in span), None)
        return None

    @cached_property
    def _lines(self) -> list[tuple[range, str, int]]:
        found = []
        dwarf = self._file.get_dwarf_info() if self._file.has_section(".debug_line") else None
        for unit in dwarf.iter_CUs() if dwarf else ():
            if not (program := dwarf and dwarf.line_program_for_CU(unit)):
                continue
            states = [it.state for it in program.get_entries() if it.state]
            names = [os.path.basename(os.fsdecode(it.name)) for it in program["file_entry"]]
            names = names if program["version"] >= 5 else ["", *names]
            for state, following in pairwise(states):
                if not state.end_sequence and state.line:
                    found.append((range(state.address, following.address), names[state.file], state.line))
        return found
