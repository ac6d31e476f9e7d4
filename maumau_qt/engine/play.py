"""What a move does."""

from maumau_qt.engine import events
from maumau_qt.engine.cards import Card, Cards
from maumau_qt.engine.chance import Chance
from maumau_qt.engine.deal import Deal
from maumau_qt.engine.events import Cause, Event, Events
from maumau_qt.engine.legal import legal_moves, obstacle
from maumau_qt.engine.moves import DRAW, Move
from maumau_qt.engine.refusals import IllegalMoveError, why_refused
from maumau_qt.engine.round import Phase, Round
from maumau_qt.engine.rules import Effect, Rules
from maumau_qt.engine.scoring import Ending, Result, score

MOVE_LIMIT = 1000


def begin(rules: Rules, deal: Deal, seed: tuple[int, int]) -> Round:
    """The round before its first move. Its history holds what the turned-up card did."""
    if rules.first_card == "replace":
        deal = _with_plain_top(rules, deal)
    top = deal.discard[-1]
    scratch = _Scratch(
        Round(rules, seed, deal.hands, deal.stock, deal.discard, deal.starter, top.suit)
    )
    scratch.events.append(events.Dealt(deal.starter, top))
    if rules.first_card == "acts":
        scratch.act_as_first_card(top)
    return scratch.frozen()


def play(round_: Round, move: Move) -> tuple[Round, Events]:
    """The round after the move, and what happened. Raises ``IllegalMoveError``."""
    if (move.with_call(False) if move.call else move) not in legal_moves(round_):
        raise IllegalMoveError(why_refused(round_, move))
    scratch = _Scratch(round_)
    scratch.make(move)
    return scratch.frozen(), tuple(scratch.events)


def _with_plain_top(rules: Rules, deal: Deal) -> Deal:
    pile = (deal.discard[-1], *deal.stock)
    plain = next((i for i, card in enumerate(pile) if card.rank not in rules.effects), 0)
    return deal._replace(
        discard=(*deal.discard[:-1], pile[plain]), stock=pile[plain + 1 :] + pile[:plain]
    )


