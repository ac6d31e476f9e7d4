#!/usr/bin/env bash
# Unpacks the self-contained build and plays it, while strace watches where it writes and connects.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/common.sh"
. "$(dirname "$0")/play.sh"
need strace:strace
start_display
enter_scratch

mkdir "Spiele für Oma"
tar -xf "$(newest 'maumau-*-linux-*.tar.gz')" -C "Spiele für Oma"
program="$SCRATCH/Spiele für Oma/maumau/maumau"
calls=%network,creat,open,openat,openat2,mkdir,mkdirat,rename,renameat,renameat2,link,linkat
calls+=,symlink,symlinkat,unlink,unlinkat,truncate
watched=(strace --seccomp-bpf -qq -ff -o "$SCRATCH/trace" -e "trace=$calls" "$program")

# The sound system may also use the session's folder. usage: writes_only_in FOLDER
writes_only_in() {
    cat trace.* >trace
    ! grep AF_INET trace || fail "the game used the network"
    grep -q "\"$1.*O_CREAT" trace || fail "strace saw nothing written"
    ! grep -E '^(open.*O_(WRONLY|RDWR|CREAT)|creat|mkdir|rename|(sym|un)?link|truncate)' trace |
        grep -v -e "\"$1" -e '/session/' -e '"/dev/' -e '"/proc/self/' -e ' = -1 ' ||
        fail "written outside $1"
    rm trace trace.*
    echo "No network, and nothing written outside $1"
}

GAME=(as_player "$SCRATCH/home" "${watched[@]}")
play_both_skins frozen
writes_only_in "$SCRATCH/home"

"${GAME[@]}" --demo --data-dir "$SCRATCH/stick" &
await_window
quit_game
wait $!
writes_only_in "$SCRATCH/stick"

"$program" simulate --players expert,greedy --games 4 --jobs 2 --json
echo "Screenshots: $PROOFS/screenshots"
