"""`--against`: one function against arrays that were recorded on real hardware."""

import os
import re
from collections.abc import Collection, Container, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import attrs
import numpy as np

from ...errors import UsageError
from ...lanes import U8, Lanes
from ...model.lane_text import lanes_from, plain
from ...model.target import current_target
from ...model.types.aggregates import Array
from ...model.types.members import EACH
from ...model.types.pointers import Pointer, pointer_type, void
from ...model.types.scalars import Integer, Scalar, uint8_t
from ...model.types.value import Value, is_a
from ..archive import AFTER, GLOBAL, MODES, PLACE, read_archive
from .calls.judging import Finding
from .calls.recorded import Recorded, completed, doubtful_headers, is_detail, other_mismatches
from .calls.running import POISONS, Builder, Outcome
from .calls.starts import Starts
from .cases.engines import EngineCheck
from .cases.job import Job
from .cases.tally import Tally
from .effects.modes import modes_of
from .effects.outputs import Effects, Output, root_of
from .inputs.arguments import ArgOption
from .inputs.domains import Domain
from .inputs.draw import RETURN, Case, Draw, DrawnLanes, Watched
from .inputs.elements import Element, bits_of, element_of, format_of
from .inputs.plan import Column, Extent, as_pointee, moved_pointer
from .inputs.planning.options import alias_of
from .inputs.planning.pair_types import element_within, is_plain, row_of
from .inputs.recorded_structs import RecordedStruct
from .inputs.records import struct_within
from .inputs.signature import SideParameter, parameters_of
from .inputs.sizes import Size
from .report.build import refuse_if_vacuous, report_of
from .report.examples import differences_in
from .report.report import Report
from .search.coverage import basis_of_cases

_DETAILS = "/"  # in a case: the keys of the file that are not for lanes
_NAME = re.compile(r"\w+(::\w+)*")
_ROWS = "[]"  # after a name in a case: how many rows it points to


@attrs.frozen(slots=False, eq=False)
class _Replay(Job):
    """Its second side is the file. A case is given the recorded outputs along with the inputs."""

    path: Path = attrs.field(kw_only=True)
    has_modes: bool = attrs.field(kw_only=True)  # whether the file holds each change of them
    keys: frozenset[str] = attrs.field(kw_only=True)  # the file's

    @cached_property
    def starts(self) -> Starts:
        roots = {root_of(it) for it in self.keys if it.removesuffix("_out") not in self.options}
        names = {*roots, *(it.removesuffix("_out") for it in roots)} - {*self.options, "result"}
        return Starts(self.sides, self.mentions, sorted(filter(_NAME.fullmatch, names)))

    @property
    def shared_lengths(self) -> list[str]:
        """None, since the file gives each struct."""
        return []

    @cached_property
    def parameters(self) -> list[SideParameter]:
        return parameters_of(self.sides[0])

    @cached_property
    def options(self) -> dict[str, ArgOption]:
        """By parameter."""
        names = [it.name for it in self.parameters]
        for name, option in self.arguments.items():
            if name not in names and option != ArgOption(tolerance=option.tolerance):
                raise UsageError(
                    f"--arg {name}: the function's parameters are ({', '.join(names)}); name one of those"
                )
        return {name: self.arguments.get(name, ArgOption()) for name in names}

    @cached_property
    def aliases(self) -> dict[str, tuple[str, Size | None]]:
        pointers = {it.name: self.options[it.name] for it in self.parameters if is_a(it.type, Pointer)}
        return {name: alias_of(name, pointers) for name, it in pointers.items() if it.equals}

    @cached_property
    def structs(self) -> dict[str, RecordedStruct]:
        kinds = {
            it.name: struct_within(it.type) for it in self.parameters if self.options[it.name].mode != "null"
        }
        return {name: RecordedStruct.of(name, kind, self.sides[0]) for name, kind in kinds.items() if kind}

    @cached_property
    def _start(self) -> tuple[Effects, str]:
        """The globals and the modes, as each case finds them."""
        with self.starts.running(0, POISONS[0]) as start:
            cpu = current_target().cpu
            return start.image, modes_of(cpu.rules, int(cpu.control.word))

    @property
    def variables(self) -> dict[str, Output]:
        return self._start[0].outputs

    @property
    def pointers(self) -> dict[str, str]:
        return self._start[0].pointers

    @property
    def build(self) -> Builder:
        return self._arguments

    def _arguments(self, draw: Draw) -> list[object]:
        if not any(map(_is_result, (*draw.case.given, *draw.case.given[_DETAILS]))):
            draw.compare(RETURN, None)
        for name, variable in self.starts.lanes(0).items():
            if (before := draw.case.given.get(GLOBAL + name)) is not None:
                variable.bits[...] = before.bits.reshape(variable.bits.shape)
        options = self.options
        made = {
            it.name: _argument(draw, it, options[it.name], self.structs.get(it.name))
            for it in self.parameters
            if it.name not in self.aliases
        }
        for parameter in (it for it in self.parameters if it.name in self.aliases):
            other, distance = self.aliases[parameter.name]
            size = next(it.pointee or void for it in self.parameters if it.name == other)._size()
            offset = distance.signed_value(_integers(draw.case)) * size if distance else 0
            made[parameter.name] = moved_pointer(made[other], other, parameter, offset)
        return [made[it.name] for it in self.parameters]

    def label(self, number: int) -> str:
        return str(self.path) if number else super().label(0)

    def outcome(self, number: int, case: Case, poison: int = POISONS[0], **how: Any) -> Outcome:
        if number == 0:
            return super().outcome(0, case, poison, **how)
        return attrs.evolve(_recorded(case), earlier=tuple(map(_recorded, case.earlier)))

    def _compared(self, a: list[Outcome], b: list[Outcome]) -> Finding:
        (image, modes), calls = self._start, [it for it in b if isinstance(it, Recorded)]
        finding = super()._compared(a, [*completed(calls, a, image)])
        others = other_mismatches(calls, a, self.sides[0].arch, modes if self.has_modes else None)
        notes = finding.notes.union(doubtful_headers(calls, a))
        return attrs.evolve(finding, mismatches=[*finding.mismatches, *others], notes=notes)


