/* The commands and conditions that the open program can use, for the help sheet. */
#pragma once

#include "games/karel/studio/studio.h"

/* Those of its course, in its language's spelling, as SceneVtable.reference has them. */
void karel_write_reference(const KarelStudio *studio, Buffer *out);
