/* The program: its name, the choice of language, and the editor with the current line lit and the
 * errors marked. It follows a run into the files beside the program, which it only shows. A zeroed
 * CodePane is ready; karel_code_pane_free releases it and zeroes it. */
#pragma once

#include "games/karel/editor/editor.h"
#include "games/karel/scene/run_control.h"

typedef struct {
    CodeEditor editors[LANGUAGE_COUNT];
    uint64_t openings; /* the studio's, when the editors were made */
    bool focused;
    uint64_t version; /* of the code, when it was last seen to change... */
    int64_t typed_at; /* ...and that time */

    CodeEditor viewer;
    CodeDocument sibling;  /* zeroed until the run first goes into another file */
    SourcePlace dismissed; /* a place there that the player has turned away from */
} CodePane;

/* The caller draws the panel. */
void karel_code_pane_draw(KarelScene *scene, Ui *ui, Rect rect);
void karel_code_pane_free(CodePane *pane);

void karel_code_pane_act(KarelScene *scene, KarelAction action);
ActionState karel_code_pane_state(const KarelScene *scene, KarelAction action);

Language karel_code_pane_usual_language(const Host *host); /* the one last chosen */
