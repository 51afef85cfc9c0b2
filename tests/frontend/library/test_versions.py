"""Multiversioned functions, by name and in tables."""

import numpy as np
import pytest

import simdemu

SOURCE = """#include <immintrin.h>
#define CLONED __attribute__((target_clones("avx2", "default")))
typedef struct { long v[4]; } Big;
__attribute__((target("avx2"))) short width(int x) { return 32 + x; }
__attribute__((target("default"))) short width(int x) { return 16 + x; }
CLONED void scale(float *out, int n) { for (int i = 0; i < n; i++) out[i] *= 2; }
CLONED static Big reversed(Big b, __m128 v) { Big r = {{b.v[3], b.v[2], b.v[1], (long)v[1]}}; return r; }
short (*widths[])(int) = {width};
Big (*reverser)(Big, __m128) = reversed;
long through(int x) {
    Big b = {{1, 2, 3, 4}};
    b = reverser(b, _mm_set1_ps(5));
    return widths[0](x) * 100 + b.v[0] * 10 + b.v[3];
}
"""


@pytest.mark.parametrize(("suffix", "cpu", "width"), [("c", "westmere", 17), ("cpp", "haswell", 33)])
def test_the_cpus_version_runs(tmp_path, suffix, cpu, width):
    (path := tmp_path / f"k.{suffix}").write_text(SOURCE)
    module, x = simdemu.load(path, arch="x86_64", cpu=cpu), np.float32([1, 2])
    module.scale(out=x, n=2)
    assert x.tolist() == [2, 4]
    assert (module.width(1), module["width"](1), module.through(1)) == (width, width, width * 100 + 45)


def test_an_ifunc_runs_or_is_refused_by_name(tmp_path):
    (path := tmp_path / "k.c").write_text("""static int own(int x) { return x + 7; }
        static void *choose(void) { return own; }
        int chosen(int) __attribute__((ifunc("choose")));
        int (*table[])(int) = {chosen};
        int called(int x) { return chosen(x); }
        int listed(int x) { return table[0](x); }""")
    module = simdemu.load(path, arch="x86_64")
    assert module.called(1) == 8
    for name in ("chosen", "listed"):
        with pytest.raises(simdemu.TranslationError, match="the ifunc chosen"):
            module[name]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cpu", "names"),
    [
        ("znver2", ["amdfam17h"]),
        ("znver3", ["amdfam19h", "znver3"]),
        ("core-avx2", ["corei7", "haswell"]),
        ("icelake-server", ["corei7"]),
        ("silvermont", []),
    ],
)
def test_a_cpu_is_its_family_and_its_other_names(tmp_path, cpu, names):
    asked = ["amdfam17h", "amdfam19h", "znver3", "corei7", "haswell"]
    functions = (f'int is_{name}(void) {{ return __builtin_cpu_is("{name}"); }}' for name in asked)
    (path := tmp_path / "k.c").write_text("\n".join(functions))
    module = simdemu.load(path, arch="x86_64", cpu=cpu)
    assert [name for name in asked if module[f"is_{name}"]()] == names
