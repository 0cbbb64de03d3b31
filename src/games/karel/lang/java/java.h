/* The Java front end. A file is parsed into the tree of tree.h, checked, and then written as
 * bytecode. */
#pragma once

#include "games/karel/lang/compilation.h"

extern const FrontEnd java_front_end;
