"""All that `simdemu explain` has to say of one intrinsic."""

from collections.abc import Mapping, Sequence

import attrs

from ...model.arch import ARCHS, ARM32, Arch
from ...model.choices import NO_CHOICES, VL, Chosen
from ...model.intrinsics import Intrinsic
from ...model.target import VENDORS
from ..names import goes_by_vendor
from ..rows import UNDEFINED, Row
from .calls import Call, Outcome, example
from .counterparts import Counterpart, counterpart_of
from .lane_map import Feed, Source, lane_map, source_names, stays_within_blocks
from .surprises import Surprises, surprises
from .vivid import vivid


@attrs.frozen
class Explanation:
    call: Call
    outcome: Outcome
    feeds: list[Feed]  # by output lane
    surprises: Surprises | None
    counterpart: Counterpart | None

    @property
    def intrinsic(self) -> Intrinsic:
        return self.call.intrinsic

    @property
    def operands(self) -> dict[int, Row]:
        """By position, those that are drawn. A length that picks no lane is only stated."""
        stated = self.call.lengths.keys() - {at for feed in self.feeds for at, _ in feed.selectors}
        return {at: row for at, row in self.call.inputs.items() if at not in stated}

    def sources(self) -> list[list[str]]:
        """By output lane, the names of the lanes whose data feed it."""
        rows = self.call.inputs
        return [source_names(feed.data, rows) for feed in self.feeds]

    def selectors(self) -> list[list[str]]:
        """By output lane, the names of the lanes of masks and indices that choose its data."""
        rows = self.call.inputs
        return [source_names(feed.selectors, rows) for feed in self.feeds]

    @property
    def has_aligned_selectors(self) -> bool:
        """Whether each output lane is chosen by lanes at its own position, and by no others."""
        undefined = self.outcome.row.undefined if self.outcome.row else ()
        return len(self.feeds) > 1 and all(
            {lane for _, lane in feed.selectors} == {own} or (own in undefined and not feed.selectors)
            for own, feed in enumerate(self.feeds)
        )

    @property
    def machine(self) -> dict[str, Chosen]:
        """What the example depends on that the architecture leaves open."""
        call, signature = self.call, self.intrinsic.signature
        machine: dict[str, Chosen] = {}
        for choice in call.arch.choices:
            value = call.choices.get(choice.name, choice.values[0])
            is_telling = (
                choice.name == VL or (choice.noticed_by and choice.tried) or value != choice.values[0]
            )
            if is_telling and choice.is_noticed_by(signature.family, signature.name):
                machine[choice.name] = value
        return machine | ({"vendor": call.vendor} if goes_by_vendor(signature.name) else {})

    def notes(self) -> list[str]:
        output, notes = self.outcome.row, []
        if output is None:
            return ["It has no lanes to show."]
        if choosers := sorted({at for feed in self.feeds for at, _ in feed.selectors}):
            notes.append("The sources are for the masks and indices shown.")
            if self.has_aligned_selectors:
                names = " and ".join(self.call.inputs[at].name for at in choosers)
                notes.append(f"Each lane goes by the same lane of {names}.")
        if output.undefined:
            notes.append(f'"{UNDEFINED}" is an undefined lane: the machine may leave anything there.')
        if any("ones" in row.cells() for row in (output, *self.call.inputs.values())):
            notes.append('"ones" is a lane with every bit set.')
        if self.intrinsic.signature.result is None and not all(feed.data for feed in self.feeds):
            notes.append("Memory held zeros before, and a lane with no source is left as it was.")
        if stays_within_blocks(self.call, output, self.feeds):
            start = "With this immediate, no" if self.call.immediates else "No"
            notes.append(f"{start} lane crosses from one 128-bit block to another.")
        if any(feed.is_copy for feed in self.feeds) and all(
            feed.is_copy or not feed.data for feed in self.feeds
        ):
            notes.append(
                "Lanes are copied bit for bit"
                + ", signalling NaNs too, and no flag is raised." * output.is_float
                + "." * (not output.is_float)
            )
        return notes

    def as_json(self) -> dict[str, object]:
        rows = self.call.inputs

        def listed(sources: Sequence[Source]) -> list[dict[str, object]]:
            return [{"operand": rows[at].name, "lane": lane} for at, lane in sources]

        return {
            **described(self.intrinsic),
            "arch": self.call.arch.name,
            "machine": self.machine,
            "runs_on": [arch.name for arch in ARCHS if self.intrinsic.runs_on(arch)],
            "on_arm32": self.intrinsic.runs_on(ARM32),  # a key of the JSON's version 1
            "example": {
                "immediates": self.call.immediates,
                "operands": [row.as_json() for row in rows.values()],
                "result": self.outcome.row and self.outcome.row.as_json(),
                "flags": self.outcome.flags,
            },
            "lane_map": [
                {"from": listed(feed.data), "chosen_by": listed(feed.selectors), "copy": feed.is_copy}
                for feed in self.feeds
            ],
            "notes": self.notes(),
            "surprises": self.surprises and attrs.asdict(self.surprises),
            "counterpart": self.counterpart and self.counterpart.as_json(),
        }


def described(intrinsic: Intrinsic) -> dict[str, str]:
    signature, definition = intrinsic.signature, intrinsic.definition
    return {
        "name": signature.name,
        "family": signature.family,
        "extension": signature.extension,
        "instruction": definition.instruction,
        "signature": str(signature),
        "summary": definition.summary,
    }


def explain(
    intrinsic: Intrinsic,
    immediates: Sequence[int] = (),
    arch: Arch | None = None,
    vendor: str = VENDORS[0],
    choices: Mapping[str, object] = NO_CHOICES,
) -> Explanation:
    plain = example(intrinsic, immediates, arch, vendor, choices=choices)
    with plain.target():
        call = vivid(plain)
        outcome, feeds = call.run(), lane_map(plain)
        found = surprises(call, outcome.row, feeds)
        if outcome.row:
            outcome = attrs.evolve(outcome, row=attrs.evolve(outcome.row, undefined=call.undefined_lanes()))
    return Explanation(call, outcome, feeds, found, counterpart_of(call))
