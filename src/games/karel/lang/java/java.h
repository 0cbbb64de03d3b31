/* The Java front end. A file is parsed into the tree of tree.h, checked, and then written as
 * bytecode. */
#pragma once

#include "games/karel/lang/language.h"

extern const LanguageInfo java_language;
