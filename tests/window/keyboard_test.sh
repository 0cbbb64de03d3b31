# Shortcuts follow the character on German, French and Russian keyboards, and Shift alone can be a game's key.
source "$(dirname "$0")/desktop.sh"
source "$(dirname "$0")/layouts.sh"

check_layouts de fr ru
