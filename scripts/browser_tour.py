"""Visit every screen of the site, and save its picture: python -m scripts.browser_tour FOLDER

The pictures are of a phone held both ways and of a desktop, in both languages and both themes.
"""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, cast

from scripts.browser import DESKTOP, PHONE, TURNED_PHONE, Tab, launched, served
from scripts.client import site
from scripts.libraries import ROOT
from scripts.scenes.saga import in_phase, played_until
from tiltyard.classroom import SOLUTIONS
from tiltyard.core.game import HUMAN
from tiltyard.core.record import Record
from tiltyard.games import GAMES
from tiltyard.games.duel.rules.fighters import parse_fighter, to_setup
from tiltyard.session.links import challenge, to_link
from tiltyard.store.record_file import read_record, to_json

Tour = Iterator[str]
"""It yields a name whenever the tab shows something new."""


def take_up(tab: Tab, record: Record) -> None:
    """A challenge makes the same game on every run."""
    tab.page.evaluate("link => { location.hash = link }", to_link(GAMES, challenge(record)))
    tab.page.wait_for_selector("[data-layout=story]:not(:has([data-key=L])) [data-key=enter]")
    tab.settle().press("Enter")


def go_on_with(tab: Tab, record: Record) -> None:
    """From the hall, imports a game and opens it from the history."""
    file = {"name": "game.json", "mimeType": "application/json", "buffer": to_json(record).encode()}
    with tab.press("7").page.expect_file_chooser() as chooser:
        tab.choice("I").click()
    chooser.value.set_files(cast(Any, file))
    tab.page.locator(".toast button").last.click()  # The message would cover the pictures.
    tab.settle().press("Enter")


def play_until(tab: Tab, is_there: Callable[[], object], *liked: str) -> None:
    """Chooses the first of the liked keys that is offered, or else the first of all."""
    for _step in range(1000):
        if is_there():
            return
        answers = tab.answers()
        key = next((one for one in ("G", *liked) if one in answers), answers[0])
        tab.press("Enter" if key == "enter" else key)
    raise RuntimeError(f"The game goes round in circles: {tab.text}")


def is_over(tab: Tab) -> bool:
    return "N" in tab.answers()


def tour(tab: Tab, is_whole: bool = True) -> Tour:
    """A tour that is not whole leaves out the screens that take long to reach."""
    slow = (_crown, _lab, _history, _self_check) * is_whole
    for visit in (_hall, _hero, _duel, _cards, _armoury, _saga, _puzzles, *slow):
        yield from visit(tab)
        while tab.choice("escape").count():
            tab.press("Escape")


def _hall(tab: Tab) -> Tour:
    yield "hall"
    tab.press("?")
    yield "hall-help"
    tab.press("Escape", "o")
    yield "settings"


def _self_check(tab: Tab) -> Tour:
    tab.press("m")
    yield "self-check"
    faulty = (SOLUTIONS / "hero/hero.py").read_text("utf-8").replace("= 5, 30", "= 3, 30")
    tab.page.locator("textarea").fill(faulty.replace("self.lives = 10", "self.lives = 20"))
    tab.settle().tap("R")
    yield "self-checked"


def _hero(tab: Tab) -> Tour:
    spec = GAMES["hero"]
    take_up(tab, spec.new_record(spec.game().presets["classic"], [HUMAN], 1))
    yield "hero"
    tab.press("2", "2", "h")
    yield "hero-coach"
    play_until(tab, lambda: is_over(tab), "1")
    yield "hero-end"
    tab.press("l")
    yield "share"
    tab.press("Escape", "Escape")
    yield "challenge"


def _duel(tab: Tab) -> Tour:
    spec, fighters = GAMES["duel"], to_setup([parse_fighter("4/2/2"), parse_fighter("3/3/2")])
    tab.press("3")
    yield "builder"
    take_up(tab, spec.new_record(spec.game().presets["quick"], [HUMAN, "trickster"], 3, fighters))
    yield "duel"
    tab.press("3", "2", "4", "h", "1")
    yield "duel-coach"
    tab.tap("tools")
    yield "tools"
    tab.press("Escape").page.click(".told")
    yield "in-words"
    tab.press("Escape")
    tab.press("?")
    yield "help"
    play_until(tab.press("Escape"), lambda: is_over(tab), "1", "4")
    yield "duel-end"
    tab.press("r")
    yield "review"
    tab.press("s")
    yield "full-review"


