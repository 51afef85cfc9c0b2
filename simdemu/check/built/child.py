"""The process that runs a program, and what is said to it. runtime/server.c is the other end."""

import enum
import os
import select
import shlex
import signal
import struct
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

import attrs
import numpy as np

from ...errors import UsageError
from ...lanes import U8, U32, U64, Lanes
from .hosts import Host, host_arch, how_to_get_libc, library_folder
from .linking import PROGRAM, Executable

TICK = 0.01  # seconds of CPU
_GREETING, _READY = b"\nsimdemu serves\n", b"simdemu awaits\n"
_SIGSEGV = 11
_RUN, _SAVE, _READ, _FIND_BLOCK, _REHEARSE = 1, 2, 3, 4, 5
_WRITABLE, _VARIES, _FIXED, _UNSENT = 1, 2, 4, 8
_SECONDS = 60  # by the clock, for a reply that takes no work
_PATIENCE = 12  # times a call's limit of CPU, by the clock: it may sleep, and the machine may be busy
_PIPE_BYTES = 1 << 20
# A pool of threads would not survive a reset. Only the limit binds a `num_threads` clause.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OMP_THREAD_LIMIT": "1"}


class Trouble(enum.IntEnum):
    NONE = 0
    SIGNAL = enum.auto()
    HANG = enum.auto()
    REGISTER = enum.auto()
    UNTIDY = enum.auto()
    OUTSIDE = enum.auto()
    READ_ONLY = enum.auto()
    COMPLAINT = enum.auto()
    ASSERTION = enum.auto()
    THREADS = enum.auto()


class Placement(enum.IntEnum):
    """Of each buffer in its slot."""

    AT_END = 0
    AT_START = enum.auto()
    AS_GIVEN = enum.auto()  # with the low bits of its address as they are here


class Ended(Exception):
    """The process is gone. Its text says how, and is empty if it was stopped for its silence."""

    def as_error(self, host: Host, more: str = "") -> UsageError:
        how = f"ended: {self}" if str(self) else "stopped answering"
        return UsageError(f"the program that runs {host} {how}{more}")


@attrs.define(eq=False)
class Region:
    """Memory that a call is given: in a slot between two guards, or at an address of the program's own."""

    size: int
    content: Lanes | None  # bytes, or a row of them for each call; None leaves a fixed region as it is
    is_writable: bool
    slot: int = 0
    address: int | None = None
    residue: int = 0  # of its address
    modulus: int = 64
    alignment: int = 64  # the least that it may be given, when it is moved against a guard

    def fields(self) -> tuple[int, ...]:
        flags = (_WRITABLE * self.is_writable) | (_FIXED * (self.address is not None))
        flags |= _UNSENT if self.content is None else _VARIES * (self.content.ndim == 2)
        place = self.slot if self.address is None else self.address
        return place, self.size, flags, self.residue, self.modulus, self.alignment, 0, 0, 0


@attrs.frozen(kw_only=True)
class Run:
    """Calls of one function. The first region is their frame."""

    entry: int
    regions: Sequence[Region]
    relocations: Sequence[
        tuple[int, int, int, int]
    ] = ()  # at a region and offset, the address of another such
    rows: int = 1
    poison: int = 0
    seconds: float  # of CPU, for each
    start: int = 0  # the saved state that each starts from; 0 for the present one
    is_pure: bool = False
    is_rehearsal: bool = False  # made in a copy of the process
    placements: Sequence[Placement] = tuple(Placement)  # each row is run in each; the last gives its results


@attrs.frozen
class Report:
    """Of a fault."""

    trouble: int
    detail: int  # a signal's number, or a bit for each register
    code: int  # the signal's
    address: int
    pc: int
    region: int  # 0 for none
    offset: int
    placement: int
    message: str

    @property
    def is_at_guard(self) -> bool:
        return self.trouble == Trouble.SIGNAL and self.detail == _SIGSEGV and self.region > 0


@attrs.frozen(eq=False)
class Reply:
    faults: Lanes  # by row that was run: 0, or a number that is the same for faults that are alike
    first: Report
    addresses: list[int]  # by region
    contents: dict[int, Lanes]  # by writable region, its bytes after each row


