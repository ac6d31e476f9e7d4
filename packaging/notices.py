"""Gathers the licences of all that a frozen build carries."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

_TEXTS = Path(__file__).parent / "licences"


def gather(folder: Path, modules: Iterable[str], system_libraries: Iterable[Path]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_TEXTS, folder)
    readme = folder / "README.txt"
    version = metadata.version("PySide6-Essentials")
    words = readme.read_text(encoding="utf-8").replace("@QT_VERSION@", version)
    readme.write_text(words, encoding="utf-8")
    shutil.copyfile(_pythons_licence(), folder / "Python.txt")
    for name in _distributions(modules):
        _copy_from_wheel(name, folder)
    for library in system_libraries:
        if not library.name.startswith("libpython"):
            shutil.copyfile(_systems_licence(library), folder / f"{library.name.split('.')[0]}.txt")


def _pythons_licence() -> Path:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return next(file for folder in folders for file in folder.glob("LICENSE*.txt"))


def _distributions(modules: Iterable[str]) -> set[str]:
    """Qt's wheels hold no licence text, so theirs is among our own copies."""
    providers = metadata.packages_distributions()
    packages = {module.split(".")[0] for module in modules} - {"PySide6", "shiboken6"}
    return {name for package in packages for name in providers.get(package, ())} | {"pyinstaller"}


def _copy_from_wheel(name: str, folder: Path) -> None:
    texts = [
        file.read_text(encoding="utf-8")
        for file in metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info") and file.name.startswith(("LICEN", "COPYING"))
    ]
    if not texts:
        raise SystemExit(f"The build would carry {name}, which comes without a licence text.")
    (folder / f"{name}.txt").write_text("\n\n".join(texts), encoding="utf-8")


def _systems_licence(library: Path) -> Path:
    if shutil.which("dpkg-query"):
        search = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
        owner = subprocess.run(search, capture_output=True, encoding="utf-8", check=False).stdout
        if owner:
            return Path("/usr/share/doc", owner.split(":")[0], "copyright")
    raise SystemExit(f"No licence is known for {library}. Build on Debian or Ubuntu.")
