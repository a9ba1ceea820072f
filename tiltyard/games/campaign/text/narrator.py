"""A run's events and choices, as sentences. Its duels and deals are told by their own games."""

from tiltyard.core.game import HUMAN, Outcome
from tiltyard.core.match import FORFEIT
from tiltyard.games.campaign.rules import contests
from tiltyard.games.campaign.rules.content import RIVALS
from tiltyard.games.campaign.rules.events import Happened
from tiltyard.games.campaign.rules.game import Campaign, CampaignState, CampaignView
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.text import beasts, choices, names, standing, table
from tiltyard.games.campaign.text.epilogue import epilogue, verdict
from tiltyard.games.campaign.text.help import rules
from tiltyard.games.cards.rules.events import Opened
from tiltyard.games.cards.text.narrator import CardsNarrator
from tiltyard.games.duel.rules.fighters import Fighter, to_setup
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.duel.text.narrator import DuelNarrator
from tiltyard.i18n.language import N_, _, ngettext
from tiltyard.i18n.lines import Line, Lines, Option, Question, capital, printable
from tiltyard.session.narrator import Narrator

_STORIES = {
    "slain": N_("You charge bravely, but {beast} strikes harder than you can bear."),
    "fled": N_("You take the long way round, briskly, and sleep in a haystack."),
    "bought": N_("The armourer wraps it up: {ware}."),
    "inn": N_("A real bed, and hardly anything lives in it."),
    "lesson": N_("All day an old man shows you where armour has gaps, with you as the example."),
    "gambled": N_("You leave the table, and sleep on a bench."),
    "unhorsed him": N_("{rival} leaves the saddle, and the stands roar."),
    "unhorsed": N_("{rival} wins, and you are carried to bed."),
    "reprieved": N_("The house pays up, and somehow finds you more days."),
    "cursed": N_("The house grants you a little time, and keeps your signature."),
}
_CAMPS = (
    N_("You sleep under an apple tree, and breakfast falls on you."),
    N_("Supper is an apple. The horse watches every bite."),
    N_("You rest a day. The monsters keep your place."),
)
_NOT_WORTH_A_LINE = ("owned", "whole", "gambled")