class _Scratch:
    """A private, changeable copy of a round. Freezing it once a move keeps the engine quick."""

    def __init__(self, round_: Round) -> None:
        self.before = round_
        self.rules = round_.rules
        self.hands = list(round_.hands)
        self.stock = round_.stock
        self.discard = round_.discard
        self.turn = round_.turn
        self.suit = round_.suit
        self.phase = round_.phase
        self.owed = round_.owed
        self.direction = round_.direction
        self.out = round_.out
        self.moves = round_.moves
        self.empty_draws = round_.empty_draws
        self.reshuffles = round_.reshuffles
        self.result: Result | None = None
        self.stock_ran_out = False
        self.events: list[Event] = []

    def frozen(self) -> Round:
        history = self.before.history + tuple([event.seen_by(None) for event in self.events])
        return Round(
            self.rules,
            self.before.seed,
            tuple(self.hands),
            self.stock,
            self.discard,
            self.turn,
            self.suit,
            self.phase,
            self.owed,
            self.direction,
            self.out,
            self.moves,
            self.empty_draws,
            self.reshuffles,
            history,
            self.result,
        )

    def make(self, move: Move) -> None:
        self.moves += 1
        if move == DRAW:
            self._draw()
        else:
            self.empty_draws = 0
            if move.card is None:
                self._pass()
            else:
                self._play(move.card, move)
        if self.result is None and (ending := self._dead_end()):
            self._end(ending)

    def act_as_first_card(self, card: Card) -> None:
        match self.rules.effects.get(card.rank):
            case Effect.DRAW:
                self._charge(self.turn, 0)
            case Effect.SKIP:
                self._skip(self.turn)
            case Effect.REVERSE:
                self._reverse()
            case Effect.WILD:
                self.suit = None

    # Playing a card

    def _play(self, card: Card, move: Move) -> None:
        seat, debt = self.turn, self.owed
        hand = self.hands[seat]
        place = hand.index(card)
        self.hands[seat] = hand[:place] + hand[place + 1 :]
        self.discard += (card,)
        self.suit, self.owed, self.phase = move.wish or card.suit, 0, Phase.TURN
        self.events.append(events.Played(seat, card))
        if move.wish:
            self.events.append(events.Wished(seat, move.wish))
        if len(hand) <= 2:
            self._hear_call(move.call)
        if self.stock_ran_out:
            return
        effect = self.rules.effects.get(card.rank)
        if self.hands[seat]:
            self._act(effect, debt)
        else:
            self._go_out(effect, debt)

    def _hear_call(self, called: bool) -> None:
        left = len(self.hands[self.turn])
        if not self.rules.call_is_due(left):
            return
        if called:
            self.events.append(events.Called(self.turn, left == 0))
        else:
            self.events.append(events.CallMissed(self.turn, left == 0))
            self._take(self.turn, self.rules.mau_penalty, Cause.MISSED_CALL)

    def _act(self, effect: Effect | None, debt: int) -> None:
        seat = self.turn
        if effect is None:
            self.turn = self._after(seat)
        elif effect is Effect.DRAW:
            self._charge(self._after(seat), debt)
        elif effect is Effect.SKIP:
            self._skip(self._after(seat))
        else:
            if effect is Effect.REVERSE:
                self._reverse()
            again = effect is Effect.AGAIN or (effect is Effect.REVERSE and self._players() == 2)
            if not again or seat in self.out:
                self.turn = self._after(seat)

    def _go_out(self, effect: Effect | None, debt: int) -> None:
        self.out += (self.turn,)
        self.events.append(events.WentOut(self.turn, len(self.out)))
        if effect is Effect.DRAW and self.rules.last_draw == "ignored":
            effect = None
        if self.rules.scoring == "places" and self._players() > 1:
            self._act(effect, debt)
            return
        if effect is Effect.DRAW:
            self._charge(self._after(self.turn), debt)
            self._take(self.turn, self.owed, Cause.DEBT)
        self._end(Ending.WILD if effect is Effect.WILD else Ending.OUT)

    def _charge(self, victim: int, debt: int) -> None:
        doubles = debt and self.rules.draw_stacking == "double"
        self.owed = 2 * debt if doubles else debt + self.rules.draw_count
        self.turn, self.phase = victim, Phase.DEBT
        self.events.append(events.Charged(victim, self.owed))

    def _skip(self, victim: int) -> None:
        if self.rules.skip_counter:
            self.turn, self.phase = victim, Phase.SKIP
        else:
            self.events.append(events.Skipped(victim))
            self.turn = self._after(victim)

    def _reverse(self) -> None:
        self.direction = -self.direction
        self.events.append(events.Reversed(self.direction))

    # Drawing and passing

    def _pass(self) -> None:
        kind = events.Skipped if self.phase is Phase.SKIP else events.Passed
        self.events.append(kind(self.turn))
        self.turn, self.phase = self._after(self.turn), Phase.TURN

    def _draw(self) -> None:
        rules, seat = self.rules, self.turn
        if self.phase is Phase.DEBT:
            taken = self._take(seat, self.owed, Cause.DEBT)
            self.owed, self.phase = 0, Phase.TURN
            goes_on = rules.after_penalty == "may_play"
        else:
            taken = self._take(seat, self._cards_to_draw(), Cause.TURN)
            goes_on = taken > 0 and rules.after_draw != "turn_ends"
            self.phase = Phase.DRAWN if goes_on else Phase.TURN
        self.empty_draws = 0 if taken else self.empty_draws + 1
        if not goes_on:
            self.turn = self._after(seat)

    def _cards_to_draw(self) -> int:
        if not self.rules.draw_until_playable:
            return 1
        # With a card added the hand has no last card, so a finish ban must not see just one.
        hands = tuple(hand + hand for hand in self.hands)
        position = self.before._replace(hands=hands)
        pile = self.stock + self._refill()
        fitting = (i for i, card in enumerate(pile) if obstacle(position, card) is None)
        return next(fitting, len(pile)) + 1

    def _take(self, seat: int, due: int, cause: Cause) -> int:
        """Give the seat as many of the cards due as exist, and return how many that were."""
        taken = self._take_from_stock(seat, due, cause)
        if taken < due:
            self.stock_ran_out = self.rules.empty_stock == "end_round"
            if refill := self._refill():
                shuffled = self.rules.empty_stock == "reshuffle"
                self.stock, self.discard = refill, self.discard[-1:]
                self.reshuffles += shuffled
                self.events.append(events.Refilled(len(refill), shuffled))
                taken += self._take_from_stock(seat, due - taken, cause)
        if not taken:
            self.events.append(events.Drew(seat, cause, 0, ()))
        return taken

    def _take_from_stock(self, seat: int, due: int, cause: Cause) -> int:
        cards, self.stock = self.stock[:due], self.stock[due:]
        if cards:
            self.hands[seat] += cards
            self.events.append(events.Drew(seat, cause, len(cards), cards))
        return len(cards)

    def _refill(self) -> Cards:
        """The stock that the discards would make."""
        match self.rules.empty_stock:
            case "reshuffle":
                return Chance(*self.before.seed, self.reshuffles + 1).shuffled(self.discard[:-1])
            case "turn_over":
                return self.discard[:-1]
        return ()

    # Seats and the round's end

    def _players(self) -> int:
        return len(self.hands) - len(self.out)

    def _after(self, seat: int) -> int:
        seat = (seat + self.direction) % len(self.hands)
        return self._after(seat) if seat in self.out else seat

    def _dead_end(self) -> Ending | None:
        if self.stock_ran_out:
            return Ending.NO_STOCK
        if self.empty_draws and self.empty_draws >= self._players():
            return Ending.BLOCKED
        return Ending.TOO_LONG if self.moves >= MOVE_LIMIT else None

    def _end(self, ending: Ending) -> None:
        self.result = score(self.rules, self.hands, self.out, ending)
        self.owed, self.phase = 0, Phase.OVER
        self.events.append(events.RoundEnded(self.result))
