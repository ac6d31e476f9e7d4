"""The cards' backs, which look the same both ways up."""

from typing import NamedTuple

from maumau_qt.pictures.art.svg_parts import coloured, use


class _Back(NamedTuple):
    animal: str
    pattern: str
    field: str
    lines: str  # of the pattern
    deep: str  # behind the animal


_BACKS = {
    "wine": _Back("cat", "trellis", "url(#wine)", "#d8766a", "#5c0c24"),
    "night": _Back("owl", "sky", "url(#blue)", "#9db8ea", "#14224f"),
    "forest": _Back("fox", "scales", "url(#green)", "#8fd0a0", "#0c3d2a"),
    "amber": _Back("hare", "waves", "url(#copper)", "#f5c083", "#5e220c"),
}
BACKS = tuple(_BACKS)


def drawing(name: str) -> str:
    """Centred on the origin."""
    back = _BACKS[name]
    pattern = f'<g stroke="{back.lines}" stroke-width=".7">{use("back", back.pattern)}</g>'
    animal = use("back", back.animal, "translate(0 -44) scale(1.08)")
    layers = use("back", "field") + _both_ways(pattern) + use("back", "frame") + _both_ways(animal)
    return coloured(layers, {"field": back.field, "deep": back.deep})


def _both_ways(half: str) -> str:
    return f'{half}<g transform="rotate(180)">{half}</g>'
