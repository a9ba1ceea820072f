"""The choices of an encounter or a camp: what each may bring, in words and in numbers."""

from tiltyard.games.saga.rules import fights, menu
from tiltyard.games.saga.rules.content import Option, Result
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import armoury, effects
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offer import Offer, Preview
from tiltyard.i18n.language import _


def offer(names: Names, run: Run, key: str) -> Offer:
    option, more = run.event.choices[key], ""
    if (item := option.then.item) in run.kit:
        more = " " + _("(you have one, so it is sold)")
    elif item:
        more = f" ({armoury.described(names, run, item)})"
    if option.then.fight:
        cost = round(fights.usual_cost(run, option.then.fight))
        more += "; " + _("lives lost: about {cost}").format(cost=cost)
    previews = [_preview(names, run, *one) for one in menu.results(run, option)]
    label = names.choice(run.place, key)
    return Offer(f"choose {key}", label, terms(names, run, option, more), previews=previews)


def terms(names: Names, run: Run, option: Option, more: str = "") -> str:
    """`more` tells of the item or the fight that the choice brings if it goes well."""
    then, luck = _told(names, run, option.then) + more, menu.success(run, option)
    if luck == 100:
        return then
    text = _("{chance}%: {then}; or else {otherwise}")
    return text.format(chance=luck, then=then, otherwise=_told(names, run, option.otherwise))


def healed(run: Run, lives: int, more_room: int = 0) -> int:
    """Healing stops at the knight's limit, which the same choice may raise."""
    return min(run.healing(lives), run.sheet.most_lives + max(more_room, 0) - run.lives)


def _told(names: Names, run: Run, one: Result) -> str:
    """Gold and healing are given as this knight would get them."""
    parts = (
        one.fight and _("a fight: {name}").format(name=names.monster(one.fight)),
        one.gold and _("gold {:+}").format(run.earnings(one.gold)),
        one.lives and _("lives {:+}").format(run.healing(one.lives)),
        one.might and _("might {:+}").format(one.might),
        effects.listed(one.gain),
        one.item and _("item: {name}").format(name=names.item(one.item)),
    )
    return ", ".join(str(part) for part in parts if part) or _("nothing")


def _preview(names: Names, run: Run, chance: float, one: Result) -> Preview:
    thing = names.thing(run, "items", one.item) if one.item else None
    taken = -healed(run, one.lives, one.gain.lives)
    if one.fight:
        thing = names.thing(run, "monsters", one.fight)
        taken += round(fights.usual_cost(run, one.fight))
    gold, gain = run.earnings(one.gold), effects.listed(one.gain)
    return Preview(chance, taken, 0, one.might, gold, thing=thing, gain=gain)
