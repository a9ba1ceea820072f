"""The moves between contests: the map, fights, events and the armourer."""

from itertools import accumulate

from tiltyard.core.game import Events
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.saga.rules import duels, events, fights, kit, maps, menu, rewards, wagers
from tiltyard.games.saga.rules.builds import with_agility
from tiltyard.games.saga.rules.content import Debt, Result
from tiltyard.games.saga.rules.effects import Effects, scaled
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import FightState, FinishedDuel, Moved, Place, Run, change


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
            if run.phase != "map":
                return run, ()
            due = 0 if run.chapter else run.content.rules.first_lessons
            return _go_on(run._replace(rewards_due=due), (events.Arrived("chapter"),))
        case "go":
            return _arrive(run, int(what) - 1)
        case "town":
            return _stocked(run._replace(in_town=True)), (events.Arrived("town"),)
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
            then = kit.taken(run, run.pending)
            return _go_on(then, (events.Traded("took", run.pending, change(run, then)),))
        case "pass" if run.phase == "loot":
            then = run._replace(gold=run.gold + kit.resale(run, run.pending))
            return _go_on(then, (events.Traded("sold", run.pending, change(run, then)),))
        case "reward":
            return _go_on(run._replace(rewards=(*run.rewards, what)), ())
        case "claim" | "pass":
            return _claim(run._replace(rewards=(), rewards_due=0), *what.split())
        case "price" if run.is_final:
            run = run._replace(phase="duel", handicap=Effects(charge=int(what)))
            return run, (events.Weakened(int(what)),) * (what != "0")
        case "handicap" | "stake" | "price" | "wager" | "fair":
            return wagers.after(run, verb, what), ()
        case "ware":
            return _stocked(run._replace(stock=(*run.stock, what), withdrawn=())), ()
        case "buy":
            then = kit.bought(run, what)
            return then, (events.Traded("bought", what, change(run, then)),)
        case "sell":
            then = kit.sold(run._replace(withdrawn=(*run.withdrawn, what)), what)
            return then, (events.Traded("sold", what, change(run, then)),)
        case "onward" if run.in_town:
            return _duel(run._replace(stock=()), run.town_rival)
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


def leave_duel(run: Run, duel: DuelState) -> Moved:
    name, stake, content = run.rival, run.stake, run.content
    fought = FinishedDuel(name, duel.is_won, duel.rounds, run._replace(duels=()))
    before = run = run.unburdened()._replace(duels=(*run.duels, fought))
    is_scarred = not duel.is_won and run.in_town and not run.is_final and any(content.scar)
    if run.is_final:
        ending = "cursed" if run.debt else "crowned"
        run = run._replace(phase="over", ending=ending) if duel.is_won else _last_resort(run)
    elif duel.is_won:
        lesson = duels.lesson(run, name)
        run = run._replace(
            gold=run.gold + run.earnings(run.this_chapter.purse),
            rewards=(lesson,) if lesson else (),
            rewards_due=content.rules.rewards * run.in_town,
        ).changed(gain=content.rivals[name].trick)
    else:
        run = run.changed(gain=content.scar) if is_scarred else run.healed(-content.rules.defeat)
    ended = events.DuelEnded(
        "won" if duel.is_won else "lost", name, change(before, run), is_scarred
    )
    return (run, (ended,)) if run.is_final else _find(run, stake * duel.is_won, (ended,))


