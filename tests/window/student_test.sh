# A new student finds a starter program with the mouse alone, writes it, presses Ctrl+S and quits.
# The file that would be handed in holds the work, and passes.
source "$(dirname "$0")/desktop.sh"
unset XDG_CONFIG_HOME

course=$HOME/Downloads/Assignment1
mkdir -p "$course/worlds"
starter() {
    printf '%s\n' 'import stanford.karel.*;' "public class $1 extends SuperKarel {" '    public void run() {' \
        "        $2" '    }' '}'
}
starter Checkerboard '' >"$course/Checkerboard.java"
starter StoneMason '' >"$course/StoneMason.java"
touch -r "$course/Checkerboard.java" "$course/StoneMason.java"
printf 'Dimension: (5, 1)\nKarel: (1, 1) east\nBeeperBag: INFINITE\n' >"$course/worlds/Checkerboard.w"
printf 'Dimension: (5, 1)\nBeeper: (1, 1) 1\nBeeper: (3, 1) 1\nBeeper: (5, 1) 1\n' >"$scratch/goal.w"

# click X Y NAME: a place in the window at its first size. The name is for the reader.
click() { xdotool mousemove --window "$window" "$1" "$2" click 1; }
passes() { "$program" karel run "$course/Checkerboard.java" --expect "$scratch/goal.w" >>"$scratch/log" 2>&1; }

! passes || fail "the starter passes already"
launch
await_title Quadrille
click 75 22 Game
click 100 87 Load…
click 335 371 Downloads
click 600 310 Assignment1
click 945 568 Open
click 600 355 Checkerboard.java
click 945 568 Load
await_title "Checkerboard.java - Karel - Quadrille"

work='putBeeper(); while (frontIsClear()) { move(); move(); putBeeper(); }'
click 300 450 "below the program's last line"
press ctrl+Home Down Down Down End
write "$work"
await_title "*Checkerboard.java - Karel - Quadrille"
press ctrl+s
await_title "Checkerboard.java - Karel - Quadrille"
quit

starter Checkerboard "$work" | diff - "$course/Checkerboard.java" || fail "the file does not hold the work"
passes || fail "the program on the disk misses its goal"
[ -z "$(find "$scratch" -name 'Checkerboard*.quadrille')" ] || fail "a saved game was written too"
