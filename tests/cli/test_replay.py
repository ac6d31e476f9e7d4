import json

import pytest

from maumau_qt.__main__ import main
from tests.rounds import CASES, cases
from tests.storage.typing_habits import SAMPLES


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr("maumau_qt.words.language.system_language", lambda: "en")


@pytest.fixture
def replay(capsys):
    def run(path, *flags):
        status = main(["replay", str(path), *flags])
        out, err = capsys.readouterr()
        return status, [*map(json.loads, out.splitlines())] if "--json" in flags else out, err

    return run


@pytest.mark.parametrize("name", ["original", "edges", "house_rules"])
def test_each_scenario_gets_its_line_and_an_illegal_move_one_complaint(replay, name):
    status, lines, err = replay(CASES / f"{name}.jsonl", "--json")
    assert [line["name"] for line in lines] == [case["name"] for case in cases(name)]
    assert status == len(err.splitlines()) == any("illegal" in line for line in lines)


def test_a_player_who_is_asked_chooses_a_legal_move_and_always_the_same(replay):
    _, lines, _ = replay(CASES / "edges.jsonl", "--json", "--ask", "random")
    for line in lines:
        assert (line["choice"] and line["choice"].rstrip("!")) in line.get("legal", [None])
    assert replay(CASES / "edges.jsonl", "--json", "--ask", "random")[1] == lines


def test_a_game_gives_a_line_a_round(replay):
    rounds = json.loads((SAMPLES / "game-1.maumau").read_bytes())["rounds"]
    status, lines, _ = replay(SAMPLES / "game-1.maumau", "--json")
    assert status == 0
    points = [each["result"] and each["result"]["points"] for each in rounds]
    assert [line.get("points") for line in lines] == points


def test_people_get_words(replay):
    _, out, _ = replay(SAMPLES / "scenario-1.json", "--ask", "greedy")
    assert out.splitlines() == [
        "Zwei Siebenen für Jörg",
        "  Seat 0: KS",
        "  Seat 1: 9D",
        "  Seat 2: AS QD",
        "  Discard: 7C   Suit demanded: clubs   Stock: 24",
        "  Cards owed: 6",
        "  Seat 2 to move: draw",
        "  greedy chooses: draw",
        "",
        "Seats count from 0, as in the files.",
    ]


def test_a_refused_file_is_one_line_and_status_1(replay, tmp_path):
    status, out, err = replay(tmp_path / "lost.json")
    assert (status, out) == (1, "")
    assert err == f"maumau: {tmp_path / 'lost.json'}: There is no such file.\n"
