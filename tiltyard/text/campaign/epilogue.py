"""The story of a finished run."""

from tiltyard.games.campaign.content import BEASTS, RIVALS
from tiltyard.games.campaign.run import Run, score
from tiltyard.text.campaign import names
from tiltyard.text.language import N_, _, ngettext
from tiltyard.text.lines import Line

_ENDINGS = {
    "crowned": N_("The Black Reckoner lies in the sand, checking his sums. The kingdom is saved."),
    "cursed": N_(
        "The kingdom is saved. At the feast one guest eats nothing, and keeps your receipt."
    ),
    "slain": N_("The road ends here, and {name} gets a new hat."),
    "unhorsed": N_("Three times you rode at the champion, and three times he had expected it."),
    "fallen": N_("The last day ends. Far away, without any fuss, the kingdom falls."),
}


def epilogue(run: Run, won: bool) -> list[Line]:
    told = []
    if run.slain:
        slain = ngettext(
            "You slew {n} monster; the bards like {name} best.",
            "You slew {n} monsters; the bards like {name} best.",
            len(run.slain),
        )
        greatest = max(run.slain, key=lambda name: BEASTS[name].lives * BEASTS[name].attack)
        told.append(slain.format(n=len(run.slain), name=names.beast(greatest)))
    if run.fled:
        fled = ngettext(
            "They leave out your {n} retreat.", "They leave out your {n} retreats.", run.fled
        )
        told.append(fled.format(n=run.fled))
    for rival, beaten in zip(RIVALS[:-1], run.tourneys, strict=False):
        memory = (
            _("{name} still blames the horse.") if beaten else _("{name} still tells of your fall.")
        )
        told.append(memory.format(name=names.rival(rival.name)))
    if run.kit:
        kit = ", ".join(names.ware(name).lower() for name in run.kit)
        told.append(_("The museum has your kit: {kit}.").format(kit=kit))
    if run.winnings:
        cards = (
            _("The cards brought you {n} in gold.")
            if run.winnings > 0
            else _("The cards cost you {n} in gold.")
        )
        told.append(cards.format(n=abs(run.winnings)))
    if run.super_game:
        won_it = _("The house has never forgiven you the Super Game.")
        told.append(_("You never did pay off the Super Game.") if run.curse else won_it)
    return [
        Line(_("Epilogue"), "title"),
        Line(_(_ENDINGS[run.ending]).format(name=run.foe and names.beast(run.foe))),
        Line(" ".join(told), "voice"),
        Line(_("Score: {score}").format(score=score(run))),
        Line(_("Victory!"), "good") if won else Line(_("Game over"), "bad"),
    ]
