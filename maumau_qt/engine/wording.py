"""Puts texts into words: in one language, and with the card names of one deck.

A rank or a card in braces may name a grammatical form, and each translation picks its own:
``{card}`` jack of hearts, ``{rank:plural}`` jacks, ``{rank:a}`` a jack, ``{card:the}`` the jack of
hearts, and ``a_object`` and ``the_object`` for the accusative (*einen Buben*, *den Herz-Buben*).
"""

from collections.abc import Callable, Sequence
from string import Formatter

from maumau_qt.engine.cards import Card, Rank, Suit
from maumau_qt.engine.text import Either, Noun, Text

Translate = Callable[[str, str, str | None, int], str]

# Each under its own name, so that a reader finds theirs.
LANGUAGES = {"de": "Deutsch", "en": "English"}

_FORMS = ("", "plural", "a", "a_object", "the", "the_object")

_FRENCH: dict[Rank | Suit, Text] = {
    Suit.CLUBS: Text("cards", "clubs"),
    Suit.SPADES: Text("cards", "spades"),
    Suit.HEARTS: Text("cards", "hearts"),
    Suit.DIAMONDS: Text("cards", "diamonds"),
    Rank.TWO: Text("cards", "two|twos|a two|a two|the two|the two"),
    Rank.THREE: Text("cards", "three|threes|a three|a three|the three|the three"),
    Rank.FOUR: Text("cards", "four|fours|a four|a four|the four|the four"),
    Rank.FIVE: Text("cards", "five|fives|a five|a five|the five|the five"),
    Rank.SIX: Text("cards", "six|sixes|a six|a six|the six|the six"),
    Rank.SEVEN: Text("cards", "seven|sevens|a seven|a seven|the seven|the seven"),
    Rank.EIGHT: Text("cards", "eight|eights|an eight|an eight|the eight|the eight"),
    Rank.NINE: Text("cards", "nine|nines|a nine|a nine|the nine|the nine"),
    Rank.TEN: Text("cards", "ten|tens|a ten|a ten|the ten|the ten"),
    Rank.JACK: Text("cards", "jack|jacks|a jack|a jack|the jack|the jack"),
    Rank.QUEEN: Text("cards", "queen|queens|a queen|a queen|the queen|the queen"),
    Rank.KING: Text("cards", "king|kings|a king|a king|the king|the king"),
    Rank.ACE: Text("cards", "ace|aces|an ace|an ace|the ace|the ace"),
    Rank.JOKER: Text("cards", "joker|jokers|a joker|a joker|the joker|the joker"),
}
_GERMAN: dict[Rank | Suit, Text] = _FRENCH | {
    Suit.CLUBS: Text("cards", "acorns"),
    Suit.SPADES: Text("cards", "leaves"),
    Suit.DIAMONDS: Text("cards", "bells"),
    Rank.JACK: Text("cards", "Unter|Unters|an Unter|an Unter|the Unter|the Unter"),
    Rank.QUEEN: Text("cards", "Ober|Obers|an Ober|an Ober|the Ober|the Ober"),
}
_NAMES: dict[str, dict[Rank | Suit, Text]] = {"french": _FRENCH, "german": _GERMAN}
_CARD = Text("cards", "{rank} of {suit}")
_PAIR = Text("cards", "{others} and {last}")
_CHOICE = Text("cards", "{others} or {last}")
_DEFINITE = {"a": "the", "a_object": "the_object", "plural": "the"}


def untranslated(context: str, source: str, comment: str | None, n: int) -> str:
    return source.replace("(s)", "" if n == 1 else "s") if n >= 0 else source


class Wording(Formatter):
    """Call it with a text. A plain string, such as a name that someone typed, stays as it is."""

    def __init__(self, translate: Translate = untranslated, deck: str = "french") -> None:
        self.translate = translate
        self.deck = deck

    def __call__(self, text: Text | str) -> str:
        if isinstance(text, str):
            return text
        template = self._template(text)
        words = self.vformat(template, (), text.fields)
        return _capitalised(words) if self._opens_with_card(template, text) else words

    def label(self, thing: Card | Rank | Suit) -> str:
        """The name of a card, rank or suit where it stands alone."""
        return _capitalised(self.format_field(thing, ""))

    def format_field(self, value: object, format_spec: str) -> str:
        match value:
            case Text() if value.source.endswith("."):
                return self(value)  # a sentence of its own
            case Text():
                return self.vformat(self._template(value), (), value.fields)
            case Card():
                return self._card(value, format_spec)
            case Rank() | Noun():
                forms = value.forms if isinstance(value, Noun) else _NAMES[self.deck][value]
                return self._template(forms).split("|")[_FORMS.index(format_spec)]
            case Suit():
                return self._template(_NAMES[self.deck][value])
            case list() | tuple():
                return self._series(value, format_spec)
        return format(value, format_spec)

    def _template(self, text: Text) -> str:
        template = self.translate(text.context, text.source, text.comment, text.n)
        return template.replace("%n", str(text.n))

    def _card(self, card: Card, form: str) -> str:
        if card.suit is None:
            return self.format_field(card.rank, form)
        article, space, rank = self.format_field(card.rank, form).rpartition(" ")
        return article + space + self(_CARD.fill(rank=rank, suit=self.format_field(card.suit, "")))

    def _series(self, things: Sequence[object], form: str) -> str:
        """A single card is "the king of spades" among "sevens" or beside "a seven"."""
        joint, names = (_CHOICE, things.names) if isinstance(things, Either) else (_PAIR, things)
        definite = _DEFINITE.get(form, form)
        words = [
            self.format_field(each, definite if type(each) is Card else form) for each in names
        ]
        if len(words) < 2:
            return "".join(words)
        return self(joint.fill(others=", ".join(words[:-1]), last=words[-1]))

    def _opens_with_card(self, template: str, text: Text) -> bool:
        if not template.startswith("{"):
            return False
        _, field, _, _ = next(iter(self.parse(template)))
        return isinstance(text.fields[field or ""], Card | Rank | Suit | Noun | Either)


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
