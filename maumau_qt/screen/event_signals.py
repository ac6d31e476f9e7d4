"""Which of ``GameModel``'s signals goes with which event."""

from typing import TYPE_CHECKING

from maumau_qt.engine import events

if TYPE_CHECKING:
    from maumau_qt.screen.game_model import GameModel
    from maumau_qt.screen.screen import Screen


def signal_event(game: "GameModel", screen: "Screen", event: events.Event) -> None:
    game.happened.emit(event)
    match event:
        case events.Dealt():
            game.roundDealt.emit()
        case events.Played(seat, card):
            game.cardPlayed.emit(seat, str(card))
        case events.Wished(seat, suit):
            game.suitNamed.emit(seat, str(suit))
        case events.Demanded(seat, rank):
            game.rankDemanded.emit(seat, str(rank))
        case events.Called(seat, last):
            game.callMade.emit(seat, last)
        case events.CallMissed(seat):
            game.callMissed.emit(seat)
        case events.Drew(seat, count=count):
            game.cardsDrawn.emit(seat, count)
        case events.Refilled():
            game.stockRefilled.emit()
        case events.Charged(seat, owed):
            game.cardsOwed.emit(seat, owed)
        case events.Skipped(seat):
            game.seatSkipped.emit(seat)
        case events.Reversed():
            game.directionTurned.emit()
        case events.RoundEnded() if screen.winners:
            game.gameEnded.emit()
        case events.RoundEnded():
            game.roundEnded.emit(screen.scene.out[:1] == (screen.scene.viewer,))
