"""A user's program with the names that came after the first release. It checks itself."""

from tiltyard import api


def knight(view: api.CampaignView):
    assert {"chapter", "day", "lane", "build", "lives", "gold", "might", "kit"} <= {*view._fields}
    assert {"effects", "champion", "champion_chance", "map", "here", "content"} <= {*view._fields}
    return "decline" if view.phase == "plea" else view.legal_moves[0]


played = api.play("campaign", knight, rules="saga", rung=2, seed=1)
assert played.forfeit is None
assert played.moves[1] == "strength 1"
