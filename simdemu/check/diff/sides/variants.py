"""The machines on which `diff` runs its sides, where a specification leaves something open."""

import dis
from collections.abc import Iterable, Iterator, Sequence
from types import CodeType, FunctionType, ModuleType

from ....model.choices import UNDEFINED_LANES, Choice, Choices, Chosen
from ....model.intrinsics import Intrinsic
from .built import BuiltModule
from .mentions import Mentions, mentions_of
from .side import Side

Setting = tuple[Choices, ...]  # by side


def settings_for(sides: Sequence[Side]) -> list[Setting]:
    """Of the choices that the sides can notice and the user has not fixed; none if there are no such.

    The values are taken in step, not in every combination. So two sides that both have vectors are compared
    at one length, and there are only as many settings as the longest list has values. Where a built
    side cannot be given a value, every side gets one that it can.
    """
    unfixed = [[it for it in noticed_by(side) if it.tried and it.name not in side.choices] for side in sides]
    count = max((len(it.tried) for choices in unfixed for it in choices), default=0)

    def value(choice: Choice, at: int) -> Chosen:
        limits = [side.values_of(choice) for side, own in zip(sides, unfixed, strict=True) if choice in own]
        possible = [it for it in choice.tried if all(it in values for values in limits)]
        wanted = choice.tried[at % len(choice.tried)]
        return wanted if wanted in possible else possible[0]

    settings = (
        tuple(Choices((it.name, value(it, at)) for it in own) for own in unfixed) for at in range(count)
    )
    return list(dict.fromkeys(settings))


def fill_settings(sides: Sequence[Side], fills: Iterable[str], base: Setting | None = None) -> list[Setting]:
    """`base` with each of those in the undefined lanes; none if no side has such lanes, or the user chose.

    A test for zero or NaN, or a product with zero, gives one result for both poisons and another on real
    machines.
    """
    notice = [
        UNDEFINED_LANES not in side.choices and any(it.name == UNDEFINED_LANES for it in noticed_by(side))
        for side in sides
    ]
    pairs = [*zip(base or [Choices()] * len(sides), notice, strict=True)]
    return [
        tuple(own | {UNDEFINED_LANES: fill} if does else own for own, does in pairs)
        for fill in fills
        if any(notice)
    ]


def noticed_by(side: Side) -> list[Choice]:
    if not any(map(side.values_of, side.arch.choices)):
        return []
    if isinstance(side.module, BuiltModule):
        return [it for it in side.arch.choices if it.name in side.module.program.build.notices]
    found = mentions_of((side.function, side.setup_function()))
    names = {*_names_in(found)}
    whole = {name for it in found.objects if isinstance(it, FunctionType) for name in _looked_into(it)}
    return [
        it for it in side.arch.choices if it.family in whole or any(it.is_noticed_by(*name) for name in names)
    ]


def _looked_into(function: FunctionType) -> Iterator[str]:
    """The families, among other names, of which it may get any intrinsic by an import or by `getattr`."""
    codes = [function.__code__]
    for code in codes:  # which grows
        codes += [it for it in code.co_consts if isinstance(it, CodeType)]
    names = {name for code in codes for name in code.co_names}
    imports = (it.opname == "IMPORT_NAME" for code in codes for it in dis.get_instructions(code))
    if "getattr" in names or any(imports):
        modules = [it for it in map(function.__globals__.get, names) if isinstance(it, ModuleType)]
        yield from (name.removeprefix("simdemu.") for name in [*names, *(it.__name__ for it in modules)])


def _names_in(found: Mentions) -> Iterator[tuple[str, str]]:
    """With their families, those of the intrinsics and types that a side may reach."""
    for thing in found.reachable:
        package = thing.table.package if isinstance(thing, Intrinsic) else getattr(thing, "__module__", "")
        top, _, rest = str(package).partition(".")
        if top == "simdemu":
            yield rest.partition(".")[0], getattr(thing, "__name__", "")
