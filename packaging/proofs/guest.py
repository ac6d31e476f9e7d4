"""Joins a table on this computer in Chromium, and plays a round. usage: guest.py LINK SCREENSHOT"""

import shutil
import sys
from urllib.parse import urlsplit

from playwright import sync_api as web  # type: ignore[import-not-found, unused-ignore]

_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]
_PHONE = (390, 844)
_MOST_TAPS = 600
_PATIENCE = 2000  # ms
# The first that is offered is taken. A card needs two taps, and so comes up twice.
_CHOICES = ("suit-H", "suit-C", "card", "draw", "pass")


def _offered(page: web.Page, *parts: str) -> web.Locator:
    usable = ":visible:not(:disabled):not([aria-disabled=true])"
    return page.locator(", ".join(f'[data-testid="{part}"]{usable}' for part in parts))


def _tap_first_choice(page: web.Page) -> bool:
    offers = (_offered(page, part) for part in _CHOICES)
    offer = next((offer for offer in offers if offer.count()), None)
    if offer is None:
        return False
    try:
        # Cards overlap, and show only their corner.
        offer.last.tap(position={"x": 10, "y": 20}, timeout=_PATIENCE)
    except web.TimeoutError:  # the table has moved on
        return False
    return True


def play_round(page: web.Page, link: str) -> int:
    """Gives the number of taps that it took."""
    page.goto(link)
    page.get_by_test_id("name").fill("Jürgen")
    page.get_by_test_id("join").tap()
    taps = 0
    for _ in range(_MOST_TAPS):
        _offered(page, *_CHOICES, "continue", "game-over").first.wait_for()
        if _offered(page, "continue", "game-over").count():
            return taps
        taps += _tap_first_choice(page)
        page.wait_for_timeout(150)
    raise SystemExit("The round did not end.")


def main(link: str, screenshot: str) -> None:
    if urlsplit(link).hostname != "127.0.0.1":
        raise SystemExit(f"This is no link to a table on this computer: {link}")
    with web.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        page = browser.new_page(viewport={"width": _PHONE[0], "height": _PHONE[1]}, has_touch=True)
        errors: list[str] = []
        page.on("pageerror", lambda error: errors.append(str(error)))
        try:
            taps = play_round(page, link)
        finally:
            page.screenshot(path=screenshot)
    if errors or not taps:
        raise SystemExit(f"The guest tapped {taps} times. The page's errors: {errors}")


if __name__ == "__main__":
    main(*sys.argv[1:])
