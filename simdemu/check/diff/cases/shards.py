"""Sharing cases out: in this process, over its cores, or on any executor."""

import pickle
import time
import uuid
from collections.abc import Generator
from concurrent.futures import Executor
from functools import cached_property, lru_cache, partial
from typing import Generic, Protocol, TypeVar

import attrs

from ....errors import UsageError, one_line
from ...parallel import Progress, mapped, processes, usable_cores
from ..rounding.excuses import LEFT_OUT, TooLongToJudge
from .job import Job
from .tally import Tally

T = TypeVar("T")
R = TypeVar("R", covariant=True)

_UNPICKLABLE = (pickle.PicklingError, AttributeError, TypeError)
_LEFT_OUT_SHARE = 0.2  # of a shard; with more, too little of the range can be judged
_SETTLED = 1.0  # seconds of work, after which its rate is known
_LONG_RUN = 4.0  # seconds of work left, above which processes are worth starting


class Shardable(Protocol[R]):
    """Numbered chunks of work."""

    @property
    def chunks(self) -> int: ...
    @property
    def chunks_a_shard(self) -> int: ...
    def tally(self, chunks: range) -> R: ...


class Chunked(Shardable[Tally], Protocol):
    """Of cases."""

    @property
    def size(self) -> int: ...


@attrs.frozen
class Sample:
    """Generated cases, one to a chunk."""

    job: Job
    size: int
    chunks_a_shard: int = 100
    is_quick: bool = False  # as for `Job.check`

    @property
    def chunks(self) -> int:
        return self.size

    def tally(self, chunks: range) -> Tally:
        tally, left_out = Tally(), 0
        for index in chunks:
            case = self.job.case(index)
            try:
                tally.add(index, case, self.job.check(case, quickly=self.is_quick))
            except TooLongToJudge:  # a matrix's sizes are now and then all large at once
                left_out += 1
                if left_out > _LEFT_OUT_SHARE * len(chunks):
                    raise
                tally.notes |= {LEFT_OUT}
            if tally.endless:
                break
        return tally


class Parcel(Generic[T]):
    """Work for an executor. It is pickled once, and another process unpickles it, and so compiles, once."""

    def __init__(self, work: T | None, packed: bytes | None = None) -> None:
        self._work, self._received = work, packed

    @cached_property
    def _packed(self) -> bytes:
        try:
            # The token keeps a long-lived worker from answering with the files of an earlier run.
            return self._received or pickle.dumps((self._work, uuid.uuid4()))
        except _UNPICKLABLE as error:
            raise UsageError(
                f"other processes need functions that they can import, or specs: {one_line(error)}"
            ) from None

    def __reduce__(self) -> tuple[object, ...]:
        return Parcel, (None, self._packed)

    def opened(self) -> T:
        return self._work or _unpacked(self._packed)  # type: ignore[return-value]


@lru_cache(4)
def _unpacked(packed: bytes) -> object:
    return pickle.loads(packed)[0]


def _tally_of_shard(parcel: Parcel[Shardable[T]], chunks: range) -> T:
    return parcel.opened().tally(chunks)


@attrs.frozen
class Workers:
    jobs: int | None  # a number of processes, or None for all the cores once the run proves long
    executor: Executor | None
    progress: Progress | None

    @property
    def are_elsewhere(self) -> bool:
        return self.executor is not None or (self.jobs or 1) > 1

    def results(self, work: Shardable[T]) -> Generator[T, None, None]:
        """Of each shard, in order."""
        return _tallies(work, self.jobs, self.executor)

    def tally(self, work: Chunked, size: int | None = None) -> Tally:
        """`size` is that of the whole run, if this is only its start."""
        total = Tally()
        for tally in _tallies(work, self.jobs, self.executor):
            total.absorb(tally)
            if self.progress:
                self.progress(total.cases, size or work.size)
            if total.endless:
                break
        return total


def _tallies(work: Shardable[T], jobs: int | None, executor: Executor | None) -> Generator[T, None, None]:
    step = work.chunks_a_shard
    starts = range(0, work.chunks, step)
    shards = (range(start, min(start + step, work.chunks)) for start in starts)
    parcel = Parcel(work)
    if executor is not None:
        yield from mapped(partial(_tally_of_shard, parcel), shards, executor=executor)
        return
    cores = jobs or (usable_cores() if can_travel(work) else 1)
    if jobs is None or jobs == 1:
        spent = 0.0
        for done, shard in enumerate(shards):
            start = time.perf_counter()
            yield work.tally(shard)
            spent += time.perf_counter() - start if done else 0  # the first compiles
            if cores > 1 and spent > _SETTLED and spent / done * (len(starts) - done - 1) > _LONG_RUN:
                break
        else:
            return
    pickle.dumps(parcel)  # fails here, and not in a thread of the pool
    with processes(min(cores, len(starts))) as pool:
        yield from mapped(partial(_tally_of_shard, parcel), shards, executor=pool)


def can_travel(work: object) -> bool:
    try:
        pickle.dumps(work)
    except _UNPICKLABLE:
        return False
    return True
