#!/usr/bin/env bash
# Installs with pip, pipx and uv, from the wheel and from a git URL, and plays each in a window.
# The git URL gives what is committed.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/common.sh"
. "$(dirname "$0")/play.sh"
need git:git
start_display
enter_scratch

"$UV" venv --quiet --seed --python '>=3.11' installers
installers/bin/pip install --quiet pipx

install_with() {
    case $1 in
    pip) installers/bin/python -m venv "$2" && "$2/bin/pip" install --quiet "$3" ;;
    pipx) PIPX_HOME=$2 PIPX_BIN_DIR=$2/bin PIPX_MAN_DIR=$2/man installers/bin/pipx install --quiet "$3" ;;
    uv) UV_TOOL_DIR=$2 UV_TOOL_BIN_DIR=$2/bin "$UV" tool install --quiet "$3" ;;
    esac
}

declare -A sources=([wheel]=$(newest 'maumau_qt-*.whl') [git]=git+file://$CHECKOUT)
for installer in pip pipx uv; do
    for source in wheel git; do
        place=$SCRATCH/$installer-$source
        install_with $installer "$place" "${sources[$source]}"
        [ -x "$place/bin/maumau-gui" ] || fail "$installer made no maumau-gui"
        GAME=(as_player "$place/home" "$place/bin/maumau")
        play_both_skins $installer-$source
        rm -rf "$place"
    done
done
echo "Screenshots: $PROOFS/screenshots"
