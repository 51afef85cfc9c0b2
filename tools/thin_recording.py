"""Keep a part of each intrinsic's cases: `python -m tools.thin_recording SOURCE ARCH OUTPUT`."""

import argparse
import math
from pathlib import Path

import numpy as np

from simdemu.check.verify import recording
from simdemu.check.verify.cases import Recorded
from simdemu.model.arch import arch_named


def thinned(recorded: Recorded, share: float) -> Recorded:
    """First one case for each set of flags that occurs, since those are the rare ones; then the earliest."""
    is_repeat = np.ones(len(recorded.cases), bool)
    is_repeat[np.unique(recorded.expected.flags, return_index=True)[1]] = False
    kept = np.argsort(is_repeat, kind="stable")[: math.ceil(share * len(recorded.cases))]
    return recorded[np.sort(kept)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a recording, or a folder of them")
    parser.add_argument("arch", type=arch_named)
    parser.add_argument("output", type=Path)
    parser.add_argument("--share", type=float, default=0.25, help="of the cases to keep (default 0.25)")
    parser.add_argument("--reference", required=True, help="the CPU or QEMU that the source comes from")
    arguments = parser.parse_args()
    found = list(recording.read(arguments.source, lambda _, arch: arch is arguments.arch))
    (vendor,) = {each.vendor for each in found}
    with recording.writing(arguments.output, vendor, arguments.reference) as add:
        for each in found:
            add(thinned(each, arguments.share))


if __name__ == "__main__":
    main()
