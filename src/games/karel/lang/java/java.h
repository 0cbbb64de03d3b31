/* The Java front end. A file is parsed into the tree of tree.h, checked, and then written as
 * bytecode. */
#pragma once

#include "games/karel/lang/language.h"

extern const LanguageInfo java_language;

/* A `compile` that also checks the parts of the library that the program cannot reach. */
void java_compile_with_whole_library(struct Compilation *compilation);
