"""What the player is asked at the card table."""

from tiltyard.games.cards.rules.state import CardsView
from tiltyard.games.cards.text import ascii_cards as art
from tiltyard.games.cards.text import words
from tiltyard.games.cards.text.endings import PAYMENTS
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Option, Question, as_list, in_one_line, numbered


def question(view: CardsView) -> Question:
    match view.table.phase:
        case "lobby":
            options = numbered({"round": _("play a round"), "super": _("the Super Game")})
            options.append(Option("Q", "leave", _("cash out")))
            prompt = in_one_line([*options, Option("C", "", _("controls"))])
            mine, his = (words.chips(view.rules, chips) for chips in view.table.chips)
            stacks = _("You: {mine}. Your rival: {his}.").format(mine=mine, his=his)
            return Question([Line(), Line(stacks, "note")], prompt, options)
        case "offer":
            options = numbered({"accept": _("yes, play the Super Game"), "decline": _("no")})
            return Question([], in_one_line(options), options)
        case "bet":
            low, high = bet_range(view)
            ask = _("Your bet, in chips: {low} to match, or up to {high} to raise:")
            if low == high:
                ask = _("Your bet, in chips: {low} to match; the stacks allow no raise:")
            options = [Option(move.split()[1], move, "") for move in view.legal_moves]
            return Question([], ask.format(low=low, high=high), options, refusal=bet_refused(view))
        case "debt":
            options = numbered({f"pay {debt}": _(label) for debt, label in PAYMENTS.items()})
            return Question(as_list(options), _("How will you pay?"), options)
    return _card_question(view)


def bet_range(view: CardsView) -> tuple[int, int]:
    return view.table.opening, min(view.table.chips)


def bet_refused(view: CardsView) -> Line:
    low, high = bet_range(view)
    refusal = _("Invalid input. A bet is a whole number from {low} to {high}.")
    return Line(refusal.format(low=low, high=high), "bad")


def _card_question(view: CardsView) -> Question:
    verb = view.table.phase
    options = [
        Option(str(key), f"{verb} {kind}", words.card(kind))
        for key, kind in enumerate(view.hand, 1)
    ]
    hand = art.side_by_side(view.hand, [f"[{option.key}]" for option in options])
    if verb == "throw":
        prompt = _("Throw a card: {options}")
    else:
        options.append(Option("4", "keep", _("keep all three")))
        prompt = _("Swap a card for the top of the deck? {options}")
    return Question(hand, prompt.format(options=in_one_line(options)), options)
