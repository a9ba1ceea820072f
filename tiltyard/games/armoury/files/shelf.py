"""The kits in the home folder: the one in use, and all that were put aside. They are in UTF-8."""

import os
from contextlib import suppress

from tiltyard.games.armoury.files.kit_file import Kit
from tiltyard.games.armoury.files.kit_writing import kit_bytes
from tiltyard.games.armoury.rules.knight import Knight
from tiltyard.session.browser import kept_file
from tiltyard.store.files import blamed_on, content_of, write_whole
from tiltyard.store.home import home

_DIVIDER = b"\n# The next kit that was put aside\n"


def kit_path() -> str:
    with suppress(OSError):  # Play goes on, and the first save tells of the fault.
        os.makedirs(home(), exist_ok=True)
    return str(kept_file("kit.csv"))


def spare_kits() -> list[bytes]:
    """The latest comes last."""
    worn = content_of(kit_path())
    spares = content_of(str(kept_file("spare.csv"))).split(_DIVIDER)
    return [one for one in spares if one not in (b"", worn)]


def take_up(kit: Kit | None) -> None:
    """Puts the kit in use aside, for this one or for the starter kit."""
    if kit and kit.encoding != "utf_8":  # Excel reads UTF-8 only if it has a byte-order mark.
        kit = Kit(kit.knight, "\ufeff" + kit.text.lstrip("\ufeff"), "utf_8")
    data = kit_bytes(kit.knight if kit else Knight(), kit)
    _write_spares([*spare_kits(), content_of(kit_path())])
    _write(kit_path(), data)


def bring_back() -> None:
    """Takes up the latest spare kit. The one in use goes to the far end, so each has its turn."""
    if spares := spare_kits():
        _write_spares([content_of(kit_path()), *spares])
        _write(kit_path(), spares[-1])
        _write_spares(spare_kits())


def _write_spares(kits: list[bytes]) -> None:
    nothing_to_keep = (b"", kit_bytes(Knight()))
    data = _DIVIDER.join(one for one in kits if one not in nothing_to_keep)
    _write(str(kept_file("spare.csv")), data)


def _write(path: str, data: bytes) -> None:
    with blamed_on(path):
        write_whole(path, data)
