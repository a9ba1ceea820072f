"""The dark theme and the light one."""

from textual.theme import Theme

THEMES = {
    "dark": Theme(
        "dark",
        primary="#d9a441",
        secondary="#6fa8c7",
        accent="#c58fc9",
        warning="#e0913d",
        error="#e06c5f",
        success="#86bb68",
        foreground="#e6e0d2",
        background="#17161c",
        surface="#201f27",
        panel="#2b2933",
    ),
    "light": Theme(
        "light",
        primary="#94630a",
        secondary="#25688f",
        accent="#84458a",
        warning="#b25f0c",
        error="#b93226",
        success="#3c7d22",
        foreground="#26221c",
        background="#faf6ec",
        surface="#f1ebdc",
        panel="#e4dbc5",
        dark=False,
    ),
}
