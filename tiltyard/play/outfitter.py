"""A visit to the armoury: the knight, and the file in which his kit is kept."""

import os
from collections.abc import Callable
from itertools import count

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.items import BASIC_CATALOGUE, FULL_CATALOGUE, PARAMETERS, Item
from tiltyard.games.armoury.knight import Knight
from tiltyard.store.files import blamed_on, write_whole


class Outfitter:
    def __init__(
        self, kit: str | None, save: str | None, full: bool, warn: Callable[[Refusal], None]
    ) -> None:
        self.full = full
        self.catalogue = FULL_CATALOGUE if full else BASIC_CATALOGUE
        self.parameters = PARAMETERS if full else PARAMETERS[:2]
        self.save_path = save
        self._warn = warn
        self._warned = False
        self._backup_notice: Refusal | None = None
        self.knight = Knight() if kit is None else _read(kit)
        if save is not None:
            _check_target(save)
            self._keep_other_kit(save)

    def warn_through(self, warn: Callable[[Refusal], None]) -> None:
        """For a front end that opens later, and covers what was said before it."""
        self._warn = warn
        if self._backup_notice:
            warn(self._backup_notice)

    def equip(self, item: Item) -> None:
        """Saved at once, so that not even a kill loses it."""
        self.knight = self.knight.equipped_with(item)
        try:
            self.save()
        except Refusal as cause:
            if not self._warned:
                self._warn(Refusal("Play goes on, but cannot be saved. {cause}", cause=cause))
            self._warned = True

    def _keep_other_kit(self, path: str) -> None:
        if os.path.isfile(path) and os.path.getsize(path) and _read(path) != self.knight:
            names = (f"{path}.{number}.bak" for number in count(1))
            backup = next(name for name in names if not os.path.exists(name))
            with blamed_on(backup), open(path, "rb") as file:
                write_whole(backup, file.read())
            self._backup_notice = Refusal(
                "{path} held another kit; a copy is in {backup}.", path=path, backup=backup
            )
            self._warn(self._backup_notice)

    def save(self) -> None:
        if self.save_path is not None:
            from tiltyard.store.kit_file import write_kit

            write_kit(self.save_path, self.knight)


def _read(path: str) -> Knight:
    from tiltyard.store.kit_file import read_kit

    return read_kit(path)


def _check_target(path: str) -> None:
    """Before any work is done that could not be kept."""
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
