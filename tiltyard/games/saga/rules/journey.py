"""The moves between contests: the map, fights, events and the armourer."""

from itertools import accumulate

from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.saga.rules import events, fights, kit, maps, menu
from tiltyard.games.saga.rules.builds import with_agility
from tiltyard.games.saga.rules.content import Debt, Result
from tiltyard.games.saga.rules.effects import scaled
from tiltyard.games.saga.rules.events import Moved
from tiltyard.games.saga.rules.run import FightState, FinishedDuel, Run, SagaDuel


def after(run: Run, move: str) -> Moved:
    """If the move leads to a duel or to cards, the caller sets that contest up."""
    verb, _, what = move.partition(" ")
    match verb:
        case "champion":
            return run._replace(phase="strength", champion=what), ()
        case "strength":
            return run._replace(phase="agility", build=Build(int(what), 0, 0)), ()
        case "agility":
            return _new_chapter(knighted(run, with_agility(run.build, int(what))), 0), ()
        case "host" | "place" | "prize" | "roads":
            run = maps.drawn(run, verb, what)
            return run, (events.Arrived("chapter"),) * (run.phase == "map")
        case "go":
            return _arrive(run, int(what) - 1)
        case "town":
            return run._replace(phase="stock", in_town=True), (events.Arrived("town"),)
        case "hit" | "heave" | "guard" | "flee":
            return _tactic(run, verb)
        case "dodged" | "bitten":
            return _exchange(run, run.pending, verb == "dodged")
        case "choose" if 0 < menu.success(run, run.event.choices[what]) < 100:
            return run._replace(phase="fortune", pending=what), ()
        case "choose":
            return _decide(run, what, menu.success(run, run.event.choices[what]) > 0)
        case "lucky" | "unlucky":
            return _decide(run, run.pending, verb == "lucky")
        case "take":
            then = kit.taken(run, run.pending)._replace(phase="map")
            return then, (events.Traded("took", run.pending, events.change(run, then)),)
        case "pass":
            then = run._replace(phase="map", gold=run.gold + kit.resale(run, run.pending))
            return then, (events.Traded("sold", run.pending, events.change(run, then)),)
        case "ware":
            stock = (*run.stock, what)
            is_full = len(stock) >= min(run.content.rules.wares, len(run.content.items))
            return run._replace(phase="armourer" if is_full else "stock", stock=stock), ()
        case "buy":
            then = kit.bought(run, what)
            return then, (events.Traded("bought", what, events.change(run, then)),)
        case "sell":
            stock = tuple(one for one in run.stock if one != what)  # The armourer won't offer it.
            then = kit.sold(run._replace(stock=stock), what)
            return then, (events.Traded("sold", what, events.change(run, then)),)
        case "onward" if run.in_town:
            return _duel(run._replace(stock=()), run.champion if run.is_final else run.host)
        case "onward":
            return run._replace(phase="map", stock=()), ()
        case "house":
            return run._replace(phase="super"), (events.Arrived("house"),)
    return _end(run), ()  # The knight declined the Super Game.


def knighted(run: Run, build: Build) -> Run:
    """The knight with this build, and with full lives and might."""
    run = run._replace(build=build)
    return run._replace(lives=run.sheet.most_lives, might=run.sheet.most_might)


def resulting(run: Run, result: Result) -> Run:
    """The knight after an event's result. Its item and its fight are left to the caller."""
    gold = run.earnings(result.gold)
    run = run._replace(gold=max(run.gold + gold, 0), might=max(run.might + result.might, 0))
    return run.changed(gain=result.gain).healed(result.lives)


def leave_duel(run: Run, duel: SagaDuel) -> Moved:
    name, is_final = run.rival, run.is_final
    won = duel.position.health[0] > 0 and not duel.position.health[1]  # If both fall, he loses.
    fought = FinishedDuel(name, won, duel.position.rounds, run._replace(duels=()), duel.choices)
    before = run = run._replace(duels=(*run.duels, fought))
    if is_final:
        ending = "cursed" if run.debt else "crowned"
        run = run._replace(phase="over", ending=ending) if won else _last_resort(run)
    elif won:
        run = run._replace(phase="map", gold=run.gold + run.earnings(run.this_chapter.purse))
        run = run.changed(gain=run.content.rivals[name].trick)
    else:
        run = run._replace(phase="map").healed(-run.content.rules.defeat)
    ended = events.DuelEnded("won" if won else "lost", name, events.change(before, run))
    if is_final or not run.in_town:
        return run, (ended,)
    rested = run._replace(lives=after_a_night(run, run.lives))
    night = events.Recovered("rested", events.change(run, rested))
    return _new_chapter(rested, run.chapter + 1), (ended, night)


