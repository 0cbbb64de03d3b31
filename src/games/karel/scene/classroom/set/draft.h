/* The assignment that is being edited, the problem that is chosen, and the draft as part of a save.
 * Set `host` and leave the rest zeroed. It must not move. */
#pragma once

#include "games/karel/classroom/set/assignment.h"
#include "games/karel/scene/classroom/set/checks.h"
#include "ui/scroll.h"

/* A problem as it was before it was removed, or before one of its worlds or goals was. */
typedef struct {
    cJSON *problem;
    int position;
    bool whole;
    int world; /* that was chosen, if it is not `whole` */
} Removal;

typedef struct {
    Host *host;
    Course course;
    bool edited;
    uint64_t on_disk; /* a hash of its folder, as that was last read or written */
    bool overtaken;   /* the folder has been found to differ, and the teacher has been told */
    List problems;
    DraftChecks checks;
    ARRAY(Removal) removals; /* the latest last */
} AssignmentDraft;

/* NULL if there is none. */
Lesson *karel_chosen_problem(const AssignmentDraft *draft);
const CheckedProblem *karel_chosen_check(const AssignmentDraft *draft);

/* Call after changing the chosen problem, and after changing which problems there are. */
void karel_note_problem_change(AssignmentDraft *draft);
void karel_note_list_change(AssignmentDraft *draft);

/* Take the removal from the chosen problem first, then remove and note the change, and then keep
 * it. A whole problem can be brought back at any time, and a part only until the next change. */
Removal karel_removal_of(const AssignmentDraft *draft, bool whole, int world);
void karel_keep_removal(AssignmentDraft *draft, Removal removal);

/* Undoes the latest, and chooses its problem. */
bool karel_undo_removal(AssignmentDraft *draft, Error *error);
void karel_forget_removals(AssignmentDraft *draft);

/* Of the problems in a folder, which may be NULL; 0 if there are none. */
uint64_t karel_hash_of_folder(const char *folder);

void karel_course_to_json(const Course *course, cJSON *json);

/* Fills an empty course, which is to be freed whatever happens. */
bool karel_course_from_json(const cJSON *json, Course *course, Error *error);
