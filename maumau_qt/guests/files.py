"""Serves what is the same for every phone: the page, its labels, and the pictures."""

from functools import lru_cache

from aiohttp import web

from maumau_qt.paths import RESOURCES
from maumau_qt.pictures.art.standalone import svg_text

_PAGE = RESOURCES / "guest"
# Not left to the system: Windows' registry may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_FILES = {
    file.relative_to(_PAGE).as_posix(): file for file in _PAGE.rglob("*") if file.suffix in _TYPES
} | {f"felt/{file.name}": file for file in (RESOURCES / "table").iterdir() if file.suffix in _TYPES}
_picture = lru_cache(maxsize=256)(svg_text)


async def page_file(request: web.Request) -> web.Response:
    file = _FILES.get(request.match_info["name"] or "index.html")
    if file is None:
        raise web.HTTPNotFound
    return web.Response(body=file.read_bytes(), content_type=_TYPES[file.suffix])


async def art(request: web.Request) -> web.Response:
    picture = _picture(request.match_info["address"])
    if picture is None:
        raise web.HTTPNotFound
    headers = {"Cache-Control": "max-age=86400"}
    return web.Response(text=picture, content_type="image/svg+xml", headers=headers)
