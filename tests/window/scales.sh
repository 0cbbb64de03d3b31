# Checks a scaled display, for any desktop that has `screenshot FILE` and `click_pixel X Y`. The home screen at a scale
# must be, pixel for pixel, the one that the program draws on plain X11 at that zoom: so it is whole and sharp.

WIDTH=1000 HEIGHT=640

# draw_references PERCENT...: call it while $program is the Linux one.
draw_references() {
    local percent
    for percent in "$@"; do
        set_settings "\"zoom\":$percent,\"window.width\":$((WIDTH * percent / 100)),
            \"window.height\":$((HEIGHT * percent / 100))"
        xdotool mousemove 0 0
        launch
        await "a picture at $percent%" has_picture "$scratch/$percent.png"
        quit
    done
    rm -r "$QUADRILLE_SAVES/profile"
}
x11_screenshot() { xwd -silent -id "$window" | convert xwd:- "$1"; }
has_picture() { x11_screenshot "$1" && [ "$(identify -format %k "$1")" -gt 100 ]; }

# use_test_size [SETTING]
use_test_size() {
    rm -rf "$QUADRILLE_SAVES/profile"
    set_settings "\"window.x\":60,\"window.y\":60,\"window.width\":$WIDTH,\"window.height\":$HEIGHT${1:+,$1}"
}

# The margin is for the graphics card's rounding. A picture that is stretched or shifted differs in thousands of pixels.
looks_like() {
    screenshot "$scratch/shot.png" || return
    [ -z "${PICTURES:-}" ] || cp "$scratch/shot.png" "$PICTURES/$2.png"
    [ "$(identify -format %wx%h "$scratch/shot.png")" = "$(identify -format %wx%h "$1")" ] &&
        [ "$(compare -metric AE -fuzz 5% "$scratch/shot.png" "$1" null: 2>&1)" -le 50 ]
}

# check_scale PERCENT NAME: the home screen is showing, and is again afterwards.
check_scale() {
    await "the whole, sharp picture: $2" looks_like "$scratch/$1.png" "$2"
    click_pixel $(((WIDTH - 155) * $1 / 100)) $((22 * $1 / 100))
    await_title "Mastermind - Quadrille"
    click_pixel $(((WIDTH - 424) * $1 / 100)) $((22 * $1 / 100))
    await_title Quadrille
    click_pixel $((WIDTH * $1 / 200)) $((80 * $1 / 100)) # on the paper, so that nothing is under the pointer
    press Left Left                                      # back to the first card
    echo "Full size, sharp and clickable: $2"
}
