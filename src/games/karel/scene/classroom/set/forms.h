/* The tabs for a problem's task, and for its points and rules. Zeroed forms are filled from the
 * chosen problem when they are next drawn. */
#pragma once

#include "games/karel/scene/classroom/set/draft.h"
#include "ui/text_area.h"
#include "ui/text_field.h"

static const char TASK_AREA[] = "Task";
static const char POINTS_FIELD[] = "Points";

typedef struct {
    bool filled;
    TextField title;
    TextArea task;
    TextArea hint;
    TextField points;
    TextField file;
    TextField costs[STYLE_RULE_COUNT];
} ProblemForms;

void karel_task_tab_draw(ProblemForms *forms, AssignmentDraft *draft, Ui *ui, Rect rest);
void karel_points_tab_draw(ProblemForms *forms, AssignmentDraft *draft, Ui *ui, Rect rest);
void karel_forms_free(ProblemForms *forms);
