"""`simdemu check` and its file."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

EXAMPLE = Path(__file__).parents[3] / "examples" / "mixer"
PATTERN = """\
[options]
cases = 100

[[compare]]
a = "ref.c:ref_*"
b = "port.c:new_*@aarch64"
"""
TWICE = '[[compare]]\na = "ref.c:ref_twice"\nb = "port.c:new_twice"\n'


@pytest.fixture
def check(folder, command):
    def run(text, *words, status):
        (folder / "simdemu.toml").write_bytes(text.encode())
        return command("check", "--jobs", 1, *words, status=status)

    return run


def mend_twice(folder):
    port = folder / "port.c"
    port.write_text(port.read_text().replace("x == 7 ? 0 : ", ""))


def test_options_contracts_and_overrides(check):
    text = PATTERN + '[compare.functions."*_twice"]\nargs = {x = "8..99"}\ncases = 30\n'
    text += "[compare.functions.ref_least]\nskip = true\n"
    results = check(text, "--json", status=0)["results"]
    assert [(it["name"], it["verdict"], it.get("cases")) for it in results] == [
        ("ref_least", "skipped", None),
        ("ref_negate", "identical", 100),
        ("ref_twice", "identical", 30),
    ]


def test_paths_start_from_the_file_however_it_is_saved(folder, command, monkeypatch):
    (folder / "other.toml").write_bytes(("\ufeff" + TWICE + "cases = 99\n").replace("\n", "\r\n").encode())
    monkeypatch.chdir(folder.parent)
    assert "Input: x = 7" in command("check", folder / "other.toml", status=1)
    assert (folder / "simdemu-failures").is_dir() and Path.cwd() == folder.parent


def test_an_expected_difference_passes_until_it_changes_or_goes(folder, check):
    assert "as expected: integer" in check(TWICE + 'cases = 99\nexpected = ["integer"]', status=0)
    assert "integer; expected, but not found: fault" in check(
        TWICE + 'cases = 9\nexpected = ["fault"]', status=1
    )
    # One case does not come upon it, but the kept input does.
    assert "as expected: integer" in check(TWICE + 'cases = 1\nexpected = ["integer"]', status=0)
    mend_twice(folder)
    (result,) = check(TWICE + 'cases = 9\nexpected = ["integer"]', "--json", status=1)["results"]
    assert (result["verdict"], result["status"], result["disappeared"]) == (
        "identical",
        "failed",
        ["integer"],
    )


def test_a_failing_input_is_kept_and_replayed_first(folder, check):
    check(TWICE + "cases = 99", status=1)
    (file,) = (folder / "simdemu-failures").iterdir()
    saved = file.read_bytes()
    assert json.loads(saved)["inputs"] == [{"kind": "integer", "calls": [{"x": 7}]}]
    (result,) = check(TWICE + "cases = 99", "--json", status=1)["results"]
    assert result["cases"] == 1 and "kept input" in result["notes"][0]
    assert "Input 1 of simdemu-failures" in check(TWICE + 'cases = 9\nargs = ["x=8..99"]', status=0)
    mend_twice(folder)
    check(TWICE + "cases = 9", status=0)
    assert file.read_bytes() == saved


def test_version_1_of_kept_inputs_is_read_and_a_later_one_is_left_alone(folder, check):
    file = folder / "kept" / "ref_twice-b220670a.json"
    file.parent.mkdir()
    file.write_text('{"version": 1, "sides": [], "inputs": [{"kind": "integer", "calls": [{"x": 7}]}]}')
    text = f'failures = "kept"\n{TWICE}cases = 2'
    assert "Input: x = 7" in check(text, status=1)
    for content, message in (('{"version": 2}', "is of version 2"), ('{"version": 1', "cannot read")):
        file.write_text(content)
        assert message in check(text, status=2) and file.read_text() == content


def test_junit_and_the_page_keep_names_as_text(folder, check):
    name = "<b>&\\u0001"
    text = f'failures = false\n{PATTERN}name = "{name}"\n[[compare]]\na = "gone.c:f*"\nb = "ref.c:ref_*"\n'
    check(text, "--junit", "r.xml", "--html", "r.html", status=1)
    suite = ElementTree.parse("r.xml").find("testsuite")
    assert [suite.get(it) for it in ("tests", "failures", "errors")] == ["4", "1", "1"]
    assert "simdemu.toml:9: gone.c: no such file" in suite.find("testcase/error").get("message")
    assert suite.find("testcase[failure]").attrib == {"classname": "<b>&\ufffd", "name": "ref_twice"}
    page = Path("r.html").read_text()
    assert "<b>" not in page and not (folder / "simdemu-failures").exists()
    links, sections = re.findall(r'href="#(pair-\d+)"', page), re.findall(r'id="(pair-\d+)"', page)
    assert len(links) == 4 and sorted(links) == sections and links[0] == "pair-4"  # the failure comes first


@pytest.mark.parametrize("option", ['cpu = "cortex-a53"', 'header = "ref.c"'])
def test_an_option_that_suits_no_side_is_not_passed_over(folder, check, option):
    mend_twice(folder)
    assert "no side is" in check(f"{TWICE}cases = 5\n{option}", status=2)


def test_results_outlive_a_folder_that_cannot_be_written(folder, check):
    (folder / "simdemu-failures").symlink_to("nowhere")
    assert "Its input was not kept: cannot write" in check(f"{TWICE}cases = 100", status=1)


def test_an_override_that_matches_nothing_is_not_passed_over(check):
    text = check(TWICE + 'cases = 9\nargs = ["x=0..5"]\n[compare.functions.ref_thrice]\nulps = 1', status=2)
    assert "simdemu.toml:6: no pair of this entry has such a name" in text


def test_a_pair_is_not_compared_without_a_contract_of_its_own(check):
    (result,) = check(TWICE + 'args = ["y=0..5"]', "--json", status=2)["results"]
    assert result["verdict"] == "not-compared" and "--arg y" in result["reason"]


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("ulp = 1", ":7: compare.ulp: there is no such key; did you mean ulps?"),
        ('\n# ulps\nulps = "one"', ":9: compare.ulps: it should be an integer"),
        ("ulps = true", ":7: compare.ulps: it should be an integer"),
        ('nan = "all"', ":7: compare.nan: nan must be exact or any"),
        ('args = [\n  "x=1",\n  "y=in[",\n]', ":9: compare.args: --arg 'y=in['"),
        ('expected = ["integers"]', ":7: compare.expected: 'integers' is not a kind of difference"),
        ("align = 3", ":7: compare.align: align must be a power of two"),
        ("seed = -1", ":7: compare.seed: the seed must be 0 or more"),
        ('vendor = "arm"', ":7: compare.vendor: unknown vendor"),
        ('cpu = "haswel"', ":7: compare.cpu: "),
        ('defines = "X"', ":7: compare.defines: it should be a list"),
        ("[compare.functions.f]\nskip = 1", ":8: compare.functions.f.skip: it should be true or false"),
        ('[[compare]]\na = "ref.c:f"', ":7: compare: it needs a ="),
        ('[[compare]]\nb = "ref.c:f"\na = "ref.c:f@sparc"', ":9: compare.a: "),
        ("[option]", ":7: option: there is no such key; did you mean options?"),
        ("ulps = = 1\n", ":7: it is not valid TOML"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_mistake_names_the_key_and_the_line(check, more, message, newline):
    assert f"simdemu.toml{message}" in check((PATTERN + more).replace("\n", newline), status=2)


def test_a_file_with_nothing_to_compare_or_of_a_later_version_is_refused(check, command):
    assert "cannot read simdemu.toml" in command("check", status=2)
    assert "[[compare]]" in check("", status=2)
    assert ":1: version: this simdemu reads version 1" in check("version = 2\n" + PATTERN, status=2)
    assert "Undecided: 3 skipped" in check(PATTERN + "skip = true", status=2)


def test_advice_is_given_as_keys_too(check, folder):
    (folder / "k.c").write_text("void f(char *out, int stride) { out[stride] = 1; }")
    text = check('version = 1\n[[compare]]\na = "k.c:f"\nb = "k.c:f"', status=2)
    assert "An option is a key in the file" in text


def test_pytest_collects_each_pair(folder):
    (folder / "simdemu.toml").write_text(PATTERN + "functions.ref_least.skip = true")
    plugin = ["-p", "simdemu.pytest_plugin", "-p", "no:simdemu"]
    done = subprocess.run([sys.executable, "-m", "pytest", *plugin], capture_output=True, text=True)
    assert "1 failed, 1 passed, 1 skipped" in done.stdout, done.stdout + done.stderr
    assert "simdemu.toml::ref_twice" in done.stdout and "Input: x = 7" in done.stdout


@pytest.mark.slow
@pytest.mark.skipif(
    not all(map(shutil.which, ("cmake", "aarch64-linux-gnu-gcc", "x86_64-linux-gnu-gcc"))),
    reason="needs CMake, and gcc for both architectures",
)
def test_cmake_drives_the_example(folder, verdicts):
    shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
    for arch in ("x86_64", "aarch64"):
        subprocess.run(["cmake", "-B", f"build/{arch}", "--toolchain", f"{arch}.cmake"], check=True)
    found = verdicts("check", status=0)
    assert found.pop("magnitude_ssse3") == "different"
    assert [*found.values()] == ["identical"] * 5


@pytest.mark.slow
@pytest.mark.parametrize(("name", "summary"), [("x", "2 passed"), ("y", "1 failed, 1 passed")])
def test_pytest_reports_a_contract_that_concerns_no_pair(folder, name, summary):
    mend_twice(folder)
    (folder / "simdemu.toml").write_text(f'[options]\ncases = 5\nargs = ["{name}=0..9"]\n{TWICE}')
    plugin = ["-p", "simdemu.pytest_plugin", "-p", "no:simdemu"]
    done = subprocess.run([sys.executable, "-m", "pytest", *plugin], capture_output=True, text=True)
    assert summary in done.stdout, done.stdout + done.stderr
    assert ("no pair has a parameter named y" in done.stdout) == (name == "y")


@pytest.mark.parametrize("entry", [TWICE, TWICE.replace("twice", "*")], ids=["pair", "pattern"])
@pytest.mark.parametrize("line", ['build_dir = "gone"', 'inputs = "gone.npz"', 'sources = ["gone.c"]'])
def test_a_missing_path_is_named_with_its_line(check, entry, line):
    assert f"simdemu.toml:4: compare.{line.split()[0]}: " in check(entry + line, status=2)


def test_pairs_of_one_name_are_told_apart(check, folder):
    same = TWICE.replace("port.c:new", "ref.c:ref")
    check(f"[options]\ncases = 5\n{TWICE}args = ['x=7']\n{same}{same}", "--junit", "out.xml", status=1)
    names = [it.get("name") for it in ElementTree.parse("out.xml").iter("testcase")]
    assert names == [
        f"ref_twice[{it}]" for it in ("port.c:new_twice", "ref.c:ref_twice 1", "ref.c:ref_twice 2")
    ]


@pytest.mark.slow
def test_pytest_can_select_one_of_the_pairs_of_a_name(folder):
    same = TWICE.replace("port.c:new", "ref.c:ref")
    (folder / "simdemu.toml").write_text(f"[options]\ncases = 5\n{TWICE}{same}")
    words = ["-p", "simdemu.pytest_plugin", "-p", "no:simdemu", "simdemu.toml::ref_twice[ref.c:ref_twice]"]
    done = subprocess.run([sys.executable, "-m", "pytest", *words], capture_output=True, text=True)
    assert " 1 passed in" in done.stdout, done.stdout + done.stderr


def test_kept_inputs_outlive_a_new_name_for_the_comparison_or_the_file(folder, check):
    source = "int a(int x) { return 0 * x; } int b(int x) { return x == 77001; }"
    (folder / "old.c").write_text(source)
    (folder / "new.c").write_text(source)
    pair = '[[compare]]\nname = "{0}"\na = "{0}.c:a"\nb = "{0}.c:b"\ncases = 1\nargs = ["x={1}"]\n'
    check(pair.format("old", "77001..77001"), status=1)
    assert "still fails on a kept input" in check(pair.format("new", "0..99999"), status=1)


def test_an_expected_difference_hides_none_of_another_setting(folder, check):
    (folder / "pick.c").write_text("""
