"""The saga's pictures: monsters, places, endings, gamblers, and a rival in any pose."""

from collections.abc import Sequence

from tiltyard.games.cards import art as cards
from tiltyard.games.duel.art import FALLEN, HIT, READY, VICTOR, figure
from tiltyard.session.sprites import Sprite, mirrored, read_sprites, recoloured

SPRITES = cards.SPRITES | read_sprites(__file__)
MONSTERS = read_sprites(__file__, "monsters.txt")
ENDINGS = {
    "crowned": SPRITES["crown"],
    "cursed": SPRITES["cursed crown"],
    "slain": SPRITES["grave"],
    "unhorsed": figure(0, FALLEN),
}
HEAD_WIDTH = 7
_HEAD_HEIGHT = 5
_HEAD_AT = {  # A pose's head begins at this column and row.
    READY: (4, 0),
    "strike": (5, 0),
    "half": (4, 0),
    "block": (4, 1),
    "rest": (5, 2),
    HIT: (0, 0),
    VICTOR: (4, 0),
}


def rival(colours: str, head: Sequence[str], pose: str = READY) -> Sprite:
    """The duel's own figure, in the rival's colours and with his head. He faces left."""
    rows = list(recoloured(figure(0, pose), "us", colours))
    if head and pose != FALLEN:
        left, top = _HEAD_AT[pose]
        for y, part in enumerate(["." * HEAD_WIDTH] * (_HEAD_HEIGHT - len(head)) + [*head], top):
            start = max(left - 1, 0)  # The plume of the head it replaces is one column wider.
            rows[y] = rows[y][:start] + "." * (left - start) + part + rows[y][left + HEAD_WIDTH :]
    return mirrored(tuple(rows))


def gambler(colours: str) -> Sprite:
    """The novice of the card game, with a hat, hair and coat of other colours."""
    return recoloured(SPRITES["novice"], "geyur", colours)


def face_to_face(knight: Sprite, monster: Sprite) -> tuple[Sprite, Sprite]:
    """Returns both at one height, with their feet on the ground."""
    height = max(len(knight), len(monster))
    first, second = (("." * len(one[0]),) * (height - len(one)) + one for one in (knight, monster))
    return first, second
