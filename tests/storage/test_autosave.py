import sqlite3
from contextlib import closing

import pytest

from maumau_qt.engine.round import Phase
from maumau_qt.engine.wording import Wording
from maumau_qt.storage.archive import Archive
from maumau_qt.storage.archive_file import FILE_NAME
from maumau_qt.storage.archive_rescue import rescue
from maumau_qt.storage.autosave import Autosave
from maumau_qt.storage.statistics import Statistics
from maumau_qt.table.record import Position, Purpose, Seat
from tests.games import finish_game, finish_round, new_record, step, steps, table_with
from tests.rounds import dealt, record_of


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Jörgs Spiele #1 100%"


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def window(folder, warnings):
    """Opens one more autosave on the folder."""
    keepers = []

    def open_one():
        keepers.append(Autosave(folder, lambda text: warnings.append(Wording()(text))))
        return keepers[-1]

    yield open_one
    for autosave in keepers:
        autosave.close()


def restarted(autosave, window):
    autosave.close()
    return window()


def listed(autosave):
    return [game.number for game in autosave.archive.page(0, 100)]


def tally(autosave):
    return Statistics(autosave.archive.counted()).all


def play_games(autosave, count):
    tables = [
        finish_game(table_with(autosave, new_record(n, point_limit=60))) for n in range(count)
    ]
    return [table.record for table in tables]


class TestResuming:
    def test_at_first_there_is_nothing(self, window, warnings):
        assert window().resumable() is None
        assert not warnings

    def test_every_point_of_a_game_is_stored_as_it_is_reached(self, window, folder):
        table = table_with(window(), new_record(3, preset="pub", point_limit=100))
        phases = set()
        with closing(Archive.to_read(folder / FILE_NAME)) as archive:
            while not table.record.closed:
                step(table)
                phases.add(table.game.round.phase)
                assert archive.load(1, quickly=True) == table.record
        assert phases == set(Phase)

    def test_undone_moves_names_and_help_come_back(self, window):
        autosave = window()
        table = steps(finish_round(table_with(autosave, new_record())), 5)
        table.reseat([Seat("=1+1 🂡 '\"\0"), *table.record.seats[1:]])
        while table.record.position.round:
            table.undo()
        resumed = restarted(autosave, window).resumable()
        assert resumed == table.record
        assert resumed.assisted and len(resumed.rounds) == 2

    def test_another_move_after_undo_drops_the_later_rounds(self, window):
        autosave = window()
        table = steps(finish_round(table_with(autosave, new_record())), 5)
        while table.can_undo:
            table.undo()
        step(table)
        assert len(restarted(autosave, window).resumable().rounds) == 1

    def test_a_finished_game_waits_at_its_last_score_table(self, window):
        autosave = window()
        steps(table_with(autosave, new_record(1)), 4)
        record = finish_game(table_with(autosave, new_record(2, point_limit=30))).record
        autosave = restarted(autosave, window)
        resumed = autosave.resumable()
        assert resumed == record
        table_with(autosave, resumed).confirm_scores()
        assert restarted(autosave, window).resumable() is None
        assert listed(window()) == [2, 1]

    def test_a_demo_is_stored_but_the_game_before_it_comes_back(self, window):
        autosave = window()
        steps(table_with(autosave, new_record(1)), 4)
        finish_round(table_with(autosave, new_record(2, Purpose.DEMO)))
        autosave = restarted(autosave, window)
        assert autosave.resumable().number == 1
        assert listed(autosave) == [2, 1]
        assert tally(autosave).empty

    def test_a_game_started_by_a_flag_displaces_the_waiting_one(self, window):
        autosave = window()
        steps(table_with(autosave, new_record(1)), 4)
        autosave = restarted(autosave, window)
        table_with(autosave, new_record(2))
        autosave = restarted(autosave, window)
        assert autosave.resumable().number == 2
        assert tally(autosave).abandoned == 1

    def test_a_displaced_game_goes_on_under_its_own_entry(self, window):
        autosave = window()
        steps(table_with(autosave, new_record(1)), 4)
        table_with(autosave, new_record(2))
        steps(table_with(autosave, autosave.archive.load(1)), 2)
        assert restarted(autosave, window).resumable().position == Position(0, 6)
        autosave = window()
        assert listed(autosave) == [1]
        assert tally(autosave).abandoned == 0

    def test_deals_that_were_only_looked_at_leave_no_trace(self, window):
        autosave = window()
        for number in range(3):
            table_with(autosave, new_record(number))
        skipped = dealt(["7H KS", "8H 9D QC", "9H QD AC"], "8S", first_card="acts")
        steps(table_with(autosave, record_of(skipped)), 1)
        table = steps(table_with(autosave, new_record(9)), 1)
        assert (listed(autosave), table.record.entry.id, tally(autosave).abandoned) == ([9], 1, 0)


