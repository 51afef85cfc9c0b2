"""Flags and files from `compile_commands.json`."""

import json
import shlex
import shutil
import subprocess

import pytest

import simdemu
from simdemu.frontend import TranslationError

FILES = {
    "my headers/api.h": "int scaled(int); extern int table[2]; void fill(void);\n"
    "static inline int width(void) { return WIDTH; }\n",
    "src/main.c": '#include "api.h"\nint f(int x) { return scaled(x) + table[1] + WIDTH + sizeof NAME; }\n',
    "src/scale.c": '#include "api.h"\nint scaled(int x) { return x * WIDTH; }\n',
    "src/table.c": "#define DEFINE(a, b) int a##b[2]\nDEFINE(tab, le) = {0, 1000};\n"
    "void fill(void) { table[1] = 2000; }\n",
    "src/broken.c": "#error not for this machine\n",
    "src/avx.c": "int has_avx2(void) {\n#ifdef __AVX2__\nreturn 1;\n#endif\nreturn 0; }\n",
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "build").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path


def write_database(project, commands, form="arguments"):
    entries = [
        {"directory": str(project / "build"), "file": f"../src/{file}"}
        | {form: (list if form == "arguments" else shlex.join)([*words, "-c", f"../src/{file}"])}
        for file, words in commands
    ]
    (project / "build/compile_commands.json").write_text(json.dumps(entries))


def usual(project, form="arguments", compiler=("ccache", "/usr/bin/cc")):
    shared = [*compiler, "-I", "../my headers", "-O2", "-march=native", "-MD", "-MF", "x.d", "-o", "x.o"]
    (project / "build/flags.rsp").write_text("-DWIDTH=4 '-DNAME=\"a b\"'")
    commands = [("main.c", [*shared, "@flags.rsp"]), ("scale.c", [*shared, "-DWIDTH=10"])]
    write_database(project, [*commands, ("broken.c", shared), ("table.c", shared)], form)


@pytest.mark.parametrize("form", ["arguments", "command"])
@pytest.mark.parametrize("arch", ["x86_64", "aarch64"])
def test_each_file_has_its_own_flags_and_what_is_reached_is_linked(project, form, arch):
    usual(project, form)
    module = simdemu.load("src/main.c", arch=arch, build_dir="build")
    assert int(module.f(3)) == 3 * 10 + 1000 + 4 + len("a b\0")
    module.fill()
    assert int(module.f(3)) == 3 * 10 + 2000 + 4 + len("a b\0")


def test_a_header_borrows_the_flags_of_a_file_that_includes_it_and_the_user_overrides_them(project):
    write_database(project, [("table.c", ["cc", "-DWIDTH=1"]), ("scale.c", ["cc", "-DWIDTH=10"])])
    assert int(simdemu.side("my headers/api.h:width", build_dir="build").function()) == 10
    assert int(simdemu.side("my headers/api.h:width@arm,-p=build,WIDTH=5").function()) == 5


def test_the_command_is_chosen_and_adapted_for_the_architecture(project):
    (project / "src/avx.c").write_text(FILES["src/avx.c"] + "int which(void) { return WHICH; }")
    cross = ["/opt/bin/aarch64-linux-gnu-gcc", "--sysroot", "/none", "-march=armv8.2-a", "-DWHICH=2"]
    host = ["clang", "--target=x86_64-apple-darwin", "-m64", "-msse4.1", "-DWHICH=1"]
    write_database(project, [("avx.c", host), ("avx.c", cross)])
    x86, arm = (simdemu.load("src/avx.c", arch=it, build_dir="build") for it in ("x86_64", "aarch64"))
    assert (int(x86.which()), int(arm.which()), int(x86.has_avx2())) == (1, 2, 0)
    write_database(project, [("avx.c", cross)])
    assert int(simdemu.load("src/avx.c", arch="x86_64", build_dir="build").which()) == 2


