"""A new game: the last choice is ready, and Enter starts it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from maumau_qt.engine.conflicts import largest_hand
from maumau_qt.engine.game import LARGEST_NUMBER
from maumau_qt.engine.presets import LISTED_PRESETS, PRESETS, RuleSet
from maumau_qt.engine.rules import RULES
from maumau_qt.engine.text import Text
from maumau_qt.pages import rows
from maumau_qt.pages.house_rules import HouseRulesPage
from maumau_qt.pages.page import Page
from maumau_qt.pages.rows import Button, Do, Row, Tone, Words
from maumau_qt.players.roster import LEVELS, level_label, level_summary
from maumau_qt.table.record import Position, Purpose, Seat
from maumau_qt.table.seating import default_seats, seat_name

if TYPE_CHECKING:
    from maumau_qt.pages.services import Services


class NewGamePage(Page):
    """Nothing chosen here is remembered until a game starts."""

    name = "new_game"

    def __init__(self, services: "Services") -> None:
        super().__init__(services)
        self._levels = list(services.settings.now.levels)
        self._single_round = services.rules.single_round
        self._take_chosen_rules()

    def title(self) -> Words:
        return Text("new game", "New game")

    def rows(self) -> list[Row]:
        return [
            self._rules_row(),
            rows.link("house_rules", Text("new game", "House rules"), self._open_house_rules),
            self._length_row(),
            self._opponents_row(),
            *map(self._level_row, range(1, self._players)),
            *self._other_ways(),
        ]

    def buttons(self) -> list[Button]:
        return [self.back_button(), _start_button(self._ask_and_start)]

    def _take_chosen_rules(self) -> None:
        chosen = self.services.rules.chosen
        self._sets = [*map(RuleSet.of_preset, LISTED_PRESETS), *self.services.rules.library.saved()]
        twins = (i for i, each in enumerate(self._sets) if each.same_but_for_players(chosen))
        self._picked = next(twins, len(self._sets))
        if self._picked == len(self._sets):
            self._sets.append(chosen)
        self._players = chosen.rules.players

    @property
    def _rule_set(self) -> RuleSet:
        picked = self._sets[self._picked]
        rules = replace(picked.rules, players=self._players)
        hand_size = min(rules.hand_size, largest_hand(rules))
        return picked._replace(rules=replace(rules, hand_size=hand_size))

    def _rules_row(self) -> Row:
        def pick(index: int) -> None:
            self._picked, self._players = index, self._sets[index].rules.players

        titles, picked = dict(enumerate(each.title for each in self._sets)), self._rule_set
        detail = PRESETS[picked.preset].summary if picked.is_preset and not picked.name else ""
        label = Text("new game", "Rules")
        return rows.choice("rules", label, titles, self._picked, pick, detail=detail)

    def _length_row(self) -> Row:
        def pick(single_round: bool) -> None:
            self._single_round = single_round

        lengths = {False: Text("new game", "Whole game"), True: Text("new game", "One round")}
        rules = self._rule_set.rules
        if rules.game_end == "points":
            detail = Text("new game", "A whole game goes to %n point(s).", None, rules.point_limit)
        else:
            detail = Text("new game", "A whole game has %n round(s).", None, rules.round_limit)
        label = Text("new game", "Length")
        return rows.choice("length", label, lengths, self._single_round, pick, detail=detail)

    def _opponents_row(self) -> Row:
        def pick(players: int) -> None:
            self._players = players

        counts = {int(players): str(int(players) - 1) for players in RULES["players"].values}
        row = rows.choice("opponents", Text("new game", "Opponents"), counts, self._players, pick)
        hand = self._rule_set.rules.hand_size
        if hand == self._sets[self._picked].rules.hand_size:
            return row
        note = Text("new game", "The deck is only enough for {hand} cards each.").fill(hand=hand)
        return row._replace(note=note, tone=Tone.WARNING)

    def _level_row(self, seat: int) -> Row:
        level = self._levels[seat - 1]
        levels = {each: level_label(each) for each in (*LEVELS, level)}
        name = seat_name(self._usual_seats(self._players), seat)
        pick = partial(self._levels.__setitem__, seat - 1)
        told_above = seat > 1 and level == self._levels[seat - 2]
        detail = "" if told_above else level_summary(level)
        return rows.choice(f"level_{seat}", name, levels, level, pick, detail=detail)

    def _usual_seats(self, players: int) -> tuple[Seat, ...]:
        now = self.services.settings.now
        return default_seats(players, now.names, now.levels)

    def _other_ways(self) -> Iterator[Row]:
        services = self.services
        yield rows.link(
            "by_number",
            Text("new game", "Game by number"),
            lambda: services.pages.push(GameNumberPage(services, self._ask_and_start)),
        )
        if services.games.record:
            yield rows.command(
                "again",
                Text("new game", "This game again"),
                partial(services.games.ask_before_leaving, self._start_again),
                detail=Text("new game", "The same cards, rules and opponents, for practice."),
            )
        yield rows.command(
            "as_in_2003",
            Text("new game", "As in 2003"),
            partial(services.games.ask_before_leaving, self._start_as_in_2003),
            detail=Text("new game", "The Pocket Viewer, with its rules and its opponents."),
        )

    def _open_house_rules(self) -> None:
        page = HouseRulesPage(self.services, self._rule_set, then=self._take_chosen_rules)
        self.pages.push(page)

    def _ask_and_start(self, number: int | None = None) -> None:
        start = partial(self._start, self._rule_set, self._levels, self._single_round, number)
        self.services.games.ask_before_leaving(start)

    def _start(
        self, rule_set: RuleSet, levels: list[str], single_round: bool, number: int | None = None
    ) -> None:
        services, now = self.services, self.services.settings.now
        changes: dict[str, object] = {
            f"level_{i + 1}": new for i, new in enumerate(levels) if new != now.levels[i]
        }
        # What a flag has set for this run is remembered only if the player changes it here.
        if (rule_set, single_round) != (services.rules.chosen, services.rules.single_round):
            services.rules.choose(rule_set)
            changes["single_round"] = single_round
        services.settings.change(**changes)
        services.games.deal_new(number)

    def _start_as_in_2003(self) -> None:
        self.services.settings.change(skin="pv")
        self._start(RuleSet(), ["classic"] * len(self._levels), single_round=False)

    def _start_again(self) -> None:
        if record := self.services.games.record:
            again = record.practice_from(Position())
            if record.purpose is Purpose.DEMO:
                again.seats = self._usual_seats(len(again.seats))
            self.services.games.go_to(again)


class GameNumberPage(Page):
    name = "game_number"

    def __init__(self, services: "Services", start: Callable[[int], None]) -> None:
        super().__init__(services)
        self._start, self._typed = start, ""

    def title(self) -> Words:
        return Text("new game", "Game by number")

    def rows(self) -> list[Row]:
        entry = rows.entry("number", Text("new game", "Number"), self._typed, self._type)
        if self._typed.strip() and self._number is None:
            note = Text("new game", "Type a whole number of up to 15 digits.")
            entry = entry._replace(note=note, tone=Tone.ERROR)
        words = Text("new game", "The same number and the same rules deal the same cards.")
        shown = [entry, rows.paragraph(words, tone=Tone.QUIET)]
        if record := self.services.games.record:
            shown.append(rows.figure(Text("new game", "This game"), str(record.number)))
        return shown

    def buttons(self) -> list[Button]:
        press = None if self._number is None else partial(self._start, self._number)
        return [self.back_button(), _start_button(press)]

    @property
    def _number(self) -> int | None:
        # People copy a number with its "#", or in groups of three digits.
        digits = re.sub(r"^#|[.,'](?=\d{3}(?!\d))", "", "".join(self._typed.split()))
        if digits.isdecimal() and len(digits) < 20 and int(digits) <= LARGEST_NUMBER:
            return int(digits)
        return None

    def _type(self, typed: str) -> None:
        self._typed = typed


def _start_button(press: Do | None) -> Button:
    return Button("start", Text("new game", "Start"), press, default=True)
