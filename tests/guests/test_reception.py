import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from maumau_qt.engine.text import RefusalError
from maumau_qt.engine.wording import Wording
from maumau_qt.guests.reception import Reception
from maumau_qt.options import Place
from maumau_qt.table.record import Seat
from tests.guests.phone import Phone

SAMPLE = (Path(__file__).parents[1] / "samples" / "guests-1.json").read_bytes()
GAME = 1798314700
ANY_PORT = Place("127.0.0.1", 0)


@pytest.fixture
def receive(tmp_path):
    def receive(game, saved=None, place=ANY_PORT):
        if saved is not None:
            (tmp_path / "guests.json").write_bytes(saved)
        opened.append(Reception(tmp_path, thread.submit, game, place))
        return opened[-1]

    opened = []
    with ThreadPoolExecutor(1) as thread:
        yield receive
        for each in opened:
            each.close(for_now=True)


@pytest.mark.parametrize("saved", [SAMPLE, SAMPLE.decode().encode("utf-16")])
def test_the_sample_lets_its_guest_back_in(receive, saved):
    reception = receive(GAME, saved)
    reception.party.gather([Seat(guest=True), Seat(level="good")])
    phone = Phone(reception.invitation.link)
    phone.secret = "the secret of the sample"
    assert phone.listen().hear("lobby")["you"] == "Jürgen"
    assert (phone.code, phone.hello["table"]) == ("048151", "5f3a9c10")


@pytest.mark.parametrize(
    ("game", "saved"),
    [
        (GAME + 1, SAMPLE),
        (None, SAMPLE),
        (GAME, SAMPLE[:50]),
        (GAME, SAMPLE.replace(b'"version":1', b'"version":2')),
        (GAME, SAMPLE.replace(b"048151", b"")),
    ],
)
def test_another_game_or_an_unusable_list_gets_a_new_invitation(receive, game, saved):
    reception = receive(game, saved)
    assert reception.invitation.table != "5f3a9c10" and not reception.party.guests


def test_the_list_holds_no_secret(receive, tmp_path):
    reception = receive(None)
    reception.party.gather([Seat(guest=True)])
    secret = Phone(reception.invitation.link).join("Anna")["secret"]
    reception.remember(None)
    saved = (tmp_path / "guests.json").read_text(encoding="utf-8")
    assert "Anna" in saved and secret not in saved


def test_a_port_that_is_taken_is_named_if_asked_for_and_avoided_if_not(receive):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(RefusalError) as refused:
            receive(None, place=Place("127.0.0.1", port))
        assert f"Another program uses 127.0.0.1:{port}" in Wording()(refused.value.reason)
        assert receive(GAME, SAMPLE.replace(b"46286", b"%d" % port)).invitation.port != port
