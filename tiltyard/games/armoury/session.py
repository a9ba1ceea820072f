"""An armoury session: the knight, and the file in which his kit is kept."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.rules.items import BASIC_CATALOGUE, FULL_CATALOGUE, PARAMETERS, Item
from tiltyard.games.armoury.rules.knight import Knight
from tiltyard.store.files import backup_name, blamed_on, write_whole

if TYPE_CHECKING:
    from tiltyard.games.armoury.files.kit_file import Kit


class ArmourySession:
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
        self._start = None if kit is None else _read(kit, self._notify)
        self.knight = self._start.knight if self._start else Knight()
        if save is not None:
            _check_target(save)
            self._keep_other_kit(save)

    def warn_through(self, warn: Callable[[Refusal], None]) -> None:
        """Sends warnings to `warn`, and repeats the earlier ones, which a new screen hides."""
        self._warn = warn
        for notice in self._notices:
            warn(notice)

    def equip(self, item: Item) -> None:
        """Adds the item and saves at once, so that even a killed process does not lose it."""
        self.knight = self.knight.equipped_with(item)
        try:
            self.save()
        except Refusal as cause:
            if not self._warned:
                self._warn(Refusal("Play goes on, but cannot be saved. {cause}", cause=cause))
            self._warned = True

    def _notify(self, notice: Refusal) -> None:
        self._notices.append(notice)
        self._warn(notice)

    def _keep_other_kit(self, path: str) -> None:
        """Backs up the file if it holds any item or column that saving would not write again."""
        ours = self._start or (self.knight, None)
        if os.path.isfile(path) and os.path.getsize(path) and _read(path) != ours:
            with blamed_on(backup := backup_name(path)), open(path, "rb") as file:
                write_whole(backup, file.read())
            self._notify(
                Refusal("{path} held another kit; a copy is in {backup}.", path=path, backup=backup)
            )

    def save(self) -> None:
        if self.save_path is not None:
            from tiltyard.games.armoury.files.kit_file import write_kit

            write_kit(self.save_path, self.knight, self._start)


def _read(path: str, warn: Callable[[Refusal], None] = lambda _notice: None) -> "Kit":
    from tiltyard.games.armoury.files.kit_file import read_kit

    return read_kit(path, warn)


def _check_target(path: str) -> None:
    """Refuses a path that the kit cannot be saved to, before the user does any work."""
    if os.path.isdir(path):
        raise Refusal("{place}: {cause}", place=path, cause=Refusal("this is a folder, not a file"))
    if not path or not os.path.isdir(os.path.dirname(path) or "."):
        missing = Refusal("there is no such file or folder")
        raise Refusal("{place}: {cause}", place=os.path.dirname(path), cause=missing)
    if os.path.isfile(path) and os.path.getsize(path):
        try:
            _read(path)
        except Refusal as cause:
            raise Refusal("this file will not be overwritten. {cause}", cause=cause) from None
