# Builds the static libraries of the Windows and the portable Linux package, from Debian's packages.

MINGW=x86_64-w64-mingw32
# The portable package is linked against the C library of this Debian release.
OLDEST_DEBIAN=bullseye
OLDEST_GLIBC=2.31
library_cache=${QUADRILLE_LIBRARY_CACHE:-${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/quadrille}

toolchain_file() {
    if [ "$1" = windows ]; then echo "$root/.tooling/cmake/MinGW.cmake"; else echo "$root/.tooling/cmake/Portable.cmake"; fi
}

# The system's own sources of packages, in the FORMAT of "apt-get indextargets", which further arguments may narrow.
system_sources() {
    apt-get indextargets --format "$1" 'Identifier: Packages' "Origin: $(. /etc/os-release && echo "${NAME%% *}")" "${@:2}" |
        sort -u
}

debian_mirror() { system_sources '$(REPO_URI)' 'Label: Debian' | head -n 1; }

# private_apt SOURCES ARG...: apt-get in the current folder, with package lists of its own.
private_apt() {
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)"
        -o Dir::State::status=/dev/null)
    mkdir -p apt/lists/partial
    echo "$1" >apt/sources.list
    quietly "${apt[@]}" update
    quietly "${apt[@]}" "${@:2}"
}

fetch_source() {
    local sources
    sources=$(system_sources 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Label: Debian')
    case $1 in
    # Debian's part of it is a .diff.gz, which not every mirror has.
    pixman) private_apt "$sources" source --tar-only "$1" && tar -xf "$1"_*.orig.tar.gz ;;
    *) private_apt "$sources" source "$1" ;;
    esac
}

# Prints the folder of the source package NAME, which is fetched if it is not in the current folder.
source_folder() {
    compgen -G "$1-[0-9]*/" >/dev/null || fetch_source "$1" >&2 || return
    compgen -G "$PWD/$1-[0-9]*/" | tail -n 1
}

# Each build_with_* takes a source folder, works in the current one, and installs a static library.
build_with_cmake() {
    quietly cmake -S "$1" -B . -G Ninja --toolchain "$(toolchain_file "$target")" -DCMAKE_BUILD_TYPE=Release \
        -DBUILD_SHARED_LIBS=OFF "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib "${@:2}"
    quietly cmake --build . --parallel "$jobs" --target install
}

# The second argument is the folder of the library itself, so that its tools and tests are left out.
build_with_autotools() {
    # Debian's patches leave configure.ac newer than what is made from it, and make would then ask for automake.
    find "$1" -type f -exec touch -r "$1/configure" {} +
    quietly "$1/configure" "--host=$host" "CC=$compiler" CFLAGS=-O2 "--prefix=$prefix" --disable-shared \
        --disable-dependency-tracking "${@:3}"
    quietly make -C "$2" -j "$jobs" install
}

# build_with_compiler SOURCE NAME HEADER ARG...: for a library of a few files, whose paths are from SOURCE.
build_with_compiler() {
    local objects=$PWD
    (cd "$1" && quietly $compiler -O2 -r -nostdlib -o "$objects/$2.o" "${@:4}")
    "$host-ar" rcs "$prefix/lib/lib$2.a" "$2.o"
    install -m 644 "$1/$3" "$prefix/include"
}

# from_source PACKAGE "LICENSE_FILE..." BUILDER [ARG...]. A library is built again only if these arguments change.
from_source() {
    local name=$1 source
    [ "$(cat "objects/$name/built" 2>/dev/null)" != "$*" ] || return 0
    echo "Building $name for the $target package..." >&2
    source=$(source_folder "$name")
    rm -rf "objects/$name"
    mkdir -p "objects/$name"
    (cd "objects/$name" && "build_with_$3" "$source" "${@:4}")
    (cd "$source" && cat $2) >"$prefix/licenses/$name.txt"
    echo "$*" >"objects/$name/built"
}

# from_system NAME PACKAGE [LICENSE_FILE...]: Debian's own static library, where it uses nothing new of the C library.
from_system() {
    cp -pu "/usr/lib/$host/lib$1.a" "$prefix/lib"
    cat "/usr/share/doc/$2/copyright" "${@:3}" >"$prefix/licenses/$1.txt"
}

# An absolute link in an unpacked package would lead to this machine's own library.
confine_links() {
    local link
    find "$1" -type l -lname '/*' | while read -r link; do ln -sfr "$1$(readlink "$link")" "$link"; done
}

