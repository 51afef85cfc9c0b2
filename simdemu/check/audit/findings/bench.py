"""What findings are made with: short ways to run each kernel, and the form of their evidence."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

import attrs
import numpy as np

from simdemu import kernels

from .... import c
from ....lanes import Fault
from ....model.target import Target, target
from ....model.types.scalars import Scalar
from ..recordings import Array, Build
from ..report import Finding
from ..wording import shown

X86 = Build("x86_64")
SSE = Build("x86_64", ("ENABLE_SSE",))
AVX = Build("x86_64", (*SSE.defines, "ENABLE_AVX"))
AVX512 = Build("x86_64", (*AVX.defines, "ENABLE_AVX512"))
MKLDNN = Build("x86_64", ("MKLDNN_X86_64",))
AARCH64 = Build("aarch64")
NEON = Build("aarch64", ("ENABLE_NEON",))
ARM = Build("arm", ("__ANDROID__",))

INF, NAN = float("inf"), float("nan")
ADAM_SETTINGS = 0.001, 0.9, 0.999, 1e-8  # lr, beta1, beta2, epsilon


def array(ctype: type[Scalar], values: Sequence[float]) -> Array:
    """Converted by the emulator, so that the host's modes have no say."""
    return np.frombuffer(b"".join(ctype(value).tobytes() for value in values), ctype.array_dtype).copy()


def floats(*values: float) -> Array:
    return array(c.float, values)


def _text(value: object) -> str:
    return value if isinstance(value, str) else shown(value)


@attrs.frozen
class Seen:
    """One thing that came out, and what it should have been."""

    label: str
    got: str = attrs.field(converter=_text)
    meant: str = attrs.field(converter=_text)


Evidence = tuple[str, list[Seen]]  # the input, in words, and what came of it


@attrs.frozen
class Bench:
    engine: str

    def on(self, build: Build, poison: int = 0xA5) -> Target:
        return target(build.arch, defines=build.defines, engine=self.engine, poison=poison)

    def call(self, build: Build, function: Callable[..., object], *arguments: object) -> object:
        with self.on(build):
            return function(*arguments)

    def crash(self, build: Build, function: Callable[..., object], *arguments: object) -> str:
        """Where a call faults, or else what it returns."""
        try:
            return f"returns {shown(self.call(build, function, *arguments))}"
        except Fault as fault:
            return f"fault at {Path(fault.file or '').name}:{fault.line} ({fault.reason})"

    def adam(
        self, build: Build, function: Callable[..., object], size: int, gradient: float
    ) -> tuple[Array, Array]:
        """The first array and `v` after one step of AdamFp32 or AdamDeltaFp32 from a state of zeros."""
        var, m, v = np.zeros((3, size), np.float32)
        self.call(build, function, var, m, v, *ADAM_SETTINGS, floats(gradient).repeat(size), 0, size, False)
        return var, v

    def gemm(
        self, mat_c: Array, *, m: int = 1, k: int = 1, beta: float, ldc: int = 1, transposed: int = 0
    ) -> Array:
        """`mat_c` after it gains the product of an m x k and a k x 1 matrix of ones."""
        ones, ldb = np.ones(m * k, np.float32), k if transposed else 1
        self.call(X86, kernels.gemm.gemm, 0, transposed, m, 1, k, 1, ones, k, ones, ldb, beta, mat_c, ldc)
        return mat_c

    def reduce(self, build: Build, function: Callable[..., object], column: Array, copies: int = 1) -> object:
        """The reduction of a column. Four copies side by side make the vector body do it."""
        out = np.zeros(copies, column.dtype)
        self.call(build, function, 1, copies, len(column), column.repeat(copies), out, 0, 1)
        return out[0]

    def unary(self, op: str, values: Sequence[float], build: Build = AARCH64) -> Array:
        out = np.zeros(len(values), np.float16)
        self.call(build, kernels.arm82_unary.select(op), out, array(c.float16_t, values), len(values))
        return out

    def body_and_tail(self, op: str, value: float) -> tuple[object, object]:
        """What the vector body makes of a value, and what the scalar tail does."""
        out = self.unary(op, [value] * 9)
        return out[0], out[8]


@attrs.frozen
class Probe:
    """A known defect, and the experiment that shows it."""

    kernel: str
    where: str
    what: str
    original: str  # the result that the compiled original gave, as `_essence` has it
    experiment: Callable[[Bench], Evidence]

    def run(self, severity: str, engine: str) -> Finding:
        given, seen = self.experiment(Bench(engine))
        result = "; ".join(f"{each.label} {each.got}".strip() for each in seen)
        meant = [each.meant for each in seen]
        expected = "; ".join(meant if len(set(meant)) > 1 else meant[:1])
        confirmed = _essence(result) == self.original
        return Finding(self.kernel, self.where, severity, self.what, given, result, expected, confirmed)


def _essence(result: str) -> str:
    """Without what the originals' runs do not settle: a crash's wording, and a NaN's sign."""
    result = re.sub(r"fault at \w+\.py:\d+ \([^;]*\)", "fault", result)
    return re.sub(r"\S+ \((0x\w+)\)", r"\1", result).replace("-nan", "nan")


def probe(
    kernel: str, where: str, what: str, *, original: str
) -> Callable[[Callable[[Bench], Evidence]], Probe]:
    return lambda experiment: Probe(kernel, where, what, original, experiment)
