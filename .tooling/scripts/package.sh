# Makes the packages under build/.

package_native() {
    build_program
    [ "$(uname)" != Darwin ] || quietly cmake --build "$root/build" --target quadrille_bundle
    (cd "$root/build" && quietly cpack)
    ls "$root"/build/quadrille[-_]*.{deb,dmg} 2>/dev/null | grep . >&2
}

# package_static windows|portable
package_static() {
    local folder=$root/build/$1 archive
    build_static_libraries "$1"
    echo "Building the $1 package..." >&2
    configure "$folder" --toolchain "$(toolchain_file "$1")" -DQUADRILLE_TESTS=OFF
    quietly cmake --build "$folder" --parallel "$jobs"
    [ "$1" != portable ] || check_portable "$folder/quadrille"
    (cd "$folder" && quietly cpack)
    archive=$(cd "$folder" && echo quadrille-*.*)
    mv "$folder/$archive" "$root/build/"
    echo "$root/build/$archive" >&2
}

# A library of this machine can slip into the link. The program would then start here, and not at school.
check_portable() {
    local headers foreign newest
    headers=$(objdump -p "$1")
    foreign=$(awk '$1 == "NEEDED" && $2 !~ /^(lib(c|m|dl|pthread|rt)\.so|ld-linux)/ { print $2 }' <<<"$headers")
    newest=$({ grep -o 'GLIBC_[0-9.]*' <<<"$headers" && echo "GLIBC_$OLDEST_GLIBC"; } | sort -V | tail -n 1)
    [ -z "$foreign" ] && [ "$newest" = "GLIBC_$OLDEST_GLIBC" ] && return
    echo "The portable executable needs more than glibc $OLDEST_GLIBC:" $foreign "$newest" >&2
    return 1
}
