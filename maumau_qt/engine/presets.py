"""Well-known sets of rules. Families and regions disagree: each is one common form."""

from dataclasses import replace
from typing import NamedTuple

from maumau_qt.engine.rules import Rules
from maumau_qt.engine.text import Text


class Preset(NamedTuple):
    label: Text
    summary: Text
    usual_deck: str  # whose pictures and names it is played with: "french" or "german"
    rules: Rules


PRESETS = {
    "classic": Preset(
        Text("presets", "Classic"),
        Text("presets", "The plain game: seven cards each, no calling, to 250 points."),
        "french",
        Rules(),
    ),
    "family": Preset(
        Text("presets", "Family"),
        Text("presets", "Five cards each, call Mau and Mau-Mau, and play the card you drew."),
        "french",
        Rules(
            hand_size=5,
            first_card="acts",
            after_draw="drawn_card",
            mau_call="mau_mau",
            card_values="skat",
        ),
    ),
    "pub": Preset(
        Text("presets", "Pub"),
        Text("presets", "Four players; nines change direction and aces play again."),
        "french",
        Rules(
            players=4,
            hand_size=5,
            first_card="acts",
            reverse_rank="9",
            again_rank="A",
            finish_ban="again",
            skip_counter=True,
            after_draw="drawn_card",
            mau_call="mau",
        ),
    ),
    "tschau_sepp": Preset(
        Text("presets", "Tschau Sepp"),
        Text("presets", "The Swiss game, with 36 cards and played anticlockwise."),
        "german",
        Rules(
            deck=36,
            hand_size=5,
            reverse_rank="10",
            again_rank="A",
            finish_ban="again",
            wild_on_wild=True,
            after_draw="drawn_card",
            mau_call="mau_mau",
            card_values="skat",
            point_limit=200,
            direction="counter",
            call_words="tschau_sepp",
        ),
    ),
    "prsi": Preset(
        Text("presets", "Prší"),
        Text("presets", "The Czech game: four cards each, and all play on for the places."),
        "german",
        Rules(
            hand_size=4,
            first_card="acts",
            skip_rank="A",
            skip_counter=True,
            wild_rank="Q",
            wild_on_wild=True,
            empty_stock="turn_over",
            scoring="places",
            game_end="rounds",
            round_limit=5,
        ),
    ),
    "neunerln": Preset(
        Text("presets", "Neunerln"),
        Text("presets", "The Bavarian game: nines name the suit, and you knock."),
        "german",
        Rules(
            hand_size=5,
            wild_rank="9",
            after_draw="drawn_card",
            mau_call="mau",
            card_values="skat",
            call_words="knock",
        ),
    ),
    "crazy_eights": Preset(
        Text("presets", "Crazy Eights"),
        Text("presets", "The American game: 52 cards, wild eights, and the winner collects."),
        "french",
        Rules(
            deck=52,
            hand_size=5,
            first_card="replace",
            draw_rank="none",
            skip_rank="none",
            wild_rank="8",
            wild_on_wild=True,
            draw_until_playable=True,
            after_draw="drawn_card",
            empty_stock="end_round",
            wild_finish_doubles=False,
            card_values="eights",
            scoring="collect",
            point_limit=150,
        ),
    ),
}


class RuleSet(NamedTuple):
    """Rules as a player knows them: the preset they started from, and their own name, if any."""

    rules: Rules = Rules()
    preset: str = "classic"
    name: str = ""

    @classmethod
    def of_preset(cls, preset: str) -> "RuleSet":
        return cls(PRESETS[preset].rules, preset)

    @property
    def title(self) -> Text | str:
        if self.name:
            return self.name
        label = PRESETS[self.preset].label
        return label if self.is_preset else Text("presets", "{preset}, changed").fill(preset=label)

    @property
    def is_preset(self) -> bool:
        """Another number of players, or a single round, does not make it another game."""
        usual = replace(PRESETS[self.preset].rules, players=self.rules.players)
        return RuleSet(usual).plays_like(self)

    @property
    def usual_deck(self) -> str:
        return "french" if self.rules.deck == 52 else PRESETS[self.preset].usual_deck

    def plays_like(self, other: "RuleSet") -> bool:
        """Whether the other has these rules, be it cut down to a single round."""
        return other.rules in (self.rules, replace(self.rules, game_end="rounds", round_limit=1))

    def same_but_for_players(self, other: "RuleSet") -> bool:
        return self._replace(rules=replace(self.rules, players=other.rules.players)) == other
