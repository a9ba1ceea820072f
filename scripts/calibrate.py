"""How the coach's grades fall for players of known strength: python -m scripts.calibrate"""

from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import mean
from typing import Any

from tiltyard.core.advice import ERRORS, Review
from tiltyard.core.chance import draw
from tiltyard.core.game import Game, Player
from tiltyard.core.match import Match
from tiltyard.core.progress import unwatched
from tiltyard.games import GAMES
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.opponents import novice, reader
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.duel.rules.game import Duel
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGIES
from tiltyard.games.hero.rules.game import CHOICES, Hero, HeroState
from tiltyard.games.hero.rules.parameters import PRESETS
from tiltyard.session.coach.advisor import Advisor
from tiltyard.session.coach.review import review

COUNT = 200


def following(advisor: Advisor) -> Player:
    """A player who does just what the coach says."""

    def play(view: Any, rng: Random) -> str:
        shares = {move: option.share for move, option in advisor.advise(view).options.items()}
        return draw(shares, rng) if any(shares.values()) else next(iter(shares))

    return play


def stubborn(advisor: Advisor) -> Player:
    """Always makes the likeliest move of the coach's mix, which is never wrong in itself."""
    return lambda view, _rng: advisor.advise(view).best


def greedy(hero: Hero) -> Player:
    """Fights whenever he would win and survive."""

    def play(view: HeroState, _rng: Random) -> str:
        if view.phase == "take?":
            return "take" if view.sword > view.attack else "leave"
        wins = hero.rules.verdict(view.lives, view.attack, view.monster) == "kill"
        return "fight" if wins else "flee"

    return play


def by_coin(view: HeroState, rng: Random) -> str:
    return rng.choice(CHOICES[view.phase])


def for_ten_rounds(player: Player) -> Player:
    def play(view: Any, rng: Random) -> str:
        match view.table.phase:
            case "lobby":
                return "round" if view.table.tally.rounds < 10 else "leave"
            case "offer":
                return "decline"
            case "throw":
                return player(view, rng)
        return str(view.legal_moves[0])

    return play


def reviewed_game(
    game: Game[Any, Any], advisor: Advisor, players: list[Player], seed: int
) -> Review:
    match = Match(game, seed, dict(enumerate(players)))
    steps = list(match.advance())
    return review(advisor, game, steps, match.state, 0)


def _rows(title: str, name: str, game: Game[Any, Any], players: dict[str, Player]) -> None:
    advisor = GAMES[name].advisor()(game, unwatched)
    wrapped: Callable[[Player], Player] = for_ten_rounds if name == "cards" else lambda one: one
    own = {"perfect": following(advisor)} | (
        {"stubborn": stubborn(advisor)} if game.seats > 1 else {}
    )
    for label, player in (own | players).items():
        seats = [wrapped(player), following(advisor)][: game.seats]
        reviews = [reviewed_game(game, advisor, seats, seed) for seed in range(COUNT)]
        grades = Counter(one.grade for found in reviews for one in found.decisions)
        accuracy = mean(found.accuracy for found in reviews if found.accuracy is not None)
        shares = " | ".join(f"{100 * grades[grade] / grades.total():.1f}" for grade in ERRORS)
        habits = mean(100 * bool(found.habit) for found in reviews)
        print(f"| {title} | {label} | {accuracy:.0f} | {shares} | {habits:.1f} |", flush=True)


def main() -> None:
    errors = "Inaccuracies, % | Mistakes, % | Blunders, %"
    print(f"| Game | Player | Accuracy | {errors} | Predictable, % |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for preset, rules in PRESETS.items():
        hero = Hero(rules)
        _rows(f"Hero, {preset}", "hero", hero, {"greedy": greedy(hero), "random": by_coin})
    duel = Duel(DuelRules(health=12), (Build(3, 3, 2), Build(4, 2, 2)))
    styles: dict[str, Player] = {name: STRATEGIES[name] for name in ("scholar", "fencer", "random")}
    _rows("Duel, quick", "duel", duel, styles)
    cards = Cards(CardsRules(deck=(14, 9, 7)))
    _rows("Cards, 14/9/7", "cards", cards, {"reader": reader, "novice": novice})


if __name__ == "__main__":
    main()
