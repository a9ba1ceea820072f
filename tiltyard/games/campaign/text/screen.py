"""The words of the campaign's screen."""

from collections.abc import Sequence

from tiltyard.games.campaign.rules import contests
from tiltyard.games.campaign.rules.content import BEASTS
from tiltyard.games.campaign.rules.events import Happened
from tiltyard.games.campaign.rules.game import CampaignState
from tiltyard.games.campaign.rules.parameters import KILLS_BY_CHAPTER
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.text import beasts, names
from tiltyard.games.campaign.text.help import rules
from tiltyard.games.campaign.text.narrator import CampaignNarrator
from tiltyard.games.cards.rules import events as cards
from tiltyard.games.cards.rules.state import PLAYER, RIVAL, TableState
from tiltyard.games.duel.rules.game import Round
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines, capital

_ON_THE_STAGE = ("chapter", "sighted", "town", "tavern")  # what the screen shows by itself


def place(run: Run) -> str:
    if run.phase in ("strength", "agility"):
        return ""
    if run.phase == "road":
        left = KILLS_BY_CHAPTER[run.chapter] - len(run.slain)
        return f"{names.chapter(run.chapter)} · " + _("kills to town: {n}").format(n=left)
    town = f" · {names.town(run.chapter)}" if run.phase in ("town", "tavern") else ""
    return names.chapter(run.chapter) + town


def tourney_place(run: Run, number: int) -> str:
    count = _("Round {number} of {most}").format(number=number, most=contests.TOURNEY.round_limit)
    return f"{names.chapter(run.chapter)} · {count}"


def beast(name: str) -> list[Line]:
    lives, attack = _("Lives {lives}"), _("Attack {attack}")
    figures = (Line(one.format(**BEASTS[name]._asdict())) for one in (lives, attack))
    return [*figures, Line(capital(beasts.traits(name)), "voice")]


def demand() -> list[Line]:
    return [
        Line(_("No money? No matter. We take other things."), "voice"),
        Line(_("How will you pay?"), "title"),
    ]


def stacks(table: TableState) -> str:
    return _("Rival {his} · Pot {pot} · You {mine}").format(
        his=table.chips[RIVAL], pot=2 * table.stake, mine=table.chips[PLAYER]
    )


def news(narrator: CampaignNarrator, told: Sequence[tuple[object, CampaignState]]) -> list[Line]:
    """Returns a step's lines, less those whose facts the stage already shows."""
    lines: list[Line] = []
    for event, before in told:
        said = [one for one in narrator.describe(event, before) if isinstance(one, Line)]
        if isinstance(event, Round):
            duel = narrator.duel_narrator(before.run)
            lines += [Line(duel.deeds(event)), duel.effect(event)]
        elif not (isinstance(event, Happened) and event.kind in _ON_THE_STAGE):
            lines += card_news(event, said) if before.cards else said
    return [line for line in lines if line.text]


def card_news(event: object, said: list[Line]) -> list[Line]:
    """Of what is said at the card table, the part that the table does not show."""
    match event:
        case cards.RoundBegan() | cards.DeckCast():
            return []
        case cards.Dealt(hand, again=False) if len(set(hand)) > 1:  # He has a choice.
            return []
        case cards.Opened():  # Its first line is the deck.
            return said[1:]
    return [one for one in said if one.tone != "voice"]


def explanation(run: Run) -> Lines:
    return [
        Line(),
        Line(_("The screen"), "title"),
        Line(_("Choose by number, with the arrows and Enter, or with the mouse.")),
        Line(_("Terms that are cut short are given in full for the line under the cursor.")),
        Line(_("H calls the coach. Esc leaves; the run is saved at every move.")),
        *rules(run),
    ]


def tips(run: Run) -> dict[str, str]:
    if run.phase == "road":
        return {
            "fork": _("Pick your fight: each line says what it costs and what it pays."),
            "days": _("Mind the days. Fleeing and camping use up the spare ones."),
        }
    if run.phase == "town":
        return {"town": _("Spend your gold, heal if you must, and then enter the tourney.")}
    making = _("First make your knight. Each line says what the choice gives him.")
    return {"knight": making} if run.phase == "strength" else {}
