"""A first visit on a slow line, and a tap on a slow phone: python -m benchmarks.first_visit"""

import gzip
import sys
import threading
import time
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.measure import report
from scripts.browser import PHONE, Tab, launched, served
from scripts.browser_tour import go_on_with, take_up
from scripts.client import site
from scripts.scenes.saga import in_phase, played_until
from tiltyard.core.game import HUMAN
from tiltyard.games import GAMES

_LINES = ((9, 0.06), (1.6, 0.15))  # Each has its Mbit/s, and its delay in seconds.
_PIECE = 8192
_A_MOVE = ".board:not([data-kind=hall]) [data-tile][aria-disabled=false]"
# It counts the frames from a touch to the first change of the page. It notes each long task in the
# 0.9 s after a touch, and whether it began while a move's frames were being shown.
_WATCH = """() => {
    const [app, spans] = [document.querySelector(".app"), []];
    let touchedAt = -Infinity;
    addEventListener("pointerdown", () => {
        let frames = 1;
        touchedAt = performance.now();
        const observer = new MutationObserver(() => { waits.push(frames); stop(); });
        const count = () => { frames++; request = requestAnimationFrame(count); };
        let request = requestAnimationFrame(count);
        const stop = () => { observer.disconnect(); cancelAnimationFrame(request); };
        observer.observe(app, { subtree: true, attributes: true });
    }, true);
    new MutationObserver(() => spans.push([performance.now(), app.dataset.busy === "true"]))
        .observe(app, { attributeFilter: ["data-busy"] });
    new PerformanceObserver((found) => {
        for (const { startTime, duration } of found.getEntries()) {
            const isAnimating = spans.findLast(([at]) => at <= startTime)?.[1] ?? false;
            if (startTime + duration > touchedAt && startTime < touchedAt + 900)
                tasks.push([duration, isAnimating]);
        }
    }).observe({ type: "longtask" });
    window.tasks = [];
}"""


class SlowHost(ThreadingHTTPServer):
    """It sends files with gzip. All its connections share one line."""

    def __init__(self, folder: Path, megabits: float, delay: float) -> None:
        super().__init__(("127.0.0.1", 0), _Sender)
        self.files = {
            f"/{path.relative_to(folder).as_posix()}": gzip.compress(path.read_bytes(), 6)
            for path in folder.rglob("*.*")
        }
        self.delay, self.sent = delay, 0
        self._rate, self._free_at, self._lock = megabits * 1e6 / 8, 0.0, threading.Lock()

    def wait_to_send(self, size: int) -> None:
        with self._lock:
            self._free_at = max(self._free_at, time.monotonic() - 0.01) + size / self._rate
            due = self._free_at
        time.sleep(max(due - time.monotonic(), 0))
        self.sent += size

    def handle_error(self, *_request: object) -> None:
        """A tab that closes cuts its downloads short."""


class _Sender(BaseHTTPRequestHandler):
    server: SlowHost

    def do_GET(self) -> None:
        path = "/index.html" if self.path == "/" else self.path
        data = self.server.files[path]
        time.sleep(self.server.delay)
        self.send_response(200)
        self.send_header("Content-Type", guess_type(path)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(data), _PIECE):
            self.server.wait_to_send(len(piece := data[start : start + _PIECE]))
            self.wfile.write(piece)

    def log_message(self, *_parts: object) -> None:
        """It keeps quiet."""


def first_move(browser: Browser, host: SlowHost, keys: str) -> tuple[float, int]:
    """The seconds until a move can be made, and all the bytes that have come by then."""
    with browser.new_context(**PHONE, locale="ru") as context:
        tab, began, before = Tab(context), time.monotonic(), host.sent
        tab.page.goto(f"http://127.0.0.1:{host.server_port}/", wait_until="commit")
        for key in keys:
            tab.choice(key).tap()
            if key != "F":
                tab.settle()
        tab.page.wait_for_selector(_A_MOVE)
        return time.monotonic() - began, host.sent - before


def visits(browser: Browser) -> Iterator[bool]:
    for megabits, delay in _LINES:
        with SlowHost(site(), megabits, delay) as host:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            saga, whole = first_move(browser, host, "11")
            lesson, part = first_move(browser, host, "F")
            host.shutdown()
        line = f"at {megabits} Mbit/s"
        figure = f"{part / 1e3:.0f} kB, {lesson:.1f} s, {lesson / saga:.2f} of the saga's wait"
        yield report(f"a lesson's first move {line}", figure, "400 kB", part <= 400e3)
        figure = f"{whole / 1e6:.2f} MB, {saga:.1f} s"
        yield report(f"the saga's first move {line}", figure, "5.3 MB", whole <= 5.3e6)


def taps(browser: Browser, url: str) -> Iterator[bool]:
    cards = GAMES["cards"].new_record(
        GAMES["cards"].game().presets["classic"], [HUMAN, "reader"], 3
    )
    games: dict[str, Callable[[Tab], object]] = {
        "Hero": lambda tab: take_up(tab, GAMES["hero"].begin("classic")._replace(seed=1)),
        "the duel": lambda tab: tab.press("3", "Enter"),
        "cards": lambda tab: take_up(tab, cards),
        "the saga": lambda tab: go_on_with(tab, played_until(in_phase("wager"))),
    }
    with browser.new_context(**PHONE, locale="ru", service_workers="block") as context:
        tab = Tab(context).open(url)
        tab.page.evaluate(_WATCH)
        throttle = context.new_cdp_session(tab.page)
        for name, begin in games.items():
            begin(tab)
            throttle.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            tab.page.evaluate("waits = []; tasks = []")
            for _tap in range(20):
                if "N" in (answers := tab.answers()):
                    break
                box = tab.choice("enter" if "enter" in answers else answers[0]).bounding_box()
                assert box
                tab.page.wait_for_timeout(50)
                tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
                tab.page.wait_for_timeout(900)
                tab.settle()
            waits, tasks = tab.page.evaluate("[waits, tasks]")
            throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            figure = f"frame {median(waits):.0f}, at most {max(waits)}, in {len(waits)} taps"
            yield report(f"{name}: a tap's first response", figure, "frame 2", max(waits) <= 2)
            during = [length for length, is_animating in tasks if is_animating]
            figure = f"{_counted(during)}; in all {_counted([length for length, _ in tasks])}"
            yield report(f"{name}: long tasks in an animation", figure, "0", not during)
            while tab.choice("escape").count():
                tab.press("Escape")


def _counted(lengths: list[float]) -> str:
    return f"{len(lengths)}" + f" (the longest {max(lengths, default=0):.0f} ms)" * bool(lengths)


def main(parts: list[str]) -> int:
    with launched() as browser, served(site()) as server:
        known = {"visits": visits(browser), "taps": taps(browser, server.url)}
        results = [met for name in parts or known for met in known[name]]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
