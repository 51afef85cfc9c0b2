"""Each mistake gets one line that names it, and status 2."""

import re
import shlex

import pytest

import simdemu.cli

RELU = "ports.py:relu ports.py:relu"


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("missing.py:f ports.py:relu", "missing.py: no such file"),
        ("missing.c:f ports.py:relu", "missing.c: no such file"),
        ("./:f ports.py:relu", "is a directory"),
        ("missing:f ports.py:relu", "No module named 'missing'"),
        ("ports.py ports.py:relu", "write FILE_OR_MODULE:FUNCTION"),
        ("ports.py:relu ''", "write FILE_OR_MODULE:FUNCTION"),
        ("ports.py:rleu ports.py:relu", "no function rleu; did you mean relu?"),
        ("ports.py:not_a_function ports.py:relu", "is not a function"),
        ("ports.py:relu@sparc ports.py:relu", "unknown arch 'sparc'"),
        ("ports.py:relu", "give a second function or --against"),
        ("ports.py:relu ports.py:third", "relu takes (dst, src, n) but third takes (x)"),
        ("ports.py:third ports.py:scramble", "a float on one side and a uint16_t on the other"),
        ("ports.py:relu_numpy ports.py:relu_numpy", "dst has no C type"),
        ("ports.py:reciprocal@aarch64 ports.py:third", "_mm_rcp_ps belongs to x86"),
        ("ports.py:broken ports.py:third", "broken failed at ports.py:"),
        (
            "ports.py:matrix ports.py:matrix",
            "rows or columns; add --arg 'out=inout[SIZE]' --arg 'x=in[SIZE]'",
        ),
        ("simdemu.kernels.math_utils:relu_fwd ports.py:third", "is a template"),
        (f"{RELU} --arg n", "expected NAME="),
        (f"{RELU} --arg scr=in[n]", "did you mean src?"),
        (f"{RELU} --arg n=1 --arg n=2", "n is given twice"),
        (f"{RELU} --arg n=5..1", "the range 5..1 is empty"),
        (f"{RELU} --arg n=1.5", "not an integer"),
        (f"{RELU} --arg n=0..99999999999", "does not fit"),
        (f"{RELU} --arg n=in[3]", "not a pointer"),
        (f"{RELU} --arg src=in[m]", "m is not an integer parameter"),
        (f"{RELU} --arg src=in[]", "is not a size"),
        (f"{RELU} --arg src=in[n", "not a number"),
        (f"{RELU} --arg src=in[n-1]", "is -1 when n=0"),
        (f"{RELU} --arg src=in[1/n]", "divides by zero when n=0"),
        (f"{RELU} --arg src=in[9**9**9]", "is not a size"),
        (f"{RELU} --arg src=in[99999999999]", "a buffer may have"),
        (f"{RELU} --arg src=in[{'(' * 5000}]", "at most 200 characters"),
        (f"{RELU} --arg src=in[n]:nan..1", "cannot end at NaN"),
        (f"{RELU} --arg dst=out[n]:0..1", "use inout"),
        (f"{RELU} --arg n=3 --inputs ports.py:relu_inputs", "not both"),
        (f"{RELU} --cases 0", "cases must be 1 or more"),
        (f"{RELU} --jobs 0", "jobs must be 1 or more"),
        (f"{RELU} --seed -1", "seed must be 0 or more"),
        (f"{RELU} --ulps -1", "ulps must be 0 or more"),
        (f"{RELU} --atol nan", "atol must be 0 or more"),
        (f"{RELU} --align 3", "power of two"),
        ("ports.py:idle ports.py:idle --cases 9", "nothing was compared"),
    ],
    ids=lambda text: text[-40:],
)
def test_one_clear_line(diff, words, complaint):
    assert complaint in diff(*shlex.split(words), status=2)


def test_a_stride_is_not_taken_for_a_length(diff, folder):
    (folder / "k.c").write_text("void f(char *out, int stride) { out[stride] = 1; }")
    assert "add --arg 'out=inout[SIZE]'" in diff("k.c:f", "k.c:f", status=2)


@pytest.mark.parametrize(
    ("name", "text", "step"),
    [
        ("k.c", "#include <riscv_vector.h>", "write @riscv64 after the function"),
        ("k.c", "#ifdef __aarch64__\nint f(void);\n#endif", "FUNCTION@aarch64,MACRO"),
        ("k.cc", "namespace n { int f(int); }", "FUNCTION@aarch64,MACRO"),
        ("k.cc", "#include <immintrin.h>\nvoid f() { _mm_add_ps(1); }", "`simdemu explain _mm_add_ps`"),
    ],
)
def test_a_refusal_says_what_to_type(diff, folder, name, text, step):
    (folder / name).write_text(text)
    assert step in diff(f"{name}:f", f"{name}:f", status=2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "step"),
    [
        (f"{RELU} --arg src=in[m]", "in its place, write a number or one of (n)"),
        (f"{RELU} --arg a=in[m]", "write one of those in place of a"),
        (f"{RELU} --vl 256", "leave it out, or use it on emulated aarch64 or riscv64 code"),
        ("ports.py:relu@x86_64,--vl=256 ports.py:relu", "--vl does not apply to x86_64; leave it out"),
    ],
)
def test_a_misplaced_option_says_what_to_type(diff, words, step):
    assert step in diff(*words.split(), status=2)


def test_a_call_through_an_unfilled_pointer_suggests_a_setup(diff, folder):
    (folder / "k.c").write_text("int (*tail)(int); int f(int x) { return tail(x); }")
    assert "name it with --setup" in " ".join(diff("k.c:f", "k.c:f", "--cases", "5", status=1).split())


def test_the_version_is_shown(capsys):
    with pytest.raises(SystemExit, match="0"):
        simdemu.cli.main(["--version"])
    assert capsys.readouterr().out.startswith("simdemu 0.")


def test_a_size_is_never_run(diff, folder):
    assert "is not a size" in diff(*RELU.split(), "--arg", "src=in[open('made', 'w')]", status=2)
    assert not (folder / "made").exists()


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("bad.py", b"def (", "SyntaxError"),
        ("bad.py", b"raise SystemExit(0)", "SystemExit"),
        ("bad.py", bytes(range(256)), "cannot load bad.py"),
        ("bad.c", b"int f(int x) { return x +; }", "bad.c:1"),
    ],
)
def test_a_file_that_does_not_load(diff, folder, name, content, complaint):
    (folder / name).write_bytes(content)
    assert complaint in diff(f"{name}:f", "ports.py:third", status=2)


def test_a_function_that_exits_gives_no_verdict(diff, folder):
    (folder / "quits.py").write_text("def f(x):\n    raise SystemExit(0)\n")
    assert "SystemExit" in diff("quits.py:f", "ports.py:third", status=2)


def test_the_help_fits_a_screen_and_names_every_option(capsys, monkeypatch):
    def printed(option):
        with pytest.raises(SystemExit, match="0"):
            simdemu.cli.main(["diff", option])
        return capsys.readouterr().out

    monkeypatch.setenv("COLUMNS", "80")
    short, whole = printed("--help"), printed("--help-all")
    assert len(short.splitlines()) <= 40
    assert {*re.findall(r"^  (--[a-z-]+)", whole, re.MULTILINE)} - {*short.split()} == set()
    assert "never pass one buffer twice" in whole and "never pass" not in short
