"""Drives the site in Chromium, for the tests, the benchmark and the screenshots."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Locator, sync_playwright

from scripts.client import chromium
from tiltyard.frontends.web.site.server import SiteServer

PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
}
TURNED_PHONE: dict[str, Any] = {**PHONE, "viewport": {"width": 740, "height": 340}}
DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 800}}
_QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
# Playwright's own waiting looks ever more seldom, which would make a long game slow.
UNTIL_IDLE = """async () => {
    const deadline = Date.now() + 60_000;
    while (!document.querySelector("body:not([data-waiting]) .app[data-busy=false]")) {
        if (Date.now() > deadline) throw new Error(document.body.innerText);
        await new Promise((resume) => setTimeout(resume, 4));
    }
}"""
# A script needs no time to read a new question, so its input is stamped as if it came later.
UNHURRIED = """{
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    window.lateByMs = 60_000;
    Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return get.call(this) + window.lateByMs; },
    });
}"""
ANSWERS = """[...document.querySelectorAll(":is(main, .buttons) [data-key][aria-disabled=false]")]
    .map((button) => button.dataset.key)"""


@contextmanager
def launched(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=[*_QUIET, *flags])


@contextmanager
def served(folder: Path) -> Iterator[SiteServer]:
    with SiteServer(folder, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Tab:
    """Each action returns when the page has answered it."""

    def __init__(self, context: BrowserContext) -> None:
        self.page = context.new_page()
        self.page.add_init_script(UNHURRIED)
        self.page.set_default_timeout(60_000)
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console", lambda said: self.errors.append(said.text) if said.type == "error" else None
        )

    def open(self, url: str) -> "Tab":
        self.page.goto(url)
        return self.settle()

    def settle(self) -> "Tab":
        self.page.evaluate(UNTIL_IDLE)
        return self

    def press(self, *keys: str) -> "Tab":
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()
        return self

    def tap(self, *keys: str) -> "Tab":
        for key in keys:
            self.reach(key).click()
            self.settle()
        return self

    def choice(self, key: str) -> Locator:
        return self.page.locator(f'[data-key="{key}"]').first

    def reach(self, key: str) -> Locator:
        """Finds a choice, and opens the sheet of tools if it is there."""
        if not self.choice(key).count():
            self.choice("tools").click()
        return self.choice(key)

    def answers(self) -> list[str]:
        """The keys of the buttons and the listed choices that can be chosen now."""
        keys: list[str] = self.page.evaluate(ANSWERS)
        return keys

    @property
    def layout(self) -> str:
        return str(self.page.evaluate("document.querySelector('.app').dataset.layout"))

    @property
    def text(self) -> str:
        return str(self.page.evaluate("document.querySelector('.app').innerText"))
