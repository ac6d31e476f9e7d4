"""Firefox and WebKitGTK join a table, and play a round. usage: other_browsers.py LINK FOLDER"""

import shutil
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from selenium import webdriver  # type: ignore[import-not-found, unused-ignore]
from selenium.common import exceptions  # type: ignore[import-not-found, unused-ignore]

_PATIENCE = 300  # seconds
_WINDOWS = {"firefox": (0, 0, 500, 800), "webkit": (520, 0, 400, 800)}
# The first that is offered is taken. A card needs two clicks, and so comes up twice.
_CHOICES = ("call", "suit-H", "card", "draw", "pass")
_USABLE = ':enabled:not([aria-disabled="true"], [data-testid="call"][aria-pressed="true"])'
_NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message ?? event.target.src), true);
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""


def _firefox() -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or ""
    options.set_preference("intl.accept_languages", "de")
    options.set_preference("network.dns.disabled", True)  # it has nobody to call
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def _webkit() -> Any:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def _offered(browser: Any, *parts: str) -> Any:
    selectors = (f'[data-testid="{part}"]{_USABLE}' for part in parts)
    found = (each for css in selectors for each in browser.find_elements("css selector", css))
    return next((each for each in found if each.is_displayed()), None)


def _join(browser: Any, link: str, name: str) -> None:
    browser.get(link)
    browser.execute_script(_NOTE_ERRORS)
    give_up = time.monotonic() + _PATIENCE
    while not (field := _offered(browser, "name")):
        if time.monotonic() > give_up:
            raise SystemExit(f"{name} was not asked for a name.")
        time.sleep(0.2)
    field.send_keys(name)
    _offered(browser, "join").click()


def _play_round(browsers: dict[str, Any], folder: Path) -> dict[str, int]:
    """Gives the number of clicks that each made."""
    clicks, give_up = dict.fromkeys(browsers, 0), time.monotonic() + _PATIENCE
    while not all(_offered(browser, "continue") for browser in browsers.values()):
        if time.monotonic() > give_up:
            raise SystemExit(f"The round did not end. Clicks: {clicks}")
        time.sleep(0.2)
        for name, browser in browsers.items():
            # The table may move on between the look and the click.
            with suppress(
                exceptions.StaleElementReferenceException,
                exceptions.ElementNotInteractableException,
                exceptions.ElementClickInterceptedException,
            ):
                if offer := _offered(browser, *_CHOICES):
                    if clicks[name] == 1:
                        _photograph(browser, folder / f"{name}-turn.png")
                    offer.click()
                    clicks[name] += 1
    return clicks


def _photograph(browser: Any, file: Path) -> None:
    time.sleep(2)  # until all has come to rest
    browser.save_screenshot(str(file))


def main(link: str, folder: str) -> None:
    if urlsplit(link).hostname != "127.0.0.1":
        raise SystemExit(f"This is no link to a table on this computer: {link}")
    with ExitStack() as stack:
        browsers = {"firefox": stack.enter_context(_firefox())}
        browsers["webkit"] = stack.enter_context(_webkit())
        for name, browser in browsers.items():
            browser.set_window_rect(*_WINDOWS[name])
            _join(browser, link, name.title())
        clicks = _play_round(browsers, Path(folder))
        for name, browser in browsers.items():
            _photograph(browser, Path(folder, f"{name}-scores.png"))
            errors = browser.execute_script("return errors")
            if errors or not clicks[name]:
                raise SystemExit(f"{name} clicked {clicks[name]} times. Its errors: {errors}")
            version = browser.capabilities["browserVersion"]
            print(f"{name} {version}: played a round in {clicks[name]} clicks")


if __name__ == "__main__":
    main(*sys.argv[1:])
