"""An armoury session: the knight, and the file in which his kit is kept."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.rules.items import BASIC_CATALOGUE, FULL_CATALOGUE, PARAMETERS, Item
from tiltyard.games.armoury.rules.knight import Knight
from tiltyard.store.files import back_up, blamed_on, content_of, write_whole
from tiltyard.store.tables import is_spreadsheet

if TYPE_CHECKING:
    from tiltyard.games.armoury.files.kit_file import Kit


class ArmourySession:
    encoding = ""  # The encoding of its files is guessed if this is empty.

    def __init__(
        self, kit: str | None, save: str | None, full: bool, warn: Callable[[Refusal], None]
    ) -> None:
        self.full = full
        self.catalogue = FULL_CATALOGUE if full else BASIC_CATALOGUE
        self.parameters = PARAMETERS if full else PARAMETERS[:2]
        self.save_path = save
        self._warn = warn
        self._warned = False
        self._notices: list[Refusal] = []
        self._start = None if kit is None else self._read(kit, self._notify)
        self.knight = self._start.knight if self._start else Knight()
        self._unsaved: list[Item] = []
        self._seen = b""  # The file at `save_path` had this content when it was last looked at.
        if save is not None:
            self._check_target(save)
            self._seen = content_of(save)
            self._keep_other_kit(save)

    def warn_through(self, warn: Callable[[Refusal], None]) -> None:
        """Sends warnings to `warn`, and repeats the earlier ones, which a new screen hides."""
        self._warn = warn
        for notice in self._notices:
            warn(notice)

    def equip(self, item: Item) -> None:
        """Adds the item and saves at once, so that even a killed process does not lose it."""
        self.knight = self.knight.equipped_with(item)
        self._unsaved.append(item)
        self._save_or_warn()

    def change(self, index: int, item: Item | None) -> None:
        """Gives an item of the kit other amounts, or with no `item` removes it."""
        from tiltyard.games.armoury.files.kit_writing import with_item_changed

        if (path := self.save_path) and (found := content_of(path)) not in (b"", self._seen):
            self._start = self._read(path)
            self.knight, self._seen = Knight((*self._start.knight.kit, *self._unsaved)), found
            raise Refusal(
                "{path} was changed elsewhere, so nothing is changed now. This is the kit that is "
                "there.",
                path=os.path.basename(path),
            )
        self._start = with_item_changed(self.knight, self._start, index, item)
        self.knight = self._start.knight
        self._save_or_warn()

    def _save_or_warn(self) -> None:
        try:
            self.save()
        except Refusal as cause:
            if not self._warned:
                self._warn(Refusal("Play goes on, but cannot be saved. {cause}", cause=cause))
            self._warned = True

    def save(self) -> None:
        """Writes the kit. If another window has saved since, the new items go below its items."""
        if (path := self.save_path) is None:
            return
        if (found := content_of(path)) not in (b"", self._seen):
            if not self._unsaved:
                return
            self._join(path)
        if (data := self._content()) != found:
            with blamed_on(path):
                write_whole(path, data)
        self._seen, self._unsaved = data, []

    def _join(self, path: str) -> None:
        try:
            theirs = self._read(path)
            self.knight, self._start = Knight((*theirs.knight.kit, *self._unsaved)), theirs
        except Refusal:
            self._keep_other_kit(path)
        else:
            joined = Refusal(
                "{path} was changed elsewhere; the new item joins the kit that is there now.",
                path=os.path.basename(path),
            )
            self._warn(joined)

    def _keep_other_kit(self, path: str) -> None:
        if backup := back_up(path, self._content()):
            self._notify(
                Refusal("{path} held another kit; a copy is in {backup}.", path=path, backup=backup)
            )

    def _check_target(self, path: str) -> None:
        """Refuses a path that the kit cannot be saved to, before the user does any work."""
        with blamed_on(path):
            if os.path.isdir(path):
                raise Refusal("this is a folder, not a file")
            if not path or not os.path.isdir(os.path.dirname(path) or "."):
                raise Refusal("there is no such file or folder")
            if is_spreadsheet(path) or is_spreadsheet(os.path.realpath(path)):
                raise Refusal("a kit is saved only as CSV; give --save a name that ends in .csv")
        if os.path.isfile(path) and os.path.getsize(path):
            try:
                self._read(path)
            except Refusal as cause:
                raise Refusal("this file will not be overwritten. {cause}", cause=cause) from None

    def _notify(self, notice: Refusal) -> None:
        self._notices.append(notice)
        self._warn(notice)

    def _content(self) -> bytes:
        from tiltyard.games.armoury.files.kit_writing import kit_bytes

        return kit_bytes(self.knight, self._start)

    def _read(self, path: str, warn: Callable[[Refusal], None] = lambda _notice: None) -> "Kit":
        from tiltyard.games.armoury.files.kit_file import read_kit

        return read_kit(path, warn, self.encoding)


class KeptSession(ArmourySession):
    """A visit to the kit that the hall keeps in the home folder."""

    encoding = "utf_8"

    def __init__(self, full: bool, warn: Callable[[Refusal], None]) -> None:
        from tiltyard.games.armoury.files.shelf import kit_path

        seen = content_of(path := kit_path())
        super().__init__(path if seen else None, None, full, lambda _notice: None)
        self._notices.clear()  # These notices were shown when the kit was imported.
        self.save_path, self._seen, self._warn = path, seen, warn
