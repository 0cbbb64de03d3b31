/* The .kwld worlds of stanCode and Karel J. Robot, which are open to the north and east. */
#pragma once

#include "base/buffer.h"
#include "games/karel/formats/world_file.h"

bool kwld_recognize(const char *text);

/* Whether it is in Karel J. Robot's form, which has a heading and no robot. */
bool kwld_has_heading(const char *text);

/* On failure `file` is untouched. */
bool kwld_read(const char *text, WorldFile *file, Error *error);

/* A closed world's north and east borders are written as walls. */
void kwld_write(const World *world, bool with_heading, Buffer *out);
