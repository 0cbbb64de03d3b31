# Scales and keyboard layouts under sway, with the system's SDL2 and with sdl2-compat. Takes the executable and
# sdl2-compat's library; `./run wayland` runs it. sway's one output and its input devices are on a private X display,
# since its headless backend has neither pointer nor keyboard.
SCREEN=2600x1500
source "$(dirname "$0")/desktop.sh"
source "$(dirname "$0")/layouts.sh"
source "$(dirname "$0")/scales.sh"
draw_references 100 200

export XDG_RUNTIME_DIR=$scratch/run SWAYSOCK=$scratch/run/sway
mkdir -m 700 "$XDG_RUNTIME_DIR"
cat >"$scratch/sway.conf" <<END
xwayland disable
default_border none
default_floating_border none
for_window [title=".*"] floating enable, border none
output X11-1 resolution --custom $SCREEN
END
# sway is not for root.
as_user=()
if [ "$(id -u)" = 0 ]; then
    as_user=(setpriv --reuid nobody --regid nogroup --clear-groups)
    chmod 755 "$scratch"
    chown nobody "$XDG_RUNTIME_DIR"
fi
WLR_BACKENDS=x11 WLR_RENDERER=pixman "${as_user[@]}" sway -c "$scratch/sway.conf" >"$scratch/sway.log" 2>&1 &
manager=$!
await sway swaymsg -t get_version
export WAYLAND_DISPLAY=wayland-1 SDL_VIDEODRIVER=wayland

ours() { swaymsg -t get_tree | jq -er ".. | select(.pid? == $running and .focused) | $1"; }
has_title() { [ "$(ours .name)" = "$1" ]; }
use_layout() { swaymsg -q input type:keyboard xkb_layout "$1"; }
set_scale() { swaymsg -q output X11-1 scale "$1" && scale=$1; }
screenshot() {
    swaymsg -q move position center && grim -l 1 -g "$(ours '.rect | "\(.x),\(.y) \(.width)x\(.height)"')" "$1"
}
click_pixel() {
    xdotool mousemove $(($(ours .rect.x) * scale + $1)) $(($(ours .rect.y) * scale + $2)) click 1
}
launch() {
    : >"$scratch/log"
    LD_PRELOAD=$SDL_LIBRARY SDL_EVENT_LOGGING=1 "$program" "$@" >>"$scratch/log" 2>&1 &
    running=$!
    await "the window" ours .name
    await "the focus" has_taken_focus
}

for SDL_LIBRARY in "" "$2"; do
    sdl=$([ -z "$SDL_LIBRARY" ] && echo SDL2 || echo sdl2-compat)
    for run in "1 2 false" "2 1 false" "1 2 true"; do
        read -r first second gpu <<<"$run"
        name="Wayland, $sdl$([ "$gpu" = false ] || echo ", graphics card"), scale $first"
        use_test_size "\"gpu\":$gpu"
        set_scale "$first"
        xdotool mousemove 0 0
        launch
        check_scale "${first}00" "$name"
        set_scale "$second"
        check_scale "${second}00" "$name changed to $second"
        quit
    done
    set_scale 1
    check_layouts de fr ru
    echo "Shortcuts follow the character: Wayland, $sdl"
done
