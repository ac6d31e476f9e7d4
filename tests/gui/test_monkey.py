from tests.gui.monkey import Monkey

GESTURES_A_SEED = 500


def pytest_generate_tests(metafunc):
    seeds = max(1, metafunc.config.getoption("gestures") // GESTURES_A_SEED)
    metafunc.parametrize("seed", range(seeds))


def test_no_gesture_breaks_the_game(launch, seed):
    Monkey(launch, seed).run(GESTURES_A_SEED)
