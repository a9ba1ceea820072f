"""The campaign's pictures. Most are the other games' own, in new colours."""

from tiltyard.games.armoury.art import dressed
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.cards.art import ENVELOPE
from tiltyard.games.duel.art import FALLEN, figure
from tiltyard.games.hero.art import MONSTERS
from tiltyard.session import pictures
from tiltyard.session.sprites import Sprite, mirrored, recoloured, sprite

_BIRD = sprite("""
    ...sss..........
    ..skrss.........
    oooosss.....d.d.
    .oo.sss....dddd.
    ....sss...ddddd.
    ....sss..ddddd..
    ...ssssssdddds.s
    ...sssssddddssss
    ...ssssssddssss.
    ....ssssssssss..
    .....ssssssss...
    .......o..o.....
    .......o..o.....
    .....ooo.ooo....
""")
_HUT = sprite("""
    .......mm...d...
    .....mmmmmm.d...
    ...mmmmmmmmmm...
    .mmmmmmmmmmmmmm.
    ...bbbbbbbbbb...
    ...bykbbbbykb...
    ...byybbbbyyb...
    ...bbbkwkwbbb...
    ...bbbkkkkbbb...
    ...bbbbbbbbbb...
    .....o....o.....
    ......o....o....
    .....o....o.....
    ...oooo.oooo....
""")
_STUMP = sprite("""
    ..g..gg..gg..g..
    ..bg.bg..gb.gb..
    ...bb.b..b.bb...
    .....bbbbbb.....
    ....bbbbbbbb....
    b...bykbbykb...b
    .b..bbbbbbbb..b.
    ..bbbeekkeebbb..
    ....beeeeeeb....
    ....bbeeeebb....
    ....bbbeebbb....
    ....bbbbbbbb....
    ...bbb.bb.bbb...
    ..bb...b....bb..
""")
_CAT = sprite("""
    ................
    ..d...d.........
    ..dd.dd.........
    ..ddddd.......d.
    .dyddydd......dd
    .ddddddd.......d
    s.drddd.s......d
    ..wdwddddd....dd
    ...sddddddd..dd.
    ...ssddddddd.d..
    ...ssddddddddd..
    ...dd.ddddddd...
    ...dd.dd.dddd...
    ..wdw.wdwwddd...
""")
_PEST, _BITER, _HULK, _HORROR = (MONSTERS[one] for one in ("pest", "biter", "hulk", "horror"))
BEASTS = {
    "imp": recoloured(_PEST, "ge", "rm"),
    "goblin": _PEST,
    "rat": recoloured(_BITER, "py", "dr"),
    "goose": _BIRD,
    "wight": _STUMP,
    "ogre": recoloured(_HULK, "egyk", "fokk"),
    "snivel": recoloured(_PEST, "gbe", "ueg"),
    "ghoul": recoloured(_PEST, "gbey", "sddr"),
    "basilisk": recoloured(_BITER, "py", "ok"),
    "troll": _HULK,
    "whistler": recoloured(_PEST, "gbe", "fub"),
    "harpy": recoloured(_BIRD, "sdo", "pmy"),
    "hut": _HUT,
    "wyrm": _HORROR,
    "woe": recoloured((*_HULK[:2], "bbb..eewkwee....", *_HULK[3:]), "eg", "pf"),
    "king": ("bbb..y.yyy.y....", *recoloured(_HULK, "egy", "sdr")[1:]),
    "cat": _CAT,
    "deep": recoloured(_HORROR, "rmyo", "uesu"),
}
ENDINGS = {
    "crowned": pictures.CROWN,
    "cursed": recoloured(pictures.CROWN, "yoru", "pmgg"),
    "exiled": mirrored(pictures.KNIGHT),
    "slain": pictures.GRAVE,
    "unhorsed": figure(0, FALLEN),
    "fallen": pictures.RUINS,
}


def knight(run: Run) -> Sprite:
    return dressed({type(ware.item).__name__.lower() for ware in run.wares})


def scenery(run: Run) -> Sprite:
    """Returns the backdrop of a choice that has no stage of its own."""
    return {"town": pictures.CASTLE, "plea": ENVELOPE}.get(run.phase, pictures.KNIGHT)
