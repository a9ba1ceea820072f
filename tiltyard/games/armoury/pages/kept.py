"""The armoury in the browser, which keeps the kit between visits and passes its file in and out."""

from collections.abc import Sequence

from tiltyard.games.armoury.pages.armoury import ArmouryPage
from tiltyard.games.armoury.pages.kit_table import KitTable
from tiltyard.games.armoury.session import ArmourySession
from tiltyard.i18n.language import _
from tiltyard.session.browser import Browser, kept_file
from tiltyard.session.page import Action, Shell, action, file_action
from tiltyard.session.screen import Screen


class KeptArmouryPage(ArmouryPage):
    """A kit that is replaced is put aside, and can be brought back."""

    def __init__(self, shell: Shell, browser: Browser) -> None:
        self._browser = browser
        self._file, self._spare = kept_file("kit.csv"), kept_file("spare.csv")
        super().__init__(shell)
        self._use(self._kept())

    def draw(self) -> Screen:
        return super().draw()._replace(subtitle=_("the kit is kept in this browser"))

    def actions(self) -> Sequence[Action]:
        if self._form:
            return super().actions()
        return [
            *super().actions(),
            file_action("I", _("open a file"), ".csv,.txt", self._import),
            action("S", _("save as a file"), self._export),
            action("N", _("new kit"), self._new),
            *[action("U", _("the previous kit"), self._bring_back)] * self._spare.exists(),
        ]

    def _equip(self) -> None:
        if (kept := self._kept()).knight != self.session.knight:  # Another tab has changed it.
            self._use(kept)
        super()._equip()

    def _kept(self) -> ArmourySession:
        return self._opened(str(self._file) if self._file.exists() else None)

    def _opened(self, path: str | None) -> ArmourySession:
        return ArmourySession(path, None, True, self.shell.warn)

    def _use(self, session: ArmourySession) -> None:
        session.save_path = str(self._file)
        self.session, self._stats, self._table = session, session.knight.stats, KitTable()

    def _replace(self, session: ArmourySession) -> None:
        if self._kept().knight != self._opened(None).knight:
            self._file.replace(self._spare)
        self._use(session)
        session.save()

    def _new(self) -> None:
        self._replace(self._opened(None))

    def _bring_back(self) -> None:
        self._replace(self._opened(str(self._spare)))

    def _import(self) -> None:
        with self._browser.uploaded() as name:
            self._replace(self._opened(name))

    def _export(self) -> None:
        if not self._file.exists():
            self.session.save()
        self._browser.download = (self._file.name, self._file.read_bytes())
