"""The search's rate on one core, and how long a default run takes: `python -m benchmarks.search`."""

import time
from pathlib import Path

from simdemu import compare, side

PORTS = Path(__file__).parent.parent / "tests/check/diff/search/deep.c"
SECONDS = 5
# A name in that file, and its options.
PAIRS = (
    ("is_hex", []),
    ("sorted", ["n=0..32"]),
    ("dot", ["n=0..32"]),
    ("premultiply", ["n=0..32"]),
    ("dot", []),
)


def main() -> None:
    print(f"{'Pair':28}{'Default, s':>12}{'Cases':>10}{f'--time {SECONDS}, s':>14}{'Cases a second':>16}")
    for name, args in PAIRS:
        sides = side(f"{PORTS}:{name}_ref"), side(f"{PORTS}:{name}")
        start = time.process_time()
        default = compare(*sides, args)
        middle = time.process_time()
        timed = compare(*sides, args, time=SECONDS)
        seconds = time.process_time() - middle
        label = " ".join([name, *args])
        rate = timed.cases / seconds
        print(f"{label:28}{middle - start:12.1f}{default.cases:10,}{seconds:14.1f}{rate:16,.0f}")


if __name__ == "__main__":
    main()
