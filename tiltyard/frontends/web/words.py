"""The few words of the page itself, which it needs before Python has loaded or when it has gone."""

from tiltyard.i18n.language import _


def page_words() -> dict[str, str]:
    return {
        "name": _("Tiltyard"),
        "about": _("Old games, solved to the last move"),
        "loading": _("Opening the gates..."),
        "not_loaded": _("The game could not be loaded. Check the connection, and reload the page."),
        "no_script": _("Tiltyard needs JavaScript."),
        "crashed": _("Something went wrong, and the game has restarted. Your moves are saved."),
        "updated": _("A new version is ready. It starts with your next visit."),
        "copy": _("copy"),
        "copied": _("Copied."),
        "close": _("close"),
        "less": _("less"),
        "more": _("more"),
        "more_rows": _("show more rows"),
        "tip": _("Tip"),
        "tools": _("More actions"),
    }
