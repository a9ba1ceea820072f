"""The kits in the home folder, in UTF-8: the one in use, and the spare ones that it replaced."""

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
    with suppress(OSError):  # The first save will report the fault.
        os.makedirs(home(), exist_ok=True)
    return str(kept_file("kit.csv"))


def spare_kits() -> list[bytes]:
    """Returns the content of each spare kit, the latest last."""
    worn = content_of(kit_path())
    spares = content_of(str(kept_file("spare.csv"))).split(_DIVIDER)
    return [one for one in spares if one not in (b"", worn)]


def replace_kit(kit: Kit | None) -> None:
    """Starts using this kit, or with None the starter kit. The old one becomes a spare."""
    if kit and kit.encoding != "utf_8":  # Excel reads UTF-8 only if it has a byte-order mark.
        kit = Kit(kit.knight, "\ufeff" + kit.text.lstrip("\ufeff"), "utf_8")
    data = kit_bytes(kit.knight if kit else Knight(), kit)
    _write_spares([*spare_kits(), content_of(kit_path())])
    _write(kit_path(), data)


def restore_spare() -> None:
    """Starts using the latest spare. The old kit becomes the earliest, so that each comes round."""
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
