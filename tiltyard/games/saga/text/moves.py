"""A duel's moves in words: what each one is, and what it would bring about."""

from collections.abc import Sequence

from tiltyard.games.duel.text.words import action
from tiltyard.games.saga.rules import duels, moves
from tiltyard.games.saga.rules.effects import Effects, total
from tiltyard.games.saga.rules.events import Happening, Hurt, Primed, Winded
from tiltyard.games.saga.rules.moves import Fighter, Move, Way
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import effects
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Line, Tone, capital
from tiltyard.i18n.numbers import percent

_STOPS = {
    "strike": N_("stops a strike whole, but lets a half strike by"),
    "half": N_("stops a half strike whole, but lets a strike by"),
    "all": N_("avoids any blow"),
}
_FORCES = {
    "strike": N_("forces the foe to strike"),
    "half": N_("forces the foe to a half strike"),
    "block": N_("forces the foe to block"),
    "rest": N_("forces the foe to rest"),
}
_WHAT_HAPPENED = {  # The first sentence is for when the knight suffers, and the second the rival.
    "hit": (N_("You are hit, for {n}."), N_("You hit, for {n}.")),
    "pierce": (N_("{n} comes through your block."), N_("You drive {n} through the block.")),
    "riposte": (N_("Blocked, and answered for {n}."), N_("You stop it, and answer for {n}.")),
    "glance": (N_("You are grazed, for {n}."), N_("You still graze the rival, for {n}.")),
    "barbs": (N_("You catch on barbs, for {n}."), N_("The rival catches on your barbs, for {n}.")),
    "unmask": ("", N_("The feint backfires, for {n}.")),
    "thrown": (N_("Something thrown hits you, for {n}."), N_("Your throw lands, for {n}.")),
    "blood": (N_("It costs you {n} health."), N_("It costs the rival {n} health.")),
}
_LONGEST_CLASH = 200  # A lead in speed past this decides every clash.


def described(move: Move, whose: Fighter) -> str:
    """All that a move does, but for its cost and the triggers that all his moves have."""
    is_whole = move.pierce >= move.damage
    has = total((Effects(**move.has._asdict()), triggers(whose).times(-1)))
    forces = _(_FORCES[move.forces]) if move.forces else ""
    if forces and move.kind in ("strike", "half"):
        forces = _("if it lands, {what}").format(what=forces)
    parts = (
        move.damage and _("deals {n}").format(n=move.damage),
        move.pierce and is_whole and _("even through a block"),
        move.pierce and not is_whole and _("{n} through a block").format(n=move.pierce),
        move.speed > _LONGEST_CLASH and _("wins every clash"),
        move.speed < -_LONGEST_CLASH and _("loses every clash"),
        move.trades and _("in a clash both land"),
        move.kind == "block" and (_(_STOPS[move.stops]) if move.stops else _("blocks")),
        move.answer and _("answers a stopped blow for {n}").format(n=move.answer),
        move.primes and _("charges the next round's blow"),
        forces,
        effects.listed(has),
    )
    return ", ".join(str(part) for part in parts if part)


def triggers(whose: Fighter) -> Effects:
    return Effects(**whose.moves()["rest"].has._asdict())


def listed(names: Names, whose: Fighter) -> list[Line]:
    """Each of a fighter's moves, with its stamina."""
    found = (
        (capital(names.move(key)), -one.cost, described(one, whose))
        for key, one in whose.moves().items()
    )
    return [Line(f"{name} ({gain:+})" + f": {about}." * bool(about)) for name, gain, about in found]


def technique(run: Run, name: str) -> str:
    """What the technique would do in this knight's hands."""
    knight = moves.fighter(run.effects, duels.named(run.content, [name, "rest"]), 0, 0)
    move = knight.moves()[name]
    bonus = f" (+{run.effects.primed})" * move.primes
    cost = _("stamina {:+}").format(-move.cost) if move.cost else _("costs no stamina")
    return "; ".join(filter(None, (described(move, knight) + bonus, cost)))


def forecast(ways: Sequence[Way], is_brief: bool = False) -> str:
    """What a round would bring. A brief forecast names only the wounds."""
    first, *others = (_outcome(one, is_brief or len(ways) > 1) for one in ways)
    if not others:
        return first
    share = percent(ways[0].share)
    return _("{good} ({share}) or {bad}").format(share=share, good=first, bad=others[0])


def _outcome(way: Way, is_brief: bool) -> str:
    (hurt, dealt), (mine, his) = way.wounds, way.changes
    drained = sum(one.amount for one in way.happened if isinstance(one, Winded) and one.seat)
    winded = sum(one.amount for one in way.happened if isinstance(one, Winded) and not one.seat)
    wounds = (dealt and _("deal {n}").format(n=dealt), hurt and _("take {n}").format(n=hurt))
    more = (
        winded and _("stamina {:+}").format(-winded),
        drained and _("rival's stamina {:+}").format(-drained),
        mine.is_primed and _("charges your next blow"),
        his.forced and _("then the rival: {move}").format(move=action(his.forced)),
        mine.forced and _("then you: {move}").format(move=action(mine.forced)),
    )
    told = ", ".join(str(part) for part in (*wounds, *(() if is_brief else more)) if part)
    is_turnips = any(one.tag == "turnips" for one in way.happened)
    return _("turnips: {wounds}").format(wounds=told) if is_turnips and not is_brief else told


def happenings(happened: Sequence[Happening]) -> list[Line]:
    turnips = [one.amount for one in happened if isinstance(one, Hurt) and one.tag == "turnips"]
    told = _("The stands throw turnips: you take {0}, the rival {1}.")
    thrown = [Line(told.format(*turnips), "voice")] if turnips else []
    return [*thrown, *(_happening(one) for one in happened if one.tag != "turnips")]


def _happening(one: Happening) -> Line:
    tone: Tone = "good" if one.seat else "bad"
    if isinstance(one, Hurt):
        return Line(_(_WHAT_HAPPENED[one.tag][one.seat]).format(n=one.amount), tone)
    if isinstance(one, Winded):
        told = _("The rival's stamina {:+}.") if one.seat else _("Your stamina {:+}.")
        return Line(told.format(-one.amount), "note")
    if isinstance(one, Primed):
        told = (
            _("The rival's next blow is charged.") if one.seat else _("Your next blow is charged.")
        )
        return Line(told, "note")
    told = _("The rival is forced to: {move}.") if one.seat else _("You are forced to: {move}.")
    return Line(told.format(move=action(one.kind)), tone)
