"""`--against`: one function against arrays that were recorded on real hardware."""

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import attrs
import numpy as np

from ...errors import UsageError
from ...lanes import U8, Lanes
from ...model.lane_text import lanes_from
from ...model.types.pointers import Pointer
from ...model.types.scalars import Integer, Scalar
from ...model.types.value import is_a
from ..archive import AFTER, read_archive
from .calls.running import POISONS, Builder, Outcome
from .cases.engines import EngineCheck
from .cases.job import Job
from .cases.tally import Tally
from .effects.outputs import Output
from .inputs.arguments import ArgOption
from .inputs.domains import Domain
from .inputs.draw import RETURN, Case, Draw, DrawnLanes
from .inputs.elements import Element, bits_of, element_of, format_of
from .inputs.inference import element_within, is_plain
from .inputs.plan import Column, as_pointee
from .inputs.signature import SideParameter, parameters_of
from .report.build import refuse_if_vacuous, report_of
from .report.examples import differences_in
from .report.report import Report
from .search.coverage import basis_of_cases


@attrs.frozen(slots=False, eq=False)
class _Replay(Job):
    """Its second side is the file. A case is given the recorded outputs along with the inputs."""

    path: Path

    @cached_property
    def parameters(self) -> list[SideParameter]:
        return parameters_of(self.sides[0])

    @property
    def build(self) -> Builder:
        return self._arguments

    def _arguments(self, draw: Draw) -> list[object]:
        if RETURN + AFTER not in draw.case.given:
            draw.compare(RETURN, None)
        return [_argument(draw, parameter) for parameter in self.parameters]

    def label(self, number: int) -> str:
        return str(self.path) if number else super().label(0)

    def outcome(self, number: int, case: Case, poison: int = POISONS[0], **how: Any) -> Outcome:
        if number == 0:
            return super().outcome(0, case, poison, **how)
        return attrs.evolve(_recorded(case), earlier=tuple(map(_recorded, case.earlier)))


def _recorded(call: Case) -> Outcome:
    return Outcome({key.removesuffix(AFTER): it for key, it in call.given.items() if key.endswith(AFTER)}, ())


def _argument(draw: Draw, parameter: SideParameter) -> object:
    name, given = parameter.name, draw.case.given
    before: DrawnLanes | None = given.get(name)
    after: Output | None = given.get(name + AFTER)
    if not is_a(parameter.type, Pointer):
        if before is None:
            raise UsageError(f"{name} is passed by value, so it cannot be null or only an output")
        bits = draw.case.lanes(name, before.domain, len(before.bits), is_scalar=len(before.bits) == 1)
        return (
            Column(parameter.type, bits)
            if bits.nbytes > parameter.type._size()
            else parameter.type.from_bytes(bits)
        )
    if before is None:
        return (
            None
            if after is None
            else as_pointee(draw.output(name, after.element, len(after.bits)), parameter)
        )
    array = draw.filled(name, before.domain, len(before.bits))
    if after is not None:
        draw.watch(name, array, before.domain.element, len(before.bits))
    return as_pointee(array, parameter)


def compare_against(job: Job, path: Path, require_coverage: bool = False) -> Report:
    if job.tolerance.flags:
        raise UsageError("a file of arrays has no flags to compare")
    replay = _Replay(*attrs.astuple(job, recurse=False), path)  # type: ignore[call-arg]
    assumed: list[str] = []
    notes: list[str] = []
    with job.sides[0].target():
        archive = read_archive(
            path, lambda key: notes.append(f"{key} in the file is not used: it holds no numbers.")
        )
        try:
            cases = [_case(replay, arrays, assumed, notes) for arrays in archive.calls.values()]
        except UsageError as error:
            raise UsageError(f"{path}: {error}") from None
    tally, calls = Tally(), len(cases)
    if cases and replay.starts.has_state:  # they were made one after another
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
        against=os.fspath(path),
    )


def _case(replay: _Replay, recorded: Mapping[str, Lanes], assumed: list[str], notes: list[str]) -> Case:
    parameters = {it.name: it for it in replay.parameters}
    arrays = {_standard(key, parameters): array for key, array in recorded.items()}
    for name in replay.arguments.keys() - parameters.keys():
        raise UsageError(f"--arg {name}: the function's parameters are ({', '.join(parameters)})")
    for name, parameter in parameters.items():
        if parameter.type is None:
            raise UsageError(f"parameter {name} has no C type; annotate it")
    writable = [name for name, it in parameters.items() if is_a(it.type, Pointer) and not it.type._const]
    outputs = [name for name, argument in replay.arguments.items() if argument.mode == "out"]
    if len(writable) == 1 and not outputs and not any(key.endswith(AFTER) for key in arrays):
        outputs = writable
        assumed.append(f"{writable[0]}=out")
    for name in outputs:
        if name in arrays and name + AFTER not in arrays:
            arrays[name + AFTER] = arrays.pop(name)
    if not any(key.endswith(AFTER) for key in arrays):
        raise UsageError(
            "it has no outputs: save each buffer after the call as NAME_out, and the result as return"
        )
    notes += [
        f"{name} is not compared: the file has no {name}_out."
        for name in writable
        if name + AFTER not in arrays
    ]

    given: dict[str, DrawnLanes | Output] = {}
    for key, array in arrays.items():
        name = key.removesuffix(AFTER)
        if name == RETURN:
            literal = array.item() if not array.ndim and array.itemsize == 8 else None
            # Unsigned integers may be the bits of anything.
            given[key] = Output(
                bits_of(np.ravel(array)),
                element_of(array.dtype),
                array.dtype.kind == "u" and literal is None,
                literal,
            )
        elif name not in parameters:
            notes.append(f"{key} in the file is not used: it is no parameter.")
        elif key != name and name not in writable:
            if name not in arrays or arrays[name].tobytes() != array.tobytes():
                notes.append(f"{key} in the file is not used: the function cannot write to {name}.")
        else:
            bits, element = _lanes(key, array, parameters[name])
            given[key] = DrawnLanes(bits, Domain.of(element)) if key == name else Output(bits, element)
    for name, parameter in parameters.items():
        argument = replay.arguments.get(name, ArgOption())
        if name not in given and name + AFTER not in given and argument.mode != "null":
            given[name] = _missing(parameter, argument, replay, arrays, assumed)
    by_value = [
        (len(given[name].bits) * given[name].bits.itemsize // it.type._size())
        for name, it in parameters.items()
        if not is_a(it.type, Pointer)
    ]
    if len({*by_value} - {1}) > 1:
        raise UsageError("its registers and scalars are for different numbers of calls")
    return Case(given)


def _standard(key: str, parameters: Mapping[str, SideParameter]) -> str:
    """`np.savez` takes keywords, so `x_out` and `result` may stand for `x.out` and `return`."""
    if key in parameters:
        return key
    if key in (RETURN, "result"):
        return RETURN + AFTER
    return key.removesuffix("_out") + AFTER if key.endswith("_out") else key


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