def _recorded(call: Case) -> Outcome:
    after = {key: it for key, it in call.given.items() if key.endswith(AFTER)}
    return Recorded.of(after, call.given[_DETAILS])


def _is_result(key: str) -> bool:
    """Or a part of it, or where it points."""
    return root_of(key.removeprefix(PLACE)) == RETURN


def _integers(case: Case) -> dict[str, int]:
    """For the offsets and paddings that read them."""
    lone = {name: it for name, it in case.given.items() if isinstance(it, DrawnLanes) and len(it.bits) == 1}
    return {
        name: value
        for name, it in lone.items()
        if isinstance(value := plain(int(it.bits[0]), it.domain.element), int)
    }


def _argument(
    draw: Draw, parameter: SideParameter, option: ArgOption, record: RecordedStruct | None
) -> object:
    name, given = parameter.name, draw.case.given
    if record:
        return _structs(draw, parameter, option, record)
    if name + _ROWS in given:
        rows = [
            _buffer(draw, f"{name}[{at}]", row_of(parameter), option) for at in range(given[name + _ROWS])
        ]
        return parameter.pointer_type._convert(rows, name)
    if is_a(parameter.type, Pointer):
        return _buffer(draw, name, parameter, option)
    if (before := given.get(name)) is None:
        raise UsageError(f"{name} is passed by value, so it cannot be null or only an output")
    bits = draw.case.lanes(name, before.domain, len(before.bits), is_scalar=len(before.bits) == 1)
    if bits.nbytes > parameter.type._size():
        return Column(parameter.type, bits)
    return parameter.type.from_bytes(bits)


def _extent(draw: Draw, name: str, option: ArgOption, size: int) -> Extent:
    """The file gives the size."""
    integers, option = _integers(draw.case), ArgOption(offset=option.offset, padding=option.padding)
    for unknown in sorted(option.names - integers.keys()):
        raise UsageError(f"--arg {name}: {unknown} is not an integer parameter; write a number in its place")
    return Extent.of(name, option, integers, size)


