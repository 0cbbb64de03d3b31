# Makes a target for a library. The system's libraries are found by pkg-config, since not every system has CMake files
# for them. A toolchain file that sets QUADRILLE_STATIC_PREFIX takes them all from that folder instead.

if(QUADRILLE_STATIC_PREFIX)
    # In one group, so that their order does not matter.
    file(GLOB archives CONFIGURE_DEPENDS "${QUADRILLE_STATIC_PREFIX}/lib/*.a")
    list(FILTER archives EXCLUDE REGEX "SDL2main")
    set(folders . SDL2 cairo freetype2 fribidi harfbuzz)
    list(TRANSFORM folders PREPEND "${QUADRILLE_STATIC_PREFIX}/include/")
    add_library(static_libraries INTERFACE)
    target_include_directories(static_libraries SYSTEM INTERFACE ${folders})
    target_link_libraries(static_libraries INTERFACE
        -Wl,--start-group ${archives} ${QUADRILLE_SYSTEM_LIBRARIES} -Wl,--end-group)
    target_compile_definitions(static_libraries INTERFACE CAIRO_WIN32_STATIC_BUILD FRIBIDI_LIB_STATIC ZIP_STATIC)
else()
    find_package(PkgConfig REQUIRED)
endif()

# FILE is any file of the system package, by which its licence is found.
function(declare_library name file)
    add_library(${name} INTERFACE)
    set_target_properties(${name} PROPERTIES QUADRILLE_PACKAGED_FILE "${file}")
    set_property(GLOBAL APPEND PROPERTY QUADRILLE_LIBRARIES ${name})
endfunction()

# use_library(NAME MODULE OLDEST_VERSION)
function(use_library name module oldest)
    if(QUADRILLE_STATIC_PREFIX)
        add_library(${name} ALIAS static_libraries)
        return()
    endif()
    pkg_check_modules(${name} REQUIRED "${module}>=${oldest}")
    pkg_get_variable(folder ${module} pcfiledir)
    declare_library(${name} "${folder}/${module}.pc")
    # Its other flags stay out: SDL2_mixer's would choose another level of POSIX than ours.
    target_include_directories(${name} SYSTEM INTERFACE ${${name}_INCLUDE_DIRS})
    target_link_libraries(${name} INTERFACE ${${name}_LINK_LIBRARIES})
endfunction()

# The same for a library that comes without a pkg-config file.
function(use_plain_library name header)
    if(QUADRILLE_STATIC_PREFIX)
        add_library(${name} ALIAS static_libraries)
        return()
    endif()
    find_path(${name}_FOLDER ${header} REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    declare_library(${name} "${${name}_FOLDER}/${header}")
    target_include_directories(${name} SYSTEM INTERFACE "${${name}_FOLDER}")
    target_link_libraries(${name} INTERFACE "${${name}_LIBRARY}")
endfunction()
