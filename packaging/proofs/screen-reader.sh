#!/usr/bin/env bash
# Plays a round by ear in both skins, with this system's Orca. With SUITE set, such as to trixie,
# it takes the Orca of that Debian instead, which needs root.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/common.sh"
. "$(dirname "$0")/play.sh"
LAUNCHER=/usr/libexec/at-spi-bus-launcher
need dbus-daemon:dbus-daemon $LAUNCHER:at-spi2-core openbox:openbox
start_display

if [ -n "${SUITE:-}" ]; then
    fresh_debian orca
    "${IN_ROOT[@]}" root apt-get -qq -y --no-install-recommends install \
        orca procps x11-xkb-utils >/dev/null 2>&1
    # So that the buses' sockets have the same paths inside the root and outside.
    mkdir -p "$ROOT$PROOFS"
    ln -s / "$ROOT$ROOT"
    TMPDIR=$ROOT/tmp enter_scratch
    beside_orca=("${IN_ROOT[@]}" root)
else
    need orca:orca
    enter_scratch
    beside_orca=()
fi

# A desktop of its own, without a voice: Orca's log says what would have been heard.
desktop=(
    env HOME="$SCRATCH" XDG_RUNTIME_DIR="$SCRATCH" XDG_DATA_HOME="$SCRATCH" LANG=C.UTF-8
    DBUS_SESSION_BUS_ADDRESS="unix:path=$SCRATCH/bus" GSETTINGS_BACKEND=memory SPEECHD_CMD=/bin/false
    QT_LOGGING_RULES=qt.accessibility.atspi=false
)
mkdir orca
echo 'from orca import debug; debug.debugFile.reconfigure(line_buffering=True)' \
    >orca/orca-customizations.py
exec 3>"$PROOFS/screen-reader-desktop.log"
"${desktop[@]}" dbus-daemon --session --address="unix:path=$SCRATCH/bus" >&3 2>&3 &
eventually test -S bus
"${desktop[@]}" $LAUNCHER --launch-immediately >&3 2>&3 &
"${desktop[@]}" openbox >&3 2>&3 &
eventually compgen -G 'at-spi/bus*'
"${beside_orca[@]}" "${desktop[@]}" orca --debug-file "$SCRATCH/orca.log" >&3 2>&3 &
orca=$!
# Orca heeds no gentler signal while it is idle.
disown
trap 'kill -KILL $orca || true; cp orca.log "$PROOFS"; tidy_up' EXIT
eventually grep -qs "SPEECH OUTPUT" orca.log

status=0
for skin in modern pv; do
    "${desktop[@]}" "$CHECKOUT/.venv/bin/python" "$CHECKOUT/packaging/proofs/by_ear.py" orca.log $skin &&
        echo "Played a round by ear in the $skin skin" || status=1
done
exit $status
