"""Reads one function's body."""

import re
from collections.abc import Callable

from ..errors import BUILD_IT, TranslationError, unsupported
from . import flow, types
from .debug import Node, decoded
from .module import Definition
from .syntax import NAME, Line, name_in
from .types import VOID, Array, Int, Type, Vector
from .values import (
    Argument,
    Asm,
    Block,
    Constant,
    Function,
    Instruction,
    Place,
    Symbol,
    Value,
    made_by,
    moved,
    root,
)

MAX_INSTRUCTIONS = 200_000
_LABEL = re.compile(rf"\n({NAME}):[^\n]*")
_CONTINUATION = re.compile(r"\n(?:          |    (?=i\d)|  (?=\]))")
_DECLARE = re.compile(rf"#dbg_declare\(ptr (%{NAME}), (!\d+), !DIExpression\(([^)]*)\), (!\d+)\)")
_FAST_MATH = {"fast", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"}
_BINARY = "add sub mul udiv sdiv urem srem shl lshr ashr and or xor fadd fsub fmul fdiv frem"
_CASTS = "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast"
_GROUPS = {
    **dict.fromkeys(_BINARY.split(), "binary"),
    **dict.fromkeys(_CASTS.split(), "cast"),
    **dict.fromkeys(("icmp", "fcmp"), "compare"),
    **dict.fromkeys(("fneg", "freeze", "insertelement"), "plain"),
    **dict.fromkeys(("invoke", "tail", "musttail", "notail"), "call"),
}


def read_header(definition: Definition) -> Function:
    """The function without its body."""
    line = Line(definition.header, definition.module)
    line.flags()
    result, arguments, is_variadic = line.type(), [], False
    line.at += 2
    while not line.accept(")"):
        if line.accept("..."):
            is_variadic = True
        else:
            kind, passing = line.type(), line.passing()
            arguments.append(Argument(kind, name_in(line.take()), passing))
            line.accept(",")
    return Function(
        definition.name, result, arguments, is_variadic, [], [], definition.debug, definition.place, {}
    )


def read_function(definition: Definition, is_written: Callable[[Place], bool] = lambda _: False) -> Function:
    """`is_written` tells a `break` or the like from the jumps that clang adds."""
    return _Reader(definition).run(is_written)


class _Reader:
    """It reads only the blocks that run when nothing is thrown."""

    def __init__(self, definition: Definition) -> None:
        self.module, self.function = definition.module, read_header(definition)
        self.place = self.function.place
        text = definition.text
        if text.count("\n") > MAX_INSTRUCTIONS:
            message = f"a function may have at most {MAX_INSTRUCTIONS:,} operands, operators and statements"
            raise TranslationError(message, self.place.file, self.place.line)
        if "presplitcoroutine" in definition.attributes:
            error = unsupported("a coroutine")
            error.locate(self.place.file, self.place.line)
            raise error
        head, *pieces = _LABEL.split(_CONTINUATION.sub(" ", text))
        if unlabelled := head.partition("\n")[2].strip():
            # As in a `thread_local` variable's wrapper. LLVM numbers the block after the unnamed arguments.
            pieces[:0] = str(sum(each.name.isdigit() for each in self.function.arguments)), unlabelled
        self.texts = {
            name_in(f"%{label}"): body for label, body in zip(pieces[::2], pieces[1::2], strict=True)
        }
        self.values: dict[str, Value] = {each.name: each for each in self.function.arguments}
        self.blocks: dict[str, Block] = {}
        self.waiting: list[Block] = []
        self.phis: list[tuple[Block, Instruction, Line]] = []
        self.declarations: dict[int, tuple[Node, Node]] = {}
        self.touched: set[Value] = set()

    def run(self, is_written: Callable[[Place], bool]) -> Function:
        function = self.function
        self.block_named(next(iter(self.texts)))
        try:
            while self.waiting:
                self.block = self.waiting.pop()
                self.place = self.first_place(self.texts[self.block.name])
                for text in self.texts[self.block.name].split("\n"):
                    self.read(text.strip())
            function.blocks = list(self.blocks.values())
            self.assign_phis()
        except TranslationError as error:
            error.locate(self.place.file, self.place.line)
            raise
        function.declarations = self.declarations
        self.keep_lone_jumps(is_written)
        flow.tidy(function)
        return function

    def keep_lone_jumps(self, is_written: Callable[[Place], bool]) -> None:
        """A line with nothing but a jump needs a statement, or coverage could not miss it."""
        blocks = self.function.blocks
        jumps = {it.end for it in blocks if flow.is_jump(it)}
        busy = {it.place for it in self.function.instructions() if it not in jumps}
        for block in (it for it in blocks if it.instructions[0] in jumps):
            if (place := block.end.place) and place not in busy and is_written(place):
                block.instructions.insert(0, Instruction(VOID, "depart", [], place))

    def first_place(self, text: str) -> Place:
        """For the instructions that start a block and have none of their own."""
        if len(self.blocks) > 1:
            for found in re.finditer(r"!dbg (!\d+)", text):
                if place := self.module.place(found[1], self.function.place.function):
                    return place
        return self.place

    def local(self, word: str) -> Value:
        value = self.values[name_in(word)]
        self.touched.add(value)
        return value

    def block_named(self, name: str) -> Block:
        if name not in self.blocks:
            self.blocks[name] = Block(name)
            self.waiting.append(self.blocks[name])
        return self.blocks[name]

    def label(self, line: Line) -> Block:
        line.take()
        block = self.block_named(name_in(line.take()))
        line.accept(",")
        return block

    def add(self, operation: str, kind: Type, *operands: Value) -> Instruction:
        made = Instruction(kind, operation, list(operands), self.place, self.name)
        self.block.instructions.append(made)
        return made

    def read(self, text: str) -> None:
        if not text or text[0] in "#;":
            if found := _DECLARE.match(text):
                self.declare(*found.groups())
            return
        text, _, location = text.partition(", !dbg ") if '"' not in text else _split_last(text)
        if location:
            self.place = (
                self.module.place(location.partition(",")[0], self.function.place.function) or self.place
            )
        line = Line(text, self.module, self.local)
        self.name = ""
        if line.ahead[0] == "%":
            self.name, _ = name_in(line.take()), line.take()
        operation = line.take()
        method = getattr(self, f"on_{_GROUPS.get(operation, operation)}", None)
        if method is None:
            if operation == "callbr":
                raise TranslationError(f"`asm goto` is not supported; {BUILD_IT}")
            raise unsupported(f"LLVM's instruction {operation}")
        if (value := method(operation, line)) is not None:
            self.values[self.name] = value

    def flags(self, line: Line) -> list[str]:
        found = line.flags()
        if fast := sorted(_FAST_MATH.intersection(found)):
            raise TranslationError(
                f"fast-math ({', '.join(fast)}) is not supported: its results depend on the optimiser"
            )
        return found

    def declare(self, word: str, reference: str, expression: str, location: str) -> None:
        variable, value = self.module.metadata.node(reference), self.values.get(name_in(word))
        if number := variable.number("arg"):
            self.declarations[number - 1] = variable, self.module.metadata.node(location)
        local = made_by(value, "alloca") if value else None
        if local is not None and local.variable is None and not expression:
            local.variable, local.is_shown = (
                variable,
                bool(variable.name) and not variable.has_flag("Artificial"),
            )
            self.place = self.module.place(location, self.function.place.function) or self.place
            if local not in self.touched and not number and not local.operands:
                self.name = ""
                self.add("declare", VOID, local)

    # Arithmetic

    def on_binary(self, operation: str, line: Line) -> Value:
        flags, a = self.flags(line), line.typed()
        made = self.add(operation, a.type, a, line.value(a.type))
        made.detail = " ".join(flags)
        return made

    def on_compare(self, operation: str, line: Line) -> Value:
        predicate, a = self.flags(line)[-1], line.typed()
        kind = Vector(types.I1, a.type.count) if isinstance(a.type, Vector) else types.I1
        made = self.add(operation, kind, a, line.value(a.type))
        made.detail = predicate
        return made

    def on_cast(self, operation: str, line: Line) -> Value:
        self.flags(line)
        value, _ = line.typed(), line.take()
        return self.add("ptrtoint" if operation == "ptrtoaddr" else operation, line.type(), value)

    def on_plain(self, operation: str, line: Line) -> Value:
        self.flags(line)
        operands = [line.typed() for _ in range(3 if operation == "insertelement" else 1)]
        return operands[0] if operation == "freeze" else self.add(operation, operands[0].type, *operands)

    def on_select(self, operation: str, line: Line) -> Value:
        self.flags(line)
        test, a, b = line.typed(), line.typed(), line.typed()
        return self.add(operation, a.type, test, a, b)

    def on_extractelement(self, operation: str, line: Line) -> Value:
        vector = line.typed()
        return self.add(operation, types.lane_of(vector.type), vector, line.typed())

    def on_shufflevector(self, operation: str, line: Line) -> Value:
        a, b, mask = line.typed(), line.typed(), line.type()
        if not isinstance(mask, Vector):  # of scalable length: it can only repeat the first lane
            return self.add(operation, a.type, a, b)
        made = self.add(operation, Vector(types.lane_of(a.type), mask.count), a, b)
        if line.accept("<"):
            lanes = [line.typed() for _ in range(mask.count)]
        else:  # all are the same
            lanes = [line.typed() if line.accept("splat") and line.accept("(") else line.value(mask.element)]
            lanes *= mask.count
        made.offsets = tuple(each.bits if isinstance(each, Constant) else -1 for each in lanes)
        return made

    def on_extractvalue(self, operation: str, line: Line) -> Value:
        whole = line.typed()
        offset, kind = _selected(whole.type, line)
        made = self.add("piece", kind, whole)
        made.offset = offset
        return made

    def on_insertvalue(self, operation: str, line: Line) -> Value:
        whole = line.typed()
        made = self.add("insert", whole.type, whole, line.typed())
        made.offset = _selected(whole.type, line)[0]
        return made

    # Memory

    def on_alloca(self, operation: str, line: Line) -> Value:
        subject = line.type()
        line.accept(",")
        count = [] if line.ahead in ("align", "") else [line.typed()]
        self.module.check_alignment(subject, align := int(line.after("align") or 1))
        made = Instruction(self.module.pointer, operation, count, self.place, self.name, subject=subject)
        made.align = align
        (self.block.instructions if count else self.function.locals).append(made)
        return made

    def on_load(self, operation: str, line: Line) -> Value:
        flags = line.flags()
        kind, _ = line.type(), line.take()
        made = self.add(operation, kind, line.typed())
        if "volatile" in flags and (local := made_by(root(made.operands[0])[0], "alloca")):
            local.is_volatile = True
        made.align = int(line.after("align"))
        return made

    def on_store(self, operation: str, line: Line) -> None:
        line.flags()
        self.add(operation, VOID, line.typed(), line.typed()).align = int(line.after("align"))

    def on_getelementptr(self, operation: str, line: Line) -> Value:
        line.flags()
        subject: Type = Array(line.type(), 0)
        line.take()
        pointer = line.typed()
        while line.ahead[:1] == "i":
            index = line.typed()
            offset, subject = types.member(subject, index.signed if isinstance(index, Constant) else 0)
            if isinstance(index, Constant):
                half = 1 << (self.module.pointer.bits - 1)
                pointer = moved(pointer, (offset + half) % (2 * half) - half)
            else:
                pointer = self.add("index", pointer.type, pointer, index)
                pointer.subject = subject
        if line.ahead[:1] == "<" or isinstance(pointer.type, Vector):
            raise unsupported("a vector of pointers")
        return pointer

    def on_fence(self, operation: str, line: Line) -> None:
        """There is one thread."""

    def on_atomicrmw(self, operation: str, line: Line) -> Value:
        detail, pointer, value = line.flags()[-1], line.typed(), line.typed()
        made = self.add(operation, value.type, pointer, value)
        made.detail = detail
        return made

    def on_cmpxchg(self, operation: str, line: Line) -> Value:
        line.flags()
        pointer, expected, new = line.typed(), line.typed(), line.typed()
        size = new.type.size
        return self.add(
            operation, types.Struct((new.type, types.I1), (0, size), 2 * size, size), pointer, expected, new
        )

    # Control

    def on_call(self, operation: str, line: Line) -> Value:
        self.flags(line)
        result, fixed = line.type(), None
        if line.accept("("):  # the whole type, as for a variadic function
            fixed = 0
            while not line.accept("..."):
                line.type()
                line.accept(",")
                fixed += 1
            line.take()
        callee = self.callee(line)
        operands: list[Value] = []
        passing = []
        line.take()
        while not line.accept(")"):
            if line.accept("metadata"):
                while line.ahead not in (",", ")"):
                    word = line.take()
                operands.append(Symbol(VOID, word.strip('"')))
                line.accept(",")
            else:
                kind = line.type()
                passing.append(line.passing())
                operands.append(line.value(kind))
        made = self.add("call", result, *operands)
        made.passing, made.fixed = tuple(passing), fixed
        made.is_flattened = line.ahead.startswith("#") and "alwaysinline" in self.module.attributes(
            line.ahead
        )
        if isinstance(callee, Symbol | Asm):
            made.callee = callee
        else:
            if fixed == len(operands) and self.module.marks_prototyped_calls and '"kcfi"' not in line.words:
                made.fixed = None  # it has no prototype, and so is not variadic
            made.operands.append(callee)
        if line.after('"align"'):
            line.at = line.words.index('"align"') + 2
            made.operands = [line.typed(), line.typed(), *([line.typed()] if line.ahead != ")" else [])]
            made.detail = "align"
        if operation == "invoke":
            line.at = line.words.index("to", line.at) + 1
            self.add("br", VOID).targets = [self.label(line)]
        return made

    def callee(self, line: Line) -> Value:
        if not line.accept("asm"):
            return line.value(self.module.pointer)
        while line.ahead[0] != '"':
            if line.take() == "inteldialect":
                raise TranslationError(f"inline assembly in Intel's syntax is not supported; {BUILD_IT}")
        template, _, constraints = line.take(), line.take(), line.take()
        return Asm(VOID, decoded(template[1:-1]), constraints[1:-1])

    def on_ret(self, operation: str, line: Line) -> None:
        self.add(operation, VOID, *([] if line.ahead == "void" else [line.typed()]))

    def on_unreachable(self, operation: str, line: Line) -> None:
        self.add("fault", VOID).detail = "unreachable code was reached"

    def on_br(self, operation: str, line: Line) -> None:
        made = self.add(operation, VOID, *([] if line.ahead == "label" else [line.typed()]))
        made.targets = [self.label(line) for _ in range(1 + len(made.operands))]

    def on_switch(self, operation: str, line: Line) -> None:
        made, cases = self.add(operation, VOID, line.typed()), []
        made.targets = [self.label(line)]
        line.take()
        while not line.accept("]"):
            case = line.typed()
            assert isinstance(case, Constant)
            cases.append(case.bits)
            made.targets.append(self.label(line))
        made.offsets = tuple(cases)

    def on_indirectbr(self, operation: str, line: Line) -> None:
        number = self.add("ptrtoint", Int(self.module.pointer.bits), line.typed())
        made, labels = self.add("switch", VOID, number), {}
        line.take()
        while not line.accept("]"):
            block = self.label(line)
            labels[self.module.label_number(self.function.name, block.name)] = block
        stray = Instruction(
            VOID, "fault", [], self.place, detail="`goto` was given something that is no label"
        )
        made.offsets, made.targets = tuple(labels), [Block("stray", [stray]), *labels.values()]

    def on_phi(self, operation: str, line: Line) -> Value:
        self.flags(line)
        local = Instruction(self.module.pointer, "alloca", [], self.place, self.name, subject=line.type())
        self.function.locals.append(local)
        self.phis.append((self.block, local, line))
        return self.add("load", local.subject, local)

    def assign_phis(self) -> None:
        """Each is a local, which is assigned on the way in."""
        edges: dict[tuple[Block, Block], Block] = {}
        for block, local, line in self.phis:
            while line.accept("["):
                end = line.words.index("]", line.at)
                while line.words[end - 2] != "," or line.words[end - 1][0] != "%":
                    end = line.words.index("]", end + 1)
                if source := self.blocks.get(name_in(line.words[end - 1])):
                    if (source, block) not in edges:
                        edges[source, block] = self.edge(source, block)
                    # An arm of `?:` may have a line of its own, while its jump has the condition's.
                    value = line.value(local.subject)
                    arm = (it.place for it in source.instructions[-2:] if it is value)
                    place = next(arm, None) or source.end.place
                    store = Instruction(VOID, "store", [value, local], place)
                    edges[source, block].instructions.insert(-1, store)
                line.at = end + 1
                line.accept(",")

    def edge(self, source: Block, block: Block) -> Block:
        """A block that runs only on the way from one to the other."""
        if flow.is_jump(source):
            return source
        edge = Block("edge", [Instruction(VOID, "br", [], source.end.place, targets=[block])])
        source.end.targets = [edge if each is block else each for each in source.end.targets]
        self.function.blocks.append(edge)
        return edge


def _split_last(text: str) -> tuple[str, str, str]:
    """At the debug location, in a line whose strings may hold anything."""
    at = text.find(", !dbg ", text.rindex('"'))
    return (text, "", "") if at < 0 else (text[:at], "", text[at + len(", !dbg ") :])


def _selected(kind: Type, line: Line) -> tuple[int, Type]:
    total = 0
    while line.ahead.isdigit():
        offset, kind = types.member(kind, int(line.take()))
        total += offset
        line.accept(",")
    return total, kind
