"""Which definitions a built side gets: from a build's other files, and never in place of its own."""

import json
import subprocess
from pathlib import Path

import pytest
from check.built.tools import needs, on_x86

from simdemu import UsageError, compare, side
from simdemu.errors import SimdemuError

pytestmark = [on_x86, pytest.mark.slow]

TWICE = "int f(int x) { return 2u * x; }"


@pytest.fixture
def project(write):
    def make(files):
        """By name, each one's text and its command."""
        Path("build").mkdir()
        listed = [
            {
                "directory": str(Path("build").absolute()),
                "file": f"../{write(name, text)}",
                "command": command,
            }
            for name, (text, command) in files.items()
        ]
        write("build/compile_commands.json", json.dumps(listed))
        write("ref.c", "int f(int x) { return 3u * x + 5; }")

    return make


@needs("nasm", "gcc")
@pytest.mark.parametrize("word", ["--built", "--cc=gcc"])
def test_a_builds_files_are_linked_with_their_own_flags(project, write, word):
    write("config.inc", "%define NAME(it) my_ %+ it")
    nasm = "global NAME(add)\nNAME(add): lea eax, [rdi + K]\nret"
    project(
        {
            "main.c": ("int scaled(int); int f(int x) { return scaled(x) + K; }", "cc -DK=1 -c ../main.c"),
            "scaled.cc": (
                'extern "C" { int my_add(int), plus(int); '
                "int scaled(int x) { return plus(my_add(unsigned(K) * x)); } }",
                "c++ -DK=3 -c ../scaled.cc",
            ),
            "add.asm": (nasm, "nasm -f elf64 -D K=6 -P../config.inc -o add.o ../add.asm"),
            "plus.S": (".globl plus\nplus: lea K(%rdi), %eax\nret", "cc -DK=-2 -c ../plus.S"),
            "other.S": (".globl plus\nplus: add w0, w0, 1\nret", "cc -c ../other.S"),
            "unused.c": ("#error", "cc -c ../unused.c"),
        }
    )
    assert compare("ref.c:f", f"main.c:f@x86_64,-p=build,{word}", cases=30).verdict == "identical"


def test_of_two_definitions_the_targets_own_is_taken_and_else_neither(project):
    helper = "int g(int x) { return 3u * x + %d; }"
    project(
        {
            "k.S": (".globl f\nf: jmp g", "cc -o CMakeFiles/lib.dir/k.o -c ../k.S"),
            "loose.S": (".globl f\nf: jmp g", "cc -c ../loose.S"),
            "fake.c": (helper % 0, "cc -o CMakeFiles/test.dir/fake.o -c ../fake.c"),
            "real.c": (helper % 5, "cc -o CMakeFiles/lib.dir/real.o -c ../real.c"),
        }
    )
    assert compare("ref.c:f", "k.S:f@x86_64,-p=build", cases=30).verdict == "identical"
    with pytest.raises(UsageError, match=r"g is defined in both .*fake.c and .*real.c"):
        compare("ref.c:f", "loose.S:f@x86_64,-p=build", cases=30)


@pytest.mark.parametrize("header", [None, "k.h"])
def test_another_files_function_is_not_tested_in_place_of_a_missing_one(write, header):
    write("k.h", "int f(int x);")
    write("k.S", ".globl g\ng: ret")
    with pytest.raises(UsageError, match=r"k.S has no function f"):
        compare(f"{write('ref.c', TWICE)}:f", side("k.S:f", sources=["ref.c"], header=header), cases=10)


@needs("gcc", "ar")
def test_a_librarys_function_is_not_replaced(write):
    write("ref.c", TWICE)
    write("k.c", TWICE.replace("2u", "3u"))
    for command in ("gcc -fPIC -c k.c", "ar rc libk.a k.o", "gcc -shared k.o -o libk.so"):
        subprocess.run(command.split(), check=True)
    assert compare("ref.c:f", side("libk.a:f", sources=["ref.c"]), cases=10).verdict == "different"
    with pytest.raises(UsageError, match="would be replaced"):
        compare("ref.c:f", side("libk.so:f", sources=["ref.c"]), cases=10)


