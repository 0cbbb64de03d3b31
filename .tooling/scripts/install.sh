# Installs system packages by group: "need build test". apt is tested; dnf, pacman and Homebrew are not.

packages_for() {
    case "$1:$2" in
    apt:build) echo gcc libc6-dev cmake ninja-build pkgconf libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev libcjson-dev \
        libharfbuzz-dev libfreetype-dev libfribidi-dev \
        libunistring-dev libzip-dev libcairo2-dev libpng-dev libjpeg-dev libgif-dev \
        zlib1g-dev libcmocka-dev fonts-inter fonts-jetbrains-mono ;;
    apt:test) echo xvfb xdotool x11-xkb-utils openbox \
        fontconfig fonts-dejavu-core fonts-lohit-deva fonts-tlwg-loma-otf fonts-wqy-microhei ;;
    apt:bench) echo python3 time ltris sgt-puzzles libxtst6 libxdamage1 ;;
    apt:package) echo dpkg-dev file ;;
    apt:windows) echo dpkg-dev make gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 \
        libz-mingw-w64-dev ;;
    apt:portable) echo dpkg-dev make g++ debian-archive-keyring libfribidi-dev libpixman-1-dev libpng-dev \
        libjpeg-dev libgif-dev ;;
    apt:minimal) echo debootstrap unzip debian-archive-keyring ;;
    apt:arm) echo gcc-aarch64-linux-gnu qemu-user ;;
    apt:macos) echo python3 ;;
    apt:differential) echo python3 default-jdk-headless nodejs "$(command -v npm >/dev/null || echo npm)" ;;
    apt:screenshots) echo imagemagick x11-apps ;;
    apt:wayland) echo sway grim jq libegl-mesa0 libgl1-mesa-dri ;;
    apt:wine) echo wine wine64 unzip ;;
    apt:fuzz) echo clang libclang-rt-dev ;;
    apt:lint) echo clang-format clang-tidy cppcheck ;;
    dnf:build) echo gcc pkgconf-pkg-config cmake ninja-build SDL2-devel SDL2_ttf-devel SDL2_mixer-devel cjson-devel libcmocka-devel \
        harfbuzz-devel freetype-devel fribidi-devel \
        libunistring-devel libzip-devel cairo-devel libpng-devel libjpeg-turbo-devel giflib-devel \
        zlib-devel glibc-gconv-extra rsms-inter-fonts jetbrains-mono-fonts ;;
    dnf:test) echo xorg-x11-server-Xvfb xdotool setxkbmap openbox libasan libubsan \
        fontconfig dejavu-sans-fonts lohit-devanagari-fonts tlwg-loma-fonts wqy-microhei-fonts ;;
    dnf:lint) echo clang-tools-extra cppcheck ;;
    pacman:build) echo gcc pkgconf cmake ninja sdl2-compat sdl2_ttf sdl2_mixer cjson libunistring libzip \
        cairo libpng libjpeg-turbo giflib zlib cmocka \
        harfbuzz freetype2 fribidi inter-font ttf-jetbrains-mono ;;
    pacman:test) echo xorg-server-xvfb xdotool xorg-setxkbmap openbox \
        fontconfig ttf-dejavu noto-fonts wqy-microhei ;;
    pacman:lint) echo clang cppcheck ;;
    brew:build) echo pkgconf cmake ninja sdl2 sdl2_ttf sdl2_mixer cjson libunistring libzip \
        cairo libpng jpeg-turbo giflib zlib cmocka \
        harfbuzz freetype fribidi fontconfig font-inter font-jetbrains-mono ;;
    brew:lint) echo clang-format llvm cppcheck ;;
    esac
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if command -v "$manager" >/dev/null; then
            echo "${manager%-get}"
            return
        fi
    done
}

# Prints those of the named packages that are not installed.
missing_packages() {
    local manager=$1 package installed=""
    shift
    if [ "$manager" = apt ]; then
        installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    fi
    for package in "$@"; do
        case $manager in
        apt) grep -qxF "installed $package" <<<"$installed" ;;
        dnf) rpm -q --whatprovides "$package" ;;
        pacman) pacman -Q "$package" ;;
        brew) brew list "$package" ;;
        esac >/dev/null 2>&1 || echo "$package"
    done
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "This needs root, and sudo is not installed. Run it as root, then try again: $*" >&2
        return 1
    fi
}

need() {
    local manager group wanted="" missing
    manager=$(package_manager)
    if [ -z "$manager" ]; then
        echo "No apt, dnf, pacman or Homebrew here: going on with what is installed." >&2
        return
    fi
    for group in "$@"; do wanted+=" $(packages_for "$manager" "$group")"; done
    missing=$(missing_packages "$manager" $wanted | xargs)
    [ -n "$missing" ] || return 0
    echo "Installing with $manager: $missing" >&2
    [ "$manager" = apt ] || echo "(The package list for $manager is untested.)" >&2
    case $manager in
    apt)
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
        ;;
    dnf) as_root dnf install -y $missing ;;
    pacman) as_root pacman -S --needed --noconfirm $missing ;;
    brew) brew install $missing ;;
    esac >&2 </dev/null
}
