import shutil
from contextlib import ExitStack

import pytest

from tests.guests.hosted import Hosted
from tests.guests.page.browser import Tab, chromium, new_phone
from tests.guests.phone import Phone


@pytest.fixture(scope="package")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("the phone's page is tested in Chromium, which is not on the PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def usual_tab(browser):
    """A new tab costs more than a test does. Each table has its own port, and so its storage."""
    return Tab(new_phone(browser))


@pytest.fixture
def tab(usual_tab):
    yield usual_tab
    faults = usual_tab.faults[:]
    usual_tab.faults.clear()
    usual_tab.page.unroute_all(behavior="ignoreErrors")
    usual_tab.page.evaluate("localStorage.clear()")
    assert not faults


@pytest.fixture
def new_tab(browser):
    """Gives a tab on another phone."""
    tabs = []

    def open_tab(**options):
        tabs.append(Tab(new_phone(browser, **options)))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert not [fault for tab in tabs for fault in tab.faults]


@pytest.fixture
def host():
    with ExitStack() as stack:
        yield lambda record, **more: stack.enter_context(Hosted(record, **more))


@pytest.fixture
def sit(host):
    """Seats a tab first. Any other guests never come back, so the game waits at their turn."""

    def seat(tab, record, names=("Ada", "Ben", "Cem", "Dora", "Emil", "Fritzi")):
        guests = sum(seat.guest for seat in record.seats)
        hosted = host(record)
        tab.join(hosted.link, names[0])
        for name in names[1:guests]:
            Phone(hosted.link).join(name)
        tab.hand()
        return hosted

    return seat
