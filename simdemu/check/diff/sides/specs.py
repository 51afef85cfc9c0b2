"""The text that names a function: `FILE_OR_MODULE:FUNCTION[@ARCH[,WORD...]]`."""

import re
from pathlib import Path

import attrs

from ....errors import UsageError
from ....model.arch import Arch, arch_named

C_SUFFIXES = frozenset({".c", ".cc", ".cpp", ".cxx", ".c++", ".h", ".hh", ".hpp", ".hxx", ".inl"})
SETUP, CPU = "--setup", "--cpu"
_SPEC = re.compile(
    r"(?P<place>.+?):(?P<name>(?P<member>[A-Za-z_][\w.:]*)(?:[\[<](?P<template>.*)[\]>])?)(?:@(?P<build>.*))?"
)


@attrs.frozen(kw_only=True)
class Spec:
    place: str  # a file or a module
    name: str  # with its template arguments
    member: str  # without them
    template: str | None
    arch: Arch | None = None
    defines: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()  # a compiler's, for this side alone
    setup: str | None = None
    cpu: str | None = None

    @property
    def is_c(self) -> bool:
        return Path(self.place).suffix.lower() in C_SUFFIXES and self.place != "simdemu.c"

    @property
    def is_file(self) -> bool:
        is_dotted_name = all(map(str.isidentifier, self.place.split(".")))
        return self.is_c or Path(self.place).suffix.lower() == ".py" or not is_dotted_name


def parse_spec(text: str) -> Spec:
    parts = _SPEC.fullmatch(text.strip())
    if parts is None:
        raise UsageError(f"{text!r} does not name a function: write FILE_OR_MODULE:FUNCTION[@ARCH[,WORD...]]")
    spec = Spec(place=parts["place"], name=parts["name"], member=parts["member"], template=parts["template"])
    if parts["build"] is None:
        return spec
    arch, *words = (word.strip() for word in parts["build"].split(","))
    spec = attrs.evolve(spec, arch=arch_named(arch))
    for word in words:
        spec = _with_word(spec, word)
    return spec


def _with_word(spec: Spec, word: str) -> Spec:
    option, _, name = word.partition("=")
    if word.startswith(SETUP):
        if option != SETUP or not name or spec.setup:
            raise UsageError(f"{word}: after the @, write {SETUP}=FUNCTION, once")
        return attrs.evolve(spec, setup=name)
    if word.startswith(CPU):
        if option != CPU or not name or spec.cpu:
            raise UsageError(f"{word}: after the @, write {CPU}=NAME, once")
        return attrs.evolve(spec, cpu=name)
    if not word.startswith("-"):
        return attrs.evolve(spec, defines=(*spec.defines, word))
    if not spec.is_c:
        raise UsageError(f"{word} is a compiler's flag, and {spec.place} is not a C or C++ file")
    return attrs.evolve(spec, flags=(*spec.flags, word))
