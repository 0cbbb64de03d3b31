/* What `karel grade` takes from a lesson's folder besides its worlds. */
#pragma once

#include "base/common.h"

typedef struct {
    char *solution; /* its path, if some world needs it for a goal; or NULL. The caller frees it */
    bool ends_anywhere;
} GradedLesson;

/* Zeroed for a folder that is not a lesson's. */
GradedLesson karel_graded_lesson(const char *folder);
