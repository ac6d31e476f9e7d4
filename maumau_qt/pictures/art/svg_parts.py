"""The box of hand-written SVG parts in resources/cards/, and drawings put together from them.

A part is an element that starts a line and has `id` as its first attribute. A drawing or another
part takes it in with `<use href="file.svg#id" .../>`, which QtSvg cannot follow into other files,
so it is pasted in here. `$name` is a colour left to the suit; `url(#name)` is a gradient from
paints.svg. Unless a part says otherwise, its shapes are unfilled and outlined in ink.
"""

import re
from collections.abc import Mapping
from functools import cache

from maumau_qt.paths import RESOURCES

_PART = re.compile(r'^<\w+ id="([\w-]+)".*(?:\n(?: |</g>).*)*', re.MULTILINE)
_USE = re.compile(r'<use href="([\w-]*\.svg)?#([\w-]+)"([^>]*)/>')
_ID = re.compile(r' id="[\w-]+"')
_COLOUR = re.compile(r"\$(\w+)")
_GRADIENT = re.compile(r'(?:fill|stroke)="url\(#(\w+)\)"')
_PEN = (
    'fill="none" stroke="#2b1d2e" stroke-width="1" stroke-linejoin="round" stroke-linecap="round"'
)


def use(file: str, part: str, transform: str = "") -> str:
    """The markup that places a part in a drawing."""
    placed = f' transform="{transform}"' if transform else ""
    return f'<use href="{file}.svg#{part}"{placed}/>'


def has_part(file: str, part: str) -> bool:
    return part in _parts(f"{file}.svg")


def coloured(drawing: str, colours: Mapping[str, str]) -> str:
    """The drawing with its parts pasted in and their colours settled."""
    return _COLOUR.sub(lambda name: colours[name[1]], _paste(drawing, ""))


def document(drawing: str, colours: Mapping[str, str], view_box: str) -> str:
    """A whole SVG file of the drawing, with only the parts and gradients that it needs."""
    body = coloured(drawing, colours)
    paints = "".join(_parts("paints.svg")[name] for name in dict.fromkeys(_GRADIENT.findall(body)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">'
        f"<defs>{paints}</defs><g {_PEN}>{body}</g></svg>"
    )


@cache
def _parts(file: str) -> dict[str, str]:
    text = (RESOURCES / "cards" / file).read_text(encoding="utf-8")
    return {part[1]: part[0] for part in _PART.finditer(text)}


@cache
def _whole_part(file: str, part: str) -> str:
    return _paste(_ID.sub("", _parts(file)[part], count=1), file)


def _paste(markup: str, file: str) -> str:
    return _USE.sub(lambda to: f"<g{to[3]}>{_whole_part(to[1] or file, to[2])}</g>", markup)
