# shellcheck shell=bash
# What the proofs share. PROOFS is where they keep screenshots and whatever is slow to make.
set -euo pipefail
CHECKOUT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
PROOFS=$(realpath -m "${PROOFS:-${XDG_CACHE_HOME:-$HOME/.cache}/maumau-proofs}")
UV=$CHECKOUT/build/uv/bin/uv
export CHECKOUT PROOFS UV
mkdir -p "$PROOFS"

need() { "$CHECKOUT/packaging/set-up.sh" tools "$@"; }
fail() { echo "FAILED: $*" >&2; exit 1; }

eventually() {
    for _ in $(seq 300); do
        "$@" >/dev/null && return
        sleep 0.2
    done
    fail "waited in vain for: $*"
}

enter_scratch() {
    SCRATCH=$(mktemp -d)
    cd "$SCRATCH"
}

tidy_up() {
    # shellcheck disable=SC2046
    kill $(jobs -p) 2>/dev/null || true
    rm -rf "$SCRATCH"
}
SCRATCH=
trap tidy_up EXIT

# The latest file in dist/ that fits a pattern.
newest() { find "$CHECKOUT/dist" -maxdepth 1 -name "$1" -printf '%T@ %p\n' | sort -n | tail -1 | cut -d' ' -f2-; }

# Sets ROOT to a fresh minimal Debian with nothing installed. MIRROR and SUITE choose another one.
fresh_debian() {
    [ "$(id -u)" = 0 ] || fail "a Debian root can only be made by root"
    need debootstrap:debootstrap
    local suite=${SUITE:-bookworm}
    local pristine=$PROOFS/$suite
    if [ ! -e "$pristine.complete" ]; then
        rm -rf "$pristine"
        debootstrap --variant=minbase "$suite" "$pristine" ${MIRROR:+"$MIRROR"} >"$pristine.log"
        touch "$pristine.complete"
    fi
    ROOT=$PROOFS/$suite-$1
    rm -rf --one-file-system "$ROOT"
    cp -a "$pristine" "$ROOT"
    cp /etc/resolv.conf /etc/hosts "$ROOT/etc/"
    IN_ROOT=("$CHECKOUT/packaging/proofs/enter.sh" "$ROOT")
    "${IN_ROOT[@]}" root apt-get update -qq
    "${IN_ROOT[@]}" root useradd --create-home player
}
