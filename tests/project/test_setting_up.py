"""What `./play` installs, and when. pip is replaced by a list of what it was asked for."""

import os
import sys
from itertools import chain, product

import pytest

from scripts import bootstrap, libraries, wheels
from tiltyard.frontends.commands import fetching


class Machine:
    def __init__(self):
        self.asked, self.broken, self.environment = [], set(), {}

    def run(self, command):
        if "venv" in command:
            libraries.PYTHON.parent.mkdir(parents=True)
            libraries.PYTHON.touch()
            libraries.PYTHON.with_name("pip").touch()
            return True
        assert command[command.index("--only-binary") + 1] == ":all:"
        names = set(libraries._by_name(command[command.index("-c") + 2 :]))
        self.asked.append(names)
        return not names & self.broken

    def play(self, *arguments):
        self.asked = []
        return bootstrap.play(list(arguments))

    @property
    def pending(self):
        return set(self.environment["TILTYARD_PENDING"].split())


@pytest.fixture
def machine(monkeypatch, tmp_path):
    machine = Machine()
    monkeypatch.setattr(libraries, "PYTHON", tmp_path / "venv/bin/python")
    monkeypatch.setattr(libraries, "_RECORD", tmp_path / "venv/libraries.json")
    monkeypatch.setattr(libraries, "_run", machine.run)
    monkeypatch.setattr(bootstrap, "_become", lambda _, given: machine.environment.update(given))
    monkeypatch.setattr(sys, "argv", ["./play"])
    return machine


def test_the_first_start_installs_only_what_playing_needs(machine):
    machine.play("hero")
    assert machine.asked == [{"colorama", "charset-normalizer", "textual", "numpy", "highspy"}]
    lab = fetching.KERNELS + fetching.WORKERS + fetching.CHARTS + fetching.TEMPLATES
    lab += fetching.OPTIMISER + fetching.WORD + fetching.WORKBOOKS + fetching.SANDBOX
    lab += fetching.TOKENS
    assert machine.pending == set(lab)
    machine.play("hero")
    assert machine.asked == []
    assert machine.play("--install", "numba") == 0
    machine.play("hero")
    assert machine.pending == set(lab) - {"numba"}


def test_a_failed_library_costs_only_itself_and_is_not_retried(machine, capsys, monkeypatch):
    machine.broken = {"highspy", "numba"}
    machine.play("hero")
    assert {"textual"} in machine.asked
    assert "Could not install highspy. " in capsys.readouterr().err
    assert machine.play("--install", "numba", "joblib") == 1
    machine.play("hero")
    untried = {"matplotlib", "jinja2", "markupsafe", "cmaes", "python-docx", "lxml"}
    untried |= {"openpyxl", "pygments", *fetching.SANDBOX}
    assert (machine.asked, machine.pending) == ([], untried)
    machine.broken = {"highspy"}
    machine.play("--install")
    assert {"numba"} in machine.asked
    monkeypatch.setattr(libraries, "_RETRY_SECONDS", -1)
    machine.play("hero")
    assert machine.asked == [{"highspy"}]


def test_new_pins_or_a_damaged_record_set_up_again(machine, monkeypatch, tmp_path):
    machine.play()
    libraries._RECORD.write_text('{"digest"')
    machine.play()
    assert len(machine.asked) == 1
    (tmp_path / "pins").write_text("numpy==1")
    monkeypatch.setattr(libraries, "CONSTRAINTS", tmp_path / "pins")
    machine.play()
    assert len(machine.asked) == 1


@pytest.mark.parametrize(
    ("system", "arguments", "word"),
    [("ru_RU", [], "Уст"), ("ru_RU", ["--lang=en"], "Set"), ("C", ["--lang", "ru"], "Уст")],
)
def test_set_up_speaks_the_users_language(machine, capsys, monkeypatch, system, arguments, word):
    monkeypatch.setenv("LANG", system)
    monkeypatch.setattr(sys, "argv", ["./play", *arguments])
    machine.play()
    assert capsys.readouterr().err.startswith(word)


def test_a_lab_command_fetches_what_it_needs_once_its_arguments_are_sound(cli, file, monkeypatch):
    installer = file("import sys; open(sys.argv[0] + '.log', 'a').write(str(sys.argv[1:]))", "i.py")
    monkeypatch.setenv("TILTYARD_INSTALLER", installer)
    monkeypatch.setenv("TILTYARD_PENDING", "matplotlib numba")
    for command in ("lab odds 9/9/9", "lab solve hero", "duel 4/2/2 2/4/2:perfect --rules quick"):
        assert "Fetching" not in cli(*command.split()).err
    errors = [cli("lab", "odds", "4/2/2", "2/4/2", "--rules", "quick").err for _ in range(2)]
    assert errors == ["Fetching what this command needs, which is done once: numba...\n", ""]
    with open(installer + ".log") as log:
        assert log.read() == "['--install', 'numba']"
    assert os.environ["TILTYARD_PENDING"] == "matplotlib"


@pytest.mark.parametrize(("system", "python"), list(product(wheels.SYSTEMS, wheels.PYTHONS)))
def test_each_system_has_one_pin_for_each_library(system, python):
    pins = wheels.applying(libraries.CONSTRAINTS.read_text().splitlines()[1:], system, python)
    pinned = libraries._by_name(pins)
    assert all(len(lines) == 1 for lines in pinned.values())
    wanted = list(chain(*libraries._wanted()["product"].values()))
    names = set(libraries._by_name(wheels.applying(wanted, system, python)))
    assert names <= set(map(str.lower, pinned))
    has_wheel = {"Mac, Intel": python < "3.14", "Windows on ARM": "3.12" <= python < "3.15"}
    assert ("numba" in names) == has_wheel.get(system, True)
