# The long runs under the sanitizers: fuzzing and the soak.

SOAK_TOTAL=2000000
FUZZ_START_SECONDS=10 # for reading the corpus

# soak [EVENTS]: split over the cores, each with a seed of its own from SOAK_SEED on.
soak() {
    local total=${1:-$SOAK_TOTAL} first=${SOAK_SEED:-1} seed process status=0 processes=()
    configure "$root/build/sanitize" "${SANITIZED[@]}"
    quietly cmake --build "$root/build/sanitize" --parallel "$jobs" --target app_soak_test
    for ((seed = first; seed < first + jobs; seed++)); do
        SOAK_SEED=$seed SOAK_EVENTS=$(((total + jobs - 1) / jobs)) "$root/build/sanitize/tests/app_soak_test" &
        processes+=($!)
    done
    for process in "${processes[@]}"; do wait "$process" || status=1; done
    return $status
}

FUZZ_TARGETS=(saves replays settings scores journal solved code lifetime puzzles daily ghosts journey seen seen-mazes letters sevens drawing blocks tables pictures grids worlds kwld reeborg java python javascript
    handins assignment roster marks handin-text fumen)

# The name under which the program meets a target's inputs.
fuzz_file() {
    case $1 in
    saves | replays) echo input.quadrille ;;
    settings | journal | daily) echo "profile/$1.json" ;;
    scores) echo profile/boards/fuzz.json ;;
    solved | code) echo "profile/karel/$1.json" ;;
    ghosts | journey) echo "profile/maze/$1.json" ;;
    seen) echo profile/mastermind/seen.json ;;
    seen-mazes) echo profile/maze/seen.json ;;
    lifetime | puzzles) echo "profile/mastermind/$1.json" ;;
    letters | sevens | drawing | blocks | tables | pictures | grids) echo input.maze ;;
    worlds) echo input.w ;;
    kwld) echo input.kwld ;;
    reeborg) echo input.json ;;
    java) echo Input.java ;;
    python) echo input.py ;;
    javascript) echo input.js ;;
    handins | assignment) echo "class/$1.zip" ;;
    fumen) echo input.fumen ;;
    roster) echo class/roster.csv ;;
    marks) echo class/class.marks ;;
    handin-text) echo class/text ;;
    *) echo "There is no fuzz target \"$1\". There are: ${FUZZ_TARGETS[*]}." >&2 && return 2 ;;
    esac
}

fuzz_seeds() {
    local samples=("$root/assets" "$root/tests/fixtures")
    case $1 in
    saves) find "${samples[@]}" -name '*.quadrille' && find "$root/build/fuzz/played" -type f ! -name 'tetris-*' ;;
    replays) find "$root/tests/fixtures/tetris" -name '*.quadrille' && find "$root/build/fuzz/played" -name 'tetris-*' ;;
    settings | journal | solved | code | lifetime | puzzles | daily | ghosts | journey) find "${samples[@]}" -name "*$1*.json" ;;
    seen | seen-mazes) find "${samples[@]}" -name 'seen*.json' ;;
    scores) find "${samples[@]}" -name 'board*.json' ;;
    worlds) find "${samples[@]}" -name '*.w' ;;
    marks) find "${samples[@]}" -name '*.marks' ;;
    handin-text) find "$root"/assets/karel/lessons/1[89]-*/solution -type f ;;
    reeborg) find "$root/assets/karel/reeborg" -name '*.json' ;;
    java) find "${samples[@]}" -name '*.java' ;;
    python) find "${samples[@]}" -name '*.py' ;;
    javascript) find "${samples[@]}" -name '*.js' ;;
    esac
    [ ! -d "$root/tests/fuzz/seeds/$1" ] || find "$root/tests/fuzz/seeds/$1" -type f
}

build_fuzzer() {
    local folder=$root/build/fuzz
    configure "$folder" -DCMAKE_C_COMPILER=clang -DQUADRILLE_STRICT=OFF -DCMAKE_BUILD_TYPE=Debug \
        -DQUADRILLE_SANITIZE=address,undefined,fuzzer-no-link \
        "-DCMAKE_C_FLAGS_DEBUG=-O1 -g1 -fsanitize-coverage-ignorelist=$root/tests/fuzz/unguided.txt"
    quietly cmake --build "$folder" --parallel "$jobs" --target fuzz
    # Saves of every mode to start from, reached by random play.
    mkdir -p "$folder/played"
    configure "$root/build"
    quietly cmake --build "$root/build" --parallel "$jobs" --target app_soak_test
    SOAK_SAVES=$folder/played SOAK_EVENTS=100000 quietly "$root/build/tests/app_soak_test"
}

# Counts processor time, so that a busy machine makes the run longer and not thinner.
fuzz_one() {
    local target=$1 folder=$root/build/fuzz/runs/$1 wanted=${FUZZ_SECONDS:-600} spent=0 seed user system
    local TIMEFORMAT='%0U %0S'
    mkdir -p "$folder/corpus"
    fuzz_seeds "$target" | while read -r seed; do cp "$seed" "$folder/corpus/seed-$(cksum <"$seed" | tr ' ' -)"; done
    : >"$folder/log"
    while ((spent < wanted)); do
        if ! { time FUZZ_FILE=$(fuzz_file "$target") "$root/build/fuzz/tests/fuzz" "$folder/corpus" \
            "-artifact_prefix=$folder/" "-max_total_time=$((wanted - spent + FUZZ_START_SECONDS))" -max_len=16384 \
            -timeout=25 -rss_limit_mb=4096 >>"$folder/log" 2>&1; } 2>"$folder/time"; then
            echo "$target: FOUND SOMETHING. See $folder/log"
            return 1
        fi
        read -r user system <"$folder/time"
        spent=$((spent + user + system))
    done
    echo "$target: no finding in $(awk '/^Done / { n += $2 } END { print n }' "$folder/log") inputs, $spent s"
}

# fuzz [TARGET...]: FUZZ_SECONDS each, as many at a time as there are cores.
fuzz() {
    local target
    [ $# -gt 0 ] || set -- "${FUZZ_TARGETS[@]}"
    for target in "$@"; do fuzz_file "$target" >/dev/null; done
    build_fuzzer
    export root FUZZ_START_SECONDS
    export -f fuzz_one fuzz_file fuzz_seeds
    printf '%s\n' "$@" | xargs -P "$jobs" -n 1 bash -c 'fuzz_one "$0"'
}
