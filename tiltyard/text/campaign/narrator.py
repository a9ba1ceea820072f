"""A run's events and choices, as sentences. Its duels and deals are told by their own games."""

from tiltyard.core.game import HUMAN, Outcome
from tiltyard.games.campaign import contests
from tiltyard.games.campaign.content import RIVALS
from tiltyard.games.campaign.events import Happened
from tiltyard.games.campaign.game import Campaign, CampaignState, CampaignView
from tiltyard.games.campaign.run import Run
from tiltyard.games.cards import events as cards
from tiltyard.games.cards.state import PLAYER, CardsView
from tiltyard.games.duel.fighters import Fighter, to_setup
from tiltyard.games.duel.game import Round
from tiltyard.text.campaign import choices, names
from tiltyard.text.campaign.epilogue import epilogue
from tiltyard.text.cards.endings import PAYMENTS
from tiltyard.text.cards.narrator import CardsNarrator
from tiltyard.text.cards.words import by_kind
from tiltyard.text.common import rules_title, title
from tiltyard.text.duel.narrator import DuelNarrator
from tiltyard.text.hero import flavour
from tiltyard.text.language import N_, _, ngettext
from tiltyard.text.lines import (
    Line,
    Lines,
    Question,
    as_list,
    in_one_line,
    numbered,
    printable,
)
from tiltyard.text.narrator import Narrator

_STORIES = {
    "dodged": N_("You twist aside from the worst of it, and {beast} falls."),
    "slain": N_("You charge bravely, but {beast} strikes harder than you can bear."),
    "fled": N_("You take the long way round, briskly."),
    "bought": N_("The armourer wraps it up: {ware}."),
    "inn": N_("A real bed, and hardly anyone else in it."),
    "gambled": N_("You leave the table, and sleep on a bench."),
    "unhorsed him": N_("{rival} leaves the saddle, and the stands roar."),
    "unhorsed": N_("{rival} wins, and you are carried to bed."),
    "reprieved": N_("The house pays up, and somehow finds you more days."),
    "cursed": N_("The house grants you a little time, at a price: {curse}."),
}


