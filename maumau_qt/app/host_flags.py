"""What ``--host`` and ``--guests`` ask for."""

from argparse import Namespace
from dataclasses import replace
from secrets import randbits

from maumau_qt.app.session import Session
from maumau_qt.engine.conflicts import conflicts
from maumau_qt.engine.text import RefusalError, Text
from maumau_qt.options import Place
from maumau_qt.table.record import Purpose, Record, Seat


def host(args: Namespace, session: Session, opened: Record | None) -> None:
    """Resumes a hosted game or opens the lobby, and prints the link. ``opened`` is from a file."""
    hosting, games = session.hosting, session.games
    hosting.prefer(args.host or Place())
    last = session.autosave.resumable()
    asked_for_one = opened or args.deal is not None or args.rules is not None
    if last and not asked_for_one and _goes_on(last, args.guests):
        games.start(last, deal=False)
        hosting.resume()
    else:
        record = _with_guests(opened or _new_game(args, session), args.guests, session)
        if last or not session.settings.now.on_lcd:  # what is there if the lobby is cancelled
            games.start(last or games.new_record(None, Purpose.PLAYED), deal=False)
        hosting.open_lobby(record, starts_when_full=args.guests is not None)
    assert hosting.reception
    print(hosting.reception.invitation.link, flush=True)


def _goes_on(record: Record, guests: int | None) -> bool:
    seats = sum(seat.guest for seat in record.seats)
    return seats > 0 and guests in (None, seats) and not record.winners


def _new_game(args: Namespace, session: Session) -> Record:
    """The table grows if there are more guests than seats."""
    rule_set = session.rules.to_deal
    rules = replace(rule_set.rules, players=max(rule_set.rules.players, args.guests or 0))
    for conflict in conflicts(rules):
        raise RefusalError(conflict.reason)
    number = randbits(53) if args.deal is None else args.deal
    return Record.new(rule_set._replace(rules=rules), number, [Seat()] * rules.players)


def _with_guests(record: Record, guests: int | None, session: Session) -> Record:
    players = len(record.seats)
    guests = guests or players
    if guests > players:
        reason = Text("guests", "This game has {seats} seats, too few for {guests} guests.")
        raise RefusalError(reason.fill(seats=players, guests=guests))
    computer = Seat(level=session.hosting.stand_in_level)
    record.seats = (*[Seat(guest=True)] * guests, *[computer] * (players - guests))
    record.help_allowed = False
    return record
