"""Compiled floating point gives the exact path's values and flags, whatever the host and its modes."""

import itertools
import math
import signal
import subprocess
import sys

import attrs
import numpy as np
import pytest
from fp.forms import ARM_WORDS, DN, FORMS, X86_WORDS, Form
from hosts import DOWNWARD, FLUSHING, UPWARD, host_in_mode
from tiers import IS_THOROUGH

import simdemu
from simdemu import Fault, c, fp, kernel, neon, x86
from simdemu.c.terminal import formatted
from simdemu.check.diff.inputs.draw import Case, Draw
from simdemu.engine.compiler.lane_code import cold_functions, host_floats
from simdemu.engine.compiler.lane_code.emitter import active_emitter
from simdemu.engine.compiler.native import levels, self_test
from simdemu.engine.compiler.native.self_test import as_trusted
from simdemu.fp import BINARY16, BINARY32, BINARY64, Control, Format, Rounding
from simdemu.fp.hosted import is_usual
from simdemu.lanes import BOOL, U8, U32, to_lanes, to_word, unpack_bits
from simdemu.model.arch import arch_named
from simdemu.model.target import current_target
from simdemu.model.types.pointers import load, store
from simdemu.model.types.registers import index_word
from simdemu.model.types.value import traceable
from simdemu.testing import assert_same_bits

WORDS = {"x86_64": X86_WORDS, "aarch64": [*ARM_WORDS, DN], "riscv64": [*fp.RISCV.rounding_codes.values()]}
SLOT = 128  # bytes of a row for its word and mask, for each operand, and for its result
ROW = 5 * SLOT


@attrs.frozen(eq=False)
class Trial:
    """One operation, on rows of lanes that each have their own control word."""

    form: Form
    width: int
    rounding: Rounding | None = None
    is_masked: bool = False
    changes_modes: bool = True
    __module__ = "simdemu"  # as a constant of the compilation

    def rows(self, words, count):
        form, rng = self.form, self.form.rng()
        lanes = [np.concatenate(it) for it in zip(form.specials(), form.sample(rng, count), strict=True)]
        if isinstance(form.source, Format) and form.source.host is not None:
            mild = [(8 * rng.standard_normal(count)).astype(form.source.host).view(it.dtype) for it in lanes]
            lanes = [np.concatenate(pair) for pair in zip(lanes, mild, strict=True)]
            one = np.full((count, self.width), form.source.one, form.source.dtype)
        else:
            one = np.ones((count, self.width), lanes[0].dtype)
        # Most rows have one lane of interest, so that no other sends them to the exact path.
        chosen = rng.integers(len(lanes[0]), size=one.shape)
        is_drawn = (rng.integers(self.width, size=(count, 1)) == np.arange(self.width)) | (
            rng.random((count, 1)) < 0.1
        )
        operands = [np.where(is_drawn, it[chosen], one) for it in lanes]
        active = rng.random(one.shape) < (0.7 if self.is_masked else 1)
        return rng.choice(np.array(words, U32), count), active, operands

    def expected(self, rules, words, active, operands):
        results, after = None, words.copy()
        for word in np.unique(words).tolist():
            rows = words == word
            flat = [it[rows].reshape(-1) for it in operands]
            bits, flags = self.form.operation.exact(
                Control(rules, word, self.rounding), *flat, *self.form.constants
            )
            results = np.zeros(active.shape, bits.dtype) if results is None else results
            results[rows] = bits.reshape(-1, self.width)
            after[rows] |= np.bitwise_or.reduce(flags.reshape(-1, self.width) * active[rows], 1).astype(U32)
        return results * active, after


