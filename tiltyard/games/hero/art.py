"""Hero's pictures."""

from tiltyard.session.sprites import PICTURES, read_sprites

SPRITES = PICTURES | read_sprites(__file__)
