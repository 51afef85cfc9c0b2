"""A call's frame, and the C that takes the arguments from it and puts the result there.

The compiler applies the calling convention, so nothing here knows one.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

import attrs

from ...errors import UsageError
from ...model.arch import X86_64, Arch
from ...model.types.aggregates import Array, _layout, struct
from ...model.types.layouts import BitField, Unaligned
from ...model.types.pointers import Pointer
from ...model.types.registers import Register, RegisterTuple
from ...model.types.scalable import copying_in_c, sizeless_of
from ...model.types.scalars import Floating, Integer, Scalar
from ...model.types.value import CType, Value, resolved
from ...x86.types import TYPES as X86_TYPES
from .platforms import platform_of

WORD_SIZE = 4  # the control word comes first
FILLER = slice(WORD_SIZE, WORD_SIZE + 8)  # and then what the unused bits of integers' registers get
_FLOATS = {2: "_Float16", 4: "float", 8: "double"}
_INTEGERS = {1: "char", 2: "short", 4: "int", 8: "long long", 16: "__int128"}
_ALWAYS_IN_MEMORY = 64  # bytes; every convention passes a larger struct alike, whatever is in it
# Room of a size that the compiler cannot know lies right above the stack's arguments, which are the callee's.
_FENCE = """
enum { FENCE_WORDS = 32 };
void simdemu_fence_is_spoiled(void), simdemu_result_is_narrow(void), simdemu_address_is_lost(void);
static const volatile unsigned long fence_size = FENCE_WORDS * sizeof(long);
#define FENCE_WORD ((unsigned long)0x9D5B27E1C3A9F46B)
#define ALONG_FENCE _Pragma("unroll") for (int at = 0; at < FENCE_WORDS; at++)
#define FENCED(call) \\
    volatile unsigned long *fence = __builtin_alloca(fence_size); \\
    unsigned long changes = 0; \\
    ALONG_FENCE fence[at] = FENCE_WORD; \\
    call \\
    ALONG_FENCE changes |= fence[at] ^ FENCE_WORD; \\
    if (changes) simdemu_fence_is_spoiled();
