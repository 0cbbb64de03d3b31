# A private X display with the program on it, driven by real key events. Source it with the executable as $1.
# Steps wait for what they cause, never for a fixed time, so a slow machine only makes them slower.
set -euo pipefail
program=$(realpath "$1")
scratch=$(mktemp -d)
server="" manager="" running=""
export HOME=$scratch LANG=C.UTF-8 LC_ALL=C.UTF-8 QUADRILLE_SAVES=$scratch/saves SDL_AUDIODRIVER=dummy
unset WAYLAND_DISPLAY SDL_VIDEODRIVER XMODIFIERS DBUS_SESSION_BUS_ADDRESS
# The X and D-Bus libraries keep memory until the end; the cmocka tests check the program's own for leaks.
export ASAN_OPTIONS=detect_leaks=0

clean_up() {
    kill -9 $running $manager 2>/dev/null || true
    kill $server 2>/dev/null || true
    wait 2>/dev/null
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    grep -v "SDL EVENT" "$scratch/log" >&2 2>/dev/null || true
    exit 1
}

# await DESCRIPTION COMMAND...
await() {
    local deadline=$((SECONDS + ${PATIENCE:-60}))
    until "${@:2}" >/dev/null 2>&1; do
        [ $SECONDS -lt $deadline ] || fail "waited in vain for $1"
        sleep 0.03
    done
}

Xvfb -displayfd 3 -screen 0 "${SCREEN:-1400x900}x24" -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
server=$!
await "the X server" test -s "$scratch/display"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY

find_window() { window=$(xdotool search --onlyvisible --name 'Quadrille$' | head -n 1) && [ -n "$window" ]; }
has_title() { [ "$(xdotool getwindowname "$window")" = "$1" ]; }
await_title() { await "the title \"$1\"" has_title "$1"; }
has_ended() { ! kill -0 "$running"; }

# On gaining the focus SDL reads which modifiers are down just then, and applies them to keys that are still queued.
# So no key is sent until it has got that far.
has_taken_focus() { grep -q FOCUS_GAINED "$scratch/log"; }

# launch [ARG...]. SDL_LIBRARY may name another SDL2 than the system's.
launch() {
    : >"$scratch/log"
    LD_PRELOAD=${SDL_LIBRARY:-${LD_PRELOAD:-}} SDL_EVENT_LOGGING=1 "$program" "$@" >>"$scratch/log" 2>&1 &
    running=$!
    await "the window" find_window
    xdotool windowfocus --sync "$window"
    await "the focus" has_taken_focus
}

set_settings() {
    mkdir -p "$QUADRILLE_SAVES/profile"
    echo "{\"format\":\"quadrille-profile\",\"version\":1,\"data\":{$1}}" >"$QUADRILLE_SAVES/profile/settings.json"
}

use_layout() { setxkbmap "$1"; }
press() { xdotool key "$@"; }
write() { xdotool type "$1"; }

quit() {
    press ctrl+q
    await "the program to end" has_ended
    wait "$running" || fail "the program ended with status $?"
    running=""
}

save_as() {
    press ctrl+s
    write "$1"
    press Return
    await "the save \"$1\"" test -s "$QUADRILLE_SAVES/$1.quadrille"
}

load() {
    press ctrl+o
    write "$1"
    press Return
}

shown() { "$program" show "$QUADRILLE_SAVES/$1.quadrille" --json; }

# expect SAVE TEXT...: each text is part of what `show --json` prints for the save.
expect() {
    local part json
    json=$(shown "$1")
    for part in "${@:2}"; do [[ $json == *"$part"* ]] || fail "$part is not in $json"; done
}
