"""The one vocabulary of all that changes a fighter: stats, items, tricks, debts and hardships."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple


class Effects(NamedTuple):
    """Whole numbers, which add up. docs/saga-content.md says what each one does.

    Like the rest of the content, each has its phrase in English and in Russian. A phrase with no
    place for the amount makes the effect a switch, which is on above 0.
    """

    strength: Annotated[int, "strength {:+}", "сила {:+}"] = 0
    agility: Annotated[int, "agility {:+}", "ловкость {:+}"] = 0
    endurance: Annotated[int, "endurance {:+}", "выносливость {:+}"] = 0
    lives: Annotated[int, "max lives {:+}", "предел жизней {:+}"] = 0
    capacity: Annotated[int, "max load {:+}", "предел ноши {:+}"] = 0
    # These act in a duel.
    health: Annotated[int, "duel health {:+}", "здоровье в поединке {:+}"] = 0
    stamina: Annotated[int, "stamina {:+}", "дыхание {:+}"] = 0
    speed: Annotated[int, "speed {:+}", "быстрота {:+}"] = 0
    strike: Annotated[int, "strike {:+}", "удар {:+}"] = 0
    strike_cost: Annotated[int, "a strike's cost {:+}", "цена удара {:+}"] = 0
    pierce: Annotated[int, "strike through a block {:+}", "удар сквозь блок {:+}"] = 0
    half: Annotated[int, "half strike {:+}", "удар вполсилы {:+}"] = 0
    half_pierce: Annotated[
        int, "half strike through a block {:+}", "удар вполсилы сквозь блок {:+}"
    ] = 0
    half_speed: Annotated[int, "a half strike's speed {:+}", "быстрота удара вполсилы {:+}"] = 0
    riposte: Annotated[int, "a block's answer {:+}", "ответ из блока {:+}"] = 0
    block_cost: Annotated[int, "a block's cost {:+}", "цена блока {:+}"] = 0
    wall: Annotated[int, "damage stopped by a block {:+}", "прочность блока {:+}"] = 0
    recovery: Annotated[int, "stamina from a rest {:+}", "дыхание за отдых {:+}"] = 0
    kick: Annotated[int, "a kick while resting {:+}", "пинок на отдыхе {:+}"] = 0
    fury: Annotated[int, "damage when cornered {:+}", "урон из последних сил {:+}"] = 0
    insight: Annotated[
        int, "chance that a tell is true {:+}%", "шанс угадать ход соперника {:+}%"
    ] = 0
    charge: Annotated[int, "opening wound to the rival {:+}", "рана сопернику до боя {:+}"] = 0
    turnips: Annotated[int, "damage from turnips {:+}", "урон вам от репы {:+}"] = 0
    heckle: Annotated[int, "turnips hurt the rival {:+}", "урон сопернику от репы {:+}"] = 0
    rival_health: Annotated[int, "rival's health {:+}", "здоровье соперника {:+}"] = 0
    primed: Annotated[int, "a charged blow {:+}", "удар с замаха {:+}"] = 0
    # These are a duel's triggers.
    drain: Annotated[int, "a blow drains {} stamina", "удар отнимает {} дыхания"] = 0
    sap: Annotated[
        int, "a blocked foe loses {} stamina", "удар о блок стоит противнику {} дыхания"
    ] = 0
    flow: Annotated[int, "a hit gives back {} stamina", "попадание возвращает {} дыхания"] = 0
    punish: Annotated[int, "damage to a resting foe {:+}", "урон отдыхающему {:+}"] = 0
    unmask: Annotated[
        int, "a feint costs the rival {} health", "финт ранит самого соперника на {}"
    ] = 0
    clash: Annotated[int, "damage in a won clash {:+}", "урон в выигранной сшибке {:+}"] = 0
    glance: Annotated[int, "a lost clash still deals {}", "урон в проигранной сшибке {}"] = 0
    barbs: Annotated[int, "whoever lands a blow takes {}", "попавший сам теряет {} здоровья"] = 0
    padding: Annotated[int, "a blow hurts {} less during a rest", "на отдыхе раны легче на {}"] = 0
    thrown: Annotated[int, "deals {} whatever happens", "урон {} при любом исходе раунда"] = 0
    blood: Annotated[int, "each use costs {} health", "ход стоит {} здоровья"] = 0
    snack: Annotated[int, "turnips give {} stamina", "репа даёт {} дыхания"] = 0
    block_primes: Annotated[
        int, "a blocked blow charges the next", "после удара о блок следующий удар — с замаха"
    ] = 0
    wound_primes: Annotated[
        int, "a blow taken charges the next", "после пропущенного удара следующий — с замаха"
    ] = 0
    # These act against a monster.
    attack: Annotated[int, "attack on monsters {:+}", "урон чудовищам {:+}"] = 0
    armour: Annotated[int, "armour {:+}", "броня {:+}"] = 0
    dodge: Annotated[int, "dodge {:+}%", "уворот {:+}%"] = 0
    might: Annotated[int, "max might {:+}", "предел удали {:+}"] = 0
    momentum: Annotated[
        int, "a mighty blow that kills is free", "добивающий богатырский удар не тратит удали"
    ] = 0
    volley: Annotated[int, "opening volley {:+}", "залп перед боем {:+}"] = 0
    bane_beast: Annotated[int, "attack on beasts {:+}", "урон зверям {:+}"] = 0
    bane_undead: Annotated[int, "attack on the undead {:+}", "урон нежити {:+}"] = 0
    thorns: Annotated[int, "damage to what bites you {:+}", "урон укусившему {:+}"] = 0
    thirst: Annotated[int, "lives {:+} a kill", "жизни {:+} за победу"] = 0
    monster_lives: Annotated[int, "monsters' lives {:+}%", "жизни чудовищ {:+}%"] = 0
    monster_bite: Annotated[int, "monsters' bites {:+}", "укусы чудовищ {:+}"] = 0
    # These act on the road and at the card table.
    wings: Annotated[int, "you need no roads", "можно ехать без дорог"] = 0
    forage: Annotated[int, "lives {:+} a day", "жизни {:+} в день"] = 0
    healing: Annotated[int, "healing {:+}%", "лечение {:+}%"] = 0
    earnings: Annotated[int, "earnings {:+}%", "доходы {:+}%"] = 0
    prices: Annotated[int, "prices {:+}%", "цены {:+}%"] = 0
    peek: Annotated[int, "you see a gambler's hand", "видны карты игрока в трактире"] = 0
    winnings: Annotated[int, "winnings at cards {:+}%", "выигрыш в карты {:+}%"] = 0

    def times(self, factor: int) -> "Effects":
        return Effects._make([one * factor for one in self])


NOTHING = Effects()


def acts_in_a_duel(effects: Effects) -> bool:
    """Whether any of the effects is one of a duel's. The stats are, and they come first."""
    start, stop = Effects._fields.index("health"), Effects._fields.index("attack")
    return any(effects[:3] + effects[start:stop])


def total(effects: Iterable[Effects]) -> Effects:
    return Effects._make(map(sum, zip(NOTHING, *effects, strict=True)))


def scaled(amount: int, per_cent: int) -> int:
    """The amount, raised or lowered by so many per cent. It is never negative."""
    return max(amount * (100 + per_cent) // 100, 0)
