"""The words of the full-screen hall and its menus."""

from tiltyard.i18n.language import LANGUAGES, N_, _, current
from tiltyard.i18n.lines import Line, Lines
from tiltyard.session.messages import title

Described = tuple[str, str]  # a label, and a few words more

_BANNERS = {
    "en": (
        "▀▀█▀▀ ▀█▀ █    ▀▀█▀▀ █   █ ▄▀▀▀▄ █▀▀▀▄ █▀▀▀▄",
        "  █    █  █      █    ▀▄▀  █▄▄▄█ █▄▄▄▀ █   █",
        "  █    █  █      █     █   █   █ █  ▀▄ █   █",
        "  ▀   ▀▀▀ ▀▀▀▀   ▀     ▀   ▀   ▀ ▀   ▀ ▀▀▀▀ ",
    ),
    "ru": (
        "█▀▀▀▄ █   █ ▄▀▀▀▄ ▀▀█▀▀ ▄▀▀▀▄  ▄▀▀█ █   █ █ █ █  █▀▀▀",
        "█▄▄▄▀ █ ▄▀█ █       █   █▄▄▄█  █  █ █ ▄▀█ █ █ █  █▄▄ ",
        "█     █▀  █ █   ▄   █   █   █  █  █ █▀  █ █ █ █  █   ",
        "▀     ▀   ▀  ▀▀▀    ▀   ▀   ▀ ▀   ▀ ▀   ▀ ▀▀▀▀▀█ ▀▀▀▀",
    ),
}
_ABOUT = {
    "hero": N_("Slay ten monsters and save the kingdom. Knowing when to run is half the art."),
    "duel": N_("Share eight points, then outguess your foe: both of you choose at once."),
    "cards": N_("Three cards, a stack of chips, and a Super Game that you will regret."),
    "armoury": N_("Dress a knight from head to toe, and see what each piece does for him."),
    "resume": N_("Go on with the game that you left last. The history has the others."),
    "history": N_("Every game played, with its accuracy, its review, and a check on the dice."),
    "lab": N_("Every build of the duel against every other, solved exactly."),
    "campaign": N_("All four games in one: one knight, one purse, and too few days."),
}


def name() -> str:
    return _("Tiltyard")


def banner() -> tuple[str, ...]:
    return _BANNERS[current()]


def motto() -> str:
    return _("Old games, solved to the last move")


def door(name: str) -> Described:
    labels = {"resume": _("Continue the last game"), "history": _("History"), "lab": _("The Lab")}
    return labels.get(name) or title(name), _(_ABOUT[name])


def variants(game: str) -> dict[str, Described]:
    if game == "hero":
        return {
            "classic": (
                _("The open road"),
                _("Classic: ten monsters, and all the time in the world"),
            ),
            "siege": (_("The siege"), _("Siege: ten monsters in sixty turns")),
        }
    if game == "campaign":
        return {
            "easy": (_("easy").capitalize(), _("Easy: days to spare")),
            "normal": (_("normal").capitalize(), _("Normal: every day counts")),
            "hard": (_("hard").capitalize(), _("Hard: no gold, and no time")),
            "daily": (_("Today's run"), _("Today's run: the same for everyone")),
        }
    return {
        "novice": (_("Squire Dimwick"), _("Against the novice, who plays on a whim")),
        "reader": (_("Madame Magpie"), _("Against the reader, who studies your habits")),
        "master": (_("Brother Abacus"), _("Against the master, who has solved the game")),
    }


def explanation() -> Lines:
    doors = (Line("{}. {}".format(*door(name))) for name in _ABOUT)
    return [
        Line(_("The hall"), "title"),
        Line(_("Choose by number, with the arrows and Enter, or with the mouse.")),
        Line(),
        *doors,
        Line(),
        Line(_("The footer lists the keys that work; each can be clicked, in either layout.")),
        Line(_("For a screen reader, start the line menu: tiltyard --plain"), "note"),
    ]


def variant_explanation(game: str) -> Lines:
    return [
        Line(title(game), "title"),
        Line(_(_ABOUT[game])),
        Line(),
        *(Line("{}. {}.".format(*one)) for one in variants(game).values()),
        Line(),
        Line(_("Choose by number, with the arrows and Enter, or with the mouse.")),
        Line(_("In the game, ? gives its rules.")),
    ]


def options_title() -> str:
    return _("Settings")


def options(is_light: bool, is_animated: bool) -> tuple[Described, Described, Described]:
    return (
        (_("Language: {name}").format(name=LANGUAGES[current()]), _("По-русски")),
        (
            _("Theme: light") if is_light else _("Theme: dark"),
            _("Parchment by day, or stone by night."),
        ),
        (
            _("Animation: on") if is_animated else _("Animation: off"),
            _("With it off, every move shows its result at once."),
        ),
    )
