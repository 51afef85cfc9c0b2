from functools import cache
from pathlib import Path

import pytest

import simdemu

SOURCE = Path(__file__).with_name("contracts.c")


@cache
def _module(arch):
    return simdemu.load(SOURCE, arch=arch)


@pytest.fixture
def check():
    """Compares two functions of contracts.c, the second on another architecture."""

    def run(first, second, *args, arch="aarch64", cases=120, **options):
        sides = [
            simdemu.side(getattr(_module(on), name), on) for name, on in ((first, "x86_64"), (second, arch))
        ]
        return simdemu.compare(*sides, args, cases=cases, **options)

    return run


@pytest.fixture
def spec():
    return lambda name: f"{SOURCE}:{name}"
