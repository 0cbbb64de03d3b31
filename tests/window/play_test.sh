# Plays each game in a real window, saves under a typed name, restarts, loads, and finds the same state.
source "$(dirname "$0")/desktop.sh"

printf '6 1\n0 0\n5 0\nL_____\n' >"$scratch/corridor.maze"
launch "$scratch/corridor.maze"
await_title "Maze - Quadrille"
press Right Right Right Left Up
save_as "a maze"
expect "a maze" '"game":"maze"' '"player":[2,0]' '"steps":4' '"won":false'
quit

printf 'XXX....XXX\n' >"$scratch/well.txt"
launch tetris --well "$scratch/well.txt" --bricks IOT
await_title "Tetris - Quadrille"
press Return space
save_as "friday night"
expect "friday night" '"game":"tetris"' '"score":100' '"rows_cleared":1' '"kind":"O"'
quit

launch mastermind --secret royg
await_title "Mastermind - Quadrille"
press r r o o Return b v
save_as "Code No. 1"
expect "Code No. 1" '"state":"playing"' '"current":"bv"' '{"code":"rroo","black":1,"grey":1}'
quit

printf 'Dimension: (5, 4)\nKarel: (1, 1) east\nBeeperBag: 3\n' >"$scratch/field.w"
launch "$scratch/field.w"
await_title "Karel - Quadrille"
press Right Right Up p
save_as robot
expect robot '"karel":[3,2,"north"]' '"bag":2' '"beepers":[[3,2,1]]'
quit

# Without the resume files, only the saves can bring these games back.
rm -r "$QUADRILLE_SAVES/profile"
launch
await_title Quadrille
for pair in "a maze:Maze" "friday night:Tetris" "Code No. 1:Mastermind" "robot:Karel"; do
    name=${pair%:*}
    load "$name"
    await_title "${pair#*:} - Quadrille"
    save_as "$name again"
    [ "$(shown "$name")" = "$(shown "$name again")" ] || fail "\"$name\" came back as $(shown "$name again")"
done
quit

status=0
env -u DISPLAY "$program" 2>"$scratch/message" || status=$?
[ $status = 2 ] && grep -q "no display.*--help" "$scratch/message" || fail "without a display: $(cat "$scratch/message")"

SDL_AUDIODRIVER=no-such-device launch mastermind --secret royg
press r o y g Return
save_as silent
expect silent '"state":"won"'
quit