class TestTwoWindows:
    def test_the_second_starts_its_own_game(self, window, warnings):
        first, second = window(), window()
        one = steps(table_with(first, new_record(1)), 3)
        assert second.resumable() is None
        two = table_with(second, new_record(2))
        for _ in range(40):
            step(one)
            step(two)
        assert [first.archive.load(game) for game in (1, 2)] == [one.record, two.record]
        assert tally(first).abandoned == 0
        assert len(warnings) == 1 and "open in another window" in warnings[0]

    def test_nothing_is_said_if_the_game_played_last_is_free(self, window, warnings):
        first, second = window(), window()
        steps(table_with(first, new_record(1)), 3)
        steps(table_with(second, new_record(2)), 3)
        assert restarted(second, window).resumable().number == 2
        assert not warnings

    def test_a_lock_holds_however_old_it_is(self, window, folder, qtbot):
        steps(table_with(window(), new_record(1)), 3)
        qtbot.wait(150)
        assert not window().claim(1)

    def test_one_opened_by_mistake_does_not_cost_the_game(self, window):
        first, second = window(), window()
        steps(table_with(first, new_record(1)), 3)
        table_with(second, new_record(2))
        second.close()
        assert restarted(first, window).resumable().number == 1

    def test_a_game_that_both_play_becomes_two(self, window):
        first, second = window(), window()
        one = steps(table_with(first, new_record(1)), 3)
        two = steps(table_with(second, second.archive.load(1)), 5)
        step(one)
        assert [first.archive.load(game) for game in (1, 2)] == [one.record, two.record]

    def test_a_lock_left_half_written_is_broken(self, window, folder, qtbot):
        autosave = window()
        steps(table_with(autosave, new_record(1)), 3)
        autosave.close()
        (folder / "game-1.lock").touch()
        qtbot.wait(150)
        assert window().resumable().number == 1


class TestBadDisks:
    def limit(self, autosave, pages):
        """SQLite's own way to run out of room, with the same error as on a full disk."""
        autosave.archive._connection.execute(f"PRAGMA max_page_count = {pages}")

    def fill(self, autosave):
        self.limit(autosave, 1)
        return finish_game(table_with(autosave, new_record(point_limit=400)))

    def test_a_full_one_is_mentioned_once_and_the_game_caught_up(self, window, warnings):
        autosave = window()
        table = self.fill(autosave)
        assert len(warnings) == 1 and "cannot be saved" in warnings[0]
        assert autosave.archive.load(1).position < table.record.position
        self.limit(autosave, 10_000)
        table.confirm_scores()
        assert autosave.archive.load(1) == table.record

    def test_room_made_before_quitting_is_used(self, window):
        autosave = window()
        table = self.fill(autosave)
        assert restarted(autosave, window).resumable() == table.record

    def test_a_game_displaced_meanwhile_is_stored_too(self, window):
        autosave = window()
        displaced = self.fill(autosave).record
        table = steps(table_with(autosave, new_record(2)), 1)
        self.limit(autosave, 10_000)
        step(table)
        assert [autosave.archive.load(game) for game in (1, 2)] == [displaced, table.record]
        assert autosave.archive.on_table() == [2]

    def test_a_stale_lock_that_cannot_be_broken_withholds_nothing(self, window, monkeypatch):
        autosave = window()
        steps(table_with(autosave, new_record(1)), 3)
        autosave.close()
        monkeypatch.setattr("PySide6.QtCore.QLockFile.tryLock", lambda *_: False)
        assert window().resumable().number == 1

    def test_the_empty_log_that_it_leaves_needs_no_room(self, window, folder):
        autosave = window()
        steps(table_with(autosave, new_record(1)), 3)
        autosave.close()
        (folder / f"{FILE_NAME}-wal").touch()
        with closing(Archive.to_read(folder / FILE_NAME)) as archive:
            assert archive.count() == 1
            assert not (folder / f"{FILE_NAME}-shm").exists()

    def test_a_folder_that_cannot_be_made(self, window, folder, warnings):
        folder.write_text("in the way", encoding="utf-8")
        autosave = window()
        assert autosave.resumable() is None
        table = finish_round(finish_round(table_with(autosave, new_record())))
        assert len(warnings) == 1 and str(folder) in warnings[0]
        assert listed(autosave) == []
        folder.unlink()
        table.confirm_scores()
        assert autosave.archive.load(1) == table.record


