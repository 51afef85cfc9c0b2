"""What does not depend on the originals: a stepped call, importing, and memory in a long loop."""

import os
import resource
import subprocess
import sys
import tempfile

import numpy as np

import simdemu
from simdemu import c, kernel, x86
from simdemu.families import table_of

from .intrinsics import TARGETS, kind_of, ordinary_cases, stepped_cost

STEPPED = {
    "x86": (
        "_mm256_add_ps",
        "_mm256_fmadd_ps",
        "_mm256_add_epi32",
        "_mm512_mask_add_epi32",
        "_mm_adds_epi16",
    ),
    "neon": ("vmulq_f32", "vmulq_f16", "vzip1q_s16", "vqaddq_s16"),
}
TURNS = (10**6, 10**9)


def import_seconds(modules: str) -> float:
    program = f"from time import thread_time as now; start = now(); import {modules}; print(now() - start)"
    with tempfile.TemporaryDirectory() as cache:  # of bytecode, as an installed package has
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        runs = [subprocess.check_output([sys.executable, "-c", program], env=environment) for _ in range(8)]
    return min(map(float, runs))


@kernel
def _spin(x: c.ptr[c.float], turns: c.size_t) -> None:
    for _ in range(turns):
        copy: c.array[c.float, 8] = [0]
        x86._mm256_storeu_ps(copy, x86._mm256_loadu_ps(x))
        x[0] = copy[1] / 3


def peak_kilobytes_after(turns: int) -> int:
    with simdemu.target("x86_64", engine="compiled"):
        _spin(np.ones(8, np.float32), turns)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def main() -> None:
    print("\n| Stepped call | NumPy adds | Target |\n| --- | ---: | ---: |")
    for family, names in STEPPED.items():
        for name in names:
            cases = ordinary_cases(table_of(family)[name].signature)
            print(f"| {name} | {stepped_cost(cases):.1f} | {TARGETS[kind_of(cases)]} |")

    ours, numpy = import_seconds("simdemu.x86, simdemu.neon"), import_seconds("numpy")
    print(f"\nImport: {1e3 * ours:.0f} ms, {ours / numpy:.2f} times NumPy's {1e3 * numpy:.0f} ms")

    few, many = map(peak_kilobytes_after, TURNS)
    print(f"Peak memory from {TURNS[0]:,} turns of a loop to {TURNS[1]:,}: {many - few} KiB more")


if __name__ == "__main__":
    main()
