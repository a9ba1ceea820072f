"""A saga's events, as sentences."""

from tiltyard.core.game import HUMAN, Outcome
from tiltyard.core.match import FORFEIT
from tiltyard.core.record import Record
from tiltyard.games.cards.rules.events import Opened
from tiltyard.games.cards.text.narrator import CardsNarrator
from tiltyard.games.saga.rules import events
from tiltyard.games.saga.rules.game import Saga, SagaState, SagaView, table_of
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import cards, effects, fights, questions, standing
from tiltyard.games.saga.text.account import account, verdict
from tiltyard.games.saga.text.duels import duel_text
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Blocks, Line, Lines, Question, Tone, capital, printable
from tiltyard.session.narrator import Narrator

_STORIES = {
    "bought": N_("The armourer wraps it up: {item}."),
    "sold": N_("Sold, with some haggling: {item}."),
    "took": N_("Yours now: {item}."),
    "escaped": N_("You leave briskly. The bards need not know."),
    "slain": N_("That bite was one too many."),
    "foraged": N_("You shoot your supper."),
    "rested": N_("A real bed, and hardly anything lives in it."),
    "drank": N_("You leave the table, and sleep on a bench."),
}


class SagaNarrator(Narrator[Saga]):
    leaving_key = "Q"

    def __init__(self, game: Saga, record: Record) -> None:
        super().__init__(game, record)
        self.names = Names(game.words, game.winners)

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
        if isinstance(event, events.Arrived | events.Met):
            title, more = self._arrival(event, run)
            return [Line(), Line(title, "title"), *[Line(more, "voice")] * bool(more)]
        if isinstance(event, events.Result):
            return [self._result(event, run)]
        if isinstance(event, events.Feinted):
            return [Line(_("A feint!"), "bad")]
        if isinstance(event, events.FightEvent):
            return [fights.struck(event)]
        if isinstance(event, events.Exchanged):
            return duel_text(self.names, run).round(event)
        if isinstance(event, events.Learnt):
            learnt = _("You have learnt a technique: “{name}”.")
            return [Line(learnt.format(name=self.names.of("techniques", event.technique)), "good")]
        if isinstance(event, events.Weakened):
            slipped = _("The house has had a word with the champion's cook: health -{n}.")
            return [Line(slipped.format(n=event.amount), "good")]
        assert before.cards
        odds = cards.the_odds(run, before.cards) if isinstance(event, Opened) else ""
        is_super, rounds = run.phase == "super", run.content.rules.tavern_rounds
        if (told := cards.describe(event, before.cards, is_super, rounds, odds)) is not None:
            return told
        dealer = CardsNarrator(table_of(run), self.record._replace(players=(HUMAN, "")))
        return dealer.describe(event, before.cards)

    def only_way(self, view: SagaView) -> Lines:
        if view.cards:
            return []
        return [*self.question(view).lines, Line(_("No other way is open."), "note")]

    def closing(self, state: SagaState, outcome: Outcome) -> Blocks:
        if outcome.ending == FORFEIT:  # The run has no ending of its own to tell.
            return [Line(), verdict(outcome.result == "win")]
        return account(self.names, state, self.record)

    def _result(self, event: events.Result, run: Run) -> Line:
        (story, tone), (lives, gold) = self._story(event, run), event.change
        changes = [_("lives {:+}").format(lives)] * bool(lives)
        changes += [_("gold {:+}").format(gold)] * bool(gold)
        match event:
            case events.DuelEnded("won", rival) if rival in run.content.rivals:
                changes.append(effects.listed(run.content.rivals[rival].trick))
            case events.DuelEnded(is_scarred=True):
                changes = [effects.listed(run.content.scar)]
            case events.Decided(choice, is_lucky):
                option = run.event.choices[choice]
                changes.append(effects.listed((option.then if is_lucky else option.otherwise).gain))
        figures = ", ".join(filter(None, changes))
        text = f"{story} {capital(figures)}{'.' * bool(figures)}".strip()
        return Line(text or _("Done."), tone)

    def _story(self, event: events.Result, run: Run) -> tuple[str, Tone]:
        names = self.names
        match event:
            case events.FightEnded("slew", monster):
                return names.text("monsters", monster, "end") or _("The monster falls."), "good"
            case events.DuelEnded("won", rival):
                return names.rival(run, rival, "end") or _("The stands roar."), "good"
            case events.DuelEnded("lost", rival):
                lost = _("{rival} wins, and you are carried to bed.")
                return lost.format(rival=names.rival(run, rival)), "bad"
            case events.Decided(choice, is_lucky=True):
                return names.choice(run.place, choice, "told"), "plain"
            case events.Decided(choice):
                return names.choice(run.place, choice, "failed"), "bad"
            case events.SuperEnded(debt=None):
                return _("The house pays up, with a bad grace."), "plain"
            case events.SuperEnded():
                return _("The house lets you go on, and keeps your signature."), "bad"
            case events.Traded(tag, item):
                return _(_STORIES[tag]).format(item=names.item(item)), "plain"
        return _(_STORIES[event.tag]), "bad" if event.tag == "slain" else "plain"

    def _arrival(self, event: events.Arrived | events.Met, run: Run) -> tuple[str, str]:
        """Returns a heading, and perhaps a few words under it."""
        names = self.names
        match event:
            case events.Arrived("chapter"):
                return names.chapter(run), ""
            case events.Arrived("town"):
                return _("The town of {name}").format(name=names.town(run)), ""
            case events.Arrived("armourer"):
                return _("The armourer"), ""
            case events.Met("monster", who):
                return names.monster(who), capital(fights.traits(run.content.monsters[who]))
            case events.Met("rival", who):
                call = _("The heralds call {name}.").format(name=names.rival(run, who))
                return call, names.rival(run, who, "about")
            case events.Met("gambler", who):
                title = _("The tavern") + f": {names.of('gamblers', who)}"
                return title, names.text("gamblers", who, "about")
        return _("The Super Game! The hall falls silent."), ""

    def question(self, view: SagaView) -> Question:
        return questions.question(self.names, view)
