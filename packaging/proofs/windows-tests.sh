#!/usr/bin/env bash
# Runs the tests, those of the window too, with Windows' Python under Wine. Arguments go to pytest.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/../windows/wine.sh"
. "$(dirname "$0")/play.sh"
start_display
start_wine
# NumPy 2 calls a function that Wine lacks. Only tests and training use it.
echo 'numpy<2' >"$WINDOWS/overrides.txt"
windows_python tests --requirements "$CHECKOUT/pyproject.toml" --extra dev \
    --overrides "$WINDOWS/overrides.txt"

# Without a screen, Qt finds no font by itself, and its Windows style has nothing to copy.
in_wine PYTHONPATH="Z:$CHECKOUT" PYTHONPYCACHEPREFIX="Z:$WINDOWS/bytecode" \
    WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/liberation WINEQT_QUICK_CONTROLS_STYLE=Fusion \
    "${PYTHON[@]}" -m pytest -q -o cache_dir="Z:$WINDOWS/pytest" "$@"
