from dataclasses import replace

from maumau_qt.engine.presets import PRESETS


def open_new_game(game):
    if game.skin == "pv":  # where Ctrl+N deals at once
        game.press("T")
        game.click_row("new_game")
    else:
        game.press("Ctrl+N")


def test_a_family_sets_up_its_rules_and_finds_them_after_a_restart(launch, skin):
    game = launch(skin, "--deal", 1)
    game.press("F1")
    game.click("button-house_rules")
    for key in ("presets", "family", "deal"):
        game.click_row(key)
    game.row("hand_size")
    game.press("Right", "Escape")
    game.click("button-use")
    game.settle()
    assert len(game.game.deal.hands[0]) == 6

    launch.quit()
    game = launch(skin)
    open_new_game(game)
    game.press("Return")
    assert game.game.number != 1
    assert game.game.rules == replace(PRESETS["family"].rules, hand_size=6)


def test_a_game_starts_by_its_typed_number(launch, skin):
    game = launch(skin, "--deal", 1)
    open_new_game(game)
    game.click_row("by_number")
    game.type("4711")
    game.press("Return")
    assert game.game.number == 4711
