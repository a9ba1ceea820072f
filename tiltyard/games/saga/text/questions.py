"""What line mode asks in a saga, with the situation that leads up to it."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from tiltyard.core.game import FINISH
from tiltyard.games.saga.rules.content import Slot
from tiltyard.games.saga.rules.game import SagaView
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import armoury, cards, fights, offers, places, standing
from tiltyard.games.saga.text.duels import duel_text
from tiltyard.games.saga.text.help import rules
from tiltyard.games.saga.text.lookups import pages
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offer import Offer
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines, Option, Question


def question(names: Names, view: SagaView) -> Question:
    run = view.run
    asides = {key: text for key, (_label, text) in pages(names, run).items()}
    asides["?"] = lambda: [*rules(run)[1:], Line()]
    if view.cards and view.cards.table.phase != "debt":
        asked = cards.question(view.cards)
        return asked._replace(lines=[*cards.seen(view.seen), *asked.lines], asides=asides)
    listed = offers.debts(run) if view.cards else offers.offers(names, run, view.duel)
    listed += offers.finishing(run, view.duel)
    numbered = {one.move: _key(run, one.move, number) for number, one in enumerate(listed, 1)}
    listed.sort(key=lambda one: (one.move == FINISH, int(numbered[one.move])))
    options = [
        Option(numbered[one.move], one.move, one.label) for one in listed if not one.disabled_reason
    ]

    def row(one: Offer) -> Line:
        mark = "- " if one.disabled_reason else f"{numbered[one.move]}."
        return Line(
            f"{mark} {one.label} — {one.terms}".rstrip(), "bad" if one.is_risky else "plain"
        )

    lines = [*_situation(names, view), *map(row, listed)]
    asked = Question(lines, _("Choose option:"), options, asides)
    if run.phase != "armourer":
        return asked

    def shelved(order: str, search: str) -> Lines:
        found = offers.offers(names, run, None, armoury.Shelf(order, search))
        found = [one for one in found if one.move != "onward"]
        return list(map(row, found)) or [Line(_("Nothing matches."), "note")]

    def basket(typed: str) -> Lines:
        on_sale = (name for name in run.stock if name not in (*run.kit, *run.withdrawn))
        wares = {numbered[f"buy {name}"]: name for name in on_sale}
        picked = [wares.get(key, "") for key in dict.fromkeys(typed.replace(",", " ").split())]
        if not picked or "" in picked:
            return [Line(_("After B, give the numbers of wares that are on sale."), "note")]
        return [Line(armoury.basket(names, run, picked))]

    keys = _("B 1 3 shows what two wares would do together.") + " "
    hint = Line(
        keys + _("P sorts by price, and W by weight. F with a word after it searches."), "note"
    )
    orders = {"P": "price", "W": "weight", "F": "slot"}
    lookups: dict[str, Callable[[str], Lines]] = {"B": basket}
    lookups |= {key: partial(shelved, order) for key, order in orders.items()}
    return asked._replace(lines=[*lines, hint], lookups=lookups)


def _key(run: Run, move: str, number: int) -> str:
    """An item to sell is numbered by its slot, so that no deal changes any choice's number."""
    if move.startswith("sell "):
        number = len(run.stock) + 2 + get_args(Slot).index(run.content.items[move[5:]].slot)
    return "0" if move == FINISH else str(number)


def _situation(names: Names, view: SagaView) -> list[Line]:
    run = view.run
    lines = [Line(), *standing.preface(names, run)]
    if run.places:
        lines.append(standing.status(names, run, view.duel))
    if view.duel:
        text = duel_text(names, run)
        lines += [*text.condition(view.duel), text.tell(view.duel), *text.coming(view.duel)]
    elif run.fight and run.phase == "fight":
        name = names.monster(run.fight.monster)
        left = _("{name}: lives {lives}.").format(name=name, lives=run.fight.lives)
        lines += [Line(left, "note"), fights.intent(run)]
    elif run.phase == "map":
        lines += places.the_map(names, run, in_full=False)
    return lines
