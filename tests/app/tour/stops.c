#include "app/tour/stops.h"

#define PYTHON "from karel.stanfordkarel import *\n\n"
#define WORLD "Dimension: (6, 4)\nKarel: (1, 1); east\nBeeperBag: INFINITY\n"

const Sample SAMPLES[] = {
    {"corridor.maze", "4 1\n0 0\n3 0\nL___\n"},
    {"square.maze", "3 3\n1 0\n2 1\n_77\n_*|\n*_7\n"},
    {"broken.maze", "3 2\n0 0\n2 0\nL-\nL__\n"},
    {"work/crash.py", PYTHON "def go(steps):\n    for i in range(steps):\n        print(i)\n        move()\n\n"
                             "def main():\n    far = 20\n    go(far)\n"},
    {"work/Broken.java", "import stanford.karel.*;\npublic class Broken extends Karel {\n"
                         "  public void run() {\n    mvoe();\n  }\n}\n"},
    {"work/painter.py", PYTHON "def main():\n    paint_corner(RED)\n    move()\n    paint_corner(BLUE)\n    move()\n"
                               "    put_beeper()\n"},
    {"work/worlds/street.w", WORLD "Wall: (3, 2); west\nBeeper: (2, 3); 12\n"},
    {"work/worlds/street_end.w", WORLD "Wall: (3, 2); west\nBeeper: (2, 3); 12\nColor: (1, 1); green\n"},
    {"work/worlds/square.w", WORLD},
};
const int SAMPLE_COUNT = COUNT_OF(SAMPLES);

#define MAZE "maze --seed 3 --cols 19 --rows 12"
#define BIG_MAZE "maze --seed 3 --cols 80 --rows 50"
#define TETRIS(mode) "tetris --seed 3 --mode " mode
#define SOME_BRICKS "until Left, Left, Left, Enter, Right, Right, Right, Up, Enter, Enter|"
#define MASTERMIND "mastermind --secret royg"
#define LARGEST_CODE "mastermind --pegs 6 --colors 10 --guesses 20 --repeats --seed 3"
#define TWO_GUESSES "key R, R, O, O, Enter, B, Y, G, R, Enter"
#define WINNING_GUESS "key R, O, Y, G, Enter"
#define PAINTER "drop work/painter.py", "drop work/worlds/street.w"

