import re

from tests.support import ROOT


def test_front_ends_hold_no_sentences():
    for path in [*ROOT.glob("tiltyard/console/**/*.py"), *ROOT.glob("tiltyard/tui/**/*.py")]:
        assert not re.search(r"\b(_|N_|n?p?gettext)\(", path.read_text(encoding="utf-8")), path


def test_constraints_are_plain_pins():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    assert all(re.fullmatch(r"#.*|[\w.-]+==[\w.]+", line) for line in lines)


def test_no_message_hides_from_the_extractor_in_an_f_string():
    for path in ROOT.glob("tiltyard/**/*.py"):
        assert not re.search(r"\{_\(['\"]", path.read_text(encoding="utf-8")), path