@pytest.mark.parametrize(
    ("binding", "options", "message"),
    [
        (".weak", {"sources": ["a.c"]}, "is weak"),
        (".globl", {"header": "a.c"}, "defines f itself"),
        (".globl", {"header": "fallback.h"}, "defines f itself"),
    ],
)
def test_the_reference_is_never_run_in_place_of_assembly(write, binding, options, message):
    write("a.c", TWICE)
    write("fallback.h", f"static inline {TWICE}")
    write("k.S", f"{binding} f\nf: mov %edi, %eax\nret\n")
    with pytest.raises(UsageError, match=message):
        compare("a.c:f", side("k.S:f", **options), cases=20)


@pytest.mark.parametrize("word", ["", ",--built"])
def test_the_targets_own_definition_is_taken_though_a_macro_hides_it(project, word):
    aligned = "#define ALIGNED(n, type, name) type name __attribute__((aligned(n)))\n"
    project(
        {
            "k.c": ("extern const int bias; int f(int x) { return 3u * x + bias; }", "cc -o lib.dir/k.o"),
            "fake.c": ("const int bias = 5;", "cc -o test.dir/fake.o"),
            "real.c": (aligned + "ALIGNED(16, const int, bias) = 6;", "cc -o lib.dir/real.o"),
        }
    )
    assert compare("ref.c:f", f"k.c:f@x86_64,-p=build{word}", cases=30).verdict == "different"


@pytest.mark.parametrize("word", ["", ",--built"])
def test_a_constructor_in_another_file_of_the_target_runs(project, word):
    start = "__attribute__((constructor)) static void start(void) { %s; }"
    project(
        {
            "k.c": ("int bias; int f(int x) { return 3u * x + bias; }", "cc -o lib.dir/k.o"),
            "init.c": ("extern int bias; void init(void) { bias += 5; }", "cc -o lib.dir/init.o"),
            "start.c": ("void init(void); " + start % "init()", "cc -o lib.dir/start.o"),
            "log.c": ("void open_log(void); " + start % "open_log()", "cc -o lib.dir/log.o"),
            "fake.c": ("extern int bias; " + start % "bias += 1", "cc -o test.dir/fake.o"),
        }
    )
    assert compare("ref.c:f", f"k.c:f@x86_64,-p=build{word}", cases=30).verdict == "identical"


WEAK = "__attribute__((weak)) int g(int x) { return 3u * x + 5; } int f(int x) { return g(x); }"


@pytest.mark.parametrize("word", ["", ",--built"])
def test_a_weak_default_gives_way_to_a_definition_of_any_layout(project, word):
    fast = "int g(int x) // the fast one\n{ return 3u * x + 6; }"
    project({"k.c": (WEAK, "cc -c ../k.c"), "fast.c": (fast, "cc -c ../fast.c")})
    assert compare("ref.c:f", f"k.c:f@x86_64,-p=build{word}", cases=30).verdict == "different"


def test_a_weak_default_is_not_emulated_in_place_of_the_builds_assembly(project):
    project({"k.c": (WEAK, "cc -c ../k.c"), "g.S": (".globl g\ng: mov %edi, %eax\nret", "cc -c ../g.S")})
    with pytest.raises(UsageError, match=r"g.S replaces the weak g.*--built"):
        compare("ref.c:f", "k.c:f@x86_64,-p=build", cases=30)
    assert compare("ref.c:f", "k.c:g@x86_64,-p=build", cases=30).verdict == "identical"


@pytest.mark.parametrize("word", ["", ",--built"])
@pytest.mark.parametrize("bias", ["extern int bias;", "inline int bias;"])
def test_a_static_object_in_another_file_of_the_target_is_made(project, write, word, bias):
    write("bias.h", bias)
    write("gtest.h", "int add_test(int);")
    kernel = "int bias;" * bias.startswith("extern") + "int f(int x) { return 3u * x + bias; }"
    texts = {
        "k.cc": kernel,
        "fill.cc": "static struct Fill { Fill() { bias += 5; } } fill;",
        "main.cc": "int f(int), option(); static int given = option(); int run() { return f(given); }",
        "test.cc": '#include "gtest.h"\nstatic int added = add_test(bias);',
    }
    project({name: (f'#include "bias.h"\n{it}', "c++ -std=c++17") for name, it in texts.items()})
    assert compare("ref.c:f", f"k.cc:f@x86_64,-p=build{word}", cases=30).verdict == "identical"


