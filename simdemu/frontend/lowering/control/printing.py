"""A function's text: where its variables are declared, what they are called, and which lines it cites."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from ...errors import TranslationError
from ...ir.values import Place
from ..entities import LINE_WIDTH, marked, marked_in, unmarked, wrapped
from ..names import identifier, unused
from ..types.ctype import Array
from .statements import MENTION, Assign, Declare, If, Line, Loop, Statement, Variable, own_text, walk

MAX_LOOPS, MAX_INDENT, MAX_BRANCHES = 19, 90, 200  # Python's own limits are just above


def printed(
    decorator: Callable[[dict[str, Variable]], str],
    name: str,
    result: str,
    variables: list[Variable],
    body: list[Statement],
    place: Place,
    with_constants: Callable[[int, list[str]], list[str]],
) -> str:
    """`decorator` is given the variables, by name.

    `with_constants` names the numbers in the statements that came from the source's line of some number.
    """
    declarations = _Declarations(variables, body)
    parameters = [each for each in variables if each.is_parameter]
    declarations.find(body, set(parameters))
    declarations.add_blanks(body)
    declarations.first = [
        Declare(None, each) for each in (*declarations.moved, *declarations.blanks.values())
    ]
    body = [*declarations.first, *body]
    if body and isinstance(last := body[-1], Line) and last.text == "return":
        body.pop()
    written = list(declarations.lines(body, 1, 0))
    statements = _rewritten(written, place.file, with_constants)
    constants = map(marked, marked_in("".join(statements)))
    spellings = (each.spelling for each in variables)
    texts = " ".join([result, *spellings, *map(own_text, walk(body)), *constants])
    names = _names(variables, texts, set(declarations.moved))

    def named(text: str) -> str:
        return MENTION.sub(lambda found: names[int(found[1])], text)

    listed = [f"{names[each.number]}: {each.spelling}" for each in parameters]
    previous = f"  # line {place.line}"
    # A fault gives C's own name, where that is one that a kernel cannot have.
    is_renamed = identifier(place.function) == f"{place.function}_" == unmarked(name)
    cited_first = previous + f", named {place.function}" * is_renamed
    head = f"def {name}({', '.join(listed)}) -> {result}:{cited_first}"
    if listed and len(unmarked(head)) > LINE_WIDTH + 10:
        head = f"def {name}({cited_first}{wrapped(listed)}) -> {result}:"
    lines = [decorator({names[each.number]: each for each in variables if each.number in names}), head]
    passed = [previous]  # by indent, the latest citation that control must have passed to get here
    for (indent, _, cited), text in zip(written, statements, strict=True):
        # A statement of our own must not take a line from a block before it, which may not have run.
        citation = _citation(cited, place) if cited and cited.line else passed[: indent + 1][-1]
        is_later_arm = text.startswith("elif ") or text == "else:"  # what follows need not have passed it
        passed[indent + is_later_arm :] = [citation]
        if text == "else:":  # no statement, so it needs no comment
            citation = previous
        lines.append(f"{'    ' * indent}{named(text)}{citation * (citation != previous)}")
        previous = citation
    return "\n".join(lines)


def _rewritten(
    lines: list[tuple[int, str, Place | None]], file: str, rewrite: Callable[[int, list[str]], list[str]]
) -> list[str]:
    """Their texts, of which `rewrite` gets those of each line of the file together."""
    texts, groups = [text for _, text, _ in lines], defaultdict(list)
    for at, (_, _, place) in enumerate(lines):
        if place and (place.caller or place).file == file:
            groups[(place.caller or place).line].append(at)
    for line, group in groups.items():
        for at, text in zip(group, rewrite(line, [texts[at] for at in group]), strict=True):
            texts[at] = text
    return texts


def _citation(cited: Place, function: Place) -> str:
    own = cited.caller or cited
    line = own.line if own.file == function.file else function.line
    if cited.caller is None and cited.file == function.file:
        return f"  # line {line}"
    inner, file = (
        re.sub(r"[^\w.+*/=<>()\[\]-]", "?", each, flags=re.ASCII)
        for each in (cited.function.partition("<")[0], os.path.basename(cited.file))
    )
    return f"  # line {line}, in {inner or '?'} at {file or '?'}:{cited.line}"


def _names(variables: list[Variable], texts: str, moved: set[Variable]) -> dict[int, str]:
    """Variables of the same name and type share it if neither is in the other's scope."""
    outer, names, temporaries = set(marked_in(texts)), {}, 0
    taken = Counter[str]()
    holders: dict[str, list[Variable]] = {}
    mentioned = [variables[int(number)] for number in dict.fromkeys(MENTION.findall(texts))]
    mentioned.sort(key=lambda each: not each.name)
    for variable in dict.fromkeys([*(each for each in variables if each.is_parameter), *mentioned]):
        name = f"{variable.name}_" if variable.name in outer else variable.name
        while not variable.name and (not name or name in holders or name in outer):
            temporaries += 1
            name = f"tmp{temporaries}"
        rivals = holders.get(name, [])
        if (
            not all(
                _may_share(variable, each) and moved.isdisjoint((variable, each)) for each in rivals[-50:]
            )
            or len(rivals) > 50
        ):
            taken[name] += 1
            name = unused(f"{name}_{taken[name] + 1}", holders, outer)
        holders.setdefault(name, []).append(variable)
        names[variable.number] = name
    return names


