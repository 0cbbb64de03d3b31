/* The dialog that copies lessons into an assignment. */
#pragma once

#include "games/karel/scene/classroom/set/draft.h"

/* It offers the lessons of `courses` and of those that follow it. `on_add` is called after each. */
void karel_lesson_picker(AssignmentDraft *draft, const Course *courses,
                         void (*on_add)(void *context), void *context);
