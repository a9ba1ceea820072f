"""The few words of the page itself, which it needs before Python has loaded or when it has gone."""

from tiltyard.i18n.language import _


def page_words() -> dict[str, str]:
    return {
        "name": _("Tiltyard"),
        "about": _("Old games, solved to the last move"),
        "loading": _("Opening the gates..."),
        "not_loaded": _(
            "The game could not be loaded. Check the connection, and reload the page. If that does "
            "not help, the site's host has lost or damaged a file."
        ),
        "from_folder": _(
            "Tiltyard cannot run straight from a folder. Put the folder on a web host, or run "
            "“python -m http.server -b 127.0.0.1” in it and open http://127.0.0.1:8000."
        ),
        "too_old": _(
            "This browser is too old for Tiltyard, or has WebAssembly switched off. The game needs "
            "at least Safari {safari}, Chrome or Edge {chrome}, or Firefox {firefox}; on an iPhone "
            "or iPad, iOS {safari_ios}."
        ),
        "no_script": _("Tiltyard needs JavaScript."),
        "crashed": _("Something went wrong, and the game has restarted. Your moves are saved."),
        "updated": _("A new version is ready. It starts with your next visit."),
        "no_offline": _("Offline play could not be set up here, so each visit needs a connection."),
        "before_installing": _(
            "Adding Tiltyard to the Home Screen or the Dock? The app starts without your games. "
            "First choose “export all” in the history here, and then “import” in the app."
        ),
        "after_installing": _(
            "Have you played in the browser? Your games are still there. Choose “export all” in "
            "the history there, and then “import” in the history here."
        ),
        "no_download": _("If no file was saved, take it another way."),
        "no_file": _("No file to choose? Paste its text."),
        "share": _("share"),
        "paste": _("paste"),
        "paste_here": _("Paste the text here."),
        "open": _("open"),
        "copy_by_hand": _("Select all of this text, and copy it."),
        "copy": _("copy"),
        "copied": _("Copied."),
        "close": _("close"),
        "less": _("less"),
        "more": _("more"),
        "more_rows": _("show more rows"),
        "tools": _("More actions"),
        "sound": _("Sound"),
        "in_words": _("In words"),
        "choose": _("choose"),
        "add": _("add"),
        "knight": _("The knight"),
        "deck": _("Rocks, papers and scissors in the deck"),
        "score": _("the score"),
        "luck": _("the chance of this"),
        "drained": _("the rival's stamina"),
        "turnips": _("Nobody was wounded, so the stands throw turnips at both."),
        "sell": _("sell"),
        "victory": _("Victory!"),
        "defeat": _("Defeat"),
        "next": _("then"),
        "holding": _("Hold a move down to see it on the bars without making it."),
        "touching": _("Touch a picture to read about it, and again to choose it."),
        "save_picture": _("save the picture"),
        "share_picture": _("share the picture"),
        # These name the signs that stand beside numbers.
        "lives": _("lives or health"),
        "damage": _("damage dealt"),
        "stamina": _("stamina to spend"),
        "might": _("might"),
        "gold": _("gold"),
        "load": _("weight"),
        "tourney": _("odds in the tourney"),
        "crown": _("odds for the crown"),
        "odds": _("odds in a duel"),
        "feint": _("a feint"),
        "dodge": _("a dodge"),
        "armour": _("protection given"),
        "charged": _("a charged blow"),
        "lock": _("a forced move"),
        "turnip": _("turnips"),
        "skull": _("a death"),
        "star": _("the coach's choice"),
        "turns": _("turns left"),
    }
