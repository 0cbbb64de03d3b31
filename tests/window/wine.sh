# Plays, saves and loads with the Windows package under Wine. Takes the zip; `./run wine` runs it.
source "$(dirname "$0")/desktop.sh"
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver -k; wineserver -w; clean_up' EXIT
unzip -q "$1" -d "$scratch/игры"
folder=$(echo "$scratch"/игры/*)
wine wineboot -i >/dev/null 2>&1

# The package finds the saves folder beside it by itself.
QUADRILLE_SAVES=$folder/saves
program=$scratch/quadrille
has_taken_focus() { true; } # a windowed Windows program writes no log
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
