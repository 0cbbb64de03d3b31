# The format check and the linters. Each takes C files or folders, and by default all the code.

c_files() {
    [ $# -gt 0 ] || set -- "$root/src" "$root/tests"
    find "$@" -name fixtures -prune -o -type f \( -name '*.c' -o -name '*.h' \) -print0
}

format() {
    c_files "$@" | xargs -0 clang-format -i
}

lint() {
    local file status=0 all=() product=()
    while IFS= read -r -d '' file; do
        [[ $file == *.c ]] || continue
        all+=("$file")
        [[ $(cd "$(dirname "$file")" && pwd)/ != "$root"/src/* ]] || product+=("$file")
    done < <(c_files "$@")

    configure "$root/build" -DQUADRILLE_TESTS=ON
    c_files "$@" | xargs -0 clang-format --dry-run --Werror || status=1
    if [ ${#all[@]} -gt 0 ]; then
        printf '%s\0' "${all[@]}" | xargs -0 -n 8 -P "$jobs" clang-tidy -p "$root/build" --quiet 2>&1 |
            { grep -v 'warnings\? generated' || true; } || status=1
    fi
    if [ ${#product[@]} -gt 0 ]; then
        cppcheck --std=c11 --enable=warning,performance,portability --error-exitcode=1 --inline-suppr --quiet \
            -j "$jobs" -I "$root/src" -D__GNUC__ -U_WIN32 -U__APPLE__ "${product[@]}" || status=1
    fi
    return $status
}
