"""The card opponents' names and remarks."""

from typing import NamedTuple

from tiltyard.i18n.language import N_


class Voice(NamedTuple):
    name: str
    greeting: str
    raised: tuple[str, ...]
    winning: tuple[str, ...]
    losing: tuple[str, ...]
    broken: str


VOICES = {
    "novice": Voice(
        N_("Squire Dimwick"),
        N_("Remind me, does rock beat the flat one? No matter. I feel lucky."),
        raised=(
            N_("So many? Well, they are only my uncle's."),
            N_("I match! Is that the word? I have always wanted to say it."),
        ),
        winning=(
            N_("I won? I won! Somebody write to my mother."),
            N_("That was my plan. I shall work out which plan later."),
            N_("I picked that one because the corner was bent."),
        ),
        losing=(
            N_("Oh. Is it always that way round?"),
            N_("My horoscope did warn me about rectangles."),
            N_("Never mind. I did not like those chips."),
        ),
        broken=N_("All gone? Uncle sent me out to buy a horse with those."),
    ),
    "reader": Voice(
        N_("Madame Magpie"),
        N_("Sit, dear. Everybody thinks that they play at random."),
        raised=(
            N_("Your left eyebrow raised before you did. I match."),
            N_("How bold. They are always bold just before."),
        ),
        winning=(
            N_("It was written on your face, dear."),
            N_("Like a book. With large print, and pictures."),
            N_("Do not sulk. Habits are what make us lovable."),
        ),
        losing=(
            N_("How novel. I shall make a note of it."),
            N_("Keep them warm for me, dear."),
            N_("Charming. Do not do it again."),
        ),
        broken=N_("I have read you to the last page, and I did not care for the ending."),
    ),
    "master": Voice(
        N_("Brother Abacus"),
        N_("I have no luck, no habits and no hurry. Shall we?"),
        raised=(
            N_("A larger stake, the same odds. I match."),
            N_("Twice nothing is nothing. Matched."),
        ),
        winning=(
            N_("Do not read anything into it. I certainly do not."),
            N_("One time in two, my child."),
            N_("I did not outguess you. I merely declined to be guessed."),
        ),
        losing=(
            N_("That was in the tables too."),
            N_("A fine result. Let us see it again ten thousand times."),
            N_("I would make the same throw again, with some probability."),
        ),
        broken=N_("I have lost everything, and have not made a single mistake."),
    ),
}
STRANGER = Voice(
    N_("The Stranger"),
    N_("Names do not matter. Deal."),
    raised=(N_("Matched."),),
    winning=(N_("As expected."),),
    losing=(N_("Noted."),),
    broken=N_("We shall meet again."),
)
