"""Errors that a user can cause. Their messages are translated into the user's language."""


class Refusal(ValueError):
    """Bad input. The template is a gettext message id; `i18n.language.explain` translates it."""

    def __init__(self, template: str, /, **facts: object) -> None:
        super().__init__(template)
        self.template = template
        self.facts = facts

    def __str__(self) -> str:
        # Gymnasium raises the error again with a finished text, which must not be formatted.
        return self.template.format(**self.facts) if self.facts else self.template


class MalformedMove(Refusal):
    """The text is not a move of this game at all."""


class IllegalMove(Refusal):
    """A move of this game, but not one that this position allows."""


class Forfeit(Refusal):
    """A bot raised, hung or made an illegal move, and loses the game for it."""

    printed = ""  # This is the end of what the bot had printed by then.

    def having_printed(self, text: str) -> "Forfeit":
        self.printed = text
        return self


class BadRule(Refusal):
    """An invalid rules value. Its `key` fact lets the file reader point at the line."""


def excerpt(value: object, limit: int = 40) -> str:
    """Shortens a user's value for quoting in a message."""
    text = str(value)
    return text if len(text) <= limit else text[:limit] + "..."
