# Checks, from Debian, what can be checked of other systems.

# Prints the folder of a minimal system with the oldest glibc that the portable package supports. Besides Debian's
# essential packages it has only X11's two libraries.
minimal_system() {
    local folder=$library_cache/minimal
    if [ ! -f "$folder/ready" ]; then
        echo "Installing a minimal Debian $OLDEST_DEBIAN..." >&2
        as_root rm -rf --one-file-system "$folder"
        quietly as_root debootstrap --variant=minbase --include=libx11-6,libxext6 "$OLDEST_DEBIAN" "$folder" \
            "$(debian_mirror)" || return
        as_root touch "$folder/ready"
    fi
    echo "$folder"
}

check_minimal() {
    local system
    package_static portable
    system=$(minimal_system)
    as_root bash "$root/tests/window/minimal.sh" "$root"/build/quadrille-*-linux-*.tar.gz "$system"
}

# Zig carries the headers of macOS's C library. Those of the other libraries are this machine's.
check_macos() {
    local zig=$library_cache/zig/bin/zig folder=$root/build/macos
    if command -v zig >/dev/null; then
        zig=zig
    elif [ ! -x "$zig" ]; then
        command -v micromamba >/dev/null || { echo "This needs zig, or micromamba to install it." >&2 && return 1; }
        quietly micromamba create -y -p "$library_cache/zig" -c conda-forge zig
    fi
    configure "$root/build"
    python3 -B "$root/.tooling/scripts/compile_for_macos.py" "$zig" "$root/build/compile_commands.json" "$folder"
}

# Unpacks Arm's packages of the libraries beside this machine's, without installing them.
unpack_arm_libraries() {
    local wanted package
    wanted=$(packages_for apt build | xargs -n 1 | grep -e '-dev$' | xargs)
    [ "$(cat "$1/unpacked" 2>/dev/null)" != "$wanted" ] || return 0
    echo "Fetching the libraries for Arm..." >&2
    mkdir -p "$1/apt/archives/partial"
    (cd "$1" && private_apt "$(system_sources 'deb [arch=arm64] $(REPO_URI) $(RELEASE) $(COMPONENT)')" \
        -o APT::Architecture=arm64 -o Debug::NoLocking=1 install -y --download-only --no-install-recommends $wanted)
    for package in "$1"/apt/archives/{lib,zlib,linux-libc,x11proto,uuid}*.deb; do dpkg-deb -x "$package" "$1"; done
    confine_links "$1"
    echo "$wanted" >"$1/unpacked"
}

# check_arm PATTERN
check_arm() {
    export QUADRILLE_ARM_ROOT=$library_cache/arm
    unpack_arm_libraries "$QUADRILLE_ARM_ROOT"
    configure "$root/build/arm" --toolchain "$root/.tooling/cmake/Arm.cmake"
    quietly cmake --build "$root/build/arm" --parallel "$jobs"
    (cd "$root/build/arm" && ctest --output-on-failure --no-tests=error --parallel "$jobs" -R "${1:-.}" -E '^window_')
}

# Debian 12 has no sdl2-compat, so it comes from conda-forge unless SDL2_COMPAT names its library.
check_wayland() {
    local compat=${SDL2_COMPAT:-$library_cache/sdl2-compat/lib/libSDL2-2.0.so.0} test
    if [ ! -e "$compat" ] && [ -z "${SDL2_COMPAT:-}" ] && command -v micromamba >/dev/null; then
        quietly micromamba create -y -p "$library_cache/sdl2-compat" -c conda-forge 'sdl2>=2.32.50'
    fi
    [ -e "$compat" ] || { echo "This needs sdl2-compat in SDL2_COMPAT, or micromamba to install it." >&2 && return 1; }
    bash "$root/tests/window/wayland.sh" "$root/build/quadrille" "$compat"
    for test in "$root"/tests/window/*_test.sh; do
        SDL_LIBRARY=$compat bash "$test" "$root/build/quadrille"
        echo "Passes on X11 with sdl2-compat: ${test##*/}"
    done
}
