/* The body of the dialog that lists a folder's programs, each with its world. The folder that was
 * last listed is remembered across runs. A zeroed ProgramList is empty. */
#pragma once

#include "engine/host.h"
#include "games/karel/scene/world/preview.h"
#include "games/karel/studio/draft.h"
#include "games/karel/studio/program_folder.h"
#include "ui/scroll.h"

typedef struct {
    ProgramFolder folder;
    List rows;
    int previewed; /* the row that `preview` is of, or -1 */
    WorldPreview preview;
    Error problem; /* why that row's world has no picture */
} ProgramList;

/* Reads the folder afresh, and selects the program at `open_path` if it is there. On failure the
 * list is as it was. */
bool karel_program_list_read(ProgramList *list, Settings *settings, const char *folder,
                             const char *open_path, Error *error);
void karel_program_list_free(ProgramList *list);

/* The folder that was last listed, or NULL. */
const char *karel_program_list_folder(const Settings *settings);

/* Whether the program is a file in that folder, or below it. */
bool karel_program_list_holds(const Settings *settings, const KarelDraft *draft);

/* The dialog's title, size and focus. */
DialogRequest karel_program_list_dialog(const ProgramList *list);

/* False when the dialog should close. `chosen` then gets the path of the program, if one was
 * chosen. */
bool karel_program_list_draw(ProgramList *list, Host *host, Rect body, const char **chosen);
