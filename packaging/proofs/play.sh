# shellcheck shell=bash
# Plays an installed game in a real window. GAME is the command that runs it, as an array.

start_display() {
    need Xvfb:xvfb xdotool:xdotool import:imagemagick
    local number
    number=$(mktemp)
    Xvfb -displayfd 3 -noreset -screen 0 1280x800x24 3>"$number" 2>/dev/null &
    eventually test -s "$number"
    DISPLAY=:$(cat "$number")
    export DISPLAY
    rm "$number"
}

# Runs a command for a player whose home is new. usage: as_player HOME COMMAND...
as_player() {
    install -d -m 700 "$1" "$1/session"
    # Mesa pays no heed to HOME.
    env -i HOME="$1" XDG_CACHE_HOME="$1/.cache" XDG_RUNTIME_DIR="$1/session" \
        DISPLAY="$DISPLAY" LANG=C.UTF-8 PATH=/usr/bin:/bin "${@:2}"
}

# Wine names a window's class after the program's file. usage: await_window [CLASS]
await_window() {
    local search=(xdotool search --onlyvisible --class "${1:-^maumau((-gui)?\.exe)?$}")
    eventually "${search[@]}"
    WINDOW=$("${search[@]}" | head -1)
    xdotool windowfocus --sync "$WINDOW"
    sleep 3
}

screenshot() {
    mkdir -p "$PROOFS/screenshots"
    import -window "$WINDOW" "$PROOFS/screenshots/$1.png"
}

quit_game() { xdotool key ctrl+q; }

rounds_played() { "${GAME[@]}" stats --json | grep -oP '"rounds": ?\K\d+' | head -1; }

# usage: play_both_skins NAME
play_both_skins() {
    local skin before said=$PROOFS/$1-said.txt running
    for skin in modern pv; do
        before=$(rounds_played)
        "${GAME[@]}" --skin $skin --lang de --deal 7 --speed instant >"$said" 2>&1 &
        running=$!
        await_window
        screenshot "$1-$skin-dealt"
        follow_hints_beyond "$before"
        screenshot "$1-$skin-played"
        xdotool key F1 sleep 2
        screenshot "$1-$skin-rules"
        quit_game
        wait $running || fail "$1: the game ended with status $?: $(cat "$said")"
        [ ! -s "$said" ] || fail "$1: the game complained: $(cat "$said")"
        echo "$1: played a round in the $skin skin"
    done
}

# H selects a card, Enter plays it or names the suit; where no card fits, D draws and P passes.
# After each of these the rounds are counted.
GESTURES=("h Return" "h Return" "d p")

follow_hints_beyond() {
    local keys
    for _ in $(seq 60); do
        for keys in "${GESTURES[@]}"; do
            # shellcheck disable=SC2086
            xdotool key --delay 150 $keys
            [ "$(rounds_played)" = "$1" ] || return 0
        done
    done
    fail "the round did not end"
}