"""


@attrs.frozen(slots=False)
class Frame:
    """Its types are resolved, and it is used on their target."""

    parameters: Sequence[type[Value]]
    result: type[Value] | None = None
    by_address: frozenset[int] = frozenset()  # the parameters that are references to their values

    @cached_property
    def offsets(self) -> list[int]:
        """Of each parameter, of the result, and of the end."""
        sizes = [it._size() for it in self.parameters]
        return list(accumulate([FILLER.stop, *sizes, self.result._size() if self.result else 0]))

    def filled(self, arch: Arch) -> dict[int, int]:
        """By each parameter that leaves part of its register to the filler, the bits that are its own."""
        least = platform_of(arch).extended_size
        return {
            at: 8 * max(it._size(), least * issubclass(it, Integer))
            for at, it in enumerate(self.parameters)
            if least and _is_integers(it) and it._size() < 8 and at not in self.by_address
        }

    def floats_in_vectors(self, arch: Arch) -> list[int]:
        """The parameters that surely fill only the start of a vector register. The filler gets the rest."""
        return [at for at, size in (self.vector_sizes(arch) or {}).items() if size < 16]

    def vector_sizes(self, arch: Arch) -> dict[int, int] | None:
        """By parameter, the bytes of each vector register that is passed, if it is sure which those are."""
        others = {
            at: it
            for at, it in enumerate(self.parameters)
            if not (issubclass(it, Pointer) or _is_integers(it) or at in self.by_address)
        }
        is_one_each = all(
            issubclass(it, Floating | Register) and not sizeless_of(it) for it in others.values()
        )
        if not is_one_each or len(others) > platform_of(arch).vectors_for_floats:
            return None
        return {at: it._size() for at, it in others.items()}

    @property
    def size(self) -> int:
        return self.offsets[-1]


def _is_integers(kind: type[Value]) -> bool:
    """Whether it is an integer, or has nothing else in it."""
    if issubclass(kind, Array):
        return bool(kind._size()) and _is_integers(resolved(kind._element))
    if issubclass(kind, struct) and (fields := _layout(kind).fields):
        return all(_is_integers(resolved(it)) for it, _ in fields.values())
    return issubclass(kind, Integer)


def _is_empty_class(kind: type[Value]) -> bool:
    """Whether it takes room but has no data."""
    if issubclass(kind, Array):
        return _is_empty_class(resolved(kind._element))
    if not issubclass(kind, struct) or not kind._size():
        return False
    return all(_is_empty_class(resolved(it)) for it, _ in _layout(kind).fields.values())


def entry_variable(number: int) -> str:
    """The declaration of what holds the address of a function under test. Only the loader writes there."""
    return f'void *simdemu_entry_{number} __attribute__((section(".data.rel.ro")))'


class Glue:
    """The C for a program's entries."""

    def __init__(self, arch: Arch) -> None:
        self._arch, self._names = arch, dict[type[Value], str]()
        self._lines = ["void simdemu_checked(void);", "static void *volatile checked = simdemu_checked;"]
        self._lines += [_FENCE] * platform_of(arch).has_trampoline
        self._entries: list[str] = []
        self.flags: list[str] = []  # that it needs

    def __str__(self) -> str:
        table = "const struct { void *thunk; void *const *target; } simdemu_entries[] = {"
        return "\n".join([*self._lines, table, ", ".join(self._entries), "};", ""])

    def add(self, frame: Frame, symbol: str | None) -> None:
        """With no symbol, another file defines the entry's variable."""
        number = len(self._entries)
        entry, body, types, arguments = entry_variable(number), [], [], []
        filled = frame.filled(self._arch)
        body.append(f"unsigned long long filler; __builtin_memcpy(&filler, frame + {FILLER.start}, 8);")
        for at, (kind, offset) in enumerate(zip(frame.parameters, frame.offsets, strict=False)):
            name, is_reference = self._named(kind), at in frame.by_address
            if platform_of(self._arch).passes_empty_classes and _is_empty_class(kind):
                body.append(f"typedef struct {{ _Alignas({name}) char bytes[sizeof({name})]; }} room{at};")
                name = f"room{at}"
            body.append(f"{name} a{at}; " + copying_in_c(kind, f"a{at}", f"frame + {offset}"))
            if bits := filled.get(at):
                types.append("unsigned long long")
                if issubclass(kind, Integer):
                    body.append(f"unsigned long long w{at} = a{at};")
                else:
                    body.append(
                        f"unsigned long long w{at} = 0; __builtin_memcpy(&w{at}, &a{at}, sizeof a{at});"
                    )
                arguments.append(f"(w{at} & ((1ULL << {bits}) - 1)) | filler << {bits}")
            elif at in frame.floats_in_vectors(self._arch):
                types.append(f"lanes{at}")
                body.append(f"typedef long long lanes{at} __attribute__((vector_size(16)));")
                body.append(
                    f"lanes{at} v{at} = {{filler, filler}}; __builtin_memcpy(&v{at}, &a{at}, sizeof a{at});"
                )
                arguments.append(f"v{at}")
            else:
                types.append("void *" if is_reference else name)
                arguments.append(f"{'&' * is_reference}a{at}")
        result = self._named(frame.result) if frame.result else "void"
        callee = "checked" if platform_of(self._arch).has_trampoline else f"simdemu_entry_{number}"
        if tops := self._poisoning_tops(frame):
            callee = f"tops_{number}"
            self._lines.append(
                f'__attribute__((naked)) static void tops{number}(void) {{ __asm__("{tops}"); }}'
            )
            self._lines.append(f"static void *volatile {callee} = tops{number};")
        check = self._extension_check(frame.result)
        returned = "long" if check else result
        call = f"(({returned} (*)({', '.join(types) or 'void'})){callee})({', '.join(arguments)});"
        if frame.result:
            store = copying_in_c(frame.result, "result", f"frame + {frame.offsets[-2]}", is_out=True)
            call = (
                f"long whole = {call} {check} {result} result = whole;"
                if check
                else f"{result} result = {call}"
            )
            if self._returns_address(frame.result):
                given = ", ".join(["&result", *arguments])
                address = f"((void *(*)({', '.join(['void *', *types])})){callee})({given})"
                call = f"{result} result; if ({address} != &result) simdemu_address_is_lost();"
            call += f" {store}"
        if X86_TYPES["__m64"] in (frame.result, *frame.parameters):  # then it is for the caller to end MMX
            call += ' __asm__ volatile("emms" ::: "memory");'
        if platform_of(self._arch).has_trampoline:
            call = f"FENCED({call})"
        self._lines.append(f"extern {entry};")
        self._lines.append(f"static void thunk_{number}(char *frame) {{ {' '.join(body)} {call} }}")
        if symbol is not None:
            self._lines.append(f'void target_{number}(void) __asm__("{symbol}");')
            self._lines.append(f"{entry} = target_{number};")
        self._entries.append(f"{{thunk_{number}, &simdemu_entry_{number}}}")

    def _poisoning_tops(self, frame: Frame) -> str:
        """Assembly that poisons again what a thunk's AVX instructions zero, and goes on to the trampoline."""
        kinds = [*frame.parameters, *filter(None, [frame.result])]
        if self._arch is not X86_64 or not any(issubclass(it, Register) and it._size() > 16 for it in kinds):
            return ""
        # Where the registers are unsure, none has more than the largest argument.
        largest = max((it._size() for it in frame.parameters), default=0)
        known = frame.vector_sizes(self._arch)
        sizes = [*enumerate([*([largest] * 8 if known is None else known.values()), *[0] * 16][:16])]
        lines = [
            "vbroadcastsd simdemu_state+24(%rip), %ymm15",
            *(f"vinsertf128 $1, %xmm15, %ymm{at}, %ymm{at}" for at, size in sizes if size <= 16),
            "cmpq $2, simdemu_state+608(%rip)",  # WITH_AVX512
            "jne simdemu_checked",
            *(f"vinsertf64x4 $1, %ymm15, %zmm{at}, %zmm{at}" for at, size in sizes if size <= 32),
            "jmp simdemu_checked",
        ]
        return "; ".join(lines)

    def _returns_address(self, kind: type[Value]) -> bool:
        """Whether it is surely written through a hidden first argument, which must then be returned."""
        if not (platform_of(self._arch).returns_result_address and issubclass(kind, struct)):
            return False
        may_be_one_vector = kind._size() in (32, 64) and kind._align() not in (2, 4, 8)
        return kind._size() > 16 and not may_be_one_vector and not _is_empty_class(kind)

    def _extension_check(self, kind: type[Value] | None) -> str:
        """C that complains if `whole`, the register of a narrow result, is not what callers take it for."""
        if not (kind and issubclass(kind, Integer) and kind._size() < platform_of(self._arch).extends_below):
            return ""
        forms = ["int" if kind._size() == 4 else self._named(kind)]
        if kind._size() == 1 and kind.min < 0:  # it may be the plain `char` of an x86 side
            forms.append("unsigned char")
        return f"if ({' && '.join(f'whole != ({it})whole' for it in forms)}) simdemu_result_is_narrow();"

    def _named(self, ctype: CType) -> str:
        kind = resolved(ctype)
        if kind not in self._names:
            definition = self._definition(kind)
            name = self._names[kind] = f"type_{len(self._names)}"
            self._lines.append(f"typedef {definition.replace('@', name)};")
            if not sizeless_of(kind):
                self._lines.append(f'_Static_assert(sizeof({name}) == {kind._size()}, "{kind.__name__}");')
        return self._names[kind]

    def _definition(self, kind: type[Value]) -> str:
        """With @ for the name."""
        if issubclass(kind, Array):
            return f"{self._named(kind._element)} @[{kind._length}]"
        if issubclass(kind, Pointer):
            return "void *@"
        if issubclass(kind, Unaligned):
            return f"{self._named(kind._kind)} @ __attribute__((aligned(1)))"
        if issubclass(kind, Integer):
            return f"{'signed' if kind.min < 0 else 'unsigned'} {_INTEGERS[kind._size()]} @"
        if issubclass(kind, Scalar):
            return f"{_FLOATS[kind._size()]} @"
        if sizeless := sizeless_of(kind):
            clang = self._arch.clang
            self.flags += clang.demanded_by([sizeless.family])
            return f"{clang.headers[sizeless.family].builtin_type(kind.__name__)} @"
        if issubclass(kind, RegisterTuple):
            return f"struct {{ {self._named(kind.register)} val[{kind.count}]; }} @"
        if issubclass(kind, Register) and kind._size() in (flags := platform_of(self._arch).register_flags):
            self.flags += flags[kind._size()]
            return f"int @ __attribute__((vector_size({kind._size()})))"
        if issubclass(kind, struct):
            return self._struct(kind)
        raise UsageError(f"a built function for {self._arch} cannot take or return a {kind.__name__}")

    def _struct(self, kind: type[struct]) -> str:
        align = f"__attribute__((aligned({kind._align()})))"
        if kind._size() > _ALWAYS_IN_MEMORY:
            return f"struct {align} {{ char bytes[{kind._size()}]; }} @"
        if not _layout(kind).fields:  # C++ gives it room, which a convention must not take for data
            return f"struct {align} {{ {'char : 8; ' * kind._size()}}} @"
        members, end = [], 0
        fields = [(resolved(ctype), offset) for ctype, offset in _layout(kind).fields.values()]
        data = [range(at, at + it._size()) for it, at in fields if not _is_empty_class(it)]
        for number, (field, offset) in enumerate(fields):
            if _is_empty_class(field) and any(offset in it for it in data):  # by [[no_unique_address]]
                continue
            if issubclass(field, BitField):  # all that matters is that its bytes are an integer's
                end = 0 if kind._overlaid else end
                members.append(f"char field{number}[{max(offset + field._size() - end, 0)}];")
            elif offset == (0 if kind._overlaid else end + -end % field._align()):
                members.append(f"{self._named(field)} field{number};")
            elif 0 < offset - end < (alignment := offset & -offset):
                members.append(f"{self._named(field)} field{number} __attribute__((aligned({alignment})));")
            else:
                raise UsageError(
                    f"a built function cannot take or return {kind.__name__} by value, since its fields "
                    "overlap or lie apart: compare a function that passes it by pointer"
                )
            end = max(end, offset + field._size())
        return f"{'union' if kind._overlaid else 'struct'} {align} {{ {' '.join(members)} }} @"
