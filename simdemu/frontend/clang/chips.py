"""A named CPU, for code that is not translated and so has no flags."""

import attrs

from ...model.arch import Arch
from . import features


@attrs.frozen
class NamedChip:
    arch: Arch
    name: str

    def objection(self, intrinsic: str, extension: str) -> str | None:
        present = features.of_cpu(self.arch, self.name)
        lacking = [each for each in features.needed_by(intrinsic, extension) if each not in present]
        return features.illegal(intrinsic, lacking, self.name) if lacking else None

    @property
    def vendor(self) -> str:
        return "amd" if features.is_amd(self.name) else "intel"


def chip_named(arch: Arch, name: str | None) -> NamedChip | None:
    """None for another architecture's."""
    cpu = features.cpu_on(arch, name)
    return None if cpu is None else NamedChip(arch, cpu)
