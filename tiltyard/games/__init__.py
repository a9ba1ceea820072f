"""The one list of games, in the order of the halls and the history. No hall has a retired one."""

from tiltyard.frontends.spec import Spec
from tiltyard.games.armoury.spec import ArmourySpec
from tiltyard.games.cards.spec import CardsSpec
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.games.hero.spec import HeroSpec
from tiltyard.games.puzzle.spec import PuzzleSpec
from tiltyard.games.retired_campaign.spec import CampaignSpec
from tiltyard.games.saga.spec import SagaSpec

GAMES: dict[str, Spec] = {
    spec.name: spec
    for spec in (
        CampaignSpec(),
        SagaSpec(),
        HeroSpec(),
        DuelSpec(),
        CardsSpec(),
        ArmourySpec(),
        PuzzleSpec(),
    )
}
