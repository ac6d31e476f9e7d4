#!/usr/bin/env bash
# Runs a command in a Debian root, with nothing of this system but its display. The mounts are
# private, and end with the command. SHARED names folders, one to a line, that are seen inside too.
#
# usage: enter.sh ROOT USER COMMAND...
set -euo pipefail
root=$1 user=$2
shift 2
home=/home/$user
[ "$user" != root ] || home=/root

# shellcheck disable=SC2016  # for the inner shell
exec unshare --mount sh -ec '
    mount -t proc proc "$1/proc"
    mount --rbind /dev "$1/dev"
    root=$1 user=$2
    shift 2
    printf "%s\n" "${SHARED:-}" | while read -r folder; do
        [ -z "$folder" ] || { mkdir -p "$root$folder" && mount --bind "$folder" "$root$folder"; }
    done
    exec chroot "$root" setpriv --reuid "$user" --regid "$user" --init-groups "$@"
' sh "$root" "$user" env -i -C "$home" HOME="$home" LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
    PATH=/usr/sbin:/usr/bin:/sbin:/bin ${DISPLAY:+DISPLAY="$DISPLAY"} "$@"
