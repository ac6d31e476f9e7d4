#!/usr/bin/env bash
# Installs the package in a fresh minimal Debian, plays, opens a game as a file manager would,
# and removes the package again. Needs root.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/common.sh"
. "$(dirname "$0")/play.sh"
start_display
fresh_debian deb
apt_get() { "${IN_ROOT[@]}" root apt-get -qq -y --no-install-recommends "$@" >>"$PROOFS/apt.log" 2>&1; }

cp "$(newest 'maumau_*.deb')" "$ROOT/tmp/maumau.deb"
apt_get install /tmp/maumau.deb || fail "see $PROOFS/apt.log"
GAME=("${IN_ROOT[@]}" player maumau)
play_both_skins deb
"${GAME[@]}" simulate --players expert,greedy --games 4 --jobs 2 --json

apt_get install libglib2.0-bin shared-mime-info desktop-file-utils
"${GAME[@]}" export >"$ROOT/home/player/Spiel für Oma.maumau"
head -c 300 "$ROOT/home/player/Spiel für Oma.maumau" >"$ROOT/home/player/damaged.maumau"
for file in "Spiel für Oma" damaged; do
    "${IN_ROOT[@]}" player env LANGUAGE=de gio open "$file.maumau"
    await_window
    screenshot "deb-opened-${file%% *}"
    quit_game
    eventually sh -c '! xdotool search --class "^maumau$"'
done
echo "deb: an exported game and a damaged one open by their file type"

games=$ROOT/home/player/.local/share/maumau
sleep 1
[ ! -e "$games/errors.log" ] || fail "$(cat "$games/errors.log")"
before=$(cksum <"$games/archive.sqlite")
apt_get purge maumau
[ "$(cksum <"$games/archive.sqlite")" = "$before" ] || fail "removal touched the player's games"
left=$(find "$ROOT/usr" "$ROOT/etc" -iname '*maumau*')
[ -z "$left" ] || fail "left behind: $left"
rm -rf --one-file-system "$ROOT"
echo "deb: removed, and the player's games are still there. Screenshots: $PROOFS/screenshots"
