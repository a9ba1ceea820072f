import json
import sys
from importlib.util import find_spec

import pytest

TRUST = [] if sys.platform != "win32" and find_spec("nono_py") else ["--trust"]


class Class:
    """A folder with a roster and bots, and the tournament that is run on it."""

    def __init__(self, folder, cli):
        self.folder, self.cli, self.roster = folder, cli, folder / "roster.csv"
        self.rules = folder.parent / "small.toml"
        self.rules.write_text("health = 4")

    def write(self, files):
        for name, content in files.items():
            (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def arguments(self, bots, *options):
        """`bots` maps each student to his bot, or to his bot and build."""
        rows = [
            (name, *(bot if isinstance(bot, tuple) else (bot, "3/3/2")))
            for name, bot in bots.items()
        ]
        quoted = (",".join('"' + cell.replace('"', '""') + '"' for cell in row) for row in rows)
        self.write({"roster.csv": "\n".join(["name,bot,build", *quoted])})
        usual = ("--rules", self.rules, "--fights", 3, "--seed", 1, "--jobs", 1, "--json", *TRUST)
        return list(map(str, ("lab", "tournament", "--roster", self.roster, *usual, *options)))

    def run(self, bots, *options):
        return self.cli(*self.arguments(bots, *options))

    def ranking(self, bots, *options):
        ran = self.run(bots, *options)
        assert ran.status == 0, ran.err
        return {row["name"]: row for row in json.loads(ran.out)["ranking"]}

    def forfeits(self, bots, *options):
        rows = self.ranking({**bots, "yardstick": "random"}, *options)
        return {name: row["forfeit"] for name, row in rows.items() if row["forfeit"]}

    def content(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}


@pytest.fixture
def a_class(tmp_path, cli):
    return Class(tmp_path / "class", cli)
