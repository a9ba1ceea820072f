"""A saga's events, as sentences."""

from tiltyard.core.game import HUMAN, Outcome
from tiltyard.core.match import FORFEIT
from tiltyard.core.record import Record
from tiltyard.games.cards.rules.events import Opened
from tiltyard.games.cards.text.narrator import CardsNarrator
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.saga.rules.events import Happened, Struck
from tiltyard.games.saga.rules.game import Saga, SagaState, SagaView, table_of
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import cards, duels, effects, fights, questions, standing
from tiltyard.games.saga.text.account import account, verdict
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Line, Lines, Question, capital, printable
from tiltyard.session.narrator import Narrator

_STORIES = {
    "bought": N_("The armourer wraps it up: {item}."),
    "sold": N_("Sold, with some haggling: {item}."),
    "took": N_("Yours now: {item}."),
    "fled": N_("You leave briskly. The bards need not know."),
    "slain": N_("That bite was one too many."),
    "foraged": N_("You shoot your supper."),
    "rested": N_("A real bed, and hardly anything lives in it."),
    "drank": N_("You leave the table, and sleep on a bench."),
    "lost": N_("{rival} wins, and you are carried to bed."),
    "spared": N_("The house pays up, with a bad grace."),
    "cursed": N_("The house lets you go on, and keeps your signature."),
    "feint": N_("A feint!"),
}


class SagaNarrator(Narrator[Saga]):
    leaving_key = "Q"

    def __init__(self, game: Saga, record: Record) -> None:
        super().__init__(game, record)
        self.names = Names(game.words)

    def opening(self) -> Lines:
        keys = _(
            "Other answers: ? the rules, D the rivals; on the road, M the map and K the knight."
        )
        return [*self.quest(), Line(keys, "note")]

    def quest(self) -> Lines:
        quest = _("Ride through the chapters, gather what you can, and unhorse the champion.")
        hardships = standing.hardships(self.names, self.game.start().run)
        return [Line(self.title(), "title"), Line(quest), *hardships]

    def title(self) -> str:
        return _("The Saga") + f": {self.summary()}"

    def summary(self) -> str:
        daily = self.record.setup.get("daily")
        parts = (
            (self.game.rules.rung > 1 or not daily)
            and _("rung {n}").format(n=self.game.rules.rung),
            daily and printable(str(daily))[5:10],
            self.game.rules.own_content and _("custom rules"),
        )
        return ", ".join(str(one) for one in parts if one)

    def describe(self, event: object, before: SagaState) -> Lines:
        run = before.run
        if isinstance(event, Happened):
            return self._arrival(event, run) or self.deed(event, run)
        if isinstance(event, Struck):
            return [fights.struck(event)]
        if isinstance(event, Round):
            return [duels.deeds(self.names, run, event), duels.effect(run, event)]
        assert before.cards
        odds = cards.the_odds(run, before.cards) if isinstance(event, Opened) else ""
        is_super, rounds = run.phase == "super", run.content.rules.tavern_rounds
        if (told := cards.describe(event, before.cards, is_super, odds, rounds)) is not None:
            return told
        dealer = CardsNarrator(table_of(run), self.record._replace(players=(HUMAN, "")))
        return dealer.describe(event, before.cards)

    def only_way(self, view: SagaView) -> Lines:
        if view.cards:
            return []
        return [*self.question(view).lines, Line(_("No other way is open."), "note")]

    def closing(self, state: SagaState, outcome: Outcome) -> Lines:
        if outcome.ending == FORFEIT:  # The run has no ending of its own to tell.
            return [Line(), verdict(outcome.result == "win")]
        return account(self.names, state.run, self.record)

    def deed(self, event: Happened, run: Run) -> list[Line]:
        changes = [_("lives {:+}").format(event.lives)] * bool(event.lives)
        changes += [_("gold {:+}").format(event.gold)] * bool(event.gold)
        if event.kind == "won" and event.name in run.content.rivals:
            changes.append(effects.listed(run.content.rivals[event.name].trick))
        if event.kind in ("told", "failed"):
            option = run.event.choices[event.name]
            changes.append(
                effects.listed((option.then if event.kind == "told" else option.otherwise).gain)
            )
        figures = ", ".join(filter(None, changes))
        text = f"{self._story(event, run)} {capital(figures)}{'.' * bool(figures)}".strip()
        is_bad = event.kind in ("slain", "lost", "cursed", "failed", "feint")
        return [
            Line(
                text or _("Done."),
                "bad" if is_bad else "good" if event.kind in ("won", "slew") else "plain",
            )
        ]

    def _story(self, event: Happened, run: Run) -> str:
        names = self.names
        match event.kind:
            case "slew":
                return names.text("monsters", event.name, "end") or _("The monster falls.")
            case "won":
                return names.rival(run, event.name, "end") or _("The stands roar.")
            case "told" | "failed":
                return names.choice(run.place, event.name, event.kind)
        subjects = {"item": names.item(event.name), "rival": names.rival(run, event.name)}
        return _(_STORIES[event.kind]).format(**subjects)

    def _arrival(self, event: Happened, run: Run) -> Lines:
        names, name = self.names, event.name
        match event.kind:
            case "chapter":
                title, more = names.chapter(run), ""
            case "town":
                title, more = _("The town of {name}").format(name=names.town(run)), ""
            case "armourer":
                title, more = _("The armourer"), ""
            case "monster":
                title, more = (
                    names.monster(name),
                    capital(fights.traits(run.content.monsters[name])),
                )
            case "duel":
                title = _("The heralds call {name}.").format(name=names.rival(run, name))
                more = names.rival(run, name, "about")
            case "tavern":
                title = _("The tavern") + f": {names.of('gamblers', name)}"
                more = names.text("gamblers", name, "about")
            case "house":
                title, more = _("The Super Game! The hall falls silent."), ""
            case _:
                return []
        return [Line(), Line(title, "title"), *[Line(more, "voice")] * bool(more)]

    def question(self, view: SagaView) -> Question:
        return questions.question(self.names, view)
