"""The browser edition's loading and responses, in Chromium: python -m benchmarks.browser"""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from benchmarks.measure import medians, report
from scripts.browser import DESKTOP, Tab, launched, served
from scripts.client import node_module, site
from tiltyard.core.game import HUMAN
from tiltyard.core.record import Record
from tiltyard.games import GAMES
from tiltyard.games.duel.rules.fighters import parse_fighter, to_setup
from tiltyard.session.links import to_link
from tiltyard.store.record_file import to_json

NOISE = 1.1
_EMPTY_PAGE = """<script>
    const worker = new Worker("worker.js", { type: "module" });
    window.loaded = new Promise((done) => worker.onmessage = () => done(performance.now()));
</script>"""
_EMPTY_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
_HELPERS = """
window.until = (selector) => new Promise((done, fail) => {
    const deadline = setTimeout(() => fail(new Error(`No ${selector} in a minute`)), 60_000);
    const look = () => {
        if (!document.querySelector(selector)) return;
        clearTimeout(deadline);
        observer.disconnect();
        done(performance.now());
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    setTimeout(look);
});
window.press = async (key) => {
    const began = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    return await until("body:not([data-waiting]) .app[data-busy=false]") - began;
};"""
# A player picks Hero while Python loads, and then its first variant.
_FIRST_MOVE = """async () => {
    const hall = await until("body:has(.doors):has(progress)");
    await press("2");
    await press("1");
    return [hall, await until(".moves [data-key='1'][aria-disabled=false]")];
}"""
_LONGEST_STALL = """async () => {
    let [last, longest] = [performance.now(), 0];
    const timer = setInterval(() => {
        [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    }, 5);
    const solving = await press("Enter");
    clearInterval(timer);
    return [longest, solving];
}"""


def counted(what: str, runs: int) -> Iterator[int]:
    """Each run starts Python in new tabs, so a row takes minutes and must show that it moves."""
    for run in range(1, runs + 1):
        print(f"     {what}: run {run} of {runs}", file=sys.stderr, flush=True)
        yield run


def new_tab(browser: Browser) -> Tab:
    context = browser.new_context(**DESKTOP, locale="en", reduced_motion="reduce")
    context.add_init_script(_HELPERS)
    return Tab(context)


def duel(strategy: str, moves: tuple[str, ...] = ()) -> Record:
    spec, fighters = GAMES["duel"], to_setup([parse_fighter("4/2/2"), parse_fighter("2/4/2")])
    record = spec.new_record(spec.game().presets["classic"], [HUMAN, strategy], 1, fighters)
    return record._replace(moves=moves)


def first_visit(browser: Browser, url: str, script: str) -> Any:
    tab = new_tab(browser)
    with tab.page.context:
        tab.page.goto(url, wait_until="commit")
        return tab.page.evaluate(script)


def loading(browser: Browser, url: str) -> list[bool]:
    runs = [
        (
            *first_visit(browser, f"{url}site/", _FIRST_MOVE),
            first_visit(browser, f"{url}empty/", "until('body').then(() => loaded)"),
        )
        for _run in counted("loading", 7)
    ]
    hall, move, empty = map(median, zip(*runs, strict=True))
    ratio = f"{move / empty:.2f}x an empty Pyodide page ({move:.0f} / {empty:.0f} ms)"
    return [
        report("the hall, with progress", f"{hall:.0f} ms", "before Python", hall < empty),
        report("the first move", ratio, "1.3x", move <= 1.3 * empty),
    ]


def resumed(browser: Browser, url: str, rounds: int) -> Tab:
    tab = new_tab(browser).open(url).press("7")
    text = to_json(duel("turtle", ("rest", "rest") * rounds))
    with tab.page.expect_file_chooser() as chooser:
        tab.choice("I").click()
    chooser.value.set_files({"name": "game", "mimeType": "text/plain", "buffer": text.encode()})
    tab.page.wait_for_selector(".games .tile")
    tab.settle().press("Enter").page.get_by_text(f"Round {rounds + 1}").first.wait_for()
    return tab


def _late_and_early(browser: Browser, url: str) -> list[float]:
    tabs = [resumed(browser, url, rounds) for rounds in (499, 0)]
    times = medians(21, *(partial(tab.page.evaluate, "press('4')") for tab in tabs))
    for tab, reached in zip(tabs, (521, 22), strict=True):
        assert f"Round {reached}" in tab.text, "A key made no move, so its time means nothing."
        tab.page.context.close()
    return times


def late_round(browser: Browser, url: str) -> bool:
    """One tab can be a tenth slower than its twin, so this is the median of nine pairs."""
    pairs = [_late_and_early(browser, url) for _run in counted("round 500", 9)]
    late, early = sorted(pairs, key=lambda pair: pair[0] / pair[1])[4]
    figure = f"{late / early:.2f}x round 1's ({late:.1f} / {early:.1f} ms)"
    return report("a move at round 500", figure, f"1x, {NOISE}x with noise", late <= NOISE * early)


def solving(browser: Browser, url: str) -> bool:
    tab = new_tab(browser).open(f"{url}#{to_link(GAMES, duel('perfect'))}")
    stall, whole = tab.page.evaluate(_LONGEST_STALL)
    figure = f"{stall / whole:.3f} of the solving ({stall:.0f} / {whole:.0f} ms)"
    return report("the page's longest stall", figure, "0.05", stall <= 0.05 * whole)


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        host = Path(name)
        shutil.copytree(site(), host / "site")
        shutil.copytree(node_module("pyodide"), host / "empty")
        (host / "empty/index.html").write_text(_EMPTY_PAGE)
        (host / "empty/worker.js").write_text(_EMPTY_WORKER)
        with launched() as browser, served(host) as server:
            results = loading(browser, server.url)
            results += [one(browser, f"{server.url}site/") for one in (late_round, solving)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
