"""A classic run in words. Its duels and deals are told by their own games."""

from tiltyard.core.game import HUMAN, Outcome
from tiltyard.games.cards.text.endings import PAYMENTS
from tiltyard.games.cards.text.narrator import CardsNarrator
from tiltyard.games.duel.rules.fighters import Fighter, to_setup
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.duel.text.narrator import DuelNarrator
from tiltyard.games.retired_campaign.rules import content, game, moves, road, shop
from tiltyard.games.retired_campaign.rules.game import Campaign, CampaignState, CampaignView, Moved
from tiltyard.games.retired_campaign.rules.run import Run, score
from tiltyard.games.saga.files.content_file import built_in
from tiltyard.games.saga.text import cards
from tiltyard.games.saga.text.account import verdict
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import N_, _, ngettext
from tiltyard.i18n.lines import Line, Lines, Question, capital, numbered, printable
from tiltyard.session.narrator import Narrator

_SAGA = Names(built_in().words)  # Monsters, rivals and places have the saga's names.
_CHAPTERS = ("woods", "marshes", "hills")
_RIVALS = (("rivals", "bullock"), ("rivals", "tortoise"), ("champions", "reckoner"))
_WARES = {
    "sword": N_("Honest sword"),
    "greatsword": N_("Greatsword"),
    "silver": N_("Silver dagger"),
    "thirsty": N_("Thirsty blade"),
    "lance": N_("Tourney lance"),
    "spear": N_("Boar spear"),
    "longbow": N_("Longbow"),
    "sling": N_("Fowler's bow"),
    "helm": N_("Great helm"),
    "winged": N_("Winged helm"),
    "mail": N_("Hauberk"),
    "cloak": N_("Salamander coat"),
    "kite": N_("Kite shield"),
    "gilded": N_("Gilded shield"),
}
_KNACKS = {  # What a ware does besides changing the knight's figures.
    "silver": N_("double damage to the undead"),
    "spear": N_("double damage to beasts"),
    "thirsty": N_("lives {:+} a kill"),
    "sling": N_("lives {:+} a camp"),
    "cloak": N_("halves fire"),
    "gilded": N_("gold {:+}%"),
}
_CURSES = {
    "soul": N_("healing is halved; tourney strength -{strength}"),
    "servitude": N_("half of your earnings are taken; a chain adds {load} to your load"),
    "relatives": N_("prices rise by half; with no squire, tourney health -{health}"),
    "organs": N_("max lives -{lives}; endurance -{endurance}"),
}
_LABELS = {
    "flee": N_("Flee"),
    "camp": N_("Camp"),
    "inn": N_("The inn"),
    "lesson": N_("A fencing lesson"),
    "tavern": N_("The tavern"),
    "tourney": N_("The tourney"),
    "house": N_("the Super Game"),
    "decline": N_("Ride into exile"),
}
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
        told = cards.describe(event, before.cards, run.phase == "super", content.TAVERN_ROUNDS)
        dealer = CardsNarrator(game.card_game(run), self.record._replace(players=(HUMAN, "")))
        return dealer.describe(event, before.cards) if told is None else told

    def question(self, view: CampaignView) -> Question:
        run = view.run
        if view.duel:
            return self._duel_narrator(run).question(view.duel)
        if view.cards and view.cards.table.phase != "debt":
            asked = cards.question(view.cards)
            if view.cards.table.phase == "bet":  # A page shows the lines, and not the prompt.
                return asked._replace(lines=[Line(asked.prompt)], prompt=_("Choose option:"))
            return asked
        if view.cards:
            labels = {f"pay {debt}": capital(_(label)) for debt, label in PAYMENTS.items()}
            terms = [_(_CURSES[debt]).format(**content.CURSES[debt]._asdict()) for debt in PAYMENTS]
        else:
            labels = {move: _label(run, move) for move in view.legal_moves}
            terms = [_terms(run, move) for move in view.legal_moves]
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
        duel, called = game.tourney(run), (_("The knight"), _rival(run))
        sides = zip(duel.builds, called, strict=True)
        setup = to_setup([Fighter(build, name=name) for build, name in sides])
        return DuelNarrator(duel, self.record._replace(setup=setup, players=(HUMAN, "")))


