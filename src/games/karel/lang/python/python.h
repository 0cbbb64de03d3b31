/* The Python front end. Each module is parsed into the tree of tree.h, its names are resolved, and
 * it is then written as bytecode that leans on runtime/ for whatever depends on a value's type. */
#pragma once

#include "games/karel/lang/language.h"

extern const LanguageInfo python_language;
