"""A run's events and choices, as sentences. Its duels and deals are told by their own games."""

from tiltyard.core.game import HUMAN, Outcome
from tiltyard.games.cards.text.endings import PAYMENTS
from tiltyard.games.cards.text.narrator import CardsNarrator
from tiltyard.games.duel.rules.fighters import Fighter, to_setup
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.duel.text.narrator import DuelNarrator
from tiltyard.games.retired_campaign.rules import contests
from tiltyard.games.retired_campaign.rules.game import Campaign, CampaignState, CampaignView, Moved
from tiltyard.games.retired_campaign.rules.parameters import KILLS_BY_CHAPTER, TAVERN_ROUNDS
from tiltyard.games.retired_campaign.rules.run import Run, score
from tiltyard.games.retired_campaign.text import choices, names
from tiltyard.games.saga.text import cards
from tiltyard.games.saga.text.account import verdict
from tiltyard.i18n.language import N_, _, ngettext
from tiltyard.i18n.lines import Line, Lines, Question, capital, numbered, printable
from tiltyard.session.narrator import Narrator

_ENDINGS = {
    "crowned": N_("The kingdom is saved."),
    "cursed": N_("The kingdom is saved."),
    "slain": N_("That bite was one too many."),
    "unhorsed": N_("Three times you rode at the champion, and three times he had expected it."),
    "fallen": N_("Time has beaten you. Far away, without any fuss, the kingdom falls."),
    "exiled": N_("The kingdom falls. You hear of it abroad, where you keep a quiet inn."),
}


class CampaignNarrator(Narrator[Campaign]):
    leaving_key = "Q"

    def opening(self) -> Lines:
        days = self.game.rules.days
        quest = ngettext(
            "The kingdom falls in {n} day, unless you slay ten monsters and unhorse the champion.",
            "The kingdom falls in {n} days, unless you slay ten monsters and unhorse the champion.",
            days,
        )
        title = _("The Campaign") + f": {self.summary()}"
        return [Line(title, "title"), Line(quest.format(n=days))]

    def summary(self) -> str:
        daily = self.record.setup.get("daily")
        return self.rules_title() + (f" {printable(str(daily))[5:10]}" if daily else "")

    def describe(self, event: object, before: CampaignState) -> Lines:
        run = before.run
        if isinstance(event, Moved):
            return _told(event, run)
        if isinstance(event, Round):
            return self._duel_narrator(run).describe(event)
        assert before.cards
        told = cards.describe(event, before.cards, run.phase == "super", TAVERN_ROUNDS)
        dealer = CardsNarrator(contests.card_game(run), self.record._replace(players=(HUMAN, "")))
        return dealer.describe(event, before.cards) if told is None else told

    def question(self, view: CampaignView) -> Question:
        run, moves = view.run, view.legal_moves
        if view.duel:
            return self._duel_narrator(run).question(view.duel)
        if view.cards and view.cards.table.phase != "debt":
            asked = cards.question(view.cards)
            if view.cards.table.phase == "bet":  # A page shows the lines, and not the prompt.
                return asked._replace(lines=[Line(asked.prompt)], prompt=_("Choose option:"))
            return asked
        if view.cards:
            labels = {f"pay {debt}": capital(_(label)) for debt, label in PAYMENTS.items()}
            terms = [names.curse(debt) for debt in PAYMENTS]
        else:
            labels = {move: choices.label(run, move) for move in moves}
            terms = [choices.terms(run, move) for move in moves]
        options = numbered(labels)
        rows = zip(options, terms, strict=True)
        lines = [Line(f"{one.key}. {one.label} — {text}") for one, text in rows]
        if run.phase == "town":  # With labels, so many buttons would not fit in a row.
            options = [one._replace(label="") for one in options]
        return Question([*_status(run), *lines], _("Choose option:"), options)

    def closing(self, state: CampaignState, outcome: Outcome) -> Lines:
        """A run that ended by a forfeit has no ending of its own to tell."""
        story = [Line(_(_ENDINGS[state.run.ending]))] if state.run.ending else []
        points = Line(_("Score: {score}").format(score=score(state.run)))
        return [Line(), *story, points, verdict(outcome.result == "win")]

    def _duel_narrator(self, run: Run) -> DuelNarrator:
        duel, called = contests.tourney(run), (_("The knight"), _rival(run))
        sides = zip(duel.builds, called, strict=True)
        setup = to_setup([Fighter(build, name=name) for build, name in sides])
        return DuelNarrator(duel, self.record._replace(setup=setup, players=(HUMAN, "")))


def _told(event: Moved, before: Run) -> Lines:
    """A heading for each new place, and for anything else its name and what it changed."""
    run, chapter = event.run, names.CHAPTERS[event.run.chapter]
    match run.phase if run.phase != before.phase else "":
        case "road" if before.phase == "sight":
            return [Line(), Line(names.SAGA.of("chapters", chapter), "title")]
        case "town" if before.phase == "stock":
            return [Line(), Line(names.SAGA.text("chapters", chapter, "town"), "title")]
        case "tourney":
            return [Line(), Line(_("The heralds call {name}.").format(name=_rival(run)), "title")]
    deeds = {"clash": f"fight {before.foe}", "camp": "camp", "super": "house"}
    deeds |= {"tavern": "tavern", "tourney": "tourney"}
    label = choices.label(before, deeds.get(before.phase, event.move))
    return [Line(": ".join(filter(None, (label, choices.changes(before, run)))) + ".")]


def _rival(run: Run) -> str:
    return names.SAGA.of(*names.RIVALS[run.chapter])


def _status(run: Run) -> list[Line]:
    if run.phase in ("strength", "agility"):
        return []
    line = _("Days: {days} ({spare} spare). Lives: {lives} of {most}. Gold: {gold}. Slain: {n}.")
    facts = {"spare": max(run.spare, 0), "most": run.sheet.most_lives, **run._asdict()}
    return [Line(line.format(n=f"{len(run.slain)}/{KILLS_BY_CHAPTER[-1]}", **facts), "note")]
