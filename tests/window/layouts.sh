# Keys on other layouts, for any desktop that has `use_layout`. Keys are given by their X key codes, which are places:
# 37 is Ctrl, 50 Shift and 108 AltGr; the comments name the rest as on a US keyboard.

# Mastermind's first four colours get the keys that are awkward elsewhere, so that a save shows which were heard.
AWKWARD_KEYS='"keys.mastermind.red":"]","keys.mastermind.orange":"Ctrl+/","keys.mastermind.yellow":"Shift",
    "keys.mastermind.green":"1"'

# check_layout LAYOUT NAME KEY...: the keys are that layout's ] and Ctrl+/, and NAME is what its R and O keys type.
check_layout() {
    rm -rf "$QUADRILLE_SAVES/profile" "$QUADRILLE_SAVES/$2.quadrille"
    set_settings "$AWKWARD_KEYS"
    use_layout "$1"
    launch
    press 37+12 # 3
    await_title "Mastermind - Quadrille"
    press "${@:3}" 10 37+39 27 32 36 # then 1, S, R, O and Enter
    await "the save \"$2\" on the $1 layout" test -s "$QUADRILLE_SAVES/$2.quadrille"
    expect "$2" '"current":"ryog"' # the Shift of Ctrl+/ is heard too, as yellow
    if [ "$1" = fr ]; then press 37+38; else press 37+24; fi # A; Q
    await "Ctrl+Q on the $1 layout" has_ended
}

check_layouts() {
    local layout
    for layout in "$@"; do
        case $layout in
        de) check_layout de ro 108+18 37+50+16 ;; # 9; 7
        fr) check_layout fr ro 108+20 37+50+60 ;; # minus; full stop
        ru) check_layout ru кщ 35 37+50+51 ;;     # ]; backslash
        esac
    done
    use_layout us
}
