"""The browser's page for writing a duel bot, and trying it."""

from collections.abc import Sequence
from typing import Any

from tiltyard.bots.process import MOVE_SECONDS
from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.core.record import Record
from tiltyard.games.duel.pages.trial import TrialPage, trial_work
from tiltyard.games.duel.rules.fighters import Fighter, to_setup
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.text import workshop as text
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line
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
        self._seen = self._stored()  # This is the bot as this tab last read or wrote it.
        self._typed: str | None = None  # This was typed after another tab had changed the bot.

    def draw(self) -> Screen:
        if self._is_outdated:
            notice = Line(_("The bot has been changed in another tab, so nothing is saved here."))
            return Screen("text", _("The Bot Workshop"), lines=[notice])
        fields = [
            Field("code", self._file.name, self._code, (0, _MAX_CODE)),
            Field("option", _("The bot's build"), str(self._builds[0])),
            Field("option", _("The foe's build"), str(self._builds[1])),
        ]
        title, about = _("The Bot Workshop"), _("A build is strength/agility/endurance")
        return Screen("duel/workshop", title, about, lines=text.reference(), fields=fields)

    def actions(self) -> Sequence[Action]:
        if self._is_outdated:  # These keys are not letters, since the player may be typing.
            return [
                action("home", _("show the newer bot"), self._catch_up, "button"),
                action("end", _("save this tab's bot as a file"), self._export, "button"),
            ]
        return [
            action("R", _("run a trial"), self._try, "button"),
            action("F", _("fight it yourself"), self._fight, "button"),
            action("S", _("save as a file"), self._export),
        ]

    def fill(self, field: int, value: str) -> None:
        if len(value) > _MAX_CODE:
            raise Refusal("a bot can have at most {limit} characters", limit=_MAX_CODE)
        if self._is_outdated:
            self._typed = value
        else:
            self._file.write_bytes(value.encode(errors="replace"))
            self._seen = self._stored()

    def nudge(self, field: int, by: int) -> None:
        builds = _RULES.builds()
        self._builds[field - 1] = builds[(builds.index(self._builds[field - 1]) + by) % len(builds)]

    def help(self) -> Blocks:
        return list(text.explanation(_RULES, MOVE_SECONDS))

    def remembered(self) -> Any:
        return list(map(list, self._builds))

    def restore(self, remembered: Any) -> None:
        self._builds = [Build(*build) for build in remembered]

    @property
    def _code(self) -> str:
        return text.first_bot() if self._seen is None else self._seen

    @property
    def _is_outdated(self) -> bool:
        return self._typed is not None or self._stored() != self._seen

    def _stored(self) -> str | None:
        return self._file.read_bytes().decode() if self._file.exists() else None

    def _catch_up(self) -> None:
        self._seen, self._typed = self._stored(), None

    def _record(self, players: Sequence[str], builds: Sequence[Build]) -> Record:
        self.fill(0, self._code)  # This saves the starter bot, which may have no file yet.
        return self._spec.new_record(_RULES, players, setup=to_setup(list(map(Fighter, builds))))

    def _try(self) -> None:
        record = self._record((BOT, HUMAN), self._builds)
        self.shell.wait(
            trial_work(self._spec, record),
            lambda trial: self.shell.open(TrialPage(self.shell, record, trial)),
        )

    def _fight(self) -> None:
        self.shell.play(self._record((HUMAN, BOT), self._builds[::-1]))

    def _export(self) -> None:
        code = self._typed or self._code
        self._browser.download = (self._file.name, code.encode(errors="replace"))
