/* Reads a world file of any format, which its text tells: .w in Java's dialect, Python's or a
 * mixture, .kwld, or Reeborg's JSON. The caller owns the WorldFile. */
#pragma once

#include "games/karel/formats/world_dialect.h"
#include "games/karel/formats/world_file.h"
#include "games/karel/formats/world_format.h"

/* `text` is as base/text.h decodes it. The two libraries read a missing bag and a repeated pile
 * differently, so the result depends on the dialect. On failure `file` is untouched. */
bool karel_world_read(const char *text, WorldDialect dialect, WorldFile *file, Error *error);

/* Whether the text begins as a world file does, whatever its name. */
bool karel_world_recognize(const char *text);