@needs("gcc")
@pytest.mark.parametrize("word", ["", ",--built"])
def test_constructors_run_in_the_order_in_which_the_build_links_them(project, write, word):
    start = "extern int bias; __attribute__((constructor)) static void s(void) { bias = 10 * bias + %d; }"
    texts = {
        "first.c": start % 1,
        "bias.c": "int bias;",
        "k.c": "extern int bias; int g(void); int f(int x) { return x ^ bias ^ g(); }" + start % 2,
        "third.c": start % 3,
        "g.c": "int g(void) { return 0; }" + start % 4,
    }
    project({name: (text, f"cc -o lib.dir/{name}.o") for name, text in texts.items()})
    write("main.c", '#include <stdio.h>\nint f(int); int main(void) { printf("%d", f(0)); }')
    subprocess.run(["gcc", "main.c", *texts], check=True)
    write("ref.c", f"int f(int x) {{ return x ^ {int(subprocess.check_output('./a.out'))}; }}")
    assert compare("ref.c:f", f"k.c:f@x86_64,-p=build{word}", cases=30).verdict == "identical"


@pytest.mark.parametrize("word", ["", ",--built"])
@pytest.mark.parametrize("bits", [0x8040, 0x4000])
def test_a_constructor_in_another_file_may_set_a_mode(project, write, word, bits):
    flush = f"__attribute__((constructor)) static void s(void) {{ _mm_setcsr(_mm_getcsr() | {bits}); }}"
    half = "float f(float x) { return x * 0.5f; }"
    project({"k.c": (half, "cc"), "start.c": ("#include <xmmintrin.h>\n" + flush, "cc")})
    write("flushing.c", f"#include <xmmintrin.h>\n{flush}\n{half}")
    spec = f"k.c:f@x86_64,-p=build{word}"
    assert compare("flushing.c:f@x86_64", spec, cases=200).verdict == "identical"
    assert compare("k.c:f@x86_64", spec, cases=200).verdict == "different"
    write("set_up.c", f"#include <xmmintrin.h>\nvoid s(void) {{ _mm_setcsr(0x1F80 | {bits}); }}\n{half}")
    assert compare("set_up.c:f@x86_64,--setup=s", spec, cases=200).verdict == "identical"


@pytest.mark.parametrize("word", ["", ",--built"])
def test_a_constructor_that_a_macro_hides_runs(project, write, word):
    write(
        "start.h", "#define START __attribute__((constructor))\n#define AT_START(f) START static void f(void)"
    )
    head = '#include "start.h"\nextern int bias;\n'
    project(
        {
            "k.c": ("int bias; int f(int x) { return 3u * x + bias; }", "cc"),
            "two.c": (head + "AT_START(two) { bias += 2; }", "cc"),
            "three.c": (head + "static void START three(void) { bias += 3; }", "cc"),
        }
    )
    assert compare("ref.c:f", f"k.c:f@x86_64,-p=build{word}", cases=30).verdict == "identical"


@pytest.mark.parametrize("word", ["", ",--built"])
@pytest.mark.parametrize("generator", ["make", "ninja"])
def test_an_object_library_is_part_of_what_it_is_linked_into(project, write, word, generator):
    start = "extern int bias; __attribute__((constructor)) static void start(void) { bias += %d; }"
    kernel = "int bias; __attribute__((weak)) int g(int x) { return x; } int f(int x) { return g(x) + bias; }"
    project(
        {
            "k.c": (kernel, "cc -o kernels.dir/k.o"),
            "fast.c": ("int g(int x) { return 3u * x; }", "cc -o fast.dir/fast.o"),
            "start.c": (start % 5, "cc -o fast.dir/start.o"),
            "fake.c": (start % 1, "cc -o test.dir/fake.o"),
        }
    )
    library = "kernels.dir/k.o fast.dir/fast.o fast.dir/start.o"
    links = {"lib": library, "test": f"test.dir/fake.o {library}"}
    if generator == "ninja":
        write("build/build.ninja", "".join(f"build {it}: C_LINKER__{it} {links[it]}\n" for it in links))
    else:
        folders = {it: Path(f"build/CMakeFiles/{it}.dir").absolute() for it in links}
        for name, folder in folders.items():
            folder.mkdir(parents=True)
            (folder / "link.txt").write_text(f"cc -o {name} {links[name]}")
        write("build/CMakeFiles/TargetDirectories.txt", "\n".join(map(str, folders.values())))
    assert compare("ref.c:f", f"k.c:f@x86_64,-p=build{word}", cases=30).verdict == "identical"


