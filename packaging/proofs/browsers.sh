#!/usr/bin/env bash
# Firefox and WebKitGTK, which has Safari's engine, play a round at one table on this computer.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/common.sh"
. "$(dirname "$0")/play.sh"
need firefox-esr:firefox-esr WebKitWebDriver:webkit2gtk-driver
if ! command -v geckodriver >/dev/null; then
    PATH=$PATH:$PROOFS/geckodriver/bin
    command -v geckodriver >/dev/null || command -v micromamba >/dev/null ||
        fail "install geckodriver, which Debian lacks, or micromamba, which fetches it"
    command -v geckodriver >/dev/null ||
        micromamba create --quiet --yes --channel conda-forge --prefix "$PROOFS/geckodriver" geckodriver
fi
start_display
enter_scratch

"$CHECKOUT/.venv/bin/maumau" --host 127.0.0.1:0 --guests 2 --rules family --deal 4 --speed instant \
    --data-dir data >link.txt &
eventually test -s link.txt
mkdir -p "$PROOFS/screenshots"
"$UV" run --quiet --no-project --with selenium "$CHECKOUT/packaging/proofs/other_browsers.py" \
    "$(head -1 link.txt)" "$PROOFS/screenshots"
