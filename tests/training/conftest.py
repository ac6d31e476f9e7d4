import shutil

import pytest

from training.binding import COMPILER


@pytest.fixture(autouse=True)
def quick_build(monkeypatch):
    """Optimising would take longer than all these tests run."""
    if not shutil.which(COMPILER):
        pytest.skip("training needs a C compiler")
    monkeypatch.setenv("CFLAGS", "-O0")
