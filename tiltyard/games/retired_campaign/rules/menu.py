"""The moves that are open outside a contest. Those that could only do harm are left out."""

from tiltyard.games.retired_campaign.rules import road, shop
from tiltyard.games.retired_campaign.rules.parameters import DESPERATE, INN_HEALING
from tiltyard.games.retired_campaign.rules.run import Run
from tiltyard.games.saga.rules.builds import building_moves


def open_moves(run: Run) -> list[str]:
    match run.phase:
        case "strength" | "agility":
            return building_moves(run.phase, run.build)
        case "road":
            return _on_the_road(run)
        case "town":
            return _in_town(run)
    return ["house", "decline"]


def overruns(run: Run, move: str) -> bool:
    """Whether the move takes a day that the knight cannot spare."""
    verb, _, name = move.partition(" ")
    if verb == "fight":
        return road.forecast(run, name).days - 1 > run.spare
    return verb in ("flee", "camp", "inn", "lesson", "tavern") and run.spare == 0


def _on_the_road(run: Run) -> list[str]:
    moves = [f"fight {one}" for one in run.sighted if road.forecast(run, one).least < run.lives]
    moves += ["flee"] if run.lives == run.sheet.most_lives else ["flee", "camp"]
    # Until the Super Game has been played, a knight may run late, and is then offered it.
    return [move for move in moves if not (run.super_game and overruns(run, move))] or ["flee"]


def _in_town(run: Run) -> list[str]:
    wanted = {f"buy {name}": shop.is_of_use(run, name) for name in run.stock}
    wanted |= {"inn": run.healed(INN_HEALING) != run, "lesson": True}
    moves = [move for move in wanted if wanted[move] and shop.price(run, move) <= run.gold]
    if run.gold and not run.gambled:
        moves.append("tavern")
    moves.append("tourney")
    if not run.super_game and (run.spare <= DESPERATE or not run.gold):
        moves.append("house")
    return [move for move in moves if not overruns(run, move)]