def _may_share(a: Variable, b: Variable) -> bool:
    if (
        a.scope is None
        or b.scope is None
        or (a.name, a.type) != (b.name, b.type)
        or a.is_in_memory
        or b.is_in_memory
    ):
        return False
    return a.scope is not b.scope and a.scope not in b.scope.scopes() and b.scope not in a.scope.scopes()


class _Declarations:
    """A kernel's variable must be declared on every path to its use, or else it is declared at the top."""

    def __init__(self, variables: list[Variable], body: list[Statement]) -> None:
        self.variables = variables
        self.unplaced = {each for each in variables if each.is_in_memory and not each.is_parameter}
        self.unplaced -= {each.variable for each in walk(body) if isinstance(each, Declare)}
        self.moved: dict[Variable, None] = {}
        self.first: list[Declare] = []  # the declarations of those
        self.annotated: set[Statement] = set()
        self.blanks: dict[Variable, Variable] = {}

    def add_blanks(self, body: list[Statement]) -> None:
        """For each moved variable in memory that a loop declares, a twin that is never assigned."""
        for loop in (each for each in walk(body) if isinstance(each, Loop)):
            for own in (
                each.variable for each in walk(loop.body) if isinstance(each, Declare) and not each.value
            ):
                is_fixed = not isinstance(own.type, Array) or own.type.length
                if own in self.moved and own.is_in_memory and is_fixed and own not in self.blanks:
                    self.blanks[own] = Variable(len(self.variables), "", own.type, own.spelling)
                    self.variables.append(self.blanks[own])

    def find(self, block: list[Statement], declared: set[Variable], is_in_loop: bool = False) -> None:
        statements, block[:] = block[:], []
        for statement in statements:
            text, new = own_text(statement), None
            if isinstance(statement, Declare):
                text, new = text.partition(" ")[2], statement.variable
            elif isinstance(statement, Assign) and statement.variable and statement.variable not in declared:
                if statement.target == statement.variable.text and not statement.variable.is_in_memory:
                    text, new = statement.value.text, statement.variable
                    self.annotated.add(statement)
            elif isinstance(statement, Loop) and statement.counter:
                text = text.replace(statement.counter.text, "")
            used = (self.variables[int(number)] for number in MENTION.findall(text))
            for variable in used:
                if variable in self.unplaced and not is_in_loop:  # so that other paths do not pay for it
                    block.append(Declare(statement.place, variable))
                    declared.add(variable)
                elif variable not in declared:
                    self.moved[variable] = None
                self.unplaced.discard(variable)
            block.append(statement)
            if new is not None:
                declared.add(new)
            elif isinstance(statement, Loop):
                self.find(
                    statement.body, declared | ({statement.counter} if statement.counter else set()), True
                )
            elif isinstance(statement, If):
                arms = [(arm, set(declared)) for arm in (statement.body, statement.orelse)]
                for arm, own in arms:
                    self.find(arm, own, is_in_loop)
                going_on = [own for arm, own in arms if not _jumps_away(arm)]
                declared |= set.intersection(*going_on) if going_on else set()

    def lines(
        self, block: list[Statement], indent: int, loops: int
    ) -> Iterator[tuple[int, str, Place | None]]:
        if indent > MAX_INDENT:
            raise TranslationError(f"statements are nested more than {MAX_INDENT} deep")
        is_empty = True
        for statement in _without_needless_passes(block):
            for line in self._lines(statement, indent, loops):
                is_empty = False
                yield line
        if is_empty:
            yield indent, "pass", None

    def _lines(
        self, statement: Statement, indent: int, loops: int
    ) -> Iterator[tuple[int, str, Place | None]]:
        place = statement.place
        match statement:
            case Line(text=text):
                yield indent, text, place
            case Declare(variable=variable, value=value) if (
                variable in self.moved and statement not in self.first
            ):
                if value is not None:
                    assignment = statement.otherwise or Assign(place, variable.text, value)
                    yield from self._lines(assignment, indent, loops)
                elif loops and variable in self.blanks:  # poison again, at the same address
                    own, blank = variable.text, self.blanks[variable].text
                    is_array = isinstance(variable.type, Array)
                    text = f"c.memcpy({own}, {blank}, c.sizeof({own}))" if is_array else f"{own} = {blank}"
                    yield indent, text, place
                elif loops and not variable.is_in_memory:  # it holds poison again in each turn
                    yield indent, f"{variable.text}: {variable.spelling}", place
            case Declare(variable=variable, value=value):
                given = f" = {value.bare or value.text}" if value else ""
                yield indent, f"{variable.text}: {variable.spelling}{given}", place
            case Assign(target=target, value=value, variable=variable):
                is_first = statement in self.annotated and variable not in self.moved
                annotation = f": {variable.spelling}" if variable and is_first else ""
                yield (
                    indent,
                    f"{target} {statement.update}"
                    if statement.update
                    else f"{target}{annotation} = {value.bare or value.text}",
                    place,
                )
            case Loop():
                if loops >= MAX_LOOPS:
                    raise TranslationError(f"loops are nested more than {MAX_LOOPS} deep")
                yield indent, f"{statement.header}:", place
                yield from self.lines(statement.body, indent + 1, loops + 1)
            case If():
                yield from self._choice(statement, indent, loops)

    def _choice(self, choice: If, indent: int, loops: int) -> Iterator[tuple[int, str, Place | None]]:
        for count in range(MAX_BRANCHES):
            yield indent, f"{'elif' if count else 'if'} {choice.test.text}:", choice.place
            yield from self.lines(choice.body, indent + 1, loops)
            match choice.orelse:
                case [If() as choice]:
                    continue
                case [_, *_]:
                    yield indent, "else:", None
                    yield from self.lines(choice.orelse, indent + 1, loops)
            return
        raise TranslationError(f"an `if` may have at most {MAX_BRANCHES} branches")


def _without_needless_passes(block: list[Statement]) -> list[Statement]:
    """A last jump takes the line that a `pass` holds for it."""
    match block:
        case [*rest, Line(text="pass", place=place), Line(text="break" | "continue" | "return" as text)]:
            return [*rest, Line(place, text, leaves=True)]
    return block


def _jumps_away(block: list[Statement]) -> bool:
    """As far as a reader of the text can tell, which a call that faults does not show."""
    last = block[-1] if block else None
    return isinstance(last, Line) and last.leaves and last.text.startswith(("return", "break", "continue"))
