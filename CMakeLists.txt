cmake_minimum_required(VERSION 3.21)
project(Quadrille VERSION 1.0.0 DESCRIPTION "Four games on squared paper" LANGUAGES C)

option(QUADRILLE_TESTS "Build the tests (needs cmocka)" ON)
option(QUADRILLE_STRICT "Treat compiler warnings as errors" OFF)
set(QUADRILLE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/.tooling/cmake")
include(Compiler)
include(Dependencies)
include(Embed)
include(Layers)

# Each layer sees only the headers of the layers it names, so an include that points the wrong way does not compile.
add_layer(base base USES cjson unistring Iconv::Iconv ${MATH_LIBRARY})
add_layer(platform platform USES base)
add_layer(ui ui USES platform)
add_layer(engine engine USES ui)
add_games(games USES engine)
add_layer(app app USES games)

target_link_libraries(platform PRIVATE sdl2-ttf sdl2-mixer sdl2 harfbuzz freetype fribidi png jpeg gif)
target_link_libraries(engine PRIVATE cairo freetype)
target_link_libraries(maze PUBLIC zlib)
target_link_libraries(karel PUBLIC zip zlib)
target_compile_definitions(app PRIVATE QUADRILLE_VERSION="${PROJECT_VERSION}")
embed_folder(base embedded_assets "${PROJECT_SOURCE_DIR}/assets" "^desktop/")
embed_files(platform embedded_fonts
    NAMES regular bold mono
    FILES "${QUADRILLE_FONT_REGULAR}" "${QUADRILLE_FONT_BOLD}" "${QUADRILLE_FONT_MONO}")

add_executable(quadrille src/main.c)
target_link_libraries(quadrille PRIVATE app project_warnings)
include(Packaging)

if(QUADRILLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
