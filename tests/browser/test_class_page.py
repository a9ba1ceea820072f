from scripts.client import node_module
from tests.browser.support import SERIOUS_FAULTS
from tiltyard.games.duel.files.roster import Roster, Student
from tiltyard.games.duel.report.classroom.page import classroom_page
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.solver.classroom import class_tournament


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


def test_a_stand_offs_replay_skips_to_its_end(device, file, tmp_path):
    file("def bot(view): return 'rest'", "b.py")
    two = [Student(name, "b.py:bot", Build(4, 2, 2)) for name in "ab"]
    page = device(reduced_motion="no-preference").new_page()
    page.clock.install()
    page.set_content(
        classroom_page(class_tournament(DuelRules(), Roster(str(tmp_path), two), 1, 0, 1))
    )
    page.get_by_title("a — b").click()
    page.clock.run_for(3000)
    assert page.inner_text("#result").startswith("A draw by stand-off")