def _told(event: Moved, before: Run) -> Lines:
    """A heading for each new place, and for anything else its name and what it changed."""
    run, chapter = event.run, _CHAPTERS[event.run.chapter]
    match run.phase if run.phase != before.phase else "":
        case "road" if before.phase == "sight":
            return [Line(), Line(_SAGA.of("chapters", chapter), "title")]
        case "town" if before.phase == "stock":
            return [Line(), Line(_SAGA.text("chapters", chapter, "town"), "title")]
        case "tourney":
            return [Line(), Line(_("The heralds call {name}.").format(name=_rival(run)), "title")]
    deeds = {"clash": f"fight {before.foe}", "camp": "camp", "super": "house"}
    deeds |= {"tavern": "tavern", "tourney": "tourney"}
    deed = _label(before, deeds.get(before.phase, event.move))
    return [Line(": ".join(filter(None, (deed, _changes(before, run)))) + ".")]


def _rival(run: Run) -> str:
    return _SAGA.of(*_RIVALS[run.chapter])


def _status(run: Run) -> list[Line]:
    if run.phase in ("strength", "agility"):
        return []
    line = _("Days: {days} ({spare} spare). Lives: {lives} of {most}. Gold: {gold}. Slain: {n}.")
    facts = {"spare": max(run.spare, 0), "most": run.sheet.most_lives, **run._asdict()}
    slain = f"{len(run.slain)}/{content.KILLS_BY_CHAPTER[-1]}"
    return [Line(line.format(n=slain, **facts), "note")]


def _label(run: Run, move: str) -> str:
    verb, _space, what = move.partition(" ")
    match verb:
        case "strength":
            return _("Strength {n}").format(n=what)
        case "agility":
            build = moves.after(run, move).build
            return _("Agility {agility}, endurance {endurance}").format(**build._asdict())
        case "fight":
            return _SAGA.monster(what)
        case "buy":
            return _(_WARES[what])
    return capital(_(_LABELS[verb]))


def _terms(run: Run, move: str) -> str:
    text = _usual_terms(run, move)
    if not moves.overruns(run, move):
        return text
    late = _("{terms}; too late then: the Super Game, or exile")
    return _("the kingdom falls") if run.super_game else late.format(terms=text)


def _changes(before: Run, after: Run) -> str:
    """Lists what differs between the two knights. What a ware does is told this way too."""
    figures = zip(_figures(before).items(), _figures(after).values(), strict=True)
    return ", ".join(text.format(new - old) for (text, old), new in figures if new != old)


def _figures(run: Run) -> dict[str, int]:
    sheet = run.sheet
    return {
        _("days {:+}"): run.days,
        _("lives {:+}"): run.lives,
        _("gold {:+}"): run.gold,
        _("attack {:+}"): sheet.attack,
        _("opening volley {:+}"): sheet.volley,
        _("armour {:+}"): sheet.armour,
        _("dodge {:+}%"): sheet.dodge,
        _("agility {:+}"): sheet.fighter.agility,
        _("tourney strength {:+}"): sheet.fighter.strength,
        _("tourney endurance {:+}"): sheet.fighter.endurance,
        _("tourney health {:+}"): sheet.padding,
        _("rival's health {:+}"): -sheet.charge - content.LESSON_EDGE * run.lessons,
    }


def _usual_terms(run: Run, move: str) -> str:
    verb, _space, what = move.partition(" ")
    match verb:
        case "fight":
            fight = road.forecast(run, what)
            text = _("lives -{wound} ({dodge}% to dodge: -{dodged_wound}), gold +{gold}")
            if fight.wound >= run.lives:
                text = _("death, unless you dodge ({dodge}%: lives -{dodged_wound}), gold +{gold}")
            days = _("days {:+}").format(-fight.days)
            return f"{text.format(**fight._asdict())}, {days}"
        case "camp":
            low, high = (road.camped(run, one).lives - run.lives for one in content.APPLE_LIVES)
            return _("a day, lives +{low} to +{high}; the monsters wait").format(low=low, high=high)
        case "decline":
            return _("the run is lost")
        case "buy" if what in _KNACKS:
            ware = content.WARES[what]
            knack = _(_KNACKS[what]).format(ware.thirst + ware.forage + ware.fame)
            return f"{_changes(run, shop.bought(run, what))}, {knack}"
        case "tavern":
            return _changes(run, moves.leave_tavern(run, 0))
        case "tourney":
            mine, his = run.sheet.fighter, run.rival.build
            sides = (mine.strength, his.strength, mine.agility, his.agility)
            text = _("your health {0} v {1}, strength {2} v {3}, agility {4} v {5}")
            return text.format(*game.tourney_health(run), *sides)
        case "house":
            text = _(
                "50%: days +{days}, gold +{gold}; 50%: days +{few}, and a curse of your choice"
            )
            prize = {"days": content.SUPER_DAYS, "gold": content.SUPER_GOLD}
            return text.format(few=content.CURSED_DAYS, **prize)
    return _changes(run, moves.after(run, move))