class TestBadArchives:
    def test_a_newer_one_is_left_untouched(self, window, folder, warnings):
        window().close()
        with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
            connection.execute("PRAGMA user_version = 99")
        before = (folder / FILE_NAME).read_bytes()
        autosave = window()
        assert autosave.resumable() is None
        finish_round(finish_round(table_with(autosave, new_record())))
        autosave.close()
        assert [path.read_bytes() for path in folder.iterdir()] == [before]
        assert len(warnings) == 1 and "newer version" in warnings[0]

    def test_rubbish_is_set_aside_and_never_overwritten(self, window, folder, warnings):
        folder.mkdir()
        for rubbish in (b"first" * 500, b"second" * 500):
            (folder / FILE_NAME).write_bytes(rubbish)
            autosave = window()
            steps(table_with(autosave, new_record(7)), 3)
            assert listed(autosave) == [7]
            autosave.close()
        assert (folder / "archive-damaged-1.sqlite").read_bytes() == b"first" * 500
        assert (folder / "archive-damaged-2.sqlite").read_bytes() == b"second" * 500
        assert len(warnings) == 2 and "archive-damaged-2.sqlite" in warnings[1]

    def test_the_open_games_of_all_windows_outlive_a_rescue(self, window, folder):
        first, second = window(), window()
        one = steps(table_with(first, new_record(1)), 3)
        two = steps(table_with(second, new_record(2)), 3)
        with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
            connection.execute("DELETE FROM rounds WHERE game = 1")
        assert first.consult(lambda archive: archive.load(1)) is None
        step(two)
        first.close()
        second.close()
        archive = window().archive
        assert archive.count() == 2
        assert [archive.load(archive.latest(n)) for n in (1, 2)] == [one.record, two.record]

    @pytest.mark.parametrize(
        "change",
        [
            """UPDATE games SET rule_set = replace(rule_set, '"deck"', '"jokers":2,"deck"')""",
            """UPDATE games SET rule_set = replace(rule_set, '"deck":32', '"deck":104')""",
            "UPDATE rounds SET moves = 'pass ' || moves",
        ],
    )
    def test_a_game_that_this_release_cannot_play_is_kept(self, window, folder, warnings, change):
        autosave = window()
        play_games(autosave, 2)
        autosave.close()
        with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
            connection.execute(change)
        autosave = window()
        assert autosave.resumable() is None
        assert len(warnings) == 1 and "Game #2 stays stored" in warnings[0]
        assert tally(autosave).games == 2 and not list(folder.glob("*damaged*"))
        autosave.close()
        assert rescue(folder / FILE_NAME).games == 2

    @pytest.mark.parametrize("harm", ["cut", "hole"])
    def test_the_games_that_can_be_read_are_copied(self, window, folder, warnings, harm):
        autosave = window()
        records = play_games(autosave, 20)
        autosave.close()
        whole = (folder / FILE_NAME).read_bytes()
        damaged = whole[:-4096] + (b"\xff" * 4096 if harm == "hole" else b"")
        (folder / FILE_NAME).write_bytes(damaged)
        autosave = window()
        loaded = [autosave.consult(lambda a, r=r: a.load(r.entry.id)) for r in records]
        rescued = [record for record in loaded if record]
        assert 10 < len(rescued) < 20 and all(record in records for record in rescued)
        assert (folder / "archive-damaged-1.sqlite").read_bytes() == damaged
        assert len(warnings) == 1 and f"{len(rescued)} games could be rescued" in warnings[0]

    @pytest.mark.parametrize(
        "harm",
        [
            "UPDATE rounds SET moves = 'pa$s' WHERE game = 3",
            "UPDATE rounds SET deal = '[1]' WHERE game = 3",
            "UPDATE rounds SET moves = CAST(x'ff' AS TEXT) WHERE game = 3",
            "DELETE FROM rounds WHERE game = 3",
            "UPDATE games SET at_move = 5000 WHERE id = 3",
            "UPDATE games SET rule_set = 77 WHERE id = 3",
            "UPDATE games SET seats = replace(seats, 'null', '[]') WHERE id = 3",
        ],
    )
    def test_a_garbled_game_costs_only_itself(self, window, folder, warnings, harm):
        autosave = window()
        play_games(autosave, 3)
        autosave.archive.reset_statistics()
        autosave.close()
        with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
            connection.execute(harm)
        autosave = window()
        assert autosave.resumable() is None
        assert listed(autosave) == [1, 0] and tally(autosave).empty
        assert len(warnings) == 1
