"""The site on hosts and in browsers that are less than ideal."""

import shutil
from contextlib import contextmanager

import pytest

from scripts import client
from scripts.browser import Tab, served
from tests.browser.support import reload, toasts
from tiltyard.frontends.web.site.node import workspace
from tiltyard.frontends.web.site.server import _Handler

_IS_KEPT = "() => navigator.serviceWorker.controller"
_GETS_CACHED = """async (name) => {
    for (let tries = 0; tries < 1000 && !(await caches.match(name)); tries++)
        await new Promise((resume) => setTimeout(resume, 20));
    return !!(await caches.match(name));
}"""


@contextmanager
def hosted(site, lacks=(), redirects=None):
    """This host knows only the oldest endings. What it `lacks` may change while it serves."""

    class Host(_Handler):
        def guess_type(self, path):
            is_known = path.endswith((".html", ".css", ".js"))
            return super().guess_type(path) if is_known else "text/plain"

        def send_head(self):
            if self.path.endswith(tuple(lacks)):
                return self.send_error(404)
            if (target := redirects(self.path) if redirects else self.path) == self.path:
                self.path += ".html" if "sandbox" in self.path and "." not in self.path else ""
                return super().send_head()
            self.send_response(302)
            self.send_header("Location", target)
            return self.end_headers()

    with served(site) as server:
        server.RequestHandlerClass = lambda *request: Host(*request, directory=str(site))
        yield server.url


def to_index(path):
    return "/index.html" if path == "/" else path


def from_index(path):
    return path.removesuffix("index.html").removesuffix(".html")


@pytest.mark.thorough
@pytest.mark.parametrize("redirects", [to_index, from_index])
def test_wrong_types_redirects_and_lost_extras_spoil_nothing(device, site, redirects):
    lacks = ["licences.md", "icon-512.png", "hero.zip"]
    with hosted(site, lacks, redirects) as url:
        tab = Tab(device(service_workers="allow")).open(url)
        tab.page.wait_for_function(_IS_KEPT)
        lacks.remove("hero.zip")
        tab.open(url)
        assert tab.page.evaluate(_GETS_CACHED, f"{site.name}/hero.zip")
        assert tab.page.locator(".remark").count() == 0
    reload(tab).press("9")  # The host has gone.
    tab.page.get_by_label("bot.py").fill("def bot(view):\n    return view.nothing")
    assert "line 2 of bot.py" in tab.settle().tap("R").text


@pytest.mark.thorough
def test_it_says_once_that_it_cannot_work_offline(device, site):
    with hosted(site, ["offline.js"]) as url:
        tab = Tab(device(service_workers="allow")).open(url)
        assert "Offline play could not" in tab.page.locator(".remark").inner_text()
        tab.page.get_by_label("close").click()
        assert tab.page.evaluate("localStorage['tiltyard no_offline']")


def test_a_part_that_cannot_be_fetched_is_explained_and_fetched_later(device, site):
    with hosted(site, lacks := ["later.zip"]) as url:
        tab = Tab(device()).open(url)
        assert "could not be fetched" in toasts(tab.press("5"))[0]
        lacks.clear()
        assert tab.press("5").layout == "armoury/kit"


def obstacle(page):
    return page.locator(".obstacle:visible").inner_text()


def test_from_a_folder_it_says_how_to_serve_it(device, site):
    page = device().new_page()
    page.goto((site / "index.html").as_uri())
    assert obstacle(page).count("python -m http.server") == 2
    assert page.locator("#from_folder [lang=ru]").is_visible()


@pytest.mark.parametrize("lack", ["String.prototype.isWellFormed", "window.WebAssembly"])
def test_an_old_browser_is_told_so(device, url, lack):
    page = device().new_page()
    page.add_init_script(f"delete {lack}")
    page.goto(url)
    assert obstacle(page).count("Safari 16.4") == 2
    assert (page.workers, page.locator(".app").count()) == ([], 0)


@pytest.mark.parametrize("name", ["page.js", "pyodide.asm.wasm"])
def test_a_lost_or_damaged_file_does_not_hang_the_page(device, site, tmp_path, name):
    shutil.copytree(site, tmp_path / "host")
    (tmp_path / "host" / site.name / "pyodide.asm.wasm").write_text("<h1>Not found</h1>")
    with hosted(tmp_path / "host", {name} & {"page.js"}) as url:
        page = device().new_page()
        page.goto(url)
        assert "lost or damaged a file" in page.get_by_role("alert").inner_text()


@pytest.mark.thorough
def test_the_check_finds_what_the_oldest_browsers_lack(site):
    script = """export const uses = async (sent: Response, element: HTMLDivElement) => [
        await sent.bytes(), await sent.arrayBuffer(), URL.canParse(""), element.showPopover(),
        requestIdleCallback(() => {}), self.cancelIdleCallback(0), ({ bytes: 1 }).bytes,
    ];"""
    style = "a:popover-open { text-wrap: balance; top: round(1px, 1cap); @starting-style { } }"
    with client.checkouts_cache(), workspace() as folder:
        (folder / "page/new.ts").write_text(script)
        (folder / "style/new.css").write_text(style)
        lines = client.newer_than_the_oldest_browsers(folder).splitlines()
    assert {line.split()[1] for line in lines} == {
        *("api.Response.bytes", "api.URL.canParse_static", "api.HTMLElement.showPopover"),
        *("api.Window.requestIdleCallback", "api.Window.cancelIdleCallback"),
        *("css.selectors.popover-open", "css.at-rules.starting-style", "css.types.round"),
        *("css.properties.text-wrap", "css.properties.text-wrap.balance", "css.types.length.cap"),
    }
