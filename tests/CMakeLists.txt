# Every NAME_test.c is a cmocka program, named after its path: games/maze/walk_test.c is games_maze_walk_test.
# Other C files in its folder are helpers that it may use. Every window/NAME_test.sh drives a real window.
find_library(CMOCKA_LIBRARY NAMES cmocka-static cmocka REQUIRED)
find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
list(FILTER sources EXCLUDE REGEX "^(bench|fuzz|fixtures)/")
set(helpers ${sources})
list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
list(FILTER sources INCLUDE REGEX "_test\\.c$")

add_library(test_support STATIC ${helpers})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(test_support SYSTEM PUBLIC "${CMOCKA_INCLUDE_DIR}")
target_compile_definitions(test_support PUBLIC FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_compile_options(test_support PUBLIC -Wall -Werror=implicit-function-declaration
                       -Werror=incompatible-pointer-types)
target_link_libraries(test_support PUBLIC app sdl2 "${CMOCKA_LIBRARY}")

foreach(source IN LISTS sources)
    string(REGEX REPLACE "\\.c$" "" name "${source}")
    string(REPLACE "/" "_" name "${name}")
    # A test that defines __wrap_NAME stands in for that function, which takes a GNU-style linker.
    file(READ "${source}" text)
    string(REGEX MATCHALL "__wrap_[a-z_]+" wrapped "${text}")
    list(TRANSFORM wrapped REPLACE "__wrap_" "LINKER:--wrap=")
    if(wrapped AND NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
        continue()
    endif()
    add_executable(${name} ${source})
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # see support/slice_clock.c
        list(APPEND wrapped LINKER:--wrap=clock_us LINKER:--undefined=__wrap_clock_us)
    endif()
    target_link_libraries(${name} PRIVATE test_support)
    target_link_options(${name} PRIVATE ${wrapped})
    target_compile_options(${name} PRIVATE -O0) # compiles several times faster
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    file(GLOB scripts CONFIGURE_DEPENDS window/*_test.sh)
    foreach(script IN LISTS scripts)
        get_filename_component(name "${script}" NAME_WE)
        add_test(NAME window_${name} COMMAND bash "${script}" $<TARGET_FILE:quadrille>)
        set_tests_properties(window_${name} PROPERTIES TIMEOUT 600)
    endforeach()
endif()

# For ./run fuzz, which builds it with Clang.
add_executable(fuzz EXCLUDE_FROM_ALL fuzz/fuzz.c fuzz/class_fuzz.c fuzz/json_mutator.c)
target_link_libraries(fuzz PRIVATE test_support)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer LINKER:--wrap=fonts_create LINKER:--wrap=fonts_destroy)

# Measuring programs for ./run bench, which builds them by name: bench/NAME_bench.c is NAME_bench.
file(GLOB benches CONFIGURE_DEPENDS bench/*_bench.c)
foreach(source IN LISTS benches)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE test_support)
endforeach()

# The plain programs that the speed targets are ratios of: bench/baselines/NAME.c is NAME_baseline.
file(GLOB baselines CONFIGURE_DEPENDS bench/baselines/*.c)
foreach(source IN LISTS baselines)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name}_baseline EXCLUDE_FROM_ALL ${source})
endforeach()
