"""The text that names a function: `FILE_OR_MODULE:FUNCTION[@ARCH[,WORD...]]`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import attrs

from ....errors import UsageError
from ....model.arch import CHOICES, Arch, arch_named
from ....model.choices import Choices, option_of
from ...built.files import is_for_building
from .prototypes import Prototype, parse_prototype

C_SUFFIXES = frozenset({".c", ".cc", ".cpp", ".cxx", ".c++", ".h", ".hh", ".hpp", ".hxx", ".inl"})
SETUP, CPU = "--setup", "--cpu"
_SPEC = re.compile(
    r"(?P<place>.+?):(?P<name>(?P<bracket>\()?(?P<member>[A-Za-z_*][\w.:*]*)(?(bracket)\))"
    r"(?:[\[<](?P<template>[^@]*?)[\]>])?)"
    r"(?:\((?P<parameters>[^@]*)\)(?:\s*->(?P<returns>[^@]+))?)?(?:@(?P<build>.*))?"
)

OptionValue = str | bool | tuple[str, ...]


@attrs.frozen
class SideOption:
    """An option that concerns one side. After the `@` it is a word, and there it overrides the command's."""

    word: str
    keyword: str  # of `simdemu.side`
    value: str | None  # as a message shows it; None for a switch
    repeats: bool = False  # then the values after the `@` add to the command's
    is_for_loading: bool = False  # whether it says how to compile, and so is among a side's `LoadOptions`
    is_path: bool = False

    @property
    def usage(self) -> str:
        return self.word if self.value is None else f"{self.word}={self.value}"


SIDE_OPTIONS = (
    SideOption(SETUP, "setup", "FUNCTION"),
    SideOption(CPU, "cpu", "NAME"),
    SideOption("--vendor", "vendor", "NAME"),
    *(SideOption(option_of(name), name, it.metavar) for name, it in CHOICES.items()),
    SideOption("--fp-contract", "fp_contract", "off|on", is_for_loading=True),
    SideOption("--source", "sources", "FILE", repeats=True, is_for_loading=True, is_path=True),
    SideOption("-p", "build_dir", "BUILD_DIR", is_for_loading=True, is_path=True),
    SideOption("--built", "built", None, is_for_loading=True),
    SideOption("--cc", "cc", "COMMAND", is_for_loading=True),
    SideOption("--runner", "runner", "COMMAND", is_for_loading=True),
    SideOption("--header", "header", "FILE", is_for_loading=True, is_path=True),
)
BUILD_KEYWORDS = ("built", "cc", "runner", "header")
_BY_WORD = {it.word: it for it in SIDE_OPTIONS}


@attrs.frozen(kw_only=True)
class Spec:
    place: str  # a file or a module
    name: str  # with its template arguments
    member: str  # without them
    template: str | None
    skips_macros: bool = False  # as brackets around a name do in C
    prototype: Prototype | None = None
    arch: Arch | None = None
    defines: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()  # a compiler's, for this side alone
    options: Mapping[str, OptionValue] = attrs.field(factory=dict)  # of `SIDE_OPTIONS`, by keyword

    @property
    def is_c(self) -> bool:
        return Path(self.place).suffix.lower() in C_SUFFIXES and self.place != "simdemu.c"

    @property
    def takes_flags(self) -> bool:
        """Whether it is a compiler's or a linker's to read."""
        return self.is_c or is_for_building(self.place)

    def is_built(self, shared: Mapping[str, object]) -> bool:
        asks = any(
            {**shared, **self.options}.get(it) not in (None, False) for it in ("built", "cc", "runner")
        )
        return is_for_building(self.place) or (self.is_c and asks)

    @property
    def is_file(self) -> bool:
        is_dotted_name = all(map(str.isidentifier, self.place.split(".")))
        return self.takes_flags or Path(self.place).suffix.lower() == ".py" or not is_dotted_name

    @property
    def is_pattern(self) -> bool:
        return "*" in self.member

    @property
    def function_text(self) -> str:
        """All before the `@`."""
        return f"{self.place}:{self.name}{self.prototype or ''}"

    def text_of(self, keyword: str) -> str | None:
        """The value of an option that has one."""
        value = self.options.get(keyword)
        return value if isinstance(value, str) else None

    def choices_on(self, arch: Arch, flags: Sequence[str] = ()) -> Choices:
        """`flags` are the compiler's, besides its own."""
        given = arch.chosen({name: self.options.get(name) for name in CHOICES})
        values = (
            (it.name, flag.removeprefix(it.flag))
            for flag in (*flags, *self.flags)
            for it in arch.choices
            if it.flag and flag.startswith(it.flag)
        )
        needed = arch.chosen({name: value for name, value in values if value.isdigit()})
        if given | needed != needed | given:
            raise UsageError(f"{self.function_text} is compiled for {' '.join(needed.words())} alone")
        chosen = given | needed
        for it in (it for it in arch.choices if it.least_flag):
            least = max(map(int, re.findall(it.least_flag, " ".join((*flags, *self.flags)))), default=0)
            if int(chosen.get(it.name, least)) < least:
                raise UsageError(
                    f"{self.function_text} is compiled for a {option_of(it.name)} of at least {least}"
                )
            if least > int(it.values[0]):
                chosen = arch.chosen({it.name: least}) | chosen
        return chosen

    def option_words(self, *, but: tuple[str, ...] = ()) -> Iterator[str]:
        for option in SIDE_OPTIONS:
            value = None if option.word in but else self.options.get(option.keyword)
            for each in value if isinstance(value, tuple) else filter(None, [value]):
                yield option.word if each is True else f"{option.word}={each}"

    def load_options(self, shared: Mapping[str, object]) -> dict[str, object]:
        """Those that are given for both sides, with this side's own."""
        merged = dict(shared)
        for keyword, value in {"flags": self.flags, **self.options}.items():
            if isinstance(value, tuple):
                merged[keyword] = [*listed(keyword, shared.get(keyword, ())), *value]
            elif any(it.keyword == keyword and it.is_for_loading for it in SIDE_OPTIONS):
                merged[keyword] = value
        return merged


