# Compiles files into a target as a table of Assets (see src/base/assets.h).

# embed_files(TARGET SYMBOL NAMES name... FILES file...)
function(embed_files target symbol)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "NAMES;FILES")
    set(manifest "${PROJECT_BINARY_DIR}/generated/${symbol}.cmake")
    set(source "${PROJECT_BINARY_DIR}/generated/${symbol}.c")
    set(writer "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake")
    file(GENERATE OUTPUT "${manifest}" CONTENT "set(names [==[${arg_NAMES}]==])\nset(files [==[${arg_FILES}]==])\n")
    add_custom_command(OUTPUT "${source}"
        COMMAND "${CMAKE_COMMAND}" "-DMANIFEST=${manifest}" "-DSYMBOL=${symbol}" "-DOUTPUT=${source}" -P "${writer}"
        DEPENDS ${arg_FILES} "${manifest}" "${writer}"
        COMMENT "Writing ${symbol}" VERBATIM)
    target_sources(${target} PRIVATE "${source}")
endfunction()

# Embeds the files below FOLDER that do not match EXCLUDED, each named by its path from there, in sorted order.
function(embed_folder target symbol folder excluded)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
    list(FILTER names EXCLUDE REGEX "${excluded}")
    list(SORT names)
    list(TRANSFORM names PREPEND "${folder}/" OUTPUT_VARIABLE files)
    embed_files(${target} ${symbol} NAMES ${names} FILES ${files})
endfunction()
