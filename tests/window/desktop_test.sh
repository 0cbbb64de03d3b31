# What only a real window can show: the window's place, the other renderer, and a sudden death.
source "$(dirname "$0")/desktop.sh"

geometry() { xdotool getwindowgeometry --shell "$window" | grep -v 'WINDOW\|SCREEN' | xargs; }
has_geometry() { [ "$(geometry)" = "$1" ]; }

launch
xdotool windowmove "$window" 30 40 windowsize --sync "$window" 1000 640
await "the place to be stored" grep -q '"window.width":.1000' "$QUADRILLE_SAVES/profile/settings.json"
quit
launch
await "the same place, not $(geometry)" has_geometry "X=30 Y=40 WIDTH=1000 HEIGHT=640"
quit

set_settings '"window.x":5000,"window.y":200,"window.width":1000,"window.height":640'
launch
await "the middle of the screen, not $(geometry)" has_geometry "X=200 Y=130 WIDTH=1000 HEIGHT=640"
press ctrl+equal
await "room for a zoom of 125%" has_geometry "X=100 Y=87 WIDTH=1200 HEIGHT=750"
quit

# A window manager's frame must not push the window further with each start.
openbox --startup "touch $scratch/managed" >/dev/null 2>&1 &
manager=$!
await "the window manager" test -e "$scratch/managed"
launch
xdotool windowmove "$window" 150 120
await "the move to be stored" grep -q '"window.x":.15' "$QUADRILLE_SAVES/profile/settings.json"
first=$(geometry)
quit
for start in 1 2; do
    launch
    press ctrl+3
    save_as "start $start"
    await "the place $first, not $(geometry)" has_geometry "$first"
    quit
done

# Keys that arrive together, as they do when the program is busy, still name the save.
launch mastermind
kill -STOP "$running"
press ctrl+s b u r s t Return
kill -CONT "$running"
await "the save that was named in one burst" test -s "$QUADRILLE_SAVES/burst.quadrille"
quit

set_settings '"gpu":true'
launch mastermind --secret royg
press g b Right
await "the resume file" grep -q '"current":"gbr"' "$QUADRILLE_SAVES/profile/resume/mastermind.quadrille"
kill -9 "$running"
wait "$running" 2>/dev/null || true
set_settings ""
launch
press ctrl+3
save_as resumed
expect resumed '"current":"gbr"'
quit
