"""The knight in what he wears, and his stats before and after one more item."""

from collections.abc import Collection

from textual.content import Content

from tiltyard.frontends.tui.paint import FAINT, centred, stacked, styled
from tiltyard.frontends.tui.sprites import Sprite, fitted, sprite
from tiltyard.games.armoury.rules.items import Stats
from tiltyard.games.armoury.text import screen as words

_MAN = sprite("""
    ....................
    ....................
    ........bbbb........
    .......bbffff.......
    .......bfkfkf.......
    ........ffff........
    .........ff.........
    ......gggggggg......
    .....gggggggggg.....
    .....g.gggggg.gf....
    .....f.bbyybb.......
    .......gggggg.......
    .......ee..ee.......
    .......ee..ee.......
    .......ee..ee.......
    ......bbb..bbb......
""")
# From the back to the front: the column and the row at which each piece begins, and its picture.
_PIECES = {
    "lance": (16, 0, sprite("..s. ..s. rrb. .rb. ..b. " + "..b. " * 5 + ".ddd " + "..b. " * 5)),
    "bow": (0, 1, sprite("..oo .o.d o..d o..d o..d o..d o..d .o.d ..oo")),
    "mail": (5, 7, sprite(".ssdsdsds. sssdsdsdss s.dsdsds.s .......... ..sdsdsd.. ..dsdsds..")),
    "helmet": (6, 0, sprite(".rrr... rr.sss. r.sssss .ssssss .sskkkk .ssssd. ..ddd..")),
    "sword": (14, 3, sprite(".s. .s. .s. .s. .s. yyy ... .b.")),
    "shield": (2, 8, sprite("uuuuu uuyuu uyyyu uuyuu .uuu. ..u..")),
}


def dressed(kinds: Collection[str]) -> Sprite:
    pixels = [list(row) for row in _MAN]
    for kind, (left, top, piece) in _PIECES.items():
        for y, row in enumerate(piece if kind in kinds else (), top):
            for x, pixel in enumerate(row, left):
                if pixel != ".":
                    pixels[y][x] = pixel
    return tuple(map("".join, pixels))


def portrait(
    kinds: Collection[str], before: Stats, after: Stats, full: bool, width: int, height: int
) -> Content:
    """Without the full catalogue, only the four totals are shown."""
    names = Stats._fields if full else Stats._fields[:4]
    facts = [_stat(name, before, after, min(width, 40)) for name in names]
    art = fitted(dressed(kinds), width, height - len(facts) - 1)
    if full and len(art) + len(facts) + 2 <= height:
        facts.insert(4, Content())
    return stacked(centred(row, width) for row in (*art, Content(), *facts))


def _stat(name: str, before: Stats, after: Stats, width: int) -> Content:
    label, old, new = words.stat_label(name), getattr(before, name), getattr(after, name)
    room = width - len(label) - 1
    if old == new:
        value = styled(words.figure(old, room), "bold" if old else FAINT)
    else:
        each = (room - 3) // 2
        tone = "$text-warning" if name in ("cost", "weight") else "$text-success"
        value = styled(f"{words.figure(old, each)} → {words.figure(new, each)}", f"bold {tone}")
    leader = "·" * (room - value.cell_length - 1)
    return styled(f"{label} ") + styled(f"{leader} " if leader else "", "$foreground 25%") + value
