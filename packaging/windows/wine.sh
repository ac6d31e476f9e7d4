# shellcheck shell=bash
# Runs Windows programs under Wine. Debian 12's Wine 8 is too old for Qt's window, so this keeps a
# Debian 13 root with Wine 10 and NSIS. All is made once, in PROOFS. Needs root and micromamba.
# shellcheck source-path=SCRIPTDIR
RECIPES=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
. "$RECIPES/../proofs/common.sh"

WINDOWS=$PROOFS/windows
WINE_ROOT=$PROOFS/trixie-wine
PREFIX=$WINDOWS/prefix
PYTHON_VERSION=3.12
WINE_PACKAGES=(
    wine wine64 nsis fonts-wine fonts-liberation
    libgl1 libxcursor1 libxi6 libxrandr2 libxrender1 libxcomposite1 libxfixes3
)

# The checkout and WINDOWS have the same paths inside. Wine passes on WINEQT_X as QT_X.
# There is no sound card to ask for, and nobody to answer a debugger or an offer to fetch .NET.
in_root() {
    SHARED=$CHECKOUT$'\n'$WINDOWS "$CHECKOUT/packaging/proofs/enter.sh" "$WINE_ROOT" root \
        env -C "$CHECKOUT" WINEPREFIX="$PREFIX" WINEDEBUG=-all \
        WINEDLLOVERRIDES='mscms=n;mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winealsa.drv=' \
        WINEQT_D3D_NO_VBLANK_THREAD=1 "$@"
}

# Under Wine, Python starts only if its standard streams are pipes.
# usage: in_wine [NAME=VALUE...] wine PROGRAM ARGUMENT...
in_wine() { true | in_root "$@" 2>&1 | cat; }

make_root() {
    [ ! -e "$WINE_ROOT.complete" ] || return 0
    echo "Making a Debian root with Wine in $WINE_ROOT"
    SUITE=trixie fresh_debian wine
    in_root apt-get install -qq -y --no-install-recommends "${WINE_PACKAGES[@]}" >"$WINE_ROOT.log"
    touch "$WINE_ROOT.complete"
}

# usage: from_conda FOLDER PACKAGE...
from_conda() {
    [ ! -e "$1.complete" ] || return 0
    command -v micromamba >/dev/null || fail "install micromamba first: it fetches Windows' Python"
    rm -rf "$1"
    CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --platform win-64 \
        --channel conda-forge --prefix "$@"
    touch "$1.complete"
}

# Windows has two libraries that Qt needs and Wine lacks. No build carries these stand-ins.
add_missing_libraries() {
    local system=$PREFIX/drive_c/windows/system32 library
    from_conda "$WINDOWS/icu" --no-deps icu=78
    cp "$WINDOWS"/icu/Library/bin/icu{uc,dt}78.dll "$system"
    for library in icuuc mscms; do
        ld -m i386pep --shared -e 0 -o "$system/$library.dll" "$RECIPES/$library.def"
    done
}

make_prefix() {
    [ ! -e "$PREFIX.complete" ] || return 0
    echo "Making Wine's drive C: in $PREFIX"
    rm -rf "$PREFIX"
    in_root wine winecfg -v win10 >"$PREFIX.log" 2>&1
    in_root wineserver --wait
    add_missing_libraries
    touch "$PREFIX.complete"
}

# Wine's services start here, or they would hold the first program's pipes open.
start_wine() {
    need ld:binutils flock:util-linux
    mkdir -p "$WINDOWS"
    exec 9>"$WINDOWS/lock"
    flock --nonblock 9 || fail "another script is using $WINDOWS"
    make_root
    make_prefix
    trap 'in_root wineserver --kill || true; tidy_up' EXIT
    in_root sh -c 'wineserver --persistent && wine wineboot' </dev/null &>/dev/null 9>&-
}

# Sets PYTHON to a command that runs Windows' Python with these packages and no others.
# usage: windows_python NAME REQUIREMENT...
windows_python() {
    local home=$WINDOWS/python-$1
    from_conda "$home" python=$PYTHON_VERSION
    rm -rf "$home/Lib/site-packages"
    "$UV" pip install --quiet --python-platform windows --python-version $PYTHON_VERSION \
        --target "$home/Lib/site-packages" "${@:2}"
    # shellcheck disable=SC2034  # for the scripts that use this one
    PYTHON=(WINEPATH="Z:$home;Z:$home/Library/bin" wine "$home/python.exe")
}
