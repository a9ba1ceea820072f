from scripts.client import node_module
from tests.browser.support import SERIOUS_FAULTS
from tiltyard.classroom.tournament.page import classroom_page
from tiltyard.classroom.tournament.roster import Roster, Student
from tiltyard.classroom.tournament.round_robin import class_tournament
from tiltyard.games.duel.rules.parameters import Build, DuelRules


def test_a_cell_replays_its_fight_to_the_end(device):
    strong, weak = (
        Student("<i>Ы", "berserker", Build(4, 3, 1)),
        Student("b", "berserker", Build(1, 2, 5)),
    )
    held = class_tournament(
        DuelRules(health=8), Roster("", [strong, weak, Student("c", "", None)]), 1, 0, 1
    )
    page = device(reduced_motion="no-preference").new_page()
    page.set_content(classroom_page(held))
    page.evaluate(node_module("axe-core/axe.min.js").read_text(encoding="utf-8"))
    assert page.evaluate(SERIOUS_FAULTS) == []
    page.get_by_title("b — <i>Ы").click()
    page.get_by_text("<i>Ы wins.").wait_for()
    assert page.evaluate(SERIOUS_FAULTS) == []
    assert (page.inner_text("#number"), page.inner_text("#health-1-left")) == ("3", "0")
    page.get_by_role("slider").press("ArrowLeft")
    shown = [page.inner_text(one) for one in ("#action-0", "#health-1-left", "#result")]
    assert shown == ["rest", "4", ""]


def test_a_stand_offs_replay_skips_to_its_end(device, file):
    file("def bot(view): return 'rest'", "b.py")
    two = [Student(name, "b.py:bot", Build(4, 2, 2)) for name in "ab"]
    page = device(reduced_motion="no-preference").new_page()
    page.clock.install()
    page.set_content(
        classroom_page(class_tournament(DuelRules(), Roster(file("", "r.csv"), two), 1, 0, 1))
    )
    page.get_by_title("a — b").click()
    page.clock.run_for(3000)
    assert page.inner_text("#result").startswith("A draw by stand-off")


def test_a_phone_shows_every_score_without_scrolling_sideways(device, monkeypatch):
    names = ["Преображенская-Рождественская Александра Константиновна", "Щ" * 64]
    students = [Student(name, "berserker", Build(4, 3, 1)) for name in names]
    students += [Student(f"Ученик {number}", "", None) for number in range(10)]
    held = class_tournament(DuelRules(health=8), Roster("", students), 1, 0, 1)
    printed = "<b>x</b>\x1b\n  " + "y" * 300
    monkeypatch.setattr(type(held), "printed", lambda _held, one: printed * (one == 2))
    page = device(viewport={"width": 360, "height": 640}).new_page()
    page.set_content(classroom_page(held))
    assert page.inner_text("pre") == printed.replace("\x1b", "\\x1b")
    page.locator(".foes summary").first.click()
    scores = page.locator(".ranking b:visible, .foes td:visible")
    edges = scores.evaluate_all("all => all.map(one => one.getBoundingClientRect().right)")
    assert len(edges) == 12 + 11
    assert max(edges) <= 360
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.evaluate(node_module("axe-core/axe.min.js").read_text(encoding="utf-8"))
    assert page.evaluate(SERIOUS_FAULTS) == []
    page.locator(".foes button:visible").click()
    assert page.locator("dialog").evaluate("one => one.open && one.scrollWidth == one.clientWidth")
