/* "Hand in…": a dialog that shows how each of a student's programs fares, and then writes the zip.
 */
#pragma once

#include "games/karel/scene/lessons/lessons.h"

/* NULL, or why there is nothing to hand in. */
const char *karel_hand_in_refusal(const KarelLessons *lessons);

/* For the course of the open lesson, or else the folder of the open program. Work that has a file
 * should be saved first. */
void karel_hand_in_dialog(KarelLessons *lessons);