@traceable
def _run_row(trial, dtype, table, row):
    cpu, start = current_target().cpu, index_word(row) * ROW
    word = to_word(load(table, U32, 1, skip=start))
    if trial.changes_modes:
        cpu.write(word)
    else:  # as at the entry of a program that is made for usual words
        host_floats.hold(word, cpu.rules)
        active_emitter().float_call("take_target_modes")
    active = unpack_bits(load(table, U32, 1, skip=start + 4), trial.width)
    seen = cpu.altered(rounding=trial.rounding) if trial.rounding else cpu
    operands = [
        load(table, dtype, trial.width, skip=start + SLOT * at) for at in range(1, trial.form.arity + 1)
    ]
    result = (seen.masked(active) if trial.is_masked else seen).run(
        trial.form.operation, *operands, *trial.form.constants
    )
    store(table, (result.astype(U8) if result.dtype == BOOL else result) * active, skip=start + 4 * SLOT)
    store(table, to_lanes(cpu.control.word, U32), skip=start)


@kernel
def _run_trials(work):
    for trial, dtype, table, count in work:
        _run_trial(trial, dtype, table, count)


@kernel
def _run_trial(trial, dtype, table, count):
    for row in range(count):
        _run_row(trial, dtype, table, row)


def check(trials, arch, *, changes_modes, count):
    rules, words = arch_named(arch).rules, WORDS[arch]
    if not changes_modes:
        words = [it for it in words if is_usual(Control(rules, it), levels.best().float_unit.rules)]
    trials = [attrs.evolve(it, changes_modes=changes_modes) for it in trials]
    words = [*words, *[it | rules.inexact for it in words]]
    drawn, tables = [trial.rows(words, count) for trial in trials], np.zeros((len(trials), count, ROW), U8)
    for table, (given, active, operands) in zip(tables, drawn, strict=True):
        table.view(U32)[:, :2] = np.stack([given, active @ (1 << np.arange(active.shape[1]))], 1)
        for at, lanes in enumerate(operands, 1):
            table[:, SLOT * at : SLOT * at + lanes[0].nbytes] = lanes.view(U8)
    with simdemu.target(arch, engine="compiled"):
        pointers = [c.ptr[c.void](table.reshape(-1)) for table in tables]
        dtypes = [operands[0].dtype for _, _, operands in drawn]
        _run_trials(tuple(zip(trials, dtypes, pointers, [c.int(count)] * len(trials), strict=True)))
    for trial, table, (given, active, operands) in zip(trials, tables, drawn, strict=True):
        results, after = trial.expected(rules, given, active, operands)
        got, words_got = table[:, 4 * SLOT :].view(results.dtype)[:, : trial.width], table.view(U32)[:, 0]
        for row in np.flatnonzero((got != results).any(1) | (words_got != after))[:1]:
            with np.printoptions(formatter={"int": hex}):
                pytest.fail(
                    f"{trial} with {given[row]:#x} on {[it[row] for it in operands]}: {got[row]} and "
                    f"{words_got[row]:#x}, not {results[row]} and {after[row]:#x}"
                )


