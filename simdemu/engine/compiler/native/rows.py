"""Running a probed program on many rows of inputs, with no Python between one run and the next."""

import ctypes
from functools import cache

import numpy as np

from ....lanes import I64, U8, U64, Lanes
from ....model.memory.address_space import host_address
from . import levels
from .context import offset_of, python_api
from .machine_code import MachineCode

OPERAND_BYTES = 16  # for each site, before the first site's word: the last values that it compared
# A move copies `size` bytes between `memory` and row `k` of a table, which is at `table + k * stride`.
MOVE = np.dtype([(name, I64) for name in ("memory", "table", "size", "stride")])
SITE = np.dtype(
    [
        ("cost", I64),  # as `Feedback.costs`
        ("seen", U64),  # all the bits that it has set; for a counter, one for each count or range of counts
        ("hits", I64),  # the runs that reached it
        ("finder", I64),  # the last row that set a new bit
        ("operands", I64, 2),  # what it last compared in that row
    ]
)
NO_ROW = -1
_ORDER = ("code", "context", "rows", "ins", "in_count", "outs", "out_count", "words", "sites", "site_count")
_RESULTS = ("work", "done", "status")
_EXACT_COUNTS = 32  # above this, counts of one bit length are alike


class Readings:
    """What one program's probes have shown so far."""

    def __init__(self, costs: list[int]) -> None:
        self.sites = np.zeros(len(costs), SITE)
        self.sites["cost"], self.sites["finder"] = costs, NO_ROW
        self._memory = np.zeros(len(costs) * (OPERAND_BYTES + 8), U8)

    @property
    def words(self) -> int:
        return host_address(self._memory) + len(self.sites) * OPERAND_BYTES


class Rows:
    """One pass over some rows. It ends early if Python raises, or once it has done `most_work`."""

    def __init__(self, readings: Readings, count: int, ins: Lanes, outs: Lanes, most_work: int) -> None:
        self._kept, self._most_work = (readings, ins, outs), most_work
        tables = host_address(ins), len(ins), host_address(outs), len(outs)
        sites = readings.words, host_address(readings.sites), len(readings.sites)
        self._plan = (ctypes.c_int64 * (len(_ORDER) + len(_RESULTS)))(0, 0, count, *tables, *sites, most_work)

    def run(self, code: MachineCode, context: bytearray) -> int:
        """The last row's status."""
        self._plan[:2] = [code.address, ctypes.addressof(ctypes.c_char.from_buffer(context))]
        _driver().run(ctypes.addressof(self._plan))
        return self._result("status")

    def _result(self, name: str) -> int:
        return int(self._plan[len(_ORDER) + _RESULTS.index(name)])

    @property
    def done(self) -> int:
        return self._result("done")

    @property
    def work(self) -> int:
        return self._most_work - self._result("work")


def _field(name: str) -> str:
    assert SITE.fields is not None
    return f"getelementptr i8, ptr %site, i64 {SITE.fields[name][1]}"


@cache
def _driver() -> MachineCode:
    places = [
        f"%{name}_at = getelementptr i64, ptr %plan, i64 {at}" for at, name in enumerate(_ORDER + _RESULTS)
    ]
    loads = [
        f"%{name} = load {'i64' if name.endswith(('count', 'rows')) else 'ptr'}, ptr %{name}_at"
        for name in _ORDER
    ]
    return MachineCode(_DRIVER.replace("READ_PLAN", "\n".join([*places, *loads])), levels.best(), None)


