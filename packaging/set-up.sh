#!/usr/bin/env bash
# Installs what is missing for a purpose, and nothing else: system packages through apt, and the
# project with its Python packages into .venv, and the JavaScript checkers into node_modules.
#
# usage: set-up.sh run | test | lint | tools [PROGRAM-OR-FILE:PACKAGE...]
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$PATH:/usr/sbin:/sbin

TEST_NEEDS=(
    make:make cc:gcc /usr/include/stdio.h:libc6-dev Xvfb:xvfb xauth:xauth xdotool:xdotool
    /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf:fonts-dejavu-core
    appstreamcli:appstream desktop-file-validate:desktop-file-utils
    update-mime-database:shared-mime-info chromium:chromium zbarimg:zbar-tools
)

packages_for_qt() {
    command -v ldconfig >/dev/null || return 0
    ldconfig -p | awk '
        FILENAME == "-" { if ($2 ~ /64/) present[$1]; next }
        !/^#/ && !($1 in present) { print $2 }
    ' - resources/linux-libraries.txt
}

packages_for() {
    for need; do
        [ -e "${need%:*}" ] || command -v "${need%:*}" >/dev/null || echo "${need#*:}"
    done
}

packages_for_uv() {
    [ -x build/uv/bin/uv ] || python3 -c 'import ensurepip' 2>/dev/null ||
        printf '%s\n' python3-venv ca-certificates
}

install_packages() {
    [ $# -gt 0 ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. If something fails, install what Debian calls: $*" >&2
        return 0
    fi
    local as_root=()
    if [ "$(id -u)" != 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "Run this as root, then try again: apt-get update && apt-get install $*" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: $*"
    # One unreachable third-party source fails the update, but rarely the installation.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=300 "$@"
}

# uv also fetches a newer Python where the system's is too old, as on Ubuntu 22.04.
install_uv() {
    [ -x build/uv/bin/uv ] && return
    python3 -m venv --clear build/uv
    build/uv/bin/python -m pip install --quiet --disable-pip-version-check uv
}

install_project() {
    local requirement=$1 stamp=.venv/set-up-for-$2 state
    # An environment's scripts name its folder, so a moved or copied checkout needs a new one.
    if [ ! -x .venv/bin/python ] || [ "$(cat .venv/made-in 2>/dev/null)" != "$(pwd -P)" ]; then
        install_uv
        build/uv/bin/uv venv --quiet --clear .venv
        pwd -P >.venv/made-in
    fi
    state=$(cksum <pyproject.toml)
    [ "$(cat "$stamp" 2>/dev/null)" = "$state" ] && return
    install_uv
    build/uv/bin/uv pip install --python .venv --editable "$requirement"
    echo "$state" >"$stamp"
}

# package.json pins them. A lock file would record the address of one machine's registry.
install_checkers() {
    cmp -s package.json node_modules/set-up-for && return
    npm install --no-package-lock --no-audit --no-fund --no-update-notifier --ignore-scripts
    cp package.json node_modules/set-up-for
}

# shellcheck disable=SC2046  # package names hold no spaces
case ${1:-} in
run)
    install_packages $({ packages_for_qt; packages_for_uv; } | sort -u)
    install_project . run
    ;;
test)
    install_packages $({ packages_for_qt; packages_for_uv; packages_for "${TEST_NEEDS[@]}"; } | sort -u)
    install_project '.[dev]' test
    ;;
lint)
    install_packages $({ packages_for_qt; packages_for_uv; packages_for node:nodejs npm:npm; } | sort -u)
    install_project '.[dev]' test
    install_checkers
    ;;
tools)
    shift
    install_packages $({ packages_for_qt; packages_for_uv; packages_for "$@"; } | sort -u)
    install_uv
    ;;
*)
    echo "usage: set-up.sh run | test | lint | tools" >&2
    exit 2
    ;;
esac