class Child:
    def __init__(self, host: Host, executable: Executable) -> None:
        self.pid, self._host = os.getpid(), host
        with tempfile.TemporaryDirectory(prefix="simdemu-") as folder:
            for name, binary in executable.files.items():
                (path := Path(folder, name)).write_bytes(binary.content)
                path.chmod(0o700)
            environment = _environment(host, [folder, *executable.folders])
            try:
                try:
                    self._start([*host.command, str(Path(folder, PROGRAM))], environment)
                    self._await(_GREETING)
                except Ended as first:
                    if not host.is_given or host.is_qemu_itself:
                        raise
                    self._upload(host, executable, first)
            except Ended as ended:
                is_unloaded = "ld-linux" in str(ended) and library_folder(host.arch) is None
                hint = f"; {how_to_get_libc(host.arch)}" * is_unloaded
                why = str(ended) or f"it said nothing for {_SECONDS} s"
                raise UsageError(f"the program does not start {host}: {why}{hint}") from None
        self.start_word = self._number()  # of the control register, once its start-up code has run
        self.registers = self._text().split()  # those that a function must preserve
        self.biases: dict[str, int] = {}  # by file, what was added to its addresses
        while self._number():
            bias = self._number()
            self.biases.setdefault(os.path.basename(self._text()) or PROGRAM, bias)

    def _start(self, command: list[str], environment: dict[str, str] | None = None) -> None:
        self._errors = errors = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            self._process = process = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                env=environment,
            )
        except OSError as error:
            errors.close()
            raise UsageError(f"cannot run {command[0]}: {error.strerror}") from None
        assert process.stdin is not None and process.stdout is not None
        self._input, self._output = process.stdin.fileno(), process.stdout.fileno()
        self.close = weakref.finalize(self, _close, process, errors, self.pid)
        if sys.platform == "linux":
            import fcntl

            for pipe in (self._input, self._output):
                with suppress(OSError):  # past the user's quota; it is only slower then
                    fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)

    def _upload(self, host: Host, executable: Executable, first: Ended) -> None:
        """The command may lead to a machine without our files, as ssh does. Then a shell there is sent them.

        Neither the shell nor `head` may be sent more than it is to read, so each step waits for a word.
        """
        files = {name: it.content for name, it in executable.files.items()}
        ready = f"echo {_READY.decode().strip()}"
        steps = ['folder=$(mktemp -d) && trap \'rm -rf "$folder"\' EXIT && cd "$folder"']
        steps += [f"{ready} && head -c {len(it)} > {shlex.quote(name)}" for name, it in files.items()]
        steps += [f"export {name}={value}" for name, value in _ONE_THREAD.items()]
        steps += [f"chmod +x {PROGRAM}", f'LD_LIBRARY_PATH="$folder:$LD_LIBRARY_PATH" ./{PROGRAM}']
        try:
            self._start([*host.command, "sh"])
            self._send(f"{' && '.join(steps)}; exit\n".encode())
            self._await(_READY)
        except Ended:
            raise first from None
        for number, content in enumerate(files.values(), 1):
            self._send(content)
            self._await(_READY if number < len(files) else _GREETING)

    # Bytes

    def _ended(self, *, is_silent: bool = False) -> Ended:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0 if is_silent else 5)
        status = self._process.returncode
        self._errors.seek(0)
        said = self._errors.read(1 << 16).decode(errors="replace").strip().rpartition("\n")[2]
        self.close()
        if status is None:
            return Ended("" if is_silent else "it closed its output")
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        return Ended(f"{said} ({how})" if said else how)

    def _send(self, *parts: bytes | Lanes) -> None:
        left = memoryview(b"".join(parts))  # type: ignore[arg-type]
        try:
            while left:
                left = left[os.write(self._input, left) :]
        except BrokenPipeError:
            raise self._ended() from None

    def _receive(self, size: int, seconds: float = _SECONDS) -> Lanes:
        content, done = np.empty(size, U8), 0
        waiting = select.poll()
        waiting.register(self._output, select.POLLIN)
        while done < size:
            if not waiting.poll(min(1000 * seconds, 1 << 30)):
                raise self._ended(is_silent=True)
            if not (count := os.readv(self._output, [content[done:].data])):
                raise self._ended()
            done += count
        return content

    def _await(self, word: bytes) -> None:
        """A login, or a constructor, may print first."""
        seen = b""
        while not seen.endswith(word):
            seen = seen[-len(word) :] + self._receive(1).tobytes()

    def _number(self, seconds: float = _SECONDS) -> int:
        return int(self._receive(8, seconds).view(U64)[0])

    def _text(self) -> str:
        return os.fsdecode(self._receive(self._number()).tobytes())

    def _ask(
        self, operation: int, numbers: Sequence[int], *contents: Lanes, seconds: float = _SECONDS
    ) -> Lanes:
        size = 8 * len(numbers) + sum(it.nbytes for it in contents)
        try:
            self._send(struct.pack(f"<{2 + len(numbers)}Q", operation, size, *numbers), *contents)
            return self._receive(self._number(seconds) - 8)
        except KeyboardInterrupt:  # the two ends are out of step
            self._process.kill()
            self.close()
            raise

    # Requests

    @property
    def is_alive(self) -> bool:
        """A process that was forked must not share its parent's."""
        return self.close.alive and self.pid == os.getpid()

    def run(self, run: Run) -> Reply:
        regions, ticks = run.regions, int(run.seconds / TICK) + 1
        numbers = [run.entry, run.rows, len(regions), len(run.relocations), run.poison, ticks]
        numbers += [
            run.start,
            run.is_pure,
            sum(1 << it for it in run.placements),
            *(it for region in regions for it in region.fields()),
        ]
        numbers += [it % (1 << 64) for relocation in run.relocations for it in relocation]
        contents = [np.ascontiguousarray(it.content) for it in regions if it.content is not None]
        seconds = _SECONDS + _PATIENCE * run.seconds * run.rows
        reply = self._ask(_REHEARSE if run.is_rehearsal else _RUN, numbers, *contents, seconds=seconds)
        rows, *report = struct.unpack_from("<7QqQ", reply.data)
        if report[0] == Trouble.THREADS:
            self.close()
            raise UsageError(
                "a built function leaves threads running, so its state cannot be put back between cases: "
                "have it join them, or compare what one thread does"
            )
        at = 8 * (9 + len(regions))
        addresses, faults = reply[72:at].view(U64).tolist(), reply[at : at + 4 * rows].view(U32)
        at, after = at + 4 * run.rows, {}
        for number, region in enumerate(regions):
            if region.is_writable:
                after[number] = reply[at : at + rows * region.size].reshape(rows, region.size)
                at += run.rows * region.size
        message = reply[at:].tobytes().decode(errors="replace")
        return Reply(faults, Report(*report, message), addresses, after)  # type: ignore[call-arg]

    def save(self) -> int:
        """The program's state, for a run to start from."""
        try:
            return int(self._ask(_SAVE, ()).view(U64)[0])
        except Ended as ended:
            raise ended.as_error(self._host) from None

    def read(self, address: int, size: int) -> Lanes:
        return self._ask(_READ, (address, size))

    def block_at(self, address: int) -> tuple[int, int]:
        """The start and size of a live block of the heap. With a start of 0, whether there was one once."""
        start, size = self._ask(_FIND_BLOCK, (address,)).view(U64).tolist()
        return start, size


def _environment(host: Host, folders: list[str]) -> dict[str, str]:
    environment = {**os.environ, **_ONE_THREAD}
    paths = [*folders, *filter(None, [environment.get("LD_LIBRARY_PATH")])]
    environment["LD_LIBRARY_PATH"] = os.pathsep.join(paths)
    libraries = library_folder(host.arch)
    if host.arch is not host_arch() and libraries is not None and libraries.name == "lib":
        environment.setdefault("QEMU_LD_PREFIX", str(libraries.parent))
    return environment


def _close(process: subprocess.Popen[bytes], errors: IO[bytes], owner: int) -> None:
    """The server ends when its input does, and then a shell that runs it removes its files."""
    for file in (process.stdin, process.stdout, errors):
        assert file is not None
        file.close()
    if owner == os.getpid():
        try:
            process.wait(2)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