_DRIVER = f"""
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i64 @llvm.ctlz.i64(i64, i1)

define internal void @move(ptr %moves, i64 %count, i64 %row, i1 %inward) noinline nounwind {{
start:
  br label %test
test:
  %at = phi i64 [0, %start], [%next, %copy]
  %more = icmp slt i64 %at, %count
  br i1 %more, label %copy, label %end
copy:
  %place = getelementptr {{ptr, ptr, i64, i64}}, ptr %moves, i64 %at
  %move = load {{ptr, ptr, i64, i64}}, ptr %place
  %memory = extractvalue {{ptr, ptr, i64, i64}} %move, 0
  %table = extractvalue {{ptr, ptr, i64, i64}} %move, 1
  %size = extractvalue {{ptr, ptr, i64, i64}} %move, 2
  %stride = extractvalue {{ptr, ptr, i64, i64}} %move, 3
  %offset = mul i64 %row, %stride
  %own = getelementptr i8, ptr %table, i64 %offset
  %to = select i1 %inward, ptr %memory, ptr %own
  %from = select i1 %inward, ptr %own, ptr %memory
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 %size, i1 false)
  %next = add i64 %at, 1
  br label %test
end:
  ret void
}}

; Takes in what a row left in the sites' words, clears them, and gives its work.
define internal i64 @absorb(ptr %words, ptr %sites, i64 %count, i64 %row) noinline nounwind {{
start:
  br label %look
look:
  %at = phi i64 [0, %start], [%next, %onward]
  %work = phi i64 [0, %start], [%total, %onward]
  %place = getelementptr i64, ptr %words, i64 %at
  %word = load i64, ptr %place
  %reached = icmp ne i64 %word, 0
  br i1 %reached, label %read, label %onward
read:
  store i64 0, ptr %place
  %site = getelementptr [{SITE.itemsize} x i8], ptr %sites, i64 %at
  %cost = load i64, ptr %site
  %spent = mul i64 %cost, %word
  %more = add i64 %work, %spent
  %hits_at = {_field("hits")}
  %hits = load i64, ptr %hits_at
  %more_hits = add i64 %hits, 1
  store i64 %more_hits, ptr %hits_at
  %zeros = call i64 @llvm.ctlz.i64(i64 %word, i1 true)
  %rough = sub i64 {64 + _EXACT_COUNTS - _EXACT_COUNTS.bit_length()}, %zeros
  %is_exact = icmp ult i64 %word, {_EXACT_COUNTS}
  %class = select i1 %is_exact, i64 %word, i64 %rough
  %shift = and i64 %class, 63
  %bit = shl i64 1, %shift
  %counts = icmp ne i64 %cost, 0
  %bits = select i1 %counts, i64 %bit, i64 %word
  %seen_at = {_field("seen")}
  %seen = load i64, ptr %seen_at
  %all = or i64 %seen, %bits
  %is_new = icmp ne i64 %all, %seen
  br i1 %is_new, label %keep, label %onward
keep:
  store i64 %all, ptr %seen_at
  %finder = {_field("finder")}
  store i64 %row, ptr %finder
  %back = xor i64 %at, -1
  %compared = getelementptr [{OPERAND_BYTES} x i8], ptr %words, i64 %back
  %operands = {_field("operands")}
  call void @llvm.memcpy.p0.p0.i64(ptr %operands, ptr %compared, i64 {OPERAND_BYTES}, i1 false)
  br label %onward
onward:
  %total = phi i64 [%work, %look], [%more, %read], [%more, %keep]
  %next = add i64 %at, 1
  %ended = icmp eq i64 %next, %count
  br i1 %ended, label %end, label %look
end:
  ret i64 %total
}}

define i64 @run(ptr %plan) nounwind {{
start:
  READ_PLAN
  %saved = call ptr {python_api("PyEval_SaveThread")}()
  br label %turn
turn:
  %row = phi i64 [0, %start], [%next, %finished]
  call void @move(ptr %ins, i64 %in_count, i64 %row, i1 true)
  %thread = getelementptr i8, ptr %context, i64 {offset_of("thread")}
  store ptr %saved, ptr %thread
  %feedback = getelementptr i8, ptr %context, i64 {offset_of("feedback")}
  store ptr %words, ptr %feedback
  %status = call i64 %code(ptr %context)
  store i64 %status, ptr %status_at
  %spent = call i64 @absorb(ptr %words, ptr %sites, i64 %site_count, i64 %row)
  %had = load i64, ptr %work_at
  %left = sub i64 %had, %spent
  store i64 %left, ptr %work_at
  %site_at = getelementptr i8, ptr %context, i64 {offset_of("site")}
  %site = load i64, ptr %site_at
  %raised = icmp sgt i64 %status, %site ; it failed, and not by a fault of its own
  br i1 %raised, label %end, label %finished
finished:
  call void @move(ptr %outs, i64 %out_count, i64 %row, i1 false)
  %next = add i64 %row, 1
  store i64 %next, ptr %done_at
  %has_rows = icmp slt i64 %next, %rows
  %has_work = icmp sgt i64 %left, 0
  %goes_on = and i1 %has_rows, %has_work
  br i1 %goes_on, label %turn, label %end
end:
  call void {python_api("PyEval_RestoreThread")}(ptr %saved)
  ret i64 0
}}"""
