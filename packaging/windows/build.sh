#!/usr/bin/env bash
# Freezes the wheel in dist/ with Windows' Python under Wine, and wraps it into the installer.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/wine.sh"
start_wine
windows_python build "$(newest 'maumau_qt-*.whl')[freeze]"
rm -rf "$CHECKOUT/dist/maumau" # Wine cannot delete the links in a build for Linux
in_wine "${PYTHON[@]}" packaging/freeze.py
in_root packaging/windows/installer.sh
