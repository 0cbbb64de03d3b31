# One static library for each layer. A layer's include path holds nothing but a link to its own folder, and it
# inherits the paths of the layers it uses.

# add_layer(TARGET FOLDER [EXCLUDE regex] [USES target...]), where FOLDER is below src/
function(add_layer target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "EXCLUDE" "USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.c")
    if(arg_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX "${arg_EXCLUDE}")
    endif()
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE project_warnings)

    set(view "${PROJECT_BINARY_DIR}/layers/${target}")
    get_filename_component(parent "${view}/${folder}" DIRECTORY)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${folder}" "${view}/${folder}" SYMBOLIC RESULT failure)
    if(failure) # A file system without links builds the same program, without the check.
        set(view "${PROJECT_SOURCE_DIR}/src")
    endif()
    target_include_directories(${target} PUBLIC "${view}")
endfunction()

# Every folder of src/games becomes two layers: NAME_rules, which sees only base, and NAME.
function(add_games target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    file(GLOB entries CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src/games"
        "${PROJECT_SOURCE_DIR}/src/games/*/game.c")
    set(games "")
    foreach(entry IN LISTS entries)
        get_filename_component(game "${entry}" DIRECTORY)
        add_layer(${game} games/${game} EXCLUDE "/src/games/${game}/rules/" USES ${arg_USES})
        file(GLOB rules CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/games/${game}/rules/*.c")
        if(rules)
            add_layer(${game}_rules games/${game}/rules USES base)
            target_link_libraries(${game} PUBLIC ${game}_rules)
        endif()
        list(APPEND games ${game})
    endforeach()
    add_layer(${target} games EXCLUDE "/src/games/[^/]+/" USES ${games} ${arg_USES})
endfunction()
