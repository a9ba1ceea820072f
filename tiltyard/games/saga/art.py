"""The saga's pictures: a rival in any pose, and the places of the map."""

from tiltyard.games.armoury.art import dressed
from tiltyard.games.cards.art import ENVELOPE
from tiltyard.games.duel.art import FALLEN, HIT, READY, VICTOR, figure
from tiltyard.games.hero.art import MONSTERS as HERO_MONSTERS
from tiltyard.games.saga.rules import kit
from tiltyard.games.saga.rules.content import Rival
from tiltyard.games.saga.rules.run import Run
from tiltyard.session import pictures
from tiltyard.session.sprites import Sprite, mirrored, recoloured, side_by_side, sprite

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
_PEST, _BITER, _HULK, _HORROR = (HERO_MONSTERS[one] for one in ("pest", "biter", "hulk", "horror"))
MONSTERS = {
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
HEAD_WIDTH = 7
_HEAD_HEIGHT = 5
_HEAD_AT = {  # The column and the row at which a pose's head begins.
    READY: (4, 0),
    "strike": (5, 0),
    "half": (4, 0),
    "block": (4, 1),
    "rest": (5, 2),
    HIT: (0, 0),
    VICTOR: (4, 0),
}

PLACES = {
    "monster": sprite("g......g gg.gg.gg .gggggg. .gyggyg. .gggggg. .gwkkwg. ..gggg.. ..g..g.."),
    "guardian": sprite("w......w wrrrrrrw rrrrrrrr ryyrryyr rrrrrrrr rwkwwkwr .rkkkkr. ..rrrr.."),
    "rival": sprite("..ppp... .pp.ss.. .pssssss ..ssssss ..skkkkk ..ssksss ..ssssss ...dddd."),
    "event": sprite("..uuuu.. .uu..uu. .....uu. ....uu.. ...uu... ...uu... ........ ...uu..."),
    "camp": sprite("....o... ...oo... ..ooyo.. .ooyyoo. .oyywyo. ..oyyo.. bb.bb.bb .bbbbbb."),
    "armourer": sprite("........ ssssssss .sssssss ...sss.. ...ddd.. ..ddddd. .bbbbbbb .bbbbbbb"),
    "tavern": sprite(".wwww... wwwwww.. yyyyyybb yoyoyy.b yoyoyy.b yoyoyybb yyyyyy.. bbbbbb.."),
    "town": sprite("...rr... ...d.... s.sdds.s ssssssss sskssyss ssssssss sssbbsss sssbbsss"),
}


def rival(who: Rival, pose: str = READY) -> Sprite:
    """The duel's own figure, in the rival's colours and with his head. He faces left."""
    rows = list(recoloured(figure(0, pose), "us", who.colours))
    if who.head and pose != FALLEN:
        left, top = _HEAD_AT[pose]
        head = ["." * HEAD_WIDTH] * (_HEAD_HEIGHT - len(who.head)) + list(who.head)
        for y, part in enumerate(head, top):
            start = max(left - 1, 0)  # The old plume reaches one column further.
            rows[y] = rows[y][:start] + "." * (left - start) + part + rows[y][left + HEAD_WIDTH :]
    return mirrored(tuple(rows))


def face_to_face(knight: Sprite, monster: Sprite) -> tuple[Sprite, Sprite]:
    """Both at one height, with their feet on the ground."""
    height = max(len(knight), len(monster))
    first, second = (("." * len(one[0]),) * (height - len(one)) + one for one in (knight, monster))
    return first, second


def knight(run: Run) -> Sprite:
    return dressed({run.content.items[name].slot for name in run.kit})


def scenery(run: Run) -> Sprite:
    """The picture beside a choice that has no stage of its own."""
    if run.phase in ("strength", "agility"):
        return rival(run.content.champions[run.champion])
    if run.phase == "event":
        return side_by_side(face_to_face(knight(run), PLACES[run.place.kind]), "")
    return knight(kit.taken(run, run.pending)) if run.phase == "loot" else ENVELOPE


def ending(run: Run) -> Sprite:
    return ENDINGS.get(run.ending, pictures.KNIGHT)