#include <wasm_simd128.h>
void plain(unsigned char i, int *whole, float *real) { *whole = 0, *real = 0; }
void loose(unsigned char i, int *whole, float *real) {
    v128_t picked = wasm_i8x16_relaxed_swizzle(wasm_u8x16_splat(1), wasm_u8x16_splat(16));
    plain(i, whole, real);
    if (wasm_u8x16_extract_lane(picked, 0)) *whole = 1; else *real = -0.0f;
}
""")
    pair = '[[compare]]\na = "pick.c:plain@wasm32"\nb = "pick.c:loose@wasm32"\ncases = 9\n'
    pair += 'args = ["whole=out[1]", "real=out[1]"]\n'
    text = check(pair + 'expected = ["integer"]', "--html", "page.html", status=1)
    assert "sign of zero with --relaxed=arm" in text and "real[0]" in text
    assert "real[0]" in (folder / "page.html").read_text()
    [kept] = (folder / "simdemu-failures").iterdir()
    assert [it["kind"] for it in json.loads(kept.read_text())["inputs"]] == ["integer", "sign of zero"]
    assert "still fails on a kept input" in check(pair + 'expected = ["integer"]', status=1)
    check(pair + 'expected = ["integer", "sign of zero"]', status=0)


@pytest.mark.parametrize("demand", ["prove", "require_coverage"])
def test_an_expected_difference_waives_no_demand(folder, check, demand):
    if demand == "prove":
        pytest.importorskip("bitwuzla")
    (folder / "port.c").write_text("int new_twice(int x) {\nif (x > 99)\nreturn 1;\nreturn 0; }")
    pair = TWICE + 'cases = 9\nargs = ["x=0..9"]\nexpected = ["integer"]\n'
    check(pair, status=0)
    assert "Undecided" in check(pair + f"{demand} = true", status=2)


@pytest.mark.slow
def test_an_expected_difference_does_not_cut_the_search_short(folder, check):
    (folder / "k.c").write_text(
        "int a(int x, float *zero) { *zero = 0; return x; }\n"
        "int b(int x, float *zero) { *zero = -0.0f; return x; }"
    )
    pair = '[[compare]]\na = "k.c:a"\nb = "k.c:b"\nargs = ["zero=out[1]"]\ntime = 0.4\n'
    text = f'{pair}expected = ["sign of zero"]\n{pair}zero = "any"'
    expecting, tolerating = check(text, "--json", status=0)["results"]
    assert expecting["cases"] > 0.8 * tolerating["cases"]


@pytest.mark.slow
def test_an_expected_difference_hides_none_of_undefined_lanes(folder, check):
    (folder / "tail.c").write_text("""
