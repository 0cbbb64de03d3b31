/* The program: its name, the choice of language, and the editor with the current line lit and the
 * errors marked. It follows a run into the files beside the program, which it only shows. A
 * CodePane borrows its host and studio; karel_code_pane_free releases the rest. */
#pragma once

#include "engine/host.h"
#include "games/karel/editor/editor.h"
#include "games/karel/scene/actions.h"
#include "games/karel/studio/studio.h"

typedef struct {
    Host *host;
    KarelStudio *studio;
    CodeEditor editors[LANGUAGE_COUNT];
    uint64_t openings; /* the studio's, when the editors were made */
    bool focused;
    bool picked; /* on the switch, so the action goes to that language and not to the next */
    Language picked_language;
    uint64_t version; /* of the code, when it was last seen to change */
    int64_t typed_at; /* the time of that change */

    CodeEditor viewer;
    CodeDocument sibling;  /* zeroed until the run first goes into another file */
    SourcePlace dismissed; /* a place there that the player has turned away from */
} CodePane;

/* What the player changed that other parts depend on. */
typedef enum { CODE_CHANGED_NOTHING, CODE_CHANGED_BREAKPOINTS, CODE_CHANGED_LANGUAGE } CodeChange;

/* Also gives the studio the language that was last chosen. */
void karel_code_pane_init(CodePane *pane, Host *host, KarelStudio *studio);
void karel_code_pane_free(CodePane *pane);

/* `outward` is the call whose line is lit, counted from the innermost. The caller draws the panel.
 */
CodeChange karel_code_pane_draw(CodePane *pane, Ui *ui, Rect rect, int outward);
CodeChange karel_code_pane_act(CodePane *pane, KarelAction action, int outward);
ActionState karel_code_pane_state(const CodePane *pane, KarelAction action);

/* Puts the caret at the program's first error, or else at its next warning. */
void karel_code_pane_show_errors(CodePane *pane);