const Stop STOPS[] = {
    {"home", ""},
    {"home-continue", TETRIS("sprint"), {SOME_BRICKS, "key Ctrl+1, Right, Down, Ctrl+3, R, Ctrl+4, Right, Esc"}},
    {"home-menu", "", {"key Alt+V"}},
    {"home-help", "", {"key F1"}},
    {"home-about", "", {"menu Help/About Quadrille"}},
    {"home-settings", "", {"menu Options/Settings"}},
    {"home-code", "", {"key Ctrl+Shift+K", "type TS-1234", "key Enter"}},
    {"home-load-empty", "", {"key Ctrl+O"}},
    {"home-load",
     MAZE,
     {"save friday night", "key Ctrl+2", "save a name that goes on and on, and then on some more", "key Ctrl+3",
      "save Пятница", "key Ctrl+4", "save homework, third try, nearly right", "wait 9000", "key Ctrl+O"},
     true},
    {"home-save-refused", MAZE, {"key Ctrl+S, Enter"}},
    {"home-replace", MAZE, {"save a", "key Ctrl+S", "type a", "key Enter"}},
    {"home-bad-file", "", {"drop broken.maze"}},
    {"home-controller", MAZE, {"key Ctrl+S, Pad Right"}},

    {"maze", MAZE, {"key Right, Down, Right, Down, H"}},
    {"maze-paused", MAZE, {"key Right, Down, Space"}},
    {"maze-fog", MAZE " --fog", {"key Shift+Right, Shift+Down, Shift+Right"}},
    {"maze-large", "maze --seed 3 --cols 200 --rows 125", {"key V"}},
    {"maze-levels", MAZE, {"key L"}},
    {"maze-name", "", {"drop corridor.maze", "until Right|A new best"}},
    {"maze-board", "", {"drop corridor.maze", "until Right|A new best", "type Player", "key Enter"}},
    {"maze-won", "", {"drop corridor.maze", "until Right|A new best", "key Enter, Esc"}},
    {"maze-board-empty", MAZE, {"key B"}},
    {"maze-order", "", {"drop square.maze", "see Which way round?"}},
    {"maze-sample", MAZE, {"menu Game/Sample mazes/Heart"}},
    {"maze-size", MAZE, {"menu Options/Size/Custom"}},
    {"maze-export", MAZE, {"key Ctrl+E"}},
    {"maze-generator", MAZE, {"key 2, G", "wait 1500"}},
    {"maze-solver", MAZE, {"key 2, S, End"}},
    {"maze-race", BIG_MAZE, {"key 2, V, End"}},
    {"maze-heat", MAZE, {"key 2, H"}},
    {"maze-edit", MAZE, {"key 3, Right, Down, Down, X"}},
    {"maze-menu", MAZE, {"key Alt+G"}},
    {"maze-edit-menu", MAZE, {"key 3, Alt+G, Right"}},
    {"maze-options-menu", MAZE, {"key Alt+O, Right"}},
    {"maze-help", MAZE, {"key F1"}},
    {"maze-keys", MAZE, {"menu Options/Change keys"}},

    {"tetris", TETRIS("classic"), {SOME_BRICKS}},
    {"tetris-paused", TETRIS("marathon"), {"key Space"}},
    {"tetris-countdown", TETRIS("ultra"), {SOME_BRICKS, "key Space, Space"}},
    {"tetris-sprint", TETRIS("sprint"), {SOME_BRICKS, "key C"}},
    {"tetris-dig", TETRIS("dig"), {"key H", "wait 9000"}},
    {"tetris-wide", TETRIS("marathon") " --rows 8 --cols 40", {SOME_BRICKS}},
    {"tetris-tall", TETRIS("classic") " --rows 60 --cols 6", {SOME_BRICKS}},
    {"tetris-versus", TETRIS("versus") " --opponent 4", {SOME_BRICKS, "wait 5000"}},
    {"tetris-two-people", TETRIS("versus") " --opponent human", {SOME_BRICKS, "key E"}},
    {"tetris-versus-over", TETRIS("versus") " --opponent human", {"until E|Stack height"}},
    {"tetris-over", TETRIS("classic"), {"until Enter|Stack height"}},
    {"tetris-sprint-over", TETRIS("sprint"), {"until Enter|Stack height"}},
    {"tetris-board", TETRIS("marathon"), {"until Enter|Stack height", "see A new best", "type Player", "key Enter"}},
    {"tetris-replay", TETRIS("sprint"), {"until Enter|Stack height", "key V", "wait 900"}},
    {"tetris-replay-over", TETRIS("versus"), {"until Enter|Stack height", "key V, End"}},
    {"tetris-options", TETRIS("marathon"), {"key O"}},
    {"tetris-versus-options", TETRIS("versus"), {"key O"}},
    {"tetris-handling", TETRIS("marathon"), {"key K"}},
    {"tetris-menu", TETRIS("marathon"), {"key Alt+G, Right"}},
    {"tetris-help", TETRIS("marathon"), {"key F1"}},
    {"tetris-keys", TETRIS("marathon"), {"menu Options/Change keys"}},

    {"mastermind", MASTERMIND, {TWO_GUESSES, "key R, L, O, X"}},
    {"mastermind-coach", MASTERMIND, {TWO_GUESSES, "key Shift+H, H", "see Optimal", "key V, V, V, V"}},
    {"mastermind-short-row", MASTERMIND, {"key R, Enter"}},
    {"mastermind-paused", MASTERMIND, {TWO_GUESSES, "key Space"}},
    {"mastermind-possible", MASTERMIND, {TWO_GUESSES, "key A"}},
    {"mastermind-won", MASTERMIND, {TWO_GUESSES, WINNING_GUESS, "see Perfect play"}},
    {"mastermind-review", MASTERMIND, {TWO_GUESSES, WINNING_GUESS, "see Perfect play", "key E"}},
    {"mastermind-lost", "mastermind --seed 3", {TWO_GUESSES, "menu Game/Give up", "see Perfect play"}},
    {"mastermind-lifetime", "mastermind --seed 3", {TWO_GUESSES, "menu Game/Give up", "key S", "see Perfect play:"}},
    {"mastermind-largest", LARGEST_CODE, {"key R, O, Y, G, B, V, Enter, C, P, W, K, K, R, Enter, W"}},
    {"mastermind-smallest", "mastermind --pegs 3 --colors 3 --guesses 1 --seed 3"},
    {"mastermind-maker", "mastermind --mode maker", {"key 1, 1"}},
    {"mastermind-two-players", "mastermind --mode two-players", {"key R, O"}},
    {"mastermind-puzzle", "mastermind --mode puzzle --seed 3"},
    {"mastermind-options", MASTERMIND, {"key F2"}},
    {"mastermind-menu", MASTERMIND, {"key Alt+G, Right"}},
    {"mastermind-help", MASTERMIND, {"key F1"}},

    {"karel", "karel"},
    {"karel-lessons", "karel", {"key L"}},
    {"karel-sheet", "karel", {"key F7"}},
    {"karel-hint", "karel", {"key H"}},
    {"karel-check-failed", "karel", {"key F6", "wait 500"}},
    {"karel-example", "karel", {"menu Game/Examples/Steeple chase", "key F5", "wait 3000", "key F5"}},
    {"karel-check-passed", "karel", {"menu Game/Examples/Clean-up", "key F6", "wait 500"}},
    {"karel-typing", "karel", {"key E, Ctrl+End", "type tu"}},
    {"karel-find", "karel", {"key Ctrl+H", "type move"}},
    {"karel-wide", "karel", {"key F4"}},
    {"karel-stepping", "", {"drop work/crash.py", "key F10, F10, F10, F10, F10, F10, F10, F9"}},
    {"karel-crash", "", {"drop work/crash.py", "key F5, End", "wait 500"}},
    {"karel-broken-question", "", {"drop work/Broken.java"}},
    {"karel-broken", "", {"drop work/Broken.java", "key Enter"}},
    {"karel-goal-missed", "", {PAINTER, "key F5", "wait 5000"}},
    {"karel-worlds", "", {PAINTER, "key O"}},
    {"karel-builder", "", {PAINTER, "key Ctrl+E, Right, Up, P"}},
    {"karel-builder-colors", "", {PAINTER, "key Ctrl+E", "click Color"}},
    {"karel-dialect", "", {PAINTER, "key Ctrl+Shift+E"}},
    {"karel-unsaved", "", {PAINTER, "key E", "type #", "key Ctrl+Shift+N"}},
    {"karel-from-maze", MAZE, {"key K"}},
    {"karel-menu", "karel", {"key Alt+G, Down, Down, Down, Down, Right"}},
    {"karel-help", "karel", {"key F1"}},
};
const int STOP_COUNT = COUNT_OF(STOPS);
