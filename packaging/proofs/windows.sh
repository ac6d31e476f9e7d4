#!/usr/bin/env bash
# Installs the game under Wine, plays it and removes it. Each step takes Wine's drive C: as the
# one before left it, so they can be run one by one.
#
# usage: windows.sh [install] [play] [guest] [uninstall]
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/../windows/wine.sh"
. "$(dirname "$0")/play.sh"

APP_DATA=$PREFIX/drive_c/users/root/AppData
PROGRAM=$APP_DATA/Local/Programs/Mau-Mau
GAMES=$APP_DATA/Local/maumau
SHORTCUT="$APP_DATA/Roaming/Microsoft/Windows/Start Menu/Programs/Mau-Mau.lnk"
LISTING='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Mau-Mau'
GAME=(in_wine wine "$PROGRAM/maumau.exe")
GESTURES=("${GESTURES[*]} ${GESTURES[*]} ${GESTURES[*]}") # counting is slow under Wine

registry() { in_wine wine reg query "$@"; }
install_silently() { in_wine wine "$(newest 'maumau-*-windows-setup.exe')" /S; }

# The same installer around other files, which is all that an upgrade sees of an older version.
install_older_version() {
    local older=$WINDOWS/older
    mkdir -p "$older/_internal"
    touch "$older/maumau-gui.exe" "$older/_internal/outdated.dll"
    in_root makensis -V2 -INPUTCHARSET UTF8 -DVERSION=1.0.0 -DFROZEN="$older" \
        -DINSTALLER="$older.exe" packaging/windows/installer.nsi
    in_wine wine "$older.exe" /S
    [ -e "$PROGRAM/_internal/outdated.dll" ] || fail "the older version was not installed"
}

step_install() {
    local version
    rm -rf "$PROGRAM" "$GAMES" "$SHORTCUT"
    install_older_version
    install_silently
    [ ! -e "$PROGRAM/_internal/outdated.dll" ] || fail "the upgrade left an older file"
    version=$("${GAME[@]}" --version | grep -oP '\d+\.\d+\.\d+')
    [[ $(registry "$LISTING" /v DisplayVersion) == *"$version"* ]] || fail "$version is not listed"
    [[ $(strings -el "$PROGRAM/maumau-gui.exe") == *ProductVersion$'\n'"$version"* ]] ||
        fail "the program has no version resource"
    [ -e "$SHORTCUT" ] || fail "the Start menu has no entry"
    ! find "$PROGRAM" -iname 'libssl*' -o -iname 'libcrypto*' | grep . || fail "OpenSSL came along"
    echo "windows: installed $version over an older version"
}

# Wine ignores a file type that is registered for one user, so this runs its command.
open_by_file_type() {
    local type command
    type=$(registry 'HKCU\Software\Classes\.maumau' | grep -oP 'REG_SZ +\K[\w.]+')
    command=$(registry "HKCU\\Software\\Classes\\$type\\shell\\open\\command")
    command=$(grep -oP 'REG_SZ +"\K[^"]+(?=" "%1")' <<<"$command")
    in_wine wine "$command" "Z:$1"
}

step_play() {
    local file="$WINDOWS/Spiel für Oma.maumau" running
    play_both_skins windows
    "${GAME[@]}" simulate --players expert,greedy --games 4 --jobs 2 --json
    "${GAME[@]}" export >"$file"
    open_by_file_type "$file" &
    running=$!
    await_window
    screenshot windows-opened
    ! install_silently || fail "the installer did not wait for the running game"
    quit_game
    wait $running
    echo "windows: an exported game opens by its file type, and no upgrade disturbs it"
}

step_guest() {
    need chromium:chromium
    local said=$PROOFS/windows-guest-said.txt port running
    port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
    rm -rf "$said" "$WINDOWS/host"
    "${GAME[@]}" --host "127.0.0.1:$port" --guests 1 --lang de --speed instant \
        --data-dir "Z:$WINDOWS/host" >"$said" &
    running=$!
    eventually test -s "$said"
    await_window
    screenshot windows-lobby
    "$UV" run --quiet --no-project --with playwright "$CHECKOUT/packaging/proofs/guest.py" \
        "$(head -1 "$said" | tr -d '\r')" "$PROOFS/screenshots/windows-guest.png"
    screenshot windows-hosted
    quit_game
    wait $running || fail "the host ended with status $?: $(cat "$said")"
    [ ! -e "$WINDOWS/host/errors.log" ] || fail "$(cat "$WINDOWS/host/errors.log")"
    echo "windows: played a round with a browser as guest"
}

step_uninstall() {
    local before
    [ ! -e "$GAMES/errors.log" ] || fail "$(cat "$GAMES/errors.log")"
    before=$(cksum <"$GAMES/archive.sqlite")
    install_silently
    in_wine wine "$PROGRAM/uninstall.exe" /S
    # The uninstaller goes on in a copy of itself, and removes its listing last.
    eventually is_unlisted
    [ ! -e "$PROGRAM" ] || fail "left behind: $(find "$PROGRAM")"
    [ ! -e "$SHORTCUT" ] || fail "the Start menu keeps its entry"
    ! registry 'HKCU\Software\Classes' /s | grep -i maumau || fail "the file type is still there"
    [ "$(cksum <"$GAMES/archive.sqlite")" = "$before" ] || fail "the player's games were touched"
    echo "windows: installed again and removed, and the player's games are still there"
}
is_unlisted() { ! registry "$LISTING"; }

[ $# -gt 0 ] || set -- install play guest uninstall
for step; do
    declare -F "step_$step" >/dev/null || fail "the steps are install, play, guest and uninstall"
done
start_display
start_wine
for step; do
    "step_$step"
done
echo "Screenshots: $PROOFS/screenshots"
