"""A fight in words, blow by blow."""

from tiltyard.games.saga.rules import fights
from tiltyard.games.saga.rules.content import Monster
from tiltyard.games.saga.rules.events import FightEvent
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text.offer import Offer, Preview
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Line, Tone

TACTICS = {
    "hit": N_("Hit"),
    "heave": N_("Mighty blow"),
    "guard": N_("Hit from cover"),
    "flee": N_("Flee"),
}
_STRUCK: dict[str, tuple[str, Tone]] = {
    "volley": (N_("You shoot first, for {n}."), "good"),
    "hit": (N_("You hit, for {n}."), "good"),
    "heave": (N_("A mighty blow, for {n}!"), "good"),
    "guard": (N_("You poke from behind your guard, for {n}."), "good"),
    "flies": (N_("It flaps away: your blow loses {n}."), "note"),
    "hide": (N_("Its hide stops {n}."), "note"),
    "spikes": (N_("You run onto its branches, for {n}."), "bad"),
    "pause": (N_("It gathers itself."), "note"),
    "dodge": (N_("It bites the air."), "good"),
    "fire": (N_("Its fire goes through your armour."), "note"),
    "bite": (N_("It bites, for {n}."), "bad"),
    "steals": (N_("It helps itself to your gold."), "bad"),
    "drains": (N_("Its droning saps your might."), "bad"),
    "thorns": (N_("It gets a mouthful of prickles, for {n}."), "good"),
    "regrowth": (N_("It grows back {n}."), "bad"),
    "momentum": (N_("That cost you no might."), "good"),
}
_TRAITS = {
    "beast": N_("a beast"),
    "undead": N_("undead"),
    "hide": N_("its hide stops {hide} of each blow"),
    "regrowth": N_("regains {regrowth} lives after each blow"),
    "rage": N_("bites {rage} harder each time"),
    "ambush": N_("bites before you hit"),
    "flies": N_("flies: blows lose a third without a bow"),
    "fire": N_("its fire goes through mail"),
    "jinx": N_("cannot be dodged"),
    "drowns": N_("a third of your load adds to its bite"),
    "steals": N_("a bite steals {steals} gold, unless you take cover"),
    "feeds": N_("its larder heals {feeds}"),
    "drains": N_("a bite saps might, unless you take cover"),
    "spikes": N_("a mighty blow at it costs you {spikes}"),
}


def struck(event: FightEvent) -> Line:
    story, tone = _STRUCK[event.tag]
    if event.tag == "bite" and not event.amount:
        return Line(_("It bites your guard."), "good")
    return Line(_(story).format(n=event.amount), tone)


def traits(monster: Monster) -> str:
    """Lists the monster's traits. Its kin counts as one."""
    facts = monster._asdict()
    present = (key for key in _TRAITS if facts.get(key) or monster.kin == key)
    return ", ".join(_(_TRAITS[key]).format(**facts) for key in present)


def intent(run: Run) -> Line:
    fight, _lives, turn = fights.under_way(run)
    now, *later = fight.shown_bites(turn)
    told = _("Its bite now: {now}. Then: {later}. You dodge {dodge}% of them.")
    if not now:
        told = _("It does not bite now. Then: {later}. You dodge {dodge}% of them.")
    return Line(told.format(now=now, later=", ".join(map(str, later)), dodge=fight.dodge), "title")


def offers(run: Run) -> list[Offer]:
    (fight, lives, turn), found = fights.under_way(run), []
    for tactic, label in TACTICS.items():
        if tactic not in fights.tactics(run.might):
            found.append(Offer(tactic, _(label), _("no might is left"), "spent"))
            continue
        previews = []
        for dodged, chance in fight.dodges:
            made = fight.exchange(lives, turn, tactic, dodged)
            might, gold = max(made.might, -run.might), max(made.gold, -run.gold)
            previews.append(Preview(chance, made.wound, lives - made.lives, might, gold))
        _chance, taken, dealt, might, gold = previews[0][:5]  # The terms suppose a bite.
        parts = (
            tactic == fights.FLEE and _("no reward"),
            tactic != fights.FLEE and dealt < lives and _("leaves it {n}").format(n=lives - dealt),
            dealt == lives and _("slays it"),
            taken and _("you take {n}").format(n=taken),
            might and _("might {:+}").format(might),
            gold and _("gold {:+}").format(gold),
        )
        terms = ", ".join(str(part) for part in parts if part)
        found.append(Offer(tactic, _(label), terms, "", taken >= run.lives, previews))
    return found
