"""The one list of games. Its order is the line menu's, on which scripts rely."""

from tiltyard.frontends.spec import Spec
from tiltyard.games.armoury.spec import ArmourySpec
from tiltyard.games.campaign.spec import CampaignSpec
from tiltyard.games.cards.spec import CardsSpec
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.games.hero.spec import HeroSpec
from tiltyard.games.saga.spec import SagaSpec

GAMES: dict[str, Spec] = {
    spec.name: spec
    for spec in (HeroSpec(), DuelSpec(), CardsSpec(), ArmourySpec(), CampaignSpec(), SagaSpec())
}