def _buffer(draw: Draw, name: str, parameter: SideParameter, option: ArgOption) -> object:
    before: DrawnLanes | None = draw.case.given.get(name)
    after: Output | None = draw.case.given.get(name + AFTER)
    if (recorded := before or after) is None:
        return None
    count, lane_size = len(recorded.bits), recorded.bits.itemsize
    unit = max((parameter.pointee or void)._size() // lane_size, 1)
    extent = _extent(draw, name, option, count // unit)
    if isinstance(recorded, Output):
        array = draw.output(name, recorded.element, count, padding=extent.padding * unit)
    else:
        array = draw.filled(name, recorded.domain, count, padding=extent.padding * unit)
        if after is not None:
            draw.watch(name, array, recorded.domain.element, count)
    array = as_pointee(array, parameter)
    return moved_pointer(array, name, parameter, extent.offset * unit * lane_size) if extent.offset else array


def _structs(draw: Draw, parameter: SideParameter, option: ArgOption, record: RecordedStruct) -> object:
    name, given, size = record.name, draw.case.given, record.kind._size()
    written = [field for field in record.fields if field + AFTER in given]
    count = (
        len(given[name].bits)
        if name in given
        else record.size_for(written[0], len(given[written[0] + AFTER].bits))
    )
    extent = _extent(draw, name, option, count // size)
    layout = {"align": record.kind._align(), "padding": extent.padding * size}
    if name in given:
        memory = draw.filled(name, given[name].domain, count, fixed=None, **layout)
    else:
        memory = draw.poisoned(name, uint8_t, count, **layout)
    for field, view in record.views(memory[:count]).items():
        if field in written:
            element = given[field + AFTER].element
            draw.outputs[field] = Watched(view.view(element.array_dtype), element)
    if not is_a(parameter.type, Pointer):
        return record.kind.from_bytes(memory.tobytes())
    return moved_pointer(memory, name, parameter, extent.offset * size)


def compare_against(job: Job, path: Path, require_coverage: bool = False) -> Report:
    if job.tolerance.flags:
        raise UsageError("a file of arrays has no flags to compare")
    assumed: list[str] = []
    notes: list[str] = []
    with job.sides[0].target():
        archive = read_archive(
            path, lambda key: notes.append(f"{key} in the file is not used: it holds no numbers.")
        )
        keys = frozenset(key for arrays in archive.calls.values() for key in arrays)
        replay = _Replay(
            *attrs.astuple(job, recurse=False), path=path, has_modes=archive.version > 1, keys=keys
        )
        names = [*archive.calls]
        if all(map(str.isdecimal, names)):  # a sorted list of names has 10 before 2
            names.sort(key=int)
        try:
            cases = [_case(replay, archive.calls[it], assumed, notes) for it in names]
        except UsageError as error:
            raise UsageError(f"{path}: {error}") from None
    tally, calls = Tally(), len(cases)
    sets_modes = any(MODES in it for it in archive.calls.values())
    if cases and (replay.starts.has_state or sets_modes):  # they were made one after another
        cases = [attrs.evolve(cases[-1], earlier=tuple(cases[:-1]))]
    for index, case in enumerate(cases):
        tally.add(index, case, replay.check(case))
    tally.cases = calls
    refuse_if_vacuous(tally)
    EngineCheck(replay).spot_check(cases)

    found = differences_in(tally, replay, lambda place: [cases[place[0]]], shrinks=False)
    return report_of(
        replay,
        tally,
        found,
        lambda: cases,
        dict.fromkeys(notes),
        assumed=tuple(dict.fromkeys(assumed)),
        basis=attrs.evolve(basis_of_cases(replay, tally, cases), untried=()),
        requires_coverage=require_coverage,
        doubt=tally.not_compared,
        against=os.fspath(path),
    )


def _case(replay: _Replay, recorded: Mapping[str, Lanes], assumed: list[str], notes: list[str]) -> Case:
    parameters = {it.name: it for it in replay.parameters}
    details = {
        key: it for key, it in recorded.items() if is_detail(key) and (_is_result(key) or key[0] != PLACE)
    }
    arrays = {
        _standard(key, parameters, replay.variables): it for key, it in recorded.items() if key not in details
    }
    for name, parameter in parameters.items():
        if not parameter.is_declared:
            raise UsageError(f"parameter {name} has no C type; annotate it")
    writable = [name for name, it in parameters.items() if is_a(it.type, Pointer) and not it.type._const]
    shared = [replay.aliases[name][0] for name in writable if name in replay.aliases]
    writable = [*dict.fromkeys([*(name for name in writable if name not in replay.aliases), *shared])]
    for name, (other, distance) in replay.aliases.items():
        if name + AFTER in arrays and other + AFTER not in arrays:
            if distance:
                raise UsageError(f"{name} points into {other}, so save {other}_out")
            arrays[other + AFTER] = arrays.pop(name + AFTER)
    outputs = [name for name, argument in replay.options.items() if argument.mode == "out"]
    if len(writable) == 1 and not (outputs or shared) and not _has_outputs(arrays, writable):
        outputs = writable
        assumed.append(f"{writable[0]}=out")
    for name in outputs:
        if name in arrays and name + AFTER not in arrays:
            arrays[name + AFTER] = arrays.pop(name)
    if not _has_outputs(arrays, writable) and not any(map(_is_result, details)):
        raise UsageError(
            "it has no outputs: save each buffer after the call as NAME_out, and the result as return"
        )
    notes += [
        f"{name} is not compared: the file has no {name}_out."
        for name in writable
        if not any(key.partition(".")[0] == name and key.endswith(AFTER) for key in arrays)
    ]

    given: dict[str, DrawnLanes | Output | int] = {}
    for record in replay.structs.values():
        given |= _struct_lanes(record, arrays, is_pointer=is_a(parameters[record.name].type, Pointer))
    for key, array in arrays.items():
        name = key.removesuffix(AFTER)
        if _is_result(name):
            literal = array.item() if not array.ndim and array.itemsize == 8 else None
            # Unsigned integers may be the bits of anything.
            given[key] = Output(
                bits_of(np.ravel(array)),
                element_of(array.dtype),
                array.dtype.kind == "u" and literal is None,
                literal,
            )
        elif (
            root_of(name) not in parameters
            and root_of(name.removeprefix(GLOBAL)) in replay.starts.global_names
        ):
            given |= _variable_lanes(key, array, replay)
        elif (
            key != name and root_of(name) in parameters and not is_a(parameters[root_of(name)].type, Pointer)
        ):
            before = arrays.get(name, recorded.get(name))
            if before is None or before.tobytes() != array.tobytes():
                raise UsageError(f"{root_of(name)} is passed by value, so the call cannot change {name}")
        elif root_of(name) in parameters and name not in parameters and key != name:
            raise UsageError(f"{name} is not a field of numbers, so it cannot be compared")
        elif name not in parameters:
            _refuse_if_built_in(root_of(name), replay)
            notes.append(f"{key} in the file is not used: it is no parameter or variable.")
        elif key != name and name in replay.aliases:
            notes.append(f"{name}_out is not used: {replay.aliases[name][0]}_out holds the same memory.")
        elif key != name and name not in (*writable, *arrays):
            raise UsageError(f"it has no array named {name}; save one")
        elif _holds_rows(parameters[name]):
            given |= _row_lanes(key, array, parameters[name])
        else:
            bits, element = _lanes(key, array, parameters[name])
            given[key] = DrawnLanes(bits, Domain.of(element)) if key == name else Output(bits, element)
    for name, parameter in parameters.items():
        argument = replay.options[name]
        is_given = any(re.split(r"[.[]", key)[0] == name for key in given)
        if not is_given and argument.mode != "null" and name not in replay.aliases:
            given[name] = _missing(parameter, argument, replay, arrays, assumed)
        elif argument.values and isinstance(given.get(name), DrawnLanes) and is_a(parameter.type, Scalar):
            notes.append(f"--arg {name} is not used: the file gives {name}.")
    by_value = [
        lanes.bits.nbytes // it.type._size()
        for name, it in parameters.items()
        if not is_a(it.type, Pointer) and isinstance(lanes := given.get(name), DrawnLanes)
    ]
    if len({*by_value} - {1}) > 1:
        raise UsageError("its registers and scalars are for different numbers of calls")
    if max(by_value, default=1) > 1 and any(name in given or name + AFTER in given for name in writable):
        raise UsageError("it has scalars or registers for several calls, and buffers for one")
    return Case({**given, _DETAILS: details})


def _has_outputs(arrays: Mapping[str, Lanes], writable: Container[str]) -> bool:
    """A constant that is as it was shows nothing of the function's work."""
    after = {key.removesuffix(AFTER): it for key, it in arrays.items() if key.endswith(AFTER)}
    return any(
        root_of(name) in writable or name not in arrays or arrays[name].tobytes() != it.tobytes()
        for name, it in after.items()
    )


def _variable_lanes(key: str, array: Lanes, replay: _Replay) -> dict[str, DrawnLanes | Output]:
    """Of a global or a static, or of its field. An array's field may go without its brackets."""
    name = key.removeprefix(GLOBAL).removesuffix(AFTER)
    spellings = (it for it in replay.variables if it.replace(EACH, "") == name)
    name = name if name in replay.variables else next(spellings, name)
    if name not in replay.variables:
        if key.startswith(GLOBAL):  # behind a pointer that the call sets
            return {key: Output(bits_of(np.ravel(array)), element_of(array.dtype))}
        fields = ", ".join([it for it in replay.variables if root_of(it) == root_of(name)][:8])
        raise UsageError(
            f"{name} is not a variable of numbers" + (f"; save its fields: {fields}" if fields else "")
        )
    lanes = _global(key, array, replay.variables[name])
    if key.endswith(AFTER):
        return {GLOBAL + name + AFTER: lanes}
    live = None if name in replay.pointers else replay.starts.lanes(0).get(name)
    if live is not None and live.bits.flags.writeable:
        return {GLOBAL + name: DrawnLanes(lanes.bits, Domain.of(lanes.element))}
    if lanes.bits.tobytes() != replay.variables[name].bits.tobytes():
        why = "is behind a pointer" if live is None else "is const"
        raise UsageError(
            f"{name} {why}, so it cannot be set, and it starts with other values than the file's"
        )
    return {}


def _refuse_if_built_in(name: str, replay: _Replay) -> None:
    """A built program shows only its globals. A static's symbol may be `f.calls`, `calls.0` or mangled."""
    last = name.rpartition("::")[2]
    symbols = (symbol for it in replay.mentions[0].programs for symbol in it.build.data)
    if any(last in it.split(".") or (it.startswith("_Z") and f"{len(last)}{last}" in it) for it in symbols):
        raise UsageError(f"{name} is static or const, so a built side can neither set nor show it")


def _global(key: str, array: Lanes, variable: Output) -> Output:
    count, kind = len(variable.bits), variable.element
    bits, element = _lanes(key, array, SideParameter(key, kind) if count == 1 else _pointer_to(key, kind))
    if len(bits) != count:
        raise UsageError(f"{key} has {len(bits)} elements, and the global has {count}")
    return Output(bits, element)


def _struct_lanes(
    record: RecordedStruct, arrays: dict[str, Lanes], *, is_pointer: bool
) -> dict[str, DrawnLanes | Output]:
    """Its input as bytes, and its output by field. It takes them out of the arrays."""
    given: dict[str, DrawnLanes | Output] = {}
    for suffix in ("", AFTER) if is_pointer else ("",):
        lanes = {
            field: _lanes(field + suffix, arrays.pop(field + suffix), _pointer_to(field, it.kind))
            for field, it in record.fields.items()
            if field + suffix in arrays
        }
        raw = arrays.pop(record.name + suffix, None)
        memory = None if raw is None else np.ravel(raw).view(U8)
        if suffix and memory is not None:
            lanes = {
                name: (bits_of(it.flatten()), element_of(it.dtype))
                for name, it in record.views(memory).items()
            }
        if suffix:
            given |= {field + AFTER: Output(*it) for field, it in lanes.items()}
        elif lanes or memory is not None:
            bits = record.packed({field: it[0] for field, it in lanes.items()}) if memory is None else memory
            given[record.name] = DrawnLanes(bits, Domain.of(uint8_t))
    return given


def _pointer_to(name: str, kind: type[Value]) -> SideParameter:
    return SideParameter(name, pointer_type(kind, True), pointee=kind)


def _holds_rows(parameter: SideParameter) -> bool:
    return is_a(parameter.pointee, Pointer) and not is_a(parameter.pointee, Array)


def _row_lanes(key: str, array: Lanes, table: SideParameter) -> dict[str, DrawnLanes | Output | int]:
    if array.ndim != 2:
        raise UsageError(f"{key} is an array of pointers to rows, so save it with two dimensions")
    given: dict[str, DrawnLanes | Output | int] = {table.name + _ROWS: len(array)}
    for at, row in enumerate(array):
        bits, element = _lanes(key, row, row_of(table))
        name = f"{table.name}[{at}]"
        if key.endswith(AFTER):
            given[name + AFTER] = Output(bits, element)
        else:
            given[name] = DrawnLanes(bits, Domain.of(element))
    return given


def _standard(key: str, parameters: Mapping[str, SideParameter], variables: Collection[str]) -> str:
    """`np.savez` takes keywords, so `x_out` and `result` may stand for `x.out` and `return`.

    A parameter such as `len` or `in` has an underscore in Python, and need not have one in the file.
    """
    if key in parameters or (
        key in variables and key != "result" and key.removesuffix("_out") not in parameters
    ):
        return key
    if key in (f"{RETURN}_out", "result_out") and "result" not in (*parameters, *variables):
        return RETURN + AFTER
    if (root := root_of(key)) in (RETURN, "result") and root not in parameters:
        return RETURN + key.removeprefix(root).removesuffix(AFTER) + AFTER
    if key.endswith("_out"):
        key = key.removesuffix("_out") + AFTER
    name, dot, rest = key.partition(".")
    return f"{name}_{dot}{rest}" if name not in parameters and name + "_" in parameters else key


def _lanes(key: str, array: Lanes, parameter: SideParameter) -> tuple[Lanes, Element]:
    """Floats are never converted, but for one given to a scalar as Python's."""
    kind, flat = parameter.pointee or parameter.type, np.ravel(array)
    if not (is_a(parameter.type, Pointer) or is_plain(parameter.type)):
        raise UsageError(f"{key} is a {kind.__name__}, which a file of arrays cannot give")
    element = element_within(kind) or element_of(array.dtype)
    if (
        is_a(parameter.type, Scalar)
        and array.size == 1
        and (
            (array.dtype.kind in "iu" and issubclass(element, Integer))
            or array.dtype in (np.int64, np.float64)
        )
        and array.dtype != element.array_dtype
        and (array.dtype.kind, array.itemsize) != ("u", element._size())  # which are its bits
    ):
        flat = lanes_from([flat.item()], element)
    are_bits = flat.dtype.kind == "u" and (flat.itemsize == element._size() or flat.dtype == U8)
    are_halves = flat.dtype == np.float16 and element._size() == 2 and not format_of(element)
    if are_halves:
        element = element_of(flat.dtype)
    elif flat.dtype != element.array_dtype and not are_bits:
        raise UsageError(
            f"{key} is an array of {array.dtype}, and a {parameter.type.__name__} needs {element.array_dtype}"
        )
    unit = element._size() if parameter.pointee else kind._size()
    if flat.nbytes % unit or not (flat.size or parameter.pointee):
        raise UsageError(f"{key} has {flat.nbytes} bytes, and a {kind.__name__} has {unit}")
    return bits_of(flat.view(element.dtype)), element


def _missing(
    parameter: SideParameter,
    argument: ArgOption,
    replay: _Replay,
    arrays: Mapping[str, Lanes],
    assumed: list[str],
) -> DrawnLanes:
    """A scalar that the file leaves out: as `--arg` gives it, or the one length."""
    name, text = parameter.name, argument.values[:1]
    if not text:
        buffers = [it.name for it in replay.parameters if is_a(it.type, Pointer)]
        sizes = {arrays[it].size for it in buffers if it in arrays}
        if [it for it in replay.parameters if is_a(it.type, Integer)] == [parameter] and len(sizes) == 1:
            text = (str(sizes.pop()),)
            assumed.append(f"{name}={text[0]}")
    if not text or not is_a(parameter.type, Scalar):
        how = f", or give --arg {name}=VALUE" if is_a(parameter.type, Scalar) else ""
        raise UsageError(f"it has no array named {name}; save one{how}")
    return DrawnLanes(lanes_from(text, parameter.type), Domain.of(parameter.type))
