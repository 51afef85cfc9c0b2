"""What building and running need to know of each architecture. The rest is in runtime/ARCH.h."""

import attrs

from ...errors import UsageError
from ...model.arch import AARCH64, ARM32, RISCV64, WASM32, X86_64, Arch

# Wasmtime copies memory in its own code, where a guard page would end the process.
WITHOUT_BULK_MEMORY = ("-mno-bulk-memory", "-mno-bulk-memory-opt")


@attrs.frozen(kw_only=True)
class Platform:
    elf_machine: str = ""
    qemu: str = ""
    loader: str = ""  # of programs that use the C library
    debian: str = ""  # Debian's name for it, as in libc6-arm64-cross
    glibc_headers: str = ""  # their folder in ziglang
    server: str = "server"  # its file in runtime/
    has_trampoline: bool = (
        True  # `simdemu_checked`, which cannot exist where calls are checked for their types
    )
    runtime_flags: tuple[str, ...] = ()  # for our own C
    # By a register's bytes, the flag with which a call passes it as one.
    register_flags: dict[int, tuple[str, ...]]
    # The bytes to which a caller extends a narrow integer, if the rest of its 64 bits may hold anything.
    extended_size: int | None = None
    vectors_for_floats: int = 0  # the registers that pass one float each, beside lanes that may hold anything
    extends_below: int = 0  # a function must extend an integer result of fewer bytes to that many
    returns_result_address: bool = False  # that of a struct which is returned in memory
    qemu_extensions: tuple[str, ...] | None = None  # if QEMU lacks some that are emulated
    qemu_caveat: str = ""
    qemu_assembly_caveat: str = ""  # of a mistake that no compiler makes
    # By the type of a relocation that may be a call's or a jump's, the bytes before it that make it one.
    branches: dict[int, tuple[bytes, ...]] = attrs.Factory(dict)
    aligned_call: str = ""  # assembly that jumps to {0}, or if the stack is not aligned for a call, to {1}
    nasm_format: str | None = None
    has_thumb_bit: bool = False  # in the addresses of functions
    passes_empty_classes: bool = False  # C++ gives such an argument a register, though C would not


_PLATFORMS = {
    X86_64: Platform(
        elf_machine="EM_X86_64",
        qemu="qemu-x86_64",
        loader="/lib64/ld-linux-x86-64.so.2",
        debian="amd64",
        glibc_headers="x86-linux-gnu",
        register_flags={8: (), 16: (), 32: ("-mavx",), 64: ("-mavx512f",)},
        vectors_for_floats=8,
        extended_size=4,  # the psABI does not promise even that, but clang's code relies on it
        returns_result_address=True,  # in rax: the psABI's "Returning of values"
        qemu_extensions=("-march=x86-64-v3", "-maes", "-mpclmul"),
        qemu_caveat="QEMU's x86 estimates (rcp and rsqrt), flags and choices among NaNs are not silicon's",
        branches={
            **dict.fromkeys((2, 4), (b"\xe8", b"\xe9")),  # PC32 and PLT32
            **dict.fromkeys((9, 41), (b"\xff\x15", b"\xff\x25")),  # GOTPCREL and GOTPCRELX
        },
        aligned_call="lea 8(%rsp), %r11; test $15, %r11b; jz {0}@PLT; and $-16, %rsp; call {1}",
        nasm_format="elf64",
    ),
    AARCH64: Platform(
        elf_machine="EM_AARCH64",
        qemu="qemu-aarch64",
        loader="/lib/ld-linux-aarch64.so.1",
        debian="arm64",
        glibc_headers="aarch64-linux-gnu",
        vectors_for_floats=8,
        extended_size=1,  # AAPCS64, "Parameter passing rules": unused bits have unspecified values
        qemu_assembly_caveat="QEMU does not fault on an access through an sp that is not a multiple of 16, "
        "as silicon does",
        branches=dict.fromkeys((282, 283), (b"",)),  # JUMP26 and CALL26
        aligned_call="mov x16, sp; tst x16, 15; b.ne 1f; b {0}; 1: and sp, x16, -16; b {1}",
        register_flags={8: (), 16: ()},
        passes_empty_classes=True,
    ),
    ARM32: Platform(
        elf_machine="EM_ARM",
        qemu="qemu-arm",
        loader="/lib/ld-linux-armhf.so.3",
        debian="armhf",
        glibc_headers="arm-linux-gnu",
        runtime_flags=("-march=armv7-a", "-mfpu=neon", "-marm"),
        register_flags={8: (), 16: ()},
        extends_below=4,  # AAPCS32, "Result return"
        branches=dict.fromkeys((10, 28, 29, 30), (b"",)),  # CALL and JUMP24, and Thumb's
        aligned_call="mov ip, sp; tst ip, #7; beq {0}; bic sp, ip, #7; b {1}",
        has_thumb_bit=True,
        passes_empty_classes=True,
    ),
    RISCV64: Platform(
        elf_machine="EM_RISCV",
        qemu="qemu-riscv64",
        loader="/lib/ld-linux-riscv64-lp64d.so.1",
        debian="riscv64",
        glibc_headers="riscv-linux-gnu",
        runtime_flags=("-march=rv64gc",),
        register_flags={},
        branches=dict.fromkeys((18, 19), (b"",)),  # CALL and CALL_PLT
        aligned_call="andi t1, sp, 15; bnez t1, 1f; tail {0}; 1: andi sp, sp, -16; tail {1}",
        extends_below=8,  # the psABI's "Integer calling convention": 32 bits always by their sign
    ),
    WASM32: Platform(
        server="wasm_server",
        has_trampoline=False,
        runtime_flags=("-msimd128", *WITHOUT_BULK_MEMORY),
        register_flags={16: ()},
    ),
}


def platform_of(arch: Arch) -> Platform:
    if arch not in _PLATFORMS:
        raise UsageError(f"code cannot be built for {arch}, only for {', '.join(map(str, _PLATFORMS))}")
    return _PLATFORMS[arch]


def arch_of_machine(elf_machine: str) -> Arch | None:
    return next((arch for arch, it in _PLATFORMS.items() if it.elf_machine == elf_machine), None)