@pytest.mark.parametrize("word", ["", ",--built"])
def test_the_constructors_of_a_library_that_is_reached_run(project, word):
    start = "extern int bias; __attribute__((constructor)) static void start(void) { bias = 5; }"
    project(
        {
            "k.c": ("extern int bias; int f(int x) { return 3u * x + bias; }", "cc -o lib.dir/k.o"),
            "bias.c": ("int bias;", "cc -o util.dir/bias.o"),
            "start.c": (start, "cc -o util.dir/start.o"),
        }
    )
    assert compare("ref.c:f", f"k.c:f@x86_64,-p=build{word}", cases=30).verdict == "identical"


@pytest.mark.parametrize("word", ["", ",--built"])
def test_a_lower_case_macro_may_hide_a_constructor(project, write, word):
    write("init.h", "#define module_init(f) __attribute__((constructor)) static void run(void) { f(); }")
    start = '#include "init.h"\nextern int bias; static void five(void) { bias = 5; }\nmodule_init(five)'
    project({"k.c": ("int bias; int f(int x) { return 3u * x + bias; }", "cc"), "start.c": (start, "cc")})
    assert compare("ref.c:f", f"k.c:f@x86_64,-p=build{word}", cases=30).verdict == "identical"


@pytest.mark.parametrize("word", ["", ",--built"])
@pytest.mark.parametrize("head", ["", '#include "generated.h"'])
@pytest.mark.parametrize(
    ("file", "start"),
    [
        ("start.c", "extern int bias; __attribute__((constructor)) static void s(void) { bias = FIVE; }"),
        ("start.cc", "extern int bias; static struct S { S() { bias = FIVE; } } s;"),
    ],
)
def test_start_up_code_that_does_not_compile_is_not_left_out(project, word, head, file, start):
    kernel = "int bias; int f(int x) { return 3u * x + bias; }"
    project({"k.c": (kernel, "cc"), file: (f"{head}\n{start}", "cc")})
    with pytest.raises(SimdemuError, match=f"(?s){file}.*(FIVE|generated.h)"):
        compare("ref.c:f", f"k.c:f@x86_64,-p=build{word}", cases=30)


@needs("gcc")
@pytest.mark.parametrize("tags", ["enable", "disable"])
def test_a_library_gets_the_library_that_its_run_path_names(write, tags):
    Path("right").mkdir()
    write("ref.c", "int f(int x) { return x ^ 2; }")
    write("f.c", "int key(void); int f(int x) { return x ^ key(); }")
    write("key.c", "int key(void) { return KEY; }")
    for words in (
        "key.c -DKEY=2 -o right/libkey.so",
        "key.c -DKEY=3 -o libkey.so",
        f"f.c -Lright -lkey -Wl,--{tags}-new-dtags,-rpath,$ORIGIN/right -o libf.so",
    ):
        subprocess.run(["gcc", "-shared", "-fPIC", *words.split()], check=True)
    assert compare("ref.c:f", "libf.so:f", cases=5).verdict == "identical"


ADDS_BIAS = "int f(int x) { return 3u * x + bias; }"
MAY_CALL = "__attribute__((weak)) int g(int); int f(int x) { return g ? g(x) : 0; }"
IN_HEADER = '#include "body.h"'
G = "int g(int x) { return 3u * x + 5; }"


