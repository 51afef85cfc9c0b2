"""The definitions at the top level of the Python module, and the module's text."""

import enum
import re
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping

import attrs

from ..errors import TranslationError
from .names import unused

MAX_CALL_DEPTH = 150
LINE_WIDTH = 100
# Until a definition is finished, the top-level names in it are marked, which shows what it needs.
_MARKED = re.compile("\2([^\3]*)\3")


class Section(enum.IntEnum):
    """In the order of the module."""

    CLASS = enum.auto()
    DATA = enum.auto()
    KERNEL = enum.auto()
    ADDRESS = enum.auto()  # of a kernel
    RELOCATION = enum.auto()


def marked(name: str) -> str:
    return f"\2{name}\3"


def marked_in(text: str) -> list[str]:
    return _MARKED.findall(text)


def unmarked(text: str) -> str:
    return text.replace("\2", "").replace("\3", "")


def wrapped(items: Iterable[str]) -> str:
    """On indented lines of their own, to stand between brackets."""
    lines = [""]
    for item in items:
        if lines[-1] and len(lines[-1]) + len(item) > LINE_WIDTH:
            lines.append("")
        lines[-1] += f" {item},"
    return "".join(f"\n   {line}" for line in lines) + "\n"


@attrs.define(eq=False)
class Entity:
    """`define` gives its text. `excuse` gives one that faults when it runs, in place of a refusal."""

    name: str
    section: Section
    define: Callable[[], str]
    excuse: Callable[[TranslationError], str] | None = None
    is_library: bool = False  # the compiler's own, and so full of paths that are never taken
    origin: tuple[str, int] = ("", 0)
    text: str | None = None
    error: TranslationError | None = None
    relocations: str = ""
    needs: list[str] = attrs.Factory(list)


class Entities:
    def __init__(self, importable: Callable[[str], str | None]) -> None:
        """`importable` gives the package that has a name, if any has."""
        self._importable = importable
        self._by_key: dict[Hashable, Entity] = {}
        self._by_name: dict[str, Entity] = {}
        self.written: set[Entity] = set()

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and (name in self._by_name or self._importable(name) is not None)

    def get(self, key: Hashable) -> Entity | None:
        return self._by_key.get(key)

    def add(self, key: Hashable, preferred: str, section: Section, define: Callable[[Entity], str]) -> Entity:
        """Only what is named by a finished text is ever defined."""
        if key not in self._by_key:
            entity = Entity(unused(preferred, self), section, lambda: define(entity))
            self._by_key[key] = self._by_name[entity.name] = entity
        return self._by_key[key]

    def reached_from(self, text: str) -> list[Entity]:
        """Define all that a text needs. They are listed after what they need, as far as cycles allow.

        A function that is refused stops the translation if it is called by name. One whose address is merely
        taken, as by a table of virtual functions, may never run, and is given an excuse.
        """
        first = self._named(marked_in(text))
        depths: dict[tuple[Entity, bool], int] = {(each, False): 0 for each in first}
        waiting = deque(depths)
        while waiting:
            entity, is_optional = state = waiting.popleft()
            if depths[state] > MAX_CALL_DEPTH:
                raise TranslationError(f"calls are nested more than {MAX_CALL_DEPTH} deep", *entity.origin)
            self._define(entity, is_optional or (entity.is_library and depths[state] > 0))
            is_optional |= entity.section is Section.ADDRESS
            for each in self._named(entity.needs):
                each.origin = each.origin if each.origin[0] else entity.origin
                if (each, is_optional) not in depths:
                    depths[each, is_optional] = depths[state] + (each.section is Section.KERNEL)
                    waiting.append((each, is_optional))
        return self._needs_first(first)

    def _named(self, names: Iterable[str]) -> list[Entity]:
        return [self._by_name[name] for name in dict.fromkeys(names) if name in self._by_name]

    def _define(self, entity: Entity, is_optional: bool) -> None:
        if entity.text is None and entity.error is None:
            try:
                entity.text = entity.define()
            except TranslationError as error:
                error.locate(*entity.origin)
                entity.error = error
        if entity.error is not None:
            if not is_optional or entity.excuse is None:
                raise TranslationError(entity.error.reason, entity.error.file, entity.error.line)
            entity.text = entity.text or entity.excuse(entity.error)
        entity.needs = entity.needs or marked_in(f"{entity.text}{entity.relocations}")

    def _needs_first(self, first: list[Entity]) -> list[Entity]:
        order: list[Entity] = []
        seen: set[Entity] = set()
        path: list[tuple[Entity | None, Iterable[Entity]]] = [(None, iter(first))]
        while path:
            onward = next((each for each in path[-1][1] if each not in seen), None)
            if onward is not None:
                seen.add(onward)
                path.append((onward, iter(self._named(onward.needs))))
            elif (done := path.pop()[0]) is not None:
                order.append(done)
        return order

    def module(self, entities: list[Entity], last: str, preamble: Mapping[Section, str]) -> str:
        """`last` is run after the definitions. A section is indented under its `preamble`."""
        texts: dict[Section, list[str]] = {section: [] for section in Section}
        for entity in entities:
            texts[entity.section].append(entity.text or "")
            texts[Section.RELOCATION] += filter(None, [entity.relocations])
        pieces = []
        for section, own in texts.items():
            piece = ("\n\n\n" if section in (Section.CLASS, Section.KERNEL) else "\n").join(own)
            is_indented = piece and section in preamble
            pieces.append(f"{preamble[section]}\n{piece}".replace("\n", "\n    ") if is_indented else piece)
        body = "\n\n\n".join(filter(None, [*pieces, last]))
        return unmarked("\n\n\n".join(filter(None, [self._imports(body), body]))) + "\n"

    def _imports(self, body: str) -> str:
        packages = {"simdemu": ["c", "kernel"]}
        for name in sorted(set(marked_in(body)) - self._by_name.keys()):
            packages.setdefault(self._importable(name) or "simdemu", []).append(name)
        lines = []
        for package, names in packages.items():
            listed = ", ".join(names)
            lines.append(f"from {package} import {listed if len(listed) < 80 else f'({wrapped(names)})'}")
        return "\n".join(lines)
