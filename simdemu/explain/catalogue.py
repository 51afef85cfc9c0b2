"""Finding intrinsics: by exact name, or by words."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from ..model.intrinsics import Intrinsic, table_of

FAMILIES = ("x86", "neon")
FAMILY_OF_ARCH = {"x86_64": "x86", "aarch64": "neon", "arm": "neon"}


class Unknown(LookupError):
    """Its message names what was not found, and what is near it."""


def find(name: str) -> Intrinsic:
    """Letter case is forgiven."""
    word = name.strip()
    for family in FAMILIES[:: 1 if word.startswith("_") else -1]:
        for spelling in (word, word.lower(), word.upper()):
            if spelling in table_of(family):
                return table_of(family)[spelling]
    names = [known for family in FAMILIES for known in table_of(family)]
    nearest = get_close_matches(word.lower()[:60], names)
    hint = f"did you mean {', '.join(nearest)}?" if nearest else "`simdemu list WORDS` searches them"
    raise Unknown(f"there is no intrinsic {word[:60]!r}; {hint}")


def search(words: Sequence[str], arch: str | None = None, extension: str | None = None) -> list[Intrinsic]:
    """Those with every word in their name, instruction or summary; matches by name first."""
    wanted = [word.lower() for phrase in words for word in phrase.split()]
    by_name, by_text = [], []
    for intrinsic in _within(arch, extension):
        name, definition = intrinsic.__name__.lower(), intrinsic.definition
        if arch == "arm" and not definition.on_arm32:
            continue
        if all(word in name for word in wanted):
            by_name.append(intrinsic)
        elif all(word in f"{name} {definition.instruction} {definition.summary}".lower() for word in wanted):
            by_text.append(intrinsic)
    return by_name + by_text


def _within(arch: str | None, extension: str | None) -> Iterator[Intrinsic]:
    """AVX512BW takes in AVX512BW+VL, and AVX512 all of its parts."""
    intrinsics = [
        each
        for family in ([FAMILY_OF_ARCH[arch]] if arch else FAMILIES)
        for each in table_of(family).values()
    ]
    if extension is None:
        return iter(intrinsics)
    wanted = _plain(extension)
    known = {each.signature.extension for each in intrinsics}
    chosen = {
        name
        for name in known
        if wanted in (_plain(name), _plain(name.partition("+")[0]))
        or (wanted == "AVX512" and name.startswith(wanted))
        or (wanted == "AVX512VL" and name.endswith("+VL"))
    }
    if not chosen:
        listed = ", ".join(sorted({name.partition("+")[0] for name in known}))
        raise Unknown(
            f"there is no extension {extension[:60]!r}{f' on {arch}' if arch else ''}; there are {listed}"
        )
    return (each for each in intrinsics if each.signature.extension in chosen)


def _plain(extension: str) -> str:
    return "".join(filter(str.isalnum, extension.upper()))
