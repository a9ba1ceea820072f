"""Play every game in Firefox and WebKit: python -m scripts.other_browsers [--pictures FOLDER]

It needs Firefox with geckodriver, and WebKitWebDriver. WebKit needs a screen, such as xvfb-run's.
"""

import base64
import json
import socket
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from scripts.browser import ANSWERS, UNHURRIED, UNTIL_IDLE, served
from scripts.client import site
from tiltyard.core.game import HUMAN
from tiltyard.core.record import Record
from tiltyard.games import GAMES
from tiltyard.games.duel.rules.fighters import parse_fighter, to_setup
from tiltyard.games.saga.session import new_saga
from tiltyard.session.links import to_link

BROWSERS: dict[str, tuple[str, dict[str, Any]]] = {
    "firefox": ("geckodriver", {"moz:firefoxOptions": {"args": ["-headless"]}}),
    "webkit": ("WebKitWebDriver", {}),
}
_NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
_MOST_TAPS = 400


class Window:
    """A browser's window, driven by the WebDriver protocol."""

    def __init__(self, port: int, wishes: dict[str, Any]) -> None:
        self._address = f"http://127.0.0.1:{port}/session"
        session = self.ask("", {"capabilities": {"alwaysMatch": wishes}})
        self._address += f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]
        self.ask("/timeouts", {"script": 120_000})

    def ask(self, path: str, body: object = None, method: str | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = Request(self._address + path, data, {"Content-Type": "application/json"})
        request.method = method or request.get_method()
        try:
            return json.load(build_opener(ProxyHandler({})).open(request))["value"]
        except HTTPError as error:
            raise RuntimeError(json.load(error)["value"]["message"]) from None

    def run(self, script: str) -> Any:
        return self.ask("/execute/sync", {"script": script, "args": []})

    def open(self, url: str) -> None:
        self.ask("/url", {"url": "about:blank"})
        self.ask("/url", {"url": url})
        self.run(f"{UNHURRIED} {_NOTE_ERRORS} return ({UNTIL_IDLE})()")

    def find(self, selector: str) -> list[str]:
        found = self.ask("/elements", {"using": "css selector", "value": selector})
        return [name for one in found for name in one.values()]

    def click(self, *selectors: str) -> None:
        for selector in selectors:
            self.ask(f"/element/{self.find(selector)[0]}/click", {})
            self.run(f"return ({UNTIL_IDLE})()")

    def tap(self, *keys: str) -> None:
        self.click(*(f'[data-key="{key}"]' for key in keys))

    def expect(self, selector: str, count: int = 1) -> None:
        errors = self.run("return errors")
        if errors or len(self.find(selector)) != count or self.find(".toast"):
            raise RuntimeError(f"{selector}: {errors} {self.run('return document.body.innerText')}")


@contextmanager
def driven(name: str) -> Iterator[Window]:
    driver, wishes = BROWSERS[name]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([driver, f"--port={port}"], stdout=subprocess.DEVNULL) as process:
        try:
            time.sleep(2)  # The driver needs a moment to start listening.
            window = Window(port, wishes)
            try:
                yield window
            finally:
                with suppress(RuntimeError):
                    window.ask("", method="DELETE")
        finally:
            process.terminate()


def challenges() -> Iterator[Record]:
    def short(name: str, players: list[str], setup: Any = None, **changes: int) -> Record:
        rules = GAMES[name].game().presets["classic"].changed(changes)
        return GAMES[name].new_record(rules, players, 3, setup)

    fighters = to_setup([parse_fighter("4/2/2"), parse_fighter("3/3/2")])
    yield short("hero", [HUMAN])
    yield short("duel", [HUMAN, "trickster"], fighters, health=8)
    yield short("cards", [HUMAN, "reader"], chips=10)
    yield new_saga(GAMES["saga"], 1, 3)


def smoke(window: Window, url: str) -> Iterator[str]:
    """Plays each game to its end by clicks. It yields a name for whatever is worth a picture."""
    window.open(url)
    yield "hall"
    window.tap("F", "1", "2", "1")
    window.expect(".occasion[data-result=win]")
    for record in challenges():
        window.open(f"{url}#{to_link(GAMES, record)}")
        window.tap("enter")
        seen: set[str] = set()
        for _tap in range(_MOST_TAPS):
            if "N" in (answers := window.run(f"return {ANSWERS}")):
                break
            kind = window.run("return document.querySelector('.board').dataset.kind")
            liked = ("G", "0", "6") if kind == "counter" else ("G", "0", "enter", "1")
            yield from [f"{record.game}-{kind}"] * (kind not in seen)
            seen.add(kind)
            window.tap(next((key for key in liked if key in answers), answers[0]))
        window.expect(".occasion")
        yield f"{record.game}-end"
    window.open(url)
    window.tap("5")
    window.click(".shelf .tile", '[data-key="enter"]')
    window.expect(".items .tile", 3)
    yield "armoury"
    window.tap("escape", "7")
    window.expect(".games .tile", 5)  # The lesson and the four games have been stored.
    window.tap("escape", "9", "R")
    window.expect('[data-layout="duel/trial"]')


def main() -> int:
    parser = ArgumentParser()
    parser.add_argument("browsers", nargs="*", default=list(BROWSERS))
    parser.add_argument("--pictures", type=Path)
    asked = parser.parse_args()
    with served(site()) as server:
        for name in asked.browsers:
            with driven(name) as window:
                for screen in smoke(window, server.url):
                    if asked.pictures:
                        picture = base64.b64decode(window.ask("/screenshot"))
                        (asked.pictures / f"{screen}.{name}.png").write_bytes(picture)
                print(f"ok   {name} {window.version}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