def after_a_night(run: Run, lives: int) -> int:
    """The lives with which the next chapter begins. A floor lets a hurt knight recover."""
    rules, sheet = run.content.rules, run.sheet
    rested = lives + run.healing(rules.rest)
    return min(max(rested, sheet.most_lives * rules.rest_to // 100), sheet.most_lives)


def leave_tavern(run: Run, gain: int) -> Moved:
    gold = run.gold + (scaled(gain, run.effects.winnings) if gain > 0 else gain)
    then = run._replace(phase="map", gold=gold).healed(run.content.rules.ale)
    return then, (events.Recovered("drank", change(run, then)),)


def leave_house(run: Run, debt: Debt | None) -> Moved:
    """The house gives the knight his life back, or another try at the champion."""
    before, run = run, run._replace(super_game="lost" if debt else "won", debt=debt, fight=None)
    is_favoured = not debt and run.content.rules.rematch > 0
    lives = run.sheet.most_lives if is_favoured else run.lives or run.content.rules.revival
    run = run._replace(phase="map", lives=lives).changed()
    ended = events.SuperEnded(debt, change(before, run))
    if not run.is_final:
        return run, (ended,)
    run = run._replace(phase="price" if is_favoured else "duel")
    return run, (ended, events.Met("rival", run.champion))


def _go_on(run: Run, happened: Events) -> Moved:
    """Offers the rewards that are due. After a tourney the knight then sleeps, and rides on."""
    if rewards.drawable(run):
        return run._replace(phase="offer"), happened
    if run.rewards:
        return run._replace(phase="reward"), happened
    run = run._replace(phase="map", rewards_due=0)
    if not run.in_town:
        return run, happened
    # The lives that a scar takes are gone after the night too, or the bed would make up for them.
    scar = 0 if run.duels[-1].won else min(run.content.scar.lives, 0)
    unscarred = run.changed(gain=Effects(lives=-scar))._replace(lives=run.lives) if scar else run
    rested = run._replace(lives=max(after_a_night(unscarred, run.lives) + scar, 1))
    night = events.Recovered("rested", change(run, rested))
    return _new_chapter(rested, run.chapter + 1), (*happened, night)


def _claim(run: Run, name: str = "", old: str = "") -> Moved:
    if not name:
        return _go_on(run, ())
    then = rewards.claimed(run, name, old)
    if name in run.content.techniques:
        return _go_on(then, (events.Learnt(name, old),))
    return _go_on(then, (events.Traded("took", name, change(run, then)),))


def _stocked(run: Run) -> Run:
    is_short = len(run.stock) < run.content.rules.wares and rewards.wares(run)
    return run._replace(phase="stock" if is_short else "armourer")


def _new_chapter(run: Run, chapter: int) -> Run:
    run = run._replace(chapter=chapter, host="", places=(), roads=(), path=(), in_town=False)
    run = run._replace(might=run.sheet.most_might)
    return run._replace(phase="place" if run.is_last_chapter else "host")


def _arrive(run: Run, lane: int) -> Moved:
    place = maps.place_at(run, len(run.path), lane)
    run = run._replace(path=(*run.path, lane), route=(*run.route, (run.chapter, place)))
    fed = run.healed(run.effects.forage)
    supper = [events.Recovered("foraged", change(run, fed))] if fed.lives != run.lives else []
    run, happened = _visit(fed, place)
    return run, (*supper, *happened)


def _visit(run: Run, place: Place) -> Moved:
    match place.kind:
        case "monster" | "guardian":
            return _meet(run, place.name)
        case "rival":
            return _duel(run, place.name)
        case "armourer":
            return _stocked(run), (events.Arrived("armourer"),)
        case "tavern" if run.gold:
            return run._replace(phase="tavern"), (events.Met("gambler", place.name),)
        case "tavern":
            return leave_tavern(run, 0)
    return run._replace(phase="event"), ()


def _duel(run: Run, name: str) -> Moved:
    run = run._replace(phase="handicap" if wagers.are_offered(run) else "duel", rival=name)
    return run, (events.Met("rival", name),)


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
        fell = events.FightEnded("slain", name)
        return _last_resort(run._replace(lives=0)), (*made.events[:last], fell)
    run = run._replace(
        phase="fight",
        fight=FightState(name, made.lives, turn + 1),
        lives=run.lives - made.wound,
        might=max(run.might + made.might, 0),
        gold=max(run.gold + made.gold, 0),
    )
    if tactic == fights.FLEE:
        escaped = events.FightEnded("escaped", name)
        return run._replace(phase="map", fight=None), (*made.events, escaped)
    if made.lives:
        return run, made.events
    won = run._replace(phase="map", fight=None, slain=(*run.slain, name))
    won = won._replace(gold=won.gold + won.earnings(monster.gold))
    won = won.healed(monster.feeds + won.effects.thirst)
    return _find(
        won, run.place.prize, (*made.events, events.FightEnded("slew", name, change(run, won)))
    )


def _decide(run: Run, key: str, is_lucky: bool) -> Moved:
    option = run.event.choices[key]
    result = option.then if is_lucky else option.otherwise
    then = resulting(run, result)._replace(phase="map")
    run, happened = then, (events.Decided(key, is_lucky, change(run, then)),)
    if result.fight:
        run, more = _meet(run, result.fight)
        place = run.place._replace(prize=result.item)  # The monster guards the item.
        return run._replace(route=(*run.route[:-1], (run.chapter, place))), (*happened, *more)
    return _find(run, result.item, happened)


def _find(run: Run, item: str, happened: Events) -> Moved:
    """Offers an item. Without `asks`, he is asked only if it would replace one, or overload him."""
    if not item:
        return _go_on(run, happened)
    run = run._replace(phase="loot", pending=item)
    is_plain = not kit.replaced(run, item) and kit.taken(run, item).sheet.overload == 0
    is_plain &= not run.content.rules.asks
    if is_plain or item in run.kit:
        run, more = after(run, "take" if is_plain else "pass")
        return run, (*happened, *more)
    return run, happened


def _last_resort(run: Run) -> Run:
    """A lost run goes to the offer of the Super Game, unless that has been played."""
    return _end(run) if run.super_game else run._replace(phase="plea")


def _end(run: Run) -> Run:
    return run._replace(phase="over", ending="unhorsed" if run.lives else "slain")
