"""<fenv.h>, on MXCSR or on FPCR and FPSR. Its constants are glibc's, which differ among targets."""

from functools import partial

import numpy as np

from ...fp import Rounding
from ...lanes import BOOL, I64, U32, Word, cast, select, to_lanes, to_word
from ...model.errors import Unsupported
from ...model.target import current_target
from ...model.types.aggregates import struct
from ...model.types.pointers import Pointer, gather, pointer_type
from ...model.types.scalars import Integer, int32_t, uint32_t
from ..functions import integer, prototype
from ..limits import CONSTANTS, TARGET_CONSTANTS
from ..strings import CONST_MEMORY, MEMORY

_FLAGS = {
    "FE_INVALID": "invalid",
    "FE_DIVBYZERO": "divide_by_zero",
    "FE_OVERFLOW": "overflow",
    "FE_UNDERFLOW": "underflow",
    "FE_INEXACT": "inexact",
}
_MODES = {
    "FE_TONEAREST": Rounding.NEAREST,
    "FE_DOWNWARD": Rounding.DOWN,
    "FE_UPWARD": Rounding.UP,
    "FE_TOWARDZERO": Rounding.ZERO,
}


class fenv_t(struct):
    word: uint32_t  # type: ignore[valid-type]


def _flag(name: str) -> int:
    return current_target().cpu.rules.flags.get(_FLAGS[name], 0)


def _all_flags() -> int:
    return sum(map(_flag, _FLAGS))


def _mode_shift() -> int:
    return current_target().arch.fenv_mode_shift


def _mode(name: str) -> int:
    arch = current_target().arch
    if _MODES[name] not in arch.rules.rounding_codes:
        raise Unsupported(f"{arch.title} always rounds to nearest, and has no {name}")
    return arch.rules.rounding_codes[_MODES[name]] >> _mode_shift()


TARGET_CONSTANTS |= {name: partial(_flag, name) for name in _FLAGS}
TARGET_CONSTANTS |= {name: partial(_mode, name) for name in _MODES}
TARGET_CONSTANTS["FE_ALL_EXCEPT"] = _all_flags
CONSTANTS["fenv_t"] = fenv_t


def _word() -> Word:
    return current_target().cpu.control.word


def _replace(mask: Word, bits: Word) -> None:
    current_target().cpu.write(_word() ^ _word() & mask | bits)


def _flags_in(excepts: Integer) -> Word:
    return cast(excepts._bits, U32) & _all_flags()


@prototype(int32_t)
def fegetround() -> Integer:
    return integer(int32_t, (_word() & current_target().cpu.rules.rounding_field) >> _mode_shift())


@prototype(int32_t, int32_t)
def fesetround(mode: Integer) -> Integer:
    field, code = current_target().cpu.rules.rounding_field, cast(mode._bits, U32)
    known = _mode("FE_TONEAREST") | (_mode("FE_DOWNWARD") | _mode("FE_UPWARD") if field else 0)
    unknown = (code & known) != code
    _replace(field, select(unknown, _word() & field, code << _mode_shift()))
    return integer(int32_t, unknown)


@prototype(int32_t, int32_t)
def fetestexcept(excepts: Integer) -> Integer:
    return integer(int32_t, _word() & _flags_in(excepts))


@prototype(int32_t, int32_t)
def feclearexcept(excepts: Integer) -> Integer:
    _replace(_flags_in(excepts), 0)
    return int32_t(0)


@prototype(int32_t, int32_t)
def feraiseexcept(excepts: Integer) -> Integer:
    current_target().cpu.raise_flags(_flags_in(excepts))
    return int32_t(0)


# These take any pointer, so that a translated header may lay out its own `fenv_t`.


@prototype(int32_t, MEMORY)
def fegetenv(environment: Pointer) -> Integer:
    pointer_type(uint32_t, False)(environment)[0] = integer(uint32_t, _word())
    return int32_t(0)


@prototype(int32_t, CONST_MEMORY)
def fesetenv(environment: Pointer) -> Integer:
    target = current_target()
    register = 0xFFFFFFFF ^ target.arch.mmx_in_use
    is_saved = environment._address() != CONST_MEMORY(-1)._address()  # which is FE_DFL_ENV
    saved = to_word(gather(environment, np.zeros(1, I64), U32, to_lanes(is_saved, BOOL)))
    _replace(register, select(is_saved, saved, target.cpu.rules.reset) & register)
    return int32_t(0)


@prototype(int32_t, MEMORY)
def feholdexcept(environment: Pointer) -> Integer:
    rules = current_target().cpu.rules
    fegetenv.body(environment)
    _replace(_all_flags() | (rules.denormal if rules.masks_of(rules.denormal) else 0), rules.exception_masks)
    return int32_t(0)


@prototype(int32_t, CONST_MEMORY)
def feupdateenv(environment: Pointer) -> Integer:
    raised = _word() & _all_flags()
    fesetenv.body(environment)
    current_target().cpu.raise_flags(raised)
    return int32_t(0)
