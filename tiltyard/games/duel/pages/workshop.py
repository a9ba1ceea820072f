"""The browser's page for writing a duel bot, and trying it."""

from collections.abc import Sequence
from dataclasses import replace

from tiltyard.bots.process import MOVE_SECONDS
from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.core.record import Record
from tiltyard.games.duel.pages.trial import TrialPage, TrialWork
from tiltyard.games.duel.rules.fighters import Fighter, to_setup
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.solver.bot_trial import MAX_ROUNDS
from tiltyard.games.duel.text import workshop as text
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks
from tiltyard.session.browser import BOT, Browser, kept_file
from tiltyard.session.page import Action, Page, Shell, action
from tiltyard.session.screen import Field, Screen
from tiltyard.session.spec import GameSpec

_RULES = PRESETS["quick"]
_MAX_CODE = 50_000


class WorkshopPage(Page):
    def __init__(self, shell: Shell, spec: GameSpec, browser: Browser) -> None:
        super().__init__(shell)
        self._spec, self._browser, self._file = spec, browser, kept_file("bot.py")
        self._builds = [Build(3, 3, 2), Build(3, 3, 2)]

    def draw(self) -> Screen:
        labels = (_("The bot's build"), _("The foe's build"))
        return Screen(
            "duel/workshop",
            _("The Bot Workshop"),
            _("A build is strength/agility/endurance"),
            lines=text.reference(),
            fields=[
                Field("code", self._file.name, self._code, (0, _MAX_CODE)),
                *(
                    Field("option", *one)
                    for one in zip(labels, map(str, self._builds), strict=True)
                ),
            ],
        )

    def actions(self) -> Sequence[Action]:
        return [
            action("R", _("run a trial"), self._try, "button"),
            action("F", _("fight it yourself"), self._fight, "button"),
            action("S", _("save as a file"), self._export),
        ]

    def fill(self, field: int, value: str) -> None:
        if len(value) > _MAX_CODE:
            raise Refusal("a bot can have at most {limit} characters", limit=_MAX_CODE)
        self._file.write_bytes(value.encode(errors="replace"))

    def nudge(self, field: int, by: int) -> None:
        builds = _RULES.builds()
        self._builds[field - 1] = builds[(builds.index(self._builds[field - 1]) + by) % len(builds)]

    def help(self) -> Blocks:
        return list(text.explanation(_RULES, MOVE_SECONDS))

    @property
    def _code(self) -> str:
        return self._file.read_bytes().decode() if self._file.exists() else text.first_bot()

    def _record(self, rules: DuelRules, players: Sequence[str], builds: Sequence[Build]) -> Record:
        self.fill(0, self._code)  # The first bot is no file until it is changed or run.
        return self._spec.new_record(rules, players, setup=to_setup(list(map(Fighter, builds))))

    def _try(self) -> None:
        record = self._record(replace(_RULES, round_limit=MAX_ROUNDS), (BOT, HUMAN), self._builds)
        self.shell.wait(
            TrialWork(self._spec, record),
            lambda found: self.shell.open(TrialPage(self.shell, record, *found)),
        )

    def _fight(self) -> None:
        self.shell.play(self._record(_RULES, (HUMAN, BOT), self._builds[::-1]))

    def _export(self) -> None:
        self._browser.download = (self._file.name, self._code.encode())
