# Makes the packages under build/.

MINGW=x86_64-w64-mingw32

package_native() {
    build_program
    [ "$(uname)" != Darwin ] || quietly cmake --build "$root/build" --target quadrille_bundle
    (cd "$root/build" && quietly cpack)
    ls "$root"/build/quadrille[-_]*.{deb,dmg} 2>/dev/null | grep . >&2
}

# Unpacks Debian's source packages into the current folder, through a private copy of the system's package lists.
fetch_sources() {
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)")
    mkdir -p apt/lists/partial
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' \
        "Origin: $(. /etc/os-release && echo "${NAME%% *}")" | sort -u >apt/sources.list
    quietly "${apt[@]}" update
    quietly "${apt[@]}" source "$@"
}

# Prints the folder of the source package NAME, which is fetched if it is not in the current folder.
source_folder() {
    compgen -G "$1-[0-9]*/" >/dev/null || fetch_sources "$1" >&2 || return
    compgen -G "$PWD/$1-[0-9]*/" | tail -n 1
}

# Each build_with_* takes a source folder, works in the current one, and installs a static library.
build_with_cmake() {
    quietly cmake -S "$1" -B . -G Ninja --toolchain "$root/.tooling/cmake/MinGW.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF "-DCMAKE_INSTALL_PREFIX=$QUADRILLE_WINDOWS_PREFIX" "${@:2}"
    quietly cmake --build . --parallel "$jobs" --target install
}

build_with_autotools() {
    # Debian's patches leave configure.ac newer than what is made from it, and make would then ask for automake.
    find "$1" -type f \( -name '*.ac' -o -name '*.am' -o -name Makefile.gnulib \) -exec touch -d @0 {} +
    quietly "$1/configure" "--host=$MINGW" "CC=$MINGW-gcc-win32" CFLAGS=-O2 "--prefix=$QUADRILLE_WINDOWS_PREFIX" \
        --disable-shared --disable-dependency-tracking "${@:2}"
    quietly make -C lib -j "$jobs" install
}

# Debian has GNU libiconv's source only inside node-iconv, without its build files. It is two C files.
build_with_iconv_sources() {
    quietly "$MINGW-gcc-win32" -O2 -DICONV_CONST=const "-I$1/support" \
        -c "$1/deps/libiconv/lib/iconv.c" "$1/support/localcharset.c"
    "$MINGW-ar" rcs libiconv.a iconv.o localcharset.o
    install -D -m 644 -t "$QUADRILLE_WINDOWS_PREFIX/lib" libiconv.a
    install -D -m 644 -t "$QUADRILLE_WINDOWS_PREFIX/include" "$1/support/iconv.h"
}

# cross_build PACKAGE "LICENSE_FILE..." BUILDER [ARG...]. A library is built again only if these arguments change.
cross_build() {
    local name=$1 license=$QUADRILLE_WINDOWS_PREFIX/licenses/$1.txt source
    [ "$(cat "objects/$name/built" 2>/dev/null)" != "$*" ] || return 0
    echo "Building $name for Windows..." >&2
    source=$(source_folder "$name")
    rm -rf "objects/$name"
    mkdir -p "objects/$name" "${license%/*}"
    (cd "objects/$name" && "build_with_$3" "$source" "${@:4}")
    (cd "$source" && cat $2) >"$license"
    echo "$*" >"objects/$name/built"
}

build_windows_libraries() {
    local licenses=$QUADRILLE_WINDOWS_PREFIX/licenses
    cross_build libsdl2 LICENSE.txt cmake -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF
    # Without our zlib, FreeType would bring a copy of its own, whose names clash with it.
    cross_build freetype docs/FTL.TXT cmake -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    cross_build libsdl2-ttf LICENSE.txt cmake -DSDL2TTF_{VENDORED,HARFBUZZ,SAMPLES}=OFF
    cross_build libsdl2-mixer LICENSE.txt cmake -DSDL2MIXER_{VENDORED,SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS,VORBIS}=OFF
    cross_build cjson LICENSE cmake -DENABLE_{CJSON_TEST,CUSTOM_COMPILER_FLAGS}=OFF
    cross_build node-iconv "debian/copyright /usr/share/common-licenses/LGPL-2" iconv_sources
    cross_build libunistring "COPYING.LIB COPYING" autotools --disable-namespacing
    # Debian builds these two for Windows itself.
    install -m 644 /usr/share/doc/libz-mingw-w64-dev/copyright "$licenses/zlib.txt"
    install -m 644 /usr/share/doc/mingw-w64-common/copyright "$licenses/mingw-w64.txt"
}

package_windows() {
    local folder=$root/build/windows
    # The libraries take longer than the program and seldom change, so every checkout shares them.
    local cache=${QUADRILLE_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/quadrille/windows}
    mkdir -p "$cache/sources"
    cache=$(cd "$cache" && pwd)
    export QUADRILLE_WINDOWS_PREFIX=$cache/prefix
    (cd "$cache/sources" && flock 9 && build_windows_libraries) 9>"$cache/lock"
    echo "Building Quadrille for Windows..." >&2
    configure "$folder" --toolchain "$root/.tooling/cmake/MinGW.cmake" -DQUADRILLE_TESTS=OFF
    quietly cmake --build "$folder" --parallel "$jobs"
    (cd "$folder" && quietly cpack)
    mv "$folder"/quadrille-*.zip "$root/build/"
    ls "$root"/build/quadrille-*.zip >&2
}
