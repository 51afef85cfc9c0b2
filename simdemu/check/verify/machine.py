"""A compiler and the CPU or QEMU that runs its programs."""

import platform
import re
import shlex
import shutil
import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import attrs
import numpy as np

from ...lanes import U8
from ...model.intrinsics import Signature
from . import harness, quirks
from .cases import Cases, Outcomes
from .errors import CannotVerify

_CROSS_COMPILERS = {"aarch64": "aarch64-linux-gnu-gcc", "arm": "arm-linux-gnueabihf-gcc"}
_OPTIONS = ("-O1", "-ffp-contract=off", "-ftrapping-math", "-Werror=implicit-function-declaration")
_SECONDS = 1200  # for any one program; the longest compilation takes a hundredth of that
_AARCH64_LEVELS = {
    "NEON": "armv8-a",
    "CRYPTO": "armv8-a+crypto",
    "RDM": "armv8.1-a",
    "FP16": "armv8.2-a+fp16",
    "FHM": "armv8.2-a+fp16+fp16fml",
    "DOTPROD": "armv8.2-a+dotprod",
    "SHA3": "armv8.2-a+sha3",
    "SM4": "armv8.2-a+sm4",
    "BF16": "armv8.2-a+bf16",
    "I8MM": "armv8.2-a+i8mm",
    "FCMA": "armv8.3-a+fp16",
}
_ARM_OPTIONS = ("-march=armv8.4-a+crypto+fp16+i8mm+bf16", "-mfpu=crypto-neon-fp-armv8")


def host_arch() -> str:
    name = platform.machine().lower()
    return {"amd64": "x86_64", "arm64": "aarch64", "armv7l": "arm", "armv8l": "arm"}.get(name, name)


def options_for(signature: Signature, arch: str) -> tuple[str, ...]:
    """What makes a compiler accept the intrinsic. On x86 each names a feature that the CPU must have."""
    name, extension = signature.name, signature.extension
    if arch == "arm":
        return _ARM_OPTIONS
    if arch == "aarch64":
        return (f"-march={'armv8.5-a' if re.match('vrnd(32|64)', name) else _AARCH64_LEVELS[extension]}",)
    if extension == "BASE":
        return ()
    features = extension.lower().replace("+vl", "+avx512vl").replace("bmi1", "bmi").split("+")
    if re.fullmatch("_mm_cmp_[ps][sd]", name):  # only the first 8 predicates are SSE's
        features = ["avx"]
    if extension in ("AES", "PCLMUL", "GFNI"):  # these name the instruction, whatever its width
        if not name.startswith("_mm_"):
            features += ["avx2", {"AES": "vaes", "PCLMUL": "vpclmulqdq", "GFNI": "avx"}[extension]]
        if name.startswith("_mm512_") or "_mask" in name:
            features += ["avx512f", "avx512bw", "avx512vl"]
    return tuple(f"-m{feature}" for feature in features)


class Lacking(Exception):
    """The CPU or the compiler lacks something."""