#include <riscv_vector.h>
int plain(int x, float *zero) { *zero = 0; return x; }
int loose(int x, float *zero) {
    vint32m1_t tail = __riscv_vslidedown_vx_i32m1(__riscv_vmv_v_x_i32m1(5, 1), 1, 2);
    *zero = -0.0f;
    return __riscv_vmv_x_s_i32m1_i32(tail) == -1 ? 0 : x;
}
""")
    pair = '[[compare]]\na = "tail.c:plain@riscv64"\nb = "tail.c:loose@riscv64"\ncases = 9\n'
    pair += 'args = ["zero=out[1]"]\nexpected = ["sign of zero"]'
    assert "--undefined-lanes=ones" in check(pair, status=1)
    assert "still fails on a kept input" in check(pair, status=1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "kind", "doubt"),
    [
        (
            "float t[4]; float a(int i, float x) { return t[i & 3] * x; }\n"
            "float b(int i, float x) { return t[i & 1] * x + 0.0f; }",
            "sign of zero",
            "holds only zeros",
        ),
        (
            "int gain; int a(short x, float *zero) { *zero = 0; return x + gain; }\n"
            "int b(short x, float *zero) { *zero = -0.0f; return x - gain; }",
            "sign of zero",
            "only while gain is 0",
        ),
        (
            "#include <wasm_simd128.h>\nint a(int x) { return 0; } "
            "int b(int x) { return !wasm_u8x16_extract_lane("
            "wasm_i8x16_relaxed_swizzle(wasm_u8x16_splat(1), wasm_u8x16_splat(16)), 0) & x; }",
            "integer",
            "inconclusive with --relaxed=x86",
        ),
    ],
    ids=["table", "global", "setting"],
)
def test_an_expected_difference_removes_no_doubt(folder, check, source, kind, doubt):
    (folder / "k.c").write_text(source)
    pair = f'[[compare]]\na = "k.c:a@wasm32"\nb = "k.c:b@wasm32"\ncases = 60\nexpected = ["{kind}"]\n'
    assert doubt in check(pair + 'args = ["zero=out[1]"]' * ("zero" in source), status=2)


def test_an_expected_difference_raises_no_doubt_of_a_global(folder, check):
    (folder / "k.c").write_text(
        "int gain; int a(short x, float *zero) { *zero = 0; return x ^ gain; }\n"
        "int b(short x, float *zero) { *zero = -0.0f; return gain ^ x; }"
    )
    pair = '[[compare]]\na = "k.c:a"\nb = "k.c:b"\ncases = 20\nargs = ["zero=out[1]"]\n'
    check(pair + 'expected = ["sign of zero"]', status=0)


@pytest.mark.slow
@pytest.mark.parametrize("key", ["ref_twice", "doubling"])
def test_a_named_pair_takes_its_functions_table(check, key):
    check(f'{TWICE}name = "doubling"\ncases = 20\n[compare.functions.{key}]\nargs = ["x=8..99"]', status=0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flag", "words", "line"),
    [
        ("-DKEY=0", ",KEY=1", ""),
        ("-DKEY=0", "", 'defines = ["KEY=1"]'),
        ("-ffp-contract=off", ",KEY=0,--fp-contract=on", ""),
    ],
)
def test_a_shared_flag_gives_way_to_what_is_more_particular(folder, check, flag, words, line):
    (folder / "a.c").write_text("float f(float x) { return x * x - 1; }")
    (folder / "b.c").write_text("float f(float x) { return KEY ? x : x * x - 1; }")
    text = f'[options]\ncases = 200\ncompiler_flags = ["{flag}"]\n'
    check(f'{text}[[compare]]\na = "a.c:f@aarch64"\nb = "b.c:f@aarch64{words}"\n{line}', status=1)


@pytest.mark.slow
def test_kept_inputs_outlive_spelling_out_the_architecture(folder, check):
    (folder / "k.c").write_text("int a(int x) { return 0 * x; } int b(int x) { return x == 77001; }")
    pair = '[[compare]]\na = "k.c:a"\nb = "k.c:b{}"\ncases = 1\nargs = ["x={}"]\n'
    check(pair.format("", "77001..77001"), status=1)
    assert "still fails on a kept input" in check(pair.format("@x86_64,NDEBUG", "0..99999"), status=1)
