"""The link as a QR code."""

from functools import lru_cache

from qrcode import QRCode


@lru_cache(maxsize=1)
def qr_lines(link: str) -> tuple[str, ...]:
    """From the top, with ``#`` for each dark square, and the light rim that scanners need."""
    code = QRCode()
    code.add_data(link)
    return tuple("".join("#" if dark else " " for dark in line) for line in code.get_matrix())
