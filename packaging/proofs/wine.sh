#!/usr/bin/env bash
# Runs the tests that need no Qt on Windows' Python under Wine. Arguments go to pytest.
# Needs micromamba, which fetches that Python.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/common.sh"
need wine:wine /usr/lib/wine/wine64:wine64

# Python 3.12 and NumPy 2 call functions of Windows that Wine 8 lacks.
python=$PROOFS/windows-python-3.11
if [ ! -e "$python/python.exe" ]; then
    command -v micromamba >/dev/null || fail "install micromamba first"
    CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$python" \
        --platform win-64 --channel conda-forge python=3.11
fi
"$UV" pip install --quiet --python-platform windows --python-version 3.11 \
    --target "$python/Lib/site-packages" charset-normalizer msgspec tomlkit tqdm pytest hypothesis 'numpy<2'

export WINEPREFIX=$PROOFS/wine WINEDEBUG=-all WINEPATH=Z:$python/Library/bin
export PYTHONDONTWRITEBYTECODE=1
unset DISPLAY
if [ ! -e "$WINEPREFIX/system.reg" ]; then
    wine winecfg -v win10
fi
cd "$CHECKOUT"
# Under Wine, Python starts only if its standard streams are pipes.
# Training needs a C compiler, and is no part of the game.
true | wine "$python/python.exe" -m pytest -p no:cacheprovider -p tests.without_qt \
    --ignore tests/training "$@" 2>&1 | cat
