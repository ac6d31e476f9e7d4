"""Lays out what a Linux desktop reads: menu entry, file type, AppStream data and icons."""

import shutil
from datetime import date
from pathlib import Path

from maumau_qt import __version__
from maumau_qt.app.desktop import APP_ID
from maumau_qt.paths import RESOURCES

_SOURCES = Path(__file__).parent / "linux"


def lay_out(share: Path, released: date) -> None:
    for source, target in _copies().items():
        (share / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, share / target)
    metainfo = share / "metainfo" / f"{APP_ID}.metainfo.xml"
    words = metainfo.read_text(encoding="utf-8")
    words = words.replace("@VERSION@", __version__).replace("@DATE@", released.isoformat())
    metainfo.write_text(words, encoding="utf-8")


def _copies() -> dict[Path, str]:
    icons = RESOURCES / "icons"
    sizes = {icon: icon.stem.removeprefix("maumau-") for icon in icons.glob("maumau-*.png")}
    return {
        _SOURCES / f"{APP_ID}.desktop": f"applications/{APP_ID}.desktop",
        _SOURCES / f"{APP_ID}.metainfo.xml": f"metainfo/{APP_ID}.metainfo.xml",
        _SOURCES / f"{APP_ID}.mime.xml": f"mime/packages/{APP_ID}.xml",
        icons / "maumau.svg": f"icons/hicolor/scalable/apps/{APP_ID}.svg",
        **{icon: f"icons/hicolor/{n}x{n}/apps/{APP_ID}.png" for icon, n in sizes.items()},
    }
