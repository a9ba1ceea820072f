"""Make the manual's pictures of the browser: python -m scripts.browser_pictures"""

import io
from itertools import islice
from typing import Any

from PIL import Image

from scripts.browser import PHONE, Tab, launched, served
from scripts.browser_tour import tour
from scripts.client import site
from scripts.libraries import ROOT
from tiltyard.classroom.tournament.page import classroom_page
from tiltyard.classroom.tournament.roster import Roster, Student
from tiltyard.classroom.tournament.round_robin import class_tournament
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.rules.strategies import STRATEGIES
from tiltyard.i18n import language

_WINDOW: dict[str, Any] = {"viewport": {"width": 1200, "height": 720}}
_GAP = 16
PICTURES = {
    "browser": (_WINDOW, ["saga-duel"]),
    "phones": (PHONE, ["hall", "saga-map", "saga-armourer", "cards-hand"]),
}


def side_by_side(shots: list[bytes]) -> Image.Image:
    parts = [Image.open(io.BytesIO(shot)) for shot in shots]
    step = parts[0].width + _GAP
    whole = Image.new("RGBA", (step * len(parts) - _GAP, parts[0].height))
    for number, part in enumerate(parts):
        whole.paste(part, (number * step, 0))
    return whole


def _picture(tab: Tab) -> bytes:
    tab.page.wait_for_selector(".shifts:has-text('…')", state="detached")
    return tab.page.screenshot()


def class_page(locale: str) -> str:
    """The built-in styles stand in for the students."""
    language.use(locale)
    rules = PRESETS["fair"]
    builds = rules.builds()[::3]
    students = [Student(one, one, build) for one, build in zip(STRATEGIES, builds, strict=False)]
    return classroom_page(class_tournament(rules, Roster("", students), None, 1, 1))


def main() -> None:
    with launched() as browser, served(site()) as server:
        for name, locale in (("browser", "en"), ("browser", "ru"), ("phones", "en")):
            size, screens = PICTURES[name]
            look = {**size, "locale": locale, "color_scheme": "light", "reduced_motion": "reduce"}
            with browser.new_context(**look) as context:
                tab = Tab(context).open(server.url)
                taken = ((one, _picture(tab)) for one in tour(tab) if one in screens)
                shots = dict(islice(taken, len(screens)))
            picture = side_by_side([shots[one] for one in screens])
            picture.save(ROOT / f"docs/images/{name}.{locale}.png", optimize=True)
        for locale in ("en", "ru"):
            page = browser.new_page(**_WINDOW)
            page.set_content(class_page(locale))
            page.screenshot(path=ROOT / f"docs/images/class.{locale}.png")


if __name__ == "__main__":
    main()
