# Makes the packages under build/.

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

# cross_build NAME LICENSE_FILE [CMAKE_ARG...], for the source package NAME in the current folder.
cross_build() {
    local name=$1 source prefix=$QUADRILLE_WINDOWS_PREFIX
    [ ! -f "$prefix/licenses/$name.txt" ] || return 0
    echo "Building $name for Windows..." >&2
    compgen -G "$name-[0-9]*/" >/dev/null || fetch_sources "$name"
    source=$(compgen -G "$name-[0-9]*/" | tail -n 1)
    quietly cmake -S "$source" -B "objects/$name" -G Ninja --toolchain "$root/.tooling/cmake/MinGW.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF "-DCMAKE_INSTALL_PREFIX=$prefix" "${@:3}"
    quietly cmake --build "objects/$name" --parallel "$jobs" --target install
    install -D -m 644 "$source/$2" "$prefix/licenses/$name.txt"
}

build_windows_libraries() {
    cross_build libsdl2 LICENSE.txt -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF
    cross_build freetype docs/FTL.TXT -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    cross_build libsdl2-ttf LICENSE.txt -DSDL2TTF_{VENDORED,HARFBUZZ,SAMPLES}=OFF
    cross_build libsdl2-mixer LICENSE.txt -DSDL2MIXER_{VENDORED,SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS,VORBIS}=OFF
    cross_build cjson LICENSE -DENABLE_{CJSON_TEST,CUSTOM_COMPILER_FLAGS}=OFF
    install -m 644 /usr/share/doc/mingw-w64-common/copyright "$QUADRILLE_WINDOWS_PREFIX/licenses/mingw-w64.txt"
}

package_windows() {
    local folder=$root/build/windows
    export QUADRILLE_WINDOWS_PREFIX=$folder/prefix
    mkdir -p "$folder/sources"
    (cd "$folder/sources" && build_windows_libraries)
    echo "Building Quadrille for Windows..." >&2
    configure "$folder/quadrille" --toolchain "$root/.tooling/cmake/MinGW.cmake" -DQUADRILLE_TESTS=OFF
    quietly cmake --build "$folder/quadrille" --parallel "$jobs"
    (cd "$folder/quadrille" && quietly cpack)
    mv "$folder"/quadrille/quadrille-*.zip "$root/build/"
    ls "$root"/build/quadrille-*.zip >&2
}
