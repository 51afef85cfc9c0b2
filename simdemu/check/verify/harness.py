"""A C program that calls intrinsics on the rows of a table."""

from collections.abc import Iterator, Sequence
from itertools import product

from ...model.intrinsics import Signature
from ...model.intrinsics.toolchain import Toolchain
from .cases import ALIGNMENT, Layout, is_pointer
from .inputs import argument_size

# The call goes through a volatile pointer, so that no compiler can move it past the control register.
_MAIN = """
#line 1 "main"
#include <sys/resource.h>
#include <unistd.h>
static int moved(int file, void *data, size_t size) {{
    for (long done; size; data = (char *)data + done, size -= done)
        if ((done = file ? write(file, data, size) : read(file, data, size)) <= 0) return 0;
    return 1;
}}
int main(void) {{
    static void (*volatile const calls[])(unsigned char *) = {{{calls}}};
    static unsigned char rows[{stride} * 256] __attribute__((aligned({alignment})));
    struct {{ unsigned which, stride, count; }} request;
    struct rlimit no_core = {{0, 0}};
    setrlimit(RLIMIT_CORE, &no_core);
    if (!moved(0, &request, sizeof request)) return 1;
    for (unsigned count; (count = request.count < 256 ? request.count : 256); request.count -= count) {{
        if (!moved(0, rows, count * request.stride)) return 1;
        for (unsigned char *row = rows; row < rows + count * request.stride; row += request.stride) {{
            unsigned long word = 0;
            memcpy(&word, row, 4);
            __asm__ volatile({set_control});
            calls[request.which](row);
            __asm__ volatile({get_flags});
            memcpy(row, &word, 4);
        }}
        if (!moved(1, rows, count * request.stride)) return 1;
    }}
    return 0;
}}
"""


def layout_of(signature: Signature) -> Layout:
    return Layout.of(signature, [argument_size(signature, each) for each in signature.parameters])


def source(signatures: Sequence[Signature], toolchain: Toolchain) -> str:
    """It reads an intrinsic's number, a table's stride and length, and the table. It writes the table."""
    return functions(signatures, toolchain) + _MAIN.format(
        calls="".join(f"call_{each.name}, " for each in signatures) + "0",
        stride=max((layout_of(each).stride for each in signatures), default=ALIGNMENT),
        alignment=ALIGNMENT,
        set_control=toolchain.set_control,
        get_flags=toolchain.get_flags,
    )


def functions(signatures: Sequence[Signature], toolchain: Toolchain) -> str:
    """`call_NAME(row)` for each. A compiler's messages about one give `NAME.call` as their file."""
    includes = [f"#include <{name}>" for name in ("stdio.h", "stdlib.h", "string.h", *toolchain.headers)]
    return "\n".join([*includes, *[line for each in signatures for line in _function(each)]])


def _function(signature: Signature) -> Iterator[str]:
    layout, arguments, immediates = layout_of(signature), [], {}
    yield f'#line 1 "{signature.name}.call"'
    yield f"static void call_{signature.name}(unsigned char *row) {{"
    for at, (parameter, place) in enumerate(zip(signature.parameters, layout.arguments, strict=True)):
        if parameter.immediates is not None:
            immediates[place.start] = parameter.immediates
            arguments.append("{}")
        elif is_pointer(parameter):
            arguments.append(f"(void *)(row + {place.start})")
        else:
            yield f"    {parameter.spelling} arg{at}; memcpy(&arg{at}, row + {place.start}, sizeof arg{at});"
            arguments.append(f"arg{at}")
    call = f"{signature.name}({', '.join(arguments)});"
    if signature.result is not None:
        yield f"    {signature.returns} result;"
        call = f"result = {call}"
    # Without this, gcc computes the result for every immediate, raising all their flags, and selects one.
    variables = ", ".join(f'"+m"({each})' for each in arguments if each.isidentifier())
    barrier = f'__asm__ volatile("" : {variables}); ' if immediates else ""
    key = " | ".join(f"row[{offset}] << {8 * k}" for k, offset in enumerate(immediates))
    yield f"    switch ({key or 0}) {{"
    for chosen in product(*immediates.values()):
        yield f"    case {int.from_bytes(bytes(chosen), 'little')}: {barrier}{call.format(*chosen)} break;"
    yield "    default: abort();\n    }"
    if signature.result is not None:
        yield f"    memcpy(row + {layout.result.start}, &result, sizeof result);"
    yield "}"
