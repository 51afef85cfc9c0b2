"""A named CPU, as a target holds it."""

import attrs

from ...model.arch import Arch
from . import features


@attrs.frozen
class NamedChip:
    arch: Arch
    name: str

    def objection(self, intrinsic: str, extension: str, last: int = 0) -> str | None:
        present = features.of_cpu(self.arch, self.name)
        needs = features.needed_by(intrinsic, extension, present, last)
        lacking = [each for each in needs if each not in present]
        return features.illegal(intrinsic, lacking, self.name) if lacking else None

    @property
    def vendor(self) -> str | None:
        """None for a CPU that is not x86's, or is only a level such as x86-64-v3."""
        if features.is_amd(self.name):
            return "amd"
        return "intel" if "x86" in self.arch.families and not self.name.startswith("x86-64") else None


def chip_named(arch: Arch, name: str | None) -> NamedChip | None:
    """None for another architecture's."""
    cpu = features.cpu_on(arch, name)
    return None if cpu is None else NamedChip(arch, cpu)
