"""The hall, from which every game is reached."""

from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Question
from tiltyard.session.messages import menu, title


def hall_menu() -> Question:
    return menu(
        _("Tiltyard. Where to?"),
        {
            "hero": title("hero"),
            "duel": title("duel"),
            "cards": title("cards"),
            "armoury": title("armoury"),
            "campaign": title("campaign"),
            "resume": _("Continue the last game"),
            "history": _("History"),
            "language": _("По-русски"),
            "exit": _("Exit"),
        },
    )


def variant_menu(game: str) -> Question:
    """Each move is the rest of a command line."""
    variants = {
        "hero": {
            "--rules classic": _("Classic: ten monsters, and all the time in the world"),
            "--rules siege": _("Siege: ten monsters in sixty turns"),
        },
        "duel": {
            "--rules quick": _("Quick: 12 health, about thirty rounds"),
            "--rules classic": _("Classic: 50 health, about a hundred rounds"),
            "--example": _("Watch the worked example"),
        },
        "cards": {
            "--opponent novice": _("Against the novice, who plays on a whim"),
            "--opponent reader": _("Against the reader, who studies your habits"),
            "--opponent master": _("Against the master, who has solved the game"),
        },
        "campaign": {
            "--difficulty easy": _("Easy: days to spare"),
            "--difficulty normal": _("Normal: every day counts"),
            "--difficulty hard": _("Hard: no gold, and no time"),
            "--daily": _("Today's run: the same for everyone"),
        },
        "armoury": {"": _("Swords and helmets"), "--full": _("The full catalogue")},
    }
    return menu(title(game), variants[game])