@pytest.mark.parametrize(
    ("arch", "flags", "has_extension"),
    [
        ("x86_64", [], 0),
        ("x86_64", ["-mtune=generic"], 0),
        ("x86_64", ["-mavx2"], 1),
        ("x86_64", ["-march=haswell"], 1),
        ("x86_64", ["-march=native"], 1),
        ("aarch64", [], 0),
        ("aarch64", ["-march=armv8.2-a+dotprod"], 1),
        ("aarch64", ["-mcpu=cortex-a76"], 1),
        ("aarch64", ["-mavx2"], 1),
        *(
            pytest.param(arch, flags.split(), has_extension, marks=pytest.mark.slow)
            for arch, flags, has_extension in [
                ("x86_64", "-mtune=native -mtls-dialect=gnu2", 0),
                ("x86_64", "-march=core2 -march=native", 1),
                ("x86_64", "-march=native -mcx16", 1),
                ("x86_64", "-march=native -mno-avx", 0),
                ("x86_64", "-Wp,-U__AVX2__ -D__AVX2__", 0),
                ("aarch64", "-mbranch-protection=standard -mno-omit-leaf-frame-pointer", 0),
                ("aarch64", "-march=armv8-a -mcpu=native", 0),
                ("arm", "", 0),
                ("arm", "-mthumb", 0),
                ("arm", "-mcpu=cortex-a76", 1),
            ]
        ),
    ],
)
def test_a_file_has_the_extensions_of_its_build(project, arch, flags, has_extension):
    text = FILES["src/avx.c"].replace("#ifdef __AVX2__", "#if __AVX2__ || __ARM_FEATURE_DOTPROD")
    (project / "src/avx.c").write_text(text)
    write_database(project, [("avx.c", ["cc", *flags])])
    assert int(simdemu.load("src/avx.c", arch=arch, build_dir="build").has_avx2()) == has_extension


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arch", "command", "condition"),
    [
        ("x86_64", "gcc -mavx512f", "__AVX512F__ && !__FMA__ && !__F16C__"),
        ("x86_64", "clang -mavx512f", "__FMA__ && __F16C__"),
        ("x86_64", "gcc -mfma -mavx512bw", "__FMA__ && !__F16C__"),
        ("x86_64", "gcc -march=haswell -mavx512f", "__FMA__ && __F16C__"),
        ("x86_64", "gcc -march=skylake-avx512 -mno-fma", "__AVX512F__ && !__FMA__"),
        ("x86_64", "gcc -march=haswell -mno-fma", "__AVX2__ && !__FMA__"),
        ("x86_64", "g++-12 -mavx2 -mvaes", "__VAES__ && !__AES__"),
        ("arm", "gcc -march=armv8-a -mfpu=neon-fp-armv8", "!__ARM_FEATURE_CRC32"),
        (
            "arm",
            "gcc -march=armv8-a+crc -mfpu=crypto-neon-fp-armv8",
            "__ARM_FEATURE_CRC32 && __ARM_FEATURE_AES",
        ),
        ("aarch64", "gcc -mcpu=cortex-a72", "__ARM_FEATURE_CRC32 && !__ARM_FEATURE_CRYPTO"),
        ("aarch64", "gcc -march=armv8.4-a+crypto", "__ARM_FEATURE_AES && !__ARM_FEATURE_SHA3"),
    ],
)
def test_extensions_macros_are_those_of_the_builds_compiler(project, arch, command, condition):
    (project / "src/avx.c").write_text(FILES["src/avx.c"].replace("#ifdef __AVX2__", f"#if {condition}"))
    write_database(project, [("avx.c", command.split())])
    assert int(simdemu.side(f"src/avx.c:has_avx2@{arch}", build_dir="build").function()) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arch", "flag", "macros"),
    [
        ("x86_64", "-mavx512vbmi2", "__AVX512BW__ __AVX512VBMI2__ __FMA__ __FP_FAST_FMAF"),
        ("x86_64", "-mavx512vp2intersect", "__AVX512DQ__"),
        ("aarch64", "-march=armv8.6-a", "__ARM_FEATURE_BF16 __ARM_FEATURE_RCPC __ARM_FEATURE_DOTPROD"),
        ("aarch64", "-march=armv9-a", "__ARM_FEATURE_FP16_FML __ARM_FEATURE_SVE2"),
    ],
)
def test_an_installed_gcc_is_asked_for_its_macros(project, arch, flag, macros):
    if not shutil.which(gcc := f"{arch}-linux-gnu-gcc"):
        pytest.skip(f"needs {gcc}")
    listed = subprocess.check_output([gcc, flag, "-dM", "-E", "-x", "c", "-"], input="", text=True).split()
    condition = " && ".join(f"{'!' * (it not in listed)}defined {it}" for it in macros.split())
    (project / "src/avx.c").write_text(FILES["src/avx.c"].replace("#ifdef __AVX2__", f"#if {condition}"))
    write_database(project, [("avx.c", [gcc, flag])])
    assert int(simdemu.side(f"src/avx.c:has_avx2@{arch}", build_dir="build").function()) == 1


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("x86_64-linux-gnu-gcc"), reason="needs gcc for x86-64")
def test_the_biggest_alignment_is_gccs(project):
    (project / "src/avx.c").write_text("int f(void) { return __BIGGEST_ALIGNMENT__; }")
    write_database(project, [("avx.c", ["x86_64-linux-gnu-gcc", "-mavx2"])])
    assert int(simdemu.side("src/avx.c:f@x86_64", build_dir="build").function()) == 32