class CampaignNarrator(Narrator[Campaign]):
    leaving_key = "Q"

    def opening(self) -> Lines:
        days = self.game.rules.days
        quest = ngettext(
            "The kingdom falls in {n} day, unless you slay ten monsters and unhorse the champion.",
            "The kingdom falls in {n} days, unless you slay ten monsters and unhorse the champion.",
            days,
        )
        plan = _(
            "Each kill and each of the three tourneys takes a day. The days to spare go on rest, "
            "flight, lessons and cards. Monsters pay for gear; ? tells more."
        )
        return [
            Line(_("The Campaign") + f": {self.summary()}", "title"),
            Line(quest.format(n=days)),
            Line(plan),
        ]

    def summary(self) -> str:
        daily = self.record.setup.get("daily")
        return self.rules_title() + (f" {printable(str(daily))[5:10]}" if daily else "")

    def describe(self, event: object, before: CampaignState) -> Lines:
        if isinstance(event, Happened):
            return self._arrival(event) or self._deed(event)
        if isinstance(event, Round):
            return self.duel_narrator(before.run).describe(event)
        assert before.cards
        edge = (
            table.the_odds(before.run, before.cards.table.deck) if isinstance(event, Opened) else ""
        )
        told = table.describe(event, before.cards, before.run.phase == "super", edge)
        return self._dealer(before.run).describe(event, before.cards) if told is None else told

    def question(self, view: CampaignView) -> Question:
        return self._question(view)._replace(asides={"?": lambda: [*rules(view.run)[1:], Line()]})

    def _question(self, view: CampaignView) -> Question:
        if view.duel:
            return self.duel_narrator(view.run).question(view.duel)
        if view.cards:
            return table.question(view.cards)
        lines, options = standing.preface(view.run), []
        for number, offer in enumerate(choices.offers(view.run), 1):
            text = f"{offer.label} — {offer.terms}"
            if not offer.disabled_reason:
                options.append(Option(str(number), offer.move, text))
                lines.append(Line(f"{number}. {text}", "bad" if offer.is_risky else "plain"))
            elif offer.disabled_reason not in _NOT_WORTH_A_LINE:
                lines.append(Line(f"-  {text}"))
        return Question(lines, _("Choose option:"), options)

    def only_way(self, view: CampaignView) -> Lines:
        if view.duel or view.cards:
            return []
        return [*self.question(view).lines, Line(_("No other way is open."), "note")]

    def closing(self, state: CampaignState, outcome: Outcome) -> Lines:
        if outcome.ending == FORFEIT:  # The run has no ending of its own to tell.
            return [Line(), verdict(outcome.result == "win")]
        return [Line(), *epilogue(state.run, outcome.result == "win")]

    def duel_narrator(self, run: Run) -> DuelNarrator:
        duel, rival = contests.tourney(run), RIVALS[run.chapter]
        called = (_("The knight"), names.rival(rival.name))
        setup = to_setup(
            [Fighter(build, name=name) for build, name in zip(duel.builds, called, strict=True)]
        )
        return DuelNarrator(duel, self.record._replace(setup=setup, players=(HUMAN, rival.style)))

    def _dealer(self, run: Run) -> CardsNarrator:
        is_tavern = run.phase == "tavern"
        players = (HUMAN, RIVALS[run.chapter].tavern) if is_tavern else self.record.players
        return CardsNarrator(contests.card_table(run), self.record._replace(players=players))

    def _arrival(self, event: Happened) -> Lines:
        run = event.run
        match event.kind:
            case "chapter":
                return [Line(), Line(names.chapter(run.chapter), "title")]
            case "sighted":
                ahead = Line(_("The road forks, and each way has its monster."), "title")
                return [Line(), ahead, *(Line(beasts.sighting(name)) for name in run.sighted)]
            case "town":
                town = _("The town of {name}").format(name=names.town(run.chapter))
                return [Line(), Line(town, "title"), *standing.town_talk(run)]
            case "tourney":
                return [Line(), *_tourney_opening(run)]
            case "tavern":
                dealer = self._dealer(run)
                return [
                    Line(),
                    Line(_("The tavern"), "title"),
                    dealer.says(_(dealer.voice.greeting)),
                ]
            case "house":
                return [Line(), Line(_("The Super Game! The hall falls silent."), "title")]
        return []

    def _deed(self, event: Happened) -> Lines:
        changes = (
            (event.kind == "dodged", _("you get off lightly")),
            (event.lives, _("lives {:+}")),
            (event.healed, _("healed {:+}")),
            (event.gold, _("gold {:+}")),
        )
        figures = ", ".join(text.format(change) for change, text in changes if change)
        is_bad = event.kind in ("slain", "unhorsed", "cursed")
        story = Line(self._story(event), "bad" if is_bad else "good" if event.gold > 0 else "plain")
        return [story, Line(capital(figures) + ".")] if figures else [story]

    def _story(self, event: Happened) -> str:
        if event.kind in ("slew", "dodged"):
            return beasts.end(event.name)
        if event.kind == "camped":
            return self.any_of(_CAMPS, event.run.days)
        story = _(_STORIES[event.kind])
        subjects = {"beast": beasts.name, "ware": names.ware, "rival": names.rival}
        named = {key: name(event.name) for key, name in subjects.items() if f"{{{key}}}" in story}
        return story.format(**named)


def _tourney_opening(run: Run) -> list[Line]:
    rival = RIVALS[run.chapter]
    lead = run.sheet.fighter.agility - rival.build.agility
    if lead:
        clash = (
            _("only you land, being quicker") if lead > 0 else _("only your quicker rival lands")
        )
    else:
        clash = _("a coin decides who lands")
    rules = _("A block stops any blow. If both strike, {clash}. Win within {rounds} rounds.")
    return [
        Line(_("The heralds call {name}.").format(name=names.rival(rival.name)), "title"),
        Line(names.rival_style(rival.name), "voice"),
        Line(rules.format(clash=clash, rounds=contests.TOURNEY.round_limit)),
    ]
