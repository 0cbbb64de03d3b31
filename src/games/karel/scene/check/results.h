/* The body of the dialog that checks a program in a folder of worlds: a card for each world, with a
 * picture of how the run left it. A zeroed CheckResults is ready; karel_results_free releases it.
 */
#pragma once

#include "engine/host.h"
#include "games/karel/scene/world/art.h"
#include "games/karel/studio/folder_check.h"
#include "ui/scroll.h"

typedef struct {
    FolderCheck check;
    ARRAY(WorldRaster) rasters; /* one for each world */
    Scroll scroll;
    int selected;
} CheckResults;

typedef enum { RESULTS_STAY, RESULTS_CLOSE, RESULTS_OPEN_RUN, RESULTS_OTHER_FOLDER } ResultsChoice;

/* Call once `check` has been started. Returns the dialog's title and size. */
DialogRequest karel_results_begin(CheckResults *results);

/* Also carries the check on. The run to open is the selected one. */
ResultsChoice karel_results_draw(CheckResults *results, Ui *ui, Rect body);

void karel_results_free(CheckResults *results);
