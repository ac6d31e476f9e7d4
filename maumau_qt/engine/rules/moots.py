"""Circumstances that leave several rules without effect."""

from maumau_qt.engine.declaration import NO_RANK, Moot
from maumau_qt.engine.text import Text

NO_DRAW = Moot(lambda r: r.draw_rank == NO_RANK, Text("rules", "No card makes others draw."))
NO_WILD = Moot(lambda r: r.wild_rank == NO_RANK, Text("rules", "There is no wild card."))
NO_SPECIAL = Moot(lambda r: not r.effects, Text("rules", "There are no special cards."))
NO_SPECIAL_FINISH = Moot(
    lambda r: r.finish_ban == "special", Text("rules", "Nobody may go out with that card.")
)
