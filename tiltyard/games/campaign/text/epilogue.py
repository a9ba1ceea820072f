"""The story of a finished run."""

from tiltyard.games.campaign.rules.content import BEASTS, RIVALS
from tiltyard.games.campaign.rules.run import Run, score
from tiltyard.games.campaign.text import beasts, names
from tiltyard.i18n.language import N_, _, ngettext
from tiltyard.i18n.lines import Line

_ENDINGS = {
    "crowned": N_("Lord Reckoner lies in the sand, checking his sums. The kingdom is saved."),
    "cursed": N_(
        "The kingdom is saved. At the feast one guest eats nothing, and keeps your receipt."
    ),
    "slain": N_("The road ends here, and {name} gets a new hat."),
    "unhorsed": N_("Three times you rode at the champion, and three times he had expected it."),
    "fallen": N_("Time has beaten you. Far away, without any fuss, the kingdom falls."),
    "exiled": N_("The kingdom falls. You hear of it abroad, where you keep a quiet inn."),
}
_MEMORIES = {  # for each rival: after a lost tourney, and after a won one
    "bull": (
        N_("Sir Bullock still tells of your fall."),
        N_("Sir Bullock still blames the horse."),
    ),
    "tortoise": (
        N_("Dame Tortoise has had your dents framed."),
        N_("Dame Tortoise has not come out since."),
    ),
}
_NARROW = 5  # A fight that left at most this many lives is mentioned.


def epilogue(run: Run, won: bool) -> list[Line]:
    told = []
    if run.slain:
        slain = ngettext(
            "You slew {n} monster; children like {name} best.",
            "You slew {n} monsters; children like {name} best.",
            len(run.slain),
        )
        greatest = max(run.slain, key=lambda name: BEASTS[name].lives * BEASTS[name].attack)
        told.append(slain.format(n=len(run.slain), name=beasts.name(greatest)))
    if run.narrowest and run.narrowest[0] <= _NARROW:
        close = ngettext(
            "You still dream of {name}, who left you with {n} life.",
            "You still dream of {name}, who left you with {n} lives.",
            run.narrowest[0],
        )
        told.append(close.format(n=run.narrowest[0], name=beasts.name(run.narrowest[1])))
    if run.fled:
        fled = ngettext(
            "The bards leave out your {n} retreat.",
            "The bards leave out your {n} retreats.",
            run.fled,
        )
        told.append(fled.format(n=run.fled))
    for rival, beaten in zip(RIVALS[:-1], run.tourneys, strict=False):
        told.append(_(_MEMORIES[rival.name][beaten]))
    if won and len(run.tourneys) > len(RIVALS):
        told.append(_("The painting leaves out that the champion unhorsed you first."))
    if run.kit:
        kit = ", ".join(names.ware(name).lower() for name in run.kit)
        told.append(_("The museum has your kit: {kit}.").format(kit=kit))
    if run.winnings:
        n = abs(run.winnings)
        won_at_cards = ngettext("You won {n} coin at cards.", "You won {n} coins at cards.", n)
        lost_at_cards = ngettext("You lost {n} coin at cards.", "You lost {n} coins at cards.", n)
        told.append((won_at_cards if run.winnings > 0 else lost_at_cards).format(n=n))
    if run.super_game:
        won_it = _("The house has never forgiven you the Super Game.")
        told.append(_("You never did pay off the Super Game.") if run.curse else won_it)
    return [
        Line(_("Epilogue"), "title"),
        Line(_(_ENDINGS[run.ending]).format(name=run.foe and beasts.name(run.foe))),
        Line(" ".join(told), "voice"),
        Line(_("Score: {score}").format(score=score(run))),
        verdict(won),
    ]


def verdict(won: bool) -> Line:
    return Line(_("Victory!"), "good") if won else Line(_("Game over"), "bad")
