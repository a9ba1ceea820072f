"""The map in words."""

from tiltyard.games.saga.rules import duels, fights, maps, odds
from tiltyard.games.saga.rules.content import Option
from tiltyard.games.saga.rules.run import LANES, Place, Run, event_at
from tiltyard.games.saga.text import armoury, chances, effects, encounters
from tiltyard.games.saga.text.fights import traits
from tiltyard.games.saga.text.names import Names, kind
from tiltyard.games.saga.text.offer import Offer, Preview
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, capital

_LANE_NAMES = "ABC"


def offer(names: Names, run: Run, move: str) -> Offer:
    place = maps.destination(run, move)
    found = Offer(move, names.place(place), terms(names, run, place))
    match place.kind:
        case "monster" | "guardian":
            cost = fights.usual_cost(run, place.name)
            gold = run.earnings(run.content.monsters[place.name].gold)
            way = Preview(taken=round(cost), gold=gold)
            return found._replace(is_risky=cost >= run.lives, previews=[way])
        case "rival":
            return found._replace(chance=odds.chance_against(run, place.name))
        case "tavern":
            way = Preview(taken=-encounters.healed(run, run.content.rules.ale))
            return found._replace(previews=[way])
    return found


def about(names: Names, run: Run, place: Place) -> str:
    """What can be said of a place without solving its contest."""
    if place.kind == "rival":
        return names.rival(run, place.name, "about")
    if not place.is_fight:
        return terms(names, run, place)
    prize = place.prize and _("item: {name}").format(name=names.item(place.prize))
    return "; ".join(filter(None, (traits(run.content.monsters[place.name]), prize)))


def terms(names: Names, run: Run, place: Place) -> str:
    """What the place would cost and bring, for the knight as he is."""
    content = run.content
    match place.kind:
        case "monster" | "guardian":
            monster = content.monsters[place.name]
            lives, gold = round(fights.usual_cost(run, place.name)), run.earnings(monster.gold)
            cost = _("lives lost without might: about {lives}; gold +{gold}")
            cost = cost.format(lives=lives, gold=gold)
            if not place.prize:
                return "; ".join(filter(None, (cost, traits(monster))))
            prize = f"{names.item(place.prize)} ({armoury.described(names, run, place.prize)})"
            return f"{cost}; " + _("item: {name}").format(name=prize)
        case "rival":
            return _("a duel; {stakes}").format(stakes=stakes(names, run, place.name, False))
        case "armourer":
            return _("buy and sell")
        case "tavern":
            table = _("lives +{ale}, and cards for up to {stake} gold")
            return table.format(ale=run.healing(content.rules.ale), stake=content.rules.stake)
    options = event_at(content, place).choices.values()
    told = (encounters.terms(names, run, one) for one in options if one != Option())
    return _("a choice: {choices}").format(choices=" | ".join(told) or _("nothing"))


def stakes(names: Names, run: Run, name: str, is_tourney: bool) -> str:
    chance, content = chances.rounded(odds.chance_against(run, name)), run.content
    if name == run.champion:
        return _("{chance} to win the crown").format(chance=chance)
    rival = content.rivals[name]
    purse = run.earnings(run.this_chapter.purse)
    prize = [_("gold {:+}").format(purse), effects.listed(rival.trick)]
    if is_tourney and content.rules.rewards:
        prize.append(_("one reward of {n}").format(n=content.rules.rewards))
    elif duels.lesson(run, name):
        prize.append(_("the technique “{name}”").format(name=names.of("techniques", rival.teaches)))
    scar = effects.listed(content.scar) if is_tourney else ""
    loss = scar or _("lives {:+}").format(-content.rules.defeat)
    text = _("{chance} to win: {prize}; a loss: {loss}")
    return text.format(chance=chance, prize=", ".join(filter(None, prize)), loss=loss)


def the_map(names: Names, run: Run, in_full: bool) -> list[Line]:
    """The places still in reach, a day to a line, or in full a place to a line."""
    lines, ahead = [], maps.reachable(run)
    for day in range(len(run.path), run.this_chapter.days):
        heading, stops = _("Day {number}").format(number=day + 1), []
        for lane in (lane for lane in range(LANES) if (day, lane) in ahead):
            place = maps.place_at(run, day, lane)
            onward = maps.exits(run, day, lane)
            roads = " → " * bool(onward) + "".join(_LANE_NAMES[one] for one in onward)
            what = names.place(place) if in_full else kind(place.kind)
            more = f". {capital(terms(names, run, place))}." if in_full else ""
            stops.append(f"{_LANE_NAMES[lane]}: {what}{roads}{more}")
        if in_full:
            lines += [Line(heading, "title"), *map(Line, stops), Line()]
        else:
            lines.append(Line(f"  {heading}. {' | '.join(stops)}", "note"))
    end = _("{town}: an armourer, and a duel with {name}")
    end = end.format(town=names.town(run), name=names.rival(run, run.town_rival))
    return [*lines, Line(end, "title") if in_full else Line(f"  {end}", "note")]
