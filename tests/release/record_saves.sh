# Plays a release in a real window, and keeps the saves folder that it leaves. See record.py.
#
#   bash record_saves.sh PROGRAM FOLDER
here=$(dirname "$(realpath "$0")")
source "$here/../window/desktop.sh"
folder=$2
profile=$QUADRILLE_SAVES/profile
cp -r "$here/inputs" "$scratch/"

# Nothing outside the program shows that a dialog has opened by itself, or that a worker is done.
settle() { sleep "${1:-3}"; }

boards() { cat "$profile"/boards/*.json 2>/dev/null | cksum || true; }
has_new_entry() { [ "$(boards)" != "$1" ]; }

enter_name() {
    local before
    before=$(boards)
    settle
    write "$1"
    press Return
    await "the entry of $1" has_new_entry "$before"
    press Escape
}

# The game's share code is pasted as the name of its save.
has_coded_save() { compgen -G "$QUADRILLE_SAVES/[A-Z][A-Z]-*.quadrille"; }
save_under_code() {
    press ctrl+k ctrl+s ctrl+v Return
    await "the save named by its code" has_coded_save
    local save
    save=$(has_coded_save)
    echo "$(basename "$save" .quadrille) $*" >>"$folder/codes.txt"
    mv "$save" "$folder/codes/"
}

mkdir -p "$folder/codes"
while read -r -a arguments; do
    launch "${arguments[@]}"
    [ "${arguments[0]}" != tetris ] || press Return Left Left Left Return Right Right Right Return
    save_under_code "${arguments[@]}"
    quit
    rm -r "$profile"
done <<'END'
maze --seed 7 --cols 12 --rows 8
maze --seed 123456 --cols 21 --rows 9 --generator wilson --loops 30 --fog
tetris --seed 7
tetris --seed 8 --mode marathon --start 1 --rows 24 --cols 12
tetris --seed 9 --mode dig --garbage 10
mastermind --seed 7
mastermind --seed 8 --pegs 5 --colors 8 --repeats --guesses 12
mastermind --seed 9 --mode puzzle
END

launch "$scratch/inputs/corridor.maze"
press --delay 150 Right Right Right Right Right
enter_name Maze-player
save_as "maze won"
quit

launch maze --seed 3 --cols 9 --rows 6 --loops 20 --fog
press Right Down Right Down
save_as "maze in fog"
press f 3 Right Down Down x
save_as "maze edited"
quit

for mode in sprint ultra dig versus; do
    launch tetris --seed 3 --mode $mode
    press Left Left Left Return c Right Right Up Return space
    save_as "tetris $mode"
    quit
done

launch tetris --well "$scratch/inputs/well.txt" --bricks IOT
press Return space
save_as "tetris practice"
quit

launch tetris --seed 3 --mode marathon --rows 8
press --delay 40 Return Return Return Return Return
enter_name Tetris-player
save_as "tetris over"
quit

launch tetris --seed 3 --mode classic --rows 18 --cols 11
press Left Left Left Return Right Right Up Return space
save_as "Friday night, v1.2"
quit

launch mastermind --seed 3 --pegs 3 --colors 3
for guess in "r o y" "r y o" "o r y" "o y r" "y r o" "y o r"; do
    press $guess
    press Return
    save_as "guess $guess"
    won=$(shown "guess $guess" | grep -c '"state":"won"' || true)
    rm "$QUADRILLE_SAVES/guess $guess.quadrille"
    [ "$won" = 0 ] || break
done
enter_name Mastermind-player
save_as "mastermind won"
quit

launch mastermind --mode maker
settle 1
press 1 1 Return
settle 1
save_as "mastermind maker"
quit

launch mastermind --mode two-players
press r o y g Return b v r o Return
save_as "mastermind two players"
quit

launch mastermind --mode puzzle --seed 3
press r o
save_as "mastermind puzzle"
quit

launch mastermind --seed 3 --pegs 4 --colors 6
press r r o o Return b v
save_as "mastermind solo"
# The first action, Red, moves to F7. Then mute.
press alt+o
press End Up Return
press Return F7 Escape ctrl+m
quit

# The first lesson is solved, and the second begun.
launch karel
press e ctrl+a
write 'import stanford.karel.*; public class Mine extends Karel { public void run() { move(); move(); pickBeeper(); move(); move(); putBeeper(); } }'
press F6
await "the solved lesson" test -s "$profile/karel/solved.json"
save_as "karel lesson"
press F7
settle 1
press Escape ctrl+Home
write '// Half done. '
settle 1
save_as "karel lesson begun"
quit

launch "$scratch/inputs/project/tower.py"
press F10 F10 F10 F10
save_as "karel stepping"
quit

cp -r "$QUADRILLE_SAVES" "$folder/saves"
rm -f "$folder/saves/profile/.lock"
