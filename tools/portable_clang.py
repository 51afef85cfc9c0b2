"""A compiler for `simdemu verify --cc` that builds AVX-512 intrinsics for a CPU that lacks them.

clang defines about half of them in generic vector operations, which LLVM can lower to AVX2. That checks
masks, shuffles and immediates against clang's definitions rather than silicon. Intrinsics that need a real
instruction are reported as lacking. Use it as `--cc 'python tools/portable_clang.py clang-19'`.
"""

import re
import subprocess
import sys
from pathlib import Path

_NEEDS_SILICON = re.compile(r"@llvm\.x86\.(avx512|vgf2p8|\w+\.\w*\.?512)")


def main(clang: str, *words: str) -> int:
    if "-dM" in words:  # verify asks what the CPU has
        return subprocess.call([clang, *words, "-march=sapphirerapids"])
    if "-o" not in words:
        return subprocess.call([clang, *words])
    program = words[words.index("-o") + 1]
    module = Path(f"{program}.ll")
    if status := subprocess.call([clang, *words, "-S", "-emit-llvm", "-Qunused-arguments", "-o", module]):
        return status
    text = module.read_text()
    functions = re.findall(r"^define [^\n]*@(call_\w+)\((.*?)^}", text, re.MULTILINE | re.DOTALL)
    if lacking := [name for name, body in functions if _NEEDS_SILICON.search(body)]:
        sys.exit(f"error: these need the instruction itself: {' '.join(lacking)}")
    module.write_text(re.sub(r'"target-(cpu|features)"="[^"]*"', "", text))
    return subprocess.call([clang, "-O1", "-march=native", module, "-o", program, "-lm"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
