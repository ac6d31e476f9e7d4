"""Cards and decks."""

from enum import StrEnum
from typing import Self


class Suit(StrEnum):
    CLUBS = "C"
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"


class Rank(StrEnum):
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"
    JOKER = "X"


SUITS = tuple(Suit)
RANKS: tuple[Rank, ...] = tuple(rank for rank in Rank if rank is not Rank.JOKER)
SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)  # as agMauMau offers them


class Card(int):
    """A card is its place in the full deck, 0 to 51, so it sorts, hashes and indexes cheaply.

    The joker is 52. The copies of a card are equal.
    """

    rank: Rank
    suit: Suit | None  # a joker has none

    def __new__(cls, place: int) -> Self:
        card = super().__new__(cls, place)
        suit, rank = divmod(place, len(RANKS))
        card.suit, card.rank = (
            (SUITS[suit], RANKS[rank]) if suit < len(SUITS) else (None, Rank.JOKER)
        )
        return card

    def __bool__(self) -> bool:
        return True  # also the two of clubs, whose place is 0

    def __repr__(self) -> str:
        return f"{self.rank}{self.suit or ''}"


Cards = tuple[Card, ...]

FULL_DECK: Cards = tuple(Card(place) for place in range(len(SUITS) * len(RANKS)))
JOKER = Card(len(FULL_DECK))
ALL_CARDS: Cards = (*FULL_DECK, JOKER)


def ranks_of_deck(size: int) -> tuple[Rank, ...]:
    return RANKS[-(size // len(SUITS)) :]


def deck(size: int) -> Cards:
    """Clubs, spades, hearts, diamonds, each from low to high."""
    ranks = ranks_of_deck(size)
    return tuple(card for card in FULL_DECK if card.rank in ranks)
