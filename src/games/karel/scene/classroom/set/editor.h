/* The assignment editor: the list of problems, a tab for each part of the chosen one, and what its
 * solution and starter do. An AssignmentEditor borrows what it is given. It must not move. */
#pragma once

#include "games/karel/scene/classroom/set/forms.h"
#include "games/karel/scene/classroom/set/program.h"
#include "games/karel/scene/classroom/set/worlds.h"

typedef struct {
    Visit *visit;
    const Course *lessons; /* to pick from */
    bool is_open;
    AssignmentDraft draft;
    int tab;
    Language language;
    ProblemForms forms;
    ProgramTab programs[2]; /* the starter's, then the solution's */
    WorldsTab worlds;
    bool typing_code;
    bool reveal; /* scroll the list to the chosen problem */
} AssignmentEditor;

void karel_editor_init(AssignmentEditor *editor, Host *host, Visit *visit, const Course *lessons);

/* Takes the course over, leaving it empty. What was open is dropped without asking. */
void karel_editor_open(AssignmentEditor *editor, Course *course, Language language);
void karel_editor_close(AssignmentEditor *editor);

void karel_editor_draw(AssignmentEditor *editor, Ui *ui, Rect area);

/* Its own actions, and those of the code editor. */
void karel_editor_act(AssignmentEditor *editor, KarelAction action);
ActionState karel_editor_state(const AssignmentEditor *editor, KarelAction action);

/* Takes what has been changed in the visit into the assignment. */
void karel_editor_follow_visit(AssignmentEditor *editor);

/* A world's file becomes one of the chosen problem's. */
bool karel_editor_import_world(AssignmentEditor *editor, const char *path, Error *error);

Document karel_editor_document(const AssignmentEditor *editor);
bool karel_editor_write(AssignmentEditor *editor, const char *folder, Error *error);
