"""What is asked for: two functions or two patterns, with their options."""

import os
from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path

import attrs

from ..diff.calls.mismatches import Tolerance
from ..diff.comparison import check_drawing
from ..diff.inputs.arguments import ArgOption
from ..diff.search.rounds import Effort
from ..diff.sides.specs import listed, prevailing
from .places import Place


def check_keywords(keywords: dict[str, object]) -> dict[str, object]:
    """Refuse at the start a value that every pair would."""
    tolerances = attrs.fields_dict(Tolerance).keys() & keywords
    Tolerance(**{name: keywords[name] for name in tolerances})  # type: ignore[arg-type]
    cases, seconds = keywords.get("cases"), keywords.get("time")
    for budget in [(cases, None), (None, seconds)] if keywords.get("prove") else [(cases, seconds)]:
        Effort(*budget)  # type: ignore[arg-type]
    check_drawing(keywords.get("seed", 0), keywords.get("align", 1))  # type: ignore[arg-type]
    return keywords


@attrs.frozen(kw_only=True)
class Settings:
    side: Mapping[str, object] = attrs.Factory(dict)  # keywords of `simdemu.side`
    compare: Mapping[str, object] = attrs.Factory(dict)  # and of `simdemu.compare`
    args: Mapping[str, ArgOption] = attrs.Factory(dict)
    expected: tuple[str, ...] | None = None  # kinds of difference
    skip: bool | None = None
    own_args: frozenset[str] = frozenset()  # those that are meant for one pair, which must then have them
    paths: Mapping[str, Place] = attrs.Factory(dict)  # where each file or folder is named

    def place_to_blame(self, reason: str) -> Place | None:
        """That of a path which is missing, if the reason speaks of it."""
        missing = (it for it in self.paths if not os.path.exists(it) and Path(it).name in reason)
        return next((self.paths[it] for it in missing), None)

    def then(self, later: "Settings") -> "Settings":
        """The later ones override these, but for lists of files and flags, which they add to."""
        side, compare = {**self.side}, {**self.compare}
        if flags := listed("flags", side.get("flags", ())):
            defines = map(str, listed("defines", later.side.get("defines", ())))
            side["flags"] = flags + prevailing(flags, defines, later.side.get("fp_contract"))
        for keyword, value in later.side.items():
            earlier = side.get(keyword)
            side[keyword] = (
                earlier + value if isinstance(earlier, list) and isinstance(value, list) else value
            )
        for budget, other in (("cases", "time"), ("time", "cases")):
            if budget in later.compare:
                compare.pop(other, None)
        return Settings(
            side=side,
            compare={**compare, **later.compare},
            args={**self.args, **later.args},
            paths={**self.paths, **later.paths},
            own_args=self.own_args | later.own_args,
            expected=self.expected if later.expected is None else later.expected,
            skip=self.skip if later.skip is None else later.skip,
        )


@attrs.frozen(kw_only=True)
class Override:
    """For those of an entry's pairs whose names match."""

    names: str
    settings: Settings
    place: Place

    def applies_to(self, *names: str) -> bool:
        return any(it == self.names or fnmatchcase(it, self.names) for it in names)


@attrs.frozen(kw_only=True)
class Entry:
    a: str
    b: str | None  # None with `against`
    settings: Settings
    overrides: tuple[Override, ...] = ()
    name: str | None = None
    place: Place | None = None

    def settings_for(self, *names: str) -> Settings:
        """For the pair that goes by these names."""
        settings = self.settings
        for override in self.overrides:
            settings = settings.then(override.settings) if override.applies_to(*names) else settings
        return settings


@attrs.frozen(kw_only=True)
class Project:
    entries: tuple[Entry, ...]
    folder: Path  # which paths start from
    failures: Path | None = None  # where failing inputs are kept
