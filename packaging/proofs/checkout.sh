#!/usr/bin/env bash
# In a fresh minimal Debian with only make and sudo, an ordinary user plays through `make run`
# and then runs `make test` on what is committed. Needs root.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/common.sh"
. "$(dirname "$0")/play.sh"
need git:git
start_display
fresh_debian checkout
"${IN_ROOT[@]}" root apt-get -qq -y --no-install-recommends install make sudo >/dev/null 2>&1
echo 'player ALL=(ALL) NOPASSWD: ALL' >"$ROOT/etc/sudoers.d/player"
# Trust whom this system trusts, in case the package index is reached through a proxy.
trusted=/usr/local/share/trusted.pem
cp /etc/ssl/certs/ca-certificates.crt "$ROOT$trusted"
as_user=("${IN_ROOT[@]}" player env SSL_CERT_FILE="$trusted" PIP_CERT="$trusted")

git -C "$CHECKOUT" archive --prefix=game/ HEAD | "${as_user[@]}" tar -x
"${as_user[@]}" make -C game run ARGS=--version >"$PROOFS/make-run.log" 2>&1 ||
    fail "see $PROOFS/make-run.log"
# shellcheck disable=SC2016  # for the inner shell
GAME=("${as_user[@]}" sh -c 'make --silent -C game run ARGS="$*"' sh)
play_both_skins checkout
DISPLAY='' "${as_user[@]}" make -C game test
rm -rf --one-file-system "$ROOT"