def trials_of(forms):
    for form in forms:
        size = getattr(form.source, "dtype", form.source).itemsize
        yield from (Trial(form, width) for width in (1, 32 // max(size, 4)))
        yield Trial(form, 16 if size < 8 else 3, is_masked=True)
        if form.name in ("round_to_integral", "to_int", "convert", "add"):
            modes = list(Rounding)[: 5 if form.name in ("round_to_integral", "to_int") else 2]
            yield from (Trial(form, 1 + 3 * (mode.value % 2), mode) for mode in modes)


COMPARISONS = [
    Form("compare", fmt, 2, (predicate, signals))
    for fmt in (BINARY32, BINARY64)
    for predicate in range(16)
    for signals in (False, True)
]
UNSCALED = [it for it in FORMS if not (it.name.endswith(("int", "integral", "fma")) and it.constants[-1])]
TRIALS = list(trials_of(dict.fromkeys([*UNSCALED, *COMPARISONS])))
COMMON = [
    Trial(Form("mul", BINARY32, 2), 8),
    Trial(Form("fma", BINARY32, 3, (0,)), 1),
    Trial(Form("div", BINARY16, 2), 16, is_masked=True),
    Trial(Form("compare", BINARY64, 2, (fp.LESS, True)), 1),
    Trial(Form("convert", BINARY64, 1, (BINARY64, BINARY32)), 2),
]


@pytest.mark.parametrize("changes_modes", [False, True])
@pytest.mark.parametrize("arch", WORDS)
def test_common_operations_on_a_host_in_other_modes(arch, changes_modes):
    with host_in_mode(FLUSHING):
        check(COMMON, arch, changes_modes=changes_modes, count=150)


@pytest.mark.slow
@pytest.mark.parametrize("changes_modes", [False, True])
@pytest.mark.parametrize("arch", WORDS)
@pytest.mark.parametrize("host", ["this", "arm_host"])
def test_every_operation(host, arch, changes_modes, request):
    """A sample of them, unless SIMDEMU_THOROUGH is set."""
    if host != "this":
        request.getfixturevalue(host)
    share = 2 * list(WORDS).index(arch) + changes_modes
    trials = TRIALS if IS_THOROUGH else TRIALS[share::23]
    for start in range(0, len(trials), 16):
        check(
            trials[start : start + 16], arch, changes_modes=changes_modes, count=4000 if IS_THOROUGH else 600
        )


@kernel
def _mixed(out: c.ptr[c.double], flags: c.ptr[c.int], x: c.ptr[c.float], n: c.int):
    """The C library computes in floats of its own, between the target's."""
    for i in range(n):
        c.feclearexcept(c.FE_ALL_EXCEPT)
        out[4 * i] = x[i] * 2 + c.expf(x[i] - x[i]) + c.ldexpf(x[i], 3)
        flags[2 * i] = c.fetestexcept(c.FE_ALL_EXCEPT)
        out[4 * i + 1] = x[i] / 3
        out[4 * i + 2] = c.logf(x[i]) + c.exp(c.double(x[i]))
        out[4 * i + 3] = x[i] / 7
        flags[2 * i + 1] = c.fetestexcept(c.FE_ALL_EXCEPT)


@pytest.mark.parametrize("mode", ["FE_TONEAREST", "FE_DOWNWARD"])
def test_the_librarys_own_floats_leave_no_flag_and_take_no_mode(mode):
    x = np.float32([1, 2, 0.75, 0, -3, 1e-40, 3e38, np.inf, 0.1, 88, -700, 21])

    def outcome(engine):
        out, flags = np.zeros(4 * len(x)), np.zeros(2 * len(x), np.int32)
        with simdemu.target("x86_64", engine=engine):
            c.fesetround(getattr(c, mode))
            _mixed(out, flags, x, len(x))
        return out.tobytes(), flags.tolist()

    assert outcome("compiled") == outcome("step")


@kernel
def _thirds(x: c.ptr[c.float], n: c.size_t, stride: c.size_t):
    x86._MM_SET_ROUNDING_MODE(x86._MM_ROUND_DOWN)
    for i in range(n):
        x[i * stride] = x[i * stride] / 3
    x86._mm_storeu_ps(x + 4, x86._mm_rcp_ps(x86._mm_loadu_ps(x + 4)))  # of zeros, by calling Python back


@pytest.mark.parametrize("level", levels.available(), ids=lambda level: level.cpu)
def test_the_hosts_modes_change_nothing_and_are_restored(level, monkeypatch):
    monkeypatch.setattr(levels, "best", lambda: level)
    monkeypatch.setattr(cold_functions, "PATIENCE", 1e9)
    kernel_here, seen = kernel(_thirds.original), []
    x = np.uint32([0x3F800000, 4, 0x7F800001, 0, 0, 0, 0, 0])

    def interrupt(*_):
        seen.append(modes())
        raise KeyboardInterrupt

    with host_in_mode(FLUSHING) as modes, host_in_mode(UPWARD), simdemu.target("x86_64", engine="compiled"):
        before = modes()
        kernel_here(x.view(np.float32), 4, 1)
        assert (x.tolist(), modes()) == ([0x3EAAAAAA, 1, 0x7FC00001, 0, *[0x7F800000] * 4], before)
        assert x86._mm_getcsr() == 0x3F80 | 0x33
        with pytest.raises(Fault):
            kernel_here(x.view(np.float32), 9, 1)
        assert modes() == before
        usual = signal.signal(signal.SIGVTALRM, interrupt)
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
            with pytest.raises(KeyboardInterrupt):
                kernel_here(np.zeros(8, np.float32), 1 << 40, 0)
        finally:
            signal.signal(signal.SIGVTALRM, usual)
        assert modes() == before
        assert seen[0] & FLUSHING == FLUSHING  # the handler has the host's modes, and not the target's


@kernel
def _third(x: c.float) -> c.float:
    return x / 3


@pytest.mark.parametrize("mode", [UPWARD, FLUSHING])
@pytest.mark.parametrize("action", [lambda: _third(1.0), lambda: repr(c.float(1))], ids=["call", "print"])
def test_ctrl_c_at_any_moment_leaves_the_hosts_modes(mode, action):
    """Python looks for signals as it enters a function, so each entry in turn is interrupted."""

    def interrupt(frame, event, _):
        if event == "call" and next(entries) == moment:
            raise KeyboardInterrupt

    with simdemu.target("x86_64", engine="compiled"), host_in_mode(mode) as modes:
        before, usual = modes(), sys.getprofile()
        for _ in range(4):
            action()
        for moment in itertools.count():
            entries = itertools.count()
            try:
                sys.setprofile(interrupt)
                action()
                break
            except KeyboardInterrupt:
                assert modes() == before, moment
            finally:
                sys.setprofile(usual)


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_a_host_that_traps_survives_the_targets_exceptions(tmp_path, engine):
    (script := tmp_path / "trapping.py").write_text(f"""if True:
        import ctypes, simdemu
        from simdemu import c, kernel

        @kernel
        def ratio(x: c.double, y: c.double) -> c.double:
            return c.log2(x) / y

        libm, traps = ctypes.CDLL("libm.so.6"), 0xD  # invalid, divide by zero, overflow
        libm.feclearexcept(traps)
        libm.feenableexcept(traps)
        with simdemu.target("aarch64", engine="{engine}"):
            assert ratio(1, 0).tobytes() == (0x7FF8 << 48).to_bytes(8, "little")
        assert libm.fegetexcept() == traps
    """)
    with host_in_mode(0):  # which skips other hosts
        subprocess.run([sys.executable, script], check=True)


def test_a_program_for_usual_modes_is_not_run_in_others():
    @kernel
    def halve(x: c.float) -> c.float:
        return x / 2

    tiny = c.float.from_bytes((4).to_bytes(4, "little"))
    with simdemu.target("aarch64", engine="compiled") as target:
        assert halve(tiny).tobytes()[0] == 2
        target.cpu.write(fp.ARM.flush_inputs)
        assert halve(tiny).tobytes()[0] == 0
    with simdemu.target("x86_64", engine="compiled"):
        halve(tiny)
        x86._MM_SET_EXCEPTION_MASK(x86._MM_MASK_MASK & ~x86._MM_MASK_DENORM)
        with pytest.raises(Fault, match="denormal operand"):
            halve(tiny)


@pytest.mark.parametrize("name", ["_mm_mul_ps", "_mm_add_pd"])
def test_which_nan_survives_does_not_depend_on_the_hosts_registers(name):
    """So many values are live that some are in the upper eight."""
    operation, kind = getattr(x86, name), x86.m128d if name.endswith("d") else x86.m128

    @kernel
    def each_pair(out: c.ptr[kind], x: c.ptr[kind]):
        a, b, d, e, f, g, h, i, j, k, m, n = (
            x[0],
            x[1],
            x[2],
            x[3],
            x[4],
            x[5],
            x[6],
            x[7],
            x[8],
            x[9],
            x[10],
            x[11],
        )
        at = 0
        for first in (a, f, n):
            for second in (a, b, d, e, f, g, h, i, j, k, m, n):
                out[at], out[at + 1] = operation(first, second), operation(second, first)
                at += 2

    def outcome(engine):
        with simdemu.target("x86_64", engine=engine):
            each_pair(out := np.zeros(72 * 4, U32), np.arange(48, dtype=U32) | 0x7FF80000)
        return out.tolist()

    assert outcome("compiled") == outcome("step")


@kernel
def _classify(out: c.ptr[c.uint32_t], x: c.ptr[c.float]):
    x[0] = x[0] * 0.5
    bits = c.ptr[c.uint32_t](x)[0]
    out[0] = (bits & 0x7FFFFFFF) == 0
    out[1] = bits == 0x7F800000


@pytest.mark.parametrize("word", [0x1F80, 0x1FC0], ids=["default", "DAZ"])
@pytest.mark.parametrize(
    ("given", "expected"), [(0x00800000, [0, 0]), (0x80000000, [1, 0]), (0x7F800000, [0, 1])]
)
def test_a_test_of_a_floats_bits_takes_no_mode_and_raises_no_flag(word, given, expected):
    """LLVM would like to compare the float instead. The first product is an exact subnormal."""
    with simdemu.target("x86_64", engine="compiled"):
        x86._mm_setcsr(word)
        _classify(out := np.zeros(2, U32), np.uint32([given]).view(np.float32))
        assert (out.tolist(), x86._mm_getcsr()) == (expected, word)


def test_this_host_is_trusted_with_floats():
    assert all(as_trusted(level) is level for level in levels.available())


def test_a_host_that_breaks_its_rules_gets_no_hosted_paths(monkeypatch):
    """Here its instructions are right, and the rules that it is held to are not."""
    unit = levels.best().float_unit
    rules = attrs.evolve(unit.rules, signalling_nan_first=not unit.rules.signalling_nan_first)
    level = attrs.evolve(levels.best(), float_unit=attrs.evolve(unit, rules=rules))
    monkeypatch.setattr(self_test, "available", lambda: (level,))
    monkeypatch.setattr(levels, "best", lambda: level)
    assert not as_trusted(level).float_unit.forms
    check(COMMON[:2], "x86_64", changes_modes=True, count=50)


def test_subnormal_doubles_are_read_and_printed_on_a_flushing_host(tmp_path):
    """The constants are used nowhere else, since their texts are cached."""
    source = "double T[] = {0x7p-1074}; void put(double *o) { o[0] = T[0]; o[1] = 4.94066e-324; }"
    (path := tmp_path / "tiny.c").write_text(source)
    out = np.zeros(4)
    with host_in_mode(FLUSHING) as modes:

        @kernel
        def put(o: c.ptr[c.double]):
            o[2] = 0.0
            o[3] = 1.5e-323

        put(out)
        simdemu.load(path, arch="x86_64").put(out)
        assert str(c.double.from_bytes((9).to_bytes(8, "little"))) == "4.4e-323"
        assert modes() & FLUSHING == FLUSHING
    assert out.view(np.uint64).tolist() == [7, 1, 0, 3]


def test_a_kernel_that_is_defined_on_a_directed_host_has_its_literals_rounded_to_nearest():
    with host_in_mode(UPWARD):

        @kernel
        def three_tenths() -> c.double:
            return 0.3

    assert float(three_tenths()) == 0.3


@pytest.mark.parametrize("tolerance", [{"rtol": 1e-3}, {"atol": 1e-44}])
def test_a_flushing_host_does_not_bring_a_subnormal_within_a_tolerance_of_zero(tolerance):
    @kernel
    def same(x: c.float) -> c.float:
        return x

    @kernel
    def zero(x: c.float) -> c.float:
        return 0

    tiny = np.float32([1e-40])
    with host_in_mode(FLUSHING) as modes:
        assert simdemu.compare(same, zero, examples=[{"x": 1e-40}], **tolerance).verdict == "different"
        with pytest.raises(AssertionError, match="1 subnormal"):
            assert_same_bits(tiny, np.zeros(1, np.float32), **tolerance)
        assert modes() & FLUSHING == FLUSHING


def test_a_flushing_host_keeps_subnormals_in_registers_formats_and_printf():
    tiny, tinier = np.float32([2.0**-140, 1]), c.double.from_bytes((3).to_bytes(8, "little"))
    with host_in_mode(FLUSHING):
        widened, texts = x86.__m128d(tiny), (f"{tinier:g}", formatted("%g", 3, 1))
    assert widened.tobytes() == np.float64([2.0**-140, 1]).tobytes()
    assert texts == ("1.4822e-323",) * 2  # as glibc prints it


@pytest.mark.slow
def test_values_become_arrays_of_another_type_in_the_default_modes():
    tiny, third = 2.0**-140, c.double(1 / 3)
    register = neon.float32x2_t([tiny, tiny])
    values = c.float(tiny), register, neon.float32x2x2_t([register, register])
    with host_in_mode(FLUSHING | DOWNWARD):
        widened, narrowed = [np.asarray(it, np.float64) for it in values], np.asarray(third, np.float32)
    assert all((it == tiny).all() for it in widened) and narrowed.view(U32) == 0x3EAAAAAB


@pytest.mark.parametrize("mode", [0, FLUSHING])
def test_float_template_arguments_are_told_apart_by_their_bits(mode):
    N = c.typename("N")

    @kernel(template=N)
    def constant() -> c.double:
        return N

    values = 0.0, -0.0, 5e-324, 1.5e-323, math.nan, -math.nan
    with host_in_mode(mode):
        results = b"".join(constant[it]().tobytes() for it in values)
    assert results == np.float64(values).tobytes()


@pytest.mark.slow
@pytest.mark.parametrize("mode", [FLUSHING, UPWARD])
def test_so_are_those_of_a_cpp_template(tmp_path, mode):
    (path := tmp_path / "constant.cpp").write_text("template <double D> double constant() { return D; }")
    values = 0.0, -0.0, 1.5e-323
    with host_in_mode(mode):
        module = simdemu.load(path, arch="x86_64", flags=["-std=c++20"])
        results = b"".join(module.constant[it]().tobytes() for it in values)
    assert results == np.float64(values).tobytes()


@pytest.mark.parametrize(("a", "b"), [(math.nan, -math.nan), (5e-324, 1.5e-323)])
def test_compiled_code_does_not_take_two_constants_for_one(a, b):
    @kernel
    def pick(is_first: c.int) -> c.double:
        chosen = (a,) if is_first else (b,)
        return chosen[0]

    refused = pytest.raises(simdemu.CompileError, match="known only at run time")
    with host_in_mode(FLUSHING), simdemu.target("x86_64", engine="compiled"), refused:
        pick(0)


def test_a_range_that_ends_at_one_zero_is_not_taken_for_one_that_ends_at_the_other():
    def sizes(*highs):
        for high in highs:
            Draw(case := Case(), 0).scalar("x", np.float32, -0.0, high)
            yield case.drawn["x"].domain.size

    assert [*sizes(-0.0, 0.0)] == [1, 2]


@pytest.mark.slow
def test_the_c_library_loads_the_same_constants_on_a_directed_host():
    script = """if True:
        import ctypes
        from simdemu import c
        libm = ctypes.CDLL("libm.so.6")
        libm.fesetround(0x800)  # upward
        c.exp
        libm.fesetround(0)
        from simdemu.c.libm.tables import ATAN_SERIES
        assert ATAN_SERIES.floats == [(-1) ** n / (2 * n + 1) for n in range(7)]
    """
    with host_in_mode(0):  # which skips other hosts
        subprocess.run([sys.executable, "-c", script], check=True)
