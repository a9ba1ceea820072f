"""A knight for the saga: tiltyard lab campaign --bot examples/bots/errant.py:errant"""

from tiltyard.api import CampaignView

ANSWERS = {"strike": "half", "half": "block", "block": "rest", "rest": "strike"}
PLACES = ["camp", "event", "tavern", "monster", "armourer", "rival", "guardian"]


def errant(view: CampaignView) -> str:
    moves = view.legal_moves
    if view.phase == "duel":
        like = view.here["like"]  # Every technique is like one of the four basic moves.
        wanted = (ANSWERS[view.here["tell"]], "rest")
        return next((move for kind in wanted for move in moves if like[move] == kind), moves[0])
    if view.phase == "map":
        tomorrow = view.map[view.day]
        return min(moves, key=lambda move: PLACES.index(tomorrow[int(move[-1]) - 1]["kind"]))
    if view.phase == "fight":
        return "guard" if view.here["bites"][0] > 6 else "hit"
    if view.phase == "armourer":
        taken = {view.content["items"][name]["slot"] for name in view.kit}
        wares = (move for move in moves if move.startswith("buy"))
        new = (move for move in wares if view.content["items"][move[4:]]["slot"] not in taken)
        return next(new, "onward")
    return moves[0]
