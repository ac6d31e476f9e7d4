#!/usr/bin/env bash
# Installs the wheel into a clean environment, and has it play itself from another folder.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/common.sh"
enter_scratch

"$UV" venv --quiet --python '>=3.11' clean
"$UV" pip install --quiet --python clean "$(newest 'maumau_qt-*.whl')"
diff --recursive --brief "$CHECKOUT/resources" clean/lib/*/site-packages/maumau_qt/resources ||
    fail "the wheel lacks resources"
clean/bin/maumau --version

has_played() { clean/bin/maumau export --data-dir "$1" 2>/dev/null | grep '"points"' >/dev/null; }

for start in "maumau modern" "maumau-gui pv"; do
    read -r program skin <<<"$start"
    QT_QPA_PLATFORM=offscreen "clean/bin/$program" --demo --speed instant --skin "$skin" \
        --lang de --data-dir "$skin" 2> >(tee said.txt >&2) &
    eventually has_played "$skin"
    kill $!
    wait $! || true
    [ ! -s said.txt ] || fail "$program complained"
    echo "The installed $program has played a round in the $skin skin."
done
