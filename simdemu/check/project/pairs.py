"""From entries to pairs of functions. A file is loaded once, however many of its functions are compared."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property

import attrs

from ...errors import UsageError
from ...model.arch import DEFAULT_ARCH
from ..diff.fitting import prepare_macros
from ..diff.sides import c_names
from ..diff.sides.built import BuiltModule
from ..diff.sides.loading import sharing
from ..diff.sides.side import Side, side
from ..diff.sides.specs import Spec, parse_spec, shares_of
from .entries import Entry, Settings
from .places import Place

MANY = 32  # pairs; a pattern that matches more searches briefly


@attrs.frozen(kw_only=True)
class Pair:
    name: str
    specs: tuple[str, ...]  # A's and B's; only A's with `against`
    settings: Settings
    group: str | None = None  # its entry's name
    place: Place | None = None  # of its entry, if that names just this pair


@attrs.frozen(slots=False)
class Files:
    """The modules that are loaded so far. A and B have their own, as they would in a run of one pair."""

    _modules: tuple[dict[str, object], dict[str, object]] = attrs.Factory(lambda: ({}, {}))

    def side(self, number: int, spec: str, options: Mapping[str, object]) -> Side:
        with sharing(self._modules[number]):
            return side(spec, **options)  # type: ignore[arg-type]

    def sides_of(self, pair: Pair) -> list[Side]:
        shares = shares_of([*map(parse_spec, pair.specs)], pair.settings.side)
        return [self.side(number, spec, shares[number]) for number, spec in enumerate(pair.specs)]

    def module(self, number: int, spec: str, options: Mapping[str, object]) -> object:
        return self.side(number, renamed(spec, "*"), options).module

    def prepare(self, pairs: Iterable[Pair]) -> None:
        """Load the files, and compile at once all that clang would be asked about pair by pair."""
        unused: dict[int, tuple[object, list[str]]] = {}
        with_macros = []
        for pair in pairs:
            with suppress(UsageError):  # which is that pair's result
                for number, spec in enumerate(map(parse_spec, pair.specs)):
                    if spec.is_built(pair.settings.side):
                        continue
                    module = self.module(number, pair.specs[number], pair.settings.side)
                    if spec.is_c and (name := c_names.function_meant(module, spec)):
                        unused.setdefault(id(module), (module, []))[1].append(name)
                    elif spec.is_c:
                        with_macros.append(pair)
        for module, names in unused.values():
            c_names.prepare_functions(module, names)
        loaded = []
        for pair in with_macros:
            with suppress(UsageError):
                loaded.append((self.sides_of(pair), pair.settings.args))
        prepare_macros(loaded)


def renamed(text: str, name: str) -> str:
    """The spec of another function of the same file, which is built in the same way."""
    spec = parse_spec(text)
    build = text.strip().partition(f"{spec.place}:{spec.name}")[2].partition("@")
    return f"{spec.place}:{name}{''.join(build[1:])}"


@attrs.frozen(slots=False)
class Expansion:
    """An entry's pairs."""

    entry: Entry
    files: Files

    @cached_property
    def _texts(self) -> list[str]:
        return [it for it in (self.entry.a, self.entry.b) if it is not None]

    @cached_property
    def _specs(self) -> list[Spec]:
        return [*map(parse_spec, self._texts)]

    @cached_property
    def _matches(self) -> list[dict[tuple[str, ...], str] | None]:
        """For each side that is a pattern, its functions by what the stars stand for."""
        if len({it.member.count("*") for it in self._specs if it.is_pattern}) > 1:
            raise UsageError("the two patterns must have as many stars as each other")
        return [
            self._matching(number, it) if it.is_pattern else None for number, it in enumerate(self._specs)
        ]

    def _matching(self, number: int, spec: Spec) -> dict[tuple[str, ...], str]:
        scope, separator, last = spec.member.rpartition("::" if spec.is_c else ".")
        if "*" in scope:
            raise UsageError(f"{spec.member}: only the last part of a name may have a star")
        module = self.files.module(number, self._texts[number], self.entry.settings.side)
        if isinstance(module, BuiltModule):
            names: Iterable[str] = module.names(scope)
        elif spec.is_c:
            names = c_names.names_in(c_names.loader_for(module), scope)
        else:
            names = _python_names(module, scope)
        pattern = re.compile(re.sub(r"\*+", lambda stars: r"(\w*?)" + "()" * (len(stars[0]) - 1), last))
        matches = filter(None, map(pattern.fullmatch, sorted(names)))
        if found := {it.groups(): scope + separator + it[0] for it in matches}:
            return found | {
                (*stars, inner.removesuffix(name)): inner
                for stars, name in found.items()
                for inner in _hidden_by(module, spec, name)
            }
        reason = f"{spec.place} has no function like {spec.member}"
        if spec.is_c:
            reason += (
                f" when it is built for {spec.arch or DEFAULT_ARCH}; if an #if hides them, give the "
                f"architecture and macros, as in {spec.member}@aarch64,MACRO"
            )
        raise UsageError(reason)

    @cached_property
    def pairs(self) -> list[Pair]:
        entry, patterns = self.entry, [it for it in self._matches if it is not None]
        if not patterns:
            name = entry.name or self._specs[0].name
            settings = entry.settings_for(name, self._specs[0].name)
            return [Pair(name=name, specs=tuple(self._texts), settings=settings, place=entry.place)]
        pairs = []
        for stars, name in patterns[0].items():
            if stars in patterns[-1]:
                specs = (
                    text
                    if found is None
                    else text.replace(
                        f"{spec.place}:{spec.name}",
                        f"{spec.place}:{spec.name.replace(spec.member, found[stars], 1)}",
                        1,
                    )
                    for text, spec, found in zip(self._texts, self._specs, self._matches, strict=True)
                )
                pairs.append(
                    Pair(name=name, specs=tuple(specs), settings=entry.settings_for(name), group=entry.name)
                )
        if len(pairs) > MANY:
            brief = Settings(compare={"brief": True})
            pairs = [attrs.evolve(it, settings=brief.then(it.settings)) for it in pairs]
        if not pairs:
            first, second = (next(iter(it.values())) for it in patterns)
            raise UsageError(
                f"no function like {self._specs[0].member} has a partner like {self._specs[1].member}, "
                f"though there are {first} and {second}; write patterns whose stars stand for the same text"
            )
        return pairs

    @property
    def unmatched(self) -> list[list[str]]:
        """By side, the functions that fit its pattern and have no partner."""
        patterns = [it for it in self._matches if it is not None]
        return [
            [name for stars, name in (found or {}).items() if not all(stars in it for it in patterns)]
            for found in self._matches
        ]


def _hidden_by(module: object, spec: Spec, name: str) -> list[str]:
    if isinstance(module, BuiltModule):
        return module.hidden_by(name)
    return c_names.hidden_by(module, name) if spec.is_c else []


def _python_names(module: object, scope: str) -> list[str]:
    """Not those of the functions that it merely imports."""
    for part in filter(None, scope.split(".")):
        module = getattr(module, part, None)
    home = getattr(module, "__name__", "")
    members = {name: getattr(module, name, None) for name in dir(module) if not name.endswith("__")}
    functions = {name: it for name, it in members.items() if callable(it) and not isinstance(it, type)}
    is_package = hasattr(module, "__path__") or bool(scope)
    return [name for name, it in functions.items() if is_package or getattr(it, "__module__", home) == home]