@attrs.frozen
class Machine:
    arch: str
    compiler: tuple[str, ...]
    qemu: tuple[str, ...]  # empty to run natively

    @classmethod
    def find(cls, arch: str, compiler: str | None = None, qemu: str | None = None) -> Self:
        """The commands may have options, as in a shell."""
        if arch == "x86_64" and (qemu or host_arch() != arch):
            raise CannotVerify("x86 can be verified only on an x86 CPU: QEMU's results differ from silicon's")
        if arch == host_arch() and not qemu:
            return cls(arch, _command(compiler or "cc", "--cc"), ())
        return cls(
            arch,
            _command(compiler or ("cc" if arch == host_arch() else _CROSS_COMPILERS[arch]), "--cc"),
            _command(qemu or f"qemu-{arch}", "--qemu"),
        )

    def describe(self) -> str:
        """Which compiler and CPU these are. Fails unless the one's programs run on the other."""
        with TemporaryDirectory() as folder:
            self._probe("0", Path(folder))
        versions = [_run([*each, "--version"]).stdout.decode() for each in (self.compiler, self.qemu) if each]
        compiler, *qemu = (text.partition("\n")[0] for text in versions)
        return f"{qemu[0] if qemu else f'this {self.arch} CPU'}, through {compiler}"

    def vendor(self) -> str:
        with TemporaryDirectory() as folder:
            is_amd = self.arch == "x86_64" and self._probe('__builtin_cpu_is("amd")', Path(folder))
        return "amd" if is_amd else "intel"

    def _probe(self, condition: str, folder: Path) -> bool:
        failure = self._compile(f"int main(void) {{ return ({condition}) != 0; }}", (), folder)
        if failure:
            raise CannotVerify(f"{shlex.join(self.compiler)} cannot build a program: {_first_error(failure)}")
        ran = _run([*self.qemu, str(folder / "program")])
        if ran.returncode not in (0, 1) or ran.stderr:
            raise CannotVerify(f"a program from {shlex.join(self.compiler)} does not run: {_failure(ran)}")
        return ran.returncode == 1

    def _macros(self, *options: str) -> str:
        return _run([*self.compiler, *options, "-dM", "-E", "-x", "c", "-"]).stdout.decode()

    def _check_features(self, options: Sequence[str]) -> None:
        """An x86 CPU runs some instructions that it lacks as others, so it must be asked."""
        if self.arch == "x86_64":
            names = {option: f"__{option[2:].upper().replace('.', '_')}__" for option in options}
            macros = self._macros("-march=native")
            if missing := [option[2:] for option, macro in names.items() if macro not in macros]:
                raise Lacking(f"the CPU or the compiler lacks {missing[0]}")

    def build(self, signatures: Sequence[Signature], options: Sequence[str], folder: Path) -> "Program":
        """Leave out, one round after another, the intrinsics that the compiler refuses."""
        self._check_features(options)
        compiler = "clang" if "__clang__" in self._macros() else "gcc"
        reasons = {each.name: quirks.departure(compiler, self.arch, each.name) for each in signatures}
        kept = [each for each in signatures if not reasons[each.name]]
        while kept and (failure := self._compile(harness.source(kept, self.arch), options, folder)):
            blamed = set(re.findall(r"(\w+)\.call:", failure)) | set(re.findall(r"call_(\w+)", failure))
            if not blamed & {each.name for each in kept}:
                if self._compile(harness.source([], self.arch), options, folder):
                    raise Lacking(f"the compiler fails: {_first_error(failure)}")
                blamed = {self._first_refused(kept, options, folder).name}
            kept = [each for each in kept if each.name not in blamed]
        return Program((*self.qemu, str(folder / "program")), [each.name for each in kept], reasons)

    def _first_refused(self, signatures: list[Signature], options: Sequence[str], folder: Path) -> Signature:
        """By bisection, since an error in a header or from the assembler names no intrinsic."""
        while half := len(signatures) // 2:
            fails = self._compile(harness.source(signatures[:half], self.arch), options, folder)
            signatures = signatures[:half] if fails else signatures[half:]
        return signatures[0]

    def _compile(self, source: str, options: Sequence[str], folder: Path) -> str:
        """The compiler's complaints, if it fails."""
        (folder / "program.c").write_text(source)
        static = ["-static"] if self.qemu else []
        files = [str(folder / "program.c"), "-o", str(folder / "program"), "-lm"]
        ran = _run([*self.compiler, *_OPTIONS, *options, *static, *files])
        return _failure(ran) if ran.returncode else ""


@attrs.frozen
class Program:
    command: tuple[str, ...]
    names: list[str]
    departures: dict[str, str]

    def run(self, cases: Cases) -> Outcomes:
        name, layout = cases.signature.name, harness.layout_of(cases.signature)
        if name not in self.names:
            raise Lacking(self.departures[name] or "the compiler lacks it")
        table = layout.table(cases)
        ran = _run([*self.command, str(self.names.index(name)), str(layout.stride)], table.tobytes())
        if ran.returncode == -signal.SIGILL:
            raise Lacking("the CPU lacks the instruction")
        if ran.returncode or len(ran.stdout) != table.nbytes:
            raise CannotVerify(f"the program that calls {name} failed: {_failure(ran)}")
        return layout.outcomes(cases, np.frombuffer(ran.stdout, U8).reshape(table.shape))


def _command(text: str, option: str) -> tuple[str, ...]:
    try:
        words = tuple(shlex.split(text))
    except ValueError as error:
        raise CannotVerify(f"{option} {text}: {error}") from None
    if not words or not shutil.which(words[0]):
        raise CannotVerify(f"cannot find {text!r}: install it, or name another with {option}")
    return words


def _run(command: list[str], given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(command, input=given, capture_output=True, timeout=_SECONDS, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise CannotVerify(f"cannot run {command[0]}: {error}") from None


def _failure(ran: subprocess.CompletedProcess[bytes]) -> str:
    return ran.stderr.decode(errors="replace").strip() or f"exit status {ran.returncode}"


def _first_error(messages: str) -> str:
    lines = messages.splitlines()
    return next((line for line in lines if "error" in line.lower()), lines[0])