class CampaignNarrator(Narrator[Campaign]):
    def opening(self) -> Lines:
        days = self.game.rules.days
        quest = ngettext(
            "The kingdom falls in {n} day, unless you slay ten monsters and unhorse the champion.",
            "The kingdom falls in {n} days, unless you slay ten monsters and unhorse the champion.",
            days,
        )
        plan = _("Three roads, towns and tourneys. Monsters pay for gear. Each deed takes a day.")
        return [
            Line(f"{title('campaign')}: {self.summary()}", "title"),
            Line(quest.format(n=days)),
            Line(plan),
        ]

    def summary(self) -> str:
        daily = self.record.setup.get("daily")
        return rules_title(self.record) + (f" {printable(str(daily))[5:10]}" if daily else "")

    def describe(self, event: object, before: CampaignState) -> Lines:
        if isinstance(event, Happened):
            return self._happened(event)
        if isinstance(event, Round):
            return self.duel_narrator(before.run).describe(event)
        assert before.cards
        match event:
            case cards.DeckCast(deck):
                return [Line(_("In the deck: {cards}.").format(cards=by_kind(deck)), "good")]
            case cards.Opened(amount):
                return [Line(_("Your rival's opening bet: {n}.").format(n=amount))]
            case cards.Staked(amount):
                return [Line(_("Gold in the pot: {n}.").format(n=2 * amount))]
            case cards.PotTaken(winner, stake):
                taken = _("Gold won: {n}.") if winner == PLAYER else _("Gold lost: {n}.")
                return [Line(taken.format(n=stake))]
            case cards.DebtShown():
                return [
                    Line(_("You cannot pay in gold, so the house will take something else."), "bad")
                ]
            case cards.SuperOffered():
                return [Line(_("That was the last coin that you brought to the table."), "bad")]
        return self._cards_narrator(before.run).describe(event, before.cards)

    def question(self, view: CampaignView) -> Question:
        if view.duel:
            return self.duel_narrator(view.run).question(view.duel)
        if view.cards:
            return self._card_question(view.run, view.cards)
        options = numbered(
            {m: "{} — {}".format(*choices.label(view.run, m)) for m in view.legal_moves}
        )
        return Question(
            [*choices.preface(view.run), *as_list(options)], _("Choose option:"), options
        )

    def closing(self, state: CampaignState, outcome: Outcome) -> Lines:
        return [Line(), *epilogue(state.run, outcome.result == "win")]

    def duel_narrator(self, run: Run) -> DuelNarrator:
        duel, rival = contests.tourney(run), RIVALS[run.chapter]
        called = (_("The knight"), names.rival(rival.name))
        setup = to_setup(
            [Fighter(build, name=name) for build, name in zip(duel.builds, called, strict=True)]
        )
        return DuelNarrator(duel, self.record._replace(setup=setup, players=(HUMAN, rival.style)))

    def _cards_narrator(self, run: Run) -> CardsNarrator:
        return CardsNarrator(contests.card_table(run), self.record)

    def _card_question(self, run: Run, view: CardsView) -> Question:
        if view.table.phase == "debt":
            debts = {
                f"pay {debt}": f"{_(way)}: {names.curse(debt)}" for debt, way in PAYMENTS.items()
            }
            return Question(as_list(numbered(debts)), _("How will you pay?"), numbered(debts))
        if view.table.phase == "lobby":
            options = numbered({"round": _("play a round"), "leave": _("cash out")})
            purses = _("On the table you have {0} in gold, and your rival has {1}.")
            return Question(
                [Line(purses.format(*view.table.chips), "note")], in_one_line(options), options
            )
        return self._cards_narrator(run).question(view)

    def _happened(self, event: Happened) -> Lines:
        run, rival = event.run, RIVALS[event.run.chapter]
        match event.kind:
            case "chapter":
                return [Line(), Line(names.chapter(run.chapter), "title")]
            case "sighted":
                ahead = Line(_("The road forks, and each way has its monster."), "title")
                return [Line(), ahead, *(Line(choices.sighting(name)) for name in run.sighted)]
            case "town":
                return [
                    Line(),
                    Line(_("The town of {name}").format(name=names.town(run.chapter)), "title"),
                ]
            case "tourney":
                herald = _("The heralds call {name}.").format(name=names.rival(rival.name))
                rules = _("A block stops any blow; if both strike, the more agile lands.")
                return [
                    Line(),
                    Line(herald, "title"),
                    Line(names.rival_style(rival.name), "voice"),
                    Line(rules),
                ]
            case "tavern":
                host = CardsNarrator(
                    contests.card_table(run), self.record._replace(players=(HUMAN, rival.tavern))
                )
                return [Line(), Line(_("The tavern"), "title"), host.says(_(host.voice.greeting))]
            case "house":
                return [Line(), Line(_("The Super Game! The hall falls silent."), "title")]
        changes = (
            (event.lives, _("lives {:+}")),
            (event.healed, _("healed {:+}")),
            (event.gold, _("gold {:+}")),
        )
        figures = ", ".join(text.format(change) for change, text in changes if change)
        is_bad = event.kind in ("slain", "unhorsed", "cursed")
        story = Line(self._story(event), "bad" if is_bad else "good" if event.gold > 0 else "plain")
        return [story, Line(names.capital(figures) + ".")] if figures else [story]

    def _story(self, event: Happened) -> str:
        if event.kind == "slew":
            return self.any_of(flavour.KILLS, len(event.run.slain)).format(
                name=names.beast(event.name)
            )
        if event.kind == "camped":
            return self.any_of(flavour.APPLES, event.run.days)
        story = _(_STORIES[event.kind])
        subjects = {
            "beast": names.beast,
            "ware": names.ware,
            "rival": names.rival,
            "curse": names.curse,
        }
        return story.format(
            **{key: name(event.name) for key, name in subjects.items() if f"{{{key}}}" in story}
        )


NARRATOR = CampaignNarrator
