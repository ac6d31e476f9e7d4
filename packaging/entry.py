"""The frozen build's two programs share this script."""

import sys
from pathlib import Path

from maumau_qt.__main__ import main, main_gui

sys.exit(main_gui() if Path(sys.executable).stem == "maumau-gui" else main())