def test_the_users_contraction_overrides_the_builds(project):
    (project / "src/fma.c").write_text("float f(float a, float c) { return a * a + c; }")
    write_database(project, [("fma.c", ["aarch64-linux-gnu-gcc", "-ffp-contract=on"])])
    modules = (
        simdemu.load("src/fma.c", arch="aarch64", build_dir="build", fp_contract=it) for it in (None, "off")
    )
    assert [float(it.f(1 + 2**-13, -1 - 2**-12)) for it in modules] == [2**-26, 0]


def test_of_two_definitions_that_of_the_same_target_is_linked(project):
    (project / "src/other.c").write_text("int scaled(int x) { return -1; }")
    (project / "src/main.c").write_text("int scaled(int); int f(int x) { return scaled(x); }")

    def built(*targets):
        files = zip(("main.c", "other.c", "scale.c"), targets, strict=True)
        flags = ["cc", "-I../my headers", "-DWIDTH=10", "-o"]
        write_database(project, [(file, [*flags, f"CMakeFiles/{it}.dir/x.o"]) for file, it in files])
        return simdemu.load("src/main.c", arch="x86_64", build_dir="build")

    assert int(built("lib", "tests", "lib").f(2)) == 20
    with pytest.raises(TranslationError, match=r"defined in both .*other\.c and .*scale\.c"):
        built("lib", "tests", "tools").f(2)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "CMAKE_EXPORT_COMPILE_COMMANDS"),
        ("[\n{", r"json:2: it is not JSON"),
        ("{}", "a list of commands"),
        ("[]", r"lists no C or C\+\+ file"),
        ('[{"file": "a.c"}]', "entry 1 needs a directory"),
        ('[{"file": "a.c", "directory": ".", "command": "cc \'"}]', "No closing quotation"),
        ('[{"file": "a.c", "directory": ".", "command": "cl.exe /O2"}]', "not gcc's or clang's"),
        ('[{"file": "a.c", "directory": ".", "command": "cc -ffast-math"}]', "fast-math.*built so in"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused(project, content, message):
    if content is not None:
        (project / "build/compile_commands.json").write_text(content)
    with pytest.raises(TranslationError, match=message):
        simdemu.load("src/avx.c", arch="x86_64", build_dir="build")


@pytest.mark.parametrize(
    ("arch", "command", "named"),
    [
        ("x86_64", "cc -m64 -m32", "-m32"),
        ("x86_64", "x86_64-linux-gnu-gcc -m32", "-m32"),
        ("x86_64", "i686-linux-gnu-gcc", "i686"),
        ("x86_64", "clang --target=x86_64-w64-mingw32", "mingw32"),
        ("aarch64", "aarch64-linux-gnu-gcc -mbig-endian", "-mbig-endian"),
        ("aarch64", "cc -mabi=ilp32", "-mabi=ilp32"),
        ("arm", "armeb-linux-gnueabihf-gcc", "armeb"),
        ("riscv64", "riscv64-unknown-elf-gcc -march=rv32imv", "rv32"),
    ],
)
def test_a_build_with_other_sizes_or_order_of_bytes_is_refused(project, arch, command, named):
    write_database(project, [("avx.c", command.split())])
    with pytest.raises(TranslationError, match=f"builds it with .*{named}"):
        simdemu.load("src/avx.c", arch=arch, build_dir="build")


def test_a_32_bit_command_gives_way_to_a_64_bit_one_or_to_the_user(project):
    narrow = ("avx.c", ["cc", "-m32", "-mavx2"])
    write_database(project, [narrow])
    assert int(simdemu.load("src/avx.c", arch="x86_64", build_dir="build", flags=["-m64"]).has_avx2()) == 1
    write_database(project, [narrow, ("avx.c", ["cc", "-m32", "-m64"])])
    assert int(simdemu.load("src/avx.c", arch="x86_64", build_dir="build").has_avx2()) == 0


@pytest.mark.parametrize(
    ("command", "widened"),
    [("cc -arch arm64", -1), ("clang --target=arm64-apple-ios14 -funsigned-char", 255), ("cc", 255)],
)
def test_char_is_signed_on_apples_arm(project, command, widened):
    (project / "src/char.c").write_text("int f(int x) { return (char)x; }")
    write_database(project, [("char.c", command.split())])
    assert int(simdemu.load("src/char.c", arch="aarch64", build_dir="build").f(255)) == widened