def _cards(tab: Tab) -> Tour:
    spec = GAMES["cards"]
    tab.press("4")
    yield "rivals"
    take_up(tab, spec.new_record(spec.game().presets["classic"], [HUMAN, "reader"], 3))
    yield "cards-lobby"
    tab.press("1")
    yield "cards-bet"
    tab.press("Enter", "h")
    yield "cards-hand"
    tab.press("h")
    play_until(tab, lambda: tab.page.locator(".showdown").count(), "1", "enter")
    yield "cards-showdown"
    tab.press("2")
    yield "cards-super"
    play_until(tab, lambda: is_over(tab), "1", "enter")
    yield "cards-end"


def _armoury(tab: Tab) -> Tour:
    tab.press("5", "e", "Enter", "e", "ArrowRight")
    yield "armoury-form"
    tab.press("Enter")
    yield "armoury"
    tab.press("c")
    yield "armoury-change"
    tab.press("Escape", "f")
    yield "armoury-filter"


def _saga(tab: Tab) -> Tour:
    tab.press("1")
    yield "saga-menu"
    tab.press("3")
    yield "saga-ladder"
    scenes = {
        "knight": in_phase("agility"),
        "reward": in_phase("reward"),
        "wager": in_phase("wager"),
        "map": in_phase("map", 1),
        "fight": in_phase("fight"),
        "event": in_phase("event"),
        "duel": lambda view: view.duel and view.duel.rounds and view.run.learnt[1:],
        "tavern": in_phase("tavern"),
        "armourer": in_phase("armourer", 1),
        "plea": in_phase("plea"),
    }
    for number, (name, wanted) in enumerate(scenes.items()):
        while tab.choice("escape").count():
            tab.press("Escape")
        go_on_with(tab, played_until(wanted)._replace(started=number))
        if name != "plea":
            tab.press("h")
        yield f"saga-{name}"
    tab.press("2", "g")
    yield "saga-account"
    tab.press("p")
    yield "saga-graph"
    tab.press("Escape", "l")
    yield "saga-share"


def _crown(tab: Tab) -> Tour:
    go_on_with(tab, read_record(str(ROOT / "tests/samples/record-v2-saga-edition-2.json")))
    yield "saga-crown"


def _puzzles(tab: Tab) -> Tour:
    tab.press("0")
    yield "puzzles"
    tab.press("1", "1")
    yield "puzzle"
    tab.press("2", "1")
    yield "puzzle-solved"


def _lab(tab: Tab) -> Tour:
    tab.press("8")
    yield "heat-map"
    tab.press("Enter", " ", "s")
    yield "watching"
    tab.press("Escape", "Escape", "9")
    yield "workshop"
    tab.press("r")
    yield "trial"


def _history(tab: Tab) -> Tour:
    tab.press("7")
    yield "history"


def main(folder: Path) -> None:
    looks = {
        "phone.ru": {**PHONE, "locale": "ru", "color_scheme": "dark"},
        "desktop.en": {**DESKTOP, "locale": "en", "color_scheme": "dark"},
        "turned.ru": {**TURNED_PHONE, "locale": "ru", "color_scheme": "light"},
        "phone.en": {**PHONE, "locale": "en", "color_scheme": "light"},
        "turned.en": {**TURNED_PHONE, "locale": "en", "color_scheme": "dark"},
        "desktop.ru": {**DESKTOP, "locale": "ru", "color_scheme": "light"},
    }
    with launched() as browser, served(site()) as server:
        for look, options in looks.items():
            with browser.new_context(**options, reduced_motion="reduce") as context:
                tab = Tab(context).open(server.url)
                for name in tour(tab):
                    tab.page.screenshot(path=folder / f"{name}.{look}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
