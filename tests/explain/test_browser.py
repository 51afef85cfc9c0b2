"""The pages in real Chromium and Firefox."""

import os
import shutil
import time
from pathlib import Path

import pytest

import simdemu
from simdemu import neon
from simdemu.cli import main

pytestmark = pytest.mark.slow

HARDSWISH = [
    "simdemu.kernels.arm82_unary:FP16HardSwish",
    "--arg=realSize=9",
    "--arg=outRaw=out[realSize]",
    "--arg=inpRaw=in[realSize]:-4,-1.5,0,0.1,1,2.5,11000,nan,11000",
]
MARKUP = "</script><img id=planted><b>{{ 7 * 7 }} &amp; <!--"


def chromium(webdriver):
    program, driver = (
        shutil.which("chromium") or shutil.which("chromium-browser"),
        shutil.which("chromedriver"),
    )
    if not (program and driver):
        pytest.skip("needs chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for flag in ("headless", "no-first-run", "window-size=1200,900"):
        options.add_argument(f"--{flag}")
    for feature in ("gpu", "quic", "background-networking", "component-update", "sync", "dev-shm-usage"):
        options.add_argument(f"--disable-{feature}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # Chromium refuses to start as root otherwise
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def firefox(webdriver):
    program, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (program and driver):
        pytest.skip("needs firefox and geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@pytest.fixture(scope="module", params=[chromium, firefox])
def browser(request):
    with request.param(pytest.importorskip("selenium.webdriver")) as opened:
        opened.set_window_size(1400, 1000)
        yield opened


class Page:
    def __init__(self, browser):
        self.browser = browser

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def texts(self, selector):
        return [element.text for element in self.all(selector)]

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not (found := condition()):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return found

    def press(self, key):
        from selenium.webdriver import ActionChains, Keys

        ActionChains(self.browser).send_keys(getattr(Keys, key)).perform()
        return self.texts("#step")[0]


@pytest.fixture
def page_of(browser, cli, tmp_path):
    def opened(*words, status=0):
        cli(*words, "--html", tmp_path / "page.html", status=status)
        browser.get("about:blank")
        browser.get((tmp_path / "page.html").as_uri())
        return Page(browser)

    yield opened
    if hasattr(browser, "get_log"):  # Firefox's driver has none
        assert browser.get_log("browser") == []


def test_stepping_through_hardswish(page_of):
    page = page_of("trace", *HARDSWISH)
    seen = [page.texts("#step")[0]]
    while (step := page.press("ARROW_RIGHT")) != seen[-1]:
        seen.append(step)
        if (name := step.split()[1]).startswith("v"):
            assert name in page.texts("#source .lit")[0]
    body = [step.split()[1] for step in seen if " v" in step and "vdup" not in step]
    assert body == ["vld1q_f16", "vaddq_f16", "vmaxq_f16", "vminq_f16", "vmulq_f16", "vmulq_f16", "vst1q_f16"]
    assert page.texts(".output .lane span") == ["11000"]  # the tail is right, and the body overflows

    assert any("vst1q_f16" in page.press("ARROW_LEFT") for _ in seen)
    page.all(".output .lane")[6].click()
    assert page.texts(".lane.lit span") == ["inf", "inf"]
    history = page.texts("#history li")
    assert "inpRaw[6] = 11000, from no earlier step" in history
    assert not any(f"lane {lane}" in line for line in history for lane in (0, 5, 7))
    page.all("#history button")[2].click()
    assert page.texts("#flags") == ["It overflowed in lane 6. New flags: overflow"]
    assert page.texts(".lane.lit span") == ["11000", "6", "inf"]
    page.all("#hex")[0].click()
    assert page.texts(".output .lane span")[6] == "0x7c00"
    assert "vst1q_f16" in page.press("ARROW_DOWN")
    assert page.press("HOME") == seen[0]


def test_a_cut_is_stated(page_of):
    assert "Cut at the limit of 5" in page_of("trace", *HARDSWISH, "--limit=5").texts("#ending")[0]


def test_source_text_stays_text(page_of, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = Path("<b>k.py")
    source.write_text(
        "from simdemu import c, kernel\n"
        + "".join(
            f"@kernel\ndef {name}(x: c.float) -> c.float:\n    return {body}  # {MARKUP}\n"
            for name, body in (("one", "x / 3"), ("other", "x * c.float(1.0 / 3)"))
        )
    )
    page = page_of("trace", f"{source}:one")
    assert page.texts("#source .lit")[0].endswith(MARKUP) and not page.all("#planted, b")
    page = page_of("diff", f"{source}:one", f"{source}:other", "--cases=200", "--jobs=1", status=1)
    assert MARKUP in page.texts("body")[0] and not page.all("#planted, b")
    assert [text.split()[0] for text in page.texts("figcaption")] == ["Output", "Error"]


def test_clicking_a_result_lights_its_sources(page_of):
    page = page_of("explain", "_mm256_hadd_ps")
    page.all("[data-sources]")[6].click()
    assert sorted(page.texts(".lane.lit span")) == ["13", "14", "27"]
    assert page.texts("#chosen") == ["result6 = 27, from b4 b5"]


COPIES = """
#include <immintrin.h>
#include <string.h>
void f(float *dst, const float *src) {
    float copy[8];
    memcpy(copy, src, sizeof copy);
    __m128 picked = _mm_i32gather_ps(copy, _mm_setr_epi32(7, 1, 4, 2), 4);
    _mm_storeu_ps(dst, _mm_add_ps(picked, picked));
}
"""


def test_an_output_leads_back_through_a_gather_and_a_copy(page_of, tmp_path):
    (tmp_path / "k.c").write_text(COPIES)
    page = page_of(
        "trace", f"{tmp_path / 'k.c'}:f", "--arg=dst=out[5]", "--arg=src=in[8]:0,10,20,30,40,50,60,70"
    )
    page.until(lambda: page.all("#outputs .lane"))[2].click()
    assert page.texts("#asked") == ["Where dst[2] came from"]
    history = page.texts("#history li")
    assert [line for line in history if line.startswith("src")] == ["src[4] = 40, from no earlier step"]
    page.all("#outputs .lane")[4].click()
    assert page.texts("#asked") == ["No step wrote dst[4]."]


def test_an_output_leads_back_from_each_of_its_bytes(page_of, tmp_path):
    (tmp_path / "k.c").write_text(
        "void f(short *dst, char a, char b) { char t[2]; t[0] = a; t[1] = b; __builtin_memcpy(dst, t, 2); }"
    )
    page = page_of("trace", f"{tmp_path / 'k.c'}:f", "--arg=dst=out[1]", "--arg=a=3", "--arg=b=4")
    page.until(lambda: page.all("#outputs .lane"))[0].click()
    history = " ".join(page.texts("#history li"))
    assert page.texts("#asked") == ["Where dst came from"] and "= 3" in history and "= 4" in history


def test_searching_keeps_the_lane_and_the_address_keeps_both(page_of, browser):
    from selenium.webdriver import Keys

    page = page_of("trace", *HARDSWISH)
    page.all("#search")[0].send_keys("vmulq")
    assert page.texts("#found") == ["1 of 2"]
    page.all(".output .lane")[6].click()
    page.all("#search")[0].send_keys(Keys.ENTER)
    step = page.texts("#step")[0]
    assert page.texts("#found") == ["2 of 2"] and page.texts("#asked") == ["Where result lane 6 came from"]
    page.until(lambda: browser.current_url.endswith(f"#step={step.split()[0][1:]}&row=2&lane=6"))
    browser.refresh()
    assert page.texts("#step") == [step] and page.texts(".output .lit span") == ["inf"]
    page.press("ARROW_RIGHT")
    assert page.texts("#asked") == ["Where outRaw[6] came from"]
    browser.get(browser.current_url.partition("#")[0] + "#step=99999&row=x&lane=-1")
    page.until(lambda: page.texts("#asked") == [""])


SUITE = "diff", "simdemu.x86:_mm_adds_epi*", "simdemu.x86:_mm_add_epi*", "--cases=20", "--jobs=1"


def test_a_suites_summary_leads_to_each_pair(page_of):
    page = page_of(*SUITE, "--json", status=1)
    page.all("#filter")[0].send_keys("epi8")
    [link] = [it for it in page.all("#pairs a") if it.is_displayed()]
    link.click()
    assert "_mm_add_epi8(" in page.texts(".pair[open]")[0]


WIDE_PAGES = [
    ("explain", "_mm512_mask_shuffle_epi8"),
    ("explain", "_mm256_rcp_ps"),
    ("explain", "vld3q_u8"),
    ("explain", "svadd_f32_x", "--vl=512"),
    ("explain", "__riscv_vadd_vv_i8m8_m"),
    ("trace", "simdemu.x86:_mm512_mask_adds_epi8"),
    ("trace", *HARDSWISH),
    ("diff", "simdemu.x86:_mm_rcp_ps", "simdemu.neon:vrecpeq_f32", "--cases=50", "--jobs=1"),
    SUITE,
]
OVERFLOW = """
const root = document.documentElement;
const spills = (cell) => cell.scrollWidth > cell.clientWidth + 1 || cell.scrollHeight > cell.clientHeight + 2;
return [root.scrollWidth - root.clientWidth, [...document.querySelectorAll(".lane")].filter(spills).length];
"""


@pytest.fixture(scope="module")
def wide_pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for number, words in enumerate(WIDE_PAGES):
        assert main([*words, "--html", str(folder / f"{number}.html")]) in (0, 1)
    return folder


@pytest.mark.parametrize(
    ("width", "scheme", "ground"), [(390, "dark", "rgb(20, 23, 27)"), (1280, "light", "rgb(255, 255, 255)")]
)
def test_pages_fit_a_phone_and_a_laptop(width, scheme, ground, browser, wide_pages):
    """A frame can be narrower than any window, and its colour scheme is what its page sees."""
    style = f"width: {width}px; height: 800px; border: 0; color-scheme: {scheme}"
    frames = (f'<iframe src="{number}.html" style="{style}"></iframe>' for number in range(len(WIDE_PAGES)))
    (wide_pages / f"{scheme}.html").write_text("".join(frames))
    browser.get((wide_pages / f"{scheme}.html").as_uri())
    for number, words in enumerate(WIDE_PAGES):
        browser.switch_to.frame(number)
        browser.execute_script("document.querySelectorAll('details').forEach((it) => { it.open = true; })")
        found = browser.execute_script(OVERFLOW)
        colour = browser.execute_script("return getComputedStyle(document.body).backgroundColor")
        browser.switch_to.default_content()
        assert (found, colour) == ([0, 0], ground), words


def test_a_trace_steps_inside_a_notebooks_frame(browser, tmp_path):
    with simdemu.trace() as trace:
        register = neon.vrecpeq_f16(neon.vdupq_n_f16(3))
    (tmp_path / "notebook.html").write_text(register._repr_html_() + trace._repr_html_(), "utf-8")
    browser.get((tmp_path / "notebook.html").as_uri())
    page = Page(browser)
    assert page.texts("td") == ["0.333\n0x3554"] * 8
    browser.switch_to.frame(0)
    page.all("#forward")[0].click()
    assert page.texts("#step") == ["#1 vrecpeq_f16"] and "neon.vrecpeq_f16" in page.texts("#source .lit")[0]
    browser.switch_to.default_content()


def test_the_audit_page(page_of):
    page = page_of("audit", "adam_fp32", "--jobs=1")
    assert page.texts("h1") == ["Audit: passed"] and page.all("h3")


def test_an_undefined_lane_has_no_bits_in_hex(page_of, tmp_path):
    (tmp_path / "k.c").write_text("void f(int *d) { d[0] = 1; }")
    page = page_of("trace", f"{tmp_path}/k.c:f", "--arg=d=out[2]")
    page.all("#hex")[0].click()
    assert page.texts("#outputs .lane span") == ["0x00000001", "?"]


def test_a_returned_field_leads_back_to_its_own_step(page_of, tmp_path):
    (tmp_path / "k.c").write_text(
        "struct P { int x, y; }; struct P f(int a) { return (struct P){a + 1, a}; }"
    )
    page = page_of("trace", f"{tmp_path}/k.c:f", "--arg=a=1")
    page.until(lambda: page.all("#outputs .lane"))[0].click()
    history = " ".join(page.texts("#history li"))
    assert page.texts("#asked") == ["Where return.x came from"] and "+" in history and "= 2" in history
