# An assignment's round trip by keyboard: a teacher sets it, a student does it and hands it in, and
# the teacher collects, debugs, comments, looks at a similar pair and returns the marks.
source "$(dirname "$0")/desktop.sh"

sent=$scratch/sent
mkdir -p "$sent"
name_file() { press ctrl+a; write "$1"; press Return; }
has() { grep -qF -- "$2" "$1" || fail "$1 lacks \"$2\": $(cat "$1")"; }

# Set.
launch karel
press ctrl+shift+a a
write 'Step'
press Return
write 'Take one step.'
press F6 F6 ctrl+l Return ctrl+a
write 'def main(): move()'
press Escape n Escape h ctrl+s
name_file "$scratch/week"
await_title "week - Karel - Quadrille"
[ -f "$scratch/week/01-step/hidden/world2.w" ] || fail "the second world is not hidden"
press ctrl+e Return
await "the students' zip" test -s "$scratch/week.zip"
quit

# Do and hand in, with a student's own saves.
QUADRILLE_SAVES=$scratch/student launch "$scratch/week.zip"
press ctrl+l e ctrl+a
write 'def main(): turn_left()'
press ctrl+shift+h
write 'Ada'
handed_in() { test -s "$scratch/week Ada.zip" || ! press Return; }
await "the hand-in" handed_in
quit

# Collect: the editor is as it was left.
mv "$scratch/week Ada.zip" "$sent/ada_1_1_work.zip"
for i in 2 3 4 5 6; do echo 'def main(): move()' >"$sent/s${i}_${i}_${i}_step.py"; done
for i in 7 8; do
    printf '%s\n' "def spin$i():" '    for i in range(3):' '        turn_left()' '    if beepers_present():' \
        '        pick_beeper()' '        put_beeper()' '    turn_left()' 'def main():' '    while facing_south():' \
        "        spin$i()" '        move()' '        if facing_north():' '            turn_left()' \
        '        else:' "            spin$i()" '    move()' >"$sent/s${i}_${i}_${i}_step.py"
done
printf 'Student,ID,Section,week (9)\nAda,1,A,\nS2,2,A,\nS9,9,A,\n' >"$scratch/roster.csv"
launch
press ctrl+4
await_title "week - Karel - Quadrille"
press m
await_title "week.marks - Karel - Quadrille"
press r
name_file "$scratch/roster.csv"
press a
name_file "$sent"
press Return

# Export is refused until the class is marked. Enter may then open the debugger, which Esc leaves.
exported() {
    press ctrl+e space Return
    sleep 0.3
    test -s "$scratch/week marks.csv" || ! press Escape ctrl+4
}
await "the marks" exported
has "$scratch/week marks.csv" "S9,9,"

# Look, and similar work. If either did not open, Esc would go home and the comment would be lost.
press Return Escape s Escape c
write 'Move, do not turn.'
press Escape p
name_file 2.5

# Return.
press ctrl+e Down Return Return
await "the gradebook" test -s "$scratch/week upload.csv"
has "$scratch/week upload.csv" "Ada,1,A,2.5"
has "$scratch/week upload.csv" "S2,2,A,10"
press ctrl+e Down Return Return
await "the pages" test -s "$scratch/week feedback/S9_9.html"
has "$scratch/week feedback/Ada_1.html" "Move, do not turn."
quit
