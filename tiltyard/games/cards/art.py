"""The cards, the faces across the table, and the endings' pictures."""

from tiltyard.session.sprites import PICTURES, Sprite, read_sprites, recoloured

BACK = "?"
SPRITES = PICTURES | read_sprites(__file__) | {"super": PICTURES["crown"]}


def turned(picture: Sprite, share: float) -> Sprite:
    """Returns a card that is being turned over, with only this share of its width showing."""
    if share == 1:
        return picture
    width = len(picture[0])
    seen = max(round(share * width), 1)
    columns = [(2 * n + 1) * width // (2 * seen) for n in range(seen)]
    return tuple("".join(row[x] for x in columns).center(width, ".") for row in picture)


def dimmed(picture: Sprite) -> Sprite:
    return recoloured(picture, "wsdur", "dkkkk")
