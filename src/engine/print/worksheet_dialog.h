/* The dialog in which any game's worksheets are chosen, previewed, saved and printed. It has the
 * title, the answers' switch and the buttons; the game adds its own choices and makes the pages. */
#pragma once

#include "engine/job.h"
#include "engine/print/worksheet.h"

/* Each function is given the form's context. */
typedef struct {
    const char *things;      /* "mazes" */
    const char *usual_title; /* "Mazes" */
    const char *settings;    /* how its settings' keys begin: "maze.sheets" */

    /* Cuts its controls from the top of `form`. True if the set must be made again. */
    bool (*choose)(void *context, Ui *ui, Rect *form);

    /* Hands the choices and the seed to `make`, which then runs as a job. True if that will be so
     * quick that the window can wait. */
    bool (*prepare)(void *context, uint64_t seed);
    JobWork make;

    Printout (*printout)(const void *context);
    int (*question_pages)(const void *context);  /* those before the answers */
    const char *(*warning)(const void *context); /* optional; about a set that is made, or NULL */
    void (*release)(void *context, Settings *settings); /* also remembers the choices */
} WorksheetKind;

typedef struct {
    const WorksheetKind *kind;
    void *context; /* taken over */

    /* Two members of the context, which the dialog sets and the printout shows. */
    char *title; /* of HEADING_LONGEST_TITLE + 1 bytes */
    bool *answers;
} WorksheetForm;

void worksheet_dialog_show(Host *host, const WorksheetForm *form);

/* Controls for `choose`. Each returns whether it changed anything. */
bool worksheet_choose_level(Ui *ui, Rect *form, WorksheetLevel *level);
bool worksheet_choose_count_and_paper(Ui *ui, Rect *form, const char *label, int *count, int most,
                                      Paper *paper);

/* The paper is one setting for all that is printed. */
Paper worksheet_remembered_paper(const Settings *settings);
void worksheet_remember_paper(Settings *settings, Paper paper);
