# Plays, saves and loads with the Windows package under Wine, then checks its scales and keyboard layouts. Takes the
# Linux executable, whose pictures it must match, and the zip; `./run wine` runs it.
SCREEN=2600x1500
source "$(dirname "$0")/desktop.sh"
source "$(dirname "$0")/layouts.sh"
source "$(dirname "$0")/scales.sh"
draw_references 100 125 150 200

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver -k; wineserver -w; clean_up' EXIT
unzip -q "$2" -d "$scratch/игры"
folder=$(echo "$scratch"/игры/*)
wine wineboot -i >/dev/null 2>&1

# The package finds the saves folder beside it by itself.
QUADRILLE_SAVES=$folder/saves
program=$scratch/quadrille
# A windowed Windows program writes no log, so its first frame has to do.
has_taken_focus() { has_picture "$scratch/first.png"; }
# Wine looks a key up in the layout of the moment, and xdotool changes that for each Cyrillic letter.
write() { xdotool type --delay 200 "$1"; }
printf '#!/bin/sh\nunset QUADRILLE_SAVES SDL_AUDIODRIVER\nexec wine "%s/quadrille.exe" "$@"\n' "$folder" >"$program"
chmod +x "$program"
setxkbmap us,ru

launch mastermind --secret royg
press r r o o Return b v
save_as "пятница"
expect "пятница" '"current":"bv"' '{"code":"rroo","black":1,"grey":1}'
quit

rm -r "$QUADRILLE_SAVES/profile"
launch
load "пятница"
await_title "Mastermind - Quadrille"
press r o Return
save_as again
expect again '{"code":"bvro","black":0,"grey":2}'
press ctrl+s
write again
press Return Return ctrl+2 Return space
save_as bricks
expect bricks '"game":"tetris"'
quit
[ -s "$QUADRILLE_SAVES/profile/resume/tetris.quadrille" ] || fail "there is no resume file"

[ "$(wine "$folder/quadrille.com" mastermind score royg rroo)" = "1 black, 1 grey" ] || fail "quadrille.com"
printf '3 2\n0 0\n2 0\nL-|\nL__\n' | "$program" maze solve - --json | grep -q '"moves":4' || fail "a pipe"
echo "The Windows package plays, saves and loads under Wine."

# Wine 8 does not report AltGr, and sends no key codes for Cyrillic letters. So red is picked by the US key of ], which
# is + in German and $ in French.
AWKWARD_KEYS=${AWKWARD_KEYS/]/+, \$}
check_layout de ro 35 37+50+16
check_layout fr ro 35 37+50+60
use_layout us
echo "Shortcuts follow the character: Wine"

screenshot() { x11_screenshot "$1"; }
click_pixel() { xdotool mousemove --window "$window" "$1" "$2" click 1; }
dpi() { echo $((96 * $1 / 100)); }
set_scale() {
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$(dpi "$1")" /f >/dev/null
    wineserver -k
    wineserver -w
}
x86_64-w64-mingw32-gcc-win32 -o "$scratch/change_scale.exe" "$(dirname "$0")/../fixtures/window/change_scale.c"

for run in "100 150 false" "125 200 false" "150 100 false" "200 125 false" "150 200 true"; do
    read -r first second gpu <<<"$run"
    name="Wine$([ "$gpu" = false ] || echo ", graphics card"), $first%"
    set_scale "$first"
    use_test_size "\"gpu\":$gpu"
    xdotool mousemove 0 0
    launch
    check_scale "$first" "$name"
    wine "$scratch/change_scale.exe" Quadrille "$(dpi "$first")" "$(dpi "$second")"
    check_scale "$second" "$name changed to $second%"
    quit
done

# At 300% this screen is 866 x 500 units, less than the smallest layout.
set_scale 300
rm -r "$QUADRILLE_SAVES/profile"
launch
eval "$(xdotool getwindowgeometry --shell "$window" | sed 's/^/SHOWN_/')"
((SHOWN_X >= 0 && SHOWN_Y >= 0 && SHOWN_X + SHOWN_WIDTH <= ${SCREEN%x*} && SHOWN_Y + SHOWN_HEIGHT <= ${SCREEN#*x})) ||
    fail "the window leaves the screen: $SHOWN_WIDTH x $SHOWN_HEIGHT at $SHOWN_X, $SHOWN_Y"
quit
echo "The window fits a screen that scaling makes small."
