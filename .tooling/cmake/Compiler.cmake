# The language level, warnings and sanitizers.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

if(WIN32)
    add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
elseif(APPLE)
    add_compile_definitions(_DARWIN_C_SOURCE)
else()
    add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
endif()

# Fused multiply-adds would make a seed play differently from one processor to the next.
add_compile_options(-ffp-contract=off)

add_library(project_warnings INTERFACE)
target_compile_options(project_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wcast-qual -Wwrite-strings -Wvla -Wundef
    -Wstrict-prototypes -Wmissing-prototypes -Wold-style-definition
    # Tables leave out trailing zeros, and labels are cut to fit on purpose.
    -Wno-missing-field-initializers $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>
    # Whole-number constants and actions are enumerators, which Clang's -Wconversion would not let mix with numbers.
    "$<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion;-Wno-enum-enum-conversion;-Wno-sign-conversion>"
    $<$<BOOL:${QUADRILLE_STRICT}>:-Werror>)

if(QUADRILLE_SANITIZE)
    add_compile_options(-fsanitize=${QUADRILLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${QUADRILLE_SANITIZE})
endif()
