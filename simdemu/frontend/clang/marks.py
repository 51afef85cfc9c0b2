"""Edits of the preprocessed source that make clang's IR say what it would otherwise leave out."""

import re
from collections.abc import Iterable, Iterator

from ..errors import TranslationError
from .headers import is_ours, mark_of
from .source import Edit, Source

TARGET_NOTE, FAST_MATH_NOTE = "simdemu.target=", "simdemu.fast-math="
PLAIN_INLINE_NOTE = "simdemu.inline"  # its `always_inline` is ours
COLUMN = "__simdemu_column"
HEADER_MATH = "__simdemu_header_math"
# `isless` and `<` give the same IR, though only `<` raises invalid on a quiet NaN.
# So its result is masked by this, which changes nothing.
QUIET_MASK = 0x51E7
QUIET_COMPARISONS = [
    f"-D__builtin_is{name}(...)=(__builtin_is{name}(__VA_ARGS__) & {QUIET_MASK})"
    for name in ("less", "lessequal", "greater", "greaterequal")
]

_ATTRIBUTE = re.compile(r"(?:target|optimize)(?:__)?\s*\((?=[\s\d,(]*\")")
_ATTRIBUTE_LIST = re.compile(r"(?:__attribute(?:__)?\s*\(\s*\(|\[\[)(?:[^()\]]|\((?:[^()]|\([^()]*\))*\))*$")
_VERSIONS = re.compile(r'target(?:__)?\s*\(\s*"default"|target_(?:clones|version)')
_DECLARED_NAME = re.compile(r"\b(?!__attribute|target|__target|decltype)(\w+)\s*\(")
_FAST_MATH = re.compile(
    r"(?<!no-)(Ofast|fast-math|unsafe-math-optimizations|(associative|reciprocal)-math|finite-math-only"
    r"|no-signed-zeros|cx-limited-range|fp-contract=fast)\b"
)
_GCC_OPTIONS = re.compile(r"^#pragma GCC (optimize|push_options|pop_options|reset_options)\b.*", re.MULTILINE)
_FLOAT_PRAGMA = re.compile(r"^#pragma (clang fp|float_control|STDC FP_CONTRACT)\b", re.MULTILINE)
_BY_LANE = re.compile(r"\bvml([as])(q?)_(laneq?)_f32\s*\(")
_BRACKET_OR_COMMA = re.compile(r"[][(){},]")
_INLINE = re.compile(r"inline(?:__)?\b")
_EXTERN_INLINE = re.compile(r"extern\b[^;{}]{0,200}inline|inline(?:__)?\s+extern\b")
_LIBRARY_STRING = re.compile(r"extern template [^;]*\bbasic_string<[^;]*;")
_START_UP_SECTION = re.compile(r'section(?:__)?\s*\(\s*"(\.(?:preinit_array|init_array|ctors))[".]')
_COLUMN = re.compile(r"__builtin_COLUMN *\( *\)|__ptr_->_M_column")  # the second is in `std::source_location`
_LONGEST_HEAD = 1000


def has_versions(source: Source) -> bool:
    return bool(_VERSIONS.search(source.text))


def attribute_notes(source: Source) -> Iterator[Edit]:
    """Repeat `target` and a fast-math `optimize` as annotations, which reach the IR as they are."""
    versioned = {_name_after(source, found.start()) for found in _VERSIONS.finditer(source.text)}
    for found in _ATTRIBUTE.finditer(source.code):
        before = source.code[max(found.start() - _LONGEST_HEAD, 0) : found.start()]
        opening = max(before.rfind("__attribute"), before.rfind("[["))
        if opening < 0 or not (listed := _ATTRIBUTE_LIST.match(before, opening)):
            continue
        end = source.closing(found.end() - 1)
        value = _joined_strings(source.text[found.end() : end])
        annotate = "clang::annotate" if listed[0].startswith("[[") else "__annotate__"
        if found[0].startswith("optimize"):
            if _FAST_MATH.search(value):
                yield Edit(end, end, f', {annotate}("{FAST_MATH_NOTE}{value}")')
        elif not versioned or _name_after(source, end) not in versioned:  # those allow no other attribute
            yield Edit(end, end, f', {annotate}("{TARGET_NOTE}{value}")')


