/* Exports an assignment as a zip, for students or for Gradescope, with the questions on the way. */
#pragma once

#include "games/karel/scene/classroom/set/draft.h"

void karel_export_assignment(const AssignmentDraft *draft, bool for_gradescope);
