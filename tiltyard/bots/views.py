"""What a bot sees: a player's own view, in plain units. `tiltyard.api` offers these types."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.core.rules import UNIT, Rules
from tiltyard.games.cards.rules import state as cards
from tiltyard.games.cards.rules.deck import KINDS
from tiltyard.games.duel.rules import game as duel
from tiltyard.games.hero.rules import game as hero


class Fighter(NamedTuple):
    strength: int
    agility: int
    endurance: int
    health: float
    stamina: float


class DuelView(NamedTuple):
    legal_moves: tuple[str, ...]
    me: Fighter
    foe: Fighter
    history: tuple[tuple[str, str], ...]  # (my action, the foe's), oldest first: up to 60 rounds
    round: int  # from 1
    rules: Mapping[str, Any]


class CardsView(NamedTuple):
    legal_moves: tuple[str, ...]
    phase: str
    hand: str
    swapped: str
    tied: str
    deck: Mapping[str, int]  # the one that this round is dealt from
    reversed: bool
    chips: tuple[int, int]  # mine, the rival's
    stake: int
    in_super_game: bool
    history: tuple[tuple[str, str], ...]  # (my card, the rival's), oldest first: up to 60 throws
    rules: Mapping[str, Any]


class HeroView(NamedTuple):
    legal_moves: tuple[str, ...]
    lives: int
    attack: int
    kills: int
    turn: int
    monster: tuple[int, int] | None  # its lives and its attack
    sword: int | None
    rules: Mapping[str, Any]


View = DuelView | CardsView | HeroView


def of_duel(view: duel.DuelView, with_past: bool = True) -> DuelView:
    """A positional bot is never shown the past, so it plays just as it was tabulated."""
    me, foe = (Fighter(*s.build, s.health / UNIT, s.stamina / UNIT) for s in (view.me, view.foe))
    seat, past = view.seat, view.recent if with_past else ()
    history = tuple((one.actions[seat], one.actions[1 - seat]) for one in past)
    number = view.rounds + 1 if with_past else 0
    return DuelView(view.legal_moves, me, foe, history, number, _values(view.rules))


def of_cards(view: cards.CardsView) -> CardsView:
    table, seat = view.table, view.seat
    return CardsView(
        view.legal_moves,
        table.phase,
        view.hand,
        view.swapped,
        table.tied,
        dict(zip(KINDS, table.deck_in_play, strict=True)),
        table.reversed,
        (table.chips[seat], table.chips[1 - seat]),
        table.stake,
        table.in_super,
        tuple((throw[seat], throw[1 - seat]) for throw in table.recent),
        _values(view.rules),
    )


def of_hero(game: hero.Hero, state: hero.HeroState) -> HeroView:
    fights = state.phase == "fight?"
    return HeroView(
        tuple(game.choices(state)),
        *(state.lives, state.attack, state.kills, state.turn),
        state.monster if fights else None,
        None if fights else state.sword,
        _values(game.rules),
    )


def position(view: View) -> Refusal:
    """For a message, in the reader's language."""
    if isinstance(view, DuelView):
        return Refusal(
            "{me} v {foe}, health {health} against {his_health}, stamina {stamina} against "
            "{his_stamina}",
            me="{}/{}/{}".format(*view.me),
            foe="{}/{}/{}".format(*view.foe),
            health=format(view.me.health, "g"),
            his_health=format(view.foe.health, "g"),
            stamina=format(view.me.stamina, "g"),
            his_stamina=format(view.foe.stamina, "g"),
        )
    if isinstance(view, CardsView):
        return Refusal("phase '{phase}', hand '{hand}'", phase=view.phase, hand=view.hand)
    return Refusal("turn {number}", number=view.turn)


@lru_cache(maxsize=8)
def _values(rules: Rules) -> dict[str, Any]:
    return rules.values()
