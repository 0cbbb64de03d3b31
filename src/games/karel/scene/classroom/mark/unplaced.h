/* The dialog that lists the files which are in no mark, and those placed by hand, and gives each to
 * a student and a problem. The class is marked again when it closes. */
#pragma once

#include "games/karel/scene/classroom/mark/session.h"

/* The session must be marked. */
void karel_unplaced_dialog(ClassSession *session);
