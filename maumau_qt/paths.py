"""Where the bundled resources are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel and a frozen build carry the folder inside the package; a checkout has it beside it.
RESOURCES = next(
    folder for folder in (_PACKAGE / "resources", _PACKAGE.parent / "resources") if folder.is_dir()
)