unpack_old_glibc() {
    local package
    [ ! -f "$1/unpacked" ] || return 0
    echo "Fetching glibc $OLDEST_GLIBC..." >&2
    mkdir -p "$1"
    (cd "$1" && private_apt "deb $(debian_mirror) $OLDEST_DEBIAN main" download libc6 libc6-dev linux-libc-dev)
    for package in "$1"/*.deb; do dpkg-deb -x "$package" "$1"; done
    confine_links "$1"
    touch "$1/unpacked"
}

build_windows_libraries() {
    host=$MINGW compiler=$MINGW-gcc-win32
    # Debian builds these two for Windows itself.
    install -m 644 /usr/share/doc/libz-mingw-w64-dev/copyright "$prefix/licenses/zlib.txt"
    install -m 644 /usr/share/doc/mingw-w64-common/copyright "$prefix/licenses/mingw-w64.txt"
    from_source libsdl2 LICENSE.txt cmake -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF
    # Debian has GNU libiconv's source only inside node-iconv, without its build files.
    from_source node-iconv "debian/copyright /usr/share/common-licenses/LGPL-2" compiler iconv support/iconv.h \
        -DICONV_CONST=const -Isupport deps/libiconv/lib/iconv.c support/localcharset.c
    from_source libunistring "COPYING.LIB COPYING" autotools lib --disable-namespacing
    from_source fribidi COPYING autotools lib --enable-static --disable-debug --disable-deprecated
    from_source pixman COPYING autotools pixman --disable-{mmx,sse2,ssse3,openmp,gtk,libpng}
    from_source libpng1.6 LICENSE cmake -DPNG_{SHARED,EXECUTABLES,TESTS}=OFF
    from_source libjpeg-turbo "LICENSE.md README.ijg" cmake -D{ENABLE_SHARED,WITH_SIMD,WITH_TURBOJPEG}=OFF
    from_source giflib COPYING compiler gif gif_lib.h dgif_lib.c gifalloc.c gif_err.c openbsd-reallocarray.c
}

build_portable_libraries() {
    host=$(gcc -print-multiarch) compiler="gcc $QUADRILLE_PORTABLE_FLAGS"
    unpack_old_glibc "$prefix/../glibc"
    from_system z zlib1g-dev
    from_system unistring libunistring-dev /usr/share/common-licenses/{LGPL-3,GPL-3}
    from_system fribidi libfribidi-dev /usr/share/common-licenses/LGPL-2.1
    cp -pru /usr/include/fribidi "$prefix/include"
    from_system pixman-1 libpixman-1-dev
    from_system png16 libpng-dev
    from_system jpeg libjpeg-dev
    from_system gif libgif-dev
    # SDL loads the system's display and sound libraries as it runs. Those that no desktop uses are left out.
    # Its checks link with this machine's X11, which wants a newer C library.
    from_source libsdl2 LICENSE.txt cmake -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF \
        -DSDL_{VULKAN,KMSDRM,RPI,VIVANTE,OFFSCREEN,JACK,ESD,ARTS,NAS,SNDIO,OSS,LIBSAMPLERATE}=OFF \
        -DCMAKE_POLICY_DEFAULT_CMP0056=NEW -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined
}

build_common_libraries() {
    # Without our zlib, FreeType would bring a copy of its own, whose names clash with it. Emoji fonts hold PNG.
    from_source freetype docs/FTL.TXT cmake -DFT_REQUIRE_{ZLIB,PNG}=ON -DFT_DISABLE_{BZIP2,HARFBUZZ,BROTLI}=ON
    from_source libsdl2-ttf LICENSE.txt cmake -DSDL2TTF_{VENDORED,HARFBUZZ,SAMPLES}=OFF
    from_source libsdl2-mixer LICENSE.txt cmake -DSDL2MIXER_{VENDORED,SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS,VORBIS}=OFF
    from_source cjson LICENSE cmake -DENABLE_{CJSON_TEST,CUSTOM_COMPILER_FLAGS}=OFF
    from_source harfbuzz COPYING cmake -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF -DCMAKE_BUILD_TYPE=MinSizeRel
    from_source libzip LICENSE cmake -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
    from_source cairo "COPYING COPYING-LGPL-2.1" autotools src --enable-{pdf,ft} \
        --disable-{xlib,xcb,win32,fc,png,svg,ps,script,interpreter,trace,gobject,symbol-lookup,valgrind} \
        "pixman_CFLAGS=-I$prefix/include/pixman-1 -I/usr/include/pixman-1" "pixman_LIBS=-lpixman-1" \
        "FREETYPE_CFLAGS=-I$prefix/include/freetype2" FREETYPE_LIBS=-lfreetype "LDFLAGS=-L$prefix/lib" \
        "CPPFLAGS=-DCAIRO_WIN32_STATIC_BUILD -Wp,-U_FORTIFY_SOURCE" ax_cv_c_float_words_bigendian=no
}

# build_static_libraries windows|portable. They take longer than the program and seldom change, so every checkout
# shares them. It exports what the toolchain files read.
build_static_libraries() {
    local target=$1 cache=$library_cache/$1 prefix host compiler
    mkdir -p "$cache"/{sources,prefix/{include,lib,licenses}}
    cache=$(cd "$cache" && pwd)
    prefix=$cache/prefix
    host=$(gcc -print-multiarch)
    export QUADRILLE_STATIC_PREFIX=$prefix
    # This machine's headers come last: they serve for what is loaded at run time or taken from_system.
    export QUADRILLE_PORTABLE_FLAGS="--sysroot=$cache/glibc -B$cache/glibc/usr/lib/$host -L$cache/glibc/lib/$host \
-idirafter /usr/include -idirafter /usr/include/$host -ffunction-sections -fdata-sections"
    (
        cd "$cache/sources"
        flock 9
        "build_${target}_libraries"
        build_common_libraries
    ) 9>"$cache/lock"
}
