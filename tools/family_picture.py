"""Takes the README's picture of the shared table, with two phones in Chromium beside it."""

import io
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright
from PySide6.QtGui import QCursor, QGuiApplication
from readme_pictures import PICTURES, game, grab, wait_until

FLAGS = "--host 127.0.0.1:0 --guests 2 --rules pub --deal 12 --speed fast"
NAMES = ("Mia", "Ben")
DESKTOP, PHONE = (1040, 700), (360, 700)
BEZEL, GAP = 12, 28
BACKDROP, CASE = "#e9e2d0", "#15171a"
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def join(browser: Browser, link: str, name: str) -> Page:
    page = browser.new_page(
        viewport={"width": PHONE[0], "height": PHONE[1]}, locale="en", has_touch=True
    )
    page.goto(link)
    page.get_by_test_id("name").fill(name)
    page.get_by_test_id("join").tap()
    page.get_by_test_id("name").wait_for(state="hidden")
    return page


def raise_a_card(page: Page) -> None:
    page.locator('[data-testid="card"][aria-disabled="false"]').first.tap()


def photograph(page: Page) -> Image.Image:
    page.wait_for_timeout(1500)
    return Image.open(io.BytesIO(page.screenshot()))


def framed(screen: Image.Image, radius: int) -> Image.Image:
    device = Image.new("RGB", (screen.width + 2 * BEZEL, screen.height + 2 * BEZEL), CASE)
    device.paste(screen, (BEZEL, BEZEL), rounded(screen.size, radius))
    device.putalpha(rounded(device.size, radius + BEZEL))
    return device


def rounded(size: tuple[int, int], radius: int) -> Image.Image:
    """Drawn large and shrunk, for smooth corners."""
    mask = Image.new("L", (4 * size[0], 4 * size[1]))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * radius, fill=255)
    return mask.reduce(4)


def side_by_side(devices: list[Image.Image]) -> Image.Image:
    width = GAP + sum(each.width + GAP for each in devices)
    picture, left = Image.new("RGB", (width, devices[0].height + 2 * GAP), BACKDROP), GAP
    for device in devices:
        picture.paste(device, (left, GAP), device)
        left += device.width + GAP
    return picture


def take() -> None:
    # Playwright blocks, so it gets a thread, and this one keeps the table running.
    with game(FLAGS, DESKTOP) as window, ThreadPoolExecutor(1) as guests:
        assert window.session.hosting.reception
        link = window.session.hosting.reception.invitation.link
        desktop: list[Image.Image] = []
        phones: list[Image.Image] = []

        def play() -> None:
            with sync_playwright() as playwright:
                program = shutil.which("chromium")
                browser = playwright.chromium.launch(executable_path=program, args=QUIET)
                first, second = (join(browser, link, name) for name in NAMES)
                for page in (first, first, second):
                    raise_a_card(page)
                second.wait_for_timeout(4000)  # the desktop has to show the deal and the move
                phones.extend([photograph(first), photograph(second)])
                while not desktop:  # or it would show both as away
                    second.wait_for_timeout(50)

        played = guests.submit(play)
        wait_until(lambda: phones or played.done())
        desktop.append(grab(window))
        played.result()
    devices = [framed(phones[0], 18), framed(desktop[0], 4), framed(phones[1], 18)]
    side_by_side(devices).save(PICTURES / "family-table.jpg", optimize=True, quality=88)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QGuiApplication([])
    QCursor.setPos(2, 300)  # off the first button
    take()