def _name_after(source: Source, offset: int) -> str | None:
    found = _DECLARED_NAME.search(source.code, offset, offset + _LONGEST_HEAD)
    return found[1] if found else None


def _joined_strings(text: str) -> str:
    return "".join(comma or string for string, comma in re.findall(r'"([^"\\\n]*)"|(,)', text))


def pragma_notes(source: Source) -> Iterator[Edit]:
    """Annotate the functions for which `#pragma GCC optimize` asks for fast-math. clang ignores it."""
    setting, saved = "", []
    for found in _GCC_OPTIONS.finditer(source.code):
        before, line = setting, source.text[found.start() : found.end()]
        if found[1] == "push_options":
            saved.append(setting)
        elif found[1] == "optimize":
            asked = _FAST_MATH.search(_joined_strings(line))
            setting = asked[0] if asked else "" if "no-fast-math" in line else setting
        else:
            setting = saved.pop() if saved and found[1] == "pop_options" else ""
        if bool(setting) != bool(before):
            note = f'__attribute__((__annotate__("{FAST_MATH_NOTE}{setting}")))'
            action = f"push({note}, apply_to = function)" if setting else "pop"
            yield Edit(found.start(), found.end(), f"#pragma clang attribute __simdemu_fast.{action}")
    if setting:
        yield Edit(len(source.text), len(source.text), "\n#pragma clang attribute __simdemu_fast.pop\n")


def header_math(source: Source, families: Iterable[str]) -> Iterator[Edit]:
    """A pragma before an intrinsics' header holds for the bodies in clang's. This one stands for them."""
    for family in families if _FLOAT_PRAGMA.search(source.code) else ():
        if (at := source.code.find(mark_of(family))) >= 0:
            head = f"__attribute__((__used__, __nodebug__)) static float {HEADER_MATH}_{family}(float __x)"
            yield Edit(at, at, f"{head} {{ return __x * __x + __x; }} ")


def lane_products(source: Source) -> Iterator[Edit]:
    """clang's `vmlaq_lane_f32` is a macro of operators, so the pragmas around each use decide if it fuses."""
    has_both = mark_of("neon") in source.code and _FLOAT_PRAGMA.search(source.code)
    for call in _BY_LANE.finditer(source.code) if has_both else ():
        end, commas, depth = source.closing(call.end() - 1), [], 0
        for mark in _BRACKET_OR_COMMA.finditer(source.code, call.end(), end):
            depth += (mark[0] in "([{") - (mark[0] in ")]}")
            commas += [mark.span()] * (mark[0] == "," and not depth)
        if len(commas) == 3:
            kind, sign = f"float32x{4 if call[2] else 2}_t", "+" if call[1] == "a" else "-"
            yield Edit(*call.span(), f"__extension__({{ {kind} __sum = (")
            yield Edit(*commas[0], "), __factor = (")
            yield Edit(*commas[1], f"); __sum {sign} __factor * vdup{call[2]}_{call[3]}_f32(")
            yield Edit(end - 1, end, "); })")


def inline_definitions(source: Source) -> Iterator[Edit]:
    """Unoptimised, clang drops the body of C's plain `inline` function unless it must be inlined."""
    for found in _INLINE.finditer(source.code):
        start = max(found.start() - _LONGEST_HEAD, 0)
        before = re.split(r"[;{}]", source.code[start : found.start()])[-1]
        rest = re.split(r"[;{}]", source.code[found.end() : found.end() + _LONGEST_HEAD])[0]
        is_keyword = re.search(r"(?<!\w)(__)?\Z", before)
        if not is_keyword or re.search(r"\bstatic\b|asm(__)?\b", f"{before} {rest.partition('(')[0]}"):
            continue
        if "always_inline" in (head := f"{before} {rest}"):
            continue
        if _ATTRIBUTE.search(head) and not _has_linkage(source, head, found.end()):
            added = "extern __attribute__((__weak__))"  # a caller with fewer extensions could not inline it
        else:
            added = f'__attribute__((__always_inline__, __annotate__("{PLAIN_INLINE_NOTE}")))'
        yield Edit(found.end(), found.end(), f" {added}")


