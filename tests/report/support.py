import pytest

from tiltyard.cli.main import main
from tiltyard.i18n import language

TINY = {"health": 2, "points": 3, "round_limit": 4}


def written(out, rules, *arguments):
    folder = out.parent
    (folder / "mine.toml").write_text("".join(f"{k} = {v}\n" for k, v in rules.items()))
    options = ["--out", str(out), "--rules", str(folder / "mine.toml")]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TILTYARD_HOME", str(folder / "home"))
        assert main(["lab", "report", *options, "--seed", "3", "--fights", "30", *arguments]) == 0
    language.use("en")
    assert [path.name for path in (folder / "home").iterdir()] == ["cache"]  # no saved games
    return out
