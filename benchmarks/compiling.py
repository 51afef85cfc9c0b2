"""Time the compiling of long and of deeply nested kernels: `python -m benchmarks.compiling`."""

import runpy
import tempfile
from pathlib import Path
from time import process_time

import numpy as np

import simdemu

HEAD = "from simdemu import c, kernel\nfrom simdemu.x86 import *\n"
ENTRY = "@kernel\ndef entry(x: c.ptr[c.float], turns: c.int):\n"
TURNS = 2000


def unrolled(intrinsics: int) -> str:
    """The inner loop of a matrix product, with eight accumulators."""
    lines = [f"sum{k} = _mm256_setzero_ps()" for k in range(8)] + ["for p in range(turns):"]
    for k in range(intrinsics // 3):
        factors = f"_mm256_set1_ps(x[p + {k}]), _mm256_loadu_ps(x + p + {k})"
        lines.append(f"    sum{k % 8} = _mm256_fmadd_ps({factors}, sum{k % 8})")
    lines += [f"_mm256_storeu_ps(x + {8 * k}, sum{k})" for k in range(8)]
    return ENTRY + "".join(f"    {line}\n" for line in lines)


def nested(depth: int) -> str:
    """Functions of one line, each of which calls the last twice. The outermost is compiled but not run."""
    bodies = ["_mm256_add_ps(v, v)", *[f"f{k}(f{k}(v))" for k in range(depth - 1)]]
    functions = "".join(f"@kernel\ndef f{k}(v: m256): return {body}\n" for k, body in enumerate(bodies))
    return f"{functions}{ENTRY}    if turns < 0: _mm256_storeu_ps(x, f{depth - 1}(_mm256_loadu_ps(x)))\n"


def first_call_seconds(source: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "kernel.py")).write_text(HEAD + source)
        entry = runpy.run_path(str(path))["entry"]
    with simdemu.target("x86_64", engine="compiled"):
        start = process_time()
        entry(np.random.default_rng(0).random(1 << 14, np.float32), TURNS)
        return process_time() - start


def main() -> None:
    first_call_seconds(unrolled(3))  # loads LLVM
    print("| Kernel | First call (s) |\n| --- | ---: |")
    for count in (1000, 2000, 4000):
        print(f"| {count:,} intrinsics in a row | {first_call_seconds(unrolled(count)):.1f} |", flush=True)
    for depth in (11, 44):
        print(f"| {depth} nested functions | {first_call_seconds(nested(depth)):.2f} |", flush=True)


if __name__ == "__main__":
    main()