@pytest.mark.parametrize("word", ["", ",--built"])
@pytest.mark.parametrize(
    ("kernel", "other", "header"),
    [
        (f"int bias; {ADDS_BIAS}", "int bias = 5;", ""),
        (
            f"int bias; {ADDS_BIAS}",
            IN_HEADER,
            "int bias; __attribute__((constructor)) void s() { bias = 5; }",
        ),
        ("__attribute__((weak)) int g(int x) { return 0; } int f(int x) { return g(x); }", IN_HEADER, G),
        (MAY_CALL, IN_HEADER, G),
        ("int k_g(int); int f(int x) { return k_g(x); }", f"#define g k_##g\n{G}", ""),
        ("int ffs(int); int f(int x) { return ffs(x); }", IN_HEADER, G.replace(" g(", " ffs(")),
    ],
    ids=["tentative", "constructor", "weak", "weak reference", "pasted", "library"],
)
def test_a_definition_is_linked_though_the_text_does_not_show_it(project, write, word, kernel, other, header):
    write("body.h", header)
    project({"k.c": (kernel, "cc -fcommon -fno-builtin"), "other.c": (other, "cc -fcommon -fno-builtin")})
    assert compare("ref.c:f", f"k.c:f@x86_64,-p=build{word}", cases=30).verdict == "identical"


@pytest.mark.parametrize(
    "kernel",
    [
        f"int bias; {ADDS_BIAS}",
        f"__attribute__((weak)) int bias = 1; {ADDS_BIAS}",
        MAY_CALL,
        "__attribute__((weak)) int g(int x) { return 0; } int (*p)(int) = g; int f(int x) { return p(x); }",
        "int ffs(int); int f(int x) { return ffs(x); }",
    ],
)
def test_no_default_is_emulated_in_place_of_the_builds_assembly(project, kernel):
    assembly = ".globl g, ffs, bias\ng: ffs: lea 5(%rdi,%rdi,2), %eax\nret\n.data\nbias: .long 5"
    project({"k.c": (kernel, "cc -fcommon -fno-builtin"), "g.S": (assembly, "cc")})
    with pytest.raises(UsageError, match=r"g.S replaces the .*--built"):
        compare("ref.c:f", "k.c:f@x86_64,-p=build", cases=30)
    assert compare("ref.c:f", "k.c:f@x86_64,-p=build,--built", cases=30).verdict == "identical"


@pytest.mark.parametrize(
    ("kernel", "assembly"),
    [
        (
            "__attribute__((weak)) int my_g(int x) { return 0; } int f(int x) { return my_g(x); }",
            ".macro fn n\n.globl my_\\n\nmy_\\n:\n.endm\nfn g\nlea 5(%rdi,%rdi,2), %eax\nret",
        ),
        (f"int bias; {ADDS_BIAS}", 's: movl $5, bias(%rip)\nret\n.section .init_array, "aw"\n.quad s'),
    ],
    ids=["macro", "constructor"],
)
def test_assembly_that_acts_under_no_plain_name_is_not_left_out(project, kernel, assembly):
    project({"k.c": (kernel, "cc"), "g.S": (assembly, "cc")})
    with pytest.raises(UsageError, match=r"g.S .*--built"):
        compare("ref.c:f", "k.c:f@x86_64,-p=build", cases=30)
    assert compare("ref.c:f", "k.c:f@x86_64,-p=build,--built", cases=30).verdict == "identical"


@pytest.mark.parametrize("word", ["", ",--built"])
def test_a_static_object_sets_the_mode_that_its_header_does(project, write, word):
    write("flush.h", "#include <xmmintrin.h>\nstruct Flush { Flush() { _mm_setcsr(0x9FC0); } };")
    kernel = "int f(int x) { volatile float tiny = 1e-39f; return 3u * x + 5 * (tiny * 2 == 0); }"
    project({"k.c": (kernel, "cc"), "start.cc": ('#include "flush.h"\nstatic Flush flush;', "c++")})
    report = compare("ref.c:f", f"k.c:f@x86_64,-p=build{word}", cases=30)
    assert "integer" not in [it.kind for it in report.differences]