def after_a_night(run: Run, lives: int) -> int:
    """The lives with which the next chapter begins. A floor lets a hurt knight recover."""
    rules, sheet = run.content.rules, run.sheet
    rested = lives + run.healing(rules.rest)
    return min(max(rested, sheet.most_lives * rules.rest_to // 100), sheet.most_lives)


def leave_tavern(run: Run, gain: int) -> Moved:
    gold = run.gold + (scaled(gain, run.effects.winnings) if gain > 0 else gain)
    then = run._replace(phase="map", gold=gold).healed(run.content.rules.ale)
    return then, (events.Recovered("drank", events.change(run, then)),)


def leave_house(run: Run, debt: Debt | None) -> Moved:
    """The house gives the knight his life back, or another try at the champion."""
    before, run = run, run._replace(super_game="lost" if debt else "won", debt=debt, fight=None)
    run = run._replace(lives=run.lives or run.content.rules.revival).changed()
    run, happened = (
        run._replace(phase="map"),
        (events.SuperEnded(debt, events.change(before, run)),),
    )
    if not run.is_final:
        return run, happened
    run, more = _duel(run, run.champion)
    return run, (*happened, *more)


def _new_chapter(run: Run, chapter: int) -> Run:
    run = run._replace(chapter=chapter, host="", places=(), roads=(), path=(), in_town=False)
    run = run._replace(might=run.sheet.most_might)
    return run._replace(phase="place" if run.is_last_chapter else "host")


def _arrive(run: Run, lane: int) -> Moved:
    place = maps.place_at(run, len(run.path), lane)
    before = run._replace(path=(*run.path, lane), route=(*run.route, (run.chapter, place)))
    run = before.healed(before.effects.forage)
    happened = (
        (events.Recovered("foraged", events.change(before, run)),)
        if run.lives != before.lives
        else ()
    )
    more: Moved
    match place.kind:
        case "monster" | "guardian":
            more = _meet(run, place.name)
        case "rival":
            more = _duel(run, place.name)
        case "armourer":
            more = run._replace(phase="stock"), (events.Arrived("armourer"),)
        case "tavern" if run.gold:
            more = run._replace(phase="tavern"), (events.Met("gambler", place.name),)
        case "tavern":
            more = leave_tavern(run, 0)
        case _:
            more = run._replace(phase="event"), ()
    return more[0], (*happened, *more[1])


def _duel(run: Run, name: str) -> Moved:
    return run._replace(phase="duel", rival=name), (events.Met("rival", name),)


def _meet(run: Run, name: str) -> Moved:
    fight = fights.fight_with(run, name)
    shot = fight.most_lives - fight.first_lives
    happened = (events.Met("monster", name), *[events.Struck("volley", shot)] * bool(shot))
    return run._replace(phase="fight", fight=FightState(name, fight.first_lives)), happened


def _tactic(run: Run, tactic: str) -> Moved:
    fight, lives, turn = fights.under_way(run)
    if fight.dodge and any(one.tag == "bite" for one in fight.exchange(lives, turn, tactic).events):
        return run._replace(phase="bite", pending=tactic), ()
    return _exchange(run, tactic, dodged=False)


def _exchange(run: Run, tactic: str, dodged: bool) -> Moved:
    assert run.fight
    name, lives, turn = run.fight
    monster = run.content.monsters[name]
    made = fights.fight_with(run, name).exchange(lives, turn, tactic, dodged)
    if made.wound >= run.lives:  # As in Hero, a knight who falls gets no kill.
        wounds = accumulate(map(events.wound, made.events))
        last = next(n for n, lost in enumerate(wounds, 1) if lost >= run.lives)
        return _last_resort(run._replace(lives=0)), (
            *made.events[:last],
            events.FightEnded("slain", name),
        )
    run = run._replace(
        phase="fight",
        fight=FightState(name, made.lives, turn + 1),
        lives=run.lives - made.wound,
        might=max(run.might + made.might, 0),
        gold=max(run.gold + made.gold, 0),
    )
    if tactic == fights.FLEE:
        return run._replace(phase="map", fight=None), (
            *made.events,
            events.FightEnded("escaped", name),
        )
    if made.lives:
        return run, made.events
    won = run._replace(phase="map", fight=None, slain=(*run.slain, name))
    won = won._replace(gold=won.gold + won.earnings(monster.gold))
    won = won.healed(monster.feeds + won.effects.thirst)
    return _find(
        won,
        run.place.prize,
        (*made.events, events.FightEnded("slew", name, events.change(run, won))),
    )


def _decide(run: Run, key: str, is_lucky: bool) -> Moved:
    option = run.event.choices[key]
    result = option.then if is_lucky else option.otherwise
    then = resulting(run, result)._replace(phase="map")
    run, happened = then, (events.Decided(key, is_lucky, events.change(run, then)),)
    if result.fight:
        run, more = _meet(run, result.fight)
        place = run.place._replace(prize=result.item)  # The monster guards the item.
        return run._replace(route=(*run.route[:-1], (run.chapter, place))), (*happened, *more)
    return _find(run, result.item, happened)


def _find(run: Run, item: str, happened: tuple[object, ...]) -> Moved:
    """Gives the knight an item. He is asked only if it would replace another, or overload him."""
    if not item:
        return run, happened
    run = run._replace(phase="loot", pending=item)
    is_plain = not kit.replaced(run, item) and kit.taken(run, item).sheet.overload == 0
    if is_plain or item in run.kit:
        run, more = after(run, "take" if is_plain else "pass")
        return run, (*happened, *more)
    return run, happened


def _last_resort(run: Run) -> Run:
    """A lost run goes to the offer of the Super Game, unless that has been played."""
    return _end(run) if run.super_game else run._replace(phase="plea")


def _end(run: Run) -> Run:
    return run._replace(phase="over", ending="unhorsed" if run.lives else "slain")