def shares_of(specs: Sequence[Spec | None], shared: Mapping[str, object]) -> list[dict[str, object]]:
    """Each side's, of the options that are given for both. If just one is built, the runner is for that."""
    others = {keyword: value for keyword, value in shared.items() if keyword != "runner"}
    are_built = [spec is not None and spec.is_built(others) for spec in specs]
    return [dict(shared) if is_built or not any(are_built) else dict(others) for is_built in are_built]


def prevailing(flags: Iterable[object], defines: Iterable[str], contraction: object) -> list[str]:
    """What to add to `flags`, which would otherwise override these macros and this contraction."""
    text = " ".join(map(str, flags))
    names = re.findall(r"-[DU]\s*(\w+)", text)
    again = [f"-D{it}" for it in defines if re.split(r"\W", it)[0] in names]
    return again + [f"-ffp-contract={contraction}"] * bool(contraction and "-ffp-contract=" in text)


def listed(keyword: str, value: object) -> list[object]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise UsageError(f"{keyword} is a list: write {keyword}=[{str(value)!r}]")
    return [*value]


def parse_spec(text: str) -> Spec:
    parts = _SPEC.fullmatch(text.strip())
    if parts is None:
        raise UsageError(
            f"{text!r} does not name a function: write FILE_OR_MODULE:FUNCTION[@ARCH[,WORD...]], "
            "as in k.c:f@aarch64, or for an intrinsic, simdemu.x86:_mm_min_ps or simdemu.neon:vminq_f32"
        )
    spec = Spec(place=parts["place"], name=parts["name"], member=parts["member"], template=parts["template"])
    if (parts["bracket"] or parts["parameters"] is not None) and not spec.is_c:
        raise UsageError(f"{text}: round brackets are for the functions of a C or C++ file")
    spec = attrs.evolve(spec, skips_macros=bool(parts["bracket"]))
    if parts["parameters"] is not None:
        spec = attrs.evolve(spec, prototype=parse_prototype(parts["parameters"], parts["returns"]))
    if parts["build"] is None:
        return spec
    arch, *words = (word.strip() for word in parts["build"].split(","))
    spec = attrs.evolve(spec, arch=arch_named(arch))
    if cut := re.search(r"--runner=([^,]* -cpu [^,\s]+,(\+[^,]+|[a-z][^,]*=[^,]*))", parts["build"]):
        raise UsageError(f"a comma ends a word after the @, so write --runner {cut[1]!r} as an option")
    for word in words:
        spec = _with_word(spec, word)
    return spec


def _with_word(spec: Spec, word: str) -> Spec:
    if not word.startswith("-"):
        return attrs.evolve(spec, defines=(*spec.defines, word))
    option = _BY_WORD.get(re.split(r"[=\s]", word)[0])
    if not spec.takes_flags and (option is None or option.is_for_loading):
        raise UsageError(f"{word} is a compiler's flag, and {spec.place} is not a C or C++ file")
    if option is None:
        return attrs.evolve(spec, flags=(*spec.flags, word))
    name, equals, text = word.partition("=")
    earlier = spec.options.get(option.keyword, ())
    is_well_formed = name == option.word and (not equals if option.value is None else bool(text))
    if not is_well_formed or (earlier and not option.repeats):
        raise UsageError(f"{word}: after the @, write {option.usage}{'' if option.repeats else ', once'}")
    value = (*earlier, text) if option.repeats and isinstance(earlier, tuple) else text or True
    return attrs.evolve(spec, options={**spec.options, option.keyword: value})
