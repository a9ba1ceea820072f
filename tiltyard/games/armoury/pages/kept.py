"""The hall's armoury, which keeps the kit between visits. In a browser it also passes files."""

from collections.abc import Callable, Sequence
from functools import partial

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.files import shelf
from tiltyard.games.armoury.files.kit_file import read_kit
from tiltyard.games.armoury.pages.armoury import ArmouryPage
from tiltyard.games.armoury.pages.kit_table import KitTable
from tiltyard.games.armoury.session import KeptSession
from tiltyard.i18n.language import _
from tiltyard.session.browser import Browser
from tiltyard.session.page import Action, Shell, action, file_action
from tiltyard.store.files import content_of
from tiltyard.store.tables import is_spreadsheet


class KeptArmouryPage(ArmouryPage):
    """A kit that is replaced is put aside, and can be brought back."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, KeptSession(True, shell.warn))

    def where_kept(self) -> str:
        return _("the kit is kept in this browser") if self.shell.browser else _("the kit is kept")

    def actions(self) -> Sequence[Action]:
        actions = [*super().actions()]
        if self._form:
            return actions
        if browser := self.shell.browser:
            actions += [
                file_action("I", _("open a file"), ".csv,.txt", partial(self._import, browser)),
                action("S", _("save as a file"), partial(self._export, browser)),
            ]
        start_anew = partial(self._switch, partial(shelf.replace_kit, None))
        actions.append(action("N", _("new kit"), start_anew))
        if shelf.spare_kits():
            restore = partial(self._switch, shelf.restore_spare)
            actions.append(action("U", _("the previous kit"), restore))
        return actions

    def _switch(self, change_files: Callable[[], None]) -> None:
        self.session.save()
        change_files()
        self.session = KeptSession(True, self.shell.warn)
        self._table = KitTable()

    def _import(self, browser: Browser) -> None:
        with browser.uploaded() as name:
            if is_spreadsheet(name):
                raise Refusal(
                    "{place}: the browser opens a kit only as CSV; save it as .csv", place=name
                )
            kit = read_kit(name, self.shell.warn)
        self._switch(partial(shelf.replace_kit, kit))

    def _export(self, browser: Browser) -> None:
        self.session.save()
        browser.download = ("kit.csv", content_of(shelf.kit_path()))
