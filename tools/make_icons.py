"""Renders the program icon's PNG, ICO, ICNS and BMP files from the SVGs in resources/icons/."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ROOT = Path(__file__).parent.parent
ICONS = ROOT / "resources" / "icons"
PACKAGED = ROOT / "packaging" / "icons"
PNG_SIZES = (16, 22, 24, 32, 48, 64, 128, 256, 512)
ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = (32, 64, 128, 256, 512, 1024)
LARGEST_SIMPLE_ICON = 32
FELT = "#12402c"


def render(size: int) -> Image.Image:
    source = "maumau-small.svg" if size <= LARGEST_SIMPLE_ICON else "maumau.svg"
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICONS / source)).render(painter)
    pixels = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", (size, size), bytes(pixels.constBits()))


def bundle(name: str, sizes: tuple[int, ...]) -> None:
    *smaller, largest = map(render, sizes)
    largest.save(PACKAGED / name, append_images=smaller, sizes=[(size, size) for size in sizes])


def installer_picture() -> Image.Image:
    """Beside the Windows installer's first and last page, at twice the size for sharp screens."""
    picture, icon = Image.new("RGB", (328, 628), FELT), render(256)
    picture.paste(icon, (36, 110), icon)
    return picture.quantize(dither=Image.Dither.NONE)


def main() -> None:
    for size in PNG_SIZES:
        render(size).save(ICONS / f"maumau-{size}.png", optimize=True)
    PACKAGED.mkdir(exist_ok=True)
    bundle("maumau.ico", ICO_SIZES)
    bundle("maumau.icns", ICNS_SIZES)
    installer_picture().save(PACKAGED / "installer.bmp")


if __name__ == "__main__":
    main()