def replaced_definitions(source: Source) -> Iterator[Edit]:
    """A later definition replaces GNU C's `extern inline` one, but `-femit-all-decls` keeps the first."""
    bodies = source.bodies if _EXTERN_INLINE.search(source.code) else []
    last = {body.name: body for body in bodies}
    for body in bodies:
        if _EXTERN_INLINE.search(body.head) and body.name and last[body.name] is not body:
            yield Edit(body.start, body.end, ";")


def _has_linkage(source: Source, head: str, offset: int) -> bool:
    """Whether the function that is declared there has a storage class, there or elsewhere."""
    as_static = rf"\bstatic\b[^;{{}}]*\b{_name_after(source, offset)}\s*\("
    return bool(re.search(r"\b(extern|static)\b|gnu_inline", head) or re.search(as_static, source.code))


def kept_functions(source: Source, file: str) -> Iterator[Edit]:
    """Make clang emit the functions of `file` that nothing uses, by calling them destructors.

    `-femit-all-decls` would emit the C++ library's too, and a pragma cannot apply `used`. `constructor`
    would hide the same attribute of an earlier declaration.
    """
    keep = "push(__attribute__((__destructor__)), apply_to = function)"
    is_keeping, previous = False, 0
    ends_declaration = True
    for marker in source.markers:
        if passed := re.sub(
            r"(?m)^#.*", "", source.code[max(previous, marker.start - 4000) : marker.start]
        ).rstrip():
            ends_declaration = passed.endswith((";", "}")) or bool(
                re.search(r'(namespace[\w\s:]*|" ?)\{\Z', passed)
            )
        previous = marker.offset
        if ends_declaration and (marker.file == file) != is_keeping:
            is_keeping = not is_keeping
            action = keep if is_keeping else "pop"
            yield Edit(marker.start, marker.start, f"#pragma clang attribute __simdemu_keep.{action}\n")
    if is_keeping:
        yield Edit(len(source.text), len(source.text), "\n#pragma clang attribute __simdemu_keep.pop\n")


def library_templates(source: Source) -> Iterator[Edit]:
    """Instantiate the members of `std::string` that are used. That is quicker than compiling libc++'s all."""
    for found in _LIBRARY_STRING.finditer(source.code):
        if is_ours(source.place(found.start())[0]):
            yield Edit(found.start(), found.end(), "")


def columns(source: Source, is_cpp: bool) -> Iterator[Edit]:
    """Preprocessing has moved them, so what asks for one calls a function that is refused."""
    if uses := list(_COLUMN.finditer(source.code)):
        start, linkage = source.markers[0].offset, 'extern "C" ' * is_cpp
        yield Edit(start, start, f"{linkage}__attribute__((__nothrow__)) unsigned {COLUMN}(void);\n")
        yield from (Edit(each.start(), each.end(), f"{COLUMN}()") for each in uses)


def refuse_foreign_attributes(source: Source) -> None:
    """Those that clang ignores or leaves to a loader, so that the code would silently mean something else."""
    if (offset := source.code.find("scalar_storage_order")) >= 0:
        raise TranslationError(
            "__attribute__((scalar_storage_order)) is not supported", *source.place(offset)
        )
    for found in _START_UP_SECTION.finditer(source.text):
        if source.code.startswith("section", found.start()):
            reason = f"the section {found[1]} is not supported: use __attribute__((constructor))"
            raise TranslationError(reason, *source.place(found.start()))
