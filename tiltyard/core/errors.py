"""Errors that a user can cause, and so must be able to read in their own language."""


class Refusal(ValueError):
    """Bad input. The template is a gettext message id; `text.language.explain` translates it."""

    def __init__(self, template: str, /, **facts: object) -> None:
        super().__init__(template)
        self.template = template
        self.facts = facts

    def __str__(self) -> str:
        return self.template.format(**self.facts)


class MalformedMove(Refusal):
    """The text is not a move of this game at all."""


class IllegalMove(Refusal):
    """A move of this game, but not one that this position allows."""


class Forfeit(Refusal):
    """A bot raised, hung or made an illegal move, and loses the game for it."""


class BadRule(Refusal):
    """A rules value that cannot stand. Its `key` fact lets a reader point at the line."""


class BadArgument(Refusal, TypeError):
    """An argument of the wrong kind. Callers may catch it as either of Python's two errors."""


def excerpt(value: object, limit: int = 40) -> str:
    """Enough of a user's value to recognise it in a message."""
    text = str(value)
    return text if len(text) <= limit else text[:limit] + "..."
