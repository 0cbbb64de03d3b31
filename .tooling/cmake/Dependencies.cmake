# The libraries, and the fonts that are embedded in the executable.
find_package(SDL2 REQUIRED CONFIG)
find_package(SDL2_ttf REQUIRED CONFIG)
find_package(SDL2_mixer REQUIRED CONFIG)
find_package(cJSON REQUIRED CONFIG)
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
find_library(MATH_LIBRARY m)
if(NOT MATH_LIBRARY)
    set(MATH_LIBRARY "")
endif()

# libunistring comes with neither a CMake package nor a pkg-config file.
find_path(UNISTRING_INCLUDE_DIR unicase.h REQUIRED)
find_library(UNISTRING_LIBRARY unistring REQUIRED)
add_library(unistring UNKNOWN IMPORTED)
set_target_properties(unistring PROPERTIES
    IMPORTED_LOCATION "${UNISTRING_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${UNISTRING_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES Iconv::Iconv)

if(TARGET SDL2_ttf::SDL2_ttf)
    set(SDL_LIBRARIES SDL2_ttf::SDL2_ttf SDL2_mixer::SDL2_mixer SDL2::SDL2)
else()
    set(SDL_LIBRARIES SDL2_ttf::SDL2_ttf-static SDL2_mixer::SDL2_mixer-static SDL2::SDL2-static)
    if(TARGET Freetype::Freetype) # CMake's module for it does not know what a static FreeType needs.
        set_property(TARGET Freetype::Freetype APPEND PROPERTY INTERFACE_LINK_LIBRARIES ZLIB::ZLIB)
    endif()
endif()

# Sets VARIABLE to the first of the named font files that is installed, unless the user has set it.
function(find_font variable)
    if(${variable})
        return()
    endif()
    set(patterns "")
    foreach(folder /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts" "$ENV{HOME}/Library/Fonts"
                   /Library/Fonts /System/Library/Fonts "C:/Windows/Fonts")
        list(APPEND patterns "${folder}/*.ttf" "${folder}/*.otf")
    endforeach()
    file(GLOB_RECURSE installed ${patterns})
    foreach(name IN LISTS ARGN)
        set(matches ${installed})
        list(FILTER matches INCLUDE REGEX "/${name}\\.[ot]tf$")
        if(matches)
            list(GET matches 0 found)
            set(${variable} "${found}" CACHE FILEPATH "A font file to embed" FORCE)
            message(STATUS "${variable}: ${found}")
            return()
        endif()
    endforeach()
    message(FATAL_ERROR "No font found for ${variable}. Install one of ${ARGN}, or pass -D${variable}=FILE.")
endfunction()

find_font(QUADRILLE_FONT_REGULAR Inter-Regular NotoSans-Regular DejaVuSans LiberationSans-Regular Arial segoeui)
find_font(QUADRILLE_FONT_BOLD Inter-SemiBold NotoSans-Bold DejaVuSans-Bold LiberationSans-Bold "Arial Bold" seguisb)
find_font(QUADRILLE_FONT_MONO JetBrainsMono-Regular DejaVuSansMono LiberationMono-Regular "Courier New" consola)
