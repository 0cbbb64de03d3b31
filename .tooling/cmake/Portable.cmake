# The toolchain for the portable Linux package: this machine's compiler, with the older C library and the static
# libraries that .tooling/scripts/libraries.sh has put beside each other. It sets the two variables.
set(QUADRILLE_STATIC_PREFIX "$ENV{QUADRILLE_STATIC_PREFIX}")
set(QUADRILLE_SYSTEM_LIBRARIES -lm -ldl -lpthread -lrt)
set(CMAKE_C_FLAGS_INIT "$ENV{QUADRILLE_PORTABLE_FLAGS}")
set(CMAKE_CXX_FLAGS_INIT "$ENV{QUADRILLE_PORTABLE_FLAGS}")
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,--gc-sections)
set(CMAKE_PREFIX_PATH "${QUADRILLE_STATIC_PREFIX}")
set(ZLIB_USE_STATIC_LIBS ON)
