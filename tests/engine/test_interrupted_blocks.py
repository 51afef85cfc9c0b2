"""What runs after a Ctrl-C is on the target that it was on before."""

import contextvars
import gc
import itertools
import sys

import numpy as np
import pytest

import simdemu
from simdemu import c, kernel, x86
from simdemu.engine.limits import work_limit
from simdemu.lanes import now

# Python drops an exception that is raised while it frees an object.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")]


@kernel(arch="aarch64")
def _truncate(x: c.float) -> c.int:
    return c.int(x)


@kernel
def _first(p: c.const_ptr[c.float]) -> c.float:
    return p[0]


@kernel
def _through_an_integer(p: c.const_ptr[c.float]) -> c.float:
    return c.const_ptr[c.float](c.uint64_t(p))[0]


def _is_interrupted(action, is_the_moment):
    """Python looks for signals as it enters a function."""

    def interrupt(frame, event, _):
        if event == "call" and is_the_moment(frame):
            raise KeyboardInterrupt

    usual = sys.getprofile()
    try:
        sys.setprofile(interrupt)
        action()
    except KeyboardInterrupt:
        return True
    finally:
        sys.setprofile(usual)
    return False


_LARGE, _SMALL = np.ones(1 << 14, np.float32), np.ones(4, np.float32)
_KEPT = []  # so that no array is freed meanwhile


def _on_a_new_array():
    _KEPT.append(_LARGE[:])
    _first(_KEPT[-1])


@pytest.mark.parametrize(
    "action",
    [
        _on_a_new_array,
        lambda: _first(p=_LARGE),
        lambda: simdemu.apply(x86._mm_add_ps, _SMALL, _SMALL),
        lambda: simdemu.target("x86_64").__enter__(),
        lambda: simdemu.trace().__enter__(),
    ],
    ids=["shortcut", "call", "apply", "target", "trace"],
)
def test_ctrl_c_at_any_moment_leaves_no_block_open(action):
    def attempt(moment):
        here, entries = now(), itertools.count()
        if not _is_interrupted(action, lambda _: next(entries) == moment):
            return next(entries) > moment
        assert now() is here and not here.work.trials, moment
        assert _truncate(1e20) == 2**31 - 1, moment
        return True

    for _ in range(4):
        contextvars.copy_context().run(action)
    moments = itertools.count()
    while contextvars.copy_context().run(attempt, next(moments)):
        pass


def test_a_block_that_ends_late_ends_no_other():
    with simdemu.target("x86_64"):
        stale = work_limit(10)
        contextvars.copy_context().run(stale.__enter__)
        here = now()
        del stale
        gc.collect()
        assert now() is here


def test_ctrl_c_while_an_array_is_freed_does_not_hide_the_next():
    with simdemu.target("x86_64", engine="step"):
        for number in range(20):
            arrays = [np.float32([number])]
            _first(arrays[0])
            _is_interrupted(arrays.clear, lambda frame: frame.f_code.co_name == "forget")
            assert _through_an_integer(np.float32([number])) == number
