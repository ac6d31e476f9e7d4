#!/usr/bin/env bash
# Wraps the frozen Windows build in dist/maumau into the installer. Needs NSIS, on any system.
set -euo pipefail
cd "$(dirname "$0")"
LARGEST=45 # MB

version=$(sed -n 's/^__version__ = "\(.*\)".*/\1/p' ../../maumau_qt/__init__.py)
name=maumau-$version-windows-setup.exe
installer=../../dist/$name
makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DINSTALLER="$installer" installer.nsi

bytes=$(wc -c <"$installer")
echo "dist/$name: $(((bytes + 500000) / 1000000)) MB"
if ((bytes > LARGEST * 1000000)); then
    rm "$installer"
    echo "That is more than $LARGEST MB." >&2
    exit 1
fi
