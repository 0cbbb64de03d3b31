# Configures, builds and tests with CMake. Build output goes to standard error, so that a subcommand's is clean.

jobs=$(getconf _NPROCESSORS_ONLN)
SANITIZED=(-DQUADRILLE_SANITIZE=address,undefined -DCMAKE_BUILD_TYPE=Debug "-DCMAKE_C_FLAGS_DEBUG=-O1 -g1")

# Runs a command, showing its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        echo "$output" >&2
        return 1
    }
}

# configure FOLDER [CMAKE_ARG...]. QUADRILLE_STRICT=ON in the environment turns warnings into errors.
configure() {
    local folder=$1 arguments=("${@:2}")
    [ -z "${QUADRILLE_STRICT:-}" ] || arguments+=("-DQUADRILLE_STRICT=$QUADRILLE_STRICT")
    if [ ! -f "$folder/CMakeCache.txt" ]; then
        ! command -v ninja >/dev/null || arguments+=(-G Ninja)
    elif [ ${#arguments[@]} -eq 0 ] && [ -f "$folder/compile_commands.json" ]; then
        return
    fi
    quietly cmake -S "$root" -B "$folder" ${arguments[@]+"${arguments[@]}"}
}

build_program() {
    [ -x "$root/build/quadrille" ] || echo "Building Quadrille..." >&2
    configure "$root/build"
    quietly cmake --build "$root/build" --parallel "$jobs" --target quadrille
}

# run_tests FOLDER PATTERN [CMAKE_ARG...]
run_tests() {
    configure "$1" "${@:3}"
    cmake --build "$1" --parallel "$jobs" >&2
    (cd "$1" && ctest --output-on-failure --no-tests=error --parallel "$jobs" -R "${2:-.}")
}

# draw_tour PART
draw_tour() {
    configure "$root/build"
    quietly cmake --build "$root/build" --parallel "$jobs" --target app_tour_screens_test
    mkdir -p "$root/build/tour"
    TOUR_PICTURES=$root/build/tour TOUR_ONLY=$1 "$root/build/tests/app_tour_screens_test"
}
