/* Opens a file, a folder or a share code in the game that it belongs to. If that would lose edits
 * the player is asked first, and whatever arrives meanwhile waits its turn. On failure nothing
 * changes. */
#pragma once

#include "app/switcher.h"

typedef enum { OPENING_PATH, OPENING_TEXT, OPENING_CODE } OpeningKind;

/* It owns its strings. */
typedef struct {
    OpeningKind kind;
    char *name; /* the path, the name that the text goes by, or the code */
    char *text;
    bool agreed; /* the player has been asked about the edits that it replaces */
} Opening;

/* Set `switcher`, and leave the rest zeroed. It must not move. */
typedef struct {
    Switcher *switcher;
    ARRAY(Opening) waiting;
    bool asking; /* about the first that waits */
} Opener;

void opener_free(Opener *opener);

/* Each is false for what cannot be opened. If it has to wait, a later failure is shown in a dialog.
 * The path "-" is standard input. */
bool open_path(Opener *opener, const char *path, Error *error);
bool open_text(Opener *opener, const char *name, const char *text, Error *error);
bool open_code(Opener *opener, const char *code, Error *error);

/* open_path, with a failure shown in a dialog too. */
bool open_path_or_alert(Opener *opener, const char *path, Error *error);

/* `game` is a position in the table of games. A failure is shown in a dialog. */
void open_daily(Opener *opener, int game, int day);

bool open_is_code(const char *text);

/* The Load dialog. `folder` is NULL, or where it starts. */
void open_by_dialog(Opener *opener, const char *folder);

/* Goes on with what waits, once the question has been answered. Returns whether anything did. */
bool opener_step(Opener *opener);
