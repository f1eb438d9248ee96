"""A whole built book, as a reader meets it. CAST_BOOK names its folder; `make check-book` sets that."""

import functools
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlparse

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect, sync_playwright

from cast import losses, model, training

pytestmark = pytest.mark.skipif("CAST_BOOK" not in os.environ, reason="needs a built book: make book check-book")
SITE = Path(os.environ.get("CAST_BOOK", "")).resolve()
# Taken before the tests point it elsewhere: the book's stored results save minutes.
ENVIRONMENT = os.environ | {"MPLBACKEND": "Agg"}
SCRIPTED = [
    "train_loso",
    "bring_your_own_model",
    "inspect_data",
    "build_architecture",
    "compose_losses",
    "train_quickly",
    "use_your_recording",
]
PHONE = {"width": 390, "height": 800}
LEFTOVERS = r"Warning:|Traceback|\bnan\b|<NA>|\d%\||\\frac|\{cite|/tmp/|/home/|site-packages|Fetching"


def python_on(page):
    """Every block of Python that the page shows or folds, in order, printed source included."""
    article = BeautifulSoup((SITE / f"{page}.html").read_text("utf-8"), "html.parser").article
    return "\n\n".join(block.get_text() for block in article.select(".highlight-ipython3 pre, .highlight-python pre"))


@pytest.mark.parametrize("page", SCRIPTED)
def test_the_code_on_a_page_runs_as_a_script(page, tmp_path):
    code = python_on(page)
    assert "import" in code
    (tmp_path / "page.py").write_text(code, "utf-8")
    subprocess.run([sys.executable, "page.py"], cwd=tmp_path, env=ENVIRONMENT, check=True)


@pytest.mark.parametrize(
    ("page", "module"), [("build_architecture", model), ("compose_losses", losses), ("train_loso", training)]
)
def test_a_method_page_shows_every_line_of_its_file(page, module):
    _, _, code = Path(module.__file__).read_text("utf-8").split('"""', 2)
    assert set(code.splitlines()) <= set(python_on(page).splitlines())


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def browser():
    executable = shutil.which("chromium") or shutil.which("google-chrome")
    if not executable:
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=["--enable-unsafe-swiftshader"])


@pytest.fixture
def page(browser):
    """A phone with no network but the book's own server. Any script error or missing file fails the test."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=SITE))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/"
    page = browser.new_page(viewport=PHONE, base_url=address)
    problems = []

    def refuse(route):
        problems.append(f"outside request: {route.request.url}")
        route.abort()

    page.route(lambda url: not url.startswith(address), refuse)
    page.on("pageerror", lambda error: problems.append(f"{page.url}: {error}"))
    page.on("response", lambda response: response.ok or problems.append(f"{response.status}: {response.url}"))
    yield page
    page.close()
    server.shutdown()
    assert not problems


def test_every_page_fits_a_phone_and_its_links_lead_somewhere(page):
    paths = [path for path in SITE.glob("*.html") if path.stem not in ("search", "genindex")]
    assert len(paths) > 20
    for path in paths:
        page.goto(path.name)
        assert not re.findall(LEFTOVERS, page.inner_text("article")), path.name
        assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt)"), path.name
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path.name
        for caption in page.locator(".cast-figure figcaption").all_inner_texts():
            assert "Data: " in caption, path.name
        for link in map(urlparse, page.evaluate("[...document.links].map(link => link.href)")):
            if link.hostname == "127.0.0.1":
                target = (SITE / link.path.lstrip("/")).read_text("utf-8")
                assert not link.fragment or f'id="{link.fragment}"' in target, (path.name, link)


def test_both_menus_open_on_a_phone(page):
    for button, menu in [(".primary-toggle", ".bd-sidebar-primary"), (".secondary-toggle", ".bd-sidebar-secondary")]:
        page.goto("compose_losses.html")
        link = page.locator(f"{menu} a.reference").first
        expect(link).not_to_be_in_viewport()
        page.locator(f"{button}:visible").click()
        expect(link).to_be_in_viewport()


def test_maths_shows_figures_enlarge_and_search_highlights(page):
    page.goto("compose_losses.html")
    assert page.locator("math[display=block] mi").first.bounding_box()["width"] > 0
    page.get_by_role("button", name="Enlarge").first.click()
    assert page.locator("dialog.cast-enlarged img").bounding_box()["width"] > 1.9 * PHONE["width"]
    page.get_by_role("button", name="Close", exact=True).click()
    expect(page.locator("dialog.cast-enlarged")).to_be_hidden()

    page.goto("search.html?q=spectral")
    page.locator("#search-results a", has_text="The loss").first.click()
    expect(page.locator("article .highlighted").first).to_have_text(re.compile("spectral", re.IGNORECASE))


def test_a_table_downloads(page):
    page.goto("select_channels.html")
    with page.expect_download() as download:
        page.get_by_role("link", name="The table behind it").first.click()
    assert download.value.path().read_text("utf-8").startswith("subject\tcontact\t")


def test_a_downloaded_notebook_runs_alone(page, tmp_path):
    page.goto("select_channels.html")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this notebook").click()
    notebook = tmp_path / download.value.suggested_filename
    download.value.save_as(notebook)
    command = [sys.executable, "-m", "papermill", notebook.name, "out.ipynb", "--kernel", "python3"]
    subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, check=True)

    # It computes its own tables, and they are the page's.
    cells = json.loads((tmp_path / "out.ipynb").read_text("utf-8"))["cells"]
    answer = BeautifulSoup("".join(cells[-1]["outputs"][0]["data"]["text/html"]), "html.parser").get_text()
    assert answer == page.inner_text(".cast-answer")


def test_the_brain_turns_and_names_its_markers(page):
    page.goto("view_reconstructions.html")
    if "no positions in the brain" in page.inner_text("article"):
        pytest.skip("this cohort has no positions")
    frame = page.locator("iframe.cast-brain")
    frame.scroll_into_view_if_needed()
    plot = frame.content_frame.locator("#connectome-plot")
    expect(plot.locator("canvas").first).to_be_visible()
    box = plot.bounding_box()
    names = set()
    for share in (0.35, 0.45, 0.55, 0.65):  # along the depth shafts
        page.mouse.move(box["x"] + share * box["width"], box["y"] + 0.62 * box["height"])
        names.add(frame.content_frame.locator("#marker-label").inner_text())
    assert sum(bool(re.fullmatch(r"patient .+: r = \S+", name)) for name in names) >= 3

    page.mouse.down()
    page.mouse.move(box["x"] + 20, box["y"] + 20, steps=3)
    page.mouse.up()
    expect(frame.content_frame.locator("#select-view")).to_have_value("custom")
