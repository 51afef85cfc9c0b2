"""Pack a recorder's folder of cases into simdemu/kernels/cases: python tools/pack_cases.py FOLDER"""

import argparse
from pathlib import Path

from simdemu.check.audit.recordings import ORIGINALS, pack

CASES = Path(__file__).resolve().parent.parent / "simdemu" / "kernels" / "cases"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="with a JSON index and an .npz for each original")
    folder = parser.parse_args().folder
    for kernel, packed in {kernel: pack(folder, kernel) for kernel in ORIGINALS}.items():
        (CASES / f"{kernel}.xz").write_bytes(packed)


if __name__ == "__main__":
    main()
