"""The search's rate when one side is built: `python -m benchmarks.built`."""

import os

from simdemu import compare, side
from simdemu.check.diff.sides.side import Side

from .search import PAIRS, PORTS

WAYS = {"Emulated": {}, "Native": {"built": True}, "QEMU": {"runner": "qemu-x86_64"}}


def cpu_seconds(built: Side) -> float:
    """A child's count only once it has ended."""
    if built.is_built:
        built.module.program.child.close()
    return sum(os.times()[:4])


def cases_a_second(name: str, args: list[str], options: dict[str, object]) -> float:
    a, b = side(f"{PORTS}:{name}_ref"), side(f"{PORTS}:{name}", **options)
    compare(a, b, args, cases=1500)  # which builds and compiles
    start = cpu_seconds(b)
    return compare(a, b, args).cases / (cpu_seconds(b) - start)


def main() -> None:
    print(f"{'Pair':28}", *(f"{way:>10}" for way in WAYS))
    for name, args in PAIRS:
        rates = (cases_a_second(name, args, options) for options in WAYS.values())
        print(f"{' '.join([name, *args]):28}", *(f"{rate:10,.0f}" for rate in rates))


if __name__ == "__main__":
    main()
