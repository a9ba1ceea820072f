"""A fighter's poses. The second fighter is the first one's mirror image, in red."""

from tiltyard.session.sprites import (
    PICTURES,
    Sprite,
    mirrored,
    read_sprites,
    recoloured,
    side_by_side,
)

READY, HIT, FALLEN, VICTOR = "ready", "hit", "fallen", "victor"
FACE_OFF = side_by_side([PICTURES["knight"], mirrored(recoloured(PICTURES["knight"], "ur", "ru"))])
_POSES = read_sprites(__file__)


def figure(seat: int, pose: str) -> Sprite:
    return mirrored(recoloured(_POSES[pose], "u", "r")) if seat else _POSES[pose]
