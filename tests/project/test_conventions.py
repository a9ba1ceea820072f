import re

from tests.support import ROOT
from tiltyard.games import GAMES


def test_front_ends_hold_no_sentences():
    paths = [*ROOT.glob("tiltyard/frontends/console/*.py"), *ROOT.glob("tiltyard/**/tui/*.py")]
    assert len(paths) > 20
    for path in paths:
        assert not re.search(r"\b(_|N_|n?p?gettext)\(", path.read_text(encoding="utf-8")), path


def test_constraints_are_plain_pins():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    assert all(re.fullmatch(r"#.*|[\w.-]+==[\w.]+(; .+)?", line) for line in lines)


def test_no_message_hides_from_the_extractor_in_an_f_string():
    for path in ROOT.glob("tiltyard/**/*.py"):
        assert not re.search(r"\{_\(['\"]", path.read_text(encoding="utf-8")), path


def test_shared_folders_name_no_game():
    names = re.compile(rf"""["'.]({"|".join(GAMES)})["'./]""")
    for folder in (
        "core",
        "i18n",
        "store",
        "sandbox",
        "bots",
        "solving",
        "session",
        "frontends",
        "cli",
    ):
        for path in ROOT.glob(f"tiltyard/{folder}/**/*.py"):
            # The links' compression dictionary, in lines of bytes, is a sample of records.
            code = re.sub(r"(?m)^ +b'.*", "", path.read_text(encoding="utf-8"))
            assert not names.search(code), path


def test_nothing_is_imported_by_a_built_name():
    """The sandbox is exempt: its caller, which it may not import, names the module to run."""
    for path in {*ROOT.glob("tiltyard/**/*.py")} - {*ROOT.glob("tiltyard/sandbox/*.py")}:
        assert not re.search("import_module|__import__", path.read_text(encoding="utf-8")), path
