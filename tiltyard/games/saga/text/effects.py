"""What each effect is called. Terms are always made from the figures, so they cannot go stale."""

from tiltyard.games.saga.rules import menu
from tiltyard.games.saga.rules.content import Option, Result
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.numbers import percent

PHRASES = {
    "strength": N_("strength {:+}"),
    "agility": N_("agility {:+}"),
    "endurance": N_("endurance {:+}"),
    "lives": N_("max lives {:+}"),
    "capacity": N_("max load {:+}"),
    "health": N_("duel health {:+}"),
    "stamina": N_("stamina {:+}"),
    "speed": N_("speed {:+}"),
    "strike": N_("strike {:+}"),
    "strike_cost": N_("a strike's cost {:+}"),
    "pierce": N_("strike through a block {:+}"),
    "half": N_("half strike {:+}"),
    "half_pierce": N_("half strike through a block {:+}"),
    "half_speed": N_("a half strike's speed {:+}"),
    "riposte": N_("a block's answer {:+}"),
    "block_cost": N_("a block's cost {:+}"),
    "wall": N_("damage stopped by a block {:+}"),
    "recovery": N_("stamina from a rest {:+}"),
    "kick": N_("a kick while resting {:+}"),
    "fury": N_("damage when cornered {:+}"),
    "insight": N_("true tells {:+}%"),
    "charge": N_("opening wound to the rival {:+}"),
    "turnips": N_("turnips at you {:+}"),
    "heckle": N_("turnips at the rival {:+}"),
    "rival_health": N_("rival's health {:+}"),
    "attack": N_("attack on monsters {:+}"),
    "armour": N_("armour {:+}"),
    "dodge": N_("dodge {:+}%"),
    "might": N_("max might {:+}"),
    "momentum": N_("a mighty blow that kills is free"),
    "volley": N_("opening volley {:+}"),
    "bane_beast": N_("attack on beasts {:+}"),
    "bane_undead": N_("attack on the undead {:+}"),
    "thorns": N_("damage to what bites you {:+}"),
    "thirst": N_("lives {:+} a kill"),
    "monster_lives": N_("monsters' lives {:+}%"),
    "monster_bite": N_("monsters' bites {:+}"),
    "wings": N_("you need no roads"),
    "forage": N_("lives {:+} a day"),
    "healing": N_("healing {:+}%"),
    "earnings": N_("earnings {:+}%"),
    "prices": N_("prices {:+}%"),
    "peek": N_("you see a gambler's hand"),
    "winnings": N_("winnings at cards {:+}%"),
}
_SWITCHES = ("momentum", "wings", "peek")


def listed(effects: Effects) -> str:
    def phrase(name: str, amount: int) -> str:
        text = _(PHRASES[name]).format(amount)
        return (
            _("no longer: {what}").format(what=text) if amount < 0 and name in _SWITCHES else text
        )

    return ", ".join(phrase(name, one) for name, one in effects._asdict().items() if one)


def result(names: Names, run: Run, one: Result) -> str:
    """Gold and healing are given as this knight would get them."""
    parts = (
        one.fight and _("a fight: {name}").format(name=names.monster(one.fight)),
        one.gold and _("gold {:+}").format(run.earnings(one.gold)),
        one.lives and _("lives {:+}").format(run.healing(one.lives)),
        one.might and _("might {:+}").format(one.might),
        listed(one.gain),
        one.item and _("item: {name}").format(name=names.item(one.item)),
    )
    return ", ".join(str(part) for part in parts if part) or _("nothing")


def option(names: Names, run: Run, one: Option, about_item: str = "") -> str:
    """A choice's terms. `about_item` follows the name of the item that it brings."""
    then, luck = result(names, run, one.then) + about_item, menu.success(run, one)
    if luck == 100:
        return then
    otherwise = result(names, run, one.otherwise)
    return _("{chance}%: {then}; or else {otherwise}").format(
        chance=luck, then=then, otherwise=otherwise
    )


def chance(share: float) -> str:
    """A chance that does not pass a near thing off as a sure one."""
    if 0 < share < 0.00005 or 0.9995 <= share < 1 - 1e-9:
        return "<" + percent(0.0001, 2) if share < 0.5 else ">" + percent(0.999, 1)
    return percent(share, 2 if 0 < share < 0.01 else 1)
