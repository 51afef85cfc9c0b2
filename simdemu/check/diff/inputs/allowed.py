"""The values that an `--arg` allows, which may depend on the integers that were drawn before."""

from collections.abc import Mapping
from functools import cached_property

import attrs

from ....errors import UsageError
from ....model.lane_text import is_lane_text, lanes_from
from ....model.types.scalars import Integer
from .arguments import ArgOption
from .domains import Domain, merged
from .elements import Element, ranks_of
from .sizes import parse_size

Integers = Mapping[str, int]


class EmptyRange(UsageError):
    """With other integers it may have values."""


@attrs.frozen(slots=False, eq=False)
class Allowed:
    element: Element
    option: ArgOption
    limits: tuple[int, int] | None = None  # of an integer, if narrower than the element's

    @cached_property
    def names(self) -> frozenset[str]:
        return self.option.names_in_values

    def domain(self, integers: Integers) -> Domain:
        return self._domain(integers) if self.names else self._constant_domain

    def runs(self, integers: Integers) -> tuple[range, ...]:
        """Of an integer's values."""
        return self._runs(integers) if self.names else self._constant_runs

    @cached_property
    def _constant_domain(self) -> Domain:
        return self._domain({})

    @cached_property
    def _constant_runs(self) -> tuple[range, ...]:
        return self._runs({})

    def _domain(self, integers: Integers) -> Domain:
        element, option = self.element, self.option
        if issubclass(element, Integer):
            ranks = (
                range(it.start - element.min, it.stop - element.min, it.step) for it in self._runs(integers)
            )
            return Domain.of_ranks(element, ranks)
        if option.step or option.multiple or (option.alphabet and option.alphabet.characters):
            raise UsageError("it holds floats, and steps, multiples and characters are for integers")
        if not option.ranges:
            return Domain.of(element)
        return Domain.of_ranks(element, [self._floats(*ends, integers) for ends in option.ranges])

    def _floats(self, low: str, high: str, integers: Integers) -> range:
        """Their ranks."""
        if low == high and self.option.alphabet:  # which may list infinity and NaN
            rank = int(ranks_of(lanes_from([low], self.element), self.element)[0])
            return range(rank, rank + 1)
        ends = [it if is_lane_text(it) else parse_size(it).signed_value(integers) for it in (low, high)]
        try:
            domain = Domain.of(self.element, *ends)
        except UsageError as error:
            raise (EmptyRange(str(error)) if self.names else error) from None
        return range(domain.first, domain.last + 1)

    def _runs(self, integers: Integers) -> tuple[range, ...]:
        element, option = self.element, self.option
        assert issubclass(element, Integer)
        least, most = self.limits or (element.min, element.max)
        ranges = [
            (self._integer(low, integers), self._integer(high, integers)) for low, high in option.ranges
        ]
        for low, high in ranges:
            if low > high and not self.names:
                raise UsageError(f"the range {low}..{high} is empty")
        for byte in option.alphabet.characters if option.alphabet else b"":
            ranges.append((byte - 256 * (byte > element.max),) * 2)
        runs = [
            self._stepped(max(low, least), min(high, most), integers)
            for low, high in ranges or [(least, most)]
        ]
        if not any(runs):
            when = " when " + ", ".join(f"{name}={integers[name]}" for name in sorted(self.names))
            values = attrs.evolve(option, mode=None, size=None, rows=None, offset=None, padding=None)
            raise EmptyRange(f"{values} allows no value from {least} to {most}{when * bool(self.names)}")
        return merged(filter(None, runs))

    def _integer(self, text: str, integers: Integers) -> int:
        if not is_lane_text(text):
            return parse_size(text).signed_value(integers)
        return int(lanes_from([text], self.element).view(self.element.dtype)[0])

    def _stepped(self, low: int, high: int, integers: Integers) -> range:
        spacing = self.option.step or self.option.multiple
        step = spacing.signed_value(integers) if spacing else 1
        if step < 1:
            return range(0)
        return range(low + (-low % step if self.option.multiple else 0), high + 1, step)
